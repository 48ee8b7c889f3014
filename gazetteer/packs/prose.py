"""The prose tables: rows of sentences with `{slots}`, chosen by the facts of a hex."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from gazetteer.packs import rows
from gazetteer.packs.factions import FactionRow
from gazetteer.packs.prose_checks import Usage, check_rows
from gazetteer.packs.table import Table
from gazetteer.packs.threads import ThreadRow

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


def declare(
    name: str, row: type[R], given: str = "", slots: str = "", *, placeless: bool = False, underground: bool = False
) -> ProseTable[R]:
    usage = Usage(tuple(given.split()), tuple(slots.split()), placeless, underground)
    table = Table(name, tuple[row, ...], partial(check_rows, usage), replaceable=True)  # type: ignore[valid-type]
    PROSE[name] = declared = ProseTable(table, row, usage)
    return declared


LANDMARKS = declare("landmarks", rows.LandmarkRow, "wild", slots="view")
HOLY_PLACES = declare("holy_places", rows.LandmarkRow, "wild holy", slots="god")
STRONGHOLDS = declare("strongholds", rows.LandmarkRow, "wild stronghold")

LOOKS = declare("looks", rows.TextRow, "living")
LIVINGS = declare("livings", rows.TextRow, "living")
OUTSKIRTS = declare("outskirts", rows.TextRow, "living large")
RULERS = declare("rulers", rows.TextRow, "living")
SUCCESSORS = declare("successors", rows.TextRow, "living")
CUSTOMS = declare("customs", rows.TextRow, "living", slots="ruler")
WORSHIP = declare("worship", rows.TextRow, "living", slots="god")
PEOPLE = declare("people", rows.TextRow, "living", slots="ruler")
TROUBLES = declare("troubles", rows.TroubleRow, "living", slots="ruler")
STAKES = declare("stakes", rows.TextRow, "living", slots="ruler")
INNS = declare("inns", rows.InnRow, "living", slots="inn")
HEALERS = declare("healers", rows.ServiceRow, "living")
TORCHBEARERS = declare("torchbearers", rows.ServiceRow, "living")
FIGHTERS = declare("fighters", rows.ServiceRow, "living")
HIRELINGS = declare("hirelings", rows.ServiceRow, "living")
WARES = declare("wares", rows.WareRow, "living")
DEMANDS = declare("demands", rows.WareRow, "living")
GODS = declare("gods", rows.GodRow, slots="god", placeless=True)

PROTECTORS = declare("protectors", rows.PairRow, "living small")
OVERLORDS = declare("overlords", rows.PairRow, "living imposed")
RIVALRIES = declare("rivalries", rows.RivalryRow, "living")
FAR_OVERLORDS = declare("far_overlords", rows.TextRow, "living imposed")

RUINS = declare("ruins", rows.RuinRow, "ruin")
HIDING_PLACES = declare("hiding_places", rows.TextRow, placeless=True)
KEEPERS = declare("keepers", rows.TextRow, placeless=True)

MANNERS = declare("manners", rows.TextRow, placeless=True)
WISHES = declare("wishes", rows.TextRow, placeless=True)

FOUNDINGS = declare("foundings", rows.TextRow, "living")
ERAS = declare("eras", rows.EraRow, placeless=True)
NEWCOMERS = declare("newcomers", rows.TextRow, placeless=True)
NEWCOMERS_BELOW = declare("newcomers_below", rows.TextRow, placeless=True)
FACTIONS = declare("factions", FactionRow, slots="faction")
THREADS = declare("threads", ThreadRow, placeless=True)
DOINGS = declare("doings", rows.DoingRow)
