import pytest

from gazetteer.model.perils import Peril, peril_faults, without_perils, write_perils
from gazetteer.model.text import literal


@pytest.mark.parametrize(
    ("typed", "peril"),
    [
        ("<dodge 2d6>", Peril("dodge", dice="2d6")),
        ("<endure hard 4d6 half>", Peril("endure", hard=True, dice="4d6", half=True)),
        ("<resist: flee for an hour>", Peril("resist", effect="flee for an hour")),
        ("<1d6+1: each round>", Peril(dice="1d6+1", when="each round")),
    ],
)
def test_a_peril_is_read_and_can_be_left_out(typed, peril):
    assert write_perils(f"It falls {typed}.", repr) == f"It falls {peril!r}."
    assert without_perils(f"It falls {typed}.") == "It falls."
    assert not peril_faults(typed)


@pytest.mark.parametrize("typed", ["<doge 2d6>", "<dodge 2d7>", "<poison: die>", "<dodge 2d6"])
def test_a_misspelt_peril_is_a_fault(typed):
    assert typed in peril_faults(f"It falls {typed}")[0]


@pytest.mark.parametrize("typed", ["must <resist: flee>", "<endure: or go blind>", "and <2d6>"])
def test_a_peril_that_would_break_its_sentence_is_a_fault(typed):
    assert typed in peril_faults(f"All who see it {typed}.")[0]


def test_a_peril_after_a_comma_is_no_aside():
    assert write_perils("on a hit, <1d6>; it falls <1d6>", lambda p: str(p.aside)) == "on a hit, False; it falls True"


def test_other_words_in_angle_brackets_are_left_alone():
    for text in (literal("Mind the <dodge 2d6> sign"), "<b>3 < 4</b>"):
        assert without_perils(text) == text
        assert not peril_faults(text)
