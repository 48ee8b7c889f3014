"""Each job beside its yardstick, in one run, on a fresh seed. Usage: python -m benchmarks.speed [SEED [PART...]]

The parts are book, site, commands, hexes, play and others. Without any, all are run.
"""

import json
import os
import platform
import random
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import cycle
from pathlib import Path

import pypdfium2

import gazetteer
from benchmarks.timing import BIN, Run, after_saving, in_turn, run
from benchmarks.yardsticks import mkdocs_project
from tests.chronicles import year_of_play

USUAL, TEN_TIMES = "14x16", "44x51"
NOTES, DAYS = 50, 40
"""A campaign of the usual size has this many notes, or this many days of play."""
ROOT = Path(__file__).parent.parent


@dataclass
class Bench:
    """`work` is a scratch folder."""

    seed: str
    work: Path

    @property
    def cache(self) -> Path:
        return self.work / "cache"

    @property
    def world(self) -> tuple[str, str]:
        return "--seed", self.seed

    @cached_property
    def export(self) -> Path:
        run("gazetteer", "export", "json", *self.world, "-o", self.work / "region.txt", cache=self.cache)
        return self.work / "region.txt"

    def campaign(self, name: str, size: str = USUAL) -> tuple[Path, gazetteer.World]:
        return self.work / name, gazetteer.new_campaign(self.work / name, seed=self.seed, size=size)


def row(job: str, ours: str, yardstick: str = "", ratio: str = "", target: str = "") -> None:
    print(f"| {job} | {ours} | {yardstick} | {ratio} | {target} |", flush=True)


def share_row(job: str, seconds: float, cold: float, target: str = "") -> None:
    row(job, f"{seconds:.2f} s", f"{cold:.1f} s cold", f"{seconds / cold:.0%}", target)


def ten_times_row(job: str, small: Run, large: Run, usual: str) -> None:
    ours, ratio = f"{large.seconds:.1f} s, {large.megabytes:.0f} MB", f"{large.seconds / small.seconds:.1f}x the time"
    row(f"{job}, empty cache", ours, f"{small.seconds:.1f} s {usual}", ratio, "11x, 1 GB")


def words_in(pdf: Path) -> int:
    """Words of two letters or more, so that neither a map's numbers nor its spaced-out capitals are counted."""
    with pypdfium2.PdfDocument(pdf) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    return sum(sum(map(str.isalpha, word)) > 1 for word in text.split())


def pages_in(site: Path) -> int:
    return sum(1 for _ in site.rglob("*.html"))


def named_hexes(world: gazetteer.World) -> list[str]:
    return [cell for cell, place in world.region.hexes.items() if place.name]


def write_chronicle(campaign: Path, days: dict) -> None:
    (campaign / "chronicle.yaml").write_text(json.dumps({"days": days}))


