"""What the address of a link stands for."""

import posixpath
import re
from typing import Literal, NamedTuple
from urllib.parse import parse_qs, quote, unquote

from gazetteer.model.links import split_link
from gazetteer.notes.lines import clean_text
from gazetteer.notes.tree import Node

_WEB = re.compile(r"https?://|mailto:|(?P<no_scheme>www\.|//)", re.IGNORECASE)
_APP = re.compile(r"(?!file:)([a-z][\w+.-]+:)(?=\S)", re.IGNORECASE)
_OUTSIDE = re.compile(r"[/~]|[a-zA-Z]:/|file:|\.\.(?:/|$)")


class Address(NamedTuple):
    """`within` is the heading or block after `#`.

    note: `name` is a note, a file or a named thing.    vault: the same, from an `obsidian://` link.
    web: `name` is the address.                         app: `name` is a scheme that we do not link, such as `tel:`.
    """

    kind: Literal["note", "vault", "web", "app", "none"]
    name: str = ""
    within: str = ""


def read_address(link: Node) -> Address:
    typed = link.text.strip()
    if web := _WEB.match(typed):
        address = f"https://{typed.removeprefix('//')}" if web["no_scheme"] else typed
        return Address("web", quote(address, safe="%/:?#@!$&'*+,;="))
    if link.style == "wiki":
        return Address("note", *split_link(typed)[:2])
    if typed.lower().startswith("obsidian://") and (file := _file_opened(typed)):
        return Address("vault", *split_link(clean_text(file))[:2])
    if app := _APP.match(typed):
        return Address("app", app[1].lower())
    return Address("note", *split_link(clean_text(unquote(typed)))[:2]) if typed.strip("#") else Address("none")


def _file_opened(url: str) -> str:
    """The note in `obsidian://open?vault=V&file=Inn%23Cellar`, or in `obsidian://vault/V/Inn`."""
    if short := re.match(r"obsidian://vault/[^/]+/(.+)", url):
        return unquote(short[1])
    query = parse_qs(url.partition("?")[2].replace("+", "%2B"))
    return next((query[key][0] for key in ("file", "filepath") if key in query), "")


def is_outside(name: str, note: str) -> bool:
    """Whether a path, as written in the note at path `note`, leaves the campaign folder."""
    beside = posixpath.normpath(posixpath.join(posixpath.dirname(note), name))
    return bool(_OUTSIDE.match(beside if name.startswith(".") or "/.." in name else name))
