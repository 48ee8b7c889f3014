"""Text as a person typed it, made regular."""

import re
import unicodedata
from typing import Any


def keyword(value: Any) -> Any:
    """`Thorn Forest`, `thorn_forest` and `THORN-FOREST` are one word. What is not text is left as it is."""
    if not isinstance(value, str):
        return value
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", value).strip().casefold())


def tidy(text: str) -> str:
    """One line of composed characters, without any that XML forbids."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return re.sub("[\x00-\x1f\x7f-\x9f\ufffe\uffff]", "", line)
