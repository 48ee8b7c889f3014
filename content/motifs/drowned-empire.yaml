# docs/pack-motifs.md explains the fields of a motif.
motifs:
  drowned-empire:
    name: The Drowned Empire
    picture: sunken-towers
    land: coast or river or wet
    subjects: [water, empire]
    lines:
      - "Where the wells rise and fall with a tide that nobody can see"
      - "A country with shells on its hilltops and salt in its wells"
      - "Dry land, for the present"
    hints:
      - "Taste a well before you fill your skins. If you find a line of weed on a wall, do not sleep below it, however far you are from a shore."
      - "People here build the door on the uphill side, and keep a boat in the loft. Ask why, and they will say that their grandmothers did."
      - "You may be given a green coin with a hole in it. Spend it before dark, and if anyone with wet feet asks your name, give somebody else's."
    about: "This was the heart of an empire that ruled the tides by decree, until the water took its towns, one after another. The water left, but the empire never fell: its drowned officials are still at their desks. Now the wells are turning salt, and its surveyors are out on the hills, marking where the new shore will be."
    stakes: "Within the year the water stands at the surveyors' marks, and everyone below them is a subject of the empire, breathing or not."
    creatures: [tide-clerk, brine-legionary, well-eel, walking-reef, drowned-dead, fish-folk]

    eras:
      - {when: forgotten, name: "The Edict of Ebb", text: "The first empress ordered the sea to withdraw, and it did. She laid out nine provinces on its bed, where ploughs still turn up anchors."}
      - {when: forgotten, name: "The Taming of the Tides", text: "Engineers put the tide in harness, and made it grind corn and carry the post. Their bronze sluices stand in dry fields, and sweat twice a day."}
      - {when: ancient, name: "The Last High Water", text: "The last of the empire's towns went under, with its lamps lit. When the water left, forty years on, there were no bones, and the ledgers were up to date."}
      - {when: ancient, name: "The Forty Wet Years", text: "The water stood over all but the hills. Those who lived on rafts saw processions in the streets below, and were sent tax demands in bottles."}
      - {when: recent, name: "The Salting of the Wells", text: "One well in five turned brackish in a single night. They have risen and fallen twice a day ever since, a finger higher each year."}
      - {when: recent, name: "The Dry Wreck", text: "A galley was found on a hilltop, streaming wet, with its oars out. Its log, which was sold page by page, ends with a date that has not yet come."}

    seats:
      - name: The Admiralty of Tides
        landmark: "A **green dome** stands out of the {ground}, with the rest of its palace buried beneath. Weed hangs from it, and streams sideways as if in a current."
        cause: "{here} gave the tides their orders, and was still giving them when they came in at the windows."
        occupant: "A drowned admiral and two legionaries push model waves across a map of the region. He receives petitioners who kneel in the wet."
        treasure: "His baton of narwhal ivory, worth 900 gp, parts any stream that is narrower than a road."
        secret: "What is done on the map comes true in a month. A village lifted off it will stay dry, and its water will go to the nearest neighbour."
        tale: "They say there is an office where the tide has to sign in."
        subjects: [map, admiral]
        foes: [{creature: wight, name: "Drowned admiral", but: [swims, speaks]}, {creature: brine-legionary, number: 2}]
        gp: 900
        features: [{words: "green dome", symbol: dome, feet: 160}]
        layout: [{words: "buried beneath", shows: razed}]
        below:
          built: palace
          fall: flood
          way_in: "A rope ladder, stiff with salt, hangs through the eye of the dome."
          way: shaft
          secret: {name: "Chart Room", shows: [table], seen: "A **table** forty feet long is carved into hills and valleys, and real water lies in the low places", text: "Every settlement is a lead model, fixed with a pin. Drawing one takes ten minutes, and brings the admiral.", retold: "What is done on this map of the region comes true in a month. A village lifted off it stays dry, and its water goes to the nearest neighbour."}
          occupant: {name: "Wardroom", shows: [throne, bench], seen: "A **chair of whale ribs** faces a row of wet hassocks", text: "The admiral spares one settlement for a year, for anyone who can name a place that is not on his map.", retold: "A drowned admiral and two legionaries receive petitioners who kneel in the wet."}
          treasure: {name: "Baton Case", shows: [pool], seen: "A **pool** stands in two halves, with a dry path between them", text: "The baton lies on the path. When it is lifted, the halves close <dodge 2d6>.", retold: "The admiral's ivory baton, worth 900 gp, parts any stream that is narrower than a road."}
          clues: ["a lead model of a cottage, tagged *lifted off the map, and so kept dry*", "a lead church on a pin, bone dry in a puddle that will not touch it. It shows that a model taken off the map keeps its place dry", "a petition from a village, endorsed *granted; drown the next one instead*"]
      - name: The Great Sluice
        landmark: "A **bronze gate** as tall as a church is set in a bank of {ground}, with nothing behind it. It bulges, and limpets grow along the crack."
        cause: "{here} kept the sea behind a gate, and went under on the one night that the gate stood open."
        occupant: "The last sluice-keeper, long drowned, caulks the leaks with her own hair. She takes any visitor for her relief, and will not let them go."
        treasure: "Centuries of her wages, 1,100 gp in pearls, lie in packets that she has had no time to open."
        secret: "The gate holds for as long as someone is on duty. Whoever takes her mallet neither ages nor breathes, and cannot put it down until relieved."
        tale: "They say there is a woman who has had her thumb in the sea since before there were kings."
        subjects: [gate, duty]
        foes: [{creature: drowned-dead, name: "Sluice-keeper", but: [speaks, grabs]}]
        gp: 1100
        features: [{words: "bronze gate", symbol: gate}]
        layout: [{words: "nothing behind it", shows: razed}]
        below:
          built: cistern
          fall: flood
          way_in: "A keeper's wicket opens at the foot of the gate's left post."
          way: door
          secret: {name: "Back of the Gate", shows: [machine, chains], seen: "**Chains** as thick as oaks hum on their drums, and something large rubs along the far side of the wall", text: "A duty board has one name on it, and a hook for the mallet. If the mallet hangs there for an hour, this floor floods to the roof.", retold: "The sea gate holds while someone is on duty. Whoever takes the keeper's mallet neither ages nor breathes, and must stay until relieved."}
          occupant: {name: "Caulking Walk", shows: [stream], seen: "Needles of **water** cross the room from a wall that is stuffed with grey hair", text: "A needle cuts like a knife <dodge 1d6>. The keeper lets one visitor go for each leak that is stopped, which takes ten minutes and a cloak."}
          treasure: {name: "Pay Office", shows: [shelves], seen: "One **pigeonhole** of two hundred has overflowed on to the floor", text: "She signs it all over to whoever holds her mallet for one night.", retold: "The sluice-keeper's wages, 1,100 gp in pearls, lie in packets that she has had no time to open."}
          clues: ["a rota on which every shift has the same name. It shows that the keeper can never leave", "a sprig of samphire, jammed in a mallet's broken head, as green as on the day. It shows that the mallet stops age", "a note, *hold this, back in five minutes*, tied to a mallet's worn-out strap"]
      - name: The Winter Anchorage
        landmark: "The **masts of a fleet** rise from solid {ground}, in line of battle. Their flags are changed every morning."
        cause: "The fleet at {here} was ordered to stay at anchor, and obeyed while first the water and then the silt rose over it."
        occupant: "A tide clerk musters the crews from deck to buried deck, and presses any visitor who answers to a name."
        treasure: "The flagship's pay chest holds 800 gp in green coin, and a compass, worth 200 gp, that points to the nearest drowning."
        secret: "The fleet obeys whatever signal is flown from its tallest mast. The signal book is below, and has hoists for *attack*, *ferry* and *scuttle*. Each works once."
        tale: "They say there is a navy under the grass, waiting for a wind."
        subjects: [ship, signal]
        foes: [{creature: tide-clerk, name: "Muster clerk"}, {creature: brine-legionary, number: 200, name: "Sleeping sailors", layer: secret, peaceful: true}]
        gp: 1000
        features: [{words: "masts of a fleet", symbol: ship, count: 6}]
        below:
          built: keep
          fall: flood
          way_in: "The tallest mast is hollow, and has rungs inside."
          way: shaft
          secret: {name: "Flag Locker", shows: [shelves, chest], seen: "Rolled **flags** fill a wall of pigeonholes, above a chest that is bound in lead", text: "The chest holds the signal book, which can be read only under water.", retold: "The buried fleet and its 200 crew obey any signal flown from the tallest mast, once each: *attack*, *ferry* or *scuttle*."}
          occupant: {name: "Muster Deck", shows: [table, bell], seen: "A **ship's bell** hangs over a desk, among hundreds of hammocks that sag and drip", text: "The clerk calls common names. Whoever answers must serve a year, or fight. The bell wakes 1d6 brine legionaries."}
          treasure: {name: "Purser's Cabin", shows: [chest], seen: "An iron **chest** floats at the end of its chain, a yard above the floor", text: "Unchained, the chest rises until something stops it."}
          clues: ["a signal flag, with *the fleet obeys the tallest mast* stitched on the hem", "a midshipman's crib: *Three hoists to learn. Book in flag locker. Wet it first*", "a drowned sailor's hand, which salutes any flag that is raised. It shows that the crews still obey signals"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **customs house** stands at the end of a stone pier, over dry {ground}. Its barrier is down, and freshly painted."
        cause: "The empire built {here} to tax the tide, which one night brought in more than it declared."
        occupant: "Two tide clerks search all comers, and confiscate anything that floats."
        treasure: "The bonded store holds cork, bladders, nine coffins and 400 gp in amber."
        secret: "Their stamp on the wrist makes a person lawful cargo. No servant of the empire will harm one until it wears off, in a week."
        tale: "They say there was once a port where even the rain paid duty."
        subjects: [customs, stamp]
        foes: [{creature: tide-clerk, number: 2, peaceful: true}]
        gp: 400
        hoard: "none"
        features: [{words: "customs house", symbol: hall}]
        below:
          built: storehouse
          fall: flood
          way_in: "A cargo ramp goes down behind the barrier."
          secret: {name: "Stamp Office", shows: [table], seen: "A **desk** holds an ink pad, on which a live cuttlefish sits", text: "The stamp is chained here. The cuttlefish must be tickled before it gives ink.", retold: "This stamp on the wrist makes a person lawful cargo, whom no servant of the empire will harm for a week."}
          occupant: {name: "Long Room", shows: [pool, bench], seen: "A **tank** stands between two counters, with a hoist over it", text: "Everything is dropped in the tank, travellers included. What sinks may pass, and what floats is seized."}
          treasure: {name: "Bonded Store", shows: [crates], seen: "**Crates** press against the ceiling, as if the room were full of water", text: "Whatever is pulled down falls with its whole weight <dodge 1d6>."}
          clues: ["a customs label: *Stamped on the wrist. Not to be harmed for seven days*", "a severed wrist with a purple stamp on it, which the crabs have not touched. It shows that the stamp protects from the empire's creatures", "a requisition for *one cuttlefish, ticklish, for the stamp*"]
      - when: ancient or forgotten
        landmark: "A **stair** winds two hundred feet into the air. Each flight is worse built than the one below, and the last is made of furniture."
        cause: "The empire's masons at {here} built upward for nine days, one step ahead of the water, and ran out of town."
        occupant: "Three drowned masons still carry up whatever they can find, and have their eyes on the party's mule."
        treasure: "At the top is a cradle, packed with 500 gp in christening silver. The stair sways <dodge 3d6: if in armour>."
        secret: "The child was taken off by a boat. The masons will lie down if they are shown any living descendant, and half the district is one."
        tale: "They say there was once a town that was all stairs, and had one baby at the top."
        subjects: [stair, child]
        foes: [{creature: drowned-dead, number: 3, name: "Drowned masons", peaceful: true}]
        gp: 500
        hoard: "none"
        features: [{words: "stair", symbol: tower}]
        below:
          built: keep
          fall: flood
          way_in: "The stair goes down as well as up, and is better built that way."
          secret: {name: "Nurse's Room", shows: [bed], seen: "A **family tree** is painted on the wall, and a wet finger has brought it up to date", text: "The tree's lowest twigs name half the people of the nearest village.", retold: "The baby for whom the masons built the stair was saved by a boat. Shown any living descendant, they lie down for good."}
          occupant: {name: "Masons' Yard", shows: [rubble], seen: "The **floor** has been taken up, and so have the doors", text: "The masons accept any gift of building material, and go away with it for an hour.", retold: "Three drowned masons take whatever they can find for their stair, and have their eyes on the party's shields."}
          treasure: {name: "Plate Cupboard", shows: [shelves], seen: "A **dresser** has the outlines of spoons and mugs on it, and an arrow pointing up", text: "One mug shows a boat, and the words *for whoever finds our baby*.", retold: "The christening silver, worth 500 gp, is in a cradle at the top of the stair outside. The climb sways <dodge 3d6: if in armour>."}
          clues: ["a stone cradle, carved on a mason's mallet, and kissed smooth. It shows that they build for one child's sake", "a boatman’s note: *got the baby, no room for more*", "a foundling's certificate, endorsed *married, with nine children*"]
      - when: ancient or forgotten
        landmark: "A **theatre** is sunk in the {ground}, with oysters on every seat. Voices on its stage come out slow and deep, with bubbles."
        cause: "The empire flooded the stage at {here} for a mock sea fight, and the audience applauded until it reached the top row."
        occupant: "A walking reef, grown from the whole cast, takes its bow at dusk. It attacks those who do not clap."
        treasure: "One oyster in fifty has grown round an earring. A day's shucking yields 600 gp."
        secret: "The air on the stage is still water, in its own opinion. One can swim up through it for sixty feet, or drown in it."
        tale: "They say there was once a play so lifelike that nobody went home."
        subjects: [theatre, oyster]
        foes: [{creature: walking-reef, peaceful: true}]
        gp: 600
        hoard: "none"
        features: [{words: "theatre", symbol: pit, feet: 200}]
        below:
          built: cistern
          fall: flood
          way_in: "A trapdoor opens in the middle of the stage."
          way: shaft
          secret: {name: "Machine Room", shows: [machine], seen: "A **wheel** is marked *calm*, *swell* and *finale*", text: "The wheel sets the depth: none, ten feet or sixty.", retold: "The stage overhead is under unseen water, in which one can swim or drown."}
          occupant: {name: "Green Room", shows: [bench], seen: "**Masks** have grown into the wall round a gap the size of a cart", text: "Given any cue, the reef declaims for ten minutes, and notices nothing.", retold: "A walking reef, grown from the whole cast, bows to all who enter. It attacks those who do not clap."}
          treasure: {name: "Cloakroom", shows: [shelves], seen: "**Oysters** hang from every peg, each with a numbered ticket", text: "The largest snap shut <dodge 1d4>."}
          clues: ["a playbill: *Real water, which you cannot see!*", "a cork on a string, which floats in the air at head height. It shows that there is unseen water here", "a stagehand's warning: *Never leave the wheel at finale. Sixty feet!*"]
      - when: ancient or forgotten
        landmark: "A **lighthouse** of black glass stands among the {plants}. Its lamp points straight down."
        cause: "{here} lit the empire's ships home, and when the empire sank, its keepers turned the lamp to follow."
        occupant: "Two well eels lie coiled in the flooded stair, fat on whatever the light brings up."
        treasure: "The lens is a single beryl, worth 700 gp. Through it, all that will be flooded looks green."
        secret: "The empire's dead steer by this lamp. Turned on any place in sight, it brings 2d6 of them there by morning."
        tale: "They say there is a lighthouse for those who have already sunk."
        subjects: [lighthouse, lamp]
        foes: [{creature: well-eel, number: 2}]
        gp: 700
        hoard: "at the foot of the flooded stair"
        features: [{words: "lighthouse", symbol: tower}]
        below:
          built: observatory
          fall: flood
          way_in: "The stair of the tower goes on below the ground, following the beam."
          secret: {name: "Mirror Room", shows: [machine], seen: "The beam comes down on to a **bronze mirror**, among cranks and a ring of place names", text: "The cranks send the light back up, and out at any bearing.", retold: "The empire's dead steer by this beam. Turned on any place within a hex, it brings 2d6 brine legionaries there by morning."}
          occupant: {name: "Stairfoot", shows: [pool], seen: "Green light shines into a **pool**, where small white things rise towards it", text: "The eels leave the water if the light is shaded.", retold: "Two well eels lie coiled in the pool, fat on whatever the light brings up."}
          treasure: {name: "Lens Hoist", shows: [chains], seen: "A **chain** comes down from the lantern, with a padded cradle on it", text: "Lowering the lens takes ten minutes, and puts out the light.", retold: "The chain lowers the lighthouse's lens, a beryl worth 700 gp. Through it, all that will be flooded looks green."}
          clues: ["a keeper’s log: *shone on the village by mistake; they were all there by morning*", "a mirror shard, with barnacled footprints crowding to wherever its gleam falls. It shows that the dead follow the lamp", "a crank handle, tagged *for the mirror: never towards the living*"]
      - when: ancient or forgotten
        landmark: "Rows of **bronze bells**, each as large as a cottage, stand mouth down on the {ground}. They have little windows."
        cause: "The rich of {here} sat out the empire's flood in diving bells, with air for a week."
        occupant: "One bell is still sealed. A senator's ghost knocks inside, and asks whether the water has gone down."
        treasure: "Her bell holds 650 gp in plate, and six glass floats, each with an hour's breath in it."
        secret: "Hoses lead to her bell from all the others: she bought their air, and then stole it. Told that it is dry outside, she has to come out and meet them."
        tale: "They say there was once a town where a breath cost a farm."
        subjects: [bell, breath]
        foes: [{creature: ghost, name: "Senator's ghost", peaceful: true}]
        gp: 650
        hoard: "none"
        features: [{words: "bronze bells", symbol: dome, count: 12}]
        below:
          built: catacomb
          fall: flood
          way_in: "Under a tilted bell, a shaft follows a bundle of hoses down."
          way: shaft
          secret: {name: "Junction", shows: [machine], seen: "Forty **hoses** meet at a row of taps, all turned the same way", text: "Each tap has a family's name. Turning them back lets their last breaths into her bell, and her ghost is gone for good.", retold: "The senator in the one sealed bell stole the air of forty other families."}
          occupant: {name: "Senator's Hatch", shows: [bell], seen: "The **lip of a bell** comes through the roof, with a hatch that is bolted from within", text: "The ghost unbolts the hatch for anyone who passes in something dry."}
          treasure: {name: "Pantry", shows: [chest], seen: "**Glass globes** lie in straw, beside a dinner service for one", text: "A dropped globe goes off like a gale <dodge 1d6>.", retold: "The senator's plate is worth 650 gp. Each of six glass globes holds an hour's breath."}
          clues: ["a bill of sale for one day's air, made out to the senator, and paid for with a vineyard. It shows that she took the other families' air", "a hose with a knot in it, and tooth marks. It shows that one family's air was cut off", "a scratched message: *the senator has turned us off at the taps*"]
      - when: old
        landmark: "The houses are built of **sea-worn marble**, with bits of inscription upside down. Every block drips."
        cause: "{here} was built with stone from the empire's ruins, and each household drowned in its beds, on a dry night."
        occupant: "A tide clerk is numbering the blocks, and pays a green coin for each one that is carried to its cart."
        treasure: "A pigsty's lintel is the head of an empress, with eyes of pearl worth 350 gp."
        secret: "The stone remembers its depth. Whoever sleeps under it wakes with full lungs <endure 2d6>. Six cartloads were sold to builders last year."
        tale: "They say that the people of {here} got their stone for nothing, and that it was too dear."
        subjects: [marble, sleep]
        foes: [{creature: tide-clerk, peaceful: true}]
        gp: 350
        hoard: "none"
        features: [{words: "sea-worn marble", symbol: house}]

    factions:
      - name: The Imperial Survey
        when: not living
        to: living, not lone
        who: "surveyor-general"
        creature: tide-clerk
        wants: "one honest bench mark, to close the survey"
        face: "Veiled officials with wet hems, who measure the height of doorsteps and pay for any damage in green coin."
        want: "They want every hearth below the new shore listed, valued and served with notice."
        means: "They have twelve legionaries, title deeds to everything, and no need to stop for rivers."
        seat: "**{person}** directs {faction} from a dripping tent. The map on the table shows {there} as an anchorage."
        echo: "A veiled stranger of {faction}, from {here}, has painted a blue line across every wall, well above the doors."
        subjects: [survey]
        foes: [{creature: brine-legionary, number: 12, peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They serve notice on {place}, and its cellars fill with brine that night.", sign: "A veiled stranger counts the stairs in every house.", stop: "Move their bench mark, so that the place is measured as a hill.", news: "Every cellar at {place} is full of sea water, and the stores are spoilt."}
          - {effect: road, text: "They close the road at {place}, and buoy it as a shipping lane.", sign: "Red and green posts go up along the verges.", stop: "Lodge an appeal, in writing, with {person}.", news: "The road at {place} is under a fathom of water, though the fields beside it are dry."}
          - {effect: ruined, moon: full, text: "They complete their survey of {place}, and the water takes possession.", sign: "Each household is paid for its house, in wet coin.", stop: "Steal the field book from {here}, or get one householder to refuse the money.", news: "There is a lagoon where {place} was, and lamps are lit at the bottom."}
      - name: The Wet Baptists
        when: living, not lone
        to: living, not small
        who: "preacher"
        creature: cult-leader
        wants: "to stay under for a full hour"
        face: "Cheerful people with red eyes, who meet at ponds and hold one another under for a little longer each week."
        want: "They want everyone ready to breathe water when it comes, and one in nine of their pupils really can."
        means: "They have forty members, a free school, and a quiet place for the other eight."
        seat: "**{person}** leads {faction}, and wears a scarf over gills that were cut with a razor. A new tank has been sent to {there}."
        echo: "Teachers of {faction}, from {here}, offer free swimming lessons, and have brought weights."
        subjects: [drowning, cult]
        tone: dark
        foes: [{creature: cultists, number: 40, name: "Baptists", but: [swims], peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They take the school of {place} for its first lesson, and four children come up.", sign: "The children are sent home with lead in their hems.", stop: "Drain the tank, or show the parents what is under the scarf of {person}.", news: "Four children at {place} can breathe water, and nobody will speak of the rest."}
          - {effect: killed, text: "They baptise {ruler} of {place}, who is not the one in nine.", sign: "The ruler has red eyes, and talks of being ready.", stop: "Stand by at the pond with a knife for the ropes.", news: "{ruler} of {place} has drowned in three feet of water, to the sound of hymns."}
          - {effect: taken, text: "They dam the stream at {place}, and govern the streets from the bottom.", sign: "Converts carry their beds upstairs, singing.", stop: "Break the dam before it is puddled.", news: "{place} is waist deep, by choice, and strangers are ducked at the gate."}
      - name: The High Ground Company
        when: living, not small
        to: living, not lone
        who: "land agent"
        creature: merchants
        wants: "the missing sheet of the flood map"
        face: "Well-shod agents who pay foolish prices for crags, and sell rich bottom land for a song."
        want: "They want to own every acre that will be an island, and the only boats."
        means: "They have a stolen sheet of the empire's survey, twenty bailiffs and a loft full of keels."
        seat: "**{person}** keeps the books of {faction}, and has already priced places on the hill above {there}: 50 gp a head."
        echo: "Agents of {faction}, from {here}, are buying every boat, trough and barrel, and will not say why."
        subjects: [land, boat]
        foes: [{creature: thugs, number: 20, name: "Bailiffs", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They fence the hill above {place}, burn its boats, and sell places by the head.", sign: "Cartloads of stakes go up the hill, and a barrel of pitch goes down to the boats.", stop: "Prove that the hill is common land, or that their map has it under water.", news: "The boats of {place} are burnt, and its people are selling everything to rent a hilltop."}
          - {effect: rumour, truth: "false", text: "They salt the wells of {place} by hand, to bring down the price of its high pasture.", sign: "A pedlar with heavy sacks asks where people draw their water.", stop: "Catch him at the well with the sack open.", news: "The sea is coming up under {place}, and it will be gone in a month."}
          - {effect: ousted, text: "They call in the debts of {ruler} of {place}, who bought an island from them.", sign: "The ruler is seen pricing a yacht.", stop: "Get the ledger from {here}, which shows the same hill sold nine times.", news: "{ruler} of {place} has been sold up, and has left on foot with an oar."}
      - name: The Dyke Wardens
        when: living, not lone
        to: living, not lone
        who: "dyke-reeve"
        creature: veteran
        wants: "three hundred more backs before the spring tides"
        face: "Muddy volunteers who are building a sea wall across dry country, and are tired of being laughed at."
        want: "They want the wall closed in time, and it can go round only half of the settlements."
        means: "They have sixty spades, an old right to press labour, and the only true tide tables."
        seat: "**{person}** has drawn the wall of {faction} eleven times, and cannot make it take in {there}, where her mother lives."
        echo: "Men of {faction}, from {here}, are chalking a number on each house, and avoiding people's eyes."
        subjects: [wall]
        foes: [{creature: labourer, number: 60, name: "Wardens", peaceful: true}]
        steps:
          - {where: there, effect: ruined, text: "They pull down {place}, and cart it to the wall.", sign: "Empty carts gather outside, and nobody will say whose they are.", stop: "Find them other stone, or show {person} a line that takes the place in.", news: "{place} has been taken down and built into a wall, doorsteps and all."}
          - {effect: prices, text: "They press every grown person in {place} to dig, and the fields go untended.", sign: "A crier reads out a law that nobody has heard of.", stop: "Bring them a labourer worth a hundred, such as a giant.", news: "Everyone at {place} has been marched off to dig, and bread is not to be had."}
          - {effect: road, text: "They close the last gap in the wall, across the road at {place}.", sign: "A notice gives the last day for choosing a side.", stop: "Pay for a gate, or hold the gap until they agree to one.", news: "A sea wall now blocks the road at {place}, and it has no gate."}

    mystery:
      - question: "Why did the water take the empire?"
        answers:
          - answer: "The land was only leased from the sea, at one {pearl|white horse|royal tooth} a year. A thrifty treasurer stopped the rent, and the sea took back its property."
            proof: "The lease is here, with the treasurer's note: *discontinue, and see whether it notices*. Whoever holds it may speak for the tenants, and none of the empire's dead will attack them first."
            room: {name: "Deed Room", shows: [table], seen: "A **whale's shoulder blade** lies on a table, covered in small writing and sealed with a living starfish"}
            clues:
              - {when: not living, text: "A fallen frieze near {spot} shows empress after empress handing a {pearl|white horse|royal tooth} to a wave. The last has folded arms.", secret: "The frieze shows that the empire paid rent to the sea, and drowned when it stopped."}
              - {when: not living, text: "A stone dish by {spot} faces the old shore, worn by centuries of one small yearly gift. It has been bricked over, and a wave has torn the bricks off.", secret: "The dish held the rent: the empire was the sea's tenant, and drowned for not paying."}
              - {text: "A slate from an old account book lies near {spot}. One yearly item, *to the Landlord*, is struck out and marked *saving*.", secret: "The slate, which is stamped {there}, shows that a treasurer stopped the empire's rent to the sea."}
              - {when: "living, not lone", text: "Children skip to a rhyme: *Rent day, spent day, nothing in the pot; in came the landlady and wet the lot.*", secret: "The landlady in the rhyme is the sea, which drowned the empire for its rent."}
              - {when: not living, text: "Three giant clam shells are nailed to a post near {spot}. They are engraved *Reminder*, *Second Reminder* and *Final*.", secret: "The shells are the sea's demands for the empire's rent, addressed to {there}."}
          - answer: "The empire drowned itself on purpose. A {red|dancing|whispering} plague was killing one in three, salt water halted it, and the senate voted to go under until it had passed. They all still carry it."
            proof: "The vote is recorded here: *to remain below until a physician shall declare us clean*. Any of the empire's dead that is dried out for a day is infectious <endure: take the plague>."
            room: {name: "Division Lobby", shows: [barrels], seen: "Two **urns** stand by a sluice handle, one heaped with white pebbles and one holding a single black"}
            clues:
              - {when: not living, text: "An old sea wall near {spot} has a breach with neat, square edges. The stones are stacked beside it, and numbered.", secret: "The neat breach shows that the empire let the sea in on purpose, and meant to rebuild."}
              - {when: not living, text: "Rows of stone beds lie near {spot}, each with an ankle strap that buckles from the inside, and a shelf for slippers.", secret: "The beds show that the empire's people lay down willingly to be drowned."}
              - {text: "A doctor's tablet lies near {spot}: *{Red|Dancing|Whispering} sickness. Forty dosed, all dead. One fell in the harbour, and is no worse.*", secret: "The tablet, addressed to {there}, shows that the empire drowned itself to halt a plague."}
              - {when: "living, not lone", text: "Anyone with a fever is sat in a tub of brine, and told *until it passes, as the old ones did*.", secret: "The tub of brine recalls how the empire drowned itself to halt a plague."}
              - {when: not living, text: "Old houses by {spot} were made ready for water: every chair is chained down, and every cradle has a lead keel. The chains were forged at {there}.", secret: "The chains show that the empire planned its own flood."}
          - answer: "The last emperor stole the sea's {daughter|youngest son|twin} to keep in a fountain. The sea came looking, town by town, and has never found the place."
            proof: "The captive is here still, a bucketful of living water with a face, and very bored. Carried to any river, it repays its bearer with three waves, to be called for anywhere. Each breaks over all within thirty feet <dodge 2d6>."
            room: {name: "Sealed Fountain", shows: [fountain], seen: "A **fountain** plays inside a bell of lead and glass, and its spray turns to watch the door"}
            foes: [{creature: undine, name: "Captive wave", peaceful: true}]
            clues:
              - {when: not living, text: "In old footings near {spot}, every jar, cistern and kettle has had its lid wrenched off. The coins in them were left.", secret: "The open jars show that the sea flooded the empire in search of something that could be poured."}
              - {text: "A mosaic near {spot} shows an emperor walking up a beach with a covered bucket. A small hand hangs over the rim.", secret: "The mosaic shows the emperor stealing one of the sea's family. Its road leads to {there}."}
              - {when: not living, text: "Every shell that is picked up near {spot} calls the same name in the ear, hoarsely, and then waits.", secret: "The voice in the shells is the sea, calling the {daughter|youngest son|twin} that the emperor stole."}
              - {when: "living, not lone", text: "Nobody here will cover a pail. They say that it is rude, and that *she only wants to look*.", secret: "The open pails recall that the sea flooded the empire in search of its stolen kin."}
              - {when: not living, text: "A plumber's tomb by {spot} boasts of a fountain at {there}, *proof against all hearing, and never once fed*.", secret: "The plumber's fountain is a prison, in which the emperor hid one of the sea's family."}
      - question: "Who is bringing the water back?"
        answers:
          - when: "living, not lone"
            who: "salt merchant"
            creature: merchants
            wants: "one more good year, and then to stop"
            answer: "{person}, a salt merchant at {there}, found one of the empire's stopcocks and opens it a turn each month, for the brine. It no longer closes."
            arrival: "One warehouse by {spot} is new, and white crystals grow through its walls."
            proof: "{person} has a **bronze stopcock** in the cellar, and four guards who think that it is a still. Shutting it takes the strength of thirty, and halts the rise for a year."
            foes: [{creature: guard, number: 4, peaceful: true}]
            clues:
              - {when: not living, text: "A buried bronze pipe hums near {spot}. Somebody with a salter's rake has dug down to it, and again every hundred paces, all the way to {there}.", secret: "The holes were dug by {person}, who traced the empire's pipe to a stopcock, and is letting the sea back in."}
              - {text: "A burst sack lies near {spot}, stencilled *Best Inland Salt, {there}*. The salt has tiny live crabs in it.", secret: "The sack is from {person}, who is letting the sea back in, to boil it for salt."}
              - {when: not living, text: "A pool by {spot} has a ring of salt for each month, and each is a hand higher. A carter's tally beside it grows in step.", secret: "The rings show that the flood rises whenever {person}, a salter at {there}, fills an order."}
              - {when: "living, not lone", text: "Salt has fallen to a tenth of its price. It all comes from {there}, which has no mine, and the well rises on the day before each load.", secret: "The cheap salt comes from {person}, who has opened the empire's pipes and is letting the sea back in."}
              - {when: not living, text: "Three snapped crowbars lie by {spot}, crusted with fresh salt. Each has been bent round the same great tap handle, in the direction of shutting.", secret: "The crowbars broke when {person}, at {there}, tried to shut the tap that is letting the sea back in."}
          - when: "not living"
            who: "ferryman's widow"
            creature: witch
            wants: "to have the water reach her door"
            answer: "{person} lost her {husband|son|sister} to the empire's press gang. The drowned may go wherever the water does, so she is calling it up to her door at {there}."
            arrival: "A hut near {spot} has a new jetty, on dry ground, and a table laid for two."
            proof: "{person} blows an imperial **pilot's conch** at dusk, and the water gains an inch. She would give it up for a discharge paper, or for a way to go below."
            clues:
              - {when: not living, text: "A line of wet pebbles passes {spot}, laid as one lays crumbs for a hen. It runs towards {there}.", secret: "The pebbles were laid by {person}, to lead the flood to her door."}
              - {text: "At dusk a conch sounds from the direction of {there}, and every puddle near {spot} leans towards it.", secret: "The conch is blown by {person}, who is calling the flood back."}
              - {when: not living, text: "A corked bottle lies near {spot}: *Only eleven more feet, my dear. I have aired your bed.*", secret: "The bottle is from {person}, at {there}, who is calling back the flood to see her drowned {husband|son|sister}."}
              - {when: "living, not lone", text: "The carpenter was paid in mourning rings to build a jetty at {there}, and was told exactly how high.", secret: "The jetty is for {person}, who is calling the flood up to her door."}
              - {when: not living, text: "A drowned sailor stands in a seep by {spot}, unable to leave the wet, and asks how far it is now to {there}.", secret: "The sailor is the {husband|son|sister} of {person}, who is calling the flood back so that they can meet.", foes: [{creature: drowned-dead, name: "Drowned sailor", peaceful: true}]}
          - when: "living, not lone"
            who: "antiquary"
            creature: apprentice
            wants: "to be acknowledged by a proper court"
            answer: "{person}, an antiquary at {there}, is the empire's last heir, and has put on its signet. The court is bound to attend its sovereign, and brings its water with it."
            arrival: "Wet footprints come from all sides to one door near {spot}, and there are the marks of knees."
            proof: "{person} wears a **coral signet** that has grown into the finger, and signs whatever the night callers bring, unread. The water follows the ring, and would follow it out of the region."
            clues:
              - {when: not living, text: "A proclamation on sharkskin is pinned up by {spot}. It announces a new reign, and is signed in ordinary ink, with a blot.", secret: "The proclamation is signed by {person}, of {there}, the empire's living heir, whom the flood follows."}
              - {when: not living, text: "An imperial tomb near {spot} has been opened tidily, with string and labels. Only a ring is gone, and a receipt is dated from {there}.", secret: "The receipt is from {person}, who wears the empire's signet. The flood follows it."}
              - {text: "A worn statue near {spot} has lately turned on its base, and bows towards {there}.", secret: "The statue bows to {person}, the empire's heir, whom the flood is coming to attend."}
              - {when: "living, not lone", text: "A scholar from {there} went through the birth rolls here, back and back, and then had to sit down.", secret: "The scholar is {person}, the empire's last heir, whom the flood is coming to attend."}
              - {when: not living, text: "Crabs file past {spot} with a very small crown, a piece at a time. They are making for {there}.", secret: "The crown is for {person}, the empire's last heir, whom the flood is coming to attend."}
      - question: "How can the water be turned back?"
        answers:
          - answer: "The empire obeys its own paperwork. If the region is entered in the Great Register as *already sea*, there is nothing left to flood."
            proof: "The Register lies open, and takes only cuttle ink. The entry needs two drowned witnesses. Afterwards the land stays dry, but no map of it will ever be right, and gulls nest in the barns."
            room: {name: "Great Register", shows: [dais, shelves], seen: "A **book** with leaves of slate stands open on a dais, under two headings"}
            clues:
              - {when: not living, text: "Old tide marks cover everything near {spot} but one square acre. Its corner stone reads *Lake (see Register)*.", secret: "The dry acre shows that the flood skips whatever the empire's Register, at {there}, calls water."}
              - {text: "Lead water lilies have been staked out on dry ground near {spot}, with the seal of {there}. Real floods go round the place.", secret: "The lilies mark land that the empire's Register, at {there}, calls a pond. What is entered as water is never flooded."}
              - {when: not living, text: "A drowned surveyor is rowing across the dry ground by {spot}, with great labour. Its chart says that this is a bay.", secret: "The surveyor shows that the empire believes its records. Land that they called sea would not be flooded.", foes: [{creature: tide-clerk, peaceful: true}]}
              - {when: "living, not lone", text: "One family's cellar never floods. Their ancestor bribed somebody at {there}, and their deeds call the house *a shoal*.", secret: "The dry cellar shows that the flood skips whatever the empire has registered as sea."}
              - {when: not living, text: "A skeleton hangs in an old gibbet by {spot}, with a scraping knife and a pen tied to its hand. It faces a province that has no tide marks.", secret: "The hanged clerk saved a province from the flood, by altering the empire's Register at {there}."}
          - when: "not living"
            answer: "The empire had a drain. Its plug is at {there}, and drawing it will take away the flood, the drowned and every well for a day's walk around."
            arrival: "An iron ring as tall as a rider stands out of the ground near {spot}, and the {plants} grow round it in a spiral."
            proof: "The ring is the handle of a **plug**. Forty oxen could draw it, or one giant, while the empire sends all that it has. Whoever is within a bowshot must be roped <struggle hard: be swept down>."
            clues:
              - {when: not living, text: "Links of a huge chain break the ground near {spot}, like a row of arches. They run towards {there}.", secret: "The chain leads to the empire's plug, which would drain the flood away."}
              - {text: "Any water that is spilt near {spot} creeps off towards {there}, even uphill, turning slowly.", secret: "Spilt water creeps towards the empire's drain, which could take the whole flood."}
              - {when: not living, text: "A carving by {spot} shows forty oxen hauling on a ring, and beyond them fish gasping in a field.", secret: "The carving shows the empire's plug being drawn, at {there}. It would drain the flood again."}
              - {when: "living, not lone", text: "The oldest charter here binds the place to send four oxen to {there}, *if ever the bath be full*.", secret: "The oxen are owed for drawing the empire's plug, to drain the flood. Nine other places owe the same."}
              - {when: not living, text: "A legionary's orders lie near {spot}: *Patrol {there} nightly. Kill any draught animal.*", secret: "The orders show that the empire fears a team of oxen, which could draw its plug and drain the flood."}
          - when: "living, not lone"
            who: "bell-ringer"
            wants: "to be let off the family duty"
            answer: "The tide still obeys the Ebb Bell, if one of the ringers' line rings it from below the water. The last of them is {person}, at {there}, who cannot swim."
            arrival: "Cattle near {spot} drink from a green bronze trough, round and very deep. It is never more than half full."
            proof: "The trough is the **Ebb Bell**, and {person} props a door with its clapper. It must be sunk in the flood and rung nine times, which takes four minutes."
            clues:
              - {when: not living, text: "An empty belfry stands near {spot}, with its rope going down a well. Old drag marks lead off towards {there}.", secret: "The belfry held the Ebb Bell, which turns back the flood if it is rung under water."}
              - {text: "A chip of green bronze lies near {spot}, lettered *EBB*. When it is struck, water shrinks a yard from it.", secret: "The chip is from the Ebb Bell at {there}, which can turn back the flood."}
              - {when: not living, text: "A row of ringers' graves by {spot} all show a hand with six fingers, and the words *Nine strokes, one breath*. The latest says *of {there}*.", secret: "The graves are of the one family that can ring back the flood. {person} is the last."}
              - {when: "living, not lone", text: "Veiled strangers have been asking here after any child who was born with six fingers. The midwife sent them the wrong way, and not to {there}.", secret: "The strangers are drowned agents, hunting {person}, the one ringer who can turn back the flood."}
              - {when: not living, text: "The drowned have hung every sheep bell from miles around on a rack by {spot}, and beaten each one flat.", secret: "The drowned fear one bell, which can turn back the flood. They do not know that it is at {there}."}

    touches:
      - {when: wild, layer: landmark, text: "A line of fresh **seaweed** runs dead level across everything here, at the height of a rider's hat.", secret: "The seaweed marks the height of the coming flood. Those who sleep below it wake soaked, and unrested."}
      - {when: wild, layer: landmark, text: "A striped **surveyor's pole** stands near {spot}, dripping.", secret: "The pole marks the coming shore. If it is moved, a tide clerk comes by night with a fine of 10 gp.", foes: [{creature: tide-clerk, layer: secret, peaceful: true}]}
      - {when: wild, text: "An **anchor** is bedded in the {ground}. Its cable rises taut for ten feet, and ends in the air.", secret: "The anchor's ship rides on the coming flood. Three tugs bring down a bucket, which pays 5 gp for any fresh fruit."}
      - {when: wild, layer: landmark, text: "Twice a day the {plants} all lean one way for an hour, without a wind.", secret: "The plants lean to the tide of the coming flood. For that hour a boat floats here, a foot above the ground."}
      - {when: wild, text: "A **milestone** near {spot} gives its distances in fathoms, and points down.", secret: "Under the milestone is a courier's pass. The empire's dead let its bearer by, once."}
      - {when: wild, text: "Two **brine legionaries** stand in a ditch, up to their necks, keeping damp.", secret: "The legionaries are scouts for the flood. For a skin of salt water they reveal that the nearest settlement is to be drowned first.", foes: [{creature: brine-legionary, number: 2, peaceful: true}]}
      - {when: wild, text: "The shadows of **fish** cross the ground at noon. There is nothing overhead.", secret: "The fish swim in the flood that is to come. A net thrown over their shadows comes up full, and feeds six."}
      - {when: wild, text: "A hump of coral near {spot} has a **belt buckle** in it, and was not there yesterday.", secret: "The coral is a walking reef, on its way to the empire's future harbour. It will carry riders, a mile a day.", foes: [{creature: walking-reef, layer: secret, peaceful: true}]}
      - {when: wild, text: "A small spring has been fitted with a bronze **spout**, a number and a lead seal.", secret: "The empire has annexed the spring, and turned it salt. With the seal broken, it runs sweet for a month."}
      - {when: wild, text: "Rows of **oyster stakes** have been set out on the dry {ground}, neatly and lately.", secret: "The oyster stakes are a drowned farmer's, ready for the flood. His deposit, 60 gp, is under the first.", gp: 60, tone: comic}
      - {when: "wild, high", layer: landmark, text: "Iron **mooring rings** are set in the highest rock. Half are ancient, and half are new.", secret: "The rings show that this was an island in the old flood, and will be safe in the next."}
      - {when: "wild, wooded", text: "**Barnacles** grow on the trunks near {spot}, and open when the moon is up.", secret: "The barnacles shut tight when any of the empire's dead are within a mile, even in a pocket."}
      - {when: "wild, wet", text: "A **paved street** can be felt underfoot, a foot down, with kerbs and a crossing.", secret: "The sunken street is the empire's. It halves the time to cross the hex."}
      - {when: "wild, open or barren", text: "The **ribs of a whale** stand near {spot}, with a bronze harness still buckled round them.", secret: "The whale drew the empire's mail. Under its ribs is a bag with 90 gp.", gp: 90}
      - {when: "not living, river", text: "For an hour after moonrise, {river} runs **backwards**, and tastes of salt.", secret: "When the river runs backwards, the empire's barges go up it, under the surface. A dropped rope gets a tow of one hex."}
      - {when: "not living, coast", text: "On still evenings, **street lamps** are lit one by one under {water}.", secret: "The lamps light a drowned street, which creeps landward each month. Anyone who walks down it can breathe while they burn."}
      - {when: "not living, road", text: "A **channel buoy** sits in the middle of the road, and tolls as if there were a swell.", secret: "The buoy marks a shipping lane for the coming flood. It rings faster when the empire's dead are near."}
      - {when: ruin, text: "Under the fallen walls are older ones, of **green marble**, with the doors in the ceilings.", secret: "The marble rooms were built for the empire's drowned. They are watertight, and safe to sleep in."}
      - {when: ruin, text: "Every doorway has a wet **notice** pasted on it, in an old script.", secret: "The notices let the ruin to drowned tenants, from next spring. The empire's dead take anyone who carries one for a citizen."}
      - {when: ruin, text: "An old shaft is brim full of brine, and a **well eel** lies just under the surface.", secret: "The eel carries the empire's post. A tube on its collar says that the nearest settlement's well is to be salted next.", foes: [{creature: well-eel}]}
      - {when: "living, not lone", layer: landmark, text: "There is a **boat** on every roof, upside down and freshly tarred.", secret: "The boats are there because everyone has dreamt of the flood, and is too embarrassed to say so. One can be hired for 1 gp a day."}
      - {when: "living, not lone", text: "The well rises and falls twice a day, and a live **herring** came up in the bucket last week.", secret: "The herring wore an imperial tag: the well is joined to the coming flood. A letter dropped down it is answered in a week.", tone: comic}
      - {when: "living, not lone", text: "Three babies have been born this year with **webbed toes**. Each was sent a silver spoon, by nobody.", secret: "The webbed babies count as the empire's citizens. Its dead will not enter a house where one sleeps."}
      - {when: "living, not lone", text: "**Green coins** with a hole in them turn up in the change, and are always wet.", secret: "The green coins are the empire's wages. Whoever keeps one for a month has enlisted, and legionaries come to fetch them.", foes: [{creature: brine-legionary, number: 3, layer: secret, peaceful: true}]}
      - {when: "living, not lone", who: "well-digger", text: "{person}, a **well-digger**, has given up the trade, and sleeps up a ladder.", secret: "The well-digger broke through a ceiling at forty feet, and a room full of drowned clerks looked up. The shaft is shown for 5 gp."}
      - {when: "living, not small", text: "A veiled lodger pays in pearls, and orders eleven **baths** a day.", secret: "The lodger is a tide clerk, valuing the town for the flood. For 50 gp it leaves one house off the list.", foes: [{creature: tide-clerk, layer: secret, peaceful: true}], tone: comic}
      - {when: "living, not lone", text: "The newest **graves** are empty and full of clear water. Their shrouds were left folded.", secret: "The graves are empty because the empire is hiring the dead. The families offer 20 gp for each one fetched home."}
      - {when: "living, not lone", text: "A notice in old script has come for every house, with a **depth** written on it. People use them to light fires.", secret: "The notices give the depth of the coming flood. An appeal, handed to any tide clerk, wins that house a year."}

creatures:
  tide-clerk:
    name: Tide clerk
    level: 2
    kind: undead
    mind: clever
    moves: [swims]
    attacks: sounding lead 1d6
    morale: 9
    powers:
      - {name: Serve notice, rule: "once a day, one whose name it knows, <resist: cough up brine, and lose two rounds>"}
      - {name: Dries out, rule: "cannot move after a day without a wetting", minor: true}
    number: 1d3
    text: "A drowned official in a veil, with a slate, a plumb line and perfect manners."
    habits: ["measuring the height of a doorstep", "wringing out its sleeves over a form", "asking a sheep for its name"]
    sign: "Wet footprints, evenly spaced, and a chalked number."
    way_out: "Ask to appeal. It must go and fetch the form."
  brine-legionary:
    name: Brine legionary
    many: Brine legionaries
    level: 1
    kind: undead
    mind: dim
    armour: medium
    speed: slow
    moves: [swims]
    attacks: trident 1d6
    morale: 11
    powers:
      - {name: Full of water, rule: "bursts when slain, and puts out every flame within ten feet", minor: true}
    number: 2d4
    text: "Green armour with the sea inside it. Small fish look out through the visor."
    habits: ["marching in slow, high steps", "topping up a comrade from a jug"]
    sign: "A sloshing, in step."
    way_out: "Climb. Its orders stop at the line of weed."
  well-eel:
    name: Well eel
    level: 2
    kind: beast
    mind: animal
    armour: light
    moves: [swims, climbs]
    attacks: bite 1d8
    morale: 7
    powers:
      - {name: Drag under, rule: "on a hit, <struggle: be pulled into the water>"}
    number: 1d2
    text: "It is as long as a well is deep, and was bred to carry letters between them. It still wears the collar."
    habits: ["mimicking the splash of a dropped purse", "waiting to be signed for"]
    sign: "A bucket, bitten in half."
    way_out: "Throw it a sealed letter, and it leaves to deliver it."
  walking-reef:
    name: Walking reef
    level: 6
    kind: monster
    size: large
    mind: dim
    armour: heavy
    speed: slow
    attacks: coral fist 1d10 + coral fist 1d10
    morale: 10
    powers:
      - {name: Spat, rule: "a wound from it grows coral, and must be washed in fresh water within a day <endure: the limb sets stiff>", minor: true}
    number: "1"
    text: "A crowd who held on to one another as the water rose, and have grown together."
    habits: ["arguing with itself in a dozen small voices", "standing where the harbour will be"]
    sign: "A furrow, strewn with broken shell."
    way_out: "Call out *make way*. It was a crowd once, and parts."
