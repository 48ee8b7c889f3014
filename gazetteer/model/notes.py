"""The GM's notes, as one audience may read them."""

import re
from dataclasses import dataclass

from gazetteer.model.grid import HexId

NOTE_LINK = re.compile(r"(?<!!)\[\[(?P<id>[\w:-]+)(?P<within>#[^|\\]*)?(?P<bar>\\?\|)(?P<words>(?:\\.|[^\]\\])*)\]\]")
"""A link in a note's Markdown. The bar is escaped within a table."""


@dataclass(frozen=True, slots=True)
class Note:
    """A note that is `about` a named thing joins that thing's page, and has a `hex` if the thing is a hex.

    `folder` is its section, outermost first. In the GM's edition, `for_players` says that players get it too.

    `html` is safe to print as it is. In it, a link to a named thing is `<a href="ref:ID">` or
    `<a href="ref:ID#anchor">`, and an image is `<img src="image:NAME">`, where NAME is a key of the edition's images.
    Headings start at `<h3>`, and no other note has the same anchors.
    `markdown` is the same note for a vault, with links as `[[ID|words]]` or `[[ID#Heading|words]]`, and images as
    `![[NAME]]` or `![[NAME|width]]`. Within a table the bar is `\\|`, and words may hold backslash escapes.

    Classes to style: `callout`, `callout-TYPE` (such as `secret`, `comment` and `statblock`), `callout-title`,
    `amount`, `comment`, `embed`, `task`, `task-done`, `task-box`, `footnote` and `footnote-ref`.
    """

    id: str
    name: str
    html: str
    markdown: str
    hex: HexId | None = None
    about: str | None = None
    folder: tuple[str, ...] = ()
    for_players: bool = False
