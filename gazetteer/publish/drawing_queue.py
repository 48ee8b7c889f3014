"""Makes the many drawings of a site or a vault: in a worker if there is one, and not again if they are unchanged.

A series is all the drawings of one kind. The worker takes the series in the order that they were added, and draws each
from its last drawing backwards. This process makes a drawing when it needs it, unless the worker has begun that one.
So add first the series that will be needed last.
"""

import math
import pickle
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, Generic, TypeVar

from gazetteer import cache
from gazetteer.draw.theme import Theme
from gazetteer.publish.render.pool import WorkerPool

T = TypeVar("T")
Arguments = tuple[Any, ...]
_BATCHES = 16
"""A series goes to the worker in at most this many parts."""


@dataclass
class _Series(Generic[T]):
    """Drawings of one kind. Each is `draw(*shared, *own[key])`."""

    draw: Callable[..., T]
    shared: Arguments
    own: Mapping[str, Arguments]
    done: dict[str, T] = field(default_factory=dict)

    def drawing(self, key: str) -> T:
        if key not in self.done:
            self.done[key] = self.draw(*self.shared, *self.own[key])
        return self.done[key]


@dataclass
class _Batch:
    series: _Series[Any]
    keys: list[str]
    sent: Future[dict[str, Any]]


class DrawingQueue:
    """Use it in a `with` block. `earlier` is the queue of the last build, whose drawings may be used again."""

    def __init__(self, theme: Theme, pool: WorkerPool | None = None, earlier: "DrawingQueue | None" = None) -> None:
        self._theme, self._pool, self._sender = theme, pool, ThreadPoolExecutor(1)
        self._style: list[bytes] = theme.style_files()
        self._series: dict[object, _Series[Any]] = {}
        self._earlier: dict[object, _Series[Any]] = earlier._series if earlier and earlier._style == self._style else {}
        self._batches: list[_Batch] = []

    def __enter__(self) -> "DrawingQueue":
        return self

    def __exit__(self, *_: object) -> None:
        self._sender.shutdown(wait=False, cancel_futures=True)
        self._earlier = {}

    def add(self, draw: Callable[..., T], shared: Arguments, own: Mapping[str, Arguments]) -> Callable[[str], T]:
        """Returns the way to get `draw(theme, *shared, *own[key])` by its key. `draw` may read nothing else."""
        series = _Series(draw, (self._theme, *shared), own)
        self._series[draw] = series
        if (old := self._earlier.get(draw)) and old.shared == series.shared:
            series.done = {key: drawing for key, drawing in old.done.items() if old.own[key] == own.get(key)}
        batches = self._send(series, self._pool) if self._pool else []
        self._batches += batches
        batch_of = {key: batch for batch in batches for key in batch.keys}

        def drawing(key: str) -> T:
            if key in batch_of and key not in series.done and not batch_of[key].sent.cancel():
                self._receive(batch_of[key])
            return series.drawing(key)

        return drawing

    def _send(self, series: _Series[Any], pool: WorkerPool) -> list[_Batch]:
        wanted, batches = [key for key in series.own if key not in series.done], []
        size = math.ceil(len(wanted) / _BATCHES)
        shared = pickle.dumps((series.shared, cache.key(*self._style)))  # The key tells an edited theme from the old.
        while wanted:
            wanted, keys = wanted[:-size], wanted[-size:]
            work = partial(_draw_all, series.draw, shared, {key: series.own[key] for key in keys})
            batches.append(_Batch(series, keys, self._sender.submit(pool.call, pickle.dumps(work))))
        return batches

    def _receive(self, batch: _Batch) -> None:
        """Rather than wait for the worker, do the batches that it would come to last.

        If the worker fails, its drawings are left undone. They are then made here, where any error can be reported.
        """
        while not batch.sent.done() and self._batches:
            if (last := self._batches.pop()).sent.cancel():
                for key in last.keys:
                    last.series.drawing(key)
        if not batch.sent.exception():
            batch.series.done |= batch.sent.result()


@lru_cache(maxsize=1)
def _unpickled(shared: bytes) -> Arguments:
    """The batches of a series thus have one theme, which reads each of its files once."""
    arguments: Arguments = pickle.loads(shared)[0]
    return arguments


def _draw_all(draw: Callable[..., T], shared: bytes, own: Mapping[str, Arguments]) -> dict[str, T]:
    return {key: draw(*_unpickled(shared), *arguments) for key, arguments in own.items()}
