"""The prose tables: rows of sentences with `{slots}`, chosen by the facts of a hex."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from gazetteer.packs import rows
from gazetteer.packs.prose_checks import Usage, check_rows
from gazetteer.packs.table import Table

R = TypeVar("R", bound=rows.Row, covariant=True)


@dataclass(frozen=True)
class ProseTable(Generic[R]):
    table: Table[Any]
    row: type[R]
    usage: Usage

    @property
    def name(self) -> str:
        return self.table.name


PROSE: dict[str, ProseTable[rows.Row]] = {}


def _declare(name: str, row: type[R], given: str = "", slots: str = "", *, placeless: bool = False) -> ProseTable[R]:
    usage = Usage(tuple(given.split()), tuple(slots.split()), placeless)
    table = Table(name, tuple[row, ...], partial(check_rows, usage), replaceable=True)  # type: ignore[valid-type]
    PROSE[name] = declared = ProseTable(table, row, usage)
    return declared


LANDMARKS = _declare("landmarks", rows.LandmarkRow, "wild")
HOLY_PLACES = _declare("holy_places", rows.LandmarkRow, "wild holy", slots="god")
STRONGHOLDS = _declare("strongholds", rows.LandmarkRow, "wild stronghold")

LOOKS = _declare("looks", rows.TextRow, "living")
LIVINGS = _declare("livings", rows.TextRow, "living")
OUTSKIRTS = _declare("outskirts", rows.TextRow, "living large")
RULERS = _declare("rulers", rows.TextRow, "living")
CUSTOMS = _declare("customs", rows.TextRow, "living", slots="ruler")
WORSHIP = _declare("worship", rows.TextRow, "living", slots="god")
PEOPLE = _declare("people", rows.TextRow, "living", slots="ruler")
TROUBLES = _declare("troubles", rows.TroubleRow, "living", slots="ruler")
INNS = _declare("inns", rows.InnRow, "living", slots="inn")
HEALERS = _declare("healers", rows.TextRow, "living")
HIRELINGS = _declare("hirelings", rows.TextRow, "living")
GODS = _declare("gods", rows.GodRow, slots="god", placeless=True)

PROTECTORS = _declare("protectors", rows.PairRow, "living small")
OVERLORDS = _declare("overlords", rows.PairRow, "living imposed")
RIVALRIES = _declare("rivalries", rows.RivalryRow, "living")
FAR_OVERLORDS = _declare("far_overlords", rows.TextRow, "living imposed")

RUINS = _declare("ruins", rows.RuinRow, "ruin")
AREAS = {role: _declare(f"{role}s", rows.AreaRow) for role in ("entrance", "chamber", "lair", "hazard", "hoard")}

FOUNDINGS = _declare("foundings", rows.TextRow, "living")
ERAS = _declare("eras", rows.EraRow, placeless=True)
FACTIONS = _declare("factions", rows.FactionRow, slots="faction")
THREADS = _declare("threads", rows.ThreadRow, placeless=True)
DOINGS = _declare("doings", rows.DoingRow)
