ruins:
  - when: recent
    to: living
    who: "cooper"
    landmark: "Burnt walls of {material} stand around one **untouched shed**, its paint fresh and its woodpile neatly stacked."
    cause: "Fire took {here} in one night and went round a single shed."
    occupant: "The fire lives in the shed's stove, cat-sized and sorry. It wants honest work."
    treasure: "Five casks of {plum brandy|juniper spirit}, 30 gp each, stacked much too near the stove."
    secret: "{person}, who raised the fire from a spark, lives among the survivors at {there} and sneaks back to feed it."
    echo: "Scarred survivors of {here} eat their food cold, and thrash anyone caught selling their old belongings."
    subjects: [fire, stove]
    gp: 150
    features: [{words: "untouched shed", symbol: house}]
    layout: [{words: "Burnt walls", shows: roofless}]
    wants: "to have the fire forgiven"
    foes: [{creature: salamander, name: "Sorry fire", but: [tiny], peaceful: true}]
  - when: recent, not steading, not lair
    tone: comic
    to: living
    landmark: "**Scarecrows** stand at every window and gate, dressed in good clothes. The plots around the fallen roofs are perfectly hoed."
    cause: "The people of {here} taught their scarecrows to work, and were soon not needed."
    occupant: "Twenty scarecrows bring in harvests that nobody eats. They want fresh straw and someone to frighten."
    treasure: "Years of {turnip spirit|barley wine} in the barn, worth 200 gp, and well-oiled tools."
    secret: "They stop for whoever takes their hats. The survivors at {there} know, and are too frightened to try."
    echo: "Exiles from {here} flinch at coats on pegs. They claim a third of anything looters bring out."
    rumour: "The crops at {here} are still got in, though nobody has lived there for years."
    truth: true
    subjects: [scarecrow, harvest]
    gp: 200
    features: [{words: "plots", symbol: garden}, {words: "barn", symbol: hall}]
    foes: [{creature: scarecrow, number: 20, power: "stops dead if its hat is taken"}]
    hoard: "none"
  - when: recent, small
    to: living
    who: "innkeeper's orphan"
    landmark: "A wayside house has lost its roof, but its sign still promises **soft beds**. The garden has a great many long, narrow plots."
    cause: "Travellers burned out {here} on learning what became of its lodgers."
    occupant: "Fourteen dead guests, still waiting for breakfast, want their letters and parcels delivered."
    treasure: "Fourteen pairs of boots, a keg of drugged brandy and a jeweller's samples worth 240 gp."
    secret: "{person}, a survivor now at {there}, was the child who carried up the nightcaps, and later raised the alarm."
    echo: "A quiet survivor of {here} never serves drinks, and pays looters 5 gp for anything with an owner's name on it."
    subjects: [inn, murder]
    tone: dark
    gp: 240
    features: [{words: "wayside house", symbol: house, fallen: true}, {words: "long, narrow plots", symbol: graves}]
    wants: "to get each dead guest's goods home"
    foes: [{creature: zombies, number: 14, name: "Dead guests", but: [speaks], peaceful: true}]
  - when: recent
    to: living
    landmark: "A **furrow** thirty feet wide runs straight through the buildings and on to the horizon. What stands on either side is undamaged."
    cause: "A giant ploughed through {here} without noticing, and promised to be back for the next row."
    occupant: "Man-high seedlings with faces grow in the furrow. They want water, and ask what they are."
    treasure: "Half a cellar of cider, and a lost hobnail of star iron worth 150 gp."
    secret: "The next row runs through {there}, where the survivors settled. The giant turns aside for any boundary stone his size."
    echo: "Survivors of {here} keep their bags packed and an ear to the ground. Looters are the least of it."
    rumour: "A dragon dragged its belly through {here} and laid eggs in the rut."
    truth: false
    subjects: [giant, furrow]
    gp: 150
    features: [{words: "furrow", symbol: ditch, across: true}]
    foes: [{creature: thorn-walker, number: 8, name: "Seedlings with faces", but: [rooted, speaks], peaceful: true}]
    tone: comic
  - when: recent, not steading, not lair
    to: living
    landmark: "Roofless walls of {material} surround a **well** capped with a millstone, an anvil and a heap of smaller stones."
    cause: "The well at {here} began repeating what was said beside it, and nobody could stay."
    occupant: "The voice in the well is starved of talk, and trades one old scandal for one new."
    treasure: "A still with six jugs of spirit at 3 gp, and nineteen wedding rings down the shaft, 8 gp each."
    secret: "It heard a {murder|kidnapping} planned. The planner now speaks for the survivors at {there}, {way}."
    echo: "Folk from {here} live as far apart as they can. They unite only to beat looters who touch the well."
    subjects: [well, gossip]
    gp: 170
    features: [{words: "well", symbol: well}]
    layout: [{words: "Roofless walls", shows: roofless}]
  - when: recent, not small
    to: living
    landmark: "A **siege tower** leans on the breached wall, hung with washing. Behind it, street after street has gone to {plants}."
    cause: "An army sacked {here}, having mistaken it for somewhere with a similar name."
    occupant: "Eighteen remorseful veterans are rebuilding it, badly, from memory. They want someone who knew the place."
    treasure: "The plunder, all returned and labelled: plate, anvils and wine worth 500 gp."
    secret: "The survivors at {there} have saved enough for assassins, and know nothing of the rebuilding."
    echo: "Survivors of {here} drop a coin daily in a jar marked 'Soldiers'. A smaller jar is marked 'Looters'."
    rumour: "The soldiers who sacked {here} never left, and are fortifying it."
    truth: partly
    subjects: [siege, remorse]
    tone: comic
    gp: 500
    features: [{words: "siege tower", symbol: tower}, {words: "breached wall", symbol: wall, fallen: true}]
    foes: [{creature: veteran, number: 18, peaceful: true}]
  - when: recent, small
    climates: [cold, mild]
    to: living
    landmark: "A **pear tree** has grown up through the farmhouse and carried the bed, the stove and half the stairs sixty feet into the air."
    cause: "A pip bought from a pedlar came up through the floor of {here} overnight."
    occupant: "Wasps as long as a hand, drunk on windfalls, fight anyone wearing {yellow|scent}."
    treasure: "Four kegs of perry at 20 gp each, and 65 gp in the mattress aloft."
    secret: "Each pip grows as fast. The survivors at {there} have planted one under the pedlar's usual bed."
    echo: "A family from {here} waits for a certain pedlar. They ask looters only to bring down the mattress unopened."
    subjects: [pear, wasp]
    tone: comic
    gp: 145
    features: [{words: "pear tree", symbol: tree}, {words: "farmhouse", symbol: house}]
    foes: [{creature: stinging-swarm, name: "Drunken wasps"}]
    hoard: "none"
  - when: recent
    to: living
    landmark: "**Statues** of people and hens stand about the yards, all looking towards the same coop. Somebody has put hats on them against the weather."
    cause: "A cockatrice hatched at {here}, in a clutch that nobody had checked."
    occupant: "The cockatrice is old and has cataracts; its gaze works only within five paces. It wants corn."
    treasure: "Sloe gin, a good plough, and 90 gp of jewellery that must be chiselled off."
    secret: "Its {egg, rubbed on,|blood, still warm,} restores one statue. The survivors at {there} have drawn lots for whose."
    echo: "Survivors of {here} visit home blindfolded each spring. They break the fingers of looters who chip anybody."
    rumour: "The statues at {here} are the work of a mad sculptor and fetch good prices."
    truth: false
    subjects: [cockatrice, statue]
    gp: 90
    features: [{words: "Statues", symbol: statue, count: 6}, {words: "coop", symbol: house}]
    foes: [{creature: cockatrice, name: "Old cockatrice", but: [slow], power: "its gaze petrifies only within five paces"}]
    hoard: "none"
  - when: recent, not steading, not lair
    to: living
    landmark: "The buildings are sound, but every surface is **gnawed to the height of a knee**. No bird or beetle lives within a mile."
    cause: "Rats came to {here} in a dry year, and when the grain was gone they did not leave."
    occupant: "Ten thousand rats lie under the floors, and rise as one at the smell of blood. They let visitors get well inside."
    treasure: "Bottled spirits, iron tools, and a nest of rings and coin worth 450 gp."
    secret: "They obey a child who was left in her cradle. Her mother, among the survivors at {there}, still has the song that she slept to."
    echo: "Scarred exiles from {here} keep thirty cats, and sleep in hammocks. They think looters are as good as dead."
    subjects: [rat, child]
    tone: dark
    gp: 450
    foes: [{creature: rat-swarm, number: 8, name: "Swarms of rats"}]
    hoard: "none"
    layout: [{words: "buildings are sound", shows: whole}]
  - when: recent, not small
    to: living
    who: "dyer"
    landmark: "Everything is **blue**: the walls, the {ground}, the {beasts}. The colour deepens towards the burst vats of a dyeworks."
    cause: "A new dye escaped its vat at {here}, and would not stop spreading."
    occupant: "The dye, a pond-sized living stain, flows after anything {red|white}. Vinegar holds it off."
    treasure: "Blue wine, blue tools and twelve bolts of unfading cloth at 45 gp each."
    secret: "Whoever it dyes is invisible against a clear sky. {person} trains the survivors at {there} as roof thieves."
    echo: "Bright blue survivors of {here} can tell a looter at a glance, by the hands, and demand half."
    rumour: "Go into {here} and you will come out blue for life."
    truth: true
    subjects: [dye]
    tone: comic
    gp: 540
    features: [{words: "dyeworks", symbol: hall}]
    wants: "recruits with a head for heights"
    foes: [{creature: acid-ooze, name: "Living stain", but: [giant], power: "on a hit, <dodge: be dyed blue for life>"}]
    hoard: "none"
  - when: recent, small
    to: living
    landmark: "One house has been **burnt from the inside**, with its shutters barred. A child's swing hangs in the yard, and is moving."
    cause: "The holder of {here} came home from a war, and one night did not know his family."
    occupant: "His ghost stands guard in the doorway, and takes all comers for the enemy. He obeys an officer's voice."
    treasure: "Plum brandy, a good plough, and his plunder, 380 gp, under the hearth."
    secret: "He does not know what he did. One daughter lived, and is at {there}; she wants to tell him herself."
    echo: "A young woman with burnt arms asks looters to take her with them to {here}. She has not said what for."
    subjects: [ghost, war]
    tone: dark
    gp: 380
    features: [{words: "One house", symbol: house, fallen: true}, {words: "swing", symbol: frame}]
    foes: [{creature: ghost, name: "Soldier's ghost"}]
    hoard: "none"
  - when: recent
    to: living
    landmark: "Iron rods bristle from every ruined roof, and the {ground} is spattered with glass. One small **black cloud** hangs overhead."
    cause: "Lightning struck {here} every day for a year, until the last people gave up."
    occupant: "The cloud strikes the tallest thing at noon <dodge 4d6 half>. It is hunting for something taken from it."
    treasure: "Copper rods worth 80 gp, and whisky so charged that it makes the hair crackle."
    secret: "A survivor at {there} caught its young in a {churn|bottle}, and uses it to light the house."
    echo: "Stooping survivors of {here} own a lamp that rumbles. They cheerfully advise looters to go at noon."
    rumour: "The gods hate {here} and smite it daily, at dinner time."
    truth: partly
    subjects: [lightning, cloud]
    gp: 80
    features: [{words: "Iron rods", symbol: frame}]
    foes: [{creature: sylph, name: "Black cloud", but: [shocking], peaceful: true}]
  - when: recent
    to: living
    landmark: "A **hedge** twenty feet high has closed over the buildings. Chimneys poke out of it, and one narrow tunnel is clipped through at child height."
    cause: "{here} planted a witch's hedge against wolves, and it kept out everyone."
    occupant: "A girl left inside has grown up there. The hedge obeys her; she wants to see a shop."
    treasure: "Everything is still indoors: damson gin, pewter, an anvil and 95 gp."
    secret: "Her parents, among the survivors at {there}, {way}, each thought the other had her. The hedge will follow her."
    echo: "Scratched survivors of {here} post cakes into a hedge every year. They set dogs on looters carrying axes."
    subjects: [hedge, child]
    gp: 95
    features: [{words: "hedge", symbol: hedge}]
    foes: [{creature: strangling-vine, number: 3, name: "Arms of the hedge", peaceful: true}]
  - when: recent, high
    to: living
    landmark: "A **boulder** as big as a temple sits where the middle of the settlement used to be. A path goes round it."
    cause: "A boulder rolled down on {here} while everyone was away at a wedding."
    occupant: "A troll who was asleep inside it has woken, and wants help rolling his home back uphill."
    treasure: "The cellars underneath are whole, with wedding ale and gifts worth 210 gp."
    secret: "The jilted suitor's crowbar is still up the slope, initialled. He lives with the survivors at {there}, much liked."
    echo: "Survivors of {here} praise a bachelor who rehoused them all. He is strangely fierce against looters."
    rumour: "The rock that flattened {here} had help getting started."
    truth: true
    subjects: [boulder, troll]
    gp: 210
    features: [{words: "boulder", symbol: boulder, feet: 200}]
    foes: [{creature: cave-trolls, name: "Woken troll", but: [speaks], peaceful: true}]
    tone: comic
  - when: recent, coast, not steading, not lair
    to: living
    landmark: "Boats lie on the rooftops and dry weed hangs from the rafters. A line of **shells** has been set carefully across each threshold."
    cause: "One wave came out of {water} on a calm day and emptied {here}."
    occupant: "Five fish-faced bailiffs, armed with gaffs, hold the place until something that was netted here is given back."
    treasure: "Sealed jars of rum, good anchors and a string of pearls worth 160 gp."
    secret: "The survivors at {there} have a water-lord's {daughter|heir} in a tub, and have grown too fond to part."
    echo: "Fisherfolk from {here} carry buckets into a locked shed all day. They fear what looters might be told."
    subjects: [wave, captive]
    gp: 160
    features: [{words: "Boats", symbol: ship, count: 3}]
    layout: [{words: "rooftops", shows: whole}]
    foes: [{creature: fish-folk, number: 5, name: "Fish-faced bailiffs"}]
    hoard: "in a net, sunk in the rain butt"
  - when: recent, small
    to: living
    landmark: "The house is shut up tight, and **every crack is stuffed with rag**. Dead flies lie a foot deep along the walls."
    cause: "A pedlar died at {here}, and what came out of him got into the family."
    occupant: "Five hollow people sit at table, humming. They open their mouths when a door is opened."
    treasure: "A crock of parsnip wine, good spades, and the pedlar's pack of garnets, worth 450 gp."
    secret: "Frost stills the swarm, and smoke kills it. One of the survivors at {there}, {way}, has begun to hum."
    echo: "Two survivors of {here} wear veils, and beg looters to burn the place unopened. One has stopped eating anything but sugar."
    subjects: [fly, swarm]
    tone: dark
    gp: 450
    features: [{words: "house", symbol: house}]
    foes: [{creature: zombies, number: 5, name: "Hollow people", but: [diseased]}, {creature: stinging-swarm, name: "What is inside them"}]
    hoard: "none"
  - when: recent
    to: living
    landmark: "Fat **mushrooms** sit in the chairs and lean on the gates of the rotting buildings, each roughly the shape of whoever lived there."
    cause: "A mould at {here} grew copies of the people, who found it unbearable and left."
    occupant: "The copies mime old habits and crave new ones. Anyone who sleeps here is copied by morning."
    treasure: "Glass, crockery and 60 gp; the ale has turned into a cure for fevers (eight doses, 10 gp each)."
    secret: "One copy repeatedly mimes burying a box. Its original, among the survivors at {there}, {way}, robbed all the rest."
    echo: "Exiles from {here} scrub everything with lye. They make returning looters strip and be scrubbed too."
    subjects: [mushroom, double]
    gp: 140
    features: [{words: "gates", symbol: gate}]
    foes: [{creature: mushroom-folk, number: 8, name: "Copies", peaceful: true}]
  - when: recent, not small
    to: living
    landmark: "A **pithead wheel** stands over streets that have dropped ten feet in places. Someone below is knocking, in groups of three."
    cause: "The mine under {here} fell in, and the owners sealed it the same day."
    occupant: "Seven miners have lived below on blind fish ever since. They want out, and their back pay."
    treasure: "The owners' claret, sound picks and chain, and {silver|tin} ingots worth 380 gp."
    secret: "The foreman who heard them and signed the order lives among the survivors at {there}, married to a miner's wife."
    echo: "Mining families from {here} call the pit a grave, and stone looters who go near it."
    rumour: "The knocking at {here} is only the old pump working loose."
    truth: false
    subjects: [mine, miner]
    gp: 380
    features: [{words: "pithead wheel", symbol: frame}]
    foes: [{creature: miner, number: 7, peaceful: true}]
    below:
      built: mine
      fall: collapse
      way: shaft
      way_in: "The shaft under the pithead wheel is capped with planks and a foot of mortar."
      secret: {name: "Foreman's Cabin", shows: [table], seen: "A **table** stands on the safe side of a fall, with an ear trumpet lying on it", retold: "The foreman heard the trapped miners, and signed the order to seal the mine. He lives at {there}, married to a miner's wife.", text: "His day book is open at *knocking heard, seven men*, and the next line orders mortar. He would pay 100 gp for it."}
      occupant: {name: "The Sump", shows: [pool, bed], seen: "Seven **beds of fish skin** lie round a black pool", retold: "Seven miners have lived here on blind fish since the mine was sealed. They want out, and their back pay.", text: "That is 20 gp each. Daylight blinds them for a week, and they ask first after their wives."}
      treasure: {name: "Ingot Store", shows: [crates, cart], seen: "A loaded **cart** stands among crates, under a cracked prop", text: "Moving the cart shifts the prop <dodge 2d6>; unloading it by hand takes an hour, and is safe."}
      clues: ["a heap of small white fish bones. It shows that someone is alive down here", "a slate of seven men's wages, reckoned in soot up to yesterday. It shows that seven miners are alive, and want their pay", "a miner's slate: *we heard the foreman listening, and then we heard the mortar*"]
    tone: dark
  - when: recent, not steading, not lair
    to: living
    landmark: "Each ruined doorway has **a bowl on the step**, stained brown. Claw marks score the {material} higher than a man can reach."
    cause: "{here} fed something that came at night, until it had nothing left to give but people."
    occupant: "A long, grey, cat-like beast lies in the rafters. It spares whoever puts down a bowl, and then expects one daily."
    treasure: "Sloe gin, butchers' knives, and the gear of three dead knights, worth 560 gp."
    secret: "The survivors at {there} drew lots, and the lots were rigged. It has the scent of the one who should have gone."
    echo: "Exiles from {here} will not look at one another. One offers looters 200 gp to kill whatever they find there."
    subjects: [beast, sacrifice]
    tone: dark
    gp: 560
    features: [{words: "rafters", symbol: hall}]
    foes: [{creature: tiger, name: "Long grey beast", but: [climbs]}]
    hoard: "none"
  - when: recent, small
    to: living
    who: "old soldier"
    landmark: "Fields of {plants} have swallowed a plough in mid-furrow. A **recruiting bill**, varnished against the rain, is nailed to the farmhouse door."
    cause: "A recruiting sergeant took every grown person at {here} in one afternoon."
    occupant: "An old sheepdog has kept the flock together and bred successors. She wants to hand over."
    treasure: "Ninety unshorn sheep at 2 gp, a keg laid down for the homecoming and a decent scythe."
    secret: "{person}, one of two survivors at {there}, is ashamed to come home without the others. One whistle would fetch the flock."
    echo: "Two lame soldiers from {here} ask after a dog. They would fight any looter who drank a certain keg."
    subjects: [dog, sheep]
    gp: 180
    features: [{words: "farmhouse", symbol: house}, {words: "Fields", symbol: garden}]
    creature: veteran
    wants: "news of the dog"
    foes: [{creature: dog, name: "Old sheepdog", peaceful: true}]
    tone: dark
  - when: recent
    to: living
    landmark: "The buildings are bleached and brittle, and **nothing casts a shadow**. One cellar doorway is blacker than it should be."
    cause: "The shadows of {here} rose one noon and strangled their owners."
    occupant: "Twelve shadows crowd the cellar by day. They whisper to visitors' shadows, which begin to lag behind."
    treasure: "Sun-cooked brandy, sound tools, and a silver lamp worth 400 gp that casts no shadow at all."
    secret: "The lamp set them free, and breaking it ends them. The survivors at {there} were all indoors at the time, and have stayed so."
    echo: "Pale exiles from {here} go out only on moonless nights. They make returning looters stand before a candle, and watch the wall."
    subjects: [shadow, lamp]
    gp: 400
    features: [{words: "cellar doorway", symbol: cave}]
    foes: [{creature: shadow, number: 12}]
    hoard: "none"
    tone: dark
  - when: recent, not small
    to: living
    landmark: "A **temple spire** lies full length along the high street. Its scaffolding still stands, reaching twice as high as seems wise."
    cause: "{here} built a spire to outdo its neighbours, and it fell on market day."
    occupant: "Five gargoyles, grounded and humiliated, will serve whoever installs them somewhere high."
    treasure: "Roofing lead, altar wine and a gilded weathercock worth 320 gp."
    secret: "The mason sold the mortar and used {porridge|clay}. He is building again, for the survivors at {there}, {way}."
    echo: "Survivors of {here} are raising a memorial tower. Looters must donate the lead or be denounced."
    rumour: "The spire of {here} was pushed over by a jealous god."
    truth: false
    subjects: [spire, gargoyle]
    tone: comic
    gp: 320
    features: [{words: "temple spire", symbol: temple, fallen: true}, {words: "high street", symbol: street}, {words: "scaffolding", symbol: frame}]
    layout: [{words: "high street", shows: street}]
    foes: [{creature: gargoyle, number: 5, peaceful: true}]
  - when: recent, not steading, not lair
    to: living
    landmark: "Drifts of **feathers** fill the broken rooms. Empty clothes lie along every roof ridge, weighted with shoes."
    cause: "Most of {here} turned into {starlings|cranes} one autumn and went south."
    occupant: "The flock returns to perch and squabble over property. It wants the roofs mended."
    treasure: "Elder wine, spinning wheels and 75 gp in the pockets on the roof."
    secret: "A bird that gets back into its own shirt turns human. The survivors at {there} have been selling the shirts."
    echo: "The few unfeathered folk of {here} sell second-hand clothes, and are loudly against other looters."
    rumour: "Never shoot a bird at {here}; it may be somebody's aunt."
    truth: true
    subjects: [bird, shirt]
    gp: 75
    features: [{words: "roof ridge", symbol: house}]
    foes: [{creature: bird-flock, number: 2, name: "Changed townsfolk", peaceful: true}]
  - when: recent, small
    to: living
    landmark: "A **chalk line** runs round the buildings, renewed so often that it stands up in a ridge. Inside it, everything has fallen down."
    cause: "A child at {here} summoned a demon, and the family drew a line and left."
    occupant: "The demon has read the one almanac to pieces. It trades true answers for books."
    treasure: "Potato spirit, a copper bath and a primer of summoning worth 250 gp."
    secret: "The survivors at {there} redraw the line after each rain. They are getting old, and the child wants to visit."
    echo: "A family from {here} buys chalk by the sack, and implores looters to pick up their feet."
    subjects: [demon, chalk]
    gp: 250
    features: [{words: "chalk line", symbol: ditch}]
    foes: [{creature: lesser-demon, name: "Bookish demon", but: [speaks], power: "cannot cross the chalk while the line is whole", peaceful: true}]
  - when: recent
    to: living
    landmark: "**Mud towers** taller than the broken walls rise from every floor. Covered ways run between them, just high enough to crawl in."
    cause: "Ants as big as dogs came up under {here}, and carried the people below."
    occupant: "The soldiers ignore anyone smeared with a dead worker. The smell lasts an hour."
    treasure: "Mead, nails and needles, sorted by size, and a chamber of gold dust worth 650 gp."
    secret: "A dozen captives still live, tending the fungus beds. The survivors at {there} know, and have been trading sugar for the gold."
    echo: "Well-off exiles from {here} say that everyone else died at once. They set dogs on looters."
    subjects: [ant, captive]
    gp: 650
    features: [{words: "Mud towers", symbol: tower, count: 9}]
    foes: [{creature: giant-ant, number: 12, name: "Soldier ants"}]
    hoard: "none"
    below:
      built: cave
      fall: beast
      way: open
      way_in: "A covered way slopes down from the foot of the tallest mud tower."
      secret: {name: "Fungus Beds", shows: [fungus], seen: "Grey **fungus** grows in beds that have been edged, by human hands, with pebbles", retold: "A dozen captives tend these beds. The survivors at {there} know, and have been trading sugar for the ants' gold.", text: "The captives smell of the nest, and can walk out if someone shows them the way."}
      occupant: {name: "Guard Chamber", shows: [bones], seen: "Antennae have polished the walls, round a **heap of dead workers**", retold: "Twelve soldier ants attack anything that does not smell of the nest.", text: "A smear from a dead worker passes for an hour. The heap will do for any number, and lies just inside."}
      treasure: {name: "Sorting Chamber", shows: [crates], seen: "**Heaps** stand in a row, each of one thing only", text: "A worker comes every ten minutes, and fetches the soldiers if more than a handful is gone. A pound of sugar left in its place satisfies it."}
      clues: ["a sugar sack with a merchant's mark, dated this year. It shows that someone outside trades with the ants", "a scrap of shirt, with *twelve of us, tell them* in charcoal. It shows that captives are alive", "a captive's note: *smear yourself with a dead one*"]
    tone: dark
  - when: recent, large
    to: living
    landmark: "Grass grows in the avenues, and **coins** lie in the gutters like gravel. The mint's chimney is the only one still smoking."
    cause: "The mint at {here} made money until a loaf cost a cartload, and everyone left."
    occupant: "An iron coiner stamps on, melting the town for metal. It wants the party's armour."
    treasure: "Tons of worthless pot-metal coin, a bankers' cellar of port, and true dies worth 600 gp."
    secret: "One coin in a thousand is gold and rings differently. A blind survivor at {there} can hear which."
    echo: "Former magnates of {here} will only barter. They laugh at looters until they have to sit down."
    rumour: "The streets of {here} are ankle-deep in money and nobody guards it."
    truth: partly
    subjects: [coin, mint]
    gp: 600
    features: [{words: "mint's chimney", symbol: hall}, {words: "avenues", symbol: street}]
    foes: [{creature: bronze-guardian, name: "Iron coiner"}]
    hoard: "none"
    tone: comic
  - when: recent
    to: living
    landmark: "The **graves are all open**. The ruined houses have been patched with coffin lids, and the curtains are drawn."
    cause: "The dead of {here} came home one winter, and got into their old beds."
    occupant: "Five generations of corpses keep house. They are loving and very cold, and do not let a guest get up again."
    treasure: "Funeral wine, undrunk, and heirlooms worth 480 gp, each one being worn."
    secret: "They rose because the graveyard flooded, and would go back if it were drained. The survivors at {there} left a baby with them."
    echo: "Exiles from {here} cannot bear to be embraced. They ask looters whether a child has been seen at the windows."
    subjects: [corpse, family]
    tone: dark
    gp: 480
    features: [{words: "graves", symbol: graves}]
    foes: [{creature: zombies, number: 15, name: "Loving dead", but: [grabs, speaks]}]
    hoard: "none"
  - when: recent, small
    to: living
    who: "trapper"
    landmark: "**Snares, pits and deadfalls** ring a shuttered cabin, many of them sprung and holding bones. White pebbles lie here and there."
    cause: "The holder of {here} set so many traps that nobody could get back in."
    occupant: "A burglar reached the cabin years ago and dares not leave. She wants the way out."
    treasure: "Prime furs worth 200 gp, thirty steel traps at 2 gp and the last jug of rye."
    secret: "The pebbles mark {safe ground|the traps}, except the last three <dodge 2d6: be held>. {person}, with the other survivors at {there}, remembers that much."
    echo: "A seven-fingered trapper from {here} hopes that looters will try the place, and use up some traps."
    subjects: [trap, burglar]
    gp: 260
    features: [{words: "shuttered cabin", symbol: house}, {words: "Snares, pits and deadfalls", symbol: pit}]
    creature: hunter
    wants: "to get home without losing another finger"
    foes: [{creature: thieves, name: "Burglar", peaceful: true}]
    tone: comic
  - when: recent, wooded
    to: living
    landmark: "Trees stand in the rooms, the doorways and the saw-pit, full grown and crowded close. Each has an **axe** held high in its branches."
    cause: "The forest came into {here} by night and confiscated the axes."
    occupant: "An old tree acts as magistrate, and tries anyone carrying a wooden handle. Fines are paid in planting."
    treasure: "Birch spirit, saws, and a stack of seasoned black timber worth 280 gp."
    secret: "The trees want one felled elder back. It is the roof beam of the survivors' new house at {there}."
    echo: "Woodcutters from {here} live under a beam that drips sap. They pay looters 2 gp an axe."
    subjects: [tree, axe]
    gp: 280
    features: [{words: "saw-pit", symbol: pit}, {words: "old tree", symbol: tree}, {words: "Trees", symbol: grove}]
    foes: [{creature: walking-tree, name: "Magistrate tree", but: [speaks], peaceful: true}]
  - when: recent, open or barren or heath
    to: living
    landmark: "Dust fills the buildings to the sills. On the tallest roof stands a **rainmaker's engine**, all kites and copper horns, pointing the wrong way."
    cause: "{here} hired a rainmaker, and no rain has fallen on it since."
    occupant: "The rainmaker, a husk who cannot die until he delivers, needs four strong people to turn the engine."
    treasure: "Wine dried to syrup, unrusted tools and his fee of 150 gp, unspent."
    secret: "All the missed rain will come at once <struggle 2d6: be swept away>. The survivors at {there} know to have a boat ready."
    echo: "Dusty exiles from {here} are building a boat. They tell looters to take whatever will not float."
    rumour: "Rain parts over {here} like a curtain and falls on either side."
    truth: true
    subjects: [rain, engine]
    gp: 150
    features: [{words: "rainmaker's engine", symbol: frame}]
    foes: [{creature: zombies, name: "Rainmaker", but: [undying, speaks], peaceful: true}]
  - when: recent
    to: living
    landmark: "Every door has been smashed in, and every floor is strewn with **broken mirrors**. One tall glass stands whole in the open, under a sack."
    cause: "The reflections at {here} climbed out and drove the people away."
    occupant: "Left-handed people hide in the cellars, insisting that they are the originals. They want a witness."
    treasure: "Brandy with the labels backwards, 80 gp in reversed coin, and the glass, worth 200 gp."
    secret: "They are telling the truth. The survivors at {there} are the reflections, and much nicer."
    echo: "Kindly exiles from {here} button their coats the wrong way. They pay looters 20 gp to break the tall glass."
    subjects: [mirror, double]
    gp: 280
    features: [{words: "tall glass", symbol: frame}]
    foes: [{creature: commoner, number: 12, name: "Left-handed people", peaceful: true}]
  - when: recent, not small
    climates: [mild, hot]
    to: living
    landmark: "Empty **cages** stand open around a collapsed show tent in the square. The houses have been denned in, nested on and rubbed smooth."
    cause: "A travelling menagerie got loose at {here}, and the people left it the place."
    occupant: "A manticore, two apes and a bear still perform at dusk. They maul those who do not clap."
    treasure: "The tavern's whole cellar, spangled harness worth 140 gp and the takings, 210 gp."
    secret: "They would follow a new ringmaster. The red coat is at {there}, with the survivor who opened the cages."
    echo: "Survivors of {here} applaud when nervous. One, in a red coat, threatens looters who go armed for hunting."
    rumour: "There is a show every night at {here}, and you had better enjoy it."
    truth: true
    subjects: [menagerie, show]
    tone: comic
    gp: 350
    features: [{words: "show tent", symbol: tents}, {words: "square", symbol: square}, {words: "cages", symbol: frame}]
    foes: [{creature: manticore}, {creature: ape, number: 2}, {creature: bear}]
    hoard: "none"
  - when: recent, small
    climates: [cold, mild]
    to: living
    landmark: "A **smokehouse** leans among fallen sheds, padlocked three times. Fresh footprints go from its door to the empty house and back."
    cause: "One hard winter at {here} ended with fewer people and no explanation."
    occupant: "A thin grey thing with the family's nose politely asks visitors to stay until the snow."
    treasure: "A set of fine knives, two jugs of applejack and four travellers' purses, 70 gp in all."
    secret: "The survivors at {there} ate too, only less. They send it a stranger each winter to keep it home."
    echo: "A family from {here} eats no meat. They are friendly to looters, and draw them a map."
    rumour: "A hermit at {here} gives free lodging all winter to anyone who asks."
    truth: partly
    subjects: [cannibal, winter]
    tone: dark
    gp: 70
    features: [{words: "smokehouse", symbol: house}, {words: "empty house", symbol: house}]
    foes: [{creature: ghouls, name: "Thin grey thing", but: [greater, speaks]}]
    hoard: "none"
  - when: recent
    to: living
    landmark: "Buildings hang overhead on **ropes pegged to the {ground}**, turning slowly. Many more pegs hold only frayed ends."
    cause: "A new spring at {here} made all who drank it lighter, until one night they fell into the sky."
    occupant: "Three smugglers are bottling the water. They get rid of witnesses by giving them a drink <endure: rise into the sky for an hour>."
    treasure: "Twelve flasks, each good for an hour's floating and worth 30 gp, and 340 gp in the highest house."
    secret: "The lost are alive, on the underside of a cloud that returns each spring. The survivors at {there} have plaited a mile of rope."
    echo: "Exiles from {here} wear lead boots and tether their children. They will forgive any looter who is willing to climb."
    subjects: [spring, sky]
    gp: 700
    features: [{words: "ropes pegged", symbol: frame, count: 6}, {words: "new spring", symbol: well}]
    layout: [{words: "hang overhead", shows: razed}]
    foes: [{creature: smuggler, number: 3}]
    hoard: "none"
  - when: recent, road, not steading, not lair
    climates: [mild, hot]
    to: living
    landmark: "A **toll bar** lies across the road between empty buildings. The board of charges has been extended downward with several extra planks."
    cause: "{here} raised its tolls until carters combined to pull it down."
    occupant: "The toll-keeper's parrot demands two coppers. An ogre, who loves the parrot, sees that it is paid."
    treasure: "Confiscated spirits, a wagon jack and years of coppers, 130 gp in all."
    secret: "The right of toll is still lawful and goes with the parrot. The survivors at {there} want it kidnapped."
    echo: "Former toll-keepers from {here} charge a penny for directions. They expect ten per cent from looters."
    subjects: [toll, parrot]
    tone: comic
    gp: 130
    features: [{words: "toll bar", symbol: gate}]
    foes: [{creature: hill-ogre, peaceful: true}]
  - when: recent, not steading, not lair
    to: living
    landmark: "Every wall has been **pushed outward**, as if by something growing. In the middle stands a cradle, split in two."
    cause: "A child was born at {here} who did not stop growing, and the people tried to kill it."
    occupant: "He is twelve years old and thirty feet tall, with a spear still in his back. He throws houses at anyone carrying another."
    treasure: "A vat of stout, mill irons, and 420 gp that he keeps because it shines."
    secret: "His mother is with the survivors at {there}, locked up. He would go anywhere that she asked him to."
    echo: "Crippled exiles from {here} keep one woman in a shed. They offer looters poison by the barrel."
    subjects: [giant, child]
    tone: dark
    gp: 420
    features: [{words: "cradle", symbol: frame}]
    foes: [{creature: hill-giant, name: "Giant boy", but: [wounded, shoots]}]
    hoard: "none"
  - when: recent, small
    climates: [mild, hot]
    to: living
    landmark: "A cottage and its outbuildings are sheathed in **wax**, with the furniture dimly visible inside. The whole place hums on one low note."
    cause: "Nobody told the bees of {here} that their keeper had died, and they took offence."
    occupant: "A million bees guard the embalmed keeper in her chair. They want to be formally told."
    treasure: "Mead worth 120 gp, wax worth 80 gp and a 20 gp silver smoker."
    secret: "They will ask how she died, and can smell a lie. The survivors at {there} {poisoned|smothered} her."
    echo: "Two heirs from {here} wear veils even indoors. They offer looters 50 gp to burn the place."
    subjects: [bee, murder]
    gp: 220
    features: [{words: "cottage", symbol: house}]
    foes: [{creature: stinging-swarm, number: 6, name: "Swarms of bees", peaceful: true}]
  - when: recent, not small
    to: living
    landmark: "Small **painted footprints** lead from every ruined house to a schoolroom, which has been fortified with desks and flies a nightshirt for a flag."
    cause: "The children of {here} wished the grown-ups away, and have not aged since."
    occupant: "Thirty children with slings rule the ruins. Most would now quite like to be older."
    treasure: "All the liquor, untouched as nasty, and 260 gp in use as counters."
    secret: "Their chief keeps the wishbone; mending it ends the wish. The survivors at {there} cannot come within a mile."
    echo: "Greying parents from {here} beg travellers to deliver birthday presents. They would kill a looter who went armed."
    rumour: "Bloodthirsty dwarfs hold {here}, and take their tolls in sweets."
    truth: partly
    subjects: [child, wish]
    gp: 260
    features: [{words: "schoolroom", symbol: hall}]
    foes: [{creature: commoner, number: 30, name: "Children with slings", but: [shoots, timid], peaceful: true}]
  - when: recent, slimy or wet
    to: living
    landmark: "A glistening **trail** as wide as a lane loops over the roofs. Wherever it passes, the thatch and paint have been rasped away."
    cause: "A snail the size of a hill grazed {here} bare over one slow summer."
    occupant: "Its young, barrel-sized, are sealed to the walls asleep. Spilled beer wakes and leads them."
    treasure: "Several casks of beer, unluckily, and shed shell worth 150 gp to an inlayer."
    secret: "The parent is following the survivors' cabbages to {there}, {way}, and is now a month away."
    echo: "Gardeners from {here} are laying a wide band of crushed eggshell. Looters may pay them in eggs."
    subjects: [snail]
    tone: comic
    gp: 150
    features: [{words: "trail", symbol: street}]
    foes: [{creature: giant-slug, number: 6, name: "Young snails", but: [lesser, armoured], peaceful: true}]
  - when: recent, not steading, not lair
    to: living
    landmark: "**Horseshoes** cover every fallen wall of {material}. Each building has been wrecked by a different accident."
    cause: "{here} borrowed a century of luck from a stranger, and spent it in a year."
    occupant: "The lender sits in the ruins, collecting. Every rope frays near him, and every blade turns; he offers visitors a loan."
    treasure: "Prize cups worth 500 gp and a case of {brandy|mead}, under a beam about to fall <dodge 2d6>."
    secret: "The debt dies with the last signer. Three are left among the survivors at {there}, and their neighbours have worked this out."
    echo: "Three much-bandaged people from {here} sit very still in a bare room. They would pay looters 100 gp to bring back a certain paper."
    subjects: [luck, debt]
    gp: 500
    features: [{words: "fallen wall", symbol: house, fallen: true}]
    foes: [{creature: devil, name: "The lender", power: "whoever attacks him, <resist: hit a friend instead>", peaceful: true}]
  - when: recent, small
    to: living
    landmark: "A burnt house stands behind a **row of small cairns**. Fresh flowers lie on all but the last, which has been opened."
    cause: "Soldiers burned {here} for feeding the other side."
    occupant: "One of the soldiers lives in the byre and tends the graves. He will not defend himself."
    treasure: "A buried crock of 85 gp, which he knows of and has left, and a cask of cider."
    secret: "He spared a baby and faked its grave. She lives at {there}, near survivors who do not know her."
    echo: "Survivors of {here} mourn a baby, and stone looters. A foundling nearby has the family's eyes."
    rumour: "A murderer lives in the ashes of {here}, and there is a price on him."
    truth: partly
    subjects: [grave, soldier]
    gp: 85
    features: [{words: "row of small cairns", symbol: graves}, {words: "burnt house", symbol: house, fallen: true}, {words: "byre", symbol: house}]
    foes: [{creature: soldiers, name: "Penitent soldier", peaceful: true}]
    tone: dark
  - when: recent, small
    to: living
    landmark: "The shutters of a lonely house have been **burst outward**. A child's bed stands in the yard, with straps on it."
    cause: "The family at {here} hid a werewolf son until he grew too strong."
    occupant: "A lean young man chains himself in the cellar each month. The staple is working loose."
    treasure: "Silver spoons worth 60 gp, half melted into arrowheads, and poppy spirit by the jug."
    secret: "His mother, at {there}, {way}, has the cure at last, and cannot make the journey."
    echo: "A maimed woman from {here} keeps a sealed phial, and begs looters to go there without silver."
    rumour: "Whatever howls at {here} has never yet killed a traveller."
    truth: true
    subjects: [werewolf, cure]
    gp: 60
    features: [{words: "lonely house", symbol: house}, {words: "yard", symbol: yard}]
    foes: [{creature: wolfbrothers, name: "Young werewolf"}]
    hoard: "none"
    tone: dark
  - when: recent
    to: living
    landmark: "Every roof has been **crushed flat**, and the walls of {material} are scored by claws. A melted weathercock lies in the path."
    cause: "A young dragon destroyed {here} after its people missed one payment."
    occupant: "The dragon sleeps in the largest cellar on its first small hoard. It has a bad left eye."
    treasure: "Everything the people owned of metal, 650 gp, and spirits that would burn well."
    secret: "The tribute was stolen by the man sent to carry it, who now leads the survivors at {there}."
    echo: "Burn-scarred survivors of {here} offer half its treasure to dragon-slayers. Their headman discourages volunteers."
    rumour: "The dragon of {here} is dead, and its hoard lies unguarded."
    truth: false
    subjects: [dragon, tribute]
    gp: 650
    features: [{words: "largest cellar", symbol: pit}]
    layout: [{words: "crushed flat", shows: roofless}]
    foes: [{creature: young-dragon, power: "is surprised by anyone who comes from its left"}]
    hoard: "none"
  - when: recent
    to: living
    landmark: "The buildings are whole, but **every door has a number** burnt into it. Wagon ruts, deeply laden, lead away in one direction."
    cause: "The people of {here} were marched away to clear a nobleman's hunting ground."
    occupant: "Six gamekeepers lodge in the best house, and shoot trespassers as poachers."
    treasure: "Tools and looms, left at an hour's notice, and the keepers' wine and furs, worth 240 gp."
    secret: "The nobleman died last year and the keepers have hidden it. The survivors at {there} could lawfully go home."
    echo: "Evicted people from {here} still carry their door keys, and ask looters whether the roofs are holding."
    rumour: "The best hunting for miles is in the gardens of {here}."
    truth: true
    subjects: [eviction, gamekeeper]
    gp: 240
    features: [{words: "best house", symbol: hall}]
    layout: [{words: "buildings are whole", shows: whole}]
    foes: [{creature: hunter, number: 6, name: "Gamekeepers"}]
    hoard: "none"
    tone: dark
  - when: recent, not small
    to: living
    landmark: "The streets are blocked by **barricades, all facing the temple**. Its doors hang open, and the steps are stained black."
    cause: "The priests of {here} prayed for a sign, and something else answered."
    occupant: "A beautiful winged thing sits on the altar, with fifty blinded worshippers. It wants more."
    treasure: "Temple plate worth 700 gp, and a cellar of altar wine."
    secret: "It must leave if the priest who called it says so. He is among the survivors at {there}, drinking."
    echo: "Survivors of {here} keep their eyes bandaged at prayer. One, a drunkard, screams at looters not to look at it."
    rumour: "An angel has come down at {here}, and turns nobody away."
    truth: partly
    subjects: [angel, blindness]
    tone: dark
    gp: 700
    features: [{words: "temple", symbol: temple}, {words: "barricades", symbol: palisade, across: true}]
    foes: [{creature: angel, name: "Winged thing", power: "whoever looks it in the face, <resist: be blind, and adore it>"}, {creature: commoner, number: 50, name: "Blinded worshippers", but: [fearless]}]
    hoard: "none"
  - when: recent
    to: living
    landmark: "Every building has been turned to face the other way. A **signpost** lies snapped among them."
    cause: "The people of {here} misdirected a witch for a joke, and could never find their own doors again."
    occupant: "One man is still trying to get home, from ten yards away."
    treasure: "The houses hold 170 gp, and can be entered only {backwards|by mistake|on a stranger's directions}."
    secret: "The witch is still lost. The survivors at {there} see her go past monthly, and dare not speak."
    echo: "Survivors of {here} give very careful directions, except to looters."
    subjects: [direction, witch]
    tone: comic
    gp: 170
    features: [{words: "signpost", symbol: frame}]
  - when: recent
    to: living
    landmark: "The roofs have been pressed in from above. A **huge nest** of rafters sits on the largest."
    cause: "The people of {here} reared an orphaned wyvern, which grew up affectionate."
    occupant: "It still tries to sit in laps <dodge 3d6>, and brings visitors dead cattle."
    treasure: "Its toys include a silver ewer worth 280 gp."
    secret: "It obeys {a lullaby|a rattle|a wooden spoon}, which a survivor at {there} has kept."
    echo: "A survivor of {here}, with badly set ribs, asks looters whether the baby is eating."
    subjects: [wyvern, pet]
    gp: 280
    foes: [{creature: wyvern, peaceful: true}]
    features: [{words: "huge nest", symbol: mound}]
    tone: comic
  - when: recent
    to: living
    landmark: "The floors have all been dug up. **Spoil heaps** stand higher than the sagging eaves."
    cause: "A dying tramp told each person at {here} that gold lay under a neighbour's house."
    occupant: "Four diggers remain, each in another's cellar, and attack anyone with a spade."
    treasure: "Their own savings, 150 gp, lie forgotten under the spoil."
    secret: "The tramp recovered, and lives near the survivors at {there}. He wanted {revenge for a dog|the land dug over|a tunnel, and now has it}."
    echo: "Survivors of {here} search looters for gold, and look sick when there is none."
    subjects: [digging, lie]
    gp: 150
    foes: [{creature: miner, number: 4, name: "Diggers"}]
    hoard: "none"
    features: [{words: "Spoil heaps", symbol: mound, count: 6}]
  - when: recent
    to: living
    landmark: "Quilts are nailed over every door. A **gong** lies in the open, stuffed with wool."
    cause: "Something came to {here} that took whoever made the loudest noise each day."
    occupant: "It hangs in the rafters, all ears, and has had only mice for years."
    treasure: "A jar of 240 gp stands on a shelf of loose crockery."
    secret: "A great enough din would burst it. The survivors at {there} know, and would not risk it even for {the baby|the priest|their own mother}."
    echo: "Survivors of {here} talk with their hands, and sell felt slippers to looters."
    subjects: [silence, gong]
    tone: dark
    gp: 240
    foes: [{creature: ceiling-lurker, name: "Listener"}]
    hoard: "none"
    features: [{words: "gong", symbol: frame}]
  - when: recent
    to: living
    landmark: "One **gourd vine** has gone in at every window. Its fruit has lifted off the roofs."
    cause: "The people of {here} fed a prize gourd on something that a pedlar sold them."
    occupant: "Three tendrils feel about for more, and will settle for blood."
    treasure: "A spoonful is left in the bottle, worth 200 gp, and makes anything ten times its size."
    secret: "The biggest gourd holds {the grower, alive|a furnished room|seeds like shields, about to fire}. A survivor at {there} has planted a cutting."
    echo: "A survivor of {here} still talks of first prize, and pays looters 5 gp for measurements."
    subjects: [gourd, prize]
    tone: comic
    climates: [mild, hot]
    gp: 200
    foes: [{creature: strangling-vine, number: 3, name: "Tendrils"}]
    hoard: "none"
    features: [{words: "gourd vine", symbol: garden}]
  - when: recent
    tone: comic
    to: living
    landmark: "A **stockade** of new timber surrounds burnt buildings. Its spikes point inward."
    cause: "{here} hired guards against bandits, and could not afterwards dismiss them."
    occupant: "Six of them are still here, guarding it, and present visitors with the bill."
    treasure: "Their pay chest holds 300 gp and everybody's spoons."
    secret: "Their contract ends when they have beaten one bandit. The survivors at {there} will pay 50 gp for {an actor|a real one|a convincing corpse}."
    echo: "Survivors of {here} ask every looter whether he has ever done any acting."
    subjects: [guard, contract]
    gp: 350
    foes: [{creature: mercenaries, number: 6}]
    hoard: "none"
    features: [{words: "stockade", symbol: palisade}]
    layout: [{words: "burnt buildings", shows: roofless}]
  - when: recent
    tone: comic
    to: living
    landmark: "Iron **chains** run from the foundations straight up. Houses bob at the ends, far overhead."
    cause: "A well was sunk at {here} into a pocket of lightness."
    occupant: "One old couple never came down. They lower a basket for {tobacco|news|a midwife, surprisingly}."
    treasure: "The highest house holds 210 gp, on its ceiling."
    secret: "A cup from the well halves a person's weight for a day. Some of the survivors at {there} drank much more."
    echo: "Survivors of {here} wear stones in their hems, and ask looters to shut the well lid."
    subjects: [chain, lightness]
    gp: 210
    features: [{words: "chains", symbol: frame}, {words: "well", symbol: well}]
    layout: [{words: "Houses bob", shows: razed}]
  - when: recent, not steading, not lair
    to: living
    landmark: "A painted **target**, forty paces wide, covers the square. Everything round it is craters."
    cause: "{here} let its common to a college of wizards, for practice."
    occupant: "An apprentice in a trench marks the scores. Something lands every hour <dodge 3d6>."
    treasure: "Three spells lie unexploded, worth 100 gp each to a steady hand."
    secret: "The bull's-eye has never been hit, and is quite safe. The survivors at {there} {live well on the rent|sold the wrong field|have painted a target on a rival}."
    echo: "Survivors of {here} duck at whistles, and lend looters a saucepan each."
    subjects: [target, wizard]
    tone: comic
    gp: 300
    features: [{words: "target", symbol: square, feet: 110}]
  - when: recent, not steading, not lair
    to: living
    landmark: "A **long table** runs down the street between fallen houses. Each place has a skeleton, but for three."
    cause: "{here} ended a feud with a feast, at which both sides poisoned the wine."
    occupant: "The dead rise to toast any visitor, and take a refusal badly."
    treasure: "The loving cup is worth 260 gp, and should be washed <endure 3d6>."
    secret: "One of the three survivors at {there} sold both poisons, and {has inherited everything|has kept some|is courting the other two}."
    echo: "Three abstainers from {here} watch each other, and ask looters who was sitting where."
    subjects: [feast, poison]
    gp: 260
    foes: [{creature: skeleton, number: 10, name: "Dead diners", peaceful: true}]
    features: [{words: "long table", symbol: street}]
    layout: [{words: "the street", shows: street}]
    tone: dark
  - when: recent, not steading, not lair
    to: living
    landmark: "A **mill** grinds on among buildings that are buried to the eaves in white drifts."
    cause: "The miller of {here} told a magic quern to make salt, and forgot the word to stop it."
    occupant: "Wild beasts come from miles off to lick. Two bears have claimed the mill door."
    treasure: "A cartload of salt fetches 80 gp."
    secret: "The word is {'please'|'thank you'|'enough, dear'}. The miller, among the survivors at {there}, has never been known to use it."
    echo: "The rudest survivor of {here} shouts lists of words at looters, for them to try."
    subjects: [salt, quern]
    gp: 80
    foes: [{creature: bear, number: 2}]
    hoard: "none"
    features: [{words: "mill", symbol: mill}]
    tone: comic
  - when: recent, small
    to: living
    landmark: "A roofless house stands in a ring of **lamp posts**, each nearer to the door than the last."
    cause: "The nights at {here} stopped going away, one field at a time."
    occupant: "Three shadows sit in the last dark room, wearing the family's shapes."
    treasure: "Twelve jars of lamp oil and a silver lantern are worth 130 gp."
    secret: "The dark was looking for its young, which a child had put in {a jar|a boot|a locket}. That survivor, at {there}, still has it."
    echo: "A survivor of {here} asks looters if it is safe yet, and has one very dark pocket."
    subjects: [dark, lamp]
    gp: 130
    foes: [{creature: shadow, number: 3}]
    hoard: "none"
    features: [{words: "roofless house", symbol: house, fallen: true}]
  - when: recent, not small
    to: living
    landmark: "Weeds fill streets of shuttered shops. A **statue** in the square has been scratched faceless."
    cause: "Everyone at {here} woke one day with the same face, and trust did not last the month."
    occupant: "Five people with that face live apart, each claiming to be the mayor."
    treasure: "The mayor's vault holds 400 gp, and opens to his face."
    secret: "A night here gives anyone the face. Its owner, among the survivors at {there}, did it to escape {a hanging|an assassin|a wife}."
    echo: "Survivors of {here} wear name boards, and look hard at returning looters."
    subjects: [face, statue]
    gp: 400
    foes: [{creature: thugs, number: 5, name: "Mayors"}]
    hoard: "none"
    features: [{words: "statue", symbol: statue}]
    layout: [{words: "shuttered shops", shows: whole}]
