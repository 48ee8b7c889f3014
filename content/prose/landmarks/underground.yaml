# Landmarks that are told only where a dungeon lies.
landmarks:
  - name: "The Spare Grave"
    when: underground
    tone: comic
    subjects: [king]
    landmark: "A **barrow** stands among the {plants}, with a king's name over its door and a blank where the date should be."
    hidden: "The doorstep is worn hollow on the inside."
    secret: "The king ran from his last battle and has hidden in his own tomb ever since. Death called once, was told that he was already buried, and has not been back."
    rumour: "The king under {here} was buried without a body."
    truth: partly
    foes: [{creature: skeleton, number: 3, name: "Dead mourners"}]
    gp: 400
    below:
      built: tomb
      fall: desertion
      cause: "Its keepers were paid to mourn for a century, and left on the day that the money ran out."
      way_in: "The barrow's door is a slab on a pivot, with a peephole bored from within."
      way: door
      secret: {name: "King's Bedsit", shows: [sarcophagus, hearth], seen: "An open **sarcophagus** has been made up with blankets, beside a small hearth", retold: "The king fled his last battle, and has hidden in his own tomb ever since. Death called once, and was told that he was already buried.", text: "He is four hundred, harmless and sick of mushrooms. He will give his crown, worth 250 gp, for a promise of silence, and dies within the hour if anyone carves the date over the barrow's door."}
      occupant: {name: "Mourners' Stalls", shows: [bench], seen: "Stone **benches** face a rail, each with a groove worn by dripping tears", text: "Three dead mourners in black crape still wail on the hour. They attack anyone who says that the king is alive, and make room for anyone who weeps."}
      treasure: {name: "Grave Goods", shows: [chest], seen: "A war **chest** stands open beneath a rack of weapons that have never been used", text: "The chest holds 300 gp, and spurs worth 100 gp whose wearer always gets one round's start when running away."}
      clues: ["a grocer's list in a royal hand, dated last spring. It shows that the king is alive", "a herald's account of the battle, with *fell gloriously* written over *was last seen*. It shows that the king ran away", "a black-edged calling card that says *sorry to have missed you*. It shows that Death came for the king, and missed him"]
  - name: "Knocker's Level"
    when: underground
    subjects: [miner]
    landmark: "A **mine mouth** gapes under a rotten headframe. Somebody has left a fresh crust on the lintel."
    hidden: "With an ear to the rails, three slow knocks can be heard, and then three more."
    secret: "The last shift is still holding up the roof of the deep stope, dead, on their shoulders. They knock for relief, and the hill will come down when they get it."
    rumour: "Leave a crust at {here}, and the knockers will lead you to silver."
    truth: false
    foes: [{creature: miner, number: 3, name: "Dead miners", but: [undead]}]
    gp: 380
    below:
      built: mine
      fall: collapse
      cause: "The owner had the pillars of ore cut away to meet a debt, and the roof began to move."
      way_in: "A level runs in under the headframe, with rails down its middle."
      way: open
      secret: {name: "Deep Stope", shows: [pillars, rubble], seen: "Stooped **pillars** in miners' caps stand among rubble, under a roof that creaks", retold: "The last shift is holding up the roof, dead, and knocks for relief.", text: "The pillars are nine dead men. Given a dozen stout props, they step out and lie down, and the roof lasts an hour; if one is pulled away, all have a minute to leave <dodge 3d6>."}
      occupant: {name: "Prop Store", shows: [crates], seen: "Empty **crates** are stencilled *best oak*, and hold only bark", text: "Three dead miners hunt for timber, and will take a ten-foot pole, a spear or a leg. They stand aside for anyone who carries wood inward."}
      treasure: {name: "Pay Office", shows: [table], seen: "A **table** is laid out with twelve small heaps, each on a scrap of paper with a name", text: "The last wages come to 180 gp, and a nugget on the scales is worth 200 gp. The foreman's lamp burns blue a minute before any roof falls."}
      clues: ["an order to *rob the pillars*, with the foreman's refusal on the back. It shows that nothing is left to hold up the roof", "a shift board with twelve tallies still on the *below* side. It shows that the last shift never came up", "a slate of knock signals, on which three means *send timber*"]
  - name: "The Breathing Hole"
    climates: [cold, mild]
    when: underground
    subjects: [bear]
    landmark: "A **cave** in a low bank blows the {plants} flat for a minute, and then sucks them upright."
    hidden: "Offerings of honeycomb lie just inside, on a shelf rubbed smooth by fur."
    secret: "The cave is the nostril of something asleep under the whole district. Its first people kept it so with a lullaby, and the last of them taught the tune to a bear."
    rumour: "The wind for the whole country is made at {here}."
    truth: partly
    foes: [{creature: bear, name: "Old she-bear", but: [wounded]}]
    gp: 350
    below:
      built: cave
      fall: beast
      cause: "Its keepers took in a bear cub for company, and were outlived by her temper."
      way_in: "The cave mouth is easiest entered on the in-breath."
      way: open
      secret: {name: "Soft Wall", shows: [stalagmites], seen: "Bristly **stalagmites** lean to and fro before a wall that is warm and faintly pink", retold: "This cave is the nostril of something asleep under the district, and kept so by a lullaby.", text: "Unless someone hums here each month, it stirs, and chimneys fall for ten miles. The tune is painted on the rock, and takes an hour to learn. A pinch of pepper blows everyone out of the entrance <2d6>."}
      occupant: {name: "Singer's Bed", shows: [nest], seen: "A great **nest** of bracken lies under a painting of a woman with her mouth open", text: "An old she-bear drones five notes here, and is losing her voice. She mauls intruders, but lies down for good beside anyone who takes up the tune."}
      treasure: {name: "Keepers' Shelf", shows: [niches], seen: "**Niches** in the rock hold a row of skulls, each with its jaw tied open", text: "Amber beads in the skulls' mouths are worth 250 gp. A bone flute, worth 100 gp, puts one animal to sleep each day."}
      clues: ["a painted pebble that shows hills with a face under them. It shows that something sleeps under the district", "a bone whistle, which plays the five notes of a lullaby. It shows the tune that calms the bear", "a tally of lullabies, one a month, with *earthquake* at the only gap. It shows what comes of a month without the song"]
  - name: "The Debtors' Stair"
    when: underground
    tone: comic
    subjects: [debt]
    landmark: "A **stair** goes down beside a stone alms box, whose slot is worn as smooth as a lip."
    hidden: "A coin put in the box rolls a long way, and a voice far below says a number."
    secret: "The prisoners took the gaol and then stayed, because they still owed. Their heirs have got the debt down to 31 gp, and are terrified of finishing."
    rumour: "Money dropped at {here} comes back tenfold."
    truth: false
    foes: [{creature: thugs, number: 3, name: "Turnkeys' heirs"}]
    gp: 420
    below:
      built: prison
      fall: revolt
      cause: "The debtors rose, locked up the warders, and found that they had nowhere else to go."
      way_in: "The stair beside the alms box has a turnstile at its foot, which turns both ways."
      secret: {name: "Counting Room", shows: [table, chains], seen: "A **ledger** as thick as a mattress lies on a table, held down by chains", retold: "The prisoners' heirs have got the old debt down to 31 gp, and are terrified of finishing.", text: "Eleven of them live round the ledger, and are harmless. Paid off, they follow their benefactor everywhere, asking for rules; they would rather be lent something."}
      occupant: {name: "Turnkeys' Lodge", shows: [hearth], seen: "A **hearth** is hung with keys, all filed blank", text: "Three heirs of the warders skim the alms and add interest to the book. They charge 1 gp a head to pass, and fight anyone who can do sums."}
      treasure: {name: "Pledge Store", shows: [shelves], seen: "**Shelves** of pawned things are ticketed, from a cradle to a wooden leg", text: "The best of the pledges are worth 320 gp. A purse, worth 100 gp, makes any coin put in it vanish until its owner is penniless."}
      clues: ["a debt carried forward through six kinds of handwriting, and now down to 31 gp. It shows that the prisoners' heirs are still paying", "a child's copybook, in which *I owe* is the first lesson. It shows that children are born and raised down here", "a turnkey's note: *add a little interest, or they will finish*. It shows that the debt is kept up on purpose"]
  - name: "Saint Nobody's"
    when: underground
    tone: comic
    subjects: [saint]
    landmark: "A **porch** stands by itself on the {ground}, with steps going down and an empty niche above."
    hidden: "The dedication has been cut, filled and recut so often that the stone is a hand thinner there."
    secret: "The temple was built on speculation, for whichever god would take it. None did, and it answers prayers itself, badly, out of embarrassment."
    rumour: "Prayers said at {here} are answered, after a fashion."
    truth: true
    foes: [{creature: acolytes, number: 3, name: "False pilgrims"}]
    gp: 400
    below:
      built: temple
      fall: desertion
      cause: "Its founders ran out of gods to write to, and went into another line of business."
      way_in: "The steps under the porch have never been worn."
      secret: {name: "Vacant Sanctum", shows: [altar, dais], seen: "An **altar** stands before a dais, on which a brass plate has been left blank", retold: "No god would take this temple, so it answers prayers itself, badly.", text: "It grants one small prayer a day, slightly wrong: healing mends 1d6 on the wrong person, and gold comes as 10 gp in farthings. Whoever's name is cut on the plate hears all its prayers, for life."}
      occupant: {name: "Candidates' Room", shows: [statues], seen: "Plaster **statues** of gods stand in rows, each with a price on its heel", text: "Three swindlers in pilgrims' gowns mean to install their own god, a ferret. They need a chisel, and will use cudgels on rival bidders."}
      treasure: {name: "Subscription Chest", shows: [chest], seen: "A **chest** with a slot stands under a painted scale, coloured in nearly to the top", text: "The chest holds 280 gp. A halo on a wire, worth 120 gp, sheds candlelight while its wearer tells the truth."}
      clues: ["a letter from a god's secretary, regretting that she is fully committed. It shows that no god would take this temple", "a builder's note: *cut no name on the plate, unless its owner likes being prayed at*", "a thank-offering for a cured leg, with a note that it was the other one. It shows that prayers here are answered wrongly"]
  - name: "The Sweet Well"
    when: underground
    subjects: [well]
    landmark: "A **well head** of {material} has been capped with a millstone, and the millstone pushed aside."
    hidden: "Iron rungs go down inside. The air that comes up smells of clean linen."
    secret: "The cistern cures whoever bathes in it by keeping their sickness. It has kept every one, in jars, and has run out of jars."
    rumour: "The water under {here} will cure anything."
    truth: partly
    foes: [{creature: giant-leech, name: "Old leech", but: [speaks]}]
    gp: 380
    below:
      built: cistern
      fall: plague
      cause: "So many sick came to it in one summer that the keepers caught everything at once."
      way_in: "Thirty iron rungs lead down the well to a landing."
      way: shaft
      secret: {name: "Jar Room", shows: [pool, shelves], seen: "A clear **pool** is ringed by shelves of stoppered jars, each with something turning over in it", retold: "The pool cures a bather by keeping the sickness in a jar, and has run out of jars.", text: "A bather is cured of any disease, and the oldest jar then bursts <endure: catch a fever, and be at -2 on all rolls for a week>. Each empty jar that is brought allows one safe cure."}
      occupant: {name: "Bleeding Room", shows: [bench], seen: "A slatted **bench** stands over a gutter, beside a rack of little bowls", text: "A leech as long as a man has drunk so many physicians that it talks like one. It insists on treating visitors, which is an attack, unless it is given a cupful of blood <1d4>."}
      treasure: {name: "Fee Basin", shows: [fountain], seen: "A dry **fountain** is heaped with little silver arms, eyes and feet", text: "The offerings are worth 300 gp. A silver tongue among them, worth 80 gp, lets its holder taste poison from a foot away."}
      clues: ["a potter's bill for nine thousand jars, and his refusal to give more credit. It shows that the jars have run out", "a jar label that reads *cough, miller's wife, do not shake*. It shows that each cured sickness is kept in a jar", "a keeper's note: *one empty jar for each bather, or an old one bursts*"]
  - name: "The Last Word"
    when: underground
    subjects: [book]
    landmark: "A **bronze door** is set in a bank, with *Silence* over it. Flakes of burnt paper drift out from underneath."
    hidden: "The flakes can still be read, and are all from the ends of books."
    secret: "The librarian cut the last page from every book, so that readers would have to come back. The pages survived the fire, and are all that is left of a whole literature."
    rumour: "Every book in the world was burnt at {here}."
    truth: partly
    foes: [{creature: shadow, name: "Burnt librarian"}]
    gp: 400
    below:
      built: archive
      fall: fire
      cause: "A reader who had been nine years on one book set light to the catalogue."
      way_in: "The bronze door opens to a push, and shuts itself very softly."
      way: door
      secret: {name: "Room of Endings", shows: [shelves], seen: "Iron **shelves** hold thousands of single leaves, filed by their last word", retold: "The librarian cut the last page from every book, and only these survived the fire.", text: "An hour's search finds how any old tale, lawsuit or prophecy came out, but not what it was about. Forty leaves are sound enough to carry, and sell for 5 gp each."}
      occupant: {name: "Issue Desk", shows: [table], seen: "A tall **desk** has a person's shape burnt into the wall behind it", text: "The shape is the librarian, who peels off to smother any voice above a whisper. She lets anyone pass who hands her any book."}
      treasure: {name: "Fines Box", shows: [chest], seen: "An iron **chest** has a slot in its lid and a tariff on its side", text: "Fines of 300 gp have melted into one lump. A bookmark, worth 100 gp, returns its owner to the spot where it was left, once."}
      clues: ["a pair of long scissors, worn thin, tied to a librarian's belt. It shows that the librarian cut pages from the books", "a reader's complaint that the book stops at *and the murderer was*. It shows that the last pages were taken out", "a notice: *endings may be consulted in the last room; whisper*"]
  - name: "Fort Patience"
    when: underground
    subjects: [siege]
    landmark: "A **turfed bastion** barely shows above the {plants}. A flag of sacking is run up at dawn by nobody visible."
    hidden: "Old siege trenches ring it, with no sign that anyone ever camped in them."
    secret: "There was no siege. The commander faked one, with drums and dummies, to hide that he had sold the stores, and his garrison starved sooner than surrender."
    rumour: "The garrison at {here} has never been beaten."
    truth: true
    foes: [{creature: soldiers, number: 3, name: "Dead sentries", but: [undead]}]
    gp: 420
    below:
      built: keep
      fall: hunger
      cause: "It shut its gates against an enemy whom nobody ever quite saw, and ate its boots."
      way_in: "A sally port in the ditch has been unbarred from within, by someone very weak."
      way: door
      secret: {name: "Commander's Closet", shows: [machine, table], seen: "A **machine** of drums, cords and tin trumpets stands by a table laid for one", retold: "There was no siege. The commander faked one to hide that he had sold the stores, and his garrison starved.", text: "His bones sit by his account book, which says it all. The machine makes the noise of an army a mile off. Shown the book, the dead sentries dismiss themselves and crumble."}
      occupant: {name: "Last Post", shows: [barrels], seen: "Empty **barrels** have been built into a breastwork, and scraped thin inside", text: "Three starved sentries take all comers for the enemy. A gift of food makes them stop and stare at it for ten minutes."}
      treasure: {name: "Under the Map", shows: [chest], seen: "A **chest** is covered by a siege map, on which the enemy are dried beans", text: "The chest holds the price of the stores, 340 gp. A spyglass, worth 80 gp, shows ten people for every one."}
      clues: ["a sentry's report that the enemy's drummer makes the same mistake every night. It shows that the enemy was a machine", "a corn merchant's receipt to the commander, for all the stores, a week before the siege. It shows that he had a reason to fake it", "a straw soldier's head, in an enemy helmet, sewn with the fort's own thread. It shows that the besiegers were dummies"]
    tone: dark
  - name: "The Bell Pit"
    when: underground
    subjects: [bell]
    landmark: "A **round pit**, lined with burnt clay, hums when the wind crosses it. No bird will fly over."
    hidden: "A chain hangs down one side, and trembles without cease."
    secret: "The founder threw his rival into the melt, and the bell says so at every stroke. It was never hung, and it still wants to be heard by a judge."
    rumour: "There is a bell under {here} that can talk."
    truth: true
    foes: [{creature: living-object, name: "Walking clapper", but: [giant, lesser]}]
    gp: 400
    below:
      built: workshop
      fall: curse
      cause: "Every bell cast there afterwards rang with the same two syllables, and the orders stopped."
      way_in: "The chain goes twenty feet down the casting pit, to an arch."
      way: shaft
      secret: {name: "Muffled Bell", shows: [bell], seen: "A great **bell** is swaddled in mattresses and bound with rope", retold: "The founder threw his rival into the melt, and the bell says so at every stroke.", text: "Unwrapped and struck with a dead person's bone, it names that person's killer. It weighs a ton, and any court would pay 500 gp for it."}
      occupant: {name: "Fettling Floor", shows: [anvil], seen: "An **anvil** stands in a ring of dents, as if something had hopped round it", text: "The bell's clapper stumps about on its ball, looking for its bell, and strikes whatever is hollow or helmeted. It follows anyone who hums, and lies still once it is led to the bell."}
      treasure: {name: "Metal Store", shows: [crates], seen: "**Crates** of scrap hold spoons, rings and buckles, given by the faithful", text: "The silver is worth 320 gp. A handbell, worth 80 gp, can be heard only by the person whom its ringer is thinking of."}
      clues: ["a weighing slip that makes the bell eleven stone heavier than its metal. It shows that a man went into the melt", "a rival founder's hat, with bronze splashed on the brim. It shows who went into the melt", "a bill for twelve mattresses, *to stop the bell naming murderers*"]
  - name: "The Summer Rooms"
    when: underground
    subjects: [winter]
    landmark: "A **marble stair** goes down into the {ground}, and a tongue of frost lies out from it in all weathers."
    hidden: "Frozen into the top step is an invitation to *an evening of winter, for a change*."
    secret: "A bored queen had Winter's youngest child kidnapped, to cool her rooms. It is still in the ice house, and the cold is only its crying."
    rumour: "It snows under {here}, even at midsummer."
    truth: true
    foes: [{creature: frozen-dead, name: "Frozen footman"}]
    gp: 450
    below:
      built: palace
      fall: frost
      cause: "A novelty ordered for one hot evening could not be turned off."
      way_in: "The marble stair is glazed with ice, and best taken sitting down."
      secret: {name: "Ice House", shows: [cage], seen: "A gilded **cage** stands in a drift of small, round hailstones", retold: "A queen had Winter's youngest child kidnapped to cool her rooms, and it is crying in the cage.", text: "It is the size of a cat, and burns bare skin <1d4>. Carried out and set on a north wind, it goes home, and no natural cold harms its bearer again; the rooms flood in a day. The cage is only latched."}
      occupant: {name: "Sherbet Room", shows: [table], seen: "A long **table** is set with ices in the shapes of fruit, all perfect", text: "A frozen footman offers a tray, and presses it on those who decline. He stands still for anyone who eats one <1d4>."}
      treasure: {name: "Fan Cabinet", shows: [shelves], seen: "Glass **shelves** display fans, none of them ever needed again", text: "Seven are worth 50 gp each. An eighth, worth 100 gp, freezes a cupful of anything with three strokes."}
      clues: ["a trapper's bill for *one, small, taken on the high snow while its mother was out*. It shows that the cold comes from a stolen child", "a nurse's note: *it only wants to be put out on a north wind*", "a pair of thick mittens, labelled *for handling the child*. It shows that its touch burns"]
  - name: "The Lodgers"
    when: underground
    tone: comic
    subjects: [bone]
    landmark: "A **lych gate** stands over a flight of steps. A board on it says *Vacancies*, and the paint is fresh."
    hidden: "Small coins have been pushed into the cracks of the gate, each wrapped in a name."
    secret: "The dead here pay rent, out of what their families leave. Their landlord is a living woman who evicts those in arrears, and the evicted are the ghosts that trouble the district."
    rumour: "Every ghost hereabouts was once decently buried at {here}."
    truth: true
    foes: [{creature: tomb-robber, number: 3, name: "Bone sellers"}]
    gp: 360
    below:
      built: catacomb
      fall: plague
      cause: "A fever filled it in one year, and left nobody to keep up the payments."
      way_in: "The steps under the lych gate have a boot scraper and a list of house rules."
      secret: {name: "Landlady's Parlour", shows: [table, niches], seen: "A **rent book** lies on a table, among niches made cosy with curtains", retold: "The dead pay rent here. Their landlady evicts those in arrears, who become the district's ghosts.", text: "Widow Garrity is ninety, deaf and unarmed. The arrears are 140 gp; if they are paid, or the book is burnt, forty ghosts come home, and one will scout a room for the party on each of three nights."}
      occupant: {name: "Eviction Yard", shows: [bones, cart], seen: "**Bones** lie in labelled heaps beside a handcart", text: "Three bone sellers take away the evicted, to grind for bread. They offer 2 gp a skeleton, and do not mind how fresh."}
      treasure: {name: "Deposit Niche", shows: [niches], seen: "**Niches** hold small jars, each marked *returnable on leaving*", text: "The deposits come to 280 gp. A latchkey, worth 80 gp, opens any coffin from the inside."}
      clues: ["a notice to quit, addressed to a skull. It shows that the dead here pay rent", "a ghost's letter of appeal, written in damp. It shows that the evicted become ghosts", "a ghost's petition: *burn her rent book, and we can all come home*"]
  - name: "The Seven Lean Years"
    when: underground
    subjects: [grain]
    landmark: "Stone **vents** like beehives stand in rows on the {ground}, and each breathes a smell of warm bread."
    hidden: "One has a door in it, sealed with a dozen official seals and gnawed through at the foot."
    secret: "The granary was full all through the famine. Its keeper would not open it without an order, and the order is in his own in-tray, under something else."
    rumour: "There is corn enough under {here} to feed the country."
    truth: true
    foes: [{creature: giant-rat, number: 6, name: "Granary rats"}]
    gp: 380
    below:
      built: storehouse
      fall: hunger
      cause: "People starved on its roof while the paperwork was looked for."
      way_in: "The sealed door in the vent has been eaten away to waist height."
      way: door
      secret: {name: "Keeper's Office", shows: [table, crates], seen: "A **desk** is stacked with trays of paper, before a wall of sealed bins", retold: "The granary was full all through the famine, but its keeper would not open it without an order.", text: "His harmless ghost says that there is a procedure. Ten minutes' search finds the order in his own in-tray; handed it, he opens bins that would feed a town for a year, and fades, screaming."}
      occupant: {name: "Spill Floor", shows: [nest], seen: "Chaff lies in dunes round a **nest** of chewed red tape", text: "Six rats, too fat for their holes, defend the one leak. They will follow a trail of anything that is not wheat."}
      treasure: {name: "Petitioners' Hatch", shows: [chest], seen: "A **chest** under a hatch is full of things that were offered for a cup of flour", text: "Wedding rings come to 300 gp. A wooden bowl, worth 80 gp, makes any meal enough for one more."}
      clues: ["a courier's receipt for *one order, most urgent*, signed by the keeper. It shows that the order to open the granary did arrive", "a clerk's note: *has he looked in his own in-tray?*", "a stock return that reads *no change*, seven years running. It shows that no grain was ever given out"]
    tone: dark
  - name: "The Noon Well"
    when: underground
    subjects: [star]
    landmark: "A **shaft** as straight as a rule drops into the {ground}. Stars can be seen reflected at the bottom, even at noon."
    hidden: "There is one more star in the reflection than there is in the sky."
    secret: "The extra star is not a reflection. It fell down the shaft long ago, and the astronomers kept it, and went mad correcting their tables to hide the theft."
    rumour: "A star fell into {here}, and never hit the bottom."
    truth: partly
    foes: [{creature: cultists, number: 3, name: "Star counters"}]
    gp: 400
    below:
      built: observatory
      fall: madness
      cause: "Its scholars were asked a simple question about the sky, and could not stop lying."
      way_in: "Pegs wind down the inside of the shaft, forty feet, to a gallery."
      way: shaft
      secret: {name: "Star Bath", shows: [pool], seen: "A **pool** of quicksilver lies under a lid of smoked glass, with a light moving in it", retold: "A star fell down the shaft long ago. The astronomers kept it, and went mad hiding the theft.", text: "The star is as big as a plum, and lights a mile if uncovered <dodge: be blind for a day>. A prince would pay 600 gp; let go under the sky, it guides its rescuers ever after, so that they are never lost at night."}
      occupant: {name: "Correction Room", shows: [table], seen: "A **table** is buried in star charts, each with the same small hole scraped in it", text: "Three star counters keep up the fraud without knowing why. They ask how many stars there are, and attack anyone who is sure."}
      treasure: {name: "Instrument Case", shows: [shelves], seen: "Felted **shelves** hold brass instruments, each bent by the same small amount", text: "The instruments are worth 300 gp. A lens, worth 100 gp, shows the sky through any roof."}
      clues: ["a pair of smoked goggles, labelled *before lifting the lid*. It shows that what is kept here can blind", "a sailor's letter, asking what has become of the star that he steered by. It shows that a star is missing from the sky", "a feeding chart that lists only lamp oil and compliments. It shows that the astronomers kept a living light"]
  - name: "The Twins' Portion"
    when: underground
    tone: comic
    subjects: [twin]
    landmark: "Two **barrows** lean against each other, with one door between them. One has been raised a foot with fresh turf."
    hidden: "Spade marks show that each is added to by night, in turn."
    secret: "Twin queens were promised exactly equal graves, and one was buried with an odd earring. Neither can rest until the shares are even."
    rumour: "The mounds at {here} are taller every year."
    truth: true
    foes: [{creature: skeleton, number: 2, name: "Rival champions", but: [armoured]}]
    gp: 440
    below:
      built: tomb
      fall: curse
      cause: "The executors divided everything by two, and had one thing left over."
      way_in: "The one door has two knockers, and opens only if both are used at once."
      way: door
      secret: {name: "Double Bed", shows: [sarcophagus], seen: "One **sarcophagus** has a wall built down its middle, with a ruby earring balanced on top", retold: "Twin queens were promised equal graves, and cannot rest because of one odd earring.", text: "Both sit up, harmless, and appeal to the party. If the earring, worth 150 gp, is matched, split or stolen, they sleep; if it is awarded, the loser wails at the judge nightly, who heals nothing until it is put right."}
      occupant: {name: "Line of Division", shows: [statues], seen: "Paired **statues** glare at each other across a brass line in the floor", text: "A dead champion guards each side, and attacks whoever favours the other. Those who walk exactly on the line are safe."}
      treasure: {name: "Equal Shares", shows: [chest], seen: "A **chest** has been sawn in half, and so has everything in it", text: "The half coins weigh out at 340 gp. A knife, worth 100 gp, cuts anything into two exactly equal parts."}
      clues: ["an inventory in two columns, with one line that will not balance. It shows that the queens' shares differ by one thing", "a jeweller's note that the other ruby earring was lost at a dance. It shows that the odd earring is the trouble", "a jeweller's saw, laid ready beside a chalk drawing of an earring cut in two. It shows how to make the shares even"]
  - name: "Fool's Adit"
    tone: comic
    when: underground
    subjects: [gold]
    landmark: "A **mine** has been driven into a bank, and its spoil heap glitters so that it hurts to look."
    hidden: "The glitter is worthless. Under it lie dozens of claim stakes, all for the same spot."
    secret: "The mine is bait. Something at the bottom lives on disappointment, and pays kobolds to salt the workings with just enough real gold."
    rumour: "A man took a nugget like an egg out of {here}, only last year."
    truth: true
    foes: [{creature: kobold, number: 5, name: "Salters"}]
    gp: 350
    below:
      built: mine
      fall: madness
      cause: "Nine companies in turn were sure that it was one more yard."
      way_in: "The adit is propped with the handles of worn-out picks."
      way: open
      secret: {name: "Mother Lode", shows: [rubble], seen: "A wall of solid **gold** shines behind a last few feet of rubble", retold: "The mine is bait. The wall is a creature that lives on disappointment, and pays kobolds to salt the workings.", text: "It turns grey when touched, and drinks the groan <resist: move at half speed for a day>. It cannot fight, and iron passes through it. Laughter hurts it, and it pays 200 gp to make that stop."}
      occupant: {name: "Salting Room", shows: [table], seen: "A **table** holds glue pots, brushes and a blowpipe for gold dust", text: "Five kobolds dressed as old prospectors swear that it is just ahead. Doubted, they fight; offered better wages, they tell all."}
      treasure: {name: "Bait Store", shows: [chest], seen: "A **chest** is divided into trays marked *glimmer*, *promise* and *last straw*", text: "The real nuggets are worth 270 gp. A pan, worth 80 gp, shows one fleck of gold in any dirt."}
      clues: ["a nugget with a dab of glue on its back. It shows that the mine is salted", "a wage slip made out to a kobold, *per sigh*. It shows that something pays for disappointment", "a miner's diary: *the gold purrs when I weep, and shrank when I laughed*"]
  - name: "The Painted Herd"
    when: underground
    subjects: [painting]
    landmark: "A **rock shelter** has one red deer painted on it, walking into a crack."
    hidden: "Hoofprints of dry ochre lead out of the crack, and none lead back."
    secret: "The first hunters painted all their game on the wall to keep it safe, and so had none to eat. The beasts are still there, and can be let out with a wet thumb."
    rumour: "Beasts that died out long ago are sometimes seen near {here}."
    truth: true
    foes: [{creature: wolves, name: "Painted wolf", but: [ghostly, lesser]}]
    gp: 320
    below:
      built: cave
      fall: hunger
      cause: "Its people starved in front of the best-stocked wall in the world."
      way_in: "The crack behind the painted deer widens after a yard."
      way: open
      secret: {name: "Great Panel", shows: [stalagmites], seen: "Painted **herds** pour across the rock behind a fence of stalagmites", retold: "The first hunters painted all their game here to keep it safe, and so had none to eat.", text: "A wet thumb rubbed through an outline frees that beast, which bolts for the open air: an elk, a wild horse or a mammoth <dodge 2d6>. Any animal drawn here from life is taken in."}
      occupant: {name: "Hunters' Corner", shows: [bones], seen: "Thin **bones** lie below a wolf-shaped patch of clean rock", text: "A painted wolf slides along the walls and bites at shadows, whose owners bleed. A splash of water makes it flee."}
      treasure: {name: "Colour Store", shows: [niches], seen: "**Niches** hold shells full of red, black and yellow", text: "Ivory carvings among them are worth 220 gp. A lump of ochre, worth 100 gp, draws one rope, ladder or spear that can be picked up."}
      clues: ["a shoulder blade with a drawing of a man drawing a deer, and no deer. It shows that what is drawn on the wall is taken into it", "a pebble, painted with a wet thumb that rubs out a line, and a deer that leaps through. It shows how to free a beast", "a flat stone, painted with a wolf that runs from a splash. It shows that water drives the wolf off"]
  - name: "The Quiet Cell"
    when: underground
    subjects: [prisoner]
    landmark: "A **blockhouse** of {material} has one door, nine locks and no windows. All the locks are open."
    hidden: "A tray with a fresh crust on it lies just inside."
    secret: "The whole prison was built for one man, who could talk anyone into anything. He talked the warders into going home, and then himself into staying."
    rumour: "Whoever is kept at {here} must on no account be listened to."
    truth: true
    foes: [{creature: clockwork-soldier, name: "Clockwork warder"}]
    gp: 400
    below:
      built: prison
      fall: desertion
      cause: "The warders all walked out on one afternoon, and none could afterwards say why."
      way_in: "The nine-locked door stands ajar, beside a bowl of wax earplugs."
      way: door
      secret: {name: "Only Cell", shows: [cage, bed], seen: "An open **cage** holds a bed, and is padded all round with felt", retold: "The prison was built for one man, who can talk anyone into anything. He talked the warders into going home, and himself into staying.", text: "Whoever hears three sentences agrees with him <resist hard: sit down and stay for a day>. He is harmless, and will argue one case for the party if told that he has served his time; whoever hears him then gives way."}
      occupant: {name: "Warder's Round", shows: [machine], seen: "A winding **engine** stands in a groove worn by brass feet", text: "A clockwork warder, built without ears, brings the meals. It seizes anyone whose lips move, and obeys written orders."}
      treasure: {name: "Confiscated Gifts", shows: [shelves], seen: "**Shelves** hold things that visitors felt moved to give, from rings to a glass eye", text: "The gifts are worth 300 gp. A gag, worth 100 gp, makes its wearer proof against all persuasion."}
      clues: ["a warder's note that the prisoner has made some very fair points. It shows that the prisoner talks people round", "a judge's sentence, which begins as death and ends as an apology. It shows that nobody can withstand his talk", "a pair of wax earplugs, with a tag: *never let him finish a third sentence*"]
  - name: "The Low Choir"
    when: underground
    subjects: [song]
    landmark: "The tip of a **spire** sticks out of the {ground}, with a hatch in it. On still days the puddles round it shiver in rings."
    hidden: "One long, low chord can be felt through the feet."
    secret: "The choir holds a note that keeps an underground river from rising. They have been breathing in turns for two centuries, and are down to three voices."
    rumour: "If the singing at {here} ever stops, run uphill."
    truth: true
    foes: [{creature: drowned-dead, name: "Drowned precentor"}]
    gp: 420
    below:
      built: temple
      fall: flood
      cause: "The river came up through the crypt in the middle of a hymn, and stopped when they reached the Amen."
      way_in: "A ladder inside the spire leads down to the belfry stair."
      secret: {name: "Choir", shows: [bench, pool], seen: "Carved **stalls** face a pool that stands up in a trembling wall", retold: "The choir has held one note for two centuries, to keep a river from rising.", text: "Three withered singers are left, and point at the empty seats. Any voice can relieve one for a day; a drone pipe or organ would free them all. If the note fails, this floor fills in ten minutes."}
      occupant: {name: "Song School", shows: [table], seen: "A **desk** holds a tuning fork and a register with very many names struck out", text: "The drowned precentor tries each visitor's voice, and drags the best off to the choir. He lets go anyone who sings flat on purpose."}
      treasure: {name: "Choir Plate", shows: [chest], seen: "A **chest** of hymn boards has been lifted on to bricks, out of the wet", text: "Silver cups in the chest are worth 320 gp. A lozenge tin, worth 100 gp, holds three that each give an hour without need of breath."}
      clues: ["a page of music with one note on it, and a pause mark gone over many times. It shows that the note must never stop", "a singer's plea: *bring a bagpipe, anything that will hold the note*", "a flood gauge, marked with the dates of coughs. It shows that the river rises whenever the singing falters"]
  - name: "The Toy Works"
    when: underground
    tone: dark
    subjects: [toy]
    landmark: "A **wooden soldier**, twelve feet high and grey with weather, salutes beside a door in a bank."
    hidden: "Small, square footprints go out from the door each night, and come back."
    secret: "The toymaker made a doll for each child that the fever took, to console the parents. The dolls were too like, and were all returned, and they go out at night to look in at the windows."
    rumour: "Little faces look in at bedroom windows near {here}."
    truth: true
    foes: [{creature: living-doll, number: 5, name: "Unsold dolls"}]
    gp: 380
    below:
      built: workshop
      fall: plague
      cause: "Its customers died, and their parents asked for their money back."
      way_in: "The door has two handles, one of them at knee height."
      way: door
      secret: {name: "Returns", shows: [shelves, table], seen: "**Shelves** of small, open boxes surround a table with a man's bones asleep on it", retold: "The toymaker made a doll for each child that a fever took. They were too like, and all were returned.", text: "Each of the nine boxes has a family's name from the nearest village. A doll that is called by that name goes quietly, and becomes wood again once the family has kept it a night."}
      occupant: {name: "Play Room", shows: [bench], seen: "Low **benches** are drawn up round a chalk drawing of a kitchen", text: "Five dolls play at supper, and need someone to be Mother for an hour. They use scissors on anyone who tries to leave before bedtime."}
      treasure: {name: "Eye Drawer", shows: [shelves], seen: "A **cabinet** of shallow drawers is labelled *blue*, *brown* and *like his father's*", text: "The eyes are gems, worth 280 gp. A spinning top, worth 100 gp, stays up for as long as nobody within earshot lies."}
      clues: ["an order form, with a lock of hair pinned to it. It shows that each doll was made after a dead child", "a letter that says *it called me Mam, please collect*. It shows that the dolls are alive", "a toymaker's note: *each goes quiet if called by the name on its box*"]
  - name: "The Ratcatcher's Due"
    when: underground
    subjects: [rat]
    landmark: "A **hoist** leans over a square shaft. The {ground} round it is combed smooth by thousands of tails."
    hidden: "Single coins lie along the runs, all being moved towards the shaft."
    secret: "The storekeepers refused the ratcatcher his fee, so he told the rats to collect it. He died before telling them how much, and they have not stopped."
    rumour: "The rats round {here} steal money and leave the cheese."
    truth: true
    foes: [{creature: rat-swarm, name: "Tithe rats"}]
    gp: 400
    below:
      built: storehouse
      fall: beast
      cause: "A small bill went unpaid, and the creditor had a great many friends."
      way_in: "The hoist's rope is sound, and goes down twenty feet."
      way: shaft
      secret: {name: "Catcher's Chair", shows: [throne], seen: "A **chair** of sacks holds a skeleton in a pied coat, with one hand held out", retold: "The ratcatcher was refused his fee, told the rats to collect it, and died before saying how much.", text: "The bill in his hat is for 4 gp. Once a person puts that in his hand, the rats stop for ever. Whoever takes his pipe instead is brought 1 gp a night, stolen from the nearest house."}
      occupant: {name: "Sorting Floor", shows: [crates], seen: "Gnawed **crates** have been made into ramps and chutes", text: "A swarm of rats goes through every pocket, and bites only if resisted. They pass over anyone who has no coin."}
      treasure: {name: "The Arrears", shows: [barrels], seen: "**Barrels** brim with small change, every coin marked by teeth", text: "The silver comes to 320 gp, and weighs as much as two people. A bent penny, worth 80 gp, is never found by a thief."}
      clues: ["a copy of a ratcatcher's bill for 4 gp, stamped *refused*. It shows the sum that will stop the rats", "a rat-sized harness with a purse on each side. It shows that the rats are collecting money", "a complaint from a town ten miles off, about its poor box. It shows how far the rats now go for coin"]
  - name: "The Guest Wing"
    when: underground
    tone: comic
    subjects: [guest]
    landmark: "A **gatehouse** with no house stands among the {plants}. A lamp burns in it, over a mat that says *Stay*."
    hidden: "Carriage ruts lead in, grown over with old trees, and none lead out."
    secret: "The host swore that nobody should leave before he did, and then died in his chair. The guests have been making conversation ever since."
    rumour: "There has been a party going on under {here} for two hundred years."
    truth: true
    foes: [{creature: noble, number: 3, name: "Dead guests", but: [undead]}]
    gp: 450
    below:
      built: palace
      fall: curse
      cause: "Its owner made a hospitable remark, on a night when oaths were binding."
      way_in: "The gatehouse door opens before it is knocked on, and a stair leads down."
      way: door
      secret: {name: "Head of the Table", shows: [table, throne], seen: "A laden **table** runs up to a high chair, where someone seems to have nodded off", retold: "The host swore that nobody should leave before he did, and died in this chair.", text: "Anyone who has eaten here cannot leave before the host. Carrying his bones out of doors ends it, and the guests follow in a rush, and fall to dust on the step, thanking the party."}
      occupant: {name: "Card Room", shows: [table], seen: "A card **table** is worn through in four places by elbows", text: "Three dead guests are desperate for a new story. They let a good talker go on to the next room, and fall on a bore with the fire irons."}
      treasure: {name: "Cloakroom", shows: [shelves], seen: "**Racks** of furs and swords hang ticketed, waiting to be called for", text: "The furs and swords are worth 350 gp. A hat, worth 100 gp, lets its wearer leave any gathering unnoticed."}
      clues: ["a note passed under the table: *is he breathing?* It shows that the host is dead", "a toast, written out, that ends *and none shall go before I do*. It shows the oath that holds the guests", "a guest's note: *eat nothing, and somebody carry him outside*"]
  - name: "The Salt Mother"
    when: underground
    tone: dark
    subjects: [salt]
    landmark: "A white **crust** spreads from a timbered shaft, and {beasts} come from miles round to lick it."
    hidden: "The rungs are furred with salt, and somebody has lately knocked it off."
    secret: "The salt is the weeping of a giantess, chained at the bottom and told each morning that her children are dead. They are alive, and are hills now."
    rumour: "The salt from {here} makes whoever eats it sad."
    truth: true
    foes: [{creature: miner, number: 3, name: "Brine boilers"}]
    gp: 380
    below:
      built: mine
      fall: flood
      cause: "One morning she was told too much, and the lower levels filled."
      way_in: "Ladders go down the shaft in three stages."
      way: shaft
      secret: {name: "Weeping Place", shows: [pool, chains], seen: "A **pool** of brine lies under a crag with two wet hollows, hung about with chains", retold: "The salt is the weeping of a chained giantess, who is told each morning that her children are dead. They are alive, and are hills now.", text: "The crag is her face. Told the truth, she stops, and salt costs treble in the district. Freed as well, by an hour with a chisel, she walks off through the roof <dodge 2d6>, and will come once when called."}
      occupant: {name: "Boiling House", shows: [hearth], seen: "Lead pans stand on a long **hearth**, beside a lectern with a greasy script", text: "Three boilers have reopened the trade, and take turns to tell a chained giantess that her children are dead. They offer a fourth share, 10 gp a week, and fight to keep the secret."}
      treasure: {name: "Salt Office", shows: [chest], seen: "A **chest** has been pickled as hard as stone", text: "The chest holds 280 gp. One clear crystal, worth 100 gp, makes whoever licks it weep until they have told what is on their mind."}
      clues: ["a script headed *to be read slowly, at six*. It shows that someone is told daily of her children's deaths", "a boiler's note: *if she ever stops crying, we are out of business*. It shows that the salt is tears", "a map of three hills, marked *her children, doing well; do not tell her*"]
  - name: "Hob's Larder"
    when: underground
    subjects: [mushroom]
    landmark: "A **cleft** in the {ground} is ringed with toadstools, in rows, with labels."
    hidden: "The labels bear people's names, and dates about a year apart."
    secret: "Whoever is buried in the cave comes up as a mushroom that holds one of their memories. The oldest bed remembers where everything in the district was hidden."
    rumour: "Eat the mushrooms at {here}, and you will know things that you should not."
    truth: true
    foes: [{creature: mushroom-folk, name: "Gardener"}]
    gp: 340
    below:
      built: cave
      fall: overgrowth
      cause: "The families who tended it stopped coming, after learning too much about each other."
      way_in: "The cleft slopes down over leaf mould, between edging stones."
      way: open
      secret: {name: "Oldest Bed", shows: [fungus, bones], seen: "Tall grey **mushrooms** stand in a bed edged with bones", retold: "Whoever is buried in this cave comes up as a mushroom that holds their memories.", text: "Eating one answers a question about the district's past, or where a thing in it was hidden, at a price <resist: forget a friend>. There are five, and no more will grow unless someone is buried here."}
      occupant: {name: "Potting Cave", shows: [fungus], seen: "Trays of young **fungus** stand on ledges, each with a lock of hair for a marker", text: "The gardener, a walking toadstool, is short of compost and looks the party over. It takes any corpse instead, and gives a mushroom for each."}
      treasure: {name: "Sievings", shows: [barrels], seen: "Clay **jars** hold what would not rot, sorted into teeth, buttons and rings", text: "The gold is worth 260 gp. A trowel, worth 80 gp, makes anything planted with it come up overnight."}
      clues: ["a label that reads *Aunt Sib, the wedding, do not eat raw*. It shows that each mushroom holds a dead person's memory", "a note from one brother to another: *I had some of Father, and I know what you did*. It shows that an eater learns what the dead knew", "a gardener's warning: *each cap answers one question, and takes a friend from you*"]
  - name: "The Honest Weight"
    tone: comic
    when: underground
    subjects: [tax]
    landmark: "A stone **table** stands in the open, with a slot in it. Steps go down behind, under the words *Declare Everything*."
    hidden: "Anything laid on the table is listed, a moment later, by a scratching sound from below."
    secret: "A pen at the bottom still writes down who owns what, for fifty miles round, and is never wrong. It knows of every theft."
    rumour: "The old tax office at {here} knows what you have in your pockets."
    truth: true
    foes: [{creature: guard, number: 3, name: "Dead bailiffs", but: [undead]}]
    gp: 400
    below:
      built: archive
      fall: revolt
      cause: "The taxed came in a body to correct their entries."
      way_in: "The steps behind the table are divided by a rail into *Paying* and *Appealing*."
      secret: {name: "The Register", shows: [machine, shelves], seen: "An iron **pen** on a jointed arm writes without pause, among shelves of rolls", retold: "The pen writes down who owns what for fifty miles round, and is never wrong.", text: "Ten minutes finds the true owner and present place of any one thing. It lists the party's goods too, under their proper owners. Whatever is struck out by hand belongs to nobody, and is lost within the week."}
      occupant: {name: "Distraint Room", shows: [cage], seen: "A wire **cage** is full of beds, pots and one cradle", text: "Three dead bailiffs take a tenth of whatever each visitor carries, and give a receipt. Anyone who shows a receipt may pass."}
      treasure: {name: "Receipts", shows: [chest], seen: "A **chest** has been hacked all over, and never opened", text: "The chest's catch is underneath. It holds 320 gp, and a seal, worth 80 gp, whose stamp makes any toll keeper believe that he has been paid."}
      clues: ["a strip of roll, with wet ink, that lists what the party had for breakfast. It shows that something here still records everything", "a rebel's note that they broke the pen twice, and it wrote down who did. It shows that the pen cannot be stopped", "a clerk's rule: *what is struck from the roll is lost within the week*"]
  - name: "The Sleeping Draught"
    when: underground
    tone: dark
    subjects: [sleep]
    landmark: "A **stone pillow**, ten feet long, marks a stair into the {ground}. People who pass it yawn."
    hidden: "Over the stair is cut *Wake us when it is over*."
    secret: "Nobody in these niches is dead. A whole town drugged itself to sleep out a war, and the one who stayed up to wake them has been eating them instead."
    rumour: "The dead at {here} snore."
    truth: true
    foes: [{creature: ghouls, name: "Night nurse"}]
    gp: 380
    below:
      built: catacomb
      fall: war
      cause: "An army was coming, and the apothecary had an idea."
      way_in: "The stair under the pillow is carpeted, to deaden footsteps."
      secret: {name: "Waking Room", shows: [bell, niches], seen: "A **bell** with a rag round its clapper hangs among niches full of blankets", retold: "A whole town drugged itself to sleep out a war, and the one who stayed up to wake them has been eating them.", text: "Ringing the bell wakes sixty people, who are three centuries late and need feeding tonight. They give 200 gp, and follow the party to the nearest settlement."}
      occupant: {name: "Nurse's Station", shows: [bed], seen: "One **bed** has never been slept in, and has a napkin on its pillow", text: "The woman who was to wake the sleepers is a ghoul now, and says that the war is still on. She attacks anyone who brings news of peace."}
      treasure: {name: "Valuables", shows: [chest], seen: "A **chest** is packed with small bags, each marked *till morning*", text: "The bags hold 280 gp. A bottle, worth 100 gp, has three doses that each give a year's sleep without ageing."}
      clues: ["a proclamation of peace, very old, folded small and hidden. It shows that the nurse knows that the war is over", "a list of sleepers, with the plump ones ticked. It shows that the sleepers are being eaten", "a mayor's order: *when peace comes, unwrap the bell and ring it*"]
  - name: "The Dry Tank"
    when: underground
    subjects: [rain]
    landmark: "A **stepped tank** as big as a market place is bone dry. Rain falls all round it, and never in."
    hidden: "At the bottom is a door, with a wet handle."
    secret: "The engineers caught a rain cloud and shut it in, to have water on demand. Other clouds have shunned the place since, and it has grown small and savage."
    rumour: "It has not rained on {here} for three hundred years."
    truth: true
    foes: [{creature: frog-folk, number: 2, name: "Rain priests", but: [shoots]}]
    gp: 360
    below:
      built: cistern
      fall: curse
      cause: "The sky took offence at something that was done there."
      way_in: "Steps go down all four sides of the tank, to a door in its floor."
      secret: {name: "Cloud Chamber", shows: [cage, pool], seen: "A **cage** of copper gauze hangs over a pool, and mutters", retold: "The engineers shut a rain cloud in this cage, and it has grown small and savage.", text: "The cloud is as big as a sheep, and strikes whoever wears most metal <dodge 1d6>. Freed, it follows its rescuer for a year, and rains when asked; a farmer would pay 300 gp for it caged."}
      occupant: {name: "Drip Chapel", shows: [altar], seen: "An **altar** of wet stones stands under a single drip", text: "Two frog-folk worship the drip, and defend it with darts. They would change sides for a promise of real rain."}
      treasure: {name: "Water Rates", shows: [barrels], seen: "Dry **jars** are marked with the names of streets", text: "The jars hold 260 gp. A parasol, worth 100 gp, keeps a ten-foot circle dry, even under water."}
      clues: ["a drawing of a kite, a net and a very long rope. It shows how a cloud was caught", "a keeper's note that it thundered all night and would not eat. It shows that the cloud is alive, and caged", "a keeper's rule: *take off all metal before feeding the cloud*"]
  - name: "The Cellar Moon"
    tone: comic
    when: underground
    subjects: [moon]
    landmark: "A **dome** lies half sunk in the {ground}, like an egg in a nest. A slit in it glows on moonless nights."
    hidden: "Puddles near it have tides."
    secret: "The model moon in the orrery was made so exactly that the real one follows it. It has been running slow since the roof fell."
    rumour: "The months are getting longer, and it is the fault of {here}."
    truth: true
    foes: [{creature: apprentice, number: 3, name: "Moon winders"}]
    gp: 420
    below:
      built: observatory
      fall: collapse
      cause: "A counterweight dropped through three floors, on the night of an eclipse."
      way_in: "A door in the dome's side now lies almost flat, like a cellar flap."
      way: door
      secret: {name: "Orrery", shows: [machine, rubble], seen: "A brass **engine** carries a silver moon round, and catches each time on a piece of rubble", retold: "The model moon is so exact that the real one follows it, and it is running slow.", text: "Clearing the stone sets the calendar right. Moving the arm by hand changes tonight's moon, with its tides and werewolves. The ball is worth 300 gp, and while it is off its arm there is no moon."}
      occupant: {name: "Winding Room", shows: [machine], seen: "A **treadwheel** is hung with three nightcaps", text: "Three runaway students keep it going, and have been selling full moons to smugglers. They defend the business with staves, and are frightened of what they have done."}
      treasure: {name: "Spare Parts", shows: [crates], seen: "Padded **crates** hold small planets, each in its own sock", text: "The planets are worth 320 gp. A comet on a wire, worth 100 gp, puts a real one in the sky for a night."}
      clues: ["an almanac corrected by hand, by a little more each year. It shows that the moon is running slow", "a student's note: *it only catches on a stone, but nobody dares reach in*", "a sketch of a dent in a silver ball, beside a sketch of a new crater. It shows that the real moon follows the model"]
  - name: "The Bolt Hole"
    tone: comic
    when: underground
    subjects: [coward]
    landmark: "A **hollow stump** of {material} turns out to be a chimney, with a ladder in it."
    hidden: "Round it, under the {plants}, are eleven other exits, all bricked up from inside."
    secret: "A lord built this refuge so safe that it lets nobody reach him, and that includes old age. He is behind the last door, aged thirty, and has been for centuries."
    rumour: "Nothing can get at you in {here}."
    truth: partly
    foes: [{creature: bandits, number: 3, name: "Squatters"}]
    gp: 400
    below:
      built: keep
      fall: war
      cause: "The enemy took every room but one, got bored, and went home."
      way_in: "The ladder in the chimney has every third rung sawn through, and marked on the underside."
      way: shaft
      secret: {name: "Safe Room", shows: [bed, barrels], seen: "A **bed** stands in a ring of water barrels, under a ceiling of solid iron", retold: "A lord built this room so safe that not even age can reach him. He is thirty, and has been for centuries.", text: "No harm, hunger or time touches anyone here. He will trade the room for an escort to somewhere safer, and turns to dust at the threshold unless he is warned; warned, he stays, and lets the party rest here."}
      occupant: {name: "Outer Guard", shows: [table], seen: "A **table** has been turned on its side and loopholed", text: "Three bandits have been trying for a month to get further in. They offer halves, and mean none of it."}
      treasure: {name: "Ransom Ready", shows: [chest], seen: "A **chest** is labelled *take this and go away*", text: "The chest holds 300 gp. A helmet, worth 100 gp, rings softly when anyone within sixty feet means its wearer harm."}
      clues: ["a builder's list of things to be kept out, which ends with *draughts, damp and time*. It shows that nobody ages in the last room", "a physician's warning: *my lord must never cross his own threshold*", "a besieger's note, pushed under a door, and its answer: *no thank you*. It shows that the lord was never taken"]
  - name: "The Ferryman's Rest"
    when: underground
    subjects: [boat]
    landmark: "A **stone boat** lies keel up on the {ground}, far from any water. Steps go down beneath its bow."
    hidden: "The steps are wet, and a mooring rope runs down them, taut."
    secret: "The tomb was dug so deep that it struck the river of the dead. A boat is tied up there, and it goes both ways."
    rumour: "You can get to the land of the dead from {here}, and it costs twopence."
    truth: true
    foes: [{creature: drowned-dead, name: "Dead oarsman"}]
    gp: 400
    below:
      built: tomb
      fall: flood
      cause: "The diggers struck black water, and those whom it wetted forgot their names."
      way_in: "The steps under the bow follow the mooring rope down."
      secret: {name: "Landing Stage", shows: [stream], seen: "A black **stream** slides past a mooring post, where a skiff nods on its rope", retold: "The tomb was dug so deep that it struck the river of the dead.", text: "An hour's rowing reaches a bank where any one dead person will come and talk. The boat returns only with as many as it took, and they need not be the same ones."}
      occupant: {name: "Toll Bench", shows: [bench], seen: "A stone **bench** is worn by long waiting, under a board of fares", text: "A drowned oarsman wants two coins from each who passes, laid on the eyes. He throttles those who pay any other way."}
      treasure: {name: "Fare Box", shows: [barrels], seen: "Tall **jars** are full of pennies, in pairs", text: "The old silver is worth 300 gp. A bailer, worth 100 gp, takes away the last hour's memory from whoever drinks from it."}
      clues: ["a digger's note that the water took the name off his shovel. It shows that they struck the river of the dead", "a return ticket, clipped once. It shows that the crossing can be made both ways", "a ferryman's rule: *two coins on the eyes, and count your party coming back*"]
  - name: "The Glass Orchard"
    when: underground
    subjects: [glass]
    landmark: "A **cone** of blackened brick rises from the {plants}, and the ground round it crunches with coloured beads."
    hidden: "The door at its foot is warm, and has been for a century."
    secret: "The glassblowers put a breath of their own in each piece, and it kept them alive. The master blew all of hers into one bottle, and is waiting in it."
    rumour: "Glass from {here} sighs when it breaks."
    truth: true
    foes: [{creature: living-statue, name: "Glass apprentice", but: [lesser]}]
    gp: 450
    below:
      built: workshop
      fall: fire
      cause: "The furnace was never once let out, and in the end it let itself out."
      way_in: "The door at the foot of the cone has run like wax, and leaves a gap."
      way: door
      secret: {name: "Master's Bench", shows: [forge, table], seen: "A **furnace** still glows beside a table with one tall, misted bottle on it", retold: "The master glassblower blew all her breath into this bottle, and is waiting in it.", text: "She writes on the mist, and asks for a body. Uncorked at the lips of someone dead less than a day, the bottle revives them, and she rules the body one day in seven. Broken, it ends her."}
      occupant: {name: "Annealing Room", shows: [shelves], seen: "**Racks** of glass fruit tick as they cool", text: "An apprentice who fell in the pot walks here, clear all through. He attacks anyone who carries glass from here, and flees from a high note."}
      treasure: {name: "Show Room", shows: [tree], seen: "A glass **tree** bears glass pears, each with a breath of fog in it", text: "Seven pears are worth 50 gp each. An eighth, worth 100 gp, gives ten minutes' air to whoever bites it."}
      clues: ["an indenture by which the apprentice owes *one breath in ten*. It shows that each piece holds a living breath", "a glass bauble, which sighs and fogs a mirror when it is cracked. It shows that the glass holds living breath", "a physician's note: *her last breath is in the tall bottle, and would raise the dead*"]
  - name: "The Hermit's Crowd"
    when: underground
    tone: comic
    subjects: [echo]
    landmark: "A **cave** has a neat door frame and no door. A murmur of conversation comes from it."
    hidden: "All the voices are the same voice."
    secret: "A hermit talked to himself here for fifty years, and the echoes never died. They have gone on thinking, and have worked out something that he missed."
    rumour: "There are a hundred holy men in {here}, all arguing."
    truth: partly
    foes: [{creature: poltergeist, name: "Loudest echo"}]
    gp: 330
    below:
      built: cave
      fall: madness
      cause: "Its one tenant came for the silence, and spoiled it."
      way_in: "The door frame in the cave mouth has a notice, *Please do not add to it*."
      way: open
      secret: {name: "Whispering Dome", shows: [stalagmites, bones], seen: "**Bones** sit cross-legged among stalagmites, with their fingers in their ears", retold: "A hermit talked to himself here for fifty years, and his echoes have gone on thinking.", text: "The echoes answer one hard question truly, after an hour's debate. Whatever the party says here joins them for ever, and is told to the next comer."}
      occupant: {name: "Shouting Place", shows: [rubble], seen: "**Rubble** lies where it has been shaken from the roof", text: "The echo of the day that the hermit hit his thumb throws stones at any noise. An apology, or a kind word about the thumb, quiets it for an hour."}
      treasure: {name: "Alms Ledge", shows: [niches], seen: "**Niches** are stuffed with gifts that were never unwrapped", text: "The gifts are worth 230 gp. A conch, worth 100 gp, keeps one sentence until it is next picked up."}
      clues: ["a diary entry: *said good morning, and was contradicted*. It shows that the echoes think for themselves", "a visitor's advice: *ask one question, and say nothing that you would not have repeated*", "a pilgrim's note that the answer came after the hermit died, and was better. It shows that the echoes answer questions"]
  - name: "The Bride Price"
    when: underground
    subjects: [wedding]
    landmark: "A **barrow** is hung with ribbons, which are renewed by nobody that anyone knows."
    hidden: "Two sets of old wheel ruts meet at it, one from each direction."
    secret: "A dead prince and a dead princess were to be wed here, to end a war. The priest fled before the last line, so the war is legally still on, and both armies are buried within earshot."
    rumour: "There is a wedding at {here} that nobody has the heart to finish."
    truth: true
    foes: [{creature: wight, number: 2, name: "Groomsmen"}]
    gp: 900
    below:
      built: tomb
      fall: war
      cause: "The two families came armed to the wedding, and neither left."
      way_in: "A stair strewn with dry petals goes down between two sentry boxes."
      secret: {name: "Wedding Chamber", shows: [altar, sarcophagus], seen: "A double **sarcophagus** stands on end before an altar, with a book open on it", retold: "A dead prince and princess were to be wed here, to end a war, but the priest fled before the last line.", text: "Anyone may read it. The bride's hand has written *no* in the dust. Wed, both armies rest; if her refusal is read aloud, they rise in a month, unless the groomsmen are made to shake hands."}
      occupant: {name: "Ushers' Room", shows: [bench], seen: "**Benches** stand to left and right, with a row of axes down the aisle", text: "Two dead groomsmen ask *bride or groom?* and each attacks those who give the other answer. *The priest* is safe."}
      treasure: {name: "Wedding Gifts", shows: [table], seen: "A **table** is piled with gifts, each with a knife hidden in it", text: "The gifts are worth 700 gp. A pair of rings, worth 200 gp, each grow warm when the other's wearer is afraid."}
      clues: ["a treaty that takes effect *upon the words being said*. It shows that the war ends only with the wedding", "an usher's card: *if asked bride or groom, say THE PRIEST*", "a love letter from the bride, to somebody else. It shows that she is unwilling"]
  - name: "The Deep Shift"
    when: underground
    subjects: [worm]
    landmark: "A **winding wheel** stands over a shaft. The spoil round it lies in coils, like a worm cast the size of a house."
    hidden: "The coils are rich in tin, and the newest is still damp."
    secret: "The miners never dug. They kept a great worm and sifted what it left, and its egg is now ready to hatch and be trained, or to go wild under the nearest town."
    rumour: "The tunnels at {here} are perfectly round, and nobody made them."
    truth: true
    foes: [{creature: carrion-worm, name: "Pit worm", but: [greater]}]
    gp: 950
    below:
      built: mine
      fall: beast
      cause: "The worm's driver died, and it turned out to have obeyed only him."
      way_in: "A bucket on the wheel still goes down, if two people hold the brake."
      way: shaft
      secret: {name: "Brood Gallery", shows: [nest], seen: "A leathery **egg** as long as a cart lies in a nest of chewed ore", retold: "The miners never dug, but kept a great worm, and this is its egg.", text: "It hatches in a week, and obeys whoever is drumming on it then. It digs thirty feet a day and eats a cow a week; left alone, it burrows under the nearest town. A pick kills it now."}
      occupant: {name: "Stable", shows: [chains], seen: "**Chains** and a saddle hang beside a trough full of gravel", text: "The old worm is blind, toothless in front, and still deadly. It lies down at three slow stamps and one quick."}
      treasure: {name: "Sifting Floor", shows: [cart], seen: "A **cart** stands under a sieve, loaded with what was too good to send up", text: "Tin and garnets are worth 750 gp. A drumstick, worth 200 gp, tells by its bounce how thick any wall is."}
      clues: ["a payroll with forty sifters and no diggers. It shows that something else did the digging", "a drummer's exercise: *three slow stamps and one quick, and the worm lies down*", "a calendar with a date ringed, ninety years on, which is next week. It shows when the egg hatches"]
  - name: "The Unsaid Mass"
    when: underground
    tone: comic
    subjects: [god]
    landmark: "A **temple front** is cut in a low cliff. Its doors are barred from the outside, with a whole tree."
    hidden: "Prayers have been pushed under the doors, and all of them are demands."
    secret: "The congregation locked their god in until he should improve. He is small, and sorry, and has been ready to say so for a hundred years."
    rumour: "They have a god in the cellar at {here}, and will not let him out."
    truth: true
    foes: [{creature: zealot, number: 4, name: "Gaolers of the god"}, {creature: monk, name: "Abbess"}]
    gp: 900
    below:
      built: temple
      fall: revolt
      cause: "After a third bad harvest the worshippers stopped asking nicely."
      way_in: "A wicket has been cut in one of the barred doors, for taking in meals."
      way: door
      secret: {name: "Penitent's Cell", shows: [altar, cage], seen: "A **cage** has been built over the altar, and a slate of lines hung on it", retold: "The congregation locked their god in this cage until he should improve. He is small, and sorry.", text: "He is god of about nine fields, and the bad years were not his doing. The cage opens to anyone who says *forgiven*. Freed, he gives the fields perfect harvests, and heals the party fully, once."}
      occupant: {name: "Visitors' Committee", shows: [table], seen: "A **table** faces a list of grievances, which has been continued on the ceiling", text: "The abbess and four zealots review their god's case yearly, and enjoy it. They fight any rescue, but must hear an advocate who says *I appear for the god*, and yield to any proof."}
      treasure: {name: "Withheld Offerings", shows: [crates], seen: "**Crates** are marked *not until he learns*", text: "Plate and incense are worth 700 gp. A sickle, worth 200 gp, reaps an acre in an hour."}
      clues: ["a slate with *I must not send hail* on it, five hundred times, in gold. It shows that a god is being punished here", "a steward's private note that he sold the seed corn. It shows that the god was blameless, and is proof enough for the abbess", "a very small, very radiant note: *somebody need only say FORGIVEN*"]
  - name: "The Oubliette Royal"
    when: underground
    subjects: [memory]
    landmark: "A **grating** lies in the {ground}. Everyone who sees it is surprised, however often they have been before."
    hidden: "Notes are tied to the bars, in many hands, all saying *remember this*."
    secret: "Whoever is entered in the prison's book is forgotten by the world. The rightful heir of the whole region is in the last cell, and so is a member of the party whom nobody recalls."
    rumour: "There is something at {here}, but I forget what."
    truth: true
    foes: [{creature: shadow, number: 2, name: "Forgotten warders"}, {creature: ghost, name: "Governor"}]
    gp: 850
    below:
      built: prison
      fall: curse
      cause: "A clerk wrote the prison's own name in its register."
      way_in: "The grating lifts, over a drop of fifteen feet and a heap of rope ladders."
      way: shaft
      secret: {name: "Register Cell", shows: [table, cage], seen: "A **register** lies on a table, just out of reach of a cage", retold: "Whoever is entered in this book is forgotten by the world. The cage holds the region's rightful heir, and a member of the party whom nobody recalls.", text: "Neither has aged; the second is a level 1 fighter called Wren. Striking out a name restores its owner to all memories, and opens the cage. Writing one in takes a drop of that person's blood."}
      occupant: {name: "Governor's Office", shows: [throne], seen: "A **chair** of office stands under a portrait of nobody in particular", text: "The governor and two warders have worn away to a ghost and shadows. They attack, unless someone asks their names (Orme, Hob and Tansy) and says them back."}
      treasure: {name: "Effects", shows: [shelves], seen: "**Shelves** of belongings bear labels that the eye slides off", text: "The belongings are worth 650 gp. A hood, worth 200 gp, makes one person a day forget having met its wearer."}
      clues: ["a sketch of the party, with one more person in it than there should be. It shows that they have forgotten a companion", "a warder's note: *we are Orme, Hob and Tansy; strike a name from the book, and it is remembered*", "a spare bedroll, marked with the party's own sign. It shows that the forgotten companion is held here"]
  - name: "The Mother of Vinegar"
    when: underground
    subjects: [wine]
    landmark: "A **cellar door** lies in a slope of dead vines. The air over it makes the eyes water."
    hidden: "Every nail in the door has been eaten to a thread."
    secret: "One cask has not turned. It holds the year in which it was made, the last good one before the wars, and whoever drinks spends an hour there."
    rumour: "The best wine ever made is still under {here}."
    truth: true
    foes: [{creature: acid-ooze, name: "The Mother", but: [greater]}]
    gp: 900
    below:
      built: storehouse
      fall: overgrowth
      cause: "A bung was left out, and what grew in the cask did not stay in it."
      way_in: "The cellar door falls to pieces at a pull, above a barrel ramp."
      way: door
      secret: {name: "The Good Year", shows: [barrels], seen: "One **cask** stands apart on a bed of chalk, with a sprig of green vine growing from its bung", retold: "This cask holds the year in which it was made, the last good one before the wars.", text: "There are twelve cups, worth 60 gp each. A drinker passes an hour on this spot three centuries ago, and may ask anyone anything, but must want to come back <resist: sleep for a week>."}
      occupant: {name: "Sour Vault", shows: [barrels, pool], seen: "Burst **barrels** lie round a pool with a thick, grey skin", text: "The skin is the Mother, and flows towards the smell of wine. Chalk or ashes make her shrink back, fizzing."}
      treasure: {name: "Butler's Pantry", shows: [shelves], seen: "**Shelves** of tasting cups have been eaten away, all but the gold ones", text: "The gold cups are worth 700 gp. A corkscrew, worth 200 gp, draws any one nail, bolt or arrow without harm."}
      clues: ["a tasting note that reads *long finish; met my grandmother*. It shows that the wine takes a drinker into the past", "a cellarman's order to pack chalk round number nine, whatever else is lost. It shows that chalk keeps the Mother off", "a cellarman's warning: *one cup is an hour in the good year; mind that you come back*"]
  - name: "The Paper Army"
    when: underground
    tone: comic
    subjects: [soldier]
    landmark: "A **guardhouse** of {material} has a letter slot in place of a loophole. Paper rustles behind it like a wood in autumn."
    hidden: "A recruiting notice on the door is dated this year."
    secret: "A clerk invented a regiment, to draw its pay. Its records are so complete that it has begun to exist, and it has orders to march next month on a town that is real."
    rumour: "The finest regiment in the land is quartered at {here}, and nobody has seen it."
    truth: true
    foes: [{creature: living-object, number: 6, name: "Paper soldiers"}]
    gp: 900
    below:
      built: archive
      fall: war
      cause: "Auditors came with an armed escort, and were beaten off by nobody."
      way_in: "The door of the guardhouse opens to anyone who signs the book."
      way: door
      secret: {name: "Orderly Room", shows: [table, shelves], seen: "A **desk** with one worn chair is walled in by shelves of muster rolls", retold: "A clerk invented a regiment to draw its pay. It has begun to exist, and marches next month on the nearest town.", text: "Whatever is written in these rolls is true of it: four hundred men can be posted, disbanded or put under a new colonel. They last until it rains."}
      occupant: {name: "Barrack Files", shows: [shelves], seen: "**Pigeonholes** are made up like bunks, each with a tiny blanket", text: "Six soldiers unfold from the files, with edges like razors. They obey any paper with a stamp on it, and dread a candle."}
      treasure: {name: "Pay Chest", shows: [chest], seen: "A regimental **chest** has one clerk's thumbprints all over it", text: "The chest holds 700 gp. A stamp, worth 200 gp, makes one false document a month pass any inspection."}
      clues: ["a clerk's note: *whatever I write in the rolls, they do; and they cannot stand rain*", "a clerk's note: *Corporal Inkwell saluted me today*. It shows that the invented soldiers have come to life", "a marching order, in no human hand, with a date next month. It shows that the regiment means to attack"]
  - name: "The Warm Baths"
    when: underground
    subjects: [dragon]
    landmark: "**Steam** rises from a row of stone lilies, and the {plants} round them stay green all year."
    hidden: "A stair between the lilies has a rack for sandals."
    secret: "The water is heated by a dragon's egg, which the builders kept just too cool to hatch. The cold sluice that does so is silting up."
    rumour: "The springs at {here} get hotter every year."
    truth: true
    foes: [{creature: drake, name: "Stoker"}, {creature: lizard-folk, number: 2, name: "Bath attendants"}]
    gp: 950
    below:
      built: cistern
      fall: fire
      cause: "The cold sluice was shut for one night, and the bathers boiled."
      way_in: "The stair between the lilies is slippery, and hot to bare feet."
      secret: {name: "Boiler", shows: [pool, stream], seen: "A **pool** boils round a black boulder, where a thin stream of cold water falls on it", retold: "The boulder is a dragon's egg, kept just too cool to hatch by a sluice that is silting up.", text: "It hatches in a month. A day's digging clears the sluice for a century. Carried off, it is worth 1,000 gp, and hatches on the third day; the water scalds <2d6>."}
      occupant: {name: "Hot Room", shows: [bench], seen: "Tiers of **benches** climb into the steam", text: "A drake and two lizard-folk have come to attend the birth, and are blocking the sluice on purpose. They let bathers by, and kill anyone who carries a tool."}
      treasure: {name: "Lockers", shows: [niches], seen: "Numbered **niches** still hold the clothes of the last bathers", text: "The bathers' jewels are worth 750 gp. A towel, worth 200 gp, makes whoever is wrapped in it proof against fire for a minute a day."}
      clues: ["a stoker's manual, all of it on one page: *keep the cold sluice clear, or it hatches*", "a chart of the water's heat, with a line marked *tapping heard*. It shows that an egg is near hatching", "a flake of black shell, as thick as a roof tile. It shows that the egg is a dragon's"]
  - name: "The Ancestors' Vote"
    when: underground
    tone: comic
    subjects: [election]
    landmark: "A **rostrum** of {material} faces a stair into the ground, as if someone meant to address it."
    hidden: "Black and white beans lie all down the steps."
    secret: "By an old law that was never repealed, the dead of this district have the vote, and outnumber the living. They can lawfully unseat any ruler in it, if someone puts the motion."
    rumour: "No ruler hereabouts will let a grave be dug at {here}."
    truth: true
    foes: [{creature: skeleton, number: 5, name: "Tellers"}, {creature: wight, name: "Returning officer"}]
    gp: 880
    below:
      built: catacomb
      fall: revolt
      cause: "The living, outvoted on every question, came down with hammers."
      way_in: "The stair in front of the rostrum divides into *Ayes* and *Noes*, and joins again."
      secret: {name: "The House", shows: [niches, dais], seen: "**Niches** rise in tiers round a dais, and every skull is turned to face it", retold: "By an old law the dead of this district have the vote, and can unseat any ruler in it.", text: "A speaker has five minutes. The motion passes if it promises low taxes, old ways or visits to graves; every lawyer in the region must then admit it to be binding."}
      occupant: {name: "Lobby", shows: [barrels], seen: "Two great **urns** stand on either side of a turnstile", text: "The returning officer and five tellers admit only the dead, and offer to qualify anyone. A candidate with a proposer and seconder may pass alive."}
      treasure: {name: "Bribes", shows: [chest], seen: "A **chest** is full of little parcels, each addressed to a grave", text: "The parcels hold 680 gp. A black bean, worth 200 gp, turns any one vote or verdict when slipped into the count."}
      clues: ["a charter that gives a voice to *all who lie within the bounds*. It shows that the dead have the vote", "a canvasser's note: *the dead will vote for anyone who promises to visit*", "a ruler's secret order that this place be left off all maps. It shows that the dead can unseat a ruler"]
  - name: "The Understudy's Palace"
    tone: comic
    when: underground
    subjects: [mirror]
    landmark: "A **palace front**, one room deep, stands among the {plants}. Its door leads down."
    hidden: "Everything on it is the wrong way round, including the motto."
    secret: "A fearful king kept a double, in a copy of his palace, and they changed places so often that both lost track. One was murdered above; the other is here, and needs to be told which he is."
    rumour: "The old king never died, and is living under {here}."
    truth: partly
    foes: [{creature: shape-stealer, name: "The double"}]
    gp: 1000
    below:
      built: palace
      fall: madness
      cause: "The staff could not remember whom they were deceiving, and it told on them."
      way_in: "The door in the palace front has its hinges on the handle side."
      way: door
      secret: {name: "Other Throne Room", shows: [throne], seen: "A **throne** faces a mirror, in which it is slightly better made", retold: "A king and his double changed places so often that both lost track. One was murdered, and the other needs to be told which he is.", text: "He is very old, and kept alive by the doubt. Told that he is the king, he signs any decree and dies; told that he is the double, he walks out whistling, and leaves a crown worth 400 gp."}
      occupant: {name: "Rehearsal Room", shows: [dais], seen: "A low **stage** is chalked with footprints, numbered in order", text: "The creature that coached the king and his double still wants a part. It studies one of the party for three rounds, and then tries to replace them; applause stops it dead."}
      treasure: {name: "Second-Best Jewels", shows: [chest], seen: "A **chest** holds two of everything, in trays marked *real* and *real*", text: "Half is paste, and the rest is worth 800 gp. A hand mirror, worth 200 gp, shows people as they think they look."}
      clues: ["a rota headed *King*, with two sets of initials that are the same. It shows that the king and a double took turns", "a surgeon's bill for copying a scar, and another for copying it back. It shows that nobody could tell the two apart", "a note in a royal hand: *tell me which I am, and the crown is yours if I am not*"]
  - name: "The Long Sight"
    tone: comic
    when: underground
    subjects: [prophecy]
    landmark: "A **stone tube**, as long as a street, lies on the {ground} and points at nothing. Steps go down at its thick end."
    hidden: "The visitors' book by the steps already has the party's names in it."
    secret: "The great glass looks one day ahead. The astronomers saw themselves leave, and so left; nobody has ever tried doing otherwise."
    rumour: "They knew at {here} what you would do tomorrow."
    truth: true
    foes: [{creature: gargoyle, name: "Doorward"}]
    gp: 900
    below:
      built: observatory
      fall: curse
      cause: "Its scholars saw the place standing empty on the morrow, and packed."
      way_in: "The steps have a mat on them, placed just where the first of the party will slip."
      secret: {name: "Eyepiece", shows: [machine, throne], seen: "A padded **chair** is slung under the small end of a vast brass engine", retold: "The great glass shows any one place as it will be tomorrow. The astronomers saw themselves leave, and so left.", text: "The first time that someone prevents what was seen, the lens cracks, and every prophecy in the region is void."}
      occupant: {name: "Porter's Niche", shows: [statue], seen: "A **statue** holds out a list, with a tick against each of today's callers", text: "A gargoyle behind the statue has read that it loses this fight, and attacks without hope. It is overjoyed by any offer of peace, and lets the party by."}
      treasure: {name: "Winnings", shows: [chest], seen: "A **chest** is stuffed with betting slips, none of them torn", text: "The chest holds 700 gp. A coin, worth 200 gp, falls as its owner calls it, once a day."}
      clues: ["a log in which each entry is dated the day after it was written. It shows that the glass sees tomorrow", "a resignation that gives as its reason *I saw that I would*. It shows that they obeyed whatever they saw", "a junior's question, *what if we just stayed?*, marked *see me*. It shows that nobody has tried to defy the glass"]
  - name: "The Iron Nursery"
    when: underground
    subjects: [war]
    landmark: "A **gate** of rusty iron is set in a mound. A bugle sounds behind it at dawn, a little flat."
    hidden: "Toy swords, worn out with use, have been thrown on a heap outside."
    secret: "Orphans were raised here by machines, to be perfect soldiers. The war ended and nobody came; the last recruit is seventy, has never lost a bout, and has never been outside."
    rumour: "The greatest swordsman in the world lives at {here}, and has never had a fight."
    truth: true
    foes: [{creature: clockwork-soldier, number: 3, name: "Drill sergeants"}]
    gp: 900
    below:
      built: keep
      fall: desertion
      cause: "Peace was declared, and the office that knew of the place was closed."
      way_in: "The iron gate opens to anyone who knocks in march time."
      way: door
      secret: {name: "Passing-Out Room", shows: [bed, dais], seen: "One short **bed** stands by a dais, where a medal waits on a cushion", retold: "Machines raised orphans here to be perfect soldiers. The last recruit is seventy, and has never been outside.", text: "She will not fight unordered, and obeys whoever pins the medal on her. She would rather see the sky, and serves for a year, as a level 5 fighter, whoever gives her the choice."}
      occupant: {name: "Drill Hall", shows: [pillars], seen: "Padded **pillars** are worn to the waist by blows", text: "Three clockwork sergeants enrol all comers, and beat those who are out of step. They halt for an hour at the words *stand easy*."}
      treasure: {name: "Kit Store", shows: [shelves], seen: "**Shelves** hold armour in every size, from four years old upwards", text: "The armour is worth 700 gp. A wooden sword, worth 200 gp, wounds like steel and never kills."}
      clues: ["a roll of two hundred names, with one not crossed off. It shows that one recruit is still alive", "a drawing of a tree, by someone who has only had it described. It shows that she longs to go outside", "a drill card: *on the words STAND EASY, the sergeants will halt*"]
  - name: "The Swallow"
    when: underground
    subjects: [river]
    landmark: "A **brook** runs across the {ground} and drops into a hole, with a noise like someone drinking."
    hidden: "Whatever is thrown in, there is never a splash."
    secret: "Everything ever lost in the region's waters ends up here, and a small, tired river god keeps it all in order. He gives back any one thing to whoever can describe it."
    rumour: "Whatever the river takes goes to {here}."
    truth: true
    foes: [{creature: giant-crab, number: 2, name: "Pickers"}]
    gp: 850
    below:
      built: cave
      fall: flood
      cause: "Those who came to fish for lost things were caught by a wet spring."
      way_in: "A knotted rope goes down beside the waterfall, thirty feet."
      way: shaft
      secret: {name: "Lost Property", shows: [pool, shelves], seen: "A **pool** turns slowly between ledges as neat as shelves, full of hats, oars and rings", retold: "A small, tired river god keeps here all that was ever lost in the region's waters, and gives back any one thing to whoever can describe it.", text: "He has the drowned too, and will return one alive for a thing that its owner has never once mislaid. A false claim gets a true flood <struggle 2d6>."}
      occupant: {name: "Strainer", shows: [stream, bones], seen: "A **stream** runs through a weir of ribs and branches", text: "Two giant crabs sort what comes down into metal, cloth and meat. They pass along anyone who lies still and wears a label."}
      treasure: {name: "Unclaimed", shows: [crates], seen: "Swollen **crates** are marked *over a hundred years*", text: "The crates' contents are worth 650 gp. A cork, worth 200 gp, keeps whoever holds it afloat in any armour."}
      clues: ["a wet ticket numbered 40,112, tied to a doll. It shows that lost things are kept here in order", "a toy boat that one of the party lost in a river as a child. It shows that whatever any river takes comes here", "a notice in waterweed: *describe it first*. It shows how to claim a lost thing"]
  - name: "The Assay"
    when: underground
    subjects: [lead]
    landmark: "A **mine** mouth is framed by two stone miners, very lifelike, with yellow showing where they are chipped."
    hidden: "The {plants} at the entrance are stiff, and clink."
    secret: "The lode is catching. Whatever lies against it for a night turns to gold, and so does whatever lies against that, more slowly; all the gold from here is still spreading."
    rumour: "They shut {here} because there was too much gold in it."
    truth: true
    foes: [{creature: living-statue, name: "Gilded assayer"}]
    gp: 1000
    below:
      built: mine
      fall: curse
      cause: "The night shift sat down for their meal, and did not get up."
      way_in: "The level runs in between the two figures, over duckboards of lead."
      way: open
      secret: {name: "The Lode", shows: [needle], seen: "A **spike** of gold stands out of the rock, in a ring of golden mice", retold: "The lode is catching: whatever lies against it for a night turns to gold, and passes it on.", text: "A chip gilds a pound of anything each night, its bearer included <endure: lose a finger a day>. Lead stops it, and acid from the assay office, poured on the spike, turns all its gold back."}
      occupant: {name: "Assay Office", shows: [table], seen: "A **table** holds scales, acid bottles and a golden loaf", text: "The assayer is gold to the eyes, and can still move. He strikes down anyone who carries metal outward, and writes *lead* in the dust."}
      treasure: {name: "Clean Store", shows: [chest], seen: "A lead-lined **chest** is marked *from before*", text: "The chest holds 800 gp that is safe to spend. Lead gloves, worth 200 gp, let their wearer handle any cursed thing."}
      clues: ["a golden mouse, worth 20 gp, in a lead box marked *it spreads*. It shows that the gold is catching", "a mint's letter, returning a shipment along with the clerk who counted it. It shows that the gold turns people too", "an order for sheet lead, *to stop it*, and acid, *to cure it at the spike*"]
  - name: "The Widow's Walk"
    when: underground
    subjects: [rose]
    landmark: "One **rose bush** covers an acre, and a path has been clipped through it to a door."
    hidden: "The clippings are fresh, and the shears hang on a nail inside."
    secret: "A widow vowed to visit until the rose on his grave died. She has been trying to kill it for two hundred years, and he keeps it alive from below."
    rumour: "An old woman goes into {here} every day with a can of something."
    truth: true
    foes: [{creature: strangling-vine, number: 2, name: "Rose briars"}]
    gp: 900
    below:
      built: tomb
      fall: overgrowth
      cause: "A single rose was planted there, with too much feeling."
      way_in: "The door is at the end of the clipped path, and thorns close it again each night."
      way: door
      secret: {name: "Root of the Matter", shows: [sarcophagus, tree], seen: "A rose **tree** as thick as a man grows out of a sarcophagus", retold: "A widow vowed to visit until the rose on her husband's grave died, and for two centuries he has kept it alive.", text: "She sits here with salt and boiling water. He lets go, and both die, if someone tells him kindly that she is tired. If the rose is cut instead, the roof falls in ten minutes <dodge 3d6>."}
      occupant: {name: "Bower", shows: [bench], seen: "A lovers' **bench** is wound about with thorns as long as fingers", text: "Two briars seize anyone who carries a blade, and offer a flower to anyone who does not."}
      treasure: {name: "Anniversaries", shows: [niches], seen: "**Niches** hold a gift for every year, each still wrapped", text: "The gifts are worth 700 gp. A rosebud, worth 200 gp, keeps its wearer from dying until it is taken off or opens, in three days."}
      clues: ["a widow's note: *I am so tired, and have never had the heart to tell him*", "a marriage vow with *or the rose* added in the margin. It shows that she is bound for as long as the rose lives", "a leaf whose veins spell *stay*. It shows that her husband keeps the rose alive"]
  - name: "The Hungry Stair"
    when: underground
    tone: dark
    subjects: [feast]
    landmark: "A **stair** goes down between two stone bowls. Anyone who looks into them feels that it is a long time since breakfast."
    hidden: "Food left in the bowls is gone at the next glance, and so is the appetite of a sick person far away."
    secret: "The monks took on the hunger of others, so that the poor should not feel it. It is all still here, in one pot, and the pot is nearly full."
    rumour: "Nobody has ever felt hungry within a mile of {here}."
    truth: false
    foes: [{creature: ghouls, number: 4, name: "Fasting brothers"}]
    gp: 900
    below:
      built: temple
      fall: hunger
      cause: "The brothers took on a whole famine, and it was more than they could keep down."
      way_in: "The stair between the bowls grows narrower, to suit those who used it."
      secret: {name: "The Pot", shows: [hearth], seen: "A lidded **cauldron** groans on a cold hearth, tied down with girdles", retold: "The monks took on the hunger of the poor, and it is all in this pot, which is nearly full.", text: "Opened, it brings a year's famine on the district; unfed, it bursts in a year. Each meal put in through the spout buys a day. A ladleful from the spout, thrown, makes any creature stop and eat for ten minutes."}
      occupant: {name: "Refectory", shows: [table, bench], seen: "A **table** and benches have been gnawed to the shape of driftwood", text: "Four brothers are ghouls now, and still keep their fast, barely. They beg the party to go by quickly, and break if anyone bleeds."}
      treasure: {name: "Thank Offerings", shows: [shelves], seen: "**Shelves** hold silver loaves and fishes, each with a bite tried", text: "The silver is worth 700 gp. A rope girdle, worth 200 gp, lets its wearer go a week without food, and then feel it all."}
      clues: ["a beggar's token, good for *one night's hunger, taken away*. It shows that the monks took on others' hunger", "a cooper's report that the hoops will not stand another bad year. It shows that the pot is nearly full", "a rule of the order, whose last line is *never lift the lid*"]
  - name: "The Kings' Quarry"
    when: underground
    subjects: [statue]
    landmark: "Dozens of **stone heads** lie about a cutting in the {ground}, all with the same chin."
    hidden: "One has been carved lately, and is of someone now in power."
    secret: "The sculptors made the rulers first, and the rulers then turned up. There is one block left, and whoever's face is cut on it will rule the region within ten years."
    rumour: "Every ruler's statue comes from {here}, and is ready before the crowning."
    truth: true
    foes: [{creature: living-statue, name: "Unfinished king"}, {creature: living-object, number: 2, name: "Mallets"}]
    gp: 900
    below:
      built: workshop
      fall: revolt
      cause: "The people found out where kings came from, and went to stop the supply."
      way_in: "A sledge road runs down the cutting and in under the rock."
      way: open
      secret: {name: "Last Block", shows: [statue], seen: "A crowned **statue** is finished in every part but the face", retold: "The sculptors made the rulers first, and the rulers then turned up. Whoever's face is cut on this last block will rule the region within ten years.", text: "A week's work by any mason will do it. Any noble would pay 500 gp to choose the likeness; if it is smashed, nobody ever rules the whole region again."}
      occupant: {name: "Roughing Shop", shows: [statues, rubble], seen: "Half-made **statues** wade out of the rubble, knee deep in their own blocks", text: "One, with no face and two flying mallets, wants to be finished, and takes faces to try. It kneels to be carved by anyone who holds a chisel."}
      treasure: {name: "Regalia Store", shows: [shelves], seen: "**Shelves** hold pattern crowns, for reigns that have not happened", text: "The crowns are worth 700 gp. A pair of callipers, worth 200 gp, tells how long anyone measured will hold their post."}
      clues: ["a delivery note for a king's statue, dated before his birth. It shows that the statues come before the rulers", "a sculptor's apology for a slip of the chisel, and a portrait of a queen with a harelip. It shows that a ruler is born to match the stone", "a letter with a sketch of a nephew: *500 gp if the last block has this face*"]
  - name: "The Cold Store"
    climates: [cold, mild]
    when: underground
    subjects: [ice]
    landmark: "A **thatched mound** has a door as thick as a mattress. Fog pours out under it and lies among the {plants}."
    hidden: "A slate by the door lists deposits, and some of them are people."
    secret: "The ice house kept anything until called for: meat, witnesses, heirs, a declaration of war. The tickets are all in the last room, and nothing has spoiled."
    rumour: "You can leave anything at {here}, and it will keep."
    truth: true
    foes: [{creature: yeti, name: "Storeman"}]
    gp: 950
    below:
      built: storehouse
      fall: frost
      cause: "The cold was turned up for a special order, and the storemen froze at their posts."
      way_in: "The thick door opens with a kiss of air, on a ramp."
      way: door
      secret: {name: "Long Deposit", shows: [niches], seen: "Blocks of **ice** stand in niches, each with a ticket and a dim shape", retold: "The ice house kept anything until called for, and nothing has spoiled.", text: "An hour's thaw frees any of four, all harmless but the rat <endure 1d6>: a plague rat, a witness to a forgotten murder, an unwilling bride, and a herald declaring war on the nearest town. The witness knows where 100 gp of blood money is buried, under the door; the other two ask only the way out."}
      occupant: {name: "Hanging Room", shows: [chains], seen: "Hooked **chains** carry sides of beasts that no longer exist", text: "A shaggy thing in a storeman's apron puts away whatever has no ticket. It serves anyone who shows one."}
      treasure: {name: "Small Parcels", shows: [shelves], seen: "Frosted **shelves** hold packets, each marked *to be called for*", text: "The packets are worth 750 gp. A tin box, worth 200 gp, stops time for whatever is shut in it."}
      clues: ["a ticket for *one gentleman, until the fuss dies down*. It shows that people are stored here alive", "a storeman's rule: *anything without a ticket is to be put away*", "a letter asking that the rat be on no account thawed. It shows that it carries plague"]
  - name: "The Thieves' College"
    when: underground
    tone: comic
    subjects: [thief]
    landmark: "A **door** stands in a rock face, with forty keyholes and no handle."
    hidden: "It is not locked. Scratched under the sill is *Lesson one*."
    secret: "The prisoners dug out long ago, and came back to run the place as a school. The last examination is to steal the principal's name, and nobody has passed."
    rumour: "The best thieves all did time at {here}, and paid for it."
    truth: true
    foes: [{creature: thieves, number: 5, name: "Senior pupils"}]
    gp: 900
    below:
      built: prison
      fall: revolt
      cause: "The inmates stole the keys, the stores and finally the deeds."
      way_in: "The door with forty keyholes slides sideways."
      way: door
      secret: {name: "Principal's Study", shows: [table, chest], seen: "A locked **chest** stands on a table, in a maze of threads and little bells", retold: "The prisoners came back to run the gaol as a school for thieves. The last examination is to steal the principal's name.", text: "The chest is empty, and the old woman dusting it is the principal. Her name, Dorcas Tull, is on her mop bucket. Whoever says it is owed one theft, of anything, by every graduate."}
      occupant: {name: "Practice Room", shows: [statues], seen: "**Dummies** in good coats stand in rows, sewn all over with bells", text: "Five pupils are marked on what they can take from visitors, and draw knives only if they are failing. They trade answers for a signed note of loss."}
      treasure: {name: "Prize Cupboard", shows: [shelves], seen: "**Shelves** of trophies all bear the names of other institutions", text: "The trophies are worth 700 gp. A glove, worth 200 gp, has a pocket in its palm that holds as much as a sack."}
      clues: ["a report card: *looks at the chest, like all the rest*. It shows that the chest is a decoy", "a wage book with no entry for a cleaner. It shows that the cleaner is someone else", "a school song, whose chorus is *nobody sees the help*. It shows where the principal hides"]
  - name: "The Worm's Will"
    when: underground
    tone: comic
    subjects: [dragon]
    landmark: "A **cave** mouth is glazed like a pot, and nothing grows for a bowshot in front of it."
    hidden: "A notice, burnt into the rock, invites all with a claim on the deceased to step inside."
    secret: "The old dragon is dead, and left her hoard to *whoever comes in without wanting it*. Her ghost is the executor, and her son has been trying not to want it for sixty years."
    rumour: "The dragon of {here} is dead, and nobody has had the gold."
    truth: true
    foes: [{creature: young-dragon, name: "Disappointed heir"}]
    gp: 2100
    below:
      built: cave
      fall: fire
      cause: "Its owner died in her sleep, and her last breath went through every room."
      way_in: "The glazed cave mouth is as slick as ice, and slopes inward."
      way: open
      secret: {name: "Deathbed", shows: [bones], seen: "A dragon's **bones** lie curled round a hollow, where something heavy seems to press on nothing", retold: "The old dragon left her hoard to *whoever comes in without wanting it*, and her harmless ghost is the executor.", text: "The hoard, 3,000 gp, is there only for someone who came for another reason, such as a child, a mule or a rescuer. It stays real once they have carried it out."}
      occupant: {name: "Waiting Room", shows: [nest], seen: "A **nest** of scorched books is all on the subject of contentment", text: "The dragon's son has spent sixty years here, trying not to want her hoard, smoking slightly. He kills rival claimants, but will talk for hours with anyone who seems to have no wishes."}
      treasure: {name: "Small Bequests", shows: [niches], seen: "**Niches** melted in the rock each hold a gift and a name", text: "The gifts, for knights long dead, are worth 1,700 gp. A scale, worth 400 gp, grows hot when its holder is being greedy."}
      clues: ["a lawyer's scorched opinion that the clause is sound. It shows that there is no way round the will", "a shepherd's letter about the gold cup that his lost lamb came out wearing. It shows that the hoard goes to one who does not want it", "a page of *I do not want it*, in claw marks, getting deeper. It shows that the son has failed the test"]
  - name: "The Nine Locks"
    when: underground
    tone: comic
    subjects: [seal]
    landmark: "A **black door** in a mound bears nine seals. Eight are broken, each in a different century's style."
    hidden: "Beside each broken seal is scratched *nothing yet*."
    secret: "There is no horror at the bottom. The tomb was built to draw off the kind of people who open such things, and it keeps their names; the real one is under the nearest town."
    rumour: "The end of the world is shut up in {here}."
    truth: false
    foes: [{creature: mummy, number: 2, name: "Wardens"}]
    gp: 2000
    below:
      built: tomb
      fall: curse
      cause: "It was cursed on purpose, by experts, as part of the design."
      way_in: "The ninth seal is only wax, and the door swings at a touch."
      way: door
      secret: {name: "Innermost Vault", shows: [sarcophagus], seen: "A chained **sarcophagus** is carved all over with warnings", retold: "There is no horror here. This tomb was built to draw off the kind of people who open such things.", text: "The sarcophagus holds a note of thanks, and a pen that writes down the opener's name; a polite monk follows that person for a year. The pen's case gives the real tomb's address, under the nearest town's well."}
      occupant: {name: "Wardens' Lodge", shows: [sarcophagus, table], seen: "A **sarcophagus** with two bunks in it stands by a table with a game in progress", text: "Two mummies put up a convincing fight, and fall down when half hurt. They are mortified if anyone notices, and will then talk."}
      treasure: {name: "Consolation", shows: [chest], seen: "A **chest** stands in a good light, where it cannot be missed", text: "The chest holds 1,600 gp, so that robbers go home content. An amulet, worth 400 gp, turns aside one curse, and tells the tomb's keepers where its wearer is."}
      clues: ["a builder's instruction to make the warnings *more tempting*. It shows that the tomb is a decoy", "a script for a dying guardian, with the groans marked. It shows that the guardians are acting", "a carter's bill for taking *the actual item* somewhere else, by night. It shows that the real horror is elsewhere"]
  - name: "The Root Cellar"
    when: underground
    subjects: [tree]
    landmark: "A **headframe** has taken root and come into leaf. Its rope goes down a shaft lined with bark."
    hidden: "The spoil heap is all sawdust."
    secret: "The miners were cutting into a root of the tree that holds up the sky, and selling it as timber. They got two thirds of the way through."
    rumour: "The sky is lower over {here} than it used to be."
    truth: true
    foes: [{creature: walking-tree, name: "Taproot", but: [lesser]}, {creature: thorn-walker, number: 2, name: "Suckers"}]
    gp: 1900
    below:
      built: mine
      fall: overgrowth
      cause: "What they were digging began to heal, faster than they could get out."
      way_in: "The rope has budded, and makes an easy climb of forty feet."
      way: shaft
      secret: {name: "The Cut", shows: [tree, machine], seen: "A **root** as thick as a tower has a great saw engine stuck in it", retold: "This is a root of the tree that holds up the sky, and the miners cut two thirds of the way through.", text: "The cut closes in a year if the saw is drawn, which takes twenty people, or four with grease. An hour's more sawing frees a floating plank worth 500 gp, and drops a star on the nearest village."}
      occupant: {name: "Callus", shows: [tree], seen: "A knot of pale **roots** has grown through a row of helmets", text: "A taproot and two suckers go for anyone who carries an edge. They let by those who bring water, tar or bandages."}
      treasure: {name: "Timber Yard", shows: [chains], seen: "Planks strain upward against the **chains** that hold them to the floor", text: "Three planks are worth 500 gp each; each lifts fifty pounds, and is lost if let go outdoors. A bead of sap, worth 400 gp, mends one broken thing."}
      clues: ["a sawyer's note: *four of us could draw the saw, with grease, and let it heal*", "an astronomer's complaint that the pole star has sagged. It shows that the root holds up the sky", "a foreman's note that it creaks when the wind blows on the moon. It shows how high this tree goes"]
  - name: "The Court Below"
    when: underground
    subjects: [fairy]
    landmark: "A **green hill** stands on pillars of {material}, a hand's breadth off the ground. Music used to come from the gap."
    hidden: "Iron nails have been driven in all round it, a foot apart."
    secret: "The mortals won their war with the hill, and nailed it shut with the queen inside. She holds every child that was ever taken, still young, and will trade them for the nails."
    rumour: "The people under {here} cannot get out, and have something of ours."
    truth: true
    foes: [{creature: fey-knight, name: "Queen's champion"}, {creature: redcap, number: 3, name: "Pages"}]
    gp: 2200
    below:
      built: palace
      fall: war
      cause: "The neighbours came with cold iron, after one changeling too many."
      way_in: "A stair goes down where one nail has rusted through."
      secret: {name: "Nursery Throne", shows: [throne, bed], seen: "A **throne** of blackthorn stands among rows of little beds", retold: "The queen of the hill was nailed in here by mortals, and will trade the children whom she stole for the nails.", text: "Thirty sleep here, still young. She gives one for each ten nails drawn from the hill, and is free at three hundred. She cannot be harmed on her throne, or leave it, and keeps a bargain exactly."}
      occupant: {name: "Tilt Yard", shows: [pillars], seen: "Silver **pillars** are hung with shields, all spotted with rust burns", text: "The queen's champion and three pages challenge anyone who carries iron. They escort, with bows, those who leave it at the door."}
      treasure: {name: "Tribute Room", shows: [chest], seen: "A **chest** of dead leaves has a few things in it that are not leaves", text: "The things that are not leaves are worth 1,800 gp. An ointment, worth 400 gp, shows one eye through all illusions for a day, three times."}
      clues: ["a smith's bill for three hundred nails, paid by thirty families. It shows that the hill was nailed shut", "a christening gown, wrapped round a stick. It shows that the queen stole children", "an offer, written on a leaf: *one child for every ten nails*"]
  - name: "The Drowned Bank"
    when: underground
    tone: comic
    subjects: [water]
    landmark: "A **portico** with no building shelters a stair. Over it is carved a raindrop, in a pair of scales."
    hidden: "A brass plate gives the rates for deposits and loans, in buckets."
    secret: "The region's rivers were borrowed from here, at interest, and the loan falls due this year. The bond is in the vault, and so is the only clause that can void it."
    rumour: "All the water hereabouts belongs to somebody under {here}."
    truth: true
    foes: [{creature: undine, name: "Chief cashier", but: [greater]}]
    gp: 2000
    below:
      built: cistern
      fall: flood
      cause: "There was a run on it, and everything was paid out at once."
      way_in: "The stair under the portico has a wet rope to queue behind."
      secret: {name: "Bond Vault", shows: [pool, table], seen: "A **table** stands in the middle of a pool, with one sheet of slate on it", retold: "The region's rivers were borrowed from here, and the loan falls due this year. The slate is the bond.", text: "On the due day every spring for twenty miles stops. The bond is void if the lender accepts a drop that it never lent, such as a tear; breaking it only makes the debt payable at once."}
      occupant: {name: "Counter", shows: [fountain], seen: "A **fountain** rises behind a brass grille, in the shape of someone waiting", text: "The cashier asks the party's business, and notes that they are mostly water, and in arrears. It takes any payment without looking, if it is in a cup."}
      treasure: {name: "Securities", shows: [barrels], seen: "Sealed **jars** are labelled with the names of lakes", text: "Pearls in them are worth 1,600 gp. A flask, worth 400 gp, holds a millpond."}
      clues: ["a final demand, addressed to *the occupiers, the valley*. It shows that the rivers are about to be called in", "a lawyer's note: *get them to accept one tear, and the bond is void*", "a founder's boast that he got the rivers for nothing down. It shows that the rivers were only borrowed"]
  - name: "The God's Tooth"
    when: underground
    tone: comic
    subjects: [giant]
    landmark: "A **white crag**, with four blunt points, stands alone on the {ground}. There is a black hole in the top."
    hidden: "The ground flinches when the crag is struck."
    secret: "It is a tooth, and the temple is the cavity. The priests were meant to fill it; the buried god's twinges are the region's earthquakes, and they are getting closer together."
    rumour: "The earthquakes all start at {here}."
    truth: true
    foes: [{creature: tentacled-horror, name: "The Ache"}]
    gp: 2000
    below:
      built: temple
      fall: collapse
      cause: "The god bit down."
      way_in: "A scaffold goes down the black hole, thirty feet."
      way: shaft
      secret: {name: "The Nerve", shows: [needle, pit], seen: "A red **cord** as thick as a mast rises from a pit, and hums", retold: "The crag is a buried god's tooth, and this is the nerve. His twinges are the region's earthquakes.", text: "A touch brings a tremor <dodge 2d6>. Packing the pit with 1,000 gp of gold, or a barrel of cloves, ends the earthquakes, and the god grunts one true answer in thanks."}
      occupant: {name: "Rotten Gallery", shows: [fungus], seen: "Brown **fungus** has eaten the walls into lace", text: "The Ache lives here, all arms, and digs at whatever it meets. It shrinks from salt water and follows anything sweet."}
      treasure: {name: "Filling Store", shows: [crates], seen: "**Crates** are stencilled with a tooth, and the words *not for the roof*", text: "The gold leaf in the crates is worth 1,600 gp. A phial of oil, worth 400 gp, stops all pain for a day, three times."}
      clues: ["a high priest's order to gild the dome instead, *where it will be seen*. It shows that the gold for the filling was never used", "a healer's advice: *pack the nerve with gold, or with cloves*", "a plan of the district, with thirty-one other crags in a curve. It shows that this crag is a tooth"]
  - name: "The Index"
    when: underground
    subjects: [name]
    landmark: "A **door** in the {ground} is labelled *Door*. The stones and plants round it are labelled too."
    hidden: "One label lies loose, beside a patch of nothing that is hard to look at."
    secret: "The scholars made a catalogue so exact that the world defers to it. A thing whose card is altered alters, and mice have got into the drawers."
    rumour: "Things go missing near {here}, and so do the words for them."
    truth: true
    foes: [{creature: mind-eater, name: "Cataloguer", but: [lesser]}]
    gp: 2000
    below:
      built: archive
      fall: madness
      cause: "Its staff came to the card for the catalogue itself, and tried to file it."
      way_in: "The door marked *Door* opens on a stair marked *Down*."
      way: door
      secret: {name: "The Drawers", shows: [shelves], seen: "**Cabinets** of tiny drawers go up out of sight, and shredded card trickles from one", retold: "This catalogue is so exact that the world defers to it, and mice have got into the drawers.", text: "Everything within ten miles has a card, and alters if that is altered. Each person may change one word on one card, once, and ages a year. The mice unmake one field or cottage a week, until a cat is brought."}
      occupant: {name: "Accessions", shows: [table], seen: "A **table** holds blank cards, string, and a pair of very long tweezers", text: "The cataloguer has no face but a label. It attacks visitors, to draw out and file all that they know, and cannot perceive anyone who wears a card marked *Duplicate*."}
      treasure: {name: "Reserved Items", shows: [cage], seen: "A wire **cage** holds things that were too good to leave outside", text: "The things in the cage are worth 1,600 gp. A blank label, worth 400 gp, makes everyone take a thing for whatever is written on it, for a day."}
      clues: ["a nibbled card for a village that nobody has heard of, lately. It shows that a thing vanishes when its card is eaten", "a card on a string, marked *Duplicate*, with *wear this and it cannot see you* on the back", "a request for a cat, refused because it had no card. It shows how to stop the mice"]
  - name: "The Last Legion"
    when: underground
    subjects: [army]
    landmark: "Rows of **spear points** stick up through the {ground}, an acre of them, all at the same slope."
    hidden: "They have risen an inch since the moss grew on them."
    secret: "An army was buried standing, to rise when its country should need it. The country is gone, and the general is about to decide that this counts."
    rumour: "The soldiers under {here} will wake when they are needed."
    truth: true
    foes: [{creature: barrow-king, name: "Dead general"}, {creature: skeleton, number: 2, name: "Standard bearers"}]
    gp: 2100
    below:
      built: catacomb
      fall: war
      cause: "Its builders lost the war that they were saving it for."
      way_in: "A stair goes down where the front rank's officer would stand."
      secret: {name: "Muster Vault", shows: [statues, bell], seen: "Ranks of **figures** stand in clay to the chest, facing a great bronze gong", retold: "This army was buried to rise when its country should need it. The country is gone, and the general is about to decide that this counts.", text: "Three strokes of the gong march two thousand dead on the nearest town. One stands them down for a century; two put them under the striker for one battle, after which they want land."}
      occupant: {name: "Map Room", shows: [table], seen: "A **table** bears a model of a country, with all its towns misnamed", text: "The general questions visitors on the state of the realm, and kills liars and foreigners. Shown a coin or a seal of any present ruler, he takes that ruler for its heir, and sleeps."}
      treasure: {name: "Donative", shows: [chest], seen: "A row of pay bags fills a **chest** marked *on the day*", text: "The bags hold 1,700 gp. A horn, worth 400 gp, makes all undead who hear it stand to attention for a round, once a day."}
      clues: ["a scout's report, in fresh mud, that he could not find the country. It shows that the dead have begun to look about", "a drill book: *one stroke, stand down; two, follow me; three, march*", "an oath to rise *when no stone of the capital stands on another*. It shows that the army's day has come"]
  - name: "The Eclipse Engine"
    when: underground
    subjects: [sun]
    landmark: "A ring of **burnt mirrors** stands on the {ground}, all facing a door that has melted and set again."
    hidden: "The shadows here point at the door, whatever the hour."
    secret: "The astronomers cut a day out of the summer, to study it, and it is still in the vault. That is why the year feels short, and it can be let out whenever it is wanted."
    rumour: "There is a day missing from the year, and they have it at {here}."
    truth: true
    foes: [{creature: salamander, name: "Stray sunbeam"}, {creature: empty-armour, name: "Smoked armour"}]
    gp: 2000
    below:
      built: observatory
      fall: fire
      cause: "They opened the shutter a little too far."
      way_in: "The melted door has a hole in it, as round as a plate and just wide enough."
      way: door
      secret: {name: "Day Vault", shows: [machine], seen: "A mirrored **globe** hangs in an engine of clamps, with birdsong coming from it", retold: "The astronomers cut a day out of the summer to study it, and it is in the globe.", text: "It can be carried by two. Opened, it gives a mile of country fourteen hours of midsummer noon, at any season or depth, once; vampires would pay 2,000 gp to have it sunk."}
      occupant: {name: "Shutter Room", shows: [pillars], seen: "Stone **pillars** have slumped like candles, all on one side", text: "A minute that leaked out has become a salamander, and a keeper's empty armour still tries to catch it. Both stop for a mirror."}
      treasure: {name: "Lens Store", shows: [shelves], seen: "Padded **racks** hold lenses, from a lentil's size to a shield's", text: "The lenses are worth 1,600 gp. A jar, worth 400 gp, holds ten minutes of dawn."}
      clues: ["a calendar that goes from the ninth of the month to the eleventh. It shows that a day was cut from the year", "a complaint from a woman who has had no birthday since. It shows that the day has never come back", "a keeper's note: *the missing day is in the globe; open it only once*"]
  - name: "The Siege Below"
    when: underground
    subjects: [tunnel]
    landmark: "A **crater** holds the top of a tower, upright, with its flag still on. A sap leads in at the side."
    hidden: "Faint picks can be heard, from two directions."
    secret: "Miners and counter-miners brought the castle down between them, and are still at it. Each side has now packed a chamber with enough fire-salt to lift the hex, and it is the same chamber."
    rumour: "The war at {here} went underground, and never came up."
    truth: true
    foes: [{creature: dwarves, number: 6, name: "Dead sappers", but: [undead]}]
    gp: 1900
    below:
      built: keep
      fall: collapse
      cause: "It was undermined from without and within on the same night."
      way_in: "The sap is shored with bedsteads, and slopes down to the old gate."
      way: open
      secret: {name: "The Mine", shows: [barrels], seen: "**Barrels** in two colours are stacked to the roof, with two fuses leading off different ways", retold: "Dead miners and counter-miners have each packed a chamber with enough fire-salt to lift the hex, and it is the same chamber.", text: "Both fuses will be lit at the new moon <dodge hard 6d6 half>, and cut ones are replaced. Either side stops if it is told, with a white flag, that it has won. One barrel will breach any wall."}
      occupant: {name: "Listening Post", shows: [rubble], seen: "Bowls of water stand on the **rubble**, to show the least tremor", text: "Six dead sappers, three from each side, have worked next to each other for years without noticing. All turn on anyone who points it out."}
      treasure: {name: "Castle Treasury", shows: [chest], seen: "A **chest** has come through the roof, and lies on its side", text: "The chest holds 1,500 gp. A spade, worth 400 gp, digs without any sound."}
      clues: ["a plan of the attackers' tunnel, which fits exactly over the defenders'. It shows that both sides have mined the same chamber", "a quartermaster's puzzled note that there are twice as many barrels as he sent. It shows that both sides' charges lie together", "a sapper's note: *we light at the new moon, unless they show a white flag*"]
