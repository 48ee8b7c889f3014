# Where a floor's dwellers drink. `seen` is the second clause of the room's first sentence.
dungeon_waters:
  - {seen: "a roof drip has been led down a string into a **pool**", shows: [pool], text: "The water is sweet, and someone comes to fill a skin about once an hour."}
