"""The days of play, as one ordered list of events."""

import heapq
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from gazetteer.changes.events.present import region_today
from gazetteer.changes.events.schedule import DeedKey, Schedule
from gazetteer.changes.events.state import State
from gazetteer.model.chronicle import Chronicle, Happening
from gazetteer.model.region import Region


class Failure(NamedTuple):
    """An event that could not happen, with what `State.obstacle` said of it."""

    event: Happening
    why: str
    earlier: Happening | None


@dataclass
class History:
    """`happened` is in order, and ends with `today`. `state` is how things stand then."""

    today: int
    state: State
    happened: list[Happening]
    failed: list[Failure]
    schedule: Schedule

    @cached_property
    def region(self) -> Region:
        return region_today(self.state)

    def public(self) -> list[Happening]:
        """The events that are not offstage. All but news lose the GM's words, and the faction that was behind them.

        A line of the chronicle counts even if it failed, for it may make known what happened offstage before.
        """
        typed = (failure.event for failure in self.failed if failure.event.line)
        events = sorted((event for event in (*self.happened, *typed) if not event.offstage), key=_order)
        return [event if event.verb == "news" else replace(event, words="", faction="", deed=0) for event in events]

    def with_only(self, events: Iterable[Happening]) -> "History":
        """The same days, if nothing but these events had happened. They set off no others."""
        history = _before_play(self.state.start, self.today)
        for event in events:
            history.attempt(event)
        return history

    def attempt(self, event: Happening) -> list[Happening]:
        """Let an event happen if it can, and return the later events that it sets off."""
        if obstacle := self.state.obstacle(event):
            self.failed.append(Failure(event, *obstacle))
            return []
        self.happened.append(event)
        if event.verb == "foiled":
            self.schedule.foil(event)
        return self.state.apply(event)

    def attempt_deed(self, event: Happening) -> list[Happening]:
        """One that has been delayed comes round again on its new day."""
        if (day := self.schedule.day(event.faction, event.deed)) > event.day:
            return [replace(event, day=day)]
        return self.attempt(event) if self.schedule.settle(event) else []


def history_of(start: Region, chronicle: Chronicle) -> History:
    """A deed that happens only because of what went on offstage is offstage too."""
    onstage = [event for event in chronicle.happenings if not event.offstage]
    if len(onstage) == len(chronicle.happenings):
        return _played(start, onstage, chronicle.today)
    public = _played(start, onstage, chronicle.today).schedule.done()
    return _played(start, chronicle.happenings, chronicle.today, public)


def _before_play(start: Region, today: int, public: Container[DeedKey] | None = None) -> History:
    state = State(start)
    return History(today, state, [], [], Schedule(state, public))


def _played(
    start: Region, recorded: Iterable[Happening], today: int, public: Container[DeedKey] | None = None
) -> History:
    """On any one day, what the GM recorded comes before what the world does."""
    history, numbers = _before_play(start, today, public), count()
    waiting = sorted((_order(event), next(numbers), event) for event in (*recorded, *history.schedule.events()))
    while waiting and waiting[0][-1].day <= today:
        event = heapq.heappop(waiting)[-1]
        for later in history.attempt_deed(event) if event.faction else history.attempt(event):
            heapq.heappush(waiting, (_order(later), next(numbers), later))
    return history


def _order(event: Happening) -> tuple[int, bool, int]:
    return event.day, not event.line, event.line
