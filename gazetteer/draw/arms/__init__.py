"""Heraldry: arms or a sign and a theme in, a drawing out."""

from gazetteer.draw.arms.picture import draw_arms

__all__ = ["draw_arms"]
