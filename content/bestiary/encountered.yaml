# Everything that encounters.yaml can deal. The cast is that of the "Random Dragon Pass Wilderness Generator"
# (2ndage.blogspot.com/2015/11/random-dragon-pass-wilderness-generator.html); the descriptions are Gazetteer's own.
#
# generic  a plain name to use in place of a Gloranthan one
# number   how many appear
# threat   from 1 (a nuisance) to 5 (run)
# like     a familiar creature whose statistics will serve
# habits   what it may be doing when met by chance, in any terrain
creatures:
  farmers:
    name: Farmers
    level: 0.5
    kind: person
    number: 2d6
    threat: 1
    like: "commoner, with a hayfork"
    text: "Weathered people in patched wool, who know every path within a day's walk and nothing beyond. They distrust armed strangers, but will trade food and a dry corner for news or labour. They fight only for children and livestock, in a clump, and scatter when the first one falls."
    habits: ["hunting a sow that has learnt to open gates", "shifting a boundary stone, a foot at a time", "carrying the rent, and in no hurry", "tasting the soil and disagreeing about it", "taking a sick child to a distant healer"]
  fishermen:
    name: Fishermen
    level: 0.5
    kind: person
    number: 1d6+1
    threat: 1
    like: "commoner, with a net and gaff"
    text: "Tarry, patient and superstitious, they read weather a day ahead and carry passengers without asking why. Their catch will not keep, so they bargain fast. In a fight they throw nets first and use gaffs after. None will go on with a venture once someone has whistled."
    habits: ["carrying a boat upside down on their heads", "digging for bait with great secrecy", "hawking a catch that is two days old", "pacing out the length of one that escaped", "taking a drowned stranger's boots to his family"]
  merchants:
    name: Merchants
    level: 0.5
    kind: person
    number: 2d4
    threat: 1
    like: "commoner; half are guards"
    text: "Traders with pack animals, hired guards and an opinion of everyone's credit. They will buy nearly anything at half its worth, and pay full price for news of the way ahead. Threatened, they offer a tenth of the load. Robbed, they post a reward and keep it posted."
    habits: ["reweighing every bale, suspecting one another", "repacking after a mule has rolled", "racing a rival to the next market", "burying goods ahead of a toll", "dismissing a guard who knows their whole route"]
  acolytes:
    name: Acolytes
    level: 1
    kind: person
    number: 1d6+1
    threat: 1
    like: "novice priest, with one small blessing"
    text: "Junior clergy with cropped heads, sore feet and more zeal than training. Between them they can dress a wound, bury a body properly and work one small miracle a day. They obey any written order from a superior, and their temple remembers whoever helps or harms them."
    habits: ["rehearsing a hymn that none of them knows", "carrying a holy flame in a leaky pot", "blessing everything they pass, at some length", "breaking a fast behind their superior's back", "measuring the ground for a new shrine"]
  mercenaries:
    name: Mercenaries
    level: 2
    kind: person
    number: 2d6
    threat: 3
    like: "veteran soldier, with a crossbow"
    text: "Professionals in mismatched armour, all of it well oiled. They shoot first, close in good order and take prisoners for ransom. They keep the letter of a contract while the pay lasts, and turn robber within a week of its stopping. A fight that costs a quarter of them is over."
    habits: ["electing a captain by show of knives", "auctioning a dead comrade's kit", "looking for someone to read their contract", "unpicking the last employer's badge from their coats", "marching a paymaster along on a rope"]
  soldiers:
    name: Soldiers
    level: 1
    kind: person
    number: 3d6
    threat: 2
    like: "guard, with spear and shield; one veteran"
    text: "Some lord's spears, in one colour of coat and many states of boot. They are formidable in a line and poor out of it. They requisition what they need and give receipts. The officer decides whether to fight, but the sergeant decides how hard, and the sergeant can be reasoned with."
    habits: ["following orders that are a month old", "searching all comers for a deserter", "digging a ditch that they filled yesterday", "carrying their officer, who is drunk", "counting other people's horses and writing it down"]
  militia:
    name: Militia
    level: 0.5
    kind: person
    number: 3d6
    threat: 1
    like: "commoner, with a spear and padded coat"
    text: "Neighbours with billhooks and inherited helmets, led by whoever owns a horse. They know the ground, challenge every stranger and are dangerous chiefly when frightened. They will gladly let someone else do the fighting and share the credit. All of them must be home by harvest."
    habits: ["drilling with one real spear between them", "tracking a beast that they hope to miss", "demanding a password, then prompting it", "escorting a prisoner who is everyone's cousin", "straggling home, agreeing on their story"]
  ducks:
    name: Ducks
    generic: Duck-folk
    level: 1
    kind: folk
    number: 1d6+1
    threat: 2
    like: "halfling, who swims well"
    text: "Waist-high people with bills, feathers and webbed feet, and arms where an old curse took their wings. They are touchy, shrewd and far braver than they look, with a special hatred of the undead. They fight with slings and short swords. Laugh at one and the price doubles."
    habits: ["oiling their feathers and discussing an insult", "walking in single file, eldest first", "sharing a pipe over a vampire's ashes", "taking turns to carry a swaddled egg", "testing a third design of artificial wing"]
  wizard:
    name: Wizard and retainers
    level: 7
    kind: person
    number: 1d6+2
    threat: 4
    like: "mage; the rest are guards and apprentices"
    text: "One scholar of real power, and the people who carry the books. The wizard can level a cottage or put a crowd to sleep, but needs a free hand and a moment's quiet. Rare specimens and flattery open negotiations. The retainers know every weakness, and are seldom paid on time."
    habits: ["taking bearings on something underground", "waiting for the master to regain human shape", "chasing the loose pages of a spellbook", "testing a potion on the youngest servant", "carrying the master's bath, with the master in it"]
  illusionists:
    name: Illusionists
    level: 2
    kind: person
    number: 1d3+1
    threat: 2
    like: "apprentice mage, with illusions only"
    text: "Shabby show people who appear to be splendidly dressed. They can fool the eye and ear across a whole field, and meet danger with false walls, false pits and false reinforcements. Their work has no smell, weight or warmth, so dogs ignore it. Bite any coin that they offer."
    habits: ["travelling disguised as a much larger party", "rehearsing a dragon, one end at a time", "dining grandly on what is really porridge", "feeling about for their invisible mule", "arguing over the colour of a sunset"]
  necromancer:
    name: Necromancer
    level: 6
    kind: person
    number: 1
    threat: 4
    like: "mage, with 1d6 skeleton servants"
    text: "A courteous, underslept person who smells of camphor and looks at strangers as a joiner looks at trees. Dead servants do the carrying and fighting, while a touch of the bare hand withers a limb. Will question any corpse for a fee. The servants drop if their maker is knocked senseless."
    habits: ["sorting bones into lefts and rights", "interviewing a skull through an interpreter skull", "offering cash now for bodies later", "following some crows with professional interest", "teaching a dead dog to fetch"]
  witch:
    name: Witch
    level: 4
    kind: person
    number: 1
    threat: 3
    like: "druid, with curses and a familiar"
    text: "Midwife, poisoner and judge of last resort, with an animal that listens too closely. She takes payment in favours and always collects. She seldom fights, since a hair or a footprint is enough to curse by. Her spoken promise binds her, and she cannot harm anyone whose bread she has eaten."
    habits: ["gathering herbs backwards, with her eyes shut", "scolding a toad who was once a bailiff", "tying the wind into knots for sale", "lifting somebody's footprint with a trowel", "hurrying to a birth that is due next year"]
  adventurers:
    name: Adventurers
    level: 2
    kind: person
    number: 1d4+2
    threat: 3
    like: "a party of the characters' own level"
    text: "Some fighters, a priest, a burglar and somebody in a hat, carrying too much rope. They are suspicious, inventive and after the same things as the characters. They fight dirty and flee early. Maps and warnings are good currency with them, and any quarrel over shares will split them."
    habits: ["prodding the way ahead with a long pole", "dividing five things among six claimants", "carrying a friend who has turned to stone", "holding a map three different ways up", "interviewing for a torchbearer, again"]
  barbarians:
    name: Barbarians
    level: 2
    kind: person
    number: 2d6
    threat: 3
    like: "berserker, with javelins"
    text: "Tattooed clansfolk who worship storms, count wealth in cattle and recite their ancestors before a fight. They charge once, terribly, and have no second plan. A guest is sacred to them and every injury has a price. None can refuse a challenge to single combat or a contest of verse."
    habits: ["boasting in turn, with a judge", "driving home cattle of several different brands", "shouting family news at a thundercloud", "tattooing a youth with yesterday's exploit", "carrying a blood-price, and resenting its weight"]
  trolls:
    name: Trolls
    level: 3
    kind: folk
    number: 2d4
    threat: 3
    like: "bugbear, who senses by echo in the dark"
    text: "Big, grey, snouted people of the night, ruled by their mothers and attended by stunted kin. They can eat anything, including stones and the other party to a failed negotiation. They trade honestly in lead coin and fight with maces and slings. Daylight dazzles them and iron burns them."
    habits: ["herding giant beetles under a black awning", "eating a cart, beginning with the wheels", "drumming a message and awaiting the reply", "playing a ball game with a small relative", "carrying their grandmother in a shuttered litter"]
  river-raiders:
    name: River raiders
    level: 1
    kind: person
    number: 2d6
    threat: 2
    like: "bandit, with a boathook"
    text: "Barefoot robbers whose boats are light enough to carry from one stream to the next. They strike at dawn with grapnels and fire pots, take what floats and are gone in minutes. They wear no armour, for fear of drowning, and will give up anything to save the boat."
    habits: ["hauling a longboat along on rollers", "muffling their oars with stolen stockings", "asking casually how deep the fords are", "drying plunder that went overboard", "smearing their faces with soot and grease"]
  bandits:
    name: Bandits
    level: 1
    kind: person
    number: 2d6
    threat: 2
    like: "bandit, with a short bow"
    text: "Deserters, evicted tenants and one real villain. They prefer a show of bows to a fight, and always claim to have more friends in hiding. They are cold, lousy and tired of one another. Most would sell the chief for a pardon, and the chief knows it."
    habits: ["quarrelling over a single pair of good boots", "composing a ransom note without a speller", "admiring their own wanted poster", "dressing scarecrows to swell their numbers", "trying to open a strongbox with a rock"]
  thugs:
    name: Street thugs
    level: 1
    kind: person
    number: 2d4
    threat: 2
    like: "thug, with a cudgel"
    text: "Town-bred bullies in a gang's colours, who sell protection from themselves. They crowd close, pick on the smallest and prefer broken fingers to corpses. Open country and large animals unsettle them. Flatten the loudest and the rest remember an appointment, but their employer will hear of it."
    habits: ["looking for a debtor who moved away", "ruining their town shoes and blaming each other", "holding a pedlar upside down", "practising menacing remarks on a goat", "carrying a rolled carpet that groans"]
  thieves:
    name: Thieves
    level: 1
    kind: person
    number: 1d4+1
    threat: 2
    like: "thief, with picks and a knife"
    text: "Neat, forgettable people with soft shoes and a good reason for being here. They make friends quickly and offer to take the last watch. Cornered, they throw pepper and run in different directions. They know the price of every lock and official nearby, and will trade that knowledge for freedom."
    habits: ["filing a crest off some spoons", "pacing out the distance to a buried bag", "swapping clothes and learning new names", "practising on a lock with no door", "selling a horse that answers to someone else"]
  spies:
    name: Spies
    level: 2
    kind: person
    number: 1d2+1
    threat: 2
    like: "spy, with a poisoned pin"
    text: "They pass for pedlars or pilgrims, but listen too well and have the wrong calluses. They buy drinks, count spears and pay in new coin for small harmless errands. If exposed they offer to change sides. Their notes are sewn into something that they never put down."
    habits: ["sketching the view, with particular care for defences", "releasing a pigeon and looking innocent", "trying half a password on every passer-by", "eating a letter, page by page", "following each other by mistake"]
  dragonewts:
    name: Dragonewts
    generic: Dragon-folk
    level: 3
    kind: folk
    number: 1d6+1
    threat: 3
    like: "lizardfolk; the leader breathes fire"
    text: "Crested, left-handed reptile people who hatch again after every death, a little nearer to becoming dragons. They fight with obsidian blades and no fear, and may stop midway to meditate. Their acts seem senseless, but they repay every gift and injury exactly, since an obligation holds back their next life."
    habits: ["walking a dead straight line over every obstacle", "standing on one leg, facing a pebble", "wearing the skin of their own last body", "dancing slowly round a frightened hen", "seeking someone who helped them a century ago"]
  elves:
    name: Elves
    level: 2
    kind: folk
    number: 2d4
    threat: 3
    like: "elf archer, vulnerable to fire"
    text: "Walking plants, slim and bark-skinned, with leaves for hair and eyes without pupils. Each carries a living bow that withers in other hands. They shoot from cover and plan in centuries, chiefly how to turn fields back into forest. They trade for seeds, dread fire and grow drowsy in frost."
    habits: ["sowing acorns in someone else's wheel ruts", "standing barefoot in the sun, having lunch", "holding a funeral for an axe handle", "carrying a sapling in a litter", "grafting a new arm on to a comrade"]
  dryad:
    name: Dryad
    level: 3
    kind: fey
    number: 1
    threat: 3
    like: "dryad"
    text: "The soul of one tree, in the shape of a woman with its grain in her skin. Roots and branches obey her, and her voice makes listeners want to stay for years. She knows whatever has touched the soil nearby. She dies with her tree, and will promise anything to protect it."
    habits: ["wheeling her own sapling along in a barrow", "combing caterpillars out of her hair", "listening to the ground with a frown", "dismissing an admirer who has grown old", "inspecting travellers' firewood for relatives"]
  pixies:
    name: Pixies
    level: 0.5
    kind: fey
    number: 3d6
    threat: 1
    like: "pixie"
    text: "Finger-long people with seed-case armour and the wings of dragonflies, who tend flowers and regard larger folk as a sport. They vanish at will, and their darts bring sleep or hiccups. They notice everything and remember it for about a day. Honey buys them, and smoke grounds them."
    habits: ["jousting on the backs of beetles", "stealing one buckle from every traveller", "plaiting a sleeper's beard to the ground", "putting a wasp on trial", "flying a stolen spoon home in relays"]
  runners:
    name: Runners
    generic: Twiglings
    level: 0.5
    kind: plant
    number: 2d6
    threat: 1
    like: "monkey, with a blowpipe"
    text: "Knee-high plant people, like monkeys made of twigs, who serve the elves as scouts and gossips. They pelt enemies with nuts and thorn darts, then fetch something larger. They repeat whatever they overhear in the speaker's own voice. A lit torch routs them, and fresh water wins them over."
    habits: ["repeating a message that grows steadily worse", "pretending to be a bush, badly", "poking seeds into travellers' baggage", "making off with a woodcutter's wedges", "soaking their feet in a stolen helmet"]
  dwarves:
    name: Dwarves
    level: 2
    kind: folk
    number: 2d4
    threat: 3
    like: "dwarf, with a repeating crossbow"
    text: "Squat, grey workers who hold that the world is a broken machine and that they are behind with the repairs. Each has one trade, and does not age while practising it. They fight in drilled ranks behind superb armour. Anything unscheduled baffles them, and they will pay dearly to recover a tool."
    habits: ["surveying the horizon and finding it crooked", "tightening a bolt set in the ground", "eating something grey out of tins", "numbering loose stones with a stencil", "marching under a roof that they carry along"]
  newtlings:
    name: Newtlings
    generic: Newt-folk
    level: 0.5
    kind: folk
    number: 2d6
    threat: 1
    like: "kobold, who breathes water"
    text: "Shy, child-sized amphibians with orange bellies, who wander for years before going home to their ponds to breed. They carry tridents and would much rather hide. Their fat tails store water, grow back and are unluckily a delicacy. They must wet their skins daily, and make faithful guides to anyone kind."
    habits: ["ladling water over one another", "peeling off and eating their old skins", "carrying a tub of spawn very carefully", "dowsing for a pond with a trident", "comparing the stumps of their tails"]
  herbivores:
    name: Grazing beasts
    level: 2
    kind: beast
    number: 4d6
    threat: 1
    like: "wild ox or elk"
    text: "Wild cattle, antelope or deer, as the country allows, led by an old female who has seen hunters before. One carcass feeds a party for a week. They know the way to water and sense danger before people do. Noise or fire stampedes them, straight over whatever lies downwind."
    habits: ["standing in a ring around their young", "filing towards water by an old trail", "staring all together at something unseen", "clashing horns while the rest graze", "following a tame cow with a broken halter"]
  wolves:
    name: Wolves
    level: 2
    kind: beast
    number: 2d6
    threat: 2
    like: "wolf"
    text: "A lean grey family that can trot all day. They follow a party for miles to learn who limps, then some make a show in front while the rest take the pack animals. They will not risk injury for a doubtful meal. Fire, a close ring and a bold front send them elsewhere."
    habits: ["keeping pace, just out of bowshot", "teaching cubs to hunt with an old boot", "howling, and getting an odd answer", "sleeping off a very large meal", "following ravens towards something dying"]
  pterodactyls:
    name: Pterodactyls
    level: 3
    kind: beast
    number: 1d6
    threat: 2
    like: "giant eagle, but stupid"
    text: "Leathery fliers as wide as a barn, with beaks like shears and a reek of old fish. They dive out of the sun to snatch anything up to a goat's weight, especially if it glitters. On the ground they hobble, and need a slope or a headwind to get up again."
    habits: ["circling higher and higher on warm air", "dropping a tortoise on things", "hobbling about, waiting for a wind", "tugging at the two ends of a tent", "sunning their wings across the only path"]
  mountain-lions:
    name: Mountain lions
    level: 3
    kind: beast
    number: 1d2
    threat: 2
    like: "panther"
    text: "Tawny, silent cats as long as a door, whose scream sounds like a person's. They wander far from the heights, and spring from behind on whoever walks last. They drag a kill away and return to it nightly. They seldom attack a face, even one painted on the back of a hood."
    habits: ["scraping dirt over a half-eaten deer", "walking exactly in the party's tracks", "screaming for a mate, like someone being murdered", "moving cubs one at a time", "lying across the path, tail twitching"]
  dinosaur:
    name: Dinosaur
    level: 11
    kind: beast
    number: 1
    threat: 4
    like: "triceratops or tyrannosaur"
    text: "A reptile the size of a cottage, with horns, plates or a mouthful of daggers, said to be a dragon that failed. Grazers trample by accident and hunters on purpose. It charges whatever moves, turns badly and forgets what it cannot see. Cold mornings leave it almost too stiff to walk."
    habits: ["scratching itself on something that is collapsing", "swallowing stones to help its digestion", "basking while birds clean its mouth", "trailing a broken harness and one stirrup", "flapping its forelegs and gazing at the sky"]
  manticore:
    name: Manticore
    level: 6
    kind: monster
    number: 1
    threat: 4
    like: "manticore"
    text: "A lion with a sour human face and a scorpion's tail. It speaks well, mostly to complain, and likes a conversation before a meal. It opens with the sting and waits for the venom to work. It is lazy and vain, and will often accept a mule and a compliment instead."
    habits: ["picking its teeth with a spur", "practising a friendly smile in a shield", "imitating a trumpet to attract soldiers", "sulking over something that its lunch said", "pacing after a stung ox, in no hurry"]
  jack-o-bear:
    name: "Jack o'bear"
    generic: Gourd-headed bear
    level: 5
    kind: monster
    number: 1
    threat: 4
    like: "brown bear, with a paralysing gaze"
    text: "A gaunt, upright bear with a grinning orange gourd for a head. Whoever meets its gaze feels perfectly content and stands still, waiting to be eaten. It can hold several victims at once and takes them in turn. A sharp pain breaks the trance, and it has no hold on the blindfolded."
    habits: ["standing with arms out, like a scarecrow", "leading a line of blissful sheep", "scooping seeds from a crack in its head", "arranging entranced rabbits by size", "crouching so that only its head shows"]
  minotaur:
    name: Minotaur
    level: 6
    kind: monster
    number: 1
    threat: 3
    like: "minotaur"
    text: "Eight feet of muscle under a bull's head, with a great axe and room for one idea at a time. It is honest, sentimental and fond of beer. Once wounded or mocked it rages, never parrying, until nothing nearby is standing. Afterwards it is weak as a calf, and very sorry."
    habits: ["working its horns free of a door", "trying to remember an errand", "carrying a stolen cow to freedom", "drinking from a barrel held like a cup", "laying out a small maze in pebbles"]
  grazelanders:
    name: Grazelanders
    generic: Horse clans
    level: 2
    kind: person
    number: 2d6
    threat: 3
    like: "nomad horse archer"
    text: "Sun-worshipping riders in feathers and gold, who breed the finest horses alive and think walking a disgrace. They circle and shoot, and never close with an unbroken enemy. They address only the mounted, and assume that the rest are servants. They will ransom a horse sooner than a cousin."
    habits: ["singing to the sun from the saddle", "reciting a foal's pedigree to it", "racing for a prize of one feather", "carrying an unhorsed elder so he need not walk", "inspecting strangers' mounts with open pity"]
  pol-joni:
    name: Pol Joni
    generic: Cattle riders
    level: 2
    kind: person
    number: 2d6
    threat: 3
    like: "light cavalry, with lance and lasso"
    text: "A tribe of mounted cattle herders, founded by outcasts and still open to anyone who can ride and keep an oath. They fight with lance and rope, and use a stampede as others use a battering ram. Every other nomad hates them. They will go anywhere to recover one stolen cow."
    habits: ["branding calves, some of them their own", "roping a recruit off his horse", "singing the herd to sleep", "tracking one cow across three territories", "trading insults with a distant rider"]
  praxians:
    name: Praxians
    generic: Beast riders
    level: 2
    kind: person
    number: 2d6
    threat: 3
    like: "nomad, mounted on a bison"
    text: "Hard tribes from the wastes who ride bison, antelope and stranger things, and hold horses to be unclean. They eat other tribes' herds in order to spare their own. They charge with bone lances and prize any scrap of metal. Whoever shares water with them is safe until the next dawn."
    habits: ["apologising to an animal before butchering it", "purifying themselves after touching a horse", "beating a stolen kettle into arrowheads", "moving camp, with the tents still pitched", "hunting a tainted thing by its smell"]
  morokanths:
    name: Morokanths
    generic: Tapir-folk
    level: 3
    kind: folk
    number: 1d6+1
    threat: 3
    like: "gnoll, heavy and clumsy-handed"
    text: "Bulky, intelligent tapirs who herd mindless, grass-eating humans, having won that right in a wager at the start of the world. They are smooth traders and buy captives. They rear up to fight with their claws, preferably at night. They have no thumbs, and pay well to have knots tied."
    habits: ["grazing a herd of vacant, naked people", "struggling with a buckle, too proud to ask", "admiring a pair of carved ivory thumbs", "checking a herd member for signs of thought", "wallowing while they discuss prices"]
  hive-spiders:
    name: Hive spiders
    level: 0.5
    kind: vermin
    number: 6d6
    threat: 3
    like: "a swarm of hand-sized spiders"
    text: "Hand-sized spiders that share one purpose and one web, which may cover an acre. A touch on any thread brings them all. Each bite only numbs, but ten will fell a horse. Their silk sells for its weight in silver. Smoke makes them drowsy, and without the queen they eat each other."
    habits: ["drifting overhead on long threads, moving house", "passing a wrapped lamb along a line", "bridging a gap with their own bodies", "carrying their queen on a silk cushion", "repairing a hole the shape of a rider"]
  parasite-spiders:
    name: Rider spiders
    level: 1
    kind: vermin
    number: 1d6+1
    threat: 2
    like: "the host; the spider is as frail as a rat"
    text: "A flat, pale spider grips the back of each host's neck and works the body by silk threaded under the skin. Hosts walk stiffly, speak in stock phrases and plead with their eyes. They try to embrace the healthy. Cold water or strong spirits makes a spider let go, and the host recovers."
    habits: ["walking their hosts in step, collars turned up", "practising waving and saying good day", "feeding their hosts on flies", "changing from a worn-out host to a mule", "following travellers and asking when they sleep"]
  giant-spiders:
    name: Giant spiders
    level: 3
    kind: vermin
    number: 1d3
    threat: 3
    like: "giant spider"
    text: "Pony-sized hunters that spin nets where there is something to hang them on, and dig trapdoors where there is not. The bite paralyses for a day, and prey is stored alive for a week, so rescue is possible. They see badly and trust vibration: a thrown stone draws them out."
    habits: ["dragging home a bundle with boots on", "climbing, soft and helpless, out of an old skin", "paying out tripwires in all directions", "dancing for a much larger mate", "carrying a hundred young on their backs"]
  sentient-spider:
    name: Speaking spider
    level: 7
    kind: monster
    number: 1
    threat: 4
    like: "giant spider, with a sage's mind and spells"
    text: "An old, grey spider as broad as a cart, who talks by plucking threads. Her lines run for miles and bring her every footfall and whisper. She trades secrets for livestock, and keeps a bargain to the letter. She fights with snares laid long before, and cannot resist an unfinished story."
    habits: ["weaving a portrait of her last guest", "reading a stolen book, four pages at once", "eavesdropping along a mile of thread", "debating ethics with her dinner", "knitting disguises for her eight feet"]
  troll-slavers:
    name: Troll slavers
    level: 3
    kind: folk
    number: 2d4
    threat: 3
    like: "bugbear, with a net and padded club"
    text: "Grey, snouted night-dwellers who collect workers for their mothers' fungus farms, and eat those who prove unsuitable. They hunt by echo after dark, using nets and padded clubs so as to spoil nothing. Any captive is for sale. By day they are half blind, and iron burns them."
    habits: ["weighing captives and feeding the thin ones", "sleeping under hides, chain in hand", "mending nets with someone's hair", "counting their captives and getting one too many", "haggling with a prisoner over her own price"]
  zorak-zorani:
    name: Zorak Zorani
    generic: Troll berserkers
    level: 4
    kind: folk
    number: 1d6+1
    threat: 4
    like: "ogre berserker, with a lead maul"
    text: "Trolls sworn to a god of hatred, who wear lead armour and, alone of their kind, play with fire. They feel no wound until the fight ends, and raise the slain as servants. Other trolls avoid them. They will drop any quarrel for the chance to attack something warped or demonic."
    habits: ["holding their hands in a flame, competitively", "drilling the corpses of their last enemies", "howling threats at the sun", "beating a rock that tripped one of them", "asking the way to the nearest abomination"]
  tusk-raiders:
    name: Tusk raiders
    generic: Boar riders
    level: 3
    kind: folk
    number: 2d4
    threat: 3
    like: "orc, mounted on a giant boar"
    text: "Tusked half-trolls who ride boars the size of oxen and offer captives' blood to their god. They charge through any cover, wreck what they cannot carry and hire out to anyone, briefly. A boar obeys one rider only, and turns on the whole band if that rider falls."
    habits: ["gilding the tusks of their mounts", "waiting helplessly while their boars dig truffles", "stringing severed hands on a banner", "dragging a stolen door as a sledge", "looking for a new employer to betray"]
  cave-trolls:
    name: Cave trolls
    level: 6
    kind: giant
    number: 1d3
    threat: 4
    like: "troll, which regenerates"
    text: "Huge, stooping and warped, these poor relations of the trolls have a dozen words, all about food. Their wounds close as you watch, unless made by fire or magic. They fight with a rock or the last victim. Bright light sends them whimpering, and they follow anyone who feeds them."
    habits: ["hiding from daylight under a stolen cart", "holding a severed arm on until it sticks", "turning over boulders and licking them", "cuddling a terrified goat much too hard", "following a smell with their eyes shut"]
  pirates:
    name: Pirates
    level: 1
    kind: person
    number: 3d6
    threat: 2
    like: "bandit, with a cutlass; one captain"
    text: "Loud, scarred crews who wear their savings and vote on everything except during a fight. They rely on terror, sparing those who yield at once. Ashore they are footsore and easily lost. Their written articles bind them absolutely, and anyone who signs may challenge the captain."
    habits: ["carrying a figurehead in search of a ship", "counting paces from the wrong landmark", "voting on whether they are lost", "marooning a shipmate, for want of an island", "rolling a cask and sampling it"]
  folk-heroes:
    name: Folk heroes
    level: 2
    kind: person
    number: 2d4
    threat: 3
    like: "scout; the leader is a master archer"
    text: "Outlaws with a ballad to live up to. They rob the rich, give away a well-publicised share and are hidden by every cottager for miles. They fight with tricks and astonishing archery, and avoid killing. None can refuse a wager, a contest or a plea made before witnesses."
    habits: ["deciding whether some travellers count as rich", "teaching a minstrel the corrected verses", "delivering a stolen cow to a pauper", "trying on disguises for an archery match", "making a bailiff serve them dinner"]
  highwaymen:
    name: Highwaymen
    level: 2
    kind: person
    number: 1d3+1
    threat: 2
    like: "bandit captain, on a fast horse"
    text: "Masked riders with good manners, better horses and a crossbow in each hand. They take coin and jewels, leave the fare for a night's lodging and flee any real fight. Ostlers tell them who is worth stopping. Each has a respectable name somewhere, and will pay heavily to keep it clean."
    habits: ["dyeing a famous horse another colour", "rehearsing a gallant remark on a horse", "returning a locket in hope of an introduction", "waiting for a coach that is very late", "changing back into respectable clothes"]
  baboons:
    name: Baboons
    level: 1
    kind: folk
    number: 3d6
    threat: 2
    like: "ape, with a spear and sling"
    text: "Talking baboons as big as people, who travel in families and regard humans as relatives who went bald and wrong. Their shamans call up dead grandparents for advice or battle. They threaten at length before they bite. A smile is an insult to them, and grooming seals any bargain."
    habits: ["grooming one another in order of rank", "consulting an ancestor's skull about lunch", "wearing stolen hats with great dignity", "turning stones for scorpions, a delicacy", "imitating the party's walk, cruelly well"]
  centaurs:
    name: Centaurs
    level: 4
    kind: folk
    number: 1d6+1
    threat: 3
    like: "centaur"
    text: "Horse-bodied archers and musicians, who speak for all the half-beast peoples and remember that wizards made them. They fight at a gallop and are grave, learned hosts until the wine comes out. Ladders and narrow places defeat them. Never ask one for a ride; wait until it is offered."
    habits: ["disputing astronomy at a steady trot", "cutting the harness off a carthorse", "trying to reach a stone in a hind hoof", "tutoring a chieftain's sulky child", "walking slowly, regretting last night's wine"]
  satyrs:
    name: Satyrs
    level: 2
    kind: fey
    number: 1d6+1
    threat: 2
    like: "satyr"
    text: "Goat-legged idlers with curling horns, a wineskin and no notion of tomorrow. Their pipes can make hearers dance, sleep or flee in panic. They butt and run if attacked, and will stake anything on a drinking match or a tune. Wax in the ears defeats them, and hurts their feelings."
    habits: ["piping a tax collector into a jig", "treading grapes in a stolen bath", "searching for the party that they left", "carving new pipes and testing them on wildlife", "sleeping in a heap, garlanded with washing"]
  wind-children:
    name: Wind children
    generic: Winged folk
    level: 1
    kind: folk
    number: 1d6+1
    threat: 2
    like: "scout, with a hawk's wings"
    text: "Slight, hawk-winged people who nest on cliffs and keep breezes as pets. They see everything that moves below, and trade that news for ribbon and light steel. They fight from above with slings and gusts. Their bones break easily, and they panic under any roof."
    habits: ["teaching a fledgling to land", "playing catch with somebody's hat", "whistling for a breeze that has strayed", "walking miserably, in full moult", "hovering to read a map over someone's shoulder"]
  thanes:
    name: Thanes
    level: 3
    kind: person
    number: 1d6+2
    threat: 3
    like: "knight, with mailed retainers"
    text: "Landed warriors in mail and arm-rings, with their sworn companions. They give judgement, gifts and offence wherever they go. They fight in the front rank, and their followers will not outlive them willingly. Each is worth a ransom of 500 gp, and would sooner be ruined than thought mean."
    habits: ["disputing who should ride first", "calling a hawk that will not come down", "riding the bounds of land they merely claim", "judging a lawsuit from the saddle", "dictating an account of their own generosity"]
  wraiths:
    name: Wraiths
    level: 4
    kind: undead
    number: 1d3
    threat: 4
    like: "wraith"
    text: "Grudges that have outlasted their bodies, seen as smoke in the shape of a cloak. Frost spreads where they pass, and their touch takes years from the living. Only silver and magic cut them. Sunlight thins them to a whisper, and each is ended by settling the wrong that it repeats."
    habits: ["searching the ground for their own bones", "asking the way to a town long gone", "crowding round a cold campfire", "standing guard over an empty hole", "leaving a line of frost behind a traveller"]
  vampires:
    name: Vampires
    level: 8
    kind: undead
    number: 1d2
    threat: 5
    like: "vampire"
    text: "Well-spoken corpses who live on blood and can become mist, bat or wolf. Their gaze commands, and their strength is that of five men. They prefer a standing arrangement to a kill. By day they lie helpless in their grave soil, relying on servants. Sunlight or a stake destroys them."
    habits: ["supervising porters with a long box", "asking a servant how they look", "counting spilt millet in a cold fury", "angling for an invitation to supper", "sifting their grave soil for weeds"]
  zombies:
    name: Zombies
    level: 2
    kind: undead
    number: 3d6
    threat: 2
    like: "zombie"
    text: "Corpses set walking by someone who wanted cheap labour. They go on obeying their last order, however stale, and attack whatever hinders it. They are slow, tireless and must be hacked apart. Each has a written charm stitched under the tongue, and obeys whoever adds a line to it."
    habits: ["carrying an empty sedan chair", "reaping a crop that is not there", "marching in a circle worn knee-deep", "queuing patiently behind a rock", "delivering a parcel to a dead address"]
  ghouls:
    name: Ghouls
    level: 2
    kind: undead
    number: 2d4
    threat: 3
    like: "ghoul"
    text: "Grey, loping grave-robbers, half dead and always hungry. Their howl unnerves and their bite stiffens the limbs. They like meat well aged, so they would sooner follow adventurers than fight them. They learn a little of what each meal knew, and will sell it. Daylight and consecrated ground repel them."
    habits: ["trailing the party's most sickly member", "burying something to ripen for a feast", "wearing mourning and asking about funerals", "quarrelling in the voices of their last meal", "sharing out a coffin like a hamper"]
  broo:
    name: Broo
    generic: Goat-men
    level: 2
    kind: folk
    number: 2d6
    threat: 3
    like: "gnoll, with a diseased touch"
    text: "Scabbed, goat-headed raiders who worship disease and carry it unharmed. Each has some deformity, such as acid spit or an extra mouth. They foul wells, plant their larvae in livestock and open a fight by butting. They follow only the strongest, and fear fire. Their loot infects until it is boiled."
    habits: ["dragging a stolen plough, arguing about its use", "coughing carefully over a pile of blankets", "butting heads to choose a leader", "driving a flock of horribly swollen sheep", "admiring a comrade's new deformity"]
  dragon-snail:
    name: Dragon snail
    generic: Giant snail
    level: 6
    kind: monster
    number: 1
    threat: 3
    like: "giant crocodile, slow and in plate armour"
    text: "A snail as tall as a haystack, with one or two dragonish heads and a tongue that rasps through mail. Its shell turns any blade and is worth 200 gp to an armourer. It is mindless, slower than a walker and never stops following. It will not cross salt, lime or hot ash."
    habits: ["pulling two ways, one for each head", "rasping the last paint off a shield", "sealed in its shell, passing for a boulder", "following someone who passed three days ago", "laying eggs as big as cabbages"]
  ogres:
    name: Ogres
    level: 3
    kind: folk
    number: 1d4+1
    threat: 3
    like: "veteran, with an ogre's strength"
    text: "They look like unusually handsome, healthy people, and they eat human flesh. They live as good neighbours for years, and are generous with invitations. Each can break an arm with one hand, but prefers a drugged cup. Their pointed back teeth betray them, so they never laugh openly. Dogs always know."
    habits: ["offering travellers a very good pie", "filing their teeth flat before a visit", "advertising for a plump servant", "moving house ahead of some questions", "picnicking, with one more hat than heads"]
  scorpion-men:
    name: Scorpion men
    generic: Scorpion-folk
    level: 4
    kind: folk
    number: 1d6+1
    threat: 4
    like: "giant scorpion, with a club and sling"
    text: "Human to the waist and scorpion below, they strike with club and sting together and can climb a wall. They are dim, and live to feed their queen, who lays whatever she eats as a new subject with scraps of its old memory. They dread deep water, and believe any message said to be hers."
    habits: ["carrying a trussed scholar to their queen", "dancing claw in claw, stings raised", "half remembering a song from a former life", "milking their stings into a jar", "lying buried, with only their faces showing"]
  elurae:
    name: Elurae
    generic: Fox-women
    level: 2
    kind: fey
    number: 1d3
    threat: 2
    like: "enchanter, who can become a fox"
    text: "Foxes who take the shape of sharp-faced women, and keep the tail. They live by charm and small illusions, and sometimes marry a mortal for a decade out of curiosity. They run from any fight and take revenge at leisure. They always repay a kindness, and are terrified of hounds."
    habits: ["turning dead leaves into coins", "misdirecting a hunt, with great courtesy", "tucking a tail under borrowed skirts", "carrying hens that they claim to have bought", "comparing notes on their husbands"]
  tusk-brothers:
    name: Tusk brothers
    generic: Wereboars
    level: 4
    kind: folk
    number: 1d4+1
    threat: 3
    like: "wereboar"
    text: "Bristly, small-eyed folk who turn into great boars when angry, which is often. Plain steel barely scratches them then, though silver and fire bite. They charge straight and keep fighting for a minute after they are dead. They cannot leave a meal unfinished or a dare untaken."
    habits: ["rooting for truffles, in either shape", "freeing pigs from a drover", "sewing up their burst clothes again", "counting to ten, on a healer's advice", "whetting their tusks on a milestone"]
  wolfbrothers:
    name: Wolfbrothers
    generic: Werewolves
    level: 4
    kind: folk
    number: 2d4
    threat: 4
    like: "werewolf; half are ordinary wolves"
    text: "A hunting people who are raised alongside wolves and call them kin. An old curse forces them into wolf shape one night in seven, when only silver, fire and magic harm them and they know no friends. On other days they are dour, honest and loyal, and warn neighbours to bar the door."
    habits: ["counting the days on a knotted cord", "sharing a kill with four-legged cousins", "looking for where they left their clothes", "leaving payment beside some dead sheep", "hurrying away from people before dusk"]
  tiger-sons:
    name: Tiger sons
    generic: Weretigers
    level: 5
    kind: folk
    number: 1d2
    threat: 4
    like: "weretiger"
    text: "Solitary, soft-spoken hunters with faint stripes under the skin, who become tigers at will. Each claims a territory and expects to be asked for passage. They attack once, from behind, and withdraw if that fails. Silver wounds them, and any wound shows in both shapes. Courtesy nearly always works."
    habits: ["scoring boundary marks higher than a rider", "drinking tea beside a fresh kill", "leaving footprints that change halfway", "questioning a fur trader, very quietly", "giving a poacher an hour's start"]
  gargoyle:
    name: Gargoyle
    level: 4
    kind: monster
    number: 1
    threat: 3
    like: "gargoyle"
    text: "A winged lump of living stone, with a face carved for a joke. It sits motionless for months, then drops on something and eats it. Blades chip on it, but hammers do well. It flies like a thrown anvil, is very stupid and longs for a building to belong to."
    habits: ["posing on a perch much too small", "picking a nest out of its ear", "spouting yesterday's rain at passers-by", "carrying a piece of its old roof", "climbing out of the crater where it landed"]
  basilisk:
    name: Basilisk
    level: 6
    kind: monster
    number: 1
    threat: 5
    like: "basilisk"
    text: "A sluggish, crowned lizard no longer than a dog, hatched by sorcery. Its glance kills at twenty paces, and plants blacken where it has looked. A ring of dead birds gives warning of it. It must face its victim and is slow to turn. Mirrors and weasels are fatal to it."
    habits: ["dozing in a ring of fallen sparrows", "scratching at a hood that is working loose", "shedding its skin, and blind for an hour", "plodding along a stripe of dead vegetation", "edging round a dropped mirror"]
  walktapus:
    name: Walktapus
    generic: Octopus-headed giant
    level: 8
    kind: monster
    number: 1
    threat: 5
    like: "troll, with eight grappling arms and poison gas"
    text: "A big, grey human body with a whole octopus for a head. It grapples several foes at once and squirts a cloud of choking ink into the air. It heals from anything, even burning, and each severed piece grows into another. It is slow and mindless, and best put down a deep hole."
    habits: ["trying eight stolen hats at once", "unscrewing the lid of something", "followed by a small copy of itself", "changing colour to match the ground", "squeezing out of a chained barrel"]
  cockatrice:
    name: Cockatrice
    level: 4
    kind: monster
    number: 1
    threat: 3
    like: "cockatrice"
    text: "A moulting, goose-sized cockerel with a lizard's tail and a foul temper. Whatever flesh it pecks turns to stone, and it lives on the gravel. It flutters at faces and attacks anything red. Thick leather stops the beak, a real cock's crow routs it, and its fresh blood softens its victims again."
    habits: ["pecking grit from a statue of a fox", "crowing at entirely the wrong hour", "brooding a clutch of round stones", "attacking its reflection in a dropped helmet", "strutting among a litter of stone beetles"]
  gnome:
    name: Gnome
    level: 5
    kind: spirit
    number: 1
    threat: 3
    like: "earth elemental"
    text: "An earth spirit: a travelling mound of soil and stones with a rough idea of a face. It swims through the ground, opens pits underfoot and closes them to crush legs. It knows where everything is buried, and trades that for gems returned to the earth. Planks and paving baffle it."
    habits: ["filling in a hole as someone digs it", "sorting pebbles into order of age", "spitting out a coffin that disagreed with it", "carrying a boundary stone somewhere nicer", "following the gold in travellers' purses"]
  salamander:
    name: Salamander
    level: 5
    kind: spirit
    number: 1
    threat: 3
    like: "fire elemental"
    text: "A fire spirit in the shape of a lizard, as large as its last meal. It is friendly, which is the trouble, for it embraces whatever it likes. Fed on charcoal, it will heat a forge or ride in an iron pot. Water wounds it, and hunger shrinks it to an ember."
    habits: ["sheltering from drizzle under a smoking rock", "licking the fat off an abandoned pan", "leaving a trail of glass footprints", "paying court to a traveller's lantern", "curling up in someone's cooking pot"]
  undine:
    name: Undine
    level: 5
    kind: spirit
    number: 1
    threat: 3
    like: "water elemental"
    text: "A water spirit, seen as a standing wave that borrows the face of whoever looks in. It drowns enemies where they stand, or carries friends across any flood. It remembers everything ever dropped in it. On dry ground it dwindles by the hour, and frost holds it fast."
    habits: ["flowing uphill with a fish inside it", "hopping from puddle to puddle", "trying on the faces of passers-by", "straining mud out of itself through a shirt", "begging a lift in a waterskin"]
  sylph:
    name: Sylph
    level: 5
    kind: spirit
    number: 1
    threat: 3
    like: "air elemental"
    text: "An air spirit, visible only by the dust and feathers that it wears. It throws enemies twenty feet up and loses interest. It carries voices and smells for miles, and will run an errand for incense or a new tune. It is helpless in any closed vessel, and too curious to stay out."
    habits: ["wearing a whole line of washing", "repeating a conversation from miles away", "sweeping away every track that it finds", "blowing across the mouth of a jug", "juggling three hats and a hen"]
  cultists:
    name: Cultists
    level: 1
    kind: person
    number: 2d6
    threat: 2
    like: "cultist; the leader is a priest"
    text: "Ordinary people, under the hoods, who have been promised something by a power that decent temples will not name. They are welcoming until refused, then fight with knives and no regard for their lives. Their rites must be exact. One among them always has doubts, and a missed prophecy scatters the rest."
    habits: ["recalculating the end of the world", "leading a garlanded and suspicious goat", "chalking a circle too big to close", "hemming robes for an expected convert", "greeting a stranger as the foretold one"]
  demon:
    name: Demon
    level: 10
    kind: fiend
    number: 1
    threat: 5
    like: "greater demon, bound by its word"
    text: "Something summoned and never properly dismissed, wearing a body assembled from hearsay. It can tear through a warband, shrugs off common weapons and would much prefer to make a deal. It cannot break its word or cross an unbroken circle. Reading its summons backwards sends it home."
    habits: ["looking for a loophole in its orders", "carrying its summoner in a birdcage", "plaiting rope from dust, as commanded", "offering free samples of small wishes", "adjusting a human face that keeps slipping"]
  magical-sheep:
    name: Magical sheep
    level: 1
    kind: beast
    number: 3d6
    threat: 2
    like: "sheep; the ram strikes like a lightning bolt"
    text: "Strays from a storm god's flock, with fleeces of cloud and hooves that do not always touch the ground. They rain when sad and spark when frightened, and the ram butts like a thunderbolt. A fleece is worth 100 gp. They follow any crook or pipe, and their owner counts them nightly."
    habits: ["grazing a yard above the ground", "drizzling on a spot where a lamb died", "jumping a rock, and sending watchers to sleep", "huddling together and beginning to rumble", "following a damp and bewildered piper"]
  sky-bulls:
    name: Sky bulls
    generic: Winged bulls
    level: 7
    kind: monster
    number: 1d3
    threat: 4
    like: "griffon, with a bull's charge"
    text: "Blue-black bulls with an eagle's wings, whose bellow is taken for thunder. They come down to graze, to court earthly cows and to trample anything unnatural. They dive horns first and need a long run to take off. One will carry whoever can hold on to it from dawn until noon."
    habits: ["pawing the ground for a take-off run", "locking horns with a thundercloud", "showing off to an unimpressed cow", "trampling something foul into paste", "preening, and shedding yard-long feathers"]
