"""Timing whole processes, with the memory of all their children."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

BIN = Path(sys.executable).parent


@dataclass(frozen=True, order=True)
class Run:
    seconds: float
    megabytes: float


def run(program: str, *words: object, cache: Path | None = None, weigh: bool = False) -> Run:
    """Without `cache`, the cache is empty. Memory is watched only with `weigh`, since that takes time too."""
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"GAZETTEER_CACHE_DIR": str(cache or empty)}
        start, peak, done = time.perf_counter(), [0], threading.Event()
        process = psutil.Popen(
            [BIN / program, *map(str, words)], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )

        def watch() -> None:
            while weigh and not done.wait(0.25):
                with suppress(psutil.Error):
                    peak.append(sum(p.memory_info().rss for p in (process, *process.children(recursive=True))))

        threading.Thread(target=watch, daemon=True).start()
        errors = process.communicate()[1]
        seconds = time.perf_counter() - start
        done.set()
    if process.returncode:
        raise SystemExit(f"{program} {words} failed:\n{errors.decode()}")
    return Run(seconds, max(peak) / 1e6)


def in_turn(times: int, *jobs: Callable[[int], Run]) -> list[Run]:
    """The best run of each job. They take turns, so that a slow spell of the machine falls on all alike."""
    return [min(runs) for runs in zip(*([job(turn) for job in jobs] for turn in range(times)), strict=True)]
