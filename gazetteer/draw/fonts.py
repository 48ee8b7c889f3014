"""Our fonts: their files, and how wide a label is in them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import fontpkg
from fontTools.ttLib import TTFont

from gazetteer.errors import GazetteerError

FALLBACK = "Alegreya Sans"
"""Stands behind every family, for the Greek and Cyrillic that some lack."""


@dataclass(frozen=True)
class Face:
    family: str
    bold: bool = False
    italic: bool = False

    @property
    def path(self) -> Path:
        try:
            return Path(fontpkg.path(self.family, 700 if self.bold else 400, "italic" if self.italic else "normal"))
        except fontpkg.FamilyNotInstalled as error:
            package = f"fontpkg-{fontpkg.slugify(self.family)}"
            raise GazetteerError(
                f"The theme's font '{self.family}' is not installed. Try: pip install {package}"
            ) from error
        except fontpkg.FontpkgError as error:
            message = f"The font '{self.family}' in theme.yaml lacks a bold or an italic that it needs. Choose another."
            raise GazetteerError(message) from error

    def has(self, text: str) -> bool:
        return text.isascii() or _advances(self).keys() >= set(map(ord, text))

    def writing(self, text: str) -> "Face":
        """This face, or the fallback if it lacks a letter. One label is never in two faces."""
        return self if self.has(text) else Face(FALLBACK, self.bold, self.italic)

    def width(self, text: str, size: float) -> float:
        """Without kerning, which only ever tightens a label a little."""
        advances = _advances(self.writing(text))
        return size * sum(advances.get(code, 1.0) for code in map(ord, text))


def faces(family: str) -> list[Face]:
    """Regular, bold, italic and bold italic, as far as the family has them."""
    Face(family).path  # noqa: B018  A missing family is told in our own words.
    italics = (False, True) if any(file.style == "italic" for file in fontpkg.family(family).files) else (False,)
    return [Face(family, bold, italic) for italic in italics for bold in (False, True)]


@cache
def _advances(face: Face) -> dict[int, float]:
    with TTFont(face.path, lazy=True) as font:
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])  # Their names are slow to read.
        metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
        return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
