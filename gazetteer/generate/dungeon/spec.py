"""What a dungeon is to be."""

from dataclasses import dataclass

from gazetteer.model.below import Below, Setting
from gazetteer.model.creatures import Foe
from gazetteer.model.text import Text


@dataclass(frozen=True)
class Fixed:
    """Something that must be in one room. `topic` is secret, occupant, treasure or thread.

    Without a `setting` it is put in an ordinary room.
    """

    topic: str
    text: Text
    setting: Setting | None = None
    foes: tuple[Foe, ...] = ()
    gp: int = 0


@dataclass(frozen=True)
class DungeonSpec:
    """`level` is the party level that the first floor suits, and `fixed` starts with the secret.

    `below` gives its past, which is otherwise rolled. Groups and wanderers are of the `creatures` where those suit.
    """

    rooms: int
    level: int
    fixed: tuple[Fixed, ...]
    below: Below | None = None
    cause: Text = ""
    creatures: tuple[str, ...] = ()
