"""The GM's words that YAML has taken for a comment."""

import re
from collections.abc import Callable, Iterator

from gazetteer.errors import Problem
from gazetteer.packs.reader import Document, Location

_NOT_A_COMMENT = re.compile(r"#[^\s#]\S*|# +(?:\d+|[B-HJ-Z])\b")
"""`#B` and `# 4`, but not `# check this`."""


def comments_in_words(document: Document, holds_words: Callable[[Location], bool]) -> Iterator[Problem]:
    """YAML ends `room #B under the bed` at the `#`. In the GM's own words, that is seldom what was meant."""
    for location, comment in document.comments.items():
        if holds_words(location) and (found := _NOT_A_COMMENT.match(comment)):
            message = (
                f"'{found[0]}' is read as a comment. Put the value in quotes, or the comment on a line of its own."
            )
            yield document.problem(location, message)
