"""The stories of places where nobody has settled: landmarks, holy places, strongholds and ruins."""

from gazetteer.generate.prose.teller import Scene
from gazetteer.model.places import Area, Story
from gazetteer.model.text import LAYERS, ref

_TABLES = {None: "landmarks", "holy": "holy_places", "stronghold": "strongholds"}


def landmark(scene: Scene) -> Story:
    region = scene.teller.survey.region
    god = (
        ref(scene.dice.pick([god for god in region.gods if god.religion == "D"] or region.gods).id)
        if region.gods
        else ""
    )
    lonely = not scene.teller.links[scene.cell] and scene.dice.chance(2)
    telling = scene.row(_TABLES[region.hexes[scene.cell].site], linked=lonely, god=god)
    for layer in LAYERS:
        scene.add(telling, layer, "place", getattr(telling.row, layer))
    namer = scene.teller.namer
    name = (
        namer.landmark(scene.dice, scene.tongue, telling.row.name)
        if telling.row.name
        else namer.place(scene.dice, scene.tongue)
    )
    return scene.story(name=name, rumour=telling.rumour)


def ruin(scene: Scene) -> Story:
    """Everyone knows an old ruin's tale. An ancient one's is told far away, and a forgotten one's is for the GM."""
    telling = scene.row("ruins")
    row, ancient, forgotten = telling.row, "ancient" in scene.facts, "forgotten" in scene.facts
    scene.add(telling, "landmark", "place", row.landmark)
    scene.add(telling, "secret" if ancient or forgotten else "landmark", "tale", row.tale)
    scene.add(telling, "hidden", "cause", row.cause)
    scene.add(telling, "hidden", "occupant", row.occupant)
    scene.add(telling, "hidden", "treasure", row.treasure)
    scene.add(telling, "secret", "place", row.secret)
    rumour = None if ancient or forgotten else telling.rumour
    return scene.story(rumour=rumour, event=telling.say(row.cause), tale=telling.say(row.tale) * ancient)


def areas(scene: Scene) -> Story:
    """Five to eight areas: a way in, the hoard last, and between them occupants, a hazard and other chambers."""
    dice = scene.dice
    between = ["lair", "hazard", "chamber", *dice.shuffled(["chamber", "chamber", "lair"])[: dice.between(0, 3)]]
    roles = ["entrance", *dice.shuffled(between), "hoard"]
    last = len(roles)
    doors = {(dice.between(max(1, n - 2), n - 1), n) for n in range(2, last)} | {(last - 1, last)}
    loop = dice.between(1, last - 3)
    doors |= {(loop, loop + 1), (loop, loop + 2), (loop + 1, loop + 2)}
    keyed = []
    for number, role in enumerate(roles, 1):
        telling = scene.row(f"{role}s")
        exits = tuple(sorted(a + b - number for a, b in doors if number in (a, b)))
        keyed.append(Area(number, role, telling.row.name, telling.say(telling.row.text), exits))
    return scene.story(areas=tuple(keyed))
