"""Turns a part into a job, which is its HTML and its pictures. Also makes the style that all parts share."""

import re
import shlex
from dataclasses import asdict, fields, replace
from html import escape
from typing import get_args
from urllib.parse import unquote

from markupsafe import Markup

from gazetteer.draw.battlefield import battlefield_key, battlefield_notes, scenery_line
from gazetteer.draw.fonts import FALLBACK
from gazetteer.draw.plan import plan_key
from gazetteer.draw.theme import Theme
from gazetteer.edition.features import unnumbered
from gazetteer.model.arms import blazon
from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import KINDS
from gazetteer.packs.reader import read_text
from gazetteer.publish.book.blocks import Kind, in_blocks, with_cuts
from gazetteer.publish.book.notes import NoteSetter, anchor, notes_about
from gazetteer.publish.book.parts import MM, BookPart, PageGeometry
from gazetteer.publish.book.tuning import tuned_for_weasyprint
from gazetteer.publish.faces import font_css, theme_faces
from gazetteer.publish.output_options import OutputOptions
from gazetteer.publish.render.galley import Galley
from gazetteer.publish.render.jobs import Job, ShrinkToFit
from gazetteer.publish.render.typesetter import ASSET, BookStyle
from gazetteer.publish.templating import Templates

_SHRINK = {"text": ShrinkToFit(0.33, 1.4), "contents": ShrinkToFit(0.33, 1)}
_PICTURE = re.compile(f' src="{ASSET}([^"]*)"')
_IN_ENTRY = "|".join(kind.name for kind in KINDS.values() if kind.in_book == "entry")
_ENTRY_LINK = re.compile(f'<a class="(?:{_IN_ENTRY})" href="#([^"]*)"')


class JobMaker:
    """Templates get `page`, `part`, `in_book` and the part's own values.

    `in_book` is false for pages that are printed on their own.
    `part` has `chapter`, `opens`, `columns`, `flows`, `in_blocks` and `gives`: whether its type may shrink to save
    a page.
    """

    def __init__(self, edition: Edition, options: OutputOptions, page: PageGeometry, *, in_book: bool = True) -> None:
        if edition.command:
            flags = "--paper", page.paper, "--theme", options.theme.name, "--battlefields", options.battlefields
            edition = replace(edition, command=f"{edition.command} {shlex.join(flags)}")
        self._edition, self._page, self._notes = edition, page, NoteSetter(edition, options.theme, page)
        self._block_scale = 0.55 if page.small else 1
        self._templates, rules = Templates(edition, options, self._href), edition.reference
        self._templates.environment.globals.update(
            page=page,
            in_book=in_book,
            note_runs=self._notes.runs,
            picture=self._notes.picture,
            notes_about=notes_about(edition),
            boxed_note=self._notes.boxed,
            is_wide=self._notes.is_wide,
            blazons={bearer: blazon(arms, rules.words) for bearer, arms in edition.arms.items()},
            plan_key=lambda plan: plan_key(plan, rules),
            battlefield_key=lambda battlefield: battlefield_key(battlefield, rules),
            battlefield_notes=lambda battlefield: battlefield_notes(battlefield, rules),
            scenery_line=lambda battlefield: scenery_line(battlefield, rules),
        )
        self._templates.environment.filters.update(
            with_cuts=with_cuts, unnumbered=unnumbered, introducing=self._introducing, anchor=anchor
        )

    def job(self, part: BookPart) -> Job:
        galley = _galley(part, self._page)
        shrink = None if galley else _SHRINK.get(part.role)
        about = {"chapter": part.chapter, "opens": part.opens, "columns": part.columns, "flows": part.flows}
        about["in_blocks"] = galley is not None
        about["gives"] = shrink is not None
        html = self._templates.render(f"book/{part.template}.html", part=about, **part.values)
        scale = self._block_scale * (0.4 if part.role == "subject" else 1)
        html = in_blocks(html, scale) if galley else html
        images = self._notes.pictures
        shown = {name: images[name] for name in map(unquote, _PICTURE.findall(html)) if name in images}
        return Job(tuned_for_weasyprint(html), shown, part.columns, shrink, galley)

    def _href(self, thing: str) -> str | None:
        kind = self._edition.names[thing].kind
        return None if KINDS[kind].in_book == "none" else anchor(thing)

    def _introducing(self, html: str, cell: HexId) -> Markup:
        """Where their own hex's entry first names them, people and inns are anchors for the index, not links."""
        for address in dict.fromkeys(_ENTRY_LINK.findall(html)):
            if (named := self._edition.names.get(unquote(address))) and named.hex == cell:
                html = str(html).replace(f'href="#{address}"', f'id="{escape(named.id)}"', 1)
        return Markup(html)


def _galley(part: BookPart, page: PageGeometry) -> Galley | None:
    """In flowing text, only a plate or a plan may be deeper than half a page."""
    if not (part.flows or part.block_size):
        return None
    sizes = dict.fromkeys(get_args(Kind), part.block_size or (page.column(part.columns), (page.depth - 8) / 2))
    wide = page.measure, (page.depth - page.head - 2) / 2
    sizes |= {"title": wide, "wide": wide, "plate": (page.measure, page.depth)}
    sizes["plan"] = page.column(part.columns), page.depth * 0.7
    return Galley({kind: (width * MM, depth * MM) for kind, (width, depth) in sizes.items()})


def book_style(theme: Theme, page: PageGeometry) -> BookStyle:
    """Colours, fonts and the page's lengths are filled in here, since WeasyPrint is slow to resolve `var()`."""
    lengths = (*(field.name for field in fields(page) if field.name != "paper"), "measure", "depth")
    values = {
        **{
            name.replace("_", "-"): colour.replace("none", "transparent")
            for name, colour in asdict(theme.palette).items()
        },
        **{name: f'"{family}","{FALLBACK}"' for name, family in asdict(theme.fonts).items()},
        **{name: f"{getattr(page, name):g}mm" for name in lengths},
    }
    css = "\n".join(map(read_text, theme.files("book.css")))
    css = re.sub(r"var\(--([\w-]+)\)", lambda match: values.get(match[1], match[0]), css)
    faces = theme_faces(theme.fonts)
    return BookStyle(css, font_css(faces, ASSET), tuple((name, face.path) for name, face in faces.items()))
