# Dungeon maps. A square of ten feet is 40 units across.
colours:
  floor: "#fffdf6"
  rock: "#e6d9bb"     # under the hatching
  wall: "#2b2119"
  hatching: "#4a3b2c"
  shadow: "#ebe3cf"   # along the north and west walls
  grid: "#c2b190"
  furniture: "#fffdf6"
  wood: "#dcbc94"
  water: "#b9d3d2"
  ripple: "#46757d"
  depths: "#4a3b2c"   # a pit or chasm
  number: "#8a2f1c"
  secret: "#8a2f1c"   # secret doors, traps and hidden things

# Signs and furniture use the paints and path data of symbols.yaml. A door lies across a corridor that runs south.
signs:
  north: [body M0-17L9 15 0 8-9 15Z, solid M0-17L9 15 0 8Z]
  entrance: [solid M0 12L-11-4H-4V-12H4V-4H11Z]
  unexplored: [solid O0-8 2.4 2.4O0 0 2.4 2.4O0 8 2.4 2.4]
  door: [body M-12-6H12V6H-12Z]
  stuck: [body M-12-6H12V6H-12Z, line M-12-6L12 6M-12 6L12-6]
  locked: [body M-12-6H12V6H-12Z, solid M-12-6H-3V6H-12ZM12-6H3V6H12Z]
  bars: [solid O-8 0 2.8 2.8O0 0 2.8 2.8O8 0 2.8 2.8]
  secret:
    - body O0 0 12 12
    - dot M4.6-5Q0-9.5-4-5.5Q-6-2 0 0Q6 2 4 5.5Q0 9.5-4.6 5
  stairs-up:
    - body M-16-16H16V16H-16Z
    - line M-16-9.6H16M-16-3.2H16M-16 3.2H16M-16 9.6H16
  stairs-down:
    - body M-16-16H16V16H-16Z
    - solid M-16-16L-5 16H-16ZM16-16L5 16H16Z
    - line M-14-10.7H14M-12-5.3H12M-10 0H10M-8 5.3H8M-7 10.7H7
  shaft-up: [body O0 0 14 14, line M-5-13V13M5-13V13M-5-7.5H5M-5-2.5H5M-5 2.5H5M-5 7.5H5]
  shaft-down:
    - body O0 0 14 14
    - solid M-5-13Q-14-9-14 0Q-14 9-5 13ZM5-13Q14-9 14 0Q14 9 5 13Z
    - line M-5-7.5H5M-5-2.5H5M-5 2.5H5M-5 7.5H5
  trap:
    - body M-13-13H13V13H-13Z
    - solid M-7-8H7V-4.6H1.8V8H-1.8V-4.6H-7Z

