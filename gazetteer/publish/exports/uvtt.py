"""One floor of a dungeon as Universal VTT: a picture, with the walls and doors that block a token's sight.

The players at the table see the picture, so give this a map that is not marked. The format has no secret doors. Each
is a stretch of wall of its own, which shows nothing until the GM turns it into a door.
"""

import base64
import json
import math

from gazetteer.draw.dungeon import SQUARE, FloorMap
from gazetteer.draw.dungeon.signs import LEAVES, jambs
from gazetteer.draw.dungeon.walls import Doorway
from gazetteer.draw.theme import Theme
from gazetteer.model.geometry import unit
from gazetteer.publish.sheet import as_image

PIXELS_PER_SQUARE = 70
_OVERLAP = 0.04 * SQUARE
"""How far a door's jamb runs into the wall, so that rounding leaves no chink."""


def make_uvtt(floor: FloorMap, theme: Theme, players: bool) -> bytes:
    walls, window = floor.walls, floor.window()
    across, down = round(window.width / SQUARE), round(window.height / SQUARE)

    def point(at: complex) -> dict[str, float]:
        return {"x": round((at.real - window.left) / SQUARE, 3), "y": round((at.imag - window.top) / SQUARE, 3)}

    def portal(doorway: Doorway) -> dict[str, object]:
        return {
            "position": point(doorway.centre),
            "bounds": [point(jamb[-1]) for jamb in doorway.jambs],
            "rotation": 0 if doorway.onward.imag else round(math.pi / 2, 6),
            "closed": True,
            "freestanding": False,
        }

    lines = [
        *walls.lines,
        *walls.seals,
        *([mouth.left, mouth.right] for mouth in walls.mouths),
        *([wall + unit(wall - leaf) * _OVERLAP, leaf] for doorway in walls.doorways for wall, leaf in jambs(doorway)),
    ]
    image = as_image(floor.bare(), theme, across * PIXELS_PER_SQUARE, down * PIXELS_PER_SQUARE)
    scene = {
        "format": 0.3,
        "edition": "players" if players else "gm",
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": across, "y": down},
            "pixels_per_grid": PIXELS_PER_SQUARE,
        },
        "line_of_sight": [[point(at) for at in line] for line in lines],
        "objects_line_of_sight": [],
        "portals": [portal(doorway) for doorway in walls.doorways if doorway.corridor.kind in LEAVES],
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": base64.b64encode(image).decode(),
    }
    return json.dumps(scene).encode()
