"""From settings to the recipe that the dice obey, with the defaults that depend on one another."""

import random
import shlex
from collections.abc import Iterator
from dataclasses import replace

from gazetteer.campaign.settings import Settings
from gazetteer.errors import GazetteerError, suggest
from gazetteer.model.battlefield import BattleOptions
from gazetteer.model.creatures import TOP_LEVEL
from gazetteer.model.motifs import NO_MOTIFS, motif_key
from gazetteer.model.recipe import CARD_MAP_SIDE, MapFile, Recipe
from gazetteer.options import WORLD
from gazetteer.packs.battlefields import SCENERY_TABLES
from gazetteer.packs.content import Content
from gazetteer.packs.games import GAMES
from gazetteer.packs.motifs import MOTIFS
from gazetteer.packs.rules import TONGUES

_DEFAULT_SIZE = 14, 16
_LEAST_FOR_A_COAST = 3
_WORLD_FIELDS = {
    "seed": "seed", "columns": "size", "rows": "size", "landscape": "landscape", "method": "settlements",
    "density": "density", "water": "water", "centre": "centre", "map": "map", "level": "level",
    "tone": "tone", "climate": "climate", "coast": "coast", "tongues": "tongues",
    "dungeons": "dungeons", "motifs": "motifs",
}  # fmt: skip
"""The fields of a recipe whose change makes another world, each with the setting that it comes from."""


def fresh_seed() -> str:
    return str(random.SystemRandom().randrange(100_000, 1_000_000))


def battle_options(settings: Settings) -> BattleOptions:
    options = BattleOptions(
        enlarge=settings.duplicates == "enlarge", long_rivers=settings.long_rivers, table=settings.scenery
    )
    width, depth = settings.table or (options.width, options.depth)
    return replace(options, width=width, depth=depth, pieces=settings.pieces or options.pieces)


def recipe_of(settings: Settings, seed: str, own_map: MapFile | None) -> Recipe:
    """All but `home`, which can be read only once the grid is known."""
    landscape = settings.landscape or ("temperate" if settings.map else "strange")
    cards = landscape == "cards"
    return Recipe(
        seed,
        *((CARD_MAP_SIDE, CARD_MAP_SIDE) if cards else settings.size or _DEFAULT_SIZE),
        landscape=landscape,
        method=settings.settlements or ("frontier" if landscape == "strange" else "city-states"),
        density=settings.density,
        water=settings.water,
        centre=settings.centre,
        map=own_map,
        encounter_die=settings.encounter_die,
        near_die=not cards if settings.near_die is None else settings.near_die,
        level=settings.level,
        dungeons=settings.dungeons,
        battle=battle_options(settings),
        tone=settings.tone,
        climate=settings.climate,
        coast=settings.coast,
        tongues=tuple(sorted(set(settings.tongues))),
        motifs=tuple(dict.fromkeys(map(motif_key, settings.motifs))),
    )


def conflicts(settings: Settings, content: Content) -> Iterator[tuple[str, str]]:
    """Settings that cannot be obeyed, each with its key."""
    if settings.landscape == "cards" and settings.size not in (None, (CARD_MAP_SIDE, CARD_MAP_SIDE)):
        yield "size", f"The card map is always {CARD_MAP_SIDE}x{CARD_MAP_SIDE}. Leave out the size."
    if settings.map and settings.size:
        yield "size", "Your own map has its own size. Leave out the size."
    if settings.map and settings.landscape not in (None, "temperate"):
        yield "landscape", "Your own map takes the place of a rolled landscape. Leave out the landscape."
    if settings.water is not None and (settings.map or settings.landscape not in (None, "strange")):
        yield "water", "Only the strange landscape drops dice for water. Leave out the water."
    if settings.centre != "city" and settings.landscape != "cards":
        yield "centre", "Only the card map has a centre. Leave it out, or choose the landscape 'cards'."
    if settings.coast and settings.map:
        yield "coast", "Your own map has its own coast. Leave out the coast."
    elif settings.coast not in (None, "none") and min(settings.size or _DEFAULT_SIZE) < _LEAST_FOR_A_COAST:
        yield "coast", f"A coast needs a map of at least {_LEAST_FOR_A_COAST}x{_LEAST_FOR_A_COAST}. Give a larger size."
    for tongue in settings.tongues:
        if tongue not in content[TONGUES]:
            yield "tongues", f"Unknown tongue '{tongue}'.{suggest(tongue, content[TONGUES])}"
    for motif in settings.motifs:
        if (key := motif_key(motif)) not in (*content[MOTIFS], NO_MOTIFS):
            yield "motifs", f"Unknown motif '{motif}'.{suggest(key, sorted(content[MOTIFS]))}"
        elif key == NO_MOTIFS and len(settings.motifs) > 1:
            yield "motifs", f"'{NO_MOTIFS}' stands alone. Leave it out, or leave out the other motifs."
    if settings.system not in content[GAMES]:
        yield "system", f"Unknown system '{settings.system}'.{suggest(settings.system, content[GAMES])}"
    if settings.scenery and settings.scenery not in content[SCENERY_TABLES]:
        yield (
            "scenery",
            f"Unknown scenery table '{settings.scenery}'.{suggest(settings.scenery, content[SCENERY_TABLES])}",
        )


def land_changes(stored: Recipe, wanted: Recipe) -> tuple[str, ...]:
    """The settings that differ and would make another world."""
    return tuple({key: None for name, key in _WORLD_FIELDS.items() if getattr(stored, name) != getattr(wanted, name)})


def flags(options: dict[str, str]) -> str:
    """World options as they are typed in a shell."""
    given = ((key.replace("_", "-"), options[key]) for key in WORLD if key in options)
    return " ".join(f"--{key}{'=' if value.startswith('-') else ' '}{shlex.quote(value)}" for key, value in given)


def check_level(level: int | None) -> None:
    if level is not None and not 1 <= level <= TOP_LEVEL:
        raise GazetteerError(f"A party's level is from 1 to {TOP_LEVEL}, not {level}.")
