"""Rolled prose, rewritten so that it names only what the players know. `known` holds the ids of those things."""

import re
from collections.abc import Mapping, Set

from gazetteer.model.text import REFERENCE, Text, fit_name, references

_FULL_STOP = "".join(rf"(?<!\b[A-Z][a-z]{{{count}}})" for count in range(4)) + r"\."
"""Not that of an initial, or of a title such as St. or Capt."""
_SENTENCE = re.compile(
    rf"(?:{REFERENCE.pattern}|[\S\u00a0]| (?=.))+?(?:(?:{_FULL_STOP}|[!?])[”’\"'*)]*(?= [^a-z])|$) ?"
)


def redacted(text: Text, known: Set[str], unnamed: Mapping[str, str]) -> Text:
    """Without the sentences that name something unknown, unless `unnamed` has words for its kind: 'the river'."""

    def vague(match: re.Match[str]) -> str:
        words = None if match[1] in known else unnamed.get(match[1].partition(":")[0])
        return fit_name(words, match.string[: match.start()]) if words else match[0]

    return "".join(s for s in sentences(REFERENCE.sub(vague, text)) if known >= set(references(s))).strip()


def sentences(text: Text) -> list[Text]:
    """Each with the space after it."""
    return [match[0] for match in _SENTENCE.finditer(text)]
