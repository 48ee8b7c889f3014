"""A campaign in, what one audience may know of it out."""

from gazetteer.edition.players import players_edition
from gazetteer.edition.whole import gm_edition

__all__ = ["gm_edition", "players_edition"]
