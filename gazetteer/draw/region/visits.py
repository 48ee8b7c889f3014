"""On the players' map, a line within each hex that the party has been to."""

from gazetteer.draw import svg
from gazetteer.draw.region.view import View
from gazetteer.model.grid import HexId

_INSET = 0.88


def visited_hexes(view: View) -> list[HexId]:
    return [cell for cell in view.hexes if view.land.edition.hexes[cell].visited]


def draw_visits(view: View) -> str:
    def ring(cell: HexId) -> str:
        middle, corners = view.land.centre(cell), view.land.corners(view.land.grid.cells[cell])
        return svg.line([middle + (corner - middle) * _INSET for corner in corners], closed=True)

    cells = visited_hexes(view)
    return view.style.stroke("visited", map(ring, cells), view.weight) if cells else ""
