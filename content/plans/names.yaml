# Who rolls a region's plans, and the names that their leftover links buy. rules.yaml explains the fields.
plan_groups:
  - {trade: farm, when: not dungeon, say: [the herders, the millers, the smallholders, the beekeepers, the brewers, the gleaners]}
  - {trade: craft, say: [the smiths, the masons, the diggers, the potters, the carpenters]}
  - {trade: craft, when: large, say: [the apprentices, the dyers, the glaziers, the weavers]}
  - {trade: trade, when: not dungeon, say: [the pedlars, the carriers, the stallholders, the moneylenders]}
  - {trade: water, when: "river or coast, not dungeon", say: [the fishers, the boatmen, the net-menders, the washerwomen]}
  - {trade: arms, when: not anarchy, say: [the watch, the old soldiers, the gatekeepers, the archers]}
  - {trade: rule, when: not anarchy, say: [the elders, the old families, the clerks, the bailiffs, "the house of {name}"]}
  - {trade: faith, say: [the devout, the pilgrims, the lamp-tenders, the choir, the penitents]}
  - {trade: lore, when: not dungeon, say: [the midwives, the herbalists, the scribes]}
  - {trade: lore, when: magocracy, say: [the mages, the failed apprentices]}
  - {trade: revel, when: not dungeon, say: [the alewives, the fiddlers, the mummers, the unmarried]}
  - {trade: low, when: not dungeon, say: [the beggars, the newcomers, the smugglers, the children, the rag-pickers]}
  - {trade: wild, when: "not large, not dungeon", say: [the trappers, the foragers, the fowlers, the guides]}
  - {trade: dead, say: [the gravediggers, the mourners]}

# For features that have no names of their own.
plan_names:
  - when: ruin
    say: [Giant's Kitchen, The Old Folks' Parlour, Nobody Home, Crow Hall, The Leavings, "{name}'s Dig", Dare-you, Fox Court,
      The Bad Step, Cold Comfort, Owl Castle, The Riddle, Shepherd's Shelter, Hush, The Broken Promise, Adder Bank,
      Lamp-goes-out, "Where {name} Fell", Rain's Own, Turn Again, The King's Mistake, Moss Parlour, Spade-breaker,
      The Long Sulk, Echo's House, Last Tenant, Dogs Won't, Two Went In, Goat's Pulpit, The Hollow Tooth, Finders' Grief,
      Wind's Kitchen, The Stumble, Bat Hall, Old Nothing, The Beggar's Palace, Whistle Back, Thistle Court, The Unlucky Penny,
      Mind the Drop, "{name}'s Last Camp", The Grey Wives, Stone Soup, Never Mended, The Lizards' Bed, Three Knocks,
      Tinker's Fright, The Sleepy Place, Somebody's Pride, Half a Roof, The Wrong Turning, Leave It Be, "{name}'s Ghost"]
  - {when: ruin, trade: water, say: [Drink Not, The Green Eye, Frog Chapel]}
  - {when: ruin, trade: arms, say: [Much Good, The Last Watch, Arrow Harvest]}
  - {when: ruin, trade: faith, say: [No Answer, God's Lodging, The Kneeler]}
  - {when: ruin, trade: dead, say: [The Lucky Ones, Early to Bed]}
  - {when: ruin, trade: farm, say: [Hungry Gap, The Giant's Supper]}
  - when: group
    say: [Old Faithful, Second Chance, The Eyesore, Last Resort, The Pride, Halfway, The Bargain, Founder's Folly, Small Mercy,
      The Landmark, Dead Reckoning, The Inheritance, Number Three, Latecomer, The Compromise, Long Odds, Fair Warning,
      The Survivor, High Hopes, Nobody's Fault]

plan_routes:
  - when: living
    say: ["{name}'s Way", Crooked Lane, The Long Drag, Puddle Street, Wedding Walk, Elbow Lane, Broad Way, Lantern Street,
      Backbite Lane, The Short Cut, Cobbler's Friend, Early Street, New Road, Whistle Lane, "{name} Street", The Dawdle]
  - {when: living, trade: farm, say: [The Drove, Goose Walk, Chaff Lane, Milk Street]}
  - {when: living, trade: craft, say: [Cinder Path, Hammer Street, Prentice Run]}
  - {when: living, trade: trade, say: [Purse Lane, Porters' Groan, Cheap Row]}
  - {when: living, trade: water, say: [Bucket Lane, Drip Street, Wet Foot Way]}
  - {when: living, trade: arms, say: [The Quick March, Pike Street, Deserters' Lane]}
  - {when: living, trade: rule, say: [Petition Street, Cap-in-Hand, Tax Road]}
  - {when: living, trade: faith, say: [Candle Way, Barefoot Lane, Sinners' Hurry]}
  - {when: living, trade: lore, say: [Ink Lane, Physic Walk]}
  - {when: living, trade: revel, say: [The Stagger, Fiddle Street, Morning After]}
  - {when: living, trade: low, say: [Cutpurse Alley, The Scarper]}
  - {when: living, trade: wild, say: [Snare Path, Hound Lane]}
  - {when: living, trade: dead, say: [Coffin Road, The Last Mile]}
  - when: ruin
    say: [The Hollow Way, The Deer Track, Looters' Path, The Paved Way, The Ruts, "{name}'s Trail", The Way They Left,
      Nettle Street, The Green Street, Kerbstone Walk]
  - when: group
    say: [The Main Way, The Back Way, The Long Haul, The Short Cut, The Old Route, The Patrol, The Dogleg, The Night Run]

plan_districts:
  - {when: living, say: [Old Town, Newtake, Overside, The Tangle, Burnt End, "{name}'s Rents", The Ladders, Latecome]}
  - {when: living, trade: farm, say: [Strawside, The Crofts, Cowgate]}
  - {when: living, trade: craft, say: [The Smokes, Clinker, Dinside]}
  - {when: living, trade: trade, say: [The Tallies, Goldside, The Booths]}
  - {when: living, trade: water, say: [The Damps, Washside, Dripping]}
  - {when: living, trade: arms, say: [The Billets, Pikeside, The Ward]}
  - {when: living, trade: rule, say: [Highseat, The Wigs, Silkside]}
  - {when: living, trade: faith, say: [The Close, Sanctuary, Waxside]}
  - {when: living, trade: lore, say: [The Garrets, Inkside]}
  - {when: living, trade: revel, say: [The Lamps, Merry End, The Stews]}
  - {when: living, trade: low, say: [The Dregs, Ragside, Rat End]}
  - {when: living, trade: wild, say: [The Kennels, Furside]}
  - {when: living, trade: dead, say: [The Quiet, Shroudside]}
  - {when: ruin, say: [The Tumbles, Ash End, The Cellars, The Humps, Picked Clean, The Chimneys, Wolfside, The Maze, Bramble End]}
  - {when: group, say: [Old Side, New Side, The Margins, The Heart, Far End, The Tangle, The Quiet, No Man's]}
