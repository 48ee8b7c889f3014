"""The files that every page shares: the stylesheet, fonts, scripts and the data that they read."""

import json
from dataclasses import asdict

from gazetteer.draw.fonts import FALLBACK
from gazetteer.draw.theme import Theme
from gazetteer.packs.reader import read_text
from gazetteer.publish.faces import font_css, theme_faces
from gazetteer.publish.output_options import Files
from gazetteer.publish.templating import Templates

_SCRIPTS = {"site.js": ("words", "search", "tables", "dungeon"), "map.js": ("viewport", "route", "map")}
"""What every page loads, and what the front page adds, each joined from `templates/site/scripts/`."""


def assets(theme: Theme, templates: Templates) -> Files:
    """A theme's `site.css` follows the default theme's, and both have its palette and fonts as `--theme-*`."""
    faces = theme_faces(theme.fonts)
    variables = {name: colour.replace("none", "transparent") for name, colour in asdict(theme.palette).items()}
    variables |= {name: f'"{family}","{FALLBACK}"' for name, family in asdict(theme.fonts).items()}
    root = "".join(f"--theme-{name.replace('_', '-')}:{value};" for name, value in variables.items())
    head = f"{font_css(faces, 'fonts/')}:root{{{root}}}\n"
    sheets = (read_text(path).encode() for path in theme.files("site.css"))
    return {
        "assets/site.css": b"\n".join((head.encode(), *sheets)),
        "assets/icon.svg": templates.render("site/icon.svg", colour=theme.palette.accent).encode(),
        **{f"assets/{name}": _joined(templates, parts) for name, parts in _SCRIPTS.items()},
        **{f"assets/fonts/{file}": face.path.read_bytes() for file, face in faces.items()},
    }


def _joined(templates: Templates, parts: tuple[str, ...]) -> bytes:
    return "\n\n".join(('"use strict";', *(templates.render(f"site/scripts/{part}.js") for part in parts))).encode()


def data_script(name: str, data: object) -> bytes:
    """Data as a script, because a page opened from `file://` may not fetch."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"window.{name}={text};\n".encode()
