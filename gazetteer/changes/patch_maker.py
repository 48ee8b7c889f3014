"""Working out patches. Each method returns a patch that follows from its arguments and the base world."""

from collections import ChainMap, Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from gazetteer.changes.story_maker import StoryMaker
from gazetteer.dice import Dice
from gazetteer.generate.battlefield import lay_battlefield
from gazetteer.generate.dungeon.placing import dungeon_again
from gazetteer.generate.land.cards import deal
from gazetteer.generate.land.roads import RoadBuilder, hexes_from_source, road_kind, with_crossings
from gazetteer.generate.land.waters import water_name
from gazetteer.generate.plan import roll_ties
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.society.codes import roll_settlement, with_defenders
from gazetteer.generate.society.encounters import chosen_encounter, deal_encounter
from gazetteer.generate.society.settlements import city_state, frontier_settlement
from gazetteer.generate.stock import roll_hex_plan, roll_name
from gazetteer.model.battlefield import BattleOptions
from gazetteer.model.changes import Changes, Ground, Patch, Reading
from gazetteer.model.condition import named_in
from gazetteer.model.dungeon import Dungeon
from gazetteer.model.grid import HexId
from gazetteer.model.land import Road, Surroundings
from gazetteer.model.places import RuinAge, Settlement, Size
from gazetteer.model.plan import Plan
from gazetteer.model.region import Hex, Region
from gazetteer.model.survey import Survey
from gazetteer.packs.content import Content
from gazetteer.packs.rules import TERRAINS


