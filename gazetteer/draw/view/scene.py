"""The facts that a landscape shows. They are all of kinds that players may know, and the seed is not among them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from gazetteer.dice import Dice
from gazetteer.draw.fabric import Fabric, fabric_of
from gazetteer.draw.plan.forms import TownForm, form_of
from gazetteer.model.calendar import Season
from gazetteer.model.creatures import Climate
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.geometry import unit
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.motifs import Picture
from gazetteer.model.symbols import LayoutFact, PlanSymbol

Ground = tuple[str, ...]
"""A terrain, and then its families."""
IN_THE_SKY: tuple[Picture, ...] = ("comet", "eclipse", "floating-island")
IN_A_LAKE: tuple[Picture, ...] = ("sunken-towers", "serpent")


@dataclass(frozen=True)
class Landmark:
    """`across` and `back` are inches on the plan, to the right of and behind its middle as seen from the road.

    It is `huge` if the entry gives its size.
    """

    symbol: PlanSymbol
    importance: int
    across: float
    back: float
    count: int = 1
    huge: bool = False


@dataclass(frozen=True)
class Barrier:
    symbol: PlanSymbol
    fabric: Fabric = "stone"


@dataclass(frozen=True)
class Town:
    """The `barrier` runs round it, `crossing` is how the road gets over its river, and `fabric` is of its houses."""

    population: int
    form: TownForm
    barrier: Barrier | None
    crossing: str
    landmarks: tuple[Landmark, ...]
    ruined: bool = False
    layout: tuple[LayoutFact, ...] = ()
    fabric: Fabric = "stone"


@dataclass(frozen=True)
class Scene:
    """`label` seeds whatever the facts leave open. The ground is given from `near` to `far`."""

    label: str
    near: Ground
    middle: Ground
    far: Ground
    climate: Climate = "mild"
    season: Season = "summer"
    weather: str = ""
    river: bool = False
    coast: bool = False
    road: bool = False
    town: Town | None = None
    motifs: tuple[Picture, ...] = ()

    @property
    def at_sea(self) -> bool:
        return self.near[0] == WATER


def scene_of(edition: Edition, thing: str) -> Scene | None:
    """The view of a province, or of the living settlement in a hex. There is none of a place that is not known."""
    if place := edition.hexes.get(thing):
        return _town_scene(edition, place) if place.settlement and place.settlement.living and place.land else None
    province = next((province for province in edition.provinces if province.id == thing), None)
    if province is None:
        return None
    seen, reputed = _commonest(edition, province.hexes), list(province.nature)
    terrains = (reputed or seen) if edition.players else (seen or reputed)
    return _country_scene(edition, f"{thing} {terrains}", province.hexes, terrains) if terrains else None


def countryside_of(edition: Edition, place: KeyedHex) -> Scene:
    """The ground of one hex, with the highest ground beside it in the distance."""
    assert place.terrain
    scene = _country_scene(edition, f"{place.id} {place.terrain}", [place.id], [place.terrain])
    beside = [_ground(edition, terrain) for terrain in _commonest(edition, edition.grid.neighbours[place.id])]
    return replace(scene, far=_highest([scene.far, *beside]))


def cover_scene(edition: Edition) -> Scene:
    """Home, before the commonest and the highest ground that is known, with the region's motifs."""
    terrains = _commonest(edition, edition.hexes) or [t for p in edition.provinces for t in p.nature] or [WATER]
    region = _country_scene(edition, edition.title, list(edition.hexes), terrains)
    if home := edition.home and scene_of(edition, edition.home):
        region = replace(home, label=region.label, middle=region.near, far=region.far)
    return replace(region, weather="", season="summer", motifs=tuple(hint.picture for hint in edition.hints))


def _commonest(edition: Edition, cells: Iterable[HexId]) -> list[str]:
    counts = Counter(place.terrain for cell in cells if (place := edition.hexes[cell]).land)
    return [terrain for terrain, _ in counts.most_common() if terrain]


def _ground(edition: Edition, terrain: str) -> Ground:
    known = edition.reference.terrains.get(terrain)
    return (terrain, *(known.families if known else ()))


def _highest(grounds: Sequence[Ground]) -> Ground:
    return max(grounds, key=lambda ground: ("mountains" in ground, "high" in ground))


def _in_weather(edition: Edition, scene: Scene) -> Scene:
    """Each place is seen in its own weather, rolled by the odds of the climate in today's season."""
    today = edition.day(edition.today)
    season = today.season if today else scene.season
    kinds = [kind for kind in edition.reference.weather if kind.odds_in(season)]
    odds = [kind.odds_in(season) for kind in kinds]
    weather = Dice(scene.label, "weather").weighted(kinds, odds).name if kinds else ""
    return replace(scene, climate=edition.reference.climate, season=season, weather=weather)


def _country_scene(edition: Edition, label: str, cells: Sequence[HexId], terrains: Sequence[str]) -> Scene:
    grounds, places = [_ground(edition, terrain) for terrain in terrains], [edition.hexes[cell] for cell in cells]
    scene = Scene(
        label,
        near=grounds[0],
        middle=grounds[:2][-1],
        far=_highest(grounds),
        river=any("river" in place.traits for place in places),
        coast=any("coast" in place.traits or place.terrain == WATER for place in places),
        road=any(not set(cells).isdisjoint(road.hexes) for road in edition.roads),
    )
    return _in_weather(edition, scene)


def _town_scene(edition: Edition, place: KeyedHex) -> Scene:
    assert place.settlement and place.terrain
    near, plan, beside = _ground(edition, place.terrain), place.plan, edition.grid.neighbours[place.id]
    around = [_ground(edition, terrain) for terrain in _commonest(edition, beside)] or [near]
    scene = Scene(
        f"{place.id} {place.terrain} {place.settlement.population}",
        near=near,
        middle=around[0],
        far=_highest(around),
        river=bool(plan.rivers) if plan else "river" in place.traits,
        coast=bool(plan.coast) if plan else any(edition.hexes[cell].terrain == WATER for cell in beside),
        road=True,
        town=_town(edition, place, place.settlement.population, near),
    )
    return _in_weather(edition, scene)


def _town(edition: Edition, place: KeyedHex, population: int, ground: Ground) -> Town:
    if not (plan := place.plan):
        return Town(population, "market", None, "bridge", (), place.burnt)
    cues, seen = edition.reference.words["fabrics"], tuple(f for f in plan.features if f.layer == "landmark")
    towards_viewer = unit(complex(*plan.roads[0][-1])) if plan.roads else 1j
    standing = (feature for feature in seen if not feature.points or feature.symbol == "aqueduct")
    turned = ((feature, feature.point * 1j / towards_viewer) for feature in standing)
    rings = (f for symbol in ("wall", "palisade", "hedge") for f in seen if f.loop and f.symbol == symbol)
    return Town(
        population,
        form_of(replace(plan, features=seen), ground[1:], place.id),
        next((Barrier(ring.symbol, fabric_of(ring.label, cues)) for ring in rings), None),
        plan.crossing,
        tuple(
            Landmark(f.symbol, f.face, round(at.real, 1), round(-at.imag, 1), f.count, bool(f.feet)) for f, at in turned
        ),
        place.burnt,
        plan.layout,
        fabric_of(_material(edition, place), cues),
    )


def _material(edition: Edition, place: KeyedHex) -> str:
    """Whichever of its terrain's materials the place's description names."""
    terrain = edition.reference.terrains.get(place.terrain or "")
    look = " ".join(passage.text for passage in place.entry if (passage.layer, passage.topic) == ("landmark", "place"))
    return next((material for material in (terrain.material if terrain else ()) if material in look), "")
