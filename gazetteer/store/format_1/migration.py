"""From the JSON of format 1 to a stored world that shows what release 1.0.0 showed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gazetteer.changes import world_today
from gazetteer.changes.patch_maker import PatchMaker
from gazetteer.changes.patches import PatchIndex
from gazetteer.changes.readings import ties_reading
from gazetteer.changes.today import edited_facts, restocked
from gazetteer.model.changes import Changes, Edit, Patch
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.paths import changed_at
from gazetteer.model.powers import with_powers_renamed
from gazetteer.model.recipe import MapFile
from gazetteer.model.region import Region
from gazetteer.model.survey import Survey
from gazetteer.packs.content import Content
from gazetteer.packs.convert import adapter
from gazetteer.packs.rules import TERRAINS
from gazetteer.store.format_1.base import Json, upgraded_region
from gazetteer.store.format_1.checksums import LikelyFacts, checksum, readings_for
from gazetteer.store.format_1.pieces import pieces_under, readable_patches
from gazetteer.store.format_1.tables import tables_as_released
from gazetteer.store.world import StoredWorld


class Migration:
    """`world` is whole enough to read the settings against. `finished` needs the GM's changes."""

    def __init__(self, data: Json, content: Content) -> None:
        self._content = content = tables_as_released(content)
        recipe, pieces = data["recipe"], data["pieces"]
        self._map_checksums: list[str] = (recipe["map"] or "").split()
        self.world: StoredWorld = adapter(StoredWorld).validate_python(
            {
                "recipe": recipe | {"map": recipe["map"] and {"text": ""}},
                "packs": data["packs"],
                "region": upgraded_region(data["region"], recipe["method"], content),
                "rerolls_made": pieces["takes"],
                "rerolls": [reroll | {"number": reroll["take"]} for reroll in pieces["rerolls"]],
                "patches": list(readable_patches(pieces, content)),
            }
        )
        self._by_checksum: dict[tuple[HexId, str], list[tuple[str, Patch]]] = defaultdict(list)
        for part in ("battlefield", "plan"):
            for cell, reroll, basis, piece in pieces_under(pieces, f"{part}s"):
                patch = {"hex": cell, "part": part, "read": {"reroll": reroll}, part: piece}
                self._by_checksum[cell, part].append((basis, adapter(Patch).validate_python(patch)))

    def is_its_map(self, file: MapFile, grid: Grid) -> bool:
        """Format 1 kept only a checksum of the map. If that differs, a map with the same hexes is taken to be the same
        map, since a change of its comments was allowed.
        """
        same_text = checksum(file.text, sorted(file.types.items())) in self._map_checksums
        return bool(self._map_checksums) and (same_text or grid.cells == self.world.region.grid.cells)

    def finished(self, world: StoredWorld, changes: Changes) -> StoredWorld:
        """With every patch that the campaign needs today, and those that format 1 kept for changes taken back."""
        world = replace(world, patches=(*world.patches, *self._patches_with_checksums(world, changes)))
        if changes.edits or changes.rerolls or changes.recipe != world.recipe:
            world = replace(world, region=self._as_last_shown(world))
        else:
            world = replace(world, region=_without_false_needs(world.region))
        world = replace(world, patches=(*world.patches, *self._ties(world, changes)))
        today = world_today(world.region, world.recipe, world.patches, changes, self._content)
        return replace(world, patches=world.patches + today.new_patches)

    def _ties(self, world: StoredWorld, changes: Changes) -> Iterator[Patch]:
        """The party's ties were rolled at each opening. They are stored for every plan that may come into force."""
        maker = PatchMaker(world.region, world.patches, changes, self._content)
        plans = [(place.id, place.plan) for place in world.region.hexes.values()]
        plans += ((patch.hex, patch.plan) for patch in world.patches)
        for cell, plan in plans:
            if plan and plan.features and not plan.ruin_age:
                yield from (maker.ties(cell, ties_reading(plan, *who), plan, *who) for who in changes.party)

    def _patches_with_checksums(self, world: StoredWorld, changes: Changes) -> Iterator[Patch]:
        base, stored = world.region, world.patches
        maker = PatchMaker(base, stored, changes, self._content)
        today = edited_facts(base, changes, PatchIndex(stored, changes), maker)
        likely = LikelyFacts(Survey(base), Survey(today), stored, self._content[TERRAINS])
        for (cell, part), pieces in self._by_checksum.items():
            scenery = changes.edits.get(cell, Edit()).scenery
            options = [replace(r.battle, scenery=s) for r in (changes.recipe, world.recipe) for s in (scenery, None)]
            tried = likely.of_plans(cell) if part == "plan" else likely.of_battlefields(cell, options)
            found = readings_for({basis for basis, _ in pieces}, tried)
            yield from (replace(patch, read=found[basis] | patch.read) for basis, patch in pieces if basis in found)
            # These show which terrains the hex has had, so an edit that is put back gets their facts as they were.
            terrains = sorted({str(read["terrain"]) for read in found.values()} - {base.hexes[cell].terrain})
            yield from (maker.ground(cell, terrain) for terrain in terrains if part == "battlefield")

    def _as_last_shown(self, world: StoredWorld) -> Region:
        """With any change in force, the release held every hex against the day's tables. So a pack that came later may
        have changed the base world, and what the GM has been reading is the base from now on.
        """
        base, none = world.region, Changes(world.recipe)
        maker = PatchMaker(base, world.patches, none, self._content)
        region = restocked(base, base.hexes, world.recipe, none, PatchIndex(world.patches, none), maker)
        return with_powers_renamed(region)


def _without_false_needs(region: Region) -> Region:
    """With no change in force, the release showed the base world even where a later pack had made it untrue.

    Such stories lose their conditions, so that they go on standing.
    """
    survey = Survey(region)

    def cleared(thing: Any, cell: HexId | None) -> Any:
        return thing if not cell or survey.meets(cell, thing.needs) else replace(thing, needs="")

    def with_cleared_stories(place: Any) -> Any:
        return changed_at(place, "stories", lambda story: cleared(story, place.id))

    region = changed_at(region, "hexes", with_cleared_stories)
    region = changed_at(region, "factions", lambda faction: cleared(faction, faction.seat))
    region = changed_at(region, "threads.steps", lambda step: cleared(step, step.hex))
    for path in ("hexes.stories.passages", "factions.plot"):
        region = changed_at(region, path, lambda link: cleared(link, link.there))
    return region
