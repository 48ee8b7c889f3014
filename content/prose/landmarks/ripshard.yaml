landmarks:
  - name: "The Barber's Chair"
    when: ripshard
    to: living
    who: "barber"
    landmark: "A **leather chair** stands among the razor rocks. {person} shaves customers with a fresh shard each and hears all the news."
    hidden: "The barber also does surgery, very well, and keeps every bloodied shard in a labelled drawer."
    secret: "A witch at {there} buys the shards at 10 gp each, and can find anyone whose blood she holds."
    echo: "A witch offers to locate anyone who has ever been shaved at {here}, for 30 gp."
    subjects: [barber, blood]
    creature: healer
    wants: "more customers, and their blood"
    echo_foes: [{creature: witch, peaceful: true}]

  - name: "The Mattress Road"
    when: ripshard
    landmark: "A path of **old mattresses**, saddles and fleeces winds over the blades. Each traveller is expected to extend it by something soft."
    hidden: "One mattress near the far end is unusually lumpy, and clinks when trodden on."
    secret: "It holds {a miser's 260 gp|a stolen dinner service worth 260 gp}. It also plugs a hole, and what lives beneath likes the dark."
    rumour: "Somebody's life savings went to {here} inside a mattress."
    truth: true
    subjects: [mattress]
    tone: comic
    gp: 260
    foes: [{creature: giant-centipede, but: [giant], layer: secret}]
    hoard: "none"

  - name: "The Wind Slicer"
    when: ripshard
    to: wild
    landmark: "A **blade of black glass**, fifty feet high, splits the wind with a steady scream. Halved birds lie on either side."
    hidden: "It divides anything pushed against it cleanly: ropes, anvils, manacles, a marriage contract."
    secret: "A person who walks into it becomes two <resist hard: split for good>, each with half the virtues. One such half is near {there}."
    echo: "A wholly gentle man is hunting his other half, cut from him at {here}, which has killed twice."
    subjects: [blade, double]
    arrival: "A gentle-looking man is digging a grave near {spot}."

  - name: "The Obsidian Mirror"
    when: ripshard
    landmark: "A cliff of **black glass** has split to leave one perfect face. Reflections in it are cut all over, and bleeding."
    hidden: "They show the wounds that each traveller will take in the coming month. Armour put on in front of it changes the picture."
    secret: "Someone who shows no wounds at all will be dead before they can take any. A hand-sized piece works as well, and is worth 700 gp."
    subjects: [mirror, wound]
    gp: 700

  - name: "The Ribbon Knight"
    when: ripshard
    to: living, not small
    who: "herald"
    landmark: "Strips of **scarlet silk** flutter from the shards for half a mile, getting shorter. At the end sits a naked man."
    hidden: "He is {person}, a herald, afraid to move, with a message that is due tomorrow."
    secret: "The message is a surrender. Unless it reaches {there}, {way}, the attack goes ahead."
    echo: "Armed neighbours will march tomorrow unless a herald, expected by way of {here}, arrives first."
    subjects: [herald, silk]
    tone: comic
    wants: "clothes, boots and a way out by tomorrow"
    after: "Strips of **scarlet silk** mark the worst way through the shards."

  - name: "The Noon Burner"
    when: ripshard
    landmark: "A curved **cliff of obsidian** gathers the sun into one white spot, which crawls across the ground leaving a molten groove."
    hidden: "The spot melts any metal at midday <dodge 6d6>. A smith has left moulds along its route."
    secret: "At midsummer it reaches a sealed iron tomb door in the rocks, which has no other means of opening."
    rumour: "At {here} you can forge a sword with no fire at all."
    truth: true
    subjects: [sun, door]
    climates: [mild, hot]
    below:
      built: tomb
      fall: desertion
      way: door
      way_in: "The iron door yields to the midsummer spot, or to noon light led there by a dozen mirrors."
      cause: "Its priests came each midsummer to melt it open and cast it shut, until one year they did not."
      secret: {name: "Sun Chamber", shows: [sarcophagus, needle], seen: "A line of **black mirrors** ends at a coffin with a lens in its lid", retold: "The woman in the coffin is an oracle, who wakes only while sunlight falls on the lens.", text: "A mirror at the door, at noon, sends it down the line. She answers three questions truly, once a year. Opening the lid turns her to dust; the lens is worth 150 gp."}
      clues: ["a priest's rule: *never lift her lid*", "a list of questions, three for each year, headed *to ask her when the sun is on the lens*", "a hand mirror, engraved *at the door, at noon*"]

  - name: "The Shrike's Larder"
    when: ripshard
    landmark: "Goats, lizards and one **tax assessor** hang impaled on the tallest shards, neatly sorted by size. A shadow passes overhead."
    hidden: "The assessor is only hooked through the coat, and has been playing dead since morning."
    secret: "The giant shrike is courting and wants ornaments. It will swap any item for something {blue|shiny}."
    subjects: [shrike, captive]
    tone: comic
    after: "Carcasses hang on the **tallest shards**, beside half a good coat."
    foes: [{creature: giant-eagle, name: "Giant shrike", layer: landmark}]
    hoard: "on the topmost shard, arranged by colour"

  - name: "The Dawn Volley"
    when: ripshard
    landmark: "Every dawn the rocks here **burst with the warmth**, firing splinters across a narrow pass. Shields stand about, bristling like hedgehogs."
    hidden: "The firing lasts an hour <dodge 2d6>. Cold water thrown on hot rock sets it off at other times."
    secret: "Bandits with buckets wait above at noon. They store their takings, 240 gp, in the very middle of the pass."
    rumour: "The pass at {here} is perfectly safe once the morning is over."
    truth: partly
    subjects: [splinter, bandit]
    gp: 240
    foes: [{creature: bandits, number: 7, layer: secret}]
    hoard: "none"

  - name: "The Iron Goats"
    when: ripshard
    landmark: "**Wild goats** skip over the blades, striking sparks. Their hooves are bright metal, and they lick a rusty seam in the rock."
    hidden: "A month of that lick hardens any feet. Shed hooves make everlasting boot heels, worth 8 gp."
    secret: "It hardens the rest in time. A hermit who overdid it stands nearby, conscious, and rusting."
    rumour: "{here} are shod with silver by a mad smith."
    truth: false
    subjects: [goat, iron]
    gp: 32
    foes: [{creature: goat, number: 6, name: "Iron goats", but: [armoured], layer: landmark, peaceful: true}]

  - name: "The Broken Moon"
    when: ripshard
    to: wild
    landmark: "The shards here are **silvered on one side**, and their curves suggest that they were once a single enormous mirror."
    hidden: "Each still reflects a different corner of some palace, where people are moving about."
    secret: "The piece that shows the treasury can be reached through, at a cost in fingers <dodge 1d6: lose one>. Each grab yields 50 gp. It lies near {there}."
    echo: "A mirror shard, carried from {here}, shows heaped coin. Two fingertips lie beside it."
    subjects: [mirror, palace]
    gp: 300
    arrival: "Something flashes on the {ground} near {spot}."

  - name: "The Penitents' Mile"
    when: ripshard
    who: "habitual penitent"
    landmark: "A **brown path** runs straight over the sharpest ground. At its start are a heap of shoes and a priest."
    hidden: "Walking it barefoot pardons any crime in {province} <endure 3d6 half>. The pardon names only 'the bearer'."
    secret: "A leather-footed professional, {person}, walks it weekly and sells the pardons for 200 gp."
    rumour: "Any crime can be walked off at {here}, if your feet last."
    truth: true
    subjects: [penance, pardon]
    wants: "a buyer with a heavy conscience"

  - name: "The Glass Hair"
    when: ripshard
    to: living, not small
    landmark: "Drifts of **golden fibre**, fine as hair, lie in the lee of the rocks. Birds' nests made from it glitter."
    hidden: "It is spun glass. A handful in a bed or glove disables the owner for days <endure 1d6: be laid up for three days>."
    secret: "A wigmaker from {there} has collected a sackful for one particular customer, and the fitting is this week."
    echo: "A wigmaker in thick gloves, just back from {here}, is finishing a golden wig for a {judge|bride}."
    subjects: [glass, wig]

  - name: "The Soft Place"
    when: ripshard
    landmark: "In the midst of the razors lies a round **lawn of deep moss**, ten paces across, with a pillow on it."
    hidden: "Every edge brought here goes blunt for a day. Tongues are affected too, and nobody can quarrel."
    secret: "The pillow does it. Remove it and the shards spring back at once, up through the moss <dodge 3d6>."
    rumour: "Sworn enemies can sleep side by side at {here}."
    truth: true
    subjects: [moss, pillow]

  - name: "The Shard Maze"
    when: ripshard
    landmark: "Paths wind between **mirror-bright blades**, twice a man's height. Every traveller seems to be one of a crowd."
    hidden: "One of the reflections is out of step, and carries a knife. It can stab from any surface in which its victim shows."
    secret: "Mud or soot on the blades shuts it out. It was a thief, who hid in the glass with 600 gp, and needs a body to come back in."
    subjects: [reflection, thief]
    gp: 600
    foes: [{creature: shadow, name: "Thief in the glass", but: [greater], power: "is hurt only by breaking the blade that shows it"}]
    hoard: "none"

  - name: "The Chiming Stair"
    when: ripshard
    landmark: "Thin **plates of stone** stick out from a spire like steps, each ringing a different note when trodden on."
    hidden: "They play a well-known lullaby, and the steps that sound wrong notes snap <dodge 2d6>."
    secret: "At the top a harpy sleeps on 190 gp, for as long as the tune is kept going."
    rumour: "The only safe way up the spire at {here} is in perfect silence."
    truth: false
    subjects: [stair, lullaby]
    gp: 190
    foes: [{creature: harpy, layer: secret}]
    hoard: "none"

  - name: "The Sloughing Rocks"
    when: ripshard
    to: wild
    landmark: "Huge **papery skins** hang snagged between two upright blades, each a little longer than the one before."
    hidden: "A whole skin makes a fireproof tent, worth 80 gp. The newest is torn, with the head part missing."
    secret: "The serpent lies blind near {there}, hooded by its old skin, and will serve whoever dares peel it."
    echo: "A great serpent blunders about with dead skin over its eyes, seeking the way to {here}."
    rumour: "The great snake of {here} is dead, for I have seen its hide."
    truth: false
    subjects: [serpent, skin]
    gp: 80
    arrival: "Something long has been blundering in circles round {spot}."
    echo_foes: [{creature: giant-serpent, name: "Blinded serpent", peaceful: true}]

  - name: "The Sweeper"
    when: ripshard
    to: living
    who: "path-maker"
    landmark: "A smooth path a yard wide leads into the shards. At its end {person} is lengthening it with a **hammer and broom**."
    hidden: "Twenty years have made two miles. The sweeper asks travellers to confirm the direction."
    secret: "It is meant to reach a sweetheart at {there}, and is badly off course. The sweeper is going blind."
    echo: "An elderly spinner has promised to marry when a smooth path arrives from {here}."
    subjects: [path, sweetheart]
    wants: "to hear that the path is straight"

  - name: "The Blood Garden"
    when: ripshard
    landmark: "**Crimson flowers** grow from bare shards wherever somebody has been cut. A thin trail of buds leads off among the rocks."
    hidden: "The flowers differ by family, so that kin grow the same bloom. Heirs are brought here to be proved."
    secret: "The fresh trail bears the lily of a royal line thought extinct. It ends at a limping {mule-driver|pot-girl}."
    rumour: "A drop of blood at {here} will tell you who your father was."
    truth: true
    subjects: [flower, heir]

  - name: "The Shatter Heart"
    when: ripshard
    landmark: "All the shards for a mile lean away from one spot, where a **small brass hammer** lies on the ground."
    hidden: "Two boots stand next to it, with the feet in them."
    secret: "It bursts any stone it strikes, outward, for a hundred paces <dodge 6d6 half>. Two blows remain; a long cord would be safe."
    rumour: "The hammer that broke the land lies at {here}, and its power is spent."
    truth: partly
    subjects: [hammer]

  - name: "The Rope Ferry"
    when: ripshard
    to: wild
    landmark: "A **basket on a cable** crosses a gulf full of stone needles. The winchman oils his machinery and avoids looking at the cable."
    hidden: "The fare is 2 gp. The cable has frayed to three strands above the middle, and parts under two people <6d6>."
    secret: "A replacement was abandoned near {there}, {way}. Dropped luggage worth 300 gp lies among the needles."
    echo: "A huge coil of cable, labelled for {here}, has become the nest of a bear."
    subjects: [cable, basket]
    gp: 300
    arrival: "A coil of cable as high as a hut lies near {spot}."
    echo_foes: [{creature: bear}]

  - name: "The Glass Wasps"
    when: ripshard
    to: ruin, not forgotten
    landmark: "**Wasps** have built a nest of tiny blades, big as a cottage and bright as a chandelier. It tinkles when they are angry."
    hidden: "Abandoned combs make saws that cut iron bars, worth 20 gp each. The wasps are torpid until sunrise."
    secret: "They have walled in a {thief|locksmith}, alive, as winter food. She knows the way into the vault at {there}."
    echo: "A barred vault bears a chalked note: 'Gone to {here} for a saw. Touch nothing.'"
    subjects: [wasp, captive]
    climates: [mild, hot]
    gp: 60
    foes: [{creature: giant-wasp, number: 5, name: "Glass wasps", layer: landmark}]
    hoard: "none"

  - name: "The Flensing Wind"
    when: ripshard
    landmark: "A gully **glitters with hanging dust**. A horse's skeleton stands halfway along it, still in its harness."
    hidden: "Any breeze lifts the glass and strips flesh in a minute <2d6: each round>. The air is still for an hour at dawn, and a footfall stirs it."
    secret: "The saddlebags hold 800 gp. Water thrown ahead lays the dust, and it would take a barrel."
    subjects: [dust, wind]
    gp: 800

  - name: "The Edge Farm"
    when: ripshard
    who: "blade-grower"
    landmark: "**Sword hilts** stand in rows, bound to living spikes of rock. {person} goes among them, pruning with a file."
    hidden: "In seven years the stone grows into the hilt. A ripe blade costs 120 gp."
    secret: "Each cuts through any armour once, then shatters. The farmer mentions only the first part."
    rumour: "Swords from {here} go through plate like cloth and last for ever."
    truth: partly
    subjects: [sword, farm]
    wants: "a sale, and no questions about the second blow"

  - name: "The Unravelled Giant"
    when: ripshard
    to: wild
    landmark: "A **woollen thread**, thick as rope, is snagged on a shard and runs taut to the horizon, twitching now and then."
    hidden: "It makes superb climbing line, and more keeps coming if it is pulled."
    secret: "It is the jersey of a giant near {there}, {way}, who has just begun to feel the draught."
    echo: "A giant in half a jersey is following a loose thread towards {here}, looking thoughtful."
    subjects: [giant, wool]
    tone: comic
    arrival: "A thick woollen thread runs past {spot}, twitching."
    echo_foes: [{creature: hill-giant, peaceful: true}]

  - name: "The Shadow Shambles"
    when: ripshard
    landmark: "Black **rags of shadow** hang on the rocks, cut from people who passed at sunset. They stir against the wind."
    hidden: "A careful needle can sew them into a cloak that hides the wearer at dusk."
    secret: "The cloak tugs towards its several owners, who have been sickening and will know it on sight."
    rumour: "Cross {here} at noon, or you will leave your shadow on the rocks."
    truth: true
    subjects: [shadow, cloak]

  - name: "The Glass Stalker"
    when: ripshard
    landmark: "Among the upright blades, **four are moving**. They are the legs of something that cannot be seen from the front."
    hidden: "It is as thin as a sheet of paper, and cuts whatever it walks through. From the side it is a beautiful, striped cat."
    secret: "A hammer blow on the flank shatters it. Each of four claws makes a razor that parts mail, and is worth 200 gp."
    subjects: [glass, cat]
    gp: 800
    foes: [{creature: tiger, name: "Glass stalker", but: [invisible], power: "is visible from the side, where a hammer does it triple damage", layer: landmark}]
    hoard: "none"

  - name: "The Black Library"
    when: ripshard
    landmark: "Sheets of **slate** stand on edge like shelved books. Splitting one reveals writing inside, in a neat clerk's hand."
    hidden: "Each page records one day of somebody's life. A scholar pays 5 gp for any that names a crime."
    secret: "The deeper pages concern days still to come. Finding your own takes a week of bad cuts <2d6>."
    subjects: [slate, future]

  - name: "The Caltrop Harvest"
    when: ripshard
    to: living, not small
    landmark: "Children in **wooden armour** rake four-pointed stones into sacks, under an overseer who rides on a porter's back."
    hidden: "A sack will stop cavalry, and costs {3 gp|a loaf}. The children whisper that they were promised a school."
    secret: "Their parents at {there} still pay the fees. The overseer is barefoot, and helpless if the porter quits."
    echo: "Several families boast of children at the academy of {here}, and wonder why they never write."
    subjects: [child, caltrop]
    tone: dark
    foes: [{creature: slaver, name: "Overseer", layer: landmark}, {creature: labourer, name: "Porter", layer: landmark, peaceful: true}]
    hoard: "in a box marked 'Fees', under his bed"
