# What the fall did to a room: the second clause of its first sentence. {thing} is something that stands in it.
dungeon_marks:
  - {when: flood, text: "a tide line of dried mud runs across {thing}"}
  - {when: fire, text: "soot covers everything but the shape of someone crouching by {thing}"}
  - {when: collapse, text: "a fall of **rubble** has stopped just short of {thing}", shows: [rubble]}
  - {text: "dust lies on {thing} as thick as felt"}
