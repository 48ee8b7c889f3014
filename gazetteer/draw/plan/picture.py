"""The drawing of a plan, layer by layer from the ground up."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.draw.geometry import rectangle
from gazetteer.draw.plan import country, relief, waterside
from gazetteer.draw.plan.barriers import barriers_of, draw_aqueducts, draw_barriers
from gazetteer.draw.plan.burnt import burnt_buildings
from gazetteer.draw.plan.chambers import draw_chambers
from gazetteer.draw.plan.districts import borders
from gazetteer.draw.plan.fitting import fitted
from gazetteer.draw.plan.forms import IN_A_MERE, form_of
from gazetteer.draw.plan.landmarks import parts, place_landmarks
from gazetteer.draw.plan.lettering import Lettering
from gazetteer.draw.plan.roofs import Remains, draw_buildings, houses, posts
from gazetteer.draw.plan.scale import HALF_HEIGHT, HALF_WIDTH
from gazetteer.draw.plan.shapes import shape_of
from gazetteer.draw.plan.site import WALL, WATER, PlanSite
from gazetteer.draw.plan.streets import Streets
from gazetteer.draw.plan.style import PlanStyle, style_of
from gazetteer.draw.plan.symbols import Material
from gazetteer.draw.svg import Drawing, clipped, line, moved, outlines, strokes
from gazetteer.draw.theme import Palette, Theme
from gazetteer.model.edition import Reference
from gazetteer.model.geometry import Line, unit
from gazetteer.model.places import Area
from gazetteer.model.plan import Plan
from gazetteer.model.text import plain

_ONLY_RUBBLE = 1.1
"""So much decay leaves hardly a wall of a house standing."""


def draw_plan(
    plan: Plan,
    reference: Reference,
    theme: Theme,
    label: str,
    name_of: Callable[[str], str],
    areas: Sequence[Area] = (),
) -> Drawing:
    """`label` seeds all that was not rolled. `areas`, and features that are hidden or secret, are laid over the
    finished drawing, and move nothing in it.
    """
    style, palette, words, dice = style_of(theme), theme.palette, reference.words["plan"], Dice(label, "plan")
    families = reference.terrains[plan.terrain].families if plan.terrain in reference.terrains else ()
    form = form_of(_public(plan), families, label)
    shape = shape_of(dice.fork("shape"), _public(plan), form)
    plan = fitted(plan, shape)
    unseen = {number: f.point for number, f in enumerate(plan.features, 1) if f.layer != "landmark"}
    plan = _public(plan)
    site = PlanSite(dice, plan, shape)
    barriers = list(barriers_of(plan))
    canals = [barrier.course for barrier in barriers if barrier.feature.symbol == "canal"]
    for barrier in barriers:
        site.claim_line(barrier.course, 4, WATER if barrier.feature.symbol == "canal" else WALL)
    landmarks = place_landmarks(dice, site)
    streets = Streets(dice, site, landmarks, [barrier.course for barrier in barriers if barrier.feature.loop])
    homes, greater, shapes = Remains(), Remains(), defaultdict[Material, list[Line]](list)
    for house in list(houses(dice, site, streets)):
        homes.add(dice, house, _ONLY_RUBBLE if "razed" in plan.layout else site.decay)
    for landmark in landmarks:
        for part, outline in parts(dice, landmark):
            if part == "building":
                greater.add(dice, outline, landmark.decay, sturdy=True)
            else:
                shapes[part].append(outline)
    lettering = Lettering(site, landmarks, words, theme, style, name_of)
    limits = list(borders(dice, site, streets))
    frame = rectangle(0, 1, 2 * HALF_WIDTH, 2 * HALF_HEIGHT)
    ground, trodden = (
        country.ground_colour(site, families, style),
        site.urban or form in ("hilltop", "camp", "spiral", "ring"),
    )
    roofs = (style.roof, *style.other_roofs)
    if form == "camp" or "thatched" in plan.layout:
        roofs = (style.canvas if form == "camp" else style.timber,)
    crofts, cliff = country.crofts(dice, site, families, style), relief.cliff(dice, site, style, palette)
    walls = draw_barriers(site, barriers, reference.words["fabrics"], style, palette)
    layers = (
        outlines([frame], ground),
        country.fields(dice, site, families, style),
        outlines(country.contours(dice, site), "none", style.contour, 0.7),
        relief.hill(site, ground, style, palette) + relief.terraces(site, style) + crofts,
        outlines([site.centre_outline()] if trodden and site.decay < 0.5 and form != "stilts" else (), style.town),
        country.ground_symbols(dice, site, families, style),
        waterside.mere(dice, site, landmarks, style, palette),
        walls + cliff,
        _streets(site, streets, style, palette),
        country.waters(site, [*canals, *shape.canals], palette),
        _crossings(site, streets, style, palette),
        waterside.harbour(dice.fork("harbour"), site, style, palette),
        waterside.great_bridge(dice.fork("bridge"), site, style, palette),
        posts(homes.roofs, palette) if form == "stilts" else "",
        burnt_buildings(dice.fork("homes"), homes.roofs, 0.45, palette)
        if plan.burnt
        else draw_buildings(homes, roofs, palette.muted if site.decay else palette.ink, 0.45, palette),
        strokes(limits, palette.paper, 4.0, stroke_opacity=0.8),
        strokes(limits, style.border, 1.5, stroke_dasharray="5 3.5"),
        outlines(
            shapes["paving"],
            style.town if site.decay > 0.5 else style.street,
            palette.muted,
            0.6,
            stroke_dasharray="4 2" if site.decay > 0.5 else None,
        ),
        outlines(shapes["lawn"], style.green, style.tree_line, 0.6),
        burnt_buildings(dice.fork("greater"), greater.roofs, 0.9, palette)
        if plan.burnt
        else draw_buildings(greater, [style.landmark], palette.ink, 0.9, palette),
        outlines(shapes["stone"], style.stone, palette.ink, 0.6),
        outlines(shapes["shade"], palette.ink, fill_opacity=0.25),
        outlines(shapes["dark"], palette.ink),
        outlines(shapes["water"], palette.water, palette.water_line, 0.9),
        strokes(shapes["ripple"], palette.water_line, 0.55),
        strokes(shapes["detail"], palette.ink, 0.55),
        country.trees(dice, site, families, [at for grove in shapes["tree"] for at in grove], style),
        draw_aqueducts(barriers, style, palette),
        draw_chambers(dice.fork("areas"), site, areas, lettering.places, theme) if areas else "",
        lettering.markup,
        lettering.unseen_markers(unseen),
        outlines([frame], "none", palette.ink, 2.0),
    )
    body = moved(clipped("".join(layers), line(frame, closed=True)), complex(HALF_WIDTH, HALF_HEIGHT))
    return Drawing(2 * HALF_WIDTH, 2 * HALF_HEIGHT, body, plain(plan.title, name_of) or words["title"])


def _public(plan: Plan) -> Plan:
    return replace(plan, features=tuple(f for f in plan.features if f.layer == "landmark"))


def _streets(site: PlanSite, streets: Streets, style: PlanStyle, palette: Palette) -> str:
    """Kerbs first, so that streets run into each other. Old lanes are only traces, and so are a camp's."""
    kinds = {
        kind: [
            [*s.line[:-1:2], s.line[-1]] if kind == "lane" and site.urban else s.line
            for s in streets.all
            if s.kind == kind
        ]
        for kind in ("lane", "road", "main", "route")
    }
    traces = site.decay > 0.6 or site.shape.form == "camp"
    faded = strokes(kinds.pop("lane"), style.kerb, 0.6, stroke_dasharray="2 4") if traces else ""
    walks = kinds.pop("lane") if site.shape.form in IN_A_MERE and not traces else []
    faded += waterside.planks(walks, streets.width("lane"), style, palette)
    dashes = "5 4" if site.decay > 0.6 else None
    kerbs = (
        strokes(lines, style.kerb, streets.width(kind) + 1, stroke_dasharray=dashes, stroke_linecap="butt")
        for kind, lines in kinds.items()
    )
    ways = (
        strokes(lines, style.route if k == "route" and site.decay < 0.6 else style.street, streets.width(k))
        for k, lines in kinds.items()
    )
    middle = strokes(kinds["route"], style.kerb, 0.7, stroke_dasharray="0.1 3")
    return faded + "".join(kerbs) + "".join(ways) + middle


def _crossings(site: PlanSite, streets: Streets, style: PlanStyle, palette: Palette) -> str:
    """Streets go over water as the hex's road does. Where that is a ford or a ferry, a dotted line shows it."""
    spans = [(a - unit(b - a) * 3, b + unit(b - a) * 3) for a, b in streets.crossings]
    if site.plan.crossing != "bridge" or site.decay > 0.6:
        return strokes(spans, palette.ink, 1.5, stroke_dasharray="0.1 3")
    wide = streets.width("road")
    return strokes(spans, palette.ink, wide + 1.8, stroke_linecap="butt") + strokes(spans, style.street, wide)
