"""The 48-card deck: threes to aces, written as `QH` or `10S`."""

from gazetteer.dice.stream import Dice

SUITS = "DCHS"
_VALUES = {**{str(value): value for value in range(3, 11)}, "J": 11, "Q": 12, "K": 13, "A": 14}


def deck(dice: Dice) -> list[str]:
    return dice.shuffled(rank + suit for rank in _VALUES for suit in SUITS)


def card_value(card: str) -> int:
    return _VALUES[card[:-1]]
