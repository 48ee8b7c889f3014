"""Renders jobs several at a time, each from the cache or else by a worker."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from importlib.metadata import version

from gazetteer import cache
from gazetteer.publish.render.jobs import Job
from gazetteer.publish.render.layouts import RenderedPart
from gazetteer.publish.render.pool import WorkerPool
from gazetteer.publish.render.typesetter import BookStyle

_log = logging.getLogger("weasyprint")
_log.addHandler(logging.NullHandler())


class Renderer:
    """Use it in a `with` block. Jobs that have not begun when the block ends are cancelled."""

    def __init__(self, style: BookStyle, pool: WorkerPool, at_once: int) -> None:
        self._style, self._pool, self._threads = style, pool, ThreadPoolExecutor(at_once)
        tools = map(version, ("weasyprint", "pydyf", "fonttools", "pillow"))
        self._key = cache.key(*tools, style.css, style.font_css, *(path.read_bytes() for _, path in style.fonts))

    def __enter__(self) -> "Renderer":
        self._pool.preload(self._style)
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def submit(self, job: Job) -> Future[RenderedPart]:
        return self._threads.submit(self._render, job)

    def _render(self, job: Job) -> RenderedPart:
        name = cache.key(self._key, *job.inputs)
        rendered = RenderedPart.unpack(cache.cached(name, lambda: self._pool.run(self._style, job)))
        for warning in rendered.warnings:
            _log.warning("%s", warning)
        return rendered
