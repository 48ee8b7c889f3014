"""What a theme says of the map, from its `map.yaml` and `symbols.yaml`."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Annotated, Literal

from pydantic import Field

from gazetteer.draw import svg
from gazetteer.draw.fonts import Face
from gazetteer.draw.symbols import Pen, Symbol, SymbolLines, read_symbol
from gazetteer.draw.theme import Colour, Theme
from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.model.creatures import Climate

Share = Annotated[float, Field(ge=0, le=1)]
Length = Annotated[float, Field(ge=0, le=200)]


@dataclass(frozen=True)
class Stroke:
    colour: str
    width: Length
    dashes: tuple[Length, ...] = ()
    opacity: Share = 1


@dataclass(frozen=True)
class TypeSpec:
    colour: str
    size: Annotated[float, Field(ge=4, le=100)]
    font: Literal["body", "display", "label"] = "label"
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    spacing: Share = 0


@dataclass(frozen=True)
class PenSpec:
    ink: str
    body: str
    accent: str
    width: Length
    shade: Share


@dataclass(frozen=True)
class TerrainStyle:
    """How one terrain is drawn."""

    symbols: Annotated[tuple[str, ...], Field(min_length=1)]
    spacing: Annotated[float, Field(ge=12, le=200)]
    wash: str
    body: str | None = None
    accent: str | None = None


@dataclass(frozen=True)
class FamilyStyle:
    like: str
    flat: str


@dataclass(frozen=True)
class _Map:
    colours: dict[str, Colour]
    lines: dict[str, tuple[Stroke, ...]]
    type: dict[str, TypeSpec]
    pens: dict[str, PenSpec]
    ripples: tuple[Annotated[float, Field(gt=0, le=40)], ...]
    blend: Share
    veil: Share
    tint_strength: Share
    tints: Annotated[tuple[str, ...], Field(min_length=1)]
    families: dict[str, FamilyStyle]
    terrains: dict[str, TerrainStyle]
    climates: dict[Climate, dict[str, TerrainStyle]]


class MapStyle:
    """A theme's map, with names turned into colours, faces and symbols."""

    def __init__(self, theme: Theme, climate: Climate = "mild") -> None:
        self.theme = theme
        self.map = theme.read("map.yaml", _Map)
        self._terrains = self.map.terrains | self.map.climates.get(climate, {})
        self._colours: dict[str, str] = asdict(theme.palette) | self.map.colours
        self._symbols = theme.read("symbols.yaml", dict[str, SymbolLines])

    def colour(self, name: str) -> str:
        return self._colours[self._known("colour", name, self._colours)]

    def symbol(self, name: str) -> Symbol:
        return read_symbol(self._symbols[self._known("symbol", name, self._symbols)])

    def face(self, kind: str) -> Face:
        spec = self.map.type[kind]
        return Face(getattr(self.theme.fonts, spec.font), spec.bold, spec.italic)

    def pen(self, name: str, body: str | None = None, accent: str | None = None) -> Pen:
        spec = self.map.pens[name]
        ink, body, accent, pool = map(self.colour, (spec.ink, body or spec.body, accent or spec.accent, "water"))
        return Pen(ink, body, accent, pool, spec.width, spec.shade)

    def family(self, families: Iterable[str]) -> str:
        """The first that the theme knows, or else open country."""
        return next((family for family in families if family in self.map.families), "open")

    def cover(self, terrain: str, families: Iterable[str]) -> TerrainStyle:
        """A terrain that the theme does not know is drawn like its family."""
        if terrain not in self._terrains:
            terrain = self._known("terrain", self.map.families[self.family(families)].like, self._terrains)
        return self._terrains[terrain]

    def stroke(self, kind: str, shapes: Iterable[str], weight: float = 1, colour: str | None = None) -> str:
        """Path data drawn with each stroke of a kind of line in turn."""
        data = "".join(shapes)
        return "".join(
            svg.path(
                [data],
                stroke=self.colour(colour or stroke.colour),
                width=stroke.width * weight,
                stroke_dasharray=" ".join(f"{dash * weight:.2f}" for dash in stroke.dashes) or None,
                stroke_opacity=stroke.opacity if stroke.opacity < 1 else None,
            )
            for stroke in self.map.lines[kind]
        )

    def _known(self, what: str, name: str, known: Iterable[str]) -> str:
        if name not in known:
            message = f"Unknown {what} '{name}'.{suggest(name, known)}"
            raise GazetteerError(Problem(message, str(self.theme.files("map.yaml")[-1])))
        return name
