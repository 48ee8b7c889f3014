"""A region is about something: its motifs, their mysteries, and what becomes of them."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from worlds import sample, strings

import gazetteer
from gazetteer.campaign.folder import open_folder
from gazetteer.edition.players import players_edition
from gazetteer.edition.whole import gm_edition
from gazetteer.errors import GazetteerError
from gazetteer.generate.motifs.choosing import choose_motifs
from gazetteer.model.motifs import TOUCHES
from gazetteer.model.paths import values_at
from gazetteer.model.recipe import Recipe
from gazetteer.model.survey import Survey
from gazetteer.model.text import references
from gazetteer.packs.content import Content
from gazetteer.packs.loading import load_content
from gazetteer.packs.motifs import MOTIFS
from gazetteer.packs.steering import steered

EMPIRE = "seed: 7\nsize: 8x8\nmotifs: [The Drowned Empire]\n"


def touched(region):
    """How many things of the motifs each hex has. A proof in a seat is part of the seat."""
    seats = [motif.seat for motif in region.motifs]
    own = {faction for motif in region.motifs for faction in motif.factions}
    cells = [touch.hex for path in TOUCHES for touch in values_at(region, path) if touch.hex not in seats]
    cells += (cell for f in region.factions if f.id in own for cell in (f.seat, f.plot.there))
    return Counter([*cells, *seats, *values_at(region, "motifs.ruins")])


def land(region):
    return [place for place in region.hexes.values() if place.terrain != "water"]


def test_each_question_has_three_clues_in_different_hexes_that_belong_to_its_answer(content):
    for world in sample():
        assert world.region.motifs
        for motif in world.region.motifs:
            first, second, last = content[MOTIFS][motif.key].mystery
            hexes = len(land(world.region))
            rows = (first, second, last) if hexes >= 120 else (first, last) if hexes >= 80 else (last,)
            for question, row in zip(motif.mystery, rows, strict=True):
                assert len({clue.hex for clue in question.clues}) == 3
                answer = max(row.answers, key=lambda a: shared_words(a.answer, question.answer))
                all_clues = [(other, clue) for other in row.answers for clue in other.clues]
                for clue in question.clues:
                    assert max(all_clues, key=lambda pair: shared_words(pair[1].text, clue.text))[0] is answer
                named = {thing for clue in question.clues for thing in references(clue.text) if thing != clue.hex}
                assert {thing for thing in named if thing in world.region.hexes} <= {question.proof.hex}


def shared_words(one, other):
    return len(set(one.split()) & set(other.split())) / len(set(one.split()) | set(other.split()))


def test_about_a_fifth_of_a_usual_region_is_touched_and_no_entry_twice():
    regions = [world.region for world in sample() if len(land(world.region)) > 160]
    assert regions
    for region in regions:
        assert 0.17 <= len(touched(region)) / len(land(region)) <= 0.28
        assert max(touched(region).values()) == 1


def test_a_small_region_is_not_overrun_by_its_motifs():
    regions = [world.region for world in sample() if len(land(world.region)) <= 160]
    assert min(len(land(region)) for region in regions) < 50
    for region in regions:
        assert len(touched(region)) / len(land(region)) <= 0.35


def test_the_first_motif_has_the_great_dungeon_with_its_proofs_and_its_creatures():
    for region in (world.region for world in sample()):
        motif = region.motifs[0]
        dungeon = region.hexes[motif.seat].dungeon
        assert dungeon.name == motif.dungeon
        assert len(dungeon.rooms) == max(len(place.dungeon.rooms) for place in land(region) if place.dungeon)
        rooms = {question.room.name for question in motif.mystery if question.room}
        assert rooms or len(motif.mystery) == 1
        assert rooms <= {room.name for room in dungeon.rooms}
        wanderers = set(values_at(dungeon, "floors.wanderers.foes.creature"))
        assert wanderers & {foe.creature for foe in motif.creatures}


def test_a_motif_gives_history_and_a_faction(content):
    for region in (world.region for world in sample()):
        for motif in region.motifs:
            row = content[MOTIFS][motif.key]
            assert len({era.name for era in row.eras} & {era.name for era in region.eras}) == 3
            names = {faction.name for faction in region.factions if faction.id in motif.factions}
            assert names <= {faction.name for faction in row.factions}
        assert region.motifs[0].factions


@pytest.mark.parametrize(("tone", "barred"), [("classic", ""), ("grim", "comic"), ("whimsical", "dark")])
def test_two_are_rolled_that_suit_the_tone_the_climate_the_land_and_each_other(content, tone, barred):
    kinds = {
        "plain": {}, "other": {}, "twin": {"subjects": ("plain",)}, "comic": {"tone": "comic"},
        "dark": {"tone": "dark"}, "hot": {"climates": ("hot",)}, "landless": {"land": "not any"},
    }  # fmt: skip
    blank = replace(content[MOTIFS]["drowned-empire"], land="")
    table = {key: replace(blank, name=key, **{"subjects": (key,)} | more) for key, more in kinds.items()}
    tables, survey = steered(Content(content.tables | {"motifs": table}), tone, "cold"), Survey(sample()[0].region)
    recipes = (Recipe(str(seed), 14, 16, "strange", "frontier") for seed in range(200))
    pairs = {frozenset(row.name for row in choose_motifs(recipe, tables, survey)) for recipe in recipes}
    allowed = set(map(frozenset, combinations(kinds.keys() - {"hot", "landless", barred}, 2)))
    assert pairs == allowed - {frozenset(("plain", "twin")), frozenset(("comic", "dark"))}


def test_the_answers_vary_by_seed():
    regions = (gazetteer.roll(seed=seed, size="4x4", motifs="drowned empire").region for seed in range(8))
    assert len({region.motifs[0].mystery[0].room or region.motifs[0].mystery[0].answer for region in regions}) > 1


@pytest.mark.parametrize("key", sorted(load_content()[MOTIFS]))
def test_every_motif_can_be_told_and_players_get_only_its_hint(campaign, key):
    cells = ", ".join(f"{column:02}{row:02}" for column in range(1, 7) for row in range(1, 7))
    folder = campaign(f"players: {{searched: [{cells}]}}\n", f"seed: 2\nsize: 6x6\nwater: 0\nmotifs: {key}\n")
    (folder / "chronicle.yaml").write_text(f"days:\n  1: {{learned: [{cells}]}}\n")
    opened = open_folder(folder)
    (motif,), ours, theirs = opened.region.motifs, gm_edition(opened), players_edition(opened)
    assert motif.about in ours.situation[0]
    assert not [text for place in ours.hexes.values() for text in strings(place.entry) if "{" in text]
    assert (theirs.hints, theirs.motifs, theirs.touches) == ((motif.hint,), (), ())
    read = " ".join(strings(replace(theirs, reference=None)))
    assert "motif:" not in read
    assert motif.name.removeprefix("The ") not in read
    for question in motif.mystery:
        assert not [secret for secret in (question.text, question.answer, question.proof.secret) if secret in read]
    assert any(passage.topic == "touch" for place in theirs.hexes.values() for passage in place.entry)


@pytest.mark.parametrize("options", [{"size": "2x2"}, {"size": "3x3", "dungeons": 0}, {"size": "4x4", "density": 0}])
def test_a_tiny_map_has_as_many_clues_as_it_has_hexes_for(options):
    region = gazetteer.roll(seed=1, water=0, motifs="drowned-empire,waking-winter", **options).region
    questions = [question for motif in region.motifs for question in motif.mystery]
    assert len(region.motifs) == 2
    assert questions
    assert all(len({clue.hex for clue in question.clues}) == len(question.clues) > 0 for question in questions)


def test_none_gives_none_and_an_unknown_name_is_refused_with_a_suggestion():
    region = gazetteer.roll(seed=1, size="4x4", motifs="none").region
    assert (region.motifs, region.touches, len(region.eras)) == ((), (), 5)
    with pytest.raises(GazetteerError, match=r"Unknown motif 'drownd empire'.*drowned-empire"):
        gazetteer.roll(motifs="drownd empire")


def test_an_edit_says_what_it_takes_and_all_comes_back(campaign):
    before = open_folder(campaign(world=EMPIRE)).region
    (motif,) = before.motifs
    first, second = motif.mystery[:2]
    edits = {cell: {"terrain": "water"} for cell in (first.clues[0].hex, second.proof.hex)}
    edited = open_folder(campaign(f"hexes: {json.dumps(edits)}\n", EMPIRE))
    told, left = " ".join(loss.message for loss in edited.losses), edited.region.motifs[0].mystery
    assert f"removes a clue to '{first.text}' from the motif 'The Drowned Empire', which leaves 2" in told
    assert f"removes the question '{second.text}'" in told
    assert left[0].clues == first.clues[1:]
    assert second.text not in [question.text for question in left]
    assert gm_edition(edited).motifs
    assert open_folder(campaign(world=EMPIRE)).region == before


def test_added_land_is_touched_and_the_mystery_stays(campaign):
    folder = campaign(world=EMPIRE)
    before = open_folder(folder).region
    gazetteer.extend(folder, "east", 3)
    after = open_folder(folder).region
    new = [place.id for place in land(after) if place.extension]
    assert after.motifs == before.motifs
    assert sum(touch.hex in new for touch in after.touches) == round(len(new) / 5) > 0


def test_a_pack_s_mistakes_are_named(tmp_path):
    pack = tmp_path / "mine.yaml"
    pack.write_text(
        "motifs:\n  moths:\n    name: The Moth Queen\n    picture: comet\n    lines: [Beware the Moth Queen]\n"
        "    hints: [a]\n    about: a\n    stakes: a\n    creatures: [giant-mothh]\n"
        "    seats: [{name: a, landmark: a, cause: a, occupant: a, treasure: a, secret: a}]\n"
        "    mystery:\n      - question: a\n        answers:\n"
        "          - {answer: a, proof: a, clues: [{text: '{nobody}', secret: a}]}\n"
    )
    with pytest.raises(GazetteerError) as caught:
        load_content([pack])
    found = [(problem.line, problem.message) for problem in caught.value.problems]
    expected = [
        (3, "'moth-queen'"), (5, "must not give the motif's name"), (9, "giant-moth"), (10, "'below' is missing"),
        (14, "Give either a 'room'"), (14, "needs 3 clues"), (14, "{nobody}"),
    ]  # fmt: skip
    assert [pair for pair in expected if not any(line == pair[0] and pair[1] in text for line, text in found)] == []


def test_a_proof_s_entry_tells_its_question_and_answer():
    told = 0
    for world in sample():
        edition = world.edition()
        for question in values_at(edition, "motifs.mystery"):
            place = edition.hexes[question.proof.hex]
            passages = values_at(place.dungeon, "rooms.text") if question.room else place.entry
            assert any(question.text in passage.text and question.answer in passage.text for passage in passages)
            told += 1
    assert told


def test_what_fell_with_a_motif_has_no_date_of_its_own():
    """A rolled one could come centuries before or after the motif's own fall."""
    ruins = 0
    for edition in (world.edition() for world in sample()):
        cells = [*values_at(edition, "motifs.seat"), *values_at(edition, "motifs.ruins")]
        towns = {cell: town for cell in cells if (town := edition.hexes[cell].settlement)}
        fallen = {cell for cell, town in towns.items() if town.ruin_age in ("ancient", "forgotten")}
        assert not fallen & {event.hex for event in edition.timeline}
        ruins += len(fallen)
    assert ruins
