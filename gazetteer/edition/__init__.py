"""A campaign in, what one audience may know of it out."""

from gazetteer.edition.players import gm_edition, players_edition

__all__ = ["gm_edition", "players_edition"]
