"""The tables' answers, for when no player is there to choose: names, relationships, routes and districts."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import TypeVar

from gazetteer.dice import Dice
from gazetteer.generate.plan.drop import is_dry
from gazetteer.generate.prose.rows import in_tone, opening
from gazetteer.model.condition import holds
from gazetteer.model.geometry import between
from gazetteer.model.plan import Feature, Plan, on_sheet
from gazetteer.model.reference import Terrain
from gazetteer.model.text import SLOT, Text, capitalised, fill, fit_name, literal
from gazetteer.packs.content import Content
from gazetteer.packs.plans import DISTRICTS, NAMES, RELATIONSHIPS, ROUTES, Phrases
from gazetteer.packs.prose_checks import TERRAIN_WORDS
from gazetteer.packs.table import Table
from gazetteer.packs.words import WORDS

K = TypeVar("K", bound=str)
_LONG_LABEL = 24
_TRIES = 10


def kind_by_words(text: str, kinds: Mapping[K, Iterable[str]]) -> K | None:
    """The kind that lists the last known word of `text`, singular or plural."""
    for word in reversed(re.findall(r"\w+", text.casefold())):
        for kind, words in kinds.items():
            if any(word in (known, f"{known}s", f"{known}es") for known in words):
                return kind
    return None


class TableChooser:
    """Draws on the rows that suit `facts`, and never offers the same words twice.

    `own_names` lists the names written for a feature, by its label.
    `told` counts the phrases used in the rest of the region, which are avoided where there is a choice.
    """

    def __init__(
        self,
        dice: Dice,
        content: Content,
        facts: Set[str],
        invent: Callable[[], str],
        terrain: Terrain | None = None,
        told: Counter[str] | None = None,
    ) -> None:
        self._told = Counter[str]() if told is None else told
        self.dice, self.content, self.facts, self.invent, self.terrain = dice, content, facts, invent, terrain
        self.own_names: dict[Text, Sequence[str]] = {}
        self._used: set[str] = set()
        self._related: set[int] = set()
        self._rows: dict[str, list[Phrases]] = {}

    def avoid_names_in(self, plan: Plan) -> None:
        """Do not offer a name that the plan already holds."""
        for named in (plan.features, plan.routes, plan.districts):
            self._used |= {thing.name for thing in named}

    def fill(self, words: str, **slots: Text) -> Text:
        def value(match: re.Match[str]) -> str:
            if match[1] in TERRAIN_WORDS and self.terrain:
                return literal(self.dice.pick(getattr(self.terrain, match[1])))
            if match[1] not in slots:
                slots[match[1]] = literal(self.invent())
            return capitalised(slots[match[1]]) if words.endswith(". ", 0, match.start()) else slots[match[1]]

        return SLOT.sub(value, words) if "{" in words else words

    def fresh(self, options: Iterable[str]) -> str | None:
        if not (left := [option for option in options if option not in self._used]):
            return None
        for _ in range(_TRIES):
            if not self._told[opening(chosen := self.dice.pick(left))]:
                break
        self._used.add(chosen)
        self._told[opening(chosen)] += 1
        return chosen

    def phrase(self, table: Table[tuple[Phrases, ...]], trade: str) -> str | None:
        """Any that suits, where one of the trade's own is three times as likely as one for every trade."""
        if table.name not in self._rows:
            self._rows[table.name] = [row for row in self.content[table] if holds(row.when, self.facts)]
        rows = [row for row in self._rows[table.name] if row.trade in ("", trade)]

        def options(rows: Iterable[Phrases]) -> list[str]:
            return [words for row in rows for words in row.say * (3 if row.trade else 1)]

        toned = options(in_tone(self.dice, self.content, rows))
        return self.fresh(words for words in toned if not self._told[opening(words)]) or self.fresh(options(rows))

    def labels(self, options: Iterable[str], **slots: Text) -> list[Text]:
        """Shuffled. The first is one that has not come first before, if there is such a one."""
        ordered = sorted(self.dice.shuffled(options), key=self._used.__contains__)
        self._used.add(ordered[0])
        return [self.fill(label, **slots) for label in ordered]

    def mention(self, plan: Plan, number: int) -> Text:
        """A feature as a sentence names it: 'the corn mill (3)', or by its name if its label is long."""
        feature, words = plan.features[number - 1], self.content[WORDS]["plan"]
        if feature.name and len(feature.label) > _LONG_LABEL:
            return fill(words["mention_by_name"], name=fit_name(feature.name, "at "), n=number)
        return fill(words["mention"], label=feature.label, n=number)

    def name(self, plan: Plan) -> tuple[int, Text] | None:
        unnamed = [(number, feature) for number, feature in enumerate(plan.features, 1) if not feature.name]
        for number, feature in self.dice.shuffled(unnamed):
            own = self.own_names.get(feature.label)
            if words := self.phrase(NAMES, feature.trade) if own is None else self.fresh(own):
                return number, self.fill(words)
        return None

    def relationship(self, plan: Plan) -> Text | None:
        """Of two features that are easy to name and in no relationship yet, as far as there are any."""
        awkward = {n: (not f.name and len(f.label) > _LONG_LABEL, n in self._related) for n, f in _places(plan)}
        if len(awkward) < 2:
            return None
        first, second = sorted(self.dice.shuffled(awkward), key=awkward.__getitem__)[:2]
        self._related |= {first, second}
        if not (words := self.phrase(RELATIONSHIPS, plan.features[first - 1].trade)):
            return None
        group = self.dice.pick(plan.features[second - 1].by or [roller.name for roller in plan.rollers])
        told = self.fill(words, a=self.mention(plan, first), b=self.mention(plan, second), group=group)
        return capitalised(told)

    def route(self, plan: Plan) -> tuple[int, int, Text] | None:
        """From a feature that no route serves to one a fair walk away, over dry land."""
        served = {end for route in plan.routes for end in route.ends}
        places = [
            (n, f) for n, f in self.dice.shuffled(_places(plan)) if n not in served and f.point == on_sheet(f.point)
        ]
        if len(places) < 2:
            return None
        (first, start), *others = places

        def awkwardness(other: tuple[int, Feature]) -> float:
            a, b = start.point, other[1].point
            wet = sum(not is_dry(plan, between(a, b, share)) for share in (0.25, 0.5, 0.75))
            return abs(abs(b - a) - 3.5) + 3 * wet

        second = min(others[:4], key=awkwardness)[0]
        words = self.phrase(ROUTES, start.trade)
        return (min(first, second), max(first, second), self.fill(words)) if words else None

    def district(self, plan: Plan) -> tuple[int, Text] | None:
        """Round a feature that is well inside the sheet, and clear of the other districts."""
        for number, feature in self.dice.shuffled(_places(plan)):
            apart = all(abs(feature.point - complex(*district.at)) > 1.8 for district in plan.districts)
            if (
                apart
                and math.hypot(feature.at[0] / 1.3, feature.at[1]) < 2.6
                and (words := self.phrase(DISTRICTS, feature.trade))
            ):
                return number, self.fill(words)
        return None


def _places(plan: Plan) -> list[tuple[int, Feature]]:
    return [(number, feature) for number, feature in enumerate(plan.features, 1) if not feature.points]
