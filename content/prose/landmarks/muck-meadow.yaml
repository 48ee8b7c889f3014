landmarks:
  - name: "The Turning Field"
    when: muck-meadow
    landmark: "A meadow is dry on one side of a line and flooded on the other. **The line moves**, at a walking pace, and fish fall out of it."
    hidden: "The water stands six feet high, with nothing holding it. A drowned village comes and goes with it."
    secret: "The village's 800 gp can be reached for the hour that the flood stands over it. Ten of its people bar the doors behind guests."
    subjects: [flood, village]
    gp: 800
    foes: [{creature: drowned-dead, number: 10, name: "Drowned villagers", layer: secret}]
    hoard: "none"

  - name: "Long Shanks"
    when: muck-meadow
    landmark: "Herders on **twelve-foot stilts** stride after their sheep, knitting as they go. They will not converse with anyone standing on the ground."
    hidden: "A day's lessons cost {a cheese|a song|a good knife}. Stilts halve the time spent crossing mire."
    secret: "From up there one sees the outline of a buried ship in the grass. They graze round it."
    rumour: "The shepherds at {here} are giants, and too proud to speak to travellers."
    truth: partly
    subjects: [stilt, ship]
    quiet: true
    below:
      built: tomb
      fall: desertion
      way: shaft
      way_in: "A day's digging at the ship's prow uncovers a hatch."
      secret: {name: "Steersman's Place", shows: [throne, bones], seen: "A **seated skeleton** holds a tiller, which is hard over", retold: "The buried ship is still under way, a yard a year, and its dead steersman is turning it clear of the herders' well.", text: "He is harmless, and nods if spoken to. If he or his gold torc, worth 100 gp, is moved, the tiller swings and the well is dry in a year."}
      clues: ["a clay model of a ship, with the tiller tied hard over", "a herders' plan of the ship's course, curving just clear of their well", "a knitted cap, with a label: *for the steersman, and keep her so*"]

  - name: "The Baked Column"
    when: muck-meadow
    to: living, not small
    landmark: "Thirty **armoured riders** stand sunk to the saddle in hardened muck, bones and banners upright. Larks nest in the helmets."
    hidden: "A mule at the rear carries {the pay|the war plans|a holy relic}. Its panniers can be reached only after rain."
    secret: "Rain frees the riders too. They gain ten yards each wet season towards {there}, with orders to burn it."
    echo: "A sentry is still paid to watch for cavalry from {here}, and swears that they have halved the distance."
    rumour: "The dead horsemen at {here} are nearer than they were in grandmother's day."
    truth: true
    subjects: [cavalry, rain]
    foes: [{creature: skeleton, number: 30, name: "Sunken riders", but: [armoured, slow], layer: landmark, peaceful: true}]

  - name: "The Green Drum"
    when: muck-meadow
    landmark: "An acre of **floating turf** ripples at every step. A jump at one edge tosses a sheep at the other."
    hidden: "A neat trapdoor is cut in the middle, with a rope going down into black water."
    secret: "Five smugglers hang their {brandy|silk|pepper} beneath, 300 gp of it, and feel every footstep from their hide at the rim."
    rumour: "The grass at {here} is the hide of a sleeping beast, and it twitches."
    truth: partly
    subjects: [turf, smuggler]
    gp: 300
    foes: [{creature: smuggler, number: 5, layer: secret}]
    hoard: "none"

  - name: "Cow Lane"
    when: muck-meadow
    to: wild
    landmark: "A white-faced **old cow** waits at the edge of a quagmire, wearing a collecting box. Hoofprints wander off across the worst of it."
    hidden: "For a coin she leads the safe way. For a button she leads the other way <struggle 1d6: be mired>."
    secret: "She empties the box near {there}, {way}, where her drover died. Six years of takings, 90 gp, lie on his bones."
    echo: "Coins are heaped on a drover's skeleton, among fresh hoofprints that come from {here}."
    rumour: "Pay the cow at {here}, and pay her in real money."
    truth: true
    subjects: [cow, guide]
    tone: comic
    quiet: true
    gp: 90

  - name: "The Sleeping Catch"
    when: muck-meadow
    landmark: "Diggers with spades are fishing a dry pasture, stacking **fish in clay cocoons** like loaves. Each one has a slow pulse."
    hidden: "A cocoon keeps three years and wakes in a bucket. They cost a silver piece each."
    secret: "One cocoon is six feet long. It holds a {knight|witch|bride} who learned the trick to escape a pursuer."
    rumour: "The clay lumps they dig at {here} are dragon eggs, and go for a song."
    truth: false
    subjects: [fish, cocoon]
    climates: [mild, hot]

  - name: "The Sinking Fair"
    when: muck-meadow
    to: wild
    landmark: "Striped **booth tops** poke from the grass in rows, and the upper third of a swing-boat creaks in the wind."
    hidden: "Slit any canvas and the stall below is whole, with air for a quarter of an hour <1d6: each minute after>."
    secret: "The fortune-teller left a day early, and now camps near {there}. She knows which booth held the takings, 260 gp."
    echo: "A fortune-teller camps alone on a raft, dry weather or wet, and sells plans of {here}."
    rumour: "A whole fair sank at {here}, and on still nights the dancing goes on."
    truth: partly
    subjects: [fair, mire]
    gp: 260

  - name: "The Running Meadow"
    when: muck-meadow
    to: wild
    who: "forewoman of mowers"
    landmark: "Sixty **mowers** sprint across the meadow with scythes, watched by a boy up a ladder who stares at one small cloud."
    hidden: "Forewoman {person} pays triple wages until it rains, when the whole field turns to soup."
    secret: "The cloud is tethered. A rival near {there} pays out the string a little every hour."
    echo: "A hay merchant sits paying out a string that rises into the sky towards {here}."
    subjects: [mower, cloud]
    tone: comic
    wants: "the hay in before it rains"

  - name: "The Horn Ring"
    when: muck-meadow
    landmark: "Wild cattle stand in a **ring, horns outward**, round a small boy. They have trampled the ground to soup."
    hidden: "A tiger has been circling for three days. The boy has lived on their milk, and does not want to be rescued."
    secret: "The tiger is his father, and only wants to take him home. He will be a tiger too, if he goes."
    subjects: [tiger, boy]
    after: "A **ring of trampled mire** has one dry tussock at its centre. Wild cattle come to it at dusk, and call."
    foes: [{creature: tiger-sons, name: "Tiger father", peaceful: true}, {creature: bull, number: 8, name: "Wild cattle", layer: landmark, peaceful: true}]
    climates: [mild, hot]

  - name: "Boot Harvest"
    when: muck-meadow
    to: wild
    who: "boot-gleaner"
    landmark: "Hundreds of **single boots** hang drying on a fence, sorted by size. Beyond it lies a very inviting short cut."
    hidden: "The gleaner, {person}, sells travellers their own boots back, and keeps whatever was hidden in them."
    secret: "One boot takes a stride of a mile. Its fellow is near {there}, on what remains of the owner."
    echo: "Half a skeleton lies here in one splendid boot, its toe pointing away from {here}."
    rumour: "One of the odd boots on the fence at {here} is worth a manor."
    truth: true
    subjects: [boot, mire]
    tone: comic
    wants: "the other boot"

  - name: "The Frog Spit Lamps"
    when: muck-meadow
    landmark: "At dusk, herders smear their cattle's horns with **glowing froth** from the grass. The herd moves off like a lit town."
    hidden: "It shines for three nights, and turns red over ground that will not bear weight."
    secret: "It also draws two giant owls, which is why the herders walk well behind their beasts."
    rumour: "Froth from the grass at {here} will show you where the mire is deep."
    truth: true
    subjects: [froth, owl]
    foes: [{creature: giant-owl, number: 2, layer: secret}]
    hoard: "none"

  - name: "The Lapwing's Lie"
    when: muck-meadow
    landmark: "A **wounded girl** limps away through the tussocks, crying for help and always staying just out of reach."
    hidden: "Her footprints have three toes. She limps hardest when anyone turns towards the lone tree."
    secret: "She is a bird-woman guarding four eggs, worth 100 gp each. She offers lifelong scouting to have them spared."
    rumour: "A lame girl at {here} lures men off to drown in the muck."
    truth: partly
    subjects: [bird, egg]
    gp: 400
    foes: [{creature: harpy, name: "Bird-woman", but: [timid], layer: landmark, peaceful: true}]

  - name: "Ploughman's Depth"
    when: muck-meadow
    landmark: "Two ox horns and a hat move slowly across the field, leaving a **fresh furrow** behind them."
    hidden: "The ploughman sank years ago and has not stopped. Lift the hat and he will chat."
    secret: "He has struck a {bronze door|stone coffin|gilded roof} down there, and will drag it up for a pint poured in daily."
    rumour: "The best ploughman in the country works at {here}, six feet down."
    truth: true
    subjects: [ploughman, furrow]
    tone: comic

  - name: "The Refuge Mound"
    when: muck-meadow
    to: wild, not wet
    landmark: "A steep **turf mound** rises from flat pasture, worn with paths of every width, from vole to bear."
    hidden: "Nothing hunts on it. In floods, wolves and lambs stand packed together, looking straight ahead."
    secret: "A man who did murder near {there} lives on top. Whoever strikes a blow here is thrown off into the mire <2d6>."
    echo: "A father keeps vigil at a cairn, offering 150 gp to have his son's killer coaxed off {here}."
    rumour: "No blow can be struck at {here}, by man or wolf."
    truth: true
    subjects: [refuge, murderer]
    quiet: true
    gp: 150

  - name: "The Butter Bank"
    when: muck-meadow
    to: wild, wet
    landmark: "Numbered pegs stud a black, wet field. A woman with a probing rod hauls up a **keg of butter** older than herself."
    hidden: "Herders deposit it as savings. Century-old butter heals burns overnight and fetches 80 gp a keg."
    secret: "The kegs drift underground and surface near {there}. Half the pegs mark nothing, and a wedding withdrawal is due."
    echo: "Kegs of very old butter nose up through the {ground}, each branded with a number and '{here}'."
    subjects: [butter, bank]
    tone: comic
    gp: 160

  - name: "The Mired Hearse"
    when: muck-meadow
    to: living
    landmark: "A **black hearse** is bogged to the doors, with six dead horses still straining. They gain a yard each night."
    hidden: "The coffin is empty, and has a living person's name on it. Its silver fittings are worth 500 gp."
    secret: "It is for a child at {there}, {way}, who will die when it arrives. It will take anyone who lies down in it instead."
    echo: "A sick child gets a little worse each night. Her father has been to {here}, and is carting stones to throw under some wheels."
    subjects: [hearse, child]
    tone: dark
    gp: 500
    foes: [{creature: horse, number: 6, name: "Dead horses", but: [undead], layer: landmark, peaceful: true}]

  - name: "The Crayfish Town"
    when: muck-meadow
    landmark: "Knee-high **mud chimneys** crowd the meadow in thousands, laid out in streets. A few of them are smoking."
    hidden: "The crayfish have discovered fire. They leave seed pearls out, 40 gp a season, in exchange for charcoal."
    secret: "They have just begun on iron. Sleepers here wake without {buckles|horseshoes|rivets}, and facing a very small catapult."
    rumour: "Tiny people live under {here}, and pay for charcoal in diamonds."
    truth: partly
    subjects: [crayfish, fire]
    tone: comic
    gp: 40

  - name: "The Glad Grass"
    when: muck-meadow
    to: wild, open or wooded
    landmark: "One patch of pasture is a brilliant, **unbitten green**. The cattle stand round its edge, drooling, and go no nearer."
    hidden: "It is a skin over bottomless slurry <struggle 2d6: sink>. A cut sod stays green and looks solid anywhere."
    secret: "Robbers have carted sods to {there} and laid them over a pit. They return for more each new moon."
    echo: "A square of lush lawn lies across the trail, covering a pit. Cart ruts lead to {here}."
    subjects: [turf, pit]
    echo_foes: [{creature: bandits, number: 5, name: "Robbers"}]

  - name: "The Rolling Manor"
    when: muck-meadow
    landmark: "A **farmhouse on rollers** stands at the end of a long scar in the grass, with twenty oxen in harness."
    hidden: "The family hauls it to whichever field is dry. Pushers get supper and a bed."
    secret: "Last move, they left the cellar behind, with grandfather in it and the {deeds|dowry|silver}. Nobody remembers which field."
    subjects: [farmhouse, cellar]
    tone: comic

  - name: "The Weather Hide"
    when: muck-meadow
    to: wild
    landmark: "A **whole ox hide** is stretched on a frame in the open, sagging on one side and drum-tight on the other."
    hidden: "Wet it and the meadow floods within the hour. Warm it and the ground bakes hard."
    secret: "It governs a mile around, wherever it stands. A brickmaker near {there} has offered 400 gp for it."
    echo: "A brickmaker sits among slumped, wet bricks, and wants an ox hide fetched from {here} by night."
    rumour: "Whoever holds {here} commands the weather of the whole province."
    truth: partly
    subjects: [weather, hide]
    gp: 400

  - name: "Kingcup Acre"
    when: muck-meadow
    landmark: "**Marsh marigolds** grow here in the shape of a sprawled man, eighty feet from crown to heel."
    hidden: "Their pollen is real gold, a pinch to the acre. They grow thickest at one finger."
    secret: "The giant's ring lies ten feet down, worth 900 gp. His fist closes {when it rains|at dusk|at the touch of iron} <dodge hard 4d6>."
    rumour: "The flowers at {here} are solid gold, and free to anyone with a sickle."
    truth: partly
    subjects: [giant, ring]
    gp: 900

  - name: "The Mud Wrestlers"
    when: muck-meadow
    landmark: "**Two giants** lie locked together in the mire, grassed over to the shoulders. Every few minutes one of them grunts."
    hidden: "They are Wet and Dry, and the meadow floods or bakes as each gains. Either whispers an offer to passers-by."
    secret: "A well-placed crowbar would settle it for a century. Wet offers pearls and Dry offers gold, 1,000 gp; the graziers need both."
    subjects: [giant, weather]
    gp: 1000
    foes: [{creature: hill-giant, number: 2, name: "Wrestling giants", but: [rooted], layer: landmark, peaceful: true}]

  - name: "The Fluke Doctor"
    when: muck-meadow
    who: "liver-reader"
    landmark: "A shepherd's hut is hung with **sheep livers** on strings, each labelled. Yellow-eyed customers queue on a plank."
    hidden: "The tracks of the flukes spell words. {person} reads them for 5 gp and a sheep."
    secret: "Every liver this year says 'Let us into the reader'. He has begun to think it reasonable."
    subjects: [fluke, oracle]
    tone: dark
    wants: "somebody to tell him that it is not reasonable"

  - name: "The Rush Bearers"
    when: muck-meadow
    to: living
    landmark: "Girls are cutting rushes with **silver sickles**, under the eye of an armed aunt. One keeps dropping things near strangers."
    hidden: "Each dropped bundle is knotted in a pattern that means 'help'. They are to be walled into a convent."
    secret: "Only this one objects. Her lover at {there} has a boat, and has been told that she is dead."
    echo: "A young boatman wears mourning for a girl said to have drowned at {here}. Nobody showed him a body."
    subjects: [convent, lover]
    after: "A **bed of rushes** is cut in neat rows, and strewn with knotted bundles. The girls come back to it each week."
    foes: [{creature: veteran, name: "Armed aunt", layer: landmark, peaceful: true}]

  - name: "The Foal Bed"
    when: muck-meadow
    to: wild
    landmark: "Wet clay heaves in a hollow, and a **half-formed horse** strains out of it, forelegs free and hindquarters still mud."
    hidden: "Pulled clear by hand, it serves tirelessly until the first heavy rain. One ripens every month."
    secret: "A dealer has fired one in a kiln near {there}. It is waterproof, in agony, and loose."
    echo: "A terracotta stallion, scorched and screaming, runs down riders here. It quietens at the smell of clay from {here}."
    rumour: "Horses grow out of the ground at {here}, free to whoever pulls."
    truth: true
    subjects: [horse, clay]
    echo_foes: [{creature: warhorse, name: "Terracotta stallion", but: [stone, fast]}]

  - name: "The Steaming Rick"
    when: muck-meadow
    landmark: "A **haystack as big as a barn** steams in the drizzle. It was not built by anyone, and has a tail."
    hidden: "A marsh dragon has heaped it over her eggs, and lies inside. She leaves at dusk to feed, for an hour."
    secret: "There are four, worth 400 gp each. Opening the rick lets in air, and it bursts into flame within minutes <dodge 3d6 half>."
    subjects: [dragon, egg]
    gp: 1600
    foes: [{creature: young-dragon, name: "Marsh dragon", but: [swims]}]
    hoard: "none"

  - name: "The Liver Stone"
    when: muck-meadow
    landmark: "A **dark, wet boulder** stands in the pasture. Sick cattle are led round it, and leave with shining coats."
    hidden: "It takes in any disease that is rubbed on it, and has doubled in size within memory."
    secret: "It has begun to crack. It could be sledged away and sunk deep, very gently, before it bursts <endure hard: take a wasting sickness>."
    rumour: "{here} cures any sickness, and destroys it for good."
    truth: partly
    subjects: [disease, boulder]

  - name: "The Grazing Hummocks"
    when: muck-meadow
    landmark: "A row of four **grassy hummocks** crosses the pasture, each as big as a cottage. Cattle skulls lie in front of them."
    hidden: "They are snapping turtles, and strike at anything within five paces. From behind, they can be climbed in safety."
    secret: "The oldest has a shrine on her back, with a jade lamp worth 700 gp. She submerges when it rains."
    subjects: [turtle, lamp]
    climates: [mild, hot]
    gp: 700
    foes: [{creature: giant-tortoise, number: 4, name: "Snapping turtles", layer: landmark}]
    hoard: "none"

  - name: "The Frog Rain"
    when: muck-meadow
    to: wild, wet
    landmark: "**Buckets and upturned hats** cover a low field. Their owners shelter under doors, watching the sky."
    hidden: "Every shower here brings frogs, and now and then {a spoon|a slipper|a chessman} or other small belonging."
    secret: "A whirlwind near {there} supplies it all. Anyone who steps in lands here, in soft mud, usually alive <dodge 2d6>."
    echo: "A tame whirlwind stands over a pond, sucking up frogs and flinging them towards {here}."
    rumour: "It rains frogs at {here}, and once it rained a pedlar."
    truth: true
    subjects: [frog, whirlwind]
    tone: comic

  - name: "The Sinking Bride"
    when: muck-meadow
    landmark: "A woman in a **cloth-of-gold gown** stands sunk to the waist, fifty paces out. She is going down an inch a minute."
    hidden: "The gown is worth 900 gp, and is what is sinking her. Her hands are tied beneath it."
    secret: "She is a gift to the mire, and twenty of her kin are watching from the rushes. If it is cheated, it takes their pasture."
    subjects: [bride, sacrifice]
    tone: dark
    gp: 900
    after: "A **ring of trodden rushes** looks out on a smooth patch of mire, with gold threads on it. Another gown is being sewn."
    foes: [{creature: farmers, number: 20, name: "Kinsmen", layer: secret, peaceful: true}]

  - name: "The Salve Wallow"
    when: muck-meadow
    landmark: "Lame deer, mangy foxes and a grey-faced knight lie side by side in a pit of **blue mud**."
    hidden: "A night's soak closes any wound, provided the mud is left to dry on undisturbed."
    secret: "Bathers share one another's hurts equally <2d6: while the knight is in>. The knight has a mortal wound, and hides it while he urges others in."
    rumour: "The blue mud at {here} cures anything, and asks nothing for it."
    truth: partly
    subjects: [mud, wound]
    foes: [{creature: knight, name: "Wounded knight", but: [wounded], layer: landmark, peaceful: true}]

  - name: "The Wicker Wife"
    when: muck-meadow
    to: wild
    landmark: "A tall **woman of woven rushes** stands in the pasture, holding a pail. Cows line up before her unbidden."
    hidden: "She milks them at dusk and walks off with the pail, leaving no prints on the mire."
    secret: "She feeds a foundling near {there}, {way}. She is rotting, and needs someone who can weave or adopt."
    echo: "A plump toddler lives alone in a nest of rushes from {here}, and screams if carried off."
    subjects: [foundling, milk]
    foes: [{creature: scarecrow, name: "Wicker wife", layer: landmark, peaceful: true}]

  - name: "The Drainer's Folly"
    when: muck-meadow
    who: "drainage engineer"
    landmark: "Six **wind pumps** stand in a ring, each emptying its ditch into the ditch of the next."
    hidden: "The engineer, {person}, has noticed, but the investors have not. She pays well for admiring remarks."
    secret: "The circling water has opened a shaft at the centre, with stairs in it that nobody here built."
    rumour: "All the land round {here} will be dry wheatfield by harvest, so buy now."
    truth: false
    subjects: [pump, engineer]
    tone: comic
    wants: "admiring remarks, in front of the investors"
    below:
      built: cistern
      fall: flood
      way_in: "The stairs go down the shaft in the middle of the ring of pumps, behind a curtain of water."
      secret: {name: "Old Pump Hall", shows: [machine, stream], seen: "**Six stone pumps** stand in a ring, each emptying into the next", retold: "An older people made the same mistake as the engineer above, and their circling water dug this place.", text: "One pump's spout swivels. Turned outward, it drains the meadow in a week, and {person} pays 100 gp for the hint. The hole at the centre is choked with mud."}
      clues: ["a prospectus, on a clay tablet, that promises dry pasture", "a stone model of a pump, with a spout that turns, marked *try this?*", "an engineer's last note: *they all point at each other*"]

  - name: "The Ox Lift"
    when: muck-meadow
    to: wild
    landmark: "A **tripod of ships' masts** stands over the softest ground, with slings. Its crew haul out bogged cattle for a tenth of their worth."
    hidden: "Yesterday they raised a live ox wearing harness of a pattern five centuries old."
    secret: "The mire keeps whatever sinks in one spot. Its driver went down near {there}, and could be raised too."
    echo: "A hand sticks out of a patch of mire, quite warm. Its ring matches harness found at {here}."
    subjects: [ox, mire]

  - name: "The Snipe Choir"
    when: muck-meadow
    landmark: "**Snipe** dive over the rushes all day, their tail feathers humming the same eight bars of a marching song."
    hidden: "They learned it from below. With an ear to the turf, one can hear the words."
    secret: "A lost regiment is singing in the dark. One long rope would raise sixty pikemen, who do not know that their war is lost."
    rumour: "There are soldiers under the grass at {here}, and they are still singing."
    truth: true
    subjects: [snipe, regiment]
    foes: [{creature: soldiers, number: 60, name: "Lost pikemen", layer: secret, peaceful: true}]

  - name: "The Midden Throne"
    when: muck-meadow
    to: ruin, not forgotten
    landmark: "A century of cattle dung stands in one steaming hill, crowned by a **cockerel in a gold collar**."
    hidden: "The sun will not rise on this meadow until he crows. He likes {raisins|flattery|brandy}, and sleeps late."
    secret: "A vampire from {there} has twice tried to buy him, and is now trying foxes."
    echo: "A pale gentleman keeps caged foxes in a cellar, and offers 200 gp for the cockerel at {here}."
    rumour: "It is always night at {here}, on account of a chicken."
    truth: partly
    subjects: [cockerel, vampire]
    tone: comic
    gp: 200
    echo_foes: [{creature: vampires, name: "Pale gentleman", peaceful: true}]

  - name: "The Lapwing Cloud"
    when: muck-meadow
    landmark: "Thousands of **lapwings** wheel over one spot, screaming, and never land. Many have dropped dead of weariness."
    hidden: "Their nests are all round a flat, grey thing, like a spread cloak, which is eating its way through them."
    secret: "It wraps whatever treads on it. Killed, it makes a cape, worth 200 gp, that hides the wearer on any grass, and the birds will warn that person of ambush for life."
    subjects: [lapwing, cloak]
    gp: 200
    foes: [{creature: ceiling-lurker, name: "Grey cloak", but: [grabs]}]
    hoard: "none"

  - name: "The Warping Drain"
    when: muck-meadow
    to: living
    landmark: "Farmers have let a flood onto their land on purpose, to leave **a foot of new silt**. Something gleams in it."
    hidden: "It is a scatter of altar plate, worth 130 gp, with scraps of a burnt roof."
    secret: "It washed down from {there}, where the theft was blamed on a fire and a dead sexton."
    echo: "A dead sexton's family is shunned for the loss of the altar plate. The drains run towards {here}."
    subjects: [silt, theft]
    gp: 130

  - name: "The Stilt Hunters"
    when: muck-meadow
    landmark: "**Three figures on twelve-foot stilts** stand far out in the mist, with long spears. They have been following the party since morning."
    hidden: "They wait for rain, when walkers are stuck fast and they are not. On dry ground they keep their distance."
    secret: "They are cattle thieves' widows, with 450 gp in a tree. Any one of them is helpless if toppled, and the others will pay for her."
    subjects: [stilt, widow]
    gp: 450
    foes: [{creature: highwaymen, number: 3, name: "Stilt hunters", layer: landmark, power: "a hit on the stilts topples her 2 times in 6, and she is helpless"}]
    hoard: "none"

  - name: "The Flayed Field"
    when: muck-meadow
    landmark: "A great square of turf has been **peeled back**, showing something pink and wet beneath. It flinches at raindrops."
    hidden: "Cutters have been carving steaks from it. They are delicious, and one feeds a family for a week."
    secret: "The whole meadow is its back, and the wound is going bad. If it is not dressed and covered, it will roll over <dodge hard 6d6 half>."
    subjects: [flesh, meadow]
    tone: dark

  - name: "Horsefly Common"
    when: muck-meadow
    landmark: "The finest grazing for miles lies empty under a droning **pillar of horseflies**. A painted bowl stands at the boundary."
    hidden: "Fill the bowl with blood and they give a day's peace. They gather into the shape of a listening head."
    secret: "For a whole ox they will harry any named rider for a week. Someone has just delivered an ox."
    subjects: [horsefly, blood]
    foes: [{creature: stinging-swarm, number: 3, name: "Pillars of horseflies", layer: landmark, peaceful: true}]

  - name: "The Sunk Orchard"
    when: muck-meadow
    landmark: "**Apples** lie in circles on the wet grass, still attached to twigs. The rest of each tree is underground."
    hidden: "Pickers kneel to work. The cider makes a drinker too heavy to shove, lift or unhorse."
    secret: "The trees sank by eating their own windfalls. Two mugs on soft ground will do the same for anyone <struggle: sink to the neck>."
    rumour: "A mug of the cider from {here} makes a wrestler unbeatable anywhere."
    truth: partly
    subjects: [cider, orchard]
    climates: [mild]
    tone: comic

  - name: "The Mole Fleet"
    when: muck-meadow
    who: "mole-catcher"
    landmark: "Little **boats of bark** are moored to every molehill in the field, each provisioned with a knot of worms."
    hidden: "The moles embark exactly one hour before the ground liquefies. Herders watch them closely."
    secret: "A rustler, {person}, launches the boats by hand, waits for the herders to run, and strolls off with the cattle."
    subjects: [mole, rustler]
    tone: comic
    creature: thieves
    wants: "the herders to run"

  - name: "The Bride's Planks"
    when: muck-meadow
    to: wild
    landmark: "A wedding party crosses the mire on **three planks**, passing the last one forward. They have been four days about it."
    hidden: "The cake is nearly gone. Extra planks or strong backs would earn a seat at the feast."
    secret: "The bride keeps dropping planks on purpose. Her lover is hurrying from {there}, and needs one more day."
    echo: "A suitor with a sprained ankle begs to be carried to {here} before a wedding gets across."
    subjects: [wedding, plank]
    tone: comic
    after: "Three **planks** lie end to end in the mire, with ribbons on them and crumbs of cake. They are still the best way over."

  - name: "The Lion's Island"
    when: muck-meadow
    landmark: "A **lion** sits on a tussock hardly bigger than himself, surrounded by quagmire. Antelope graze just out of reach."
    hidden: "He came in the dry season and overslept. He is very thin and wears a jewelled collar worth 150 gp."
    secret: "Bridged to safety and fed, he follows his rescuer everywhere. The collar's arms get him into any palace."
    subjects: [lion, collar]
    climates: [mild, hot]
    gp: 150
    after: "A **tussock** in the quagmire is worn bald, and has tawny hairs on it. Antelope still keep just out of reach."
    foes: [{creature: lion, name: "Thin lion", but: [wounded], layer: landmark, peaceful: true}]
