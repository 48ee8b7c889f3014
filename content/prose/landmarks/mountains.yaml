landmarks:
  - name: "The Glacier's Post"
    when: mountains
    to: living
    who: "patient wife"
    landmark: "The **snout of a glacier** drips over a bench, where a woman sits with a calendar. A dark shape shows in the ice."
    hidden: "Her husband fell in fifty years ago and is due out this week. {person} needs diggers."
    secret: "He carries 300 gp and the rope, cleanly cut. His climbing partner at {there} has also been counting."
    echo: "An old guide is buying an ice axe, and means to reach {here} before the week is out."
    subjects: [glacier, rope]
    climates: [cold, mild]
    gp: 300
    wants: "diggers, this week"

  - name: "The Whisper Pass"
    when: mountains
    landmark: "A great **cornice of snow** overhangs the path. A hut at either end hires out felt overshoes and gags for mules."
    hidden: "Three robbers work the middle stretch with written demands, threatening to shout <dodge hard 4d6 half>."
    secret: "They shelter in a niche that holds only three. Their leader has {hiccups|a tickling cough} and is desperate for a cure."
    rumour: "At {here} you can be robbed without a word being spoken."
    truth: true
    subjects: [avalanche, robber]
    tone: comic
    climates: [cold, mild]
    foes: [{creature: bandits, number: 3, name: "Whispering robbers"}]
    hoard: "at the back of their niche"

  - name: "The Brandy Dogs"
    when: mountains
    to: wild, high
    landmark: "Huge **dogs with kegs** at their collars lie outside a roofless hospice. The monks have been dead for years."
    hidden: "They still rescue people, whether or not in difficulty, and do not allow them to leave."
    secret: "Somebody refills the kegs: a frost giantess near {there}, who thinks of the dogs as her mice."
    echo: "A giantess tends a tiny still with tweezers, brewing for the rescue hounds at {here}."
    rumour: "The good monks of {here} will never leave a traveller in the snow."
    truth: partly
    subjects: [dog, brandy]
    tone: comic
    climates: [cold, mild]
    foes: [{creature: war-dog, number: 5, name: "Rescue dogs", layer: landmark, peaceful: true}]
    echo_foes: [{creature: frost-giant, name: "Frost giantess", peaceful: true}]

  - name: "The Tall Shadow"
    when: mountains
    landmark: "From this ridge at dawn, each traveller's **shadow** stands on the mist, a hundred feet high and ringed with rainbow."
    hidden: "While the mist lasts, the shadow can move real things on the opposite peak."
    secret: "A boulder over there seals a {griffin's hoard|prison cave}. An extra shadow sometimes appears, and pushes people <struggle 3d6>."
    rumour: "For ten minutes each morning, anyone at {here} has a giant's strength."
    truth: true
    subjects: [shadow, mist]

  - name: "The Pointing Man"
    when: mountains
    to: wild
    landmark: "A **frozen climber** sits by the trail, one arm pointing. Guides use him as a signpost, and touch his hand for luck."
    hidden: "The arm has been recently broken and reset to point the other way."
    secret: "The false trail ends near {there}, where an ogre keeps the only shelter."
    echo: "A stooping host offers beds to travellers misdirected from {here}. His doors bolt on the outside."
    subjects: [signpost, ogre]
    climates: [cold, mild]
    echo_foes: [{creature: hill-ogre, name: "Stooping host", but: [speaks]}]

  - name: "The Ibex Wall"
    when: mountains
    to: living
    who: "dam-warden"
    landmark: "**Wild goats** stand on a sheer dam of giant masonry, licking the mortar. Water spurts from the places that they favour."
    hidden: "The lake behind is a mile long. The warden, {person}, has run out of arrows."
    secret: "It would empty over {there}, {way}. A better lick would lure them off; draining it gently uncovers a palace."
    echo: "A boat stands ready on dry land, built by someone who has seen the dam at {here}."
    subjects: [dam, goat]
    wants: "the goats off the dam"
    below:
      built: cistern
      fall: desertion
      way: door
      way_in: "A warden's door in the face of the dam opens on its galleries."
      secret: {name: "Sluice Gallery", shows: [machine, stream], seen: "**Seven wheels** stand along a sweating wall, each taller than a man", retold: "These wheels hold back the lake, which would empty over {there}.", text: "Opened from left to right, a day apart, they drain it safely, and bare a roofless palace with 200 gp of bronze in its mud. Any two at once burst the dam in ten minutes <struggle 6d6>; closing either in time saves it."}
      clues: ["a lump of mortar that tastes of salt", "a warden's rule: *never two wheels in one day*", "a tile that shows seven suns, each over one wheel, from left to right"]

  - name: "The Ice Bride"
    when: mountains
    to: wild, high
    landmark: "Porters carry **baskets of ice** up to a shaded cave, without speaking or ever setting them down."
    hidden: "They are mating a male and a female glacier, to breed water for their grandchildren."
    secret: "The female was stolen from {there}, and her father is coming, at a yard a day and accelerating."
    echo: "A tongue of ice, with a basket-sized piece missing, grinds across country towards {here}."
    subjects: [glacier, marriage]
    climates: [cold, mild]

  - name: "The Summit Book"
    when: mountains
    landmark: "A **lead box** on the topmost cairn holds a book of those who have climbed here. The last entry is still wet."
    hidden: "The same name appears every day for ninety years, with remarks on everything visible below."
    secret: "The writer is the mountain. It answers written questions about anything in sight, if someone brings new ink."
    rumour: "Everything that happens in the valleys is written down at {here}."
    truth: true
    subjects: [book, mountain]
    quiet: true

  - name: "The Crystal Cleft"
    when: mountains
    landmark: "A **rope** hangs down a north face to a crack that flashes at sunrise. A hammer lies there, claiming it."
    hidden: "The claim lapses tomorrow, after a year, and the rope has rotted <dodge 4d6>. The {quartz|amethyst} inside is worth 400 gp."
    secret: "The claimant is inside, grown over with crystal, and alive. Every piece struck off is a piece of him."
    subjects: [crystal, claim]
    gp: 400

  - name: "The Mad Honey"
    when: mountains
    to: wild
    landmark: "Black **honeycombs** as big as doors hang under a precipice. A bear lies below on its back, pawing at nothing."
    hidden: "A spoonful brings visions and a cupful lays out a soldier for a day <endure: lie helpless>."
    secret: "Six barrels have been left near {there}, {way}, in the path of a tax escort."
    echo: "Six unguarded barrels of honey, marked '{here}', stand beside a trail. People wait behind rocks."
    rumour: "Honey from {here} shows you the future and does no harm at all."
    truth: partly
    subjects: [honey, ambush]
    foes: [{creature: bear, layer: landmark, peaceful: true}]
    echo_foes: [{creature: bandits, number: 6, name: "People behind rocks", peaceful: true}]
    climates: [mild, hot]

  - name: "The Thunder Hut"
    when: mountains
    who: "hut-keeper"
    landmark: "A stone hut on a col is wrapped in **iron chains**, all fused. Inside, everybody's hair stands on end."
    hidden: "The keeper, {person}, has been struck seven times and can start a stopped heart with one finger."
    secret: "It works on anyone dead less than three days, if carried up here. The eighth strike will be fatal."
    rumour: "The keeper at {here} has raised the dead, and hates being asked."
    truth: true
    subjects: [lightning, heart]
    wants: "to be somewhere else when the eighth strike comes"

  - name: "The Hay Wire"
    when: mountains
    to: wild
    landmark: "A **cable** slants from a high meadow into the cloud below. Bundles of hay go shrieking down it on wooden hooks."
    hidden: "Mowers ride it too, with a lump of bacon for a brake. The fare is 1 gp."
    secret: "It ends near {there}, {way}, in ten minutes. Someone has moved the haystack at the bottom <dodge 3d6>."
    echo: "A cable from {here} ends at a rock. A haystack has been dragged ten feet to one side."
    subjects: [cable, hay]
    tone: comic

  - name: "The Red Snow"
    when: mountains
    landmark: "A snowfield is stained **pink** and smells of melons. Footprints cross it, growing steadily further apart."
    hidden: "Each mouthful makes the eater lighter for a day. A pair of weighted boots stands at the edge."
    secret: "A greedy {goatherd|pilgrim} is stuck under an overhang, fifty feet up, next to an eagle's collection of jewellery, worth 150 gp."
    rumour: "{here} is red from a massacre, and cursed."
    truth: false
    subjects: [snow, weight]
    tone: comic
    climates: [cold, mild]
    gp: 150

  - name: "The Elephant's Cairn"
    climates: [mild, hot]
    when: mountains
    to: wild
    landmark: "A **tusked skull** crowns a cairn at the top of the pass. Scorched, split boulders show where an army forced its way."
    hidden: "Vinegar jars lie everywhere. A tally scratched on one counts a pay chest fewer going down."
    secret: "The chest, with 300 gp, slid on its elephant all the way to {there}, {way}. The groove can still be followed."
    echo: "An armoured elephant's skeleton lies on top of something square, below a long groove from {here}."
    subjects: [elephant, army]
    gp: 300

  - name: "The Sunless Farm"
    when: mountains
    to: ruin, not forgotten
    who: "mirror-keeper"
    landmark: "A **bronze mirror** on a peak throws one patch of sunlight into a valley that otherwise has none."
    hidden: "Its keeper, {person}, turns it by hand and is open to offers."
    secret: "Vampires at {there} have bid 150 gp for one dark day. The mirror could reach their door instead."
    echo: "Pale lodgers keep to the cellars here, and send expensive presents to the keeper at {here}."
    subjects: [mirror, vampire]
    gp: 150
    wants: "a better offer"
    echo_foes: [{creature: vampires, number: 2, name: "Pale lodgers", but: [lesser]}]

  - name: "The Bone Dropper"
    when: mountains
    to: wild, high
    landmark: "A flat rock is white with **splintered bones**. High above, a bearded vulture is lining up with another."
    hidden: "It cracks anything left on its ledge, including locked boxes. It also aims at {sleepers|helmets} <dodge 1d6>."
    secret: "Lately it brings gilded bones, from a tomb split open near {there}. Following it takes a day."
    echo: "A rockfall has opened a tomb of gilded skeletons worth 200 gp, which a vulture is removing to {here}."
    subjects: [vulture, bone]
    gp: 200

  - name: "The Hairy Pupil"
    when: mountains
    landmark: "Enormous **bare footprints** lead to a cave, outside which stands a row of snowmen, each more lifelike than the last."
    hidden: "The sculptor, shaggy and eight feet tall, kidnaps travellers as models and releases them well fed."
    secret: "It cannot do hands. Anyone who teaches it gets a guide over every pass in {province}."
    rumour: "The beast of {here} freezes travellers and stands them outside its cave."
    truth: partly
    subjects: [yeti, sculptor]
    tone: comic
    climates: [cold, mild]
    foes: [{creature: yeti, name: "Shaggy sculptor", peaceful: true}]

  - name: "The Sulphur Porters"
    when: mountains
    landmark: "Yellow smoke pours from a **vent**, where porters with wet rags in their mouths load baskets. At night the rocks burn blue."
    hidden: "A basket fetches 3 gp. All the birds left yesterday, and the spring has turned hot."
    secret: "It erupts in four days <dodge hard 6d6 half>. The overseer knows, and has doubled wages, payable in five."
    rumour: "They are paying double wages at {here} to anyone who can carry a basket."
    truth: true
    subjects: [volcano, overseer]

  - name: "The Child on the Peak"
    when: mountains
    to: ruin, not forgotten
    landmark: "A **small figure** in a feather cloak sits in a stone niche near the summit, perfectly preserved, with gold toys."
    hidden: "She was left to ask the mountain for rain, and is still waiting to be noticed."
    secret: "She speaks if warmed. Carried home to {there}, she gives her bearers the toys, worth 250 gp."
    echo: "One doorway here is swept by unseen hands, for a daughter who was taken to {here}."
    subjects: [child, sacrifice]
    tone: dark
    gp: 250

  - name: "The Two Rains"
    when: mountains
    landmark: "A **stone trough** on the watershed has a spout at each end, and a movable plug. Two armed delegations sit watching it."
    hidden: "The plug is changed at noon by a neutral stranger. Both sides offer presents beforehand."
    secret: "A third hole has been drilled underneath by a {brewer|dwarf}, and each valley blames the other for the shortfall."
    rumour: "A stranger can dine free at {here} for moving one plug."
    truth: true
    subjects: [water, feud]
    foes: [{creature: militia, number: 12, name: "Armed delegates", layer: landmark, peaceful: true}]

  - name: "The Plank Walk"
    when: mountains
    landmark: "**Boards on iron pins** cross a precipice, one foot wide. In the middle two mule trains stand nose to nose."
    hidden: "Neither can turn, and they have been there since yesterday. Squeezing past risks the drop <dodge 6d6>. Both drivers offer 20 gp for a solution."
    secret: "One load is contraband {silver|dragon's eggs}, and its owner would rather it fell than was unpacked."
    subjects: [mule, precipice]
    gp: 40
    after: "**Boards on iron pins** cross a precipice, one foot wide. A bell now hangs at each end, to be rung before starting."

  - name: "The Evening Horn"
    when: mountains
    to: wild
    who: "cowherd"
    landmark: "A **wooden horn**, twenty feet long, rests on a trestle. Each evening {person} blows it and listens for an answer."
    hidden: "A neighbour has replied every night for years. Since last week the tune has had mistakes in it."
    secret: "Goblins have taken the hut near {there}. The captive is teaching them a tune that means 'send help'."
    echo: "Goblins hold an old herder prisoner, and practise nightly on her horn to deceive {here}."
    subjects: [horn, goblin]
    wants: "to know what has happened to the neighbour"
    echo_foes: [{creature: goblin, number: 7}]

  - name: "The Scree Runners"
    when: mountains
    landmark: "A **slope of loose stones** falls two thousand feet. Leather trays are stacked at the top, by a collecting box."
    hidden: "The descent takes four minutes and outruns any pursuit. Riders are told to keep left at the dead tree."
    secret: "The tree has slid thirty yards since the advice was written <dodge 4d6>. Earlier customers' purses, with 120 gp, lie below the drop."
    rumour: "The quick way down from {here} is safe if you keep left."
    truth: partly
    subjects: [scree, tray]
    gp: 120

  - name: "The Snow Line Court"
    when: mountains
    who: "outlaw chief"
    landmark: "A row of **stakes** follows the edge of the snow. Outlaws camp just above it and constables just below."
    hidden: "The law stops where the snow starts. The thaw is early, and the outlaws' patch is shrinking."
    secret: "Their chief, {person}, offers 200 gp for a snowfall, or a trail of snow to the next peak."
    rumour: "No warrant runs above the snow at {here}."
    truth: true
    subjects: [outlaw, snow]
    tone: comic
    climates: [cold, mild]
    gp: 200
    creature: bandit-chief
    wants: "a snowfall"
    foes: [{creature: bandits, number: 8, name: "Outlaws", layer: landmark, peaceful: true}, {creature: guard, number: 10, name: "Constables", layer: landmark, peaceful: true}]

  - name: "The Stretcher Box"
    when: mountains
    to: living
    landmark: "A red **chest** is chained below a cliff. It holds splints, rope and a slate for borrowers' names."
    hidden: "Whoever signs is called out, by a tug in the bones, to the next accident on the mountain."
    secret: "The last signer, {a coward|a new mother|a prisoner} at {there}, has been tugged for two days. Someone up there is still alive."
    echo: "Someone here leans steadily towards {here}, weeping, and begs for a substitute."
    subjects: [rescue, slate]

  - name: "The Gold-Horned Buck"
    when: mountains
    to: living
    landmark: "A trail of small **crimson flowers** climbs a bare cliff. A white buck with gilded horns stands at the top."
    hidden: "They spring from its blood, and one heals any wound. The horns are worth 600 gp."
    secret: "It dazzles hunters on the last ledge <resist 4d6>. A healer at {there} has it wounded monthly, for {the poor|profit|one dying child}."
    echo: "A healer with fresh red petals is hiring a fourth archer for {here}."
    rumour: "The white buck of {here} cannot be killed."
    truth: partly
    subjects: [buck, flower]
    gp: 600
    foes: [{creature: stag, name: "Gold-horned buck", but: [regenerates, climbs], layer: landmark, peaceful: true}]

  - name: "The Knife Edge"
    when: mountains
    landmark: "The only way on is a **ridge** one foot wide. Two stout travellers sit astride it, nose to nose."
    hidden: "Neither will back up. They have been here nine years, and have a little stove."
    secret: "Each would yield to {a person of higher rank|a doctor's note|the toss of a coin, if anyone had one}. Meanwhile they charge 2 gp to be climbed over."
    rumour: "There is a slight delay at {here}."
    truth: true
    subjects: [ridge, precedence]
    tone: comic

  - name: "The Avalanche Prow"
    when: mountains
    to: living
    landmark: "A house on a rock-strewn slope has a **stone prow**, pointing uphill. Every other house is a foundation."
    hidden: "The prow splits each rockfall in two. Its owner bought the neighbours' land afterwards, cheaply."
    secret: "He starts the falls with {a horn|a lever|a trained goat}. A survivor at {there} has 150 gp for whoever turns the prow round."
    echo: "A lame widow keeps the door key of a house that stood at {here}."
    subjects: [rockfall, house]
    gp: 150

  - name: "The Cloud Nets"
    when: mountains
    to: living, not lone
    landmark: "Tall **nets** stand along a dry ridge, combing water from the clouds. Gutters lead it down the mountain."
    hidden: "A young sylph is tangled in the third, and has been wrung out daily for a month."
    secret: "It now supplies half the water of {there}. Its mother is the storm that has been {circling|growing|asking at other peaks} all week."
    echo: "The water from {here} has doubled lately, and sobs in the pipes."
    subjects: [cloud, net]
    foes: [{creature: sylph, name: "Young sylph", but: [lesser], peaceful: true}]

  - name: "The Hermits' Queue"
    when: mountains
    landmark: "A **cave** near the summit holds one hermit. Fourteen more camp down the path, waiting for the solitude."
    hidden: "They have a rota, a choir and a skittles league. Each answers one question, and the others correct him."
    secret: "The one in the cave has for years been a bear. The next in line knows, but would miss the company."
    rumour: "The wisest man alive is at {here}, about ninth from the front."
    truth: partly
    subjects: [hermit, queue]
    tone: comic
    foes: [{creature: bear, layer: secret, peaceful: true}]
  - name: "The Iron Pegs"
    when: mountains
    to: living
    landmark: "A ladder of **iron pegs** goes up a thousand-foot wall. It saves two days."
    hidden: "The ninetieth peg pulls out <dodge 6d6>. It is on a cord, so that it can be put back."
    secret: "Three wreckers live at the bottom, with a barrow. They sell the gear at {there}, to the guide who recommends the route."
    echo: "A guide with much second-hand gear for sale speaks warmly of the short cut at {here}."
    rumour: "Nobody has ever complained of the ladder at {here}."
    truth: true
    subjects: [ladder, wrecker]
    foes: [{creature: thugs, number: 3, name: "Wreckers", layer: secret}]
    hoard: "under a tarpaulin, sorted by size"

  - name: "The Sun Hole"
    when: mountains
    to: living
    landmark: "A **hole** goes clean through the peak. Twice a year the sun shines through it, on to one distant roof."
    hidden: "Scaffolding hangs inside. Masons are widening one edge, and have been paid not to say why."
    secret: "Whoever the beam touches at {there} is {its next chief|sacrificed|let off all crimes}. A neighbour is having it moved four yards."
    echo: "Everyone knows which house the beam from {here} will strike, but the man next door has bought new clothes."
    subjects: [sun, mason]

  - name: "The Corrie of Kettles"
    when: mountains
    landmark: "Hot **pools** steam in a high hollow. Grey monkeys sit in them up to the neck, in order of rank."
    hidden: "A soak heals 1d6. Newcomers start in the coldest, and move up by {grooming their betters|gifts of fruit|staring contests}."
    secret: "The one in the top pool is a missing magistrate, very hairy now. He still gives sound judgements."
    rumour: "The baths at {here} are very exclusive."
    truth: true
    subjects: [monkey, bath]
    tone: comic
    foes: [{creature: monkey, number: 20, name: "Bathing monkeys", layer: landmark, peaceful: true}]

  - name: "The Salt Lick Ledge"
    when: mountains
    landmark: "Wild **goats** stand all over a sheer white cliff, licking it. Their tongues have worn alcoves."
    hidden: "They mob anyone sweaty, on the narrowest part <struggle 2d6>. One alcove has been licked through to a room."
    secret: "Inside sit {twelve salted kings|a salted garrison|salted pilgrims}, with 300 gp in rings. They wake if the goats reach them, in about a week."
    subjects: [goat, salt]
    gp: 300
    foes: [{creature: goat, number: 9, layer: landmark}]
    hoard: "none"
    below:
      built: catacomb
      fall: desertion
      way: open
      way_in: "The back of the fifth alcove has been licked as thin as a plate."
      cause: "The salters sealed it when the path fell away."
      secret: {name: "Brine Gallery", shows: [niches, pool], seen: "White figures sit in **niches** round a pool of brine", retold: "Here sit {twelve salted kings|a salted garrison|salted pilgrims}, with 300 gp in rings. They wake when the goats lick through their crust, in about a week.", text: "A ladle of brine each renews it for a century. One whose ring is taken must be ladled at once, or it wakes, seizes the thief <struggle 2d6> and crumbles."}
      clues: ["a long ladle, engraved *baste them, and they sleep*", "a tile that shows a goat, crossed out", "a robber's note: *ring off, brine on, quick*"]

  - name: "The Porter's Load"
    when: mountains
    to: living
    landmark: "A **pipe organ** stands on a ledge, halfway up a mountain. Eight porters have built a hut against it."
    hidden: "It will go neither up nor back. They offer 80 gp for an idea."
    secret: "It was ordered for {there}, which is on the flat. The foreman has had {the map upside down|his suspicions|a family here} for years."
    echo: "An organist practises on a plank, and expects delivery by way of {here} any day."
    subjects: [organ, porter]
    tone: comic
    gp: 80

  - name: "The Banner Cloud"
    when: mountains
    to: wild
    landmark: "A long **cloud** streams from the summit against the wind. It bears a faint coat of arms."
    hidden: "A staff is planted on top. Whoever's cloak is tied to it commands the weather within sight, until sunset."
    secret: "The present cloak's owner, camped at {there}, climbs up daily to keep {a pass shut|a rival's harvest rotting|a grave dry}. Her knees are going."
    echo: "A cloakless knight rubs her knees and looks at the sky over {here}."
    arrival: "A tent stands near {spot}, in a neat square of sunshine."
    subjects: [cloud, banner]

  - name: "The Moraine Dam"
    when: mountains
    to: living, not lone
    landmark: "A milky **lake** is held above the valley by a bank of loose rubble. A trickle runs from its foot."
    hidden: "A giant sits with her heel in the leak. After six months, the leg is turning black."
    secret: "The flood would reach {there}, which {has stopped sending her meals|thinks that she caused it|has hired a giant-killer}. Three days' digging would make a spillway."
    echo: "Feeling runs high against the idle giant who sits above {here}."
    rumour: "A giant is damming the water at {here} out of spite."
    truth: false
    subjects: [giant, flood]
    climates: [cold, mild]
    foes: [{creature: stone-giant, name: "Lamed giant", peaceful: true}]

  - name: "The Catching Crows"
    when: mountains
    landmark: "Red-legged **crows** tumble round a pinnacle, catching whatever is thrown to them. Nothing has ever reached the ground."
    hidden: "Fed for a day, the flock will catch a falling person, once."
    secret: "They keep the best things on top: {a sword that was thrown away for good reason|a baby, now nine|a murderer, who jumped}, and 140 gp in coins."
    rumour: "You cannot fall to your death at {here}."
    truth: partly
    subjects: [crow, fall]
    gp: 140

  - name: "The Col of Shirts"
    when: mountains
    to: living
    landmark: "Clothes lie folded along the **path** to a freezing pass: first cloaks, then boots, then shirts."
    hidden: "Near the top travellers feel delightfully warm <resist: undress>. A woman in white offers to take their things."
    secret: "She eats the heat, but cannot touch anyone roped to a friend. A dealer at {there} sends her customers, for the clothes."
    echo: "A clothes dealer advises lone travellers that the pass at {here} is very mild."
    subjects: [cold, clothing]
    climates: [cold, mild]
    tone: dark
    foes: [{creature: frost-spirit, name: "Woman in white"}]
    hoard: "in the pockets, along the path"

  - name: "The First Ascent"
    when: mountains
    to: living
    who: "explorer"
    landmark: "A gentleman's **expedition** of forty tents lies under an unclimbed peak. An old woman passes through it daily, with goats."
    hidden: "{person} offers 200 gp for help in being first to the top. She keeps her cheeses there."
    secret: "She will move them for a day, for {a new bucket|his trousers|a mention in the book}. A rival from {there} has already asked."
    echo: "A lady is rehearsing a lecture on her conquest of {here}, which she starts next week."
    subjects: [explorer, summit]
    tone: comic
    gp: 200
    wants: "to be the first on the summit"

  - name: "The Black Glass Flow"
    when: mountains
    landmark: "A tongue of **black glass** fills a high valley. It cuts through boots in an hour <1d4>."
    hidden: "A good flake makes a razor worth 15 gp. Deep inside, a salamander is swimming very slowly upward."
    secret: "It is inches from the surface. Whoever frees it is owed {a forge that never cools|one eruption|a path melted anywhere}, if they outlive its first minute."
    subjects: [glass, salamander]
    gp: 15
    foes: [{creature: salamander}]
    hoard: "none"

  - name: "The Two Tunnels"
    when: mountains
    to: wild, high
    landmark: "A fine **tunnel mouth** has a ribbon across it, grey with age. Picks sound far inside."
    hidden: "Dwarves dug from both sides, and missed. Both gangs are too proud to stop."
    secret: "They passed within a yard. An outsider might knock through by accident, earning {300 gp quietly|a statue|free passage for life} and a road to {there}."
    echo: "Dwarves at a tunnel mouth say that the gang from {here} is slightly off course."
    arrival: "A spoil heap as big as a hill rises beside {spot}."
    subjects: [tunnel, dwarf]
    tone: comic
    foes: [{creature: dwarves, number: 12, peaceful: true}]

  - name: "The Griffin's Scrape"
    when: mountains
    to: living
    landmark: "Claw marks have laid open a vein of **gold** in a high ledge. Horse bones hang from the crags."
    hidden: "A griffin digs it to line her nest, and leaves for an hour at noon. That yields 250 gp."
    secret: "Her egg is a painted stone. The real one is hatching in {a bread oven|a bed|a bathhouse} at {there}."
    echo: "Someone who came back rich from {here} is buying a great deal of horsemeat."
    rumour: "Gold lies loose on the ledges of {here}."
    truth: true
    subjects: [griffin, gold]
    gp: 250
    foes: [{creature: griffon, name: "Griffin"}]
    hoard: "woven into the nest"

  - name: "The Pilgrims' Stones"
    when: mountains
    to: living
    landmark: "Pilgrims each carry a **stone** up this peak, as heavy as their worst deed. The summit is all cairn."
    hidden: "Whoever lifts one learns the deed. One the size of an ox has been left halfway."
    secret: "Its bearer, a beloved {midwife|schoolmaster|judge} at {there}, moves it a yard each year, and cannot live to finish."
    echo: "A frail, much-loved elder goes to {here} every summer, and returns with torn hands."
    subjects: [pilgrim, guilt]

  - name: "The Bivouac Stone"
    when: mountains
    landmark: "A leaning **boulder** gives the only shelter for miles. Both ends are walled, and a chalk line divides the floor."
    hidden: "The left half is for travellers, and the right for a bear. The truce has held for generations."
    secret: "The last guests {moved the line|ate her honey|took a cub}. She expects these ones to put it right."
    rumour: "Keep to the left at {here} and you will sleep warm."
    truth: partly
    subjects: [bear, shelter]
    foes: [{creature: bear, peaceful: true}]

  - name: "The Needle's Tenant"
    when: mountains
    to: living
    landmark: "A **cottage** sits on a rock needle, three hundred feet high. The stump of a natural bridge points towards it."
    hidden: "The bridge fell twenty years ago. The woman inside lives on eggs, and shouts for {news|salt|a crossbow}."
    secret: "Her husband, at {there}, brought it down, and has remarried. One line shot across would fetch her off."
    echo: "A prosperous man lays flowers every year for a wife who fell at {here}."
    subjects: [pinnacle, wife]

  - name: "The Boiling Point"
    when: mountains
    landmark: "A **kitchen** stands at the very top of a peak, under a sign: HIGHEST DINNERS IN THE WORLD."
    hidden: "Nothing will cook at this height. One pot of beans has simmered for forty years."
    secret: "They are nearly done, and have become {a cure for anything|able to talk|explosive}. A bowl costs 25 gp, and a dragon has booked."
    rumour: "Order well ahead at {here}."
    truth: true
    subjects: [bean, cook]
    tone: comic

  - name: "The Stone Chute"
    when: mountains
    landmark: "The path crosses a **gully** down which stones whirr all day. A row of dented helmets hangs at either side."
    hidden: "Crossing takes a minute <dodge 2d6>. The stones stop at noon, for a quarter of an hour."
    secret: "Six kobolds above are {digging out a buried temple|undermining the path|looking for one particular stone}, and will stop for a day for the gift of an iron pick."
    rumour: "Cross {here} at noon or not at all."
    truth: true
    subjects: [gully, kobold]
    foes: [{creature: kobold, number: 6, layer: secret}]
    hoard: "in a bucket at the top of the gully"

  - name: "The Marble Bed"
    when: mountains
    to: living
    landmark: "A white **block**, as big as a house, hangs on ropes halfway down a quarry slide. Its crew has fled."
    hidden: "It knocks. The statue inside is finished, and wants out before a sculptor spoils it."
    secret: "It was ordered by {there} as {a founder|a god of war|a horse}, and is nothing of the kind. Freed, it serves for a month."
    echo: "An empty plinth waits for marble from {here}, with the inscription already cut."
    subjects: [marble, statue]
    foes: [{creature: living-statue, name: "Uncarved statue", peaceful: true}]

  - name: "The Smugglers' Saint"
    when: mountains
    to: living
    landmark: "A **litter** with a life-sized wooden saint stands in a hut on the pass. Travellers carry her down, either way."
    hidden: "No guard searches her bearers. She is always heavier going east."
    secret: "She is hollow, and today holds an assassin, {drugged for the journey|bound for a wedding|who is suffocating}. Someone at {there} will meet whoever brings her."
    echo: "A very devout innkeeper always puts up the saint from {here} in a private room."
    subjects: [smuggler, saint]
    foes: [{creature: assassin, layer: secret, peaceful: true}]
  - name: "The Alpenglow"
    when: mountains
    landmark: "A wall of pale **spires** turns rose-red at dusk. For those minutes it smells of flowers."
    hidden: "A dwarf king cursed his garden to stone by day and night, forgetting twilight."
    secret: "A rose picked then {never fades, and is worth 200 gp|opens any stone door|wakes any sleeper}. A silk thread fences them, and he takes a foot from whoever breaks it."
    rumour: "Roses grow on the bare rock at {here}."
    truth: partly
    subjects: [rose, dusk]
    foes: [{creature: dwarves, name: "Dwarf king", but: [leader, invisible], layer: secret}]
    hoard: "under the roots of the tallest spire"

  - name: "The Undying Insult"
    when: mountains
    to: living
    landmark: "A herdsman's **hut** is padded all over with mattresses. An insult is echoing round the cliffs above."
    hidden: "His grandfather shouted it, and it has never died. It concerns {a nose|a cheese|somebody's parentage}, and gains detail yearly."
    secret: "Its subject's heir is coming from {there} with twelve cousins. An apology, pitched exactly right, would cancel it."
    echo: "When the wind is from {here}, one family goes indoors and sharpens things."
    subjects: [echo, insult]
    tone: comic

  - name: "The Meat Throwers"
    when: mountains
    to: wild
    landmark: "Raw **carcasses** lie on a slab above a gorge with no way down. Men with sticks hide nearby."
    hidden: "They throw meat in, gems stick to it, and eagles bring it up. Helpers get 60 gp."
    secret: "A person sewn into a sheep could fill a sack. One who tried was carried to {there}, with 500 gp."
    echo: "A man sewn in a carcass at {here} lies between two huge chicks, which have nearly got it open."
    arrival: "Muffled shouts come from a vast nest above {spot}."
    subjects: [eagle, gem]
    gp: 560
    echo_foes: [{creature: giant-eagle}]

  - name: "The Lodestone Saddle"
    when: mountains
    landmark: "Nails, pans and helmets cling to a **black crag** above the pass. So does a suit of armour, twenty feet up."
    hidden: "Anyone in iron is dragged to it <struggle 1d6: be stuck>. Five robbers with wooden clubs call every morning."
    secret: "The pull stops {during thunder|for a minute at midnight|when it is smeared with blood}, and everything falls at once <dodge 3d6>."
    rumour: "Wear leather over {here}."
    truth: true
    subjects: [iron, robber]
    foes: [{creature: bandits, number: 5, name: "Club robbers", but: [unarmoured]}]
    hoard: "in a wooden box with wooden hinges"

  - name: "The Snow Pits"
    when: mountains
    to: living
    landmark: "Domed **stone pits** stand on a north face, packed with snow and straw. Mules leave every night, dripping."
    hidden: "A load fetches 20 gp in the lowlands. One pit is locked, and its rent is paid years ahead."
    secret: "It holds the {ruler|rich aunt|high priest} of {there}, who is officially unwell, and is taken down for important occasions."
    echo: "A great personage appears seldom, at a distance, after mules have come from {here}."
    subjects: [ice, corpse]
    climates: [mild, hot]

  - name: "The Loose Star"
    when: mountains
    to: living
    who: "astronomer"
    landmark: "A **ladder** stands on the highest rock, with a sooty cloth hung over its top rung."
    hidden: "{person} climbs it nightly to polish one low star. Lately the star has been working loose."
    secret: "It is the birth star of someone at {there}, whose luck is wobbling with it. It needs {a silver nail|a taller helper|to be swapped for another's}."
    echo: "A once lucky merchant has had nine accidents, and keeps glancing at the sky over {here}."
    subjects: [star, ladder]
    tone: comic
    wants: "someone to hold the ladder"

  - name: "The Wind's Harp"
    when: mountains
    landmark: "Bronze **cables** are strung across a notch between two peaks. They sound a chord that can be felt in the teeth."
    hidden: "One has snapped, and the tune has gone sour. The mountain has begun to stir <dodge 1d6>."
    secret: "It is a lullaby for {a volcano|a roc|a buried army}. A spare cable lies ready, and somebody must carry its end across."
    rumour: "The music at {here} is not what it was."
    truth: true
    subjects: [harp, sleeper]

  - name: "The Troll's Dawn"
    when: mountains
    to: living
    landmark: "Five lumpy **pillars** stand just short of a cave, in running attitudes. A sixth troll clears the moss from them every night."
    hidden: "She asks travellers how long it is until dawn, and kills those who lie."
    secret: "A clockmaker at {there} sold them a slow clock on purpose. She offers 300 gp for {him|a cure|a good one}."
    echo: "A clockmaker is celebrated for a trick played at {here}, and never goes out after dark."
    subjects: [troll, clock]
    gp: 300
    foes: [{creature: cave-trolls, name: "Last troll", layer: landmark}]
    hoard: "inside the clock case"

  - name: "The Hanging Pasture"
    when: mountains
    to: living
    landmark: "A green **shelf** hangs in the middle of a precipice. Sheep are lowered to it as lambs, on a rope."
    hidden: "Lately the rope has come up with {a bloody bandage|a plea for salt|a sheep's skull, carved} tied on."
    secret: "An outlaw from {there} lives behind the flock. The price on her is 200 gp, and the witness has since confessed."
    echo: "A pardon is nailed up, unclaimed, for a woman last seen near {here}."
    subjects: [ledge, outlaw]
    foes: [{creature: hunter, name: "Outlaw", layer: secret, peaceful: true}]
  - name: "The Breath Sellers"
    when: mountains
    landmark: "A **stall** below the last ascent is hung with blown-up goatskins, each labelled with the name of a lowland."
    hidden: "A skin of thick air costs 5 gp, and cures mountain sickness. Sea air is extra."
    secret: "The cheap ones were filled in {a tavern, and intoxicate|a law court, and cause argument|a bedroom, and bring sleep} <endure>. One, at the back, is a wizard's last breath."
    rumour: "They will sell you the very air at {here}."
    truth: true
    subjects: [air, stall]
    tone: comic

  - name: "The Chained Peak"
    when: mountains
    to: living
    landmark: "Four **fetters**, each as big as a cart, hang open on a cliff. An enormous eagle waits beside them."
    hidden: "Its prisoner has gone. It must have a liver daily, and has been taking them from herders."
    secret: "He works at {there}, stooping, as {a smith|a lamplighter|a baker}. He does not know, and would come back if he were told."
    echo: "A very tall workman with a scarred side gives fire to anyone, and never looks towards {here}."
    subjects: [eagle, prisoner]
    foes: [{creature: giant-eagle, but: [greater], layer: landmark}]
    hoard: "none"

  - name: "The Switchbacks"
    when: mountains
    landmark: "A mule road climbs the wall in ninety-nine **bends**, each with a number. A goat track cuts across."
    hidden: "Whoever walks every bend arrives unseen by any pursuer, who finds one more bend for ever."
    secret: "On the hundredth are {six bailiffs, thirty years out|six slave-catchers|the six brothers of a bride}. Anyone who cuts a corner joins them, and can lead them out."
    rumour: "No fugitive was ever caught on the bends at {here}."
    truth: true
    subjects: [road, pursuit]
    foes: [{creature: hunter, number: 6, name: "Lost pursuers", layer: secret, peaceful: true}]

  - name: "The Half-Woven Bridge"
    when: mountains
    to: living
    landmark: "A **bridge of plaited grass** sags over a chasm. Half of a new one hangs beside it."
    hidden: "Two villages each weave half, yearly. The old one bears one person at a time, lightly <dodge 6d6: if laden>."
    secret: "The far half is owed by {there}, which withholds it over {a boy who fell|a stolen flock|a killing}. It wants 60 gp in amends, or someone to blame."
    echo: "A great coil of grass rope, meant for {here}, lies under guard."
    subjects: [bridge, grass]

  - name: "The Wyvern's Thermal"
    when: mountains
    landmark: "Warm air roars up a **sunlit cliff**. Leaves, hats and a small goat revolve in it, high overhead."
    hidden: "A spread cloak lifts a person to the summit in a minute <dodge 2d6>, saving a day."
    secret: "A wyvern lies at the top with its mouth open. It has grown too fat to fly, and {sleeps at noon|spits out anything peppered|can be rolled off}."
    rumour: "You can fly up {here}, and nobody has bothered to come back."
    truth: partly
    subjects: [updraught, wyvern]
    tone: comic
    foes: [{creature: wyvern, name: "Fat wyvern", but: [slow], layer: secret}]
    hoard: "underneath it"

  - name: "The Ark Ring"
    when: mountains
    to: living
    landmark: "A bronze **mooring ring** is set just under the summit. A new rope is tied to it."
    hidden: "A family is building a ship in the corrie, and collecting animals. They pay 20 gp a pair."
    secret: "Their warning came from {a true god, about another world|a timber merchant|a water spirit with a grudge} at {there}. They still lack two adventurers."
    echo: "Animals have been vanishing in twos, and the tracks lead up to {here}."
    subjects: [ship, flood]
    tone: comic

  - name: "The Silver Thread"
    when: mountains
    to: living
    landmark: "A **waterfall** drops so far that it blows away before landing. Offerings litter the dry ground below."
    hidden: "On still dawns it touches down for a minute. Water caught then {restores sight|undoes petrifaction|ends a curse}, and sells for 150 gp."
    secret: "Four bravos from {there} hold the spot for a dealer, and fan it away when the poor come."
    echo: "A dealer sells water from {here} by the drop, and talks of scarcity."
    subjects: [waterfall, cure]
    gp: 150
    foes: [{creature: thugs, number: 4, name: "Bravos", layer: secret}]
    hoard: "in their tent, among the bottles"

  - name: "The Frost-Shattered King"
    when: mountains
    landmark: "The scree here is made of **carved fragments**: fingers, curls, bits of hem. A blank cliff rises above."
    hidden: "Pieces that belong together cling. An hour's search assembles {an eye, which shows buried metal|an ear, which hears through rock|a fist, which knocks down one door}, worth 100 gp."
    secret: "Someone has nearly finished the mouth. It was broken up for what it ordered people to do <resist: obey>."
    subjects: [scree, statue]
    gp: 100

  - name: "The Marmot Sentries"
    when: mountains
    to: living
    landmark: "**Marmots** stand on every rock of a high meadow, whistling. They have a different call for each traveller."
    hidden: "A goatherd can translate. They announce {hidden weapons|the sick|liars}, and are never wrong."
    secret: "A visitor from {there} got the call for wolf. He has since ordered five hundred snares."
    echo: "A well-mannered gentleman offers 1 gp a head for the marmots of {here}."
    rumour: "The marmots at {here} know all about you."
    truth: true
    subjects: [marmot, whistle]
    climates: [cold, mild]

  - name: "The Three Branches"
    when: mountains
    landmark: "One twisted **pine** grows far above all others. Its trunk is wrapped in scarves, and an axe hangs from it."
    hidden: "Anyone freezing may cut one branch, which burns all night in any storm. Three are left."
    secret: "Its dryad has given an arm, a leg and her hair. She asks that {a cone be carried downhill|the last be taken quickly|one greedy cutter be brought back}."
    rumour: "There is always firewood at {here}."
    truth: partly
    subjects: [pine, firewood]
    climates: [cold, mild]
    foes: [{creature: dryad, but: [wounded], layer: secret, peaceful: true}]

  - name: "The Giant's Washing"
    when: mountains
    to: wild
    landmark: "A **cable** runs between two peaks, pegged with sheets the size of fields. Mist drips from them."
    hidden: "Forty goblins have settled in a sock. They worship the peg, and raid by abseil."
    secret: "The owner, at {there}, takes it in on the first dry day, and {irons|mangles|beats} everything. The goblins offer 200 gp for a prophecy."
    echo: "A giantess holds out a palm to the sky and frowns towards {here}."
    arrival: "A wicker basket as big as a barn stands by {spot}."
    subjects: [laundry, goblin]
    tone: comic
    gp: 200
    foes: [{creature: goblin, number: 40, name: "Sock goblins", peaceful: true}]

  - name: "The Quicksilver Tarn"
    when: mountains
    to: living
    landmark: "A small **tarn** under red cliffs is too bright, and never ripples. Boulders float on it."
    hidden: "It is quicksilver, at 30 gp a flask. It can be walked on, but the fumes bring tremors <endure 1d6>."
    secret: "Nothing sinks, so {a murder weapon|a weighted corpse|a cursed crown} thrown in from {there} is still going round in the middle."
    echo: "Someone with shaking hands has been to {here} three times with a longer pole."
    subjects: [quicksilver, evidence]
    gp: 30

  - name: "The Cliff Granary"
    when: mountains
    landmark: "Sixty little **doors** are set in an overhang, reached by poles stuck in the rock. Cats stroll along them."
    hidden: "Each is a family's store. The cats let owners pass, and trip all others <dodge 3d6>."
    secret: "The families are long dead, and the cats guard their bones. They would trade 280 gp of dowries for {fish|a fire and a lap|the removal of one snake}."
    subjects: [cat, granary]
    gp: 280
    below:
      built: storehouse
      fall: plague
      way: door
      way_in: "The lowest of the little doors has a passage behind it."
      cause: "The families shut themselves in with their grain, and the fever came too."
      secret: {name: "Keeper's Cell", shows: [bed, shelves], seen: "Cats lie heaped on a **bed**, in the shape of a person", retold: "The families are long dead, and the cats guard their bones. They would trade 280 gp of dowries for {fish|a fire and a lap|the removal of one snake}.", text: "The last keeper's bones lie under them, with the keys to the dowry chest beneath the bed. Whoever grabs is clawed <2d4>, and tripped on the way down."}
      clues: ["a will that leaves the cats in charge", "a saucer, inscribed *they will deal, but never grab*", "a keeper's note: *keys in my apron, chest under the bed*"]

  - name: "The Raised Hand"
    when: mountains
    to: living
    who: "shepherd girl"
    landmark: "A **rockfall** hangs in the air above a farm. An old woman sits facing it, with one hand raised."
    hidden: "She said 'wait' when she was six. {person} feeds her, and props her arm at night."
    secret: "She is failing. The farm's owner, at {there}, {will not pay to move it|has just let it to a family of twelve|wants the tenants dead}. Any child could take over."
    echo: "A landlord describes a farm at {here} as sheltered."
    subjects: [rockfall, vigil]
    wants: "her grandmother to be able to lie down"

  - name: "The Harpies' Choir Loft"
    when: mountains
    landmark: "A ribbed **cliff** throws every sound across the valley. Its ledges are white with droppings and sheet music."
    hidden: "Three harpies lure travellers with song, but one is flat, and victims keep stopping short of the edge."
    secret: "The others will give 150 gp to whoever {tells her|teaches her|takes her place}. She is their mother."
    rumour: "The singing at {here} is almost irresistible."
    truth: true
    subjects: [harpy, song]
    tone: comic
    gp: 150
    foes: [{creature: harpy, number: 3}]
    hoard: "on the highest ledge, under the music"

  - name: "The Border Hut"
    when: mountains
    to: living
    landmark: "A **guard hut** smokes on a pass that a landslide closed long ago. Its step is scrubbed."
    hidden: "Four sentries have drawn lots each year since the supplies stopped. There were twenty. They are very glad of visitors."
    secret: "A quartermaster at {there} still draws rations for twenty. They would leave their post only to meet him."
    echo: "A plump quartermaster reports no complaints from the garrison at {here}."
    subjects: [sentry, hunger]
    tone: dark
    foes: [{creature: ghouls, number: 4, name: "Sentries", but: [speaks]}]
    hoard: "in sixteen kitbags, neatly labelled"

  - name: "The Seventh Stroke"
    when: mountains
    to: living
    landmark: "The summit rocks are glazed by **lightning**. A sword is chained to an anvil on the highest."
    hidden: "The blade has been struck six times. After a seventh it will {cut stone|kill giants|return when thrown}, and be worth 600 gp."
    secret: "It must be held for the last stroke <endure 6d6 half>. Its smith, at {there}, has just taken on an orphan."
    echo: "A smith is very kind to a new apprentice, and promises an outing to {here}."
    subjects: [lightning, sword]
    gp: 600

  - name: "The Mule's Memorial"
    when: mountains
    landmark: "A **bronze mule** stands at a fork in the high path. Live mules halt beside it."
    hidden: "They observe an hour's silence. Any driver who joins in is never afterwards thrown or kicked."
    secret: "She refused to carry {a tyrant|a siege engine|one more anvil} up the left fork. It lies below, with 240 gp; the path is still unsafe <dodge 3d6>."
    rumour: "Allow an extra hour at {here}."
    truth: true
    subjects: [mule, statue]
    tone: comic
    gp: 240

  - name: "The Cat's Corridor"
    when: mountains
    to: living
    landmark: "A **ledge path** is marked with round paw prints. Herders on it wear masks on the backs of their heads."
    hidden: "A grey cat takes whoever is not looking. A mask costs 2 gp, and has always worked."
    secret: "It now knows one face as false: that of the carver's {rival|wife|landlord} at {there}, whom every mask portrays."
    echo: "Someone is flattered to be the model for the masks of {here}, and has been invited up to see them."
    subjects: [cat, mask]
    foes: [{creature: mountain-lions, name: "Grey cat", but: [greater]}]
    hoard: "none"

  - name: "The Sea of Cloud"
    when: mountains
    to: wild, high
    landmark: "A **jetty** juts from the mountainside, a mile above the valley. A wicker boat is tied to it."
    hidden: "At dawn the cloud rises to the planks, and bears the boat for two hours."
    secret: "The crossing to {there} takes an hour and a half. {Something rises to take the oars|Castaways wave from a pinnacle|A net is drifting across the way}, which costs the rest."
    echo: "Wicker wreckage lies far below a landing stage that faces {here}."
    arrival: "A jetty sticks out over empty air near {spot}."
    subjects: [cloud, boat]

  - name: "The Caterpillar Diggers"
    when: mountains
    to: living
    landmark: "A hundred people crawl over a high **meadow** on their elbows, peering at the grass. All are armed."
    hidden: "They seek a fungus that sprouts from dead grubs, and gives a day's tirelessness. One sells for 20 gp."
    secret: "It is not particular about grubs. A heavy user at {there} has begun to {climb things|dig himself in|bud at the forehead}."
    echo: "A rich invalid, wonderfully restored by medicine from {here}, keeps asking to be taken somewhere high."
    subjects: [fungus, grub]
    tone: dark
    gp: 20

  - name: "The Dragon's Chimney"
    when: mountains
    to: living
    landmark: "A **vent** near the summit breathes warm smoke, twice a minute. Racks of hams hang in it."
    hidden: "They fetch 10 gp each. The curers speak in whispers, and lower a sheep down the hole monthly."
    secret: "The sleeper has developed {a cough|a snore that stops|a taste for ham}. A physician at {there} has been told that it is a large uncle."
    echo: "A physician seeks an escort to a stout patient at {here} who smokes too much."
    rumour: "No one knows how they get the flavour into the hams of {here}."
    truth: partly
    subjects: [dragon, ham]
    tone: comic
    foes: [{creature: young-dragon, name: "Sleeping dragon", layer: secret, peaceful: true}]

  - name: "The Carried Fields"
    when: mountains
    landmark: "Tiny walled **fields** climb a cliff, each the size of a blanket. All their soil was carried up by hand."
    hidden: "Ten orcs farm them, and raid the lowlands only for earth. They have stripped three farms."
    secret: "Their last haul came from {a graveyard|a battlefield|a witch's garden}, and their children now speak in dead voices. A cure earns 100 gp."
    rumour: "The raiders of {here} take the very ground from under you."
    truth: true
    subjects: [orc, soil]
    foes: [{creature: orc, number: 10}]
    hoard: "in a sieve, picked out of the soil"

  - name: "The Named Peak"
    when: mountains
    to: living
    landmark: "A **signpost** below a fine peak has had eleven names painted out. The mountain is shedding stones."
    hidden: "It rumbles at a wrong name <dodge 2d6>, and opens an easy pass for the right one."
    secret: "That is {Your Finger, You Fool|I Don't Know|Which, That One}, as a herdsman told the first surveyor. A mapmaker at {there} is too embarrassed to publish."
    echo: "A mapmaker leaves {here} blank, and reddens when asked."
    subjects: [name, mapmaker]
    tone: comic

  - name: "The Watchers' Balcony"
    when: mountains
    to: living
    landmark: "Wooden **effigies** stand along a balcony cut in the cliff, each dressed like the person buried behind it."
    hidden: "They turn to watch their descendants, however distant. Fresh clothes buy one true report from each."
    secret: "All have turned towards {there}, and {covered their eyes|begun to pack|made room in the middle}. The newest knows why, and wants boots."
    echo: "One family feels stared at from {here}, and has put off a celebration."
    subjects: [effigy, ancestor]
