"""What a hex's entry says of the dungeon that may lie under it. Prose rows give it, and a story keeps it."""

from dataclasses import dataclass
from typing import Literal

from gazetteer.model.text import Text

EntranceKind = Literal["open", "door", "stairs", "shaft"]
FixtureKind = Literal[
    "pillars", "statue", "statues", "altar", "sarcophagus", "niches", "throne", "table", "bench", "bed", "shelves",
    "chest", "barrels", "crates", "pool", "well", "fountain", "brazier", "hearth", "forge", "anvil", "cage", "chains",
    "pit", "trap", "chasm", "stream", "rubble", "bones", "webs", "fungus", "stalagmites", "nest", "dais", "circle",
    "bell", "rails", "cart", "machine", "needle", "tree",
]  # fmt: skip


@dataclass(frozen=True)
class Setting:
    """A room that was written for one story. `seen` is a clause with no full stop, and `shows` is what is drawn.

    The room repeats what the entry says of it, before its own `text`. `retold` takes the place of the entry's words.
    """

    name: str
    seen: Text
    shows: tuple[FixtureKind, ...] = ()
    text: Text = ""
    retold: Text = ""


@dataclass(frozen=True)
class Below:
    """`built` is a purpose and `fall` a kind of ending, by their ids in `content/dungeons/`.

    The three rooms hold the entry's secret, occupant and treasure. Each of the `clues` is a thing that can be found.
    `cause` says why the place was given up, where the entry does not. `way_in` says where the main entrance is, and
    `way` how it is drawn.
    """

    built: str
    fall: str
    secret: Setting
    occupant: Setting | None = None
    treasure: Setting | None = None
    clues: tuple[Text, ...] = ()
    cause: Text = ""
    way_in: Text = ""
    way: EntranceKind = "stairs"


BELOW_PROSE = (
    "secret.seen", "secret.text", "occupant.seen", "occupant.text", "treasure.seen", "treasure.text",
    "secret.retold", "occupant.retold", "treasure.retold", "clues", "cause", "way_in",
)  # fmt: skip
"""Where a `Below` has prose, as `model/paths.py` reads a path."""
