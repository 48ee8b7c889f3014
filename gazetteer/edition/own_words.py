"""The GM's own words, added to an edition: each hex's text, and the notes. Both take their links from one `Links`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from html import escape

from gazetteer.campaign.hex_texts import TypedText
from gazetteer.campaign.world import Campaign
from gazetteer.edition.knowledge import Knowledge
from gazetteer.edition.names import names_of, statuses_of
from gazetteer.edition.report import WordsReport
from gazetteer.errors import Problem
from gazetteer.model.chronicle import Happening
from gazetteer.model.edition import Edition
from gazetteer.model.links import Links, split_link
from gazetteer.model.notes import Note
from gazetteer.model.own import PLACEHOLDER
from gazetteer.model.rewriting import rewritten
from gazetteer.model.text import LAYERS, Passage, Text, literal, ref
from gazetteer.notes import Notebook

_LINK = re.compile(r"!?\[\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\]|\[([^\[\]]+)\]\(<?([^()<>]+\.md(?:#[^()<>]*)?)>?\)")
"""`[[Name#Heading|words]]`, or `[words](Name.md)`."""
_STARS = re.compile(r"(?P<bare>(?<=\s)(?:\\\*)+(?=\s)|(?<=\d)\\\*(?=\d))|\\\*")
"""Escaped stars. One between spaces or digits, as in 2d6*10, is not emphasis."""
_PERSON_LINK = re.compile(
    r'(?:<a href="ref:(?P<in_html>person:[\w-]+)"[^>]*>.*?</a>'
    r"|\[\[(?P<in_markdown>person:[\w-]+)\\?\|(?:\\.|[^\]\\])*\]\])(?:[’']s|&#x27;s)?"
)
"""In a note's HTML or Markdown, with any possessive."""


class OwnWords:
    """For the players if given their `knowledge`, and otherwise for the GM."""

    def __init__(self, campaign: Campaign, report: WordsReport, knowledge: Knowledge | None = None) -> None:
        self._campaign, self._report, self._knowledge = campaign, report, knowledge

    def with_hex_texts(self, edition: Edition) -> Edition:
        """Each text opens its layer of the hex's entry."""
        knowledge = self._knowledge
        texts = [t for t in self._campaign.words.texts if not knowledge or knowledge.reads(t.hex, t.layer)]
        if not texts:
            return edition
        links, hexes = self._links(edition), dict(edition.hexes)
        for text in texts:
            entry = (Passage(text.layer, "place", _as_prose(text, links)), *hexes[text.hex].entry)
            hexes[text.hex] = replace(hexes[text.hex], entry=tuple(sorted(entry, key=lambda p: LAYERS.index(p.layer))))
        self._report.add(links)
        return replace(edition, hexes=hexes)

    def with_notes_and_names(self, edition: Edition) -> Edition:
        """A note with the name of a thing that this audience knows joins that thing's page."""
        notebook = self._campaign.notebook
        if not notebook or not notebook.titles(edition.players):
            return replace(edition, names=names_of(edition, ()))
        links, hexes = self._links(edition), dict(edition.hexes)
        notes, images, problems = notes_of(notebook, links, edition)
        for note in notes.values():
            if note.hex:
                hexes[note.hex] = replace(hexes[note.hex], notes=(*hexes[note.hex].notes, note.id))
        self._report.add(links)
        self._report.links_of_notes[edition.players] = links
        self._report.found += problems
        return replace(edition, names=names_of(edition, notes.values()), notes=notes, images=images, hexes=hexes)

    def with_own_texts(self, edition: Edition) -> Edition:
        """The last step: each placeholder that is left gets its words, and each site its picture."""
        own = self._campaign.own
        shown = {place.image: own.images[place.image] for place in edition.hexes.values() if place.image}
        edition = replace(edition, images=edition.images | shown)
        if not own.texts:
            return edition
        links = self._links(edition)

        @cache
        def words_of(number: str) -> Text:
            text = own.texts[int(number)]
            return "" if edition.players and text.layer == "secret" else _as_prose(text, links)

        edition = rewritten(edition, lambda text: PLACEHOLDER.sub(lambda match: words_of(match[1]), text), [])
        self._report.add(links)
        return edition

    def _places_in_own_rumours(self, knowledge: Knowledge) -> dict[str, str]:
        """Like a rolled rumour, one of the GM's may name a place without saying where it is."""
        own = self._campaign.own
        places = {cell: place.name for cell, place in own.region.hexes.items() if place.name}
        links = Links(own.region.grid, False, places, former=self._campaign.words.former)
        heard = (own.texts[int(PLACEHOLDER.findall(rumour.text)[0])].typed for rumour in knowledge.own_rumours())
        found = (links.find(_parts_of(match)[0]) for typed in heard for match in _LINK.finditer(typed))
        return {link.id: places[link.id] for link in found if link and link.id and not knowledge.explored(link.id)}

    def of_events(self, edition: Edition) -> Callable[[Happening], Text]:
        """A function that gives the GM's words on an event as prose."""
        find_links = cache(lambda: self._links(edition))

        def words_of(event: Happening) -> Text:
            if not event.words:
                return ""
            links, file = find_links(), self._campaign.chronicle.file
            prose = _as_prose(TypedText(event.subject, "landmark", event.words, file, event.line), links)
            self._report.add(links)
            links.dead.clear()
            return prose + "." * prose[-1:].isalnum()

        return words_of

    def _links(self, edition: Edition) -> Links:
        """Players get a note on a hex once they have explored it.

        A place has first claim to its name. A hex that only goes by the name of its terrain or water has the last.
        """
        knowledge, notebook = self._knowledge, self._campaign.notebook
        titles = notebook.titles(edition.players) if notebook else []
        notes = [note for note in titles if not (knowledge and note.hex) or knowledge.explored(note.hex)]
        nameless = {cell for cell, place in edition.hexes.items() if not place.name}
        named = sorted(names_of(edition, ()).values(), key=lambda thing: thing.id in nameless)
        heard = knowledge.rumoured_names() if knowledge else {}
        heard |= self._places_in_own_rumours(knowledge) if knowledge and knowledge.own_rumours() else {}
        former = [pair for pair in self._campaign.words.former if pair[0] not in nameless or pair[0] in heard]
        return Links(edition.grid, edition.players, {thing.id: thing.name for thing in named}, notes, former, heard)


