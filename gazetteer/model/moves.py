"""Reading a date out of a faction's one move, such as 'In ten days they will storm the mill.'"""

import re
from typing import NamedTuple

from gazetteer.model.calendar import Moon
from gazetteer.model.text import Text, capitalised

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen".split()  # noqa: SIM905
_COUNTS = {word: n for n, word in enumerate(_NUMBERS, 1)} | {"eighteen": 18, "twenty": 20, "thirty": 30, "forty": 40}
_UNITS = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "month": 30}
_LENGTH = rf"(?P<count>\w+) (?P<unit>{'|'.join(_UNITS)})s?"
_WHEN = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"^On [^,]+, (?:in )?{_LENGTH}(?: off)?,",
        rf"(?:^| )(?:in|within|from|over)(?: the(?= next))? {_LENGTH}\b(?:(?<!,),(?= they))?",
        r"^At the (?:next )?(?P<phase>new|full|dark of the) moon,?",
        r"^At (?:harvest|the first frost|the next rain),?",
    )
]
_UNDATED = 30


class Move(NamedTuple):
    """`text` no longer says when, and is in the present tense."""

    day: int
    text: Text


def read_move(move: Text, moon: Moon, today: int = 1) -> Move:
    """One that gives no number of days is a month off."""
    days = _UNDATED
    if found := next((match for pattern in _WHEN if (match := pattern.search(move))), None):
        when, move = found.groupdict(), (move[: found.start()] + move[found.end() :]).strip()
        if phase := when.get("phase"):
            days = moon.next("full" if phase.lower() == "full" else "new", today + 1) - today
        elif count := when.get("count", "").lower():
            days = (int(count[:3]) if count.isdecimal() else _COUNTS.get(count, 1)) * _UNITS[when["unit"].lower()]
    move = re.sub(r"\b([Tt]hey|of them) will ", r"\1 ", move)
    return Move(today + days, capitalised(move))
