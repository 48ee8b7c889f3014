"""The table of games, and its checks."""

from typing import get_args

from gazetteer.model.creatures import Creature
from gazetteer.model.games import Game
from gazetteer.model.perils import Save
from gazetteer.model.text import SLOT
from gazetteer.packs.content import Content
from gazetteer.packs.figures import NUMBER, traits_of
from gazetteer.packs.table import Faults, Table, unknown_names


def _figures_named(text: str) -> list[str]:
    return [slot.removeprefix("+").partition(".")[0] for slot in SLOT.findall(text)]


def _game_faults(game: Game) -> Faults:
    known = set(traits_of(Creature()))
    for name, figure in game.figures.items():
        if bool(figure.by) == bool(figure.text):
            yield ("figures", name), "A figure has either 'by' or 'text'."
        terms = [term for term in (figure.times, *figure.plus) if term and not NUMBER.fullmatch(term)]
        named = (*filter(None, [figure.by]), *terms, *_figures_named(figure.text))
        yield from unknown_names(("figures", name), "figure", named, known)
        known.add(name)
    if not game.name or not game.line:
        yield (), "A game has a 'name' and a 'line'."
    for field, text in (("line", game.line), *(("block", text) for text in game.block.values())):
        yield from unknown_names((field,), "figure", _figures_named(text), {*known, "attacks"})
    yield from unknown_names(("attacks",), "figure", filter(None, [game.attacks.a_round]), known)
    yield from unknown_names(("perils",), "figure", _figures_named(game.perils.of_powers), known)
    yield from unknown_names(("hit_points",), "figure", filter(None, [game.hit_points]), known)
    if missing := [save for save in get_args(Save) if save not in game.perils.saves]:
        yield ("perils",), f"'perils' needs 'saves', with the game's words for {', '.join(missing)}."


def _check(games: dict[str, Game], content: Content) -> Faults:
    for key in games:
        yield from (((key, *where), message) for where, message in _game_faults(content[GAMES][key]))


GAMES = Table("games", dict[str, Game], _check, amendable=True)
