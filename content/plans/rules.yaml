# Location plans, after "Local made good". docs/rules.md tells how the procedure is read.
#
# Rows of plan_centres (key features), plan_temples and plan_features:
#   name      the row's own name: a pack's row of the same name replaces it
#   labels    what the key calls it; each example takes a different one. Write them to follow "the"
#   ruined    labels for an old, ancient or forgotten ruin; a row with none leaves no trace there
#   names     nicknames that a leftover link can buy; a tone with no comic rows takes plan_names instead
#   when      as in prose, with a ruin's former code, and also bridge, ford and ferry. A dungeon takes only rows that name it
#   trade     a group or character of this trade has a free link to it
#   order     order of appearance, lowest first
#   form      punctal, linear, loop, or along (`on` the river, shore, road, wall, street or canal)
#   tone, climates  as in prose
#   needed    extra links are granted until it stands; of key features, a needed one is preferred
# Other tables have rows of phrases to `say`, with a `when` and a `trade`. `when: group` is for `gazetteer location`.
# Slots: {name} is a fresh proper name; {material}, {plants}, {beasts} and {ground} are the terrain's words.
plan_rules:
  sizes: # by the highest population of each row; anything smaller than a village is size 1
    village: {1000: 1}
    town: {2499: 2, 10000: 3}
    city: {20000: 4}
    major city: {30000: 5}
    dungeon: {0: 2}
  feet: {99: 50, 299: 80, 599: 100, 1000: 150, 2499: 200, 4999: 300, 9999: 400, 20000: 500, 30000: 600} # to the inch
  limits: # by size
    1: {features: 10, contours: 6, routes: 1, districts: 0, names: 4, relationships: 2}
    2: {features: 13, contours: 7, routes: 2, districts: 2, names: 5, relationships: 2}
    3: {features: 16, contours: 8, routes: 2, districts: 3, names: 6, relationships: 3}
    4: {features: 18, contours: 8, routes: 3, districts: 4, names: 7, relationships: 3}
    5: {features: 20, contours: 8, routes: 3, districts: 5, names: 8, relationships: 4}
  group_limits: {features: 60, contours: 16, routes: 8, districts: 8, names: 60, relationships: 12}
  people: {1: 300, 2: 1500, 3: 4000, 4: 12000, 5: 25000, 6: 60000} # how many roofs a group's place is drawn with

plan_trades:
  farm: [farmer, herder, shepherd, drover, peasant, miller, farm, field, barn, granary, mill, orchard, pasture]
  craft: [smith, engineer, artificer, mason, tinker, dwarf, miner, mechanic, forge, workshop, scrapyard, factory, mine]
  trade: [merchant, trader, pedlar, factor, caravan, market, shop, store, warehouse, bank]
  water: [sailor, fisher, pirate, boatman, smuggler, captain, navy, pilot, dock, harbour, quay, bridge, ferry, well]
  arms: [fighter, soldier, knight, warrior, guard, paladin, barbarian, mercenary, army, company, wall, gate, barracks, fort]
  rule: [noble, lord, lady, prince, princess, herald, envoy, judge, diplomat, office, palace, court, prison]
  faith: [cleric, priest, priestess, monk, nun, acolyte, pilgrim, shaman, temple, shrine, chapel]
  lore: [wizard, mage, witch, sorcerer, warlock, scholar, sage, alchemist, healer, doctor, library, school, laboratory]
  revel: [bard, minstrel, actor, cook, gambler, halfling, inn, tavern, bar, theatre, arena]
  low: [thief, rogue, beggar, assassin, burglar, spy, outlaw, gang, sewer, slum, den]
  wild: [ranger, scout, hunter, druid, elf, tracker, trapper, wood, forest, grove, cave]
  dead: [necromancer, gravedigger, sexton, undertaker, graveyard, cemetery, tomb, barrow]

plan_symbols:
  hall: [hall, barn, warehouse, store, factory, station, hangar, granary, office, library, school, depot]
  court: [inn, palace, barracks, manor, college, hospital, prison, monastery, abbey]
  temple: [temple, church, cathedral, chapel]
  shrine: [shrine, altar]
  statue: [statue, monument, idol, pillar, obelisk]
  tree: [tree, oak, yew]
  cave: [cave, cavern, grotto]
  ship: [ship, boat, barge, hulk, wreck]
  frame: [gallows, gibbet, cage, crane, scaffold]
  fire: [fire, bonfire, pyre, hearth]
  bones: [bone, skeleton, skull]
  tower: [tower, beacon, lighthouse, mast, silo, watchtower, turret]
  keep: [keep, castle, fort, fortress, citadel, bunker, stronghold]
  mill: [mill, turbine]
  windmill: [windmill]
  dome: [dome]
  pyramid: [pyramid, ziggurat]
  yard: [yard, scrapyard, pen, stable, paddock, corral, dump, compound]
  square: [square, market, plaza, forum, pad, crossroads]
  green: [green, park, clearing, meadow, glade, common]
  pond: [lake, pond, pool, reservoir, oasis, tarn, marsh, bog]
  well: [well, spring, fountain, cistern, outlet, pump]
  stones: [stone, circle, ruin, rock, boulder, cairn]
  grove: [grove, wood, forest, orchard, copse, thicket]
  graves: [grave, graveyard, cemetery, tomb]
  garden: [garden, field, farm, vineyard]
  pit: [pit, mine, quarry, crater, shaft, arena]
  mound: [hill, mound, barrow, peak, mountain, crag]
  tents: [camp, tent, fair, campsite]
  gate: [gate, checkpoint, gatehouse]
  bridge: [bridge]
  ford: [ford]
  quay: [quay, dock, pier, jetty, harbour, wharf, ferry]
  wall: [wall, rampart]
  palisade: [palisade, fence, stockade, barricade]
  ditch: [ditch, trench, ravine, cliff, ridge, gorge, dyke]
  canal: [canal, river, stream, moat, sewer, aqueduct]
  street: [street, road, track, path, avenue, pass, railway, trail]
  hedge: [hedge, hedgerow]
