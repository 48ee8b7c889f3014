"""The words of the traveller's guide, chosen by what the players know: an edition in, stored prose out."""

import math
from collections import Counter
from collections.abc import Sequence

from gazetteer.dice import Dice
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import compass
from gazetteer.model.land import Province, River, Water
from gazetteer.model.text import Text, fill, literal, ref

_MIDDLE = 0.17
"""How near the middle of the map, as a share of its width, a province must lie to be called its middle."""
_MOST_NAMES = 6
_BIRTHPLACES, _HOMELANDS, _DICE = 10, 8, (6, 8, 10, 12, 20)


def _largest(things: Sequence[Water | River]) -> list[Text]:
    by_name = {thing.name: ref(thing.id) for thing in sorted(things, key=lambda thing: -len(thing.hexes))}
    return list(by_name.values())[:_MOST_NAMES]


class Guide:
    def __init__(self, edition: Edition) -> None:
        self._edition, self._words = edition, edition.reference.words
        self._dice = Dice("guide", *(province.name for province in edition.provinces[:3]))
        self._said = Counter[str]()

    def say(self, topic: str, /, **slots: object) -> Text:
        """The next way of saying something. Once all have been used, they come round again."""
        phrasings = self._phrasings(topic)
        self._said[topic] += 1
        return fill(phrasings[(self._said[topic] - 1) % len(phrasings)], **slots) if phrasings else ""

    def say_once(self, topic: str) -> Text:
        """As `say`, but returns nothing once every phrasing has been used."""
        return self.say(topic) if self._has_unused(topic) else ""

    def preface(self) -> list[Text]:
        hints = [" ".join(hint.text for hint in self._edition.hints)] if self._edition.hints else []
        if not self._edition.provinces:
            return [self.say("stranger"), *hints]
        return [self.say("preface"), *hints, self.say("invitation")]

    def road(self) -> Text:
        travel = self._edition.reference.travel
        return self.say("road", day=travel.day, miles=self._edition.miles, explore=travel.explore, search=travel.search)

    def province(self, province: Province, towns: Sequence[KeyedHex]) -> Text:
        """`towns` are the known living places, greatest first."""
        terrains = self._edition.reference.terrains
        here = [ref(town.id) for town in towns if town.province == province.id][:2]
        beds = self.say("beds", places=self._listed(here, "or")) if here else self.say("no-beds")
        if not province.nature:
            return beds
        first, *rest = (f"[[terrain:{key}|{literal(terrains[key].name.lower())}]]" for key in province.nature)
        kinds = [f"province-{family}" for family in terrains[province.nature[0]].families]
        topic = next((kind for kind in kinds if self._has_unused(kind)), "province")
        description = self.say(topic, way=self._direction(province), **self._local_words(province, "look"))
        return (
            f"{description} {self.say('nature' if rest else 'nature-one', first=first, rest=self._listed(rest))} {beds}"
        )

    def waters(self) -> list[Text]:
        """The largest lakes and seas, and the longest rivers."""
        waters, rivers = _largest(self._edition.waters), _largest(self._edition.rivers)
        said = [self.say("waters" if waters[1:] else "water", names=self._listed(waters))] if waters else []
        return [*said, self.say("rivers", names=self._listed(rivers, "or"))] if rivers else said

    def origins(self, towns: Sequence[KeyedHex]) -> list[Text]:
        """A table of where characters come from: towns, provinces, then enough rows from abroad to fill a die."""
        codes, rows = self._edition.reference.codes, []
        for town in towns[:_BIRTHPLACES]:
            assert town.settlement
            facts = codes.governments[town.settlement.code.government].fact, codes.laws[town.settlement.code.laws].fact
            told = [*(self.say_once(f"from-{fact}") for fact in facts), self.say("keepsake")]
            rows.append(" ".join([f"**{ref(town.id)}.**", *filter(None, told)]))
        for province in [province for province in self._edition.provinces if province.nature][:_HOMELANDS]:
            rows.append(f"**{ref(province.id)}.** {self.say('from-country', **self._local_words(province, 'origin'))}")
        sides = next(sides for sides in _DICE if sides > len(rows))
        elsewhere = self._words["booklet"]["elsewhere"]
        return rows + [f"**{elsewhere}.** {self.say('from-afar')}" for _ in range(sides - len(rows))]

    def _has_unused(self, topic: str) -> bool:
        return self._said[topic] < len(self._phrasings(topic))

    def _phrasings(self, topic: str) -> list[Text]:
        return self._dice.fork(topic).shuffled(self._words.get(f"guide-{topic}", {}).values())

    def _local_words(self, province: Province, purpose: str) -> dict[str, Text]:
        terrain, dice = self._edition.reference.terrains[province.nature[0]], Dice(province.name, purpose)
        return {slot: literal(dice.pick(getattr(terrain, slot))) for slot in ("ground", "plants", "beasts", "material")}

    def _direction(self, province: Province) -> str:
        grid = self._edition.grid
        centres = zip(*map(grid.centre, province.hexes), strict=True)
        east, south = (sum(axis) / len(axis) / whole - 0.5 for axis, whole in zip(centres, grid.extent, strict=True))
        if math.hypot(east, south) < _MIDDLE:
            return self._words["booklet"]["middle"]
        return compass(math.degrees(math.atan2(east, -south)))

    def _listed(self, things: Sequence[Text], joint: str = "and") -> Text:
        if len(things) < 2:
            return "".join(things)
        return fill(self._words["booklet"][joint], first=", ".join(things[:-1]), last=things[-1])
