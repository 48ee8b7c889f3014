"""`gazetteer dungeon`."""

from pathlib import Path

from gazetteer import lazy
from gazetteer.cli.flags import FOLDER, OUT, PLAYERS, flag, with_options
from gazetteer.cli.working import output_flags, publish
from gazetteer.errors import GazetteerError
from gazetteer.options import WORLD

_HEX = flag("hex", "The hex whose dungeon to print. Without it, one is rolled on its own.")
_ROOMS = flag("rooms", "How many rooms a dungeon on its own has, from 6 to 150. Default: 7 to 10.")
_UNMARKED = flag("unmarked", "Leave off the numbers and secrets, to uncover the map on a screen.", default=False)


@with_options("paper", "theme")
def dungeon(
    folder: Path | None = FOLDER,
    hex: str | None = _HEX,
    rooms: int | None = _ROOMS,
    players: bool = PLAYERS,
    unmarked: bool = _UNMARKED,
    output: Path | None = OUT,
    **options: str | None,
) -> None:
    """Print one dungeon, on paper or for a virtual tabletop.

    The name after -o chooses the kind of file: .pdf, .svg, .png or .uvtt.
    """
    flags = output_flags(options)
    if hex and rooms is not None:
        raise GazetteerError("A hex's dungeon has its own rooms. Give --hex or --rooms, not both.")
    if hex:
        publish(folder, options, False, lambda w: w.dungeon(hex, output, players=players, unmarked=unmarked, **flags))
    elif folder:
        raise GazetteerError("Say which of the campaign's dungeons to print, as in --hex 0608.")
    elif players:
        raise GazetteerError("Nobody has explored a dungeon on its own. For a map to show players, use --unmarked.")
    else:
        world = lazy.api.roll_dungeon(rooms, **{key: value for key, value in options.items() if key in WORLD})
        if options["seed"] is None:
            print(f"Seed: {world.seed}", flush=True)
        paths = world.dungeon("0101", output, players=False, unmarked=unmarked, **flags)
        print(*world.messages, *paths, sep="\n")
