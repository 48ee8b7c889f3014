"""The factions' plans as they stand today, for the GM: each deed's date and fate, and what falls due next."""

from collections.abc import Iterator
from dataclasses import replace

from gazetteer.changes.events.schedule import Outcome, Schedule
from gazetteer.changes.events.state import State
from gazetteer.model.deeds import SIGN_DAYS, Deed
from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.places import Rumour
from gazetteer.model.society import Event, Faction
from gazetteer.model.text import Passage, Text, capitalised, fill, plain, ref

_MOST_TOLD = 3
_LATELY = 30
"""The days within which a deed has just happened."""


def with_deeds(edition: Edition, schedule: Schedule) -> Edition:
    """A faction's `move` becomes its next deed. One that was stored with a move keeps those words on day 1."""

    def deeds(faction: Faction) -> Iterator[Deed]:
        for index, deed in enumerate(schedule.deeds[faction.id]):
            outcome = schedule.outcome(faction.id, index)
            yield replace(deed, day=outcome.day, status=outcome.status, why=_why(edition, deed, outcome))

    factions = [replace(faction, deeds=tuple(deeds(faction))) for faction in edition.factions]
    factions = [f if f.move and edition.today == 1 else replace(f, move=_next_move(edition, f)) for f in factions]
    edition = replace(edition, factions=tuple(factions), rumours=dict(edition.rumours))
    for _, deed in edition.deeds():
        if deed.effect == "rumour" and deed.status == "done" and (province := edition.hexes[deed.hex].province):
            edition.rumours[province] += (Rumour(deed.news, deed.hex, "true" if deed.true else "false"),)
    return replace(edition, agenda=tuple(_agenda(edition)))


def _next_move(edition: Edition, faction: Faction) -> Text:
    words = edition.reference.words["deeds"]
    if deed := next((deed for deed in faction.deeds if deed.status == "due"), None):
        return fill(words["next"], date=edition.date(deed.day), text=deed.text)
    return words["over"] if faction.deeds else ""


def _why(edition: Edition, deed: Deed, outcome: Outcome) -> Text:
    if not outcome.why:
        return ""
    words, cause = edition.reference.words["failures"], outcome.cause
    slots = {"date": edition.date(cause.day), "it": ref(cause.subject), "by": ref(cause.faction)} if cause else {}
    crossed = f"{outcome.why}_by" if cause and cause.faction else ""
    return fill(words.get(crossed, words[outcome.why]), place=ref(deed.hex), **slots)


def failed_deeds(edition: Edition) -> Iterator[Event]:
    """For the timeline: each deed whose day came, and which did not happen."""
    for faction, deed in edition.deeds():
        if deed.why and deed.day <= edition.today:
            text = fill(edition.reference.words["deeds"]["failed"], faction=ref(faction.id), why=deed.why)
            yield Event(0, text, hex=deed.hex or None, day=deed.day)


def secrets_of_deeds(edition: Edition) -> Iterator[tuple[HexId, Passage]]:
    """An entry gives the news of a deed, and keeps whose it was for its secrets.

    What a seat's entry said of the preparations is then past, so it is told again whose seat it is.
    """
    words = edition.reference.words["deeds"]
    for faction in edition.factions:
        if any(deed.status == "done" and deed.hex == faction.plot.there for deed in faction.deeds):
            yield faction.seat, Passage("secret", "change", fill(words["seat"], faction=ref(faction.id)))
    for faction, deed in edition.deeds():
        if deed.status == "done" and deed.effect:
            form = words["rumour_source" if deed.effect == "rumour" else "culprit"]
            text = fill(form, date=edition.date(deed.day), faction=ref(faction.id), text=deed.news)
            yield deed.hex, Passage("secret", "change", text)


def lines_on_taken_places(edition: Edition, state: State) -> Iterator[tuple[str, Text]]:
    """A line for a faction's page on each place that it holds, and one for the page of the power that lost it."""
    words = edition.reference.words["deeds"]
    for cell, event in state.taken.items():
        slots = {"place": ref(cell), "date": edition.date(event.day)}
        if event.faction:
            yield event.faction, fill(words["holds"], **slots)
        for power in state.start.powers:
            if cell in power.hexes and power.id in edition.names:
                yield power.id, fill(words["usurped" if cell == power.seat else "lost"], **slots)


def _agenda(edition: Edition) -> Iterator[Text]:
    """A paragraph on what has just happened, one on what falls due, and one on the signs of it that now show."""
    words, deeds, today = edition.reference.words["deeds"], edition.deeds(), edition.today
    past = [(faction, deed) for faction, deed in deeds if deed.day <= today]
    lately = [pair for pair in past if pair[1].day > today - _LATELY][-_MOST_TOLD:] or past[-1:]
    due = [(faction, deed) for faction, deed in deeds if deed.status == "due"][:_MOST_TOLD]
    for key, pairs in (("happened", lately), ("falls_due", due)):
        if pairs:
            yield " ".join((f"**{words[key]}**", *(_summary(edition, *pair) for pair in pairs)))
    if showing := [deed for _, deed in due if deed.sign and deed.day - SIGN_DAYS <= today]:
        yield " ".join(
            (f"**{words['signs']}**", *(fill(words["sign_at"], place=ref(d.hex), sign=d.sign) for d in showing))
        )


def deeds_so_far(edition: Edition) -> dict[str, str]:
    """A line for the terminal on each deed whose day has come, by a key that changes only if its day or fate does."""

    def name(thing: str) -> str:
        named = edition.names[thing]
        return f"{named.name} ({thing})" if named.kind == "hex" else named.marked

    return {
        f"{faction.id} {faction.deeds.index(deed)} {deed.day} {deed.status}": plain(
            _summary(edition, faction, deed), name
        )
        for faction, deed in edition.deeds()
        if deed.day <= edition.today
    }


def _summary(edition: Edition, faction: Faction, deed: Deed) -> Text:
    words, date = edition.reference.words, edition.date(deed.day)
    effect = fill(words["effects"][deed.effect], place=ref(deed.hex)) if deed.effect else ""
    form = "summary_failed" if deed.why else "summary" if effect else "summary_plain"
    slots = {"faction": ref(faction.id), "effect": effect, "text": deed.text, "why": deed.why}
    return fill(words["deeds"][form], date=capitalised(date), **slots)
