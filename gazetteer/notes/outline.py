"""One audience's reading of a note: its blocks and footnotes, and the headings and blocks that a link may lead to."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from gazetteer.model.links import name_key
from gazetteer.notes.lines import NoteLine, Report
from gazetteer.notes.parser import parse
from gazetteer.notes.plugin_blocks import PluginBlocks
from gazetteer.notes.tree import Node, lines_of, tidied, walk, words_of


class Place(NamedTuple):
    """Part of a note. `blocks` are what an embed shows, and `address` is what follows `#` in the exported vault."""

    anchor: str
    blocks: list[Node]
    address: str


class Outline:
    """`blocks` are all of it, and `body` is the same without a heading that only repeats one of its `titles`.

    `prefix` starts every anchor. `whole` is the GM's reading, if this is the players'.
    """

    def __init__(
        self, lines: list[NoteLine], prefix: str, titles: Sequence[str], report: Report, whole: "Outline | None" = None
    ) -> None:
        parsed = parse(lines, report, whole.labels if whole else ())
        self.labels: list[str] = [label for label, _ in parsed.definitions]
        self.footnotes: dict[str, list[Node]] = {}
        self._lines, self._players = {line.number: line.text for line in lines}, bool(whole)
        self._ids: dict[str, str] = {}
        self._unread = [line for label, line in parsed.definitions if label not in parsed.used]

        blocks = PluginBlocks(titles[0], report).replaced(parsed.blocks)
        cited = {label_key(node.text) for node in walk(blocks) if node.kind == "footnote_ref"}
        blocks = self._without_footnotes(blocks, cited)
        self._take_block_ids(blocks, None)
        self.blocks = tidied(blocks, self._players)
        self._indexes: dict[str, dict[str, list[Node]]] = {}
        self._blocks = self._anchor_all(prefix)
        self.body = _without_title(self.blocks, {_loose_key(name_key(title)) or title for title in titles})
        self._shown = {node.anchor for node in walk(self.body)}
        for line in () if whole else self._unread:
            message = "Nothing in this note refers to this footnote or link definition, so it is left out."
            report(line, f"{message} To print it, put \\ before the [.", warning=True)

    def find(self, typed: str) -> Place | None:
        """`^id` is a block, `Cellar` a heading, and `Inn#Cellar` the heading Cellar under the heading Inn."""
        names = [name.strip() for name in typed.split("#") if name.strip()]
        if names and names[-1].startswith("^"):
            place = self._blocks.get(names[-1][1:].casefold())
        else:
            place = self._section(names)
        return place if not place or place.anchor in self._shown else Place("", place.blocks, "")

    def _section(self, names: list[str]) -> Place | None:
        found: list[list[Node]] = []
        for name in names:
            above, blocks = (found[-1][0].anchor, found[-1][1:]) if found else ("", self.blocks)
            if above not in self._indexes:
                self._indexes[above] = _sections_by_key(blocks)
            if not (section := self._indexes[above].get(label_key(name)) or self._indexes[above].get(_loose_key(name))):
                return None
            found.append(section)
        path = [section[0] for section in found if section[0].anchor in self._shown]
        address = "#".join(" ".join(re.sub(r"[#|^:%\[\]\\]", " ", words_of([heading])).split()) for heading in path)
        unsettled = any(node.kind == "link" for node in walk(path))  # A link's words depend on who reads it.
        return Place(found[-1][0].anchor, found[-1], "" if unsettled else address) if found else None

    def _without_footnotes(self, nodes: list[Node], cited: set[str]) -> list[Node]:
        for node in nodes:
            node.children = self._without_footnotes(node.children, cited)
            if node.kind == "footnote":
                if (label := label_key(node.text)) not in cited or label in self.footnotes:
                    self._unread.append(node.line)
                self._take_block_ids(node.children, None)
                self.footnotes.setdefault(label, tidied(node.children, self._players))
        return [node for node in nodes if node.kind != "footnote"]

    def _take_block_ids(self, blocks: list[Node], owner: Node | None) -> None:
        """An id names its list item, else its outermost block. On a line of its own it names the block above."""
        for above, block in zip([None, *blocks], blocks, strict=False):
            named = block if block.kind == "item" else owner or block
            if block.kind not in ("paragraph", "heading", "title", "cell"):
                self._take_block_ids(block.children, named)
                continue
            ids = [node.text.casefold() for node in walk(block.children) if node.kind == "block_id"]
            alone = [[node.kind for node in line] for line in lines_of(block.children)] == [["block_id"]]
            for parent in walk([block]) if ids else ():
                parent.children = [node for node in parent.children if node.kind != "block_id"]
            if alone and not owner:
                if not (above and self._follows_nothing_cut(block.line)):
                    continue
                named = above
            for name in ids:
                named.anchor = named.anchor or f"^{name}"
                self._ids.setdefault(name, named.anchor)

    def _follows_nothing_cut(self, line: int) -> bool:
        """An id under a secret must not pass to the block that stood above the secret."""
        line -= 1
        while line in self._lines and not self._lines[line].strip():
            line -= 1
        return line in self._lines

    def _anchor_all(self, prefix: str) -> dict[str, Place]:
        """Number the headings, and the blocks that have ids, since an id may be a telling word. Returns those by id."""
        places, counts = {}, Counter[str]()
        for parent in walk([Node("note", self.blocks)]):
            for index, block in enumerate(parent.children):
                if block.anchor or block.kind == "heading":
                    counts[letter := "h" if block.kind == "heading" else "b"] += 1
                    anchor, shown = f"{prefix}-{letter}{counts[letter]}", block
                    if block.kind == "item":
                        shown = Node("list", [block], style=parent.style, number=parent.number + index)
                    places[block.anchor] = Place(anchor, [shown], f"^{anchor}" if letter == "b" else "")
                    block.anchor = anchor
        return {name: places[first] for name, first in self._ids.items() if first in places}


def label_key(label: str) -> str:
    return " ".join(label.casefold().split())


def _loose_key(words: str) -> str:
    """Like Obsidian, ignore case and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", words.casefold()))


