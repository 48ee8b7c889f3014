"""Places for areas and sections. Each takes a circle of free ground, and shrinks when there is too little."""

from gazetteer.dice import Dice
from gazetteer.generate.battlefield.board import Board, Obstacles, table_point
from gazetteer.generate.battlefield.rolls import Unplaced
from gazetteer.model.battlefield import LARGEST, PASSAGE_WIDTH, Piece, Way

GROWTH = 3
"""Inches that a duplicate roll adds to a piece."""
LANE = 3
"""Inches left between pieces where the table allows."""
TRIES = 40


def least_length(unplaced: Unplaced) -> int:
    """A piece may shrink this far. A causeway keeps its width, and so does a section."""
    if unplaced.causeway:
        return PASSAGE_WIDTH
    return max(2, unplaced.scenery.width[0]) if unplaced.scenery.shape == "section" else 2


def place_area(
    dice: Dice, board: Board, taken: Obstacles, unplaced: Unplaced, most: int, near: complex | None
) -> Piece | None:
    """The piece, no longer than `most`, with its ground added to `taken`. None if there is no room for it."""
    kind, least = unplaced.scenery, least_length(unplaced)
    length = dice.between(*kind.length) + GROWTH * len(unplaced.enlarged) + 2 * unplaced.causeway
    length = max(least, min(length, most, LARGEST))
    centre, room = _scatter(dice, board, taken, length / 2, near)
    if room < length / 2:
        centre, room = _search(board, taken, length / 2)
    length = min(length, int(2 * room))
    if length < least:
        return None
    taken.discs.append((centre, length / 2))
    if kind.shape == "section":
        width = min(length, dice.between(*kind.width))
    else:
        width = max(least, round(length * dice.uniform(0.66, 0.92)))
    angle = 45 * dice.between(0, 3)
    ways = (Way("causeway", table_point(centre), (angle + 90) % 180),) if unplaced.causeway else ()
    return Piece(
        unplaced.kind, unplaced.roll, kind.shape, (table_point(centre),), length, width, angle, ways, unplaced.enlarged
    )


def _scatter(dice: Dice, board: Board, taken: Obstacles, radius: float, near: complex | None) -> tuple[complex, float]:
    """A centre at random, or ever further from `near`, and the room round it. Early tries ask for a wide lane."""
    margin, random = int(radius + 0.5), dice.random
    across, up = board.width - 2 * margin + 1, board.depth - 2 * margin + 1
    for attempt in range(TRIES):
        if near is None:
            east, north = margin + int(random() * across), margin + int(random() * up)
            need = radius + LANE * max(0, 2 - attempt / 12)
        else:
            spread = 2 * radius + 6 + attempt
            east, north = table_point(near + complex(random() - 0.5, random() - 0.5) * spread)
            east, north = min(max(east, margin), board.width - margin), min(max(north, margin), board.depth - margin)
            need = radius + 0.5
        if taken.room(complex(east, north), need, need) >= need:
            return complex(east, north), radius
    return 0, 0


def _search(board: Board, taken: Obstacles, radius: float) -> tuple[complex, float]:
    """The first whole-inch point with room for this radius, or else the one with most."""
    best, most = 0j, 0.0
    for east in range(1, board.width):
        for north in range(1, board.depth):
            limit = min(radius, east, north, board.width - east, board.depth - north)
            if limit > most and (room := taken.room(complex(east, north), limit, most)) > most:
                best, most = complex(east, north), room
                if most >= radius:
                    return best, most
    return best, most
