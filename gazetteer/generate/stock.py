"""Stocking each land hex: its name, stories, encounter, battlefield and plan. Each piece goes through the keeper."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from gazetteer.dice import Dice
from gazetteer.generate.battlefield import lay_battlefield
from gazetteer.generate.keeper import Keeper, digest
from gazetteer.generate.plan import roll_plan
from gazetteer.generate.prose import towns, wilds
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.society import gods, powers
from gazetteer.generate.society.encounters import chosen_encounter, deal_encounter, doing, encounter_die
from gazetteer.generate.survey import Survey
from gazetteer.model.battlefield import Battlefield, Buildings
from gazetteer.model.condition import holds
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.places import Encounter, Story
from gazetteer.model.plan import Plan
from gazetteer.model.recipe import Edit, Recipe
from gazetteer.model.region import Hex
from gazetteer.model.text import references

_NO_EDIT = Edit()
_PAIRED = ("protector", "overlord", "rival")
Tellers = dict[str, tuple[object, Callable[[StoryBuilder], Story]]]


@dataclass(frozen=True)
class State:
    """A region as it stands, or as it first stood, and the settings that go with it."""

    recipe: Recipe
    survey: Survey
    edits: dict[HexId, Edit] = field(default_factory=dict)

    def edit(self, cell: HexId) -> Edit:
        return self.edits.get(cell, _NO_EDIT)

    def tellers(self, cell: HexId, encounter: Encounter | None) -> Tellers:
        """The stories that a hex has, in reading order: the basis of each, and how it is told."""
        facts, place = self.survey.facts[cell], self.survey.region.hexes[cell].settlement
        tellers: Tellers = {}
        if place and place.living:
            tellers["look"] = place.large, towns.look
            tellers["rule"] = "", towns.rule
            tellers["law"] = "", towns.law
            tellers["faith"] = place.code.religions, partial(gods.faith, religions=place.code.religions)
            if place.code.government == "B" or place.size == "hamlet":
                lord = powers.lord_of(self.survey, cell)
                if place.code.government == "B":
                    tellers["overlord"] = lord, partial(powers.overlord, lord=lord)
                if place.size == "hamlet":
                    tellers["protector"] = lord, partial(powers.protector, lord=lord)
            if not place.small:
                tellers["rival"] = place.code, powers.rival
            if cell == self.survey.region.home:
                tellers["home"] = "", towns.home
            tellers["folk"] = place.size, towns.folk
            tellers["trouble"] = "", towns.trouble
        elif "ruin" in facts:
            tellers["ruin"] = place and place.ruin_age, wilds.ruin
            if facts & {"ancient", "forgotten"}:
                tellers["areas"] = "", wilds.areas
        elif facts:
            tellers["place"] = self.survey.region.hexes[cell].site, wilds.landmark
        if encounter:
            tellers["encounter"] = (encounter.kind, encounter.roll, encounter.suit), partial(doing, encounter=encounter)
        return tellers

    def buildings(self, cell: HexId) -> Buildings | None:
        site, facts = self.survey.region.hexes[cell].site, self.survey.facts[cell]
        return "ruins" if "ruin" in facts or site == "dungeon" else "buildings" if "living" in facts else site


class Stocker:
    """`first` is the base world, when this is a revision of it."""

    def __init__(self, context: ProseContext, keeper: Keeper, now: State, first: State | None = None) -> None:
        self.context, self.keeper, self.now, self.first = context, keeper, now, first
        self.content, self.pieces = context.content, keeper.pieces

    def stock(self, place: Hex) -> Hex:
        if place.terrain == WATER:
            return place
        was = self.first.survey.region.hexes[place.id] if self.first else Hex(place.id, WATER)
        encounter = self._encounter(place, was)
        stories = self._stories(place.id, encounter, was)
        told = (p.text for part in ("faith", "place") if part in stories for p in stories[part].passages)
        worshipped = tuple({thing: None for text in told for thing in references(text) if thing.startswith("god:")})
        return replace(
            place,
            name=self._name(place, stories, was),
            gods=worshipped,
            stories=stories,
            encounter=encounter,
            battlefield=self._battlefield(place.id, was),
            plan=self._plan(place, worshipped, was),
        )

    def _encounter(self, place: Hex, was: Hex) -> Encounter | None:
        """The die follows the towns of the base world, so that an edit leaves its neighbours' encounters alone."""
        wanted, card = self.now.edit(place.id).encounter, place.card
        if not card and not wanted:
            return None
        die = encounter_die(self.now.recipe, (self.first or self.now).survey.region, place.id)

        def roll(dice: Dice) -> Encounter | None:
            if wanted:
                return chosen_encounter(dice, self.content, card or "", die, wanted)
            return deal_encounter(dice, self.content, card or "", die)

        first = (f"d{was.encounter.die}", was.encounter) if was.encounter else None
        return self.keeper.piece(self.pieces.encounters, place.id, "encounter", wanted or f"d{die}", roll, first)

    def _stories(self, cell: HexId, encounter: Encounter | None, was: Hex) -> dict[str, Story]:
        facts = self.now.survey.facts
        before = self.first.tellers(cell, was.encounter) if self.first else {}

        def tied(story: Story) -> Story:
            """Without any link whose other end is no longer what it was told of."""
            kept = tuple(
                p for p in story.passages if not p.there or (facts[p.there] and holds(p.needs, facts[p.there]))
            )
            return story if len(kept) == len(story.passages) else replace(story, passages=kept)

        def tell(part: str, basis: object, context: Callable[[StoryBuilder], Story]) -> Story:
            def stands(story: Story) -> bool:
                return holds(story.needs, facts[cell]) and (part not in _PAIRED or tied(story) is story)

            first = (f"{part} {before[part][0]}", was.stories[part]) if part in before and part in was.stories else None
            return self.keeper.piece(
                self.pieces.stories,
                cell,
                "encounter" if part == "encounter" else "text",
                f"{part} {basis}",
                lambda dice: context(StoryBuilder(self.context, dice, cell, part)),
                first,
                stands,
            )

        return {part: tied(tell(part, *how)) for part, how in self.now.tellers(cell, encounter).items()}

    def _name(self, place: Hex, stories: dict[str, Story], was: Hex) -> str:
        """A landmark's name comes with its story. A settlement keeps its name through every change."""
        survey, namer, cell = self.now.survey, self.context.namer, place.id
        tongue, landmark = survey.province[cell].tongue, stories["place"].name if "place" in stories else ""
        if not self.pieces.take(cell, "name") and (given := survey.region.labels.get(cell) or landmark):
            return given

        def roll(dice: Dice) -> str:
            if landmark:
                return namer.landmark(dice, tongue, landmark, anew=True)
            if "ruin" in survey.facts[cell]:
                tongues = Dice(self.keeper.seed, "old tongues").shuffled(namer.old_tongues)
                depth = 2 if survey.facts[cell] & {"ancient", "forgotten"} else int("old" in survey.facts[cell])
                return namer.place(dice, tongues[depth % len(tongues)])
            return namer.place(dice, tongue, place.terrain)

        first = ("", was.name) if was.name and "place" not in was.stories else None
        return self.keeper.piece(self.pieces.names, cell, "name", landmark, roll, first)

    def _battlefield(self, cell: HexId, was: Hex) -> Battlefield:
        now, shelf = self.now, self.pieces.battlefields
        options = now.recipe.battle
        if (scenery := now.edit(cell).scenery) is not None:
            options = replace(options, scenery=scenery)
        facts = now.survey.surroundings(cell), now.buildings(cell), options
        first = None
        if self.first and was.battlefield:
            before = self.first.survey.surroundings(cell), self.first.buildings(cell), self.first.recipe.battle
            first = digest(before), was.battlefield
        basis = digest(facts) if self.first else ""
        return self.keeper.piece(
            shelf, cell, "battlefield", basis, lambda d: lay_battlefield(d, self.content, *facts), first
        )

    def _plan(self, place: Hex, worshipped: tuple[str, ...], was: Hex) -> Plan | None:
        """A town that the party has walked outlasts a census or a new law.

        A plan is public, so neither is it redrawn for a change of roads, which may be the GM's secret.
        """
        cell, facts = place.id, self.now.survey.facts[place.id]
        if own := self.now.edit(cell).plan:
            return own
        if "wild" in facts or ("small" in facts and not facts & {"ancient", "forgotten"}):
            return None

        def basis(state: State, gods: tuple[str, ...]) -> str:
            around, town = state.survey.surroundings(cell), state.survey.region.hexes[cell].settlement
            kind = town and (town.size, town.code.government, town.ruin_age, town.form)
            return digest((around.terrain, around.inflows, around.outflow, around.shores, kind, gods))

        def roll(dice: Dice) -> Plan:
            around, names = self.now.survey.surroundings(cell, highways_only=True), dice.fork("names")
            invent = partial(self.context.namer.aside, names, self.now.survey.province[cell].tongue)
            return roll_plan(dice, self.content, around, place.settlement, worshipped, invent, self.context.rows.told)

        first = (basis(self.first, was.gods), was.plan) if self.first and was.plan else None
        return self.keeper.piece(
            self.pieces.plans, cell, "plan", basis(self.now, worshipped) if self.first else "", roll, first
        )