def _without_title(blocks: list[Node], titles: set[str]) -> list[Node]:
    """The title may stand under a picture, a line of tags or an infobox, and again within that box."""

    def is_title(block: Node) -> bool:
        words = _spellings(block)[0] if block.kind == "heading" or _is_bold_line(block) else ""
        pictured = any(node.embeds for node in walk([block]))
        return bool(words) and not pictured and (_loose_key(name_key(words)) or words) in titles

    for index, block in enumerate(blocks):
        if is_title(block):
            return [*_without_title(blocks[:index], titles), *blocks[index + 1 :]]
        if block.kind == "callout" and block.style == "infobox":
            inner = [child for child in block.children if not is_title(child)]
            return [*blocks[:index], replace(block, children=inner), *_without_title(blocks[index + 1 :], titles)]
        prose = block.kind == "paragraph" and re.sub(r"#\S+", "", _spellings(block)[0]).strip()
        if prose or block.kind == "heading":
            break
    return blocks


def _is_bold_line(block: Node) -> bool:
    return block.kind == "paragraph" and [node.kind for node in block.children] == ["strong"]


def _spellings(heading: Node) -> list[str]:
    """`## At [[Greywater|the town]]` goes by "At the town", and by "At Greywater the town"."""

    def spelt(nodes: list[Node], with_targets: bool) -> Iterator[str]:
        for node in nodes:
            if node.kind == "link" and node.style == "wiki" and not node.embeds and (with_targets or not node.children):
                yield node.text if with_targets else node.text.rpartition("/")[2]
                yield " " * bool(node.children)
            if node.kind not in ("comment", "aside") and not node.embeds:
                yield from spelt(node.children, with_targets) if node.children else [words_of([node])]

    return ["".join(spelt(heading.children, with_targets)).strip() for with_targets in (False, True)]


def _sections(blocks: list[Node]) -> Iterator[list[Node]]:
    """Each heading, with the blocks under it."""
    for index, block in enumerate(blocks):
        if block.kind == "heading":
            level, below = block.number, (blocks[n] for n in range(index + 1, len(blocks)))
            yield [block, *takewhile(lambda other: other.kind != "heading" or other.number > level, below)]  # noqa: B023
        elif block.kind != "paragraph":
            yield from _sections(block.children)


def _sections_by_key(blocks: list[Node]) -> dict[str, list[Node]]:
    """The first section of each name. An exact name comes before a loose one, so that `C++` is not taken for `C`."""
    named = [(name, section) for section in _sections(blocks) for name in _spellings(section[0])]
    return {key(name): section for key in (_loose_key, label_key) for name, section in reversed(named) if key(name)}
