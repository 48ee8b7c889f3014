"""Campaigns with a chronicle, and a year of play for any of them."""

import json

import gazetteer
from gazetteer.dice import Dice
from gazetteer.publish.exports.json import make_json


class Played:
    """A campaign whose chronicle a test writes again and again. `start` is the GM's edition before any play."""

    def __init__(self, folder, seed="chronicle", size="8x8"):
        self.folder = folder
        self.start = gazetteer.new_campaign(folder, seed=seed, size=size).edition()
        self.hexes = list(self.start.hexes.values())

    def write(self, days, today=None):
        """`days` is the file's text, or its days as data."""
        text = days if isinstance(days, str) else json.dumps({"days": days} | ({"today": today} if today else {}))
        (self.folder / "chronicle.yaml").write_text(text, encoding="utf-8")

    def after(self, days, today=None):
        self.write(days, today)
        return gazetteer.open_campaign(self.folder)

    def village(self):
        """One that is not home, and a faction's seat if there is such a one."""
        seats = {faction.seat for faction in self.start.factions}
        places = (h for h in self.hexes if h.settlement and h.settlement.living and not h.settlement.small)
        return max((place for place in places if place.id != self.start.home), key=lambda place: place.id in seats)

    def ruler(self, cell):
        return next(person for person in self.start.people if person.id == f"person:{cell}-rule-1")

    def year(self, key, events=80):
        return year_of_play(self.start, key, events)


def year_of_play(start, key, events=80):
    """Events of every verb, on things picked blindly, so that some cannot happen. `start` is the GM's edition."""
    dice, hexes = Dice("year", key), start.hexes.values()
    land = [place.id for place in hexes if place.land]
    towns = [place.id for place in hexes if place.settlement]
    rooms = [f"{place.id}/{room.number}" for place in hexes if place.dungeon for room in place.dungeon.rooms]
    people, factions, threads = ([t.name for t in of] for of in (start.people, start.factions, start.threads))
    choices = {
        "seen": land, "explored": land + rooms[::9], "searched": land + rooms[::9], "heard": land, "learned": land,
        "met": people + 9 * (factions + threads), "dead": people, "gone": people, "cleared": land + rooms[::9],
        "looted": land + rooms[::9], "ruined": towns + land[::9], "rebuilt": towns, "foiled": factions,
        "resolved": threads,
    }  # fmt: skip
    days = {}
    for _ in range(events):
        verb = dice.pick([verb for verb, names in choices.items() if names])
        days.setdefault(dice.between(1, 360), {}).setdefault(verb, []).append(dice.pick(choices[verb]))
    return dict(sorted(days.items()))


def exported(world, players=False):
    return make_json(world.edition(players)).decode()


def entry_of(world, cell, players=False):
    """A hex's entry as its reader sees it, and what it used to say."""
    place = next(place for place in json.loads(exported(world, players))["hexes"] if place["id"] == cell)
    return tuple(" ".join(passage["text"] for passage in place[part]) for part in ("entry", "past"))
