"""The GM's own people, factions and sites in the entries of their hexes."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

from gazetteer.changes.events import History
from gazetteer.edition.entries import in_reading_order
from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.own import OwnRoom, OwnSite, is_own
from gazetteer.model.text import Passage, fill, ref

SiteFilter = Callable[[HexId, OwnSite], OwnSite]


def with_own_things(edition: Edition, history: History, known: SiteFilter = lambda cell, site: site) -> Edition:
    """People and factions are those that the edition holds. `known` gives as much of a site as its reader knows."""
    if not (own := history.state.start.own):
        return edition
    told = defaultdict(list)
    for cell, passage in _passages(edition):
        told[cell].append(passage)
    hexes = dict(edition.hexes)
    for cell, passages in told.items():
        hexes[cell] = replace(hexes[cell], entry=in_reading_order((*hexes[cell].entry, *passages)))
    for cell, site in own.sites.items():
        site = known(cell, replace(site, rooms=tuple(_with_changes(cell, r, edition, history) for r in site.rooms)))
        hexes[cell] = replace(hexes[cell], rooms=site.rooms, image=site.image)
    return replace(edition, hexes=hexes)


def _passages(edition: Edition) -> Iterator[tuple[HexId, Passage]]:
    """Someone dead or gone has a line on that instead. Their text stays on their own page."""
    words = edition.reference.words["own"]
    for person in edition.people:
        if is_own(person.id) and person.hex:
            it = ref(person.id)
            if person.status == "living":
                told = fill(words["person"], it=it, role=person.role, text=person.text)
                yield person.hex, Passage("landmark", "people", told.strip())
            if person.secret:
                yield person.hex, Passage("secret", "own", fill(words["secret"], it=it, text=person.secret))
    for faction in edition.factions:
        if is_own(faction.id) and faction.seat:
            told = fill(words["seat"], it=ref(faction.id), text=faction.face)
            yield faction.seat, Passage("secret", "own", told.strip())


def _with_changes(cell: HexId, room: OwnRoom, edition: Edition, history: History) -> OwnRoom:
    """With a line for each time that the room itself was cleared or looted."""
    words = edition.reference.words["changed"]
    lines = (
        Passage("landmark", "change", fill(words[event.verb], date=edition.date(event.day)))
        for event in history.happened
        if (event.subject, event.room) == (cell, room.number) and event.verb in ("cleared", "looted")
    )
    return replace(room, text=(*lines, *room.text))
