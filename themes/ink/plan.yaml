# Location plans in line alone. Only the rolled buildings are filled.
land: "#ffffff"
lands: {wet: "#ffffff", slimy: "#ffffff", wooded: "#ffffff", heath: "#ffffff", barren: "#ffffff", high: "#ffffff",
  tundra: "#ffffff", pine-forest: "#ffffff", ice: "#ffffff", desert: "#ffffff", jungle: "#ffffff", red-heath: "#ffffff",
  canyons: "#ffffff", alkaline-flats: "#ffffff", mudflats: "#ffffff", ripshard: "#ffffff", savanna: "#ffffff"}
marks: "#444444"
fields: [none, none]
furrow: "#888888"
contour: "#888888"
tree: "#ffffff"
tree_line: "#000000"
town: none
street: "#ffffff"
route: "#ffffff"
kerb: "#444444"
roof: "#ffffff"
other_roofs: []
canvas: "#ffffff"
timber: "#ffffff"
earth: "#ffffff"
shallows: "#eeeeee"
landmark: "#444444"
stone: "#ffffff"
green: "#ffffff"
border: "#000000"
marker: "#ffffff"
marker_line: "#000000"
number: "#000000"
chamber: "#ffffff"
