"""The GM's notes, made ready to stand in the book. Lengths are in millimetres."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from gazetteer.draw.theme import Theme
from gazetteer.model.edition import Edition
from gazetteer.model.notes import Note
from gazetteer.publish.book.note_pictures import MM_PER_INCH, for_print, pixel_size
from gazetteer.publish.book.note_pieces import pieces_of
from gazetteer.publish.book.note_tables import TableFitter
from gazetteer.publish.book.parts import BookPart, PageGeometry, flowing
from gazetteer.publish.links import with_addresses
from gazetteer.publish.render.typesetter import ASSET

_JOINED_WORD = re.compile(r" [^ <>]+(?=<(?:a|code|del|em|mark|span|strong|sup)\b)")
"""A word that runs into an element, as before a footnote's mark or a no-break space and a link. Where the two do not
fit on a line, WeasyPrint breaks the text before them after its first word, unless the word has a span of its own."""
_MM_PER_PIXEL = MM_PER_INCH / 96
_TABLE_POINTS = {(False, False): 8.55, (False, True): 7.3, (True, False): 10.8, (True, True): 8.3}
"""The size that book.css gives a note's table, by whether it is for players and whether it is on A5."""
_INSET = 3.5
"""What a box or list takes from the width of whatever stands in it."""
_LEADS = "h1", "h2", "h3", "h4", "h5", "h6", "hr"
_SHORT, _LONGEST_LEAD = 200, 600
_MOST_IN_PART = 30_000
"""All in characters of HTML. A part is about six pages."""


class Run(NamedTuple):
    """Part of a note, which a column may end after. A `wide` one needs the width of the page."""

    wide: bool
    html: Markup


def anchor(thing: str) -> str:
    return "#" + quote(thing, safe=":")


def notes_about(edition: Edition) -> dict[str, list[Note]]:
    """The notes on each thing that is not a hex, by its id."""
    found = defaultdict(list)
    for note in edition.notes.values():
        if note.about and not note.hex and note.html.strip():
            found[note.about].append(note)
    return dict(found)


def note_parts(notes: Sequence[Note], chapter: str, columns: int) -> Iterator[BookPart]:
    """Each outermost folder is a section, and notes on hexes come last. A long section or note has several parts.

    A part `begins` a section, or `continues` the last note of the part before, or neither.
    """
    values: list[dict[str, Any]] = []
    sectioned = any(map(_section, notes))
    for _, section in groupby(sorted(notes, key=lambda note: bool(note.hex)), _section):
        room = 0
        for number, note in enumerate(section):
            for count, html in enumerate(pieces_of(note.html, _MOST_IN_PART)):
                if room <= 0 or count:
                    begins = not (number or count)
                    values.append({"notes": [], "begins": begins, "continues": bool(count), "sectioned": sectioned})
                    room = _MOST_IN_PART
                values[-1]["notes"].append(replace(note, html=html))
                room -= len(html) + len(note.name)
    return flowing("notes", chapter, values, columns)


def _section(note: Note) -> object:
    return bool(note.hex) or note.folder[:1]


