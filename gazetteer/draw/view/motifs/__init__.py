"""The picture of each motif. Most stand beyond the town, as tall as mountains, and some are in the sky."""

from collections.abc import Callable

from gazetteer.draw.view.canvas import Canvas
from gazetteer.draw.view.motifs import giants, wonders, works
from gazetteer.draw.view.motifs.pen import Pen
from gazetteer.draw.view.scene import IN_THE_SKY
from gazetteer.draw.view.sky import CLOUDS
from gazetteer.model.motifs import Picture

_DRAWN_BY: dict[Picture, Callable[[Pen], None]] = {
    "colossus": giants.colossus,
    "ribs": giants.ribs,
    "great-tree": giants.great_tree,
    "antlers": giants.antlers,
    "serpent": giants.serpent,
    "standing-stones": works.standing_stones,
    "gate": works.gate,
    "pyramid": works.pyramid,
    "beacon": works.beacon,
    "sunken-towers": works.sunken_towers,
    "ship": works.ship,
    "volcano": wonders.volcano,
    "glacier": wonders.glacier,
    "comet": wonders.comet,
    "eclipse": wonders.eclipse,
    "floating-island": wonders.floating_island,
}


def draw_motif(canvas: Canvas, picture: Picture, foot: complex, height: float) -> None:
    canvas.depth = CLOUDS - 1 if picture in IN_THE_SKY else foot.imag
    _DRAWN_BY[picture](Pen(canvas, foot, height))
