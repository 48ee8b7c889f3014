"""The steps of a faction's plan. The code calls one a deed, since a thread has steps too."""

from dataclasses import dataclass
from typing import Literal

from gazetteer.model.grid import HexId
from gazetteer.model.text import Text

Effect = Literal["taken", "ruined", "killed", "ousted", "road", "prices", "rumour"]
DeedStatus = Literal["due", "done", "foiled"]
AGAINST_RULER: tuple[Effect, ...] = ("killed", "ousted")
SIGN_DAYS = 7
"""How long before a deed its sign shows."""


@dataclass(frozen=True, slots=True)
class Deed:
    """What a faction does on a `day`. One with only a day and `text` changes nothing, and players do not hear of it.

    `news` is what players hear. `needs` is what its `hex` must be, and `ruler` the person who is killed or ousted.
    It can happen only if the deed whose `number` it `follows` did. In an edition, `day` counts any delays, and
    `why` says why one that is foiled did not happen.
    """

    day: int
    text: Text
    hex: HexId = ""
    effect: Effect | None = None
    sign: Text = ""
    stop: Text = ""
    news: Text = ""
    needs: str = ""
    ruler: str = ""
    number: int = 0
    follows: int = 0
    true: bool = True
    status: DeedStatus = "due"
    why: Text = ""
