"""What the sweep counts as a fault. Each check yields a line for each one that it finds."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

import pypdfium2
from bs4 import BeautifulSoup

from benchmarks.sweep_campaigns import GM_ONLY
from gazetteer.model.creatures import Foe
from gazetteer.model.edition import Edition
from gazetteer.model.paths import values_at
from gazetteer.model.perils import without_perils
from gazetteer.model.region import Region
from gazetteer.model.rewriting import rewritten
from gazetteer.model.text import references
from gazetteer.publish.exports.json import make_json
from gazetteer.world import World
from tests.worlds import strings

SLIPS = {
    "an unfilled slot": r"\{[^{}]*\}",
    "a raw peril": r"<(?:dodge|endure|struggle|resist|\d+d\d)",
    "a raw reference": r"\[\[",
    "a doubled word": r"(?i)(?<![\w-])(?:(?:the|an?) the|(an?|of|or|and|at|with|from) \1)(?![\w-])",
    "a plural after 1": r"(?<![\d,.–/-])\b1 (?:defenders|rooms|days|years|hexes|floors|miles|people)\b",
    "stray punctuation": r"\w [,;]|\w \.(?!\S)|,,|,\.|(?<!\.)\.\.(?![./])|\(\)",
    "a Python value": r"\b(?:of|the|in|at|to|by) None\b|object at 0x|\w\(id=",
    "a die that nobody has": r"\b1?d(?:1|5|7|9|11|1[3-9])\b",
}
_SLIPS = {name: re.compile(pattern) for name, pattern in SLIPS.items()}
_HEX_LINK = re.compile(r"\[\[[\d-]+\|((?:\\.|[^\]\\])*)\]\]")


def faults_in_editions(world: World) -> Iterator[str]:
    gm, players = world.edition(), world.edition(players=True)
    yield from unstocked_hexes(gm)
    yield from namesakes(gm)
    yield from foes_without_numbers(gm)
    yield from secrets_given_away(world.region, gm, players)
    for edition in (gm, players):
        if dangling := list(dangling_references(edition)):
            yield from dangling
        else:
            exported = strings(json.loads(make_json(edition)))
            yield from slips(_HEX_LINK.sub(r"\1", text).replace("*", "") for text in exported)


def faults_in_outputs(world: World) -> Iterator[str]:
    """The words of both books and both sites, as a reader sees them."""
    for players in (False, True):
        with pypdfium2.PdfDocument(world.book(players=players)) as book:
            texts = [page.get_textpage().get_text_range() for page in book]
        pages = (data for name, data in world.site_files(players=players).items() if name.endswith(".html"))
        texts += (_words_of(page) for page in pages)
        yield from slips(texts)
        if players and any(GM_ONLY.casefold() in text.casefold() for text in texts):
            yield "the players' book or site has the GM's own words"


def _words_of(html: bytes) -> str:
    page = BeautifulSoup(html, "html.parser")
    for block in page.select("p, li, td, th, dt, dd, div, h1, h2, h3, h4, text, option"):
        block.append("\n")
    return page.get_text()


def slips(texts: Iterable[str]) -> Iterator[str]:
    whole = "\n".join(dict.fromkeys(texts))
    for name, pattern in _SLIPS.items():
        for match in pattern.finditer(whole):
            yield f"{name}: {whole[max(0, match.start() - 50) : match.end() + 40]!r}"


def unstocked_hexes(edition: Edition) -> Iterator[str]:
    for place in edition.hexes.values():
        if place.land and not (place.name and place.battlefield and (place.entry or place.rooms)):
            yield f"hex {place.id} is not fully stocked"


def namesakes(edition: Edition) -> Iterator[str]:
    """The chronicle could not tell them apart."""
    things = (*edition.hexes.values(), *edition.people, *edition.factions, *edition.threads)
    counts = Counter(thing.name for thing in things if thing.name)
    return (f"{count} things are called {name}" for name, count in counts.items() if count > 1)


def dangling_references(edition: Edition) -> Iterator[str]:
    named = {thing for text in strings(replace(edition, reference=None)) for thing in references(text)}
    for thing in sorted(named - edition.names.keys()):
        yield f"the {'players’' if edition.players else 'GM’s'} edition refers to {thing}, and lacks it"


def foes_in(edition: Edition) -> list[Foe]:
    foes: list[Foe] = []
    rewritten(edition, str, foes)
    return foes


def foes_without_numbers(edition: Edition) -> Iterator[str]:
    for profile in sorted({foe.profile_id for foe in foes_in(edition)}):
        stats = edition.reference.stats.get(profile)
        if not (stats and stats.line and (stats.figures or edition.reference.game.id == "none")):
            yield f"{profile} has no numbers"


def secrets_given_away(region: Region, gm: Edition, players: Edition) -> Iterator[str]:
    """A hex's secrets are theirs once it is `learned`, and its tale from the start. The rest is never theirs.

    A room may repeat what its entry hides, which a search of the hex reveals.
    """
    theirs = "\n".join(strings(replace(players, reference=None)))
    learned, searched = (
        {cell for event in gm.timeline if event.verb == verb for cell in references(event.text)}
        for verb in ("learned", "searched")
    )
    hidden = [p for cell in searched & region.hexes.keys() for p in values_at(region.hexes[cell], "stories.passages")]
    found = [without_perils(p.text) for p in hidden if p.layer == "hidden"]
    revealed = "\n".join(strings([region.hexes.get(cell) for cell in learned] + list(gm.tales)))
    passages = (*values_at(region, "hexes.stories.passages"), *values_at(region, "hexes.dungeon.rooms.text"))
    secrets = [without_perils(p.text) for p in passages if p.layer == "secret" and p.text not in revealed]
    secrets = [secret for secret in secrets if secret not in found]
    secrets += (text for _, deed in gm.deeds() for text in (deed.text, deed.sign, deed.stop))
    secrets += (
        text for path in ("motifs.about", "motifs.mystery.answer", "threads.ending") for text in values_at(gm, path)
    )
    secrets.append(GM_ONLY)
    yield from (f"the players have the GM's {secret!r}" for secret in secrets if secret and secret in theirs)
    if foes_in(players) or players.reference.stats or any(values_at(players, "hexes.danger")):
        yield "the players have foes or their numbers"
    if players.seed:
        yield "the players have the seed"
    if any(rumour.truth for table in players.rumours.values() for rumour in table):
        yield "the players know which rumours are true"
