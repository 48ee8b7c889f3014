"""Edits and rerolls of settlements, and where home is afterwards."""

from dataclasses import replace

from gazetteer.changes.patch_maker import PatchMaker
from gazetteer.changes.patches import PatchIndex
from gazetteer.generate.society.settlements import choose_home
from gazetteer.model.changes import Changes, Edit, Reading
from gazetteer.model.land import WATER
from gazetteer.model.places import RuinAge, Settlement, Size
from gazetteer.model.region import Hex, Region, StoredRules


def edit_settlements(region: Region, changes: Changes, patches: PatchIndex, maker: PatchMaker) -> Region:
    hexes = dict(region.hexes)
    for cell in sorted({*changes.edits, *(reroll.hex for reroll in changes.rerolls)}):
        place, edit = hexes[cell], changes.edits.get(cell, Edit())
        if place.terrain == WATER:
            continue
        if settlement := edited_settlement(place, edit, region.rules, patches, maker):
            hexes[cell] = replace(place, site=None, settlement=settlement)
        elif place.settlement:
            hexes[cell] = replace(place, site=region.rules.site(place.card), settlement=None)
    still_home = region.home and hexes[region.home].inhabited
    home = changes.recipe.home or (region.home if still_home else choose_home(region.grid, hexes))
    return replace(region, hexes=hexes, home=home)


def edited_settlement(
    place: Hex, edit: Edit, rules: StoredRules, patches: PatchIndex, maker: PatchMaker
) -> Settlement | None:
    """What the GM gives is taken as it is, and the rest is kept as far as it still fits."""
    cell, old, reroll = place.id, place.settlement, patches.reroll(place.id, "settlement")
    if reroll:
        rerolled = patches.find(cell, "settlement", {"reroll": reroll}) or patches.add(maker.settlement(place, reroll))
        old = rerolled.settlement
    size, ruin = _size(old, edit, rules), _ruin(old, edit)
    if size is None:
        return None

    new = old
    if not new or new.size != size or (new.ruin_age or False) != ruin:
        kind: Reading = {"reroll": reroll, "size": size, "ruin": ruin}
        new = (patches.find(cell, "size", kind) or patches.add(maker.of_size(cell, kind, size, ruin))).settlement
    assert new
    code = replace(edit.code or (old or new).code, size=new.code.size, ruined=not new.living)
    population = edit.population or (old if old and old.size == size else new).population
    if population != new.population:
        new = replace(new, population=population)
        people: Reading = {"size": size, "population": population, "living": new.living}
        counted = patches.find(cell, "defenders", people) or patches.add(maker.defenders(cell, people, new))
        assert counted.settlement
        new = replace(new, defenders=counted.settlement.defenders, draft=counted.settlement.draft)
    return replace(new, code=code)


def _size(old: Settlement | None, edit: Edit, rules: StoredRules) -> Size | None:
    if edit.settlement:
        return None if edit.settlement == "none" else edit.settlement
    if edit.code and not (old and old.code.size == edit.code.size):
        return rules.sizes[edit.code.size]
    return old.size if old else None


def _ruin(old: Settlement | None, edit: Edit) -> bool | RuinAge:
    """Its age, or True for a ruin whose age is left to the dice."""
    if edit.ruin_age:
        return False if edit.ruin_age == "none" else edit.ruin_age
    age = old.ruin_age if old else None
    return (edit.code.ruined and (age or True)) if edit.code else age or False
