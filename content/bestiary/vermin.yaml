# docs/pack-creatures.md explains the fields of a creature.
creatures:
  rat-swarm:
    name: Rat swarm
    level: 2
    kind: vermin
    size: large
    mind: animal
    armour: none
    moves: [climbs, swims]
    attacks: teeth 1d4
    morale: 7
    powers:
      - {name: Swarm, rule: "harms all within it; weapons do it 1 damage; a torch does 1d6"}
    number: 1d2
    lives: [town, underground]
    text: "A carpet that flows uphill and up trouser legs."
    habits: ["pouring from a crack", "leaving, all at once"]
    sign: "A rustle like rain."
    way_out: "Climb on something, and let them pass."
  bat-swarm:
    name: Bat swarm
    level: 2
    kind: vermin
    size: large
    mind: animal
    armour: none
    speed: slow
    moves: [flies]
    attacks: teeth and wings 1d2
    morale: 6
    powers:
      - {name: Swarm, rule: "blinds all within it and puts out flames; weapons do it 1 damage"}
    lives: [underground]
    text: "Ten thousand bats with one way out, where you are standing."
    habits: ["stirring on the roof", "streaming out at dusk"]
    sign: "A reek, and a ceiling that ripples."
    way_out: "Lie flat, and cover the lamp."
  stinging-swarm:
    name: Stinging swarm
    level: 2
    kind: vermin
    size: large
    mind: none
    armour: none
    speed: slow
    moves: [flies]
    attacks: stings 1d4
    morale: 11
    powers:
      - {name: Swarm, rule: "harms all within it; weapons do nothing; smoke or water ends it"}
    lives: [wooded, open]
    text: "Bees, wasps or biting flies, in defence of something."
    habits: ["hanging from a bough", "fanning the nest"]
    sign: "A hum that rises in pitch."
    way_out: "Make smoke, or get under water."
  crawling-swarm:
    name: Crawling swarm
    level: 3
    kind: vermin
    size: large
    mind: none
    armour: none
    speed: slow
    moves: [climbs]
    attacks: bites 1d6
    morale: 12
    powers:
      - {name: Swarm, rule: "harms all within it; weapons do nothing; a torch does 1d6"}
    lives: [barren, underground]
    text: "Ants, beetles or worse, in a column a yard wide and a mile long."
    habits: ["bridging a gap with themselves", "dismantling a carcass"]
    sign: "Every small creature is running your way."
    way_out: "Step out of the line, or across water."
  giant-ant:
    name: Giant ant
    level: 2
    kind: vermin
    mind: animal
    armour: heavy
    moves: [climbs]
    attacks: jaws 1d8
    morale: 11
    powers:
      - {name: Alarm, rule: "when one dies, 1d4 more come in ten minutes", minor: true}
    number: 2d4
    lives: [open, barren, underground]
    text: "Dog-sized and tireless. They throw out gold with the other spoil."
    habits: ["carrying a leaf like a sail", "milking a giant aphid"]
    sign: "A mound with glitter in it."
    way_out: "Drop anything sweet, and leave their road."
  giant-wasp:
    name: Giant wasp
    level: 2
    kind: vermin
    mind: animal
    armour: light
    speed: slow
    moves: [flies]
    attacks: sting 1d6
    morale: 9
    powers:
      - {name: Venom, rule: "on a hit, <endure: lie paralysed for an hour>"}
    number: 1d6
    lives: [wooded]
    text: "It wants somewhere warm and living to lay an egg."
    habits: ["chewing a door into paper", "dragging a sheep"]
    sign: "Timber scraped white."
    way_out: "Smoke, or something sweet and fermented."
  giant-bee:
    name: Giant bee
    level: 0.5
    kind: vermin
    size: small
    mind: animal
    armour: light
    speed: slow
    moves: [flies]
    attacks: sting 1d3
    morale: 9
    powers:
      - {name: Venom, rule: "on a hit, <endure 1d6>; the bee dies"}
    number: 2d6
    lives: [open, heath]
    text: "Cat-sized and busy. A comb of its honey heals 1d4, and sells for 25 gp."
    habits: ["dancing directions", "forcing a flower"]
    sign: "A drone like an organ."
    way_out: "Wear nothing bright, and move slowly."
  giant-beetle:
    name: Giant beetle
    level: 3
    kind: vermin
    size: large
    mind: animal
    armour: heavy
    attacks: mandibles 2d4
    morale: 8
    powers:
      - {name: Topple, rule: "helpless for a round if turned over", minor: true}
    number: 1d4
    lives: [wooded, underground]
    text: "A walking shield, which eats what others leave."
    habits: ["rolling a great ball", "jousting with a rival"]
    sign: "Scratches in pairs, and a clicking."
    way_out: "Step over when it stops to feed."
  lamp-beetle:
    name: Lamp beetle
    level: 1
    kind: vermin
    size: small
    mind: animal
    armour: medium
    attacks: mandibles 1d6
    morale: 7
    number: 1d8
    lives: [underground]
    text: "Two glands behind its eyes shine like candles, for three days after its death."
    habits: ["signalling to a mate", "grazing on mould"]
    sign: "Red lights, low down, in pairs."
    way_out: "Cover your own lamp, which it takes for a rival."
  giant-centipede:
    name: Giant centipede
    level: 0.5
    kind: vermin
    size: small
    mind: none
    armour: none
    moves: [climbs]
    attacks: bite 1d2
    morale: 7
    powers:
      - {name: Venom, rule: "on a hit, <endure: be sick and at half speed for a day>"}
    number: 1d6
    lives: [underground]
    text: "A yard long, and fond of boots and bedrolls."
    habits: ["rippling along a crack", "curled round its eggs"]
    sign: "A dry pattering."
    way_out: "Keep to the light."
  giant-scorpion:
    name: Giant scorpion
    level: 4
    kind: vermin
    size: large
    mind: none
    armour: heavy
    attacks: 2 pincers 1d6 + sting 1d4
    morale: 10
    powers:
      - {name: Venom, rule: "stung, <endure 4d6>"}
    number: 1d2
    lives: [barren, underground]
    climates: [hot, mild]
    text: "Pony-sized. It holds with both hands and takes its time with the tail."
    habits: ["carrying its young", "lying under sand"]
    sign: "A wide, low burrow ringed with husks."
    way_out: "Go by at noon, or on stilts of any kind."
  cave-spider:
    name: Cave spider
    level: 1
    kind: vermin
    size: small
    mind: animal
    armour: light
    moves: [climbs]
    attacks: bite 1d4
    morale: 7
    powers:
      - {name: Venom, rule: "on a hit, <endure 1d6>"}
    number: 1d6
    lives: [underground]
    text: "As wide as a shield, and the colour of the ceiling."
    habits: ["letting itself down", "wrapping a bat"]
    sign: "Threads across the face."
    way_out: "Hold a torch overhead."
  giant-crab:
    name: Giant crab
    level: 3
    kind: vermin
    size: large
    mind: animal
    armour: heavy
    speed: slow
    moves: [swims]
    attacks: 2 claws 1d8
    morale: 8
    number: 1d4
    lives: [water, underground]
    text: "It wears a boat, a bell or a door, and is looking for something larger."
    habits: ["trying on a barrel", "waving one claw"]
    sign: "Rubbish that has moved since you last looked."
    way_out: "Offer it a better shell."
  giant-leech:
    name: Giant leech
    many: Giant leeches
    level: 2
    kind: vermin
    mind: none
    armour: none
    speed: slow
    moves: [swims]
    attacks: sucker 1d4
    morale: 10
    powers:
      - {name: Cling, rule: "after a hit it hangs on, <1d4: a round>; salt or fire loosens it"}
    number: 1d4
    lives: [wet, slimy, underground]
    text: "As long as a leg. Its bite is painless, so count each other often."
    habits: ["looping along", "standing up to sniff"]
    sign: "Pale, flat, dead cattle."
    way_out: "Salt your legs, or keep out of the water."
  giant-slug:
    name: Giant slug
    level: 6
    kind: vermin
    size: huge
    mind: none
    armour: light
    speed: slow
    moves: [climbs]
    attacks: rasp 1d12
    morale: 11
    powers:
      - {name: Acid spit, rule: "within 40 feet, <dodge 3d6>"}
      - {name: Soft, rule: "half damage from blunt weapons; a bag of salt does 3d6", minor: true}
    lives: [slimy, underground]
    text: "It fills a passage exactly."
    habits: ["grazing a wall clean", "squeezing through a door"]
    sign: "A silver road, with the stones etched."
    way_out: "Lay a line of salt."
  giant-moth:
    name: Giant moth
    level: 2
    kind: vermin
    mind: animal
    armour: none
    speed: slow
    moves: [flies]
    attacks: wings 1d3
    morale: 6
    powers:
      - {name: Dust, rule: "all within 10 feet, <endure: sleep for ten minutes>"}
    number: 1d4
    lives: [wooded, underground]
    text: "Soft, huge and in love with your lantern. Its young eat cloaks off the back."
    habits: ["battering at a light", "drinking from an eye"]
    sign: "Grey dust on everything, and holes in the rest."
    way_out: "Set down a lamp, and walk away from it."
  giant-mantis:
    name: Giant mantis
    many: Giant mantises
    level: 5
    kind: vermin
    size: large
    mind: animal
    armour: medium
    moves: [climbs]
    attacks: 2 hooks 1d8
    morale: 8
    powers:
      - {name: Behead, rule: "if both hooks hit, <struggle 3d6>"}
      - {name: Still, rule: "surprises on 4 in 6", minor: true}
    lives: [wooded]
    climates: [hot, mild]
    text: "It looks like a sapling at prayer."
    habits: ["swaying", "eating its husband"]
    sign: "Bodies without heads."
    way_out: "Move only when the wind moves the leaves."
  giant-tick:
    name: Giant tick
    level: 1
    kind: vermin
    size: small
    mind: none
    armour: medium
    speed: slow
    moves: [climbs]
    attacks: bite 1d3
    morale: 10
    powers:
      - {name: Cling, rule: "after a hit it hangs on, <1d3: a round>; fire loosens it"}
    number: 2d4
    lives: [wooded, heath, underground]
    text: "Flat as a plate until it has fed. It can wait for years."
    habits: ["waiting with its arms out", "dropping off, full"]
    sign: "A deer like an empty bag."
    way_out: "Send something warm ahead."
  giant-grub:
    name: Giant grub
    level: 1
    kind: vermin
    mind: none
    armour: none
    speed: slow
    moves: [burrows]
    attacks: jaws 1d4
    morale: 12
    number: 2d4
    lives: [underground]
    text: "White, blind and always eating. Whatever it will become is worse."
    habits: ["chewing", "spinning a case"]
    sign: "Round holes, and a sound of munching."
    way_out: "Walk round it."
  bloodbird:
    name: Bloodbird
    level: 1
    kind: vermin
    size: small
    mind: animal
    armour: light
    speed: slow
    moves: [flies]
    attacks: beak 1d3
    morale: 8
    powers:
      - {name: Cling, rule: "after a hit it drinks, <1d3: a round>, and leaves after three"}
    number: 2d4
    lives: [wet, underground]
    text: "A leathery thing like a snipe, with a hollow bill."
    habits: ["roosting in a row", "too full to fly"]
    sign: "A thin whine, and pale livestock."
    way_out: "Make smoke, or leave them a mule."
  carrion-worm:
    name: Carrion worm
    level: 4
    kind: vermin
    size: large
    mind: none
    armour: light
    moves: [climbs]
    attacks: 3 feelers 1d2
    morale: 9
    powers:
      - {name: Numbing, rule: "on a hit, <struggle: lie rigid for ten minutes>"}
    lives: [underground]
    text: "It keeps the tunnels clean, and does not check that you have finished with your body."
    habits: ["hanging from the roof", "hollowing out a carcass"]
    sign: "Armour, with nothing at all inside."
    way_out: "Throw it something riper."
  great-worm:
    name: Great worm
    level: 14
    kind: vermin
    size: huge
    mind: none
    armour: medium
    moves: [burrows]
    attacks: maw 3d8
    morale: 10
    powers:
      - {name: Swallow, rule: "on a hit, <dodge: be swallowed>; inside, <3d6: a round>"}
    lives: [barren, underground]
    text: "Ten feet thick. Its gizzard grinds with gems."
    habits: ["passing underneath", "casting up a hill"]
    sign: "Round tunnels, and pebbles dancing."
    way_out: "Walk without rhythm, or stand on bare rock."
