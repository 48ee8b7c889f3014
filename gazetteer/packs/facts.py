"""The facts of a settlement, as conditions name them."""

from gazetteer.model.places import Settlement
from gazetteer.packs.codes import GOVERNMENTS, LAWS, RELIGIONS
from gazetteer.packs.content import Content


def settlement_facts(content: Content, place: Settlement) -> set[str]:
    """A ruin has only its former size and its age."""
    facts = {place.size.replace(" ", "-"), *["small"] * place.small, *["large"] * place.large}
    if place.ruin_age:
        return facts | {"ruin", place.ruin_age}
    code = place.code
    facts.update(["lone"] * (place.population <= 3))
    facts |= {"living", place.form, content[GOVERNMENTS][code.government].fact, content[LAWS][code.laws].fact}
    return (
        facts
        | {content[RELIGIONS][letter].fact for letter in code.religions}
        | {*["magic-banned"] * (code.laws >= "E")}
    )
