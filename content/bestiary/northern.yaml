# Those who are met in a cold climate, in place of some of the encounter table's creatures.
creatures:
  great-owls:
    name: Great owls
    one: Great owl
    level: 3
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: fast
    moves: [flies]
    attacks: talons 1d10
    morale: 7
    number: 1d4
    climates: [cold]
    powers:
      - {name: Silent stoop, rule: "It surprises on 4 in 6 anyone who is not watching the sky.", minor: true}
    text: "White owls as tall as a door, which hunt by day in the long light and take reindeer calves, dogs and children. They hear a heartbeat under a yard of snow, and make no sound themselves. A startled one drops what it carries. Their pellets are worth breaking open."
    habits: ["sitting on the only rise for miles, turning their heads", "listening to a patch of bare ground", "coughing up a pellet with a buckle in it", "mantling over a dead sledge dog", "being mobbed by ravens"]
    sign: "Tracks that stop in the open, between the prints of two wings."
    way_out: "Stand close together under raised poles. They take only what is alone."
  reindeer-riders:
    name: Reindeer riders
    one: Reindeer rider
    level: 2
    kind: person
    armour: light
    speed: fast
    attacks: spear 1d6 or bow 1d6 at 150
    morale: 8
    number: 2d6
    climates: [cold]
    text: "Small, weathered clans who go where their herds go, and know each beast by the notches in its ears. They hold that land cannot be owned, but that a route can. It is an insult to ask how many deer they have. Nobody is turned from their fires in a storm, not even a murderer."
    habits: ["roping one deer out of a thousand", "reading the cracks in a burnt shoulder blade", "notching the ears of calves", "leaving a loaded sledge beside a grave", "pulling down a fence that crosses their route"]
    sign: "The moss cropped bare in a band a mile wide, and sledge ruts down the middle."
    way_out: "Step off their route, and offer salt or needles."
  musk-folk:
    name: Musk-folk
    one: Musk-folk
    many: Musk-folk
    level: 3
    kind: folk
    size: large
    armour: medium
    speed: slow
    attacks: horns 1d10
    morale: 10
    number: 1d6+1
    climates: [cold]
    text: "Shaggy, horn-browed people who walk out of the far north to trade their own combed wool, the warmest thing known. They buy debts, and collect them in years of hauling. They think slowly and forget nothing. When threatened they form a ring round their young and their goods, and can hold it for days."
    habits: ["combing one another, and weighing the wool", "standing in a ring, facing outwards", "reciting who owes them what", "leading a sledge that debtors haul", "settling a price by butting heads"]
    sign: "Hanks of fine grey wool on every stone, and a smell like a shut stable."
    way_out: "Back away from the ring. They never give chase."
  raven-folk:
    name: Raven-folk
    one: Raven-folk
    many: Raven-folk
    level: 1
    kind: folk
    armour: light
    speed: fast
    moves: [climbs]
    attacks: spear 1d6 or sling 1d4 at 80
    morale: 7
    number: 3d6
    climates: [cold]
    text: "Stooped, black-feathered people who have lost the use of their wings, and follow wolves and armies in families. Whoever of them eats a dead person's tongue can speak in that voice, and knows a little of what it knew. They never kill for it. They will wait, politely, as long as it takes."
    habits: ["sitting in a row, watching something die", "quarrelling in the voices of the dead", "sorting buttons and teeth into heaps", "leading wolves towards a lame elk", "trying out a new voice"]
    sign: "A dead friend's voice, some way off, saying the same few words."
    way_out: "Tell them where a fresh body lies."
  starvelings:
    name: Starvelings
    one: Starveling
    level: 4
    kind: monster
    size: large
    armour: light
    speed: fast
    attacks: 2 claws 1d4 + bite 1d8
    morale: 9
    number: 1d4
    climates: [cold]
    powers:
      - {name: Hunger, rule: "Whoever it bites gets no good from food for three days <endure>.", minor: true}
    text: "People who ate their companions one winter, and have grown taller with every meal since, so that they are always starving. They are grey, lipless and twice a person's height. They remember their names and are ashamed. Given any food they must stop and eat it, even in a fight."
    habits: ["gnawing the bark from a sledge runner", "standing very still, as thin as poles", "calling to be let in, by name", "digging up last year's grave", "laying a place for someone, on the bare ground"]
    sign: "Bare footprints a yard long, and bones split for the marrow."
    way_out: "Throw down the rations, and run while they eat."
