"""Writes every article, then frames each with its menu, its drawings and the pages that link to it."""

import re
from collections import defaultdict
from functools import cache
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from gazetteer.draw.battlefield import battlefield_key, battlefield_notes, draw_battlefield
from gazetteer.draw.plan import draw_plan, plan_key
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.kinds import KINDS
from gazetteer.model.paths import values_at
from gazetteer.publish.addresses import RECORD, record_of
from gazetteer.publish.links import page_of, pages_linked, with_addresses
from gazetteer.publish.output_options import Files, OutputOptions, Progress
from gazetteer.publish.site.assets import assets, data_script, joined_scripts, version_of
from gazetteer.publish.site.cross_references import CrossReferences
from gazetteer.publish.site.dungeons import linked_floor_maps
from gazetteer.publish.site.maps import Locator, SiteMaps
from gazetteer.publish.site.pages import FRONT, SitePage, menu_of, pages_of
from gazetteer.publish.site.pictures import SitePictures
from gazetteer.publish.site.search import search_rows
from gazetteer.publish.site.travel import steps_of
from gazetteer.publish.templating import Templates

_HEADING = re.compile(r"<(/?)h([3-6])\b")
_FRAMES = {"front": "site/front.html", "hex": "site/hex.html"}
_INDEX = "assets/search-index.js"


def make_site(edition: Edition, options: OutputOptions, progress: Progress) -> Files:
    """The whole site, by path. Every page but the front one lies one folder down, so a link is the same on all."""
    pages, doing = pages_of(edition), edition.reference.words["site"]["progress"]
    progress(doing, 0, len(pages))
    site = _Site(edition, options, pages)
    files = {}
    for done, page in enumerate(pages, 1):
        files[page.path] = site.framed(page).encode()
        progress(doing, done, len(pages))
    files[FRONT] = files[FRONT].replace(b'="../', b'="')
    return files | site.shared_files | {"404.html": site.not_found().encode()}


class _Site:
    def __init__(self, edition: Edition, options: OutputOptions, pages: list[SitePage]) -> None:
        self._edition, self._theme, self._pages = edition, options.theme, pages
        self._templates = Templates(edition, options, self._href)
        self._maps = SiteMaps(edition, options.theme)
        self._front = self._maps.front()
        self.shared_files = self._maps.files | {f"images/{name}": data for name, data in edition.images.items()}
        pictures = SitePictures(edition, options.theme)
        self.shared_files |= pictures.files
        self._asset = cache(lambda path: quote(path) + version_of(self.shared_files[path]))
        self._templates.environment.globals.update(
            asset=self._asset,
            headings=pictures.headings,
            where=CrossReferences.of(edition),
            menu=menu_of(pages),
            outline=self._maps.outline,
            href=self._href,
            note=self._note,
            picture=lambda name, alt: Markup('<img src="{}" alt="{}">').format(self._image(name), alt),
            floor_maps=lambda place: linked_floor_maps(edition, place, options.theme),
            once=cache(lambda name, **values: Markup(self._templates.render(name, **values))),
        )
        self._articles = {
            page.path: self._templates.render("site/article.html", page=page, **page.values) for page in pages
        }
        self._backlinks: dict[str, list[SitePage]] = defaultdict(list)
        for page in pages:
            for target in () if page.repeats else pages_linked(self._articles[page.path]):
                if target != page.path:
                    self._backlinks[target].append(page)
        self.shared_files |= self._data()
        self.shared_files |= assets(self._theme, self._templates, self._asset(_INDEX))

    def framed(self, page: SitePage) -> str:
        more: dict[str, Any] = {}
        if page.article == "front":
            more = {"map": self._front}
        elif page.article == "hex":
            more = self._drawings(page.values["it"])
        return self._templates.render(
            _FRAMES.get(page.article, "site/page.html"),
            page=page,
            article=Markup(self._articles[page.path]),
            backlinks=self._backlinks[page.path],
            locator=self._locator(page),
            **more,
        )

    def not_found(self) -> str:
        return self._templates.render("site/lost.html", script=Markup(joined_scripts(self._templates, ("lost",))))

    def _data(self) -> Files:
        edition, steps = self._edition, steps_of(self._edition)
        names = {thing: named.name for thing, named in edition.names.items()}
        hexes = [
            [cell.id, cell.x, cell.y, names.get(cell.id, ""), steps[cell.id], self._preview(edition.hexes[cell.id])]
            for cell in self._maps.cells.values()
        ]
        rows = [row for page in self._pages for row in search_rows(edition, page, self._articles[page.path])]
        return {
            "map/hexes.js": data_script("gazetteerHexes", hexes),
            _INDEX: data_script("gazetteerPages", rows),
            RECORD: record_of(edition),
            ".nojekyll": b"",
        }

    def _href(self, thing: str) -> str:
        return "../" + page_of(self._edition.names[thing])

    def _image(self, name: str) -> str:
        return "../" + self._asset(f"images/{name}")

    def _note(self, thing: str, own_page: bool = False) -> Markup:
        """On a page of its own, a note's headings move up to follow the title."""
        html = self._edition.notes[thing].html
        if own_page:
            html = _HEADING.sub(lambda match: f"<{match[1]}h{int(match[2]) - 1}", html)
        return with_addresses(html, self._href, self._image)

    def _preview(self, place: KeyedHex) -> str:
        return " ".join(self._templates.render("site/preview.html", hex=place).split())

    def _locator(self, page: SitePage) -> Locator | None:
        if not page.named:
            return None
        if (extent := KINDS[page.named.kind].extent) and (cells := list(values_at(page.values["it"], extent))):
            return self._maps.over(cells)
        return self._maps.around(page.named.hex) if page.named.hex else None

    def _drawings(self, place: KeyedHex) -> dict[str, Any]:
        """They are inline SVG, so that their labels can use the page's fonts."""
        rules, names = self._edition.reference, self._edition.names
        drawn: dict[str, Any] = {"hex": place, "plan": None, "battlefield": None}
        if place.plan:
            plan = draw_plan(place.plan, rules, self._theme, place.id, lambda thing: names[thing].name, place.areas)
            drawn |= {"plan": Markup(plan.svg()), "plan_key": plan_key(place.plan, rules)}
        if field := place.battlefield:
            drawn |= {
                "battlefield": Markup(draw_battlefield(field, rules, self._theme, place.id).svg()),
                "battlefield_notes": battlefield_notes(field, rules),
                "battlefield_key": battlefield_key(field, rules),
            }
        return drawn
