# docs/pack-creatures.md explains the fields of a creature.
creatures:
  goblin:
    name: Goblin
    level: 0.5
    kind: folk
    size: small
    armour: light
    attacks: spear 1d6 or sling 1d4 at 80
    morale: 6
    powers:
      - {name: Sneak, rule: "sees in the dark; strikes last in sunlight", minor: true}
    number: 2d4
    lives: [wooded, underground]
    text: "Small, quick and aggrieved. They build traps better than houses, and will work for anyone who frightens their enemies."
    habits: ["testing a trap on the youngest", "stewing a boot", "electing a scapegoat"]
    sign: "Trip cords at shin height."
    way_out: "Give them something shiny to fight over."
  goblin-chief:
    name: Goblin chief
    level: 3
    kind: folk
    size: small
    mind: clever
    armour: medium
    attacks: cleaver 1d8
    morale: 8
    powers:
      - {name: Shield of subjects, rule: "a goblin within reach takes any blow instead", minor: true}
    lives: [wooded, underground]
    text: "The fattest and most suspicious, in a crown made of something else."
    habits: ["tasting a taster's food", "sitting on the treasury"]
    sign: "A heap of gifts, and a queue."
    way_out: "Address it as Majesty."
  hobgoblin:
    name: Hobgoblin
    level: 1
    kind: folk
    armour: medium
    attacks: halberd 1d8 or crossbow 1d6 at 160
    morale: 9
    number: 1d6
    lives: [high, underground]
    text: "Goblins' tall cousins, who love drill, ranks and receipts. They keep a treaty to the letter."
    habits: ["changing the guard", "holding a court martial"]
    sign: "Boundary posts, numbered."
    way_out: "Apply for a pass."
  kobold:
    name: Kobold
    level: 0.5
    kind: folk
    size: small
    armour: none
    attacks: pick 1d4 or sling 1d4 at 80
    morale: 5
    powers:
      - {name: Knocker, rule: "sees in the dark, and slips through any crack that a cat could", minor: true}
    number: 3d4
    lives: [underground]
    text: "Blue-faced mine imps who swap good ore for bad. They knock before a roof falls, if they like you."
    habits: ["knocking on a wall", "moving a pit prop"]
    sign: "Tapping, that answers yours."
    way_out: "Leave the crust of your dinner."
  orc:
    name: Orc
    level: 1
    kind: folk
    armour: light
    attacks: axe 1d8 or javelin 1d6 at 60
    morale: 8
    number: 2d4
    lives: [high, underground]
    text: "Bred for somebody's war and never stood down. They respect strength and regular meals."
    habits: ["sharpening everything", "waiting for orders from a dead master"]
    sign: "A standard made of a door."
    way_out: "Beat one at wrestling, or feed them all."
  orc-chief:
    name: Orc chief
    level: 4
    kind: folk
    armour: medium
    attacks: great axe 1d12
    morale: 10
    powers:
      - {name: Example, rule: "followers need no morale check while the chief stands", minor: true}
    lives: [high, underground]
    text: "Has killed every challenger so far, and sleeps badly."
    habits: ["settling a dispute by hand", "having a wound stitched"]
    sign: "Helmets on stakes."
    way_out: "Offer a way to look strong without fighting."
  hyena-folk:
    name: Hyena-folk
    many: Hyena-folk
    level: 2
    kind: folk
    armour: light
    attacks: spear 1d8 or bow 1d6 at 150
    morale: 8
    number: 2d4
    lives: [open, barren, underground]
    climates: [hot, mild]
    text: "Slope-backed raiders led by their mothers. They follow armies, waste nothing and laugh when nervous."
    habits: ["cracking marrowbones", "mimicking a cry for help"]
    sign: "Laughter, and white droppings."
    way_out: "Leave them a carcass, or sleep by night and pass at noon."
  lizard-folk:
    name: Lizard-folk
    many: Lizard-folk
    level: 2
    kind: folk
    armour: medium
    moves: [swims]
    attacks: barbed spear 1d8
    morale: 9
    number: 2d4
    lives: [wet, underground]
    climates: [hot, mild]
    text: "Slow of speech and long of memory. They hold that meat is meat, and eggs are sacred."
    habits: ["basking in order of rank", "turning eggs"]
    sign: "Fish traps, and tail marks in the mud."
    way_out: "Give fish, and keep away from the mounds."
  frog-folk:
    name: Frog-folk
    many: Frog-folk
    level: 1
    kind: folk
    size: small
    armour: light
    moves: [swims]
    attacks: reed spear 1d6
    morale: 6
    powers:
      - {name: Leap, rule: "jumps 20 feet, over any front rank", minor: true}
    number: 2d6
    lives: [wet, slimy, underground]
    text: "Pompous little courtiers of the mud, each with a title."
    habits: ["rehearsing a chorus", "conferring an honour"]
    sign: "Croaking that stops all at once."
    way_out: "Ask to be presented at court."
  fish-folk:
    name: Fish-folk
    many: Fish-folk
    level: 2
    kind: folk
    armour: medium
    speed: slow
    moves: [swims]
    attacks: harpoon 1d8 at 30
    morale: 8
    powers:
      - {name: Gills, rule: "must wet itself each hour", minor: true}
    number: 2d4
    lives: [water, underground]
    text: "Goggle-eyed and cold-handed, with gold to spend and a wish to marry into the land."
    habits: ["wetting each other from a jar", "polishing an idol"]
    sign: "Wet footprints with no toes."
    way_out: "Go uphill, where it is dry."
  merfolk:
    name: Merfolk
    many: Merfolk
    level: 1
    kind: folk
    armour: light
    speed: fast
    moves: [swims]
    attacks: trident 1d6
    morale: 7
    number: 2d4
    lives: [water]
    text: "They own whatever sinks, and think that fair exchange for the fish."
    habits: ["combing out weed", "trying on a drowned man's hat"]
    sign: "Singing under the keel."
    way_out: "Drop something made with fire overboard."
  serpent-folk:
    name: Serpent-folk
    many: Serpent-folk
    level: 4
    kind: folk
    mind: clever
    armour: medium
    attacks: curved sword 1d8 + bite 1d4
    morale: 8
    powers:
      - {name: Venom, rule: "bitten, <endure 2d6>"}
    number: 1d4
    lives: [barren, underground]
    climates: [hot, mild]
    text: "They ruled before people did, and regard the present as an interruption."
    habits: ["shedding", "correcting an inscription"]
    sign: "A whole skin, with sleeves."
    way_out: "Ask about their history, or make the place cold."
  rat-folk:
    name: Rat-folk
    many: Rat-folk
    level: 1
    kind: folk
    size: small
    armour: light
    moves: [climbs]
    attacks: knife 1d4 or sling 1d4 at 80
    morale: 6
    number: 2d6
    lives: [town, underground]
    text: "They live in the walls of other people's works, and know the back of everything."
    habits: ["sorting rubbish by value", "gnawing a new door"]
    sign: "Little doors in the skirting."
    way_out: "Trade them cheese, candles or gossip."
  mole-folk:
    name: Mole-folk
    many: Mole-folk
    level: 1
    kind: folk
    size: small
    armour: light
    speed: slow
    moves: [burrows]
    attacks: digging claws 1d6
    morale: 7
    powers:
      - {name: Blind, rule: "feels footsteps within 60 feet", minor: true}
    number: 2d4
    lives: [underground]
    text: "Velvet-coated, blind and proprietorial. All that is underground is theirs, including your feet."
    habits: ["shoring a run", "laying down worms for winter"]
    sign: "Fresh heaps of earth, in a row."
    way_out: "Stand still, then knock politely."
  mushroom-folk:
    name: Mushroom-folk
    many: Mushroom-folk
    level: 2
    kind: folk
    armour: light
    speed: slow
    attacks: soft fist 1d6
    morale: 7
    powers:
      - {name: Spores, rule: "once a day, all within 10 feet, <endure: dream for 1d4 rounds>"}
    number: 2d4
    lives: [slimy, underground]
    text: "They share one slow conversation, by spores. They ask only for your dead."
    habits: ["standing in a ring, thinking", "planting a corpse"]
    sign: "A smell of cellars, and a thought that is not yours."
    way_out: "Breathe in, and mean no harm."
  crow-folk:
    name: Crow-folk
    many: Crow-folk
    level: 1
    kind: folk
    mind: clever
    armour: light
    attacks: knife 1d4 or sling 1d4 at 80
    morale: 6
    powers:
      - {name: Mimic, rule: "copies any voice that it has heard", minor: true}
    number: 1d6+1
    lives: [high, heath]
    text: "Flightless and bitter about it. They speak only in other people's words."
    habits: ["laying out shiny things", "holding a trial"]
    sign: "A friend's voice, saying something that they said yesterday."
    way_out: "Teach them a new phrase."
  ant-folk:
    name: Ant-folk
    many: Ant-folk
    level: 2
    kind: folk
    mind: dim
    armour: heavy
    moves: [climbs]
    attacks: jaws 1d8
    morale: 12
    number: 2d6
    lives: [barren, open, underground]
    climates: [hot, mild]
    text: "Each has one task and no opinion. They know friend from foe by smell alone."
    habits: ["passing a load from hand to hand", "walling up a door"]
    sign: "A road a foot wide, perfectly clean."
    way_out: "Smear yourself with a dead one, and carry something."
  pale-folk:
    name: Pale-folk
    many: Pale-folk
    level: 1
    kind: folk
    armour: none
    moves: [climbs]
    attacks: bone spear 1d6
    morale: 7
    powers:
      - {name: Eyeless, rule: "hunts by sound; a loud noise stuns it for a round", minor: true}
    number: 2d6
    lives: [underground]
    text: "Their ancestors went below to wait out some disaster. Nobody has told them that it is over."
    habits: ["clicking at the walls", "telling a story about the sun"]
    sign: "Handprints, polished into the rock."
    way_out: "Keep silent, or bring word from above."
  seal-folk:
    name: Seal-folk
    many: Seal-folk
    level: 2
    kind: folk
    armour: light
    moves: [swims]
    attacks: harpoon 1d6 at 30
    morale: 7
    number: 1d6
    lives: [water]
    climates: [cold, mild]
    text: "Seals at sea and people ashore. Whoever holds the skin holds the person, and is never forgiven."
    habits: ["dancing on the shingle", "counting skins"]
    sign: "Sealskins, neatly folded."
    way_out: "Leave the skins alone."
  wererat:
    name: Wererat
    level: 3
    kind: folk
    mind: clever
    armour: light
    moves: [climbs]
    attacks: bite 1d4 or short sword 1d6
    morale: 7
    powers:
      - {name: Cursed hide, rule: "as a rat, harmed only by silver, fire and magic"}
    number: 1d6
    lives: [town, underground]
    text: "A clerk or a beggar by day. Knows what is in every cellar."
    habits: ["listening at a drain", "paying rats"]
    sign: "Rats that sit up and count you."
    way_out: "Sell it a secret."
  werebear:
    name: Werebear
    level: 6
    kind: folk
    size: large
    armour: medium
    attacks: 2 claws 2d4 + bite 1d8
    morale: 10
    powers:
      - {name: Cursed hide, rule: "as a bear, harmed only by silver, fire and magic"}
    lives: [wooded, high]
    climates: [cold, mild]
    text: "A big, slow-spoken recluse who keeps bees and hates a bully."
    habits: ["mending a hive", "sleeping off the winter"]
    sign: "A very large door, with no lock."
    way_out: "Come in ones and twos, with a good story."
