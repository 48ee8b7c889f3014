# docs/pack-creatures.md explains the fields of a creature.
creatures:
  living-doll:
    name: Living doll
    level: 0.5
    kind: construct
    size: tiny
    armour: light
    moves: [climbs]
    attacks: needle 1d3
    morale: 12
    powers:
      - {name: Still, rule: "passes for a toy; surprises on 4 in 6", minor: true}
    number: 1d6
    lives: [town, underground]
    text: "It was loved once, and has not got over it."
    habits: ["laying a tea table", "sewing itself up"]
    sign: "Toys that face you, wherever you stand."
    way_out: "Play one game, by its rules."
  living-object:
    name: Living object
    level: 1
    kind: construct
    size: small
    mind: none
    armour: medium
    speed: slow
    attacks: batter 1d6
    morale: 12
    number: 1d4
    lives: [town, underground]
    text: "A broom, chair, rope or blade that was told to do something, and not told to stop."
    habits: ["sweeping one spot", "fetching water"]
    sign: "One very clean patch."
    way_out: "Let it finish, or tell it that it has."
  scarecrow:
    name: Scarecrow
    level: 2
    kind: construct
    mind: dim
    armour: none
    attacks: sickle 1d6
    morale: 12
    powers:
      - {name: Leer, rule: "one who meets its eyes, <resist: stand still for a round>"}
      - {name: Straw, rule: "double damage from fire", minor: true}
    number: 1d4
    lives: [open]
    text: "It was put up to keep things off, and has widened the definition."
    habits: ["changing fields", "restuffing itself"]
    sign: "No birds at all, and an empty pole."
    way_out: "Keep off the crop."
  empty-armour:
    name: Empty armour
    many: Suits of empty armour
    level: 3
    kind: construct
    mind: none
    armour: heavy
    speed: slow
    attacks: sword 1d10
    morale: 12
    powers:
      - {name: Hollow, rule: "passes for a trophy; falls apart if its helmet is pulled off", minor: true}
    number: 1d4
    lives: [underground]
    text: "It learnt the drill from its owner, and found that it could do without him."
    habits: ["presenting arms", "oiling a knee"]
    sign: "A stand with nothing on it."
    way_out: "Give the old password, or wear the livery."
  living-statue:
    name: Living statue
    level: 4
    kind: construct
    mind: none
    armour: heavy
    speed: slow
    attacks: 2 stone fists 1d8
    morale: 12
    powers:
      - {name: Stone, rule: "half damage from edges and points"}
    number: 1d2
    lives: [underground]
    text: "It holds the pose for centuries, and resents being made to drop it."
    habits: ["returning to its plinth", "changing its pose"]
    sign: "An empty plinth, or scrapes on the floor beside a full one."
    way_out: "Leave the room that it guards."
  clockwork-soldier:
    name: Clockwork soldier
    level: 2
    kind: construct
    mind: none
    armour: heavy
    attacks: halberd 1d8
    morale: 12
    powers:
      - {name: Key, rule: "stops in a round if the key in its back is pulled", minor: true}
    number: 1d6
    lives: [underground]
    text: "It marches a fixed round, and winds the one in front."
    habits: ["marking time against a wall", "winding a comrade"]
    sign: "Ticking."
    way_out: "Learn its round, and keep off it."
  bronze-guardian:
    name: Bronze guardian
    level: 7
    kind: construct
    size: large
    mind: none
    armour: mighty
    attacks: 2 bronze fists 1d12
    morale: 12
    powers:
      - {name: Hot blood, rule: "whoever cuts it, <dodge 1d6>"}
      - {name: Plug, rule: "drains and stops in three rounds if the nail in its heel is drawn", minor: true}
    lives: [underground]
    text: "Cast in one piece for one purpose, which is written on its chest."
    habits: ["making its round", "polishing off verdigris"]
    sign: "Footprints pressed into stone."
    way_out: "Read its purpose, and be no part of it."
  clay-golem:
    name: Clay golem
    level: 8
    kind: construct
    size: large
    mind: none
    armour: medium
    speed: slow
    attacks: 2 fists 2d8
    morale: 12
    powers:
      - {name: Clay, rule: "edges and points do nothing"}
      - {name: Word, rule: "stops if the word on its brow is rubbed out", minor: true}
    lives: [underground]
    text: "It does just what it was told, for ever."
    habits: ["digging a needless ditch", "carrying water to a full cistern"]
    sign: "A task done to insane excess."
    way_out: "Do not hinder the task."
  iron-golem:
    name: Iron golem
    level: 12
    kind: construct
    size: large
    mind: none
    armour: mighty
    speed: slow
    attacks: great blade 4d8
    morale: 12
    powers:
      - {name: Iron, rule: "only magic harms it; fire heals it"}
      - {name: Fumes, rule: "once a fight, a 15-foot cloud, <endure 5d6 half>"}
    lives: [underground]
    text: "A furnace that walks."
    habits: ["stoking itself", "standing in a doorway"]
    sign: "A slow clang, and hot air."
    way_out: "Outwalk it, or lead it on to a weak floor."
  colossus:
    name: Colossus
    many: Colossi
    level: 18
    kind: construct
    size: huge
    mind: none
    armour: mighty
    speed: slow
    attacks: stamp 6d6
    morale: 12
    powers:
      - {name: Vast, rule: "only magic and siege engines harm it; a hatch in its heel leads to its works"}
    lives: [barren]
    text: "A monument that has been given somewhere to go."
    habits: ["wading a lake", "shading its eyes"]
    sign: "A line of ponds, each shaped like a foot."
    way_out: "Keep from under it."
  strangling-vine:
    name: Strangling vine
    level: 3
    kind: plant
    size: large
    mind: none
    armour: light
    speed: still
    moves: [climbs]
    attacks: 3 tendrils 1d4
    morale: 12
    powers:
      - {name: Noose, rule: "on a hit, <struggle: be held and hit each round>"}
    number: 1d4
    lives: [wooded, underground]
    text: "It makes its own compost. The fruit is excellent."
    habits: ["dangling fruit", "lowering some bones"]
    sign: "Boots, hanging at head height."
    way_out: "Its reach is twenty feet, and it shrinks from fire."
  man-eating-plant:
    name: Man-eating plant
    level: 5
    kind: plant
    size: large
    mind: none
    armour: light
    speed: still
    attacks: jaws 2d6
    morale: 12
    powers:
      - {name: Swallow, rule: "on a hit, <dodge: be shut in>; inside, <1d8: a round>"}
    lives: [wooded, slimy]
    text: "It smells of whatever you miss most."
    habits: ["opening", "digesting, with a shape inside"]
    sign: "A lovely smell, and very green grass."
    way_out: "Throw in a log; it stays shut for a day."
  walking-tree:
    name: Walking tree
    level: 8
    kind: plant
    size: huge
    armour: heavy
    speed: slow
    attacks: 2 boughs 2d6
    morale: 9
    powers:
      - {name: Timber, rule: "half damage from points and clubs; double from fire", minor: true}
    lives: [wooded]
    text: "It remembers every axe, and is only now getting round to them."
    habits: ["herding saplings", "finishing a sentence"]
    sign: "A wood whose paths have moved."
    way_out: "Bury your axes, and be patient."
  thorn-walker:
    name: Thorn-walker
    level: 1
    kind: plant
    mind: dim
    armour: light
    speed: slow
    attacks: thorns 1d6
    morale: 12
    powers:
      - {name: Tinder, rule: "double damage from fire", minor: true}
    number: 2d4
    lives: [wooded, heath]
    text: "A bramble that grew through someone, and kept the shape."
    habits: ["rooting for the night", "mending a hedge with itself"]
    sign: "A hedge with gaps the shape of people."
    way_out: "Carry a torch."
  bog-mound:
    name: Bog mound
    level: 7
    kind: plant
    size: large
    mind: none
    armour: medium
    speed: slow
    moves: [swims]
    attacks: 2 sodden limbs 2d6
    morale: 12
    powers:
      - {name: Engulf, rule: "if both hit, <struggle: be buried in it>; inside, <1d8: a round>"}
      - {name: Sodden, rule: "unharmed by fire", minor: true}
    lives: [wet]
    text: "A heap of rotting weed, warm enough inside to have ideas."
    habits: ["steaming", "adding a deer to itself"]
    sign: "A hummock with antlers and a boot in it."
    way_out: "Reach dry, hard ground."
  spore-mould:
    name: Spore mould
    level: 2
    kind: plant
    size: large
    mind: none
    armour: none
    speed: still
    attacks: spores 1d4 at 10
    morale: 12
    powers:
      - {name: Spores, rule: "when touched, all within 10 feet, <endure 2d6>"}
      - {name: Mould, rule: "only fire harms it", minor: true}
    lives: [underground]
    text: "A velvet carpet, in the shape of whoever touched it last."
    habits: ["fruiting", "creeping towards warmth"]
    sign: "Yellow dust, and furred bones."
    way_out: "Wet a cloth for your face, and touch nothing."
  screaming-fungus:
    name: Screaming fungus
    many: Screaming fungi
    level: 1
    kind: plant
    mind: none
    armour: none
    speed: still
    attacks: lash 1d2
    morale: 12
    powers:
      - {name: Scream, rule: "at light or movement within 20 feet; check for wanderers at once", minor: true}
    number: 1d6
    lives: [underground]
    text: "It calls hunters to a meal, and lives on the leavings."
    habits: ["whimpering", "drawing breath"]
    sign: "Tall pale caps, with gnawed bones round them."
    way_out: "Pass in the dark, slowly."
  slime:
    name: Slime
    level: 1
    kind: ooze
    size: small
    mind: none
    armour: none
    speed: slow
    moves: [climbs]
    attacks: burning touch 1d4
    morale: 12
    powers:
      - {name: Cling, rule: "after a hit it sticks, <1d4: a round>, until scraped or burnt off"}
    number: 1d4
    lives: [slimy, underground]
    text: "A bucketful of appetite, which drips from above."
    habits: ["dripping", "dividing"]
    sign: "Clean, pitted stone."
    way_out: "Look up, and walk round."
  acid-ooze:
    name: Acid ooze
    level: 3
    kind: ooze
    size: large
    mind: none
    armour: none
    speed: slow
    moves: [climbs]
    attacks: lash 2d6
    morale: 12
    powers:
      - {name: Acid, rule: "on a hit, <dodge: lose a shield, or else armour>"}
      - {name: Formless, rule: "unharmed by fire and cold", minor: true}
    lives: [slimy, underground]
    text: "It looks like wet rock until it is up to your knee."
    habits: ["lying in a hollow", "eating a grating"]
    sign: "A puddle that does not ripple."
    way_out: "Walk away. It cannot cross ash or lime."
  clear-jelly:
    name: Clear jelly
    many: Clear jellies
    level: 4
    kind: ooze
    size: large
    mind: none
    armour: none
    speed: slow
    attacks: engulf 2d4
    morale: 12
    powers:
      - {name: Numbing, rule: "on a hit, <struggle: lie rigid for ten minutes>"}
      - {name: Clear, rule: "surprises on 4 in 6", minor: true}
    lives: [slimy, underground]
    text: "It takes the shape of the passage, and sweeps it nightly."
    habits: ["carrying a skeleton along", "rounding a corner"]
    sign: "Coins hanging in mid-air, and a spotless floor."
    way_out: "Step into a side room until it has gone by."
  great-ooze:
    name: Great ooze
    level: 10
    kind: ooze
    size: huge
    mind: none
    armour: light
    speed: slow
    moves: [climbs]
    attacks: 3 lashes 2d6
    morale: 12
    powers:
      - {name: Split, rule: "an edge or lightning makes two of it, each half as strong; only fire does lasting harm"}
      - {name: Acid, rule: "on a hit, <dodge: lose a shield, or else armour>"}
    lives: [slimy, underground]
    text: "A black pond that goes looking for things to fall into it."
    habits: ["coming under a door", "digesting a bridge"]
    sign: "Nothing is left here but stone."
    way_out: "Lay a line of burning oil."
