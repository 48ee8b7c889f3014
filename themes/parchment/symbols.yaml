# The symbols of the region map. Another theme's symbols.yaml replaces any of them by name, or adds its own.
#
# A symbol is a list of lines, each a paint and then SVG path data. A hex is 100 units from flat to flat, y runs
# down, and the origin can be anywhere: a symbol is placed by its middle. The paints go on in this order:
#
#   pool    filled with water, finely outlined      line    a stroke of ink
#   body    filled with the body colour, outlined   dot     a heavier stroke; "M3 4h.1" makes a dot
#   accent  filled with the accent, outlined        solid   filled with ink
#   shade   a shadow of thinned ink
#
# map.yaml gives the colours. Paths may use M, L, H, V, Q, C and Z in either case, and "O x y rx ry" for an oval.
# Shapes of one paint should not overlap. A symbol with no shade is also drawn mirrored, for variety.
# Every step is drawn hundreds of times, so a few make for a quick book.

# Trees
oak:
  - body M-7 0C-15-1-14-11-8-12C-8-22 7-23 8-13C15-12 15-1 7 0Q0 3-7 0Z
  - shade M8-13C15-12 15-1 7 0Q2 2-4 1Q8-3 8-13Z
  - line M0-3V6
beech:
  - body M0 1C-14 1-11-10-6-13C-5-23 6-22 7-12C12-8 12 1 0 1Z
  - shade M7-12C12-8 12 1 0 1Q7-4 7-12Z
  - line M0-4V6
pine:
  - body M0-23L5-13H3L8-2H-8L-3-13H-5Z
  - shade M0-23L5-13H3L8-2H1Z
  - line M0-2V3
alder:
  - body M-9-2C-12-22 12-22 9-2L5-6 3-2 0-7-3-2-5-6Z
  - line M0-7V4M-8 4H8M-4 7H5
thorn-tree:
  - body M-5 0L-11-2-7-6-12-12-5-12-4-20 1-14 8-19 7-11 13-8 7-5 9 0Z
  - line M0 6V-4L-3-8M0-3L4-9
thorn-snag:
  - line M0 6V-6L-7-15M0-3L8-12 8-17M-4-11L-10-9M-1-7L1-18M5-9L11-7
gum-tree:
  - body M-11-8C-12-22 12-22 11-8C11 4 6 4 6-6Q3-10 2-5H-2Q-4-9-6-6C-6 1-11 1-11-8Z
  - line M0-5V7
  - dot M8 5v1M-8 3v.1
gum-palm:
  - body M-8-9C-9-22 9-22 8-9C7-2 4-3 4-9H-3C-3 1-8 0-8-9Z
  - line M1-9Q3-1 0 6
bloom:
  - accent M-3-16C-8-26 8-26 3-16C13-21 15-8 5-10C11 0-2 2 0-8C-3 2-14-4-5-10C-16-10-11-22-3-16Z
  - line M0-7Q2 0 0 6
  - dot M0-13h.1
tower-lily:
  - accent M-7-21L-3-17 0-23 3-17 7-21C7-7-7-7-7-21Z
  - body M0 5Q-10 2-10-7Q-2-5 0 5Q2-4 9-5Q9 3 0 5Z
  - line M0-10V5
thicket:
  - body M-12 0C-17-7-9-13-5-9C-3-17 7-15 7-9C14-11 16-3 12 0Z
  - line M-8-2C2-14 5 3-2-3C-2-9 8-9 9-2M-9-11l-2-3M3-14l1-3M12-8l3-2
bramble:
  - body M-9 0C-14-12 0-16 3-9C10-12 13-3 9 0Z
  - line M-6-2L0-9M-5-8L2-2M2-6L7-2M-5-12l-1-3
acacia:
  - body M-13-11Q-8-18 1-17Q10-17 14-11Q0-8-13-11Z
  - line M0 3V-4L-5-9M0-4L5-9M-4 3H5
cypress:
  - body M-9-13Q-7-21 0-20Q8-21 9-13Z
  - line M-4 3Q0-1 0-13Q0-1 4 3M-6-13v6M6-13v4M-11 3H11M-5 6H6
bush:
  - body M-6 0C-9-6-3-9-1-6C3-11 10-5 6 0Z
