"""The worker processes. They are plain subprocesses: `multiprocessing` would run the caller's script again on
platforms that spawn."""

import os
import pickle
import subprocess
import sys
from contextlib import ExitStack, suppress
from queue import Queue
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

from gazetteer.errors import GazetteerError

_START = "import gc; gc.disable(); from gazetteer.publish.render.worker import main; main()"
_STOPPED = (
    "A process that was laying out the book stopped before it had finished. If memory ran out, free some and retry."
)


def workers_for(hexes: int) -> int:
    """One for each core, but more than two only while the build stays under a gigabyte.

    A worker takes about 190 MB, and the main process about 200 MB and another for every 20 hexes.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, max(2, (800 - hexes // 20) // 190))


class WorkerPool:
    """Use it in a `with` block: no worker or scratch file outlives it.

    Two workers start at once, to load WeasyPrint while their jobs are made ready. Without `books`, one starts, and
    loads the code that draws.
    """

    def __init__(self, *, books: bool = True) -> None:
        self._books = books
        self._idle: Queue[subprocess.Popen[bytes]] = Queue()
        self._workers: list[subprocess.Popen[bytes]] = []
        self._scratch, self._lock, self._open = ExitStack(), Lock(), True

    def __enter__(self) -> "WorkerPool":
        try:
            while len(self._workers) < min(2 if self._books else 1, workers_for(0)):
                self._spawn()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._open = False
        _stop(self._workers)
        self._scratch.close()

    def stop_idle(self) -> None:
        """Free the idle workers' memory. A later job starts a new one."""
        with self._lock:
            _stop([self._idle.get() for _ in range(self._idle.qsize())])

    def preload(self, style: object) -> None:
        """Have the idle workers load a style now, so that it is ready for their first job."""
        with self._lock:
            for _ in range(self._idle.qsize()):
                worker = self._idle.get()
                with suppress(OSError):  # If it has died, its first job says so.
                    _send(worker, style, None)
                self._idle.put(worker)

    def run(self, style: object, job: object) -> bytes:
        """Run a job on an idle worker, or on a new one. Any thread may call this."""
        with self._lock:
            if not self._open:
                raise GazetteerError(_STOPPED)
            if self._idle.empty():
                self._spawn()
            worker = self._idle.get()
        assert worker.stdout
        try:
            _send(worker, style, job)
            answer: bytes | Exception = pickle.load(worker.stdout)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError) as error:
            raise GazetteerError(_STOPPED) from error
        self._idle.put(worker)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def call(self, pickled_function: bytes) -> Any:
        """Call a function of no arguments on a worker, and return its result."""
        return pickle.loads(self.run(None, pickled_function))

    def _spawn(self) -> None:
        try:
            scratch = self._scratch.enter_context(TemporaryDirectory(prefix="gazetteer-"))
            worker = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, scratch, "books" if self._books else "drawings"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=worker_environment(),
            )
        except OSError as error:
            raise GazetteerError(f"Cannot start a process to lay out the book: {error.strerror}.") from error
        self._workers.append(worker)
        self._idle.put(worker)


def worker_environment() -> dict[str, str]:
    """On macOS, only Homebrew's own Python finds Homebrew's Pango unaided. Other systems ignore that variable.

    Setting it replaces the folders that macOS would search, so those are named too. `SOURCE_DATE_EPOCH` stops
    fontTools from putting today's date in each variable font that WeasyPrint embeds.
    """
    libraries = (os.environ.get("DYLD_FALLBACK_LIBRARY_PATH"), "/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")
    return os.environ | {
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "DYLD_FALLBACK_LIBRARY_PATH": ":".join(filter(None, libraries)),
        "SOURCE_DATE_EPOCH": "0",
    }


def _stop(workers: "list[subprocess.Popen[bytes]]") -> None:
    for worker in workers:
        worker.kill()
    for worker in workers:
        with suppress(OSError), worker:
            pass


def _send(worker: "subprocess.Popen[bytes]", style: object, job: object) -> None:
    assert worker.stdin
    pickle.dump((style, job), worker.stdin)
    worker.stdin.flush()
