"""The recipe for one dungeon."""

from dataclasses import replace
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.generate.dungeon import dwellers, finds, naming, rooms
from gazetteer.generate.dungeon.doors import goal_of, hang_doors
from gazetteer.generate.dungeon.furniture import furnish
from gazetteer.generate.dungeon.keying import Keying
from gazetteer.generate.dungeon.layout import floor_sizes, lay_out
from gazetteer.generate.dungeon.roles import Roles, deal_roles
from gazetteer.generate.dungeon.routes import distances
from gazetteer.generate.dungeon.spec import DungeonSpec
from gazetteer.generate.dungeon.wanderers import wanderers
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.model.dungeon import Dungeon, Floor
from gazetteer.model.text import Passage
from gazetteer.packs.below import FALLS, PURPOSES
from gazetteer.packs.content import Content
from gazetteer.packs.dungeons import PLACINGS, STYLES

_FILL = {"trap": rooms.trap, "hazard": rooms.hazard, "chamber": rooms.chamber, "lair": rooms.lair, "hoard": rooms.hoard}
_NEEDED_BESIDES = 3
"""Besides the rooms of its story, a dungeon needs a way in, a chief's room and water."""


def roll_dungeon(builder: StoryBuilder, spec: DungeonSpec) -> Dungeon:
    dice, content, below = builder.dice, builder.context.content, spec.below
    sizes = floor_sizes(max(spec.rooms, len(spec.fixed) + _NEEDED_BESIDES))
    purposes = _purposes(dice, content, below.built if below else dice.pick(list(content[PURPOSES])), len(sizes))
    fall = below.fall if below else "desertion" if spec.cause else dice.pick(list(content[FALLS]))
    styles = [content[STYLES][content[PURPOSES][purpose].style] for purpose in purposes]

    bare = lay_out(dice.fork("layout"), styles, sizes)
    goal = goal_of(bare)
    keying = Keying(builder, hang_doors(dice.fork("doors"), bare, styles, goal), purposes, fall, spec.level, spec.most)
    roles = deal_roles(keying, goal, spec.fixed)
    groups = _stock(keying, roles, spec)

    entrances = tuple(finds.open_entrance(keying, entrance, below) for entrance in keying.dungeon.entrances)
    doors = tuple(finds.describe_door(keying, door) for door in keying.dungeon.doors)
    if spec.hook:
        finds.leave_hook(keying, goal)
    finds.leave_clues(keying, goal, below.clues if below else ())
    finds.leave_lead(keying, goal)
    finds.leave_relics(keying)

    names = [_name(keying, purpose, fall) for purpose in purposes]
    names[0] = spec.name or names[0]
    floors = tuple(
        Floor(number, name, level, wanderers(keying, number, groups, spec.creatures))
        for number, (name, level) in enumerate(zip(names, keying.levels, strict=True), 1)
    )
    keying.about[:0] = *spec.preface, _past(keying, spec.cause or dice.pick(content[FALLS][fall].causes))
    naming.name_nearest(keying)
    naming.list_spare_names(keying)
    return finished(keying, replace(keying.dungeon, name=names[0], floors=floors, doors=doors, entrances=entrances))


def finished(keying: Keying, dungeon: Dungeon) -> Dungeon:
    """With its rooms as drafted, and their furniture in place."""
    dice, placings = keying.dice.fork("furniture"), keying.content[PLACINGS]
    drafts = (keying.drafts[room.number] for room in dungeon.rooms)
    furnished = (furnish(dice, d.finished(), dungeon.exits(d.number), d.shows, placings) for d in drafts)
    return replace(dungeon, rooms=tuple(furnished), about=tuple(keying.about), people=tuple(keying.builder.people))


def _purposes(dice: Dice, content: Content, first: str, floors: int) -> list[str]:
    """Each floor has something different from those above it, while the table allows."""
    purposes = [first]
    while len(purposes) < floors:
        purposes.append(min(dice.shuffled(content[PURPOSES][purposes[-1]].under), key=purposes.count))
    return purposes


def _name(keying: Keying, purpose: str, fall: str) -> str:
    """Such as 'The Drowned Galleries'. Neither word is used twice in a region while another is left."""
    told, words = keying.builder.context.rows.told, []
    for options in (keying.content[FALLS][fall].names, keying.content[PURPOSES][purpose].names):
        words.append(min(keying.dice.shuffled(options), key=told.__getitem__))
    told.update(words)
    return keying.say("name", fall=words[0], purpose=words[1])


def _past(keying: Keying, cause: str) -> Passage:
    """The founder is introduced only if the key names them."""
    first, *lower = (keying.content[PURPOSES][purpose].text for purpose in keying.purposes)
    floors = (keying.say("lower_floor", floor=floor, text=text) for floor, text in enumerate(lower, 2))
    founder = [keying.say("founder", name=keying.founder)] if keying.founder else []
    return Passage("secret", "past", " ".join((keying.say("built", text=first), *founder, *floors, cause)))


def _stock(keying: Keying, roles: Roles, spec: DungeonSpec) -> list[dwellers.Group]:
    """Write every room, and return the groups that live in them."""
    drafts = keying.drafts
    _mark_special_rooms(keying, roles)
    for number, thing in roles.fixed.items():
        rooms.fixed(keying, drafts[number], thing)
    groups: list[dwellers.Group] = []
    for seat in roles.seats:
        if group := dwellers.settle(keying, drafts[seat], spec.creatures, groups):
            groups.append(group)
    reach = [distances(keying.joined, group.rooms[0].number) for group in groups]
    for number, filling in roles.fillings.items():
        floor = drafts[number].room.floor
        near = [n for n, group in enumerate(groups) if group.floor == floor]
        if filling == "band" and near:
            dwellers.add_band(keying, drafts[number], groups[min(near, key=lambda n: reach[n][number])])
        else:
            _FILL.get(filling, rooms.lair)(keying, drafts[number])
    for floor, number in enumerate(roles.waters, 1):
        rooms.water(keying, drafts[number], drunk=any(group.drinks and group.floor == floor for group in groups))
    for draft in drafts.values():
        if not draft.seen:
            rooms.quiet(keying, draft)
    for entrance in keying.dungeon.entrances:
        drafts[entrance.room].role = "entrance"
    rooms.top_up(keying, next(iter(roles.fixed)))
    for group in groups:
        dwellers.describe(keying, group, roles.waters[group.floor - 1])
    for first, second in pairwise(groups):
        dwellers.set_at_odds(keying, second, first)
    return groups


def _mark_special_rooms(keying: Keying, roles: Roles) -> None:
    """The goal is the `last` room, and each floor's largest ordinary room is its `heart`."""
    keying.drafts[next(iter(roles.fixed))].facts |= {"last"}
    for floor in range(1, len(keying.levels) + 1):
        ordinary = [
            draft
            for draft in keying.on_floor(floor)
            if draft.number not in (1, *roles.fixed) and roles.fillings.get(draft.number) not in ("chamber", "hazard")
        ]
        if ordinary:
            max(ordinary, key=lambda draft: len(draft.room.squares)).facts |= {"heart"}
