"""A line for whatever leaned on a place that is now ruined, on what it has lost. It reads only the edition's facts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from gazetteer.changes.events.state import State
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.text import Passage, Text, fill, ref, references


def with_losses(edition: Edition, state: State) -> Edition:
    words = edition.reference.words["lost"]
    dates = {cell: edition.date(event.day) for cell, event in state.ruined.items() if edition.hexes[cell].burnt}
    if not dates:
        return edition

    def line(key: str, cell: HexId) -> Text:
        return fill(words.get(key, words["link"]), there=ref(cell), date=dates[cell])

    def with_lines(place: KeyedHex) -> Iterator[Passage]:
        told, plots = {place.id}, [passage for passage in place.entry if passage.topic in ("faction", "thread")]
        for passage in place.entry:
            yield passage
            if place.id in dates and plots and passage is plots[-1]:
                yield Passage(passage.layer, passage.topic, f"*{line('among_ashes', place.id)}*")
            for cell in references(passage.text) if passage.topic != "change" else ():
                if cell in dates and cell not in told:
                    told.add(cell)
                    yield Passage(passage.layer, passage.topic, f"*{line(passage.topic, cell)}*")

    changes = defaultdict(tuple, edition.changes)
    for thing, key, cell in dict.fromkeys(_dependence(edition, state)):
        if cell in dates:
            changes[thing] += (line(key, cell),)
    hexes = {cell: replace(place, entry=tuple(with_lines(place))) for cell, place in edition.hexes.items()}
    return replace(edition, hexes=hexes, changes=dict(changes))


def _dependence(edition: Edition, state: State) -> Iterator[tuple[str, str, HexId | None]]:
    """Each thing's id, how it depends on a hex, and that hex."""
    for faction in edition.factions:
        yield faction.id, "seat", faction.seat
        yield faction.id, "target", faction.plot.there
    for thread in edition.threads:
        yield from ((thread.id, "step", step.hex) for step in thread.steps if thread.id not in state.resolved)
    for power in edition.powers:
        held = (cell for cell in power.hexes if edition.hexes[cell].settlement and not edition.hexes[cell].independent)
        yield from ((power.id, "seat" if cell == power.seat else "holding", cell) for cell in held)
    yield from ((person.id, "home", person.hex) for person in edition.people if person.status == "living")
    yield from ((inn.id, "inn", inn.hex) for inn in edition.inns)
    yield from ((god, "worship", cell) for cell, place in edition.hexes.items() for god in place.gods)
