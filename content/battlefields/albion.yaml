# The pieces of the Albion table. docs/pack-tables.md explains the keys.
scenery:
  stone-circle:
    name: Stone circle
    short: stone circle
    description: "Lines of ogham twist over these stones, which have stood since ancient times. The ring is holy, and the world depends on it and its fellows to keep the winds of magic in their courses. It follows the rules for Ogham Magic, if your game has them."
    rules: "A sacred place that steers the winds of magic. Use Ogham Magic if your game has it."
    length: [6, 9]
    look: stones
  swamp:
    name: Foetid swamp
    short: swamp
    description: "Plants rot between boggy hummocks, in pools that never move. The going is very difficult, and no war machine can enter at all, but troops can see across it. Roll a d6: on 5 or 6, a causeway of logs spans some of it."
    rules: "Very difficult. Impassable to war machines. Does not block sight."
    causeway: true
    look: swamp
  lake:
    name: Small lake
    short: lake
    description: "Black water lies here without a ripple, so cold and grim that horses will not drink. Nothing can cross it."
    rules: "Impassable."
    look: water
  moorland:
    name: Broken moorland
    short: moorland
    description: "Boulders litter a moor of dwarfed thorn and briar. Knotted bracken and ribs of rock make the going difficult, and give soft cover to troops among them."
    rules: "Difficult. Soft cover."
    look: moor
  hill:
    name: Hill
    short: hill
    description: "The ground swells by easy slopes to a low top. Scrub and dwarfed bushes often dot it, but rarely grow thick enough to slow troops or to give them cover."
    rules: "Low and gentle. Its scrub is seldom difficult, and seldom cover."
    length: [9, 12]
    look: hill
  fen:
    name: Fen
    short: fen
    description: "Reeds stand in open water, with a few dwarfed trees among them. The going is difficult, but troops can see across it. Roll a d6: on 5 or 6, a causeway of logs spans some of it."
    rules: "Difficult. Does not block sight."
    causeway: true
    look: reeds
  stream:
    name: Fast stream
    short: stream
    description: "Cold water races down a channel 2 or 3 inches across. Narrow as it is, the going is difficult, for moss has made every stone underfoot slick."
    rules: "Difficult."
    shape: section
    length: [9, 12]
    width: [2, 3]
    look: stream
  forest:
    name: Dark and forbidding forest
    short: forest
    description: "Twisted trees of great age crowd trunk to trunk. Their leaves are an unhealthy green, and grow so close that it is dusk beneath them at noon. The going is difficult, and troops within have soft cover."
    rules: "Difficult. Soft cover."
    length: [9, 12]
    look: forest
  river:
    name: River
    short: river
    description: "Broad, strong and not to be trusted, it eats away its own banks. It never ends on the table: it enters at an edge, and bends to leave by that edge or another. Troops get over only by a ford or by one of the local people's rough timber bridges, and there is always at least one. Half the table's length is its limit, unless the opponent allows more. A longer river has two crossings, and the opponent picks one of them and says where it goes."
    rules: "Impassable except at a ford or bridge."
    shape: river
    look: water
  crag:
    name: Crag
    short: crag
    description: "Rock breaks through the turf, in one great mass or several lesser ones, too steep to pass on most sides. It may be a spire that nobody can climb, a cliff with an easy slope at its back, or a block with a level top."
    rules: "Impassable on most sides. Agree whether it is a pinnacle, flat-topped, or gentle on one side."
    length: [6, 10]
    look: crag
  morass:
    name: Morass
    short: morass
    description: "What looks like firm ground gives way to mud with no bottom, which takes people and beasts alike. The going is difficult, and a unit loses d6 models in every turn that it stands in the morass or moves through it. Troops can see across it. Roll a d6: on 5 or 6, a causeway of logs spans some of it."
    rules: "Difficult. A unit loses d6 models each turn that it is in it or moves through. Does not block sight."
    causeway: true
    look: mire
