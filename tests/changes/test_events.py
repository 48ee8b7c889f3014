"""What events do to the world, and what holds over a year of them."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from chronicles import Played, entry_of, exported
from worlds import strings

import gazetteer
from gazetteer.changes.events.state import State
from gazetteer.dice import Dice
from gazetteer.edition.redaction import sentences
from gazetteer.model.chronicle import SEASON_DAYS
from gazetteer.model.text import REFERENCE, references


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return Played(tmp_path_factory.mktemp("played"))


@pytest.fixture(scope="module", params=range(4))
def year(request, tmp_path_factory):
    """A campaign, a year's days, and the world after them."""
    played = Played(tmp_path_factory.mktemp("year"), seed=f"year {request.param}")
    days = played.year(request.param)
    return played, days, played.after(days, 365)


def test_a_dead_ruler_is_marked_and_succeeded_and_then_the_seat_is_vacant(played):
    cell = played.village().id
    ruler, heir = played.ruler(cell), played.after({}).region.hexes[cell].stories["rule"].successor.person
    assert heir.name not in exported(played.after({}))
    world = played.after({9: {"dead": [ruler.name]}})
    for players in (False, True):
        now, then = entry_of(world, cell, players)
        assert f"**{ruler.name}**, {ruler.role}, died on {world.edition().date(9)}." in now
        assert heir.name in now
        assert re.search(rf"{ruler.name} \(dead\)|late \**{ruler.name}", then)
        statuses = {person["name"]: person["status"] for person in json.loads(exported(world, players))["people"]}
        assert (statuses[ruler.name], statuses[heir.name]) == ("dead", "living")
    world = played.after({9: {"dead": [ruler.name]}, 20: {"gone": [heir.name]}})
    assert entry_of(world, cell)[0].count("Nobody has yet taken their place.") == 1


def test_nobody_succeeds_to_a_ruin_until_it_is_rebuilt(played):
    cell = played.village().id
    heir = played.after({}).region.hexes[cell].stories["rule"].successor.person
    days = {5: {"ruined": [cell]}, 9: {"dead": [played.ruler(cell).name]}}
    assert heir.name not in exported(played.after(days))
    assert heir.name in entry_of(played.after(days | {50: {"rebuilt": [cell]}}), cell)[0]


def test_the_dead_are_marked_in_notes_and_in_the_wiki_s_lists(played):
    ruler, note = played.ruler(played.start.home), played.folder / "notes/Log.md"
    note.write_text(f"We owe [[{ruler.name}]] a horse.", encoding="utf-8")
    world = played.after({9: {"dead": [ruler.name]}})
    note.unlink()
    files = world.site_files()
    assert f"{ruler.name}</a> (dead) a horse" in files["notes/log.html"].decode()
    assert f"{ruler.name} (dead)</a>" in files["people/index.html"].decode()


def test_a_cleared_room_is_empty_for_a_season_and_a_looted_one_for_ever(played):
    place = next(h for h in played.hexes if h.dungeon and any(r.foes and r.gp for r in h.dungeon.rooms))
    room = next(room for room in place.dungeon.rooms if room.foes and room.gp)
    days = {9: {"cleared": [f"{place.id}/{room.number}"], "looted": [f"{place.name}/{room.number}"]}}

    def on(today, days=days):
        return played.after(days, today).edition().hexes[place.id].dungeon

    dungeon = on(8 + SEASON_DAYS)
    now = dungeon.room(room.number)
    assert (now.foes, now.gp, now.hoard) == ((), 0, None)
    assert not {"foes", "treasure"} & {passage.topic for passage in now.text}
    assert [r.foes for r in dungeon.rooms if r != now] == [r.foes for r in place.dungeon.rooms if r != room]
    later = on(9 + SEASON_DAYS).room(room.number)
    assert later.foes
    assert (later.gp, later.text[-1].topic) == (0, "newcomers")
    assert not on(9 + SEASON_DAYS, days | {50: days[9]}).room(room.number).foes


def test_a_cleared_and_looted_ruin_keeps_neither_its_foes_nor_its_gold_in_either_edition(played):
    ruins = [h for h in played.hexes if h.settlement and not h.settlement.living]
    cells = [place.id for place in ruins]
    assert any(place.fights for place in ruins)
    world = played.after({9: {"searched": cells, "cleared": cells, "looted": cells}})
    for players in (False, True):
        for place in (world.edition(players).hexes[cell] for cell in cells):
            assert (place.fights, place.hoards) == ((), ())
            assert not {"occupant", "treasure"} & {passage.topic for passage in place.entry}
            assert not any(room.foes or room.gp for room in (place.dungeon.rooms if place.dungeon else ()))
            assert bool(place.past) != players


def test_a_burnt_village_keeps_its_name_and_streets_and_what_leaned_on_it(played, no_deeds):
    village = played.village()
    before = played.after({}).site_files()
    world = played.after({9: {"ruined": {village.name: "The party burnt it."}}})
    edition, place = world.edition(), world.edition().hexes[village.id]
    assert (place.name, place.settlement.living, place.market) == (village.name, False, None)
    assert replace(place.plan, burnt=False, relationships=village.plan.relationships) == village.plan
    assert f"**Ruined** on {edition.date(9)}. The party burnt it." in entry_of(world, village.id)[0]
    assert [e.text for e in edition.timeline if e.day == 9] == [f"[[{village.id}]] was ruined. The party burnt it."]
    assert edition.roads == played.start.roads
    seated = [faction.id for faction in played.start.factions if faction.seat == village.id]
    assert seated
    assert all("Lost its seat" in edition.changes[faction][-1] for faction in seated)
    leaning = [h.id for h in played.hexes if h != village and any(village.id in references(p.text) for p in h.entry)]
    assert leaning
    assert all(f"{village.name}]] was ruined on" in entry_of(world, cell)[0] for cell in leaning)

    files, page = world.site_files(), f"hexes/{village.id}.html"
    assert b"Newly ruined" in b"".join(files.values())
    assert b"Newly ruined" not in b"".join(before.values())
    assert village.name.encode() in files["ruins/index.html"]
    assert files[page] != before[page]

    again = played.after({2: {"ruined": [village.id]}, 3: {"rebuilt": [village.id]}}).edition().hexes[village.id]
    assert (again.settlement, again.plan, again.market, again.past) == (
        village.settlement, village.plan, village.market, ()
    )  # fmt: skip


