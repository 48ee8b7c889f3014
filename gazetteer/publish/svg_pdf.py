"""Drawings in, a PDF out. Typst converts SVG about ten times as fast as WeasyPrint does, and needs no Pango."""

import re
from collections.abc import Sequence
from functools import cache

import typst

from gazetteer.draw.fonts import FALLBACK, Face
from gazetteer.draw.svg import Drawing, writable
from gazetteer.draw.theme import Fonts
from gazetteer.publish.faces import theme_faces
from gazetteer.publish.render.layouts import in_points

_PREAMBLE = """#set document(date: none, title: sys.inputs.title)
#let sheet(name, width, height) = page(
  width: width, height: height, margin: 0pt, image(bytes(sys.inputs.at(name)), width: width, height: height)
)"""
_NON_ASCII = re.compile("[^\0-\x7f]")


def svg_to_pdf(drawings: Sequence[Drawing], fonts: Fonts) -> bytes:
    """A page for each drawing, at its own size. The drawings go in as data, so no word of theirs is read as code.

    The system's fonts come in only for letters that ours lack.
    """
    inputs, lines = {"title": writable(drawings[0].title)}, [_PREAMBLE]
    for number, drawing in enumerate(drawings):
        inputs[str(number)] = drawing.svg()
        _, _, width, height = in_points((0, 0, drawing.width, drawing.height))
        lines.append(f'#sheet("{number}", {width}pt, {height}pt)')
    lacking = not all(Face(FALLBACK).has("".join(_NON_ASCII.findall(svg))) for svg in inputs.values())
    known = typst.Fonts(include_system_fonts=lacking, include_embedded_fonts=False, font_paths=[*_folders(fonts)])
    pdf = typst.Compiler("\n".join(lines).encode(), font_paths=known, sys_inputs=inputs).compile(pdf_tags=False)
    assert isinstance(pdf, bytes)
    return pdf


@cache
def _folders(fonts: Fonts) -> tuple[str, ...]:
    return tuple(dict.fromkeys(str(face.path.parent) for face in theme_faces(fonts).values()))
