landmarks:
  - name: "The Curtains"
    when: slime-jungle
    to: wild
    landmark: "**Sheets of clear slime** hang from the canopy to the ground, one behind another. Each holds the outline of someone who pushed through."
    hidden: "The holes take a year to close. A tracker could describe everyone who has passed."
    secret: "One outline goes in as a {man|woman|child} and changes, sheet by sheet, on the way to {there}."
    echo: "Something many-armed from {here} hides here, wearing a wedding ring."
    subjects: [slime, outline]
    arrival: "A many-fingered print shows near {spot}."
    echo_foes: [{creature: tentacled-horror, name: "Changed traveller", peaceful: true}]

  - name: "The Pitcher Inn"
    when: slime-jungle
    who: "innkeeper"
    landmark: "Travellers' boots dangle from the lips of **pitcher plants** as big as wardrobes. Snores come from inside."
    hidden: "A night's soak, at 1 gp, removes lice, leeches and calluses. {person} wakes guests before it goes further <1d6: each hour overslept>."
    secret: "She drinks, and has overslept twice. Those guests' belongings are for sale at the desk."
    rumour: "The beds at {here} are the best in the forest, provided you are called early."
    truth: true
    subjects: [pitcher, inn]
    tone: comic
    wants: "a drink, and an early night"

  - name: "The Lodger Tree"
    when: slime-jungle
    to: wild, not wet
    landmark: "Everyone in this grove wears a **green hump of living jelly** between the shoulders. They sit in sunbeams, looking well."
    hidden: "A hump feeds its wearer on light alone. They are offered free, and come off with hot water."
    secret: "Wearers cannot bear to go indoors or underground <resist: stay outside>. A mine owner near {there} has lost her whole workforce to it."
    echo: "A mine stands idle. Its owner offers 10 gp a head for her diggers, who now sit in the light at {here}."
    subjects: [jelly, sunlight]
    arrival: "Picks rust beside an idle windlass near {spot}."

  - name: "The Slug Lovers"
    when: slime-jungle
    landmark: "Two **slugs as long as boats** hang entwined from a rope of slime, turning slowly. People wait underneath with shears."
    hidden: "The rope is stronger than chain, and fetches 5 gp a foot. Cutting it early is unwise."
    secret: "A jealous third slug is an hour away. Whoever holds it off earns half the rope, sixty feet."
    subjects: [slug, rope]
    tone: comic
    gp: 150
    after: "A frayed **rope of slime** hangs from a high bough, above a trampled waiting place."
    foes: [{creature: giant-slug, name: "Jealous slug", layer: secret}]
    hoard: "none"

  - name: "The Sundew Crown"
    when: slime-jungle
    landmark: "A clearing glitters with **ruby droplets** on stalks as tall as spears. In the middle, a 400 gp ruby lies on a skull."
    hidden: "The stalks bend towards warmth. Someone plastered in cold mud has about five minutes."
    secret: "The plant owns the ruby, and has used it for years. It lets it go for any gem that shines brighter."
    rumour: "Rubies grow on stalks at {here}, by the thousand."
    truth: partly
    subjects: [sundew, ruby]
    gp: 400
    foes: [{creature: strangling-vine, number: 3, name: "Sundew stalks", layer: landmark}]
    hoard: "none"

  - name: "The Drip Line"
    when: slime-jungle
    to: wild
    who: "tree-tapper"
    landmark: "Hundreds of **bark cups** hang under a weeping tree, each catching a different drip. A tapper goes round, tasting."
    hidden: "{person} sells glue, soap and a drip that lets one breathe slime for an hour, at 5 gp a cup."
    secret: "The tree drips whatever its roots are given, a hundredfold. An apothecary camped near {there} has buried a viper under it, and tomorrow's cups are poison <endure 2d6>."
    echo: "An apothecary is hunting vipers among the {plants}, and asks whether anyone is ill yet at {here}."
    subjects: [sap, poison]
    wants: "to know why the tree tastes bitter"
    arrival: "Someone with a forked stick is poking about near {spot}."
    echo_foes: [{creature: alchemist, name: "Apothecary", peaceful: true}]

  - name: "The Spittle Nursery"
    when: slime-jungle
    landmark: "**Balls of froth** as big as haycocks cling to the stems. In each, something pale is kicking."
    hidden: "The froth is proof against fire, and will coat six people. The grub inside dies without it."
    secret: "The parents jump a hundred yards, and land like anvils. They are satisfied if the grub is wrapped in something else."
    subjects: [froth, grub]
    foes: [{creature: giant-beetle, number: 2, name: "Froghoppers", but: [fast], layer: secret}]
    hoard: "none"

  - name: "The Glazed Camp"
    when: slime-jungle
    to: wild, not wet
    landmark: "An **explorers' camp** stands under an inch of hard, clear glaze: tents, kettle and a man pointing upwards."
    hidden: "His journal lies open, and can be read through the glaze. It describes a golden city."
    secret: "The tree overhead discharges at any loud noise, such as chipping <dodge: be glazed until cut out>. The next page says the city is under {there}."
    echo: "An explorer's sister sinks trial pits here, and will pay 100 gp for his journal from {here}."
    rumour: "The lost expedition is still at {here}, and looks as fresh as paint."
    truth: true
    subjects: [explorer, glaze]
    arrival: "Trial pits are pegged out round {spot}."

  - name: "The Sloth's Garden"
    when: slime-jungle
    who: "herbalist"
    landmark: "A **sloth as big as a cottage** hangs over the path, with an entire herb garden growing in the slime of its coat."
    hidden: "Feverwort and woundmoss grow there, worth 60 gp a basket. It takes a minute to notice climbers."
    secret: "It takes another minute to swing. A herbalist, {person}, has been hugged since spring, and lives on the produce."
    subjects: [sloth, herb]
    climates: [mild, hot]
    tone: comic
    gp: 60
    creature: healer
    wants: "to be put down"
    foes: [{creature: cave-bear, name: "Giant sloth", but: [slow, grabs], layer: landmark, peaceful: true}]

  - name: "The Slide"
    when: slime-jungle
    to: wild
    landmark: "A **chute of slick roots** plunges into the green gloom. A stack of large leaves stands at the top, beside an honesty box."
    hidden: "It runs for miles, and saves a day's march. There is one fork, where riders should lean {left|right|back}."
    secret: "The proper branch ends near {there}. The other ends in a flower, which put out the honesty box."
    echo: "Slimy travellers shoot out of a hollow root from {here}. A boy charges a copper to scrape them down."
    subjects: [chute, flower]
    tone: comic
    arrival: "A hollow root gapes near {spot}, above a puddle of slime."
    foes: [{creature: man-eating-plant, name: "Flower at the bottom", but: [swallows], layer: secret}]
    hoard: "in the honesty box"

  - name: "The Graft Market"
    when: slime-jungle
    who: "best customer"
    landmark: "Traders squat under the dripping leaves beside **trays of live blobs**, each labelled with a body part."
    hidden: "Eye blobs see in the dark, and ear blobs translate. Each costs 80 gp, and blood daily."
    secret: "Two on one body will breed. {person}, who bought five, is the mound behind the stalls."
    rumour: "At {here} they sell new eyes that see in the dark, with no drawbacks."
    truth: partly
    subjects: [graft, market]
    tone: dark
    wants: "one more graft"
    creature: acid-ooze

  - name: "The Nursing Frog"
    when: slime-jungle
    landmark: "A frog as big as a hut squats in the ooze, with **a hundred sealed pits** in her back. Each holds something curled."
    hidden: "She will carry anything in a pit for a month, alive and healing. Her price is its weight in snails."
    secret: "One patient is an assassin, with two days to go. His victims' kin are searching the forest."
    rumour: "A giant frog at {here} swallows the sick, and gives them back cured."
    truth: partly
    subjects: [frog, assassin]
    foes: [{creature: giant-toad, name: "Nursing frog", but: [giant], layer: landmark, peaceful: true}, {creature: assassin, but: [wounded], layer: secret, peaceful: true}]

  - name: "The Gum Boats"
    when: slime-jungle
    to: wild
    landmark: "Tappers dip **clay forms** in white sap and smoke them, making boots, bottles and one whole boat."
    hidden: "The boat folds into a pack, and costs 60 gp. The overseer counts the tappers' fingers against their quota."
    secret: "Those who ran away are near {there}, {way}, and would pay in boats to have their children fetched."
    echo: "Maimed runaways from {here} live in tents of gum, and are making blowpipes."
    subjects: [gum, runaway]
    climates: [mild, hot]
    tone: dark
    arrival: "Grey, seamless tents are hidden near {spot}."
    foes: [{creature: slaver, name: "Overseer"}]
    hoard: "in a gum bottle, under his hut"
    echo_foes: [{creature: hunter, number: 8, name: "Runaways", peaceful: true}]

  - name: "The Velvet Hunters"
    when: slime-jungle
    to: wild
    who: "worm-handler"
    landmark: "Plush, **many-legged worms** as long as hounds lie about a hunter's porch. The trees opposite are spattered with white glue."
    hidden: "They spit a net at twenty paces, and take prey alive. {person} hires out a brace for 12 gp."
    secret: "They obey whoever last stroked them. A fugitive near {there} has found this out, and now has six."
    echo: "A runaway sleeps among six velvet worms from {here}. Three bounty hunters are glued up nearby."
    subjects: [worm, glue]
    creature: hunter
    wants: "six worms back"
    arrival: "Three people are stuck up with white glue near {spot}."
    foes: [{creature: giant-centipede, number: 4, name: "Velvet worms", but: [grabs], layer: landmark, peaceful: true}]
    echo_foes: [{creature: giant-centipede, number: 6, name: "Velvet worms", but: [grabs]}]

  - name: "The Healing Wall"
    when: slime-jungle
    to: wild
    landmark: "A path has been hacked into the **wall of wet stems**. It is visibly closing, with a wet noise."
    hidden: "The sap knits any cut in a minute, in plant or flesh. It heals 1d6, and keeps for one day."
    secret: "It joins whatever is touching. Two enemies who fought here now share an arm, and want a surgeon near {there}."
    echo: "Two sworn enemies, joined at the forearm since {here}, each offer 50 gp to have the cut made on the other's side."
    subjects: [sap, enemy]
    arrival: "Two people sit very close together near {spot}, not speaking."
    echo_foes: [{creature: veteran, number: 2, name: "Joined enemies", peaceful: true}]

  - name: "The Frog Lickers"
    when: slime-jungle
    who: "frog-keeper"
    landmark: "Well-dressed people lie about in the ooze, each holding a **small blue frog** and gazing at nothing."
    hidden: "One lick shows what is happening at home. The frogs are 2 gp, and very tired."
    secret: "The frogs see it too, and tell {person}, who runs a gang of housebreakers."
    rumour: "Lick a frog at {here} and you can look in on your own kitchen."
    truth: true
    subjects: [frog, burglary]
    tone: comic
    creature: thieves
    wants: "customers with well-furnished houses"

  - name: "The Gut"
    when: slime-jungle
    landmark: "The trees have grown together into a **ribbed, dripping tunnel**, which squeezes gently along its length every few minutes."
    hidden: "It is the only way through. It takes two hours <1d4>, and dissolves {leather|cloth|rope}."
    secret: "Going against the squeeze makes it sick. Everything lodged in it comes out, including a palanquin and 400 gp."
    rumour: "The tunnel at {here} is a pleasant walk, so wear your good clothes."
    truth: false
    subjects: [tunnel, gut]
    gp: 400

  - name: "The Egg Ceiling"
    when: slime-jungle
    to: living, not small
    landmark: "**Clear eggs** hang in clusters from every leaf, above a pool. Each holds a tadpole as long as an arm, watching."
    hidden: "They hatch and drop at any heavy footfall. Local people cross here barefoot, and in silence."
    secret: "The tadpoles eat flesh. Soldiers are coming from {there}, led by a guide whose farm they burned."
    echo: "A company drills in heavy boots, and its captain has been told of a short cut through {here}."
    subjects: [tadpole, soldier]
    foes: [{creature: biting-shoal, number: 3, name: "Shoals of tadpoles", layer: landmark}]
    hoard: "none"

  - name: "The Umbrella Makers"
    when: slime-jungle
    who: "visiting courtier"
    landmark: "In a steady rain of slime, one family keeps perfectly clean under **huge waxy leaves**, which they are stitching into capes."
    hidden: "Nothing sticks to a cape, including webs, mud and blame. They cost 35 gp, and wilt in a fortnight."
    secret: "The blame slides on to whoever stands nearest. {person} has brought a very dim servant to the fitting."
    subjects: [cape, blame]
    tone: comic
    creature: noble
    wants: "a cape before the inquiry opens"

  - name: "The Fruiting"
    when: slime-jungle
    to: living, not steading, not lair
    landmark: "All the slime for a mile is crawling to one spot, and climbing itself to make a **stalk two hundred feet high**."
    hidden: "The forest floor lies bare for once, showing paving, dropped weapons and a hatch."
    secret: "In three days the top bursts, and the wind sets towards {there}. Felling the stalk brings the slime back down <dodge 3d6 half>."
    echo: "People are sealing their shutters with wax and watching a thin spire rise over {here}."
    rumour: "The slime at {here} is building a tower, and we are downwind."
    truth: true
    subjects: [stalk, spore]
    after: "The **stump of a huge stalk** rots among the slime. A pole marks where the hatch is."
    below:
      built: cistern
      fall: overgrowth
      way: shaft
      way_in: "A bronze hatch lies in the paving, forty paces from the stalk."
      cause: "A slime was put in to clean the tanks, and did not stop."
      secret: {name: "First Tank", shows: [pool, machine], seen: "A **tank** is full of pale jelly, from which threads run up through every drain", retold: "This jelly is the parent of the stalk above, which bursts in three days with the wind towards {there}.", text: "A sack of salt withers both in an hour; there is one, behind the tank. The jelly does not fight, but eats whatever is put in it <2d6>."}
      clues: ["a jar labelled *one spoonful to each tank*", "a keeper's rule: *if it climbs, salt the first tank*", "a storeman's note: *last sack of salt is behind the first tank*"]

  - name: "The Slow Post"
    when: slime-jungle
    landmark: "**Resin** pours slowly from a wounded tree, over a heap of offerings. The oldest are deep inside and perfectly preserved."
    hidden: "People leave things here for their great-grandchildren, with labels. One parcel is addressed to a member of the party."
    secret: "It holds {a key|an antidote|a map} and an apology, in their own handwriting. Cutting it out angers the other depositors."
    subjects: [resin, parcel]

  - name: "The Eel Trees"
    when: slime-jungle
    landmark: "The air is so wet here that **eels swim between the branches**, along ropes of slime. Nets are strung like washing."
    hidden: "A well-slimed person can swim up too, as far as the canopy. It dries out towards noon <dodge 3d6>."
    secret: "A drowned-looking boat is lodged at the top, with a cargo of {pearls|dyes|ivory} worth 500 gp, and a pike circling it."
    rumour: "At {here} the fish fly and the birds have all drowned."
    truth: partly
    subjects: [eel, boat]
    gp: 500
    foes: [{creature: giant-pike, but: [flies], layer: secret}]
    hoard: "none"

  - name: "The Lung Moss"
    when: slime-jungle
    landmark: "Pink, spongy growths **swell and shrink** on the trunks. The air near them is wonderfully fresh."
    hidden: "One held over the face gives an hour's breath under water or in smoke."
    secret: "Left on for longer, it goes down the throat and stays <endure: fail to cough it up>. Its host can never again breathe dry air."
    rumour: "There is a moss at {here} that will breathe for you, if you take it off in time."
    truth: true
    subjects: [moss, lung]

  - name: "The Scrapers' Gate"
    when: slime-jungle
    who: "chief scraper"
    landmark: "At a dry rock, attendants with **bronze strigils** scrape down everyone who passes, and will not take payment."
    hidden: "They bottle the scrapings, and label each with the traveller's name. They are otherwise delightful."
    secret: "Each bottle grows a thumb-sized likeness that knows what its original knew. {person} questions them with a pin."
    rumour: "The scrapers at {here} are holy people, and want nothing from anyone."
    truth: false
    subjects: [scraping, likeness]
    tone: dark
    creature: alchemist
    wants: "to know what every traveller knows"

  - name: "The One Creature"
    when: slime-jungle
    to: wild
    landmark: "Touch any leaf in this valley and **every plant flinches**. Threads of slime join them all, like nerves."
    hidden: "It feels everything within three miles, and will answer questions by pointing, in exchange for {dung|blood|fresh water}."
    secret: "One thread runs to {there}, where an axe is stuck in it. Pull that out and the whole forest stands aside."
    echo: "A rusty axe pins a twitching green cord to the {ground}. The cord runs off towards {here}."
    subjects: [nerve, axe]
    arrival: "A green cord twitches on the {ground} near {spot}."

  - name: "The Varnished Ape"
    when: slime-jungle
    landmark: "An **ape in a coat of hardened slime** sits on a stump like a king in armour. Lesser apes bring him beetles."
    hidden: "He has set solid, and only his eyes move. His ministers interpret them."
    secret: "He is begging to be cracked out. His ministers offer 100 gp in uncut stones for another coat."
    rumour: "The king of the apes at {here} has not moved in three years."
    truth: true
    subjects: [ape, king]
    tone: comic
    climates: [mild, hot]
    gp: 100
    foes: [{creature: ape, number: 5, name: "Ministers", layer: landmark, peaceful: true}]

  - name: "The Gum Bridge"
    when: slime-jungle
    who: "ravine hermit"
    landmark: "A **single strand of green gum** spans a ravine, with a basket stuck to it. It sags alarmingly under a bird."
    hidden: "A passenger sinks to the ravine floor, and must throw out ballast to shoot up the far side."
    secret: "Generations have thrown out whatever they had. {person} lives at the bottom, on 250 gp of it, and sells no ballast."
    subjects: [gum, ravine]
    tone: comic
    gp: 250
    creature: hermit
    wants: "heavily laden passengers"

  - name: "The Dripping Shrine"
    when: slime-jungle
    landmark: "A stone idol sits under a tree, so thick with **hardened slime** that it has doubled in size. Kneeling figures are sealed in round it."
    hidden: "The idol is gold, and worth 1,400 gp. The drip quickens over anything that keeps still for a minute <struggle hard: be sealed in>."
    secret: "Chipping it out takes six hours, and the worker must dance throughout. The kneelers are alive, and can see."
    subjects: [idol, slime]
    gp: 1400

  - name: "The Veiled Ladies"
    when: slime-jungle
    landmark: "**White fungi as tall as women** stand about a glade, each in a skirt of lace. They grew in the night, and they turn to face visitors."
    hidden: "Their scent makes each look like a lost love <resist: embrace it>. Those who embrace one are found next day, sprouting."
    secret: "They last until noon. One cut before dawn and dried makes a veil that works the same way, and is worth 600 gp."
    subjects: [fungus, love]
    tone: dark
    gp: 600
    foes: [{creature: mushroom-folk, number: 5, name: "Veiled ladies", but: [rooted, charming], layer: landmark}]
    hoard: "none"

  - name: "The Seed Spitter"
    when: slime-jungle
    to: wild
    landmark: "A **gourd as big as a wagon** swells on its vine, creaking. A lane of splintered trees runs away from its nose."
    hidden: "It fires its seeds half a mile, when pricked <dodge 4d6>. Picked green, it can be moved on rollers."
    secret: "Besiegers near {there} have paid for it. Wherever a seed lands, this jungle is growing within the month."
    echo: "Mercenaries are building a carriage for a gourd from {here}, and want drivers with steady nerves."
    subjects: [gourd, siege]
    climates: [mild, hot]
    arrival: "A great wheeled carriage stands half built near {spot}."
    echo_foes: [{creature: mercenaries, number: 12, peaceful: true}]
