# People who fight with one particular weapon.
creatures:
  slinger:
    name: Slinger
    level: 1
    kind: person
    armour: none
    attacks: sling 1d6 at 120 or knife 1d4
    morale: 7
    number: 2d4
    lives: [high, open, town]
    text: "Learnt on crows, and never runs out of ammunition."
    habits: ["sorting pebbles", "knocking nuts out of a tree"]
    sign: "A hum, and chips flying from a rock."
    way_out: "Raise a shield, and back out of range."
  crossbowman:
    name: Crossbowman
    many: Crossbowmen
    level: 1
    kind: person
    armour: medium
    attacks: crossbow 1d10 at 200 or knife 1d4
    morale: 7
    powers:
      - {name: Windlass, rule: "spends a round reloading after each shot", minor: true}
    number: 2d4
    lives: [town]
    text: "Has one very good argument, and needs a moment before the next."
    habits: ["greasing a windlass", "straightening bolts"]
    sign: "A ratchet, clicking."
    way_out: "Draw the shot, and run while they wind."
  skirmisher:
    name: Skirmisher
    level: 1
    kind: person
    armour: none
    speed: fast
    attacks: javelin 1d6 at 60
    morale: 6
    number: 2d6
    lives: [open, heath, town]
    text: "Carries three javelins, and nothing that would slow a retreat."
    habits: ["racing one another", "binding a javelin's grip"]
    sign: "Heads that show on the skyline, and duck."
    way_out: "Stand in close order, and do not give chase."
  brawler:
    name: Brawler
    level: 2
    kind: person
    armour: none
    attacks: fists 1d4
    morale: 8
    powers:
      - {name: Hold, rule: "instead of wounding, <struggle: be pinned>; try again each round", minor: true}
    number: 1d4
    lives: [town]
    text: "Has been hit by experts, and bears none of them a grudge."
    habits: ["wrapping knuckles", "taking on all comers for a penny"]
    sign: "A ring of people, cheering."
    way_out: "Yield, and stand a drink."
  pit-fighter:
    name: Pit fighter
    level: 2
    kind: person
    armour: light
    attacks: fork 1d8
    morale: 9
    powers:
      - {name: Net, rule: "once, within 15 feet, <dodge: be tangled for 1d4 rounds>", minor: true}
    number: 1d3
    lives: [town]
    text: "Fights to be seen, and draws it out."
    habits: ["mending a net", "rehearsing a fall"]
    sign: "Raked sand."
    way_out: "Drop your weapon, and appeal to whoever is watching."
  drover:
    name: Drover
    level: 1
    kind: person
    armour: light
    attacks: whip 1d4 at 10
    morale: 7
    powers:
      - {name: Flick, rule: "instead of wounding, <dodge: drop what is held>", minor: true}
    number: 1d6
    lives: [open, heath, town]
    text: "Sleeps out all year, and takes every stranger for a cattle thief."
    habits: ["counting heads", "plaiting a lash"]
    sign: "Dust, dung and whistling."
    way_out: "Step off the road, and keep your hands from the stock."
  harpooner:
    name: Harpooner
    level: 1
    kind: person
    armour: light
    attacks: harpoon 1d8 at 40
    morale: 8
    powers:
      - {name: Line, rule: "on a hit, <struggle: be held on the line until it is cut>", minor: true}
    number: 1d4
    lives: [water, town]
    text: "Thinks of any foe as a weight to be landed."
    habits: ["coiling a line", "filing a barb"]
    sign: "A smell of boiled blubber."
    way_out: "Point out something bigger."
