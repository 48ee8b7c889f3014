# What a search of a quiet room turns up. It follows a hiding place: "Under the bench is ...".
dungeon_relics:
  - {when: plague, text: "a list of forty names, struck out in order by a hand that gets worse"}
  - {when: prison, text: "a spoon worn down to the handle, wrapped like a relic"}
  - {text: "a child's drawing of this room, with one more door in it than there is"}

# Hiding places for a room that has none of its own left.
dungeon_caches:
  - {text: "behind a loose stone at knee height"}
  - {text: "on a ledge above the way in"}
