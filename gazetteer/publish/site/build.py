"""Writes every article, then frames each with its menu, its drawings and the pages that link to it."""

from collections import defaultdict
from functools import cache
from typing import Any

from markupsafe import Markup

from gazetteer.draw.battlefield import battlefield_key, battlefield_notes
from gazetteer.draw.plan import plan_key
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.kinds import KINDS
from gazetteer.model.paths import values_at
from gazetteer.publish.addresses import RECORD, record_of
from gazetteer.publish.drawing_queue import DrawingQueue
from gazetteer.publish.links import pages_linked
from gazetteer.publish.output_options import Files, OutputOptions, Progress
from gazetteer.publish.render.pool import WorkerPool
from gazetteer.publish.site.articles import Articles
from gazetteer.publish.site.assets import assets, data_script, joined_scripts
from gazetteer.publish.site.maps import Locator, SiteMaps
from gazetteer.publish.site.pages import FRONT, SitePage
from gazetteer.publish.site.panel import panel_files
from gazetteer.publish.site.pictures import SitePictures
from gazetteer.publish.site.search import own_part, search_rows
from gazetteer.publish.site.ticks import Ticks
from gazetteer.publish.site.travel import steps_of
from gazetteer.publish.templating import compile_ahead

_FRAMES = {"front": "site/front.html", "hex": "site/hex.html"}
_INDEX = "assets/search-index.js"


def get_ready() -> None:
    """What a worker can do for a site or a vault while the region is still being rolled."""
    compile_ahead("site/", "shared/", "vault/")


def make_site(edition: Edition, options: OutputOptions, progress: Progress, pool: WorkerPool | None = None) -> Files:
    """The whole site, by path. Every page but the front one lies one folder down, so a link is the same on all."""
    with DrawingQueue(options.theme, pool) as queue:
        return site_of(Articles(edition, options, queue), progress)


def site_of(articles: Articles, progress: Progress) -> Files:
    pages, doing = articles.pages, articles.edition.reference.words["site"]["progress"]
    progress(doing, 0, len(pages))
    site = _Site(articles)
    files = {}
    # A page needs its picture for the version in its address. Those pages come last, when the worker has drawn most.
    for done, page in enumerate(sorted(pages, key=site.has_picture), 1):
        files[page.path] = site.framed(page).encode()
        progress(doing, done, len(pages))
    files[FRONT] = files[FRONT].replace(b'="../', b'="')
    return files | site.shared_files | {"404.html": site.not_found().encode()}


class _Site:
    def __init__(self, articles: Articles) -> None:
        edition, options, pages = articles.edition, articles.options, articles.pages
        self._edition, self._theme, self._pages = edition, options.theme, pages
        self._templates, self._asset = articles.templates, articles.asset
        self._pictures = SitePictures(edition, articles.queue)
        self._drawn = articles.drawings
        self._maps = SiteMaps(edition, options.theme)
        self.shared_files = articles.files
        self.shared_files |= self._maps.files
        self._templates.environment.globals.update(
            headings=self._pictures.headings,
            outline=self._maps.outline,
            tickable=Ticks(edition).on,
            once=cache(lambda name, **values: Markup(self._templates.render(name, **values))),
        )
        self._articles = {page.path: articles.write(page) for page in pages}
        self._backlinks: dict[str, list[SitePage]] = defaultdict(list)
        for page in pages:
            for target in () if page.repeats else pages_linked(own_part(self._articles[page.path])):
                if target != page.path:
                    self._backlinks[target].append(page)
        self.shared_files |= self._data()
        self.shared_files |= assets(self._theme, self._templates, self._asset(_INDEX))

    def framed(self, page: SitePage) -> str:
        more: dict[str, Any] = {}
        if page.named and (heading := self._pictures.headings.get(page.named.id)):
            self.shared_files[heading.path] = self._pictures.file(heading.path)
        if page.article == "front":
            more = {"map": self._maps.front}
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

    def has_picture(self, page: SitePage) -> bool:
        return page.named is not None and page.named.id in self._pictures.headings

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
            **panel_files(self._theme, self._templates, steps),
        }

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
        rules = self._edition.reference
        drawn: dict[str, Any] = {"hex": place, "plan": None, "battlefield": None}
        if place.plan:
            plan = self._drawn.plan(place.id)
            drawn |= {"plan": Markup(plan.svg()), "plan_key": plan_key(place.plan, rules)}
        if field := place.battlefield:
            drawn |= {
                "battlefield": Markup(self._drawn.battlefield(place.id).svg()),
                "battlefield_notes": battlefield_notes(field, rules),
                "battlefield_key": battlefield_key(field, rules),
            }
        return drawn
