"""What the search box looks through: a row for each page, taken from the page's own words."""

import re
from collections.abc import Iterator
from html import unescape

from gazetteer.draw.plan import plan_key
from gazetteer.model.edition import Edition
from gazetteer.model.paths import values_at
from gazetteer.model.plan import Plan
from gazetteer.model.text import Text, plain
from gazetteer.publish.site.pages import SitePage

_UNSEARCHED = re.compile(
    r'<(thead|dt(?=>[^<]*</dt><dd)|\w++(?= class="(?:explained|unsearched)"))\b.*?</\1>', re.DOTALL
)
"""Column heads, the labels of facts, and what a page repeats from the reference."""
_LABEL = re.compile(r'<b class="(?:label|topic)">([^<]*)</b>')
_INLINE = re.compile(r"</?(?:a|b|i|em|strong|span|mark|code|cite|sup)\b[^>]*>")
_TAG = re.compile(r"<[^>]*>")


def own_part(html: str) -> str:
    """An article without what other pages repeat, such as a lake's encounter table on each of its hexes."""
    return _UNSEARCHED.sub("", html)


def words_of(html: str) -> str:
    read = _LABEL.sub(r"\1: ", own_part(html))
    return " ".join(unescape(_TAG.sub(" ", _INLINE.sub("", read))).split())


def search_rows(edition: Edition, page: SitePage, article: str) -> Iterator[list[str]]:
    """Path, title, kind, hex number, settlement code and text: of the page, and then of each name within it."""
    kinds, place = edition.reference.words["kinds"], edition.hexes.get(page.named.id) if page.named else None
    if place is None:
        kind = kinds[page.named.kind if page.named else "section"]
        yield [page.path, page.title, kind, "", "", "" if page.repeats else words_of(article)]
        return

    def read(text: Text) -> str:
        return plain(text, lambda thing: edition.names[thing].name)

    key = plan_key(place.plan, edition.reference) if place.plan else None
    text = " ".join((words_of(article), *map(read, (" · ".join(key.features), *key.notes) if key else ())))
    yield [page.path, page.title, kinds["hex"], place.id, str(place.settlement.code) if place.settlement else "", text]

    where, inns = f"{page.title} {place.id}", {inn.name for inn in edition.inns if inn.hex == place.id}
    for name, about in _named_on(place.plan) if place.plan else ():
        if read(name) not in inns:
            yield [f"{page.path}#plan", read(name), kinds["on_plan"], "", "", f"{where}. {read(about)}".strip()]
    if place.dungeon and place.dungeon.name not in ("", page.title):
        yield [f"{page.path}#dungeon", place.dungeon.name, kinds["dungeon"], "", "", where]


def _named_on(plan: Plan) -> Iterator[tuple[Text, Text]]:
    """Each name, and what it is the name of."""
    yield from ((feature.name, feature.label) for feature in plan.features if feature.name)
    yield from ((name, "") for name in (*values_at(plan, "districts.name"), *values_at(plan, "routes.name")))
