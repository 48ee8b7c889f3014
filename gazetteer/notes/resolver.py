"""One note for one audience: its tree goes in, and comes out with every link, embed, image and footnote settled.

Nothing later makes a link or an image, so what is not allowed here cannot reach a reader.
"""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import replace

from gazetteer.errors import GazetteerError, Problem
from gazetteer.model.links import Links
from gazetteer.notes.addresses import Address, is_outside, read_address
from gazetteer.notes.images import ImageFiles
from gazetteer.notes.outline import label_key
from gazetteer.notes.source import Source
from gazetteer.notes.tree import Node, lines_of, text, tidied, walk, words_of

MOST_EMBEDS = 50
MOST_EMBEDDED = 200_000
"""Notes, and characters of them, that one note may embed. Further embeds are links."""

_FILE = re.compile(r"\.(?!md$)[a-z][a-z0-9]{1,9}$", re.IGNORECASE)
_SIZE = re.compile(r"([0-9]{1,4})(?:x([0-9]{1,4}))?(?:px)?")


class Resolver:
    """`notes` are those that this audience may read, by id. `images` and `problems` fill as the note is resolved."""

    def __init__(self, note: Source, notes: Mapping[str, Source], links: Links, image_files: ImageFiles) -> None:
        self.note, self.notes, self.links, self.image_files = note, notes, links, image_files
        self.players = links.players
        self.images: dict[str, bytes] = {}
        self.problems: list[Problem] = []
        self._footnotes: list[tuple[Source, list[Node]]] = []
        self._numbers: dict[int, int] = {}
        self._embeds = self._embedded = 0
        self._may_embed = True

    def blocks(self) -> list[Node]:
        """Footnotes follow the text, and are numbered as they are met, so that no number shows where a secret was."""
        blocks = self._resolved(self.note.outlines[self.players].body, self.note)
        self._may_embed = False
        for number, (note, said) in enumerate(self._footnotes, 1):  # The list grows as footnotes cite others.
            blocks.append(Node("footnote", self._resolved(said, note), number=number, anchor=self._anchor(number)))
        text_end = len(blocks) - len(self._footnotes)
        return [*tidied(blocks[:text_end], self.players), *tidied(blocks[text_end:], False)]

    def _resolved(self, nodes: list[Node], note: Source) -> list[Node]:
        result: list[Node] = []
        for node in nodes:
            if node.kind == "link":
                result += self._link(node, note)
            elif node.kind in ("footnote_ref", "aside"):
                result += self._footnote_mark(node, note)
            elif node.kind == "paragraph" and self._may_embed and any(child.embeds for child in node.children):
                result += self._with_embeds(node, note)
            else:
                anchor = node.anchor if self._may_embed else ""  # An embedded copy is no link's target.
                result.append(replace(node, children=self._resolved(node.children, note), anchor=anchor))
        return result

    def _with_embeds(self, paragraph: Node, note: Source) -> list[Node]:
        """An embed on a line of its own cuts the paragraph in two."""
        blocks = [Node("paragraph")]
        for line in lines_of(paragraph.children):
            filled = [node for node in line if node.kind != "text" or node.text.strip()]
            found = [self._embedded_blocks(node, note) for node in filled] if all(n.embeds for n in filled) else []
            if not (found and all(found)):
                blocks[-1].children += [*self._resolved(line, note), Node("break")]
                continue
            self._may_embed = False
            blocks += (Node("embed", self._resolved(*embedded)) for embedded in found if embedded)
            blocks.append(Node("paragraph"))
            self._may_embed = True
        blocks = tidied(blocks, self.players)
        return [replace(block, anchor="" if n else paragraph.anchor) for n, block in enumerate(blocks)]

    def _embedded_blocks(self, node: Node, note: Source) -> tuple[list[Node], Source] | None:
        address = read_address(node)
        link = self.links.find(address.name, note.path) if address.kind == "note" else None
        if self._over_limit() or not (link and (target := self.notes.get(link.note or ""))):
            return None
        outline = target.outlines[self.players]
        blocks = outline.blocks
        if address.within:
            if not (place := outline.find(address.within)):
                return None
            blocks = place.blocks
        self._embeds += 1
        self._embedded += sum(len(node.text) or 1 for node in walk(blocks))
        if self._over_limit():
            self._warn(note, node, "This note embeds more than the limit, so from here on its embeds are links.")
            return None
        return blocks, target

    def _over_limit(self) -> bool:
        return self._embeds > MOST_EMBEDS or self._embedded > MOST_EMBEDDED

    def _link(self, node: Node, note: Source) -> list[Node]:
        address = read_address(node)
        words = [] if node.style == "bare" and address.kind != "web" else self._resolved(node.children, note)
        words = words if any(child.kind != "text" or child.text.strip() for child in words) else []
        if address.kind == "web":
            if node.embeds:
                self._warn(
                    note, node, f"'{address.name[:80]}' is not fetched, so it is a link. Save it in the campaign."
                )
                words = [text(said)] if (said := _picture_options(words_of(words))[0]) else []
            return _linked(Node("url", words or [text(address.name)], address.name))
        if address.kind == "app":
            self._warn(note, node, f"'{address.name}' links cannot be followed from a book or wiki, so this is text.")
        if address.kind in ("app", "none"):
            return words
        link = self.links.find(address.name, note.path)
        if not link and node.embeds and _FILE.search(address.name):
            return self._image(address.name, words_of(words), node, note)
        if not link:
            told = not self.players and self._explain_dead_link(address, node, note)
            at = None if told else (str(note.file), node.line)
            link = self.links.resolve(address.name, note.path, worded=bool(words) or node.embeds, at=at)
            return words or ([] if node.embeds and self.players else [text(link.words)])
        if not link.id:
            return words or [text(link.words)]
        ref, shown = Node("ref", text=link.id), link.words
        if address.within and (target := self.notes.get(link.note or "")):
            if place := target.outlines[self.players].find(address.within):
                ref.anchor, ref.style = place.anchor, place.address
                if "^" not in address.within:
                    shown = " > ".join(filter(None, [shown if address.name else "", *address.within.split("#")]))
            else:
                self._explain_lost_place(target, address.within, node, note)
        return _linked(replace(ref, children=words or [text(shown)]))

    def _explain_dead_link(self, address: Address, node: Node, note: Source) -> bool:
        """Whether there is a cause to give, other than that nothing has this name."""
        if address.kind == "vault":
            self._warn(note, node, f"This link opens '{address.name}' in Obsidian, outside these notes, so it is text.")
        elif is_outside(address.name, note.path):
            self._warn(
                note, node, f"'{address.name[:80]}' is outside the campaign folder, so it is not read. Copy it in."
            )
        elif _FILE.search(address.name) and self.image_files.find(address.name, note.path):
            name = address.name
            self._warn(note, node, f"'{name}' is not a note, so it is not linked. To show an image, write ![[{name}]].")
        else:
            return False
        return True

    def _explain_lost_place(self, target: Source, within: str, node: Node, note: Source) -> None:
        what = "block" if "^" in within else "heading"
        if target.outlines[False].find(within):
            message = f"Players do not get the {what} '{within}' of '{target.title}'. For them, this leads to its top."
        else:
            message = f"'{target.title}' has no {what} '{within}'. The link leads to its top."
        self._warn(note, node, message)

    def _image(self, name: str, options: str, node: Node, note: Source) -> list[Node]:
        if not (file := self.image_files.find(name, note.path)):
            if not self._explain_dead_link(Address("note", name), node, note):
                self._warn(note, node, f"There is no image '{name}'.{self.image_files.hint(posixpath.basename(name))}")
            return []
        try:
            picture = self.image_files.picture(file)
        except GazetteerError as error:
            problem = error.problems[0]
            self.problems.append(Problem(f"{name}: {problem.message}", str(note.file), node.line, problem.warning))
            return []
        self.images[picture.name] = picture.data
        words, width, height = _picture_options(options)
        if height:
            width = max(1, min(width, round(height * picture.width / picture.height)))
        return [Node("image", text=picture.name, style=words, number=width)]

    def _footnote_mark(self, node: Node, note: Source) -> list[Node]:
        if node.kind == "aside":
            said, key = [Node("paragraph", node.children)], id(node)
        elif said := note.outlines[self.players].footnotes.get(label_key(node.text), []):
            key = id(said)
        else:
            if not note.outlines[False].footnotes.get(label_key(node.text)):
                self._warn(note, node, f"Footnote [^{node.text}] has no text. Add a line '[^{node.text}]: ...'.")
            return [] if self.players else [text(f"[^{node.text}]")]
        if key not in self._numbers:
            self._footnotes.append((note, said))
            self._numbers[key] = len(self._footnotes)
        return [Node("footnote_mark", number=self._numbers[key], anchor=self._anchor(self._numbers[key]))]

    def _anchor(self, footnote: int) -> str:
        return f"{self.note.anchor_prefix}-fn{footnote}"

    def _warn(self, note: Source, node: Node, message: str) -> None:
        self.problems.append(Problem(message, str(note.file), node.line, warning=True))


def _linked(link: Node) -> list[Node]:
    """Links do not nest, so the outer one gives way."""
    nested = ("ref", "url", "footnote_mark", *(["image"] if link.kind == "ref" else []))
    return link.children if any(node.kind in nested for node in walk(link.children)) else [link]


def _picture_options(typed: str) -> tuple[str, int, int]:
    """The words, width and height in `A map|300x200`."""
    parts = [part.strip() for part in typed.split("|")]
    size = next(filter(None, map(_SIZE.fullmatch, reversed(parts))), None)
    words = " ".join(part for part in parts if part and not _SIZE.fullmatch(part))
    return (words, int(size[1]), int(size[2] or 0)) if size else (words, 0, 0)
