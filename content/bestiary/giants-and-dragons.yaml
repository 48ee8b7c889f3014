# docs/pack-creatures.md explains the fields of a creature.
creatures:
  hill-ogre:
    name: Hill ogre
    level: 4
    kind: giant
    size: large
    mind: dim
    armour: light
    attacks: club 1d12
    morale: 9
    number: 1d4
    lives: [high, underground]
    text: "Nine feet tall, always hungry and easily confused. It keeps people in a sack for later."
    habits: ["counting its captives wrongly", "picking its teeth with a rake"]
    sign: "A cooking pot made from a bell."
    way_out: "Argue about how you should be cooked."
  hill-giant:
    name: Hill giant
    level: 8
    kind: giant
    size: huge
    mind: dim
    armour: medium
    attacks: tree trunk 2d8 or boulder 2d8 at 150
    morale: 8
    number: 1d2
    lives: [high, open]
    text: "A lout as tall as a house, who keeps sheep as people keep mice."
    habits: ["sitting on a barn", "skimming millstones"]
    sign: "Boulders where none should be, each at the end of a furrow."
    way_out: "Challenge it to a contest, and cheat."
  stone-giant:
    name: Stone giant
    level: 9
    kind: giant
    size: huge
    armour: heavy
    attacks: hammer 3d6 or boulder 3d6 at 250
    morale: 9
    powers:
      - {name: Crag, rule: "passes for rock while still", minor: true}
    number: 1d2
    lives: [high, underground]
    text: "Grey, slow and artistic. It thinks that the surface is a dream, where nothing counts."
    habits: ["carving a cliff", "listening to strata"]
    sign: "A rock face with a rock face."
    way_out: "Admire its work."
  frost-giant:
    name: Frost giant
    level: 10
    kind: giant
    size: huge
    armour: heavy
    attacks: axe 4d6 or ice block 3d6 at 200
    morale: 9
    powers:
      - {name: Cold-born, rule: "unharmed by cold", minor: true}
    number: 1d2
    lives: [high, underground]
    climates: [cold]
    text: "A raider with icicles in its beard, bound by the laws of hospitality and of wagers."
    habits: ["calving a glacier", "calling its wolves"]
    sign: "A sudden frost, and a sledge track as wide as a road."
    way_out: "Claim guest-right, and survive the games."
  fire-giant:
    name: Fire giant
    level: 11
    kind: giant
    size: huge
    armour: heavy
    attacks: glowing sword 5d6 or hot slag 3d6 at 200
    morale: 9
    powers:
      - {name: Fire-born, rule: "unharmed by fire", minor: true}
    number: 1d2
    lives: [barren, underground]
    climates: [hot, mild]
    text: "A soot-black smith, always short of hands for the bellows."
    habits: ["quenching a blade in a pond", "inspecting chains"]
    sign: "Hammering that shakes the ground."
    way_out: "Bring a metal that it has never worked."
  two-headed-giant:
    name: Two-headed giant
    level: 10
    kind: giant
    size: huge
    mind: dim
    armour: medium
    attacks: 2 clubs 2d8
    morale: 9
    powers:
      - {name: Two heads, rule: "never surprised", minor: true}
    lives: [high, underground]
    text: "One head sleeps while the other complains about it."
    habits: ["arguing", "shaving the wrong chin"]
    sign: "Two voices, and one set of footprints."
    way_out: "Agree with one head."
  cyclops:
    name: Cyclops
    many: Cyclopes
    level: 13
    kind: giant
    size: huge
    mind: dim
    armour: medium
    attacks: club 3d10 or boulder 3d6 at 150
    morale: 9
    powers:
      - {name: One eye, rule: "its throws miss half the time", minor: true}
    lives: [high]
    text: "A shepherd and cheesemaker, with no notion of the duties of a host."
    habits: ["milking", "rolling a stone across its door"]
    sign: "Sheep as large as ponies."
    way_out: "Give it wine and a false name, and leave with the flock."
  titan:
    name: Titan
    level: 18
    kind: giant
    size: huge
    mind: clever
    armour: mighty
    attacks: 2 fists 4d6 or hilltop 6d6 at 300
    morale: 11
    powers:
      - {name: Stamp, rule: "all within 60 feet, <dodge 2d6: fall>"}
    lives: [high]
    text: "One of those who built the world, and were not thanked."
    habits: ["holding something up", "sleeping under a wood"]
    sign: "A range of hills that breathes."
    way_out: "You are too small to matter, unless you insist."
  drake:
    name: Drake
    level: 3
    kind: dragon
    mind: animal
    armour: medium
    moves: [flies]
    attacks: bite 1d8
    morale: 7
    powers:
      - {name: Spark, rule: "once a fight, a 15-foot cone, <dodge 2d6 half>"}
    number: 1d4
    lives: [high, underground]
    text: "A dragon the size of a hound, with a hoard of spoons."
    habits: ["sitting on a coin", "setting fire to a bush"]
    sign: "Small scorches, and missing cutlery."
    way_out: "Toss it something bright."
  wyvern:
    name: Wyvern
    level: 7
    kind: dragon
    size: large
    mind: animal
    armour: medium
    moves: [flies]
    attacks: bite 2d8 + sting 1d6
    morale: 9
    powers:
      - {name: Venom, rule: "stung, <endure 4d6>"}
    number: 1d2
    lives: [high]
    text: "Two legs, two wings and no conversation."
    habits: ["wedging a cow in a tree", "screaming at an echo"]
    sign: "Swollen carcasses, dropped from a height."
    way_out: "Get under trees, where it cannot spread its wings."
  young-dragon:
    name: Young dragon
    level: 6
    kind: dragon
    size: large
    mind: clever
    armour: heavy
    moves: [flies]
    attacks: 2 claws 1d4 + bite 2d8
    morale: 8
    powers:
      - {name: Fire, rule: "three times a day, a 40-foot cone, <dodge 4d6 half>"}
    lives: [high, underground]
    text: "Newly turned out by its mother, and anxious to be feared."
    habits: ["counting a small hoard again", "practising a speech"]
    sign: "A burnt barn, with a name scratched on it."
    way_out: "Be terrified, and promise to tell everyone."
  dragon:
    name: Dragon
    level: 10
    kind: dragon
    size: huge
    mind: clever
    armour: heavy
    moves: [flies]
    attacks: 2 claws 1d8 + bite 3d8
    morale: 9
    powers:
      - {name: Fire, rule: "three times a day, a 60-foot cone, <dodge 8d6 half>"}
      - {name: Dread, rule: "at first sight, <resist: flee for 1d4 rounds>"}
    lives: [high, underground]
    text: "It knows its hoard to the coin, and its own legend by heart."
    habits: ["sleeping with one eye open", "surveying its lands"]
    sign: "A mile of ash, and no large animal alive."
    way_out: "Flatter it, pay it, and never give your name."
  ancient-dragon:
    name: Ancient dragon
    level: 16
    kind: dragon
    size: huge
    mind: clever
    armour: mighty
    moves: [flies]
    attacks: 2 claws 2d6 + bite 4d8
    morale: 10
    powers:
      - {name: Fire, rule: "three times a day, a 90-foot cone, <dodge hard 12d6 half>"}
      - {name: Dread, rule: "at first sight, <resist hard: flee for ten minutes>"}
    lives: [high, underground]
    text: "Kingdoms date their years from its last waking."
    habits: ["dreaming aloud", "shedding a scale like a door"]
    sign: "Warm ground, and streams that taste of gold."
    way_out: "Take nothing at all, and it may not trouble to wake."
  wyrm:
    name: Wyrm
    level: 9
    kind: dragon
    size: huge
    mind: dim
    armour: heavy
    moves: [swims]
    attacks: bite 3d6
    morale: 10
    powers:
      - {name: Blight, rule: "three times a day, a 30-foot cloud, <endure 5d6 half>"}
      - {name: Rejoin, rule: "heals 3 a round, unless it is in running water"}
    lives: [wet, underground]
    text: "A wingless dragon that was thrown down a well when small."
    habits: ["wrapping itself round a hill", "drinking a dairy dry"]
    sign: "A spiral groove round a hill, where nothing grows."
    way_out: "Fill a trough with milk."
  frost-dragon:
    name: Frost dragon
    level: 9
    kind: dragon
    size: huge
    armour: heavy
    moves: [flies, swims]
    attacks: 2 claws 1d6 + bite 3d8
    morale: 9
    powers:
      - {name: Frost, rule: "three times a day, a 60-foot cone, <endure 7d6 half>"}
    lives: [high, underground]
    climates: [cold]
    text: "It keeps its hoard and its visitors in clear ice, where it can see them."
    habits: ["polishing a frozen knight", "swimming under the ice"]
    sign: "A herd of deer, frozen in mid-leap."
    way_out: "Offer it something beautiful to keep."
