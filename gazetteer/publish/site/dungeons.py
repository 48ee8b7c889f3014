"""A dungeon's floors for the web: each room of the map is a link to its text."""

from html import escape

from markupsafe import Markup

from gazetteer.draw import svg
from gazetteer.draw.dungeon import floor_maps
from gazetteer.draw.theme import Theme
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.room_labels import room_anchor, room_label


def linked_floor_maps(edition: Edition, place: KeyedHex, theme: Theme) -> dict[int, Markup]:
    """Inline SVG, by floor."""
    assert place.dungeon
    maps = {}
    for floor, floor_map in floor_maps(edition, place.dungeon, theme).items():
        drawing, links = floor_map.drawing(), ""
        for number, outline in floor_map.outlines().items():
            name = f"{room_label(number, edition.players)} {floor_map.plan.rooms[number].name}"
            inner = svg.tag("title", escape(svg.writable(name))) + svg.tag("path", d=svg.line(outline, closed=True))
            links += svg.tag("a", inner, href=f"#{room_anchor(place.id, number)}")
        box = f"0 0 {drawing.width:g} {drawing.height:g}"
        # As an image, the map would hide its links from a screen reader.
        body = svg.tag("g", drawing.body, aria_hidden="true") + links
        maps[floor] = Markup(
            svg.tag("svg", body, viewBox=box, width=drawing.width, role="group", aria_label=drawing.title)
        )
    return maps
