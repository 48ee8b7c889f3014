"""What stands on the table: the map's own pieces, then the rolls on 2d6. Nothing here has a position yet."""

from dataclasses import dataclass

from gazetteer.dice import Dice
from gazetteer.errors import GazetteerError
from gazetteer.model.battlefield import MOST_PIECES, BattleOptions, Buildings, Scenery
from gazetteer.model.land import Surroundings
from gazetteer.packs.battlefields import SCENERY, SCENERY_TABLES, TERRAIN_SCENERY, unusable
from gazetteer.packs.content import Content
from gazetteer.packs.rules import TERRAINS

MOST_LISTED = 30


@dataclass(slots=True)
class Unplaced:
    """A piece that has been rolled, but has no position yet."""

    kind: str
    scenery: Scenery
    roll: int | None
    causeway: bool
    enlarged: tuple[int, ...] = ()


def roll_scenery(
    dice: Dice, content: Content, land: Surroundings, buildings: Buildings | None, table: str, options: BattleOptions
) -> list[Unplaced]:
    """Everything but shores, roads and tributaries. The hex's river, if it has one, comes first."""
    scenery, rows = content[SCENERY], content[SCENERY_TABLES][table]

    def want(kind: str, roll: int | None = None) -> Unplaced:
        return Unplaced(kind, scenery[kind], roll, scenery[kind].causeway and dice.d(6) >= 5)

    def family(kind: str) -> str:
        """Whatever it is called, a second river counts as a duplicate."""
        return "river" if scenery[kind].shape == "river" else kind

    shown = ("river" if land.river else None, buildings, _own_piece(content, land.terrain))
    unplaced = [want(kind) for kind in dict.fromkeys(shown) if kind]
    if options.scenery is not None:
        if len(options.scenery) > MOST_LISTED:
            raise GazetteerError(f"A battlefield takes a list of {MOST_LISTED} pieces at most.")
        if faults := [fault for kind in options.scenery if (fault := unusable(kind, scenery))]:
            raise GazetteerError(*faults)
        return unplaced + [want(kind) for kind in options.scenery]

    there = {family(piece.kind): piece for piece in unplaced}
    left = min(dice.roll(options.pieces), MOST_PIECES)
    while left:
        roll = dice.d(6) + dice.d(6)
        kind = family(rows[roll])
        if kind not in there:
            there[kind] = want(rows[roll], roll)
            unplaced.append(there[kind])
        elif options.enlarge or all(family(row) in there for row in rows.values()):
            there[kind].enlarged += (roll,)
        else:
            continue
        left -= 1
    return unplaced


def _own_piece(content: Content, terrain: str) -> str | None:
    own, known = content[TERRAIN_SCENERY], content[TERRAINS][terrain]
    return next((own[key] for key in (terrain, *known.families, *known.traits) if key in own), None)
