"""Which hex a note is on, going by its file's name."""

import re
import unicodedata

from gazetteer.model.grid import Grid, HexId, read_hex
from gazetteer.notes.lines import Report

_DATE = re.compile(r"(?:19|20)\d\d([-._ ])\d\d?\1\d\d?(?!\d)|(?<!\d)\d\d?([-._])\d\d?\2(?:19|20)\d\d")


def hex_of(name: str, grid: Grid, report: Report) -> HexId | None:
    """A name that only might be a hex's is taken for one, since a page would reach the players at once."""
    name = _DATE.sub("", unicodedata.normalize("NFKC", name))
    half = rf"\d{{{grid.digits}}}"
    full = rf"(?:{half}{half}|{half}[.,]{half})(?!\d)"
    start = r"^(?:hex)?[\W_]*"
    if sure := re.match(rf"{start}({full}|\d{{3,6}}$)", name, re.IGNORECASE):
        try:
            return read_hex(grid, sure[1])
        except ValueError as error:
            report(0, f"{error} This note is a page of its own.", warning=True)
            return None
    short = r"\d{1,3}(?:[.,] ?|[-_ x])\d{1,3}(?!\d)"
    for pattern in (rf"{start}(\d{{3,6}})", rf"{start}({short})", rf"(?<!\d)({full})", rf"hex\W*(\d{{3,6}}|{short})"):
        for number in re.findall(pattern, name, re.IGNORECASE):
            try:
                cell = read_hex(grid, re.sub(r"\D+", ",", number))
            except ValueError:
                continue
            message = (
                f"This is taken for a note on hex {cell}. To make it a page, put 'hex: none' in its front matter. "
                f"If it is on that hex, start its name with {cell}."
            )
            report(0, message, warning=True)
            return cell
    return None
