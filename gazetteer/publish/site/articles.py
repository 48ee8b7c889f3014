"""The article of each page: its own words, without the frame round them."""

import re
from functools import cache, cached_property, partial
from urllib.parse import quote

from markupsafe import Markup

from gazetteer.model.edition import Edition
from gazetteer.publish.drawing_queue import DrawingQueue
from gazetteer.publish.hex_drawings import HexDrawings
from gazetteer.publish.links import page_of, with_addresses
from gazetteer.publish.output_options import OutputOptions
from gazetteer.publish.site.assets import version_of
from gazetteer.publish.site.cross_references import CrossReferences
from gazetteer.publish.site.dungeons import linked_floor_maps
from gazetteer.publish.site.pages import SitePage, menu_of, pages_of
from gazetteer.publish.templating import Templates

_HEADING = re.compile(r"<(/?)h([3-6])\b")


def article_templates(edition: Edition, options: OutputOptions, pages: list[SitePage]) -> Templates:
    """For the site and the vault. Each adds its own `note()`, `picture()` and `floor_maps()`."""
    templates = Templates(edition, options, partial(_address, edition))
    templates.environment.globals.update(where=CrossReferences.of(edition), menu=menu_of(pages), href=templates.href)
    return templates


def _address(edition: Edition, thing: str) -> str:
    return "../" + page_of(edition.names[thing])


class Articles:
    """`files` are those that pages share. A template links to any of them by `asset(path)`.

    `notes` are the edition's, until the preview puts newer wordings in their place.
    """

    def __init__(self, edition: Edition, options: OutputOptions, queue: DrawingQueue) -> None:
        self.edition, self.options, self.queue, self.pages = edition, options, queue, pages_of(edition)
        self.notes = edition.notes
        self.files = {f"images/{name}": data for name, data in edition.images.items()}
        self.asset = cache(lambda path: quote(path) + version_of(self.files[path]))
        self.templates = article_templates(edition, options, self.pages)
        self.templates.environment.globals.update(
            asset=self.asset,
            note=self._note,
            picture=lambda name, alt: Markup('<img src="{}" alt="{}">').format(self._image(name), alt),
            floor_maps=lambda place: linked_floor_maps(place, self.drawings.floors(place), edition.players),
        )
        self.written: dict[str, str] = {}
        """By the page's path."""

    @cached_property
    def drawings(self) -> HexDrawings:
        return HexDrawings(self.edition, self.queue, lambda _: True)

    def write(self, page: SitePage) -> str:
        self.written[page.path] = self.templates.render("site/article.html", page=page, **page.values)
        return self.written[page.path]

    def _image(self, name: str) -> str:
        return "../" + self.asset(f"images/{name}")

    def _note(self, thing: str, own_page: bool = False) -> Markup:
        """On a page of its own, a note's headings move up to follow the title."""
        html = self.notes[thing].html
        if own_page:
            html = _HEADING.sub(lambda match: f"<{match[1]}h{int(match[2]) - 1}", html)
        return with_addresses(html, partial(_address, self.edition), self._image)
