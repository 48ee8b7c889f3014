"""The players' newsletter: one sheet, with the news first and a map in whatever room is left."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, zip_longest

from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import kind_of
from gazetteer.model.places import Person
from gazetteer.model.society import Event
from gazetteer.model.text import SLOT, Text, fill, fit_name, literal, ref, references
from gazetteer.model.update import Update
from gazetteer.publish.book.figures import FigureCache
from gazetteer.publish.book.parts import MM, ArrangedPage, BookPart, PageGeometry, split_evenly
from gazetteer.publish.render.layouts import PageLayout

SIDES = 2
LENGTHS = (11_000, 8_000, 5_500, 3_500, 2_000, 800)
"""How many characters of news to try, until they fit on the sheet."""
_PER_ITEM = 60
"""What an item's date or name and its spacing take, in characters."""
_LEAST_MAP = 55
_DAYS_AHEAD = 21
_EVENTS_IN_ITEM = 3
_ON_PLAN = re.compile(r"\s\(\d+\)")
"""The number of a feature on a plan, which the sheet does not have."""
_PARTY_VERBS = ("seen", "explored", "searched", "found", "learned", "cleared", "looted")


@dataclass(frozen=True)
class Item:
    """`lead` is set in bold before the `text`."""

    text: Text
    lead: Text = ""


def newsletter_part(
    edition: Edition, update: Update, page: PageGeometry, figure_cache: FigureCache, length: int
) -> BookPart:
    headline, top = _top_story(edition, update, length)
    story = _story(edition, top) if top else ""
    sections = {name: list(items) for name, items in _sections(edition, update, top).items()}
    kept = _within(sections, length - len(story))
    end = edition.today + _DAYS_AHEAD
    values = {
        "update": update,
        "headline": headline,
        "top": top,
        "story": story,
        "sections": {name: items for name, items in kept.items() if items},
        "cut": kept != sections,
        "ahead": [
            day for day in edition.almanac if edition.today < day.number <= end and (day.feasts or any(day.phases))
        ],
    }
    title = edition.reference.words["newsletter"]["title"]
    return BookPart(
        "newsletter", title, values, role="sheet", arrange=_Arranger(_places(edition, update), page, figure_cache)
    )


def _top_story(edition: Edition, update: Update, length: int) -> tuple[Text, Event | None]:
    """The latest event of the verb that comes first under `headlines`."""
    headlines = edition.reference.words["headlines"]
    for verb, headline in headlines.items():
        if verb == "new_land" and update.new_land:
            return headline, None
        for event in reversed(update.events):
            if event.verb == verb and len(event.text) < length:
                return _filled(headline, event, edition) or headlines["otherwise"], event
    return headlines["otherwise"], None


def _filled(headline: str, event: Event, edition: Edition) -> Text:
    """Its slot is a kind of thing, or `any`. The result is empty if the event names no such thing."""
    if not (slot := SLOT.search(headline)):
        return headline
    things = [event.hex] if event.hex and slot[1] == "hex" else references(event.text)
    names = (literal(edition.names[thing].name) for thing in things if slot[1] in (kind_of(thing), "any"))
    return next((headline.replace(slot[0], fit_name(name, headline[: slot.start()])) for name in names), "")


def _story(edition: Edition, top: Event) -> Text:
    """The bare fact, and a line of colour if its verb has one."""
    return f"{top.text} {edition.reference.words['top_stories'].get(top.verb, '')}".strip()


def _sections(edition: Edition, update: Update, top: Event | None) -> dict[str, Iterator[Item]]:
    """In the order of the page."""
    words, events = edition.reference.words["newsletter"], [e for e in update.events if e is not top]

    def dated(told: Sequence[Event]) -> Iterator[Item]:
        for day, run in groupby(told, lambda event: event.day or 0):
            date = fill(words["day"], date=literal(_capital(edition.date(day))))
            for number, few in enumerate(split_evenly([event.text for event in run], _EVENTS_IN_ITEM)):
                yield Item(" ".join(few), "" if number else date)

    def places(cells: Sequence[HexId]) -> Iterator[Item]:
        for place in (edition.hexes[cell] for cell in cells):
            if seen := next((passage.text for passage in place.entry if passage.topic != "change"), ""):
                yield Item(_ON_PLAN.sub("", seen), f"{ref(place.id)}.")

    met = [(kind.name, thing) for kind, thing in edition.things() if thing.id in update.met]
    heard_of = [cell for cell in update.new_land if cell not in update.visited]
    return {
        "news": dated([event for event in events if event.verb not in (*_PARTY_VERBS, "heard", "met")]),
        "party": dated([event for event in events if event.verb in _PARTY_VERBS]),
        "faces": (Item(_described(thing), f"{ref(thing.id)},") for kind, thing in met if kind == "person"),
        "matters": (
            Item(thing.face if kind == "faction" else thing.hook, f"{ref(thing.id)}.")
            for kind, thing in met
            if kind != "person"
        ),
        "places": places(update.visited),
        "beyond": places(heard_of),
        "talk": (Item(fill(words["said"], text=rumour.text)) for rumour in update.rumours),
    }


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _described(person: Person) -> Text:
    return f"{person.role}{f': {person.manner}' if person.manner else ''}. {person.text}"


def _within(sections: dict[str, list[Item]], length: int) -> dict[str, list[Item]]:
    """The sections take turns to keep an item, until no more fit. Each stops at its first that does not."""
    kept: dict[str, list[Item]] = {name: [] for name in sections}
    for number, items in enumerate(zip_longest(*sections.values())):
        for name, item in zip(sections, items, strict=True):
            if item and len(kept[name]) == number and len(item.text) + _PER_ITEM <= length:
                kept[name].append(item)
                length -= len(item.text) + _PER_ITEM
    return kept


def _places(edition: Edition, update: Update) -> tuple[HexId, ...]:
    """Those that the map picks out."""
    cells = {*update.new_land, *update.visited, *(e.hex for e in update.events), edition.home}
    return tuple(cell for cell in edition.hexes if cell in cells) or tuple(edition.hexes)


@dataclass(frozen=True)
class _Arranger:
    places: tuple[HexId, ...]
    page: PageGeometry
    figure_cache: FigureCache

    def __call__(self, layouts: Sequence[PageLayout]) -> Iterator[ArrangedPage]:
        """If the front has no room for the map, it takes the back."""
        last = len(layouts) - 1
        yield from (ArrangedPage({number: (0, 0)}) for number in range(last))
        end = layouts[last].anchors["end-of-news"][3] / MM
        if self.page.depth - end >= _LEAST_MAP:
            yield self._with_map({last: (0, 0)}, end)
        else:
            yield ArrangedPage({last: (0, 0)})
            if len(layouts) < SIDES:
                yield self._with_map({}, 0)

    def _with_map(self, corners: dict[int, tuple[float, float]], top: float) -> ArrangedPage:
        width, bottom = self.page.measure, self.page.depth
        figure = self.figure_cache.detail(self.places, width, round(bottom - top))
        return ArrangedPage(corners, {"map": (0, top * MM, width * MM, bottom * MM)}, {"map": figure})
