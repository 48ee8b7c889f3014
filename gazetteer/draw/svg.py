"""The small part of SVG that browsers and print draw alike: literal colours, merged paths and plain text."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from itertools import starmap

from gazetteer.draw.fonts import Face
from gazetteer.model.grid import Point

_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Drawing:
    """`body` is SVG markup for a sheet of this size, and `title` says what it shows."""

    width: float
    height: float
    body: str
    title: str

    def matted(self, margin: float, colour: str) -> "Drawing":
        """With a plain border round it."""
        width, height = self.width + 2 * margin, self.height + 2 * margin
        body = tag("rect", width=width, height=height, fill=colour)
        return Drawing(width, height, body + tag("g", self.body, transform=f"translate({margin} {margin})"), self.title)

    def svg(self) -> str:
        box = f'viewBox="0 0 {self.width:g} {self.height:g}" width="{self.width:g}" height="{self.height:g}"'
        head = f'<svg xmlns="http://www.w3.org/2000/svg" {box} role="img">'
        return f"{head}<title>{escape(writable(self.title))}</title>{self.body}</svg>"


def writable(words: str) -> str:
    """Without the characters that XML forbids."""
    return _NOT_XML.sub("", words)


@lru_cache(maxsize=4096, typed=True)
def _attribute(key: str, value: object) -> str:
    written = f"{round(value, 2) + 0.0:g}" if isinstance(value, float) else escape(str(value))
    return "" if value is None else f' {key.rstrip("_").replace("_", "-")}="{written}"'


def _attributes(given: dict[str, object]) -> str:
    return "".join(starmap(_attribute, given.items()))


def tag(name: str, inner: str = "", /, **attributes: object) -> str:
    """An element. `stroke_width=2` gives `stroke-width="2"`; None leaves an attribute out. `inner` is markup."""
    written = _attributes(attributes)
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def path(shapes: Iterable[str], fill: str = "none", stroke: str | None = None, width: float = 1, **more: object) -> str:
    """Many shapes as one path, which draws several times faster than an element for each."""
    if not (data := "".join(shapes)):
        return ""
    if stroke is not None:
        more = {"stroke": stroke, "stroke_width": width, "stroke_linejoin": "round", "stroke_linecap": "round", **more}
    return f'<path d="{escape(data)}"{_attributes({"fill": fill, **more})}/>'


def line(points: Sequence[Point], closed: bool = False) -> str:
    """Path data through the points, in straight steps."""
    return "M" + "L".join([f"{x:.1f} {y:.1f}" for x, y in points]) + "Z" * closed


def curve(points: Sequence[Point], closed: bool = False) -> str:
    """Path data for a smooth curve through the points."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    steps = (
        f"C{bx + (cx - ax) / 6:.1f} {by + (cy - ay) / 6:.1f} {cx - (dx - bx) / 6:.1f} {cy - (dy - by) / 6:.1f} "
        f"{cx:.1f} {cy:.1f}"
        for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    )
    return f"M{points[0][0]:.1f} {points[0][1]:.1f}{''.join(steps)}{'Z' * closed}"


def circle(centre: Point, radius: float) -> str:
    """Path data for a circle."""
    (x, y), r = centre, f"{radius:.1f}"
    return f"M{x - radius:.1f} {y:.1f}A{r} {r} 0 1 0 {x + radius:.1f} {y:.1f}A{r} {r} 0 1 0 {x - radius:.1f} {y:.1f}Z"


def text(words: str, at: Point, face: Face, size: float, fill: str, align: float = 0, halo: str | None = None) -> str:
    """Words on the baseline at `at`. `align` is 0 to start there, 0.5 to be centred on it, 1 to end there."""
    common = {
        "x": at[0] - (align and align * face.width(words, size)),
        "y": at[1],
        "font_family": face.writing(words).family,
        "font_size": size,
        "font_weight": "bold" if face.bold else None,
        "font_style": "italic" if face.italic else None,
    }
    glow = {"fill": halo, "stroke": halo, "stroke_width": size / 4, "stroke_linejoin": "round"}
    inner = escape(writable(words))
    return (tag("text", inner, **common, **glow) if halo else "") + tag("text", inner, **common, fill=fill)
