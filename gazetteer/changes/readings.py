"""The named facts that a battlefield, a plan and a character's ties rest on."""

from collections.abc import Iterable

from gazetteer.model.battlefield import BattleOptions, Buildings
from gazetteer.model.changes import Reading
from gazetteer.model.land import Surroundings
from gazetteer.model.places import Settlement
from gazetteer.model.plan import Plan


def _listed(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def _land(around: Surroundings) -> Reading:
    return {
        "terrain": around.terrain,
        "inflows": _listed(around.inflows),
        "outflow": around.outflow,
        "shores": _listed(around.shores),
    }


def battlefield_reading(around: Surroundings, buildings: Buildings | None, options: BattleOptions) -> Reading:
    return _land(around) | {
        "river": around.river,
        "roads": _listed(around.roads),
        "crossing": around.crossing,
        "buildings": buildings,
        "size": f"{options.width}x{options.depth}",
        "pieces": options.pieces,
        "enlarge": options.enlarge,
        "long_rivers": options.long_rivers,
        "table": options.table,
        "scenery": None if options.scenery is None else _listed(options.scenery),
    }


def plan_reading(around: Surroundings, town: Settlement | None, gods: Iterable[str]) -> Reading:
    """Population and laws are left out, so that a town which the party has walked is not redrawn for those.

    So are roads: a plan is public, and a new road may be the GM's secret.
    """
    return _land(around) | {
        "size": town.size if town else None,
        "government": town.code.government if town else None,
        "ruin_age": town.ruin_age if town else None,
        "form": town.form if town else None,
        "gods": _listed(gods),
    }


def ties_reading(plan: Plan, player: str, character: str) -> Reading:
    features = "; ".join(f"{feature.label} {feature.name}".strip() for feature in plan.features)
    return {"player": player, "character": character, "size": plan.size, "features": features}
