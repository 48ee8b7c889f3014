landmarks:
  - name: "The Booked Battlefield"
    when: plains
    to: living
    who: "groundsman"
    landmark: "A level, well-drained **field of battle** has benches along one side. {person} rakes it and takes reservations."
    hidden: "The groundsman sells last season's {arrowheads|horseshoes}, and knows who has booked for next month."
    secret: "One side has paid extra to have pits dug. The plan of them is with a spy at {there}."
    echo: "A spy with muddy knees offers a plan of the pits at {here} for 60 gp."
    rumour: "You can hire {here} for a battle, burial included."
    truth: true
    subjects: [battlefield]
    tone: comic
    wants: "bookings, and the turf put back afterwards"
    echo_foes: [{creature: spies, peaceful: true}]

  - name: "The Long Furrow"
    when: plains
    to: wild
    landmark: "A single **furrow** runs from one horizon to the other. Boundary stones have been set along it as it goes."
    hidden: "A king granted someone all the land he could plough round without stopping. The earth is still fresh."
    secret: "The ploughman, long dead, has reached {there}, {way}. If he closes the loop he owns {province}."
    echo: "A skeleton drives two skeletal oxen, ploughing a furrow from {here} at a yard an hour."
    rumour: "A dead man ploughs at {here}, but he does no harm."
    truth: partly
    subjects: [plough, skeleton]
    arrival: "A fresh furrow ends near {spot}, behind a team of bones."
    echo_foes: [{creature: skeleton, name: "Ploughman", peaceful: true}, {creature: bull, number: 2, name: "Skeletal oxen", but: [undead], peaceful: true}]

  - name: "The Hare in the Corn"
    when: plains
    landmark: "One **last stand of wheat** is left in a wide stubble. The reapers sit round it at a distance, and throw their sickles."
    hidden: "The spirit of the field has been driven into it. Whoever cuts it by hand gets a year's luck with all growing things."
    secret: "She comes out as a hare the size of a hound, and must be killed or outrun. The reapers are waiting for a stranger to try."
    subjects: [hare, harvest]
    climates: [mild]
    after: "One **tuft of wheat** stands in the stubble, ringed with thrown sickles."
    foes: [{creature: dire-wolf, name: "Corn hare", but: [fast], layer: secret}]
    hoard: "none"

  - name: "The Hare Ring"
    when: plains
    to: living, not small
    landmark: "**Hares** box in a circle of flattened grass, while dozens more sit round it with coins between their paws."
    hidden: "Strangers may bet, or fight on their knees. The champion has a {gold earring|wedding ring}."
    secret: "All are witches in disguise. A blow landed here shows next day on a notable's wife at {there}."
    echo: "Several respectable women have black eyes, and change the subject when {here} is mentioned."
    subjects: [hare, witch]
    tone: comic
    after: "A **ring of flattened grass** is littered with fur and small coins."
    foes: [{creature: witch, name: "Champion hare", but: [fast], layer: landmark, peaceful: true}]

  - name: "The Walking Mill"
    when: plains
    to: wild
    who: "miller"
    landmark: "A **post mill** stands on four great timber legs, at the end of a line of square footprints."
    hidden: "It follows the wind. The miller, {person}, has customers' flour from three districts and cannot deliver."
    secret: "Its brake pin fell out near {there}, {way}. With that replaced it can be steered, and carries twelve."
    echo: "A wooden pin as long as a leg lies beside square footprints heading for {here}."
    subjects: [mill]
    tone: comic
    wants: "the brake pin, and to deliver the flour"
    arrival: "A line of square footprints passes {spot}."

  - name: "The Dust Column"
    when: plains
    to: living
    landmark: "A **column of dust** moves along the horizon, with a glint of spears at its foot. It leaves no tracks."
    hidden: "It is an army that was cursed never to arrive. Its outriders ask the way, and pay in old gold."
    secret: "A guide who walks ahead of them breaks the curse. They ask for {there}, and say that they are expected."
    echo: "An old custom forbids anyone here to give directions. It has to do with the dust that is seen towards {here}."
    subjects: [army, dust]
    foes: [{creature: soldiers, number: 200, name: "Lost soldiers", but: [ghostly], layer: landmark, peaceful: true}]

  - name: "The Plague Mound"
    when: plains
    landmark: "A **long, low mound** is the only rise for miles. The grass on it grows twice as high as elsewhere, and is never cut."
    hidden: "A town's dead were tipped here with their rings on, about 1,500 gp in all. Foxes bring up a few."
    secret: "The sickness is still alive in the deepest layer <endure hard: lose 1d6 hit points a day until cured>. A gang with spades has got halfway, and is paid by someone who knows that."
    subjects: [plague, mound]
    gp: 1500
    foes: [{creature: tomb-robber, number: 8, name: "Diggers", layer: secret}]
    hoard: "none"
    below:
      built: catacomb
      fall: plague
      way: shaft
      way_in: "The diggers' shaft goes down from the top of the mound."
      cause: "It was filled in one summer, and turfed over."
      secret: {name: "Deepest Layer", shows: [bones, pit], seen: "A **pit** of bodies lies under a crust of lime, and they have not rotted", retold: "The sickness is alive in this layer <endure hard: lose 1d6 hit points a day until cured>, with 1,500 gp in rings.", text: "Eight diggers are about to break the crust, and fight claim-jumpers. Their paymaster, a poisoner, wants jars of the flesh; shown proof, they run. Fresh lime makes the rings safe in a day."}
      clues: ["a contract that pays by the jar of flesh, and lets the diggers keep the rings", "a waxed mask, labelled *for me; the men need not know*", "a fox, dead of black swellings"]
    tone: dark

  - name: "The Gleaners' Right"
    when: plains
    landmark: "**Old women** move in line across a wild barley field, picking up single grains. Armed riders wait respectfully for them to pass."
    hidden: "By charter, anything that touches the ground here is theirs. That includes fallen riders."
    secret: "They own a knight, who fell off in spring, and will sell his remaining service for 35 gp."
    rumour: "Whatever you do at {here}, do not drop anything."
    truth: true
    subjects: [gleaner, charter]
    tone: comic
    foes: [{creature: knight, name: "Gleaned knight", layer: secret, peaceful: true}]

  - name: "The Poppy Field"
    when: plains
    to: living
    landmark: "**Red poppies** mark out on the grass exactly where two armies fell. One patch is white."
    hidden: "Whoever sleeps in a patch dreams that soldier's last hour. Under the white lies a general, stabbed from behind, in 600 gp of armour."
    secret: "The dreamer sees who did it, and wakes with the wound <endure 2d6>. The killer is the hero of that day, and is honoured at {there}."
    echo: "An aged war hero pays a boy to pull up the white poppies at {here} each summer."
    subjects: [poppy, murder]
    gp: 600

  - name: "The Hail Bow"
    when: plains
    landmark: "A **huge crossbow** points straight up from a turntable. Its crew watch the clouds, with a rack of barbed bolts."
    hidden: "They shoot at hailstorms, for a fee from the farms. The last bolt came down bloody."
    secret: "They have wounded a cloud giant's child. Its mother is the thunderhead now building in the distance."
    rumour: "The crew at {here} are swindlers, who have never hit anything in the sky."
    truth: false
    subjects: [crossbow, storm]
    foes: [{creature: stone-giant, name: "Cloud giant", but: [flies, shocking], layer: secret}, {creature: archer, number: 4, name: "Crossbowmen", layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Threshing Dance"
    when: plains
    to: ruin, not forgotten
    landmark: "A round **stone floor** lies far from any farm. Flails hang on a post beside it, their handles warm."
    hidden: "Anything beaten here separates into its good and bad parts: grain, ore, wine, counterfeit coin."
    secret: "It works on people, painfully <2d6>. The chaff walks off by itself, and several have gathered at {there}."
    echo: "Five papery, spiteful copies of respectable people squat here, plotting revenge on {here}."
    rumour: "A beating at {here} will make an honest man of anyone."
    truth: partly
    subjects: [flail, double]
    echo_foes: [{creature: thugs, number: 5, name: "Chaff people"}]

  - name: "The Reapers' Row"
    when: plains
    landmark: "A line of **reapers** works across the wild grass, in perfect time, with no farm in sight. Their scythes are worn as thin as wire."
    hidden: "They were hired until the field was done, and nobody set its bounds. They beg travellers, without stopping, to put up a fence."
    secret: "Four stakes would end it. They will then want eighty years' wages from whoever drove the stakes, or that person's help in collecting."
    subjects: [reaper, wage]
    foes: [{creature: farmers, number: 12, name: "Reapers", but: [undying], layer: landmark, peaceful: true}]

  - name: "The Mouse Year"
    when: plains
    to: living
    landmark: "The ground **seethes with mice** for a mile, all moving one way. Behind them is bare earth, and a clean-picked cow."
    hidden: "They follow a white one, and travel two miles a day. It can be caught with aniseed."
    secret: "They will reach the granaries of {there}, {way}, this week. Whoever holds the white mouse can send them anywhere."
    echo: "The harvest is just in, and all the cats have gone to sit facing {here}."
    subjects: [mouse, granary]
    after: "A **bare road** a mile wide is nibbled through the grass, and owl pellets lie all along it."
    foes: [{creature: rat-swarm, number: 4, name: "Hosts of mice", layer: landmark, peaceful: true}]

  - name: "The Bustard Drive"
    when: plains
    landmark: "**Hurdles on wheels**, painted to look like cows, stand about the plain. Boots are visible beneath each one."
    hidden: "They are fowlers' blinds, hired at 1 gp daily. No bird has been seen for weeks."
    secret: "Each hides an agent of a different power, all waiting for the same courier, who is the cowherd."
    subjects: [spy, cow]
    tone: comic
    foes: [{creature: spies, number: 5, layer: secret, peaceful: true}]

  - name: "The Corn King"
    when: plains
    to: living, not steading, not lair
    landmark: "A **young man crowned with barley** lives in a fine pavilion, with every luxury. There is a light gold chain on his ankle."
    hidden: "He is king for a year, and is to be ploughed in at the end of it. He offers the chain, worth 400 gp, for a file."
    secret: "The fields of {there} really will fail without him. He volunteered, and his family has already spent the fee."
    echo: "The crops are magnificent, and everyone is kind to one particular family. Its eldest son is away at {here}."
    subjects: [sacrifice, harvest]
    tone: dark
    gp: 400

  - name: "The Drowsy Stile"
    when: plains
    to: living, not small
    who: "shepherd"
    landmark: "A **stile** stands by itself in open grass, with no fence on either side. Sheep queue to jump it."
    hidden: "Anyone who watches twenty go over falls asleep <resist: sleep for four hours>. Several travellers are snoring nearby, without their boots."
    secret: "The shepherd, {person}, cannot count, and is immune. The boots go to {there} for sale."
    echo: "A stall sells second-hand boots of every size, delivered weekly by a shepherd from {here}."
    rumour: "Nobody has ever managed to count the flock at {here}."
    truth: true
    subjects: [sheep, sleep]
    tone: comic
    wants: "more boots"

  - name: "The Glove Fair"
    when: plains
    to: living
    landmark: "Hurdles and booths stand ready for a fair, around a **white glove on a pole**. Nobody has come."
    hidden: "While the glove is up, no one can be arrested here. The steward has been paid to take it down early."
    secret: "Outlaws' families from {there} meet them here once a year, tomorrow. Soldiers are hidden in the booths."
    echo: "Women are baking for their outlawed sons, whom they will meet under truce at {here} tomorrow."
    subjects: [fair, truce]
    after: "The **glove pole** stands among folded hurdles, with next year's date cut in it."
    foes: [{creature: soldiers, number: 12, layer: secret}]
    hoard: "none"

  - name: "The Tent Peg"
    when: plains
    to: wild
    landmark: "An **iron peg**, thick as a tree, is driven slantwise into the plain. A taut rope rises from it into the sky."
    hidden: "The peg has worked a yard loose. On that side, the sky sags noticeably."
    secret: "A climber can reach three stars, which are {glass|silver} and worth 200 gp each. The mallet lies near {there}."
    echo: "A mallet the size of a cottage lies overgrown, marked 'return to {here}'."
    rumour: "The sky is coming loose at {here}, and will fall by winter."
    truth: partly
    subjects: [peg, sky]
    tone: comic
    gp: 600
    arrival: "A wooden handle as long as a street lies near {spot}."

  - name: "The Horse Doctor's Mound"
    when: plains
    landmark: "Lame and aged horses graze round a mound, **unbridled and unowned**. Each wears a tag with its deeds."
    hidden: "An old groom keeps them. He lends one to anyone in real need, and each has one great gallop left."
    secret: "The gallop outruns anything, and kills the horse. They push forward to be chosen."
    rumour: "The old warhorses at {here} are as fast as ever, and free to borrow."
    truth: partly
    subjects: [horse]
    foes: [{creature: warhorse, number: 6, name: "Old horses", but: [wounded], layer: landmark, peaceful: true}]

  - name: "The Carters' Graveyard"
    when: plains
    landmark: "Worn-out **wagons** stand in a great circle, shafts lowered. Wheel ruts arrive from all directions, with no hoofprints among them."
    hidden: "Old carts come here by themselves to die. Spare parts are plentiful, and some still carry loads, worth 80 gp in all."
    secret: "A gilded coach, not quite dead, would serve anyone who gave it new {springs|wheels}. It needs no horses."
    rumour: "Old wagons take themselves off to {here} when their time comes."
    truth: true
    subjects: [wagon]
    tone: comic
    gp: 80

  - name: "The Plough Burial"
    when: plains
    to: wild
    landmark: "A ploughshare has turned up a **chariot and two horses**, upright in the soil. The driver's place is empty."
    hidden: "The bronze is worth 160 gp. By night the horses' bones strain at the yoke."
    secret: "Their driver fell near {there}, {way}. With her bones aboard they will make one journey anywhere, in an hour."
    echo: "A woman's skeleton in a bronze cap still grips a pair of reins. Wheel ruts of great age lead to {here}."
    subjects: [chariot, burial]
    gp: 160
    arrival: "Two ruts of great age end near {spot}, at a green bronze cap."
    foes: [{creature: horse, number: 2, name: "Chariot horses", but: [undead], layer: landmark, peaceful: true}]

  - name: "The Mole Catcher's Gibbet"
    when: plains
    landmark: "Hundreds of **moles** hang along a fence, in order of size. The last is as big as a pony."
    hidden: "Its velvet is worth 40 gp. The catcher's spade stands beside a hill twenty feet high."
    secret: "He is alive below, on trial, and may call character witnesses from the surface."
    rumour: "The mole-catcher of {here} has been eaten by his own trade."
    truth: partly
    subjects: [mole, trial]
    tone: comic
    gp: 40
    foes: [{creature: giant-mole, number: 4, layer: secret, peaceful: true}]
    below:
      built: cave
      fall: beast
      way: shaft
      way_in: "A shaft of loose earth goes down through the middle of the great molehill."
      cause: "The moles dug into it, and nothing else would stay."
      secret: {name: "Earthen Court", shows: [dais, cage], seen: "A **cage of roots** stands before a bank of packed soil, worn smooth by velvet", retold: "The molecatcher is in the cage, on trial before four giant moles, and may call character witnesses.", text: "The evidence is his moleskin waistcoat. They free him if anyone can name a kindness of his, or he swears off the trade; else he is buried at dusk. He pays with his velvet, worth 40 gp."}
      clues: ["a trap, sprung and labelled *exhibit nine*", "a summons, in muddy print: *the accused may call anyone who knows good of him*", "a note pushed into the roof, *tell them I was kind to hedgehogs*"]

  - name: "The Crop Marks"
    when: plains
    to: living
    landmark: "The wild barley grows short in **straight lines**, drawing the streets of a buried town."
    hidden: "At dusk, furrows move along them like people walking. All avoid one house, and stop outside another."
    secret: "Under the second lies {a baker's savings|a shrine's plate|a bride's chest}, worth 200 gp. A digger from {there} has opened the first."
    echo: "Since a neighbour dug at {here}, something has been pressing a path through the gardens."
    subjects: [barley, street]
    gp: 200

  - name: "The Mere Stone"
    when: plains
    to: living, not lone
    landmark: "A **mere stone** stands in a sea of grass, with a dent at the height of a child's head."
    hidden: "Children are bumped on it so that they will remember the boundary. It remembers them too, and recites names."
    secret: "It walks a yard a night after {one whom it cracked|one who spat on it|one who was hidden from it}, taking the border towards {there}."
    echo: "The parish has been shrinking on the side towards {here}, and one child has nightmares."
    subjects: [boundary, stone]

  - name: "The Scarecrows' Hiring"
    when: plains
    landmark: "Thirty **scarecrows** lean along a field gate, each with a straw in its hat to show that it wants work."
    hidden: "One will stand a night's watch for a better coat. They are frightened of cows."
    secret: "The smartest has a character from its last place, and {a farmer's bones inside|an understanding with the crows|a habit of lighting pipes}."
    rumour: "You can hire a sentry at {here} who never sleeps."
    truth: true
    subjects: [scarecrow, hiring]
    tone: comic
    foes: [{creature: scarecrow, number: 30, layer: landmark, peaceful: true}]

  - name: "The Marl Pit"
    when: plains
    to: living
    landmark: "A steep green **pond** lies in the corner of a field. A cart shaft sticks out of the duckweed."
    hidden: "Whatever sinks here comes up next harvest, tenfold, in the surrounding furrows: nails, boots, drowned kittens."
    secret: "A farmer at {there} put in {a wife|a bailiff|a mad dog} at sowing time. The field is beginning to bulge."
    echo: "A farmer is trying to sell a fine field at {here} before harvest, at any price."
    subjects: [pond, harvest]
    tone: dark

  - name: "The Woad Camp"
    when: plains
    to: living
    landmark: "Turf huts and a **horse mill** stand downwind of everything. The people are blue to the elbow."
    hidden: "For 10 gp they paint a pattern that turns one {arrow|curse|bite}. It stinks for a month."
    secret: "They must move when the soil fails. Their elder's daughter lives at {there}, in gloves, and has the only seed."
    echo: "A fine lady never removes her gloves, and sends back all letters from {here}."
    subjects: [dye, glove]

  - name: "The Only Hill"
    when: plains
    landmark: "A **bump** four feet high has a handrail, a refuge hut and a resident guide."
    hidden: "Nobody local has seen another. The ascent costs 2 gp, roped, and many turn back."
    secret: "It is the very top of {a buried mountain, which is rising|a giant's hat|a temple dome}. The guide has noticed that it sounds hollow, and fears for his living."
    rumour: "The great height of {here} has claimed many lives."
    truth: false
    subjects: [hill, guide]
    tone: comic

  - name: "The Rick Yard"
    when: plains
    to: living
    landmark: "Twelve thatched **ricks** stand on stone mushrooms, far from any barn. One has a chimney."
    hidden: "Six deserters have hollowed it out. They help with the harvest by night, and rob carts by day."
    secret: "The owner, at {there}, knows, and means to {burn it for the bounty|sell them to a press gang|hang them once the corn is in}."
    echo: "A farmer's corn at {here} cuts itself, and he is counting something on his fingers."
    subjects: [rick, deserter]
    foes: [{creature: soldiers, number: 6, name: "Deserters"}]
    hoard: "in the thatch of the next rick"

  - name: "The Noon Wife"
    when: plains
    landmark: "A single **dead tree** stands in miles of shadeless corn. Sickles lie round it, where they were dropped."
    hidden: "At noon a tall woman questions anyone still standing. Those who cannot talk for an hour are struck down <endure 3d6>."
    secret: "She cares only for {flax|bread|ploughs}. Told something new about it, she gives up her shears, worth 300 gp."
    rumour: "Lie down at noon if you are crossing {here}."
    truth: true
    subjects: [noon, question]
    climates: [mild, hot]
    gp: 300
    foes: [{creature: spectre, name: "Noon wife", but: [lesser, speaks]}]
    hoard: "none"

  - name: "The Ox's Retirement"
    when: plains
    to: living
    landmark: "A huge old **ox** lies in a paddock with a gilded gate. Surveyors' pegs are stacked outside."
    hidden: "Wherever he lies down, a town prospers. He has founded four, and now refuses to get up."
    secret: "Speculators at {there} have bought {a marsh|a battlefield|an acre of rock}, and offer 120 gp to have him carried there asleep."
    echo: "Plots are being sold in a city that will begin when an ox arrives from {here}."
    subjects: [ox, town]
    tone: comic
    gp: 120

  - name: "The Dole Meadow"
    when: plains
    to: living, not lone
    landmark: "A great **hay meadow** is pegged into strips. A bag of carved pebbles hangs on a post."
    hidden: "Strips are drawn by lot each summer. One pebble bears a mark that belongs to no family, and its strip is mown by morning."
    secret: "Someone at {there} has pocketed that pebble. The mower will take {his legs|his share in cattle|every strip} instead."
    echo: "A cottager has twice the usual hay from {here}, and hears whetting at night."
    subjects: [hay, lot]
    climates: [cold, mild]

  - name: "The Lark Nets"
    when: plains
    to: living
    landmark: "Stacks of tiny **cages** stand in a silent field. The sky above it sags visibly."
    hidden: "Four fowlers have netted every lark. Rain now starts at head height, and tall people get headaches."
    secret: "The birds held it up. Two thousand are at {there}, awaiting {a wedding pie|a sick child's whim|shipment}, and could be had for 60 gp."
    echo: "A shed full of larks from {here} is straining at its foundations."
    subjects: [lark, sky]
    tone: comic

  - name: "The Siege Lines"
    when: plains
    landmark: "A ring of **trenches** and rotten engines surrounds ten acres of empty grass."
    hidden: "The city hid itself by a spell. Walkers meet walls with their hands, and smell funeral pyres."
    secret: "Its people think that the siege goes on, and shoot at armed visitors <dodge 1d6>. They would give 400 gp for {seed corn|proof of peace|someone who can undo it}."
    rumour: "An army once spent ten years besieging nothing at {here}."
    truth: partly
    subjects: [siege, city]
    gp: 400
    foes: [{creature: archer, number: 6, name: "Unseen archers", but: [invisible], layer: secret, peaceful: true}]

  - name: "The Ergot Strip"
    when: plains
    to: living, not lone
    landmark: "One strip of **rye** has black horns in its ears. A circle is danced bare beside it."
    hidden: "A mouthful brings true visions of {tomorrow|the buried|other people's sins}, and a night of dancing <endure 2d6>."
    secret: "A preacher has had it cut and sent to the mill at {there}, so that everyone shall see."
    echo: "A preacher has given flour from {here} for a free loaf to every house."
    subjects: [rye, vision]
    climates: [cold, mild]

  - name: "The Steeple Race"
    when: plains
    to: living
    landmark: "A **starting post** stands by a line of broken hedges, which runs dead straight to the horizon."
    hidden: "A ghostly squire challenges all riders to race, staking his 150 gp spurs against their horse."
    secret: "The finish was a tower at {there}, now {fallen|moved|burnt}. He has never found it, and rests once he is shown."
    echo: "Hoofbeats from {here} circle the houses every night, and never slow."
    subjects: [race, ghost]
    gp: 150
    foes: [{creature: ghost, name: "Racing squire", but: [mounted], peaceful: true}]

  - name: "The Great Hamster"
    when: plains
    landmark: "Stubble stretches for a mile round one **burrow**, as wide as a cart. A sack is stuck in it."
    hidden: "A hamster as big as a bear has the district's harvest below, sorted by kind."
    secret: "It pouches whatever it cannot classify. In the left cheek is {a tax assessor|a small shrine|the last hero}, in good condition."
    rumour: "A dragon has laid waste the fields at {here}."
    truth: false
    subjects: [hamster, grain]
    tone: comic
    foes: [{creature: giant-badger, name: "Giant hamster", but: [greater, swallows]}]
    hoard: "in the right cheek"

  - name: "The Salted Acre"
    when: plains
    to: living
    landmark: "A white **square** lies among green fields, with a bronze curse on a post at each corner."
    hidden: "A conqueror salted it. An old man carries off one basketful daily, and has cleared a third."
    secret: "When corn grows here, {the city returns|the conqueror's line ends|its king wakes}. The conqueror's heir, at {there}, tops it up by night."
    echo: "A noble house is going bankrupt on salt, all of it carted towards {here}."
    subjects: [salt, curse]

  - name: "The Shadow Fair"
    when: plains
    landmark: "Rows of empty **booths** stand in the grass, used one week in the year. A stage sags among them."
    hidden: "By night the last fair's shadows carry on. A shadow coin buys shadow goods, which work in the dark."
    secret: "Change is given out of the buyer's own shadow. Three customers who overspent now {beg|serve|pick pockets} here."
    subjects: [fair, shadow]
    foes: [{creature: shadow, number: 3, name: "Spent customers", layer: secret}]
    hoard: "under the stage"

  - name: "The Dovecote"
    when: plains
    to: living
    landmark: "A round **dovecote** with two thousand holes stands among stripped fields. It is death to harm the birds."
    hidden: "Peasants offer 40 gp for an accident. The revolving ladder inside goes down as well as up."
    secret: "The birds report all that they overhear to {a dowager|a spymaster|a bedridden child} at {there}, who has just heard the offer."
    echo: "Someone who never goes out knows everything, and has pigeons from {here} on the sill."
    subjects: [pigeon, spy]
    gp: 40

  - name: "The Runaway Plough"
    when: plains
    to: wild
    landmark: "A **plough** with no team is stuck against a boulder, quivering. Its furrow runs back out of sight."
    hidden: "It was told to go straight and never told to stop. Freed, it goes through anything <dodge 3d6>."
    secret: "It can be aimed once. The ploughman has reached {there}, forty years behind, with the word that halts it."
    echo: "An old man is following a furrow towards {here}, calling 'whoa' in a special way."
    arrival: "One ruled furrow passes through the middle of everything near {spot}."
    subjects: [plough, runaway]
    tone: comic

  - name: "The Crane Fields"
    when: plains
    landmark: "Knee-high **watchtowers** line a bean field. Tiny spears are stacked at the foot of each."
    hidden: "People a foot tall fight the cranes here yearly, from goatback. They offer 90 gp for a giant."
    secret: "The cranes have hired {a heron the height of a mast|the party's rivals|a fox}, and only want their stolen eggs back. Those are now houses."
    rumour: "The bravest soldiers in the world hold {here}."
    truth: true
    subjects: [crane, war]
    tone: comic
    gp: 90
    foes: [{creature: bird-flock, number: 2, name: "Flights of cranes"}]
    hoard: "none"

  - name: "The Wind Pump"
    when: plains
    to: living
    landmark: "A creaking **wind pump** fills a cattle trough. The herd stands well back from it, thirsty."
    hidden: "The bore has gone too deep, and brings up {warm wine|sea water and small blind fish|lamp oil}, with an occasional note of complaint."
    secret: "Those below have traced the owner to {there}, and are boring up under his house, to see how he likes it."
    echo: "The tip of a drill has come up through the floor of the man who owns {here}."
    subjects: [pump, neighbour]
    tone: comic

  - name: "The Two Pavilions"
    when: plains
    to: living
    landmark: "Two rotting **pavilions** face each other across a carpet. A table between them is laid for signing."
    hidden: "Neither king would come out first. Both skeletons still sit just inside, in 350 gp of regalia."
    secret: "Carried out together, they sign, ceding {there} to {a dead realm|its own people|the bearers}. Moved singly, they call the guard."
    echo: "Two realms tax this place, because the treaty at {here} was never signed."
    subjects: [treaty, king]
    gp: 350
    foes: [{creature: skeleton, number: 10, name: "Guards of honour", layer: secret}]
    hoard: "none"

  - name: "The Thistle Year"
    when: plains
    to: living, not lone
    landmark: "An abandoned farm is solid with **thistles**, twelve feet high and about to seed."
    hidden: "An armful of the down lifts a person gently off the ground. The wind is rising."
    secret: "The evicted tenant sowed them upwind of {there}. She will burn them for {her lease|the steward's dismissal|her dead child's grave}, and sits inside with a tinderbox."
    echo: "A steward finds one huge thistle seed from {here} on his pillow each morning."
    subjects: [thistle, eviction]

  - name: "The Boar in the Barley"
    when: plains
    landmark: "One **island of standing corn** remains in a reaped plain. It has stood for six harvests."
    hidden: "Everything that fled the sickles has been driven into it, and pressed into one beast, mostly boar."
    secret: "Whoever cuts the last stalk {becomes its next skin|owns the plain's luck for a year|must house it until seed time}. The reapers will lend a stranger their best sickle."
    rumour: "They pay 50 gp for ten minutes' reaping at {here}."
    truth: true
    subjects: [corn, boar]
    gp: 50
    foes: [{creature: giant-boar, name: "Corn beast"}]
    hoard: "none"

  - name: "The Baseline"
    when: plains
    to: living
    landmark: "Two brass **studs** are set in the flat turf, one mile apart. Every map is measured from them."
    hidden: "One has been dug up and reset. All journeys in the district are now a tenth longer."
    secret: "A {carrier, paid by the mile,|landowner|condemned man's mother} at {there} did it. It could as easily be moved the other way."
    echo: "Everyone arrives late, except someone with brass polish and a spade from {here}."
    subjects: [measure, mile]
    tone: comic

  - name: "The Gander's Green"
    when: plains
    landmark: "A wide **common** has a beaten path that goes a mile out of its way, round one goose."
    hidden: "He has broken a knight's arm. Helmets, lances and a bishop's hat lie about his puddle."
    secret: "He is guarding {a doorknob, which he thinks an egg|the last unfenced acre|a baby dragon that he hatched}, and ignores anyone who walks backwards."
    rumour: "Forty men could not cross {here}."
    truth: true
    subjects: [goose, common]
    tone: comic
    foes: [{creature: goose, name: "Gander", but: [giant, fearless], layer: landmark}]
    hoard: "in the puddle"

  - name: "The Mustard Trail"
    when: plains
    to: living
    landmark: "A ribbon of **yellow flowers**, one pace wide, winds across the plain and stops at a ditch."
    hidden: "It sprang from seed dribbled through a hole in a pocket. A gag lies in the ditch."
    secret: "A captive laid it last spring, and it starts again beyond. It ends at {a mill|a convent|her uncle's door} in {there}."
    echo: "A line of mustard from {here} runs up to one door, whose owner is out with a hoe."
    subjects: [mustard, trail]

  - name: "The Grain Pits"
    when: plains
    landmark: "Round **clay lids** dot a low rise, each stamped with a year. Mice sit on them in rows."
    hidden: "Each pit holds a famine store. The air inside is deadly for an hour <endure 2d6>."
    secret: "The years are all still to come. Next year's is {the biggest|empty|full of spearheads}, and a fresh one is dug each night by nobody."
    subjects: [grain, prophecy]
    below:
      built: storehouse
      fall: hunger
      way: shaft
      way_in: "The pit stamped with the furthest year has rungs, and goes deeper than the rest."
      cause: "Its keepers starved sooner than open a store before its date."
      secret: {name: "Stamping Room", shows: [table, shelves], seen: "Wet **clay lids** lie on a table, where a stamp rises and falls", retold: "A dead clerk sits unseen at the table, and stamps a lid for each famine that she foresees.", text: "She is harmless, and will stop to answer any question about weather. A lid broken meanwhile is a famine that does not come; if she sees it done, the breaker can eat nothing for three days."}
      clues: ["a clerk's note: *I will always stop to talk about the weather*", "a lid for a year long past, with *broke this wet, and the harvest was good* on it", "a wet clay lid, stamped with a year to come"]

  - name: "The Turnip Lanterns"
    when: plains
    to: living
    landmark: "Carved **turnips** on sticks mark a path over the open fields. Each has a different, recognisable face."
    hidden: "They grow that way. Each lights itself on the night before its original dies."
    secret: "Nine are alight, all people from {there} who will be {on one ferry|at one dinner|under one roof} tomorrow. The grower cannot run."
    echo: "Nine neighbours are looking forward to tomorrow, and have never seen their likenesses at {here}."
    rumour: "Never look for your own face at {here}."
    truth: true
    subjects: [turnip, omen]
    climates: [cold, mild]

  - name: "The Harrow"
    when: plains
    landmark: "A field is raked into perfect lines. A great iron **harrow** lies in it, teeth down, among shreds of cloth."
    hidden: "It drags itself after anything that leaves footprints, and cannot turn sharply."
    secret: "It keeps smooth the grave of {a vampire|a hated queen|a plague}, so that anything coming out would show. One line of prints leads away."
    subjects: [harrow, footprint]
    foes: [{creature: living-object, name: "Harrow", but: [giant]}]
    hoard: "raked into the headland"

  - name: "The Half-Way Tree"
    when: plains
    to: living
    landmark: "The only **tree** in sight is hung with parcels, each labelled for somebody who will pass some day."
    hidden: "One is addressed to a member of the party, and is years old. It holds {a key|a child's shoe|an antidote}."
    secret: "A blind woman at {there} sends them all, and has never been wrong. She makes none dated after the year's end."
    echo: "A blind woman ties up parcels for {here}, and greets strangers by name."
    subjects: [parcel, tree]

  - name: "The Long Match"
    when: plains
    to: living, not lone
    landmark: "Two **goals** stand three miles apart. Between them a heap of people steams, moving a yard an hour."
    hidden: "The match began last spring. Players go home in shifts, and either side pays strangers 3 gp a day <1d4>."
    secret: "The ball has been at {there} for months, {under a bed|in use as a cushion|hatching}. Only the umpire knows."
    echo: "A child has a muddy leather ball, found near {here}."
    subjects: [ball, match]
    tone: comic

  - name: "The Bone Meal"
    when: plains
    to: living
    landmark: "A **bone mill** grinds beside an old battlefield. The barley around it stands in ranks, and turns to face noises."
    hidden: "Bread made from it gives a soldier's courage for a day, and somebody else's nightmares."
    secret: "One army went to {there} as flour, and the other to its neighbour. The children have begun {drilling|digging trenches|using dead men's names}."
    echo: "Since the cheap flour came from {here}, everybody walks in step."
    subjects: [bone, bread]
    tone: dark

  - name: "The Shepherd on Stilts"
    when: plains
    to: living
    who: "stilt-walker"
    landmark: "A figure on **twenty-foot stilts** stands hollow-eyed above the plain, propped on a pole."
    hidden: "{person} sees a day's march all round, and sells the news. He has not come down for six years."
    secret: "Something follows under the turf, waiting. He took its {egg|skin|eye}, and sold it at {there} for 100 gp."
    echo: "A curio from {here} sits on a shelf, and always rolls to the same end."
    subjects: [stilt, burrower]
    wants: "to sit down"
    foes: [{creature: burrower, layer: secret}]
    hoard: "none"

  - name: "The Barred Barn"
    when: plains
    landmark: "A **barn** as big as a cathedral stands alone, its doors barred outside. Flails thump within."
    hidden: "Sheaves pushed under the door come back as grain. The worker asks only for cream."
    secret: "He is a hob, shut in by greedy farmers. Given {a shirt|a name|one coin in wages}, he is free, and will thresh one building of the giver's choice."
    rumour: "Nobody has lifted a flail near {here} for years."
    truth: true
    subjects: [barn, hob]
    foes: [{creature: redcap, name: "Threshing hob", but: [greater], peaceful: true}]
