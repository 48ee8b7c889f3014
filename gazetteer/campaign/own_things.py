"""`people`, `factions`, `rumours` and the hexes' own sites, checked and added to the region."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from gazetteer.campaign.hex_texts import TypedText, text_faults
from gazetteer.campaign.hexes import TEXT_KEYS, HexChoices
from gazetteer.campaign.own_sites import image_files_in, read_picture, with_site
from gazetteer.campaign.settings import AreaSettings, FactionSettings, PersonSettings, RumourSettings, Settings
from gazetteer.errors import GazetteerError, Problem, Suggester
from gazetteer.model.deeds import Deed
from gazetteer.model.grid import HexId, read_hex
from gazetteer.model.kinds import REGION_KINDS, kind_of
from gazetteer.model.land import WATER
from gazetteer.model.links import name_key
from gazetteer.model.own import OwnRoom, OwnSite, OwnThings, own_id, placeholder
from gazetteer.model.places import Person, Rumour
from gazetteer.model.region import Region
from gazetteer.model.society import Faction
from gazetteer.model.text import Layer, Passage, Text, literal
from gazetteer.model.typed_text import keyword, tidy
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.reader import Document, Location
from gazetteer.packs.words import WORDS


@dataclass
class Added:
    """The `region` with the GM's things. Their placeholders number `texts` from 0, and `images` are by name."""

    region: Region
    texts: list[TypedText] = field(default_factory=list)
    images: dict[str, bytes] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def add_own_things(
    region: Region, settings: Settings, choices: HexChoices, document: Document, content: Content, folder: Path | None
) -> Added:
    reader = _Reader(region, document, content, folder)
    added, sites = reader.added, {}
    for cell in choices.edits:
        where = choices.places[cell]
        wanted = settings.hexes[str(where[1])]
        added.region, lost = with_site(added.region, cell, wanted)
        added.problems += (document.problem(where, message, warning=True) for message in lost)
        image = reader.image(wanted.image, where) if folder and wanted.image else ""
        if image or wanted.areas:
            sites[cell] = OwnSite(tuple(reader.rooms(cell, wanted.areas or (), where)), image, bool(wanted.show_image))
    people = tuple(reader.person(name, wanted) for name, wanted in settings.people.items())
    factions = tuple(reader.faction(name, wanted) for name, wanted in settings.factions.items())
    rumours = tuple(reader.rumour(index, wanted) for index, wanted in enumerate(settings.rumours))
    if people or factions or rumours or sites:
        added.problems += (*reader.namesakes(), *text_faults(added.texts, document))
        added.region = replace(
            added.region, factions=added.region.factions + factions, own=OwnThings(people, rumours, sites)
        )
    return added


def _id_of(kind: str, name: str) -> str:
    """From the name alone, so that it tells the players nothing of the GM's other things."""
    return own_id(kind, sha256(name_key(name).encode()).hexdigest()[:12])


