"""What a hex's entry names, put on its plan and numbered in its text.

A named feature is one that the plan already has, or else stands on one of the plan's plots. Nothing is rolled. The
features that anyone can see are placed first, so those that are hidden or secret move and renumber none of them.
"""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import get_args

from gazetteer.model.edition import KeyedHex
from gazetteer.model.geometry import nearest
from gazetteer.model.paths import changed_at
from gazetteer.model.plan import Feature, Plan, Plot, PlotKind, stored, with_prose_changed
from gazetteer.model.symbols import LineSymbol, NamedFeature
from gazetteer.model.text import REFERENCE, Passage, Text, fit_name, literal, opens_sentence, references

_ONE_OF_A_KIND = ("wall", "palisade", "hedge", "gate", "graves", "mill", "square", "well", "green", "quay")
"""The text's one is the plan's one, whatever each calls it."""
_COMMONPLACE = ("house", "tower", "pit", "stones", "boulder")
"""The text's one is not the plan's one, even if both go by the same noun."""
_PLOTS: dict[str, tuple[PlotKind, ...]] = {
    "gate": ("road",), "bridge": ("river",), "ford": ("river",), "quay": ("shore", "river"), "ship": ("shore",),
}  # fmt: skip
_NEVER_CENTRAL = ("house", "tents", *_PLOTS)
_FACE = 3
_WIDEST, _WIDEST_BY_WATER = 3.6, 2.2
"""Inches of the sheet that one feature may take."""
_OUTER_RING = 1.12
_LONGEST_KEYWORD = 3
_NUMBER = re.compile(r"\u00a0\(\d+\)")
_DETERMINER = re.compile(r"^(?:an?|the|their|her|his|its) ", re.IGNORECASE)
_NOUN = re.compile(r"([\w-]+?)s?(?: (?:of|on|in|with|for|to|by|from|that|as) .*)?$")


def numbered(words: Text, number: int) -> Text:
    return f"{words}\u00a0({number})"


def unnumbered(text: Text) -> Text:
    """For where the plan is not shown."""
    return _NUMBER.sub("", text)


def with_public_features(place: KeyedHex, names: Mapping[str, str]) -> KeyedHex:
    """`names` has those of the inns, by id."""
    place = _with_features(place, lambda passage: passage.text * (passage.layer == "landmark"))
    if place.plan and place.plan.plots:
        layout = tuple(fact for passage in place.entry if passage.layer == "landmark" for fact in passage.layout)
        feet = max(place.plan.feet, *(_scale_for(place.plan, feature) for feature in place.plan.features))
        place = replace(place, plan=replace(place.plan, layout=layout, feet=feet))
    return changed_at(place, "plan.features.name", lambda name: REFERENCE.sub(lambda m: literal(names[m[1]]), name))


def _scale_for(plan: Plan, feature: Feature) -> int:
    """The feet to the inch, in tens, at which it fits the sheet."""
    return 10 * math.ceil(feature.feet / (_WIDEST_BY_WATER if plan.rivers or plan.coast else _WIDEST) / 10)


def with_unseen_features(place: KeyedHex, read: Callable[[Passage], Text] = lambda p: p.text) -> KeyedHex:
    """Add what is hidden or secret. `read` gives as much of a passage as this audience reads."""
    place = _with_features(place, lambda passage: read(passage) if passage.layer != "landmark" else "")
    return replace(place, plan=replace(place.plan, plots=())) if place.plan else place


def landmark_of(place: KeyedHex) -> Text:
    """The first thing that the place's own description names, as in 'stepped well (1)'; or else its plan's key feature.

    What is drawn as a house may be true of every house, so it is passed over.
    """
    for passage in (p for p in place.entry if (p.layer, p.topic) == ("landmark", "place")):
        for named in passage.features:
            if named.symbol != "house" and (found := _find(named, passage.text)):
                number = _NUMBER.match(passage.text[found.end() :])
                return _label(named, found) + (number[0] if number else "")
    return numbered(place.plan.features[0].label, 1) if place.plan and place.plan.plots else ""


def _with_features(place: KeyedHex, read: Callable[[Passage], Text]) -> KeyedHex:
    if not (place.plan and place.plan.plots):
        return place
    layout, entry = _Layout(place.plan), []
    for passage in place.entry:
        text = passage.text
        for named in passage.features:
            found = _find(named, text) if _find(named, read(passage)) else None
            if found and (number := layout.number(named, _label(named, found), passage)):
                text = numbered(text[: found.end()], number) + text[found.end() :]
        entry.append(replace(passage, text=text))
    return replace(place, entry=tuple(entry), plan=layout.plan)


def _find(named: NamedFeature, text: Text) -> re.Match[str] | None:
    """The feature's words, with the whole of any bold phrase that they stand in. 'ear' does not find 'ears'."""
    words = re.escape(named.words)
    bold = (found for found in re.finditer(r"\*\*([^*]+)\*\*", text) if re.search(rf"(?<!\w){words}(?!\w)", found[1]))
    return next(bold, None) or re.search(rf"(?<!\w)({words})(?:’s)?(?!\w)", text)


def _label(named: NamedFeature, found: re.Match[str]) -> Text:
    """As it reads after 'the'. A long bold phrase may be a clause, so the feature's own words are used instead."""
    if named.label:
        return named.words
    words = named.words if references(found[1]) or len(found[1].split()) > _LONGEST_KEYWORD else found[1]
    if opens_sentence(found.string[: found.start()]):
        words = words[:1].lower() + words[1:]
    return _DETERMINER.sub("", words)


