"""A campaign's days of play: the chronicle is read, its events happen, and the GM hears of any that could not."""

from collections.abc import Iterator
from pathlib import Path

from gazetteer.campaign.chronicle import read_chronicle
from gazetteer.campaign.gm_labels import gm_only_part
from gazetteer.campaign.naming import GmWords
from gazetteer.campaign.subjects import Subjects
from gazetteer.changes.events import History, history_of
from gazetteer.errors import Problem
from gazetteer.model.chronicle import Chronicle
from gazetteer.model.region import Region
from gazetteer.model.text import fill

_OBSTACLES = {
    "dead": "{name} is already dead{since}",
    "gone": "{name} has already gone{since}",
    "not_yet": "{name} has not yet taken over from the ruler before them",
    "ruin": "{name} is already a ruin{since}",
    "no_ruin": "{name} is not a ruin on that day",
    "resolved": "{name} is already resolved{since}",
    "no_rumour": "No rumour tells of {name}",
}


def play_days(folder: Path | None, region: Region, words: GmWords) -> tuple[Chronicle, History, list[Problem]]:
    subjects = Subjects(region, words.former)
    chronicle, problems = read_chronicle(folder, subjects) if folder else (Chronicle(), [])
    history = history_of(region, chronicle)
    problems += (*_failures(history, subjects, chronicle.file), *_learned_comments(chronicle, words))
    return chronicle, history, problems


def _failures(history: History, subjects: Subjects, file: str) -> Iterator[Problem]:
    """It is no mistake to repeat what happened offstage: that is how the players come to know it."""
    for event, why, earlier in history.failed:
        if event.line and not (earlier and earlier.offstage and not event.offstage):
            since = f" (day {earlier.day})" if earlier else ""
            cause = fill(_OBSTACLES[why], name=subjects.names[event.subject], since=since)
            yield Problem(f"{cause}, so '{event.verb}' changes nothing here.", file, event.line, warning=True)


def _learned_comments(chronicle: Chronicle, words: GmWords) -> Iterator[Problem]:
    """Once a hex's secrets are learned, players read its `secret`, and would read a comment in it."""
    learned = {event.subject for event in chronicle.happenings if event.verb == "learned" and not event.offstage}
    for text in words.texts:
        if text.layer == "secret" and text.hex in learned and (found := gm_only_part(text.typed, "secret")):
            message = f"The players have learned this secret, so it cannot hold {found}. Move that to a note."
            yield Problem(message, text.file, text.line)
