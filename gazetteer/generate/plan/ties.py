"""A campaign's characters, tied to the features of a plan that is already drawn."""

from gazetteer.dice import Dice
from gazetteer.generate.plan.links import roll_links
from gazetteer.generate.plan.tables import TableChooser, kind_by_words
from gazetteer.model.plan import Plan, Tie
from gazetteer.model.text import literal
from gazetteer.packs.content import Content
from gazetteer.packs.plans import TIES, TRADES
from gazetteer.packs.rules import TERRAINS


def roll_ties(dice: Dice, content: Content, plan: Plan, player: str, character: str) -> tuple[Tie, ...]:
    """A free link for each feature of the character's own trade, then their links on the features in turn.

    They stop at one tie, or two in a place of size 3 or more, so that the key stays short.
    """
    trade = kind_by_words(character, content[TRADES])
    numbers = dice.shuffled(range(1, len(plan.features) + 1))
    free = [number for number in numbers if plan.features[number - 1].trade == trade]
    paid = [numbers[link % len(numbers)] for link in range(roll_links(dice, plan.size, player).links)]
    strong = dict.fromkeys(number for number in (*free, *paid) if dice.d(6) <= plan.size)
    chooser = TableChooser(dice, content, {"any", "living"}, lambda: character, content[TERRAINS].get(plan.terrain))
    ties = []
    for number in list(strong)[: 1 + (plan.size > 2)]:
        if words := chooser.phrase(TIES, plan.features[number - 1].trade):
            text = chooser.fill(words, a=chooser.mention(plan, number))
            ties.append(Tie(literal(player), literal(character), number, text))
    return tuple(ties)
