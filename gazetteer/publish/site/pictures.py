"""The picture at the head of a page: a view of a town or a province, or the arms or sign of whoever bears them."""

from dataclasses import dataclass

from gazetteer import cache
from gazetteer.draw.arms import draw_arms
from gazetteer.draw.theme import Theme
from gazetteer.draw.view import Scene, draw_view, scene_of
from gazetteer.draw.view.style import view_style
from gazetteer.model.arms import Arms, blazon
from gazetteer.model.edition import Edition
from gazetteer.model.text import fill
from gazetteer.publish.drawing_queue import DrawingQueue

_VIEW_MM = 160, 52


@dataclass(frozen=True)
class Heading:
    """`words` say what the file at `path` shows. For arms they are the blazon."""

    kind: str
    path: str
    words: str


class SitePictures:
    """`headings` are by the id of their subject."""

    def __init__(self, edition: Edition, queue: DrawingQueue) -> None:
        shields, scenes = {}, {}
        self.headings: dict[str, Heading] = {}
        self._names, words = edition.names, edition.reference.words
        for bearer, arms in edition.arms.items():
            said = blazon(arms, words)
            shields[self._add(bearer, "arms", said)] = (arms, said)
        towns = [cell for cell, place in edition.hexes.items() if place.settlement and place.settlement.large]
        for thing in dict.fromkeys([*towns, edition.home or "", *(province.id for province in edition.provinces)]):
            if thing in self._names and (scene := scene_of(edition, thing)):
                said = fill(words["views"]["of"], name=self._names[thing].name)
                scenes[self._add(thing, "view", said)] = (scene,)
        self._pictures = dict.fromkeys(scenes, queue.add(_view, (), scenes))
        self._pictures |= dict.fromkeys(shields, queue.add(_arms, (), shields))

    def file(self, path: str) -> bytes:
        return self._pictures[path](path)

    def _add(self, thing: str, kind: str, words: str) -> str:
        """Returns the path of its file."""
        named = self._names[thing]
        path = f"pictures/{named.kind}-{named.slug}.svg"
        self.headings[thing] = Heading(kind, path, words)
        return path


def _arms(theme: Theme, arms: Arms, said: str) -> bytes:
    return draw_arms(arms, theme, said).svg().encode()


def _view(theme: Theme, scene: Scene) -> bytes:
    key = cache.key("view", repr(scene), repr(view_style(theme)))
    return cache.cached(key, lambda: draw_view(scene, theme, *_VIEW_MM, "").svg().encode())
