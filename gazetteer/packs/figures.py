"""Works out a game's figures for a profile."""

import math
import re
from collections.abc import Mapping
from typing import TypeVar

from gazetteer.model.creatures import Creature, Written
from gazetteer.model.games import Figure, Game, Value
from gazetteer.model.text import fill

T = TypeVar("T")
Known = dict[str, Value | float]

NUMBER = re.compile(r"[+-]?\d{1,9}(?:\.\d{1,9})?")
_LARGEST = 10**9


def traits_of(creature: Creature) -> Known:
    """What a figure may be worked out from. `rank` is the level, but 0 for an ordinary person."""
    return {
        "level": creature.level,
        "hit_dice": "1/2" if creature.level < 1 else str(int(creature.level)),
        "rank": 0 if creature.kind == "person" and creature.level < 1 else creature.level,
        "kind": creature.kind,
        "size": creature.size,
        "mind": creature.mind,
        "armour": creature.armour,
        "speed": creature.speed,
        "moves": "".join(f", {move}" for move in creature.moves),
        "morale": creature.morale,
        "powers": creature.major_powers,
    }


def row_of(table: Mapping[str, T], key: object) -> T:
    """The row with this key or, for a number, the lowest row that it does not exceed. Otherwise, the last row."""
    if isinstance(key, (int, float)):
        tops = [top for top in table if NUMBER.fullmatch(top) and key <= float(top)]
        key = min(tops, key=float, default=None)
    return table[key if isinstance(key, str) and key in table else list(table)[-1]]


def figures_of(game: Game, creature: Creature, by_hand: Mapping[str, Written]) -> Known:
    """The traits, then each figure. Later figures follow one that is set by hand."""
    known = traits_of(creature)
    for name, figure in game.figures.items():
        value = _read(by_hand[name]) if name in by_hand else _worked_out(figure, known)
        known[name] = str(value) if figure.text else value
    return known


def slots_of(known: Known) -> dict[str, str]:
    """For a game's wording: `{hp}`, `{+bonus}` with its sign, and `{saves.1}` for the first of a list."""
    slots = {}
    for name, value in known.items():
        if isinstance(value, tuple):
            slots.update({f"{name}.{number}": str(item) for number, item in enumerate(value, 1)})
            slots[name] = " ".join(map(str, value))
        elif isinstance(value, str):
            slots[name] = slots[f"+{name}"] = value
        else:
            slots[name], slots[f"+{name}"] = f"{value:g}".replace("-", "−"), f"{value:+g}".replace("-", "−")
    return slots


def _read(written: Written) -> Value:
    def number_or_words(text: str) -> int | str:
        return int(text) if re.fullmatch(r"[+-]?\d{1,9}", text) else text

    return tuple(map(number_or_words, written)) if isinstance(written, tuple) else number_or_words(written)


def _worked_out(figure: Figure, known: Known) -> Value:
    def number(term: Value | float) -> float:
        """A number, or the name of one. Words count as 0."""
        value = known.get(term, term) if isinstance(term, str) else term
        if isinstance(value, str):
            return float(value) if NUMBER.fullmatch(value) else 0
        return 0 if isinstance(value, tuple) else value

    if figure.text:
        named = {name: value for name, value in known.items() if name in figure.text}
        return fill(figure.text, **slots_of(named))[:1000]
    value = known[figure.by]
    if figure.table:
        value = _read(row_of(figure.table, value))
    if isinstance(value, (str, tuple)) and not (figure.times or figure.plus):
        return value
    total = math.floor(number(value) * number(figure.times or 1) + sum(map(number, figure.plus)))
    least, most = -_LARGEST if figure.least is None else figure.least, _LARGEST if figure.most is None else figure.most
    return max(least, min(most, total))
