"""Code that Obsidian's plug-ins would draw: stat blocks and maps are set, and queries are left out with a message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gazetteer.errors import GazetteerError
from gazetteer.model.links import name_key
from gazetteer.model.text import capitalised
from gazetteer.notes.lines import NoteLine, Report, clean_text
from gazetteer.notes.parser import parse
from gazetteer.notes.tree import Node, text
from gazetteer.packs.reader import parse_yaml

QUERIES = ("dataview", "dataviewjs", "datacore", "datacorejsx", "query", "tasks", "base", "button", "meta-bind-button")
NOT_RUN = "Only Obsidian can run {what}, so it is left out. To print the result, paste it into the note."

_INLINE_QUERY = re.compile(r"\$=|= *(?:this\.|\[\[|\w+\()")
_OWN_NAME = re.compile(r"= *this\.file\.name")
_MAP_IMAGES = re.compile(r"^image *:(.*(?:\n *- .*)*)", re.MULTILINE)
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_SUBTITLE = ("size", "type", "subtype", "alignment")
_PLUGIN_OPTIONS = ("layout", "columns", "columnwidth", "columnheight", "forcecolumns", "dice", "render", "bestiary")
_LABELS = {"skillsaves": "Skills", "cr": "Challenge"}


@dataclass
class PluginBlocks:
    """`title` is the note's."""

    title: str
    report: Report

    def replaced(self, nodes: list[Node]) -> list[Node]:
        return [new for node in nodes for new in self._replacement(node)]

    def _replacement(self, node: Node) -> list[Node]:
        if node.kind == "code_span" and _OWN_NAME.fullmatch(node.text.strip()):
            return [text(self.title)]
        if node.kind == "code_span" and _INLINE_QUERY.match(node.text):
            self.report(node.line, NOT_RUN.format(what="an inline query"), warning=True)
            return []
        if node.kind == "code" and node.style in QUERIES:
            self.report(node.line, NOT_RUN.format(what=f"a '{node.style}' block"), warning=True)
            return []
        if node.kind == "code" and node.style in ("leaflet", "statblock"):
            return self._map(node) if node.style == "leaflet" else self._stat_block(node)
        node.children = self.replaced(node.children)
        return [node]

    def _map(self, code: Node) -> list[Node]:
        listed = images[1] if (images := _MAP_IMAGES.search(code.text)) else ""
        names = re.findall(r"\[\[([^\[\]|]+)", listed) or re.findall(r"[^\s\"'-][^\n\"']*", listed)
        if not names:
            self.report(code.line, "This 'leaflet' block has no 'image:' to show, so it is left out.", warning=True)
        elif re.search(r"^(?:marker|overlay|geojson|gpx)", code.text, re.MULTILINE | re.IGNORECASE):
            self.report(code.line, "A 'leaflet' block shows its picture, without its markers.", warning=True)
        links = (Node("link", text=name.strip(), style="wiki", embeds=True, line=code.line) for name in names)
        return [Node("paragraph", [link], line=code.line) for link in links]

    def _stat_block(self, code: Node) -> list[Node]:
        try:
            document = parse_yaml(code.text.encode(), "")
        except GazetteerError as error:
            problem = error.problems[-1]
            self.report(code.line + problem.line, f"{problem.message} This stat block is shown as code.", warning=True)
            return [code]
        fields = {key.lower(): value for key, value in document.data.items() if key.lower() not in _PLUGIN_OPTIONS}
        numbers = {key.lower(): code.line + document.lines[key,] for key in document.data}
        if borrowed := fields.pop("monster", "") or fields.pop("creature", ""):
            message = f"The numbers for '{_said(borrowed)}' are in a plug-in's bestiary. Write them here to print them."
            self.report(code.line, message, warning=True)
        name = _said(fields.pop("name", borrowed))
        lines = [NoteLine(code.line, f"> [!statblock] {name if name_key(name) != name_key(self.title) else ''}")]
        if subtitle := ", ".join(_said(fields.pop(key)) for key in _SUBTITLE if fields.get(key)):
            lines += [NoteLine(code.line, f"> *{subtitle}*"), NoteLine(code.line, ">")]
        for key, value in fields.items():
            lines += (NoteLine(numbers[key], f"> {line}") for line in _field(key, value) if value)
        return parse(lines, self.report).blocks


def _field(key: str, value: Any) -> Iterator[str]:
    """One field of a stat block, as lines of Markdown."""
    label = _LABELS.get(key) or (key.upper() if len(key) <= 2 else clean_text(key).replace("_", " ").capitalize())
    if key == "image":
        yield from (f"![[{_said(value).strip('![]')}]]", "")
    elif key == "stats" and isinstance(value, list) and len(value) == len(_ABILITIES):
        rows = _ABILITIES, [":-:"] * len(_ABILITIES), [_score(_said(score)) for score in value]
        yield from ("", *(f"|{'|'.join(row)}|" for row in rows), "")
    elif isinstance(value, list) and (powers := [_power(item) for item in value]) and all(powers):
        yield from ("", f"###### {label}")
        for power in powers:
            yield from (power, "")
    else:
        yield f"**{label}** {_said(value)}"


def _power(item: Any) -> str:
    """A trait or action, given as `{name: Bite, desc: …}` or as `[Bite, …]`."""
    if isinstance(item, dict) and "desc" in item:
        item = [item.get("name", ""), item["desc"]]
    if not isinstance(item, list) or len(item) < 2:
        return ""
    name = _said(item[0]).rstrip(".")
    return f"***{name}.*** " * bool(name) + " ".join(map(_said, item[1:]))


def _score(score: str) -> str:
    """`15` is `15 (+2)`."""
    return f"{score} ({(int(score) - 10) // 2:+})".replace("-", "−") if re.fullmatch("[0-9]{1,2}", score) else score


def _said(value: Any) -> str:
    """Any YAML value on one line. YAML reads an unquoted `[[Link]]` as a list within a list."""
    if isinstance(value, dict):
        return ", ".join(f"{capitalised(_said(key))} {_said(item)}" for key, item in value.items())
    if isinstance(value, list):
        link = len(value) == 1 and isinstance(value[0], list)
        return f"[[{_said(value[0])}]]" if link else ", ".join(map(_said, value))
    return clean_text(" ".join(value.split()))
