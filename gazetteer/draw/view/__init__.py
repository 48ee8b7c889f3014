"""Landscapes in the manner of an engraving: a `Scene` and a theme in, a view or a cover out.

`scene.py` gathers the facts from an edition, `picture.py` composes them, and `canvas.py` holds the kinds of mark.
"""

from gazetteer.draw.view.picture import draw_cover, draw_view
from gazetteer.draw.view.scene import Scene, countryside_of, cover_scene, scene_of

__all__ = ["Scene", "countryside_of", "cover_scene", "draw_cover", "draw_view", "scene_of"]
