# Location plans as a large-scale survey: buff buildings, orange contours, yellow routes.
land: "#f6f8ef"
lands: {wet: "#eaf5f0", slimy: "#eef6e0", wooded: "#ebf5e1", heath: "#f7eef0", barren: "#faf4e4", high: "#f6f2e8",
  tundra: "#eff3ee", pine-forest: "#e4f1ea", ice: "#f5faff", desert: "#fff1d2", jungle: "#dff3d8", red-heath: "#fadfd6",
  canyons: "#fce5d0", alkaline-flats: "#fdfcf5", mudflats: "#eceeea", ripshard: "#e9e9ec", savanna: "#faf3cc"}
marks: "#6f9a8a"
fields: ["#fdf6d3", "#e6f2cf"]
furrow: "#b9c2a4"
contour: "#e08a45"
tree: "#b2dc9a"
tree_line: "#4c8c4a"
town: "#eceae6"
street: "#ffffff"
route: "#ffe066"
kerb: "#6f7b86"
roof: "#f3d2b3"
other_roofs: []
canvas: "#ffffff"
timber: "#f0dfc0"
shallows: "#d6eefa"
landmark: "#c2410c"
stone: "#b8c4ce"
green: "#cfeab4"
border: "#7a3e9d"
marker: "#0b6380"
marker_line: "#ffffff"
number: "#ffffff"
chamber: "#ffffff"
