"""Signs that part of a text which players may read was meant for the GM alone."""

import re

from gazetteer.model.labels import is_label

_HIDING_SYNTAX = re.compile(r"%%|<!--|\[!\s*\w+[\w|\s]*\]|\|\|.+\|\||(?::::|!!!) ?(?:secret|gm)\b|<\w+ class=")
_LABEL = re.compile(r"(?:^|(?<=[.!?;(\[—–]))([^.!?;:(\[—–]+):|(?<!\[)\[([^\[\]]+)\](?![\](])")
"""What may be a label: the words before a colon, from the start of a sentence or bracket, or those in [brackets]."""


def gm_only_part(typed: str, key: str) -> str:
    """What gives it away, worded for a message; or nothing. `key` is the setting that holds the text."""
    if _HIDING_SYNTAX.search(typed):
        return "a comment or callout"
    labels = (match[1] or match[2] for match in _LABEL.finditer(typed))
    return next((f"what is labelled '{label.strip(' *')}'" for label in labels if is_gm_label(label, key)), "")


def is_gm_label(words: str, key: str) -> bool:
    """`Hidden:` is at home under `hidden`, and any label under `secret`."""
    return key != "secret" and is_label(words) and words.strip(" *").casefold() != key
