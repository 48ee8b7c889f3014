"""`gazetteer location`: a group makes a place at the terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from gazetteer.cli.flags import flag
from gazetteer.options import OUTPUT

C = TypeVar("C", bound=str)
_FILE = typer.Argument(help="What the group agreed, or a saved game. If it does not exist, you are asked.")
_OUTPUT = flag("output", "Also print the sheet, as .pdf, .svg or .png.", "-o")
_AUTO = flag("auto", "Spend everyone's links for them.", default=False)
_REDRAW = flag("redraw", "Draw the plan as it stands, and play no further.", default=False)
_SEED = flag("seed", "Any text. Without one, a fresh seed is picked.")
_THEME = flag("theme", "parchment (default), ink or survey.")
_PAPER = flag("paper", OUTPUT["paper"].partition(".")[0] + ". Default: a4.")


class Terminal:
    """Asks until the answer will do. Ctrl-C and the end of input come out as they are."""

    def tell(self, news: str) -> None:
        print(news)

    def words(self, question: str) -> str:
        from gazetteer.generate.plan.game import MOST_LETTERS, one_line

        while len(answer := one_line(input(f"{question}: "))) > MOST_LETTERS:
            print(f"Keep it to {MOST_LETTERS} letters.")
        return answer

    def number(self, question: str, low: int, high: int, default: int) -> int:
        while answer := self.words(f"{question} ({low} to {high:,}) [{default}]").replace(",", ""):
            if answer.isdecimal() and low <= int(answer) <= high:
                return int(answer)
            print(f"Give a number from {low} to {high:,}.")
        return default

    def choice(self, question: str, options: Sequence[C]) -> C:
        while answer := self.words(f"{question} ({', '.join(options)}) [{options[0]}]").casefold():
            begun = [option for option in options if option.casefold().startswith(answer)]
            if len(found := [option for option in begun if option.casefold() == answer][:1] or begun) == 1:
                return found[0]
            print("Give one of those, or enough of its first letters.")
        return options[0]


def location(
    file: Annotated[Path, _FILE] = Path("location.yaml"),
    output: Path | None = _OUTPUT,
    auto: bool = _AUTO,
    redraw: bool = _REDRAW,
    seed: str | None = _SEED,
    theme: str | None = _THEME,
    paper: str | None = _PAPER,
) -> None:
    """Make a place together, by dropping dice on a sheet. It saves as it goes."""
    from gazetteer.location import make_location

    make_location(file, Terminal(), output=output, auto=auto, redraw=redraw, seed=seed, theme=theme, paper=paper)
