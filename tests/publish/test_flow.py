"""Blocks of any heights, placed in columns."""

import random
import re
from itertools import pairwise

import pytest

from gazetteer.publish.book.blocks import Block, in_blocks, with_cuts
from gazetteer.publish.book.flow import SHORT, Frame, flow

DEPTH = 700


def chapter(seed):
    """A title and entries as the key has them: each is its blocks, with its carry last."""
    dice, count = random.Random(seed), iter(range(10_000))

    def block(kind, height):
        return Block(None, next(count), kind, height)

    entries = []
    for _ in range(dice.randint(20, 80)):
        plan = [block("plan", 240)] * (dice.random() < 0.2)
        texts = [block("text", dice.uniform(25, 90)) for _ in range(dice.randint(0, 14 if plan else 6))]
        entries.append([block("entry", dice.uniform(40, 110)), *plan, *texts, block("carry", 14)])
    return block("title", 80), entries


@pytest.mark.parametrize("seed", range(30))
def test_a_chapter_keeps_the_rules_of_the_key(seed):
    (title, entries), first_page = chapter(seed), 10 + seed % 2
    pages = flow([title, *(block for entry in entries for block in entry)], Frame(2, 250, DEPTH, 8), first_page)
    placed = [(block, (first_page + n, x), y) for n, page in enumerate(pages) for block, x, y in page.corners]
    column_of = {block: column for block, column, _ in placed if block.kind != "carry"}
    assert list(column_of) == [title, *(block for entry in entries for block in entry[:-1])]
    for (block, column, y), (_, next_column, next_y) in pairwise(placed):
        assert y + block.height <= (next_y if column == next_column else DEPTH) + 0.01
    for *blocks, carry in entries:
        columns = list(dict.fromkeys(column_of[block] for block in blocks))
        assert len(columns) == 1 or sum(block.height for block in blocks) > DEPTH * SHORT
        assert [column for block, column, _ in placed if block is carry] == columns[1:]
        assert all(column_of[block][0] // 2 == columns[0][0] // 2 for block in blocks if block.kind == "plan")
    assert min(page.bottom for page in pages[:-1]) > DEPTH * 0.55 and pages[-1].bottom > DEPTH * 0.35


def test_blocks_that_fit_no_column_each_get_their_own():
    blocks = [Block(None, 0, "title", 80), *(Block(None, n, "entry", DEPTH + 50) for n in (1, 2, 3, 4))]
    pages = flow(blocks, Frame(2, 250, DEPTH, 8), 1)
    assert [[block.number for block, _, _ in page.corners] for page in pages] == [[0], [1, 2], [3, 4]]


def test_a_wide_block_stands_under_level_columns():
    blocks = [*(Block(None, n, "lines", 50) for n in range(4)), Block(None, 4, "wide", 90), Block(None, 5, "lines", 50)]
    [page] = flow(blocks, Frame(2, 250, DEPTH, 8), 1)
    assert [(x, y) for _, x, y in page.corners] == [(0, 0), (0, 50), (250, 0), (250, 50), (0, 100), (0, 190)]


def test_no_cut_falls_after_a_heading_or_a_question():
    html = with_cuts('<h3>A</h3><p>b</p><p class="question">c</p><p>d</p><p>e</p>')
    assert [re.sub("<.*?>", "", piece) for piece in html.split("<!--cut text-->")] == ["", "Ab", "cd", "e"]


def test_a_short_entry_is_one_block_and_a_long_one_keeps_its_carry():
    def kinds(paragraph):
        entry = "<!--cut entry--><h3>A</h3><!--carry--><p>A</p><!--/carry-->" + f"<!--cut text--><p>{paragraph}</p>" * 3
        return [piece.partition(":")[0] for piece in in_blocks(f"<body>{entry}</body>").split('href="#block:')[1:]]

    assert kinds("word " * 20) == ["entry"]
    assert kinds("word " * 80) == ["entry", "text", "text", "carry"]
