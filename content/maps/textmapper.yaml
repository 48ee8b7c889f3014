# What the types on a Text Mapper map stand for. A terrain's own id is a type too, and outranks all of these.
# The names are those of its Gnomeyland, bright, default, black-and-white, apocalypse and gazetteer sets, and of its
# generators. An underscore in a map's type counts as a hyphen.

# Symbols.
map_terrains:
  grass: plains
  grassland: plains
  meadow: plains
  field: plains
  fields: plains
  farm: plains
  farmland: plains
  plain: plains
  plains: plains
  island: plains
  grazing-land: plains
  oasis: plains
  bush: plains
  bushes: plains
  brush: plains
  brushland: plains
  scrub: steppe
  tundra: tundra
  wasteland: steppe
  rough: steppe
  steppe: steppe
  snow-field: tundra
  barren-land: steppe
  dead-soil: steppe
  moor: plateau
  desert: desert
  dune: dunes
  tree: woods
  trees: woods
  forest: woods
  fir: pine-forest
  firs: pine-forest
  fir-forest: pine-forest
  wood: woods
  woods: woods
  woodland: woods
  jungle: jungle
  light-deciduous-forest: woods
  heavy-deciduous-forest: woods
  light-evergreen-forest: pine-forest
  heavy-evergreen-forest: pine-forest
  dead-forest: woods
  marsh: marsh
  swamp: swamp
  swamp2: swamp
  bog: swamp
  fen: swamp
  wetland: swamp
  hill: hills
  hills: hills
  green-hill: hills
  green-hills: hills
  hill-caves: hills
  green-hill-caves: hills
  forest-hill: wooded-hills
  fir-hill: wooded-hills
  deciduous-forest-hill: wooded-hills
  evergreen-forest-hill: wooded-hills
  jungle-hill: wooded-hills
  dead-forest-hill: wooded-hills
  badlands: canyons
  canyon: canyons
  fin: canyons
  mountain: mountains
  mountains: mountains
  forest-mountain: mountains
  forest-mountains: mountains
  fir-mountain: mountains
  fir-mountains: mountains
  peak: mountains
  volcano: mountains
  glacier: ice
  ice: ice
  volcanoes: mountains
  inactive-volcano: mountains
  extinct-volcano: mountains
  named-peak: mountains
  mountain-ridge: mountains
  mountain-caves: mountains
  lake: water
  sea: water

# The ground's colour decides where no symbol does.
map_colours:
  white: mountains
  rock: mountains
  light-grey: hills
  grey: hills
  dark-grey: swamp
  blue-green: swamp
  poisoned: swamp
  light-soil: plains
  soil: plains
  dark-soil: plains
  light-green: plains
  green: plains
  dark-green: woods
  dust: steppe
  sand: dunes
  water: water
  ocean: water
  deep-sea: water
  coast: water
  coastal: water
  clear: plains
  forests: woods
  jungles: jungle
  jungle-hills: wooded-hills
  mountain-ridges: mountains
  swamps: swamp
  mud-flats: marsh
  moors: plateau
  steppes: steppe
  snow: tundra
  dead-lands: steppe
  barren-lands: steppe
  rocky-deserts: desert
  deserts: dunes
  sandy-deserts: dunes
  sandy-dunes: dunes
  # An Archipelago gives only the height of each hex.
  height0: water
  height1: plains
  height2: woods
  height3: woods
  height4: wooded-hills
  height5: hills
  height6: mountains
  height7: mountains
  height8: mountains
  height9: mountains
  height10: mountains

# Of two symbols in a hex, the earlier here gives the terrain and the other leaves its traits. Any not listed come first.
map_precedence:
  [water, mountains, ice, canyons, swamp, marsh, wooded-hills, hills, dunes, jungle, pine-forest, woods, plateau, desert, tundra, steppe, plains]

# A terrain that gains one of these traits becomes another.
map_blends:
  hills: {forest: wooded-hills}
  plains: {dry: steppe}

# Traits that a type adds. One with none is known, and changes nothing.
map_marks:
  dry: [dry]
  wooded: [forest]
  hilly: [hills]
  mountainous: [mountains]
  forest-mountain: [forest]
  forest-mountains: [forest]
  fir-mountain: [forest]
  fir-mountains: [forest]
  cliff0: []
  cliff1: []
  cliff2: []
  cliff3: []
  cliff4: []
  cliff5: []
  port: []
  arrow0: []
  arrow1: []
  arrow2: []
  arrow3: []
  arrow4: []
  arrow5: []
  default: []
  red: []
  zone: []
  battle: []
  naval-battle: []
  underwater-city: []
  lighthouse: []
  mining: []
  gate: []
  empty: []
  uncharted: []

# Settlements, ruins and sites. Of two sizes in a hex, the later counts.
map_places:
  steading: {size: steading}
  house: {size: steading}
  bubble: {size: steading}
  inn: {size: steading}
  lair: {size: lair}
  camp: {size: lair}
  thorp: {size: hamlet}
  hamlet: {size: hamlet}
  village: {size: village}
  capital-village: {size: village}
  village-small-scale: {size: village}
  town: {size: town}
  small-town: {size: town}
  large-town: {size: town}
  capital-small-town: {size: town}
  capital-large-town: {size: town}
  town-small-scale: {size: town}
  city: {size: city}
  capital-city: {size: city}
  city-small-scale: {size: city}
  capital-small-scale: {size: city}
  major-city: {size: major city}
  metropolis: {size: major city}
  capital-metropolis: {size: major city}
  ruin: {ruined: true}
  ruins: {ruined: true}
  ruined: {ruined: true}
  ruins-small-scale: {ruined: true}
  pyramid: {ruined: true}
  ruined-tower: {ruined: true, size: steading}
  ruined-castle: {ruined: true, size: hamlet}
  keep: {site: stronghold}
  tower: {site: stronghold}
  castle: {site: stronghold}
  fort: {site: stronghold}
  palace: {site: stronghold}
  tower-small-scale: {site: stronghold}
  castle-small-scale: {site: stronghold}
  shrine: {site: holy}
  temple: {site: holy}
  law: {site: holy}
  chaos: {site: holy}
  stone: {site: holy}
  needle: {site: holy}
  monument: {site: holy}
  cave: {site: dungeon}
  hill-caves: {site: dungeon}
  green-hill-caves: {site: dungeon}
  mountain-caves: {site: dungeon}
  dungeon: {site: dungeon}

# Lines. A trail is a highway between villages or larger places, an old road if it ends at a ruin, and else a track.
map_paths:
  river: river
  stream: river
  trail: trail
  trails: trail
  trail-right: trail
  trail-down: trail
  track: trail
  path: trail
  road: highway
  highway: highway
  old-road: old
  canyon: none
  border: none
