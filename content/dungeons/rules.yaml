dungeon_rules:
  # How many rooms each size has. Over 25 are spread on floors of about 18.
  sizes: {small: 1d7+5, middling: 1d11+14, great: 1d11+49}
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
  # Where a key says "the nearest village", it goes on to name the closest hex that meets this condition.
  nearest:
    settlement: living
    house: living
    village: living, not small
    market: living, not small
    ruler: living, not small
    lord: living, not small
    town: living, large

# The fixed sentences of a dungeon's key.
words:
  keying:
    name: "The {fall} {purpose}"
    built: "It was {text}."
    founder: "Its first master was {name}."
    lower_floor: "Floor {floor} was {text}."
    room: "room {number}"
    rooms: "rooms {others} and {number}"
    see_room: "{text} See room {room}."
    named_room: "room {number} ({name})"
    secret: "It lies in {room}."
    hints: "Clues to what it is are in {rooms}."
    pointers: "The way to it can be learned in {rooms}."
    away: "{feet} feet to the {point}"
    on_floor: "on floor {floor}"
    other_way_in: "From the main way in, this one is {way}."
    lead: "Something in room {room} points to {there}."
    of_home: "{name} of {home}"
    old_name: "The Way to the {name}"
    old_areas: "{cause} The occupant that the entry tells of keeps to room {occupant}. Its treasure and its secret are in room {last}."
    about: "**{subject}:** {text}"
    found: "{cache} is {thing}."
    found_after_colon: "{cache}: {thing}."
    key: "{key}, for the lock between rooms {a} and {b}"
    trap: "{trigger} {harm}. {trigger_foil}, and {harm_foil}."
    door: "{text}."
    members: "**{members}**"
    members_of: "**{members}** of {group}"
    band: "{number} {who} are {doing}."
    errand: "{who}, {errand}."
    group: "**{name}** are {members}, led by {chief} the {who} (room {seat}{others}). They want {want}. They offer {offer}. {meeting} {living}"
    also_in: "; more in {rooms}"
    want_in: "{want} (see room {room})"
    drinks: "drink in room {room}"
    needs_no_water: "need no water"
    goes_out: "They {drink}, and come and go by room {room}."
    stays_in: "They {drink}, and never take the way out in room {room}."
    passes_locked: "Their chief has a second key to {doors}."
    passes_secret: "They use {doors}."
    locked_between: "the lock between rooms {a} and {b}"
    secret_between: "the secret door between rooms {a} and {b}"
    and_also: ", and "
    passes_foes: "They have to cross {rooms}, and do it at a run."
    nearest: "(The nearest {kind} is at {place}.)"
    spare_names: "For anyone here who is asked: {names}."
    depth: "It is {feet} feet down."
    past_hazard: "in plain sight on the far side"
    truce: "There is a truce at the water."
