"""The GM's own names and words in `campaign.yaml`, laid over a region."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from gazetteer.campaign.hex_texts import TypedText, cut_at_hash, hex_texts, text_faults
from gazetteer.campaign.hexes import HexChoices
from gazetteer.campaign.plan_names import names_on, renamed_plan
from gazetteer.campaign.renames import Holder, Renames
from gazetteer.errors import Problem
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import REGION_KINDS, SUCCESSORS
from gazetteer.model.land import River, Water
from gazetteer.model.links import name_key
from gazetteer.model.paths import changed_at, values_at
from gazetteer.model.powers import with_powers_renamed
from gazetteer.model.region import Region
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.reader import Document
from gazetteer.packs.rules import TERRAINS


@dataclass(frozen=True)
class GmWords:
    """`renames` has the GM's new names by id. `former` has (id, name) for every name that a link may still use."""

    renames: dict[str, str]
    former: list[tuple[str, str]]
    texts: list[TypedText]


def apply_gm_words(
    region: Region, content: Content, names: Mapping[str, str], choices: HexChoices, document: Document,
    former: list[tuple[str, str]],
) -> tuple[Region, GmWords, list[Problem]]:  # fmt: skip
    """The renamed region. `names` are the lines under `names:`, and `former` every name that the dice have given."""
    own = {cell: edit.name for cell, edit in choices.edits.items() if edit.name}
    holders = [Holder("region", region.name, None), *_holders(region, content), *_plan_holders(region)] if names else []
    found = Renames(names, document, region.grid, holders, former if names else (), own)
    renames = {holder.id: new for holder, new in found.new.items() if holder.id}
    region = _with_plans_renamed(_renamed(region, renames), found.new)
    texts = hex_texts(choices, document)
    problems = [
        *found.problems,
        *_namesakes(region, renames, choices, document),
        *text_faults(texts, document),
        *cut_at_hash(document),
    ]
    return region, GmWords(renames, [*former, *found.replaced], texts), problems


def named_things(region: Region, content: Content) -> Iterator[tuple[str, str]]:
    """The id and name of everything that has one."""
    return ((holder.id, holder.name) for holder in _holders(region, content) if holder.id)


def _holders(region: Region, content: Content) -> Iterator[Holder]:
    yield from (Holder(cell, place.name, cell) for cell, place in region.hexes.items() if place.name)
    yield from (Holder(t.id, t.name, kind.hex_of(t)) for kind in REGION_KINDS for t in kind.all_in(region))
    yield from (Holder(heir.id, heir.name, heir.hex) for heir in values_at(region, SUCCESSORS))
    yield from (Holder(f"creature:{key}", creature.name, None) for key, creature in content[CREATURES].items())
    yield from (Holder(f"terrain:{key}", terrain.name, None) for key, terrain in content[TERRAINS].items())


def _plan_holders(region: Region) -> Iterator[Holder]:
    return (Holder(None, name, cell) for cell, h in region.hexes.items() if h.plan for name in names_on(h.plan))


def _namesakes(region: Region, renames: dict[str, str], choices: HexChoices, document: Document) -> Iterator[Problem]:
    """Places that the GM has given another place's name."""
    holders: dict[str, list[str]] = {}
    for cell, place in region.hexes.items():
        holders.setdefault(name_key(place.name or cell), []).append(cell)
    for cells in (cells for cells in holders.values() if cells[1:]):
        if own := next((c for c in cells if c in renames or (c in choices.edits and choices.edits[c].name)), None):
            message = (
                f"Hexes {' and '.join(cells)} are both called '{region.hexes[own].name}'. A link leads to the first."
            )
            yield document.problem(("names",) if own in renames else choices.places[own], message, warning=True)


def _renamed(region: Region, names: dict[str, str]) -> Region:
    """A power's name follows that of its seat, unless it has one of its own. A caption follows its river or water."""
    if not names:
        return region

    def renamed(thing: Any) -> Any:
        return replace(thing, name=names[thing.id]) if thing.id in names else thing

    waters: list[River | Water] = [*region.rivers, *region.waters]
    labels = {(water.name, cell): names[water.id] for water in waters if water.id in names for cell in water.hexes}
    captions = tuple(replace(c, text=labels.get((c.text, c.hexes[0]), c.text)) for c in region.captions)
    region = changed_at(replace(region, name=names.get("region", region.name), captions=captions), "hexes", renamed)
    region = with_powers_renamed(region)
    for path in (SUCCESSORS, *(path for kind in REGION_KINDS for path in kind.kept_in)):
        region = changed_at(region, path, renamed)
    return region


def _with_plans_renamed(region: Region, new_names: Mapping[Holder, str]) -> Region:
    by_hex: dict[HexId | None, dict[str, str]] = {}
    for holder, new in new_names.items():
        if holder.id is None:
            by_hex.setdefault(holder.hex, {})[holder.name] = new
    hexes = {
        cell: replace(place, plan=renamed_plan(place.plan, by_hex[cell]))
        for cell, place in region.hexes.items()
        if place.plan and cell in by_hex
    }
    return replace(region, hexes=region.hexes | hexes)
