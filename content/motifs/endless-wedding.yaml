# docs/pack-motifs.md explains the fields of a motif.
motifs:
  endless-wedding:
    name: The Endless Wedding
    picture: standing-stones
    tone: comic
    subjects: [fey, feast]
    lines:
      - "Bride's side, or groom's?"
      - "A country where it is about to begin, and has been for some time"
      - "Where the standing stones would like to sit down"
    hints:
      - "If a tall person with a flower in his coat asks which side you are on, say that you are with the band. Any other answer may move your house."
      - "Take a present, wrapped. It need not be much, but those who have gone without one are still there, in the form of a toast rack."
      - "You will see excellent food laid out in lonely places. It is not poisoned, or even enchanted. It is simply not time yet."
    about: "Two great fairy houses, Thorn and Thistledown, took this country for an afternoon, to hold a wedding. That was ages ago, and it is just about to start. The settlements are the tables, and the standing stones are guests who stopped fidgeting. Lately word has gone round that this is really it, and the ushers are seating everybody."
    stakes: "Within the year the band strikes up, couple or no couple, and every mortal in the country must dance until the bride and groom leave."
    creatures: [flower-child, hedge-usher, bridesmaid, standing-aunt, redcap, pixies]

    eras:
      - {when: forgotten, name: "The Engagement", text: "The houses of Thorn and Thistledown ended a long war with a match. They asked a mortal king for the loan of his country until teatime, and he saw no harm in it."}
      - {when: forgotten, name: "The Laying of the Tables", text: "The fair folk smoothed the land, and set out its people in groups of a convenient size. Those who were thought likely to get on were given a well."}
      - {when: ancient, name: "The Slight Delay", text: "Ten thousand fairy guests were asked to bear with the families for a moment. The older ones closed their eyes, and have since been used to scratch cattle."}
      - {when: ancient, name: "The Hush", text: "Somebody thought that he saw the bride, and the whole country stood without speaking for forty years. It was a swan."}
      - {when: recent, name: "The Clearing of Throats", text: "Every standing stone in the land coughed, and turned to face the same way. Several were found to have put on gloves."}
      - {when: recent, name: "The Rice", text: "It fell for three days, to a depth of four feet. A voice was then heard to say *not yet*, and it all went up again."}

    seats:
      - name: The Cake
        landmark: "A **white tower** of nine round storeys stands on little pillars. Wasps have been mining it for centuries, and have barely begun."
        cause: "{here} was engaged to bake for the fairies' wedding, and was called on for a fresh tier each century, until it had used up its fields."
        occupant: "Four giant wasps hold the lower tiers, and are too fat to fly far."
        treasure: "Silver charms were stirred in, each the size of an anvil. The two that can be reached are worth 600 gp apiece."
        secret: "The figures on top are a live prince and princess, who were only asked to pose. They give 500 gp each to be taken down."
        tale: "They say there is a castle that you could eat, if you had a pickaxe and no conscience."
        subjects: [cake, wasp]
        foes: [{creature: giant-wasp, number: 4, but: [slow]}]
        gp: 1200
        features: [{words: "white tower", symbol: tower}]
        below:
          built: mine
          fall: hunger
          way_in: "A thin slice has been taken out at the back, where it will not show."
          way: open
          secret: {name: "Dowel Shaft", shows: [pillars], seen: "A **ladder** of angelica goes thirty feet up the middle, and two voices bicker at the top", text: "The pair are harmless, and have held hands for centuries. The ladder bears one at a time.", retold: "The figures on top of the cake are a live prince and princess, who were only asked to pose. They give 500 gp each to be taken down."}
          occupant: {name: "Marzipan Level", shows: [nest], seen: "Yellow **galleries** drone, and the floor pulls at one's boots", text: "Nobody can run here <struggle: lose a boot>. The wasps will leave anything for jam."}
          treasure: {name: "Brandy Seam", shows: [rubble, pool], seen: "A silver **horseshoe**, as tall as a child, sticks out of a wall of wet currants", text: "The air is nine tenths spirit, and a flame lights it <dodge 3d6>.", retold: "Two silver charms, each as heavy as an anvil, are worth 600 gp apiece."}
          clues: ["a sugar rose, with *HELP, WE ARE ON TOP* scratched on a petal", "a tiny satin shoe, dropped from a great height, with a real corn plaster in it. It shows that the figures on the cake are alive", "a baker's note: *Figures for the top tier not ready. Ask the prince and princess to stand in*"]
      - name: The Top Table
        landmark: "A **stone slab**, a furlong in length, rests on boulders and is laid for forty. Two tall stones at the middle lean as far from each other as they can."
        cause: "{here} was put at the disposal of the two fairy mothers, and was ground to powder between them, with great politeness."
        occupant: "A standing aunt goes up and down, changing the place cards. She wants to know who your people are."
        treasure: "The loving cup is a single moonstone, worth 1,400 gp. Two who drink from it cannot quarrel for a year, however much they need to."
        secret: "The seating plan is underneath, and the country obeys it. A settlement whose card is moved wakes up next to its new neighbours."
        tale: "They say there is a table where nobody has passed the salt in living memory."
        subjects: [table, mother]
        foes: [{creature: standing-aunt}]
        gp: 1400
        features: [{words: "stone slab", symbol: hall, feet: 660}]
        below:
          built: palace
          fall: curse
          way_in: "One lifts the cloth, which is lichen, and crawls in among the feet."
          way: open
          secret: {name: "Plan Room", shows: [table], seen: "An **easel** holds a map made of little circles, rubbed almost through", text: "One card may be moved each night. Putting two that have a feud together starts a war by breakfast.", retold: "This is the wedding's seating plan, and the country obeys it. A settlement whose card is moved wakes up next to its new neighbours."}
          occupant: {name: "Ladies' Retiring Room", shows: [bench, statues], seen: "**Hats** like haystacks stand on a shelf, with things living in them", text: "The aunt lets by anyone who can recite four grandparents, and finds something wrong with one.", retold: "A standing aunt is correcting the place cards, and wants to know who the party's people are."}
          treasure: {name: "Toast Room", shows: [dais, barrels], seen: "A pale **cup** with two handles stands on a speech, which goes out through the door", text: "Whoever lifts it must say a few words <resist: speak for an hour>."}
          clues: ["a place card for a whole village, with *moved again; do not put near the swamp* on the back", "a place card in the shape of a village, with a real crow on its roof. It shows that the plan and the country are one", "a napkin on which two mothers have redrawn the country, and written *only one card a night*"]
      - name: The Present Table
        landmark: "A **hill of parcels** has grassed over. Corners of gold paper stick out, and one ribbon is used as a footbridge."
        cause: "{here} was asked to mind the presents for the fairies' wedding, and they kept arriving."
        occupant: "One hedge usher keeps the list. He lets nobody in without a gift, and nobody out with one."
        treasure: "There are four hundred identical silver fish slices, at 3 gp each. Nobody could possibly miss them, and he will."
        secret: "Each family has given the other something fatal, to be opened afterwards. The two parcels are side by side, and have begun to get on."
        tale: "They say there is a hill that is just what somebody always wanted."
        subjects: [gift, parcel]
        foes: [{creature: hedge-usher}]
        gp: 1200
        features: [{words: "hill of parcels", symbol: mound, feet: 260}]
        below:
          built: storehouse
          fall: collapse
          way_in: "A flap has come unstuck on the north side."
          way: open
          secret: {name: "Family Gifts", shows: [crates, cage], seen: "Two **boxes** with air holes have shuffled together, and are purring", text: "One box holds a year of winter and the other a plague of hares, for the hex where it is opened. Readdressed, either goes where it is sent."}
          occupant: {name: "Receiving Line", shows: [table], seen: "A **desk** is heaped with thank-you letters, complete but for the noun", text: "The usher accepts anything that is wrapped, and does not notice if it came from the next room."}
          treasure: {name: "Duplicates", shows: [shelves], seen: "**Fish slices** hang in shoals, and chime", text: "Taking one sets the rest chiming, and brings the usher.", retold: "Four hundred identical silver fish slices are worth 3 gp each."}
          clues: ["a gift tag: *To dear Thistledown, one winter. Open indoors*", "a ribbon, frozen at one end and gnawed by hares at the other. It shows what is in the two parcels", "a porter's note: *The two with air holes will go to any address that is written on them*"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **bandstand** of toadstools is ringed by fallen houses. From under it comes one long note, and others feeling for it."
        cause: "The fairies' band tuned up at {here} for sixty years, and the people left."
        occupant: "Four satyrs have nearly got it, and throw things at whoever makes them start again."
        treasure: "The hat has been out the whole time, and holds 550 gp. A third of it is leaves."
        secret: "They know only mortal tunes of centuries ago, and are sick of them. For a new one, they will play anybody into a jig <resist: dance for an hour>."
        tale: "They say there was once a town that was a quarter tone flat."
        subjects: [band, tune]
        foes: [{creature: satyrs, number: 4, name: "Bandsmen", peaceful: true}]
        gp: 550
        hoard: "none"
        features: [{words: "bandstand", symbol: frame}]
        below:
          built: cave
          fall: madness
          way_in: "A hatch in the boards is marked *Artistes*."
          way: door
          secret: {name: "Music Library", shows: [shelves], seen: "One **sheet of music** has been worn to lace, and hate is written in its margins", text: "Any song will do, if it is sung through. Its singer can never afterwards recall it.", retold: "The satyr band is sick of this tune. For a new one, it will play any foe into a jig <resist: dance for an hour>."}
          occupant: {name: "Pit", shows: [bench, barrels], seen: "**Stools** stand among centuries of sandwich crusts", text: "A cough, a clank or a spell makes the satyrs start again.", retold: "Four satyrs have nearly finished tuning, and throw things at whoever interrupts."}
          treasure: {name: "Hat", shows: [chest], seen: "A **hat** as wide as a pond lies brim up", text: "Whoever takes out more than they put in hums the note for a week, and can surprise nobody.", retold: "The band's hat holds 550 gp, among dead leaves."}
          clues: ["a bandsman's advertisement: *Any new tune bought. We pay by making your enemies dance*", "a fiddle, worn through at the same four notes. It shows that the band is sick of its one tune", "a bailiff's shoe, danced through, with a note from his debtor: *cost me one song*"]
      - when: ancient or forgotten
        landmark: "A **white road** of lace, forty feet wide, comes out of a weaving hall and goes over the horizon. Roofs have fallen in on both sides."
        cause: "{here} was told to go on making the fairy bride's train until somebody said when."
        occupant: "Three giant spiders took over the contract, and need something to edge it with."
        treasure: "The seed pearls on the nearest mile come to 650 gp."
        secret: "The train is drawn along a yard a day, and nothing on it can be stained, wetted or tracked. Treading on it in boots brings a bridesmaid."
        tale: "They say there was once a town that made one thing."
        subjects: [lace, spider]
        foes: [{creature: giant-spiders, number: 3}]
        gp: 650
        hoard: "wound on a bobbin"
        features: [{words: "weaving hall", symbol: hall}, {words: "white road", symbol: street}]
        below:
          built: workshop
          fall: desertion
          way_in: "The lace comes up through the floor of the hall, and there is room beside it."
          way: open
          secret: {name: "Pattern Room", shows: [table], seen: "A **pattern** is pinned out, in which the makers have worked their opinions", text: "The pattern shows that the train runs three hexes to the north, and says to go in stockings.", retold: "The bride's train is a road on which nothing can be wetted or tracked. Treading on it in boots brings a bridesmaid."}
          occupant: {name: "Pillow", shows: [webs, pillars], seen: "**Bobbins** as long as people fly to and fro, and two of them are people", text: "Anyone who says *when* ends the contract, and the spiders leave. The two people on the bobbins are live pedlars.", retold: "Three giant spiders must make the bride's train until somebody says when, and need something to edge it with."}
          treasure: {name: "Beading Loft", shows: [barrels], seen: "**Pearls** have spilt across the floor", text: "Crossing in a hurry is a mistake <dodge 1d6: fall flat>.", retold: "The pearls come to 650 gp."}
          clues: ["a scrap of lace, on which mud leaves no print. It shows that the train cannot be tracked", "a pair of felt overshoes, labelled *for the train; boots bring a bridesmaid*", "the lacemakers' order: *Continue until somebody says when*"]
      - when: ancient or forgotten
        landmark: "A **tavern** lies on its roof, with a signpost through it and a cow's skeleton in a bonnet. Everything for a mile has been knocked over."
        cause: "The fairy groom's friends spent the night before the wedding at {here}."
        occupant: "Five redcaps are just coming round, and will kill anyone who speaks above a whisper."
        treasure: "The kitty, 500 gp, is in a boot on top of the only chimney."
        secret: "The best man is chained to a post in the cellar, painted blue, and is a real stag. He will grant a small wish for a pair of trousers and no questions."
        tale: "They say that somebody once went out for one quiet drink, and that it is still on the map."
        subjects: [tavern, stag]
        foes: [{creature: redcap, number: 5}, {creature: stag, name: "Best man", but: [speaks], layer: secret, peaceful: true}]
        gp: 500
        hoard: "none"
        features: [{words: "tavern", symbol: hall}]
        below:
          built: storehouse
          fall: fire
          way_in: "The attic is now at the bottom, and has been driven into the cellar of the house next door."
          secret: {name: "Post", shows: [pillars, chains], seen: "Something blue with **antlers** is trying to stand behind a post", text: "The stag's wish can make true any one thing that might have happened last night.", retold: "The best man, a real stag, is chained here and painted blue. He grants a wish for a pair of trousers and no questions."}
          occupant: {name: "Snug", shows: [bench, barrels], seen: "Iron **boots** stick out from under a table, and groan", text: "A raw egg each makes the redcaps friends for life."}
          treasure: {name: "Flue", shows: [hearth], seen: "A **bootlace** dangles down a chimney, which has a bishop's mitre stuck in it", text: "The boot comes down with a hundredweight of soot <dodge 1d6>.", retold: "The lace is tied to a boot with the revellers' kitty in it, 500 gp."}
          clues: ["a pair of trousers with a hole for a tail, marked *best man*. It shows what the best man wants", "a list of dares, with *chain up the best man* ticked", "a note: *somebody go back for the stag, he owes us a wish*"]
      - when: ancient or forgotten
        landmark: "A **ring of tiny stones** stands round a very low table. The houses beyond have doors three feet high, and jam on the handles."
        cause: "{here} was made the children's table at the fairies' wedding, and its people grew down to suit."
        occupant: "Eight flower children have been told to play nicely, and have formed an empire."
        treasure: "They use 450 gp of rubies as marbles, and play for keeps."
        secret: "Whoever sits at the table loses a year of age each minute <resist: stay for pudding>. Old people pay 100 gp to be pulled off in time."
        tale: "They say there was once a town where the mayor was sent to bed."
        subjects: [child, youth]
        foes: [{creature: flower-child, number: 8}]
        gp: 450
        hoard: "none"
        features: [{words: "ring of tiny stones", symbol: stones}]
        below:
          built: keep
          fall: revolt
          way_in: "There is a den under the table, with a password, which is *bottom*."
          way: open
          secret: {name: "Nursery of Kings", shows: [bed], seen: "Three **cots** hold babies with signet rings round their wrists", text: "Each baby is a rich elder who sat too long. Carried outside, each of the three grows back in a month, and sends 100 gp.", retold: "Whoever sits at the low table above loses a year of age each minute <resist: stay until pulled off>."}
          occupant: {name: "Den", shows: [throne], seen: "A **throne** of cushions stands behind a pit, badly covered with a rug", text: "The children obey anybody who can convincingly count to three."}
          treasure: {name: "Marble Ring", shows: [circle], seen: "Red **stones** lie in a chalk circle", text: "The children play for them: an even chance at 50 gp a game, against a front tooth.", retold: "The marbles are rubies, worth 450 gp."}
          clues: ["a wig, a truss and a nappy, labelled *sat at the table too long*", "a sandglass, marked *a year a minute: pull me off at the line*", "a set of false teeth, in a baby's bib. It shows that the low table makes its sitters young"]
      - when: ancient or forgotten
        landmark: "**Pumpkins** as big as barns stand in rows, on rotted wheels. A board says that they are left at the owner's risk."
        cause: "{here} was where the fairy guests left their carriages, and it has been blocked in ever since."
        occupant: "Six wererats in livery were coachmen until midnight, and can no longer remember which way round it went."
        treasure: "The lamps and door handles stayed gold, and come to 700 gp."
        secret: "One coach still goes, at forty miles an hour over anything, until midnight. It is at the very back, and eleven others would have to be moved."
        tale: "They say there was once a town that could not get its cart out."
        subjects: [coach, pumpkin]
        foes: [{creature: wererat, number: 6, name: "Coachmen", peaceful: true}]
        gp: 700
        hoard: "none"
        features: [{words: "Pumpkins", symbol: dome, count: 9}]
        below:
          built: catacomb
          fall: overgrowth
          way_in: "A ramp winds down to the lower levels, past a sign that says *Full*."
          secret: {name: "Furthest Bay", shows: [cart], seen: "A firm, glossy **pumpkin** has its lamps lit, and six mice asleep in the traces", text: "At midnight it is a vegetable for good, with the passengers inside <struggle: be stuck for an hour>.", retold: "This coach still goes, at forty miles an hour over anything. Eleven others block it in, and each takes an hour to shift."}
          occupant: {name: "Drivers' Mess", shows: [table, brazier], seen: "**Dice** and cheese rinds lie round a brazier", text: "The coachmen will shift one coach for each piece of news about the wedding."}
          treasure: {name: "Collapsed Row", shows: [fungus, cart], seen: "**Gold fittings** gleam in a bank of orange slime", text: "The slime is eight feet deep <struggle: sink until pulled out>."}
          clues: ["a parking ticket: *Furthest bay. Still goes. Back by midnight*", "a coach spoke, which turns to pumpkin rind each midnight. It shows when the coach must be left", "a coachman's boast: *Forty miles an hour, over anything, if I could only get out*"]
      - when: old
        landmark: "The **streets** are here, with their doorsteps and gardens, but the houses are stacked in a corner, in fours."
        cause: "The fairies' ushers found that {here} was standing where the dancing would be."
        occupant: "Two hedge ushers are waxing the ground, and ask people to keep to the edge."
        treasure: "The top house of the third stack is the goldsmith's, with 320 gp in it, and the goldsmith."
        secret: "The people are still inside, quite well, and believe that it has been ten minutes. A house that is lifted down can be put up anywhere."
        tale: "They say that {here} has only been put away."
        subjects: [dance, house]
        foes: [{creature: hedge-usher, number: 2, peaceful: true}]
        gp: 320
        hoard: "none"
        features: [{words: "streets", symbol: square}]
        layout: [{words: "houses are stacked in a corner", shows: razed}]

    factions:
      - name: The Gentlemen Ushers
        when: not living
        to: living, not lone
        who: "chief usher"
        creature: fey-knight
        wants: "to have everyone sitting down at the same time"
        face: "Tall, harassed persons with hawthorn in their coats, who are so sorry, but they think that you may be in someone's seat."
        want: "They want every mortal back where the plan has them, and it was drawn up many generations ago."
        means: "They have sixteen ushers, a white ribbon that nobody can cross, and a way of taking your elbow."
        subjects: [usher, seat]
        seat: "**{person}** directs {faction} in a whisper that carries for miles. It appears that {there} ought to be eleven people and a goat."
        echo: "One of {faction}, from {here}, is counting heads, and has begun again three times."
        foes: [{creature: hedge-usher, number: 16, peaceful: true}]
        steps:
          - {where: there, effect: taken, text: "They seat {place} boy, girl, boy, girl, and let nobody get up.", sign: "Everyone finds a card on the pillow, with an ancestor's name.", stop: "Convince {person} that they are all staff.", news: "Everybody at {place} is sitting in a ring, making conversation, and cannot stop."}
          - {effect: road, text: "They ribbon off the road at {place}, which is the aisle.", sign: "Petals fall on the road, and are replaced if they are swept.", stop: "Cut the ribbon with cold iron, or get them to lay a different aisle.", news: "Nobody may cross the road at {place}, and a man who was halfway is still there."}
          - {effect: ousted, text: "They find that {ruler} of {place} is not on the list, and show the ruler out.", sign: "Someone keeps asking how the ruler's name is spelt.", stop: "Get the ruler taken in as somebody's companion, by a standing stone.", news: "{ruler} of {place} has been put out of the country, very nicely, with a hat that belongs to someone else."}
      - name: The Caterers
        when: living, not small
        to: living, not lone
        who: "caterer"
        creature: merchants
        wants: "to be paid in something that is still gold on Monday"
        face: "Stout tradespeople with their coats on inside out, who triple the price of anything on hearing what it is for."
        want: "They want the order kept open for ever, and to pass on the fairy gold before it turns."
        means: "They have thirty wagons, the only pass into the hills, and a great deal of money until dawn."
        subjects: [catering, gold]
        seat: "**{person}** keeps the accounts of {faction} in a barn full of dead leaves. An order for nine thousand larks' eggs is to be filled at {there}."
        echo: "A buyer for {faction}, from {here}, is paying wonderful prices, and is anxious to leave before sunrise."
        foes: [{creature: guard, number: 20, name: "Waiters", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They buy all the food in {place} for fairy gold, and cut it into very small triangles.", sign: "Everyone is suddenly rich, and the purses rustle.", stop: "Touch one coin with a horseshoe, in the open market.", news: "{place} has nothing to eat, and a great many leaves."}
          - {effect: rumour, text: "They hire the youth of {place} to hand things round, for one evening.", sign: "A notice offers a year's wage for a night's work, with no clocks allowed.", stop: "Get *by mortal reckoning* written into the terms.", news: "The young people of {place} have gone into a hill with trays, and are expected back in seventy years."}
          - {effect: ousted, text: "They send the bill to {ruler} of {place}, who once said *anything I can do*.", sign: "A piece of paper is being delivered, and has been since Tuesday.", stop: "Find the real father of the bride, or query the corkage.", news: "{ruler} of {place} is ruined, and is washing up."}
      - name: The Just Impediment
        when: living, not lone
        to: living, not lone
        who: "jilted blacksmith"
        creature: veteran
        wants: "to be asked what happened, just once"
        face: "Sour people hung with old horseshoes, who have each been left at an altar, and boo at doves."
        want: "They want the country made so unromantic that the fairies will hold it somewhere else."
        means: "They have thirty-five members, a ton of cold iron, and something on everybody."
        subjects: [iron, jilt]
        seat: "**{person}** chairs {faction}, in what is left of a wedding suit. There are said to be four happy couples at {there}."
        echo: "A member of {faction}, from {here}, is taking each betrothed person aside, and saying *I thought you should know*."
        foes: [{creature: militia, number: 35, name: "Objectors", peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They read out, in the square of {place}, what everyone has said about everyone.", sign: "Someone is buying old love letters by weight.", stop: "Steal the file, or bring {person} face to face with the one who did not turn up.", news: "Nobody at {place} is speaking, and the fairies have moved it to the back."}
          - {effect: prices, text: "They sow the fields of {place} with nails, and pull up everything that flowers.", sign: "The smith has had an order for a million tacks.", stop: "Point out that beans flower, to someone who eats.", news: "No fairy will go near {place}, and no cow can."}
          - {effect: ruined, text: "They tell a table of Thorns at {place} what a Thistledown said about their hats.", sign: "The stones on two sides of the place have begun to lean in.", stop: "Get between them with a tray of drinks.", news: "There has been a scene at {place}, and it is now a wood, full of frogs in clogs."}
      - name: The Plus Ones
        when: not living
        to: living, not lone
        who: "somebody's friend"
        creature: folk-heroes
        wants: "to find the person who brought them"
        face: "Mortals in the fashions of many centuries, each holding two drinks, who do not really know anyone here."
        want: "They want to slip away without giving offence, and each needs a substitute to hold the drinks."
        means: "They have fifty members, including three lost kings, and small talk that can pin a person to a wall."
        subjects: [guest, substitute]
        seat: "**{person}** has gathered {faction} near the way out. It is thought that the people of {there} look obliging."
        echo: "A stranger in a ruff, one of {faction} from {here}, asks people whether they would mind holding this for a second."
        foes: [{creature: noble, number: 50, name: "Plus ones", peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They hand their drinks to twenty people of {place}, and run.", sign: "Strangers are hovering, and catching people's eyes.", stop: "Have everybody go about with their hands full.", news: "Twenty people at {place} are stuck holding glasses, and there are twenty heaps of dust on the road out."}
          - {effect: ousted, text: "They restore a lost king to {place}, who had only popped out.", sign: "An old man is going round the hall, saying that there used to be a door here.", stop: "Show him his own tomb, or get him to step off the grass.", news: "{ruler} of {place} has had to make way for the founder."}
          - {effect: road, text: "They form a line at {place}, each holding the waist in front, and it takes in all who pass.", sign: "Far off, something goes one, two, three, kick.", stop: "Get to the front, and lead it into a pond.", news: "The road at {place} is blocked by a dance, four miles long."}

    mystery:
      - question: "What is holding up the wedding?"
        answers:
          - answer: "Nothing. The bride asked for five more minutes, and her room was built to give her all the time that she needed. She has had four of them, and cannot decide about {the earrings|the veil|her fringe}."
            proof: "The bride is here, and has no idea. A minute past the chalk line is a lifetime outside, until somebody rubs it out. One honest opinion would settle it, and she turns flatterers into soap for a day."
            room: {name: "Dressing Room", shows: [table, bench], seen: "Beyond a chalk line, a **lady** sits at a mirror, and a dropped hairpin hangs in the air beside her"}
            clues:
              - {when: not living, text: "A low moan comes from {there}, and has been written down by generations of hermits near {spot}. So far it reads *Nearly read*.", secret: "The moan is the bride saying *nearly ready*. Time crawls in her room."}
              - {text: "A bridesmaid is sprinting past {spot} with a pincushion, at about a foot a year. Moss grows on her north side. She is coming from {there}.", secret: "The bridesmaid has come from the bride's room, where time crawls."}
              - {when: "living, not lone", text: "A woman here put her head round a door at {there}, saw someone fiddling with {the earrings|the veil|her fringe}, said *sorry*, and came home to find her baby married.", secret: "The woman looked into the bride's room, where time crawls, and the bride is still dressing."}
              - {when: not living, text: "A sundial by {spot} has only five marks, and is inscribed *She Says*. The shadow is just past the fourth.", secret: "The sundial counts the five more minutes that the bride asked for, in a room where time crawls."}
              - {when: not living, text: "An offcut of dressing-room wall lies near {spot}. A raindrop that landed on it last year has not finished splashing.", secret: "The offcut is from a room at {there} where time crawls. The bride is still dressing in it."}
          - answer: "Both of them have bolted. Each family has dressed up a stand-in, {a log and a heron|a churn and a badger|a mop and a large trout}, and is stalling so that the other shall not find out."
            proof: "The two farewell notes are here, in the same bin, and neither family has seen the other's. The runaways met on the road, in disguise, and have been happily married for centuries. Either mother would pay 2,000 gp to keep her half quiet."
            room: {name: "Two Vestries", shows: [statues], seen: "A **curtain** divides the room, and on each side is a figure in wedding clothes, by an open window"}
            clues:
              - {when: not living, text: "Two ropes of knotted sheets lie by {spot}, one of cobweb and one of leaves. Both have the laundry mark of {there}.", secret: "The sheets show that the bride and the groom each ran away."}
              - {text: "Fairy servants hurry past {spot} towards {there}, in two parties that hide from each other. One has {a log|a churn|a mop} in a veil, and the other {a heron|a badger|a large trout} in a cravat.", secret: "The servants are bringing new stand-ins: both bride and groom have run away."}
              - {when: "living, not lone", text: "A tailor was fetched to {there} to let out the groom's coat, and his wife, in secret, to take in the bride's gown. They have compared notes, and cannot stop laughing.", secret: "The tailors found that both bride and groom have fled, and been replaced by dummies."}
              - {when: not living, text: "Two stones by {spot} are each assuring the other that there is no hurry at all, and that it is their side that should apologise. Both are sweating.", secret: "The stones speak for the two families. Each thinks that only its own child has run away."}
              - {when: not living, text: "A heart is cut near {spot}, with a thorn and a thistle in it. Under it is *Met here, running away from the same party. What are the chances?*", secret: "The heart was cut by the bride and groom, who each ran away, and married by accident."}
          - answer: "At the last calling of the banns, a mortal {shepherd|midwife|pot boy} said *Well, actually*, and the bride's mother turned the speaker to stone. Nothing can proceed until the objection has been heard."
            proof: "The objector is here, and a kiss, a curse-breaker or the mother's apology would do. The rest of the sentence is *you are standing on my coat*. Both houses have spent centuries dreading something else, and would pay 1,000 gp to hear it first."
            room: {name: "Back Pew", shows: [statue, bench], seen: "A **statue** of a common person has one finger raised, and has been gagged, to be safe"}
            clues:
              - {when: not living, text: "An echo by {spot} says *Well, actually*, whatever is shouted, and then there is a noise like a rock.", secret: "The echo is of a mortal who objected to the wedding, and was turned to stone in mid-sentence."}
              - {text: "A fairy lord is burying letters near {spot}, and asks, too casually, whether that statue at {there} has said any more.", secret: "The statue is a mortal who began an objection to the wedding. Every guest fears to be its subject.", foes: [{creature: fey-noble, peaceful: true}]}
              - {when: "living, not lone", text: "One family keeps supper warm for an ancestor, a {shepherd|midwife|pot boy}, who went to {there} to watch, and never could keep quiet. They all correct your grammar.", secret: "The ancestor objected to the wedding, and was turned to stone. It cannot go on until the rest is heard."}
              - {when: not living, text: "A priest's bones stand by {spot}, with a hand cupped to the ear, towards {there}. His book is open at *let him now speak*.", secret: "The priest died waiting for the end of an objection to the wedding."}
              - {when: not living, text: "Stone guests near {spot} all lean towards {there} with a hand behind one ear. The grandest lady among them has a wand up her sleeve, and is whistling.", secret: "The wedding waits on an objector, whom the bride's mother turned to stone at {there}."}
      - question: "Why do the guests think that the wedding is starting?"
        answers:
          - when: "living, not lone"
            who: "beginner on the bagpipes"
            wants: "to get to the end of it just once"
            answer: "{person}, of {there}, is learning the pipes, and by a run of mistakes has hit on the first four bars of the bridal march. At every practice, ten thousand guests stand up."
            arrival: "A shed stands by {spot}, as far as possible from anything else. A dozen tall stones have gathered round it."
            proof: "{person} is trying to play a **jig**, and gets one wrong note further each week. At the sixteenth bar the dancing starts. Lessons would cure it, but no teacher has lasted an hour."
            clues:
              - {when: not living, text: "Each evening a thin squeal comes from {there}, and the stones by {spot} rise a foot out of the ground. It breaks off, and they sink back with a sigh.", secret: "The squeal is {person}, a learner on the pipes, playing the bridal march by accident."}
              - {text: "A music teacher lies face down by {spot}, unhurt. He has come from {there}, and says that it is not even *like* a jig, and that the rocks were crying.", secret: "The teacher's pupil is {person}, whose wrong notes the guests take for the bridal march."}
              - {when: "living, not lone", text: "A pedlar admits to selling a set of pipes to somebody at {there}, on the very day that the trouble began. He has since had stones through his window, walking.", secret: "The pipes went to {person}, whose wrong notes the guests take for the bridal march."}
              - {when: not living, text: "A fairy conductor sits by {spot}, going through the band's parts. None of his players has begun, he says, so who is that, and why so *slow*?", secret: "The conductor is hearing {person}, a learner at {there}, who plays the bridal march by accident."}
              - {when: not living, text: "A split pipe reed lies by {spot}, chewed by a beginner. Blown, it gives four wrong notes, and every stone in sight straightens its hat.", secret: "The reed belongs to {person}, at {there}, whose wrong notes are the bridal march."}
          - when: "living, not lone"
            who: "pig keeper"
            creature: farmers
            wants: "to be told why everyone is bowing"
            answer: "The ring, which was mislaid on the day, has been seen to move. {person}, of {there}, dug it up and put it through the nose of a {sow|boar|piglet}. Wherever that goes is the head of the procession."
            arrival: "A sty by {spot} is ankle deep in rose petals, and has a canopy."
            proof: "The **pig** has grown used to deference, and has two bridesmaids who will fight for it. {person} wants 5 gp. Whoever takes out the ring is the ring bearer, and is followed everywhere by everyone."
            foes: [{creature: bridesmaid, number: 2, peaceful: true}]
            clues:
              - {when: not living, text: "A trail of petals and tiny footprints wanders past {spot}, stops at every puddle, rolls in one, and goes back to {there}.", secret: "The petals follow a pig, in whose nose {person} has put the wedding ring."}
              - {text: "A velvet cushion lies by {spot}, with a round dent in it. A page has been searching here for centuries, and has just been told to try {there}, and to take an apple.", secret: "The cushion held the wedding ring, which is now in the nose of a {sow|boar|piglet}."}
              - {when: "living, not lone", text: "A pig from {there} was at the last market, with something very fine in its nose. Music played when it sat down, and the butcher's knife turned into a lily.", secret: "The pig wears the fairies' lost wedding ring, which {person} dug up."}
              - {when: not living, text: "Ushers are rehearsing by {spot}. They go on all fours, with great dignity, and pause to scratch against a post.", secret: "The ushers are copying the ring bearer, a pig at {there}.", foes: [{creature: hedge-usher, number: 3, peaceful: true}]}
              - {when: not living, text: "A rooted-up patch near {spot} has a small, round, shining hole in it. A swineherd's stick has been left there, and is in flower.", secret: "The hole held the wedding ring, which {person} has put in a pig's nose at {there}."}
          - when: "not living"
            who: "bride's father"
            creature: fey-noble
            wants: "to see a figure that does not go on to a second page"
            answer: "The bride's father, {person}, is paying for all this by the hour, and is ruined. From a hiding place at {there} comes the rumour that it is starting, in the hope that somehow it will."
            arrival: "A very grand tent by {spot} has been patched with sacks. Somebody inside is pretending to be out."
            proof: "{person} has pawned three seasons and the family's shadows, and is down to one **waistcoat**. The rumour would be withdrawn for a way to cut the cost, such as nine thousand guests' being insulted into leaving."
            clues:
              - {when: not living, text: "A bill is unrolled past {spot}, and goes on towards {there}. This part is for the hire of spoons. It has been wept on by someone with a coronet.", secret: "The bill ruins {person}, the bride's father, who is spreading word that the wedding is starting."}
              - {text: "A gentleman in a false beard pops up by {spot}, hisses *they're coming, pass it on*, and runs off towards {there}. His soles are worn through.", secret: "The gentleman is {person}, the bride's ruined father, who hopes to hurry things with a rumour."}
              - {when: "living, not lone", text: "The pawnbroker has a fairy crown, a west wind and the month of May. They were left by a customer from {there}, who said *never have daughters*.", secret: "The customer is {person}, the bride's ruined father, who hopes to hurry things with a rumour."}
              - {when: not living, text: "Somebody has been going round the tables by {spot}, pouring the wine back into the bottles and blowing out every other glow-worm.", secret: "The wine was saved by {person}, the bride's ruined father, who spreads rumours from {there}."}
              - {when: not living, text: "A clockwork trumpeter stands behind a bush near {spot}, and blows a fanfare hourly. It has been made from a pawned coronet, very cheaply.", secret: "The trumpeter is a ruse by {person}, the bride's ruined father, who hides at {there}."}
      - question: "What would make the guests go home?"
        answers:
          - answer: "They were promised a wedding, and the invitation does not say whose. Any two people who go through with it at the altar will do, and will be married as fairies are, in every life to come."
            proof: "The altar is ready, and the service takes a minute. The pair must mean it at least slightly. They get all the presents, and both families as in-laws, who will come to stay each midwinter."
            room: {name: "Bower", shows: [altar, tree], seen: "Two **hassocks** lie under an arch of may, which has been on the point of flowering for centuries"}
            clues:
              - {when: not living, text: "A wedding cake for {there} was dropped by {spot}. The two figures on top have no faces, and come with a box of assorted heads.", secret: "The figures show that the guests were promised only a wedding, so anyone's would send them home."}
              - {text: "Two hedgehogs near {spot} are wearing tiny wreaths. They wandered into {there} together last spring, and forty of the smaller guests went home satisfied.", secret: "The hedgehogs were married in the couple's place. Two people would send all the guests home."}
              - {when: "living, not lone", text: "Courting couples are warned never to shelter at {there}. A pair once did, and heard ten thousand people draw breath, and someone whisper *they'll do*.", secret: "The warning shows that the guests would go home after anyone's wedding."}
              - {when: not living, text: "A stone by {spot} asks any two travellers whether they are together, and whether they have thought about it, and says that it has a long way to get home.", secret: "The stone is a guest, and would go home after anyone's wedding at {there}."}
              - {when: not living, text: "Two old trees grow in a knot near {spot}, and bicker. They were wed by the fairy rite as people, and have since been swans, fleas and this.", secret: "The trees show the price of standing in for the couple at {there}: the rite binds in every life."}
          - when: "not living"
            answer: "No fairy ever stayed at a party after the drink ran out. It all comes from one cask at {there}, which has no bottom until somebody gives it one. The same cask feeds every brew in the region."
            arrival: "A barrel stands on a trestle near {spot}. Paths come to it from every direction, and go away less straight."
            proof: "Three redcaps tend the **cask**. A cooper could fit a bottom in ten minutes, from inside, holding his breath. There will be one night of sober fairies, and then nothing will ferment here for seven years."
            foes: [{creature: redcap, number: 3, name: "Barmen"}]
            clues:
              - {when: not living, text: "A pipe of hollow reeds runs past {spot}, from {there}. It has a kink in it, and the stones beyond the kink have put on their coats.", secret: "The kinked pipe shows that the guests will leave when the drink stops."}
              - {text: "A round of oak, a yard across, has been hidden under {plants} by {spot}. It is branded *{there}: bottom. On no account refit.*", secret: "The oak is the bottom of the fairies' endless cask. Refitted, it would end the drink, and the party."}
              - {when: "living, not lone", text: "The brewer has never used yeast. She leaves the vat open towards {there}, and says *same again*. It failed once, for an hour, and the sky was full of carriages.", secret: "The brewer borrows from the fairies' cask. When it runs dry, the guests go home."}
              - {when: not living, text: "A bare ring near {spot} is the site of an older fairy feast. An empty cask stands in the middle, and carriage tracks leave it in all directions.", secret: "The bare ring shows that fairies go home when the drink runs out. Theirs is at {there}."}
              - {when: not living, text: "A cooper hangs in a thorn by {spot}, in the shape of an owl. He says that he had only got out his ruler, and asked the way to {there}.", secret: "The cooper was bewitched because he could put a bottom in the endless cask, and so end the party."}
          - when: "living, not lone"
            who: "old neighbour"
            creature: hag
            wants: "to have been asked"
            answer: "No fairy occasion can close until the one who was not invited has burst in and cursed it. That is {person}, at {there}, who was invited by mistake, and has been too offended to come."
            arrival: "A black dress, with a high collar, is airing on a line by {spot}. Crows are going over it for fluff."
            proof: "{person} has the **invitation** on the mantelpiece. It must be withdrawn, rudely, by someone who can take what follows <resist: be a toad for a week>. The curse is a century of sleep, and the party may suggest for which settlement."
            clues:
              - {when: not living, text: "A pair of doors stands by itself near {spot}, made to be flung open, with a thunder sheet beside it. A black carpet runs from them to {there}, untrodden.", secret: "The doors are for a wicked fairy. Nobody can go home until she has burst in."}
              - {text: "A row of fairy carriages waits by {spot}, with moss on the wheels. Every coachman is watching the road from {there}, and has his fingers ready for his ears.", secret: "The carriages cannot leave until {person} has come uninvited, and cursed the company."}
              - {when: "living, not lone", text: "An old party from {there} comes to every christening here, and is bitterly disappointed to be given a chair. The same person buys a spindle every year, and never uses it.", secret: "The old party is {person}, whose curse would end the wedding, and who needs to be snubbed first."}
              - {when: not living, text: "A fairy secretary has been a milestone by {spot} for centuries. It says that it only sent *one* card too many.", secret: "The secretary invited {person}, of {there}. The wedding cannot end until that guest bursts in unasked."}
              - {when: not living, text: "Someone has been rehearsing near {spot}. The {plants} are blasted in a neat fan, and the echo says *So! You thought to... oh, what is the use.*", secret: "The rehearsal was by {person}, of {there}, whose curse would end the wedding, and who lacks only a snub."}

    touches:
      - {when: wild, layer: landmark, text: "A row of **standing stones** has left a gap in the middle, with a hat on it.", secret: "The stones are wedding guests, saving a place. Whoever sits in the gap is held there <struggle: stay until dawn>."}
      - {when: wild, layer: landmark, text: "A **table** is laid for twelve in the open, and the soup is still hot.", secret: "The table is for the fairy wedding, and the food is wholesome. Whoever starts is tutted at by every stone for a week, and cannot hide."}
      - {when: wild, text: "A leaning stone by {spot} asks, out of the side of its mouth, whether **anything** is happening.", secret: "The leaning stone is a wedding guest. For a back scratch, it tells who has passed this month."}
      - {when: wild, text: "A tall person with a **buttonhole** steps out near {spot}, and asks *bride or groom?*", secret: "The tall person is a fairy usher. Naming a side makes the other side's fairies hostile. The answer *I am with the band* earns a sandwich.", foes: [{creature: hedge-usher, peaceful: true}]}
      - {when: wild, text: "A **bouquet** passes overhead, end over end, about once an hour.", secret: "Whoever catches the fairy bride's bouquet is proposed to by the next creature met, and chased by two bridesmaids.", foes: [{creature: bridesmaid, number: 2, layer: secret}]}
      - {when: wild, layer: landmark, text: "All the {beasts} here have been **paired off**, and given ribbons.", secret: "The ribboned beasts are for the wedding procession, and hate it. They guide anyone who unties them across the hex."}
      - {when: wild, text: "Small, sticky **handprints** are all over the {ground} near {spot}, and there is a giggle.", secret: "The handprints are those of four fairy flower children, who have run out of petals and throw whatever they can pull off travellers.", foes: [{creature: flower-child, number: 4, layer: secret}]}
      - {when: wild, text: "Five **sugared almonds** lie in a twist of cobweb, tied with white ribbon.", secret: "The almonds are a fairy wedding favour, and each is a day's food. Whoever eats all five gets pointed ears."}
      - {when: wild, text: "A pair of silver **shoes** has been kicked off under the {plants}, and throbs.", secret: "The shoes are a wedding guest's, worth 90 gp. They double the wearer's pace for an hour <endure: be lame for a day>.", gp: 90}
      - {when: wild, text: "A boulder in a **hat** is nearer each time that one looks.", secret: "The boulder is the bride's aunt, who thinks that one of the party has grown. Submitting to her kiss <1d4> earns 1 gp.", foes: [{creature: standing-aunt, layer: secret, peaceful: true}]}
      - {when: "wild, high", layer: landmark, text: "One crag has been **folded** into the shape of a swan.", secret: "The swan is a napkin for the fairy wedding. A pull at its tail shakes it flat, with all who are on it <dodge 3d6>."}
      - {when: "wild, wooded", text: "The trees by {spot} are holding **coats**, and each has a number.", secret: "The trees are the wedding's cloakroom. One coat in six hides its wearer in shadow, and an usher comes for it in a week.", foes: [{creature: hedge-usher, layer: secret, peaceful: true}]}
      - {when: "wild, wet", text: "Slices of **lemon**, a yard across, float in the pools.", secret: "The lemon pools are the wedding's finger bowls. They wash off any stain, brand or smell."}
      - {when: "wild, open or barren", layer: landmark, text: "A mile of the {ground} has been **waxed** to a high shine.", secret: "The waxed ground is the wedding's dance floor. Those who waltz cross it in minutes, and others fall <dodge 1d4>."}
      - {when: "not living, river", text: "Ten thousand **bottles** are cooling in {river}, on strings.", secret: "The bottles are the wedding's wine, worth 10 gp each. Taking a fourth brings an usher.", foes: [{creature: hedge-usher, layer: secret}]}
      - {when: "not living, coast", text: "A boat is drawn up by {water}, with old **boots** tied to the stern.", secret: "The boat is for the fairy couple's honeymoon. It takes any two people to any shore that they name, once."}
      - {when: "not living, road", text: "A strip of **red moss** runs down the middle of the road, and is brushed daily.", secret: "The red moss is the wedding's carpet. No robber dares touch those who walk on it."}
      - {when: ruin, text: "One wall has been hidden behind a huge **arrangement** of lilies.", secret: "The wedding's florist hides unsightly things behind the lilies. Among them is a live tax collector, who gives 20 gp to be untied."}
      - {when: ruin, text: "Someone in peach satin is **crying** in what was the privy, and will not come out.", secret: "The weeper is a fairy bridesmaid. Told that he is not worth it, she gives away one secret of the nearest settlement.", foes: [{creature: bridesmaid, peaceful: true}]}
      - {when: ruin, text: "Nine hundred gilt **chairs** are stacked in the only dry corner.", secret: "The chairs are spares for the wedding, worth 2 gp each. One that is sat on gallops to the nearest settlement."}
      - {when: living, layer: landmark, text: "A silver stand, forty feet high, holds a card with the number **{9|14|31}**.", secret: "The card is the settlement's table number at the fairy wedding. People offer 20 gp to anyone who will climb up and paint a lower one."}
      - {when: "living, not lone", text: "Everyone here is either *bride's side* or *groom's side*, and they draw **water** at different hours.", secret: "The sides are those of the fairy wedding. A guest must pick one, and the other then charges double."}
      - {when: "living, not lone", text: "One couple have been **engaged** for sixty years, and have grandchildren.", secret: "The engaged couple dare not marry before the fairies do, since a stone guest is watching. They give 30 gp to have it distracted for an hour."}
      - {when: "living, not lone", who: "hereditary speech-giver", text: "{person} has inherited a **speech**, and must be ready to give it at any moment.", secret: "The speech is for the fairy wedding, and can be heard for 5 gp. One joke in it is so rude that any fairy flees for a round."}
      - {when: "living, not lone", text: "People sleep in their **best clothes**, with a handful of rice.", secret: "People sleep dressed in case the fairy wedding starts. The ushers turned the last man in a nightshirt into a pump, and inspect guests too."}
      - {when: "living, not small", text: "A **stone** has come into the tavern, and stands at the bar.", secret: "The stone at the bar is the bride's uncle. He gives 10 gp to anyone who tells his wife that he was never here."}
      - {when: "living, not lone", text: "A small **roll** appears beside each person at noon, with a curl of butter.", secret: "The rolls are to keep the wedding's guests going, and nobody starves here. Anyone who talks of ending the party is shown out."}
      - {when: "living, not lone", text: "A voice went round last week, asking everyone **beef or fish**.", secret: "The voice was the wedding's caterer. Next month each gets a live bull or pike, in bed, unless they tell an usher *neither*."}

creatures:
  flower-child:
    name: Flower child
    many: Flower children
    level: 1
    kind: fey
    size: small
    mind: average
    speed: fast
    attacks: bite 1d4 or thrown rosebud 1d4 at 30
    morale: 7
    powers:
      - {name: Scream, rule: "once a fight, all within thirty feet, <resist: give it whatever they are holding>"}
    number: 2d4
    text: "It has been five for centuries, has missed its nap, and has had nothing but icing."
    habits: ["sliding on its knees", "strewing a sleeping bull", "being sick in a basket"]
    sign: "Petals, in hard, wet lumps."
    way_out: "Propose a game of who can keep still the longest."
  hedge-usher:
    name: Hedge usher
    level: 2
    kind: fey
    mind: clever
    armour: light
    attacks: white wand 1d6
    morale: 8
    powers:
      - {name: This way please, rule: "on a hit, <resist: be walked thirty feet, and sit down>"}
      - {name: Cold iron, rule: "double damage from unforged or rusty iron", minor: true}
    number: 1d3
    text: "Seven feet of hawthorn in a grey tailcoat, with a smile that has been on since the morning of the day."
    habits: ["asking a pond to move along one", "turning a plan the other way up", "shushing a waterfall"]
    sign: "A length of white ribbon, and a discreet cough."
    way_out: "Carry something, and say that you are with the band."
  bridesmaid:
    name: Bridesmaid
    level: 3
    kind: fey
    mind: clever
    armour: light
    speed: fast
    attacks: hatpin 1d8
    morale: 10
    powers:
      - {name: Remark, rule: "once a fight, she says something about one foe, <resist: lose two rounds in thinking of a reply>"}
      - {name: Leap, rule: "catches anything that is thrown, arrows included, on 3 in 6"}
    number: 1d3
    text: "She was once a terror of the night sky. She has been in peach, with puffed sleeves, for centuries."
    habits: ["saying that it is fine", "practising her catch on swallows", "taking in a seam with her teeth"]
    sign: "A shred of satin, on a tree that has been punched."
    way_out: "Throw some flowers over your shoulder, and run."
  standing-aunt:
    name: Standing aunt
    level: 6
    kind: fey
    size: large
    mind: average
    armour: heavy
    speed: slow
    attacks: handbag 2d6
    morale: 11
    powers:
      - {name: Look, rule: "once a fight, one foe, <resist: turn to stone from the knees down, for ten minutes>"}
    number: "1"
    text: "Eleven tons of granite in a hat. She came a long way for this, and has not been offered a chair."
    habits: ["asking a young oak when it will be its turn", "running a finger along a cliff", "remembering a better wedding"]
    sign: "A furrow, and a smell of lavender."
    way_out: "Bring her somewhere to sit. It need not survive."
