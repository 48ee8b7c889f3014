"""What each hex holds today: its encounter, stories, name, battlefield and plan.

Each is the base world's while the facts that it rests on are unchanged and it has not been rerolled. Otherwise it
comes from a patch.
"""

from dataclasses import replace

from gazetteer.changes.patch_maker import PatchMaker
from gazetteer.changes.patches import PatchIndex
from gazetteer.changes.readings import battlefield_reading, plan_reading
from gazetteer.changes.settlements import edited_settlement
from gazetteer.changes.stories import Stories
from gazetteer.generate.society.encounters import encounter_die
from gazetteer.generate.stock import gods_named_in, has_plan
from gazetteer.model.battlefield import Battlefield
from gazetteer.model.changes import Changes, Edit, Reading
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.places import Encounter, Story
from gazetteer.model.plan import Plan
from gazetteer.model.recipe import Recipe
from gazetteer.model.region import Hex, Region
from gazetteer.model.survey import Survey


class HexContents:
    def __init__(
        self, base: Survey, base_recipe: Recipe, today: Survey, changes: Changes, patches: PatchIndex, maker: PatchMaker
    ) -> None:
        self.base, self.base_recipe, self.today, self.changes = base, base_recipe, today, changes
        self.patches, self.maker = patches, maker
        self.stories = Stories(base, today, patches, maker.stories)

    def stocked(self, place: Hex) -> Hex:
        if place.terrain == WATER:
            return place
        was, edit = self.base.region.hexes[place.id], self.changes.edits.get(place.id, Edit())
        encounter = self._encounter(place, was, edit.encounter)
        stories = self.stories.of(place.id, encounter)
        place = replace(place, encounter=encounter, stories=stories, gods=gods_named_in(stories))
        return replace(
            place,
            name=self._name(place, was),
            battlefield=self._battlefield(was, edit),
            plan=edit.plan or self._plan(place, was, edit),
        )

    def _encounter(self, place: Hex, was: Hex, wanted: str | None) -> Encounter | None:
        """The die follows the towns of the base world, so that an edit leaves its neighbours' encounters alone."""
        if not place.card and not wanted:
            return None
        cell, reroll = place.id, self.patches.reroll(place.id, "encounter")
        die = encounter_die(self.changes.recipe, self.base.region, cell)
        if was.encounter and (was.encounter.die, wanted, reroll) == (die, None, 0):
            return was.encounter
        facts: Reading = {"reroll": reroll, "wanted": wanted, "die": die}
        found = self.patches.find(cell, "encounter", facts)
        return (found or self.patches.add(self.maker.encounter(place, facts, die, wanted))).encounter

    def _name(self, place: Hex, was: Hex) -> str | None:
        """A landmark's name comes with its story. A settlement keeps its name through every change."""
        cell, reroll = place.id, self.patches.reroll(place.id, "name")
        landmark = place.stories["place"].name if "place" in place.stories else ""
        if not reroll:
            settlement = None if "place" in was.stories else was.name
            if name := self.today.region.labels.get(cell) or landmark or settlement:
                return name
        facts: Reading = {"reroll": reroll, "landmark": landmark}
        found = self.patches.find(cell, "name", facts)
        return (found or self.patches.add(self.maker.name(self.today, cell, facts, landmark))).name

    def _battlefield(self, was: Hex, edit: Edit) -> Battlefield | None:
        cell, reroll = was.id, self.patches.reroll(was.id, "battlefield")
        options = replace(self.changes.recipe.battle, scenery=edit.scenery)
        facts = battlefield_reading(self.today.surroundings(cell), self.today.buildings(cell), options)
        before = battlefield_reading(self.base.surroundings(cell), self.base.buildings(cell), self.base_recipe.battle)
        if not reroll and facts == before:
            return was.battlefield
        facts["reroll"] = reroll
        found = self.patches.find(cell, "battlefield", facts)
        return (found or self.patches.add(self.maker.battlefield(self.today, cell, facts, options))).battlefield

    def _plan(self, place: Hex, was: Hex, edit: Edit) -> Plan | None:
        cell, reroll, town = place.id, self.patches.reroll(place.id, "plan"), place.settlement
        facts = plan_reading(self.today.surroundings(cell), town, place.gods)
        unchanged = facts == plan_reading(self.base.surroundings(cell), was.settlement, was.gods)
        if not reroll and unchanged and place.site == was.site:
            return was.plan
        facts["reroll"] = reroll
        if found := self.patches.find(cell, "plan", facts | {"religions": town.code.religions if town else None}):
            return found.plan
        if not has_plan(self.today.facts[cell]):
            return None
        if reroll == self.changes.new_reroll:
            return self.patches.add(self.maker.rerolled_plan(self.today, place, facts)).plan
        uncounted = replace(edit, population=None)
        town = edited_settlement(was, uncounted, self.today.region.rules, self.patches, self.maker)
        return self.patches.add(self.maker.edited_plan(self.today, replace(place, settlement=town), facts)).plan


def with_own_words(region: Region, edits: dict[HexId, Edit]) -> Region:
    """Each hex gets the GM's name for it, and loses its rolled description in any layer that the GM has written."""

    def reworded(place: Hex, edit: Edit) -> Hex:
        def kept(story: Story) -> Story:
            passages = (p for p in story.passages if p.topic != "place" or p.layer not in edit.texts)
            return replace(story, passages=tuple(passages))

        stories = {part: kept(story) for part, story in place.stories.items()}
        return replace(place, name=edit.name or place.name, stories=stories)

    return replace(region, hexes=region.hexes | {c: reworded(region.hexes[c], edit) for c, edit in edits.items()})
