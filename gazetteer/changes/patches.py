"""Finding the stored patch that applies to a hex."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from gazetteer.model.changes import Changes, Patch, Reading, RerollPart
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import REGION_KINDS, SUCCESSORS
from gazetteer.model.paths import values_at


class PatchIndex:
    """The stored patches, and in `new` those that were worked out in this run."""

    def __init__(self, stored: Iterable[Patch], changes: Changes) -> None:
        self.new: list[Patch] = []
        self._patches: dict[tuple[HexId, str], list[Patch]] = defaultdict(list)
        for patch in stored:
            self._patches[patch.hex, patch.part].append(patch)
        self._rerolls: dict[tuple[HexId, str], list[int]] = defaultdict(list)
        for reroll in changes.rerolls:
            for part in reroll.parts:
                self._rerolls[reroll.hex, part].append(reroll.number)

    def reroll(self, cell: HexId, part: RerollPart) -> int:
        """The number of the reroll that is in force for this part, or 0."""
        return max(self.rerolls(cell, part), default=0)

    def rerolls(self, cell: HexId, part: RerollPart) -> list[int]:
        """The numbers of all that have not been undone, oldest first."""
        return self._rerolls.get((cell, part), [])

    def all(self) -> Iterator[Patch]:
        return (patch for patches in self._patches.values() for patch in patches)

    def matching(self, cell: HexId, part: str, facts: Reading) -> Iterator[Patch]:
        """Those whose recorded facts all have the same values in `facts`, oldest first."""
        return (patch for patch in self._patches.get((cell, part), ()) if patch.read.items() <= facts.items())

    def find(self, cell: HexId, part: str, facts: Reading) -> Patch | None:
        return next(self.matching(cell, part, facts), None)

    def add(self, patch: Patch) -> Patch:
        if patch not in (stored := self._patches[patch.hex, patch.part]):
            stored.append(patch)
            self.new.append(patch)
        return patch


def new_water_id(first_hex: HexId) -> str:
    """For a body of water that edits have made."""
    return f"water:{first_hex}-new"


def names_in(patches: Iterable[Patch]) -> Iterator[tuple[str, str]]:
    """The id and name of each thing that a patch has named. The GM may have used the name, though it is gone."""
    kept_in = (SUCCESSORS, *(path for kind in REGION_KINDS for path in kind.kept_in))
    in_hexes = (path.removeprefix("hexes.") for path in kept_in)
    paths = [path.replace("stories.", "story.") for path in in_hexes if path.startswith(("stories.", "dungeon."))]
    for patch in patches:
        if patch.part == "name" and patch.name:
            yield patch.hex, patch.name
        if patch.part == "water" and patch.name:
            yield new_water_id(patch.hex), patch.name
        yield from ((thing.id, thing.name) for path in paths for thing in values_at(patch, path))
        if patch.story and patch.read["story"] == "place":
            yield patch.hex, patch.story.name
