# The day's weather, on a d6 for each climate. This table is Gazetteer's own; each terrain's hours and chances are in terrains.yaml.
weather:
  - {name: Clear, climates: [mild], text: "Landmarks show two hexes away. Nobody gets lost today, and smoke or fire is seen from afar."}
  - {name: Fair, climates: [mild], text: "High cloud and a light breeze. Beasts are abroad: add 1 in 6 to the chance of forage."}
  - {name: Overcast, climates: [mild], text: "A dull, still day that hides the sun. Travel as usual; tracks stay sharp until tomorrow."}
  - {name: Murk, climates: [mild], text: "Fog or blown dust hides everything past thirty paces. Add 2 in 6 to the chance of getting lost."}
  - {name: Foul, climates: [mild], text: "Rain, sleet or stinging grit, as the land allows. Each hex takes an hour longer, and tracks vanish."}
  - {name: Storm, climates: [mild], text: "Take shelter, or travel at half speed and arrive exhausted. There is no forage, and boats stay ashore."}

  - {name: Hard frost, climates: [cold], text: "Still, bright and bitter. Landmarks show two hexes away and nobody gets lost. Wet ground bears, and takes an hour less."}
  - {name: Thaw, climates: [cold], text: "Everything drips, and beasts are abroad: add 1 in 6 to the chance of forage. No ice is safe, and fords run deep."}
  - {name: Leaden, climates: [cold], text: "A low, grey sky and a short day. Travel as usual; tracks stay sharp until tomorrow."}
  - {name: Ice fog, climates: [cold], text: "It hides everything past thirty paces, and furs it white. Add 2 in 6 to the chance of getting lost."}
  - {name: Snow, climates: [cold], text: "Or sleet, in summer. Each hex takes an hour longer, and tracks vanish. Nobody rests tonight without a fire."}
  - {name: Blizzard, climates: [cold], text: "Dig in, or travel at half speed, get lost and arrive exhausted. There is no forage, and boats stay ashore."}

  - {name: Clear, climates: [hot], text: "Landmarks show two hexes away. Nobody gets lost today, and dust or smoke is seen from afar."}
  - {name: Breeze, climates: [hot], text: "The heat lifts a little, and beasts are abroad: add 1 in 6 to the chance of forage."}
  - {name: Sultry, climates: [hot], text: "The air is thick and still. Anyone who marches in metal armour must rest an hour after each hex."}
  - {name: Haze, climates: [hot], text: "Dust, steam or mirage swallows the distance. Add 2 in 6 to the chance of getting lost."}
  - {name: Scorching, climates: [hot], text: "Lose two hours lying up at noon, or drink twice the water and arrive exhausted."}
  - {name: Tempest, climates: [hot], text: "A wall of rain or of sand, as the land allows. Take shelter, or travel at half speed. Tracks vanish, and boats stay ashore."}
