# Who else stops at a quiet place: `whose` begins its name, and `trace` is what `they` have left there.
# `folk` is the short form of `they`. Those who travel as a trade, with customs of their own, are also a `band`.
parts:
  - of: callers
    words:
      whose: "Drovers'"
      they: "drovers"
      folk: "drovers"
      band: "drovers"
      trace: "{a pot of hoof tar|a spare dog collar|a tally of strayed cattle}"
    subjects: [drover]
  - of: callers
    words:
      whose: "Tinkers'"
      they: "tinkers"
      folk: "tinkers"
      band: "tinkers"
      trace: "{a mended kettle|a stick of solder|a mould for spoons, or for coins}"
    subjects: [tinker]
  - of: callers
    words:
      whose: "Pilgrims'"
      they: "pilgrims"
      folk: "pilgrims"
      trace: "{a heap of worn-out sandals|a stub of holy candle|a crutch that was no longer needed}"
    subjects: [pilgrim]
  - of: callers
    words:
      whose: "Pedlars'"
      they: "pedlars"
      folk: "pedlars"
      band: "pedlars"
      trace: "{a card of needles|a list of houses with bad dogs|a cracked hand mirror}"
    subjects: [pedlar]
  - of: callers
    words:
      whose: "Midwives'"
      they: "midwives on their rounds"
      folk: "midwives"
      trace: "{clean linen|a lantern ready filled|a string with a knot for each birth}"
    subjects: [midwife]
  - of: callers
    words:
      whose: "Couriers'"
      they: "couriers"
      folk: "couriers"
      band: "couriers"
      trace: "{a spare girth|a bag of oats|their best times, scratched on a slate}"
    subjects: [courier]
  - of: callers
    words:
      whose: "Poachers'"
      they: "poachers"
      folk: "poachers"
      band: "poachers"
      trace: "{a coil of snare wire|a dark lantern|a keeper's hat}"
    subjects: [poacher]
  - of: callers
    words:
      whose: "Shearers'"
      they: "travelling shearers"
      folk: "travelling shearers"
      band: "travelling shearers"
      trace: "{a whetstone|a tub of wool grease|a good blanket}"
    subjects: [shearer]
  - of: callers
    words:
      whose: "Masons'"
      they: "journeyman masons"
      folk: "journeyman masons"
      band: "journeyman masons"
      trace: "{a plumb line|a chipped mallet|a slate of their marks}"
    subjects: [mason]
  - of: callers
    words:
      whose: "Players'"
      they: "strolling players"
      folk: "strolling players"
      band: "strolling players"
      trace: "{a tin crown|a false beard|the last page of a tragedy}"
    subjects: [actor]
  - of: callers
    words:
      whose: "Salters'"
      they: "salt carriers"
      folk: "salt carriers"
      band: "salt carriers"
      trace: "{a fist of grey salt|a mended pannier|a set of honest weights}"
    subjects: [salt]
  - of: callers
    words:
      whose: "Herbalists'"
      they: "herbalists"
      folk: "herbalists"
      band: "herbalists"
      trace: "{a bunch of woundwort|a drawing of what not to pick|a small bone trowel}"
    subjects: [herb]
  - of: callers
    words:
      whose: "Deserters'"
      they: "deserters"
      folk: "deserters"
      trace: "{a heap of cut-off badges|a good pair of army boots|a drum with a slit head}"
    subjects: [deserter]
  - of: callers
    words:
      whose: "Sweethearts'"
      they: "runaway lovers"
      folk: "sweethearts"
      trace: "{half a coin|a plait of two colours of hair|a blanket and two cups}"
    subjects: [lover]
  - of: callers
    words:
      whose: "Bearers'"
      they: "coffin bearers"
      folk: "coffin bearers"
      trace: "{two trestles|a shoulder pad|a flask for the next party}"
    subjects: [bearer]
  - of: callers
    words:
      whose: "Surveyors'"
      they: "surveyors"
      folk: "surveyors"
      band: "surveyors"
      trace: "{a bundle of pegs|a brass chain, one link short|a sketch of the next six miles}"
    subjects: [surveyor]
  - of: callers
    words:
      whose: "Friars'"
      they: "begging friars"
      folk: "begging friars"
      band: "begging friars"
      trace: "{half a loaf|a wooden bowl|a list of soft-hearted households}"
    subjects: [friar]
  - of: callers
    words:
      whose: "Smugglers'"
      they: "smugglers"
      folk: "smugglers"
      band: "smugglers"
      trace: "{a keg for the finder's silence|four felt horseshoes|a lamp with a spout}"
    subjects: [smuggler]
  - of: callers
    words:
      whose: "Hawkers'"
      they: "hawk trappers"
      folk: "hawk trappers"
      band: "hawk trappers"
      trace: "{a tiny leather hood|a fine net|a lure of red feathers}"
    subjects: [falconer]
  - of: callers
    words:
      whose: "Trappers'"
      they: "trappers"
      folk: "trappers"
      band: "trappers"
      trace: "{a stretching frame|a pot of stinking bait|a pair of fur mittens}"
    climates: [cold, mild]
    subjects: [trapper]
  - of: callers
    words:
      whose: "Lepers'"
      they: "lepers"
      folk: "lepers"
      trace: "{a cup marked as theirs, and another marked as not|a wooden clapper|coins in a dish of vinegar}"
    subjects: [leper]
    tone: dark
  - of: callers
    words:
      whose: "Harpers'"
      they: "wandering harpers"
      folk: "wandering harpers"
      band: "wandering harpers"
      trace: "{a coil of gut string|a verse for the next comer to cap|a tuning key}"
    subjects: [harper]
  - of: callers
    words:
      whose: "Reapers'"
      they: "hired reapers"
      folk: "hired reapers"
      band: "hired reapers"
      trace: "{a straw doll|a sickle worn thin as a moon|a note of what each farm pays}"
    subjects: [reaper]
  - of: callers
    words:
      whose: "Prospectors'"
      they: "prospectors"
      folk: "prospectors"
      band: "prospectors"
      trace: "{a dented pan|a row of labelled pebbles|a pick with a new haft}"
    subjects: [prospector]
  - of: callers
    words:
      whose: "Widows'"
      they: "widows on their way to law"
      folk: "widows"
      trace: "{a petition, much corrected|a black shawl|the name of one honest clerk}"
    subjects: [widow]
  - of: callers
    words:
      whose: "Scholars'"
      they: "poor scholars"
      folk: "poor scholars"
      trace: "{half a grammar|a horn of ink|an argument in six handwritings}"
    subjects: [scholar]
  - of: callers
    words:
      whose: "Ratters'"
      they: "rat-catchers"
      folk: "rat-catchers"
      band: "rat-catchers"
      trace: "{a ferret's muzzle|a twist of bait marked with a skull|a string of tails}"
    subjects: [ratcatcher]
  - of: callers
    words:
      whose: "Muleteers'"
      they: "muleteers"
      folk: "muleteers"
      band: "muleteers"
      trace: "{a set of shoes and nails|forty feet of rope|a nosebag of beans}"
    subjects: [muleteer]
  - of: callers
    words:
      whose: "Prentices'"
      they: "runaway apprentices"
      folk: "runaway apprentices"
      trace: "{their torn indentures|a filed-through ankle ring|a list of masters to avoid}"
    subjects: [apprentice]
  - of: callers
    words:
      whose: "Bailiffs'"
      they: "bailiffs"
      folk: "bailiffs"
      trace: "{a bundle of blank summonses|a dented hat|a pair of manacles, without the key}"
    subjects: [bailiff]
  - of: callers
    words:
      whose: "Nurses'"
      they: "wet nurses going to their places"
      folk: "wet nurses"
      trace: "{a feeding horn|a very small shoe|a note of which families pay}"
    subjects: [nurse]
  - of: callers
    words:
      whose: "Veterans'"
      they: "old soldiers"
      folk: "old soldiers"
      trace: "{a spare wooden leg|a set of bone dice|a roll of names, most struck out}"
    subjects: [veteran]
  - of: callers
    words:
      whose: "Stargazers'"
      they: "stargazers"
      folk: "stargazers"
      trace: "{a notched sighting stick|the date of the next eclipse|a red-glassed lantern}"
    subjects: [astronomer]
  - of: callers
    words:
      whose: "Dyers'"
      they: "dyers in search of lichen"
      folk: "dyers"
      band: "dyers"
      trace: "{a purple-stained spoon|a hank of trial colours|a stoppered jar best left so}"
    subjects: [dyer]
  - of: callers
    words:
      whose: "Dealers'"
      they: "horse dealers"
      folk: "horse dealers"
      band: "horse dealers"
      trace: "{a tooth file|a pot of brown dye|a plaited halter}"
    subjects: [horse]
  - of: callers
    words:
      whose: "Hunters'"
      they: "hunters"
      folk: "hunters"
      band: "hunters"
      trace: "{three good arrows|a strip of smoked meat|a drawing of a track that they did not know}"
    subjects: [hunter]
  - of: callers
    words:
      whose: "Exiles'"
      they: "exiles"
      folk: "exiles"
      trace: "{their door keys|a bag of earth from home|the dates on which they may return}"
    subjects: [exile]
  - of: callers
    words:
      whose: "Bonesetters'"
      they: "bonesetters"
      folk: "bonesetters"
      band: "bonesetters"
      trace: "{a set of splints|a strap with tooth marks|a jar of comfrey}"
    subjects: [bonesetter]
  - of: callers
    words:
      whose: "Potters'"
      they: "potters on their way to market"
      folk: "potters"
      band: "potters"
      trace: "{a stack of chipped bowls|a lamp that only leaks a little|a clay whistle}"
    subjects: [potter]
  - of: callers
    words:
      whose: "Judges'"
      they: "judges on circuit"
      folk: "judges"
      trace: "{a black cap|a stick of sealing wax|a verdict, written in advance}"
    subjects: [judge]
  - of: callers
    words:
      whose: "Diggers'"
      they: "well diggers"
      folk: "well diggers"
      band: "well diggers"
      trace: "{a hazel fork|a bucket and sixty feet of line|a candle for testing bad air}"
    subjects: [diviner]
  - of: callers
    words:
      whose: "Fowlers'"
      they: "fowlers"
      folk: "fowlers"
      band: "fowlers"
      trace: "{a carved decoy|a pot of birdlime|a sack of down}"
    subjects: [fowler]
  - of: callers
    words:
      whose: "Gravediggers'"
      they: "gravediggers between parishes"
      folk: "gravediggers"
      band: "gravediggers"
      trace: "{a short spade|a measuring rod|a ring that nobody claimed}"
    subjects: [gravedigger]
  - of: callers
    words:
      whose: "Glaziers'"
      they: "glaziers"
      folk: "glaziers"
      band: "glaziers"
      trace: "{a lens that will light tinder|a strip of lead|one blue pane}"
    subjects: [glazier]
  - of: callers
    words:
      whose: "Cameleers'"
      they: "camel drivers"
      folk: "camel drivers"
      band: "camel drivers"
      trace: "{a hobble|a cake of dates|a patched waterskin}"
    climates: [hot]
    subjects: [camel]
  - of: callers
    words:
      whose: "Pepperers'"
      they: "spice carriers"
      folk: "spice carriers"
      band: "spice carriers"
      trace: "{a twist of pepper|a tiny pair of scales|a fly whisk}"
    climates: [hot]
    subjects: [pepper]
  - of: callers
    words:
      whose: "Sledgers'"
      they: "sledge drivers"
      folk: "sledge drivers"
      band: "sledge drivers"
      trace: "{a spare runner|four small dog boots|a frozen fish}"
    climates: [cold]
    subjects: [sledge]
  - of: callers
    words:
      whose: "Herders'"
      they: "reindeer herders"
      folk: "reindeer herders"
      band: "reindeer herders"
      trace: "{a lasso|slit goggles of bone|a bag of dry boot grass}"
    climates: [cold]
    subjects: [reindeer]
  - of: callers
    words:
      whose: "Hermits'"
      they: "hermits on their yearly outing"
      folk: "hermits"
      trace: "{a rota for not meeting|a comb, unused|a list of things they had meant to say}"
    tone: comic
    subjects: [hermit]
  - of: callers
    words:
      whose: "Duellists'"
      they: "duellists who have thought better of it"
      folk: "duellists"
      trace: "{two unmarked swords|an agreed account of the fight|a bottle of pig's blood}"
    tone: comic
    subjects: [duel]
  - of: callers
    words:
      whose: "Poets'"
      they: "poets"
      folk: "poets"
      trace: "{eleven odes to the spot|a list of rhymes already taken|a laurel wreath, home-made}"
    tone: comic
    subjects: [poet]
  - of: callers
    words:
      whose: "Husbands'"
      they: "husbands who are thought to be hunting"
      folk: "husbands"
      trace: "{a pack of cards|a brace of hares to take home|a pair of slippers each}"
    tone: comic
    subjects: [husband]
  - of: callers
    words:
      whose: "Gozzards'"
      they: "goose drivers"
      folk: "goose drivers"
      band: "goose drivers"
      trace: "{forty tiny boots|a bandage for fingers|one egg, with an apology}"
    tone: comic
    subjects: [goose]
  - of: callers
    words:
      whose: "Prophets'"
      they: "prophets"
      folk: "prophets"
      trace: "{a note that they knew you would come|a date, crossed out four times|the right number of cups}"
    tone: comic
    subjects: [prophet]
  - of: callers
    words:
      whose: "Aunts'"
      they: "aunts on their way to stay with someone"
      folk: "aunts"
      trace: "{a seed cake|a knitted thing|a note about the state it was left in}"
    tone: comic
    subjects: [aunt]
  - of: callers
    words:
      whose: "Wizards'"
      they: "wizards' servants"
      folk: "wizards' servants"
      trace: "{a hat to be collected when it stops smoking|a frog with a label on|a table of what each master throws}"
    tone: comic
    subjects: [wizard]
  - of: callers
    words:
      whose: "Youngest Sons'"
      they: "youngest sons"
      folk: "youngest sons"
      trace: "{a crust for any old woman who asks|directions to three princesses|advice from a fox}"
    tone: comic
    subjects: [hero]
  - of: callers
    words:
      whose: "Assessors'"
      they: "tax assessors"
      folk: "tax assessors"
      trace: "{a valuation of the view|a disguise|a receipt for the water}"
    tone: comic
    subjects: [tax]
  - of: callers
    words:
      whose: "Burglars'"
      they: "retired burglars"
      folk: "retired burglars"
      trace: "{a key to everything here, though nothing locks|a mask, neatly darned|somebody else's spoons}"
    tone: comic
    subjects: [burglar]
  - of: callers
    words:
      whose: "Giants'"
      they: "undersized giants"
      folk: "undersized giants"
      trace: "{a thimble that would do for a bucket|one sock|a chart of their heights}"
    tone: comic
    subjects: [giant]
