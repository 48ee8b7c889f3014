"""The days of play, as one ordered list of events."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from gazetteer.changes.events.present import region_today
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

    @cached_property
    def region(self) -> Region:
        return region_today(self.state)

    def public(self) -> list[Happening]:
        """The events that are not offstage, without the GM's words unless they are news.

        A line of the chronicle counts even if it failed, for it may make known what happened offstage before.
        """
        typed = (failure.event for failure in self.failed if failure.event.line)
        events = sorted((event for event in (*self.happened, *typed) if not event.offstage), key=_order)
        return [event if event.verb == "news" else replace(event, words="") for event in events]

    def with_only(self, events: Iterable[Happening]) -> "History":
        """The same days, if nothing but these events had happened. They set off no others."""
        history = History(self.today, State(self.state.start), [], [])
        for event in events:
            history.attempt(event)
        return history

    def attempt(self, event: Happening) -> list[Happening]:
        """Let an event happen if it can, and return the later events that it sets off."""
        if obstacle := self.state.obstacle(event):
            self.failed.append(Failure(event, *obstacle))
            return []
        self.happened.append(event)
        return self.state.apply(event)


def history_of(start: Region, chronicle: Chronicle) -> History:
    """On any one day, what the GM recorded comes before what the world does."""
    history, numbers = History(chronicle.today, State(start), [], []), count()
    waiting = sorted((_order(event), next(numbers), event) for event in chronicle.happenings)
    while waiting and waiting[0][-1].day <= chronicle.today:
        for later in history.attempt(heapq.heappop(waiting)[-1]):
            heapq.heappush(waiting, (_order(later), next(numbers), later))
    return history


def _order(event: Happening) -> tuple[int, bool, int]:
    return event.day, not event.line, event.line
