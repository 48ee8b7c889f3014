"""A group's location file. We rewrite only a file that is ours to the byte; any other gets a saved game beside it."""

from dataclasses import replace
from pathlib import Path
from zlib import crc32

import yaml

from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.files import write_file
from gazetteer.generate.plan.game import Game
from gazetteer.model.plan import Plan
from gazetteer.packs.convert import adapter, convert
from gazetteer.packs.reader import Document, parse_yaml, read_bytes
from gazetteer.packs.table import Faults


def open_game(path: Path) -> tuple[Game, Path]:
    """The game as it last stood, and where to save it. A file that does not exist starts a new one."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise GazetteerError(Problem("A location file's name ends in .yaml.", str(path)))
    if not _exists(path):
        return Game(), path
    data = read_bytes(path)
    game = _read_game(parse_yaml(data, str(path)))
    if _is_ours(data):
        return game, path
    source, beside = f"{crc32(_dump(game)):08x}", path.with_suffix(f".saved{path.suffix}")
    if not _exists(beside):
        return replace(game, source=source), beside
    data = read_bytes(beside)
    if (later := _read_game(parse_yaml(data, str(beside)))).source == source:
        return open_game(beside)
    if later.progress.played or not _is_ours(data):
        advice = f"Name {beside.name} to go on with that game, or delete it to start again from this file."
        raise GazetteerError(Problem(f"This file has changed since {beside.name} was begun. {advice}", str(path)))
    return replace(game, source=source), beside


def save_game(game: Game, path: Path) -> None:
    """`path` is the one that `open_game` gave. If someone has written in it since, it is left alone."""
    if _exists(path) and not _is_ours(read_bytes(path)):
        raise GazetteerError(Problem("This file was edited during the game. Run the command again.", str(path)))
    write_file(path, _with_checksum(_dump(game)))


def read_plan(path: Path) -> Plan:
    """The plan that a group made from this file, finished or not."""
    if not _exists(path):
        raise GazetteerError(Problem("There is no such location file.", str(path)))
    if (plan := open_game(path)[0].plan) is None:
        raise GazetteerError(Problem(f"No plan is rolled yet. Run: gazetteer location {path.name}", str(path)))
    return plan


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError as error:
        raise GazetteerError(Problem(f"Cannot read this file: {error.strerror}.", str(path))) from error


def _dump(game: Game) -> bytes:
    data = adapter(Game).dump_python(game, mode="json", exclude_defaults=True)
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120).encode()


def _with_checksum(body: bytes) -> bytes:
    note = f"# Saved by `gazetteer location` ({crc32(body):08x}). Once edited by hand, it is never written again.\n"
    return note.encode() + body


def _is_ours(data: bytes) -> bool:
    return data == _with_checksum(data.partition(b"\n")[2])


def _read_game(document: Document) -> Game:
    try:
        game = convert(Game, document)
    except GazetteerError as error:
        raise GazetteerError(*document.problems, *error.problems) from error
    if problems := [*document.problems, *(document.problem(*fault) for fault in _faults(game))]:
        raise GazetteerError(*problems)
    return game


def _faults(game: Game) -> Faults:
    names = [player.player.casefold() for player in game.players]
    for index, player in enumerate(game.players):
        if names.index(names[index]) < index:
            yield ("players", index), f"Two players are called '{player.player}'."
    guided = {guide.casefold(): guide for player in game.players for guide in player.guides}
    lines = [game.key.name] if game.key and game.key.form in ("linear", "loop") else []
    for index, entry in enumerate(game.features):
        for who in (who for who in entry.relevant if who.casefold() not in guided):
            yield ("features", index, "relevant"), f"Nobody guides '{who}'.{suggest(who, guided.values())}"
        if entry.on and entry.form != "along":
            yield ("features", index, "on"), "'on' needs 'form: along'."
        elif entry.on and entry.on.casefold() not in map(str.casefold, lines):
            yield ("features", index, "on"), f"No line called '{entry.on}' comes before this.{suggest(entry.on, lines)}"
        lines += [entry.name] * (entry.form in ("linear", "loop"))
    if game.plan and not (game.plan.rollers and game.plan.features):
        yield ("plan",), "A plan needs its 'rollers' and its key feature."
