"""A line within each hex that the party has `visited`, or whose way a faction has `closed`."""

from gazetteer.draw import svg
from gazetteer.draw.region.view import View
from gazetteer.model.grid import HexId

_INSETS = {"visited": 0.88, "closed": 0.76}


def ringed_hexes(view: View) -> dict[str, list[HexId]]:
    """By the kind of ring, for each kind that the view has."""
    hexes = view.land.edition.hexes
    return {kind: cells for kind in _INSETS if (cells := [cell for cell in view.hexes if getattr(hexes[cell], kind)])}


def draw_rings(view: View) -> str:
    def ring(kind: str, cell: HexId) -> str:
        middle, corners = view.land.centre(cell), view.land.corners(view.land.grid.cells[cell])
        return svg.line([middle + (corner - middle) * _INSETS[kind] for corner in corners], closed=True)

    rings = ringed_hexes(view).items()
    return "".join(view.style.stroke(kind, (ring(kind, cell) for cell in cells), view.weight) for kind, cells in rings)
