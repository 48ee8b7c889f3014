"""The order in which names are listed."""

import re
from typing import Any

from anyascii import anyascii
from natsort import natsort_key


def reading_order(name: str) -> Any:
    """A key that sorts Session 2 before Session 10, and The Weir under W."""
    letters = re.sub(r"[^a-z0-9]+", " ", anyascii(re.sub(r"['’]|[^\w\s.-]", "", name)).lower()).strip()
    return natsort_key(letters.removeprefix("the ")), name
