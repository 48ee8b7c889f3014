"""What other hexes' stories, factions and threads put in a hex, and where a party that comes for it will find it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gazetteer.edition.entries import echoes_in, in_reading_order
from gazetteer.edition.features import landmark_of, numbered
from gazetteer.model.edition import KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.plan import on_sheet
from gazetteer.model.region import Region
from gazetteer.model.text import Passage, Text, fill, fit_name, fitted, ref

_SPOTS = 6
_PREPOSITION = re.compile(r"\b(?:(at)|[Nn]ear|by|beside) $")


def leads_of(region: Region, words: Mapping[str, str]) -> dict[HexId, list[Passage]]:
    leads = defaultdict(list)
    for cell, echo in echoes_in(region):
        if echo.layer == "secret":
            leads[cell].append(echo)
    for thread in region.threads:
        for step in thread.steps:
            told = fill(words["step_below" if step.room else "step"], thread=ref(thread.id), text=step.text)
            leads[step.hex].append(Passage("secret", "thread", told, arrival=step.arrival or None, thread=thread.id))
    return leads


def with_leads(place: KeyedHex, leads: Sequence[Passage], words: Mapping[str, str]) -> KeyedHex:
    """A lead's `arrival` joins the landmark, as does a motif's touch.

    Where either names its own hex, the landmark's words replace the name. A lead with a blank `arrival` is itself
    what is seen, and gains an opening that says where, such as 'Near the well'.
    """
    if not leads and not any(passage.topic == "touch" for passage in place.entry):
        return place
    landmark = landmark_of(place)
    noun = landmark or _short_noun(place)

    def at_landmark(text: Text) -> Text:
        before, spot, after = text.partition(ref(place.id))
        if not spot:
            return text
        if not noun and (found := _PREPOSITION.search(before)):
            before = before[: found.start()]
            return before + fitted(words["here" if found[1] else "nearby"], before, None, "") + after
        return before + fit_name(f"The {noun or words['this_place']}", before) + after

    def told(lead: Passage) -> Iterator[Passage]:
        text = lead.text
        if lead.arrival:
            yield Passage("landmark", "arrival", at_landmark(lead.arrival), thread=lead.thread)
        elif lead.arrival is not None:
            spots = _spots(place) or [landmark]
            spot = spots[sum((lead.there or "").encode()) % len(spots)]
            text = fill(words["near" if spot else "in_view"], spot=spot, text=text)
        yield replace(lead, text=text, arrival=None)

    entry = (replace(p, text=at_landmark(p.text)) if p.topic == "touch" else p for p in place.entry)
    return replace(place, entry=in_reading_order([*entry, *(p for lead in leads for p in told(lead))]))


def _short_noun(place: KeyedHex) -> Text:
    """'bush' for the Crying Bush, if a phrase of its description ends with that word."""
    described = " ".join(p.text for p in place.entry if (p.layer, p.topic) == ("landmark", "place"))
    last_word = (place.name or "").rpartition(" ")[2].lower()
    return last_word if re.search(rf" \**{re.escape(last_word)}(?:\*\*|[,.])", described) else ""


def _spots(place: KeyedHex) -> list[Text]:
    """The points of a place's plan, over which its leads are spread.

    Only the first features count. Those are rolled, so no event adds or removes one, and a lead never moves.
    """
    features = place.plan.features[:_SPOTS] if place.plan and place.plan.plots else ()
    return [numbered(f.label, n) for n, f in enumerate(features, 1) if not f.points and f.point == on_sheet(f.point)]
