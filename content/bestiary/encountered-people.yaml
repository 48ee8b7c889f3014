# The people that encounters.yaml can deal. The cast is that of the "Random Dragon Pass Wilderness Generator"
# (2ndage.blogspot.com/2015/11/random-dragon-pass-wilderness-generator.html); the profiles and words are our own.
# `generic` is a plain name to use in place of a Gloranthan one. docs/pack-creatures.md explains the other fields.
creatures:
  farmers:
    name: Farmers
    one: Farmer
    level: 0.5
    kind: person
    armour: none
    attacks: hayfork 1d4
    morale: 6
    number: 2d6
    text: "Weathered people in patched wool, who know every path within a day's walk and nothing beyond. They distrust armed strangers, but will trade food and a dry corner for news or labour. They fight only for children and livestock, in a clump, and scatter when the first one falls."
    habits: ["hunting a sow that has learnt to open gates", "shifting a boundary stone, a foot at a time", "carrying the rent, and in no hurry", "tasting the soil and disagreeing about it", "taking a sick child to a distant healer"]
    sign: "Woodsmoke, and a dog barking a long way off."
    way_out: "Put weapons away and ask about the crop."
  fishermen:
    name: Fishermen
    one: Fisherman
    level: 0.5
    kind: person
    armour: none
    moves: [swims]
    attacks: gaff 1d4
    morale: 6
    powers:
      - {name: Net, rule: "once, within 10 feet, <dodge: be tangled for a round>", minor: true}
    number: 1d6+1
    text: "Tarry, patient and superstitious, they read weather a day ahead and carry passengers without asking why. Their catch will not keep, so they bargain fast. In a fight they throw nets first and use gaffs after. None will go on with a venture once someone has whistled."
    habits: ["carrying a boat upside down on their heads", "digging for bait with great secrecy", "hawking a catch that is two days old", "pacing out the length of one that escaped", "taking a drowned stranger's boots to his family"]
    sign: "Fish scales and tarred twine on the path."
    way_out: "Buy some of the catch."
  merchants:
    name: Merchants
    one: Merchant
    level: 0.5
    kind: person
    armour: none
    attacks: staff 1d4
    morale: 6
    number: 1d4
    company: [{creature: guard, number: 1d4}]
    text: "Traders with pack animals, hired guards and an opinion of everyone's credit. They will buy nearly anything at half its worth, and pay full price for news of the way ahead. Threatened, they offer a tenth of the load. Robbed, they post a reward and keep it posted."
    habits: ["reweighing every bale, suspecting one another", "repacking after a mule has rolled", "racing a rival to the next market", "burying goods ahead of a toll", "dismissing a guard who knows their whole route"]
    sign: "Mule bells, and a voice counting."
    way_out: "Offer news of the road."
  acolytes:
    name: Acolytes
    one: Acolyte
    level: 1
    kind: person
    armour: light
    attacks: staff 1d6
    morale: 8
    powers:
      - {name: Small miracle, rule: "once a day between them, a touch heals 1d6", minor: true}
    number: 1d6+1
    text: "Junior clergy with cropped heads, sore feet and more zeal than training. Between them they can dress a wound, bury a body properly and work one small miracle a day. They obey any written order from a superior, and their temple remembers whoever helps or harms them."
    habits: ["rehearsing a hymn that none of them knows", "carrying a holy flame in a leaky pot", "blessing everything they pass, at some length", "breaking a fast behind their superior's back", "measuring the ground for a new shrine"]
    sign: "A hymn, sung in several keys."
    way_out: "Ask for a blessing, and leave a coin."
  mercenaries:
    name: Mercenaries
    one: Mercenary
    level: 2
    kind: person
    armour: medium
    attacks: sword 1d8 or crossbow 1d6 at 160
    morale: 8
    number: 2d6
    lives: [town, underground]
    text: "Professionals in mismatched armour, all of it well oiled. They shoot first, close in good order and take prisoners for ransom. They keep the letter of a contract while the pay lasts, and turn robber within a week of its stopping. A fight that costs a quarter of them is over."
    habits: ["electing a captain by show of knives", "auctioning a dead comrade's kit", "looking for someone to read their contract", "unpicking the last employer's badge from their coats", "marching a paymaster along on a rope"]
    sign: "A camp laid out in straight lines, with a latrine."
    way_out: "They fight only for pay: show that nobody is paying for this."
  soldiers:
    name: Soldiers
    one: Soldier
    level: 1
    kind: person
    armour: medium
    attacks: spear 1d6
    morale: 8
    number: 3d6
    text: "Some lord's spears, in one colour of coat and many states of boot. They are formidable in a line and poor out of it. They requisition what they need and give receipts. The officer decides whether to fight, but the sergeant decides how hard, and the sergeant can be reasoned with."
    habits: ["following orders that are a month old", "searching all comers for a deserter", "digging a ditch that they filled yesterday", "carrying their officer, who is drunk", "counting other people's horses and writing it down"]
    sign: "A drum, and the dust of marching feet."
    way_out: "Give the sergeant a name for the report, and a drink."
  militia:
    name: Militia
    one: Militia fighter
    level: 0.5
    kind: person
    armour: light
    attacks: billhook 1d6
    morale: 6
    number: 3d6
    text: "Neighbours with billhooks and inherited helmets, led by whoever owns a horse. They know the ground, challenge every stranger and are dangerous chiefly when frightened. They will gladly let someone else do the fighting and share the credit. All of them must be home by harvest."
    habits: ["drilling with one real spear between them", "tracking a beast that they hope to miss", "demanding a password, then prompting it", "escorting a prisoner who is everyone's cousin", "straggling home, agreeing on their story"]
    sign: "A horn, blown badly and answered late."
    way_out: "Give them a reason to go home with honour."
  wizard:
    name: Wizard and retainers
    one: Wizard
    many: Wizards
    level: 7
    kind: person
    mind: clever
    armour: none
    attacks: staff 1d4
    morale: 8
    powers:
      - {name: Blast, rule: "twice a day, a 20-foot burst within 120 feet, <dodge 5d6 half>"}
      - {name: Slumber, rule: "once a day, all in a 20-foot burst, <resist: sleep until shaken>"}
      - {name: Ritual, rule: "no spells in a round when hurt or held", minor: true}
    company: [{creature: guard, number: 1d6+1}]
    text: "One scholar of real power, and the people who carry the books. The wizard can level a cottage or put a crowd to sleep, but needs a free hand and a moment's quiet. Rare specimens and flattery open negotiations. The retainers know every weakness, and are seldom paid on time."
    habits: ["taking bearings on something underground", "waiting for the master to regain human shape", "chasing the loose pages of a spellbook", "testing a potion on the youngest servant", "carrying the master's bath, with the master in it"]
    sign: "A scorched circle, neatly labelled."
    way_out: "Offer a specimen, or ask to hear about the great work."
  illusionists:
    name: Illusionists
    one: Illusionist
    level: 2
    kind: person
    mind: clever
    armour: none
    attacks: dagger 1d4
    morale: 6
    powers:
      - {name: Seeming, rule: "fills a field with false sights and sounds; a doubter, <resist: go on believing until they touch it>"}
    number: 1d3+1
    text: "Shabby show people who appear to be splendidly dressed. They can fool the eye and ear across a whole field, and meet danger with false walls, false pits and false reinforcements. Their work has no smell, weight or warmth, so dogs ignore it. Bite any coin that they offer."
    habits: ["travelling disguised as a much larger party", "rehearsing a dragon, one end at a time", "dining grandly on what is really porridge", "feeling about for their invisible mule", "arguing over the colour of a sunset"]
    sign: "A fine pavilion that casts no shadow."
    way_out: "Applaud."
  necromancer:
    name: Necromancer
    level: 6
    kind: person
    mind: clever
    armour: none
    attacks: withering hand 1d8
    morale: 8
    powers:
      - {name: Wither, rule: "on a hit, <endure: lose the use of a limb for a week>"}
      - {name: Raise, rule: "spends a round to stand up a corpse as a skeleton; all drop if their maker does"}
    company: [{creature: skeleton, number: 1d6}]
    lives: [underground]
    text: "A courteous, underslept person who smells of camphor and looks at strangers as a joiner looks at trees. Dead servants do the carrying and fighting, while a touch of the bare hand withers a limb. Will question any corpse for a fee. The servants drop if their maker is knocked senseless."
    habits: ["sorting bones into lefts and rights", "interviewing a skull through an interpreter skull", "offering cash now for bodies later", "following some crows with professional interest", "teaching a dead dog to fetch"]
    sign: "Opened graves, tidily backfilled, and a smell of camphor."
    way_out: "Tell of a battlefield, or sign away your bones."
  witch:
    name: Witch
    many: Witches
    level: 4
    kind: person
    mind: clever
    armour: none
    attacks: sickle 1d6
    morale: 7
    powers:
      - {name: Curse, rule: "on one whose hair or footprint she holds, <resist: fail the first save of each day until she relents>"}
      - {name: Toad, rule: "once a day, within 30 feet, <resist: be a toad until dawn>"}
    text: "Midwife, poisoner and judge of last resort, with an animal that listens too closely. She takes payment in favours and always collects. She seldom fights, since a hair or a footprint is enough to curse by. Her spoken promise binds her, and she cannot harm anyone whose bread she has eaten."
    habits: ["gathering herbs backwards, with her eyes shut", "scolding a toad who was once a bailiff", "tying the wind into knots for sale", "lifting somebody's footprint with a trowel", "hurrying to a birth that is due next year"]
    sign: "Knotted grass at every fork, and a hare that stares."
    way_out: "Get her to share your bread, or promise a favour."
  adventurers:
    name: Adventurers
    one: Adventurer
    level: 2
    kind: person
    armour: medium
    attacks: sword 1d8 or bow 1d6 at 150
    morale: 7
    powers:
      - {name: Tricks, rule: "between them, one healing touch (1d6) and one flask of fire, <dodge 1d8>", minor: true}
    number: 1d4+2
    lives: [underground]
    text: "Some fighters, a priest, a burglar and somebody in a hat, carrying too much rope. They are suspicious, inventive and after the same things as the characters. They fight dirty and flee early. Maps and warnings are good currency with them, and any quarrel over shares will split them."
    habits: ["prodding the way ahead with a long pole", "dividing five things among six claimants", "carrying a friend who has turned to stone", "holding a map three different ways up", "interviewing for a torchbearer, again"]
    sign: "Chalk arrows, and an iron spike left in something."
    way_out: "Swap maps, or ask who gets the biggest share."
  barbarians:
    name: Barbarians
    one: Barbarian
    level: 2
    kind: person
    armour: light
    attacks: axe 1d8 or javelin 1d6 at 60
    morale: 9
    powers:
      - {name: Charge, rule: "double damage in the first round; check morale if no foe falls", minor: true}
    number: 2d6
    text: "Tattooed clansfolk who worship storms, count wealth in cattle and recite their ancestors before a fight. They charge once, terribly, and have no second plan. A guest is sacred to them and every injury has a price. None can refuse a challenge to single combat or a contest of verse."
    habits: ["boasting in turn, with a judge", "driving home cattle of several different brands", "shouting family news at a thundercloud", "tattooing a youth with yesterday's exploit", "carrying a blood-price, and resenting its weight"]
    sign: "Cattle dung, and a genealogy being shouted."
    way_out: "Claim guest-right, or propose a contest of verse."
  river-raiders:
    name: River raiders
    one: River raider
    level: 1
    kind: person
    armour: none
    moves: [swims]
    attacks: boathook 1d6 or fire pot 1d6 at 30
    morale: 7
    number: 2d6
    text: "Barefoot robbers whose boats are light enough to carry from one stream to the next. They strike at dawn with grapnels and fire pots, take what floats and are gone in minutes. They wear no armour, for fear of drowning, and will give up anything to save the boat."
    habits: ["hauling a longboat along on rollers", "muffling their oars with stolen stockings", "asking casually how deep the fords are", "drying plunder that went overboard", "smearing their faces with soot and grease"]
    sign: "A keel's furrow across dry land."
    way_out: "Threaten the boat."
  bandits:
    name: Bandits
    one: Bandit
    level: 1
    kind: person
    armour: light
    attacks: cudgel 1d6 or short bow 1d6 at 100
    morale: 7
    number: 2d6
    lives: [wooded, heath, underground]
    text: "Deserters, evicted tenants and one real villain. They prefer a show of bows to a fight, and always claim to have more friends in hiding. They are cold, lousy and tired of one another. Most would sell the chief for a pardon, and the chief knows it."
    habits: ["quarrelling over a single pair of good boots", "composing a ransom note without a speller", "admiring their own wanted poster", "dressing scarecrows to swell their numbers", "trying to open a strongbox with a rock"]
    sign: "A tree felled across the way, and a poor bird call."
    way_out: "Pay 2 gp a head, or mention a pardon."
  thugs:
    name: Street thugs
    one: Street thug
    level: 1
    kind: person
    armour: light
    attacks: cudgel 1d6
    morale: 6
    number: 2d4
    text: "Town-bred bullies in a gang's colours, who sell protection from themselves. They crowd close, pick on the smallest and prefer broken fingers to corpses. Open country and large animals unsettle them. Flatten the loudest and the rest remember an appointment, but their employer will hear of it."
    habits: ["looking for a debtor who moved away", "ruining their town shoes and blaming each other", "holding a pedlar upside down", "practising menacing remarks on a goat", "carrying a rolled carpet that groans"]
    sign: "A pedlar with splinted fingers."
    way_out: "Name their employer, as a friend."
  thieves:
    name: Thieves
    one: Thief
    level: 1
    kind: person
    armour: light
    moves: [climbs]
    attacks: knife 1d4
    morale: 6
    powers:
      - {name: Backstab, rule: "triple damage to the unwary", minor: true}
      - {name: Pepper, rule: "once, <dodge: sneeze for a round>", minor: true}
    number: 1d4+1
    lives: [town, underground]
    text: "Neat, forgettable people with soft shoes and a good reason for being here. They make friends quickly and offer to take the last watch. Cornered, they throw pepper and run in different directions. They know the price of every lock and official nearby, and will trade that knowledge for freedom."
    habits: ["filing a crest off some spoons", "pacing out the distance to a buried bag", "swapping clothes and learning new names", "practising on a lock with no door", "selling a horse that answers to someone else"]
    sign: "A purse with cut strings, empty."
    way_out: "Look poor, and keep your own watch."
  spies:
    name: Spies
    one: Spy
    level: 2
    kind: person
    mind: clever
    armour: none
    attacks: pin 1d3
    morale: 7
    powers:
      - {name: Poisoned pin, rule: "on its first hit, <endure: sleep for an hour>"}
    number: 1d2+1
    text: "They pass for pedlars or pilgrims, but listen too well and have the wrong calluses. They buy drinks, count spears and pay in new coin for small harmless errands. If exposed they offer to change sides. Their notes are sewn into something that they never put down."
    habits: ["sketching the view, with particular care for defences", "releasing a pigeon and looking innocent", "trying half a password on every passer-by", "eating a letter, page by page", "following each other by mistake"]
    sign: "A pigeon with a tube on its leg."
    way_out: "Tell them something true and useless."
  grazelanders:
    name: Grazelanders
    one: Horse archer
    generic: Horse clans
    level: 2
    kind: person
    armour: light
    speed: swift
    attacks: bow 1d6 at 150 or sabre 1d6
    morale: 8
    powers:
      - {name: Horse archer, rule: "shoots at the gallop, and keeps its distance", minor: true}
    number: 2d6
    text: "Sun-worshipping riders in feathers and gold, who breed the finest horses alive and think walking a disgrace. They circle and shoot, and never close with an unbroken enemy. They address only the mounted, and assume that the rest are servants. They will ransom a horse sooner than a cousin."
    habits: ["singing to the sun from the saddle", "reciting a foal's pedigree to it", "racing for a prize of one feather", "carrying an unhorsed elder so he need not walk", "inspecting strangers' mounts with open pity"]
    sign: "Unshod hoofprints, and a gold-tipped feather."
    way_out: "Mount up before you speak, and praise the horses."
  pol-joni:
    name: Pol Joni
    one: Cattle rider
    generic: Cattle riders
    level: 2
    kind: person
    armour: light
    speed: swift
    attacks: lance 1d8
    morale: 9
    powers:
      - {name: Lasso, rule: "within 20 feet, <dodge: be roped and dragged>", minor: true}
    number: 2d6
    text: "A tribe of mounted cattle herders, founded by outcasts and still open to anyone who can ride and keep an oath. They fight with lance and rope, and use a stampede as others use a battering ram. Every other nomad hates them. They will go anywhere to recover one stolen cow."
    habits: ["branding calves, some of them their own", "roping a recruit off his horse", "singing the herd to sleep", "tracking one cow across three territories", "trading insults with a distant rider"]
    sign: "A mile-wide trail of cattle."
    way_out: "Bring back a stray, or swear an oath with them."
  praxians:
    name: Praxians
    one: Beast rider
    generic: Beast riders
    level: 2
    kind: person
    armour: light
    speed: fast
    attacks: bone lance 1d8
    morale: 9
    powers:
      - {name: Charge, rule: "double damage after a 60-foot run", minor: true}
    number: 2d6
    climates: [mild, hot]
    text: "Hard tribes from the wastes who ride bison, antelope and stranger things, and hold horses to be unclean. They eat other tribes' herds in order to spare their own. They charge with bone lances and prize any scrap of metal. Whoever shares water with them is safe until the next dawn."
    habits: ["apologising to an animal before butchering it", "purifying themselves after touching a horse", "beating a stolen kettle into arrowheads", "moving camp, with the tents still pitched", "hunting a tainted thing by its smell"]
    sign: "Bison tracks in file, too deep for bison alone."
    way_out: "Offer water, on foot and away from your horses."
  pirates:
    name: Pirates
    one: Pirate
    level: 1
    kind: person
    armour: none
    moves: [swims]
    attacks: cutlass 1d6
    morale: 7
    number: 3d6
    text: "Loud, scarred crews who wear their savings and vote on everything except during a fight. They rely on terror, sparing those who yield at once. Ashore they are footsore and easily lost. Their written articles bind them absolutely, and anyone who signs may challenge the captain."
    habits: ["carrying a figurehead in search of a ship", "counting paces from the wrong landmark", "voting on whether they are lost", "marooning a shipmate, for want of an island", "rolling a cask and sampling it"]
    sign: "A rum keg, and a map thrown down in disgust."
    way_out: "Yield a tenth at once, or call for a vote."
  folk-heroes:
    name: Folk heroes
    one: Folk hero
    level: 2
    kind: person
    armour: light
    attacks: longbow 1d8 at 200 or quarterstaff 1d6
    morale: 8
    powers:
      - {name: Trick shot, rule: "instead of wounding, <dodge: be pinned or disarmed>", minor: true}
    number: 2d4
    text: "Outlaws with a ballad to live up to. They rob the rich, give away a well-publicised share and are hidden by every cottager for miles. They fight with tricks and astonishing archery, and avoid killing. None can refuse a wager, a contest or a plea made before witnesses."
    habits: ["deciding whether some travellers count as rich", "teaching a minstrel the corrected verses", "delivering a stolen cow to a pauper", "trying on disguises for an archery match", "making a bailiff serve them dinner"]
    sign: "An arrow through a reward notice."
    way_out: "Propose a wager, before witnesses."
  highwaymen:
    name: Highwaymen
    one: Highwayman
    level: 2
    kind: person
    armour: light
    speed: swift
    attacks: 2 hand crossbows 1d4 at 60 or rapier 1d6
    morale: 6
    number: 1d3+1
    text: "Masked riders with good manners, better horses and a crossbow in each hand. They take coin and jewels, leave the fare for a night's lodging and flee any real fight. Ostlers tell them who is worth stopping. Each has a respectable name somewhere, and will pay heavily to keep it clean."
    habits: ["dyeing a famous horse another colour", "rehearsing a gallant remark on a horse", "returning a locket in hope of an introduction", "waiting for a coach that is very late", "changing back into respectable clothes"]
    sign: "An ostler who asked which way you were going."
    way_out: "Hand over one good purse, or guess a real name."
  thanes:
    name: Thanes
    one: Thane
    level: 3
    kind: person
    armour: medium
    attacks: sword 1d8
    morale: 10
    number: 1d6+2
    text: "Landed warriors in mail and arm-rings, with their sworn companions. They give judgement, gifts and offence wherever they go. They fight in the front rank, and their followers will not outlive them willingly. Each is worth a ransom of 500 gp, and would sooner be ruined than thought mean."
    habits: ["disputing who should ride first", "calling a hawk that will not come down", "riding the bounds of land they merely claim", "judging a lawsuit from the saddle", "dictating an account of their own generosity"]
    sign: "A banner, and a servant sent ahead to ask your rank."
    way_out: "Give a gift, and praise their open hand."
  cultists:
    name: Cultists
    one: Cultist
    level: 1
    kind: person
    armour: none
    attacks: knife 1d6
    morale: 10
    number: 2d6
    lives: [town, underground]
    text: "Ordinary people, under the hoods, who have been promised something by a power that decent temples will not name. They are welcoming until refused, then fight with knives and no regard for their lives. Their rites must be exact. One among them always has doubts, and a missed prophecy scatters the rest."
    habits: ["recalculating the end of the world", "leading a garlanded and suspicious goat", "chalking a circle too big to close", "hemming robes for an expected convert", "greeting a stranger as the foretold one"]
    sign: "Chalk circles, and a goat's garland."
    way_out: "Agree with everything, or query the date of the prophecy."