class _Reader:
    def __init__(self, region: Region, document: Document, content: Content, folder: Path | None) -> None:
        self.added, self._document, self._content, self._hints = Added(region), document, content, Suggester()
        self._home = region.home_or_middle
        self._image_files = cache(lambda: image_files_in(folder or Path()))
        self._names_given: list[tuple[str, str, Location]] = []

    def person(self, typed: str, wanted: PersonSettings) -> Person:
        where = "people", typed
        cell, role = self._hex(wanted.hex, (*where, "hex")), wanted.role or self._content[WORDS]["own"]["role"]
        self._text(cell, "landmark", wanted.role, (*where, "role"))  # So that it is checked like any public text.
        return Person(
            *self._named("person", typed, where), literal(role), cell, "landmark",
            self._creature(wanted.creature, where) if wanted.creature else None,
            text=self._text(cell, "landmark", wanted.text, (*where, "text")),
            secret=self._text(cell, "secret", wanted.secret, (*where, "secret")),
        )  # fmt: skip

    def faction(self, typed: str, wanted: FactionSettings) -> Faction:
        where = "factions", typed
        seat = self._hex(wanted.seat, (*where, "seat"))
        deeds = (
            Deed(step.day, self._text(seat, "secret", step.text, (*where, "steps", index, "text")))
            for index, step in enumerate(wanted.steps)
        )
        return Faction(
            *self._named("faction", typed, where), seat,
            face=self._text(seat, "landmark", wanted.text, (*where, "text")),
            secret=self._text(seat, "secret", wanted.secret, (*where, "secret")),
            deeds=tuple(sorted(deeds, key=lambda deed: deed.day)),
        )  # fmt: skip

    def rumour(self, index: int, wanted: RumourSettings) -> Rumour:
        cell = self._hex(wanted.hex, ("rumours", index, "hex"))
        return Rumour(self._text(cell, "landmark", wanted.text, ("rumours", index, "text")), cell, wanted.truth)

    def rooms(self, cell: HexId, areas: tuple[AreaSettings, ...], hex_at: Location) -> Iterator[OwnRoom]:
        """A room with no number follows on from the one before."""
        number, taken = 0, set()
        for index, area in enumerate(areas):
            number, where = area.number or number + 1, (*hex_at, "areas", index)
            if number in taken:
                self._fault(where, f"Hex {cell} has two rooms with the number {number}. Give this one another.")
            taken.add(number)
            told = (
                Passage(layer, "place", self._text(cell, layer, getattr(area, key), (*where, key)))
                for key, layer in TEXT_KEYS.items()
            )
            yield OwnRoom(number, area.name, tuple(passage for passage in told if passage.text))

    def image(self, typed: str, hex_at: Location) -> str:
        try:
            picture = read_picture(self._image_files(), typed)
        except GazetteerError as error:
            first = error.problems[0]
            self._fault((*hex_at, "image"), f"{typed}: {first.message}", warning=first.warning)
            return ""
        self.added.images[picture.name] = picture.data
        return picture.name

    def namesakes(self) -> Iterator[Problem]:
        region = self.added.region
        others = {name_key(thing.name): thing.id for kind in REGION_KINDS for thing in kind.all_in(region)}
        others |= {name_key(place.name): cell for cell, place in region.hexes.items() if place.name}
        for thing, name, where in self._names_given:
            other = others.get(name_key(name))
            if other == thing:
                yield self._document.problem(where, f"'{name}' is given twice. Merge the two, or rename one.")
            elif other:
                message = f"A {kind_of(other)} is also called '{name}', so a link may lead to either. Rename one."
                yield self._document.problem(where, message, warning=True)
            others[name_key(name)] = thing

    def _named(self, kind: str, typed: str, where: Location) -> tuple[str, str]:
        thing, name = _id_of(kind, tidy(typed)), tidy(typed)
        self._names_given.append((thing, name, where))
        return thing, name

    def _hex(self, typed: str | None, where: Location) -> HexId:
        """Home, if none is given."""
        region = self.added.region
        try:
            cell = read_hex(region.grid, typed) if typed else self._home
        except ValueError as error:
            self._fault(where, str(error))
            return self._home
        if region.hexes[cell].terrain == WATER:
            self._fault(where, f"Hex {cell} is water. Choose a hex on the shore, or give this one a land terrain.")
        return cell

    def _creature(self, typed: str, where: Location) -> str | None:
        creatures = self._content[CREATURES]
        by_name = (key for key, creature in creatures.items() if keyword(creature.name) == typed)
        if found := typed if typed in creatures else next(by_name, None):
            return found
        self._fault((*where, "creature"), f"Unknown creature '{typed}'.{self._hints.suggest(typed, creatures)}")
        return None

    def _text(self, cell: HexId, layer: Layer, typed: str | None, where: Location) -> Text:
        if not typed:
            return ""
        self.added.texts.append(
            TypedText(cell, layer, typed, self._document.file, self._document.line_of(where), where)
        )
        return placeholder(len(self.added.texts) - 1)

    def _fault(self, where: Location, message: str, *, warning: bool = False) -> None:
        self.added.problems.append(self._document.problem(where, message, warning=warning))
