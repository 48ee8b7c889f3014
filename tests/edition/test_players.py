"""What the players know, and that nothing else can reach them."""

import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from worlds import first, sample, strings, wild

import gazetteer
from gazetteer import edition as editions
from gazetteer.campaign.folder import open_folder
from gazetteer.changes.events import history_of
from gazetteer.edition import knowledge, players
from gazetteer.edition.redaction import redacted
from gazetteer.model.code import Code
from gazetteer.model.deeds import Deed
from gazetteer.model.places import Settlement, Successor
from gazetteer.model.text import references

MARK = "Zyxmarker"


def test_common_knowledge_is_what_the_manual_says():
    for world in sample():
        whole, theirs = world.edition(), world.edition(players=True)
        assert (theirs.seed, theirs.command, theirs.threads, theirs.factions, theirs.timeline) == (
            None,
            None,
            (),
            (),
            (),
        )
        assert [w.hexes for w in theirs.waters] == [w.hexes for w in whole.waters]
        assert theirs.rivers == whole.rivers
        highways = [road for road in whole.roads if road.kind == "highway"]
        assert [road for road in theirs.roads if road.kind == "highway"] == highways
        on_a_road = {cell for road in theirs.roads for cell in road.hexes}
        for cell, place in whole.hexes.items():
            known, town = theirs.hexes[cell], place.settlement
            near = whole.grid.distance(cell, whole.home) <= 3 or cell in on_a_road
            public = bool(town) and (
                not town.small if town.living else near and town.ruin_age in ("abandoned", "recent", "old")
            )
            assert bool(known.name) == bool(known.settlement) == (public or cell == whole.home)
            assert bool(known.terrain) == bool(
                known.name or not place.land or any(cell in road.hexes for road in highways)
            )
            assert (known.encounter, known.battlefield, known.card, known.areas) == (None, None, None, ())
            assert {passage.layer for passage in known.entry} <= {"landmark"}
        assert all(theirs.hexes[road.hexes[end]].name for road in theirs.roads for end in (0, -1))
        assert all((r.truth, r.hex) == (None, None) for rumours in theirs.rumours.values() for r in rumours)
        ancient = [
            place for place in whole.hexes.values() if place.settlement and place.settlement.ruin_age == "ancient"
        ]
        assert len(theirs.tales) == len(ancient)


def test_their_text_names_no_place_that_they_do_not_know():
    for world in sample():
        whole, theirs = world.edition(), world.edition(players=True)
        text = " ".join(strings([theirs.hexes, theirs.gods, theirs.tales, theirs.names]))
        talk = " ".join(strings(theirs.rumours))
        for cell, place in whole.hexes.items():
            if place.name and not theirs.hexes[cell].name:
                assert cell not in references(text + talk)
                if place.settlement and place.settlement.ruin_age in ("ancient", "forgotten"):
                    assert place.name not in (text + talk).split()


def test_each_reveal_adds_its_own_layer(campaign):
    place = first(gazetteer.open_campaign(campaign()), wild)

    def known(reveal):
        edition = gazetteer.open_campaign(campaign(f"players: {{know: nothing, {reveal}: [{place.id}]}}")).edition(
            players=True
        )
        assert [cell for cell, other in edition.hexes.items() if other.terrain] == [place.id]
        assert (edition.provinces, edition.waters, edition.roads, edition.rumours, edition.home) == (
            (),
            (),
            (),
            {},
            None,
        )
        return edition.hexes[place.id].name, {passage.layer for passage in edition.hexes[place.id].entry}

    assert known("seen") == (None, set())
    assert known("explored") == (place.name, {"landmark"})
    assert known("searched") == (place.name, {"landmark", "hidden"})


@pytest.mark.parametrize(
    ("rolled", "theirs"),
    [
        ("A mill. Its heir is at [[0909|St. Elsewhere]]! It turns.", "A mill. It turns."),
        ("Bells ring. Capt. Low of St. Anne's digs, e.g. by night, to [[0909]]. Go home!", "Bells ring. Go home!"),
        ("It feeds [[river:1]] at [[0101]].", "It feeds the river at [[0101]]."),
    ],
)
def test_a_rolled_sentence_that_names_an_unknown_place_is_dropped_whole(rolled, theirs):
    assert redacted(rolled, {"0101"}, {"river": "The river"}) == theirs


