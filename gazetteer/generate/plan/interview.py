"""The questions put to a group: first what to make, and later the words that their leftover links buy."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol, TypeVar, get_args

from gazetteer.errors import suggest
from gazetteer.generate.plan.game import (
    MOST_FORCES,
    MOST_LISTED,
    MOST_PLAYERS,
    Game,
    GameProgress,
    ListedFeature,
    Look,
    Participant,
)
from gazetteer.generate.plan.tables import TableChooser
from gazetteer.model.plan import Form, Plan
from gazetteer.model.text import Text, literal, plain

C = TypeVar("C", bound=str)
ROLL = "?"
"""The answer that leaves it to the tables."""


class Prompter(Protocol):
    """Asks the people round the table. An empty answer gives the `default`, or the first of the `options`."""

    def tell(self, news: str) -> None: ...
    def words(self, question: str) -> str: ...
    def number(self, question: str, low: int, high: int, default: int) -> int: ...
    def choice(self, question: str, options: Sequence[C]) -> C: ...


def interview(game: Game, group: Prompter) -> Iterator[Game]:
    """Ask for whatever the game lacks, and give it back after each answer that is worth keeping."""
    if game.size is None:
        title = game.title or group.words("What is the place called")
        size = group.number("Size, from a village to a hive city", 1, 6, 3)
        feet = group.number("Scale, in feet to the inch", 1, 1_000_000, game.feet)
        look = group.choice("Is it", get_args(Look))
        yield (game := replace(game, title=title, size=size, feet=feet, look=look))
    while not game.players or game.progress.asking == "players":
        player = _player(game, group) if len(game.players) < MOST_PLAYERS else None
        players = (*game.players, player) if player else game.players
        yield (game := replace(game, players=players, progress=GameProgress("players" if player else "")))
    while game.key is None:
        if name := group.words("The key feature, in the middle of the sheet"):
            form: Form = group.choice(f"Is '{name}'", ("punctal", "linear"))
            yield (game := replace(game, key=ListedFeature(name, form)))
    while not game.features or game.progress.asking == "features":
        entry = _entry(game, group) if len(game.features) < MOST_LISTED else None
        features = (*game.features, entry) if entry else game.features
        yield (game := replace(game, features=features, progress=GameProgress("features" if entry else "")))


def _list(answer: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, answer.split(",")))))


def _player(game: Game, group: Prompter) -> Participant | None:
    while name := group.words(f"Player {len(game.players) + 1}" + " (Enter if that is everyone)" * bool(game.players)):
        if name.casefold() in (player.player.casefold() for player in game.players):
            group.tell(f"{name} is already playing.")
            continue
        while len(guides := _list(group.words(f"{name}'s characters or forces, with commas between"))) > MOST_FORCES:
            group.tell(f"A player guides {MOST_FORCES} at most.")
        return Participant(name, guides)
    return None


def _entry(game: Game, group: Prompter) -> ListedFeature | None:
    hint = " (Enter if that is all)" if game.features else ", in order of appearance"
    if not (name := group.words(f"Feature {len(game.features) + 1}{hint}")):
        return None
    form: Form = group.choice(f"Is '{name}'", get_args(Form))
    lines = [entry.name for entry in (game.key, *game.features) if entry and entry.form in ("linear", "loop")]
    on = group.choice("Along", ["any", *lines]) if form == "along" and len(lines) > 1 else "any"
    known = {guide.casefold(): guide for player in game.players for guide in player.guides}
    while True:
        relevant = _list(group.words("Who is especially relevant to it (Enter for nobody)")) if known else ()
        if not (unknown := [who for who in relevant if who.casefold() not in known]):
            return ListedFeature(name, form, "" if on == "any" else on, relevant=relevant)
        group.tell(f"Nobody guides '{unknown[0]}'.{suggest(unknown[0], known.values())}")


def describe(plan: Plan, number: int) -> str:
    feature = plan.features[number - 1]
    feet = plan.feet_beyond(feature.point)
    words = ", ".join(plain(part, str) for part in (feature.name, feature.label) if part)
    return f"{number}. {words}" + f", {feet:,}' off the sheet" * bool(feet)


class GroupChooser:
    """The players choose and name things themselves. Enter passes, and `?` takes what the tables offer."""

    def __init__(self, group: Prompter, tables: TableChooser) -> None:
        self.group, self.tables = group, tables

    def _ask(self, question: str) -> str:
        return self.group.words(f"{question} ({ROLL} to roll one, Enter to stop)")

    def _feature(self, plan: Plan, question: str, default: int = 1) -> int:
        return self.group.number(question, 1, len(plan.features), default)

    def name(self, plan: Plan) -> tuple[int, Text] | None:
        if (words := self._ask("A name")) in ("", ROLL):
            return self.tables.name(plan) if words else None
        unnamed = next((number for number, feature in enumerate(plan.features, 1) if not feature.name), 1)
        return self._feature(plan, "For which feature", unnamed), literal(words)

    def relationship(self, plan: Plan) -> Text | None:
        words = self._ask("A relationship, in a sentence")
        return self.tables.relationship(plan) if words == ROLL else literal(words) or None

    def route(self, plan: Plan) -> tuple[int, int, Text] | None:
        if (words := self._ask("The route's name")) in ("", ROLL):
            return self.tables.route(plan) if words else None
        first = self._feature(plan, "From which feature")
        while (second := self._feature(plan, "To which", first % len(plan.features) + 1)) == first:
            self.group.tell("A route joins two different features.")
        return first, second, literal(words)

    def district(self, plan: Plan) -> tuple[int, Text] | None:
        if (words := self._ask("The district's name")) in ("", ROLL):
            return self.tables.district(plan) if words else None
        return self._feature(plan, "Round which feature"), literal(words)
