# What a room was first for. It is joined with a mark of the fall, a trace of its dwellers or the sign of a trap.
#
# seen   the first clause of the room's text, which players may read
# shows  the furniture that `seen` names, to be drawn
# text   what can be found out or done with it
# cache  a hiding place, to be followed by "is ..."
# thing  something solid in the room, for other rows to mention
#
# Besides the facts of its hex, a room has those of its floor's purpose and its dungeon's fall; `outer`, `middle` or
# `inner`; `built`, `rough` or `passage`; and it may be `roomy` or `cramped`. Room 1 is `first`, the goal is `last`,
# and each floor's largest room is its `heart`.
dungeon_rooms:
  - {name: Lamp Store, seen: "Clay **lamps** stand in ranks on stone shelves, each with a thumbprint in its handle", shows: [shelves], text: "The lamps' dregs, poured together, make two flasks of oil that burns green.", cache: "behind the last rank of lamps", thing: "the lamp shelves"}
  - {name: Privy, when: "not roomy", seen: "A stone **bench** has four holes in it, one with armrests", shows: [bench], text: "The drain carries sound: a listener hears whatever is said in the nearest occupied room.", cache: "on a cord down the best hole", thing: "the holed bench"}
  - {name: Masons' Lodge, seen: "A **half-carved statue** stands among chips, finished from the feet to the belt", shows: [statue], text: "A mallet and three cold chisels lie where they were dropped; they will cut through any door here in half an hour.", cache: "under the drift of stone chips", thing: "the unfinished statue"}
