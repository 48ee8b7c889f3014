"""The form of `campaign.yaml`. The world options are checked by the same model."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from gazetteer.campaign.values import (
    EncounterDie,
    HexNumber,
    Listed,
    MapSize,
    Name,
    NameAsKey,
    Number,
    Pieces,
    Prose,
    Seed,
    TableSize,
    TypedCode,
    TypedSeason,
    TypedSize,
    TypedTruth,
    Word,
)
from gazetteer.model.battlefield import MOST_PIECES
from gazetteer.model.chronicle import LAST_DAY
from gazetteer.model.creatures import TOP_LEVEL, Climate
from gazetteer.model.grid import MOST_HEXES
from gazetteer.model.motifs import MOST_MOTIFS
from gazetteer.model.places import RuinAge, Site
from gazetteer.model.recipe import MOST_DUNGEONS, Coast, Landscape, Method, Tone
from gazetteer.options import OUTPUT, WORLD, Export

Format = Literal["book", "site", "map", Export]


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
    settlement: TypedSize | None = Field(None, description="A size adds or resizes one; none removes it.")
    code: TypedCode | None = Field(None, description="Such as DED-BC, or (C)GD-A for a ruin.")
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
    truth: TypedTruth = "true"


class Player(_Part):
    player: Name
    characters: Annotated[Listed[Name], Field(max_length=20)] = ()


class KnowledgeSettings(_Part):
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

    seed: Seed | None = _option("seed")
    size: MapSize | None = _option("size")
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
    encounter_die: EncounterDie = _option("encounter_die", 20)
    near_die: bool | None = _option("near_die")
    level: Annotated[int, Field(ge=1, le=TOP_LEVEL)] = _option("level", 1)
    dungeons: Annotated[int, Field(ge=0, le=MOST_DUNGEONS)] | None = _option("dungeons")
    system: Word[str] = _option("system", "bx")
    season: TypedSeason = _option("season", "spring")
    creatures: Word[Literal["glorantha", "generic"]] = _option("creatures", "glorantha")
    scenery: Word[str] | None = _option("scenery")
    table: TableSize | None = _option("table")
    pieces: Pieces | None = _option("pieces")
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
    players: KnowledgeSettings = Field(default_factory=KnowledgeSettings.model_construct)

    callouts: Listed[Name] = Field((), description="Your own types of callout that players may read, such as infobox.")
    skip_folders: Listed[str] = Field((), description="Folders under notes/ whose notes are left out.")
    player_folders: Listed[str] = Field((), description="Folders under notes/ whose names the players may see.")
