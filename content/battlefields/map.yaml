# What the map puts on a table, unrolled. Its river is the one in albion.yaml.
scenery:
  tributary:
    name: Tributary
    short: tributary
    description: "A second river comes in to join the first, and is no easier to cross. It has its own ford or bridge, or two if it is longer than half the table."
    rules: "Impassable except at a ford or bridge."
    shape: river
    look: water
  shore:
    name: Shore
    short: shore
    description: "The lake or sea of the next hex laps over this edge of the table. Nobody deploys in the water, and a road that meets it ends at a landing."
    rules: "Impassable, except to boats. A road ends at the water."
    shape: shore
    look: water
  road:
    name: Road
    short: road
    description: "The road that the map shows, rutted but firm. It is open ground, and takes a ford or bridge over any river in its way."
    rules: "Open ground."
    shape: road
    look: road
  side-road:
    name: Side road
    short: side road
    description: "A narrower way that comes in to meet the road. It is open ground."
    rules: "Open ground."
    shape: road
    look: road
  buildings:
    name: Buildings
    short: buildings
    description: "The outermost houses of the settlement, with their sheds and yards. Foot troops can hold them and have hard cover there. Riders and war machines must go round."
    rules: "Foot troops only. Hard cover. Blocks sight."
    length: [11, 12]
    look: houses
  ruins:
    name: Ruins
    short: ruins
    description: "Roofless walls stand in drifts of their own rubble. The going is difficult and war machines cannot enter, but troops within have hard cover."
    rules: "Difficult. Impassable to war machines. Hard cover."
    length: [10, 12]
    look: ruins
  stronghold:
    name: Stronghold
    short: stronghold
    description: "A wall with a tower at each corner, and one gate. Those on the wall have hard cover and see as from a hill. Everyone else needs ladders, or the gate opened."
    rules: "Entered only by gate or ladder. Hard cover. Blocks sight; its garrison sees as from a hill."
    length: [11, 12]
    look: keep
  holy:
    name: Holy place
    short: holy place
    description: "A sanctuary stands within a low boundary wall, which gives hard cover. Troops who hold the ground are slow to run from it, and may re-roll a failed test of nerve."
    rules: "Hard cover. A unit within may re-roll a failed test of nerve."
    length: [7, 9]
    look: shrine