def _noun(label: Text) -> str:
    found = _NOUN.search(label.casefold())
    return found[1] if found else label


class _Layout:
    """`plan` gains the features that are asked for."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._named: set[int] = set()

    def number(self, named: NamedFeature, label: Text, passage: Passage) -> int | None:
        """None if there is no ground left for it."""
        new = Feature(label, (0.0, 0.0), named.symbol, _FACE, layer=passage.layer)
        if named.label:
            new = replace(new, label=named.label, name=label)
        number = self._same(new, named, passage) or self._in_place_of(new, named, passage) or self._on_plot(new, named)
        if number and number not in self._named and new.layer == "landmark":
            sized = replace(self.plan.features[number - 1], count=named.count, feet=named.feet)
            self._set(number, replace(sized, state="fallen" if named.fallen else "whole"))
        self._named.add(number or 0)
        return number

    def _features(self) -> Iterator[tuple[int, Feature]]:
        return enumerate(self.plan.features, 1)

    def _same(self, new: Feature, named: NamedFeature, passage: Passage) -> int | None:
        """A feature that the plan already has. It takes the text's words, where those are public and say more."""
        gods = {*references(passage.text)} if new.symbol in ("shrine", "temple") else set()
        for number, old in self._features():
            if gods.intersection(references(old.label)):
                return number
            alike = old.symbol == new.symbol and not named.across
            said = re.search(rf"\b{re.escape(_noun(new.label))}s?\b", old.label) and new.symbol not in _COMMONPLACE
            free = number not in self._named
            if old.label == new.label or (alike and (said or (free and new.symbol in _ONE_OF_A_KIND))):
                says_more = new.label not in old.label and not REFERENCE.search(old.label)
                if new.layer == "landmark" and free and (says_more or new.name):
                    self._replace(number, replace(old, label=new.label, name=new.name or (old.name if said else "")))
                return number
        return None

    def _in_place_of(self, new: Feature, named: NamedFeature, passage: Passage) -> int | None:
        """A place's landmark is its key feature. A barrier round it replaces a lesser one."""
        if new.layer != "landmark":
            return None
        if new.symbol in get_args(LineSymbol):
            rings = (n for n, old in self._features() if old.loop and old.symbol != "wall" and n not in self._named)
            number = next(rings, None) if _is_ring(named) else None
        else:
            striking = named.feet or (new.symbol == "house" and self.plan.ruin_age) or new.symbol not in _NEVER_CENTRAL
            central = striking and passage.topic == "place" and 1 not in self._named
            number = 1 if central and (self._take(("middle",)) or self.plan.features[0].symbol == new.symbol) else None
        if number:
            old = self.plan.features[number - 1]
            self._replace(number, replace(old, label=new.label, name="", symbol=new.symbol))
        return number

    def _on_plot(self, new: Feature, named: NamedFeature) -> int | None:
        """A line that is not public is only marked, at one point."""
        if new.layer == "landmark" and new.symbol in get_args(LineSymbol):
            plot = (self._take(("loop",)) or self._outer_ring()) if _is_ring(named) else self._take(("line",))
        else:
            plot = self._take((*_PLOTS.get(new.symbol, ()), "land"))
        if plot is None:
            return None
        rings = [old.course for old in self.plan.features if old.loop] if new.symbol == "gate" else []
        at = nearest(complex(*plot.at), rings).at
        new = replace(new, at=stored(at) if self.plan.inland(at) > 0 else plot.at)
        new = replace(new, points=plot.points, loop=plot.kind == "loop")
        self.plan = replace(self.plan, features=(*self.plan.features, new))
        return len(self.plan.features)

    def _outer_ring(self) -> Plot | None:
        """Just outside the last barrier that runs round the place."""
        rings = [feature.points for feature in self.plan.features if feature.loop]
        points = tuple(stored(complex(*point) * _OUTER_RING) for ring in rings[-1:] for point in ring)
        return Plot("loop", points[len(points) // 2], points) if points else None

    def _set(self, number: int, new: Feature) -> None:
        features = self.plan.features
        self.plan = replace(self.plan, features=(*features[: number - 1], new, *features[number:]))

    def _take(self, kinds: tuple[PlotKind, ...]) -> Plot | None:
        plot = next((plot for kind in kinds for plot in self.plan.plots if plot.kind == kind), None)
        self.plan = replace(self.plan, plots=tuple(other for other in self.plan.plots if other is not plot))
        return plot

    def _replace(self, number: int, new: Feature) -> None:
        """The plan's relationships and ties mention a feature by its label or its name, and then its number."""
        old = self.plan.features[number - 1]
        forms = [f"the {old.label}", *[fit_name(old.name, "at ")] * bool(old.name)]
        mention = re.compile("|".join(re.escape(numbered(form, number)) for form in forms), re.IGNORECASE)

        def reworded(text: Text) -> Text:
            return mention.sub(lambda m: fit_name(numbered(f"The {new.label}", number), text[: m.start()]), text)

        self._set(number, new)
        self.plan = with_prose_changed(self.plan, reworded)


def _is_ring(named: NamedFeature) -> bool:
    return named.symbol not in ("street", "canal", "aqueduct") and not named.across
