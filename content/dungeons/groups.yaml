# Those who live in a dungeon and can be bargained with. A group is used on floors where 2 to 12 of its first foe
# make a fair fight. A second foe is its chief, who is otherwise one of the first made stronger.
#
# members  what they are called, in the plural
# want     follows "They want", and `offer` follows "They offer"
# meeting  what they do on meeting strangers
# chief    a sentence on {person}, whose role is `who`
# trace    the second clause of the first sentence in the chief's room
# doing    what the chief's guards are doing
# sought   sentences on the thing that they want, which is put in another room of their floor
# stays_in whether they never go outside
# bodiless whether they can carry nothing, and leave no footprints
dungeon_groups:
  - name: The Ladle Gang
    tone: comic
    members: goblins
    foes: [{creature: goblin}, {creature: goblin-chief}]
    who: goblin cook
    want: "a pound of salt, or a taster for the new mushrooms <endure: be sick for an hour>"
    offer: "hot meals, and a guide who knows every trap on this floor"
    meeting: "They throw crockery, retreat, and then ask what is in the party's packs."
    chief: "{person} rules by holding the only **ladle**, and will not put it down even to fight."
    trace: "the air is thick with onion smoke"
    doing: "queueing with their helmets held out"
  - name: The Unpaid
    members: deserters
    foes: [{creature: soldiers}, {creature: sergeant}]
    who: deserter sergeant
    want: "their back pay, 150 gp, or a pardon from any ruler"
    offer: "a week's service under arms"
    meeting: "They challenge, form a line, and give one warning."
    chief: "{person} still calls the roll each morning, and answers for the dead."
    trace: "a **regimental flag** has been cut up for blankets, all but one corner"
    doing: "blacking their boots for an inspection that will not come"
  - name: The Candle Thieves
    members: kobolds
    foes: [{creature: kobold}]
    who: kobold lampwright
    want: "a lantern or ten candles, since their young are born afraid of the dark"
    offer: "the place of every secret door on this floor"
    meeting: "They steal the rearmost lantern and bargain from behind it."
    chief: "{person} wears a **crown of lit candle ends**, and surrenders if they are put out."
    trace: "wax has dripped over everything in long white ropes"
    doing: "melting stubs together, and counting them twice"
  - name: The Widow's Partners
    members: tomb robbers
    foes: [{creature: tomb-robber}, {creature: veteran}]
    who: robber's widow
    want: "the body of her husband, who went on ahead"
    offer: "a third of their hoard, and the loan of picks and rope"
    meeting: "They claim to have been here first, and demand a third of all finds; refused, they follow and take it."
    chief: "{person} keeps her husband's **map**, which shows every room next to this one, and then a blot."
    trace: "picks, sieves and labelled sacks are laid out in good order"
    doing: "sieving dirt for beads"
    sought: "A **dead tomb robber** lies by the wall in a knitted scarf. He is {name}, whose widow is looking for him."
  - name: The Second Litter
    members: rat-folk
    foes: [{creature: rat-folk}, {creature: wererat}]
    who: rat-folk matriarch
    want: "a barn or cellar that no cat can reach, and an escort to it"
    offer: "to fetch any small thing from any room on this floor, within a day"
    meeting: "They surround the party unseen, and send one out to talk."
    chief: "{person} lies on a heap of **odd gloves**, and knows each of her children by smell."
    trace: "everything soft has been shredded for bedding"
    doing: "gnawing a way into a dead man's pack"
  - name: The Low Church
    members: cultists
    foes: [{creature: cultists}, {creature: priest}]
    who: lay preacher
    want: "help in digging down to their god, who they think is trapped"
    offer: "a bed and 1d6 hit points of healing for each day with the spade"
    meeting: "They ask whether the party has heard the knocking, which is only a drip, and attack anyone who says so."
    chief: "{person} has one **ear worn flat** from listening at the floor, and has begun to doubt."
    trace: "baskets of spoil are stacked under a painted arrow that points down"
    doing: "lying with their ears to the ground"
  - name: The Night Carriers
    members: smugglers
    foes: [{creature: smuggler}]
    who: smuggler
    want: "a mule, and a stranger's face to lead it into the nearest town"
    offer: "50 gp a trip, or to take any person or parcel unseen to any town"
    meeting: "They douse their lights and ask who sent the party; any confident answer will do."
    chief: "{person} keeps accounts in **knots**, and wears the whole ledger as a shawl."
    trace: "it reeks of spilt brandy and wet tobacco"
    doing: "scraping the brands off six kegs, which sell for 10 gp each"
  - name: The Red Hand's Leavings
    members: orcs
    foes: [{creature: orc}, {creature: orc-chief, but: [wounded]}]
    who: maimed war chief
    want: "one victory, however small, to go home on"
    offer: "to join one fight, beside anyone who will let them have the credit"
    meeting: "They roar and bang shields, and charge only at those who turn their backs."
    chief: "{person} hides a **wound that will not close**, and would give the whole hoard for healing magic in private."
    trace: "a rack for trophies has been put up, and is empty"
    doing: "rehearsing the tale of a battle that they lost"
  - name: The Tenants
    members: pale folk
    foes: [{creature: pale-folk}]
    who: pale elder
    want: "to be told that the world above has ended, as they were promised"
    offer: "safe beds, and a warning of every trap and creature on this floor"
    meeting: "They huddle together, and ask if it is over yet."
    chief: "{person} keeps the **last candle** that their forebears brought down, and has no idea what it is for."
    trace: "guide strings run everywhere at hand height"
    doing: "weaving grey cloth from their own hair"
    stays_in: true
  - name: The Wet Parliament
    tone: comic
    members: frog-folk
    foes: [{creature: frog-folk}]
    who: frog-folk speaker
    want: "a hundred buckets of water carried to their chief's room, a day's work for four"
    offer: "a guide for a week, who can fetch anything from under water"
    meeting: "They debate aloud whether to attack, and one good heckle loses the motion."
    chief: "{person} holds the **speaking stone** in his mouth, and so has not been understood for years."
    trace: "wet moss has been laid over the floor like carpet"
    doing: "voting, by inflating"
  - name: The Free Shift
    members: runaway miners
    foes: [{creature: miner}]
    who: miners' leader
    want: "their bonds bought out, for 120 gp, or their collars struck off with a smith's tools"
    offer: "to dig ten feet of tunnel a day, anywhere"
    meeting: "They take the party for bailiffs, and threaten to knock out a roof prop, which is a bluff."
    chief: "{person} still wears an **iron collar**, and will until all the others' are off."
    trace: "the roof has been shored, far better than the builders did it"
    doing: "filing at each other's collars"
  - name: The Ninth File
    members: hobgoblins
    foes: [{creature: hobgoblin}, {creature: hobgoblin, but: [greater, leader]}]
    who: hobgoblin quartermaster
    want: "a true map of this floor, for an army that follows in spring"
    offer: "a written safe-conduct, which all hobgoblins honour for a year"
    meeting: "They halt, demand names and business, and seize anyone who gives neither."
    chief: "{person} keeps a **list of the villages** to be burnt in spring, and eats it if cornered."
    trace: "kit is laid out in rows, squared off with a string"
    doing: "copying the same report three times"
  - name: The Velvet Diggers
    members: mole-folk
    foes: [{creature: mole-folk}]
    who: mole-folk grandmother
    want: "quiet, since every footstep here is a shout to them"
    offer: "to dig a crawlway between any two rooms on this floor, in a day"
    meeting: "They come up through the floor, and fight only those who will not take off their boots."
    chief: "{person} is **stone blind**, and knows a liar by the heartbeat."
    trace: "heaps of fresh earth stand about, each with a breathing hole"
    doing: "listening at the walls, with their claws spread"
  - name: The Magpie Court
    tone: comic
    members: crow-folk
    foes: [{creature: crow-folk}]
    who: crow-folk magistrate
    want: "a mirror that they have glimpsed and dare not fetch"
    offer: "true news of who lives in any three hexes nearby"
    meeting: "They repeat the party's last words back in its own voices, and flee from a fight."
    chief: "{person} wears **eleven spectacles** on a string, and fines anyone in bright metal 5 gp."
    trace: "bits of glass and tin twirl on threads"
    doing: "appraising a spoon"
    sought: "A **hand mirror** of polished tin hangs from a spike, twelve feet up. Only crow-folk would value it."
  - name: The Honest Men
    tone: comic
    members: bandits
    foes: [{creature: bandits}, {creature: bandit-chief, but: [lesser]}]
    who: bandit captain
    want: "to be rid of their hostage, an old notary whom nobody will ransom"
    offer: "30 gp to take him to any town"
    meeting: "They demand 10 gp a head, and come down to 1 if haggled with."
    chief: "{person} is being slowly **ruled by the hostage**, {name}, who is harmless, and corrects her grammar."
    trace: "cut purses are nailed up in rows, like moles on a fence"
    doing: "drafting a ransom note for a lower sum"
  - name: The Bell Wearers
    tone: dark
    members: outcast sick
    foes: [{creature: commoner}, {creature: healer}]
    who: outcasts' physician
    want: "a healer brought to them, or 40 gp for medicine"
    offer: "to walk ahead through any danger, having little to lose"
    meeting: "They ring their bells and hold out their hands. The sickness looks dreadful, and is not catching."
    chief: "{person} is **not ill**, and has pretended for nine years so as to stay with her husband."
    trace: "boiled bandages hang in rows"
    doing: "dressing one another's hands"
  - name: The Night Watch
    members: skeletons
    foes: [{creature: skeleton}, {creature: skeleton-knight, but: [lesser]}]
    who: dead watch captain
    want: "to be properly relieved, by written order"
    offer: "their hoard, and to lie down for good"
    meeting: "They bar the way and hold out a hand for papers; those with none are marched out."
    chief: "{person} writes on a **slate**, having no tongue, and spells in the old way."
    trace: "a duty roster has been scratched on the wall, and runs on across the roof"
    doing: "presenting arms to nobody"
    sought: "A dead messenger's tube holds an **order of relief** for the Night Watch, sealed by {founder}."
  - name: The Late Household
    members: dead servants
    foes: [{creature: skeleton}, {creature: ghost}]
    who: dead steward
    want: "a master, since they cannot stop until one eats their dinner and dismisses them"
    offer: "to carry, cook and open doors, within these walls"
    meeting: "They take the party's cloaks, by force if need be."
    chief: "{person} runs a **gloved finger** over everything, and has not been satisfied since dying."
    trace: "folded napkins stand on every flat place"
    doing: "laying out a dinner of dust, which is hard to keep down <endure: cough for an hour>"
  - name: The Nursery
    members: living dolls
    foes: [{creature: living-doll}, {creature: living-doll, but: [giant]}]
    who: eldest doll
    want: "a child to keep, but would settle for a bedtime story every new moon"
    offer: "to creep into any room on this floor, and report what they see"
    meeting: "They lie still until the party has passed, and are then in front again. They stab anyone who treads on one."
    chief: "{person} has been **mended so often** that nothing is left of the first doll but the voice."
    trace: "very small chairs have been set in a circle"
    doing: "putting a small skull to bed"
  - name: The Gleaners
    members: goblins
    foes: [{creature: goblin}]
    who: goblin rag-picker
    want: "first pick of anything that the party kills"
    offer: "to sell back, at half price, whatever the party has dropped or lost"
    meeting: "They follow at a safe distance, with sacks, and rush anyone who falls."
    chief: "{person} wears **five dead explorers' hats**, and for a sixth will tell where every trap on this floor is."
    trace: "boots are ranged along the wall by size, none in pairs"
    doing: "straightening used nails"
  - name: The Dragon's Advance Party
    tone: comic
    members: kobolds
    foes: [{creature: kobold}, {creature: kobold, but: [leader, spellcaster]}]
    who: kobold herald
    want: "a dragon, for whom they have got everything ready"
    offer: "an empty title each, and 40 gp for any egg larger than a goose's"
    meeting: "They announce the dragon, and do its voice through a tube; unmasked, they beg."
    chief: "{person} works a **great wicker dragon's head**, and is hoarse."
    trace: "an enormous bed has been marked out in flattened tin"
    doing: "polishing the tin and putting it back"
  - name: The Failed Year
    tone: comic
    members: runaway apprentices
    foes: [{creature: apprentice}, {creature: hedge-wizard}]
    who: expelled student
    want: "to be taught one real spell, or to have their book opened"
    offer: "to read any script and name any potion"
    meeting: "They bluff, with coloured smoke and long words, and yield at the first wound."
    chief: "{person} has a **stolen spell book** that sells for 100 gp and opens to the word *please*, which nobody has tried."
    trace: "chalk diagrams cover the floor, much rubbed out"
    doing: "trying to turn a mouse back into a friend"
  - name: The Burnt Parish
    members: refugees
    foes: [{creature: militia}, {creature: veteran}]
    who: village reeve
    want: "20 gp for seed corn, and an escort to any village"
    offer: "a safe place to sleep, and free lodging for life wherever they settle"
    meeting: "They put the children behind them and level hayforks."
    chief: "{person} carries the **door key** of every house in a village that has no doors."
    trace: "a few scorched bundles are stacked by the wall"
    doing: "teaching children to be silent, as a game"
  - name: The Thin Knives
    tone: dark
    members: cutthroats
    foes: [{creature: thugs}, {creature: assassin, but: [lesser]}]
    who: hired murderer
    want: "a witness found, who has fled down here"
    offer: "80 gp, or one killing free"
    meeting: "They are friendly, and keep moving to the party's sides."
    chief: "{person} keeps a **tooth from each commission**, and is two short of a set."
    trace: "a straw dummy hangs from the roof, worn through under the ribs"
    doing: "practising on the dummy, in silence"
    sought: "**{name}**, a harmless pedlar who saw the Thin Knives at work, hides under sacking. He has 25 gp for a rescuer."
  - name: The Shield Bearers of Nobody
    members: zealots
    foes: [{creature: zealot}, {creature: monk}]
    who: prophet's widower
    want: "a sign, for which any spell or a good trick will do"
    offer: "to follow whoever gives it into one fight"
    meeting: "They watch the party's every gesture, and stone anyone who laughs."
    chief: "{person} **made up** the prophet's last words, which were really a recantation, and would give the hoard to keep that hidden."
    trace: "every crack in the wall has been ringed and interpreted"
    doing: "scourging each other, and watching for a sign"
  - name: The Eel Wives
    members: newtlings
    foes: [{creature: newtlings}, {creature: shaman}]
    who: newtling midwife
    want: "their spawn carried to a river or lake within three days"
    offer: "60 gp in pearls, and a weed that gives one person an hour's breath under water"
    meeting: "They freeze against the wall, and fight only if the spawn is approached."
    chief: "{person} keeps the **spawn** in a helmet, and turns it every hour."
    trace: "bowls of water stand on every ledge"
    doing: "wetting one another with sponges"
  - name: The Wintering
    members: drovers
    foes: [{creature: drover}]
    who: head drover
    want: "their lead cow found, without which the herd will not go up the stairs"
    offer: "milk, a warm corner, and a calf to send ahead over doubtful floors"
    meeting: "They stand in front of the cattle, cracking whips, and ask who sent the party."
    chief: "{person} keeps the **tally stick**, and cuts it shorter each night so that nobody learns how many are gone."
    trace: "straw and dung lie ankle-deep"
    doing: "rubbing down a shivering heifer"
    sought: "A white **cow** stands here with her face to the wall, and follows anyone who rings her bell."
  - name: The Second Expedition
    members: porters
    foes: [{creature: labourer}]
    who: head porter
    want: "proof that their employer is dead, since until then they are bound to wait"
    offer: "his stores: 200 feet of rope, twelve flasks of oil and a folding ladder"
    meeting: "They ask whether the party has seen a tall man in a green hat, and defend the baggage."
    chief: "{person} has **read the master's journal**, and knows that he meant to wall them in afterwards."
    trace: "numbered bales are stacked by size"
    doing: "airing a tent that is never slept in"
    sought: "A **green hat** lies here, with the top of a head in it."
  - name: The Unhanged
    members: outlaws
    foes: [{creature: bandits}]
    who: gallows-breaker
    want: "the hangman's register burnt, or brought to them, since it alone says that they lived"
    offer: "to do one killing, as men whom the law holds dead"
    meeting: "They whisper, having no voices left, and attack anyone who wears a badge."
    chief: "{person} has a **neck set crooked**, and must turn bodily to look at anyone on the left."
    trace: "cut nooses hang in a row, each with a date"
    doing: "spooning broth into the newest of them"
    sought: "A **register** in a black cover lies under a clerk's bones. Nine names in it are marked *rope broke*."
  - name: The Lamp Fast
    members: monks
    foes: [{creature: acolytes}]
    who: prior of the dark
    want: "to be told when their thousand days without light are over, having lost count"
    offer: "to lead the party anywhere on this floor in the dark, unheard"
    meeting: "They cover their eyes, beg that all flames be put out, and use their staves on the third asking."
    chief: "{person} knows that the **term ended two years ago**, and is afraid of the sky."
    trace: "a knotted cord runs round the wall at hand height"
    doing: "chanting the number of paces between the doors"
  - name: The Tithe Refusers
    members: farmers
    foes: [{creature: farmers}]
    who: outlawed reeve
    want: "their hidden harvest sold in a town, with no questions, for 90 gp"
    offer: "a third of the price, and bread for as long as the party stays"
    meeting: "They take the party for bailiffs, and level hayforks until shown empty hands."
    chief: "{person} has found **mould in the bottom sacks**, and sleeps on them to hide it."
    trace: "sacks of barley are piled to the roof"
    doing: "turning grain with wooden shovels, and coughing"
  - name: The Beaters
    members: poachers
    foes: [{creature: hunter}]
    who: old poacher
    want: "a white hart's hide sold in a town, since they would hang if they were seen with it"
    offer: "half of the 120 gp that it will fetch, and six good snares"
    meeting: "They hiss for silence, and shoot at whoever goes on talking."
    chief: "{person} shot the hart, and has since been **growing antlers** under a tall hat."
    trace: "a bell hangs on a thread across every way in"
    doing: "sitting back to back with arrows nocked"
  - name: The Coiners
    members: thieves
    foes: [{creature: thieves}]
    who: die-cutter
    want: "one new gold piece of this year's minting, to copy"
    offer: "200 false gp, which pass in any village and in no town"
    meeting: "They claim to be tinkers, and let nobody leave who has seen the dies."
    chief: "{person} is too proud not to **sign each die**, and the others have not noticed."
    trace: "drops of lead spatter the floor round a little furnace"
    doing: "shaking new coins in a bag of soot, to age them"
  - name: The Pit's Leavers
    members: escaped fighters
    foes: [{creature: brawler}]
    who: former champion
    want: "their owner told, convincingly, that they are dead"
    offer: "to fight once for the party, and to teach a throw that needs no weapon"
    meeting: "They put forward one of their number for a bout, and respect the result."
    chief: "{person} **cannot stop at first blood**, and asks to be tied up before any parley."
    trace: "a ring is marked out in sand, and nobody steps in it"
    doing: "filing the numbers off one another's armbands"
  - name: The Wreck's Company
    members: pirates
    foes: [{creature: pirates}]
    who: boatswain
    want: "the chest that their captain hid here before they cut his throat"
    offer: "one share in six, by signed articles"
    meeting: "They demand to see the party's shovels, and vote on whether to attack."
    chief: "{person} has the **captain's map**, cannot read, and has been pretending for a month."
    trace: "the floor has been dug up in nine places"
    doing: "sounding the flags with a belaying pin"
    sought: "A **sea chest** is wedged behind a loose stone. It holds 60 gp and a letter, which names the man who would kill him."
  - name: The Foundling School
    members: goblins
    foes: [{creature: goblin}, {creature: goblin-chief}]
    who: goblin nurse
    want: "a human to teach their stolen child its own language, since it has outgrown the tunnels"
    offer: "the child itself, in a year, and until then a safe bed"
    meeting: "They hide something large behind them, and bite whoever looks."
    chief: "{person} wears the child's **first shoes** on a string, and will not really let it go."
    trace: "a row of notches climbs the wall, far above goblin height"
    doing: "sewing three coats into one"
  - name: The Prop Takers
    members: kobolds
    foes: [{creature: kobold}]
    who: kobold timberman
    want: "six sound beams, having burnt the props of their own roof"
    offer: "to bring down any one room on this floor, at a signal"
    meeting: "They beg the party to tread softly, and sling stones at anyone who shouts."
    chief: "{person} holds a **glass of water**, watches it for ripples, and has not slept for days."
    trace: "grit trickles from the roof into a row of cups"
    doing: "taking turns to hold up a lintel"
  - name: The Piper's Remnant
    members: rat-folk
    foes: [{creature: rat-folk}]
    who: deaf elder
    want: "a certain pipe broken, which once led all their kin into a river"
    offer: "to gnaw through any door on this floor, in an hour"
    meeting: "They search the party for instruments, and fall on anyone who whistles."
    chief: "{person} was spared by being **deaf**, and has stopped the ears of the young with wax."
    trace: "hundreds of small, empty beds are kept made"
    doing: "reciting the names of the drowned"
    sought: "A **boxwood pipe** lies in a skeleton's sleeve. Rats follow whoever plays it."
  - name: The Surety
    members: orcs
    foes: [{creature: orc}, {creature: orc-chief}]
    who: hostage prince
    want: "word of whether the treaty holds, for which they were left here as pledges"
    offer: "a token that any orc will honour once"
    meeting: "They stay behind a chalk line, as sworn, and kill whoever crosses it armed."
    chief: "{person} had the news **a year ago**: the war resumed, and nobody asked for them back."
    trace: "a chalk line crosses the floor, renewed so often that it stands proud"
    doing: "polishing the gifts that they were to take home"
  - name: The Pallbearers
    members: dead bearers
    foes: [{creature: skeleton}]
    who: chief mourner
    want: "the right tomb for the coffin that they carry, having been given wrong directions"
    offer: "the funeral plate, worth 80 gp, once it is put down"
    meeting: "They wait for the party to bare their heads, and attack those who do not."
    chief: "{person} carries a **staff tied with crape**, and points with it, having no tongue."
    trace: "a track is worn in the floor, two files wide"
    doing: "changing shoulders under a lead coffin"
    sought: "An **empty niche** has a name cut over it, and a wreath of wire."
    stays_in: true
  - name: The Last Shift
    members: dead labourers
    foes: [{creature: skeleton}]
    who: dead ganger
    want: "to hear the bell that ends the day's work"
    offer: "to dig or carry anything, until it rings"
    meeting: "They hand each stranger a tool, and treat whoever drops it as a shirker."
    chief: "{person} has an **hourglass** that was cracked in the fall, and has never run out."
    trace: "one heap of rubble has been moved so often that its stones are round"
    doing: "passing empty baskets along a line"
    sought: "A **handbell** hangs on a nail, with its clapper tied up in rag."
    stays_in: true
  - name: The Lower Parish
    members: pale folk
    foes: [{creature: pale-folk}]
    who: pale matchmaker
    want: "a husband or wife from above, since they are all cousins"
    offer: "a dowry of 100 gp in old coin, and kinship"
    meeting: "They feel each stranger's face and teeth, and turn ugly if laughed at."
    chief: "{person} keeps the **family tree** in knots, and it has become a ball."
    trace: "a wedding dress of cobweb hangs ready"
    doing: "working out who is least related to whom"
    stays_in: true
  - name: The Rookery
    members: crow-folk
    foes: [{creature: crow-folk}]
    who: keeper of last words
    want: "the dying words of someone important, to add to their collection"
    offer: "the last words of anyone who has died on this floor, in the voice"
    meeting: "They cry for help in dead men's voices, and rob whoever comes running."
    chief: "{person} knows **four hundred deaths** by heart, and has no other conversation."
    trace: "black feathers drift over a row of picked helmets"
    doing: "teaching a fledgling to scream properly"
  - name: The Subsidence
    members: mole-folk
    foes: [{creature: mole-folk}]
    who: mole surveyor
    want: "to know what stands overhead, since they mean to dig it away next week"
    offer: "a tunnel to anywhere within a bowshot, in three days"
    meeting: "They sniff the party's boots, and drag under anyone who stamps."
    chief: "{person} has a **model of the world** in clay, which ends at the grass roots."
    trace: "fresh earth is heaped in cones"
    doing: "tasting soil from a row of pots"
  - name: The Spared
    members: cultists
    foes: [{creature: cultists}]
    who: cupbearer
    want: "to learn why the poison that took the rest of their sect did not take them"
    offer: "the goods of sixty dead, worth 70 gp, and a flask of what is left <endure 2d6>"
    meeting: "They offer a drink, sincerely, and take refusal as a judgement on them."
    chief: "{person} **watered the last jug**, out of fear, and lets the others think themselves unworthy."
    trace: "sixty pairs of sandals stand in rows"
    doing: "laying a table for many more than are here"
    tone: dark
  - name: The Spawning Run
    members: frog-folk
    foes: [{creature: frog-folk}]
    who: frog pilgrim
    want: "the way to the pond where they were hatched, which this place was built on"
    offer: "to fetch anything from under water, and to wake the party at any danger"
    meeting: "They keep walking in a straight line, and spear what will not step aside."
    chief: "{person} carries a **jar of the old mud**, and sniffs it at each turning."
    trace: "wet handprints climb one wall, all in the same direction"
    doing: "pressing themselves against the wall, in turn"
    sought: "One **flagstone** is wet. Under it are a foot of black water and a living lily."
  - name: The Laughing Aunts
    climates: [mild, hot]
    members: hyena-folk
    foes: [{creature: hyena-folk}]
    who: hyena-folk pack mother
    want: "the oldest bone in this place, for the marrow of memory"
    offer: "to taste any three bones, and tell what each owner last saw"
    meeting: "They circle and giggle, and respect the first who hits back."
    chief: "{person} has **eaten a scholar**, and speaks in his voice when she is tired."
    trace: "split bones are heaped by age"
    doing: "cracking a thigh bone and passing it round"
    sought: "A brown **thigh bone** is wedged in a crack, tagged with the name of {founder}. Hyena-folk would prize it."
  - name: The Cold Clutch
    climates: [mild, hot]
    members: lizard-folk
    foes: [{creature: lizard-folk}]
    who: lizard-folk egg warden
    want: "firewood, since their eggs are cooling"
    offer: "a day's service for each mule load"
    meeting: "They are sluggish, and talk to gain time to warm up."
    chief: "{person} lies **curled round nine eggs**, and will not rise for anything but a threat to them."
    trace: "a bed of warm ashes covers half the floor"
    doing: "heating stones and carrying them to and fro"
  - name: The Ring
    members: mushroom-folk
    foes: [{creature: mushroom-folk}]
    who: mushroom elder
    want: "dead bodies to plant, and they can wait"
    offer: "a puff of spores for each, which lets the party share thoughts for a day"
    meeting: "They puff a greeting, which is felt as a childhood memory, and attack only fire."
    chief: "{person} grows from a **dead knight**, and has kept some of his manners."
    trace: "the air is hazy with spores, and tastes of bread"
    doing: "standing cap to cap, thinking"
  - name: The Assessors
    tone: comic
    members: dwarves
    foes: [{creature: dwarves}]
    who: dwarf bailiff
    want: "the builders' unpaid bill settled, and will take 200 gp or proof that it was paid"
    offer: "to open any door or disarm any trap, for 5 gp"
    meeting: "They ask whether the party are the heirs, and hold anyone who says yes."
    chief: "{person} carries the **original invoice**, on slate, with interest down both sides."
    trace: "the best stones have been numbered for removal"
    doing: "weighing a doorstep"
    sought: "A slate **receipt** lies face down on the floor. It shows that {founder} paid the dwarves in full."
  - name: The Dining Club
    tone: dark
    members: ghouls
    foes: [{creature: ghouls}, {creature: ghouls, but: [leader, speaks]}]
    who: well-born ghoul
    want: "a corpse of great age, whom they can smell and cannot touch"
    offer: "safe passage, and half their hoard"
    meeting: "They sniff the party over, let the healthy pass, and fall on anyone who is badly hurt."
    chief: "{person} keeps a **cellar book** of the dead, with years and tasting notes."
    trace: "a shroud has been spread as a cloth, and set with probes and picks"
    doing: "carving a leg, very thin"
    sought: "A **lead urn** the weight of a child is ringed with salt, which ghouls cannot cross. It holds {name}, in honey."
  - name: The Broken Company
    tone: comic
    members: mercenaries
    foes: [{creature: mercenaries}, {creature: captain}]
    who: mercenary captain
    want: "a way out of their contract, which ends if anyone serves them a meal and says *dismissed*"
    offer: "a week's service to whoever finds the clause, in an hour's reading"
    meeting: "They read out the clause under which they must attack anyone in their chief's room with a weapon drawn."
    chief: "{person} was hired to **hold this room** by a man who has since died, and the term was left blank."
    trace: "a contract is nailed to the wall, black with thumb marks"
    doing: "going through the small print again"
  - name: The Far Gallery
    members: ant-folk
    foes: [{creature: ant-folk}]
    who: ant-folk forager
    want: "a pound of sugar or honey, having lost the scent of their queen for good"
    offer: "to carry up to a ton, for a week"
    meeting: "They feel the party all over, and attack only those who smell of vinegar or smoke."
    chief: "{person} has begun to say **I**, and is frightened by it."
    trace: "crumbs, seeds and coins are stacked in separate cones"
    doing: "passing one drop of honey from mouth to mouth"
  - name: The Stranded
    members: fish-folk
    foes: [{creature: fish-folk}]
    who: fish-folk navigator
    want: "to be carried, wet, to any river or shore"
    offer: "200 gp in coral, paid on arrival"
    meeting: "They level tridents, and gasp out a demand for water."
    chief: "{person} lives in a **barrel**, and still keeps the tide table."
    trace: "wet weed has been hung on every wall"
    doing: "pouring jugs over each other in turn"
    stays_in: true
  - name: The Dyers
    tone: dark
    members: redcaps
    foes: [{creature: redcap}]
    who: eldest redcap
    want: "fresh blood for their caps, and it need not be the party's"
    offer: "a day's peace to anyone who gives a cupful <1d4>"
    meeting: "They clatter up in iron boots, ask once for blood, and take it if refused."
    chief: "{person} has a **cap gone nearly brown**, and will die in three days if it is not wetted."
    trace: "small red caps drip from a line"
    doing: "wringing out their hats"
  - name: The Undersigned
    tone: comic
    members: imps
    foes: [{creature: imp}]
    who: imp notary
    want: "one more signature, to make up their quota and go home"
    offer: "any one thing that costs up to 100 gp, for which the ninth clause takes the signer's shadow"
    meeting: "They hand out a free sample, which is a perfect and harmless pear, and flee from a fight."
    chief: "{person} has **lost the master copy**, so that none of their contracts binds, and is terrified that this will get out."
    trace: "the air smells of sulphur and sealing wax"
    doing: "sharpening quills and pricking their thumbs to test them"
  - name: The Relief Column
    members: clockwork soldiers
    foes: [{creature: clockwork-soldier}]
    who: clockwork ensign
    want: "winding, since each must wind the next and they are losing time"
    offer: "an hour's obedience from one of them, for each ten minutes at its key"
    meeting: "They advance in step on anyone armed, and each round one in six stops dead."
    chief: "{person} speaks from a **pinned cylinder** of forty phrases, and cannot reach its own key."
    trace: "drops of oil mark the floor at even paces"
    doing: "winding one another, in a ring"
  - name: The Cast-Offs
    members: shadows
    bodiless: true
    foes: [{creature: shadow}]
    who: queen's shadow
    want: "people to belong to"
    offer: "to serve as second shadows and spy round corners, until sunlight touches them"
    meeting: "They fall in behind the party's own, and attack if they are refused."
    chief: "{person} still wears the **outline of a crown**, and will attach only to someone with a title."
    trace: "the walls are darker than the lamps can account for"
    doing: "acting out old quarrels on the wall"
  - name: The Ferry Party
    members: drowned dead
    foes: [{creature: drowned-dead}]
    who: drowned ferryman
    want: "their fares, a coin each, put in their mouths by a living hand"
    offer: "one errand under any water, before they lie down for good"
    meeting: "They hold out wet palms, and grip whatever is put in them."
    chief: "{person} **overloaded the boat**; if the others are told, they turn on their chief."
    trace: "the floor is always wet, in the shape of feet"
    doing: "sitting in two rows, and swaying"
  - name: The Chain Merchants
    tone: dark
    members: slavers
    foes: [{creature: slaver}, {creature: bandit-chief}]
    who: slave dealer
    want: "six captives, before a buyer comes at the new moon"
    offer: "50 gp a head"
    meeting: "They pour drugged wine <endure: sleep for an hour>, and look at the party's teeth."
    chief: "{person} was **sold as a child**, and lets go anyone who asks who sold her."
    trace: "a long empty chain runs through rings along the wall"
    doing: "fitting collars with rag, so as not to mark the goods"
  - name: The Bear's Guests
    members: berserkers
    foes: [{creature: berserker}]
    who: berserker elder
    want: "a month's food brought, so that they can stay where they hurt nobody they love"
    offer: "to be pointed at an enemy, once"
    meeting: "They beg the party, through their teeth, to speak softly; a shout sets them off."
    chief: "{person} has gone **ninety days without rage**, and keeps the count on his arm."
    trace: "shields with bitten rims are stacked out of reach"
    doing: "breathing slowly and carding wool"
    stays_in: true
  - name: The Long Experiment
    members: alchemists
    foes: [{creature: alchemist}, {creature: hedge-wizard}]
    who: master alchemist
    want: "a scraping from the oldest stone in this place"
    offer: "two flasks of acid <1d8: if thrown>, and a draught that restores 1d8 hit points"
    meeting: "They warn the party back, and throw acid at anyone who comes on."
    chief: "{person} has **turned one hand to lead**, and regards it as half way."
    trace: "glass tubes run round the walls, dripping green"
    doing: "bleeding a rat into a flask"
    sought: "One **black stone** in the floor is older than all the rest, and sweats. Alchemists would know it."
  - name: The Aldermen
    tone: comic
    members: wererats
    foes: [{creature: wererat}]
    who: wererat banker
    want: "respectability, and an introduction to a good family"
    offer: "a loan of up to 500 gp, at a tenth a month"
    meeting: "They appear as lost travellers, a little too well dressed, and bite if they are snubbed."
    chief: "{person} has a **chain of office** made of keys; one of them fits any town cellar, on 2 in 6."
    trace: "good furniture has been brought in, and gnawed"
    doing: "practising table manners from a book"
  - name: The Old Retinue
    members: wights
    foes: [{creature: wight}, {creature: wight, but: [greater]}]
    who: dead thane
    want: "their lord's name found, and spoken again in a hall of the living"
    offer: "an arm ring that sells for 60 gp, to each who swears to do it"
    meeting: "They ask whose people the party are, and attack those who have no answer."
    chief: "{person} recites the **lord's deeds** without cease, and has forgotten the name."
    trace: "shields hang in a row, with frost on their bosses"
    doing: "passing an empty horn"
    sought: "A rotted **shield** has a name inside its rim: {name}, lord of the Old Retinue."
  - name: The Night Market
    tone: comic
    members: trolls
    foes: [{creature: trolls}]
    who: troll trader
    want: "new things to taste, such as glass, silk or a map"
    offer: "10 gp for each new taste, and to sell any common gear at the usual price, bitten"
    meeting: "They lick the party's goods, offer half the usual price, and eat anyone who haggles twice."
    chief: "{person} has **eaten the scales**, and now weighs things by hand, quite honestly."
    trace: "wares are spread on hides, each with a bite out"
    doing: "stocktaking, and chewing"
  - name: The Jilted
    tone: dark
    members: vampire's thralls
    foes: [{creature: vampire-thrall}]
    who: first thrall
    want: "their master back, or another like him"
    offer: "to tell this dungeon's secret, which he told them"
    meeting: "They bare their necks, and turn savage when refused."
    chief: "{person} keeps his **ashes in a jug**, and adds blood each night, to no effect; they flee if it is spilt."
    trace: "every bright surface has been covered with cloth"
    doing: "brushing an empty coat"
  - name: The Vacant Order
    members: empty suits of armour
    foes: [{creature: empty-armour}]
    who: empty grand master
    want: "bodies, on loan, to feel the weather again"
    offer: "to be worn as plate armour for a day, after which the wearer must argue to be let out <resist: stay in another day>"
    meeting: "They open their visors and wait, and attack only if struck."
    chief: "{person} **rattles** with the bones of the last borrower, who would not give it back."
    trace: "sand and oily rags lie about in heaps"
    doing: "scouring each other's backs"
  - name: The Sleepers' Regents
    members: serpent-folk
    foes: [{creature: serpent-folk}]
    who: serpent-folk regent
    want: "the date, and to know whether their empire is still there; the truth sends them back to sleep"
    offer: "to name the powers of any magic item"
    meeting: "They take the party for strayed slaves, and seize anyone who cannot name an owner."
    chief: "{person} has **guessed the truth**, and would pay 200 gp to keep it from the others."
    trace: "whole shed skins hang on pegs, with the faces on"
    doing: "calculating an eclipse that happened long ago"
  - name: The Three Bellies
    tone: comic
    members: ogres
    foes: [{creature: hill-ogre}]
    who: ogre mother
    want: "a cook, since they have eaten the last"
    offer: "to break down any door or wall for whoever cooks them one good dinner"
    meeting: "They ask which of the party is the food, and choose for themselves after a minute."
    chief: "{person} has grown **too wide for the way out**, and pretends to like it here."
    trace: "a cauldron has been licked until it shines"
    doing: "looking at the pictures in a cookery book"
  - name: The Gutter Saints
    tone: comic
    members: gargoyles
    foes: [{creature: gargoyle}]
    who: eldest gargoyle
    want: "a roof to sit on, with a view and its owner's leave"
    offer: "to watch any place, unsleeping, for a year"
    meeting: "They pose as carvings, comment on the party, and drop on anyone with a chisel."
    chief: "{person} has a **dry throat** from a century without rain, and does one favour for each bucket poured through."
    trace: "claw marks pit every ledge"
    doing: "holding a contest of keeping still"
  - name: The Likenesses
    members: shape-stealers
    foes: [{creature: shape-stealer}]
    who: shape-stealer
    want: "a life to step into, whose owner has finished with it"
    offer: "to stand in for anyone, at a trial or a wedding"
    meeting: "They arrive in the party's own faces, and attack anyone who is found alone."
    chief: "{person} has **forgotten its own face**, and pays 50 gp for any portrait, in case that is it."
    trace: "clothes of every rank hang on a line"
    doing: "practising one another's walks"
  - name: The Oath-Bound
    members: skeleton knights
    foes: [{creature: skeleton-knight}]
    who: dead marshal
    want: "to be beaten fairly, one at a time"
    offer: "their hoard, a share for each defeat, and they stop at first blood"
    meeting: "They salute, and offer the choice of weapons."
    chief: "{person} has **tried to lose** for three hundred years, and is too proud to do it badly."
    trace: "a tilting ground has been marked out on the floor with ribs"
    doing: "tilting at one another on foot"
  - name: The Sting Sisters
    climates: [mild, hot]
    members: scorpion-folk
    foes: [{creature: scorpion-men}]
    who: scorpion queen
    want: "a clever enemy for their queen to eat, so that the brood is clever"
    offer: "a truce, and three doses of blade venom <endure 2d6: once a dose>"
    meeting: "They ask what is born armed and dies in a ring of fire, and try to carry off whoever answers *a scorpion*."
    chief: "{person} is **heavy with eggs**, and has so far eaten only fools."
    trace: "dry husks of themselves stand about like armour"
    doing: "milking their tails into a cup"
  - name: The Moon's Prisoners
    members: wolfbrothers
    foes: [{creature: wolfbrothers}]
    who: pack elder
    want: "somebody to lock them in at each full moon, and let them out after"
    offer: "to track anything, on the other twenty-five nights"
    meeting: "They ask, urgently, how old the moon is, and attack only when it is full."
    chief: "{person} holds the **keys to all their chains**, and swallows them once a month."
    trace: "strong chains are bolted to the floor, and padded"
    doing: "testing each other's shackles"
  - name: The Preserved
    members: mummies
    foes: [{creature: mummy}]
    who: embalmed chancellor
    want: "their jars back, which a looter dropped"
    offer: "one blessing, whose bearer is left with 1 hit point by the next blow that would kill"
    meeting: "They accuse the party of theft, and attack unless it turns out its packs."
    chief: "{person} has **somebody else's heart**, and has started to be kind."
    trace: "the air is sharp with natron and resin"
    doing: "rewinding one another"
    sought: "A looter's sack holds **four stone jars** of dried organs, worth 80 gp. The mummies can smell them."
  - name: The Evicted
    members: demons
    foes: [{creature: lesser-demon}]
    who: demon foreman
    want: "the ring that binds them here rubbed out, which takes a mortal thumb"
    offer: "one task each, honestly done, before they go home"
    meeting: "They ask softly, and attack when they have been refused twice."
    chief: "{person} was summoned to **answer one question**, and the summoner died before asking it."
    trace: "the floor is scorched with pacing"
    doing: "playing cards for one another's names"
    stays_in: true
    sought: "A **chalk ring** a yard across binds the demons to this floor. Whoever rubs it out is scorched <1d6>."
  - name: The Bridge Guild
    tone: comic
    members: cave trolls
    foes: [{creature: cave-trolls}]
    who: troll toll-keeper
    want: "to be led to a real bridge, having lost theirs"
    offer: "free passage for life, and half their hoard"
    meeting: "They lay a plank on the floor, and demand 10 gp a head or a goat to cross it."
    chief: "{person} is **growing back from a head**, and gives orders from a basket."
    trace: "a toll board lists prices for goats"
    doing: "building an arch, which falls down"
  - name: The Coven in Exile
    tone: dark
    members: hags
    foes: [{creature: hag}]
    who: eldest hag
    want: "a firstborn, or the promise of one, which they will collect"
    offer: "a true answer to any one question"
    meeting: "They greet each of the party by a childhood name, and curse the first to draw steel <resist: fail the next save>."
    chief: "{person} has the coven's **one good eye**, and lies about what it sees; the others would turn on her if told."
    trace: "jars of small, labelled voices line the wall"
    doing: "unpicking somebody's luck from a shirt"
  - name: The Last Audience
    members: spectres
    bodiless: true
    foes: [{creature: spectre}]
    who: dead tragedian
    want: "to hear the end of a play that was cut short by their deaths"
    offer: "to haunt any one person out of house and home, within a week"
    meeting: "They hiss for silence, and attack anyone who speaks again without standing to declaim."
    chief: "{person} knows every part but the **last speech**, and will accept any in which somebody dies."
    trace: "the cold comes in rows"
    doing: "applauding, without a sound"
  - name: The Labyrinth Keepers
    tone: comic
    members: minotaurs
    foes: [{creature: minotaur}]
    who: minotaur surveyor
    want: "a design for a better maze, since this place is insultingly easy"
    offer: "to lead the way to any room"
    meeting: "They give the party a count of one hundred, and then hunt it; anyone still free in an hour is a guest."
    chief: "{person} is **lost without walls**, and has never dared go outside."
    trace: "balls of confiscated string are heaped in a corner"
    doing: "arguing over a plan scratched with a horn"
    stays_in: true
  - name: The Slow Masons
    members: stone giants
    foes: [{creature: stone-giant}]
    who: stone giant carver
    want: "their grandmother, who was quarried by mistake and built into this place"
    offer: "to move any wall, and a gem that sells for 500 gp"
    meeting: "They take a full minute to notice the party, and mind being hurried."
    chief: "{person} has found **one of her ears**, and talks into it."
    trace: "the roof has been scooped out to make headroom"
    doing: "stroking the walls, and listening"
    sought: "One **block** in the wall has a giant's sleeping face. Two hours with picks frees it, and brings down grit <dodge 1d6>."
  - name: The Faculty
    tone: dark
    members: mind-eaters
    foes: [{creature: mind-eater}]
    who: mind-eater provost
    want: "a memory that none of them has tasted, which the giver loses for good"
    offer: "to cut out any grief, or put in any language"
    meeting: "They go through the party's thoughts, and take by force what is not offered."
    chief: "{person} is **full of other people's childhoods**, and sometimes cries for a mother."
    trace: "vacant, well-fed people sit along the wall, and will follow anyone who takes their hands"
    doing: "feeding on a bound scholar, who is past saving"
  - name: The Circuit Judges
    members: devils
    foes: [{creature: devil}]
    who: devil advocate
    want: "a soul that absconded into this place, and a mortal to serve the writ"
    offer: "to lift any one curse, or void any one bargain"
    meeting: "They warn that any promise made before them is binding, and attack whoever breaks one."
    chief: "{person} has **never lost a case**, and longs to."
    trace: "iron deed boxes glow dull red along the wall"
    doing: "taking a statement from a skull"
    sought: "The soul of **{name}**, a swindler, glows in a corked bottle. It offers 1,000 gp, which it has not got, to be hidden from the devils."
  - name: The Banked Fire
    members: fire giants
    foes: [{creature: fire-giant}]
    who: fire giant smith
    want: "a metal that they cannot melt, such as that of any magic weapon"
    offer: "a suit of plate that fire cannot harm, or to destroy any cursed thing"
    meeting: "They demand to see the party's weapons, and snap any that are not magical <struggle: lose it>."
    chief: "{person} is **going out**, hides the grey patches with soot, and yields if threatened with water."
    trace: "the walls tick with heat"
    doing: "taking turns to breathe on an ingot"
  - name: The Long Table
    tone: dark
    members: vampires
    foes: [{creature: vampires}]
    who: vampire dowager
    want: "an invitation, in writing, to any house at all"
    offer: "a scandal, with proofs, that any one ruler would pay 1,000 gp to bury"
    meeting: "They are charming, stand between the party and the way out, and feed if they are refused."
    chief: "{person} has had **nothing but rats** for sixty years, and her manners are near their end."
    trace: "boxes of earth are made up with clean sheets"
    doing: "dressing for a dinner to which nobody has asked them"

