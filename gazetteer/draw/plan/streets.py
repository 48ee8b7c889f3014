"""Streets: the rolled roads and routes, those of the place's form, a lane to each feature, and side streets."""

import cmath
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, paced
from gazetteer.draw.plan.forms import ALONG_ONE_STREET
from gazetteer.draw.plan.landmarks import Landmark
from gazetteer.draw.plan.patterns import GROWN, planned_lanes
from gazetteer.draw.plan.scale import scaled, within
from gazetteer.draw.plan.site import LANDMARK, STREET, WALL, WATER, PlanSite
from gazetteer.model.geometry import Line, dot, heading, runs, spline, unit
from gazetteer.model.plan import smooth

_STEP = 9.0
_WIDTHS = {"lane": 2.4, "road": 4.2, "route": 4.2, "main": 8.0}
_THROUGH = ("gate", "bridge", "ford")


@dataclass(frozen=True, slots=True)
class Street:
    """`kind` is main, road, route or lane."""

    line: Line
    kind: str


class Streets:
    """`crossings` are the stretches that lie over water, from bank to bank."""

    def __init__(self, dice: Dice, site: PlanSite, landmarks: Sequence[Landmark], rings: Sequence[Line]) -> None:
        """`rings` are the barriers that run round the place."""
        self.dice, self.site, self._rings = dice, site, rings
        self.all: list[Street] = []
        self.crossings: list[tuple[complex, complex]] = []
        self._spacing = (30 if not site.urban and site.shape.form in GROWN else 26 if site.urban else 22) * site.grain
        self._near: dict[tuple[int, int], list[tuple[complex, int]]] = defaultdict(list)
        plan = site.plan
        self._middle = landmarks[0].radius + 3 if landmarks and not landmarks[0].at and site.reach else 0
        if site.shape.form in (*ALONG_ONE_STREET, "ring"):
            self._add(site.shape.guide, "road" if site.shape.form in ("spiral", "ring") else "main")
        for road in plan.roads:
            self._add(scaled(smooth(road)), "road")
        for named in (feature for feature in plan.features if feature.symbol == "street"):
            self._add(scaled(named.course), "lane" if site.shape.form == "stilts" else "road")
        for route in plan.routes:
            self._add(scaled(smooth(route.points)), "route")
        if site.reach:
            self._lay_out()
            for landmark in sorted(landmarks, key=lambda landmark: abs(landmark.at)):
                self._serve(landmark)
            if site.shape.form in GROWN:
                self._fill()
        for street in self.all:
            site.claim_line(street.line, self.width(street.kind) / 2, STREET)

    def width(self, kind: str) -> float:
        return self.site.grain * _WIDTHS[kind]

    def _add(self, line: Line, kind: str) -> None:
        """Whatever lies out at sea, far off the sheet or within the key feature is left out."""
        fine = paced(line, 3) if len(line) > 1 else []
        shown = (within(at, -15) and abs(at) >= self._middle and not self.site.is_sea(at) for at in fine)
        for points in runs(fine, shown):
            for over in runs(points, (self.site.at(at) == WATER for at in points)):
                self.crossings.append((over[0], over[-1]))
            self._keep([*points[:-1:3], points[-1]], kind)

    def _keep(self, line: Line, kind: str) -> None:
        for at in line:
            self._near[self._block(at)].append((at, len(self.all)))
        self.all.append(Street(line, kind))

    def _block(self, at: complex) -> tuple[int, int]:
        return int(at.real // (2 * self._spacing)), int(at.imag // (2 * self._spacing))

    def _closest(self, at: complex, apart_from: int) -> tuple[float, complex]:
        """The nearest point of another street, if one is within a street's spacing."""
        (column, row), least, found = self._block(at - complex(self._spacing, self._spacing)), math.inf, at
        for block in ((column, row), (column + 1, row), (column, row + 1), (column + 1, row + 1)):
            for point, street in self._near.get(block, ()):
                if (gap := abs(point - at)) < least and street != apart_from:
                    least, found = gap, point
        return least, found

    def beside(self, at: complex) -> complex:
        """The nearest point of a street, or the place itself if none is close."""
        gap, found = self._closest(at, -1)
        return found if gap < self._spacing / 2 else at

    def _lay_out(self) -> None:
        """The streets of the place's form. One that has grown by itself has only a few, from which the rest branch."""
        site, focus, axis = self.site, self.site.shape.focus, self.site.shape.axis
        if site.shape.form == "bridge":
            far_bank = focus + axis * site.reach * 0.7
            self._add([*spline([0, focus - axis * 22, focus], 4), far_bank], "main" if site.urban else "road")
        elif site.shape.form in ("harbour", "cliff"):
            self._add([0, focus], "road")
        elif site.shape.form == "grid" and site.urban:
            for way in (axis, axis * 1j):
                points = paced([way * -200, way * 200], 7)
                for avenue in runs(points, map(self._is_open, points), fewest=3):
                    self._keep(avenue, "main")
        if site.shape.form in GROWN:
            self._open_the_middle()
            self._follow_the_banks()
            self._bridge_the_canals()
        elif site.shape.form not in ("camp", "ring"):
            self._circle_the_middle("road" if site.shape.form in ALONG_ONE_STREET else "lane")
        for lane in planned_lanes(self.dice, site, self._spacing):
            points = paced(lane, 7)
            for stretch in runs(points, map(self._is_open, points), fewest=3):
                self._keep(stretch, "lane")
        for ring in (blob(self.dice, suburb, 24, 16, 0.15) for suburb in site.suburbs):
            for stretch in runs(ring, (site.at(at) < LANDMARK and site.out(at) > 0.85 for at in ring), fewest=3):
                self._keep(stretch, "lane")

    def _is_open(self, at: complex) -> bool:
        return self.site.out(at) < 0.85 and self.site.at(at) < LANDMARK and abs(at) > self._middle

    def _circle_the_middle(self, kind: str) -> None:
        ring = blob(self.dice, 0, self._middle + 2.5, 14, 0.02)
        self._add([*ring, ring[0]], kind)

    def _open_the_middle(self) -> None:
        """A lane round the key feature, and main streets into the widest gaps between the roads."""
        angles = [cmath.phase(complex(*road[1])) for road in self.site.plan.roads] or [self.dice.uniform(-3, 3)]
        fresh = angles[: not self.site.plan.roads]
        while len(angles) < 3 + 2 * self.site.urban:
            angles.sort()
            gap, start = max((b - a, a) for a, b in zip(angles, [*angles[1:], angles[0] + math.tau], strict=True))
            fresh.append(start + gap * self.dice.uniform(0.4, 0.6))
            angles.append(fresh[-1])
        parent = len(self.all)
        self._circle_the_middle("lane")
        for angle in fresh:
            self._grow(
                heading(angle) * (self._middle + 2.5),
                heading(angle),
                parent,
                "road" if self.site.urban else "lane",
                0.3,
            )

    def _follow_the_banks(self) -> None:
        """A town has a street along each bank of its river and inside each wall, and side streets grow from those."""
        site = self.site
        lines = [[at - unit(at) * 15 for at in paced(ring, _STEP)] for ring in self._rings if site.urban]
        if "outgrown" in site.plan.layout:
            lines += ([at + unit(at) * 17 for at in paced(ring, _STEP)] for ring in self._rings[:1])
        waters: list[tuple[Line, float]] = [
            (river, site.river_width / 2 + 13) for river in site.rivers[:1] if site.urban
        ]
        waters += ((canal, site.river_width / 4 + 5) for canal in site.shape.canals)
        for water, aside in waters:
            steps = list(pairwise(paced(water, _STEP)))
            lines += ([a + unit(b - a) * side * aside for a, b in steps] for side in (1j, -1j))
        for line in lines:
            for stretch in runs(line, map(self._is_open, line), fewest=3 if site.shape.canals else 5):
                self._keep(stretch, "lane")

    def _bridge_the_canals(self) -> None:
        for a, b in (step for canal in self.site.shape.canals for step in list(pairwise(canal))[4:-3:9]):
            across = unit(b - a) * (self.site.river_width / 4 + 5) * 1j
            if self._is_open(a + across) and self._is_open(a - across):
                self._add([a - across, a + across], "lane")

    def _has_lane(self, landmark: Landmark) -> bool:
        """Whether it stands among planned streets, which a lane of its own would only spoil."""
        planned = self.site.shape.form in ("spiral", "ring") or (self.site.urban and self.site.shape.form not in GROWN)
        return planned and self.site.out(landmark.at) < 0.75

    def _serve(self, landmark: Landmark) -> None:
        """A lane from the nearest street that needs no bridge or gate, if there is one. A gate has a lane each side."""
        if not landmark.at or self._has_lane(landmark) or (self.site.decay > 0.8 and landmark.symbol not in _THROUGH):
            return
        doors = [landmark.at]
        if landmark.symbol in _THROUGH:
            doors = [landmark.at + landmark.along * side * 13j for side in (1, -1)]
        points = [at for street in self.all for at in street.line[::2]]
        for door in doors:
            closest = sorted(points, key=lambda at: abs(at - door))[:24:3]
            clear = (at for at in closest if all(self.site.at(p) < WALL for p in paced([door, at], 3)[3:]))
            end = next(clear, closest[0] if closest and len(doors) == 1 else None)
            if end is not None and abs(end - door) > 4:
                bend = (door + end) / 2 + (end - door) * 1j * self.dice.uniform(-0.12, 0.12)
                self._add(spline((door, bend, end), 3), "lane")
        if len(doors) == 2:
            self._keep(doors, "lane")

    def _fill(self) -> None:
        """Side streets leave each street in turn, the new ones too."""
        every = max(2, round(self._spacing / _STEP))
        for index, street in enumerate(self.all):
            for step in range(1 + self.dice.d(every - 1), len(street.line) - 1, every):
                at, along = street.line[step], unit(street.line[step + 1] - street.line[step - 1])
                for side in (1j, -1j):
                    if self.site.out(at) < 0.9 and (self.site.urban or self.dice.chance(3)):
                        self._grow(at, along * side * heading(self.dice.uniform(-0.2, 0.2)), index, "lane", 0.6)

    def _grow(self, start: complex, along: complex, parent: int, kind: str, room: float) -> None:
        """Go on until the houses end, something is in the way, or another street is near enough to join."""
        line, curl = [start], heading(self.dice.uniform(-0.07, 0.07))
        while len(line) < 22:
            at = line[-1] + along * _STEP
            if (
                self.site.out(at) > 1
                or max(self.site.at(at), self.site.at(at - along * 4), self.site.at(at + along * 4)) >= LANDMARK
            ):
                break
            gap, other = self._closest(at, parent if len(line) < 4 else -1)
            if gap < self._spacing * room:
                if dot(unit(other - at), along) > 0.6 and self.site.at((at + other) / 2) < LANDMARK:
                    line += (at, other)
                break
            line.append(at)
            along *= curl * heading(self.dice.uniform(-0.1, 0.1))
        if len(line) > 2:
            self._keep(line, kind)
