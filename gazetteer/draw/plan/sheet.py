"""A plan on a page of its own, with its title, key and ties."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from gazetteer.draw.fonts import Face
from gazetteer.draw.geometry import Box
from gazetteer.draw.plan.key import plan_key
from gazetteer.draw.plan.picture import draw_plan
from gazetteer.draw.svg import Drawing, path, tag, text
from gazetteer.draw.theme import Theme
from gazetteer.model.edition import Reference
from gazetteer.model.places import Area
from gazetteer.model.plan import Plan
from gazetteer.model.text import Text, fill, render

WIDTH, HEIGHT = 540.0, 760.0
"""In points, to fit A4 inside its margins."""
_MARGIN, _GAP, _LEADING = 12.0, 16.0, 1.3
_LAYOUTS = (
    (1.0, 12.5, 2),
    (1.0, 11.0, 2),
    (1.0, 10.0, 2),
    (1.0, 9.0, 2),
    (1.0, 8.0, 3),
    (0.8, 8.0, 3),
    (0.8, 7.0, 3),
    (0.6, 6.0, 4),
    (0.6, 4.0, 4),
)
"""The plan's share of the width, the size of type and the columns: the first that fits is used."""
_BOLD, _ITALIC = "\x01", "\x02"
Run = tuple[float, str, Face]


def plan_sheet(
    plan: Plan,
    reference: Reference,
    theme: Theme,
    label: str,
    name_of: Callable[[str], str],
    areas: Sequence[Area] = (),
) -> Drawing:
    """Takes what `draw_plan` takes. The heading is the plan's own title, or else the name of `label`."""
    palette, body = theme.palette, Face(theme.fonts.body)
    picture, room, top = draw_plan(plan, reference, theme, label, name_of, areas), WIDTH - 2 * _MARGIN, 62.0
    title = picture.title if plan.title else name_of(label) or picture.title
    key = plan_key(plan, reference, in_full=True)
    entries = [(str(number), entry) for number, entry in enumerate(key.features, 1)]
    entries += (("", note) for note in key.notes)
    for share, size, columns in _LAYOUTS:
        scale, wide = share * room / picture.width, (room - _GAP * (columns - 1)) / columns
        start = top + scale * picture.height + 10
        blocks = [_block(number, entry, name_of, body, size, wide) for number, entry in entries]
        set_lines = list(_columns(blocks, columns))
        if start + (max((row for _, row, _ in set_lines), default=0) + 1) * size * _LEADING < HEIGHT - _MARGIN:
            break
    display = Face(theme.fonts.display, bold=True)
    about = fill(reference.words["plan"]["about"], size=plan.size, feet=f"{plan.feet:,}")
    parts = [
        path([Box(0, 0, WIDTH, HEIGHT).outline()], palette.paper),
        text(title, WIDTH / 2 + 36j, display, min(26.0, room / (display.width(title, 1) or 1)), palette.accent, 0.5),
        text(about, WIDTH / 2 + 52j, replace(body, italic=True), 10.0, palette.muted, 0.5),
        tag(
            "g",
            picture.body,
            transform=f"translate({(WIDTH - scale * picture.width) / 2:.1f} {top:g}) scale({scale:.3f})",
        ),
    ]
    for column, row, runs in set_lines:
        left, y = _MARGIN + column * (wide + _GAP), start + (row + 1) * size * _LEADING
        parts += (
            text(said, complex(left + x, y), face, size, palette.accent if face.bold else palette.ink)
            for x, said, face in runs
        )
    return Drawing(WIDTH, HEIGHT, "".join(parts), title)


def _columns(blocks: Sequence[list[list[Run]]], columns: int) -> Iterator[tuple[int, int, list[Run]]]:
    """Each line's column and row, with the columns as even as they can be."""
    lines = [runs for block in blocks for runs in block]
    depth = -(-len(lines) // columns)
    for index, runs in enumerate(lines):
        yield index // depth, index % depth, runs


def _block(
    number: str, entry: Text, name_of: Callable[[str], str], face: Face, size: float, wide: float
) -> list[list[Run]]:
    """A paragraph broken into lines, hanging from its number or its heading. A line is runs in one face each."""
    codes = {"**": _BOLD, "*": _ITALIC}
    coded = render(entry, str, lambda thing, words: words, name_of, lambda stars, opens: codes[stars])
    indent, bold = 1.7 * size, replace(face, bold=True)
    lines: list[list[Run]] = [[(indent - 0.5 * size - bold.width(number, size), number, bold)] if number else []]
    x, last = indent if number else 0.0, None
    for word in re.findall(f"[{_BOLD}{_ITALIC}]| |[^ {_BOLD}{_ITALIC}]{{1,24}}", coded):
        if word in (_BOLD, _ITALIC):
            face = Face(face.family, face.bold ^ (word == _BOLD), face.italic ^ (word == _ITALIC))
            continue
        written = face.writing(word)
        width = written.width(word, size)
        if word != " " and x + width > wide and len(word) > 1:
            lines.append([])
            x, last = indent, None
        if written == last:
            lines[-1][-1] = (lines[-1][-1][0], lines[-1][-1][1] + word, written)
        elif word != " ":
            lines[-1].append((x, word, written))
            last = written
        x += width
    return lines