class NoteSetter:
    """`pictures` fills with those that the notes show, scaled for print."""

    def __init__(self, edition: Edition, theme: Theme, page: PageGeometry) -> None:
        self.pictures: dict[str, bytes] = {}
        self._edition, self._page = edition, page
        points = _TABLE_POINTS[edition.players, page.small]
        self._tables = TableFitter(theme.fonts.label, points * MM_PER_INCH / 72)
        self._column = page.measure if edition.players else page.column(2)

    def is_wide(self, note: Note) -> bool:
        """Whether it is too wide, or too long, for a box in its hex's entry."""
        too_long = len(note.html) > _MOST_IN_PART and not self._edition.players
        return too_long or any(map(self._needs_page, _blocks(note)))

    def runs(self, note: Note) -> list[Run]:
        blocks = _blocks(note)
        wide = [self._needs_page(block) for block in blocks]
        # A heading or a few lines that lead up to a wide block go with it, or they would stand beside an empty column.
        lead = 0
        for index in reversed(range(len(blocks) - 1)):
            lead = 0 if wide[index] else lead + len(str(blocks[index]))
            wide[index] |= wide[index + 1] and lead < _LONGEST_LEAD and not blocks[index].img
        return self._runs(note, blocks, wide, self._column) or [Run(False, Markup(""))]

    def boxed(self, note: Note) -> list[Run]:
        """For a box in a hex's entry."""
        blocks = _blocks(note)
        return self._runs(note, blocks, [False] * len(blocks), self._column - _INSET) or [Run(False, Markup(""))]

    def _runs(self, note: Note, blocks: Sequence[Tag], wide: Sequence[bool], column: float) -> list[Run]:
        """A heading, or a short paragraph, is joined to what follows it."""
        runs: list[Run] = []
        for number, (block, is_wide) in enumerate(zip(blocks, wide, strict=True)):
            html = self._html(block, note, self._page.measure if is_wide else column)
            if runs and runs[-1].wide == is_wide and (blocks[number - 1].name in _LEADS or len(runs[-1].html) < _SHORT):
                html = runs.pop().html + html
            runs.append(Run(is_wide, html))
        return runs

    def picture(self, name: str, words: str) -> Markup:
        """One of the edition's images, across a column."""
        width = round(self._column / _MM_PER_PIXEL)
        html = Markup('<p><img src="image:{}" alt="{}" width="{}"></p>').format(name, words, width)
        [block] = _blocks(note := Note(name, name, html, ""))
        return self._html(block, note, self._column)

    def _needs_page(self, block: Tag) -> bool:
        if self._edition.players:
            return False
        tables = [block] if block.name == "table" else block("table")
        widest = max((int(str(picture["width"])) for picture in block.select("img[width]")), default=0)
        return widest * _MM_PER_PIXEL > 1.25 * self._column or any(
            self._tables.is_cramped(table, _room_for(table, self._column)) for table in tables
        )

    def _html(self, block: Tag, note: Note, room: float) -> Markup:
        """WeasyPrint ignores `width`, `align` and `start`, so they are given again as styles."""
        holder = BeautifulSoup(str(block), "html.parser")
        for picture in holder("img"):
            self._size(picture, _room_for(picture, room))
        for cell in holder.select("[align]"):
            cell["style"] = f"text-align:{cell['align']}"
        for numbered in holder.select("ol[start]"):
            numbered["style"] = f"counter-reset:list-item {int(str(numbered['start'])) - 1}"
        for table in holder("table"):
            self._tables.fit(table, _room_for(table, room))
        # A link from another note names the thing that this note is about, and then the anchor.
        for target in holder.select("[id]"):
            target["id"] = f"{note.about or note.id}#{target['id']}"
        for link in holder.select('a[href^="#"]'):
            link["href"] = anchor(note.about or note.id) + str(link["href"])
        html = _JOINED_WORD.sub(r"<span>\g<0></span>", holder.decode())
        return with_addresses(html, anchor, lambda name: ASSET + quote(name))

    def _size(self, picture: Tag, room: float) -> None:
        """A picture has the size that the note gives it, or else its own, as far as the page allows."""
        name = str(picture["src"]).removeprefix("image:")
        across, down = pixel_size(self._edition.images[name])
        tallest = self._page.depth * (0.85 if picture.has_attr("width") else 0.27)
        if row := picture.find_parent("tr"):
            room = room / len(row.find_all(("td", "th"))) - _INSET
        wanted = int(str(picture.get("width") or across)) * _MM_PER_PIXEL
        width = max(1, min(wanted, room, tallest * across / down))
        printed, self.pictures[printed] = for_print(name, self._edition.images[name], width)
        picture.attrs |= {"src": f"image:{printed}", "style": f"width:{width:.1f}mm", "data-width": f"{width:.1f}"}


def _blocks(note: Note) -> list[Tag]:
    return list(BeautifulSoup(note.html, "html.parser").find_all(True, recursive=False))


def _room_for(element: Tag, room: float) -> float:
    return max(room / 3, room - _INSET * len(element.find_parents(("div", "blockquote", "li"))))
