"""A battlefield and a theme in; its plan to scale, its key, or a whole sheet out."""

from gazetteer.draw.battlefield.key import battlefield_key, battlefield_notes, scenery_line
from gazetteer.draw.battlefield.picture import draw_battlefield
from gazetteer.draw.battlefield.sheet import battlefield_sheet

__all__ = ["battlefield_key", "battlefield_notes", "battlefield_sheet", "draw_battlefield", "scenery_line"]
