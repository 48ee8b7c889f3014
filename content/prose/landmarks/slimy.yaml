landmarks:
  - name: "The Salt Knight"
    when: slimy
    to: wild
    who: "knight escort"
    landmark: "A figure in **armour crusted with rock salt** stands in a circle of clean, dead ground. The slime draws back as she breathes."
    hidden: "{person} escorts travellers for 10 gp a day. She is visibly smaller after rain."
    secret: "There is only salt inside. She needs a fresh sackful from {there}, and is too proud to ask."
    echo: "A block of rock salt lies among the {plants}, with knight-shaped pieces cut out and '{here}' scratched on top."
    rumour: "No slime will come within a yard of {here}."
    truth: true
    subjects: [salt, knight]
    creature: knight
    wants: "a fresh sack of salt, without having to ask"

  - name: "The Cube"
    when: slimy
    to: ruin, not forgotten
    landmark: "A **perfect cube of jelly**, ten feet each way, sits in the open among the {plants}, trembling with nerves."
    hidden: "It grew up in a corridor, and is terrified of space. A key and {a helmet|a lamp|six coins} float inside."
    secret: "Led home between two planks to {there}, it will clear every passage and give up the key."
    echo: "One square corridor is spotlessly clean, and ends at a locked door. A square trail leads off towards {here}."
    subjects: [jelly, key]
    tone: comic
    foes: [{creature: clear-jelly, name: "Nervous cube", but: [timid], layer: landmark, peaceful: true}]

  - name: "Glass Oars"
    when: slimy
    who: "boat-keeper"
    landmark: "Drawn up on the {ground} is a **boat of thick green glass**, with glass oars. It is chained to a post."
    hidden: "It crosses any slime unharmed. {person} hires it out at 8 gp, and warns against looking down."
    secret: "Through its bottom one can see a street, with lamps lit and people looking up."
    rumour: "There is a town under the slime at {here}, and its people are all dead."
    truth: partly
    subjects: [boat, glass]
    quiet: true

  - name: "The Moult"
    when: slimy
    to: wild
    landmark: "The **empty skin** of something enormous lies draped over the {plants}, clear and still damp. It has no openings at all."
    hidden: "Cut and tied, it makes a dozen suits that no acid can harm, worth 20 gp each."
    secret: "The suits smell like a rival to their former owner, who is now a size larger and lives near {there}."
    echo: "A huge, soft, newly moulted ooze shelters here, easily hurt for three more days. Its trail comes from {here}."
    subjects: [skin, ooze]
    gp: 240
    echo_foes: [{creature: great-ooze, name: "Moulted ooze", but: [wounded, unarmoured]}]

  - name: "The Taster"
    when: slimy
    to: living, not small
    who: "slime-taster"
    landmark: "A thin man kneels at a puddle with a **silver spoon**. Little flags of different colours stand in all the other puddles."
    hidden: "{person} is compiling a guide. White flags are edible, red are fatal, and he has run out of red."
    secret: "He is now immune to everything, and so his last thirty entries are wrong <endure 2d6>. A printer at {there} has them."
    echo: "A bookseller is launching a guide to the edible slimes of {here}, with a free tasting."
    rumour: "Any slime with a white flag at {here} is safe to eat."
    truth: false
    subjects: [taster, poison]
    tone: comic
    wants: "to finish his guide"

  - name: "The Soft Fort"
    when: slimy
    to: living, not small
    landmark: "A **watchtower** has gone soft, and droops over until its battlements touch the ground. The sentry now stands on the wall."
    hidden: "A violet slime in the cellar makes stone like dough for {an hour|a day|a week}. It travels in wooden pails."
    secret: "Two pails are missing, and so is a corporal who used to talk about the vault at {there}."
    echo: "A strongroom wall has a deep handprint in it. A soldier from {here} lodges next door."
    subjects: [tower, theft]
    tone: comic
    foes: [{creature: soldiers, number: 6, name: "Sentries", layer: landmark, peaceful: true}]

  - name: "The Rust Garden"
    when: slimy
    landmark: "**Orange slime** coats a litter of shapes that were once weapons. A notice, carved in wood, advises going round."
    hidden: "It leaps a yard to reach iron <dodge: lose a weapon or armour>, and ignores everything else. A clay pot holds it safely."
    secret: "One sword in the middle is still bright. It is not iron, and has never needed sharpening. It would fetch 300 gp."
    rumour: "Leave your iron behind at {here}, or it will be left for you."
    truth: true
    subjects: [rust, sword]
    gp: 300

  - name: "The Foundling Pool"
    when: slimy
    to: living
    landmark: "A **baby** lies gurgling on the surface of a pool, which rocks it. Tendrils shoo the flies away."
    hidden: "The pool has fed it for months, but the child's fingers are turning clear."
    secret: "It will give the child up to its family at {there}, provided it may visit. They threw it in."
    echo: "An uncle enjoys an infant's inheritance, and has had a horror of jelly since a trip to {here}."
    subjects: [baby, pool]
    foes: [{creature: acid-ooze, name: "Nursing pool", but: [greater], layer: landmark, peaceful: true}]

  - name: "The Bursting Ground"
    when: slimy
    landmark: "The ground is covered in **taut grey blisters**, each as big as a hut. Shapes turn over inside them."
    hidden: "A blister bursts at a heavy tread, and lets out a half-made copy of the last creature to pass. It lives an hour, in a rage."
    secret: "A dragon landed here last week. Its blister is the big one, nearly ripe, and the scales will be real, and worth 500 gp."
    subjects: [blister, double]
    gp: 500
    foes: [{creature: slime, number: 2, name: "Half-made copies", but: [fearless]}, {creature: young-dragon, name: "Half-made dragon", but: [slimy, wounded], layer: secret}]
    hoard: "none"

  - name: "The Glazed Meadow"
    when: slimy
    landmark: "Under a **dome of hardened slime** stands a patch of ordinary meadow, with daisies, a cow and a cottage."
    hidden: "The family inside wave. They believe the whole world has been dissolved, and that visitors are ghosts."
    secret: "Their air is failing. They will fight anyone who breaks in, unless shown {a fresh apple|a live bird|a dry loaf}."
    rumour: "There is a farm under glass at {here}, with the people still in it."
    truth: true
    subjects: [dome, family]
    foes: [{creature: farmers, number: 5, name: "Cottagers", peaceful: true}]

  - name: "The Silver Trails"
    when: slimy
    landmark: "**Trails of real silver** loop over the {ground}, as thin as foil. They all lead into one low cave."
    hidden: "A day's peeling yields 40 gp. The four snails that lay it are as big as calves, and graze on a lode inside, worth ten times that."
    secret: "They need lime for their shells, and get it from bones. They are slow, but they seal the cave mouth first."
    subjects: [snail, silver]
    gp: 400
    below:
      built: cave
      fall: beast
      way: open
      way_in: "The silver trails run together into the low cave."
      secret: {name: "Lime Heap", shows: [bones], seen: "**Bones** lie in a heap, rasped as thin as paper", retold: "The snails need lime for their shells, and get it from bones. They are slow, but they seal the cave mouth first.", text: "Ten minutes after the party arrives, one goes to plug the way in. The plug sets in an hour, and then takes a day to cut; salt stops the work."}
      occupant: {name: "Grazing Wall", shows: [stalagmites], seen: "The **wall** is licked into smooth, bright hollows", text: "Four snails as big as calves graze here, and creep after anything with bones in it. They stop to eat any bone thrown down, and will not cross salt."}
      treasure: {name: "Lode", shows: [rubble], seen: "A **vein of silver** as wide as a hand crosses the roof", text: "The lode is worth 400 gp, and takes four hours to dig. Picks bring the snails in half an hour."}
      clues: ["a miner's note: *they shut the door behind you; bring salt*", "a gnawed thigh bone, tagged *throw one, and they stop*", "a roll of silver foil, dropped by somebody running"]
    foes: [{creature: giant-slug, number: 4, name: "Silver snails", but: [lesser, armoured]}]
    hoard: "none"

  - name: "The Swallowed Wizard"
    when: slimy
    to: ruin, not forgotten
    who: "dissolved wizard"
    landmark: "A **pointed hat** floats upright in a mound of green ooze, above a pair of spectacles. The mound clears its throat."
    hidden: "{person} was dissolved, but won the argument afterwards. She casts small spells in exchange for being read to."
    secret: "The ooze takes over when she is bored. Her own books are at {there}, and she has heard everything else."
    echo: "A shelf of dry, chained books survives, each inscribed 'If found, bring to {here} and read aloud'."
    subjects: [wizard, ooze]
    tone: comic
    creature: hedge-wizard
    wants: "to be read something new"
    foes: [{creature: acid-ooze, name: "Green ooze", layer: landmark, peaceful: true}]

  - name: "The Ladle Toll"
    when: slimy
    who: "causeway keeper"
    landmark: "A causeway of rubble crosses the ooze. At its gate, each traveller is handed a **ladle** and pointed at the encroaching edge."
    hidden: "The toll is a hundred scoops. The keeper, {person}, has not seen the far end in years."
    secret: "The far keeper has been ladling it back the whole time. Either would pay well to learn this, then want revenge."
    subjects: [toll, ladle]
    tone: comic
    wants: "to see the ooze go down by an inch"

  - name: "The Sweat Lodge"
    when: slimy
    to: wild
    landmark: "A hut of {material} steams beside a yellow pool. Bathers go in grey and ill, and come out leaving a **slime in their own shape**."
    hidden: "The shape is their sickness. The cure costs 40 gp, and the shapes are kept in a pen."
    secret: "A {plague|palsy|fever} has climbed out, and is walking home to {there} to find its owner."
    echo: "A lately cured miller hides in a hut of {material}. Something yellow from {here} is asking for him."
    rumour: "They can sweat any sickness out of you at {here}, and it never comes back."
    truth: partly
    subjects: [sickness, bath]
    echo_foes: [{creature: slime, name: "Walking sickness", but: [diseased]}]

  - name: "The Pearl Makers"
    when: slimy
    landmark: "Workers drop **pebbles** into a milky pool, and rake out others that have grown lustrous."
    hidden: "It coats anything that irritates it. A year's coat is worth 5 gp a pebble."
    secret: "An extremely irritating overseer went in six years ago. Raised from the bottom, where the pool coats divers too <struggle hard 3d6>, he would fetch 2,000 gp."
    subjects: [pearl, overseer]
    tone: comic
    gp: 2000

  - name: "The Thousand Blobs"
    when: slimy
    to: living, not small
    who: "monster hunter"
    landmark: "A battlefield of **tiny black blobs**, thousands of them, surrounds an exhausted man with an axe."
    hidden: "There was only one when {person} began. He cannot see where he is going wrong."
    secret: "The bounty at {there} really is 1 gp each, alive or dead. They merge again if carried in one sack."
    echo: "A clerk offers a bounty per black slime from {here}, and has only 60 gp in hand."
    subjects: [blob, bounty]
    tone: comic
    gp: 60
    creature: veteran
    wants: "to be finished by nightfall"
    foes: [{creature: crawling-swarm, name: "Black blobs", but: [slimy], layer: landmark, peaceful: true, power: "edged weapons only divide it"}]

  - name: "The Rose Pool"
    when: slimy
    landmark: "Pilgrims' sandals lie in rows beside a **rose-coloured pool**, which hums in many voices."
    hidden: "Those who wade in join a blissful common mind <resist: stay for ever>. It answers questions with all their knowledge."
    secret: "One voice slips 'help' into every answer. Raking her bones out would free her, and anger the rest."
    rumour: "Nobody who has gone into {here} has ever regretted it."
    truth: partly
    subjects: [pool, pilgrim]
    foes: [{creature: acid-ooze, name: "Rose pool", but: [greater, charming, rooted], layer: landmark, peaceful: true}]

  - name: "The Sealed Vent"
    when: slimy
    landmark: "A **lead plug**, six feet across, is chained down in the {ground}. Black slime sweats round its rim, and feels about."
    hidden: "The chains are gold under their crust, and worth 400 gp each. There were six, and there are three."
    secret: "What is below has a mind, and pays thieves in advance, with dreams of where the chains are. Two would hold it; one would not."
    subjects: [chain, seal]
    gp: 1200
    below:
      built: prison
      fall: beast
      way: shaft
      way_in: "An inspection shaft goes down beside the plug, under a lid of lead."
      secret: {name: "Underside of the Plug", shows: [chains, pit], seen: "**Six chains** come down to six ring bolts, and three hang slack", retold: "The slime under the plug has a mind, and sends thieves dreams of the chains. Two would hold it; one would not.", text: "Three are left, worth 400 gp each, and each takes an hour to saw. It speaks in a loved voice, swears that a fourth is hidden, and attacks once it is free."}
      clues: ["a warden's rule: *never fewer than two chains, whatever you dream*", "a nightcap, with a note: *it told me there were four*", "a map of the chains, drawn on a pillowcase"]
    foes: [{creature: great-ooze, name: "Thing below", but: [speaks], layer: secret}]
    hoard: "none"

  - name: "The Lamp Oozes"
    when: slimy
    to: ruin, not forgotten
    landmark: "After dark, **glowing blobs** creep out over the {plants} and arrange themselves in two lines, like a lit street."
    hidden: "They are copying a place they once lived. Blobs mark each door, and one marks a hiding place."
    secret: "The street is at {there}. The brightest blob sits where the lamplighter kept his 300 gp."
    echo: "Empty lamp brackets line the way, each with a dried trail leading off towards {here}."
    subjects: [lamp, street]
    gp: 300

  - name: "The Embalmers"
    when: slimy
    to: living, not steading, not lair
    who: "embalmer"
    landmark: "Corpses arrive by handcart at a **vat-shaped hollow** of blue slime, and leave looking better than they ever did."
    hidden: "The glaze lasts for ever, and costs 60 gp. The joints stay poseable."
    secret: "{person} has done the same elder from {there} three times, for wear. He is still signing things."
    echo: "A very shiny elder sits at a window, attended by relatives, and goes to {here} yearly for his health."
    subjects: [embalmer, elder]
    tone: comic

  - name: "The Lost Wax"
    when: slimy
    landmark: "A **hollow in the shape of a running woman** goes right through a wall of stiff jelly. Her jewellery hangs in place inside."
    hidden: "Reaching the {necklace|tiara|girdle}, worth 200 gp, means fitting oneself into her pose exactly <dodge: touch the side>."
    secret: "The jelly wakes at any touch on the sides. Fill the hollow with clay instead, and she steps out, grateful."
    subjects: [jelly, jewel]
    gp: 200
    foes: [{creature: clear-jelly, name: "Wall of jelly", but: [rooted], layer: secret}]
    hoard: "none"

  - name: "The Cold Shoulder"
    when: slimy
    landmark: "One slope is covered in **grey slime with frost on it**. Dead {beasts} lie along its edge, as hard as stones."
    hidden: "It feeds on heat, and flows towards any fire. A flask keeps meat fresh for a month, and sells for 10 gp."
    secret: "It would put out a burning town in minutes, and then be the size of one."
    rumour: "Light no fire at {here}, however cold you get."
    truth: true
    subjects: [frost, fire]
    gp: 50
    foes: [{creature: acid-ooze, name: "Frost slime", but: [freezing], layer: landmark, power: "fire heals it"}]
    hoard: "none"

  - name: "The Slime Shepherd"
    when: slimy
    to: living
    landmark: "A **child** walks among the pools, and the slime follows her like a flock. It parts round her feet."
    hidden: "She was thrown in as a baby, and it would not eat her. She will lead anyone safely across, for a story about families."
    secret: "She has learnt that hers lives at {there}, {way}, and means to visit. She does not see why the flock should stay behind."
    echo: "A couple who left a baby at {here} have been sent a doll made of dried slime. They are packing."
    subjects: [child, flock]
    foes: [{creature: slime, number: 12, name: "Tame slimes", layer: landmark, peaceful: true}]

  - name: "The Ceiling"
    when: slimy
    who: "shelter warden"
    landmark: "A roof of {material} on four posts offers the **only dry shelter** for miles. The floor is very clean."
    hidden: "Boots stand beside three of the bunks. The underside of the roof is a beautiful, glossy green."
    secret: "It drops on snorers. The builder, {person}, calls each morning with a sack, and lets it digest in peace."
    rumour: "Some kind soul keeps a free shelter at {here}, where you can sleep soundly."
    truth: false
    subjects: [shelter, ooze]
    creature: thieves
    wants: "sound sleepers with full purses"
    foes: [{creature: acid-ooze, name: "Green ceiling", but: [climbs], layer: secret}]
    hoard: "in the warden's sack, under the floor"

  - name: "The Borrowed Coat"
    when: slimy
    to: living
    landmark: "A **man-shaped slime** in a borrowed coat practises walking up and down. It says 'Good morning' at intervals, with bubbles."
    hidden: "It wants to pass for a day at a market, and pays for coaching with undigested rings, 60 gp in all."
    secret: "It wishes to return the coat to a family at {there}, and to say that it is sorry."
    echo: "A family keeps a peg empty for the coat of a father who went gathering at {here}."
    subjects: [coat, apology]
    tone: comic
    gp: 60

  - name: "The Clot"
    when: slimy
    landmark: "A great **flow of red slime** has scabbed over. Miners are chipping at the crust, and it twitches."
    hidden: "Powdered scab stops any bleeding, and sells for 6 gp an ounce. They are careful to leave a foot."
    secret: "The land is wounded here, by a spear sixty feet long. Drawing it out would start the slime drying for miles."
    subjects: [wound, spear]
    gp: 60

  - name: "The Clear Deep"
    when: slimy
    landmark: "A pit of **perfectly clear jelly** goes down a hundred feet. Armoured figures hang in it at every depth, in older and older fashions."
    hidden: "It digests nothing. A greased diver on a rope can reach the upper ones, and each carries about 100 gp."
    secret: "Those drawn out wake up. The lowest is twelve feet tall, and all the others were swimming down to kill it."
    subjects: [jelly, sleeper]
    gp: 300
    foes: [{creature: veteran, number: 3, name: "Woken divers", layer: secret, peaceful: true}, {creature: fire-giant, name: "Lowest sleeper", but: [slimy], layer: secret, peaceful: true}]

  - name: "The Message in Aspic"
    when: slimy
    to: wild
    landmark: "A **cart-sized blob** travels a worn groove through the {plants}, with letters and parcels suspended inside it."
    hidden: "It makes the same round trip weekly. Anything wrapped in {wax|oilcloth|cabbage leaves} arrives undigested."
    secret: "One parcel is person-sized, has a breathing straw, and has twice missed its stop near {there}."
    echo: "People's parcels wait beside a slimy groove, for a blob that calls weekly on its way to {here}."
    subjects: [post, blob]
    tone: comic

  - name: "The Spilt Menagerie"
    when: slimy
    landmark: "Smashed **glass tanks** litter the {ground} round an overturned wagon. Six trails of different colours lead away."
    hidden: "A bill of lading lists each slime, its weakness and its price, from 50 to 300 gp."
    secret: "The list has seven entries. The seventh imitates {a wagon|a driver|a bill of lading}, and has not gone anywhere."
    rumour: "A menagerie wagon overturned at {here}, and there is a reward for every specimen."
    truth: true
    subjects: [menagerie, wagon]
    gp: 600
    foes: [{creature: mimic, name: "Seventh specimen", but: [slimy], layer: secret}]
    hoard: "none"

  - name: "The Clean Floor"
    when: slimy
    to: wild
    landmark: "Here the slime lies **one inch deep and mirror-smooth** over a mosaic floor, which it has kept spotless."
    hidden: "The mosaic maps the district before the slime, with a great valve marked in red."
    secret: "The slime was the ancients' cleaning service. Closing the valve near {there} stops it; opening it further is easier."
    echo: "A bronze wheel sticks out of the {ground}, engraved with a mop and an arrow pointing to {here}."
    subjects: [mosaic, valve]
    tone: comic
    below:
      built: cistern
      fall: madness
      way: shaft
      way_in: "A drain cover in the middle of the mosaic lifts on a hinge."
      secret: {name: "Mixing Hall", shows: [machine, pool], seen: "**Bronze pipes** meet over a vat, from which slime wells without a sound", retold: "The slime was the ancients' cleaning service, and is fed by a valve near {there}.", text: "A dial here is set to *light soiling*. At *rinse* the slime turns harmless for a week, and then the dial clicks back; at *deep clean* it eats the turner's gear and skin <dodge 2d6>."}
      clues: ["a keeper's warning: *never DEEP CLEAN*", "a complaint that the cleaner has taken the cat", "a keeper's card: *set to RINSE before entering*"]
