"""A run of text: what was typed goes in, and pieces come out, with every link, image and footnote settled.

Nothing later makes a link or an image, so what is not allowed here cannot reach a reader.
"""

import posixpath
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from urllib.parse import quote, unquote

from gazetteer.errors import GazetteerError
from gazetteer.notes.blocks import COMMENT_END, COMMENT_START, Block, label_key
from gazetteer.notes.lines import CODE_SPAN, Line
from gazetteer.notes.links import Targets, anchor
from gazetteer.notes.markup import Piece, words
from gazetteer.notes.source import Source, tidy

_MOST_OPEN = 4
WIKI_LINK = r"(?P<embed>!?)\[\[(?P<wiki>(?:[^\[\]\n]|\[[^\[\]\n]*\])+)\]\]"
_TOKEN = re.compile(
    rf"\\(?P<escaped>[!-/:-@\[-`{{-~])|{CODE_SPAN.pattern}|{WIKI_LINK}"
    r"|\[\^(?P<footnote>[^\[\]\n]+)\]"
    r"|(?P<opens>[!^]?\[)"
    r"|(?P<closes>\])(?:\((?P<address> *<[^<>\n]*>[^()]*|(?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)"
    r"|\[(?P<label>[^\[\]^]*)\])?"
    r"|<(?P<url>https?://[^\s<>]+)>|\b(?P<bare>https?://[^\s<>\[\]|\"\x0e\x0f]*[\w/=])"
    r"|(?P<break><br ?/?>)|(?P<sign><)| \^[a-zA-Z0-9-]+(?=\n|$)"
)
_ADDRESS = re.compile(r"""<([^<>]*)>|.*?(?=\s["']|\s\([^()]*\)$|$)""", re.DOTALL)
_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_ELSEWHERE = re.compile(r"[/~]|[a-zA-Z]:/|[a-zA-Z][\w+.-]*:/|(?:data|file|javascript|obsidian):|\.\.(?:/|$)")
_SIZE = re.compile(r"(?:^|\|) *(\d{1,4})(?:x\d+)? *$")
_FILE = re.compile(r"\.(?!md$)[a-z][a-z0-9]{1,4}$", re.IGNORECASE)
_COMMENT_MARKS = str.maketrans("", "", COMMENT_START + COMMENT_END)


def split_link(typed: str) -> tuple[str, str, str]:
    """The name, heading and alias in `name#heading|alias`."""
    target, _, alias = typed.replace("\\|", "|").partition("|")
    name, _, heading = target.translate(_COMMENT_MARKS).partition("#")
    return name.strip().replace("\\", "/"), heading.strip(), alias.strip()


