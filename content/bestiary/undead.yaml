# docs/pack-creatures.md explains the fields of a creature.
creatures:
  skeleton:
    name: Skeleton
    level: 1
    kind: undead
    mind: none
    armour: light
    attacks: rusty blade 1d6
    morale: 12
    powers:
      - {name: Bones, rule: "half damage from arrows and points", minor: true}
    number: 2d6
    lives: [underground]
    text: "It goes on with its last duty, and has forgotten everything else."
    habits: ["standing guard over nothing", "looking for its own hand"]
    sign: "A dry clicking, in step."
    way_out: "Wear its master's badge, or keep outside its post."
  skeleton-knight:
    name: Skeleton knight
    level: 4
    kind: undead
    mind: dim
    armour: heavy
    attacks: great sword 1d12
    morale: 12
    powers:
      - {name: Bones, rule: "half damage from arrows and points", minor: true}
    number: 1d2
    lives: [underground]
    text: "Its oath had no clause about death. It still salutes."
    habits: ["polishing a rusted shield", "kneeling at a tomb"]
    sign: "A path worn in the stone, twelve paces each way."
    way_out: "Salute, and tell it that it is relieved."
  bone-beast:
    name: Bone beast
    level: 6
    kind: undead
    size: large
    mind: none
    armour: medium
    attacks: 2 claws 1d8 + jaws 1d10
    morale: 12
    powers:
      - {name: Bones, rule: "half damage from arrows and points", minor: true}
      - {name: Rebuild, rule: "among bones, heals 2 a round"}
    lives: [barren, underground]
    text: "Put together from several animals by someone who had seen none of them."
    habits: ["trying a new leg", "grazing, from habit"]
    sign: "A boneyard with all the best bones gone."
    way_out: "Lead it to a gap too narrow for it."
  crawling-hand:
    name: Crawling hand
    level: 0.5
    kind: undead
    size: tiny
    mind: none
    armour: light
    moves: [climbs]
    attacks: nails 1d3
    morale: 12
    powers:
      - {name: Throttle, rule: "on a hit, <struggle: be unable to speak until it is pulled off>", minor: true}
    number: 2d4
    lives: [underground]
    text: "Cut from a thief, and still at work."
    habits: ["drumming its fingers", "picking a lock"]
    sign: "Five-pointed tracks in the dust."
    way_out: "Toss it a ring."
  drowned-dead:
    name: Drowned dead
    many: Drowned dead
    level: 2
    kind: undead
    mind: dim
    armour: light
    speed: slow
    moves: [swims]
    attacks: cold hands 1d6
    morale: 12
    powers:
      - {name: Pull under, rule: "on a hit near water, <struggle: be dragged in>"}
    number: 2d4
    lives: [wet, water, underground]
    text: "Swollen, patient and lonely. They want a full crew again."
    habits: ["hauling on a rotten rope", "walking along the bottom"]
    sign: "Wet footprints, and a bell under water."
    way_out: "Keep thirty feet from the water, or promise them burial."
  bog-body:
    name: Bog body
    many: Bog bodies
    level: 3
    kind: undead
    mind: dim
    armour: medium
    speed: slow
    attacks: noose 1d8
    morale: 12
    powers:
      - {name: Tanned, rule: "half damage from blunt weapons; double from fire", minor: true}
    number: 1d4
    lives: [wet]
    text: "Brown, supple and perfectly preserved, with the cord still on its neck. It was promised something."
    habits: ["rising through the moss", "feeling its throat"]
    sign: "A sleeping face in the peat."
    way_out: "Give the bog something of value."
  frozen-dead:
    name: Frozen dead
    many: Frozen dead
    level: 3
    kind: undead
    mind: dim
    armour: medium
    speed: slow
    attacks: icy grip 1d8
    morale: 12
    powers:
      - {name: Heat thief, rule: "on a hit, <endure: be at half speed until warmed>"}
    number: 1d6
    lives: [barren, high, underground]
    climates: [cold]
    text: "Travellers who sat down for a moment. They come to any fire, and put it out."
    habits: ["sitting in a row", "holding out their hands"]
    sign: "Figures in the snow, nearer than before."
    way_out: "Light a second fire, and leave it to them."
  wight:
    name: Wight
    level: 3
    kind: undead
    armour: medium
    attacks: cold hand 1d6
    morale: 12
    powers:
      - {name: Drain, rule: "its wounds heal only on holy ground, or after a week"}
      - {name: Grave-cold, rule: "only silver and magic harm it"}
    number: 1d4
    lives: [heath, underground]
    text: "Buried with its goods, and keeping an inventory."
    habits: ["counting grave goods", "dressing a sleeper in white"]
    sign: "Mist that lies on one mound only."
    way_out: "Put back what was taken, or reach sunlight."
  barrow-king:
    name: Barrow king
    level: 7
    kind: undead
    mind: clever
    armour: heavy
    attacks: ancient sword 2d8
    morale: 12
    powers:
      - {name: Drain, rule: "its wounds heal only on holy ground, or after a week"}
      - {name: Grave-cold, rule: "only silver and magic harm it"}
      - {name: Kneel, rule: "once a fight, all who hear, <resist: kneel for a round>"}
    lives: [heath, underground]
    text: "It has not been told that the kingdom is gone, and nobody cares to be first."
    habits: ["holding court", "asking for news of the war"]
    sign: "Horns under the ground."
    way_out: "Kneel, and pay a coin in tribute."
  mummy:
    name: Mummy
    many: Mummies
    level: 5
    kind: undead
    armour: medium
    speed: slow
    attacks: fist 1d12
    morale: 12
    powers:
      - {name: Rot, rule: "on a hit, <endure: heal nothing until blessed>"}
      - {name: Dry, rule: "half damage from weapons; double from fire"}
    number: 1d2
    lives: [barren, underground]
    text: "Prepared at great cost for a paradise that has not come."
    habits: ["looking for its jars", "rewinding an arm"]
    sign: "A smell of resin and cloves."
    way_out: "Leave its goods, and speak its name kindly."
  revenant:
    name: Revenant
    level: 6
    kind: undead
    armour: light
    attacks: 2 hands 1d8
    morale: 12
    powers:
      - {name: Unresting, rule: "heals 2 a round, and rises each dusk until avenged or burnt"}
    lives: [town, underground]
    text: "It has one person to find, and walks day and night."
    habits: ["asking the way", "wading straight through a river"]
    sign: "An empty grave, and a straight line of footprints."
    way_out: "Stand aside, or tell it where to look."
  shadow:
    name: Shadow
    level: 2
    kind: undead
    mind: dim
    armour: light
    moves: [climbs]
    attacks: chill 1d4
    morale: 12
    powers:
      - {name: Flat, rule: "only fire, silver and magic harm it"}
      - {name: Thief, rule: "one whom it kills loses their shadow, which joins it", minor: true}
    number: 1d6
    lives: [underground]
    text: "It has outlived its owner, and wants another."
    habits: ["copying someone's walk", "hiding behind a thin post"]
    sign: "One shadow too many."
    way_out: "Put out every light, or light all sides at once."
  ghost:
    name: Ghost
    level: 3
    kind: undead
    armour: medium
    speed: slow
    moves: [flies]
    attacks: cold touch 1d6
    morale: 10
    powers:
      - {name: Bodiless, rule: "passes through walls; only silver and magic harm it"}
      - {name: Unfinished, rule: "back the next night, until its business is done", minor: true}
    lives: [town, underground]
    text: "Someone with one thing left to do, and no hands to do it with."
    habits: ["repeating its last hour", "trying to pick something up"]
    sign: "A cold spot, and a smell from long ago."
    way_out: "Ask what it wants."
  poltergeist:
    name: Poltergeist
    level: 2
    kind: undead
    mind: dim
    armour: medium
    moves: [flies]
    attacks: thrown thing 1d6 at 30
    morale: 10
    powers:
      - {name: Unseen, rule: "only silver and magic harm it, and half of all attacks miss"}
    lives: [town, underground]
    text: "A tantrum with nobody in it."
    habits: ["stacking furniture", "knocking"]
    sign: "Everything breakable is broken."
    way_out: "Take no notice of it at all."
  spectre:
    name: Spectre
    level: 6
    kind: undead
    mind: clever
    armour: heavy
    speed: fast
    moves: [flies]
    attacks: deathly touch 1d10
    morale: 11
    powers:
      - {name: Drain, rule: "its wounds heal only on holy ground, or after a week"}
      - {name: Bodiless, rule: "passes through walls; only silver and magic harm it"}
    lives: [underground]
    text: "A dead person of strong will, who cannot bear that others go on living."
    habits: ["snuffing candles", "standing at a bed's foot"]
    sign: "Flames burn blue, and lean away."
    way_out: "Reach sunlight or holy ground; it cannot leave its place."
  banshee:
    name: Banshee
    level: 7
    kind: undead
    armour: heavy
    speed: slow
    moves: [flies]
    attacks: cold touch 1d8
    morale: 11
    powers:
      - {name: Keen, rule: "once a night, all within 60 feet, <endure 6d6 half>"}
      - {name: Bodiless, rule: "passes through walls; only silver and magic harm it"}
    lives: [heath, underground]
    text: "She mourns deaths in advance, and is never made a liar."
    habits: ["washing a shirt like yours", "combing her hair"]
    sign: "Sobbing, and a silver comb on the path."
    way_out: "Leave the comb, stop your ears, and weep with her."
  vampire-thrall:
    name: Vampire thrall
    level: 3
    kind: undead
    armour: light
    speed: fast
    moves: [climbs]
    attacks: claws 1d6 + bite 1d4
    morale: 9
    powers:
      - {name: Thirst, rule: "heals what its bite deals; sunlight does it 2d6 a round", minor: true}
    number: 1d4
    lives: [town, underground]
    text: "Promised eternity, and given the housework."
    habits: ["airing a coffin", "catching rats"]
    sign: "Covered mirrors."
    way_out: "Spill seeds, which it must count."
  lich:
    name: Lich
    many: Liches
    level: 12
    kind: undead
    mind: clever
    armour: heavy
    attacks: grave touch 1d10
    morale: 11
    powers:
      - {name: Palsy, rule: "on a hit, <struggle: lie rigid for an hour>"}
      - {name: Black fire, rule: "three times a day, a 20-foot burst, <dodge 8d6 half>"}
      - {name: Hidden life, rule: "only magic harms it; it returns in a week unless its heart is found"}
    lives: [underground]
    text: "A wizard who needed more time, and has had it."
    habits: ["finishing a footnote", "dusting itself"]
    sign: "Dead servants, doing skilled work."
    way_out: "Bring a book that it has not read, and do not interrupt."
