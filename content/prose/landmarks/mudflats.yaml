landmarks:
  - name: "The Mud Horses"
    when: mudflats
    landmark: "Fishers skim over the flats on **wooden sledges**, kneeling on one leg and kicking with the other, faster than a trotting pony."
    hidden: "They hire out sledges at 2 gp, and warn against ever coasting to a stop."
    secret: "Something under the mud chases whatever moves slowest. They always invite a stranger along."
    rumour: "The fishers at {here} are so hospitable that they never go out without a guest."
    truth: partly
    subjects: [sledge]
    foes: [{creature: giant-eel, name: "Thing under the mud", but: [burrows, grabs], layer: secret}]
    hoard: "in a drift of swallowed sledges, at the edge of a creek"

  - name: "The Great Cast"
    when: mudflats
    landmark: "A **coil of mud** as tall as a house stands on the empty flat. Sixty paces off is a matching dimple."
    hidden: "The coil is fresh daily, and studded with whatever lay deep: {old coins|amber|mosaic tiles}, mostly, worth 60 gp."
    secret: "Whatever stands on the dimple at noon goes through the worm. It takes an hour, and armour survives it <endure 4d6 half>."
    rumour: "The round hollow at {here} is the one safe spot to rest at noon."
    truth: false
    subjects: [worm]
    gp: 60
    foes: [{creature: great-worm, name: "Lugworm", layer: secret, peaceful: true}]

  - name: "The Long Message"
    when: mudflats
    to: living
    landmark: "**Letters ten yards high** are trodden into the mud, too large to read from the ground. A woman is finishing another."
    hidden: "Paced out, they say 'NOT HERE', and end in an arrow."
    secret: "She is redirecting something that flies over by night, looking for her. The arrow points to {there}."
    echo: "Something huge passes overhead each night, lifting lids and blankets. It always comes from the direction of {here}."
    subjects: [message]
    after: "The **letters** have baked hard, with an arrow at the end of them."
    echo_foes: [{creature: roc, name: "Night searcher", but: [lesser], peaceful: true}]

  - name: "The Upright Ship"
    when: mudflats
    who: "ship's captain"
    landmark: "A **three-masted ship** stands level on the mud, sails set. Her crew are scrubbing the deck and keeping watches."
    hidden: "The captain, {person}, denies being aground. The crew pay in {nutmeg|silk|brandy} for anyone who will play along as pilot."
    secret: "She is moving, a yard a day, on the backs of a million crabs that want her for something."
    rumour: "There is a ship at {here} that has been under full sail for six years."
    truth: true
    subjects: [ship, crab]
    tone: comic
    creature: captain
    wants: "a pilot, and no talk of being aground"
    foes: [{creature: pirates, number: 12, name: "Sailors", layer: landmark, peaceful: true}]

  - name: "The Withy Line"
    when: mudflats
    to: wild
    landmark: "**Brooms stuck upright** mark a firm way over miles of shining mud. Halfway across, the line forks."
    hidden: "The left-hand brooms have new bindings, and no bird droppings on them."
    secret: "Wreckers moved them over a slough <struggle: sink to the waist>, and winch up the sunken carts afterwards. They sell the goods near {there}."
    echo: "A pedlar has fine goods spread on the {ground}, very cheap, with mud from {here} in the seams."
    rumour: "Keep left at the brooms at {here}, because the right-hand way has gone soft."
    truth: false
    subjects: [wrecker, broom]
    arrival: "A pedlar's cloth is spread near {spot}, and the goods on it are streaked with mud."
    foes: [{creature: bandits, number: 6, name: "Wreckers", layer: secret}]
    hoard: "in a tarred chest, under their winch"

  - name: "The Fiddlers' Field"
    when: mudflats
    to: wild, wet
    landmark: "Ten thousand **one-clawed crabs** wave in unison at anyone approaching. They all beckon in the same direction."
    hidden: "Wave back and they copy the gesture, passing it to the horizon in a few breaths."
    secret: "Smugglers use them to signal to {there}, {way}. Today's message, already passing, means 'kill the guide'."
    echo: "A lookout lies on a plank, reading the waving of crabs from {here} and sharpening a knife."
    subjects: [crab, signal]
    climates: [mild, hot]
    arrival: "Near {spot}, a man lies on a plank, watching crabs."
    foes: [{creature: smuggler, number: 4, layer: secret}]
    hoard: "none"
    echo_foes: [{creature: smuggler, name: "Lookout"}]

  - name: "The Death Masks"
    when: mudflats
    to: wild
    landmark: "Rows of **faces** are pressed into a bank of fine grey clay, hollow and exact to the eyelash."
    hidden: "Fugitives leave them, and walk off smooth and unrecognisable. Press into another's hollow and it is yours."
    secret: "The kindliest face belongs to a poisoner, hunted near {there}. The attendant recommends it to everyone."
    echo: "A bounty hunter shows everyone a sketch of a kindly face, last seen heading for {here}."
    rumour: "You can leave your face at {here} and come away with another."
    truth: true
    subjects: [face, clay]
    arrival: "A sketch of a kindly face is nailed up near {spot}."
    echo_foes: [{creature: master-hunter, name: "Bounty hunter", peaceful: true}]

  - name: "The Skipper King"
    when: mudflats
    to: wild, not wet
    landmark: "Goggle-eyed **mudskippers as big as dogs** prop themselves round a puddle. One is wearing a boot, and the others are impressed."
    hidden: "They have resolved to live on land, and pay in 10 gp pearls for lessons in {walking|cookery|fencing}."
    secret: "An earlier pupil has got as far as {there}, and is drying out, too proud to turn back."
    echo: "A large fish in one boot lies gasping among the {plants}. It insists it needs no help from {here}."
    subjects: [fish, boot]
    tone: comic
    climates: [mild, hot]
    gp: 30
    foes: [{creature: giant-frog, number: 8, name: "Mudskippers", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Only Stone"
    when: mudflats
    who: "owner of a rock"
    landmark: "One **boulder** sits in ten square miles of mud. It has a doormat, a price list and an owner."
    hidden: "Sitting costs a copper, and sleeping a gold piece. {person} is never short of custom at dusk."
    secret: "It is the top of a spire. Under the doormat is a hatch, and six dry storeys."
    rumour: "A miser at {here} owns a stone worth more than a farm."
    truth: partly
    subjects: [boulder, spire]
    tone: comic
    wants: "paying guests, and nobody to lift the mat"
    below:
      built: temple
      fall: flood
      way: shaft
      way_in: "A hatch under the doormat opens into the top of the spire."
      cause: "The mud rose a foot a year, and the priests moved upstairs until there was no more upstairs."
      secret: {name: "Belfry", shows: [bell], seen: "A **bell** hangs dry among louvres that are packed with grey mud", retold: "This is the belfry of a buried church, and the boulder above is the top of its spire.", text: "The owner's takings hang in a sack from the clapper: coppers worth 40 gp, and two people's load. If the bell sounds, the mud comes in <dodge 2d6>."}
      clues: ["a notice in the owner's hand: *whatever you do, do not ring*", "the owner's tally, headed *takings, in the belfry sack*", "a sexton's note: *one stroke of the bell, and the louvres will give*"]

  - name: "The Sky Floor"
    when: mudflats
    landmark: "A film of water makes the flat a **perfect mirror**. Walkers seem to hang between two skies, and most soon fall over."
    hidden: "The reflection shows one thing that the sky lacks: a rope ladder, hanging from a cloud."
    secret: "It can be climbed by anyone who keeps looking down. Glancing up at sixty feet has killed three so far <resist 6d6>."
    subjects: [mirror, ladder]

  - name: "The Cockle Court"
    when: mudflats
    landmark: "Women with rakes stand round a **man buried to the neck**, discussing the weather. A sieve of tiny cockles lies before him."
    hidden: "He took undersized shellfish, and stays until rain or a stranger's 20 gp frees him."
    secret: "His toes are resting on {a chest|a statue|a trapdoor}. He begs rescuers to get him sentenced to one more day."
    subjects: [cockle, punishment]
    tone: comic
    after: "A **neck-deep hole** is kept open with a barrel, ready for the next offender."
    foes: [{creature: commoner, number: 9, name: "Women with rakes", layer: landmark, peaceful: true}]

  - name: "The Mud Volcano"
    when: mudflats
    to: ruin, not forgotten
    landmark: "A grey **cone twenty feet high** coughs every few minutes and throws out a gobbet of warm mud."
    hidden: "About one gobbet in a hundred holds a piece of table silver or a ringed finger bone, worth 2 gp a piece."
    secret: "The mud rises from a banqueting hall sunk beneath {there}. A diver could follow it down between coughs <endure 2d6>."
    echo: "A stairwell gulps warm mud and spoons. A bottle dropped in comes out at {here}."
    rumour: "A hill at {here} spits silver spoons at passers-by."
    truth: true
    subjects: [volcano, spoon]
    gp: 40

  - name: "The Walker's Prints"
    when: mudflats
    landmark: "A **line of footprints** appears across the mud, one at a time, with nobody making them. They wait for stragglers."
    hidden: "They always keep to firm ground, and stop at the edge of the flats, shuffling."
    secret: "Invited off the mud, the walker joins the party for good. It finds firm ground anywhere, but sinks any boat."
    subjects: [footprint]
    foes: [{creature: guardian-spirit, name: "The walker", but: [invisible], layer: landmark, peaceful: true}]

  - name: "The Brick Mother"
    when: mudflats
    to: living
    landmark: "A vast **clay woman** lies on her side in the mud. Brickmakers are cutting neat blocks from her hip."
    hidden: "She grows back by morning. Houses built of her are always warm, and breathe slightly."
    secret: "She will get up soon and want everything back. Half of {there} is built of her."
    echo: "The newer walls, of brick from {here}, are blood-warm and have begun leaning in that direction."
    subjects: [clay, brick]
    foes: [{creature: colossus, name: "Clay woman", layer: landmark, peaceful: true}]

  - name: "The Samphire Line"
    when: mudflats
    to: living
    landmark: "Gatherers roped in a line are running for firm ground. The **last loop of the rope** is empty."
    hidden: "A girl slipped it on purpose, and is walking steadily out across the mud."
    secret: "She has seen her drowned father's boat, which surfaces once a year. Its cargo, worth 250 gp, would free her family at {there}."
    echo: "A family will be sold for a lost cargo. The eldest girl has gone to {here} with a spade."
    subjects: [boat, debt]
    gp: 250
    after: "A **rope with an empty loop** is tied to a stake, and one line of small footprints leads out."

  - name: "The Slow Wave"
    when: mudflats
    to: living
    landmark: "A **wave of mud** twelve feet high stands curling over the flat. Stakes behind it mark its progress, a pace a day."
    hidden: "A rowing boat rides the crest, with a skeleton at the oars."
    secret: "It is headed for {there}. Its heart is a drowned sorcerer, still pushing, who could be dug out or turned."
    echo: "A surveyor has calculated the day when the mud from {here} arrives, and is quietly selling up."
    rumour: "A great wave is coming from {here}, and nothing will stop it."
    truth: true
    subjects: [wave, sorcerer]
    foes: [{creature: sorcerer, name: "Drowned sorcerer", but: [undead], layer: secret, peaceful: true}]

  - name: "The Bladder Men"
    when: mudflats
    landmark: "Salvagers wearing **belts of pig bladders** are lowering a colleague head first into the mud, with a hose in his mouth."
    hidden: "They work by touch, and fetch up any lost object for a third of its value."
    secret: "Something below has been handing them things. Yesterday it held on, and traced 'my turn' on the diver's palm."
    subjects: [diver, salvage]
    foes: [{creature: drowned-dead, name: "Thing below", but: [grabs, burrows], layer: secret}]
    hoard: "in a tidy heap, twelve feet down"

  - name: "The Wader's Mile"
    when: mudflats
    landmark: "Thousands of **long-billed birds** probe the flat, all except for one exact rectangle, which they walk round."
    hidden: "A rod strikes lead four feet down. The rectangle is the size of a barn roof."
    secret: "It is a sealed plague hospital. The physician inside found the cure, and her notes, worth 300 gp, are in her hand."
    rumour: "Under the mud at {here} is a treasury with a lead roof, never opened."
    truth: false
    subjects: [plague, hospital]
    gp: 300
    below:
      built: prison
      fall: plague
      way: shaft
      way_in: "Four feet of mud cover a lead roof, which an axe will open."
      cause: "It was soldered shut with everyone inside, and left to sink."
      secret: {name: "Dispensary", shows: [table, shelves], seen: "A skeleton in a waxed coat sits at a **table**, facing the door", retold: "This physician found the cure for the plague, and her notes, worth 300 gp, are in her hand.", text: "Her gloves still carry it <endure: lose 1d4 hit points a day until cured>; tongs are safe. The notes say that phial ninety, on the table, is the cure, and it holds three doses."}
      clues: ["a numbered phial, marked *89, no good; try 90*", "a message that was never read outside: *we are all well now, let us out*", "a nurse's note: *do not touch the doctor's gloves*"]
    tone: dark

  - name: "The Crust"
    when: mudflats
    to: wild
    landmark: "The mud has dried into **plates like tabletops**, each tilting on the ooze beneath. Some are chalked with crosses."
    hidden: "A plate holds level with equal weights on opposite edges. Parties must cross in matched pairs."
    secret: "The chalked plates flip right over <dodge 1d6: be shut under the crust>. A thief, now lying up near {there}, has strapped 400 gp of loot to their undersides."
    echo: "A thief with a broken leg seeks a partner of exactly her weight for an errand at {here}."
    subjects: [crust, loot]
    gp: 400
    arrival: "A crutch leans outside a shelter near {spot}, beside a pair of scales."
    echo_foes: [{creature: thieves, name: "Lame thief", but: [wounded], peaceful: true}]

  - name: "The Glow Track"
    when: mudflats
    to: living, not steading, not lair
    who: "tracker"
    landmark: "By night every footstep on this flat **shines blue**, and goes on shining. Years of journeys are scribbled over it."
    hidden: "A tracker, {person}, can read who crossed, when, and carrying what, for 5 gp a question."
    secret: "One trail goes out as two people and continues to {there} as one. She is paid monthly to misread it."
    echo: "A respected merchant, whose partner vanished near {here}, has soles that shine blue in the dark."
    subjects: [footprint, murder]
    creature: hunter
    wants: "to be rid of a secret without losing its income"

  - name: "The Whale's Lodging"
    when: mudflats
    landmark: "A **whale's ribcage**, roofed with tarred sailcloth, offers the only shelter on the flats. Smoke comes out of the skull."
    hidden: "Beds are free, but guests must pour a bucket of water over the jaw at bedtime."
    secret: "If nobody does, the whale dreams of diving, and the whole house goes down until dawn <endure 1d6: wake half smothered>."
    rumour: "Whatever you do at {here}, wet the whale's jaw before you sleep."
    truth: true
    subjects: [whale, lodging]

  - name: "The Potter's Claim"
    when: mudflats
    to: wild
    landmark: "Four flags enclose a patch of **white mud** exactly like the grey, but cleaner. Armed potters sit at each corner."
    hidden: "Cups made of it crack at the touch of poison. A bucket is worth 60 gp."
    secret: "The seam ran out last year. They add chalk from {there}, and three princes now drink with false confidence."
    echo: "A furtive potter loads chalk from a hidden heap, and offers 20 gp to forget the word '{here}'."
    rumour: "No one who drinks from a new cup from {here} can be poisoned."
    truth: false
    subjects: [clay, poison]
    arrival: "A sheet covers a white heap near {spot}."
    foes: [{creature: militia, number: 4, name: "Armed potters", layer: landmark, peaceful: true}]

  - name: "The Shield Path"
    when: mudflats
    landmark: "**Shields** lie scattered over the flat like lily pads, hundreds of them. Each has an arm through it, underneath."
    hidden: "They make a fair path. Step only on the {red|black|yellow} ones, or only on the others."
    secret: "Anyone treading on both colours restarts the battle. The generals' gilt shields, 250 gp each, lie in opposite camps."
    subjects: [shield, battle]
    gp: 500
    foes: [{creature: skeleton, number: 12, name: "Sunken soldiers", layer: secret}]
    hoard: "none"

  - name: "The Razor Beds"
    when: mudflats
    to: wild
    landmark: "Keyhole-shaped slots pock the mud, each a foot long. A **bisected sledge** lies among them."
    hidden: "A pinch of salt makes a five-foot razor clam shoot up <dodge 2d6>. The shells make excellent swords."
    secret: "A rebel smith near {there} has ordered two hundred. The gatherer has three fingers left, and will give half to anyone with ten."
    echo: "Rebels drill with swords of shell from {here}, and pay 8 gp for every new one."
    subjects: [clam, sword]
    arrival: "A dozen people drill near {spot} with long, pearly blades."
    echo_foes: [{creature: militia, number: 12, name: "Rebels", peaceful: true}]

  - name: "The Clay Twin"
    when: mudflats
    to: living, not steading, not lair
    landmark: "Wherever someone has fallen flat on this mud, a **wet grey copy** is sitting up out of the dent."
    hidden: "Copies obey their originals until they dry, in about a day. They cannot speak or swim."
    secret: "One has kept itself damp for a year, and taken its original's place at {there}."
    echo: "A silent, greyish cooper bathes six times a day since visiting {here}. His wife no longer has bruises."
    rumour: "Lie down at {here} and you will get up with a servant for life."
    truth: partly
    subjects: [clay, double]
    foes: [{creature: commoner, name: "Clay copy", but: [slimy], layer: landmark, peaceful: true}]

  - name: "The Chained Buoy"
    when: mudflats
    to: wild
    landmark: "An **iron buoy** as big as a cottage lies on the mud. Its chain goes straight down, and every so often it is tugged."
    hidden: "It was fastened to something to show where it was. Old stakes mark its track, which is curving towards firm ground."
    secret: "The harpoon on the other end is of star iron, worth 1,200 gp. The harpooner waits near {there}, and knows how to draw it."
    echo: "A one-armed harpooner has been following a buoy for thirty years. She watches {here} through a glass, and needs a diver."
    subjects: [buoy, harpoon]
    gp: 1200
    arrival: "A one-armed woman sits near {spot} with a spyglass."
    foes: [{creature: whale, name: "Harpooned thing", but: [burrows, wounded], layer: secret}]
    hoard: "none"

  - name: "The Sucking Mile"
    when: mudflats
    landmark: "The mud here smacks its lips <struggle: sink to the chest>. A **rack of offerings** at the edge holds pies, cheeses and a roast hen."
    hidden: "Throw food ahead and the ground is too busy to swallow walkers. It dislikes {pickles|mustard|liquorice}."
    secret: "A barrel of {pickles|mustard|liquorice} would make it vomit up everyone and everything of the last hundred years."
    subjects: [mud, food]
    tone: comic

  - name: "The Tilted Tower"
    when: mudflats
    to: wild
    landmark: "A **siege tower** leans out of the flats, miles from anything worth besieging. Its drawbridge hangs open over nothing."
    hidden: "The bridge rests on something solid. Pebbles rolled along it drop out of sight, and someone swears."
    secret: "The invisible fort is still manned. Its key was carried off to {there}, and the garrison would like to leave."
    echo: "Travellers keep tripping over an invisible key, a yard long. Its visible label says 'Return to {here}'."
    subjects: [tower, fort]
    tone: comic
    arrival: "A paper label hovers just above the {ground} near {spot}."
    foes: [{creature: soldiers, number: 20, name: "Invisible soldiers", but: [invisible], layer: secret, peaceful: true}]

  - name: "The Gull Anvil"
    when: mudflats
    landmark: "Gulls drop shellfish on a **bald bronze head** that sticks out of the flats. It winces every time."
    hidden: "It answers one question about the deep past for each hour that someone keeps the gulls off."
    secret: "For a permanent hat it will tell what its buried hands are holding: the {crown|sword|seal} of a lost dynasty, worth 300 gp."
    rumour: "The bronze head at {here} knows everything, and would give it all for a hat."
    truth: true
    subjects: [gull, statue]
    tone: comic
    gp: 300

  - name: "The Mud Bore"
    when: mudflats
    landmark: "A **ridge of mud**, waist-high, races across the flats at the speed of a horse. It turns towards anything upright."
    hidden: "It throws its prey down and smothers it. Anyone lying flat is passed over, and can feel ribs go by."
    secret: "It is the ghost of the tide that used to come here. A skin of seawater, poured out, leads it wherever the pourer likes."
    subjects: [tide, ghost]
    foes: [{creature: undine, name: "Mud bore", but: [fast, burrows], power: "passes over anyone who lies flat", layer: landmark}]
    hoard: "none"

  - name: "The Egg Mounds"
    when: mudflats
    landmark: "Pink **flamingos** brood on mud pedestals in a stinking shallow. On the tallest pedestal sits a naked philosopher."
    hidden: "He has been given an egg, and cannot leave. He pays for shrimps with sound legal advice."
    secret: "The egg is a crocodile's. It is due today, and its mother has been listening from under the pedestal."
    subjects: [flamingo, egg]
    tone: comic
    climates: [mild, hot]
    foes: [{creature: crocodile, name: "Mother crocodile", layer: secret}]
    hoard: "none"

  - name: "The Kite Carts"
    when: mudflats
    to: wild
    who: "kite racer"
    landmark: "**Sledges drawn by kites** hiss over the wet flats, throwing up fans of mud. Bookmakers follow on planks."
    hidden: "Anyone may enter for 10 gp. The purse is 150 gp, and cutting strings is allowed."
    secret: "The champion, {person}, keeps a wind in a bag. Its family is gathering near {there}, and means to attend."
    echo: "Several winds circle here, tearing at the {plants}. They rip open every bag and howl about {here}."
    subjects: [kite, race]
    tone: comic
    gp: 150
    wants: "to win once more, and leave quickly"
    after: "Tangled **kite strings** trail from the winning post, where the next race is chalked up."
    echo_foes: [{creature: dust-devil, number: 3, name: "Angry winds"}]
