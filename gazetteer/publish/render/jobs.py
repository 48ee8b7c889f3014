"""What a worker is asked to lay out."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from gazetteer.publish.render.galley import Galley
from gazetteer.publish.render.layouts import RenderedPart, take_layout
from gazetteer.publish.render.typesetter import Typesetter

_SCALES = (0.97, 0.94, 0.91, 0.88)
_SLACK = 0.04
"""The fraction of a page that is lost where its columns break."""
_END = "end-of-part"


@dataclass(frozen=True)
class ShrinkToFit:
    """Shrink the type if the last page would be nearly empty: with `max_overflow` 0.33, less than a third full.

    A part's length is taken to vary as the type's size to the `exponent`: 1 for a list, and more for paragraphs.
    """

    max_overflow: float
    exponent: float

    def scales(self, length: float) -> Sequence[float]:
        """The scales to try on a part of this many pages. One of two or more is slow to lay out, and gets one try."""
        whole = math.floor(length)
        if whole < 2:
            return _SCALES if length < 1 + self.max_overflow else ()
        likely = (whole * (1 - _SLACK) / length) ** (1 / self.exponent)
        return [max(round(likely, 2), _SCALES[-1])] if length < whole + self.max_overflow * 0.6 else ()


@dataclass(frozen=True)
class Job:
    """With a `galley`, the HTML is a row of blocks, and there is a layout for each. Otherwise, one for each page."""

    html: str
    images: dict[str, bytes]
    columns: int
    shrink: ShrinkToFit | None = None
    galley: Galley | None = None

    @property
    def inputs(self) -> Iterable[str | bytes]:
        settings = f"{self.columns} {self.shrink} {self.galley}"
        return self.html, settings, *(part for image in self.images.items() for part in image)

    def run(self, typesetter: Typesetter) -> RenderedPart:
        def lay_out(scale: float, css: str = "") -> Any:
            return typesetter.lay_out(self.html, self.images, f"html{{--fit:{scale}}}{css}")

        def pages(document: Any) -> int:
            return math.ceil(len(document.pages) / self.columns)

        if self.galley:
            return self.galley.render(partial(lay_out, 1))
        document = lay_out(1)
        count, last = pages(document), document.pages[-1]
        if self.shrink and count > 1 and _END in last.anchors:
            length = (len(document.pages) - 1 + last.anchors[_END][1] / last.height) / self.columns
            smaller = map(lay_out, self.shrink.scales(length))
            document = next((tried for tried in smaller if pages(tried) < count), document)
        layouts = [take_layout(page) for page in document.pages]
        return RenderedPart(layouts, document.write_pdf())
