"""The borders of powers and provinces, and the veil over what lies outside a chosen part of the map."""

import math
from collections import Counter
from collections.abc import Collection, Sequence

import shapely

from gazetteer.draw import svg
from gazetteer.draw.geometry import clip, lines_of, linestrings, offset, rectangles
from gazetteer.draw.region.land import Knot
from gazetteer.draw.region.lettering import Label
from gazetteer.draw.region.view import View
from gazetteer.model.geometry import runs
from gazetteer.model.grid import ColumnRow, HexId
from gazetteer.model.land import WATER, Province
from gazetteer.model.society import Power

Realms = Sequence[Power | Province]


def _groups(view: View, realms: Realms) -> dict[int, list[ColumnRow]]:
    """The places that each realm holds here, by its position in the list."""
    owners = {cell: n for n, realm in enumerate(realms) for cell in realm.hexes}
    groups: dict[int, list[ColumnRow]] = {}
    for place in view.surroundings:
        if (n := owners.get(view.land.cells[place])) is not None and view.land.terrain[place] != WATER:
            groups.setdefault(n, []).append(place)
    return groups


def _lines(view: View, loops: list[list[Knot]], done: Collection[ColumnRow] = ()) -> list[list[complex]]:
    """A border stops at the shore and at blank country, and leaves out what it shares with places that are `done`."""
    lines: list[list[complex]] = []
    for loop in loops:
        drawn = [view.land.terrain.get(knot.outside) not in (WATER, None) and knot.outside not in done for knot in loop]
        sides = [(knot.at, after.at) for knot, after in zip(loop, [*loop[1:], loop[0]], strict=True)]
        lines += ([run[0][0], *(end for _, end in run)] for run in runs(sides, drawn, fewest=1))
    return lines


def power_tints(view: View) -> list[str]:
    """A colour for each power: of the theme's least used, the one that is least like those of its neighbours."""
    colours = {tint: view.style.colour(tint).replace("none", "#ffffff") for tint in view.style.map.tints}
    channels = {tint: tuple(bytes.fromhex(colour[1:])) for tint, colour in colours.items()}
    chosen: list[str] = []
    used: Counter[str] = Counter()
    for adjoining in view.land.adjoining_powers:
        near = [channels[chosen[other]] for other in adjoining if other < len(chosen)]
        gaps = {tint: min((math.dist(own, other) for other in near), default=1) for tint, own in channels.items()}
        chosen.append(min(gaps, key=lambda tint: (not gaps[tint], used[tint], -gaps[tint])))
        used[chosen[-1]] += 1
    return chosen


def bands(view: View, realms: Realms, kind: str, *, filled: bool = False) -> str:
    """Each realm's tint, as a band inside its border. `filled` colours the whole realm too."""
    style, markup = view.style, ""
    strokes, tints = style.map.lines[f"{kind}_band"], power_tints(view) if kind == "power" else style.map.tints
    for n, places in _groups(view, realms).items() if strokes or filled else ():
        tint, loops = tints[n % len(tints)], list(view.land.edges(places))
        if filled:
            shapes = ([knot.at for knot in loop] for loop in loops)
            markup += svg.outlines(shapes, style.colour(tint), fill_opacity=style.map.tint_strength)
        if strokes:
            band = clip(offset(_lines(view, loops), strokes[0].width * view.weight / 2), view.reach)
            markup += style.stroke(f"{kind}_band", map(svg.line, band), view.weight, tint)
    return markup


def border_lines(view: View, realms: Realms) -> list[list[complex]]:
    """Along the grid, so that there is no doubt to which realm a hex belongs. Each side comes once."""
    lines: list[list[complex]] = []
    done: set[ColumnRow] = set()
    for places in _groups(view, realms).values():
        lines += _lines(view, list(view.land.edges(places)), done)
        done.update(places)
    return clip(lines, view.box)


def borders(view: View, realms: Realms, kind: str, labels: Sequence[Label]) -> str:
    """Lines of the theme's `kind`, which break for names."""
    lines = linestrings(border_lines(view, realms))
    boxes = rectangles([box.grown(2) for label in labels if label.kind != "number" for box in label.boxes])
    shapely.prepare(lines)
    broken = lines.difference(shapely.union_all(boxes[shapely.intersects(lines, boxes)]))
    return view.style.stroke(kind, map(svg.line, lines_of(broken)), view.weight)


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
