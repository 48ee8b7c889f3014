"""Jobs in, proofs out: from the cache, or from worker processes.

Workers are plain subprocesses. `multiprocessing` would run the caller's script again on platforms that spawn.
"""

import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from importlib.metadata import version
from pathlib import Path
from queue import Queue
from tempfile import TemporaryDirectory
from threading import Lock

from gazetteer import cache
from gazetteer.errors import GazetteerError
from gazetteer.publish.press.jobs import Job, Proof
from gazetteer.publish.press.typesetter import HouseStyle

_START = "import gc; gc.disable(); from gazetteer.publish.press.worker import main; main()"
_STOPPED = "A process that was setting the book stopped before it had finished. If memory ran out, free some and retry."
_log = logging.getLogger("weasyprint")
_log.addHandler(logging.NullHandler())


def workers_for(hexes: int) -> int:
    """One for each core, as far as a build stays under a gigabyte. The main process grows with the region."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores, (800 - hexes // 20) // 130))


class Press:
    """Use it in a `with` block: however that ends, no worker or scratch file is left."""

    def __init__(self, style: HouseStyle, workers: int) -> None:
        self._style, self._most = style, workers
        tools = map(version, ("weasyprint", "pydyf", "fonttools", "pillow"))
        self._mark = cache.key(*tools, style.css, style.font_css, *map(Path.read_bytes, style.fonts.values()))
        self._threads = ThreadPoolExecutor(workers)
        self._idle: Queue[subprocess.Popen[bytes]] = Queue()
        self._workers: list[subprocess.Popen[bytes]] = []
        self._scratch, self._hiring, self._open = ExitStack(), Lock(), True

    def __enter__(self) -> "Press":
        """One worker starts at once, to load WeasyPrint while the first jobs are made ready."""
        self._hire()
        return self

    def __exit__(self, *_: object) -> None:
        with self._hiring:
            self._open = False
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            with suppress(OSError), worker:
                pass
        self._scratch.close()

    def submit(self, jobs: Sequence[Job]) -> list[Future[Proof]]:
        """The longest are begun first, so that the workers finish together."""
        order = sorted(range(len(jobs)), key=lambda number: -len(jobs[number].html))
        begun = {number: self._threads.submit(self._proof, jobs[number]) for number in order}
        return [begun[number] for number in range(len(jobs))]

    def _proof(self, job: Job) -> Proof:
        proof = Proof.unpack(cache.cached(cache.key(self._mark, *job.inputs), lambda: self._set(job)))
        for warning in proof.warnings:
            _log.warning("%s", warning)
        return proof

    def _set(self, job: Job) -> bytes:
        """Each job starts one more worker, up to the limit, so that one is ready when the next job comes."""
        self._hire()
        worker = self._idle.get()
        assert worker.stdout
        try:
            _send(worker, job)
            answer: bytes | Exception = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise GazetteerError(_STOPPED) from error
        finally:
            self._idle.put(worker)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _hire(self) -> None:
        with self._hiring:
            if not self._open:
                raise GazetteerError(_STOPPED)
            if len(self._workers) == self._most:
                return
            try:
                scratch = self._scratch.enter_context(TemporaryDirectory(prefix="gazetteer-"))
                worker = subprocess.Popen(
                    [sys.executable, "-P", "-c", _START, scratch],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "SOURCE_DATE_EPOCH": "0"},
                )
            except OSError as error:
                raise GazetteerError(f"Cannot start a process to set the book: {error.strerror}.") from error
            self._workers.append(worker)
            with suppress(OSError):  # If it has died already, its first job says so.
                _send(worker, self._style)
            self._idle.put(worker)


def _send(worker: "subprocess.Popen[bytes]", message: HouseStyle | Job) -> None:
    assert worker.stdin
    pickle.dump(message, worker.stdin)
    worker.stdin.flush()
