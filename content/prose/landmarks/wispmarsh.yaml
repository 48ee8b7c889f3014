landmarks:
  - name: "The Wisp Fold"
    when: wispmarsh
    to: wild, not wet
    who: "wisp-herd"
    landmark: "At dusk a shepherd whistles, and sixty **pale flames** come bobbing in over the pools to be counted."
    hidden: "{person} hires them out as lanterns at 3 gp. They eat bad air, and shy at {dogs|lies|iron}."
    secret: "A stray has gone wild near {there}, and is leading people into holes. She will pay to keep it quiet."
    echo: "A little flame in a collar marked '{here}' lures walkers towards a pit. It comes to a whistle."
    rumour: "The lights at {here} are tame, and can be hired by the night."
    truth: true
    subjects: [wisp, shepherd]
    wants: "the stray back, quietly"
    arrival: "A small light bobs invitingly beyond {spot}."
    foes: [{creature: wisp, number: 6, name: "Tame wisps", layer: landmark, peaceful: true}]
    echo_foes: [{creature: wisp, name: "Stray wisp"}]

  - name: "The Free Kitchen"
    when: wispmarsh
    landmark: "**Jets of blue fire** stand up from clay pipes stuck in the bog. A kettle or skillet sits on every one."
    hidden: "Anyone may cook, but must relight a neighbour's flame if it fails. One pipe is hissing, unlit."
    secret: "Its cook lies dead beside it, as if asleep. The gas is pooling in the hollow where guests sleep <endure 2d6: sleep until dragged out>."
    rumour: "There is no safer or warmer place to sleep than the hollow at {here}."
    truth: false
    subjects: [gas, kitchen]

  - name: "Corpse Candle Lane"
    when: wispmarsh
    to: living, not steading, not lair
    landmark: "Every night a **small yellow light** comes along the same path at coffin height, and sinks into the same pool."
    hidden: "It has a face in it, of the next person to be buried here. Tonight's is a {girl's|soldier's|priest's}."
    secret: "The {girl|soldier|priest} lives at {there} and is quite well. Blocking the path delays the death by a night each time."
    echo: "A frightened family is hiring people to stand all night on a certain path at {here}."
    rumour: "See your own face in the light at {here}, and nothing can save you."
    truth: partly
    subjects: [light, omen]
    foes: [{creature: wisp, name: "Corpse candle", layer: landmark, peaceful: true}]

  - name: "The Squeaking Fen"
    when: wispmarsh
    to: living, not small
    landmark: "Bubbles rise through a clear pool, and the **bandits** camped beside it all speak in tiny, piping voices."
    hidden: "The gas lifts things. They sell it by the bladder, having failed at being frightening."
    secret: "They have sewn {six|ten|twelve} hundred bladders into a net, and mean to descend on {there} in silence."
    echo: "The butchers have sold every bladder to some squeaky men from {here}, who asked about rooftops."
    subjects: [bandit, gas]
    tone: comic
    foes: [{creature: bandits, number: 10, name: "Squeaking bandits", layer: landmark}]
    hoard: "tied to a bladder, forty feet up"

  - name: "The Low Air"
    when: wispmarsh
    who: "candle-seller"
    landmark: "Dead birds ring a pretty green hollow. A **line of candles** runs down into it, and those below a certain level are out."
    hidden: "The bad air lies chest deep <endure 1d6: faint>. Thirty gold coins glint at the bottom, just where one would stoop."
    secret: "{person} scatters the coins, and goes in on stilts each evening with a long hook."
    rumour: "There is money lying on the ground at {here}, and no harm in picking it up."
    truth: false
    subjects: [gas, coin]
    gp: 30
    creature: thieves
    wants: "travellers who stoop"

  - name: "The False Inn"
    when: wispmarsh
    landmark: "Across the pools shine the **warm windows of an inn**, with a swinging sign. By day there is nothing there."
    hidden: "It is the wisps of an inn that sank. Its door opens on deep water <struggle 1d6>."
    secret: "Given a raft to stand on, they would keep real guests warm and safe, and pay in drowned men's purses, 120 gp in all."
    rumour: "{here} has murdered more guests than any in the land."
    truth: partly
    subjects: [wisp, inn]
    gp: 120
    foes: [{creature: wisp, number: 8, peaceful: true}]

  - name: "The Bottling Shed"
    when: wispmarsh
    to: living, not steading, not lair
    landmark: "Racks of **stoppered jars** glow under a turf roof, sorted by colour. A catcher is mending a net of wet hair."
    hidden: "Green ones point to water, red to blood and white to gold. They cost 20 gp each."
    secret: "Each is somebody's soul. A woman at {there} has recognised her {husband|mother|son} in a neighbour's reading lamp."
    echo: "A woman stands nightly outside a neighbour's window, talking to a lamp that was bought at {here}."
    subjects: [soul, jar]
    tone: dark

  - name: "The Slow Curse"
    when: wispmarsh
    to: living
    who: "recording clerk"
    landmark: "Once an hour the black pool heaves up a **bubble as big as a hut**, which bursts with a spoken word."
    hidden: "A clerk, {person}, has taken down eight years of it. It is one sentence, and still going."
    secret: "It is a curse on {there}, and is a few days from its end. Pricking the bubbles early changes the words."
    echo: "A scholar pays 5 gp for the latest words from {here}, and has begun packing."
    subjects: [bubble, curse]
    wants: "to hear the end of the sentence"

  - name: "The Laughing Pool"
    when: wispmarsh
    who: "barber-surgeon"
    landmark: "Helpless **laughter** carries over the water from a barber's chair, set on planks above a fizzing spring."
    hidden: "Nothing hurts within ten feet of it. The barber, {person}, draws arrows and sets bones for 5 gp."
    secret: "Patients also answer any question truthfully, and forget <resist: tell all>. His assistant takes notes and does the blackmail."
    rumour: "You can have a leg off at {here} and laugh the whole time."
    truth: true
    subjects: [gas, barber]
    creature: healer
    wants: "patients with something to hide"

  - name: "The Cold Fire"
    when: wispmarsh
    to: ruin, abandoned or recent
    landmark: "**Green flames** cover an acre of reeds without consuming them. Frost furs the ground, and a hare sits frozen in mid-leap."
    hidden: "It spreads like fire to anything wet <dodge 1d6: catch the cold fire>, and is put out by a hot coal."
    secret: "A pot of it was carried to {there} to chill wine. It has got into the well."
    echo: "Green flames from {here} flicker in the well, and frost creeps outward. A hot coal would quench them."
    subjects: [fire, frost]

  - name: "The Wisps' Wedding"
    when: wispmarsh
    landmark: "Hundreds of **coloured lights** wheel in a set dance above a mere, leaving one gap in the figure."
    hidden: "Anyone with a lantern may fill the gap. The dance crosses deep water twice <dodge: go under, and lose the lantern>."
    secret: "A guest who finishes is kin. No marsh light will mislead them again, and one will come to fetch them when they die."
    rumour: "Anyone who carries a lantern into {here} is turned into a marsh light."
    truth: false
    subjects: [wisp, dance]
    after: "A **ring of bent reeds** circles the mere, and a few lights practise over it at dusk."
    foes: [{creature: wisp, number: 12, layer: landmark, peaceful: true}]

  - name: "The Flash Pan"
    when: wispmarsh
    landmark: "Everything here is **scorched on one side**. A sandglass hangs on a post, beside a ditch worn smooth by diving bodies."
    hidden: "The marsh explodes whenever the glass runs out <dodge 3d6 half>. Crossing takes very slightly longer than that."
    secret: "Halfway over is a sunken {bathtub|coffin|cauldron} to shelter in. A previous traveller is in it, with his savings of 90 gp."
    rumour: "Run at {here}, and do not stop for anything you drop."
    truth: true
    subjects: [explosion, sandglass]
    tone: comic
    gp: 90

  - name: "The Mocked Beacon"
    when: wispmarsh
    who: "beacon-keeper"
    landmark: "A **beacon tower** stands amid the pools, surrounded by twenty exact imitations of its light."
    hidden: "The keeper, {person}, changes her signal nightly, and they learn it by dawn. She pays 20 gp for ideas."
    secret: "Wisps cannot do smells or sounds. They can also be taught any signal, including an enemy army's."
    subjects: [beacon, wisp]
    wants: "a signal that cannot be copied"
    foes: [{creature: wisp, number: 20, layer: landmark, peaceful: true}]

  - name: "The Brimstone Garden"
    when: wispmarsh
    to: wild
    landmark: "Vents have furred the dead reeds with **yellow crystals**. Gatherers with sponges tied over their faces snap them off."
    hidden: "The smoke of a stalk clears any house of vermin. A bundle sells for 8 gp."
    secret: "A small devil is convalescing in the main vent. He is awaited near {there}, and will pay for a substitute."
    echo: "A sorcerer has stood in a chalk circle for weeks, awaiting a devil from {here}. He dares not leave."
    subjects: [brimstone, devil]
    tone: comic
    arrival: "A haggard man stands in a chalk circle near {spot}."
    foes: [{creature: imp, name: "Convalescent devil", but: [wounded], layer: secret, peaceful: true}]
    echo_foes: [{creature: sorcerer, peaceful: true}]

  - name: "Shadow Mere"
    when: wispmarsh
    landmark: "A single **white light** hangs motionless over the water. The shadows it casts point towards it."
    hidden: "Shadows stretch, and come off at the heel after an hour <resist: lose it>. Dozens swim about beneath it."
    secret: "Any can be fished out and worn. One belonged to a {king|dragon|hangman}, and people respond accordingly."
    rumour: "The light at {here} eats your shadow, and you die within the year."
    truth: partly
    subjects: [shadow, mere]
    foes: [{creature: shadow, number: 6, name: "Loose shadows", peaceful: true}]

  - name: "The Treasure Lights"
    when: wispmarsh
    landmark: "**Blue flames** hover over scores of spots, and each has a flooded pit beside it."
    hidden: "The flames do mark buried metal, but shift ten paces {north|east|west} when iron breaks the ground."
    secret: "They stay put for a wooden spade. The tallest stands over a chariot plated with 600 gp of silver."
    rumour: "Every blue flame at {here} stands over something worth digging for."
    truth: true
    subjects: [flame, treasure]
    gp: 600

  - name: "The Last Breaths"
    when: wispmarsh
    to: living, not small
    landmark: "Small **silver bubbles** cling to the weed of a clear pool. Each, when it pops, says a few words."
    hidden: "They are last words, from everyone who has died in the district. A jar will carry one."
    secret: "One names the true heir to a fortune at {there}. A hired boy is here with a pin, popping them all."
    echo: "A disputed will hangs on what the deceased said last. Both sides want agents sent to {here}."
    subjects: [bubble, heir]

  - name: "The Moth Fishers"
    when: wispmarsh
    to: wild, high or wooded
    who: "moth-fisher"
    landmark: "Anglers sit back to back on a hummock, casting **upwards**, with live wisps on their lines."
    hidden: "They catch moths as big as cloaks. A pair of wings makes one, and it falls like a leaf. It sells for 30 gp."
    secret: "Something larger takes the bait now and then. {person} was reeled up last week, and set down near {there}."
    echo: "An angler from {here} is stranded in a high nest, being mistaken for a grub."
    subjects: [moth, angler]
    tone: comic
    gp: 30
    wants: "to be fetched down"
    arrival: "Someone waves from a huge nest above {spot}."
    foes: [{creature: giant-moth, number: 2, peaceful: true}]
    echo_foes: [{creature: giant-eagle, name: "Nesting bird"}]

  - name: "The Sleepers' Bank"
    when: wispmarsh
    landmark: "A sweet-smelling mist lies over a mossy bank, where **two dozen people** are asleep in the fashions of three centuries."
    hidden: "Sleepers do not age, and it is hard not to join them <endure: sleep until carried out>. Each has a label saying when to wake them, and the fee."
    secret: "Several are long overdue. One is to be woken 'when my brother is off the throne', for 1,000 gp."
    rumour: "You can sleep out a bad century at {here}, if someone will wake you."
    truth: true
    subjects: [sleep, mist]
    gp: 1000

  - name: "The Lantern Widow"
    when: wispmarsh
    to: wild
    who: "night wader"
    landmark: "A woman wades the pools each night with a **shuttered lantern**, flashing it at the marsh lights one by one."
    hidden: "{person} is looking for her drowned husband. He would know their signal: two long, one short."
    secret: "He answers from {there}, alive, where he ran away. He keeps a lantern, and lacks the courage to come home."
    echo: "A hermit flashes a lantern nightly towards {here}, two long and one short, from behind a screen."
    subjects: [lantern, widow]
    wants: "an answer to her signal"
    arrival: "A wicker screen near {spot} has a lantern behind it."

  - name: "The Fire Eaters"
    when: wispmarsh
    landmark: "Fat **toads** sit round the vents, gulping gas until they float. Now and then one drifts into a wisp."
    hidden: "A full toad, thrown at a flame, will take a door off <dodge 2d6>. They keep for a day."
    secret: "A child has been collecting them as pets, and has thirty on strings. She is heading home, to a forge."
    subjects: [toad, gas]
    tone: comic

  - name: "The Mirage Assize"
    when: wispmarsh
    to: living
    landmark: "Each midnight the lights take the shapes of a **judge, a jury and a prisoner**, and go through a silent trial."
    hidden: "They always convict. One witness stand stays dark, and the prisoner keeps looking at it."
    secret: "The missing witness is very old and lives at {there}. With her evidence, the court would rise and reveal the loot, 300 gp."
    echo: "An old woman will not have a candle in the house, and says she was never near {here}."
    subjects: [trial, witness]
    gp: 300
    foes: [{creature: wisp, number: 13, name: "Wisps of the court", layer: landmark, peaceful: true}]

  - name: "The Dark Wisp"
    when: wispmarsh
    to: wild
    landmark: "Among the marsh lights drifts a **ball of blackness**, plain to see at noon. The others keep away from it."
    hidden: "It puts out every flame within ten paces, and follows anyone who speaks kindly to it."
    secret: "Burglars near {there} would pay 300 gp for it. It is afraid of being shut in, and grows when frightened."
    echo: "Two burglars with a lead box ask the way to {here}."
    rumour: "The black light at {here} is death itself, and kills with a touch."
    truth: false
    subjects: [darkness, wisp]
    gp: 300
    arrival: "Two people near {spot} are lining a box with lead."
    foes: [{creature: wisp, name: "Dark wisp", power: "puts out every flame within ten paces", layer: landmark, peaceful: true}]
    echo_foes: [{creature: thieves, number: 2, name: "Burglars", peaceful: true}]

  - name: "The Glassblower's Vent"
    when: wispmarsh
    who: "glassblower"
    landmark: "A roaring **pillar of white flame** rises from the bog. A glassblower works beside it, in a coat of wet moss."
    hidden: "Her globes trap whatever light they are cooled in, and shine with it for ever."
    secret: "{person} has one of noon sunlight, priced at 400 gp. Something pale has been outbidding everyone, in order to smash it."
    subjects: [glass, sunlight]
    wants: "a buyer who will keep the globe whole"
    foes: [{creature: vampire-thrall, name: "Pale bidder", layer: secret, peaceful: true}]
