"""Blocks of text and a map, packed into pages."""

from itertools import combinations

import pytest

from gazetteer.dice import Dice
from gazetteer.draw.geometry import Box
from gazetteer.publish.book.packing import TALLEST_BLOCK, Columns, pack

COLUMNS = Columns(3, 150, 12, 700, 9, 20)


@pytest.mark.parametrize("seed", range(30))
def test_nothing_overlaps_or_is_lost_and_no_page_is_a_stub(seed):
    dice = Dice(seed)
    heights = [dice.uniform(30, 700 * TALLEST_BLOCK) for _ in range(dice.between(1, 40))]
    size = dice.between(10, 40), dice.between(10, 35)
    pages = pack(heights, 50, lambda blocks, square: size, COLUMNS)
    assert [block for page in pages for block in page.blocks] == list(range(len(heights)))
    for page in pages:
        corners = zip(page.blocks, page.corners, strict=True)
        boxes = [Box(*page.map), *(Box(x, y, x + 150, y + heights[block]) for block, (x, y) in corners)]
        assert all(Box(0, 0 if page.blocks.start else 50, 474, 700).holds(box) for box in boxes)
        assert not any(a.grown(-0.01).meets(b) for a, b in combinations(boxes, 2))
    filled = [sum(heights[block] for block in page.blocks) for page in pages]
    assert min(filled) > max(filled) / 3


def test_the_map_takes_the_room_that_the_text_leaves():
    [sparse], [full] = (pack([100] * count, 50, lambda blocks, square: (22, 20), COLUMNS) for count in (6, 14))
    assert Box(*sparse.map).height > 1.4 * Box(*full.map).height >= 1.4 * 20 * COLUMNS.least