def with_other_secrets(campaign):
    """The same campaign with everything that the GM alone knows replaced, and marked wherever it is words."""
    theirs, region = editions.players_edition(campaign), campaign.region
    rumoured = {rumour.hex for rumour in region.rumours} if theirs.rumours else set()
    donor = next(place for place in reversed(region.hexes.values()) if place.battlefield and place.encounter)

    def marked(people, layers=()):
        return tuple(p if p.layer in layers else replace(p, name=MARK, role=MARK) for p in people)

    def layers_of(cell):
        return ("landmark", "hidden")[: bool(theirs.hexes[cell].name) + (campaign.reveals.get(cell) == "searched")]

    def touch_of(touch):
        layers = layers_of(touch.hex)
        text = touch.text if touch.layer in layers else MARK
        return replace(touch, text=text, secret=MARK, people=marked(touch.people, layers), foes=())

    def motif_of(motif):
        mystery = tuple(
            replace(q, text=MARK, answer=MARK, proof=touch_of(q.proof), clues=tuple(map(touch_of, q.clues)))
            for q in motif.mystery
        )
        return replace(motif, name=MARK, key=MARK, about=MARK, stakes=MARK, seat=None, ruins=(), mystery=mystery)

    def known_parts(road):
        """A road that they do not know ends one step beyond the last hex of it that they have explored."""
        if road.hexes in [known.hexes for known in theirs.roads]:
            return [road]
        explored = {way.hex for way in theirs.road_exits}
        if not explored.intersection(road.hexes):
            return []
        far = next(cell for cell in reversed(road.hexes) if cell not in explored)
        last = max(n for n, cell in enumerate(road.hexes) if cell in explored)
        cut = road.hexes[: last + 2] if road.hexes.index(far) > last else road.hexes
        return [replace(road, hexes=cut, crossings=(), name=MARK)]

    def hex_of(place):
        if place.terrain == "water":
            return place
        known, layers = theirs.hexes[place.id], layers_of(place.id)
        stories = {
            part: replace(
                story,
                passages=tuple(p if p.layer in layers else replace(p, text=MARK, echo=MARK) for p in story.passages),
                name=MARK,
                event=MARK,
                successor=story.successor and Successor(*marked([story.successor.person]), MARK),
                people=marked(story.people, layers),
                gods=story.gods
                if known.name
                else tuple(replace(god, name=MARK, title=MARK, text=MARK) for god in story.gods),
                areas=tuple(replace(area, name=MARK, text=MARK) for area in story.areas[1:]),
                tale=story.tale if campaign.settings.players.know == "common" else MARK,
            )
            for part, story in place.stories.items()
        }
        place = replace(place, stories=stories, card="3D", base="karst", battlefield=donor.battlefield)
        place = replace(place, encounter=replace(donor.encounter, name=MARK))
        if known.name:
            town = place.settlement and replace(place.settlement, years=1)
            return replace(place, settlement=town, plan=place.plan and replace(place.plan, relationships=(MARK,)))
        lost = None if place.settlement else Settlement("city", Code.parse("(E)KF-B"), 9999, "forgotten")
        place = replace(place, settlement=lost, site=None, plan=None, name=place.name if place.id in rumoured else MARK)
        return place if known.terrain else replace(place, terrain="canyons", traits=("mountains",))

    region = replace(
        region,
        hexes={cell: hex_of(place) for cell, place in region.hexes.items()},
        roads=tuple(part for road in region.roads for part in known_parts(road)),
        powers=(),
        newcomers=tuple(replace(group, text=MARK) for group in region.newcomers),
        factions=tuple(
            replace(f, name=MARK, face=MARK, move=MARK, people=marked(f.people), deeds=(Deed(2, MARK, sign=MARK),))
            for f in region.factions[1:]
        ),
        threads=tuple(
            replace(t, name=MARK, hook=MARK, summary=MARK, people=marked(t.people)) for t in region.threads[1:]
        ),
        motifs=tuple(map(motif_of, region.motifs)),
        touches=tuple(map(touch_of, region.touches)),
        eras=tuple(replace(era, name=MARK, text=MARK) for era in region.eras),
        rumours=tuple(replace(rumour, truth="false") for rumour in region.rumours),
        told=(),
    )
    campaign = campaign.after(history_of(region, campaign.chronicle))
    return replace(campaign, recipe=replace(campaign.recipe, seed=MARK), typed=campaign.typed | {"seed": MARK})


