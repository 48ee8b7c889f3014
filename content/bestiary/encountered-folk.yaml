# The folk that encounters.yaml can deal. The cast is that of the "Random Dragon Pass Wilderness Generator"
# (2ndage.blogspot.com/2015/11/random-dragon-pass-wilderness-generator.html); the profiles and words are our own.
# `generic` is a plain name to use in place of a Gloranthan one. docs/pack-creatures.md explains the other fields.
creatures:
  ducks:
    name: Ducks
    one: Duck-folk
    generic: Duck-folk
    level: 1
    kind: folk
    size: small
    armour: light
    moves: [swims]
    attacks: short sword 1d6 or sling 1d4 at 80
    morale: 9
    number: 1d6+1
    text: "Waist-high people with bills, feathers and webbed feet, and arms where an old curse took their wings. They are touchy, shrewd and far braver than they look, with a special hatred of the undead. They fight with slings and short swords. Laugh at one and the price doubles."
    habits: ["oiling their feathers and discussing an insult", "walking in single file, eldest first", "sharing a pipe over a vampire's ashes", "taking turns to carry a swaddled egg", "testing a third design of artificial wing"]
    sign: "Webbed prints in single file, and pipe ash."
    way_out: "Do not laugh, and speak ill of the undead."
  trolls:
    name: Trolls
    one: Troll
    level: 3
    kind: folk
    armour: medium
    attacks: mace 1d10 or sling 1d6 at 80
    morale: 8
    powers:
      - {name: Night-born, rule: "senses by echo; strikes last in daylight; double damage from bare iron", minor: true}
    number: 2d4
    lives: [high, underground]
    text: "Big, grey, snouted people of the night, ruled by their mothers and attended by stunted kin. They can eat anything, including stones and the other party to a failed negotiation. They trade honestly in lead coin and fight with maces and slings. Daylight dazzles them and iron burns them."
    habits: ["herding giant beetles under a black awning", "eating a cart, beginning with the wheels", "drumming a message and awaiting the reply", "playing a ball game with a small relative", "carrying their grandmother in a shuttered litter"]
    sign: "Stones with bites out of them, and drums after dark."
    way_out: "Give them something new to eat."
  dragonewts:
    name: Dragonewts
    one: Dragon-folk
    generic: Dragon-folk
    level: 3
    kind: folk
    armour: medium
    attacks: obsidian blade 1d10
    morale: 12
    powers:
      - {name: Ember, rule: "one of them, once a day, breathes a 15-foot cone, <dodge 2d6 half>", minor: true}
    number: 1d6+1
    text: "Crested, left-handed reptile people who hatch again after every death, a little nearer to becoming dragons. They fight with obsidian blades and no fear, and may stop midway to meditate. Their acts seem senseless, but they repay every gift and injury exactly, since an obligation holds back their next life."
    habits: ["walking a dead straight line over every obstacle", "standing on one leg, facing a pebble", "wearing the skin of their own last body", "dancing slowly round a frightened hen", "seeking someone who helped them a century ago"]
    sign: "A track so straight that it goes over a boulder."
    way_out: "Give a gift: they must repay it before anything else."
  elves:
    name: Elves
    one: Elf
    level: 2
    kind: folk
    armour: light
    attacks: living bow 1d8 at 180 or thorn knife 1d4
    morale: 8
    powers:
      - {name: Green, rule: "unseen among plants until it moves; double damage from fire", minor: true}
    number: 2d4
    text: "Walking plants, slim and bark-skinned, with leaves for hair and eyes without pupils. Each carries a living bow that withers in other hands. They shoot from cover and plan in centuries, chiefly how to turn fields back into forest. They trade for seeds, dread fire and grow drowsy in frost."
    habits: ["sowing acorns in someone else's wheel ruts", "standing barefoot in the sun, having lunch", "holding a funeral for an axe handle", "carrying a sapling in a litter", "grafting a new arm on to a comrade"]
    sign: "Saplings in rows across an old road."
    way_out: "Put out every flame, and offer seeds."
  dryad:
    name: Dryad
    level: 3
    kind: fey
    mind: clever
    armour: light
    attacks: branch 1d6
    morale: 6
    powers:
      - {name: Stay, rule: "once a day, one hearer, <resist: refuse to leave her tree for a month>"}
      - {name: Roots, rule: "all within 30 feet of her tree, <struggle: be held for a round>"}
    text: "The soul of one tree, in the shape of a woman with its grain in her skin. Roots and branches obey her, and her voice makes listeners want to stay for years. She knows whatever has touched the soil nearby. She dies with her tree, and will promise anything to protect it."
    habits: ["wheeling her own sapling along in a barrow", "combing caterpillars out of her hair", "listening to the ground with a frown", "dismissing an admirer who has grown old", "inspecting travellers' firewood for relatives"]
    sign: "Every branch turns a little to follow you."
    way_out: "Lay down your axes and water her tree."
  pixies:
    name: Pixies
    one: Pixie
    level: 0.5
    kind: fey
    size: tiny
    armour: medium
    speed: slow
    moves: [flies]
    attacks: dart 1d2 at 30
    morale: 6
    powers:
      - {name: Dart, rule: "on a hit, <endure: sleep for ten minutes>"}
      - {name: Vanish, rule: "unseen until it strikes; smoke grounds it", minor: true}
    number: 3d6
    text: "Finger-long people with seed-case armour and the wings of dragonflies, who tend flowers and regard larger folk as a sport. They vanish at will, and their darts bring sleep or hiccups. They notice everything and remember it for about a day. Honey buys them, and smoke grounds them."
    habits: ["jousting on the backs of beetles", "stealing one buckle from every traveller", "plaiting a sleeper's beard to the ground", "putting a wasp on trial", "flying a stolen spoon home in relays"]
    sign: "Bootlaces tied together, and giggling."
    way_out: "Set out honey."
  runners:
    name: Runners
    one: Twigling
    generic: Twiglings
    level: 0.5
    kind: plant
    size: small
    mind: dim
    armour: light
    moves: [climbs]
    attacks: thorn dart 1d3 at 40
    morale: 5
    powers:
      - {name: Tinder, rule: "flees from a lit torch", minor: true}
    number: 2d6
    text: "Knee-high plant people, like monkeys made of twigs, who serve the elves as scouts and gossips. They pelt enemies with nuts and thorn darts, then fetch something larger. They repeat whatever they overhear in the speaker's own voice. A lit torch routs them, and fresh water wins them over."
    habits: ["repeating a message that grows steadily worse", "pretending to be a bush, badly", "poking seeds into travellers' baggage", "making off with a woodcutter's wedges", "soaking their feet in a stolen helmet"]
    sign: "Your own words, repeated from a treetop."
    way_out: "Pour out clean water for them."
  dwarves:
    name: Dwarves
    one: Dwarf
    level: 2
    kind: folk
    armour: heavy
    speed: slow
    attacks: hammer 1d8 or 2 crossbow bolts 1d4 at 100
    morale: 10
    number: 2d4
    lives: [high, underground]
    text: "Squat, grey workers who hold that the world is a broken machine and that they are behind with the repairs. Each has one trade, and does not age while practising it. They fight in drilled ranks behind superb armour. Anything unscheduled baffles them, and they will pay dearly to recover a tool."
    habits: ["surveying the horizon and finding it crooked", "tightening a bolt set in the ground", "eating something grey out of tins", "numbering loose stones with a stencil", "marching under a roof that they carry along"]
    sign: "Survey pegs, and a boulder with a serial number."
    way_out: "Say that you are expected, and on schedule."
  newtlings:
    name: Newtlings
    one: Newt-folk
    generic: Newt-folk
    level: 0.5
    kind: folk
    size: small
    armour: none
    moves: [swims]
    attacks: trident 1d4
    morale: 5
    number: 2d6
    lives: [wet, underground]
    text: "Shy, child-sized amphibians with orange bellies, who wander for years before going home to their ponds to breed. They carry tridents and would much rather hide. Their fat tails store water, grow back and are unluckily a delicacy. They must wet their skins daily, and make faithful guides to anyone kind."
    habits: ["ladling water over one another", "peeling off and eating their old skins", "carrying a tub of spawn very carefully", "dowsing for a pond with a trident", "comparing the stumps of their tails"]
    sign: "Small wet footprints that end at a puddle."
    way_out: "Stand still, and wet your hands before offering one."
  morokanths:
    name: Morokanths
    one: Tapir-folk
    generic: Tapir-folk
    level: 3
    kind: folk
    size: large
    armour: light
    attacks: 2 claws 1d6
    morale: 8
    number: 1d6+1
    climates: [mild, hot]
    text: "Bulky, intelligent tapirs who herd mindless, grass-eating humans, having won that right in a wager at the start of the world. They are smooth traders and buy captives. They rear up to fight with their claws, preferably at night. They have no thumbs, and pay well to have knots tied."
    habits: ["grazing a herd of vacant, naked people", "struggling with a buckle, too proud to ask", "admiring a pair of carved ivory thumbs", "checking a herd member for signs of thought", "wallowing while they discuss prices"]
    sign: "Bare human footprints, among grass that has been grazed."
    way_out: "Offer to tie their knots."
  troll-slavers:
    name: Troll slavers
    one: Troll slaver
    level: 3
    kind: folk
    armour: medium
    attacks: padded club 1d8
    morale: 8
    powers:
      - {name: Net, rule: "once, within 15 feet, <dodge: be tangled for 1d4 rounds>", minor: true}
      - {name: Night-born, rule: "strikes last in daylight; double damage from bare iron", minor: true}
    number: 2d4
    lives: [underground]
    text: "Grey, snouted night-dwellers who collect workers for their mothers' fungus farms, and eat those who prove unsuitable. They hunt by echo after dark, using nets and padded clubs so as to spoil nothing. Any captive is for sale. By day they are half blind, and iron burns them."
    habits: ["weighing captives and feeding the thin ones", "sleeping under hides, chain in hand", "mending nets with someone's hair", "counting their captives and getting one too many", "haggling with a prisoner over her own price"]
    sign: "A camp with bedding, supper and nobody."
    way_out: "Travel by day, or pay 25 gp a head."
  zorak-zorani:
    name: Zorak Zorani
    one: Troll berserker
    generic: Troll berserkers
    level: 4
    kind: folk
    size: large
    armour: heavy
    speed: slow
    attacks: lead maul 2d6
    morale: 12
    powers:
      - {name: Hate, rule: "fights on for two rounds after it is slain"}
    number: 1d6+1
    text: "Trolls sworn to a god of hatred, who wear lead armour and, alone of their kind, play with fire. They feel no wound until the fight ends, and raise the slain as servants. Other trolls avoid them. They will drop any quarrel for the chance to attack something warped or demonic."
    habits: ["holding their hands in a flame, competitively", "drilling the corpses of their last enemies", "howling threats at the sun", "beating a rock that tripped one of them", "asking the way to the nearest abomination"]
    sign: "Burnt bones, and the dead standing in a row."
    way_out: "Point them at something warped or demonic."
  tusk-raiders:
    name: Tusk raiders
    one: Boar rider
    generic: Boar riders
    level: 3
    kind: folk
    size: large
    armour: medium
    speed: fast
    attacks: lance 1d8 + tusks 1d6
    morale: 8
    powers:
      - {name: One master, rule: "a boar whose rider falls attacks the band", minor: true}
    number: 2d4
    text: "Tusked half-trolls who ride boars the size of oxen and offer captives' blood to their god. They charge through any cover, wreck what they cannot carry and hire out to anyone, briefly. A boar obeys one rider only, and turns on the whole band if that rider falls."
    habits: ["gilding the tusks of their mounts", "waiting helplessly while their boars dig truffles", "stringing severed hands on a banner", "dragging a stolen door as a sledge", "looking for a new employer to betray"]
    sign: "A lane smashed straight through the thickets."
    way_out: "Hire them, or get up something that a boar cannot climb."
  baboons:
    name: Baboons
    one: Baboon
    level: 1
    kind: folk
    armour: light
    speed: fast
    moves: [climbs]
    attacks: spear 1d6 or sling 1d4 at 80
    morale: 7
    number: 3d6
    climates: [mild, hot]
    text: "Talking baboons as big as people, who travel in families and regard humans as relatives who went bald and wrong. Their shamans call up dead grandparents for advice or battle. They threaten at length before they bite. A smile is an insult to them, and grooming seals any bargain."
    habits: ["grooming one another in order of rank", "consulting an ancestor's skull about lunch", "wearing stolen hats with great dignity", "turning stones for scorpions, a delicacy", "imitating the party's walk, cruelly well"]
    sign: "Barking from the rocks, with grammar in it."
    way_out: "Do not smile. Offer to groom the eldest."
  centaurs:
    name: Centaurs
    one: Centaur
    level: 4
    kind: folk
    size: large
    armour: light
    speed: swift
    attacks: 2 hooves 1d6 + club 1d6 or bow 1d8 at 180
    morale: 8
    number: 1d6+1
    text: "Horse-bodied archers and musicians, who speak for all the half-beast peoples and remember that wizards made them. They fight at a gallop and are grave, learned hosts until the wine comes out. Ladders and narrow places defeat them. Never ask one for a ride; wait until it is offered."
    habits: ["disputing astronomy at a steady trot", "cutting the harness off a carthorse", "trying to reach a stone in a hind hoof", "tutoring a chieftain's sulky child", "walking slowly, regretting last night's wine"]
    sign: "Hoofprints round a fire, and a broken harp string."
    way_out: "Ask for a song, and leave before the wine."
  satyrs:
    name: Satyrs
    one: Satyr
    level: 2
    kind: fey
    armour: light
    speed: fast
    attacks: horns 1d6
    morale: 6
    powers:
      - {name: Pipes, rule: "all within 60 feet, <resist: dance, sleep or flee while it plays>"}
    number: 1d6+1
    text: "Goat-legged idlers with curling horns, a wineskin and no notion of tomorrow. Their pipes can make hearers dance, sleep or flee in panic. They butt and run if attacked, and will stake anything on a drinking match or a tune. Wax in the ears defeats them, and hurts their feelings."
    habits: ["piping a tax collector into a jig", "treading grapes in a stolen bath", "searching for the party that they left", "carving new pipes and testing them on wildlife", "sleeping in a heap, garlanded with washing"]
    sign: "Far-off piping, and your foot tapping."
    way_out: "Stop your ears, or lose a drinking match."
  wind-children:
    name: Wind children
    one: Winged scout
    generic: Winged folk
    level: 1
    kind: folk
    armour: none
    moves: [flies]
    attacks: sling 1d4 at 80
    morale: 7
    powers:
      - {name: Gust, rule: "within 30 feet, <struggle: be blown over>", minor: true}
    number: 1d6+1
    text: "Slight, hawk-winged people who nest on cliffs and keep breezes as pets. They see everything that moves below, and trade that news for ribbon and light steel. They fight from above with slings and gusts. Their bones break easily, and they panic under any roof."
    habits: ["teaching a fledgling to land", "playing catch with somebody's hat", "whistling for a breeze that has strayed", "walking miserably, in full moult", "hovering to read a map over someone's shoulder"]
    sign: "A breeze that goes through your pockets."
    way_out: "Hold up a ribbon, or get under a roof."
  broo:
    name: Broo
    one: Goat-man
    generic: Goat-men
    level: 2
    kind: folk
    armour: light
    attacks: spear 1d6 + butt 1d4
    morale: 8
    powers:
      - {name: Sickness, rule: "on a hit, <endure: heal nothing for a week>"}
    number: 2d6
    lives: [barren, underground]
    text: "Scabbed, goat-headed raiders who worship disease and carry it unharmed. Each has some deformity, such as acid spit or an extra mouth. They foul wells, plant their larvae in livestock and open a fight by butting. They follow only the strongest, and fear fire. Their loot infects until it is boiled."
    habits: ["dragging a stolen plough, arguing about its use", "coughing carefully over a pile of blankets", "butting heads to choose a leader", "driving a flock of horribly swollen sheep", "admiring a comrade's new deformity"]
    sign: "A fouled spring, and cattle with moving lumps."
    way_out: "Build a big fire, or beat their leader at anything."
  ogres:
    name: Ogres
    one: Ogre
    level: 3
    kind: folk
    mind: clever
    armour: light
    attacks: fists 1d10
    morale: 8
    powers:
      - {name: Drugged cup, rule: "a guest who drinks, <endure: sleep until morning>", minor: true}
    number: 1d4+1
    text: "They look like unusually handsome, healthy people, and they eat human flesh. They live as good neighbours for years, and are generous with invitations. Each can break an arm with one hand, but prefers a drugged cup. Their pointed back teeth betray them, so they never laugh openly. Dogs always know."
    habits: ["offering travellers a very good pie", "filing their teeth flat before a visit", "advertising for a plump servant", "moving house ahead of some questions", "picnicking, with one more hat than heads"]
    sign: "Every dog for a mile is growling or gone."
    way_out: "Decline supper, and mention who knows where you are."
  scorpion-men:
    name: Scorpion men
    one: Scorpion-folk
    generic: Scorpion-folk
    level: 4
    kind: folk
    size: large
    mind: dim
    armour: medium
    moves: [climbs]
    attacks: club 1d8 + sting 1d4
    morale: 9
    powers:
      - {name: Venom, rule: "stung, <endure 2d6>"}
    number: 1d6+1
    lives: [barren, underground]
    climates: [mild, hot]
    text: "Human to the waist and scorpion below, they strike with club and sting together and can climb a wall. They are dim, and live to feed their queen, who lays whatever she eats as a new subject with scraps of its old memory. They dread deep water, and believe any message said to be hers."
    habits: ["carrying a trussed scholar to their queen", "dancing claw in claw, stings raised", "half remembering a song from a former life", "milking their stings into a jar", "lying buried, with only their faces showing"]
    sign: "Rows of pinprick tracks, and a cast skin with a face."
    way_out: "Say that the queen sent you, or swim."
  elurae:
    name: Elurae
    one: Fox-woman
    generic: Fox-women
    level: 2
    kind: fey
    mind: clever
    armour: light
    speed: fast
    attacks: bite 1d4
    morale: 5
    powers:
      - {name: Beguile, rule: "once a day, one hearer, <resist: be her friend until she harms them>"}
    number: 1d3
    text: "Foxes who take the shape of sharp-faced women, and keep the tail. They live by charm and small illusions, and sometimes marry a mortal for a decade out of curiosity. They run from any fight and take revenge at leisure. They always repay a kindness, and are terrified of hounds."
    habits: ["turning dead leaves into coins", "misdirecting a hunt, with great courtesy", "tucking a tail under borrowed skirts", "carrying hens that they claim to have bought", "comparing notes on their husbands"]
    sign: "A lady's footprints, with a brush mark between them."
    way_out: "Do her a kindness, or bay like a hound."
  tusk-brothers:
    name: Tusk brothers
    one: Wereboar
    generic: Wereboars
    level: 4
    kind: folk
    armour: medium
    speed: fast
    attacks: tusks 2d6
    morale: 10
    powers:
      - {name: Cursed hide, rule: "as a boar, harmed only by silver, fire and magic"}
      - {name: Stubborn, rule: "fights for a round after death", minor: true}
    number: 1d4+1
    text: "Bristly, small-eyed folk who turn into great boars when angry, which is often. Plain steel barely scratches them then, though silver and fire bite. They charge straight and keep fighting for a minute after they are dead. They cannot leave a meal unfinished or a dare untaken."
    habits: ["rooting for truffles, in either shape", "freeing pigs from a drover", "sewing up their burst clothes again", "counting to ten, on a healer's advice", "whetting their tusks on a milestone"]
    sign: "Burst clothing, and ground ploughed for truffles."
    way_out: "Set out a meal; they cannot leave it unfinished."
  wolfbrothers:
    name: Wolfbrothers
    one: Werewolf
    generic: Werewolves
    level: 4
    kind: folk
    armour: light
    speed: fast
    attacks: bite 2d4
    morale: 8
    powers:
      - {name: Cursed hide, rule: "as a wolf, harmed only by silver, fire and magic"}
    number: 1d4
    company: [{creature: wolves, number: 1d4}]
    text: "A hunting people who are raised alongside wolves and call them kin. An old curse forces them into wolf shape one night in seven, when only silver, fire and magic harm them and they know no friends. On other days they are dour, honest and loyal, and warn neighbours to bar the door."
    habits: ["counting the days on a knotted cord", "sharing a kill with four-legged cousins", "looking for where they left their clothes", "leaving payment beside some dead sheep", "hurrying away from people before dusk"]
    sign: "A polite note, advising you to bar the door tonight."
    way_out: "Get behind a door or up a tree until dawn."
  tiger-sons:
    name: Tiger sons
    one: Weretiger
    generic: Weretigers
    level: 5
    kind: folk
    size: large
    mind: clever
    armour: light
    speed: fast
    attacks: 2 claws 1d6 + bite 2d6
    morale: 8
    powers:
      - {name: Cursed hide, rule: "as a tiger, harmed only by silver, fire and magic"}
      - {name: Stalk, rule: "surprises on 4 in 6", minor: true}
    number: 1d2
    climates: [mild, hot]
    text: "Solitary, soft-spoken hunters with faint stripes under the skin, who become tigers at will. Each claims a territory and expects to be asked for passage. They attack once, from behind, and withdraw if that fails. Silver wounds them, and any wound shows in both shapes. Courtesy nearly always works."
    habits: ["scoring boundary marks higher than a rider", "drinking tea beside a fresh kill", "leaving footprints that change halfway", "questioning a fur trader, very quietly", "giving a poacher an hour's start"]
    sign: "Claw marks on a tree, higher than a rider."
    way_out: "Stop at the mark, and ask aloud for passage."
