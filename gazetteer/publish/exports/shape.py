"""The shape of the JSON export. `json.py` fills it and `schema.py` describes it, so docstrings here are published.

A kind of named thing that has no list in `Region` is exported as the model has it.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic cannot read the one in `typing`.

from gazetteer.model.battlefield import Piece
from gazetteer.model.calendar import Day, Moon
from gazetteer.model.creatures import Climate
from gazetteer.model.deeds import DeedStatus, Effect
from gazetteer.model.dungeon import DoorKind
from gazetteer.model.games import Value
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import REGION_KINDS
from gazetteer.model.land import Road, Trait
from gazetteer.model.motifs import Hint
from gazetteer.model.places import Encounter, Person, RuinAge, Site, Size, Truth
from gazetteer.model.plan import Plan
from gazetteer.model.recipe import Tone
from gazetteer.model.society import Event
from gazetteer.model.squares import Square
from gazetteer.model.text import Layer
from gazetteer.model.trade import Market, Shop, Ware


class Province(TypedDict):
    name: str
    hexes: tuple[HexId, ...]
    id: str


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


class Ability(TypedDict):
    name: str
    rule: str


class Creature(TypedDict):
    """`stats` are the figures of the region's `system`, if it has any. A variation names the creature it is `of`."""

    id: str
    name: str
    level: int | float
    stats: dict[str, Value] | None
    line: str
    powers: list[Ability]
    of: str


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


class Relation(TypedDict):
    """How the place in `hex` stands to the one in `other`."""

    kind: str
    hex: HexId
    other: HexId | None
    text: str


class FactionStep(TypedDict):
    """`day` counts any delays. `why` says why one that is foiled did not happen, or will not."""

    day: int
    text: str
    status: DeedStatus
    date: str
    hex: HexId | None
    effect: Effect | None
    sign: str
    stop: str
    why: str


class Faction(TypedDict):
    """`target` is where it strikes next. Players get only the name and face of one that they have met."""

    id: str
    name: str
    seat: HexId | None
    target: HexId | None
    face: str
    want: str
    means: str
    secret: str
    move: str
    steps: list[FactionStep]


class Step(TypedDict):
    hex: HexId
    text: str


class Thread(TypedDict):
    """A story across hexes. `ending` is what happens if nobody acts."""

    id: str
    name: str
    summary: str
    hook: str
    steps: list[Step]
    ending: str


class Rumour(TypedDict):
    """It is heard in `province`, and is about `hex`."""

    province: str
    text: str
    hex: HexId | None
    truth: Truth | None


class Clue(TypedDict):
    """`text` is what is found, and `secret` is what it shows."""

    hex: HexId
    text: str
    secret: str


class Question(TypedDict):
    """`hex` is where the `proof` is."""

    question: str
    answer: str
    hex: HexId
    proof: str
    clues: list[Clue]


class Mystery(TypedDict):
    """One of the `motifs`, in full. Its dungeon is at the `seat`, and `stakes` is what happens if nobody acts."""

    id: str
    name: str
    about: str
    stakes: str
    seat: HexId | None
    questions: list[Question]


class Wanderer(TypedDict):
    """A row of a province's encounter table. `hex` is where the creature comes from."""

    province: str
    name: str
    doing: str
    hex: HexId


class Region(TypedDict):
    """A region as the GM or the players know it. Prose is Markdown, and links to hexes read [[0407|Greywater]]."""

    format: Literal[1]
    edition: Literal["gm", "players"]
    title: str
    seed: NotRequired[str]
    landscape: str
    columns: int
    rows: int
    provinces: list[Province]
    hexes: list[Hex]
    shape: Literal["hex", "square"]
    horizontal: bool
    swapped: bool
    left: int
    top: int
    miles: int
    home: HexId | None
    roads: tuple[Road, ...]
    relations: list[Relation]
    motifs: list[str]
    mysteries: list[Mystery]
    hints: tuple[Hint, ...]
    factions: list[Faction]
    threads: list[Thread]
    people: tuple[Person, ...]
    today: int
    moons: tuple[Moon, ...]
    almanac: list[Day]
    timeline: list[Event]
    changes: dict[str, list[str]]
    situation: list[str]
    agenda: list[str]
    adventures: list[str]
    rumours: list[Rumour]
    wanderers: list[Wanderer]
    tales: list[str]
    system: str | None
    level: int | None
    tone: Tone
    climate: Climate
    shops: tuple[Shop, ...]
    creatures: list[Creature]
    notes: list[Note]


AS_MODELLED = tuple(kind for kind in REGION_KINDS if kind.plural not in Region.__annotations__)
