"""Our long passages, and a pack's wording of them."""

import pytest
from markupsafe import Markup

import gazetteer
from gazetteer.publish.passages import passage_html


def campaign(folder, words):
    (folder / "campaign.yaml").write_text("seed: 1\nsize: 3x3\n")
    (folder / "packs").mkdir()
    (folder / "packs" / "mine.yaml").write_text(f"words: {words}")
    return gazetteer.open_campaign(folder)


def test_slots_are_filled_with_text_or_with_a_whole_list():
    html = passage_html("x", "**{who}**\n\n{list}", {"who": "<*Odo*>", "list": Markup("<ul></ul>")})
    assert html == "<p><strong>&lt;*Odo*&gt;</strong></p> <ul></ul>"


def test_a_packs_passage_holds_no_markup_of_its_own():
    html = passage_html("x", "<script>a</script> [b](javascript:c) ![d](file:///e)", {})
    assert html == "<p>&lt;script&gt;a&lt;/script&gt; <a>b</a> </p>"


def test_a_pack_rewords_one_passage_and_the_rest_are_ours(tmp_path):
    campaign(tmp_path, "{passages: {travel-times: Ask the *ferryman*.}}").site(tmp_path / "site")
    (page,) = (text for file in (tmp_path / "site").rglob("*.html") if "At dawn" in (text := file.read_text()))
    assert "Ask the <em>ferryman</em>." in page and "a hex is 6 miles across" in page


def test_words_that_became_a_passage_say_where_they_went(tmp_path):
    with pytest.raises(gazetteer.GazetteerError, match=r"mine.yaml:1: .*running-a-day"):
        campaign(tmp_path, "{day: {dawn: Get up.}}")
