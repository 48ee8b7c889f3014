"""WeasyPrint, set up to read our fonts and the files that it is handed, and nothing else."""

import mimetypes
import os
from collections.abc import Iterable, Mapping
from typing import Any

from gazetteer.draw.fonts import FALLBACK, Face, faces
from gazetteer.draw.theme import Fonts
from gazetteer.errors import GazetteerError

ASSET = "asset:"
"""The scheme by which a page names a file that was handed over with it."""
_NO_PANGO = """PDF and PNG output needs the Pango library, which was not found. Install it with:
  Debian, Ubuntu: sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS: brew install pango
  Windows: install MSYS2, then in its shell: pacman -S mingw-w64-ucrt-x86_64-pango"""


def theme_faces(fonts: Fonts) -> dict[str, Face]:
    """Every face that a theme may use, by a file name for it."""
    families = dict.fromkeys((fonts.body, fonts.display, fonts.label, FALLBACK))
    every = (face for family in families for face in faces(family))
    return {f"{f.family.lower().replace(' ', '-')}{'-bold' * f.bold}{'-italic' * f.italic}.ttf": f for f in every}


def font_css(named: Mapping[str, Face], prefix: str = ASSET) -> str:
    return "".join(
        f'@font-face{{font-family:"{face.family}";font-weight:{700 if face.bold else 400};'
        f'font-style:{"italic" if face.italic else "normal"};src:url("{prefix}{file}")}}\n'
        for file, face in named.items()
    )


def load_weasyprint() -> Any:
    """fontTools dates each variable font that WeasyPrint embeds, unless it is told what the time is."""
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        import weasyprint
    except OSError as error:
        raise GazetteerError(_NO_PANGO) from error
    return weasyprint


class Typesetter:
    """Lays out any number of documents with one theme's fonts, which are loaded once."""

    def __init__(self, fonts: Fonts) -> None:
        self._weasyprint = load_weasyprint()
        from weasyprint.text.fonts import FontConfiguration

        named = theme_faces(fonts)
        self._font_config = FontConfiguration()
        files = {file: face.path.read_bytes() for file, face in named.items()}
        self._fonts = self._parse(font_css(named), files)
        self._stylesheets: dict[str, Any] = {}

    def stylesheet(self, css: str) -> Any:
        """Parsed once, however many documents use it."""
        if css not in self._stylesheets:
            self._stylesheets[css] = self._parse(css, {})
        return self._stylesheets[css]

    def lay_out(self, html: str, assets: Mapping[str, bytes], stylesheets: Iterable[Any] = ()) -> Any:
        """A WeasyPrint document. `assets` are what `asset:NAME` may name."""
        page = self._weasyprint.HTML(string=html, url_fetcher=self._fetcher(assets))
        return page.render(font_config=self._font_config, stylesheets=[self._fonts, *stylesheets])

    def _parse(self, css: str, assets: Mapping[str, bytes]) -> Any:
        return self._weasyprint.CSS(string=css, font_config=self._font_config, url_fetcher=self._fetcher(assets))

    def _fetcher(self, assets: Mapping[str, bytes]) -> Any:
        urls = self._weasyprint.urls

        class Fetcher(urls.URLFetcher):  # type: ignore[name-defined,misc]
            def fetch(self, url: str, headers: object = None) -> Any:
                name = urls.unquote(url.removeprefix(ASSET))
                if not url.startswith(ASSET) or name not in assets:
                    raise ValueError(f"{url} is not one of the book's own files")
                kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
                return urls.URLFetcherResponse(url, assets[name], {"Content-Type": kind})

        return Fetcher()
