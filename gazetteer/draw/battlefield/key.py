"""A battlefield in words: the key to its plan, the notes above the key, and a short list for a hex's entry."""

from dataclasses import dataclass

from gazetteer.model.battlefield import Battlefield, Piece, Scenery, TablePoint
from gazetteer.model.edition import Reference
from gazetteer.model.grid import compass
from gazetteer.model.text import fill


@dataclass(frozen=True, slots=True)
class KeyLine:
    """Plain text. `size` and `position` are phrases; `rules` is whole sentences, with the piece's crossings."""

    marker: str
    name: str
    size: str
    position: str
    rules: str


def battlefield_key(battlefield: Battlefield, reference: Reference) -> list[KeyLine]:
    """A line for each piece, numbered as on the plan."""
    words, lines = reference.words["battlefield"], []
    for number, piece in enumerate(battlefield.scenery, 1):
        kind, spots = _kind(piece, reference), [_spot(spot, words) for spot in piece.points]
        size = fill(words[f"size_{piece.shape}"], length=piece.length, width=piece.width)
        via = fill(words["via"], points=", ".join(spots[1:-1])) if len(spots) > 2 else ""
        lie = fill(words["lie"], a=compass(piece.angle + 180), b=compass(piece.angle))
        position = fill(words[f"at_{piece.shape}"], start=spots[0], end=spots[-1], via=via, lie=lie)
        rules = [kind.rules]
        for way in piece.ways:
            rules.append(fill(words[f"way_{way.kind}"], at=_spot(way.at, words), width=way.width))
            rules.append(words["movable"] if way.movable else "")
        lines.append(KeyLine(str(number), kind.name, size, position, " ".join(filter(None, rules))))
    return lines


def battlefield_notes(battlefield: Battlefield, reference: Reference) -> str:
    """The table's size, how positions are read, and where the armies deploy."""
    words, wide = reference.words["battlefield"], battlefield.width >= battlefield.depth
    edges = words["edges_wide" if wide else "edges_deep"]
    return fill(
        words["notes"], width=battlefield.width, depth=battlefield.depth, zone=battlefield.deployment, edges=edges
    )


def scenery_line(battlefield: Battlefield, reference: Reference) -> str:
    """Such as 'river with ford, fen with causeway, hill, crag'. A road's branches count as the road."""
    words, told = reference.words["battlefield"], []
    for piece in battlefield.scenery:
        said, ways = _kind(piece, reference).short, [way.kind for way in piece.ways]
        if ways:
            names = [words[f"two_{kind}" if ways.count(kind) > 1 else kind] for kind in dict.fromkeys(ways)]
            said = fill(words["with"], piece=said, ways=f" {words['and']} ".join(names))
        if piece.kind != "side-road" and not (piece.shape == "shore" and said in told):
            told.append(said)
    return ", ".join(told) or words["bare"]


def _kind(piece: Piece, reference: Reference) -> Scenery:
    """A stored table may outlive the pack that described one of its pieces."""
    name = piece.kind.replace("-", " ")
    return reference.scenery.get(piece.kind) or Scenery(name.capitalize(), name, "", "")


def _spot(spot: TablePoint, words: dict[str, str]) -> str:
    return fill(words["spot"], east=spot[0], north=spot[1])
