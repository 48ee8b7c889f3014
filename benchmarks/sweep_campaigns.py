"""The campaigns of the sweep: their options, and what their GM does to them."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import gazetteer
from gazetteer.dice import Dice
from gazetteer.model.calendar import Season
from gazetteer.model.creatures import Climate
from gazetteer.model.edition import Edition
from gazetteer.model.extension import Side
from gazetteer.model.places import RuinAge
from gazetteer.model.recipe import Coast, Tone
from gazetteer.options import without_unset
from gazetteer.world import World
from tests.chronicles import year_of_play

GM_ONLY = "Zyxwort"
"""This word stands wherever the GM writes something that the players may never read."""
KINDS = (
    {"landscape": "strange"},
    {"landscape": "strange", "settlements": "city-states"},
    {"landscape": "temperate"},
    {"landscape": "temperate", "settlements": "frontier"},
    {"landscape": "cards"},
    {"landscape": "cards", "centre": "dungeon", "encounter_die": 12, "near_die": True},
)
CHOICES = {
    "tone": get_args(Tone),
    "climate": get_args(Climate),
    "coast": (None, None, *get_args(Coast)),
    "system": ("bx", "5e", "cairn", "none"),
    "season": get_args(Season),
    "level": (1, 1, 1, 3, 7, 12, 20),
    "creatures": ("glorantha", "generic"),
    "dungeons": (None, None, None, 1, 4),
    "paper": ("a4", "letter", "a5", "6x9"),
    "theme": ("parchment", "ink", "survey"),
}


def options_of(number: int, largest: int) -> dict[str, object]:
    """If the default size is allowed, half of the hex maps have it."""
    dice, kind = Dice("sweep", number), KINDS[number % len(KINDS)]
    options = {"seed": f"sweep-{number}", **kind} | {key: dice.pick(values) for key, values in CHOICES.items()}
    if kind["landscape"] != "cards" and (largest < 16 or dice.chance(3)):
        least = 3 if options["coast"] else 1
        options["size"] = f"{dice.between(least, largest)}x{dice.between(least, largest)}"
    return without_unset(options)


def stages(folder: Path, options: dict[str, object]) -> Iterator[tuple[str, World]]:
    """The world as rolled, then changed in each way that a GM can, then after a year of play."""
    dice = Dice("sweep", str(options["seed"]), "changes")
    yield "rolled", (world := gazetteer.new_campaign(folder, **options))

    land = [place for place in world.edition().hexes.values() if place.land]
    own = _own_things(dice, world.edition(), dice.pick(land).id) if land else {}
    _write(folder / "campaign.yaml", options | own)
    if options["landscape"] != "cards":
        gazetteer.extend(folder, dice.pick(get_args(Side)), dice.d(3), level=dice.pick((None, dice.d(9))))
    if unedited := [place.id for place in land if place.id not in own["hexes"]]:
        gazetteer.reroll(folder, dice.pick(unedited), "dungeon", level=dice.d(9))
        gazetteer.reroll(folder, dice.pick(unedited), dice.pick((None, "text", "encounter")))
    _write(folder / "campaign.yaml", options)
    yield "edits taken back", gazetteer.open_campaign(folder)
    _write(folder / "campaign.yaml", options | own)
    yield "changed", (world := gazetteer.open_campaign(folder))

    days = year_of_play(world.edition(), options["seed"], events=dice.pick((10, 80))) if land else {}
    for verbs in list(days.values())[::3]:
        verbs |= {verb: dict.fromkeys(names, f"{GM_ONLY} did it.") for verb, names in verbs.items()}
    _write(folder / "chronicle.yaml", {"today": 365, "days": days})
    yield "played", gazetteer.open_campaign(folder)


def _write(path: Path, data: object) -> None:
    path.write_text(json.dumps(data), encoding="utf-8")


def _own_things(dice: Dice, edition: Edition, cell: str) -> dict[str, object]:
    """Edits of hexes picked blindly, and the GM's own person, faction, rumour and site in `cell`."""
    terrains = sorted({place.terrain for place in edition.hexes.values() if place.land})
    towns = [place.id for place in edition.hexes.values() if place.settlement]
    cells, secret = list(edition.hexes), f"{GM_ONLY} knows."
    hexes = {
        dice.pick(cells): {"terrain": "water"},
        dice.pick(cells): {"terrain": dice.pick(terrains)},
        dice.pick(cells): {"terrain": dice.pick(terrains), "settlement": dice.pick(("hamlet", "village", "town"))},
    }
    if towns:
        changes = {"ruin_age": dice.pick((*get_args(RuinAge), "none"))}, {"settlement": "none"}, {"name": "The Weir"}
        hexes[dice.pick(towns)] = dice.pick(changes)
    hexes[cell] = {"site": "dungeon", "name": "Adder Barrow", "areas": [{"name": "Porch", "secret": secret}]}
    return {
        "hexes": hexes,
        "people": {"Mother Ash": {"hex": cell, "role": "ferrywoman", "secret": secret, "creature": "veteran"}},
        "factions": {"The Salt Ring": {"seat": cell, "secret": secret, "steps": [{"day": 20, "text": secret}]}},
        "rumours": [{"text": "Carts go up to [[Adder Barrow]] by night.", "hex": cell, "truth": "partly"}],
        "players": {"know": dice.pick(("common", "nothing"))},
    }
