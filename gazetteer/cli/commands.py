"""The commands."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gazetteer import lazy
from gazetteer.cli.dungeon import dungeon
from gazetteer.cli.flags import FOLDER, OUT, PLAYERS, REPLACE, argument, flag, with_options
from gazetteer.cli.location import location
from gazetteer.cli.seeds import seeds
from gazetteer.cli.working import open_world, output_flags, publish, say
from gazetteer.errors import GazetteerError
from gazetteer.options import EXPORTS

app = typer.Typer(
    help="Roll a region for tabletop play, and publish it as a book, a wiki and a players' booklet.",
    epilog="To begin, try 'gazetteer book --seed 42'. 'gazetteer book --help' explains a command, and docs/guide.md "
    "follows a whole campaign.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
CampaignFolder = Annotated[Path, typer.Argument(help="The campaign folder.")]
_FOLD = flag("fold", "Arrange the booklet's pages to print on both sides, fold and staple.", default=False)
_PRESS = flag("press", "Make the inside and the cover as two files, for a printing service.", default=False)
_SPINE = flag("spine", "With --press, the spine's width, such as 10.7mm or 0.42in.")
_SINCE = flag("since", "Print only what has changed on this day or later. For players, it is a newsletter.")
_PORT = flag("port", "The number at the end of the wiki's address. Default 8000; 0 picks a free one.", default=8000)
_HEX = flag("hex", "The hex whose battlefield to print. Without it, one is rolled on its own.")
_TERRAIN = flag("terrain", "The terrain of a battlefield on its own. Default: the Albion table.")
_CAMPAIGN = argument("folder", "The campaign folder.")
_SIDE = argument("side", "north, east, south or west.")
_COUNT = argument("count", "How many rows or columns of hexes to add.", default=None)
_UNDO = flag("undo", "Take back the last extension.", default=False)
_LEVEL = flag("level", "Make the new land suit a party of this level.")


@app.command()
@with_options("paper", "theme", "battlefields")
def book(
    folder: Path | None = FOLDER,
    players: bool = PLAYERS,
    fold: bool = _FOLD,
    since: str | None = _SINCE,
    press: bool = _PRESS,
    spine: str | None = _SPINE,
    output: Path | None = OUT,
    replace_world: bool = REPLACE,
    **options: str | None,
) -> None:
    """Make the GM's book, or the players' booklet, as a PDF."""
    if press and (fold or since):
        raise GazetteerError("--press makes the whole book, for a printer to bind. Leave out --fold and --since.")
    if spine and not press:
        raise GazetteerError("Only a book for a printer has a spine. Add --press.")

    def make(world: lazy.api.World) -> list[Path]:
        if press:
            return world.press(output, players=players, spine=spine, **output_flags(options))
        path = world.book(output, players=players, fold=fold, since=since, **output_flags(options))
        return [path] if path else []

    publish(folder, options, replace_world, make, books=True)


@app.command()
@with_options("theme")
def site(
    folder: Path | None = FOLDER,
    players: bool = PLAYERS,
    output: Path | None = OUT,
    replace_world: bool = REPLACE,
    **options: str | None,
) -> None:
    """Make the wiki, as a folder of web pages."""
    publish(
        folder,
        options,
        replace_world,
        lambda w: [w.site(output, players=players, **output_flags(options)) / "index.html"],
        drawings=True,
    )


@app.command("map")
@with_options("paper", "theme")
def map_(
    folder: Path | None = FOLDER,
    players: bool = PLAYERS,
    output: Path | None = OUT,
    replace_world: bool = REPLACE,
    **options: str | None,
) -> None:
    """Draw the map.

    The name after -o chooses the kind of file: .svg, .png, or .pdf for a poster.
    """
    publish(folder, options, replace_world, lambda w: [w.map(output, players=players, **output_flags(options))])


@app.command()
@with_options("theme")
def export(
    kind: Annotated[str, typer.Argument(help=f"One of {', '.join(EXPORTS)}.")],
    folder: Path | None = FOLDER,
    players: bool = PLAYERS,
    output: Path | None = OUT,
    replace_world: bool = REPLACE,
    **options: str | None,
) -> None:
    """Take the region to another tool."""
    publish(
        folder,
        options,
        replace_world,
        lambda w: [w.export(kind, output, players=players, **output_flags(options))],
        drawings=kind.casefold() == "obsidian",
    )


@app.command()
@with_options("paper", "theme", "battlefields")
def build(folder: Path | None = FOLDER, replace_world: bool = REPLACE, **options: str | None) -> None:
    """Make the book and the wiki, for the GM and the players.

    `formats` in campaign.yaml can add the map and the exports.
    """
    publish(folder, options, replace_world, lambda w: w.build(**output_flags(options)), books=True)


@app.command()
@with_options("theme")
def serve(
    folder: Path | None = FOLDER,
    players: bool = PLAYERS,
    port: int = _PORT,
    replace_world: bool = REPLACE,
    **options: str | None,
) -> None:
    """Show the wiki here, and update it when you save a file.

    Open the address that it prints in your browser. Ctrl-C stops it.
    """
    live = lazy.site.LiveSite()

    def rebuild(open_pages: Collection[str], show: Callable[[dict[str, bytes]], None]) -> dict[str, bytes]:
        nonlocal replace_world
        world = open_world(folder, options, replace_world)
        replace_world = False  # A later slip in the seed must not replace the world again.
        options["seed"] = None if folder else world.seed
        chosen = world.output_options(**output_flags(options))
        return live.build(world.edition(players), chosen, partial(world.notes_as_saved, players), open_pages, show)

    lazy.server.serve(
        rebuild,
        [Path(path) for path in (folder or options["map"],) if path],
        port,
        lambda line: print(line, flush=True),
        live.pages_with_saved_notes,
    )


@app.command()
@with_options("paper", "theme", "battlefields")
def new(
    folder: CampaignFolder,
    pack: Annotated[
        list[Path] | None, typer.Option(help="A pack to copy in and roll with: a file, a folder, or 'example'.")
    ] = None,
    **options: str | None,
) -> None:
    """Start a campaign folder."""
    world = lazy.api.new_campaign(folder, packs=pack or (), **options)
    say(*world.messages)
    print(f"{world.region.name}, from seed {world.seed}", folder / "campaign.yaml", sep="\n")


@app.command(context_settings={"ignore_unknown_options": True})  # A hex's number may start with a minus.
def reroll(
    folder: CampaignFolder,
    hex: Annotated[str, typer.Argument(help="The hex's number, such as 0407.")],
    part: Annotated[
        str | None, typer.Argument(help="name, settlement, encounter, battlefield, plan, text, services or dungeon.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Take back the last such reroll.")] = False,
    level: Annotated[int | None, typer.Option(help="Make its foes suit a party of this level.")] = None,
) -> None:
    """Reroll a hex, or one part of it."""
    print(*lazy.api.reroll(folder, hex, part, undo=undo, level=level), folder / "region.json", sep="\n")


@app.command()
def extend(
    folder: Path = _CAMPAIGN,
    side: str = _SIDE,
    count: int | None = _COUNT,
    undo: bool = _UNDO,
    level: int | None = _LEVEL,
) -> None:
    """Add land to one side of the map."""
    print(*lazy.api.extend(folder, side, count, undo=undo, level=level), folder / "region.json", sep="\n")


@app.command()
def check(folder: CampaignFolder) -> None:
    """List every mistake in a campaign. It changes nothing."""
    problems = lazy.api.check(folder)
    if any(not problem.warning for problem in problems):
        raise GazetteerError(*problems)
    say(*problems)
    print(f"{folder}: no errors.")


@app.command()
def code(code: Annotated[str, typer.Argument(help="Such as BED-BC, or '(C)GD-A' for a ruin.")]) -> None:
    """Explain a settlement's code."""
    print(lazy.api.explain_code(code))


@app.command()
@with_options("paper", "theme")
def battlefield(
    folder: Path | None = FOLDER,
    hex: str | None = _HEX,
    terrain: str | None = _TERRAIN,
    output: Path | None = OUT,
    **options: str | None,
) -> None:
    """Print one battlefield sheet as PDF, SVG or PNG."""
    if hex and terrain:
        raise GazetteerError("A hex has its own terrain. Give --hex or --terrain, not both.")
    if hex:
        publish(folder, options, False, lambda w: [w.battlefield(hex, output, **output_flags(options))])
    elif folder:
        raise GazetteerError("Say which of the campaign's battlefields to print, as in --hex 0407.")
    else:
        print(lazy.api.battlefield(output, terrain=terrain, **options))


app.command()(location)
app.command()(seeds)
app.command()(dungeon)


@app.command()
def schema(of: Annotated[str, typer.Argument(help="campaign or export.")]) -> None:
    """Print the JSON Schema of campaign.yaml or the JSON export."""
    print(lazy.api.schema(of).decode())
