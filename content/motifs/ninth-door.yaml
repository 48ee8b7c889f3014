# docs/pack-motifs.md explains the fields of a motif.
motifs:
  ninth-door:
    name: The Ninth Door
    picture: gate
    subjects: [door, dead]
    lines:
      - "Everyone comes this way once"
      - "A country of doorways without walls, and a road that nobody built"
      - "Keep to the right of the path, and let the others by"
    hints:
      - "You will see doorways standing in the open, with nothing on either side. Go round. People who step through come out lighter, and cannot say by what."
      - "If you meet a line of people standing quite still, do not ask what they are waiting for, and on no account hold anyone's place."
      - "Bring a warm coat, whatever the season. There is a draught in that country, and it comes from no quarter of the sky."
    about: "All the world's dead walk through this land, unseen, by a road with nine doorways. At each they put something down: warmth, hunger, pain, skill, anger, voice, face and name. The last doorway jammed long ago. The queue has now filled every vault beneath, and is backing up into daylight, and those at the tail have put down nothing yet."
    stakes: "Within the year the queue reaches the deathbeds, and nobody anywhere can finish dying, however much they need to."
    creatures: [waiting-dead, cast-off, road-usher, crush, ghost, skeleton]

    eras:
      - {when: forgotten, name: "The Treading of the Road", text: "The first person to die wandered about for a long while, looking for the way. Everyone since has followed her footprints, including the detours."}
      - {when: forgotten, name: "The Hanging of the Doors", text: "The dead used to go on with all that they had, and the noise kept the living awake. Nine joiners were sent after them, to fit the road with doors."}
      - {when: ancient, name: "The Thud", text: "One afternoon every door in the land shook in its frame. The night wind, which had always blown one way, stopped, and has not been felt since."}
      - {when: ancient, name: "The Porters' Leaving", text: "The living families who swept the road of the dead noticed that its traffic had slowed to a stand. They sold their brooms, and took new surnames."}
      - {when: recent, name: "The Second Funerals", text: "People who had been buried a month were seen standing in a field, one behind another. Their families buried them again, and they lost their places."}
      - {when: recent, name: "The Lingering", text: "For six weeks the dying took days over their last breath. Several said that there was somebody in the way."}

    seats:
      - name: The Last Landing
        landmark: "A **stair** a hundred feet wide goes down into the {ground}. Grey people stand on every step, with their backs to the day."
        cause: "{here} was the last stage of the road of the dead, and was built to hold a day's traffic."
        occupant: "The crush fills the lower hall: the oldest dead, pressed into one body. It heaves forward hourly, and takes in whoever is near."
        treasure: "The coins from their eyes have dropped, and lie ankle deep. A day's picking among the feet yields 1,500 gp."
        secret: "The dead make way for anyone who carries a joiner’s bag. With it, one may walk the whole queue, and in a day find any one who has died since the jam."
        tale: "They say there is a staircase where you can see the back of everyone you ever lost."
        subjects: [stair, crowd]
        foes: [{creature: crush}]
        gp: 1500
        features: [{words: "stair", symbol: pit, feet: 140}]
        below:
          built: catacomb
          fall: collapse
          way_in: "There is just room to go down along the left wall, saying *excuse me*."
          secret: {name: "Joiner's Cupboard", shows: [shelves], seen: "A **canvas bag** of tools hangs in the only clear space, and the dead gaze at it", text: "The dead ask the bag's bearer *how long?* Any answer but *soon* starts a stampede <dodge 3d6>."}
          occupant: {name: "Lower Hall", shows: [pillars], seen: "A **wall of shoulders** reaches the roof, and the pillars are bent", text: "After each heave the crush ebbs for a minute, and leaves a gap along the floor."}
          treasure: {name: "Coin Drift", shows: [rubble], seen: "**Pennies** of every nation lie in drifts, between bare grey feet", text: "Whoever stoops for long is stood on <struggle 1d6: be pinned for ten minutes>.", retold: "The pennies have dropped from the eyes of the dead. A day's picking yields 1,500 gp."}
          clues: ["a scrap of shroud, passed down the queue: *They have sent for a joiner. Let him through*", "a joiner's pencil, from which the nearest dead shrink back politely. It shows that they make way for his tools", "a widow's note: *Borrowed the joiner's bag, and they let me walk up the line to find him*"]
      - name: The Porter's Lodge
        landmark: "A **gatehouse** of black oak straddles nothing, out on the {ground}. A lamp burns over it, and its mat is worn through."
        cause: "A living porter let the dead in at {here}, until the day when there was no room to open the door."
        occupant: "One of the waiting dead has taken over the porter's stool, and hits anyone who seems to be pushing in."
        treasure: "The porter's tips fill a cistern: 1,000 gp in grave goods, and a key that locks any door against the dead."
        secret: "A bell rings here an hour before each death in the region, over a label with the name. While its clapper is held, that person cannot die."
        tale: "They say there is a house where they know that you are coming."
        subjects: [porter, bell]
        foes: [{creature: waiting-dead, name: "Acting porter", but: [greater]}]
        gp: 1000
        features: [{words: "gatehouse", symbol: gate}]
        layout: [{words: "straddles nothing", shows: razed}]
        below:
          built: keep
          fall: desertion
          way_in: "The wicket gives a few inches, if those behind it are asked to breathe in."
          way: door
          secret: {name: "Bell Passage", shows: [bell], seen: "Thousands of little **bells** hang on springs, and one has a sock on it", text: "The party's bells are here. The sock is on that of the old porter, who is centuries past his time, and dies if it is taken off.", retold: "There is a bell for everyone in the region, which rings an hour before their death. While its clapper is held, that person cannot die."}
          occupant: {name: "Porter's Box", shows: [bench, hearth], seen: "A grey **woman** sits on a high stool, with a poker across her knees", text: "She lets by anyone who is only going to look for a relation, and can name one.", retold: "She is one of the waiting dead, and hits anyone who seems to be pushing in."}
          treasure: {name: "Tip Cistern", shows: [well], seen: "A **slot** in the wall is marked *Thank you*, and beads spill from a hatch below", text: "The key is at the bottom, under twelve feet of trinkets that give like sand <struggle: sink until pulled out>."}
          clues: ["a tiny cracked bell, on a dead man's name tag, still trembling. It shows that each bell rings for one death", "the porter's note: *Gone for help. Do not take the sock off my bell*", "a wad of wool, tagged *tie up the clapper and they cannot die*"]
      - name: The House of Leavings
        landmark: "A **barn** half a mile long lies on the {ground}, with eight doors in a row. Its sides bulge, and it mutters."
        cause: "All that the dead put down was carted to {here}, to be used again, until there were no carters."
        occupant: "Three cast-offs have put themselves together from stock, and would like something fresher."
        treasure: "The bin of skills holds a master goldsmith's, a surgeon's and a thief's, like gloves. Each is worth 400 gp, and wears out in a year."
        secret: "Anything here may be taken, if something of the same kind is left: a face for a face, a name for a name. Debts and curses stay with the old one."
        tale: "They say there is a shop where you can get your grandfather's nose."
        subjects: [store, face]
        foes: [{creature: cast-off, number: 3}]
        gp: 1200
        features: [{words: "barn", symbol: hall, feet: 2640}]
        layout: [{words: "half a mile long", shows: razed}]
        below:
          built: storehouse
          fall: desertion
          way_in: "Seven doors are blocked from within. The one marked *Pain* has been left clear."
          way: door
          secret: {name: "Fitting Room", shows: [shelves, bench], seen: "**Faces** hang on lines like washing, beside a mirror and a pair of scales", text: "Whoever takes a face and leaves none wears the two by turns, and has no say in when.", retold: "A face or a name may be taken from here, if one's own is left. Debts and curses stay with the old one."}
          occupant: {name: "Sorting Floor", shows: [table], seen: "Heaps of **voices** are all talking, and something is rummaging in them", text: "For a laugh, which they keep, the cast-offs let the party by. The giver never laughs again.", retold: "Three cast-offs have put themselves together from what the dead left, and would like something fresher."}
          treasure: {name: "Bin of Skills", shows: [crates], seen: "Empty **gloves** are knitting, fencing and picking the lock of their bin", text: "A fencer's glove guards the bin, and lunges once at each hand <dodge 1d8>.", retold: "Three gloves give the skill of a master goldsmith, a surgeon and a thief, for a year. Each is worth 400 gp."}
          clues: ["a wanted poster, with *left this face here, and took another* written across it", "a debtor's note: *Swapped my name, and the bailiffs walked straight past*", "a face, folded like a glove, with a thief's brand on it. It shows that guilt stays with the face that is left"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **doorway** stands alone, with its posts worn to a waist by shoulders. The air on one side shimmers with heat."
        cause: "The dead left their warmth at {here}, and a town lived on it until the line stopped moving."
        occupant: "Six of the waiting dead are stuck just short of it, feverish and sweating, and beg to be fanned."
        treasure: "The town's hot baths have silver taps, worth 450 gp."
        secret: "A living person who steps through is as cold as clay until they step back. No undead thing can tell them from its own, and no wound of theirs heals."
        tale: "They say there was once a town that was heated by funerals."
        subjects: [doorway, warmth]
        foes: [{creature: waiting-dead, number: 6, peaceful: true}]
        gp: 450
        hoard: "none"
        features: [{words: "doorway", symbol: gate}]
        layout: [{words: "stands alone", shows: razed}]
        below:
          built: cistern
          fall: frost
          way_in: "A duct goes down from the doorstep, big enough to crawl along."
          way: open
          secret: {name: "Airing Cupboard", shows: [niches], seen: "Stone **bottles** stand in niches, each at blood heat and with a name tied on", text: "Each of six bottles holds the warmth of a spy who never came back for it, and revives anyone who has frozen.", retold: "Whoever steps through the doorway above is cold as clay until they step back. The undead take them for dead, and their wounds do not heal."}
          occupant: {name: "Sweating Passage", shows: [bench], seen: "A **line** of people glow dully along one wall, in their nightshirts", text: "For cold water, the dead tell who has died in the region this month, and how.", retold: "Six of the waiting dead have not yet put down their warmth, and beg to be fanned."}
          treasure: {name: "Baths", shows: [pool], seen: "A dry **pool** has three taps, marked *Fever*, *Childbed* and *Old Age*", text: "The first still has a scalding cupful in it <dodge 1d6>.", retold: "The taps are silver, worth 450 gp."}
          clues: ["a spy's note: *Went through the doorway, and the wights offered me a seat*", "a bandage, labelled *would not heal until I stepped back through*", "a corked phial as warm as a hand, with a pulse in it. It shows that those who stepped through left their warmth behind"]
      - when: ancient or forgotten
        landmark: "An **arch** of red stone is heaped to the keystone with thorny, twitching lumps. The {plants} near it have strangled one another."
        cause: "The dead put down their anger at {here}, and when nobody came to clear it, the town killed itself over a borrowed ladder."
        occupant: "Two cast-offs, made of nothing but grudges, want to know what the party is looking at."
        treasure: "The oldest rages have hardened into garnets, 600 gp in all. Handling them bare is unwise <resist: strike the nearest friend>."
        secret: "Whoever is led through the arch drops one hatred for good. Two enemies have only to be got here."
        tale: "They say there is a gate that nobody ever came out of cross."
        subjects: [arch, anger]
        foes: [{creature: cast-off, number: 2}]
        gp: 600
        hoard: "under the heap"
        features: [{words: "arch", symbol: gate}]
        below:
          built: mine
          fall: madness
          way_in: "The rakers' shaft opens beside the arch, with a padded rail."
          way: shaft
          secret: {name: "Peace Room", shows: [table], seen: "Two **passages** lead under the foot of the arch, to one table with one cup", text: "Those who are brought this way need not be told.", retold: "Whoever walks to the table passes under the arch of anger, and drops one hatred for good."}
          occupant: {name: "Tip", shows: [rubble], seen: "A **slope** of black burrs hisses *and another thing*", text: "An apology, for anything, quiets the cast-offs for ten minutes."}
          treasure: {name: "Deep Seam", shows: [stalagmites], seen: "**Red crystals** stand in the wall, ticking like a vein", text: "Wrapped in cloth, the garnets are safe."}
          clues: ["two daggers, dropped side by side and tied with one ribbon. It shows that enemies forget their hatred under the arch", "a treaty, signed under the arch by two kings who *cannot think what it was about*", "a duellist's note: *Came through to kill him, and cannot now see why*"]
      - when: ancient or forgotten
        landmark: "A huge **inn** stands on no road. It has a front door and a back door, in line, and a groove across the floor between."
        cause: "{here} gave the dead their last meal, and was eaten to the rafters when they ceased to move on."
        occupant: "Four ghouls were the staff. They apologise for the wait, and eye the party."
        treasure: "The dead paid with their wedding rings. A pickle jar holds 550 gp of them."
        secret: "The pot serves each guest the dish that they loved best. A dead person who eats it will answer three questions, truly and fondly."
        tale: "They say there is an inn where they know what your mother used to make."
        subjects: [inn, hunger]
        foes: [{creature: ghouls, number: 4, name: "Inn servants", but: [speaks]}]
        gp: 550
        hoard: "behind the bar"
        features: [{words: "inn", symbol: hall}]
        below:
          built: storehouse
          fall: hunger
          way_in: "The cellar flap has been gnawed off its hinges."
          secret: {name: "Kitchen", shows: [hearth], seen: "One small **pot** simmers, and smells different to everybody", text: "The pot can be carried off, and holds three more helpings. A living eater wants nothing else <resist: fast for a week>."}
          occupant: {name: "Staff Table", shows: [table, bones], seen: "A **table** is properly laid, with bites out of it", text: "An order for dinner, firmly given, sends the ghouls off for ten minutes."}
          treasure: {name: "Pickle Cellar", shows: [barrels], seen: "One **jar** in a row of empty ones is too heavy to lift", text: "Any of the waiting dead will answer one question in return for a ring.", retold: "The jar holds 550 gp in wedding rings, with which the dead paid for their meal."}
          clues: ["a crust that tastes, to each who tries it, of their mother's cooking. It shows what the pot serves", "a cook's note: *One helping from the little pot, and the dead will tell you anything*", "a lawyer's three questions about a will, with a gravy stain and the answers. It shows that a fed ghost answers three questions"]
      - when: ancient or forgotten
        landmark: "A **maze of stone rails** folds back and forth over forty acres of {ground}. It has no walls, and leads to its own entrance."
        cause: "The ushers of the dead laid out {here} to make the line seem to move, and flattened a city to do it."
        occupant: "Two road ushers keep four hundred dead shuffling round. They put anyone who steps over a rail at the back."
        treasure: "Things that were dropped could not be gone back for. The lanes hold 500 gp in grave jewels."
        secret: "Nobody who enters it notices time passing, or that it is a loop <resist: walk until fetched>. Anything that is chasing the party can be led in."
        tale: "They say there is a place where you are always nearly there."
        subjects: [maze, rail]
        foes: [{creature: road-usher, number: 2, peaceful: true}, {creature: waiting-dead, number: 400, peaceful: true}]
        gp: 500
        hoard: "none"
        features: [{words: "maze of stone rails", symbol: garden, feet: 1500}]
        below:
          built: prison
          fall: curse
          way_in: "One lane dips underground, below a sign: *Not long now*."
          secret: {name: "Setting-Out Room", shows: [table, circle], seen: "An **ant** walks round a knot of cord on a table, and has worn it shiny", text: "Ninety feet of the cord, laid in that knot, will hold one creature for a night.", retold: "The maze above is a loop that nobody notices <resist: walk until fetched>. This knot is its pattern."}
          occupant: {name: "Ushers' Rest", shows: [bench], seen: "Tall **staves** lean by a bench, and somebody has been crying", text: "The ushers know that the maze is a cheat. For any good news, they lead the party to any room here.", retold: "Two road ushers are resting from the four hundred dead that they keep shuffling round overhead."}
          treasure: {name: "Sweepings", shows: [chest], seen: "**Brooches** lie in a sump, under a grating full of feet", text: "A light here starts a rumour of a short cut, and brings down 3d6 of the waiting dead.", retold: "The brooches were dropped by the dead overhead, and come to 500 gp."}
          clues: ["an usher's confession: *The maze is a loop. Nobody inside can tell*", "a length of knotted cord, tagged *lay it so, and anything will walk round it all night*", "a knot of cord, round which a beetle has walked a groove. It shows that the knot holds whatever enters it"]
      - when: ancient or forgotten
        landmark: "A **low door** is set in a crag, and the rock all round is scribbled with names, millions deep. They crawl."
        cause: "The dead gave up their names at {here}, and its people, who had the pick of them, forgot which were their own."
        occupant: "A road usher holds the sponge, and asks each comer who they were."
        treasure: "The names of kings flake off in gold leaf: 700 gp, for a day on a ladder."
        secret: "A name that is peeled off and swallowed is truly the eater's. Locks, heirlooms and old servants all agree, and so do old enemies."
        tale: "They say there was once a town where everyone was an emperor, and nobody came when called."
        subjects: [name, crag]
        foes: [{creature: road-usher, peaceful: true}]
        gp: 700
        hoard: "none"
        features: [{words: "low door", symbol: cave}]
        below:
          built: archive
          fall: madness
          way_in: "A gap beside the door lets the living in with their names on."
          way: open
          secret: {name: "Tasting Room", shows: [table], seen: "A **skeleton** sits before a plate of paper slips, wearing eleven crowns", text: "The slips hold the names of the nearest town's last lord, priest and thief. A second name fights the first <resist: answer to neither for a month>.", retold: "A dead person's name that is swallowed is truly the eater's. Locks, heirlooms and old servants all agree, and so do old enemies."}
          occupant: {name: "Sponge Room", shows: [pool], seen: "A **basin** of black water whispers like a school", text: "Whoever answers the usher is wiped, and has no name until a day's search of the crag outside finds it."}
          treasure: {name: "Kings' Corner", shows: [niches], seen: "**Gold letters** have crept together, away from the rest", text: "The letters come down for anyone who kneels.", retold: "The names of kings are gold leaf, worth 700 gp."}
          clues: ["a thief's note: *Ate the baron's name, and his own locks let me in*", "a half-chewed slip of paper, with *the Magnificent* on it. It shows that names were eaten here", "a lock that falls open at the breath of whoever chews the slip in its keyhole. It shows that an eaten name is the eater's own"]
      - when: old
        landmark: "A **lane** has been worn straight through the houses, in at one wall and out at the other, beds and all."
        cause: "The queue of the dead came up in the middle of {here}, and its people, seeing so many that they knew, went and stood with them."
        occupant: "Five of the waiting dead hold places for villagers who are still, just, alive, and standing beside them."
        treasure: "The houses are as they were left, with 300 gp in them and the washing out."
        secret: "Nobody ages in the line. The villagers step out of it for anyone who brings a living relation to ask them."
        tale: "They say that the people of {here} only went out to have a word with somebody."
        subjects: [lane, reunion]
        foes: [{creature: waiting-dead, number: 5, peaceful: true}]
        gp: 300
        hoard: "none"
        features: [{words: "lane", symbol: street}]

    factions:
      - name: The Marshals of the Line
        when: not living
        to: living, not lone
        who: "chief usher"
        creature: road-usher
        wants: "somewhere to put ten thousand by the new moon"
        face: "Very tall, hooded attendants with white staves, who ask the living if they would mind moving."
        want: "They want the queue kept in order, and need more room for it every day."
        means: "They have nine staves, miles of grey rope, and the only authority that the dead respect."
        seat: "**{person}** pegs out the line for {faction}, and can see no way for it but through {there}."
        echo: "A hooded figure of {faction}, from {here}, has run a grey rope down the street, and through one kitchen."
        subjects: [queue, rope]
        foes: [{creature: road-usher, number: 9, peaceful: true}]
        steps:
          - {effect: road, text: "They lead the queue across the road at {place}, and it will not open for anyone.", sign: "Brass posts appear on both verges.", stop: "Build the dead a footbridge, or show them a quarry to wind through.", news: "The road at {place} is blocked by dead people, who say that they were there first."}
          - {where: there, effect: taken, text: "They fold the queue through every house in {place}, and allow the living the lofts.", sign: "Numbers are chalked on the floors, a pace apart.", stop: "Brick up the doors. The dead can enter only by a doorway.", news: "The dead are standing all through {place}, and its people go about on the roofs."}
          - {effect: killed, text: "They take {ruler} of {place}, who cut the rope, and give the offender a place in the line.", sign: "The ruler is handed a pebble with a very large number on it.", stop: "Splice the rope, and bring an apology to {person}.", news: "{ruler} of {place} is dead, and can be seen most days, near the back."}
      - name: The Touts
        tone: dark
        when: living, not small
        to: living, not lone
        who: "broker of places"
        creature: master-thief
        wants: "never to have to stand in it"
        face: "Soft-voiced callers at sickrooms, who can get your father a place much nearer the front."
        want: "They want to sell good places, and each has to be held by somebody who is dead already."
        means: "They have sixteen runners, the custom of every rich invalid, and a hostel for tramps."
        seat: "**{person}** has sold forty more places than {faction} has bodies to hold, and is opening a soup kitchen at {there}."
        echo: "A caller of {faction}, from {here}, is asking who has no family, and giving each of them good standing shoes."
        subjects: [tout, murder]
        foes: [{creature: thieves, number: 16, name: "Runners", peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They poison the soup at {place}, and march twelve paupers off to hold places.", sign: "Each guest is given a ticket with somebody else's name.", stop: "Make the cook taste it.", news: "Twelve beggars died in one night at {place}, all in new shoes."}
          - {effect: prices, text: "They frighten {place} into spending its all on places for its dead.", sign: "Mourners are taken to see how long the line is.", stop: "Bring back a dead customer, to say what he really got.", news: "{place} has sold its stores to get its grandparents moved up."}
          - {effect: killed, text: "They tell {ruler} of {place} that a superb place has come free, but must be taken up tonight.", sign: "The ruler is putting things in order, and seems pleased.", stop: "Show the ruler that the front has not moved in an age.", news: "{ruler} of {place} has taken poison, in travelling clothes."}
      - name: The Unready
        tone: comic
        when: not living
        to: living, not lone
        who: "late general"
        creature: revenant
        wants: "to finish one campaign"
        face: "Pale, brisk people in their best clothes, who have decided that if it is going to be this long they may as well go home."
        want: "They want their houses, spouses and offices back, until they are called."
        means: "They have eighty dead who have put nothing down, and know where everything is kept."
        seat: "**{person}** drills {faction} in a winding sheet and spurs. Most of them came from {there}, and still have keys."
        echo: "Somebody of {faction}, from {here}, has been looking in at the windows, and has left a note about the state of the garden."
        subjects: [homecoming]
        foes: [{creature: waiting-dead, number: 80, name: "Unready dead", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They go home to {place}, and sit down to supper, and are never full.", sign: "The graves' flowers are found back in the vases.", stop: "Have each family say to their faces what it said at the funeral.", news: "The dead of {place} have come home, and have eaten all the stores."}
          - {effect: ousted, text: "They bring back the three predecessors of {ruler} of {place}, who all resume office.", sign: "The chair of state is found cold, and adjusted.", stop: "Set the three quarrelling over which was the best.", news: "{ruler} of {place} has been sent to bed by a great-grandmother, who is now in charge."}
          - {effect: taken, text: "They outvote the living of {place}, by forty to one.", sign: "Someone is copying the names from the gravestones.", stop: "Spread word at {here} that the line is moving.", news: "{place} is governed by its dead, and nothing is ever to be changed."}
      - name: The Unhinging
        when: living, not lone
        to: living, not lone
        who: "master joiner"
        creature: veteran
        wants: "to stop seeing a dead son in the hall"
        face: "Carpenters and masons who go in and out by the window, and carry a turnscrew like a sword."
        want: "They want no doorway left in the land, since the dead can come up only through one."
        means: "They have thirty-five tradesmen, a train of brick carts, and three villages that they have really kept clear."
        seat: "**{person}** runs {faction} from a room with a ladder, and has counted two hundred doorways at {there}."
        echo: "Joiners of {faction}, from {here}, are measuring the doors, and asking who is too stout for a window."
        subjects: [doorway, brick]
        foes: [{creature: labourer, number: 35, name: "Joiners", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They brick up every doorway in {place}, with the cattle and the corn inside.", sign: "Mortar is being mixed by the pondful.", stop: "Show them that a round hole does not count.", news: "There is no way into any barn at {place}, and the noise is pitiful."}
          - {effect: road, text: "They throw down every gate and bridge arch near {place}.", sign: "Keystones are marked with a cross.", stop: "Sit on the bridge with the carters, for as long as it takes.", news: "The road at {place} is cut. It seems that a bridge is a kind of door."}
          - {effect: ruined, text: "They wall up the last doorway of {place}, and the dead who were beneath burst up through the floors.", sign: "The cellars creak, and the flagstones are rising.", stop: "Get {person} to leave one door open, and lead the line out by it.", news: "{place} has been lifted off its footings, from below, by a crowd."}

    mystery:
      - question: "What jammed the last doorway?"
        answers:
          - answer: "An emperor would put nothing down. He bribed his way through eight doors with {a gilded barge|a bronze chariot|his whole bed}, and stuck fast in the last. The frame has since settled on him."
            proof: "The emperor is here, and still giving orders. If he is talked out of his goods, worth 2,000 gp, a gap opens that passes one soul a minute: too few, but the party may choose who."
            room: {name: "Last Doorway", shows: [cart, pillars], seen: "The back end of something **gilded** fills a small, plain door frame"}
            gp: 2000
            clues:
              - {when: not living, text: "A stone doorway near {spot} has been scraped on both posts, and has gold in the scratches. The marks go on towards {there}.", secret: "The scrapes were made by an emperor's baggage, which has jammed the last doorway."}
              - {text: "An emperor's tomb by {spot} is empty, and its door has been widened from within. Scraps of {a gilded barge|a bronze chariot|his whole bed} litter the way that he went.", secret: "The tomb is that of the emperor who stuck in the last doorway with his baggage."}
              - {when: not living, text: "An usher stands by {spot}, with its hood down, in disgrace. It wears a ruby collar, and says that it only looked the other way once, on the road to {there}.", secret: "The usher was bribed to pass an emperor's baggage, which has jammed the last doorway.", foes: [{creature: road-usher, peaceful: true}]}
              - {when: "living, not lone", text: "The dead here are buried naked, with their elbows tied in. People say *think of those behind you*.", secret: "The custom recalls an emperor who took too much, and jammed the last doorway."}
              - {when: not living, text: "A message is passed back along the queue by {spot}, from {there}. It is centuries old, and says *try turning it on its side*.", secret: "The message is about an emperor's baggage, which has jammed the last doorway."}
          - answer: "A {mother|bridegroom|twin} stopped on the sill, to wait for someone who had promised to be right behind. That one became immortal instead. The door has grown round the one who waits."
            proof: "The one on the sill asks every visitor for news. The truth makes room for one soul a minute to pass, and a kind lie for two. The immortal could be fetched, and is ashamed."
            room: {name: "Sill", shows: [statue], seen: "One small **figure** stands in a doorway, facing the wrong way, with a hand on each post"}
            clues:
              - {when: not living, text: "A double grave lies by {spot}, inscribed *Wait for me at the door*. One side is very old. The other has never been used, and has fresh flowers.", secret: "One of the pair never died. The other is blocking the last doorway, waiting."}
              - {text: "A question comes back along the queue by {spot}, from {there}, every hour: *Is there a person with red hair, in a hurry?*", secret: "The question is from a soul who blocks the last doorway, waiting for someone who never died."}
              - {when: not living, text: "An alchemist's cell near {spot} has one empty phial, red hairs on the pillow, and the portrait of a {mother|bridegroom|twin}, turned to the wall. The bed has been slept in for centuries.", secret: "The alchemist became immortal. The {mother|bridegroom|twin} is still waiting in the last doorway, and blocks it."}
              - {when: "living, not lone", text: "A red-haired stranger has come here once a generation, asked the way to {there}, and then gone in the other direction.", secret: "The stranger is an immortal, for whom someone is waiting in the last doorway, and blocking it."}
              - {when: not living, text: "An usher's sketch on a rock by {spot} shows the door at {there}, a figure in it, and nine ushers pulling.", secret: "The sketch shows that the last doorway is blocked by one soul, who will not go through alone."}
          - answer: "It was barred from the far side. The dead who had gone through found {nothing there|something feeding there|that it was nearly full}, and shut it to spare the rest."
            proof: "Someone still holds the bar, and answers any question by knocks, one for yes. Any of the dead who are told leave the queue, and follow the teller."
            room: {name: "Barred Door", shows: [chains], seen: "A plain **door** has no lock, and fingers have been pushed under it from beyond, to wedge it"}
            clues:
              - {when: not living, text: "A locksmith's ghost sits by {spot}. He was sent for to {there}, and says that there is nothing wrong with that door: it gives an inch, and is pushed back.", secret: "The locksmith found that the last doorway is being held shut from beyond.", foes: [{creature: ghost, peaceful: true}]}
              - {text: "A strip of shroud has been handed back to {spot}, all the way from {there}. It was slid under a door, and says *GO BACK*.", secret: "The shroud is from the dead beyond the last doorway, who have barred it to spare the rest."}
              - {when: not living, text: "An usher by {spot} has a bandaged hand, and will not say how. The tooth marks are human, and were made from in front.", secret: "The usher was bitten at {there}, by the dead who are holding the last doorway shut from beyond.", foes: [{creature: road-usher, peaceful: true}]}
              - {when: "living, not lone", text: "A medium here has only ever raised one spirit from beyond {there}. It said *{nothing there|something feeding there|nearly full}, we have it shut, live as long as you can*.", secret: "The spirit is one of the dead who barred the last doorway from beyond, out of kindness."}
              - {when: not living, text: "Every coffin in an old graveyard by {spot} has been stripped of its planks from below. The drag marks all go down, and onward.", secret: "The dead took the timber to bar the last doorway from beyond."}
      - question: "Why are the dead, so long patient, growing restless?"
        answers:
          - when: "living, not lone"
            who: "baker"
            wants: "to see them eat"
            answer: "{person}, a baker at {there}, took pity and began handing out {bread|honey cakes|hot pies}. Each bite gives them back an appetite, and the smell has gone a long way down the line."
            arrival: "A bakehouse near {spot} works all night, and its back step is worn hollow."
            proof: "{person} feeds three hundred a night through a **hatch**, and is nearly out of flour. If it stops at once they will storm the place. They could be weaned in a month, or led anywhere with a tray."
            clues:
              - {when: not living, text: "Crumbs lie along the queue by {spot}. The dead on the side towards {there} have colour in their cheeks, and are shoving.", secret: "The crumbs are from {person}, a baker, whose charity is waking the dead."}
              - {text: "A dead man by {spot} is licking a cloth with the mark of a shop in {there}. He says that he had quite forgotten, and now he cannot think of anything else.", secret: "The dead man was fed by {person}, a baker, whose charity is making the queue restless."}
              - {when: not living, text: "An old warning stands by {spot}: *Give them nothing. It is not kind.* A basket has been rested on it, and left a ring of flour.", secret: "The flour is from {person}, a baker at {there}, who feeds the dead and so makes them restless."}
              - {when: "living, not lone", text: "The miller sends ten times the flour to {there} that its people could eat, and is being paid in old pennies, two at a time.", secret: "The pennies are from the eyes of the dead, whom {person} feeds, and so makes restless."}
              - {when: not living, text: "A smell of {bread|honey cakes|hot pies} reaches {spot} before dawn. A thousand heads turn together, and a thousand stomachs are heard.", secret: "The smell is from the oven of {person}, at {there}, who feeds the dead and so makes them restless."}
          - when: "not living"
            who: "necromancer"
            creature: necromancer
            wants: "an army that has volunteered"
            answer: "{person}, at {there}, has set up a false door, and is spreading word that it is open. Those who push through come out as bones, under orders."
            arrival: "A handsome new doorway stands near {spot}, with a light behind it. There is a large shed at the back."
            proof: "{person} has a **painted door**, a lamp, and eight skeletons fit for use so far. Exposed before the queue, the necromancer would last about a minute. So might the peace."
            foes: [{creature: skeleton, number: 8}]
            clues:
              - {when: not living, text: "A fingerpost by {spot} says *Now Open: This Way*, and points to {there}. The dead are fighting beside it. The paint is wet.", secret: "The fingerpost leads to a false door, with which {person}, the necromancer, is recruiting the dead."}
              - {text: "One of the dead near {spot} tells everyone that his cousin got through at {there}. He is breathing, and his pallor comes off.", secret: "The breathing man is paid by {person}, the necromancer, to lure the dead through a false door."}
              - {when: not living, text: "A skeleton is digging a ditch by {spot}. It scratches in the spoil, over and over: *it was only a shed*.", secret: "The skeleton went through a false door, with which {person} is enslaving the dead at {there}.", foes: [{creature: skeleton, peaceful: true}]}
              - {when: "living, not lone", text: "The joiner here made a splendid door for a customer in black, with clouds on it. It was to open on a chute.", secret: "The splendid door is a trap for the dead, set by {person}, the necromancer at {there}."}
              - {when: not living, text: "An usher by {spot} counts on its fingers to nine, looks towards {there}, and counts again, to ten.", secret: "The usher has counted a false door, with which {person}, the necromancer, is luring the dead.", foes: [{creature: road-usher, peaceful: true}]}
          - when: "living, not lone"
            who: "convalescent"
            wants: "not to be recognised"
            answer: "One got out. {person}, of {there}, died of {a fever|a fall|a fishbone}, grew tired of waiting, and walked back up the line into the body. All the rest saw it done."
            arrival: "One house near {spot} has a funeral wreath on its midden. Grey people stand a little way off, taking notes."
            proof: "{person} has **no pulse**, and knows the trick, which is to walk backwards and apologise. The dead would settle if the runaway returned. Or the trick could be learnt, and works once."
            clues:
              - {when: not living, text: "There is a gap in the queue by {spot}, one person wide, which the dead will not close. They point at it, and then towards {there}.", secret: "The gap was left by {person}, who walked back to life. Now all the dead want to."}
              - {text: "One line of footprints runs beside the road of the dead near {spot}, heel first. Hundreds of others try the same for a few yards, and fall over.", secret: "The footprints are those of {person}, who walked backwards into life. Now all the dead want to."}
              - {when: not living, text: "An usher by {spot} shows travellers a drawing of a face, and says that it is one short. It has got as far as *somewhere near {there}*.", secret: "The drawing is of {person}, who left the queue and came back to life. Now all the dead want to.", foes: [{creature: road-usher, peaceful: true}]}
              - {when: "living, not lone", text: "A coffin maker is suing a family at {there}, who returned the goods after three days, used.", secret: "The coffin was for {person}, who left the queue and came back to life. Now all the dead want to."}
              - {when: not living, text: "The dead by {spot} have begun to chant: *If one, why not all? It was only {a fever|a fall|a fishbone} with me too.*", secret: "The dead are chanting because {person}, of {there}, left the queue and came back to life."}
      - question: "Where else can so many dead be sent?"
        answers:
          - answer: "A new door can be cut beside the old. The joiners left the place marked, and the tools. But a door needs working from both sides, and one of the two must die to get there."
            proof: "The work takes a night. A person who dies on this spot, holding the second chisel, arrives behind the wall. They will be the porter there for ever, and may let one friend back, once."
            room: {name: "Blank Wall", shows: [bench], seen: "The **outline of a door** is chalked on the rock, and two chisels lie before it, one white and one black"}
            clues:
              - {when: not living, text: "A joiner's drawing is cut on a slab by {spot}. It shows nine doorways, and at {there} a tenth, in dotted lines.", secret: "The drawing shows where a new door could be cut for the dead."}
              - {text: "A doorway near {spot} has two makers' marks. The one on the near side is dated. The one on the far side has the same date, and a skull.", secret: "The marks show that a new door for the dead needs two joiners, one of whom must die."}
              - {when: not living, text: "A lintel of black oak lies ready by {spot}, wrapped in waxed cloth. Its label says *For {there}, if wanted. Draw straws.*", secret: "The lintel is for a new door for the dead. The straws choose which joiner must die."}
              - {when: "living, not lone", text: "Joiners here always hang a door in pairs, and the one who goes outside is wept over, and bought drinks. They say that it began at {there}.", secret: "The custom recalls that a new door for the dead costs one joiner's life."}
              - {when: not living, text: "A tunnel by {spot} was dug by the dead, for centuries, and is one inch deep. A scrawl says *no good from one side*.", secret: "The tunnel shows that a new door for the dead must be cut from both sides at once."}
          - when: "not living"
            answer: "Animals have a door of their own, at {there}, and it has never stuck. People can use it, on all fours. They would go where the beasts go, and the beasts must agree."
            arrival: "A gap under a rock near {spot} is worn smooth, and has hairs of every colour caught on it."
            proof: "An old **dog** keeps the gap, and wants one promise from the living: no more {snares|whips|cages} in this land. On the day that it is broken, the dead all come back out."
            foes: [{creature: dog, name: "Old dog", but: [speaks, ghostly], peaceful: true}]
            clues:
              - {when: not living, text: "At dusk a stream of pale mice, hens and oxen trots past {spot} towards {there}. None of them ever has to stop.", secret: "The pale beasts have a door of their own, which dead people could use."}
              - {text: "A dead shepherd by {spot} says that his mate followed the dog instead of the line, off towards {there}, and has not come back.", secret: "The shepherd's mate got through the animals' door, and so could the rest of the dead."}
              - {when: not living, text: "A hermit's grave by {spot} has knee pads on it. Pale prints of hands and knees lead away from it among those of mice, and none come back.", secret: "The hermit crawled out by the animals' door, at {there}. So could the rest of the dead."}
              - {when: "living, not lone", text: "A wise woman here sews a tail on every shroud, and whispers *{there}, and be polite*. None of her dead has been seen in the queue.", secret: "The tails get her dead through the animals' door, which could take the whole queue."}
              - {when: not living, text: "The ghosts of beasts have dragged a heap of {snares|whips|cages} to {spot}, and sit round it, looking at travellers.", secret: "The heap is what people must give up, if the beasts are to share their door at {there}."}
          - when: "living, not lone"
            who: "midwife"
            creature: healer
            wants: "someone else to decide"
            answer: "They can go out by the way that everyone comes in. {person}, a midwife at {there}, knows how to prop it open. For a century, every baby in the world would be somebody already."
            arrival: "A toddler near {spot} is sitting on a wall, criticising the way that it was built."
            proof: "{person} has a **wedge of rowan**, and has tried it three times. Left under a birthing stool, it drains the queue. The children remember until they are seven, and some were murdered."
            clues:
              - {when: not living, text: "A thin side line leaves the queue by {spot}, towards {there}. Those in it are practising crying.", secret: "The side line hopes to be born again. {person}, a midwife, could send the whole queue that way."}
              - {text: "An old soldier's ghost has left his boots by {spot}, with a note: *Got a place at {there}. It is a girl.*", secret: "The soldier was born again, by the help of {person}, who could send the whole queue that way."}
              - {when: not living, text: "A carving by {spot} shows the road of the dead bent into a ring. At the join kneels a woman with rolled sleeves, holding a wedge.", secret: "The carving shows that the dead can leave by being born. {person}, a midwife at {there}, knows how."}
              - {when: "living, not lone", text: "A child of three here, who was delivered at {there}, has dug up a pot of money and asked after a widow.", secret: "The child is one of the dead, born again by the help of {person}. The whole queue could follow."}
              - {when: not living, text: "An usher by {spot} has crossed three names off its staff, and written against each *left by the entrance*.", secret: "The three names were born again, by the help of {person}, a midwife at {there}. The whole queue could follow.", foes: [{creature: road-usher, peaceful: true}]}

    touches:
      - {when: wild, layer: landmark, text: "A **line of grey people** comes out of the ground near {spot}, and goes back into it a furlong on.", secret: "The grey people are the queue of the dead. They pass a question to anyone who has died, and the answer takes a day for each year since.", foes: [{creature: waiting-dead, number: 200, peaceful: true}]}
      - {when: wild, layer: landmark, text: "A **door frame** stands by itself on the {ground}, with a cold draught in it.", secret: "The frame is a side door to the road of the dead. Stepping through moves one a hex north, and costs the memory of a day."}
      - {when: wild, text: "A dead woman, in her **shroud**, asks whether somebody would hold her place in the queue.", secret: "The dead woman wants to see her child, and is back in 1d6 days with 80 gp. The holder cannot move until then.", gp: 80, foes: [{creature: waiting-dead, peaceful: true}]}
      - {when: wild, text: "A **face** is caught in the {plants}, like a dropped handkerchief.", secret: "The face was put down by one of the dead. It can be worn as a disguise for a day."}
      - {when: wild, text: "A **road usher** stands by {spot}, holding a board that says *End of Line*. There is nobody there yet.", secret: "The usher marks where the queue of the dead will be in a week. Asked politely, it moves to any spot within a mile.", foes: [{creature: road-usher, peaceful: true}]}
      - {when: wild, layer: landmark, text: "A strip of the {ground} is **trodden** as hard as a plate, and has no footprints.", secret: "The trodden strip is the road of the dead. No beast will cross it, so a camp beside it has one safe side."}
      - {when: wild, text: "Something in a ditch is trying on **voices**, and not liking any.", secret: "The thing in the ditch is made of what the dead put down. Listened to for an hour, it lends a master's skill at any one task.", foes: [{creature: cast-off, layer: secret, peaceful: true}]}
      - {when: wild, text: "The ground near {spot} **bulges**, and there are the shapes of heads in it.", secret: "The bulge is the crush, thousands of dead pressed into one body. Digging, or a shout of *it's open*, brings it up.", foes: [{creature: crush, layer: secret}]}
      - {when: wild, text: "Pairs of **pennies** lie along the ground, a pace apart, all foreign.", secret: "The pennies fell from the eyes of the unseen dead, and come to 40 gp. The taker gets no sleep until they are spent.", gp: 40}
      - {when: wild, text: "A grey **lump** the size of a loaf has been left on a stone by {spot}, and throbs.", secret: "The lump is a pain that one of the dead put down. It can be carried in a sack, and thrown once <endure 2d6>."}
      - {when: "wild, high", text: "From the heights at dusk, a **grey thread** can be seen across the whole country, folded like a gut.", secret: "The grey thread is the queue of the dead. An hour's watching shows that it will reach the nearest settlement in a month."}
      - {when: "wild, wooded", text: "Every pair of trees that leans together has been **tied apart** with rope.", secret: "The trees are tied because the dead come up through anything like a doorway. Cutting a rope lets out twenty, who block any pursuit.", foes: [{creature: waiting-dead, number: 20, layer: secret, peaceful: true}]}
      - {when: "wild, wet", text: "A row of **hats** crosses the water, evenly spaced, and does not drift.", secret: "The hats are on the queue of the dead, which stands on the bottom. Asked politely, it serves as stepping stones.", tone: comic}
      - {when: "wild, open or barren", text: "Thousands of **games** of noughts and crosses are scratched on the ground, in a line.", secret: "The games are played by the unseen queue of the dead. Taught a new one, they scratch the answer to a question about this hex.", tone: comic}
      - {when: "not living, river", text: "A black **ferry** is tied up on {river}, with its boatman asleep and grass in his beard.", secret: "The ferry carried the dead until their road jammed. Its boatman takes the living anywhere on the river, for two pennies."}
      - {when: "not living, coast", text: "Dark **ships** lie at anchor far out on {water}, and more each week.", secret: "The ships bring the dead of other lands, and cannot unload. The masters pay 200 gp for a pilot to any empty shore.", gp: 200}
      - {when: "not living, road", text: "One side of the road is **roped off**, and travellers keep to the other, though it is all ruts.", secret: "The roped side is kept for the dead. It halves the time to cross the hex, but chills the living <endure 1d6>."}
      - {when: ruin, text: "Several **door frames** stand upright in the rubble, and have been oiled.", secret: "The frames are kept for the overflow of the dead. At midnight a dozen come out to stretch their legs, and will gossip.", foes: [{creature: waiting-dead, number: 12, layer: secret, peaceful: true}]}
      - {when: ruin, text: "Nine dead **householders** are sitting on their luggage among the ruins.", secret: "The nine saw the queue of the dead, and came home to wait. For news of the living, they point out any trap or treasure here.", foes: [{creature: waiting-dead, number: 9, peaceful: true}]}
      - {when: ruin, text: "A heap of **dropped faces** stirs in one corner, and scowls.", secret: "The heap is made of what this place's dead put down. It attacks, unless it is given a name.", foes: [{creature: cast-off}]}
      - {when: "living, not lone", layer: landmark, text: "People here go in and out by the **windows**, and have put cupboards across the doors.", secret: "People use windows because the dead can enter only by a door. A guest who opens one lets in seven of them, for good.", foes: [{creature: waiting-dead, number: 7, layer: secret, peaceful: true}]}
      - {when: "living, not lone", text: "An old man has been on his **last breath** since spring, and his family are worn out.", secret: "The old man cannot die, since the queue of the dead has backed up to him. For a sip of beer he passes a question to anyone lately dead."}
      - {when: "living, not lone", who: "sexton", text: "{person}, the **sexton**, buries everyone with a stool and something to read.", secret: "The stools are for the long queue of the dead, who are grateful. They harm nobody who carries the sexton's spade, hired at 5 gp a week."}
      - {when: "living, not lone", text: "A **widow** takes a dinner out to the fields each day, and has turned down a good offer.", secret: "The widow's husband stands in the queue of the dead nearby, and has no voice. Given chalk, he writes that she should accept."}
      - {when: "living, not small", text: "A **murder trial** has been adjourned, while somebody goes to look for the victim.", secret: "The victim is in the queue of the dead, nine miles off. The court offers 100 gp for her evidence, and the accused, who did it, 150 gp to lose it.", gp: 100}
      - {when: "living, not lone", text: "No **door** here will stay shut, and a cold draught blows through them all.", secret: "The draught is the unseen dead, filing through. A line of salt on the sill keeps a door shut for a night."}
      - {when: "living, not lone", text: "A girl of six has suddenly become a **master cooper**, and swears like one.", secret: "The girl picked up a skill that the dead had put down. For a sweet she shows where a locksmith's lies, good for one lock.", tone: comic}
      - {when: "living, not lone", layer: landmark, text: "A **bench** runs right through the place, and nobody living sits on it.", secret: "The bench was built for the unseen dead, who in return cry out if a thief or a wolf comes by night."}

creatures:
  waiting-dead:
    name: Waiting dead
    one: one of the waiting dead
    many: Waiting dead
    level: 1
    kind: undead
    mind: average
    speed: slow
    attacks: elbow 1d4
    morale: 8
    powers:
      - {name: Back of the line, rule: "one who is slain is whole again by morning, many miles off, and furious", minor: true}
    number: 2d6
    text: "A grey person in burial clothes, of any nation, standing very close behind another."
    habits: ["standing on tiptoe to see ahead", "telling its neighbour again how it happened", "shuffling forward one inch"]
    sign: "A sigh, passed along."
    way_out: "Make it clear that you are not trying to get in front."
  cast-off:
    name: Cast-off
    level: 2
    kind: spirit
    mind: dim
    attacks: borrowed hands 1d6
    morale: 7
    powers:
      - {name: Snatch, rule: "on a hit, <resist: lose your voice, face or name to it, until it is slain or paid>"}
    number: 1d3
    text: "Faces, tempers and knacks that the dead put down, which have rolled together and would like to be someone."
    habits: ["wearing two faces, one upside down", "whistling a tune in an old woman's voice"]
    sign: "Half a conversation, lying on the ground."
    way_out: "Give it a name. It goes off to practise."
  road-usher:
    name: Road usher
    level: 3
    kind: spirit
    size: large
    mind: clever
    armour: light
    attacks: white staff 1d8
    morale: 10
    powers:
      - {name: Wait here, rule: "one at whom it points, <resist: stand still until it points at another>"}
    number: 1d2
    text: "It is ten feet tall and hooded, and was made to say *this way* once to each soul. It has had to learn conversation."
    habits: ["moving a rope six inches, to give hope", "carrying a dead child on its shoulders"]
    sign: "A grey rope, on brass posts."
    way_out: "Let it feel your pulse. It begs your pardon."
  crush:
    name: Crush
    many: Crushes
    level: 6
    kind: undead
    size: huge
    mind: dim
    armour: light
    speed: slow
    attacks: trample 2d6
    morale: 12
    powers:
      - {name: Close up, rule: "on a hit, <struggle: be drawn in, and carried along>"}
    number: "1"
    text: "Some thousands of the oldest dead, with no faces or names left to keep them apart."
    habits: ["leaning on a cliff, in case it opens", "murmuring like a full theatre"]
    sign: "Everything is flat, and slightly polished."
    way_out: "Open any door, and stand aside."
