"""Heraldry: an edition in, and arms for each power and a sign for each faction and god out, with their blazons."""

from gazetteer.draw.arms.design import Arms, arms_of, blazon
from gazetteer.draw.arms.picture import draw_arms

__all__ = ["Arms", "arms_of", "blazon", "draw_arms"]
