"""A theme's `views.yaml`."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from gazetteer.draw.theme import Colour, Theme
from gazetteer.draw.view.scene import Ground

Relief = Literal["level", "rolling", "hills", "peaks", "mesas", "dunes", "spires", "cone"]
Plant = Literal["broadleaf", "conifer", "palm", "umbrella", "bare", "bloom", "bush", "reeds", "rock", "shard"]
Sky = Literal["clear", "fair", "overcast", "fog", "rain", "storm", "snow"]


@dataclass(frozen=True)
class Country:
    """How a terrain is drawn. `cover` is the percentage of it that has `plants`.

    The colours of its `ground` and `leaf` are mixed into the theme's.
    """

    relief: Relief = "level"
    plants: Annotated[tuple[Plant, ...], Field(min_length=1)] = ("broadleaf",)
    cover: Annotated[int, Field(ge=0, le=100)] = 10
    floor: Literal["grass", "pools", "sand", "snow"] = "grass"
    ground: Colour = "none"
    leaf: Colour = "none"


@dataclass(frozen=True)
class ViewStyle:
    """The parchment theme's file explains each field."""

    paper: Colour
    ink: Colour
    far_ink: Colour
    far: Colour
    sky: Colour
    sky_line: Colour
    cover_sky: Colour
    grass: Colour
    sand: Colour
    bank: Colour
    leaf: Colour
    water: Colour
    water_line: Colour
    stone: Colour
    roof: Colour
    timber: Colour
    earth: Colour
    thatch: Colour
    glow: Colour
    fire: Colour
    line_gap: Annotated[float, Field(ge=0.3, le=2)]
    tint: Annotated[float, Field(ge=0, le=1)]
    countries: dict[str, Country]
    skies: dict[str, Sky]

    def country(self, ground: Ground) -> Country:
        """By its terrain, or else by its family."""
        return next((self.countries[key] for key in ground if key in self.countries), Country())

    def tinted(self, ground: Ground) -> "ViewStyle":
        """In the colours of that country."""
        country = self.country(ground)
        grass, sand, bank = (_mixed(plain, country.ground, self.tint) for plain in (self.grass, self.sand, self.bank))
        return replace(self, grass=grass, sand=sand, bank=bank, leaf=_mixed(self.leaf, country.leaf, self.tint))


def _mixed(plain: Colour, other: Colour, share: float) -> Colour:
    if "none" in (plain, other):
        return plain
    channels = zip(bytes.fromhex(plain[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def view_style(theme: Theme) -> ViewStyle:
    return theme.read("views.yaml", ViewStyle)
