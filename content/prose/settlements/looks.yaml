looks:
  - when: plain, not lone, not city, not major-city
    text: "Every roof carries a **spare door**, laid flat and weighted with stones, so that bad luck will knock there first."
  - when: plain, not large
    text: "A **stuffed {bear|ostrich|crocodile}** guards the way in, dressed for the weather by whoever is up first."
  - when: plain, not city, not major-city
    text: "Walls of {material} are stamped all over with **red handprints**, one for each guest who left owing nothing."
  - when: plain, small, not lone
    text: "The only way into this blank block of a house is a **ladder through the roof**, which is drawn up at dusk whoever is still outside."
  - when: plain, small, not lone
    text: "Far more **washing** hangs on the lines than so few people could wear, to make raiders think again."
  - when: plain, small
    text: "Home is half a **{siege tower|giant's helmet|stone ship}**, lying where it fell and patched with {material}."
  - when: plain, small
    text: "A **tethered kite** marks the place from miles off. It flies {red|black} when strangers are not wanted."
  - when: plain, small
    text: "Low huts of {material} huddle inside the **ribs of a huge beast**, with hams hanging from the spine."
  - when: plain, small
    text: "A **stone giant's boot** serves as the barn. Its fellow has never been found."
  - when: plain, small
    text: "The path winds between {plants} to a **splendid iron gate**, locked, with no fence on either side."
  - when: plain, hamlet
    text: "Each dwelling sits on **sledge runners**, and old drag marks show where the neighbours have fallen out."
  - when: plain, small
    text: "A **stone chimney sixty feet tall** rises from one low room of {material}. Rungs go up it to a lookout's seat."
  - when: plain, small, not lone
    text: "Smoke leaks straight out of the {ground}: everyone lives in **burrows**, and begs you to mind where the horses step."
  - when: plain, small
    text: "A **row of boots on stakes** crosses the {ground}. Travellers may swap theirs for any better pair."
  - when: plain, small, not lone
    text: "Among the {plants} stand bright **wagons with the wheels off**. The wheels are kept greased, in the dry."
  - when: plain, small, not lone
    text: "**Wooden {soldiers|archers}** man the fence, and one old woman works them all with strings."
  - when: plain, small
    text: "A **sow of astonishing size** lies across the entrance and moves only for {apples|beer}."
  - when: plain, small
    text: "Everything is built of **old shields**, lapped like scales. Visiting veterans often recognise one."
  - when: plain, small
    text: "Roofs lean against a **black boulder** that is always warm; bread rises on it and guests sleep on top."
  - when: plain, small
    text: "Tripwires strung with **spoons** run through the {plants}, so the kettle is on before you arrive."
  - when: plain, small
    text: "One grand **marble staircase** climbs to nothing. Washing dries on the banisters, and the top step shows who is coming."
  - when: plain, small
    text: "The doors are **barely waist high**, so that anyone coming in offers the back of the neck."
  - when: plain, small, not lone
    text: "A **painted board** gives the population, with many crossings-out and a piece of chalk for guests."
  - when: plain, small
    text: "**Geese roost on every roof** of split barrels, and scream a full minute before any stranger comes in sight."
  - when: plain, small
    text: "A **half-built stone tower** gains one course a year. They must finish it before a date that they will not tell."
  - when: plain, small
    text: "Beds, table and dresser stand on the {ground} beneath a **single vast awning**, cut from a king's pavilion."
  - when: plain, small, not lone
    text: "A **ring of ash** parts the dwellings from the {plants}, raked smooth each evening and read for tracks each dawn."
  - when: plain, village
    text: "Houses of {material} form **one unbroken ring**, doors inward. The way in is through somebody's kitchen."
  - when: plain, village
    text: "Every gable bears a **carved portrait** of the householder. Those of the dead are turned inward, and a whole row has been turned."
  - when: plain, village
    text: "The single street runs in a **spiral**; locals cut through each other's parlours, and strangers walk a mile."
  - when: plain, village
    text: "A **bronze head** the size of a cottage stares out of the {ground}. Public meetings are held in its mouth."
  - when: plain, village
    text: "A **ditch runs down the middle** of the street, and no plank crosses it. Each half of the village has its own well and graveyard."
  - when: plain, village
    text: "**Storks' nests** load every chimney. A house without one cannot get credit."
  - when: plain, village
    text: "A stone wall guards **three sides** of the village. The builders of the fourth were killed at their work, and their tools still lie there."
  - when: plain, village
    text: "The cottages are roofed with **giant beetles' wing cases**, green and gleaming, which still lift before thunder."
  - when: plain, village
    text: "An **arch of antlers** spans the way in, too low for riders and too sharp for hurrying."
  - when: plain, village
    text: "The village fills the seats of an **old amphitheatre**. A whisper in the arena reaches every bedroom."
  - when: plain, village
    text: "Graves come first: the dead lie **under the doorsteps**, and callers greet them by name before knocking."
  - when: plain, village
    text: "A **windmill with six sails** turns ropes that run to every house, rocking cradles and turning spits."
  - when: plain, village
    text: "All the houses **lean the same way**, propped on poles, away from something that passed a century ago."
  - when: plain, village
    text: "A **fallen star** sits in its crater by the smithy. Nails and helmets creep towards it overnight."
  - when: plain, village
    text: "Each cottage of {material} has a **tiny copy** of itself outside, where callers leave messages and complaints."
  - when: plain, village
    text: "The lanes are **roofed with nets**, torn in places and mended with chain. People glance up before crossing."
  - when: plain, village
    text: "An **aqueduct to nowhere** strides through the village, with a family walled into each arch."
  - when: plain, village
    text: "**Dovecotes** outnumber the houses. A hired bird will carry a message home from anywhere for 2 gp."
  - when: plain, village
    text: "The street is paved with **gravestones**, face up, in a script that nobody here can read."
  - when: plain, village
    text: "A **tall pole** on the green bears an iron basket of pitch. Any stranger may light it to call the whole village to arms, once."
  - when: plain, village
    text: "Scorched posts surround a **brand-new village**. It burns so often that the parts are numbered and spares kept."
  - when: plain, village
    text: "Every wall is topped with **broken glass and crockery**, flashing in the sun and murder to climb."
  - when: plain, village
    text: "A **great door** from some giant's hall serves as the threshing floor. Sometimes it is knocked on from below."
  - when: plain, village
    text: "Cottages cluster round a **rusted iron colossus**, sunk to the waist. Its raised hand holds the lookout."
  - when: plain, village
    text: "A **maze of hurdles** and {plants} must be threaded to get in. Children sell the solution, a turn at a time."
  - when: plain, village
    text: "Goats graze on the **joined turf rooftops**, and the lanes beneath are lamplit tunnels."
  - when: plain, village
    text: "A **gallows with six hooks** greets the traveller. One rope is new, and people are gathering flowers."
  - when: plain, village
    text: "Each house flies a **long pennant** showing what it has to swap and whether anyone inside wants marrying."
  - when: plain, village
    text: "The village is a **giant sundial**, with a tall spike in the middle; addresses are given as times."
  - when: plain, village
    text: "Earth ramparts enclose **ten times the space needed**, with streets pegged out for settlers who never came."
  - when: plain, village
    text: "A **glass-roofed hothouse**, far older than the cottages, shelters one {lemon tree|pepper vine|man-eating orchid} and most of the social life."
  - when: plain, village
    text: "Every door has **claw marks** at the height of a man's head. They are painted over each spring."
  - when: plain, village
    text: "**Masks of {beasts}** hang on pegs at the village edge. People put one on to go out, and lend them to travellers."
  - when: plain, village
    text: "A **great drum** lies on its side in the square. Arrivals beat it once for each of their party."
  - when: plain, village
    text: "All the windows facing outward are **painted on**, with painted people looking out of them."
  - when: plain, village
    text: "The houses stand on **stone pillars**, with the ladders drawn up at night. The ground between them is raked for tracks."
  - when: plain, village
    text: "One **enormous gourd vine** covers the village. The largest fruits are dried, hollowed and let to lodgers."
  - when: plain, village
    text: "A **pit of steaming {water|mud}** takes the place of a green, and business is done in it, up to the neck."
  - when: plain, town
    text: "The town wall is built of **other towns' statues**, stacked like logs with the faces outward."
  - when: plain, town
    text: "A **water clock** four storeys high rules the square, and drenches it at noon."
  - when: plain, town
    text: "Upper floors jut until they meet, leaving the streets in **permanent lamplight**. The well-off travel by roof."
  - when: plain, town
    text: "Seven families have built **seven rival towers**, joined by no bridge. Crossbow bolts stick in all the upper shutters."
  - when: plain, town
    text: "A **{dragon's|giant's|sea serpent's} skull** forms the main gate; the toll-keeper sits in one eye."
  - when: plain, town
    text: "**Dyers' steam** drifts over the walls, and the sparrows are all {crimson|violet}."
  - when: plain, town
    text: "The whole market hangs from **chains under a great dome**, and is winched out of reach at night."
  - when: plain, town
    text: "A **trench melted through the town** by some old spell is now its smoothest and most fashionable street."
  - when: plain, town
    text: "There are **no streets**, only courtyards opening into one another. Guides wait at the gate with balls of string."
  - when: plain, town
    text: "A **chained giant** turns the mill at the centre of town. He has been there for sixty years, and talks to anyone who will stop."
  - when: plain, town
    text: "A **besiegers' camp** has hardened into a second town of {material} around the first. The two still keep separate markets."
  - when: plain, town
    text: "**Treadwheel cranes** swing goods and visitors over a wall that was built without a gate."
  - when: plain, town
    text: "The houses are built of **marble from some older city**, and carved faces look out of the walls at every angle."
  - when: plain, town
    text: "An **unfinished temple** covers half the town, and whole streets have grown up in its scaffolding."
  - when: plain, town
    text: "**Speaking tubes** run from eave to eave, and the town mutters continually. A copper buys a listen."
  - when: plain, town
    text: "The streets form a **gaming board** of black and white squares, cleared once a year for a match with living pieces."
  - when: plain, town
    text: "A **catapult stone** lodged in the town hall is now gilded, and directions are all given from it."
  - when: plain, town
    text: "Tame **{elephants|giant goats}** haul covered benches round the main streets; jump on while they are moving."
  - when: plain, town
    text: "The town stands on a **mound of its own rubbish**, and cellars go down through six earlier towns."
  - when: plain, town
    text: "Rows of **copper lightning rods** crown the walls. In storms, people bring out chairs."
  - when: plain, city or major-city
    text: "**Three rings of walls** divide rich, middling and poor, and the drains run outward through all of them."
  - when: plain, city or major-city
    text: "A **kneeling stone titan** carries the citadel on its back. Masons measure the crack in its knee daily."
  - when: plain, city or major-city
    text: "A **mirror on a tower** throws sunlight down into the streets by day, and has twice burned a besieger's camp."
  - when: plain, city or major-city
    text: "One **mile-long stair** is the main street, with landings for markets and porters who carry you for a coin."
  - when: plain, city or major-city
    text: "A **district hangs in the air**, moored by chains. Rents in its shadow are very low."
  - when: plain, city or major-city
    text: "The city has **twelve gates**, and one is bricked up. It is foretold that the conqueror will enter by that one."
  - when: plain, city or major-city
    text: "Tenements fill a **palace built for giants**, with a parish to each room. One room is kept ready for the owners."
  - when: plain, city or major-city
    text: "**Tombs** line the last mile of the approach, grander than the houses and mostly sublet."
  - when: plain, city or major-city
    text: "Acres of **coloured awnings** roof the streets, a colour to each trade, so the city is its own map from above."
  - when: plain, city or major-city
    text: "A **black pyramid** takes up the centre. Nobody has found a way in, and snow never lies on it."
  - when: plain, wet, not lone, not city, not major-city
    text: "Everything stands on **stilts** above the {plants}, including the hens' house and, when they go out, the people."
  - when: plain, wet, not steading, not lair, not city, not major-city
    text: "Dwellings of {material} ride on **rafts**, poled into a new order whenever there is a wedding."
  - when: plain, wet, not city, not major-city
    text: "A **plank walk** zigzags in over the {ground}; its last length is taken indoors at night."
  - when: plain, wet, not lone, not city, not major-city
    text: "The buildings sink a little yearly, so everyone lives in the **newest attic**, above a stack of drowned rooms."
  - when: plain, wet, not lone
    text: "**Smudge pots** wrap the place in yellow smoke against the midges. People recognise each other by cough."
  - when: plain, wet, not steading, not lair
    text: "A **turf dyke** holds the wet above head height all round. Buckets of clay stand ready, and guests are shown their post."
  - when: plain, slimy, not city, not major-city
    text: "Each roof has a **gutter of glazed tile** that leads the night's slime into jars."
  - when: plain, slimy, not city, not major-city
    text: "A **moat of quicklime** hisses where the ooze meets it. Visitors are scraped down before crossing."
  - when: plain, slimy, not steading, not lair, not city, not major-city
    text: "The dwellings are **hardened slime bubbles**, amber and translucent, and nobody has any privacy after lamp-lighting."
  - when: plain, wooded, not lone, not city, not major-city
    text: "Homes of {material} hang from the boughs like **wasps' nests**, and a sling is let down for callers."
  - when: plain, wooded, not city, not major-city
    text: "A **living stockade** of grafted trunks has nearly grown shut; the stout must go round by the ladder."
  - when: plain, wooded, not large, not steading, not lair
    text: "Everything is built on **one colossal stump**, with plots measured in its rings."
  - when: plain, wooded, not lone, not city, not major-city
    text: "The clearing is ringed with **axes stuck in blocks**. Everyone cuts back the {plants} before breakfast, guests included."
  - when: plain, wooded, not large
    text: "A **hollow fallen trunk** is the only way in, long enough to need a lantern."
  - when: plain, heath, not lone, not city, not major-city
    text: "Roofs are planted with {plants}, so that the **chimneys** seem to stand about on the heath by themselves."
  - when: plain, heath
    text: "A **burnt strip** a bowshot wide surrounds the place, and leaves no cover for anything larger than a hare."
  - when: plain, heath, not large, not steading, not lair
    text: "Homes have been dug into a **row of barrows**, whose first occupants now sit tidily on shelves."
  - when: plain, heath, not city, not major-city
    text: "**Straw beehives** fill niches in the outer wall, ready to be pushed on to attackers."
  - when: plain, open
    text: "A **lone mast with a crow's nest** shows hours before the roofs do. They have counted you long since."
  - when: plain, open, not large, not steading, not lair
    text: "Dwellings of {material} circle the bottom of a **square pit**, out of the wind and invisible until you nearly ride in."
  - when: plain, open
    text: "**Wind harps** on every ridgepole drone across the grass; locals can tell tomorrow's weather from the chord."
  - when: plain, open, not city, not major-city
    text: "A **wedge-shaped bank** of earth points at the horizon, to split stampedes."
  - when: plain, open, not lone, not city, not major-city
    text: "Stacks of **dried dung**, patterned like basketwork, stand taller than the homes and show who is rich."
  - when: plain, barren, not city, not major-city
    text: "Tall **dew nets** drip into padlocked jars along the edge of the settlement."
  - when: plain, barren, not lone, not city, not major-city
    text: "The one **green tree** for miles has a wall, a guard and a rota for sitting under it."
  - when: plain, barren, not steading, not lair, not city, not major-city
    text: "Doors open off the sides of a **stepped well**, and the best families live nearest the bottom."
  - when: plain, barren
    text: "**Whitewashed cairns** lead in across the {ground}, each with a cup chained to it and the last one full."
  - when: plain, barren, not city, not major-city
    text: "Windward walls are **scoured to a mirror polish**, so that you seem to meet another party arriving."
  - when: plain, high, not steading, not lair
    text: "Rooms are **cut into a cliff**, and one family's doorstep is the next one's chimney."
  - when: plain, high, not city, not major-city
    text: "A **balanced boulder** overhangs the roofs, held by a wedge which is inspected every morning."
  - when: plain, high, not city, not major-city
    text: "The last stretch is by **basket and cable** across a ravine. The fare is discussed halfway."
  - when: plain, high, not steading, not lair
    text: "**Terraces a yard wide** climb to the doors, and toddlers and cabbages are tethered alike."
  - when: plain, high, not lone, not city, not major-city
    text: "Homes shelter in a **great cave mouth** and have no roofs. At dusk the bats go out like smoke."
  - when: plain, high, not steading, not lair, not city, not major-city
    text: "A **polished stone chute** runs from the top dwelling to the bottom, for fuel, cheeses and people in a hurry."
  - when: plain, river
    text: "A **chain across {river}** is hung with baskets, and whatever they catch is laid out for sale."
  - when: plain, river, not steading, not lair
    text: "A **groaning waterwheel** lifts {river} into troughs that pass through every kitchen."
  - when: plain, river, not lone, not city, not major-city
    text: "**Flood marks** climb a post beside {river}, the highest well above the roofs. A boat is tied to each chimney."
  - when: plain, river, not large, not lone
    text: "People live on **half a bridge**, and run a ferry from the broken end."
  - when: plain, river, not small
    text: "**Floating mills** jostle on {river}, and their owners fence with poles for the fastest current."
  - when: plain, river, not small
    text: "Steps run down to {river} from every house, and the **market is held in boats**, drifting slowly apart."
  - when: plain, coast, not steading, not lair, not city, not major-city
    text: "**Upturned hulls** serve as roofs along the shore of {water}, and could be launched in an hour."
  - when: plain, coast
    text: "Salvaged **figureheads** stand in a row facing {water}, each with a lantern in its arms."
  - when: plain, coast
    text: "A **jetty of absurd length** runs out over {water}, with a bench halfway for resting."
  - when: plain, coast, not lone
    text: "An older street continues **down under {water}**, and people moor their boats to its chimneys."
  - when: plain, road, not city, not major-city
    text: "The road runs **straight through the largest building**, where travellers are sold soup without dismounting."
  - when: monastery
    text: "This monastery of {material} has **no corners**, since evil collects in them. Even the beds are round."
  - when: monastery, not lone
    text: "The eldest monks live on **stone pillars**, and never come down. They see for miles, and tell what they see to whoever passes up food."
  - when: monastery, not lone
    text: "A silent monastery, whose walls are covered in **chalked arguments** as high as an arm can reach."
  - when: monastery, not steading, not lair
    text: "The nuns of this monastery have kept **one hymn** going for two centuries. Guests take a turn when colds go round."
  - when: monastery, not lone
    text: "A **path worn waist deep** by praying feet circles the monastery, and the tops of shaven heads go round in it."
  - when: monastery, not steading, not lair
    text: "Each monk here builds his own **tomb** of {material} and lives in it. The monastery keeps unfinished ones for guests."
  - when: monastery, small
    text: "This tiny monastery is mostly **bookcase**, with hammocks slung between the shelves and a strict rule about candles."
  - when: monastery, not small
    text: "Acres of **raked gravel** surround the monastery. Each dawn the novices find one line of footprints, going in."
  - when: monastery, not small
    text: "The monastery is **two mirror-image houses**, for monks and nuns, who conduct all business through a revolving cupboard."
  - when: fortress
    text: "A **star-shaped fortress** squats on the {ground}, with white range markers set out for its archers. You are passing the third."
  - when: fortress
    text: "This fortress has a **breach** a cart could drive through, covered by a very well painted canvas."
  - when: fortress
    text: "The fortress was built to **face inward**, around a capped shaft. Its sentries have their backs to you."
  - when: fortress
    text: "Dragon fire has **glazed the walls** of this fortress, and the shadows of its old garrison are printed on them."
  - when: fortress
    text: "A **trebuchet** overtops the fortress, loaded and trained on one spot in the wilds. Its crew is changed every four hours."
  - when: fortress
    text: "The fortress gate is hung with **the shields of failed besiegers**, and one empty hook."
  - when: fortress, small
    text: "The fortress is a **single doorless tower** of stone, whose few defenders answer challenges in several voices."
  - when: fortress, not small
    text: "**Five gates in a row** lead into the fortress, with a shop between each pair for those kept waiting."
  - when: fortress, not small
    text: "Families nest in the **thickness of the fortress wall**, with window boxes in the arrow slits."
  - when: camp
    text: "This camp is pitched under **captured banners**, sewn into tents without regard to who was on which side."
  - when: camp, not lone
    text: "A **ring of chained wagons** makes a camp on the {ground}. The oxen are yoked each dawn, though it has not moved in years."
  - when: camp
    text: "The camp lies under **nets woven with {plants}**, and you smell its onions before you see it."
  - when: camp
    text: "A diggers' camp of sacking and {material} sprawls among **unfenced holes**. Hire a lantern after dark."
  - when: camp, not steading, not lair
    text: "Every tent in the camp is **roped to one tall pole**, so that a trip over any guy wakes everyone."
  - when: camp, not lone
    text: "The camp's **great cauldron** has never been emptied. Newcomers put something in before they give their names."
  - when: camp, small
    text: "A camp of lean-tos surrounds a **gilded coach**, with hens in it."
  - when: camp, not small
    text: "This camp has **numbered streets of tents**, laid out by an army that was never told to go home."
  - when: camp, not small
    text: "**Striped pavilions**, grey with mending, mark the camp of a fair that forgot to end."
  - when: trading-post
    text: "A **beam scale** big enough for a loaded mule stands over this trading post; visitors are weighed arriving and leaving."
  - when: trading-post
    text: "Prices in **six alphabets** cover this trading post's walls, one of them written with claws."
  - when: trading-post
    text: "The trading post has a **barred night hatch**, twelve feet up, for customers who prefer not to be seen."
  - when: trading-post
    text: "Unclaimed **bales and crates** form the ramparts of this trading post. Any one may be bought, unopened, for 10 gp."
  - when: plain, not small, not village
    text: "**Iron cages** line the approach, each with a placard naming the offence. Two of the occupants are still asking for water."
  - when: plain, not small
    text: "One house in three has its **door tarred black** and its shutters nailed. The living keep to the middle of the street."
  - when: plain, not small
    text: "A **spear as long as a street** stands slantwise in the ground, where a god missed. No bird will perch on it."
  - when: plain, not small
    text: "The **names of the war dead** are cut round the wall at eye level. They go round twice, and the mason is at work."
  - when: plain, not small
    text: "A **column of white fire** stands in the square, silent and cold. Wounds do not bleed within its light."
  - when: plain, not small
    text: "**Ballistas** stand on the roofs, all aimed at the sky. Every yard has a trench, and children know the nearest."
  - when: plain, not small, not village
    text: "Refugees' **shelters of sacking** crowd against the gate, which opens for one family a day."
  - when: plain, not small
    text: "An **inner wall** shuts off one quarter. Food goes over it by pulley, and nothing is allowed back."
  - when: plain, not small
    text: "The houses stand in the **handprint of something vast**, pressed ten feet into the rock. Each finger is a street."
  - when: plain, not small
    text: "A **bronze door** forty feet high stands shut in a mound at the centre. A guard has faced it since the founding."
  - when: plain, village
    text: "**Small shoes** hang from a post on the green, thirty pairs. There is nobody here between six and twelve years old."
  - when: plain, village
    text: "The palisade is **new on one side**, and the ground before it is burnt. Everyone works with a spear in reach."
  - when: plain, village
    text: "**Saddled horses** stand at every door, day and night. Whatever the people fear gives about five minutes' warning."
  - when: plain, village
    text: "A **ring of standing stones** encloses the cottages. Snow, hail and arrows all fall short at its edge."
  - when: plain, large
    text: "A **dead dragon** lies across the broken wall, too hard to cut. The street goes under its wing, and people lower their voices."
  - when: plain, large
    text: "The citadel's **engines point inward**, at the market. The houses within their range have been kept to one storey."
  - when: plain, large
    text: "**Ten thousand lamps** are lit along the walls at dusk, one for each life lost in the siege. Strangers are handed a taper."
  - when: plain, large
    text: "A **stair of clear glass** climbs from the main square into the clouds. Once in a generation, somebody comes down."
  - when: plain, large
    text: "Every **statue has been beheaded** and every crest chiselled off. It is dangerous to know whose they were."
  - when: plain, small
    text: "A **ditch full of stakes** rings a few huts of {material}. Something large has been dragged out of it lately."
  - when: plain, small
    text: "The **graves outnumber the beds** five to one, and all bear the same year. They are beautifully kept."
  - when: plain, small
    text: "A **stone king** sits enthroned above the roofs, eighty feet tall. The dwellings lie where his shadow falls at noon."
  - when: plain, small
    text: "Home is the **gatehouse of a vanished city**. The portcullis still works, and is dropped every night."
  - when: plain, small
    text: "**Charred rafters** stand beside a new house of {material}. A raider's helmet is nailed over the door, with the arrow in it."
  - when: plain, wet, not city, not major-city
    text: "**Drowned soldiers** lie in ranks under the clear water beside the causeway, undecayed. People cross without looking down."
  - when: plain, wooded, not city, not major-city
    text: "The roofs huddle under **one tree older than the forest**, whose crown makes its own rain. No axe is allowed in sight of it."
  - when: plain, high, not city, not major-city
    text: "The dwellings cling to the lip of a **chasm with no known floor**. Far down, on still nights, there are lights."
  - when: plain, open
    text: "**Horse skulls on poles** ring the place a mile out, marking a truce with the riders. Several have been thrown down."
  - when: plain, barren
    text: "**Bones of pack animals** line the last mile, thickest just within sight of the water jars."
  - when: plain, coast
    text: "A **wall of black stone** faces {water}, far higher than any wave could need. It has no gate on that side."