def notes_of(
    notebook: Notebook, links: Links, edition: Edition
) -> tuple[dict[str, Note], dict[str, bytes], list[Problem]]:
    """The notes that this edition's reader gets, each with what it is about, and their images and problems."""
    notes, images, problems = notebook.render(links)
    statuses = statuses_of(edition)
    for note in notes.values():
        about = links.subjects.get(note.id)
        cell = about if about in edition.hexes else None
        notes[note.id] = replace(_with_statuses(note, statuses), about=about, hex=cell)
    return notes, images, problems


def _with_statuses(note: Note, statuses: Mapping[str, str]) -> Note:
    """A link to someone dead or gone is followed by that word."""

    def marked(link: re.Match[str]) -> str:
        status = statuses.get(link["in_html"] or link["in_markdown"])
        return f"{link[0]} ({escape(status)})" if status else link[0]

    if not statuses:
        return note
    return replace(note, html=_PERSON_LINK.sub(marked, note.html), markdown=_PERSON_LINK.sub(marked, note.markdown))


def _parts_of(link: re.Match[str]) -> tuple[str, str, str]:
    return split_link(link[1] or f"{link[3].replace('%20', ' ')}|{link[2]}")


def _as_prose(text: TypedText, links: Links) -> Text:
    """Links become references. Everything else but `*` and `**` stays plain text."""

    def link(match: re.Match[str]) -> Text:
        name, _, words = _parts_of(match)
        found = links.resolve(name or text.hex, worded=bool(words), at=(text.file, text.line))
        if not found.id:
            return literal(words or found.words)
        return ref(
            found.id if found.id in links.things and not words else f"{found.id}|{literal(words or found.words)}"
        )

    between = (_STARS.sub(lambda stars: stars["bare"] or "*", literal(part)) for part in _LINK.split(text.typed)[::4])
    linked = map(link, _LINK.finditer(text.typed))
    return "".join(words + next(linked, "") for words in between)
