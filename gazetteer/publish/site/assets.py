"""The files that every page shares: the stylesheet, fonts, scripts and the data that they read."""

import json
from dataclasses import asdict
from hashlib import blake2b

from gazetteer.draw.fonts import FALLBACK
from gazetteer.draw.theme import Theme
from gazetteer.packs.reader import read_text
from gazetteer.publish.faces import font_css, theme_faces
from gazetteer.publish.output_options import Files
from gazetteer.publish.templating import Templates

_EVERY_PAGE = ("dom", "place", "words", "search", "tables", "lists", "dungeon", "figures")
_FRONT_PAGE = ("viewport", "quickest", "route", "map")
"""Each is joined into one script from `templates/site/scripts/`."""
_SCRIPTS_WORDS = ("site", "search", "explorer")


def assets(theme: Theme, templates: Templates, search_index: str) -> Files:
    """A theme's `site.css` follows the default theme's, and both have its palette and fonts as `--theme-*`."""
    faces, edition = theme_faces(theme.fonts), templates.edition
    variables = {name: colour.replace("none", "transparent") for name, colour in asdict(theme.palette).items()}
    variables |= {name: f'"{family}","{FALLBACK}"' for name, family in asdict(theme.fonts).items()}
    root = "".join(f"--theme-{name.replace('_', '-')}:{value};" for name, value in variables.items())
    head = f"{font_css(faces, 'fonts/')}:root{{{root}}}\n"
    sheets = (read_text(path).encode() for path in theme.files("site.css"))
    words = {section: edition.reference.words[section] for section in _SCRIPTS_WORDS}
    site = data_script("SITE", {"digits": edition.grid.digits, "index": search_index, "words": words})
    return {
        "assets/site.css": b"\n".join((head.encode(), *sheets)),
        "assets/icon.svg": templates.render("site/icon.svg", colour=theme.palette.accent).encode(),
        "assets/site.js": joined_scripts(templates, _EVERY_PAGE, site).encode(),
        "assets/map.js": joined_scripts(templates, _FRONT_PAGE).encode(),
        **{f"assets/fonts/{file}": face.path.read_bytes() for file, face in faces.items()},
    }


def joined_scripts(templates: Templates, names: tuple[str, ...], data: bytes = b"") -> str:
    """A script is not run through Jinja, which would misread its braces."""
    environment = templates.environment
    assert environment.loader
    sources = (environment.loader.get_source(environment, f"site/scripts/{name}.js")[0] for name in names)
    return "\n".join(('"use strict";', data.decode(), *sources))


def data_script(name: str, data: object) -> bytes:
    """Data as a script, because a page opened from `file://` may not fetch."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"window.{name}={text};\n".encode()


def version_of(data: bytes) -> str:
    """To follow a file's address, so that no browser takes an old copy from its cache."""
    return f"?v={blake2b(data, digest_size=4).hexdigest()}"
