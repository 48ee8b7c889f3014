outskirts:
  - text: "Five hamlets lie within an hour's walk, each claiming to be older than {here}."
  - text: "The outlying hamlets do all the laundry, and know everything that can be learned from it."
