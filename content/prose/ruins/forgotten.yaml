ruins:
  - when: forgotten, not small
    landmark: "Low mounds lie in rows under the {plants}. From the largest juts a **stone finger**, taller than a rider, wearing a green ring."
    cause: "{here} built a giant to guard it, and buried itself holding the giant down."
    occupant: "Twelve masons, dry as kindling, still mend the chains below. They badly need iron."
    treasure: "The giant's eyes are sapphires worth 4,000 gp each. It notices their removal."
    secret: "The giant was told to let nobody come to harm, and shut everyone in boxes. It accepts new orders from whoever turns its ring."
    tale: "They say there was once a city with a nurse so careful that no child of it was ever seen again."
    subjects: [giant, chain]
    foes:
      - {creature: zombies, number: 12, name: "Dry masons", but: [speaks], peaceful: true}
      - {creature: colossus, name: "Stone nurse", but: [grabs], power: "never kills; puts whoever it holds in a stone box", layer: secret, peaceful: true}
    gp: 8000
    hoard: "none"
    features: [{words: "stone finger", symbol: statue}]
    layout: [{words: "Low mounds", shows: razed}]
    below:
      built: workshop
      fall: collapse
      way_in: "A masons' stair goes down beside the knuckle of the stone finger."
      secret: {name: "Hall of Boxes", shows: [sarcophagus], seen: "Padded **stone coffers** are stacked to the vault, each with an air hole and a painted flower", retold: "The giant was told to let nobody come to harm, and shut everyone in these boxes. It takes new orders from whoever turns the ring on its finger, above ground.", text: "Turning that takes four people, and it obeys to the letter. The boxes hold bones. If it gets loose first, it boxes everyone whom it can catch."}
      occupant: {name: "Chain Gallery", shows: [chains, anvil], seen: "**Chains** mended with buckles and spoons run past an anvil, and creak in turn", retold: "Twelve masons, dry as kindling, still mend the giant's chains, and badly need iron.", text: "They trade safe conduct for ten pounds of iron, and fight anyone who goes for the eyes."}
      treasure: {name: "The Face", shows: [statue], seen: "The **face of a statue** rises through the floor, wearing a look of terrible concern", text: "Each eye takes an hour to prise out. The first breaks half the chains, and the second frees it."}
      clues: ["a note pushed out through an air hole, reading *quite safe, please help*. It shows that the giant shut people in boxes", "a model of a stone hand, labelled *turn the ring to give a new order*", "a draft of an order, with *within reason* crossed out to save carving. It shows that the giant obeys to the letter"]
  - when: forgotten, not small
    landmark: "A perfectly round **hill** rings hollow underfoot. Where the {plants} have slipped, it shows a curve of gilded tiles."
    cause: "{here} roofed itself over and lit a sun of its own, which would not set."
    occupant: "The little sun, red and swollen with age, is served by sixty ash-grey priests who want fuel."
    treasure: "Streets of gold leaf, 9,000 gp for a month's scraping, and lamps that never go out, at 100 gp each."
    secret: "It will burst within the year and take six miles with it. Shown the real sun, it would rise and leave."
    tale: "They say there was once a city that kept the sun's little brother in a cellar."
    subjects: [sun, priest]
    foes:
      - {creature: acolytes, number: 60, name: "Ash-grey priests", peaceful: true}
      - {creature: great-elemental, name: "Little sun", but: [fiery, rooted], peaceful: true}
    gp: 9000
    hoard: "none"
    features: [{words: "hill", symbol: mound, feet: 300}]
    layout: [{words: "perfectly round", shows: razed}]
    below:
      built: palace
      fall: fire
      way_in: "A dozen gilded tiles lift off, above a drop to the rooftops inside."
      way: "shaft"
      secret: {name: "Crown of the Dome", shows: [machine], seen: "A **winch and gears** are joined to a shutter in the roof, sealed with a priest's wax", retold: "The little sun will burst within the year, and take six miles with it. Shown the real sun through this shutter, it would rise and leave.", text: "Four people can open it in ten rounds, and the priests will fight to stop them. The sun scorches all here as it passes <dodge 4d6 half>."}
      occupant: {name: "Noon Court", shows: [brazier, chains], seen: "**Chains** rise from a blackened brazier, and every shadow has been burnt into the floor", text: "They ask for anything that burns, then insist. Metal armour is soon too hot <endure 1d6: every ten minutes>."}
      treasure: {name: "Gilded Street", shows: [pillars], seen: "**Pillars** and paving shine with gold leaf, which has begun to blister", retold: "A month's scraping would yield 9,000 gp of gold leaf, at 300 gp a day.", text: "The priests allow it for a cartload of wood a day. Six lamps here never go out, and fetch 100 gp each."}
      clues: ["a set of measuring hoops, each wider, the last one scorched through. It shows that the little sun is swelling towards a burst", "a heretic's note: *open the roof, and it will go to its mother*", "a banned hymn about a greater light above the roof. It shows that the priests hide the real sun from it"]
  - when: forgotten, not small
    landmark: "Black **hexagonal shafts**, too smooth for any chisel, drop into the {ground} at regular intervals. Warm air rises from them, smelling of honey."
    cause: "The people of {here} fed their queen until she could be mother to them all."
    occupant: "Ten thousand soldiers sleep in wax cells. A dozen nurses are awake, and seek a new queen."
    treasure: "Amber by the ton, 6,000 gp, and three doses of a jelly that adds a century of life, worth 500 gp each."
    secret: "Whoever eats the jelly starts to become the queen <endure hard: change wholly within a year>, and the army wakes to her moods."
    tale: "They say there was once a city where everyone had the same mother, and the same dream."
    subjects: [bee, queen]
    foes: [{creature: ant-folk, number: 12, name: "Nurses"}]
    gp: 7500
    hoard: "none"
    features: [{words: "hexagonal shafts", symbol: pit, count: 9}]
    sign: "A hum comes up through the boots, and a deer lies sealed in wax."
    way_out: "Smoke makes them drowsy, and they ignore anyone smeared with their honey."
    below:
      built: storehouse
      fall: madness
      way_in: "Any of the black shafts will do, with sixty feet of rope."
      way: "shaft"
      secret: {name: "Royal Cell", shows: [throne], seen: "A **throne** has been widened again and again with wax, and a small crown is sunk in the top", retold: "Whoever eats the royal jelly starts to become the queen <endure hard: change wholly within a year>, and the army wakes to her moods.", text: "The old queen's husk sits here, and still has a girl's face. Burning it in front of the eater undoes the change."}
      occupant: {name: "Brood Comb", shows: [niches], seen: "**Niches** capped with wax rise out of sight, with a spear point showing through each", text: "They measure every visitor, and try to carry off the healthiest to be fed on the jelly. The soldiers cannot be woken without a queen."}
      treasure: {name: "Larder", shows: [barrels], seen: "Wax **barrels** have turned to amber, and the floor is tacky underfoot", text: "The soft patches grip <struggle: be stuck until cut free>, and a struggle brings the nurses."}
      clues: ["a pattern for a queen's gown, altered to add more sleeves. It shows that a woman was changed into the queen", "a spoon, engraved *one taste, for Her Majesty, whoever she may be*. It shows that the jelly makes a queen of anyone", "a nurse's rule: *burn the old queen, and the new one is unmade*"]
  - when: forgotten, not steading, not lair
    landmark: "Rows of **spikes**, each as tall as a tree, lean outward from a bare centre. Every one is carved with a face in agony."
    cause: "{here} was built to warn people away from something, and died of living next to it."
    occupant: "A stone sentinel tries the warning in one dead language after another. It wants to learn a living one."
    treasure: "Two hundred bars of warm, faintly shining gold, 50 gp each."
    secret: "The gold is the thing. It kills its owner in a year, and lead-wrapped it is harmless."
    tale: "They say there was once a king so rich that his hair fell out, and then his teeth, and so did his heirs'."
    subjects: [gold, poison]
    tone: dark
    foes: [{creature: living-statue, name: "Stone sentinel", but: [greater, speaks], peaceful: true}]
    gp: 10000
    hoard: "none"
    features: [{words: "spikes", symbol: stones, feet: 260}]
    below:
      built: storehouse
      fall: plague
      way_in: "A slab at the bare centre, carved with a hand pushing away, covers the stair."
      secret: {name: "Picture Gallery", shows: [statues], seen: "A row of **statues** shows one man with a gold bar, balder and thinner each time", retold: "The danger that the builders warned of is their gold. It kills its owner in a year, and is harmless if wrapped in lead.", text: "The last figure wraps the bar in grey sheet, and smiles. Enough lead for twenty bars lines the wall."}
      occupant: {name: "Hall of Warnings", shows: [pillars], seen: "**Pillars** carry the same short sentence in forty scripts", text: "A day's teaching gives it enough words to explain. Until then it mimes, and blocks the way without striking."}
      treasure: {name: "Deepest Store", shows: [crates], seen: "Split **crates** give off a mild, pleasant light, and no mould grows near them", text: "Each hour here sickens <endure 1d6>. Whoever keeps a bare bar loses their hair in a week."}
      clues: ["a robber's note: *hair gone, teeth going, but I am rich*. It shows that the gold is poison", "a small lead box, with a picture of a gold bar inside and a smiling face outside. It shows that lead makes the gold safe", "a miser's skull, toothless and faintly shining. It shows that the gold kills its keeper"]
  - when: forgotten, not small
    landmark: "A **chain** with links the size of cottages comes out of the ground and goes straight up out of sight. Buried streets radiate from it."
    cause: "{here} moored a second moon, whose pull brought down every tower."
    occupant: "Pale climbers, twenty so far, have been descending the chain for generations. They want somewhere to settle."
    treasure: "The mooring pin is solid star silver, worth 12,000 gp, and slides out quite easily, letting the chain fly <dodge hard 6d6 half>."
    secret: "The winch still works. Each turn brings a small dark moon closer, with its palaces, and raises every river a foot."
    tale: "They say there were once two moons, until a city caught the slower one."
    subjects: [moon, chain]
    foes: [{creature: pale-folk, number: 20, name: "Pale climbers", but: [climbs], peaceful: true}]
    gp: 12000
    hoard: "none"
    features: [{words: "chain", symbol: frame}]
    below:
      built: observatory
      fall: collapse
      way_in: "A stair follows the chain into the ground, winding through its links."
      secret: {name: "Winch Hall", shows: [machine, chains], seen: "The **chain** winds on to a geared drum, beside a gauge marked with drowned towns", retold: "The winch still works. Each turn brings a small dark moon closer, and raises every river a foot.", text: "Eight people can make one turn in a day. After ten the riverside villages are drowned; after thirty the moon grounds, and is a hill of bare black glass."}
      occupant: {name: "Climbers' Camp", shows: [bed], seen: "**Beds** are slung from the ceiling, as if nobody trusted the floor", text: "Six hundred of their kin are still on the chain. They fight anyone who touches the pin."}
      treasure: {name: "Mooring", shows: [chains], seen: "The **last link** of the chain is held by a bright pin, and everything loose leans upward", text: "The pin weighs as much as a horse. Without it the moon leaves, with all who are still climbing."}
      clues: ["a tide table for a town far from any sea. It shows that winding in the moon raises the rivers", "a climber's plea: *leave the pin in; six hundred of us are still on the chain*", "a crank handle, tagged *not one more turn, by order of the survivors*. It shows that the winch still works"]
  - when: forgotten, not steading, not lair
    landmark: "The {ground} lies in long ridges like the folds of a blanket, with broken pillars along them. The ridges **rise and fall** once an hour."
    cause: "{here} was dreamed by a sleeping giant, who turned over."
    occupant: "Half-dreamed citizens with unfinished faces sing a lullaby in shifts. They are losing their voices."
    treasure: "Impossible jewels worth 10,000 gp, which last only as long as the sleeper sleeps."
    secret: "Whatever is whispered in the buried ear appears nearby next dawn, slightly wrong. Each whisper has one chance in six of waking him."
    tale: "They say there was once a city that was only there while somebody snored."
    subjects: [dream, giant]
    foes:
      - {creature: commoner, number: 12, name: "Half-dreamed citizens", but: [lulling], peaceful: true}
      - {creature: titan, name: "Sleeper", layer: secret, peaceful: true}
    gp: 10000
    hoard: "none"
    features: [{words: "broken pillars", symbol: stones}]
    below:
      built: palace
      fall: collapse
      way_in: "A gap opens between two ridges at the top of each breath, and stays for ten minutes."
      way: "open"
      secret: {name: "The Ear", shows: [pit], seen: "A warm **pit** winds down in pink whorls, with felt slippers set out at its edge", retold: "This is the ear of the giant who dreams the place. Whatever is whispered in it appears here next dawn, slightly wrong, but each whisper wakes him one time in six.", text: "He makes nothing larger than a house: gold comes as a chair, a sword with two hilts. If he wakes, the place fades in ten rounds, and the earth falls in <dodge 4d6 half>."}
      occupant: {name: "Choir", shows: [bench], seen: "**Benches** with too many legs face a hymn board that cannot be read twice alike", text: "They pay a jewel for a night's relief, or for a pot of honey. They attack anyone who shouts."}
      treasure: {name: "Unlikely Treasury", shows: [chest], seen: "A **chest** is larger each time that it is looked at, and smells of childhood", text: "The jewels are ten, at 1,000 gp each. A buyer whose stone vanishes will remember the seller."}
      clues: ["a loaf with a crust on the inside, labelled *as requested*. It shows that wishes are granted here, slightly wrong", "a speaking tube, padded with wool. It shows that wishes must be whispered", "a tally of whispered wishes, with *he stirred* against every sixth. It shows the chance of waking him"]
  - when: forgotten, not small
    landmark: "Shallow **ramps** wind down among mounds of green stone. There are no steps anywhere, and every doorway is round."
    cause: "The serpent lords of {here} went to sleep through a cold spell, which has not yet ended."
    occupant: "One wakeful serpent physician examines visitors, and judges them as livestock."
    treasure: "Shed skins of woven emerald, 7,500 gp, and a rod that commands any warm-blooded thing to sit <resist: sit for a minute>, worth 1,500 gp."
    secret: "She needs only {coal|oil} enough to light the great stove, and pays a 500 gp skin for each of three cartloads. Three thousand sleepers would wake."
    tale: "They say that people were once kept as pets, and that this is why we like being by the fire."
    subjects: [snake, sleeper]
    foes: [{creature: serpent-folk, name: "Physician", but: [spellcaster], peaceful: true}]
    gp: 9000
    hoard: "none"
    features: [{words: "ramps", symbol: pit}]
    below:
      built: palace
      fall: frost
      way_in: "The widest ramp coils down under the largest mound."
      way: "open"
      secret: {name: "Great Stove", shows: [hearth, niches], seen: "A cold **stove** of green tile sends flues to thousands of niches, each with a coil of frost", retold: "The physician needs only three cartloads of {coal|oil} to light this stove, and pays a 500 gp skin for each. Three thousand serpent lords would wake.", text: "A fire larger than a torch warms one niche in an hour. Its sleeper asks who let the stock out, and goes back to sleep; a lit stove would send them all to farm the region."}
      occupant: {name: "Surgery", shows: [table, cage], seen: "A **table** with straps stands by a cage that has a little wheel and a water dish", text: "She cures any disease for nothing, and notches the patient's ear. She fights only thieves."}
      treasure: {name: "Wardrobe", shows: [pillars], seen: "Rough **pillars** are rubbed smooth at the base, and glitter with green", text: "There are fifteen skins, and the rod works three times a day. The physician comes in ten minutes to count them, and uses it on thieves if it is still here."}
      clues: ["a collar for a human neck, with a name and *if found*. It shows that the serpents kept people as livestock", "a doctor's order for three cartloads of fuel, *and then we can all get up and farm*", "a note reading *wake us when it is warm*. It shows that the stove would wake them all"]
  - when: forgotten, not small
    landmark: "A single **door of grey metal** lies flat in the ground, an acre in extent. Worn foundations cluster round its hinges."
    cause: "{here} kept the door of the underworld, and opened it once for a king who was grieving."
    occupant: "A three-headed hound lies across the lock, starved to a skeleton and still awake. It lets anyone in."
    treasure: "The coins from a million dead eyes, worth 15,000 gp and weighing as much as an ox team."
    secret: "One dead person may be fetched out. The door will not shut again until someone living has taken their place, and the rest are listening."
    tale: "They say that the dead once had a front door, and that it was a mistake to knock."
    subjects: [underworld, dog]
    tone: dark
    foes: [{creature: bone-beast, name: "Three-headed hound", but: [greater], power: "bites three times a round, but only at those who are leaving"}]
    gp: 15000
    hoard: "none"
    features: [{words: "door of grey metal", symbol: square, feet: 210}]
    sign: "Every footprint near the keyhole points towards it."
    way_out: "Three meals, thrown at once, keep it busy for as long as it takes to leave."
    below:
      built: tomb
      fall: curse
      way_in: "The keyhole is as wide as a well, and goes down through the wards of the lock."
      way: "shaft"
      secret: {name: "Threshold", shows: [stream], seen: "A black **stream** runs without a sound, and the far bank is trodden bare", retold: "One dead person may be fetched out, by calling their name across the stream. The door will not shut again until someone living has taken their place.", text: "For each night that it stays open, 2d6 other dead slip out to haunt the district. Whoever wades across does not return."}
      occupant: {name: "Wards of the Lock", shows: [machine, chains], seen: "A **chain** with three branches lies among levers and tumblers, beside three dry bowls", text: "It wags as visitors go in, counts them, and attacks if more come out. A full bowl for each head keeps it busy for ten minutes."}
      treasure: {name: "Toll House", shows: [barrels], seen: "**Barrels** have burst under the weight of small coins, all stuck together in pairs", text: "One person can carry 200 gp. The heap slides when it is dug <dodge 2d6>."}
      clues: ["a ledger with two columns, *out* and *in*, that is one short. It shows that one of the dead was fetched out, and not paid for", "a king's note: *someone living had to stay, and I could not*", "a porter's note: *the dog counts; feed all three heads*"]
  - when: forgotten, not small
    landmark: "Ridges of **rust** run through the {plants} in circles, one within another. At the hub, something ticks once a day."
    cause: "{here} built an engine to govern the seasons, and fell out over the settings."
    occupant: "Eight brass tenders, each loyal to a different month, want the others melted down."
    treasure: "The engine's ruby bearings, twelve of them, are worth 900 gp each."
    secret: "It is still running the region's weather. Each bearing removed drops one month from the year, starting with harvest."
    tale: "They say there was once no winter, until a clever city left a wheel turning."
    subjects: [clock, season]
    foes: [{creature: clockwork-soldier, number: 8, name: "Brass tenders", but: [speaks]}]
    gp: 10800
    hoard: "none"
    features: [{words: "rust", symbol: ditch}]
    layout: [{words: "one within another", shows: three-walls}]
    sign: "Frost, blossom and dead leaves lie side by side, each patch swept up to a ruled line."
    way_out: "Praise one month, and its tender holds off the other seven."
    below:
      built: workshop
      fall: revolt
      way_in: "An oilers' stair goes down at the hub."
      secret: {name: "Escapement", shows: [machine], seen: "A **toothed wheel** painted with sowing and reaping moves on by one notch a day", retold: "This engine still runs the region's weather. Each ruby bearing removed drops one month from the year, starting with harvest.", text: "A lever sets tomorrow's weather for the whole region, and the day after pays for it with the opposite."}
      occupant: {name: "Tenders' Shop", shows: [forge], seen: "A **forge** stands ready, with four brass faces nailed above it", text: "Each asks the party's favourite month, and attacks unless it is its own; the others only watch. *All of them* sets the eight fighting each other."}
      treasure: {name: "Bearing Race", shows: [machine], seen: "Twelve **axles** turn among the gears, each in a red glow and its own weather", text: "Prising out a ruby means reaching between the teeth <dodge 3d6>."}
      clues: ["a calendar of thirteen months, with one scraped off. It shows that a month can be taken out of the year", "an engineer's warning: *each ruby is a month, and the first to go is harvest*", "a brass dial that shows today's weather outside. It shows that the engine still runs the weather"]
  - when: forgotten, not small
    climates: [mild, hot]
    landmark: "A smooth **blank space** interrupts the {plants}, street-shaped and square-cornered. The eye slides off it, and walkers find that they have gone round."
    cause: "{here} hid from a conqueror so thoroughly that the world closed over it."
    occupant: "The conqueror, a mummy on a dead war beast, still circles the spot and offers half the plunder for a way in."
    treasure: "An unplundered palace, 11,000 gp, and a cloak whose wearer cannot be thought about, worth 2,000 gp."
    secret: "Walk in backwards, thinking of something else. Whoever leaves carrying anything breaks the spell for good."
    subjects: [invisibility, conqueror]
    foes:
      - {creature: mummy, name: "Conqueror", peaceful: true}
      - {creature: elephant, name: "Dead mount", but: [undead], peaceful: true}
    gp: 13000
    hoard: "none"
    features: [{words: "blank space", symbol: square, feet: 300}]
    below:
      built: palace
      fall: curse
      way_in: "A stair at the edge of the blank is found only by those who trip over it backwards."
      secret: {name: "Room of Forgetting", shows: [circle], seen: "A **circle** is drawn on the floor, and is very hard to keep in mind", retold: "The citizens hid from a conqueror so well that the world closed over them. Whoever leaves carrying anything of theirs breaks the spell for good.", text: "Two hundred stand in the circle, overlooked even by time. Whoever attends to them loses the thread <resist: forget the last hour>. If the spell breaks they wake, unarmed, and the conqueror enslaves them."}
      occupant: {name: "Siege Works", shows: [rubble], seen: "A **sap** full of rubble bends aside at the last yard, and so do eleven others", retold: "The conqueror, a mummy on a dead war beast, cannot find the treasury, and offers half the plunder to be led there.", text: "He keeps his bargain until the spell breaks, and then wants all."}
      treasure: {name: "Overlooked Treasury", shows: [chest, throne], seen: "A **throne** and an open chest stand in plain view, without a speck of dust", text: "The cloak is on the throne, and is found only by sitting on it. Anyone must save to notice its wearer <resist: overlook them>, until the wearer strikes."}
      clues: ["a pair of shoes, worn down at the toes from walking backwards. It shows that the way in is backwards", "a tailor's note: *the cloak is on the throne; sit, and you will find it*", "a notice reading *take nothing out, not so much as a spoon*. It shows that one theft breaks the spell"]
  - when: forgotten, not small
    landmark: "White **ribs of stone** arch over the {ground} in two rows, half a mile long. Stairways and window holes are cut into them."
    cause: "{here} was built on a walking beast, and its people mined the beast for marrow."
    occupant: "Thirty cart-sized lice, dormant in the old streets, wake at warmth, six at a time, and look for a new host."
    treasure: "Ivory palaces worth 8,000 gp in pieces, and the golden goad that steered the city, worth 1,500 gp."
    secret: "An egg the size of a temple lies under the hips, alive. What hatches will follow the goad."
    tale: "They say there was once a city that was never in the same place twice, until it lay down."
    subjects: [bone, egg]
    foes: [{creature: giant-tick, number: 6, name: "Waking lice", but: [giant]}]
    gp: 9500
    hoard: "none"
    features: [{words: "ribs of stone", symbol: bones, feet: 2600}]
    sign: "Grey domes lie in the doorways, and the one nearest a torch unfolds a leg."
    way_out: "They go to the warmest thing in reach, and will settle round a bonfire."
    below:
      built: mine
      fall: collapse
      way_in: "The marrow miners' stair goes down inside the ninth rib."
      secret: {name: "Under the Hips", shows: [nest], seen: "A wall of **speckled shell** rises from a nest of whole trees, and is warm", retold: "The shell is the dead beast's egg, and is alive. What hatches will follow the golden goad.", text: "A month of fires would hatch it. It starts as big as a barn, carries twenty people, and eats an acre a day. An hour with picks kills it."}
      occupant: {name: "Bristle Street", shows: [rubble], seen: "**Bristles** like masts stand among the rubble, with grey husks glued to them", retold: "Thirty cart-sized lice lie dormant in the husks, and wake at warmth, six at a time.", text: "A party with no flame, in wet cloaks, can walk past."}
      treasure: {name: "Driver's Palace", shows: [pillars, throne], seen: "**Pillars** of carved ivory surround a driver's seat, with reins as thick as trees", text: "There are eight pillars, at 1,000 gp each, and each is a load for four. After the fourth, each one taken brings down some roof <dodge 3d6>. The goad lies on the seat."}
      clues: ["a miner's report of a second, quicker heartbeat. It shows that an egg is alive here", "a hunter's advice: *the lice wake to warmth; go dark and wet*", "a driver's manual, open at *the young will follow anything gold*. It shows that the goad will lead what hatches"]
  - when: forgotten
    landmark: "A **black needle** of stone, finger-thin and two hundred feet high, rises from a low mound. The air around it shivers like a struck glass."
    cause: "The keepers of {here} pinned a wound in the world shut, and died at their post."
    occupant: "Something with too many joints has got one arm through, and offers gifts in a child's voice."
    treasure: "The keepers' tools, of a clear metal that cuts stone like cheese, worth 6,000 gp."
    secret: "The needle is working loose. Driving it home takes a hundred blows, all struck within reach of the arm."
    tale: "They say that the sky was torn once, and that somebody's mother sewed it up."
    subjects: [needle, rift]
    foes: [{creature: tentacled-horror, name: "The Arm", but: [greater, rooted, speaks], power: "reaches 30 feet; if cut off, another comes in an hour"}]
    gp: 6000
    hoard: "none"
    features: [{words: "black needle", symbol: statue}]
    sign: "Toys and sweets lie on the mound, each with one joint too many."
    way_out: "It cannot reach past the ring of scratches, and stops to listen to a story."
    below:
      built: temple
      fall: beast
      way_in: "The keepers' stair goes down through the mound, alongside the needle."
      secret: {name: "The Seam", shows: [needle], seen: "The **black needle** comes down through the vault, and the air is puckered round its point", retold: "The needle pins shut a wound in the world, and is working loose. Driving it home takes a hundred blows, all struck within reach of the arm.", text: "Each striker lands one a round, on a collar at its foot. The arm reaches through here too, and does nothing else while someone haggles with it. Left alone, its owner is through in a year."}
      occupant: {name: "Room of Gifts", shows: [bones], seen: "A **tear in the air** hangs over a ring of scratches, with bones inside it and none outside", text: "Its gifts are real gems of 50 gp, each set down a little nearer. It grabs whoever steps inside the ring, as the third gift requires."}
      treasure: {name: "Tool Room", shows: [shelves], seen: "**Shelves** seem to hold nothing, but the dust on them lies in the shapes of tools", text: "Groping for them costs fingers <dodge 1d8>, unless they are dusted first. A blow of the clear maul on the needle counts as five."}
      clues: ["a gauge with a mark for each century, and the gaps widening. It shows that the needle is working loose", "a keeper's note: *one hundred blows, and keep it haggling meanwhile*", "a gauntlet, with a child's drawing of a hand tucked inside. It shows that the childish voice is a lure"]
  - when: forgotten
    landmark: "A **stone face**, an acre wide, looks up from the {ground}. Water wells from its eyes and runs off by two worn channels."
    cause: "The people of {here} buried their god, and lay down around it."
    occupant: "One mourner, made of clay, still keeps the vigil. It asks visitors to learn the god's name before it crumbles."
    treasure: "A funeral crown as wide as a cartwheel, worth 9,000 gp."
    secret: "One sincere prayer by name would revive the god. It was a god of mercy, and the present gods killed it."
    tale: "They say that there used to be one more god, and that things were easier then."
    subjects: [god, funeral]
    foes: [{creature: clay-golem, name: "Clay mourner", but: [wounded, speaks], peaceful: true}]
    gp: 9000
    hoard: "none"
    features: [{words: "stone face", symbol: statue, feet: 210}]
    below:
      built: tomb
      fall: desertion
      way_in: "A stair goes down between the stone lips."
      secret: {name: "The Heart", shows: [altar], seen: "An **altar** stands against a wall of stone ribs, with seven different weapons driven into it", retold: "This was a god of mercy, and the present gods killed it. One sincere prayer by name would revive it.", text: "The clay mourner knows the name. Each weapon bears the sign of a living god, and cannot be drawn. Whoever revives it is spared one death, and no temple will heal them again."}
      occupant: {name: "Vigil Room", shows: [bones], seen: "**Bones** lie in rings with their heads inward, round a hollow worn by two knees", text: "The name is Ishumel, and takes a night to pronounce rightly. The mourner fights only to keep the crown in place."}
      treasure: {name: "Brow Chamber", shows: [dais], seen: "A **dais** is heaped with wreaths of stone, under a steady drip of salt water", text: "It weighs as much as two people. Whoever lifts it recalls everyone whom they did not spare <resist: weep helplessly for an hour>."}
      clues: ["a list of the gods, with a gap, and *ask the clay one, then pray* beside it", "a prayer book in which every *forgive* has been cut out. It shows that the dead god was the god of mercy", "a spearhead with a living temple's mark, and golden blood on it. It shows that the present gods killed it"]
  - when: forgotten
    landmark: "A **hull of seamless silver** lies half buried at the end of a mile-long furrow. Hut circles cluster under its fin."
    cause: "Castaways from the stars built {here}, and waited there to be fetched."
    occupant: "A glass steward tends one sleeping child, and has power for another year. It seeks foster parents."
    treasure: "Silver plates worth 7,000 gp, and a rod that cuts anything <dodge 6d6>, six more times, and fetches 400 gp for each."
    secret: "Waking the child sends a call. Her people will come within the year, and judge the world by her treatment."
    tale: "They say that one of the stars is looking for something, and that this is why it wanders."
    subjects: [star, child]
    foes: [{creature: bronze-guardian, name: "Glass steward", but: [speaks, shocking], peaceful: true}]
    gp: 9400
    hoard: "none"
    features: [{words: "hull of seamless silver", symbol: ship, feet: 240}]
    layout: [{words: "Hut circles", shows: round-houses}]
    below:
      built: workshop
      fall: desertion
      way_in: "A part of the hull, under the fin, opens for anyone who knocks."
      way: "door"
      secret: {name: "Calling Room", shows: [machine], seen: "An **engine** of glass threads points upward, with one light that beats like a sleeper's pulse", retold: "Waking the child sends a call from this engine. Her people will come within the year, and judge the world by her treatment.", text: "If she is happy they take her home, and leave her fosterers 5,000 gp in silver; if not, they burn the district. One blow breaks the engine, and leaves her stranded."}
      occupant: {name: "Nursery", shows: [bed], seen: "A lidded **bed** is misted from inside, and hung with toys carved from local wood", text: "It asks what they would do if she cried, lied or broke something, and gives her to anyone whose three answers hold no blow. It fights only for her."}
      treasure: {name: "Hold", shows: [crates], seen: "**Crates** of a stuff like horn have been cut up to make ploughs and buckets", text: "Each of the seven plates that is stripped costs the steward a month of power."}
      clues: ["a picture book in which tall people come down and ask a child questions. It shows that her people will come and question her", "a steward's note: *when she wakes they will come, and ask how she was treated*", "a tally of days that covers both sides of a silver sheet. It shows how long the castaways waited to be fetched"]
  - when: forgotten
    landmark: "A **ring of thrones**, each twenty feet high, is sunk to the arms in {ground}. A small, human-sized house stands ruined in the middle."
    cause: "The household of {here} pleaded for humankind before seven judges, and won an adjournment."
    occupant: "One stone judge is awake, and asks whether the defence is ready to resume."
    treasure: "The exhibits: the first crown, the first sword and the first lock, worth 8,000 gp together."
    secret: "Removing an exhibit reopens the trial. Three true accounts of mercy would win another thousand years."
    tale: "They say that we were all tried once, and that the verdict has not come in."
    subjects: [judge, trial]
    foes: [{creature: stone-giant, name: "Stone judge", but: [greater, stone], peaceful: true}]
    gp: 8000
    hoard: "none"
    features: [{words: "ring of thrones", symbol: stones}]
    below:
      built: archive
      fall: desertion
      way_in: "The cellar stair of the small house goes down to the court."
      secret: {name: "Well of the Court", shows: [dais], seen: "A low **dais** with a worn rail stands among seven pairs of stone feet", retold: "Removing an exhibit reopens the trial of humankind. Three true accounts of mercy, told from this dais, would win another thousand years.", text: "Each must be of the speaker's own deed or rescue, and a lie turns the tongue to stone <resist hard: be dumb for a year>. If the defence fails, no child is born in the region until it is tried again."}
      occupant: {name: "Judge's Chambers", shows: [throne], seen: "A **throne** goes up through the ceiling, beside a water clock that is nearly dry", text: "It grants one more day, once, to anyone who says *may it please the court*. It fights only if struck."}
      treasure: {name: "Exhibit Room", shows: [table], seen: "A **table** bears three labels, each beginning *Item, that they did invent*", text: "The labels warn that removal will be taken as readiness, and the court then sits within the hour. If the case is won, the exhibits may be kept."}
      clues: ["a brief for the defence: *find three true deeds of mercy, by next time*", "a voting tally of three, three and one asleep. It shows that the verdict on humankind is still open", "a splinted thigh bone, tagged *our best point so far*. It shows that deeds of mercy are the defence"]
  - when: forgotten
    landmark: "A **cave mouth** is ringed with red handprints, some with seven fingers. Flint chips lie knee-deep among the buried hearths outside."
    cause: "The first people of {here} painted their nightmares on a wall, to be rid of them."
    occupant: "A painted shaman moves along the rock, retouching the beasts. Her ochre has almost run out."
    treasure: "Mammoth ivories worth 5,000 gp, and a brush that traps whatever it portrays <resist: become the picture>, worth 1,500 gp."
    secret: "Each beast that flakes away comes back into the world, and one is loose in the cave now. The largest is down to its outline; fresh blood would serve as paint."
    tale: "They say that there used to be worse things in the dark, and that someone put them away."
    subjects: [painting, cave]
    foes:
      - {creature: shaman, name: "Painted shaman", but: [undying], peaceful: true}
      - {creature: night-terror, name: "Flaked beast", layer: secret}
    gp: 6500
    hoard: "none"
    features: [{words: "cave mouth", symbol: cave}]
    below:
      built: cave
      fall: beast
      way_in: "The cave mouth is the way in, on hands and knees at first."
      way: "open"
      secret: {name: "Last Wall", shows: [stalagmites], seen: "Beyond the **stalagmites**, a faint red outline runs over the whole roof, and none of it is the head", retold: "Each painted beast that flakes away comes back into the world. One is loose here, and the largest is down to its outline.", text: "The loose one attacks anything that is not painted red. Repainting the outline takes 20 hit points of blood, from any number of givers; otherwise it gets out in a year, and eats a village a night."}
      occupant: {name: "Painted Gallery", shows: [hearth], seen: "**Painted beasts** crowd the rock above an old hearth, with clean gaps among them", text: "She speaks in pictures, and lends the brush for a sack of ochre, which costs 5 gp in any town."}
      treasure: {name: "Ivory Hut", shows: [bones], seen: "A hut of **bones** and hide stands in the dry, with a flat stone for grinding colour", text: "The tusks are the hut's frame, and it falls when one is drawn <dodge 2d6>. The brush needs ten minutes with its sitter in view, and water frees the victim."}
      clues: ["a flake of red paint, with a living eyelash on it. It shows that the painted beasts are alive", "a flint lancet, in a shell that is painted with a bleeding hand and a brush. It shows that blood will serve as paint", "a pot of red ochre, painted with a beast that passes by a red man. It shows that red paint keeps the beast off"]
  - when: forgotten
    landmark: "A **dome of blue ice** stands among the {plants} and never melts. Roofs, and people caught in mid-stride, show dimly inside."
    cause: "A sorcerer froze {here} one heartbeat before a falling star could strike it."
    occupant: "The sorcerer, worn to a whisper, still holds the spell. He wants the people cut out before he fails."
    treasure: "The star itself, hanging ten feet above the roofs: sky iron worth 10,000 gp."
    secret: "There are forty people, each a day's work for one digger, and he has twelve days left. The star will level everything within a mile."
    tale: "They say that a man once caught a falling star, and has not been able to put it down."
    subjects: [ice, star]
    foes: [{creature: archmage, name: "Worn sorcerer", but: [wounded], peaceful: true}]
    gp: 10000
    hoard: "none"
    features: [{words: "dome of blue ice", symbol: dome, feet: 300}]
    below:
      built: cistern
      fall: frost
      way_in: "A tunnel has been chipped through the ice to the stair of the town's cistern."
      secret: {name: "Refuge", shows: [pool], seen: "A frozen **pool** is ringed with blue ice, in which small shoes and reaching hands show dimly", retold: "Forty people are frozen in the ice, each a day's work for one digger. The sorcerer can hold the star for twelve days more.", text: "Those who are freed will dig too. A day in the ice bites deep <endure 1d6>. When the star falls, it levels everything within a mile."}
      occupant: {name: "Sorcerer's Stand", shows: [circle], seen: "A **circle** is scratched in the frost, round two footprints worn ankle-deep", text: "He is harmless, and cannot lower his arms. Any blow, or a sudden noise, ends the spell, and the star falls in ten minutes <dodge hard 6d6 half>."}
      treasure: {name: "Under the Star", shows: [well], seen: "A **well** shaft rises through clear ice to a white glare that does not flicker", retold: "The star hangs at the top of the shaft, and is sky iron worth 10,000 gp.", text: "The star keeps its speed if it is cut free. After the fall, it can be dug from the crater in a week."}
      clues: ["a slate of sums: *forty to dig out, one a day each, and twelve days left*", "a list of forty names, with the children first. It shows how many are in the ice", "a sparrow in a lump of ice, which flies off when it is thawed. It shows that the frozen are alive"]
  - when: forgotten
    landmark: "A **paved ramp** descends between buried walls to a gate of green copper. The paving is worn by feet, all going down."
    cause: "The people of {here} went underground to escape the first dawn."
    occupant: "A tall, eyeless envoy waits inside the gate, to ask whether the burning thing has gone yet."
    treasure: "Black pearls worth 6,500 gp, and a lamp that sheds darkness, worth 1,000 gp."
    secret: "Her people number millions now, and have nearly finished an engine to put out the sun. Ten of them guard its muzzle. She has doubts."
    tale: "They say that the night had its own people once, and that they only lent us the land."
    subjects: [sun, darkness]
    foes:
      - {creature: pale-folk, name: "Eyeless envoy", but: [leader, spellcaster], peaceful: true}
      - {creature: pale-folk, number: 10, name: "Engine guards", layer: secret}
    gp: 7500
    hoard: "none"
    features: [{words: "paved ramp", symbol: pit}, {words: "gate of green copper", symbol: gate}]
    below:
      built: palace
      fall: desertion
      way_in: "The copper gate at the foot of the ramp opens after sunset."
      way: "door"
      secret: {name: "The Muzzle", shows: [machine], seen: "The snout of a **black engine** rises through the floor, and torches lean away from it", retold: "The envoy's people have nearly finished this engine, to put out the sun. Ten of them guard it.", text: "It lacks only the lamp that sheds darkness, which they will fetch in a month. They attack anyone with a light. A minute with a crowbar spoils its aim, and sets the work back a century."}
      occupant: {name: "Embassy", shows: [bench], seen: "A **bench** is set just short of the furthest place that daylight has ever bleached", retold: "A tall, eyeless envoy asks whether the burning thing has gone yet. She has doubts about her people's plan.", text: "She asks what the sun is for. Any answer that is not about seeing, or any ripe fruit, wins her over, and she will call the engine's guards away for ten minutes."}
      treasure: {name: "Tribute Room", shows: [pool], seen: "A still **pool** is lined with oysters, and swallows the light of any torch", text: "The oysters close on a groping hand <struggle 1d6: be held under>, and open for a knife. The lamp blacks out thirty feet."}
      clues: ["an engineer's note: *all we lack is the dark lamp; and let nobody jog the aim*", "a pressed daisy, worn smooth by fingers. It shows that the envoy has doubts", "a proclamation in raised script, announcing *the Second Night*. It shows that her people mean to put out the sun"]
  - when: forgotten
    landmark: "A **single tree of white stone** rises from a ring of foundations. One twig, very high up, bears a green leaf."
    cause: "The gardeners of {here} kept the tree of long life, and were killed for its last fruit."
    occupant: "The thief, immortal and shrunk to the size of a cat, waters the roots with his own blood."
    treasure: "Fallen leaves of beaten gold, 7,500 gp, and one bud."
    secret: "The bud needs a year, and guarding from everyone who hears of it. Its fruit raises one dead person, however long gone."
    tale: "They say that nobody had to die, until somebody could not wait his turn."
    subjects: [tree, immortality]
    foes: [{creature: master-thief, name: "Shrunken thief", but: [lesser, undying], peaceful: true}]
    gp: 7500
    hoard: "none"
    features: [{words: "single tree of white stone", symbol: tree}]
    below:
      built: temple
      fall: war
      way_in: "A stair goes down between two of the stone roots."
      secret: {name: "Heart of the Root", shows: [tree], seen: "A **shoot of the tree** grows downward from the vault, white stone but for its tip", retold: "The tree's one bud is here. It needs a year, and its fruit then raises one dead person, however long gone.", text: "It must have a cup of blood a day, and picking it early ends the tree. Each month, 2d6 hired robbers come to take it."}
      occupant: {name: "Watering Place", shows: [bed], seen: "A doll's **bed** stands among the roots, beside a thimble and a very worn knife", text: "He fights only for the bud, and would give all the gold for a year's help."}
      treasure: {name: "Leaf Fall", shows: [pit], seen: "A **pit** under a crack in the roof has gathered ages of autumns", retold: "Fallen leaves of beaten gold, worth 7,500 gp, fill the pit.", text: "They are as sharp as razors, and deeper than they look <dodge 2d6>; a shovel is safe."}
      clues: ["a thief's note: *a cup of blood a day, and I am running out*", "a gardener's almanac with one entry, *bud to fruit, a year and a day*", "a waiting list of dead names, with kings far down it. It shows that the fruit raises the dead"]
  - when: forgotten
    landmark: "**Iron posts** as thick as towers stand in a square, with snapped chains hanging from three. The fourth chain runs into the ground."
    cause: "The wardens of {here} chained the first dragon, and it has broken three chains since."
    occupant: "Kobold pilgrims, sixty of them, are filing at the last link in shifts of twelve, as their ancestors did."
    treasure: "Shed scales, each a shield proof against fire, worth 8,000 gp in all."
    secret: "The link will part within the year. The wardens' forge below holds a spare, which takes twenty people to carry."
    tale: "They say that there have been three great earthquakes, and that there will be only one more."
    subjects: [dragon, chain]
    foes:
      - {creature: kobold, number: 12, name: "Pilgrims on shift"}
      - {creature: ancient-dragon, name: "First dragon", but: [rooted], layer: secret, peaceful: true}
    gp: 8000
    hoard: "in the pilgrims' offering box, under the filings"
    features: [{words: "Iron posts", symbol: tower, count: 4}]
    below:
      built: prison
      fall: beast
      way_in: "A stair worn by small feet follows the fourth chain into the ground."
      secret: {name: "Wardens' Forge", shows: [forge, anvil], seen: "A **spare link** lies greased between the forge and the anvil, with twenty handles", retold: "The first dragon's last chain will part within the year. This spare link takes twenty people to carry.", text: "Fitting it takes an hour, and holds for ten centuries. The dragon sleeps under the floor, and wakes only if the chain parts. The kobolds would carry the link, if told that it was a bigger file."}
      occupant: {name: "Last Link", shows: [chains], seen: "A **chain** crosses the place, with one link filed to a bright waist and hung with garlands", text: "They offer each visitor a file, and attack those who refuse. Two hours after a fight, the next shift comes."}
      treasure: {name: "Moulting Floor", shows: [chasm], seen: "Hot breath rises from a **chasm**, whose ledges glitter with drifts of scale", text: "There are sixteen sound scales. Each ten minutes' gathering meets one snore <dodge 3d6 half>."}
      clues: ["a kobold's prayer, for *a bigger file, which we would carry anywhere*", "a wardens' inventory that ends *links, spare: one*. It shows that the chain can be mended", "a gauge of notches, with only the narrowest left unticked. It shows that the last link is nearly through"]
  - when: forgotten
    landmark: "A **doorway of three stones** stands alone among sunken hearths. The sky seen through it is a different colour, and has birds."
    cause: "The people of {here} found a better world, and left one of their number to hold the door."
    occupant: "The doorkeeper, grown into the stone, asks whether everyone has come through yet. She would like to follow."
    treasure: "All that they left as needless: weapons, locks and 6,000 gp in ring money."
    secret: "Nobody who goes through can return, or wishes to, and a long look is enough to tempt <resist: walk through, unless held>. The door closes for ever when she lets go."
    tale: "They say that we are descended from the ones who went back for something."
    subjects: [door, paradise]
    foes: [{creature: guardian-spirit, name: "Doorkeeper", but: [rooted], peaceful: true}]
    gp: 6000
    hoard: "none"
    features: [{words: "doorway of three stones", symbol: frame}]
    below:
      built: storehouse
      fall: desertion
      way_in: "A stair goes down from the largest of the sunken hearths."
      secret: {name: "Last Roll", shows: [pillars], seen: "**Pillars** are carved with thousands of names, and a warm, sweet draught blows between them", retold: "Nobody who goes through the doorway above can return, or wishes to. It closes for ever when the doorkeeper lets go.", text: "Every name here is ticked but hers and one other, Little Anu, who overslept, and from whom half the region descends. Told that, she lets go content. The draught tempts <resist: go up and walk through, unless held>."}
      occupant: {name: "Under the Doorpost", shows: [statue], seen: "The foot of a standing stone comes through the roof, and turns into a **statue** with braced shoulders", text: "She believes whatever she is told, and lets go if it is *yes*. Anyone who takes the weight from her turns to stone in her place."}
      treasure: {name: "Leaving Room", shows: [shelves, chest], seen: "**Shelves** of keys and crutches stand over a chest that nobody troubled to shut", text: "The weapons are rust, and were thrown in on top of the money <dodge 1d6: if it is groped for>."}
      clues: ["a doorkeeper's list, with one name unticked: *Little Anu, overslept*", "a rope, neatly untied at the far end. It shows that nobody who goes through wants to return", "a note thrown back, reading *do not wait, do not bring anything*. It shows that the far side is a happy place"]
