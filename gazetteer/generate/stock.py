"""Stocking a land hex: its encounter, stories, name, battlefield and plan."""

from collections import Counter
from dataclasses import replace
from functools import partial

from gazetteer.dice import Dice
from gazetteer.generate.battlefield import lay_battlefield
from gazetteer.generate.names import Namer
from gazetteer.generate.plan import roll_plan
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.society.encounters import deal_encounter, encounter_die
from gazetteer.generate.story_parts import story_parts
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER, Surroundings
from gazetteer.model.places import Story
from gazetteer.model.plan import Plan
from gazetteer.model.recipe import Recipe
from gazetteer.model.region import Hex, Region
from gazetteer.model.survey import Survey
from gazetteer.model.text import references
from gazetteer.packs.content import Content


def stock_hex(context: ProseContext, recipe: Recipe, place: Hex) -> Hex:
    if place.terrain == WATER:
        return place
    survey, content, namer, cell = context.survey, context.content, context.namer, place.id
    dice_for = partial(Dice, recipe.seed, cell)

    die = encounter_die(recipe, survey.region, cell)
    encounter = deal_encounter(dice_for("encounter"), content, cell, place.card, die) if place.card else None
    stories = {
        name: part.tell(StoryBuilder(context, dice_for("story", name), cell, name))
        for name, part in story_parts(survey, cell, encounter).items()
    }
    name = survey.region.labels.get(cell) or (stories["place"].name if "place" in stories else "")
    around = survey.surroundings(cell)
    place = replace(
        place,
        name=name or place.name or roll_name(dice_for("name"), namer, recipe.seed, survey, cell),
        gods=gods_named_in(stories),
        stories=stories,
        encounter=encounter,
        battlefield=lay_battlefield(dice_for("battlefield"), content, around, survey.buildings(cell), recipe.battle),
    )
    if not has_plan(survey.facts[cell]):
        return place
    public, tongue = survey.surroundings(cell, highways_only=True), context.tongue(cell)
    return replace(
        place, plan=roll_hex_plan(dice_for("plan"), content, namer, tongue, public, place, context.rows.told)
    )


def with_settlements_named(seed: str, namer: Namer, region: Region) -> Region:
    """The living ones are named before any person is, so that they get the shortest and plainest names."""
    survey = Survey(region)
    names = {
        cell: region.labels.get(cell) or roll_name(Dice(seed, cell, "name"), namer, seed, survey, cell)
        for cell in region.hexes
        if "living" in survey.facts[cell]
    }
    return replace(region, hexes=region.hexes | {c: replace(region.hexes[c], name=name) for c, name in names.items()})


def gods_named_in(stories: dict[str, Story]) -> tuple[str, ...]:
    """The gods that are worshipped in a hex."""
    told = (passage.text for part in ("faith", "place") if part in stories for passage in stories[part].passages)
    return tuple({thing: None for text in told for thing in references(text) if thing.startswith("god:")})


def roll_name(dice: Dice, namer: Namer, seed: str, survey: Survey, cell: HexId) -> str:
    """A settlement's name. Ruins of about one age share an old tongue."""
    facts = survey.facts[cell]
    if "ruin" in facts:
        tongues = Dice(seed, "old tongues").shuffled(namer.old_tongues)
        depth = 2 if facts & {"ancient", "forgotten"} else int("old" in facts)
        return namer.place(dice, tongues[depth % len(tongues)])
    return namer.place(dice, survey.province[cell].tongue, survey.region.hexes[cell].terrain)


def has_plan(facts: frozenset[str]) -> bool:
    return "wild" not in facts and ("small" not in facts or bool(facts & {"ancient", "forgotten"}))


def roll_hex_plan(
    dice: Dice, content: Content, namer: Namer, tongue: str, around: Surroundings, place: Hex, told: Counter[str]
) -> Plan:
    invent = partial(namer.aside, dice.fork("names"), tongue)
    return roll_plan(dice, content, around, place.settlement, place.gods, invent, told)