spruce:
  - body M0-26L3-18H2L6-10H4L8-1H-8L-4-10H-6L-2-18H-3Z
  - shade M0-26L3-18H2L6-10H4L8-1H1Z
  - line M0-1V3
birch:
  - body M0-4C-9-5-6-20 0-21C6-20 9-5 0-4Z
  - line M0-12V4M0-7l3-3M-4 4H4
palm:
  - body M0-14Q-8-21-14-11Q-7-15 0-14Q-6-12-8-4Q-2-7 0-14Q3-7 9-5Q7-12 0-14Q7-15 14-12Q8-22 0-14Z
  - line M0-13Q3-3 0 6M0-14Q0-20 3-23
canopy:
  - body M-10-4C-17-7-13-16-7-15C-5-23 7-23 8-16C16-16 17-6 10-4Q0-1-10-4Z
  - shade M8-16C16-16 17-6 10-4Q3-2-3-3Q9-6 8-16Z
  - line M0-5V2L-4 6M0 2L4 6M-8-4v6M8-4v4

# Snow and ice
frost-ring:
  - line M-11 0L-6-4H3L7 0 2 3H-7ZM7 0H13M3-4L6-7
lichen:
  - line M-4 0V-3l-2-2M-4-3l2-2M3 0V-4l-2-2M3-4l2-2M-8 0H8
tarn:
  - pool O0 0 8 2.6
  - dot M11-1h.1M-10 3h.1
ice-blocks:
  - body M-14 0L-12-11-5-13-3 0Z M-1 0L1-18 9-15 13 0Z
  - shade M5-16.5L9-15 13 0H6Z M-7-12.5L-5-13-3 0H-7Z
crevasse:
  - accent M-15 1L-6-4 0-2 7-5 15-3 7 0 1 2-5 0Z
  - line M-6 6L0 5 6 6
snowflake:
  - line M-4.5 0H4.5M-2.3-4L2.3 4M2.3-4L-2.3 4

# Wet ground
reeds:
  - line M0 0V-12M-3 0L-6-9M3 0L7-8M-10 0H10M-5 3H6
  - dot M0-10v-4
sedge:
  - line M-2 0L-4-7M1 0L2-8M4 0L8-5M-9 0H10
slack:
  - line M-9 0H5M-3 3H10
stump:
  - pool O0 1 12 3.5
  - body M-4 1L-3-9 0-6 2-10 4 1Z
wisp:
  - accent M0-4C-9-6-3-12 1-18C0-12 8-7 0-4Z
  - line M-9 1H9M-4 4H5M-7-13l-2-2M7-13l2-2
bubbles:
  - accent O-2-6 2.4 2.4 O4-12 1.7 1.7
  - line M-8 0H8
loaves:
  - body M-11 0C-11-12 4-12 4 0Z M5 0C5-7 13-7 13 0Z
  - line M-6-6l2 2M-2-7l2 2M-8 3H9
yeast-cap:
  - body M-6-4C-6-12 6-12 6-4Z
  - line M0-4V0M-8 0H8
mud:
  - line M-13 0Q-7-3 0 0Q6 2 13-1M-7 4Q0 2 7 5
  - dot M-3-5h.1M5-4h.1
mud-pool:
  - body M-12 0Q-8-5 1-3Q12-5 12 0Q4 5-3 2Q-10 4-12 0Z
puddle:
  - pool O0 0 9 3
  - line M9-3l1-7M11-2l4-5M7-4l-2-5
tussock:
  - line M-7 0Q0-4 7 0M-3-3l-3-5M0-3v-7M3-3l3-5
slime-pot:
  - body M-12 0C-14-8-2-7 2-6C14-8 15 2 6 3C5 10 0 9 0 4C-5 3-11 5-12 0Z
  - line O-3-2 2.5 1.6
  - dot M5-2h.1
slime-blob:
  - body O0 0 7 3.6 O3-8 2 2

# Heath and grass
pitcher:
  - accent M-2 0C-8-3-3-8-6-13H2C-1-8 5-3-2 0Z
  - line M2-13Q0-19-5-17M2 0Q8-2 8-8
  - dot M8-9h.1
snapjaw:
  - accent M0-6C-9-7-8-15-4-16L0-9 4-16C8-15 9-7 0-6Z
  - line M0-6V1M-5 1H5
