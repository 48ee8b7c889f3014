# docs/pack-motifs.md explains the fields of a motif.
motifs:
  felled-tree:
    name: The Felled Tree
    picture: great-tree
    subjects: [plant, sky]
    lines:
      - "Where the sky is lower than it used to be"
      - "A country built from a single piece of timber"
      - "Mind your head"
    hints:
      - "The larks there do not go up very far, and come down looking dazed. On high ground, carry your spear level."
      - "Every beam, boat and spoon in that country has the same grain, and the pieces match. Do not carry an axe uncovered, or whistle while you split kindling."
      - "If a green shoot comes up beside your bedroll, move your camp at once. I knew a man who waited until morning, and we had to send his breakfast up on a string."
    about: "One tree held the sky up over this land, until people cut it down. That was centuries ago, and the sky, which is slow, has only now begun to sag. The roots are still alive under everything. They send up shoots the size of towers, but not one has lasted long enough to take the weight."
    stakes: "Within the year the sky rests on the hills, and then it fills the valleys, blue and cold and much too thin to breathe."
    creatures: [ring-borer, blind-sucker, grounded-cloud, bough-runner, crow-folk, walking-tree]

    eras:
      - {when: forgotten, name: "The Lifting", text: "The sky lay on the ground, and people went about on their elbows. Then a seedling got its shoulder under it, and in time there was room for mountains."}
      - {when: forgotten, name: "The Green Noon", text: "Nine nations lived in the branches of one tree, and a tenth, the poorest, on the ground. The stars hung among the twigs, and were picked when ripe."}
      - {when: ancient, name: "The Three Lifetimes' Stroke", text: "Grandparents began the notch, and grandchildren were born in it. The tree took from dawn to dusk to fall, and everyone looked up, and nothing happened."}
      - {when: ancient, name: "The Age of Planks", text: "The great trunk lay across four kingdoms, and its fellers sold it by the mile. When the last of it was sawn, their cities starved among the sawdust."}
      - {when: recent, name: "The Scraping", text: "A noise like a slate pencil went on for a whole night. In the morning the highest peak was shorter, and there was a long white scratch on the sky."}
      - {when: recent, name: "The Spring of Green Spears", text: "Shoots came up through floors and threshing yards, forty feet in a night. All were dead by autumn, and more have come each year."}

    seats:
      - name: The Stump
        landmark: "A **round cliff** of bark, a mile across, is perfectly flat on top. A ladder of axe cuts goes up one side."
        cause: "The fellers built {here} on the stump of the tree that bore the sky, and it was drowned in sap the next spring."
        occupant: "A bough-runner searches the top from edge to edge, for the way up. It has a message, and is frantic."
        treasure: "The town's goods hang in clear amber. A week's chipping frees 1,300 gp of them."
        secret: "Each ring holds its year. Whoever bores into one, and puts an ear to the hole, hears all that was said in the land that summer."
        tale: "They say there is a table where the giants would dine, if they could find the chairs."
        subjects: [stump, amber]
        foes: [{creature: bough-runner}]
        gp: 1300
        features: [{words: "round cliff", symbol: mound, feet: 5280}]
        layout: [{words: "round cliff", shows: razed}]
        below:
          built: archive
          fall: flood
          way_in: "The heart has rotted, and left a well at the very centre."
          way: shaft
          secret: {name: "Gallery of Years", shows: [shelves], seen: "The **walls** cut across thousands of stripes, and hundreds of them have corks in", text: "An auger hangs here. Finding a given year takes an hour, and a plague year must be corked quickly <endure: be abed for a week>.", retold: "Each stripe is a year's ring. Whoever bores into one, and listens, learns the answer to one question about that summer."}
          occupant: {name: "Winter Store", shows: [nest], seen: "**Nuts** the size of barrels are heaped round a bed of thatched roofs", text: "Its message, from the roots to the crown, is *look out*. It sleeps for a day if someone offers to deliver that.", retold: "A bough-runner, the tree's giant squirrel, is frantic to find the way up, and attacks whoever is in its path."}
          treasure: {name: "Amber Street", shows: [statues], seen: "A whole **shop** stands in golden glass, with its keeper reaching for the till", text: "A fire does it in an hour, but soft amber is like tar <struggle: be stuck until it is chipped off>.", retold: "A week's chipping frees goods worth 1,300 gp from the amber."}
          clues: ["a cork, labelled *ring 212: listen here for where Father hid the money*", "an auger shaving that murmurs about the price of barley in some long-past summer. It shows that each ring holds a year's talk", "a core of striped wood, one stripe of which coughs when it is held to the ear. It shows that a plague year can be let out too"]
      - name: The Eye of the Axe
        landmark: "An **axe head**, as high as a castle, is sunk in the {ground} by one corner. Windows have been cut round the hole for the haft."
        cause: "{here} housed the four thousand who swung the axe at the sky's tree, and they went on swinging after it fell."
        occupant: "The last foreman, dried to leather, still hones the edge. He tests it on whatever comes in."
        treasure: "His whetstone, worth 900 gp, gives any blade one stroke that will cut through anything made of wood."
        secret: "The engine is still cocked. Its one remaining stroke will fall on whatever stands tallest within five miles, and can be set off by a child."
        tale: "They say there was once a hatchet with a mayor."
        subjects: [axe, engine]
        foes: [{creature: zombies, name: "Foreman", but: [speaks]}]
        gp: 900
        features: [{words: "axe head", symbol: boulder, feet: 200}]
        below:
          built: workshop
          fall: madness
          way_in: "The haft has rotted out of its socket, and left a tunnel."
          way: open
          secret: {name: "Trigger Loft", shows: [machine, chains], seen: "A **skein of rope**, as thick as a house, is twisted until it sings, and one peg holds it", text: "A sighting tube swings by itself to the tallest thing outside. Nobody should be in here when the peg is drawn <dodge hard 6d6>.", retold: "The great axe is still cocked. When the peg is drawn, its last stroke destroys whatever stands tallest within five miles."}
          occupant: {name: "Edge", shows: [bench], seen: "The floor narrows to a **bright line**, and the dust that falls on it falls in halves", text: "The foreman asks whether the tree is down yet. Shown any piece of wood, he believes it, and crumbles.", retold: "The last foreman, dried to leather, still hones the axe, and tests its edge on whatever comes in."}
          treasure: {name: "Hone Store", shows: [shelves], seen: "Ten thousand **whetstones** are worn to wafers, and one is not", text: "The good one lies beyond a doorway that has been sharpened <dodge 2d6>.", retold: "The foreman's whetstone, worth 900 gp, gives a blade one stroke a day that cuts through anything wooden."}
          clues: ["a tally of tallest things that the axe has felled since: *a spire, a crag, a giant*", "a weathercock, cut cleanly in two from above. It shows that the axe strikes whatever is tallest", "a wooden peg with a ring in it, labelled *spare trigger; one stroke left*"]
      - name: The Fallen Parish
        landmark: "A **bough**, thicker than a hill, lies half sunk in the {ground}. Streets run along it, and all the houses stick out sideways."
        cause: "{here} stood on a high branch of the tree that bore the sky, and was eleven minutes in coming down."
        occupant: "Eight crow folk keep house on the walls, as if nothing had happened. They throw out anyone who says *ground*."
        treasure: "A star, picked green, is ripening in the airing cupboard. It lights a field, and is worth 1,200 gp."
        secret: "The bough remembers its height. Whoever steps off its tip walks on the upper side of the sky, and can come down on any hilltop in the region."
        tale: "They say there was once a village where a dropped spoon was gone for good."
        subjects: [bough, star]
        foes: [{creature: crow-folk, number: 8}]
        gp: 1200
        features: [{words: "bough", symbol: boulder, feet: 900}]
        below:
          built: palace
          fall: collapse
          way_in: "A knothole has a front door in it, lying on its side."
          way: door
          secret: {name: "Twig End", shows: [chasm], seen: "A **plank** juts through a gap in the wall, and beyond it is a blue floor with clouds underneath", text: "The blue floor bears like a slack sail. Anyone in heavy armour goes through <dodge 4d6>.", retold: "Whoever steps off the plank walks on top of the sky, and in ten minutes can come down on any hilltop in the region."}
          occupant: {name: "Sideways Hall", shows: [table, nest], seen: "A **dinner table** is nailed to the wall, and so is the dinner", text: "Guests who climb up, and remark on the view, are given beds.", retold: "Eight crow folk keep house on the walls, as if their bough had never fallen. They attack anyone who says *ground*."}
          treasure: {name: "Airing Cupboard", shows: [shelves], seen: "White **light** comes through six layers of blanket", text: "Unwrapped indoors, the star blinds <dodge: be blind for an hour>."}
          clues: ["a pair of boots with sky blue on the soles, tagged *for the Twig End*", "a walking staff, dyed sky blue for a foot from its tip. It shows that people walked on top of the sky", "a notice: *No heavy armour beyond the Twig End. The sky will not bear it*"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **saw pit** as long as a valley has the saw still in it. Dunes of grey sawdust lie on either side."
        cause: "{here} cut the sky's tree into planks, and was buried in a night when the wind got into its sawdust."
        occupant: "Six ring borers swim in the dust, and come up under anything with a wooden handle."
        treasure: "One plank was never sent: ninety feet long, as light as a reed, and worth 600 gp to a shipwright."
        secret: "The sawdust has been smouldering inside for centuries. A shaft let into it gives a forge heat, and two shafts will blow up the valley."
        tale: "They say there was once a town where it snowed wood."
        subjects: [saw, sawdust]
        foes: [{creature: ring-borer, number: 6}]
        gp: 600
        hoard: "none"
        features: [{words: "saw pit", symbol: pit, feet: 2600}]
        below:
          built: workshop
          fall: collapse
          way_in: "The teeth of the saw go down like a stair."
          secret: {name: "Hot Face", shows: [hearth], seen: "One **wall** is black and ticks, and a red crack opens in it at every draught", text: "If the crack is widened, or fanned, this room burns in three rounds <dodge hard 4d6>.", retold: "The sawdust has smouldered for centuries. One shaft dug into this wall gives a forge heat, and a second blows up the whole place in an hour."}
          occupant: {name: "Under-Sawyers' Walk", shows: [rubble], seen: "**Dust** lies waist deep, and ripples cross it", text: "Anything wooden that is thrown keeps the borers busy for ten minutes."}
          treasure: {name: "Seasoning Shed", shows: [shelves], seen: "A golden **plank** runs in at one wall and out at the other, with a ticket on it", text: "Working the plank out to the open air takes a day."}
          clues: ["a notice: *ONE shaft into the hot dust. NEVER two*", "a poker, melted at the tip, and caked in sawdust. It shows that the dust is as hot as a forge", "a smith's advertisement: *No charcoal needed. Forge heat from the Hot Face*"]
      - when: ancient or forgotten
        landmark: "A **pillar** of brick, a furlong thick, goes up nine hundred feet and stops. On top is an enormous cushion."
        cause: "{here} set out to build a prop for the sky in place of the tree, and was taxed to death by the first thousandth."
        occupant: "A grounded cloud has wrapped itself round the stair, and does not let go of climbers."
        treasure: "The cushion is cloth of gold. What the birds have left is worth 650 gp."
        secret: "On damp days the sky now touches the cushion. A piece can be cut out with shears, and makes a cloak in which one cannot be seen from below."
        tale: "They say there was once a town that meant well, and got as far as the ankle."
        subjects: [pillar, cloud]
        foes: [{creature: grounded-cloud}]
        gp: 650
        hoard: "none"
        features: [{words: "pillar", symbol: tower, feet: 660}]
        below:
          built: mine
          fall: revolt
          way_in: "The clay pits run in under the pillar, which is how it came to lean."
          way: open
          secret: {name: "Architect's Cell", shows: [table], seen: "A **drawing** goes up one wall and across the ceiling, and the part that was built is an inch high", text: "The architect's shears are here, good for one cloak.", retold: "A note says that on damp days the sky now touches the top of the pillar. A piece cut from it makes a cloak that cannot be seen from below."}
          occupant: {name: "Blind Stair", shows: [pool], seen: "**Fog** pours down a few steps that end at the roof, and back up again, breathing", text: "The cloud is trying to climb home. It follows anyone with a fire, to be warmed and rise.", retold: "The fog is a grounded cloud, which clutches at anyone on the stair."}
          treasure: {name: "Upholsterers' Loft", shows: [crates], seen: "A **tassel** as big as a haystack hangs down a shaft", text: "A pull brings the rest of the cushion, and centuries of nests <dodge 2d6>.", retold: "The tassel hangs from the cushion on top of the pillar, whose cloth of gold is worth 650 gp."}
          clues: ["a builder's sum, showing that the sky would sink to meet the pillar in this very year", "a snippet of blue, labelled *sky*, which cannot be seen when it is held overhead", "a pair of shears, with blue lint in the hinge that vanishes when held overhead. It shows that the sky can be cut from here"]
      - when: ancient or forgotten
        landmark: "One brown **leaf** covers forty acres. Roofs and a steeple make lumps in it."
        cause: "{here} was a day's ride from the sky's tree, and thought itself safe until the autumn after the felling."
        occupant: "Two giant centipedes, of the kind that live under any leaf, have the high street."
        treasure: "The town is pressed flat and perfectly dry. Its library, worth 500 gp, is an inch thick."
        secret: "The veins of the leaf are a map of the roots, and so of every tunnel in the region. A green one shows where the next shoot will come."
        tale: "They say there was once a town that was put away like a flower in a book."
        subjects: [leaf, map]
        foes: [{creature: giant-centipede, number: 2, but: [giant]}]
        gp: 500
        hoard: "in the flattened guildhall"
        features: [{words: "leaf", symbol: green, feet: 1500}]
        below:
          built: storehouse
          fall: collapse
          way_in: "The stalk is hollow, and ends in a cellar."
          way: open
          secret: {name: "Under the Midrib", shows: [pillars], seen: "Daylight comes through a **brown roof**, and throws a branching pattern on the floor", text: "Village names are chalked on the pattern. A tracing takes a day, and sells for 100 gp.", retold: "The leaf's veins are a map of the great roots. A green one shows that the next shoot will come up under the nearest settlement."}
          occupant: {name: "Leaf Mould", shows: [fungus, nest], seen: "The **floor** is soft and black, and has many small footprints in two rows", text: "The centipedes run from daylight. A slash in the roof clears the room.", retold: "Two giant centipedes live here, as they would under any leaf."}
          treasure: {name: "Pressed Library", shows: [shelves], seen: "A **bookcase** lies on the floor like a picture of itself", text: "The pages part in steam, and crumble in anything else.", retold: "The town's library, pressed an inch thick, is worth 500 gp."}
          clues: ["a surveyor's note: *The veins match the roots. Watch for one turning green*", "a scrap of leaf with a vein that bends just as the river does. It shows that the leaf is a map", "a stick of chalk, with a list of villages headed *to mark on the leaf*"]
      - when: ancient or forgotten
        landmark: "A **chapel** is built round a wedge of bronze as big as a barn. Every inch of both is scratched with the word *sorry*."
        cause: "Fellers who repented retired to {here}, and the roots of the sky's tree came up one night and accepted them."
        occupant: "Four blind suckers stand in the choir stalls, in what is left of their habits, and feel visitors' hands for calluses."
        treasure: "The penitents' silver axes, never used, are worth 550 gp."
        secret: "Whoever buries an axe here, and swears to cut no living wood, is let alone by all that grows from the roots. It is known at once if the oath is broken."
        tale: "They say there was once an order of monks who would not snap a twig, and froze."
        subjects: [chapel, oath]
        foes: [{creature: blind-sucker, number: 4}]
        gp: 550
        hoard: "none"
        features: [{words: "chapel", symbol: temple}]
        below:
          built: temple
          fall: overgrowth
          way_in: "The wedge has split the rock, and steps go down the split."
          secret: {name: "Axe Yard", shows: [altar, tree], seen: "**Hafts** stand in the earth in rows, and every one is in leaf", text: "If the oath is broken, the haft withers, and a walking root sets out after the swearer. It fights as a blind sucker.", retold: "Whoever buries an axe here, and swears to cut no living wood, is never attacked by any plant."}
          occupant: {name: "Night Choir", shows: [bench], seen: "White **stems** come up through the seats, and sway in time", text: "The suckers let soft hands pass, and attack any that are used to an axe or sword."}
          treasure: {name: "Vestry", shows: [chest], seen: "Small **silver axes** hang on the wall, with corks on their edges", text: "Rootlets run through the handles, and tighten when one is lifted <struggle 1d6: be held until cut free>."}
          clues: ["a form of oath: *I bury my axe, and the roots shall let me be*", "an axe head, wrapped tenderly in living rootlets. It shows that the roots befriend whoever buries one", "a pumice stone, for taking off calluses. It shows that the suckers know a woodcutter's hand"]
      - when: ancient or forgotten
        landmark: "A **bird's nest**, woven from whole pine trunks, lies upside down over the ruins. Bits of blue shell stand about like walls."
        cause: "{here} was where a nest landed, when the tree that bore the sky came down."
        occupant: "Three giant weasels have the lining, and are at work on the one egg that did not break."
        treasure: "The bird liked bright things. A temple's gilt roof and two crowns are woven in, worth 750 gp."
        secret: "The egg is alive, and needs a month of bonfires. The chick will carry six people, and will take the first that it sees for its mother."
        tale: "They say there was once a wren that could carry off a church."
        subjects: [nest, egg]
        foes: [{creature: giant-weasel, number: 3}]
        gp: 750
        hoard: "none"
        features: [{words: "bird's nest", symbol: mound, feet: 300}]
        below:
          built: cave
          fall: beast
          way_in: "A gap between two trunks is greasy with fur."
          way: open
          secret: {name: "Egg", shows: [nest], seen: "A speckled **dome** fills the chamber, and once an hour something in it turns over", text: "The egg taps back, if it is tapped. The weasels will be through the shell in three days.", retold: "The dome is a live egg, which needs a month of bonfires. The chick will carry six people, and obey the first that it sees."}
          occupant: {name: "Lining", shows: [bones, nest], seen: "**Down** lies ten feet deep, with tunnels in it", text: "The weasels strike from inside the down, which burns in a flash <dodge 2d6>.", retold: "Three giant weasels have the nest's lining."}
          treasure: {name: "Bright Corner", shows: [rubble], seen: "A **weathercock**, a crown and a suit of gilt armour are plaited into the wall", text: "Each holds up a trunk <dodge 2d6: unless it is propped>.", retold: "The bird's bright things are worth 750 gp in all."}
          clues: ["a shepherd's note: *One egg did not break. It is warm*", "a flake of warm shell, which taps when it is tapped. It shows that the egg is alive", "a drawing of six people riding on a wren. It shows what the chick will carry"]
      - when: old
        landmark: "A dead **shoot**, six hundred feet high, stands where the market was. Cottages hang from it, like washing."
        cause: "The roots of the sky's tree put up a shoot under {here}, between supper and breakfast."
        occupant: "Five crow folk have moved into the upper houses, and drop crockery on callers."
        treasure: "The moneylender's house is the highest. His box holds 320 gp, and the branch creaks <dodge 3d6: if two climb together>."
        secret: "For a week beforehand, the wells tasted of sap and the cats would not touch the floor. The nearest village has those signs now."
        tale: "They say that {here} has gone up in the world."
        subjects: [shoot, crow]
        foes: [{creature: crow-folk, number: 5}]
        gp: 320
        hoard: "in the highest cottage"
        features: [{words: "shoot", symbol: tree}]

    factions:
      - name: The Under-Gardeners
        when: not living
        to: living, not lone
        who: "head gardener"
        creature: druid
        wants: "to sit in its shade for one minute"
        face: "Quiet people with green thumbs, really green, who look at a town and see a place that needs weeding."
        want: "They want one shoot to live, and will give it whatever ground, water and bone meal it needs."
        means: "They have thirty hoes, six blind suckers on leads, and a knack of telling where a root lies."
        seat: "**{person}** directs {faction} from a potting shed. A plan of {there} is marked out in beds."
        echo: "A stranger of {faction}, from {here}, is tasting the soil in people's yards, and nodding."
        subjects: [garden, shoot]
        foes: [{creature: farmers, number: 30, name: "Gardeners", peaceful: true}, {creature: blind-sucker, number: 6, peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They lead the water of {place} away to a shoot, and the wells fail.", sign: "A very neat ditch is getting nearer.", stop: "Find them another spring, or breach the ditch and hold it.", news: "Water is sold by the cup at {place}, in sight of a fine green tower."}
          - {effect: killed, text: "They dig in {ruler} of {place}, since a shoot does best on noble bone.", sign: "The ruler is sent a basket of vegetables, and asked to turn the first sod of something.", stop: "Go in the ruler's place, or supply the bones of a better family.", news: "{ruler} of {place} has vanished, and something is coming up beautifully on the green."}
          - {effect: ruined, moon: full, text: "They coax a root up under {place}, which has been so well manured for so long.", sign: "The cellars smell of sap, and doors have begun to stick.", stop: "Salt the ground, or show {person} richer soil where nobody lives.", news: "{place} is two hundred feet up, in pieces, and in leaf."}
      - name: The Second Cut
        when: living, not small
        to: living, not lone
        who: "timber baron"
        creature: warlord
        wants: "to be remembered with the first fellers"
        face: "Big, cheerful loggers with gold teeth, who race each other to every new shoot."
        want: "They want each shoot cut at its best, since one of them is a fleet, and the sky has stayed up so far."
        means: "They have a hundred axes, orders from three navies, and lookouts on every height."
        seat: "**{person}** rules {faction} from a chair made of one splinter. A chalk line on the map goes through {there}."
        echo: "A logger of {faction}, from {here}, is pacing out the main street, and looking back over his shoulder at something tall."
        subjects: [timber, axe]
        foes: [{creature: labourer, number: 100, name: "Loggers", peaceful: true}]
        steps:
          - {where: there, effect: road, text: "They drop a shoot across the road at {place}, and leave it there to season.", sign: "Chopping is heard, day and night, from a mile away.", stop: "Get at the wedges, and make it fall the other way.", news: "A log forty feet thick lies across the road at {place}."}
          - {effect: taken, text: "They make {place} their camp, and pay everyone in tokens.", sign: "A stranger buys the inn, the mill and the constable.", stop: "Beat their best axe in a match, for the deeds.", news: "{place} belongs to the loggers, and wakes to a whistle."}
          - {effect: prices, text: "They blast out a living root at {place}, and the fields above it die.", sign: "Kegs go down a new shaft, and the crops turn their leaves away.", stop: "Show the buyers that root wood goes on growing, inside a ship.", news: "Nothing will grow round {place}, and the ground is sinking in a long line."}
      - name: The Polemen
        when: living, not lone
        to: living, not lone
        who: "master of poles"
        creature: sergeant
        wants: "a pole ten feet longer"
        face: "Hill folk with huge shoulders, who take turns to stand on summits and push."
        want: "They want the sky kept off the high pastures, though each place that they lift makes it bag somewhere else."
        means: "They have seventy poles, a chain of whistlers, and the gratitude of every shepherd."
        seat: "**{person}** calls the heaves for {faction}, using a wet sheet for a model. The bulge in it is over {there}."
        echo: "Two of {faction}, from {here}, are advising people to take down their weathercocks, and will not meet anyone's eye."
        subjects: [pole, shepherd]
        foes: [{creature: militia, number: 70, name: "Polemen", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They shove the sag over {place}, where it lies on the fields for a week and freezes them.", sign: "Ears pop, and smoke spreads out flat at the height of the eaves.", stop: "Show {person} an empty place to send it, and carry the poles there.", news: "The sky has been down at {place}, and the crops are blue and dead."}
          - {effect: rumour, text: "They take every roof beam in {place}, to splice into longer poles.", sign: "Somebody has been round with a knotted string, looking at ceilings.", stop: "Bring them the masts of a ship, or a dead shoot.", news: "There is not a roof left at {place}, and the polemen have gained nine feet."}
          - {effect: road, text: "They push too hard above {place}, and tear a hole, through which a century's rain comes down.", sign: "A dark, wet bulge hangs over the road, with a pole in the middle of it.", stop: "Get them to pad the pole, or draw the water off with a small prick elsewhere.", news: "A waterfall stands on the road at {place}, and has no top."}
      - name: The Upper Families
        tone: comic
        when: not living
        to: living, not lone
        who: "exiled margrave"
        creature: duellist
        wants: "to die without having touched the ground"
        face: "Long-toed gentry on stilts, whose ancestors lived in the branches, and who have never set foot on the earth."
        want: "They want the sky to come low enough to step on, since their estates are still stuck in it."
        means: "They have twenty stilt-fencers, grapnels with a mile of silk, and the crow folk for servants."
        seat: "**{person}** holds the court of {faction} in a hammock. A winch has been ordered, for delivery to {there}."
        echo: "A lady of {faction}, from {here}, has taken a room by its window, and flies a kite with a hook on it."
        subjects: [stilt, exile]
        foes: [{creature: thanes, number: 20, name: "Stilt-fencers", but: [climbs], peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They hook the sky over {place}, and winch it down to the height of the temple roof.", sign: "A silk line goes up from a chimney, and is very taut.", stop: "Cut the line, from a safe distance.", news: "You can touch the sky from the tower at {place}, and it is damp."}
          - {effect: taken, text: "They occupy the roofs of {place}, and declare everything below the gutters to be serfs.", sign: "Planks appear between the upper windows.", stop: "Get {person} to touch the ground, before witnesses.", news: "{place} is ruled from its rooftops, and rent goes up in a basket."}
          - {effect: ruined, follows: 1, text: "They haul a piece of their old estate through the sky over {place}, and it does not stay up.", sign: "Twigs, tiles and a very old shoe fall out of a clear day.", stop: "Climb up first, and bring back proof that the floors are rotten.", news: "A castle has fallen on {place}."}

    mystery:
      - question: "Why was the tree cut down?"
        answers:
          - answer: "For daylight. Those who lived on the ground had never seen the sun, and ate what the branches dropped. They knew about the sky, and thought a few centuries of mornings worth it."
            proof: "The fellers' letter to their descendants is here, and does not apologise. With it is what they saved for the purpose: 2,000 gp, and a true table of where the sky will touch first."
            room: {name: "Room of the First Morning", shows: [chest, dais], seen: "A shaft lets one **sunbeam** on to a stone box, and the floor round it is worn by bare feet"}
            gp: 2000
            clues:
              - {when: not living, text: "Graves of the oldest kind have washed open by {spot}. The bones are small and bowed, with huge eye sockets; in the next layer up, they are straight.", secret: "The bones show that people were stunted by the tree's shade, and felled it for daylight."}
              - {text: "A rock near {spot} is painted black, but for one yellow dot, with a crowd lifting babies towards it. An arrow of axes points to {there}.", secret: "The painting shows that the tree was felled to let in the sun."}
              - {when: "living, not lone", text: "At dawn, everyone here faces {there}, makes a chopping motion, and says *and cheap at the price*. They do not know why.", secret: "The gesture recalls that the tree was felled to let in the sun."}
              - {when: not living, text: "Ladders lashed end to end lie in a heap by {spot}, under a dropped boulder. The topmost skeleton has a begging bowl, and a hook for moving one leaf aside.", secret: "The ladders show that the ground folk begged for daylight before they felled the tree."}
              - {when: not living, text: "A sundial stands near {spot}, very crudely made from an axe head, and worn by kisses. Its makers left a stack of sky props beside it, pointing to {there}.", secret: "The sundial shows that the tree was felled for daylight, by people who knew that the sky would fall."}
          - answer: "Something was climbing down it. Watchers saw it leave the {moon|evening star|top of the night}, and the axes finished with a day to spare. It is still up there, on the sky, and its weight is not helping."
            proof: "The tip of the climber's foremost limb was caught in the fall, and is here, alive. It shrinks from {cockcrow|salt|its own reflection}. Whatever is raised to the sky again must be girdled with that, or it will be used as a ladder."
            room: {name: "Specimen Vault", shows: [cage, chains], seen: "A **claw** as long as a boat is stapled to the floor, and keeps feeling for the next hold"}
            foes: [{creature: tentacled-horror, name: "Severed limb", but: [rooted], peaceful: true}]
            clues:
              - {when: not living, text: "A slab of the old bark lies by {spot}. It is scored by claws a yard apart, and the splinters all point the way that was down.", secret: "The claw marks show that something was climbing down the tree when it was felled."}
              - {text: "A watcher's tally near {spot} counts backwards: *ninth bough, eighth bough*. It ends *Tell them at {there} to chop faster.*", secret: "The tally shows that the tree was felled to stop something from climbing down it."}
              - {when: "living, not lone", text: "Nobody here leaves a ladder standing overnight. They say *it might come down*, and that a piece of it is kept at {there}.", secret: "The ladders recall that the tree was felled to stop something from climbing down it."}
              - {when: not living, text: "From {spot}, at sunset, five dents can be seen in the sky, like fingers behind a tent wall. They move, and always gather over {there}.", secret: "The dents are the thing that was climbing down the tree. Its severed claw is at {there}."}
              - {when: not living, text: "A ring of iron spikes, half a mile round, rusts near {spot}. It was a collar, with the points turned upwards, and it has been trodden flat.", secret: "The collar failed to stop something from climbing down the tree, so the tree was felled."}
          - answer: "For a {fiddle|flute|harp}. A maker knew that the only perfect wood was a piece the size of a loaf, at the very heart, and invented a prophecy to get it cut out."
            proof: "The instrument is here, with the maker's confession, and it was worth it. All who hear it stand still <resist: listen until it stops>, and the sky draws up a yard for each hour that it is played well."
            room: {name: "Maker's Shop", shows: [table, bench], seen: "A small **case** lies on a workbench, in a room that is otherwise filled by one curl of shaving"}
            clues:
              - {when: not living, text: "A tablet by {spot} foretells doom unless the tree is cut. On the back is a first draft, with other dooms tried and crossed out, and a sketch of a {fiddle|flute|harp}.", secret: "The tablet shows that an instrument maker forged a prophecy, to have the tree felled."}
              - {text: "A slice of the heartwood lies near {spot}, as big as a field. One piece, the size of a loaf, has been cut from the centre and carried to {there}. The rest was left to rot.", secret: "The slice shows that the whole tree was felled for one piece, to make a {fiddle|flute|harp}."}
              - {when: "living, not lone", text: "No {fiddle|flute|harp} is allowed here, and the word is an insult. It means someone who would burn a house to light a pipe, *like him at {there}*.", secret: "The insult recalls that the tree was felled to make one {fiddle|flute|harp}."}
              - {when: not living, text: "The statue of the prophet of the felling stands by {spot}. He has a glue pot on his belt, and his head is cocked, as he raps on a piece of wood.", secret: "The statue shows that the tree was felled at the word of an instrument maker, who wanted its wood."}
              - {when: not living, text: "When the wind blows from {there}, one faint note is heard by {spot}. Every wooden thing answers it, and those who hear find that they would give a great deal for the next.", secret: "The note is from the {fiddle|flute|harp} for which the tree was felled."}
      - question: "Why does every shoot die?"
        answers:
          - when: "living, not lone"
            who: "hereditary woodward"
            creature: master-hunter
            wants: "to hand on the round with nothing missed"
            answer: "{person}, of {there}, is the last of a long line that was hired to keep the stump from sprouting. Nobody ever told them to stop, and they are very good at it."
            arrival: "A cottage near {spot} has dozens of pairs of worn-out boots nailed along its wall."
            proof: "{person} keeps a **copper auger** and a crock of poison, and has never once looked up. Only the employer can end the hire, but anyone with a feller's axe and a straight face might pass for that."
            clues:
              - {when: not living, text: "A dead shoot stands by {spot}. Low down, under a plug of moss, is one neat hole with a green stain, and small boot prints lead towards {there}.", secret: "The hole was bored by {person}, who poisons every shoot of the tree."}
              - {text: "A long row of notches is cut near {spot}, the first worn almost away. Each has a different initial and the same surname, and the words *Round done, home to {there}*.", secret: "The notches are cut by the family of {person}, who have always killed the tree's shoots."}
              - {when: "living, not lone", text: "The dyer has a standing order for blue vitriol, the oldest in the book. It goes to {there}, *for weeds*, and has lately gone up from a jar to a cartload.", secret: "The vitriol goes to {person}, who poisons the tree's shoots with it."}
              - {when: not living, text: "Worn-out augers are heaped by {spot}: flint at the bottom, then bronze, then iron. All have the same mark on the handle, and the top one is wet.", secret: "The augers belong to a family that was hired to kill the tree's shoots. {person}, of {there}, still does."}
              - {when: not living, text: "A tidy bivouac is hidden near {spot}, with a view of a young shoot. A knotted string gives its girth each day, and a jar of blue crystals stands ready.", secret: "The bivouac belongs to {person}, of {there}, who will be back to poison the shoot."}
          - when: "living, not lone"
            who: "prize gardener"
            tone: comic
            creature: farmers
            wants: "to win for the twentieth year running"
            answer: "{person}, of {there}, has grafted a {pear|plum|gooseberry} on to the taproot. All the strength of the tree goes into one small bush, and the shoots starve."
            arrival: "One garden by {spot} has a wall twenty feet high, and the air above it shimmers."
            proof: "The **bush** bears one fruit a year, which adds ten years to a life and weighs as much as a calf. {person} has sold the next five, at 1,000 gp each, to the region's rulers. The graft parts at a stroke, and the sap comes out like a river <dodge 3d6>."
            clues:
              - {when: not living, text: "A great root lies bare by {spot}, and gurgles. All its sap is running away from the withered shoot beside it, towards {there}.", secret: "The sap is running to a bush that {person} has grafted on the root, and so the shoots starve."}
              - {text: "Someone has spat out a {pear|plum|gooseberry} pip near {spot}. It is the size of a skull, has the grain of the old timber, and is wrapped in a prize card from {there}.", secret: "The pip is from a bush that {person} has grafted on the great tree's root. It starves the shoots."}
              - {when: "living, not lone", text: "The growers here have given up showing. The same person from {there} always wins, ever since digging a very deep well and never drawing water from it.", secret: "The winner is {person}, whose graft on the great tree's root starves its shoots."}
              - {when: not living, text: "A shoot by {spot} has died with no wound on it. It is as hollow as a straw, and sucked in at the sides.", secret: "The shoot was sucked dry by a graft that {person} has made on the root, at {there}."}
              - {when: not living, text: "Old trial grafts stick out of a root near {spot}, bound with wax and rag. A label says *Too near the surface. Try the main one, at home.*", secret: "The label is by {person}, of {there}, whose graft on the main root starves the shoots."}
          - when: "not living"
            who: "scarred recluse"
            creature: dryad
            wants: "a promise that can be believed"
            answer: "The tree's own spirit, who goes by the name of {person}, pinches them out. It felt every stroke for three lifetimes, and would sooner have the sky fall than be tall again."
            arrival: "Everything that grows near {spot} is ankle high, and perfect. A hovel stands among it, too low to sit up in."
            proof: "{person} has a **scar** that goes right round the waist, and faints at the sound of chopping. It would let one shoot grow for a guard that will never sleep, or for every axe in a province, laid at its door."
            clues:
              - {when: not living, text: "The tip of a dead shoot lies by {spot}. It was nipped off by a finger and thumb, from inside the bark, and somebody has wept sap on it.", secret: "The shoot was nipped by {person}, the tree's own spirit, who is afraid to grow."}
              - {text: "Barefoot prints come out of a root near {spot}, circle a dying shoot, and go off towards {there}. Moss has sprung up in each.", secret: "The prints are those of {person}, the tree's own spirit, who kills its shoots."}
              - {when: "living, not lone", text: "A stooping stranger from {there} screamed when the cook split a log, and had to be held. Those who did so say that it felt like two halves, tied together.", secret: "The stranger is {person}, the tree's own spirit, who kills its shoots for fear of the axe."}
              - {when: not living, text: "Words have grown in the bark of a shoot by {spot}, over and over, up to where it died: *keep small, keep small, they will see you*.", secret: "The words are those of {person}, the tree's own spirit, who is afraid to grow."}
              - {when: not living, text: "A shoot near {spot} has been bent over and pegged to the ground, tenderly, and hidden under {plants}. The pegs are a kind of twig that grows only at {there}.", secret: "The shoot was hidden by {person}, the tree's own spirit, who is afraid to grow."}
      - question: "What could take the weight of the sky?"
        answers:
          - answer: "The tree bore one seed, and the fellers kept it. It will reach the sky in a night, if it is planted in a hearth that has been lived at for a lifetime, and the whole settlement goes up with it."
            proof: "The seed is here, and takes four to carry. It sprouts at the first drop of water, wherever that is. Afterwards the sky is safe, and three provinces are in shade for ever."
            room: {name: "Dry Room", shows: [dais, barrels], seen: "A brown **nut**, as large as a hogshead, sits on a bed of salt, under three roofs, one inside another"}
            clues:
              - {when: not living, text: "An empty husk, like an upturned boat, lies by {spot}. It is branded *The only one. Removed to {there}. Keep dry.*", secret: "The husk shows that the tree left one seed, which could hold up the sky again."}
              - {text: "An old road runs past {spot} towards {there}, and has the stumps of posts on both sides. It was roofed for its whole length, and used once.", secret: "The roofed road kept the rain off the tree's one seed, which could hold up the sky again."}
              - {when: "living, not lone", text: "When a house here turns a hundred, a nut is put in the ashes, and the family packs a bag and sits up. In the morning they say *not ours, then; still at {there}*.", secret: "The custom recalls that the tree's one seed must be planted in an old hearth."}
              - {when: not living, text: "A carving near {spot} shows a nut in a fireplace, the moon, and then the same chimney among the stars, with people waving from it.", secret: "The carving shows that the tree's seed, at {there}, grows in a night, and takes a settlement up with it."}
              - {when: not living, text: "Something with huge front teeth has dug hundreds of holes by {spot}, and left each in a rage.", secret: "The holes were dug by the tree's great squirrel, hunting for its one seed. That is at {there}."}
          - when: "not living"
            answer: "Nothing need hold it, if it is pulled tight. The sky is a tent, and one of its guy ropes comes down at {there}. Hauled in, it lifts the middle, and draws the horizon a day's walk nearer on every side."
            arrival: "A stone peg, as tall as a tower, leans out of the ground near {spot}. Birds sit in a long, sagging line on nothing."
            proof: "The **rope** is sky blue and ten feet thick, and has slipped its hitch. Three hundred people could take it in. Whatever lies along the region's borders would be folded under, and two grounded clouds are tangled in the slack."
            foes: [{creature: grounded-cloud, number: 2}]
            clues:
              - {when: not living, text: "A blue fibre, as thick as a wrist, lies by {spot}. It cannot be seen against the sky, and it runs towards {there}.", secret: "The fibre has frayed from the sky's guy rope. Hauling that in would lift the sky."}
              - {text: "From {spot}, at dawn, long wrinkles show in the sky. They all run together, down to one point at {there}.", secret: "The wrinkles show that the sky is a slack tent, which could be pulled tight."}
              - {when: "living, not lone", text: "A tentmaker says that any fool can see what is wrong, and that it is not the pole. She went to {there} to look, and came back with a rope burn across her forehead.", secret: "The tentmaker walked into the sky's guy rope, which needs hauling in."}
              - {when: not living, text: "A rock by {spot} has a diagram of a hitch, with tiny people hauling. Below are two maps of the land, and the second has lost its edges.", secret: "The diagram shows that the sky can be hauled tight at {there}, and that this shrinks the country."}
              - {when: not living, text: "In a gale, a note too low to hear shakes the pebbles near {spot}. An old mark on a stone shows how high they used to jump, *when it was taut*.", secret: "The note is the sky's guy rope, at {there}, which needs hauling in."}
          - when: "living, not lone"
            who: "porter"
            creature: titan
            wants: "to be asked nicely, by someone who knows what it weighs"
            answer: "Somebody held it before the tree did, and was let go without thanks. That is {person}, who has shrunk with idleness and carries sacks at {there}. The terms are one day off a year, on which others must hold it."
            arrival: "A loaded wagon stands near {spot} with no wheels on one side. Someone is holding it up, and eating a pie."
            proof: "{person} has a **flat place** on the back of the neck, stained blue, and would grow back in a week. The yearly relief takes a thousand people with poles, for ever, and the first time that they fail will be the last."
            clues:
              - {when: not living, text: "Two footprints, each the size of a pond, are sunk deep in the rock by {spot}. A line of them leads away towards {there}, getting smaller.", secret: "The footprints are those of {person}, who held up the sky before the tree, and could again."}
              - {text: "A shoulder pad of a thousand fleeces rots near {spot}. It is worn blue on top, and has a tag: *If wanted again, ask at {there}.*", secret: "The pad belongs to {person}, who held up the sky before the tree, and could again."}
              - {when: "living, not lone", text: "A porter from {there} once carried the mill here, to oblige. The same porter is in the oldest tax roll, and keeps glancing up and tutting.", secret: "The porter is {person}, who held up the sky before the tree, and could again."}
              - {when: not living, text: "The oldest drawing by {spot} shows a stooping figure under a line. In the next, a sapling has the line, and the figure stands by with a small bundle.", secret: "The drawing shows that somebody held the sky before the tree did: {person}, now at {there}."}
              - {when: not living, text: "The sky came right down by {spot} last month, on a child. It has two handprints in it now, of ordinary size, and has stayed up since.", secret: "The handprints are those of {person}, a porter at {there}, who could hold up the whole sky."}

    touches:
      - {when: wild, layer: landmark, text: "The **sky** hangs in a bag here, so low that a thrown stone makes it ripple.", secret: "The low sky is full of old rain. One arrow lets out a barrelful, and a second brings down hail <dodge 1d6>."}
      - {when: wild, layer: landmark, text: "A dead **shoot**, as tall as a steeple, stands near {spot}, with one leaf like a sail.", secret: "The dead shoot gives a view of every neighbouring hex. Its leaf will glide one person a mile."}
      - {when: wild, text: "A **wood chip** the size of a barn door is stuck edgeways in the {ground}.", secret: "The chip flew from the axe that felled the sky's tree. It cannot burn or sink, and makes two shields or a raft."}
      - {when: wild, text: "A ridge by {spot} has **bark** on it, and a hole from which sweet air blows.", secret: "The ridge with bark is a hollow root, which leads to the next hex in half the time. Four ring borers live in it.", foes: [{creature: ring-borer, number: 4, layer: secret}]}
      - {when: wild, text: "A small **cloud** is caught in the {plants}, and bleats with thunder.", secret: "The cloud was squeezed out by the sinking sky. Freed, it follows for a week, and rains when it is patted.", foes: [{creature: grounded-cloud, but: [lesser], peaceful: true}]}
      - {when: wild, text: "Dead **larks** lie in a ring near {spot}, all with broken necks.", secret: "The larks hit the sky, which is only ninety feet up here. Anything that flies can be lured into it <dodge 3d6>."}
      - {when: wild, text: "A green **point**, as sharp as a pike, has just broken the {ground}.", secret: "The green point is a shoot of the great tree. It rises sixty feet tonight, with whatever is tied to it."}
      - {when: wild, text: "A lump of **amber** by {spot} has a gnat in it, as big as a goose.", secret: "The amber is the great tree's, and worth 120 gp. By a camp fire it softens, and the gnat gets out.", gp: 120, foes: [{creature: bloodbird, name: "Gnat", layer: secret}]}
      - {when: wild, layer: landmark, text: "Dappled **shade** moves over the ground here, with nothing to cast it.", secret: "The shade is the felled tree's shadow. Whoever crawls along its trunk really rises, and can see every neighbouring hex."}
      - {when: wild, text: "Three white **stems** stand by {spot}, and turn to follow footsteps.", secret: "The stems are stray shoots of the great tree, longing to hold something up. Each carries a heavy pack all day.", foes: [{creature: blind-sucker, number: 3, peaceful: true}]}
      - {when: "wild, high", layer: landmark, text: "The highest rocks are rubbed smooth, and smeared with **blue**.", secret: "The blue is where the sky rests on cold nights, crushing any who stand <endure 2d6>. Painters give 50 gp for the scrapings.", gp: 50}
      - {when: "wild, wooded", text: "Every tree near {spot} has its branches turned up flat, like **hands** under a tray.", secret: "The trees are getting ready to catch the sky. They drop limbs on anyone who cuts so much as a stick <dodge 1d8>."}
      - {when: "wild, wet", text: "A **star** lies in the shallows, hissing, with a bit of stalk on it.", secret: "The star was brushed off as the sky sank. Kept wet, it gives a lantern's light for a year."}
      - {when: "wild, open or barren", layer: landmark, text: "A **trench**, straight and a bowshot wide, runs from one horizon to the other.", secret: "The trench is where a twig of the great tree fell. A day's search along it finds a gold ladder rung, worth 80 gp.", gp: 80}
      - {when: "not living, river", text: "Along one bank, {river} runs **sticky**, and smells of sap.", secret: "The sap bleeds from a root of the great tree. A day's boiling gives one salve, which heals 1d6 and leaves a scab of bark."}
      - {when: "not living, coast", text: "Far out on {water}, a ship is stuck fast by her **masthead**.", secret: "The ship's mast is stuck in the sinking sky. Her crew gives 50 gp to whoever will climb up and saw it through."}
      - {when: "not living, road", text: "A bar across the road bears the words **Low Sky**, and a figure that has been changed four times.", secret: "The sky has sunk to a rider's height beyond the bar. Those who stay mounted are swept off <dodge 1d6>.", tone: comic}
      - {when: ruin, text: "The old **beams** lie sound among the rubble, and some are in bud.", secret: "The budding beams were cut from the sky's tree. One that is planted overnight will hold up any roof."}
      - {when: ruin, text: "A huge **root** has come through the place, and has carefully gone round one corner.", secret: "The root spared the home of the one person who would not chop the sky's tree. No plant or beast attacks those who camp there."}
      - {when: ruin, text: "The tallest wall has been freshly **gnawed**, twenty feet up.", secret: "The gnawing is by the great tree's giant squirrel, which comes at dusk to look for the way up. For any directions it gives a nut that feeds ten.", foes: [{creature: bough-runner, layer: secret, peaceful: true}]}
      - {when: "living, not lone", layer: landmark, text: "A long **pole** stands by every door, with a pad on the end.", secret: "The poles are for pushing back the sky, which sinks to the roofs on cold nights. Guests who help are lodged free."}
      - {when: living, text: "One old table has put out a **twig**, which is snipped off before visitors come.", secret: "The table was cut from the sky's tree, and is waking. Its twig, held loosely, points to the nearest living shoot."}
      - {when: "living, not lone", text: "Everyone walks with a slight **stoop**, and tall strangers make them wince.", secret: "People stoop because the sky comes down here at dawn. Anyone over six feet who is then outdoors is frostbitten <endure 1d6>."}
      - {when: "living, not lone", who: "steeplejack", text: "{person}, a **steeplejack**, has one blue hand, and keeps it in a mitten.", secret: "The steeplejack's blue hand went through the sinking sky. For 1 gp it tells tomorrow's weather, and is never wrong."}
      - {when: "living, not lone", text: "Axes are kept in **bags**, and are never named out of doors.", secret: "The axes are hidden from the great tree's roots. Whoever shows one bare gets a shoot through the bed that night <dodge 1d6>."}
      - {when: "living, not small", text: "Top floors go for nothing, and the rich are bidding for **cellars**.", secret: "The rich want cellars because the sky is sinking. Attic lodgings are free, and ice can be scraped off the sky from their windows."}
      - {when: living, text: "The **moon** passes so close here that it rattles the shutters.", secret: "The moon is low because the sky is sinking. A rope thrown over it at the full tows one person three hexes west.", tone: comic}
      - {when: "living, not lone", text: "One dwelling has risen a **foot** since spring, and its owner has added a step.", secret: "A shoot of the great tree is under the risen house, and bursts through in nine days. The owner gives 20 gp to have it dug out."}

creatures:
  ring-borer:
    name: Ring borer
    level: 1
    kind: vermin
    mind: animal
    armour: light
    speed: slow
    moves: [burrows]
    attacks: rasp 1d6
    morale: 7
    powers:
      - {name: Eats wood, rule: "on a hit, <dodge: lose a shield, bow or haft>", minor: true}
      - {name: Old voices, rule: "it belches scraps of talk from the years that it has eaten", minor: true}
    number: 2d4
    text: "A grub as long as a bench, which has chewed through ten thousand summers of the stump, and is running short."
    habits: ["eating a signpost", "repeating half of an ancient proposal of marriage"]
    sign: "A round hole, and a voice in it, discussing a dead king."
    way_out: "Throw it something old and wooden."
  blind-sucker:
    name: Blind sucker
    level: 2
    kind: plant
    mind: dim
    armour: light
    speed: slow
    attacks: thrust 1d6
    morale: 11
    powers:
      - {name: Hold aloft, rule: "on a hit, <struggle: be lifted fifteen feet, and kept there>"}
    number: 1d6
    text: "A white shoot that has broken from the root and gone looking for the sky. It takes anything heavy for it."
    habits: ["holding up a bewildered sheep", "straining under a bridge", "feeling the underside of a cart"]
    sign: "A boulder, on top of a stalk."
    way_out: "Spread a blue cloak over it. It stands quite still, fulfilled."
  grounded-cloud:
    name: Grounded cloud
    level: 3
    kind: spirit
    size: large
    mind: animal
    attacks: spark 1d8 at 20
    morale: 7
    powers:
      - {name: Vapour, rule: "takes half damage from weapons, and those inside it cannot see"}
      - {name: Rises, rule: "a bonfire lifts it away in ten minutes", minor: true}
    number: 1d2
    text: "It has been squeezed out from under the sky, and is muddy, frightened and full of lightning."
    habits: ["dragging itself along a hedge", "drinking a pond", "trying to jump"]
    sign: "A wet trail, ten yards wide, and hair standing on end."
    way_out: "Put down all metal, and speak softly."
  bough-runner:
    name: Bough-runner
    level: 6
    kind: beast
    size: large
    mind: average
    armour: light
    speed: swift
    moves: [climbs]
    attacks: chisel teeth 2d6
    morale: 8
    powers:
      - {name: Bury, rule: "on a hit, <struggle: be stuffed in its cheek, to be buried later>"}
    number: "1"
    text: "A red squirrel as big as a hay wain, which carried news between the roots and the crown. It was on its way up."
    habits: ["running up a tower, and off the top", "burying a hut", "going over its message, so as not to forget"]
    sign: "A chattering, like a cart on cobbles."
    way_out: "Point, and say that the tree is that way."