@pytest.mark.usefixtures("no_deeds")
def test_a_resolved_thread_leaves_the_entries_and_the_first_adventures(played):
    thread = next(t for t in played.start.threads if t.id in references(" ".join(played.start.adventures)))
    edition = played.after({9: {"resolved": [thread.name]}}).edition()
    told = [passage.text for place in edition.hexes.values() for passage in place.entry]
    assert thread.id not in references(" ".join((*told, *edition.adventures)))
    for step in thread.steps:
        assert [p.layer for p in edition.hexes[step.hex].past] == ["secret"] * (1 + bool(step.arrival))
    assert "Settled" in edition.changes[thread.id][0]


def test_a_world_from_the_first_release_has_no_successors_or_newcomers_and_says_so(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "store/format-1/strange", tmp_path / "old")
    start = gazetteer.open_campaign(folder).edition()
    ruler = next(person for person in start.people if person.id == f"person:{start.home}-rule-1")
    ruin = next(place for place in start.hexes.values() if place.areas)
    days = {"days": {2: {"dead": [ruler.name], "cleared": [ruin.id], "looted": [ruin.id]}}, "today": 200}
    (folder / "chronicle.yaml").write_text(json.dumps(days), encoding="utf-8")
    world = gazetteer.open_campaign(folder)
    assert "Nobody has yet taken their place." in entry_of(world, start.home)[0]
    assert "It has stood empty for a season" in entry_of(world, ruin.id)[0]
    assert all(a.text.startswith("*Until") for a in world.edition().hexes[ruin.id].areas if a.role in ("lair", "hoard"))
    assert sum(map(len, world.edition(True).rumours.values())) == sum(map(len, start.rumours.values())) > 5


def test_a_year_loses_nothing(year):
    played, _, world = year
    edition = world.edition()
    looted = {item.id for item in played.start.items}
    assert {thing.id for _, thing in played.start.things()} - looted <= {thing.id for _, thing in edition.things()}
    assert set(played.start.timeline) <= set(edition.timeline)

    def words(texts):
        return set(re.findall(r"\w{4,}", REFERENCE.sub(r"\1", " ".join(texts))))

    for place in played.hexes:
        now = edition.hexes[place.id]
        assert now.name == place.name
        assert words(p.text for p in place.entry) <= words(p.text for p in (*now.entry, *now.past))


def test_in_a_year_nobody_acts_after_death_and_no_ruin_is_lived_in(year):
    _, _, world = year
    edition = world.edition()
    absent = {person.id for person in edition.people if person.status != "living"}
    assert absent
    for place in edition.hexes.values():
        rooms = [p for room in (place.dungeon.rooms if place.dungeon else ()) for p in room.text]
        for passage in (*place.entry, *rooms):
            present = passage.text.partition("*Until ")[0]
            acting = (s for s in sentences(present) if absent.intersection(references(s)))
            assert not any(acting) or re.match(r"\*\*\S.*?\*\*, [^.]*, (died|left the region) on ", present), passage
        if place.burnt:
            assert not (place.market or (place.settlement and place.settlement.living))
            assert not any(person.prices for person in place.people)
    for text in strings([edition.adventures, edition.situation, [(t.hook, t.summary) for t in edition.threads]]):
        assert absent.isdisjoint(references(text.partition("*Until ")[0])), text


def test_the_same_files_give_the_same_world_whether_days_passed_one_by_one_or_at_once(year):
    played, days, at_once = year
    stored, blank = (played.folder / "region.json").read_bytes(), played.after({}, 1)
    assert blank.edition() == played.start
    for today in list(days)[::20]:
        so_far = played.after({day: verbs for day, verbs in days.items() if day <= today}, today)
        assert so_far.region == played.after(days, today).region
    world = played.after(dict(reversed(days.items())), 365)
    assert [exported(world, p) for p in (False, True)] == [exported(at_once, p) for p in (False, True)]
    assert (played.folder / "region.json").read_bytes() == stored


@pytest.mark.usefixtures("no_deeds")
def test_events_roll_nothing_and_each_is_applied_a_fixed_number_of_times(played, monkeypatch):
    applied, apply = [], State.apply
    streams, start = set(), Dice.__init__
    monkeypatch.setattr(Dice, "__init__", lambda dice, *label: streams.add(label[1:2]) or start(dice, *label))
    monkeypatch.setattr(State, "apply", lambda state, event: applied.append(event) or apply(state, event))
    cell, counts = played.village().id, []
    for length in (100, 400):
        played.after({day: {("rebuilt", "ruined")[day % 2]: [cell]} for day in range(1, length + 1)}).edition(True)
        counts.append(sum(bool(event.line) for event in applied))
        applied.clear()
    assert counts == [200, 800]
    assert not streams
