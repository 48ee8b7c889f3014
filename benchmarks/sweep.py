"""Many campaigns of every kind are rolled, edited, extended and played for a year. Some are printed.

Usage: python -m benchmarks.sweep [--seeds 1000] [--first 0] [--books 30] [--largest 20] [--processes N]
"""

import argparse
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.sweep_campaigns import options_of, stages
from benchmarks.sweep_checks import faults_in_editions, faults_in_outputs


def faults_in(number: int, largest: int = 20, printed: bool = False) -> list[str]:
    """What went wrong with one campaign. Each fault is told once, at the first stage that has it."""
    options, stage, found = options_of(number, largest), "rolling", {}
    try:
        with tempfile.TemporaryDirectory() as scratch:
            for stage, world in stages(Path(scratch), options):
                found = dict.fromkeys(faults_in_editions(world), stage) | found
            if printed:
                found = dict.fromkeys(faults_in_outputs(world), "printed") | found
    except Exception:
        found[f"{options}\n{traceback.format_exc()}"] = f"after '{stage}'"
    return [f"{number}, {stage}: {fault}" for fault, stage in found.items()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first campaign")
    parser.add_argument("--books", type=int, default=30, help="how many of them to print")
    parser.add_argument("--largest", type=int, default=20, help="the most hexes on a side")
    parser.add_argument("--processes", type=int)
    asked = parser.parse_args()
    numbers = range(asked.first, asked.first + asked.seeds)
    printed, unprinted, total = numbers[: asked.books], numbers[asked.books :], 0
    with ProcessPoolExecutor(asked.processes) as pool:
        for faults in pool.map(partial(faults_in, largest=asked.largest), unprinted):
            total += _report(faults)
    total += sum(_report(faults_in(number, asked.largest, printed=True)) for number in printed)
    print(f"Played {len(numbers)} campaigns, and printed {len(printed)} of them. Faults: {total}")
    return bool(total)


def _report(faults: list[str]) -> int:
    for fault in faults:
        print(fault, flush=True)
    return len(faults)


if __name__ == "__main__":
    sys.exit(main())
