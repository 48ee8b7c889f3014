ruins:
  - when: abandoned
    to: living
    landmark: "Every door stands open, and **a wet trail** leads from each bed to the well. The bucket has been cut from its rope."
    cause: "The people of {here} heard their dead calling from the well, and most went down."
    occupant: "A pale thing with many voices clings inside the shaft. It calls each visitor in the voice of someone lost <resist: climb down to it>."
    treasure: "Full larders, six feather beds and 180 gp, left where it lay."
    secret: "Those who went down are alive on a ledge, and it eats one a week. The survivors at {there} are all deaf."
    echo: "A few deaf people from {here} beg looters to stop their ears with wax, and to take a long rope."
    rumour: "They all went down the well at {here}, in their nightshirts."
    truth: true
    subjects: [well, voice]
    tone: dark
    gp: 180
    features: [{words: "well", symbol: well}]
    foes: [{creature: ceiling-lurker, name: "Thing of many voices", but: [speaks]}]
    hoard: "on the ledge, in the pockets of those it has eaten"
    below:
      built: cistern
      fall: beast
      way: shaft
      way_in: "The well drops forty feet to a dry side passage."
      secret: {name: "The Ledge", shows: [pool, bones], seen: "Wet **nightshirts** are spread to dry on a shelf of rock above black water", retold: "Eleven who went down the well are alive on this ledge, and the thing eats one a week.", text: "They have plugged their ears with clay, and must be roused by touch. They are too weak to climb without a rope. Their kin at {there} give 10 gp a head."}
      occupant: {name: "Calling Place", shows: [well], seen: "The foot of a **shaft** opens overhead, and its stones are rubbed smooth and greasy", retold: "A pale thing with many voices clings in the shaft, and calls each visitor in the voice of someone lost <resist: walk into its reach>.", text: "It cannot touch the deaf or the ear-stopped in this way, and flees upward from fire."}
      treasure: {name: "Larder", shows: [shelves], seen: "**Shelves** hold what the sleepwalkers carried down with them", retold: "There is a week's food for six, six feather beds and 180 gp.", text: "Nothing guards it."}
      clues: ["a nightcap, soaked in well water. It shows that sleepers walked down the well", "two pellets of clay, moulded to an ear, and the words *it cannot call you if you cannot hear*", "a scratched list of names, with one struck out for each week. It shows that some are still alive"]
  - when: abandoned
    to: living
    landmark: "The buildings are crushed into the {ground} by **five huge footprints**. Between the prints, washing still hangs out."
    cause: "Something walked through {here} in the dark, too tall for anyone to see more than its shins."
    occupant: "A nail-paring the size of a boat has sprouted legs, and is trying to follow. It eats what it can catch."
    treasure: "Hams, blankets and small beer in the spared houses, and a strongbox of 260 gp, pressed flat."
    secret: "It walks the same line every year. The survivors at {there}, {way}, have rebuilt exactly one stride further on."
    echo: "Homeless folk from {here} are proud of their new cottages. They call looters grave-robbers, and sleep badly."
    subjects: [footprint, giant]
    gp: 260
    features: [{words: "five huge footprints", symbol: print, count: 5}]
    foes: [{creature: giant-crab, name: "Walking nail-paring", but: [giant]}]
    hoard: "none"
  - when: abandoned, small
    to: living
    who: "farmwife"
    landmark: "A pale **dough** bulges from the windows and chimney of the biggest house, and has begun to cross the yard."
    cause: "A borrowed leaven outgrew its crock and pushed the people of {here} out of doors."
    occupant: "The dough creeps towards warmth and sleepers. A ring of {vinegar|wood ash} stops it."
    treasure: "Sealed crocks of butter and honey, and eight silver spoons, 2 gp each, suspended somewhere in the mass."
    secret: "{person}, sheltering at {there}, knows that one fistful feeds ten people daily for ever, if punched down each night."
    echo: "A floury family from {here} refuses all bread. Looters may keep half of whatever they dig out."
    rumour: "Something soft and white at {here} has swallowed a cow."
    truth: true
    subjects: [dough]
    tone: comic
    gp: 16
    features: [{words: "biggest house", symbol: hall}]
    wants: "to have the house back, and the leaven in its crock"
    foes: [{creature: clear-jelly, name: "Creeping dough", but: [slow], power: "will not cross its ring", layer: landmark}]
    hoard: "none"
  - when: abandoned, not steading, not lair
    to: living
    landmark: "**Yellow plague flags** hang from every gatepost. Behind them the washing is still out, and the vegetable rows have been freshly weeded."
    cause: "A physician found plague at {here}, and everyone left within the hour."
    occupant: "The physician and four cousins are packing up the valuables. They cough at visitors."
    treasure: "A loaded cart: linen, pewter, cheeses and cider worth 220 gp, every piece marked."
    secret: "The spots were {nettle rash|berry juice}. The survivors at {there} are perfectly well and paying for weekly medicine."
    echo: "Exiles from {here} sit in a roped-off pen awaiting symptoms. They would hang a looter for spreading plague."
    rumour: "The plague at {here} kills in an afternoon and lingers in the coin."
    truth: false
    subjects: [plague, physician]
    gp: 220
    features: [{words: "vegetable rows", symbol: garden}, {words: "Yellow plague flags", symbol: frame}]
    foes: [{creature: alchemist, name: "False physician"}, {creature: thieves, number: 4, name: "Cousins"}]
    hoard: "none"
    tone: dark
  - when: abandoned
    to: living
    landmark: "Each roof has a neat round hole in it. On the highest ridge sits a **nest** woven from rafters, ladders and a handcart."
    cause: "A bird as big as a barn chose {here} for its nest."
    occupant: "Three pony-sized chicks scream for meat. Their mother returns at {noon|dusk} and counts them."
    treasure: "Untouched flour and ale below; in the nest, every shiny thing, worth 160 gp."
    secret: "The survivors at {there} took a fourth egg with them. The mother is searching in widening circles."
    echo: "Refugees from {here} take turns lying on something under a quilt. They warn looters off rather too anxiously."
    subjects: [bird, nest]
    gp: 160
    features: [{words: "nest", symbol: hall}]
    foes: [{creature: axe-beak, number: 3, name: "Roc chicks", but: [slow]}, {creature: roc, name: "Mother bird", but: [lesser]}]
    hoard: "none"
  - when: abandoned, not small
    to: living
    landmark: "Bunting droops over a market square where **one dance step** has been worn a foot deep into the {ground}, in a great ring."
    cause: "A hired fiddler went unpaid at {here}, and played until the people danced away."
    occupant: "The fiddler sits on the pump with bleeding fingers. He wants his {six|fifteen} gp and an apology."
    treasure: "A fair's worth of pickles, wine and prize cheeses, and 130 gp in stallholders' aprons."
    secret: "The survivors at {there} are still twitching. Each would pay the fee, but none will be first to apologise."
    echo: "Footsore people from {here} jig in their sleep. They kick looters, hard and in time."
    rumour: "All {here} went dancing over the horizon for want of a few coins."
    truth: true
    subjects: [fiddle, dance]
    gp: 130
    features: [{words: "market square", symbol: square}, {words: "pump", symbol: well}, {words: "dance step", symbol: pit}]
    foes: [{creature: hedge-wizard, name: "Fiddler", power: "while he plays, all who hear, <resist: dance, and do nothing else that round>", peaceful: true}]
  - when: abandoned, small
    to: living
    who: "smallholder"
    landmark: "A table is laid for supper in an empty house. **One chair too many** stands at it, made of no wood that grows here."
    cause: "The people of {here} counted one more at supper than there should be, and ran."
    occupant: "A pleasant person whom everyone half recalls as a cousin. It wants to join the party."
    treasure: "A side of bacon, a good loom, winter boots and 28 gp behind the chimney."
    secret: "It eats a full share and does nothing worse. The survivors at {there} locked out their real cousin, {person}, by mistake."
    echo: "Survivors from {here} count heads hourly and bar the door to looters, and to one weeping relative."
    subjects: [guest, chair]
    gp: 28
    features: [{words: "empty house", symbol: house}]
    wants: "to be let in, and believed"
    foes: [{creature: shape-stealer, name: "Pleasant cousin", peaceful: true}]
  - when: abandoned
    climates: [cold, mild]
    to: living
    landmark: "**Hoar frost** furs every wall of {material}, whatever the season. A thrown bucket of slops hangs frozen between a window and the ground."
    cause: "Well-diggers at {here} broke into a cave where a winter had been put away."
    occupant: "The winter, a white bear-shaped draught, wants to be led somewhere that it will be appreciated."
    treasure: "Perfectly kept meat and milk, furs worth 90 gp, and ice that takes a month to melt."
    secret: "Two frozen children in a loft will live if thawed slowly. Their parents, at {there}, {way}, think them dead."
    echo: "Frostbitten survivors of {here} mourn two children. They want the loft left alone, whatever else looters take."
    rumour: "It snows indoors at {here}, and everyone who stayed is dead."
    truth: partly
    subjects: [winter, frost]
    gp: 90
    features: [{words: "cave", symbol: cave}, {words: "loft", symbol: house}]
    foes: [{creature: frost-spirit, name: "The winter", peaceful: true}]
    below:
      built: cave
      fall: frost
      way: shaft
      way_in: "The unfinished well breaks into the roof of the cave, twenty feet down."
      secret: {name: "Sliding Place", shows: [stream], seen: "A **frozen stream** is scored with the marks of a small sledge", retold: "Two frozen children lie in a loft above, and will live if thawed slowly. Their parents at {there} think them dead.", text: "Their footprints lead from here to the well, and on to the loft. Thawing takes a day in blankets; a fire kills them. The parents give 30 gp."}
      occupant: {name: "Winter's Bed", shows: [nest, chains], seen: "A **hollow in the snow** lies among chains of black ice, one of them cut by a spade", text: "It follows anyone who praises the cold, and will settle on any mountain or in any ice house. It attacks only those who thrust fire at it."}
      treasure: {name: "Cold Store", shows: [shelves], seen: "Frosted **shelves** have been filled by the well-diggers", text: "The ice makes ten blocks, and the food would last one person a month."}
      clues: ["a child's mitten, with a note pinned on: *gone to hide in the loft*", "a hedgehog, hard as a stone, which wakes if warmed slowly in the hands. It shows how to thaw the children", "a label from a chain: *one winter, not needed; follows anyone who admires it*"]
  - when: abandoned, not steading, not lair
    to: living
    landmark: "Every doorpost bears a **red handprint**, still wet. The doors with two prints have been nailed shut."
    cause: "A stranger came to {here} by night and marked the houses, and the firstborn of each died."
    occupant: "The stranger sits in the meeting house, washing its hands. It asks each visitor whether they have an elder brother or sister."
    treasure: "Beds, beans and beer, and 400 gp that was heaped up as a ransom and ignored."
    secret: "It was sent for one child, who was hidden. That child is with the survivors at {there}, and it will follow any looter there."
    echo: "Mourning families from {here} shun one couple, whose eldest is alive. They will kill looters sooner than let them come back."
    subjects: [firstborn, handprint]
    tone: dark
    gp: 400
    features: [{words: "meeting house", symbol: hall}]
    foes: [{creature: spectre, name: "The stranger", but: [speaks], power: "its handprint marks a firstborn, <endure hard: die at the next dawn>", peaceful: true}]
  - when: abandoned, wet
    to: living
    landmark: "Only the **roofs** show above the {ground}, in good repair. Smoke rises from one chimney, at about the height of your belt."
    cause: "{here} sank to its eaves in a week, slowly enough for everyone to complain."
    occupant: "A grandmother who refused to leave sends a basket of demands up her chimney: candles, snuff, gossip."
    treasure: "The rooms are dry inside, with smoked eels, bedding and 70 gp of pewter."
    secret: "The survivors at {there} sold the piles from under their own floors. She knows, and has changed her will."
    echo: "Muddy exiles from {here} will pay 20 gp to have their grandmother fetched. She deals with looters herself."
    rumour: "You can hear someone scolding under the mud at {here}."
    truth: true
    subjects: [grandmother, mud]
    tone: comic
    gp: 70
    features: [{words: "one chimney", symbol: house}]
    layout: [{words: "roofs", shows: stilts}]
  - when: abandoned, small
    to: living
    landmark: "A **ring of sharpened stakes** surrounds the buildings, all pointing inward. The gate is barred on the outside with a plough."
    cause: "The people of {here} penned a werewolf in their own home and left it there."
    occupant: "A mild {tinker|midwife} has kept the place spotless, and asks what phase the moon is in."
    treasure: "Turnips for a year, a cask of perry and a half-cast silver spearhead worth 25 gp."
    secret: "They penned the wrong person. The wolf went with the survivors to {there}, {way}, and is their youngest."
    echo: "A family from {here} begs looters never to open its gate. Lately the hens here have been disappearing."
    rumour: "The prisoner at {here} grows fur at every full moon."
    truth: false
    subjects: [werewolf, prisoner]
    gp: 25
    features: [{words: "ring of sharpened stakes", symbol: palisade}, {words: "gate", symbol: gate}]
    foes: [{creature: commoner, name: "Prisoner", peaceful: true}]
    echo_foes: [{creature: wolfbrothers, name: "Werewolf child", layer: secret}]
    tone: dark
  - when: abandoned, not small
    to: living
    landmark: "The streets are decked for a wedding, and **every table is laid**. The guests' clothes sit in their places, full of dead leaves."
    cause: "{here} married its heiress to a lord from under the hill, and he took the company home."
    occupant: "The bride, left behind for refusing the cup, guards the door in the cellar with a carving knife."
    treasure: "A banquet that never spoils, thirty bottles of wine at 2 gp, and wedding gifts worth 700 gp."
    secret: "Whoever eats goes where the guests went <resist hard: vanish at the third mouthful>, and could lead them back. The survivors at {there} are the servants, who had not yet dined."
    echo: "Cooks and grooms from {here} will eat only what they have made themselves. They warn looters not to taste anything."
    subjects: [wedding, fairy]
    gp: 760
    features: [{words: "cellar", symbol: hall}]
    foes: [{creature: commoner, name: "Bride", peaceful: true}]
    below:
      built: palace
      fall: curse
      way: door
      way_in: "A green door stands in the back wall of the wine cellar."
      secret: {name: "Second Table", shows: [table, throne], seen: "The **wedding table** is laid again, place for place, and shadows lift the cups", retold: "Whoever eats at this table joins the wedding guests <resist hard: vanish at the third mouthful>, and could lead them back.", text: "The guests are the shadows. Each rises, solid again, if called by the name on the place card by someone who has eaten and not drunk. Whoever drinks becomes a shadow too, until called."}
      occupant: {name: "Bride's Watch", shows: [bench], seen: "A **stool** stands in a ring of dead leaves, with a veil thrown over it", retold: "The bride, left behind for refusing the cup, stands guard with a carving knife.", text: "She warns visitors off the wine, and fights only to stop them drinking. She gives up the wedding gifts for her family's return."}
      treasure: {name: "Gift Table", shows: [table], seen: "A **table** of wedding gifts stands under a fall of dead leaves", text: "The wine is safe once it has been carried into daylight. The gifts turn to leaves unless the bride gives them."}
      clues: ["a place card, with *call me* written on the back. It shows that a guest comes back when named", "a marriage contract, in which the dowry is *all who dine*. It shows that eating here is the trap", "a note in the bride's hand: *eat if you must, call their names, but never drink*"]
  - when: abandoned
    tone: comic
    to: living
    landmark: "Grey **webs** tent the buildings from ridge to ground. Words are woven into them, large and badly spelled: 'COME BAK'."
    cause: "A great spider moved into {here} and tried to make itself useful."
    occupant: "The spider has darned every sock and wrapped the livestock for freshness. It wants neighbours."
    treasure: "Silk-wrapped mutton, much-mended linen and six bolts of web cloth at 40 gp each."
    secret: "One survivor at {there} is missing a husband. He is in the rafters, asleep, being kept nice."
    echo: "Shuddering exiles from {here} find mended clothes on the step. They lend torches to any looter."
    rumour: "A spider at {here} ate everyone and is writing invitations for more."
    truth: partly
    subjects: [spider, neighbour]
    gp: 240
    features: [{words: "rafters", symbol: hall}]
    foes: [{creature: sentient-spider, name: "Helpful spider", peaceful: true}]
  - when: abandoned
    to: living
    landmark: "Everything leans to the same side: walls, fences, the water in the trough. A dropped **apple** rolls uphill towards a cellar door."
    cause: "A small black stone fell on {here}, and everything began falling towards it."
    occupant: "Two roped-together scholars want a light person to go down the cellar steps with tongs <struggle 2d6: be pinned to the ball>."
    treasure: "All loose food, crockery and coin (85 gp) is packed in a ball around the stone."
    secret: "The stone sleeps when wrapped in {wool|lead}. The survivors at {there} found that out, and kept a chip."
    echo: "People from {here} all stand at a slant. They think looters deserve what they get, and sell them rope."
    subjects: [stone, falling]
    gp: 85
    features: [{words: "cellar door", symbol: house}]
    foes: [{creature: commoner, number: 2, name: "Scholars", peaceful: true}]
  - when: abandoned, small
    to: living
    who: "former goatherd"
    landmark: "Tools lie where they were dropped around a **fresh pit** in the bean rows. The door swings, and the animals have been turned loose."
    cause: "The people of {here} dug up a pot of gold and never did another day's work."
    occupant: "A mummified spearman sits in the pit, counting and recounting. He is 600 coins short."
    treasure: "Everything the newly rich disdain: oatmeal, cider, sound tools and a warm cloak."
    secret: "He sets out at the new moon for {there}, where {person} and the other survivors have 200 coins left."
    echo: "Overdressed peasants from {here} pay in antique gold. Looters may have the old place, and welcome."
    rumour: "They hoed up a king's ransom at {here}, and half is still in the ground."
    truth: partly
    subjects: [gold, mummy]
    features: [{words: "fresh pit", symbol: pit}, {words: "bean rows", symbol: garden}]
    wants: "to keep what is left of the gold"
    foes: [{creature: mummy, name: "Counting spearman", peaceful: true}]
    tone: comic
  - when: abandoned, river
    climates: [cold, mild]
    to: living
    landmark: "A **dam** built of doors, carts and bedsteads blocks a side channel of {river}. The buildings stand sill-deep in the new pond."
    cause: "Giant beavers flooded {here} and took its furniture for their dam."
    occupant: "Seven calf-sized beavers will trade anything for hardwood. They regard spear shafts as a gift."
    treasure: "Bobbing casks of ale and pickled cabbage; a chest of 110 gp serves as the dam's keystone."
    secret: "The survivors at {there} mean to break the dam by night, not caring who is camped below."
    echo: "Damp exiles from {here} are buying crowbars. They will share with looters who can swim."
    subjects: [beaver, dam]
    tone: comic
    gp: 110
    features: [{words: "dam", symbol: wall, across: true}, {words: "new pond", symbol: pond}]
    foes: [{creature: giant-badger, number: 7, name: "Giant beavers", but: [lesser, swims], peaceful: true}]
  - when: abandoned, not steading, not lair
    to: living
    landmark: "All the beds have been dragged outside and burnt. **Tally marks** cover the walls of {material}, growing larger and wilder up to twenty-three."
    cause: "Nobody at {here} could sleep for twenty-three nights, and on the next they left."
    occupant: "A plump, rosy stranger snores in a loft, getting everyone's sleep. Woken, he offers to rent it back."
    treasure: "Poppy syrup, strong tea, a stocked pantry and much feverish needlework worth 60 gp."
    secret: "His {nightcap|pillow} takes the rest of all within a mile <resist: gain nothing from a night's sleep>. A survivor at {there} sold it to him."
    echo: "Survivors of {here} sleep eighteen hours a day. They would resent looters if anyone woke them."
    subjects: [sleep, stranger]
    gp: 60
    features: [{words: "loft", symbol: house}]
    foes: [{creature: commoner, name: "Rosy sleeper", peaceful: true}]
  - when: abandoned, not small
    tone: comic
    to: living
    landmark: "A **barricade** of furniture runs down the main street. Both sides are deserted, and both are scrawled with the word 'TRAITORS'."
    cause: "Each half of {here} fled by night, believing the other half about to attack."
    occupant: "A goblin who sold warnings to both sides now owns everything, and is bored and lonely."
    treasure: "Two siege hoards of biscuit, oil and ale, and 300 gp in the goblin's bath."
    secret: "Both parties of survivors went to {there}, {way}. The goblin's two price lists would reconcile them."
    echo: "Two camps of refugees from {here} glare across a ditch. Each pays looters 10 gp to rob the other's houses."
    rumour: "The two ends of {here} slaughtered each other to the last child."
    truth: false
    subjects: [barricade, goblin]
    gp: 300
    features: [{words: "barricade", symbol: palisade, across: true}, {words: "main street", symbol: street}]
    foes: [{creature: goblin, peaceful: true}]
  - when: abandoned
    to: living
    landmark: "Every hinge, nail and hook is a smear of **orange dust**. The buildings have slumped into heaps of {material} with the curtains still inside."
    cause: "A swarm of rust moths settled on {here} and ate everything that held it together."
    occupant: "Thousands of cocoons hang under the wreckage. They hatch at the clink of armour."
    treasure: "Stone jars of dripping and mead, copper pans and 55 gp in a collapsed dresser."
    secret: "The survivors at {there} have a box of cocoons, and a buyer who dislikes a certain garrison."
    echo: "Exiles from {here} tie everything together with string. They encourage looters, especially well-armoured ones they dislike."
    rumour: "A knight rode into {here} in full plate and walked out in his shirt."
    truth: true
    subjects: [moth, rust]
    gp: 55
    features: [{words: "heaps", symbol: mound, count: 5}]
    layout: [{words: "slumped into heaps", shows: razed}]
    foes: [{creature: stinging-swarm, number: 2, name: "Rust moths", power: "on a hit, <dodge: lose one iron thing to rust>"}]
    hoard: "none"
  - when: abandoned, small
    to: living
    landmark: "A **cradle** the size of a boat stands in the yard, knocked together from the barn. Empty milk pails lie everywhere."
    cause: "The people of {here} took in a foundling, which ate them out of house and home."
    occupant: "A giant toddler, ten feet tall, wants milk and a song. It picks up whatever it likes."
    treasure: "Only what was hidden up high: cheese, gin, and a gold nappy pin worth 180 gp."
    secret: "Its mother is coming to reward or flatten the fosterers. The survivors at {there} have a week to get back."
    echo: "A gaunt couple from {here} knit an enormous sock and cry. They forbid looters to wake the baby."
    subjects: [giant, baby]
    tone: comic
    gp: 180
    features: [{words: "cradle", symbol: ship}, {words: "yard", symbol: yard}]
    foes: [{creature: hill-ogre, name: "Giant toddler", but: [grabs], peaceful: true}, {creature: hill-giant, name: "Its mother", layer: secret, peaceful: true}]
  - when: abandoned, not steading, not lair
    to: living
    landmark: "**The same date** is chalked on every door. The hearths are swept, and the keys left in the locks."
    cause: "A prophet led the people of {here} out to meet the end of the world, and over a cliff."
    occupant: "The prophet, who did not jump, is living in the best house with six armed believers. He has named a new date."
    treasure: "The best wine, half drunk, and 520 gp that was given up as worthless."
    secret: "He was promised a year of life for each. The survivors at {there} are children, and he is coming back for them."
    echo: "Children from {here}, who were too small to keep up, wait to be sent for. They tell looters not to touch Mother's things."
    subjects: [prophet, cliff]
    tone: dark
    gp: 520
    features: [{words: "best house", symbol: hall}]
    foes: [{creature: cult-leader, name: "Prophet"}, {creature: cultists, number: 6, name: "Believers"}]
    hoard: "none"
  - when: abandoned, large
    to: living
    landmark: "The gates stand open and the streets are knee-deep in **paper**. More drifts from the upper windows of the courthouse."
    cause: "An enchanted pen at {here} issued by-laws until it was illegal to remain."
    occupant: "Twelve wicker constables enforce every page. They want the pen stopped, but asking is an offence."
    treasure: "Whole shops of food and cloth, and 700 gp in fines heaped on the bench."
    secret: "The pen obeys a quorum of five councillors. Four are among the survivors at {there}; one is in the cells."
    echo: "Banished citizens of {here} ask permission before sitting down. They carefully note every looter's name."
    subjects: [pen, law]
    tone: comic
    gp: 700
    features: [{words: "courthouse", symbol: hall}, {words: "gates", symbol: gate}]
    foes: [{creature: scarecrow, number: 12, name: "Wicker constables"}]
    hoard: "none"
  - when: abandoned, small
    to: living
    landmark: "The door of the house is barred from within, and the **roof has been peeled back**. A ladder lies where it was dropped."
    cause: "Something winged took the people of {here}, one each night, until the last two ran."
    occupant: "It roosts in the barn by day, wrapped in its own skin, and wakes at the smell of blood."
    treasure: "Hams, blankets, a loaded crossbow and 55 gp in a stocking."
    secret: "It stores its prey alive. Two of the taken still hang in the barn; the survivors at {there} do not know."
    echo: "Two survivors of {here} sleep in a cellar. They will give the whole farm to whoever kills what emptied it."
    rumour: "Do not cross open ground near {here} after sunset."
    truth: true
    subjects: [wing, captive]
    gp: 55
    features: [{words: "house", symbol: house, fallen: true}, {words: "barn", symbol: hall}]
    foes: [{creature: gargoyle, name: "Winged thing", but: [grabs]}]
    hoard: "in the hayloft, under its roost"
    tone: dark
  - when: abandoned, small
    to: living
    landmark: "A **white cloth** is tied to the gate. The stock has been turned loose, and a long grave lies unfinished behind the house."
    cause: "The children of {here} buried their parents after a fever, and walked away."
    occupant: "The mother's ghost goes from bed to bed, finding them empty, and grows more violent each night."
    treasure: "A winter's food, a good cow running wild, and 40 gp sewn into a quilt."
    secret: "The children are at {there}, {way}, put to work by a cruel master. She would follow anyone there."
    echo: "Three thin children from {here} work from dark to dark. They ask looters to bring back a quilt."
    rumour: "A whole family died of fever at {here}, down to the baby."
    truth: partly
    subjects: [ghost, orphan]
    tone: dark
    gp: 40
    features: [{words: "long grave", symbol: graves}, {words: "gate", symbol: gate}, {words: "house", symbol: house}]
    foes: [{creature: ghost, name: "The mother"}]
    hoard: "none"
  - when: abandoned
    to: living
    landmark: "**Arrows** stand in every door, and the well has been fouled. Cooking fires, many and recent, blacken the {ground} all around."
    cause: "A warband took {here} at dawn, and has made it a depot."
    occupant: "Ten wounded raiders guard the stores and four captives. The main band returns in three days."
    treasure: "The plunder of several farms: grain, ale, wool and 310 gp."
    secret: "A drain leads under the storehouse. A girl among the survivors at {there} escaped by it, and will guide."
    echo: "Survivors of {here} are sharpening scythes. Looters who bring out the captives may keep all else."
    rumour: "The raiders have left {here}, and left their plunder too."
    truth: false
    subjects: [raider, captive]
    gp: 310
    features: [{words: "well", symbol: well}, {words: "storehouse", symbol: hall}, {words: "Cooking fires", symbol: fire}]
    foes: [{creature: bandits, number: 10, name: "Wounded raiders", but: [wounded]}]
    hoard: "in the chief's chest, in the storehouse"
    tone: dark
  - when: abandoned, not steading, not lair
    to: living
    landmark: "A **crack** a yard wide runs through the buildings, breathing out cold. Everything near it is furred with black frost."
    cause: "The ground opened at {here}, and the people heard their own names called from it."
    occupant: "Seven who answered stand at the brink, frozen and alive, and call to visitors in turn <resist: walk to the brink and freeze there>."
    treasure: "Full larders, well chilled, and 150 gp left on tables and shelves."
    secret: "It has power only over names spoken nearby. The survivors at {there} are about to come and read a memorial roll."
    echo: "Exiles from {here} are learning a list of their lost and living, to recite there. They curse looters."
    rumour: "Use false names if you go to {here}."
    truth: true
    subjects: [crack, name]
    gp: 150
    features: [{words: "crack", symbol: ditch, across: true}]
    foes: [{creature: frozen-dead, number: 7, name: "Callers at the brink", but: [rooted], peaceful: true}]
  - when: abandoned, not small
    to: living
    landmark: "The gate is shut, and **crows** line the wall. Inside, the streets are swept, and every house has been neatly stripped of food."
    cause: "{here} was starved out by a siege, and the besiegers died of camp fever."
    occupant: "Thirty ghouls, lately citizens, still man the wall. They are ashamed, and let nobody in to see."
    treasure: "Everything that could not be eaten: plate, cloth and 900 gp."
    secret: "They ate the dead so that their children could have the bread. The children, at {there}, want to come home."
    echo: "Children from {here} live on charity, and fight any looter who says that their parents are dead."
    rumour: "The garrison of {here} is holding out yet."
    truth: partly
    subjects: [siege, ghoul]
    tone: dark
    gp: 900
    features: [{words: "gate", symbol: gate}, {words: "wall", symbol: wall}]
    foes: [{creature: ghouls, number: 30, name: "Ghoul citizens", but: [speaks]}]
    hoard: "in the guildhall, with a list of the heirs"
  - when: abandoned
    to: living
    landmark: "Every pot, boot and cradle stands outdoors in **one long row**, in order of size."
    cause: "Something began sorting {here}, and the people left when it got to them."
    occupant: "A thin, many-armed thing is doing the gravel. It files visitors by {height|age|number of teeth} <struggle: be put in place>."
    treasure: "The coins, 190 gp, are near the small end."
    secret: "Anything unclassifiable stops it for a day. The survivors at {there} left someone between a churn and a door."
    echo: "People from {here} beg looters to bring back grandfather, who is about two-thirds along."
    subjects: [sorting, row]
    tone: comic
    gp: 190
    foes: [{creature: giant-mantis, name: "Sorter", peaceful: true}]
    features: [{words: "one long row", symbol: yard}]
  - when: abandoned
    to: living
    landmark: "The doors are barred from within. Each has a fresh **black ribbon**, and a neat grave waits outside."
    cause: "An undertaker came to {here} and measured everybody, and they did not wait."
    occupant: "He sits on his cart, puzzled. He has never been wrong, and gets out his tape."
    treasure: "The coffins have silver handles, worth 220 gp."
    secret: "He had the wrong place. The {flood|fever|fire} is due at {there}, where the survivors went."
    echo: "People from {here} feel that they have had a lucky escape, and tell looters to take what they like."
    subjects: [undertaker, grave]
    gp: 220
    features: [{words: "neat grave", symbol: graves}]
    tone: comic
  - when: abandoned
    to: living
    landmark: "The beds have been carried on to the roofs. **Planks** run between them, and nothing touches the ground."
    cause: "The earth at {here} began swallowing whoever stood still."
    occupant: "Two huge moles follow footsteps from below. A goat has survived by pacing."
    treasure: "A strongbox of 230 gp sits in the open, where its owner paused."
    secret: "They want back {a blind white pup|a stolen glowing root|their mother's pelt}, which a survivor has taken to {there}."
    echo: "People from {here} shift from foot to foot, and advise looters to do so."
    subjects: [mole, roof]
    gp: 230
    foes: [{creature: giant-mole, number: 2}]
    hoard: "none"
    features: [{words: "Planks", symbol: house}]
  - when: abandoned
    to: living
    landmark: "Smoke rises from every chimney. The **livestock** are indoors, and one draws a curtain."
    cause: "The animals of {here} learned to talk, and repeated what they had seen."
    occupant: "A goat and five pigs run the place, and offer to tell visitors about themselves."
    treasure: "They have had 140 gp in hush money, and cannot spend it."
    secret: "They need someone with thumbs. The cat has yet to tell what it knows of {a will|a baby|a death} among the survivors at {there}."
    echo: "People from {here} are not speaking to each other, and offer looters 20 gp for a cat."
    subjects: [livestock, gossip]
    tone: comic
    gp: 160
    features: [{words: "livestock", symbol: yard}]
  - when: abandoned
    to: living
    landmark: "A **new door**, painted red, has been fitted in the side of every building. All the old ones are nailed shut."
    cause: "A joiner gave {here} free doors, and those who used them came out somewhere else."
    occupant: "He is hanging one more, and offers to do the party's tent."
    treasure: "His tools are worth 250 gp, and will put a door in anything."
    secret: "All lead to {one larder|a galley's benches|a copy of the place, with no way out}. Rehung with the hinges reversed, they give back. A survivor at {there} has ordered one."
    echo: "People from {here} climb in by windows, and ask looters to knock on anything red."
    subjects: [door, joiner]
    tone: dark
    gp: 250
    foes: [{creature: lesser-demon, name: "Joiner", but: [speaks], peaceful: true}]
    features: [{words: "new door", symbol: house}]
  - when: abandoned
    tone: comic
    to: living
    landmark: "An **iron egg**, as big as a hay cart, lies in a hole in the yard. It ticks."
    cause: "Something fell on {here} and began counting, and nobody stayed to hear it finish."
    occupant: "Four looters are working against the clock, and will not share."
    treasure: "They have piled up 200 gp of household goods."
    secret: "In three days it {hatches a brass chick, which follows the first face|plays a tune and goes home|asks for a password}. A smith among the survivors at {there} made it."
    echo: "People from {here} sit with their fingers in their ears, except for one, who takes notes."
    subjects: [egg, clock]
    gp: 200
    foes: [{creature: thieves, number: 4, name: "Looters"}]
    hoard: "none"
    features: [{words: "iron egg", symbol: boulder}]
  - when: abandoned, not steading, not lair
    to: living
    landmark: "A **maypole** stands in the empty street. Its ribbons are wound tight round several long bundles."
    cause: "The pole at {here} took root during a dance, and kept the dancers."
    occupant: "Three loose ribbons grope for partners."
    treasure: "The fair's stalls are still stocked, with goods worth 180 gp."
    secret: "The bundles are alive. Dancing the figure backwards frees them, and only {a lame fiddler|a child of five|the man who cut the pole} at {there} remembers it."
    echo: "People from {here} ask every looter, urgently, whether he can dance."
    subjects: [pole, ribbon]
    gp: 180
    foes: [{creature: strangling-vine, number: 3, name: "Ribbons", but: [lesser]}]
    hoard: "none"
    features: [{words: "maypole", symbol: tree}]
  - when: abandoned, not steading, not lair
    to: living
    landmark: "The houses look a century decayed, but the cracks in the **gate** are painted, and the cobwebs are knitted."
    cause: "{here} pretended to be a ruin to avoid a tax, and real monsters moved in."
    occupant: "Nine goblins are delighted with it, and have been touching up the moss."
    treasure: "The unpaid tax, 270 gp, is inside a plaster skeleton."
    secret: "The assessor is coming to check. The survivors at {there} want the goblins {gone the day after|to pay rent|made liable}."
    echo: "People from {here} insist to looters that they all died long ago."
    subjects: [tax, goblin]
    tone: comic
    gp: 270
    foes: [{creature: goblin, number: 9}]
    hoard: "none"
    features: [{words: "gate", symbol: gate}]
  - when: abandoned, not small
    to: living
    landmark: "Chalk arrows on every wall point to the **courthouse**. All the cells stand open."
    cause: "A judge came to {here} who knew what everyone had done."
    occupant: "She is an empty robe, with two suits of armour for ushers, and calls visitors by name."
    treasure: "The fines, 450 gp, are heaped on the bench."
    secret: "She must adjourn if anyone blameless appears. The survivors at {there} have {a newborn|a lifelong sleeper|a very dull man} ready, and need an escort."
    echo: "People from {here} advise looters to plead guilty."
    subjects: [judge, guilt]
    gp: 450
    foes: [{creature: empty-armour, number: 2, name: "Ushers"}]
    hoard: "none"
    features: [{words: "courthouse", symbol: hall}]
  - when: abandoned, small
    to: living
    landmark: "A **farm table** is laid for six, under a sound roof. The height marks on the doorpost go up to the lintel, and on."
    cause: "The household of {here} took in a foundling, and fled when it began teething."
    occupant: "A young ogre keeps the place tidy, and believes that this is hide-and-seek."
    treasure: "The basket that it came in holds a gold rattle, worth 160 gp."
    secret: "It has counted nearly to a million. Then it will go to {there} and find the survivors, who {miss it|have dug a pit|have another baby}."
    echo: "A family from {here} asks looters what number it has got to."
    subjects: [ogre, foundling]
    gp: 160
    foes: [{creature: hill-ogre, name: "Young ogre", peaceful: true}]
    features: [{words: "farm table", symbol: house}]
