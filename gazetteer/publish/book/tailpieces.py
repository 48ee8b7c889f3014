"""The picture at the foot of a page of the key that ends short: a view in the hex whose entry is last on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gazetteer.draw import svg
from gazetteer.draw.fonts import Face
from gazetteer.draw.theme import Theme
from gazetteer.draw.view import Scene, countryside_of, draw_view, scene_of
from gazetteer.model.edition import Edition
from gazetteer.model.text import fill
from gazetteer.publish.book.figures import Drawn, Figure
from gazetteer.publish.book.parts import PageGeometry, hex_of_heading
from gazetteer.publish.book.spreads import has_spread

_DEPTHS = 0.42, 0.28, 0.21, 0.15
"""As shares of the page's. With few sizes, a small change to the text seldom calls for a new drawing."""
_CAPTION_MM, _TYPE_MM = 4, 2.8


@dataclass(frozen=True)
class Tailpieces:
    edition: Edition
    theme: Theme
    page: PageGeometry

    def __call__(self, anchors: Sequence[str], room: int) -> Figure | None:
        """For a page with these anchors, and so many millimetres left under its text."""
        edition, words = self.edition, self.edition.reference.words["book"]
        places = [edition.hexes[cell] for cell in map(hex_of_heading, anchors) if cell in edition.hexes]
        places = [place for place in places if place.land and not has_spread(edition, place)]
        depths = [round(share * self.page.depth) for share in _DEPTHS if share * self.page.depth + _CAPTION_MM <= room]
        if not (places and depths):
            return None
        place = places[-1]
        if scene := scene_of(edition, place.id):
            caption = fill(words["view_of"], name=place.name, hex=place.id)
        else:
            scene, terrain = countryside_of(edition, place), edition.reference.terrains[place.terrain or ""]
            caption = fill(words["view_in"], terrain=terrain.name, hex=place.id)
        return Figure((scene, self.page.measure, depths[0], caption), lambda: self._draw(scene, depths[0], caption))

    def _draw(self, scene: Scene, depth: int, caption: str) -> Drawn:
        view = draw_view(scene, self.theme, self.page.measure, depth, "")
        mm, face = view.height / depth, Face(self.theme.fonts.label, italic=True)
        foot = complex(view.width / 2, view.height + (_CAPTION_MM - 1) * mm)
        text = svg.text(caption, foot, face, _TYPE_MM * mm, self.theme.palette.muted, align=0.5)
        return replace(view, height=view.height + _CAPTION_MM * mm, body=view.body + text), {}
