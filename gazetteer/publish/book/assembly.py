"""Joins a book's pages into one PDF: with links and bookmarks, two to a side for folding, or with bleed."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

import pikepdf

from gazetteer.publish.book.paging import Book, BookPage, Placed
from gazetteer.publish.book.parts import MM
from gazetteer.publish.output_options import Progress
from gazetteer.publish.render.layouts import POINTS_PER_PIXEL, PageLayout

_BEYOND = 1000
"""How far, in points, a column may draw outside itself. A chapter's title spans its neighbours."""
_ADDRESSES = ("https:", "http:", "mailto:")


def fold_order(count: int) -> list[tuple[int, int]]:
    """The left and right page of each side, outermost sheet first. `count` is a multiple of four."""
    return [(side + 1, count - side) if side % 2 else (count - side, side + 1) for side in range(count // 2)]


def assemble(book: Book, progress: Progress, folded_on: tuple[float, float] | None = None) -> bytes:
    builder, page = _PdfBuilder(), book.page
    if folded_on:
        height, width = (side * MM for side in folded_on)
        scale = min(width / 2 / (page.width * MM), height / (page.height * MM))
        top, lefts = (height - page.height * MM * scale) / 2, (width / 2 - page.width * MM * scale, width / 2)
        for pair in fold_order(len(book.pages)):
            halves = (
                (left, p) for left, number in zip(lefts, pair, strict=True) for p in book.pages[number - 1].placed
            )
            moved = [
                Placed(p.rendered, p.number, x + p.x * scale, top + p.y * scale, p.scale * scale) for x, p in halves
            ]
            builder.add_page(width, height, moved)
        preferences = "/Duplex/DuplexFlipShortEdge/PrintScaling/None"
    elif page.bleed:
        for book_page in book.pages:
            builder.add_page_with_bleed(page.width * MM, page.height * MM, page.bleed * MM, book_page.placed)
        preferences = "/PrintScaling/None"
    else:
        for book_page in book.pages:
            sheet = builder.add_page(page.width * MM, page.height * MM, book_page.placed)
            # pikepdf writes an Operator's text unchanged. As objects, a large book's links would take 400 MB.
            sheet.Annots = pikepdf.Operator(f"[{''.join(_links(book, book_page))}]")
            progress("Joining the pages", book_page.number, len(book.pages))
        builder.add_destinations_and_bookmarks(book)
        preferences = "/Duplex/DuplexFlipLongEdge"
    pdf = builder.pdf
    pdf.Root.ViewerPreferences, pdf.Root.Lang = builder.parse(f"<</DisplayDocTitle true{preferences}>>"), "en-GB"
    for name, value in {"Title": book.title, "Subject": book.subject, "Creator": "Gazetteer"}.items():
        pdf.docinfo[f"/{name}"] = value
    data = io.BytesIO()
    packed = pikepdf.ObjectStreamMode.generate
    pdf.save(data, deterministic_id=True, object_stream_mode=packed, min_version="1.7", fix_metadata_version=False)
    return data.getvalue()


def _name(anchor: str) -> str:
    """Safe to stand between brackets in PDF syntax."""
    return quote(anchor, safe=":")


def _links(book: Book, book_page: BookPage) -> Iterator[str]:
    height = book.page.height * MM
    for target, (left, top, right, bottom) in book_page.links():
        if target.startswith(_ADDRESSES):
            leads = f"/A<</S/URI/URI<{target.encode().hex()}>>>"
        elif target.startswith("#") and (anchor := book.anchor_of(target[1:])):
            leads = f"/Dest({_name(anchor)})"
        else:
            continue
        box = f"{left:.1f} {height - bottom:.1f} {right:.1f} {height - top:.1f}"
        yield f"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[{box}]{leads}>>"


class _PdfBuilder:
    """Each rendered page or block is copied into the new file as a form XObject, still compressed."""

    def __init__(self) -> None:
        self.pdf = pikepdf.new()
        self._sheets: list[Any] = []
        self._forms: dict[bytes, list[Any]] = {}

    def parse(self, syntax: str) -> Any:
        return pikepdf.Object.parse(syntax.encode())

    def add_page(self, width: float, height: float, placed: Sequence[Placed]) -> Any:
        sheet = self.pdf.make_indirect(self.parse(f"<</Type/Page/MediaBox[0 0 {width:.3f} {height:.3f}]>>"))
        forms = {f"/L{number}": self._form(each) for number, each in enumerate(placed)}
        drawn = (
            f"q {p.scale:.5f} 0 0 {p.scale:.5f} {p.x:.3f} "
            f"{height - p.y - p.layout.height * p.scale:.3f} cm {name} Do Q\n"
            for name, p in zip(forms, placed, strict=True)
        )
        sheet.Resources, sheet.Contents = {"/XObject": forms}, self.pdf.make_stream("".join(drawn).encode())
        self.pdf.pages.append(pikepdf.Page(sheet))
        self._sheets.append(sheet)
        return sheet

    def add_page_with_bleed(self, width: float, height: float, bleed: float, placed: Sequence[Placed]) -> None:
        """`width` and `height` are those of the page once it is trimmed."""
        moved = [replace(each, x=each.x + bleed, y=each.y + bleed) for each in placed]
        sheet = self.add_page(width + 2 * bleed, height + 2 * bleed, moved)
        sheet.BleedBox = list(sheet.MediaBox)
        sheet.TrimBox = [round(edge, 3) for edge in (bleed, bleed, width + bleed, height + bleed)]

    def add_destinations_and_bookmarks(self, book: Book) -> None:
        height = book.page.height * MM

        def destination(number: int, y: float) -> Any:
            return pikepdf.Array([self._sheets[number - 1], pikepdf.Name.XYZ, 0, round(height - max(0, y - 6)), None])

        named = sorted((_name(anchor), number, box[1]) for anchor, (number, box) in book.anchor_positions.items())
        pairs = [item for name, number, y in named for item in (name, destination(number, y))]
        self.pdf.Root.Names = {"/Dests": self.pdf.make_indirect(pikepdf.Dictionary(Names=pairs))}
        self.pdf.Root.PageMode, self.pdf.Root.PageLayout = pikepdf.Name.UseOutlines, pikepdf.Name.TwoPageRight
        with self.pdf.open_outline() as outline:
            above: list[tuple[int, Any]] = [(0, outline.root)]
            for book_page in book.pages:
                for level, label, y in book_page.bookmarks():
                    above = [parent for parent in above if parent[0] < level]
                    item = pikepdf.OutlineItem(label, destination(book_page.number, y))
                    item.is_closed = level > 1
                    above[-1][1].append(item)
                    above.append((level, item.children))

    def _form(self, placed: Placed) -> Any:
        """A part's PDF is copied whole and closed at once: a large book has too many to keep open."""
        rendered = placed.rendered
        if rendered.pdf not in self._forms:
            with pikepdf.open(io.BytesIO(rendered.pdf)) as source:
                forms = list(_forms_in(source, rendered.layouts))  # All are made first: copying one may copy others.
                self._forms[rendered.pdf] = list(map(self.pdf.copy_foreign, forms))
        return self._forms[rendered.pdf][placed.number]


def _forms_in(source: pikepdf.Pdf, layouts: Sequence[PageLayout]) -> Iterator[Any]:
    """A form for each layout, in points from its bottom left corner. Blocks with equal resources share them."""
    every = list(source.pages)
    pages = iter(every[len(every) - sum(not layout.in_galley for layout in layouts) :])
    blocks, shared = every[0].Resources.get("/XObject", pikepdf.Dictionary()), dict[bytes, Any]()
    for layout in layouts:
        if layout.in_galley:
            name, top = layout.in_galley
            form, scale, foot = blocks[name], (POINTS_PER_PIXEL, -POINTS_PER_PIXEL), top + layout.height
            form.Resources = shared.setdefault((own := form.Resources).unparse(resolved=True), own)
            del form.Group
        else:
            page = next(pages)
            form, scale, foot = page.Contents, (1, 1), layout.height - float(page.trimbox[3])
            form.Subtype, form.Resources = pikepdf.Name.Form, page.Resources
        form.Matrix = pikepdf.Matrix(scale[0], 0, 0, scale[1], 0, round(foot, 3)).as_array()
        lower, upper = sorted(round((y - foot) / scale[1]) for y in (-_BEYOND, layout.height + _BEYOND))
        form.BBox = [-_BEYOND, lower, round(layout.width / scale[0]) + _BEYOND, upper]
        yield form
