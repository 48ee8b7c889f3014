# Lasting places of the hills. Each row holds three cases.
landmarks:
  - name: "The Sheep's Windows"
    when: hills
    landmark: "Sheep have rubbed a hillside bare, uncovering a row of **windows** with {curtains|bars|coloured glass}."
    hidden: "Behind them is {a dining room, laid for six|a gaol, with one door ajar|a chapel, its candles still burning}. Breaking in drops the turf <dodge 2d6>."
    secret: "The {spoons|fetters|candlesticks} are silver, worth 120 gp, and {blacken near poison|hold any shape-changer|keep a flame without air}."
    rumour: "The hill at {here} has windows."
    truth: true
    subjects: [sheep, window]
    gp: 120

  - name: "The Ridge Plough"
    when: hills
    landmark: "A **windlass** on the crest draws {a plough|a manure sledge|a seed barrow} up a field too steep for oxen."
    hidden: "The counterweight, which goes down a shaft, is {a stone coffin|an iron idol|a sealed copper cask}."
    secret: "It weighs more each year, since {the occupant is growing|it gathers every curse sworn at it|it breeds lead}. The rope has {a day|a week|one haul} left <dodge 3d6>."
    subjects: [plough, rope]

  - name: "The Borrowed Valley"
    when: hills
    landmark: "One **valley** plainly comes from elsewhere, being full of {palm trees|seaweed and limpets|half a town street}. The edges are tacked down."
    hidden: "A note on a peg apologises for {scorching|sitting on|mislaying} the original, and promises it back shortly."
    secret: "Drawing the pegs rolls it up <dodge 2d6>, baring {a warm cave|a salt spring|a cellar of sound wine}."
    subjects: [valley, giant]
    tone: comic

  - name: "The Terrace of Heirs"
    when: hills
    to: living
    landmark: "Inheritance has divided a **terraced hill** into plots the size of {doormats|graves|plates}, each with its own gate."
    hidden: "Crossing without leave brings out forty owners with {hoes and a lawyer|a bill for 4 gp|a day's weeding for the trespasser}."
    secret: "One unclaimed plot covers {the founder's plate|the undivided will|the only spring}, worth 150 gp. Its heir is at {there}, {begging|in the stocks|aged four}."
    echo: "A pauper here owns a deed to {one square yard|six feet|nine inches} of {here}."
    subjects: [terrace, inheritance]
    tone: comic
    gp: 150

  - name: "The Stone Tent"
    when: hills
    landmark: "Two leaning **slabs** make a shelter, black inside with {soot|old blood|handprints}."
    hidden: "Sleepers hear {tomorrow's weather discussed|their pursuers' plans|the nearest lost child} through the stone, correctly."
    secret: "The slabs close by an inch for each {night's use|secret acted on|fire lit}. Next time they meet <dodge 3d6>, unless propped with {a crook|a sword|a thigh bone}."
    rumour: "Sleep at {here}, and listen."
    truth: true
    subjects: [slab, shepherd]

  - name: "The Badger's Spoil"
    when: hills
    landmark: "Below a great **sett** lies a fan of earth, mixed with {mosaic tiles|small gilt bones|chessmen}."
    hidden: "A giant badger is clearing out {a buried bathhouse|a saint's tomb|a king's grave}, and ejects one armful nightly."
    secret: "The best piece, {a tile portrait|a jewelled jaw|the ivory queen} worth 90 gp, comes out if {peppered|honeyed|smoked} bait makes it change its bedding."
    subjects: [badger, tomb]
    gp: 90
    foes: [{creature: giant-badger}]
    hoard: "in its bedding"

  - name: "The Halfway Wedding"
    when: hills
    to: living
    landmark: "A **stone bed** stands on the ridge between two valleys, under a roof of {shields|ploughshares|antlers}."
    hidden: "The valleys keep the peace so long as {a married couple|two sworn enemies|a stranger} will sleep here monthly. They pay 15 gp."
    secret: "The last sleeping was faked with {straw dummies|two drugged captives|a corpse}. A witness at {there} wants {50 gp|a farm|the war}."
    echo: "Somebody here saw {straw|ropes|flies} in the bed at {here}, and hints at it."
    subjects: [marriage, boundary]

  - name: "The Dry Stone Library"
    when: hills
    landmark: "A **field wall** runs over three hills, built of {inscribed tablets|broken statues|tombstones} laid face inward."
    hidden: "A day's unbuilding yields {a cure for foot rot|one whole goddess|a royal pedigree}, worth 60 gp."
    secret: "The waller knew his business. Any gap left at dusk lets through {a blight on the grass|a wind that strips roofs|the dead's own cattle}, until it is mended."
    subjects: [wall, writing]
    gp: 60

  - name: "The Hill Shearers"
    when: hills
    landmark: "Scaffolding covers a **hill**, half of which has been {shorn|combed into a parting|plaited}."
    hidden: "The gang is paid 1 gp a day, and warns newcomers of {the ticks|the ticklish part|the ear}. Slips are painful <dodge 1d6>."
    secret: "Its turf makes a cloak that {passes for a hummock|feeds one pony|grows a mushroom daily}, as long as it is {watered|grazed|left out at night}."
    rumour: "They are hiring barbers at {here}."
    truth: partly
    subjects: [turf, shearing]
    tone: comic

  - name: "The Slingers' School"
    when: hills
    to: living
    landmark: "A hillside is white with **sling stones**, all lying round one {unmarked pot|split helmet|iron post}."
    hidden: "{person} teaches from the opposite hill, taking {a goat|10 gp|a week's herding}. Pupils double their range."
    secret: "The last pupil left for {there}, meaning to {kill the ruler|rob the roofs|avenge a brother} from a quarter of a mile."
    echo: "Every morning another {weathercock|chimney pot|shutter} is smashed here, by a stone from {here}."
    subjects: [sling, shepherd]
    who: "old slinger"
    creature: master-hunter
    wants: "a pupil who will stay"

  - name: "The Rain Shadow"
    when: hills
    landmark: "One side of a **ridge** is {orchard|water meadow|deep pasture}, the other dust. Along the top stand {iron combs|tall nets|forty stone women with jugs}."
    hidden: "They strip each cloud. The wet side's farmers {oil them weekly|deny that they exist|guard them by night}; the dry side offers 80 gp."
    secret: "Turning {one in two|the end one|the tallest} shares the rain. Felling them releases {ten years' worth|a flood|all their hail} <struggle 3d6>."
    subjects: [rain, ridge]

  - name: "The Ochre Dip"
    when: hills
    landmark: "Every {sheep|hare|shepherd} within a mile of a **red pool** is the same colour."
    hidden: "The stain lasts a month, and {wolves|the dead|biting flies} cannot find whoever wears it."
    secret: "It also marks the bather as the property of {the nearest lord, who counts his stock at midsummer|the hill, which hides the way out until dawn|a temple, which pays 5 gp for strays}."
    rumour: "Bathe at {here}, and go safe."
    truth: partly
    subjects: [dye, sheep]

  - name: "The Goat's Dowry"
    when: hills
    landmark: "A handsome **manor** crowns the hill, with a goat {at the best window|on the roof|in the porch, receiving}."
    hidden: "It inherited lawfully. {person} interprets its wishes, and offers 40 gp for {a suitable match|its portrait|the defeat of a cousin's lawsuit}."
    secret: "The real heir {died, and this is the fourth|was eaten at a wedding|ran off with a tinker}, and the {tenants, who pay no rent,|servants|trustees} will do anything to hide it."
    subjects: [goat, inheritance]
    tone: comic
    who: "steward"
    wants: "to be released from service"

  - name: "The Cut Corner"
    when: hills
    landmark: "An abandoned **road cutting** goes halfway through a hill, and ends at a face of {red scales|brickwork|black ice}."
    hidden: "It is {warm, and rises twice an hour|hollow, and smells of spice|sweating, with a shape inside}. The diggers' tools lie about."
    secret: "A yard further in lies {one loose scale|a jar of cloves|a crowned skull} worth 100 gp. Digging brings {a shrug|the roof|meltwater} <dodge 3d6>."
    subjects: [road, hill]
    gp: 100

  - name: "The Widow's Acreage"
    when: hills
    to: living
    landmark: "A new **wall** loops wildly over the hill, enclosing {a spring|the best grazing|a lord's gallows}. A gap remains."
    hidden: "{person} may keep whatever she walls by {the new moon|her husband's anniversary|next rent day}. She pays 25 gp."
    secret: "Each night's work is undone by {her own son|the bailiff|the mason who sells her the stone}, who is sheltered at {there}."
    echo: "Someone here has {skinned knuckles|a crowbar in the bed|lichen on both sleeves}, and denies knowing {here}."
    subjects: [wall, widow]
    who: "widow"
    wants: "six strong backs for one night"

  - name: "The Thunder Stones"
    when: hills
    landmark: "A bald **summit** is pitted with holes, each with a {stone axe|glass root|iron egg} at the bottom."
    hidden: "Storms plant them. Three are ripe, worth 25 gp each, and when thrown {split any door|blind all watchers for a round|deafen a room for an hour}."
    secret: "Carried {uphill|with iron|bare-handed} under cloud, they call down the parent <dodge 3d6>. Wrapping them in {wool|dough|fresh dung} prevents it."
    rumour: "Dig at {here} after thunder."
    truth: true
    subjects: [stone, thunder]
    gp: 75

  - name: "The Sledge Road"
    when: hills
    to: living
    landmark: "Atop a quarry's polished **slipway**, one wedge holds {an obelisk|a colossal head|a millstone as wide as a barn}."
    hidden: "The wedge is {solid silver|a jade axe|a gilt sword}, worth 200 gp. Replacing it safely takes {six people|two oxen|a mason}."
    secret: "The load is aimed at {there}, whose people {never paid for it|ordered it a century ago|have built across the run}."
    echo: "A {smooth|grooved|greasy} stone road from {here} ends at the {shrine|well|nearest house}."
    subjects: [sledge, quarry]
    gp: 200

  - name: "The Hill Fort's Tenants"
    when: hills
    landmark: "Nine goblins hold a **hill fort** built for {three thousand|giants|cavalry}, and are worn out."
    hidden: "They run between the gates, {changing hats|carrying dummies|doing the voices}, and shoot at anyone who starts counting."
    secret: "They would surrender with honour to {anyone with a flag|a siege of one full hour|a written demand}, and throw in {the well|a tunnel to the valley|a winter's onions}."
    rumour: "A great army holds {here}."
    truth: false
    subjects: [rampart, goblin]
    foes: [{creature: goblin, number: 9, layer: landmark}]
    hoard: "under the chief's bed"
    tone: comic

  - name: "The Beacon Keeper's Beans"
    when: hills
    to: living
    landmark: "The iron basket of a **war beacon** is full of {runner beans|nesting storks|prize marrows}."
    hidden: "{person} saw {raiders|the next beacon lit|enemy scouts} last week, and is waiting until {they crop|the eggs hatch|after the show}."
    secret: "The enemy reaches {there} in {six days|two days|a fortnight}. Lighting up earns 50 gp, and a lifelong enemy with {a hoe|a ladder|a long memory}."
    echo: "The watch here {sleeps|has gone fishing|has lent out its spears}, since {here} shows no fire."
    subjects: [beacon, garden]
    who: "beacon keeper"
    wants: "a lasting peace"
    tone: comic

  - name: "The Hollow Lynchet"
    when: hills
    landmark: "The greenest **terrace** has holes in its wall, stopped with {rags|wax|corks}."
    hidden: "In a famine, {the old|the hired hands|the second children} were walled in to feed it. Unstopped, they ask {how the crop does|for their wages|if they may come out}."
    secret: "A true answer earns {their rings|the master's purse|their christening cups}, worth 140 gp. Lies wither the tongue <resist: be dumb for a week>."
    subjects: [terrace, grave]
    tone: dark
    gp: 140

  - name: "The Drovers' Scales"
    when: hills
    to: living
    landmark: "A **rocking slab** lies across the drove road, with a {bronze|stone|bone} pointer and a marked cliff."
    hidden: "It weighs whatever stands on it, adding a stone for each {theft|killing|broken promise}. Drovers hire by it."
    secret: "A fox's earth underneath hides the {prop|lever|boy} by which a dealer from {there} has ruined {three rivals|an honest widow|his brother}."
    echo: "An outcast here was {weighed as a thief|weighed as a murderer|weighed as a liar} at {here}, and wants a second try."
    subjects: [cattle, weighing]

  - name: "The Sunk Chimney"
    when: hills
    landmark: "A **chimney** stands up out of bare turf, and smells of {smoked meat|hot iron|burnt feathers}."
    hidden: "A landslip buried the house. The {family|smith|witch} below carried on, and trades by string: {hams|knives|cures for fever} for candles."
    secret: "Rescue is unwelcome, because of {a blood feud|a hanging that is still due|a husband who waits by the old gate}. Diggers get {hot fat|slag|lye} <dodge 1d6>."
    rumour: "Lower a candle at {here}."
    truth: true
    subjects: [chimney, smoke]

  - name: "The Shadow Clock"
    when: hills
    landmark: "A sharp **peak of turf** throws its shadow along twelve {cairns|pits|white posts} on the facing slope."
    hidden: "All have been dug. A stone says *at the {thirteenth hour|moon's noon|hour before dawn}*."
    secret: "The place is shown by {the shadow's last touch at sunset|the full moon's shadow|a lantern set on the peak}. It holds {a gold dial|a silver mask|amber beads} worth 180 gp."
    rumour: "A shadow marks gold at {here}."
    truth: partly
    subjects: [shadow, cairn]
    gp: 180

  - name: "The Dogs' Parish"
    when: hills
    landmark: "A deserted **hill village** is kept up by its dogs, who {still herd the flock|open the gate each dawn|sit in the shrine on holy days}."
    hidden: "All eight attack anyone who {touches a lamb|enters a house|takes a seat}."
    secret: "Whoever wears the {crook and cloak|headman's hat|priest's shawl} from the last grave is obeyed, until {shearing is botched|they cross the boundary|they miss a service}."
    subjects: [dog, village]
    foes: [{creature: dog, number: 8, name: "Village dogs", layer: landmark}]
    hoard: "in the headman's house"

  - name: "The Scar Ladder"
    when: hills
    to: living
    landmark: "A **ladder** goes up a limestone scar to a row of holes, each holding {a cheese|a crock of butter|a smoked goose}."
    hidden: "Each awaits its owner's funeral. The {oldest|blackest|topmost} is worth 80 gp."
    secret: "Its owner, at {there}, is {a hundred and forty|often stabbed|begging to go}, and cannot die until it is {cut|opened|eaten}."
    echo: "Someone {very old|much scarred|long bedridden} here offers 30 gp for a parcel from {here}."
    subjects: [ladder, cheese]
    gp: 80

  - name: "The Whin Mill"
    when: hills
    landmark: "A **stone wheel** in a round trough stands among thorns, with {a harness|a sleeve|a braid of hair} caught under it."
    hidden: "Thorn crushed here is fodder that makes a horse {tireless for a day|sure-footed for a week|fearless until dusk}."
    secret: "Five bushes uproot and attack at the {second armful|first sound of the wheel|sight of a billhook}. They let alone anyone who {cuts only dead wood|sings|pays in blood}."
    subjects: [mill, thorn]
    foes: [{creature: thorn-walker, number: 5, layer: secret}]
    hoard: "none"

  - name: "The Last Furlong"
    when: hills
    landmark: "A turf **racecourse** runs along the ridge and straight off {a cliff|a quarry's edge|a landslip}. The winning post stands beyond."
    hidden: "Hoofprints continue on the air, and bear anyone who {gallops|keeps both eyes shut|has bet all they own}. Others fall <4d6>."
    secret: "The prize hangs on the post: a {bridle|whip|horseshoe} that lets a horse {cross water|outrun any other|leave no track}, once a week."
    rumour: "The prize at {here} is unclaimed."
    truth: true
    subjects: [race, horse]

  - name: "The Rival Hermits"
    when: hills
    landmark: "Two **caves** face each other across a dale, each with a hermit and a {spyglass|score chalked up|heap of stones to throw}."
    hidden: "They compete at {fasting|silence|humility}, and each offers a blessing for proof that the other cheats."
    secret: "One {keeps a ham|talks in his sleep|has a mirror}. The other has been {dead|a scarecrow|away} for six years, and is winning."
    subjects: [hermit, cave]
    tone: comic

  - name: "The Buried Fleet"
    when: hills
    landmark: "Five long **mounds** lie on a hilltop, with {masts|oars|prows} sticking out. Each has a wake."
    hidden: "They sail a yard a year towards {the sea|an enemy's tomb|the sunset}."
    secret: "Eight dead rowers guard {a gold vane|a war horn|a silver bailer} worth 220 gp. They would give it for {a true bearing|news that the enemy is dead|a pilot for one night}."
    subjects: [ship, barrow]
    gp: 220
    foes: [{creature: skeleton, number: 8, name: "Dead rowers", layer: secret}]
    hoard: "under the steersman's bench"

  - name: "The Tinners' Pool"
    when: hills
    to: living
    landmark: "A flooded **mine pit** is a startling {green|blue|orange}. A {crane|roof|ladder} shows far down."
    hidden: "Iron left in it overnight turns to {copper|tin|something very like gold}. Swimmers are burnt <endure 1d6>."
    secret: "A coiner from {there} has sunk 130 gp worth of {nails|spoons|blanks} on a cord, and comes for them {at dawn|each market day|on moonless nights}."
    echo: "Somebody here buys all the old {nails|spoons|washers}, and walks towards {here} with stained hands."
    subjects: [pool, mine]
    gp: 130

  - name: "The Wind Wall"
    when: hills
    landmark: "A **wall** along the crest has one gap, plugged with {a boulder|a millstone|a barn door} and chained."
    hidden: "Unplugged, it lets through a wind that {carries a cloaked person a mile|strips paint and disguises|blows out every fire in sight} <struggle: be knocked flat>."
    secret: "The wind will bargain. For an hour's liberty it {takes a message anywhere|tells who is on the roads|fills a bag, good for one gale}."
    subjects: [wind, wall]

  - name: "The Lambing Cave"
    when: hills
    to: living
    landmark: "A dry **cave** is hung with {knotted cords|tiny shoes|horn spoons}, and worn smooth at the sill."
    hidden: "No {mother|newborn|wounded creature} has ever died inside. The deaths wait at the mouth, as {moths|grey pebbles|a cold draught}."
    secret: "One patient from {there} has stayed {eleven years|since birth|with a spear through him}. Leaving is safe if {a lamb goes out first|the name is changed|they are carried backwards}."
    echo: "A family here takes {food|clean linen|the news} to {here} every week."
    rumour: "Nobody dies at {here}."
    truth: true
    subjects: [cave, birth]

  - name: "The Crumb Hill"
    when: hills
    to: living
    landmark: "One **hill** is all loose crumbs, with {a plough|a gatepost|a cottage door} near the top."
    hidden: "Giant ants are raising it from under {a farm|a graveyard|a fort}. Three guard the summit, and ignore whoever {carries something|smells of vinegar|crawls}."
    secret: "In a month they will undermine {there}, unless their queen is {moved|smoked out|lured off with honey}."
    echo: "The {wells|floors|cellars} here sound hollow, and a crack points to {here}."
    subjects: [ant, hill]
    foes: [{creature: giant-ant, number: 3}]
    hoard: "on the spoil heap"

  - name: "The Giant's Stile"
    when: hills
    landmark: "A **stile** forty feet high crosses {an ordinary sheep wall|a trickle|nothing at all}."
    hidden: "Whoever climbs it comes down {twice as tall|with a vast voice|weighing a ton} until sunset. Clothes do not change."
    secret: "Crossed backwards it makes one {mouse-sized|inaudible|light as down} for as long. A {pedlar|bishop|tax gatherer} who did so twice lives underneath, and needs carrying over."
    rumour: "People come back bigger from {here}."
    truth: partly
    subjects: [stile, giant]
    tone: comic

  - name: "The Shepherds' Parliament"
    when: hills
    to: living
    landmark: "Thirty **stone seats** ring a hollow, each carved with a {sheep's ear|brand|dog's name}."
    hidden: "Whoever sits knows where every {beast with that mark|stolen ewe|dog of that line} is now."
    secret: "One seat shows its whole flock {underground|in the sky|inside one animal}, a mile to the north. The owner, at {there}, offers {60 gp|half of them|a trained dog}."
    echo: "A shepherd here has {an empty fold|a dog and no sheep|unused shears}, and dares not sit at {here}."
    subjects: [stone, flock]

  - name: "The Slate Scale"
    when: hills
    to: living
    landmark: "Ringing **slates** lie in a row below a scree, with {two mallets|a drum|a skeleton} beside them."
    hidden: "Played upward, they bring {rain|every goat in a mile|sleep to all hearers} within the hour."
    secret: "The top note is missing, and serves as {a doorstep|a baker's shelf|a school slate} at {there}. With it, the tune {stops any storm|calls any named beast|wakes any sleeper}."
    echo: "A {doorstep|shelf|school slate} from {here} rings when touched."
    subjects: [slate, music]

  - name: "The Homage Hill"
    when: hills
    landmark: "A striped **mound** was built by vassals, each bringing a {bootful|hatful|shieldful} from home."
    hidden: "Standing on a stripe counts in law as standing there, so exiles come to {marry|die|make wills}."
    secret: "The {black|white|red} stripe is from a land now {drowned|burnt|forgotten}. Its last prince offers 100 gp for {a diver|an escort home|a map of it}."
    subjects: [earth, homage]
    gp: 100

  - name: "The Fox's Chapel"
    when: hills
    landmark: "A tiny **chapel** is dug into a bank, with a congregation of {geese|hens|rabbits}. A fox preaches."
    hidden: "He has renounced meat, and attributes the falling attendance to {lukewarm faith|pilgrimages|the weather}."
    secret: "He is innocent. The culprit is {the oldest goose|the verger, a stoat|a pieman behind the hedge}, and for proof he will {guide a party unseen past any dogs|steal one key|open his earth as a refuge}."
    subjects: [fox, shrine]
    tone: comic

  - name: "The Tethered Hill"
    when: hills
    to: living
    landmark: "Six **chains** run from a slumped hillside to {a great stump|a stone post|an iron ring} on the crest. Two hang slack."
    hidden: "Links are being cut for {ploughshares|anchors|fetters}, and 160 gp worth lie stacked."
    secret: "The next cut sends {the slope|a thousand boulders|an old graveyard} onto {there}. The thief is that place's own {smith|ruler|priest}, who {disbelieves in it|is leaving|wants the land cleared}."
    echo: "Good cheap {ploughshares|anchors|fetters} are sold here, all with the curve of a link from {here}."
    subjects: [chain, landslip]
    gp: 160

  - name: "The Mist Ferry"
    when: hills
    landmark: "A **jetty** juts from a hilltop, with a {punt|coracle|hay barge} lying on the grass below."
    hidden: "When mist fills the dales at dawn, {person} rows to any hill in sight for {2 gp|a secret|a dry blanket}."
    secret: "The mist sinks early if anyone aboard {whistles|mentions the ground|lights a pipe} <dodge 4d6>. Throwing out {boots|food|coin} buys ten minutes."
    rumour: "A ferry sails from {here}."
    truth: true
    subjects: [mist, ferry]
    who: "ferry keeper"

  - name: "The Hanged Man's Orchard"
    when: hills
    to: living
    landmark: "An old **gallows** on the hill has rooted, and bears {grey berries|bitter nuts|black plums} on long stalks."
    hidden: "Each fruit gives the eater one hanged person's {last hour|best skill for a day|hiding place}, and a weal <endure 1d6>."
    secret: "The lowest tastes of innocence, and shows the face of {the judge|the chief witness|the widow} at {there}, doing the deed."
    echo: "A respected {judge|merchant|widow} here pays boys to strip the tree at {here}."
    subjects: [orchard, gallows]
    tone: dark

  - name: "The Counted Steps"
    when: hills
    landmark: "A **stair** climbs a grassy cone to {nothing|an empty plinth|a bench}. Every step is numbered."
    hidden: "Number {ninety|two hundred|twelve} is missing, and climbers arrive {an hour|a day|a night} later than they should."
    secret: "Stepping {backwards|sideways|with shut eyes} there finds a landing, with 70 gp of dropped things and a {pilgrim|bride|courier} who thinks it is sixty years ago."
    subjects: [stair, pilgrim]
    gp: 70

  - name: "The Giant Improved"
    when: hills
    landmark: "A **hill figure** of a giant has been given {breeches|a bonnet|a small dog} in fresh white gravel."
    hidden: "Since then the ground {itches, shaking off walkers|blushes red at dawn|barks at night} <dodge 1d4>."
    secret: "Scraped clean, the figure points to {a spring|a pot of 50 gp|the culprit, a curate}, and stays pointing, to general {scandal|alarm|satisfaction}."
    subjects: [chalk, figure]
    tone: comic

  - name: "The Wolf Gate"
    when: hills
    landmark: "Two **gateposts** stand on a bare saddle, hung with {wolf tails|spiked collars|iron rattles}."
    hidden: "Five wolves have been crossing since the gate was taken for {firewood|a stretcher|a bed}."
    secret: "Anything laid across will serve, even {a thread|a spear|a sleeper}, if somebody {says 'shut'|ties it with wool|stays the first night}."
    subjects: [gate, wolf]
    foes: [{creature: wolves, number: 5}]
    hoard: "among the bones in the gully"

  - name: "The Pegged Fleeces"
    when: hills
    landmark: "**Fleeces** are pegged in a hill stream, and glitter with {gold|garnets|tin}. Together they hold 110 gp."
    hidden: "Their owner watches from {a hollow cairn|under one of them|a hide on the ridge}, and rolls boulders <dodge 2d6>."
    secret: "The dust is washing out of {a buried idol|a king's grave|a lost pack train} upstream. She would share, for help in lifting {its head|the lid|the rockfall}."
    rumour: "The stream runs rich at {here}."
    truth: partly
    subjects: [stream, fleece]
    gp: 110
