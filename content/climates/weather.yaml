# Each day's weather. `odds` are its weights in spring, summer, autumn and winter, and a run of it `lasts` up to so
# many days. A `seasonal` row is in the almanac, but not in the table that is rolled on.
# `effects` are what the wiki applies of the text. `lost` and `forage` are added to those chances in 6, `hours` to each
# hex, `wet_hours` to each wet one off the road, and `day` to the day's hours. `ashore` keeps boats from sailing.
weather:
  - {name: Clear, climates: [mild], odds: [3, 6, 2, 2], lasts: 4, text: "Landmarks show two hexes away. Nobody gets lost today, and smoke or fire is seen from afar.",
     effects: {lost: -6}}
  - {name: Fair, climates: [mild], odds: [5, 6, 4, 1], lasts: 4, text: "High cloud and a light breeze. Beasts are abroad: add 1 in 6 to the chance of forage.",
     effects: {forage: 1}}
  - {name: Overcast, climates: [mild], odds: [4, 2, 5, 5], lasts: 3, text: "A dull, still day that hides the sun. Travel as usual; tracks stay sharp until tomorrow."}
  - {name: Murk, climates: [mild], odds: [2, 1, 4, 3], lasts: 2, text: "Fog or blown dust hides everything past thirty paces. Add 2 in 6 to the chance of getting lost.",
     effects: {lost: 2}}
  - {name: Foul, climates: [mild], odds: [4, 2, 5, 3], lasts: 3, text: "Rain, sleet or stinging grit, as the land allows. Each hex takes an hour longer, and tracks vanish.",
     effects: {hours: 1}}
  - {name: Storm, climates: [mild], odds: [1, 1, 2, 2], lasts: 1, text: "Take shelter, or travel at half speed and arrive exhausted. There is no forage, and boats stay ashore.",
     effects: {forage: -6, half_speed: true, ashore: true}}

  - {name: Hard frost, climates: [cold], odds: [3, 0, 3, 7], lasts: 4, text: "Still, bright and bitter. Landmarks show two hexes away and nobody gets lost. Wet ground bears, and takes an hour less.",
     effects: {lost: -6, wet_hours: -1}}
  - {name: Thaw, climates: [cold], odds: [6, 0, 2, 0], lasts: 4, text: "Everything drips, and beasts are abroad: add 1 in 6 to the chance of forage. No ice is safe, and fords run deep.",
     effects: {forage: 1}}
  - {name: Leaden, climates: [cold], odds: [3, 4, 5, 3], lasts: 3, text: "A low, grey sky and a short day. Travel as usual; tracks stay sharp until tomorrow."}
  - {name: Ice fog, climates: [cold], odds: [2, 0, 2, 3], lasts: 2, text: "It hides everything past thirty paces, and furs it white. Add 2 in 6 to the chance of getting lost.",
     effects: {lost: 2}}
  - {name: Snow, climates: [cold], odds: [3, 1, 4, 6], lasts: 3, text: "Or sleet, in summer. Each hex takes an hour longer, and tracks vanish. Nobody rests tonight without a fire.",
     effects: {hours: 1}}
  - {name: Blizzard, climates: [cold], odds: [1, 0, 1, 4], lasts: 2, text: "Dig in, or travel at half speed, get lost and arrive exhausted. There is no forage, and boats stay ashore.",
     effects: {lost: 6, forage: -6, half_speed: true, ashore: true}}

  - {name: Clear, climates: [hot], odds: [6, 4, 3, 6], lasts: 4, text: "Landmarks show two hexes away. Nobody gets lost today, and dust or smoke is seen from afar.",
     effects: {lost: -6}}
  - {name: Breeze, climates: [hot], odds: [4, 1, 3, 6], lasts: 3, text: "The heat lifts a little, and beasts are abroad: add 1 in 6 to the chance of forage.",
     effects: {forage: 1}}
  - {name: Sultry, climates: [hot], odds: [2, 3, 5, 0], lasts: 3, text: "The air is thick and still. Anyone who marches in metal armour must rest an hour after each hex."}
  - {name: Haze, climates: [hot], odds: [3, 4, 2, 2], lasts: 2, text: "Dust, steam or mirage swallows the distance. Add 2 in 6 to the chance of getting lost.",
     effects: {lost: 2}}
  - {name: Scorching, climates: [hot], odds: [2, 8, 1, 0], lasts: 4, text: "Lose two hours lying up at noon, or drink twice the water and arrive exhausted.",
     effects: {day: -2}}
  - {name: Tempest, climates: [hot], odds: [1, 1, 3, 1], lasts: 1, text: "A wall of rain or of sand, as the land allows. Take shelter, or travel at half speed. Tracks vanish, and boats stay ashore.",
     effects: {half_speed: true, ashore: true}}

  - {name: Heat, climates: [mild], seasonal: true, odds: [0, 3, 0, 0], lasts: 4, text: "Drink twice the water. Anyone who marches in metal armour must rest an hour after each hex."}
  - {name: Frost, climates: [mild], seasonal: true, odds: [1, 0, 1, 5], lasts: 4, text: "Wet ground bears, and takes an hour less. Nobody rests tonight without a fire.",
     effects: {wet_hours: -1}}
  - {name: Snow, climates: [mild], seasonal: true, odds: [0, 0, 0, 4], lasts: 3, text: "Each hex takes an hour longer, there is no forage, and anyone can follow a track.",
     effects: {forage: -6, hours: 1}}
  - {name: Bright, climates: [cold], seasonal: true, odds: [1, 6, 1, 0], lasts: 4, text: "The light hardly ends. Landmarks show two hexes away, and the party can march two hours more.",
     effects: {day: 2}}
  - {name: Midges, climates: [cold], seasonal: true, odds: [0, 4, 0, 0], lasts: 3, text: "Warm and still. Nobody rests tonight without a smoky fire, which is seen from afar."}
  - {name: Rain, climates: [cold], seasonal: true, odds: [1, 4, 2, 0], lasts: 3, text: "Each hex takes an hour longer, tracks vanish, and fords run deep.",
     effects: {hours: 1}}
  - {name: Rains, climates: [hot], seasonal: true, odds: [0, 0, 4, 2], lasts: 4, text: "Water is everywhere. Each hex takes an hour longer, and dry beds run in flood.",
     effects: {hours: 1}}
  - {name: Chill, climates: [hot], seasonal: true, odds: [0, 0, 0, 4], lasts: 3, text: "A good day for marching, and a bitter night. Nobody rests without a fire."}
