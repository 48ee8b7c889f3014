"""The settings that name hexes: edits, home and what the players know. Each is checked against the world."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, cast

from gazetteer.campaign.location import read_plan
from gazetteer.campaign.rooms import ListedRoom, read_room, room_problems
from gazetteer.campaign.settings import HexSettings, KnowledgeSettings, Settings
from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.files import inside
from gazetteer.generate.society.encounters import encounter_key, encounter_names
from gazetteer.model.changes import Edit
from gazetteer.model.grid import Grid, HexId, read_hex
from gazetteer.model.land import WATER
from gazetteer.model.region import Region
from gazetteer.model.text import Layer
from gazetteer.packs.battlefields import SCENERY, unusable
from gazetteer.packs.codes import SIZES
from gazetteer.packs.content import Content
from gazetteer.packs.reader import Document, Location
from gazetteer.packs.rules import TERRAINS

Reveal = Literal["seen", "explored", "searched"]
REVEALS: tuple[Reveal, ...] = ("seen", "explored", "searched")
TEXT_KEYS: dict[str, Layer] = {"text": "landmark", "hidden": "hidden", "secret": "secret"}
_SITE_KEYS = ("site", "image", "show_image", "areas")
"""These are laid over the finished world, and so are no part of an edit."""


def find_hex(grid: Grid, typed: str) -> HexId:
    """A hex that was typed on the command line."""
    try:
        return read_hex(grid, str(typed))
    except ValueError as error:
        raise GazetteerError(str(error)) from error


@dataclass
class HexChoices:
    """`places` is where in the file each hex's edit stands."""

    edits: dict[HexId, Edit] = field(default_factory=dict)
    places: dict[HexId, Location] = field(default_factory=dict)
    reveals: dict[HexId, Reveal] = field(default_factory=dict)
    rooms: list[ListedRoom] = field(default_factory=list)
    home: HexId | None = None
    problems: list[Problem] = field(default_factory=list)


def read_choices(
    settings: Settings, document: Document, base: Region, content: Content, folder: Path | None
) -> HexChoices:
    choices = HexChoices()

    def find(typed: str, *where: str | int) -> HexId | None:
        try:
            return read_hex(base.grid, typed)
        except ValueError as error:
            choices.problems.append(document.problem(where, str(error)))
            return None

    choices.home = find(settings.home, "home") if settings.home else None
    _read_knowledge(settings.players, document, base.grid, choices)
    for typed, wanted in settings.hexes.items():
        where, cell = ("hexes", typed), find(typed, "hexes", typed)
        faults = list(_faults(wanted, content, base.hexes[cell].terrain if cell else ""))
        if cell in choices.places:
            faults.append(
                ("", f"Hex {cell} is given twice: also on line {document.lines[choices.places[cell]]}. Merge them.")
            )
        elif cell:
            choices.places[cell] = where
        plan = None
        try:
            plan = read_plan(inside(folder, wanted.plan)) if folder and wanted.plan else None
        except GazetteerError as error:
            choices.problems += document.placed((*where, "plan"), error)
        choices.problems += (document.problem((*where, key), message) for key, message in faults)
        if wanted.encounter and (hint := _near_miss(wanted.encounter, content)):
            message = f"'{wanted.encounter}' is not in the encounter table, so it stands as your own words.{hint}"
            choices.problems.append(document.problem((*where, "encounter"), message, warning=True))
        if cell and not faults:
            texts = {layer: text for key, layer in TEXT_KEYS.items() if (text := getattr(wanted, key))}
            facts = {key: value for key, value in wanted if key not in (*TEXT_KEYS, *_SITE_KEYS, "plan")}
            choices.edits[cell] = Edit(**facts, texts=texts, plan=plan)
    return choices


def _read_knowledge(known: KnowledgeSettings, document: Document, grid: Grid, choices: HexChoices) -> None:
    """A party that has been in a room has explored its hex."""
    for verb in (*REVEALS, "found"):
        for index, typed in enumerate(getattr(known, verb)):
            where = "players", verb, index
            try:
                if "/" in typed or verb == "found":
                    choices.rooms.append(ListedRoom(verb, *read_room(grid, typed), where))
                else:
                    choices.reveals[read_hex(grid, typed)] = cast(Reveal, verb)
            except ValueError as error:
                choices.problems.append(document.problem(where, str(error)))
    choices.reveals |= {room.hex: "explored" for room in choices.rooms if choices.reveals.get(room.hex) != "searched"}


def _near_miss(encounter: str, content: Content) -> str:
    names = encounter_names(content)
    return "" if encounter_key(encounter) in (*names, "none") else suggest(encounter, names)


def _faults(wanted: HexSettings, content: Content, rolled: str) -> Iterator[tuple[str, str]]:
    """What is wrong with one hex's edit, whatever else the hex holds."""
    given = [key for key, value in wanted if value is not None]
    if wanted.terrain and wanted.terrain not in content[TERRAINS]:
        yield "terrain", f"Unknown terrain '{wanted.terrain}'.{suggest(wanted.terrain, content[TERRAINS])}"
    for kind in wanted.scenery or ():
        if message := unusable(kind, content[SCENERY]):
            yield "scenery", message
    if (wanted.terrain or rolled) == WATER:
        fix = "Give it a land terrain too, or rename its water under 'names'."
        wrong = (key for key in given if key != "terrain" and getattr(wanted, key) != "none")
        yield from ((key, f"This hex is water, so it has no {key.replace('_', ' ')}. {fix}") for key in wrong)
    if wanted.show_image and not wanted.image:
        yield "show_image", "'show_image' needs an 'image'. Add one, or take this out."
    if wanted.settlement == "none":
        wrong = (key for key in given if key in ("code", "population", "ruin_age"))
        yield from (
            (key, f"'{key}' needs a settlement, and this edit removes it. Keep one of the two.") for key in wrong
        )
    elif wanted.settlement and wanted.code and (letter := content[SIZES][wanted.settlement].letter) != wanted.code.size:
        yield "code", f"A {wanted.settlement}'s code starts with {letter}. Change the code, or leave out 'settlement'."
    if wanted.code and wanted.code.ruined and wanted.ruin_age == "none":
        yield "ruin_age", "The code's brackets mean a ruin. Take them off, or give an age."


def faults_in_world(choices: HexChoices, document: Document, region: Region) -> Iterator[Problem]:
    """Choices that the finished world gives nothing to act on."""
    for cell, edit in choices.edits.items():
        if not region.hexes[cell].settlement and (edit.population or edit.ruin_age not in (None, "none")):
            message = f"Hex {cell} has no settlement. Add one with 'settlement: village' or a 'code'."
            yield document.problem(choices.places[cell], message)
    yield from room_problems(region, choices.rooms, document)
    if choices.home and not region.hexes[choices.home].inhabited:
        yield document.problem(("home",), f"Home must be a living settlement, and hex {choices.home} has none.")
