"""The table of the parts that patterns are filled from. A part is checked within a row that it makes."""

from collections.abc import Callable, Iterator
from typing import Any

from gazetteer.errors import suggest
from gazetteer.packs.content import Content
from gazetteer.packs.patterns import asked_by, choose_parts, combined
from gazetteer.packs.prose import PROSE, ProseTable
from gazetteer.packs.prose_checks import Usage, check_rows
from gazetteer.packs.rows import PartRow, Row
from gazetteer.packs.table import Faults, Table


def _check_parts(parts: tuple[PartRow, ...], content: Content) -> Faults:
    patterns = [(table, row) for table in PROSE.values() for row in content[table.table] if row.percent]
    kinds: dict[str, list[PartRow]] = {}
    for part in content[PARTS.table]:
        kinds.setdefault(part.of, []).append(part)
    askers = (*(row for _, row in patterns), *content[PARTS.table])
    wanted = sorted({kind for row in askers for kind, _ in asked_by(row)})
    for index, part in enumerate(parts):
        table, row = next(_rows_with(part, patterns, kinds), (None, None))
        if table and row:
            yield from (((index,), message) for _, message in check_rows(table.usage, (row,), content))
        elif part.of not in wanted:
            yield (index, "of"), f"No pattern asks for a part of the kind '{part.of}'.{suggest(part.of, wanted)}"
        else:
            words = ", ".join(kinds[part.of][0].words)
            yield (index, "words"), f"This part lacks a word, or asks for one that no part has. Others have: {words}."


def _rows_with(
    part: PartRow, patterns: list[tuple[ProseTable[Row], Row]], kinds: dict[str, list[PartRow]]
) -> Iterator[tuple[ProseTable[Row], Row]]:
    """The row that each pattern makes from this part, and from one of each other kind: one that asks for it, if any."""
    asked = list(asked_by(part))

    def choose(kind: str, fits: Callable[[PartRow], bool]) -> PartRow | None:
        words = {word for of, word in asked if of == kind}
        options = [part] if kind == part.of else kinds.get(kind, [])
        usable = [other for other in options if words <= other.words.keys() and fits(other)]
        return next((other for other in usable if part.of in dict(asked_by(other))), usable[0] if usable else None)

    for table, pattern in patterns:
        chosen = choose_parts(pattern, choose)
        if chosen and part.of in chosen:
            yield table, combined(pattern, chosen)


_TABLE: Table[Any] = Table("parts", tuple[PartRow, ...], _check_parts)
PARTS = ProseTable(_TABLE, PartRow, Usage((), (), placeless=False, underground=False))