def book(bench: Bench) -> None:
    work, export = bench.work, bench.export
    plain, cold = in_turn(
        3,
        lambda _: run("python", "-m", "benchmarks.yardsticks", export, work / "plain.pdf"),
        lambda _: run("gazetteer", "book", *bench.world, "-o", work / "book.pdf"),
    )
    ours, theirs = words_in(work / "book.pdf") / cold.seconds, words_in(work / "plain.pdf") / plain.seconds
    row(
        "Book, empty cache",
        f"{cold.seconds:.1f} s, {ours:,.0f} words/s",
        f"{plain.seconds:.1f} s, {theirs:,.0f} words/s",
        f"{ours / theirs:.1f}x",
        "4x; goal 6x",
    )

    campaign, world = bench.campaign("edited")
    cells, settings = named_hexes(world), (campaign / "campaign.yaml").read_text(encoding="utf-8")
    note, middle = campaign / f"notes/{cells[0]}.md", cells[len(cells) // 2]

    def change_note(length: int) -> None:
        note.write_text("The note has changed. " * length)

    def edit_hex(length: int) -> None:
        edit = json.dumps({middle: {"text": "The GM has written this. " * length}})
        (campaign / "campaign.yaml").write_text(f"{settings}\nhexes: {edit}\n", encoding="utf-8")

    def add_day(day: int) -> None:
        days[day] = {"explored": [cells[day]], "news": {cells[day + 1]: "The reeve has fled."}}
        write_chronicle(campaign, days)

    days: dict[int, dict] = {}
    note.write_text("A note.")
    add_day(1)
    first = run("gazetteer", "book", campaign, cache=work / "fresh")
    for what, change, amounts in (
        ("note", change_note, (5, 40)),
        ("edit", edit_hex, (5, 40)),
        ("day", add_day, (2, 3)),
    ):
        again = []
        for amount in amounts:
            change(amount)
            again.append(run("gazetteer", "book", campaign, cache=work / "fresh").seconds)
        share_row(f"Book after one {what}", max(again), first.seconds, "20%")


def site(bench: Bench) -> None:
    work, project = bench.work, mkdocs_project(bench.export, bench.work / "mkdocs")
    cold, mkdocs, vault = in_turn(
        5,
        lambda turn: run("gazetteer", "site", *bench.world, "-o", work / f"site-{turn}"),
        lambda _: run("mkdocs", "build", "-q", "-f", project),
        lambda turn: run("gazetteer", "export", "obsidian", *bench.world, "-o", work / f"vault-{turn}"),
    )
    ours, theirs = pages_in(work / "site-0") / cold.seconds, pages_in(work / "mkdocs/site") / mkdocs.seconds
    row(
        "Site, empty cache",
        f"{cold.seconds:.1f} s, {ours:.0f} pages/s",
        f"{mkdocs.seconds:.1f} s, {theirs:.0f} pages/s",
        f"{ours / theirs:.1f}x",
        "3x",
    )
    share_row("`export obsidian`, empty cache", vault.seconds, cold.seconds, "100%")

    campaigns = (bench.campaign(f"served-{size}", size) for size in (USUAL, TEN_TIMES))
    (page, whole), (large, _) = (after_saving(folder, world.region.home, bench.cache) for folder, world in campaigns)
    share_row("`serve`, from a save to the changed page", page, cold.seconds, "15%")
    share_row("`serve`, from a save to the whole site", whole, cold.seconds)
    row(
        f"`serve` at {TEN_TIMES}, to the changed page",
        f"{large:.2f} s",
        f"{page:.2f} s at {USUAL}",
        f"{large / page:.1f}x the time",
        "2x",
    )


def commands(bench: Bench) -> None:
    export = ("export", "json", *bench.world, "--size", "20x15", "-o", bench.work / "other.txt")
    for job, words, module, target in (
        ("`export json --size 20x15`", export, "weasyprint", "1.5x"),
        ("`--help`", ("--help",), "typer", "2x"),
    ):
        ours, theirs = (
            found.seconds
            for found in in_turn(
                9,
                lambda _, words=words: run("gazetteer", *words, cache=bench.cache),
                lambda _, module=module: run("python", "-c", f"import {module}"),
            )
        )
        ratio = f"{ours / theirs:.2f}x the time"
        row(job, f"{ours:.2f} s", f"{theirs:.2f} s, import {module}", ratio, f"{target} at most")


def hexes(bench: Bench) -> None:
    exports = (f"export {kind}" for kind in ("json", "obsidian", "textmapper", "foundry", "roll20"))
    for job in ("book", "site", *exports):
        small, large = (
            run("gazetteer", *job.split(), *bench.world, "--size", size, "-o", bench.work / f"{job}-{size}", weigh=True)
            for size in (USUAL, TEN_TIMES)
        )
        ten_times_row(f"`{job}` at {TEN_TIMES}", small, large, f"at {USUAL}")


def with_notes(bench: Bench, count: int) -> Path:
    """Each has about 200 words, and links to a hex and to another note."""
    campaign, world = bench.campaign(f"notes-{count}")
    for number, cell in zip(range(count), cycle(named_hexes(world))):
        paragraph = f"They went to [[{cell}]], as in [[Session {number // 2}]]. " + "The **rain** kept on all day. " * 7
        (campaign / f"notes/Session {number}.md").write_text(f"{paragraph}\n\n" * 4)
    return campaign


def with_days(bench: Bench, count: int) -> Path:
    """Each day has an event of any kind, on a thing that is picked blindly."""
    campaign, world = bench.campaign(f"days-{count}")
    years = (year_of_play(world.edition(), year, DAYS) for year in range(count))
    events = (day for year in years for day in year.values())
    write_chronicle(campaign, dict(zip(range(1, count + 1), events, strict=False)))
    return campaign


def play(bench: Bench) -> None:
    for what, make, usual in (("notes", with_notes, NOTES), ("days of play", with_days, DAYS)):
        campaigns = make(bench, usual), make(bench, 10 * usual)
        for job in ("book", "site"):
            small, large = (run("gazetteer", job, campaign, weigh=True) for campaign in campaigns)
            ten_times_row(f"`{job}` with {10 * usual} {what}", small, large, f"with {usual}")


def others(bench: Bench) -> None:
    campaign, cache, pdf = with_days(bench, DAYS + 1), bench.cache, bench.work / "other.pdf"
    unplayed, world = bench.campaign("unplayed")
    row("Booklet, empty cache", f"{run('gazetteer', 'book', campaign, '--players').seconds:.1f} s")
    for job, words in (
        *((f"`map`, {kind}", ("map", campaign, "-o", bench.work / f"map.{kind}")) for kind in ("svg", "png", "pdf")),
        ("`check`", ("check", campaign)),
        ("`reroll`", ("reroll", unplayed, world.region.home)),
    ):
        [best] = in_turn(2, lambda _, words=words: run("gazetteer", *words, cache=cache))
        row(job, f"{best.seconds:.1f} s")

    folder, since = {"FOLDER": campaign}, DAYS - 5
    opened = f"open_campaign({str(campaign)!r})"
    three_ways(
        "`dungeon`", "dungeon", {"SEED": bench.seed}, f"roll_dungeon(seed={bench.seed!r}).dungeon('0101', pdf)", pdf
    )
    three_ways("`seeds`", "seeds", {"SEED": bench.seed}, f"seeds(pdf, seed={bench.seed!r})", pdf)
    three_ways("`book --since`", "book", folder | {"SINCE": since}, f"{opened}.book(pdf, since={since})", pdf)
    three_ways("`book --press`", "book", folder | {"PRESS": "yes"}, f"{opened}.press(pdf)", pdf)

    by_command = run("gazetteer", "extend", campaign, "east", 4, cache=cache).seconds
    in_python = seconds_of(partial(gazetteer.extend, campaign, "west", 4))
    row("`extend` by 4 columns", f"{by_command:.1f} s; {in_python:.1f} s within Python")


def three_ways(job: str, command: str, variables: dict[str, object], call: str, pdf: Path) -> None:
    """By the command line, make and a Python script, each with an empty cache."""
    words: list[object] = []
    for name, value in variables.items():
        words += [value] if name == "FOLDER" else [f"--{name.lower()}", *([] if value == "yes" else [value])]
    venv = BIN.parent
    make = ("-C", ROOT, command, f"VENV={venv}", f"--assume-old={venv}/.installed", f"OUTPUT={pdf}")
    times = (
        run("gazetteer", command, *words, "-o", pdf),
        run("make", *make, *(f"{name}={value}" for name, value in variables.items())),
        run("python", "-c", f"import gazetteer; pdf = {str(pdf)!r}; gazetteer.{call}"),
    )
    row(f"{job}, empty cache", "{:.1f} s; {:.1f} s by make; {:.1f} s by Python".format(*(t.seconds for t in times)))


def seconds_of(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


PARTS = {part.__name__: part for part in (book, site, commands, hexes, play, others)}

if __name__ == "__main__":
    seed = sys.argv[1] if len(sys.argv) > 1 else str(random.randrange(1_000_000))
    print(f"Seed {seed}; Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    row("Job", "Gazetteer", "Yardstick", "Ratio", "Target")
    row(*["---"] * 5)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(seed, Path(scratch))
        os.environ["GAZETTEER_CACHE_DIR"] = str(bench.cache)
        for name in sys.argv[2:] or PARTS:
            PARTS[name](bench)
