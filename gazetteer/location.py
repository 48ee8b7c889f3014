"""Runs a group's location: each step is played, saved and redrawn, and the sheet is printed at the end."""

from dataclasses import replace
from pathlib import Path

from gazetteer.campaign.location import open_game, save_game
from gazetteer.campaign.recipe import fresh_seed
from gazetteer.draw.plan import plan_sheet
from gazetteer.draw.svg import Drawing
from gazetteer.edition.reference import plain_reference
from gazetteer.errors import GazetteerError
from gazetteer.generate.plan.game import MOST_LETTERS, Game, GameProgress, one_line
from gazetteer.generate.plan.group import play
from gazetteer.generate.plan.interview import Prompter
from gazetteer.model.plan import Plan
from gazetteer.output_choices import output_options
from gazetteer.packs.loading import load_content
from gazetteer.publish.sheet import format_of, sheet_as
from gazetteer.writing import Target, choose_target, write_output
from gazetteer.writing.target import refuse_mixed_editions


def make_location(
    file: Path,
    group: Prompter,
    *,
    output: Path | None = None,
    auto: bool = False,
    redraw: bool = False,
    seed: str | None = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Game:
    """Play until the plan is finished or the group stops. Every option is checked before the first question."""
    chosen, content = output_options({"theme": theme, "paper": paper}), load_content()
    if output:
        format_of(output)
    game, saved = open_game(file)
    game = _seeded(game, one_line(seed or "")[:MOST_LETTERS], saved)
    if redraw and game.plan is None:
        raise GazetteerError(f"{file} has no plan to redraw yet. Run the command without --redraw.")
    picture = file.with_suffix(".plan.svg")
    picture_target = Target(picture, picture.name, players=False, aside=picture.parent)
    refuse_mixed_editions(picture_target)
    sheet_target = output and choose_target(file.parent / "out", "location.pdf", output, players=False)
    drawn: Plan | None = None

    def sheet(plan: Plan) -> Drawing:
        return plan_sheet(plan, plain_reference(content), chosen.theme, game.seed, lambda thing: "")

    def write(target: Target, data: bytes) -> None:
        for message in write_output(target, data):
            group.tell(message)

    def show(plan: Plan | None) -> None:
        nonlocal drawn
        if plan and plan != drawn:
            write(picture_target, sheet(plan).svg().encode())
            if not (drawn or auto or redraw):
                group.tell(f"The plan is redrawn in {picture} as you go.")
            drawn = plan

    try:
        for game in () if redraw else play(game, content, group, auto=auto):  # noqa: B020
            save_game(game, saved)
            show(game.plan)
    except (KeyboardInterrupt, EOFError):
        group.tell("\nStopped." + " Run the same command to go on from here." * saved.exists())
    show(game.plan)
    if sheet_target and game.plan:
        write(sheet_target, sheet_as(sheet_target.path, sheet(game.plan), chosen))
    group.tell("".join(f"\n{path}" for path in (saved, picture, game.plan and output) if path and path.exists()))
    if output and not game.plan:
        raise GazetteerError(f"Nothing is rolled yet, so {output} was not written.")
    return game


def _seeded(game: Game, seed: str, saved: Path) -> Game:
    """A new seed rolls the place again, unless that would lose the players' own choices."""
    if game.plan and seed and seed != game.seed:
        if game.progress.played:
            raise GazetteerError(f"This game was begun with seed {game.seed}. To roll it afresh, delete {saved}.")
        game = replace(game, plan=None, progress=GameProgress())
    return game if game.plan else replace(game, seed=seed or game.seed or fresh_seed())
