"""A second region is new, and its wild hexes are of their own country."""

from collections import Counter
from functools import cache

import pytest
from worlds import sample

import gazetteer
from benchmarks.variety import figures_of, sentences_of, shared
from gazetteer.generate.prose.views import view_from
from gazetteer.model.grid import compass
from gazetteer.model.survey import Survey
from gazetteer.model.text import references


@cache
def figures(landscape):
    return figures_of([gazetteer.roll(seed=f"variety {n}", landscape=landscape) for n in range(3)])


def test_a_new_name_or_number_does_not_make_a_new_sentence():
    first = Counter(
        sentences_of("The mill at [[0101]] pays **Old Tam** 5 gp. Too short. A heron stands in the race all day.")
    )
    second = Counter(sentences_of("The mill at [[0909]] pays Ann 20 gp. A stork stands in the race all day."))
    assert shared([first, second]) == 0.5


@pytest.mark.parametrize("landscape", ["strange", "temperate", "cards"])
def test_two_regions_share_few_sentences(landscape):
    assert figures(landscape).shared_sentences <= 0.1


def test_two_maps_share_few_holy_places_and_strongholds():
    assert figures("strange").shared_site_names + figures("temperate").shared_site_names <= 2 * 0.05


@pytest.mark.parametrize("landscape", ["strange", "temperate"])
def test_one_wild_hex_in_five_is_quiet_and_most_show_their_terrain(landscape):
    assert 0.13 <= figures(landscape).quiet <= 0.28
    assert figures(landscape).of_terrain > 0.5


def test_a_view_names_things_that_lie_that_way(content):
    region = sample()[0].region
    survey, words = Survey(region), content.get("words")["telling"]
    hexes_of = {thing.id: thing.hexes for thing in (*region.provinces, *region.rivers, *region.waters)}
    checked = 0
    for cell in survey.province:
        view = view_from(survey, words, cell, survey.province[cell].id, None)
        for thing in references(view) if " to the " in view else ():
            near = (other for other in hexes_of[thing] if 0 < region.grid.distance(cell, other) <= 3)
            ways = {compass(region.grid.bearing(cell, other)) for other in near}
            assert view.split(f"[[{thing}]] to the ")[1].split()[0].rstrip(",") in ways
            checked += 1
    assert checked > 100
