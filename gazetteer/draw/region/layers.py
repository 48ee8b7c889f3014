"""The map as layers for a web page, in tiles. Its names are placed once for the whole, so that the tiles join up."""

from collections.abc import Sequence
from dataclasses import dataclass

from gazetteer.draw.geometry import Box
from gazetteer.draw.region.background import grid_lines
from gazetteer.draw.region.borders import Realms, bands, borders
from gazetteer.draw.region.lettering import Label
from gazetteer.draw.region.names import draw_labels, name_area
from gazetteer.draw.region.painter import MapPainter
from gazetteer.draw.region.places import PlaceSymbols, cards, draw_places, place_symbols
from gazetteer.draw.region.rings import draw_rings
from gazetteer.draw.region.sheet import plain
from gazetteer.draw.region.view import View
from gazetteer.draw.svg import Drawing


@dataclass(frozen=True)
class Tile:
    """`box` is where it lies on the whole. Its `layers` stack in their order, and `ground` alone is opaque."""

    box: Box
    layers: dict[str, Drawing]


def draw_tiles(painter: MapPainter, whole: View, parts: Sequence[View]) -> list[Tile]:
    layout, places = painter.place_labels(whole), place_symbols(whole)
    grounds = [painter.ground(part, layout) + ("" if part.flat else grid_lines(part)) for part in parts]
    layout.crossed = None  # No ground is cleared for the powers' names, so they all need halos.
    for power in painter.edition.powers:
        name_area(whole, layout, power, "power")
    tiles = []
    for part, ground in zip(parts, grounds, strict=True):
        reach = part.reach
        labels = [label for label in layout.labels if any(map(reach.meets, label.boxes))]
        layers = {
            "ground": ground,
            "roads": painter.roads.draw(part),
            "powers": _realms(part, painter.edition.powers, "power", labels),
            "provinces": _realms(part, painter.edition.provinces, "province", labels),
            "places": _places(part, [place for place in places if reach.meets(place.box)], labels),
        }
        tiles.append(Tile(part.box, {name: plain(part, markup) for name, markup in layers.items()}))
    return tiles


def _realms(view: View, realms: Realms, kind: str, labels: list[Label]) -> str:
    names = draw_labels(view, [label for label in labels if label.kind == kind])
    return bands(view, realms, kind, filled=kind == "power") + borders(view, realms, kind, labels) + names


def _places(view: View, places: list[PlaceSymbols], labels: list[Label]) -> str:
    names = draw_labels(view, [label for label in labels if label.kind not in ("power", "province")])
    return draw_rings(view) + draw_places(view, places) + "".join(markup for _, markup in cards(view)) + names
