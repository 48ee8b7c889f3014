"""A dungeon's floors for the web: each room of the map is a link to its text."""

from html import escape

from markupsafe import Markup

from gazetteer.draw import svg
from gazetteer.model.edition import KeyedHex
from gazetteer.model.room_labels import room_anchor, room_label
from gazetteer.publish.hex_drawings import DrawnFloor


def linked_floor_maps(place: KeyedHex, floors: dict[int, DrawnFloor], players: bool) -> dict[int, Markup]:
    """Inline SVG, by floor."""
    assert place.dungeon
    maps, names = {}, {room.number: room.name for room in place.dungeon.rooms}
    for floor, drawn in floors.items():
        drawing, links = drawn.drawing, ""
        for number, outline in drawn.outlines.items():
            name = f"{room_label(number, players)} {names[number]}"
            inner = svg.tag("title", escape(svg.writable(name))) + svg.tag("path", d=svg.line(outline, closed=True))
            links += svg.tag("a", inner, href=f"#{room_anchor(place.id, number)}")
        box = f"0 0 {drawing.width:g} {drawing.height:g}"
        # As an image, the map would hide its links from a screen reader.
        body = svg.tag("g", drawing.body, aria_hidden="true") + links
        maps[floor] = Markup(
            svg.tag("svg", body, viewBox=box, width=drawing.width, role="group", aria_label=drawing.title)
        )
    return maps
