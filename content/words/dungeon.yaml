# The fixed words of dungeon maps and their keys.
words:
  dungeon:
    map: Dungeon map
    map_of: "Map of {name}"
    leads_to: "to {room}"
    sign_north: North
    sign_scale: "{feet} feet"
    sign_entrance: Way in
    sign_door: Door
    sign_stuck: Stuck
    sign_locked: Locked
    sign_bars: Bars
    sign_secret: Secret door
    sign_stairs_up: Stairs up
    sign_stairs_down: Stairs down
    sign_shaft_up: Shaft up
    sign_shaft_down: Shaft down
    sign_trap: Trap
    sign_unexplored: Unexplored
    chapter: Dungeons
    blurb: What lies underground
    heading: Dungeon
    explored: Rooms explored
    floor: "Floor {number}"
    named_floor: "Floor {number}: {name}"
    rooms: "{count} rooms"
    rooms_on_floors: "{count} rooms on {floors} floors"
    level: "for a party of level {level}"
    see_page: "page {page}"
    size: "{width}′ × {depth}′"
    round: "{width}′ across"
    running: In play
    running_in_short: >-
      It takes ten minutes to search a room, force a door or lock, or lift bars. Wanderers come on 1 in 6, every twenty
      minutes and after loud noise. A trigger works once. The dwellers know the traps, and the knack of stuck doors and bars.
      They fight if defied.
    wanderers: Wanderers
    die: "d{sides}"
    hoard: Hoard
    exits: Exits
    exit_to: "{kind} to {room}"
    exit_unexplored: "{kind}, unexplored"
    stated_in: "as in room\_{room}"
    key_in: "key in {room}"
    column_place: Where
    column_name: Name
    column_level: Level
    column_floors: Floors
    column_rooms: Rooms
    column_page: Page
    secret_walls: "{file} has short walls for the secret doors between rooms {pairs}. Make each a door when it is found."
  exit_ways: {n: "N", e: E, s: S, w: W, up: Up, down: Down}
  # A way between two rooms, and a way out of the dungeon.
  exit_kinds:
    open: opening
    door: door
    stuck: stuck door
    locked: locked door
    bars: bars
    secret: secret door
    stairs: stairs
    shaft: shaft
  entrance_kinds: {open: the way out, door: door to the outside, stairs: stairs up and out, shaft: shaft up and out}
  # The labels of a dungeon's opening paragraphs, and of the points under a room. Other topics have none.
  dungeon_topics: {past: Past, secret: Secret, group: Here now, odds: At odds, water: Water, lead: Lead, outside: Outside, hook: Errand, names: Names}
  room_topics: {trap: Trap, key: Key, clue: Clue, secret: Secret, lead: Lead, treasure: Treasure, hook: Errand, sought: Sought, entrance: Way in, water: Water}
