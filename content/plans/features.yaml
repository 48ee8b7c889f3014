# Features that follow from a place's water, walls, government, laws and faith. rules.yaml explains the fields.
plan_features:
  # Crossings and waterfronts
  - {name: bridge, when: "bridge, not dungeon", needed: true, order: 1, form: along, on: river, symbol: bridge, trade: water, labels: [toll bridge, humpbacked bridge, covered bridge, trestle bridge], names: [The Stitch, Third Attempt, "{name}'s Stride", Penny Bridge], ruined: [bridge of mismatched stones, much-patched bridge, bridge of old tombstones]}
  - {name: ford, when: "ford, not dungeon", needed: true, order: 1, form: along, on: river, symbol: ford, trade: water, labels: [staked ford, paved ford, stepping stones], names: [Wetshanks, Hitch-up, "{name}'s Shortcut"], ruined: [slimed paved ford, ford of fallen statues, sunken ford]}
  - {name: ferry, when: "ferry, river", needed: true, order: 1, form: along, on: river, symbol: quay, trade: water, labels: [rope ferry, horse ferry], names: [The Shuttle, Shout Twice], ruined: [ferry stairs, ferry posts, worn landing]}
  - {name: footbridge, when: "river, not ford, not ferry", order: 4, form: along, on: river, symbol: bridge, trade: water, labels: [packhorse bridge, footbridge, bridge of boats], names: [Single File, The Plank, Lovers' Delay]}
  - {name: watermill, when: river, order: 3, form: along, on: river, symbol: mill, trade: farm, labels: [corn mill, fulling mill, sawmill], names: [Old Grumble, The Thumb, "{name}'s Wheel", Clack], ruined: [choked mill race, heap of millstones]}
  - {name: river stairs, when: river, order: 4, form: along, on: river, symbol: quay, trade: water, labels: [barge wharf, washing stairs, eel traps, timber landing], names: [Slap Stairs, Wet Wages, The Comb], ruined: [drowned stairs, row of mooring rings]}
  - {name: tannery, when: "river, not small", order: 6, form: along, on: river, symbol: yard, trade: craft, labels: [tannery, dye works, retting pits], names: [The Nosegay, Blue Arms, Downwind], ruined: [stained stone vats]}
  - {name: harbour, when: coast, needed: true, order: 1, form: along, on: shore, symbol: quay, trade: water, labels: [fish quay, stone jetty, boat landing, "pier on piles"], names: [The Long Arm, Wives' Watch, "{name}'s Welcome", Last Step], ruined: [broken mole, line of rotten piles, silted harbour, weed-hung quay, row of stone bollards]}
  - {name: shore works, when: coast, order: 4, form: along, on: shore, symbol: yard, trade: water, labels: [boatyard, net lofts, smoking racks, wreck auction], names: [The Ribs, Tarry Corner, Finders' Yard], ruined: [stone slipway, keel on its stocks]}
  - {name: light, when: "coast, not small", order: 6, form: along, on: shore, symbol: tower, trade: water, labels: [lighthouse, fog horn tower, pilots' lookout], names: [Wink, The Tall Widow, "{name}'s Candle"], ruined: [stump of a lighthouse]}
  - {name: canal, when: "large, wet or river", order: 2, form: linear, symbol: canal, trade: water, labels: [barge canal, great drain, mill leat], names: [The Sluggard, "{name}'s Cut", Sweetbreath], ruined: [weed-choked canal]}
  - {name: drain, when: "wet or slimy, not large", order: 2, form: linear, symbol: canal, trade: farm, labels: [punt channel, main drain], names: [Everyone's Job, The Gullet], ruined: [dead-straight channel]}
  - {name: lock, order: 6, form: along, on: canal, symbol: bridge, trade: water, labels: [sluice bridge, swing bridge], names: [Mind Your Head, The Tap]}

  # Defences
  - {name: city wall, when: "city or major-city or fortress", needed: true, order: 0, form: loop, symbol: wall, trade: arms, labels: [curtain wall, towered wall, "wall faced with {material}"], names: [The Girdle, "{name}'s Ring", The Long Tax, Old Patience], ruined: [breached wall, wall of giant blocks, ivied ramparts, undermined wall]}
  - {name: town wall, when: "town, plain, not anarchy, not democracy, not oligarchy, not factions", needed: true, order: 0, form: loop, symbol: wall, trade: arms, labels: [town wall, patched wall, "wall of {material}"], names: [The Belt, Good Enough, "{name}'s Caution"], ruined: [tumbled town wall, robbed-out wall, fire-reddened wall, stump of a wall]}
  - {name: precinct wall, when: monastery, needed: true, order: 0, form: loop, symbol: wall, trade: faith, labels: [precinct wall, whitewashed wall], names: [The World's End, The Hem], ruined: [fallen precinct wall]}
  - {name: palisade, when: "not city, not major-city", order: 0, form: loop, symbol: palisade, trade: arms, labels: [palisade, wolf fence, stockade], names: [The Comb, The Splinters, One Night's Work]}
  - {name: ring ditch, when: "not city, not major-city", order: 0, form: loop, symbol: ditch, trade: arms, labels: [bank and ditch, cattle dyke], names: [Ankle-breaker, The Old Work], ruined: [grassed rampart, ring ditch]}
  - {name: quickset, when: "not large, wooded or heath or open", order: 0, form: loop, symbol: hedge, trade: wild, labels: [thorn hedge, living fence], names: [The Cat, Tatter], ruined: [hedge run wild]}
  - {name: main gate, when: "large or fortress or monastery", needed: true, order: 1, form: along, on: wall, symbol: gate, trade: arms, labels: [great gate, toll gate, barbican, iron gate], names: [The Yawn, Turn-out-your-Pockets, "{name}'s Gate", Latecomers' Gate], ruined: [gate with one tower, arch of the great gate, rubble-blocked gate, gate of stone lions, jammed portcullis]}
  - {name: postern, order: 3, form: along, on: wall, symbol: gate, trade: low, labels: [postern, corpse gate, dung gate], names: [The Mousehole, Ask No Questions, Feet First], ruined: [bricked-up postern, sappers' breach]}
  - {name: wall tower, order: 3, form: along, on: wall, symbol: tower, trade: arms, labels: [catapult tower, prison tower, signal tower], names: [Fat Sergeant, The Lodger, Long Look], ruined: [leaning bastion, burnt-out turret]}
  - {name: watchtower, when: not large, order: 4, symbol: tower, trade: arms, labels: [watchtower, beacon, refuge tower], names: [Tiptoe, The Heron, Cry Wolf], ruined: [stump of a watchtower, stair that climbs to nothing]}
  - {name: barracks, when: "large or fortress, not anarchy", order: 4, symbol: court, trade: arms, labels: [barracks, armoury, cavalry stables], names: [The Kennel, Back Pay, The Ironmongery], ruined: [rows of barrack cells, rust-stained armoury]}
  - {name: butts, when: not no-weapons, order: 6, symbol: green, trade: arms, labels: [archery butts, drill field, wrestling ring], names: [Near Miss, Bruise Acre]}

  # Seats of government
  - {name: no seat, when: anarchy, needed: true, order: 2, symbol: green, trade: rule, labels: [quarrelling ground, burnt plot of the last courthouse, shouting stump], names: [Have It Out, Good Riddance, Says Who], ruined: [duelling ring, ring of scorched stones, heap of broken seals]}
  - {name: governor, when: imposed, needed: true, order: 2, symbol: court, trade: rule, labels: [governor's compound, tribute depot, foreign garrison], names: [The Guest House, The Leech, Little Elsewhere], ruined: [compound in a foreign style, foreign barracks, tribute vaults]}
  - {name: lair, when: being, needed: true, order: 2, symbol: mound, trade: rule, labels: [ruler's lair, audience mound, ruler's feeding place], names: [Tread Softly, The Presence, Upstairs], ruined: [den with an outsized door, claw-worn dais, bone-strewn throne mound]}
  - {name: synod, when: theocracy, needed: true, order: 2, symbol: court, trade: faith, labels: [high priest's house, court of sins, tithe office], names: [The Tenth Part, The Sieve, Mercy Hall], ruined: [hall of kneeling-stones, court of confession cells, tithe vaults]}
  - {name: tyrant, when: tyranny, needed: true, order: 2, symbol: keep, trade: rule, labels: [tyrant's tower, tyrant's barred mansion, windowless palace], names: [The Smile, Beloved, "{name}'s Rest"], ruined: [tower with every carved face chiselled off, keep of seven doors, tyrant's oubliettes, fire-cracked palace]}
  - {name: council, when: oligarchy, needed: true, order: 2, symbol: hall, trade: rule, labels: [council chamber, hall of the first families, closed dining club], names: [The Top Table, Few Chairs, The Cousinry], ruined: [chamber of stone chairs, hall of family crests, round council floor]}
  - {name: palace, when: absolute, needed: true, order: 2, symbol: court, trade: rule, labels: [royal hall, palace, throne house], names: [The Long Wait, Sunrise, "{name}'s Glory"], ruined: [throne room open to the sky, stair to a lost throne, royal forecourt]}
  - {name: castle, when: feudal, needed: true, order: 2, symbol: keep, trade: rule, labels: [royal castle, hall of homage, moated royal manor], names: [Bent Knee, The Mortgage, "{name}'s Seat"], ruined: [hall of defaced shields, slumped motte, shell of a castle]}
  - {name: party house, when: factions, needed: true, order: 2, symbol: tower, trade: rule, labels: [tower of the leading party, truce house, council hall with two doors], names: [For Now, Daggers Out, The Seesaw], ruined: [pair of towers that fell on each other, barricaded council house, burnt party tower]}
  - {name: assembly, when: democracy, needed: true, order: 2, symbol: square, trade: rule, labels: [assembly ground, voting pens, speakers' steps], names: [The Din, Hands Up, Any Other Business], ruined: [tiers heaped with voting shards, speakers' rock, floor of counting pits]}
  - {name: mage seat, when: magocracy, needed: true, order: 2, symbol: tower, trade: lore, labels: [archmage's tower, doorless spire, tower of the conclave], names: [The Needle, Two Shadows, "{name}'s Proof"], ruined: [tower melted like a candle, glass-smooth stump, spire with a floating top]}
  - {name: informers, when: tyranny or imposed, order: 6, trade: low, labels: [informers' hatch, house of questions, hostage house], names: [The Friendly Word, The Nursery]}
  - {name: vassals, when: "feudal or oligarchy or factions, not small", order: 5, symbol: tower, trade: rule, labels: [rival family's tower, dowager's tower, exile's town house], names: [One Foot Higher, The Grudge, "{name}'s Claim"], ruined: [tower house cut down to one floor]}

  # Laws
  - {name: fence, when: lawless, order: 5, symbol: tents, trade: low, labels: [stolen goods market, ransom brokers' booths, bodyguards' stand], names: [Lost and Found, Buy It Back]}
  - {name: duels, when: lawless or no-theft, order: 5, symbol: green, trade: arms, labels: [duelling ground, feud post, blood-price table], names: [Breakfast, The Last Word]}
  - {name: justice, when: "not lawless, not anarchy", order: 5, symbol: shrine, trade: rule, labels: [pillory, gallows, hanging cages], names: [The Collar, High Office, The Aviary], ruined: [stone gibbet, pillar with neck irons, headsman's block]}
  - {name: gaol, when: "not lawless, not anarchy, large", order: 5, symbol: keep, trade: rule, labels: [gaol, debtors' prison, law courts], names: [Free Lodging, The Pickle Jar, By and By], ruined: [row of grated pits]}
  - {name: bone yard, when: "lawless or no-theft or no-slaying, not small", order: 7, symbol: yard, trade: dead, labels: [corpse-hirer's yard, treadmill worked by skeletons, bone-wirer's shop], names: [Second Wind, The Night Shift]}
  - {name: pyre, when: no-undead or magic-banned, order: 6, symbol: pit, trade: dead, labels: [burning ground, corpse-watcher's pit, lime pit], names: [Make Sure, Stay Put], ruined: [bank of burnt bone]}
  - {name: wizard, when: not magic-banned, order: 7, symbol: tower, trade: lore, labels: [wizard's shop, charm-seller's turret, weather-witch's loft], names: [No Refunds, The Crooked Hat, "{name}'s Experiment"], ruined: [scorched summoning floor, tower with its stair on the outside]}
  - {name: mage school, when: "not magic-banned, large", order: 7, symbol: court, trade: lore, labels: [school of magic, golem works, scrying house], names: [The Singed Sleeve, Stand Well Back], ruined: [yard of half-made golems]}
  - {name: witchfinder, when: magic-banned, order: 5, trade: rule, labels: [witchfinder's lodge, vault of seized charms, bricked-up house of a mage], names: [Cold Iron, Sink or Swim], ruined: [lead-lined cell]}
  - {name: weapon store, when: no-weapons, needed: true, order: 3, symbol: hall, trade: arms, labels: [weapon deposit, sword lockers, blade-sealer's office], names: [Keep Your Ticket, The Hedgehog], ruined: [vault of rusted swords, racks of tagged blades]}

  # Faith and form
  - {name: spirit shrine, when: animism, needed: true, order: 2, symbol: shrine, trade: faith, labels: [shrine of the hearth spirits, shrine of the water spirit, spirit house for worn-out tools, "spirit shrine of the {beasts}", "spirit shrine of the {plants}", shrine of the path spirits], names: [Good Manners, The Neighbours, First Spoonful], ruined: [row of tiny spirit houses, spirit stone worn by hands, cairn of tiny bowls, mossy spirit posts]}
  - {name: spirit grove, when: "animism, not barren", order: 3, symbol: grove, trade: faith, labels: [spirit grove, grove where no axe goes], names: [The Elders, Ask First], ruined: [grove hung with green bronze]}
  - {name: god's keep, when: physical-god, order: 4, symbol: yard, trade: faith, labels: [offering pens, god-keepers' lodge, relic sellers' yard], names: [The Pantry, Parings]}
  - {name: pilgrims, when: common-god or pantheon, order: 5, symbol: court, trade: faith, labels: [pilgrim hostel, almshouse, foundling house], names: [Blister Hall, The Open Hand], ruined: [wall of pilgrims' scratchings]}
  - {name: old temple, when: "old or ancient or forgotten, not dungeon, not small", order: 2, symbol: temple, trade: faith, labels: [temple], ruined: [temple with an empty niche, temple floor without walls, shrine of a headless idol]}
  - {name: processional, when: "large or monastery", order: 3, form: linear, symbol: street, trade: faith, labels: [processional way, penitents' walk, avenue of statues], names: [The Slow Mile, Knee Street], ruined: [avenue of headless statues]}
  - {name: cells, when: monastery, needed: true, order: 3, symbol: hall, trade: faith, labels: [scriptorium, novices' dormitory, infirmary], names: [Cramp Hall, Early Rising], ruined: [row of stone cells]}
  - {name: siege stores, when: fortress, order: 3, symbol: hall, trade: arms, labels: [siege stores, engine shed, fletchers' shed], names: [Three Winters, The Toy Box], ruined: [pyramid of catapult shot]}
  - {name: horse lines, when: camp, needed: true, order: 3, symbol: tents, trade: farm, labels: [horse lines, camp followers' tents, cook tents], names: [The Tail, Flyblown], ruined: [rows of tether stones]}

  # Above a dungeon
  - {name: dungeon stones, when: dungeon, order: 1, symbol: stones, trade: faith, labels: [ring of warning stones, fallen colonnade, cairns of lost expeditions]}
  - {name: dungeon vents, when: dungeon, order: 2, symbol: well, trade: craft, labels: [warm air shaft, grated vent, well with a cut rope]}
  - {name: dungeon spoil, when: dungeon, order: 2, symbol: mound, trade: craft, labels: [spoil heap, slag mound, midden of cracked bones]}
  - {name: dungeon camp, when: dungeon, order: 6, symbol: tents, trade: low, labels: [delvers' empty camp, mule lines]}
  - {name: dungeon graves, when: dungeon, order: 6, symbol: graves, trade: dead, labels: [graves marked with helmets, builders' graves]}
  - {name: dungeon guard, when: dungeon, order: 3, symbol: tower, trade: arms, labels: [guard tower with inward slits, toppled beacon]}
  - {name: dungeon idol, when: dungeon, order: 3, symbol: shrine, trade: faith, labels: [idol with a raised palm, altar heaped with lamps]}
  - {name: dungeon pool, when: dungeon, order: 4, symbol: pond, trade: water, labels: [rust-red sump, pool that rises at night]}
  - {name: dungeon ditch, when: dungeon, order: 0, form: loop, symbol: ditch, trade: arms, labels: [ditch dug to keep something in]}
  - {name: dungeon way, when: dungeon, order: 1, form: linear, symbol: street, trade: craft, labels: [rutted haul road]}
  - {name: dungeon hall, when: dungeon, order: 4, symbol: hall, trade: rule, labels: [overseers' hall, roofless winch house]}
  - {name: dungeon trees, when: dungeon, order: 5, symbol: grove, trade: wild, labels: [stand of petrified trees, thicket that leans away]}
