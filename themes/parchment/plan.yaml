# Location plans. `lands` colours the ground by terrain, or else by family.
land: "#e9e6c6"
lands: {wet: "#dfe3c8", slimy: "#dde4bf", wooded: "#dde2bd", heath: "#e9dccb", barren: "#efe4cb", high: "#e8e1c8",
  tundra: "#e2e5d8", pine-forest: "#d8e1d2", ice: "#f0f5f4", desert: "#f3dfb6", jungle: "#cfdfb2", red-heath: "#e9cdb6",
  canyons: "#edcfb0", alkaline-flats: "#f5f1e2", mudflats: "#dcdacb", ripshard: "#d9d6d0", savanna: "#eee0ac"}
marks: "#8f9068"
fields: ["#eadca8", "#d6dba9"]
furrow: "#aea273"
contour: "#a9865a"
tree: "#a9b985"
tree_line: "#56653f"
town: "#e6d9bb"
street: "#fbf6e9"
route: "#f6dfa4"
kerb: "#8b7a60"
roof: "#cfa683"
other_roofs: ["#d9b892", "#c79673"] # taken in turn with `roof`
canvas: "#fdf8ea" # tents and sails
timber: "#d8bf8e" # boats, piers and boardwalks
earth: "#a9a56c" # a wall of turf or clay
shallows: "#c6dcd4" # under a place on stilts
landmark: "#a8492f"
stone: "#b9b0a0"
green: "#c6d39c"
border: "#2f5d62"
marker: "#2b2119"
marker_line: "#fbf6e9"
number: "#fbf6e9"
chamber: "#fffdf6"
