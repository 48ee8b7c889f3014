"""Every option, once. Each is a setting in `campaign.yaml`, a flag, a keyword in Python and a make variable."""

from collections.abc import Mapping
from typing import Literal, TypeVar, get_args

T = TypeVar("T")

WORLD = {
    "seed": "Any word or number. The same seed rolls the same region. Default: a fresh one.",
    "size": "Columns by rows of hexes. Default 14x16.",
    "landscape": "strange (default), temperate or cards.",
    "settlements": "How they are rolled: frontier (default on the strange landscape) or city-states.",
    "map": "Your own map, as a Text Mapper file, in place of a rolled landscape.",
    "title": "The region's name. Default: a rolled one.",
    "tone": "classic (default), grim or whimsical.",
    "climate": "mild (default), cold or hot.",
    "coast": "Where the sea is: north, east, south, west, island or none. Default: as the dice fall.",
    "tongues": "The sound of the names, such as frost,crag. Default: rolled.",
    "motifs": "What the region is about, such as drowned-empire,waking-winter; or none. Default: two are rolled.",
    "density": "The percentage of rolled settlements to keep. Default 100.",
    "water": "How many dice are dropped for water on the strange landscape. Default: one per 45 hexes.",
    "centre": "The middle of the card map: city (default) or dungeon.",
    "home": "The hex of the party's home. Default: the village or larger place nearest the middle.",
    "encounter_die": "The die for encounters: 20 (default) or 12.",
    "near_die": "true or false: a smaller encounter die near towns. Default: true on hexes, false on cards.",
    "level": "The party's level when play starts. Default 1.",
    "dungeons": "How many dungeons the region has. Default: by the land's size, and 9 or more at 14x16.",
    "system": "The game that the statistics are for: bx (default), 5e, cairn or none.",
    "season": "The season of day 1: spring (default), summer, autumn or winter.",
    "creatures": "Their names: glorantha (default), or generic for plain fantasy.",
    "scenery": "One scenery table for every battlefield, such as albion. Default: each terrain's own.",
    "table": "The battlefield's size in inches. Default 72x48.",
    "pieces": "How many pieces of scenery a battlefield has: a number or dice. Default d3+2.",
    "duplicates": "reroll (default) or enlarge a scenery piece that comes up twice.",
    "long_rivers": "true lets a rolled river run over half a battlefield's length. Default false.",
}

OUTPUT = {
    "paper": "a4, letter, a5 or 6x9. Default: a4, and a5 for the players' booklet.",
    "theme": "The look: parchment (default), ink (black on white), survey, or one of your own.",
    "battlefields": "Which the book draws: likely (default: towns, cities and strongholds), all or none.",
}

Export = Literal["json", "obsidian", "textmapper", "foundry", "roll20"]
EXPORTS: tuple[Export, ...] = get_args(Export)


def without_unset(options: Mapping[str, T | None]) -> dict[str, T]:
    """An option that is None was not given."""
    return {key: value for key, value in options.items() if value is not None}
