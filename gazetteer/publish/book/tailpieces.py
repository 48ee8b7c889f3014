"""The picture at the foot of a page that ends short: a view in the last hex that the page tells of."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gazetteer.draw import svg
from gazetteer.draw.fonts import Face
from gazetteer.draw.theme import Theme
from gazetteer.draw.view import Scene, countryside_of, draw_view, scene_of
from gazetteer.model.edition import Edition, KeyedHex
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
        """For a page with these anchors, and so many millimetres left under its text.

        A town with a spread has its view there, so it is the last choice, and then only its country is shown.
        """
        edition, words = self.edition, self.edition.reference.words["book"]
        places = [(anchor, place) for anchor in anchors if (place := self._place(anchor)) and place.land]
        depths = [round(share * self.page.depth) for share in _DEPTHS if share * self.page.depth + _CAPTION_MM <= room]
        if not (places and depths):
            return None
        anchor, place = max(reversed(places), key=lambda each: not has_spread(edition, each[1]))
        if not has_spread(edition, place) and (scene := scene_of(edition, place.id)):
            caption = fill(words["view_of"], name=place.name, hex=place.id)
        else:
            scene, terrain = countryside_of(edition, place), edition.reference.terrains[place.terrain or ""]
            caption = fill(words["view_in"], terrain=terrain.name, hex=place.id)
        scene = replace(scene, label=f"{scene.label} {anchor}")
        return Figure((scene, self.page.measure, depths[0], caption), lambda: self._draw(scene, depths[0], caption))

    def _place(self, anchor: str) -> KeyedHex | None:
        """A heading's hex, the hex of a god or the like, or the first hex of a province."""
        edition, named = self.edition, self.edition.names.get(anchor)
        within = (cell for province in edition.provinces if province.id == anchor for cell in province.hexes)
        return edition.hexes.get(next(within, (named and named.hex) or hex_of_heading(anchor)))

    def _draw(self, scene: Scene, depth: int, caption: str) -> Drawn:
        view = draw_view(scene, self.theme, self.page.measure, depth, "")
        mm, face = view.height / depth, Face(self.theme.fonts.label, italic=True)
        foot = complex(view.width / 2, view.height + (_CAPTION_MM - 1) * mm)
        text = svg.text(caption, foot, face, _TYPE_MM * mm, self.theme.palette.muted, align=0.5)
        return replace(view, height=view.height + _CAPTION_MM * mm, body=view.body + text), {}
