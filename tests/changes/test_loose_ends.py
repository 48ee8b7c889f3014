"""Edits, rerolls and extensions leave no reference to what is gone, and give no name twice."""

import json
from dataclasses import replace

import pytest

import gazetteer
from benchmarks.sweep_checks import dangling_references
from gazetteer.campaign.folder import open_folder
from gazetteer.changes.loose_ends import without_loose_ends
from gazetteer.changes.patch_maker import PatchMaker
from gazetteer.dice import Dice
from gazetteer.model.changes import Changes
from gazetteer.model.kinds import kind_of
from gazetteer.model.land import River
from gazetteer.model.paths import values_at
from gazetteer.model.places import Story
from gazetteer.model.survey import Survey
from gazetteer.model.text import Passage, references


def view_of(kind):
    """A world's settings, a roadless hex whose entry names a thing of this kind from afar, and that thing."""
    for seed in range(30):
        region = gazetteer.roll(seed=seed, size="7x7", dungeons=0).region
        things = {thing.id: thing for thing in (*region.waters, *region.rivers)}
        paved = set(values_at(region, "roads.hexes"))
        for place in (place for place in region.hexes.values() if place.id not in paved):
            for thing in references(" ".join(values_at(place, "stories.passages.text"))):
                if kind_of(thing) == kind and min(region.grid.distance(place.id, c) for c in things[thing].hexes) > 1:
                    return f"seed: {seed}\nsize: 7x7\ndungeons: 0\n", place.id, things[thing]
    raise AssertionError("No view was rolled.")


@pytest.mark.parametrize(("kind", "terrain"), [("water", "prairie"), ("river", "water")])
def test_a_view_of_what_an_edit_removes_keeps_its_bare_name(kind, terrain, campaign):
    world, cell, thing = view_of(kind)
    edits = json.dumps({other: {"terrain": terrain} for other in thing.hexes})
    edition = gazetteer.open_campaign(campaign(f"hexes: {edits}\n", world)).edition()
    assert list(dangling_references(edition)) == []
    assert any(thing.name[1:] in passage.text for passage in edition.hexes[cell].entry)


def test_a_reroll_gives_no_name_that_a_dungeon_a_faction_or_added_land_has(campaign):
    folder = campaign(world="seed: 7\nsize: 6x6\n")
    gazetteer.extend(folder, "east", 2)
    opened = open_folder(folder)
    stored, land = opened.stored, opened.stored.extensions[0].land
    maker = PatchMaker(stored.region, (), Changes(stored.recipe), opened.content, [land])
    for region, path in ((stored.region, "hexes.dungeon.people"), (stored.region, "factions.people"), (land, "hexes")):
        name = next(filter(None, values_at(region, f"{path}.name")))
        assert maker.stories.namer_for_reroll.landmark(Dice(1), "any", name) != name


def test_a_lost_stretch_of_an_added_river_keeps_that_river_s_name():
    region = gazetteer.roll(seed=7, size="2x2", water=0, dungeons=0).region
    rivers = River("river:1", "Old", ("0101",), None, None), River("river:1-0201", "New", ("0201",), None, None)
    view = Story((Passage("landmark", "place", "Below is [[river:1-0201-0202]]."),))
    hexes = region.hexes | {"0101": replace(region.hexes["0101"], stories={"place": view})}
    region = replace(region, rivers=rivers, hexes=hexes)
    mended = without_loose_ends(region, region, Survey(region), ())
    assert list(values_at(mended.hexes["0101"], "stories.passages.text")) == ["Below is New."]


def test_a_motif_s_touch_keeps_the_bare_name_of_a_lake_that_is_gone():
    base = next(region for seed in range(9) if (region := gazetteer.roll(seed=seed, size="9x9").region).waters)
    lake, touch = base.waters[0], base.motifs[0].mystery[0].clues[0]
    drained = replace(base, waters=base.waters[1:], touches=(replace(touch, text=f"A wreck lies in [[{lake.id}]]."),))
    [mended] = without_loose_ends(base, drained, Survey(drained), ()).touches
    assert not list(references(mended.text)) and lake.name[1:] in mended.text
