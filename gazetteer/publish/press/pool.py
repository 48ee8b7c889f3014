"""Jobs in, proofs out: from the cache, or from the crew, several at a time."""

import logging
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from importlib.metadata import version

from gazetteer import cache
from gazetteer.publish.press.crew import Crew
from gazetteer.publish.press.jobs import Job, Proof
from gazetteer.publish.press.typesetter import HouseStyle

_log = logging.getLogger("weasyprint")
_log.addHandler(logging.NullHandler())


class Press:
    """Use it in a `with` block, at whose end the jobs that have not begun are dropped."""

    def __init__(self, style: HouseStyle, crew: Crew, at_once: int) -> None:
        self._style, self._crew, self._threads = style, crew, ThreadPoolExecutor(at_once)
        tools = map(version, ("weasyprint", "pydyf", "fonttools", "pillow"))
        self._mark = cache.key(*tools, style.css, style.font_css, *(path.read_bytes() for _, path in style.fonts))

    def __enter__(self) -> "Press":
        self._crew.brief(self._style)
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def submit(self, jobs: Sequence[Job]) -> list[Future[Proof]]:
        """The longest are begun first, so that the workers finish together."""
        order = sorted(range(len(jobs)), key=lambda number: -len(jobs[number].html))
        begun = {number: self._threads.submit(self._proof, jobs[number]) for number in order}
        return [begun[number] for number in range(len(jobs))]

    def _proof(self, job: Job) -> Proof:
        name = cache.key(self._mark, *job.inputs)
        proof = Proof.unpack(cache.cached(name, lambda: self._crew.ask(self._style, job)))
        for warning in proof.warnings:
            _log.warning("%s", warning)
        return proof
