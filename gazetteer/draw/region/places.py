"""The symbols of what stands in a hex, and the playing card of a cell that was dealt one."""

from dataclasses import dataclass

from gazetteer.draw import svg
from gazetteer.draw.region.geometry import CELL, Box
from gazetteer.draw.region.land import Land
from gazetteer.draw.region.symbols import Stamp, draw_stamps
from gazetteer.draw.region.view import View
from gazetteer.model.edition import KeyedHex
from gazetteer.model.grid import HexId, Point

MARKS = (
    "major-city", "city", "town", "dungeon", "village", "stronghold", "great-ruin", "holy", "hamlet", "ruin",
    "steading", "lair",
)  # fmt: skip
"""In the order in which they get room for their names."""
_FLAT_SPOTS = 30
_SUITS = {"D": "diamonds", "C": "clubs", "H": "hearts", "S": "spades"}


@dataclass(frozen=True)
class Spot:
    """The symbols in one hex, the main one first. `marks` are their names, and `box` is the room that they take."""

    hex: HexId
    marks: tuple[str, ...]
    stamps: tuple[Stamp, ...]
    box: Box


def marks(cell: KeyedHex) -> tuple[str, ...]:
    found: list[str] = [cell.site] if cell.site else []
    if (place := cell.settlement) and place.living:
        found.insert(0, place.size.replace(" ", "-"))
    elif place:
        found.append("great-ruin" if place.large else "ruin")
    return tuple(found)


def anchor(land: Land, cell: HexId) -> Point:
    x, y = land.centre(cell)
    return x + 2, y - 4


def mark(view: View, name: str, at: Point, scale: float) -> Stamp:
    return Stamp(view.style.symbol(name), at, view.style.pen("ruin" if "ruin" in name else "place"), scale)


def spots(view: View) -> list[Spot]:
    """Home first, then by rank. A flat view has only as many of the greatest as it has room for."""
    edition, found = view.land.edition, []
    scale = view.weight * 1.2 if view.flat else view.weight
    for cell in view.hexes:
        if names := marks(edition.hexes[cell]):
            stamps = [mark(view, names[0], anchor(view.land, cell), scale)]
            box = stamps[0].box
            stamps += [mark(view, name, (box.right + 6 * scale, box.bottom - 10), scale * 0.7) for name in names[1:]]
            if cell == edition.home:
                stamps.append(mark(view, "home", (box.left - 5 * scale, box.top + 7 * scale), scale))
                names = (*names, "home")
            room = Box.round(corner for stamp in stamps for corner in (stamp.box[:2], stamp.box[2:]))
            if view.box.holds(stamps[0].box):
                found.append(Spot(cell, names, tuple(stamps), room))
    people = {spot.hex: place.population if (place := edition.hexes[spot.hex].settlement) else 0 for spot in found}
    found.sort(key=lambda spot: (spot.hex != edition.home, MARKS.index(spot.marks[0]), -people[spot.hex]))
    if not view.flat:
        return found
    kept: list[Spot] = []
    for spot in found:
        great = spot.hex == edition.home or spot.marks[0] in MARKS[:4]
        if great and len(kept) < _FLAT_SPOTS and not any(spot.box.grown(24 * scale).meets(other.box) for other in kept):
            kept.append(spot)
    return kept


def draw_spots(view: View, shown: list[Spot]) -> str:
    """A rim of clear paper lifts each symbol off the ground, the roads and the river."""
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
            x, y = view.land.centre(cell)
            box = Box(
                x + CELL / 2 - 4 - size * 1.45, y - CELL / 2 + 4, x + CELL / 2 - 4, y - CELL / 2 + 4 + size * 2.05
            )
            colour = style.colour("red_suit" if card[-1] in "DH" else "ink")
            suit = style.symbol(_SUITS[card[-1]])
            pen = style.pen("place")._replace(ink=colour)
            sheet = {"x": box.left, "y": box.top, "width": box.width, "height": box.height, "rx": size / 6}
            markup = (
                svg.tag("rect", **sheet, fill=style.colour("paper"), stroke=style.colour("ink"), stroke_width=0.6)
                + svg.text(card[:-1], (box.centre[0], box.top + size * 0.88), style.face("card"), size, colour, 0.5)
                + draw_stamps([Stamp(suit, (box.centre[0], box.bottom - size * 0.56), pen, size * 0.76 / suit.height)])
            )
            found.append((box, markup))
    return found
