"""The dungeon of one hex, from the hex's story and the threads that end there."""

from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.dungeon.driver import roll_dungeon
from gazetteer.generate.dungeon.old_areas import map_areas
from gazetteer.generate.dungeon.sites import DungeonSite, usual_level
from gazetteer.generate.dungeon.spec import DungeonSpec, Fixed, foes_of, preface_of, spec_from
from gazetteer.generate.prose import wilds
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.context import ProseContext
from gazetteer.model.dungeon import Dungeon
from gazetteer.model.grid import HexId
from gazetteer.model.motifs import Motif
from gazetteer.model.places import Story
from gazetteer.model.region import Region
from gazetteer.model.text import Passage, fill, literal, ref
from gazetteer.packs.bestiary import party_level
from gazetteer.packs.dungeons import RULES
from gazetteer.packs.words import WORDS

FEWEST_ROOMS, MOST_ROOMS = 6, 150
_ABOVE_ITS_FLOOR = 2
"""How many levels harder than the first floor the entry's own foes may be."""


def with_dungeons(context: ProseContext, seed: str, region: Region, sites: dict[HexId, DungeonSite]) -> Region:
    """`region` has its stories, threads and motifs."""
    hexes = dict(region.hexes)
    for cell, site in sites.items():
        builder = StoryBuilder(context, Dice(seed, cell, "dungeon"), cell, "dungeon")
        hexes[cell] = replace(hexes[cell], dungeon=dungeon_of(builder, region, site))
    return replace(region, hexes=hexes)


def dungeon_again(builder: StoryBuilder, before: Dungeon | None, level: int | None) -> Dungeon:
    """For a reroll. It is as large as the one `before`, and as hard unless a `level` is given.

    A hex that had none gets a small one, or a map of its old areas.
    """
    region, rules = builder.context.survey.region, builder.context.content[RULES]
    stories, dangers = region.hexes[builder.cell].stories, builder.context.dangers
    suited = level or (before.level if before else usual_level(rules, region.grid, dangers, builder.cell))
    if not before and "areas" in stories and stories["areas"].areas:
        return map_areas(builder, stories["areas"].areas, stories["ruin"], suited)
    small = builder.dice.roll(rules.sizes["small"])
    rooms = len(before.rooms) if before and len(before.rooms) >= FEWEST_ROOMS else small
    hook = bool(before and any(passage.topic == "hook" for passage in before.about))
    return dungeon_of(builder, region, DungeonSite(rooms, suited, bool(level or before), hook))


def dungeon_of(builder: StoryBuilder, region: Region, site: DungeonSite) -> Dungeon:
    cell, stories = builder.cell, region.hexes[builder.cell].stories
    spec = _spec(builder, stories.get("ruin") or stories.get("place") or Story(), site)
    label = builder.context.content[WORDS]["telling"]["step"]
    ends = (
        Fixed("thread", fill(label, thread=literal(thread.name), text=step.text), step.room, step.foes, step.gp)
        for thread in region.threads
        for step in thread.steps
        if step.hex == cell and step.room
    )
    spec = replace(spec, fixed=(*spec.fixed, *ends), hook=site.hook, most=site.most)
    for motif in region.motifs:
        spec = _with_motif(spec, motif, cell, builder.context.content[WORDS]["motifs"]["proof"])
    return roll_dungeon(builder, spec)


def _with_motif(spec: DungeonSpec, motif: Motif, cell: HexId, label: str) -> DungeonSpec:
    """Its creatures wander under its seat and its ruins. The seat's dungeon has its name, and its mystery's proofs."""
    for question in motif.mystery:
        if question.room and (proof := question.proof).hex == cell:
            text = fill(label, motif=ref(motif.id), question=question.text, answer=question.answer, text=proof.secret)
            spec = replace(spec, fixed=(*spec.fixed, Fixed("thread", text, question.room, proof.foes, proof.gp)))
    if cell not in (motif.seat, *motif.ruins):
        return spec
    creatures = tuple(foe.creature for foe in motif.creatures)
    return replace(spec, creatures=creatures, name=motif.dungeon if cell == motif.seat else "")


def _spec(builder: StoryBuilder, story: Story, site: DungeonSite) -> DungeonSpec:
    """Where the entry is neither a ruin nor tells of a dungeon, the dungeon gets a story of its own."""
    preface: tuple[Passage, ...] = ()
    if not story.below and not story.event:
        story = wilds.way_down(builder, site.level)
        preface = preface_of(story)
    danger = party_level(builder.context.content, foes_of(story))
    level = site.level if site.exact else max(site.level, danger - _ABOVE_ITS_FLOOR)
    return replace(spec_from(story, site.rooms, level), preface=preface)
