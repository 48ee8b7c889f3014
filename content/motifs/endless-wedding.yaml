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
        secret: "The figures on top are a live prince and princess, who were only asked to pose. A slice under the pillow shows where the sleeper will die, or marry; it does not say which."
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
          secret: {name: "Dowel Shaft", shows: [pillars], seen: "A **ladder** of angelica goes up the middle, and two voices bicker at the top", text: "They have held hands for nine centuries, and would give a kingdom each to be taken down separately."}
          occupant: {name: "Marzipan Level", shows: [nest], seen: "Yellow **galleries** drone, and the floor pulls at one's boots", text: "Nobody can run here <struggle: lose a boot>. They will leave anything for jam."}
          treasure: {name: "Brandy Seam", shows: [rubble, pool], seen: "A silver **horseshoe**, as tall as a child, sticks out of a wall of wet currants", text: "The air is nine tenths spirit, and a flame lights it <dodge 3d6>."}
          clues: ["a sugar rose, with *HELP* scratched on a petal", "a tiny satin shoe, dropped from a great height, with a real corn plaster in it", "a recipe that begins *take the county*"]
      - name: The Top Table
        landmark: "A **stone slab**, a furlong in length, rests on boulders and is laid for forty. Two tall stones at the middle lean as far from each other as they can."
        cause: "{here} was put at the disposal of the two fairy mothers, and was ground to powder between them, with great politeness."
        occupant: "A standing aunt goes up and down, changing the place cards. She wants to know who your people are."
        treasure: "The loving cup is a single moonstone, worth 1,400 gp. Two who drink from it cannot quarrel for a year, however much they need to."
        secret: "The seating plan is underneath, and the country obeys it. A settlement whose card is moved wakes up next to its new neighbours."
        tale: "They say there is a table where nobody has passed the salt for nine hundred years."
        subjects: [table, mother]
        foes: [{creature: standing-aunt}]
        gp: 1400
        features: [{words: "stone slab", symbol: hall, feet: 660}]
        below:
          built: palace
          fall: curse
          way_in: "One lifts the cloth, which is lichen, and crawls in among the feet."
          way: open
          secret: {name: "Plan Room", shows: [table], seen: "An **easel** holds a map made of little circles, rubbed almost through", text: "One card may be moved each night. Putting two that have a feud together starts a war by breakfast."}
          occupant: {name: "Ladies' Retiring Room", shows: [bench, statues], seen: "**Hats** like haystacks stand on a shelf, with things living in them", text: "She lets by anyone who can recite four grandparents, and finds something wrong with one."}
          treasure: {name: "Toast Room", shows: [dais, barrels], seen: "A pale **cup** with two handles stands on a speech, which goes out through the door", text: "Whoever lifts it must say a few words <resist: speak for an hour>."}
          clues: ["a place card for a whole village, with *NOT near the swamp* on the back", "a shepherd's complaint that his home used to be by the sea", "a napkin on which two ladies have been stabbing the same spot"]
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
          secret: {name: "Family Gifts", shows: [crates, cage], seen: "Two **boxes** with air holes have shuffled together, and are purring", text: "One holds a hundred-year winter and the other a plague of hares. Either will go home to its giver, if it is readdressed."}
          occupant: {name: "Receiving Line", shows: [table], seen: "A **desk** is heaped with thank-you letters, complete but for the noun", text: "He accepts anything that is wrapped, and does not notice if it came from the next room."}
          treasure: {name: "Duplicates", shows: [shelves], seen: "**Fish slices** hang in shoals, and chime", text: "Taking one sets off the rest, for a turn."}
          clues: ["a gift tag: *To dear Thistledown, open indoors*", "a second tag: *To dear Thorn, stand close*", "a tuft of fur, with frost on it"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **bandstand** of toadstools is ringed by fallen houses. From under it comes one long note, and others feeling for it."
        cause: "The fairies' band tuned up at {here} for sixty years, and the people left."
        occupant: "Four satyrs have nearly got it, and throw things at whoever makes them start again."
        treasure: "The hat has been out the whole time, and holds 550 gp. A third of it is leaves."
        secret: "They know only mortal tunes of nine centuries ago, and are sick of them. For a new one, they will play anybody into a jig <resist: dance for an hour>."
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
          secret: {name: "Music Library", shows: [shelves], seen: "One **sheet of music** has been worn to lace, and hate is written in its margins", text: "Any song will do, if it is sung through. Its singer can never afterwards recall it."}
          occupant: {name: "Pit", shows: [bench, barrels], seen: "**Stools** stand among nine centuries of sandwich crusts", text: "A cough, a clank or a spell sets them back a decade."}
          treasure: {name: "Hat", shows: [chest], seen: "A **hat** as wide as a pond lies brim up", text: "Whoever takes out more than they put in hums the note for a year, and can surprise nobody."}
          clues: ["a pair of earplugs, carved from a gravestone", "a request slip: *anything else*", "a pedlar's boots, danced through, and a note that it was worth it"]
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
        features: [{words: "weaving hall", symbol: hall}]
        below:
          built: workshop
          fall: desertion
          way_in: "The lace comes up through the floor of the hall, and there is room beside it."
          way: open
          secret: {name: "Pattern Room", shows: [table], seen: "A **pattern** is pinned out, in which the makers have worked their opinions", text: "Read closely, it gives every place that the train passes, and says to go in stockings."}
          occupant: {name: "Pillow", shows: [webs, pillars], seen: "**Bobbins** as long as people fly to and fro, and some of them are people", text: "Anyone who says *when*, with authority, ends the contract."}
          treasure: {name: "Beading Loft", shows: [barrels], seen: "**Pearls** have spilt across the floor", text: "Crossing in a hurry is a mistake <dodge 1d6: fall flat>."}
          clues: ["a scrap of lace whose flowers spell *my eyes hurt*", "a pair of felt overshoes, labelled *for the short cut*", "a spider's thimble, one of eight"]
      - when: ancient or forgotten
        landmark: "A **tavern** lies on its roof, with a signpost through it and a cow's skeleton in a bonnet. Everything for a mile has been knocked over."
        cause: "The fairy groom's friends spent the night before the wedding at {here}."
        occupant: "Five redcaps are just coming round, and will kill anyone who speaks above a whisper."
        treasure: "The kitty, 500 gp, is in a boot on top of the only chimney."
        secret: "The best man is chained to a post in the cellar, painted blue, and is a real stag. He will grant a wish for a pair of trousers and no questions."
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
          secret: {name: "Post", shows: [pillars, chains], seen: "Something blue with **antlers** is trying to stand behind a post", text: "His wishes are good for anything that could plausibly have happened last night."}
          occupant: {name: "Snug", shows: [bench, barrels], seen: "Iron **boots** stick out from under a table, and groan", text: "A raw egg each makes them friends for life. A bell makes them berserk."}
          treasure: {name: "Flue", shows: [hearth], seen: "A **bootlace** dangles down a chimney, which has a bishop's mitre stuck in it", text: "The boot comes down with a hundredweight of soot, and a goat <dodge 1d6>."}
          clues: ["a small key, in a pickled egg", "a list of dares, with *the moon* ticked", "a note: *somebody remember to go back for Hartley*"]
      - when: ancient or forgotten
        landmark: "A **ring of tiny stones** stands round a very low table. The houses beyond have doors three feet high, and jam on the handles."
        cause: "{here} was made the children's table at the fairies' wedding, and its people grew down to suit."
        occupant: "Eight flower children have been told to play nicely, and have formed an empire."
        treasure: "They use 450 gp of rubies as marbles, and play for keeps."
        secret: "Whoever sits at the table loses a year of age each minute <resist: stay for pudding>. Old people would pay anything, and never get up in time."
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
          secret: {name: "Nursery of Kings", shows: [bed], seen: "A row of **cots** holds babies with signet rings round their wrists", text: "Each came for ten years off. Carried outside, they grow back at a year a day, and are grateful."}
          occupant: {name: "Den", shows: [throne], seen: "A **throne** of cushions stands behind a pit, badly covered with a rug", text: "They obey anybody who can convincingly count to three."}
          treasure: {name: "Marble Ring", shows: [circle], seen: "Red **stones** lie in a chalk circle", text: "They can be won fairly. The stake is one's front teeth."}
          clues: ["a wig, a truss and a nappy, in one heap", "a sandglass, with *pull me off at the line* on it in a shaky hand", "a treaty in crayon"]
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
          secret: {name: "Furthest Bay", shows: [cart], seen: "A firm, glossy **pumpkin** has its lamps lit, and six mice asleep in the traces", text: "At midnight it is a vegetable again, wherever it is, with the passengers inside <struggle: be stuck until dug out>."}
          occupant: {name: "Drivers' Mess", shows: [table, brazier], seen: "**Dice** and cheese rinds lie round a brazier", text: "They will shift one coach for each piece of news about when it is likely to finish."}
          treasure: {name: "Collapsed Row", shows: [fungus, cart], seen: "**Gold fittings** gleam in a bank of orange slime", text: "It is eight feet deep <struggle: sink>."}
          clues: ["a glass slipper, used as a wheel chock", "a note, tucked under a rein: *you have boxed in the Queen of Air*", "a whip, the size of a whisker"]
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
        want: "They want every mortal back where the plan has them, and it was drawn up thirty generations ago."
        means: "They have sixteen ushers, a white ribbon that nobody can cross, and a way of taking your elbow."
        subjects: [usher, seat]
        seat: "**{person}** directs {faction} in a whisper that carries for miles. It appears that {there} ought to be eleven people and a goat."
        echo: "One of {faction}, from {here}, is counting heads, and has begun again three times."
        foes: [{creature: hedge-usher, number: 16, peaceful: true}]
        steps:
          - {where: there, effect: taken, text: "They seat {place} boy, girl, boy, girl, and let nobody get up.", sign: "Everyone finds a card on the pillow, with an ancestor's name.", stop: "Convince {person} that they are all staff.", news: "Everybody at {place} is sitting in a ring, making conversation, and cannot stop."}
          - {effect: road, text: "They ribbon off the road at {place}, which is the aisle.", sign: "Petals fall on the road, and are replaced if they are swept.", stop: "Cut the ribbon with cold iron, or get them to lay a different aisle.", news: "Nobody may cross the road at {place}, and a man who was halfway is still there."}
          - {effect: ousted, text: "They find that {ruler} of {place} is not on the list, and show the ruler out.", sign: "Someone keeps asking how the ruler's name is spelt.", stop: "Get the ruler taken in as somebody's companion, by a standing stone.", news: "{ruler} of {place} has been put out of the country, very nicely, with a hat that belongs to someone else."}
      - name: The Purveyors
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
        face: "Mortals in the fashions of nine centuries, each holding two drinks, who do not really know anyone here."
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
      - question: "What is holding things up?"
        answers:
          - answer: "Nothing. The bride asked for five more minutes, and her room was built to give her all the time that she needed. She has had four of them, and cannot decide about {the earrings|the veil|her fringe}."
            proof: "She is here, and has no idea. A minute past the chalk line is two centuries outside, until somebody rubs it out. One honest opinion would settle it, and she turns flatterers into soap."
            room: {name: "Dressing Room", shows: [table, bench], seen: "Beyond a chalk line, a **lady** sits at a mirror, and a dropped hairpin hangs in the air beside her"}
            clues:
              - {when: not living, text: "A low moan comes from {there}, and has been written down by generations of hermits near {spot}. So far it reads *Nearly read*.", secret: "The bride is speaking, in her own time."}
              - {text: "A bridesmaid is sprinting past {spot} with a pincushion, at about a foot a year. Moss grows on her north side. She is coming from {there}.", secret: "The time of the bride's room still clings to her."}
              - {when: "living, not lone", text: "A woman here put her head round a door at {there}, saw someone fiddling with {the earrings|the veil|her fringe}, said *sorry*, and came home to find her baby married.", secret: "Time crawls in the bride's room."}
              - {when: not living, text: "A sundial by {spot} has only five marks, and is inscribed *She Says*. The shadow is just past the fourth.", secret: "The bride asked for five minutes."}
              - {when: not living, text: "A builder's stone near {spot} boasts of *a chamber in which no lady need ever feel rushed*.", secret: "The bride is in it, at {there}."}
          - answer: "Both of them have bolted. Each family has dressed up a stand-in, {a log and a heron|a churn and a badger|a mop and a large trout}, and is stalling so that the other shall not find out."
            proof: "The two farewell notes are here, in the same bin, and neither family has seen the other's. The runaways met on the road, in disguise, and have been happily married for centuries. Either mother would pay 2,000 gp to keep her half quiet."
            room: {name: "Two Vestries", shows: [statues], seen: "A **curtain** divides the room, and on each side is a figure in wedding clothes, by an open window"}
            clues:
              - {when: not living, text: "Two ropes of knotted sheets lie by {spot}, one of cobweb and one of leaves. Both have the laundry mark of {there}.", secret: "Bride and groom each ran away."}
              - {text: "Fairy servants hurry past {spot} towards {there}, in two parties that hide from each other. One has {a log|a churn|a mop} in a veil, and the other {a heron|a badger|a large trout} in a cravat.", secret: "The stand-ins wear out, and must be replaced."}
              - {when: "living, not lone", text: "A tailor was fetched to {there} to let out the groom's coat, and his wife, in secret, to take in the bride's gown. They have compared notes, and cannot stop laughing.", secret: "Bride and groom have both been replaced by stand-ins."}
              - {when: not living, text: "Two stones by {spot} are each assuring the other that there is no hurry at all, and that it is their side that should apologise. Both are sweating.", secret: "Each family thinks that only its own child has fled."}
              - {when: not living, text: "A heart is cut near {spot}, with a thorn and a thistle in it. Under it is *Met here, running away from the same party. What are the chances?*", secret: "The couple have married each other by accident."}
          - answer: "At the last calling of the banns, a mortal {shepherd|midwife|pot boy} said *Well, actually*, and the bride's mother turned the speaker to stone. Nothing can proceed until the objection has been heard."
            proof: "The objector is here, and a kiss, a curse-breaker or the mother's apology would do. The rest of the sentence is *you are standing on my coat*. Both houses have spent nine centuries dreading something else, and would pay to hear it first."
            room: {name: "Back Pew", shows: [statue, bench], seen: "A **statue** of a common person has one finger raised, and has been gagged, to be safe"}
            clues:
              - {when: not living, text: "An echo by {spot} says *Well, actually*, whatever is shouted, and then there is a noise like a rock.", secret: "An objector was petrified in mid-sentence."}
              - {text: "A fairy lord is burying letters near {spot}, and asks, too casually, whether that statue at {there} has said any more.", secret: "Every guest fears that the objection was about him."}
              - {when: "living, not lone", text: "One family keeps supper warm for an ancestor, a {shepherd|midwife|pot boy}, who went to {there} to watch, and never could keep quiet. They all correct your grammar.", secret: "The ancestor interrupted the banns."}
              - {when: not living, text: "A priest's bones stand by {spot}, with a hand cupped to the ear, towards {there}. His book is open at *let him now speak*.", secret: "The service is waiting for the end of an objection."}
              - {when: not living, text: "A rule of fairy law is cut near {spot}: *An impediment, once begun, must be heard out.* A lady's hand has added *Then he should not have mumbled.*", secret: "The bride's mother silenced it, at {there}."}
      - question: "Why do the guests think that it is starting?"
        answers:
          - when: "living"
            who: "beginner on the bagpipes"
            wants: "to get to the end of it just once"
            answer: "{person}, of {there}, is learning the pipes, and by a run of mistakes has hit on the first four bars of the bridal march. At every practice, ten thousand guests stand up."
            arrival: "A shed stands by {spot}, as far as possible from anything else. A dozen tall stones have gathered round it."
            proof: "{person} is trying to play a **jig**, and gets one wrong note further each week. At the sixteenth bar the dancing starts. Lessons would cure it, but no teacher has lasted an hour."
            clues:
              - {when: not living, text: "Each evening a thin squeal comes from {there}, and the stones by {spot} rise a foot out of the ground. It breaks off, and they sink back with a sigh.", secret: "{person} is playing the bridal march, by accident."}
              - {text: "A music teacher lies face down by {spot}, unhurt. He has come from {there}, and says that it is not even *like* a jig, and that the rocks were crying.", secret: "His pupil is {person}."}
              - {when: "living, not lone", text: "A pedlar admits to selling a set of pipes to somebody at {there}, on the very day that the trouble began. He has since had stones through his window, walking.", secret: "The buyer was {person}."}
              - {when: not living, text: "A fairy conductor sits by {spot}, going through the band's parts. None of his players has begun, he says, so who is that, and why so *slow*?", secret: "It is {person}, at {there}."}
              - {when: not living, text: "Page one of *The Pipes in a Week* lies by {spot}. Somebody has been reading it upside down, and an usher has pencilled on it *At last!*", secret: "Upside down, the first exercise is the bridal march."}
          - when: "living"
            who: "pig keeper"
            creature: farmers
            wants: "to be told why everyone is bowing"
            answer: "The ring, which was mislaid on the day, has been seen to move. {person}, of {there}, dug it up and put it through the nose of a {sow|boar|piglet}. Wherever that goes is the head of the procession."
            arrival: "A sty by {spot} is ankle deep in rose petals, and has a canopy."
            proof: "The **pig** has grown used to deference, and has two bridesmaids who will fight for it. {person} wants 5 gp. Whoever takes out the ring is the ring bearer, and is followed everywhere by everyone."
            foes: [{creature: bridesmaid, number: 2, peaceful: true}]
            clues:
              - {when: not living, text: "A trail of petals and tiny footprints wanders past {spot}, stops at every puddle, rolls in one, and goes back to {there}.", secret: "The procession is following the pig of {person}."}
              - {text: "A velvet cushion lies by {spot}, with a round dent in it. A page has been searching here for nine centuries, and has just been told to try {there}, and to take an apple.", secret: "The ring is on a {sow|boar|piglet}."}
              - {when: "living, not lone", text: "A pig from {there} was at the last market, with something very fine in its nose. Music played when it sat down, and the butcher's knife turned into a lily.", secret: "{person} has ringed it with the wedding ring."}
              - {when: not living, text: "Ushers are rehearsing by {spot}. They go on all fours, with great dignity, and pause to scratch against a post.", secret: "They are copying the ring bearer, a pig."}
              - {when: not living, text: "A rooted-up patch near {spot} has a small, round, shining hole in it. A swineherd's stick has been left there, and is in flower.", secret: "{person} found the ring here."}
          - when: "not living"
            who: "bride's father"
            creature: fey-noble
            wants: "to see a figure that does not go on to a second page"
            answer: "The bride's father, {person}, is paying for all this by the hour, and is ruined. From a hiding place at {there} comes the rumour that it is starting, in the hope that somehow it will."
            arrival: "A very grand tent by {spot} has been patched with sacks. Somebody inside is pretending to be out."
            proof: "{person} has pawned three seasons and the family's shadows, and is down to one **waistcoat**. The rumour would be withdrawn for a way to cut the cost, such as nine thousand guests' being insulted into leaving."
            clues:
              - {when: not living, text: "A bill is unrolled past {spot}, and goes on towards {there}. This part is for the hire of spoons. It has been wept on by someone with a coronet.", secret: "{person} cannot pay for any more delay."}
              - {text: "A gentleman in a false beard pops up by {spot}, hisses *they're coming, pass it on*, and runs off towards {there}. His soles are worn through.", secret: "It is {person}, starting the rumour."}
              - {when: "living, not lone", text: "The pawnbroker has a fairy crown, a west wind and the month of May. They were left by a customer from {there}, who said *never have daughters*.", secret: "{person} is paying for the wedding."}
              - {when: not living, text: "Somebody has been going round the tables by {spot}, pouring the wine back into the bottles and blowing out every other glow-worm.", secret: "{person} is economising."}
              - {when: not living, text: "A notice near {spot} says *Please Take Your Seats*. It is on the back of a final demand, addressed to *The Father of the Bride*.", secret: "{person} wrote it, and hides at {there}."}
      - question: "What would make them all go home?"
        answers:
          - answer: "They were promised a wedding, and the invitation does not say whose. Any two people who go through with it at the altar will do, and will be married as fairies are, in every life to come."
            proof: "The altar is ready, and the service takes a minute. The pair must mean it at least slightly. They get all the presents, and both families as in-laws, who will come to stay each midwinter."
            room: {name: "Bower", shows: [altar, tree], seen: "Two **hassocks** lie under an arch of may, which has been on the point of flowering for nine hundred years"}
            clues:
              - {when: not living, text: "An invitation, on a slab by {spot}, requests the pleasure of your company *at a marriage, at {there}*. A lawyer has scratched a ring round the *a*.", secret: "Any marriage would satisfy the guests."}
              - {text: "Two hedgehogs near {spot} are wearing tiny wreaths. They wandered into {there} together last spring, and forty of the smaller guests went home satisfied.", secret: "A human couple would satisfy them all."}
              - {when: "living, not lone", text: "Courting couples are warned never to shelter at {there}. A pair once did, and heard ten thousand people draw breath, and someone whisper *they'll do*.", secret: "The guests will accept substitutes."}
              - {when: not living, text: "A stone by {spot} asks any two travellers whether they are together, and whether they have thought about it, and says that it has a long way to get home.", secret: "The guests no longer care who is married."}
              - {when: not living, text: "Two old trees grow in a knot near {spot}, and bicker. They were wed by the fairy rite as people, and have since been swans, fleas and this.", secret: "The rite at {there} binds for ever."}
          - when: "not living"
            answer: "No fairy ever stayed at a party after the drink ran out. It all comes from one cask at {there}, which has no bottom until somebody gives it one. The same cask feeds every brew in the region."
            arrival: "A barrel stands on a trestle near {spot}. Paths come to it from every direction, and go away less straight."
            proof: "Three redcaps tend the **cask**. A cooper could fit a bottom in ten minutes, from inside, holding his breath. There will be one night of sober fairies, and then nothing will ferment here for seven years."
            foes: [{creature: redcap, number: 3, name: "Barmen"}]
            clues:
              - {when: not living, text: "A pipe of hollow reeds runs past {spot}, from {there}. It has a kink in it, and the stones beyond the kink have put on their coats.", secret: "The guests leave when the drink stops."}
              - {text: "A round of oak, a yard across, has been hidden under {plants} by {spot}. It is branded *{there}: bottom. On no account refit.*", secret: "With this bottom in it, the fairies' cask would run dry."}
              - {when: "living, not lone", text: "The brewer has never used yeast. She leaves the vat open towards {there}, and says *same again*. It failed once, for an hour, and the sky was full of carriages.", secret: "The fairies' cask works every brew, and keeps them here."}
              - {when: not living, text: "A bare ring near {spot} is the site of an older fairy feast. A stone records that it lasted three thousand years, *and then there was only cordial*.", secret: "Fairies go home when the drink runs out."}
              - {when: not living, text: "A cooper hangs in a thorn by {spot}, in the shape of an owl. He says that he had only got out his ruler, and asked the way to {there}.", secret: "The hosts fear anyone who can mend the cask."}
          - when: "living"
            who: "old neighbour"
            creature: hag
            wants: "to have been asked"
            answer: "No fairy occasion can close until the one who was not invited has burst in and cursed it. That is {person}, at {there}, who was invited by mistake, and has been too offended to come."
            arrival: "A black dress, with a high collar, is airing on a line by {spot}. Crows are going over it for fluff."
            proof: "{person} has the **invitation** on the mantelpiece. It must be withdrawn, rudely, by someone who can take what follows <resist: be a toad for a week>. The curse is a hundred years' sleep, and the party may suggest for which settlement."
            clues:
              - {when: not living, text: "A pair of doors stands by itself near {spot}, made to be flung open, with a thunder sheet beside it. A card says *Reserved for the lady from {there}*.", secret: "The proceedings need a wicked fairy."}
              - {text: "An order of service lies by {spot}. The last items are *Unwelcome Arrival, Curse, Carriages*. The first has a query, and *ask at {there}*.", secret: "Nobody can leave before {person} has cursed them."}
              - {when: "living, not lone", text: "An old party from {there} comes to every christening here, and is bitterly disappointed to be given a chair. The same person buys a spindle every year, and never uses it.", secret: "{person} needs to be snubbed."}
              - {when: not living, text: "A fairy secretary has been a milestone by {spot} for nine centuries. It says that it only sent *one* card too many.", secret: "The secretary invited {person}, who should have been left out."}
              - {when: not living, text: "Someone has been rehearsing near {spot}. The {plants} are blasted in a neat fan, and the echo says *So! You thought to... oh, what is the use.*", secret: "{person} has a curse ready, and no grievance."}

    touches:
      - {when: wild, layer: landmark, text: "A row of **standing stones** has left a gap in the middle, with a hat on it.", secret: "The place is being saved. Whoever sits in it cannot rise until someone else does <struggle: stay until dawn>."}
      - {when: wild, layer: landmark, text: "A **table** is laid for twelve in the open, and the soup is still hot.", secret: "The food is wholesome, but it is not time yet. Whoever starts is tutted at by every stone for a week, and cannot hide."}
      - {when: wild, text: "A leaning stone by {spot} asks, out of the side of its mouth, whether **anything** is happening.", secret: "The stone has seen all who passed for centuries. It tells, in return for having its back scratched."}
      - {when: wild, text: "A tall person with a **buttonhole** steps out near {spot}, and asks *bride or groom?*", secret: "The answer makes one house a friend and the other an enemy. *Band* gets a sandwich.", foes: [{creature: hedge-usher, peaceful: true}]}
      - {when: wild, text: "A **bouquet** passes overhead, end over end, about once an hour.", secret: "The bouquet was thrown at the rehearsal. Whoever catches it is proposed to by the next thing that they meet, and bridesmaids are close behind.", foes: [{creature: bridesmaid, number: 2, layer: secret}]}
      - {when: wild, layer: landmark, text: "All the {beasts} here have been **paired off**, and given ribbons.", secret: "The beasts are to go in the procession, and hate it. They will guide anyone who unties them."}
      - {when: wild, text: "Small, sticky **handprints** are all over the {ground} near {spot}, and there is a giggle.", secret: "Four flower children have run out of petals, and are throwing whatever they can pull off travellers.", foes: [{creature: flower-child, number: 4, layer: secret}]}
      - {when: wild, text: "Five **sugared almonds** lie in a twist of cobweb, with a name on it that is nearly yours.", secret: "Each almond is a day's food. The fifth makes the eater a distant cousin of the bride, with the ears."}
      - {when: wild, text: "A pair of silver **shoes** has been kicked off under the {plants}, and throbs.", secret: "The shoes are worth 90 gp, and double the wearer's pace for an hour <endure: be lame for a day>.", gp: 90}
      - {when: wild, text: "A boulder in a **hat** is nearer each time that one looks.", secret: "It is a standing aunt, who thinks that one of the party has grown. Submitting to the kiss <1d4> earns a gold piece.", foes: [{creature: standing-aunt, layer: secret, peaceful: true}]}
      - {when: "wild, high", layer: landmark, text: "The summit has been **folded** into the shape of a swan.", secret: "The peak is a napkin. A hard pull at the tail shakes it out flat, with all who are on it <dodge 3d6>."}
      - {when: "wild, wooded", text: "The trees by {spot} are holding **coats**, and each has a number.", secret: "Any ticket gets a coat. One in six is a cloak of darkness, and its owner will want it at the end."}
      - {when: "wild, wet", text: "Slices of **lemon**, a yard across, float in the pools.", secret: "The marsh is the finger bowl. It washes off any stain, brand or smell, and stings."}
      - {when: "wild, open or barren", layer: landmark, text: "A square mile has been **waxed**.", secret: "This is the dance floor. It is crossed in a quarter of the time by those who waltz, and on the face by others."}
      - {when: "not living, river", text: "Ten thousand **bottles** are cooling in {river}, on strings.", secret: "Each bottle is worth 10 gp, and makes a night seem a minute. The fourth that is taken has a wine waiter on the other end."}
      - {when: "not living, coast", text: "A boat is drawn up by {water}, with old **boots** tied to the stern.", secret: "The boat is for going away in. It takes any two people wherever they name, and will not take three."}
      - {when: "not living, road", text: "A strip of **red moss** runs down the middle of the road, and is brushed daily.", secret: "The moss is the carpet. Those who walk on it are bowed to by robbers, and chased by ushers."}
      - {when: ruin, text: "The ruin has been hidden behind a large **arrangement** of lilies.", secret: "The florist has hidden other unsightly things here, including a tax collector, who is alive."}
      - {when: ruin, text: "Someone in peach satin is **crying** in what was the privy, and will not come out.", secret: "She is a bridesmaid, and knows everything about everyone. She tells it all to whoever says that he is not worth it.", foes: [{creature: bridesmaid, peaceful: true}]}
      - {when: ruin, text: "Nine hundred gilt **chairs** are stacked in the only dry corner.", secret: "The chairs are spares, worth 2 gp each. One that is sat on carries its sitter to the proper table, three hexes off."}
      - {when: living, layer: landmark, text: "A silver stand, forty feet high, holds a card with the number **{9|14|31}**.", secret: "The place is a table, and a low number is an honour. Its neighbour has been creeping over by night with a paint pot."}
      - {when: living, text: "Everyone here is either *bride's* or *groom's*, and they use different **wells**.", secret: "Two of them are in love across the line. The fairies think this in poor taste, on someone else's day."}
      - {when: "living, not lone", text: "One couple have been **engaged** for sixty years, and have grandchildren.", secret: "The couple live next to a standing stone, and it would be rude to go first. They would pay well to have it distracted for an hour."}
      - {when: "living, not lone", who: "hereditary speech-giver", text: "{person} has inherited a **speech**, and must be ready to give it at any moment.", secret: "Thirty generations have added jokes. One of them is the true name of the groom's mother, and would stop her dead."}
      - {when: "living, not lone", text: "People sleep in their **best clothes**, with a handful of rice.", secret: "The last to be caught in a nightshirt is the pump. He can still hear, and likes to be told the news."}
      - {when: "living, not small", text: "A **stone** has come into the tavern, and stands at the bar.", secret: "The stone is an uncle, who has slipped out. He pays in real gold, and will be fetched by something terrible in a hat."}
      - {when: living, text: "A small **roll** appears beside each person at noon, with a curl of butter.", secret: "The rolls are to keep the guests going. They have seen off three famines, and will stop if the party ever ends."}
      - {when: "living, not lone", text: "A voice went round last week, asking everyone **beef or fish**.", secret: "Each will be sent what they chose, alive, and nine centuries' worth. There is still time to say *neither*."}

creatures:
  flower-child:
    name: Flower child
    many: flower children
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
    text: "It is nine hundred and five, has missed its nap, and has had nothing but icing."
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
    text: "She was once a terror of the night sky. She has been in peach, with puffed sleeves, for nine hundred years."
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
      - {name: Look, rule: "once a fight, one foe, <resist: turn to stone from the knees down, for a turn>"}
    number: "1"
    text: "Eleven tons of granite in a hat. She came a long way for this, and has not been offered a chair."
    habits: ["asking a young oak when it will be its turn", "running a finger along a cliff", "remembering a better wedding"]
    sign: "A furrow, and a smell of lavender."
    way_out: "Bring her somewhere to sit. It need not survive."
