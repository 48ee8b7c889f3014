"""What becomes of each faction's deeds: they wait, are delayed, happen or fail."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import NamedTuple

from gazetteer.changes.events.state import State
from gazetteer.model.calendar import PLAIN_MOON
from gazetteer.model.chronicle import Happening, Verb
from gazetteer.model.deeds import Deed, DeedStatus, Effect
from gazetteer.model.moves import read_move
from gazetteer.model.society import Faction

DeedKey = tuple[str, int]
"""A faction's id, and the place of a deed in its plan."""
_VERBS: dict[Effect | None, Verb] = {
    "taken": "taken", "ruined": "ruined", "killed": "dead", "ousted": "gone", "road": "closed", "prices": "dear",
    "rumour": "rumoured", None: "acted",
}  # fmt: skip


class Outcome(NamedTuple):
    """For a deed that is foiled, `why` is a key of `words.failures`, and `cause` the event that was in its way."""

    day: int
    status: DeedStatus
    why: str = ""
    cause: Happening | None = None


def deeds_of(faction: Faction) -> tuple[Deed, ...]:
    """In order of their days. A faction that was stored with one move has a plan of one deed."""
    if faction.deeds or not faction.move:
        return tuple(sorted(faction.deeds, key=lambda deed: deed.day))
    return (Deed(*read_move(faction.move, PLAIN_MOON), hex=faction.plot.there or ""),)


class Schedule:
    """`settled` has the deeds that are done or have failed for good. Players can hear only of those in `public`."""

    def __init__(self, state: State, public: Container[DeedKey] | None = None) -> None:
        self.state, self.public = state, public
        self.factions = {faction.id: faction for faction in state.start.factions}
        self.deeds = {key: deeds_of(faction) for key, faction in self.factions.items()}
        self.settled: dict[DeedKey, Outcome] = {}

    def events(self) -> Iterator[Happening]:
        """One for each deed, on the day that was rolled for it."""
        for faction, deeds in self.deeds.items():
            for index, deed in enumerate(deeds):
                heard = deed.news and (self.public is None or (faction, index) in self.public)
                subject = (deed.ruler or deed.hex) if deed.effect else faction
                event = Happening(deed.day, _VERBS[deed.effect], subject, offstage=not heard, text=deed.news)
                yield replace(event, faction=faction, deed=index)

    def day(self, faction: str, index: int) -> int:
        """With the delays so far."""
        return self.deeds[faction][index].day + self.state.delays[faction]

    def outcome(self, faction: str, index: int) -> Outcome:
        """As things stand. A deed that is still to come counts as foiled while something is in its way."""
        if settled := self.settled.get((faction, index)):
            return settled
        day, obstacle = self.day(faction, index), self._obstacle(faction, self.deeds[faction][index])
        return Outcome(day, "foiled", *obstacle) if obstacle else Outcome(day, "due")

    def settle(self, event: Happening) -> bool:
        """A deed's day has come. Returns whether it happens."""
        key = event.faction, event.deed
        self.settled[key] = outcome = self.outcome(*key)
        if outcome.status == "due":
            self.settled[key] = outcome._replace(status="done")
            self.state.struck.setdefault((event.faction, self.deeds[event.faction][event.deed].hex), event)
        return outcome.status == "due"

    def foil(self, event: Happening) -> None:
        """The GM's `foiled` stops the faction's next deed that could still happen."""
        for index in range(len(self.deeds[event.subject])):
            if (outcome := self.outcome(event.subject, index)).status == "due":
                self.settled[event.subject, index] = Outcome(outcome.day, "foiled", "foiled", event)
                return

    def done(self) -> set[DeedKey]:
        return {key for key, outcome in self.settled.items() if outcome.status == "done"}

    def _obstacle(self, key: str, deed: Deed) -> tuple[str, Happening | None] | None:
        state, faction = self.state, self.factions[key]
        if lost := next((state.absent[p.id] for p in faction.people[:1] if p.id in state.absent), None):
            return f"leader_{lost.verb}", lost
        if (cleared := state.cleared.get((faction.seat, 0))) and not cleared.room:
            return "scattered", cleared
        if ruined := state.ruined.get(deed.hex):
            return "ruin", ruined
        if rebuilt := state.rebuilt.get(deed.hex):
            return "rebuilt", rebuilt
        if fallen := state.absent.get(deed.ruler):
            return f"ruler_{fallen.verb}", fallen
        if (taken := state.taken.get(deed.hex)) and taken.faction != key and deed.effect != "rumour":
            return "held", taken
        needed = (index for index, other in enumerate(self.deeds[key]) if deed.follows and other.number == deed.follows)
        return ("follows", None) if any(self.outcome(key, index).status == "foiled" for index in needed) else None
