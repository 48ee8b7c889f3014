"""The form of `campaign.yaml`. The world options are checked by the same model."""

import re
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, WithJsonSchema

from gazetteer.model.battlefield import MOST_PIECES, SIDES
from gazetteer.model.calendar import Season
from gazetteer.model.chronicle import LAST_DAY
from gazetteer.model.code import Code
from gazetteer.model.creatures import TOP_LEVEL, Climate
from gazetteer.model.grid import MOST_HEXES, MOST_SIDE
from gazetteer.model.motifs import MOST_MOTIFS
from gazetteer.model.places import RuinAge, Site, Size, Truth
from gazetteer.model.recipe import MOST_DUNGEONS, Coast, Landscape, Method, Tone
from gazetteer.model.typed_text import keyword, tidy
from gazetteer.options import OUTPUT, WORLD

T = TypeVar("T")
Format = Literal["book", "site", "map", "json", "obsidian", "textmapper", "foundry", "roll20"]


def _spaced(value: Any) -> Any:
    return keyword(value).replace("-", " ") if isinstance(value, str) else value


def _season(value: Any) -> Any:
    return {"fall": "autumn"}.get(keyword(value), keyword(value)) if isinstance(value, str) else value


def _truth(value: Any) -> Any:
    others = {"yes": "true", "no": "false", "partly-true": "partly"}
    return others.get(keyword(value), keyword(value)) if isinstance(value, str) else value


def _untidied_name(text: str) -> str:
    """A key stays as it was typed, since its line is found by it."""
    _not_blank(tidy(text))
    return text


def _listed(value: Any) -> Any:
    """`0102, 0103` will do for `[0102, 0103]`."""
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _number(value: Any) -> Any:
    """`1,200`, `1 200` and `50%` are numbers."""
    return re.sub(r"(?<=\d)[,\s](?=\d{3}\b)|\s*%$", "", value) if isinstance(value, str) else value


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("This is blank. Give it some text, or leave it out.")
    return text


def _two_numbers(value: object, example: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×*]|by)\s*(\d{1,9})\s*", str(value), re.IGNORECASE)
    if match is None:
        raise ValueError(f"'{value}' is not a size. Write it as {example}.")
    return int(match[1]), int(match[2])


def _map_size(value: object) -> tuple[int, int]:
    columns, rows = _two_numbers(value, "columns by rows, such as 14x16")
    if not columns or not rows:
        raise ValueError(f"A size of {columns}x{rows} has no hexes. The smallest is 1x1.")
    if columns * rows > MOST_HEXES or max(columns, rows) > MOST_SIDE:
        raise ValueError(
            f"A size of {columns}x{rows} is past the limit: {MOST_HEXES:,} hexes, and {MOST_SIDE} on a side."
        )
    return columns, rows


def _table_size(value: object) -> tuple[int, int]:
    size = _two_numbers(value, "width by depth in inches, such as 72x48")
    if min(size) < SIDES[0] or max(size) > SIDES[1]:
        raise ValueError(f"A table is from {SIDES[0]} to {SIDES[1]} inches on each side.")
    return size


def _pieces(value: object) -> str:
    match = re.fullmatch(r"(?:([1-9]?)d([1-9]\d?)\+?)?(\d{0,2})", str(value).replace(" ", "").lower())
    if not match or not match[0] or int(match[1] or 1) * int(match[2] or 0) + int(match[3] or 0) > MOST_PIECES:
        raise ValueError(f"'pieces' is a number or dice, such as 4 or d3+2, that gives {MOST_PIECES} at most.")
    return f"{match[1] or 1}d{match[2]}+{match[3] or 0}" if match[2] else match[3]


def _die(value: object) -> int:
    if (sides := str(value).lower().removeprefix("d")) not in ("12", "20"):
        raise ValueError(f"The encounter die is 20 or 12, not '{value}'.")
    return int(sides)


_TYPED = WithJsonSchema({"type": ["string", "number"]})
"""An editor's YAML reader takes `42` and `0407` for numbers, where we keep the text."""

