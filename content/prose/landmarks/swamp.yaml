landmarks:
  - name: "The Cypress Knees"
    when: swamp
    to: wild
    who: "knitter"
    landmark: "Hundreds of **knobbed roots** stand out of the black water, each carved with a face and wearing a knitted cap."
    hidden: "{person} knits one for every traveller lost here. A fresh knee has come up, not yet carved."
    secret: "Knees rise three days before the death. This one already has the look of a {trapper|midwife|pedlar} near {there}."
    echo: "A frightened traveller carries a knitted cap from {here}, and will pay for three days' protection."
    subjects: [root, omen]
    climates: [mild, hot]
    wants: "to knit one cap fewer"
    arrival: "A traveller sits with their back against {spot}, clutching a woollen cap."

  - name: "Twelve Logs"
    when: swamp
    to: living
    landmark: "Twelve **logs** lie side by side across a channel, making a handy bridge. A boy sits near by with a bucket of offal."
    hidden: "Seven are alligators. For a coin he feeds them first, and for two he says which."
    secret: "The largest swallowed a courier from {there}, with his steel dispatch case. She coughs things up for {music|salt|pepper}."
    echo: "An officer offers 120 gp for a dispatch case, last seen halfway across the bridge at {here}."
    rumour: "There is a good sound log bridge at {here}, whatever the boy tells you."
    truth: false
    subjects: [alligator, bridge]
    climates: [mild, hot]
    gp: 120
    foes: [{creature: crocodile, number: 7, name: "Alligators"}]
    hoard: "none"

  - name: "Greybeard Hall"
    when: swamp
    landmark: "**Hanging moss** curtains a ring of huge trees, and has been plaited into hammocks. Grey shapes lie in some of them."
    hidden: "A night here ages the sleeper a year <resist: fail to wake unaided>, and teaches what a year's study would have."
    secret: "The wisest sleeper is a child of {six|eight|ten}, who lay down last spring. Her mother wants her woken."
    rumour: "You can learn a trade overnight at {here}, if you can spare the time."
    truth: true
    subjects: [moss, sleep]

  - name: "The Snapper's Tongue"
    when: swamp
    landmark: "A **pink, naked arm** waves for help from the middle of a scummy pool, between two rows of pointed stakes."
    hidden: "The arm has no fingernails. The stakes are the jaws of a turtle thirty feet long."
    secret: "A shrine with a golden roof, worth 900 gp, stands on its shell. It cannot move while its mouth is propped open."
    rumour: "A girl has been drowning at {here} for days, and nobody will help her."
    truth: false
    subjects: [turtle, lure]
    climates: [mild, hot]
    gp: 900
    foes: [{creature: giant-tortoise, name: "Great snapper", but: [giant, swims, swallows]}]
    hoard: "none"

  - name: "The Runaways' Hummock"
    when: swamp
    to: wild
    who: "swamp guide"
    landmark: "Smoke rises from an island screened by **living palisades**. Every channel towards it is blocked by a fallen tree."
    hidden: "The trees are hinged. Sixty escaped bondsmen live here, and trade {honey|furs|fever bark} for iron."
    secret: "Their guide, {person}, has been caught and is held near {there}. She has not talked yet."
    echo: "Slave-catchers are camped here with a silent prisoner, and offer 100 gp for a way into {here}."
    subjects: [runaway, island]
    creature: hunter
    wants: "to be freed before she talks"
    arrival: "Hounds are tied round a camp near {spot}."
    foes: [{creature: militia, number: 20, name: "Runaways", peaceful: true}]
    echo_foes: [{creature: slaver, number: 6, name: "Slave-catchers"}]
    tone: dark

  - name: "The Sinker Logs"
    when: swamp
    landmark: "Divers are chaining **black logs** on the bottom, and floating them up with barrels. One log has iron bands."
    hidden: "The timber never burns, and fetches 50 gp a trunk. The banded one is hollow, and warm."
    secret: "It holds a fire spirit, sunk here on purpose. The sawyer means to open it tomorrow."
    rumour: "Fireproof timber is raised at {here}, and one log should have been left down."
    truth: true
    subjects: [log, fire]
    gp: 150
    foes: [{creature: salamander, name: "Fire spirit", layer: secret}]
    hoard: "none"

  - name: "The Still"
    when: swamp
    who: "distiller"
    landmark: "Copper pipes wind through a **hollow tree**, which drips into a jug. Every shutter of the hut beside it is nailed up."
    hidden: "The liquor, 5 gp a jug, lets one see in the dark, but for a day one is blind in light."
    secret: "{person} has drunk it for years, and has seen what stands round the swamp at night. He offers the still for an escort."
    subjects: [still, sight]
    wants: "help to move house before dark"

  - name: "The Showboat"
    when: swamp
    to: living
    landmark: "A **floating theatre** rots among the trees, with moss for curtains. The benches are full of frogs, all facing the stage."
    hidden: "They throw 100 gp of pearls at a good performance, and themselves at a bad one."
    secret: "They were the last audience, changed by a heckled conjuror now at {there}. A happy ending would restore them."
    echo: "A retired conjuror will not eat frogs' legs, and grows defensive if anyone mentions {here}."
    rumour: "The frogs at {here} pay better than any audience in the province."
    truth: true
    subjects: [theatre, frog]
    tone: comic
    gp: 100
    foes: [{creature: giant-frog, number: 10, name: "Playgoing frogs", layer: landmark, peaceful: true}]

  - name: "The Green Lid"
    when: swamp
    landmark: "**Duckweed** covers the water so smoothly that it looks like a lawn. A cloth is spread on it, with bread and meat."
    hidden: "The dishes stand on long poles <dodge: plunge through the weed>. A winch and a drying rack are hidden behind a tree."
    secret: "A hag drowns the hungry for their clothes, and has 500 gp of them. In each suit she passes for its owner."
    rumour: "There is a fine dry lawn at {here}, where a lady feeds all comers."
    truth: false
    subjects: [hag, lure]
    gp: 500
    foes: [{creature: hag, but: [swims], layer: secret}]
    hoard: "none"

  - name: "The Drum Tree"
    when: swamp
    to: wild, wet or wooded
    who: "message drummer"
    landmark: "A **swollen, hollow tree** booms when struck. Two clubs hang from it, and other trees answer from far away."
    hidden: "The drummer, {person}, sends ten words across the swamp for 1 gp. Lately the replies have been odd."
    secret: "The next drummer, near {there}, was eaten a month ago. What ate him has learnt the code, and has been asking where people sleep."
    echo: "Something with too many elbows beats a hollow log, asking {here} to send somebody over."
    subjects: [drum, message]
    wants: "to know who is answering"
    arrival: "A hollow log booms near {spot}, with nobody in sight."
    echo_foes: [{creature: tentacled-horror, name: "Thing with too many elbows", but: [speaks]}]

  - name: "The Stilt Graves"
    when: swamp
    to: living
    landmark: "**Coffins are moored to the trees**, and rise and fall with the water. Each has a name on the bow."
    hidden: "Families visit by punt. One rope has been {cut|gnawed|untied from inside}, and a lane runs off through the duckweed."
    secret: "It is being paddled to {there}, a mile a night, by someone who was not dead when the lid went on."
    echo: "A widower has moved his bed upstairs, and asks all comers how the water stands at {here}."
    subjects: [coffin, flood]
    echo_foes: [{creature: drowned-dead, peaceful: true}]

  - name: "The Crawfish Chimneys"
    when: swamp
    landmark: "**Mud chimneys** as high as a man stand among the trunks. Some have things built into them: a spoon, a buckle, a jaw."
    hidden: "They are capped a day before any flood. The tallest is studded with {coins|temple plate|a whole suit of mail}, worth 200 gp."
    secret: "Three crayfish as long as punts are competing for a mate. They will trade anything for something blue, or take it."
    subjects: [crayfish, mud]
    climates: [mild, hot]
    gp: 200
    foes: [{creature: giant-crab, number: 3, name: "Great crayfish", layer: secret}]
    hoard: "built into the chimneys"

  - name: "The Bottle Cypress"
    when: swamp
    landmark: "A dead cypress is hung with **blue bottles**, which moan when there is no wind."
    hidden: "Each has caught something on its way to the cabin behind. The owner, {person}, sells them as missiles, at 20 gp <resist: flee>."
    secret: "They are all the same ghost, in pieces: {her husband|her twin|the rightful owner}. There is one bottle to go, and the bough is cracking."
    subjects: [bottle, spirit]
    climates: [mild, hot]
    who: "root doctor"
    creature: witch
    foes: [{creature: ghost, layer: secret}]
    hoard: "none"

  - name: "The Black Water Cask"
    when: swamp
    landmark: "Coopers are filling casks from a **pool as dark as tea**, among the roots."
    hidden: "It stays sweet for years, and ships pay 5 gp a cask. Whoever drinks only this does not age, and slowly turns brown."
    secret: "The foreman is two hundred, and leather right through. He wants to {be let die|find his first crew|see his own grave}, and clear water would do it in a week."
    rumour: "The water at {here} never goes bad, and nor do those who drink it."
    truth: partly
    subjects: [water, sailor]

  - name: "The Heron Tenement"
    when: swamp
    landmark: "One tree holds **three hundred nests**, and a small house. Everything is white."
    hidden: "The hermit in the house has been taken for a slow chick, and is fed by force. He has not been able to refuse a frog in six years."
    secret: "They have decided that it is time he flew. He offers {a true prophecy|his psalter|the way through the swamp} for a mattress, by tomorrow."
    subjects: [heron, egg]
    tone: comic
    foes: [{creature: giant-heron, number: 2, peaceful: true}]

  - name: "The Knee-Deep Mansion"
    when: swamp
    landmark: "A **pillared house** has sunk to its upper windows. Candles are lit in the attics, and dinner is at eight."
    hidden: "The family move up a floor every ten years, and do not refer to it. Guests are asked to fetch things from {the library|the nursery|the cellar}, as if it were nothing."
    secret: "The silver, worth 500 gp, is in the dining room, along with the four relations who would not move."
    subjects: [mansion, bride]
    tone: comic
    gp: 500
    foes: [{creature: drowned-dead, number: 4, name: "Elder relations", layer: secret}]
    hoard: "on the dining table, two floors under"
    below:
      built: palace
      fall: flood
      cause: "The house sank a storey at a time, and the family shut each door behind them."
      way: "stairs"
      way_in: "The attic stairs lead down to floors where the air is trapped."
      secret: {name: "Surveyor's Room", shows: [bed, table], seen: "A **skeleton with a spirit level** is locked in a guest room", retold: "Four dead relations who would not move upstairs keep the silver, worth 500 gp, and have brought it here to count.", text: "They attack anyone who mentions damp or touches a spoon. The surveyor's report says that a lever behind the bed raises the house; it does, in an hour, and they then give up the silver in embarrassment."}
      clues: ["a house rule: *nobody is to mention the damp*", "a surveyor's card: *it can be raised, if they would only let me out of the guest room*", "a dancing slipper, soled with cork"]

  - name: "The Ninety-Seventh Drinker"
    when: swamp
    to: living
    landmark: "A **round, deep pool** is kept clear of weed, with a slide on one side. Deer and wildcats drink together."
    hidden: "An old alligator digs it, and in dry years it is the only water. She takes one drinker in a hundred, and has had ninety-six since the last."
    secret: "A hunter at {there} has been offered 200 gp for her hide. Without her the hole will silt, and everything that drinks here will come to the village well."
    echo: "A hunter is forging a hook as long as his arm, for use at {here}."
    subjects: [alligator, drought]
    climates: [mild, hot]
    gp: 200
    foes: [{creature: giant-crocodile, name: "Old alligator", peaceful: true}]

  - name: "The Ghost Orchid"
    when: swamp
    landmark: "A **white flower** hangs in the air beside a trunk, with no leaves or stem. Three platforms have been built facing it."
    hidden: "On each is a collector, with a crossbow trained on the others. It is worth 400 gp once it has set seed, and none has slept for days."
    secret: "The only moth that can serve it is {in one collector's jar|dead|as big as a door, and due tonight}. Each will hire the party against the rest."
    subjects: [orchid, collector]
    climates: [mild, hot]
    gp: 400
    foes: [{creature: archer, number: 3, name: "Collectors", layer: landmark, peaceful: true}]

  - name: "The Shingle Splitters"
    when: swamp
    to: living
    landmark: "An **island made of wood shavings** rises among the stumps, with a bunkhouse on top."
    hidden: "Six men send out the shingles of twenty, and the overseer orders food to match. He takes care to count nobody."
    secret: "The rest are runaways, who live in the hollow trees. A new overseer is coming from {there}, and he is said to be thorough."
    echo: "A keen young clerk has noticed how much pork is sent to {here}."
    subjects: [shingle, outlaw]

  - name: "The Fire Ant Raft"
    when: swamp
    landmark: "A **rust-red mat**, ten feet across, drifts between the trees. It looks like firm ground."
    hidden: "It is ants, locked leg to leg <endure 2d6>. They board anything that touches them. On top rides {a crown|a sleeping baby, unharmed|a dry, sealed letter}."
    secret: "They want only land. Whoever tows them to some is never stung again, and may once call them down on a house."
    subjects: [ant, raft]
    climates: [mild, hot]
    foes: [{creature: crawling-swarm, but: [swims, venomous], layer: landmark}]
    hoard: "none"

  - name: "The Frog Chorus Master"
    when: swamp
    to: wild
    landmark: "A man in a punt is **conducting the frogs**. They are in four parts, and nearly have it."
    hidden: "{person} has given nine years to one anthem. He lacks a bass, and offers 80 gp for one."
    secret: "Sung right, it {brings forty days' rain|turns every prince back|raises a drowned chapel}. The frogs know, and have sent their bass to hide near {there}."
    echo: "The bass that is wanted at {here} weighs as much as a cow, and does not care for music."
    subjects: [frog, choir]
    tone: comic
    arrival: "The ground shakes near {spot} at dusk, on one low note."
    who: "choirmaster"
    wants: "a bass"
    gp: 80
    echo_foes: [{creature: giant-toad, but: [greater]}]

  - name: "The Blazed Channels"
    when: swamp
    landmark: "Five **channels** part among identical trees. Each is marked with an arrow and the words THIS WAY."
    hidden: "Rival guides put them up. The true one is where {the weed is parted|the fish go|the moss hangs shortest}, and the rest come back here in a day."
    secret: "The guides, three brothers, wait until a party has eaten its food, and then name a price. Their last party could not pay, and is still going round."
    subjects: [channel, guide]
    foes: [{creature: thugs, number: 3, name: "Guides", layer: secret, peaceful: true}]

  - name: "The Burning Island"
    when: swamp
    landmark: "**Smoke seeps from the ground** of a wooded island, and the trees lean inward. It is pleasantly dry."
    hidden: "The peat has been alight for years, and the crust is thin <dodge 3d6>. Eggs of all kinds have been left round the edge to hatch."
    secret: "One, as big as a barrel, was laid by {a hydra|a wyvern|nothing that anyone saw}, and has a day to go. It would fetch 300 gp today."
    subjects: [peat, fire]
    gp: 300

  - name: "The Moss Men"
    when: swamp
    to: living
    landmark: "**Shaggy grey figures** stand waist deep among the trunks, in a line, with the remains of a rope between them."
    hidden: "They are a chain of convicts, left here by a guard who went for help. The moss has kept them going."
    secret: "They wade after any light, and add its bearer to the rope. The guard lives at {there}, and still has the key."
    echo: "An old turnkey wears a rusty key round his neck, and means to go back to {here} one of these days."
    subjects: [moss, deserter]
    tone: dark
    foes: [{creature: zombies, number: 7, name: "Mossed convicts", but: [plant, grabs]}]
    hoard: "none"

  - name: "The Floating Shop"
    when: swamp
    landmark: "A **shop on a raft** is wedged between two trees, which have grown a good deal since. A sign says BACK SOON."
    hidden: "Customers have served themselves for years, and left the money. There is 180 gp in the jar, and the stock is always fresh."
    secret: "A family of raccoons runs it, and does the ordering. They give no credit, and follow a thief to the ends of the earth."
    rumour: "There is a shop at {here} with the cleanest goods you ever saw."
    truth: true
    subjects: [shop, pedlar]
    tone: comic
    gp: 180

  - name: "The Lamp in the Tree"
    when: swamp
    landmark: "A **swollen tree** has a door at the waterline, just wide enough for a canoe. Inside is a dry shelf, and a lamp."
    hidden: "Travellers sleep here safely, and carve their names. The last nine names are in the same hand."
    secret: "The tree closes on one guest in ten <struggle 2d6: be shut in>, and takes a month over it. The lamp is filled by a man who collects the buckles; the last guest is still tapping."
    subjects: [tree, bear]
    foes: [{creature: smuggler, name: "Lamp-filler", layer: secret}]
    hoard: "in his canoe"

  - name: "The Beavers' Roof"
    when: swamp
    to: living
    landmark: "A **beaver lodge** as big as a barn has doors, oars and a cradle woven into it. Smoke comes from the top."
    hidden: "A woman lives inside, whom they took from a flood as a child. For an iron axe she has them drain or drown any acre."
    secret: "Their next dam will put {there} under water. She knows that it is where she was born, and that nobody came to look for her."
    echo: "The water is rising an inch a week, from the direction of {here}. One old man keeps a child's shoe, and will not move."
    subjects: [beaver, flood]
    climates: [cold]

  - name: "The Black Ice"
    when: swamp
    landmark: "One pool is roofed with **clear black ice** in all seasons. A sledge and team hang beneath it, still in full gallop."
    hidden: "The load is 500 gp in silver. The driver's eyes follow whoever walks above, and his whip points to the thinnest place."
    secret: "Any hole lets them out, at the speed they went in <dodge 3d6>. He gives half the load to whoever cuts it in front of the horses, and not behind."
    rumour: "There is a sledge full of silver under the ice at {here}."
    truth: true
    subjects: [sledge, ice]
    climates: [cold]
    gp: 500
    foes: [{creature: frozen-dead, name: "Driver", layer: landmark, peaceful: true}]

  - name: "The Winter Road"
    when: swamp
    to: living
    landmark: "**Spruce tops** stuck in the moss mark a road that exists only in frost. A wagon has sunk between each pair."
    hidden: "A toll keeper sounds it each morning, and hangs out a white rag if it will bear. The rag is nailed up."
    secret: "She lies under her own floor. The three men in her hut dive for the cargoes <struggle 2d6: break through>, and sell them at {there}."
    echo: "Water-stained goods are cheap here, and several carriers are overdue by way of {here}."
    rumour: "If the white rag is out at {here}, the road will bear."
    truth: false
    subjects: [road, wrecker]
    climates: [cold]
    foes: [{creature: bandits, number: 3, name: "Wreckers", layer: secret}]
    hoard: "drying in the loft of the toll hut"

  - name: "The Cranberry Dead"
    when: swamp
    landmark: "**Scarlet berries** grow on the moss in the shapes of forty sprawled men. Pickers work round the edges, on snowshoes."
    hidden: "A handful stops scurvy, and brings a dream of the ambush. All the dreams show one man running away with a box."
    secret: "He is the forty-first patch, a mile off, on 400 gp. His berries are white, and whoever eats one must flee the next fight <resist>."
    subjects: [berry, ambush]
    climates: [cold]
    gp: 400

  - name: "The Warm Hole"
    when: swamp
    landmark: "A **ring of open water** steams among dead spruces, crowded with swans that never fly south. Their feathers have come out."
    hidden: "A soak cures frostbite, and restores 1d6 hit points. Each one makes all other places feel colder."
    secret: "After three, a bather freezes anywhere else <endure 1d6: each day away>. The eel that warms it eats one captive a week, and its death frees them all."
    rumour: "Nobody who finds {here} ever wants to leave."
    truth: partly
    subjects: [spring, eel]
    climates: [cold]
    foes: [{creature: giant-eel, name: "Warm eel", but: [greater, fiery], layer: secret}]
    hoard: "in the bathers' clothes, heaped on the bank"

  - name: "The Midge Post"
    when: swamp
    to: living
    landmark: "A **stake with four thongs** stands on a hummock, in a grey smoke of midges. The man tied to it has stopped twitching."
    hidden: "He stole from a trap line, and has until dawn to live. Two trappers watch from beside a smudge fire."
    secret: "The thief was his son, at {there}. The trappers would take 60 gp, or the boy."
    echo: "A boy in new mink mittens asks every traveller whether they came by {here}, and what they saw."
    subjects: [midge, punishment]
    tone: dark
    climates: [cold]
    after: "A **stake with four cut thongs** stands on a hummock, beside the ashes of a smudge fire."
    foes: [{creature: hunter, number: 2, name: "Trappers", peaceful: true}]

  - name: "The Elk's Wallow"
    when: swamp
    landmark: "A **bull elk** stands in a pool, with a whole spruce island caught on his antlers. There is a hut on it."
    hidden: "The tenant pays her rent in water lilies. She sells passage across the swamp, wherever he happens to be going."
    secret: "He sheds next week. She offers her savings, 120 gp, for help in moving house to a younger elk."
    subjects: [elk, hut]
    tone: comic
    climates: [cold]
    gp: 120
    foes: [{creature: giant-elk, but: [giant], layer: landmark, peaceful: true}]
