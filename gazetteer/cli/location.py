"""`gazetteer location`: a group makes a place at the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from gazetteer import lazy
from gazetteer.cli.flags import flag
from gazetteer.options import OUTPUT

_FILE = typer.Argument(help="What the group agreed, or a saved game. If it does not exist, you are asked.")
_OUTPUT = flag("output", "Also print the sheet, as .pdf, .svg or .png.", "-o")
_AUTO = flag("auto", "Spend everyone's links for them.", default=False)
_REDRAW = flag("redraw", "Draw the plan as it stands, and play no further.", default=False)
_SEED = flag("seed", "Any text. Without one, a fresh seed is picked.")
_THEME = flag("theme", "parchment (default), ink or survey.")
_PAPER = flag("paper", OUTPUT["paper"].partition(".")[0] + ". Default: a4.")


def location(
    file: Annotated[Path, _FILE] = Path("location.yaml"),
    output: Path | None = _OUTPUT,
    auto: bool = _AUTO,
    redraw: bool = _REDRAW,
    seed: str | None = _SEED,
    theme: str | None = _THEME,
    paper: str | None = _PAPER,
) -> None:
    """Make a place with your players, by dropping dice.

    It saves as it goes. Ctrl-C stops, and the same command carries on.
    """
    lazy.location.make_location(
        file, lazy.terminal.Terminal(), output=output, auto=auto, redraw=redraw, seed=seed, theme=theme, paper=paper
    )
