"""The table of the parts that patterns are filled from. A part is checked within a row that it makes."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from gazetteer.errors import suggest
from gazetteer.packs.content import Content
from gazetteer.packs.patterns import asked_by, choose_parts, combined
from gazetteer.packs.prose import PROSE, ProseTable
from gazetteer.packs.prose_checks import Usage, check_rows
from gazetteer.packs.rows import PartRow, Row
from gazetteer.packs.table import Faults, Table

_Uses = dict[str, tuple[ProseTable[Row], Row, dict[str, PartRow]]]
"""For each kind: a table, its pattern, and the parts through which that pattern asks for the kind, if any."""


def _check_parts(parts: tuple[PartRow, ...], content: Content) -> Faults:
    kinds: defaultdict[str, list[PartRow]] = defaultdict(list)
    for part in content[PARTS.table]:
        kinds[part.of].append(part)
    uses = _uses(content, kinds)
    for index, part in enumerate(parts):
        if part.of not in uses:
            yield (index, "of"), f"No pattern asks for a part of the kind '{part.of}'.{suggest(part.of, uses)}"
            continue
        table, pattern, through = uses[part.of]
        if row := _row_with(pattern, through | {part.of: part}, kinds):
            yield from (((index,), message) for _, message in check_rows(table.usage, (row,), content))
        else:
            words = ", ".join(kinds[part.of][0].words)
            yield (index, "words"), f"This part lacks a word, or asks for one that no part has. Others have: {words}."


def _uses(content: Content, kinds: dict[str, list[PartRow]]) -> _Uses:
    uses: _Uses = {}
    patterns = ((table, row) for table in PROSE.values() for row in content[table.table] if row.percent)
    askers: list[tuple[ProseTable[Row], Row, dict[str, PartRow], Row]] = [(t, row, {}, row) for t, row in patterns]
    for table, pattern, through, asker in askers:
        for kind, _ in asked_by(asker):
            if kind not in uses:
                uses[kind] = table, pattern, through
                askers += ((table, pattern, through | {kind: part}, part) for part in kinds.get(kind, ()))
    return uses


def _row_with(pattern: Row, given: dict[str, PartRow], kinds: dict[str, list[PartRow]]) -> Row | None:
    """The row that a pattern makes from the given parts, and the first of each other kind that goes with them."""
    asked = [slot for part in given.values() for slot in asked_by(part)]

    def choose(kind: str, fits: Callable[[PartRow], bool]) -> PartRow | None:
        words = {word for of, word in asked if of == kind}
        options = [given[kind]] if kind in given else kinds.get(kind, [])
        return next((part for part in options if words <= part.words.keys() and fits(part)), None)

    chosen = choose_parts(pattern, choose)
    return None if chosen is None else combined(pattern, chosen)


_TABLE: Table[Any] = Table("parts", tuple[PartRow, ...], _check_parts)
PARTS = ProseTable(_TABLE, PartRow, Usage())
