"""The font files of a theme, and the CSS that names them."""

from collections.abc import Mapping

from gazetteer.draw.fonts import FALLBACK, Face, faces
from gazetteer.draw.theme import Fonts


def theme_faces(fonts: Fonts) -> dict[str, Face]:
    """Every face that a theme may use, by a file name for it."""
    families = dict.fromkeys((fonts.body, fonts.display, fonts.label, FALLBACK))
    every = (face for family in families for face in faces(family))
    return {f"{f.family.lower().replace(' ', '-')}{'-bold' * f.bold}{'-italic' * f.italic}.ttf": f for f in every}


def font_css(named: Mapping[str, Face], prefix: str) -> str:
    return "".join(
        f'@font-face{{font-family:"{face.family}";font-weight:{700 if face.bold else 400};'
        f'font-style:{"italic" if face.italic else "normal"};src:url("{prefix}{file}")}}\n'
        for file, face in named.items()
    )
