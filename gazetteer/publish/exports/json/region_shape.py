"""The shape of the JSON export. The docstrings of these classes are published in the schema.

A kind of named thing that has no list in `Region` is exported as the model has it.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic cannot read the one in `typing`.

from gazetteer.model.calendar import Day, Moon
from gazetteer.model.creatures import Climate
from gazetteer.model.deeds import DeedStatus, Effect
from gazetteer.model.games import Value
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import REGION_KINDS
from gazetteer.model.land import Road
from gazetteer.model.motifs import Hint
from gazetteer.model.places import Person, Truth
from gazetteer.model.recipe import Tone
from gazetteer.model.society import Event
from gazetteer.model.trade import Shop
from gazetteer.publish.exports.json.hex_shape import Hex, Note


class Province(TypedDict):
    name: str
    hexes: tuple[HexId, ...]
    id: str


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
