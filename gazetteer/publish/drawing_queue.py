"""Makes the many drawings of a site or a vault: in a worker if there is one, and not again if they are unchanged."""

import pickle
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from gazetteer.draw.theme import Theme
from gazetteer.publish.render.pool import WorkerPool

T = TypeVar("T")
Arguments = tuple[Any, ...]
_BATCHES = 12
"""A series goes to the worker in this many parts, so that this process can take some of them back."""


@dataclass
class _Series(Generic[T]):
    """Drawings of one kind. Each is `draw(theme, *shared, *own[key])`."""

    draw: Callable[..., T]
    shared: Arguments
    own: Mapping[str, Arguments]
    done: dict[str, T] = field(default_factory=dict)


@dataclass(eq=False)
class _Batch:
    series: _Series[Any]
    work: Callable[[], dict[str, Any]]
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
        """Returns the way to get each drawing, by its key in `own`. `draw` may read nothing but its arguments."""
        series = _Series(draw, shared, own)
        self._series[draw] = series
        if (old := self._earlier.get(draw)) and old.shared == shared:
            series.done = {key: drawing for key, drawing in old.done.items() if old.own[key] == own.get(key)}
        batch_of: dict[str, _Batch] = {}
        wanted = [key for key in own if key not in series.done] if self._pool else []
        for keys in filter(None, (wanted[first::_BATCHES] for first in range(_BATCHES))):
            batch_of |= dict.fromkeys(keys, self._send(series, keys))

        def drawing(key: str) -> T:
            if key not in series.done and key in batch_of:
                self._finish(batch_of[key])
            if key not in series.done:
                series.done[key] = draw(self._theme, *shared, *own[key])
            return series.done[key]

        return drawing

    def _send(self, series: _Series[Any], keys: list[str]) -> _Batch:
        assert self._pool
        work = partial(_draw_all, series.draw, (self._theme, *series.shared), {key: series.own[key] for key in keys})
        self._batches.append(_Batch(series, work, self._sender.submit(self._pool.call, pickle.dumps(work))))
        return self._batches[-1]

    def _finish(self, batch: _Batch) -> None:
        """Rather than wait for the worker, do the batches that it would come to last.

        If the worker fails, its drawings are left undone. They are then made here, where any error can be reported.
        """
        while not batch.sent.done() and self._batches:
            if (last := self._batches.pop()).sent.cancel():
                last.series.done |= last.work()
        if not batch.sent.cancelled() and not batch.sent.exception():
            batch.series.done |= batch.sent.result()


def _draw_all(draw: Callable[..., T], shared: Arguments, own: Mapping[str, Arguments]) -> dict[str, T]:
    return {key: draw(*shared, *arguments) for key, arguments in own.items()}
