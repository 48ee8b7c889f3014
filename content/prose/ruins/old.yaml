ruins:
  - when: old
    landmark: "Nothing stands above knee height except the **doorframes**, upright among the {plants}, each with its door still hung and latched."
    cause: "The people of {here} shut a guest out in a storm, and lost their walls."
    occupant: "A drenched traveller knocks at each door after dark, wanting to be asked in just once."
    treasure: "Picked clean, but for a {brass|bone} knocker that nobody indoors can bear to ignore."
    secret: "The traveller is the storm. Whoever seats and feeds it may choose the weather for one day each year."
    tale: "Children are told that anyone who steps round a door at {here}, instead of through it, will never be dry again."
  - when: old, not steading, not lair
    landmark: "Only the **chimneys** stand, in a waste of {plants}. Each has a stork's nest on top, and each nest is lined with baby clothes."
    cause: "No child was born at {here} for sixty years, and the last couple locked up."
    occupant: "The storks have a backlog to deliver, and will press an infant on anyone who stands still."
    treasure: "Long since stripped, though the nests hold five silver rattles at 15 gp each."
    secret: "A stork was shot here and nailed up inside a flue. Bury it, and the deliveries stop."
    tale: "Childless couples picnic at {here}, and everyone knows somebody whose cousin came home with twins."
    rumour: "You can hear babies crying in the chimneys at {here}."
    truth: true
  - when: old, small
    to: living
    landmark: "A farmhouse has sunk to a green hump, but its **grindstone** still turns in the yard, with nobody at the handle."
    cause: "The people of {here} insulted their household goblin with a gift of trousers."
    occupant: "The goblin has been sharpening one knife ever since. He wants the address of the descendants."
    treasure: "Nothing but the knife, worn needle-thin, which cuts any cloth or leather at a touch."
    secret: "The family lives at {there}, {way}. He means only to take the trousers in, and thank them."
    echo: "A family descended from {here} posts a watch every night against a goblin with a knife."
    tale: "When the knife at {here} is sharp enough, they say, the goblin will come for the family."
  - when: old
    landmark: "Foundations of {material} lie in the shape of a **game board**, with squares ten feet wide. Stone pieces stand about, waist-high and mossy."
    cause: "The people of {here} began a game against a stranger and neglected everything else."
    occupant: "The stranger, a patient heron-headed person, is waiting for someone to make the next move."
    treasure: "The stakes lie untouched beside him: 500 gp, and a jar holding the players' good luck."
    secret: "He has been one move from losing for a century. The winning piece was taken for a {gatepost|trough}, and lies nearby."
    tale: "Locals say that Death plays at {here}, and that nobody in the district can die on his turn."
  - when: old, not small
    landmark: "A **gallows** with room for twelve is the only thing left standing in the market place. Its ropes look new."
    cause: "{here} hanged one witch, then her accusers, then theirs, until too few were left."
    occupant: "The ropes creep after anyone who is accused aloud of anything, however small."
    treasure: "Looters quarrel and die here, so their packs remain, with 280 gp among them."
    secret: "A rope goes slack for ever when someone confesses to it freely. A tamed one ties itself on command."
    tale: "'Save it for {here}' is what local people say to a child who tells tales."
    rumour: "A witch still lives at {here} and hangs trespassers with her own hands."
    truth: false
  - when: old, small
    landmark: "A ring of **apple trees** marks a vanished house. The fruit is black, and the {beasts} leave it where it falls."
    cause: "The household of {here} poisoned a rich lodger and used the same pot for supper."
    occupant: "An apothecary's apprentice is picking with tongs, and wants someone else to climb."
    treasure: "The house is picked bare. An apple brings a day of deathlike sleep, and sells for 10 gp."
    secret: "Nobody died. They were all buried asleep, one under each tree, and the lodger wears a 300 gp chain."
    tale: "Seven died at one supper at {here}, the story goes, and not one of them went stiff."
  - when: old
    to: wild
    landmark: "Cellar holes lie open among the {plants}. In the midst stands a **stone kennel**, with a chain as thick as a thigh leading into it."
    cause: "{here} bought a guard beast so good that nobody could get home."
    occupant: "A two-headed hound, grey and stiff, wants to be told that it has done well."
    treasure: "Within the chain's reach nothing has been looted: plate and coin worth 420 gp."
    secret: "It stands down for a whistle, which the dealer dropped at {there}, {way}, as he ran."
    echo: "A bone whistle with two mouthpieces lies in the {ground}, tagged 'For the buyer at {here}'."
    tale: "Youths prove themselves at {here} by touching the worn circle where the chain ends."
    rumour: "The hound of {here} died last winter, and the place lies open."
    truth: false
  - when: old
    landmark: "Tumbled walls enclose a patch of **night** about sixty paces across. Stars show in it at noon, and owls come from miles around."
    cause: "A bridegroom at {here} wished that the night would never end."
    occupant: "A vampire has retired here to garden. She wants seeds, and only a little blood."
    treasure: "Looted by lantern long ago; her moonflowers cure sunstroke and madness, and fetch 25 gp each."
    secret: "The couple are still asleep in a buried room. Waking them brings the dawn, as the vampire knows."
    tale: "Lovers slip off to {here} because nothing done there counts as happening on any particular day."
  - when: old, not small
    to: living
    landmark: "Streets of cellars surround a **plinth** bearing two bronze feet. Every stone worth carrying has been carted off."
    cause: "The founder's statue at {here} climbed down and gave orders until everybody left."
    occupant: "The statue crawls about on its knees, planning improvements. It wants citizens, and its head."
    treasure: "Only the statue itself: 600 gp of bronze, which objects."
    secret: "Its head is a cooking pot at {there}, {way}. Reunited, it can say where the town chest is buried."
    echo: "A bronze cauldron with ears, salvaged from {here}, mutters about drainage whenever it boils."
    tale: "Lazy children are told that the Founder will come from {here} and find them something to do."
    rumour: "A headless bronze man at {here} forces travellers to lay pavement."
    truth: true
  - when: old, small
    landmark: "One **hearth** stands in the open with a peat fire burning in it. Passers-by have left fuel stacked alongside, and the house is long gone."
    cause: "The last tenant of {here} stepped out, asking a stranger to mind the fire."
    occupant: "Whoever fed the fire last cannot leave until someone else does. At present it is a {tinker|bishop}."
    treasure: "Nothing remains but the current minder's pack, and promises of up to 100 gp."
    secret: "Letting it die frees everyone, and also hatches a wyrm's egg that its smoke has been keeping dormant."
    tale: "Local mothers teach that at {here} you may warm your hands but must keep them in your pockets."
  - when: old
    landmark: "The ruins lie under a crust of **white droppings** a yard thick. At dusk a column of bats rises from the old storehouse."
    cause: "{here} was left by will to its bats, and the courts upheld it."
    occupant: "The bats' lawyer, fourth of her line, lives in a hut and sells digging licences."
    treasure: "The rooms are stripped, but the muck is worth 5 gp a cartload to farmers."
    secret: "The estate has earned 1,500 gp. It passes to any heir who can hang upside down overnight in the storehouse."
    tale: "The old mistress of {here} is supposed to have become a bat, and to check the accounts yearly."
    rumour: "The richest landowner in these parts hangs by its feet at {here}."
    truth: true
  - when: old, not steading, not lair
    to: living
    landmark: "Low walls of {material} are covered in **handprints**, burnt in, all reaching towards one bricked-up oven."
    cause: "{here} hid its bread in a famine, and the starving came through the walls."
    occupant: "Thirty famished ghosts spoil all rations carried past. One hot loaf, freely given, lays one ghost."
    treasure: "Nobody has dared open the oven, which holds the profits: 350 gp."
    secret: "The oven also holds a bin that refills with flour. Its key is an heirloom at {there}, {way}."
    echo: "A family that came from {here} owns a floury key, and is never full however much it eats."
    tale: "People still throw a crust towards {here} before a journey, without quite knowing why."
  - when: old, small
    landmark: "A **stone stair** climbs fourteen steps from a bed of {plants} and stops. The treads are worn in the middle, and free of dust."
    cause: "The ground floor of {here} burned, and the upper floor declined to fall."
    occupant: "An old lady lives in the invisible upstairs. She lets rooms, to quiet people only."
    treasure: "Below, nothing. Above, unseen until you step off the stair, furnishings worth 200 gp."
    secret: "Nobody upstairs ages or can be found by magic. Her other lodger is a {deposed king|famous murderer}."
    tale: "A boy once ran up the stair at {here} for a dare, they say, and came down thirty years later with jam on his face."
    rumour: "Slops fall out of the empty air at {here} every morning."
    truth: true
  - when: old, river
    landmark: "A **mill wheel** turns on a dry bank, a bowshot from {river}. The ruins around it have wharves that face only grass."
    cause: "{here} cursed the river once too often, and the river moved."
    occupant: "The ghost of the old channel still flows here, and drowns sleepers. It wants an apology passed on."
    treasure: "Picked clean above; a barge with 310 gp of tin lies under the dry bed."
    secret: "Boats float on the ghost water by moonlight, and it runs to wherever the river went a century ago."
    tale: "Boatmen always thank {river} aloud, and point at {here} if asked why."
  - when: old, not steading, not lair
    landmark: "Every remaining wall is riddled with **arrows**, thousands of them, all on the same side. They have taken root and are in leaf."
    cause: "{here} felled a tree belonging to the elves, who replied once."
    occupant: "An elf forester comes to thin the crop. She considers the matter recent, and wants a culprit."
    treasure: "Household goods are long gone. A ripe arrow never misses an oathbreaker; 2d6 are ripe."
    secret: "She has found the lost tree alive, and the elves miscounted. She would pay 400 gp to keep that quiet."
    tale: "It was dark for a count of ten at {here}, the song says, and afterwards it was very quiet."
    rumour: "Arrows grow on the walls at {here}, free to anyone who picks them."
    truth: partly
  - when: old, not small
    to: living
    landmark: "Cracked **bathing pools** step down between the stumps of boarding houses. A heap of discarded crutches has rotted into a hillock."
    cause: "The healing spring at {here} began giving back the ailments it had taken."
    occupant: "A nymph, bloated with other people's gout, will take any disease from one who accepts two lesser ones."
    treasure: "Stripped, except for 180 gp in offerings at the bottom of the worst pool."
    secret: "She could empty herself into a certain marble basin, now a trough at {there}, {way}, and be well."
    echo: "Animals that drink from a marble trough, carted from {here}, shed their ailments into it as pebbles."
    tale: "A duke went to {here} with a cold, people say, and left with a wooden leg."
  - when: old, small
    landmark: "Two **graves** lie in the floor of a roofless cottage, on either side of the hearth. A third has been dug and never filled."
    cause: "Three brothers at {here} agreed that the last alive should have it all."
    occupant: "The winner, aged a hundred and seventy, dares not die and meet the others. He wants a mediator."
    treasure: "The whole inheritance: one good kettle, a goat's descendants and 12 gp."
    secret: "His brothers' ghosts just want a third for cards. He stays alive by a {pebble|button} under his tongue, which works for anyone."
    tale: "Of any pointless victory, local people say 'and so he got {here}'."
  - when: old
    landmark: "A round **pond** fills the place where the buildings stood. Paths lead into it from all sides, and gateposts stand along the rim."
    cause: "A wizard bought {here} and took it away, leaving a hole."
    occupant: "A dead letter-carrier wades in each morning and out again. He wants a forwarding address."
    treasure: "His bag, which nobody has got off him, holds bankers' drafts still good for 260 gp."
    secret: "The place lies in a bottle at the bottom, dropped as the wizard left. Everyone inside is alive, and tiny."
    tale: "On still nights you can see lit windows in the pond at {here}, very small and far down."
    rumour: "A whole drowned city lies under the pond at {here}."
    truth: partly
  - when: old, not steading, not lair
    to: ruin, not forgotten
    landmark: "Spoil heaps smother the old walls. A **tunnel mouth**, shored with bed-ends and doors, has 'NOT FAR NOW' cut above it."
    cause: "The people of {here} took to tunnelling towards a neighbour's cellar, and never came up."
    occupant: "Their pale descendants, two dozen strong, are still digging. They want candles and a bearing."
    treasure: "Nothing above ground. Below, they discard {garnets|opals} as rubble: 150 gp for a day's sifting."
    secret: "They are a yard short of a cellar at {there}, and nobody has told them it is a ruin."
    echo: "Picks tap behind a cellar wall, and a muffled voice asks if this is far from {here}."
    tale: "Every molehill in the district is greeted with 'Good morning, {here}'."
  - when: old, small
    landmark: "A **loom** stands in the rain among fallen beams. Its cloth runs out through the doorway and lies in mouldering folds for half a mile."
    cause: "A weaver at {here} set her loom going by itself and forgot the word to stop it."
    occupant: "The loom has used up all the wool and snatches at hair, rope and cloaks."
    treasure: "Locals cut off the good lengths. The newest yard always shows yesterday's chief event within twenty miles."
    secret: "The word is woven into the very first yard, at the rotten far end, under a {badger sett|wasps' nest}."
    tale: "The weaver of {here} went in to clear a tangle, they say, and is a stripe about two hundred yards along."
    rumour: "The cloth at {here} shows what will happen tomorrow."
    truth: partly
  - when: old
    landmark: "Broken walls stand among **stone sheep**, hundreds of them, all facing one way. Several have been built into the walls as corner blocks."
    cause: "A shepherd of {here} swore a false oath on the flock, and the living went with it."
    occupant: "A stone wolf has been stalking them at an inch a year, and has almost arrived."
    treasure: "Nothing portable is left, except a stone lamb that bleats at perjury."
    secret: "When the wolf bites, this month, all turn to flesh again, including those holding up the walls."
    tale: "Nobody can count the sheep at {here} twice alike, or stay awake trying."
  - when: old, not small
    landmark: "A **theatre** of turf benches survives among the rubble. The front rows are occupied by skeletons, leaning forward."
    cause: "A play at {here} was so gripping that the audience starved waiting for the last act."
    occupant: "The playwright's ghost paces backstage, stuck. Anyone who hears the first four acts cannot leave either."
    treasure: "The audience still wears 450 gp in jewels. Looters who forgot earplugs sit in row six."
    secret: "Any ending will do, if acted with conviction. The finished script is worth 800 gp to a company."
    tale: "Everyone knows how the play at {here} begins, and it is bad manners to say."
    rumour: "A deaf man came back from {here} with a hatful of diamonds."
    truth: true
  - when: old, small
    to: living
    landmark: "A **smithy** has fallen in around its anvil. The {ground} outside is printed with hoofmarks the size of cartwheels, one of them unshod."
    cause: "The smith of {here} fled with a job three-quarters done."
    occupant: "A huge rider made of dusk comes each new moon to ask whether his horse's last shoe is ready."
    treasure: "The tools are gone, but nobody can lift the fourth shoe: silver, worth 700 gp."
    secret: "The rider grants a night's ride anywhere to whoever finishes. The seven nails are at {there}, {way}."
    echo: "Seven silver spikes from {here} serve as coat pegs. Horses bow to them."
    tale: "Thunder with a limp in it is the customer on his way to {here}."
  - when: old
    landmark: "Nothing is left but floors, swept clean, and **small cairns** on each threshold. A broom leans against the last upright post."
    cause: "Fever took everyone at {here} except the servant who nursed them."
    occupant: "The servant, dead and unaware of it, tucks up anyone who looks pale and will not let them rise."
    treasure: "Neighbours took everything but her unpaid wages, 40 gp, which nobody had the heart to touch."
    secret: "Three nights in her care cure any illness. She lets a patient go only when told 'Thank you, I feel better'."
    tale: "The hopelessly sick are sometimes left at {here}. About half walk home; the rest had no manners."
    rumour: "A ghost at {here} smothers sleepers with a pillow."
    truth: false
  - when: old, high
    landmark: "Ruined walls cling to a ledge. A **great horn**, twenty feet long, is bracketed to the rock and aimed at the overhang above."
    cause: "{here} sounded its new alarm horn once, and the hillside came down."
    occupant: "The echo of that blast is still trapped here, big as a bull, and wants a way out."
    treasure: "The horn's silver bands, worth 240 gp, remain because nobody dares to use a hammer."
    secret: "The echo will climb into any empty cask. Broached, it flattens one gate or wall."
    tale: "Herders whisper within a mile of {here}, and muffle their goats."
  - when: old, not steading, not lair
    to: wild
    landmark: "The buildings were pulled down with care, and their {material} stacked in **numbered piles**. Grass has grown over the numbers up to about sixty."
    cause: "{here} was dismantled for a move to a better site, and the carts never came."
    occupant: "The foreman's ghost offers the deeds to anyone who will shift even one pile."
    treasure: "Pile {seventeen|thirty-one}, overlooked by looters, is a strongroom in pieces, with 220 gp among them."
    secret: "Carry any one pile to {there}, {way}, and the rest follow overnight and assemble themselves."
    echo: "Old pegs mark out house plots among the {plants}. A slate reads 'Reserved for {here}'."
    tale: "Anything that will never arrive is said to be coming on the cart for {here}."
  - when: old, small
    landmark: "A **dovecote** stands whole beside a heap that was a house. Pigeons come and go, each with a tiny tube on its leg."
    cause: "The household of {here} was arrested for spying, all but the pigeons."
    occupant: "A retired clerk reads the messages, which still arrive. He wants help stopping a murder."
    treasure: "Soldiers took everything except a cipher wheel in a nesting hole, worth 120 gp."
    secret: "The other end is another retired clerk. Each has been inventing plots to keep the other writing."
    tale: "People lower their voices around pigeons, in case word gets back to {here}."
    rumour: "A foreign power is running a ring of assassins from {here}."
    truth: false
  - when: old, not small
    landmark: "Rows of **kilns** stand like beehives on a plain of potsherds. Some of the sherds have ears, or fingers."
    cause: "The potters of {here} made clay workers, who learned to make their own."
    occupant: "Fifty clay folk, each generation lumpier than the last, want a real person to model for them."
    treasure: "Looters are chased off, so a store of fine old glazeware survives, worth 520 gp."
    secret: "They take the mould by firing it with the model inside. They do not know that this matters."
    tale: "An ugly jug is called a cousin from {here}, and is never kept in a bedroom."
    rumour: "They pay 50 gp at {here} just for sitting still."
    truth: partly
  - when: old, not steading, not lair
    landmark: "A **sword** is stuck upright in a doorstep. Around it the ruins have been trampled flat by generations of visitors, and there are picnic places."
    cause: "So many came to try the sword at {here} that the residents gave up farming and left."
    occupant: "A pie-seller charges a silver piece a pull, and wants the sword to stay where it is."
    treasure: "Burst buttons and dropped coins, 15 gp a day to a patient searcher."
    secret: "It {unscrews|pushes in first, then lifts}. It is a fine blade, and is pinning a wight to the cellar ceiling."
    tale: "Whoever draws the sword at {here} will be king, although no one can say of what."
  - when: old, small
    to: living
    landmark: "A **rose** has pulled down a cottage and now holds its shape, with gaps for the door and windows. It flowers in all seasons."
    cause: "A woman at {here} swore to wait for her sweetheart, and took root."
    occupant: "She is the rose. She seizes anyone of about his height, and wants news."
    treasure: "Under the thorns lies her bottom drawer, unlooted: lace and silver worth 160 gp."
    secret: "He got as far as {there} and married. She would rather know; his gravestone would prove it."
    echo: "Roses grow over one old grave and have cracked it. The occupant was 'formerly engaged at {here}'."
    tale: "A rose from {here}, given to a lover, wilts on the day that they stray."
    rumour: "Tall men who go near {here} do not come back."
    truth: partly
  - when: old, coast
    landmark: "A stump of a **beacon tower** stands over ruined huts, well back from the shore and in quite the wrong place for a beacon."
    cause: "{here} lived by luring boats aground, until the crews walked ashore."
    occupant: "Drowned sailors light the false lamp nightly, to draw land travellers into a pit. They want a ship."
    treasure: "Nobody has dared to lift the wreckers' hoard: spice jars and bullion worth 480 gp."
    secret: "They will board anything that floats and is properly named, and leave the hoard as payment."
    tale: "Never walk towards a welcoming light near {here}, the fishers say, least of all if it smells of supper."
    rumour: "A new inn has opened at {here}; you can see its lamp for miles."
    truth: false
  - when: old
    landmark: "The ruins are full of **cats**, sitting on every stump of wall at equal distances. All of them are watching the same flagstone."
    cause: "Something came up through a floor at {here}, one person at a time."
    occupant: "The cats have kept it down for generations. They want fish, and the stone left alone."
    treasure: "Surface pickings are gone. The victims' rings and buckles, 330 gp, lie under the flagstone."
    secret: "It is a knot of a thousand rats with one mind, and cannot move while any cat is looking."
    tale: "Every cat in the district goes missing for a month in its life, to serve its turn at {here}."
  - when: old, small
    landmark: "A **privy** of dressed marble, with a dome, stands behind the traces of a very poor farm."
    cause: "The family at {here} was granted three wishes and did not survive the second."
    occupant: "An imp cannot go home until the third is used. It warns that it is obliged to be difficult."
    treasure: "The gold seat went long ago. The marble is worth 200 gp, if carted."
    secret: "Only family may wish, but the imp can perform adoptions. It twists any wish longer than {four|five} words."
    tale: "Everyone has a theory about the second wish at {here}. Most involve a sausage."
    rumour: "There is one wish left over at {here}."
    truth: true
  - when: old, not small
    to: living
    landmark: "A **town wall** stands complete, with its gate locked, around nothing but {plants}. Ladders left by sightseers lean against it."
    cause: "{here} shut its gate against a rumoured army and lost the key."
    occupant: "A dead sentry still asks whether the enemy has gone. He believes only those who use the gate."
    treasure: "Picked over by ladder, apart from the war chest of 400 gp that he sits on."
    secret: "The key was thrown over the wall by a bored child, and now hangs at {there}, {way}."
    echo: "A yard-long key, found outside {here}, is used to stir the laundry. It would be swapped for a paddle."
    tale: "The enemy at {here}, people say, turned out to be a herd of cows with the sun behind them."
  - when: old
    landmark: "Slumped walls glitter with **glass**, melted and run like candle wax. In the middle is a clean, unburnt circle with a stool in it."
    cause: "Someone at {here} won an argument with a dragon."
    occupant: "The dragon comes back each {spring|autumn}, having thought of a reply, and wants somebody to try it on."
    treasure: "Only puddles of coin fused into the floors: 140 gp for two days' chiselling."
    secret: "Nothing can burn whoever sits on the stool. It works anywhere, but both feet must be off the ground."
    tale: "'Right as {here}' means correct, and much good may it do you."
    rumour: "A dragon visits {here} once a year and talks to itself."
    truth: true
  - when: old, small
    landmark: "A **byre** with walls six feet thick has outlasted the house. Its one stall is worn smooth, and the manger is gilded."
    cause: "Pilgrims to a prophesying cow ate {here} bare and trampled the rest."
    occupant: "Her last descendant grazes here, and speaks one true sentence a year. A gambler is waiting for it."
    treasure: "Relic hunters took all but the gilding, 35 gp, and a pail that never spills."
    secret: "She can talk whenever she likes, and keeps quiet for peace. She will prophesy for whoever removes the gambler."
    tale: "The cow of {here} foretold two wars and a flood, and finally, with some bitterness, gravy."
  - when: old, wet or slimy, not steading, not lair
    to: living
    landmark: "**Stilts** stand in rows in the {ground}, with no houses on them. Frogs sit on top, one to a post, in order of size."
    cause: "{here} mocked a marsh witch's voice and has croaked ever since."
    occupant: "The frogs keep up their old ranks and lawsuits. They want a kiss, for the eldest first."
    treasure: "All is sunk or stolen but a chain of office, 130 gp, worn as a belt by the largest."
    secret: "Kisses only make more frogs. The witch's heir at {there} can lift the curse, and has no idea."
    echo: "Frogs from {here} leave small gifts for a hoarse child, who would like to know why."
    tale: "Nobody eats frogs caught near {here}, for fear of being related."
  - when: old
    landmark: "**Wind** blows here on the stillest day, round and round the broken walls, carrying the same slates, hat and washing that it always has."
    cause: "A pedlar's bag of winds was opened at {here} by someone looking for cheese."
    occupant: "The whirlwind is tethered to the bag, which lies at its centre. It wants to be let go."
    treasure: "Everything is airborne. A purse of 90 gp comes by about once a minute, just ahead of a scythe."
    secret: "Crawling gets under it. Cut the cord and it owes a favour; pull the cord and it is bagged again."
    tale: "Whoever catches the hat at {here} will marry within the year, if they live."
  - when: old, not small
    landmark: "Every ruined house has **two front doors**, one of them only a foot high. The small ones have been recently painted."
    cause: "{here} cheated the little people who did its night work, and was unstitched."
    occupant: "Two hundred thumb-high craftsmen are still on strike. They undo the buckles and seams of anyone who crosses the picket."
    treasure: "Looters leave naked and empty-handed, so 340 gp of exquisite shoes remain."
    secret: "The arrears come to eighty gallons of cream. Whoever pays gets one night's work from them all."
    tale: "When a seam splits in company, people say 'Regards from {here}'."
    rumour: "A band of robbers went into {here} and came home in barrels, blushing."
    truth: true
  - when: old, small
    to: living
    landmark: "A **tower of odds and ends**, ladders, barrels and roof beams, rises eighty feet from a stripped farmstead. It sways, but has never fallen."
    cause: "The farmer at {here} pulled down his home to build a way to the moon."
    occupant: "A silvery goat lives at the top, and comes down to beg for anything green."
    treasure: "Nothing below. Lodged near the top is a rind of moon, worth 250 gp, that glows monthly."
    secret: "It reaches, for one minute each full moon. He is up there yet, and drops letters on {there}, {way}."
    echo: "A stone wrapped in a letter falls here each full moon, asking for a longer ladder at {here}."
    tale: "The marks on the moon are the farmer from {here}, ploughing."
  - when: old, barren or open, not steading, not lair
    landmark: "A line of **stone troughs** leads to a ruined well-house. Skeletons of cattle lie along it, still in an orderly queue."
    cause: "The keeper of the well at {here} raised his price in a drought, and drank alone."
    occupant: "The keeper, dried to leather, still sells water at 10 gp a cup. He cannot refuse to haggle."
    treasure: "His takings, 560 gp, are down the well, and he has killed everyone who dived."
    secret: "He crumbles if given a drink for nothing. Nobody has ever thought of offering."
    tale: "Drovers spit towards {here}, and then say 'No charge'."
    rumour: "The only sweet water for a day's walk is at {here}, and it is free."
    truth: partly
  - when: old, not steading, not lair
    to: living
    landmark: "Among the footings of {material} stands a **gravestone** for the whole settlement, with a list of names and one chiselled out."
    cause: "A clerk recorded {here} as dead by mistake, and its people dutifully faded."
    occupant: "The people are still here, faint as breath. They want the record corrected and can only move dust."
    treasure: "Looters find nothing, since the goods faded too. Restored, the people would give 300 gp."
    secret: "The register is at {there}. Any name written in it as dead begins to fade; striking it out reverses this."
    echo: "An old register props up a table. It lists all {here} as dead, and a fly squashed in it is transparent."
    tale: "People sit down carefully at {here}, and apologise if the seat feels warm."
    rumour: "Words appear in the dust at {here}, mostly complaints."
    truth: true
  - when: old, small
    landmark: "A **farmhouse door**, hacked nearly through, still stands in its frame. Eighteen raiders' graves lie outside it, and one inside."
    cause: "One woman held the door of {here} while her family ran."
    occupant: "Her ghost holds it still, and strikes at anyone armed. She does not know whether they got away."
    treasure: "Nobody has got past her to the raiders' plunder, 340 gp, or her axe, which never blunts."
    secret: "They lived, and have two hundred descendants. Any one of them could tell her so, and be given the axe."
    tale: "Local brides touch the doorpost at {here}, from the outside, with an arm stretched well out."
  - when: old, small
    landmark: "A **roofless barn** stands apart from a fallen house. Iron rings are set along its walls, and the floor has been dug over."
    cause: "The family at {here} sold travellers to slavers, until one cargo got loose."
    occupant: "The family hang in their own irons, undead, and plead that they are the victims."
    treasure: "The price of ninety people, 450 gp, lies under the hearth. Locals will not touch it."
    secret: "Unchained, they go straight back to the trade. Their tally stick shows where each captive was sent."
    tale: "People here never say 'Stay the night', because that is what was said at {here}."
  - when: old
    landmark: "A **line of white stones** encircles the ruins. On one, a hollow has been cut to hold vinegar, and coins still lie in it."
    cause: "The people of {here} caught the plague and chose to stay inside their bounds."
    occupant: "Their ghosts stand along the line, warning travellers back. They want to know whether it spread."
    treasure: "Nothing has been looted: 380 gp in plate, and a physician's notes worth as much again."
    secret: "The plague still lives in the bedding. The notes give the cure, finished a day too late."
    tale: "Every year the neighbours leave bread at the stones of {here}, because nobody outside them died."
  - when: old, not steading, not lair
    landmark: "Burnt walls surround a **pit of white ash** that is still warm. Stakes stand round it, more than so small a space could need."
    cause: "A witch-finder came to {here} and did not leave until it was empty."
    occupant: "The witch-finder, charred and tireless, questions all comers. Any answer is a confession."
    treasure: "Confiscated goods worth 420 gp, labelled in his hand, and manacles that stop all spells."
    secret: "He is the only sorcerer who was ever here, and does not know it. His own test would destroy him."
    tale: "Nobody near {here} will answer a question from a stranger in grey, even to give the time."
  - when: old, not small
    landmark: "A **breach** gapes in the wall, and the street behind it is paved with rusted mail. No building has a roof."
    cause: "{here} surrendered on a promise of mercy, and was put to the sword."
    occupant: "The dead rise each dusk to lay down their arms again, and kill anyone who is still holding one."
    treasure: "The garrison's stacked weapons, with silver mounts worth 600 gp, have never been carried far."
    secret: "They rest if someone of rank accepts the surrender and lets them march out. They will march to the oath-breaker's heirs."
    tale: "A worthless promise is known in these parts as 'the terms of {here}'."
  - when: old
    landmark: "The ruins are wrapped in **grey cables** as thick as rope, brittle with age. Bundles hang from the highest walls."
    cause: "Spiders came up a new well at {here}, and took everyone in a night."
    occupant: "One huge old mother remains, too heavy to hunt. She twitches a thread tied to a child's rattle."
    treasure: "The bundles hold rings and purses worth 360 gp, and twenty yards of silk that cannot be cut."
    secret: "Her eggs fill the well, and hatch when she dies. Burn them first."
    tale: "Children are taught that if they hear a baby near {here}, it is not a baby."
