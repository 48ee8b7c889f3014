"""What stands round a map: its frame, title, compass and scale."""

from gazetteer.draw import svg
from gazetteer.draw.geometry import Box
from gazetteer.draw.region.land import CELL
from gazetteer.draw.region.lettering import Label, TextStyle
from gazetteer.draw.region.view import View
from gazetteer.draw.symbols import Stamp, draw_stamps

HEAD = 5.6
"""The height of the heading, in the size of the legend's type."""
RIM = 0.75
"""The room for the frame, likewise."""


def frame(view: View, box: Box, em: float) -> str:
    inner = view.style.stroke("inner_frame", [box.outline()], em / 15)
    return inner + view.style.stroke("outer_frame", [box.grown(em * 0.42).outline()], em / 15)


def title_block(view: View, title: str, width: float, em: float) -> tuple[str, list[Label]]:
    """The title and whose map this is on the left; the scale and compass on the right."""
    style, left = view.style, RIM * em / 3
    small = TextStyle.of(view, "legend", em)
    rose = style.symbol("compass")
    middle = width - 2.4 * em
    markup = draw_stamps([Stamp(rose, complex(middle, 3.35 * em), style.pen("compass"), 4.1 * em / rose.height)])
    bar, note = _scale(view, small, middle - 3.2 * em, width / 5, em)
    labels = [TextStyle.of(view, "edition", em).label(view.word("north"), complex(middle, 0.7 * em)), note]
    room = middle - 2.6 * em - left
    size = style.map.type["title"].size / style.map.type["legend"].size * em
    size = min(size, 3 * em, size * room / max(TextStyle.of(view, "title", size).width(title), 1) * 0.99)
    font = TextStyle.of(view, "title", max(size, em * 1.2))
    labels.append(font.label(font.cut(title, room), complex(left, 1.75 * em), 0))
    font = TextStyle.of(view, "edition", em * 1.1)
    labels.append(font.label(font.cut(view.whose, note.boxes[0].left - em), complex(left, 4.4 * em), 0))
    return markup + bar, labels


def _scale(view: View, font: TextStyle, right: float, room: float, em: float) -> tuple[str, Label]:
    """A chequered bar, a whole number of cells long."""
    style, miles = view.style, view.land.edition.miles
    count = next((n for n in (50, 20, 10, 5, 4, 3, 2) if n * CELL <= room), 1)
    parts = count if 1 < count <= 5 else 5 if count > 5 else 2
    step = count * CELL / parts
    boxes = [Box(right - (n + 1) * step, 4.75 * em, right - n * step, 5.05 * em) for n in range(parts)]
    ink = style.colour("ink")
    markup = "".join(
        svg.path((box.outline() for box in boxes[n::2]), fill, ink, em / 16)
        for n, fill in enumerate((ink, style.colour("paper")))
    )
    key = "one_" * (count == 1) + ("square_scale" if view.land.square else "hex_scale")
    words = view.word(key, length=count * miles, miles=miles)
    note = font.label(font.cut(words, right * 0.55), complex(right, 4 * em), 1)
    return markup, note
