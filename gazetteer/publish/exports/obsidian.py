"""An edition in, an Obsidian vault out, with a note for each page of the wiki and in the same words."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from zlib import crc32

import yaml
from markupsafe import Markup

from gazetteer.draw.battlefield import battlefield_key, battlefield_notes
from gazetteer.draw.plan import plan_key
from gazetteer.draw.svg import Drawing
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.kinds import KINDS
from gazetteer.publish.drawing_queue import DrawingQueue
from gazetteer.publish.exports.wikitext import Wikitext
from gazetteer.publish.hex_drawings import HexDrawings
from gazetteer.publish.links import page_of
from gazetteer.publish.output_options import Files, OutputOptions
from gazetteer.publish.render.pool import WorkerPool
from gazetteer.publish.sheet import as_svg
from gazetteer.publish.site.articles import article_templates
from gazetteer.publish.site.pages import SitePage, pages_of
from gazetteer.publish.whole_map import whole_map

_PICTURES = "Pictures"
_UNPORTABLE = re.compile(r'[\s#|^:\[\]<>"/\\?*%`]+')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)?( *\..*)?|.*\.(md|svg|png|jpe?g|gif|webp)", re.IGNORECASE)
"""What Windows forbids, and what Obsidian would take for another file's whole name."""
_LONGEST_TITLE = 120
"""In bytes."""


def make_vault(edition: Edition, options: OutputOptions, pool: WorkerPool | None = None) -> Files:
    with DrawingQueue(options.theme, pool) as queue:
        return _Vault(edition, options, HexDrawings(edition, queue, options.draws_battlefield)).files()


