"""Each job beside its yardstick, in one run, on a fresh seed. Usage: python -m benchmarks.speed [SEED]"""

import os
import platform
import random
import sys
import tempfile
import time
from pathlib import Path

import pypdfium2

import gazetteer
from benchmarks.timing import in_turn, run
from benchmarks.yardsticks import mkdocs_project

TEN_TIMES = "44x51"


def row(job: str, ours: str, yardstick: str = "", ratio: str = "", target: str = "") -> None:
    print(f"| {job} | {ours} | {yardstick} | {ratio} | {target} |", flush=True)


def words_in(pdf: Path) -> int:
    """Words of two letters or more, so that neither a map's numbers nor its spaced-out capitals are counted."""
    with pypdfium2.PdfDocument(pdf) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    return sum(sum(map(str.isalpha, word)) > 1 for word in text.split())


def pages_in(site: Path) -> int:
    return sum(1 for _ in site.rglob("*.html"))


def against_yardsticks(seed: str, work: Path, cache: Path) -> None:
    world, export, campaign = ("--seed", seed), work / "region.txt", work / "campaign"
    run("gazetteer", "export", "json", *world, "-o", export, cache=cache)

    plain, cold = in_turn(
        3,
        lambda _: run("python", "-m", "benchmarks.yardsticks", export, work / "plain.pdf"),
        lambda _: run("gazetteer", "book", *world, "-o", work / "book.pdf"),
    )
    ours, theirs = words_in(work / "book.pdf") / cold.seconds, words_in(work / "plain.pdf") / plain.seconds
    row(
        "Book, empty cache",
        f"{cold.seconds:.1f} s, {ours:,.0f} words/s",
        f"{plain.seconds:.1f} s, {theirs:,.0f} words/s",
        f"{ours / theirs:.1f}x",
        "3x; goal 6x",
    )

    run("gazetteer", "new", campaign, *world, cache=cache)
    note = (
        campaign
        / f"notes/{next(cell for cell, h in gazetteer.open_campaign(campaign).region.hexes.items() if h.name)}.md"
    )
    note.write_text("A note.")
    first, again = run("gazetteer", "book", campaign, cache=work / "fresh"), []
    for length in (5, 40):
        note.write_text("The note has changed. " * length)
        again.append(run("gazetteer", "book", campaign, cache=work / "fresh").seconds)
    row(
        "Book after one note changes",
        f"{max(again):.1f} s",
        f"{first.seconds:.1f} s cold",
        f"{max(again) / first.seconds:.0%}",
        "40%; goal 20%",
    )

    project = mkdocs_project(export, work / "mkdocs")
    site, mkdocs = in_turn(
        5,
        lambda turn: run("gazetteer", "site", *world, "-o", work / f"site-{turn}"),
        lambda _: run("mkdocs", "build", "-q", "-f", project),
    )
    ours, theirs = pages_in(work / "site-0") / site.seconds, pages_in(work / "mkdocs/site") / mkdocs.seconds
    row(
        "Site, empty cache",
        f"{site.seconds:.1f} s, {ours:.0f} pages/s",
        f"{mkdocs.seconds:.1f} s, {theirs:.0f} pages/s",
        f"{ours / theirs:.1f}x",
        "2x",
    )

    for job, words, module, target in (
        (
            "`export json --size 20x15`",
            ("export", "json", *world, "--size", "20x15", "-o", work / "other.txt"),
            "weasyprint",
            "1.5x",
        ),
        ("`--help`", ("--help",), "typer", "2x"),
    ):
        ours, theirs = (
            found.seconds
            for found in in_turn(
                9,
                lambda _, words=words: run("gazetteer", *words, cache=cache),
                lambda _, module=module: run("python", "-c", f"import {module}"),
            )
        )
        row(
            job,
            f"{ours:.2f} s",
            f"{theirs:.2f} s, import {module}",
            f"{ours / theirs:.2f}x the time",
            f"{target} at most",
        )


def ten_times_the_hexes(seed: str, work: Path) -> None:
    for job in (
        "book",
        "site",
        "export json",
        "export obsidian",
        "export textmapper",
        "export foundry",
        "export roll20",
    ):
        small, large = (
            run("gazetteer", *job.split(), "--seed", seed, "--size", size, "-o", work / f"{job}-{size}", weigh=True)
            for size in ("14x16", TEN_TIMES)
        )
        ours = f"{large.seconds:.1f} s, {large.megabytes:.0f} MB"
        row(
            f"`{job}` at {TEN_TIMES}, empty cache",
            ours,
            f"{small.seconds:.1f} s at 14x16",
            f"{large.seconds / small.seconds:.1f}x the time",
            "11x, 1 GB",
        )


def other_jobs(work: Path, cache: Path) -> None:
    campaign = work / "campaign"
    home = gazetteer.open_campaign(campaign).region.home
    row("Booklet, empty cache", f"{run('gazetteer', 'book', campaign, '--players').seconds:.1f} s")
    for job, words in (
        *((f"`map`, {kind}", ("map", campaign, "-o", work / f"map.{kind}")) for kind in ("svg", "png", "pdf")),
        ("`check`", ("check", campaign)),
        ("`reroll`", ("reroll", campaign, home)),
    ):
        [best] = in_turn(2, lambda _, words=words: run("gazetteer", *words, cache=cache))
        row(job, f"{best.seconds:.1f} s")
    gazetteer.open_campaign(campaign).site_files()
    start = time.perf_counter()
    gazetteer.open_campaign(campaign).site_files()
    row("What `serve` does on a save, through Python", f"{time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    seed = sys.argv[1] if len(sys.argv) > 1 else str(random.randrange(1_000_000))
    print(f"Seed {seed}; Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    row("Job", "Gazetteer", "Yardstick", "Ratio", "Target")
    row(*["---"] * 5)
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        os.environ["GAZETTEER_CACHE_DIR"] = str(work / "cache")
        against_yardsticks(seed, work, work / "cache")
        ten_times_the_hexes(seed, work)
        other_jobs(work, work / "cache")
