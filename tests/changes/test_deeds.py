"""Factions act: what their steps do, what stops them, and what players hear."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from chronicles import Played, entry_of, exported

import gazetteer
from gazetteer.campaign.folder import open_folder
from gazetteer.changes.events import history_of
from gazetteer.model.calendar import PLAIN_MOON
from gazetteer.model.chronicle import SEASON_DAYS, Chronicle, Happening
from gazetteer.model.deeds import Deed
from gazetteer.model.moves import read_move
from gazetteer.model.text import ref, references
from gazetteer.publish.site.travel import steps_of

TIMES = re.compile(r"\b(in|within) \w+ (days|weeks?|fortnight|month)\b", re.IGNORECASE)


class Plotted:
    """A campaign whose first two factions are given deeds, most of them at one `town` on a road."""

    def __init__(self, folder):
        self.played = Played(folder, seed="deeds")
        self.campaign, start = open_folder(folder), self.played.start
        self.first, self.second = start.factions[:2]
        paved, seats = {cell for road in start.roads for cell in road.hexes}, (self.first.seat, self.second.seat)
        self.town = next(h.id for h in self.played.hexes if h.market and h.id in paved and h.id not in seats)
        self.ruler = self.played.ruler(self.town).id
        theirs = self.played.after({}).edition(True)
        self.unknown = next(h.id for h in self.played.hexes if h.land and not theirs.hexes[h.id].name)

    def deed(self, day, effect, cell=None, **more):
        cell, ruler = cell or self.town, self.ruler if effect in ("killed", "ousted") else ""
        return Deed(day, "They plot.", cell, effect, "A sign.", "A way.", f"Tidings of {ref(cell)}.", "", ruler, **more)

    def world(self, today, first=(), second=(), events=()):
        factions = replace(self.first, deeds=tuple(first), move=""), replace(self.second, deeds=tuple(second), move="")
        others = (replace(faction, deeds=()) for faction in self.campaign.region.factions[2:])
        region = replace(self.campaign.region, factions=(*factions, *others))
        chronicle = Chronicle(today, tuple(replace(event, line=n) for n, event in enumerate(events, 1)))
        history = history_of(region, chronicle)
        return gazetteer.World(replace(self.campaign, region=region, chronicle=chronicle, history=history))


@pytest.fixture(scope="module")
def plotted(tmp_path_factory):
    return Plotted(tmp_path_factory.mktemp("deeds"))


def fates(world):
    return [(deed.day, deed.status) for _, deed in world.edition().deeds()]


@pytest.mark.parametrize("effect", ["taken", "ruined", "killed", "ousted", "road", "prices", "rumour"])
def test_a_step_has_its_effect_on_its_day_and_players_hear_only_the_news(plotted, effect):
    town, deeds = plotted.town, [plotted.deed(20, effect)]
    before, after = plotted.world(19, deeds), plotted.world(20, deeds)
    assert (fates(before), fates(after)) == ([(20, "due")], [(20, "done")])
    was = before.edition().hexes[town]

    def by_road(edition):
        return any(way.by == "road" for ends in steps_of(edition).values() for way in ends.get(town, ()))

    holds = {
        "taken": lambda e: any(p.text.startswith("**Taken**") for p in e.hexes[town].entry),
        "ruined": lambda e: e.hexes[town].burnt,
        "killed": lambda e: e.names[plotted.ruler].status == "dead",
        "ousted": lambda e: e.names[plotted.ruler].status == "gone",
        "road": lambda e: e.hexes[town].closed and by_road(before.edition()) and not by_road(e),
        "prices": lambda e: e.hexes[town].market.sells.gp == 2 * was.market.sells.gp,
        "rumour": lambda e: any("Tidings" in r.text for r in (e.timeline if e.players else e.rumours[was.province])),
    }[effect]
    for players in (False, True):
        assert holds(after.edition(players)) and not holds(before.edition(players))
    theirs = exported(after, True)
    assert "Tidings of" in theirs
    assert not any(secret in theirs for secret in ("They plot", "A sign.", plotted.first.name))
    assert plotted.first.name.removeprefix("The ") in entry_of(after, town)[0]
    assert before.edition().agenda[0].startswith("**Falls due.**") and "A sign." in before.edition().agenda[1]
    assert after.edition().agenda[0].startswith("**Just happened.**")


def test_the_map_marks_a_closed_way(plotted):
    for today, marked in ((19, False), (20, True)):
        files = plotted.world(today, [plotted.deed(20, "road")]).site_files(players=True)
        assert (b"Way closed" in b"".join(files.values())) == marked


def test_prices_fall_and_roads_open_after_a_season(plotted):
    deeds = [plotted.deed(10, "prices"), plotted.deed(10, "road")]
    for players in (False, True):
        last, over = (plotted.world(day + SEASON_DAYS, deeds).edition(players).hexes[plotted.town] for day in (9, 10))
        assert (last.closed, over.closed) == (True, False)
        assert last.market.sells.gp == 2 * over.market.sells.gp


def test_foiled_stops_the_next_step_and_those_that_need_it_and_delayed_moves_the_rest(plotted):
    deed, faction = plotted.deed, plotted.first.id
    deeds = [deed(10, "road", number=1), deed(50, "prices", number=2), deed(90, "rumour", number=3, follows=2)]
    assert fates(plotted.world(99, deeds, events=[Happening(10, "foiled", faction)])) == [
        (10, "foiled"), (50, "done"), (90, "done"),
    ]  # fmt: skip
    assert fates(plotted.world(20, deeds, events=[Happening(11, "foiled", faction)])) == [
        (10, "done"), (50, "foiled"), (90, "foiled"),
    ]  # fmt: skip
    delays = [Happening(day, "delayed", faction, days=10) for day in (11, 60)]
    assert fates(plotted.world(99, deeds, events=delays)) == [(10, "done"), (70, "done"), (110, "due")]


@pytest.mark.parametrize(
    ("theirs", "ours", "why"),
    [("ruined", "taken", "was ruined by"), ("killed", "ousted", "killed by"), ("taken", "prices", "was taken by")],
)
def test_plans_cross_and_the_later_step_says_why_it_failed(plotted, theirs, ours, why):
    edition = plotted.world(30, [plotted.deed(20, ours)], [plotted.deed(10, theirs)]).edition()
    failed = edition.factions[0].deeds[0]
    assert failed.status == "foiled" and f"{why} {ref(plotted.second.id)}" in failed.why
    assert failed.why in edition.timeline[-1].text


def test_a_plan_ends_with_its_leader_or_its_seat(plotted):
    for event in (Happening(5, "dead", plotted.first.people[0].id), Happening(5, "cleared", plotted.first.seat)):
        deeds = [plotted.deed(20, "road"), plotted.deed(90, "taken")]
        assert fates(plotted.world(30, deeds, events=[event])) == [(20, "foiled"), (90, "foiled")]


def test_steps_to_come_and_steps_out_of_hearing_change_no_byte_for_players(plotted):
    deed = plotted.deed
    unheard = [deed(10, "ruined", plotted.unknown), deed(31, "ruined"), Deed(5, "A step in the GM's words.")]
    assert fates(plotted.world(30, unheard)) == [(5, "done"), (10, "done"), (31, "due")]
    assert plotted.world(30, unheard).site_files(players=True) == plotted.world(30).site_files(players=True)


def test_an_offstage_event_changes_nothing_for_players_until_it_stops_a_step_that_they_would_hear_of(plotted):
    deeds, faction = [plotted.deed(20, "taken")], plotted.first
    for verb, subject in (
        ("foiled", faction.id),
        ("delayed", faction.id),
        ("dead", faction.people[0].id),
        ("ruined", plotted.town),
    ):
        events = [Happening(5, verb, subject, days=9, offstage=True)]
        assert plotted.world(19, deeds, events=events).edition(True) == plotted.world(19, deeds).edition(True)
        assert plotted.world(20, deeds, events=events).edition(True) == plotted.world(20).edition(True)
    assert plotted.world(20, deeds).edition(True) != plotted.world(20).edition(True)


def test_a_step_that_an_offstage_event_made_possible_is_not_heard_of(plotted):
    far = plotted.unknown
    first = [plotted.deed(20, "road", far, number=1), plotted.deed(25, "prices", number=2, follows=1)]
    second, foiled = [plotted.deed(10, "ruined", far)], [Happening(5, "foiled", plotted.second.id, offstage=True)]
    world = plotted.world(30, first, second, foiled)
    assert fates(world)[-1] == (25, "done")
    assert world.edition(True) == plotted.world(30, first, second).edition(True)


@pytest.mark.parametrize("seed", range(6))
def test_a_year_passes_with_no_contradiction_and_the_same_day_by_day(tmp_path, seed):
    played = Played(tmp_path, seed=f"plans {seed}")
    for faction in played.start.factions:
        days = [deed.day for deed in faction.deeds]
        assert len(days) in (3, 4) and days[0] < 100 and 220 < days[-1] < 440
        assert not any(deed.effect == "ruined" and deed.hex == played.start.home for deed in faction.deeds)
        assert all(d.sign and d.stop and d.effect and not TIMES.search(d.text) for d in faction.deeds)
    played.write(played.year(seed, events=10 * seed), 440)
    campaign = open_folder(tmp_path)
    history, ruins, absent = campaign.history, set(), set()
    for event in history.happened:
        if event.faction:
            deed = history.schedule.deeds[event.faction][event.deed]
            assert deed.hex not in ruins
            assert absent.isdisjoint((*references(deed.text), history.schedule.factions[event.faction].people[0].id))
        absent |= {event.subject} if event.verb in ("dead", "gone") else set()
        ruins = (
            ruins | {event.subject}
            if event.verb == "ruined"
            else ruins - {event.subject}
            if event.verb == "rebuilt"
            else ruins
        )
    for today in range(1, 440, 7):
        so_far = history_of(campaign.region, replace(campaign.chronicle, today=today))
        assert so_far.happened == [event for event in history.happened if event.day <= today]
    world = gazetteer.World(campaign)
    steps = [step for faction in json.loads(exported(world))["factions"] for step in faction["steps"]]
    assert {step["status"] for step in steps if not step["why"]} == {"done"}
    assert not any(faction["steps"] for faction in json.loads(exported(world, True))["factions"])


def test_a_place_that_is_taken_lies_outside_its_powers_border_until_it_is_freed(plotted):
    power, cell = next(
        (power, cell)
        for power in plotted.played.start.powers
        for cell in power.hexes
        if cell != power.seat and plotted.played.start.hexes[cell].market
    )
    taking = [plotted.deed(10, "taken", cell)]
    world = plotted.world(20, taking)
    assert [p.name for p in world.edition().powers if cell in p.hexes] == []
    assert world.edition().hexes[cell].power is None
    assert any(line.startswith(f"Lost {ref(cell)}") for line in world.edition().changes[power.id])
    assert power.id not in world.edition(players=True).changes
    assert plotted.world(20, taking, events=[Happening(15, "cleared", cell)]).edition().hexes[cell].power == power.id


def test_the_build_says_once_what_has_happened(tmp_path):
    played = Played(tmp_path, size="6x6")
    with (tmp_path / "campaign.yaml").open("a", encoding="utf-8") as file:
        file.write("\nformats: [json]\n")
    faction, deed = played.start.deeds()[0]
    for today, said in ((-1, False), (0, True), (0, False), (1, False), (-1, False), (1, True)):
        world = played.after({}, deed.day + today)
        world.build()
        assert any(faction.name[1:] in line and f"day {deed.day}" in line for line in world.messages) == said


def test_a_faction_on_new_land_starts_from_today_and_strikes_only_there(tmp_path):
    played = Played(tmp_path)
    old = played.after({}, 200).edition()
    gazetteer.extend(tmp_path, "east", 8)
    factions = played.after({}, 200).edition().factions
    assert factions[: len(old.factions)] == old.factions
    deeds = [deed for faction in factions[len(old.factions) :] for deed in faction.deeds]
    assert deeds and all(deed.day > 200 and deed.hex not in old.hexes for deed in deeds)


def test_a_packs_faction_with_one_move_gets_a_whole_plan(tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "campaign.yaml").write_text("seed: 1\nsize: 8x8\nmotifs: none\n")
    (tmp_path / "packs/own.yaml").write_text(
        "replace: [factions]\nfactions:\n- {name: The Torches, when: wild, to: living, face: F., want: W., means: M.,\n"
        "  move: 'In ten days they will burn {there}.', seat: 'They eye {there}.', echo: 'They come from {here}.'}\n"
    )
    (faction,) = gazetteer.open_campaign(tmp_path).edition().factions
    first = faction.deeds[0]
    assert (first.day, first.effect, first.text) == (11, "ruined", f"They burn {ref(faction.plot.there)}.")
    assert len({deed.effect for deed in faction.deeds}) >= 3


@pytest.mark.parametrize(
    ("move", "day", "text"),
    [
        ("In a fortnight they will march.", 15, "They march."),
        ("On rent day, three weeks off, four hundred of them will rise.", 22, "Four hundred of them rise."),
        ("Needing words, they will poison the well within the month.", 31, "Needing words, they poison the well."),
        ("After a performance in eight days, the mayor will go.", 9, "After a performance, the mayor will go."),
        ("At the dark of the moon they will dig.", 29, "They dig."),
        ("They will do it.", 31, "They do it."),
    ],
)
def test_a_move_gives_its_own_date(move, day, text):
    assert read_move(move, PLAIN_MOON) == (day, text)


def test_a_stored_factions_move_is_a_plan_of_one_dated_step(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "store/format-1/strange", tmp_path / "old")
    (folder / "chronicle.yaml").write_text("today: 60\n")
    edition = gazetteer.open_campaign(folder).edition()
    assert edition.date(9) == "day 9" and edition.almanac[0].month == "Midspring"
    assert edition.factions
    for faction in edition.factions:
        (deed,) = faction.deeds
        assert deed.status == "done" and not TIMES.search(deed.text)


@pytest.mark.parametrize("key", range(3))
def test_a_year_offstage_changes_nothing_for_players_before_it_stops_a_step(plotted, key):
    played = plotted.played
    days = {day: {"offstage": verbs} for day, verbs in played.year(key, events=30).items()}
    calm, secret = (set(played.after(events, 365).edition(True).timeline) for events in ({}, days))
    assert secret and calm
    stopped = min((event.day for event in calm - secret), default=366)
    assert played.after(days, stopped - 1).edition(True) == played.after({}, stopped - 1).edition(True)
