landmarks:
  - name: "The Sky Burial"
    when: open
    to: wild
    landmark: "A **tower of poles** holds a dead chief up to the sky, with a gold bow across his knees. Eagles sit all round the rail."
    hidden: "The bow is worth 900 gp, and shoots twice as far as any other. The eagles attack anyone who climbs."
    secret: "They will not touch the body, because he is not dead. His heir is camped near {there}, and comes every third night with another dose."
    echo: "A young chief is receiving oaths of loyalty. He rides alone to {here} every third night, to mourn, with a small bottle."
    subjects: [burial, eagle]
    gp: 900
    arrival: "A great tent stands near {spot}, with a queue of riders outside."
    foes: [{creature: eagle, number: 8, layer: landmark, peaceful: true}]

  - name: "The Tame Fire"
    when: open
    to: wild
    landmark: "A **grass fire**, the size of a sheep, grazes at the end of a chain. Its keeper moves the stake hourly."
    hidden: "It comes when called and eats firebreaks to order, at 5 gp a mile."
    secret: "It has had a litter. The sparks are hiding near {there}, {way}, and can be tamed with {tallow|dry dung}."
    echo: "Five kitten-sized flames, strayed from {here}, play among the {plants} and shy from water."
    subjects: [fire, pet]
    tone: comic
    arrival: "Small scorched trails wander all round {spot}."

  - name: "The Great Crossing"
    when: open
    landmark: "A **migrating herd** blocks the way, a mile wide and with no visible end. It has been passing for six days."
    hidden: "It can be crossed on foot under a fresh hide, at the herd's pace. Anyone who runs or falls is trampled <dodge 4d6>."
    secret: "The beasts are thin, and this is not their season. Two days behind them comes a line of grey grass, in which nothing is alive."
    subjects: [herd, migration]
    after: "A **mile-wide band of dung and hoofprints** crosses the land. The grass has not come back on it."

  - name: "The Calling Iron"
    when: open
    to: living
    landmark: "A **branding iron** stands in a fire that nobody feeds. Lost cattle, and two blank-eyed people, stand round it."
    hidden: "Whatever it marks must walk back here within a month. Slavers would give 1,000 gp for it."
    secret: "A branded runaway has chained herself down at {there}, {way}. Quenching the iron in milk frees everything that it ever touched."
    echo: "A woman has chained herself to a post, and walks on the spot all night towards {here}. Her feet are worn to the bone."
    subjects: [brand, slave]
    tone: dark
    gp: 1000

  - name: "The Lightning Herd"
    when: open
    to: wild
    landmark: "A dozen **blue-black cattle** graze inside a ring of scorched turf. Sparks crawl between their horns."
    hidden: "They belong to the thunder. One horn holds a bolt that will split a gate, and they shed them each spring."
    secret: "A calf has been stolen, and the storm now building will strike every upright thing for miles. The thief has got as far as {there}."
    echo: "A singed man is dragging a blue calf from {here} on a wet rope. He offers half its price for help, and keeps looking up."
    subjects: [cattle, lightning]
    arrival: "A line of scorched hoofprints leads past {spot}, under a very black cloud."
    foes: [{creature: bull, number: 12, name: "Thunder cattle", but: [shocking], layer: landmark, peaceful: true}]

  - name: "The Far Ladder"
    when: open
    landmark: "A **ladder of bones**, sixty feet tall, stands upright among the {plants} with nothing to hold it."
    hidden: "From the top, a climber sees whichever living person they name, as though at ten paces."
    secret: "The person sees them too, as a face filling the sky. A warlord has had enough of this, and her riders are a day away."
    subjects: [ladder, sight]
    foes: [{creature: grazelanders, number: 12, name: "Warlord's riders", layer: secret, peaceful: true}]

  - name: "The Horse Pit"
    when: open
    landmark: "The turf has fallen in on a **ring of buried horses**, fifty of them, standing in gold harness. Their heads all face a central door."
    hidden: "Each bridle is worth 40 gp. A horse whose bridle is taken climbs out after dark and follows the thief, screaming."
    secret: "The door opens when all fifty are gone. The queen behind it has 2,000 gp, and will want to know where her horses are."
    rumour: "There are fifty gold bridles in a hole at {here}, and only dead horses to guard them."
    truth: partly
    subjects: [horse, tomb]
    gp: 4000
    foes:
      - {creature: barrow-king, name: "Buried queen", but: [greater], layer: secret}
      - {creature: horse, number: 50, name: "Buried horses", but: [undead], layer: landmark, peaceful: true}
    hoard: "none"
    below:
      built: tomb
      fall: curse
      way: door
      way_in: "The door in the ring of horses opens when all fifty bridles are gone, or to a day's work with a crowbar."
      secret: {name: "Queen's Stable", shows: [throne, cart], seen: "A **queen** sits in a chariot with empty shafts, holding fifty reins", retold: "The buried queen has 2,000 gp in her chariot, and wants to know where her horses are.", text: "Each rein tells her where its bridle is, and she attacks anyone who has one. She forgives a bridle for each live horse, and gives half her gold for a team of four."}
      clues: ["a roll of fifty names, all of them horses'", "a returned bridle, with a note: *make it stop*", "a groom's note: *she would rather have four that breathe*"]

  - name: "The Wolf Treaty"
    when: open
    to: wild
    landmark: "A post is **marked by wolves** at the bottom and by shepherds at the top. A lame ewe is tethered to it, untouched."
    hidden: "The wolves take one a week, and keep off everything worse. None has come for a fortnight, and the shepherds offer 150 gp to learn why."
    secret: "A showman has the pack caged near {there}. Without it, ghouls have begun coming to the folds, and not for sheep."
    echo: "A showman's caged wolves, netted near {here}, howl in that direction all night. He has five guards."
    subjects: [wolf, treaty]
    gp: 150
    arrival: "Barred wagons stand near {spot}, and howling comes from them."
    foes: [{creature: ghouls, number: 4, layer: secret}]
    echo_foes:
      - {creature: guard, number: 5, peaceful: true}
      - {creature: wolves, number: 8, name: "Caged wolves", peaceful: true}
    hoard: "none"

  - name: "The Knotted Sweethearts"
    when: open
    to: living
    who: "grass-tier"
    landmark: "Human shapes of **knotted living grass** stand about in couples, leaning together as the wind blows."
    hidden: "Herders away for the season tie one for each sweetheart. It withers if that person is unfaithful."
    secret: "{person} waters some and poisons others, for a fee. A killing at {there} will follow the latest commission."
    echo: "A blameless wife dreads her husband's return by way of {here}, and needs someone there first."
    subjects: [grass, jealousy]

  - name: "The Tether Stone"
    when: open
    to: wild
    landmark: "A **rope of plaited gold wire** is tied to a stone, and bitten through. The grass is cropped in a perfect circle."
    hidden: "The stump is worth 90 gp. The hoofprints stop where their maker took off."
    secret: "The winged colt has snagged its trailing end near {there}, {way}, and will be dead in two days."
    echo: "A winged colt hangs exhausted from a snagged golden tether. It bears the brand of {here}."
    subjects: [colt, tether]
    gp: 90
    arrival: "A thread of gold glints near {spot}, with something white flapping at the end of it."

  - name: "The Deep Well"
    when: open
    landmark: "An ox walks down a ramp two hundred paces long, to raise **one bucket** from a very deep well. The herders watch the rope, with axes ready."
    hidden: "One haul in twenty comes up heavy. They cut the rope without looking, and have lost a good many buckets."
    secret: "It is a child of theirs, who fell in six years ago and has been trying to come home. She is not much changed, above the waist."
    subjects: [well, child]
    tone: dark
    foes: [{creature: merfolk, name: "Child from the well", layer: secret, peaceful: true}]

  - name: "The Saddle Grave"
    when: open
    to: wild
    landmark: "A **saddle** sits on a low mound, polished by use. Hoofprints circle it, though no horse is in sight."
    hidden: "Strap it on empty air at dusk and the dead horse is there, until dawn."
    secret: "It is tireless, but always goes first to {there}, {way}, where its rider lies unburied."
    echo: "A skeleton in spurs lies among the {plants}. Fresh hoofprints come nightly from {here}."
    rumour: "A ghost horse at {here} will carry you wherever you please."
    truth: partly
    subjects: [saddle, ghost]
    arrival: "A ring of fresh hoofprints near {spot} surrounds a pair of spurs."

  - name: "The Night Herd"
    when: open
    to: living, not steading, not lair
    landmark: "Two thousand longhorns stand round **one hoarse singer**. Their eyes show white, and wolves lie all along the skyline."
    hidden: "They will stampede if the song stops. She has sung for three nights, and can teach the tune in an hour."
    secret: "The wolves are led by a man on all fours, who means to drive the herd through {there} and feed on what is left."
    echo: "A beggar with very long teeth has been pacing out the lanes, and asking how many cattle there are at {here}."
    subjects: [cattle, wolf]
    after: "The ground is **trampled bare** for half a mile, round one small patch of grass where a singer stood."
    foes:
      - {creature: wolves, number: 12, layer: landmark}
      - {creature: wolfbrothers, name: "Man on all fours", layer: secret}
    hoard: "none"

  - name: "The Felt Tent"
    when: open
    landmark: "Yellow circles in the grass show where a great camp stood. **One white tent** remains, with a saddled horse tied outside."
    hidden: "A dead chief's widow waits within, to be strangled and sent after him. Her kin return at dawn; she has 500 gp in her braids."
    secret: "She is willing. What she wants is someone to go with her as far as the gate of the dead, and come back with word for her son."
    subjects: [widow, funeral]
    tone: dark
    gp: 500
    after: "**Yellow circles** in the grass show where a great camp stood. A new mound has a saddle on it."

  - name: "The Night Milkers"
    when: open
    to: living
    landmark: "Wild mares stand in line at dusk beside a **row of leather pails**. Each pail fills slowly, with nobody near."
    hidden: "The milk goes to a clan that was cursed invisible. They sell their services as spies."
    secret: "Their children are born visible, and cannot find their mothers. They want one fostered at {there}."
    echo: "A foundling is tucked in each night by unseen hands. She came wrapped in a horse blanket from {here}."
    subjects: [invisibility, milk]

  - name: "The Bowshot Stone"
    when: open
    landmark: "Two **pillars** stand half a mile apart. An inscription says that an archer once shot from one to the other."
    hidden: "Whoever matches it wins the bow, which is sealed in the first pillar."
    secret: "The inscription does not forbid help. The original arrow was carried by a trained {hawk|greyhound}."
    rumour: "A hero's bow waits at {here}, and only a giant's strength can win it."
    truth: partly
    subjects: [bow, pillar]
    tone: comic

  - name: "The Burnt Map"
    when: open
    to: living, not small
    landmark: "A recent fire has bared the ground, showing **foundations** of streets and squares in the ash. Green shoots are already coming."
    hidden: "The plan will be hidden again in a week. One building has walls ten feet thick."
    secret: "That was the mint, and its cellar is intact, with 300 gp in blanks. The arsonist has gone to {there} for shovels."
    echo: "An antiquary with no eyebrows is hiring diggers for {here}, and is in a tearing hurry."
    subjects: [city, mint]
    gp: 300
    after: "New grass grows in **paler lines and squares**, which can be made out when the sun is low."
    below:
      built: workshop
      fall: fire
      way: stairs
      way_in: "A stair full of ash goes down inside the thickest walls."
      secret: {name: "Coining Room", shows: [anvil, chest], seen: "A **die** is still set in the anvil, with a blank lying on it", retold: "This was the mint, and 300 gp in blanks lies by the anvil. The antiquary who set the fire has gone to {there} for shovels.", text: "The die shows a ruler whom no history mentions. He is back in two days, and gives 100 gp for it, or burns another district looking."}
      clues: ["a tinderbox, with an antiquary's bookplate in the lid", "a coin, struck on one side only", "an antiquary's note: *the die is on the anvil, and worth 100 gp to me*"]

  - name: "The Grass Widow"
    when: open
    landmark: "A **woman of plaited grass**, twelve feet tall, walks the plain with a lantern. She stops at every skeleton, and turns it over."
    hidden: "She is looking for a husband lost in battle. She carries off any sleeping man, and drops him when he proves wrong."
    secret: "His skull is a herder's drinking cup, and has a gold tooth. Given it, she lies down and leaves the lantern, which shows buried metal."
    subjects: [widow, lantern]
    foes: [{creature: scarecrow, name: "Grass widow", but: [giant, grabs], layer: landmark, peaceful: true}]

  - name: "The Thirst Stones"
    when: open
    to: living
    landmark: "**White stones** lead over the grass, each carved with the distance to water. The numbers go down to one, then start rising."
    hidden: "A square socket shows where a stone was removed. The turf beside it sounds hollow."
    secret: "A grazier covered the public well. The missing stone, now his doorstep at {there}, is enough to hang him."
    echo: "The richest stock-owner here has a white doorstep, carved underneath with 'Free water, {here}'."
    subjects: [well, milestone]

  - name: "The Felt Map"
    when: open
    landmark: "Women are stitching a **carpet an acre wide**, showing every well and pasture that their clan has used."
    hidden: "They add a traveller's knowledge in return for their own. One well has been unpicked."
    secret: "The clan died there in dozens, of something in the water. A rival clan has just asked the way."
    rumour: "Every well for a month's ride is sewn on a carpet at {here}."
    truth: true
    subjects: [carpet, well]

  - name: "The Guest Tent"
    when: open
    landmark: "A **white tent** stands open, with tea hot and cushions laid. The hosts may not ask a guest's business for three days."
    hidden: "Another guest is on his third day, and very anxious to know when you are leaving."
    secret: "He {killed the host's son|stole the host's herd}, and they know. He offers 120 gp to be smuggled out before sunrise."
    rumour: "At {here} they would feed their worst enemy for three days."
    truth: true
    subjects: [guest, tent]
    gp: 120

  - name: "The Hobbled Storm"
    when: open
    to: living
    who: "gardener"
    landmark: "A small **thundercloud** is roped to four stakes, raining on a vegetable plot. The ropes are smoking."
    hidden: "The gardener, {person}, lassoed it young. It has doubled in size since spring."
    secret: "Led on a wet rope, it strikes one target <dodge 6d6 half> and is spent. A buyer at {there} has a target ready."
    echo: "A jilted suitor is fixing an iron rod above a rival's bed, and expects goods from {here}."
    subjects: [cloud, rope]
    tone: comic
    wants: "stronger ropes"

  - name: "The Wolf Trench"
    when: open
    to: living
    landmark: "A **trench full of purple dye** has a ramp at each end. Herders with silver-tipped spears put every traveller through it."
    hidden: "It forces shape-changers into their true form. Five have been caught this year, and their skins are on poles."
    secret: "A sixth went round by night, in the shape of the herders' own messenger. It has reached {there}, {way}."
    echo: "A herder from {here} is lodging with a large family. He has not a spot of purple on him, and the dogs have left."
    subjects: [dye, shapeshifter]
    foes: [{creature: hunter, number: 8, name: "Herders", layer: landmark, peaceful: true}]
    echo_foes: [{creature: shape-stealer, name: "False messenger", peaceful: true}]

  - name: "The Head Game"
    when: open
    landmark: "Sixty riders fight over **a severed head**, in a game with no boundaries. It thunders past about twice a day."
    hidden: "The head is alive, and screams advice. Whoever drops it in the stone ring may ask it any three questions."
    secret: "It was a seer, and has been lying to keep the game going. It offers a true answer daily to anyone who will steal it."
    rumour: "Win {here} and a dead prophet will tell you anything."
    truth: partly
    subjects: [head, game]
    tone: comic
    foes: [{creature: grazelanders, number: 60, name: "Players", layer: landmark, peaceful: true}]

  - name: "The Humming Graves"
    when: open
    landmark: "Each of a hundred graves has a **bow strung with horsehair** planted on it. One in the middle has been cut."
    hidden: "Widowed riders come to hear their dead in the hum. The silenced one was murdered."
    secret: "Restrung, it sounds the gait of the killer's horse, which any herder would know. He camps nearby."
    rumour: "The dead speak through bowstrings at {here}, and somebody has cut one."
    truth: true
    subjects: [grave, murder]

  - name: "The Antler Heap"
    when: open
    landmark: "Hunters have piled **horns and antlers** into a dome as high as a house. Every passer-by adds one."
    hidden: "A crawlway leads inside, where {beasts} shelter quite fearlessly. At the core is a single spiral horn."
    secret: "It purifies any water, and is worth 400 gp. Removing it brings down the heap <dodge 2d6> and ends all hunting luck."
    rumour: "There is a unicorn's horn at {here}, right on top for anyone to take."
    truth: partly
    subjects: [antler, horn]
    gp: 400

  - name: "The Lone Gate"
    when: open
    to: living
    landmark: "A **gateway of red stone** stands in open grass, with no wall. Every track swerves wide to avoid it."
    hidden: "Through it can be seen a great city, being sacked. Screams and sparks blow out, and sometimes a thrown bundle."
    secret: "It is always the same hour there. A raider could reach the treasury, 3,000 gp; a rescuer, the school. One pupil got out, and lives at {there}."
    echo: "An old woman was thrown through the arch at {here} as a child. She can draw the way to her classroom, and the treasury."
    rumour: "There's a city burning inside the arch at {here}, and it never burns down."
    truth: true
    subjects: [gate, sack]
    gp: 3000
    foes: [{creature: soldiers, number: 12, name: "Sackers", peaceful: true}]

  - name: "The Singing Wire"
    when: open
    to: wild
    landmark: "**Gut strings** are stretched between tall posts, and drone in the wind. Wild cattle stand around them in a trance."
    hidden: "Each tuning draws a different animal. The pegs are marked with pictures, one of them scratched out."
    secret: "That tuning draws {griffins|children}. A dealer camped near {there} tried it last week, and has ordered cages."
    echo: "A dealer with empty cages hums one note over and over, and asks the way to {here}."
    subjects: [string, lure]
    arrival: "Empty cages are stacked near {spot}, and someone among them is humming."

  - name: "The Hollow Way"
    when: open
    landmark: "A **trench worn by centuries of herds** runs through the plain, so deep that riders in it cannot be seen. Its walls are full of doors."
    hidden: "They are tombs, cut when the floor was higher. The oldest are at the top, thirty feet up, and have not been robbed."
    secret: "Three hold about 200 gp each. Their tenants cannot climb down, but they can drop things <dodge 2d6>, and know when the herds are due."
    subjects: [tomb, herd]
    gp: 600
    foes: [{creature: wight, number: 3, name: "Tenants", layer: secret}]
    hoard: "none"
    below:
      built: catacomb
      fall: desertion
      way: door
      way_in: "The highest doors are thirty feet up the wall of the trench, and all join behind."
      secret: {name: "Top Gallery", shows: [niches, rubble], seen: "**Stones** are stacked ready beside a door that opens on the air", retold: "Three dead tenants keep about 200 gp each here. They cannot climb down, but they can drop things <dodge 2d6>.", text: "They face the open door, and are surprised from behind. Their calendar shows that the herds come in three days, when anyone in the trench is trampled <dodge 4d6>."}
      clues: ["a grapnel, with its rope bitten through", "a drover's almanac, with the herds due in three days", "a tally of robbers, under *hit* and *trampled*, with nothing under *came from behind*"]

  - name: "The Foal Tithe"
    when: open
    to: living
    landmark: "Mares are tethered in a row with their **tails to the west**, while their owners sit facing tactfully the other way."
    hidden: "The wind sires foals here. They outrun anything, live three years, and cost 250 gp."
    secret: "The wind wants one son left free. It is flattening {there}, where the last one sold is stabled."
    echo: "A gale has blown on one stable for a month, ever since a colt came from {here}."
    rumour: "The foals of {here} are fathered by the wind."
    truth: true
    subjects: [horse, wind]
    tone: comic

  - name: "The Tall Mower"
    when: open
    to: living, not steading, not lair
    landmark: "A **single swathe** has been mown across the plain, ten yards wide and dead straight. Hares, a wolf and a rider lie in it, cut through."
    hidden: "The mower can be seen far ahead, as tall as a poplar. He stops at noon to whet his blade, and will talk."
    secret: "He turns aside for nothing but iron stakes, and his line runs through {there}. His whetstone gives any blade one stroke that cuts armour."
    echo: "A sound of whetting comes from {here} each noon, louder every day. People are pulling the iron off their ploughs."
    subjects: [mower, scythe]
    foes: [{creature: hill-giant, name: "Tall mower", but: [greater], layer: landmark, peaceful: true}]

  - name: "The Arrowhead Cauldron"
    when: open
    to: living
    landmark: "A **bronze cauldron**, big enough for six oxen, stands alone on the plain. It was cast from one arrowhead per warrior."
    hidden: "A meal shared from it makes all the eaters kin. It takes two days to boil."
    secret: "Two clans feast here next week. A poisoner has already painted the inside <endure 3d6>, and is waiting at {there}."
    echo: "A painter with green-stained gloves asks daily whether there is any news from {here}."
    subjects: [cauldron, poison]

  - name: "The Gods' Wagon"
    when: open
    landmark: "A wagon drawn by **two driverless oxen** circles a spring. Its load is hidden under embroidered felt."
    hidden: "It carries a clan's gods, who choose the year's pasture. They have been circling for a month."
    secret: "Someone has blinded the near ox in one eye, to keep the clan where his sweetheart lives."
    rumour: "The gods' wagon circles at {here} because a treasure is buried in the middle."
    truth: false
    subjects: [wagon, god]

  - name: "The Last Grove"
    when: open
    landmark: "**Seven old trees** stand alone on the plain, inside a ditch full of axe heads. It is always damp beneath them."
    hidden: "They are all that is left of a forest, and its wolves, bears and outlaws are folded up inside. The grove is ten miles across, within."
    secret: "A king's lost hunting train is in there, with 1,200 gp in gear. Felling a tree lets a seventh of the forest out."
    subjects: [grove, forest]
    gp: 1200
    foes:
      - {creature: wolves, number: 8}
      - {creature: bear}
      - {creature: bandits, number: 10, name: "Outlaws"}
    hoard: "none"

  - name: "The Ground Nest"
    climates: [mild, hot]
    when: open
    to: living, not small
    landmark: "Five **eggs**, each the size of a barrel, lie in a scrape. Some way off, a gigantic bird is dragging one wing."
    hidden: "The wing is fine. A party of hunters has been following it for two days."
    secret: "An egg fetches 90 gp at {there}. They hatch tomorrow, and follow the first thing that they see."
    echo: "A riding-master will pay 90 gp for each giant egg brought unbroken from {here}."
    rumour: "A giant bird lies crippled at {here}, easy meat for anyone."
    truth: false
    subjects: [egg, bird]
    tone: comic
    gp: 450
    foes: [{creature: axe-beak, name: "Gigantic bird", but: [giant], layer: landmark}]
    hoard: "none"

  - name: "The Black Bull's Mound"
    when: open
    landmark: "A **black bull** stands on a bare mound, with a gold ring on each horn. Broken people have been laid out at the foot."
    hidden: "Each ring is worth 300 gp. Whoever vaults him and takes one may lead any herd, and no cattle will ever harm them."
    secret: "He always hooks to the left. When both rings are gone he turns back into a man, and the second taker becomes the bull."
    subjects: [bull, ring]
    gp: 600
    foes: [{creature: bull, name: "Black bull", but: [greater], layer: landmark, peaceful: true}]

  - name: "The Smoke Talkers"
    when: open
    to: wild
    who: "signaller"
    landmark: "A **signal fire** of damp {plants} burns on a rise, with wet blankets piled beside it. The signaller has both arms in splints."
    hidden: "{person} dictates to any volunteer. Small errors change the meaning a great deal."
    secret: "Whoever broke those arms is sending false smokes from {there}, calling the herders away from their stores."
    echo: "Raiders flap a blanket over a fire, working from a code book stolen at {here}."
    subjects: [smoke, signal]
    wants: "a volunteer with two good arms"
    arrival: "Puffs of smoke go up from beside {spot}, rather clumsily."
    echo_foes: [{creature: barbarians, number: 10, name: "Raiders"}]

  - name: "The Fairy Rings"
    when: open
    landmark: "**Dark circles** in the grass, some a mile wide, are edged with white mushrooms. Two are about to touch."
    hidden: "Each is a kingdom, and anyone inside at dusk shrinks to its scale. Both hire mercenaries, at a pearl a night."
    secret: "A night's campaign lasts a year in there, and the wounds are real. Pearls carried out grow with their owner, to 200 gp apiece."
    subjects: [fairy, war]
    gp: 400

  - name: "The Sleeping Sentries"
    when: open
    to: wild
    landmark: "A **square of turf ramparts**, overgrown with {plants}, marks an army's camp for one night, long ago. The cooking fires are still warm."
    hidden: "Anyone who sleeps inside is woken at dawn by a bugle, rested as if for a week."
    secret: "They are also enlisted. Ghostly provosts come for deserters, unless given a discharge from the commander's grave near {there}."
    echo: "An officer's tombstone bears a seal which, pressed on paper, discharges anyone enlisted at {here}."
    rumour: "One night at {here} is worth a week's rest, and costs nothing."
    truth: partly
    subjects: [camp, enlistment]
    arrival: "An officer's tombstone stands near {spot}, with one corner black from ink."
    foes: [{creature: ghost, number: 2, name: "Provosts", layer: secret, peaceful: true}]

  - name: "The Bone Flute Fair"
    when: open
    landmark: "Pipers sit far apart in the grass, each playing to **a different wild herd**. The herds are slowly approaching."
    hidden: "Whoever draws the most beasts leads the year's hunt. Lessons cost a night's watch."
    secret: "One piper has learnt the tune for wolves, and means to use it if she loses."
    rumour: "The pipers at {here} can call any beast, and never one that does harm."
    truth: partly
    subjects: [piper, herd]
    after: "**Stone seats** stand far apart in the grass, each with a bone flute left under it."

  - name: "The Stampede Stone"
    when: open
    who: "cottager"
    landmark: "A wedge-shaped **rock** stands in ground churned by hooves. Behind it is one triangle of untouched flowers, and a cottage."
    hidden: "The herd passes daily <dodge 4d6>. The tenant, {person}, combs the ground afterwards and sells what the dead were carrying."
    secret: "The herd flees the ghost of a trampled calf, which only wants to catch up. Burying its bones ends this."
    subjects: [stampede, calf]

  - name: "The Peace Arrows"
    when: open
    to: living
    landmark: "Two bundles of **white arrows** stand in a cairn, one for each of two peoples. One bundle is an arrow short."
    hidden: "Each arrow stands for a hostage. If the count is wrong at midsummer, there is war."
    secret: "A boy from {there} took it to shoot hares, and is too frightened to say."
    echo: "A boy hides a white arrow in the thatch, and turns pale whenever anyone mentions {here}."
    subjects: [arrow, hostage]

  - name: "The Grazing Statues"
    climates: [mild, hot]
    when: open
    to: living
    landmark: "A herd of **stone antelope** stands with heads down. The grass in front of each is cropped short."
    hidden: "They move a pace a year. A stone {lion|wolf}, thirty paces behind, has begun its spring."
    secret: "A stone child is in its way. Her family at {there} has been saving for generations to have her dragged clear."
    echo: "A family offers 130 gp, saved over a century, to have one statue moved at {here}."
    rumour: "{here} are alive, only very slow."
    truth: true
    subjects: [statue, child]
    gp: 130

  - name: "The Needle Grass"
    when: open
    landmark: "Silvery **feather grass** ripples over a hollow. Shepherds go round it, and their dogs wear leather coats."
    hidden: "The seeds screw themselves through cloth and skin when damp <1d6: each hour, until they are cut out>. Oil stops them."
    secret: "Each green hummock was a traveller, with gear intact. The newest is still breathing, and is a {rich man's heir|royal courier}."
    rumour: "The softest bed in the country is {here}."
    truth: false
    subjects: [grass, seed]
    tone: dark

  - name: "The Mare's Skull"
    when: open
    landmark: "A **mare's skull** on a pole turns to face each traveller. Every horse in the party kneels to it."
    hidden: "It asks the horses how they have been treated, and they answer aloud. A well-spoken-of rider's mount will never again tire or shy."
    secret: "An ill-used horse changes places with its rider <resist>. Several unhappy ponies graze nearby, and one of them is worth a ransom of 500 gp."
    subjects: [skull, horse]
    gp: 500

  - name: "The Unlit Pyre"
    when: open
    to: wild
    landmark: "A **funeral pyre** of costly imported {cedar|sandalwood} stands ready. The chief on top has been there a month, under guard."
    hidden: "The grass is so dry that nobody dares light it. His heirs cannot inherit until someone does."
    secret: "The younger heir offers 80 gp for an accident while the wind blows towards the elder's pastures near {there}."
    echo: "A chief's daughter ploughs firebreaks round her herds, and wants a watch kept on {here}."
    subjects: [pyre, heir]
    gp: 80
    arrival: "Freshly ploughed strips surround the herds at {spot}."
    foes: [{creature: guard, number: 6, layer: landmark, peaceful: true}]

  - name: "The Swift Tower"
    when: open
    landmark: "A lone **brick chimney** stands in the grass, with swifts circling it. They never land, and one is carrying a ribbon."
    hidden: "A message tied here at dusk reaches any named person by dawn, wherever they are."
    secret: "The birds take their fee in sleep: the sender gets none for {three nights|a week}."
    rumour: "The swifts at {here} will find anyone alive, and ask nothing for it."
    truth: partly
    subjects: [swift, message]

  - name: "The Feud Cairns"
    when: open
    to: living
    landmark: "Two rows of **cairns** face each other across the grass, fifteen on one side and fourteen on the other. A boy is gathering stones."
    hidden: "Two families kill by turns. He is next, and is building his own, since nobody else is left to do it."
    secret: "The one who must kill him is a girl at {there}, who does not want to. Both would vanish, if two convincing corpses could be found."
    echo: "A grandmother is teaching a weeping girl to use a crossbow. They go to {here} on the first dry day."
    subjects: [feud, cairn]
    tone: dark

  - name: "The Lasso School"
    when: open
    who: "roping teacher"
    landmark: "**Posts with wooden heads** stand in rows, while children rope them from the backs of sheep."
    hidden: "The teacher, {person}, owns a rope that never misses, plaited from a hanged man's hair."
    secret: "It always takes the neck, and tightens by itself on the guilty. The teacher no longer dares touch it."
    subjects: [rope, hanging]
    creature: hunter

  - name: "The Hide Boundary"
    when: open
    to: wild, not wet
    landmark: "A **leather thong**, fine as thread, runs on pegs around a thousand acres. A smug settler lives in the middle."
    hidden: "She bought as much land as one hide would enclose. The nomads want to see the animal."
    secret: "It lives near {there}, {way}, and regrows its skin yearly. She keeps it chained."
    echo: "A huge, shivering ox stands chained in a pit, half flayed; the fodder is charged to {here}."
    subjects: [hide, land]
    arrival: "A low bellowing comes from a pit near {spot}."
    tone: dark

  - name: "The Dust Bowl"
    when: open
    to: wild, not wooded, not wet
    landmark: "A **farm** stands in a square of bare subsoil, amid healthy grass. The family sits on the porch with packed bags."
    hidden: "Their field blew away in one night, crop and all. They will pay 30 gp to find it."
    secret: "It came down near {there}, {way}, and is doing well. So is the jar of coin buried in it."
    echo: "A neat square of ripe {barley|beans}, with a scarecrow from {here}, lies on top of the {plants}."
    subjects: [field, wind]
    tone: comic
    gp: 30
    arrival: "A scarecrow stands near {spot}, in a crop that has no business to be there."

  - name: "The Night Mare's Paddock"
    when: open
    to: living, not steading, not lair
    who: "dream-ostler"
    landmark: "A **ring of posts** encloses nothing by day. The rails are chewed, and the trough is filled with poppy heads."
    hidden: "{person} stables bad dreams here, and removes one from any customer for 10 gp."
    secret: "They can be hired and sent to others. The worst has jumped the fence and is loose at {there}."
    echo: "Everyone here has the same dream of {drowning|falling}, and wakes to hoofprints leading towards {here}."
    rumour: "You can leave your nightmares at {here}, for a price."
    truth: true
    subjects: [dream, horse]
    echo_foes: [{creature: night-terror, name: "Escaped dream", peaceful: true}]

  - name: "The Faithful Dog"
    when: open
    to: ruin, not forgotten
    landmark: "A sheepdog keeps three hundred sheep in a **tight ring** round a dead shepherd. She is torn in a dozen places."
    hidden: "Something comes every night, and she has held it off for three months. She will serve for life whoever stands one watch with her."
    secret: "It is the shepherd's dead brother, who walks from {there} to claim the body. He cannot abide the sound of a whistle."
    echo: "A grave here is empty every night, and muddy every morning. The tracks go to {here}, and come back bitten."
    subjects: [dog, shepherd]
    arrival: "One grave at {spot} has a muddy path worn to it."
    foes:
      - {creature: war-dog, name: "Sheepdog", but: [wounded], layer: landmark, peaceful: true}
      - {creature: wight, name: "Dead brother", power: "a whistle makes him <resist: flee>"}
    hoard: "none"

  - name: "The Level"
    when: open
    to: wild
    landmark: "A **stone ball** rests in the middle of a polished pavement. Scholars lie on their stomachs around it."
    hidden: "It has always stayed at the centre. Since spring it has rolled a full yard."
    secret: "The land is tilting towards {there}, {way}, where something immensely heavy is being brought up from below."
    echo: "Miners are winching up a fist-sized black stone with thirty oxen; a scholar from {here} protests."
    subjects: [ball, weight]
    arrival: "Thirty oxen strain at a winch near {spot}, and everything loose has rolled towards it."

  - name: "The Trading Blanket"
    when: open
    to: wild
    landmark: "**Goods** lie on a blanket in empty grassland: furs, amber, a fine bow. Nobody is in sight."
    hidden: "Leave a fair price and withdraw, and it is accepted. They especially want {needles|mirrors}."
    secret: "The traders lie all around, under turf cloaks. They rob cheats, and warn the generous of an ambush near {there}."
    echo: "Bandits lie in wait here, unaware that turf-cloaked watchers from {here} have counted them."
    subjects: [trade, blanket]
    arrival: "The path narrows beside {spot}, and no birds are singing there."
    foes: [{creature: hunter, number: 10, name: "Hidden traders", layer: secret, peaceful: true}]
    echo_foes: [{creature: bandits, number: 9}]

  - name: "The Hunting Mirage"
    when: open
    landmark: "A **lake** shimmers ahead, with gardens and a white town. It stays the same distance off, but shifts to keep in front of the party."
    hidden: "Bones lie along the way to it. Anyone who walks towards it with closed eyes arrives, and finds it real."
    secret: "The town buys water at its weight in silver, and has none of its own. Its people know how much a body holds, and try to close the gate."
    rumour: "There's a lake town at {here} where water is free to all."
    truth: false
    subjects: [mirage, town]
    climates: [mild, hot]
    foes: [{creature: mob, name: "Thirsty townsfolk", layer: secret, peaceful: true}]

  - name: "The Tallow Camp"
    when: open
    to: wild
    who: "ruined grazier"
    landmark: "**Iron vats** smoke on the plain, where a failed herd is being boiled down for candles. Live cattle queue, bony and patient."
    hidden: "The owner, {person}, would sell the last two hundred for 40 gp, having no water."
    secret: "A hidden spring near {there}, {way}, would save them. The candle buyer knows, and has kept quiet."
    echo: "A good spring has been covered with {material}; tallow drips lead off towards {here}."
    subjects: [cattle, drought]
    wants: "water for two hundred head"
    arrival: "A neat heap of {material} near {spot} is damp at the bottom."

  - name: "The Wandering Hearth"
    when: open
    to: wild
    landmark: "A **clay pot of embers** sits on a sledge, with a dead man in the traces. The fire is very low."
    hidden: "It is a clan's hearth, alight for six hundred years. It will accept only {dung|juniper}."
    secret: "The clan waits near {there}, eating raw food. Whoever brings it is adopted; a substitute fire would fool them."
    echo: "Nomads sit round a cold hearth, forbidden to strike a light, watching the way from {here}."
    subjects: [ember, clan]
    after: "An **empty sledge** stands beside a grave, with a ring burnt into its boards."
    arrival: "Tents stand near {spot}, with no smoke over any of them."

  - name: "The Barrow Stable"
    when: open
    landmark: "A grave mound has a **stable door** in its side. Grey horses come out at dusk to graze, and the grass does not bend under them."
    hidden: "They can gallop over water, and never tire. The dead king within lends one for a night to anyone who will ride at his side once."
    secret: "He calls in the promise at the worst moment, for a raid on the land of the dead. About half come back, rich."
    subjects: [horse, barrow]
    foes: [{creature: barrow-king, peaceful: true}]
    below:
      built: tomb
      fall: war
      way: door
      way_in: "The top half of the stable door stands open from dusk."
      secret: {name: "Muster Yard", shows: [throne, circle], seen: "A **ramp** leads down into grey mist, with hoofprints going both ways", retold: "The king calls in each borrower's promise for a raid down this ramp, on the land of the dead. About half come back, rich.", text: "A token on a peg stands for each debt, and stealing it cancels that. Whoever rides is gone a night <resist: never return>, and brings back 500 gp."}
      occupant: {name: "King's Stable", shows: [throne], seen: "A **high seat** stands among stalls of grey horses", text: "The dead king lends a horse for one night, tireless and able to cross water, to anyone who promises to ride with him once. He fights only horse thieves."}
      clues: ["a horseshoe that floats", "a list of riders, half of them ruled through", "a groom's whisper, written down: *take back your token, and he forgets you*"]

  - name: "The Locust Throne"
    when: open
    to: living
    landmark: "A **throne of living locusts**, twenty feet high, seethes on stripped ground. A starved child sits on it, wearing a crown of straw."
    hidden: "The swarm goes where she points. She has not been able to eat since it chose her, for it gets to everything first."
    secret: "She is steering it away from her home at {there}, and cannot stay awake much longer. Anyone may take the crown."
    echo: "A brown cloud has hung on the horizon towards {here} for a week. One couple have lost a daughter, and stare at it all day."
    subjects: [locust, child]
    tone: dark
    climates: [mild, hot]
    foes: [{creature: stinging-swarm, number: 6, name: "Clouds of locusts", layer: landmark, peaceful: true}]

  - name: "The Weathercock Field"
    when: open
    who: "vane-maker"
    landmark: "Hundreds of **weathervanes** stand on poles, all pointing different ways. Their maker walks among them with an oil can."
    hidden: "Each points at something other than wind: rain, money, trouble, home. The labels have fallen off."
    secret: "{person} sells them untested at 25 gp. The {tin goose|copper hand} points at whoever last lied."
    rumour: "There is a vane at {here} that points to gold, if you can pick it."
    truth: true
    subjects: [weathervane, lie]
    tone: comic

  - name: "The Grass Sea"
    when: open
    landmark: "The grass rises **higher than a rider**, and moves in long swells without any wind. A mast sticks out of it, far off."
    hidden: "Anything that goes in sinks, slowly, through green dusk. A wagon with a sail will float."
    secret: "The wreck is a grain ship with 900 gp aboard, twenty fathoms of grass above the ground. Things like sharks, made of straw, circle it."
    subjects: [grass, ship]
    gp: 900
    foes: [{creature: shark, number: 3, name: "Straw sharks", but: [plant], layer: secret}]
    hoard: "none"

  - name: "The Bronze Ram"
    when: open
    landmark: "A **battering ram** with a bronze head lies in the grass, far from any wall. It snorts, and its wheels dig at the turf."
    hidden: "Its crew are dead in the traces. It will break any gate in three blows, and needs eight to haul it."
    secret: "It charges by itself at anything that stands shut. A raised shield is enough."
    subjects: [ram, gate]
    foes: [{creature: living-object, name: "Bronze ram", but: [giant, armoured], power: "it charges anything shut, a raised shield included <dodge 3d6>", layer: landmark, peaceful: true}]

  - name: "The Ash Sowers"
    when: open
    landmark: "Women walk a **burnt plain** in line, pushing seeds into the warm ash. Armed men walk behind, looking upward."
    hidden: "The crop sprouts only after fire, ripens in three days, and is worth its weight in silver."
    secret: "Its scent draws a phoenix, which would burn everything again. One dropped feather is worth 500 gp."
    subjects: [crop, phoenix]
    gp: 500
    foes:
      - {creature: guard, number: 10, layer: landmark, peaceful: true}
      - {creature: phoenix, layer: secret, peaceful: true}

  - name: "The Pitfall"
    when: open
    to: living
    landmark: "A covered pit has fallen in. At the bottom, **a she-wolf and a man** sit as far apart as they can, both hurt."
    hidden: "He offers 100 gp for a rope. She has a woman's eyes, and shakes her head."
    secret: "She is his wife, whom he cursed and then hunted. Her own skin is locked in a chest at {there}, {way}."
    echo: "A locked chest in a hunter's house sighs at night. His wife has not been seen since before he left for {here}."
    subjects: [wolf, curse]
    gp: 100
    after: "A **deep pit** lies open, with claw marks up one side and boot marks up the other."
    foes:
      - {creature: wolves, name: "Cursed wife", but: [wounded], layer: landmark, peaceful: true}
      - {creature: hunter, but: [wounded], layer: landmark, peaceful: true}

  - name: "The Ribbon Pole"
    when: open
    to: wild
    landmark: "A **mast** streams with blue rags. Riders circle it three times before going on, however great their hurry."
    hidden: "Pursuers must circle too <resist hard>, and each rag tied on adds a turn for whoever follows you."
    secret: "The compulsion is real. A posse has been going round since yesterday, and its quarry is resting near {there}."
    echo: "An outlaw in a shirt torn to the armpits naps among the {plants}, confident about events at {here}."
    rumour: "Tie a rag at {here} and whoever is chasing you will be delayed."
    truth: true
    subjects: [pole, pursuit]
    tone: comic
    arrival: "Snoring comes from the {plants} near {spot}."
    echo_foes: [{creature: highwaymen, name: "Outlaw", peaceful: true}]

  - name: "The Milk Stone"
    when: open
    to: living
    landmark: "Cows leave their herds to stand over a **low grey stone** and let down their milk. Their owners are furious."
    hidden: "The stone is greasy, and just light enough for two. Small clog prints circle it."
    secret: "It sweats butter, which a witch from {there} scrapes off nightly. Whoever carries it away gets every neighbour's milk."
    echo: "A woman without a single cow sells excellent butter, and her clogs are muddy from {here}."
    subjects: [milk, witch]
    tone: comic
    echo_foes: [{creature: witch, peaceful: true}]

  - name: "The Wives' Laager"
    when: open
    to: wild
    landmark: "A **laager of rotted wagons** is home to very old women, who keep supper hot for an army that marched off one morning."
    hidden: "They feed anyone in armour, and ask after their husbands by name."
    secret: "The army lies near {there}, {way}. For proof, they will hand over its pay chest of 300 gp, and finally go home."
    echo: "Rusted helmets lie in rows under the {plants}, with love tokens inside, stitched at {here}."
    subjects: [wife, army]
    gp: 300
    arrival: "Rows of rusted helmets show among the {plants} near {spot}."

  - name: "The Running Track"
    when: open
    landmark: "A **groove worn knee-deep** runs in a mile-wide circle. A skeleton in winged sandals gallops round it."
    hidden: "The sandals never tire, and are worth 1,000 gp. A rope would trip it."
    secret: "They stop only for a word, stitched inside the left heel. The last owner put them on first."
    subjects: [sandal, skeleton]
    tone: comic
    gp: 1000
    foes: [{creature: skeleton, name: "Runner", but: [fast], layer: landmark, peaceful: true}]

  - name: "The Hawk Stoop"
    when: open
    to: living, not steading, not lair
    landmark: "**Hawks** sit on every stone around a patch of smouldering grass. One flies off with a burning twig."
    hidden: "They spread fires to flush game, and can be paid in {mice|liver} to go elsewhere."
    secret: "Someone has been feeding them on the thatch at {there}, to teach them the way."
    echo: "Scraps of meat keep appearing on the roofs here, and hawks from {here} have noticed."
    rumour: "The fires at {here} are lit by outlaws who leave no tracks."
    truth: partly
    subjects: [hawk, fire]
    climates: [mild, hot]

  - name: "The Earth Ear"
    when: open
    to: wild
    landmark: "A **bronze funnel** is sunk in the ground, with a stool beside it. A child sits listening and moving pebbles on a board."
    hidden: "Every herd and troop within twenty miles is on the board. A look costs 2 gp."
    secret: "One pebble stands for something with six legs, as heavy as a barn. It has reached {there}."
    echo: "Six-footed tracks, each pressed a yard into the {ground}, wander towards {here}."
    subjects: [listening, pebble]
    arrival: "Pits a yard deep cross the ground by {spot}, in two rows of three."
    echo_foes: [{creature: burrower, name: "Six-legged thing", but: [giant]}]

  - name: "The Bride's Wagon"
    when: open
    to: living
    landmark: "A **painted wagon** stands with its oxen dead and its escort scattered in the grass. The bride sits on top, with a crossbow and two bolts."
    hidden: "Nine wolf riders are waiting for dark. Her dowry is 600 gp, and she offers half."
    secret: "They were hired by the groom, at {there}, who keeps the dowry if she dies on the way. She has begun to suspect it."
    echo: "A bridegroom awaits a wagon from {here}. He has ordered no feast, and has had his black coat brushed."
    subjects: [bride, dowry]
    gp: 300
    after: "A **painted wagon** stands among the bones of its oxen, stuck with small black arrows."
    foes: [{creature: goblin, number: 9, name: "Wolf riders", but: [mounted]}]
    hoard: "none"

  - name: "The Mound of Cups"
    when: open
    landmark: "A **turf table** with turf benches seats two hundred. Wooden cups stand along it, filling with rain."
    hidden: "One cup is always full of wine. Drinking from it obliges you to propose a toast."
    secret: "Dead warriors appear to hear it. A good toast earns {an arm-ring|a war horn}; a dull one, a duel."
    rumour: "There is free wine at {here}, and nobody to object."
    truth: partly
    subjects: [toast, dead]
    foes: [{creature: wight, name: "Dead champion", layer: secret, peaceful: true}]

  - name: "The Breathing Turf"
    when: open
    landmark: "A single dead trunk stands on the plain, with **a dozen goats in its branches**. They are starving, and will not come down."
    hidden: "They are all staring at the same patch of grass, which is breathing."
    secret: "It is a flat, turf-backed hunter, twenty paces across. It cannot bite through {boards|shields}, and its gizzard holds 500 gp in gems."
    subjects: [turf, goat]
    gp: 500
    foes: [{creature: mimic, name: "Turf-backed hunter", but: [giant, swallows], layer: secret}]
    hoard: "none"

  - name: "The Rain Stake"
    when: open
    to: living
    landmark: "A woman is **tied to a stake** on a bare rise, with her face turned up. Clouds circle above her, and do not break."
    hidden: "The rain is in love with her, and her neighbours mean to keep her here until it comes down. It has been four days."
    secret: "If she dies it will fall for a year on {there}, where they live. If she is freed it will follow her, gently."
    echo: "The wells are dry, and nobody will say where the weaver has gone. Her little son keeps trying to carry water to {here}."
    subjects: [rain, stake]
    climates: [mild, hot]
    tone: dark
    after: "A **stake** stands on a rise, with cut ropes at its foot. It is the one green place for miles."

  - name: "The Counting Gate"
    when: open
    landmark: "Two **stone posts** stand a cow's width apart. Herds are driven between them, and a voice announces the total."
    hidden: "It counts people too, and often says one more than the party expected."
    secret: "It is never wrong. Going through singly shows who is {pregnant|possessed}, or has something in the baggage."
    rumour: "{here} counted five of us, and we were four."
    truth: true
    subjects: [counting, gate]

  - name: "The Ford of Horns"
    when: open, river
    to: living, not small
    landmark: "Drowned **cattle** lie heaped in a bend of {river}, where the migration crossed badly. Skinners are working fast."
    hidden: "They pay 2 gp a day for help. The heap is damming the water, and turning it green."
    secret: "The herd was panicked on purpose. The foul water reaches {there} in two days unless the jam is broken."
    echo: "A hide merchant ordered six hundred barrels of brine before the drowning at {here} had happened."
    subjects: [cattle, drowning]
    after: "**Horns and ribs** are heaped in a bend of the river, and make a rough ford."

  - name: "The Grass Boats"
    when: open, coast
    landmark: "Herders on the shore are tying **bundles of hay** into boats, and loading one calf into each."
    hidden: "They are rent, owed to a bull who lives under {water}. He used to take one yearly."
    secret: "The bull is dead. A {fisherman|butcher} with a horn and a pair of oars has been raising the rent."
    rumour: "A bull under the water at {here} eats a dozen calves a year."
    truth: partly
    subjects: [calf, fraud]
    tone: comic

  - name: "The Mile Eater"
    when: open, road
    to: wild
    landmark: "A **milestone** beside the road gives a different distance each time it is read. Crumbs of gravel lie round its base."
    hidden: "Fed a horseshoe, it takes a mile off the day's journey."
    secret: "The miles are added to whoever comes next. A carter near {there} has been nineteen days on one stage."
    echo: "A bearded carter plods on the spot, and curses whoever feeds the milestone at {here}."
    subjects: [milestone, distance]
    tone: comic
    arrival: "A cart is going hard near {spot}, in a deep rut, and getting nowhere."
