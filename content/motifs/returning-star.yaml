# docs/pack-motifs.md explains the fields of a motif.
motifs:
  returning-star:
    name: The Returning Star
    picture: comet
    subjects: [sky, omen]
    lines:
      - "Where the best swords are kept on a chain"
      - "A country with one star too many"
      - "What fell here is wanted back"
    hints:
      - "Their iron is the finest in the world, blue-black and never rusting, and this year it is strangely cheap. If you buy any, keep it under a roof."
      - "Hold up your thumb to the long-haired star. When I was there, a thumbnail covered it; I hear that it now takes the whole hand."
      - "Sweep the ground before you camp, and if the nails in your boots begin to sing, sit down and take them off. Do not stop to undo the laces."
    about: "Long ago a comet passed low over this land, and left a thousand tons of blue iron behind. It was the best ever known, and went into every sword, plough, bell and bridge. Now the comet is back, and larger each night. Whenever it is overhead, everything that was made from that iron tries to rise."
    stakes: "Within the year the comet comes down to treetop height, and drags its tail across the country until it has the last nail."
    creatures: [nail-swarm, hair-walker, strayed-harness, scrap-pilgrim, dwarves, rust-eater]

    eras:
      - {when: forgotten, name: "The Night of Hot Hail", text: "A comet filled half the sky, and iron fell from it until dawn. The survivors, who had been using flint, came out and burnt their fingers."}
      - {when: forgotten, name: "The Blue Harvest", text: "After the comet had gone by, the fields were found sown with iron. Any family with a basket became noble, and the oldest coats of arms still show one."}
      - {when: ancient, name: "The Last Ingot", text: "The smiths who ruled the land came to the end of the loose iron, and fought over each other's anvils. Their works were broken up for nails, which went everywhere."}
      - {when: ancient, name: "The Silencing of the Reckoners", text: "The astronomers told the ironmasters that the comet would be back. They were walled up in their towers, and it was made an offence to look up."}
      - {when: recent, name: "The Morning of the Pins", text: "Every household found its pins and needles stuck in the ceiling. That evening a shepherd noticed a smudge among the stars."}
      - {when: recent, name: "The Ascent of the Champion", text: "At a great tourney, the victor raised his ancestral sword and would not let go of it. He was visible for a quarter of an hour."}

    seats:
      - name: The Great Tether
        landmark: "A **boulder of blue iron**, as big as a church, hangs a bowshot above a pit. Seven chains held it down, and four still do."
        cause: "{here} grew up round the largest thing that fell from the comet, and was flattened when it first stirred and turned over."
        occupant: "Two suits of strayed harness saw at the chains by night. They have got through one a year."
        treasure: "The broken chains are of dwarf silver-steel, and the loose links are worth 1,200 gp."
        secret: "The four winches can walk the boulder anywhere within a mile, and it drops like any other stone when the comet sets, if the brakes are off."
        tale: "They say there is a hill on a leash."
        subjects: [chain, boulder]
        foes: [{creature: strayed-harness, number: 2}]
        gp: 1200
        features: [{words: "boulder of blue iron", symbol: boulder, feet: 140}]
        below:
          built: mine
          fall: collapse
          way_in: "Each chain goes down a shaft, and its links make a ladder."
          way: shaft
          secret: {name: "Winch House", shows: [machine, chains], seen: "Four **capstans** stand round a model of the district, over which a pebble hangs on threads", text: "The pebble moves as the boulder does. A capstan that is let go spins <dodge 3d6>.", retold: "These winches walk the hanging boulder anywhere within a mile. With the brakes off, it drops at dawn, and flattens what is under it."}
          occupant: {name: "Fifth Staple", shows: [chains], seen: "A **link** as thick as a horse is cut half through, and filings lie on the ceiling", text: "The suits take no notice of anyone who is also sawing."}
          treasure: {name: "Chain Locker", shows: [chains, rubble], seen: "A snapped **chain** has come back down its shaft, and lies in a bright heap", text: "Pulling from the bottom brings down the rest <dodge 2d6>.", retold: "The chain is dwarf silver-steel, and its loose links are worth 1,200 gp."}
          clues: ["a pebble on four threads, which drags the hand when the boulder overhead stirs. It shows that the boulder can be steered", "a bandit's helmet, as flat as a plate, labelled *we winched the boulder over his camp*", "a warning: *Four capstans, four men. Never let go of one*"]
      - name: The House of the Long Count
        landmark: "A **brass ring**, sixty feet high, stands on edge in the {ground}. A bead on it creeps towards a mark, and ticks."
        cause: "The astronomers of {here} built an engine to say when the comet would return, and were shut up inside it for the answer."
        occupant: "One hair-walker has come down early, and stands in the works, touching things. Frost spreads from its feet."
        treasure: "The engine's planets are a ruby, a pearl and five lesser stones, worth 1,000 gp together."
        secret: "The engine can be cranked ahead, to show where the comet's pull will fall on any night. Whoever cranks it ages by the time that is shown."
        tale: "They say there is a clock that has only ever been going to strike once."
        subjects: [clock, astronomer]
        foes: [{creature: hair-walker}]
        gp: 1000
        features: [{words: "brass ring", symbol: frame}]
        below:
          built: observatory
          fall: hunger
          way_in: "The ring runs down through a slot, beside a doorway that was bricked up from outside."
          way: door
          secret: {name: "Crank Room", shows: [machine, bones], seen: "A very old **skeleton** in an apprentice's smock hangs on the handle of a crank", text: "A needle marks the hex on a map. In that hex, that night, all iron flies upward."}
          occupant: {name: "Escapement", shows: [machine, pit], seen: "A **pendulum** sweeps the room, trailing icicles", text: "The hair-walker is looking for its comet in the engine. Shown any bead, it stands content for an hour."}
          treasure: {name: "Hall of Spheres", shows: [circle, machine], seen: "Seven **jewels** go round on long arms, at different heights and speeds", text: "With one gone, the rest swing wild <dodge 2d6>."}
          clues: ["an apprentice's slate, *cranked it sixty years ahead*, finished in an old man's hand", "a crank handle, with a child's fingerprints at one end and an old man's at the other. It shows that the engine ages its user", "a notice: *Crank no further ahead than you can spare*"]
      - name: The Hanging Armoury
        landmark: "A **stone vault** bulges out of the {ground} like a boil. Spear points stick through it from inside, thousands of them."
        cause: "The ironmasters locked the comet's iron under {here}, and its garrison was in the way on the night that it all stood up."
        occupant: "A scrap pilgrim is building itself out of the stores, and wants the buckles off everybody."
        treasure: "The sword *Homesick*, worth 1,500 gp, cuts any common metal, and lifts its bearer a yard whenever it is drawn under the stars."
        secret: "One keystone holds the vault. Knocked out by night, it lets ten thousand blades go straight up, through whatever has been lured on top <dodge hard 10d6>."
        tale: "They say there is an arsenal where you need a ladder to draw a sword."
        subjects: [armoury, sword]
        foes: [{creature: scrap-pilgrim}]
        gp: 1500
        features: [{words: "stone vault", symbol: dome, feet: 200}]
        below:
          built: keep
          fall: war
          way_in: "A sally port stands open. Its portcullis has gone up, and through the arch."
          way: door
          secret: {name: "Crown of the Vault", shows: [pillars], seen: "A **scaffold** climbs through a thicket of hilts to one cracked stone", text: "A rope runs from the keystone to a niche with a thick roof. Those outside the niche are in the way <dodge hard 4d6>.", retold: "Knocked out by night, this keystone lets ten thousand blades fly straight up, through whatever stands on the vault <dodge hard 10d6>."}
          occupant: {name: "Fitting Room", shows: [anvil, rubble], seen: "**Leather grips** and straps lie knee deep, with all the metal picked out", text: "The pilgrim spares anyone who hands over one piece with a bow."}
          treasure: {name: "Master's Rack", shows: [chest], seen: "One **sword** stands on its point on the ceiling, and turns to follow something overhead", text: "By day the sword drops on whoever stands under it <dodge 2d6>."}
          clues: ["a sapper's sketch of a dragon on the vault, with a little man pulling out the keystone. It shows that the vault is a weapon", "an order: *Nobody is to touch the keystone after dark*", "a knife that stands on its point against the roof. It shows what is pressing on the vault"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **bridge** of blue iron stands on end, moored by its last two bolts. Birds nest in the toll house, four hundred feet up."
        cause: "{here} lived by a bridge that was forged from the comet's fall, until one end of it rose on a market day."
        occupant: "Three harpies have the toll house, and have kept the tariff."
        treasure: "The toll box holds 550 gp. The climb is easy by day, and shakes by night <dodge 3d6>."
        secret: "The bridge points at the comet, and follows it round. At its setting the far end touches ground, for ten minutes, on a crag two hexes to the west."
        tale: "They say there was once a bridge that got tired of lying down."
        subjects: [bridge, toll]
        foes: [{creature: harpy, number: 3}]
        gp: 550
        hoard: "in the toll house"
        features: [{words: "bridge", symbol: tower}]
        below:
          built: keep
          fall: collapse
          way_in: "The socket from which the bridge tore its foot opens on a stair."
          secret: {name: "Pivot", shows: [machine], seen: "Two **bolts** as thick as barrels groan in the wall, and have scored an arc on the floor", text: "The hours are marked along the arc, and at dawn is written *step off here*.", retold: "The bridge follows the comet. At dawn its far end touches ground for ten minutes, two hexes to the west."}
          occupant: {name: "Winter Roost", shows: [nest], seen: "A **heap of awnings** from the last market has been trodden into a bowl", text: "The harpies charge 1 gp a leg to pass, and attack those who argue.", retold: "Three harpies roost here, and still collect the bridge toll."}
          treasure: {name: "Foot of the Chute", shows: [chest], seen: "A **coin chute** comes down the wall, and something is jammed in it far above", text: "A hard blow brings down the toll box <dodge 2d6>.", retold: "The jam is the toll box, with 550 gp."}
          clues: ["a drover's complaint that he slept on the bridge, and was put down twelve miles to the west. It shows where the bridge comes down", "a smuggler's note: *Be at the top by dawn, and step off smartly*", "a clod of earth from two hexes west, stuck on a boot with blue rust on its sole. It shows where the bridge touches ground"]
      - when: ancient or forgotten
        landmark: "A **bowl of green glass**, half a mile wide, is sunk in the {ground}. Streets can be seen in it, a long way down."
        cause: "The people of {here} all came out to look at the comet, and the first piece landed in the square."
        occupant: "Four shadows, burnt on to the glass, slide about after anyone who looks up, and try to pull them under cover."
        treasure: "The heat turned the charcoal market to small, bad diamonds, 600 gp in all."
        secret: "The glass took a picture of that sky. Lit from below, it throws the comet on the clouds, and all loose blue iron within a mile flies up to it."
        tale: "They say there was once a town that had the best view."
        subjects: [glass, shadow]
        foes: [{creature: shadow, number: 4}]
        gp: 600
        hoard: "none"
        features: [{words: "bowl of green glass", symbol: pit, feet: 2640}]
        layout: [{words: "a long way down", shows: razed}]
        below:
          built: storehouse
          fall: fire
          way_in: "A crack in the glass leads down to the cellars, and has edges like razors."
          way: open
          secret: {name: "Under the Square", shows: [brazier], seen: "The **roof** is clear green, with a vast, hairy shape in it", text: "The picture lasts as long as a good fire burns here.", retold: "The glass took a picture of the comet. Lit from below, it throws that on the clouds, and all loose blue iron within a mile flies up to it."}
          occupant: {name: "Only Shelter", shows: [bench], seen: "A snug **cellar** has places laid for four, and a door that nobody reached", text: "The shadows are harmless once everyone is inside and the door is shut.", retold: "Four shadows, burnt off their owners by the comet, drag all comers to this shelter."}
          treasure: {name: "Charcoal Market", shows: [barrels], seen: "**Baskets** of glass hold grit that sparkles", text: "Chipping it out takes a day, and the dust is sharp <endure 1d6>.", retold: "The grit is small, bad diamonds, 600 gp in all."}
          clues: ["a pane of green glass in which a picture of the comet is fixed. It shows that the glass can throw a false comet", "a looter's note: *Lit a fire under the square, and a second comet came out on the clouds*", "a blue nail, which leaps at the picture in any lit shard of the glass. It shows that iron takes it for the comet"]
      - when: ancient or forgotten
        landmark: "A **burial mound** is riddled from within, like a pepper pot. A crowned skeleton floats over it, on the end of its shroud."
        cause: "The ironmasters were buried at {here} in mail from the comet, and its keepers fled when they began to knock on the lids."
        occupant: "Five armoured skeletons walk the ceilings of the tomb. They do not want to go, and clutch at anyone heavy."
        treasure: "Their gold, 700 gp, has stayed on the floor, where they cannot reach it."
        secret: "Each will tell one secret of the old forging to whoever unbuckles it. One knows how to draw the lift out of a blade, with lead and goose fat."
        tale: "They say that some kings were taken up to heaven, feet first and swearing."
        subjects: [tomb, mail]
        foes: [{creature: skeleton, number: 5, name: "Ironmasters", but: [armoured, climbs, speaks]}]
        gp: 700
        hoard: "none"
        features: [{words: "burial mound", symbol: mound}]
        below:
          built: tomb
          fall: curse
          way_in: "Any of the holes will do, and each is the shape of a man."
          way: shaft
          secret: {name: "Master Smith's Cell", shows: [sarcophagus], seen: "A **coffin** is jammed in the angle of the roof, and someone in it asks for a hand with a buckle", text: "Her recipe takes a night and 20 gp a blade, and the blade rusts like any other afterwards.", retold: "The dead smith, once unbuckled, tells how to take the lift out of blue iron, with lead and goose fat."}
          occupant: {name: "Upper Floor", shows: [niches], seen: "The **ceiling** is worn smooth by pacing, and the floor is deep in dust", text: "Two skeletons can haul a person to the ceiling <struggle: be lifted twenty feet>."}
          treasure: {name: "Offering Floor", shows: [chest], seen: "**Gold cups** stand in rows, under a dangling line that is made of finger bones", text: "If one cup is handed up, the skeletons let the rest go.", retold: "The cups are worth 700 gp. The skeletons cannot reach them from the ceiling."}
          clues: ["a blue knife, smeared with lead and fat, that lies quite still. It shows that the smith had a cure", "a pot of goose fat, grey with lead, labelled *for restless blades*", "a note in bone-scratches: *Undo my buckle and I will tell you the recipe*"]
      - when: ancient or forgotten
        landmark: "A **forge** stands roofless, with a row of twelve empty anvil blocks. A thin blue smoke goes up from the ground, and it is all filings."
        cause: "Half the comet's iron was worked at {here}, whose smiths breathed the dust all their lives, and were taken up in their sleep."
        occupant: "Two nail swarms wheel about the chimneys, and come down to anything that rings."
        treasure: "A wool blanket, spread overnight, catches 60 gp of filings on its underside. There is enough for eight nights."
        secret: "A spoonful of filings, swallowed, makes a person weigh nothing until dawn. It never wholly leaves, and the third dose is for good."
        tale: "They say there was once a town of smiths who grew lighter as they grew old."
        subjects: [forge, dust]
        foes: [{creature: nail-swarm, number: 2}]
        gp: 480
        hoard: "none"
        features: [{words: "forge", symbol: hall, fallen: true}]
        below:
          built: workshop
          fall: desertion
          way_in: "Steps lead down beside the quenching trough, with a rope for a roof."
          secret: {name: "Old Smiths' Ward", shows: [bed], seen: "**Beds** are bolted to the ceiling, with chamber pots hung under them", text: "A jar by the beds holds six doses."}
          occupant: {name: "Nailery", shows: [barrels, anvil], seen: "**Kegs** have burst upwards, and the beams bristle", text: "A note struck on the anvil gathers the swarms there for ten minutes.", retold: "Two nail swarms roost in the beams, and come down to anything that rings."}
          treasure: {name: "Grinding Shop", shows: [machine], seen: "Blue **dust** lies in drifts along the top of the room", text: "A naked flame sets it off <dodge 2d6>.", retold: "The dust is filings of blue iron. A blanket held under it for an hour catches 60 gp, and there is enough for eight."}
          clues: ["a pair of lead slippers, labelled *for after the filings*", "a burglar's spoon, marked *one of filings and you weigh nothing; never thrice*", "a bed strap, torn upward, under a dent in the roof. It shows what a third dose does"]
      - when: ancient or forgotten
        landmark: "A **roof of lead**, on a thousand squat pillars, covers what was once a whole settlement. It is just too low to stand under."
        cause: "{here} believed the astronomers, and hid from the comet under lead, centuries too soon."
        occupant: "Nine stooping pale folk tend beds of fungus, and will kill anyone who might tell the sky where they are."
        treasure: "They have the only blue iron that still lies quiet: a tea service and a scythe, worth 500 gp."
        secret: "Lead does hide the iron. A sheet from this roof will wrap a sword, or a person, so that nothing from the comet can perceive them."
        tale: "They say there was once a town that went indoors."
        subjects: [lead, roof]
        foes: [{creature: pale-folk, number: 9}]
        gp: 500
        hoard: "under the lowest part of the roof"
        features: [{words: "roof of lead", symbol: hall, feet: 900}]
        layout: [{words: "once a whole settlement", shows: razed}]
        below:
          built: catacomb
          fall: madness
          way_in: "At the middle, where the roof is lowest, a crawlway slopes down."
          way: open
          secret: {name: "Plumbers' Chapel", shows: [altar, forge], seen: "Grey **cloaks** of beaten lead hang round a melting pot", text: "Each of the three cloaks weighs as much as plate armour.", retold: "Lead hides things from the comet. None of its creatures can perceive a person or a sword that is wrapped in it."}
          occupant: {name: "Low Hall", shows: [fungus, pillars], seen: "A **peephole** in the roof is stopped with nine corks, and has a guard", text: "The pale folk ask whether the comet has been yet. Either answer buys a hearing, from anyone who wears lead on their head."}
          treasure: {name: "Best Parlour", shows: [table], seen: "A blue **teapot** sits on a table, and is not tied down", text: "Carried outside by night, unwrapped, the iron goes up with whoever holds it <struggle: rise 30 feet>.", retold: "The tea service and a scythe, all of blue iron, are worth 500 gp."}
          clues: ["a hat of lead, marked *so that it cannot see me*", "a child's picture of the comet, with a blindfold marked *lead*. It shows that lead blinds it", "a nail that lies still in its lead wrapper, and leaps when that is opened. It shows that lead hides iron from the comet"]
      - when: old
        landmark: "Every house has fallen into a neat **heap of planks**. There is not a nail in any of them."
        cause: "{here} was built with cheap old nails, forged from the comet's iron, and they all left on one night, when the comet turned for home."
        occupant: "The nails have not got far. They roost in a dead tree, in two swarms, and go for anything that is made of wood."
        treasure: "The carpenter's savings, 280 gp, are under the only building that stands, a pegged privy."
        secret: "The carpenter knew, and pegged his own. His order book shows that he used the same nails in the nearest settlement, which would give 50 gp for the warning."
        tale: "They say that {here} came apart like a bad joke, between one snore and the next."
        subjects: [nail, carpenter]
        foes: [{creature: nail-swarm, number: 2}]
        gp: 280
        hoard: "none"
        features: [{words: "heap of planks", symbol: mound, count: 6}]
        layout: [{words: "Every house has fallen", shows: razed}]

    factions:
      - name: The Restorers
        when: not living
        to: living, not lone
        who: "prophet"
        creature: cult-leader
        wants: "to hand over the last nail in person"
        face: "Barefoot people with cricks in their necks, who go from door to door with a lodestone, asking for what is not yours."
        want: "They want every scrap of blue iron set free before the comet has to come and get it."
        means: "They have fifty believers, claw hammers, and a swarm of nails that follows them like bees."
        seat: "**{person}** preaches to {faction} from the end of a rope, six feet up. A model of {there} is stuck full of pins."
        echo: "A barefoot caller from {faction}, of {here}, is chalking a star on every beam that makes a needle twitch."
        subjects: [nail, prophet]
        foes: [{creature: cultists, number: 50, name: "Restorers", peaceful: true}, {creature: nail-swarm, peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They draw the nails of {place}, and let them go from the roof of the granary, which then falls in.", sign: "Small bright holes appear in the fences.", stop: "Bring them a greater piece, on condition that they leave the nails.", news: "Half of {place} has fallen down, and a wooden peg costs a shilling."}
          - {effect: road, text: "They unbolt the culverts and bridge at {place}, and sing as the girders rise.", sign: "Somebody has been oiling the bolts.", stop: "Hold the crossing until dawn, when iron is heavy again.", news: "The road at {place} ends in a hole, and the bridge was last seen above the clouds."}
          - {effect: killed, moon: new, text: "They take the roof off the hall of {ruler} of {place}, whose chain of office has no clasp.", sign: "Slaters whom nobody hired are at work on the hall.", stop: "File through the chain, which the law forbids.", news: "{ruler} of {place} has gone up, by the neck, in the middle of a speech."}
      - name: The Upward Carriers
        when: living, not small
        to: living, not lone
        who: "master carrier"
        creature: master-thief
        wants: "a piece big enough to lift a bank"
        face: "Wind-burnt carters who deliver anything overnight, and whose wagons have no wheels."
        want: "They want the comet to stay just as near as it is, since a sack of old horseshoes now lifts a ton."
        means: "They have six flying wagons, twenty hands with a head for heights, and no respect for walls."
        seat: "**{person}** runs {faction} from a loft with a door in the ceiling. Somebody has been working out the weight of a building in {there}."
        echo: "Carters of {faction}, from {here}, have left forty sacks of scrap against one wall, and are measuring the wind."
        subjects: [wagon, theft]
        foes: [{creature: smuggler, number: 20, name: "Carriers", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They sling the common store of {place} under a ton of scrap, and float it away.", sign: "A trench has been dug round the store, for drains.", stop: "Swap their scrap for common iron, or be inside when it goes up.", news: "The storehouse of {place} has flown away, with the winter's food in it."}
          - {effect: rumour, truth: "false", text: "They put it about in {place} that blue iron breeds plague, and cart it off for a small fee.", sign: "A doctor with a wind-burnt face takes a room.", stop: "Follow the plague cart, which turns left and then up.", news: "The old iron at {place} is infectious, and it is death to keep a spoon."}
          - {effect: taken, text: "They moor a wagon of rocks over {place}, and name their terms.", sign: "A single cobble comes through a roof, with a note round it.", stop: "Climb the mooring rope by night, or cut it when the wind is right.", news: "{place} pays rent for its own sky, and does as the carriers say."}
      - name: The Ballast Guard
        when: living, not lone
        to: living, not lone
        who: "captain of ballast"
        creature: captain
        wants: "to get back a brother, who held on"
        face: "Slow, heavy-booted militia with a coil of rope at each hip, who have saved a good many lives."
        want: "They want all the iron buried under lead where the comet cannot feel it, whoever owns it."
        means: "They have forty pikes of sharpened oak, a deep pit, and the lead off nine temples."
        seat: "**{person}** commands {faction}, and has rope burns to the bone. The next search warrant is for {there}."
        echo: "Two of {faction}, from {here}, are dropping everybody's cutlery, and timing it."
        subjects: [lead, rope]
        foes: [{creature: soldiers, number: 40, name: "Ballast guards", but: [slow], peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They seize all the iron in {place}, down to the needles, and bury it.", sign: "People are hiding their kettles in the thatch.", stop: "Show {person} a quick test that tells blue iron from black.", news: "They are ploughing with sticks at {place}, and a knife costs as much as a cow."}
          - {effect: ousted, text: "They arrest {ruler} of {place}, for refusing to give up the family sword.", sign: "The ruler has taken to wearing a very long cloak.", stop: "Get the sword away quietly, and leave a copy.", news: "{ruler} of {place} is in a cellar, in lead fetters, for the public safety."}
          - {effect: ruined, text: "They cart their whole hoard through {place} after dark, and the lead splits.", sign: "Forty oxen are ordered, for a load that is running late.", stop: "Make them halt till morning, or solder the seam on the move.", news: "Ninety tons of iron went up through {place}, and took the place along."}
      - name: The Old Baskets
        tone: comic
        when: living, not small
        to: living, not lone
        who: "dowager"
        creature: noble
        wants: "to die before anything changes"
        face: "Ancient families whose titles all depend on an heirloom, and who walk with a servant holding on to their belts."
        want: "They want it agreed that nothing is rising, and that there is no comet."
        means: "They have a dozen knights, the magistrates, and a tax on looking up."
        seat: "**{person}** receives {faction} with the curtains drawn, under a chandelier that hangs upwards. A list of loose talkers has come from {there}."
        echo: "A herald of {faction}, from {here}, is giving out hats with very wide brims, and taking the names of those who refuse."
        subjects: [noble, denial]
        foes: [{creature: knight, number: 12, peaceful: true}]
        steps:
          - {where: there, effect: rumour, truth: "false", text: "They have the stargazers of {place} recant in public, and break their glasses.", sign: "A platform is built, with an awning over it.", stop: "Have the hearing held at night, and cut the awning.", news: "The learned of {place} have proved that the comet is a kind of marsh gas, and is going away."}
          - {effect: ousted, text: "They unseat {ruler} of {place}, who ordered the roofs to be roped down.", sign: "The ruler is no longer asked to dinner.", stop: "Prove that the heirloom of {person} went up last spring, and that the one on show is painted wood.", news: "{ruler} of {place} has been declared mad, and the ropes have been taken off."}
          - {effect: rumour, moon: new, text: "They hold a midnight review at {place}, in ancestral armour, to show that there is no danger.", sign: "Squires are quietly making their masters' wills.", stop: "Move it into a barn, or tie every stirrup to a stake.", news: "The flower of the nobility has left {place}, straight up, in good order."}

    mystery:
      - question: "What is the iron that fell?"
        answers:
          - answer: "The comet is a ship, and the iron was its {rudder|anchor|keel}, torn off on a mountain top. Its crew have taken centuries to come about."
            proof: "The pilot fell too, and lies here in ice that has never melted. Thawed, it asks how much has been saved. It can be brought to accept two thirds, and knows a hail that hair-walkers obey."
            room: {name: "Pilot's Berth", shows: [sarcophagus], seen: "A **block of ice** smokes on a trestle, and a long, thin figure in it still grips a broken wheel"}
            foes: [{creature: hair-walker, name: "Pilot", but: [speaks], peaceful: true}]
            clues:
              - {when: not living, text: "A slab of blue iron by {spot} has never seen a smith. It has a row of rivets, and barnacles of some kind, made of frost.", secret: "The rivets show that the blue iron fell off a ship, which is the comet."}
              - {text: "A rock drawing near {spot} shows the comet with oars. A tiny figure is falling from the stern, towards a place with the old sign for {there}.", secret: "The drawing shows that the comet is a ship, and that its pilot fell with the iron."}
              - {when: "living, not lone", text: "An old sailor has watched the comet for a month, and says that it is tacking, badly, like a ship with no {rudder|anchor|keel}. It shows a lamp whenever it is over {there}.", secret: "The sailor is right: the comet is a ship, and is signalling to its fallen pilot."}
              - {when: not living, text: "A weighted line hangs out of the sky by {spot}, knotted at every fathom. It touches, is drawn up, and comes down again nearer to {there}.", secret: "The line is let down by the comet, which is a ship, taking soundings."}
              - {when: not living, text: "A ring of white cork, light as smoke and too cold to hold, lies near {spot}. It has a rope round it, and a name in no known letters.", secret: "The ring is a lifebuoy from the comet, which is a ship. Its pilot fell at {there}."}
          - answer: "The comet is a gaol, and the iron is a prisoner, who broke itself to bits in order to get out. It {put out three suns|ate a moon|taught the stars to fight}, and it whispers to be forged into one piece again."
            proof: "The prisoner's head is here, unforged. It is charming, and offers 5,000 gp of buried gold to whoever hides it under lead for a year. If it goes up, the gaolers will not trouble about the small change; if it stays, it will get its body back."
            room: {name: "Oubliette", shows: [dais, chains], seen: "A rough **lump of iron**, as large as a calf, is wedged under the roof, and has something like a smile"}
            clues:
              - {when: not living, text: "A raw piece of the iron lies under a ledge by {spot}, out of sight of the sky. It is a finger, with part of a manacle, and it is crawling towards {there}.", secret: "The finger shows that the blue iron is a prisoner, who escaped from the comet in pieces."}
              - {text: "A picture has been burnt into the ground near {spot}, from above. It shows one face, from the front and from the side.", secret: "The face is on a wanted notice from the comet, which is a gaol. The blue iron is its prisoner."}
              - {when: "living, not lone", text: "Everyone who sleeps near old iron has the same dream: a pleasant voice from {there} says that it was never given a fair trial, and asks to be hidden.", secret: "The voice is the blue iron, which is a prisoner who escaped from the comet in pieces."}
              - {when: not living, text: "Ploughshares and pot hooks have crept together in a cave by {spot}, and made most of an arm. When the comet rises it clings to the rock.", secret: "The arm shows that the blue iron is one creature, which does not want to go back to the comet."}
              - {when: not living, text: "A smith's tomb by {spot} says *I would not put the hammer to the piece at {there}. It told me what it was in for.*", secret: "The tomb shows that the blue iron is the comet's escaped prisoner, who {put out three suns|ate a moon|taught the stars to fight}."}
          - answer: "The iron was sown. It takes in all that is done with it, every furrow and killing, and the comet, which has no life of its own, has come to reap centuries of stories."
            proof: "Here is the husk of an older crop, from another world, and a touch gives a day in the life of something with six hands. The comet would take a better tale in place of any piece, but the teller loses the memory."
            room: {name: "Gleanings", shows: [shelves], seen: "**Tools** of blue iron lie on a shelf, grey and spent, and none of them would fit a human hand"}
            clues:
              - {when: not living, text: "The old craters near {spot} are all of a size, and lie in straight rows, a hundred paces apart. The rows run from {there}.", secret: "The rows show that the comet sowed the iron, like beans, and has come for the crop."}
              - {text: "Two blue knives are tied to a stake by {spot}. One was never used, and lies still; the other has been through three wars, and strains at its cord.", secret: "The knives show that the comet wants only iron that has a story in it."}
              - {when: "living, not lone", text: "A widow's ladle went up, and fell back a week later, grey. She cannot now recall one meal that she made with it. A man from {there} has seen older things in that state.", secret: "The comet drained the ladle of its memories: those are the crop for which it sowed the iron."}
              - {when: not living, text: "Whoever touches an old ploughshare by {spot} has forty springs at once, and a dead farmer's bad knee.", secret: "The ploughshare shows that blue iron stores memories, which the comet has come to reap."}
              - {when: not living, text: "An astronomer has cut a note near {spot}: *It has been to other worlds first. See what came down by mistake, at {there}. We are a field.*", secret: "The note means that the comet sows iron, and comes back to reap the memories in it."}
      - question: "What is drawing the comet so low?"
        answers:
          - when: "not living"
            who: "astronomer"
            creature: hedge-wizard
            wants: "to have been right"
            answer: "It would have passed far off. But {person} foretold a near approach, was laughed out of {the academy|court|a good marriage}, and is signalling from {there} to make the sum come true."
            arrival: "Hundreds of pot lids and mirrors stand on poles around {spot}, all tilted alike."
            proof: "{person} works the **mirrors** with strings, and has learned one word of the comet's language, which is *here*. A public apology would end it. Smashing them leaves the last word standing."
            clues:
              - {when: not living, text: "From {spot}, a light can be seen at {there} each dusk: three flashes and a long one. A little later, the comet does the same.", secret: "The flashes are from {person}, an astronomer, who is calling the comet down."}
              - {text: "A pamphlet is pinned up near {spot}: *The Near Approach, Proved*. Someone has drawn a donkey on it, and someone else has written *Wait. From {there}.*", secret: "The pamphlet is by {person}, who is calling the comet down to prove it right."}
              - {when: "living, not lone", text: "There is not a looking-glass left in the place. A shabby scholar bought them all, had them sent to {there}, and asked each seller to remember the date.", secret: "The scholar is {person}, who is calling the comet down with mirrors."}
              - {when: not living, text: "A chart is scratched on a rock by {spot}. The comet's path goes wide, and has been rubbed out and bent inwards, with the words *can be corrected*.", secret: "The chart is by {person}, at {there}, who is calling the comet down to make a forecast come true."}
              - {when: not living, text: "A line of scorched {plants} runs past {spot}, quite straight. It ends at a straw figure in a professor's gown.", secret: "The scorch is from the mirrors with which {person} is calling the comet down, at {there}."}
          - when: "living, not lone"
            who: "scrap dealer"
            creature: merchants
            wants: "to see the far side of the sky"
            answer: "Scattered, the iron barely calls to it. {person} has heaped up sixty tons at {there}, and is riveting it into a {house|boat|tower} in which to leave the world."
            arrival: "A barn near {spot} is held down with nets and anchors. Hammering comes from it all day."
            proof: "{person} has sold ninety berths in the **vessel**, which is not airtight, and the passengers guard it. Broken up and spread over ten miles, it would put the comet back by a season."
            foes: [{creature: mob, name: "Passengers", peaceful: true}]
            clues:
              - {when: not living, text: "Hoofprints pass {spot} towards {there}, on tiptoe. There are no ruts, but a tow rope has frayed the tops of the {plants}.", secret: "The tracks are of scrap going to {person}, whose great heap of it draws the comet down."}
              - {text: "A ticket lies near {spot}: *One berth, upper deck, from {there}. Bring warm things. No return.*", secret: "The ticket is for an iron vessel that {person} is building. Its bulk draws the comet down."}
              - {when: "living, not lone", text: "A dealer from {there} pays triple for blue scrap, and has never been known to sell any. Two families have given away their land and ordered fur coats.", secret: "The dealer is {person}, whose vessel of blue scrap is drawing the comet down."}
              - {when: not living, text: "A small iron {house|boat|tower} has come down hard by {spot}. It has a frozen hen inside, and is marked *Trial 4*.", secret: "The wreck is a model of the vessel that {person} is building at {there}. That one draws the comet down."}
              - {when: not living, text: "A needle hangs on a thread near {spot}. It points at the comet, and then sideways, at something on the ground that is nearly as strong.", secret: "The needle points to a heap of blue iron, owned by {person} at {there}, which draws the comet down."}
          - when: "living, not lone"
            who: "old soldier"
            creature: veteran
            wants: "to be left in peace, under a good roof"
            answer: "It steers by one splinter, the first that fell. That was made into {an arrowhead|a dagger's point|a lance tip}, and has lain for twenty years against the heart of {person}, at {there}."
            arrival: "One low house by {spot} has boulders on its roof, and a rope from the door to the privy."
            proof: "{person} sleeps on the ceiling, and has guessed. A great surgeon could draw the **splinter**, with an even chance of killing. Otherwise the comet goes where its bearer goes, and might be led out to an empty place."
            clues:
              - {when: not living, text: "A camp by {spot} has a bedroll pegged down with twelve stakes. All round it the ground is glazed with frost, and so is a trail towards {there}.", secret: "The frost follows {person}, an old soldier, whose wound holds the splinter that draws the comet."}
              - {text: "A watcher's log lies near {spot}: *Comet stands over {there}. On market days it moves four miles, at a walk, and comes back at closing time.*", secret: "The log shows that the comet follows one person: {person}, who has a splinter of it in a wound."}
              - {when: "living, not lone", text: "The barber tells of a soldier from {there} with an old chest wound. His probe was snatched out of his hand, and the patient had to be got down with a rake.", secret: "The soldier is {person}, whose wound holds the splinter that draws the comet."}
              - {when: not living, text: "An empty shrine by {spot} was built for *the First Drop, which the rest will follow*. A later line says that it was made into {an arrowhead|a dagger's point|a lance tip}, and lost in battle.", secret: "The First Drop is the splinter that draws the comet. It is lodged in {person}, at {there}."}
              - {when: not living, text: "A figure of white hair stands by {spot}. It lays a hand on the left breast of each passer-by, listens, and lets them go.", secret: "The figure is the comet's, seeking a splinter in the chest of {person}, at {there}.", foes: [{creature: hair-walker, peaceful: true}]}
      - question: "How can the comet be sent on its way?"
        answers:
          - answer: "Give it everything at once. The first smiths made a fork whose note shakes every piece loose, wherever it is, and the comet will take them and go without coming lower."
            proof: "One blow will do it. Every blue nail, blade and girder in the region goes up within the minute, through whatever is above it. One person in ten dies, in each settlement that has not been warned. The padlock yields to ten minutes with a crowbar."
            room: {name: "Fork Chamber", shows: [pillars, anvil], seen: "Two **prongs**, forty feet high, are wrapped in mattresses, and a padlocked hammer lies between them"}
            clues:
              - {when: not living, text: "A little tuning fork hangs in a box by {spot}, marked *Model. The great one is at {there}.* Struck, it makes a nail leap out of the lid.", secret: "The model shows that the great fork would free all the blue iron, and so send the comet away."}
              - {text: "Every scrap of blue iron near {spot} hums the same note when it is tapped. If someone sings that note, it slips its fastenings like soap.", secret: "The note frees blue iron. A fork at {there} could free it all, and so send the comet away."}
              - {when: "living, not lone", text: "Once a year everyone carries their ironware outdoors and stands well back, while a child hits a pan. They call it Practising for {there}.", secret: "The custom is a drill for the day when a great fork frees all the blue iron, to send the comet away."}
              - {when: not living, text: "Every blue nail in an old gate near {spot} was made with a split shank, like a tiny fork. All of them point at {there}, and quiver.", secret: "The nails were forged to be shaken loose by a great fork, which would give all the blue iron back to the comet."}
              - {when: not living, text: "A carving by {spot} shows a huge letter U, then a sky full of swords and spoons, and then the comet, very small, from behind.", secret: "The U is a great fork at {there}. Its note gives the comet all its iron, and it leaves."}
          - when: "not living"
            answer: "It cannot find iron that has rusted, and one thing rusts it: a red mould, sealed up at {there}. Let out, that will eat all the blue iron in a month, and the common iron afterwards."
            arrival: "A door of fired clay is set in the ground near {spot}, with hinges of horn. A heap of buckles has been left beside it."
            proof: "Behind the door are forty **jars** of red bloom, and two rust eaters that have lived on the leakage. The comet would lose the scent and wander off. The region would be back to bronze and flint for a lifetime."
            foes: [{creature: rust-eater, number: 2}]
            clues:
              - {when: not living, text: "A blue sword lies by {spot}, quite still, even at night. It has a spot of red fur on it, and a clay label from {there}.", secret: "The sword has a red mould on it, which hides iron from the comet."}
              - {text: "A courier's bones lie near {spot}, with a broken jar stamped *{there}*. His buckles are stains, and for ten paces round there is no iron even in the stones.", secret: "The jar held a red mould that eats iron, and would leave the comet nothing to come for."}
              - {when: "living, not lone", text: "One family uses only wood and flint, and teaches the knapping to any child who will listen. They say that they were doorkeepers at {there}, and that it will be wanted.", secret: "The family guarded a mould that would eat all iron, and leave the comet nothing to come for."}
              - {when: not living, text: "A burnt hut by {spot} is ringed with ironmasters' seals. Inside are racks of smashed jars, furred with red, and a blue telescope mount that has never tried to rise.", secret: "The red fur is a mould, kept at {there}, that would rust all iron and so hide it from the comet."}
              - {when: not living, text: "A figure of white hair gropes about by {spot}, within a yard of a red, scabbed anvil, and cannot find it.", secret: "The figure shows that the comet is blind to rust. A mould at {there} would rust all its iron.", foes: [{creature: hair-walker, peaceful: true}]}
          - when: "living, not lone"
            who: "chair-mender"
            wants: "somebody else to volunteer"
            answer: "It can be turned by a rider. The astronomers built a chair to carry one up, which {person} has at {there}. Whoever goes will be back centuries from now, a day older."
            arrival: "An odd chimney stands by {spot}, very wide and smooth, with no soot in it and a lid on top."
            proof: "The **chair** is under the chimney, with a fur suit and a long blue goad, and {person} has kept the straps oiled. The rider must be strong and willing, and prick the comet behind the head."
            clues:
              - {when: not living, text: "A tomb by {spot} has no body and two dates. The second is centuries off, and is marked *expected*. The name is blank, and the address is {there}.", secret: "The tomb is for a rider, who can turn the comet away, and will come home centuries late."}
              - {text: "A stone model of the comet stands near {spot}, with a saddle worn into it by practice. Its base says *Then report to {there}*.", secret: "The model trained riders, one of whom could turn the comet away."}
              - {when: "living, not lone", text: "A penny a year is still collected here for the Rider's Pension, and sent to {there}. Nobody has ever drawn it, and it must be enormous.", secret: "The pension, 5,000 gp, is for whoever rides the comet away. {person} pays it on their return."}
              - {when: not living, text: "A drawing by {spot} shows a seated figure going up a flue, then astride a star, and then shaking hands with people in very strange hats.", secret: "The drawing shows that a rider can turn the comet, starting from {there}, and comes home centuries late."}
              - {when: not living, text: "A huge pair of spurs lies near {spot}, with a bridle of blue chain, far too large for any horse. A tuft of burning white hair is caught in them.", secret: "The spurs show that the comet can be goaded away by a rider, who must start from {there}."}

    touches:
      - {when: wild, layer: landmark, text: "An **anvil** hangs thirty feet up, at the end of a rope that is tied to a stump.", secret: "The anvil is of the comet's iron. It sinks at dawn and rises at dusk, and will lift two people."}
      - {when: wild, layer: landmark, text: "The {ground} is pitted with old **craters**, and each has a small, fresh hole in the middle.", secret: "The holes are where the comet's buried iron has shot up. A piece does so under one camp in six <dodge 1d8>."}
      - {when: wild, text: "A dead **{hare|fox|goose}** floats against an overhang, with an antique arrowhead in it.", secret: "The arrowhead is of the comet's iron, and worth 25 gp. Shot by night, it never comes down.", gp: 25}
      - {when: wild, text: "A long white **hair** trails past {spot}, and has frozen all that it touches.", secret: "The hair is from the comet's tail. Coiled in a box, it keeps meat for a year."}
      - {when: wild, text: "A **nail swarm** has settled near {spot}, and ticks as it cools.", secret: "The nails are of the comet's iron, and lie still by day. They can be shovelled into a keg, and let out by night on an enemy.", foes: [{creature: nail-swarm, peaceful: true}]}
      - {when: wild, text: "Footprints near {spot} grow shallower, become **toe marks**, and stop.", secret: "The footprints are a tinker's, whom the comet lifted by his pack. His purse, with 45 gp, fell a bowshot to the east.", gp: 45}
      - {when: wild, layer: landmark, text: "At night everything here has a second **shadow**, thin and green.", secret: "The second shadows are cast by the comet. Anything made of its iron casts none, which is a sure test."}
      - {when: wild, text: "A suit of **armour** is caught by one foot in a cleft, upside down, and kicks.", secret: "The armour is of the comet's iron, and is trying to rise. Freed, it carries one person a mile before it goes on up.", foes: [{creature: strayed-harness, peaceful: true}]}
      - {when: wild, text: "A pierced **sighting stone** by {spot} has notches down one side, and a skull cut at the last.", secret: "The sighting stone measures the comet, which gains a notch each season. Three are left before it arrives."}
      - {when: wild, text: "A trail of dropped **rivets and spoons** leads to a hollow where a great heap of ironware lies.", secret: "The heap is a scrap pilgrim, made of the comet's iron. Until dusk it cannot walk, and its scrap is worth 400 gp.", gp: 400, foes: [{creature: scrap-pilgrim, layer: secret, peaceful: true}]}
      - {when: "wild, high", layer: landmark, text: "One crest has a **groove** across it, as wide as a street and as smooth as glaze.", secret: "The comet cut the groove when it last passed. Whoever gives up a piece of iron here is let alone by its creatures for a month."}
      - {when: "wild, wooded", text: "One old tree has been pulled half out of the ground by an **axe head** that is grown into it.", secret: "The axe head is of the comet's iron. It lifts the tree on the next clear night, and uncovers a pot with 70 gp.", gp: 70}
      - {when: "wild, wet", text: "Ancient **swords** are rising out of the mire, hilt first, an inch a night.", secret: "The swords are old offerings, drawn up by the comet. Five can be reached, worth 20 gp each, and a bog body holds on to the last.", gp: 100, foes: [{creature: bog-body, layer: secret}]}
      - {when: "wild, open or barren", text: "A **plough** is going along by itself, on the tip of its share, a little west of north.", secret: "The plough is drawn by the comet, and will go through the nearest settlement in three days. Its people give 20 gp to have it stopped."}
      - {when: "not living, river", text: "After dark, a thin blue **sand** rises out of {river}, like rain going home.", secret: "The blue sand is the comet's iron. An upturned pan catches 15 gp of it a night."}
      - {when: "not living, coast", text: "An old **wreck** stands on its nose in {water}, hanging from its own anchor.", secret: "The comet lifts the wreck by its anchor, clear of the water for an hour at midnight. The cabin holds 80 gp.", gp: 80}
      - {when: "not living, road", text: "A **rope** runs beside the road on stakes, with loops for the wrist.", secret: "The rope holds down night travellers who carry the comet's iron. Three robbers have cut it at the loneliest part, and wait for what drops.", foes: [{creature: bandits, number: 3, name: "Robbers", layer: secret}]}
      - {when: ruin, text: "Every **hinge** has been torn out, upwards, except on one small door.", secret: "The comet took the hinges. The last door is lined with lead, which hides iron from it, and shuts in tools worth 40 gp.", gp: 40}
      - {when: ruin, text: "A **bell** is pressed against the top of a cracked arch, and mutters.", secret: "The bell is of the comet's iron, and holds up the arch. If it is rung or pulled, both come down <dodge 2d6>."}
      - {when: ruin, text: "A thin white **figure** goes through the rubble, turning over each stone and putting it back.", secret: "The figure is a lock of the comet's tail, hunting one thimble. An hour's search finds that, and the finder is spared by all its kind.", foes: [{creature: hair-walker, peaceful: true}]}
      - {when: "living, not lone", layer: landmark, text: "**Nets** are stretched over the yards, and a few spoons are caught underneath.", secret: "The nets catch ironware that the comet lifts by night. By custom, whoever climbs up for it keeps half, about 2 gp a night."}
      - {when: "living, not lone", text: "The cooking pot is **chained** to the hearth, and supper must be over by dusk.", secret: "The pot is chained because the comet lifts it at dusk. Another got away, and its owner offers 10 gp for it: it is caught on the tallest thing in sight."}
      - {when: "living, not lone", who: "smith", text: "{person}, the **smith**, has a bandaged chin, and now works only at noon.", secret: "The smith has been passing off the comet's iron as new, and it jumps after dark. Any horse shod here floats at night."}
      - {when: "living, not lone", text: "Children play at **moon-jumping** after dark, with a horseshoe in each pocket.", secret: "The horseshoes are of the comet's iron. Tonight one boy tries a whole ploughshare, and will not come down unless he is caught.", tone: comic}
      - {when: "living, not lone", text: "One trader keeps his own **weights**, and will sell only in the evening.", secret: "The trader's weights are of the comet's iron, and lose a third after sunset. He gives 20 gp to keep it quiet."}
      - {when: "living, not small", text: "The **gaol** is empty, and has a row of holes in its roof.", secret: "The gaol's fetters were of the comet's iron, and took the prisoners up. One caught a chimney, hides there, and offers 30 gp for a file.", tone: comic}
      - {when: living, text: "Three **circles** are painted on a shutter, each dated, and each twice the size of the last.", secret: "The circles are the comet, month by month. Their painter has worked out the rest, and sells any of his goods at half price."}
      - {when: "living, not lone", text: "An old woman wears a **sandbag** on her left hand, over her wedding ring.", secret: "The old woman's ring is of the comet's iron, and will carry her off in four nights. A wrapping of lead would save her."}

creatures:
  nail-swarm:
    name: Nail swarm
    level: 1
    kind: construct
    mind: none
    armour: light
    speed: fast
    moves: [flies]
    attacks: points 1d6
    morale: 12
    powers:
      - {name: Swarm, rule: "takes half damage from blades, and a wooden shield that it misses catches a quarter of it"}
      - {name: Heavy by day, rule: "in sunlight it can only crawl", minor: true}
    number: 1d3
    text: "A keg's worth of old blue nails, flocking like starlings while they wait to be called."
    habits: ["drawing a comrade out of a gatepost", "hanging in the shape of the boat that it used to be"]
    sign: "A jingling overhead, and a fence lying flat."
    way_out: "Hold up a plank. They cannot resist going in."
  hair-walker:
    name: Hair-walker
    level: 2
    kind: spirit
    mind: average
    speed: fast
    attacks: cold strand 1d6 at 10
    morale: 9
    powers:
      - {name: Take up, rule: "on a hit, <struggle: lose one iron thing, which falls into the sky>"}
      - {name: Thaws, rule: "double damage from fire", minor: true}
    number: 1d4
    text: "A lock of the comet's tail, nine feet tall and a hand wide, let down to look for the small pieces."
    habits: ["sifting a midden through its fingers", "holding a horse up by one shoe", "gazing upwards, and swaying"]
    sign: "A line of frost, as fine as a pen stroke."
    way_out: "Turn out your pockets, and let it choose."
  strayed-harness:
    name: Strayed harness
    many: Strayed harnesses
    level: 3
    kind: construct
    mind: dim
    armour: heavy
    moves: [flies]
    attacks: gauntlet 1d8
    morale: 11
    powers:
      - {name: Embrace, rule: "on a hit, <struggle: be held, and lifted ten feet each round>"}
    number: 1d2
    text: "A suit of blue plate that goes along on its toes. It was made to keep somebody safe, and does not like to leave empty."
    habits: ["bumping along under a ledge", "shaking out the last of its owner", "holding itself open, hopefully"]
    sign: "Two scratches, where toes have dragged."
    way_out: "Give it a scarecrow, or anything else with arms."
  scrap-pilgrim:
    name: Scrap pilgrim
    level: 6
    kind: construct
    size: large
    mind: dim
    armour: heavy
    speed: slow
    attacks: anvil 1d12 + scythes 1d8
    morale: 11
    powers:
      - {name: Gathers, rule: "an iron weapon that hits it sticks <struggle: lose it>"}
      - {name: Heavy by day, rule: "in sunlight it cannot walk", minor: true}
    number: "1"
    text: "The ironware of a whole parish, clenched together and walking to the highest ground. The bell is its head."
    habits: ["tolling softly at the sky", "waiting for a colander that has fallen behind"]
    sign: "A din like a kitchen falling downstairs, a mile off."
    way_out: "Get off the line between it and the nearest hill."
