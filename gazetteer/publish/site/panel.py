"""The files of the GM's play panel: its script, its stylesheet and the data that it rolls from.

A page loads only the column of the map that the party is in, and a table of encounters when it is rolled on.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict

from gazetteer.draw.theme import Theme
from gazetteer.model.chronicle import LAST_DAY, SEASON_DAYS
from gazetteer.model.edition import Edition, KeyedHex, Wanderer
from gazetteer.model.grid import HexId, compass
from gazetteer.model.land import WATER
from gazetteer.model.routes import both_ways
from gazetteer.packs.reader import read_text
from gazetteer.publish.output_options import Files
from gazetteer.publish.site.assets import data_script, joined_scripts, version_of
from gazetteer.publish.site.ticks import chronicle_subject
from gazetteer.publish.site.travel import Way
from gazetteer.publish.templating import Templates

_SCRIPTS = ("dice", "data", "state", "meeting", "day", "foes", "ticks", "controls", "log", "panel")
_COVER = {"wooded", "wet", "high"}
"""The families of terrain in which foes are met among trees, reeds or rocks."""

Steps = dict[HexId, dict[HexId, list[Way]]]


def panel_files(theme: Theme, templates: Templates, steps: Steps) -> Files:
    """The players' site has none."""
    edition = templates.edition
    if edition.players:
        return {}
    parts = {**_columns(templates, steps), **_tables(templates)}
    files = {f"panel/{name}.js": data_script(f'panelParts["{name}"]', part) for name, part in parts.items()}
    data = {
        **_rules(templates),
        **_campaign(edition),
        "days": _days(templates),
        "parts": list(parts),
        "version": version_of(b"".join(files.values())),
        "markup": templates.render("site/panel/panel.html"),
    }
    script = joined_scripts(templates, tuple(f"panel/{name}" for name in _SCRIPTS), data_script("PANEL", data))
    return files | {
        "assets/panel.js": script.encode(),
        "assets/panel.css": "\n".join(map(read_text, theme.files("panel.css"))).encode(),
    }


def _html(templates: Templates, name: str, **values: object) -> str:
    return " ".join(filter(None, templates.render(f"site/panel/{name}.html", **values).split("\n"))).strip()


def _rules(templates: Templates) -> dict[str, object]:
    rules = templates.edition.reference
    assert rules.game
    return {
        "words": rules.words["panel"],
        "travel": asdict(rules.travel),
        "meeting": asdict(rules.game.meeting),
        "weather": [
            {"name": sky.name, "text": sky.text, "seasonal": sky.seasonal, **asdict(sky.effects)}
            for sky in rules.weather
        ],
        "terrains": {
            key: {
                "name": terrain.name,
                "lost": terrain.lost,
                "forage": terrain.forage,
                "wet": "wet" in terrain.families,
                "ground": "cover" if _COVER.intersection(terrain.families) else "open",
                "hazard": _html(templates, "hazard", hazard=terrain.hazard),
            }
            for key, terrain in rules.terrains.items()
        },
    }


def _campaign(edition: Edition) -> dict[str, object]:
    """The party starts in the last hex that the chronicle has them explore, or else at home."""
    past = [event for event in edition.recorded if event.day <= edition.today]
    visited = [event.subject for event in past if event.verb in ("explored", "searched") and not event.offstage]
    land = (place.id for place in edition.hexes.values() if place.land)
    last_lines: dict[int, int] = defaultdict(int)
    for event in edition.recorded:
        last_lines[event.day] = max(last_lines[event.day], event.line)
    return {
        "seed": edition.seed,
        "today": edition.today,
        "lastDay": LAST_DAY,
        "start": visited[-1] if visited else edition.home or next(land, min(edition.hexes)),
        "lastLines": last_lines,
        "restocked": SEASON_DAYS,
        "recorded": {
            f"{event.verb} {chronicle_subject(event.subject, event.room)}": event.day
            for event in edition.recorded
            if not event.offstage
        },
    }


def _days(templates: Templates) -> dict[int, tuple[str, str | None, str]]:
    """The date, weather and events of each day that the almanac has from today on."""
    edition, due = templates.edition, defaultdict(list)
    for faction, deed in edition.deeds():
        if deed.status == "due":
            due[deed.day].append((faction, deed))
    return {
        day.number: (edition.date(day.number), day.weather, _html(templates, "day", day=day, due=due[day.number]))
        for day in edition.almanac
        if day.number >= edition.today
    }


def _columns(templates: Templates, steps: Steps) -> dict[str, dict[HexId, object]]:
    edition, grid = templates.edition, templates.edition.grid
    along_river = {step for river in edition.rivers for step in both_ways(river.hexes)}
    waters = {
        cell: {other for other in neighbours if edition.hexes[other].terrain == WATER}
        for cell, neighbours in grid.neighbours.items()
    }

    tables = {cell: name for name, cells, _ in _encounter_tables(edition) for cell in cells}

    def side(cell: HexId, bearing: int, other: HexId | None) -> tuple[object, ...]:
        ways = steps[cell].get(other or "", [])
        followed = other is not None and ((cell, other) in along_river or bool(waters[cell] & waters[other]))
        return compass(bearing), other, edition.names[other].name if other else "", followed, ways

    def facts(place: KeyedHex) -> dict[str, object]:
        return {
            "id": place.id,
            "name": edition.names[place.id].name,
            "terrain": place.terrain,
            "table": tables.get(place.id, ""),
            "sight": _html(templates, "sight", hex=place),
            "encounter": _html(templates, "encounter", hex=place),
            "sides": [side(place.id, *across) for across in grid.sides[place.id].items()],
        }

    columns: dict[str, dict[HexId, object]] = defaultdict(dict)
    for cell, place in edition.hexes.items():
        columns[f"column-{cell[: grid.digits + cell.startswith('-')]}"][cell] = facts(place)
    return columns


def _encounter_tables(edition: Edition) -> list[tuple[str, Sequence[HexId], Sequence[Wanderer]]]:
    """Those of each province and of open water: the name of each one's file, the hexes that use it, and its rows."""
    tables: list[tuple[str, Sequence[HexId], Sequence[Wanderer]]] = [
        (f"province-{number}", province.hexes, edition.wanderers.get(province.id, ()))
        for number, province in enumerate(edition.provinces, 1)
    ]
    for kind, rows in edition.water_encounters.items():
        cells = [cell for water in edition.waters if water.sea == (kind == "sea") for cell in water.hexes]
        tables.append((kind, cells, rows))
    return [(name, cells, rows) for name, cells, rows in tables if rows]


def _tables(templates: Templates) -> dict[str, list[str]]:
    return {
        name: [_html(templates, "wanderer", row=row) for row in rows]
        for name, _, rows in _encounter_tables(templates.edition)
    }
