"""Opening the world that a command names, showing progress while it works, and saying what came of it."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from gazetteer import lazy
from gazetteer.errors import GazetteerError
from gazetteer.options import OUTPUT, WORLD, without_unset

Options = dict[str, str | None]
_SECONDS_BETWEEN_LINES = 3


def say(*lines: object) -> None:
    """Progress and warnings go to stderr, which leaves stdout to the results."""
    for line in lines:
        print(line, file=sys.stderr)


def output_flags(options: Options) -> Options:
    return {key: value for key, value in options.items() if key in OUTPUT}


def open_world(folder: Path | None, options: Options, replace_world: bool = False) -> lazy.api.World:
    given = without_unset(options)
    if folder is None:
        world = lazy.api.roll(**given)
        if "seed" not in given:
            print(f"Seed: {world.seed}", flush=True)
    elif flag := next((key for key in given if key in WORLD), None):
        raise GazetteerError(
            f"A campaign takes its {flag} from {folder / 'campaign.yaml'}. Set it there, not by a flag."
        )
    else:
        world = lazy.api.open_campaign(folder, replace_world=replace_world)
    say(*world.messages)
    world.messages.clear()
    return world


def publish(
    folder: Path | None,
    options: Options,
    replace_world: bool,
    make: Callable[[lazy.api.World], list[Path]],
    *,
    books: bool = False,
    drawings: bool = False,
) -> None:
    """Ends by printing where each output is. For `books` or many `drawings`, workers are started first."""
    with lazy.api.start_crew(books=books) if books or drawings else nullcontext() as pool, _progress() as progress:
        progress("Opening the campaign" if folder else "Rolling the region", 0, 1)
        world = open_world(folder, options, replace_world)
        world.progress, world.crew = progress, pool
        paths = make(world)
    print(*dict.fromkeys(world.messages), *paths, sep="\n")


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal. Elsewhere, a line every few seconds."""
    if sys.stderr.isatty():
        console = lazy.rich_console.Console(stderr=True)
        with lazy.rich_progress.Progress(console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
            task = bar.add_task("")
            yield lambda doing, done, total: bar.update(task, description=doing, completed=done, total=total)
        return
    now, finished = [""], threading.Event()

    def report() -> None:
        while not finished.wait(_SECONDS_BETWEEN_LINES):
            say(now[0])

    def note(doing: str, done: int, total: int) -> None:
        now[0] = f"{doing}: {done} of {total}" if total > 1 else doing

    threading.Thread(target=report, daemon=True).start()
    try:
        yield note
    finally:
        finished.set()
