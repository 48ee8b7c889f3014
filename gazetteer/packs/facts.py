"""The entries of the tables that are stored with a world, because its facts follow from them."""

from gazetteer.model.facts import LetterFacts
from gazetteer.model.places import Size
from gazetteer.model.recipe import Method
from gazetteer.model.region import StoredRules
from gazetteer.packs.codes import GOVERNMENTS, LAWS, RELIGIONS, SIZES
from gazetteer.packs.content import Content
from gazetteer.packs.rules import POWER_NAMES, STEADINGS, TRAVEL


def letter_facts(content: Content) -> LetterFacts:
    tables = content[GOVERNMENTS], content[LAWS], content[RELIGIONS]
    return LetterFacts(*({key: letter.fact for key, letter in table.items()} for table in tables))


def size_of(content: Content, method: Method, letter: str) -> Size:
    """The size that a code's first letter stands for: A is a steading on the frontier, and a lair otherwise."""
    sizes = content[SIZES]
    return max((size for size in sizes if sizes[size].letter == letter), key=lambda size: method in sizes[size].people)


def stored_rules(content: Content, method: Method) -> StoredRules:
    return StoredRules(
        miles=content[TRAVEL].miles,
        letters=letter_facts(content),
        sizes={size.letter: size_of(content, method, size.letter) for size in content[SIZES].values()},
        power_names=content[POWER_NAMES],
        sites={rank: site for rank, steadings in content[STEADINGS].items() if (site := steadings[0].site)},
    )
