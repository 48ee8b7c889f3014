"""Lines that a label gives to the GM: a section headed "Secrets", `> [!note] GM only`, `:::secret` and the like."""

import re
from collections.abc import Callable, Iterator

from gazetteer.model.labels import has_gm_tag, has_label, is_label, without_links
from gazetteer.notes.lines import CALLOUT, DIVIDER, FENCE, HEADING, NoteLine, Span, closes, in_fenced_code

_CONTAINER = re.compile(r"(:{3,}|!!!|\?\?\?\+?|\{\{)\s*(\S.*)")
_LEAD_IN = re.compile(r"(?:\[.\] )?(\*\*[^*]+[.!]\*\*|[^:|–—]+?(?::|[–—]| - ))(.*)")
"""The words before a colon or dash, or a bold sentence: `GM note: he lies`, `**Secret.** He lies`."""
_BRACKETED = re.compile(r"[(\[{](?!/)([^()\[\]{}]+)[)\]}](?!\w)")
_UNDERLINE = re.compile(r" {0,3}(?:(=+)|-{2,}) *")
_DEEPEST_HEADING = 6


class MarkedBlocks:
    """Iterates over the start and end of each marked run of lines. Where the end is unclear, it is the next heading."""

    def __init__(self, lines: list[NoteLine]) -> None:
        self.prefixes = [line.split()[0] for line in lines]
        self.contents = [line.split()[1].strip() for line in lines]
        self.levels = list(_heading_levels(lines))

    def __iter__(self) -> Iterator[Span]:
        at = 0
        while at < len(self.contents):
            end = self._end(at) if self.contents[at] else None
            if end:
                yield at, end
            at = end or at + 1

    def _end(self, at: int) -> int | None:
        content = self.contents[at]
        if self.levels[at]:
            return self._section_end(at, self.levels[at]) if has_label(content.lstrip("#")) else None
        if callout := CALLOUT.match(content):
            return self._callout_end(at, callout)
        if fence := FENCE.match(content):
            title = self._content(at + 1).removeprefix("title:") if fence[2].startswith("ad-") else ""
            marked = _names_label(fence[2].removeprefix("ad-")) or has_label(title)
            return self._first(at, lambda n: closes(fence[1], self.contents[n])) + 1 if marked else None
        if (container := _CONTAINER.match(content)) and _names_label(container[2]):
            return self._container_end(at, container[1])
        if "|" in content and any(map(is_label, cells := without_links(content).strip("|").split("|"))):
            if DIVIDER.fullmatch(self._content(at + 1)):
                return self._first(at, lambda n: "|" not in self.contents[n])
            return at + 1 if is_label(cells[0]) else None
        if re.fullmatch(r"</?[\w-]+>|\[/[\w-]+\]", content):  # A tag has an end of its own.
            return None
        if is_label(content) or (HEADING.match(content) and has_label(content.lstrip("#"))):
            return self._body_end(at)
        if (lead := _LEAD_IN.match(without_links(content))) and is_label(lead[1]):
            return self._paragraph_end(at)
        if has_gm_tag(content) or any(map(is_label, _BRACKETED.findall(without_links(content)))):
            return self._paragraph_end(at)
        return None

    def _callout_end(self, at: int, callout: re.Match[str]) -> int | None:
        """A proper `[!secret]` with a body is not ours to find, but one whose body lies after a blank line is."""
        secret, title = callout["type"].casefold() == "secret", callout["title"].strip()
        if not (secret or has_label(title) or _names_label(callout["options"] or "")):
            return None
        end = self._quote_end(at)
        if any(self.contents[at + 1 : end]):
            return None if secret else end
        if callout["fold"] or not title or is_label(title):
            return self._section_end(at, _DEEPEST_HEADING)
        below = self._first(at, lambda n: bool(self.contents[n]))
        if ">" in "".join(self.prefixes[below : below + 1]) and not CALLOUT.match(self.contents[below]):
            return self._quote_end(below)
        return None if secret else end

    def _container_end(self, at: int, mark: str) -> int:
        if mark[0] in "!?":
            end = self._indented_end(at)
            return end if any(self.contents[at + 1 : end]) else self._section_end(at, _DEEPEST_HEADING)
        depth = 0
        for n in range(at, len(self.contents)):
            content = self.contents[n]
            if mark == "{{":
                depth += content.count("{{") - content.count("}}")
            elif content.startswith(":::"):
                depth += 1 if content.strip(":") else -1
            if depth <= 0:
                return n + 1
        return len(self.contents)

    def _body_end(self, at: int) -> int:
        """A label on a line of its own covers the rest of its list item or quote, or else all up to a heading."""
        if self.prefixes[at].strip(" >"):
            return self._paragraph_end(at)
        if ">" in self.prefixes[at] and any(self.contents[at + 1 : (end := self._quote_end(at))]):
            return end
        return self._section_end(at, _DEEPEST_HEADING)

    def _paragraph_end(self, at: int) -> int:
        """With the items under a list item, or the list that follows a paragraph."""
        in_list = bool(self.prefixes[at].strip(" >"))

        def ends(n: int) -> bool:
            sibling = in_list and self.prefixes[n].strip(" >") and self._indent(n) <= self._indent(at)
            return bool(sibling or not self.contents[n] or self.levels[n] or FENCE.match(self.contents[n]))

        end = self._first(at, ends)
        if self.contents[end - 1].rstrip("*_").endswith(":") and not in_list:
            return self._section_end(at, _DEEPEST_HEADING)
        return max(end, self._indented_end(at, end - 1)) if in_list else end

    def _quote_end(self, at: int) -> int:
        depth = self.prefixes[at].count(">")

        def ends(n: int) -> bool:
            sibling = self.prefixes[n].strip(" >") and self._indent(n) < self.prefixes[at].rfind(">") - 1
            outside = self.prefixes[n].count(">") < max(depth, 1)
            return bool(outside and (sibling or not self.contents[n] or self.levels[n]))

        return self._first(at, ends)

    def _indented_end(self, at: int, after: int | None = None) -> int:
        return self._first(after or at, lambda n: bool(self.contents[n]) and self._indent(n) <= self._indent(at))

    def _section_end(self, at: int, level: int) -> int:
        return self._first(at, lambda n: 0 < self.levels[n] <= level)

    def _first(self, after: int, wanted: Callable[[int], bool]) -> int:
        return next(filter(wanted, range(after + 1, len(self.contents))), len(self.contents))

    def _content(self, at: int) -> str:
        return "".join(self.contents[at : at + 1])

    def _indent(self, at: int) -> int:
        return len(self.prefixes[at]) - len(self.prefixes[at].lstrip(" >"))


def _names_label(options: str) -> bool:
    """`secret`, `gm wide` and `note "GM only"` do."""
    first, _, title = options.strip().partition(" ")
    return has_label(options) or has_label(first) or has_label(title)


def _heading_levels(lines: list[NoteLine]) -> Iterator[int]:
    """0 for a line that is no heading, or that stands in code, a list or a quote."""
    fenced = in_fenced_code(line.split()[1] for line in lines)
    for line, below, in_code in zip(lines, [*lines[1:], NoteLine(0, "")], fenced, strict=False):
        prefix, content = line.split()
        if in_code or prefix.strip() or len(prefix) > 3 or not content:
            yield 0
        elif heading := HEADING.match(content):
            yield len(heading[1])
        else:
            underline = _UNDERLINE.fullmatch(below.text) if has_label(content) else None
            yield 0 if not underline else 1 if underline[1] else 2
