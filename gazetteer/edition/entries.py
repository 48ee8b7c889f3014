"""Each hex's entry: its own stories, its factions and motifs, and the far ends of other hexes' public links."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile

from gazetteer.model.grid import HexId
from gazetteer.model.motifs import TOUCHES
from gazetteer.model.paths import values_at
from gazetteer.model.places import Story
from gazetteer.model.region import Hex, Region
from gazetteer.model.text import LAYERS, Passage, fill, ref

_OF_A_LORD = ("overlord", "protector")


def entries_of(region: Region, words: dict[str, dict[str, str]]) -> dict[HexId, tuple[Passage, ...]]:
    """Leads, and the GM's own text, are added later."""
    told = {cell: _own_passages(place) for cell, place in region.hexes.items()}
    for faction in region.factions:
        told[faction.seat] += [faction.plot] if faction.plot.text else []
    public = defaultdict(list)
    for cell, echo in echoes_in(region):
        if echo.layer != "secret":
            public[cell].append(echo)
    for cell, echoes in public.items():
        told[cell] += _in_brief(echoes, words["telling"])
    for cell, place in region.hexes.items():
        if onward := sorted({*filter(None, values_at(place, "dungeon.rooms.text.there"))}):
            clues = fill(words["telling"]["onward"], places=", ".join(map(ref, onward)))
            told[cell].append(Passage("secret", "below", clues))
    for touch in (touch for path in TOUCHES for touch in values_at(region, path) if touch.text):
        told[touch.hex].append(Passage(touch.layer, "touch", touch.text))
    return {cell: in_reading_order(passages) for cell, passages in told.items()}


def in_reading_order(passages: Iterable[Passage]) -> tuple[Passage, ...]:
    """By layer, with the encounter last."""
    return tuple(sorted(passages, key=lambda p: (LAYERS.index(p.layer), p.topic == "encounter")))


def echoes_in(region: Region) -> Iterator[tuple[HexId, Passage]]:
    """The far end of every link, and the hex in which it is told."""
    links = [(cell, p) for cell, place in region.hexes.items() for s in place.stories.values() for p in s.passages]
    links += ((faction.seat, faction.plot) for faction in region.factions)
    order = {cell: number for number, cell in enumerate(region.hexes)}
    links.sort(key=lambda link: order[link[0]])
    links += ((cell, p) for cell, place in region.hexes.items() for p in values_at(place, "dungeon.rooms.text"))
    for cell, link in links:
        if link.there:
            topic = "link" if link.topic in ("place", "lead") else link.topic
            yield link.there, Passage(link.layer, topic, link.echo, cell, arrival=link.arrival)


def _own_passages(place: Hex) -> list[Passage]:
    """How a place lives may be part of its trouble's story, and is read straight after its look."""
    passages = [passage for story in place.stories.values() for passage in _told(story)]
    living = [passage for passage in passages if passage.topic == "living"]
    others = [passage for passage in passages if passage.topic != "living"]
    look = sum(1 for _ in takewhile(lambda passage: passage.topic == "place", others))
    return [*others[:look], *living, *others[look:]]


def _in_brief(echoes: list[Passage], words: dict[str, str]) -> Iterator[Passage]:
    """The places that a lord rules or defends, and has nothing to tell of, are named together, for the GM."""
    yield from (echo for echo in echoes if echo.text or echo.topic not in _OF_A_LORD)
    for topic in _OF_A_LORD:
        if held := [ref(echo.there or "") for echo in echoes if echo.topic == topic and not echo.text]:
            yield Passage("landmark", "holdings", fill(words[topic], places=", ".join(held)))


def _told(story: Story) -> Iterator[Passage]:
    """What follows a scene goes with it, if the GM's own words have taken the scene's place."""
    scene = any(passage.layer == "landmark" for passage in story.passages)
    return (passage for passage in story.passages if scene or passage.topic != "after")
