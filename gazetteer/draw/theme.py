"""A theme: a folder of CSS, a palette and symbols. What it leaves out comes from the default theme."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, StringConstraints

from gazetteer.errors import GazetteerError, suggest
from gazetteer.files import shipped
from gazetteer.packs.convert import convert
from gazetteer.packs.reader import Document, read_bytes, read_yaml

T = TypeVar("T")
DEFAULT = "parchment"


def _colour(typed: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}|none", typed):
        raise ValueError(f"""A colour is none, or six hex digits in quotes such as "#8a2f1c", not '{typed[:40]}'.""")
    return typed


Colour = Annotated[str, AfterValidator(_colour)]
Family = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9 ]+$")]


@dataclass(frozen=True)
class Fonts:
    """Families that are installed as `fontpkg-*` packages."""

    body: Family
    display: Family
    label: Family


@dataclass(frozen=True)
class Palette:
    paper: Colour
    ink: Colour
    muted: Colour
    rule: Colour
    tint: Colour
    accent: Colour
    second: Colour
    water: Colour
    water_line: Colour


@dataclass(frozen=True)
class _Base:
    fonts: Fonts
    palette: Palette


@dataclass(frozen=True)
class Theme:
    """`layers` are the folders that make it up: the default theme's, then its own."""

    name: str
    layers: tuple[tuple[Path, ...], ...]
    _read: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def fonts(self) -> Fonts:
        return self.read("theme.yaml", _Base).fonts

    @property
    def palette(self) -> Palette:
        return self.read("theme.yaml", _Base).palette

    def files(self, name: str) -> list[Path]:
        """Each layer's file of this name, the default's first. A campaign's own copy stands in for ours."""
        found = (next((f / name for f in folders if (f / name).is_file()), None) for folders in self.layers)
        return [path for path in found if path]

    def style_files(self) -> list[bytes]:
        """The contents of all its YAML files, by which an edit to them can be told."""
        folders = (folder for layer in self.layers for folder in layer)
        return [read_bytes(path) for folder in folders for path in sorted(folder.glob("*.yaml")) if path.is_file()]

    def read(self, name: str, kind: type[T]) -> T:
        """A YAML file of the theme, laid key by key over the default theme's."""
        if name not in self._read:
            merged = Document(name)
            for document in map(read_yaml, self.files(name)):
                if document.problems:
                    raise GazetteerError(*document.problems)
                merged = Document(document.file, _overlay(merged.data, document.data), document.lines)
            self._read[name] = convert(kind, merged)
        value: T = self._read[name]
        return value


def _overlay(under: Any, over: Any) -> Any:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _overlay(under.get(key), value) for key, value in over.items()}
    return over


def load_theme(name: str = DEFAULT, own: Sequence[Path] = ()) -> Theme:
    """`own` are folders of themes that come before ours, such as a campaign's `themes/`."""
    roots = [root for root in (*own, shipped("themes")) if root.is_dir()]
    names = {
        f.name.casefold(): f.name
        for root in roots
        for f in sorted(root.iterdir())
        if f.is_dir() and f.name[0].isalnum()
    }
    if name.casefold() not in names:
        raise GazetteerError(f"Unknown theme '{name}'.{suggest(name, names.values())}")
    name = names[name.casefold()]
    return Theme(name, tuple(tuple(root / layer for root in roots) for layer in dict.fromkeys((DEFAULT, name))))