class PatchMaker:
    def __init__(
        self, base: Region, stored: Sequence[Patch], changes: Changes, content: Content, added: Sequence[Region] = ()
    ) -> None:
        self._added = added
        self._base, self._stored, self._changes, self._content = base, stored, changes, content
        self._seed, self._method = changes.recipe.seed, changes.recipe.method

    @cached_property
    def base_survey(self) -> Survey:
        return Survey(self._base)

    def survey_of(self, region: Region) -> Survey:
        return self.base_survey if region is self._base else Survey(region)

    @cached_property
    def stories(self) -> StoryMaker:
        return StoryMaker(self.base_survey, self._stored, self._changes, self._content, self._added)

    def _dice(self, cell: HexId, part: str, read: Reading) -> Dice:
        return Dice(self._seed, cell, part, *read.values())

    def _is_new_reroll(self, read: Reading) -> bool:
        return read["reroll"] == self._changes.new_reroll

    def ground(self, cell: HexId, terrain: str) -> Patch:
        row, card = self._content[TERRAINS][terrain], deal(Dice(self._seed, cell), [cell])[cell]
        return Patch(cell, "ground", {"terrain": terrain}, ground=Ground(row.families, row.traits, card))

    def water_name(self, cell: HexId, sea: bool) -> Patch:
        name = water_name(Dice(self._seed, cell, "water"), self.stories.namer_for_edit(), sea)
        return Patch(cell, "water", {"sea": sea}, name=name)

    def settlement(self, place: Hex, reroll: int) -> Patch:
        method = frontier_settlement if self._method == "frontier" else city_state
        settlement = method(Dice(self._seed, place.id, "settlement", reroll), self._content, place)
        return Patch(place.id, "settlement", {"reroll": reroll}, settlement=settlement)

    def of_size(self, cell: HexId, read: Reading, size: Size, ruin: bool | RuinAge) -> Patch:
        settlement = roll_settlement(self._dice(cell, "size", read), self._content, self._method, size, ruin)
        return Patch(cell, "size", read, settlement=settlement)

    def defenders(self, cell: HexId, read: Reading, settlement: Settlement) -> Patch:
        counted = with_defenders(Dice(self._seed, cell, "muster"), self._content, settlement)
        return Patch(cell, "defenders", read, settlement=counted)

    @cached_property
    def _base_roads(self) -> RoadBuilder:
        return RoadBuilder(self._content, self._base)

    def road(self, place: Hex, read: Reading, over: Region) -> Patch:
        builder = self._base_roads if over is self._base else RoadBuilder(self._content, over)
        if not (way := tuple(builder.way_to_town(place.id))):
            return Patch(place.id, "road", read)
        hexes = ChainMap({place.id: place}, over.hexes)
        road = Road(road_kind(hexes[end].settlement for end in (way[0], way[-1])), way)
        return Patch(place.id, "road", read, road=with_crossings(road, hexes, hexes_from_source(over)))

    def encounter(self, place: Hex, read: Reading, die: int, wanted: str | None) -> Patch:
        dice, card = Dice(self._seed, place.id, "encounter", read["reroll"], wanted), place.card or ""
        if wanted:
            encounter = chosen_encounter(dice, self._content, place.id, card, die, wanted)
        else:
            encounter = deal_encounter(dice, self._content, place.id, card, die)
        return Patch(place.id, "encounter", read, encounter=encounter)

    def name(self, today: Survey, cell: HexId, read: Reading, landmark: str) -> Patch:
        """A name for an edit does not speak of the terrain or of ruin, since it must outlast a change of either."""
        dice, tongue = self._dice(cell, "name", read), today.province[cell].tongue
        namer = self.stories.namer_for_reroll if self._is_new_reroll(read) else self.stories.namer_for_edit()
        if landmark:
            name = namer.landmark(dice, tongue, landmark, anew=True)
        elif self._is_new_reroll(read):
            name = roll_name(dice, namer, self._seed, today, cell)
        else:
            name = namer.place(dice, tongue)
        return Patch(cell, "name", read, name=name)

    def battlefield(self, today: Survey, cell: HexId, read: Reading, options: BattleOptions) -> Patch:
        dice, around = self._dice(cell, "battlefield", read), today.surroundings(cell)
        field = lay_battlefield(dice, self._content, around, today.buildings(cell), options)
        return Patch(cell, "battlefield", read, battlefield=field)

    def rerolled_plan(self, today: Survey, place: Hex, read: Reading) -> Patch:
        around, stories = today.surroundings(place.id, highways_only=True), self.stories
        dice, tongue = self._dice(place.id, "plan", read), today.province[place.id].tongue
        plan = roll_hex_plan(
            dice, self._content, stories.namer_for_reroll, tongue, around, place, stories.rows_for_reroll.told
        )
        return Patch(place.id, "plan", read, plan=plan)

    def edited_plan(self, today: Survey, place: Hex, read: Reading) -> Patch:
        """It must outlast other edits, so it has the base world's roads and nothing that depends on a law.

        `place` has the population that was rolled for it.
        """
        read = read | {"religions": place.settlement.code.religions if place.settlement else None}
        dice, tongue = self._dice(place.id, "plan", read), today.province[place.id].tongue
        around, namer = self._with_base_roads(today.surroundings(place.id), place), self.stories.namer_for_edit()
        plan = roll_hex_plan(dice, self._without_laws, namer, tongue, around, place, Counter(self._base.told))
        return Patch(place.id, "plan", read, plan=plan)

    def _with_base_roads(self, around: Surroundings, place: Hex) -> Surroundings:
        before, town = self.base_survey.surroundings(place.id, highways_only=True), place.settlement
        if not before.roads and town and town.living:
            road = self.road(place, {}, self._base).road
            if road and road.kind == "highway":
                side = self._base.grid.side(*road.hexes[:2])
                return replace(around, roads=(side,), crossing="bridge" if around.river else None)
        return replace(around, roads=before.roads, crossing=before.crossing)

    @cached_property
    def _without_laws(self) -> Content:
        """The tables, less the rows of plans whose condition names a law."""
        laws = {"magic-banned", *self._base.rules.letters.laws.values()}
        lawless = {
            name: tuple(row for row in rows if laws.isdisjoint(named_in(row.when)))
            for name, rows in self._content.tables.items()
            if name.startswith("plan_") and isinstance(rows, tuple)
        }
        return Content(self._content.tables | lawless, None, self._content.tone, self._content.climate)

    def dungeon(self, today: Region, cell: HexId, reroll: int, before: Dungeon | None) -> Patch:
        rows, dice = self.stories.rows_for_reroll, Dice(self._seed, cell, "dungeon", reroll)
        context = ProseContext(Survey(today), self.stories.namer_for_reroll, rows, self.stories.dangers(cell, reroll))
        told, level = rows.told.copy(), next(r.level for r in self._changes.rerolls if r.number == reroll)
        dungeon = dungeon_again(StoryBuilder(context, dice, cell, "dungeon"), before, level)
        return Patch(cell, "dungeon", {"reroll": reroll}, told=tuple(rows.told - told), dungeon=dungeon)

    def ties(self, cell: HexId, read: Reading, plan: Plan, player: str, character: str) -> Patch:
        dice = Dice(self._seed, cell, "party", player, character)
        return Patch(cell, "ties", read, ties=roll_ties(dice, self._content, plan, player, character))
