"""A campaign in, what one audience may know of it out.

`whole` gathers everything that was rolled. `players` builds their edition from it, by what `knowledge` says they know.
`own_words` then adds the GM's texts and notes to either edition.
"""

from gazetteer.edition.editions import Editions
from gazetteer.edition.players import players_edition
from gazetteer.edition.whole import gm_edition

__all__ = ["Editions", "gm_edition", "players_edition"]
