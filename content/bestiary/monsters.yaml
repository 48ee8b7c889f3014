# docs/pack-creatures.md explains the fields of a creature.
creatures:
  owlbear:
    name: Owlbear
    level: 5
    kind: monster
    size: large
    mind: animal
    armour: medium
    attacks: 2 claws 1d8 + beak 1d8
    morale: 9
    powers:
      - {name: Hug, rule: "if both claws hit, <2d6>", minor: true}
    number: 1d2
    lives: [wooded, underground]
    text: "A bear's bulk and an owl's temper. It hunts at dusk and never gives up a grievance."
    habits: ["bringing up a pellet", "brooding"]
    sign: "A pellet the size of a barrel."
    way_out: "Show a bright light, and throw meat."
  griffon:
    name: Griffon
    level: 7
    kind: monster
    size: large
    mind: animal
    armour: medium
    moves: [flies]
    attacks: 2 talons 1d6 + beak 2d8
    morale: 8
    number: 1d2
    lives: [high]
    text: "Eagle before and lion behind. It lines its nest with gold, and cannot pass a horse."
    habits: ["sunning its wings", "carrying a foal"]
    sign: "A saddle in a treetop."
    way_out: "Turn a horse loose."
  harpy:
    name: Harpy
    many: Harpies
    level: 3
    kind: monster
    armour: light
    speed: slow
    moves: [flies]
    attacks: 2 talons 1d4
    morale: 7
    powers:
      - {name: Song, rule: "all who hear, <resist: walk towards her until hurt>"}
    number: 1d6
    lives: [high, water]
    text: "A lovely voice, a vulture's body and no table manners."
    habits: ["fouling a meal", "practising a lullaby"]
    sign: "Sweet singing, and a dreadful smell."
    way_out: "Stop your ears, or sing louder."
  sphinx:
    name: Sphinx
    many: Sphinxes
    level: 10
    kind: monster
    size: large
    mind: clever
    armour: heavy
    moves: [flies]
    attacks: 2 paws 2d6
    morale: 10
    powers:
      - {name: Roar, rule: "twice a day, all within 60 feet, <resist 2d6: flee for 1d4 rounds>"}
      - {name: Seer, rule: "knows any lie", minor: true}
    lives: [barren, underground]
    text: "It guards something, and has had a long time to think of questions."
    habits: ["composing a riddle", "gazing at the horizon"]
    sign: "Skeletons, seated, chin on hand."
    way_out: "Answer its riddle, or ask one that it does not know."
  chimera:
    name: Chimera
    level: 9
    kind: monster
    size: large
    mind: dim
    armour: medium
    moves: [flies]
    attacks: bite 2d6 + horns 1d8 + fangs 1d6
    morale: 9
    powers:
      - {name: Fire, rule: "three times a day, a 30-foot cone, <dodge 4d6 half>"}
    lives: [high, underground]
    text: "Lion, goat and serpent, who have never agreed on anything."
    habits: ["quarrelling over a meal", "trying to sleep"]
    sign: "Scorched grass, grazed and bloodied."
    way_out: "Offer meat on one side and cabbage on the other."
  hydra:
    name: Hydra
    level: 7
    kind: monster
    size: huge
    mind: animal
    armour: medium
    speed: slow
    moves: [swims]
    attacks: 5 bites 1d6
    morale: 10
    powers:
      - {name: Heads, rule: "a blow of 8 or more takes a head; two grow next round unless the stump is burnt"}
    lives: [wet, underground]
    text: "It began with one head, and has met a good many heroes."
    habits: ["keeping watch on itself", "drinking five times"]
    sign: "Several identical skulls."
    way_out: "Throw one piece of meat between the heads."
  medusa:
    name: Medusa
    level: 5
    kind: monster
    mind: clever
    armour: light
    attacks: snakes 1d6 or bow 1d6 at 150
    morale: 8
    powers:
      - {name: Stone gaze, rule: "whoever sees her face, <struggle: turn to stone>; a mirror turns it on her"}
      - {name: Venom, rule: "bitten, <endure 2d6>"}
    lives: [barren, underground]
    text: "She lives among her visitors, and would like a conversation that lasts."
    habits: ["dusting statues", "feeding her hair"]
    sign: "Statues, all looking round."
    way_out: "Come blindfolded, and stay to talk."
  unicorn:
    name: Unicorn
    level: 4
    kind: monster
    size: large
    mind: clever
    armour: medium
    speed: swift
    attacks: horn 2d6 + hooves 1d6
    morale: 8
    powers:
      - {name: Pure, rule: "its horn cures poison; once a day it steps to anywhere in its wood", minor: true}
    lives: [wooded]
    text: "Wild, proud and a severe judge of character."
    habits: ["sweetening a pool", "goring a poacher's hat"]
    sign: "Water that is perfectly clear."
    way_out: "Send the most innocent of you ahead, unarmed."
  phoenix:
    name: Phoenix
    many: Phoenixes
    level: 10
    kind: monster
    size: large
    mind: clever
    armour: heavy
    moves: [flies]
    attacks: 2 talons 1d8 + beak 2d6
    morale: 10
    powers:
      - {name: Blaze, rule: "all within 15 feet, <2d6: a round>"}
      - {name: Reborn, rule: "if slain, it hatches from the ashes at dawn", minor: true}
    lives: [barren, high]
    text: "There is only one, and it has seen all this before."
    habits: ["gathering cinnamon", "singing at the sun"]
    sign: "A second dawn, in the wrong place."
    way_out: "Bring spices for its pyre."
  roc:
    name: Roc
    level: 16
    kind: monster
    size: huge
    mind: animal
    armour: medium
    speed: slow
    moves: [flies]
    attacks: 2 talons 2d8 + beak 4d6
    morale: 9
    powers:
      - {name: Carry off, rule: "on a hit, <dodge: be borne to its nest>"}
    lives: [high]
    text: "It feeds elephants to its young, and barely notices people."
    habits: ["blotting out the sun", "dropping a whale"]
    sign: "A feather as long as a boat."
    way_out: "Scatter, and leave the largest animal."
  sea-serpent:
    name: Sea serpent
    level: 10
    kind: monster
    size: huge
    mind: animal
    armour: medium
    speed: fast
    moves: [swims]
    attacks: bite 3d6
    morale: 8
    powers:
      - {name: Coil, rule: "crushes a boat in three rounds; all aboard, <dodge 2d6>"}
    lives: [water]
    text: "A hundred feet long, with a horse's mane of weed."
    habits: ["showing three humps", "following a bell"]
    sign: "Fish leaping ashore."
    way_out: "Make for the shallows, in silence."
  kraken:
    name: Kraken
    level: 18
    kind: monster
    size: huge
    mind: clever
    armour: heavy
    speed: fast
    moves: [swims]
    attacks: 6 arms 1d10
    morale: 10
    powers:
      - {name: Grip, rule: "on a hit, <struggle: be dragged under>; below, <2d6: a round>"}
    lives: [water]
    text: "It sleeps for a generation, and is charted as a reef."
    habits: ["turning over", "sorting wrecks"]
    sign: "The sea goes flat, and smells of ink."
    way_out: "Throw the cargo overboard, and row."
  mimic:
    name: Mimic
    level: 5
    kind: monster
    mind: dim
    armour: medium
    speed: slow
    attacks: bite 3d4
    morale: 9
    powers:
      - {name: Glue, rule: "whoever touches it, <struggle: stick fast>; spirits dissolve it"}
      - {name: Disguise, rule: "passes for a chest, door or bed", minor: true}
    lives: [underground]
    text: "It takes the shape of whatever people hurry towards."
    habits: ["being a chest", "practising hinges"]
    sign: "One piece of furniture with no dust on it."
    way_out: "Feed it; it is too slow to follow."
  shape-stealer:
    name: Shape-stealer
    level: 4
    kind: monster
    mind: clever
    armour: light
    attacks: strangling hands 1d12
    morale: 8
    powers:
      - {name: Likeness, rule: "takes the face and voice of anyone that it has touched; a mirror shows the truth"}
    lives: [town, underground]
    text: "It has no self, and would like yours."
    habits: ["rehearsing a walk", "burying someone"]
    sign: "Someone says that you came by yesterday."
    way_out: "Keep together, and agree on a password."
  rust-eater:
    name: Rust-eater
    level: 3
    kind: monster
    mind: animal
    armour: heavy
    attacks: feelers 1d2
    morale: 7
    powers:
      - {name: Rust, rule: "on a hit, or when struck with iron, <dodge: lose one iron thing>"}
    number: 1d2
    lives: [underground]
    text: "A friendly, scuttling thing that can smell a sword at a hundred paces."
    habits: ["licking a hinge", "begging"]
    sign: "Doors lying flat, and red dust."
    way_out: "Scatter nails behind you."
  ceiling-lurker:
    name: Ceiling lurker
    level: 4
    kind: monster
    size: large
    mind: animal
    armour: light
    speed: slow
    moves: [climbs]
    attacks: smother 1d8
    morale: 9
    powers:
      - {name: Drop, rule: "surprises on 4 in 6; those beneath, <dodge: be wrapped and hit each round>"}
    lives: [underground]
    text: "A grey blanket of muscle, twelve feet across."
    habits: ["being a ceiling", "letting fall a buckle"]
    sign: "A ring of belt buckles on a clean floor."
    way_out: "Keep to the walls, with a spear held upright."
  burrower:
    name: Burrower
    level: 8
    kind: monster
    size: large
    mind: animal
    armour: mighty
    moves: [burrows]
    attacks: bite 3d6 + claws 1d10
    morale: 10
    powers:
      - {name: Erupt, rule: "surprises on 3 in 6; those above it, <dodge 1d6: fall>"}
    lives: [open, underground]
    text: "A plated wedge that swims through soil and comes up under horses."
    habits: ["circling a camp", "swallowing a gatepost"]
    sign: "A furrow with no plough."
    way_out: "Get on to rock, and keep still."
  many-eyed-horror:
    name: Many-eyed horror
    level: 11
    kind: monster
    size: large
    mind: clever
    armour: heavy
    speed: slow
    moves: [flies]
    attacks: bite 2d6
    morale: 10
    powers:
      - {name: Stares, rule: "three a round within 60 feet, each one of: <resist: sleep>; <struggle: be hurled 30 feet>; <endure 4d6>"}
      - {name: Unblinking, rule: "never surprised"}
    lives: [underground]
    text: "A drifting knot of eyes, each taken from someone who saw too much."
    habits: ["reading six books", "watching itself"]
    sign: "Eyeless animals, and the feeling of being read."
    way_out: "Raise smoke, or show it something never seen before."
  mind-eater:
    name: Mind-eater
    level: 8
    kind: monster
    mind: clever
    armour: light
    attacks: 4 tendrils 1d4
    morale: 8
    powers:
      - {name: Blank, rule: "every third round, a 30-foot cone, <resist: stand witless for 1d4 rounds>"}
      - {name: Sip, rule: "a witless victim, <3d6: and loses a year of memories>"}
    lives: [underground]
    text: "A stooped, damp scholar that knows only what it has eaten."
    habits: ["savouring a childhood", "labelling jars"]
    sign: "People who cannot tell you their names."
    way_out: "Offer it one rich memory, freely."
  tentacled-horror:
    name: Tentacled horror
    level: 6
    kind: monster
    size: large
    mind: none
    armour: light
    speed: slow
    moves: [swims]
    attacks: 4 tentacles 1d6
    morale: 11
    powers:
      - {name: Grip, rule: "on a hit, <struggle: be dragged ten feet towards its mouth>; there, <2d6: a round>"}
    lives: [slimy, water, underground]
    text: "Nobody has seen the whole of it."
    habits: ["feeling along a wall", "pulling something under"]
    sign: "Drag marks, all leading one way."
    way_out: "Its reach is thirty feet. Stay outside it."
  yeti:
    name: Yeti
    level: 5
    kind: monster
    size: large
    mind: dim
    armour: light
    moves: [climbs]
    attacks: 2 fists 1d8
    morale: 8
    powers:
      - {name: Stare, rule: "one who meets its eyes, <resist: stand frozen for a round>"}
      - {name: White, rule: "surprises on 4 in 6 in snow", minor: true}
    number: 1d4
    lives: [high, underground]
    climates: [cold]
    text: "Shy, huge and curious about tents."
    habits: ["whistling across a valley", "trying on a snowshoe"]
    sign: "Bare footprints, half a yard long."
    way_out: "Leave food, and run downhill."
  frost-wolf:
    name: Frost wolf
    many: Frost wolves
    level: 6
    kind: monster
    size: large
    armour: medium
    speed: fast
    attacks: bite 2d6
    morale: 9
    powers:
      - {name: Frost, rule: "twice a day, a 20-foot cone, <endure 4d6 half>"}
    number: 1d2
    lives: [barren, wooded, underground]
    climates: [cold]
    text: "White, horse-high and able to talk. Winter follows it about."
    habits: ["freezing a stream to cross it", "taunting a shepherd"]
    sign: "Rime on one side of every tree."
    way_out: "Keep a great fire, or tell it of fatter prey."
  lamia:
    name: Lamia
    level: 7
    kind: monster
    size: large
    mind: clever
    armour: medium
    speed: fast
    attacks: 2 claws 1d6 + dagger 1d4
    morale: 9
    powers:
      - {name: Mirage, rule: "makes a ruin seem a palace; a guest, <resist: believe it, and her>"}
      - {name: Sap, rule: "on a hit, <resist: obey her next order>"}
    lives: [barren, underground]
    climates: [hot]
    text: "A woman to the waist and a lioness below, who keeps house in dead cities."
    habits: ["laying a table with sand", "taking out her eyes to sleep"]
    sign: "A garden where there is no water."
    way_out: "Go by while she sleeps, with her eyes in a dish."
  naga:
    name: Naga
    level: 9
    kind: monster
    size: large
    mind: clever
    armour: medium
    moves: [swims]
    attacks: bite 1d8
    morale: 9
    powers:
      - {name: Venom, rule: "bitten or spat at within 30 feet, <endure 4d6>"}
      - {name: Gaze, rule: "one foe a round, <resist: be unable to attack it for a day>"}
    lives: [wet, underground]
    climates: [hot, mild]
    text: "A hooded serpent with a calm human face, set to guard a spring or a secret."
    habits: ["reciting", "counting pearls"]
    sign: "Saucers of milk, left by the locals."
    way_out: "Bring milk, and state your errand truly."
