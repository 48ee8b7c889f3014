# Those who live in a dungeon and can be bargained with. A group is used on floors where 2 to 12 of its first foe
# make a fair fight. A second foe is its chief, who is otherwise one of the first made stronger.
#
# members  what they are called, in the plural
# want     follows "They want", and `offer` follows "They offer"
# meeting  what they do on meeting strangers
# chief    a sentence on {person}, whose role is `who`
# trace    the second clause of the first sentence in the chief's room
# doing    what the chief's guards are doing
dungeon_groups:
  - name: The Ladle Gang
    tone: comic
    members: goblins
    foes: [{creature: goblin}, {creature: goblin-chief}]
    who: goblin cook
    want: "salt, and a taster for the new mushrooms"
    offer: "hot meals and a guide who knows every trap"
    meeting: "They throw crockery, retreat, and then ask what is in the party's packs."
    chief: "{person} rules by holding the only **ladle**, and will not put it down even to fight."
    trace: "the air is thick with onion smoke"
    doing: "queueing with their helmets held out"
  - name: The Unpaid
    members: deserters
    foes: [{creature: soldiers}, {creature: sergeant}]
    who: deserter sergeant
    want: "their back pay, 150 gp, or a pardon"
    offer: "a week's service under arms"
    meeting: "They challenge, form a line, and give one warning."
    chief: "{person} still calls the roll each morning, and answers for the dead."
    trace: "a **regimental flag** has been cut up for blankets, all but one corner"
    doing: "blacking their boots for an inspection that will not come"
  - name: The Candle Thieves
    members: kobolds
    foes: [{creature: kobold}]
    who: kobold lampwright
    want: "light of any kind, since their young are born afraid of the dark"
    offer: "the place of every secret door"
    meeting: "They steal the rearmost lantern and bargain from behind it."
    chief: "{person} wears a **crown of lit candle ends**, and is helpless if they go out."
    trace: "wax has dripped over everything in long white ropes"
    doing: "melting stubs together, and counting them twice"
  - name: The Widow's Partners
    members: tomb robbers
    foes: [{creature: tomb-robber}, {creature: veteran}]
    who: robber's widow
    want: "the body of their founder, who went on ahead"
    offer: "a third share and the loan of their tools"
    meeting: "They claim to have been here first, and produce a paper."
    chief: "{person} keeps her husband's **map**, which is right as far as he got."
    trace: "picks, sieves and labelled sacks are laid out in good order"
    doing: "sieving dirt for beads"
  - name: The Second Litter
    members: rat-folk
    foes: [{creature: rat-folk}, {creature: wererat}]
    who: rat-folk matriarch
    want: "a home that no cat, dog or ferret can reach"
    offer: "anything that has been lost down a drain, within three days"
    meeting: "They surround the party unseen, and send one out to talk."
    chief: "{person} lies on a heap of **odd gloves**, and knows each of her ninety children by smell."
    trace: "everything soft has been shredded for bedding"
    doing: "sorting buttons into money and not money"
  - name: The Low Church
    members: cultists
    foes: [{creature: cultists}, {creature: priest}]
    who: lay preacher
    want: "to dig down to their god, who they think is trapped"
    offer: "healing, and a bed to anyone who takes a turn with the spade"
    meeting: "They ask, kindly, whether the party has heard the knocking."
    chief: "{person} has one **ear worn flat** from listening at the floor, and has begun to doubt."
    trace: "baskets of spoil are stacked under a painted arrow that points down"
    doing: "lying with their ears to the ground"
  - name: The Night Carriers
    members: smugglers
    foes: [{creature: smuggler}]
    who: smuggler
    want: "a second way out that the excise does not know"
    offer: "passage for any person or parcel, and no questions"
    meeting: "They douse their lights, and ask who sent the party."
    chief: "{person} keeps accounts in **knots**, and wears the whole ledger as a shawl."
    trace: "it reeks of brandy and wet tobacco"
    doing: "scraping the brands off kegs"
  - name: The Red Hand's Leavings
    members: orcs
    foes: [{creature: orc}, {creature: orc-chief, but: [wounded]}]
    who: maimed war chief
    want: "one victory, however small, to go home on"
    offer: "to fight beside anyone who will let them have the credit"
    meeting: "They roar, bang shields, and are slow to actually charge."
    chief: "{person} hides a **wound that will not close**, and would give anything for a quiet cure."
    trace: "a rack for trophies has been put up, and is empty"
    doing: "rehearsing the tale of a battle that they lost"
  - name: The Tenants
    members: pale folk
    foes: [{creature: pale-folk}]
    who: eldest of the pale folk
    want: "to be told that the world above has ended, as they were promised"
    offer: "the history of every room, and safe beds"
    meeting: "They cover their eyes and ask if it is over yet."
    chief: "{person} keeps the **last candle** that their forebears brought down, and has never seen it lit."
    trace: "guide strings run everywhere at hand height"
    doing: "weaving grey cloth from their own hair"
  - name: The Wet Parliament
    tone: comic
    members: frog-folk
    foes: [{creature: frog-folk}]
    who: speaker of the frog-folk
    want: "the whole floor flooded to the knee"
    offer: "to fetch anything from under water"
    meeting: "They debate aloud whether to attack, and can be heckled."
    chief: "{person} holds the **speaking stone** in his mouth, and so has not been understood for years."
    trace: "wet moss has been laid over the floor like carpet"
    doing: "voting, by inflating"
  - name: The Free Shift
    members: runaway miners
    foes: [{creature: miner}]
    who: miners' leader
    want: "their bond papers burnt, and word sent to their families"
    offer: "to dig ten feet of tunnel a day, anywhere"
    meeting: "They take the party for bailiffs, and stand by a prop with a hammer."
    chief: "{person} still wears an **iron collar**, and will until all the others' are off."
    trace: "the roof has been shored, far better than the builders did it"
    doing: "filing at each other's collars"
  - name: The Ninth File
    members: hobgoblins
    foes: [{creature: hobgoblin}, {creature: hobgoblin, but: [greater, leader]}]
    who: hobgoblin quartermaster
    want: "a true map of this place, for an army that follows in spring"
    offer: "a written safe-conduct, which their kind honour"
    meeting: "They halt, salute, and demand names and business."
    chief: "{person} has **labelled** everything here, including the prisoners' graves."
    trace: "kit is laid out in rows, squared off with a string"
    doing: "copying the same report three times"
  - name: The Velvet Diggers
    members: mole-folk
    foes: [{creature: mole-folk}]
    who: mole-folk grandmother
    want: "quiet, since every footstep here is a shout to them"
    offer: "a crawlway dug between any two rooms"
    meeting: "They come up through the floor and ask the party to take off its boots."
    chief: "{person} is **stone blind**, and knows a liar by the heartbeat."
    trace: "heaps of fresh earth stand about, each with a breathing hole"
    doing: "plaiting worms for the winter"
  - name: The Magpie Court
    members: crow-folk
    foes: [{creature: crow-folk}]
    who: crow-folk magistrate
    want: "the brightest thing in this place, whatever it is worth"
    offer: "news of everything that has moved within ten miles"
    meeting: "They repeat the party's last words back in its own voices."
    chief: "{person} wears **eleven spectacles** on a string, and fines those who shine more."
    trace: "bits of glass and tin twirl on threads"
    doing: "appraising a spoon"
  - name: The Honest Men
    members: bandits
    foes: [{creature: bandits}, {creature: bandit-chief, but: [lesser]}]
    who: bandit captain
    want: "to be rid of a hostage whom nobody will ransom"
    offer: "the hostage, and 30 gp to take him"
    meeting: "They demand a toll, and come down quickly if haggled with."
    chief: "{person} is being slowly **ruled by the hostage**, an old notary who sits at her elbow."
    trace: "cut purses are nailed up in rows, like moles on a fence"
    doing: "drafting a ransom note for a lower sum"
  - name: The Bell Wearers
    tone: dark
    members: outcast sick
    foes: [{creature: commoner}, {creature: healer}]
    who: physician to the outcasts
    want: "medicine, or failing that, news of their children"
    offer: "to walk ahead through any danger, having little to lose"
    meeting: "They ring their bells and hold out their hands, and few dare to come close."
    chief: "{person} is **not ill**, and has pretended for nine years so as to stay with her husband."
    trace: "boiled bandages hang in rows"
    doing: "dressing one another's hands"
  - name: The Night Watch
    members: skeletons
    foes: [{creature: skeleton}, {creature: skeleton-knight, but: [lesser]}]
    who: dead watch captain
    want: "to be properly relieved, by someone with a written order"
    offer: "their posts, their keys and their silence"
    meeting: "They bar the way with pikes, and hold out a hand for papers."
    chief: "{person} writes on a **slate**, having no tongue, and spells in the old way."
    trace: "a duty roster has been scratched on the wall, and runs on across the roof"
    doing: "presenting arms to nobody"
  - name: The Late Household
    members: dead servants
    foes: [{creature: skeleton}, {creature: ghost}]
    who: dead steward
    want: "a master, since they cannot stop until they are dismissed"
    offer: "to carry, cook and open doors, within these walls"
    meeting: "They take the party's cloaks, by force if need be."
    chief: "{person} runs a **gloved finger** over everything, and has not been satisfied since dying."
    trace: "folded napkins stand on every flat place"
    doing: "laying out a dinner of dust"
  - name: The Nursery
    members: living dolls
    foes: [{creature: living-doll}, {creature: living-doll, but: [giant]}]
    who: eldest doll
    want: "a child, to keep"
    offer: "to creep anywhere and report what they see"
    meeting: "They lie still until the party has passed, and are then in front again."
    chief: "{person} has been **mended so often** that nothing is left of the first doll but the voice."
    trace: "very small chairs have been set in a circle"
    doing: "putting a turnip to bed"
  - name: The Gleaners
    members: goblins
    foes: [{creature: goblin}]
    who: goblin rag-picker
    want: "first pick of anything that the party kills"
    offer: "to sell back whatever the party has dropped or lost"
    meeting: "They follow at a safe distance, with sacks."
    chief: "{person} wears **five dead explorers' hats**, and can tell how each was come by."
    trace: "boots are ranged along the wall by size, none in pairs"
    doing: "straightening used nails"
  - name: The Dragon's Advance Party
    tone: comic
    members: kobolds
    foes: [{creature: kobold}, {creature: kobold, but: [leader, spellcaster]}]
    who: kobold herald
    want: "a dragon, for whom they have got everything ready"
    offer: "rank and titles, and 40 gp for a likely egg"
    meeting: "They announce the dragon, and do its voice through a tube."
    chief: "{person} works the **great wicker head**, and is hoarse."
    trace: "an enormous bed has been marked out in copper coins"
    doing: "polishing the coins and putting them back"
  - name: The Failed Year
    members: runaway apprentices
    foes: [{creature: apprentice}, {creature: hedge-wizard}]
    who: expelled student
    want: "one real spell, to go back with"
    offer: "to read any script and name any potion"
    meeting: "They bluff, with coloured smoke and long words."
    chief: "{person} has the master's **stolen book**, and has not managed to open it."
    trace: "chalk diagrams cover the floor, much rubbed out"
    doing: "trying to turn a mouse back into a friend"
  - name: The Burnt Parish
    members: refugees
    foes: [{creature: militia}, {creature: veteran}]
    who: village reeve
    want: "seed corn, and proof that it is safe to go home"
    offer: "a hiding place, and a welcome for life"
    meeting: "They put the children behind them and level hayforks."
    chief: "{person} carries the **door key** of every house in a village that has no doors."
    trace: "a cow has somehow been got down here"
    doing: "teaching children to be silent, as a game"
  - name: The Thin Knives
    tone: dark
    members: cutthroats
    foes: [{creature: thugs}, {creature: assassin, but: [lesser]}]
    who: murderer for hire
    want: "a witness found, who is hiding somewhere near"
    offer: "one killing, free"
    meeting: "They are friendly, and keep moving to the party's sides."
    chief: "{person} keeps a **tooth from each commission**, and is two short of a set."
    trace: "a straw dummy hangs from the roof, worn through under the ribs"
    doing: "practising on the dummy, in silence"
  - name: The Shield Bearers of Nobody
    members: zealots
    foes: [{creature: zealot}, {creature: monk}]
    who: prophet's widower
    want: "a sign, having been told to wait here for one"
    offer: "to follow whoever gives it, into anything"
    meeting: "They watch the party's every gesture, and take notes."
    chief: "{person} **made up** the prophet's last words, which were really about a draught."
    trace: "every crack in the wall has been ringed and interpreted"
    doing: "fasting, competitively"
  - name: The Eel Wives
    members: newtlings
    foes: [{creature: newtlings}, {creature: shaman}]
    who: newtling midwife
    want: "their spawn carried to open water before it hatches"
    offer: "pearls, 60 gp in all, and a charm against drowning"
    meeting: "They freeze, in the belief that they cannot be seen."
    chief: "{person} keeps the **spawn** in a helmet, and turns it every hour."
    trace: "bowls of water stand on every ledge"
    doing: "wetting one another with sponges"
  - name: The Laughing Aunts
    climates: [mild, hot]
    members: hyena-folk
    foes: [{creature: hyena-folk}]
    who: hyena-folk pack mother
    want: "bones, the older the better, for the marrow of memory"
    offer: "what any bone's owner last saw"
    meeting: "They circle and giggle, and respect the first who hits back."
    chief: "{person} has **eaten a scholar**, and is troubled by his opinions."
    trace: "split bones are heaped by age, like wines"
    doing: "cracking a thigh bone and passing it round"
  - name: The Cold Clutch
    climates: [mild, hot]
    members: lizard-folk
    foes: [{creature: lizard-folk}]
    who: lizard-folk egg warden
    want: "fuel, since their eggs are cooling"
    offer: "their spears for a day, for each load of wood"
    meeting: "They are sluggish, and talk to gain time to warm up."
    chief: "{person} lies **curled round nine eggs**, and will not rise for anything but a threat to them."
    trace: "a bed of warm ashes covers half the floor"
    doing: "heating stones and carrying them to and fro"
  - name: The Ring
    members: mushroom-folk
    foes: [{creature: mushroom-folk}]
    who: oldest of the mushroom-folk
    want: "dead bodies to plant, and they can wait"
    offer: "spores that let the party share thoughts for a day"
    meeting: "They puff a greeting, which is felt as a childhood memory."
    chief: "{person} grows from a **dead knight**, and has kept some of his manners."
    trace: "the air is hazy with spores, and tastes of bread"
    doing: "standing cap to cap, thinking"
  - name: The Assessors
    members: dwarves
    foes: [{creature: dwarves}]
    who: dwarf bailiff
    want: "the builders' unpaid bill settled, in stone if not in gold"
    offer: "to open any door or disarm any trap, at cost"
    meeting: "They ask whether the party are the heirs."
    chief: "{person} carries the **original invoice**, on slate, with six hundred years of interest."
    trace: "the best stones have been numbered for removal"
    doing: "weighing a doorstep"
  - name: The Dining Club
    tone: dark
    members: ghouls
    foes: [{creature: ghouls}, {creature: ghouls, but: [leader, speaks]}]
    who: ghoul of good family
    want: "somebody really well aged, from behind a door that they cannot open"
    offer: "safe passage, and the pick of the grave goods"
    meeting: "They sniff, apologise, and say that the party is not ready yet."
    chief: "{person} keeps a **cellar book** of the dead, with years and tasting notes."
    trace: "a shroud has been spread as a cloth, and set with probes and picks"
    doing: "letting something breathe"
  - name: The Broken Company
    members: mercenaries
    foes: [{creature: mercenaries}, {creature: captain}]
    who: mercenary captain
    want: "a way to break their contract without breaking their word"
    offer: "to guard the party's retreat, to the letter"
    meeting: "They read out the clause under which they must attack."
    chief: "{person} was hired to **hold this room** by a man who has since died, and the term was left blank."
    trace: "a contract is nailed to the wall, black with thumb marks"
    doing: "going through the small print again"
  - name: The Far Gallery
    members: ant-folk
    foes: [{creature: ant-folk}]
    who: ant-folk forager
    want: "sugar, and a road home to a queen whose scent they have lost"
    offer: "to carry any weight, any distance"
    meeting: "They feel the party all over, and judge by smell."
    chief: "{person} has begun to say **I**, and is frightened by it."
    trace: "crumbs, seeds and coins are stacked in separate cones"
    doing: "passing one drop of honey from mouth to mouth"
  - name: The Stranded
    members: fish-folk
    foes: [{creature: fish-folk}]
    who: fish-folk navigator
    want: "to be carried back to the sea that left them here"
    offer: "the place of a wreck, and 200 gp in coral"
    meeting: "They level tridents, and gasp out a demand for water."
    chief: "{person} lives in a **barrel**, and still keeps the tide table."
    trace: "wet weed has been hung on every wall"
    doing: "pouring jugs over each other in turn"
  - name: The Dyers
    tone: dark
    members: redcaps
    foes: [{creature: redcap}]
    who: eldest redcap
    want: "fresh blood for their caps, and it need not be the party's"
    offer: "to leave alone anyone who gives a cupful"
    meeting: "They clatter up in iron boots and look at the party's necks."
    chief: "{person} has a **cap gone nearly brown**, and will die when it dries."
    trace: "small red caps drip from a line"
    doing: "wringing out their hats"
  - name: The Undersigned
    members: imps
    foes: [{creature: imp}]
    who: imp notary
    want: "one more signature, to make up their quota and go home"
    offer: "any small wish, at a price in the ninth clause"
    meeting: "They offer a free sample."
    chief: "{person} has **lost the master copy**, so that none of their contracts binds, and is terrified that this will get out."
    trace: "the air smells of sulphur and sealing wax"
    doing: "sharpening quills and pricking their thumbs to test them"
  - name: The Relief Column
    members: clockwork soldiers
    foes: [{creature: clockwork-soldier}]
    who: clockwork ensign
    want: "winding, since each must wind the next and they are losing time"
    offer: "an hour's obedience for each hundred turns"
    meeting: "They advance in step, and stop dead now and then."
    chief: "{person} speaks from a **pinned cylinder** of forty phrases, and cannot reach its own key."
    trace: "drops of oil mark the floor at even paces"
    doing: "winding one another, in a ring"
  - name: The Cast-Offs
    members: shadows
    foes: [{creature: shadow}]
    who: shadow of a queen
    want: "people to belong to"
    offer: "to serve as second shadows, and spy round corners"
    meeting: "They fall in behind the party's own, and jostle them."
    chief: "{person} still wears the **outline of a crown**, and will attach to nobody common."
    trace: "the walls are darker than the lamps can account for"
    doing: "acting out old quarrels on the wall"
  - name: The Ferry Party
    members: drowned dead
    foes: [{creature: drowned-dead}]
    who: drowned ferryman
    want: "their fares, a coin each, put in their mouths by a living hand"
    offer: "to walk under any water and bring back what is there"
    meeting: "They hold out wet palms, and grip whatever is put in them."
    chief: "{person} **overloaded the boat**, and the others do not know."
    trace: "the floor is always wet, in the shape of feet"
    doing: "sitting in two rows, and swaying"
  - name: The Chain Merchants
    tone: dark
    members: slavers
    foes: [{creature: slaver}, {creature: bandit-chief}]
    who: slave dealer
    want: "six more captives before the buyer comes"
    offer: "50 gp a head, or any captive for 80"
    meeting: "They offer wine, and look at the party's teeth."
    chief: "{person} was **sold here as a child**, and knows a hiding place that she has never shown the others."
    trace: "a long chain runs through rings along the wall"
    doing: "fitting collars with rag, so as not to mark the goods"
  - name: The Bear's Guests
    members: berserkers
    foes: [{creature: berserker}]
    who: berserker elder
    want: "to stay down here, where they can hurt nobody they love"
    offer: "to be pointed at an enemy, once"
    meeting: "They beg the party, through their teeth, to speak softly."
    chief: "{person} has gone **ninety days without rage**, and keeps the count on his arm."
    trace: "shields with bitten rims are stacked out of reach"
    doing: "breathing slowly and carding wool"
  - name: The Long Experiment
    members: alchemists
    foes: [{creature: alchemist}, {creature: hedge-wizard}]
    who: master alchemist
    want: "a scraping from the oldest thing in this place"
    offer: "two flasks of acid and a healing draught"
    meeting: "They shout at the party not to tread on anything."
    chief: "{person} has **turned one hand to lead**, and regards it as half way."
    trace: "glass tubes run round the walls, dripping green"
    doing: "watching a flask from behind a mattress"
  - name: The Aldermen
    members: wererats
    foes: [{creature: wererat}]
    who: wererat banker
    want: "respectability, and an introduction to a good family"
    offer: "loans, and the secrets of any town's cellars"
    meeting: "They appear as lost travellers, a little too well dressed."
    chief: "{person} has a **chain of office** made of keys, each to a real house."
    trace: "good furniture has been brought in, and gnawed"
    doing: "practising table manners from a book"
  - name: The Old Retinue
    members: wights
    foes: [{creature: wight}, {creature: wight, but: [greater]}]
    who: dead thane
    want: "their lord's name spoken again in a hall of the living"
    offer: "an arm ring each, worth 60 gp, to whoever swears to do it"
    meeting: "They ask whose people the party are, and attack those who have no answer."
    chief: "{person} recites the **lord's deeds** without cease, and has forgotten the name."
    trace: "shields hang in a row, with frost on their bosses"
    doing: "passing an empty horn"
  - name: The Night Market
    members: trolls
    foes: [{creature: trolls}]
    who: troll trader
    want: "new things to taste, such as glass, silk or a map"
    offer: "fair trade in anything, by weight"
    meeting: "They lick the party's goods and name a price."
    chief: "{person} has **eaten the scales**, and now weighs things by hand, quite honestly."
    trace: "wares are spread on hides, each with a bite out"
    doing: "stocktaking, and chewing"
  - name: The Jilted
    tone: dark
    members: vampire's thralls
    foes: [{creature: vampire-thrall}]
    who: first of the thralls
    want: "their master back, or another like him"
    offer: "all that he told them, and they were told a great deal"
    meeting: "They bare their necks, and turn savage when refused."
    chief: "{person} keeps his **ashes in a jug**, and adds a drop of blood each night."
    trace: "every bright surface has been covered with cloth"
    doing: "brushing an empty coat"
  - name: The Vacant Order
    members: empty suits of armour
    foes: [{creature: empty-armour}]
    who: empty grand master
    want: "bodies, on loan, to feel the weather again"
    offer: "to be worn, and fight for the wearer, for a day"
    meeting: "They open their visors and wait."
    chief: "{person} **rattles** with the bones of the last borrower, who would not give it back."
    trace: "sand and oily rags lie about in heaps"
    doing: "scouring each other's backs"
  - name: The Sleepers' Regents
    members: serpent-folk
    foes: [{creature: serpent-folk}]
    who: serpent-folk regent
    want: "the date, and to know whether their empire is still there"
    offer: "the true use of any ancient thing"
    meeting: "They address the party as somebody's livestock, and ask for its owner."
    chief: "{person} has **guessed the truth**, and keeps putting off waking the others."
    trace: "whole shed skins hang on pegs, with the faces on"
    doing: "calculating an eclipse that happened long ago"
  - name: The Three Bellies
    tone: comic
    members: ogres
    foes: [{creature: hill-ogre}]
    who: ogre mother
    want: "a cook, since they have eaten the last"
    offer: "to break down anything, and not to eat the cook"
    meeting: "They ask which of the party is the food."
    chief: "{person} has grown **too wide for the way out**, and pretends to like it here."
    trace: "a cauldron has been licked until it shines"
    doing: "looking at the pictures in a cookery book"
  - name: The Gutter Saints
    members: gargoyles
    foes: [{creature: gargoyle}]
    who: eldest gargoyle
    want: "a roof to sit on, with a view"
    offer: "to watch any place, unsleeping, for a year"
    meeting: "They pose as carvings, and comment on the party."
    chief: "{person} has a **dry throat** from a century without rain, and does anything for a bucket poured through."
    trace: "claw marks pit every ledge"
    doing: "holding a contest of keeping still"
  - name: The Understudies
    members: shape-stealers
    foes: [{creature: shape-stealer}]
    who: shape-stealer
    want: "lives to step into, whose owners have finished with them"
    offer: "to stand in for anyone, at a trial or a wedding"
    meeting: "They arrive as the party's own reflections, a little flattering."
    chief: "{person} has **forgotten its own face**, and pays for portraits in case one is it."
    trace: "clothes of every rank hang on a line"
    doing: "practising one another's walks"
  - name: The Oath-Bound
    members: skeleton knights
    foes: [{creature: skeleton-knight}]
    who: dead marshal
    want: "to be beaten fairly, one at a time"
    offer: "their swords, and the way to what they guard"
    meeting: "They salute, and offer the choice of weapons."
    chief: "{person} has **tried to lose** for three hundred years, and is too proud to do it badly."
    trace: "a list has been marked out on the floor with ribs"
    doing: "tilting at one another on foot"
  - name: The Sting Sisters
    climates: [mild, hot]
    members: scorpion-folk
    foes: [{creature: scorpion-men}]
    who: scorpion queen
    want: "a clever enemy for their queen to eat, so that the brood is clever"
    offer: "venom, three doses, and a truce"
    meeting: "They set riddles, and take an ominous interest in whoever answers."
    chief: "{person} is **heavy with eggs**, and has so far eaten only fools."
    trace: "dry husks of themselves stand about like armour"
    doing: "milking their tails into a cup"
  - name: The Moon's Prisoners
    members: wolfbrothers
    foes: [{creature: wolfbrothers}]
    who: pack elder
    want: "somewhere deeper still, where the moon cannot find them"
    offer: "to track anything, on the other twenty-five nights"
    meeting: "They ask, urgently, what day it is."
    chief: "{person} holds the **keys to all their chains**, and swallows them once a month."
    trace: "strong chains are bolted to the floor, and padded"
    doing: "testing each other's shackles"
  - name: The Preserved
    members: mummies
    foes: [{creature: mummy}]
    who: embalmed chancellor
    want: "their jars back, which looters have sold"
    offer: "a blessing that turns aside one death"
    meeting: "They accuse the party of theft, and list the organs."
    chief: "{person} has **somebody else's heart**, and has started to be kind."
    trace: "the air is sharp with natron and resin"
    doing: "rewinding one another"
  - name: The Evicted
    members: demons
    foes: [{creature: lesser-demon}]
    who: demon foreman
    want: "the ring that binds them here rubbed out, which takes a mortal thumb"
    offer: "one task each, honestly done"
    meeting: "They are terribly polite."
    chief: "{person} was summoned to **answer one question**, and the summoner died before asking it."
    trace: "the floor is scorched with pacing"
    doing: "playing cards for one another's names"
  - name: The Bridge Guild
    members: cave trolls
    foes: [{creature: cave-trolls}]
    who: troll toll-keeper
    want: "a bridge, having lost theirs"
    offer: "free passage for life, and a spare arm that will keep"
    meeting: "They lay a plank on the floor and demand a toll for it."
    chief: "{person} is **growing back from a head**, and gives orders from a basket."
    trace: "a toll board lists prices for goats"
    doing: "building an arch, which falls down"
  - name: The Coven in Exile
    tone: dark
    members: hags
    foes: [{creature: hag}]
    who: eldest hag
    want: "a firstborn, or the promise of one"
    offer: "a true answer, a fair wind or an enemy's ruin"
    meeting: "They greet each of the party by a childhood nickname."
    chief: "{person} has the coven's **one good eye**, and has been lying about what it sees."
    trace: "jars of small, labelled voices line the wall"
    doing: "unpicking somebody's luck from a shirt"
  - name: The Last Audience
    members: spectres
    foes: [{creature: spectre}]
    who: dead tragedian
    want: "to hear the end of a play that was cut short by their deaths"
    offer: "to frighten anyone to death, or nearly"
    meeting: "They hiss for silence, and point to seats."
    chief: "{person} knows every part but the **last speech**, and will accept any that makes the rest weep."
    trace: "the cold comes in rows"
    doing: "applauding, without a sound"
  - name: The Labyrinth Keepers
    members: minotaurs
    foes: [{creature: minotaur}]
    who: minotaur surveyor
    want: "the walls moved, since this place is insultingly easy"
    offer: "to lead the way to any room"
    meeting: "They give the party a count of one hundred."
    chief: "{person} is **lost without walls**, and has never dared go outside."
    trace: "balls of confiscated string are heaped in a corner"
    doing: "arguing over a plan scratched with a horn"
  - name: The Slow Masons
    members: stone giants
    foes: [{creature: stone-giant}]
    who: stone giant carver
    want: "their grandmother, who was quarried by mistake and built into this place"
    offer: "to move any wall, and a gem worth 500 gp"
    meeting: "They take a full minute to notice the party, and mind being hurried."
    chief: "{person} has found **one of her ears**, and talks into it."
    trace: "the roof has been scooped out to make headroom"
    doing: "stroking the walls, and listening"
  - name: The Faculty
    tone: dark
    members: mind-eaters
    foes: [{creature: mind-eater}]
    who: mind-eater provost
    want: "a memory that none of them has tasted"
    offer: "to cut out any grief, or put in any language"
    meeting: "They leaf through the party's thoughts, and sigh."
    chief: "{person} is **full of other people's childhoods**, and sometimes cries for a mother."
    trace: "vacant, well-fed people sit along the wall"
    doing: "sharing a mathematician"
  - name: The Circuit Judges
    members: devils
    foes: [{creature: devil}]
    who: devil advocate
    want: "a soul that absconded into this place, and a mortal to serve the writ"
    offer: "to strike one name from their books"
    meeting: "They caution the party that anything it says is binding."
    chief: "{person} has **never lost a case**, and longs to."
    trace: "iron deed boxes glow dull red along the wall"
    doing: "taking a statement from a skull"
  - name: The Banked Fire
    members: fire giants
    foes: [{creature: fire-giant}]
    who: fire giant smith
    want: "a metal that they cannot melt"
    offer: "to forge or unmake any one thing"
    meeting: "They ask what the party's swords are meant to be."
    chief: "{person} is **going out**, and hides the grey patches with soot."
    trace: "the walls tick with heat"
    doing: "taking turns to breathe on an ingot"
  - name: The Long Table
    tone: dark
    members: vampires
    foes: [{creature: vampires}]
    who: vampire dowager
    want: "an invitation, in writing, to any house at all"
    offer: "three centuries of scandal, with proofs"
    meeting: "They are charming, and stand between the party and the way out."
    chief: "{person} has had **nothing but rats** for sixty years, and her manners are near their end."
    trace: "boxes of earth are made up with clean sheets"
    doing: "dressing for a dinner to which nobody has asked them"

