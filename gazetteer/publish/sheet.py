"""One drawing as a file of its own: SVG, PNG or a one-page PDF."""

import base64
import io
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
from fontTools import subset
from fontTools.ttLib import TTFont

from gazetteer.draw.fonts import Face
from gazetteer.draw.geometry import Box
from gazetteer.draw.svg import Drawing, clipped, tag
from gazetteer.draw.theme import Theme
from gazetteer.errors import GazetteerError
from gazetteer.publish.faces import font_css, theme_faces
from gazetteer.publish.output_options import PAPERS, OutputOptions, Paper
from gazetteer.publish.svg_pdf import svg_to_pdf

_MARGIN = 10
_MM_PER_UNIT = 25.4 / 96
_PNG_SIDE = 3200
_UNNEEDED = {"GSUB", "GPOS", "GDEF", "DSIG", "meta"}
MOST_PIXELS = 80_000_000


def format_of(path: Path) -> str:
    """Its suffix, in lower case. Raises GazetteerError unless a drawing can be written in that format."""
    if (suffix := path.suffix.lower()) not in (".svg", ".png", ".pdf"):
        raise GazetteerError(f"Cannot tell a format from '{path.name}'. End the name with .svg, .png or .pdf.")
    return suffix


def sheet_as(path: Path, sheet: Drawing, options: OutputOptions) -> bytes:
    """A sheet to print, such as a battlefield's. As a PDF it always fills a paper."""
    return drawing_as(path, sheet, options.theme, options.paper or "a4")


def drawing_as(path: Path, drawing: Drawing, theme: Theme, paper: Paper | None = None) -> bytes:
    """In the format that the path's suffix names. Without `paper`, a PDF's page is the drawing's own size."""
    suffix, width, height = format_of(path), drawing.width, drawing.height
    if suffix == ".svg":
        return as_svg(drawing, theme)
    if suffix == ".pdf":
        return as_pdf(drawing, theme, paper)
    scale = min(max(2, _PNG_SIDE / max(width, height)), (MOST_PIXELS / width / height) ** 0.5)
    return as_image(drawing, theme, round(width * scale), round(height * scale))


def as_svg(drawing: Drawing, theme: Theme) -> bytes:
    """With the letters that it uses embedded, so that it looks the same on a machine without our fonts."""
    used: dict[Face, set[str]] = {}
    for style, words in _texts(ElementTree.fromstring(drawing.svg()), {}):
        face = Face(style["font-family"], style.get("font-weight") == "bold", style.get("font-style") == "italic")
        used.setdefault(face, set()).update(words)
    embedded = {}
    for face in theme_faces(theme.fonts).values():
        if letters := used.get(face):
            font, data = TTFont(face.path, recalcTimestamp=False), io.BytesIO()
            for table in _UNNEEDED.intersection(font.keys()):  # The subsetter would read them before it dropped them.
                del font[table]
            subsetter = subset.Subsetter(subset.Options(hinting=False))
            subsetter.populate(text="".join(sorted(letters)))
            subsetter.subset(font)
            font.save(data)
            embedded[base64.b64encode(data.getvalue()).decode()] = face
    css = f"<style>{font_css(embedded, 'data:font/ttf;base64,')}</style>"
    return replace(drawing, body=css + drawing.body).svg().encode()


def _texts(element: ElementTree.Element, inherited: dict[str, str]) -> Iterator[tuple[dict[str, str], str]]:
    """Each run of text, with the attributes that hold for it."""
    attributes = inherited | element.attrib
    if element.text and "font-family" in attributes:
        yield attributes, element.text
    for child in element:
        yield from _texts(child, attributes)


def as_pdf(drawing: Drawing, theme: Theme, paper: Paper | None = None) -> bytes:
    return svg_to_pdf([on_paper(drawing, theme, paper)], theme.fonts)


def on_paper(drawing: Drawing, theme: Theme, paper: Paper | None) -> Drawing:
    """In the middle of the `paper`, as large as the margins allow. With none, on a sheet of its own size."""
    width, height, body = drawing.width, drawing.height, drawing.body
    if paper:
        short, long = (side / _MM_PER_UNIT for side in PAPERS[paper])
        width, height = (long, short) if width > height else (short, long)
        margins = 2 * _MARGIN / _MM_PER_UNIT
        scale = min((width - margins) / drawing.width, (height - margins) / drawing.height)
        left, top = (width - drawing.width * scale) / 2, (height - drawing.height * scale) / 2
        body = clipped(body, Box(0, 0, drawing.width, drawing.height).outline())
        body = tag("g", body, transform=f"translate({left:.2f} {top:.2f}) scale({scale:.5f})")
    sheet = tag("rect", width=width, height=height, fill=theme.palette.paper)
    return Drawing(width, height, sheet + body, drawing.title)


def as_image(drawing: Drawing, theme: Theme, width: int, height: int) -> bytes:
    """Exactly this many pixels, stretched if the drawing's shape differs."""
    with pypdfium2.PdfDocument(as_pdf(drawing, theme)) as document:
        page = document[0]
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        data = io.BytesIO()
        bitmap.to_pil().save(data, "png", compress_level=3)
        bitmap.close()
    return data.getvalue()
