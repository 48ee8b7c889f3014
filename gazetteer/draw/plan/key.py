"""The key to a plan, as stored prose."""

from collections.abc import Mapping
from dataclasses import dataclass

from gazetteer.model.edition import Reference
from gazetteer.model.grid import compass
from gazetteer.model.plan import Feature, Plan, bearing_of, clamp
from gazetteer.model.text import Text, fill


@dataclass(frozen=True, slots=True)
class PlanKey:
    """`features` are in number order, from 1, without their numbers. Each of the `notes` has its own bold heading."""

    features: tuple[Text, ...]
    notes: tuple[Text, ...]

    @property
    def paragraphs(self) -> tuple[Text, ...]:
        """The whole key for a narrow column: the numbered features run on in one paragraph, and then the notes."""
        run_on = " ".join(f"**{number}**\u00a0{feature}." for number, feature in enumerate(self.features, 1))
        return (run_on, *self.notes) if run_on else self.notes


def plan_key(plan: Plan, reference: Reference) -> PlanKey:
    words = reference.words["plan"]
    routes = (fill(words["route"], name=route.name, first=route.ends[0], second=route.ends[1]) for route in plan.routes)
    ties = (fill(words["tie"], character=_capital(t.character), player=t.player, text=t.text) for t in plan.ties)
    known = []
    for roller in plan.rollers:
        if numbers := [str(number) for number, f in enumerate(plan.features, 1) if roller.name in f.by]:
            forces = f" ({', '.join(roller.forces)})" * bool(roller.forces)
            known.append(f"{roller.name}{forces}: {', '.join(numbers)}")
    notes = {
        "districts": _listed([district.name for district in plan.districts], ", "),
        "routes": _listed(list(routes), ", "),
        "relationships": " ".join(_sentence(told) for told in plan.relationships),
        "known_ruin" if plan.ruin_age else "known": _listed(known, "; "),
        "ties": " ".join(ties),
    }
    return PlanKey(
        tuple(_entry(plan, feature, words) for feature in plan.features),
        tuple(f"**{words[heading]}.** {_capital(note)}" for heading, note in notes.items() if note),
    )


def _capital(words: Text) -> Text:
    return words[:1].upper() + words[1:]


def _sentence(words: Text) -> Text:
    return words if words.rstrip("”’\"')").endswith((".", "!", "?", "…")) else f"{words}."


def _listed(items: list[Text], between: str) -> Text:
    return _sentence(between.join(items)) if items else ""


def _entry(plan: Plan, feature: Feature, words: Mapping[str, str]) -> Text:
    entry = f"*{feature.name}*, {feature.label}" if feature.name else _capital(feature.label)
    if feet := plan.feet_beyond(feature.at):
        (x, y), (edge_x, edge_y) = feature.at, clamp(feature.at)
        entry += ", " + fill(words["beyond"], feet=f"{feet:,}", way=compass(bearing_of((x - edge_x, y - edge_y))))
    return entry
