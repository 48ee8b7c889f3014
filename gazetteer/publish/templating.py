"""Jinja for one edition. The book and the site differ only in where a link points."""

import os
import traceback
from collections.abc import Callable, MutableMapping
from html import escape
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from gazetteer import cache
from gazetteer.errors import GazetteerError, Problem
from gazetteer.files import shipped
from gazetteer.model.edition import Edition
from gazetteer.model.room_labels import room_anchor, room_label
from gazetteer.model.text import Text, fill, plain, render
from gazetteer.packs.reader import read_text
from gazetteer.publish.output_options import OutputOptions
from gazetteer.publish.passages import passage_html

Href = Callable[[str], str | None]
"""The address of a named thing, by its id; None if this output has no page for it."""
_TAGS = {"**": "strong", "*": "em"}


class Templates:
    """Templates get `edition`, `rules` (its reference), `words`, `link()`, `passage()` and some filters.

    A campaign's own templates replace ours file by file, and run in the sandbox. Hand them only plain data: never a
    theme, a path or anything else that can reach a file.
    """

    def __init__(self, edition: Edition, options: OutputOptions, href: Href) -> None:
        self.edition, self.href, self._own = edition, href, options.templates
        self.environment = _environment(self._own)
        reference = edition.reference
        self.environment.globals.update(edition=edition, rules=reference, words=reference.words, link=self.link)
        self.environment.globals.update(passage=self.passage, room_label=room_label, room_anchor=room_anchor)
        self.environment.filters.update(prose=self.prose, plain=self.plain)

    def render(self, name: str, /, **values: Any) -> str:
        try:
            return self.environment.get_template(name).render(values)
        except Exception as error:
            if self._own is None or isinstance(error, GazetteerError):
                raise
            raise GazetteerError(self._locate(error)) from error

    def link(self, thing: str, words: str | None = None, here: str | None = None) -> Markup:
        """A link to a named thing. Another hex is followed by its number; `here` itself is only named."""
        return Markup(self._link(thing, self._name(thing) if words is None else words, here))

    def prose(self, text: Text, here: str | None = None) -> Markup:
        """Stored prose as HTML. `here` is the id of the thing whose entry or page it stands in."""
        return Markup(render(text, escape, lambda thing, words: self._link(thing, words, here), self._name, _emphasis))

    def passage(self, name: str, /, **slots: object) -> Markup:
        """One of our long passages, or a pack's wording of it, as HTML."""
        return passage_html(name, self.edition.reference.words.get("passages", {}).get(name), slots)

    def plain(self, text: Text) -> str:
        return plain(text, self._name)

    def _name(self, thing: str) -> str:
        return self.edition.names[thing].marked

    def _link(self, thing: str, words: str, here: str | None) -> str:
        if thing == here:
            return escape(words)
        kind, address = self.edition.names[thing].kind, self.href(thing)
        number = f'\N{NO-BREAK SPACE}<span class="number">{thing}</span>' if kind == "hex" and words != thing else ""
        label = escape(words) + number
        return f'<a class="{kind}" href="{escape(address)}">{label}</a>' if address else label

    def _locate(self, error: Exception) -> Problem:
        """The last line that was run in the campaign's own templates or, if none was, in ours."""
        if isinstance(error, TemplateSyntaxError):
            return mistake(error.message, error.filename or "", error.lineno)
        cause = str(error) if isinstance(error, TemplateError) else f"{type(error).__name__}: {error}"
        frames = [(Path(f.filename), f.lineno or 0) for f in reversed(traceback.extract_tb(error.__traceback__))]
        own, ours = Path(os.path.normpath(self._own or "")), shipped("templates")
        if theirs := next((frame for frame in frames if frame[0].is_relative_to(own)), None):
            return mistake(cause, *theirs)
        lines = (f" at {file.relative_to(ours).as_posix()}:{n}" for file, n in frames if file.is_relative_to(ours))
        return Problem(f"These templates do not fit ours{next(lines, '')}: {cause}", str(own))


def compile_ahead(*folders: str) -> None:
    """Put our templates from these folders into the cache, for a process that will soon need them."""
    environment = _environment(None)
    environment.filters.update(prose=Templates.prose, plain=Templates.plain)
    for name in environment.list_templates(["html"]):
        if name.startswith(folders):
            environment.get_template(name)


def _environment(own: Path | None) -> Environment:
    kind = _Sandbox if own else _Environment
    environment = kind(
        loader=_Loader([own, shipped("templates")]) if own else FileSystemLoader(shipped("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # Folding constants takes longer than it saves.
        bytecode_cache=_TemplateCache(kind.__name__),
    )
    environment.filters.update(fill=_fill, number="{:,}".format)
    return environment


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """No template has globals of its own, and Jinja's `ChainMap` for them slows each import and include."""
        return self.globals


class _Sandbox(_Environment, ImmutableSandboxedEnvironment):
    pass


class _TemplateCache(BytecodeCache):
    """Keeps compiled templates between runs. The sandbox compiles them differently, so `kind` is part of the key."""

    def __init__(self, kind: str) -> None:
        self._kind = kind

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(cache.load(self._key(bucket)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.store(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        return cache.key(jinja2.__version__, self._kind, bucket.key, bucket.checksum)


class _Loader(FileSystemLoader):
    """A template may be saved as UTF-16, like any other file of a campaign."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        for folder in self.searchpath:
            if (path := Path(os.path.normpath(folder), *split_template_path(template))).is_file():
                return read_text(path), str(path), lambda: True
        raise TemplateNotFound(template, f"There is no template '{template}'.")


def mistake(cause: str | None, file: Path | str, line: int) -> Problem:
    return Problem(f"Mistake in this template: {cause}", str(file), line)


def _emphasis(stars: str, opens: bool) -> str:
    return f"<{'' if opens else '/'}{_TAGS[stars]}>"


def _fill(words: str, /, **slots: object) -> Markup:
    """Fixed words with their slots filled. A value is escaped unless it is already markup, such as a link."""
    return Markup(fill(escape(words), **{key: Markup.escape(value) for key, value in slots.items()}))
