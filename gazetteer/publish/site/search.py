"""What the search box looks through: a row for each page, taken from the page's own words."""

import re
from html import unescape

from gazetteer.model.edition import Edition
from gazetteer.publish.site.pages import SitePage

_UNSEARCHED = re.compile(
    r'<(thead|dt(?=>[^<]*</dt><dd)|\w++(?= class="(?:explained|unsearched)"))\b.*?</\1>', re.DOTALL
)
"""Column heads, the labels of facts, and what a page repeats from the reference."""
_LABEL = re.compile(r'<b class="(?:label|topic)">([^<]*)</b>')
_INLINE = re.compile(r"</?(?:a|b|i|em|strong|span|mark|code|cite|sup)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")


def words_of(html: str) -> str:
    read = _LABEL.sub(r"\1: ", _UNSEARCHED.sub("", html))
    return " ".join(unescape(_TAG.sub(" ", _INLINE.sub("", read))).split())


def search_row(edition: Edition, page: SitePage, article: str) -> list[str]:
    """Path, title, kind, hex number, settlement code and text."""
    place = edition.hexes.get(page.named.id) if page.named else None
    return [
        page.path,
        page.title,
        edition.reference.words["kinds"][page.named.kind if page.named else "section"],
        place.id if place else "",
        str(place.settlement.code) if place and place.settlement else "",
        "" if page.repeats else words_of(article),
    ]
