# docs/pack-motifs.md explains the fields of a motif.
motifs:
  wizards-moving-day:
    name: The Wizards' Moving Day
    picture: floating-island
    tone: comic
    subjects: [wizard, sky]
    lines:
      - "A country with a pale patch, where something used to stand"
      - "If found, please do not return"
      - "Where the furniture is wild, and the sky is getting closer"
    hints:
      - "If you find a hat in that country, leave it. If a hat finds you, be civil, and do not let it see you read."
      - "Stairs that lead nowhere are common, and safe as far as the top step. The people will ask you to wipe your feet anyway."
      - "Now and then it rains tea leaves, chalk or small change. The inhabitants look up, sigh, and move the baby."
    about: "A city of wizards stood here until, one morning long ago, it took off. It left its cellars, its pets, its washing and everyone who had been sent out on an errand. The land has made what it could of them. Now there is a speck in the sky, with towers. They have forgotten something, and mean to land where they were."
    stakes: "Within the year the city comes down on its old site, or near enough, and several parishes become its basement."
    creatures: [feral-hat, lapsed-familiar, removal-golem, unfinished-thesis, apprentice, mimic]

    eras:
      - {when: forgotten, name: "The Founding of the Faculty", text: "Two wizards built towers here, each to spoil the other's view. Others came to take sides, and soon there were nine hundred, and one shop."}
      - {when: forgotten, name: "The Great Untidiness", text: "Wizards settled here because nobody else would have them next door. They kept the weather in a shed, and had the hills moved twice."}
      - {when: ancient, name: "The Morning of the Hole", text: "The milk was delivered as usual, to the edge of a pit. The city was by then at four thousand feet, trailing drains, with somebody shouting from a window."}
      - {when: ancient, name: "The Nine Days' Litter", text: "The city left with its doors open, and banked steeply. Things came down for nine days, and the better families date from what they caught."}
      - {when: recent, name: "The Postcard", text: "A slate fell in a turnip field, still hot. It said *Back shortly, do not touch anything*, and had been three years on the way."}
      - {when: recent, name: "The Pricking of the Ears", text: "Every owl, toad and black cat in the land sat up at the same moment, and went to wait by a gate."}

    seats:
      - name: The Lost Property Office
        landmark: "A **kiosk** stands by itself on the {ground}, with its shutter down. A heap of umbrellas has burst out of the back, and formed a ridge."
        cause: "Whatever a wizard mislaid went to {here} by itself, and it was the one building that nobody remembered to take."
        occupant: "A lapsed familiar, an owl in cuffs, minds the counter. It flies at anyone who cannot describe the item."
        treasure: "The shelf of unclaimed rings is worth 1,000 gp. One of them makes its wearer's trousers invisible."
        secret: "Everything lost in the region still arrives, tempers and threads of argument included. It is handed to anyone who can say where they last had it."
        tale: "They say there is a place where all the other socks are."
        subjects: [kiosk, umbrella]
        foes: [{creature: lapsed-familiar, name: "Counter owl", but: [flies]}]
        gp: 1000
        features: [{words: "kiosk", symbol: house}]
        layout: [{words: "stands by itself", shows: razed}]
        below:
          built: storehouse
          fall: desertion
          way_in: "The counter flap lifts, and the floor behind it is a stair."
          secret: {name: "Arrivals", shows: [pit, shelves], seen: "A **chute** coughs, and delivers a thimble, a sheep and somebody's nerve", text: "Whatever each of the party last lost is in the second bin.", retold: "Everything that is lost in the region arrives here, and is handed to anyone who can say where they last had it."}
          occupant: {name: "Enquiries", shows: [table, bell], seen: "A **bell** on a desk has a card: *Ring once*. There are talon marks round it", text: "The owl has lost its wizard. Any news of him, true or not, sends it off for a day."}
          treasure: {name: "Small Valuables", shows: [chest], seen: "Two hundred **rings** hang on nails, and some of the nails are frogs", text: "Any that is tried on turns the wearer's trousers invisible for a day.", retold: "The rings are unclaimed, and worth 1,000 gp in all."}
          clues: ["a claim form, with one question: *Where did you last have it?*", "a shepherd's receipt for a sheep, *lost on Monday, collected here on Tuesday*", "a sock that one of the party lost last week, with a bin number on it. It shows that lost things come here"]
      - name: The Foot of the Great Tower
        landmark: "The **bottom storey** of a vast tower stands on the {ground}, torn off like a loaf. A stair carpet goes on up for some way by itself."
        cause: "{here} was the Chancellor's tower, and was bolted down rather better than the rest."
        occupant: "An unfinished thesis has waited outside the study for centuries, and has grown to fill the landing. It wants to be read."
        treasure: "The Chancellor's second-best staff, worth 1,600 gp, is in the stand. It casts one small spell a day, after giving its opinion."
        secret: "The speaking tube still reaches the city. Whoever answers is deaf and busy, but takes any firm voice for the Chancellor's, once a day."
        tale: "They say there is a door where you can still ring for a wizard, and be told that he is out."
        subjects: [tower, tube]
        foes: [{creature: unfinished-thesis}]
        gp: 1600
        features: [{words: "bottom storey", symbol: tower, feet: 200}]
        below:
          built: archive
          fall: collapse
          way_in: "The tradesmen's entrance is down six steps, and asks whether you have an appointment."
          way: door
          secret: {name: "Butler's Nook", shows: [machine], seen: "A **brass tube** ends in the air, and wind whistles in it, with a far clink of cups", text: "An order for anything smaller than a cow lands outside in an hour, from a great height <dodge 2d6>.", retold: "The tube still reaches the flying city. Whoever answers takes any firm voice for the Chancellor's, once a day."}
          occupant: {name: "Waiting Room", shows: [bench, shelves], seen: "**Paper** is drifted to the ceiling, and clears its throat", text: "It lets by anyone who stays awake through a chapter <resist: sleep for an hour>.", retold: "An unfinished thesis has waited here for centuries, and grown. It wants to be read."}
          treasure: {name: "Hall Stand", shows: [statue], seen: "A **staff** leans among the walking sticks, pretending not to know them", text: "The staff goes only with a graduate, but does not check.", retold: "The Chancellor's second-best staff, worth 1,600 gp, casts one spell of the lowest level each day, after giving its opinion."}
          clues: ["a butler's card: *To order from upstairs, blow down the tube, and sound like the Chancellor*", "a flattened teapot, with a chit: *as ordered by tube*", "a cow-shaped dent in a paving stone. It shows how orders from upstairs arrive"]
      - name: The Loading Bay
        landmark: "A **wharf** runs along the lip of nothing, high on the {ground}. Crates are stacked on it like a town, all marked *This Way Down*."
        cause: "The wizards' heavy luggage was brought to {here} for loading, and was ready ten minutes after they left."
        occupant: "Two removal golems are still on the job, and wrap anything that stands still."
        treasure: "A crate marked *Kitchen, Misc.* holds 1,100 gp in gold that used to be saucepans."
        secret: "The labels work. Anything that has one stuck on it goes to the address, at once and in a straight line. There are five blanks."
        tale: "They say there is a place where a man was once sent to his mother-in-law's by mistake, in a box."
        subjects: [crate, label]
        foes: [{creature: removal-golem, number: 2}]
        gp: 1100
        features: [{words: "wharf", symbol: quay}]
        below:
          built: storehouse
          fall: desertion
          way_in: "One crate is marked *Stairs*, and contains them."
          secret: {name: "Dispatch Desk", shows: [table], seen: "A **paste pot** stands under a row of holes in the roof, each the shape of a different object", text: "A label on a person works too. It does not go round things <3d6: if indoors>.", retold: "Five blank labels are left. Anything that has one stuck on it flies to the address, at once and in a straight line."}
          occupant: {name: "Packing Floor", shows: [crates], seen: "A **parcel** the shape of a long-dead burglar stands among heaps of straw", text: "The golems stop for an hour if anyone says *tea*."}
          treasure: {name: "Kitchen, Misc.", shows: [chest, crates], seen: "**Nine hundred crates** all have the same two words on them", text: "The right crate is the one that has sunk into the floor. The rest hold draughts and smells.", retold: "One crate holds 1,100 gp in gold that used to be saucepans."}
          clues: ["half an address label, which tugs northward. It shows that a label carries things to its address", "a porter's warning: *Never address a label while it is stuck to your thumb*", "a parcel-shaped hole through three walls, in a dead straight line. It shows that labelled things do not go round"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **back garden** lies on the {ground}, with no house. The washing is still out, and has gone feral."
        cause: "The wizards' laundry at {here} was outside the city wall by a yard, on account of the steam."
        occupant: "Five feral hats roost on the line, and drop on the bareheaded."
        treasure: "Three robes have kept their stars, which are real, and worth 150 gp each."
        secret: "The mangle takes the magic out of anything, curses included, if it will go through. People will, and are a yard wider for a week."
        tale: "They say there is a place where the shirts come at you."
        subjects: [laundry, mangle]
        foes: [{creature: feral-hat, number: 5}]
        gp: 450
        hoard: "none"
        features: [{words: "back garden", symbol: garden}]
        layout: [{words: "no house", shows: razed}]
        below:
          built: cistern
          fall: desertion
          way_in: "The laundry chute is still there, and still slippery."
          way: shaft
          secret: {name: "Mangle Room", shows: [machine], seen: "A **mangle** stands over a bucket of something that is all colours", text: "The bucket is wrung-out spells. Whoever drinks is a frog for an hour <resist: be one for a day>.", retold: "The mangle takes the magic out of anything, curses included. A person can go through it, and is a yard wider for a week."}
          occupant: {name: "Blocking Room", shows: [shelves, nest], seen: "Wooden **heads** stand in rows, and a clutch of very small hats is cheeping", text: "A chick that is reared by hand for a month is loyal, and lights candles on request.", retold: "Five feral hats nest here, and drop on the bareheaded."}
          treasure: {name: "Delicates", shows: [pool], seen: "**Constellations** are soaking in a tub", text: "The stars are hot <1d6: to a bare hand>.", retold: "The tub holds three robes, whose stars are real. Each is worth 150 gp."}
          clues: ["a cursed dagger, pressed as flat as a leaf, and harmless. It shows that the mangle takes out magic", "a very wide calling card, from *a former werewolf, with thanks to the mangle*", "a notice: *The mangle removes ALL magic. Check pockets*"]
      - when: ancient or forgotten
        landmark: "An **examination hall** stands open to the sky. Two hundred desks face a sand glass, which is running very slowly."
        cause: "The wizards left {here} in the middle of a three-hour paper, and nobody has said *pens down*."
        occupant: "Six apprentices have not given up, and are on question two. They would kill for a hint."
        treasure: "The prize medals are on the invigilator's table: 500 gp."
        secret: "At the desks, a minute lasts for years of the world’s time. The aisles are safe. Anything that is sat at a desk will keep."
        tale: "They say there is a room where it is still the same awful morning."
        subjects: [examination, desk]
        foes: [{creature: apprentice, number: 6, peaceful: true}]
        gp: 500
        hoard: "none"
        features: [{words: "examination hall", symbol: hall, fallen: true}]
        below:
          built: archive
          fall: madness
          way_in: "A candidate has been tunnelling from under desk ninety."
          way: shaft
          secret: {name: "Setters' Room", shows: [table], seen: "The **answers** lie on a table, beside a slow, cold cup of tea", text: "The one chair here does the same, and folds. The answers show that question two is a misprint.", retold: "Whoever sits at an examination desk lives a minute while years go by outside. Anything that is put on one keeps."}
          occupant: {name: "Cloakroom", shows: [bench], seen: "Every inch of the walls is covered in **tiny notes**", text: "Each will cast one spell for any plausible answer.", retold: "Six apprentices have slipped out of the examination, stuck on question two."}
          treasure: {name: "Prize Cupboard", shows: [shelves], seen: "**Medals** lie in order of merit, and look down on one another", text: "Each shrieks for a round when it is taken, unless it is told that it came first.", retold: "The prize medals are worth 500 gp."}
          clues: ["a drop of ink, hanging under a splinter of desk, that has not yet landed. It shows that the desks slow time", "a fresh sandwich, labelled *left on a desk the day that the city went*", "a burglar's note: *Do NOT sit down. Bert did, and that was years ago*"]
      - when: ancient or forgotten
        landmark: "Rows of **hutches** stand on the {ground}, some the size of a hat and some of a church. All have been opened from inside."
        cause: "The wizards boarded their pets at {here}, for the weekend."
        occupant: "Four lapsed familiars run it as a republic, and put visitors in a hutch, with a lettuce."
        treasure: "The collars have been thrown on a heap, as badges of servitude, and are worth 600 gp."
        secret: "Each familiar secretly misses its wizard. Scratched behind the ears, it tells his password, which any removal golem obeys once."
        tale: "They say there is a town where the toads have the vote."
        subjects: [pet, hutch]
        foes: [{creature: lapsed-familiar, number: 4, peaceful: true}]
        gp: 600
        hoard: "none"
        features: [{words: "hutches", symbol: house, count: 9}]
        below:
          built: prison
          fall: revolt
          way_in: "There is a cat flap, nine feet high."
          way: door
          secret: {name: "Room That Nobody Visits", shows: [bed], seen: "Old **slippers** are set out in pairs, and every pair has been slept on lately", text: "Each of them comes here alone, and will lead the party anywhere in the place to keep that quiet."}
          occupant: {name: "Senate", shows: [dais], seen: "**Perches**, cushions and one damp stone are ranged in a half circle", text: "Any debate can be ended by rolling a ball across the floor.", retold: "Four lapsed familiars have founded a republic, and vote to put visitors in a hutch, with a lettuce."}
          treasure: {name: "Heap of Shame", shows: [chains], seen: "Jewelled **collars** lie under a slogan, written with a beak", text: "The familiars are glad to see them go.", retold: "The collars, thrown off as badges of servitude, are worth 600 gp."}
          clues: ["a bowl, with *Citizen* scratched over *Tiddles*, and then *Tiddles* put back. It shows that the familiars miss their wizards", "a backscratcher, hidden and much used, with cat hair on it. It shows how to make a familiar talk", "a wizard's note: *Two scoops daily. He knows the password for the golems*"]
      - when: ancient or forgotten
        landmark: "A **street** stands on its head in the {ground}, with its chimneys buried and its doorsteps in the air."
        cause: "{here} was a suburb of the wizards' city, and came off at the first turn."
        occupant: "A removal golem is trying to put it all back on the cart, and there is no cart."
        treasure: "A jeweller's stock, worth 650 gp, lies on his ceiling, or floor."
        secret: "The street has kept its own *down*. Anything that is carried out of it falls upward for a day, and a sackful will lift a person."
        tale: "They say there is a street where you have to hold on to your soup."
        subjects: [street, falling]
        foes: [{creature: removal-golem, peaceful: true}]
        gp: 650
        hoard: "none"
        features: [{words: "street", symbol: street}]
        below:
          built: palace
          fall: collapse
          way_in: "The attics are underground, and are reached by climbing upstairs."
          secret: {name: "Coal Hole", shows: [rubble], seen: "A ton of **coal** lies overhead, looking ready", text: "Twelve lumps cancel a person's weight. Thirteen, out of doors, lift one ten feet a minute.", retold: "The fallen street has kept its own *down*. Anything that is carried out of it falls upward for a day."}
          occupant: {name: "Best Parlour", shows: [table, bench], seen: "The **furniture** is on the ceiling, and something keeps putting it on the floor", text: "The golem can be sent away by signing for the street.", retold: "A removal golem is trying to pack the street, and there is no cart."}
          treasure: {name: "Jeweller's", shows: [chest], seen: "**Necklaces** stand up from their hooks like cobras", text: "Whoever steps over the sill falls to the ceiling <dodge 1d6>.", retold: "The jeweller's stock is worth 650 gp."}
          clues: ["a doorknob on a string, tagged *falls upward when taken outside*", "a lump of coal, resting against the roof of its hiding place. It shows that things from the street fall upward", "a warning: *Never carry the thirteenth lump out of doors*"]
      - when: ancient or forgotten
        landmark: "A **rubbish tip** rises in terraces, glowing gently. Parts of it are in flower, and parts in the future."
        cause: "The wizards threw their failures over the wall at {here}, which had been a nice village."
        occupant: "Two slimes, which were to have been the elixir of life, are extremely healthy."
        treasure: "There are tons of lead that is very nearly gold. The best of it would pass for 550 gp."
        secret: "Three of the wands in the tip are whole. Each works once, and does the opposite of its label."
        tale: "They say there is a midden where a man found a wish with only one bite out of it."
        subjects: [rubbish, wand]
        foes: [{creature: slime, number: 2, but: [regenerates]}]
        gp: 550
        hoard: "in the warm part of the tip"
        features: [{words: "rubbish tip", symbol: mound}]
        below:
          built: mine
          fall: curse
          way_in: "A wardrobe lies on its back near the top, and goes further than it should."
          way: door
          secret: {name: "Wand Seam", shows: [rubble], seen: "A stratum of **snapped sticks** fizzes in the wall", text: "The labels are *Sleep*, *Open* and *Become Taller*. The last halves a person's height for a day."}
          occupant: {name: "Sump", shows: [pool], seen: "A rosy **puddle** is doing exercises", text: "A spoonful of either slime heals 1d6, once."}
          treasure: {name: "Alchemists' Layer", shows: [crates], seen: "**Ingots** are stacked to the roof, of a hopeful yellow", text: "The ingots turn grey and worthless if anyone says *lead*."}
          clues: ["a spent wand marked *Light*, in a patch of deep darkness. It shows that the wands work backwards", "a complaint that a wand of *Open* locked every door in the house", "a dustman's tip: *Read the label, and expect the opposite*"]
      - when: old
        landmark: "Every house is full to the rafters with **porridge**, long since set. It has flowed down the street, and been quarried."
        cause: "{here} found a pot that the wizards had dropped, and knew the word for *start*."
        occupant: "Three feral hats nest on the pot, which is down to a simmer."
        treasure: "The village plate, worth 300 gp, is eleven feet in. Spoons are provided."
        secret: "The word for *stop* is on the bottom of the pot. Tipping it up to look sets it off again <struggle: be stuck until dug out>. It feeds a hundred people a day."
        tale: "They say that nobody at {here} went hungry, right up to the end."
        subjects: [porridge, pot]
        foes: [{creature: feral-hat, number: 3}]
        gp: 300
        hoard: "none"
        features: [{words: "the street", symbol: street}]
        layout: [{words: "full to the rafters", shows: whole}]

    factions:
      - name: The Advance Party
        when: not living
        to: living, not lone
        who: "junior bursar"
        creature: wizard
        wants: "to get through one day without meeting a local"
        face: "Windswept persons in dressing gowns, who came down by rope and speak loudly and slowly."
        want: "They want the site cleared, and regard everything since they left as weeds."
        means: "They have six removal golems, a map that is centuries old, and no notion that anyone could mind."
        seat: "**{person}** directs {faction} from a bath chair, a foot off the ground. On the map, {there} is a croquet lawn."
        echo: "Somebody of {faction}, from {here}, has tied a label to the temple, and is asking who left all these people here."
        subjects: [clearance, label]
        foes: [{creature: removal-golem, number: 6, peaceful: true}]
        steps:
          - {effect: road, text: "They roll up the road at {place}, which is theirs and was only lent.", sign: "Somebody is going along the verge, taking out tacks.", stop: "Keep a cart standing on it. They are too grand to ask anyone to move.", news: "The road at {place} has been rolled up, with a pedlar in it."}
          - {effect: ousted, text: "They turn {ruler} of {place} back into the newt from which the family is descended.", sign: "The ruler has been asked to hold still for a comparison.", stop: "Forge a pedigree, or supply another newt.", news: "{ruler} of {place} is a newt, and there is some question about the succession."}
          - {where: there, effect: ruined, text: "They pack {place} in straw, and stack it in a gully.", sign: "Everyone is asked whether they are fragile.", stop: "Convince {person} that the place is somebody's experiment.", news: "{place} has been put away. Its people were let out through the air holes."}
      - name: The Sent Out
        when: living, not lone
        to: living, not lone
        who: "senior errand boy"
        creature: hedge-wizard
        wants: "to hand over the bun, and be told *well done*"
        face: "Descendants of the apprentices who were out on errands. Each family still has the thing that it was sent for."
        want: "They want everything just as the masters left it, and to be found hard at work."
        means: "They have forty members, the first half of a great many spells, and a very old bun."
        seat: "**{person}** leads {faction}, and keeps the bun. A rehearsal of the welcome is to be held at {there}."
        echo: "Elderly apprentices of {faction}, from {here}, are enchanting the brooms, and say that they will look up the rest later."
        subjects: [apprentice, broom]
        foes: [{creature: apprentice, number: 40, peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They set the brooms of {place} to tidy it, and cannot stop them.", sign: "The brooms are seen limbering up.", stop: "Find the second half of the spell, which another family has.", news: "{place} has been swept bare, down to the topsoil, and it is still going on."}
          - {effect: rumour, text: "They light a beacon of welcome at {place}, which spells a rude word.", sign: "There is an argument about a rune.", stop: "Correct their grammar.", news: "There is a word in the sky over {place}, and people are bringing picnics."}
          - {effect: taken, text: "They restore the old by-laws at {place}, where nobody may now walk on the grass, or the ground.", sign: "Small signs appear everywhere.", stop: "Put on a tall hat, and send them all out for something.", news: "Apprentices have taken over {place}, and everyone has to be in by nine."}
      - name: The Finders Keepers
        when: living, not small
        to: living, not lone
        who: "dealer in curios"
        creature: master-thief
        wants: "to get the last of it sold before the owners call"
        face: "Old families with six fingers and luminous teeth, whose goods all fell off the back of a city."
        want: "They want centuries of stolen magic found in somebody else's house."
        means: "They have twenty porters, a warehouse that is bigger inside, and suddenly very low prices."
        seat: "**{person}** files the names off wands for {faction}, and has chosen {there} to take the blame."
        echo: "A cart of {faction}, from {here}, is giving away a free crystal ball with every cabbage."
        subjects: [fence, bargain]
        foes: [{creature: thieves, number: 20, name: "Porters", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They unload their whole stock on {place}, where it all goes off together.", sign: "Every child has a wand.", stop: "Buy the lot, or hold a bonfire at a safe distance.", news: "Most of the food at {place} has turned into doves."}
          - {effect: rumour, truth: "false", text: "They send up a kite, with a note accusing {place}.", sign: "A great deal of string is bought.", stop: "Bring down the kite, or change the name.", news: "It was the people of {place} who took all the wizards' things."}
          - {effect: ousted, text: "They present {ruler} of {place} with a pair of boots, of seven leagues.", sign: "The ruler, who has been asking questions, is measured.", stop: "See that both boots are put on sitting down, and taken off again.", news: "{ruler} of {place} stepped out on to the balcony, and has been heard from abroad."}
      - name: The Ratepayers
        when: living, not lone
        to: living, not lone
        who: "chair of the committee"
        creature: captain
        wants: "an apology, in writing"
        face: "Respectable people in reinforced hats, who have had enough of things falling on them."
        want: "They want the ground made too spiky to land on, and will not be told that they live on it."
        means: "They have sixty volunteers, a catapult named Mildred, and a petition."
        seat: "**{person}** lost a greenhouse to a falling globe, and founded {faction}. Mildred is to be tested at {there}."
        echo: "Canvassers of {faction}, from {here}, want everyone to put a spike on the roof, and are noting who has not."
        subjects: [catapult, spike]
        foes: [{creature: militia, number: 60, name: "Ratepayers", peaceful: true}]
        steps:
          - {effect: prices, text: "They plant the fields of {place} with forty-foot stakes.", sign: "Every tall tree has been sharpened.", stop: "Move an amendment. It will take them a year.", news: "Nothing can be ploughed at {place}, but it would be very nasty to sit on."}
          - {effect: road, text: "They get Mildred wedged in the road at {place}.", sign: "A man goes ahead with a tape, looking worried.", stop: "Take her round by the ford, with a dozen oxen.", news: "The road at {place} is full of catapult."}
          - {where: there, effect: ruined, text: "They fire a ten-ton rock straight up from {place}.", sign: "The public is invited, and told that it is perfectly safe.", stop: "Get {person} to watch a trial with an apple.", news: "{place} has been hit by its own rock. Everyone got clear, having had four minutes to think."}

    mystery:
      - question: "Why did the city leave in such a hurry?"
        answers:
          - answer: "Something in a cellar began to tick. No wizard would admit to not knowing what it was, so each assumed the worst. It is {an egg timer|a deathwatch beetle|a cooling kettle}."
            proof: "The thing is still ticking in the box, and is harmless. Whoever holds it can clear any room of wizards."
            room: {name: "Ticking Cellar", shows: [circle, crates], seen: "**Sandbags** are piled round a small box, inside ring after ring of chalk"}
            clues:
              - {when: not living, text: "Six rings of sandbags pass {spot}, each further from {there} than the last. Behind the outermost is a heap of pointed hats, and a very large scorch.", secret: "The sandbags show that the wizards fled from something there, which was ticking."}
              - {text: "A page of minutes is caught in the {plants}: *Asked if the noise at {there} was his, each member said that he knew perfectly well what it was, and went to pack.*", secret: "The minutes show that the wizards fled from a ticking, which none would admit he could not explain."}
              - {when: not living, text: "A cook's note lies by {spot}: *Have left {my egg timer|that beetle|the kettle} in the box in the cellar at {there}. Nobody mind it.* It was never opened.", secret: "The cook's note explains the harmless ticking from which the wizards fled."}
              - {when: "living, not lone", text: "The apprentices' descendants here dive under the table if anyone clicks their tongue twice.", secret: "The habit recalls the ticking from which the wizards fled. It is still going, at {there}."}
              - {when: not living, text: "A pair of tongs ninety feet long lies by {spot}, with an ear trumpet tied to the end.", secret: "The tongs were for listening to the ticking from which the wizards fled, at {there}."}
          - answer: "They had word that the woman who taught them all to read was coming to see how they had got on. She has been waiting ever since, with her {umbrella|knitting|ruler}."
            proof: "The schoolmistress is here, quite dead, and does not intend to let that put her off. No wizard can lie to her, or remain seated. She will go with anyone who has clean nails."
            room: {name: "Visitors' Parlour", shows: [bench], seen: "A small, upright **old lady** sits on a hard chair, with her gloves on"}
            foes: [{creature: ghost, name: "The schoolmistress", peaceful: true}]
            clues:
              - {when: not living, text: "A letter lies by {spot}, in beautiful round writing: *I shall be at {there} on the ninth, and look forward to seeing what you have all made of yourselves.* It has been screamed on.", secret: "The letter is from the wizards' old schoolmistress. The city left on the eighth."}
              - {text: "A pit by {spot} is full of hastily buried skulls, idols and improper books. On top are nine hundred catapults, and an apple, polished.", secret: "The pit is the wizards' attempt to tidy up for their old schoolmistress, before they fled from her."}
              - {when: not living, text: "A huge sign by {spot} faces the road to {there}. It says *NO CITY HERE*, and the spelling of an earlier attempt has been corrected in red.", secret: "The sign failed to deceive the wizards' old schoolmistress, and so they fled."}
              - {when: "living, not lone", text: "The inn's oldest story is of a little woman with her {umbrella|knitting|ruler}, who asked the way to {there}, and called the dread Archmage *Snuffles*.", secret: "The little woman was the wizards' old schoolmistress, from whose visit they fled."}
              - {when: not living, text: "A statue of a mighty sorcerer by {spot} has taken its hands out of its pockets, and is standing up straight.", secret: "The statue saw the wizards' old schoolmistress go by, to {there}. They fled from her visit."}
          - answer: "Nobody meant to. {A cleaner hung a bucket|A cat went to sleep|The Dean leaned} on the lever, and the wizards have been pretending ever since that it was policy."
            proof: "The lever is here, since it was fixed to the part that stayed. It has three positions: *Up*, *Stay* and *Other*. Proof of the accident is worth one spell, or 2,000 gp, from the wizards."
            room: {name: "Broom Cupboard", shows: [machine], seen: "A long **lever** sticks out among the mops, under a card that has fallen on its face"}
            clues:
              - {when: not living, text: "Half a bowling green lies by {spot}. A wizard's skeleton is still waiting for its turn.", secret: "The bowling green shows that the city took off by accident, with no warning."}
              - {text: "A row of baths stands by {spot}, each with a pointed hat beside it and wet footprints running after something.", secret: "The baths show that the city took off by accident, and that nobody had been told."}
              - {when: not living, text: "A caretaker's complaint is nailed up by {spot}: *That lever at {there} wants a guard on it. One day somebody will {hang a bucket on it|let the cat in|lean on it}.*", secret: "The complaint foretells the accident that launched the city."}
              - {when: "living, not lone", text: "A family here has the wizards' order for the next day's milk, and for new carpets, to be laid at {there} the week after.", secret: "The orders show that the wizards never meant to go: the city took off by accident."}
              - {when: not living, text: "A grapnel has ploughed a furrow past {spot}, all the way from {there}. A dressing-gown cord is tied to it.", secret: "The grapnel shows that the wizards tried to hold on: the city took off by accident."}
      - question: "What is the city coming back for?"
        answers:
          - when: "living, not lone"
            who: "oldest inhabitant"
            creature: archmage
            wants: "to be left alone with the marrows"
            answer: "The Chancellor, who had stepped out for {a pie|some tobacco|a walk}. It has taken them centuries to notice. This is {person}, of {there}, and has never been so happy."
            arrival: "The vegetables in one plot near {spot} are very large, and some of them are reading."
            proof: "{person} uses the **chain of office** to hang a gate, and denies everything. The city would take a letter of resignation, but it must name a successor, who has to go."
            clues:
              - {when: not living, text: "A poster has fluttered down by {spot}: *LOST, elderly, answers to Magnificence. Last seen going for {a pie|some tobacco|a walk}. We thought that he was being quiet.*", secret: "The poster is for the wizards' Chancellor, for whom the city is coming back."}
              - {text: "A staff and a very tall hat have been pushed down a rabbit hole by {spot}. Slipper tracks go on to {there}, with a skip in them.", secret: "The hat was dumped by {person}, the wizards' lost Chancellor, for whom the city is coming back."}
              - {when: not living, text: "A seeking spell noses about by {spot}, like a blue dog. It has been given a biscuit and a false address, on a seed packet from {there}.", secret: "The spell is seeking {person}, the wizards' lost Chancellor, who does not want to be found."}
              - {when: "living, not lone", text: "The same person from {there} has won the marrow prize since records began. The one judge who objected is in the pond, and seems well.", secret: "The winner is {person}, the wizards' lost Chancellor, for whom the city is coming back."}
              - {when: not living, text: "A stuffed robe, with a turnip for a head, has fallen by {spot}. A label says *Chaired 3,000 meetings. Discovered at last.*", secret: "The dummy stood in for the wizards' Chancellor, who lives at {there}. The city is coming back for the real one."}
          - when: "living, not lone"
            who: "miller"
            wants: "a proper price for it"
            answer: "The brake. The city has been unable to stop since it left, and gets one pass. {person}, of {there}, has been using the thing as a {doorstop|cheese press|cure for a runaway donkey}."
            arrival: "A bird hangs motionless over a yard near {spot}. Some washing has been about to fall for years."
            proof: "{person} has an **iron shoe** with a red handle, which stops whatever it is put under. Without it the city will arrive at forty miles an hour. It could be sent up, by someone with good aim."
            clues:
              - {when: not living, text: "A bottle has buried itself by {spot}, at a slant. The note says *Passing over once more. Please have ready the thing with the red hand*, and trails off.", secret: "The note asks for the city's brake, which was left behind at {there}."}
              - {text: "A waterfall of spilt milk has stood by {spot} for years, where a cart from {there} set something down for a moment.", secret: "The milk was stopped by the city's lost brake, which {person} has."}
              - {when: not living, text: "An anchor, a sofa and a junior lecturer's boots lie along one groove by {spot}, each on a broken rope.", secret: "The groove shows that the city cannot stop. It is coming back for its brake."}
              - {when: "living, not lone", text: "People here take a nosebleed, a clock or a talkative aunt to {there}, where it can be stopped for a penny.", secret: "The stopping is done with the city's lost brake, which {person} hires out."}
              - {when: not living, text: "A page of a manual lies by {spot}: *Before leaving, ENSURE that part 2 is aboard.* Someone has drawn an arrow to {there}, and a sad face.", secret: "Part 2 is the city's brake, for which it is coming back."}
          - when: "not living"
            who: "hermit"
            creature: hermit
            wants: "for people to wrap up warm and think first"
            answer: "Its common sense. The wizards had theirs drawn off, as a hindrance to research, and left it in a vat. It got out, is called {person}, and lives quietly at {there}."
            arrival: "A hut near {spot} is built in exactly the right place, and has its gutters clear."
            proof: "{person} is the **good sense** of nine hundred people, and answers any question correctly and dully. Going back would be the end of a pleasant life, and is obviously the sensible thing."
            clues:
              - {when: not living, text: "A vat lies by {spot}, labelled *Misgivings, Whole Faculty*. It was opened from within, rinsed, and left to drain. Footprints go to {there}.", secret: "The vat held the wizards' common sense, which is now {person}. The city is coming back for it."}
              - {text: "A rudder has dropped by {spot}, with bites out of it, and a bucket of water that is still on fire.", secret: "The rudder shows how the wizards manage without their common sense, which lives at {there}. They are coming back for it."}
              - {when: not living, text: "Every drop and bog hole near {spot} has a neat handrail, and a card: *I would not, if I were you. Enquiries to {there}.*", secret: "The handrails are by {person}, the wizards' lost common sense. The city is coming back for it."}
              - {when: "living, not lone", text: "A feud here was ended by a hermit from {there}, in one sentence. The hermit has nine hundred slightly different frowns.", secret: "The hermit is {person}, the wizards' lost common sense. The city is coming back for it."}
              - {when: not living, text: "A chair with a funnel and a tap stands by {spot}. Its sign says *Quite painless. You will wonder what was stopping you.*", secret: "The chair drew off the wizards' common sense. The city is coming back for it."}
      - question: "How can the city be kept from landing on everybody?"
        answers:
          - answer: "Wizards will not settle within a hundred miles of a rival college. One has only to be founded, with a charter, a feud and a published insult. It will then, unfortunately, be real."
            proof: "A blank charter is here, with the seal. It needs three professors, who may be anybody. Within a month students arrive, and within a year something gets out."
            room: {name: "Muniment Room", shows: [table, chest], seen: "A **parchment** lies ready, with gaps in it, and a seal is trying to get at the wax"}
            clues:
              - {when: not living, text: "A line of dropped slops and teacups passes {spot}, and marks the city's course. It swerves ten miles round a dame school.", secret: "The swerve shows that the city will not land near a rival college."}
              - {text: "A statute is cut by {spot}: *We shall not be seen in the same county as any other body chartered under the seal at {there}.*", secret: "The statute means that the city will not land near a college that is founded with that seal."}
              - {when: not living, text: "A shed by {spot} is labelled *Academy*, by some child. Nothing has ever fallen within a mile of it but one stiff note.", secret: "The shed shows that the city shuns any rival college. A charter for a real one is at {there}."}
              - {when: "living, not lone", text: "The schoolteacher here once wrote that the wizards had got a sum wrong. The speck went backwards for a week, and a pamphlet came down, asking *who chartered you? Not {there}*.", secret: "The teacher nearly drove the city off. A rival college, with a charter, would do it."}
              - {when: not living, text: "A wizard's glove lies by {spot}, with a spyglass trained on {there}, and a box of matches labelled for one charter.", secret: "The matches were for a spare charter: the city would not land if a rival college had it."}
          - when: "not living"
            answer: "It steers for its own doormat, which is at {there}, and will land wherever that is. The mat can be moved, but everywhere belongs to somebody."
            arrival: "A bristly brown field lies near {spot}, with seven enormous letters on it."
            proof: "The **doormat** is an acre wide, and rolls up to a load for twenty oxen. Three removal golems put it back each night. The key is under it."
            foes: [{creature: removal-golem, number: 3, peaceful: true}]
            clues:
              - {when: not living, text: "A plumb line comes down out of the sky by {spot}, with a spyglass on the end. It looks about, and swings off towards {there}.", secret: "The plumb line is the city, lining up on its doormat. It will land wherever that is put."}
              - {text: "A pilot's card lies by {spot}: *1. Find mat. 2. Aim at mat. 3. There is no 3.*", secret: "The card shows that the city lands wherever its doormat is. That is now at {there}."}
              - {when: not living, text: "A square of coarse matting has blown to {spot}, from {there}. A summerhouse has landed on it, dead centre.", secret: "The matting is from the city's doormat. The city will land wherever the rest is put."}
              - {when: "living, not lone", text: "A farmer here once dragged the brown field at {there} ten yards, to get at a drain. That night the speck in the sky moved over a little.", secret: "The brown field is the city's doormat. It will land wherever that is put."}
              - {when: not living, text: "From a height near {spot}, a word can be read on the ground at {there}. It is *WELCOME*, and faces upward.", secret: "The word is on the city's doormat. It will land wherever that is put."}
          - when: "living, not lone"
            who: "goose keeper"
            wants: "not to have to speak in public"
            answer: "The Faculty can do nothing while one member objects. {person}, of {there}, has inherited a professorship without knowing it, and need only go up and say *I have a few concerns*."
            arrival: "Geese near {spot} walk in procession, by seniority, behind an embarrassed person."
            proof: "{person} has a **gown**, which is used for covering the geese. The objection must be renewed in person each term, for life, and the other members will try to make a vacancy."
            clues:
              - {when: not living, text: "A roast ox has fallen by {spot}, ninety years cold, with nine hundred white balls and one black one.", secret: "The ox is a lunch that one professor voted against. One objection would stop the landing too."}
              - {text: "A list of Fellows is cut by {spot}. One chair is *hereditary, and left behind*. The names under it keep carving themselves, and the last is *of {there}*.", secret: "The last name on the list is {person}, a professor by birth, whose objection would stop the landing."}
              - {when: not living, text: "A decanter of port floats past {spot} at walking pace. It is being passed to the left, and is making for {there}.", secret: "The port is going to {person}, a professor by birth, whose objection would stop the landing."}
              - {when: "living, not lone", text: "A goose keeper from {there} once said *oh, I don't think so* at the market here, and a thunderstorm was referred to a committee.", secret: "The goose keeper is {person}, a professor by birth, whose objection would stop the landing."}
              - {when: not living, text: "Centuries of summonses to meetings have been stuffed in a hollow by {spot}. A wizard's note says *On no account deliver to {there}.*", secret: "The summonses are for {person}, a professor by birth, whose objection would stop the landing."}

    touches:
      - {when: wild, layer: landmark, text: "A **spiral stair** stands near {spot}, with no tower round it.", secret: "The stair's tower left with the flying city. At midnight the top step opens on it for a second, time to snatch a trinket worth 20 gp."}
      - {when: wild, layer: landmark, text: "A herd of **armchairs** is grazing on the {plants}.", secret: "The armchairs are the wizards' strays. They can be broken to the saddle, and go twelve miles a day. The big one is a mimic.", foes: [{creature: mimic, layer: secret}]}
      - {when: wild, text: "A **pointed hat** is lying on the path, rather too casually.", secret: "The hat is a wizard's, gone feral, and attacks. Once beaten, it lets its wearer light candles with a look.", foes: [{creature: feral-hat, layer: secret}]}
      - {when: wild, text: "A large **toad** sits by {spot} with a small suitcase, looking at the sky.", secret: "The toad is a familiar that the wizards left. It identifies one magic thing for anyone who says that its master is sure to come.", foes: [{creature: lapsed-familiar, peaceful: true}]}
      - {when: wild, text: "A **removal golem** is carrying a harpsichord across country, and asks where you want it.", secret: "The golem missed the flying city, and has been asking ever since. It serves for a day whoever says *just there*.", foes: [{creature: removal-golem, peaceful: true}]}
      - {when: wild, text: "A fresh **crater** near {spot} has a teaspoon at the bottom.", secret: "The teaspoon fell from the flying city, stirs by itself, and is worth 15 gp. The rest of the tea set follows within the hour <dodge 1d6>.", gp: 15}
      - {when: wild, layer: landmark, text: "A **door** lies flat on the {ground}, with a note on it: *Gone to lunch*.", secret: "The door fell off the flying city, and still opens on a wizard's study. It sleeps four in safety."}
      - {when: wild, text: "Loose **pages** blow round {spot}, all numbered 1.", secret: "The pages were moulted by an unfinished thesis, a paper monster, which is close by. It attacks only those who will not hear a chapter.", foes: [{creature: unfinished-thesis, layer: secret, peaceful: true}]}
      - {when: wild, text: "A **pebble** near {spot} turns into a frog and back, once a minute.", secret: "The pebble lies in a spell that the wizards left running. Any small thing that is put in its place, such as a lock, can be carried off as a frog."}
      - {when: wild, text: "A **rope ladder** trails across the ground at a brisk walk, from a cloud.", secret: "The ladder hangs from the flying city, and is too long to climb. Holding the bottom rung gets a tow to the next hex."}
      - {when: "wild, high", layer: landmark, text: "The highest rock has lost its tip, and has a **bathroom** embedded in it.", secret: "The bathroom was scraped off the flying city. Its hot tap still works, and the soap is worth 50 gp.", gp: 50}
      - {when: "wild, wooded", text: "One grove has grown from a dropped bundle of **wands**, and its twigs fizz.", secret: "The wands fell from the flying city. A snapped twig gives a minute's green light, and burning one makes it explode <dodge 1d6>."}
      - {when: "wild, wet", text: "A **drainpipe** hangs in the air, and gurgles into the mire each morning.", secret: "The drainpipe is still joined to the flying city. A question shouted up it is answered, crossly, by a wizard in his bath, once a day."}
      - {when: "wild, open or barren", text: "A huge, pale **oblong** on the ground shows where something stood, with fluff along one edge.", secret: "The oblong is where a wizard's house stood, before the city flew. In the fluff is 70 gp that had rolled under it.", gp: 70}
      - {when: "not living, river", text: "Half a **bridge** crosses {river}. The other half went with the owner.", secret: "The bridge's other half left with the flying city, but still bears anyone who does not look down <resist: look, and fall in>."}
      - {when: "not living, coast", text: "A **bath** patrols {water}, on its four feet, just under the surface.", secret: "The bath fell from the flying city. It comes to a whistle, and ferries three, if one keeps a heel in the plughole."}
      - {when: "not living, road", text: "A **signpost** has one arm that points straight up. The figure on it drops while you watch.", secret: "The signpost gives the distance to the flying city. Hanging a hat on the arm delays the landing by a day, once for each hat."}
      - {when: ruin, text: "A **stuffed crocodile** has fallen from a great height, and is stuck nose first in the rubble.", secret: "The crocodile fell from the flying city, and talks. Pulled out, it answers three questions about this ruin."}
      - {when: ruin, text: "Every fallen stone has been **wrapped** in paper, and numbered wrongly.", secret: "The wizards' removal golem took the ruin for luggage. One parcel is a live looter, who gives 15 gp to be unwrapped."}
      - {when: ruin, text: "A colony of pointed **hats** hangs upside down in a dark corner.", secret: "The hats are the wizards', gone feral, and hunt at dusk. Their droppings are sequins, and worth 40 gp.", gp: 40, foes: [{creature: feral-hat, number: 4}]}
      - {when: "living, not lone", layer: landmark, text: "Every roof has a **mattress** tied on top of it.", secret: "The mattresses catch what falls from the flying city. Two neighbours claim one crystal ball, and offer 10 gp for an outside judge."}
      - {when: living, text: "The **cat** here is addressed as *Doctor*, and is consulted on everything.", secret: "The cat was a wizard's familiar. For a fish it answers one question, and is right one time in three."}
      - {when: "living, not lone", who: "dairy keeper", text: "{person}, of the **dairy**, leaves a churn of milk in an empty field each day, as the family always has.", secret: "The milk is the wizards' order, which was never cancelled. The dairy gives 100 gp to whoever serves the bill on one of them."}
      - {when: "living, not lone", text: "One family has whiskers, and is descended from **mice**.", secret: "The mice were turned into a wizard's footmen, and will change back when the city lands. They give 100 gp to anyone who can delay it.", gp: 100}
      - {when: "living, not small", text: "The town's pride is an ancient **sceptre**, which is carried before the council.", secret: "The sceptre is a wizard's drain rod. Pointed at any stuck door or blockage, it clears it, once a day. The council hires it out at 20 gp."}
      - {when: living, text: "One water butt has an **echo** that corrects one's grammar.", secret: "The echo is a lecturer who fell from the flying city. He answers one question of history a day, at length."}
      - {when: "living, not lone", text: "A **library book** is kept here under a heap of stones, and nobody will go near it.", secret: "The book is centuries overdue at the wizards' library. It holds one spell, and a golem comes to fine whoever touched it last 100 gp.", foes: [{creature: removal-golem, layer: secret, peaceful: true}]}
      - {when: "living, not lone", layer: landmark, text: "One **shed** floats at the end of a rope, a little higher each week.", secret: "The shed was built of the flying city's bricks, and wants to go home. It would carry six up there, and its owner asks 50 gp."}

creatures:
  feral-hat:
    name: Feral hat
    level: 1
    kind: construct
    size: small
    mind: animal
    moves: [flies]
    attacks: brim 1d4
    morale: 6
    powers:
      - {name: Settle, rule: "on a hit, <resist: be worn by it, and lecture helplessly until it is pulled off>"}
    number: 1d6
    text: "It blew off as the city rose, and has bred. The males have more stars."
    habits: ["displaying to a bucket", "riding a sheep, which has begun to look thoughtful"]
    sign: "A moulted tassel."
    way_out: "Put something on your head. It will not share."
  lapsed-familiar:
    name: Lapsed familiar
    level: 2
    kind: beast
    size: small
    mind: clever
    attacks: bite 1d4
    morale: 7
    powers:
      - {name: Half a spell, rule: "once a day, one creature, <resist: be partly a frog for ten minutes, and drop what it holds>"}
    number: 1d3
    text: "A cat, owl or toad with an excellent education, who is between wizards and does not wish to discuss it."
    habits: ["drawing a pentagram round a mouse", "not looking at the sky"]
    sign: "A very small pair of spectacles."
    way_out: "Ask its advice."
  removal-golem:
    name: Removal golem
    level: 3
    kind: construct
    size: large
    mind: dim
    armour: medium
    speed: slow
    attacks: careful handling 1d8
    morale: 11
    powers:
      - {name: Wrap, rule: "on a hit, <struggle: be done up in sacking and string>"}
    number: 1d2
    text: "Eight feet of clay in a brown apron. It has never broken anything that it could not put at the bottom of the box."
    habits: ["backing round a tree, saying *to me*", "sucking its teeth at a hill"]
    sign: "Wisps of straw, and a boulder marked *Bedroom*."
    way_out: "Say *that's staying*."
  unfinished-thesis:
    name: Unfinished thesis
    many: Unfinished theses
    level: 6
    kind: construct
    size: large
    mind: average
    armour: light
    attacks: paper cuts 1d8 + appendix 1d8
    morale: 8
    powers:
      - {name: Preliminary remarks, rule: "once a fight, all who hear, <resist: sleep for ten minutes>"}
      - {name: Dry, rule: "fire does it double damage", minor: true}
    number: "1"
    text: "Four tons of paper that has gone on without its author. It absorbs whatever it meets, as a further example."
    habits: ["defining its terms to a cow", "crossing out its own tail"]
    sign: "A trail of footnotes."
    way_out: "Ask when it expects to be finished."
