"""Patterns, and the parts that fill them."""

import pytest
from worlds import wild

import gazetteer
from gazetteer.packs.loading import load_content

PACK = """replace: [landmarks]
landmarks:
  - {name: A Post, landmark: A **post**., hidden: A nail., secret: A hole.}
  - percent: 100
    name: The {crop.noun} Field
    landmark: A {crop.noun} field lies here. {pest.sight}
    hidden: A spade.
    secret: A hole.
parts:
  - {of: crop, words: {noun: Onion}, gp: 3}
  - {of: crop, words: {noun: Pea, pod: pod}, gp: 3}
  - {of: pest, words: {sight: "crows walk about in it."}, gp: 4}
  - {of: pest, words: {sight: "a mouse sits in each {crop.pod}."}, gp: 4}
"""


def test_parts_give_their_words_and_facts_and_go_only_with_what_they_name(tmp_path):
    (tmp_path / "fields.yaml").write_text(PACK)
    world = gazetteer.new_campaign(
        tmp_path / "farm", packs=[tmp_path / "fields.yaml"], seed=1, size="8x8", motifs="none"
    )
    stories = [place.stories["place"] for place in world.region.hexes.values() if wild(place)]
    assert {(story.passages[0].text, story.gp) for story in stories} == {
        ("An Onion field lies here. Crows walk about in it.", 7),
        ("A Pea field lies here. Crows walk about in it.", 7),
        ("A Pea field lies here. A mouse sits in each pod.", 7),
    }


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("{pest.sight}", "{pest.sigth}", 4, "Did you mean 'pest.sight'"),
        ("of: crop, words: {noun: Onion}", "of: crops, words: {noun: Onion}", 10, "Did you mean 'crop'"),
        ("{noun: Pea, pod", "{nuon: Pea, pod", 11, "lacks a word"),
        ("about in it", "about in {river}", 12, "cannot be filled"),
        ("about in it", "about {pest.sight}", 12, "cannot be filled"),
    ],
)
def test_a_mistake_in_a_pattern_or_part_is_placed_and_named(tmp_path, right, wrong, line, cause):
    (tmp_path / "fields.yaml").write_text(PACK.replace(right, wrong))
    with pytest.raises(gazetteer.GazetteerError) as refusal:
        load_content([tmp_path / "fields.yaml"])
    assert any(problem.line == line and cause in problem.message for problem in refusal.value.problems)
