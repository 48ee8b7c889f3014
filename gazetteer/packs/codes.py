"""What the letters of a settlement's code mean. `gazetteer code` needs no more than this, and starts quickly."""

from gazetteer.model.places import RuinAge, Size
from gazetteer.model.reference import Age, Codes, Letter, SizeText
from gazetteer.packs.content import Content
from gazetteer.packs.table import Table

SIZES = Table("sizes", dict[Size, SizeText])
GOVERNMENTS = Table("governments", dict[str, Letter])
LAWS = Table("laws", dict[str, Letter])
RELIGIONS = Table("religions", dict[str, Letter])
AGES = Table("ruin_ages", dict[RuinAge, Age])


def codes_of(content: Content) -> Codes:
    return Codes(content[SIZES], content[GOVERNMENTS], content[LAWS], content[RELIGIONS])