cushions:
  - body M-12 0C-12-11 2-11 2 0Z M3 2C3-6 13-6 13 2Z
  - dot M-7-3h.1M-3-4h.1M8-1h.1
cushion:
  - body M-8 0C-8-10 8-10 8 0Z
  - dot M-3-3h.1M2-4h.1
heather:
  - line M0 0L-6-6M0 0V-8M0 0L6-6
  - dot M-8-8h.1M0-11h.1M8-8h.1
ling:
  - line M0 0L-3-5M0 0L3-6
  - dot M-4-8h.1M4-9h.1M8 0h.1
tall-grass:
  - line M-4 0Q-4-7 0-11M0 0Q1-8 6-12M4 0Q5-5 10-7
wildflower:
  - line M-3 0Q-3-5-7-8M3 0Q4-4 8-6M0 0V-9
  - accent O0-11 2 2
tuft:
  - line M-2 0L-4-5M1 0L2-6M4 0L7-3
field:
  - line M-12 0Q-4-4 4-1M-2 4Q6 0 13 3
dry-grass:
  - line M-8 0l2-4M-3 0l2-5M2 0l2-4M7 0l2-3
  - dot M-2 4h.1M6 4h.1
dust:
  - dot M-6 0h.1M0-2h.1M6 1h.1

# Barrens
salt-pan:
  - body M-13 0L-6-5 5-5 13-1 7 4-5 5Z
  - line M-6-5L-2 0-5 5M-2 0H4L5-5M4 0L7 4
cracks:
  - line M-9 0L-3-1 0-5M-3-1L1 3 9 1M1 3L-1 6
shards:
  - body M-11 0L-12-13-5-3-1-23 4-4 12-15 9 0Z
  - shade M-1-23L4-4 12-15 9 0H0Z
splinters:
  - body M-6 0L-5-15 0-3 6-10 5 0Z
stones:
  - body M-9 0L-7-5-1-6 2 0Z M5 3L7-1 11 0 11 3Z
  - dot M-4 4h.1M6-5h.1
gravel:
  - body O0 0 2.6 1.8
  - dot M-7 2h.1M6 3h.1M5-4h.1M-4-5h.1
thorn-bush:
  - line M0 0V-4L-5-9M0-4L4-10M-2-6L-7-5M2-7L7-7M-8 0H8
  - dot M-10 3h.1M5 3h.1
rock-stack:
  - body M-12 0L-6-3-4-8-8-10-6-14H6L8-10 4-8 6-3 12 0
  - shade M3-14H6L8-10 4-8 6-3 12 0H2Z
dune:
  - body M-21 0Q-9-3 1-13Q10-4 22 0
  - shade M1-13Q10-4 22 0H4Q-3-5 1-13Z
  - dot M-10 3h.1M-3 4h.1
low-dune:
  - line M-14 0Q-4-2 1-8Q6-2 14 0M1-8Q-1-3 3 1

# High ground
hill:
  - body M-21 0C-12-5-9-17 0-17C9-17 12-5 21 0
  - shade M0-17C9-17 12-5 21 0H5Q9-9 0-17Z
knolls:
  - body M-22 0C-15-4-12-15-4-15Q2-15 6-8Q15-14 23 0
  - shade M-4-15Q2-15 6-8Q15-14 23 0H2Q4-8-4-15Z
  - line M6-8L10-2
pine-hill:
  - body M-21 0C-12-4-9-13 0-13C9-13 12-4 21 0
  - accent M-6-27L-1-11H-11Z M7-23L12-7H2Z
  - shade M12-6L21 0H4Z
palm-hill:
  - body M-21 0C-12-4-9-13 0-13C9-13 12-4 21 0
  - accent M-5-22Q-10-28-15-20Q-10-22-5-22Q0-22 5-20Q1-28-5-22Z M8-17Q4-22 0-16Q4-17 8-17Q12-17 17-15Q13-23 8-17Z
  - shade M12-6L21 0H4Z
  - line M-5-22Q-3-16-5-10M8-17V-7
tor:
  - body M-13 0L-11-15Q-8-20-5-15L-4-6H-2L-1-23Q3-28 7-23L9-8 13-7 14 0
  - shade M4-25L7-23 9-8 13-7 14 0H4Z
  - line M-10-9h3M0-16h4
