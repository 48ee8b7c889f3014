"""WeasyPrint, set up to read our fonts and the files that it is handed, and nothing else."""

import mimetypes
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gazetteer.errors import GazetteerError

ASSET = "asset:"
"""The scheme by which a page names a file that was handed over with it."""
_NO_PANGO = """A book needs the Pango library, which was not found. Install it with:
  Debian, Ubuntu: sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS: brew install pango
    If Homebrew is not in its usual place, set DYLD_FALLBACK_LIBRARY_PATH to its lib folder.
  Windows: install MSYS2, then in its shell: pacman -S mingw-w64-ucrt-x86_64-pango
    If MSYS2 is not in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin folder."""


def load_weasyprint() -> Any:
    """Only a worker calls this. The import is slow, and fails where Pango is not installed."""
    try:
        import weasyprint.text.fonts
    except OSError as error:
        raise GazetteerError(_NO_PANGO) from error
    return weasyprint


@dataclass(frozen=True)
class BookStyle:
    """What all the parts of a book share: `css`, and the `fonts` that `font_css` names as assets."""

    css: str
    font_css: str
    fonts: tuple[tuple[str, Path], ...]


class Typesetter:
    """Lays out any number of documents in one style, which is loaded once."""

    def __init__(self, style: BookStyle) -> None:
        self._weasyprint = load_weasyprint()
        self._font_config = self._weasyprint.text.fonts.FontConfiguration()
        fonts = {name: path.read_bytes() for name, path in style.fonts}
        self._sheets = [self._parse(style.font_css, fonts), self._parse(style.css, {})]

    def lay_out(self, html: str, assets: Mapping[str, bytes], css: str) -> Any:
        """A WeasyPrint document. `assets` are what `asset:NAME` may name, and `css` follows the book's style."""
        page = self._weasyprint.HTML(string=html, url_fetcher=self._fetcher(assets))
        return page.render(font_config=self._font_config, stylesheets=[*self._sheets, self._parse(css, {})])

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
