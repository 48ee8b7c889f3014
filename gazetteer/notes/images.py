"""The pictures that notes show: a name as typed goes in, and a clean, upright PNG or JPEG comes out."""

import hashlib
import io
import posixpath
import struct
import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from gazetteer import cache
from gazetteer.errors import GazetteerError, Suggester, warning
from gazetteer.model.links import name_key
from gazetteer.notes.folders import own_file
from gazetteer.packs.reader import read_bytes

MOST_BYTES = 50_000_000
MOST_PIXELS = 80_000_000
LONGEST_SIDE = 2400
SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_SIZE = struct.Struct("HH")
"""A picture's width and height stand before its bytes in the cache."""


class Picture(NamedTuple):
    """Its `name` is made from its content."""

    name: str
    data: bytes
    width: int
    height: int


class ImageFiles:
    """Every file that a note could show, by its path within the campaign folder. Each is converted once."""

    def __init__(self, folder: Path, files: list[tuple[str, Path]]) -> None:
        self.folder = folder
        self._hints: dict[str, str] = {}
        self._suggester = Suggester()
        self._names = [posixpath.basename(path) for path, _ in files if path.lower().endswith(SUFFIXES)]
        self._by_path = {name_key(path): file for path, file in files} | dict(files)
        self._by_ending: dict[str, Path] = {}
        self._made: dict[Path, Picture | GazetteerError] = {}
        for path, file in sorted(files, key=lambda entry: entry[0].count("/")):
            for ending in _endings(path):
                self._by_ending.setdefault(ending, file)

    def find(self, typed: str, note: str) -> Path | None:
        """Look beside the note, then from the top of the folder, then anywhere."""
        for path in (posixpath.normpath(posixpath.join(posixpath.dirname(note), typed)), typed):
            if file := self._by_path.get(path) or self._by_path.get(name_key(path)):
                return file
        return self._by_ending.get(name_key(typed))

    def hint(self, name: str) -> str:
        if name not in self._hints:
            self._hints[name] = self._suggester.suggest(name, self._names)
        return self._hints[name]

    def picture(self, file: Path) -> Picture:
        """Raises GazetteerError."""
        if file not in self._made:
            try:
                if file.suffix.lower() not in SUFFIXES:
                    raise warning("Only PNG, JPEG, GIF, WebP and BMP images are shown. Save it as one of those.")
                typed = read_bytes(own_file(self.folder, file), MOST_BYTES)
                sized = cache.cached(cache.key("note image", typed), lambda: _converted(typed))
                data = sized[_SIZE.size :]
                suffix = "png" if data.startswith(b"\x89PNG") else "jpg"
                self._made[file] = Picture(
                    f"{hashlib.sha256(data).hexdigest()[:16]}.{suffix}", data, *_SIZE.unpack_from(sized)
                )
            except GazetteerError as error:
                self._made[file] = error
        if isinstance(made := self._made[file], GazetteerError):
            raise GazetteerError(*made.problems)
        return made


def _endings(path: str) -> list[str]:
    """The keys that a link may give for a path: its last part, its last two, and so on."""
    parts = path.split("/")
    return [name_key("/".join(parts[start:])) for start in range(len(parts))]


def _converted(data: bytes) -> bytes:
    """Only the pixels are kept, so nothing else that the file held can reach a reader."""
    too_large = GazetteerError(f"It has more than the limit of {MOST_PIXELS // 1_000_000} megapixels. Scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            photo = image.format in ("JPEG", "MPO", "WEBP") and not image.has_transparency_data
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith("I"):
                image = image.convert("I").point(lambda value: value / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except GazetteerError:
        raise
    except Exception as error:  # A damaged file can make a decoder raise nearly anything.
        raise warning("It is damaged, or is not an image. Save it again as PNG or JPEG.") from error
    image.info.clear()
    image.save(output := io.BytesIO(), "JPEG" if photo else "PNG", quality=88)
    return _SIZE.pack(*image.size) + output.getvalue()
