"""Laying the GM's edits and rerolls over the base world."""

from dataclasses import replace

from gazetteer.generate.edits import edit_roads, edit_settlement, edit_terrain
from gazetteer.generate.keeper import Keeper
from gazetteer.generate.names import Namer
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.prose.rows import RowIndex, RowPicker
from gazetteer.generate.society.powers import powers_of
from gazetteer.generate.society.settlements import choose_home
from gazetteer.generate.stock import State, Stocker
from gazetteer.generate.survey import Survey
from gazetteer.model.condition import holds
from gazetteer.model.grid import HexId
from gazetteer.model.places import Rumour, Story
from gazetteer.model.recipe import Edit, Pieces, Recipe
from gazetteer.model.region import Hex, Region
from gazetteer.model.text import LAYERS, REFERENCE, Passage, fit_name, literal
from gazetteer.packs.content import Content


def revise(
    base: Region, first: Recipe, recipe: Recipe, content: Content, edits: dict[HexId, Edit], pieces: Pieces
) -> Region:
    """`first` is the recipe that `base` was rolled from. Whatever has to be rolled now is added to `pieces`."""
    keeper, namer = Keeper(recipe.seed, pieces), Namer(content, _names_in_use(base, pieces))

    region = edit_terrain(keeper, namer, base, edits)
    hexes = {c: edit_settlement(keeper, content, recipe, h, edits.get(c, Edit())) for c, h in region.hexes.items()}
    still_home = base.home and (was := hexes[base.home].settlement) and was.living
    home = recipe.home or (base.home if still_home else choose_home(region.grid, hexes))
    region = replace(region, hexes=hexes, home=home)
    region = replace(region, roads=edit_roads(keeper, content, base, region), powers=powers_of(content, region))

    survey = Survey(content, region)
    context = ProseContext(survey, namer, RowPicker(RowIndex(content), base.told))
    stocker = Stocker(context, keeper, State(recipe, survey, edits), State(first, Survey(content, base)))
    region = replace(region, hexes={cell: stocker.stock(place) for cell, place in hexes.items()})
    rumours = tuple(filter(None, (_rumour_now(rumour, base, region) for rumour in base.rumours)))
    region = replace(
        region, hexes={c: _in_own_words(h, edits[c]) if c in edits else h for c, h in region.hexes.items()}
    )

    def meets(cell: HexId | None, needs: str) -> bool:
        return bool(cell and survey.facts[cell]) and holds(needs, survey.facts[cell or ""])

    return replace(
        region,
        powers=powers_of(content, region),
        factions=tuple(f for f in base.factions if meets(f.seat, f.needs) and meets(f.plot.there, f.plot.needs)),
        threads=tuple(t for t in base.threads if all(meets(step.hex, step.needs) for step in t.steps)),
        rumours=rumours,
    )


def _names_in_use(base: Region, pieces: Pieces) -> list[str]:
    stories = [story for place in base.hexes.values() for story in place.stories.values()]
    stories += (story for shelf in pieces.stories.values() for story in shelf)
    return [
        *(place.name or "" for place in base.hexes.values()),
        *(name for shelf in pieces.names.values() for name in shelf),
        *(story.name for story in stories),
        *(person.name for story in stories for person in story.people),
        *(god.name for story in stories for god in story.gods),
    ]


def _in_own_words(place: Hex, edit: Edit) -> Hex:
    """The GM's text for a layer takes the place of what was rolled about the place itself in that layer."""
    stories = place.stories
    if edit.texts:
        own = tuple(Passage(layer, "place", edit.texts[layer]) for layer in LAYERS if layer in edit.texts)
        stories = {"own": Story(own)} | {
            part: replace(
                story, passages=tuple(p for p in story.passages if p.topic != "place" or p.layer not in edit.texts)
            )
            for part, story in stories.items()
        }
    return replace(place, name=edit.name or place.name, stories=stories)


def _rumour_now(rumour: Rumour, base: Region, region: Region) -> Rumour | None:
    """Players may have heard it already, so a rumour outlives the story that it told of, and becomes false."""
    was, place = base.hexes[rumour.hex or ""], region.hexes[rumour.hex or ""]
    if any(story.rumour == rumour for story in place.stories.values()):
        return rumour
    forgotten = place.settlement and place.settlement.ruin_age == "forgotten"
    if place.name == was.name:
        return None if forgotten else replace(rumour, truth="false")
    text = REFERENCE.sub(lambda m: literal(fit_name(was.name or "", m.string[: m.start()])), rumour.text)
    return replace(rumour, text=text, truth="false")
