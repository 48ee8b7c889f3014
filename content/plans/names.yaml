# Who rolls a region's plans, and the names that their leftover links buy. rules.yaml explains the fields.
plan_groups:
  - {trade: farm, when: "not dungeon, not slimy, not barren, not tundra, not jungle, not floral-jungle, not mudflats", say: [the herders, the millers, the smallholders, the beekeepers, the gleaners]}
  - {trade: farm, when: not dungeon, say: [the brewers, the cooks, the storekeepers]}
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
    say: [Nobody Home, Crow Hall, The Leavings, "{name}'s Dig", Fox Court,
      The Bad Step, Cold Comfort, Owl Castle, The Riddle, Shepherd's Shelter, Hush, The Broken Promise, Adder Bank,
      Lamp-goes-out, "Where {name} Fell", Rain's Own, Turn Again, Spade-breaker, Echo's House, Last Tenant, Dogs Won't,
      Two Went In, The Hollow Tooth, Finders' Grief,
      Wind's Kitchen, The Stumble, Bat Hall, Old Nothing, The Beggar's Palace, Whistle Back, Thistle Court,
      The Unlucky Penny, "{name}'s Last Camp", The Grey Wives, Never Mended, The Lizards' Bed, Three Knocks,
      Somebody's Pride, Half a Roof, The Wrong Turning, Leave It Be, "{name}'s Ghost",
      Walk Round, The Cold Patch, Nettle Bed, Widdershins, The Scratching, Not at Night, Hare's Form,
      Old Sorrow, The Bone Picker, Ravens' Table, No Birds, Quick Past,
      "{name}'s Dare", The Giant's Dice, Horses Shy, Moth Hall, The Bad Bargain, Soft Ground, Seven Spades,
      Toad's Throne, The Listening Place, Came Back Wrong, Look Behind, Lichen Hall, The Long Goodbye, Still Warm,
      Fool's Gold, The Weeper, Gone to Seed, Frost Stays, Spiders' Loom, Dead Man's Shade, The Grin, Blackthumb,
      Count Heads, The Murmurs, Drovers' Dread, Say Nothing, The Broken Spade, Winter's Own,
      Wren's Castle, Nothing Left, The Sore Place, Lamb-lost, Candle Ends]
  - {when: ruin, trade: water, say: [Drink Not, The Green Eye, The Last Drop, Drowned Penny]}
  - {when: ruin, trade: arms, say: [The Last Watch, Arrow Harvest, Too Few, The Rusting, Held Till Noon, Nobody's Post]}
  - {when: ruin, trade: faith, say: [No Answer, God's Lodging, The Kneeler, Out of Prayers, The Last Candle, Unblessed, Owls' Choir]}
  - {when: ruin, trade: dead, say: [The Lucky Ones, The Light Sleepers, Room for More]}
  - {when: ruin, trade: farm, say: [Hungry Gap, Last Harvest, Chaff]}
  - {when: ruin, trade: rule, say: [Jackdaws' Court, The Last Decree, King Nettle, Nobody Bows]}
  - {when: ruin, trade: craft, say: [Tools Down, The Cold Shift, Half Done, Cinder Hill]}
  - {when: ruin, trade: trade, say: [Sold Out, Ghosts' Bargain, No Takers, The Last Customer]}
  - when: group
    say: [Old Faithful, Second Chance, The Eyesore, Last Resort, The Pride, Halfway, The Bargain, Founder's Folly, Small Mercy,
      The Landmark, Dead Reckoning, The Inheritance, Number Three, Latecomer, The Compromise, Long Odds, Fair Warning,
      The Survivor, High Hopes, Nobody's Fault]
  - {when: ruin, tone: comic, say: [Giant's Kitchen, The Old Folks' Parlour, Dare-you, The King's Mistake, Moss Parlour,
      The Long Sulk, Goat's Pulpit, Mind the Drop, Stone Soup, Tinker's Fright, The Sleepy Place, Bring a Rope,
      Somebody Coughs, Lost Boot, The Fairy Rent, Badger's Estate, Snail Parade, The Late Lamented,
      "{name}'s Find-nothing", Hold Hands, The Old Complaint, Lightning's Pet]}
  - {when: ruin, trade: water, tone: comic, say: [Frog Chapel, Thirsty Work, Newts' Hall]}
  - {when: ruin, trade: arms, tone: comic, say: [Much Good]}
  - {when: ruin, trade: dead, tone: comic, say: [Early to Bed]}
  - {when: ruin, trade: farm, tone: comic, say: [The Giant's Supper, Mice's Fortune]}
  - {when: ruin, trade: rule, tone: comic, say: [Order Order]}
  - when: "not group, not old, not ancient, not forgotten"
    say: ["{name}'s Charge", "{name}'s Bequest", "{name}'s Rest", "{name}'s Debt", "{name}'s Oath", "{name}'s Portion",
      "Old {name}'s", "Widow {name}'s", "Black {name}'s", The Crow, The Grey Lady, Hard Winter, The Tithe, Northlight,
      The Remnant, Coldharbour, The Long Year, Ashes, The Forfeit, Lastlight, The Vigil, Scant, The Reckoning,
      Three Sons, The Ransom, Ironside, The Promise, Lean Year, The Survivor, Burnt Twice, The Widow, Stark]

plan_routes:
  - when: living
    say: ["{name}'s Way", Crooked Lane, The Long Drag, Wedding Walk, Elbow Lane, Broad Way, Lantern Street,
      Backbite Lane, The Short Cut, Early Street, New Road, Whistle Lane, "{name} Street", Turnagain Lane,
      Three Corners, Gutter Row, Washday Walk, Cat Alley, The Twist, Shady Side, Old Cart Way, Magpie Lane, The Zigzag,
      Breakneck,
      Chimney Walk, Noon Street, Onion Street, The Errand,
      Thimble Lane, Sparrow Street, The Long Way Round, Clog Street, Mudlark Way, Shutter Street,
      Kettle Row, Eavesdrop, Broom Lane, Stray Lane, Curfew Street,
      Ladder Lane, Windy Gap, "{name}'s Passage", Doorstep Row, Slop Lane, The Straight, Owl Light Lane,
      Last Light Lane, Pebble Street, Quince Lane, Hurry Street, Fire Lane, Crutch Alley]
  - {when: living, trade: farm, say: [The Drove, Chaff Lane, Milk Street, Haywain Way, Muck Lane]}
  - {when: living, trade: craft, say: [Cinder Path, Hammer Street, Prentice Run, Sawdust Street, Rivet Row, Glue Lane]}
  - {when: living, trade: trade, say: [Purse Lane, Cheap Row, Packhorse Way, Farthing Street, Bale Lane]}
  - {when: living, trade: water, say: [Bucket Lane, Drip Street, Wet Foot Way, Eel Lane, Yoke Walk]}
  - {when: living, trade: arms, say: [The Quick March, Pike Street, Deserters' Lane, Sentry Go, Bowstring Alley, Drum Street]}
  - {when: living, trade: rule, say: [Petition Street, Cap-in-Hand, Tax Road, Summons Street, Beadle's Beat, Favour Lane]}
  - {when: living, trade: faith, say: [Candle Way, Barefoot Lane, Psalm Street, Alms Row, Garland Way]}
  - {when: living, trade: lore, say: [Ink Lane, Physic Walk, Quill Street, Leech Lane]}
  - {when: living, trade: revel, say: [The Stagger, Fiddle Street, Tankard Row, Jig Lane]}
  - {when: living, trade: low, say: [Cutpurse Alley, No Lamp Street]}
  - {when: living, trade: wild, say: [Snare Path, Hound Lane, Antler Way, Feather Walk]}
  - {when: living, trade: dead, say: [Coffin Road, The Last Mile, Bearers' Rest, Slow Step]}
  - when: ruin
    say: [The Hollow Way, The Deer Track, Looters' Path, The Paved Way, The Ruts, "{name}'s Trail", The Way They Left,
      Nettle Street, The Green Street, Kerbstone Walk,
      The Fox Run, Rubble Row, The Cairn Line, Dead Street, Thistle Way, Ghosts' Errand, Moss Lane,
      The Last Procession, Barrow Run, The Lost High Street, Chalk Arrow Way, The Crawl, Goat Stair, Doorless Street,
      The Drag Marks, Shard Lane, The Sunken Mile, Rope Walk, Ash Street, The Quiet Way, Toadflax Lane,
      Diggers' Plank, The Wolf Trot, Broken Cobbles, "{name}'s Flight", The Daylight Way, Bone Lane,
      Lintel Row, Nobody's Street, Hare Path, The Old Gutter, Root Street,
      The String Line, Cellar Edge, Crow's Walk]
  - when: group
    say: [The Main Way, The Back Way, The Long Haul, The Short Cut, The Old Route, The Patrol, The Dogleg, The Night Run]
  - {when: living, tone: comic, say: [Puddle Street, Cobbler's Friend, The Dawdle, Dumpling Lane, Pothole Parade,
      Gossip Row, Hopscotch, Squeezebelly, Lost Dog Lane, Wheelbarrow Way, Knock-and-Run, Kissing Lane,
      Grandmother's Walk, Pie Corner, The Plod, Neighbours' Quarrel]}
  - {when: living, trade: farm, tone: comic, say: [Goose Walk, Turnip Row]}
  - {when: living, trade: trade, tone: comic, say: [Porters' Groan]}
  - {when: living, trade: water, tone: comic, say: [Splash Alley]}
  - {when: living, trade: faith, tone: comic, say: [Sinners' Hurry]}
  - {when: living, trade: revel, tone: comic, say: [Morning After]}
  - {when: living, trade: low, tone: comic, say: [The Scarper, Fleabite Lane]}
  - {when: ruin, tone: comic, say: [The Ankle-turner, Tiptoe Lane, The Scramble Over, Run-for-It, Dropped Things Lane]}

plan_districts:
  - {when: living, say: [Old Town, Newtake, Overside, The Tangle, Burnt End, "{name}'s Rents", The Ladders, Latecome,
      Sunside, Coldside, The Warren, Upper End, Nether End, The Steps, Little Patch, Chimney End, The Wedge,
      Outcourts, Middling, The Lofts, Red Roofs, The Yards, Cousins' End, Thatchside, The Narrows,
      Firstfoot, Blue Doors, The Lean-tos, Windward, Sparrowside, Mudside, The Gables, Strangers' End, The Knot,
      Fivehouses, The Rebuilding, Old Fields, "{name}'s Piece", The Shades, Cockcrow, The Stoops, Crookside, Elder End,
      Halfpenny, The Landings, Quarrel End, Evenside, Long Gardens, The Shutters, Dogleg End, The Honeycomb, Limewash,
      The Overhang]}
  - {when: living, trade: farm, say: [Strawside, The Crofts, Cowgate, The Ricks, Barley End]}
  - {when: living, trade: craft, say: [The Smokes, Clinker, Dinside, The Benches, Sootside, Hammer End]}
  - {when: living, trade: trade, say: [The Tallies, Goldside, The Booths, Pursegate, The Awnings, Pepper End]}
  - {when: living, trade: water, say: [The Damps, Washside, Dripping, Bucketside]}
  - {when: living, trade: arms, say: [The Billets, Pikeside, The Ward, Helmside, The Musters]}
  - {when: living, trade: rule, say: [Highseat, Silkside, The Porches, Sealside, Best End]}
  - {when: living, trade: faith, say: [The Close, Sanctuary, Waxside, The Blessings, Hymn End, Kneelers]}
  - {when: living, trade: lore, say: [The Garrets, Inkside, Owl End]}
  - {when: living, trade: revel, say: [The Lamps, The Stews, Fiddlers' End]}
  - {when: living, trade: low, say: [The Dregs, Ragside, Rat End, The Scrapings, Tatterside]}
  - {when: living, trade: wild, say: [The Kennels, Furside, The Snares, Briar End]}
  - {when: living, trade: dead, say: [The Quiet, Shroudside, Yew End, The Wreaths]}
  - {when: ruin, say: [The Tumbles, Ash End, The Cellars, The Humps, Picked Clean, The Chimneys, Wolfside, The Maze, Bramble End,
      The Burnt Quarter, Roofless, The Sinks, Owlside, The Doorsteps, First to Fall, The Heaps, Foxholes,
      The Hush Quarter, Nettleside, The Stumps, Last to Leave, The Pits, Ivy Town, The Bad Half, Shardside,
      The Gapes, Diggers' End, The Grey Rows, Crowside, The Hearths, Nobody's End, The Slips, Dust End,
      The Bare Walls, Adderside, The Unsearched, Lintels, The Barred Streets, Howling End, The Cinders,
      "{name}'s Diggings", Mossgate, The Hollows, Bonefield, The Shut Quarter]}
  - {when: group, say: [Old Side, New Side, The Margins, The Heart, Far End, The Tangle, The Quiet, No Man's]}
  - {when: living, tone: comic, say: [Back-of-Beyond, Washing Lines, The Afterthought, Pudding End, The Hutches,
      Cat Town, Newlyweds]}
  - {when: living, trade: farm, tone: comic, say: [Henside]}
  - {when: living, trade: water, tone: comic, say: [The Sops, Frog End]}
  - {when: living, trade: arms, tone: comic, say: [Old Pensions]}
  - {when: living, trade: rule, tone: comic, say: [The Wigs]}
  - {when: living, trade: lore, tone: comic, say: [The Spectacles]}
  - {when: living, trade: revel, tone: comic, say: [Merry End, Never Abed]}
