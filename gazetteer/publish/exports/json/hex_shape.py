"""The shape of a hex in the JSON export. The docstrings of these classes are published in the schema."""

from typing_extensions import TypedDict  # Before Python 3.12, pydantic cannot read the one in `typing`.

from gazetteer.model.battlefield import Piece
from gazetteer.model.dungeon import DoorKind
from gazetteer.model.grid import HexId
from gazetteer.model.land import Trait
from gazetteer.model.places import Encounter, RuinAge, Site, Size
from gazetteer.model.plan import Plan
from gazetteer.model.squares import Square
from gazetteer.model.text import Layer
from gazetteer.model.trade import Market, Ware


class Settlement(TypedDict):
    """A ruin gives its former size and population. `years` is how long ago it fell, or was founded."""

    name: str | None
    size: Size
    code: str
    population: int
    ruin_age: RuinAge | None
    form: str
    defenders: int
    draft: int
    market: str | None
    years: int | None


class Battlefield(TypedDict):
    """`table` is the scenery table rolled on. `scenery` is in the order placed. Lengths are inches."""

    table: str
    scenery: tuple[Piece, ...]
    width: int
    depth: int


class Passage(TypedDict):
    layer: Layer
    text: str
    topic: str


class Note(TypedDict):
    """A note of the GM's own, in Markdown."""

    name: str
    text: str


class Foe(TypedDict):
    """`creature` is an id in `creatures`. A foe that is not `lasting` is the hex's encounter, in its usual number.

    A `peaceful` one fights only if it is provoked.
    """

    creature: str
    number: int
    name: str
    lasting: bool
    peaceful: bool


class Hoard(TypedDict):
    """`gp` is the worth of its `coins` and `valuables`. `items` are the ids of its magic items."""

    where: str
    gp: int
    coins: int
    valuables: list[Ware]
    items: list[str]


class Area(TypedDict):
    """A room of the hex's dungeon. `squares` are [x, y], ten feet each, and `gp` is the worth of all its treasure.

    A ruin of a world from release 1.0 has areas with no squares until it is mapped. Players get a gp of null.
    """

    number: int
    role: str
    name: str
    text: str
    exits: tuple[int, ...]
    floor: int
    squares: tuple[Square, ...]
    foes: list[Foe]
    gp: int | None
    hoard: Hoard | None


class Door(TypedDict):
    """`key` is the area where its key lies. `squares` run along its corridor, from one area into the other.

    Players get 0 for an area that they have not explored.
    """

    between: tuple[int, int]
    kind: DoorKind
    key: int | None
    text: str
    squares: tuple[Square, ...]


class Wandering(TypedDict):
    """A row of one floor's table of wanderers."""

    floor: int
    text: str
    foes: list[Foe]


class Dungeon(TypedDict):
    """Its rooms are the hex's `areas`. `level` is the party level that its first floor suits."""

    name: str
    level: int | None
    about: list[Passage]
    entrances: list[int]
    doors: list[Door]
    wanderers: list[Wandering]


class Past(TypedDict):
    """What a hex's entry, or a room of its dungeon, said until an event on `day`."""

    day: int
    layer: Layer
    room: int | None
    text: str


class Hex(TypedDict):
    """`base` is the terrain whose row it was rolled on. `province`, `power` and `gods` are ids.

    `danger` is the party level that its lasting foes suit, or 0. Players get no foes, and a danger of null.
    """

    id: HexId
    name: str | None
    terrain: str | None
    traits: tuple[Trait, ...]
    base: str | None
    settlement: Settlement | None
    encounter: Encounter | None
    battlefield: Battlefield | None
    entry: list[Passage]
    past: list[Past]
    card: str | None
    site: Site | None
    province: str | None
    power: str | None
    independent: bool
    closed: bool
    gods: tuple[str, ...]
    areas: list[Area]
    dungeon: Dungeon | None
    plan: Plan | None
    notes: list[Note]
    danger: int | None
    foes: list[Foe]
    market: Market | None
    hoards: list[Hoard]
