"""A hex's surroundings in, its wargames table out. The dice settle what is there before anything is laid down."""

from gazetteer.generate.battlefield.layout import lay_battlefield

__all__ = ["lay_battlefield"]
