"""The small part of SVG that browsers and print draw alike: literal colours, merged paths and plain text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from itertools import starmap
from zlib import crc32

from gazetteer.draw.fonts import Face
from gazetteer.model.geometry import Line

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
        return Drawing(width, height, body + moved(self.body, complex(margin, margin)), self.title)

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


def attributes(**given: object) -> str:
    """Each with a space before it. `stroke_width=2` gives `stroke-width="2"`, and None leaves an attribute out."""
    return "".join(starmap(_attribute, given.items()))


def tag(name: str, inner: str = "", /, **given: object) -> str:
    """An element with these `attributes`. `inner` is markup."""
    written = attributes(**given)
    return f"<{name}{written}>{inner}</{name}>" if inner else f"<{name}{written}/>"


def path(shapes: Iterable[str], fill: str = "none", stroke: str | None = None, width: float = 1, **more: object) -> str:
    """Many shapes as one path, which draws several times faster than an element for each."""
    if not (data := "".join(shapes)):
        return ""
    if stroke is not None:
        more = {"stroke": stroke, "stroke_width": width, "stroke_linejoin": "round", "stroke_linecap": "round", **more}
    return f'<path d="{escape(data)}"{attributes(fill=fill, **more)}/>'


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def whole_xy(point: complex) -> str:
    """For drawings whose units are so small that decimals would only make the file longer."""
    return f"{round(point.real)} {round(point.imag)}"


def line(points: Line, closed: bool = False) -> str:
    """Path data through the points, in straight steps."""
    return "M" + " ".join([f"{at.real:.1f} {at.imag:.1f}" for at in points]) + "Z" * closed


def circle(centre: complex, radius: float) -> str:
    """Path data for a circle."""
    arc = f"A{radius:.1f} {radius:.1f} 0 1 0 "
    return f"M{xy(centre - radius)}{arc}{xy(centre + radius)}{arc}{xy(centre - radius)}Z"


def outlines(shapes: Iterable[Line], fill: str, stroke: str | None = None, width: float = 0.6, **more: object) -> str:
    """Closed shapes, as one path."""
    return path([line(shape, True) for shape in shapes], fill, stroke, width, **more)


def strokes(lines: Iterable[Line], colour: str, width: float, **more: object) -> str:
    """Open lines, as one path."""
    return path(map(line, lines), "none", colour, width, **more)


def discs(places: Iterable[complex], radius: float, fill: str, rim: str | None = None, width: float = 0.6) -> str:
    """Round dots, as very short strokes. Those that touch share one rim, as the trees of a wood do."""
    data = [f"M{xy(at)}h.1" for at in places]
    rims = path(data, stroke=rim, width=2 * (radius + width)) if rim else ""
    return rims + path(data, stroke=fill, width=2.0 * radius)


def clipped(markup: str, outline: str) -> str:
    """Only what lies inside some path data. The id comes from that shape, so that drawings can share a web page."""
    name = f"c{crc32(outline.encode()):x}"
    return tag("clipPath", tag("path", d=outline), id=name) + tag("g", markup, clip_path=f"url(#{name})")


def moved(markup: str, by: complex) -> str:
    return tag("g", markup, transform=f"translate({xy(by)})") if markup and by else markup


def text(words: str, at: complex, face: Face, size: float, fill: str, align: float = 0, halo: str | None = None) -> str:
    """Words on the baseline at `at`. `align` is 0 to start there, 0.5 to be centred on it, 1 to end there."""
    common = {
        "x": at.real - (align and align * face.width(words, size)),
        "y": at.imag,
        "font_family": face.writing(words).family,
        "font_size": size,
        "font_weight": "bold" if face.bold else None,
        "font_style": "italic" if face.italic else None,
    }
    glow = {"fill": halo, "stroke": halo, "stroke_width": size / 4, "stroke_linejoin": "round"}
    inner = escape(writable(words))
    return (tag("text", inner, **common, **glow) if halo else "") + tag("text", inner, **common, fill=fill)
