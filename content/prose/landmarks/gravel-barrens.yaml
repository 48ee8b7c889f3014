landmarks:
  - name: "The Ferryman's Knee"
    when: gravel-barrens
    to: wild
    who: "ferryman"
    landmark: "A **ferryboat** sits on the stones of a waterless channel. {person} sits in it, wearing a cork jacket, and advises you to board."
    hidden: "The ferryman's knee predicts floods to the quarter hour. The fare doubles once you can hear it."
    secret: "The flood carries the boat to {there}, {way}, in twenty minutes. Passengers must help drag it back."
    echo: "A mooring post stands on dry {ground}, with a timetable for {here} that reads 'when it rains'."
    subjects: [ferry, flood]
    quiet: true
    wants: "passengers who will help to drag the boat back"
    tone: comic
  - name: "The Sailing Stones"
    when: gravel-barrens
    landmark: "**Boulders** stand at the ends of long scraped tracks. Each has a number painted on it, and a bookmaker dozes nearby."
    hidden: "They move only on windy nights. The race has run twelve years, and the pot is 600 gp."
    secret: "Number {four|seven} is a sleeping troll, who could be woken and bribed to take three steps."
    rumour: "{here} are racing, and there is money on it."
    truth: true
    subjects: [race, boulder]
    tone: comic
    gp: 600
    foes: [{creature: cave-trolls, name: "Sleeping troll", layer: secret, peaceful: true}]

  - name: "The Scraped Bird"
    when: gravel-barrens
    landmark: "Pale **paths** have been scraped through the dark gravel, turning and doubling for miles without arriving anywhere."
    hidden: "From a height they form a {hawk|heron}, lacking one foot. Rakes lie ready at the gap."
    secret: "Completed, it rises and hunts for a night at the raker's command. The last raker stopped deliberately."
    subjects: [drawing, hunt]
    foes: [{creature: giant-eagle, name: "Scraped hunter", but: [greater, stone], layer: secret, peaceful: true}]

  - name: "The Fog Nets"
    when: gravel-barrens
    to: wild
    landmark: "**Hair nets** as tall as sails stand along a ridge, dripping into jars each dawn. Their keepers are all shaved bald."
    hidden: "Water costs a haircut. Lately something large has been tearing through the nets in the fog."
    secret: "It is a cloud calf, strayed from its herd. Led home to {there}, it repays with rain on request."
    echo: "A low cloud circles here, lowing, and sends out wisps in the direction of {here}."
    subjects: [fog, calf]
    tone: comic

  - name: "The Seven-Year Meadow"
    when: gravel-barrens
    landmark: "Seed merchants camp round a **bare grey basin**, with trays and tweezers ready, watching a cloud on the horizon."
    hidden: "One day after rain it blooms, and a single black poppy's seed is worth 100 gp."
    secret: "Thirty barrels of water would set it off early, while the merchants sleep. The scent fells anyone unmasked <endure: sleep for a day>."
    rumour: "The desert at {here} flowers once in seven years, and cannot be hurried."
    truth: partly
    subjects: [poppy, seed]
    gp: 300

  - name: "The Faceless Kings"
    when: gravel-barrens
    to: ruin, not forgotten
    landmark: "A row of **statues** has been sandblasted smooth on the windward side. Only their backs are still finely carved."
    hidden: "Each hides something behind its back: a dagger, a purse, crossed fingers, a real key."
    secret: "The key opens a strongroom at {there}. It comes free only when the gale is blowing hard enough to flay <endure 2d6 half>."
    echo: "A sealed strongroom door shows a king with one hand behind him, and the words '{here} holds it'."
    subjects: [statue, key]

  - name: "The Wrack Line"
    when: gravel-barrens
    to: living
    landmark: "A **ridge of flood rubbish** curves across the barrens: doors, drowned sheep, a cradle. Pickers work along it with hooks."
    hidden: "All of it comes from one village, which nobody has heard of, and more arrives each year."
    secret: "This year's includes a dated signboard from {there}, {way}. The date is next spring."
    echo: "A painter's new signboard has a battered twin, brought from {here}, and she wants it explained."
    subjects: [flood, omen]

  - name: "The Stone Sorters"
    when: gravel-barrens
    to: living
    landmark: "Gravel lies in **heaps graded by colour** for a mile around. A clay servant is carrying one pebble to the proper pile."
    hidden: "There is a small heap of {agates|garnets} and a very small one of diamonds, 1,200 gp in all."
    secret: "It retrieves anything taken, however far, through walls. It has gone as far as {there} before."
    echo: "A man-shaped hole in one wall, and a grave, date from the day that somebody brought a pebble from {here}."
    rumour: "Diamonds lie heaped at {here}, and you can just walk off with them."
    truth: partly
    subjects: [pebble, servant]
    gp: 1200
    foes: [{creature: clay-golem, name: "Clay sorter", layer: landmark, peaceful: true}]

  - name: "The Grouse Hour"
    when: gravel-barrens
    to: wild, not wet
    landmark: "Flocks of **grouse** pass low every morning with dripping breasts, and land among chicks on the driest ground in sight."
    hidden: "Wringing out a dozen birds yields a cup. The water is faintly {perfumed|warm}."
    secret: "They soak in a buried palace's bath near {there}, {way}, entering by a hole just wide enough for shoulders."
    echo: "Birds from {here} dive into a hole and come out wet. Mosaic gleams below."
    subjects: [bird, bath]

  - name: "The Refuge Pillar"
    when: gravel-barrens
    landmark: "A **masonry pillar** with iron rungs stands in a dry wash. Flood heights are marked up it, the last above the top."
    hidden: "The platform holds four, and the flood takes the rest <struggle 3d6>. Scratched tallies show that five have often arrived."
    secret: "The ghosts of those pushed off shout a warning before each flood, but only to parties of five or more."
    rumour: "No flood has ever reached the top of {here}."
    truth: false
    subjects: [flood, ghost]

  - name: "The Pebble Plants"
    when: gravel-barrens
    who: "pebble-gatherer"
    landmark: "A woman on hands and knees is **tasting the gravel**, one stone at a time, and putting a few into a basket."
    hidden: "One pebble in a thousand is a plant, holding a whole day's water. {person} teaches the knack."
    secret: "One in ten thousand is a basilisk's egg, worth 150 gp. Her tongue is stone at the tip, and she has one in the basket that is about to hatch."
    subjects: [pebble, basilisk]
    wants: "something for her tongue"

  - name: "The Chain Walk"
    when: gravel-barrens
    to: wild
    landmark: "An **iron chain** runs knee-high across the plain from post to post. Belts and harness hang from it, some still buckled."
    hidden: "Travellers clip on when the wind rises. One link has been sawn and closed with wax <struggle 3d6: be blown away>."
    secret: "Whoever is blown away lands near {there}, {way}, where the saw's owner goes through their pockets."
    echo: "A scavenger has spread nets to catch whatever the gales bring from {here}, and carries a short club."
    subjects: [chain, gale]
    echo_foes: [{creature: bandits, name: "Scavenger", peaceful: true}]

  - name: "The Varnish Book"
    when: gravel-barrens
    who: "charm-seller"
    landmark: "Black boulders are pecked all over with **pale drawings**: hunters, goats, wagons. The newest shows a party exactly like yours."
    hidden: "The next picture shows the same party, one fewer, beside a three-pronged rock."
    secret: "The artist, {person}, is a fast runner who sells protective charms at the three-pronged rock."
    rumour: "The rocks at {here} show how you will die, and are never wrong."
    truth: false
    subjects: [drawing, swindle]
    tone: comic
    creature: thieves
    wants: "to reach the three-pronged rock first"

  - name: "The Bridge to Spare"
    when: gravel-barrens
    to: wild, not wet
    landmark: "A handsome **five-arched bridge** spans level gravel. The channel it was built for now runs half a mile away."
    hidden: "Its troll, very thin, offers a share of the tolls to anyone who brings the river back."
    secret: "One boulder near {there} turned the floods. Shifting it would also drown a squatter's bean rows."
    echo: "A squatter grows beans behind a great boulder, and throws stones at anyone from {here}."
    subjects: [bridge, troll]
    tone: comic
    foes: [{creature: cave-trolls, name: "Thin troll", but: [wounded, speaks], peaceful: true}]

  - name: "The Toad Chorus"
    when: gravel-barrens
    landmark: "A bare clay pan is dimpled all over. Beside it, a **drum** hangs from a post, with two padded sticks."
    hidden: "Drumming like rain brings up thousands of toads, each holding a mouthful of clean water."
    secret: "Fooled three times running, they send up their mother. The last party drummed twice."
    rumour: "Beat the drum at {here} and you will not go thirsty."
    truth: true
    subjects: [toad, drum]
    foes: [{creature: giant-toad, name: "Mother of toads", but: [giant, swallows], layer: secret}]
    hoard: "none"
    tone: comic
  - name: "The Inland Lighthouse"
    when: gravel-barrens
    who: "lamp-keeper"
    landmark: "A **tower of cobbles** shows a lamp through the dust storms. Its keeper, {person}, logs every caravan."
    hidden: "The log shows one caravan that passes in every storm and never gets any closer."
    secret: "Dousing the lamp lets those dead drivers finally come in. They pay in {pepper|antique silver}, 200 gp of it, and living travellers get lost."
    subjects: [lighthouse, caravan]
    quiet: true
    gp: 200
    wants: "to see one caravan come in"

  - name: "The Dry Blowers"
    when: gravel-barrens
    landmark: "Prospectors toss gravel in **blankets**, letting the wind take the dust. All of them cough, and none looks at the others."
    hidden: "A day's tossing yields 2 gp. One blanket is sewn from a shaggy yellow fleece."
    secret: "The fleece draws gold from ten paces, including out of purses, and would sell for 300 gp. Its owner killed his partner for it."
    subjects: [fleece, gold]
    gp: 300

  - name: "The Thirsty Idol"
    when: gravel-barrens
    landmark: "A **stone head** lies on its cheek in the wash, mouth open. The gravel round it is littered with empty waterskins."
    hidden: "For each full skin poured in, it truthfully answers one question about {the barrens|anyone who has passed}."
    secret: "It never volunteers that the water runs to a tank behind its neck, with a plug."
    rumour: "The head at {here} knows everything, but it will drink you dry."
    truth: true
    subjects: [idol, water]
    quiet: true

  - name: "The Stone Rain"
    when: gravel-barrens
    landmark: "The ground is covered in **round black stones**, each in its own small crater. A shattered wagon lies among them."
    hidden: "They fall from a clear sky, for a minute, at about noon each day <dodge 3d6 half>. One in a hundred holds a diamond."
    secret: "A day's search yields 150 gp. The hour comes a little earlier each day, and the prospectors' table of it has a mistake."
    subjects: [meteor, diamond]
    gp: 150

  - name: "The Mother Shafts"
    when: gravel-barrens
    to: living
    landmark: "A line of **crater-like shafts** marches over the gravel. Cool air and the sound of water rise from each."
    hidden: "A tunnel links them, waist-deep and shady. The flow has dropped by half."
    secret: "It runs to {there}, {way}, unguarded. The blockage is a giant mole, stuck fast."
    echo: "The conduit from {here} is failing, and 60 gp awaits anyone thin enough to investigate."
    subjects: [tunnel, water]
    gp: 60
    below:
      built: cistern
      fall: beast
      way: shaft
      way_in: "Each of the shafts has footholds, and ends in running water."
      secret: {name: "Stoppage", shows: [stream, rubble], seen: "Water stands to the roof behind a **wall of wet fur**", retold: "The fur is a giant mole, stuck fast, and it blocks the water that ran to {there}.", text: "It is stuck by the hips, and bites only those at its head. A flask of oil frees it, and a month's water follows <struggle 2d6>. The diggers' reward is 60 gp."}
      clues: ["a mole's claw, as long as a pick", "a notice offering 60 gp to whoever makes the water run", "a digger's note: *it is a mole, bring grease, and stand aside*"]
    foes: [{creature: giant-mole, name: "Wedged mole", layer: secret}]
    hoard: "none"

  - name: "The Boulder Mill"
    when: gravel-barrens
    landmark: "A **round stone** sits in a round pit in the channel floor. Each flood spins it, and it has drilled down thirty feet."
    hidden: "Everything heavy that the floods carry ends up beneath it, including 300 gp of gold."
    secret: "Levering it up takes six people and half a day. The sky upstream cannot be seen from the bottom <4d6: if a flood comes>."
    rumour: "All the gold the floods ever carried lies under one stone at {here}."
    truth: true
    subjects: [gold, flood]
    gp: 300

  - name: "The Flood's Herald"
    when: gravel-barrens
    landmark: "A **man made of wet gravel** runs down the dry wash, shouting. He falls to pieces after a hundred yards."
    hidden: "He comes ten minutes ahead of each flood <struggle hard 4d6 half>. Both banks are sheer for a mile, but for one ledge that holds three."
    secret: "He drowned trying to warn a camp. If anyone ever gets everybody out, he will show them where the floods have dropped 900 gp."
    subjects: [flood, warning]
    gp: 900

  - name: "The Rattling Dead"
    when: gravel-barrens
    to: wild
    landmark: "**Cairn graves** line a flood channel, each tethered to a stake by a stout rope. Several ropes end in nothing."
    hidden: "The family offers 20 gp for each ancestor brought back from downstream."
    secret: "Three have washed up near {there}, and like it better. They will need persuading."
    echo: "Three skeletons trailing ropes sit admiring the view, and ask not to be reported at {here}."
    subjects: [ancestor, rope]
    tone: comic
    gp: 60
    echo_foes: [{creature: skeleton, number: 3, name: "Strayed ancestors", but: [speaks], peaceful: true}]

  - name: "The Only Tree"
    when: gravel-barrens
    who: "unlucky carter"
    landmark: "A single **thorn tree**, marked on every map, stands inside a stout fence. A wagon has nevertheless just knocked it down."
    hidden: "The carter, {person}, faces hanging, and begs help to prop it up before the patrol passes."
    secret: "Its torn root has opened a shaft to a lake, a hundred feet down, with a boat on it."
    subjects: [tree, carter]
    tone: comic
    wants: "the tree upright before the patrol comes"
    after: "A single **thorn tree** stands propped and bandaged inside a broken fence. Cold air comes up from a hole among its roots."
    below:
      built: cave
      fall: flood
      way: shaft
      way_in: "The torn root has opened a shaft, a hundred feet deep."
      secret: {name: "Hidden Lake", shows: [pool, tree], seen: "One **root** comes down through the roof to a black lake, where a boat is tied to it", retold: "This lake is the water of the whole plain, and the law that guards the tree was made to hide it.", text: "The patrol sells the water in secret, and its captain would pay 100 gp for silence. The boat holds four, with a week's food; the lake has no other shore."}
      clues: ["a copy of the law against harming the tree, with the reason cut out", "a patrolman's account of water sold, at 1 gp a cask", "a patrol captain's note: *100 gp to anyone who finds the lake and forgets it*"]

  - name: "The Glass Roots"
    when: gravel-barrens
    landmark: "**Iron rods** stand on a bare rise, each fused into the ground. Diggers lift branching tubes of glass from beneath them."
    hidden: "An unbroken tube still holds its lightning, and releases it when snapped <dodge 3d6 half>. They cost 70 gp."
    secret: "The diggers need someone tall to carry the next rod up. Survivors get one tube; the last three carriers are buried behind the rise."
    rumour: "They dig lightning out of the ground at {here} and sell it by the yard."
    truth: true
    subjects: [lightning, glass]
    gp: 70

  - name: "The Paved Desert"
    when: gravel-barrens
    to: wild
    who: "tracker"
    landmark: "The pebbles here fit together as tightly as a **mosaic**. Every footprint ever made across them is still visible."
    hidden: "A tracker, {person}, can show you the trail of anyone who crossed in five centuries."
    secret: "A lost army's pay wagon left the column here, and its ruts run straight to {there}."
    echo: "An antique pay wagon, with 300 gp aboard, lies under the {ground}, one wheel showing, its ruts pointing to {here}."
    subjects: [footprint, wagon]
    gp: 300
    creature: hunter

  - name: "The Scoured Legion"
    when: gravel-barrens
    landmark: "Rows of **iron masks** lie in the gravel, polished like mirrors. The wind has worn away everything else."
    hidden: "Whoever wears one can see and breathe in any storm. There are thirty, worth 80 gp each."
    secret: "In a gale the rest of the soldier comes back, in flying grit, and wants the face. He can be outrun only downwind."
    subjects: [mask, gale]
    gp: 2400
    foes: [{creature: dust-devil, name: "Soldier of grit", layer: secret, power: "one comes for each mask that was taken"}]
    hoard: "none"

  - name: "The Hanging Boat"
    when: gravel-barrens
    landmark: "A **merchant's barge** is wedged between two rock stacks, fifty feet above the dry channel. Washing hangs from the rail."
    hidden: "The crew are waiting for another flood that size, and lower a basket to trade."
    secret: "They have {eaten|gambled away} the cargo and dread arriving. They would pay 90 gp to be convincingly robbed."
    subjects: [barge, cargo]
    tone: comic
    gp: 90

  - name: "The Dust Lung"
    when: gravel-barrens
    landmark: "A **cave mouth** in a gravel bank inhales all morning and exhales all afternoon. Bushes near it are worn to stumps."
    hidden: "Tents and goats go in <struggle 1d6: be sucked in>. They come out polished, and without any metal parts."
    secret: "A wind lies inside, sick from swallowed iron. Clearing out 200 gp of oddments earns its friendship."
    rumour: "A dragon sleeps at {here}; you can feel it breathing."
    truth: partly
    subjects: [wind, iron]
    gp: 200
    below:
      built: cave
      fall: beast
      way: open
      way_in: "The cave mouth draws visitors in all morning, and keeps them out all afternoon."
      secret: {name: "Lung", shows: [rubble, chasm], seen: "**Buckles, nails and pans** whirl round the walls, with a noise like a cough", retold: "A wind lies in the middle, sick from swallowed iron. The oddments are worth 200 gp.", text: "Stepping in is dangerous <dodge 2d6>, unless the wind is asked to hold its breath. Cleared out, it will come once when called, to fill a sail or flatten a camp."}
      clues: ["a cloak, with its pin sucked out", "a goat's collar, with every stud sucked out", "a tinker's note: *it holds its breath if it is asked*"]
    foes: [{creature: sylph, name: "Sick wind", but: [wounded], layer: secret, peaceful: true}]

  - name: "The Bead Mounds"
    when: gravel-barrens
    landmark: "Harvester ants roof their mounds with **tiny blue beads**, all drilled for stringing. The beads are thickest round one sunken patch."
    hidden: "Six feet down lies a queen, in a net of them that is worth 1,000 gp even now."
    secret: "The net is what holds her, and the ants have nearly unpicked it. She died of a thirst that emptied this country."
    subjects: [queen, bead]
    gp: 1000
    below:
      built: tomb
      fall: hunger
      way: shaft
      way_in: "The sunken patch gives way to a spade, six feet down."
      secret: {name: "Queen's Chamber", shows: [sarcophagus], seen: "A small, dry woman lies in a **net of blue beads**, with ants at work on the last knots", retold: "She is a queen whose thirst emptied this country, and only the net, worth 1,000 gp, holds her.", text: "Waterskins go flat within ten feet of her. She wakes and attacks if it is taken, or else in a month; a day's threading makes it good for a century."}
      clues: ["a water jar, licked so dry that it has worn through", "a tile that shows this plain with lakes and boats, and a small woman drinking", "a bead-maker's note: *double knots, for if the net goes she will drink the world*"]
    foes: [{creature: mummy, name: "Thirsty queen", but: [draining], layer: secret}]
    hoard: "none"

  - name: "The Water Judge"
    when: gravel-barrens
    to: wild, not wet
    landmark: "Two **stakes** stand in the bed of a dry wash. A man is tied to one, and watches the hills."
    hidden: "He is innocent if no flood comes in three days. This is the second."
    secret: "His accuser has gone to {there}, {way}, to open a cistern sluice tonight."
    echo: "A sweating stranger with a crowbar asks whether water released here would reach {here}."
    subjects: [ordeal, flood]
    after: "Two **stakes** stand in the bed of a dry wash, with wet rope on one. The next trial is chalked on the other."

  - name: "The Melon Trail"
    when: gravel-barrens
    to: wild
    landmark: "A line of **wild melons** runs dead straight across the barrens, one vine every hundred paces, all in fruit."
    hidden: "They sprang from seeds spat by a single traveller. Every tenth melon is violently bitter <endure: retch for an hour>."
    secret: "The line ends near {there}, where the traveller lies with the stolen {crown|reliquary}, worth 300 gp, that everyone sought elsewhere."
    echo: "A melon vine, last of a line from {here}, grows through a skeleton hugging a sack."
    subjects: [melon, thief]
    climates: [mild, hot]
    gp: 300

  - name: "The Shingle Voice"
    when: gravel-barrens
    landmark: "A long **bank of loose pebbles** mutters whenever it slips. A scribe sits at its foot, poking it with a stick."
    hidden: "It repeats the last words of everyone the floods have drowned, in no order."
    secret: "One voice gives half the hiding place of a 200 gp dowry. The scribe has the other half, and will share."
    rumour: "Whoever hears the stones talk at {here} will drown within the year."
    truth: false
    subjects: [drowning, dowry]
    gp: 200

  - name: "The Kite Traps"
    when: gravel-barrens
    to: ruin, not forgotten
    landmark: "Low **stone walls** funnel across the plain into a pit. Someone has recently raised them from deer height to human height."
    hidden: "In a dust storm, anyone following a wall for guidance walks straight in <dodge 1d6: fall in the pit>."
    secret: "{Slavers|Recruiters} empty the pit after every blow and march the catch to {there}. Their ladder is hidden nearby."
    echo: "{Slavers|Recruiters} hold six dusty captives in a cellar, and ride for {here} whenever the wind rises."
    subjects: [pit, captive]
    echo_foes: [{creature: slaver, number: 5, name: "Captors"}]
    tone: dark
