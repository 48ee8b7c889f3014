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
    landmark: "A **frozen climber** sits by the trail, one arm pointing. Guides use him as a signpost, and leave him biscuits."
    hidden: "The arm has been recently broken and reset to point the other way."
    secret: "The false trail ends near {there}, where an ogre keeps a very nice guest house."
    echo: "An ogre in an apron offers beds to travellers misdirected from {here}, and asks their weight."
    subjects: [signpost, ogre]
    climates: [cold, mild]
    echo_foes: [{creature: hill-ogre, name: "Ogre in an apron", but: [speaks]}]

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
      secret: {name: "Sluice Gallery", shows: [machine, stream], seen: "**Seven wheels** stand along a sweating wall, each taller than a man", text: "Opened in order, a day apart, they drain the lake safely and bare the palace. Any two at once would burst the dam."}
      clues: ["a lump of mortar that tastes of salt", "a glass strip, cemented across a crack, and snapped", "a carving of seven suns, each over one wheel"]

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
    secret: "The claimant is inside, grown over with crystal, and alive. He asks to be sold to somebody with a view."
    subjects: [crystal, claim]
    gp: 400

  - name: "The Mad Honey"
    when: mountains
    to: wild
    landmark: "Black **honeycombs** as big as doors hang under a precipice. A bear lies below on its back, conducting."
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
    rumour: "The snow at {here} is red from a massacre, and cursed."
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
    hidden: "It cracks anything left on its ledge, including locked boxes. It also aims at {bald heads|helmets} <dodge 1d6>."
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
    hidden: "A basket fetches 3 gp. All the marmots left yesterday, and the spring has turned hot."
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
    hidden: "The descent takes four minutes and outruns any pursuit. Keep left at the dead pine."
    secret: "The pine has slid thirty yards since the advice was written <dodge 4d6>. Earlier customers' purses, with 120 gp, lie below the drop."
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
