landmarks:
  - name: "The Quilted Suits"
    when: thorn-forest
    to: wild
    who: "outfitter"
    landmark: "**Quilted suits** hang on a rail, each a foot thick. {person} hires them out at 2 gp a day, and takes a deposit for burial."
    hidden: "One suit came back on its own feet last week, and nobody has dared unlace it."
    secret: "A briar has rooted in the wearer. It walks him to {there} nightly, to sow itself."
    echo: "Round, padded footprints circle a row of freshly planted briars. A scrap of quilting from {here} lies among them."
    rumour: "One of the padded suits at {here} walks about with nobody in it."
    truth: partly
    subjects: [suit, briar]
    wants: "someone else to unlace the suit"
    arrival: "A row of young briars has been planted near {spot}."
    foes: [{creature: thorn-walker, name: "Walking suit", but: [armoured]}]
    hoard: "none"

  - name: "The Sixty Princes"
    when: thorn-forest
    landmark: "**Skeletons in wedding clothes** hang at various depths in a wall of briar. A turret shows beyond the furthest."
    hidden: "Each prince cut his way a little further than the one before. Only {three|ten} yards remain <1d6: each yard>."
    secret: "The princess woke long ago and left by the back. Her dowry of 300 gp is still upstairs, and so is her godmother."
    rumour: "A princess lies asleep at {here}, with a kingdom's dowry under the bed."
    truth: partly
    subjects: [prince, briar]
    tone: comic
    gp: 300
    foes: [{creature: hag, name: "Wicked godmother", layer: secret}]
    hoard: "none"

  - name: "The Needle Orchard"
    when: thorn-forest
    to: living, not steading, not lair
    landmark: "Pruned thorn trees stand in rows, labelled from 'lace' to 'sailcloth'. Children on ladders drill **eyes in the living thorns**."
    hidden: "A wound sewn with a green needle, price 5 gp, closes overnight, but puts out leaves in spring."
    secret: "The grower's stolen cutting thrives at {there}, {way}. She offers 80 gp to have it poisoned."
    echo: "A tailor sells suspiciously cheap needles, and keeps a potted thorn from {here} under the bed."
    subjects: [needle, orchard]
    gp: 80

  - name: "The Pincushion"
    when: thorn-forest
    to: living
    landmark: "A **giant** sits motionless among the trees, stuck with thousands of thorns. He speaks without moving his lips."
    hidden: "He blundered in a month ago. Plucking him takes three days, and he lashes out when hurt."
    secret: "He was on his way to flatten {there}, and will resume unless someone makes that the fee."
    echo: "A giant swore to flatten this place a month ago, and has not come. Scouts are wanted for {here}."
    rumour: "The giant at {here} is dead, and his pockets have never been searched."
    truth: false
    subjects: [giant, thorn]
    foes: [{creature: hill-giant, but: [wounded], layer: landmark, peaceful: true}]

  - name: "The Thorn Heart"
    when: thorn-forest
    landmark: "A **ball of briars**, twenty feet across, rolls slowly along a lane of its own making. Bones rattle inside it."
    hidden: "It turns towards the smell of blood, and speeds up downhill. A gold helmet can be seen tumbling at the centre."
    secret: "The helmet is worth 600 gp, and the head in it is steering. It wants to be put back with its body, which is a mile behind and following."
    subjects: [briar, head]
    gp: 600
    foes: [{creature: bog-mound, name: "Ball of briars", but: [fast], layer: landmark}, {creature: skeleton-knight, name: "Headless body", layer: secret}]
    sign: "A lane crushed through the thorns, and a rattle coming down it."
    way_out: "Bind every cut, and go uphill."
    hoard: "none"

  - name: "The Shrike Knight"
    when: thorn-forest
    landmark: "A knight in **armour covered with spikes** walks through the thorn as if it were barley. Dried bodies hang on the trees behind him."
    hidden: "He challenges anyone who is unscratched, and hangs up the losers. He cannot rise if he falls, for the spikes pin him down."
    secret: "The armour makes its wearer free of the whole forest, and is worth 900 gp. It has spikes on the inside too, and he would like to die."
    subjects: [knight, spike]
    tone: dark
    gp: 900
    foes: [{creature: champion, name: "Shrike knight", power: "cannot rise if he is knocked down", layer: landmark}]
    hoard: "none"

  - name: "The Snagging Mile"
    when: thorn-forest
    who: "rag-picker"
    landmark: "**Rags of every colour** flutter on both sides of a narrow path. Naked travellers hurry past at the far end."
    hidden: "The thorns take only cloth, and never scratch skin. Anyone who strips first passes untouched."
    secret: "{person} gleans the rags, and has pieced together most of a wizard's cloak. It nearly flies."
    rumour: "The thorns at {here} will have the skin off you in ten paces."
    truth: false
    subjects: [rag, cloak]
    tone: comic
    wants: "the last piece of the cloak"

  - name: "The Ironthorn Forge"
    when: thorn-forest
    to: living
    landmark: "A smith works beneath a tree whose **thorns are rusting**. She snaps them off and sells them as nails."
    hidden: "It must be fed iron. A sword buried at the roots returns as a hundred arrowheads."
    secret: "She fed it a cursed helm. Nails from that crop went to {there}, and are working loose together."
    echo: "Nails bought from {here} creep out of the woodwork nightly and line up pointing at the nursery."
    subjects: [nail, curse]

  - name: "The Soft Tree"
    when: thorn-forest
    landmark: "One **thornless tree** grows among the spiked ones, smooth and laden with pears. Nothing has nibbled it."
    hidden: "The ground beneath is free of bones, droppings and even ants. The pears smell wonderful."
    secret: "It needs no thorns, having a tongue. It sleeps at noon; the pears cure fever, and five are ripe, at 10 gp each."
    rumour: "The pears at {here} cure any fever, and are free for the picking."
    truth: partly
    subjects: [pear, lure]
    climates: [mild, hot]
    gp: 50
    foes: [{creature: man-eating-plant, name: "Soft tree", but: [grabs], layer: secret}]
    hoard: "in its hollow trunk"

  - name: "The Thorn Comb"
    when: thorn-forest
    to: wild
    landmark: "Long thorns grow in a graded row, and a **studded log** turns against them in the wind, plucking a lullaby."
    hidden: "Every briar within earshot lies flat while it plays. Three studs are missing, and the gaps are dangerous <dodge 2d6>."
    secret: "The maker took a hand-cranked model to {there}, where it has jammed."
    echo: "A tinker from {here} stands wrapped in briars, just out of reach of her musical box."
    subjects: [music, briar]
    arrival: "A mound of briars near {spot} is calling for help."

  - name: "The Blackthorn Winter"
    when: thorn-forest
    landmark: "An acre of **blackthorn in white flower** stands under hard frost, whatever the season. Breath smokes at the first branch."
    hidden: "A flowering sprig freezes a bucket solid, and keeps its power until the petals drop."
    secret: "Winter's youngest son is caught by the hair in the middle. Free him and expect a week of snow."
    rumour: "A twig from {here} will keep meat fresh through the hottest week."
    truth: true
    subjects: [winter, blossom]
    foes: [{creature: frost-spirit, name: "Winter's youngest son", layer: secret, peaceful: true}]

  - name: "The Sloe Still"
    when: thorn-forest
    to: living, not small
    who: "distiller"
    landmark: "Purple-handed pickers in steel gauntlets tip fruit into a **copper still**. Every one of them is bandaged somewhere."
    hidden: "A cup of the liquor, at 1 gp, numbs the skin for six hours. Drinkers should count their wounds afterwards."
    secret: "{person} sends the strongest cask to {there}, where a prizefighter is winning on it and slowly dying."
    echo: "An unbeaten prizefighter with purple lips has not noticed his broken ribs. His drink comes from {here}."
    subjects: [liquor, prizefighter]
    wants: "the fighter to last one more bout"

  - name: "The Wrong-Way Wood"
    when: thorn-forest
    landmark: "All the **thorns point inward**, towards the middle of the wood. The path in is as smooth as stroking a cat."
    hidden: "Nobody can walk out against them <2d6: each ten paces tried>. Seven people live at the centre, on snails and each other's boots."
    secret: "The thorns point at a buried {lodestone|idol}, worth 200 gp. Carry it, and they swing round to follow."
    rumour: "Folk who go to {here} like it so well that they never leave."
    truth: partly
    subjects: [thorn, trap]
    gp: 200

  - name: "The Spined Wyrm"
    when: thorn-forest
    landmark: "A **trail of snapped thorns**, a yard wide, winds between the trees. Each broken tip is wet with something green."
    hidden: "A serpent rubs its venom on them, and follows anyone who is scratched. The poison brings sleep in an hour <endure: sleep for a day>."
    secret: "Its own blood is the cure. It lies up in a hollow trunk, on the gear of thirty travellers, worth 700 gp."
    subjects: [serpent, venom]
    gp: 700
    foes: [{creature: giant-serpent, name: "Spined wyrm", but: [lesser, venomous]}]
    hoard: "none"

  - name: "The Crown Maker"
    when: thorn-forest
    to: living, not small
    who: "crown-plaiter"
    landmark: "Circlets of briar dry on pegs outside a hut. {person} measures each visitor's head for a **crown of thorns**, unasked."
    hidden: "A crown draws blood whenever its wearer gives an unjust order. Few customers come back."
    secret: "One was ordered as a gift for the ruler of {there}. The maker needs a courier who can run."
    echo: "An unnamed giver has promised the ruler a crown from {here}, to be put on in public."
    subjects: [crown, justice]
    wants: "a courier who can run"

  - name: "The Fallen Angel"
    when: thorn-forest
    landmark: "Something with **twelve-foot wings** hangs upside down in the canopy, hopelessly caught. Its white feathers litter the briars."
    hidden: "It says it bears an urgent message, and will not say for whom until cut down."
    secret: "It is a bleached harpy, and hungry. Each feather sells for 5 gp."
    rumour: "An angel has been stuck in a tree at {here} since before my wedding."
    truth: partly
    subjects: [wing, message]
    gp: 100
    after: "**White feathers** and a torn gap in the canopy show where something hung."
    foes: [{creature: harpy, name: "White-winged thing", layer: secret}]
    hoard: "none"

  - name: "The Martyr Tree"
    when: thorn-forest
    landmark: "A **living woman** is grown into a thorn tree, with spikes through her hands and side. Pilgrims wait below in padded coats."
    hidden: "She takes on any pain that is told to her, and a new thorn grows through her for each."
    secret: "She was willing, for the first hundred. Her keepers charge 20 gp, and answer for her when she tries to speak."
    subjects: [martyr, pain]
    tone: dark
    foes: [{creature: zealot, number: 4, name: "Keepers", layer: secret, peaceful: true}]
    hoard: "in the alms box, chained to the tree"

  - name: "The Plough Boar"
    when: thorn-forest
    landmark: "A **tunnel five feet wide** runs straight through the thorn, its walls hung with bristles. The floor trembles now and then."
    hidden: "An armoured boar patrols it hourly. There are niches every hundred yards, each big enough for two."
    secret: "It saves a day's travel. Robbers have filled in the third niche, and collect what is left."
    rumour: "There's a fine straight road through the thorns at {here}, and no toll."
    truth: partly
    subjects: [boar, tunnel]
    foes: [{creature: giant-boar, but: [armoured]}, {creature: bandits, number: 4, name: "Robbers", layer: secret}]
    hoard: "behind the filling of the third niche"

  - name: "The Lion's Credit"
    when: thorn-forest
    to: wild
    landmark: "A **lion with a swollen paw** lies beside the path, holding it out piteously to whoever comes."
    hidden: "The thorn is merely gripped between two pads. He has heard the fable and likes being made a fuss of."
    secret: "He follows his rescuer, repaying the kindness with carcasses. His last is hiding near {there}."
    echo: "A shepherd cowers in a hut of {material}, ringed by gifts of dead {deer|tax men}. He once helped a lion at {here}."
    subjects: [lion, gratitude]
    tone: comic
    climates: [mild, hot]
    arrival: "Carcasses are laid out neatly before a hut near {spot}."
    foes: [{creature: lion, layer: landmark, peaceful: true}]

  - name: "The Thorn Fast"
    when: thorn-forest
    to: living
    landmark: "A **ring of living thorn**, one pace across, has a young man standing in it. It has grown in to touch him."
    hidden: "He vowed to stay until his brother forgave him. Birds have kept him fed for a year."
    secret: "The brother, at {there}, has never been told. Their mother thought it best."
    echo: "A lame man wonders why his brother never visits. Their mother burns every message from {here}."
    subjects: [vow, brother]

  - name: "The Deer Gate"
    when: thorn-forest
    landmark: "Tiny deer slip through the thorn by **paths marked with black beads** of scent. Not one has a scratch."
    hidden: "The briars draw back from the smell. A thimbleful, gathered in a day, protects one person for six hours."
    secret: "Every great cat in the forest knows that smell too, as food."
    rumour: "Rub yourself with the black gum at {here}, and nothing in the forest will hurt you."
    truth: partly
    subjects: [deer, scent]
    foes: [{creature: mountain-lions, number: 2, name: "Great cats", layer: secret}]
    hoard: "none"

  - name: "The Lightning Gallows"
    when: thorn-forest
    landmark: "One black tree stands **charred and humming**, with blue sparks crawling between its thorns. Dead birds hang on every one."
    hidden: "It strikes at any metal within twenty paces <dodge 4d6 half>. A sword is stuck in the trunk, and has been drinking lightning for a century."
    secret: "Someone naked, with wooden tongs, could draw it. It is worth 1,200 gp, and will call down every storm upon its bearer."
    subjects: [lightning, sword]
    gp: 1200

  - name: "The Briar Pipe Diggings"
    when: thorn-forest
    to: wild, not wet
    landmark: "Men in pits saw at **briar roots** as big as oxen. A row of finished pipes is set out on a plank."
    hidden: "Smoke from these pipes takes the shape of whatever lies buried nearest the smoker. One costs 30 gp."
    secret: "A test pipe smoked near {there} showed a {chariot|crowned woman}. The foreman has gone to dig alone."
    echo: "A root-cutter from {here} stands in a collapsing pit, pipe alight, refusing help or partners."
    subjects: [pipe, root]
    arrival: "Pipe smoke rises from a deep hole near {spot}."

  - name: "The Finch's Tools"
    when: thorn-forest
    landmark: "Small birds pick locks on a row of **rusty padlocks**, using thorns. A retired burglar rewards them with grubs."
    hidden: "A trained finch costs 45 gp, and opens a common lock in a minute."
    secret: "Every bird flies home afterwards, and shows her on a model what it opened, and where."
    rumour: "You can buy a bird at {here} that will pick any ordinary lock."
    truth: true
    subjects: [finch, lock]
    tone: comic
    foes: [{creature: master-thief, name: "Retired burglar", layer: landmark, peaceful: true}]

  - name: "The Red Sap"
    when: thorn-forest
    landmark: "The thorns here are **hollow and clear as glass**. Some are filled with red, and those trees are in fine leaf."
    hidden: "Each tree keeps its victims' blood separate and fresh, and their faces show in the bark. A thornful poured on a grave makes the dead speak."
    secret: "Given enough of one person, a tree grows a copy. Anyone scratched three times will be followed out of the forest by it."
    subjects: [blood, double]
    tone: dark
    foes: [{creature: thorn-walker, name: "Grown copy", but: [greater], layer: secret}]
    hoard: "none"

  - name: "The Wool Gatherers"
    when: thorn-forest
    to: wild
    landmark: "Old women drive a flock back and forth through the briars, then pick the **snagged fleece** off at leisure."
    hidden: "Among the white wisps are golden ones. None of their sheep is that colour."
    secret: "A golden ram passes through at new moon. It beds down near {there}, {way}, and has killed three heroes. Its fleece is worth 600 gp."
    echo: "A trampled hollow glints with golden wool. Thorns from {here} and a flattened helmet lie in it."
    rumour: "They pick gold thread off the bushes at {here}."
    truth: true
    subjects: [wool, ram]
    gp: 600
    arrival: "Golden wool glints in a hollow near {spot}."
    echo_foes: [{creature: giant-boar, name: "Golden ram"}]

  - name: "The Raised Ladders"
    when: thorn-forest
    landmark: "Plank walks sag above the thorn tops, leading to a **platform with a laid table**. Every ladder has been pulled up."
    hidden: "One child is up there, fed by birds. She has orders to admit nobody without the password."
    secret: "Her parents went for help a year ago. They lie just below, and one scratched the password on a flask."
    subjects: [child, password]
    tone: dark

  - name: "The Caltrop Tree"
    when: thorn-forest
    to: wild
    landmark: "Four-pointed **seeds the size of fists** drop from a great tree at every gust. The ground is ankle deep in them."
    hidden: "They sprout within a minute of tasting blood <dodge 1d4>, and make a hedge in an hour."
    secret: "A mercenary captain has had ten sacks sown across the approach to {there}, and awaits his enemy."
    echo: "Spiked seeds from {here} lie hidden in the {ground}. One pricked foot will raise a hedge around the party."
    rumour: "One seed from {here} will wall a farm overnight, and does no harm to anyone."
    truth: partly
    subjects: [seed, hedge]

  - name: "The Stitched Wood"
    when: thorn-forest
    to: wild
    landmark: "A **long rent in the ground** has been sewn shut with briars, each stitch as thick as a leg. Three have parted."
    hidden: "Hot breath comes through the gap <endure 1d6>. The needle, a thorn ten feet long, lies nearby."
    secret: "The seamstress lies ill near {there}, {way}. She can teach the stitch in a night."
    echo: "A feverish giantess with pricked fingers keeps trying to rise, and asks how many stitches are left at {here}."
    subjects: [rent, stitch]
    arrival: "A huge woman lies under a heap of sailcloth near {spot}."
    echo_foes: [{creature: hill-giant, name: "Seamstress", but: [wounded], peaceful: true}]

  - name: "The Blue Rose"
    when: thorn-forest
    to: living
    landmark: "A single **rose bush** covers a whole manor, chimneys and all. One blue bloom grows at the very top."
    hidden: "The canes can be climbed from inside, by way of the stairs. The bush tightens when it hears steel <struggle 2d6: be held>."
    secret: "The bloom is promised to a bride at {there}, who named it believing that it could not be fetched."
    echo: "A suitor offers 150 gp for the one bloom that grows at {here}. His intended offers 160 gp for failure."
    subjects: [rose, suitor]
    gp: 160

  - name: "The Thorn Anchorites"
    when: thorn-forest
    landmark: "Five hermits sit in a thicket that has **grown through them**, in at the back and out at the chest. All five are smiling."
    hidden: "Whoever sits a night with them, unmoving, cannot be pierced for a month. One flinch, and the thorn stays <resist 1d6: take root>."
    secret: "None of the five meant to be a hermit. Each is freed when a sixth takes root, and they tell startling stories after midnight."
    subjects: [hermit, thorn]
    tone: dark
    foes: [{creature: hermit, number: 5, but: [rooted], layer: landmark, peaceful: true}]

  - name: "The Nest of Knives"
    when: thorn-forest
    landmark: "A crow's nest in a thorn top is woven from **daggers, forks and needles**. It flashes for miles."
    hidden: "The birds take any unattended blade. One dagger has a ruby hilt, worth 140 gp."
    secret: "It is also poisoned, and points outward, exactly where a climber's hand would go <endure 3d6>."
    rumour: "The crows at {here} bring a jewel to anyone who leaves them meat."
    truth: false
    subjects: [nest, dagger]
    gp: 140

  - name: "The Quill Exchange"
    when: thorn-forest
    to: wild
    landmark: "A **porcupine as big as a haycock** backs against a tree, loading fresh thorns among her own thinning quills."
    hidden: "She is old and nearly bald. She will lead people through the thorn for anything long and sharp."
    secret: "Her armoury includes a {silver spear|unicorn's horn} worth 200 gp, picked out of something dead near {there}."
    echo: "A huge carcass has one neat, empty wound. Porcupine tracks lead from it towards {here}."
    subjects: [porcupine, spear]
    gp: 200
    arrival: "A huge carcass lies near {spot}."
    foes: [{creature: giant-badger, name: "Giant porcupine", but: [shoots], layer: landmark, peaceful: true}]

  - name: "The Widening Ring"
    when: thorn-forest
    who: "recluse"
    landmark: "Thorns grow in **seven rings**, one within another, each with a single gap. Smoke rises from the middle."
    hidden: "{person} plants a new ring whenever anyone visits. The gaps are marked by worn kneeling places <1d6: at each ring, unless crawling>."
    secret: "She is the best {surgeon|locksmith|poisoner} living, and takes any case that reaches her door by dusk."
    rumour: "The hermit at {here} is lonely, and rewards anyone who calls."
    truth: false
    subjects: [recluse, ring]
    wants: "to be left alone"

  - name: "The Spiked Standard"
    when: thorn-forest
    to: wild
    landmark: "A **regimental flag** hangs forty feet up in a thorn tree. Around the trunk lie ladders, and those who brought them."
    hidden: "The tree flexes when climbed <dodge 3d6>. It goes slack in rain, or when sung to."
    secret: "The regiment cannot disband without its flag. The last five men are camped near {there}."
    echo: "Five very old soldiers keep a tidy camp. They cannot go home until their flag is fetched from {here}."
    subjects: [flag, veteran]
    arrival: "Five white tents stand in line near {spot}, by a bare flagpole."
    echo_foes: [{creature: veteran, number: 5, name: "Old soldiers", peaceful: true}]

  - name: "The Honey Locust"
    climates: [mild, hot]
    when: thorn-forest
    to: wild
    landmark: "Sweet pods hang above a trunk girdled with **yard-long spikes**. The spikes stop abruptly at twenty feet."
    hidden: "It armed itself against a browsing beast long extinct. Lately it has begun growing spikes higher up."
    secret: "The tree knows that one such beast has woken, near {there}, {way}. It can be led anywhere with pods."
    echo: "A shaggy beast twenty feet tall sniffs the wind from {here}, too hungry to notice riders climbing on."
    subjects: [pod, beast]
    arrival: "Everything near {spot} has been browsed to twenty feet."
    echo_foes: [{creature: mammoth, name: "Woken browser", peaceful: true}]

  - name: "The Thorn Scriptorium"
    when: thorn-forest
    landmark: "A briar scratches all day at a **sheet of bark**, driven by the wind. A clerk changes the sheet hourly."
    hidden: "About one sheet in a hundred is legible, and describes a death in the coming month."
    secret: "The clerk has just read his own, which mentions travellers. He has poisoned the guest cup <endure 3d6>."
    rumour: "A bush at {here} writes down who is going to die."
    truth: true
    subjects: [prophecy, clerk]
    foes: [{creature: commoner, name: "Clerk", layer: secret, peaceful: true}]

  - name: "The Lac Scrapers"
    when: thorn-forest
    landmark: "Every twig is crusted with **scarlet insects**. Padded workers scrape them off and boil them into sealing wax."
    hidden: "A seal of this wax screams when broken by the wrong person. A stick costs 8 gp."
    secret: "The foreman knows that it sleeps when chilled, and reads a great many important letters."
    rumour: "Wax from {here} will cry out if a stranger opens your letter."
    truth: true
    subjects: [wax, letter]
    climates: [mild, hot]

  - name: "The Lovers' Knot"
    when: thorn-forest
    landmark: "Two briars rise from **two graves** and twine overhead. A pair of old men are hacking them apart, as they do weekly."
    hidden: "They are the fathers. Each cutting makes the briars angrier, and this forest used to be their farms."
    secret: "Marry the dead couple, with both fathers consenting, and a square mile of thorn falls in a night."
    rumour: "All the thorns around {here} sprang from one wicked girl's grave."
    truth: partly
    subjects: [grave, lover]

  - name: "The Spur Bank"
    when: thorn-forest
    to: wild
    landmark: "Bridles, spurs and **a whole hunt's horns** dangle from a low bough. A plated fox sits under them, scratching."
    hidden: "It leads riders in, then ransoms them to their grooms. It understands money."
    secret: "Its earth is near {there}, with 300 gp and a master of hounds who has given his parole."
    echo: "A ragged huntsman sweeps out a fox's earth. He was captured at {here}, and begs to be ransomed."
    subjects: [fox, ransom]
    tone: comic
    gp: 300
    arrival: "A man in a torn hunting coat is sweeping a burrow near {spot}."
    foes: [{creature: jackal, name: "Plated fox", but: [armoured, speaks], layer: landmark, peaceful: true}]

  - name: "The Dew Spikes"
    when: thorn-forest
    who: "dew-gatherer"
    landmark: "Every thorn holds **one bright drop** at dawn. Veiled women collect them in thimbles, and hiss at anyone who treads heavily."
    hidden: "A thimbleful in the eyes shows invisible things for an hour. It takes a morning to gather, and sells for 25 gp."
    secret: "{person} has been sampling the stock, and can no longer pretend not to see what follows the overseer."
    rumour: "The dew at {here} makes you invisible if you wash in it."
    truth: false
    subjects: [dew, ghost]
    wants: "someone else to see it too"
    foes: [{creature: ghost, name: "Overseer's follower", but: [invisible], layer: secret, peaceful: true}]

  - name: "The Hooked Ghost"
    when: thorn-forest
    to: living
    landmark: "A **shred of grey mist** is caught on a briar, tugging and swearing. It has a face and part of a nightshirt."
    hidden: "He died last week and was on his way to somewhere better. Only silver shears will free him."
    secret: "He will pay with the hiding place of his savings, 200 gp, under a hearth at {there}."
    echo: "Heirs are pulling up floors after a miser's savings. A medium says he has got no further than {here}."
    subjects: [ghost, miser]
    tone: comic
    gp: 200
    foes: [{creature: ghost, name: "Hooked ghost", but: [rooted], layer: landmark, peaceful: true}]

  - name: "The Fire Lane"
    when: thorn-forest
    to: ruin, not forgotten
    landmark: "A **burnt corridor** runs into the forest, already furred with red shoots. A charred wagon of oil jars blocks the end."
    hidden: "Fire makes the seeds burst. The new growth rises a foot an hour, with doubled thorns <dodge 2d6>."
    secret: "The jars carry the seal of {there}, which the thorns overran after a similar experiment. Six are still full, and worth 5 gp each."
    echo: "Red-stemmed briars burst from every scorched wall. A plan for burning them out at {here} is nailed up."
    subjects: [fire, oil]
    gp: 30

  - name: "The Egg Fort"
    when: thorn-forest
    landmark: "Hundreds of **hens** roost in the heart of a thorn thicket, fat and insolent. Foxes sit outside in a ring."
    hidden: "They are runaways from every farm in {province}, and trade eggs for grit and news."
    secret: "They are sitting in shifts on something a cockerel laid. It hatches in {two|five} days."
    rumour: "Every hen that ever went missing is alive and well at {here}."
    truth: true
    subjects: [hen, egg]
    tone: comic
    foes: [{creature: bird-flock, number: 2, name: "Flocks of hens", layer: landmark, peaceful: true}, {creature: cockatrice, but: [tiny], layer: secret}]
    hoard: "none"

  - name: "The Tattooist's Bower"
    when: thorn-forest
    to: ruin, not forgotten
    who: "tattooist"
    landmark: "Customers lie under a **trembling briar**, whose thorns have been dipped in ink. {person} waters its root with their blood."
    hidden: "The bush chooses the design. It is always a map, costs 5 gp, and seldom of anywhere known."
    secret: "Three recent backs, laid side by side, show a vault at {there}. One customer has realised this, and is hunting the other two."
    echo: "A stranger with a skinning knife compares the walls with a map tattooed at {here}. Its owner is absent."
    subjects: [tattoo, map]
    wants: "to warn two customers"
    echo_foes: [{creature: assassin, name: "Stranger with a knife"}]

  - name: "The Spear Nursery"
    when: thorn-forest
    landmark: "Straight young thorn trees grow through **iron collars**, each tapering to a single point. A tag on each names a buyer."
    hidden: "A spear grown for one enemy never misses that enemy. It takes seven years, and a lock of hair, and costs 200 gp."
    secret: "One nearly ripe spear is leaning towards a member of the party."
    rumour: "At {here} they will grow you a spear for one particular man."
    truth: true
    subjects: [spear, enemy]

  - name: "The Leather Herd"
    when: thorn-forest
    to: wild
    landmark: "Wild cattle with **hides like boot soles** browse on the briars. A saddler follows them, waiting for one to die."
    hidden: "Their milk toughens the drinker's skin for a day, and stiffens the fingers too."
    secret: "The bull has wandered to {there}. No weapon will pierce him, and he is terrified of {fire|singing}."
    echo: "A bull from {here}stands amid broken spears and disputes the way."
    subjects: [cattle, hide]
    arrival: "Broken spears lie round a bull near {spot}."
    foes: [{creature: bull, number: 6, name: "Leather cattle", but: [armoured], layer: landmark, peaceful: true}]
    echo_foes: [{creature: bull, name: "Leather bull", but: [warded, armoured]}]

  - name: "The Myrrh Serpents"
    when: thorn-forest
    landmark: "Low, crooked thorns **weep red resin**, and the air is thick with the scent. Small winged snakes hang from every twig."
    hidden: "A sackful is worth 500 gp, and keeps a corpse fit for raising for a year. One bite kills in an hour."
    secret: "Smoke of the resin itself drives them off. The first handful must be got without it."
    subjects: [resin, snake]
    climates: [mild, hot]
    gp: 500
    foes: [{creature: viper, number: 8, name: "Winged snakes", but: [flies], layer: landmark}]
    hoard: "none"

  - name: "The Long Pulley"
    when: thorn-forest
    landmark: "A greased mast rises above the canopy, with **a rope running off it** over the thorns and out of sight."
    hidden: "A pulley and sling carry one rider two miles in minutes. The rope sags under more than light armour."
    secret: "At the lowest point a troll has built a platform, and lifts off what it fancies."
    rumour: "You can fly over the thorns at {here} for nothing, safe as a bird."
    truth: partly
    subjects: [rope, troll]
    foes: [{creature: cave-trolls, name: "Troll", layer: secret}]
    hoard: "in a net under its platform"

  - name: "The Golden Itch Grove"
    when: thorn-forest
    to: living, not steading, not lair
    who: "wax-seller"
    landmark: "Furry golden **thorns too fine to see** drift from a grove of squat trees. A man is rubbing himself against a rock."
    hidden: "Hot wax removes them, for 2 gp. A pouchful, thrown downwind, would rout a company <endure: do nothing but scratch for a minute>."
    secret: "{person} has sold a sackful to a laundress at {there}, who has a list."
    echo: "Certain people cannot stop scratching. All were rude to the laundress, who has lately visited {here}."
    subjects: [itch, laundress]
    tone: comic
    wants: "more customers for wax"

  - name: "The Thumb Gate"
    when: thorn-forest
    landmark: "A **gate of woven briar** bars the way, with one polished thorn at thumb height. It opens for a drop of blood."
    hidden: "For royal blood it opens a second way, paved and level, and the trees bow."
    secret: "It is very free about what counts as royal. A usurper's agent sits nearby, noting who gets the bow."
    rumour: "The briars at {here} can tell a king's bastard by the taste."
    truth: true
    subjects: [gate, blood]
    foes: [{creature: spies, name: "Usurper's agent", layer: secret, peaceful: true}]

  - name: "The Blunted Wood"
    when: thorn-forest
    to: wild
    landmark: "Someone has **bitten the point off every thorn** for a hundred yards. A small child plays there, beautifully dressed."
    hidden: "Her nurse, an ogress, blunts a little more forest each day as the child's legs lengthen."
    secret: "The child was found near {there}, {way}. The ogress ate the parents, and dreads being asked."
    echo: "An overturned carriage holds an empty cradle and a reward notice. A trail of blunted briars leads towards {here}."
    subjects: [ogress, child]
    arrival: "A carriage lies on its side near {spot}."
    foes: [{creature: hill-ogre, name: "Ogress", peaceful: true}]

  - name: "The Fang Tree"
    when: thorn-forest
    landmark: "One thorn tree bears **knives, fish-hooks and arrowheads** on different boughs. The top bough is wrapped in sacking, and a ladder leans against it."
    hidden: "Anything sharp bound into the bark will breed true in a month. An enchanted dagger would yield six."
    secret: "Under the sacking are a vampire's fangs, in rows, and the grafter. The tree has begun to bend towards sleepers."
    subjects: [graft, fang]
    tone: dark
    foes: [{creature: man-eating-plant, name: "Fang tree", but: [draining], layer: secret}]
    hoard: "in the grafter's tool bag, at the top of the ladder"

  - name: "The Windfall Wizard"
    when: thorn-forest
    to: wild
    landmark: "A **flying carpet** is spread over the treetops, pinned at a hundred points and rippling miserably."
    hidden: "It can be unpicked in a day. With so many holes it will carry one person, at knee height."
    secret: "Its owner was flung on as far as {there}. She can darn it, and will want it back."
    echo: "A wizard with both legs splinted lives under a lean-to of {material}. Her carpet stopped suddenly at {here}."
    rumour: "There is a magic carpet at {here}, if you can get it down."
    truth: true
    subjects: [carpet, wizard]
    tone: comic
    arrival: "Two splinted legs stick out of a lean-to near {spot}."
    echo_foes: [{creature: wizard, but: [wounded], peaceful: true}]

  - name: "The Hips and Haws"
    when: thorn-forest
    landmark: "Scarlet **rose hips as big as kegs** hang over the path. Several have doors cut in them, and go dark when anyone comes near."
    hidden: "The tenants are sprites, who dread the syrup-makers due on the morrow with their cauldron."
    secret: "The syrup really does cure the {winter cough|spotted fever}, but only if the tenants are left in."
    rumour: "The syrup from {here} is nothing but sugar and red clay."
    truth: false
    subjects: [sprite, syrup]
    climates: [cold, mild]
    foes: [{creature: pixies, number: 20, name: "Sprites", peaceful: true}]
