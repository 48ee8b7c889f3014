# After "Generating a Strange Landscape" (Aeons & Augauries). A base terrain is picked evenly from these rows (a d20);
# the hexes round it roll a d6 along its row.
strange_terrain:
  dolebog: [dolebog, dolebog, mudflats, muck-meadow, slimepots, slime-jungle]
  mudflats: [mudflats, marsh, marsh, slimepots, muck-meadow, muck-meadow]
  carr: [carr, carr, marsh, muck-meadow, thorn-forest, savanna]
  muck-meadow: [muck-meadow, muck-meadow, prairie, dolebog, savanna, mudflats]
  marsh: [marsh, marsh, carr, muck-meadow, mudflats, wispmarsh]
  wispmarsh: [wispmarsh, marsh, marsh, carr, muck-meadow, slimepots]
  slimepots: [slimepots, slimepots, slime-jungle, slime-jungle, alkaline-flats, tanglebrack]
  slime-jungle: [slime-jungle, slime-jungle, slimepots, slimepots, dolebog, red-heath]
  thorn-forest: [thorn-forest, thorn-forest, savanna, savanna, tanglebrack, carr]
  floral-jungle: [floral-jungle, floral-jungle, floral-jungle, savanna, tanglebrack, heatherland]
  tanglebrack: [tanglebrack, tanglebrack, thorn-forest, savanna, red-heath, bolster-heath]
  red-heath: [red-heath, red-heath, floral-jungle, thorn-forest, prairie, alkaline-flats]
  bolster-heath: [bolster-heath, bolster-heath, alkaline-flats, alkaline-flats, red-heath, tanglebrack]
  heatherland: [heatherland, heatherland, thorn-forest, savanna, red-heath, bolster-heath]
  savanna: [savanna, savanna, thorn-forest, thorn-forest, prairie, ripshard]
  prairie: [prairie, prairie, savanna, muck-meadow, muck-meadow, karst]
  alkaline-flats: [alkaline-flats, alkaline-flats, alkaline-flats, mudflats, gravel-barrens, karst]
  ripshard: [ripshard, ripshard, gravel-barrens, gravel-barrens, karst, karst]
  gravel-barrens: [gravel-barrens, gravel-barrens, ripshard, karst, alkaline-flats, bolster-heath]
  karst: [karst, karst, wispmarsh, ripshard, gravel-barrens, savanna]

strange:
  hexes_per_die: 45 # One d6 is dropped for water per this many hexes.
  equal_run: 3 # This many equal results running call for a new base.
  wetlands: [dolebog, mudflats, carr, muck-meadow, marsh, wispmarsh]
  river_reach: 6 # A wetland within this many hexes of water drains to it.
  large_patch: 6 # A wetland of this many hexes has a river even when it touches water.

# After the "Hexmap Terrain Generator" (Arch Brick). Chances are in 6. Woods, lakes and islands are our own steps.
temperate:
  ocean_rings: [3, 2]
  mountain_spread: [4, 2]
  hill_spread: 3
  rivers: {1: none, 4: one, 5: two, 6: joined} # d6, by the highest roll of each row
  high_source: 3
  hexes_per_wood: 22
  wood_spread: [4, 2]
  hexes_per_lake: 110
  hexes_per_island: 16 # of open ocean

# After the "Random Dragon Pass Wilderness Generator" (The Second Age, after Éric Nieudan). Each list is at even odds.
card_terrain:
  D: [plains, plateau]
  C: [woods, swamp]
  H: [hills, dunes]
  S: [mountains, canyons]

steadings:
  J: [{size: village}, {size: hamlet}, {size: hamlet, form: camp}]
  Q: [{site: holy}]
  K: [{site: stronghold}]
  A: [{size: town}, {size: village, form: trading-post}]

# What a climate makes of the temperate landscape, once that is rolled. These steps are our own, and are taken in order.
# Of the hexes of `terrain`, the `percent` that lie `nearest` to some things, or `farthest` from them, become another.
# The things are terrains, `river` and `north` (the map's top edge).
climate_terrain:
  cold:
    - {terrain: woods, becomes: pine-forest}
    - {terrain: steppe, becomes: tundra}
    - {terrain: plains, becomes: tundra, percent: 50, nearest: [north]}
    - {terrain: plains, becomes: pine-forest, percent: 45, nearest: [pine-forest, wooded-hills]}
    - {terrain: mountains, becomes: ice, percent: 30, farthest: [hills, wooded-hills, water, river]}
    - {terrain: tundra, becomes: ice, percent: 15, nearest: [north]}
  hot:
    - {terrain: woods, becomes: jungle}
    - {terrain: steppe, becomes: desert, percent: 80, farthest: [water, river, jungle]}
    - {terrain: plains, becomes: jungle, percent: 40, nearest: [jungle, river]}
    - {terrain: plains, becomes: desert, percent: 35, farthest: [water, river, jungle]}
