"""The labels of the GM's own map. They are placed before any rolled name, and none is left out for want of room."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain

from gazetteer.draw.geometry import Box
from gazetteer.draw.region.lettering import LabelLayout, Placement, TextStyle, breaks
from gazetteer.draw.region.names import along_line, beside_symbol
from gazetteer.draw.region.places import PlaceSymbols
from gazetteer.draw.region.roads import Roads
from gazetteer.draw.region.view import View
from gazetteer.model.geometry import toward
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER, Caption
from gazetteer.model.typed_text import tidy

_IN_THE_HEX = (0j, 14j, -14j, 28j, 12, -12)
_NEARBY = [toward(bearing, far) for far in (30, 45, 60, 80) for bearing in (180, 0, 135, 225, 90, 270, 45, 315)]


def place_captions(
    view: View, layout: LabelLayout, roads: Roads, places: Sequence[PlaceSymbols], hexes: Collection[HexId]
) -> set[tuple[str, HexId]]:
    """Those that touch `hexes`. Gives each one's words with each of its hexes, so that no name is written twice."""
    edition, symbols = view.land.edition, {place.hex: place for place in places}
    captions = [*edition.captions, *(Caption(road.hexes, road.name) for road in edition.roads if road.name)]
    rivers = {(course.river.name, course.river.hexes[0]): course for course in roads.waters.courses}
    written: set[tuple[str, HexId]] = set()
    for caption in sorted(captions, key=lambda caption: (len(caption.hexes) > 1, caption.hexes[0] not in symbols)):
        shown = [cell for cell in caption.hexes if cell in hexes]
        words = tidy(caption.text or edition.hexes[caption.hexes[0]].name or "")
        if not shown or not words:
            continue
        course = rivers.get((words, caption.hexes[0]))
        kind = "river" if course or edition.hexes[shown[0]].terrain == WATER else "site"
        kind = "water" if any(water.name == words and shown[0] in water.hexes for water in edition.waters) else kind
        symbol: Box | None = None
        best: Iterator[Placement] = iter(())
        if course or len(caption.hexes) > 1:
            line = course.points if course else roads.line(caption.hexes)
            best = along_line(TextStyle.of(view, kind, halo="halo"), words, line, view.box)
        elif shown[0] in symbols:
            best, symbol = beside_symbol(view, symbols[shown[0]], words), symbols[shown[0]].box
        middle = view.land.centre(shown[len(shown) // 2])
        placements = chain(best, _around(view, kind, words, middle))
        if not layout.place(placements, tries=4, always_haloed=True, beside=symbol):
            _force(view, layout, kind, words, middle)
        written.update((words, cell) for cell in caption.hexes)
    return written


def _around(view: View, kind: str, words: str, middle: complex) -> Iterator[Placement]:
    """In the hex, in ever smaller type, and then further and further out."""
    for shifts, shrink in ((_IN_THE_HEX, 1), (_IN_THE_HEX, 0.8), (_NEARBY, 0.8), (_NEARBY, 0.6)):
        font = TextStyle.of(view, kind, view.type_size(kind) * shrink, "halo").writing(words)
        for lines in sorted(breaks(words, 5), key=lambda lines: max(*map(font.width, lines), 6 * font.size)):
            yield from (Placement.stacked(font, lines, middle + shift) for shift in shifts)


def _force(view: View, layout: LabelLayout, kind: str, words: str, middle: complex) -> None:
    """In the smallest type, over whatever is there."""
    font = TextStyle.of(view, kind, view.smallest_type, "halo").writing(words)
    lines = [font.cut(line, layout.box.width) for line in list(breaks(words, 5))[-1]]
    box = layout.box.fit(Box.at(middle, max(map(font.width, lines)), font.size * len(lines)))
    layout.add(Placement.stacked(font, lines, box.centre).label(haloed=True))
