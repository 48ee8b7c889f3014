"""The GM's own names and words: renames, and the links by name in a hex's text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from gazetteer.campaign.hexes import TEXT_KEYS, HexChoices
from gazetteer.campaign.signs import repaint, signs
from gazetteer.errors import Problem, suggest
from gazetteer.generate.society.powers import powers_of
from gazetteer.model.grid import read_hex
from gazetteer.model.kinds import REGION_KINDS, things_in
from gazetteer.model.links import name_key
from gazetteer.model.paths import changed_at
from gazetteer.model.places import Story
from gazetteer.model.recipe import Pieces
from gazetteer.model.region import Region
from gazetteer.model.text import Text, literal, ref
from gazetteer.packs.content import Content
from gazetteer.packs.reader import Document
from gazetteer.packs.rules import CREATURES, TERRAINS

_WIKI_LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|([^\[\]]+))?\]\]")
_STARS = re.compile(r"(?P<bare>(?<=\s)(?:\\\*)+(?=\s)|(?<=\d)\\\*(?=\d))|\\\*")
"""Escaped stars. One between spaces or digits, as in 2d6*10, is no mark of emphasis."""


def named_things(region: Region, content: Content) -> Iterator[tuple[str, str]]:
    """The id and name of everything that has one."""
    yield from ((cell, place.name) for cell, place in region.hexes.items() if place.name)
    yield from ((thing.id, thing.name) for thing in things_in(region))
    yield from ((f"creature:{key}", creature.name) for key, creature in content[CREATURES].items())
    yield from ((f"terrain:{key}", terrain.name) for key, terrain in content[TERRAINS].items())


def former_names(base: Region, pieces: Pieces, content: Content) -> Iterator[tuple[str, str]]:
    """Every name that the dice have given each thing. The GM's words use these, and outlast a reroll or a rename."""
    yield from named_things(base, content)
    yield from ((key.split()[0], name) for key, names in pieces.names.items() for name in names)
    for key, story in ((key, story) for key, stories in pieces.stories.items() for story in stories):
        yield from ((thing.id, thing.name) for thing in story.gods + story.people)
        if story.name and key.split()[3] == "place":
            yield key.split()[0], story.name


def find_renames(
    wanted: dict[str, str], document: Document, region: Region, content: Content, former: Iterable[tuple[str, str]]
) -> tuple[dict[str, str], list[Problem]]:
    """New names by id. A name that matches nothing is only a warning, since an edit may have taken it away."""
    if not wanted:
        return {}, []
    things = dict((("region", region.name), *named_things(region, content)))
    given = {name_key(old): new for old, new in wanted.items()}
    once = [(thing, name) for thing, name in former if thing in things]
    renames = {thing: given[key] for thing, name in (*once, *things.items()) if (key := name_key(name)) in given}
    names = [*things.values(), *(name for place in region.hexes.values() for name in signs(place))]
    known = set(map(name_key, (*names, *(name for _, name in once))))
    return renames, [
        document.problem(("names", old), f"Nothing is called '{old}'.{suggest(old, names)}", warning=True)
        for old in wanted
        if name_key(old) not in known
    ]


def namesakes(region: Region, renames: dict[str, str], choices: HexChoices, document: Document) -> Iterator[Problem]:
    """Places that the GM has given another place's name."""
    holders: dict[str, list[str]] = {}
    for cell, place in region.hexes.items():
        holders.setdefault(name_key(place.name or cell), []).append(cell)
    for cells in (cells for cells in holders.values() if cells[1:]):
        if own := next((c for c in cells if c in renames or (c in choices.edits and choices.edits[c].name)), None):
            message = (
                f"Hexes {' and '.join(cells)} are both called '{region.hexes[own].name}'. A link leads to the first."
            )
            yield document.problem(("names",) if own in renames else choices.places[own], message, warning=True)


def rename(region: Region, content: Content, names: dict[str, str]) -> Region:
    """A power's name follows that of its seat, unless it has been given one of its own."""
    if not names:
        return region

    def renamed(thing: Any) -> Any:
        return replace(thing, name=names[thing.id]) if thing.id in names else thing

    region = changed_at(replace(region, name=names.get("region", region.name)), "hexes", renamed)
    region = replace(region, powers=powers_of(content, region))
    for path in (path for kind in REGION_KINDS for path in kind.kept_in):
        region = changed_at(region, path, renamed)
    return region


def rename_signs(region: Region, wanted: dict[str, str]) -> Region:
    given = {name_key(old): new for old, new in wanted.items()}
    hexes = (repaint(place, lambda old: given.get(name_key(old))) for place in region.hexes.values())
    return replace(region, hexes={place.id: place for place in hexes}) if given else region


def aliases(things: Iterable[tuple[str, str]], former: Iterable[tuple[str, str]]) -> dict[str, tuple[str, str]]:
    """The id and present name of each thing that has had another, by the key of that."""
    now = dict(things)
    return {name_key(name): (thing, now[thing]) for thing, name in former if now.get(thing, name) != name}


def link_own_texts(
    region: Region, content: Content, choices: HexChoices, document: Document, former: Iterable[tuple[str, str]]
) -> tuple[Region, list[Problem]]:
    """Turn `[[Greywater]]` in the GM's text into a reference. All else but `*` and `**` stays plain text."""
    written = [cell for cell, edit in choices.edits.items() if edit.texts]
    things = list(named_things(region, content)) if written else []
    ids = {key: thing for key, (thing, _) in aliases(things, former).items()}
    ids |= {name_key(name): thing for thing, name in reversed(things)}
    problems: list[Problem] = []

    def plain(words: str) -> Text:
        return _STARS.sub(lambda stars: stars["bare"] or "*", literal(words))

    def link(target: str, label: str | None, where: tuple[str | int, ...]) -> Text:
        try:
            thing = ids.get(name_key(target)) or read_hex(region.grid, target)
        except ValueError:
            hint = suggest(target, (name for _, name in things))
            problems.append(document.problem(where, f"Nothing is called '{target}'.{hint}", warning=True))
            return literal(label or target)
        return ref(f"{thing}|{literal(label)}" if label else thing)

    def linked(text: str, where: tuple[str | int, ...]) -> Text:
        parts = _WIKI_LINK.split(text)
        links = (link(target, label, where) for target, label in zip(parts[1::3], parts[2::3], strict=True))
        return "".join(plain(words) + next(links, "") for words in parts[::3])

    hexes, keys = dict(region.hexes), {layer: key for key, layer in TEXT_KEYS.items()}
    for cell in written:
        own = hexes[cell].stories["own"].passages
        passages = tuple(replace(p, text=linked(p.text, (*choices.places[cell], keys[p.layer]))) for p in own)
        hexes[cell] = replace(hexes[cell], stories=hexes[cell].stories | {"own": Story(passages)})
    return replace(region, hexes=hexes), problems
