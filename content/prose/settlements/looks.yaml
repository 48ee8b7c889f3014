looks:
  - when: plain, not lone, not city, not major-city
    text: "Every roof carries a **spare door**, laid flat and weighted with stones, so that bad luck will knock there first."
    subjects: [door, luck]
    tone: comic
    features: [{words: "spare door", symbol: house}]
  - when: plain, not large
    text: "A **stuffed bear** guards the way in, dressed for the weather by whoever is up first."
    subjects: [bear]
    tone: comic
    features: [{words: "stuffed bear", symbol: statue}]
  - when: plain, not city, not major-city
    text: "Walls of {material} are stamped all over with **red handprints**, one for each guest who left owing nothing."
    subjects: [handprint]
    features: [{words: "red handprints", symbol: house}]
  - when: plain, small, not lone
    text: "The only way into this blank block of a house is a **ladder through the roof**, which is drawn up at dusk whoever is still outside."
    subjects: [ladder]
    features: [{words: "ladder through the roof", symbol: keep}]
  - when: plain, small, not lone
    text: "Far more **washing** hangs on the lines than so few people could wear, to make raiders think again."
    subjects: [washing]
    features: [{words: "washing", symbol: frame}]
  - when: plain, small, not hamlet
    text: "Home is half a **stone ship**, lying where it fell and patched with {material}."
    subjects: [wreck]
    features: [{words: "stone ship", symbol: ship}]
  - when: plain, small
    text: "A **tethered kite** marks the place from miles off. It flies {red|black} when strangers are not wanted."
    subjects: [kite]
    features: [{words: "tethered kite", symbol: frame}]
  - when: plain, small
    text: "Low huts of {material} huddle inside the **ribs of a huge beast**, with meat hung to dry from the spine."
    subjects: [bone]
    features: [{words: "ribs of a huge beast", symbol: bones}]
  - when: plain, small
    text: "A **stone giant's boot** serves as the barn. Its fellow has never been found."
    subjects: [boot, giant]
    tone: comic
    features: [{words: "stone giant's boot", symbol: statue}]
  - when: plain, small
    text: "The path winds between {plants} to a **splendid iron gate**, locked, with no fence on either side."
    subjects: [gate]
    tone: comic
    features: [{words: "splendid iron gate", symbol: gate}]
  - when: plain, hamlet
    climates: [cold, mild]
    text: "Each dwelling sits on **sledge runners**, and old drag marks show where the neighbours have fallen out."
    subjects: [sledge]
    tone: comic
    features: [{words: "sledge runners", symbol: house}]
  - when: plain, small
    text: "A **stone chimney sixty feet tall** rises from one low room of {material}. Rungs go up it to a lookout's seat."
    subjects: [chimney]
    features: [{words: "stone chimney sixty feet tall", symbol: tower}]
  - when: plain, small, not lone
    text: "Smoke leaks straight out of the {ground}: everyone lives in **burrows**, and begs you to mind where the horses step."
    subjects: [burrow]
    features: [{words: "burrows", symbol: mound}]
  - when: plain, small
    text: "A **row of boots on stakes** crosses the {ground}. Travellers may swap theirs for any better pair."
    subjects: [boot]
    features: [{words: "row of boots on stakes", symbol: frame}]
  - when: plain, small, not lone
    text: "Among the {plants} stand bright **wagons with the wheels off**. The wheels are kept greased, in the dry."
    subjects: [wagon]
    features: [{words: "wagons with the wheels off", symbol: tents}]
  - when: plain, small, not lone
    text: "**Wooden archers** man the fence, and one old woman works them all with strings."
    subjects: [puppet]
    tone: comic
    features: [{words: "Wooden archers", symbol: statue}, {words: "fence", symbol: palisade}]
  - when: plain, small
    text: "A **sow of astonishing size** lies across the entrance and moves only for {apples|beer}."
    subjects: [pig]
    tone: comic
    foes: [{creature: giant-boar, name: "Sow", layer: landmark, peaceful: true}]
    features: [{words: "sow of astonishing size", symbol: gate}]
  - when: plain, small
    text: "Everything is built of **old shields**, lapped like scales. Visiting veterans often recognise one."
    subjects: [shield]
    features: [{words: "old shields", symbol: house}]
  - when: plain, small
    text: "Roofs lean against a **black boulder** that is always warm; bread rises on it and guests sleep on top."
    subjects: [boulder]
    features: [{words: "black boulder", symbol: stones}]
  - when: plain, small
    text: "Tripwires strung with **spoons** run through the {plants}, so the kettle is on before you arrive."
    subjects: [spoon, tripwire]
    tone: comic
  - when: plain, small
    text: "One grand **marble staircase** climbs to nothing. A lookout sits on the top step, which shows who is coming."
    subjects: [stair]
    features: [{words: "marble staircase", symbol: tower}]
  - when: plain, small
    text: "The doors are **barely waist high**, so that anyone coming in offers the back of the neck."
    subjects: [door]
    features: [{words: "doors", symbol: house}]
  - when: plain, small, not lone
    text: "A **painted board** gives the population. The figure has been struck out and lowered nine times, and the chalk is fresh."
    subjects: [board]
    features: [{words: "painted board", symbol: frame}]
  - when: plain, small
    text: "**Geese roost on every roof**, and scream a full minute before any stranger comes in sight."
    subjects: [goose]
    features: [{words: "roof", symbol: house}]
    climates: [cold, mild]
  - when: plain, small
    text: "A **half-built stone tower** gains one course a year. They must finish it before a date that they will not tell."
    subjects: [tower]
    features: [{words: "half-built stone tower", symbol: tower}]
  - when: plain, small
    text: "Beds, table and dresser stand on the {ground} beneath a **single vast awning**, cut from a king's pavilion."
    subjects: [awning]
    features: [{words: "single vast awning", symbol: tents}]
  - when: plain, small, not lone
    text: "A **ring of ash** parts the dwellings from the {plants}, raked smooth each evening and read for tracks each dawn."
    subjects: [ash]
    features: [{words: "ring of ash", symbol: ditch}]
  - when: plain, village, not river, not coast
    text: "Houses of {material} form **one unbroken ring**, doors inward. The one passage through it has a slot above for boiling water."
    subjects: [ring]
    features: [{words: "one unbroken ring", symbol: house}]
    layout: [{words: "one unbroken ring", shows: ring}]
  - when: plain, village
    text: "Every gable bears a **carved portrait** of the householder. Those of the dead are turned inward, and a whole row has been turned."
    subjects: [portrait]
    features: [{words: "carved portrait", symbol: house}]
  - when: plain, village, not river, not coast
    text: "The single street runs in a **spiral**; locals cut through each other's parlours, and strangers walk a mile."
    subjects: [spiral]
    tone: comic
    features: [{words: "spiral", symbol: street}]
    layout: [{words: "spiral", shows: spiral}]
  - when: plain, village
    text: "A **bronze head** the size of a cottage stares out of the {ground}. Public meetings are held in its mouth."
    subjects: [head]
    features: [{words: "bronze head", symbol: statue}]
  - when: plain, village
    text: "A **deep ditch** parts the village from its former friends, who moved ten yards off. The two sides share the well and the graveyard by rota."
    subjects: [ditch]
    features: [{words: "deep ditch", symbol: ditch, across: true}, {words: "well", symbol: well}, {words: "graveyard", symbol: graves}]
  - when: plain, village
    text: "**Storks' nests** load every chimney. A house without one cannot get credit."
    subjects: [stork]
    climates: [mild, hot]
    features: [{words: "Storks' nests", symbol: house}]
  - when: plain, village
    text: "A stone wall guards **three sides** of the village. The builders of the fourth were killed at their work, and their tools still lie there."
    subjects: [wall]
    features: [{words: "stone wall", symbol: wall}]
    layout: [{words: "three sides", shows: open-side}]
  - when: plain, village
    text: "The cottages are roofed with **giant beetles' wing cases**, brown and gleaming, which still lift before thunder."
    subjects: [beetle]
    features: [{words: "giant beetles' wing cases", symbol: house}]
    layout: [{words: "roofed with", shows: thatched}]
  - when: plain, village
    text: "An **arch of antlers** spans the way in, too low for riders and too sharp for hurrying."
    subjects: [antler]
    features: [{words: "arch of antlers", symbol: gate}]
  - when: plain, village, not river, not coast
    text: "The village fills the seats of an **old amphitheatre**. A whisper in the arena reaches every bedroom."
    subjects: [amphitheatre]
    features: [{words: "old amphitheatre", symbol: pit, feet: 240}]
    layout: [{words: "fills the seats", shows: ring}]
  - when: plain, village
    text: "Graves come first: the dead lie **under the doorsteps**, and callers greet them by name before knocking."
    subjects: [grave, doorstep]
    features: [{words: "Graves", symbol: graves}]
  - when: plain, village
    text: "A **tall windmill** turns ropes that run to every house, working looms and bellows. In a calm, children tread it."
    subjects: [mill]
    features: [{words: "tall windmill", symbol: windmill}]
  - when: plain, village
    text: "All the houses **lean the same way**, propped on poles, away from something that passed a century ago."
    subjects: [prop]
    features: [{words: "houses", symbol: house}]
  - when: plain, village
    text: "A **fallen star** sits in its crater by the smithy. Nails and helmets creep towards it overnight."
    subjects: [star, iron]
    features: [{words: "fallen star", symbol: pit}, {words: "smithy", symbol: yard}]
  - when: plain, village
    text: "Each cottage of {material} has a **tiny copy** of itself outside, where callers leave messages and complaints."
    subjects: [model]
    tone: comic
    features: [{words: "tiny copy", symbol: house}]
  - when: plain, village
    text: "The **lanes** are roofed with nets, torn in places and mended with chain. People glance up before crossing."
    subjects: [net]
    features: [{words: "lanes", symbol: street}]
  - when: plain, village
    text: "An **aqueduct to nowhere** strides through the village, with a family walled into each arch."
    subjects: [aqueduct]
    features: [{words: "aqueduct to nowhere", symbol: aqueduct}]
  - when: plain, village
    text: "**Dovecotes** tower over the houses. A hired bird will carry a message home from anywhere for 2 gp."
    subjects: [dove]
    features: [{words: "Dovecotes", symbol: tower, count: 9}]
  - when: plain, village
    text: "The street is paved with **gravestones**, face up, in a script that nobody here can read."
    subjects: [gravestone]
    features: [{words: "gravestones", symbol: street}]
    layout: [{words: "The street", shows: street}]
  - when: plain, village
    text: "A **tall pole** on the green bears an iron basket of pitch. Any stranger may light it to call the whole village to arms, once."
    subjects: [beacon]
    features: [{words: "tall pole", symbol: fire}, {words: "green", symbol: green}]
  - when: plain, village
    text: "Scorched posts surround a **brand-new village**. It burns so often that the parts are numbered and spares kept."
    subjects: [fire]
    tone: comic
    features: [{words: "Scorched posts", symbol: palisade}]
  - when: plain, village
    text: "The village wall is topped with **broken glass and crockery**, flashing in the sun and murder to climb."
    subjects: [glass]
    features: [{words: "broken glass and crockery", symbol: wall}]
  - when: plain, village
    text: "A **great door** from some giant's hall serves as the threshing floor. Sometimes it is knocked on from below."
    subjects: [door, giant]
    features: [{words: "great door", symbol: yard}]
  - when: plain, village
    text: "Cottages cluster round a **rusted iron colossus**, which leans on its sword. The lookout sits in its crown."
    subjects: [colossus]
    features: [{words: "rusted iron colossus", symbol: statue, feet: 60}]
  - when: plain, village
    text: "A **maze of hurdles** and {plants} must be threaded to get in. The way through is changed after every stranger leaves."
    subjects: [maze]
    features: [{words: "maze of hurdles", symbol: hedge}]
  - when: plain, village
    text: "Goats graze on the **joined turf rooftops**, and the lanes beneath are lamplit tunnels."
    subjects: [goat, turf]
    features: [{words: "joined turf rooftops", symbol: mound}]
    layout: [{words: "turf rooftops", shows: thatched}]
  - when: plain, village, not lawless, not anarchy
    text: "A **gallows with six hooks** greets the traveller. One rope is new, and people are gathering flowers."
    subjects: [gallows]
    tone: dark
    features: [{words: "gallows with six hooks", symbol: frame}]
  - when: plain, village
    text: "Each house flies a **long pennant** showing what it has to swap, and whether there is sickness inside."
    subjects: [pennant]
    features: [{words: "long pennant", symbol: house}]
  - when: plain, village, not river, not coast
    text: "The village is a **giant sundial**, with a tall spike in the middle; addresses are given as times."
    subjects: [sundial]
    tone: comic
    features: [{words: "giant sundial", symbol: statue}]
    layout: [{words: "giant sundial", shows: ring}]
  - when: plain, village
    text: "Earth ramparts enclose ground that is **pegged out in plots** for settlers who never came."
    subjects: [rampart]
    features: [{words: "Earth ramparts", symbol: ditch}]
  - when: plain, village
    climates: [cold, mild]
    text: "A **glass-roofed hothouse**, far older than the cottages, shelters one {lemon tree|pepper vine|black orchid} and the beds of the sick."
    subjects: [hothouse]
    features: [{words: "glass-roofed hothouse", symbol: garden}]
  - when: plain, village
    text: "Every door has **claw marks** at the height of a man's head. They are painted over each spring."
    subjects: [claw]
    features: [{words: "claw marks", symbol: house}]
  - when: plain, village
    text: "**Masks of {beasts}** hang on pegs at the village edge. People put one on to go out, and lend them to travellers."
    subjects: [mask]
    features: [{words: "Masks", symbol: frame}]
  - when: plain, village
    text: "A **great drum** lies on its side in the square. Arrivals beat it once for each of their party."
    subjects: [drum]
    features: [{words: "great drum", symbol: square}]
  - when: plain, village
    text: "The outer walls have only **painted windows**, with painted people looking out of them."
    subjects: [window]
    features: [{words: "painted windows", symbol: house}]
  - when: plain, village
    text: "The houses stand on **stone pillars**, with the ladders drawn up at night. The ground between them is raked for tracks."
    subjects: [pillar]
    features: [{words: "stone pillars", symbol: house}]
  - when: plain, village
    text: "One **enormous gourd vine** fills the middle of the village. The largest fruits are dried, hollowed and let to lodgers."
    subjects: [gourd]
    tone: comic
    climates: [mild, hot]
    features: [{words: "enormous gourd vine", symbol: garden, feet: 200}]
  - when: plain, village
    text: "A **pit of steaming {water|mud}** takes the place of a green, and the lame are carried a long way to lie in it."
    subjects: [bath]
    features: [{words: "pit", symbol: pond}]
  - when: plain, town
    text: "The town wall is built of **other towns' statues**, stacked like logs with the faces outward."
    subjects: [statue]
    features: [{words: "other towns' statues", symbol: wall}]
  - when: plain, town
    text: "A **water clock** four storeys high rules the square, and the gates shut when it runs dry."
    subjects: [clock]
    features: [{words: "water clock", symbol: tower}, {words: "square", symbol: square}]
  - when: plain, town
    text: "Upper floors jut until they meet, making **lamplit tunnels** of the streets. The well-off travel by roof."
    subjects: [lamp]
    features: [{words: "lamplit tunnels", symbol: street}]
  - when: plain, town
    text: "Seven families have built **seven rival towers**, joined by no bridge. Crossbow bolts stick in all the upper shutters."
    subjects: [tower, feud]
    features: [{words: "seven rival towers", symbol: tower, count: 7}]
  - when: plain, town
    text: "A **{dragon's|giant's|sea serpent's} skull** forms the main gate in the wall; the toll-keeper sits in one eye."
    subjects: [skull, gate]
    features: [{words: "wall", symbol: wall}, {words: "skull", symbol: gate}]
  - when: plain, town
    text: "**Dyers' steam** drifts over the roofs, and the gutters all run {crimson|violet}."
    subjects: [dye]
    features: [{words: "Dyers' steam", symbol: yard}]
  - when: plain, town
    text: "The whole market hangs from **chains under a great dome**, and is winched out of reach at night."
    subjects: [market, chain]
    features: [{words: "chains under a great dome", symbol: dome, feet: 260}]
  - when: plain, town
    text: "A **trench melted through the town** by some old spell is now its smoothest and most fashionable street."
    subjects: [trench]
    features: [{words: "trench melted through the town", symbol: street}]
  - when: plain, town
    text: "Behind the house fronts, a **maze of courtyards** opens one into another. Guides wait at the gate, and are paid on the way out."
    subjects: [courtyard]
    features: [{words: "courtyards", symbol: court, count: 4}, {words: "gate", symbol: gate}]
    layout: [{words: "maze of courtyards", shows: market}]
  - when: plain, town
    text: "A **chained giant** turns the mill at the centre of town. He has been there for sixty years, and talks to anyone who will stop."
    subjects: [giant, mill]
    foes: [{creature: hill-giant, name: "Chained giant", layer: landmark, peaceful: true}]
    features: [{words: "chained giant", symbol: mill}]
  - when: plain, town
    text: "A **besiegers' camp** has hardened into a suburb of {material}, and still faces the wall. The two still keep separate markets."
    subjects: [siege]
    features: [{words: "besiegers' camp", symbol: tents, count: 3}, {words: "wall", symbol: wall}]
  - when: plain, town
    text: "**Treadwheel cranes** swing goods and visitors over a wall whose gates have rusted shut."
    subjects: [crane]
    features: [{words: "Treadwheel cranes", symbol: frame}, {words: "wall", symbol: wall}]
  - when: plain, town
    text: "The houses are built of **marble from some older city**, and carved faces look out of the walls at every angle."
    subjects: [marble]
    features: [{words: "marble from some older city", symbol: house}]
  - when: plain, town
    text: "An **unfinished temple** sprawls over the middle of the town, and whole streets have grown up in its scaffolding."
    subjects: [temple]
    features: [{words: "unfinished temple", symbol: temple, feet: 600}]
  - when: plain, town
    text: "**Speaking tubes** run from eave to eave, and the town mutters continually. A copper buys a listen."
    subjects: [tube]
    tone: comic
    features: [{words: "Speaking tubes", symbol: house}]
  - when: plain, town
    text: "The streets form a **gaming board** of black and white squares, cleared once a year for a match with living pieces."
    subjects: [game]
    features: [{words: "gaming board", symbol: square}]
    layout: [{words: "gaming board", shows: grid}]
  - when: plain, town
    text: "A **catapult stone** lodged in the town hall has been left there, with the names of those it killed."
    subjects: [catapult]
    features: [{words: "catapult stone", symbol: hall}]
  - when: plain, town
    text: "Tame **giant goats** haul covered benches round the main streets; jump on while they are moving."
    subjects: [goat]
    tone: comic
    features: [{words: "main streets", symbol: street}]
  - when: plain, town, not river, not coast
    text: "The town stands on a **mound of its own rubbish**, and cellars go down through six earlier towns."
    subjects: [rubbish]
    features: [{words: "mound of its own rubbish", symbol: mound}]
    layout: [{words: "mound of its own rubbish", shows: hilltop}]
  - when: plain, town
    text: "Rows of **copper lightning rods** crown the walls. All are scorched, and most have been replaced this year."
    subjects: [lightning]
    features: [{words: "copper lightning rods", symbol: wall}]
  - when: plain, city or major-city
    text: "**Three rings of walls** divide rich, middling and poor, and the drains run outward through all of them."
    subjects: [wall]
    features: [{words: "Three rings of walls", symbol: wall}]
    layout: [{words: "Three rings of walls", shows: three-walls}]
  - when: plain, city or major-city
    text: "A **stone titan** leans on its sword over the citadel. Masons measure the crack in its knee daily."
    subjects: [titan]
    features: [{words: "stone titan", symbol: statue, feet: 300}, {words: "citadel", symbol: keep}]
  - when: plain, city or major-city
    text: "A **mirror on a tower** throws sunlight down into the streets by day, and has twice burned a besieger's camp."
    subjects: [mirror]
    features: [{words: "mirror on a tower", symbol: tower}]
  - when: plain, city or major-city, high, not river, not coast
    text: "One **long stair** is the main street, with landings for markets and porters who carry you for a coin."
    subjects: [stair]
    features: [{words: "long stair", symbol: street}]
    layout: [{words: "long stair", shows: hilltop}]
  - when: plain, city or major-city
    text: "A **district hangs in the air**, moored by chains. The poor live in its shadow, on what it drops."
    subjects: [chain]
    features: [{words: "district", symbol: court}]
  - when: plain, city or major-city
    text: "The city wall has **twelve gates**, and one is bricked up. It is foretold that the conqueror will enter by that one."
    subjects: [gate, prophecy]
    features: [{words: "wall", symbol: wall}, {words: "twelve gates", symbol: gate, count: 12}]
  - when: plain, city or major-city
    text: "Tenements fill a **palace built for giants**, with a parish to each room. One room is kept ready for the owners."
    subjects: [palace, giant]
    features: [{words: "palace built for giants", symbol: court, feet: 1100}]
  - when: plain, city or major-city
    text: "**Tombs** fill a quarter of their own, grander than the houses and lived in by the poor."
    subjects: [tomb]
    features: [{words: "Tombs", symbol: graves, count: 4}]
  - when: plain, city or major-city
    text: "Acres of **coloured awnings** roof the streets, a colour to each trade, so the city is its own map from above."
    subjects: [awning]
    features: [{words: "coloured awnings", symbol: tents, count: 3}]
  - when: plain, city or major-city
    text: "A **seamless pyramid** takes up the centre. Nobody has found a way in, and no bird will land on it."
    subjects: [pyramid]
    features: [{words: "seamless pyramid", symbol: pyramid, feet: 900}]
  - when: plain, wet, not lone, not city, not major-city
    text: "Everything stands on **stilts** above the {plants}, and the posts are gnawed to the height of a man."
    subjects: [stilt]
    features: [{words: "stilts", symbol: house}]
    layout: [{words: "stilts", shows: stilts}]
  - when: plain, wet, not steading, not lair, not city, not major-city
    text: "Dwellings of {material} ride on **rafts**, moored to tall poles and moved into a new order whenever there is a wedding."
    subjects: [raft]
    features: [{words: "rafts", symbol: house}]
    layout: [{words: "rafts", shows: stilts}]
  - when: plain, wet, not city, not major-city
    text: "A **plank walk** zigzags in over the {ground}; its last length is taken indoors at night."
    subjects: [plank]
    features: [{words: "plank walk", symbol: street}]
    layout: [{words: "plank walk", shows: stilts}]
  - when: plain, wet, not lone, not city, not major-city
    text: "The buildings sink a little yearly, so everyone lives in the **newest attic**, above a stack of drowned rooms."
    subjects: [sinking]
    features: [{words: "newest attic", symbol: house}]
    layout: [{words: "drowned rooms", shows: stilts}]
  - when: plain, wet, not lone
    text: "**Smudge pots** wrap the place in yellow smoke against the midges. One is left burning beside each cradle."
    subjects: [smoke, midge]
    features: [{words: "Smudge pots", symbol: fire}]
  - when: plain, wet, not steading, not lair
    text: "A **turf dyke** holds the wet above head height all round. Buckets of clay stand ready, and guests are shown their post."
    subjects: [dyke]
    features: [{words: "turf dyke", symbol: ditch}]
    layout: [{words: "turf dyke", shows: canals}]
  - when: plain, slimy, not city, not major-city
    text: "Each roof has a **gutter of glazed tile** that leads the night's slime into jars."
    subjects: [slime]
    features: [{words: "gutter of glazed tile", symbol: house}]
  - when: plain, slimy, not city, not major-city
    text: "A **moat of quicklime** hisses where the ooze meets it <1d6: each round in it>. Visitors are scraped down before crossing."
    subjects: [lime]
    features: [{words: "moat of quicklime", symbol: ditch}]
  - when: plain, slimy, not steading, not lair, not city, not major-city
    text: "The dwellings are **hardened slime bubbles**, amber and translucent, with small bones caught in the walls."
    subjects: [slime]
    features: [{words: "hardened slime bubbles", symbol: house}]
  - when: plain, wooded, not lone, not city, not major-city
    text: "**Hanging houses** of {material} cling to the boughs like wasps' nests, and a sling is let down for callers."
    subjects: [nest]
    features: [{words: "Hanging houses", symbol: grove, count: 3}]
  - when: plain, wooded, not city, not major-city
    text: "A **living stockade** of grafted trunks has nearly grown shut; carts are unloaded outside."
    subjects: [stockade]
    features: [{words: "living stockade", symbol: hedge}]
  - when: plain, wooded, not large, not steading, not lair, not river, not coast
    text: "Everything is built on **one colossal stump**, with plots measured in its rings."
    subjects: [stump]
    features: [{words: "one colossal stump", symbol: mound}]
    layout: [{words: "one colossal stump", shows: hilltop}]
  - when: plain, wooded, not lone, not city, not major-city
    text: "The clearing is ringed with **axes stuck in blocks**. Everyone cuts back the {plants} at dawn, guests included."
    subjects: [axe]
    features: [{words: "axes stuck in blocks", symbol: yard}]
  - when: plain, wooded, not large
    text: "A **hollow fallen trunk** is the only way in, long enough to need a lantern."
    subjects: [trunk]
    features: [{words: "hollow fallen trunk", symbol: gate}]
  - when: plain, heath, not lone, not city, not major-city
    text: "Roofs are planted with {plants}, so that the **chimneys** are all that shows from a bowshot off."
    subjects: [chimney]
    features: [{words: "chimneys", symbol: mound}]
    layout: [{words: "Roofs are planted", shows: thatched}]
  - when: plain, heath
    text: "A **burnt strip** a bowshot wide surrounds the place, and leaves no cover for anything larger than a hare."
    subjects: [fire]
    features: [{words: "burnt strip", symbol: ditch}]
  - when: plain, heath, not large, not steading, not lair
    text: "Homes have been dug into a **row of barrows**, whose first occupants are stacked in niches by the beds."
    subjects: [barrow]
    features: [{words: "row of barrows", symbol: mound, count: 5}]
  - when: plain, heath, not city, not major-city
    text: "**Straw beehives** fill niches in the outer wall, ready to be pushed on to attackers <endure 1d6>."
    subjects: [bee]
    features: [{words: "Straw beehives", symbol: wall}]
  - when: plain, open
    text: "A **lone mast with a crow's nest** shows hours before the roofs do. They have counted you long since."
    subjects: [mast]
    features: [{words: "lone mast with a crow's nest", symbol: tower}]
  - when: plain, open, not large, not steading, not lair, not river, not coast
    text: "Dwellings of {material} circle a **great pit**, where the herds are kept out of the wind. You nearly ride in."
    subjects: [pit]
    features: [{words: "great pit", symbol: pit, feet: 240}]
    layout: [{words: "circle a", shows: ring}]
  - when: plain, open
    text: "**Wind harps** on every ridgepole drone across the grass; locals can tell tomorrow's weather from the chord."
    subjects: [harp, wind]
    features: [{words: "Wind harps", symbol: house}]
  - when: plain, open, not city, not major-city
    text: "A **long bank** of earth, deeply scored by horns, turns aside stampedes."
    subjects: [stampede]
    features: [{words: "long bank", symbol: ditch, across: true}]
  - when: plain, open, not lone, not city, not major-city
    text: "Stacks of **dried dung**, patterned like basketwork, stand taller than the homes and show who is rich."
    subjects: [dung]
    features: [{words: "dried dung", symbol: mound, count: 4}]
  - when: plain, barren, not city, not major-city
    text: "Tall **dew nets** drip into padlocked jars along the edge of the settlement."
    subjects: [dew]
    features: [{words: "dew nets", symbol: frame}]
  - when: plain, barren, not lone, not city, not major-city
    text: "The one **green tree** for miles has a wall and a guard. The dying are laid under it."
    subjects: [tree]
    features: [{words: "green tree", symbol: tree}]
  - when: plain, barren, not steading, not lair, not city, not major-city
    text: "Doors open off the sides of a **stepped well**, and the best families live nearest the bottom."
    subjects: [well]
    features: [{words: "stepped well", symbol: well}]
  - when: plain, barren
    text: "**Whitewashed cairns** lead in across the {ground}, each with a cup chained to it and the last one full."
    subjects: [cairn]
    features: [{words: "Whitewashed cairns", symbol: boulder, count: 5}]
  - when: plain, barren, not city, not major-city
    text: "Windward walls are **scoured to a mirror polish**, so that you seem to meet another party arriving."
    subjects: [mirror, wind]
    features: [{words: "Windward walls", symbol: house}]
  - when: plain, high, not steading, not lair
    text: "Rooms are cut into a **cliff**, and one family's doorstep is the next one's chimney."
    subjects: [cliff]
    features: [{words: "cliff", symbol: cave}]
    layout: [{words: "cliff", shows: cliff}]
  - when: plain, high, not city, not major-city
    text: "A **balanced boulder** overhangs the roofs, held by a wedge which is inspected every morning."
    subjects: [boulder]
    features: [{words: "balanced boulder", symbol: boulder, feet: 70}]
  - when: plain, high, not city, not major-city
    text: "The last stretch is by **basket and cable** across a ravine. An axe hangs by the winch."
    subjects: [cable]
    features: [{words: "basket and cable", symbol: frame}]
    layout: [{words: "ravine", shows: cliff}]
  - when: plain, high, not steading, not lair, not river, not coast
    text: "**Terraces a yard wide** climb to the doors, and the children are tethered until they are five."
    subjects: [terrace]
    features: [{words: "Terraces a yard wide", symbol: garden}]
    layout: [{words: "Terraces", shows: hilltop}]
  - when: plain, high, not lone, not city, not major-city
    text: "Homes crowd along a cliff, round a **great cave mouth**. At dusk the bats go out like smoke."
    subjects: [cave, bat]
    features: [{words: "great cave mouth", symbol: cave}]
    layout: [{words: "cliff", shows: cliff}]
  - when: plain, high, not steading, not lair, not city, not major-city
    text: "A **polished stone chute** runs from the top dwelling to the bottom, for fuel, cheeses and people in a hurry."
    subjects: [chute]
    tone: comic
    features: [{words: "polished stone chute", symbol: street}]
  - when: plain, river
    text: "A **great chain** across {river} is hung with baskets, and whatever they catch is laid out for sale."
    subjects: [chain]
    features: [{words: "great chain", symbol: bridge}]
  - when: plain, river, not steading, not lair
    text: "A **groaning waterwheel** lifts {river} into troughs that pass through every kitchen."
    subjects: [wheel]
    features: [{words: "groaning waterwheel", symbol: mill}]
  - when: plain, river, not lone, not city, not major-city
    text: "**Flood marks** climb a post beside {river}, the highest well above the roofs. A boat is tied to each chimney."
    subjects: [flood]
    features: [{words: "Flood marks", symbol: frame}]
  - when: plain, river, not large, not lone
    text: "People live on **half a bridge**, and run a ferry from the broken end."
    subjects: [bridge]
    features: [{words: "half a bridge", symbol: bridge}]
  - when: plain, river, not small
    text: "**Floating mills** jostle on {river}, and their owners cut each other's cables for the fastest current."
    subjects: [mill]
    features: [{words: "Floating mills", symbol: mill}]
  - when: plain, river, not small
    text: "Steps run down to {river} from every house, and the **market is held in boats**, drifting slowly apart."
    subjects: [market, boat]
    features: [{words: "market", symbol: quay}]
  - when: plain, coast, not steading, not lair, not city, not major-city
    text: "**Upturned hulls** serve as roofs along the shore of {water}, and could be launched in an hour."
    subjects: [hull]
    features: [{words: "Upturned hulls", symbol: ship, count: 4}]
    layout: [{words: "serve as roofs", shows: thatched}]
  - when: plain, coast
    text: "Salvaged **figureheads** stand in a row facing {water}, each with a lantern in its arms."
    subjects: [figurehead]
    features: [{words: "figureheads", symbol: quay}]
  - when: plain, coast
    text: "A **jetty half a mile long** runs out over {water}. The last span is barred, and its planks are wet from below."
    subjects: [jetty]
    features: [{words: "jetty half a mile long", symbol: quay}]
  - when: plain, coast, not lone
    text: "An older street continues **down under {water}**, and people moor their boats to its chimneys."
    subjects: [drowning]
    features: [{words: "older street", symbol: quay}]
  - when: plain, road, not city, not major-city
    text: "The road runs **straight through the largest building**, where travellers are sold soup without dismounting."
    subjects: [soup]
    tone: comic
    features: [{words: "largest building", symbol: hall}]
  - when: monastery
    text: "This monastery of {material} has **no corners**, since evil collects in them. Swords are wrapped at the door, for their points."
    subjects: [corner]
    features: [{words: "monastery", symbol: temple}]
    layout: [{words: "no corners", shows: round-houses}]
  - when: monastery, not lone
    text: "The eldest monks live on **stone pillars**, and never come down. They see for miles, and tell what they see to whoever passes up food."
    subjects: [pillar]
    features: [{words: "stone pillars", symbol: tower, count: 5}]
  - when: monastery, not lone
    text: "A silent monastery, whose walls are covered in **chalked arguments** as high as an arm can reach."
    subjects: [chalk, silence]
    features: [{words: "chalked arguments", symbol: wall}]
  - when: monastery, not steading, not lair
    text: "The nuns of this monastery have kept **one hymn** going in their chapel for two centuries. Guests take a turn when there is fever, for they dread what follows the last verse."
    subjects: [hymn]
    features: [{words: "chapel", symbol: temple}]
  - when: monastery, not lone
    text: "A **path worn waist deep** by praying feet circles the monastery, and is never left empty."
    subjects: [path]
    features: [{words: "path worn waist deep", symbol: ditch}]
  - when: monastery, not steading, not lair
    text: "Each monk here builds his own **tomb** of {material} and lives in it. The monastery keeps unfinished ones for guests."
    subjects: [tomb]
    features: [{words: "tomb", symbol: graves}]
  - when: monastery, small
    text: "This tiny monastery is mostly **bookcase**, with hammocks slung between the shelves and a strict rule about candles."
    subjects: [book]
    features: [{words: "bookcase", symbol: hall}]
  - when: monastery, not small
    text: "Acres of **raked gravel** surround the monastery. Each dawn the novices find one line of footprints, going in."
    subjects: [gravel, footprint]
    features: [{words: "raked gravel", symbol: garden}]
  - when: monastery, not small
    text: "The monastery is **two mirror-image houses**, for monks and nuns, who meet only in the graveyard between."
    subjects: [cupboard]
    features: [{words: "two mirror-image houses", symbol: hall, count: 2}]
  - when: fortress, not small
    text: "A **star-shaped fortress** squats on the {ground}, with white range markers set out for its archers. You are passing the third."
    subjects: [archer]
    features: [{words: "star-shaped fortress", symbol: wall}]
    layout: [{words: "star-shaped fortress", shows: star-wall}]
  - when: fortress, not small
    text: "This fortress has a **breach** a cart could drive through, covered by a very well painted canvas."
    subjects: [canvas]
    tone: comic
    features: [{words: "breach", symbol: gate}]
  - when: fortress, not small
    text: "The fortress was built to **face inward**, with every loophole trained on a capped shaft. Its sentries have their backs to you."
    subjects: [shaft]
    features: [{words: "capped shaft", symbol: pit, feet: 90}]
  - when: fortress, not small
    text: "Dragon fire has left this fortress with **glazed walls**, and the shadows of its old garrison are printed on them."
    subjects: [dragon, shadow]
    features: [{words: "glazed walls", symbol: wall}]
  - when: fortress, not small
    text: "A **trebuchet** overtops the fortress, loaded and trained on one spot in the wilds. Its crew is changed every four hours."
    subjects: [trebuchet]
    features: [{words: "trebuchet", symbol: frame}]
  - when: fortress, not small
    text: "The fortress gate is hung with **the shields of failed besiegers**, and one empty hook."
    subjects: [shield]
    features: [{words: "fortress gate", symbol: gate}]
  - when: fortress, small
    text: "The fortress is a **single doorless tower** of stone, whose few defenders answer challenges in several voices."
    subjects: [tower]
    features: [{words: "single doorless tower", symbol: tower}]
  - when: fortress, not small
    text: "**Three gates in a row** lead through three walls into the fortress, and each is barred before the next is opened."
    subjects: [gate]
    features: [{words: "Three gates in a row", symbol: gate}, {words: "three walls", symbol: wall}]
    layout: [{words: "three walls", shows: three-walls}]
  - when: fortress, not small
    text: "Families nest in the **thickness of the fortress wall**, and each must hold its own arrow slit."
    subjects: [wall]
    features: [{words: "fortress wall", symbol: wall}]
  - when: camp
    text: "This camp is pitched under **captured banners**, sewn into tents without regard to who was on which side."
    subjects: [banner]
    features: [{words: "captured banners", symbol: tents}]
  - when: camp, not lone
    text: "A **ring of chained wagons** makes a camp on the {ground}. The oxen are yoked each dawn, though it has not moved in years."
    subjects: [wagon]
    features: [{words: "ring of chained wagons", symbol: palisade}]
  - when: camp
    text: "The camp lies under **nets woven with {plants}**, and you smell its smoke before you see it."
    subjects: [net]
    features: [{words: "nets", symbol: tents}]
  - when: camp
    text: "A diggers' camp of sacking and {material} sprawls among **unfenced holes**. Hire a lantern after dark <dodge 1d6>."
    subjects: [hole]
    features: [{words: "unfenced holes", symbol: pit, count: 6}]
  - when: camp, not steading, not lair
    text: "Every tent in the camp is roped to one **tall pole**, hung with bells, so that nothing creeps in unheard."
    subjects: [pole]
    features: [{words: "tall pole", symbol: frame}]
  - when: camp, not lone
    text: "The camp's **great cauldron** has never been emptied. Newcomers put something in before they give their names."
    subjects: [cauldron]
    features: [{words: "great cauldron", symbol: fire}]
  - when: camp, small
    text: "A camp of lean-tos surrounds a **gilded coach**, its crest scraped off and its blinds nailed down."
    subjects: [coach]
    features: [{words: "gilded coach", symbol: tents}]
  - when: camp, not small
    text: "This camp has **numbered rows of tents**, laid out by an army that was never told to go home."
    subjects: [army]
    features: [{words: "numbered rows of tents", symbol: tents}]
  - when: camp, not small
    text: "**Striped pavilions**, grey with mending, mark the camp of a fair that forgot to end."
    subjects: [fair]
    features: [{words: "Striped pavilions", symbol: tents}]
  - when: trading-post
    text: "A **beam scale** big enough for a loaded mule stands over this trading post; visitors are weighed arriving and leaving."
    subjects: [scales]
    features: [{words: "beam scale", symbol: frame}]
  - when: trading-post
    text: "Prices in **six alphabets** cover the walls of this trading post, one of them written with claws."
    subjects: [alphabet]
    features: [{words: "trading post", symbol: hall}]
  - when: trading-post
    text: "The trading post has a **barred night hatch**, twelve feet up, for customers who prefer not to be seen."
    subjects: [hatch]
    features: [{words: "barred night hatch", symbol: hall}]
  - when: trading-post
    text: "Unclaimed **bales and crates** form the ramparts of this trading post. Any one may be bought, unopened, for 10 gp."
    subjects: [crate]
    features: [{words: "bales and crates", symbol: palisade, across: true}]
  - when: plain, not small, not village, not lawless, not anarchy
    text: "**Iron cages** line the approach, each with a placard naming the offence. Two of the occupants are still asking for water."
    subjects: [cage]
    tone: dark
    features: [{words: "Iron cages", symbol: frame, count: 3}]
  - when: plain, not small
    text: "One house in three has a **tarred door** and its shutters nailed. The living keep to the middle of the street."
    subjects: [plague]
    features: [{words: "tarred door", symbol: house}]
  - when: plain, not small
    text: "A **spear as long as a street** stands slantwise in the ground, where a god missed. No bird will perch on it."
    subjects: [spear]
    features: [{words: "spear as long as a street", symbol: statue}]
  - when: plain, not small
    text: "The **names of the war dead** are cut round the wall at eye level. They go round twice, and the mason is at work."
    subjects: [war]
    features: [{words: "names of the war dead", symbol: wall}]
  - when: plain, not small
    text: "A **column of white fire** stands in the square, silent and cold. Wounds do not bleed within its light."
    subjects: [fire]
    features: [{words: "column of white fire", symbol: fire, feet: 40}, {words: "square", symbol: square}]
  - when: plain, not small
    text: "**Ballistas** stand on the roofs, all aimed at the sky. Every yard has a trench, and children know the nearest."
    subjects: [ballista]
    features: [{words: "Ballistas", symbol: frame}]
  - when: plain, not small, not village
    text: "Refugees' **shelters of sacking** crowd against the wall. The gate opens for one family a day."
    subjects: [refugee]
    features: [{words: "shelters of sacking", symbol: tents}, {words: "gate", symbol: gate}, {words: "wall", symbol: wall}]
  - when: plain, not small
    text: "A **blank wall** shuts off one quarter. Food goes over it by pulley, and nothing is allowed back."
    subjects: [quarantine]
    features: [{words: "blank wall", symbol: wall, across: true}]
  - when: plain, not small
    text: "The houses stand round the **handprint of something vast**, pressed ten feet into the rock. Markets are held in its fingers."
    subjects: [handprint]
    features: [{words: "handprint of something vast", symbol: print, feet: 300}]
  - when: plain, not small
    text: "A **bronze door** forty feet high stands shut in a mound at the centre. A guard has faced it since the founding."
    subjects: [door]
    features: [{words: "bronze door", symbol: mound}]
  - when: plain, village
    text: "**Small shoes** hang from a post on the green, thirty pairs. There is nobody here between six and twelve years old."
    subjects: [shoe, child]
    tone: dark
    features: [{words: "Small shoes", symbol: frame}, {words: "green", symbol: green}]
  - when: plain, village
    text: "The palisade is **new on one side**, and the ground before it is burnt. Everyone works with a spear in reach."
    subjects: [raid]
    features: [{words: "palisade", symbol: palisade}]
  - when: plain, village
    text: "**Saddled horses** stand at every door, day and night. Whatever the people fear gives about five minutes' warning."
    subjects: [horse]
    features: [{words: "Saddled horses", symbol: yard}]
  - when: plain, village
    text: "A **ring of standing stones** stands among the cottages. Rain, hail and arrows all fall short at its edge, and the corn is stored there."
    subjects: [stone]
    features: [{words: "ring of standing stones", symbol: stones, feet: 150}]
  - when: plain, large
    text: "A **dead dragon** lies where it fell inside the broken wall, too hard to cut. The street goes under its wing, and people lower their voices."
    subjects: [dragon]
    features: [{words: "dead dragon", symbol: bones, feet: 260}, {words: "broken wall", symbol: wall, fallen: true}]
  - when: plain, large
    text: "The citadel's **engines point inward**, at the market. The houses within their range have been kept to one storey."
    subjects: [engine]
    features: [{words: "citadel", symbol: keep}, {words: "market", symbol: square}]
  - when: plain, large
    text: "**Ten thousand lamps** are lit along the walls at dusk, one for each life lost in the siege. Strangers are handed a taper."
    subjects: [lamp, siege]
    features: [{words: "Ten thousand lamps", symbol: wall}]
  - when: plain, large
    text: "A **stair of clear glass** climbs from the main square into the clouds. Once in a generation, somebody comes down."
    subjects: [stair, glass]
    features: [{words: "stair of clear glass", symbol: tower}, {words: "main square", symbol: square}]
  - when: plain, large
    text: "Every **statue has been beheaded** and every crest chiselled off. It is dangerous to know whose they were."
    subjects: [statue]
    features: [{words: "statue", symbol: statue}]
  - when: plain, small
    text: "A **ditch full of stakes** rings a few huts of {material} <dodge 2d6>. Something large has been dragged out of it lately."
    subjects: [ditch]
    features: [{words: "ditch full of stakes", symbol: ditch}]
  - when: plain, small
    text: "The **graves outnumber the beds** five to one, and all bear the same year. They are beautifully kept."
    subjects: [grave]
    features: [{words: "graves", symbol: graves}]
  - when: plain, small
    text: "A **stone king** sits enthroned above the roofs, eighty feet tall. The dwellings lie where his shadow falls at noon."
    subjects: [king, statue]
    features: [{words: "stone king", symbol: statue}]
  - when: plain, small
    text: "Home is the **gatehouse of a vanished city**. The portcullis still works, and is dropped every night."
    subjects: [gate]
    features: [{words: "gatehouse of a vanished city", symbol: gate}]
  - when: plain, small
    text: "**Charred rafters** stand beside a new house of {material}. A raider's helmet is nailed over the door, with the arrow in it."
    subjects: [raid]
    features: [{words: "Charred rafters", symbol: house}]
  - when: plain, wet, not city, not major-city
    text: "**Drowned soldiers** lie in ranks under the clear water beside the causeway, undecayed. People cross without looking down."
    subjects: [soldier, drowning]
    features: [{words: "Drowned soldiers", symbol: pond}, {words: "causeway", symbol: street}]
    layout: [{words: "causeway", shows: causeway}]
    tone: dark
  - when: plain, wooded, not city, not major-city
    text: "The roofs huddle under **one tree older than the forest**, whose crown makes its own rain. No axe is allowed in sight of it."
    subjects: [tree]
    features: [{words: "one tree older than the forest", symbol: tree, feet: 220}]
  - when: plain, high, not city, not major-city
    text: "The dwellings cling to the lip of a **chasm with no known floor**. Far down, on still nights, there are lights."
    subjects: [chasm]
    features: [{words: "chasm with no known floor", symbol: cave}]
    layout: [{words: "lip of", shows: cliff}]
  - when: plain, open
    text: "**Horse skulls on poles** stand at the edge of the place, marking a truce with the riders. Several have been thrown down."
    subjects: [skull, truce]
    features: [{words: "Horse skulls on poles", symbol: frame, count: 3}]
  - when: plain, barren
    text: "**Bones of pack animals** line the last mile, thickest just within sight of the water jars."
    subjects: [bone]
    features: [{words: "Bones of pack animals", symbol: bones}]
  - when: plain, coast
    text: "A **wall of sea-worn blocks** rings the place. The side that faces {water} is patched every spring, and not because of waves."
    subjects: [wall]
    features: [{words: "wall of sea-worn blocks", symbol: wall}]
  - when: fortress, small
    text: "The fortress is one **squat tower** with huts pressed against its foot. Its door is twelve feet up, and the ladder is kept inside."
    subjects: [tower, ladder]
    features: [{words: "squat tower", symbol: tower}]
  - when: fortress, small
    text: "A few families hold the **gatehouse** of a fortress that is otherwise rubble. They light more fires than they need, to seem a garrison."
    subjects: [gatehouse, garrison]
    features: [{words: "gatehouse", symbol: keep}]
  - when: fortress, small
    text: "A **palisade** of fire-hardened stakes makes a fort of a few huts. Each stake bears the mark of whoever must die behind it."
    subjects: [palisade]
    features: [{words: "palisade", symbol: palisade}]
  - when: fortress, small
    text: "This fort is a **blockhouse** of {material}, with beasts below and people above. One corner is new, and the old one lies forty yards off."
    subjects: [blockhouse]
    features: [{words: "blockhouse", symbol: keep}]
  - when: fortress, small
    text: "The little fort has one **signal tower** and a stack of dry fuel. The next tower in the chain has not answered for six years."
    subjects: [beacon, tower]
    features: [{words: "signal tower", symbol: tower}]
  - when: fortress, small
    text: "The fort's **keep** was ordered in feet and built in inches. The garrison lives round it, and salutes downward."
    subjects: [keep]
    tone: comic
