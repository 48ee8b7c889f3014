# A key, and the lock that it fits.
dungeon_locks:
  - {key: "a **brass key** with a heron's head", lock: "a heron is engraved on the lock"}

# How a secret door shows itself and opens, from either side.
dungeon_secret_doors:
  - {when: not rough, text: "an arc is scraped on the floor, and the wall pivots if pushed low down"}
  - {when: rough, text: "flames lean towards a boulder, which two can roll aside"}
