# What the types on a Text Mapper map stand for. A terrain's own id is a type too, and outranks all of these.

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
  coast: plains
  bush: plains
  bushes: plains
  brush: plains
  brushland: plains
  scrub: steppe
  tundra: steppe
  wasteland: steppe
  moor: plateau
  desert: dunes
  dune: dunes
  tree: woods
  trees: woods
  forest: woods
  fir: woods
  firs: woods
  fir-forest: woods
  wood: woods
  woods: woods
  woodland: woods
  jungle: woods
  marsh: marsh
  swamp: swamp
  swamp2: swamp
  bog: swamp
  fen: swamp
  wetland: swamp
  hill: hills
  hills: hills
  forest-hill: wooded-hills
  fir-hill: wooded-hills
  badlands: canyons
  canyon: canyons
  mountain: mountains
  mountains: mountains
  forest-mountain: mountains
  forest-mountains: mountains
  fir-mountain: mountains
  fir-mountains: mountains
  peak: mountains
  volcano: mountains
  glacier: mountains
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

# Of two symbols in a hex, the earlier here gives the terrain and the other leaves its traits. Any not listed come first.
map_precedence: [water, mountains, canyons, swamp, marsh, wooded-hills, hills, dunes, woods, plateau, steppe, plains]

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
  empty: []
  uncharted: []

# Settlements, ruins and sites. Of two sizes in a hex, the later counts.
map_places:
  steading: {size: steading}
  house: {size: steading}
  lair: {size: lair}
  thorp: {size: hamlet}
  hamlet: {size: hamlet}
  village: {size: village}
  town: {size: town}
  large-town: {size: town}
  city: {size: city}
  major-city: {size: major city}
  ruin: {ruined: true}
  ruins: {ruined: true}
  keep: {site: stronghold}
  tower: {site: stronghold}
  castle: {site: stronghold}
  fort: {site: stronghold}
  shrine: {site: holy}
  temple: {site: holy}
  law: {site: holy}
  chaos: {site: holy}
  cave: {site: dungeon}
  dungeon: {site: dungeon}

# Lines. A trail is a highway between villages or larger places, an old road if it ends at a ruin, and else a track.
map_paths:
  river: river
  stream: river
  trail: trail
  track: trail
  path: trail
  road: highway
  highway: highway
  old-road: old
  canyon: none
  border: none
