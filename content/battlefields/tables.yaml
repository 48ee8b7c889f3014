# The 2d6 tables. `albion` is the published one (redelf.narod.ru/w6/albion/a_terrain_e.html); the rest are its companions.
# Each terrain names its table under `battlefield` in terrains.yaml.
scenery_tables:
  albion: {2: stone-circle, 3: swamp, 4: lake, 5: moorland, 6: hill, 7: fen, 8: stream, 9: forest, 10: river, 11: crag, 12: morass}
  open: {2: stone-circle, 3: barrow, 4: lake, 5: copse, 6: tall-grass, 7: hill, 8: hedge, 9: stream, 10: river, 11: fold, 12: warren}
  wooded: {2: stone-circle, 3: great-tree, 4: swamp, 5: deadfall, 6: thicket, 7: forest, 8: copse, 9: stream, 10: river, 11: hill, 12: charcoal-clamps}
  dry: {2: giant-bones, 3: waterhole, 4: salt-pan, 5: thicket, 6: dune, 7: boulders, 8: gully, 9: hill, 10: crag, 11: shards, 12: quicksand}
  high: {2: stone-circle, 3: sinkhole, 4: lake, 5: boulders, 6: scree, 7: crag, 8: steep-hill, 9: stream, 10: forest, 11: chasm, 12: river}
  slimy: {2: mother-slime, 3: morass, 4: gas-vents, 5: toadstools, 6: slick, 7: slime-pots, 8: ooze-runnel, 9: fen, 10: river, 11: hill, 12: swamp}
  tundra: {2: giant-bones, 3: stone-circle, 4: frozen-pool, 5: boulders, 6: tussocks, 7: hill, 8: snowdrift, 9: stream, 10: river, 11: fen, 12: frost-mound}
  pine: {2: stone-circle, 3: great-tree, 4: frozen-pool, 5: deadfall, 6: boulders, 7: pines, 8: snowdrift, 9: stream, 10: river, 11: hill, 12: charcoal-clamps}
  ice: {2: giant-bones, 3: sinkhole, 4: frozen-pool, 5: boulders, 6: crevasse, 7: snowdrift, 8: seracs, 9: glare-ice, 10: crag, 11: scree, 12: frost-mound}
  desert: {2: giant-bones, 3: oasis, 4: salt-pan, 5: thicket, 6: gully, 7: boulders, 8: dune, 9: hill, 10: crag, 11: mirage, 12: quicksand}
  jungle: {2: stone-circle, 3: great-tree, 4: swamp, 5: deadfall, 6: bamboo, 7: rainforest, 8: thicket, 9: stream, 10: river, 11: hill, 12: ant-column}

# The piece that wooded, wet or hilly country always has. A terrain that is not named here
# takes the piece of its first family that is, or else of its first trait.
terrain_scenery:
  dolebog: swamp
  mudflats: morass
  carr: swamp
  muck-meadow: fen
  swamp: swamp
  slime-jungle: toadstools
  thorn-forest: thicket
  tanglebrack: thicket
  ripshard: shards
  karst: crag
  hills: hill
  dunes: dune
  canyons: chasm
  pine-forest: pines
  ice: crevasse
  jungle: rainforest
  wet: fen
  wooded: forest
  slimy: slime-pots
  high: crag
  forest: forest
  mountains: crag
