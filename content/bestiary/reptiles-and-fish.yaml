# docs/pack-creatures.md explains the fields of a creature.
creatures:
  viper:
    name: Viper
    level: 1
    kind: beast
    size: small
    mind: animal
    armour: light
    speed: slow
    attacks: bite 1d2
    morale: 7
    powers:
      - {name: Venom, rule: "on a hit, <endure 2d6>"}
    number: 1d4
    lives: [heath, barren, underground]
    climates: [hot, mild]
    text: "It lies on the warm part of the path, and would much rather not."
    habits: ["basking", "swallowing a mouse"]
    sign: "A cast skin."
    way_out: "Stamp, and give it time to leave."
  python:
    name: Python
    level: 5
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: slow
    moves: [climbs, swims]
    attacks: bite 1d4
    morale: 8
    powers:
      - {name: Coils, rule: "on a hit, <struggle: be held>; while held, <2d4: a round>"}
    lives: [wooded, wet]
    climates: [hot]
    text: "Twenty feet of patience. It eats once a month."
    habits: ["hanging like a vine", "digesting a goat"]
    sign: "A smooth, wide groove in the mud."
    way_out: "Let it take an animal."
  giant-serpent:
    name: Giant serpent
    level: 8
    kind: beast
    size: huge
    mind: animal
    armour: medium
    moves: [swims]
    attacks: bite 2d6
    morale: 9
    powers:
      - {name: Coils, rule: "on a hit, <struggle: be held>; while held, <2d8: a round>"}
      - {name: Venom, rule: "bitten, <endure 3d6>"}
    lives: [wet, underground]
    text: "Thick as a barrel, and often mistaken for a wall."
    habits: ["circling a ruin twice", "tasting the air"]
    sign: "A cast skin that you can walk through."
    way_out: "It is torpid in the cold before dawn."
  crocodile:
    name: Crocodile
    level: 2
    kind: beast
    size: large
    mind: animal
    armour: medium
    speed: slow
    moves: [swims]
    attacks: bite 1d8
    morale: 7
    powers:
      - {name: Roll, rule: "on a hit in water, <struggle: be dragged under>", minor: true}
    number: 1d6
    lives: [wet, water]
    climates: [hot]
    text: "A log with a good memory for where people draw water."
    habits: ["gaping on a bank", "drifting"]
    sign: "Slides in the mud."
    way_out: "Cross somewhere new."
  giant-crocodile:
    name: Giant crocodile
    level: 8
    kind: beast
    size: huge
    mind: animal
    armour: heavy
    speed: slow
    moves: [swims]
    attacks: bite 3d8
    morale: 9
    powers:
      - {name: Roll, rule: "on a hit in water, <struggle: be dragged under>; below, <1d8: a round>"}
    lives: [wet, water]
    climates: [hot, mild]
    text: "Older than the ford, with a punt pole in its back."
    habits: ["passing for an island", "wedging a cow under a root"]
    sign: "Half a boat."
    way_out: "Send a carcass downstream first."
  giant-lizard:
    name: Giant lizard
    level: 3
    kind: beast
    size: large
    mind: animal
    armour: medium
    moves: [climbs]
    attacks: bite 1d10
    morale: 7
    number: 1d4
    lives: [barren, underground]
    text: "It runs across ceilings and leaves its tail with anyone who insists."
    habits: ["licking its eyes", "bobbing at a rival"]
    sign: "A tail, still twitching."
    way_out: "Keep still: it sees only movement."
  giant-tortoise:
    name: Giant tortoise
    level: 6
    kind: beast
    size: huge
    mind: animal
    armour: mighty
    speed: slow
    moves: [swims]
    attacks: beak 2d6
    morale: 9
    powers:
      - {name: Shell, rule: "once withdrawn, no weapon harms it", minor: true}
    lives: [wet, barren]
    text: "It has been going somewhere for two hundred years. People have carved messages on it."
    habits: ["walking through a fence", "sleeping under moss"]
    sign: "A flattened strip, very straight."
    way_out: "Step aside."
  giant-toad:
    name: Giant toad
    level: 2
    kind: beast
    mind: animal
    armour: light
    speed: slow
    moves: [swims]
    attacks: bite 1d6
    morale: 6
    powers:
      - {name: Tongue, rule: "within 15 feet, <dodge: be pulled to its mouth>"}
    number: 1d4
    lives: [wet, slimy, underground]
    text: "It sits like a boulder, and tries anything that moves."
    habits: ["blinking a meal down", "burying itself"]
    sign: "A boulder with a pulse."
    way_out: "Roll it something spiny."
  giant-frog:
    name: Giant frog
    level: 1
    kind: beast
    mind: animal
    armour: none
    moves: [swims]
    attacks: bite 1d4
    morale: 6
    powers:
      - {name: Leap, rule: "jumps 30 feet, and surprises on 3 in 6", minor: true}
    number: 2d4
    lives: [wet, slimy]
    text: "The size of a calf, and mostly mouth."
    habits: ["booming", "guarding spawn"]
    sign: "Spawn as big as apples."
    way_out: "Trail a rag on a string the other way."
  giant-eel:
    name: Giant eel
    level: 3
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: fast
    moves: [swims]
    attacks: bite 2d4
    morale: 8
    powers:
      - {name: Hold, rule: "on a hit, <struggle: be pulled into the water>", minor: true}
    number: 1d4
    lives: [water, underground]
    text: "It lives in a hole that it has outgrown, and crosses wet grass at night."
    habits: ["gaping from a drain", "knotting itself"]
    sign: "Slime on the bank, and no ducks."
    way_out: "Throw offal to the far side."
  giant-pike:
    name: Giant pike
    many: Giant pike
    level: 4
    kind: beast
    size: large
    mind: animal
    armour: medium
    speed: fast
    moves: [swims]
    attacks: bite 3d4
    morale: 8
    powers:
      - {name: Lurk, rule: "surprises on 4 in 6", minor: true}
    lives: [water]
    text: "It has eaten everything else in the water, and wears the hooks like medals."
    habits: ["hanging under the weed", "taking a swan"]
    sign: "Clear water with no fish in it."
    way_out: "Cross without a splash or a gleam."
  shark:
    name: Shark
    level: 4
    kind: beast
    size: large
    mind: animal
    armour: medium
    speed: fast
    moves: [swims]
    attacks: bite 2d6
    morale: 8
    powers:
      - {name: Frenzy, rule: "never checks morale once there is blood in the water", minor: true}
    number: 1d4
    lives: [water]
    text: "It circles twice and bumps once."
    habits: ["following a boat", "rolling an eye"]
    sign: "A fin."
    way_out: "Bind all wounds, and stay in the boat."
  whale:
    name: Whale
    level: 14
    kind: beast
    size: huge
    mind: animal
    armour: medium
    speed: fast
    moves: [swims]
    attacks: flukes 4d6
    morale: 8
    powers:
      - {name: Stove in, rule: "a blow sinks a boat; all aboard, <dodge 2d6>"}
    lives: [water]
    text: "It bears no grudge until harpooned, and then bears it for life."
    habits: ["blowing", "singing"]
    sign: "An island that is not on the chart."
    way_out: "Ship oars, and cut any line."
  giant-octopus:
    name: Giant octopus
    many: Giant octopuses
    level: 8
    kind: beast
    size: large
    armour: light
    speed: slow
    moves: [swims]
    attacks: 6 arms 1d4
    morale: 7
    powers:
      - {name: Grip, rule: "hit by two arms, <struggle: be dragged under>"}
      - {name: Ink, rule: "escapes in a 30-foot cloud", minor: true}
    lives: [water, underground]
    text: "It collects things, opens things and holds grudges."
    habits: ["arranging its garden", "trying a latch"]
    sign: "A neat heap of shells and helmets."
    way_out: "Give it a box that is hard to open."
  biting-shoal:
    name: Biting shoal
    level: 3
    kind: beast
    size: large
    mind: none
    armour: none
    speed: fast
    moves: [swims]
    attacks: teeth 1d6
    morale: 11
    powers:
      - {name: Swarm, rule: "harms all in the water; weapons do it 1 damage"}
    lives: [water, underground]
    text: "Each is as long as a finger. They strip an ox in ten minutes."
    habits: ["glittering", "boiling round something"]
    sign: "Very clean bones in the shallows."
    way_out: "Throw meat in upstream, and cross quickly."
