"""The stories of a living settlement: its look, ruler, laws, people and trouble, and what home has to offer."""

from gazetteer.generate.prose.teller import Scene
from gazetteer.model.places import Story
from gazetteer.packs.words import WORDS

_PEOPLE = {"town": 2, "city": 3, "major-city": 4}
_FOR_HIRE = 3


def look(scene: Scene) -> Story:
    scene.tell("looks", "place")
    scene.tell("livings", "living")
    if "large" in scene.facts:
        scene.tell("outskirts", "outskirts")
    founding = scene.row("foundings") if "large" in scene.facts else None
    return scene.story(event=founding.say(founding.row.text) if founding else "")


def rule(scene: Scene) -> Story:
    """Other rows may speak of the ruler, so there is one even if a pack's row names nobody."""
    scene.tell("rulers", "ruler")
    if not scene.people:
        scene.new_person(scene.teller.content[WORDS]["telling"]["ruler"])
    return scene.story()


def law(scene: Scene) -> Story:
    scene.tell("customs", "law")
    return scene.story()


def folk(scene: Scene) -> Story:
    for _ in range(next((count for size, count in _PEOPLE.items() if size in scene.facts), 1)):
        scene.tell("people", "person", "hidden")
    return scene.story()


def trouble(scene: Scene) -> Story:
    telling = scene.row("troubles")
    scene.add(telling, "hidden", "trouble", telling.row.hidden)
    scene.add(telling, "secret", "place", telling.row.secret)
    return scene.story(rumour=telling.rumour)


def home(scene: Scene) -> Story:
    scene.tell("inns", "inn")
    scene.tell("healers", "healer")
    for _ in range(_FOR_HIRE):
        scene.tell("hirelings", "hire")
    return scene.story()