@dataclass
class Inline:
    """Reads the text of `note`. `cite` numbers a footnote, and `images` gathers those that are shown."""

    note: Source
    targets: Targets
    images: dict[str, bytes]
    cite: Callable[[Source, list[Block]], list[Piece]]
    warn: Callable[[Source, int, str], None]
    line: int = field(default=0, init=False)

    def pieces(self, lines: list[Line]) -> list[Piece]:
        text, pieces = "\n".join(line.text.strip() for line in lines), list[Piece]()
        opened: deque[re.Match[str]] = deque(maxlen=_MOST_OPEN)
        places: deque[int] = deque(maxlen=_MOST_OPEN)
        at = row = counted = 0
        while token := _TOKEN.search(text, at):
            pieces.append(Piece(text[at : token.start()]))
            row, counted = row + text.count("\n", counted, token.start()), token.start()
            self.line, at = lines[row].number, token.end()
            if token["opens"]:
                opened.append(token)
                places.append(len(pieces))
                pieces.append(words(token[0]))
            elif not token["closes"]:
                pieces += self.token(token)
            else:
                opener, place = (opened.pop(), places.pop()) if opened else (None, len(pieces))
                said = text[opener.end() : token.start()] if opener else ""
                link = self.bracketed(opener[0] if opener else "[", said, pieces[place + 1 :], token)
                if link is None:
                    pieces.append(words("]"))
                else:
                    pieces[place:] = link
                if link is None or (opener and opener[0] == "^["):
                    at = token.start() + 1
        return [*pieces, Piece(text[at:])]

    def token(self, token: re.Match[str]) -> list[Piece]:
        if token["escaped"]:
            return [Piece(token[0], escape(token["escaped"]))]
        if token["code"]:
            return [Piece(token[0].replace("\n", " "), f"<code>{escape(token['code'].strip())}</code>")]
        if token["wiki"]:
            name, heading, alias = split_link(token["wiki"])
            if token["embed"] and _FILE.search(name) and not self.targets.find(name, self.note):
                return self.image(name, alias)
            return self.link(name, heading, [words(alias)] if alias else [], embed=bool(token["embed"]))
        if token["footnote"]:
            if blocks := self.note.outlines[self.targets.players].footnotes.get(label_key(token["footnote"])):
                return self.cite(self.note, blocks)
            self.warn(self.note, self.line, f"Footnote {token[0]} has no text. Add a line '{token[0]}: ...'.")
            return [] if self.targets.players else [words(token[0])]
        if url := token["url"] or token["bare"]:
            return _web_link(url, [])
        if token["break"]:
            return [Piece("<br>", "<br>")]
        return [words("<")] if token["sign"] else []

    def bracketed(self, opener: str, said: str, within: list[Piece], closer: re.Match[str]) -> list[Piece] | None:
        """What a pair of brackets stands for, or None if they are only brackets."""
        if opener == "^[":
            return self.cite(self.note, [Block("paragraph", [Line(self.line, said.replace("\n", " "))])])
        address = self.note.outlines[self.targets.players].addresses.get(label_key(closer["label"] or said))
        if closer["address"] is not None and (typed := _ADDRESS.match(closer["address"].strip())):
            address = (typed[1] or typed[0]).translate(_COMMENT_MARKS).strip()
        if address is None:
            return within if closer["label"] and self.targets.players and said and not said.isdigit() else None
        within = within if said.strip() else []
        alt = "".join(piece.markdown for piece in within if piece.html is None)
        if _WEB.match(address):
            if opener != "![":
                return _web_link(address, within)
            self.warn(self.note, self.line, f"'{address}' is not fetched, so it is a link. Save it in the campaign.")
            alt = _SIZE.sub("", alt)
            return _web_link(address, [words(alt)] if alt else [])
        name, heading, _ = split_link(tidy(unquote(address)))
        if opener == "![" and _FILE.search(name) and not self.targets.find(name, self.note):
            return self.image(name, alt)
        return self.link(name, heading, within, embed=True) if address else within

    def link(self, name: str, heading: str, said: list[Piece], *, embed: bool) -> list[Piece]:
        """Without words of its own, a link that leads nowhere gives players a blank, and an embed nothing."""
        target = self.targets.find(name, self.note)
        if not target:
            at = None if self.names_a_file(name) else (str(self.note.file), self.line)
            dead = self.targets.links.resolve(name, self.note.path, worded=bool(said or embed), at=at)
            return said or ([] if embed and self.targets.players else [words(dead.words)])
        if not target.id:
            return said or [words(target.name)] * (not embed)
        href, shown = target.id, target.name
        if heading and target.note and self.targets.heading(target.note, heading) is not None:
            href += f"#{anchor(target.note, heading)}"
            shown = f"{shown} > {heading}" if name else heading
        elif heading and target.note and not heading.startswith("^"):
            self.warn(self.note, self.line, f"'{target.name}' has no heading '{heading}'. The link leads to its top.")
        if any(piece.links for piece in said):
            return said
        said = [Piece(p.markdown.replace("\n", " "), p.html) for p in said] or [words(shown)]
        return [Piece(f"[[{target.id}|", f'<a href="ref:{href}">', links=True), *said, Piece("]]", "</a>")]

    def names_a_file(self, name: str) -> bool:
        if self.outside(name):
            return True
        if found := bool(self.targets.album.find(name, self.note.path)):
            message = f"'{name}' is not a note, so it is not linked. To show an image, write ![[{name}]]."
            self.warn(self.note, self.line, message)
        return found

    def outside(self, name: str) -> bool:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(self.note.path), name))
        if outside := bool(_ELSEWHERE.match(beside if name.startswith(".") or "/.." in name else name)):
            message = f"'{name[:80]}' is outside the campaign folder, so it is not read. Copy it in."
            self.warn(self.note, self.line, message)
        return outside

    def image(self, name: str, alias: str) -> list[Piece]:
        if _WEB.match(name):
            self.warn(self.note, self.line, f"'{name}' is not fetched, so it is a link. Save it in the campaign.")
            return _web_link(name, [])
        if not (file := self.targets.album.find(name, self.note.path)):
            if not self.outside(name):
                self.warn(self.note, self.line, f"There is no image '{name}'.{self.targets.hint(name)}")
            return []
        try:
            picture, self.images[picture] = self.targets.album.picture(file)
        except GazetteerError as error:
            problem = error.problems[0]
            (self.warn if problem.warning else Source.report)(self.note, self.line, f"{name}: {problem.message}")
            return []
        size, alt = _SIZE.search(alias), _SIZE.sub("", alias).translate(_COMMENT_MARKS).strip()
        width = f' width="{int(size[1])}"' if size and int(size[1]) else ""
        return [Piece(f"![[{picture}]]", f'<img src="image:{picture}" alt="{escape(alt)}"{width}>', links=True)]


def _web_link(url: str, said: list[Piece]) -> list[Piece]:
    address = quote(url, safe="%/:?#@!$&'*+,;=")
    if not said or any(piece.links and "<img" not in (piece.html or "") for piece in said):
        return said or [Piece(f"<{address}>", f'<a href="{escape(address)}">{escape(url)}</a>', links=True)]
    return [Piece("[", f'<a href="{escape(address)}">', links=True), *said, Piece(f"]({address})", "</a>")]
