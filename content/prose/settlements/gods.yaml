gods:
  - when: physical-god
    title: "the unhurried"
    text: "They worship **{god}**, a tortoise as big as a hayrick. Whatever it walks towards is given to it, including luggage."
    subjects: [tortoise]
    tone: comic
    foes: [{creature: giant-tortoise, name: "The tortoise god", layer: landmark, peaceful: true}]
  - when: local-god
    title: "finder of needles"
    text: "**{god}**, known only here, returns one lost thing to each worshipper, and takes something else of the same weight."
    subjects: [loss]
  - when: common-god
    title: "keeper of fords"
    text: "**{god}** watches over all crossings, and is known by a wet footprint on a dry stone. Priests ask the faithful to carry one stranger over water each year, and can tell the depth of any stream by tasting it."
    subjects: [ford]
  - when: pantheon
    title: "the quarrelling household"
    text: "The gods of **{god}** share one house: the Mother Who Counts, the Father Asleep, the Twins at the Door and the Lodger, who is death. Priests wear a latchkey, ask a day's work of the able, and will shelter anyone for three nights."
    subjects: [household]
  - when: physical-god, not steading, not lair
    title: "the ever-laying"
    text: "Their god is **{god}**, a hen three centuries old. Her daily egg cures one illness and goes by lottery."
    subjects: [hen, egg]
    tone: comic
  - when: physical-god
    title: "the unfallen"
    text: "**{god}** is a boulder that stopped falling a yard above the ground. Oaths are sworn lying underneath it."
    subjects: [boulder]
    features: [{words: "a boulder", symbol: stones}]
  - when: physical-god
    title: "the sleeper"
    text: "They fan **{god}**, a sleeping giant, and oil every hinge for fear of waking him. Whoever raises a voice is gagged."
    subjects: [giant, sleep]
    foes: [{creature: stone-giant, name: "The sleeping god", layer: landmark, peaceful: true}]
    features: [{words: "sleeping giant", symbol: mound}]
  - when: physical-god
    title: "the warm hand"
    text: "A stone hand, **{god}**, rises from the earth and closes on liars <struggle 2d6>. Shaking it is the local form of contract."
    subjects: [hand]
    features: [{words: "stone hand", symbol: statue}]
  - when: physical-god
    title: "the bottomless"
    text: "**{god}** is a cauldron that gives the dead back alive, but dumb. It is lit once in a generation, and the fuel is stacked."
    subjects: [cauldron]
    features: [{words: "cauldron", symbol: shrine}]
  - when: physical-god
    title: "the empty knight"
    text: "An empty suit of armour, **{god}**, walks the bounds each night. Those who keep step with it cannot be ambushed next day."
    subjects: [armour]
    foes: [{creature: empty-armour, name: "The walking god", but: [greater], layer: landmark, peaceful: true}]
  - when: physical-god
    title: "the cold flame"
    text: "They tend **{god}**, a blue fire that freezes. A coal of it, given to benefactors, keeps meat or bodies for a month."
    subjects: [fire]
    features: [{words: "blue fire", symbol: fire}]
  - when: physical-god, not lone
    title: "the honest glass"
    text: "**{god}**, a mirror, shows people as they will look on their last day. Worshippers who look old leave rejoicing."
    subjects: [mirror]
  - when: physical-god
    title: "the golden-fleeced"
    text: "The ram **{god}** grows an ounce of gold wool yearly, worth 50 gp. A thread of it stitches any wound, and thieves come every spring."
    subjects: [ram, gold]
  - when: physical-god
    title: "the ajar"
    text: "Their god **{god}** is a door standing by itself. Offerings pushed under it come back with bites taken out."
    subjects: [door]
    features: [{words: "door standing by itself", symbol: gate}]
  - when: physical-god
    title: "the head"
    text: "**{god}** is a living head in a jar of honey. It answers one question a year, and this year's has not been asked."
    subjects: [head]
  - when: physical-god
    title: "the late arrival"
    text: "They worship **{god}**, a winged messenger who fell here with a broken back. Its message is for a stranger, and it studies every face."
    subjects: [angel]
    foes: [{creature: angel, name: "The fallen messenger", but: [wounded, rooted], layer: landmark, peaceful: true}]
  - when: physical-god, not lone
    title: "the unhatched"
    text: "**{god}** is an egg taller than a man. Everyone takes a turn keeping it warm, and lately it has been tapping."
    subjects: [egg]
    features: [{words: "egg taller than a man", symbol: shrine}]
  - when: physical-god
    title: "the pointer"
    text: "An iron needle, **{god}**, hangs in the shrine and swings towards the nearest danger. Each newcomer is walked past it, and the crowd watches the point."
    subjects: [needle]
    features: [{words: "shrine", symbol: shrine}]
  - when: physical-god
    title: "the old pike"
    text: "**{god}**, a pike in a stone tank, wears a dozen gold rings, 10 gp each, in its lip. Feed it and you cannot drown that week."
    subjects: [pike]
    gp: 120
    foes: [{creature: giant-pike, name: "The pike god", layer: landmark, peaceful: true}]
    features: [{words: "stone tank", symbol: pond}]
  - when: physical-god, not steading, not lair
    title: "the ploughman"
    text: "A clay giant called **{god}** ploughs without stopping. Its priests run ahead, moving things."
    subjects: [giant, plough]
    tone: comic
    foes: [{creature: clay-golem, name: "The ploughing god", layer: landmark, peaceful: true}]
  - when: physical-god, not steading, not lair
    title: "the weeper"
    text: "The statue **{god}** weeps when one of its people is about to be killed. Its cheeks have been wet for three days."
    subjects: [statue]
    features: [{words: "statue", symbol: statue}]
  - when: physical-god
    title: "the everlasting infant"
    text: "**{god}** has been a baby for two hundred years. Whoever gets it to sleep is lucky until the next moon."
    subjects: [baby]
    tone: comic
  - when: physical-god
    title: "the guest from above"
    text: "They revere **{god}**, a fallen star that lies in a pit and speaks after dark. It has seen every road in the world, and is fading."
    subjects: [star]
    features: [{words: "a pit", symbol: pit}]
  - when: physical-god
    title: "the undrawn"
    text: "**{god}** is a sword in the ground, which promises victory and death to whoever draws it. It has been drawn twice, both times to save this place."
    subjects: [sword]
    features: [{words: "sword in the ground", symbol: shrine}]
  - when: physical-god, not lone
    title: "the white hind"
    text: "A white deer, **{god}**, walks in and out of the houses. Any bed she lies on heals its next sleeper."
    subjects: [deer]
    foes: [{creature: stag, name: "The white deer", layer: landmark, peaceful: true}]
  - when: physical-god
    title: "the tenant"
    text: "Something called **{god}** lives beneath a trapdoor, and hands up ancient gold in exchange for meat. Only the arm has been seen."
    subjects: [trapdoor]
    features: [{words: "trapdoor", symbol: pit}]
  - when: physical-god, not lone
    title: "the weaver"
    text: "**{god}** is a loom that works by itself, weaving tomorrow's chief event. Worshippers supply the wool and hide the red."
    subjects: [loom]
  - when: physical-god
    title: "the small whirlwind"
    text: "They keep **{god}**, a waist-high whirlwind, in a pen. It winnows grain, and carries a whisper to anyone you name."
    subjects: [whirlwind]
    foes: [{creature: dust-devil, name: "The penned god", layer: landmark, peaceful: true}]
    features: [{words: "a pen", symbol: yard}]
  - when: physical-god
    title: "the lender of years"
    text: "A fruit tree, **{god}**, bears one fruit a year. Eating it makes you a year younger and a relative older."
    subjects: [pear]
    features: [{words: "fruit tree", symbol: tree}]
    climates: [mild, hot]
  - when: physical-god
    title: "the patient anvil"
    text: "**{god}** is an anvil that screams if flawed metal touches it. Travellers may have their gear judged for an offering."
    subjects: [anvil]
  - when: physical-god
    title: "the beating heart"
    text: "A heart the size of a haystack, **{god}**, beats in a shed. It quickens when its owner comes nearer."
    subjects: [heart]
    features: [{words: "a shed", symbol: shrine}]
  - when: physical-god, not lone
    title: "the unlucky"
    text: "They worship **{god}**, an undying man who suffers all their wounds and sicknesses for them. He begs strangers to take him away."
    subjects: [suffering]
    tone: dark
  - when: physical-god
    title: "the silver trail"
    text: "The great snail **{god}** writes scripture on a wall, a word a week. The present sentence begins 'Beware of'."
    subjects: [snail]
    tone: comic
    foes: [{creature: giant-slug, name: "The snail god", but: [armoured], layer: landmark, peaceful: true}]
  - when: physical-god, not lone
    title: "the deep note"
    text: "**{god}** is a horn too big to lift, which sounds itself before a death. It has sounded once for each of the last three parties to call."
    subjects: [horn]
  - when: physical-god
    title: "the unmelting"
    text: "A pillar of ice, **{god}**, has someone inside it, slowly turning round. The faithful hope to see the face."
    subjects: [ice]
    features: [{words: "pillar of ice", symbol: stones}]
  - when: physical-god
    title: "the good dog"
    text: "**{god}** is a dog who came back from the land of the dead with a stick. It growls at the cursed."
    subjects: [dog]
    tone: comic
    foes: [{creature: dog, name: "The dog god", but: [undying], layer: landmark, peaceful: true}]
  - when: physical-god
    title: "the lodestone"
    text: "Their god **{god}** is a black rock that takes its own offerings, in iron, from six feet away."
    subjects: [lodestone]
    features: [{words: "black rock", symbol: stones}]
  - when: physical-god
    title: "the many"
    text: "They serve **{god}**, an anthill that spells out advice in ants. It charges in sugar and thinks in terms of war."
    subjects: [ant]
    tone: comic
    foes: [{creature: crawling-swarm, name: "The god's ants", layer: landmark, peaceful: true}]
    features: [{words: "anthill", symbol: mound}]
  - when: physical-god, not steading, not lair
    title: "the cast shadow"
    text: "**{god}** is a shadow on a wall, with nobody casting it. It mimes warnings, and the priests guess aloud."
    subjects: [shadow]
    tone: comic
  - when: physical-god
    title: "the eye"
    text: "An eye a yard wide, **{god}**, looks out of the ground. They shade it at noon; nothing it watches can rot."
    subjects: [eye]
    features: [{words: "eye a yard wide", symbol: pit}]
  - when: physical-god
    title: "the hanging rope"
    text: "**{god}** is a rope that hangs from the sky. Offerings tied on are drawn up; two tugs mean more, and lately it has not stopped tugging."
    subjects: [rope]
    features: [{words: "rope that hangs from the sky", symbol: frame}]
  - when: physical-god
    title: "the gambler"
    text: "A brass monkey, **{god}**, dices with all comers. It stakes true answers against years of service."
    subjects: [monkey, dice]
    tone: comic
  - when: physical-god, not lone
    title: "the dreaming tree"
    text: "They sleep among the roots of **{god}**, a white tree, and meet their dead there. Some have stopped wanting to wake."
    subjects: [tree, dream]
    features: [{words: "white tree", symbol: tree}]
  - when: physical-god
    title: "the thunder-bearer"
    text: "**{god}** is a blind old giant who once carried the thunder. He has three bolts left, and gives them only against a tyrant."
    subjects: [giant, thunder]
    foes: [{creature: stone-giant, name: "The blind god", power: "has three thunderbolts <dodge 6d6 half>", layer: landmark, peaceful: true}]
  - when: physical-god
    title: "the open book"
    text: "**{god}** is a book that adds a line about everyone who touches it. The line is true and read aloud."
    subjects: [book]
  - when: physical-god
    title: "the moth queen"
    text: "A moth with a ten-foot span, **{god}**, eats offered garments. Whatever guilt was incurred in them goes too."
    subjects: [moth]
    foes: [{creature: giant-moth, name: "The moth god", but: [greater], layer: landmark, peaceful: true}]
  - when: physical-god
    title: "the stranded ship"
    text: "They worship **{god}**, a ship that sails through solid ground at an inch a day. Berths aboard are sold for burial."
    subjects: [ship]
    features: [{words: "a ship", symbol: ship}]
  - when: physical-god
    title: "the just seat"
    text: "**{god}** is a stool that throws off anyone with a killing on their conscience. Guests are invited to sit."
    subjects: [stool]
    tone: comic
  - when: physical-god
    title: "the unfinished"
    text: "A marble figure, **{god}**, is carving itself out of the block. It has promised to judge them all when its feet are free."
    subjects: [statue]
    features: [{words: "marble figure", symbol: statue}]
  - when: physical-god
    title: "the borrower"
    text: "The magpie **{god}** is as tall as a heron and takes one bright thing from each visitor. Later it brings something needed."
    subjects: [magpie]
  - when: physical-god
    title: "the breath"
    text: "**{god}** is a crack in the ground that breathes. A lungful lets you speak with animals for an hour."
    subjects: [breath]
    features: [{words: "crack in the ground", symbol: cave}]
  - when: physical-god
    title: "the little sun"
    text: "They keep **{god}**, a sun the size of an apple, in a lantern. It rises and sets, and the undead cannot bear it."
    subjects: [sun]
  - when: physical-god, not steading, not lair
    title: "the kneeling ox"
    text: "**{god}**, a blind ox, kneels wherever something valuable is buried. Its priests hire it out for half the find."
    subjects: [ox]
    foes: [{creature: bull, name: "The blind ox", layer: landmark, peaceful: true}]
  - when: physical-god, not steading, not lair
    title: "the dripping one"
    text: "A stone spout, **{god}**, yields one drop a day. A cupful undoes any curse, and the waiting list is hereditary."
    subjects: [spout]
    features: [{words: "stone spout", symbol: well}]
  - when: local-god
    title: "lord of the latch"
    text: "**{god}** guards this place's doors and no others. A pinch of flour on the hinge stops any from creaking."
    subjects: [door]
  - when: local-god
    title: "turner of arrows"
    text: "**{god}** turns aside one arrow for each worshipper. It strikes somebody else, and the worshipper is told who."
    subjects: [arrow]
  - when: local-god
    title: "mother of the famine year"
    text: "**{god}** fed them through a famine, on what they do not say. Nobody here may refuse food to anything that asks."
    subjects: [famine]
    tone: dark
  - when: local-god
    title: "the second thought"
    text: "**{god}** speaks once to each traveller, at the moment of leaving, and names the thing for want of which they may die."
    subjects: [departure]
  - when: local-god
    title: "the one under the floor"
    text: "**{god}** was here before the people, and lets them stay. Nobody may dig deeper than a grave, and a well is badly needed."
    subjects: [digging]
  - when: local-god, not steading, not lair
    title: "the night rider"
    text: "**{god}** borrows a horse each night and brings it back lathered. A beast so ridden never afterwards shies at anything."
    subjects: [horse]
  - when: local-god, not steading, not lair
    title: "the debtor"
    text: "Their ancestors once hid **{god}** from its enemies, and have had no plague ever since. The enemies are still asking."
    subjects: [debt]
  - when: local-god
    title: "she who walks ahead"
    text: "**{god}** is known only by bare footprints, which appear ahead of the lost and lead them here."
    subjects: [footprint]
  - when: local-god
    title: "the short-ranged"
    text: "The power of **{god}** ends at a ring of white pegs, and no curse works inside it. Several people dare never leave."
    subjects: [curse]
    features: [{words: "ring of white pegs", symbol: stones}]
  - when: local-god
    title: "patron of the tired"
    text: "**{god}** is worshipped by napping. An hour in the shrine is as good as a night, once in your life."
    subjects: [sleep]
    tone: comic
    features: [{words: "shrine", symbol: shrine}]
  - when: local-god
    title: "the jealous"
    text: "**{god}** will bear no rival. Holy symbols grow hot here, and other gods' priests pray unheard."
    subjects: [jealousy]
  - when: local-god
    title: "the invented"
    text: "They made up **{god}** to avoid a tithe. Something has begun to answer the prayers, and to ask for things."
    subjects: [invention]
  - when: local-god
    title: "the mender"
    text: "Leave a broken thing out for **{god}** and it is mended by morning, though not always into the same thing."
    subjects: [mending]
    tone: comic
  - when: local-god, not steading, not lair
    title: "keeper of the count"
    text: "**{god}** allows only a fixed number to live here. After each birth somebody must leave, and would gladly go with a party."
    subjects: [birth]
  - when: local-god
    title: "the avenger"
    text: "**{god}** answers only prayers for revenge, and takes an eye for each. Several people here wear a patch."
    subjects: [revenge, eye]
    tone: dark
  - when: local-god, not lone
    title: "drinker of tempers"
    text: "People scream their rage into a jar for **{god}**, and are placid. Full jars, thrown, start riots."
    subjects: [rage, jar]
  - when: local-god, not lone
    title: "the hindmost"
    text: "**{god}** walks behind the last person in any line. The faithful compete for the rear, where nothing ever grabs them."
    subjects: [rear]
    tone: comic
  - when: local-god, not steading, not lair, not monastery
    title: "the midwife"
    text: "Nobody dies in childbirth under **{god}**, who claims each child's first journey. The young beg to go with travellers."
    subjects: [birth]
  - when: local-god, not steading, not lair
    title: "bearer of pains"
    text: "**{god}** takes away all pain from the faithful, and gives it back on one night of the year. That night is near."
    subjects: [pain]
  - when: local-god
    title: "the ferryman of fevers"
    text: "**{god}** will move a sickness from one person to another, if both agree. The poor here earn their living by it."
    subjects: [sickness]
  - when: local-god
    title: "herder of fog"
    text: "**{god}** hides the place in mist when given a bowl of milk. Hunted strangers may buy the milk."
    subjects: [fog]
  - when: local-god
    title: "the last of its kind"
    text: "**{god}** once had an empire, and now has this place. It shows in dreams where its old temples lie, and begs to have one swept."
    subjects: [empire]
  - when: local-god
    title: "the barber"
    text: "**{god}** takes offerings of hair. Whoever goes shorn from the shrine feels a chill on the scalp before any ambush that week."
    subjects: [hair]
    features: [{words: "shrine", symbol: shrine}]
  - when: local-god, not lone
    title: "the wrong turning"
    text: "Everyone here descends from travellers led astray by **{god}**. For three days after you come, every path leads back."
    subjects: [traveller]
  - when: local-god
    title: "the listener at the wall"
    text: "**{god}** hungers for secrets. Whisper something new into the shrine wall, and you will overhear something useful by nightfall."
    subjects: [gossip]
    features: [{words: "shrine", symbol: shrine}]
  - when: local-god
    title: "the fair divider"
    text: "**{god}** presides over the cutting of cakes and loot. An unfair share, divided here, turns green."
    subjects: [share]
    tone: comic
  - when: local-god
    title: "the old soldier"
    text: "**{god}** deserted from a war in heaven and is hiding here. Prayers are whispered, and no trumpet is allowed."
    subjects: [deserter]
  - when: local-god, not steading, not lair
    title: "shepherd of vermin"
    text: "**{god}** keeps fleas and rats away in return for one host, who volunteers yearly and is greatly honoured, from a distance."
    subjects: [vermin]
    tone: comic
  - when: local-god, not steading, not lair
    title: "the stitch"
    text: "**{god}** holds wounds shut for as long as the sufferer keeps silent. Several residents have not spoken in years."
    subjects: [wound, silence]
  - when: local-god
    title: "the dawn-giver"
    text: "**{god}** grants that nobody dies here between dusk and dawn. The mortally hurt are carried in from miles around, to gain a night."
    subjects: [night]
  - when: local-god
    title: "the gleaner"
    text: "Whatever is dropped belongs to **{god}**. The shrine's heap may be borrowed from, and includes some good swords."
    subjects: [heap]
    features: [{words: "shrine", symbol: shrine}]
  - when: local-god
    title: "the wrestler"
    text: "**{god}** comes at harvest as a stranger, and wrestles all comers. Whoever lasts until dawn is lamed, and never again afraid."
    subjects: [wrestling]
  - when: local-god
    title: "the homeward"
    text: "A pinch of dirt blessed by **{god}** tugs towards this place from anywhere. It costs 2 gp."
    subjects: [dirt]
  - when: local-god
    title: "the last ember"
    text: "No fire dedicated to **{god}** ever quite goes out. Travellers may take one in a pot, but must bring it back."
    subjects: [fire]
  - when: local-god, not steading, not lair, not monastery
    title: "the namesake"
    text: "Every firstborn is called after **{god}**, so that curses cannot find the right one. Guests may borrow the name."
    subjects: [name]
  - when: local-god
    title: "the stammerer"
    text: "**{god}** speaks through slips of the tongue. Whatever you say by mistake here, you will be held to."
    subjects: [speech]
    tone: comic
  - when: local-god, not lone
    title: "the courteous death"
    text: "**{god}** gives everyone here three days' notice of dying. Those without notice will face anything, and hire out at 5 gp a day."
    subjects: [death]
  - when: local-god, not lone
    title: "holder of the roof"
    text: "Only **{god}** keeps the sky up over this spot, and needs help. Someone always stands with arms raised."
    subjects: [sky]
    tone: comic
  - when: local-god, not steading, not lair, not monastery
    title: "the bridegroom"
    text: "**{god}** is married to a girl from here every ten years. She gains the second sight, and may never leave."
    subjects: [bride]
  - when: local-god
    title: "the veiled"
    text: "Whoever looks behind the veil of **{god}** learns the place of their own death. Those who have looked fear nowhere else."
    subjects: [veil]
  - when: local-god, not steading, not lair
    title: "the buyer of years"
    text: "**{god}** buys years of life, at 100 gp each, left under the altar. Some of the old people here were born quite recently."
    subjects: [year]
  - when: local-god
    title: "taker of fear"
    text: "Leave a fear with **{god}** and be free of it for a week. You must take someone else's meanwhile."
    subjects: [fear]
  - when: local-god
    title: "the hound at the door"
    text: "**{god}** is heard padding round the place at night. It kills anyone who has harmed a guest, and so guests are treated with dread."
    subjects: [hound]
    foes: [{creature: hell-hound, name: "The god at the door", but: [invisible], layer: landmark, peaceful: true}]
  - when: local-god
    title: "the drowned child"
    text: "**{god}** was a child whom they drowned to end a drought. It sends rain when asked, and they cannot forgive themselves."
    subjects: [drowning, child]
    tone: dark
  - when: local-god
    title: "the whistler"
    text: "Whistle the tune of **{god}** in the dark, and if there is a way out, something whistles the next line."
    subjects: [whistle]
  - when: local-god, not steading, not lair
    title: "the bearer"
    text: "**{god}** makes the wounded weigh nothing. Anyone blessed here can carry a fallen friend at a run, all day."
    subjects: [wound]
  - when: local-god
    title: "the lapsed devil"
    text: "**{god}** is a devil who was sent to plague them, and grew fond. Its masters have sent another to find out why."
    subjects: [devil]
    tone: comic
  - when: local-god
    title: "keeper of the gap"
    text: "**{god}** owns an hour after midnight that happens only here. Those who have made an offering can move in it while others stand frozen."
    subjects: [hour]
  - when: local-god
    title: "the green thumb"
    text: "Anything planted in the name of **{god}** sprouts, including spear shafts and wooden legs. Keep moving."
    subjects: [sprout]
    tone: comic
  - when: local-god, not steading, not lair
    title: "the remembrancer"
    text: "**{god}** lets each of the dead send one word home. The last three have all sent the same one: 'Leave'."
    subjects: [word]
  - when: common-god
    title: "the last guest"
    text: "**{god}** is death, who calls on everyone and likes to be expected. The sign is an upturned cup. Priests ask that no body be left unburied, even an enemy's, and can tell from a bone how its owner died."
    subjects: [death]
  - when: common-god
    title: "mother of barley"
    text: "**{god}** ripens grain and is cut down with it every year. Her sign is a plaited straw. Priests ask travellers to sow a handful wherever they camp, and give a loaf that stays fresh until it is shared unfairly."
    subjects: [barley]
    climates: [cold, mild]
  - when: common-god
    title: "the hammer's friend"
    text: "**{god}** loves things well made, and is marked by a thumbprint in iron. Priests ask that the maker of every sword be remembered before its wielder. They mend anything overnight for those who will work the bellows."
    subjects: [smith]
  - when: common-god
    title: "the orderly retreat"
    text: "Soldiers pray to **{god}**, who governs getting home from wars. The sign is a worn heel. Priests demand that every surrender be accepted, and will negotiate a ransom with anything that has a mouth."
    subjects: [retreat]
  - when: common-god
    title: "the level pan"
    text: "**{god}** rules markets and hates a short measure. The sign is two equal pebbles. Priests take a hundredth of each bargain they witness, value treasure honestly, and hold deposits payable at any of their shrines."
    subjects: [scales]
  - when: common-god
    title: "the shouter"
    text: "Storms are **{god}** in a rage. The sign is a split tree, and the priests have all been struck at least once. They ask worshippers to stand outdoors in thunder, and sell tomorrow's weather for 5 gp."
    subjects: [storm]
  - when: common-god
    title: "lady of the lamp"
    text: "**{god}** keeps the dark in its place. Her sign is a sooty finger. Priests ask that a light be left burning in every cave or tomb you quit, and bless oil so that it gutters when something is watching."
    subjects: [lamp]
  - when: common-god
    title: "the open palm"
    text: "**{god}** is luck, and cannot be earned. The sign is a die with blank faces. Priests toss a coin for your offering, double or nothing, and will shelter anyone ruined, and ask no questions."
    subjects: [luck]
  - when: common-god
    title: "the fever's master"
    text: "**{god}** owns all diseases and calls them off like dogs. The sign is a knotted leash. Priests cure what they can for nothing, but the patient must afterwards nurse a stranger through the same complaint."
    subjects: [fever]
  - when: common-god
    title: "the even chase"
    text: "**{god}** is god of hunter and quarry, and changes sides without warning. The sign is a hoofprint inside a paw. Priests require that every hunted thing get a start, and can name any creature from its droppings."
    subjects: [hunt]
  - when: common-god
    title: "the unsleeping clerk"
    text: "**{god}** presides over writing, and grieves for every lost page. The sign is an inky lip. Priests ask for a copy of each inscription you find, and in return will read any script, even a cursed one."
    subjects: [writing]
  - when: common-god
    title: "the boundary walker"
    text: "**{god}** keeps mine from thine, and is shown as a post with eyes. Priests ask travellers to shut gates and right fallen markers. They know who owns every acre of wilderness, and who would pay to have it cleared."
    subjects: [boundary]
  - when: common-god
    title: "the sweet affliction"
    text: "**{god}** causes love and takes no responsibility. The sign is a shoe on the wrong foot. Priests ask travellers to carry letters without reading them, and keep a ladder, a fast horse and a back room for emergencies."
    subjects: [love]
    tone: comic
  - when: common-god
    title: "the one below"
    text: "All ore and buried gold belong to **{god}**, whose sign is a downward thumb. Priests ask that one coin in twenty be put back. They lend caged crickets that fall silent a minute before a roof comes down."
    subjects: [ore]
  - when: common-god
    title: "the long memory"
    text: "**{god}** hears oaths and pursues those who break them. The sign is a cord round the wrist. Priests tie it for 10 gp, and it tightens on the false; they ask help in hunting the one-handed."
    subjects: [oath]
  - when: common-god
    title: "the overflowing"
    text: "**{god}** gave mortals drink, to make death bearable. The sign is a ring stain. Priests ask that nobody be left to drink alone, and hold a nightly truce in which any enemy may be safely met."
    subjects: [drink]
  - when: common-god
    title: "the grey nurse"
    text: "**{god}** brings sleep and sorts the dreams. Her sign is a closed eye on a bedpost. Priests ask that no sleeper be struck, however monstrous, and can send a short dream to anyone whose pillow you bring."
    subjects: [sleep]
  - when: common-god
    title: "the dusty-footed"
    text: "**{god}** is always on the way somewhere, and has no temples, only benches. The sign is a forked stick. Priests may not sleep twice in one bed; they trade true directions for news and a share of supper."
    subjects: [road]
  - when: common-god
    title: "the tidy worm"
    text: "**{god}** governs rot, and makes room for what comes next. The sign is a ring of mould. Priests ask that nothing be embalmed or hoarded, and sell a paste that goes through an oak door in a night."
    subjects: [rot]
  - when: common-god
    title: "the banked fire"
    text: "**{god}** protects households and guests. The sign is a pot-hook. Priests ask you to bring fuel and leave quarrels outside; anyone who has stirred their pot can claim a bed at any hearth of the faith."
    subjects: [hearth]
  - when: common-god
    title: "the back door"
    text: "**{god}** looks after thieves and the hunted. The sign is a chalk mark that looks accidental. Priests ask for a share and the full story, and will get one message, or one file, into any prison."
    subjects: [thief]
  - when: common-god
    title: "the white creditor"
    text: "**{god}** is winter, and is paid to go away. The sign is a bare twig. Priests collect blankets all summer, and give benefactors a pebble that stays warm through one deadly night."
    subjects: [winter]
    climates: [cold, mild]
  - when: common-god
    title: "the dumb beasts' advocate"
    text: "**{god}** hears the evidence of animals at the judgement of their owners. The sign is a slack rein. Priests inspect hooves before they will talk to riders, and can ask a mule what it saw."
    subjects: [animal]
  - when: common-god
    title: "the changing face"
    text: "**{god}** is the moon, patron of all who wish to be somebody else. The sign is a half-blackened coin. Priests ask for your old clothes and give a new name; they also keep strong cellars for werewolves."
    subjects: [moon]
  - when: pantheon
    title: "the ship's company"
    text: "The gods of **{god}** sail the world through the dark: the Captain, the Lookout, the Cook, the Bailer and the Stowaway, who brought mortals aboard. Priests wear a tarred cord, ask all hands to help in any disaster, and foretell storms."
    subjects: [ship]
  - when: pantheon
    title: "the high court"
    text: "Heaven, for followers of **{god}**, is a lawsuit over who owns the world, between the Plaintiff Sea and the Defendant Land, before the Deaf Judge and the Usher. Priests carry a sealed scroll, collect testimony, and can get a curse adjourned."
    subjects: [lawsuit]
    tone: comic
  - when: pantheon
    title: "the builders"
    text: "The world was left unfinished by **{god}**: the Surveyor, the Mason, the Glazier of Skies and the Boy Sent for Nails. Priests wear a plumb line, ask for reports of faults in creation, and can find the hollow place in any wall."
    subjects: [builder]
    tone: comic
  - when: pantheon
    title: "the beasts at the pool"
    text: "Five animals make up **{god}**: the Heron Who Waits, the Sow Who Provides, the Hare Who Escapes, the Wolf Who Collects and the Flea. Priests paint a track on the brow, forbid killing at water, and lend one beast's gift for a day."
    subjects: [animal]
  - when: pantheon
    title: "the exiled court"
    text: "The gods of **{god}** lost heaven and travel in disguise: the Barefoot Queen, the Unarmed Marshal, the Treasurer with the Bowl and the Fool, who planned it. Priests wear a patch of purple, ask alms, and know a safe house everywhere."
    subjects: [exile]
  - when: pantheon
    title: "the four sisters"
    text: "The seasons are **{god}**: the Child, the Bride, the Reaper and the Widow, each of whom kills the last. Priests carry a four-coloured rag, ask for first fruits, and can borrow an hour of another season."
    subjects: [season]
  - when: pantheon
    title: "the players"
    text: "Mortals are the pieces of **{god}**, whose members are the Bold Bidder, the Counter of Cards, the Cheat and the One Who Is Only Watching. Priests wear a pierced token, ask you never to refuse a wager, and can tell who is playing you."
    subjects: [game]
  - when: pantheon
    title: "the parts of the giant"
    text: "One slain giant became **{god}**: the Eye that is the sun, the Breath, the Bones, the Blood and the Appetite, which survived. Priests each tattoo one organ, ask for relics of the body, and are excellent surgeons."
    subjects: [giant]
  - when: pantheon
    title: "the night watch"
    text: "The gods of **{god}** guard the world's wall against what is outside: the Sergeant, the Torch, the Dog and the Sleeper, whose turn is next. Priests carry a rattle, ask one vigil a month, and pay a bounty on unnatural things."
    subjects: [watch]
  - when: pantheon
    title: "the kitchen"
    text: "Creation is a stew, tended by **{god}**: the Stoker, the Stirrer, the Bitter Aunt, the Skimmer of Souls and the Guest, for whom it is meant. Priests wear a spoon, ask for foreign spices, and detect poison by smell."
    subjects: [kitchen]
    tone: comic
  - when: pantheon
    title: "the caravan"
    text: "The stars are the campfires of **{god}**: the Guide, the Water-carrier, the Haggler, the Rearguard and the Straggler, who picks up the dead. Priests wear a blue bead, ask that nobody be left behind, and are never lost under a clear sky."
    subjects: [caravan]
  - when: physical-god
    title: "the wounded"
    text: "**{god}** lies in a pit with a spear through it, and has been dying for an age. Its blood cures anything, and shortens its life."
    subjects: [spear, blood]
    foes: [{creature: small-god, name: "The dying god", but: [wounded, rooted], layer: landmark, peaceful: true}]
    features: [{words: "a pit", symbol: pit}]
  - when: physical-god
    title: "the chained"
    text: "They worship **{god}**, a horned thing in seven chains, by keeping the chains sound. Visitors must give a piece of iron."
    subjects: [chain]
    foes: [{creature: demon, name: "The chained god", but: [rooted], layer: landmark, peaceful: true}]
    features: [{words: "seven chains", symbol: shrine}]
  - when: physical-god
    title: "the sentinel"
    text: "**{god}** is a bronze archer with bow drawn, who has loosed twice in history. Nothing that means the place harm dares come in range."
    subjects: [archer]
    foes: [{creature: bronze-guardian, name: "The bronze archer", but: [shoots, rooted], layer: landmark, peaceful: true}]
    features: [{words: "bronze archer", symbol: statue}]
  - when: physical-god
    title: "the still water"
    text: "**{god}** is a black pool that shows the face of whoever most needs you. Few look twice."
    subjects: [pool]
    features: [{words: "black pool", symbol: pond}]
  - when: local-god
    title: "who stayed"
    text: "**{god}** was a mortal who died holding off raiders here. Whoever stands alone against many may call on that name, once."
    subjects: [hero]
  - when: local-god
    title: "the hungry ground"
    text: "**{god}** must have blood on the soil each spring, and is not particular whose. Visitors are asked for a cupful."
    subjects: [blood]
  - when: local-god
    title: "bringer-home"
    text: "**{god}** leads the dying back to this place from any distance. They arrive on foot, and are given one last evening."
    subjects: [homecoming]
  - when: local-god
    title: "the witness"
    text: "Oaths sworn here before **{god}** leave a white mark on the wrist. It blackens when the oath is broken, and spreads."
    subjects: [oath]
  - when: local-god
    title: "the night porter"
    text: "**{god}** knocks once on the door of any house where {a thief|a fever|a liar} is coming, and expects {a crust|a candle|a coin} on the step."
    subjects: [door]
  - when: local-god
    title: "of the last furrow"
    text: "One strip of every field is left to **{god}**. What grows there {cures beasts|shows next year's weather|is eaten by something before dawn}."
    subjects: [plough]
  - when: local-god
    title: "who counts heads"
    text: "**{god}** counts the people every night, aloud. A guest who is counted {can never be lost|owes a day's work|is sent for when one is short}."
    subjects: [count]
  - when: local-god
    title: "the go-between"
    text: "Quarrels are handed to **{god}**, tied up in a rag. Both sides then {forget the cause|share one fever|dream each other's case} until it rots."
    subjects: [quarrel]
  - when: local-god
    title: "of the cold hearth"
    text: "One house is kept empty for **{god}**. Whoever sleeps there wakes {healed and a year older|knowing who wishes them ill|with one old grief gone}."
    subjects: [hearth]
  - when: local-god
    title: "the borrower"
    text: "**{god}** borrows {a voice|a shadow|a right hand} from someone here each week, and returns it with a small skill."
    subjects: [loan]
  - when: local-god
    title: "under the threshold"
    text: "**{god}** lives under the doorsteps, and trips anyone who enters {with a hidden blade|under a false name|meaning not to pay}."
    subjects: [threshold]
  - when: local-god
    title: "the late mourner"
    text: "**{god}** is heard weeping {a day before|a year after|in place of} each death, and can be comforted into naming the cause."
    subjects: [grief]
  - when: local-god
    title: "of the long way round"
    text: "Nobody here walks straight across the middle, where **{god}** {is asleep|is buried|is still falling}. Those who go round three times are lucky until dusk."
    subjects: [path]
  - when: local-god
    title: "the understudy"
    text: "**{god}** will take a worshipper's place for one {night in gaol|childbed|battle}, and afterwards keeps something of their looks."
    subjects: [double]
  - when: local-god
    title: "friend of strays"
    text: "Every lost {dog|child|arrow} for ten miles is brought here by **{god}**, and the owner must come in person."
    subjects: [stray]
  - when: local-god
    title: "the taster"
    text: "The first mouthful of every meal goes to **{god}**, who turns it {black if it is poisoned|sour if it is stolen|to ash if it is grudged}."
    subjects: [poison]
  - when: physical-god
    title: "the upright"
    text: "**{god}** is a wooden post that has {never cast a shadow|grown a face|been felled nine times}. Whoever is tied to it {sobers|cannot be bewitched|tells the truth} until untied."
    subjects: [pillar]
  - when: physical-god
    title: "the well-shod"
    text: "A pair of iron boots, **{god}**, walks {the bounds|to each deathbed|ahead of any war party}. To tread in its prints is to feel no weariness."
    subjects: [boot]
  - when: physical-god
    title: "the patient angler"
    text: "**{god}** is a heron of grey stone, which strikes once a year at {the worst person present|something that nobody else can see|a spot where water will be found}."
    subjects: [heron]
  - when: physical-god
    title: "the many-wintered"
    text: "They comb **{god}**, a bear that has slept since the founding. A pillow of the wool {heals as a week's rest|keeps off all cold|gives its dreams}."
    subjects: [bear]
  - when: physical-god
    title: "the unspilt"
    text: "**{god}** is a brimming bowl that must be carried at all times. It ripples towards {danger|the nearest gold|whoever should carry it next}."
    subjects: [bowl]
  - when: physical-god
    title: "the listener"
    text: "They confide in **{god}**, a stone ear in a bank. For 20 gp it repeats {one thing told it by the dead|the last thing told it|what it was told about you}."
    subjects: [ear]
  - when: physical-god
    title: "of the slow wheel"
    text: "**{god}** is a millstone that turns by itself, and grinds {grudges|curses|bad coin} into a flour that must be carted far away."
    subjects: [wheel]
  - when: physical-god
    title: "the old campaigner"
    text: "A tattered banner, **{god}**, flies against the wind. It may be borrowed for {a just fight|a lost cause|one night}, and none beneath it will run."
    subjects: [banner]
