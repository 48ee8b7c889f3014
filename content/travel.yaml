# The day's weather, on a d6. This table is Gazetteer's own; each terrain's hours and chances are in terrains.yaml.
weather:
  - {name: Clear, text: "Landmarks show two hexes away. Nobody gets lost today, and smoke or fire is seen from afar."}
  - {name: Fair, text: "High cloud and a light breeze. Beasts are abroad: add 1 in 6 to the chance of forage."}
  - {name: Overcast, text: "A dull, still day that hides the sun. Travel as usual; tracks stay sharp until tomorrow."}
  - {name: Murk, text: "Fog or blown dust hides everything past thirty paces. Add 2 in 6 to the chance of getting lost."}
  - {name: Foul, text: "Rain, sleet or stinging grit, as the land allows. Each hex takes an hour longer, and tracks vanish."}
  - {name: Storm, text: "Take shelter, or travel at half speed and arrive exhausted. There is no forage, and boats stay ashore."}
