"""The hoard that the foes of a landmark or a ruin keep."""

from dataclasses import replace

from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.treasure import roll_hoard, usual_worth
from gazetteer.model.text import fill
from gazetteer.model.treasure import Hoard, HoardSize
from gazetteer.packs.bestiary import party_level
from gazetteer.packs.rows import SiteRow
from gazetteer.packs.words import WORDS


def hoard_of(builder: StoryBuilder, row: SiteRow) -> Hoard | None:
    """It suits the row's foes, and is smaller where the row's own words already give treasure.

    One that nothing hostile guards is a cache of the first level.
    """
    if row.hoard in ("", "none"):
        return None
    content, cell = builder.context.content, builder.cell
    danger = party_level(content, row.foes)
    level = max(1, danger)
    size: HoardSize = "hoard" if danger and row.gp < usual_worth(content, level, "hoard") / 2 else "cache"
    dice, told = builder.dice.fork("hoard"), builder.context.rows.told
    where = fill(content[WORDS]["telling"]["hoard_besides"], where=row.hoard) if row.gp else row.hoard
    return replace(roll_hoard(dice, content, level, size, f"{cell}-{builder.part}", cell, told), where=where)
