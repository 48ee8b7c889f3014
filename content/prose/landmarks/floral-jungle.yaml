landmarks:
  - name: "The Yellow Sleepers"
    when: floral-jungle
    to: living
    landmark: "A caravan stands in **pollen up to the axles**, mules and drivers upright and smoothly coated. Bees walk over their faces."
    hidden: "The crust is a finger thick. One figure, holding a wet sponge to her mouth, blinks."
    secret: "She carries {antidote|a ransom} due at {there} by tomorrow night. Cracking her out raises a lethal cloud <endure 3d6>."
    echo: "A lookout watches for a caravan from the direction of {here}. Someone's life depends on its cargo."
    rumour: "A whole caravan has been turned to solid gold at {here}."
    truth: partly
    subjects: [pollen, caravan]
    arrival: "A lookout sits on a roof near {spot}, shading her eyes, and shouts down at each sight of dust."

  - name: "The Sneeze House"
    when: floral-jungle
    who: "pollen-warden"
    landmark: "A hut sealed with wax has three doors, one behind another. A board outside gives **today's pollen**, in expected deaths."
    hidden: "{person} forecasts by a row of caged mice, and sells damp masks at 3 gp."
    secret: "The forecast is falsified on days when bulb smugglers want the paths empty. Tomorrow is quite safe."
    rumour: "The pollen warden at {here} has never once been wrong."
    truth: false
    subjects: [forecast, smuggler]
    tone: comic
    wants: "the paths kept empty tomorrow"

  - name: "The Bee Dress"
    when: floral-jungle
    to: wild
    landmark: "A **striped fur costume** with gauze wings hangs on a peg, beside a snapdragon as big as a gatehouse."
    hidden: "The flower opens only for bees. The costume works if the wearer hums and does not stop."
    secret: "Its nectar is worth 100 gp a jar. It releases visitors on their promise to pollinate its mate near {there}."
    echo: "A lone giant snapdragon droops among the {plants}. It seizes and sniffs passers-by, hoping for pollen from {here}."
    subjects: [bee, costume]
    tone: comic
    gp: 100
    foes: [{creature: man-eating-plant, name: "Snapdragon", layer: landmark, peaceful: true}]

  - name: "The Night Porter"
    when: floral-jungle
    landmark: "A **white lily** the size of a barn closes at dusk and opens at dawn. Travellers queue on its lip with bedrolls."
    hidden: "Inside it is warm, and proof against beasts and pollen alike. Nobody can leave before morning."
    secret: "One of tonight's six guests has followed another here to kill him, and has mistaken which."
    rumour: "The great lily at {here} swallows travellers at dusk and spits out their bones."
    truth: false
    subjects: [lily, murder]
    quiet: true
    foes: [{creature: thugs, name: "Mistaken killer", but: [greater], layer: secret, peaceful: true}]

  - name: "The Corpse Flower Wake"
    when: floral-jungle
    to: ruin, not forgotten
    landmark: "Scholars in vinegar masks sit round a **bud twelve feet tall**. It opens once a century, and is creaking."
    hidden: "The stench will draw four carrion worms, and every fly for miles. The scholars have hired no guards."
    secret: "It also draws the dead, from miles around. Those at {there} are already stirring."
    echo: "The dead have sat up in their graves, noses turned towards {here}. Their grave goods lie unwatched."
    rumour: "When the big bud opens at {here}, lock up your graveyard."
    truth: true
    subjects: [stench, scholar]
    after: "A **collapsed flower**, twelve feet across, rots inside a ring of camp stools. Its one seed is swelling."
    foes: [{creature: carrion-worm, number: 4, but: [lesser]}]
    echo_foes: [{creature: zombies, number: 8, name: "Stirring dead", peaceful: true}]
    hoard: "none"

  - name: "The Attar Press"
    when: floral-jungle
    to: wild
    who: "perfumer"
    landmark: "Oxen turn a screw on **one rose petal** the size of a mainsail. The scent makes strangers weep."
    hidden: "A drop of the oil makes its wearer welcome anywhere for an hour, and irresistible to beetles."
    secret: "{person} lost a full flask near {there}, {way}, and will pay 90 gp for it, beetles or no."
    echo: "A heap of enormous, lovesick beetles covers something small. It is a flask of attar from {here}."
    subjects: [perfume, beetle]
    tone: comic
    gp: 90
    wants: "a lost flask of attar"
    echo_foes: [{creature: giant-beetle, number: 4, name: "Lovesick beetles", peaceful: true}]

  - name: "The Dandelion Ferry"
    when: floral-jungle
    to: wild
    landmark: "**Seed heads as tall as towers** sway on a rise. A woman with an axe and a set of scales studies the wind."
    hidden: "For 5 gp she straps a passenger to a seed and cuts it loose. Steering is not included <dodge 1d6: land badly>."
    secret: "Nearly all come down near {there}, where her brother charges 50 gp for the way home."
    echo: "Giant dandelion seeds from {here} litter the {ground}. A smiling man sells splints and directions."
    rumour: "From {here} you can fly anywhere you like for five gold pieces."
    truth: partly
    subjects: [dandelion, flight]
    tone: comic

  - name: "The Mantis Bride"
    when: floral-jungle
    landmark: "A **lady in pink and white** stands among the blooms with her hands folded. Skulls lie among the leaves at her feet."
    hidden: "She is a mantis, seven feet tall. She strikes only at those who bow."
    secret: "She has learnt some speech from her suitors, and asks in their voices to be taken to a {town|fair}."
    rumour: "A great beauty waits at {here}, and has refused no man yet."
    truth: partly
    subjects: [mantis, bride]
    foes: [{creature: giant-mantis, name: "Mantis bride", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Leafcutters' Pattern"
    when: floral-jungle
    to: wild, not wet
    landmark: "**Perfect circles** a yard across have been cut from every petal. Bees labour overhead, carrying them like tablecloths."
    hidden: "They have lately taken to cutting tents, cloaks and sails, and prefer the costliest."
    secret: "The nest near {there} is lined with it all, including the middle of a {treasure map|royal charter}."
    echo: "A burrow is papered with discs of petal, silk and parchment. Huge bees bring more from {here}."
    subjects: [bee, cloth]
    echo_foes: [{creature: giant-bee, number: 8, name: "Leafcutter bees", peaceful: true}]
    tone: comic
  - name: "The Floral Clock"
    when: floral-jungle
    landmark: "Twelve kinds of giant flower grow in a ring, **each opening at its own hour**. A stone chest sits at the centre."
    hidden: "Each breathes a different poison <endure 2d6>. One bed has died, leaving a safe hour just before {dawn|midnight}."
    secret: "The chest's lock takes rather more than an hour. It holds the gardener's wages for sixty years, 450 gp."
    subjects: [clock, poison]
    gp: 450

  - name: "The Poppy Milkers"
    when: floral-jungle
    to: ruin, not forgotten
    landmark: "Men on scaffolds score a **poppy head** as big as a dome. They work roped together, and one is always asleep."
    hidden: "The sleepers all dream of the same house, and have begun furnishing it."
    secret: "The house stood at {there}. What is carried into the dream turns up in its cellar."
    echo: "One cellar fills nightly with things that smell of poppies. Last night it was a sleeper from {here}, who cannot be woken."
    subjects: [poppy, dream]

  - name: "The Hummingbird Mews"
    climates: [mild, hot]
    when: floral-jungle
    who: "falconer"
    landmark: "**Hummingbirds the size of hawks** hover on leashes round a trough of syrup. The noise is like a sawpit."
    hidden: "A trained bird carries a message thirty miles in an hour, or puts out an eye on command."
    secret: "They starve in half a day. {person} sells them at 10 gp, and holds the only recipe for the syrup."
    rumour: "The fastest messengers in the world are bred at {here}, and beggar their owners."
    truth: true
    subjects: [hummingbird, syrup]
    wants: "customers who must keep coming back for syrup"

  - name: "The Cistern Flower"
    when: floral-jungle
    landmark: "One great flower holds **a pond thirty feet up**, with a hut on its rim. A rope ladder hangs down."
    hidden: "It is the only water for miles free of pollen. A ladleful costs a song the owner has not heard."
    secret: "He is a deposed {admiral|river god}, who took refuge in the one water not claimed by his enemies."
    subjects: [pond, exile]
    quiet: true

  - name: "The Father of Thousands"
    when: floral-jungle
    to: wild
    landmark: "A man caked in orange dust walks from bloom to bloom with a **long soft brush**, bleeding from the nose."
    hidden: "The bees have left, and he is doing their work. He is six weeks behind."
    secret: "The bees were lured to {there} with sugar. Without them the flowers will loose all their pollen at once."
    echo: "Troughs of sugar water swarm with fist-sized bees from {here}. A honey merchant's guards stand over them."
    rumour: "The bees have quit {here}, and the flowers are getting desperate."
    truth: true
    subjects: [pollen, bee]
    echo_foes: [{creature: guard, number: 4, name: "Honey merchant's guards", peaceful: true}]

  - name: "The Petal Fall"
    when: floral-jungle
    landmark: "Every afternoon **petals as heavy as wet carpets** drop from the canopy <dodge 1d6>. Stout shelters stand along the path, some flattened."
    hidden: "A fresh petal, wrapped round a burn or wound, heals it in a night."
    secret: "One heap is breathing. Under it lies a great striped cat, nearly mended."
    rumour: "Nothing ever falls at {here} but a little sweet blossom."
    truth: false
    subjects: [petal, healing]
    foes: [{creature: tiger, but: [wounded], layer: secret}]
    hoard: "none"

  - name: "The Powder Magazine"
    when: floral-jungle
    to: living, not small
    landmark: "Signs forbid flame for a mile around. The air is **golden and gritty**, and the pickers eat their dinners raw."
    hidden: "Airborne pollen explodes <dodge 3d6 half>. A sealed bladder of it, with a wick, will take down a door."
    secret: "Someone has carted thirty bladders to {there}, {way}, sewn into cushions."
    echo: "Thirty yellow cushions from {here} have been delivered to the assembly room, the gift of an unnamed admirer."
    subjects: [pollen, explosion]

  - name: "The Face Orchids"
    when: floral-jungle
    who: "widower"
    landmark: "Each orchid on a fallen trunk has grown **a human face**, to attract a particular person. The likenesses are excellent."
    hidden: "A new bud is opening, with the face of someone whom a traveller has lost <resist: stay for a day>."
    secret: "They only want to be kissed and the pollen carried on. {person} has stayed three years with one."
    rumour: "You can see your dead again at {here}, and even kiss them."
    truth: partly
    subjects: [orchid, grief]
    wants: "to be left alone with his wife's face"
    climates: [mild, hot]
  - name: "The Trumpet Stair"
    when: floral-jungle
    to: living
    who: "eavesdropper"
    landmark: "A vine hangs **scarlet trumpets** from ground to canopy, each big enough to sit in. Distant voices murmur inside them."
    hidden: "Each flower repeats what is said near a cutting of the same vine. {person} takes notes."
    secret: "The most profitable cutting grows over a bedroom window at {there}. Lately it has only screamed."
    echo: "A pretty trumpet vine from {here} frames one shuttered window. The household says the old master is resting."
    subjects: [eavesdropper, vine]
    creature: spies
    wants: "to know why the screaming has not stopped"
    tone: dark
  - name: "The Last White Bloom"
    when: floral-jungle
    to: wild
    landmark: "A single **white bloom, thirty feet across**, stands open and unvisited. Its edges are browning."
    hidden: "It is the last female of its kind, and has two days left. Its seeds cure blindness, and would fetch 200 gp."
    secret: "A male flowers near {there}, {way}. A sack of its pollen must be carried, through every bee for miles."
    echo: "A huge white flower sheds pollen in heaps, and turns all day towards {here}."
    subjects: [pollen, bloom]
    gp: 200
    echo_foes: [{creature: giant-bee, number: 10}]

  - name: "The Black Tulip"
    when: floral-jungle
    landmark: "One **black flower**, as tall as a tower, stands in a ring of dead stalks. It opens only at night."
    hidden: "Its pollen kills in a breath <endure hard: die>. Its nectar, at the bottom of the cup, brings back one person dead less than a year."
    secret: "A climber has one held breath in which to dive for it. Four have tried, and lie in the nectar, alive again and unable to get out."
    subjects: [nectar, resurrection]
    tone: dark

  - name: "The Wax Chapel"
    when: floral-jungle
    to: living, not small
    landmark: "Bees have built **a chapel of comb**, with pews, pulpit and a wax congregation. The likenesses are of local people."
    hidden: "They copied it from a real one, but have added a figure behind the door, holding a knife."
    secret: "The scouts saw this at {there}. It shows exactly who killed the priest."
    echo: "A stranger is to hang for stabbing a priest. The only witnesses were bees from {here}."
    subjects: [bee, murder]

  - name: "The Touch-me-not"
    when: floral-jungle
    to: wild
    landmark: "**Green pods as long as canoes** hang over the path, quivering. The trunks opposite are full of holes."
    hidden: "A touch fires seeds like slingstones <dodge 2d6>. A pod can be cut and carried, by very calm people."
    secret: "Two porters got one as far as {there}, and now dare not put it down."
    echo: "Two sweating porters hold a huge, quivering pod from {here}. One whispers that he is going to sneeze."
    subjects: [pod, porter]
    tone: comic

  - name: "The Blue Lung"
    when: floral-jungle
    who: "former pedlar"
    landmark: "A camp of people with **flowers growing from their mouths** sits in a sunny gap. They talk by signs, and seem content."
    hidden: "They breathed the wrong pollen. They need no food now, and no other pollen can harm them."
    secret: "They make perfect guides until they seed, in about a year. {person} wants the cure: a night of hard frost."
    rumour: "The flower-mouthed folk at {here} are corpses, and will plant you if they can."
    truth: false
    subjects: [pollen, guide]
    tone: dark
    wants: "a night of hard frost"
    climates: [mild]

  - name: "The Sun Thief"
    when: floral-jungle
    to: wild, not wet
    landmark: "One **sunflower** overtops the rest, its face too bright to look at. It goes on shining for hours after dusk."
    hidden: "Each seed gives a day's true sunlight when cracked. Finches defend them in shifts."
    secret: "Something pale near {there} has hired woodcutters, by letter, to fell it before the seeds ripen."
    echo: "A pale man shelters in a pit by day. He offers 200 gp to have the sunflower at {here} felled."
    rumour: "The sun sets three hours late at {here}."
    truth: true
    subjects: [sunflower, vampire]
    gp: 200
    foes: [{creature: bird-flock, number: 2, name: "Flocks of finches", peaceful: true}]
    echo_foes: [{creature: vampires, name: "Pale gentleman", peaceful: true}]

  - name: "The Foxglove Cells"
    when: floral-jungle
    landmark: "Nuns live in the **bells of a foxglove**, one above another, the most senior at the top. Baskets go up and down."
    hidden: "They dispense a drop that restarts a heart stopped within the hour. Two drops stop it again <endure hard: die>. A drop costs 100 gp."
    secret: "The flowers wither from the bottom up. The novices have been put out into the pollen, and one has stolen two drops for the abbess."
    subjects: [nun, heart]

  - name: "The Slipper"
    when: floral-jungle
    landmark: "A **pouched orchid** as big as a wagon has someone inside, seen dimly through the wall. He waves."
    hidden: "The only exit is a tight passage at the back, and he is too stout by two inches."
    secret: "He has fasted a week, but {his rival|his heir} creeps up nightly and drops in pastries."
    rumour: "The orchid at {here} digests a grown man in an hour."
    truth: false
    subjects: [orchid, pastry]
    tone: comic
    after: "A **pouched orchid** as big as a wagon hangs slit down one side, with crumbs in the bottom."
    climates: [mild, hot]
  - name: "The Saffron Gang"
    when: floral-jungle
    to: wild
    landmark: "Convicts fell **crimson threads** as thick as cables from a single crocus. The overseer searches even their ears."
    hidden: "A pocketful is worth 50 gp. It dyes a thief's skin yellow for a month."
    secret: "An escaper lies up near {there} with a whole thread, waiting to fade."
    echo: "A bright yellow man hides badly among the {plants}. He offers half his loot from {here} for a disguise."
    subjects: [saffron, convict]
    gp: 50
    foes: [{creature: guard, number: 4, name: "Overseer and guards", layer: landmark, peaceful: true}]

  - name: "The Moth Landing"
    when: floral-jungle
    to: wild
    who: "moth-groom"
    landmark: "Pale flowers open at dusk round a clearing marked with lamps. **Moths with saddles** cling to the trunks."
    hidden: "A moth carries one light rider all night, but makes for any flame it sees."
    secret: "{person} suspects wreckers. They light their bonfire near {there}, {way}, and have had four riders."
    echo: "A great bonfire stands ready to light. Scorched moth wings and saddlebags from {here} lie round it."
    rumour: "They ride moths at {here}, and lately the riders don't come back."
    truth: true
    subjects: [moth, wrecker]
    wants: "to know what became of four riders"
    foes: [{creature: giant-moth, number: 4, name: "Saddled moths", layer: landmark, peaceful: true}]
    echo_foes: [{creature: bandits, number: 5, name: "Wreckers"}]

  - name: "The Language of Flowers"
    when: floral-jungle
    to: living
    landmark: "Giant blooms grow in **straight, mismatched rows**, plainly planted. An old courtier paces along them with a dictionary, blushing."
    hidden: "It is a love letter, half a mile long. The last line has not yet flowered."
    secret: "A {giant|dragon} planted it for someone at {there}, and will come for an answer when it blooms."
    echo: "The cheesemaker receives one cart-sized flower from {here} each month, and has been feeding them to the goats."
    subjects: [letter, suitor]
    tone: comic

  - name: "The Yellow Valley"
    when: floral-jungle
    landmark: "A valley is **brim-full of pollen**, like a lake. The gilded roofs of a temple stand out of the middle."
    hidden: "It takes fifty breaths to wade to the door <endure 2d6>. The air inside is clean, and there is 1,200 gp on the altar."
    secret: "A spark would fire the whole valley <dodge hard 6d6 half>. A brass doorkeeper strikes a light to greet each pilgrim."
    subjects: [pollen, temple]
    gp: 1200
    below:
      built: temple
      fall: overgrowth
      way: door
      way_in: "The temple door is fifty breaths out, under the pollen, and shuts tight."
      secret: {name: "Hall of Welcome", shows: [statue, brazier], seen: "A **brass figure** stands by a lamp, raising a flint in one hand and a steel in the other", retold: "The brass doorkeeper strikes a light to greet pilgrims, and one spark would fire the whole valley <dodge hard 6d6 half>.", text: "It strikes three rounds after anyone bows or speaks. A wet cloth on the flint prevents it, and it fights only if struck."}
      treasure: {name: "Sanctuary", shows: [altar], seen: "**Gold dishes** cover the altar, without a speck of dust", text: "The dishes are worth 1,200 gp. Lifting one opens the roof vents, and in ten minutes the room is full of pollen <endure 2d6>."}
      clues: ["a tile that shows a brass man greeting pilgrims with a flame", "a wet rag in a dead priest's hand, with a note: *for the flint*", "a clothes brush, inscribed *every grain, before you greet the doorkeeper*"]
    foes: [{creature: living-statue, name: "Brass doorkeeper", but: [clockwork], layer: secret, peaceful: true}]

  - name: "The Drone's Rest"
    when: floral-jungle
    landmark: "Scores of **enormous drones**, turned out of the hive, sit shivering on a log. They have no stings and beautiful manners."
    hidden: "They will carry baggage for sugar, though they have never worked and must be shown how."
    secret: "They know the hive's back door, and where the royal jelly is kept. A spoonful restores {five|ten} years, and sells for 250 gp."
    subjects: [drone, jelly]
    tone: comic
    gp: 250

  - name: "The Passion Wheel"
    when: floral-jungle
    to: living
    landmark: "A purple flower lies flat across a clearing, its **fringe slowly turning**. Small bones are arranged on it like a game."
    hidden: "It plays any comer, moving its pieces by tendril. It stakes fruit; the challenger stakes a finger."
    secret: "It learnt from a master, now at {there}, who has three fingers left and knows its weakness."
    echo: "A three-fingered gamester sits over a board, and will coach anyone willing to beat the flower at {here}."
    subjects: [game, finger]
    foes: [{creature: man-eating-plant, name: "Passion flower", layer: landmark, peaceful: true}]

  - name: "The Petal Drift"
    when: floral-jungle
    landmark: "Fallen petals lie **thirty feet deep** in a hollow, and steam. Something large is swimming about underneath."
    hidden: "It is a beetle grub as long as a boat. It leaves tunnels, and one leads to a smothered caravan with 700 gp of spices."
    secret: "The grub is blind, and harmless to anyone who smells of rot. The heat at the bottom kills in a quarter of an hour <1d6: each minute after five>."
    subjects: [grub, spice]
    gp: 700
    foes: [{creature: giant-grub, name: "Petal grub", but: [giant, burrows]}]
    hoard: "none"

  - name: "The Painted Army"
    when: floral-jungle
    to: living, not steading, not lair
    landmark: "Two bands of warriors, one **dusted red and one yellow**, glare across a glade. Each guards a gigantic flower."
    hidden: "Both flowers have drugged their guards to keep the other's pollen off. A wash restores anyone's wits."
    secret: "They are the lost menfolk of {there}. Last spring they came out together to pick a bouquet."
    echo: "The men went to {here} for wedding flowers a year ago. The bride is still keeping the cake."
    subjects: [war, pollen]
    tone: comic
    foes: [{creature: militia, number: 12, name: "Red guards", layer: landmark, peaceful: true}, {creature: militia, number: 12, name: "Yellow guards", layer: landmark, peaceful: true}]

  - name: "The Forget-me-nots"
    when: floral-jungle
    landmark: "Sky-blue flowers roof a hollow where **a dozen people** sit weeping, laughing or wincing. None looks up."
    hidden: "The scent brings back any day of one's life, complete <resist: sit down and stay>. Leaving takes a friend with a rope."
    secret: "One sitter is reliving the day she buried {a pay chest|a king}, and mutters the directions every noon."
    rumour: "One sniff at {here} and you will forget your own mother."
    truth: false
    subjects: [memory, scent]

  - name: "The Stem Well"
    when: floral-jungle
    to: wild
    landmark: "A **tap** has been driven into a stalk as thick as a tower. A cup hangs beside it on a chain."
    hidden: "Whatever is poured on the roots colours the bloom above. Lately it has turned the red of meat."
    secret: "The flower is visible from {there}, where raiders take red as the signal to march. Woad would stop them."
    echo: "Raiders are breaking camp, their lookout having seen the great flower at {here} turn red."
    subjects: [signal, raider]
    echo_foes: [{creature: barbarians, number: 12, name: "Raiders"}]
