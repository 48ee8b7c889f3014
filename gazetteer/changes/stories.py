"""Which story each part of a hex's entry tells today."""

from dataclasses import replace

from gazetteer.changes.patches import PatchIndex
from gazetteer.changes.story_maker import StoryMaker
from gazetteer.generate.story_parts import StoryPart, story_parts
from gazetteer.model.changes import Patch, Reading
from gazetteer.model.condition import holds
from gazetteer.model.grid import HexId
from gazetteer.model.places import Encounter, Story
from gazetteer.model.survey import Survey
from gazetteer.model.text import Passage

_FROM_NEIGHBOURS = frozenset(("coast", "road"))
"""Facts that a hex can gain by an edit of another."""


def without_broken_links(passages: tuple[Passage, ...], today: Survey) -> tuple[Passage, ...]:
    """A link is broken once its far hex no longer has what the passage needs there."""
    return tuple(passage for passage in passages if not passage.there or today.meets(passage.there, passage.needs))


class Stories:
    def __init__(self, base: Survey, today: Survey, patches: PatchIndex, maker: StoryMaker) -> None:
        self.base, self.today, self.patches, self.maker = base, today, patches, maker

    def of(self, cell: HexId, encounter: Encounter | None) -> dict[str, Story]:
        was = self.base.region.hexes[cell]
        before, stories = story_parts(self.base, cell, was.encounter), {}
        served = bool(self.patches.reroll(cell, "services"))
        for name, part in story_parts(self.today, cell, encounter, served).items():
            reroll = self.patches.reroll(cell, part.rerolled_with)
            unchanged = not reroll and name in before and before[name].rests_on == part.rests_on
            story = was.stories.get(name) if unchanged else None
            if unchanged and not story:
                continue  # The world was stored before stories had this part. It gains one only by a reroll.
            if not (story and self._stands(cell, part, story)):
                story = self._patched(cell, part, reroll)
            stories[name] = self._mended(story)
        if areas := self._old_areas(cell):
            stories["areas"] = areas
        return stories

    def _old_areas(self, cell: HexId) -> Story | None:
        """Release 1.0 gave areas to the oldest ruins. Such a ruin keeps the last that it was given."""
        if not self.today.facts[cell] & {"ancient", "forgotten"}:
            return None
        for reroll in reversed(self.patches.rerolls(cell, "text")):
            if patch := self.patches.find(cell, "story", {"story": "areas", "reroll": reroll}):
                return patch.story
        patch = self.patches.find(cell, "story", {"story": "areas", "reroll": 0})
        return self.base.region.hexes[cell].stories.get("areas") or (patch.story if patch else None)

    def _mended(self, story: Story) -> Story:
        kept = without_broken_links(story.passages, self.today)
        return story if len(kept) == len(story.passages) else replace(story, passages=kept)

    def _stands(self, cell: HexId, part: StoryPart, story: Story) -> bool:
        return self.today.meets(cell, story.needs) and (not part.paired or self._mended(story) is story)

    def _patched(self, cell: HexId, part: StoryPart, reroll: int) -> Story:
        """A story that a reroll made stands for as long as it is true, as the base world's do.

        One for an edit first ignores a coast or road that another edit gave the hex, so that it outlasts that edit.
        """
        facts: Reading = {"story": part.name, "reroll": reroll, **part.rests_on, **self.today.features(cell)}
        stored = list(self.patches.matching(cell, "story", facts))
        for patch in stored:
            if patch.conditions is None and patch.story and self._stands(cell, part, patch.story):
                return patch.story
        if reroll == self.maker.new_reroll:
            return self.patches.add(self.maker.rerolled(self.today, cell, part, reroll)).story or Story()

        true = self.today.facts[cell]
        for own in dict.fromkeys((true - (_FROM_NEIGHBOURS - self.base.facts[cell]), true)):
            found = next((patch for patch in stored if self._would_be_told(patch, own)), None)
            story = (found or self.patches.add(self.maker.edited(self.today, cell, part, reroll, own))).story or Story()
            if self._stands(cell, part, story):
                break
        return story

    def _would_be_told(self, patch: Patch, own: frozenset[str]) -> bool:
        """Whether working it out again, with these facts for its own hex, would read all the same facts."""
        return patch.conditions is not None and all(
            holds(condition, own if cell == patch.hex else self.today.facts[cell])
            for cell, condition in patch.conditions.items()
        )
