"""One settlement of a known size: its code, people, defenders and, if it is ruined, its age."""

from dataclasses import replace

from gazetteer.dice import Dice, look_up
from gazetteer.model.code import MOST_RELIGIONS, Code
from gazetteer.model.places import RuinAge, Settlement, Size
from gazetteer.model.recipe import Method
from gazetteer.packs.codes import AGES, SIZES
from gazetteer.packs.content import Content
from gazetteer.packs.rules import CITY_STATES, CODE_RULES, DEFENCE, FRONTIER, RUIN_AGE_ROLLS, SETTLEMENT_FORMS, Defence


def roll_code(dice: Dice, content: Content, size: str, ruined: bool = False) -> Code:
    rules = content[CODE_RULES]
    government = look_up(rules.government, dice.d(6, 2) + rules.size_modifiers.get(size, 0))
    laws = look_up(rules.laws, dice.d(6, 2) + rules.government_modifiers.get(government, 0))
    religions, rolls = "", 1
    while rolls and len(religions) < MOST_RELIGIONS:
        result = look_up(rules.religion, dice.d(6))
        religions, rolls = (religions, rolls + 1) if result == "twice" else (religions + result, rolls - 1)
    return Code(size, government, laws, "".join(sorted(religions)), ruined)


def roll_settlement(
    dice: Dice, content: Content, method: Method, size: Size, ruin: bool | RuinAge, form: str | None = None
) -> Settlement:
    """`ruin` is False, True or a ruin's age. A size that the method lacks takes the other method's population."""
    frontier, city_states = content[FRONTIER].population, content[CITY_STATES].population
    population = dice.roll((city_states | frontier if method == "frontier" else frontier | city_states)[size])
    code = roll_code(dice, content, content[SIZES][size].letter, bool(ruin))
    if ruin:
        age = dice.pick(content[RUIN_AGE_ROLLS][size]) if ruin is True else ruin
        return Settlement(size, code, population, age, years=dice.between(*content[AGES][age].years))
    if form is None:
        forms = [key for key, sizes in content[SETTLEMENT_FORMS].items() if size in sizes]
        form = dice.pick(forms) if forms and dice.chance(1) else "plain"
    age_in_years = dice.between(8, 70) if code.size < "C" else dice.between(4, 45) * 10
    return with_defenders(dice, content, Settlement(size, code, population, form=form, years=age_in_years))


def with_defenders(dice: Dice, content: Content, settlement: Settlement) -> Settlement:
    """Count the defenders, who are never more than the people."""
    defence = content[DEFENCE].get(settlement.size, Defence()) if settlement.living else Defence()
    people = settlement.population
    defenders = dice.roll(defence.number) + people * dice.roll(defence.percent) // 100
    return replace(settlement, defenders=min(people, defenders), draft=people * defence.draft // 100)
