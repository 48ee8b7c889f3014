"""Reading `chronicle.yaml`: its days, and under each the verbs with what they name."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gazetteer.campaign.comments import comments_in_words
from gazetteer.campaign.gm_labels import gm_only_part
from gazetteer.campaign.paths import CHRONICLE
from gazetteer.campaign.subjects import SUBJECTS, Subjects
from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.files import inside
from gazetteer.model.chronicle import LAST_DAY, Chronicle, Happening, Verb
from gazetteer.model.typed_text import keyword, tidy
from gazetteer.packs.reader import Document, Location, read_yaml

MOST_EVENTS = 20_000
MOST_CHARACTERS = 5000
_DAYS = re.compile(r"(?:day ?)?(\d{1,3}(?:[, ]\d{3})|\d{1,9})(?: ?days?)?(?: ?\([^()]*\))?", re.ASCII)


def read_chronicle(folder: Path, subjects: Subjects) -> tuple[Chronicle, list[Problem]]:
    """A campaign need not have one."""
    path = folder / CHRONICLE
    if not path.exists():
        misnamed = (p for p in folder.iterdir() if p.name.casefold().startswith(("chronicle.yml", CHRONICLE + ".txt")))
        return Chronicle(), [Problem(f"This is not read. Name it {CHRONICLE}.", str(p), warning=True) for p in misnamed]
    try:
        inside(folder, CHRONICLE)
        reader = _Reader(read_yaml(path), subjects)
        return reader.chronicle(), reader.problems
    except GazetteerError as error:
        return Chronicle(), list(error.problems)


def _number(typed: object) -> int | None:
    """`9`, `Day 9`, `9 days` and `9 (evening)` are one number."""
    match = _DAYS.fullmatch(tidy(typed).casefold()) if isinstance(typed, str) else None
    number = int(re.sub(r"\D", "", match[1])) if match else 0
    return number if 1 <= number <= LAST_DAY else None


class _Reader:
    def __init__(self, document: Document, subjects: Subjects) -> None:
        self.document, self.subjects, self.problems = document, subjects, list(document.problems)
        self.events: list[Happening] = []
        self.events_read = 0
        self.keys: dict[Location, list[str]] = defaultdict(list)
        """The keys at each place, with those that have no value, which the document's data leaves out."""
        for *above, key in document.lines:
            if isinstance(key, str):
                self.keys[tuple(above)].append(key)

    def fault(self, where: Location, message: str, *, warning: bool = False) -> None:
        """A mistake counts towards the limit, so that a long file of them is refused quickly too."""
        if not warning:
            self.count_event()
        self.problems.append(self.document.problem(where, message, warning=warning))

    def count_event(self) -> None:
        self.events_read += 1
        if self.events_read > MOST_EVENTS:
            raise GazetteerError(Problem(f"This is past the limit of {MOST_EVENTS:,} events.", self.document.file))

    def chronicle(self) -> Chronicle:
        """Without `today`, it is the last day that is recorded."""
        today, days = None, dict[Location, int]()
        for key, value in self.document.data.items():
            if keyword(key) == "today":
                today = self.day(value, (key,))
            elif keyword(key) != "days":
                fix = " Indent it under 'days:'." if _number(key) else suggest(key, ("today", "days"))
                self.fault((key,), f"Unknown key '{key}'.{fix}")
            elif not isinstance(value, dict):
                self.fault((key,), "'days' should hold a line for each day, such as '3:', with its verbs under it.")
            else:
                days |= {(key, typed): self.read_day(typed, verbs, (key, typed)) for typed, verbs in value.items()}
        today = today or max((1, *days.values()))
        for where, day in days.items():
            if day > today:
                self.fault(where, f"Day {day} is after today ({today}), so it has not happened yet.", warning=True)
        self.problems += comments_in_words(self.document, lambda where: len(where) > 3)
        return Chronicle(today, tuple(sorted(self.events, key=lambda event: event.day)), self.document.file)

    def day(self, typed: object, where: Location) -> int | None:
        if not (day := _number(typed)):
            fix = "Indent it under its day." if keyword(typed) in (*SUBJECTS, "offstage") else "Count the days of play."
            self.fault(where, f"'{str(typed)[:40]}' is not a day from 1 to {LAST_DAY:,}. {fix}")
        return day

    def read_day(self, typed: str, verbs: Any, where: Location) -> int:
        if day := self.day(typed, where):
            self.read_verbs(verbs, where, day, offstage=False)
        return day or 0

    def read_verbs(self, verbs: Any, where: Location, day: int, offstage: bool) -> None:
        if not isinstance(verbs, dict):
            self.fault(where, f"'{where[-1]}' should hold verbs, such as 'explored: [0407]', indented under it.")
            return
        for key in self.keys[where] or verbs:
            verb, value = keyword(key), verbs.get(key)
            if verb == "offstage":
                self.read_verbs(value, (*where, key), day, offstage=True)
            elif verb not in SUBJECTS:
                fix = suggest(key, (*SUBJECTS, "offstage")) or f" The verbs are: {', '.join(SUBJECTS)}."
                self.fault((*where, key), f"Unknown verb '{key}'.{fix}")
            else:
                for name, words, at in self.items(verb, value, (*where, key)):
                    self.add(day, verb, offstage, name, words, at)

    def items(self, verb: Verb, value: Any, where: Location) -> Iterator[tuple[str, str, Location]]:
        """Each name with its words. `[[Pelet]]` is a list within a list, and `Pelet, Ithan` will do for a list."""
        if isinstance(value, list):
            for index, item in enumerate(value):
                yield from self.items(verb, item, (*where, index))
        elif isinstance(value, str):
            whole = verb == "news" or self.subjects.has(verb, value)
            yield from ((name, "", where) for name in ([value] if whole else value.split(",")) if name.strip())
        elif isinstance(value, dict):
            for name in self.keys[where] or value:
                if isinstance(words := value.get(name, ""), str):
                    yield name, words, (*where, name)
                else:
                    self.fault((*where, name), f"The words after '{name}' should be text. Put them in quotes.")

    def add(self, day: int, verb: Verb, offstage: bool, name: str, words: str, where: Location) -> None:
        name, words, days = tidy(name), tidy(words), 0
        try:
            if len(name + words) > MOST_CHARACTERS:
                raise ValueError(f"This is past the limit of {MOST_CHARACTERS:,} characters. Put the rest in a note.")
            if verb == "news" and not words and not self.subjects.has(verb, name):
                subject, room, words = "", 0, name
            else:
                subject, room = self.subjects.find(verb, name)
            if verb == "delayed":
                days, words = _delay(name, words), ""
            if verb == "news":
                _check_news(name, words, offstage)
        except ValueError as error:
            self.fault(where, str(error))
        else:
            self.count_event()
            line = self.document.line_of(where)
            self.events.append(Happening(day, verb, subject, room, days, offstage, words, line))


def _delay(name: str, typed: str) -> int:
    if not (days := _number(typed)):
        raise ValueError(f"Say by how many days, from 1 to {LAST_DAY:,}: 'delayed: {{{name}: 10}}'.")
    return days


def _check_news(name: str, words: str, offstage: bool) -> None:
    if not words:
        raise ValueError(f"Say what the news is: 'news: {{{name}: The reeve has fled.}}'.")
    if not offstage and (found := gm_only_part(words, "news")):
        raise ValueError(f"Players read 'news', so it cannot hold {found}. Move that under 'offstage', or reword it.")
