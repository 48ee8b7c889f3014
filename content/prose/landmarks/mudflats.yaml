landmarks:
  - name: "The Mud Horses"
    when: mudflats
    landmark: "Fishers skim over the flats on **wooden sledges**, kneeling on one leg and kicking with the other, faster than a trotting pony."
    hidden: "They hire out sledges at 2 gp, and warn against ever coasting to a stop."
    secret: "Something under the mud chases whatever moves slowest. They always invite a stranger along."
    rumour: "The fishers at {here} are so hospitable that they never go out without a guest."
    truth: partly

  - name: "The Great Cast"
    when: mudflats
    landmark: "A **coil of mud** as tall as a house stands on the empty flat. Sixty paces off is a matching dimple."
    hidden: "The coil is fresh daily, and studded with whatever lay deep: {old coins|amber|mosaic tiles}, mostly."
    secret: "Whatever stands on the dimple at noon goes through the worm. It takes an hour, and armour survives it."
    rumour: "The round hollow at {here} is the one safe spot to stop for lunch."
    truth: false

  - name: "The Long Message"
    when: mudflats
    to: living
    landmark: "**Letters ten yards high** are trodden into the mud, too large to read from the ground. A woman is finishing another."
    hidden: "Paced out, they say 'SHE HAS MOVED', followed by an enormous arrow."
    secret: "She is redirecting something that flies over by night, looking for her. The arrow points to {there}."
    echo: "Something huge passes overhead each night, lifting lids and blankets. It always comes from the direction of {here}."

  - name: "The Upright Ship"
    when: mudflats
    who: "ship's captain"
    landmark: "A **three-masted ship** stands level on the mud, sails set. Her crew are scrubbing the deck and keeping watches."
    hidden: "The captain, {person}, denies being aground. The crew pay in {nutmeg|silk|brandy} for anyone who will play along as pilot."
    secret: "She is moving, a yard a day, on the backs of a million crabs that want her for something."
    rumour: "There is a ship at {here} that has been under full sail for six years."
    truth: true

  - name: "The Withy Line"
    when: mudflats
    to: wild
    landmark: "**Brooms stuck upright** mark a firm way over miles of shining mud. Halfway across, the line forks."
    hidden: "The left-hand brooms have new bindings, and no bird droppings on them."
    secret: "Wreckers moved them, and winch up the sunken carts afterwards. They sell the goods near {there}."
    echo: "A pedlar has fine goods spread on the {ground}, very cheap, with mud from {here} in the seams."
    rumour: "Keep left at the brooms at {here}, because the right-hand way has gone soft."
    truth: false

  - name: "The Fiddlers' Field"
    when: mudflats
    to: wild, wet
    landmark: "Ten thousand **one-clawed crabs** wave in unison at anyone approaching. They all beckon in the same direction."
    hidden: "Wave back and they copy the gesture, passing it to the horizon in a few breaths."
    secret: "Smugglers use them to signal to {there}, {way}. Today's message, already passing, means 'kill the guide'."
    echo: "A lookout lies on a plank, reading the waving of crabs from {here} and sharpening a knife."

  - name: "The Death Masks"
    when: mudflats
    to: wild
    landmark: "Rows of **faces** are pressed into a bank of fine grey clay, hollow and exact to the eyelash."
    hidden: "Fugitives leave them, and walk off smooth and unrecognisable. Press into another's hollow and it is yours."
    secret: "The kindliest face belongs to a poisoner, hunted near {there}. The attendant recommends it to everyone."
    echo: "A bounty hunter shows everyone a sketch of a kindly face, last seen heading for {here}."
    rumour: "You can leave your face at {here} and come away with another."
    truth: true

  - name: "The Skipper King"
    when: mudflats
    to: wild, not wet
    landmark: "Goggle-eyed **mudskippers as big as dogs** prop themselves round a puddle. One is wearing a boot, and the others are impressed."
    hidden: "They have resolved to live on land, and pay in pearls for lessons in {walking|cookery|fencing}."
    secret: "An earlier pupil has got as far as {there}, and is drying out, too proud to turn back."
    echo: "A large fish in one boot lies gasping among the {plants}. It insists it needs no help from {here}."

  - name: "The Only Stone"
    when: mudflats
    who: "owner of a rock"
    landmark: "One **boulder** sits in ten square miles of mud. It has a doormat, a price list and an owner."
    hidden: "Sitting costs a copper, and sleeping a gold piece. {person} is never short of custom at dusk."
    secret: "It is the top of a spire. Under the doormat is a hatch, and six dry storeys."
    rumour: "A miser at {here} owns a stone worth more than a farm."
    truth: partly

  - name: "The Sky Floor"
    when: mudflats
    landmark: "A film of water makes the flat a **perfect mirror**. Walkers seem to hang between two skies, and most soon fall over."
    hidden: "The reflection shows one thing that the sky lacks: a rope ladder, hanging from a cloud."
    secret: "It can be climbed by anyone who keeps looking down. Glancing up at sixty feet has killed three so far."

  - name: "The Cockle Court"
    when: mudflats
    landmark: "Women with rakes stand round a **man buried to the neck**, discussing the weather. A sieve of tiny cockles lies before him."
    hidden: "He took undersized shellfish, and stays until rain or a stranger's 20 gp frees him."
    secret: "His toes are resting on {a chest|a statue|a trapdoor}. He begs rescuers to get him sentenced to one more day."

  - name: "The Mud Volcano"
    when: mudflats
    to: ruin, not forgotten
    landmark: "A grey **cone twenty feet high** coughs every few minutes and throws out a gobbet of warm mud."
    hidden: "About one gobbet in a hundred holds a piece of cutlery, all from the same service."
    secret: "The mud rises from a banqueting hall sunk beneath {there}. A diver could follow it down between coughs."
    echo: "A stairwell gulps warm mud and spoons. A bottle dropped in comes out at {here}."
    rumour: "A hill at {here} spits silver spoons at passers-by."
    truth: true

  - name: "The Walker's Prints"
    when: mudflats
    landmark: "A **line of footprints** appears across the mud, one at a time, with nobody making them. They wait for stragglers."
    hidden: "They always keep to firm ground, and stop at the edge of the flats, shuffling."
    secret: "Invited off the mud, the walker joins the party for good. It is helpful, invisible and terribly heavy on stairs."

  - name: "The Brick Mother"
    when: mudflats
    to: living
    landmark: "A vast **clay woman** lies on her side in the mud. Brickmakers are cutting neat blocks from her hip."
    hidden: "She grows back by morning. Houses built of her are always warm, and breathe slightly."
    secret: "She will get up soon and want everything back. Half of {there} is built of her."
    echo: "The newer walls, of brick from {here}, are blood-warm and have begun leaning in that direction."

  - name: "The Samphire Line"
    when: mudflats
    to: living
    landmark: "Gatherers roped in a line are running for firm ground. The **last loop of the rope** is empty."
    hidden: "A girl slipped it on purpose, and is walking steadily out across the mud."
    secret: "She has seen her drowned father's boat, which surfaces once a year. Its cargo would free her family at {there}."
    echo: "A family will be sold for a lost cargo. The eldest girl has gone to {here} with a spade."

  - name: "The Slow Wave"
    when: mudflats
    to: living
    landmark: "A **wave of mud** twelve feet high stands curling over the flat. Stakes behind it mark its progress, a pace a day."
    hidden: "A rowing boat rides the crest, with a hermit in it who enjoys the view."
    secret: "It is headed for {there}. Its heart is a drowned sorcerer, still pushing, who could be dug out or turned."
    echo: "A surveyor has calculated the day when the mud from {here} arrives, and is quietly selling up."
    rumour: "A great wave is coming from {here}, though there is no hurry."
    truth: true

  - name: "The Bladder Men"
    when: mudflats
    landmark: "Salvagers wearing **belts of pig bladders** are lowering a colleague head first into the mud, with a hose in his mouth."
    hidden: "They work by touch, and fetch up any lost object for a third of its value."
    secret: "Something below has been handing them things. Yesterday it held on, and traced 'my turn' on the diver's palm."

  - name: "The Wader's Mile"
    when: mudflats
    landmark: "Thousands of **long-billed birds** probe the flat, all except for one exact rectangle, which they walk round."
    hidden: "A rod strikes lead four feet down. The rectangle is the size of a barn roof."
    secret: "It is a sealed plague hospital. The physician inside found the cure, and her notes are in her hand."
    rumour: "Under the mud at {here} is a treasury with a lead roof, never opened."
    truth: false

  - name: "The Crust"
    when: mudflats
    to: wild
    landmark: "The mud has dried into **plates like tabletops**, each tilting on the ooze beneath. Some are chalked with crosses."
    hidden: "A plate holds level with equal weights on opposite edges. Parties must cross in matched pairs."
    secret: "The chalked plates flip right over. A thief, now lying up near {there}, has strapped 400 gp of loot to their undersides."
    echo: "A thief with a broken leg seeks a partner of exactly her weight for an errand at {here}."

  - name: "The Glow Track"
    when: mudflats
    to: living, not steading, not lair
    who: "tracker"
    landmark: "By night every footstep on this flat **shines blue**, and goes on shining. Years of journeys are scribbled over it."
    hidden: "A tracker, {person}, can read who crossed, when, and carrying what, for 5 gp a question."
    secret: "One trail goes out as two people and continues to {there} as one. She is paid monthly to misread it."
    echo: "A respected merchant, whose partner vanished near {here}, has soles that shine blue in the dark."

  - name: "The Whale's Lodging"
    when: mudflats
    landmark: "A **whale's ribcage**, roofed with tarred sailcloth, offers the only shelter on the flats. Smoke comes out of the skull."
    hidden: "Beds are free, but guests must pour a bucket of water over the jaw at bedtime."
    secret: "If nobody does, the whale dreams of diving, and the whole house goes down until dawn."
    rumour: "Whatever you do at {here}, remember to water the whale."
    truth: true

  - name: "The Potter's Claim"
    when: mudflats
    to: wild
    landmark: "Four flags enclose a patch of **white mud** exactly like the grey, but cleaner. Armed potters sit at each corner."
    hidden: "Cups made of it crack at the touch of poison. A bucket is worth 60 gp."
    secret: "The seam ran out last year. They add chalk from {there}, and three princes now drink with false confidence."
    echo: "A furtive potter loads chalk from a hidden heap, and offers 20 gp to forget the word '{here}'."
    rumour: "No one who drinks from a new cup from {here} can be poisoned."
    truth: false

  - name: "The Shield Path"
    when: mudflats
    landmark: "**Shields** lie scattered over the flat like lily pads, hundreds of them. Each has an arm through it, underneath."
    hidden: "They make a fair path. Step only on the {red|black|yellow} ones, or only on the others."
    secret: "Anyone treading on both colours restarts the battle. The generals' gilt shields, 250 gp each, lie in opposite camps."

  - name: "The Razor Beds"
    when: mudflats
    to: wild
    landmark: "Keyhole-shaped slots pock the mud, each a foot long. A **bisected sledge** lies among them."
    hidden: "A pinch of salt makes a five-foot razor clam shoot up. The shells make excellent swords."
    secret: "A rebel smith near {there} has ordered two hundred. The gatherer has three fingers left, and wants to subcontract."
    echo: "Rebels drill with swords of shell from {here}, and pay 8 gp for every new one."

  - name: "The Clay Twin"
    when: mudflats
    to: living, not steading, not lair
    landmark: "Wherever someone has fallen flat on this mud, a **wet grey copy** is sitting up out of the dent."
    hidden: "Copies obey their originals until they dry, in about a day. They cannot speak or swim."
    secret: "One has kept itself damp for a year, and taken its original's place at {there}."
    echo: "A silent, greyish cooper bathes six times a day since visiting {here}. His wife prefers him."
    rumour: "Lie down at {here} and you will get up with a servant for life."
    truth: partly

  - name: "The Chained Buoy"
    when: mudflats
    to: wild
    landmark: "An **iron buoy** as big as a cottage lies on the mud. Its chain goes straight down, and every so often it is tugged."
    hidden: "It was fastened to something to show where it was. Old stakes mark its track, which is curving towards firm ground."
    secret: "The harpoon on the other end is of star iron, worth 1,200 gp. The harpooner waits near {there}, and knows how to draw it."
    echo: "A one-armed harpooner has been following a buoy for thirty years. She watches {here} through a glass, and needs a diver."

  - name: "The Sucking Mile"
    when: mudflats
    landmark: "The mud here smacks its lips. A **rack of offerings** at the edge holds pies, cheeses and a roast hen."
    hidden: "Throw food ahead and the ground is too busy to swallow walkers. It dislikes {pickles|mustard|liquorice}."
    secret: "A barrel of {pickles|mustard|liquorice} would make it vomit up everyone and everything of the last hundred years."

  - name: "The Tilted Tower"
    when: mudflats
    to: wild
    landmark: "A **siege tower** leans out of the flats, miles from anything worth besieging. Its drawbridge hangs open over nothing."
    hidden: "The bridge rests on something solid. Pebbles rolled along it drop out of sight, and someone swears."
    secret: "The invisible fort is still manned. Its key was carried off to {there}, and the garrison would like to leave."
    echo: "Travellers keep tripping over an invisible key, a yard long. Its visible label says 'Return to {here}'."

  - name: "The Gull Anvil"
    when: mudflats
    landmark: "Gulls drop shellfish on a **bald bronze head** that sticks out of the flats. It winces every time."
    hidden: "It answers one question about the deep past for each hour that someone keeps the gulls off."
    secret: "For a permanent hat it will tell what its buried hands are holding: the {crown|sword|seal} of a lost dynasty."
    rumour: "The bronze head at {here} knows everything, and would give it all for a hat."
    truth: true

  - name: "The Mud Bore"
    when: mudflats
    landmark: "A **ridge of mud**, waist-high, races across the flats at the speed of a horse. It turns towards anything upright."
    hidden: "It throws its prey down and smothers it. Anyone lying flat is passed over, and can feel ribs go by."
    secret: "It is the ghost of the tide that used to come here. A skin of seawater, poured out, leads it wherever the pourer likes."

  - name: "The Egg Mounds"
    when: mudflats
    landmark: "Pink **flamingos** brood on mud pedestals in a stinking shallow. On the tallest pedestal sits a naked philosopher."
    hidden: "He has been given an egg, and cannot leave. He pays for shrimps with sound legal advice."
    secret: "The egg is a crocodile's. It is due today, and its mother has been listening from under the pedestal."

  - name: "The Kite Carts"
    when: mudflats
    to: wild
    who: "kite racer"
    landmark: "**Sledges drawn by kites** hiss over the wet flats, throwing up fans of mud. Bookmakers follow on planks."
    hidden: "Anyone may enter for 10 gp. The purse is 150 gp, and cutting strings is allowed."
    secret: "The champion, {person}, keeps a wind in a bag. Its family is gathering near {there}, and means to attend."
    echo: "Several winds circle here, tearing at the {plants}. They rip open every bag and howl about {here}."
