"""Timing whole processes, with the memory of all their children."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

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
        command = [shutil.which(program, path=BIN) or program, *map(str, words)]
        process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)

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


def after_saving(campaign: Path, cell: str, cache: Path, times: int = 3) -> tuple[float, float]:
    """Seconds from saving a hex's note until `serve` gives its changed page, and until it has rebuilt the whole site.

    Each is the best of so many saves.
    """
    command = [BIN / "gazetteer", "serve", campaign, "--port", "0"]
    environment, found = os.environ | {"GAZETTEER_CACHE_DIR": str(cache)}, []
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[1]

            def page() -> str:
                with build_opener(ProxyHandler({})).open(f"{address}hexes/{cell}.html") as response:
                    return response.read().decode()

            page()
            for turn in range(times):
                words, start = f"Save number {turn}.", time.perf_counter()
                (campaign / f"notes/{cell}.md").write_text(words)
                while words not in page():
                    time.sleep(0.02)
                shown = time.perf_counter() - start
                server.stdout.readline()
                found.append((shown, time.perf_counter() - start))
        finally:
            server.terminate()
    return min(shown for shown, _ in found), min(whole for _, whole in found)
