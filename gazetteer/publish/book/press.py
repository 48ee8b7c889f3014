"""Jobs in, proofs out: from the cache, or from worker processes.

Workers are plain subprocesses. `multiprocessing` would run the caller's script again on platforms that spawn.
"""

import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from functools import cache as once
from importlib.metadata import version
from queue import Empty, LifoQueue
from tempfile import TemporaryDirectory
from threading import Lock

from gazetteer import cache
from gazetteer.draw.theme import Fonts
from gazetteer.errors import GazetteerError
from gazetteer.publish.book.jobs import Job, Proof
from gazetteer.publish.look import Progress
from gazetteer.publish.pdf import theme_faces

_START = "import gc; gc.disable(); from gazetteer.publish.book.worker import main; main()"
_STOPPED = "A process that was setting the book stopped before it had finished. If memory ran out, free some and retry."
_log = logging.getLogger("weasyprint")
_log.addHandler(logging.NullHandler())


def workers_for(hexes: int) -> int:
    """One for each core, as far as a build stays under a gigabyte. It and its workers grow with the region."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores, (800 - hexes // 30) // (120 + hexes // 120)))


@once
def _tools(fonts: Fonts) -> str:
    """All that shapes a proof apart from its job."""
    files = (face.path.read_bytes() for face in theme_faces(fonts).values())
    return cache.key(*map(version, ("weasyprint", "pydyf", "fonttools", "pillow")), repr(fonts), *files)


class Press:
    """Use it in a `with` block: however that ends, no worker or scratch file is left."""

    def __init__(self, fonts: Fonts, progress: Progress, workers: int) -> None:
        self._fonts, self._progress = fonts, progress
        self._threads = ThreadPoolExecutor(workers)
        self._idle: LifoQueue[subprocess.Popen[bytes]] = LifoQueue()
        self._workers: list[subprocess.Popen[bytes]] = []
        self._scratch, self._hiring, self._open = ExitStack(), Lock(), True

    def __enter__(self) -> "Press":
        """One worker starts at once, to load WeasyPrint while the first jobs are made ready."""
        self._idle.put(self._hire())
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
        order = sorted(range(len(jobs)), key=lambda number: -jobs[number].effort)
        tools = _tools(self._fonts)
        begun = {number: self._threads.submit(self._proof, jobs[number], tools) for number in order}
        return [begun[number] for number in range(len(jobs))]

    def wait(self, doing: str, proofs: Sequence[Future[Proof]]) -> list[Proof]:
        for count, finished in enumerate(as_completed(proofs), 1):
            finished.result()
            self._progress(doing, count, len(proofs))
        return [proof.result() for proof in proofs]

    def _proof(self, job: Job, tools: str) -> Proof:
        proof = Proof.unpack(cache.cached(cache.key(tools, *job.inputs), lambda: self._set(job)))
        for warning in proof.warnings:
            _log.warning("%s", warning)
        return proof

    def _set(self, job: Job) -> bytes:
        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = self._hire()
        assert worker.stdin and worker.stdout
        try:
            pickle.dump((self._fonts, job), worker.stdin)
            worker.stdin.flush()
            answer: bytes | Exception = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise GazetteerError(_STOPPED) from error
        self._idle.put(worker)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _hire(self) -> "subprocess.Popen[bytes]":
        with self._hiring:
            if not self._open:
                raise GazetteerError(_STOPPED)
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
            return worker
