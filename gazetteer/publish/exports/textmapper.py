"""An edition in, a Text Mapper map out, which `--map` reads back as the same land."""

import re
from collections.abc import Iterator

from gazetteer.errors import GazetteerError
from gazetteer.files import shipped
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import Bearing, HexId
from gazetteer.model.land import River

_UNSAFE = re.compile(r'[&<>"“”„|%=\[\]]|(?<=-)-')
"""What would end a label or break the SVG, into which Text Mapper copies labels and comments as they stand."""
_SMALL_TYPE = 12


def make_textmapper(edition: Edition) -> bytes:
    if edition.grid.shape != "hex":
        raise GazetteerError(
            "The card map has squares, and the Text Mapper export is of hexes. Export foundry or roll20 for an image."
        )
    return "".join(f"{line}\n" for line in _Writer(edition).lines()).encode()


def _escaped(words: str) -> str:
    return _UNSAFE.sub(lambda match: f"&#x{ord(match[0]):x};", words)


class _Writer:
    def __init__(self, edition: Edition) -> None:
        self.edition, self.grid, self.words = edition, edition.grid, edition.reference.words
        self.captions = {caption.hexes[0]: caption.text for caption in edition.captions if len(caption.hexes) == 1}
        unlabelled = (water for water in edition.waters if water.name not in map(self.captions.get, water.hexes))
        self.waters = {water.hexes[len(water.hexes) // 2]: water.name for water in unlabelled}

    def lines(self) -> Iterator[str]:
        edition, said = self.edition, self.words["textmapper"]
        yield from (f"# {_escaped(edition.title)}", f"# {said['complete']}", "# gazetteer: complete", "")
        options = {"horizontal": self.grid.horizontal, "swap-even-odd": self.grid.swapped}
        yield from (f"option {option}" for option, chosen in options.items() if chosen)
        yield from map(self.hex, edition.hexes.values())
        yield ""
        yield from map(self.river, edition.rivers)
        for road in edition.roads:
            label = f' "{_escaped(road.name)}"' if road.name else ""
            yield f"{self.path([self.grid.cells[cell] for cell in road.hexes])} {self.type_for(road.kind)}{label}"
        if towns := {cell: place.settlement for cell, place in edition.hexes.items() if place.settlement}:
            yield from ("", f"# {said['particulars']}")
        for cell, town in towns.items():
            facts = town.code, town.size, f"{town.population} people", town.ruin_age or town.form
            yield f"# gazetteer: {self.point(self.grid.cells[cell])} {', '.join(map(str, facts))}"
        yield ""
        yield from (shipped("templates") / "exports" / "textmapper.txt").read_text(encoding="utf-8").splitlines()

    def hex(self, place: KeyedHex) -> str:
        line = " ".join((self.point(self.grid.cells[place.id]), *dict.fromkeys(" ".join(self.types(place)).split())))
        if place.name and not (place.settlement or place.site or self.captions.get(place.id) == ""):
            return f'{line} "{_escaped(place.name)}" {_SMALL_TYPE}'
        name = place.name or self.waters.get(place.id) or self.captions.get(place.id)
        return f'{line} "{_escaped(name)}"' if name else line

    def types(self, place: KeyedHex) -> Iterator[str]:
        """Text Mapper draws the types that it knows, and passes over those that only we read."""
        if not place.terrain:
            yield "uncharted"
            return
        terrain, looks = self.edition.reference.terrains[place.terrain], self.words["textmapper_terrains"]
        yield next((looks[key] for key in (place.terrain, *terrain.families) if key in looks), looks["open"])
        yield place.terrain
        yield from (self.type_for(trait) for trait in place.traits if trait not in terrain.traits)
        if town := place.settlement:
            yield self.type_for(town.size if town.living else "ruin")
        elif place.site:
            yield self.type_for(place.site)

    def type_for(self, thing: str) -> str:
        return self.words["textmapper_types"].get(thing, "")

    def river(self, river: River) -> str:
        places = [self.grid.cells[cell] for cell in river.hexes]
        places = [*self.beyond(river.hexes[0], river.source), *places, *self.beyond(river.hexes[-1], river.mouth)]
        return f'{self.path(places * 2 if len(places) == 1 else places)} river "{_escaped(river.name)}"'

    def beyond(self, cell: HexId, side: Bearing | None) -> list[tuple[int, int]]:
        """The place across that side, where a river runs on out of the known land."""
        if side is None or ((beside := self.grid.sides[cell][side]) and self.edition.hexes[beside].land):
            return []
        column, row = self.grid.cells[cell]
        across, down = self.grid.steps(column, row)[side]
        return [(column + across, row + down)]

    def point(self, place: tuple[int, int], *, dotted: bool = False) -> str:
        dotted = dotted or max(map(abs, place)) > 99
        return ("." * dotted).join("-" * (n < 0) + f"{abs(n):02}" for n in place)

    def path(self, places: list[tuple[int, int]]) -> str:
        """Text Mapper fails on a dotted point of a path that has no level."""
        dotted = any(abs(n) > 99 for place in places for n in place)
        return "-".join(self.point(place, dotted=dotted) + ".00" * dotted for place in places)
