# docs/pack-motifs.md explains the fields of a motif.
motifs:
  sloughing-serpent:
    name: The Sloughing Serpent
    picture: serpent
    climates: [mild, hot]
    subjects: [body, beast, sleeper]
    lines:
      - "A worn country, with a brighter one showing through"
      - "Where the hills come in rows, and overlap"
      - "Do not pick at the edges"
    hints:
      - "Travel from north to south if you can. The ground has a nap, and going against it wears out boots."
      - "You may see grass at the bottom of a crack, greener than any you know, and somebody down there who looks like you. Do not wave."
      - "The colours are a little dull in that country, and the ponds have gone milky. The people say that it only wants a good rain."
    about: "This land is the skin of a serpent, and everything on it is part of the pattern. Once in an age it sheds. The old surface is now dulling and lifting, and through the splits shows the next: the same hills and houses, wet and bright, with the same people in them, unscarred and not yet awake."
    stakes: "Within the year it crawls out of the country, and leaves everyone here as a dry, clear likeness of themselves."
    creatures: [husk-walker, scale-mite, fresh-double, crack-adder, serpent-folk, python]

    eras:
      - {when: forgotten, name: "The Coiling", text: "Something very long lay down in the sun, with its chin on its tail. Its markings were so fine that they took themselves for woods, rivers and people."}
      - {when: forgotten, name: "The Six Countries", text: "Six lands have been here before this one, each a little smaller. Miners go through them like the leaves of a book."}
      - {when: ancient, name: "The Clear Morning", text: "Everyone woke feeling new, with no scars and no debts. On the horizon lay a transparent copy of the kingdom, from which cries were heard for some days."}
      - {when: ancient, name: "The Pinning", text: "The scale-priests foresaw the next shedding, and drove bronze stakes through the land to hold it on. Then they lost their faith, because nothing happened."}
      - {when: recent, name: "The Clouding of the Ponds", text: "All still water turned a milky blue in one week. Snake catchers looked at it, and began to sell their houses."}
      - {when: recent, name: "The First Split", text: "A pasture tore from end to end, with a noise like cloth. Six feet down was the same pasture, with the same cow in it, asleep."}

    seats:
      - name: The Spectacle
        landmark: "A **dome of cloudy horn**, half a mile across, swells from the {ground}. A dark upright slot moves slowly under it."
        cause: "The scale-priests built {here} round the serpent's eye, to polish it, and fled when it looked at one of them."
        occupant: "One husk walker, the cast skin of a priest, still goes over it with a cloth. It wraps itself round anyone who leaves footprints."
        treasure: "Old tears have set along the rim as moonstones, worth 1,100 gp."
        secret: "Whatever is held before the slot for an hour is remembered, and will be in the next skin just as it is now. There is time for about a dozen things."
        tale: "They say there is a hill that watches the birds go over."
        subjects: [eye, dome]
        foes: [{creature: husk-walker, name: "Priest's husk"}]
        gp: 1100
        features: [{words: "dome of cloudy horn", symbol: dome, feet: 2640}]
        layout: [{words: "half a mile across", shows: razed}]
        below:
          built: observatory
          fall: desertion
          way_in: "The edge of the dome has lifted, and a person can slide under."
          way: open
          secret: {name: "Showing Place", shows: [dais], seen: "A **platform** faces a wall of gold, with a black gulf down the middle", text: "Being looked at is hard to bear <resist: be unable to move until dragged away>.", retold: "The wall is the serpent's eye. Whoever or whatever is shown to it for an hour comes through the shedding unchanged. It will remember twelve."}
          occupant: {name: "Cloth Store", shows: [shelves], seen: "Among the **polishing rags** hangs one with a face", text: "The husk lets the barefoot pass.", retold: "A husk walker, the cast skin of a priest, wraps itself round anyone who leaves boot marks."}
          treasure: {name: "Duct", shows: [stream], seen: "Pale **stones** line a warm, salt gutter", text: "Prising at them brings a flood <dodge 2d6>.", retold: "The stones are the serpent's tears, set as moonstones, and worth 1,100 gp."}
          clues: ["twelve pebbles in a row, before a drawing of an eye. It shows how many it will remember", "a priest's rule: *One hour before the Eye, and it will not forget you*", "a note: *showed it my daughter, so she will be in the next skin*"]
      - name: The Great Pin
        landmark: "A **bronze nail head** as wide as a market place stands on the {ground}. The land is puckered towards it for miles."
        cause: "{here} was driven to keep the country on, and its keepers were shaken off, a few at each twitch."
        occupant: "A crack adder is wound about the shank, drawn by the wound. It strikes at the sound of a hammer."
        treasure: "The shank is crusted with dried blood, which is ruby: 1,600 gp, for two days' chipping."
        secret: "It has worked nine feet loose. Each foot that it is driven back buys a month, and causes an earthquake at the nearest town."
        tale: "They say there is a nail that holds the world on, and that it wants a tap."
        subjects: [nail, wound]
        foes: [{creature: crack-adder}]
        gp: 1600
        features: [{words: "bronze nail head", symbol: dome, feet: 200}]
        below:
          built: mine
          fall: collapse
          way_in: "There is a gap all round the shank, with staples for climbing."
          way: shaft
          secret: {name: "Hammer Loft", shows: [machine, chains], seen: "A **drop weight** hangs over a collar on the shank, beside a scale of nine marks", text: "Four people can wind up the weight in an hour, and each drop drives the pin a foot.", retold: "The pin that holds the land on has worked nine feet loose. Each foot that it is driven back buys a month, and shakes down a street in the nearest town."}
          occupant: {name: "Sore", shows: [pool], seen: "The **walls** are hot and tight, and one of the folds has a pattern", text: "The adder follows any rhythm, and can be drummed into another room."}
          treasure: {name: "Scab", shows: [stalagmites], seen: "**Red crystal** hangs in clots", text: "The last piece lets out a scalding jet <dodge 2d6>.", retold: "The clots are the serpent's blood, which is ruby: 1,600 gp, for two days' chipping."}
          clues: ["a keeper's table: *one foot driven, one month gained*", "a bill for rebuilding a town after an earthquake, marked *pin driven; worth it*", "a cracked roof tile from the nearest town, tied to a foot rule. It shows what each blow on the pin costs"]
      - name: The Cast Palace
        landmark: "A **palace as clear as an onion skin** lies crumpled on the {ground}, inside out. It lifts a little in the wind."
        cause: "{here} was the capital of the country before this one, and snagged on a rock when that was shed."
        occupant: "A husk queen and four husk walkers hold court, and would like to borrow the party's insides."
        treasure: "Her jewels are hollow and weigh nothing, but are perfect, and worth 900 gp."
        secret: "She remembers the last shedding hour by hour. Whoever wears her for a day learns of one hilltop where all will be safe from the next."
        tale: "They say there is a castle that you could fold up and carry, if the people would keep still."
        subjects: [husk, queen]
        foes: [{creature: husk-walker, name: "Husk queen", but: [greater, leader, speaks]}, {creature: husk-walker, number: 4}]
        gp: 900
        features: [{words: "palace", symbol: keep}]
        below:
          built: palace
          fall: curse
          way_in: "The cellars are on top, and the way down is through a tower."
          secret: {name: "Dressing Room", shows: [bench], seen: "A **mirror** shows only the room, and a gown of skin is laid ready, with hands", text: "She wants to taste a peach, and may not wish to come off <resist: wear her for a week>.", retold: "The husk queen remembers the last shedding. Whoever wears her for a day learns of one hilltop where all will be safe from the next."}
          occupant: {name: "Court of Pegs", shows: [throne], seen: "**Courtiers** hang from pegs, and fill as the door lets in the air", text: "The husks back away from any naked flame."}
          treasure: {name: "Jewel House", shows: [chest], seen: "A **crown** drifts about the ceiling", text: "The crown crushes at a touch, and must be fanned into a box.", retold: "The queen's crown is hollow, but perfect, and worth 900 gp."}
          clues: ["a hollow glove of skin, which points at one far hill when it is worn. It shows that the husks remember where it was safe", "the queen's diary of the shedding, ending *only those on one hill were spared*", "a looter's note: *Wore her a day. Learnt a lot. Trouble getting her off*"]

    ruins:
      - when: ancient or forgotten
        landmark: "A row of **stone vats** stands over a gutter that runs out of sight. The {ground} round them is supple, and shines."
        cause: "The scale-priests oiled the land from {here}, to keep it from cracking, until the oil gave out."
        occupant: "Three scale mites have got into the last vat, and are very hard to hold."
        treasure: "Ten jars of the oil are left, worth 50 gp each."
        secret: "A jar closes any split in the ground overnight, or any wound. A house that is rubbed with it stays on through one shedding."
        tale: "They say that people once buttered the fields."
        subjects: [oil, vat]
        foes: [{creature: scale-mite, number: 3}]
        gp: 500
        hoard: "none"
        features: [{words: "stone vats", symbol: well, count: 5}]
        below:
          built: cistern
          fall: hunger
          way_in: "The first vat has a ladder in it, and no bottom."
          way: shaft
          secret: {name: "Trial Plot", shows: [circle], seen: "A **cottage** of a much older country stands here, solid and gleaming", text: "A note on the cottage table says so.", retold: "One jar of the priests' oil closes any wound overnight, or keeps one house and its people on through a shedding."}
          occupant: {name: "Lees", shows: [pool], seen: "Red **backs** turn over in a yellow pool", text: "The floor is like ice <dodge: fall, in any fight>.", retold: "Three scale mites have got into the oil, and are very hard to hold."}
          treasure: {name: "Jar Store", shows: [barrels], seen: "**Jars** stand on a shelf that slopes", text: "Lifting one sets the rest sliding, and half break unless the shelf is propped."}
          clues: ["a priest's advice: *One jar to a house, well rubbed in, and it will stay on*", "an oily rag, which closes one small cut. It shows what the oil can do", "a patch of old ground, oiled, and still fixed where all round it has peeled. It shows that the oil holds through a shedding"]
      - when: ancient or forgotten
        landmark: "A **quarry** goes down through six thin countries, one under another. The same tower stands in each, smaller every time."
        cause: "{here} dug for the treasuries of earlier skins, and was undermined by its own former selves, digging up."
        occupant: "Five husk walkers, all of the same miner, dispute the claim."
        treasure: "The same chest is in every layer. The top two are still worth having: 600 gp."
        secret: "Whatever is buried in this land has copies beneath it. A lost key, will or corpse can be had from the layer below, a little smaller."
        tale: "They say there is a pit where you can rob your own great-grandfather six times."
        subjects: [quarry, layer]
        foes: [{creature: husk-walker, number: 5}]
        gp: 600
        hoard: "in the second tower down"
        features: [{words: "quarry", symbol: pit, feet: 400}]
        below:
          built: mine
          fall: war
          way_in: "The cellar of each tower opens on the roof of the next."
          secret: {name: "Surveyor's Office", shows: [table], seen: "Six **maps** on gauze lie one on another, with a pin through them", text: "The maps show how far to dig: a day for any one thing.", retold: "Whatever is buried in this land has a copy in the old skin beneath, a little smaller: a lost key, a will, a corpse."}
          occupant: {name: "Disputed Face", shows: [rubble], seen: "Five **picks** of one pattern lean in order of size", text: "Each husk will help against the other four."}
          treasure: {name: "Strongroom, Again", shows: [chest], seen: "A **chest** stands under a hole, through which another can be seen", text: "The floor is one skin thick <dodge 2d6>.", retold: "The chest and its copy below hold 600 gp between them."}
          clues: ["a spade, with five kinds of earth in stripes on its blade. It shows that the land lies in layers", "a digger's price list: *Anything you have lost, from the skin below*", "three brass rings, alike to the last scratch, each a size smaller. It shows that each skin below holds a copy"]
      - when: ancient or forgotten
        landmark: "A **saw-toothed wall** of flint runs along the {ground}, hung with rags of old landscape."
        cause: "The serpent's worshippers built {here} for it to rub against, and it did."
        occupant: "Two serpent folk keep the teeth sharp, and invite visitors to be improved."
        treasure: "Shreds of former countries have caught here, with 550 gp of thin gold in them."
        secret: "Whoever crawls the length of the wall sheds their skin <2d6>, with every scar, brand and curse on it. The skin gets up later."
        tale: "They say there is a wall where a thief can leave his record."
        subjects: [wall, flint]
        foes: [{creature: serpent-folk, number: 2, peaceful: true}]
        gp: 550
        hoard: "none"
        features: [{words: "saw-toothed wall", symbol: wall, across: true}]
        below:
          built: temple
          fall: collapse
          way_in: "A round hole at the wall's foot is worn very smooth."
          way: open
          secret: {name: "Narrow Way", shows: [needle], seen: "A **tunnel** of flints tapers to the width of a head", text: "The skin gets up next day, as a husk walker.", retold: "Whoever crawls through sheds their skin <2d6>, with every scar, brand and curse on it."}
          occupant: {name: "Basking Room", shows: [brazier], seen: "Flat **stones** lie round a stove", text: "The serpent folk are too slow to fight if the stove is put out.", retold: "Two serpent folk invite visitors to be improved, in the Narrow Way."}
          treasure: {name: "Combings", shows: [shelves], seen: "**Meadows** are folded on shelves, like sheets", text: "One, spread out, hides a pit or a camp.", retold: "The sheets are shreds of former countries, with 550 gp of thin gold in them."}
          clues: ["the cast skin of a hand, with a curse still glowing on it. It shows that curses are shed with the skin", "a felon's brand on a scrap of skin, pinned to a note of thanks. It shows that a brand can be shed here", "an empty skin of a foot, which takes a step when it is put down. It shows that cast skins walk"]
      - when: ancient or forgotten
        landmark: "Two **caves** open side by side in a bank. All the {plants} lean towards them for an hour, and then away."
        cause: "{here} burnt poppies at the serpent's nostrils to keep it drowsy, and was lost in one sneeze."
        occupant: "Four scale mites live in the left-hand cave, and come out with the breath."
        treasure: "The silver censers were blown into the ground a furlong off, and are worth 450 gp."
        secret: "It tastes all that goes in. A thing that is burnt here is sought by every snake in the land for a week, and so is its owner."
        tale: "They say there was once a town that came down in three counties."
        subjects: [cave, breath]
        foes: [{creature: scale-mite, number: 4}]
        gp: 450
        hoard: "none"
        features: [{words: "caves", symbol: cave, count: 2}]
        below:
          built: cave
          fall: beast
          way_in: "The right-hand cave has a rope, for the in-breath."
          way: open
          secret: {name: "Tasting Pit", shows: [brazier, pit], seen: "A **grate** stands between two wet hollows, which quiver", text: "A hair or a glove is enough. The snakes can be followed.", retold: "The serpent tastes whatever is burnt here, and every snake in the land then seeks its owner for a week."}
          occupant: {name: "Crust", shows: [nest], seen: "The **walls** are pitted, and each pit has legs", text: "A fight here risks a sneeze, 1 in 6 each round <dodge 3d6>.", retold: "Four scale mites live in the wall of the serpent's nostril."}
          treasure: {name: "Incense Store", shows: [crates], seen: "One **censer** is still on its chain, standing straight out", text: "Its cake of poppy, burnt, puts one reptile to sleep.", retold: "The silver censer is worth 450 gp."}
          clues: ["a bounty hunter's note: *Burn his glove in the pit, and follow the snakes*", "a burnt lock of hair, with snake tracks streaming away from it in one line. It shows that the snakes seek whoever is tasted", "a half-burnt sock, tagged *found him in six days*"]
      - when: ancient or forgotten
        landmark: "A **tower** stands on a raft of logs, roped to nothing, with a hundred kites rotting on its roof."
        cause: "The people of {here} meant to be in the air when the land was shed, and went up centuries too early."
        occupant: "Two fresh doubles of the last watchman have come up from below, and each takes the party for the signal."
        treasure: "The fares are in the strongbox: 500 gp."
        secret: "One kite is sound, and lifts four. Whoever is off the ground at the shedding comes down on the new land as they are, and meets themselves."
        tale: "They say there was once a town that jumped."
        subjects: [kite, tower]
        foes: [{creature: fresh-double, number: 2, peaceful: true}]
        gp: 500
        hoard: "none"
        features: [{words: "tower", symbol: tower}]
        below:
          built: workshop
          fall: madness
          way_in: "A hatch in the raft opens on the winding rooms."
          secret: {name: "Silk Loft", shows: [shelves], seen: "A **kite** like a barn door hangs in waxed cloth, with four harnesses", text: "Its instructions end *be polite to whoever has your house*.", retold: "The kite lifts four. Whoever is aloft at the shedding comes down unchanged on the new land, and meets their double."}
          occupant: {name: "Watch Room", shows: [bell], seen: "A **bowl of water** stands under a bell, and two men stare at it", text: "Any ripple in the bowl makes the watchmen ring the bell, and hustle everyone outside.", retold: "Both are fresh doubles of the last watchman, waiting for the shedding to begin."}
          treasure: {name: "Booking Hall", shows: [chest], seen: "A **strongbox** hangs from the roof, so as not to touch the ground", text: "Its rope is rotten <dodge 1d6>.", retold: "The strongbox holds the kite fares, 500 gp."}
          clues: ["a kite ticket: *Be off the ground on the day, and come through as you are*", "a rigger's note: *Only the one in waxed cloth is sound*", "a kite harness, with two skeletons of the same man beside it. It shows that those aloft meet their doubles"]
      - when: old
        landmark: "The village is here **twice**. One is bright and empty, and the other hangs from the trees behind it, like washing."
        cause: "{here} stood on a blister, and was shed early, before its new people were ready."
        occupant: "Six husk walkers come down at dusk, and try to lift the latches of their own doors."
        treasure: "The new houses have new savings in them, 300 gp, still slightly damp."
        secret: "The new people lie under the floors, unfinished. A husk that is laid on its own double makes one whole person, who gives 20 gp. The faces match, and the work takes an hour each."
        tale: "They say that {here} has never looked better, and that it is a pity about the people."
        subjects: [blister, husk]
        foes: [{creature: husk-walker, number: 6, peaceful: true}]
        gp: 300
        hoard: "none"
        features: [{words: "village", symbol: house}]

    factions:
      - name: The Peelers
        when: living, not lone
        to: living, not lone
        who: "prophet"
        creature: cult-leader
        wants: "to be someone who never did it"
        face: "Raw-faced penitents with long fingernails, who have all done something that they would like to be rid of."
        want: "They want the old land off, and better selves to have their turn."
        means: "They have forty hooks, teams of oxen, and a knack for finding an edge."
        seat: "**{person}** of {faction} visits a crack daily, to look at an innocent sleeper. A loose corner has been found at {there}."
        echo: "Penitents of {faction}, from {here}, are going along the foot of the walls, picking."
        subjects: [penitent, hook]
        foes: [{creature: cultists, number: 40, name: "Peelers", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They strip the fields of {place} in one sheet, and the new crop dies of the air.", sign: "Hooks are set along a headland.", stop: "Cut the traces, or stampede the oxen.", news: "The fields of {place} are hanging over a hedge, and what was under them has gone brown."}
          - {effect: road, text: "They pull up the road at {place}, and the one beneath is too tender to tread on.", sign: "The verges are slit.", stop: "Load it with stone carts.", news: "The road at {place} is pink, and flinches."}
          - {effect: ruined, text: "They peel {place}, with its people at home.", sign: "A cut is ploughed all round the bounds.", stop: "Wake the double of {person}, who turns out to be no better.", news: "{place} has come off. It was last seen blowing east."}
      - name: The Stitchers
        tone: dark
        when: living, not lone
        to: living, not lone
        who: "master sailmaker"
        creature: veteran
        wants: "forty miles of cable"
        face: "Sailmakers and saddlers with needles like lances, who sew up ravines."
        want: "They want this country kept on, and every sleeper under it put to death before it wakes."
        means: "They have fifty hands, all the rope that they can seize, and long spikes."
        seat: "**{person}** of {faction} has spiked a sleeper with a dead child's face, and cannot stop now. The next seam runs through {there}."
        echo: "A gang of {faction}, from {here}, is probing the floors with rods, and checking people for scars."
        subjects: [seam, rope]
        foes: [{creature: labourer, number: 50, name: "Stitchers", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They take every rope, net and harness in {place}, and sew the high street shut.", sign: "Holes are punched along both gutters.", stop: "Bring them something stronger, such as giant's hair or spider silk.", news: "The two sides of {place} now touch, and nothing can be hauled."}
          - {effect: killed, text: "They hang {ruler} of {place} as a double, for having no scars.", sign: "They ask the ruler's nurse about childhood falls.", stop: "Find a scar, or supply one.", news: "{ruler} of {place} has been hanged for a smooth skin."}
          - {effect: road, text: "They draw a seam so tight at {place} that the road goes into a pleat.", sign: "Two milestones are seen side by side.", stop: "Get {person} to let in a gusset.", news: "Three miles of road have gone at {place}, with an inn."}
      - name: The New Land Office
        when: living, not small
        to: living, not lone
        who: "promoter"
        creature: merchants
        wants: "to sell the same farm on both levels"
        face: "Brisk people with ladders, who sell fruit of astonishing freshness and shares in where it came from."
        want: "They want the next country stripped before its owners wake."
        means: "They have twenty pickers, padded boots, and a plan of every strongroom, since it is the same as above."
        seat: "**{person}** of {faction} owns nine of the same diamond. A shaft is being sunk beside {there}."
        echo: "Pickers of {faction}, from {here}, are asking where people keep their valuables, and swear that they will not touch these ones."
        subjects: [plunder, ladder]
        foes: [{creature: tomb-robber, number: 20, name: "Pickers", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They bring up the second copy of every coin in {place}, and spend it there.", sign: "The change is wet.", stop: "Catch them on the ladder, with the reeve's own purse.", news: "There is twice the money at {place}, and a loaf costs a fortune."}
          - {effect: ousted, text: "They wake the double of {ruler} of {place}, who will sign anything.", sign: "A long bundle is carried in at the back door.", stop: "Ask it about last year.", news: "{ruler} of {place} has been thrown out as an impostor, by someone who looks very well."}
          - {effect: rumour, truth: "false", text: "They sell {place} tickets for the next skin.", sign: "Handbills show a happy family, waving.", stop: "Take a buyer down to see who has the berth.", news: "For 20 gp at {place}, you can be sure of waking up in the new country."}
      - name: The Early Risers
        when: not living
        to: living, not lone
        who: "first awake"
        creature: fresh-double
        wants: "to know how the other one got that scar"
        face: "Soft-skinned people in veils, who are startled by everything and look like somebody that you know."
        want: "They want the lives that they were made for, and think that the present holders have had a fair turn."
        means: "They have thirty members, each with the face and the handwriting of a local person."
        seat: "**{person}** teaches {faction} to walk as if tired. Most of the class belong at {there}."
        echo: "A veiled pupil of {faction}, from {here}, follows the miller about, copying the limp."
        subjects: [double]
        foes: [{creature: fresh-double, number: 30, peaceful: true}]
        steps:
          - {where: there, effect: taken, text: "They change places with the chief people of {place}, who are put to bed below.", sign: "Everyone's spare clothes are stolen.", stop: "Have each household agree a password about something that hurt.", news: "Everyone at {place} is looking ten years younger, and has forgiven each other."}
          - {effect: rumour, text: "They walk into {place} openly, and ask to share.", sign: "A letter comes, in the reader's own hand.", stop: "Find {person} empty land, far from their originals.", news: "There are two of everybody at {place}, and some of the wives prefer it."}
          - {effect: ousted, text: "They put up the double of {ruler} of {place}, who has broken no promises.", sign: "The ruler is praised for kindnesses done elsewhere.", stop: "Give the double one hard decision to make, in public.", news: "{place} has exchanged {ruler} for a newer one."}

    mystery:
      - question: "What became of the people of the last skin?"
        answers:
          - answer: "They are the people of this one. They climbed down in the last days, smothered their doubles, and lay in their beds. Everyone here is descended from that night."
            tone: dark
            proof: "The smothered doubles are here, where they were hidden. The method is on the wall, and would work again. Any double who sees this room will tell the rest."
            room: {name: "Room of Pillows", shows: [bones, bed], seen: "Thousands of **skeletons** lie in rows, and not one has a worn tooth"}
            clues:
              - {when: not living, text: "Ancient ladders lie in a healed crack by {spot}, with pillows tied to them. A drag mark leads to {there}.", secret: "The ladders show that the last skin's people climbed down, and smothered their doubles."}
              - {text: "The oldest grave by {spot} is of a founder, *born new*. The bones have a mended leg, and a token from {there}.", secret: "The mended leg shows that the founders came from the last skin, and took their doubles' places."}
              - {when: not living, text: "A confession is scratched by {spot}: *She had my face, and smiled in her sleep. We put them all at {there}.*", secret: "The confession shows that the last skin's people killed their doubles, and took their places."}
              - {when: "living, not lone", text: "Once a year everyone here begs pardon of a mirror, and burns a pillow.", secret: "The custom recalls that the last skin's people smothered their doubles, and took their places."}
              - {when: not living, text: "A shed village lies by {spot}, clear and whole. There is not one husk of a person in it.", secret: "The village is empty because the last skin's people climbed down, and took their doubles' places."}
          - answer: "It ate them, as snakes do. They are inside, whole and awake, and have built a {town|fleet|university} there. They say that it is not so bad."
            proof: "The swallowed people talk through this wall, and know the serpent's body as sailors know a coast. For news and tobacco they will pinch it, and so open or close any one split."
            room: {name: "Thin Place", shows: [well], seen: "**Lamplight** comes through a red wall, with the shadows of people going shopping"}
            clues:
              - {when: not living, text: "An ear to the ground by {spot} hears bells, and a street cry in an old accent. It is louder towards {there}.", secret: "The sounds are of the last skin's people, alive inside the serpent."}
              - {text: "A bottle has worked out of the ground by {spot}, like a splinter: *All well. Have founded a {town|fleet|university}. Knock at {there}.*", secret: "The bottle is from the last skin's people, alive inside the serpent."}
              - {when: not living, text: "A carving by {spot} shows a snake swallowing a long ribbon, with houses on it. The people are holding lanterns.", secret: "The carving shows that the serpent ate its last skin, with the people alive on it."}
              - {when: "living, not lone", text: "A miner here broke into somewhere warm near {there}, and was asked who had won a war that nobody has heard of.", secret: "The miner met the last skin's people, alive inside the serpent."}
              - {when: not living, text: "A low swelling passes {spot}, a yard a year, with chimney smoke leaking from it.", secret: "The swelling is the last skin, which the serpent ate. Its people are alive inside."}
          - answer: "They blew away, and are alive. They are the {high, thin clouds|drifts of gossamer|mists of morning}, and have been trying for an age to tell us that it does not hurt."
            proof: "One of them is caught here, and can be heard if it is breathed into. It will carry a person up to meet the rest, who will answer three questions about anything that has happened out of doors."
            room: {name: "Draught Trap", shows: [webs], seen: "Something like a **woman of gauze** is snagged in a grating, and waves"}
            clues:
              - {when: not living, text: "Seen from {spot}, the {high, thin clouds|drifts of gossamer|mists of morning} can be made out as streets. One scrap streams down towards {there}.", secret: "The streets in the air are the last skin, which blew away with its people alive."}
              - {text: "A clear glove drifts down by {spot}, with fingerprints. It pats the finder's cheek, and points to {there}.", secret: "The glove is the hand of one of the last skin's people, who live on the wind."}
              - {when: not living, text: "Words are traced in the dust by {spot}, as if with a feather: *only like taking off boots*.", secret: "The words are from the last skin's people, who live on the wind, and say that shedding does not hurt."}
              - {when: "living, not lone", text: "A child here fell off a crag near {there}, and was let down gently by *the see-through people*.", secret: "The child was saved by the last skin's people, who live on the wind."}
              - {when: not living, text: "An old mural by {spot} shows a kingdom going up like a sheet off a line. Its people are laughing.", secret: "The mural shows that the last skin's people blew away, and were glad of it."}
      - question: "What has brought the shedding on early?"
        answers:
          - when: "living, not lone"
            who: "improving landlord"
            creature: noble
            wants: "one more furrow to the acre"
            answer: "An itch. {person}, of {there}, has invented a deep plough, and is dragging it across a ticklish place."
            arrival: "The furrows by {spot} are a yard deep, and the ground between them has gooseflesh."
            proof: "{person} has a **plough for twenty oxen**, and it has ended hunger here. Stopping it gains ten years, and brings the hunger back."
            clues:
              - {when: not living, text: "The ground by {spot} shudders like a horse's flank, from dawn until the dinner hour. The ripples come from {there}.", secret: "The shudder is the serpent itching, while {person} ploughs too deep."}
              - {text: "A broken share lies by {spot}, six feet long, with a shred of scale on it and the mark of {there}.", secret: "The share is from the deep plough of {person}, which makes the serpent itch to shed."}
              - {when: not living, text: "A hill by {spot} has been rubbing itself against the next, and both are bald.", secret: "The hills rub because the serpent itches, where {person} ploughs too deep at {there}."}
              - {when: "living, not lone", text: "A pamphlet from {there} is going round: *Go Deeper! The Subsoil Positively Quivers.*", secret: "The pamphlet is by {person}, whose deep plough makes the serpent itch to shed."}
              - {when: not living, text: "A scale-priests' map by {spot} has one patch ringed, with the words *Grazing only*.", secret: "The ringed patch is {there}, where the serpent is ticklish, and {person} is ploughing."}
          - when: "not living"
            who: "snake charmer"
            tone: comic
            creature: druid
            wants: "to see it dance, once"
            answer: "It is being courted. {person}, at {there}, plays the call of its mate on a huge pipe, and it wants to look its best."
            arrival: "A hollow tree lies on trestles near {spot}, with finger holes. Snakes sit round it in rings."
            proof: "{person} has a **pipe forty feet long**, and is answered nightly. Silence would break its heart, and it would thrash. It must be let down gently, in music."
            clues:
              - {when: not living, text: "At dusk a note too low to hear comes from {there}, and the skyline by {spot} sways.", secret: "The note is a mating call, played by {person}. The serpent is shedding to look its best."}
              - {text: "Every snake near {spot} is in its brightest colours, out of season, and heading for {there}.", secret: "The snakes are answering a mating call, played by {person}. So is the great serpent."}
              - {when: not living, text: "The land in a crack by {spot} is flushed crimson and gold, like a cock bird.", secret: "The colours are the serpent's courting dress. {person} is playing its mating call, at {there}."}
              - {when: "living, not lone", text: "A charmer left here for {there}, saying that cobras were no longer a challenge.", secret: "The charmer is {person}, who plays the great serpent's mating call, and so hastens its shedding."}
              - {when: not living, text: "Pipes lie discarded by {spot}, each twice the size of the last.", secret: "The pipes were trials by {person}, who now plays the serpent's mating call at {there}."}
          - when: "living, not lone"
            who: "priest"
            creature: priest
            wants: "to keep the offerings up"
            answer: "It is outgrowing us. {person}, of {there}, pours the offerings down a holy well, and the shrine has become popular. The well is the corner of its mouth."
            arrival: "Pilgrims drive cattle to a shrine near {spot}, and leave without them."
            proof: "{person} has a **well that swallows**, and a hospital that is paid for by it. A fast would slacken the skin within a year, if the pilgrims could be stopped."
            clues:
              - {when: not living, text: "Two milestones by {spot} are now a mile and a half apart. Between them is a drove road to {there}.", secret: "The land is stretching because {person} is overfeeding the serpent."}
              - {text: "A row of cow-sized bumps moves slowly past {spot}, under the turf, away from {there}.", secret: "The bumps are cattle, which {person} feeds to the serpent. It is outgrowing its skin."}
              - {when: not living, text: "An old well cover lies dumped by {spot}, lettered *Once a century is ample*.", secret: "The cover is from the serpent's mouth, at {there}, where {person} is overfeeding it."}
              - {when: "living, not lone", text: "Everyone here has sent a beast to {there}, where offerings are accepted with an audible gulp.", secret: "The offerings are fed to the serpent by {person}. It is outgrowing its skin."}
              - {when: not living, text: "Pale stretch marks cross the {ground} by {spot}. A new one comes after each feast day.", secret: "The marks show the serpent outgrowing its skin, on offerings that {person} feeds it at {there}."}
      - question: "How can the living come through the shedding?"
        answers:
          - answer: "Each can be joined to their double, by lying down beside it with a thread tied between them. One person wakes, with half of the memories of the old."
            proof: "There is thread here for the whole land. Each person chooses what to keep, and the party must persuade them, a village at a time."
            room: {name: "Spinning Room", shows: [machine, bed], seen: "A **spindle** of red thread stands between two beds, of which one has been slept in"}
            clues:
              - {when: not living, text: "A husk lies in a crack by {spot}, smiling, with red thread on its wrist. Footprints go from beside it to {there}.", secret: "The husk's owner passed into their double along the thread, as anyone could."}
              - {text: "A list lies by {spot}, in two columns, *Keep* and *Leave*. It is headed *For {there}*.", secret: "The list is of memories: whoever is joined to their double can keep only half."}
              - {when: not living, text: "A carving by {spot} shows twins tied at the wrist, and one pouring a jug into the other, spilling much.", secret: "The carving shows how a person can pass into their double, with a thread from {there}."}
              - {when: "living, not lone", text: "An old soldier came back from {there} with both legs. He knows his wife, but not the war.", secret: "The soldier passed into his double, as anyone could, and lost half his memories."}
              - {when: not living, text: "A sleeper in a crack by {spot} has one arm stretched up, with the wrist bare.", secret: "The sleeper is a double, waiting for the thread by which its original can pass into it."}
          - when: "not living"
            answer: "A cold snake does not shed. It warms itself at one black rock, at {there}, and if that were whitened it would lie torpid for an age. The summers would go with it."
            arrival: "A sheet of black stone lies near {spot}, too hot to cross, with veins running from it."
            proof: "The **basking stone** needs four hundred barrels of limewash, and a crack adder lives on it. Afterwards no vine will ripen in this land."
            foes: [{creature: crack-adder}]
            clues:
              - {when: not living, text: "A warm vein runs under {spot}, from {there}. It slows whenever a cloud passes over that way.", secret: "The vein shows that the serpent is warmed at one place. Chilled there, it would not shed."}
              - {text: "An old lime kiln by {spot} is inscribed *For {there}, if all else fails. Plant turnips.*", secret: "The kiln was to whiten the serpent's basking stone, so that it would be too cold to shed."}
              - {when: not living, text: "A crack by {spot} runs up to the edge of a cold spring, and stops.", secret: "The crack shows that the serpent does not shed where it is cold. It is warmed at {there}."}
              - {when: "living, not lone", text: "In the year when gulls nested all over {there}, no cracks opened here, and no fruit set.", secret: "The gulls whitened the serpent's basking stone. Kept cold, it would not shed."}
              - {when: not living, text: "Snakes by {spot} are pushing every white pebble away from one direction.", secret: "The snakes are keeping the serpent's basking stone black, at {there}. Kept cold, it would not shed."}
          - when: "living, not lone"
            who: "glover"
            wants: "a job worth the skill"
            answer: "A skin that comes off whole stays alive. {person}, at {there}, can ease it off in one piece, but the land will then lie wherever it is left, with no more springs or ore."
            arrival: "A shop near {spot} has the skin of a cat on its step, washing itself."
            proof: "{person} has a **bone knife**, and must make nine cuts round the border, under escort. There will then be two countries, side by side, with the same names."
            clues:
              - {when: not living, text: "A hollow hare, quite clear, is grazing by {spot}. It has a neat seam, and a tag from {there}.", secret: "The hare is a skin that {person} took off whole. The land could survive in the same way."}
              - {text: "A dotted line is chalked across the {ground} by {spot}, with *cut here; enquire at {there}*.", secret: "The line is where {person} would cut, to take the land off whole and alive."}
              - {when: not living, text: "Two husks lie by {spot}. The torn one is dead, and the whole one asks the time.", secret: "The husks show that a skin lives if it comes off whole. {person}, at {there}, has the skill."}
              - {when: "living, not lone", text: "A glover from {there} peeled an apple here for a bet. The peel has since had blossom.", secret: "The glover is {person}, who could take off the whole land alive, like that peel."}
              - {when: not living, text: "An acre by {spot} has been lifted and set beside itself. Both are thriving, but one has a dry well.", secret: "The acre is a trial by {person}, of {there}, who could take off the whole land alive."}

    touches:
      - {when: wild, layer: landmark, text: "A **split** runs past {spot}. Six feet down is the same ground, wet and brilliant.", secret: "The split shows the serpent's next skin. A fruit from down there heals 1d6, and the third that is picked wakes the picker's double.", foes: [{creature: fresh-double, layer: secret, peaceful: true}]}
      - {when: wild, layer: landmark, text: "The {ground} lies in overlapping **plates**, each as large as a field.", secret: "The plates are the serpent's scales. Travel southward is twice as fast, and there is dry shelter under any edge."}
      - {when: wild, text: "A clear, empty **shepherd** is caught in the {plants}, and asks to be unhooked.", secret: "The shepherd is a husk from the land's last shedding. Unhooked, it guides the party across this hex and the next.", foes: [{creature: husk-walker, peaceful: true}]}
      - {when: wild, text: "A red **boulder** by {spot} has eight legs, tucked in.", secret: "The boulder is a mite, full of the serpent's blood. Killed, it yields 80 gp of garnets.", gp: 80, foes: [{creature: scale-mite, peaceful: true}]}
      - {when: wild, text: "Someone with the **face** of one of the party is sitting in a ditch, still damp, admiring a beetle.", secret: "The lookalike is a double from the land's next skin, woken early. For one day it believes all that it is told.", foes: [{creature: fresh-double, peaceful: true}]}
      - {when: wild, text: "The ground by {spot} sounds **hollow**, and gives like a drum.", secret: "The hollow ground is a blister in the serpent's skin. A cut lets a party in, to travel a mile unseen."}
      - {when: wild, layer: landmark, text: "An acre of the {ground} has gone **dull**, as if seen through a fingernail.", secret: "The dull patch is dead skin, ready to lift. A sheet of it hides whoever lies still beneath."}
      - {when: wild, text: "One **crevice** has a zigzag pattern, and was somewhere else this morning.", secret: "The crevice is a crack adder, a split that hunts. It closes on anyone who steps across.", foes: [{creature: crack-adder, layer: secret}]}
      - {when: wild, text: "A **bronze peg**, as tall as a man, is working out of the ground.", secret: "The peg pins the serpent's skin on, and is worth 120 gp. When it is drawn, an acre rolls up <dodge 2d6>.", gp: 120}
      - {when: wild, text: "Once an hour, every pebble near {spot} gives a small **hop**.", secret: "The hop is the serpent's pulse. It doubles in speed a day before the ground splits."}
      - {when: "wild, high", layer: landmark, text: "From here, the ridges can be seen to be one ridge, **coiled**.", secret: "The coiled ridge is the serpent. An hour's tracing gives the lie of the land, and nobody gets lost for three days."}
      - {when: "wild, wooded", text: "The trees are **loose** in their bark, and can be turned round.", secret: "The loose bark is being shed with the land. A person can hide inside it, and watch through a knot."}
      - {when: "wild, wet", text: "The water has a **skin** that will bear a dog.", secret: "The skin on the water is being shed with the land. It bears anyone who crawls, unless they wear metal armour."}
      - {when: "wild, open or barren", text: "Huge **diamonds** of light and dark soil run in a row to the horizon.", secret: "The diamonds are the markings on the serpent's spine. The ground never splits under a camp on them."}
      - {when: "not living, river", text: "There is a second stream under {river}, running a little **ahead** of it.", secret: "The second stream is the river of the land's next skin. A diver sees in it what will float by tomorrow."}
      - {when: "not living, coast", text: "The edge of the land has come away from {water}, and **flaps**.", secret: "The flap is the serpent's skin, coming loose. A boat can go in beneath it, and travel a hex inland unseen."}
      - {when: "not living, road", text: "The road has a **wrinkle** in it, ten feet high.", secret: "The wrinkle is the serpent's skin, and has a wagon folded in it. Its carter gives 90 gp to be cut out.", gp: 90, tone: comic}
      - {when: ruin, text: "Through a hole in the floor, the place can be seen **whole**, with its roofs on.", secret: "The whole place below is the land's next skin. An hour's study of it shows any hidden door in the ruin."}
      - {when: ruin, text: "The fallen stones are **hollow**, and weigh no more than baskets.", secret: "The hollow stones are husks, from an old shedding. One person can clear any blocked way here in ten minutes."}
      - {when: ruin, text: "Red **mites** as big as sheep are wedged along the foot of a wall.", secret: "The mites are drinking the serpent's blood, and attack if disturbed. Each holds 20 gp of garnets.", foes: [{creature: scale-mite, number: 3}], gp: 60}
      - {when: "living, not lone", layer: landmark, text: "Every dwelling is **pegged** down with ropes, like a tent.", secret: "The ropes are against the land's shedding. One family offers 10 gp to learn who slackens theirs at night: it is their heir."}
      - {when: "living, not lone", text: "Everyone here is **peeling**, and nobody mentions it.", secret: "People peel because the land is about to shed. One skin came off whole, is kept in a chest, and will tell its owner's secrets to get out."}
      - {when: "living, not lone", who: "gravedigger", text: "{person}, the **gravedigger**, will go no deeper than four feet.", secret: "At five feet the gravedigger uncovered the dead man's double, young and asleep, in the land's next skin. The widow would give 30 gp to know."}
      - {when: "living, not lone", text: "People greet each other by showing a **scar**.", secret: "The scars prove that people are not doubles from the land's next skin. The one who asks loudest is a double, and paints his on.", foes: [{creature: fresh-double, layer: secret, peaceful: true}]}
      - {when: "living, not small", text: "A stall sells **apples** so bright that they are kept under a cloth.", secret: "The apples are stolen from the land's next skin. One costs 5 gp and heals 1d4, and a third wakes the eater's double."}
      - {when: "living, not lone", text: "A **snake** has the best place at every hearth, and is asked before any digging.", secret: "The house snakes leave a day before the ground splits. One went this morning, and its family needs help to move."}
      - {when: "living, not lone", text: "A **mother** spends her days lying by a crack, with a rattle.", secret: "The crack shows the land's next skin, where her dead child's double lies asleep. She offers 100 gp to have it brought up, and it would live.", gp: 100, tone: dark}
      - {when: "living, not lone", layer: landmark, text: "The **boundary stones** are a yard further apart each year, and the lawsuits never end.", secret: "The stones part because the serpent is swelling. The new strips belong to nobody, and a stranger who claimed them could sell them for 50 gp."}

creatures:
  husk-walker:
    name: Husk walker
    level: 1
    kind: undead
    mind: average
    attacks: smother 1d4
    morale: 7
    powers:
      - {name: Put on, rule: "on a hit, <struggle: be wrapped in it, and walk where it likes for a round>"}
      - {name: Papery, rule: "fire does it double damage", minor: true}
    number: 1d6
    text: "The clear, dry outside of somebody, complete to the eyelashes. It misses having weight."
    habits: ["filling its feet with sand", "holding on to a bush in the wind"]
    sign: "A rustle, at walking pace."
    way_out: "Flap a cloak at it."
  scale-mite:
    name: Scale mite
    level: 2
    kind: vermin
    mind: animal
    armour: medium
    speed: slow
    moves: [burrows]
    attacks: beak 1d6
    morale: 8
    powers:
      - {name: Fasten, rule: "after a hit it holds on <1d4: each round>"}
    number: 1d4
    text: "It is as big as a sheep and as red as a berry, and takes people for a rash."
    habits: ["drilling into a lawn", "lying on its back, too full to turn"]
    sign: "A round hole, with a bead of red in it."
    way_out: "Oil. It cannot breathe through it, and knows."
  fresh-double:
    name: Fresh double
    level: 3
    kind: folk
    mind: average
    attacks: whatever its original carries 1d8
    morale: 6
    powers:
      - {name: Same mind, rule: "its original's first attack on it always misses"}
    number: "1"
    text: "Someone from the next skin, woken early: the same person, if nothing had ever happened to them."
    habits: ["touching a nettle, twice", "practising a frown"]
    sign: "Damp footprints, with no calluses."
    way_out: "Hurt it slightly. It has never been, and needs to sit down."
  crack-adder:
    name: Crack adder
    level: 6
    kind: monster
    size: huge
    mind: animal
    armour: medium
    moves: [burrows]
    attacks: snap shut 2d6
    morale: 9
    powers:
      - {name: Open underfoot, rule: "one who stands on bare ground, <dodge: fall ten feet into it>"}
    number: "1"
    text: "A split in the ground, sixty feet long, that has learnt to travel and to close."
    habits: ["basking across a path", "swallowing a stream"]
    sign: "A healed seam, with a boot sticking out."
    way_out: "Stand on a plank, or anything else that is made."
