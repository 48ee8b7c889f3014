worship:
  - when: animism
    text: "The hearth fire is the eldest of the family. Greet her first and bring her a stick, and she spits when you are lied to."
    subjects: [fire]
  - when: common-god
    text: "Prayers to **{god}** are shouted from a high place at dawn. Strangers who join in are fed as kin."
    subjects: [prayer]
  - when: pantheon
    text: "They lay places at supper for all of **{god}**. A stranger is given one of the seats, and is expected to grant a request."
    subjects: [supper]
  - when: animism
    text: "Every threshold has a spirit, asleep. Tread on one and it wakes, and that door will not open for you again."
    subjects: [threshold]
  - when: animism
    text: "Tools have souls and a day off. Visitors' swords must be laid on a cushion too."
    subjects: [tool]
    tone: comic
  - when: animism, not lone
    text: "Every animal killed here is asked its pardon. A stranger who hunts without asking finds no game for a month."
    subjects: [hunt]
  - when: animism
    text: "The spirits of the {plants} warn them of anyone who comes by stealth. Guests who cut nothing are warned too."
    subjects: [plant]
  - when: animism, not large
    text: "The four winds each have a perch on the roof. One that is fed there will carry ten words to anybody downwind."
    subjects: [wind]
  - when: animism
    text: "The drinking water is a shy spirit; cough before you lift the lid."
    subjects: [water]
    tone: comic
  - when: animism
    text: "A weapon that has killed is held to be hungry. Guests must rub theirs with fat before it may stay the night."
    subjects: [weapon]
  - when: animism
    text: "Spirits of old journeys cling to travellers, and are smoked off at the entrance. Whatever was following you loses the trail."
    subjects: [smoke]
  - when: animism
    text: "Certain stones are ancestors, and are oiled and clothed. Sleep against one and you dream what it has seen."
    subjects: [stone]
    features: [{words: "Certain stones", symbol: stones}]
  - when: animism
    text: "They read a guest's shadow at sunset, and can tell from it whether he is cursed, and by whom."
    subjects: [shadow]
  - when: animism
    text: "Winter is a spirit, and is given the best beast of the herd. One year it was refused, and took nine people."
    subjects: [winter]
    climates: [cold, mild]
  - when: animism, not lone
    text: "They tie fevers into knotted cords and hang them out of reach. Whoever cuts one down catches what is in it <endure: be feverish for 1d6 days>."
    subjects: [fever, knot]
  - when: animism
    text: "Iron is homesick for the ground. Push your blade into the {ground} overnight, and it will not break for a month."
    subjects: [iron]
  - when: animism
    text: "Children who died unnamed are said to live in the echoes. Give one a name and it will call out when you are in danger."
    subjects: [echo, child]
  - when: animism
    text: "The first rain of each month is caught in a black bowl. It shows whatever that cloud has passed over."
    subjects: [rain]
  - when: animism, not steading, not lair, not camp
    text: "Each illness has a little house of {material} outside the fence. Leave a crumb at those you have had."
    subjects: [illness]
    features: [{words: "little house", symbol: shrine}]
  - when: animism
    text: "Smoke carries tales to the sky, so a curse spoken over a fire always finds its mark. Nobody quarrels indoors."
    subjects: [smoke]
  - when: animism
    text: "Gold is thought to remember how it was got. Tomb coin must lie a night in salt before anyone will touch it."
    subjects: [gold]
  - when: animism
    text: "The bees must be told all news. Travellers report to the hive first, and a liar is stung."
    subjects: [bee]
    climates: [mild, hot]
  - when: animism, not lone, not large
    text: "The spirit of the place chooses one resident to speak through. She remembers nothing afterwards, and is wearing out."
    subjects: [medium]
  - when: animism
    text: "Each path has a spirit. Pour ale where one begins, and you will not lose it in fog or darkness."
    subjects: [path]
  - when: animism
    text: "Sleepers' souls are thought to wander. Anyone who wakes one roughly must go out into the night and call it home."
    subjects: [sleep]
  - when: animism, not lone, not camp, not steading, not lair
    text: "Something was wronged when this ground was cleared. They leave one house empty for it, with the bed made."
    subjects: [house]
    features: [{words: "one house empty", symbol: house}]
  - when: animism, not lone
    text: "A dying person's last breath is caught in a jar. Opened, it answers one question, so the jars are guarded."
    subjects: [breath, jar]
  - when: animism
    text: "Animals are thought to carry word to the spirits. Travellers with galled or beaten mounts are sold nothing."
    subjects: [animal]
  - when: animism
    text: "The oldest axe here has a spirit, and a temper. It is lent to strangers for a just quarrel, and turns in the hand otherwise."
    subjects: [axe]
  - when: animism
    text: "Every scar houses the spirit of what made it. They can wake one, and ask it where its maker lairs."
    subjects: [scar]
  - when: animism, not large
    text: "One lamp has burned since the founding, and its spirit knows every resident. It turns blue near an impostor."
    subjects: [lamp]
  - when: animism, not lone
    text: "The hour after sunset belongs to the spirits. Doors are shut, and anyone who speaks to you outdoors then is not a resident."
    subjects: [dusk]
  - when: animism
    text: "They believe that their dead come back as {beasts}. Killing one is paid for as a murder."
    subjects: [animal]
  - when: animism
    text: "Nobody digs without first asking the ground. They know three spots nearby where it has always said no."
    subjects: [digging]
  - when: animism, not lone
    text: "Those who survive lightning are thought to speak for the sky. One such woman lives here, and knows each storm a day ahead."
    subjects: [lightning]
  - when: animism
    text: "Every wound is blamed on a spirit, which is drawn into a clay doll. The hurt heals twice as fast while the doll is whole."
    subjects: [doll]
  - when: animism
    text: "A dead person's coat keeps some of its owner's skill. They lend a great hunter's to those who go on their errands."
    subjects: [coat]
  - when: animism, not steading, not lair, not camp, not lone
    text: "The first frost is married each year to a volunteer, who gets extra blankets. Strangers are eligible."
    subjects: [frost, wedding]
    tone: comic
    climates: [cold, mild]
  - when: animism
    text: "Arrows are named and prayed over. They give one to each guest who brings meat, and it does not break."
    subjects: [arrow]
  - when: animism, river
    text: "They treat {river} as a touchy aunt. Tell her where you are going before you cross."
    subjects: [river]
    tone: comic
  - when: animism, coast
    text: "The spirit of {water} lends and never gives. Throw back one fish, or something of yours."
    subjects: [fish]
  - when: animism, high
    text: "Each summit is an elder, and climbers carry it a stone from below. Those who go empty-handed meet bad weather."
    subjects: [summit]
  - when: animism, wooded
    text: "Trees are asked before felling, and given a year to reply. Whoever cuts green wood is tied to the stump for a night."
    subjects: [tree]
  - when: common-god, not monastery, not steading, not lair
    text: "They have not prayed to **{god}** since a fever took the children. The shrine is swept, and kept locked."
    subjects: [fever]
    features: [{words: "shrine", symbol: shrine}]
  - when: common-god
    text: "The image of **{god}** is turned to the wall after bad luck, and is facing it now."
    subjects: [image]
  - when: common-god, not steading, not lair
    text: "Runners race barefoot for **{god}** each spring. Strangers may enter, and the winner can ask one thing of any household."
    subjects: [race]
  - when: common-god, not steading, not lair, not camp
    text: "An idol of **{god}** lodges with each household in turn. Nobody under the same roof may be seized, whatever he has done."
    subjects: [idol]
  - when: common-god, not lone
    text: "Travellers leave a lock of hair with **{god}**. It turns white if they die, and someone is sent to find the body."
    subjects: [hair]
  - when: common-god
    text: "They bake **{god}** in {gingerbread|pastry|black bread}, and a stranger is given the head."
    subjects: [bread]
    tone: comic
  - when: common-god, not lone
    text: "**{god}** is said to have rested here once. The stone seat is still warm, and the dying are carried a long way to it."
    subjects: [seat]
    features: [{words: "stone seat", symbol: stones}]
  - when: common-god, not steading, not lair
    text: "A schism over **{god}** ended in burnings here. The losers still meet in secret, and want a letter carried to their exiled priest."
    subjects: [schism]
  - when: common-god, not lone
    text: "A tenth of all treasure brought here is owed to **{god}**. Those who pay are nursed for nothing when they come back hurt."
    subjects: [tithe]
  - when: common-god, not lone
    text: "Penitents of **{god}** wear a chain until they have saved a life. One or two will follow any party that is going into danger."
    subjects: [chain]
  - when: common-god
    text: "The shrine of **{god}** is hung with the weapons of those who gave up killing. Any may be borrowed, to save a life."
    subjects: [weapon]
    features: [{words: "shrine", symbol: shrine}]
  - when: common-god
    text: "They believe **{god}** will visit disguised as a traveller, and refuse a stranger nothing for one night. Those found to be mortal then owe for it."
    subjects: [disguise]
  - when: common-god
    text: "The statue of **{god}** is buried each autumn and dug up in spring. This year its hands had moved."
    subjects: [statue]
    features: [{words: "statue", symbol: statue}]
  - when: common-god
    text: "**{god}** is shown here with a second face, kept turned to the wall. They pray to that one for revenge."
    subjects: [revenge]
  - when: common-god, not lone
    text: "The faithful cut off a finger joint for **{god}** when a great prayer is granted. They trust nobody with whole hands to understand."
    subjects: [finger]
    tone: dark
  - when: common-god, not lone
    text: "Every stranger is asked for the names of dead companions, which are then sung to **{god}** each night for a year."
    subjects: [name]
  - when: common-god, not steading, not lair
    text: "The shrine of **{god}** is a pit that holds one person. A night in it brings a true dream, and some come out grey."
    subjects: [pit, dream]
    features: [{words: "a pit", symbol: pit}]
  - when: common-god, not lone
    text: "They fast for **{god}** one day in three, and set the food out for outlaws and beggars, who never rob them."
    subjects: [fast]
  - when: common-god
    text: "Oaths before **{god}** are sworn holding a hot stone <1d4>. They will believe anything from a stranger who does it."
    subjects: [oath]
  - when: common-god, not lone
    text: "They settle quarrels by wrestling before **{god}**. The old and the sick may name a champion, and pay 10 gp for a good one."
    subjects: [wrestling]
  - when: common-god, not steading, not lair, not monastery
    text: "Only children may enter the shrine of **{god}**. Lately they have all come out with the same warning."
    subjects: [child]
    features: [{words: "shrine", symbol: shrine}]
  - when: common-god, not lone
    text: "A drum is beaten for **{god}** day and night. It stopped once, and they will not say what came."
    subjects: [drum]
  - when: common-god
    text: "The faithful daub their brows with ash for **{god}**. A stranger who wears the mark may not be refused water or fire."
    subjects: [mark]
  - when: common-god
    text: "The image of **{god}** was carried off in a raid, and they pray to the empty niche. Its return would earn a home for life."
    subjects: [image]
    features: [{words: "empty niche", symbol: shrine}]
  - when: common-god, not lone
    text: "Each year they put **{god}** on trial, and need an outsider for the defence."
    subjects: [trial]
    tone: comic
  - when: common-god, not lone
    text: "The best of each year's work is burned for **{god}**. A stranger who gives up something precious is counted one of them."
    subjects: [fire]
  - when: common-god
    text: "A chair is kept for **{god}** at every meal. A hunted person who reaches it cannot be touched until the meal ends."
    subjects: [chair]
  - when: common-god
    text: "They keep the old, forbidden rite of **{god}**, and ask visitors to swear that they saw nothing."
    subjects: [rite]
  - when: common-god
    text: "Vows to **{god}** are tattooed on the forearm, and struck through when kept."
    subjects: [tattoo]
  - when: common-god, not lone
    text: "The devout go once in their lives into the wilds to meet **{god}**, with no food. One is overdue."
    subjects: [pilgrim]
  - when: common-god, not steading, not lair, not camp
    text: "On the feast of **{god}** all debts and feuds sleep for three days. Enemies come a long way to meet here then."
    subjects: [truce]
  - when: common-god
    text: "Water that has washed the idol of **{god}** scalds the undead. They can spare one flask a month."
    subjects: [water]
  - when: common-god
    text: "A lost {glove|slipper|hat} of **{god}** is kept here, and tried on every visitor."
    subjects: [relic]
    tone: comic
  - when: common-god, not lone
    text: "Those who die away from home cannot find **{god}**. They pay 10 gp for any of their people's bones brought back."
    subjects: [bone]
  - when: common-god
    text: "Sins are whispered to **{god}** into clay jars, which are sealed and shelved. A stranger has offered a fortune for one."
    subjects: [jar]
  - when: common-god, not steading, not lair, not lone
    text: "Someone always keeps vigil in the shrine of **{god}**. A guest who takes a night's turn may ask for one omen."
    subjects: [vigil]
    features: [{words: "shrine", symbol: shrine}]
  - when: common-god, not lone
    text: "A candle burns before **{god}** for everyone who is away. It gutters when they are in danger, and one is guttering now."
    subjects: [candle]
  - when: common-god, river or coast
    text: "They set **{god}** adrift in a toy boat each spring, and reward whoever brings it back."
    subjects: [boat]
    tone: comic
  - when: common-god, not small
    text: "Two choirs praise **{god}** from opposite roofs, each trying to drown the other."
    subjects: [choir]
    tone: comic
  - when: pantheon
    text: "One god of **{god}** has been walled up in its niche. They will not name it, but somebody pushes offerings through a crack."
    subjects: [niche]
    features: [{words: "its niche", symbol: shrine}]
  - when: pantheon
    text: "The idols of **{god}** stand along a stair that goes underground. Only mourners may pass the last one."
    subjects: [stair]
    features: [{words: "stair that goes underground", symbol: cave}]
  - when: pantheon, not steading, not lair, not camp
    text: "Each resident is assigned one of **{god}** at birth, and keeps up that god's quarrels."
    subjects: [quarrel]
  - when: pantheon
    text: "An idol that nobody carved has appeared among those of **{god}**. They dare neither feed it nor throw it out."
    subjects: [idol]
  - when: pantheon, not lone
    text: "Masked dancers act the deeds of **{god}** at midwinter. Sometimes there is one dancer more than there are masks."
    subjects: [mask, dance]
  - when: pantheon
    text: "Before a journey they cast a bone for each of **{god}**. The fall tells what kind of danger to expect, and is seldom wrong."
    subjects: [bone]
  - when: pantheon
    text: "They honour only the least of **{god}**, the patron of servants and strays. No runaway is ever given up here."
    subjects: [runaway]
  - when: pantheon
    text: "Visitors draw a straw to learn which of **{god}** has charge of them. Whoever draws death's is not let under a roof."
    subjects: [straw]
  - when: pantheon
    text: "The gods of **{god}** are thought to be at war this year. Travellers are asked which side they take, and lodged accordingly."
    subjects: [war]
  - when: pantheon
    text: "They play a board game with figures of **{god}**, and take the result as prophecy. A stranger must play the enemy."
    subjects: [game]
  - when: pantheon
    text: "A lamp burns for each of **{god}**. One went out last month and will not be relit, and they want to know if it is so elsewhere."
    subjects: [lamp]
  - when: pantheon, not steading, not lair
    text: "Each of **{god}** has a sacred beast here, which goes where it likes. Harming one means a year's service in its place."
    subjects: [animal]
  - when: pantheon, not lone
    text: "They recite all the deeds of **{god}** from memory, with verses that tell where each god's relics were buried."
    subjects: [relic]
  - when: pantheon
    text: "Masks of **{god}** hang by the door; whoever wears one may accuse anyone, and must be answered."
    subjects: [mask]
  - when: pantheon, not monastery, not steading, not lair
    text: "Every seventh year a youth is given to **{god}**, and sent into the wilds. Two have come back, with strange gifts."
    subjects: [youth]
    tone: dark
  - when: pantheon, not lone
    text: "Warriors vow themselves to one of **{god}** and wear that god's brand. The branded must help one another, even strangers."
    subjects: [brand]
  - when: pantheon
    text: "Small idols of **{god}** are lent to travellers. Each cracks in place of its bearer's bone, once."
    subjects: [idol]
  - when: pantheon
    text: "They hold that the gods of **{god}** are dead, and keep their tombs. Anyone who works a miracle here causes uproar."
    subjects: [tomb]
    features: [{words: "their tombs", symbol: graves}]
  - when: pantheon
    text: "Posts carved with the faces of **{god}** ring the place. Nothing undead has ever passed them, but one is rotting."
    subjects: [post]
    features: [{words: "Posts", symbol: stones}]
  - when: pantheon
    text: "The gods of **{god}** get a month's holiday each winter, when oaths do not bind."
    subjects: [holiday]
    tone: comic
  - when: pantheon
    text: "A loaf is left out each night for the gods of **{god}**. It is always gone by dawn, and it is death to watch."
    subjects: [bread]
  - when: pantheon
    text: "They curse their enemies before **{god}**, on lead tablets. For 5 gp they will add a name, whose owner will not sleep for a week."
    subjects: [curse]
  - when: pantheon
    text: "Straw effigies of **{god}** are burned at harvest. Any that will not catch means that its god wants something, and a stranger is sent to ask."
    subjects: [effigy]
  - when: pantheon
    text: "The dead are buried with a letter to each of **{god}**. For 5 gp the living may add a question, and the answer comes in a dream."
    subjects: [letter]
  - when: pantheon
    text: "One of **{god}** is in disgrace here. Ask which before you swear by anybody."
    subjects: [disgrace]
    tone: comic
  - when: pantheon, not lone
    text: "A cup is filled for each of **{god}**, and one is poisoned <endure hard 4d6>. An accused person may choose to drink instead of being tried."
    subjects: [poison]
  - when: pantheon
    text: "Chimes for **{god}** hang among the {plants}, and whichever sounds first names the god of the day. When death's sounds, no work is done."
    subjects: [chime]
  - when: pantheon, not monastery, not steading, not lair
    text: "They claim descent from one of **{god}**, and a child with golden eyes is born in each generation. Strangers have tried to steal her."
    subjects: [child]
  - when: pantheon, not lone
    text: "Every trade has its patron among **{god}**. Those who live by the sword must pray outside, at the altar of death."
    subjects: [altar]
    features: [{words: "altar of death", symbol: shrine}]
  - when: pantheon
    text: "Bargains are struck before the idols of **{god}**. Whoever breaks one is followed by ill luck until he comes back and pays."
    subjects: [bargain]
  - when: pantheon, not steading, not lair
    text: "They dance the wars of **{god}** every new moon. Guests play the monsters."
    subjects: [dance]
    tone: comic
  - when: pantheon
    text: "Offerings to **{god}** have been dropped down one shaft for centuries. They search anyone who arrives with a long rope."
    subjects: [shaft]
    features: [{words: "one shaft", symbol: pit}]
  - when: pantheon
    text: "A patchwork shows all of **{god}**, and nobody has ever died under it. It covers one, and two are sick."
    subjects: [quilt]
  - when: pantheon
    text: "They say that the gods of **{god}** watch through the eyes of {beasts}, and will do nothing cruel in sight of one."
    subjects: [animal]
  - when: pantheon, not steading, not lair, not camp, not monastery
    text: "Newborns are offered to each of **{god}** in turn, until one stops their crying. One child has been refused by all."
    subjects: [baby]
  - when: pantheon
    text: "A cairn stands for each of **{god}**, far out in the wilds. Whoever visits them all may ask one favour of any resident."
    subjects: [cairn]
  - when: pantheon
    text: "An empty plinth stands among the idols of **{god}**, for a mortal who is to join them. They test likely strangers, dangerously."
    subjects: [plinth]
    features: [{words: "empty plinth", symbol: statue}]
  - when: pantheon, not small
    text: "Each lane keeps one of **{god}**, and kidnaps the others' idols before feast days."
    subjects: [idol]
    tone: comic
  - when: pantheon, not small, not large
    text: "One old priest serves all of **{god}**, and has no pupil. She will teach a rite to anyone who stays a week."
    subjects: [priest]
