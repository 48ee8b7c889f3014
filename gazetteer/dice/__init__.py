"""Seeded dice and cards. They know nothing about regions."""

from gazetteer.dice.cards import SUITS, card_value, deck
from gazetteer.dice.stream import Dice, Formula, die_for, look_up

__all__ = ["SUITS", "Dice", "Formula", "card_value", "deck", "die_for", "look_up"]
