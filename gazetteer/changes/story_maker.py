"""Working out a new story for a reroll or an edit."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gazetteer.changes.patches import names_in
from gazetteer.dice import Dice
from gazetteer.generate.danger import Dangers
from gazetteer.generate.names import Namer
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.prose.hooks import Hooks
from gazetteer.generate.prose.rows import OrderedRowPicker, RowIndex, RowPicker
from gazetteer.generate.story_parts import StoryPart
from gazetteer.model.changes import Changes, Patch, Reading
from gazetteer.model.condition import Facts
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import names_by_id
from gazetteer.model.paths import values_at
from gazetteer.model.places import Story
from gazetteer.model.region import Region
from gazetteer.model.survey import Survey
from gazetteer.packs.content import Content

_SPREAD = 0.7548776662, 0.5698402910, 0.6180339887
"""Factors for the column, row and reroll that make nearby hexes start far apart in a table, and so differ."""


@dataclass(frozen=True)
class _RecordedFacts:
    facts: Facts
    answers: dict[str, bool]

    def __contains__(self, fact: object) -> bool:
        return self.answers.setdefault(str(fact), fact in self.facts)


class _RecordingContext(ProseContext):
    """Notes each fact that a story reads. Its own hex has the facts `own`, and other hexes those of `others`."""

    def __init__(
        self, today: Survey, cell: HexId, own: Facts, others: Survey, namer: Namer, rows: RowPicker, dangers: Dangers
    ) -> None:
        super().__init__(others, namer, rows, dangers)
        self._today, self._cell, self._own = today, cell, own
        self._answers: dict[HexId, dict[str, bool]] = defaultdict(dict)
        self.features: Reading = {}

    def _may_change(self, cell: HexId) -> bool:
        return cell == self._cell or self.survey is self._today

    def facts(self, cell: HexId) -> Facts:
        facts = self._own if cell == self._cell else self.survey.facts[cell]
        return _RecordedFacts(facts, self._answers[cell]) if self._may_change(cell) else facts

    def terrain(self, cell: HexId) -> str:
        if not self._may_change(cell):
            return super().terrain(cell)
        terrain = self._today.region.hexes[cell].terrain
        self._answers[cell][terrain] = True
        return terrain

    def feature(self, cell: HexId, kind: str) -> str:
        self.features[kind] = thing = self._today.features(cell)[kind]
        return thing

    def tongue(self, cell: HexId) -> str:
        return self._today.province[cell].tongue

    def conditions(self) -> dict[HexId, str]:
        return {
            cell: ", ".join(fact if true else f"not {fact}" for fact, true in answers.items())
            for cell, answers in self._answers.items()
        }


class StoryMaker:
    """A reroll sees the whole world of its day. An edit sees its own hex and the base world, and no other edit's
    patch, so that the order in which edits were made does not matter.
    """

    def __init__(
        self,
        base: Survey,
        stored: Sequence[Patch],
        changes: Changes,
        content: Content,
        added: Sequence[Region],
    ) -> None:
        """`added` is the land of each extension, whose names a reroll must not give again."""
        self._added = added
        self._base, self._base_survey, self._stored, self._content = base.region, base, stored, content
        self._seed, self.new_reroll = changes.recipe.seed, changes.new_reroll
        self._index = RowIndex(content)
        self._dangers = Dangers(content, self._base, changes.recipe.level)
        self._levels = {reroll.number: reroll.level for reroll in changes.rerolls}

    def dangers(self, cell: HexId, reroll: int) -> Dangers:
        """A reroll that was given a level makes its hex suit that level, wherever it lies."""
        level = self._levels.get(reroll)
        return Dangers(self._content, self._base, level, visited=cell) if level else self._dangers

    @cached_property
    def _base_namer(self) -> Namer:
        landmarks = values_at(self._base, "hexes.stories.name")
        return Namer(self._content, (*names_by_id(self._base).values(), *landmarks))

    def namer_for_edit(self) -> Namer:
        return self._base_namer.for_rare_names()

    @cached_property
    def namer_for_reroll(self) -> Namer:
        added = (name for land in self._added for name in names_by_id(land).values())
        return self._base_namer.also_avoiding((*(name for _, name in names_in(self._stored)), *added))

    @cached_property
    def rows_for_reroll(self) -> RowPicker:
        return RowPicker(self._index, (*self._base.told, *(row for patch in self._stored for row in patch.told or ())))

    @cached_property
    def hooks_for_reroll(self) -> Hooks:
        return Hooks(self._base_survey)

    def rerolled(self, today: Survey, cell: HexId, part: StoryPart, reroll: int) -> Patch:
        rows = self.rows_for_reroll
        before = rows.told.copy()
        context = _RecordingContext(
            today, cell, today.facts[cell], today, self.namer_for_reroll, rows, self.dangers(cell, reroll)
        )
        context.hooks = self.hooks_for_reroll
        story, read = self._tell(context, cell, part, reroll)
        return Patch(cell, "story", read, told=tuple(rows.told - before), story=story)

    def edited(self, today: Survey, cell: HexId, part: StoryPart, reroll: int, own: Facts) -> Patch:
        start = sum(n * step for n, step in zip((*today.grid.cells[cell], reroll), _SPREAD, strict=True)) % 1
        rows = OrderedRowPicker(self._index, self._base.told, self._seed, start)
        before = rows.told.copy()
        others = today if part.paired else self._base_survey
        context = _RecordingContext(today, cell, own, others, self.namer_for_edit(), rows, self.dangers(cell, reroll))
        story, read = self._tell(context, cell, part, reroll)
        return Patch(cell, "story", read, context.conditions(), tuple(rows.told - before), story=story)

    def _tell(self, context: _RecordingContext, cell: HexId, part: StoryPart, reroll: int) -> tuple[Story, Reading]:
        dice = Dice(self._seed, cell, part.name, reroll, *part.rests_on.values())
        story = part.tell(StoryBuilder(context, dice, cell, part.name))
        return story, {"story": part.name, "reroll": reroll, **part.rests_on, **context.features}
