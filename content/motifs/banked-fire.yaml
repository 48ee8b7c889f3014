# docs/pack-motifs.md explains the fields of a motif.
motifs:
  banked-fire:
    name: The Banked Fire
    picture: volcano
    subjects: [fire, sleeper]
    lines:
      - "Where the ground is warm, and every candle leans the same way"
      - "A country of old chimneys, with no houses under them"
      - "Cover your hearth, and do not answer it"
    hints:
      - "Build your camp fire on a flat stone, never on bare earth. If it burns downward, leave it the wood and go."
      - "Nobody here will give you a light. Do not be offended: they would lend you a child sooner, and they know the pedigree of every hearth."
      - "If something small and warm comes to the edge of your camp and holds out its hands, give it a stick. Give it only one."
    about: "The smith-kings kept a living fire under this land, and lit every hearth from it. Its flues run everywhere. When the feeding stopped, it sank under its own ash for an age. Now it has woken, starved and incomplete, and is coming up one chimney after another, to ask each small flame whether that is the rest of it."
    stakes: "Within the year it gives up asking, and comes up through every hearth at once."
    creatures: [ember-beggar, flue-creeper, baked-stoker, slag-ox, salamander, kobold]

    eras:
      - {when: forgotten, name: "The Catching", text: "A tinker found a flame walking on bare rock, and led it down a hole with a trail of shavings. Her grandchildren were kings, and wore leather aprons to be crowned."}
      - {when: forgotten, name: "The Laying of the Flues", text: "The smith-kings ran brick tunnels from one great hearth to every farm. For generations nobody owned a flint, and beans were picked at midwinter."}
      - {when: ancient, name: "The Morning of Cold Porridge", text: "The fuel carts stopped, and a week later no heat came up the flues. People carried off what embers they could, in pots, horns and their bare hands."}
      - {when: ancient, name: "The Grey Fall", text: "Unfed, the fire below drew its ash over itself. What was left over fell for eleven days, and makes a pale stripe in the side of every ditch."}
      - {when: recent, name: "The Night of Leaning Flames", text: "Every flame in the land bent to the floor, and stayed so for a count of twenty. Those who were nearest say that something sniffed."}
      - {when: recent, name: "The Baking of the Ten Acre", text: "A field of turnips was found cooked in the ground. The warm patch has been on the move ever since, at about the pace of a cow."}

    seats:
      - name: The Royal Stokehole
        landmark: "A **brick mouth** forty feet wide opens in the {ground}, with cart ruts running into it from all sides. It breathes in."
        cause: "{here} swallowed a thousand cartloads a day, and when the feeding stopped its draught pulled in the carts, the sheds and the carters’ houses."
        occupant: "One baked stoker, cracked and one-armed, shovels nothing into the dark. It measures visitors for the shovel."
        treasure: "Whatever would not burn has dropped through the grate: 900 gp in buckles, rings and harness bells."
        secret: "Whatever is named aloud as it goes down the chute, the fire takes for its diet that month. It then burns that wherever it finds it, and nothing else."
        tale: "They say there is a hole that ate a forest, and that all the old roads run downhill to it."
        subjects: [fuel, mouth]
        foes: [{creature: baked-stoker, name: "One-armed stoker", but: [lesser]}]
        gp: 900
        features: [{words: "brick mouth", symbol: cave}]
        layout: [{words: "opens in the", shows: razed}]
        below:
          built: storehouse
          fall: hunger
          way_in: "The ruts go down the throat, with a footway and a handrail on the left."
          way: open
          secret: {name: "Crier's Chute", shows: [pit, dais], seen: "A **speaking trumpet** is fixed beside a polished chute, and a draught tugs at hats", text: "A board reads *Say what it is. Say nothing else.* Naming a person makes the fire hunt that one for a month."}
          occupant: {name: "Firing Floor", shows: [cart, rails], seen: "A **shovel** has worn a trough in the floor, between an empty bunker and an iron door", text: "The stoker leaves the party alone while there is anything else to shovel, at a sackful a minute."}
          treasure: {name: "Ash Pit", shows: [rubble], seen: "Grey **drifts** glitter under a roof of iron bars", text: "The crust bears one person. Under it, the ash is still hot <dodge 2d6>."}
          clues: ["a row of twelve charred samples, oak, peat and straw, each under a carved open mouth. It shows that the fire eats only what is named at the chute", "a carter's gag, with *to be worn at the chute* on the strap. It shows that a careless word there is deadly", "a report that every bonnet in the kingdom burnt, after a crier at the chute said *bonnet*"]
      - name: The Crown Anvil
        landmark: "An **anvil** the size of a barn stands alone on the {ground}. Rain hisses on it, and a stair goes up the side."
        cause: "The smith-kings were crowned at {here}, where they forged things that are not metal, until the heat failed with the work half done."
        occupant: "A salamander lies along the horn, the last of the royal hammermen. It lets nobody by who cannot show a burn."
        treasure: "The coronation hammer, worth 1,400 gp, will weld any two things that are both red hot."
        secret: "Anything that can be named can be worked here, if its owner lies on the anvil: a limp drawn out, a temper softened, two oaths made one. Each working costs one happy memory."
        tale: "They say there was a smith who could put an edge on a voice."
        subjects: [anvil, hammer]
        foes: [{creature: salamander, name: "Royal hammerman", but: [speaks]}]
        gp: 1400
        features: [{words: "anvil", symbol: statue}]
        layout: [{words: "stands alone", shows: razed}]
        below:
          built: workshop
          fall: desertion
          way_in: "The square hole in the anvil's face is a shaft, with a chain down it."
          way: shaft
          secret: {name: "Pattern Shop", shows: [shelves, anvil], seen: "**Tongs** hang in rows, each labelled: *Grief*, *Luck*, *Stammer*, *Pride*", text: "The right pair draws that thing out of a person, glowing. Unless it is worked and put back within a minute, it is gone for good."}
          occupant: {name: "Hammerman's Bed", shows: [forge], seen: "A **forge** has been raked into a nest, and lined with melted spoons", text: "The salamander will strike for anyone who brings it a cartload of charcoal and calls it *master*.", retold: "A salamander, the last of the royal hammermen, lets nobody by who cannot show a burn."}
          treasure: {name: "Quenching Room", shows: [pool], seen: "A **trough** of oil simmers, with a handle standing out of it", text: "The oil catches when the hammer meets the air <dodge 3d6>."}
          clues: ["a smith's bill *for shortening a grudge, the customer to lie on the anvil*", "a flake of iron scale which, held tight, is a customer's lost memory of her wedding. It shows that the work is paid for in memories", "half a laugh, cold and bent, with hammer marks on it. It shows that any part of a person can be forged here"]
      - name: The Hall of Dampers
        landmark: "A **chimney** three hundred feet high stands on the {ground}, with no building under it. Smoke comes from all round the sky, and goes down it."
        cause: "From {here} the smith-kings sent heat to loyal towns and kept it from the others, until both sorts came with ladders."
        occupant: "Three flue creepers nest among the levers, and pull them to warm their young."
        treasure: "The levers have knobs of fire opal, worth 800 gp in all. Each that is unscrewed leaves a flue stuck open."
        secret: "There is a lever for every settlement. Shut, it keeps the fire from that place, but no flame will light there either. No more than three will stay shut at once."
        tale: "They say there is a handle somewhere that can put out every candle in a town."
        subjects: [chimney, lever]
        foes: [{creature: flue-creeper, number: 3}]
        gp: 800
        hoard: "in a nest of soot behind the levers"
        features: [{words: "chimney", symbol: tower}]
        layout: [{words: "no building under it", shows: razed}]
        below:
          built: keep
          fall: revolt
          way_in: "A sweep's door opens in the foot of the chimney. The draught slams it."
          way: door
          secret: {name: "Lever Gallery", shows: [machine], seen: "Sixty **levers** stand in a curve, with a place name under each, and one is trembling", text: "The one that trembles is where the fire will come up next. Shutting a fourth throws the first open <dodge 1d6>."}
          occupant: {name: "Soot Loft", shows: [nest], seen: "The **walls** are furred a foot deep in black, and parts of the fur are breathing", text: "The creepers follow any torch that is thrown.", retold: "Three flue creepers nest in the soot."}
          treasure: {name: "Controller's Seat", shows: [throne, machine], seen: "A **swivel chair** faces eight master levers, whose knobs glow like coals", text: "A knob must be gripped through wet leather <1d4: each round>."}
          clues: ["a town's petition: *We have eaten raw food since you shut our lever*", "a bent lever, with three wedges wired to it and a fourth sheared through. It shows that only three will stay shut", "a lever's brass plate, with the old name of the nearest village. It shows that each settlement has a lever"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **glasshouse** covers an acre of {ground}. Its trees have been dead for centuries, except for one, which is in fruit."
        cause: "The smith-kings grew their table fruit at {here}, over a flue, and it all died in the night that the heat stopped."
        occupant: "Four ember beggars sit round the living tree, keeping it warm. They are down to the last of the benches."
        treasure: "The tree bears nine golden quinces, worth 50 gp each. One keeps its eater safe from cold for a month."
        secret: "The beggars came from the gardener's pipe, and have kept her last order. Given a winter's wood, one will go with the party as a lantern and a guide to the flues."
        tale: "They say there was once a garden where it was always the end of summer."
        subjects: [glass, fruit]
        foes: [{creature: ember-beggar, number: 4, peaceful: true}]
        gp: 450
        hoard: "none"
        features: [{words: "glasshouse", symbol: garden, feet: 240}]
        below:
          built: storehouse
          fall: frost
          way_in: "A grating lifts between the seed beds."
          secret: {name: "Potting Room", shows: [table, bones], seen: "A **skeleton** in mittens sits at a bench, with a clay pipe in its teeth", text: "She has chalked *keep the quince going till I wake*. Any of the beggars will ride in the pipe.", retold: "The ember beggars came from this gardener's pipe. Given a winter's wood, one will go with the party as a living lantern."}
          occupant: {name: "Root Walk", shows: [tree], seen: "**Roots** hang through the roof, each wrapped in a scorched scarf", text: "The beggars ask for spear shafts, politely at first.", retold: "Four ember beggars keep the roots of the one living quince warm, and are down to their last bench."}
          treasure: {name: "Fruit Loft", shows: [shelves], seen: "Slatted **racks** hold thousands of black husks, and a chute comes down from the tree", text: "Each quince is as hot as a baked stone.", retold: "Nine golden quinces are worth 50 gp each. One keeps its eater safe from cold for a month."}
          clues: ["a gardener's note: *My pipe has had sparks again. They do as I say*", "a sum in soot, in a tiny hand: *1 WINTER OF WOOD = 1 OF US CAN LEAVE*", "a clay pipe, with tiny sooty handprints on the rim, where a flame has ridden in it. It shows that the beggars can be carried"]
      - when: ancient or forgotten
        landmark: "An **army of clay moulds** stands in ranks on the {ground}, each the shape of a soldier, with a funnel in its head."
        cause: "The smith-kings meant to cast an army at {here}, and the heat failed when one had been poured."
        occupant: "The one bronze soldier inspects the ranks daily, and asks travellers whether they have come about the pouring."
        treasure: "The ladle holds a cold lump of bronze and gold, worth 700 gp and as heavy as a pony."
        secret: "Anything that is poured into a mould gets up and obeys the pourer for a day: wax, mud, porridge. A mould serves once, and twelve are whole."
        tale: "They say there is a regiment with nobody inside it, and one sergeant."
        subjects: [mould, soldier]
        foes: [{creature: living-statue, name: "Bronze soldier", but: [speaks], peaceful: true}]
        gp: 700
        hoard: "none"
        features: [{words: "army of clay moulds", symbol: statue, count: 16}]
        below:
          built: workshop
          fall: desertion
          way_in: "A dry runnel, wide enough to walk in, leads back from the ranks and underground."
          way: open
          secret: {name: "Trial Shop", shows: [statues], seen: "Little **soldiers** of wax, lead and cheese lie where they marched off a table", text: "A wall chart gives the word of command, *Stand*, which is said into the funnel. What rises fights as a common soldier.", retold: "Wax, mud or porridge that is poured into one of the soldier moulds above gets up, and obeys the pourer for a day. Twelve moulds are whole, and each serves once."}
          occupant: {name: "Barrack Room", shows: [bed], seen: "Five hundred **bunks** are made up, and one has a dent in it", text: "The bronze soldier will follow anyone who gives him a comrade that lasts.", retold: "The army's one bronze soldier asks visitors whether they have come about the pouring."}
          treasure: {name: "Ladle Pit", shows: [chains, forge], seen: "A **ladle** like a boat hangs tilted, with a tongue of metal over its lip", text: "The chain parts under any more weight <dodge 3d6>."}
          clues: ["a soldier's arm of dried mud, still gripping a stick. It shows that mud will do as well as bronze", "a candle cast in the shape of a soldier, with wear on its boots. It shows that whatever is cast in the moulds walks", "a founder's note: *it is the shape that does it, not the stuff*"]
      - when: ancient or forgotten
        landmark: "A **river of black glass** lies across the {ground}, with roofs sticking out of it. Lights move underneath."
        cause: "{here} was late with its firewood, and the smith-kings let the slag out over it."
        occupant: "A slag ox grazes on the roofs, and sinks into the glass to sleep."
        treasure: "A goldsmith's counter can be seen six feet down, with 800 gp on it. Chips fly like razors <dodge 1d6: each hour of digging>."
        secret: "The lights are the town's hearths, which the fire below cannot smell through the glass. A flame that is kept in a lantern of it is hidden too."
        tale: "They say there is a town that you can walk over, and see what they were having for dinner."
        subjects: [glass, slag]
        foes: [{creature: slag-ox}]
        gp: 800
        hoard: "none"
        features: [{words: "river of black glass", symbol: canal}]
        below:
          built: catacomb
          fall: fire
          way_in: "One chimney stands clear of the glass, and is wide enough."
          way: shaft
          secret: {name: "Bubble", shows: [hearth], seen: "A whole **kitchen** stands in a dome of glass, and its fire burns perfectly upright", text: "The walls yield panes for three lanterns. A fourth brings down the dome <dodge 2d6>.", retold: "The fire below cannot smell a flame through slag glass, so a lantern of it is hidden from all the fire's creatures."}
          occupant: {name: "Wallow", shows: [pool], seen: "The floor sags into a **basin** of glass, as soft as toffee", text: "Anyone who stands still sinks to the ankles <struggle: be held until pulled out>.", retold: "A slag ox sleeps in the basin, sunk to the shoulders."}
          treasure: {name: "Goldsmith's Cellar", shows: [chest], seen: "**Rings** hang in the ceiling like bubbles in ice", text: "Freeing it takes an hour, and chips fly like razors <dodge 1d6>.", retold: "A goldsmith's stock, worth 800 gp, is sealed in the glass."}
          clues: ["a lantern frame with one pane of black glass, scorched on every side but that. It shows what the glass is for", "a shard behind which a candle stops leaning. It shows that slag glass hides a flame from the fire below", "a smith-king's memorandum: *What burns behind slag glass, the fire cannot smell*"]
      - when: ancient or forgotten
        landmark: "Two **leather hills** lie side by side, ribbed and patched. One sinks as the other rises, about once an hour."
        cause: "{here} worked the smith-kings' bellows, and its people were never told that they could stop."
        occupant: "Three baked stokers walk a treadwheel that was built for ninety. They make room for visitors, and insist."
        treasure: "The bellows are studded with silver nails, 500 gp in all. Each that is drawn lets out a shriek of wind."
        secret: "The nozzle can be swung by six people. It blows a gale along any one line for three miles, and will turn a wildfire or a flock of anything."
        tale: "They say that the wind used to be made by hand, and that it was steadier then."
        subjects: [bellows, wind]
        foes: [{creature: baked-stoker, number: 3, peaceful: true}]
        gp: 500
        hoard: "none"
        features: [{words: "leather hills", symbol: mound, count: 2}]
        below:
          built: mine
          fall: hunger
          way_in: "A flap in the nearer hill lifts on the in-breath, for a count of ten."
          way: door
          secret: {name: "Nozzle Chamber", shows: [machine, rails], seen: "A **bronze pipe** as wide as a lane rests on a ring of rails", text: "The pipe is pinned pointing down. With the pin out, it can be aimed through any of eight ports."}
          occupant: {name: "Treadwheel", shows: [machine], seen: "A **wheel** turns very slowly, with heaps of potsherds under it", text: "An hour's treading earns leave to pass. Any whistle ends the shift, and the stokers sit down for good."}
          treasure: {name: "Left Lung", shows: [pillars], seen: "A **leather vault** is starred with nail heads, and is coming down", text: "The room is pressed flat for one minute in each hour <dodge 3d6>.", retold: "The room is the inside of a bellows. Its nails are silver, worth 500 gp, and take an hour to draw."}
          clues: ["a foreman's whistle, choked with clay. It shows that a whistle would end the shift", "a sheared iron pin as thick as a wrist, with eight notches round its head. It shows that the nozzle can be freed and aimed", "a drill card: *Pin out, six to the pipe, and warn everyone for three miles*"]
      - when: ancient or forgotten
        landmark: "A **round temple** has a thousand niches, each with a clay pot in it and a family's name beneath."
        cause: "The smith-kings lent out embers at {here}, one to each bride, and it was stripped in a day when the flues went cold."
        occupant: "Two flue creepers go from pot to pot, lifting the lids."
        treasure: "The priest's ember box is of jade, worth 600 gp, and keeps a coal alive for a year."
        secret: "Each pot is still one with the hearth that was lit from it. An ear to the pot hears that kitchen, and a word into it is spoken by the flames."
        tale: "They say there is a house where every fireside in the country can be overheard."
        subjects: [pot, hearth]
        foes: [{creature: flue-creeper, number: 2}]
        gp: 600
        hoard: "in the topmost row of pots"
        features: [{words: "round temple", symbol: dome}]
        below:
          built: temple
          fall: revolt
          way_in: "Steps wind down inside the cold central hearth."
          secret: {name: "Listening Room", shows: [niches, bench], seen: "Twelve **pots** are set at the height of an ear, and one is quarrelling", text: "These are the hearths of the twelve nearest rulers. A pot that is carried away works for a week.", retold: "Each pot is one with the hearth that was lit from it. An ear to it hears that kitchen, and a word into it is spoken by the flames."}
          occupant: {name: "Smoke Hole", shows: [nest], seen: "**Lids** are stacked in hundreds, each licked clean", text: "The creepers drop on whoever carries the light."}
          treasure: {name: "Vestry", shows: [altar], seen: "A **green box** sits on an altar, among the bones of people who all had hold of it", text: "The bones are harmless, but hold tight: freeing the box takes ten minutes."}
          clues: ["a potsherd from which come the sounds of a far-off kitchen. It shows that each pot hears a distant hearth", "a listening horn of clay, scorched at the wide end. It shows that the priests spied through the pots", "a bride's ember pot, which repeats whatever is whispered to her kitchen fire. It shows that each pot is joined to a hearth"]
      - when: old
        landmark: "Every house has burnt from the **hearthstone** down. The thatch is untouched, and each floor is a shaft."
        cause: "{here} dug into one of the smith-kings' flues for free heat, and had three snug winters."
        occupant: "Three ember beggars keep house in the bakery, wearing the baker's children's shoes."
        treasure: "The village's savings have run into one puddle, worth 300 gp, thirty feet down the reeve's shaft."
        secret: "The shafts meet in a flue that runs level to the nearest town. It can be walked in half the time of the road, by those who carry no flame."
        tale: "They say that nobody at {here} ever had to chop wood, and look at them now."
        subjects: [hearth, shaft]
        foes: [{creature: ember-beggar, number: 3, peaceful: true}]
        gp: 300
        hoard: "none"
        features: [{words: "hearthstone", symbol: pit}]
        layout: [{words: "thatch is untouched", shows: whole}]

    factions:
      - name: The Carters of the Last Load
        when: not living
        to: living, not lone
        who: "master carter"
        creature: cult-leader
        wants: "to hear it say that it has had enough"
        face: "Gentle people with no eyebrows, who beg for old furniture and drive it away by night."
        want: "They want the fire below fed, as one would any starving thing, and it takes more each time."
        means: "They have thirty carts, two slag oxen to draw the largest, and a map of the old stoke holes."
        seat: "**{person}** tips the loads of {faction} down a shaft, and has begun to reckon {there} in cartloads."
        echo: "Carters of {faction}, from {here}, are tapping the beams of the houses and asking how long they have been seasoned."
        subjects: [fuel, cart]
        foes: [{creature: cultists, number: 30, name: "Carters", peaceful: true}, {creature: slag-ox, number: 2, peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They carry off every woodpile, fence and door in {place} in one night.", sign: "Carts with muffled wheels wait in the lanes.", stop: "Offer them something that burns better, and lead them to it.", news: "There is not a door left in {place}, and a bundle of sticks costs a day's pay."}
          - {effect: road, text: "They open a stoke hole in the road at {place}, and tip in whatever comes along.", sign: "A new fingerpost points down a slope.", stop: "Wedge the hole with a millstone, or turn their oxen with water.", news: "Three wagons have gone into the road at {place}, and the drivers were thanked."}
          - {effect: ruined, text: "They stack {place} with brushwood, lead its people out kindly, and serve it whole.", sign: "Every household is invited to the same picnic.", stop: "Show {person} that each meal has made it hungrier: the tallies are at {here}.", news: "{place} has burnt to the footings, and the flames all pointed down."}
      - name: The Snuffers
        when: living, not lone
        to: living, not lone
        who: "curfew captain"
        creature: captain
        wants: "one hot meal, where nobody can see"
        face: "Watchmen in wet felt, who carry iron cones on poles and eat everything raw."
        want: "They want every flame in the land put out, so that the thing below has nothing to come up for."
        means: "They have forty poles, dogs that can smell a tinderbox, and the fact that no place they have darkened has burnt."
        seat: "**{person}** lost a street to one candle, and commands {faction} in the dark. The next order names {there}."
        echo: "Two of {faction}, from {here}, are counting the chimneys, and have left a recipe for soaked barley."
        subjects: [curfew]
        foes: [{creature: guard, number: 40, name: "Snuffers", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They drown every oven, forge and lamp in {place}, and take away the flints.", sign: "Barrels of water are left at each corner.", stop: "Show them a hearth that the fire below cannot smell.", news: "There is no bread, beer or horseshoe to be had at {place}, and no light after dusk."}
          - {effect: ousted, text: "They catch {ruler} of {place} with a candle, and march the offender out in a wet sheet.", sign: "A dog sits outside the ruler's door and points.", stop: "Get to the sickroom first, where the candle is, and move the patient.", news: "{ruler} of {place} has been turned out, for sitting up with a sick child by a light."}
          - {effect: taken, text: "They garrison {place}, and brick up its chimneys.", sign: "Bricks are ordered, by the number of houses.", stop: "Rouse the smiths and bakers to hold the gate together.", news: "{place} is under curfew day and night, and the old people are dying of it."}
      - name: The Free Heat Partners
        when: living, not small
        to: living, not lone
        who: "ironmaster"
        creature: merchants
        wants: "to put every charcoal burner out of work"
        face: "Founders and potters whose wares are very cheap, and whose works have no woodyard."
        want: "They want the fire below kept hungry and on the move, and led under their furnaces with bait."
        means: "They have twenty borers, a cage of ember beggars to dangle, and money for every widow."
        seat: "**{person}** runs the furnaces of {faction} on nothing at all. A trail of bore holes is being laid towards {there}."
        echo: "Borers of {faction}, from {here}, have rented a cellar, and carried a small, weeping lantern down to it."
        subjects: [furnace, bait]
        foes: [{creature: miner, number: 20, name: "Borers", peaceful: true}, {creature: ember-beggar, number: 6, name: "Caged beggars", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They lure the fire under {place}, where it boils the wells and parches the grain.", sign: "Cats lie in a line across the street.", stop: "Find the cellar, and let the bait go.", news: "The wells of {place} are boiling, and its seed corn has popped."}
          - {effect: rumour, truth: "false", text: "They blame the charcoal burners of {place} for a fire of their own making.", sign: "A stranger buys drinks, and remembers seeing a sooty man.", stop: "Dig in the ashes, and show the bore hole.", news: "The charcoal burners of {place} have been setting fires, to keep up their trade."}
          - {effect: killed, text: "They bore up under the bed of {ruler} of {place}, who has refused them a licence.", sign: "The ruler complains of a ticking in the floor.", stop: "Move the bed, and wait by the hole.", news: "{ruler} of {place} has been found as a heap of ash, between clean sheets."}
      - name: The Hearth Mothers
        when: living, not lone
        to: living, not lone
        who: "eldest fire-keeper"
        creature: witch
        wants: "a granddaughter who will stay at home and mind it"
        face: "Old women who carry a pot of embers everywhere, and can recite its descent for forty generations."
        want: "They want their household flames to stay their own. These have grown into persons, and do not wish to go back."
        means: "They have a friend in every kitchen, flames that carry tales, and no scruple about other people's houses."
        seat: "**{person}** shelters the oldest flames of {faction} in a stone loft, and means to draw the hunt off towards {there}."
        echo: "A grandmother of {faction}, from {here}, has given each house a coal as a present, and left in a hurry."
        subjects: [hearth, decoy]
        foes: [{creature: commoner, number: 25, name: "Fire-keepers", peaceful: true}, {creature: ember-beggar, number: 8, name: "Household flames", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They plant decoy embers all over {place}, and the fire comes up for them through the barns.", sign: "The gift coals whimper at night.", stop: "Gather the coals, and carry them out to bare rock.", news: "Nine barns burnt at {place} in one night, all from the floor up."}
          - {effect: rumour, text: "They move their flames to {place} by night, in a procession that is seen for miles.", sign: "Every lodging is taken by a widow with a pot.", stop: "Find {person} a hiding place that no flue reaches.", news: "The fires at {place} talk, and will answer questions for a handful of shavings."}
          - {effect: ousted, text: "They have the hearth of {ruler} of {place} repeat in public all that it has heard.", sign: "The ruler, who has sided with the curfew, is sent a warning in a warming pan.", stop: "Make peace between them, or steal the flame.", news: "{ruler} of {place} has fled, after being denounced by the kitchen fire."}

    mystery:
      - question: "Why did the feeding of the fire stop?"
        answers:
          - answer: "The smith-kings climbed into a crucible, to be recast as {gold|bronze|steel} and live for ever. Each was afraid to be left out, so nobody stayed to pour, or to order more fuel."
            proof: "The nine smith-kings are here in one lump, and awake. For a promise to be melted and poured, they tell where each treasure in this dungeon lies. Poured, they would expect to reign."
            room: {name: "Last Crucible", shows: [forge, statues], seen: "A **crucible** as big as a hut stands over nine empty moulds, and the metal in it has faces"}
            clues:
              - {when: not living, text: "A royal tomb near {spot} has nine places, all unused. It has been fitted out instead with nine plinths, and pots of metal polish.", secret: "The tomb is empty because the last smith-kings did not expect to die."}
              - {text: "A sculptor's trial piece lies near {spot}: a hollow king, with a funnel. It is marked *For {there}. Make him taller.*", secret: "The hollow king is a trial mould: the smith-kings meant to be recast in metal."}
              - {when: not living, text: "A {gold|bronze|steel} dog, with a casting seam down its back, has sat by {spot} for centuries. It whines towards {there}.", secret: "The dog was recast alive, as a trial for the smith-kings. It would lead the way."}
              - {when: "living, not lone", text: "When everyone shirks a chore here, people say *all in the pot and none at the handle, like the kings at {there}*.", secret: "The saying recalls that every smith-king climbed into the crucible, and none stayed to pour."}
              - {when: not living, text: "A line of petrified wood carts waits by {spot}, never unloaded. Nine pairs of royal slippers stand on a step before them.", secret: "The carts show that the fuel stopped because all nine smith-kings vanished at once."}
          - answer: "It was growing. The last smith-queen measured it, and found that it was the young of {a sun|a comet|the fire that ends the world}. She starved it to keep it small."
            proof: "The queen's measurements are here, with the height at which the fire will leave the ground and take the country along. They show just how much it may safely be fed: one cartload a day."
            room: {name: "Measuring Room", shows: [pillars], seen: "A **doorpost** is scorched in rising lines, each with a date, and they go on across the ceiling"}
            clues:
              - {when: not living, text: "Seven iron fenders lie one inside another near {spot}, from a yard wide to a furlong. Each has been burst from within.", secret: "The burst fenders show that the fire below outgrew every hearth made for it."}
              - {text: "A royal order is cut by {spot}: *No more wood to {there}, however it cries. This is not cruelty. I have done the sum.*", secret: "The order shows that the last smith-queen starved the fire on purpose."}
              - {when: not living, text: "A carving near {spot} shows an egg, a chick, and a flame in a grate. The fourth panel is all rays, with a very small {there} falling off the edge.", secret: "The carving shows that the fire below is the young of {a sun|a comet|the fire that ends the world}."}
              - {when: "living, not lone", text: "A child who asks for more is told *that is how the fire got so big*, and the ladle is put away.", secret: "The scolding recalls that the fire below was starved to stop it growing."}
              - {when: not living, text: "A hill of rotted logs stands by {spot}, behind a royal barricade. The arrowheads in it were all shot from the side of {there}.", secret: "The logs show that there was fuel for the fire below, and the crown kept it away."}
          - answer: "It refused. It had learnt to speak from what it was given, and found out that some of the loads were {debtors|prisoners of war|the old and sick}. It fasted until it slept, and has woken too hungry to remember why."
            tone: dark
            proof: "The fire kept its victims' names, and has burnt them into the walls. Read aloud, which takes a night, they bring it to listen, and it will leave one settlement of the reader's choosing alone for ever."
            room: {name: "Wall of Names", shows: [niches, bones], seen: "Thousands of **words** are scorched on the brick, in a hand that improves as it goes"}
            clues:
              - {when: not living, text: "A fan of logs lies near {spot}, driven deep into the ground, unburnt. They were spat from the direction of {there}.", secret: "The logs are food that the fire below refused."}
              - {text: "The iron frame of a fuel cart rusts by {spot}. It has benches, and ankle rings, and a plate that says *{there}, one way*.", secret: "The cart shows that the fire below was fed {debtors|prisoners of war|the old and sick}."}
              - {when: not living, text: "Huge, childish letters are melted into a rock by {spot}: *WHAT IS PLEASE. WHAT IS MOTHER. WHY DOES THE WOOD SAY IT.*", secret: "The letters are the fire's own: it learnt speech from the people that it was fed."}
              - {when: "living, not lone", text: "One family here cannot be burnt. Their ancestor was sent to {there} in a cart, and was set back on the edge, very gently.", secret: "The unburnt family descends from the first victim that the fire below refused to eat."}
              - {when: not living, text: "Cedar, butter and silk are heaped at a flue by {spot}, all unburnt. The flames have drawn back from a child's shoe on top, and left it in a ring of clean stone.", secret: "The heap shows that the fire below stopped eating, for fear that its fuel was people."}
      - question: "What part of itself is the fire searching for?"
        answers:
          - when: "living, not lone"
            who: "almshouse keeper"
            creature: healer
            wants: "to keep forty paupers warm"
            answer: "Its contentment: the one flame in it that could ever say *enough*. That burns without fuel in the almshouse of {person}, at {there}."
            arrival: "A long house near {spot} has a warm wall, with beggars asleep along it, and no woodpile."
            proof: "{person} has a **round blue flame** in an empty grate, and all who sit by it want for nothing. Given back, it halves the fire's roaming, and forty people remember that they are starving."
            clues:
              - {when: not living, text: "Sparks have rolled a blue pebble into a nest of ash near {spot}. They curl round it each night, and each dawn fling it away.", secret: "The pebble is a stand-in: the fire below has lost its contentment, a round blue flame."}
              - {text: "A tramps' sign is chalked by {spot}: a circle, a closed mouth, and an arrow to {there}.", secret: "The tramps' sign means *a fire that stops hunger*. {person} keeps it."}
              - {when: not living, text: "An old mural by {spot} shows a fire asleep round a blue ball. In the next scene a ragged girl has the ball in her apron, and the fire is all teeth.", secret: "The mural shows that the fire below has been ravenous since its blue flame was stolen."}
              - {when: "living, not lone", text: "A miser from here spent one night in the almshouse at {there}, came home, and gave away his farm. He says that he has had plenty.", secret: "The miser sat by the fire's lost contentment, a flame that {person} keeps."}
              - {when: not living, text: "Woodcutters' ruts run from {spot} to every door in {there} but one. That house has no woodpile, and its walls are always warm.", secret: "The house is warmed by a piece of the fire below, which {person} keeps."}
          - when: "not living"
            who: "runaway"
            creature: berserker
            wants: "to sleep two nights in one place"
            answer: "Its heart. {person}, dying of cold as a child, swallowed a coal from {a wayside shrine|a barrow|a tinker's pot}, and has been followed ever since. The hiding place is now {there}."
            arrival: "A bed of wet stones near {spot} is steaming, and has the dent of a body in it."
            proof: "{person} has a **glow under the ribs**, and dies without it unless a healer is ready. The fire goes wherever the heart does, a week behind, and could be led anywhere."
            clues:
              - {when: not living, text: "Bare footprints are scorched into the {ground} by {spot}, running towards {there}. A broad baked track follows them exactly.", secret: "The footprints are those of {person}, who has the fire's heart. The track is the fire, following."}
              - {text: "An ear to the warm ground near {spot} hears a rush like blood, then a gap where the beat should be. The beat comes faintly from the direction of {there}.", secret: "The missing beat is the fire's heart, which {person} swallowed."}
              - {when: not living, text: "An iron casket from {a wayside shrine|a barrow|a tinker's pot} lies by {spot}, with a heart on the lid. It is empty, and has a milk tooth stuck in the soot.", secret: "The casket held the fire's heart, and {person} ate it as a child."}
              - {when: "living, not lone", text: "A farmhand here boiled soup by holding the bowl, and left for {there} in the night. A week later the bed burnt, from below.", secret: "The farmhand was {person}, who has the fire's heart, and is followed by the rest."}
              - {when: not living, text: "A list is scratched by {spot}, of eleven burnt farms. Under it is *Sorry. I only stayed a week. Will try {there}, where there is nobody.*", secret: "The list is by {person}, who has the fire's heart, and knows that it follows."}
          - when: "living, not lone"
            who: "finder of lost things"
            creature: hedge-wizard
            wants: "to go on being thought gifted"
            answer: "Its sight. It gropes from hearth to hearth because its eye is in the lamp of {person}, at {there}, who looks out of other people's fires and sells what is seen."
            arrival: "People queue at a shuttered house near {spot}. Yellow light comes through the cracks, and blinks."
            proof: "{person} has a **lamp with a pupil**, which shows the view from any flame. With it back, the fire would stop blundering into houses, but would see everything, and have opinions."
            clues:
              - {when: not living, text: "A baked track near {spot} runs straight into a boulder, feels its way all round, and goes on. Sooty finger marks cover the stone.", secret: "The groping track shows that the fire below is blind."}
              - {text: "A handbill is stuck up by {spot}: *Lost goods found, wives watched. Evenings only. No cases taken in unheated rooms. Ask at {there}.*", secret: "The handbill is from {person}, who has the fire's eye, and sees out of any flame."}
              - {when: not living, text: "An old idol of the fire stands near {spot}, with one great socket. It has been lately chiselled, and a lamp wick from {there} lies below.", secret: "The socket held the fire's eye, which {person} took for a lamp."}
              - {when: "living, not lone", text: "People here hang a cloth before the hearth when they undress. Three have had letters from {there}, asking for money.", secret: "The letters are blackmail from {person}, who has the fire's eye, and watches through hearths."}
              - {when: not living, text: "Any camp fire near {spot} grows a dark spot, which looks round the company. A far voice says *nobody, only travellers*, and a shop bell rings.", secret: "The dark spot is the fire's stolen eye, which {person} is using at {there}."}
      - question: "How can the land be made safe from the fire?"
        answers:
          - answer: "It can be quenched. The smith-kings hung a {lake|glacier's worth of snow|sea of vinegar} over it, in case. But it has always warmed the soil, and every harvest afterwards will be a third smaller."
            proof: "One pin holds the hatch, and a hammer will drive it out. The fire knows the sound, and pleads in the voice of each hearer's home hearth <resist: stay the blow>. The steam allows ten minutes to get out."
            room: {name: "Quench Hatch", shows: [chains, machine], seen: "The **ceiling** is one iron trapdoor, which drips, and a red pin goes through its hasp"}
            clues:
              - {when: not living, text: "A dry aqueduct passes {spot}, on its way to {there}. It has one tide mark, and was walled off as soon as it had been used.", secret: "The aqueduct filled a tank that hangs over the fire below, to quench it."}
              - {text: "A smith-king's toy lies near {spot}: a model of {there}, with a cup over a candle, and a red pin to pull.", secret: "The toy is a model of a real tank at {there}: pulling its pin quenches the fire below."}
              - {when: not living, text: "Near {spot} an old flue has fallen in and filled with rain. Its fire is quite dead, and the {plants} above it are half the usual height.", secret: "The drowned flue shows that the fire below can be quenched, and that crops would suffer."}
              - {when: "living, not lone", text: "The eldest of one family here inherits a sledgehammer, and the words *{there}, red pin, then run*.", secret: "The hammer is for the pin of a tank that can quench the fire below."}
              - {when: not living, text: "A baked track by {spot} swerves wide round a mere puddle. Under every drip from the rocks it has flattened itself, and crept.", secret: "The track shows that the fire below dreads the water that hangs over its hearth, at {there}."}
          - when: "not living"
            answer: "It can be let out. The smith-kings capped its natural vent, at {there}. Uncapped, it will settle there as an honest volcano, and bury all within six miles."
            arrival: "A low, round hill near {spot} rings underfoot, and has a row of rivets round it."
            proof: "The hill is a **lid**, with twelve bolts that take an hour each. Four baked stokers come up to tighten them. After the last there is one day to clear the neighbourhood."
            foes: [{creature: baked-stoker, number: 4}]
            clues:
              - {when: not living, text: "A painting under a ledge near {spot}, older than any king, shows a smoking peak with fat cattle round it. The skyline is that of {there}, which has no peak.", secret: "The painting shows that the fire below was harmless while it had a volcano."}
              - {text: "A spanner twelve feet long lies by {spot}, stamped *{there}: do not slacken*.", secret: "The spanner fits a lid on the fire's old vent. Opened, that would let it settle."}
              - {when: not living, text: "A knee-high cone near {spot} puffs quietly where a flue has cracked. Ember beggars lie asleep on it, and ask for nothing.", secret: "The cone shows that the fire below would be at peace if it had a vent.", foes: [{creature: ember-beggar, number: 3, peaceful: true}]}
              - {when: "living, not lone", text: "An old law here forbids building within six miles of {there}, *in case the lid be lifted*. Several people have.", secret: "The law marks how far ash will fall if the fire's old vent is opened."}
              - {when: not living, text: "Every baked track near {spot} sets out for {there}, and comes back. From that way comes a slow knocking, as of a head on a rafter.", secret: "The knocking is the fire below, trying its old vent, which has a lid on it."}
          - when: "living, not lone"
            who: "tinker"
            wants: "never to have a fixed address"
            answer: "It can be shared out. The tongs that first caught it will part it into a thousand tame hearths, if a thousand households swear to feed them for ever. {person} has the tongs, at {there}."
            arrival: "A tinker's cart stands near {spot}, with grass through its wheels. Its cooking fire sits up and begs."
            proof: "{person} turns sausages with the **first tongs**, and alone has the knack. The oaths must be gathered door by door, and a house that ever lets its share go out will burn."
            clues:
              - {when: not living, text: "A relief near {spot} shows a tinker with crooked tongs, pinching pieces off a monster. A queue of people hold out pots, and the monster is smiling.", secret: "The relief shows that the fire below can be shared out with tongs, and likes it."}
              - {text: "A small flame lives in a mended kettle by {spot}, tame and purring. The patch has the mark of a tinker at {there}.", secret: "The kettle's flame was pinched off the fire below by {person}, whose tongs tame it."}
              - {when: not living, text: "An oath is cut by {spot}: *I take my share, to feed before my children.* There are a thousand ruled lines under it, all blank, and *tongs at {there}*.", secret: "The oath is a plan to share the fire below among a thousand hearths. Nobody signed."}
              - {when: "living, not lone", text: "When the fire came up in a kitchen here, a tinker took it by the scruff and put it in the stove, where it has behaved since. The tinker went on to {there}.", secret: "The tinker is {person}, whose tongs can part the fire below into tame hearths."}
              - {when: not living, text: "A royal reliquary lies smashed by {spot}. The velvet has the shape of a pair of tongs, and a note: *Ours, and only lent. The family.*", secret: "The reliquary held the tongs that can divide the fire below. {person} has them, at {there}."}

    touches:
      - {when: wild, layer: landmark, text: "A strip of **baked earth**, as wide as a lane, wanders across the {ground}.", secret: "The fire below baked the strip in passing. It never takes a way twice, so a camp there is safe from it."}
      - {when: wild, layer: landmark, text: "A brick **chimney pot** stands out of the ground near {spot}, smoking.", secret: "The chimney pot cooks whatever is lowered down it. One time in six, the fire below keeps the food."}
      - {when: wild, text: "An **ember beggar** sits in a ring of old camp stones, nearly out.", secret: "The beggar is a stray flame. For an armful of wood it points to the fire below, and then follows the giver.", foes: [{creature: ember-beggar, peaceful: true}]}
      - {when: wild, text: "An **iron hatch** lies under the {plants}, with a hammer and crown on it.", secret: "The hatch opens on a flue that comes up in the next hex. A flame carried through it draws a flue creeper.", foes: [{creature: flue-creeper, layer: secret}]}
      - {when: wild, layer: landmark, text: "All the {beasts} lie in one straight **line**, with their bellies to the ground.", secret: "The animals are lying on a warm flue. When they all get up, the fire below is an hour away."}
      - {when: wild, text: "A black boulder near {spot} **ticks** as it cools, and has horns.", secret: "The boulder is a slag ox, set hard. A bonfire wakes it, and it hauls for a day for whoever lit that.", foes: [{creature: slag-ox, layer: secret, peaceful: true}]}
      - {when: wild, text: "The words **IS THAT ME** are scorched on the ground, beside the remains of a camp fire.", secret: "The scorched words are the fire below, seeking its lost part. It visits any camp here <dodge 2d6>, unless *no* is written in the ashes. The last campers' buckles are worth 20 gp.", gp: 20}
      - {when: wild, text: "A **baked stoker** is pulling up the {plants}, and stacking them by size.", secret: "The stoker is gathering fuel for the fire below. It fetches and carries for anyone in a leather apron.", foes: [{creature: baked-stoker, peaceful: true}]}
      - {when: wild, text: "A crack near {spot} has wept a row of **metal beads**, like solder.", secret: "The beads are a buried hoard, melted by the fire below. A day's digging yields 120 gp.", gp: 120}
      - {when: wild, text: "A bank has slipped, and shows a stripe of **white ash** a foot thick.", secret: "The white ash is from the fire below. Whoever is dusted with it takes no harm from the next flame."}
      - {when: "wild, high", layer: landmark, text: "A **ring of smoke** rises from a crack in the highest rock, once a minute.", secret: "The smoke rings are the breath of the fire below. They quicken a day before it breaks out anywhere."}
      - {when: "wild, wooded", text: "A stand of trees near {spot} has turned to **charcoal**, with every leaf in place.", secret: "The fire below charred the trees, which are worth 80 gp to a smith. A shout brings them down <dodge 1d6>.", gp: 80}
      - {when: "wild, wet", text: "One pool is at a rolling **boil**, and the birds have learnt to drop things in it.", secret: "The pool boils where the fire below keeps trying to cross wet ground. A camp beyond it is safe from the fire."}
      - {when: "wild, open or barren", text: "Stone **cart ruts** run dead straight across the {ground}, with a petrified log beside them.", secret: "The ruts are a fuel road of the smith-kings. Nobody who follows them gets lost in this hex."}
      - {when: "not living, river", text: "For a hundred paces, {river} is as warm as a **bath**.", secret: "The warm water marks a flue under the river. An hour with a pick floods it, and bars the fire below from this hex."}
      - {when: "not living, coast", text: "Rafts of **pumice** drift in from {water}, with the print of brickwork on them.", secret: "The pumice is from a burst flue. Lashed together it carries four people, and cannot sink or burn."}
      - {when: "not living, road", text: "A wayside **bin** holds a few sticks, under a worn sign: *One each, for Below*.", secret: "The bin is a toll for the fire below. Those who leave a stick have a quiet night. Those who take one can light nothing until dawn."}
      - {when: ruin, text: "Every **hearthstone** has been pushed up from beneath, and put back crooked.", secret: "The fire below lifted the hearthstones in its search. Under one, it melted savings worth 70 gp.", gp: 70}
      - {when: ruin, text: "One cold fireplace has a **bell pull** inside the chimney, of a far older make.", secret: "The bell pull rang for heat from the fire below. Ten minutes after a tug, flame fills the room <dodge 3d6>."}
      - {when: ruin, text: "A round track of **soot** goes up one wall, across the sky side of an arch, and down.", secret: "The soot leads to a sleeping flue creeper. A lamp that it swallowed is still alight, and never goes out.", foes: [{creature: flue-creeper, layer: secret}]}
      - {when: living, layer: landmark, text: "Cooking is done on **stilts**, in iron baskets, at the top of a ladder.", secret: "The stilts hide flames from the fire below. A light left on the floor draws it up by morning <dodge 2d6>."}
      - {when: living, text: "Every **candle** here leans the same way, and the way changes from day to day.", secret: "The candles point at the fire below. Two bearings, from different places, will find it."}
      - {when: "living, not lone", layer: landmark, text: "One **chimney** has been chained down, and has a millstone on top.", secret: "The fire below came up the chained chimney, and asked whether the hearth was part of it. A plain *no* would send it away."}
      - {when: "living, not lone", who: "sweep", text: "{person}, the **sweep**, went down a flue instead of up, and came home with white hair.", secret: "The sweep found the smith-kings' flues, and for 10 gp will draw a hidden way to the next hex."}
      - {when: "living, not lone", text: "A child keeps something in a **crock**, and has been stealing clothes pegs for it.", secret: "The crock holds an ember beggar, a stray flame. It doubles in size each week, and would die for the child.", foes: [{creature: ember-beggar, layer: secret, peaceful: true}]}
      - {when: "living, not small", text: "The smith's work has lately been **perfect**, and the smith has stopped sleeping.", secret: "The fire below visits the smith, and talks shop. A 100 gp blade from that forge cuts spirits."}
      - {when: "living, not lone", text: "The **graves** are warm, and are used for raising dough.", secret: "The fire below has burnt the graves hollow. Anyone who crosses them in armour falls into a flue <dodge 1d6>.", tone: comic}
      - {when: "living, not lone", text: "Each hearth here has a **name**, and is introduced to guests before the family is.", secret: "The hearths are named so that they will not go when the fire below calls. A named lantern cannot be blown out."}

creatures:
  ember-beggar:
    name: Ember beggar
    level: 1
    kind: spirit
    size: small
    mind: dim
    attacks: hot hands 1d4
    morale: 6
    powers:
      - {name: Cling, rule: "on a hit, <dodge: something wooden that is carried catches fire>", minor: true}
      - {name: Doused, rule: "a bucket of water hurts it <1d8>", minor: true}
    number: 1d6
    text: "A stray flame in a coat of ash, the size of a toddler, with its hands held out."
    habits: ["sucking a twig to make it last", "asking a glow-worm whether they are related", "trying to get into a lantern"]
    sign: "Small scorched footprints, going from stick to stick."
    way_out: "Throw a piece of wood as far as you can."
  flue-creeper:
    name: Flue creeper
    level: 2
    kind: vermin
    mind: animal
    armour: light
    moves: [climbs]
    attacks: bristles 1d6
    morale: 7
    powers:
      - {name: Swallow flame, rule: "in place of an attack, gulps a torch or lamp, which goes on shining inside it", minor: true}
      - {name: Soot, rule: "when first hurt, all within ten feet, <endure: be blind for two rounds>"}
    number: 1d4
    text: "Eight feet of black bristle, bred to sweep the flues. It takes every flame that it finds home to its master."
    habits: ["scouring a hollow log", "glowing faintly, in three places"]
    sign: "A perfectly round, perfectly clean hole."
    way_out: "Put out your lights, and it cannot tell that you are there."
  baked-stoker:
    name: Baked stoker
    level: 3
    kind: construct
    mind: dim
    armour: medium
    speed: slow
    attacks: shovel 1d8
    morale: 11
    powers:
      - {name: Shovel up, rule: "on a hit, <struggle: be thrown ten feet, towards any fire or drop>"}
      - {name: Fired, rule: "takes no harm from heat", minor: true}
    number: 1d3
    text: "The stokers wore wet clay against the heat. The clay has long been pottery, and goes on working with nobody inside."
    habits: ["hefting a gate to judge its weight", "wiping a brow that clinks"]
    sign: "A patch of ground, swept bare of everything that would burn."
    way_out: "Soak yourself. It will not load wet fuel."
  slag-ox:
    name: Slag ox
    many: Slag oxen
    level: 6
    kind: monster
    size: large
    mind: animal
    armour: heavy
    speed: slow
    attacks: horns 2d6
    morale: 9
    powers:
      - {name: Molten within, rule: "whoever cracks its crust with a hand weapon is splashed <dodge 1d6>"}
    number: "1"
    text: "Furnace waste that learnt its shape from the beasts that hauled it. Red shows in the creases when it walks."
    habits: ["chewing a ploughshare", "standing in a cloud of its own steam"]
    sign: "Hoofprints lined with glass."
    way_out: "Lead it through water, and it sets hard for a day."