outcrop:
  - body M-7 0L-5-14Q0-19 4-13L7 0
  - shade M1-16L4-13 7 0H1Z
  - line M9 2Q13-1 17 2Q13 5 9 2
peak:
  - body M-27 0L-14-19-11-17-1-38 9-22 12-24 28 0
  - shade M-1-38L9-22 12-24 28 0H6L-1-11 3-19-3-27Z
  - line M-1-38L-3-27 3-19-1-11M-14-19L-13-10
twin-peak:
  - body M-29 0L-9-34 2-17 11-27 29 0
  - shade M-9-34L2-17 8 0H-4L-10-13-6-21Z M11-27L29 0H15L10-14Z
  - line M-9-34L-6-21-10-13M2-17L6-8
crag:
  - body M-20 0L-6-20-2-18 3-28 21 0
  - shade M3-28L21 0H6L1-9 5-15Z
mesa:
  - body M-22 0L-15-6-13-13H13L15-6 22 0
  - shade M8-13H13L15-6 22 0H10Z
  - line M-8-12l-1 5M-2-12v7M4-12v5
gorge:
  - body M-25 0L-20-18H-5L-7-11-2-7-4 1 M3 1L5-7 1-12 3-20H19L25 0
  - solid M-5-18L-7-11-2-7-4 1H3L5-7 1-12 3-20Z
  - line M-21-12H-11M-22-6H-8M7-13H20M9-6H22
butte:
  - body M-14 0L-8-7-7-21H6L8-7 14 0
  - shade M2-21H6L8-7 14 0H4Z
  - line M-7-15H3M-8-9H4

# Water
waves:
  - line M-11 0Q-7 1-5-3Q0 3 4-3Q7 1 11 0
swell:
  - line M-7 0Q-2 1 0-3Q2 1 7 0

# Places. Keep them within 56 by 42, to leave room for the hex's number above and the name below.
steading:
  - body M-7 0V-8H7V0Z
  - accent M-9-8L-5-14H5L9-8Z
  - solid M-2 0V-5H2V0Z
lair:
  - body M-11 0L0-16 11 0Z
  - line M-3-20L0-16 3-20
  - solid M-4 0L0-9 4 0Z
hamlet:
  - body M-14 0V-8H-2V0Z M2 2V-6H14V2Z
  - accent M-16-8L-8-16 0-8Z M0-6L8-14 16-6Z
  - solid M-10 0V-5H-6V0Z M6 2V-3H10V2Z
village:
  - body M-19 0V-8H-6V0Z M-5 0V-17H5V0Z M6 0V-8H19V0Z
  - accent M-21-8L-17-14H-6V-8Z M-7-17L0-28 7-17Z M6-8V-14H17L21-8Z
  - solid M-2 0V-6H2V0Z M-14-3V-6H-11V-3Z M11-3V-6H14V-3Z
town:
  - body M-22 0V-16H-14V-9H14V-16H22V0Z M-4-9V-23H4V-9Z
  - accent M-24-16L-18-25-12-16Z M12-16L18-25 24-16Z M-6-23L0-34 6-23Z M-13-9L-9-17-4-12V-9Z M4-9V-12L9-17 13-9Z
  - solid M-4 0C-4-9 4-9 4 0Z M-1-16V-20H1V-16Z
  - line M-14-9V0M14-9V0
city:
  - body M-27 0V-17H-19V-10H19V-17H27V0Z M-14-10V-22H-7V-10Z M-5-10V-27H5V-10Z M7-10V-20H15V-10Z
  - accent M-29-17L-23-26-17-17Z M17-17L23-26 29-17Z M-16-22L-10.5-31-6-22Z M-7-27L0-39 7-27Z M6-20L11-29 16-20Z
  - solid M-4 0C-4-10 4-10 4 0Z M-1.5-18V-23H1.5V-18Z M-24-8V-12H-22V-8Z M22-8V-12H24V-8Z
  - line M-19-10V0M19-10V0M-8-10V0M8-10V0
