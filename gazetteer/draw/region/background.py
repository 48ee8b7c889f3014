"""What lies under everything: a wash of colour for each terrain, and the grid."""

from collections import defaultdict

from gazetteer.draw import svg
from gazetteer.draw.region.land import Land
from gazetteer.draw.region.view import View
from gazetteer.model.grid import ColumnRow
from gazetteer.model.land import WATER

_COARSE_MM = 3
"""Under this size, lone cells are left out and the commonest colour shows through."""


def wash(view: View) -> str:
    """Blank country stays the colour of the paper."""
    style = view.style
    groups: defaultdict[str, list[ColumnRow]] = defaultdict(list)
    for place in view.surroundings:
        if terrain := _underneath(view.land, place):
            families = view.families(terrain)
            name = style.map.families[style.family(families)].flat if view.flat else style.cover(terrain, families).wash
            groups[style.colour(name)].append(place)
    paper = style.colour("paper")
    coarse = view.cell_mm < _COARSE_MM and all(view.land.terrain[place] for place in view.surroundings)
    under = max(groups, key=lambda colour: len(groups[colour]), default=paper) if coarse else paper
    markup = svg.path([view.box.grown(1).outline()], under)
    for colour in sorted(groups.keys() - {under}):
        if view.flat:
            loops = view.land.outlines(groups[colour])
            loops = (loop[::2] for loop in loops if len(loop) > 6) if coarse else loops
            markup += svg.outlines(loops, colour, colour, 30)
        else:
            edges = ([knot.at for knot in loop] for loop in view.land.edges(groups[colour]))
            markup += svg.outlines(edges, colour, colour, 0.5 + 24 * style.map.blend, stroke_opacity=0.6)
    return markup


def _underneath(land: Land, place: ColumnRow) -> str | None:
    """A shore may give way into a water hex, so the land next to it runs on underneath."""
    if land.terrain[place] != WATER:
        return land.terrain[place]
    banks = [terrain for other in land.neighbours(place) if (terrain := land.terrain.get(other, WATER)) != WATER]
    return max(banks, key=banks.count, default=None)


def grid_lines(view: View) -> str:
    """Each side once."""
    land, lines = view.land, []
    shown = {land.grid.cells[cell] for cell in view.hexes}
    for place in sorted(shown):
        corners = land.corners(place)
        drawn = [other not in shown or other < place for other in land.neighbours(place)]
        order = [(n - 2) % len(corners) for n in range(len(corners))]
        for sides in _together(order, drawn):
            lines.append(svg.line([corners[sides[0]], *(corners[(n + 1) % len(corners)] for n in sides)]))
    return view.style.stroke("grid", lines, view.weight)


def _together(order: list[int], drawn: list[bool]) -> list[list[int]]:
    """The sides that are drawn, grouped where one follows another."""
    groups: list[list[int]] = [[]]
    for n in order:
        if drawn[n]:
            groups[-1].append(n)
        else:
            groups.append([])
    return [group for group in groups if group]


def voids(view: View) -> str:
    """Paint over the cells that a GM's own map lacks."""
    land, colour = view.land, view.style.colour("void")
    lacking = {place for place in view.window.places() if place not in land.hexes}
    if not lacking:
        return ""
    places = (place for place in view.window.places(1) if place not in land.hexes)
    return svg.path((svg.line(land.corners(place), closed=True) for place in places), colour, colour)
