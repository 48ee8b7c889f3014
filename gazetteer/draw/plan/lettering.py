"""Numbers, arrows, district names, scale and north, each put where it hides the least."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence

from gazetteer.draw.fonts import Face
from gazetteer.draw.geometry import paced, rectangle
from gazetteer.draw.plan.digits import number_strokes
from gazetteer.draw.plan.landmarks import Landmark
from gazetteer.draw.plan.scale import HALF_HEIGHT, HALF_WIDTH, INCH, inside, scaled, within
from gazetteer.draw.plan.site import PlanSite
from gazetteer.draw.plan.style import PlanStyle
from gazetteer.draw.svg import discs, outlines, path, strokes, text
from gazetteer.draw.theme import Theme
from gazetteer.model.geometry import heading, unit
from gazetteer.model.text import fill, plain

SIZE = 12.5
"""Of type: 7.5 points on a plan 85 mm wide."""
_DISC = 7.8
_IN_A_TOWN = 0.8
"""A town is printed larger and has more to show, so its lettering is drawn smaller."""
_LONGEST = 24
_FROM_CORNER = 12 + 12j, 20 + 40j, 85 + 25j
_ROUND = [heading(math.tau * n / 8 - math.pi / 4) for n in range(8)]


class Lettering:
    """`markup` is the finished layer, and `places` are the middles of all that it covers."""

    def __init__(
        self,
        site: PlanSite,
        landmarks: Sequence[Landmark],
        words: Mapping[str, str],
        theme: Theme,
        style: PlanStyle,
        name_of: Callable[[str], str],
    ) -> None:
        plan, self._site = site.plan, site
        self._zoom = _IN_A_TOWN if site.urban and not site.decay and not plan.title else 1
        self._size, self._disc = SIZE * self._zoom, _DISC * self._zoom
        self._plan, self._words, self._palette, self._face = plan, words, theme.palette, Face(theme.fonts.label)
        self._taken = [(landmark.at, landmark.radius * 0.8, landmark.radius * 0.8) for landmark in landmarks]
        self._backings: list[Sequence[complex]] = []
        self._arrows: list[Sequence[complex]] = []
        self._texts: list[str] = []
        markers = self._off_the_sheet()
        markers |= {landmark.number: self._beside(landmark.at, landmark.radius + self._disc) for landmark in landmarks}
        for number, feature in enumerate(plan.features, 1):
            if number not in markers:
                along = sorted(paced(scaled(feature.course), 12), key=lambda at: abs(at - feature.point * INCH))
                markers[number] = self._put([*along[:12], feature.point * INCH], self._disc, self._disc)
        if site.shape.form in ("harbour", "bridge"):
            self._taken.append(
                (site.shape.focus + site.shape.axis * 20, 60, 26)
                if site.shape.form == "harbour"
                else (site.shape.focus, 16, 16)
            )
        scale_and_north = self._scale() + self._north()
        for district in plan.districts:
            name = plain(district.name, name_of)
            near = (
                complex(*district.at) * INCH + complex(x, y)
                for y in (22, -22, 36, -36, 0, 50, -50)
                for x in (0, 24, -24)
            )
            shown = name if len(name) <= _LONGEST else name[: _LONGEST - 1] + "…"
            self._label(shown, near, Face(theme.fonts.label, True, True), style.border)
        self.places = [at + x for at, wide, _ in self._taken for x in ((0,) if wide < 15 else (8 - wide, 0, wide - 8))]
        self.markup = (
            strokes(self._backings, self._palette.paper, self._size + 1, stroke_opacity=0.88)
            + outlines(self._arrows, self._palette.ink, self._palette.paper, 0.7)
            + scale_and_north
            + discs(markers.values(), self._disc - 0.4, style.marker, style.marker_line, 0.9)
            + self._numbers(markers, style.number)
            + "".join(self._texts)
        )

    def unseen_markers(self, points: Mapping[int, complex]) -> str:
        """A diamond for each feature that is hidden or secret, by its number."""
        if not points:
            return ""
        near = [way * self._disc for way in (0, *_ROUND)]
        markers = {
            n: self._put((at * INCH + step for step in near), self._disc, self._disc) for n, at in points.items()
        }
        diamonds = ([at + way * 1.35 * self._disc for way in _ROUND[1::2]] for at in markers.values())
        ink = self._palette.accent
        return outlines(diamonds, self._palette.paper, ink, 1.2) + self._numbers(markers, ink)

    def _numbers(self, markers: Mapping[int, complex], colour: str) -> str:
        digits = [number_strokes(number, at / self._zoom) for number, at in markers.items()]
        return path(digits, stroke=colour, width=1.35, transform=f"scale({self._zoom})")

    def _put(self, options: Iterable[complex], wide: float, high: float) -> complex:
        """Take the first place that is clear, or else the least covered. `wide` and `high` are half sizes."""
        least, best, margin = math.inf, 0j, complex(wide + 3, high + 3)
        for option in options:
            at = inside(option, margin)
            covered = sum(
                across * max(0, high + tall + 1 - abs(at.imag - other.imag))
                for other, broad, tall in self._taken
                if (across := wide + broad + 1 - abs(at.real - other.real)) > 0
            )
            if covered < least:
                least, best = covered, at
            if not covered:
                break
        self._taken.append((best, wide, high))
        return best

    def _beside(self, at: complex, far: float) -> complex:
        return self._put(
            (at + way * far * part for part in (1, 1.25) for way in _ROUND), self._disc - 1, self._disc - 1
        )

    def _label(self, words: str, options: Iterable[complex], face: Face, colour: str) -> None:
        half = face.width(words, self._size) / 2
        at = self._put(options, half + 3, self._size / 2)
        self._backings.append([at - half + 2, at + half - 2])
        self._texts.append(text(words, at + complex(-half, 0.3 * self._size), face, self._size, colour))

    def _off_the_sheet(self) -> dict[int, complex]:
        """An arrow at the nearest edge, with its number behind it and its distance beside that."""
        markers = {}
        for number, feature in enumerate(self._plan.features, 1):
            if within(far := feature.point * INCH):
                continue
            out = unit(far - inside(far))
            slides = (inside(far, 11 + 11j) + out * 1j * step for step in (0, 20, -20, 40, -40, 60, -60))
            markers[number] = at = self._put((tip - out * 11 for tip in slides), self._disc + 1, self._disc + 1)
            self._arrows.append(
                [at + out * point for point in (20, 10 + 6j, 11.5 + 2j, 4 + 2j, 4 - 2j, 11.5 - 2j, 10 - 6j)]
            )
            self._taken.append((at + out * 14, 6, 6))
            words = fill(self._words["feet"], feet=f"{self._plan.feet_beyond(feature.point):,}")
            aside = self._face.width(words, self._size) / 2 + self._disc + 6
            self._label(words, (at + aside, at - aside, at + 17j, at - 17j), self._face, self._palette.ink)
        return markers

    def _corners(self, *order: complex) -> list[complex]:
        """In this order, but with those that the houses reach put last."""
        corners = (complex(corner.real * HALF_WIDTH, corner.imag * HALF_HEIGHT) for corner in order)
        return sorted(corners, key=lambda at: min(self._site.out(inside(at, far)) for far in _FROM_CORNER) < 1.15)

    def _scale(self) -> str:
        """A bar two inches long."""
        feet = self._plan.feet
        length, words = 2 * INCH, fill(self._words["scale"], feet=f"{2 * feet:,}")
        half = max(length, self._face.width(words, self._size)) / 2 + 5
        at = self._put(self._corners(-1 + 1j, 1 + 1j, -1 - 1j, 1 - 1j, 1j, -1j), half, 12)
        ink, paper, bar = self._palette.ink, self._palette.paper, at + 6.5j
        self._texts.append(text(words, at + 1j, self._face, self._size, ink, 0.5))
        return (
            outlines([rectangle(at, 1, 2 * half, 24)], paper, fill_opacity=0.88)
            + outlines([rectangle(bar, 1, length, 3)], paper, ink, 0.6)
            + outlines([rectangle(bar + length * part, 1, length / 4, 3) for part in (-3 / 8, 1 / 8)], ink)
        )

    def _north(self) -> str:
        at = self._put(self._corners(1 - 1j, -1 - 1j, 1 + 1j, -1 + 1j, 1, -1), 9, 18)
        ink, paper = self._palette.ink, self._palette.paper
        self._backings.append([at - 10j, at + 11j])
        self._texts.append(text(self._words["north"], at - 6j, self._face, self._size, ink, 0.5))
        tip, notch = at - 3j, at + 11j
        return outlines([[tip, at + 5 + 15j, notch]], paper, ink) + outlines([[tip, at - 5 + 15j, notch]], ink, ink)
