"""A campaign's days of play: the chronicle is read, its events happen, and the GM hears of any that could not."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gazetteer.campaign.chronicle import read_chronicle
from gazetteer.campaign.subjects import Subjects
from gazetteer.changes.events import History, history_of
from gazetteer.errors import Problem
from gazetteer.model.chronicle import Chronicle
from gazetteer.model.region import Region
from gazetteer.model.text import fill

_OBSTACLES = {
    "dead": "{name} is already dead{since}",
    "gone": "{name} has already gone{since}",
    "not_yet": "{name} appears only once the ruler before them is dead or gone",
    "ruin": "{name} is already a ruin{since}",
    "no_ruin": "{name} is not a ruin on that day",
    "resolved": "{name} is already resolved{since}",
    "no_rumour": "No rumour tells of {name}",
}


def play_days(
    folder: Path | None, region: Region, former: Sequence[tuple[str, str]]
) -> tuple[Chronicle, History, list[Problem]]:
    subjects = Subjects(region, former)
    chronicle, problems = read_chronicle(folder, subjects) if folder else (Chronicle(), [])
    history = history_of(region, chronicle)
    return chronicle, history, [*problems, *_failures(history, subjects, chronicle.file)]


def _failures(history: History, subjects: Subjects, file: str) -> Iterator[Problem]:
    """It is no mistake to repeat what happened offstage: that is how the players come to know it."""
    for event, why, earlier in history.failed:
        if event.line and not (earlier and earlier.offstage and not event.offstage):
            since = f" (day {earlier.day})" if earlier else ""
            cause = fill(_OBSTACLES[why], name=subjects.names[event.subject], since=since)
            yield Problem(f"{cause}, so '{event.verb}' changes nothing here.", file, event.line, warning=True)
