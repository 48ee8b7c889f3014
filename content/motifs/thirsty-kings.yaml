# docs/pack-motifs.md explains the fields of a motif.
motifs:
  thirsty-kings:
    name: The Thirsty Kings
    picture: pyramid
    tone: dark
    climates: [hot]
    subjects: [water, dead, empire]
    lines:
      - "Where every shower has been paid for by somebody"
      - "A green country, full of grey-haired children"
      - "It thunders here, but only underground"
    hints:
      - "Never guess a person's age in that country, and never admire their garden. It comes to the same thing."
      - "The rain falls in squares, and stops at the boundary stone. Do not hold out your cup over another man's field."
      - "If you are dying of thirst, someone in clean linen will come by with a jar. Think how much you want it, and ask the price first."
    about: "Twelve kings were buried here with all that they owned, and they owned the rain. It lies in their tombs, in jars. No drop has fallen since that was not bought from them, and the only coin that they take is years of life. Every green field is somebody's old age. Now, after centuries at one price, they have doubled it."
    stakes: "Within the year the grown have nothing left to sell, and the rain is bought with the years of the unborn."
    creatures: [jar-bearer, year-scarab, linen-factor, embalmed-storm, mummy, skeleton]

    eras:
      - {when: forgotten, name: "The Netting of the Clouds", text: "Kings went out with kites and hooks, and brought the clouds down alive. They were branded, and driven to whichever province had pleased the throne."}
      - {when: forgotten, name: "The Reign of Fountains", text: "Twelve kings in turn held the title of Husband of the Sky. It rained when they wept, and they kept tragedians for the purpose."}
      - {when: ancient, name: "The Great Funeral", text: "The last king's bier was followed into the tomb by his horses, his cooks and the wet season. The sky was left perfectly clean."}
      - {when: ancient, name: "The First Bargain", text: "In the ninth year of drought, a girl knocked at a tomb and asked what they would take. She came out with a full jar, and her mother did not know her."}
      - {when: recent, name: "The Doubling", text: "The price of a wet month went from one year to two. It was announced at every tomb at once, in the same dry cough."}
      - {when: recent, name: "The Grey Birth", text: "A child was born with white hair and no teeth to come. Its father had signed something, in a bad summer, before he was married."}

    seats:
      - name: The House of Twelve Mouths
        landmark: "A **stepped pyramid** stands on the {ground}, sweating. Thunder rolls about inside it, and a dozen stone spouts gape from its sides."
        cause: "The kings were laid in {here} with the rain around them, and the builders were paid with a drink."
        occupant: "The youngest king, a mummy with cracked lips, sees buyers in person. He sits in a running stream, and cannot get wet."
        treasure: "His mask is of turquoise, worth 1,400 gp, and weeps a pint of sweet water a day."
        secret: "Each spout serves a twelfth of the land, and is stopped with a king's heart. A heart that is drawn gives that part a year's free rain, and its owner comes for it in a week."
        tale: "They say there is a hill where you can put your ear to the wall and hear it pouring."
        subjects: [pyramid, heart]
        foes: [{creature: mummy, name: "Youngest king", but: [speaks]}]
        gp: 1400
        features: [{words: "stepped pyramid", symbol: pyramid, feet: 300}]
        below:
          built: tomb
          fall: curse
          way_in: "The buyers' door has a step that is worn by strides going in, and a handrail for coming out."
          way: door
          secret: {name: "Ring of Stoppers", shows: [niches, stream], seen: "Twelve **brown lumps** are rammed into twelve pipes, and beat once an hour", text: "The hand that pulls one withers <endure: age ten years>. Tongs will do.", retold: "Each lump is a king's heart, and stops the rain for a twelfth of the land. Drawn, it gives a year's free rain, and its owner, a mummy, comes for it in a week."}
          occupant: {name: "Audience Pool", shows: [throne, pool], seen: "A **throne** stands under a waterfall, which parts an inch above the sitter", text: "He halves the price for anyone who will describe drinking, slowly.", retold: "The youngest king, a mummy with cracked lips, cannot get wet. He sells a month of rain for two years of life."}
          treasure: {name: "Robing Room", shows: [statue], seen: "A **blue face** on a stand drips into a saucer", text: "Whoever wears it is obeyed by jar bearers, and cannot swallow until it is off.", retold: "The king's turquoise mask is worth 1,400 gp, and weeps a pint of sweet water a day."}
          clues: ["a map of the land, cut like a cake, with a heart drawn on each slice. It shows that each heart holds back a twelfth of the rain", "a pair of tongs, beside a young robber's ring on a withered hand. It shows that the hearts must not be touched", "a robber's last note: *Pulled it bare-handed. So old. Its owner is coming*"]
      - name: The Dry Weighhouse
        landmark: "A **balance** sixty feet high stands on the {ground}. One pan holds a small cloud, and the other has a seat."
        cause: "Years were first weighed against water at {here}, and the town that grew round the trade sold itself to the last infant."
        occupant: "One year scarab, the last of the official sort, lives under the seat and bites whoever sits there."
        treasure: "Nine years have rolled under the floor, as beads of amber. Each is worth 120 gp, or can be swallowed."
        secret: "The balance is false, and has always taken thirteen months for twelve. With the plug of lead from its beam, anyone may claim a year's free rain for one village."
        tale: "They say there is a pair of scales that can tell how long you have left, and that it is less afterwards."
        subjects: [balance, fraud]
        foes: [{creature: year-scarab}]
        gp: 1080
        features: [{words: "balance", symbol: frame}]
        below:
          built: storehouse
          fall: hunger
          way_in: "The pan with the seat sinks through the pavement, under the weight of anyone young."
          way: shaft
          secret: {name: "Fulcrum", shows: [machine], seen: "The **knife edge** of the beam rests here, and one arm has a patch that is the wrong colour", text: "The plug has the royal seal on it, and no servant of the kings will lay hands on its bearer."}
          occupant: {name: "Under the Seat", shows: [nest], seen: "A **gold cage** stands open, among the husks of beetles", text: "The scarab goes for the youngest, and can be drawn off with a puppy or an egg.", retold: "A year scarab, the last of the official sort, lives in the cage."}
          treasure: {name: "Sump", shows: [rubble], seen: "**Amber beads** glow in the dust, each with a tiny season going round in it", text: "Whoever swallows one grows a year younger.", retold: "Nine beads are years of life. Each is worth 120 gp."}
          clues: ["a mother's tally of years sold, which always comes out a month short. It shows that the balance cheats", "a mould for a lead plug, with the royal seal in it and the curve of the beam. It shows how the balance was rigged", "a royal law: *Whoever proves the balance false shall have the difference in rain*"]
      - name: The Cloud Embalmers
        landmark: "Long **stone troughs** cover the {ground}, full of white salt. In one lies something the size of a barn, half bandaged, that rumbles."
        cause: "Clouds were gutted and wrapped at {here} for the kings' tombs, until the sky ran out."
        occupant: "A linen factor and three jar bearers keep the last cloud fresh, in hope of orders to finish it."
        treasure: "The lightnings that were drawn from the clouds are kept in four jars, worth 250 gp each. A thrown jar strikes once <dodge 4d6>."
        secret: "The cloud is alive. Unwrapped, and given back a lightning and a hundred buckets, it will follow its rescuer like a calf, and rain once a day."
        tale: "They say there is a place where you can see what a cloud has inside."
        subjects: [cloud, embalming]
        foes: [{creature: linen-factor}, {creature: jar-bearer, number: 3}]
        gp: 1000
        features: [{words: "stone troughs", symbol: yard, count: 6}]
        below:
          built: workshop
          fall: desertion
          way_in: "A gutter runs from the troughs to a stair, which is crusted with salt."
          secret: {name: "Gutting Floor", shows: [table, chains], seen: "**Hooks** forty feet long hang under a chart of a cloud's insides, and grey wisps droop through the roof", text: "The chart shows where the lightning goes. The work takes a day.", retold: "The wisps are the last cloud, which is alive. Given back a lightning and a hundred buckets, it follows its rescuer, and rains once a day."}
          occupant: {name: "Linen Store", shows: [shelves], seen: "**Bandages** as wide as sails are being rolled, and unrolled, and rolled", text: "The embalmers accept any order that has a royal seal, however worn.", retold: "A linen factor and three jar bearers wait for orders to finish embalming the last cloud."}
          treasure: {name: "Jar Vault", shows: [niches], seen: "Four **jars** with the heads of birds make everyone's hair stand up", text: "Sparks leap from the jars to metal <dodge 2d6: if in armour>."}
          clues: ["an embalmer's warning: *Never put a lightning back. They revive*", "a wisp of grey in a salt jar, which creeps towards any waterskin. It shows that one cloud is still alive", "an apprentice's diary: *Gave it a bucket of water, and it tried to follow me home*"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **stepwell** goes down twenty storeys, and is dry at the bottom. Each landing has more bones than the last."
        cause: "{here} would not buy the kings' rain, and dug instead. The kings lowered the water by a step a day."
        occupant: "Seven skeletons are still digging, and pass a bucket of dust to anyone who comes near."
        treasure: "They went through a vein of opal and did not stop. It would yield 600 gp."
        secret: "They are a yard from water that the kings do not own. The last blow must be struck by someone who has never bought a drop, and floods ten storeys <dodge 3d6>."
        tale: "They say there was once a town that went downstairs for a drink."
        subjects: [well, digging]
        foes: [{creature: skeleton, number: 7, name: "Diggers", peaceful: true}]
        gp: 600
        hoard: "none"
        features: [{words: "stepwell", symbol: well}]
        below:
          built: mine
          fall: hunger
          way_in: "The steps go on, narrower and worse cut, where the daylight ends."
          secret: {name: "Last Yard", shows: [pit], seen: "The **floor** is cool, and a pick bounces off it with a sound of chains", text: "A royal seal is stamped on the rock: *Closed to customers*.", retold: "Water that the kings do not own lies a yard down. Only someone who has never bought their rain can break through, and the floor then floods <dodge 3d6>."}
          occupant: {name: "Bucket Line", shows: [bones], seen: "**Skeletons** stand an arm apart, and the smallest is at the end", text: "A splash of water on the skull lets one lie down."}
          treasure: {name: "Bright Landing", shows: [stalagmites], seen: "The wall flashes **blue and green**, and has been licked smooth", text: "The wall is opal, which the diggers took for water. Mining it takes a day, under rotten props <dodge 2d6>.", retold: "The vein would yield 600 gp."}
          clues: ["a digger's slate: *One yard to go, and the picks bounce. We have all drunk their rain*", "a letter, asking for *a foreigner, who has never bought a drop, to strike the last blow*", "a heap of picks, all blunted, and one foreigner's knife with wet clay on it. It shows who can break through"]
      - when: ancient or forgotten
        landmark: "A **walled garden** drips with fruit, under its own small cloud. All round the outside of the wall are little graves."
        cause: "The lord of {here} bought perpetual rain from the kings, and paid with his tenants' children."
        occupant: "He is still there, a wight in a sun hat, and shows visitors round before he kills them."
        treasure: "His prize orchids would fetch 700 gp, if kept damp."
        secret: "The fruit is the years that were paid. Each one eaten makes a person a year younger, and haunted for that year by a crying child."
        tale: "They say there is a garden where it rains every afternoon, and nobody has ever been heard to play."
        subjects: [garden, fruit]
        foes: [{creature: wight, name: "Lord of the garden", but: [speaks]}]
        gp: 700
        hoard: "in the potting shed"
        features: [{words: "walled garden", symbol: garden}]
        below:
          built: palace
          fall: curse
          way_in: "A grotto behind the ferns has a stair in it."
          secret: {name: "Root Nursery", shows: [tree, bed], seen: "The **roots** of each tree come down into a cot", text: "A fruit that is buried in the right cot brings back the child, with that one year to live.", retold: "The fruit in the garden above is the years of the tenants' children. Each one eaten makes a person a year younger, and haunted for a year by a crying child."}
          occupant: {name: "Summer Parlour", shows: [fountain, bench], seen: "A **fountain** plays beside a couch, and a watering can stands on a cushion", text: "He will break off any fight to save a plant.", retold: "The garden's lord, a wight in a sun hat, shows visitors round before he kills them."}
          treasure: {name: "Orchid House", shows: [shelves], seen: "**Flowers** hang in baskets, and each has a look of somebody", text: "The orchids cry when they are carried into the sun.", retold: "The garden lord's orchids would fetch 700 gp, if kept damp."}
          clues: ["a fruit tree's label: *Anni, aged four; sixty years to pick*", "a fallen peach that cries, very faintly, when it is bruised. It shows what the fruit is made of", "a peach stone with a milk tooth inside, in a paper marked *bury in her cot*"]
      - when: ancient or forgotten
        landmark: "An **army** of dried men stands on the {ground}, with ladders, facing nothing. Their mouths are all open."
        cause: "A host gathered at {here} to storm the kings' tombs, and the kings called in the water that it had drunk."
        occupant: "An embalmed storm, which is made of that water, circles the field on a long chain."
        treasure: "The officers' armour hangs loose on them, and is worth 800 gp."
        secret: "The kings can recall any water that they sold, even from the blood. One soldier is missing from the ranks: she had lived a month on dew and milk."
        tale: "They say there was once an army that was beaten in one breath, and weighed no more than straw."
        subjects: [army, thirst]
        foes: [{creature: embalmed-storm}]
        gp: 800
        hoard: "none"
        features: [{words: "army", symbol: statue, count: 16}]
        below:
          built: keep
          fall: war
          way_in: "The sappers' tunnel opens behind the general's tent."
          way: open
          secret: {name: "Deserter's Nook", shows: [bed], seen: "**Fleeces** are spread on frames, over a row of little cups", text: "Her diary gives the diet. After thirty days of it, the kings' servants can neither find nor wither a person.", retold: "The kings can recall any water that they sold, even from the blood. One soldier escaped, by living on dew and milk."}
          occupant: {name: "Chain Anchor", shows: [chains], seen: "A **chain** goes up through the roof, and grinds round like a mill", text: "With the pin knocked out, the storm leaves for good, to attack the kings' tombs.", retold: "The chain holds an embalmed storm, which pours down through the roof at any noise."}
          treasure: {name: "Council of War", shows: [table, bones], seen: "Six **officers** sit with their cups raised, as light as wasps' nests", text: "Water that is brought within ten feet wakes one officer, who fights as a skeleton.", retold: "Their armour is worth 800 gp."}
          clues: ["a surgeon's last note: *They have called back the water that we drank*", "a charge sheet: *Refuses the royal water. Drinks only dew and milk*", "a sponge and a dew cloth, in the only bunk with no dried corpse in it. It shows how one soldier escaped"]
      - when: ancient or forgotten
        landmark: "Hundreds of **stone chairs** face the sky, each with a funnel over it and straps on the arms."
        cause: "The kings' debtors were sat out at {here} to weep, until they had returned what they owed."
        occupant: "Four jar bearers go along the rows with a feather, collecting from those who have long had none."
        treasure: "The tear bottles are of rock crystal, and worth 450 gp."
        secret: "Tears are the one water that the kings cannot make or keep out. A bottleful, thrown, burns them like oil <2d6: each round>."
        tale: "They say there was once a town where they told you sad stories until you died."
        subjects: [chair, tear]
        foes: [{creature: jar-bearer, number: 4}]
        gp: 450
        hoard: "in the bottle store"
        features: [{words: "stone chairs", symbol: statue, count: 16}]
        below:
          built: prison
          fall: revolt
          way_in: "All the gutters run to one grating, which has been burst from below."
          secret: {name: "Tasting Room", shows: [throne], seen: "A **royal hand** lies by a spilt cup, eaten through like lace", text: "An order on the wall says that the product is on no account to be sent up to the tombs.", retold: "Tears burn the kings and their servants like oil <2d6: for two rounds>. A phialful is enough."}
          occupant: {name: "Onion Store", shows: [crates], seen: "**Feathers**, pins and letters from home are laid out on trays", text: "The bearers strap down anyone who is dry-eyed, and let the weeping pass.", retold: "Four jar bearers collect tears for the kings, with feathers and pins."}
          treasure: {name: "Bottle Store", shows: [shelves], seen: "**Crystal phials** stand in thousands, and six are still stoppered", text: "Whoever unstops one has the grief that filled it <resist: sob for ten minutes>.", retold: "The phials are rock crystal, worth 450 gp. The six hold tears."}
          clues: ["a jailer's warning: *Wear gloves. One tear went through His Majesty's hand*", "a mummy's bandage, with a hole burnt in it in the shape of a teardrop. It shows that tears burn the kings", "a rebel's note: *Save your tears. Throw them*"]
      - when: ancient or forgotten
        landmark: "A **half-built pyramid** stands among its ramps. Grass grows on it, and it is the only thing for miles with a puddle."
        cause: "A thirteenth king was to lie at {here}, but asked to be left out in the rain, and his fathers had the town killed."
        occupant: "Two year scarabs guard the site, so that nobody shall see what became of him."
        treasure: "His unused grave goods are still in their straw: 550 gp."
        secret: "He rotted, and is a fig tree on the top. It knows the private names of the twelve, and a king who is called by his must stop and answer."
        tale: "They say there was one king who died properly."
        subjects: [pyramid, fig]
        foes: [{creature: year-scarab, number: 2}]
        gp: 550
        hoard: "among the grave goods"
        features: [{words: "half-built pyramid", symbol: pyramid, feet: 300}]
        below:
          built: tomb
          fall: war
          way_in: "The passage was never sealed, and the plug stone waits on its rollers."
          way: open
          secret: {name: "Empty Chamber", shows: [sarcophagus, tree], seen: "**Roots** fill an open coffin, and have grown into the shapes of letters", text: "The roots spell one name for each skin of water: *Mouse* is the first.", retold: "The thirteenth king rotted, and is now this fig tree. It knows the private names of the twelve, and a king who is called by his loses a round."}
          occupant: {name: "Ramp Foot", shows: [nest], seen: "**Balls of amber** and dung are parked along a wall", text: "The scarabs drop everything to chase a rolling bead.", retold: "Two year scarabs keep all comers from the thirteenth king's chamber."}
          treasure: {name: "Unpacking Room", shows: [crates], seen: "**Crates** are marked *Not wanted*, in a royal hand", text: "Lifting the top crate drops a stone from the roof <dodge 3d6>.", retold: "The crates hold the thirteenth king's unused grave goods, worth 550 gp."}
          clues: ["a fig leaf, whose veins spell *I know my fathers' pet names*", "a nurse's note: *Call any king by his nursery name, and he stops dead*", "a small crown, grown deep into a fig root. It shows that the tree was a king"]
      - when: old
        landmark: "The **fields** are the greenest in the land, and have gone to seed. In every house are tiny, ancient corpses, holding toys."
        cause: "{here} signed for the kings' rain *as needed*, and left the sluice open over a holiday."
        occupant: "Three jar bearers still deliver each morning, and look about for someone to charge."
        treasure: "Nobody lived to spend the price of the last harvest, 350 gp."
        secret: "The order stands, and falls on whoever sleeps here: a year a night. It can be stopped by breaking the tablet, which is in the reeve's arms, in a cradle."
        tale: "They say that everyone at {here} died of old age, on the same day."
        subjects: [field, age]
        foes: [{creature: jar-bearer, number: 3, peaceful: true}]
        gp: 350
        hoard: "none"
        features: [{words: "fields", symbol: garden}]

    factions:
      - name: The Cupbearers
        when: not living
        to: living, not lone
        who: "royal cupbearer"
        creature: linen-factor
        wants: "to be buried with the family"
        face: "Cool, scented envoys in white, who arrive in the worst of the heat and pour a little on the ground as they talk."
        want: "They want every mouth in the land on the kings' account, and no water to be had elsewhere."
        means: "They have thirty jar bearers, a storm on a leash, and all the time that there is."
        seat: "**{person}** receives for {faction} beside a brimming basin, and has heard of an unpaid spring at {there}."
        echo: "An envoy of {faction}, from {here}, has tasted the well, and asked who gave it to them."
        subjects: [envoy, well]
        foes: [{creature: jar-bearer, number: 30, peaceful: true}, {creature: embalmed-storm, peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They lay a dead king's finger in the well of {place}, and it drinks the well dry.", sign: "A small casket is carried in, under a canopy.", stop: "Go down and get it out, before it has swollen.", news: "The well at {place} has failed, and a cup of water costs a day of your life."}
          - {effect: killed, text: "They collect the arrears of {place} from {ruler}, who stood surety.", sign: "A gold beetle is delivered, on a cushion.", stop: "Get every household to take a month of it instead.", news: "{ruler} of {place} has died of old age, between the soup and the meat."}
          - {effect: ruined, text: "They call back all the water that {place} has had, from its cisterns, its beams and its people.", sign: "Everyone there wakes with a split lip.", stop: "Steal the town's tablet from {here}, and soak it to mud.", news: "{place} has blown away. It took about an hour."}
      - name: The Foster Fathers
        when: living, not small
        to: living, not lone
        who: "guardian of orphans"
        creature: slaver
        wants: "never to spend a day of their own"
        face: "Smooth, youthful philanthropists, who will adopt anybody."
        want: "They want wards, since a guardian may sign for a child's years, and the rich will pay well for rain."
        means: "They have twenty beadles with canes, three orphanages, and the greenest lawns in the land."
        seat: "**{person}** is seventy, looks thirty, and presides over {faction}. There are thought to be too few orphans at {there}."
        echo: "A benefactor of {faction}, from {here}, is giving out sweets, and asking the children what their parents do that is dangerous."
        subjects: [orphan]
        foes: [{creature: thugs, number: 20, name: "Beadles", peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They bring down a wall on the parents of {place}, at a meeting, and arrive next day with a wagon.", sign: "The wagon is seen first, waiting.", stop: "Find the sawn prop, or have every child given a godparent.", news: "Thirty orphans were taken from {place}, and thirty old people have been seen at the orphanage."}
          - {effect: ousted, text: "They have {ruler} of {place} declared an infant, and appoint themselves.", sign: "A doctor asks the ruler some simple questions.", stop: "Show the judge who has been watering his vineyard.", news: "{ruler} of {place} has been taken into care, and is said to be looking much older."}
          - {effect: prices, text: "They buy up all the rain that is due to {place}, and have it fall on their own roof.", sign: "Huge gutters are being fitted to one house.", stop: "Hole their cistern, uphill of the fields.", news: "It rains on one house at {place}, and the rest buy by the jug."}
      - name: The Dry
        when: not living
        to: living, not lone
        who: "abstainer"
        creature: monk
        wants: "to stop dreaming of melons"
        face: "Gaunt, black-tongued people who live on dew and the blood of goats, and have all their years."
        want: "They want the kings starved of custom, by stopping anyone from buying, whoever dies of it."
        means: "They have forty slingers who can crack a jar at a hundred paces, and over whom the kings have no hold."
        seat: "**{person}** let two children die unsold, and must believe that {faction} is right. A delivery is due at {there}."
        echo: "One of {faction}, from {here}, sits by the cistern all day, and looks at each person who drinks."
        subjects: [abstinence, jar]
        foes: [{creature: zealot, number: 40, name: "Abstainers", but: [shoots], peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They smash the season's jars on their way to {place}, which has already paid.", sign: "Heaps of round stones appear above the road.", stop: "Escort the jars, or send empty ones first.", news: "The rain for {place} was spilt on bare rock, and its crop is dead."}
          - {effect: road, text: "They hold the road at {place}, and slit every waterskin that passes.", sign: "Flat skins hang from a pole.", stop: "Outlast {person} in the sun, for a wager.", news: "Nobody gets past {place} with water, and so nobody gets far."}
          - {effect: taken, text: "They take {place}, foul its cisterns, and teach the survivors to lick stones.", sign: "Dead goats are being collected.", stop: "Show them a source that the kings do not own.", news: "{place} has been made free, and buries four a day."}
      - name: The Spent
        when: living, not lone
        to: living, not lone
        who: "elder of nineteen"
        creature: bandit-chief
        wants: "one ordinary year, of anybody's"
        face: "Bent, white-haired people who talk like youths, and were chosen by lot to pay for their villages."
        want: "They want their years back, from the tombs or from those who ate the harvest."
        means: "They have fifty members, a jar of stolen scarabs, and about eighteen months."
        seat: "**{person}** is nineteen, and leads {faction} from a litter. The lottery at {there}, which did this, was fixed."
        echo: "An old beggar of {faction}, from {here}, calls the reeve *uncle*, and is being ignored."
        subjects: [lottery, age]
        foes: [{creature: commoner, number: 50, name: "Spent youths", but: [slow], peaceful: true}, {creature: year-scarab, number: 4, peaceful: true}]
        steps:
          - {where: there, effect: killed, text: "They put scarabs in the bed of {ruler} of {place}, who held the bag at the lottery.", sign: "The old beggars are all given work in the laundry.", stop: "Get the ruler to confess, and to give ten years freely.", news: "{ruler} of {place} was found as a husk, and some beggars have been seen dancing."}
          - {effect: road, text: "They take a toll on the road at {place}, of a month from each traveller.", sign: "A row of old people sit by the road, with a jar.", stop: "Bring them amber from a tomb instead.", news: "People who go by {place} arrive with their nails an inch longer, and most now stay at home."}
          - {effect: prices, text: "They burn the standing corn of {place}, on the ground that it is theirs.", sign: "Names and ages are found on sticks, at the end of each row.", stop: "Have the village take them in, and give them the best beds.", news: "The harvest of {place} was burnt by its own grandparents, or so they looked."}

    mystery:
      - question: "Why was the rain buried with the kings?"
        answers:
          - answer: "The rain was the first king's wife, and by the custom of the time a widow went into the tomb. She was carried in {drugged|in a sieve of gold|by her own sons}. What they sell is her weeping."
            proof: "The rain is here, and does not know how long it has been. She cannot leave while she is a widow. Anyone may marry her, and will be rained on for life, and no servant of the kings will dare to touch them."
            room: {name: "Widow's Chamber", shows: [bed, pool], seen: "A grey **veil** sits on the edge of a bed, with a drizzle inside it, over a drain"}
            clues:
              - {when: not living, text: "A relief by {spot} shows a king's wedding. The bride is made of slanting lines, and frogs hold her train.", secret: "The relief shows that the first king married the rain, which was buried as his widow."}
              - {text: "A funeral road passes {spot} towards {there}. On either side, the rock is gouged by ten runnels, as if by fingers.", secret: "The gouges were made by the rain, dragged to the tomb as the first king's widow."}
              - {when: not living, text: "A law is cut by {spot}: *The wife goes with the husband, whoever her people may be. Given at {there}, in spite of the farmers.*", secret: "The law sent the rain into the tomb, as the first king's widow."}
              - {when: "living, not lone", text: "Bought rain is faintly salt, and comes in gulps. Widows here say that they know that sound, and leave combs on the way to {there}.", secret: "The rain is salt because it is the weeping of the first king's widow, buried with him."}
              - {when: not living, text: "An empty rain jar lies by {spot}. Stuck inside is a long, clear hair, and a scratched word: *Mother?*", secret: "The hair is the rain's own: she was buried as the first king's widow, at {there}."}
          - answer: "The people begged them to. It had rained for {nine|twenty|forty} years, and the kings had themselves salted alive, to soak it up. The salt has left them nothing but thirst."
            proof: "The petition is here, with the people's promise: *and we will bring you drink for ever*. It was kept for three years. Read aloud with an apology, it stops any king for a round, remembering."
            room: {name: "Salting Room", shows: [sarcophagus], seen: "Twelve **troughs** have handles on the inside, worn by gripping, and the walls are covered in thumbprints"}
            clues:
              - {when: not living, text: "Very old houses by {spot} stand on stilts thirty feet high. Each has a shrine facing {there}, with twelve crowned sponges in it.", secret: "The stilts show that there was once endless rain, which the people begged the kings to soak up."}
              - {text: "A statue by {spot} shows a young king stepping into a trough, while a crowd in rain hats kisses his hands. He is plainly terrified.", secret: "The statue shows that the kings were salted alive by choice, to soak up a flood."}
              - {when: not living, text: "A wayside stand by {spot} has twelve royal cups, a yoke, and a gauge of an old flood. The path from it to {there} was trodden for about a week.", secret: "The cups show that the kings soaked up a flood, and that the people broke their promise to bring them drink."}
              - {when: "living, not lone", text: "The oldest song here calls the kings *our sponges* and *our darlings*. It is now sung sarcastically.", secret: "The song recalls that the kings soaked up a flood, at the people's wish."}
              - {when: not living, text: "A scrap of royal bandage lies by {spot}, stiff with salt. It empties any waterskin that it touches. On it is inked *For my people, at {there}*.", secret: "The bandage shows that the kings were salted to soak up a flood."}
          - answer: "The dead of this land used to come back as rain, and speak on the roofs. The kings had murdered {a brother|a whole province|the true heirs}, and shut up the sky to keep them from telling."
            proof: "The witnesses are in the one jar that is never sold. Poured out of doors, they tell it all, and every servant of the kings who is wetted hears it <resist: leave their service>."
            room: {name: "Unsold Jar", shows: [barrels, chains], seen: "One **black jar** is chained down and wrapped in quilts, and a pattering comes from it"}
            clues:
              - {when: not living, text: "An ancient house by {spot} has a roof of thin bronze, with seats beneath it, and a sign: *Hear your departed, in season.*", secret: "The sign shows that the dead once spoke in the rain. The kings buried it to hide a murder."}
              - {text: "Royal soldiers' helmets lie by {spot}, with the ear holes stopped with lead. They were tearing down a roof, built to ring in the rain, and carting it to {there}.", secret: "The helmets show that the kings feared what the dead were saying in the rain."}
              - {when: not living, text: "A pit by {spot} holds the bones of {a brother|a whole province|the true heirs}, with royal arrows. It has been lidded with lead, so that nothing could evaporate.", secret: "The pit is the kings' crime. They buried the rain because the dead spoke in it."}
              - {when: "living, not lone", text: "Bought rain is strained through nine cloths at {there}. A leaky batch fell here once, and said *listen, it was the*, before it stopped.", secret: "The voice was a victim of the kings, who buried the rain because the dead spoke in it."}
              - {when: not living, text: "Dew gathers on a slab by {spot}, in letters. A jar bearer comes from {there} each dawn to wipe it, and has got as far as *THEY KILLED*.", secret: "The dew is written by the kings' victims. The rain was buried to keep them quiet."}
      - question: "Where do all the years go?"
        answers:
          - when: "living, not lone"
            who: "sickly child"
            wants: "to have a ninth birthday, or else to stop"
            answer: "To {person}, the last king's child, who lay dying of {a fever|a snake bite|a fall} when he was buried. It takes a year to buy the child an hour, and now two."
            arrival: "A shuttered house stands near {spot}, with straw laid in the street. Its door is opened only at night."
            proof: "{person} is fed an **amber bead** every hour by two linen factors, and has been in pain for centuries. Any good healer could cure it now. Nobody has thought to ask one."
            foes: [{creature: linen-factor, number: 2, peaceful: true}]
            clues:
              - {when: not living, text: "Jar bearers run past {spot} in relays, with one amber bead on a spoon. They are going away from the tombs, towards {there}.", secret: "The bead is a year of life, on its way to {person}, the last king's dying child.", foes: [{creature: jar-bearer, number: 4, peaceful: true}]}
              - {text: "A royal family is carved by {spot}. All have their dates but the smallest, who has only *ill*, and the name of {there}.", secret: "The smallest is {person}, the last king's child, who is kept alive with all the years."}
              - {when: not living, text: "A midden by {spot} is made wholly of toys, in every fashion of many centuries, hardly played with.", secret: "The toys were for {person}, the last king's child, who is kept alive at {there} with all the years."}
              - {when: "living, not lone", text: "Someone in linen buys a child's nightshirt here each year, for a house in {there}. The shop's books show that the size has never changed.", secret: "The nightshirts are for {person}, the last king's child, who is kept alive with all the years."}
              - {when: not living, text: "A king's letter lies by {spot}, in writing like scratches: *Double it, then. Treble it. Is the child comfortable?*", secret: "The letter shows why the price rose: the years keep a king's sick child alive, at {there}."}
          - when: "living, not lone"
            who: "interpreter"
            creature: sorcerer
            wants: "to see how everything turns out"
            answer: "The kings get none. They ask only for {a song|a little incense|to be remembered}. {person}, of {there}, is the one person who speaks their tongue, and has been mistranslating for centuries."
            arrival: "A modest house near {spot} has a tortoise at the door, and a very large cellar."
            proof: "{person} has whole lifetimes in **barrels**, and a grammar of the royal tongue. The kings would be enraged to learn it, and would then keep the price, having seen what people will pay."
            clues:
              - {when: not living, text: "A tariff by {spot} is in two scripts. The old one has three signs, one of them {a harp|a censer|an ear}. The new one goes on for forty lines, *as rendered at {there}*.", secret: "The tariff is mistranslated by {person}, who keeps the years. The kings never asked for them."}
              - {text: "A cart has lost a wheel by {spot}, and spilt amber dust. Its tracks turn off short of the tombs, and go to {there}.", secret: "The amber is years of life, going to {person}, the kings' interpreter, who keeps them."}
              - {when: not living, text: "A scholar lies stabbed by {spot}, clutching a rubbing of a tomb door, with one sign ringed. The knife is an interpreter's penknife, from {there}.", secret: "The scholar was killed by {person}, who mistranslates the kings' price, and keeps the years."}
              - {when: "living, not lone", text: "A painting here shows a rain bargain of centuries ago. The go-between has a mole on the chin, like the one who comes now.", secret: "The go-between is still {person}, of {there}, who mistranslates the kings' price, and keeps the years."}
              - {when: not living, text: "A dry voice in a shaft by {spot} asks the same thing over and over, wistfully. If anyone hums, burns a herb or says a king's name, it rains on them, free.", secret: "The voice is a king, asking his real price. {person}, the interpreter, invented the years, and keeps them."}
          - when: "not living"
            who: "chamberlain"
            creature: linen-factor
            wants: "one more run of the good part"
            answer: "They are burnt, at {there}, to keep alight one afternoon of the old kingdom, where the kings walk about in their dreams. {person} tends the lamp, and they have begun asking for the evening too."
            arrival: "Beyond {spot} is an acre of lawn and music, in a slanting light that does not move."
            proof: "{person} drops **beads** in a lamp, one a minute. Inside the acre the kings are young, unarmed and mortal, and do not remember what they are. Putting it out wakes them all."
            clues:
              - {when: not living, text: "A sweet smoke drifts over {spot} from {there}. Whoever breathes it remembers a grandchild that they have not had.", secret: "The smoke is years of life, burnt to keep the kings' dream of one afternoon alight."}
              - {text: "A feathered ball lies by {spot}, of a kind not made for centuries. It is new, and was hit from the direction of {there}.", secret: "The ball is from the kings' dream of one afternoon, for which all the years are burnt."}
              - {when: not living, text: "An order lies by {spot}: *To {there}, for the lamp, 1,440 daily. Their Majesties would now like to see the sunset.*", secret: "The order shows that the years are burnt in a lamp, to light the kings' dream."}
              - {when: "living, not lone", text: "A goatherd here strayed into a garden party at {there}, and was given a sherbet by twelve kind young men. She heard her dead brother's laugh in the lamp.", secret: "The young men were the kings, in a dream for which all the years are burnt."}
              - {when: not living, text: "Through a crack in a tomb by {spot}, a king can be seen asleep. His feet are moving in a dance, and there is fresh grass on them.", secret: "The king is dancing at {there}, in a dream for which all the years are burnt."}
      - question: "How can the rain be set free?"
        answers:
          - answer: "No one has ever given them a drink. A cup that is offered freely, by someone who is dying for want of it, would slake them, and they would fall to mud."
            proof: "The cup is here. Its bearer must have gone three days without water, and must mean it. It has to be carried to the kings unspilt, and the bearer will then need saving <endure hard: die>."
            room: {name: "Room of the Plain Cup", shows: [altar], seen: "A **clay cup** stands behind nine gratings, with the spikes all pointing away from it"}
            clues:
              - {when: not living, text: "A heap of mud and bandages lies by {spot}, in flower. A beggar's bones sit beside it, still holding out a gourd.", secret: "The mud was a royal mummy. A drink from someone dying of thirst would end the kings too."}
              - {text: "A royal edict by {spot} forbids, on pain of death, *all gifts to the crown*. It adds that a certain cup is to stay at {there}.", secret: "The edict shows that the kings can be destroyed by a drink that is freely given."}
              - {when: not living, text: "A prophecy is scratched by {spot}: *Bought will not, nor taken, nor spare. The last drop, from the driest hand, at {there}.*", secret: "The prophecy means that a drink, given by someone dying of thirst, would destroy the kings."}
              - {when: "living, not lone", text: "A child here offered her own water to a linen factor, who looked hot. It screamed, and ran all the way to {there}.", secret: "The factor fled because a drink that is freely given would destroy it, and the kings too."}
              - {when: not living, text: "A jar bearer by {spot} has one soft, brown, living finger. A dying mule licked it.", secret: "The finger shows that a gift from the thirsty undoes the kings' work. The cup for it is at {there}.", foes: [{creature: jar-bearer, peaceful: true}]}
          - when: "not living"
            answer: "One wild cloud was never caught, and hides at {there}. Led over the tombs, it would call to the rest, and they would burst their jars. Centuries of rain would fall in a month."
            arrival: "Moss grows in one cleft near {spot}, and a scrap of mist draws back into it."
            proof: "The **wild cloud** is the size of a sheep, and will follow a drum. An embalmed storm hunts it. Everyone on low ground must be moved first, and half will refuse."
            foes: [{creature: embalmed-storm, layer: secret}]
            clues:
              - {when: not living, text: "A line of tiny flowers wanders past {spot}, a yard wide, towards {there}. Nobody has paid for them.", secret: "The flowers mark the path of the one wild cloud, whose call would burst all the rain jars."}
              - {text: "A kite with barbed hooks lies wrecked by {spot}. Its tag says *One still at large. Last seen near {there}. Must not come within call.*", secret: "The kite was hunting the one wild cloud, whose call would burst all the rain jars."}
              - {when: not living, text: "A rain jar lies burst by {spot}, from inside, in a gully that it cut in one night. The tracks of a small drizzle go by.", secret: "The jar burst at the call of a wild cloud, which hides at {there}. So would they all."}
              - {when: "living, not lone", text: "A drummer here was followed home from {there} by something damp and shy. Every jar in the place began to rock.", secret: "The damp thing is the one wild cloud. It follows a drum, and could burst all the rain jars."}
              - {when: not living, text: "A hermit has built a boat by {spot}, and says that he has seen the little one, and done the sum.", secret: "The hermit has seen the wild cloud at {there}, which could free all the rain, in one flood."}
          - when: "living, not lone"
            who: "doomed wretch"
            wants: "to have been of some use"
            answer: "Every year that is sold must be lived by someone, and passes through the kings. {person}, at {there}, is fated to {burn|drown|be eaten by moths} at forty. Sell them that year, and it happens to them."
            arrival: "One hut near {spot} stands well away from the rest, and has a number on the door that is changed daily."
            proof: "{person} has a **doom** on the palm, which the factors check for. It must be disguised, and the sale must take in every year up to the last. The seller dies on the spot, and is willing on most days."
            clues:
              - {when: not living, text: "A royal mummy lies by {spot} with a freshly broken leg. Its tag says *From a year bought of a roofer. Screen them better.*", secret: "The broken leg shows that the kings suffer whatever is in a year that they buy.", foes: [{creature: mummy, but: [wounded], peaceful: true}]}
              - {text: "A clay cast of one palm hangs by {spot}, where the factors pass, daubed with the red of a warning. Its life line stops short, and its ring is of the kind that is made at {there}.", secret: "The palm is that of {person}, whose fated death would befall the kings, if they bought that year."}
              - {when: not living, text: "Rejected amber beads are buried by {spot}, under a slab. In each a tiny figure is having an accident.", secret: "The beads are unlucky years, which would harm the kings. {person}, at {there}, has a fatal one."}
              - {when: "living, not lone", text: "A fortune teller here gave up after one client from {there}, who will {burn|drown|be eaten by moths} at forty, *along with the whole household, however grand*.", secret: "The client is {person}, whose fated death would befall the kings, if they bought that year."}
              - {when: not living, text: "A linen factor by {spot} reads every palm twice before it deals, and asks whether anyone has come from {there}.", secret: "The factor fears to buy the last year of {person}, whose fated death would befall the kings.", foes: [{creature: linen-factor, peaceful: true}]}

    touches:
      - {when: wild, layer: landmark, text: "It is raining on one exact **square** of the {ground}, and on nothing else.", secret: "The square of rain was bought by a farmer who has died. Whoever drinks pays the kings a day of life for each cup."}
      - {when: wild, layer: landmark, text: "A file of **jar bearers** crosses the distance, each with a small thunder on its head.", secret: "The bearers are delivering the kings' rain. A jar is worth 100 gp, and the village that paid for it will go dry.", gp: 100, foes: [{creature: jar-bearer, number: 6, peaceful: true}]}
      - {when: wild, text: "A **linen factor** sits under an awning by {spot}, with a jug and two cups.", secret: "The factor sells the kings' water: a day of life for the first cup, a month for the second. It gives a cup for news of a hidden spring.", foes: [{creature: linen-factor, peaceful: true}]}
      - {when: wild, text: "A gold beetle is rolling an **amber bead** along the ground.", secret: "The beetle is a year scarab, and the bead is a year of someone's life. It is worth 120 gp, or makes its eater a year younger.", gp: 120, foes: [{creature: year-scarab, peaceful: true}]}
      - {when: wild, text: "A very old **man** lies dead by {spot}, in a boy's clothes, with a full waterskin.", secret: "The dead man was a boy, who sold all his years for that water. His family, in the nearest settlement, can last two days without it."}
      - {when: wild, text: "A strip of **bandage**, as wide as a road, is caught on the {plants}, and crackles.", secret: "The bandage trails from an embalmed storm, which comes if it is pulled. Whoever holds on can steer it for ten minutes.", foes: [{creature: embalmed-storm, layer: secret}]}
      - {when: wild, layer: landmark, text: "A stone **king's head** lies on its cheek, with its tongue out. All the ground slopes towards it.", secret: "The stone head sucks dry every waterskin within a hundred paces, overnight. A gag stops it."}
      - {when: wild, text: "**Fleeces** are pegged out behind {spot}, where they cannot be seen from the path.", secret: "The fleeces gather two pints of dew a night, which the kings count as theft. Their owners give half for silence."}
      - {when: wild, text: "Thousands of **frogs** lie in the ground here, dry and hard, all facing up.", secret: "The frogs are waiting for the buried rain. A splash revives one, which hops to a free spring within a mile."}
      - {when: wild, text: "A **shaft** by {spot} breathes cool air, and the sound of a downpour.", secret: "The shaft goes down to the kings' hoarded rain. A bucket on ninety feet of rope comes up full, and one time in three with a scarab in it.", foes: [{creature: year-scarab, layer: secret}]}
      - {when: "wild, high", layer: landmark, text: "Bronze **winches** stand along the ridge, with kite lines going up out of sight.", secret: "The winches trawl the sky for the kings. Cutting all six lines lets one shower through, next day."}
      - {when: "wild, wooded", text: "Every tree has a clay **tag**, with a person's name and a number of months.", secret: "Each tag names who paid the kings to water that tree. Whoever fells one grows 1d6 months younger."}
      - {when: "wild, wet", text: "One pool is fed by a **cracked jar**, no larger than a head.", secret: "The jar is the kings' rain, and they do not know that it leaks. Carried off, it gives ten gallons a day, until a factor sees it."}
      - {when: "wild, open or barren", text: "A **rainbow** lies on the ground, dried out, like a cast snakeskin.", secret: "The rainbow died when the rain was buried. Dyers give 90 gp for it. Worn as a sash, it makes the kings' servants pass by.", gp: 90}
      - {when: "not living, river", text: "A stone **gauge** stands in {river}, with a scarab carved at every inch.", secret: "The gauge measures the river, which the kings hire to a town downstream. Whoever dams or fouls it ages a year that night."}
      - {when: "not living, coast", text: "Clouds come in over {water}, stop in a straight **line**, and turn back.", secret: "The kings keep the clouds offshore. A boat can fill tubs at the line, and a cargo sells for 150 gp, or earns a flogging.", gp: 150}
      - {when: "not living, road", text: "A wayside **fountain** has a spike where the handle should be.", secret: "The fountain is the kings': a prick buys a bellyful, for a week of life. It cannot tell a goat's blood from a person's."}
      - {when: ruin, text: "The **gutters** are of wonderful workmanship, and every one has been stopped with a royal seal.", secret: "The seals date from the burial of the rain. One that is got off whole makes any servant of the kings let its bearer pass, once."}
      - {when: ruin, text: "A door post has a child's **heights** cut in it. They go up for six marks, and then down.", secret: "The child shrank because her parents sold her years for rain. They could not bear to spend the harvest's price, 80 gp, which is under the step.", gp: 80}
      - {when: ruin, text: "A **jar bearer** stands at a fallen door, waiting for someone to take delivery.", secret: "The bearer's jar, worth 100 gp, was paid for long ago. It gives it to whoever says the name on the door post, *Hadrem*.", foes: [{creature: jar-bearer, peaceful: true}], gp: 100}
      - {when: "living, not lone", layer: landmark, text: "Everyone wears a **knotted cord**, and the poor have very short ones.", secret: "The cords show how many years each has left to sell for rain. A stranger with no cord is thought rich, and charged double."}
      - {when: "living, not lone", text: "A **grandmother** is being fed on the best of everything, and is not allowed near stairs.", secret: "The grandmother has four years left, which her family means to sell for rain. She offers her ring, worth 25 gp, to be stolen."}
      - {when: "living, not lone", who: "water reeve", text: "{person}, the **water reeve**, has never been chosen by the lot, nor has any of that family.", secret: "The lot picks who must sell years for rain, and the water reeve cheats: the fatal pebble is kept warm. Silence is worth 50 gp."}
      - {when: "living, not lone", text: "A **bride** of twenty is nursing a husband of eighty. They were born in the same week.", secret: "The husband sold sixty years to the kings, for her father's rain. She offers 140 gp for even one back, as an amber bead.", gp: 140}
      - {when: "living, not small", text: "The gaol is empty, and the **public fountain** plays day and night.", secret: "The fountain runs on convicts' years, which are sold to the kings. The watch has a quota, and any offence costs a stranger a year."}
      - {when: "living, not lone", text: "The dead are hung in a **tent** for a week, over a basin.", secret: "The basin saves the water of the dead, which carries a last memory. One family has tasted a murder by the lodger, and offers 30 gp for his arrest."}
      - {when: "living, not lone", text: "Children here are told to **spit** only in the jar, and are never smacked, in case they cry.", secret: "Every drop here was bought with years of life. A guest who drains the cup, and does not just wet the lips, owes 10 gp."}
      - {when: "living, not lone", layer: landmark, text: "One household's **plot** is brown and dry, among green ones.", secret: "The dry plot's owners will not sell their years for rain. Neighbours mean to sign for them tonight, and they offer 15 gp for a guard."}

creatures:
  jar-bearer:
    name: Jar bearer
    level: 1
    kind: undead
    mind: dim
    attacks: yoke 1d6
    morale: 11
    powers:
      - {name: Jar, rule: "when it falls, a cloudburst fills thirty feet for a round <dodge: be knocked down>", minor: true}
    number: 2d4
    text: "A debtor who ran out of years, dried and set to carrying. It can hear the water, an inch above its head."
    habits: ["walking with great smoothness", "licking the outside of its jar"]
    sign: "A row of footprints, with one drip beside them."
    way_out: "Threaten the jar. It will do anything to keep it level."
  year-scarab:
    name: Year scarab
    level: 2
    kind: vermin
    size: small
    mind: animal
    armour: medium
    moves: [flies, burrows]
    attacks: bite 1d4
    morale: 7
    powers:
      - {name: Draw a year, rule: "on a hit, <endure: age a year>; it then makes off with an amber bead, which restores the year if swallowed"}
    number: 1d4
    text: "A gold beetle as big as a cat, with a royal number on its back."
    habits: ["rolling a bead uphill, backwards", "tasting a tortoise, with excitement"]
    sign: "A butterfly, dead of old age on its chrysalis."
    way_out: "Leave it something young. A seedling will do, if it is of a long-lived tree."
  linen-factor:
    name: Linen factor
    level: 3
    kind: undead
    mind: clever
    armour: light
    attacks: dry hand 1d8
    morale: 9
    powers:
      - {name: Parch, rule: "once a day, one who has drunk the kings' rain, <endure 2d6: be unable to speak until given water>"}
    number: "1"
    text: "An embalmed salesman in spotless wrappings, with a jug that tinkles. It never presses anyone."
    habits: ["pouring water from one cup to another", "guessing a child's age, and what is left"]
    sign: "A smell of cedar, and a wet ring on a stone."
    way_out: "Say that you are not thirsty yet. It bows, and follows at a distance."
  embalmed-storm:
    name: Embalmed storm
    level: 6
    kind: undead
    size: huge
    mind: dim
    moves: [flies]
    attacks: lashing bandage 1d8 + lashing bandage 1d8 or dry lightning 2d6 at 60
    morale: 10
    powers:
      - {name: Tinder, rule: "fire does it double damage", minor: true}
    number: "1"
    text: "A thunderhead, gutted, salted and wound in a mile of linen. It drags along just above the ground, trying to rain."
    habits: ["retching a little dust", "hanging over a dead field, out of habit"]
    sign: "A trail of salt, and fused sand."
    way_out: "Throw water in the air. It stops to watch it fall."
