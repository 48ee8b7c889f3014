"""The symbols of what stands in a hex, and the playing card of a cell that was dealt one."""

from dataclasses import dataclass

from gazetteer.draw import svg
from gazetteer.draw.geometry import Box
from gazetteer.draw.region.land import CELL, Land
from gazetteer.draw.region.view import View
from gazetteer.draw.symbols import Stamp, draw_stamps
from gazetteer.model.edition import KeyedHex
from gazetteer.model.grid import HexId

PLACE_SYMBOLS = (
    "major-city", "city", "town", "dungeon", "village", "stronghold", "burnt", "great-ruin", "holy", "hamlet",
    "ruin", "steading", "lair",
)  # fmt: skip
"""In the order in which they get room for their names."""
_MOST_ON_FLAT_VIEW = 30
_SUITS = {"D": "diamonds", "C": "clubs", "H": "hearts", "S": "spades"}


@dataclass(frozen=True)
class PlaceSymbols:
    """The symbols in one hex, the main one first. `box` is the room that they take."""

    hex: HexId
    names: tuple[str, ...]
    stamps: tuple[Stamp, ...]
    box: Box


def symbol_names(cell: KeyedHex) -> tuple[str, ...]:
    found: list[str] = [cell.site] if cell.site else []
    if cell.burnt:
        found = ["burnt"]
    elif (place := cell.settlement) and place.living:
        found.insert(0, place.size.replace(" ", "-"))
    elif place:
        found.append("great-ruin" if place.large else "ruin")
    if cell.dungeon and "dungeon" not in found:
        found.append("dungeon")
    return tuple(found)


def anchor(land: Land, cell: HexId) -> complex:
    """Where a hex's main symbol stands."""
    return land.centre(cell) + 2 - 2j


def place_stamp(view: View, name: str, at: complex, scale: float) -> Stamp:
    return Stamp(view.style.symbol(name), at, view.style.pen("ruin" if "ruin" in name else "place"), scale)


def place_symbols(view: View) -> list[PlaceSymbols]:
    """Home first, then by rank. A flat view has only as many of the greatest as it has room for."""
    edition, found = view.land.edition, []
    scale = view.weight * 1.2 if view.flat else min(view.weight, 1)  # In a small hex, a name needs the room.
    for cell in view.hexes:
        if names := symbol_names(edition.hexes[cell]):
            stamps = [place_stamp(view, names[0], anchor(view.land, cell), scale)]
            box = stamps[0].box
            stamps += [
                place_stamp(view, name, complex(box.right + 6 * scale, box.bottom - 10), scale * 0.7)
                for name in names[1:]
            ]
            if cell == edition.home:
                stamps.append(place_stamp(view, "home", box.corners[0] + (-5 + 7j) * scale, scale))
                names = (*names, "home")
            room = Box.around(corner for stamp in stamps for corner in stamp.box.corners)
            if view.box.holds(stamps[0].box):
                found.append(PlaceSymbols(cell, names, tuple(stamps), room))
    people = {place.hex: town.population if (town := edition.hexes[place.hex].settlement) else 0 for place in found}
    found.sort(key=lambda place: (place.hex != edition.home, PLACE_SYMBOLS.index(place.names[0]), -people[place.hex]))
    if not view.flat:
        return found
    kept: list[PlaceSymbols] = []
    for place in found:
        great = place.hex == edition.home or place.names[0] in PLACE_SYMBOLS[:4]
        if (
            great
            and len(kept) < _MOST_ON_FLAT_VIEW
            and not any(place.box.grown(24 * scale).meets(other.box) for other in kept)
        ):
            kept.append(place)
    return kept


def draw_places(view: View, shown: list[PlaceSymbols]) -> str:
    """A rim in the colour of the paper sets each symbol apart from the ground, the roads and the river."""
    stamps = [
        stamp._replace(pen=stamp.pen._replace(width=stamp.pen.width * view.weight)) for s in shown for stamp in s.stamps
    ]
    rims = (
        stamp.data(paint) for stamp in stamps for paint in ("body", "accent", "solid") if paint in stamp.symbol.parts
    )
    return view.style.stroke("clearing", rims, view.weight) + draw_stamps(stamps)


def cards(view: View) -> list[tuple[Box, str]]:
    """The room that each cell's card takes in its top right corner, and its markup. Only squares are dealt cards."""
    style, size, found = view.style, view.type_size("card"), []
    for cell in view.hexes if view.land.square and not view.flat else ():
        if card := view.land.edition.hexes[cell].card:
            corner = view.land.centre(cell) + (CELL / 2 - 4) * (1 - 1j)
            box = Box.around([corner, corner + size * (-1.45 + 2.05j)])
            colour = style.colour("red_suit" if card[-1] in "DH" else "ink")
            suit = style.symbol(_SUITS[card[-1]])
            pen = style.pen("place")._replace(ink=colour)
            sheet = {"x": box.left, "y": box.top, "width": box.width, "height": box.height, "rx": size / 6}
            foot = complex(box.centre.real, box.bottom - size * 0.56)
            markup = (
                svg.tag("rect", **sheet, fill=style.colour("paper"), stroke=style.colour("ink"), stroke_width=0.6)
                + svg.text(
                    card[:-1], complex(box.centre.real, box.top + size * 0.88), style.face("card"), size, colour, 0.5
                )
                + draw_stamps([Stamp(suit, foot, pen, size * 0.76 / suit.height)])
            )
            found.append((box, markup))
    return found
