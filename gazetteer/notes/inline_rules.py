"""markdown-it rules for what Obsidian adds within a line, and for links as people type them."""

import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from markdown_it import MarkdownIt, helpers
from markdown_it.rules_inline import StateInline, image, link

from gazetteer.notes.lines import COMMENT_END, COMMENT_START, WIKI_LINK

Rule = Callable[[StateInline, bool], bool]

_PATTERNS = {
    # `[[1]](https://…)`, as pasted from an encyclopedia, is an ordinary link.
    "wiki_link": re.compile(rf"{WIKI_LINK.pattern}(?!\((?:https?:|[#/]))"),
    "footnote_ref": re.compile(r"\[\^[^\[\]\n]+\]"),
    "block_id": re.compile(r"(?:(?<!\S)|(?<=\]\]))\^[a-zA-Z0-9-]+(?= *(?:\n|$))"),
    "br": re.compile(r"<br ?/?>", re.IGNORECASE),
}
_OBSIDIAN_URL = re.compile(r"://[^\s<>\x0e\x0f]*[\w/=]")
_ADDRESS_ENDS = re.compile(r"""\s*(?:\)|["'][^\n]*["']\s*\)|\([^()]*\)\s*\))""")
_SPACED_ADDRESS = re.compile(r"""(?:[^()\n]|\([^()\n]*\)){1,500}?(?=\s+["']|\s*\))""")
_SPACED_FILE = re.compile(r"""[^"<\n]+\.[a-zA-Z]{2,4}(?:#[^"\n]*)?(?= *$| +")""", re.MULTILINE)


def obsidian_inlines(parser: MarkdownIt) -> None:
    rules = parser.inline.ruler
    for kind, pattern in _PATTERNS.items():
        rules.before("link", kind, _with_offset(_matching(kind, pattern)))
    rules.before("link", "mark", _enclosing("mark", re.compile(r"==(?![=\s])"), "=="))
    rules.before("link", "comment", _enclosing("comment", re.compile(COMMENT_START), COMMENT_END))
    rules.before("link", "aside", _enclosing("aside", re.compile(r"\^\["), "]"))
    rules.before("link", "obsidian_url", _obsidian_url)
    rules.at("link", _with_offset(link))
    rules.at("image", _with_offset(image))
    parser.inline.add_terminator_char(COMMENT_START)
    parser.inline.add_terminator_char(COMMENT_END)
    # A link that is not read as one prints its address, which may name a note that players must not hear of.
    # So every address is taken, and is judged when the link is resolved.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    parser.helpers = SimpleNamespace(  # type: ignore[assignment]
        parseLinkLabel=lambda state, start, nested=False: helpers.parseLinkLabel(state, start),
        parseLinkDestination=_address,
        parseLinkTitle=helpers.parseLinkTitle,
    )


def _matching(kind: str, pattern: re.Pattern[str]) -> Rule:
    def rule(state: StateInline, silent: bool) -> bool:
        if not (match := pattern.match(state.src, state.pos, state.posMax)):
            return False
        if not silent:
            state.push(kind, "", 0).content = match[0]
        state.pos = match.end()
        return True

    return rule


def _enclosing(kind: str, opener: re.Pattern[str], closer: str) -> Rule:
    """A rule for text between two marks. A mark within code or a link does not count."""

    def rule(state: StateInline, silent: bool) -> bool:
        start, limit = state.pos, state.posMax
        if (silent and closer == "==") or not (opened := opener.match(state.src, start, limit)):
            return False
        end = helpers.parseLinkLabel(state, start + 1) if closer == "]" else _find(state, opened.end(), closer)
        if end < 0:
            return False
        if not silent:
            state.pos, state.posMax = opened.end(), end
            state.push(f"{kind}_open", "", 1)
            state.md.inline.tokenize(state)
            state.push(f"{kind}_close", "", -1)
        state.pos, state.posMax = end + len(closer), limit
        return True

    return rule


def _find(state: StateInline, start: int, closer: str) -> int:
    saved, state.pos = state.pos, start
    while state.pos < state.posMax and not state.src.startswith(closer, state.pos, state.posMax):
        state.md.inline.skipToken(state)
    found, state.pos = state.pos, saved
    return found if found < state.posMax else -1


def _obsidian_url(state: StateInline, silent: bool) -> bool:
    """A bare `obsidian://open?file=…`. The parser stops at the colon, with the scheme already taken as text."""
    rest = _OBSIDIAN_URL.match(state.src, state.pos, state.posMax)
    if silent or not rest or not state.pending.endswith("obsidian"):
        return False
    state.pending = state.pending.removesuffix("obsidian")
    token = state.push("link_open", "a", 1)
    token.attrs, token.meta = {"href": f"obsidian{rest[0]}"}, {"offset": state.pos}
    state.push("link_close", "a", -1)
    state.pos = rest.end()
    return True


def _with_offset(rule: Rule) -> Rule:
    """Record where in the paragraph a token starts, so that a message can name its line."""

    def recording(state: StateInline, silent: bool) -> bool:
        offset, count = state.pos, len(state.tokens)
        if (found := rule(state, silent)) and not silent:
            next(token for token in state.tokens[count:] if token.type != "text").meta["offset"] = offset
        return found

    return recording


def _address(text: str, start: int, limit: int) -> Any:
    """CommonMark's address, or else one with spaces in it, as in `[the inn](The Drowned Bell.md)`."""
    result = helpers.parseLinkDestination(text, start, limit)
    if not text[max(0, start - 20) : start].rstrip().endswith("("):
        spaced = _SPACED_FILE.match(text, start, limit)
    elif result.ok and _ADDRESS_ENDS.match(text, result.pos, limit):
        return result
    else:
        spaced = _SPACED_ADDRESS.match(text, start, limit) if text[start] != ")" else None
    if spaced and " " in spaced[0]:
        result.ok, result.pos, result.str = True, spaced.end(), spaced[0].strip()
    return result