# Furniture is drawn from above, with its back to the north.
# `accent` is filled with the colour of wood. `fit` says how a piece fills its squares:
#
#   each     one on every square (the default)       wall    one on every square, pushed against its back wall
#   loose    one on every square, each turned anyhow  once    one in the middle, as large as its squares allow
#   long     one, stretched to fill its squares
#
# Pools, streams, pits and chasms take the shape of their squares, and have no symbol.
furniture:
  pillars:
    symbol: [body O0 0 8 8, solid O0 0 5 5]
  statue:
    fit: once
    symbol:
      - body O0 0 13 13
      - solid M0-10L2.4-3.2 9.5-3.1 3.8 1.2 5.9 8.1 0 4-5.9 8.1-3.8 1.2-9.5-3.1-2.4-3.2Z
  statues:
    symbol:
      - body O0 0 10 10
      - solid M0-7.6L1.8-2.4 7.2-2.4 2.9.9 4.5 6.2 0 3-4.5 6.2-2.9.9-7.2-2.4-1.8-2.4Z
  altar:
    fit: once
    symbol:
      - body M-16-9H16V9H-16Z
      - line M-5-9V9M5-9V9
      - solid O-10.5 0 2 2O10.5 0 2 2
  sarcophagus:
    fit: once
    symbol:
      - body M-5-17H5L9-8 5.5 17H-5.5L-9-8Z
      - line O0-9 2.8 3.2M-4-3L0 1 4-3M0 1V12
  niches:
    fit: wall
    symbol:
      - body M-17-6H-2V6H-17ZM2-6H17V6H2Z
      - line M-10 0H-5M9 0H14
      - solid O-13 0 2 2O6 0 2 2
  throne:
    fit: wall
    symbol:
      - body M-14-13H14V13H-14Z
      - accent M-9-10H9V7H5V-5H-5V7H-9Z
      - line M-5 5H5
  table:
    fit: long
    symbol:
      - accent M-15-7H15V7H-15Z
      - line M-15-2.3H15M-15 2.3H15
      - body M-10-13H-4V-10H-10ZM4-13H10V-10H4ZM-10 13H-4V10H-10ZM4 13H10V10H4Z
  bench:
    fit: wall
    symbol:
      - accent M-15-4H15V4H-15Z
      - line M-11-4V4M11-4V4
  bed:
    fit: wall
    symbol:
      - body M-8-14H8V-4H-8Z
      - accent M-8-4H8V15H-8Z
      - line M-5-11.5H5V-7H-5ZM-8 0H8
  shelves:
    fit: wall
    symbol:
      - accent M-18-5H18V5H-18Z
      - line M-14-5V2M-11-5V1M-8-5V2M-3-5L-1 2M4-5V2M7-5V1M10-5V2M14-5V2
  chest:
    fit: wall
    symbol:
      - accent M-10-7H10V7H-10Z
      - line M-5.5-7V7M5.5-7V7
      - solid M-2 4H2V9H-2Z
  barrels:
    fit: loose
    symbol:
      - accent O-7-6 6.4 6.4O7-5 6.4 6.4O-1 7 6.4 6.4
      - line M-11-7.5H-3M-11-4.5H-3M5.5-9V-1M8.5-9V-1M-5 5.5L2.5 4.5M-4.5 9L3 8
  crates:
    fit: loose
    symbol:
      - accent M-14-13H0V1H-14ZM3-8L14-6 12 5 1 3ZM-10 4H0V14H-10Z
      - line M-14-13L0 1M0-13L-14 1M3-8L12 5M-10 14L0 4
  well:
    fit: once
    symbol:
      - body O0 0 14 14
      - solid O0 0 8 8
      - line M8 0H14M-8 0H-14M4 7L7 12M-4 7L-7 12M4-7L7-12M-4-7L-7-12
  fountain:
    fit: once
    symbol:
      - pool O0 0 13 13
      - body O0 0 3.5 3.5
      - line O0 0 16 16M0-6V-9M0 6V9M6 0H9M-6 0H-9M4.3 4.3L6 6M-4.3 4.3L-6 6M4.3-4.3L6-6M-4.3-4.3L-6-6
  brazier:
    symbol:
      - body O0 0 9 9
      - line M0-9V-13M7.8 4.5L11.3 6.5M-7.8 4.5L-11.3 6.5
      - solid M0-6.5Q6 0 4 3.5Q0 7-4 3.5Q-5.5 0-2.5-2.5L-1.5 1Q1-2 0-6.5Z
  hearth:
    fit: wall
    symbol:
      - body M-16-8H16V8H10V-3H-10V8H-16Z
      - line M-6 2L6 7M6 2L-6 7M-16 2H-10M16 2H10M-5-8V-3M5-8V-3
  forge:
    fit: wall
    symbol:
      - body M-16-11H7V11H-16Z
      - accent M7-2L17-7Q20 0 17 7L7 2Z
      - solid M-12-7H3V1Q-4.5 11-12 1Z
  anvil:
    symbol:
      - accent O0 0 9 9
      - solid M-11-4.5H4Q11-4 15 0Q11 4 4 4.5H-11Z
  cage:
    symbol:
      - line M-13-13H13V13H-13ZM-6.5-13V13M0-13V13M6.5-13V13M-13 0H13
      - solid O-13-13 2.2 2.2O13-13 2.2 2.2O13 13 2.2 2.2O-13 13 2.2 2.2
  chains:
    fit: wall
    symbol:
      - line O-9-7 1.8 3O-8-1.5 1.8 3O-6 5.5 4 4O9-7 1.8 3O10-1.5 1.8 3O9 5.5 4 4
      - solid M-13-12H-5V-9H-13ZM5-12H13V-9H5Z
  rubble:
    fit: loose
    symbol:
      - body M-13-5L-9-13-1-11 0-4-7 0ZM4-3L11-6 15 1 9 6 4 3ZM-7 6L-1 4 2 10-4 13ZM5-13L9-14 10-10 6-9Z
      - shade M0-4L-7 0-13-5-6-3-1-11ZM15 1L9 6 4 3 10 2Z
      - dot M-13 4h.1M7 11h.1M12 10h.1M-11 10h.1M14-10h.1M1 0h.1
  bones:
    fit: loose
    symbol:
      - body M-12-6C-15-16-1-16-4-6L-5.5-5V-2H-10.5V-5Z
      - line M1-6L12 1M-9 9L3 4M5 12L11 7
      - dot M-9.8-8.5h.1M-6.2-8.5h.1M1.6-7h.1M0-5.4h.1M12.8.2h.1M11.6 2.2h.1M-9.8 8.2h.1M-9 10.2h.1M3 2.9h.1M3.8 4.8h.1
  webs:
    fit: loose
    symbol:
      - line M-17-3L17 3M-9-16L9 16M11-14L-11 14M-13-2.3Q-7-5-6.8-12Q0-7 8.3-10.5Q7-3 13 2.3Q7 5 6.8 12Q0 7-8.3 10.5Q-7 3-13-2.3
      - line M-6.5-1.1L-3.4-6 4.1-5.2 6.5 1.1 3.4 6-4.1 5.2Z
  fungus:
    fit: loose
    symbol:
      - accent O-5-5 8 8O9 4 5 5O-3 10 3.6 3.6O9-10 2.6 2.6
      - dot M-8-7h.1M-2-8h.1M-4-1.5h.1M8 3h.1M10.6 5.6h.1M-3 10h.1
  stalagmites:
    fit: loose
    symbol:
      - body M-13-6Q-11-14-4-12Q2-9 0-3Q-4 3-10 0ZM4 3Q9-2 13 3Q15 9 9 11Q3 10 4 3Z
      - solid O-6-5.5 2.8 2.8O9 5.5 1.9 1.9O-6 10 2.4 2.4O9-9 1.8 1.8
  nest:
    fit: once
    symbol:
      - accent M-14-2Q-12-14 1-13Q15-11 14 2Q11 14-2 13Q-14 11-14-2Z
      - line O0 0 7 6M-17 2L-8-13M-6-15L11-11M8-14L17 3M16-1L7 15M10 13L-8 14M-3 16L-16 5M-11 3L-7-8M2 10L11 3M0-10L10-4
  dais:
    fit: long
    symbol:
      - body M-17-17H17V17H-17Z
      - line M-14-14H14V14H-14ZM-11-11H11V11H-11Z
  circle:
    fit: once
    symbol:
      - line O0 0 17 17O0 0 13.5 13.5M0-13.5L11.7 6.7H-11.7ZO0 0 6.5 6.5M6-10.4L7.5-13M-6-10.4L-7.5-13M0 10V17M11-4L16-5.5M-11-4L-16-5.5
      - dot M0 0h.1
  bell:
    fit: once
    symbol:
      - accent M-12 9Q-7 5-7-3C-7-14 7-14 7-3Q7 5 12 9Z
      - line O0-13.5 2.2 2.2M-8.5 5H8.5
      - solid O0 11.5 2.6 2.6
  rails:
    symbol:
      - accent M-10-17V-13H10V-17ZM-10-7V-3H10V-7ZM-10 3V7H10V3ZM-10 13V17H10V13Z
      - solid M-7-20V20H-5V-20ZM7-20V20H5V-20Z
  cart:
    symbol:
      - accent M-12-8H12V8H-12Z
      - line M-9-5H9V5H-9ZM12 0H17
      - solid M-10-11.5H-3V-8H-10ZM3-11.5H10V-8H3ZM-10 11.5H-3V8H-10ZM3 11.5H10V8H3Z
  machine:
    fit: once
    symbol:
      - accent M-6-16H-1L0-12 3-11 6-13 9.5-9.5 7-6 8.5-3.5 12-2.5V2.5L8.5 3.5 7 6 9.5 9.5 6 13 3 11 0 12-1 16H-6L-7 12-10 11-13 13-16.5 9.5-14 6-15.5 3.5-19 2.5V-2.5L-15.5-3.5-14-6-16.5-9.5-13-13-10-11-7-12Z
      - line O-3.5 0 7 7M-3.5-7V7M-10.5 0H3.5
      - solid O-3.5 0 2.6 2.6
  needle:
    fit: once
    symbol:
      - body M-12-12H12V12H-12Z
      - line M-8-8H8V8H-8ZM-8-8L8 8M8-8L-8 8
      - solid M8-8V8H-8Z
  tree:
    fit: once
    symbol:
      - accent M-3-6L-6-16 1-7 5-6 15-11 7-1 7 2 16 9 4 6 1 7-2 17-4 6-6 4-17 5-7-1-7-3-15-9Z
      - line O0 0 4 4
      - dot M0 0h.1
