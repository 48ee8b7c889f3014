"""Each hex's entry: its own stories, the far ends of other hexes' links, its factions, threads and motifs."""

from gazetteer.edition.motifs import motif_passages
from gazetteer.model.grid import HexId
from gazetteer.model.paths import values_at
from gazetteer.model.region import Region
from gazetteer.model.text import LAYERS, Passage, fill, ref


def entries_of(region: Region, words: dict[str, dict[str, str]]) -> dict[HexId, tuple[Passage, ...]]:
    """By layer, with the encounter last. The GM's own text is added later, for each audience."""
    told = {
        cell: [p for story in place.stories.values() for p in story.passages] for cell, place in region.hexes.items()
    }
    for faction in region.factions:
        told[faction.seat].append(faction.plot)
    links = [(cell, passage) for cell, passages in told.items() for passage in passages if passage.there]
    links += ((cell, p) for cell, h in region.hexes.items() for p in values_at(h, "dungeon.rooms.text") if p.there)
    for cell, link in links:
        topic = "link" if link.topic in ("place", "lead") else link.topic
        told[link.there or cell].append(Passage(link.layer, topic, link.echo, cell))
    for thread in region.threads:
        for step in thread.steps:
            told[step.hex].append(
                Passage("secret", "thread", fill(words["telling"]["step"], thread=ref(thread.id), text=step.text))
            )
    for cell, passage in motif_passages(region, words["motifs"]):
        told[cell].append(passage)
    return {
        cell: tuple(sorted(passages, key=lambda p: (LAYERS.index(p.layer), p.topic == "encounter")))
        for cell, passages in told.items()
    }
