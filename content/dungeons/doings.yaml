# What a group's members are doing in a room: "Four goblins are ...". A group is `talking` or `dead`.
dungeon_doings:
  - {when: talking, text: "dicing for a boot in the lee of {thing}, and will not look up for anything less than a shout"}
  - {when: dead, text: "standing in a ring round {thing}, and turn one at a time as a light passes"}

# What shows that a room is lived in: the second clause of its first sentence.
dungeon_traces:
  - {when: talking, text: "wet socks have been hung over {thing}"}
  - {when: dead, text: "a path has been shuffled through the dust, round and round {thing}"}

# What wanderers are doing. They are `talking`, `dead` or `animal`, and {room} is a room of their floor.
dungeon_errands:
  - {when: talking, text: "carrying a wounded friend to {room}, and in no mood for delay"}
  - {when: dead, text: "bearing an empty litter to {room}, with room on it for one"}
  - {when: animal, text: "dragging a boot towards {room}, and unwilling to share"}
