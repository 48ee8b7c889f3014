"""The legend: a sample and a name for each thing on a sheet, and for nothing else."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from gazetteer.draw import svg
from gazetteer.draw.geometry import Box
from gazetteer.draw.region.borders import border_lines
from gazetteer.draw.region.lettering import Label, TextStyle
from gazetteer.draw.region.places import PLACE_SYMBOLS, place_stamp, place_symbols
from gazetteer.draw.region.rings import ringed_hexes
from gazetteer.draw.region.roads import KINDS, Roads
from gazetteer.draw.region.scatter import terrain_stamp
from gazetteer.draw.region.view import View
from gazetteer.draw.symbols import Stamp, draw_stamps
from gazetteer.model.land import WATER
from gazetteer.model.typed_text import tidy

_SAMPLE = Box(-29, -17, 29, 17)
_MOST_PROVINCES = 16
"""With more on a sheet, their names would take too much room from the map."""


@dataclass(frozen=True)
class LegendEntry:
    """`sample` is markup round the origin, at the map's usual scale."""

    name: str
    sample: str


def entries(view: View, roads: Roads, *, naming_provinces: bool = True) -> list[LegendEntry]:
    style = view.style
    found = list(_ground(view))
    wave = "M-24 3C-14-10-6-4 0 0C6 4 14 10 24-3"
    if roads.waters.rivers(view):
        banks = svg.path([wave], stroke=style.colour("water_line"), width=6)
        found.append(LegendEntry(view.word("river"), banks + svg.path([wave], stroke=style.colour("river"), width=4)))
    ways = {stretch.kind for stretch in roads.shown(view)}
    found += (LegendEntry(view.word(kind), style.stroke(kind, ["M-24 0H24"])) for kind in KINDS if kind in ways)
    found += () if view.flat else _borders(view)
    for kind in sorted({crossing.kind for crossing in roads.crossed(view)}):
        found.append(
            LegendEntry(view.word(kind), draw_stamps([Stamp(style.symbol(kind), 0, style.pen("crossing"), 1.2)]))
        )
    shown = {name for place in place_symbols(view) for name in place.names}
    apart = ("stronghold", "holy", "dungeon", "great-ruin", "ruin", "burnt", "home")
    for name in (*(name for name in PLACE_SYMBOLS if name not in apart), *apart):
        if name in shown:
            scale = min(1, _SAMPLE.height / style.symbol(name).height, _SAMPLE.width / style.symbol(name).width)
            found.append(LegendEntry(view.word(name), draw_stamps([place_stamp(view, name, 0, scale)])))
    for kind in ringed_hexes(view):
        found.append(LegendEntry(view.word(kind), style.stroke(kind, [_SAMPLE.grown(-3).outline()])))
    return found + _provinces(view) if naming_provinces else found


def _borders(view: View) -> Iterator[LegendEntry]:
    """Each sample turns corners, as it does on the grid."""
    style, edition = view.style, view.land.edition
    line = "M-24 6H0V-6H24" if view.land.square else "M-26 7H-9L-1-7H16L24 7"
    if border_lines(view, edition.provinces):
        yield LegendEntry(view.word("province"), style.stroke("province", [line]))
    if border_lines(view, edition.powers):
        band = style.stroke("power_band", [line], 1.6, style.map.tints[0])
        yield LegendEntry(view.word("power"), band + style.stroke("power", [line]))


def _provinces(view: View) -> list[LegendEntry]:
    """Each by name, with the sheet in miniature to show where it lies."""
    land, style, shown = view.land, view.style, set(view.hexes)
    provinces = [each for each in land.edition.provinces if tidy(each.name) and not shown.isdisjoint(each.hexes)]
    scale, found = min(_SAMPLE.width / view.box.width, _SAMPLE.height / view.box.height), []
    sheet = Box.at(0, view.box.width * scale, view.box.height * scale).outline()
    for province in provinces if len(provinces) <= _MOST_PROVINCES and not view.flat else ():
        loops = land.edges(land.grid.cells[cell] for cell in province.hexes if cell in shown)
        shapes = ([(knot.at - view.box.centre) * scale for knot in loop] for loop in loops)
        frame = svg.path([sheet], style.colour("halo"), style.colour("muted"), 0.8)
        found.append(LegendEntry(tidy(province.name), frame + svg.outlines(shapes, style.colour("province"))))
    return found


def _ground(view: View) -> Iterator[LegendEntry]:
    land, style = view.land, view.style
    terrains = {land.terrain[land.grid.cells[cell]] for cell in view.hexes}
    families = {terrain: style.family(view.families(terrain)) for terrain in terrains if terrain and terrain != WATER}

    def swatch(colour: str) -> str:
        return svg.path([_SAMPLE.outline()], style.colour(colour), style.colour("rule"), 0.8)

    if view.flat:
        words = land.edition.reference.words["map"]
        for family in sorted(set(families.values())):
            yield LegendEntry(words.get(family, family), swatch(style.map.families[family].flat))
    order = sorted(() if view.flat else families, key=lambda terrain: (families[terrain], terrain))
    for terrain in order + [WATER] * (WATER in terrains):
        cover, known = style.cover(terrain, view.families(terrain)), land.edition.reference.terrains.get(terrain)
        names = list(dict.fromkeys(cover.symbols))[:2]
        widths = [style.symbol(name).width for name in names]
        if sum(widths) > _SAMPLE.width * 1.2:
            names, widths = names[:1], widths[:1]
        scale = min(1, 50 / sum(widths), *(29 / style.symbol(name).height for name in names))
        middles = (-widths[-1] * scale / 2 - 1, widths[0] * scale / 2 + 1) if names[1:] else (0,)
        stamps = [terrain_stamp(style, cover, name, x, scale) for name, x in zip(names, middles, strict=True)]
        yield LegendEntry(tidy(known.name if known else terrain), swatch(cover.wash) + draw_stamps(stamps))
    if None in terrains:
        yield LegendEntry(view.word("blank"), swatch("paper"))


def draw_legend(view: View, listed: list[LegendEntry], width: float, em: float) -> tuple[str, list[Label], float]:
    """In as many columns as `width` allows, in type of size `em`. Gives the samples, their names and the height."""
    font, scale = TextStyle.of(view, "legend", em), em / 17
    sample, pitch = _SAMPLE.width * scale + em * 0.45, _SAMPLE.height * scale + em * 0.28
    margin, width = em * 0.3, width - em * 0.6
    for rows in range(1, len(listed) + 1):
        columns = [listed[n : n + rows] for n in range(0, len(listed), rows)]
        widths = [min(sample + max(font.width(entry.name) for entry in column), width) for column in columns]
        if (spare := width - sum(widths)) >= em * 0.7 * (len(columns) - 1):
            break
    gap = min(spare / max(len(columns) - 1, 1), 4 * em)
    markup, labels, x = "", [], margin + (spare - gap * (len(columns) - 1)) / 2
    for column, wide in zip(columns, widths, strict=True):
        for row, entry in enumerate(column):
            y = margin + (row + 0.5) * pitch
            place = f"translate({x + _SAMPLE.right * scale:.1f} {y:.1f}) scale({scale:.3f})"
            markup += svg.tag("g", entry.sample, transform=place)
            labels.append(font.label(font.cut(entry.name, width - sample), complex(x + sample, y), 0))
        x += wide + gap
    return markup, labels, math.ceil(margin + rows * pitch)