Word = Annotated[T, BeforeValidator(keyword)]
Listed = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Name = Annotated[str, Field(max_length=120), AfterValidator(tidy), AfterValidator(_not_blank), _TYPED]
Prose = Annotated[str, Field(max_length=5000), AfterValidator(tidy), AfterValidator(_not_blank)]
NameAsKey = Annotated[str, Field(max_length=120), AfterValidator(_untidied_name)]
HexNumber = Annotated[str, _TYPED]
Number = Annotated[int, BeforeValidator(_number)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class AreaSettings(_Part):
    """One room of your own site."""

    name: Name
    number: Annotated[int, Field(ge=1, le=9999)] | None = Field(None, description="Default: one more than the last.")
    text: Prose | None = Field(None, description="What anyone sees. Players who have explored the room read it.")
    hidden: Prose | None = Field(None, description="What a search finds.")
    secret: Prose | None = Field(None, description="For the GM alone.")


class HexSettings(_Part):
    """Changes to one hex."""

    terrain: Word[str] | None = Field(None, description="A terrain's id, or water.")
    name: Name | None = Field(None, description="Renames the settlement or ruin, or else the landmark.")
    settlement: Annotated[Literal[Size, "none"], BeforeValidator(_spaced)] | None = Field(
        None, description="A size adds or resizes one; none removes it."
    )
    code: Annotated[Code, PlainValidator(lambda v: Code.parse(str(v))), _TYPED] | None = Field(
        None, description="Such as DED-BC, or (C)GD-A for a ruin."
    )
    population: Annotated[Number, Field(ge=1, le=10_000_000)] | None = None
    ruin_age: Word[Literal[RuinAge, "none"]] | None = Field(None, description="Ruins it; none brings it to life.")
    encounter: Name | None = Field(None, description="A name from the encounter table, your own words, or none.")
    scenery: Annotated[Listed[Word[str]], Field(max_length=MOST_PIECES)] | None = Field(
        None, description="Kinds of scenery, in place of the rolled pieces."
    )
    text: Prose | None = Field(None, description="What anyone sees there. Players who know the hex read it.")
    hidden: Prose | None = Field(None, description="What a search finds.")
    secret: Prose | None = Field(None, description="For the GM alone.")
    plan: str | None = Field(None, description="A file saved by `gazetteer location`, in the campaign folder.")
    site: Word[Site] | None = Field(None, description="Its symbol on the map.")
    image: Annotated[str, Field(max_length=1000)] | None = Field(None, description="A picture in the campaign folder.")
    show_image: bool | None = Field(None, description="Players get the picture once they have explored the hex.")
    areas: Annotated[tuple[AreaSettings, ...], Field(max_length=500)] | None = Field(
        None, description="Your own rooms, in place of any rolled dungeon."
    )


class PersonSettings(_Part):
    """One of your own people."""

    hex: HexNumber | None = Field(None, description="Where they are found. Default: home.")
    role: Name | None = Field(None, description="Such as ferrywoman.")
    text: Prose | None = Field(None, description="Players read it once they have met this person.")
    secret: Prose | None = Field(None, description="For the GM alone.")
    creature: Word[str] | None = Field(None, description="Whose statistics they have, such as veteran.")


class StepSettings(_Part):
    """What a faction will do, unless it is foiled or delayed. For the GM alone."""

    day: Annotated[Number, Field(ge=1, le=LAST_DAY)]
    text: Prose


class FactionSettings(_Part):
    """One of your own factions."""

    seat: HexNumber | None = Field(None, description="Its hex. Default: home.")
    text: Prose | None = Field(None, description="Its public face. Players read it once they have met the faction.")
    secret: Prose | None = Field(None, description="For the GM alone.")
    steps: Annotated[tuple[StepSettings, ...], Field(max_length=50)] = ()


class RumourSettings(_Part):
    """One of your own rumours."""

    text: Prose = Field(description="Players read it once they have heard the rumours about its hex.")
    hex: HexNumber | None = Field(None, description="The hex that it is about. Default: home.")
    truth: Annotated[Truth, BeforeValidator(_truth), WithJsonSchema({"enum": [True, False, *get_args(Truth)]})] = "true"


class Player(_Part):
    player: Name
    characters: Annotated[Listed[Name], Field(max_length=20)] = ()


class Knowledge(_Part):
    """What the players know."""

    know: Word[Literal["common", "nothing"]] = "common"
    seen: Listed[HexNumber] = Field((), description="Hexes whose terrain they know.")
    explored: Listed[HexNumber] = Field(
        (), description="Hexes whose landmark, settlement or ruin they know too, and rooms such as 0608/4."
    )
    searched: Listed[HexNumber] = Field((), description="Hexes where they have also found what is hidden.")
    found: Listed[str] = Field((), description="Rooms, such as 0608/4, whose secret doors they have found.")


def _option(name: str, default: Any = None) -> Any:
    return Field(default, description=(WORLD | OUTPUT)[name])


class Settings(_Part):
    """A Gazetteer campaign."""

    seed: Annotated[str, Field(min_length=1, max_length=1000), _TYPED] | None = _option("seed")
    size: Annotated[tuple[int, int], PlainValidator(_map_size), _TYPED] | None = _option("size")
    landscape: Word[Landscape] | None = _option("landscape")
    settlements: Word[Method] | None = _option("settlements")
    map: str | None = _option("map")
    title: Name | None = _option("title")
    tone: Word[Tone] = _option("tone", "classic")
    climate: Word[Climate] = _option("climate", "mild")
    coast: Word[Coast] | None = _option("coast")
    tongues: Annotated[Listed[Word[str]], Field(max_length=40)] = _option("tongues", ())
    motifs: Annotated[Listed[Name], Field(max_length=MOST_MOTIFS)] = _option("motifs", ())
    density: Annotated[Number, Field(ge=0, le=100)] = _option("density", 100)
    water: Annotated[int, Field(ge=0, le=MOST_HEXES)] | None = _option("water")
    centre: Word[Literal["city", "dungeon"]] = _option("centre", "city")
    home: HexNumber | None = _option("home")
    encounter_die: Annotated[int, PlainValidator(_die), _TYPED] = _option("encounter_die", 20)
    near_die: bool | None = _option("near_die")
    level: Annotated[int, Field(ge=1, le=TOP_LEVEL)] = _option("level", 1)
    dungeons: Annotated[int, Field(ge=0, le=MOST_DUNGEONS)] | None = _option("dungeons")
    system: Word[str] = _option("system", "bx")
    season: Annotated[Season, BeforeValidator(_season)] = _option("season", "spring")
    creatures: Word[Literal["glorantha", "generic"]] = _option("creatures", "glorantha")
    scenery: Word[str] | None = _option("scenery")
    table: Annotated[tuple[int, int], PlainValidator(_table_size), _TYPED] | None = _option("table")
    pieces: Annotated[str, PlainValidator(_pieces), _TYPED] | None = _option("pieces")
    duplicates: Word[Literal["reroll", "enlarge"]] = _option("duplicates", "reroll")
    long_rivers: bool = _option("long_rivers", False)

    paper: Word[Literal["a4", "letter", "a5", "6x9"]] | None = _option("paper")
    theme: str | None = _option("theme")
    battlefields: Word[Literal["likely", "all", "none"]] = _option("battlefields", "likely")
    formats: Listed[Word[Format]] = Field(("book", "site"), description="What `gazetteer build` makes.")

    map_types: dict[str, Word[str]] = Field({}, description="The terrain that each type on your own map stands for.")
    hexes: dict[str, HexSettings] = Field({}, description="Changes, by hex number.")
    names: dict[Name, Name] = Field({}, description="New names for anything that has one, by its rolled name.")
    people: dict[NameAsKey, PersonSettings] = Field({}, max_length=1000, description="Your own people, by name.")
    factions: dict[NameAsKey, FactionSettings] = Field({}, max_length=100, description="Your own factions, by name.")
    rumours: tuple[RumourSettings, ...] = Field((), max_length=500, description="Your own rumours.")
    party: Annotated[tuple[Player, ...], Field(max_length=20)] = ()
    players: Knowledge = Field(default_factory=Knowledge.model_construct)

    callouts: Listed[Name] = Field((), description="Your own types of callout that players may read, such as infobox.")
    skip_folders: Listed[str] = Field((), description="Folders under notes/ whose notes are left out.")
    player_folders: Listed[str] = Field((), description="Folders under notes/ whose names the players may see.")
