"""Composes a landscape, from the sky to the viewer's feet."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.draw.geometry import Box
from gazetteer.draw.svg import Drawing
from gazetteer.draw.theme import Theme
from gazetteer.draw.view.buildings import Builder
from gazetteer.draw.view.canvas import Canvas
from gazetteer.draw.view.foreground import draw_foreground
from gazetteer.draw.view.ground import Land
from gazetteer.draw.view.motifs import draw_motif
from gazetteer.draw.view.scene import IN_A_LAKE, IN_THE_SKY, Scene
from gazetteer.draw.view.sky import draw_sky
from gazetteer.draw.view.stage import Layout, Stage, lay_out
from gazetteer.draw.view.style import view_style
from gazetteer.draw.view.town import TownView, builder_for
from gazetteer.model.motifs import Picture

_PIXELS_PER_MM = 96 / 25.4
_VIEW_HEIGHT = 52
_COVER_HEIGHT = 170
_TITLE_SHARE = 0.3
"""So much of the top of a cover is plain sky."""


def draw_view(scene: Scene, theme: Theme, width: float, height: float, title: str) -> Drawing:
    """A framed picture of this size in millimetres."""
    style, scale, dice = view_style(theme).tinted(scene.near), height / _VIEW_HEIGHT, Dice(scene.label, "view")
    canvas, side, span = Canvas(dice, style, style.line_gap / scale**0.6), dice.pick((-1, 1)), width / scale
    stage = Stage(span, _VIEW_HEIGHT, dice.uniform(23, 28), span * (0.5 - side * dice.uniform(0, 0.13)), span, side)
    draw_sky(canvas, stage, style.skies.get(scene.weather, "fair"), 0, None)
    _draw_land(canvas, stage, scene, tallest=stage.horizon * 0.85, tree=dice.pick((22, 30, 38, 42, 50)))
    drawing = _drawing(canvas, scale, width, height, title)
    frame = svg.path([Box(0, 0, drawing.width, drawing.height).grown(-0.6).outline()], stroke=style.ink, width=1.2)
    return Drawing(drawing.width, drawing.height, drawing.body + frame, title)


def draw_cover(
    scene: Scene, theme: Theme, width: float, height: float, title: str, dark: bool = True, front: Box | None = None
) -> Drawing:
    """A picture that fills a sheet of this size in millimetres. The top of its sky is plain, and `dark` or bare.

    On a wrap-round cover, `front` is the front's part of the sheet. The subject stands there, and the land runs on.
    """
    front = front or Box(0, 0, width, height)
    style, scale = view_style(theme).tinted(scene.near), min(front.height / _COVER_HEIGHT, front.width / 100)
    dice = Dice(scene.label, "cover")
    canvas = Canvas(dice, style, style.line_gap * 1.1 / scale**0.6)
    horizon, top = ((front.top + front.height * share) / scale for share in (0.68, _TITLE_SHARE))
    stage = Stage(
        width / scale, height / scale, horizon, front.centre.real / scale, front.width / scale, dice.pick((-1, 1))
    )
    solid = style.cover_sky if dark and style.cover_sky != "none" else None
    draw_sky(canvas, stage, "fair", top, solid)
    _draw_motifs(canvas, stage, scene.motifs, horizon - top)
    _draw_land(canvas, stage, scene, tallest=20 if scene.motifs else 40, tree=46)
    return _drawing(canvas, scale, width, height, title)


def _draw_motifs(canvas: Canvas, stage: Stage, motifs: Sequence[Picture], room: float) -> None:
    """The first is the subject. The next is added, smaller, if one of the two is in the sky and the other is not."""
    if not motifs:
        return
    aloft, afloat = motifs[0] in IN_THE_SKY, motifs[0] in IN_A_LAKE
    draw_motif(canvas, motifs[0], stage.point(-4, 0.19 if afloat else 0.07), min(room * 1.05, stage.span * 0.6))
    if other := next((motif for motif in motifs if (motif in IN_THE_SKY) != aloft), None):
        foot = stage.point(stage.span * 0.22, 0.08) if aloft else stage.point(stage.span * 0.33, 0) - 0.5j * room
        draw_motif(canvas, other, foot, room * 0.45)


def _draw_land(canvas: Canvas, stage: Stage, scene: Scene, tallest: float, tree: float) -> None:
    layout = lay_out(canvas.dice.fork("layout"), stage, scene)
    land = Land(canvas, stage, layout, scene)
    land.draw(tallest)
    builder = builder_for(canvas, scene, land.snowy)
    if scene.town:
        TownView(builder, stage, layout, scene.town, land.near.plants[0]).draw(land.colour)
    _draw_on_water(builder, stage, layout, scene)
    if not scene.at_sea:
        draw_foreground(canvas, stage, land.near, land.snowy, scene.road, tree)


def _draw_on_water(builder: Builder, stage: Stage, layout: Layout, scene: Scene) -> None:
    canvas = builder.canvas
    crossing = scene.town.crossing if scene.town else canvas.dice.pick(("bridge", "trestle", "trestle", "ferry"))
    if layout.bridge:
        left, right = sorted(layout.bridge, key=lambda end: end.real)
        canvas.depth = left.imag + 1
        if crossing == "bridge":
            builder.bridge(left, right)
        elif crossing == "trestle":
            builder.trestle(left, right)
        elif crossing == "ferry":
            canvas.stroke([[left, left - 2j, (left + right) / 2 - 1j, right - 2j, right]], 0.3)
            builder.boat((left + right) / 2, 4, sailing=False)
    open_sea: BaseGeometry = layout.sea.buffer(-1.5)
    for _ in range(scene.coast * (7 if scene.town else 3)):
        at = stage.point(-canvas.dice.uniform(0.1, 0.5) * stage.span, canvas.dice.uniform(0.1, 0.75))
        if shapely.contains_xy(open_sea, at.real, at.imag):
            canvas.depth = at.imag
            builder.boat(at, 4.2 * stage.size(at.imag))
            open_sea = open_sea.difference(shapely.Point(at.real, at.imag).buffer(7))


def _drawing(canvas: Canvas, scale: float, width: float, height: float, title: str) -> Drawing:
    sheet = Box(0, 0, round(width * _PIXELS_PER_MM, 1), round(height * _PIXELS_PER_MM, 1))
    return Drawing(
        sheet.width, sheet.height, svg.clipped(canvas.markup(scale * _PIXELS_PER_MM), sheet.outline()), title
    )
