"""Tables for location plans: who rolls, what they may find, and the words that their leftover links buy."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal, get_args

from pydantic import Field

from gazetteer.errors import suggest
from gazetteer.model.condition import named_in
from gazetteer.model.creatures import CLIMATES, Climate
from gazetteer.model.plan import DieFace, Form
from gazetteer.model.recipe import RowTone
from gazetteer.model.symbols import LineSymbol, PlanSymbol
from gazetteer.model.text import SLOT
from gazetteer.packs.content import Content
from gazetteer.packs.prose_checks import TERRAIN_WORDS, known_facts
from gazetteer.packs.table import Faults, Table, Words, unknown_names

PLAN_FACTS = ("bridge", "ford", "ferry", "group")
"""Beyond those of prose: how the road crosses the river, and that real players are rolling."""
Count = Annotated[int, Field(ge=0, le=99)]


@dataclass(frozen=True)
class Limits:
    """The most of each thing that a plan holds."""

    features: Annotated[int, Field(ge=6, le=99)]
    contours: Count
    routes: Count
    districts: Count
    names: Count
    relationships: Count


@dataclass(frozen=True)
class PlanRules:
    """`sizes` and `feet` are keyed by the highest population of each row. `limits` and `people` are by size."""

    sizes: dict[str, dict[int, DieFace]]
    feet: dict[int, Annotated[int, Field(ge=1, le=1_000_000)]]
    limits: dict[int, Limits]
    group_limits: Limits
    people: dict[int, int]


@dataclass(frozen=True)
class FeatureRow:
    """One entry of a feature list. `content/plans/rules.yaml` explains the fields."""

    name: str
    labels: Words
    symbol: PlanSymbol = "house"
    when: str = ""
    trade: str = ""
    order: int = 5
    form: Form = "punctal"
    on: Literal["", "river", "shore", "road", "wall", "street", "canal"] = ""
    needed: bool = False
    names: tuple[str, ...] = ()
    ruined: tuple[str, ...] = ()
    tone: RowTone = "plain"
    climates: tuple[Climate, ...] = CLIMATES


@dataclass(frozen=True)
class Phrases:
    """Things to say where `when` holds, of a feature of this `trade` or, with none, of any."""

    say: Words
    when: str = ""
    trade: str = ""
    tone: RowTone = "plain"
    climates: tuple[Climate, ...] = CLIMATES


def _faults(index: int, row: FeatureRow | Phrases, texts: Iterable[str], slots: set[str], content: Content) -> Faults:
    yield from unknown_names((index, "when"), "fact", named_in(row.when), {*known_facts(content), *PLAN_FACTS})
    if row.trade:
        yield from unknown_names((index, "trade"), "trade", [row.trade], content[TRADES])
    allowed = {"name", *TERRAIN_WORDS, *slots}
    for text in texts:
        for slot in (slot for slot in SLOT.findall(text) if slot not in allowed):
            yield (index,), f"The slot {{{slot}}} cannot be filled here.{suggest(slot, sorted(allowed))}"
        if "[[" in text:
            yield (index,), "A plan's words cannot hold a [[link]]."


def _check_features(slots: set[str], rows: tuple[FeatureRow, ...], content: Content) -> Faults:
    for index, row in enumerate(rows):
        yield from _faults(index, row, row.labels, slots, content)
        yield from _faults(index, Phrases(row.labels), row.names + row.ruined, set(), content)
        if (row.form in ("linear", "loop")) != (row.symbol in get_args(LineSymbol)):
            yield (
                (index, "symbol"),
                f"Lines and loops, and nothing else, are drawn as {', '.join(get_args(LineSymbol))}.",
            )
        if (row.form == "along") != bool(row.on):
            yield (index, "on"), "'form: along' and 'on' go together."
        if "god" in slots and not all("{god}" in label for label in row.labels):
            yield (index, "labels"), "Each label of a temple names its {god}."


def _check_phrases(slots: set[str], rows: tuple[Phrases, ...], content: Content) -> Faults:
    for index, row in enumerate(rows):
        yield from _faults(index, row, row.say, slots, content)


def _phrases(name: str, *slots: str) -> Table[tuple[Phrases, ...]]:
    return Table(name, tuple[Phrases, ...], partial(_check_phrases, set(slots)))


PLAN_RULES = Table("plan_rules", PlanRules)
TRADES = Table("plan_trades", dict[str, tuple[str, ...]])
"""Each trade, and the words that show a character or a group's feature to belong to it."""
SYMBOL_WORDS = Table("plan_symbols", dict[PlanSymbol, tuple[str, ...]])
"""The words by which a group's own features are given a symbol."""
CENTRES = Table("plan_centres", tuple[FeatureRow, ...], partial(_check_features, set()))
FEATURES = Table("plan_features", tuple[FeatureRow, ...], partial(_check_features, set()))
TEMPLES = Table("plan_temples", tuple[FeatureRow, ...], partial(_check_features, {"god"}))
GROUPS = _phrases("plan_groups")
NAMES = _phrases("plan_names")
ROUTES = _phrases("plan_routes")
DISTRICTS = _phrases("plan_districts")
RELATIONSHIPS = _phrases("plan_relationships", "a", "b", "group")
TIES = _phrases("plan_ties", "a")
