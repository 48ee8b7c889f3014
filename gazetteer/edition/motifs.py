"""What the GM's entries say of the motifs. The players' edition is made without it, so no reveal can give it away."""

import re
from collections.abc import Iterator
from dataclasses import replace

from gazetteer.edition.entries import in_reading_order
from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.motifs import Touch
from gazetteer.model.text import Passage, Text, fill, ref, references

_KEYWORD = re.compile(r"\*\*([^*]+)\*\*")


def with_motif_secrets(edition: Edition) -> Edition:
    hexes = dict(edition.hexes)
    for cell, text in _secrets(edition):
        entry = in_reading_order((*hexes[cell].entry, Passage("secret", "motif", text)))
        hexes[cell] = replace(hexes[cell], entry=entry)
    return replace(edition, hexes=hexes)


def _secrets(edition: Edition) -> Iterator[tuple[HexId, Text]]:
    """A proof follows its question and answer, so that its entry can be read alone. A room tells its own proof."""
    words = edition.reference.words["motifs"]

    def told(touch: Touch, label: str, **slots: object) -> tuple[HexId, Text]:
        return touch.hex, fill(words[label], motif=ref(touch.motif), text=touch.secret, **slots)

    for motif in edition.motifs:
        if motif.seat:
            yield motif.seat, fill(words["seat"], motif=ref(motif.id))
        yield from ((cell, fill(words["ruin"], motif=ref(motif.id))) for cell in motif.ruins)
        for number, question in enumerate(motif.mystery, 1):
            if not question.room:
                label = "proof" if question.proof.self_contained else "proof_by_number"
                yield told(question.proof, label, number=number, question=question.text, answer=question.answer)
            yield from (told(clue, "clue", number=number) for clue in question.clues)
            here = question.proof.hex
            pointing = [clue.hex for clue in question.clues if here in references(clue.text + clue.secret)]
            if places := ", ".join(ref(cell) for cell in pointing if cell != here):
                yield here, fill(words["led_from"], places=places)
    for touch in edition.touches:
        about = fill(words["of_keyword"], keyword=found[1]) if (found := _KEYWORD.search(touch.text)) else ""
        yield told(touch, "touch" if touch.self_contained else "touch_by_keyword", about=about)