# Why two groups are at odds. The `prize` is told in the room of {a}'s chief.
dungeon_quarrels:
  - {text: "{a} hold a hostage from {b}, who will give half their treasure to have her back.", prize: "A **hostage** from {b} is tied to a ring in the floor, and has overheard where the treasure is kept."}
  - {text: "{a} have carried off the standard of {b}, who will follow anyone who brings it home.", prize: "The **standard** of {b} is in use as a doormat."}
  - {text: "{a} and {b} each believe that the other killed their envoy. Both envoys have eloped, and either side would pay 50 gp for the truth.", prize: "A **note** from two eloping envoys, one of them from {b}, has slipped unread behind the chief's seat."}
  - {text: "{a} are tunnelling towards {b}, and will break through in three days. One side would pay for diggers, and the other for the news.", prize: "A **heap of fresh spoil** is hidden under hides, with a plan of the quarters of {b}."}
  - {text: "{a} sold {b} a map that got three of them killed. The buyers want blood or 100 gp, and the sellers want a go-between.", prize: "The **true map**, of which {b} were sold a bad copy, shows every trap on this floor."}
  - {text: "{a} take a tribute from {b} every new moon. The next is due tomorrow, and the payers would rather spend it on hired swords.", prize: "A **tally** of tribute from {b} shows that the chief has been keeping a third from the rest."}
  - {text: "{a} have the only copy of a treaty with {b}, and keep finding new clauses in it. Whoever reads it aloud to both will end the peace or mend it.", prize: "The **treaty** with {b} is kept in a tube, and turns out to be a laundry list."}
  - {text: "{a} are sheltering a traitor from {b}, who want him back alive. He knows the weak points of both.", prize: "A **turncoat** from {b} eats alone in a corner, and would change sides again for 20 gp."}
  - {text: "{a} have stolen the bones of the founder of {b}, and will smash one for each trespass. The owners dare not move, but strangers could.", prize: "The **founder's bones** of {b} hang in a net, with a hammer beside them."}
  - {text: "{a} mean to smoke out {b} when the draught next turns. They want someone to block the far end, and their victims would pay more to know.", prize: "**Wet straw and sulphur** are stacked ready for use against {b}; lit here, they would clear this room for a day."}
  - {text: "{a} and {b} each own half of a silver mask, worth 300 gp whole and little apart. Each will hire thieves, and cheat them.", prize: "**Half a silver mask** lies under the chief's pillow; the chief of {b} wears the rest."}
  - {text: "{a} keep {b} from rest with a gong, beaten at odd hours. The sufferers will grant nearly anything for silence.", prize: "A **gong** stands against the wall nearest to {b}, with a rota for beating it."}
  - {text: "{a} have challenged {b} to settle things by champions, and neither has anyone willing. Both will pay 60 gp for a stand-in.", prize: "The **stakes** for a duel with {b} are held here: two bags, both secretly full of gravel."}
  - {text: "{a} have invited {b} to a feast of peace, and mean to bar the doors. The guests suspect it, and want outsiders to go in their place.", prize: "**Garlands** for a feast with {b} lie ready, with a knife tied under each."}
  - {text: "{a} are raising a foundling that belongs to {b}. Both love it, and either would fight beside those who take its part.", prize: "A **foundling** claimed by {b} sleeps in a drawer, and would like to live with both."}
  - {text: "{a} have moved the boundary with {b} by one room, in the night. Both will accept a stranger's ruling, and the loser will bear a grudge.", prize: "The old **boundary stone** of {b} is hidden under a blanket, with its date still legible."}
  - {text: "{a} owe {b} for help in a bad winter, and deny it. The creditors offer a quarter of the 200 gp to whoever collects.", prize: "A **note of debt** to {b}, stolen back, is kept in the chief's hat."}
  - {text: "{a} have a spy among {b}, who know it and are about to punish the wrong one. Proof would win their friendship.", prize: "**Reports** from a spy among {b} are on a spike, signed with a drawing of a left-handed glove."}
  - {text: "{a} have been leaving meat to lead wandering beasts to {b}, who have lost two sentries and want to know why.", prize: "A **bucket of bait** stands by a chalk plan of the way to {b}; a trail of it draws the next wanderers."}
  - {text: "{a} and {b} both claim to be the builders' heirs. Either will give the run of its rooms to those who bring it proof, true or not.", prize: "A **pedigree** meant to confound {b} is being forged here, and the ink is wet."}
  - {text: "{a} took the only healer from {b}, whose chief is now ailing. A loan of her would buy peace, but nobody will ask.", prize: "A **healer** taken from {b} is well treated here, and will tend anyone who carries a message home."}
  - {text: "{a} know the true name of the chief of {b}, and use it to extort small favours. The victim wants it forgotten, by any means.", prize: "A **slate** bears the true name of the chief of {b}, who must grant one request to whoever speaks it."}
  - {text: "{a} plan to bring down the roof between themselves and {b}, which would bury both. Only an outsider would be believed.", prize: "**Wedges and a sledge** lie on a plan for walling off {b}; any miner can see that it is fatal."}
  - {text: "{a} blame {b} for thefts that are the work of a magpie. War is two days off, and either would reward whoever finds the goods.", prize: "A **magpie's nest** above the chief's own bed holds all that {b} are said to have stolen."}
