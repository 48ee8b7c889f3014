# Conventional signs in place of little pictures. The default theme's symbols.yaml explains the paints.
steading: [solid M-4-4H4V4H-4Z]
lair: [solid M0-7L7 5H-7Z]
hamlet: [body O0 0 6 6]
village: [body O0 0 8.5 8.5, solid O0 0 3.5 3.5]
town: [body O0 0 12 12, accent O0 0 7.5 7.5]
city: [body M-13-13H13V13H-13Z, accent M-9-9H9V9H-9Z]
major-city:
  - body M0-20L6-14H14V-6L20 0 14 6V14H6L0 20-6 14H-14V6L-20 0-14-6V-14H-6Z
  - accent M-9-9H9V9H-9Z
  - solid O0 0 3.5 3.5
ruin: [solid O0-6 3 3 O-6 4 3 3 O6 4 3 3]
burnt: [body O0 0 8.5 8.5, dot M-10-10L10 10M10-10L-10 10]
great-ruin:
  - solid O0-5 3 3 O-5 4 3 3 O5 4 3 3
  - dot M-13-6V-13H-6M6-13H13V-6M13 6V13H6M-6 13H-13V6
holy: [body M0-13L4-4 13 0 4 4 0 13-4 4-13 0-4-4Z, solid O0 0 2.2 2.2]
stronghold: [solid M-10 10V-11H-5.5V-6H-2.2V-11H2.2V-6H5.5V-11H10V10Z]
dungeon: [body M-15-12H15L0 15Z, solid M-8-8H8L0 7Z]

oak: [body O0-8 8 8, line M0 0V5]
beech: [body O0-6 6 6, line M0 0V4]
pine: [body M0-17L7 0H-7Z, line M0 0V4]
spruce: [body M0-21L6 0H-6Z, line M0 0V4]
birch: [body O0-8 4.5 8, line M0 0V4]
canopy: [body O0-9 11 7, line M0-2V5M-6-3v4M6-3v4]
palm: [line M0 5V-10M0-10L-9-7M0-10L9-7M0-10L-6-16M0-10L6-16]
peak: [body M-22 0L0-32 22 0Z, shade M0-32L22 0H0Z]
twin-peak: [body M-25 0L-7-27 4-11 11-21 25 0Z, shade M-7-27L11 0H-7Z M11-21L25 0H11Z]
crag: [body M-16 0L0-22 16 0Z, shade M0-22L16 0H0Z]
hill: [body O0 0 19 10, line O2-1 11 5.5 O3-2 4 2]
knolls: [body O0 0 15 8, line O-1-1 7 3.5]

compass: [accent M0-30L15 26 0 15-15 26Z, solid M0-30L15 26 0 15Z]
