# docs/pack-creatures.md explains the fields of a creature.
creatures:
  wisp:
    name: Wisp
    level: 2
    kind: spirit
    size: tiny
    armour: mighty
    speed: fast
    moves: [flies]
    attacks: spark 1d6
    morale: 7
    powers:
      - {name: Lure, rule: "one who watches it, <resist: follow for ten minutes>", minor: true}
    number: 1d4
    lives: [wet]
    text: "A small light that knows where the deep places are."
    habits: ["passing for a lantern", "hovering over gold"]
    sign: "A friendly light, off the path."
    way_out: "Turn your coat inside out, and watch your feet."
  little-spirit:
    name: Little spirit
    level: 1
    kind: spirit
    size: tiny
    armour: medium
    moves: [flies]
    attacks: pinch 1d3
    morale: 6
    powers:
      - {name: Ill luck, rule: "one who offends it, <resist: fail their next save>", minor: true}
      - {name: Shy, rule: "unseen when it likes", minor: true}
    lives: [wooded, town]
    text: "The soul of a hearth, a stile or a spring. Small courtesies matter to it enormously."
    habits: ["tidying", "sulking in a jug"]
    sign: "A saucer, licked clean."
    way_out: "Greet it, and leave a crust."
  guardian-spirit:
    name: Guardian spirit
    level: 5
    kind: spirit
    size: large
    armour: heavy
    moves: [flies]
    attacks: spectral weapon 2d6
    morale: 12
    powers:
      - {name: Bodiless, rule: "only silver and magic harm it"}
      - {name: Bound, rule: "cannot go 60 feet from its charge", minor: true}
    lives: [underground]
    text: "Set to watch one thing, in words that it follows exactly."
    habits: ["repeating its orders", "pacing a boundary"]
    sign: "A line that no animal track crosses."
    way_out: "Ask for its exact orders, and find the gap."
  frost-spirit:
    name: Frost spirit
    level: 5
    kind: spirit
    armour: medium
    moves: [flies]
    attacks: icy breath 2d6
    morale: 9
    powers:
      - {name: Freezing, rule: "whoever is next to it, <1d6: a round>; unharmed by cold"}
      - {name: Thaw, rule: "double damage from fire", minor: true}
    lives: [barren, high, underground]
    climates: [cold]
    text: "It draws ferns on everything, and does not see why people stop moving."
    habits: ["glazing a pool", "nipping buds"]
    sign: "Frost flowers, growing as you watch."
    way_out: "Say that you are quite warm, thank you."
  dust-devil:
    name: Dust devil
    level: 3
    kind: spirit
    size: large
    mind: dim
    armour: medium
    speed: swift
    moves: [flies]
    attacks: scouring 1d8
    morale: 8
    powers:
      - {name: Grit, rule: "all next to it, <endure: be blinded for a round>"}
      - {name: Dust, rule: "a bucket of water does it 2d6", minor: true}
    number: 1d2
    lives: [barren]
    climates: [hot]
    text: "A small wind that has got above itself."
    habits: ["racing another", "rubbing out a trail"]
    sign: "A thin brown column, moving against the wind."
    way_out: "Throw your hat for it to chase."
  great-elemental:
    name: Great elemental
    level: 12
    kind: spirit
    size: huge
    mind: dim
    armour: heavy
    attacks: 2 blows 3d8
    morale: 11
    powers:
      - {name: Elemental, rule: "only magic harms it"}
      - {name: Upheaval, rule: "all within 20 feet, <struggle 2d6: be thrown down>"}
    lives: [high, underground]
    text: "A landslide, flood, blaze or gale, with a purpose."
    habits: ["straining at a binding", "rearranging a valley"]
    sign: "Weather that stays in one place."
    way_out: "Get out of its line, or break what binds it."
  genie:
    name: Genie
    level: 9
    kind: spirit
    size: large
    mind: clever
    armour: heavy
    speed: swift
    moves: [flies]
    attacks: 2 scimitar cuts 2d8
    morale: 9
    powers:
      - {name: Whirlwind, rule: "once a fight, a 60-foot line, <struggle 3d6: be flung aside>"}
      - {name: Smoke, rule: "can become smoke, and enter any vessel", minor: true}
    lives: [barren]
    climates: [hot]
    text: "Grateful for the first hundred years of its captivity, and furious ever since."
    habits: ["building a palace overnight", "reading a contract"]
    sign: "Smoke with no fire under it."
    way_out: "Doubt that it could fit in that bottle."
  angel:
    name: Angel
    level: 12
    kind: spirit
    size: large
    mind: clever
    armour: mighty
    speed: swift
    moves: [flies]
    attacks: 2 strokes of a burning sword 2d8
    morale: 12
    powers:
      - {name: Glory, rule: "whoever looks at it, <resist: be blinded for 1d4 rounds>"}
      - {name: Unearthly, rule: "only magic harms it"}
    lives: [high]
    text: "Wings, eyes and one instruction. It begins by telling you not to be afraid."
    habits: ["measuring a wall", "waiting for the appointed hour"]
    sign: "Light with no shadows, and every beast kneeling."
    way_out: "Tell the truth, and do not stand in the way."
  small-god:
    name: Small god
    level: 14
    kind: spirit
    size: huge
    mind: clever
    armour: mighty
    attacks: 2 blows 3d6
    morale: 11
    powers:
      - {name: Decree, rule: "each round, one hearer, <resist hard: obey a one-word order>"}
      - {name: Divine, rule: "only magic harms it; it returns in a year if anyone still prays"}
    lives: [high, underground]
    text: "Almighty, for about a mile."
    habits: ["listening to a prayer", "smelling an offering"]
    sign: "Everything here is a little more itself."
    way_out: "Make an offering, and mean it."