def outputs(campaign, kinds):
    """Every byte and file name of these outputs for the players."""
    world = gazetteer.World(campaign)
    makers = {"site": world.site, "map.svg": world.map, "map.png": world.map, "booklet.pdf": world.book}
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch)
        for kind in kinds.split():
            makers.get(kind, partial(world.export, kind))(out / kind, players=True)
        return {str(path.relative_to(out)): path.read_bytes() for path in out.rglob("*") if path.is_file()}


def differences(folder, kinds):
    """The players' files that change when the secrets do, in the region and in the notes."""

    def opened(secret):
        (folder / "notes").mkdir(exist_ok=True)
        for old in (folder / "notes").iterdir():
            old.unlink()
        (folder / f"notes/{secret}.md").write_text(f"About {secret}.")
        (folder / "notes/Handout.md").write_text(
            f"---\nplayers: true\n---\nHello. %% {secret} %%\n\n> [!secret]\n> {secret}\n"
        )
        return open_folder(folder)

    plain, marked = outputs(opened("Plot"), kinds), outputs(with_other_secrets(opened(MARK)), kinds)
    assert len(plain) >= len(kinds.split())
    return [name for name in plain | marked if plain.get(name) != marked.get(name) or MARK.encode() in marked[name]]


CELLS = st.lists(st.builds("{:02}{:02}".format, st.integers(1, 6), st.integers(1, 6)), max_size=10).map(", ".join)


CAMPAIGNS = st.builds(
    "seed: {}\nsize: 7x6\nlandscape: {}\nplayers: {{know: {}, seen: [{}], explored: [{}], searched: [{}]}}".format,
    st.integers(0, 999),
    st.sampled_from(["strange", "temperate"]),
    st.sampled_from(["common", "nothing"]),
    CELLS,
    CELLS,
    CELLS,
)


@pytest.mark.parametrize(("kinds", "examples"), [("json textmapper", 20), ("site map.svg obsidian", 4)])
def test_no_secret_changes_any_byte_of_the_players_outputs(tmp_path_factory, kinds, examples):
    @settings(max_examples=examples)
    @given(CAMPAIGNS)
    def unchanged(text):
        folder = tmp_path_factory.mktemp("leak")
        (folder / "campaign.yaml").write_text(text)
        assert differences(folder, kinds) == []

    unchanged()


def test_nor_of_the_booklet_or_the_images(campaign):
    folder = campaign("players: {seen: [0101], explored: [0202, 0303], searched: [0404, 0505]}", "seed: 7\nsize: 6x6\n")
    assert differences(folder, "booklet.pdf map.png foundry roll20") == []


@pytest.mark.parametrize(
    ("module", "name", "leak"),
    [
        (knowledge, "LAYER_NEEDS", {"landmark": 2, "hidden": 2, "secret": 3}),
        (players, "PLAN", players.PLAN + " relationships"),
        (knowledge, "REMEMBERED_RUINS", ("forgotten",)),
    ],
)
def test_a_planted_leak_is_caught(campaign, monkeypatch, module, name, leak):
    folder = campaign("players: {searched: [0404, 0505]}")
    assert differences(folder, "json") == []
    monkeypatch.setattr(module, name, leak)
    assert differences(folder, "json") == ["json"]


@pytest.mark.parametrize(
    "edit",
    [
        "terrain: canyons",
        "code: (D)KF-B, ruin_age: forgotten",
        "settlement: hamlet",
        "encounter: Fire, scenery: [fen], secret: Mine.",
    ],
)
def test_an_edit_to_what_they_do_not_know_changes_nothing_of_theirs(campaign, edit):
    world = gazetteer.open_campaign(campaign())
    before = world.edition(players=True)
    # A place that rumour names cannot be forgotten without the rumour going too.
    named = {rumour.hex for rumour in world.region.rumours if "forgotten" in edit}
    for cell in [cell for cell, place in before.hexes.items() if not place.terrain and cell not in named][::4]:
        after = gazetteer.open_campaign(campaign(f"hexes:\n  {cell}: {{{edit}}}")).edition(players=True)
        assert after == before
