landmarks:
  - name: "The Rising"
    when: dolebog
    landmark: "A **dome of dough** as big as a hill swells out of the bog. People with long spears are hurrying up it."
    hidden: "It must be knocked back daily. The crew is short-handed, and pays in all you can carry."
    secret: "The spears have started striking something inside, which has been kneading back."
    rumour: "If they ever take a holiday at {here}, we shall all be under dough."
    truth: true
    subjects: [dough, spear]
    tone: comic
    foes: [{creature: clay-golem, name: "Thing in the dough", but: [unarmoured], layer: secret, peaceful: true}]

  - name: "The Old Mother"
    when: dolebog
    to: wild
    landmark: "A fenced pool of **grey leaven** bubbles under a canopy. Bakers kneel at the rail, holding out jars."
    hidden: "She is six hundred years old, and bread raised with her never stales. She chooses who gets some."
    secret: "A stolen spoonful is starving near {there}. Until it comes home, she is souring every loaf in the district."
    echo: "A jar in a dead thief's pack thumps its lid and strains towards {here}. It needs flour."
    rumour: "Bread has been sour lately because someone spat in the pool at {here}."
    truth: partly
    subjects: [leaven, theft]

  - name: "Small Beer"
    when: dolebog
    landmark: "A brown brook runs out of the yeast beds with a **head of foam** on it. The {beasts} downstream cannot walk straight."
    hidden: "It is decent ale, and gets stronger upstream <endure: sleep until morning>. Sleepers lie along the bank in order of stamina."
    secret: "Nobody has reached the source upright. A gold cup worth 200 gp stands there, left by a god as a bet."
    rumour: "There is a stream at {here} that runs with ale, and nobody owns it."
    truth: true
    subjects: [ale, cup]
    tone: comic
    gp: 200

  - name: "The Crust Fire"
    when: dolebog
    to: living
    landmark: "A peat fire has smouldered under the bog for years, baking **an acre of loaf**. Miners come up floury from a shaft."
    hidden: "The crumb galleries are warm and edible. The deep ones are toast, and prone to collapse <dodge 2d6>."
    secret: "A miner from {there} is trapped below, eating his way out in the wrong direction."
    echo: "A miner's wife offers her cow to anyone who will dig into the great loaf at {here}."
    subjects: [loaf, miner]
    tone: comic
    below:
      built: mine
      fall: fire
      way: shaft
      way_in: "A floury ladder goes down the miners' shaft."
      secret: {name: "Burnt Gallery", shows: [rubble, hearth], seen: "The **walls** are black and crisp, and somebody is chewing behind them", retold: "A miner from {there} is trapped behind the wall, eating his way out in the wrong direction.", text: "He is ten feet off, and reaches the fire in a day. He turns towards a smell of cheese; digging takes an hour, and risks a fall <dodge 2d6>. He gives his week's pay, 10 gp."}
      clues: ["a butter knife, tagged *dig gently, the toast falls in*", "a miner's lunch tin, with a note from his wife: *he would follow cheese anywhere*", "a gallery plan, shaded from white to dark brown, with one man marked *lost* in the brown"]

  - name: "The Risen Army"
    when: dolebog
    to: living, not steading, not lair
    landmark: "**Swollen shapes in armour** are rising out of the bog, a little higher each day. Their straps have burst."
    hidden: "An army drowned here, and the yeast has got into it. Warm weather will have them on their feet."
    secret: "They will march on {there}, {way}, as ordered. Pricked now they collapse, but the gas from each fells everyone within ten paces <endure 1d6: faint>."
    echo: "A smell of baking comes from {here} on the wind, and the old people have begun to pack."
    subjects: [army, yeast]
    foes: [{creature: zombies, number: 40, name: "Swollen soldiers", but: [slow], layer: landmark, peaceful: true}]

  - name: "The Meat Patch"
    when: dolebog
    landmark: "Among the pale yeasts spreads one **red, marbled bed** that tastes exactly like {pork|veal|mutton}. Seven pickers guard it jealously."
    hidden: "The yeast takes the flavour of whatever last sank in it. No livestock has gone missing."
    secret: "The flavour fades after a month. The pickers are being very welcoming, and it has been four weeks."
    rumour: "The red yeast at {here} proves that nothing need die for a good dinner."
    truth: false
    subjects: [meat, cannibal]
    tone: dark
    foes: [{creature: thugs, number: 7, name: "Pickers", layer: landmark}]
    hoard: "in a crock under their table, with the last guests' buckles"

  - name: "The Dole Queue"
    when: dolebog
    to: ruin, not forgotten
    landmark: "A line of **ragged ghosts** with bowls winds across the bog, ankle-deep in food, waiting at an empty trestle."
    hidden: "They died in a famine, and will take nothing unless it is served with the official ladle."
    secret: "The ladle lies at {there}, with the almoner who absconded. Each ghost served leaves a copper; there are thousands."
    echo: "A skeleton in an almoner's gown clutches a pewter ladle stamped '{here}'. Anyone holding it feels ravenous."
    subjects: [famine, ladle]
    gp: 40
    foes: [{creature: ghost, number: 12, name: "Head of the queue", but: [lesser], layer: landmark, peaceful: true}]
    tone: dark

  - name: "The Vinegar Eye"
    when: dolebog
    to: wild
    landmark: "One pool has gone sour and clear. A **rubbery disc** ten yards wide floats on it, and the air stings."
    hidden: "Things lowered in come up clean of rust, paint and curses. Pearls and fingers dissolve <1d6>."
    secret: "The sourness spreads a yard a week. A grain merchant hiding near {there} seeded it, to end free food."
    echo: "A grain merchant tends a hidden vinegar vat, and wants six jugs emptied at {here} by night."
    subjects: [vinegar, merchant]

  - name: "The Ant Dairy"
    when: dolebog
    landmark: "**Ants as big as terriers** tend ruler-straight beds of golden yeast, and ragged people work among them."
    hidden: "They trade a day's ration for its weight in leaves. It is far better than the wild stuff."
    secret: "Eat it for a week and one understands their orders. In two weeks, one obeys <resist: join the work gang>. The foreman was a judge."
    rumour: "The golden yeast at {here} is so wholesome that you could live on it for ever."
    truth: false
    subjects: [ant, obedience]
    foes: [{creature: giant-ant, number: 12, but: [lesser], layer: landmark, peaceful: true}]

  - name: "The Proving Ground"
    when: dolebog
    to: living
    who: "baker of effigies"
    landmark: "Coffin-shaped **troughs** lie in rows under damp cloths. Something is rising in each, and has fingers."
    hidden: "For 100 gp and a lock of hair, {person} bakes a likeness good enough to bury."
    secret: "A customer at {there} has ordered a likeness of someone else, who is in excellent health."
    echo: "An heir has booked mourners and prepared a cellar, and expects a long parcel from {here}."
    rumour: "Half the people buried last year were baked at {here}."
    truth: true
    subjects: [effigy, heir]

  - name: "The Mould Rush"
    when: dolebog
    landmark: "A streak of **blue mould** runs through the creamy bog. Prospectors have staked it, and sleep on their claims with knives."
    hidden: "A poultice of it stops any wound from festering. An ounce sells for 10 gp."
    secret: "The mother lode is a dead {dragon|giant|saint}, six feet under the poorest claim, whose owner will sell for a mule."
    subjects: [mould, prospector]
    gp: 200

  - name: "The Cork"
    when: dolebog
    to: wild, not wet
    landmark: "A **bung** as wide as a millstone is chained down in the middle of a taut, creaking swell of bog."
    hidden: "Its warden eases it each morning with a mallet. Her arm is broken, and it has been three days."
    secret: "Knocked out, it would land near {there}, as the last one did. It has handles, and seats four <dodge 2d6: land badly>."
    echo: "A giant cork branded '{here}' lies in a crater, with a dazed, delighted man still holding on."
    subjects: [cork, flight]
    tone: comic

  - name: "The Penitents' Table"
    when: dolebog
    landmark: "Gaunt **fasting hermits** sit on poles above the richest, most fragrant part of the bog, with their eyes shut."
    hidden: "Whoever lasts longest becomes abbot. Each offers 15 gp to have something fried under a rival."
    secret: "The favourite trails one long toe in the yeast, and has learned to feed through it."
    subjects: [hermit, fast]
    tone: comic
    gp: 15

  - name: "The Froth"
    when: dolebog
    to: living, not small
    landmark: "**Barm** lies over the hollow in a bank fifteen feet deep. Tunnels lead into it, slowly closing."
    hidden: "One can breathe inside, though it dulls the wits. Sound carries no further than an arm."
    secret: "Envoys from {there} meet their enemies in here. One has been stabbed, and nobody inside knows yet."
    echo: "A secretary waits anxiously for an envoy who went to {here} 'for the air', carrying a treaty."
    subjects: [foam, envoy]
    after: "**Barm** lies over the hollow in a bank fifteen feet deep. Anyone may talk inside it without being overheard."
    foes: [{creature: assassin, name: "Killer in the froth", layer: secret, peaceful: true}]

  - name: "The Wasps' Tavern"
    when: dolebog
    to: wild
    landmark: "Drunken **wasps the size of hens** sprawl round a seep of fermenting syrup, picking fights with the reeds."
    hidden: "By afternoon they can be handled. One sting's venom sells for 12 gp. They wake vile."
    secret: "Their nest near {there} is unguarded from noon to dusk, and is papered with chewed, still legible {deeds|maps|spells}."
    echo: "A wasps' nest like a cottage has writing in its walls. Its owners fly to {here} every noon."
    subjects: [wasp, syrup]
    tone: comic
    gp: 72
    foes: [{creature: giant-wasp, number: 6, name: "Drunken wasps", but: [lesser], layer: landmark}]
    hoard: "none"

  - name: "The Grey Crust"
    when: dolebog
    landmark: "A patch of **grey yeast** has grown up into the shapes of a cottage, a fence and a woman at the gate. She waves."
    hidden: "It copies whatever it has lately eaten. The real cottage is underneath, with 350 gp and a child alive in the oven."
    secret: "The copy is fond of the child, and passes it food. It will fight rescuers with all a mother's strength, and dissolves in vinegar."
    subjects: [double, child]
    gp: 350
    foes: [{creature: shape-stealer, name: "Grey mother", but: [rooted], layer: landmark, power: "a pint of vinegar does it 2d6"}]
    hoard: "none"

  - name: "The Sop"
    when: dolebog
    who: "last householder"
    landmark: "A village's worth of **roofs** bulge from the yeast, each rounded like a bun. One chimney still smokes."
    hidden: "Old {person} eats her doorway clear each morning, and refuses to move. She would kill for an onion."
    secret: "She has tunnelled into all her neighbours' houses, and trades their valuables, 150 gp in all, for vegetables, weight for weight."
    rumour: "An old woman at {here} will give a silver candlestick for a leek."
    truth: true
    subjects: [house, vegetable]
    tone: comic
    gp: 150
    wants: "an onion"

  - name: "The Budding Pool"
    when: dolebog
    to: wild
    landmark: "Round **yellow lumps** jostle in a warm pond, each growing a smaller lump on its side. So is a nearby duck."
    hidden: "Anything alive left in overnight buds a half-sized copy. The copy lives about a year."
    secret: "A knight bathed here, and so did his copy, and so on. All seven are near {there}, disputing the horse."
    echo: "Seven identical knights, each half the size of the last, want an arbiter. They all blame {here}."
    subjects: [double, knight]
    tone: comic
    echo_foes: [{creature: knight, name: "Full-sized knight", peaceful: true}]

  - name: "The Hungry Patch"
    when: dolebog
    to: living, not small
    landmark: "A circle of **black yeast** lies among the white, smelling wonderful. The bones around it all belong to well-fed animals."
    hidden: "It nourishes less than nothing. Each meal of it costs the eater a day's flesh <1d4>."
    secret: "A miller at {there} is eking out his flour with it, and knows."
    echo: "People eat and eat here, and waste away. The flour is grey, and the miller's cart goes to {here} by night."
    subjects: [hunger, cake]

  - name: "The Skimmers' Strike"
    when: dolebog
    landmark: "Long **skimming paddles** are stacked in a barricade. Behind it, pickers sit with folded arms while the crop goes over."
    hidden: "They want boots. Their master offers 50 gp to strike-breakers, who must work barefoot."
    secret: "Bare feet take root here in the end <endure: be rooted, after a week>. The oldest strikers could not stand up if they won."
    rumour: "There is easy barefoot work at {here}, at double pay and with no catch."
    truth: false
    subjects: [strike, root]
    gp: 50
    foes: [{creature: labourer, number: 12, name: "Strikers", layer: landmark, peaceful: true}]

  - name: "The Morning Sheet"
    when: dolebog
    landmark: "Each dawn a **thin sweet wafer** forms over a mile of still water. By noon it has melted."
    hidden: "Until the sun is high it bears a running child or a crawling adult, and then nobody <struggle 2d6>."
    secret: "It is the only way to an islet where a {paymaster|pilgrim|jeweller} lies with 300 gp, having started back late."
    rumour: "You can walk on the water at {here}, and eat it afterwards."
    truth: partly
    subjects: [wafer, islet]
    gp: 300

  - name: "The Boar's Share"
    when: dolebog
    to: wild
    landmark: "A **boar too fat to stand** lies in a trench of his own eating. Smaller pigs bring him news."
    hidden: "He speaks, between mouthfuls, and knows by taste everything that has fallen into the bog."
    secret: "He has tasted poison seeping from {there}, and will name the culprit if guarded through the slaughtering season."
    echo: "Someone has been burying leaky casks by night. Pigs from {here} stand about, watching who comes."
    subjects: [boar, poison]
    tone: comic
    foes: [{creature: giant-boar, name: "Fat boar", but: [rooted, speaks], layer: landmark, peaceful: true}]

  - name: "The Wild Strain"
    when: dolebog
    to: living
    landmark: "A **hunting party** with nets and jars creeps through the bog, after a patch of orange froth that keeps moving."
    hidden: "It makes the finest wine known, from anything. A vintner offers 250 gp for a live cupful."
    secret: "It ferments blood just as well. Its last captor lies at {there}, eight years drunk, and knows its lair."
    echo: "A blissful man who never drinks has been drunk since visiting {here}. Midges that bite him fall over."
    subjects: [wine, hunt]
    tone: comic
    gp: 250
    foes: [{creature: slime, name: "Wild strain", but: [fast], layer: landmark, peaceful: true, power: "on a hit, <endure: be drunk for a year>"}]

  - name: "The Leavened Dead"
    when: dolebog
    to: wild
    landmark: "Shrouded **corpses** bob at the ends of tethers, a few feet above the bog, plump with gas."
    hidden: "The bog folk bury their dead for a week, then let them rise. Cutting the cord is the funeral."
    secret: "One slipped off early, wearing the family's {seal|keys|emeralds}, worth 150 gp, and has snagged near {there}."
    echo: "A shrouded corpse floats thirty feet up, its tether from {here} snagged on a stake. Something on it glints."
    rumour: "At {here} the dead really do rise, on about the seventh day."
    truth: true
    subjects: [corpse, funeral]
    gp: 150
    tone: dark

  - name: "The Salt Line"
    when: dolebog
    who: "gardener"
    landmark: "A **white ridge of salt** rings a cottage and one cabbage bed. Outside it, the yeast stands in a waist-high wall."
    hidden: "The gardener, {person}, is down to her last sack, and pays triple for more."
    secret: "The yeast is in love with her. It shapes her portrait nightly, and would do anything she asked."
    subjects: [salt, love]
    tone: comic
    wants: "more salt"

  - name: "The Hard Tack"
    when: dolebog
    to: wild
    landmark: "Slabs of dried yeast are stacked into a **small fort**, with battlements. There are bite marks round the gate."
    hidden: "The garrison's rations are the walls. They have eaten the north tower, and relief is overdue."
    secret: "Their quartermaster near {there} sells the real supplies. Raiders have noticed the gap, and are waiting for rain."
    echo: "A quartermaster sells army bacon off a wagon, from crates marked '{here}', and dislikes questions."
    subjects: [fort, ration]
    tone: comic
    foes: [{creature: soldiers, number: 12, name: "Garrison", peaceful: true}]

  - name: "The Dreaming Rye"
    when: dolebog
    landmark: "A **violet bloom** dusts the yeast here. A dozen pickers are dancing in it, grey with exhaustion, to no music."
    hidden: "Whoever tastes it hears the tune <resist: join the dance>. A louder, slower tune would let them wind down."
    secret: "The steps are treading a huge sigil into the bog. It lacks about six hours and two dancers."
    rumour: "The dancing at {here} is a harvest custom, and it is rude not to join."
    truth: false
    subjects: [dance, sigil]
    after: "A huge **unfinished sigil** is trodden into the yeast, and dusted with violet. Whoever tastes the bloom knows the missing steps."

  - name: "The Lees"
    when: dolebog
    to: ruin, not forgotten
    landmark: "At the bog's low end lies a bank of **tarry brown paste**, fiercely savoury. Travellers either retch or fill their hats."
    hidden: "A thumbnail's worth makes anything edible, including bark and harness. No biting insect will touch the eater."
    secret: "Ghouls adore it, and can smell an eater a league off. A pack at {there} has run out."
    echo: "Four ghouls sit licking an empty crock, and will trade 120 gp of grave goods for brown paste from {here}."
    subjects: [paste, ghoul]
    gp: 120
    echo_foes: [{creature: ghouls, number: 4, peaceful: true}]
    tone: comic
  - name: "The Warm Bed"
    when: dolebog
    who: "egg-sitter"
    landmark: "The ferment keeps one mossy bank at **blood heat**. Eggs of every size have been tucked into it, and labelled."
    hidden: "The sitter, {person}, charges a silver piece a week. Rain has washed the labels off six."
    secret: "Five are geese. The sixth is a {cockatrice|wyvern|harpy}, and she will pay 40 gp to have them all taken away."
    subjects: [egg, label]
    gp: 40
    wants: "six unlabelled eggs taken away"
    tone: comic
  - name: "The Guest Loaf"
    when: dolebog
    to: wild
    landmark: "A **stone table** stands in the bog, and the yeast climbs its legs to form one loaf for each approaching traveller."
    hidden: "There is always one loaf more than the party can account for. It gets eaten."
    secret: "The unseen guest lives near {there}, and robs travellers. It will scout for any who break bread with it."
    echo: "An extra set of footprints joins any party crossing the {ground}, and turns off at meal times towards {here}."
    rumour: "The table at {here} knows how many you are better than you do."
    truth: true
    subjects: [guest, loaf]
    quiet: true
    echo_foes: [{creature: thieves, name: "Unseen guest", but: [invisible], peaceful: true}]

  - name: "The Sealed Pickers"
    when: dolebog
    landmark: "A **pickers' hut** has been plastered over with clay, door and all. The clay bulges, and is warm."
    hidden: "One of them came out in white down, and the neighbours shut in all five. A child's voice inside says that she has not got it."
    secret: "She has not, and her blood is the cure. The other four are a single soft mass that is keeping her fed, and will not let her go <struggle 1d6>."
    subjects: [sickness]

  - name: "The Famine Fence"
    when: dolebog
    to: living
    landmark: "A **fence of sharpened stakes** shuts off the richest beds. Thin people sit along it, a spear's length back."
    hidden: "Six guards sell by the spoonful what grows faster than they can cut it. Each night they burn the surplus."
    secret: "Their master at {there} holds it by a forged grant. The true one, which gives the bog to the hungry, is sunk in a crock under the gatepost."
    echo: "A landlord has grown rich on {here}, and has twice had its gatepost reset in deeper mortar."
    subjects: [famine]
    foes: [{creature: guard, number: 6, layer: landmark, peaceful: true}]

  - name: "The Pale Flesh"
    when: dolebog
    landmark: "Wounded men lie in **trenches of white yeast**, with only their faces showing."
    hidden: "It fills any wound in a night, and the new flesh is pale and feels nothing. The nurse asks 10 gp."
    secret: "Whoever is more than half mended that way walks back into the bog. Her best customer, a captain with 200 gp, is one wound short."
    subjects: [wound]
    rumour: "They can mend anything at {here}, as often as you like."
    truth: partly

  - name: "The Bog Bell"
    when: dolebog
    landmark: "A **bubble** as big as a barn rises from the yeast once a day, and stands for an hour. A tower shows dimly inside it."
    hidden: "It can be cut into, and closes behind. The air within is foul <endure 1d6: every ten minutes>, and the tower's strongroom holds 400 gp."
    secret: "When it bursts the tower goes down again, with anyone inside. A looter has ridden it for six days, in a chest, and knows which stair is sound."
    subjects: [bubble, tower]
