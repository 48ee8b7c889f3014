"""What the chronicle reveals to the players, and what it keeps from them."""

import json

import pypdfium2
import pytest
from chronicles import Played, entry_of, exported

import gazetteer
from gazetteer.model.chronicle import REVEAL_VERBS


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return Played(tmp_path_factory.mktemp("played"))


def theirs(world):
    return json.loads(exported(world, players=True))


def test_they_start_with_a_handful_of_rumours_and_then_have_those_that_they_hear(played):
    world = played.after({})
    first = [rumour["text"] for rumour in theirs(world)["rumours"]]
    assert len(first) == 5 < len(world.region.rumours)
    cell = next(rumour.hex for rumour in world.region.rumours if rumour.hex not in world.region.first_rumours)
    data = theirs(played.after({3: {"heard": [cell]}}))
    [new] = [rumour for rumour in data["rumours"] if rumour["text"] not in first]
    assert (new["hex"], new["truth"]) == (None, None)
    assert new["text"] in data["timeline"][0]["text"]


def test_meeting_gives_a_name_and_a_public_face_and_no_more(played):
    before = played.after({}).edition(players=True)
    person = next(p for p in played.start.people if p.layer == "secret" and not before.hexes[p.hex].name)
    faction, thread = played.start.factions[0], played.start.threads[0]
    world = played.after({3: {"met": [person.name, faction.name, thread.name]}})
    data = theirs(world)
    met = next(other for other in data["people"] if other["name"] == person.name)
    assert (met["hex"], met["want"], met["creature"], met["role"]) == ("", None, None, person.role)
    assert world.edition(players=True).hexes == before.hexes
    assert [{key for key, value in each.items() if value} for each in (*data["factions"], *data["threads"])] == [
        {"id", "name", "face"},
        {"id", "name", "hook"},
    ]
    journal = world.site_files(players=True)["journal/index.html"].decode()
    assert all(name.replace("'", "&#x27;") in journal for name in (person.name, faction.name, thread.name))


def test_learning_a_hex_s_secrets_gives_those_and_not_its_encounter_or_what_is_hidden(tmp_path):
    played = Played(tmp_path)
    faction = played.start.factions[0]
    settings = f"hexes:\n  '{faction.seat}':\n    hidden: Zyxhidden\n    secret: Zyxsecret"
    with (tmp_path / "campaign.yaml").open("a", encoding="utf-8") as file:
        file.write(settings)
    assert "Zyx" not in exported(played.after({3: {"explored": [faction.seat]}}), players=True)
    world = played.after({3: {"learned": [faction.seat]}})
    place, entry = world.edition(players=True).hexes[faction.seat], entry_of(world, faction.seat, players=True)[0]
    assert ("Zyxsecret" in entry, "Zyxhidden" in entry, faction.name[4:] in entry) == (True, False, True)
    assert "encounter" not in {passage.topic for passage in place.entry}
    assert (world.edition(players=True).factions, place.visited) == ((), False)
    with (tmp_path / "campaign.yaml").open("a", encoding="utf-8") as file:
        file.write(" %%and a trap%%")
    assert ["learned this secret" in problem.message for problem in gazetteer.check(tmp_path)] == [True]


def test_their_map_and_booklet_show_where_they_have_been(played, tmp_path):
    place = next(h for h in played.hexes if h.dungeon)
    assert "Visited" not in played.after({}).map(tmp_path / "before.svg", players=True).read_text(encoding="utf-8")
    world = played.after({3: {"explored": [f"{place.id}/2"], "met": [played.start.factions[0].name]}}, 12)
    assert "Visited" in world.map(tmp_path / "after.svg", players=True).read_text(encoding="utf-8")
    assert [room.name for room in world.edition(True).hexes[place.id].dungeon.rooms] == [place.dungeon.room(2).name]
    assert "room 2" not in exported(world, players=True)
    booklet = pypdfium2.PdfDocument(world.book(tmp_path / "booklet.pdf", players=True))
    pages = (" ".join(page.get_textpage().get_text_range().split()) for page in booklet)
    assert any("The party explored" in page and played.start.factions[0].name in page for page in pages)


def test_an_offstage_death_reaches_them_on_the_day_that_it_is_written_again(played):
    ruler = played.ruler(played.start.home)
    world = played.after({3: {"offstage": {"dead": [ruler.name]}}, 8: {"dead": [ruler.name]}})
    assert world.warnings == []
    assert [[e.day for e in world.edition(p).timeline if ruler.id in e.text] for p in (False, True)] == [[3], [8]]


def test_news_is_the_one_verb_whose_words_they_read_and_it_stays_text(played):
    world = played.after({3: {"news": {played.start.home: "<script>The reeve</script> has fled"}}})
    files = world.site_files(players=True)
    assert b"&lt;script&gt;The reeve&lt;/script&gt; has fled." in files[f"hexes/{played.start.home}.html"]
    assert not any(b"<script>The reeve" in file for name, file in files.items() if name.endswith(".html"))


@pytest.mark.parametrize("key", range(3))
@pytest.mark.usefixtures("no_deeds")
def test_the_gm_s_words_offstage_events_and_days_to_come_change_no_byte(played, key):
    days = {day: verbs for day, verbs in played.year(key).items() if day <= 300}
    worded = {
        day: {verb: dict.fromkeys(names, "Zyx, says [[0101]].") for verb, names in verbs.items()}
        for day, verbs in days.items()
    }
    for day, verbs in played.year(f"offstage {key}").items():
        worded.setdefault(day, {}).update({"offstage": verbs} if day <= 300 else verbs)
    plain, secretive = played.after(days, 300), played.after(worded, 300)
    assert exported(plain) != exported(secretive)
    assert plain.edition(players=True) == secretive.edition(players=True)
    if not key:
        assert plain.site_files(players=True) == secretive.site_files(players=True)


@pytest.mark.usefixtures("no_deeds")
def test_what_befalls_a_thing_that_they_do_not_know_changes_no_byte(played):
    before = played.after({}, 365).edition(players=True)
    known = {name for thing, named in before.names.items() for name in (named.name, thing)}
    days = played.year("unknown", 300)
    for verbs in days.values():
        for verb, names in verbs.items():
            names[:] = (name for name in names if name not in known and verb not in REVEAL_VERBS)
    world = played.after(days, 365)
    assert len([event for event in world.edition().timeline if event.day]) > 50
    assert world.edition(players=True) == before


def test_a_burnt_place_s_past_tells_them_only_what_they_could_read_before(played):
    before = played.after({}).edition(players=True)
    cells = [cell for cell, place in before.hexes.items() if place.settlement and place.settlement.living]
    assert any(passage.topic == "arrival" for cell in cells for passage in played.start.hexes[cell].entry)
    after = played.after({9: {"ruined": cells}}).edition(players=True)
    for cell in cells:
        assert [past.text for past in after.hexes[cell].past] == [passage.text for passage in before.hexes[cell].entry]
