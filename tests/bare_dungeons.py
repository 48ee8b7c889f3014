"""Furnished dungeons with no words, in every style, for the tests of their maps."""

from dataclasses import replace
from functools import cache

from gazetteer.dice import Dice
from gazetteer.draw.dungeon import FloorMap
from gazetteer.draw.theme import load_theme
from gazetteer.generate.dungeon.doors import goal_of, hang_doors
from gazetteer.generate.dungeon.furniture import furnish
from gazetteer.generate.dungeon.layout import floor_sizes, lay_out
from gazetteer.packs.dungeons import PLACINGS, STYLES
from gazetteer.packs.loading import load_content
from gazetteer.packs.words import WORDS

content, theme = cache(load_content), cache(load_theme)


@cache
def bare(style, rooms, seed=0):
    dice, sizes, placings = Dice(style, seed), floor_sizes(rooms), content()[PLACINGS]
    styles = [content()[STYLES][style]] * len(sizes)
    dungeon = lay_out(dice, styles, sizes)
    dungeon = hang_doors(dice, dungeon, styles, goal_of(dungeon))
    kinds = {room.number: dice.shuffled(placings)[:2] for room in dungeon.rooms}
    furnished = (
        furnish(dice, room, dungeon.exits(room.number), kinds[room.number], placings) for room in dungeon.rooms
    )
    return replace(dungeon, rooms=tuple(furnished))


def every_style():
    return [bare(style, rooms) for style in content()[STYLES] for rooms in (7, 12, 30)]


def floor_map(dungeon, floor=1, theme_name="parchment", **options):
    return FloorMap(dungeon, floor, theme(theme_name), content()[WORDS]["dungeon"], **options)
