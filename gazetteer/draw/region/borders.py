"""The borders of powers and provinces, and the veil over what lies outside a chosen part of the map."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from gazetteer.draw import svg
from gazetteer.draw.geometry import Box, BoxIndex, clip, offset, wander
from gazetteer.draw.region.land import Knot
from gazetteer.draw.region.view import View
from gazetteer.model.geometry import runs
from gazetteer.model.grid import ColumnRow, HexId
from gazetteer.model.land import WATER, Province
from gazetteer.model.society import Power

Realms = Sequence[Power | Province]
Loop = tuple[list[Knot], list[complex]]
"""The knots of an outline, and the points of the curve through them."""


def _groups(view: View, realms: Realms) -> dict[int, list[ColumnRow]]:
    """The places that each realm holds here, by its position in the list."""
    owners = {cell: n for n, realm in enumerate(realms) for cell in realm.hexes}
    groups: dict[int, list[ColumnRow]] = {}
    for place in view.surroundings:
        if (n := owners.get(view.land.cells[place])) is not None and view.land.terrain[place] != WATER:
            groups.setdefault(n, []).append(place)
    return groups


def _loops(view: View, places: list[ColumnRow]) -> list[Loop]:
    """The curves round some places."""
    steps = 1 if view.flat else 2
    return [(loop, wander([knot.at for knot in loop], 9, steps, closed=True)) for loop in view.land.outlines(places)]


def _lines(view: View, loops: list[Loop], done: Collection[ColumnRow] = ()) -> list[list[complex]]:
    """A border stops at the shore, and leaves out what it shares with the places that are `done`."""
    lines: list[list[complex]] = []
    for knots, points in loops:
        drawn = [view.land.terrain.get(knot.outside) != WATER and knot.outside not in done for knot in knots]
        per_knot = len(points) // len(knots)
        nearest = [(n + per_knot // 2) // per_knot % len(knots) for n in range(-1, len(points) + 1)]
        lines += runs([*points, points[0]], (drawn[before] or drawn[here] for before, here in pairwise(nearest)))
    return lines


def borders(view: View, realms: Realms, kind: str, taken: BoxIndex[Box], *, tinted: bool = False) -> str:
    """Lines of the theme's `kind`, which break for lettering, each with a band of its realm's tint inside.

    `tinted` colours the whole realm.
    """
    style, markup = view.style, ""
    lines: list[str] = []
    done: set[ColumnRow] = set()
    for n, places in _groups(view, realms).items():
        tint, loops = style.map.tints[n % len(style.map.tints)], _loops(view, places)
        if tinted:
            markup += svg.outlines((points for _, points in loops), style.colour(tint), fill_opacity=0.16)
        if bands := style.map.lines[f"{kind}_band"]:
            inset = bands[0].width * view.weight / 2
            band = clip(offset(_lines(view, loops), inset), view.reach)
            markup += style.stroke(f"{kind}_band", map(svg.line, band), view.weight, tint)
        for line in clip(_lines(view, loops, done), view.reach):
            lines += map(svg.line, runs(line, (not taken.meeting(Box.at(point, 4, 4)) for point in line)))
        done.update(places)
    return markup + style.stroke(kind, lines, view.weight)


def has_border(view: View) -> bool:
    """Whether any power's border shows."""
    return not view.flat and any(
        clip(_lines(view, _loops(view, places)), view.box)
        for places in _groups(view, view.land.edition.powers).values()
    )


def veil(view: View, hexes: Collection[HexId]) -> str:
    """Follows the grid, so that there is no doubt which hexes are meant."""
    land, style = view.land, view.style
    chosen = {land.grid.cells[cell] for cell in hexes}
    shown = [place for place in view.window.places(1) if place in chosen]
    holes = [svg.line(land.corners(place), closed=True) for place in shown]
    rim = [
        svg.line([corners[n], corners[(n + 1) % len(corners)]])
        for place, corners in zip(shown, map(land.corners, shown), strict=True)
        for n, other in enumerate(land.neighbours(place))
        if other not in chosen
    ]
    mist = {"fill_opacity": style.map.veil, "fill_rule": "evenodd"}
    sheet = view.box.grown(200).outline()
    return svg.path([sheet, *holes], style.colour("paper"), None, 1, **mist) + style.stroke(
        "highlight", rim, view.weight
    )
