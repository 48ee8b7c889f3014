landmarks:
  - name: "The Glacier Mill"
    when: ice
    to: wild
    landmark: "A blue stream runs over the ice and drops down a **round shaft**, with a noise felt in the teeth."
    hidden: "It dries for three hours before dawn. Eighty feet down, a ledge has caught {a mule with its panniers|a courier with his bag|a bishop in his litter}, and 300 gp."
    secret: "The water comes back early after a warm night <struggle 3d6>. Whoever is swept away comes out near {there}, alive on 3 in 6."
    echo: "Whatever falls down the shaft at {here} comes out here, scoured very clean."
    subjects: [shaft, meltwater]
    arrival: "Milky water bursts from a hole near {spot}."
    gp: 300

  - name: "The Leaning Towers"
    when: ice
    to: living
    landmark: "The only way on lies under a half-mile of **tottering ice pinnacles**. Each has a name painted on it."
    hidden: "A guide, {person}, knows which will fall next by {their groaning|the ravens' perches|an ache in a lost foot}, and charges 10 gp a head. Others take their chance <dodge 3d6>."
    secret: "The names are those of the guide's rivals, and when a tower falls its namesake dies. One newly painted belongs to someone at {there}."
    echo: "A guide who undercut the rates at {here} has begun to lean, and cannot straighten up."
    subjects: [serac, guide]
    who: "ice guide"

  - name: "The Island Garden"
    when: ice
    landmark: "A **black peak** sticks up through the ice, with a patch of green on its south side."
    hidden: "It is the last acre of the country that lies beneath, with {one apple tree|one field of blue barley|one hive of stingless bees}. Seed or stock from it would thrive in any frost, and fetch 250 gp."
    secret: "The country's god lives here too, much reduced, and gives freely to anyone who will say that the ice looks to be going back."
    rumour: "There is a garden in the middle of the ice, at {here}."
    truth: true
    subjects: [peak, flower]
    gp: 250
    foes: [{creature: little-spirit, name: "God of the buried country", layer: secret, peaceful: true}]

  - name: "The Army Underfoot"
    when: ice
    landmark: "The ice here is as clear as glass. Ten feet down, **a column of soldiers** is marching with its mouths open."
    hidden: "The {paymaster|standard-bearer|surgeon} is nearest the surface, a day's digging down, with 600 gp in {coin|gold thread|silver instruments}."
    secret: "Air wakes them. The shaft will uncover four, and each will start digging out another."
    rumour: "You can walk over the heads of an army at {here}."
    truth: true
    subjects: [army, ice]
    gp: 600
    foes: [{creature: frozen-dead, number: 4, layer: secret}]
    hoard: "in their knapsacks"

  - name: "The Stone Tables"
    when: ice
    landmark: "Flat boulders stand on **pedestals of ice**, dozens of them, like a tavern garden. One has a cloth on it."
    hidden: "A frost giant's child has laid it for {a dinner party|a trial|a hospital}, and is short of dolls. She is nine feet tall, and returns at noon."
    secret: "Anyone who plays along for a day is put to bed with a present worth 150 gp. Anyone who spoils the game hears her call her father."
    subjects: [table, giant]
    tone: comic
    gp: 150
    foes: [{creature: hill-ogre, name: "Giant's child", but: [freezing], peaceful: true}]

  - name: "The Ice Sawyers"
    when: ice
    to: living, not lone
    landmark: "A **stepped quarry** is cut in the blue ice. Sledges stand ready, packed with straw."
    hidden: "The deeper the block, the older the air in it, and the rich pay 50 gp to breathe a summer from before the kings. The gang has struck a {black|red|humming} layer."
    secret: "Its air brings {a forgotten plague|a murderous rage|the language of the giants} <endure: catch it>. One block has already gone to {there}."
    echo: "A block of odd-coloured ice from {here} is being kept for a feast."
    subjects: [ice, trade]

  - name: "The Hut on Rollers"
    when: ice
    landmark: "A **refuge hut** sits on logs, with a capstan at the door. A long scrape leads up to it."
    hidden: "The glacier moves a yard a day, and {person} winds the hut back again. Guests pay with an hour at the bars."
    secret: "A furlong downhill lies the border of a land where the keeper is {sentenced to hang|married|king}. Two officers have been camped there for years, watching the rope."
    subjects: [hut, border]
    tone: comic
    who: "hut-keeper"
    wants: "a new rope"

  - name: "The Blue Chapel"
    when: ice
    to: living
    landmark: "A **cave of blue ice** opens at the foot of a cliff, scalloped like a shell. Sledges are drawn up outside."
    hidden: "Nothing worsens in here: no wound, poison or sickness. Fourteen people lie on shelves, waiting for cures to be found."
    secret: "The roof has begun to drip. The {physician|heir|wife} who promised to come back for the oldest of them is at {there}, and has had the remedy for years."
    echo: "A dusty bottle on a shelf is labelled for someone at {here}. Its owner is always about to set out."
    rumour: "Nobody ever died in the cave at {here}."
    truth: true
    subjects: [cave, light]

  - name: "The Good Snow Bridge"
    when: ice
    landmark: "A crevasse a mile long has a single **snow bridge**, smooth and inviting. Footprints lead on to it from both ends."
    hidden: "None of them reaches the middle <dodge 3d6>. The snow there is laid on a web."
    secret: "Three white spiders rebuild it every night, and make the footprints with a dead man's legs."
    rumour: "There is a good safe bridge at {here}."
    truth: false
    subjects: [crevasse, bridge]
    foes: [{creature: giant-spiders, number: 3, name: "White spiders", layer: secret}]
    hoard: "in the bundles that hang under the bridge"

  - name: "The White Penitents"
    when: ice
    landmark: "Thousands of **snow blades**, man high, lean towards the noon sun like a hooded crowd. The way through is a yard wide."
    hidden: "Some have people inside, who stopped to rest. The nearest holds {a pardon, undelivered|a reliquary|a child's shoe}."
    secret: "Six shuffle after the last in any line, when nobody is looking. They only want to be led out, but they hold on <struggle 1d6>."
    subjects: [snow, pilgrim]
    foes: [{creature: frozen-dead, number: 6, name: "Penitents", but: [grabs], layer: secret, peaceful: true}]

  - name: "The Overnight Lake"
    when: ice
    to: living
    landmark: "A **lake of impossible blue** lies on top of the ice, with a skin boat drawn up beside it."
    hidden: "A watcher, {person}, is paid to light a beacon when it starts to turn, since it then drains in an hour."
    secret: "The watcher has {burned the beacon to keep warm|gone snow-blind, and told nobody|been paid more to look away}. There is a dimple in the middle of the lake, and {there} lies in the way."
    echo: "People have built on the low ground again, trusting to the beacon at {here}."
    subjects: [lake, flood]
    who: "lake-watcher"

  - name: "The Ship in the Snow"
    when: ice
    to: living
    landmark: "Three **mastheads** stick out of the snowfield. Smoke rises from one."
    hidden: "It is hollow, with a ladder. The crew's grandchildren keep watches below, and believe that they are {becalmed|making good time|the only survivors of the world}."
    secret: "The ship does move, with the glacier, and will go over an ice cliff within the year. Only an order from the owners, at {there}, will make them leave her."
    echo: "A family still owns shares in a ship, last reported near {here}. They would pay 200 gp for her cargo."
    subjects: [ship, crew]
    gp: 200
    foes: [{creature: fishermen, number: 18, name: "Crew", peaceful: true}]
    tone: comic
  - name: "The Steam Chimneys"
    when: ice
    landmark: "Hollow **towers of ice**, forty feet high, stand in a row and smoke."
    hidden: "Warm caves run beneath them, with moss and a pool. In the lowest the air is bad, and a candle dies <endure 2d6>."
    secret: "A salamander is wintering beyond it, and has been for six hundred years. It will trade {a coal that never cools|a night's forging|a thaw, anywhere} for a load of real wood."
    rumour: "You can get a hot bath at {here}, under the ice."
    truth: true
    subjects: [steam, cave]
    foes: [{creature: salamander, but: [speaks], layer: secret, peaceful: true}]

  - name: "The Star Pickers"
    when: ice
    landmark: "The wind has polished a mile of blue ice, on which lie scattered **black pebbles**. Stooping figures move among them."
    hidden: "Any stone here must have fallen from the sky, and fetches 20 gp. A day's search finds 1d6, and brings five pickers with knives."
    secret: "The largest in their sack is {an egg|a message, in pieces|a tooth}, and {it is due|the last piece gives a date|its owner has been seen at night, blotting out stars}."
    subjects: [meteorite, claim]
    gp: 120
    foes: [{creature: tomb-robber, number: 5, name: "Star pickers", layer: landmark, peaceful: true}]

  - name: "The Glacier Wedding"
    when: ice
    to: living
    landmark: "Two **blocks of ice**, one grey and one blue, lie in a pit under a quilt of chaff and charcoal."
    hidden: "Farmers have wedded a male glacier to a female, to breed a small one for their fields. It is the size of a calf, and nuzzles."
    secret: "The blue was taken without asking, and her mother is coming at ten yards a day, and will go on to {there}. A bride price of 100 gp in mirrors would be accepted."
    echo: "Ditches have been dug for water that is expected from {here} in twelve years."
    subjects: [glacier, marriage]
    tone: comic
  - name: "The Rope of Five"
    when: ice
    to: living
    landmark: "An **axe is driven into the ice** at the lip of a crevasse, with a rope round it. The rope is cut."
    hidden: "Four climbers hang in a cluster sixty feet down, wedged. They have been chewing a name into the ice."
    secret: "The fifth is honoured at {there} as the sole survivor. Let down a rope and all four will climb it, tie on behind, and expect to be led to him."
    echo: "The hero of the disaster at {here} will not have a rope in the house."
    subjects: [rope, betrayal]
    tone: dark
    foes: [{creature: frozen-dead, number: 4, name: "Climbers", peaceful: true}]

  - name: "The Black Stripe"
    when: ice
    landmark: "A **ribbon of rubble** runs down the middle of the glacier, as straight as a road. Some of the stones are carved."
    hidden: "They are pieces of {a temple|a prison|a tomb}, arriving in order. A day's sorting finds gilded fragments worth 100 gp."
    secret: "So far there have been the porch and the outer rooms. The innermost is a mile up, whole, with its door shut and {its god|its prisoner|its king} awake inside."
    subjects: [moraine, gold]
    gp: 100
    foes: [{creature: guardian-spirit, name: "Thing in the inner room", layer: secret, peaceful: true}]

  - name: "The Waiters"
    when: ice
    landmark: "Some hundreds of **upright black and white birds** stand about on the ice, far from any sea, looking expectant."
    hidden: "They will follow anyone who walks with confidence. They are warm to sleep among, and smell for a mile."
    secret: "They are the {court|wedding guests|cathedral chapter} of a lost city, enchanted at a reception. Announcing dinner breaks the spell, and there had better be one."
    rumour: "There are little people in court dress at {here}."
    truth: partly
    subjects: [bird, ceremony]
    tone: comic

  - name: "The Worm Rise"
    when: ice
    landmark: "The snow is bored with **neat round holes**, from the size of a straw to the size of a well."
    hidden: "Black worms come up at dusk. They melt at blood heat, and the liquor proofs a drinker against cold for a day. A flask is worth 15 gp."
    secret: "The one that made the wells rises to footsteps. An embrace hurts it as a sword would."
    subjects: [worm, dusk]
    foes: [{creature: carrion-worm, name: "Great ice worm", but: [burrows, freezing], power: "bare skin held against it deals 1d8 a round", layer: secret}]
    hoard: "frozen into its castings"

  - name: "The Three Suns"
    when: ice
    landmark: "From one **ring of snow blocks**, three suns can be seen, and everything has three shadows."
    hidden: "Walking towards the left-hand sun for an hour leads to {yesterday|the same place, with nobody else alive|a summer with no ice}. Walking backwards returns."
    secret: "Somebody has come the other way: a double of {person}, who keeps the ring. Each has privately offered 100 gp to be rid of the other."
    subjects: [sun, halo]
    who: "ring-keeper"
    wants: "to be the only one"
    gp: 100

  - name: "The Flag Line"
    when: ice
    to: living
    landmark: "**Red flags on canes** mark a safe way over the snow, one every fifty paces."
    hidden: "After the ninetieth, the holes are fresh. The line now bends towards a hidden crevasse <dodge 3d6>."
    secret: "Six wreckers live at the bottom, with nets. They sell what they catch at {there}, and {ransom the living|eat the mules|leave the living on the ice}."
    echo: "A stall sells second-hand furs, all from {here}, and all torn in the same way."
    rumour: "Keep to the flags at {here} and you cannot go wrong."
    truth: false
    subjects: [flag, wrecker]
    foes: [{creature: bandits, number: 6, name: "Wreckers", layer: secret}]
    hoard: "on ice shelves at the bottom of the crevasse"

  - name: "The Moss Mice"
    when: ice
    landmark: "Some hundreds of **balls of green moss** lie on the bare ice, in formation. A woman with a crook is watching them."
    hidden: "They roll an inch a day, all together. {person} has driven them eleven yards this year, and fears a stampede."
    secret: "They always roll away from the next crevasse to open, and one in a dish will warn of any pit. She wants 25 gp each. All this week they have been leaving her hut."
    subjects: [moss, herd]
    tone: comic
    who: "moss-herd"
    wants: "help in heading off the herd"

  - name: "The Bleeding Cliff"
    when: ice
    landmark: "A **red stain** five storeys high pours slowly from a crack in the ice."
    hidden: "It is salt, and never freezes. A blade quenched in it {bites ghosts|never rusts|burns the cold-blooded} for a month, and smiths pay 30 gp a keg."
    secret: "A frost dragon lies far inside with a spear in it. Drawing the spear ends the trade, and earns one favour, precisely worded."
    rumour: "The glacier is wounded at {here}."
    truth: true
    subjects: [blood, dragon]
    foes: [{creature: frost-dragon, but: [wounded], layer: secret, peaceful: true}]

  - name: "The Copper Man"
    when: ice
    to: living
    landmark: "A **leathery man** in a grass cloak has melted out of the ice to the waist. He holds a copper axe."
    hidden: "There is an arrow in his back. He asks by signs for {a drink|his son|help in getting out}, and does not know how long it has been."
    secret: "The same fletching is still used by one family at {there}. He would settle for a blood price and a grave, and knows where 300 gp of copper lies."
    echo: "One family fletches its arrows with jay's feathers, and has always avoided {here}, without knowing why."
    subjects: [corpse, arrow]
    gp: 300
    foes: [{creature: bog-body, name: "Copper man", layer: landmark, peaceful: true}]

  - name: "The Burning Glass"
    when: ice
    landmark: "A **lens of polished ice**, twelve feet across, stands in a frame of bones. A melted groove runs away from it."
    hidden: "At noon it will fire anything within a mile <dodge 4d6>. Its maker, {person}, polishes it with bare hands, and has four fingers left."
    secret: "The groove is a canal, aimed at {a frozen sweetheart|a buried town|an enemy's roof}, and is a week from done. The maker will not last the week."
    subjects: [lens, hermit]
    who: "lens-grinder"
    wants: "someone to finish the work"

  - name: "The Exorcised Ice"
    when: ice
    to: living
    landmark: "A row of **holy posts** stands before the glacier's snout. Older rows lie flattened under it."
    hidden: "Each year a priest commands the ice to retire. This year it has, by a mile, and he is terrified."
    secret: "It has gone back to take a run at {there}. The only thing that it respects is {a good lawyer|its mother|being asked nicely}, and there is a month in which to try."
    echo: "The priest who turned back {here} is being called a saint, and has packed a bag."
    subjects: [exorcism, glacier]
    tone: comic

  - name: "The Yeti's Mirror"
    when: ice
    to: living
    landmark: "A **camp made wholly of snow** stands on the snowfield: tents, kettle, boots, and a snow fire."
    hidden: "A yeti copies every party that passes, to the life. The latest group shows {one figure stabbing another|a captive in a sack|someone burying a box}."
    secret: "It is a true record, and the party has gone on to {there}. The yeti attacks anyone who spoils its work, or will not keep still."
    echo: "Some travellers lately come by way of {here} are spending freely, and are one fewer than their beds."
    subjects: [yeti, imitation]
    foes: [{creature: yeti}]
    hoard: "in a snow strongbox, among snow coins"

  - name: "The Kings' Shelf"
    when: ice
    to: living
    landmark: "A gallery cut in an ice wall holds **eleven seated kings**, perfectly fresh. A twelfth chair is empty."
    hidden: "By their law a king reigns until he rots. Petitions are left in their laps, and the one that {falls off|frosts over|is gone by morning} is granted."
    secret: "Their chamberlain does it all, and has ruled {there} for forty years. The crowns are worth 900 gp, and three of the kings would notice."
    echo: "Hard cases are sent up to the kings at {here}, whose judgments favour one family."
    subjects: [king, tomb]
    gp: 900
    foes: [{creature: wight, number: 3, name: "Cold kings", but: [freezing], layer: secret, peaceful: true}]
    below:
      built: tomb
      fall: frost
      cause: "The kings were moved outward as the ice closed the inner galleries."
      way: "open"
      way_in: "A passage opens behind the twelfth chair."
      secret: {name: "Whispering Closet", shows: [bench, shelves], seen: "A **fur-lined seat** faces a row of speaking tubes", retold: "The kings' chamberlain answers the petitions from here, and has ruled {there} for forty years.", text: "He is away by day; his file of bribes would ruin him. The eleven crowns are worth 900 gp, and three of the kings come after whoever takes one."}
      clues: ["a petition with a price pencilled on it", "a chamberlain's note: *leave the crowns alone; three of them still notice*", "a fine line, for making a dead king nod"]

  - name: "The Sail Sledges"
    when: ice
    landmark: "Long **double scratches** cross a plain of bare ice, curving like a skater's. A mast shows behind a hummock."
    hidden: "Nine pirates in two sledges under sail run down travellers. They cannot go upwind, or over ashes."
    secret: "A sledge is worth 200 gp, and crosses ice at thrice a horse's pace. Their {prisoners|plunder and prisoners|last six captives} lie in an ice cave, and will freeze if the crews do not come back."
    rumour: "There are pirates at {here}, a long way from any sea."
    truth: true
    subjects: [sledge, pirate]
    gp: 400
    foes: [{creature: pirates, number: 9, name: "Ice pirates"}]
    hoard: "in the sledges, as ballast"

  - name: "The Extra Walker"
    when: ice
    to: wild
    landmark: "A **line of footprints stands up** from the snow on little pillars, where the wind has cut away the rest."
    hidden: "Whoever follows them in bad weather finds one more in the party, just out of sight, who takes a turn at the load."
    secret: "It leads truly to shelter, near {there}. If anyone counts aloud it must go, and take someone with it <resist: follow>."
    echo: "A body lies ten paces short of it. Its boots match the footprints at {here}."
    subjects: [ghost, blizzard]
    arrival: "A sound stone refuge stands near {spot}."
    foes: [{creature: ghost, name: "Extra walker", peaceful: true}]

  - name: "The Locust Band"
    when: ice
    to: living
    landmark: "A **brown stripe**, a yard thick, runs through the ice cliff. Ravens queue along it."
    hidden: "It is locusts, from a swarm that came down here in another age. They are good eating, and a sackful is a week's food."
    secret: "One in ten revives in a warm pack. A trader has taken six sledge-loads to {there}, as hen food."
    echo: "Sacks of frozen locusts from {here} are stacked beside the bakehouse, and have started to rustle."
    subjects: [locust, thaw]
    echo_foes: [{creature: crawling-swarm, name: "Thawed locusts", but: [flies]}]

  - name: "The Frost Loom"
    when: ice
    landmark: "**Sheets of hoar frost** hang on lines between ice pillars, patterned with ferns."
    hidden: "A frost spirit makes the designs for all the world's windows here, and has run out of ideas. It pays 50 gp in diamonds that keep only below freezing, or a favour, for any new leaf."
    secret: "It will put a message on any window in the land, overnight. It freezes solid whoever says that they all look alike <endure 3d6>."
    subjects: [frost, weaver]
    foes: [{creature: frost-spirit, but: [speaks], peaceful: true}]
    tone: comic
  - name: "The Whumping Field"
    when: ice
    landmark: "A smooth slope is posted with **boards showing a finger laid to lips**. Carriers cross it in felt overshoes, with their mules gagged."
    hidden: "Any shout brings down the whole face <dodge 4d6 half>. Enemies meet here to talk, since neither dare raise a voice."
    secret: "Four robbers work the crossing openly, since nobody dares cry out. One of them has {a cough|a horn|a baby}, and makes sure that it is seen."
    subjects: [snow, silence]
    foes: [{creature: thieves, number: 4, name: "Robbers", layer: secret}]
    hoard: "in a snow hole, above the line of the fall"

  - name: "The Cold Cells"
    when: ice
    to: living
    landmark: "Rows of **numbered iron rings** are set in the ice. Under each, a dim shape hangs head down."
    hidden: "Convicts are frozen here for a term of years, and thawed when it ends. They are awake."
    secret: "The warder has lost the list, and thaws whoever is paid for, at 50 gp. Number nine, from {there}, was given a month, {thirty years ago|for another's crime|and was with child}."
    echo: "Someone is saving up to have number nine let out at {here}, and has 31 gp."
    rumour: "They have no gallows near {here}, and people beg for one."
    truth: true
    subjects: [prison, sentence]
    tone: dark

  - name: "The Snowed Steeple"
    when: ice
    landmark: "A **weathercock** stands a foot above the snow, and turns against the wind."
    hidden: "There is a steeple under it, and a stair. The village below was roofed over as the snow rose, and lived in for sixty years."
    secret: "They burned the pews, the looms and at last the props. Their 400 gp is untouched, and the frost that they kept out has moved in."
    subjects: [village, steeple]
    gp: 400
    foes: [{creature: frost-spirit, layer: secret}]
    hoard: "in the last room that had a fire"
    below:
      built: storehouse
      fall: frost
      cause: "The village roofed its streets against the snow, and ran out of things to burn."
      way: "stairs"
      way_in: "The steeple stair winds down to the buried streets."
      secret: {name: "Last Hearth", shows: [hearth, bench], seen: "A **hearth** is laid with a cradle, broken small, and has never been lit", retold: "The frost that the villagers kept out has moved in, and sits on their 400 gp.", text: "It attacks anyone warm who comes near the money. Nobody could bear to burn the cradle; if it is lit, the frost must leave for good."}
      clues: ["a child's drawing of a fire, and a white man running from it", "a last note: *one more fire would drive it out, but there is only the cradle*", "a purse, frozen shut, with *it sits on the money* scratched on the clasp"]

  - name: "The Seal's Road"
    when: ice
    landmark: "**Dried seals** lie along the ice at intervals, far from any water, all pointing inland."
    hidden: "One is alive, and still going. She can speak, and says that there is {a sea under the ice|a skin of hers up there|a calf crying}, which they can all hear."
    secret: "She is right. It is a mile further than any has got, down a crack, and for a lift there she will give a pearl worth 200 gp."
    subjects: [seal, pilgrimage]
    gp: 200
    foes: [{creature: seal-folk, name: "Crawling seal", but: [wounded], peaceful: true}]

  - name: "The Pole of Cold"
    when: ice
    landmark: "Two **flags** stand forty paces apart, each beside a tent. A path between them has been carefully not trodden."
    hidden: "Two explorers have each found the coldest place in the world. Either will pay 100 gp for a favourable opinion, given after a night outdoors <endure 2d6>."
    secret: "It is actually in their shared privy, where a small white demon {freezes flames to suck|stops spells in mid-air|is trying to sleep}. Their guide has known for years."
    subjects: [cold, rival]
    tone: comic
    gp: 100
    foes: [{creature: frost-spirit, name: "White demon", layer: secret, peaceful: true}]
  - name: "The Hanging Breath"
    when: ice
    landmark: "**Clouds of frozen breath** hang at waist height over the snow, in a trail, and tinkle when touched."
    hidden: "They are a frost wolf's, and show where it has been for a week. Each bursts if jarred <dodge 1d6>, and can be carried in wool and thrown."
    secret: "The trail loops round every camp site, closer each time. It is {blind, and hunts by warmth|looking for its stolen cub|herding travellers to its lame mate}."
    subjects: [wolf, breath]
    foes: [{creature: frost-wolf}]
    hoard: "in a cave hung with its own breath"

  - name: "The Soot Sowers"
    when: ice
    landmark: "Acres of the glacier have been **raked black with soot**. People with baskets are spreading more."
    hidden: "They are melting down to their ancestors' farms, at a yard a year. They buy soot at 1 gp a sack, and have just uncovered a chimney."
    secret: "It is warm. The ancestors {never left, and hate the light|left something in charge|have been trying to signal for a century}."
    rumour: "There are people at {here} who farm the ice, and sow it black."
    truth: true
    subjects: [soot, thaw]

  - name: "The Mammoth Gate"
    when: ice
    landmark: "Two **frozen mammoths** stand face to face in an ice cliff, their tusks meeting over a door of blue ice."
    hidden: "The door has no lock, and melts at the touch of a bare hand held there for a minute <endure 1d6>. It heals in an hour."
    secret: "Inside, a frost giant keeps {the last of every animal|one day from every winter|her drowned sons}, and 2,000 gp in ivory. She is out on 4 in 6, and counts the handprints."
    subjects: [mammoth, door]
    gp: 2000
    foes: [{creature: frost-giant, layer: secret}]
    hoard: "on shelves twenty feet up"

  - name: "The Last Depot"
    when: ice
    to: living
    landmark: "A **cairn with a black flag** marks a store of food and oil. The casks are full of stones."
    hidden: "Tracks show that one man came back early, and alone. A note says that six more are due on the ninth, with nothing left."
    secret: "That is in two days. He is at {there}, selling the oil and telling how they died."
    echo: "The only survivor of an expedition beyond {here} has a good deal of oil to sell."
    subjects: [cache]

  - name: "The Warm Crevasse"
    when: ice
    landmark: "**Steam** rises from one crevasse, and a ladder of bones goes down it."
    hidden: "Outcasts live on a ledge round a hot spring, and take in anyone who has been left to die. They have no other law."
    secret: "The ice is closing, a hand a week. They have 250 gp from dead men's packs for whoever wins them a pardon, and will otherwise come out armed."
    subjects: [outcast]

  - name: "The Frozen Bell"
    when: ice
    landmark: "A **bell** hangs in clear ice, ten feet down, caught in mid-swing."
    hidden: "Its note is frozen round it, and a chip, thawed, sounds loudly enough to bring down a slope <dodge 3d6>. Chips sell for 25 gp."
    secret: "It was ringing an alarm. If the whole note is let out, the garrison below will answer it, and they are sixty."
    subjects: [bell]
