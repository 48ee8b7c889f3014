"""A profile, a save and damage in the words of one game."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace

from gazetteer.model.attacks import Attack, average, damage_a_round, read_attacks
from gazetteer.model.creatures import Creature, Foe, Written
from gazetteer.model.games import AttackRules, Game, Stats
from gazetteer.model.perils import DICE, Peril, write_perils
from gazetteer.model.text import Text, fill
from gazetteer.packs.bestiary import profile
from gazetteer.packs.content import Content
from gazetteer.packs.figures import Known, figures_of, row_of, slots_of
from gazetteer.packs.games import GAMES
from gazetteer.packs.words import WORDS

_SHARE_FROM_DICE = 0.75
"""Where damage is a share of a round's, the dice give about this much of it, and a bonus gives the rest."""
_LEAST_OF_A_CHOICE = 0.75
"""A weaker choice of attack still does this share of a round's damage."""


class GameWriter:
    def __init__(self, content: Content, system: str) -> None:
        self._content, self._system, self._words = content, system, content[WORDS]["perils"]
        self.game: Game = content[GAMES][system]

    def stats(self, foe: Foe, name: str) -> Stats:
        game, creature = self.game, profile(self._content, foe)
        known = figures_of(game, creature, self._by_hand(foe, creature))
        slots = slots_of(known)
        slots["attacks"] = _attacks(game.attacks, creature.attacks, known)
        target = fill(game.perils.of_powers, **slots)
        hit_points = known.get(game.hit_points or "hp")
        return Stats(
            foe.creature,
            name,
            creature.level,
            {key: value for key in game.figures if key[0] != "_" and not isinstance(value := known[key], float)},
            _text(fill(game.line, **slots)),
            {label: _text(fill(words, **slots)) for label, words in game.block.items()},
            tuple(replace(power, rule=self._rule(power.rule, target)) for power in creature.powers),
            max(1, hit_points if isinstance(hit_points, int) else math.ceil(creature.level)),
        )

    def prose(self, text: Text) -> Text:
        """Stored prose with its traps and hazards in this game's words."""
        rules = self.game.perils
        return write_perils(text, lambda peril: self._peril(peril, rules.usual, rules.trap_dice, rules.trap_damage))

    def _by_hand(self, foe: Foe, varied: Creature) -> dict[str, Written]:
        """A figure that was set by hand holds for a variation too, unless the variation changes that figure."""
        by_hand = varied.figures.get(self._system, {})
        if not by_hand:
            return {}
        usual, changed = (figures_of(self.game, c, {}) for c in (profile(self._content, Foe(foe.creature)), varied))
        return {name: value for name, value in by_hand.items() if usual.get(name) == changed.get(name)}

    def _rule(self, rule: Text, target: str) -> Text:
        rules = self.game.perils
        for ours, theirs in self.game.phrases.items():
            rule = rule.replace(ours, theirs)
        return write_perils(rule, lambda peril: self._peril(peril, target or rules.usual, rules.power_dice))

    def _peril(self, peril: Peril, target: str, dice: Mapping[str, str], damage: str = "") -> Text:
        rules = self.game.perils

        def harm_of(ours: str) -> Text:
            return fill(damage or rules.damage, dice=_dice(dice, ours))

        save = fill(rules.saves[peril.save], target=rules.hard if peril.hard else target) if peril.save else ""
        harm = harm_of(peril.dice) if peril.dice else ""
        parts = {"save": save, "half": peril.half, "harm": harm, "effect": peril.effect}
        form = self._words["_".join(name for name, part in parts.items() if part)]
        effect = peril.effect.removeprefix("and ") if save else peril.effect
        effect = re.sub(f"({DICE}) damage", lambda found: harm_of(found[1]), effect)
        words = f"{fill(form, save=save, harm=harm, effect=effect)} {peril.when}".rstrip()
        return f"({words})" if peril.aside else words


def _text(words: str) -> Text:
    """A game's `*` and `[` are its own, as in 'HD 2*' and 'AC 7 [12]'."""
    return re.sub(r"([\\*\[\]])", r"\\\1", words)


def _dice(table: Mapping[str, str], dice: str) -> str:
    return row_of(table, average(dice)) if table else dice


def _attacks(rules: AttackRules, attacks: str, known: Known) -> str:
    choices = read_attacks(attacks)
    if isinstance(a_round := known.get(rules.a_round), int):
        best = max(map(damage_a_round, choices))
        choices = tuple(
            _sharing(choice, a_round * max(_LEAST_OF_A_CHOICE, damage_a_round(choice) / best)) for choice in choices
        )
    return " or ".join(_choice(rules, choice) for choice in choices)


def _sharing(attacks: tuple[Attack, ...], total: float) -> tuple[Attack, ...]:
    """The same attacks, with dice that do this much damage between them."""
    ratio = total / damage_a_round(attacks)
    return tuple(replace(attack, dice=_dice_with_bonus(average(attack.dice) * ratio)) for attack in attacks)


def _dice_with_bonus(mean: float) -> str:
    if mean < 2:
        return str(max(1, round(mean)))
    sides = 4 if mean < 5 else 6 if mean < 14 else 8 if mean < 24 else 10
    count = max(1, round(mean * _SHARE_FROM_DICE / average(f"1d{sides}")))
    bonus = round(mean - average(f"{count}d{sides}"))
    return f"{count}d{sides}" + f"+{bonus}" * (bonus > 0)


def _choice(rules: AttackRules, attacks: tuple[Attack, ...]) -> str:
    def reach(attack: Attack) -> str:
        return fill(rules.range, feet=attack.feet) if attack.feet else ""

    if rules.together:
        blows = sorted((attack.dice for attack in attacks for _ in range(attack.times)), key=average)[-2:]
        name, damage = " and ".join(attack.name for attack in attacks), "+".join(_dice(rules.dice, d) for d in blows)
        return fill(rules.together, name=name, damage=damage, range=reach(attacks[0]))
    return " + ".join(
        fill(
            rules.each,
            times=f"{a.times} " * (a.times > 1),
            name=a.name,
            damage=_dice(rules.dice, a.dice),
            range=reach(a),
        )
        for a in attacks
    )
