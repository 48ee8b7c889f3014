"""Seeded dice and cards. They know nothing about regions."""

from gazetteer.dice.cards import SUITS, card_value, deck
from gazetteer.dice.stream import Dice, Formula, look_up

__all__ = ["SUITS", "Dice", "Formula", "card_value", "deck", "look_up"]
