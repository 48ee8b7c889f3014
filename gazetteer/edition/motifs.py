"""What the motifs add to the entries. Only the secret layer says which motif a thing belongs to."""

from collections.abc import Iterator

from gazetteer.model.grid import HexId
from gazetteer.model.motifs import Touch
from gazetteer.model.region import Region
from gazetteer.model.text import Passage, Text, fill, ref

Told = Iterator[tuple[HexId, Passage]]


def motif_passages(region: Region, words: dict[str, str]) -> Told:
    """A proof that has a room is told in the dungeon."""
    for motif in region.motifs:
        name = ref(motif.id)
        if motif.seat:
            yield motif.seat, Passage("secret", "motif", fill(words["seat"], motif=name))
        yield from ((cell, Passage("secret", "motif", fill(words["ruin"], motif=name))) for cell in motif.ruins)
        for number, question in enumerate(motif.mystery, 1):
            if not question.room:
                yield from _told(question.proof, words["proof"], number)
            for clue in question.clues:
                yield from _told(clue, words["clue"], number)
    for touch in region.touches:
        yield from _told(touch, words["touch"])


def _told(touch: Touch, label: Text, number: int = 0) -> Told:
    text, secret = (fill(words, spot=ref(touch.hex)) for words in (touch.text, touch.secret))
    if text:
        yield touch.hex, Passage(touch.layer, "touch", text)
    yield touch.hex, Passage("secret", "motif", fill(label, motif=ref(touch.motif), number=number, text=secret))
