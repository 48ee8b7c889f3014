# The monsters that encounters.yaml can deal. The cast is that of the "Random Dragon Pass Wilderness Generator"
# (2ndage.blogspot.com/2015/11/random-dragon-pass-wilderness-generator.html); the profiles and words are our own.
# `generic` is a plain name to use in place of a Gloranthan one. docs/pack-creatures.md explains the other fields.
creatures:
  manticore:
    name: Manticore
    level: 6
    kind: monster
    size: large
    armour: medium
    attacks: 2 claws 1d4 + sting 1d8
    morale: 8
    powers:
      - {name: Venom, rule: "stung, <endure 2d6: be helpless for ten minutes>"}
    lives: [barren, underground]
    text: "A lion with a sour human face and a scorpion's tail. It speaks well, mostly to complain, and likes a conversation before a meal. It opens with the sting and waits for the venom to work. It is lazy and vain, and will often accept a mule and a compliment instead."
    habits: ["picking its teeth with a spur", "practising a friendly smile in a shield", "imitating a trumpet to attract soldiers", "sulking over something that its lunch said", "pacing after a stung ox, in no hurry"]
    sign: "Boots in pairs, and a cultured voice grumbling."
    way_out: "Flatter it, and leave a mule."
  jack-o-bear:
    name: Jack o'bear
    generic: Gourd-headed bear
    level: 5
    kind: monster
    size: large
    mind: dim
    armour: medium
    attacks: 2 claws 1d6 + bite 1d8
    morale: 9
    powers:
      - {name: Contentment, rule: "whoever meets its gaze, <resist: stand smiling until hurt>"}
    text: "A gaunt, upright bear with a grinning orange gourd for a head. Whoever meets its gaze feels perfectly content and stands still, waiting to be eaten. It can hold several victims at once and takes them in turn. A sharp pain breaks the trance, and it has no hold on the blindfolded."
    habits: ["standing with arms out, like a scarecrow", "leading a line of blissful sheep", "scooping seeds from a crack in its head", "arranging entranced rabbits by size", "crouching so that only its head shows"]
    sign: "A row of deer, standing blissfully still."
    way_out: "Go by blindfolded, holding hands and a pin."
  minotaur:
    name: Minotaur
    level: 6
    kind: monster
    size: large
    mind: dim
    armour: light
    attacks: great axe 2d6 + horns 1d6
    morale: 10
    powers:
      - {name: Rage, rule: "once hurt it never flees; after the fight it is helpless for an hour", minor: true}
    lives: [underground]
    text: "Eight feet of muscle under a bull's head, with a great axe and room for one idea at a time. It is honest, sentimental and fond of beer. Once wounded or mocked it rages, never parrying, until nothing nearby is standing. Afterwards it is weak as a calf, and very sorry."
    habits: ["working its horns free of a door", "trying to remember an errand", "carrying a stolen cow to freedom", "drinking from a barrel held like a cup", "laying out a small maze in pebbles"]
    sign: "Trees split at head height, and an empty beer barrel."
    way_out: "Offer beer, and a sad song."
  sentient-spider:
    name: Speaking spider
    level: 7
    kind: monster
    size: large
    mind: clever
    armour: medium
    moves: [climbs]
    attacks: bite 2d6
    morale: 8
    powers:
      - {name: Venom, rule: "on a hit, <endure: lie paralysed for a day>"}
      - {name: Snares, rule: "each round, one foe who moves, <dodge: hang by a foot until cut down>"}
    lives: [wooded, underground]
    text: "An old, grey spider as broad as a cart, who talks by plucking threads. Her lines run for miles and bring her every footfall and whisper. She trades secrets for livestock, and keeps a bargain to the letter. She fights with snares laid long before, and cannot resist an unfinished story."
    habits: ["weaving a portrait of her last guest", "reading a stolen book, four pages at once", "eavesdropping along a mile of thread", "debating ethics with her dinner", "knitting disguises for her eight feet"]
    sign: "Single threads across the path, humming words."
    way_out: "Begin a story, and promise the end another day."
  cave-trolls:
    name: Cave trolls
    one: Cave troll
    level: 6
    kind: giant
    size: large
    mind: dim
    armour: medium
    attacks: 2 claws 1d6 + bite 1d8
    morale: 9
    powers:
      - {name: Mending, rule: "heals 3 a round, even from death, unless hurt by fire or magic"}
      - {name: Light-shy, rule: "checks morale at a bright light", minor: true}
    number: 1d3
    lives: [high, underground]
    text: "Huge, stooping and warped, these poor relations of the trolls have a dozen words, all about food. Their wounds close as you watch, unless made by fire or magic. They fight with a rock or the last victim. Bright light sends them whimpering, and they follow anyone who feeds them."
    habits: ["hiding from daylight under a stolen cart", "holding a severed arm on until it sticks", "turning over boulders and licking them", "cuddling a terrified goat much too hard", "following a smell with their eyes shut"]
    sign: "A midden of cracked bones, and a voice saying 'more'."
    way_out: "Throw food, and keep a lantern between you."
  wraiths:
    name: Wraiths
    one: Wraith
    level: 4
    kind: undead
    armour: heavy
    speed: slow
    moves: [flies]
    attacks: chill touch 1d6
    morale: 12
    powers:
      - {name: Wither, rule: "on a hit, <endure 1d6: age ten years>"}
      - {name: Bodiless, rule: "only silver and magic harm it; sunlight makes it harmless"}
    number: 1d3
    lives: [underground]
    text: "Grudges that have outlasted their bodies, seen as smoke in the shape of a cloak. Frost spreads where they pass, and their touch takes years from the living. Only silver and magic cut them. Sunlight thins them to a whisper, and each is ended by settling the wrong that it repeats."
    habits: ["searching the ground for their own bones", "asking the way to a town long gone", "crowding round a cold campfire", "standing guard over an empty hole", "leaving a line of frost behind a traveller"]
    sign: "Frost in the shape of footsteps, and one sentence whispered over and over."
    way_out: "Reach sunlight, or swear to right its wrong."
  vampires:
    name: Vampires
    one: Vampire
    level: 8
    kind: undead
    mind: clever
    armour: heavy
    moves: [flies]
    attacks: grip 1d10 + bite 1d6
    morale: 11
    powers:
      - {name: Command, rule: "whoever meets its gaze, <resist: obey until dawn>"}
      - {name: Deathless, rule: "heals 3 a round; if slain, flees as mist to its grave"}
      - {name: Banes, rule: "sunlight or a stake destroys it", minor: true}
    number: 1d2
    lives: [underground]
    text: "Well-spoken corpses who live on blood and can become mist, bat or wolf. Their gaze commands, and their strength is that of five men. They prefer a standing arrangement to a kill. By day they lie helpless in their grave soil, relying on servants. Sunlight or a stake destroys them."
    habits: ["supervising porters with a long box", "asking a servant how they look", "counting spilt millet in a cold fury", "angling for an invitation to supper", "sifting their grave soil for weeds"]
    sign: "Pale, contented people who wear scarves."
    way_out: "Cross running water or a threshold, or offer a cup of blood a month."
  zombies:
    name: Zombies
    one: Zombie
    level: 2
    kind: undead
    mind: none
    armour: none
    speed: slow
    attacks: fists 1d8
    morale: 12
    powers:
      - {name: Charm-bound, rule: "strikes last; obeys whoever writes on the charm under its tongue", minor: true}
    number: 3d6
    lives: [underground]
    text: "Corpses set walking by someone who wanted cheap labour. They go on obeying their last order, however stale, and attack whatever hinders it. They are slow, tireless and must be hacked apart. Each has a written charm stitched under the tongue, and obeys whoever adds a line to it."
    habits: ["carrying an empty sedan chair", "reaping a crop that is not there", "marching in a circle worn knee-deep", "queuing patiently behind a rock", "delivering a parcel to a dead address"]
    sign: "A path worn knee-deep, and a smell."
    way_out: "Stand aside from their task, or just walk faster."
  ghouls:
    name: Ghouls
    one: Ghoul
    level: 2
    kind: undead
    armour: light
    attacks: 2 claws 1d3 + bite 1d4
    morale: 8
    powers:
      - {name: Stiffening, rule: "bitten, <struggle: lie rigid for ten minutes>"}
    number: 2d4
    lives: [underground]
    text: "Grey, loping grave-robbers, half dead and always hungry. Their howl unnerves and their bite stiffens the limbs. They like meat well aged, so they would sooner follow adventurers than fight them. They learn a little of what each meal knew, and will sell it. Daylight and consecrated ground repel them."
    habits: ["trailing the party's most sickly member", "burying something to ripen for a feast", "wearing mourning and asking about funerals", "quarrelling in the voices of their last meal", "sharing out a coffin like a hamper"]
    sign: "Graves opened from the side."
    way_out: "Tell them where something died, or stand on holy ground."
  dragon-snail:
    name: Dragon snail
    generic: Giant snail
    level: 6
    kind: monster
    size: huge
    mind: none
    armour: mighty
    speed: slow
    attacks: 2 rasping tongues 1d10
    morale: 12
    powers:
      - {name: Salt-shy, rule: "will not cross salt, lime or hot ash", minor: true}
    lives: [wet, slimy, underground]
    text: "A snail as tall as a haystack, with one or two dragonish heads and a tongue that rasps through mail. Its shell turns any blade and is worth 200 gp to an armourer. It is mindless, slower than a walker and never stops following. It will not cross salt, lime or hot ash."
    habits: ["pulling two ways, one for each head", "rasping the last paint off a shield", "sealed in its shell, passing for a boulder", "following someone who passed three days ago", "laying eggs as big as cabbages"]
    sign: "A glistening road, a yard wide, with nothing alive on it."
    way_out: "Walk briskly, and camp inside a ring of ash."
  gargoyle:
    name: Gargoyle
    level: 4
    kind: monster
    mind: dim
    armour: heavy
    speed: slow
    moves: [flies]
    attacks: 2 claws 1d4 + horn 1d6
    morale: 10
    powers:
      - {name: Stone, rule: "half damage from edges and points; passes for a statue"}
    lives: [high, underground]
    text: "A winged lump of living stone, with a face carved for a joke. It sits motionless for months, then drops on something and eats it. Blades chip on it, but hammers do well. It flies like a thrown anvil, is very stupid and longs for a building to belong to."
    habits: ["posing on a perch much too small", "picking a nest out of its ear", "spouting yesterday's rain at passers-by", "carrying a piece of its old roof", "climbing out of the crater where it landed"]
    sign: "A carving where there is no building."
    way_out: "Tell it of a fine roof with a vacancy."
  basilisk:
    name: Basilisk
    level: 6
    kind: monster
    size: small
    mind: animal
    armour: medium
    speed: slow
    attacks: bite 1d8
    morale: 9
    powers:
      - {name: Killing glance, rule: "one foe a round, within 50 feet and in front, <endure: die>"}
      - {name: Banes, rule: "a mirror or a weasel kills it", minor: true}
    lives: [barren, underground]
    text: "A sluggish, crowned lizard no longer than a dog, hatched by sorcery. Its glance kills at twenty paces, and plants blacken where it has looked. A ring of dead birds gives warning of it. It must face its victim and is slow to turn. Mirrors and weasels are fatal to it."
    habits: ["dozing in a ring of fallen sparrows", "scratching at a hood that is working loose", "shedding its skin, and blind for an hour", "plodding along a stripe of dead vegetation", "edging round a dropped mirror"]
    sign: "A ring of dead birds, and a stripe of blackened plants."
    way_out: "Keep behind it. It is slow to turn."
  walktapus:
    name: Walktapus
    generic: Octopus-headed giant
    level: 8
    kind: monster
    size: large
    mind: none
    armour: medium
    speed: slow
    attacks: 4 tentacles 1d6
    morale: 12
    powers:
      - {name: Ink, rule: "once a fight, all within 15 feet, <endure 2d6: choke for a round>"}
      - {name: Mending, rule: "heals 3 a round, even from death or fire"}
    lives: [wet, underground]
    text: "A big, grey human body with a whole octopus for a head. It grapples several foes at once and squirts a cloud of choking ink into the air. It heals from anything, even burning, and each severed piece grows into another. It is slow and mindless, and best put down a deep hole."
    habits: ["trying eight stolen hats at once", "unscrewing the lid of something", "followed by a small copy of itself", "changing colour to match the ground", "squeezing out of a chained barrel"]
    sign: "Sucker marks on everything, and an inky haze."
    way_out: "Outwalk it, or lead it to a deep hole."
  cockatrice:
    name: Cockatrice
    level: 4
    kind: monster
    size: small
    mind: animal
    armour: light
    moves: [flies]
    attacks: peck 1d4
    morale: 7
    powers:
      - {name: Stone peck, rule: "on a hit, <struggle: turn to stone>; its fresh blood undoes this"}
    lives: [heath, underground]
    text: "A moulting, goose-sized cockerel with a lizard's tail and a foul temper. Whatever flesh it pecks turns to stone, and it lives on the gravel. It flutters at faces and attacks anything red. Thick leather stops the beak, a real cock's crow routs it, and its fresh blood softens its victims again."
    habits: ["pecking grit from a statue of a fox", "crowing at entirely the wrong hour", "brooding a clutch of round stones", "attacking its reflection in a dropped helmet", "strutting among a litter of stone beetles"]
    sign: "Very lifelike stone mice."
    way_out: "Hide anything red, and crow like a cock."
  gnome:
    name: Gnome
    level: 5
    kind: spirit
    size: large
    mind: dim
    armour: heavy
    speed: slow
    moves: [burrows]
    attacks: stone fist 2d8
    morale: 10
    powers:
      - {name: Pit, rule: "one foe on bare earth, <dodge 1d6: be held by the legs>"}
    lives: [high, underground]
    text: "An earth spirit: a travelling mound of soil and stones with a rough idea of a face. It swims through the ground, opens pits underfoot and closes them to crush legs. It knows where everything is buried, and trades that for gems returned to the earth. Planks and paving baffle it."
    habits: ["filling in a hole as someone digs it", "sorting pebbles into order of age", "spitting out a coffin that disagreed with it", "carrying a boundary stone somewhere nicer", "following the gold in travellers' purses"]
    sign: "A molehill as big as a haystack, moving."
    way_out: "Stand on planks or paving, or bury a gem."
  salamander:
    name: Salamander
    level: 5
    kind: spirit
    mind: animal
    armour: medium
    attacks: embrace 2d6
    morale: 9
    powers:
      - {name: Burning, rule: "whoever is next to it, <1d6: a round>; unharmed by fire"}
      - {name: Quench, rule: "a bucket of water does it 1d8", minor: true}
    lives: [barren, underground]
    text: "A fire spirit in the shape of a lizard, as large as its last meal. It is friendly, which is the trouble, for it embraces whatever it likes. Fed on charcoal, it will heat a forge or ride in an iron pot. Water wounds it, and hunger shrinks it to an ember."
    habits: ["sheltering from drizzle under a smoking rock", "licking the fat off an abandoned pan", "leaving a trail of glass footprints", "paying court to a traveller's lantern", "curling up in someone's cooking pot"]
    sign: "Footprints of glass, still warm."
    way_out: "Leave it a heap of charcoal."
  undine:
    name: Undine
    level: 5
    kind: spirit
    size: large
    armour: medium
    moves: [swims]
    attacks: wave 2d6
    morale: 9
    powers:
      - {name: Drown, rule: "on a hit, <struggle: be engulfed>; inside, <1d6: a round>"}
      - {name: Water, rule: "half damage from weapons; frost holds it fast", minor: true}
    lives: [water, underground]
    text: "A water spirit, seen as a standing wave that borrows the face of whoever looks in. It drowns enemies where they stand, or carries friends across any flood. It remembers everything ever dropped in it. On dry ground it dwindles by the hour, and frost holds it fast."
    habits: ["flowing uphill with a fish inside it", "hopping from puddle to puddle", "trying on the faces of passers-by", "straining mud out of itself through a shirt", "begging a lift in a waterskin"]
    sign: "A stream flowing the wrong way."
    way_out: "Climb to dry ground, or offer it a lift."
  sylph:
    name: Sylph
    level: 5
    kind: spirit
    size: large
    armour: medium
    speed: swift
    moves: [flies]
    attacks: buffet 2d4
    morale: 8
    powers:
      - {name: Toss, rule: "on a hit, <struggle 2d6: land 20 feet away>"}
      - {name: Air, rule: "half damage from weapons; helpless in a closed vessel", minor: true}
    text: "An air spirit, visible only by the dust and feathers that it wears. It throws enemies twenty feet up and loses interest. It carries voices and smells for miles, and will run an errand for incense or a new tune. It is helpless in any closed vessel, and too curious to stay out."
    habits: ["wearing a whole line of washing", "repeating a conversation from miles away", "sweeping away every track that it finds", "blowing across the mouth of a jug", "juggling three hats and a hen"]
    sign: "Feathers circling on a still day."
    way_out: "Whistle a new tune, or uncork a bottle."
  demon:
    name: Demon
    level: 10
    kind: fiend
    size: large
    mind: clever
    armour: heavy
    moves: [flies]
    attacks: 2 claws 1d10 + bite 2d6
    morale: 11
    powers:
      - {name: Unearthly, rule: "only silver and magic harm it"}
      - {name: Dread, rule: "at first sight, <resist: flee for 1d4 rounds>"}
      - {name: Bound, rule: "cannot break its word or cross a circle", minor: true}
    lives: [underground]
    text: "Something summoned and never properly dismissed, wearing a body assembled from hearsay. It can tear through a warband, shrugs off common weapons and would much prefer to make a deal. It cannot break its word or cross an unbroken circle. Reading its summons backwards sends it home."
    habits: ["looking for a loophole in its orders", "carrying its summoner in a birdcage", "plaiting rope from dust, as commanded", "offering free samples of small wishes", "adjusting a human face that keeps slipping"]
    sign: "Milk sours, and every shadow points the same wrong way."
    way_out: "Draw a circle round yourselves, and haggle."
  sky-bulls:
    name: Sky bulls
    one: Winged bull
    generic: Winged bulls
    level: 7
    kind: monster
    size: large
    mind: animal
    armour: medium
    speed: fast
    moves: [flies]
    attacks: horns 2d8 + hooves 1d8
    morale: 9
    powers:
      - {name: Dive, rule: "double damage from the air; it needs a 100-foot run to rise again"}
    number: 1d3
    text: "Blue-black bulls with an eagle's wings, whose bellow is taken for thunder. They come down to graze, to court earthly cows and to trample anything unnatural. They dive horns first and need a long run to take off. One will carry whoever can hold on to it from dawn until noon."
    habits: ["pawing the ground for a take-off run", "locking horns with a thundercloud", "showing off to an unimpressed cow", "trampling something foul into paste", "preening, and shedding yard-long feathers"]
    sign: "Thunder from a clear sky, and a yard-long blue feather."
    way_out: "Get among trees or rocks, and away from any cow."
