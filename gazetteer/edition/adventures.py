"""Three first adventures that suit the party: threads that start near home, and an expedition."""

from collections.abc import Iterator

from gazetteer.campaign.world import Campaign
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.paths import values_at
from gazetteer.model.routes import way
from gazetteer.model.society import Thread
from gazetteer.model.text import Text, fill, ref

_ADVENTURES = 3
_WITHIN_REACH = 2
"""A first adventure's foes suit at most this many levels more than the party's."""
_EXPEDITION_HEXES = 3


def first_adventures(edition: Edition, campaign: Campaign) -> tuple[Text, ...]:
    """If there are too few, the nearest rumours fill the list."""
    opening = _Opening(edition, campaign)
    expedition = list(opening.expeditions())[:1]
    others = [*opening.threads(), *opening.errands()]
    return (*others[: _ADVENTURES - len(expedition)], *expedition)


def _hook(place: KeyedHex) -> Text:
    """Why someone at home wants its dungeon entered."""
    return next((passage.text for passage in values_at(place, "dungeon.about") if passage.topic == "hook"), "")


class _Opening:
    def __init__(self, edition: Edition, campaign: Campaign) -> None:
        self.edition, self.region, self.words = edition, campaign.region, edition.reference.words["telling"]
        self.home = campaign.region.home_or_middle
        self.state = campaign.history.state
        self.most = campaign.recipe.level + _WITHIN_REACH

    def distance(self, cell: HexId) -> int:
        return self.edition.grid.distance(self.home, cell)

    def way_to(self, cell: HexId) -> str:
        return way(self.edition.reference.words, self.edition.grid, self.edition.miles, self.home, cell)

    def threads(self) -> Iterator[Text]:
        """Those that keep to hexes which suit the party come first, and then the nearest."""

        def order(thread: Thread) -> tuple[int, int]:
            worst = max(self.edition.hexes[step.hex].danger for step in thread.steps)
            return max(worst, self.most), self.distance(thread.steps[0].hex) or 3

        for thread in sorted(filter(self.still_open, self.edition.threads), key=order):
            yield fill(self.words["adventure"], thread=ref(thread.id), hook=thread.hook)

    def still_open(self, thread: Thread) -> bool:
        """Not if it is resolved, or has lost one of its people or the place where it starts."""
        settled = thread.id in self.state.resolved or thread.steps[0].hex in self.state.ruined
        return not settled and all(person.status == "living" for person in thread.people)

    def errands(self) -> Iterator[Text]:
        heard = ((r.hex, r.text) for r in self.region.rumours if r.hex and r.hex != self.home)
        for cell, text in sorted(heard, key=lambda pair: (self.distance(pair[0]), pair)):
            if self.edition.hexes[cell].danger <= self.most:
                yield fill(self.words["errand"], here=ref(cell), text=text, way=self.way_to(cell))

    def expeditions(self) -> Iterator[Text]:
        """The dungeon that was placed for the party, then others near home and then lairs, the mildest first."""
        near = (self.edition.hexes[cell] for cell in self.edition.grid.within(self.home, _EXPEDITION_HEXES))
        wild = (place for place in near if not (place.settlement and place.settlement.living))
        suited = (place for place in wild if _hook(place) or 0 < place.danger <= self.most)
        ranked = sorted(suited, key=lambda p: (not _hook(p), not p.dungeon, p.danger, self.distance(p.id)))
        return map(self.expedition, ranked)

    def expedition(self, place: KeyedHex) -> Text:
        words, stories = self.words, self.region.hexes[place.id].stories.values()
        level = place.dungeon.level if place.dungeon else place.danger
        talk = (fill(words["talk"], text=story.rumour.text) for story in stories if story.rumour)
        reason = _hook(place) or next(talk, "") or "".join(passage.text for passage in place.entry[:1])
        told = [fill(words["expedition"], here=ref(place.id), way=self.way_to(place.id), level=level), reason]
        if place.dungeon:
            told.append(fill(words["rooms_below"], count=len(place.dungeon.rooms)))
        return " ".join(told)
