"""What goes inside the frame, in the order in which it gets room and the order in which it is painted."""

from collections.abc import Collection, Sequence

import shapely

from gazetteer.draw.geometry import Box
from gazetteer.draw.region import names
from gazetteer.draw.region.background import grid_lines, voids, wash
from gazetteer.draw.region.borders import Realms, bands, borders, veil
from gazetteer.draw.region.captions import place_captions
from gazetteer.draw.region.land import Land
from gazetteer.draw.region.lettering import LabelLayout, TextStyle
from gazetteer.draw.region.places import cards, draw_places, place_symbols
from gazetteer.draw.region.rings import draw_rings
from gazetteer.draw.region.roads import Roads
from gazetteer.draw.region.scatter import Scatter
from gazetteer.draw.region.view import View
from gazetteer.draw.region.waters import Waters
from gazetteer.draw.region.window import Window
from gazetteer.model.grid import HexId
from gazetteer.model.land import Province, Water

_FLAT_NAMES = {"water": 8, "province": 14}
"""A flat view names only the largest."""
_CROWDED_MM = 9
_MINOR = ("holy", "stronghold", "ruin")
"""These go without their names when cells are smaller than that, and a quarter of them hold something."""
_SMALL_DETAIL_MM = 12
_TOWNS = ("major-city", "city", "town")


class MapPainter:
    """Keeps the shapes that all views of one edition share. Each is worked out when a view first needs it."""

    def __init__(self, land: Land) -> None:
        self.edition, self.land = land.edition, land
        self.waters = Waters(land)
        self.roads = Roads(self.waters)
        self.scatter = Scatter(self.roads)

    def place_labels(
        self,
        view: View,
        *,
        numbered: bool = True,
        highlight: Collection[HexId] = (),
        sheets: Sequence[Window] = (),
    ) -> LabelLayout:
        """Places symbols, numbers and names on a sheet, the most important first.

        The provinces that a `highlight` touches are not named, which leaves its places more room. If cells are
        small, only towns and cities are shown outside it.
        """
        edition, shown = self.edition, place_symbols(view)
        if highlight and view.cell_mm < _SMALL_DETAIL_MM:
            shown = [place for place in shown if place.hex in highlight or place.names[0] in _TOWNS]
        layout = LabelLayout(view.box, None if view.flat else self._crossed)
        layout.symbols = (draw_rings(view) if numbered else "") + draw_places(view, shown)
        if numbered and not view.flat:
            names.numbers(view, layout, view.hexes)
            for box, markup in cards(view):
                layout.reserve(box)
                layout.symbols += markup
        self._index(view, layout, sheets)
        for place in shown:
            layout.reserve_symbol(place.box)
        for crossing in self.roads.crossed(view):
            layout.reserve(Box.at(crossing.at, 14, 14))
        own = set() if view.flat else place_captions(view, layout, self.roads, shown, set(view.inside))

        def unwritten(name: str | None, hexes: Sequence[HexId]) -> bool:
            return not any((name, cell) in own for cell in hexes)

        crowded = not view.flat and view.cell_mm < _CROWDED_MM and len(shown) > len(view.hexes) / 4
        for place in sorted(shown, key=lambda place: place.hex not in highlight):
            wanted = not crowded or place.names[0] not in _MINOR or place.hex in highlight
            if wanted and unwritten(edition.hexes[place.hex].name, [place.hex]):
                names.name_place(view, layout, place)
        provinces = [p for p in edition.provinces if not any(cell in highlight for cell in p.hexes)]
        named: dict[str, Sequence[Water | Province]] = {"water": edition.waters, "province": provinces}
        for kind, areas in named.items():
            largest = sorted(
                (area for area in areas if unwritten(area.name, area.hexes)), key=lambda area: -len(area.hexes)
            )
            for area in largest[: _FLAT_NAMES[kind] if view.flat else None]:
                names.name_area(view, layout, area, kind)
        for course in () if view.flat else self.waters.rivers(view):
            if unwritten(course.river.name, course.river.hexes):
                names.name_river(view, layout, course)
        return layout

    def ground(self, view: View, layout: LabelLayout) -> str:
        symbols = "" if view.flat else self.scatter.draw(view, layout.taken)
        return wash(view) + self.waters.draw(view, layout.taken) + symbols + voids(view)

    def picture(
        self, view: View, layout: LabelLayout, *, grid: bool, bordered: bool = True, highlight: Collection[HexId] = ()
    ) -> str:
        return (
            self.ground(view, layout)
            + (grid_lines(view) if grid else "")
            + (self._borders(view, layout) if bordered and not view.flat else "")
            + self.roads.draw(view)
            + (veil(view, highlight) if highlight else "")
            + layout.symbols
            + names.draw_labels(view, layout.labels)
        )

    def _borders(self, view: View, layout: LabelLayout) -> str:
        realms: dict[str, Realms] = {"province": self.edition.provinces, "power": self.edition.powers}
        tinted = "".join(bands(view, realms[kind], kind) for kind in realms)
        return tinted + "".join(borders(view, realms[kind], kind, layout.labels) for kind in realms)

    def _crossed(self, box: Box) -> int:
        """How much road, river and shore runs through a box."""
        return len(self.roads.ways.query(shapely.box(*box)))

    def _index(self, view: View, layout: LabelLayout, sheets: Sequence[Window]) -> None:
        """The outlines of an atlas's sheets, each numbered in its corner. They part where the hexes interlock."""
        font = TextStyle.of(view, "sheet", halo="halo")
        x, y = (0, 0) if self.land.square else (25, 14.4) if self.land.grid.horizontal else (14.4, 25)
        boxes = [Box(b.left + x, b.top + y, b.right - x, b.bottom - y) for b in map(self.land.box, sheets)]
        for number, box in enumerate(boxes, 1):
            layout.add(font.label(str(number), box.corners[0] + font.size * (0.3 + 0.7j), 0))
        layout.symbols = view.style.stroke("sheet", (box.outline() for box in boxes), view.weight) + layout.symbols
