"""The key to a plan, as stored prose."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from gazetteer.model.edition import Reference
from gazetteer.model.geometry import bearing_of
from gazetteer.model.grid import compass
from gazetteer.model.plan import Feature, Plan, on_sheet
from gazetteer.model.text import Text, fill


@dataclass(frozen=True, slots=True)
class PlanKey:
    """`features` are in number order, without their numbers. Each of the `notes` has its own bold heading."""

    features: tuple[Text, ...]
    notes: tuple[Text, ...]

    def __iter__(self) -> Iterator[Text]:
        """Paragraphs for a narrow column: the numbered features run on in the first, and the notes follow."""
        run_on = " ".join(f"**{number}**\u00a0{_sentence(entry)}" for number, entry in enumerate(self.features, 1))
        return filter(None, (run_on, *self.notes))


def plan_key(plan: Plan, reference: Reference, *, in_full: bool = False) -> PlanKey:
    """`in_full` is for the group that rolled the plan: each roller gets a paragraph that names their features."""
    words = reference.words["plan"]
    return PlanKey(tuple(_entry(plan, feature, words) for feature in plan.features), _notes(plan, words, in_full))


def _notes(plan: Plan, words: Mapping[str, str], in_full: bool) -> tuple[Text, ...]:
    routes = [fill(words["route"], name=route.name, first=route.ends[0], second=route.ends[1]) for route in plan.routes]
    notes = [
        (words["districts"], _listed([district.name for district in plan.districts], ", ")),
        (words["routes"], _listed(routes, ", ")),
        (words["relationships"], " ".join(map(_sentence, plan.relationships))),
    ]
    for roller in plan.rollers if in_full else ():
        tied = {number: feature for number, feature in enumerate(plan.features, 1) if roller.name in feature.by}
        forces = f" ({', '.join(roller.forces)})" * bool(roller.forces)
        found = ", ".join(fill(words["mention"], label=feature.label, n=n) for n, feature in tied.items())
        notes.append((_capital(roller.name) + forces, fill(words["tied_to" if tied else "untied"], features=found)))
    ties = (fill(words["tie"], character=_capital(t.character), player=t.player, text=t.text) for t in plan.ties)
    notes.append((words["ties"], " ".join(ties)))
    return tuple(f"**{heading}.** {_capital(note)}" for heading, note in notes if note)


def _capital(words: Text) -> Text:
    return words[:1].upper() + words[1:]


def _sentence(words: Text) -> Text:
    return words if words.rstrip("”’\"')").endswith((".", "!", "?", "…")) else f"{words}."


def _listed(items: list[Text], between: str) -> Text:
    return _sentence(between.join(items)) if items else ""


def _entry(plan: Plan, feature: Feature, words: Mapping[str, str]) -> Text:
    entry = f"*{feature.name}*, {feature.label}" if feature.name else _capital(feature.label)
    if feet := plan.feet_beyond(feature.point):
        way = compass(bearing_of(feature.point - on_sheet(feature.point)))
        entry += ", " + fill(words["beyond"], feet=f"{feet:,}", way=way)
    return entry if feature.layer == "landmark" else f"{entry} {fill(words['unseen'], layer=feature.layer)}"
