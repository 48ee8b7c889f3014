"""What each line under `names:` renames.

`Old: New` renames everything that the dice have called Old, and `0407/Old: New` only what is in that hex. If the dice
gave nothing that name, it is taken for one that the GM gave: a hex's own `name`, or the new name on another line.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gazetteer.errors import Problem, suggest
from gazetteer.model.grid import Grid, HexId, read_hex
from gazetteer.model.links import name_key
from gazetteer.packs.reader import Document

_IN_A_HEX = re.compile(r"([-\d.,]+) */ *(.+)")
_MOST_LISTED = 8


class Holder(NamedTuple):
    """Something with a name. A street or feature of a plan has no `id`."""

    id: str | None
    name: str
    hex: HexId | None


class _Line(NamedTuple):
    typed: str
    old: str
    new: str
    hex: HexId | None


class Renames:
    """`new` has the new name of each holder that has one, and `replaced` the GM's own names that have since changed.

    `former` has (id, name) for each name that the dice have given, and `own` the `name` that the GM gave each hex.
    """

    def __init__(
        self, wanted: Mapping[str, str], document: Document, grid: Grid, holders: list[Holder],
        former: Iterable[tuple[str, str]], own: Mapping[HexId, str],
    ) -> None:  # fmt: skip
        self._document, self._own = document, own
        self.new: dict[Holder, str] = {}
        self.replaced: list[tuple[str, str]] = []
        self.problems: list[Problem] = []
        by_id = {holder.id: holder for holder in holders}
        rolled = _by_name(
            [(holder, holder.name) for holder in holders if holder.id not in own]
            + [(by_id[thing], name) for thing, name in former if thing in by_id]
        )
        lines = sorted(self._lines(wanted, grid), key=lambda line: line.hex is None)
        unmatched = []
        for line in lines:
            if found := _matches(line, rolled):
                self._rename_rolled(line, found)
            else:
                unmatched.append(line)
        given = [(by_id[cell], name) for cell, name in own.items() if cell in by_id] + list(self.new.items())
        for line in self._rename_given(unmatched, _by_name(given)):
            hint = suggest(line.old, (holder.name for holder in holders if line.hex in (None, holder.hex)))
            self._warn(line.typed, f"Nothing{f' in hex {line.hex}' if line.hex else ''} is called '{line.old}'.{hint}")

    def _lines(self, wanted: Mapping[str, str], grid: Grid) -> Iterator[_Line]:
        for typed, new in wanted.items():
            if not (match := _IN_A_HEX.fullmatch(typed)):
                yield _Line(typed, typed, new, None)
                continue
            try:
                yield _Line(typed, match[2], new, read_hex(grid, match[1]))
            except ValueError as error:
                self.problems.append(self._document.problem(("names", typed), str(error)))

    def _rename_rolled(self, line: _Line, found: list[Holder]) -> None:
        """A hex's own name wins, and so does an earlier line. Lines that name a hex come first."""
        free = [holder for holder in found if holder.id not in self._own and holder not in self.new]
        self.new |= dict.fromkeys(free, line.new)
        cells = sorted({holder.hex for holder in free if holder.hex})
        if not free and (cell := found[0].id) in self._own:
            self._warn(
                line.typed, f"Hex {cell} keeps the name '{self._own[cell or '']}' from 'hexes'. Change it there."
            )
        elif cells and len({holder.hex for holder in free}) > 1:
            places = [*cells[:_MOST_LISTED], *["elsewhere"] * (len(free) > len(cells[:_MOST_LISTED]))]
            message = (
                f"This renames {len(free)} things called '{line.old}', in {', '.join(places[:-1])} and {places[-1]}."
            )
            self._warn(line.typed, f"{message} To choose one, write '{cells[0]}/{line.old}: {line.new}'.")

    def _rename_given(self, lines: list[_Line], given: dict[str, list[Holder]]) -> list[_Line]:
        """Follow `A: B` with `B: C`, in whichever order they stand. Returns the lines that match nothing."""
        while matched := [(line, found) for line in lines if (found := _matches(line, given))]:
            used = {line for line, _ in matched}
            renamed = {holder: line.new for line, found in reversed(matched) for holder in found}
            self.replaced += ((holder.id, self.new.get(holder, holder.name)) for holder in renamed if holder.id)
            self.new |= renamed
            lines, given = [line for line in lines if line not in used], _by_name(renamed.items())
        return lines

    def _warn(self, typed: str, message: str) -> None:
        self.problems.append(self._document.problem(("names", typed), message, warning=True))


def _by_name(pairs: Iterable[tuple[Holder, str]]) -> dict[str, list[Holder]]:
    index: dict[str, list[Holder]] = {}
    for holder, key in dict.fromkeys((holder, name_key(name)) for holder, name in pairs):
        index.setdefault(key, []).append(holder)
    return index


def _matches(line: _Line, index: dict[str, list[Holder]]) -> list[Holder]:
    return [holder for holder in index.get(name_key(line.old), ()) if line.hex in (None, holder.hex)]
