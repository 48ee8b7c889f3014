# A settlement's look: how it is laid out, and the one thing that a visitor remembers.
parts:
  - of: layout
    when: not large
    words:
      sight: "Low houses of {material} stand {back to back|eave to eave|each behind its own woodpile}"
  - of: layout
    when: not large
    words:
      sight: "One crooked lane runs between {long houses|round huts|tall, thin cottages} of {material}"
    layout: [{words: "One crooked lane", shows: street}, {words: "round huts", shows: round-houses}]
  - of: layout
    when: not large
    words:
      sight: "The cottages are sunk to their eaves in the {ground}"
  - of: layout
    when: not large
    words:
      sight: "The houses {share their gables|lean on each other|are joined by covered passages}"
  - of: layout
    when: not large
    words:
      sight: "The roofs show above a belt of {plants}"
  - of: layout
    when: not large
    words:
      sight: "The place is split by its one street, and one side is {shuttered and empty|much richer|barricaded against the other}"
    layout: [{words: "one street", shows: street}]
  - of: layout
    when: not large
    words:
      sight: "Every house faces {the sunrise|away from its neighbours|the way you came}"
  - of: layout
    when: not large
    words:
      sight: "New huts of {material} stand inside {the shells of older ones|a much larger wall|a ring of burnt posts}"
    features: [{words: "much larger wall", symbol: wall}, {words: "ring of burnt posts", symbol: palisade}]
  - of: layout
    when: not large
    words:
      sight: "The houses stand on {stone legs|old cart beds|the rubbish of earlier houses}"
  - of: layout
    when: not large
    words:
      sight: "Smoke rises from {a huddle of domes|a row of gables|holes in a bank}"
    layout: [{words: "huddle of domes", shows: round-houses}]
  - of: layout
    when: not large
    words:
      sight: "Farmyards with {blind walls|spiked gates|painted doors} crowd together"
  - of: layout
    when: not large
    words:
      sight: "A path winds in through {vegetable plots|drying racks|middens} and tethered goats"
  - of: layout
    when: not large
    words:
      sight: "Doors here are {on the upper floor|barely waist high|all taken from somewhere grander}"
  - of: layout
    when: not large
    words:
      sight: "The cottages are {whitewashed|tarred|daubed red} as high as an arm can reach"
  - of: layout
    when: not large
    words:
      sight: "Half the houses are {shuttered|unfinished|propped with poles}"
  - of: layout
    when: not large
    words:
      sight: "Homesteads of {material} are strung out {along one wide street|along an old drove}"
    layout: [{words: "strung out", shows: street}]
  - of: layout
    when: not large
    words:
      sight: "Each house has {a lookout's loft|a hiding pit|a second door for the dead}"
  - of: layout
    when: not large
    words:
      sight: "The roofs are weighted with {stones|old wheels|horns} against the wind"
  - of: layout
    when: not large
    words:
      sight: "Hens and {beasts} wander between houses of {material}"
  - of: layout
    when: not large
    words:
      sight: "The lanes are {paved with potsherds|laid with planks|worn shoulder-deep}"
  - of: layout
    when: large
    words:
      sight: "Tall houses of {material} {meet over the streets|stand in ruled squares|climb on each other's backs}"
    layout: [{words: "ruled squares", shows: grid}, {words: "climb on each other's backs", shows: market}]
  - of: layout
    when: large
    words:
      sight: "The streets {are named after debtors|are all arcaded|are chained off at dusk}"
  - of: layout
    when: large
    words:
      sight: "Each quarter has its own {gate|colour|hour of the day}"
  - of: layout
    when: large
    words:
      sight: "The town has burst {two rings of walls|its wall} and spilled over the {ground}"
    features: [{words: "two rings of walls", symbol: wall}, {words: "its wall", symbol: wall}]
    layout: [{words: "has burst", shows: outgrown}, {words: "two rings of walls", shows: two-walls}]
  - of: layout
    when: large
    words:
      sight: "Rich families live in {thin towers|one walled street|the cellars, for safety}"
  - of: layout
    when: large
    words:
      sight: "Washing, {bridges|shop signs|cages} and balconies shut out the sky"
  - of: layout
    when: large
    words:
      sight: "The new town stands on the roofs of {the old|a buried palace|its own warehouses}"
  - of: layout
    when: large
    words:
      sight: "{Stalls|Beggars' pitches|Rows of lanterns} line the way in"
  - of: layout
    when: large
    words:
      sight: "Broad avenues were laid out for {ten times the people|a coronation|chariots}"
    layout: [{words: "Broad avenues", shows: grid}]
  - of: layout
    when: large
    words:
      sight: "Every street is given to one {trade|clan|nation}, with a chain across the end"
  - of: layout
    when: high, not river, not coast
    words:
      sight: "Houses of {material} climb the slope {roof to doorstep|by ladders|on either side of one stair}"
    layout: [{words: "climb the slope", shows: hilltop}]
  - of: layout
    when: high
    words:
      sight: "The place is strung along a cliff, {with its graves cut in the face|and roped together|which takes a house every few years}"
    layout: [{words: "along a cliff", shows: cliff}]
  - of: layout
    when: coast
    words:
      sight: "Houses roofed with {marram|weed|old rope} turn their backs on {water}"
    layout: [{words: "roofed with", shows: thatched}]
  - of: layout
    when: river
    words:
      sight: "The houses {are daubed with mud from|keep a boat apiece on|all have a window to watch} {river}"
  - of: layout
    when: wet or slimy
    words:
      sight: "Plank walks join houses on {stilts|piles|old ships' masts} in a shallow mere"
    layout: [{words: "Plank walks", shows: stilts}]
  - of: layout
    when: wooded
    words:
      sight: "The houses stand {among uncut trunks|on the stumps|in a clearing that is closing}"
  - of: layout
    when: large, not river, not coast
    words:
      sight: "The main street winds in a spiral, {with the rents rising at every turn|so that a siege must pass every window|and processions take all day}"
    layout: [{words: "spiral", shows: spiral}]
  - of: layout
    when: not large, not river, not coast
    words:
      sight: "Houses of {material} stand in a ring, {doors inward|in order of age|with the beasts penned inside at night}"
    layout: [{words: "in a ring", shows: ring}]
  - of: layout
    when: wet
    words:
      sight: "Canals serve for streets, and {the bridges are drawn in at night|children are tethered to the doors|the dead go out on the current}"
    layout: [{words: "Canals", shows: canals}]
  - of: layout
    when: wet, not river
    words:
      sight: "Houses of {material} line one long causeway, and {newcomers must build at the far end|each mends its own yard of it|nothing on wheels can turn round}"
    layout: [{words: "causeway", shows: causeway}]
  - of: layout
    when: wet, not river, not coast
    words:
      sight: "The houses crowd on a mound, {raised a basket at a time|to which each guest must bring a sod|with flood years cut on its steps}"
    layout: [{words: "on a mound", shows: hilltop}]
  - of: oddity
    words:
      sight: "the **well** has {three padlocks|a sentry, facing inward|a ladder that is wet every morning}"
    features: [{words: "well", symbol: well}]
    subjects: [well]
  - of: oddity
    words:
      sight: "a **headless statue** is fitted with {a new wooden head for each ruler|an iron collar|whichever head was last cut off}"
    features: [{words: "headless statue", symbol: statue}]
    subjects: [statue]
  - of: oddity
    words:
      sight: "one **dead tree** is hung with {keys|children's shoes|the weapons of visitors who stayed}"
    features: [{words: "dead tree", symbol: tree}]
    subjects: [tree]
  - of: oddity
    words:
      sight: "a **watchtower** is manned by {a corpse in a helmet|the oldest inhabitant|whoever last lost at dice}"
    features: [{words: "watchtower", symbol: tower}]
    subjects: [tower]
  - of: oddity
    words:
      sight: "the **pond** has {a roof showing in it|a fence and a warning|a chair set facing it}"
    features: [{words: "pond", symbol: pond}]
    subjects: [pond]
  - of: oddity
    words:
      sight: "a **whole ship** serves as {the meeting hall|a tenement|the lock-up}, with no tale of how it came"
    features: [{words: "whole ship", symbol: ship}]
    subjects: [ship]
  - of: oddity
    words:
      sight: "a **fine gate** is kept shut for {one expected guest|the plague|a king who never came back}, so all go round"
    features: [{words: "fine gate", symbol: gate}]
    subjects: [gate]
  - of: oddity
    words:
      sight: "an **arch of ribs** is {greased yearly|still growing|the only place where bargains bind}"
    features: [{words: "arch of ribs", symbol: bones}]
    subjects: [bone]
  - of: oddity
    words:
      sight: "a **bonfire** stands ready built, with {a watcher beside it|a chair on top|a nest in it}"
    features: [{words: "bonfire", symbol: fire}]
    subjects: [fire]
  - of: oddity
    words:
      sight: "a **black boulder** blocks the main way, and is {given a blanket at night|a yard from where it was|covered in tooth marks}"
    features: [{words: "black boulder", symbol: boulder}]
    subjects: [stone]
  - of: oddity
    words:
      sight: "the **graves** are {in the middle, with the best view|fitted with speaking tubes|dug in advance, and labelled}"
    features: [{words: "graves", symbol: graves}]
    subjects: [grave]
  - of: oddity
    words:
      sight: "a **railed pit** takes {all the rubbish and never fills|a loaf a day|the echo out of the street}"
    features: [{words: "railed pit", symbol: pit}]
    subjects: [pit]
  - of: oddity
    words:
      sight: "one **burnt house** is kept {exactly as it fell|smouldering|as a lesson to a family that still lives in it}"
    features: [{words: "burnt house", symbol: house, fallen: true}]
    subjects: [house]
  - of: oddity
    words:
      sight: "a **green mound** has {a barred door|a chimney|a guard on it day and night}"
    features: [{words: "green mound", symbol: mound}]
    subjects: [mound]
  - of: oddity
    words:
      sight: "a **walled garden** with no door is {perfectly weeded|fed over the wall|higher than it was last year}"
    features: [{words: "walled garden", symbol: garden}]
    subjects: [garden]
  - of: oddity
    words:
      sight: "the **meeting hall** has {been barricaded from outside|a tree fallen through it|a giant's chair at one end}"
    features: [{words: "meeting hall", symbol: hall}]
    subjects: [hall]
  - of: oddity
    words:
      sight: "a **treadmill** turns all day, {winding a rope out of the ground|driving nothing that can be seen|worked by debtors}"
    features: [{words: "treadmill", symbol: mill}]
    subjects: [mill]
  - of: oddity
    words:
      sight: "a **great pair of scales** weighs {all who come and go|brides|the harvest against the reeve}"
    features: [{words: "great pair of scales", symbol: frame}]
    subjects: [frame]
  - of: oddity
    words:
      sight: "a **camp of strangers** has waited {a year for an answer|for months to be let in|so long that it has a graveyard}"
    features: [{words: "camp of strangers", symbol: tents}]
    subjects: [tent]
  - of: oddity
    words:
      sight: "a **wayside shrine** has been {turned to face the wall|bricked up, with an air hole|chained down}"
    features: [{words: "wayside shrine", symbol: shrine}]
    subjects: [shrine]
  - of: oddity
    words:
      sight: "the **market place** has {one slab that nobody treads on|a chalk line down the middle|a hoofprint a yard wide}"
    features: [{words: "market place", symbol: square}]
    subjects: [square]
  - of: oddity
    words:
      sight: "a **pound** holds {one stray that nobody can name|forty unclaimed horses|a cart with a dead driver, which nobody will touch}"
    features: [{words: "pound", symbol: yard}]
    subjects: [yard]
  - of: oddity
    words:
      sight: "a **clipped hedge** shows {a battle, kept up to date|everyone who has left|a beast that children point out to you}"
    features: [{words: "clipped hedge", symbol: hedge, across: true}]
    subjects: [hedge]
  - of: oddity
    words:
      sight: "a **fresh ditch** is being dug {in great haste|with the bank on the wrong side|towards one cottage}"
    features: [{words: "fresh ditch", symbol: ditch, across: true}]
    subjects: [ditch]
  - of: oddity
    words:
      sight: "a **stretch of giant wall** is {let out for drying clothes|warm on one side|being sold by the block}"
    features: [{words: "stretch of giant wall", symbol: wall, across: true}]
    subjects: [wall]
  - of: oddity
    words:
      sight: "a **barred cave** breathes out {warm air|a smell of baking|one note}"
    features: [{words: "barred cave", symbol: cave}]
    subjects: [cave]
  - of: oddity
    words:
      sight: "the **green** is {mown in a maze|covered in tethered kites|set with a table for two hundred}"
    features: [{words: "green", symbol: green}]
    subjects: [green]
  - of: oddity
    words:
      sight: "a **grove** has one tree for each inhabitant, and {several are sickly|one is ringed with an axe|there is one over}"
    features: [{words: "grove", symbol: grove}]
    subjects: [grove]
  - of: oddity
    words:
      sight: "**mirrors** hang over every door, {tilted at the sky|all cracked on one night|to be looked in before knocking}"
    subjects: [mirror]
    features: [{words: "mirrors", symbol: house}]
  - of: oddity
    words:
      sight: "**hand ropes** run from door to door, against {fog|a blindness that comes in spring|the wind}"
    subjects: [rope]
    features: [{words: "hand ropes", symbol: street}]
  - of: oddity
    words:
      sight: "everyone wears **a mask on the back of the head**, because of {something that hunts from behind|a curse on those who turn their backs|what follows them home from funerals}"
    subjects: [mask]
  - of: oddity
    words:
      sight: "**great nests** crown every roof {but one|and are built partly of hair|and have all been left this week}"
    subjects: [bird]
    features: [{words: "great nests", symbol: house}]
  - of: oddity
    words:
      sight: "a **red line** runs across walls and doors, marking {an old flood|how high something reached|what is mortgaged}"
    subjects: [paint]
    features: [{words: "red line", symbol: house}]
  - of: oddity
    words:
      sight: "the **bone chimes** on every eave {ring before rain|are stuffed with wool today|were once relatives}"
    subjects: [chime]
    features: [{words: "bone chimes", symbol: house}]
  - of: oddity
    words:
      sight: "**dogs on the roofs** {pass word of you along|are fed by basket|will not come down since last month}"
    subjects: [dog]
  - of: oddity
    words:
      sight: "**lamps burn at noon** {in every window|for a missing boat|along the way to one door}"
    subjects: [lamp]
  - of: oddity
    words:
      sight: "each house is **chained to the ground**, and {the chains are taut|one chain ends in nothing|the smith checks them daily}"
    subjects: [chain]
  - of: oddity
    words:
      sight: "a **line of salt** is {relaid round it each dusk|paid for by a tax|broken in one place}"
    subjects: [salt]
    features: [{words: "line of salt", symbol: ditch}]
  - of: oddity
    words:
      sight: "**iron shoes** stand outside each door, for {a yearly penance|the next to be accused|crossing one field}"
    subjects: [shoe]
    features: [{words: "iron shoes", symbol: house}]
  - of: oddity
    words:
      sight: "a **white handprint** marks {one door in five|every cradle|the walls far above reach}"
    subjects: [hand]
    features: [{words: "white handprint", symbol: house}]
  - of: oddity
    words:
      sight: "**ladders** stand ready at every wall, {greased|in case of what comes along the ground|each with a packed bag at the top}"
    subjects: [ladder]
    features: [{words: "ladders", symbol: house}]
  - of: oddity
    words:
      sight: "**straw figures** sit on the benches, {one for each who went to the war|to make up the numbers|and are moved when you look away}"
    subjects: [scarecrow]
    features: [{words: "straw figures", symbol: statue}]
  - of: oddity
    words:
      sight: "the **smoke** from every chimney {leans towards one hill|is a different colour|sinks, and lies in the lanes}"
    subjects: [smoke]
  - of: oddity
    words:
      sight: "a **water clock** is watched by a crowd, since {wages hang on it|it has begun to run uphill|it strikes only for deaths}"
    subjects: [clock]
    features: [{words: "water clock", symbol: tower}]
  - of: oddity
    words:
      sight: "an **empty cage** hangs in the middle, {with fresh straw|bent open from inside|with your height chalked on it}"
    subjects: [cage]
    features: [{words: "empty cage", symbol: frame}]
  - of: oddity
    words:
      sight: "every **west window** is {bricked up|crowded at sunset|hung with a knife}"
    subjects: [window]
    features: [{words: "west window", symbol: house}]
  - of: oddity
    words:
      sight: "a **row of stakes** carries {last year's council|heads that are shaved weekly|small cages, each with a doll}"
    tone: dark
    features: [{words: "row of stakes", symbol: frame}]
    subjects: [gallows]
  - of: oddity
    words:
      sight: "**signposts** point to {everything, including each other|the nearest rival, rudely|places where nothing happened}"
    tone: comic
    subjects: [sign]
    features: [{words: "signposts", symbol: frame}]
  - of: oddity
    words:
      sight: "a **prize marrow** has {its own guard|engulfed a shed|been given the vote}"
    tone: comic
    features: [{words: "prize marrow", symbol: garden}]
    subjects: [marrow]
  - of: oddity
    words:
      sight: "a **monument** honours {the man who paid for it|a narrow defeat|a visitor who said it was quite nice}"
    tone: comic
    features: [{words: "monument", symbol: statue}]
    subjects: [monument]
  - of: oddity
    words:
      sight: "a **splendid bridge** awaits {a river|its other half|an opening ceremony, so all walk round}"
    tone: comic
    features: [{words: "splendid bridge", symbol: bridge}]
    when: not river
    subjects: [bridge]
  - of: oddity
    words:
      sight: "a **pig in a sash** {inspects arrivals|has right of way|is this year's something, and knows it}"
    tone: comic
    subjects: [pig]
  - of: oddity
    words:
      sight: "every **chimney wears a hat**, {for decency|changed with the fashion|and raises it in a wind}"
    tone: comic
    subjects: [hat]
  - of: oddity
    words:
      sight: "a **banner of welcome** has {another name crossed out|been up for eleven years|a list of exceptions}"
    tone: comic
    subjects: [banner]
    features: [{words: "banner of welcome", symbol: frame}]
  - of: oddity
    words:
      sight: "the **stocks** are {upholstered|booked a month ahead|occupied by their inventor}"
    tone: comic
    features: [{words: "stocks", symbol: frame}]
    subjects: [stocks]
  - of: oddity
    words:
      sight: "the **house numbers** {are awarded on merit|go by age|were drawn from a hat, and are again each spring}"
    tone: comic
    subjects: [maze]
