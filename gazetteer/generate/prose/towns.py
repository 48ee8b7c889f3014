"""The stories of a living settlement: its look, ruler, laws, people and trouble."""

from dataclasses import replace

from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.hooks import people_with_errands
from gazetteer.model.places import Story, Successor
from gazetteer.model.text import references
from gazetteer.packs import prose
from gazetteer.packs.words import WORDS


def look(builder: StoryBuilder) -> Story:
    builder.tell(prose.LOOKS, "place")
    if "large" in builder.facts:
        builder.tell(prose.OUTSKIRTS, "outskirts")
    founding = builder.row(prose.FOUNDINGS) if "large" in builder.facts else None
    return builder.story(event=founding.say(founding.row.text) if founding else "")


def rule(builder: StoryBuilder) -> Story:
    """Other rows may speak of the ruler, so there is one even if a pack's row names nobody.

    Their successor is rolled now, and kept out of the entry until the chronicle calls for one.
    """
    builder.usual_creature = "commoner" if "small" in builder.facts else "noble"
    builder.tell(prose.RULERS, "ruler")
    if not builder.people:
        builder.new_person(builder.context.content[WORDS]["telling"]["ruler"])
    story = builder.story()
    builder.tell(prose.SUCCESSORS, "ruler")
    longer = builder.story()
    heirs = longer.people[len(story.people) :]
    successor = Successor(heirs[0], longer.passages[-1].text) if len(heirs) == 1 else None
    return replace(story, successor=successor, needs=longer.needs)


def law(builder: StoryBuilder) -> Story:
    builder.tell(prose.CUSTOMS, "law")
    return builder.story()


def folk(builder: StoryBuilder) -> Story:
    for _ in range(people_with_errands(builder.facts)):
        builder.tell(prose.PEOPLE, "person", "hidden")
    return builder.story()


def trouble(builder: StoryBuilder) -> Story:
    """How the place lives, and what is wrong. If that involves nobody who has a name, someone has a stake in it."""
    filled = builder.row(prose.TROUBLES)
    if filled.row.living:
        builder.add(filled, "landmark", "living", filled.row.living)
    else:
        builder.tell(prose.LIVINGS, "living")
    builder.add(filled, "hidden", "trouble", filled.row.hidden)
    builder.add(filled, "secret", "place", filled.row.secret)
    if not any(thing.startswith("person:") for passage in builder.passages for thing in references(passage.text)):
        builder.tell(prose.STAKES, "trouble", "hidden")
    return builder.story(rumour=filled.rumour)
