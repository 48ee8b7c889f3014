# A key, and the lock that it fits.
dungeon_locks:
  - {key: "a **brass key** with a heron's head", lock: "a heron is engraved on the lock"}
  - {key: "an **iron key** as long as a forearm", lock: "the keyhole would take three fingers"}
  - {key: "a **key carved from bone**", lock: "the lock is set in a jawbone"}
  - {key: "a **three-sided key**", lock: "the keyhole is a triangle"}
  - {key: "a **green copper key** on a cork float", lock: "the lock has wept green down the door"}
  - {key: "a **key with two shafts**", lock: "there are two keyholes, an inch apart"}
  - {key: "a **key shaped like a tongue**", lock: "the lock is an open mouth"}
  - {key: "a **glass key** in a padded case", lock: "the works of the lock can be seen through it"}
  - {key: "a **key tied with red wool**", lock: "a scrap of red wool hangs on the handle"}
  - {key: "a **bronze hand** with one finger out", lock: "the keyhole is an ear"}
  - {key: "a **key like a corkscrew**", lock: "the keyhole is threaded"}
  - {key: "a **stone disc** with five notches", lock: "there is a round socket with five pegs"}
  - {key: "a **black key** that is always cold", lock: "frost rims the keyhole"}
  - {key: "a **key filed from a spoon**", lock: "the padlock is home-made, from a kettle"}
  - {key: "a **key stamped with a crescent**", lock: "the lock plate is a full moon with a piece missing"}
  - {key: "a **tuning fork** on a chain", lock: "the lock has no hole, and hums when knocked"}
  - {key: "a **key with a bee on its bow**", lock: "the lock plate is a honeycomb"}
  - {key: "a **lodestone** in a wire handle", lock: "a bolt slides behind a smooth brass plate"}
  - {key: "a **key bent at a right angle**", lock: "the keyhole goes round a corner"}
  - {key: "a **wooden key** like a comb", lock: "the lock is a wooden box full of pins"}
  - {key: "a **key numbered 9**, or perhaps 6", lock: "the lock is numbered 6, or perhaps 9", tone: comic}
  - {key: "a **silver key**, worn thin", lock: "the lock is tarnished silver"}
  - {key: "an **iron fish** with a notched tail", lock: "the keyhole is an otter's mouth"}
  - {key: "a **signet ring** too big for any finger", lock: "there is a sunken seal in place of a keyhole"}
  - {key: "a **crank handle** with a square end", lock: "a square spindle sticks out of the door"}
  - {key: "a **key wrapped in tarred string**", lock: "the lock has been daubed with tar"}
  - {key: "a **key with an oak leaf for a bow**", lock: "the lock is an iron acorn"}
  - {key: "a **hollow key** that whistles", lock: "a pin stands in the middle of the keyhole"}

# How a secret door shows itself and opens, from either side.
dungeon_secret_doors:
  - {when: not rough, text: "an arc is scraped on the floor; push low down"}
  - {when: not rough, text: "one torch bracket has no soot; pull it"}
  - {when: not rough, text: "the mortar is painted on; slide the panel left"}
  - {when: not rough, text: "a greasy patch at shoulder height; lean on it"}
  - {when: not rough, text: "footprints walk into the wall; press both heels down"}
  - {when: not rough, text: "the wall sounds like wood; lift it by the skirting"}
  - {when: not rough, text: "one carved face looks the wrong way; turn it"}
  - {when: not rough, text: "a corner of cloth is caught in the stones; pull the block above"}
  - {when: not rough, text: "flames lean towards a joint; run a blade up it"}
  - {when: not rough, text: "one block is of a different stone; kick it"}
  - {when: not rough, text: "a mouse hole has a ring inside; tug it"}
  - {when: not rough, text: "the damp stops at a straight line; push at the top"}
  - {when: not rough, text: "a painted door among painted arches; its handle is real"}
  - {when: not rough, text: "no cobwebs on one stretch; it rolls sideways"}
  - {when: not rough, text: "a nail with nothing on it; hang ten pounds there"}
  - {when: not rough, text: "two finger holes at knee height; lift"}
  - {when: not rough, text: "the frieze misses a beat; press the gap"}
  - {when: not rough, text: "candle drips lead to the wall; knock, and the latch drops"}

  - {when: rough, text: "flames lean towards a boulder; two can roll it"}
  - {when: rough, text: "the flowstone is painted hide; lift it"}
  - {when: rough, text: "bats vanish into a fold of rock; go in sideways"}
  - {when: rough, text: "a heap of stones has no moss; unstack it"}
  - {when: rough, text: "a slab is worn bright on one edge; it pivots"}
  - {when: rough, text: "the clay has finger marks; dig for a minute"}
  - {when: rough, text: "roots hang too evenly; part them"}
  - {when: rough, text: "an echo comes from the wrong side; crawl under the ledge"}
  - {when: rough, text: "a rope end shows under a rock; haul on it"}
  - {when: rough, text: "a stalactite has been stuck back on; twist it"}

# How a shaft between floors is climbed, from either end.
dungeon_shafts:
  - {text: "forty feet, by iron rungs"}
  - {text: "forty feet, by a knotted rope that bears one at a time"}
  - {text: "fifty feet, by footholds that need both hands"}
  - {text: "forty feet, in a bucket that the rider hauls"}
  - {text: "fifty feet, by ladders lashed end to end"}
  - {text: "forty feet, by a chain that clanks enough to bring wanderers"}
