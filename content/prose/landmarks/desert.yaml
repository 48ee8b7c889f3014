landmarks:
  - name: "The Ninety-Fathom Well"
    when: desert
    to: living
    landmark: "The stone lip of a well is cut with **rope grooves** a hand deep. A beaten path runs out from it, as long as the well is deep."
    hidden: "There is no rope. A family camped nearby hires theirs for {a tenth of the water|a day's hauling|news, at a fathom an item}."
    secret: "Halfway down is a side passage, where {their runaway daughter|a deposed prince|a leper physician} lives, and takes a sip from every bucket. There are people at {there} who would pay 200 gp to know."
    echo: "A reward of 200 gp is cried for someone whose tracks ended at {here}."
    subjects: [well, rope]
    gp: 200

  - name: "The Inviting Wadi"
    when: desert
    landmark: "A dry watercourse offers **shade, soft sand and firewood**. A dead camel is lodged in a tree, twenty feet up."
    hidden: "Rain too far off to see sends a flood on 1 in 6 each night <dodge 4d6>. The {ants|sandgrouse|jerboas} leave an hour before."
    secret: "Seven bandits keep a sluice upstream, and make it 6 in 6. They collect at a net, a mile down."
    rumour: "The best camp for fifty miles is at {here}."
    truth: false
    subjects: [flood, camp]
    foes: [{creature: bandits, number: 7, layer: secret}]
    hoard: "in a cave above the net, spread out to dry"

  - name: "The Incense Trees"
    when: desert
    to: living
    landmark: "A dozen **gashed, papery trees** grow out of bare rock, weeping white beads."
    hidden: "A day's scraping yields 100 gp. Small winged snakes roost in the branches, and can be shifted only by the smoke of {storax|burnt hair|old sandals}."
    secret: "The smoke of this resin really does reach a god, who hears whatever is said over it. A merchant at {there} has plotted a murder over it."
    echo: "A merchant who buys incense from {here} has begun to be answered, and has not slept for a week."
    subjects: [incense, serpent]
    gp: 100
    foes: [{creature: viper, number: 8, name: "Winged snakes", but: [flies]}]
    hoard: "none"

  - name: "The Swimmers' Cave"
    when: desert
    landmark: "Under an overhang, **little red figures are swimming** across the rock, among hippopotamuses."
    hidden: "A wet hand laid on the wall goes in to the wrist, and comes out with {a live fish|a lotus|a bite}. It takes a full skin to wet a door's worth."
    secret: "Beyond is this country when it was green. The wall dries in ten minutes, and the newest figure wears boots and is waving."
    rumour: "There is a lake at {here}, on the wall."
    truth: true
    subjects: [painting, water]

  - name: "The Three Days' Guest"
    when: desert
    landmark: "A **black tent** stands open on all sides. Its owner runs out to meet travellers, and is already killing the goat."
    hidden: "{person} may not ask a guest's name for three days, and must die in a guest's defence. The other guest has been here two and a half."
    secret: "He killed the host's {son|brother|mare}, and both know it. He offers 200 gp to be got away; the host would be glad of a reason to start the count again."
    subjects: [hospitality, feud]
    who: "herder"
    creature: veteran
    wants: "the third day never to end"
    gp: 200
    foes: [{creature: duellist, name: "Other guest", peaceful: true}]

  - name: "The Salt Houses"
    when: desert
    landmark: "A village is built entirely of **grey salt slabs**, roofed with hides. Nothing grows, and there is no wall."
    hidden: "The diggers are paid in water, brought weekly by six guards, and charged slightly more for it than they earn. The dead are stacked behind, and keep."
    secret: "A digger has struck a sweet spring in the ninth pit, and they are hiding it until they have weapons. It is dissolving the ground under the guardhouse."
    subjects: [salt, mine]
    tone: dark
    foes: [{creature: slaver, number: 6, name: "Water guards"}]
    hoard: "in the guardhouse, under the water jars"

  - name: "The Agate Timber"
    when: desert
    to: wild
    landmark: "**Tree trunks of solid agate** lie about the plain, broken into neat lengths. A man is sharpening a saw."
    hidden: "He is {person}, who bought the timber rights unseen. He has finished one plank, worth 150 gp, and will not admit that anything is wrong."
    secret: "The trees were turned by a basilisk, and its blood would turn them back: ten thousand cedars, where wood is sold by the ounce. It lives near {there}."
    echo: "The basilisk that did the forest at {here} is very old, and must get within ten feet to focus."
    subjects: [fossil, carpenter]
    tone: comic
    arrival: "Stone lizards and a stone vulture lie about {spot}."
    who: "timber merchant"
    wants: "a better saw"
    gp: 150
    echo_foes: [{creature: basilisk, but: [slow]}]

  - name: "The Ghoul's Fire"
    when: desert
    landmark: "Every night a **camp fire** shows a mile off the track, and a woman's voice calls that supper is ready."
    hidden: "By day there is cold ash, and the prints of a donkey that walks on two legs. The fire is always a mile further."
    secret: "She takes whoever tires first. One blow kills her, and a second, which she begs for, makes her whole. Anyone who greets her as aunt is family, and is given a share."
    rumour: "If you must hit the thing at {here}, hit it once."
    truth: true
    subjects: [ghoul, fire]
    foes: [{creature: hag, name: "Desert ghoul", power: "the first wound fells her, and any second heals her fully", layer: secret}]
    hoard: "in a dry cistern, sorted by caravan"
    sign: "Donkey tracks, in pairs, overlie those of a running man."
    way_out: "She will not harm anyone who calls her aunt."

  - name: "The Ice Dome"
    when: desert
    to: living
    landmark: "A **mud cone** sixty feet high stands behind a long shading wall, beside shallow pools."
    hidden: "The pools freeze on clear nights, and {person} stores the ice beneath. A cup of sherbet costs 1 gp, and undoes a day's thirst."
    secret: "At the bottom lies {a governor whose death has not been announced|a frost spirit, in chains|a bride, until her groom comes of age}. The nights have turned cloudy, and someone at {there} is getting anxious."
    echo: "A rider goes to {here} every day to ask about the ice, and never brings any back."
    subjects: [ice, cellar]
    who: "ice-keeper"

  - name: "The Camel's Grave"
    when: desert
    landmark: "A **whitewashed dome** is hung with halters. Passing camels kneel to it, and cannot be got up for an hour."
    hidden: "It covers a camel that knew the hundredth name of god. All camels have had it from her, which accounts for the expression."
    secret: "One will tell it to a rider who carries its load for a day, while it walks behind. Spoken, it {finds water|stills a storm|opens any knot} once, and is forgotten."
    rumour: "The camels know something, and they learned it at {here}."
    truth: partly
    subjects: [camel, oath]
    tone: comic

  - name: "The Manna Ground"
    when: desert
    landmark: "At dawn the tamarisks of one valley are **white with sweet flakes**. People are out with bowls."
    hidden: "A bowlful feeds one for a day. Any that is kept overnight breeds worms, in proportion."
    secret: "A contractor has filled a cave with it, for an army, and sealed the door. That was a month ago, and the worms have eaten each other down to one."
    rumour: "Food falls from the sky at {here}."
    truth: true
    subjects: [manna, greed]
    foes: [{creature: carrion-worm, but: [greater], layer: secret}]
    hoard: "on the contractor, inside it"

  - name: "The Carved Front"
    when: desert
    landmark: "A **palace front**, five storeys high, is carved in a red cliff. The urn at the top is pocked with sling shots."
    hidden: "Everyone believes that the urn holds gold. It is solid. Behind the great door is one bare room, with {a draught|a worn patch on the wall|a drain}."
    secret: "The masons carved the rest of the palace on the far side of the rock, facing inward, for tenants who move through stone. Their rent, 800 gp, is left in the room each new moon, and a gargoyle collects."
    rumour: "The urn at {here} is full of gold."
    truth: false
    subjects: [tomb, facade]
    gp: 800
    foes: [{creature: gargoyle, layer: secret}]
    hoard: "behind the urn"
    below:
      built: palace
      fall: curse
      cause: "The masons finished the work, and were paid by being made able to live in it."
      way: "door"
      way_in: "A slab in the bare room turns on a pivot."
      secret: {name: "Masons' Lodge", shows: [statues, table], seen: "**Faces and hands** stand a little way out of every wall", retold: "The rest of the palace lies inside the rock, for tenants who move through stone. Their rent, 800 gp, is left here each new moon, and a gargoyle guards it.", text: "The faces are the masons, who cannot get out. For a drink poured on the wall they open a way through any one wall, or hold the gargoyle for three rounds."}
      clues: ["a chisel, held out by a stone hand, which lets go", "a mason's note: *pour us a drink and we will let you through*", "a rent book: *800 gp each new moon, collected by the gargoyle*"]

  - name: "The Rival Pillars"
    when: desert
    landmark: "Two **pillars** stand thirty feet apart, with a hermit on each. One pillar has been heightened with a bucket."
    hidden: "They came here separately, to be alone. Each will give {a true blessing|a cure|the way to water} for a course of bricks, or for news that the other has been seen sitting down."
    secret: "One died last spring. The other has been doing both voices, and dreads being thought to have won."
    subjects: [hermit, pillar]
    tone: comic

  - name: "The Dust Devils' Ground"
    when: desert
    landmark: "Six **pillars of dust** stand about a clay pan, turning slowly, like people waiting for a dance."
    hidden: "A knife thrown into one draws blood, and it must then serve for a day: {carrying a message|hiding a trail|lifting one person}. A miss annoys them all."
    secret: "They are what is left of people who died here unburied, and each has a bone at its centre. Five want a grave. The sixth killed them, and goes for whoever digs."
    subjects: [whirlwind, wrestling]
    foes: [{creature: dust-devil, number: 6, layer: landmark, peaceful: true}]

  - name: "The White Ring"
    when: desert
    landmark: "A well is ringed by **a line of white stones**, a bowshot out. Weapons lie in heaps along it."
    hidden: "No blood may be shed inside. A {murderer|runaway bride|tax farmer} has lived at the well for six years, and five cousins take turns outside."
    secret: "The cousins move the stones in by a finger's breadth each night. The fugitive has just paced it out, and offers 150 gp for an idea."
    subjects: [truce, well]
    gp: 150
    foes: [{creature: hunter, number: 5, name: "Cousins", peaceful: true}]

  - name: "The Book Town"
    when: desert
    landmark: "Of a buried town, one **door in a drift** is kept swept. An old man sits by it, wearing a wooden key."
    hidden: "He has four thousand books, and cannot read. A day among them answers any question of {stars|law|medicine}; the fee is an hour's shovelling."
    secret: "Termites have eaten the insides of half, and now know what was in them. Their mound, behind the house, will answer by tapping, and wants more on {geometry|siegecraft|poisons}."
    rumour: "There are more books at {here} than people in a week's ride."
    truth: true
    subjects: [library, sand]
    below:
      built: archive
      fall: desertion
      cause: "The caravans took another road, and the sand came in."
      way: "door"
      way_in: "Steps go down behind the swept door."
      secret: {name: "Reading Mound", shows: [shelves, nest], seen: "A **termite mound** has been built in the shape of a man at a desk", retold: "Termites have eaten half the books, and know what was in them. Their mound answers by tapping, once for *yes*, and wants more on {geometry|siegecraft|poisons}.", text: "It answers three questions for any book. Broken open, it forgets everything."}
      clues: ["a binding with nothing inside but a termite, which taps", "a slate: *one tap yes, two taps no, pay in books*", "a list headed *wanted by the mound*, with a price of three answers a book"]

  - name: "The Spoilt Riddle"
    when: desert
    to: living
    landmark: "A **sphinx** lies across the only gap in a scarp, with her chin on her paws. The answer to her riddle is scratched on every rock."
    hidden: "She knows. She lets everyone by, and sighs. For a riddle that she has not heard she will pay 100 gp, or tell where any caravan went."
    secret: "She uses it on the next comers, and eats them. The next will be {a party of pilgrims|a school|the post} from {there}."
    echo: "Travellers about to leave by way of {here} are all being told that the answer is a man."
    subjects: [sphinx, riddle]
    tone: comic
    gp: 100
    foes: [{creature: sphinx, layer: landmark, peaceful: true}]

  - name: "The Copper Slag"
    when: desert
    landmark: "**Black slag heaps** cover a valley floor. Hundreds of clay furnaces face the evening wind, and moan in it."
    hidden: "Green stones worth 150 gp can be picked up in a day. One furnace is warm."
    secret: "A brass man has kept it going since the king died, and has burned every tree for fifty miles, which is why there is a desert. He needs one more ingot to finish the order, and has begun on travellers."
    subjects: [slag, furnace]
    gp: 900
    foes: [{creature: bronze-guardian, name: "Brass smelter", layer: secret}]
    hoard: "stacked in ingots, ready for collection"
    sign: "Every stump for miles has been dug out by the roots."
    way_out: "He stops for good if given a cartload of fuel, or the king's seal."

  - name: "The Sleeping Rain"
    when: desert
    landmark: "A clay flat is pegged out in **hundreds of small plots**, each with an owner's name. Nothing grows on any."
    hidden: "It rained here nineteen years ago, and {saffron|a cure for blindness|a flower that brings back the dead for an hour} came up. Ten skins of water would raise one plot, worth 200 gp."
    secret: "Everything else that is waiting for rain comes up too, beginning with the toads."
    rumour: "There is a fortune in the ground at {here}, and it only needs watering."
    truth: partly
    subjects: [seed, rain]
    gp: 200
    foes: [{creature: giant-toad, number: 4, layer: secret}]
    hoard: "none"

  - name: "The Blind Pilot"
    when: desert
    to: wild
    landmark: "A blind woman sits under an awning among **hundreds of little bags of sand**."
    hidden: "She is {person}, and can tell by taste where any pinch came from, or where a boot has been. She guides for 5 gp a day."
    secret: "One bag, from a dead man's shoe, tastes of {gold and fresh water|a street, and cinnamon|her own lost village}. She has traced it to within a mile of {there}, and needs eyes for the rest."
    echo: "It is the sand that {here} is looking for. It trickles from a buried doorway, with 300 gp behind it."
    subjects: [guide, sand]
    arrival: "A tongue of odd-coloured sand lies near {spot}."
    who: "caravan pilot"
    wants: "to find where one bag of sand came from"
    gp: 300

  - name: "The Let Shade"
    when: desert
    landmark: "A **mushroom-shaped rock** casts the only shade in a day's march. The ground is ruled into places, like a sundial."
    hidden: "Four toughs let them by the hour, and move the tenants round with sticks. Whoever cannot pay takes the sun <endure 1d6>."
    secret: "The wind has worn the stalk as thin as a wrist. The toughs know, and never sit under it themselves <dodge 5d6: if it is struck>."
    subjects: [shade, rent]
    foes: [{creature: thugs, number: 4, name: "Shade-letters"}]
    hoard: "on top of the rock"

  - name: "The Mummy Market"
    when: desert
    landmark: "A cliff is honeycombed with tombs, and a **stack of wrapped bodies** stands below, priced by the yard."
    hidden: "There is no other fuel. They burn sweetly, and those who sit by the fire dream {of a green country|in a dead language|of being unwrapped}."
    secret: "The tombs ran out two years ago. The five dealers now make their own, from lone travellers, in forty days; one in the stack is on the third, and can still be heard."
    subjects: [mummy, fuel]
    tone: dark
    foes: [{creature: tomb-robber, number: 5, name: "Fuel dealers", layer: secret}]
    hoard: "in the natron vats"

  - name: "The Falcon Pit"
    when: desert
    landmark: "A **pigeon on a string** flutters over a heap of stones. The string goes into the heap."
    hidden: "{person} has lain under it for a month, waiting for a white falcon worth 500 gp, and begs travellers in a whisper to go round."
    secret: "The falcon is {a prince under a curse|carrying a ring that will start a war|bait, flown by something larger}, and comes down for anyone wearing red."
    subjects: [falcon, trapper]
    who: "falcon-catcher"
    creature: hunter
    wants: "everyone to keep still"
    gp: 500

  - name: "The Red Nests"
    when: desert
    to: living
    landmark: "Red cliffs are shedding **huge stone bones**, beaked skulls and clutches of stone eggs."
    hidden: "Gold dust collects in the nests, 30 gp to each. Not all of the eggs are stone."
    secret: "A griffon lays among them, for concealment. A hatchling is worth 600 gp at {there}, and its mother can follow it anywhere."
    echo: "A dealer offers 600 gp for a live egg from {here}, and does not mention his last three collectors."
    subjects: [bone, egg]
    gp: 720
    foes: [{creature: griffon, layer: secret}]
    hoard: "trodden into its nest"
    sign: "Half a horse lies on a ledge, sixty feet up."
    way_out: "It will not stoop on anyone who is holding its egg, or has put it back."

  - name: "The Fenced Mirage"
    when: desert
    landmark: "A **shimmering lake with palms** lies ahead, as usual. This one has a fence round it, and a gatekeeper."
    hidden: "{person} has staked a claim, and found that by walking backwards one can get there. The water is wet, until one turns round."
    secret: "Whatever is drunk there vanishes from the body at the fence <endure 2d6>. Thirty customers have worked this out, and are staying in."
    rumour: "There is a lake at {here} that you can really reach."
    truth: partly
    subjects: [mirage, town]
    tone: comic
    who: "proprietor"

  - name: "The Poison Wind House"
    when: desert
    landmark: "A **round stone hut** has no window, and a door like a cork. Goatskins of water hang inside."
    hidden: "When the sky turns {yellow|copper|violet}, a wind comes that cooks whoever is out <endure 4d6 half>. The hut holds eight."
    secret: "The wind knocks, and can do the voices of anyone that it has killed. It is bound to grant a wish to whoever keeps the door shut on someone they love, and tells them so."
    rumour: "Whoever knocks at {here}, don't open."
    truth: true
    subjects: [wind, refuge]

  - name: "The Turquoise Lady"
    when: desert
    to: living
    landmark: "**Hundreds of little steles** crowd a hilltop, each boasting of a mining season. A cow-eared face looks out over them."
    hidden: "A day in the galleries yields 80 gp of turquoise. It fades to grey in a week unless the finder sets up a stele, and tells the truth on it."
    secret: "The lady reads them all. One from {there} leaves out {a partner|a roof fall|a second vein}, and she will show the best seam to whoever gets it corrected."
    echo: "A jeweller's whole stock from {here} has turned grey, and so has the jeweller's right hand."
    subjects: [mine, goddess]
    gp: 80

  - name: "The Hyena's Hour"
    when: desert
    to: living
    landmark: "**Striped hair** is caught on the thorns round a cave. The path to it is trodden by people, all going in."
    hidden: "A hyena brushes against sleepers, who follow it, calling it father <resist: follow>. The lintel is low, and a cut on the forehead breaks the spell."
    secret: "Someone has padded the lintel. He lives at {there}, and comes by weekly for the purses."
    echo: "A guide recommends {here} as a camp site, and sells dead men's gear."
    subjects: [hyena, charm]
    foes: [{creature: hyena, but: [greater, charming]}]
    hoard: "at the back of the cave, among sandals"

  - name: "The Pigeon Towers"
    when: desert
    to: living
    landmark: "Three **mud towers**, pierced like sieves, stand over a patch of enormous melons. The air claps with wings."
    hidden: "The keeper lives on the dung. Carrier pigeons from all over the land stop here to drink, and he has a sackful of their messages, at 5 gp a dip."
    secret: "He puts them back on the wrong birds. He has so far caused {two marriages and a siege|a schism|a fall in pepper}, and one meant for {there} is urgent."
    echo: "The last pigeon, which came by way of {here}, brought a recipe. The council is trying to decode it."
    subjects: [pigeon, melon]
    tone: comic
  - name: "The Brass Horseman"
    when: desert
    landmark: "A **brass rider** stands on a plinth, with a lance. Words on the hand ask to have it rubbed."
    hidden: "He swings round, and points to {the nearest water|the nearest gold|what the rubber most fears}. The lance sweeps the plinth as he goes <dodge 1d6>."
    secret: "Sand has got into the pivot, and he is now out by a quarter turn. A line of bones shows by how much. Oil would mend him, and the last pilgrims are two days gone."
    rumour: "{here} has never been wrong."
    truth: partly
    subjects: [statue, direction]

  - name: "The Locust Eaters"
    when: desert
    to: living
    landmark: "**Trenches and smoking pits** stretch for a mile across the stones. The people beside them are scanning the sky."
    hidden: "They live on locusts, and pray for plagues. Their priest has a gong that turns a swarm, and will lend it for {a camel|a year's salt|a hostage}."
    secret: "The swarms are fatter if they have fed first, so he sends them round by {there}."
    echo: "The locusts have come three years running, and always leave towards {here}, as if called."
    subjects: [locust, prayer]

  - name: "The Seven Sleepers' Dog"
    when: desert
    landmark: "A **very old dog** lies across the mouth of a cave, with its paws stretched out. The rock has worn to its shape."
    hidden: "Inside, seven people are asleep, with antique coins worth 140 gp in their purses. The dog turns them over twice a year."
    secret: "They are hiding from a tyrant who died nine centuries ago, and nobody can prove it to the dog. It would accept {his skull|a coin with another face|his heir's apology}."
    subjects: [dog, cave]
    gp: 140
    foes: [{creature: war-dog, name: "Old dog", but: [undying], layer: landmark, peaceful: true}]