# Why two groups are at odds. The `prize` is told in the room of {a}'s chief. If both are alive, they are `talking`.
dungeon_quarrels:
  - {when: talking, text: "{a} hold a hostage from {b}, who will give half their hoard to have her back.", prize: "**{name}**, a hostage from {b}, is tied to a ring in the floor. She has overheard where the hoard here is kept."}
  - {text: "{a} have carried off the standard of {b}, who will join one fight beside anyone who brings it home.", prize: "The **standard** of {b} is nailed to the floor, to be trodden on."}
  - {when: talking, text: "{a} and {b} each believe that the other killed their envoy. Both envoys have eloped, and either side would pay 50 gp for the truth.", prize: "A **note** from two eloping envoys, one of them from {b}, has slipped unread behind the chief's seat.", tone: comic}
  - {text: "{a} are tunnelling towards {b}, and will break through in three days. One side pays diggers 2 gp a day, and the other would give 60 gp for the news.", prize: "A **heap of fresh spoil** is hidden under hides, with a plan of the quarters of {b}."}
  - {when: talking, text: "{a} sold {b} a map that got three of them killed. The buyers want blood or 100 gp, and the sellers would pay a go-between 30.", prize: "The **true map**, of which {b} were sold a bad copy, shows every trap on this floor."}
  - {text: "{a} take 80 gp from {b} every new moon. The payers would rather spend the next on hired swords.", prize: "A **tally** of tribute from {b} shows that the chief keeps back a third. Shown it, the guards walk out."}
  - {text: "{a} have the only copy of a treaty with {b}, and keep finding new clauses in it. Their victims would pay 50 gp to see it, and then attack.", prize: "The **treaty** with {b} is kept in a tube, and turns out to be blank."}
  - {when: talking, text: "{a} are sheltering a traitor from {b}, who offer 70 gp for him alive.", prize: "**{name}**, an unarmed turncoat from {b}, eats alone. For 20 gp he tells where both sides keep their hoards."}
  - {text: "{a} have stolen the bones of the first chief of {b}, and smash one for each trespass. The owners would give half their hoard for the rest.", prize: "The **bones** of the first chief of {b} hang in a net, with a hammer beside them."}
  - {when: talking, text: "{a} mean to smoke out {b} in two days. They offer 30 gp to whoever lights the straw, and their victims would pay 60 to know.", prize: "**Wet straw and sulphur** are stacked ready for use against {b}; once lit, they empty any room for a day."}
  - {text: "{a} and {b} each own half of a silver mask, which sells for 300 gp whole and 20 in halves. Each offers 100 gp for the other half, and pays 50.", prize: "**Half a silver mask** lies under the chief's pillow; the chief of {b} wears the rest."}
  - {text: "{a} keep {b} from rest with a gong, beaten at odd hours. The sufferers will give half their hoard for silence.", prize: "A **gong** hangs here, with a rota for beating it at {b}. Two can carry it.", tone: comic}
  - {text: "{a} have challenged {b} to settle things by champions, and neither has anyone willing. Both will pay 60 gp for a stand-in, to first blood.", prize: "The **stakes** for a duel with {b} are held here: two bags, both secretly full of gravel.", tone: comic}
  - {when: talking, text: "{a} have invited {b} to a feast of peace tomorrow, and mean murder. The guests suspect it, and offer 20 gp a head to go in their place.", prize: "**Garlands** for a feast with {b} lie ready, with a knife tied under each."}
  - {when: talking, text: "{a} are raising a foundling whom {b} found first. Both love her, and either would join one fight beside those who take its part.", prize: "**{name}**, a foundling of five claimed by {b}, sleeps in a drawer. She would like to live with both, and both would agree."}
  - {text: "{a} have moved their boundary with {b} in the night. Both will accept a stranger's ruling: the winner pays 40 gp, and the loser never parleys again.", prize: "The old **boundary stone** of {b} is hidden under a blanket, and proves the cheat."}
  - {text: "{a} owe {b} 200 gp for help in a bad winter, and deny it. The creditors offer a quarter to whoever collects.", prize: "A **note of debt** to {b}, stolen back, is kept under the chief's seat. Faced with it, the chief gives up the hoard."}
  - {when: talking, text: "{a} have a spy among {b}, who are about to punish the wrong one. Proof would win their help in one fight.", prize: "**Reports** from a spy among {b} are on a spike, carelessly signed *{name}*."}
  - {text: "{a} have been leaving meat to lead wandering beasts to {b}, who have lost two sentries and would pay 40 gp to know why.", prize: "A **bucket of bait** stands by a chalk plan of the way to {b}; a trail of it draws the next wanderers."}
  - {text: "{a} and {b} both claim to be the heirs of {founder}. Either will give the run of its rooms to those who bring it proof, true or not.", prize: "A **pedigree** meant to confound {b} is being forged here. The heir's name is still blank."}
  - {when: talking, text: "{a} took the only healer from {b}, whose chief is now ailing. A loan of her would buy peace, and 50 gp for the go-between, but nobody will ask.", prize: "**{name}**, a healer taken from {b}, restores 1d6 hit points to anyone who will carry her message home."}
  - {text: "{a} know the true name of the chief of {b}, and use it to extort favours. They keep forgetting it, and the victim would pay 80 gp for their slate.", prize: "A **slate** reads *{name}*: the true name of the chief of {b}, who must grant one request to whoever speaks it."}
  - {text: "{a} plan to undermine {b} in three days, which would bring down both chiefs' rooms. Either would pay 50 gp for the warning.", prize: "**Wedges and a sledge** lie on a plan for undermining {b}; ten minutes' study shows that it would kill both sides."}
  - {text: "{a} blame {b} for thefts that are the work of a rat. War is two days off, and either would pay 40 gp for the goods.", prize: "A **rat's nest** under the chief's own bed holds the spoons and buttons that {b} are said to have stolen."}
