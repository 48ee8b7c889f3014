ruins:
  - when: old
    landmark: "Nothing stands above knee height except the **doorframes**, upright among the {plants}, each with its door still hung and latched."
    cause: "The people of {here} shut a guest out in a storm, and lost their walls."
    occupant: "A drenched traveller knocks at each door after dark, wanting to be asked in just once."
    treasure: "Picked clean, but for a {brass|bone} knocker that nobody indoors can bear to ignore, worth 40 gp."
    secret: "The traveller is the storm. Whoever seats and feeds it may choose the weather for one day each year."
    tale: "Children are told that anyone who steps round a door at {here}, instead of through it, will never be dry again."
    subjects: [door, storm]
    foes: [{creature: sylph, name: "Drenched traveller", but: [shocking], peaceful: true}]
    gp: 40
    hoard: "none"
    features: [{words: "doorframes", symbol: frame, count: 6}]
    layout: [{words: "Nothing stands", shows: razed}]
  - when: old, not steading, not lair
    tone: comic
    landmark: "Only the **chimneys** stand, in a waste of {plants}. Each has a stork's nest on top, and each nest is lined with baby clothes."
    cause: "No child was born at {here} for sixty years, and the last couple locked up."
    occupant: "The storks have a backlog to deliver, and will press an infant on anyone who stands still."
    treasure: "Long since stripped, though the nests hold five silver rattles at 15 gp each."
    secret: "A stork was shot here and nailed up inside a flue. Bury it, and the deliveries stop."
    tale: "Childless couples picnic at {here}, and everyone knows somebody whose cousin came home with twins."
    rumour: "You can hear babies crying in the chimneys at {here}."
    truth: true
    subjects: [stork, baby]
    climates: [mild, hot]
    foes: [{creature: eagle, number: 8, name: "Storks", peaceful: true}]
    gp: 75
    hoard: "none"
    features: [{words: "chimneys", symbol: tower, count: 8}]
    layout: [{words: "Only the", shows: razed}]
  - when: old, small
    to: living
    landmark: "A farmhouse has sunk to a green hump, but its **grindstone** still turns in the yard, with nobody at the handle."
    cause: "The people of {here} insulted their household goblin with a gift of trousers."
    occupant: "The goblin has been sharpening one knife ever since. He wants the address of the descendants."
    treasure: "Nothing but the knife, worn needle-thin, which cuts any cloth or leather at a touch and would fetch 50 gp."
    secret: "The family lives at {there}, {way}. He means only to take the trousers in, and thank them."
    echo: "A family descended from {here} posts a watch every night against a goblin with a knife."
    tale: "When the knife at {here} is sharp enough, they say, the goblin will come for the family."
    subjects: [goblin, knife]
    tone: comic
    foes: [{creature: redcap, name: "Household goblin", peaceful: true}]
    gp: 50
    hoard: "none"
    features: [{words: "grindstone", symbol: frame}]
  - when: old
    landmark: "Foundations of {material} lie in the shape of a **game board**, with squares ten feet wide. Stone pieces stand about, waist-high and mossy."
    cause: "The people of {here} began a game against a stranger and neglected everything else."
    occupant: "The stranger, a patient heron-headed person, is waiting for someone to make the next move."
    treasure: "The stakes lie untouched beside him: 500 gp, and a jar holding the players' good luck, worth 200 gp, which turns three failed rolls into successes."
    secret: "He has been one move from losing for a century. The winning piece was taken for a {gatepost|trough}, and lies nearby."
    tale: "Locals say that Death plays at {here}, and that nobody in the district can die on his turn."
    subjects: [game, heron]
    foes: [{creature: fey-knight, name: "Heron-headed stranger", peaceful: true}]
    gp: 700
    hoard: "none"
    features: [{words: "game board", symbol: square}]
    layout: [{words: "game board", shows: grid}]
  - when: old, not small
    landmark: "A **gallows** with room for twelve is the only thing left standing in the market place. Its ropes look new."
    cause: "{here} hanged one witch, then her accusers, then theirs, until too few were left."
    occupant: "The ropes creep after anyone who is accused aloud of anything, however small."
    treasure: "Looters quarrel and die here, so their packs remain, with 280 gp among them."
    secret: "A rope goes slack for ever when someone confesses to it freely. A tamed one ties itself on command, and is worth 50 gp."
    tale: "'Save it for {here}' is what local people say to a child who tells tales."
    rumour: "A witch still lives at {here} and hangs trespassers with her own hands."
    truth: false
    subjects: [gallows, rope]
    tone: dark
    foes: [{creature: living-object, number: 12, name: "Creeping ropes", but: [lesser, grabs], power: "goes only for the accused; one who is held is hoisted <endure 1d6: each round>", peaceful: true}]
    gp: 330
    hoard: "none"
    features: [{words: "gallows", symbol: frame}]
    layout: [{words: "only thing left standing", shows: razed}]
    below:
      built: prison
      fall: madness
      way_in: "The trap of the gallows drops straight into the cells."
      way: "shaft"
      secret: {name: "Confession Room", shows: [table], seen: "A **table** is heaped with depositions, and one slack rope lies on top like a sleeping cat", retold: "A creeping rope goes slack for ever when someone confesses to it freely. This one has been tamed, ties itself on command, and is worth 50 gp.", text: "The only true statement in the heap is the last, in which the clerk admits to inventing the first charge. Read aloud, it slackens them all."}
      occupant: {name: "Rope Store", shows: [chains], seen: "Hooks and **chains** run along the ceiling, over a floor swept into long curves", retold: "Twelve gallows ropes lie coiled here, and creep after anyone who is accused aloud of anything.", text: "Blame of any kind sets them off, even for a dropped torch. One that is confessed to goes slack."}
      treasure: {name: "Looters' Corner", shows: [bones], seen: "**Bones** lie in a ring, each with one arm out, pointing at the next", text: "Their tally shows that one share is 10 gp short. Saying who has it brings the ropes."}
      clues: ["a limp noose, tied round a note that begins *It was I*. It shows that a confession tames a rope", "a list of the hanged, each the accuser of the one before. It shows that the ropes go for whoever is accused", "a gag, worn by choice and chewed through. It shows that any word of blame sets them off"]
  - when: old, small
    landmark: "A ring of **apple trees** marks a vanished house. The fruit is black, and the {beasts} leave it where it falls."
    cause: "The household of {here} poisoned a rich lodger and used the same pot for supper."
    occupant: "An apothecary's apprentice is picking with tongs, and wants someone else to climb."
    treasure: "The house is picked bare. Ten apples are ripe. One brings a day of deathlike sleep <endure hard: sleep like the dead>, and sells for 10 gp."
    secret: "Nobody died. They were all buried asleep, one under each tree, and the lodger wears a 300 gp chain."
    tale: "Seven died at one supper at {here}, the story goes, and not one of them went stiff."
    subjects: [apple, poison]
    climates: [cold, mild]
    gp: 400
    features: [{words: "apple trees", symbol: grove}]
    tone: dark
  - when: old
    to: wild
    landmark: "Cellar holes lie open among the {plants}. In the midst stands a **stone kennel**, with a chain as thick as a thigh leading into it."
    cause: "{here} bought a guard beast so good that nobody could get home."
    occupant: "A two-headed hound, grey and stiff, wants to be told that it has done well. Its chain is sixty feet long."
    treasure: "Within the chain's reach nothing has been looted: plate and coin worth 420 gp."
    secret: "It stands down for a whistle, which the dealer dropped at {there}, {way}, as he ran."
    echo: "A bone whistle with two mouthpieces lies in the {ground}, tagged 'For the buyer at {here}'."
    tale: "Youths prove themselves at {here} by touching the worn circle where the chain ends."
    rumour: "The hound of {here} died last winter, and the place lies open."
    truth: false
    subjects: [dog, whistle]
    foes: [{creature: dire-wolf, name: "Old guard hound", but: [two-headed, slow]}]
    gp: 420
    hoard: "none"
    features: [{words: "stone kennel", symbol: house}]
    arrival: "A dealer's hat and a dropped leash lie rotting near {spot}."
    below:
      built: storehouse
      fall: beast
      way_in: "The cellar holes all join up, and the best stair is just outside the chain's reach."
      secret: {name: "Dealer's Lodging", shows: [bed], seen: "A **bed** was left unmade, and a handbill on the wall promises *Never Sleeps, Never Stops*", retold: "The hound stands down for a whistle, which the dealer dropped at {there} as he ran.", text: "The bill gives the call, two notes at once. Two people whistling together might manage it, on 2 in 6."}
      occupant: {name: "Under the Kennel", shows: [chains, bones], seen: "A great **chain** comes down through the roof, among bones laid out in a proud row", text: "It comes down here out of the weather, and attacks anyone within reach. Praise quiets one head at a time, so two must speak at once."}
      treasure: {name: "Strongroom", shows: [chest], seen: "A **chest** stands unlocked, since there was never any need", retold: "The plate and coin in the chest are worth 420 gp.", text: "The hound's chain reaches this far, and it comes in three rounds if the lid creaks; oil prevents that."}
      clues: ["a bill for one hound, with *whistle to follow*. It shows that a whistle stands the hound down", "a dealer's card: *two notes at once, or a kind word to each head*", "a groom's note: *oil the strongroom chest, or he comes running*"]
    tone: comic
  - when: old
    tone: comic
    climates: [mild, hot]
    landmark: "Tumbled walls enclose a patch of **night** about sixty paces across. Stars show in it at noon, and owls come from miles around."
    cause: "A bridegroom at {here} wished that the night would never end."
    occupant: "A vampire has retired here to garden. She wants seeds, and only a little blood."
    treasure: "Eight moonflowers, the vampire's pride, cure sunstroke and madness, and fetch 25 gp each."
    secret: "The couple are still asleep on their wedding night. Waking them brings the dawn, as the vampire knows."
    tale: "Lovers slip off to {here} because nothing done there counts as happening on any particular day."
    subjects: [night, vampire]
    foes: [{creature: vampires, name: "Retired vampire", peaceful: true}]
    gp: 200
    hoard: "none"
    features: [{words: "night", symbol: pit, feet: 160}]
    below:
      built: palace
      fall: curse
      way_in: "A stair goes down behind the potting bench, under a pile of sacks."
      secret: {name: "Bridal Chamber", shows: [bed], seen: "A curtained **bed** is hung with garlands that are still fresh, and the candle has not burned down", retold: "The couple are still asleep on their wedding night, and waking them brings the dawn.", text: "A cock's crow does it, or a good imitation. The vampire arrives in three rounds to plead, and then to fight; the dawn takes five, and destroys her and her flowers."}
      occupant: {name: "Potting Cellar", shows: [sarcophagus], seen: "A **sarcophagus** is half full of compost, with bulbs laid out on its lid", text: "A cupful of blood (1 hit point) or a new kind of seed buys a flower."}
      treasure: {name: "Moon Bed", shows: [pool], seen: "Starlight falls through a grating on to a **pool** ringed with white flowers", text: "They wither in torchlight, and must be picked by feel. The vampire counts them nightly, and hunts a thief as far as the edge of the night."}
      clues: ["a cockerel's skeleton, with its beak tied shut. It shows that a cock's crow would end the night", "a door sign reading *Do not disturb*, freshly repainted. It shows that the vampire keeps someone asleep", "a gardener's note: *no cocks, no crowing, nothing that might wake them*"]
  - when: old, not small
    to: living
    landmark: "Streets of cellars surround a **plinth** bearing two bronze feet. Every stone worth carrying has been carted off."
    cause: "The founder's statue at {here} climbed down and gave orders until everybody left."
    occupant: "The statue crawls about on its knees, planning improvements. It wants citizens, and its head."
    treasure: "Only the statue itself: 600 gp of bronze, which objects."
    secret: "Its head is a cooking pot at {there}, {way}. Reunited, it can say where the town chest of 300 gp is buried."
    echo: "A bronze cauldron with ears, salvaged from {here}, mutters about drainage whenever it boils."
    tale: "Lazy children are told that the Founder will come from {here} and find them something to do."
    rumour: "A headless bronze man at {here} forces travellers to lay pavement."
    truth: true
    subjects: [statue, head]
    tone: comic
    foes: [{creature: living-statue, name: "Headless founder", but: [slow], peaceful: true}]
    gp: 900
    hoard: "none"
    features: [{words: "plinth", symbol: statue}]
    below:
      built: cistern
      fall: desertion
      way_in: "A stair beside the plinth goes down into the Founder's drains."
      secret: {name: "Foundation Stone", shows: [pillars], seen: "Forty **pillars** are numbered, and each has a little plaque thanking the Founder", retold: "The town chest of 300 gp is buried here. Only the Founder's head knows where, and that is a cooking pot at {there}.", text: "The chest is under the thirty-first. Each wrong guess takes half a day's digging."}
      occupant: {name: "Works in Progress", shows: [rubble], seen: "**Rubble** is sorted by size, beside a stretch of perfect pavement that leads nowhere", retold: "The Founder's headless statue crawls about on its knees, planning improvements.", text: "It hands each visitor a shovel, and blocks the way out until an hour's work is done."}
      treasure: {name: "Foundry", shows: [forge], seen: "A cold **forge** stands beside the mould of a man pointing", retold: "The statue is 600 gp of bronze, and objects.", text: "Only in this forge could it be melted down, a day's work. It comes to fight if it hears the bellows."}
      clues: ["a scrap dealer's ticket for *one pot, with ears*. It shows what became of the Founder's head", "a plan of forty pillars, with *chest under thirty-* and the corner torn off. It shows that the chest is under one of nine pillars", "a shovel with a bronze handprint on its haft. It shows that the statue puts visitors to work"]
  - when: old, small
    landmark: "One **hearth** stands in the open with a peat fire burning in it. Passers-by have left fuel stacked alongside, and the house is long gone."
    cause: "The last tenant of {here} stepped out, asking a stranger to mind the fire."
    occupant: "Whoever fed the fire last cannot leave until someone else does. At present it is a {tinker|bishop}."
    treasure: "Nothing remains but the current minder's pack, and promises of up to 100 gp."
    secret: "Letting it die frees everyone, and also hatches a wyrm's egg that its smoke has been keeping dormant."
    tale: "Local mothers teach that at {here} you may warm your hands but must keep them in your pockets."
    subjects: [fire, egg]
    foes: [{creature: drake, name: "Hatchling wyrm", layer: secret}]
    gp: 100
    hoard: "none"
    features: [{words: "hearth", symbol: fire}]
  - when: old
    landmark: "The ruins lie under a **crust of white droppings** a yard thick. At dusk a column of bats rises from the old storehouse."
    cause: "Something came to roost among the bats of {here}, and the people grew pale and died."
    occupant: "It hangs at the centre of the colony, as long as a man. The bats bring it blood, a drop each, from twenty miles around."
    treasure: "The rooms are stripped, but 600 gp of plate lies under the muck beneath the roost."
    secret: "It has not flown for a century, and is too fat to. The muck would burn like tinder, with the plate in it <dodge 3d6 half>."
    tale: "Everyone within a day of {here} wakes a little tired, and has done for generations."
    subjects: [bat, blood]
    tone: dark
    foes:
      - {creature: giant-bat, name: "Thing in the roost", but: [giant, draining, slow]}
      - {creature: bat-swarm, number: 2}
    gp: 600
    hoard: "none"
    features: [{words: "old storehouse", symbol: hall}]
    below:
      built: storehouse
      fall: beast
      way_in: "The loading stair of the old storehouse goes down through the crust."
      secret: {name: "Muck Cellar", shows: [rubble], seen: "Dry white **droppings** bury the rubble, and the air stings the eyes", retold: "The thing in the roost is too fat to fly, and the muck would burn like tinder <dodge 3d6 half>.", text: "A flame dropped here fires every room in three rounds, and kills it. Melted, the plate is worth half."}
      occupant: {name: "The Roost", shows: [pillars], seen: "**Pillars** rise into a rustling dark, and one beam has been propped to bear a weight", retold: "A thing as long as a man hangs among two swarms of bats, which bring it blood.", text: "It sends them at anything warm. Cutting the prop drops it on its back, helpless for two rounds."}
      treasure: {name: "Buried Pantry", shows: [shelves], seen: "The tops of **shelves** show above the muck, with a gleam on one", retold: "Plate worth 600 gp lies under the muck.", text: "Digging takes an hour, and raises a foul dust <endure: cough for a week, and never surprise anyone>."}
      clues: ["a miner's lamp, wrapped in wet cloth and marked *no bare flame*. It shows that the muck would burn", "a carpenter's bill for one prop, *without which it would fall on its back*", "a neck guard, pricked all over as if by pins. It shows that the bats take blood"]
  - when: old, not steading, not lair
    to: living
    landmark: "Low walls of {material} are covered in **handprints**, burnt in, all reaching towards one bricked-up oven."
    cause: "{here} hid its bread in a famine, and the starving came through the walls."
    occupant: "Thirty famished ghosts spoil all rations carried past. One hot loaf, freely given, lays one ghost."
    treasure: "Nobody has dared open the oven, which holds the profits: 350 gp."
    secret: "The oven also holds a bin that refills with flour, a sack a day, but is locked and built in. Its key is an heirloom at {there}, {way}."
    echo: "A family that came from {here} owns a floury key, and is never full however much it eats."
    tale: "People still throw a crust towards {here} before a journey, without quite knowing why."
    subjects: [bread, famine]
    tone: dark
    foes: [{creature: ghost, number: 30, name: "Famished ghosts", but: [lesser], peaceful: true}]
    gp: 350
    hoard: "none"
    features: [{words: "bricked-up oven", symbol: house}]
    below:
      built: storehouse
      fall: hunger
      way_in: "The bricks of the oven come out in an hour, and there is a passage behind."
      way: "door"
      secret: {name: "Flour Room", shows: [barrels], seen: "Among burst **barrels** stands a locked bin, with fresh flour sifting from its hinge", retold: "The bin refills with flour, a sack a day, but is locked and built in. Its key is an heirloom at {there}.", text: "Forced, it never fills again. The siftings make six loaves, and are the only food that the ghosts cannot spoil."}
      occupant: {name: "Bread Line", shows: [hearth], seen: "Burnt **handprints** run along the wall to a cold hearth, at every height", text: "The hearth still draws. They fight only if someone eats in front of them."}
      treasure: {name: "Baker's Hole", shows: [chest], seen: "A **chest** sits under a slate of prices that doubles with each line", retold: "The chest holds the baker's profits, 350 gp.", text: "Whoever pockets the coin is ravenous <resist: need three times the food, until a tenth is given away>."}
      clues: ["a baker's note: *the ghosts cannot spoil bread from the locked bin*", "a loaf as hard as stone, priced at one house. It shows that the baker had flour all through the famine", "a sign reading *No bread*, with dough on the back. It shows that a store of flour was hidden"]
  - when: old, small
    landmark: "A **stone stair** climbs fourteen steps from a bed of {plants} and stops. The treads are worn in the middle, and free of dust."
    cause: "The ground floor of {here} burned, and the upper floor declined to fall."
    occupant: "An old lady lives in the invisible upstairs. She lets rooms, to quiet people only."
    treasure: "Below, nothing. Above, unseen until you step off the stair, furnishings worth 200 gp."
    secret: "Nobody upstairs ages or can be found by magic. Her other lodger is a {deposed king|famous murderer}."
    tale: "A boy once ran up the stair at {here} for a dare, they say, and came down thirty years later with jam on his face."
    rumour: "Slops fall out of the empty air at {here} every morning."
    truth: true
    subjects: [stair, lodger]
    tone: comic
    gp: 200
    features: [{words: "stone stair", symbol: tower}]
  - when: old, river
    landmark: "A **mill wheel** turns on a dry bank, a bowshot from {river}. The ruins around it have wharves that face only grass."
    cause: "{here} cursed the river once too often, and the river moved."
    occupant: "The ghost of the old channel still flows here, and drowns sleepers <endure 2d6>. It wants an apology passed on."
    treasure: "Picked clean above; a barge with 310 gp of tin lies under the dry bed."
    secret: "Boats float on the ghost water by moonlight, and it runs to wherever the river went a century ago."
    tale: "Boatmen always thank {river} aloud, and point at {here} if asked why."
    subjects: [river, ghost]
    foes: [{creature: undine, name: "Ghost of the channel", but: [ghostly, lesser]}]
    gp: 310
    hoard: "none"
    features: [{words: "mill wheel", symbol: mill, fallen: true}]
    below:
      built: cistern
      fall: desertion
      way_in: "A water stair goes down from the wharf, under the grass."
      secret: {name: "Old Channel", seen: "A dry **channel** runs through, and ripples of light move on the roof with nothing to cast them", retold: "Boats float here on the ghost of the river, by moonlight, and it runs to where the river went.", text: "It is then ten feet deep, and puts out torches, but can be breathed by anyone awake. The voyage takes an hour."}
      occupant: {name: "Wheel Pit", shows: [machine], seen: "**Mill gears** turn steadily, and dry weed streams sideways from them", text: "It attacks only those who lie down or swear. It is laid, and harmless meanwhile, if someone promises to tell the living river that the town is sorry."}
      treasure: {name: "Silted Dock", shows: [crates], seen: "**Crates** stick out of the sand, in the ribs of a barge", retold: "A barge lies in the dry bed, with 310 gp of tin.", text: "The tin weighs as much as four people, but will float out on the ghost water."}
      clues: ["a toy boat that hangs in the air at night. It shows that a ghost river flows here by moonlight", "a bargeman's note: *never swear here, and never lie down*", "a miller's curse, written on lead and addressed to the river. It shows why the river left, and wants an apology"]
  - when: old, not steading, not lair
    landmark: "Every remaining wall is riddled with **arrows**, thousands of them, all on the same side. They have taken root and are in leaf."
    cause: "{here} felled a tree belonging to the elves, who replied once."
    occupant: "An elf forester comes to thin the crop. She considers the matter recent, and wants a culprit."
    treasure: "Household goods are long gone. A ripe arrow never misses an oathbreaker; 2d6 are ripe, at 20 gp each."
    secret: "She has found the lost tree alive, and the elves miscounted. She would pay 400 gp to keep that quiet."
    tale: "It was dark for a count of ten at {here}, the song says, and afterwards it was very quiet."
    rumour: "Arrows grow on the walls at {here}, free to anyone who picks them."
    truth: partly
    subjects: [arrow, elf]
    foes: [{creature: elves, name: "Elf forester", but: [leader, shoots], peaceful: true}]
    gp: 540
    hoard: "none"
    features: [{words: "arrows", symbol: grove}]
  - when: old, not small
    to: living
    landmark: "Cracked **bathing pools** step down between the stumps of boarding houses. A heap of discarded crutches has rotted into a hillock."
    cause: "The healing spring at {here} began giving back the ailments it had taken."
    occupant: "A nymph, bloated with other people's gout, will take any disease from one who accepts two lesser ones."
    treasure: "Stripped, except for 180 gp in offerings at the bottom of the worst pool <endure: catch a stranger's palsy for a month>."
    secret: "She could empty herself into a certain marble basin, now a trough at {there}, {way}, and be well."
    echo: "Animals that drink from a marble trough, carted from {here}, shed their ailments into it as pebbles."
    tale: "A duke went to {here} with a cough, people say, and left with a leper's hands."
    subjects: [spring, sickness]
    foes: [{creature: nymph, name: "Bloated nymph", but: [diseased, slow], peaceful: true}]
    gp: 180
    hoard: "none"
    features: [{words: "bathing pools", symbol: pond, count: 4}]
    below:
      built: cistern
      fall: plague
      way_in: "An attendants' stair goes down behind the highest pool."
      secret: {name: "The Source", shows: [fountain], seen: "A **fountain** runs on to the bare floor, round the clean outline of something taken away", retold: "The nymph could empty herself into the marble basin that stood here, and be well. It is now a trough at {there}.", text: "It weighs as much as three people. With it back, the spring cures one ailment a day again."}
      occupant: {name: "Hot Room", shows: [bench], seen: "Marble **benches** sweat in the steam, and the walls seem to cough", text: "She offers warts, hiccups, a stammer or a bad knee, and lets the patient choose. Each lasts a year. She fights only if she is laughed at."}
      treasure: {name: "Worst Pool", shows: [pool], seen: "A **pool** the colour of a bruise has coins winking at the bottom", retold: "Offerings worth 180 gp lie at the bottom of the pool <endure: catch a palsy, and be at -2 to hit for a month>.", text: "A rake or a net avoids the water, but takes two hours."}
      clues: ["a pebble that aches when it is held. It shows that ailments can be drawn off into stone", "a carter's receipt for one marble basin, sold to {there}. It shows where the nymph's cure went", "an attendant's rota that reads *empty the basin daily, without fail*. It shows that the basin took the sickness from her"]
  - when: old, small
    landmark: "Two **graves** lie in the floor of a roofless cottage, on either side of the hearth. A third has been dug and never filled."
    cause: "Three brothers at {here} agreed that the last alive should have it all."
    occupant: "The winner, aged a hundred and seventy, dares not die and meet the others. He wants a mediator."
    treasure: "The whole inheritance: one good kettle, a goat's descendants and 12 gp."
    secret: "His brothers' ghosts just want a third for cards. He stays alive by a {pebble|button} under his tongue, which works for anyone against old age, and would fetch 400 gp."
    tale: "Of any pointless victory, local people say 'and so he got {here}'."
    subjects: [brother, grave]
    tone: comic
    foes: [{creature: ghost, number: 2, name: "Dead brothers", layer: secret, peaceful: true}]
    gp: 412
    hoard: "none"
    features: [{words: "graves", symbol: graves}]
  - when: old
    landmark: "A **round, black pond** fills the place where the buildings stood. Paths lead into it from all sides, and gateposts stand along the rim."
    cause: "{here} turned away a beggar, and sank in the night."
    occupant: "The one girl who gave him bread haunts the place, unaged. She was spared, and has never forgiven him."
    treasure: "Sixty feet under the pond <endure 1d6: each dive>, the houses are whole and lamplit, with 700 gp in them."
    secret: "The people are alive below, and will be raised when they take in a stranger. Anyone would do, but they are afraid to open the door."
    tale: "On still nights you can see lit windows in the pond at {here}, very far down."
    subjects: [pond, beggar]
    gp: 700
    features: [{words: "round, black pond", symbol: pond, feet: 420}]
    layout: [{words: "where the buildings stood", shows: razed}]
    below:
      built: palace
      fall: flood
      way_in: "A dry well on the rim goes down sixty feet, to the cellars of the sunken houses."
      way: "shaft"
      secret: {name: "Front Hall", shows: [hearth, table], seen: "A **table** is laid by a lit hearth, and black water stands outside the windows", retold: "The townsfolk are alive behind these doors, and will be raised when they take in a stranger, but are afraid to open.", text: "They open to anyone who asks for bread, and the town rises within the hour."}
      occupant: {name: "Bakehouse", shows: [bench], seen: "A **bench** holds half a loaf, in the one dry spot that the water has walked round", text: "She is harmless, and comes here to listen to her family, who do not know her voice. She tells visitors to knock and ask for bread."}
      treasure: {name: "Best Parlour", shows: [chest], seen: "A **chest** has been pushed across the floor as a barricade, under a burning lamp", retold: "The chest holds the town's 700 gp.", text: "Robbed, the people will never open to anyone again. Raised, they give half of it."}
      clues: ["a sign reading *No beggars*, with a second one nailed over it and torn down. It shows that the people have repented", "a girl's note: *knock and ask them for bread, that is all it needs*", "a note reading *we must let the next one in*, with *you first* under it. It shows that they are alive, and afraid to open"]
  - when: old, not steading, not lair
    to: ruin, not forgotten
    landmark: "Spoil heaps smother the old walls. A **tunnel mouth**, shored with bed-ends and doors, has 'NOT FAR NOW' cut above it."
    cause: "The people of {here} took to tunnelling towards a neighbour's cellar, and never came up."
    occupant: "Their pale descendants, two dozen strong, are still digging. They want candles and a bearing."
    treasure: "Nothing above ground. Below, they discard {garnets|opals} as rubble: 150 gp for a day's sifting."
    secret: "They are a yard short of a cellar at {there}, and nobody has told them it is a ruin."
    echo: "Picks tap behind a cellar wall, and a muffled voice asks if this is far from {here}."
    tale: "Every molehill in the district is greeted with 'Good morning, {here}'."
    subjects: [tunnel, digger]
    tone: comic
    foes: [{creature: pale-folk, number: 24, name: "Diggers", peaceful: true}]
    gp: 150
    hoard: "none"
    features: [{words: "tunnel mouth", symbol: cave}]
    arrival: "The ground near {spot} has sunk in a long, wandering line."
    below:
      built: mine
      fall: desertion
      way_in: "The tunnel mouth stands open, under its motto."
      way: "open"
      secret: {name: "The Face", shows: [rubble, cart], seen: "A **cart** of rubble stands under bunting that has been hung ready for years", retold: "The diggers are a yard short of a cellar at {there}, and nobody has told them that it is a ruin.", text: "The gallery runs on for miles. They expect wine. Told the truth, they sulk for a day, and will then dig anywhere for whoever gives them a bearing."}
      occupant: {name: "Shift Room", shows: [bed], seen: "**Beds** without ends are dug into the walls, under a chart that goes round in a loop", retold: "Two dozen pale diggers rest here between shifts, and want candles and a bearing.", text: "A dozen candles buys a guide. They take up picks against anyone who says that it is not worth it."}
      treasure: {name: "Spoil Tip", shows: [rubble], seen: "A slope of **rubble** sparkles wherever the light falls", retold: "The diggers throw out {garnets|opals} as rubble, and a day's sifting yields 150 gp.", text: "The slope slides on anyone who tries a second day <dodge 1d6>, and there is no more."}
      clues: ["a wine list a century old, learned by heart and worn to felt. It shows what the diggers are digging for", "a diggers' chart, with *one more yard* written at {there}. It shows where the tunnel has got to", "a corkscrew on a ribbon, handed down. It shows that they still expect a full cellar"]
  - when: old, small
    landmark: "A **loom** stands in the rain among fallen beams. Its cloth runs out through the doorway and lies in mouldering folds for half a mile."
    cause: "A weaver at {here} set her loom going by itself and forgot the word to stop it."
    occupant: "The loom has used up all the wool and snatches at hair, rope and cloaks."
    treasure: "Locals cut off the good lengths. The newest yard always shows yesterday's chief event within twenty miles."
    secret: "The word is woven into the very first yard, at the rotten far end, under a {badger sett|wasps' nest}."
    tale: "The weaver of {here} went in to clear a tangle, they say, and is a stripe about two hundred yards along."
    rumour: "The cloth at {here} shows what will happen tomorrow."
    truth: partly
    subjects: [loom, cloth]
    foes: [{creature: living-object, name: "Hungry loom", but: [giant, rooted, grabs], power: "one held for three rounds is woven in, until unpicked"}]
    hoard: "none"
    features: [{words: "loom", symbol: frame}]
    tone: comic
  - when: old
    landmark: "Broken walls stand among **stone sheep**, hundreds of them, all facing one way. Several have been built into the walls as corner blocks."
    cause: "A shepherd of {here} swore a false oath on the flock, and the living went with it."
    occupant: "A stone wolf has been stalking them at an inch a year, and has almost arrived."
    treasure: "Nothing portable is left, except a stone lamb that bleats at perjury, worth 150 gp to a judge."
    secret: "When the wolf bites, this month, all turn to flesh again, including those holding up the walls <dodge 2d6>."
    tale: "Nobody can count the sheep at {here} twice alike, or stay awake trying."
    subjects: [sheep, wolf]
    foes: [{creature: dire-wolf, name: "Stone wolf", but: [stone], peaceful: true}]
    gp: 150
    hoard: "none"
    features: [{words: "stone sheep", symbol: boulder, count: 20}]
  - when: old, not small
    landmark: "A theatre of **turf benches** survives among the rubble. The front rows are full of skeletons, leaning forward."
    cause: "A masked company played at {here}, and nobody who watched could leave before the end."
    occupant: "The players are still performing, and their masks have nothing behind them. They have reached the fourth act."
    treasure: "The audience wears 750 gp in jewels. Looters who glanced at the stage <resist: sit and watch until dragged away> sit in row six."
    secret: "The play ends when the king is killed, and the actor who should do it fled. Anyone may walk on, backwards, and take the part."
    tale: "If you hear applause near {here}, walk the other way and sing."
    subjects: [theatre, mask]
    foes: [{creature: shadow, number: 5, name: "Empty players", peaceful: true}]
    gp: 750
    hoard: "none"
    features: [{words: "turf benches", symbol: pit, feet: 120}]
    below:
      built: palace
      fall: curse
      way_in: "The trap in the stage covers a stair, and can be reached from the wings."
      secret: {name: "Prompt Corner", shows: [table], seen: "A **prompt book** lies on a table, beside a wooden dagger and one mask on its peg", retold: "The play ends when its king is killed, and the actor who should do it fled. Anyone may walk on, backwards, and take the part.", text: "It has one line: *And so, good night*. Whoever fluffs it must stay in the company <resist: play on until replaced>. At the end the players fall empty, and the audience is free."}
      occupant: {name: "Tiring Room", shows: [bench], seen: "Costumes hang over a **bench**, before mirrors that show only the costumes", retold: "Five players, whose masks have nothing behind them, come down here between scenes.", text: "They are in the fourth act, and beckon anyone to take the murderer's part. They fight only hecklers."}
      treasure: {name: "Under the Stalls", shows: [bones], seen: "**Bones** and earrings have sifted down between the seats", retold: "The dead audience above wears 750 gp in jewels.", text: "A third has sifted down here. The rest means going up among the seats, and a glance at the stage is a danger <resist: sit and watch until dragged away>."}
      clues: ["a cast list with *Murderer* crossed out and *anyone* written in. It shows that any visitor can end the play", "an actor's crib, with one line on it: *And so, good night*", "a pair of shoes, chalked *walk on backwards, and never look at the stage*"]
  - when: old, small
    to: living
    landmark: "A **smithy** has fallen in around its anvil. The {ground} outside is printed with hoofmarks the size of cartwheels, one of them unshod."
    cause: "The smith of {here} fled with a job three-quarters done."
    occupant: "A huge rider made of dusk comes each new moon to ask whether his horse's last shoe is ready."
    treasure: "The tools are gone, but it takes eight to lift the fourth shoe: silver, worth 700 gp."
    secret: "The rider grants a night's ride anywhere to whoever finishes. The seven nails are at {there}, {way}."
    echo: "Seven silver spikes from {here} serve as coat pegs. Horses bow to them."
    tale: "Thunder with a limp in it is the customer on his way to {here}."
    subjects: [smith, horse]
    foes: [{creature: fey-noble, name: "Dusk rider", but: [mounted], peaceful: true}]
    gp: 700
    hoard: "none"
    features: [{words: "smithy", symbol: house, fallen: true}]
  - when: old
    landmark: "Nothing is left but floors, swept clean, and **small cairns** on each threshold. A broom leans against the last upright post."
    cause: "Fever took everyone at {here} except the servant who nursed them."
    occupant: "The servant, dead and unaware of it, tucks up anyone who looks pale and will not let them rise."
    treasure: "Neighbours took everything but her unpaid wages, 40 gp, which nobody had the heart to touch."
    secret: "Three nights in her care cure any illness. She lets a patient go only when told 'Thank you, I feel better'."
    tale: "The hopelessly sick are sometimes left at {here}. About half walk home; the rest had no manners."
    rumour: "A ghost at {here} smothers sleepers with a pillow."
    truth: false
    subjects: [nurse, fever]
    foes: [{creature: ghost, name: "Dead servant", but: [grabs], peaceful: true}]
    gp: 40
    hoard: "none"
    features: [{words: "small cairns", symbol: boulder, count: 9}]
    layout: [{words: "Nothing is left", shows: razed}]
    tone: dark
  - when: old, high
    landmark: "Ruined walls cling to a ledge. A **great horn**, twenty feet long, is bracketed to the rock and aimed at the overhang above."
    cause: "{here} sounded its new alarm horn once, and the hillside came down."
    occupant: "The echo of that blast is still trapped here, big as a bull, and wants a way out."
    treasure: "The horn's silver bands, worth 240 gp, remain because nobody dares to use a hammer under that overhang <dodge 4d6 half>."
    secret: "The echo will climb into any empty cask. Broached, it flattens one gate or wall."
    tale: "Herders whisper within a mile of {here}, and muffle their goats."
    subjects: [horn, echo]
    foes: [{creature: bull, name: "Trapped echo", but: [invisible], power: "charges any loud noise; whoever it hits is deaf for an hour"}]
    gp: 240
    hoard: "none"
    features: [{words: "great horn", symbol: frame}]
    layout: [{words: "ledge", shows: cliff}]
    below:
      built: cave
      fall: collapse
      way_in: "A crack behind the horn's bracket leads in, to the buried houses."
      way: "open"
      secret: {name: "Cooper's Cellar", shows: [barrels], seen: "Sound, empty **barrels** stand in a row, and one of them hums", retold: "The trapped echo will climb into any empty cask. Broached, it flattens one gate or wall.", text: "A shout into a cask lures it in, and someone must be quick with the bung <dodge 1d6>."}
      occupant: {name: "Ringing Cave", shows: [stalagmites], seen: "The **stalagmites** are all snapped at one height, and dust jumps on the floor", retold: "The echo of the horn's one blast is trapped here, as big as a bull, and wants a way out.", text: "It charges the loudest thing, and a thrown pot sends it the other way."}
      treasure: {name: "Mouthpiece Room", shows: [rubble], seen: "The **narrow end of the horn** comes in through the rubble, stuffed with a shirt", retold: "The horn's silver bands are worth 240 gp.", text: "They can be sawn off from here in a quiet day. A hammer, or a note, brings the hillside down <dodge 4d6 half>."}
      clues: ["a corked bottle that buzzes, and goes off like a slap. It shows that an echo can be shut in a vessel", "a pair of boots, soled with fleece. It shows that the echo charges at noise", "a cooper's slate: *shout into a cask, and be quick with the bung*"]
  - when: old, not steading, not lair
    landmark: "The buildings were **pulled down by hand**, and their {material} heaped over one spot. The heap is thirty feet high, and has shifted."
    cause: "The people of {here} used their own homes to bury something that fell from the sky."
    occupant: "An old man, last of their line, puts back each night what has rolled off. He is no longer keeping up."
    treasure: "Everything that they owned is in the heap, including 550 gp in plate, near the bottom. Digging brings it down <dodge 2d6>."
    secret: "It is an angel, and was sent to destroy the province for a sin now forgotten. It might accept that its orders have lapsed."
    tale: "Anyone passing {here} adds a stone to the heap. It is very bad luck to take one."
    subjects: [angel, heap]
    foes: [{creature: angel, name: "Buried angel", but: [wounded], layer: secret, peaceful: true}]
    gp: 550
    hoard: "none"
    features: [{words: "heap", symbol: mound, feet: 120}]
    layout: [{words: "pulled down by hand", shows: razed}]
    below:
      built: prison
      fall: collapse
      way_in: "A crawl between two roof beams leads into the heap, on the side that has shifted."
      way: "open"
      secret: {name: "Under Everything", shows: [rubble], seen: "White light comes up through the **rubble**, which rises and settles as if breathing", retold: "An angel lies under the heap, sent to destroy the province for a sin now forgotten.", text: "It asks after the sinners, who are all long dead, and goes home if it is shown their graves or a burial record. Otherwise it is out in a month. It fights only if struck."}
      occupant: {name: "Prop Gallery", shows: [pillars], seen: "**Pillars** of stacked furniture hold up the roof, each with a date and a repair", retold: "An old man, last of his line, puts back each night what has rolled off the heap. He is no longer keeping up.", text: "He is harmless, and would hand the job to anyone. He has the family's burial register for a pillow."}
      treasure: {name: "The Best Things", shows: [chest], seen: "A **chest** has been set down with care, among cradles and a wedding bed", retold: "The chest holds 550 gp in plate.", text: "It is bearing the roof, which falls if it is moved or opened <dodge 2d6>, unless a prop is set first."}
      clues: ["a white feather, too hot to hold. It shows that an angel lies under the heap", "a warrant in gold letters, for persons who died a century ago. It shows that its errand is out of date", "a priest's note: *show it the burial register, and it might go home*"]
  - when: old, small
    landmark: "A **dovecote** stands whole beside a heap that was a house. The doves are black, and never make a sound."
    cause: "The household of {here} was hanged for knowing who would die before they did."
    occupant: "A dove leaves whenever a death is fixed, and perches on that person's roof. One is watching the party."
    treasure: "Soldiers took everything but a silver whistle in a nesting hole, worth 300 gp, which calls a dove back."
    secret: "A recalled dove must be sent to someone else before dawn. Otherwise it settles on the whistler <resist hard: die within the week>."
    tale: "A black dove on the roof has come from {here}, and it is time to send for the family."
    subjects: [dove, death]
    tone: dark
    gp: 300
    features: [{words: "dovecote", symbol: tower}]
  - when: old, not small
    landmark: "Rows of **kilns** stand like beehives on a plain of potsherds. Some of the sherds have ears, or fingers."
    cause: "The potters of {here} made clay workers, who learned to make their own."
    occupant: "Fifty clay folk, each generation lumpier than the last, want a real person to model for them. Six keep watch."
    treasure: "Looters are chased off, so a store of fine old glazeware survives, worth 520 gp."
    secret: "They take the mould by firing it with the model inside <2d6: each round>. They do not know that this matters."
    tale: "An ugly jug is called a cousin from {here}, and is never kept in a bedroom."
    rumour: "They pay 50 gp at {here} just for sitting still."
    truth: partly
    subjects: [clay, potter]
    foes: [{creature: living-statue, number: 6, name: "Clay folk on watch", but: [lesser]}]
    gp: 520
    hoard: "none"
    features: [{words: "kilns", symbol: dome, count: 9}]
    below:
      built: workshop
      fall: revolt
      way_in: "A stoking stair goes down between the two largest kilns."
      secret: {name: "Great Kiln", shows: [forge, bench], seen: "A comfortable **bench** stands inside the furnace, with a cushion and a book", retold: "The clay folk take a mould by firing it with the model inside <2d6: each round>. They do not know that this matters.", text: "The wet clay takes an hour to set <struggle: be unable to break out>. Shown what fire does to meat, they are horrified, and give the glazeware for a sitting without it."}
      occupant: {name: "Modelling Room", shows: [statues], seen: "**Statues** stand in order of age, from lifelike to a lump with eyes", retold: "Six clay folk, each lumpier than its maker, want a real person to model for them.", text: "They offer 50 gp, are all courtesy to a possible model, and attack anyone carrying a sack."}
      treasure: {name: "Glaze Store", shows: [shelves], seen: "**Shelves** of blue and green ware are labelled *Ancestors*", retold: "The glazeware is worth 520 gp.", text: "It makes four careful loads, and a fight here breaks 50 gp of it each round."}
      clues: ["a fired mould of a face, screaming. It shows that the models are baked alive", "a lump of clay with a burnt tooth in it. It shows that the last model died in the kiln", "a potter's warning: *never sit for them; they do not know that we burn*"]
  - when: old, not steading, not lair
    landmark: "A **sword is stuck upright** in a doorstep. Nothing else is left above the height of the grass, and no bird comes near."
    cause: "A hero pinned a wight under the step at {here}, and the people could not live with its voice."
    occupant: "The wight speaks through the stone, and tells each visitor that they are the destined one."
    treasure: "The sword, worth 900 gp, which wounds the dead and comes out quite easily."
    secret: "Any iron blade, slid in alongside first, will hold it for a year. Three rusted stumps show that others have meant to come back."
    tale: "Whoever draws the sword at {here} will be a king, for as long as he lives."
    subjects: [sword, wight]
    foes: [{creature: wight, name: "Pinned wight", but: [greater]}]
    gp: 900
    hoard: "none"
    features: [{words: "sword", symbol: statue}]
    layout: [{words: "Nothing else is left", shows: razed}]
    below:
      built: tomb
      fall: beast
      way_in: "A cellar stair, ten paces from the doorstep, leads round beneath it."
      secret: {name: "Under the Step", shows: [sarcophagus], seen: "A **sword's point** comes down through the roof into a sarcophagus, beside three stains of rust", retold: "The wight lies pinned in the sarcophagus. Any iron blade, slid in beside the sword, will hold it for a year.", text: "From here a second blade can be guided home in safety, and the sword then drawn from above. Without one, the wight is out in a round."}
      occupant: {name: "Whispering Room", shows: [bones], seen: "**Bones** lie with their skulls against the wall, as though listening", retold: "The pinned wight speaks through the wall, and tells each visitor that they are the destined one.", text: "Its voice is strongest here <resist: believe it, and go to draw the sword>. Freed, it comes this way."}
      treasure: {name: "Hero's Rest", shows: [bench], seen: "An **empty scabbard** lies on a bench, under the words *Leave it where it is*", retold: "This is the scabbard of the sword in the doorstep above, which is worth 900 gp and wounds any undead.", text: "Out of it the sword hums, and undead are never surprised by its bearer."}
      clues: ["a bread knife, tagged *back in a year with something better*. It shows that any blade holds the wight for a year", "a hero's note: *slide another blade in first, from underneath*", "a smith's bill for one plain blade, *yearly*. It shows that a common blade will do in the sword's place"]
  - when: old, small
    climates: [cold, mild]
    to: living
    landmark: "A **rose** has pulled down a cottage and now holds its shape, with gaps for the door and windows. It flowers in all seasons."
    cause: "A woman at {here} swore to wait for her sweetheart, and took root."
    occupant: "She is the rose. She seizes anyone of about his height, and wants news."
    treasure: "Under the thorns lies her bottom drawer, unlooted: lace and silver worth 160 gp."
    secret: "He got as far as {there} and married. She would rather know; his gravestone would prove it."
    echo: "Roses grow over one old grave and have cracked it. The occupant was 'formerly engaged at {here}'."
    tale: "A rose from {here}, given to a lover, wilts on the day that they stray."
    rumour: "Tall men who go near {here} do not come back."
    truth: partly
    subjects: [rose, lover]
    foes: [{creature: strangling-vine, name: "The rose", but: [speaks]}]
    gp: 160
    hoard: "none"
    features: [{words: "rose", symbol: tree}]
  - when: old, coast
    landmark: "A stump of a **beacon tower** stands over ruined huts, well back from the shore and in quite the wrong place for a beacon."
    cause: "{here} lived by luring boats aground, until the crews walked ashore."
    occupant: "Drowned sailors light the false lamp nightly, to draw land travellers into a pit <dodge 2d6>. They want a ship."
    treasure: "Nobody has dared to lift the wreckers' hoard: spice jars and bullion worth 480 gp."
    secret: "They will board anything that floats and is properly named, and leave the hoard as payment."
    tale: "Never walk towards a welcoming light near {here}, the fishers say, least of all if it smells of supper."
    rumour: "A new inn has opened at {here}; you can see its lamp for miles."
    truth: false
    subjects: [wreck, lamp]
    foes: [{creature: drowned-dead, number: 5, name: "Drowned sailors"}]
    gp: 480
    hoard: "none"
    features: [{words: "beacon tower", symbol: tower, fallen: true}, {words: "pit", symbol: pit}]
    below:
      built: storehouse
      fall: revolt
      way_in: "The wreckers' stair goes down inside the stump of the tower."
      secret: {name: "Name Room", shows: [table], seen: "**Name boards** from a dozen ships hang round a table, on which a raft has been begun and abandoned", retold: "The drowned sailors will board anything that floats and is properly named, and leave their hoard as payment.", text: "The dead cannot name a vessel themselves. A door would do, if someone living broke a bottle on it."}
      occupant: {name: "Bottom of the Pit", shows: [pool, bones], seen: "A **pool** of sea water rises and falls with the tide, among travellers' bones", retold: "Five drowned sailors wait here for travellers to fall, and want a ship.", text: "They attack at once, but stop at an order in seaman's language, such as *avast*."}
      treasure: {name: "Wreckers' Store", shows: [crates], seen: "**Crates** from many ports are stacked above a line of wet weed", retold: "The wreckers' spice jars and bullion are worth 480 gp.", text: "A tripwire, green with weed, drops an anchor on whoever walks straight in <dodge 2d6>."}
      clues: ["a toy boat, with five tiny places marked in it. It shows that the five dead want a vessel", "a sailor's plea: *any raft, if the living will name her*", "a slate of ships' names, each smeared out by a wet hand. It shows that the dead cannot name one themselves"]
  - when: old
    landmark: "The ruins are full of **cats**, sitting on every stump of wall at equal distances. All of them are watching the same flagstone."
    cause: "Something came up through a floor at {here}, one person at a time."
    occupant: "The cats have kept it down for generations. They want fish, and the stone left alone."
    treasure: "Surface pickings are gone. The victims' rings and buckles, 330 gp, lie under the flagstone."
    secret: "It is a knot of a thousand rats with one mind, and cannot move while any cat is looking."
    tale: "Every cat in the district goes missing for a month in its life, to serve its turn at {here}."
    subjects: [cat, rat]
    foes:
      - {creature: small-beast, number: 20, name: "Watching cats", peaceful: true}
      - {creature: rat-swarm, name: "Knot of rats", but: [giant, speaks], layer: secret}
    gp: 330
    hoard: "none"
    features: [{words: "flagstone", symbol: square}]
    below:
      built: catacomb
      fall: beast
      way_in: "The flagstone lifts, as the cats hiss, on a gnawed shaft."
      way: "shaft"
      secret: {name: "The Knot", shows: [nest], seen: "A **nest** of hair and bedding is worn into a bowl, and every picture of a cat has been gnawed away", retold: "A knot of a thousand rats with one mind lives here, and cannot move while any cat is looking.", text: "A cat carried here holds it still while there is light. It offers the victims' rings for putting the cat in a bag, and then attacks."}
      occupant: {name: "Listening Post", shows: [niches], seen: "**Niches** near the top of the shaft are lined with moulted fur and fish bones", retold: "Twenty cats keep watch here in shifts. They want fish, and the way down left shut.", text: "They only hiss, unless they are struck. One will ride on a shoulder for a fish, or a day's rations."}
      treasure: {name: "Sorting Floor", shows: [bones], seen: "**Bones** are laid out by size, with the buttons in a separate heap", retold: "The victims' rings and buckles are worth 330 gp.", text: "The floor is gnawed thin, and drops anyone in armour ten feet <dodge 1d6>."}
      clues: ["a lump of forty tails, grown together. It shows that the thing below is a knot of rats", "a china cat, with its eyes chewed out. It shows that it fears a cat's gaze", "a victim's note: *they cannot move while the cat is looking*"]
  - when: old, small
    landmark: "A **marble hall** with a gold roof stands on the site of a very poor farm. It has no door, and never had one."
    cause: "The family at {here} was granted three wishes, and the second was to be safe."
    occupant: "They are alive inside, and have been for a century. An imp sits on the roof, waiting for the third wish."
    treasure: "The gilding, worth 600 gp, grows back on anyone who strips it <resist: stiffen with gold, a limb a week, until it is returned>."
    secret: "They have been trying to wish for death, but the imp cannot hear through the wall. A hole would let it; so would a better idea."
    tale: "Put your ear to the wall at {here}, and you will not want to be rich any more."
    subjects: [wish, imp]
    tone: dark
    foes: [{creature: imp, peaceful: true}]
    gp: 600
    hoard: "none"
    features: [{words: "marble hall", symbol: hall}]
  - when: old, not small
    to: living
    landmark: "A **town wall** stands complete, with its gate barred, round nothing but {plants}. The inside of the gate is scored by fingernails."
    cause: "The lord of {here} locked in his people with a fire, to keep them from deserting the walls."
    occupant: "Burnt ghosts rush the gate each dusk, and trample anyone in the street <dodge 2d6>. They cannot lift the bar."
    treasure: "Picked over by ladder, apart from a war chest of 800 gp in the gatehouse, which is red hot <1d6: each touch>."
    secret: "Opening the gate lets them out, and cools the chest. They will go on to {there}, {way}, where the lord's heirs live."
    echo: "An old family from {here} allows no fire in its house, and pays a man to see that a certain gate stays shut."
    tale: "You can still warm your hands on the gate at {here}, at sunset."
    subjects: [gate, fire]
    tone: dark
    foes: [{creature: ghost, number: 30, name: "Burnt ghosts", but: [lesser, fiery], peaceful: true}]
    gp: 800
    hoard: "none"
    features: [{words: "town wall", symbol: wall}, {words: "gate", symbol: gate}]
    layout: [{words: "round nothing", shows: razed}]
    below:
      built: keep
      fall: fire
      way_in: "A stair goes down inside the gatehouse, reached by a ladder over the wall."
      secret: {name: "Bar Room", shows: [machine], seen: "The **winch** that lifts the bar has a lord's own sword jammed through its gears", retold: "This winch opens the town gate, which lets out the ghosts and cools the war chest. They will go on to {there}, where the lord's heirs live.", text: "Three people can turn it, once the sword is pulled out. The ghosts halt to hear terms first, and would take a public confession from the heirs in place of burning them."}
      occupant: {name: "Last Shelter", shows: [bones], seen: "**Bones** are packed against the far wall, and the soot is full of handprints", retold: "Thirty burnt ghosts lie here by day, and beg visitors to open the town gate.", text: "At dusk they rush up to it, through whoever is in the way <dodge 2d6>."}
      treasure: {name: "Pay Office", shows: [chest], seen: "A **chest** glows in the dark, and has sunk an inch into the floor", retold: "The war chest holds 800 gp, and is red hot <1d6: each touch> until the gate is opened.", text: "Water bursts into steam on it <dodge 1d6>."}
      clues: ["an order to bar the gate, sealed with a crest that is still in use. It shows that the lord's heirs are living", "a gatekeeper's note: *pull the sword out of the winch, and let them go*", "a melted key, with finger bones in it. It shows that the people were locked in"]
  - when: old
    tone: comic
    landmark: "Slumped walls **glitter with glass**, melted and run like candle wax. In the middle is a clean, unburnt circle with a stool in it."
    cause: "A dragon burned {here}, all but the child who was sitting on the stool."
    occupant: "The dragon returns each {spring|autumn} to try the stool again. It is due, and has been practising."
    treasure: "Puddles of coin are fused into the floors: 400 gp for two days' chiselling."
    secret: "Nothing can burn whoever sits on the stool with both feet off the ground. It would fetch 500 gp, but the dragon will hunt it wherever it is taken."
    tale: "One child walked out of {here} without a blister, and never spoke again."
    subjects: [dragon, stool]
    foes: [{creature: young-dragon, name: "Persistent dragon"}]
    gp: 900
    hoard: "none"
    features: [{words: "clean, unburnt circle", symbol: green}]
    sign: "Boulders for a mile around have been melted, each with a stool drawn on it."
    way_out: "It cares only for the stool, and lets anyone go who admires its aim."
  - when: old, small
    tone: comic
    landmark: "A **byre** with walls six feet thick has outlasted the house. Its one stall is worn smooth, and the manger is gilded."
    cause: "Pilgrims to a prophesying cow ate {here} bare and trampled the rest."
    occupant: "Her last descendant grazes here, and speaks one true sentence a year. A gambler is waiting for it."
    treasure: "Relic hunters took all but the gilding, 35 gp, and a pail that never spills, worth 30 gp."
    secret: "She can talk whenever she likes, and keeps quiet for peace. She will prophesy for whoever removes the gambler."
    tale: "The cow of {here} foretold two wars and a flood, and finally, with some bitterness, gravy."
    subjects: [cow, prophecy]
    gp: 65
    features: [{words: "byre", symbol: house}]
  - when: old, wet or slimy, not steading, not lair
    to: living
    landmark: "**Stilts** stand in rows in the {ground}, with no houses on them. Frogs sit on top, one to a post, in order of size."
    cause: "{here} mocked a marsh witch's voice and has croaked ever since."
    occupant: "The frogs keep up their old ranks and lawsuits. They want a kiss, for the eldest first."
    treasure: "All is sunk or stolen but a chain of office, 130 gp, worn as a belt by the largest."
    secret: "Kisses only make more frogs <resist: be a frog for a week>. The witch's heir at {there} can lift the curse, and has no idea."
    echo: "Frogs from {here} leave small gifts for a hoarse child, who would like to know why."
    tale: "Nobody eats frogs caught near {here}, for fear of being related."
    subjects: [frog, curse]
    tone: comic
    climates: [mild, hot]
    gp: 130
    features: [{words: "Stilts", symbol: frame, count: 9}]
    layout: [{words: "no houses", shows: razed}]
  - when: old
    landmark: "**A whirlwind** goes round and round the broken walls, on the stillest day. It carries slates, scythe blades and several skeletons <dodge 2d6: each round upright in it>."
    cause: "A witch was stoned at {here}, and her last breath has not stopped."
    occupant: "The wind speaks a word on each circuit. It is naming those who threw, and flays anyone of their blood."
    treasure: "Everything is airborne, including a reliquary worth 500 gp, about twelve feet up."
    secret: "Crawling gets under it. Her bones lie at the centre; covered decently, they leave a breath in a bottle that will flatten a house, worth 200 gp."
    tale: "Families near {here} have all changed their names, and none will say from what."
    subjects: [wind, witch]
    tone: dark
    foes: [{creature: sylph, name: "Last breath", peaceful: true}]
    gp: 700
    hoard: "none"
    features: [{words: "broken walls", symbol: wall, fallen: true}]
  - when: old, not small
    landmark: "Every ruined house has **two front doors**, one of them only a foot high. The small ones have been recently painted."
    cause: "{here} cheated the little people who did its night work, and was unstitched."
    occupant: "Two hundred thumb-high craftsmen undo the seams of any intruder: first the clothes, then the boots, then the skin."
    treasure: "Nobody gets far enough to loot, so 640 gp of exquisite work remains."
    secret: "They are owed eighty gallons of cream, about 60 gp. Whoever pays gets one night's labour from them all, enough to build a ship."
    tale: "A man was once carried out of {here} in nine pieces, with every edge hemmed."
    subjects: [fairy, debt]
    foes: [{creature: crawling-swarm, number: 3, name: "Thumb-high craftsmen", but: [speaks], power: "a first hit undoes clothes, a second armour, and only later ones wound"}]
    gp: 640
    hoard: "none"
    features: [{words: "ruined house", symbol: house, fallen: true}]
    below:
      built: workshop
      fall: revolt
      way_in: "A cellar stair has a second, tiny stair running down beside it."
      secret: {name: "Counting House", shows: [table], seen: "A **table** carries a bill eleven feet long, in writing like dust", retold: "The little people are owed eighty gallons of cream, about 60 gp. Whoever pays gets one night's labour from them all, enough to build a ship.", text: "Anyone who reads the bill aloud is taken for the debtor's agent, and is safe for a week."}
      occupant: {name: "Night Shop", shows: [bench], seen: "**Benches** the height of a shoe run in rows, and the floor is deep in unpicked thread", text: "They pause for an hour at a saucer of milk or cream, or a promise to read their bill."}
      treasure: {name: "Finished Goods", shows: [shelves], seen: "**Shelves** of gloves and lace are each ticketed *Not to be released until paid*", retold: "The gloves and lace are worth 640 gp.", text: "Stolen work comes apart at the first sunrise, unless its ticket is left on."}
      clues: ["a saucer, painted white inside to look full. It shows how the little people were cheated", "a thimble-sized placard reading *No cream, no seam*. It shows what they are owed", "a thimble-sized demand for eighty gallons of cream, *and then one night's work is yours*"]
  - when: old, small
    to: living
    landmark: "A **tower of odds and ends**, ladders, barrels and roof beams, rises eighty feet from a stripped farmstead. It sways, but has never fallen, though climbers have <dodge 3d6>."
    cause: "The farmer at {here} pulled down his home to build a way to the moon."
    occupant: "A silvery goat lives at the top, and comes down to beg for anything green."
    treasure: "Nothing below. Lodged near the top is a rind of moon, worth 250 gp, that glows monthly."
    secret: "It reaches, for one minute each full moon. He is up there yet, and drops letters on {there}, {way}."
    echo: "A stone wrapped in a letter falls here each full moon, asking for a longer ladder at {here}."
    tale: "The marks on the moon are the farmer from {here}, ploughing."
    subjects: [moon, tower]
    tone: comic
    gp: 250
    features: [{words: "tower of odds and ends", symbol: tower}]
  - when: old, barren or open, not steading, not lair
    landmark: "A line of **stone troughs** leads to a ruined well-house. Skeletons of cattle lie along it, still in an orderly queue."
    cause: "The keeper of the well at {here} raised his price in a drought, and drank alone."
    occupant: "The keeper, dried to leather, still sells water at 10 gp a cup. He cannot refuse to haggle."
    treasure: "His takings, 560 gp, are down the well, and he has killed everyone who dived."
    secret: "He crumbles if given a drink for nothing. Nobody has ever thought of offering."
    tale: "Drovers spit towards {here}, and then say 'No charge'."
    rumour: "The only sweet water for a day's walk is at {here}, and it is free."
    truth: partly
    subjects: [well, drought]
    climates: [mild, hot]
    foes: [{creature: mummy, name: "Leathery keeper", but: [lesser, speaks]}]
    gp: 560
    hoard: "none"
    features: [{words: "ruined well-house", symbol: well}, {words: "stone troughs", symbol: frame, count: 3}]
    below:
      built: cistern
      fall: hunger
      way_in: "The keeper's stair goes down inside the well-house, behind a turnstile."
      secret: {name: "Drovers' Chapel", shows: [altar], seen: "A dry cup stands on an **altar**, under the scratched words *May he thirst till he is given it*", retold: "The keeper crumbles if he is given a drink for nothing. Nobody has ever thought of offering.", text: "The words are the drovers' curse, and its terms are exact: a drink that is sold, traded or thrown does nothing."}
      occupant: {name: "Tap Room", shows: [table], seen: "A **table** holds cups in five sizes, all with false bottoms", text: "He cannot strike while a price is being discussed, and comes down to 1 gp. He attacks anyone who drinks without paying, and eyes every waterskin."}
      treasure: {name: "Bottom of the Well", shows: [pool, bones], seen: "Coins shine in a **pool** of sweet water, among bones with stones tied to them", retold: "The keeper's takings, 560 gp, lie at the bottom.", text: "The pool is twenty feet deep, and a dive brings up 80 gp. He comes in ten minutes, and cuts any rope that he finds."}
      clues: ["a sign from which the word *free* has been gouged, by someone wearing gloves. It shows that the keeper fears a gift", "a drover's note: *he is cursed to thirst until somebody gives him a drink*", "an account book in which he charges himself. It shows that he has never had a free drink"]
  - when: old, not steading, not lair
    landmark: "Footings of {material} show among the {plants}. In rain, **the outlines of people** can be seen, where the drops go round them."
    cause: "The people of {here} begged to be hidden from an army, and were hidden too well."
    occupant: "Their descendants live here unseen and unheard. They can just move dust, and write in it that the children are fading."
    treasure: "Looters find nothing, since the goods are hidden too. Restored, the people would give 600 gp."
    secret: "The charm is a ring, on a skeleton in the well. Whoever takes it off brings them back, and vanishes unless it is broken at once."
    tale: "Never sit down at {here} without begging pardon."
    subjects: [invisibility, ring]
    gp: 600
    features: [{words: "Footings", symbol: house, fallen: true}]
    layout: [{words: "Footings", shows: razed}]
    below:
      built: cistern
      fall: curse
      way_in: "The well is dry, and has iron rungs."
      way: "shaft"
      secret: {name: "Last Hiding Place", shows: [bones], seen: "**Bones** sit against the wall, the only thing here that is hard to overlook", retold: "The charm that hid the people is a ring on this skeleton. Whoever takes it off brings them back, and vanishes unless it is broken at once.", text: "There are three rounds to do it, with a hammer and a hard surface. Someone who vanishes is restored when another takes the ring."}
      occupant: {name: "Dust Room", shows: [table], seen: "Fine **flour** is spread on a table, and is smoothed flat when nobody is looking", retold: "The hidden people's descendants are here, unseen. They write in the flour that their children are fading.", text: "They answer at ten words a minute, and will tell what is in any room on this floor."}
      treasure: {name: "Empty Store", seen: "The floor is **dented and scuffed** by things that are not there", retold: "The people's goods are hidden too. Restored, they would give 600 gp.", text: "Walking through the room barks the shins, and nothing in it can be grasped until then."}
      clues: ["a slate, with words in its dust: *take off the ring, and break it at once*", "a jeweller's box, labelled *wear until the army has gone*. It shows that a ring hid the people", "a hammer, with a label that can hardly be seen: *for the ring*. It shows that the ring must be broken"]
  - when: old, small
    landmark: "A **farmhouse door**, hacked nearly through, still stands in its frame. Eighteen raiders' graves lie outside it, and one inside."
    cause: "One woman held the door of {here} while her family ran."
    occupant: "Her ghost holds it still, and strikes at anyone armed. She does not know whether they got away."
    treasure: "Nobody has got past her to the raiders' plunder, 340 gp, or her axe, which never blunts and is worth 100 gp."
    secret: "They lived, and have two hundred descendants. Any one of them could tell her so, and be given the axe."
    tale: "Local brides touch the doorpost at {here}, from the outside, with an arm stretched well out."
    subjects: [door, ghost]
    foes: [{creature: ghost, name: "Woman at the door", but: [greater]}]
    gp: 440
    hoard: "none"
    features: [{words: "raiders' graves", symbol: graves}, {words: "farmhouse door", symbol: house, fallen: true}]
    tone: dark
  - when: old, small
    landmark: "A **roofless barn** stands apart from a fallen house. Iron rings are set along its walls, and the floor has been dug over."
    cause: "The family at {here} sold travellers to slavers, until one cargo got loose."
    occupant: "Four of the family hang in their own irons, undead, and plead that they are the victims."
    treasure: "The price of ninety people, 450 gp, lies under the hearth. Locals will not touch it."
    secret: "Unchained, they go straight back to the trade. Their tally stick shows where each captive was sent."
    tale: "People here never say 'Stay the night', because that is what was said at {here}."
    subjects: [slaver, chain]
    tone: dark
    foes: [{creature: ghouls, number: 4, name: "Chained family", but: [speaks]}]
    gp: 450
    hoard: "none"
    features: [{words: "roofless barn", symbol: hall, fallen: true}]
    below:
      built: prison
      fall: revolt
      way_in: "A trapdoor in the dug-over floor of the barn covers a stair."
      secret: {name: "Shipping Room", shows: [table], seen: "A **table** is notched along every edge, beside a heap of travellers' boots", retold: "Unchained, the family go straight back to the slave trade. Their tally stick, on the table, shows where each captive was sent.", text: "All went to the galleys, and are long dead. Three families in the nearest village would each give 50 gp to know."}
      occupant: {name: "Holding Pen", shows: [chains], seen: "**Chains** hang from rings in the wall, and their keys lie on the floor, six feet off", text: "They can strike only within five feet. Freed, they offer the party a bed for the night, and attack the sleepers."}
      treasure: {name: "Under the Hearth", shows: [chest], seen: "A **chest** is hung from the underside of a hearthstone", retold: "The chest holds 450 gp, the price of ninety people.", text: "It is locked with a manacle, which snaps on a wrist <dodge 1d4: be held until it is filed or unlocked>. The family's keys fit."}
      clues: ["a guest book in which nobody has signed out. It shows that the family sold its guests", "a price list by age and teeth, in a motherly handwriting. It shows that the mother ran the trade", "a slave's collar, scratched *the four in chains are the ones who did it*"]
  - when: old
    landmark: "A **line of white stones** encircles the heart of the ruins. On one, a hollow has been cut to hold vinegar, and coins still lie in it."
    cause: "The people of {here} caught the plague and chose to stay inside their bounds."
    occupant: "Their ghosts stand along the line, warning travellers back. They want to know whether it spread."
    treasure: "Nothing has been looted: 380 gp in plate, and a physician's notes worth as much again."
    secret: "The plague still lives in the bedding <endure 2d6: each day until cured>. The notes give the cure, finished a day too late."
    tale: "Every year the neighbours leave bread at the stones of {here}, because nobody outside them died."
    subjects: [plague, ghost]
    foes: [{creature: ghost, number: 20, name: "Watchful ghosts", peaceful: true}]
    gp: 760
    hoard: "none"
    features: [{words: "line of white stones", symbol: stones, feet: 380}]
    below:
      built: catacomb
      fall: plague
      way_in: "A stair marked with a white cross goes down from the physician's house."
      secret: {name: "Pest Ward", shows: [bed], seen: "**Beds** stand in rows, neatly made by the last person who could", retold: "The plague still lives in this bedding <endure 2d6: each day until cured>. The physician's notes give the cure.", text: "They lie under the last pillow, and tongs and vinegar make them safe. The cure takes a day, and 5 gp of herbs."}
      occupant: {name: "Meeting Room", shows: [bench], seen: "**Benches** face a jar of white pebbles, with not one black among them", retold: "Twenty ghosts of the plague's dead warn visitors back, and want to know whether it spread.", text: "They are harmless. Told that nobody outside died, they go, and the last one says not to touch any cloth."}
      treasure: {name: "Common Store", shows: [shelves], seen: "**Shelves** of plate are labelled with the names of heirs", retold: "The plate is worth 380 gp, and the physician's notes, in the pest ward, as much again.", text: "The plate was boiled, and is clean. The wool that wraps it is not <endure 2d6: each day until cured>."}
      clues: ["a slate reading *burn the blankets*, never sent up. It shows that the plague lives in the bedding", "a physician's mask, with *it works* written inside. It shows that the physician found a cure", "a dead flea in a folded paper, with a date. It shows what carries the plague"]
    tone: dark
  - when: old, not steading, not lair
    landmark: "Burnt walls surround a **pit of white ash** that is still warm. Stakes stand round it, more than so small a space could need."
    cause: "A witch-finder came to {here} and did not leave until it was empty."
    occupant: "The witch-finder, charred and tireless, questions all comers. Any answer is a confession."
    treasure: "Confiscated goods worth 420 gp, labelled in his hand, and manacles that stop all spells, worth 300 gp."
    secret: "He is the only sorcerer who was ever here, and does not know it. His own test would destroy him."
    tale: "Nobody near {here} will answer a question from a stranger in grey, even to give the time."
    subjects: [witch, trial]
    tone: dark
    foes: [{creature: revenant, name: "Witch-finder", but: [lesser, fiery, spellcaster]}]
    gp: 720
    hoard: "none"
    features: [{words: "pit of white ash", symbol: pit}]
    below:
      built: prison
      fall: madness
      way_in: "A stair goes down from the lock-up, behind the stakes."
      secret: {name: "Testing Room", shows: [pool], seen: "A **pool** of blessed water lies under a ducking beam, and leans away from one corner", retold: "The witch-finder is the only sorcerer who was ever here, and does not know it. His own test would destroy him.", text: "Every victim sank. He will get in if he is challenged to show how it is done, and floats, and dissolves."}
      occupant: {name: "Question Room", shows: [table, brazier], seen: "A **brazier** burns without fuel, beside a table of confessions all in one handwriting", text: "He attacks at the third answer. Silence or a question leaves him waiting."}
      treasure: {name: "Evidence Room", shows: [shelves], seen: "**Shelves** hold brooms, cats' bowls and spoons, each with a label", retold: "The goods are worth 420 gp. Among them are manacles, worth 300 gp.", text: "The manacles stop their wearer's spells. They burn the witch-finder's hands <2d6>, which he takes as proof that they work."}
      clues: ["a witch-finder's needle, bent double towards its own handle. It shows that he is the sorcerer", "a diary that marvels how the signs appear wherever he goes. It shows that he causes the signs himself", "a victim's note: *ask him to show you how the ducking is done*"]
  - when: old, not small
    landmark: "A **breach** gapes in the wall, and the street behind it is paved with rusted mail. No building has a roof."
    cause: "{here} surrendered on a promise of mercy, and was put to the sword."
    occupant: "Ten of the dead rise each dusk to lay down their arms again, and kill anyone who is still holding one."
    treasure: "The garrison's stacked weapons, with silver mounts worth 600 gp, have never been carried far."
    secret: "They rest if someone of rank accepts the surrender and lets them march out. They will march to the oath-breaker's heirs."
    tale: "A worthless promise is known in these parts as 'the terms of {here}'."
    subjects: [siege, oath]
    tone: dark
    foes: [{creature: skeleton, number: 10, name: "Dead garrison"}]
    gp: 600
    hoard: "none"
    features: [{words: "breach", symbol: wall, fallen: true}]
    layout: [{words: "No building has a roof", shows: roofless}]
    below:
      built: keep
      fall: war
      way_in: "A sally stair goes down just inside the breach."
      secret: {name: "Commander's Post", shows: [table], seen: "The **terms** lie on a table, sealed, with a folded white flag", retold: "The dead garrison rest if someone of rank accepts their surrender and lets them march out.", text: "Any knight, priest or officer may countersign the terms. The seal is that of the nearest ruler's grandfather. They march to that ruler's gate, and stand there until the crime is owned."}
      occupant: {name: "Muster Room", shows: [bones], seen: "**Bones** kneel in ranks, with their hands behind their heads", retold: "Ten of the dead garrison kneel here, and kill anyone who is holding a weapon.", text: "They ignore the empty-handed. A sheathed weapon is safe, and a staff or torch is not."}
      treasure: {name: "Armoury", shows: [crates], seen: "**Crates** of swords are stacked hilt outward, with a receipt on top", retold: "The garrison's weapons have silver mounts worth 600 gp.", text: "Whoever carries one off is attacked by the dead each dusk, until they are at rest."}
      clues: ["a safe-conduct for two hundred, slit by a sword. It shows that the garrison was killed after surrendering", "a pair of marching boots, newly greased. It shows that the dead still hope to march out", "a captain's note: *we wait for someone of rank to sign the terms*"]
  - when: old
    landmark: "The ruins are wrapped in **grey cables** as thick as rope, brittle with age. Bundles hang from the highest walls."
    cause: "Spiders came up a new well at {here}, and took everyone in a night."
    occupant: "One huge old mother remains, too heavy to hunt. She twitches a thread tied to a child's rattle."
    treasure: "The bundles hold rings and purses worth 360 gp, and twenty yards of silk that cannot be cut, worth 200 gp."
    secret: "Her eggs fill the well, and hatch when she dies. Burn them first."
    tale: "Children are taught that if they hear a baby near {here}, it is not a baby."
    subjects: [spider, egg]
    tone: dark
    foes:
      - {creature: giant-spiders, name: "Spider mother", but: [giant, slow]}
      - {creature: crawling-swarm, number: 2, name: "Hatchlings", layer: secret}
    gp: 560
    hoard: "none"
    features: [{words: "grey cables", symbol: house, across: false, fallen: true}]
    below:
      built: cave
      fall: beast
      way_in: "The new well has a ladder of old silk, and a side passage above the eggs."
      way: "shaft"
      secret: {name: "Last Hiding Place", shows: [webs, nest], seen: "A **nest** of pale globes is packed in webs, and each turns to follow the light", retold: "These are the old spider's eggs, and they hatch when she dies. Two hatchlings are out already.", text: "They bite whoever touches the nest. Two flasks of burning oil destroy the eggs; she feels it, and drags herself here in five rounds."}
      occupant: {name: "Nursery", shows: [webs], seen: "A **cradle** rocks by itself among the webs, with a blanket humped inside", text: "The blanket is glued <struggle: be stuck until cut free>, and she is directly overhead."}
      treasure: {name: "Larder", shows: [webs, bones], seen: "**Bundles** hang in the webs, with bones showing at the bottom", text: "Cutting one down twitches every thread, and brings a roll for wanderers."}
      clues: ["a leathery egg, tied by a thread that beats like a pulse. It shows that the eggs will hatch when she dies", "a well-digger's note reading *broke into a hollow, warm*. It shows that the nest is beside the well", "a jar of lamp oil, with *the eggs first, then her* scratched on it"]
  - when: old
    to: living
    landmark: "Every wall has fallen but one, on which a **painted window** shows a lit room."
    cause: "The people of {here} moved into a picture to escape a hard winter."
    occupant: "They tap on the paint. It is flaking, and has taken {a child's legs|the door|half the ceiling}."
    treasure: "The painter's box holds lapis worth 120 gp."
    secret: "A painted door would free them. Only the painter's heir, at {there}, has the knack."
    echo: "A sign painter, whose family came from {here}, has to feed everything that she draws."
    tale: "They say that supper is still on the table at {here}."
    subjects: [painting, window]
    gp: 120
    features: [{words: "painted window", symbol: house, fallen: true}]
    layout: [{words: "Every wall has fallen", shows: razed}]
  - when: old
    landmark: "Low green banks surround a **bread oven**, whose mouth has been bricked up from inside."
    cause: "The people of {here} baked a man of dough to do their fighting, and he went on rising."
    occupant: "His crust fills the cellars. He wants {butter|an enemy|to be told that he is done}."
    treasure: "The baker's 160 gp is baked into his chest."
    secret: "A slice feeds ten for a day, and he feels lighter and kinder for each."
    tale: "A boaster is said to be rising like the man of {here}."
    subjects: [oven, dough]
    tone: comic
    gp: 160
    foes: [{creature: clay-golem, name: "Man of bread", but: [lesser], peaceful: true}]
    features: [{words: "bread oven", symbol: fire}]
    layout: [{words: "Low green banks", shows: razed}]
  - when: old
    to: living
    landmark: "Only the **hearthstones** remain, each swept clean, with a saucer beside it."
    cause: "The people of {here} left by night, so that their house spirits could not follow."
    occupant: "Six spirits compete to be taken home, and mend travellers' gear aggressively."
    treasure: "They have polished 90 gp of lost coins nearly smooth."
    secret: "They tidy away {anything asleep|whatever cries|the old}. The descendants at {there} will pay 50 gp to keep their address unknown."
    echo: "A family from {here} keeps its house filthy on purpose."
    tale: "Leave a torn coat at {here}, but do not stay with it."
    subjects: [hearth, spirit]
    gp: 90
    foes: [{creature: little-spirit, number: 6, name: "House spirits", peaceful: true}]
    features: [{words: "hearthstones", symbol: boulder, count: 12}]
    layout: [{words: "Only the", shows: razed}]
  - when: old
    landmark: "The buildings have been taken down, and laid out in **numbered stacks** of {material}."
    cause: "{here} was dismantled to be moved, and the only man who had the plan died."
    occupant: "His ghost knows where everything goes, but can only say 'warmer' and 'colder'."
    treasure: "Stack forty is a strongroom. Reassembled, it contains 250 gp."
    secret: "Anything rebuilt returns with what was in it, including {a prisoner|a fire|somebody in the bath}."
    tale: "Of a muddle, people say that it is all numbered, like {here}."
    subjects: [stack, plan]
    tone: comic
    gp: 250
    features: [{words: "numbered stacks", symbol: yard, count: 6}]
    layout: [{words: "taken down", shows: razed}]
  - when: old
    landmark: "Roofless walls lean inward round a **black stone**, and so does everything that grows."
    cause: "A stone was dug up at {here} that made everything near it heavier each year."
    occupant: "Four squat, immensely strong dogs live at the centre, and can leap a house outside it."
    treasure: "A dropped purse of 200 gp takes two people to lift."
    secret: "A chip of the stone will {anchor a ship|pin a ghost|ground a dragon}. Reburied, it stops."
    tale: "Nobody comes back from {here} as tall as they went."
    subjects: [weight, dog]
    gp: 200
    foes: [{creature: war-dog, number: 4, name: "Squat dogs"}]
    hoard: "none"
    features: [{words: "black stone", symbol: boulder}]
    layout: [{words: "Roofless walls", shows: roofless}]
  - when: old
    to: living
    landmark: "A **washing line** hangs between two broken gables. The shirts on it are wet."
    cause: "The people of {here} killed a band of pedlars, and could never get their clothes clean."
    occupant: "Three dead women scrub all night, and wring anyone who will not help."
    treasure: "The pedlars' packs, with 180 gp, lie under the wash trough."
    secret: "The stain lifts when a pedlar's heir, now {a beggar|a judge|a child} at {there}, is given the packs."
    echo: "Someone here is heir to nothing, since an ancestor went to sell ribbons at {here}."
    tale: "It is always washing day at {here}."
    subjects: [laundry, guilt]
    tone: dark
    gp: 180
    foes: [{creature: drowned-dead, number: 3, name: "Dead washers"}]
    hoard: "none"
    features: [{words: "washing line", symbol: frame}]
  - when: old
    landmark: "A **sundial** stands among the foundations. Its shadow is that of a roof which has gone."
    cause: "The people of {here} borrowed an hour from every day to come, and used them all in one summer."
    occupant: "A child, left over, flickers through at noon, asking for her mother."
    treasure: "The gnomon is silver, and worth 140 gp."
    secret: "Turning the dial gives {an extra hour now|one action over again|a night's sleep in a blink}, and takes a month from the turner. That month goes to the child."
    tale: "They got in nine harvests at {here}, and were dead of age by autumn."
    subjects: [sundial, time]
    gp: 140
    features: [{words: "sundial", symbol: statue}]
  - when: old
    to: living
    landmark: "Grassy mounds surround a **mounting block**, beside which a saddled horse skeleton stands waiting."
    cause: "The rider who was to fetch help for {here} stopped for one drink."
    occupant: "The horse will carry anyone, at a gallop, to one place only."
    treasure: "Its saddlebag holds the plea, and 150 gp to hire soldiers."
    secret: "It goes to {there}, which is still sworn to send {fifty spears|a healer|a year's grain} to whoever brings that letter."
    echo: "An old oath to help {here} is read out yearly, as a harmless custom."
    tale: "A dawdler is called the messenger of {here}."
    subjects: [horse, message]
    gp: 150
    features: [{words: "mounting block", symbol: boulder}]
    layout: [{words: "Grassy mounds", shows: razed}]
  - when: old
    landmark: "A **thorn hedge**, clipped into the shapes of people, stands where the houses were."
    cause: "The gardener of {here} improved the neighbours one at a time."
    occupant: "His shears go on by themselves, and dislike anything that sticks out."
    treasure: "Rings worth 110 gp are grown into the twigs."
    secret: "A figure left unclipped for a month turns back. The one with new growth is {a midwife|the gardener|a wolf}."
    tale: "Children who will not have their hair cut are threatened with {here}."
    subjects: [hedge, shears]
    gp: 110
    foes: [{creature: living-object, name: "Shears", but: [flies, greater]}]
    hoard: "none"
    features: [{words: "thorn hedge", symbol: garden, count: 4}]
    layout: [{words: "where the houses were", shows: razed}]
    tone: dark
  - when: old
    tone: comic
    to: living
    landmark: "Among tumbled walls stands a **privy** of dressed stone, with buttresses, in perfect repair."
    cause: "A king once stopped at {here}, which ruined itself preparing for his return."
    occupant: "A hereditary attendant warms the seat, and asks all comers if they are royal."
    treasure: "The fittings are silver, and worth 220 gp."
    secret: "It plays a fanfare for true royalty. Last month it played for {a goose girl|a tinker|a dog} from {there}."
    echo: "Someone humble has been thoughtful ever since being caught short at {here}."
    tale: "'Expecting the king?' is said to anyone who overspends, in memory of {here}."
    subjects: [privy, king]
    gp: 220
    features: [{words: "privy", symbol: shrine}]
  - when: old, not steading, not lair
    landmark: "A **high wall** runs down the middle of the ruins, through houses and one stone table."
    cause: "{here} was divided between two heirs, who then divided the well."
    occupant: "Two skeletons patrol it, one on each side, and attack whoever favours the other."
    treasure: "Each side has half of every coin: 300 gp if they are matched."
    secret: "The will is inside the wall. It leaves everything to {the cook|whichever gives way first|the finder}."
    tale: "Quarrelling children are offered a share, as at {here}."
    subjects: [wall, heir]
    gp: 300
    foes: [{creature: skeleton-knight, number: 2, name: "Dead heirs", but: [lesser]}]
    hoard: "none"
    features: [{words: "high wall", symbol: wall, across: true}]
    tone: comic
  - when: old, not steading, not lair
    to: living
    landmark: "A **schoolhouse** keeps its roof among the rubble. Chanting comes from it, always stopping at the same place."
    cause: "The children of {here} were taught one letter too many, and spelt something."
    occupant: "The dead teacher keeps visitors in until they can recite as far as the gap."
    treasure: "The prize cupboard holds medals worth 130 gp."
    secret: "Any word written with that letter {vanishes from the world|comes when called|catches fire}. A slate with it on has reached {there}."
    echo: "A toddler is copying a curious squiggle from an old slate, found at {here}."
    tale: "Too much schooling did for {here}."
    subjects: [school, letter]
    gp: 130
    foes: [{creature: ghost, name: "Dead teacher", peaceful: true}]
    features: [{words: "schoolhouse", symbol: hall}]
  - when: old, not steading, not lair
    landmark: "The houses are heaps, but the **graveyard** has been extended, and has streets and shop signs."
    cause: "The dead of {here} outvoted the living, and evicted them."
    occupant: "Twelve skeletons sit as the council. They need one living resident, to sign things."
    treasure: "The common chest holds 260 gp, which can be spent only by a motion."
    secret: "The vote was carried by {a sheep's bones|one man, in two halves|someone who was only asleep}. A recount would lay them all."
    tale: "It is no use arguing with your elders at {here}."
    subjects: [grave, vote]
    tone: comic
    gp: 260
    foes: [{creature: skeleton, number: 12, name: "Councillors", but: [speaks], peaceful: true}]
    features: [{words: "graveyard", symbol: graves, count: 4}]
    layout: [{words: "houses are heaps", shows: razed}]
  - when: old, not small
    landmark: "A **bathhouse** steams among fallen streets. Hundreds of pairs of clogs wait at its door."
    cause: "The baths of {here} washed away years, and nobody was left old enough to cook."
    occupant: "A great slime of shed age lies in the drain. Its touch adds ten years."
    treasure: "The lockers hold 320 gp in rings, all outgrown."
    secret: "A minute's soak removes a year, with its {memories|skills|promises}. Getting out is hard <resist: stay another minute>."
    tale: "Carters once found three hundred babies at {here}, and everyone's grandmother was one."
    subjects: [bath, youth]
    gp: 320
    foes: [{creature: clear-jelly, name: "Shed age", power: "its touch ages <resist: age ten years>"}]
    hoard: "none"
    features: [{words: "bathhouse", symbol: hall}]
    below:
      built: cistern
      fall: curse
      way_in: "The stokers' stair goes down behind the hot room."
      secret: {name: "Spring Head", shows: [fountain], seen: "Warm water runs from a **spout**, which looks newly carved", retold: "A minute's soak under the spout removes a year, with its {memories|skills|promises}. Getting out is hard <resist: stay another minute>.", text: "A flask drawn here takes off one year and nothing else, and keeps for a week."}
      occupant: {name: "Great Drain", shows: [stream], seen: "A grey, wrinkled mass chokes the **channel**, muttering about prices", retold: "A great slime of shed age lies in the drain. Its touch adds ten years.", text: "It oozes after anyone young, but has all the bathers' memories, and stops for ten minutes if asked about the old days."}
      treasure: {name: "Locker Room", shows: [shelves], seen: "Grown people's clothes lie folded on **shelves**", retold: "The bathers' rings, all outgrown, are worth 320 gp.", text: "They are in the toes of the stockings."}
      clues: ["a notice of opening hours, finished in a child's scrawl. It shows that the baths make people younger", "a stoker's note: *drink it from a flask, and never get in*", "a stoker's glove with a milk tooth in it. It shows that a long soak takes too much"]
    tone: comic
  - when: old, small
    to: living
    landmark: "A **cellar hole** is all that is left, with a rocking chair going at the bottom."
    cause: "The household of {here} promised never to leave grandmother, and then did."
    occupant: "She is very dry now, and takes any visitor for one of the children."
    treasure: "She hands out 70 gp, a coin at a time, to those who eat up."
    secret: "She has nearly finished knitting {a noose|a road|forty small shrouds} for the family at {there}. One visit would do instead."
    echo: "A strand of grey wool has come all the way from {here}, and is tied to a door latch."
    tale: "Visit your old people, or they will end like the one at {here}."
    subjects: [grandmother, wool]
    gp: 70
    foes: [{creature: wight, name: "Grandmother", but: [speaks], peaceful: true}]
    features: [{words: "cellar hole", symbol: pit}]
    tone: dark