class _Vault:
    def __init__(self, edition: Edition, options: OutputOptions, drawn: HexDrawings) -> None:
        self.edition, self.options, self.pages = edition, options, pages_of(edition)
        self.titles, self.drawn = _titles(self.pages), drawn
        self.drawings: dict[str, Drawing] = {}
        self.templates = article_templates(edition, options, self.pages)
        self.templates.environment.globals.update(
            floor_maps=self.floor_maps,
            picture=Markup('<img src="{}" alt="{}">').format,
            note=lambda thing, own_page=False: Markup('<note id="{}"></note>').format(thing),
        )

    def files(self) -> Files:
        edition = self.edition
        by_id = {page.named.id: self.titles[page.path] for page in self.pages if page.named}
        wikitext = Wikitext(self.titles | by_id, edition.notes, edition.reference.words["layers"])
        notes = {}
        # Hexes come last, so that their drawings are ready.
        for page in sorted(self.pages, key=lambda page: page.article == "hex"):
            properties = _as_yaml(dict(self.properties(page)))
            body = wikitext.convert(self.html(page)).strip()
            notes[f"{self.folder(page)}{self.titles[page.path]}.md"] = f"---\n{properties}---\n\n{body}\n".encode()
        return notes | {f"{_PICTURES}/{name}": data for name, data in (*edition.images.items(), *self.pictures())}

    def folder(self, page: SitePage) -> str:
        """That of the page's kind. A note of the GM's keeps its own folders under that."""
        if not page.named:
            return ""
        note = self.edition.notes.get(page.named.id)
        own = (
            f"_{name}" if _RESERVED.fullmatch(name) else name for name in map(_portable, note.folder if note else ())
        )
        return "".join(f"{name}/" for name in (KINDS[page.named.kind].plural.capitalize(), *own))

    def html(self, page: SitePage) -> str:
        article = Markup(self.templates.render("site/article.html", page=page, **page.values))
        if page.article == "hex":
            return self.templates.render("vault/hex.html", page=page, article=article, **self.hex(page.values["it"]))
        if page.article == "front":
            picture = self.add_drawing("Region map", whole_map(self.edition, self.options.theme))
            return self.templates.render("vault/front.html", page=page, article=article, map=picture)
        return self.templates.render("vault/note.html", page=page, article=article)

    def hex(self, place: KeyedHex) -> dict[str, Any]:
        rules = self.edition.reference
        shown: dict[str, Any] = {"hex": place, "plan": None, "field": None, "field_key": ()}
        if place.plan:
            plan = self.drawn.plan(place.id)
            shown |= {"plan": self.add_drawing(f"{place.id} plan", plan), "plan_key": plan_key(place.plan, rules)}
        if place.battlefield:
            shown["field_key"] = battlefield_key(place.battlefield, rules)
            shown["field_notes"] = battlefield_notes(place.battlefield, rules)
            if self.options.draws_battlefield(place):
                shown["field"] = self.add_drawing(f"{place.id} battlefield", self.drawn.battlefield(place.id))
        return shown

    def floor_maps(self, place: KeyedHex) -> dict[int, Markup]:
        """A picture of each floor of the hex's dungeon."""
        theme, pictures = self.options.theme, {}
        for floor, drawn in self.drawn.floors(place).items():
            name = self.add_drawing(f"{place.id} floor {floor}", drawn.drawing.matted(10, theme.palette.paper))
            pictures[floor] = Markup('<img src="{}">').format(name)
        return pictures

    def add_drawing(self, name: str, drawing: Drawing) -> str:
        """Returns the name of the file that it will have."""
        self.drawings[f"{name}.svg"] = drawing
        return f"{name}.svg"

    def pictures(self) -> Iterator[tuple[str, bytes]]:
        """Subsetting a font is slow, so all the drawings share one subset."""
        together = Drawing(1, 1, "".join(drawing.body for drawing in self.drawings.values()), "")
        fonts = re.findall("<style>.*?</style>", as_svg(together, self.options.theme).decode(), re.DOTALL)[0]
        for name, drawing in self.drawings.items():
            yield name, replace(drawing, body=fonts + drawing.body).svg().encode()

    def properties(self, page: SitePage) -> Iterator[tuple[str, object]]:
        """The front matter, which is flat."""
        named = page.named
        if page.title != self.titles[page.path]:
            yield "aliases", [page.title]
        if not named:
            yield "tags", ["gazetteer"]
            return
        place = self.edition.hexes[named.id] if named.kind == "hex" else KeyedHex("")
        town = place.settlement
        yield "tags", list(filter(None, (named.kind, town and ("settlement" if town.living else "ruin"), place.site)))
        links = {
            "hex": named.hex if named.kind != "hex" else None,
            "terrain": place.terrain and f"terrain:{place.terrain}",
            "province": place.province,
            "power": None if place.independent else place.power,
        }
        for key, thing in links.items():
            if thing and thing in self.edition.names:
                yield key, f"[[{self.titles[page_of(self.edition.names[thing])]}]]"
        if town:
            yield from (("size", town.size), ("code", str(town.code)), ("population", town.population))
            if town.ruin_age:
                yield "ruin_age", town.ruin_age


def _as_yaml(properties: dict[str, object]) -> str:
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(properties, Dumper=dumper, allow_unicode=True, sort_keys=False, width=1000)


def _portable(name: str) -> str:
    return _UNPORTABLE.sub(" ", name).encode()[:_LONGEST_TITLE].decode(errors="ignore").strip(". ")


def _titles(pages: list[SitePage]) -> dict[str, str]:
    """Each page's file name, by its path. No two are alike in any folder, so a link needs only the name.

    A hex goes by its number, so that links to it outlive a change of its name. Any other page whose name
    is taken gets its kind added, as in `Marsh (person)`, and then a checksum too. A note that has the name of the
    thing that it is about is changed first, so that the thing keeps its name.
    """

    def wanted(page: SitePage) -> str:
        if page.article == "hex":
            return str(page.values["id"])
        return _portable(page.title)

    titles = {page.path: wanted(page) for page in pages}
    named = [page for page in pages if page.article != "hex" and (page.named or page.article == "front")]
    for candidates, by_kind in (([page for page in named if page.repeats], True), (named, True), (named, False)):
        counts = Counter(title.casefold() for title in titles.values())
        for page in candidates:
            if counts[titles[page.path].casefold()] > 1 or _RESERVED.fullmatch(titles[page.path]):
                kind = page.named.kind if page.named else page.section
                suffix = kind if by_kind else f"{kind} {crc32(page.path.encode()):08x}"
                titles[page.path] = f"{wanted(page).replace('.', ' ')} ({suffix})".strip()
    return titles
