"""The parts of the GM's reprint: what has changed from some day on, set by the book's own templates."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.kinds import KINDS, kind_of
from gazetteer.model.text import Text, fill
from gazetteer.model.update import Update
from gazetteer.publish.book.chapters import key_parts, maps
from gazetteer.publish.book.dungeons import floor_parts
from gazetteer.publish.book.figures import FigureCache
from gazetteer.publish.book.parts import BookPart, PageGeometry
from gazetteer.publish.book.spreads import province_parts
from gazetteer.publish.output_options import OutputOptions


def reprint_parts(
    edition: Edition, update: Update, options: OutputOptions, page: PageGeometry, figure_cache: FigureCache
) -> Iterator[BookPart]:
    words, new_land = edition.reference.words["since"], set(update.new_land)
    title = fill(words["title"], number=update.since)
    yield BookPart("since", title, _summary(edition, update), 2, flows=True)
    places = [_as_reprinted(edition.hexes[cell], update) for cell in update.entries]
    for part in key_parts(places, words["entries"], page, figure_cache, {"towns": set(), "fought_over": set()}):
        yield replace(part, values={**part.values, "blurb": words["entries_blurb"]}, starts="on")
    if update.mapped:
        for part in maps(edition, page, figure_cache):
            if set(part.values.get("covers", update.mapped)) & set(update.mapped):
                yield replace(part, starts="page")
    provinces = province_parts(edition, page, figure_cache)
    yield from (replace(p, starts="page") for p in provinces if new_land.intersection(p.values["province"].hexes))
    for place in places:
        if place.dungeon:
            yield from floor_parts(edition, place, options.theme, page, opening=False)


def _as_reprinted(place: KeyedHex, update: Update) -> KeyedHex:
    """An old entry leaves its rooms, picture and scenery in the book, and its plan too unless that has changed."""
    place = replace(place, notes=())
    if place.id in update.new_land:
        return place
    plan = place.plan if place.id in update.plans else None
    return replace(place, plan=plan, dungeon=None, rooms=(), image="", battlefield=None)


def _summary(edition: Edition, update: Update) -> dict[str, object]:
    """What stands in the lore chapter is reprinted whole. Other things with the same new lines share them."""
    changed = set(update.things)
    whole = [(kind, thing) for kind, thing in edition.things() if thing.id in changed and kind.in_book == "lore"]
    items = [item for item in edition.items if item.id in changed]
    sharing = defaultdict[tuple[Text, ...], list[str]](list)
    for thing, lines in update.lines.items():
        if thing in edition.names and not (thing in changed and KINDS[kind_of(thing)].in_book == "lore"):
            sharing[lines].append(thing)
    below = [
        replace(place, rooms=tuple(room for room in place.rooms if room.number in update.rooms.get(cell, ())), image="")
        for cell, place in edition.hexes.items()
        if cell in update.rooms or cell in update.dungeons
    ]
    reprinted = [(kind.name, kind.plural, thing) for kind, thing in whole]
    return {"update": update, "reprinted": reprinted, "magic_items": items, "sharing": dict(sharing), "below": below}
