dungeon_rules:
  # How many rooms each size has. Over 25 are spread on floors of about 18.
  sizes: {small: 1d4+6, middling: 1d11+14, great: 1d11+49}
  # The sizes of a region's dungeons, in the order that they are placed. The first is near home.
  mix: [small, middling, great, small, small, small, middling, small, small]
  hexes_to_a_dungeon: 25
  # A dungeon is a level harder than the party for every so many hexes from home, and for each floor down.
  hexes_to_a_level: 4
  # A third of a floor's rooms are quiet. Those that are not, and hold neither a chief nor a part of the entry's
  # story, take these in turn. A `band` is some of a group's members, and a `lair` has creatures of no group.
  fillings: [trap, chamber, band, lair, band, hazard, chamber, band, trap, hoard, chamber, band]
  # Damage is written for first level. Up to each of these levels, its dice are multiplied by so much.
  damage: {2: 1, 4: 2, 7: 3, 10: 4, 11: 5}

# The fixed sentences of a dungeon's key.
words:
  keying:
    name: "The {fall} {purpose}"
    built: "It was {text}. Its founder was {founder}."
    lower_floor: "Floor {floor} was {text}."
    room: "room {seat}"
    rooms: "room {seat}, and also {others}"
    named_room: "room {number} ({name})"
    secret: "It lies in {room}. There are clues in rooms {clues}."
    lead: "Something in room {room} points to {there}."
    hook: "{text} See room {room}."
    old_name: "The Way to the {name}"
    old_areas: "{cause} The occupant that the entry tells of keeps to room {occupant}. Its treasure and its secret are in room {last}."
    found: "{cache} is {thing}."
    found_after_comma: "{cache}: {thing}."
    key: "{key}, which unlocks the way between rooms {a} and {b}"
    trap: "{trigger} {harm}. {trigger_foil}, and {harm_foil}."
    band: "{number} **{members}** of {group} are {doing}."
    group: "**{name}** are {members} led by {chief} ({rooms}). They want {want}. They offer {offer}. {meeting} {living}"
    living_talking: "They drink in room {water}, and come and go by room {way_out}."
    living_dead: "They need no water, and go out by room {way_out} after dark."
    odds: "{text} See room {room}."
    errand: "**{members}** of {group}, {errand}."
    stray: "**{name}**, {errand}."
    door: "{text}."
