"""Cuts a long note into pieces that are laid out apart, since WeasyPrint holds the whole of a document in memory."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement

_DIVISIBLE = "table", "tbody", "ul", "ol", "div", "blockquote"


def pieces_of(html: str, most: int) -> list[str]:
    """Each is whole HTML, and not much longer than `most` characters unless one paragraph or row is.

    A table is cut between rows and repeats its heading. A numbered list goes on counting.
    """
    if len(html) <= most:
        return [html]
    return ["".join(run) for run in _runs(_divided(BeautifulSoup(html, "html.parser").children, most), most)]


def _divided(elements: Iterable[PageElement], most: int) -> Iterator[str]:
    for element in elements:
        if isinstance(element, Tag):
            html = element.decode()
            yield from _cut(element, most) if len(html) > most and element.name in _DIVISIBLE else [html]
        else:
            yield escape(str(element), quote=False)


def _cut(element: Tag, most: int) -> Iterator[str]:
    """Several elements like this one, with a share of its contents in each."""
    heading = element.find("thead", recursive=False)
    inside = [child for child in element.children if child is not heading]
    attributes, start = dict(element.attrs), int(str(element.get("start", "1")))
    for run in _runs(_divided(inside, most), most):
        if element.name == "ol":
            attributes["start"] = str(start)
            start += sum(html.startswith("<li") for html in run)
        closing = f"</{element.name}>"
        opening = Tag(name=element.name, attrs=attributes).decode().removesuffix(closing)
        yield f"{opening}{heading or ''}{''.join(run)}{closing}"
        attributes.pop("id", None)


def _runs(texts: Iterable[str], most: int) -> Sequence[Sequence[str]]:
    """A run ends once it has `most` characters, so a heading stays with the start of the long table under it."""
    runs: list[list[str]] = []
    room = 0
    for text in texts:
        if not runs or (room <= 0 and text.strip()):
            runs.append([])
            room = most
        runs[-1].append(text)
        room -= len(text)
    return runs
