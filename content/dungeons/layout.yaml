# How a floor is dug.
#
# first      the outline of the room where the floor is entered
# outlines   those of the other rooms, with their weights
# corridors  the lengths that a corridor may have, in squares
# doors      the usual kinds of door, with their weights. Locked and secret ones are chosen afterwards
# centred    the chance in 6 that a door is in the middle of its wall
# axis       how many rooms follow the first in a straight line
dungeon_styles:
  formal:
    first: room
    outlines: {cell: 3, room: 4, hall: 3, cross: 2, apse: 3, bays: 2, round: 2, octagon: 2, passage: 2}
    corridors: [1, 1, 1, 2, 3]
    doors: {open: 4, door: 5, stuck: 2}
    centred: 6
    axis: 3
  domestic:
    first: room
    outlines: {cell: 5, room: 6, hall: 2, ell: 2, apse: 1, round: 2, octagon: 1, passage: 3}
    corridors: [1, 1, 1, 1, 2, 3]
    doors: {open: 2, door: 7, stuck: 2}
    centred: 2
    axis: 1
  barred:
    first: room
    outlines: {cell: 7, room: 4, hall: 2, bays: 2, round: 2, passage: 4}
    corridors: [1, 1, 1, 2]
    doors: {open: 1, door: 4, stuck: 2, bars: 3}
    centred: 3
    axis: 2
  vaulted:
    first: room
    outlines: {cell: 2, room: 4, hall: 4, bays: 2, round: 4, octagon: 2, passage: 2}
    corridors: [1, 1, 2, 3]
    doors: {open: 5, door: 3, stuck: 2, bars: 1}
    centred: 4
    axis: 1
  winding:
    first: room
    outlines: {cell: 4, room: 3, bays: 5, ell: 2, apse: 2, round: 1, passage: 4, cave: 1}
    corridors: [1, 2, 2, 3]
    doors: {open: 6, door: 3, stuck: 2}
    centred: 2
  hewn:
    first: room
    outlines: {cell: 3, room: 3, ell: 2, passage: 3, cave: 5, cavern: 2}
    corridors: [1, 2, 3, 3, 4]
    doors: {open: 7, door: 3, stuck: 2}
  natural:
    first: cave
    outlines: {cave: 5, cavern: 2}
    corridors: [1, 2, 2, 3]
    doors: {open: 1}

# Where furniture stands: in the `middle`, at the `head` of the room, along a `wall`, in two `rows`, right `across`
# it, or `scattered`. `size` is the most squares that it covers, long by broad.
dungeon_furniture:
  altar: {where: head}
  anvil: {where: middle}
  barrels: {where: scattered, size: [2, 1]}
  bed: {where: wall, size: [3, 1]}
  bell: {where: middle}
  bench: {where: wall, size: [3, 1]}
  bones: {where: scattered, size: [3, 1]}
  brazier: {where: middle}
  cage: {where: wall, size: [2, 1]}
  cart: {where: middle}
  chains: {where: wall, size: [2, 1]}
  chasm: {where: across}
  chest: {where: wall}
  circle: {where: middle, size: [2, 2]}
  crates: {where: scattered, size: [2, 1]}
  dais: {where: middle, size: [2, 2]}
  forge: {where: head}
  fountain: {where: middle}
  fungus: {where: scattered, size: [4, 1]}
  hearth: {where: head}
  machine: {where: middle, size: [2, 2]}
  needle: {where: middle}
  nest: {where: scattered}
  niches: {where: wall, size: [5, 1]}
  pillars: {where: rows, size: [4, 1]}
  pit: {where: middle}
  pool: {where: middle, size: [2, 2]}
  rails: {where: across}
  rubble: {where: scattered, size: [3, 1]}
  sarcophagus: {where: middle}
  shelves: {where: wall, size: [4, 1]}
  stalagmites: {where: scattered, size: [4, 1]}
  statue: {where: head}
  statues: {where: rows, size: [4, 1]}
  stream: {where: across}
  table: {where: middle, size: [2, 1]}
  throne: {where: head}
  trap: {where: middle, secret: true}
  tree: {where: middle}
  webs: {where: scattered, size: [3, 1]}
  well: {where: middle}
