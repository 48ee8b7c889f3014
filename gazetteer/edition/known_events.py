"""The events that players know of: those that are not offstage, and concern something that they know."""

from collections.abc import Iterator, Set

from gazetteer.campaign.world import Campaign
from gazetteer.changes.events import History
from gazetteer.edition.knowledge import Knowledge
from gazetteer.errors import Problem
from gazetteer.model.chronicle import REVEAL_VERBS, Happening
from gazetteer.model.dungeon import RoomsKnown
from gazetteer.model.text import references


def known_events(history: History, knowledge: Knowledge, things: Set[str]) -> Iterator[Happening]:
    """`things` are the ids of the named things that they know. With a ruler, they know whoever comes next.

    They hear of a faction's deed if they know the place where it was done.
    """
    heirs = {successor.person.id for ruler, successor in history.state.successors.items() if ruler in things}
    for event in history.public():
        subject = event.subject
        if event.verb in REVEAL_VERBS or not subject:
            known = True
        elif event.room:
            known = event.room in knowledge.rooms.get(subject, RoomsKnown()).explored
        elif subject in knowledge.levels:
            known = knowledge.seen(subject) if event.verb == "news" else knowledge.explored(subject)
        else:
            known = subject in things or subject in heirs
        places = (thing for thing in references(event.text) if thing in knowledge.levels)
        if known and all(map(knowledge.explored, places)):
            yield event


def unheard_news(campaign: Campaign, theirs: History) -> Iterator[Problem]:
    """A warning for each line of `news` that is not among the events that players know of."""
    heard = set(theirs.happened)
    for event in campaign.history.public():
        if event.verb == "news" and event.line and event not in heard:
            message = "Players do not know what this news is about, so they do not get it. Add it to 'seen' or 'met'."
            yield Problem(message, campaign.chronicle.file, event.line, warning=True)