major-city:
  - body M-31 0V-16H-24V-10H24V-16H31V0Z M-20-10V-25H-13V-10Z M-9-10V-23H9V-10Z M13-10V-25H20V-10Z
  - accent M-33-16L-27.5-25-22-16Z M22-16L27.5-25 33-16Z M-22-25L-16.5-36-11-25Z M11-25L16.5-36 22-25Z
  - accent M-10-23C-11-33-2-33 0-38C2-33 11-33 10-23Z
  - solid M-4 0C-4-10 4-10 4 0Z M-18 0C-18-7-13-7-13 0Z M13 0C13-7 18-7 18 0Z M-5-15V-20H-2V-15Z M2-15V-20H5V-15Z
  - line M-24-10V0M24-10V0M0-38V-41
ruin:
  - body M-12 0V-17L-8-20-6-14-2-13V-7L4-8 6-4 8-11 12-9V0Z
  - solid M-9-7V-12H-6V-7Z
  - line M-16 0H16
burnt:
  - accent M-9-9C-14-16-9-19-9-25C-6-23-5-21-4-18C-3-24 1-26 0-34C7-29 8-23 6-18C9-19 10-21 11-24C15-17 13-13 10-9Z
  - solid M-19 0V-10L-14-17-12-11-9-12V-5H-5V-12L-2-9 1-14 3-7 7-9V-4H10V-11L14-16 16-10 19-9V0Z
  - line M-23 0H23
great-ruin:
  - body M-21 0V-24L-17-28-14-22-10-21V-16Q-2-24 5-19L3-15Q-6-18-8-8V0Z M6 0V-9L10-13 13-8V-19L17-16 21-18V0Z M-4 0V-4H2V0Z
  - solid M-17-12V-18H-14V-12Z M16-6V-11H18V-6Z
  - line M-25 0H25
holy:
  - body M-9 0V-13H-4V0Z M4 0V-13H9V0Z M-12-13V-17H12V-13Z
  - accent O0-24 4 4
  - line M-13 0H13M-7-26l-3-2M7-26l3-2M0-31v-2
stronghold:
  - body M-11 0L-9-16-12-18V-25H-7V-22H-2.5V-25H2.5V-22H7V-25H12V-18L9-16 11 0Z
  - accent M0-35L10-32 0-29Z
  - shade M4-22H7V-25H12V-18L9-16 11 0H5Z
  - line M0-25V-35
  - solid M-3 0C-3-10 3-10 3 0Z
dungeon:
  - body M-20 0L-16-17-8-27H7L16-18 20 0Z
  - accent M-4-29H4L3-21H-3Z
  - solid M-10 0V-9C-10-23 10-23 10-9V0L6-5 3 0 0-5-3 0-6-5Z
  - line M-16-17L-10-13M16-18L10-13M-18-7H-11M18-7H11
home:
  - accent M0-10L2.6-3.4 9.5-3 4.2 1.4 5.9 8 0 4.4-5.9 8-4.2 1.4-9.5-3-2.6-3.4Z

# Crossings, drawn for a road that runs from left to right. A ferry is never turned.
bridge:
  - body M-10-6Q0-2 10-6V6Q0 2-10 6Z
  - dot M-10-6Q0-2 10-6M-10 6Q0 2 10 6
ford:
  - body O-7 0 2.4 2.8 O0 0 2.4 2.8 O7 0 2.4 2.8
ferry:
  - body M-10 0H10L6 5H-6Z M0-2V-13L7-2Z

# The card map's suits
diamonds: [solid M0-10L8 0 0 10-8 0Z]
hearts: [solid M0 9C-17-3-6-15 0-5C6-15 17-3 0 9Z]
spades: [solid M0-10C17 2 7 10 1 4L4 10H-4L-1 4C-7 10-17 2 0-10Z]
clubs: [solid O0-5.2 5 5 O-5.2 2 5 5 O5.2 2 5 5, solid M-1-1H1V4L4 10H-4L-1 4Z]

compass:
  - body O0 0 19 19
  - shade M-15-15L0-6 15-15 6 0 15 15 0 6-15 15-6 0Z
  - accent M0-31L5-5 31 0 5 5 0 31-5 5-31 0-5-5Z
  - solid M0-31L5-5 0 0Z M31 0L5 5 0 0Z M0 31L-5 5 0 0Z M-31 0L-5-5 0 0Z
