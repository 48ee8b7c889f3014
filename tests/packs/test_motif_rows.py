"""The words of the shipped motifs suit any region that rolls them."""

import re

import pytest
from worlds import strings

from gazetteer.model.paths import values_at
from gazetteer.packs.motifs import MOTIFS

LONG_SPAN = re.compile(
    r"\b(?:hundred|thousand)(?: and [\w-]+)?[ -]years?\b|\b\d[\d,]{2,} years"
    r"|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\d+) centuries",
    re.IGNORECASE,
)
PRONOUN_FIRST = re.compile(r"(?:It|Its|They|Their|He|She|His|Her(?! Ladyship)|This|That|These|Those)\b(?! who)")


@pytest.mark.parametrize("span", ["nine hundred years", "two hundred and ninety years", "Six centuries", "1,200 years"])
def test_a_long_span_is_found(span):
    assert LONG_SPAN.search(f"It has waited for {span}.")


def test_no_row_counts_the_centuries(content):
    """The timeline rolls its own dates, which any such figure could contradict."""
    assert [text for text in strings(content[MOTIFS]) if LONG_SPAN.search(text)] == []


def test_a_secret_names_its_subject(content):
    """It is printed after the entry's other secrets, where a pronoun would point at one of those."""
    paths = "touches.secret", "mystery.answers.clues.secret"
    secrets = [secret for motif in content[MOTIFS].values() for path in paths for secret in values_at(motif, path)]
    assert secrets
    assert [secret for secret in secrets if PRONOUN_FIRST.match(secret)] == []
