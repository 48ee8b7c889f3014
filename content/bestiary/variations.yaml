# What a foe's `but` may name: {creature: hill-ogre, name: Winged ogre, but: [flies]}.
variations:
  # Strength
  lesser: {scale: 0.5}
  greater: {scale: 1.5, levels: 1}
  giant: {scale: 2, levels: 2, size: large}
  colossal: {scale: 2, levels: 8, size: huge}
  tiny: {scale: 0.25, size: tiny}
  leader: {levels: 2, morale: 10}
  wounded: {scale: 0.5, speed: slow}

  # Body
  armoured: {armour: heavy}
  unarmoured: {armour: none}
  flies: {moves: [flies]}
  swims: {moves: [swims]}
  climbs: {moves: [climbs]}
  burrows: {moves: [burrows]}
  fast: {speed: swift}
  slow: {speed: slow}
  rooted: {speed: still}
  mounted: {speed: swift, powers: [{name: Charge, rule: "double damage after a 60-foot run", minor: true}]}
  shoots: {attacks: bow 1d6 at 150}
  two-headed: {levels: 1, powers: [{name: Two heads, rule: "never surprised; attacks twice if both heads agree (3 in 6)"}]}

  # Mind
  speaks: {mind: clever}
  fearless: {morale: 12}
  timid: {morale: 5}

  # Substance
  undead: {kind: undead, morale: 12}
  ghostly: {kind: undead, armour: medium, moves: [flies], powers: [{name: Bodiless, rule: "passes through walls; only silver and magic harm it"}]}
  stone: {kind: construct, armour: heavy, speed: slow, morale: 12, powers: [{name: Hard, rule: "half damage from edges and points"}]}
  clockwork: {kind: construct, armour: medium, morale: 12}
  plant: {kind: plant, powers: [{name: Dry, rule: "double damage from fire", minor: true}]}
  slimy: {powers: [{name: Slick, rule: "cannot be held; squeezes through a hand's breadth", minor: true}]}

  # Powers
  venomous: {powers: [{name: Venom, rule: "on a hit, <endure 2d6>"}]}
  diseased: {powers: [{name: Sickness, rule: "on a hit, <endure: heal nothing for a week>"}]}
  paralysing: {powers: [{name: Numbing touch, rule: "on a hit, <struggle: lie stiff for ten minutes>"}]}
  petrifying: {powers: [{name: Stone gaze, rule: "one who meets its eye, <struggle: turn to stone>"}]}
  draining: {powers: [{name: Drain, rule: "it heals what it deals; those wounds close only on holy ground or after a week"}]}
  grabs: {powers: [{name: Grip, rule: "on a hit, <struggle: be held and hit each round>; try again each round"}]}
  swallows: {powers: [{name: Swallow, rule: "on a hit, <dodge: be swallowed>; inside, <1d8: a round>"}]}
  fiery: {powers: [{name: Burning, rule: "unharmed by fire; whoever is next to it, <1d4: a round>"}]}
  freezing: {powers: [{name: Freezing, rule: "unharmed by cold; whoever is next to it, <1d4: a round>"}]}
  acid: {powers: [{name: Acid, rule: "on a hit, <dodge: lose a shield, or else armour>"}]}
  shocking: {powers: [{name: Shock, rule: "whoever strikes it with metal, <1d6>"}]}
  breathes-fire: {powers: [{name: Fire, rule: "twice a day, a 30-foot cone, <dodge 3d6 half>"}]}
  regenerates: {powers: [{name: Mending, rule: "heals 2 a round, even from death, unless burnt"}]}
  invisible: {powers: [{name: Unseen, rule: "always surprises; half of all hits on it miss until it is marked with flour or paint"}]}
  charming: {powers: [{name: Charm, rule: "once a fight, one hearer, <resist: be its friend for a day, or until it harms them>"}]}
  terrifying: {powers: [{name: Terror, rule: "at first sight, <resist: flee for 1d4 rounds>"}]}
  lulling: {powers: [{name: Lull, rule: "once a fight, all within 30 feet, <resist: sleep until shaken>"}]}
  spellcaster: {powers: [{name: Spells, rule: "each once a day: a bolt, <dodge 3d6 half>; a binding word, <resist: stand still for 1d4 rounds>; a 30-foot fog"}]}
  warded: {powers: [{name: Warded, rule: "only silver, fire and magic harm it"}]}
  undying: {powers: [{name: Undying, rule: "if slain, it is back by the next dusk", minor: true}]}
