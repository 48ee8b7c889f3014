"""How many hooks each entry holds, and what they are about, so that none holds too many or tells of one thing twice.

A hook is something for a party to take up: a wild place's own story, a person's errand, a trouble, a rivalry, or a
lead. A lead is what a story in another hex, a faction or a thread puts in the entry.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable

from gazetteer.model.condition import Facts
from gazetteer.model.grid import HexId
from gazetteer.model.paths import values_at
from gazetteer.model.survey import Survey

_MOST, _MOST_IN_A_TOWN = 3, 6
_PEOPLE = {"lone": 1, "steading": 1, "lair": 1, "town": 1, "city": 2, "major-city": 2}


def people_with_errands(facts: Facts) -> int:
    """A hamlet or a village has none, since its people are taken up with its trouble."""
    return next((count for size, count in _PEOPLE.items() if size in facts), 0)


class Hooks:
    """It begins with those that the survey's region already has."""

    def __init__(self, survey: Survey) -> None:
        self._facts, region = survey.facts, survey.region
        self._added: Counter[HexId] = Counter()
        self._subjects: dict[HexId, set[str]] = defaultdict(set)
        self._rivals: set[HexId] = set()
        for cell, place in region.hexes.items():
            for part, story in place.stories.items():
                self.tell_of(cell, story.subjects)
                for there in (passage.there for passage in story.passages if passage.there):
                    if part == "rival":
                        self.add_rivalry(cell, there)
                    elif part not in ("protector", "overlord"):
                        self.add_lead(there, story.subjects)
        leads = *values_at(region, "hexes.dungeon.rooms.text.there"), *values_at(region, "threads.steps.hex")
        self._added.update((*leads, *values_at(region, "factions.seat"), *values_at(region, "factions.plot.there")))

    def room(self, cell: HexId) -> int:
        """How many more it can hold. A hamlet keeps room for its protector, and a town for its first rivalry."""
        facts = self._facts[cell]
        if "living" not in facts:
            return _MOST - 1 - self._added[cell]
        own = 1 + ("hamlet" in facts) + people_with_errands(facts) + ("large" in facts and cell not in self._rivals)
        return (_MOST_IN_A_TOWN if "large" in facts else _MOST) - own - self._added[cell]

    def is_new(self, cell: HexId, subjects: Iterable[str]) -> bool:
        return self._subjects[cell].isdisjoint(subjects)

    def can_lead_to(self, cell: HexId, subjects: Iterable[str] = ()) -> bool:
        return self.room(cell) > 0 and self.is_new(cell, subjects)

    def can_have_rival(self, cell: HexId) -> bool:
        return self.room(cell) > 0 or ("large" in self._facts[cell] and cell not in self._rivals)

    def tell_of(self, cell: HexId, subjects: Iterable[str]) -> None:
        self._subjects[cell].update(subjects)

    def add_lead(self, cell: HexId, subjects: Iterable[str] = ()) -> None:
        self._added[cell] += 1
        self.tell_of(cell, subjects)

    def add_rivalry(self, *cells: HexId) -> None:
        self._added.update(cells)
        self._rivals.update(cells)
