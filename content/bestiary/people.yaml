# docs/pack-creatures.md explains the fields of a creature.
creatures:
  commoner:
    name: Commoner
    level: 0.5
    kind: person
    armour: none
    attacks: club 1d4
    morale: 6
    number: 2d6
    lives: [town]
    text: "Someone with work to do, and people who would miss them. They fight when cornered, and remember faces."
    habits: ["carrying something heavy home", "looking for a strayed child"]
    sign: "Voices, and a well-trodden path."
    way_out: "Be civil."
  guard:
    name: Guard
    level: 1
    kind: person
    armour: medium
    attacks: spear 1d6
    morale: 7
    number: 2d4
    lives: [town]
    text: "Paid to stand somewhere and ask your business. One of them runs for help as soon as blades are out."
    habits: ["dicing for the warm post", "searching a sack of turnips"]
    sign: "A brazier, and a challenge."
    way_out: "Have a reason, or a silver coin."
  archer:
    name: Archer
    level: 1
    kind: person
    armour: light
    attacks: bow 1d6 at 150 or knife 1d4
    morale: 7
    number: 2d4
    lives: [town]
    text: "They pick high ground, shoot whoever looks like a wizard, and give way before a charge."
    habits: ["waxing bowstrings", "pacing out ranges"]
    sign: "White stones set out at fifty and a hundred paces."
    way_out: "Keep to cover, and go round."
  veteran:
    name: Veteran
    level: 2
    kind: person
    armour: medium
    attacks: sword 1d8
    morale: 9
    number: 1d6
    lives: [town, underground]
    text: "Old soldiers who have lived by knowing when to stop. They fight in pairs, with a wall behind them."
    habits: ["comparing scars", "mending a strap"]
    sign: "A fire laid so as to give no smoke."
    way_out: "Offer fair terms."
  sergeant:
    name: Sergeant
    level: 3
    kind: person
    armour: medium
    attacks: halberd 1d10
    morale: 9
    powers:
      - {name: Steady, rule: "those under orders check morale only when the sergeant falls", minor: true}
    lives: [town]
    text: "The one who really commands. Knows every trick, and has a price for overlooking most."
    habits: ["inspecting feet", "shouting"]
    sign: "One voice, audible for a mile."
    way_out: "Make it less trouble to let you go."
  captain:
    name: Captain
    level: 5
    kind: person
    armour: heavy
    attacks: 2 sword cuts 1d8
    morale: 9
    powers:
      - {name: Orders, rule: "each round, one follower moves or strikes again", minor: true}
    lives: [town]
    text: "A leader of fifty or a hundred, in good armour that is not yet paid for. Worth 400 gp in ransom."
    habits: ["reading a dispatch twice", "counting the pay chest"]
    sign: "Pickets, posted properly."
    way_out: "Ask for a parley under a white cloth."
  knight:
    name: Knight
    level: 4
    kind: person
    armour: heavy
    attacks: sword 1d10 or lance 2d6
    morale: 10
    number: 1d4
    lives: [town, open]
    text: "Plate, pedigree and a vow. Accepts any surrender, and expects 300 gp to be asked for their own."
    habits: ["keeping a vigil", "being unbuckled"]
    sign: "A shield hung on a tree."
    way_out: "Yield with courtesy, or offer a quest."
  champion:
    name: Champion
    level: 8
    kind: person
    armour: heavy
    attacks: 2 great blows 1d12
    morale: 11
    powers:
      - {name: Riposte, rule: "once a round, strikes back at a foe who did no harm"}
    lives: [town]
    text: "The best blade in the country, and tired of proving it. Takes on the strongest foe first."
    habits: ["practising one cut", "refusing a pupil"]
    sign: "A row of broken swords, stuck in the ground."
    way_out: "Decline the challenge, and admit why."
  warlord:
    name: Warlord
    level: 10
    kind: person
    mind: clever
    armour: heavy
    attacks: 2 axe blows 2d6
    morale: 11
    powers:
      - {name: War cry, rule: "once a fight, all foes in earshot, <resist: lose their next attack>"}
    lives: [town]
    text: "Has burnt cities, and can tell you what each cost. Never found without a bodyguard."
    habits: ["dividing a map", "hearing petitions on horseback"]
    sign: "Refugees, all going the other way."
    way_out: "Bring tribute, or news of a rival."
  noble:
    name: Noble
    level: 1
    kind: person
    armour: light
    attacks: fine sword 1d6
    morale: 7
    lives: [town]
    text: "Used to being obeyed, and taught to fence as a child. Worth 200 gp in ransom, and a feud if killed."
    habits: ["giving orders", "dictating a letter"]
    sign: "A servant, sent ahead to clear the way."
    way_out: "Bow, and use the full title."
  bandit-chief:
    name: Bandit chief
    level: 4
    kind: person
    armour: medium
    attacks: 2 sabre cuts 1d6
    morale: 8
    powers:
      - {name: Dirty trick, rule: "once, <dodge: be blinded for a round>", minor: true}
    lives: [wooded, heath, underground]
    text: "Rules by luck and the largest share. Keeps a horse saddled, and a follower between self and harm."
    habits: ["sharing out unfairly", "sleeping with one eye open"]
    sign: "A toll board, misspelt."
    way_out: "Name a richer victim."
  berserker:
    name: Berserker
    level: 2
    kind: person
    armour: none
    attacks: axe 1d10
    morale: 12
    powers:
      - {name: Frenzy, rule: "fights for a round after a killing blow", minor: true}
    number: 1d6
    lives: [open, high, underground]
    text: "Bites the shield, then throws it away. Cannot tell friend from foe until the fit has passed."
    habits: ["chewing a root", "being untied"]
    sign: "Howling, in human voices."
    way_out: "Stay out of reach for ten minutes, and the fit passes."
  hunter:
    name: Hunter
    level: 1
    kind: person
    armour: light
    attacks: bow 1d6 at 150 or spear 1d6
    morale: 7
    powers:
      - {name: Stalk, rule: "surprises on 3 in 6 out of doors", minor: true}
    number: 1d6
    lives: [wooded, heath, high]
    text: "Quiet, patient and often on the wrong side of a game law. Can follow a day-old trail."
    habits: ["gutting a deer", "resetting snares"]
    sign: "A snare, freshly set."
    way_out: "Say that you saw nothing."
  master-hunter:
    name: Master hunter
    level: 4
    kind: person
    armour: light
    speed: fast
    attacks: 2 arrows 1d8 at 200 or long knife 1d6
    morale: 8
    powers:
      - {name: Stalk, rule: "surprises on 4 in 6, and never loses a trail", minor: true}
    lives: [wooded, high]
    text: "Has killed one of everything, and is looking for something new. Shoots from where you have already searched."
    habits: ["reading a bent grass stem", "waiting, since yesterday"]
    sign: "A single arrow in the path, as a warning."
    way_out: "Tell of a rarer quarry."
  labourer:
    name: Labourer
    level: 1
    kind: person
    armour: none
    attacks: heavy tool 1d6
    morale: 6
    number: 2d6
    lives: [town, underground]
    text: "Broad-backed and owed wages. Can carry twice what anyone else can."
    habits: ["leaning on a shovel", "shifting a load"]
    sign: "A work song."
    way_out: "Offer a day's pay."
  miner:
    name: Miner
    level: 1
    kind: person
    armour: light
    attacks: pick 1d6
    morale: 7
    number: 2d6
    lives: [high, underground]
    text: "Short of breath and of temper, and sure that you are after the seam. Knows a bad roof at a glance."
    habits: ["tapping the roof", "sorting ore"]
    sign: "Spoil heaps, and knocking underfoot."
    way_out: "Show no interest in what they have found."
  tomb-robber:
    name: Tomb robber
    level: 1
    kind: person
    armour: light
    attacks: crowbar 1d6 or sling 1d4 at 80
    morale: 6
    number: 1d6+1
    lives: [underground]
    text: "Lamp-blacked, superstitious and happy to let strangers go first."
    habits: ["sounding a wall", "drawing lots for who goes in"]
    sign: "Candle stubs, and a sprung trap with a sack in it."
    way_out: "Offer to go first, for a share."
  smuggler:
    name: Smuggler
    level: 1
    kind: person
    armour: light
    attacks: cutlass 1d6 or crossbow 1d6 at 160
    morale: 7
    number: 2d4
    lives: [water, town, underground]
    text: "Knows three ways in and four out. Fights only to keep a witness from leaving."
    habits: ["muffling hooves", "showing a lantern twice"]
    sign: "Brandy on the wind."
    way_out: "Buy something, and so share the guilt."
  slaver:
    name: Slaver
    level: 2
    kind: person
    armour: light
    attacks: cudgel 1d6
    morale: 7
    powers:
      - {name: Net, rule: "once, within 15 feet, <dodge: be tangled for 1d4 rounds>", minor: true}
    number: 2d4
    lives: [open, town, underground]
    text: "Prices everyone on sight, and takes care not to damage them."
    habits: ["oiling shackles", "checking teeth"]
    sign: "A line of footprints, all the same short stride."
    way_out: "Look like more trouble than you would fetch."
  assassin:
    name: Assassin
    level: 5
    kind: person
    mind: clever
    armour: light
    speed: fast
    moves: [climbs]
    attacks: 2 knives 1d4 or blowpipe 1d2 at 40
    morale: 8
    powers:
      - {name: Poison, rule: "on a hit, <endure 3d6>"}
      - {name: Ambush, rule: "surprises on 4 in 6", minor: true}
    lives: [town]
    text: "Dull to look at and pleasant to talk to. Has one name to deal with, and dislikes unpaid work."
    habits: ["learning someone's habits", "milking a snake"]
    sign: "A dead dog that has no mark on it."
    way_out: "Prove that you are not the name."
  master-thief:
    name: Master thief
    many: Master thieves
    level: 5
    kind: person
    mind: clever
    armour: light
    speed: fast
    moves: [climbs]
    attacks: rapier 1d8
    morale: 7
    powers:
      - {name: Backstab, rule: "triple damage to the unwary"}
      - {name: Smoke, rule: "once, vanishes from a fight", minor: true}
    lives: [town]
    text: "Steals for the difficulty, and leaves a token. Has a way out of every room."
    habits: ["copying a key in wax", "returning something"]
    sign: "A calling card where your purse was."
    way_out: "Describe something that cannot be stolen."
  duellist:
    name: Duellist
    level: 4
    kind: person
    armour: medium
    speed: fast
    attacks: 2 thrusts 1d6
    morale: 9
    powers:
      - {name: Disarm, rule: "instead of wounding, <dodge: drop the weapon>", minor: true}
    lives: [town]
    text: "Takes offence for a living. Stops at first blood if there are witnesses."
    habits: ["looking for an insult", "lunging at a leaf"]
    sign: "A glove on the ground."
    way_out: "Apologise in writing."
  monk:
    name: Monk
    level: 2
    kind: person
    armour: light
    speed: fast
    attacks: staff 1d6
    morale: 9
    powers:
      - {name: Throw, rule: "instead of wounding, <struggle: be laid flat>", minor: true}
    number: 2d4
    lives: [high, town]
    text: "Lean from fasting and hard from digging. Strikes only second."
    habits: ["raking gravel", "keeping a silence"]
    sign: "A bell, at exact intervals."
    way_out: "Keep their rule while you pass."
  zealot:
    name: Zealot
    level: 1
    kind: person
    armour: none
    attacks: flail 1d6
    morale: 12
    number: 2d6
    lives: [town, underground]
    text: "Certain, barefoot and unafraid. Asks one question of every stranger, and there is one right answer."
    habits: ["scourging each other", "burning a book"]
    sign: "The same sign daubed on every stone."
    way_out: "Learn the answer from someone who got by."
  priest:
    name: Priest
    level: 4
    kind: person
    armour: medium
    attacks: mace 1d6
    morale: 9
    powers:
      - {name: Prayers, rule: "each once a day: heal 2d6; or one hearer, <resist: stand still for 1d4 rounds>"}
    lives: [town]
    text: "Keeps a god's house and its accounts. Has a congregation, which takes any injury personally."
    habits: ["hearing a confession", "trimming lamps"]
    sign: "Incense, and swept ground."
    way_out: "Ask for sanctuary."
  high-priest:
    name: High priest
    level: 8
    kind: person
    mind: clever
    armour: heavy
    attacks: staff of office 1d8
    morale: 10
    powers:
      - {name: Wrath, rule: "twice a day, a 10-foot pillar of fire, <dodge 5d6 half>"}
      - {name: Prayers, rule: "each twice a day: heal 3d6; or one hearer, <resist: obey a one-word order>"}
    lives: [town]
    text: "Speaks to a god daily, and is sometimes answered. Thinks in centuries and endowments."
    habits: ["being robed", "deciding a heresy"]
    sign: "Kneeling pilgrims, a mile out."
    way_out: "Do penance, in public."
  cult-leader:
    name: Cult leader
    level: 5
    kind: person
    mind: clever
    armour: light
    attacks: wavy dagger 1d6
    morale: 10
    powers:
      - {name: Voice, rule: "each round, one hearer, <resist: drop their weapon and listen>"}
      - {name: Martyrs, rule: "a follower within reach takes any blow instead", minor: true}
    lives: [underground]
    text: "Warm, attentive and the first person who has ever understood you."
    habits: ["receiving gifts", "revising a revelation"]
    sign: "Smiling people who have given everything away."
    way_out: "Ask to think it over, and leave a deposit."
  shaman:
    name: Shaman
    level: 3
    kind: person
    armour: light
    attacks: bone club 1d6
    morale: 8
    powers:
      - {name: Spirit, rule: "twice a day, one foe within 60 feet, <resist 1d6: fall in a fit for a round>"}
    lives: [heath, open]
    text: "Half here and half elsewhere, with relatives in both. The body is helpless while the spirit travels."
    habits: ["drumming", "arguing with an ancestor"]
    sign: "Rags and small skulls on a pole."
    way_out: "Leave tobacco or drink for the spirits."
  druid:
    name: Druid
    level: 6
    kind: person
    mind: clever
    armour: light
    attacks: sickle 1d6 or bear's claws 2d8
    morale: 9
    powers:
      - {name: Briars, rule: "twice a day, a 20-foot patch, <struggle: be held for 1d4 rounds>"}
      - {name: Storm, rule: "once a day under the sky, <dodge 4d6 half>"}
    lives: [wooded]
    text: "Judges for the land against people, and seldom finds for people."
    habits: ["counting tree rings", "sentencing a woodcutter"]
    sign: "Beasts that watch you, and then go to report."
    way_out: "Plant something, and put out your fire."
  hermit:
    name: Hermit
    level: 1
    kind: person
    armour: none
    attacks: staff 1d6
    morale: 7
    lives: [high, barren]
    text: "Came here to get away from people like you. Knows everything that passes within a mile."
    habits: ["not speaking", "boiling nettles"]
    sign: "A path worn by one pair of feet."
    way_out: "Leave salt, and go."
  apprentice:
    name: Apprentice
    level: 1
    kind: person
    armour: none
    attacks: dagger 1d4
    morale: 6
    powers:
      - {name: One spell, rule: "once a day, one foe within 60 feet, <resist: sleep until shaken>"}
    number: 1d4
    lives: [town]
    text: "Knows one spell and the first half of several more."
    habits: ["copying a page", "hiding a breakage"]
    sign: "A smell of singed hair."
    way_out: "Threaten to tell the master."
  hedge-wizard:
    name: Hedge wizard
    level: 3
    kind: person
    mind: clever
    armour: none
    attacks: staff 1d4
    morale: 7
    powers:
      - {name: Spells, rule: "each once a day: a dart of fire, <2d6>; a 15-foot web, <struggle: be stuck for 1d4 rounds>; a minute unseen"}
    lives: [town, underground]
    text: "Self-taught, from a book with pages missing. Sells charms, of which one in three works."
    habits: ["drying newts", "dowsing"]
    sign: "Bottles hung in a bush."
    way_out: "Ask for advice, and pay for it."
  sorcerer:
    name: Sorcerer
    level: 6
    kind: person
    mind: clever
    armour: light
    attacks: staff 1d6
    morale: 8
    powers:
      - {name: Lightning, rule: "twice a day, a 60-foot line, <dodge 5d6 half>"}
      - {name: Spells, rule: "each once a day: fly for ten minutes; or one hearer, <resist: obey for 1d4 rounds>"}
    lives: [town, underground]
    text: "Has paid a great deal for power, and means to get the use of it."
    habits: ["bargaining with a mirror", "drawing a circle"]
    sign: "Your hair stands up, and iron tastes of lemon."
    way_out: "Offer a book, or a secret."
  archmage:
    name: Archmage
    level: 11
    kind: person
    mind: clever
    armour: medium
    attacks: staff 2d6
    morale: 9
    powers:
      - {name: Ruin, rule: "three times a day, a 20-foot burst, <dodge 8d6 half>"}
      - {name: Change, rule: "twice a day, one foe, <resist: become a hare until dawn>"}
      - {name: Elsewhere, rule: "when first hurt, steps up to a mile away"}
    lives: [town]
    text: "Has outlived every rival, and misses them."
    habits: ["correcting a star chart", "being in two places"]
    sign: "The same bird flies past three times."
    way_out: "Be interesting, or beneath notice."
  alchemist:
    name: Alchemist
    level: 2
    kind: person
    mind: clever
    armour: none
    attacks: acid flask 1d8 at 30
    morale: 6
    powers:
      - {name: Fumes, rule: "once, a 10-foot cloud, <endure: retch for 1d4 rounds>", minor: true}
    lives: [town, underground]
    text: "No eyebrows, and pockets that must not be jostled."
    habits: ["watching a pot", "tasting something unwise"]
    sign: "Yellow smoke."
    way_out: "Offer an ingredient."
  healer:
    name: Healer
    level: 1
    kind: person
    armour: none
    attacks: knife 1d4
    morale: 7
    powers:
      - {name: Dressing, rule: "ten minutes' work heals 1d4, once for each fight", minor: true}
    lives: [town]
    text: "Has seen the inside of most things, and takes no side."
    habits: ["boiling rags", "gathering moss"]
    sign: "Bandages drying on a line."
    way_out: "Bring someone who is hurt."
  mob:
    name: Mob
    level: 5
    kind: person
    size: huge
    mind: dim
    armour: none
    speed: slow
    attacks: 3 blows with sticks and stones 1d4
    morale: 6
    powers:
      - {name: Crowd, rule: "twenty people as one; double damage from blasts; scatters at half strength", minor: true}
    lives: [town]
    text: "Twenty decent people who will not be able to explain it tomorrow."
    habits: ["lighting torches", "looking for a rope"]
    sign: "Shutters closing, and a noise like the sea."
    way_out: "Call one of them by name."
