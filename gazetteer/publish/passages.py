"""Our own long passages: Markdown with `{slots}` goes in, and HTML comes out."""

import re
from collections.abc import Mapping
from functools import cache

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from gazetteer.model.text import fill
from gazetteer.packs.words import passages

_TAGS = "a blockquote br code em h2 h3 h4 hr li ol p strong table tbody td th thead tr ul"
_ATTRIBUTES = {"a": {"href"}, "td": {"align"}, "th": {"align"}}
_ALIGNMENT = re.compile(r'style="text-align:(\w+)"')
_SLOT_PARAGRAPH = re.compile(r"<p>(\{(\w+)\})</p>")
_TEXT = re.compile(r"(?:^|(?<=>))[^<]+")


def passage_html(name: str, own_wording: str | None, slots: Mapping[str, object]) -> Markup:
    """A slot's value is escaped unless it is markup. Markup that has a paragraph to itself may be a list or table."""
    html = _converted(own_wording or passages()[name])
    html = _SLOT_PARAGRAPH.sub(lambda slot: slot[1] if isinstance(slots.get(slot[2]), Markup) else slot[0], html)
    values = {key: escape(value) for key, value in slots.items()}
    return Markup(_TEXT.sub(lambda text: fill(text[0], **values), html))


@cache
def _converted(text: str) -> str:
    """A pack may come from a stranger, so HTML in it stays text, and it can show no image."""
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(["table", "smartquotes"])
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # nh3 judges the addresses.
    html = re.sub(r"\s*\n\s*", " ", _ALIGNMENT.sub(r'align="\1"', parser.render(text).strip()))
    return nh3.clean(html, set(_TAGS.split()), attributes=_ATTRIBUTES, url_schemes={"http", "https"}, link_rel=None)
