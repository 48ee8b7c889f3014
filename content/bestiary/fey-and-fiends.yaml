# docs/pack-creatures.md explains the fields of a creature.
creatures:
  hag:
    name: Hag
    level: 6
    kind: fey
    mind: clever
    armour: medium
    moves: [swims]
    attacks: 2 iron claws 1d8
    morale: 9
    powers:
      - {name: Evil eye, rule: "once a fight, <resist: deal half damage until dawn>"}
      - {name: Guise, rule: "passes for anyone's grandmother, but for her shadow", minor: true}
    lives: [wet, wooded, underground]
    text: "Old as the bog, and fond of bargains and children."
    habits: ["stirring a pot", "counting teeth"]
    sign: "A fence of bones, and a smell of baking."
    way_out: "Do three chores without complaint."
  nymph:
    name: Nymph
    level: 2
    kind: fey
    mind: clever
    armour: light
    speed: fast
    moves: [swims]
    attacks: slap 1d4
    morale: 6
    powers:
      - {name: Beauty, rule: "one who looks, <resist: follow her until dusk>"}
    number: 1d4
    lives: [water, wooded]
    text: "The life of a pool or glade. She forgets that people need air, food and years."
    habits: ["bathing", "plaiting a river"]
    sign: "Flowers out of season."
    way_out: "Look away, and clear the rubbish from her spring."
  siren:
    name: Siren
    level: 3
    kind: fey
    armour: light
    speed: slow
    moves: [swims]
    attacks: claws 1d6
    morale: 7
    powers:
      - {name: Song, rule: "all who hear, <resist: go to her by the straightest way>"}
    number: 1d4
    lives: [water]
    text: "She sings the thing that you most want to know."
    habits: ["tuning to the wind", "sorting wreckage"]
    sign: "Wrecks, all pointing one way."
    way_out: "Use wax, or rope."
  kelpie:
    name: Kelpie
    level: 4
    kind: fey
    size: large
    armour: light
    speed: swift
    moves: [swims]
    attacks: bite 1d8 + hooves 1d6
    morale: 8
    powers:
      - {name: Cling, rule: "whoever touches it, <struggle: stick fast and be carried into the water>"}
    lives: [water, wet]
    text: "A fine, tame, dripping pony, with room on its back for everyone."
    habits: ["grazing by a ford", "lengthening its back"]
    sign: "Hoofprints that point backwards."
    way_out: "Refuse the ride, or show it an iron bridle."
  redcap:
    name: Redcap
    level: 2
    kind: fey
    size: small
    armour: medium
    speed: fast
    attacks: pikestaff 1d10
    morale: 9
    powers:
      - {name: Iron boots, rule: "cannot be outrun; flees from any holy words", minor: true}
    number: 1d4
    lives: [heath, underground]
    text: "A little old man who must keep his hat wet, and not with water."
    habits: ["wringing out his cap", "rolling a stone to an edge"]
    sign: "The clang of small iron boots."
    way_out: "Recite a prayer."
  fey-knight:
    name: Fey knight
    level: 5
    kind: fey
    mind: clever
    armour: heavy
    speed: fast
    attacks: silver lance 2d6
    morale: 10
    powers:
      - {name: Glamour, rule: "the first attack on it each round strikes an image"}
      - {name: Iron-shy, rule: "double damage from cold iron", minor: true}
    number: 1d4
    lives: [wooded, heath]
    text: "Beautiful, bored and bound by rules that it will not explain."
    habits: ["holding a ford", "hunting a white hind"]
    sign: "Bridle bells, and hounds with red ears."
    way_out: "Propose a game with a forfeit."
  fey-noble:
    name: Fey noble
    level: 9
    kind: fey
    mind: clever
    armour: heavy
    speed: fast
    attacks: 2 thorn-sword cuts 1d10
    morale: 9
    powers:
      - {name: Enthral, rule: "each round, one hearer, <resist: adore it for a day>"}
      - {name: Lost time, rule: "once a day, one foe, <resist: vanish until next dawn>"}
      - {name: Iron-shy, rule: "double damage from cold iron", minor: true}
    lives: [wooded]
    text: "It cannot lie, and has never needed to."
    habits: ["holding a revel", "collecting on a christening"]
    sign: "A ring of toadstools, and the wrong season."
    way_out: "Eat nothing, thank nobody, and give no name."
  imp:
    name: Imp
    level: 2
    kind: fiend
    size: tiny
    mind: clever
    armour: medium
    speed: slow
    moves: [flies]
    attacks: sting 1d4
    morale: 6
    powers:
      - {name: Unseen, rule: "invisible until it strikes"}
      - {name: Clerk, rule: "must answer truly to its own name", minor: true}
    number: 1d4
    lives: [town, underground]
    text: "A junior devil with a quota."
    habits: ["whispering advice", "drafting a small contract"]
    sign: "A whiff of sulphur, and a very good idea."
    way_out: "Ask to speak to its superior."
  hell-hound:
    name: Hell-hound
    level: 4
    kind: fiend
    mind: animal
    armour: medium
    speed: fast
    attacks: bite 1d8
    morale: 9
    powers:
      - {name: Fire, rule: "every third round, a 15-foot cone, <dodge 3d6 half>"}
    number: 1d4
    lives: [underground]
    text: "Sent to fetch someone who is overdue."
    habits: ["casting for a scent", "lying in a fire"]
    sign: "Paw prints burnt into the ground."
    way_out: "Cross running water, and owe nothing."
  lesser-demon:
    name: Lesser demon
    level: 5
    kind: fiend
    mind: dim
    armour: medium
    moves: [climbs]
    attacks: 2 claws 1d6 + bite 1d8
    morale: 10
    powers:
      - {name: Unearthly, rule: "half damage except from silver and magic"}
      - {name: Bound, rule: "cannot cross salt or a holy threshold", minor: true}
    number: 1d2
    lives: [underground]
    text: "One appetite, with legs."
    habits: ["pulling something apart", "testing a chalk line"]
    sign: "Flies, in winter."
    way_out: "Pour a line of salt."
  devil:
    name: Devil
    level: 8
    kind: fiend
    mind: clever
    armour: heavy
    moves: [flies]
    attacks: 2 strokes of a barbed rod 1d10
    morale: 9
    powers:
      - {name: Unearthly, rule: "only silver and magic harm it"}
      - {name: Hellfire, rule: "twice a day, within 60 feet, <dodge 5d6 half>"}
    lives: [town, underground]
    text: "Well dressed, well briefed and never the first to use force."
    habits: ["waiting at a crossroads", "blotting a signature"]
    sign: "One neat hoofprint, beside one neat shoe print."
    way_out: "Decline politely, three times."
  night-terror:
    name: Night terror
    level: 4
    kind: fiend
    armour: medium
    speed: fast
    moves: [flies]
    attacks: smothering weight 1d8
    morale: 9
    powers:
      - {name: Dread, rule: "one foe a round, <resist: be unable to move or cry out for a round>"}
      - {name: Night-born, rule: "any bright light does it 1d6 a round", minor: true}
    lives: [town, underground]
    text: "It sits on sleepers' chests, and grows fat."
    habits: ["tangling a mane", "tasting a dream"]
    sign: "Everyone here is haggard, and afraid of bed."
    way_out: "Keep a lamp lit, and your shoes pointing away from the bed."
