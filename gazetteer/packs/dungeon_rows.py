"""The tables that a dungeon's rooms are stocked from. Most rows are parts of a sentence, to be joined with others.

The files in `content/dungeons/` explain each table and its fields.
"""

from dataclasses import dataclass
from typing import ClassVar

from gazetteer.model.below import EntranceKind, FixtureKind
from gazetteer.packs.prose import ProseTable, R, declare
from gazetteer.packs.rows import LinkedRow, Prose, Row, RowFaults, TextRow


@dataclass(frozen=True, kw_only=True)
class ClauseRow(Row):
    """A row whose fields in `clauses` are not whole sentences."""

    clauses: ClassVar[tuple[str, ...]] = ()

    def faults(self) -> RowFaults:
        for field, text in self.texts():
            if field in self.clauses and text.endswith("."):
                yield field, f"'{field}' is part of a sentence. Give it no full stop."
            if field in ("seen", "trace") and "<" in text:
                yield field, f"Players may read '{field}'. Put the save or damage in 'text'."


@dataclass(frozen=True, kw_only=True)
class PhraseRow(ClauseRow):
    clauses = ("text",)
    text: Prose


@dataclass(frozen=True, kw_only=True)
class MarkRow(PhraseRow):
    shows: tuple[FixtureKind, ...] = ()


@dataclass(frozen=True, kw_only=True)
class UseRow(ClauseRow):
    clauses = ("seen", "cache", "thing")
    name: Prose
    seen: Prose
    text: Prose
    cache: Prose
    thing: Prose
    shows: tuple[FixtureKind, ...] = ()


@dataclass(frozen=True, kw_only=True)
class WaterRow(ClauseRow):
    clauses = ("seen",)
    seen: Prose
    text: Prose
    shows: tuple[FixtureKind, ...] = ()


@dataclass(frozen=True, kw_only=True)
class TriggerRow(ClauseRow):
    clauses = ("seen", "text", "foil")
    text: Prose
    foil: Prose
    seen: Prose = ""


@dataclass(frozen=True, kw_only=True)
class HarmRow(ClauseRow):
    clauses = ("seen", "text", "foil")
    seen: Prose
    text: Prose
    foil: Prose
    shows: tuple[FixtureKind, ...] = ()


@dataclass(frozen=True, kw_only=True)
class LockRow(ClauseRow):
    clauses = ("key", "lock")
    key: Prose
    lock: Prose


@dataclass(frozen=True, kw_only=True)
class LeadRow(ClauseRow, LinkedRow):
    clauses = ("secret",)
    secret: Prose


@dataclass(frozen=True, kw_only=True)
class GroupRow(ClauseRow):
    clauses = ("want", "offer", "trace", "doing")
    name: Prose
    members: Prose
    want: Prose
    offer: Prose
    meeting: Prose
    chief: Prose
    trace: Prose
    doing: Prose
    sought: Prose = ""
    stays_in: bool = False
    bodiless: bool = False

    def faults(self) -> RowFaults:
        yield from super().faults()
        if not 1 <= len(self.foes) <= 2:
            yield "foes", "A group has one foe for its members, and may have a second for its chief."


@dataclass(frozen=True, kw_only=True)
class HookRow(ClauseRow):
    clauses = ("thing",)
    text: Prose
    thing: Prose


@dataclass(frozen=True, kw_only=True)
class QuarrelRow(TextRow):
    prize: Prose


@dataclass(frozen=True, kw_only=True)
class PieceRow(TextRow):
    """Something written whole. `way` is how an entrance is drawn."""

    name: Prose
    shows: tuple[FixtureKind, ...] = ()
    way: EntranceKind = "stairs"


def _table(name: str, row: type[R], slots: str = "") -> ProseTable[R]:
    return declare(name, row, slots=slots, underground=True)


USES = {kind: _table(f"dungeon_{kind}", UseRow) for kind in ("rooms", "passages", "caves")}
MARKS = _table("dungeon_marks", MarkRow, "thing")
WATERS = _table("dungeon_waters", WaterRow)
RELICS = _table("dungeon_relics", PhraseRow)
CLUES = _table("dungeon_clues", PhraseRow, "room way")
LEADS = _table("dungeon_leads", LeadRow)
HOOKS = _table("dungeon_hooks", HookRow)
CACHES = _table("dungeon_caches", PhraseRow)
STORES = _table("dungeon_stores", PhraseRow)
TRIGGERS = _table("dungeon_triggers", TriggerRow, "thing")
HARMS = _table("dungeon_harms", HarmRow)
LOCKS = _table("dungeon_locks", LockRow)
SECRET_DOORS = _table("dungeon_secret_doors", PhraseRow)
SHAFTS = _table("dungeon_shafts", PhraseRow)
GROUPS = _table("dungeon_groups", GroupRow)
QUARRELS = _table("dungeon_quarrels", QuarrelRow, "a b")
DOINGS = _table("dungeon_doings", PhraseRow, "thing")
TRACES = _table("dungeon_traces", MarkRow, "thing")
ERRANDS = _table("dungeon_errands", PhraseRow, "room")

ENTRANCES = _table("entrances", PieceRow)
CHAMBERS = _table("chambers", PieceRow)
LAIRS = _table("lairs", PieceRow)
HAZARDS = _table("hazards", PieceRow)
HOARDS = _table("hoards", PieceRow, "gp")
