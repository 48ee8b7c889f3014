# Lairs on any dry ground, for parties of level 3 to 8. Each row holds three cases.
landmarks:
  - name: "The Ogres' Cradle"
    when: not wet
    landmark: "A **cradle** made from {a boat|a hay wagon|a horse trough} stands outside a smoking hut."
    hidden: "Three ogres are seizing travellers to serve as {midwife|wet nurse|meat for the lying-in}. The mother is overdue."
    secret: "A safe delivery earns 600 gp in {rings|church plate|gold teeth}, and safe passage for life. The child is {lying sideways|one of twins|already biting}, and a failure is eaten."
    subjects: [ogre, birth]
    gp: 600
    foes: [{creature: hill-ogre, number: 3}]
    hoard: "in the cradle"

  - name: "The Basilisk's Gallery"
    when: not wet
    landmark: "Crated **statues** wait by a cellar door, all {shielding their eyes|holding lanterns|turning to run}."
    hidden: "A dealer hires {porters|models|rat-catchers}, and sends them down to his basilisk."
    secret: "Its {tears|eggshell|spittle} would restore them, and he keeps a jar beside his 700 gp."
    rumour: "Good wages are offered at {here}."
    truth: true
    subjects: [basilisk, sculptor]
    gp: 700
    foes: [{creature: basilisk}]
    hoard: "in the dealer's strongbox"
    below:
      built: workshop
      fall: beast
      way_in: "Steps go down behind the cellar door, beside a ramp for crates."
      secret: {name: "Dealer's Closet", shows: [chest, shelves], seen: "A **strongbox** stands under a row of smoked-glass spectacles", retold: "The dealer keeps 700 gp here, and a jar of the basilisk's {tears|eggshell|spittle}, which restores its victims.", text: "The jar holds six doses. The key is in the hand of the dealer, who is stone since yesterday and stands behind the door. The spectacles are proof against the gaze."}
      occupant: {name: "Studio", shows: [statues, dais], seen: "Startled **statues** stand round a well-lit dais", text: "The basilisk lies behind a curtain, and has learned to come out when the floor creaks. It sleeps for an hour after any meal."}
      clues: ["an order for twelve more statues, *children preferred*", "a note: *feed it first, and it sleeps an hour*", "a label from a jar: *one spoonful, rubbed on the lips, undoes the stone*"]

  - name: "The Manticore's Butts"
    when: not wet
    landmark: "A row of **targets** bristles with black spines, as does {a door|a suit of armour|a tax collector's hat}."
    hidden: "A manticore challenges passers to three shots each, and eats {losers|those who decline|bad sports}."
    secret: "It is going {short-sighted|bald in the tail|lame}, and would give its 500 gp in prizes for {spectacles|a discreet wig|a dignified draw}."
    subjects: [manticore, archery]
    gp: 500
    foes: [{creature: manticore, but: [speaks]}]
    hoard: "behind the furthest target"
    tone: comic

  - name: "The Odd Share"
    when: not wet
    landmark: "A sunken **door** has a slot in it, through which comes the sound of {coins being stacked|dice|a quarrel in whispers}."
    hidden: "Four wights are dividing 900 gp, and one {coin|ring|pearl} is left over."
    secret: "Adding three more makes it come out even, and sends each {to his rest|home with his share|for the others' throats}."
    subjects: [wight, coin]
    gp: 900
    foes: [{creature: wight, number: 4}]
    hoard: "none"
    below:
      built: tomb
      fall: curse
      way: door
      way_in: "The door with the slot is not locked."
      secret: {name: "Dividing Room", shows: [table, sarcophagus], seen: "Four equal **heaps** lie on a coffin lid, with one bright thing in the middle", retold: "The wights' 900 gp lies here, with one {coin|ring|pearl} over. Adding three more sends each {to his rest|home with his share|for the others' throats}.", text: "Taking the odd one away does the same, but its thief is followed by all four on the next night. Touching a heap brings them at once."}
      occupant: {name: "Brothers' Bench", shows: [bench, niches], seen: "A stone **bench** is worn into four hollows", text: "The four wights withdraw here between counts. They ask any visitor to check the sum, and attack one who gets it wrong."}
      clues: ["a will: *to my four sons equally, and none to rest until it is done*", "a slate, on which one sum is worked ninety times, always with one over", "a robber's note: *bring three of the same*"]

  - name: "The Helmet Clutch"
    when: not wet
    to: living
    landmark: "A **nest** ten feet wide is lined with {cloaks|horsehair|tent cloth}, and full of helmets."
    hidden: "Two owlbears are trying to hatch them, and collect more {with the heads in|from sleepers|from anyone who bows}."
    secret: "Their own egg was sold at {there}, and they would leave their 400 gp for {it back|any chick|a small person, cheeping}."
    echo: "A huge egg from {here} is {on show|being sat on by six geese|starting to tap} at the inn."
    subjects: [owlbear, egg]
    gp: 400
    foes: [{creature: owlbear, number: 2}]
    hoard: "in the nest"
    tone: comic
  - name: "The Home-Made Maze"
    when: not wet
    landmark: "Half-built **walls** wander over an acre, {knee-high|with helpful arrows|all leading out}."
    hidden: "A minotaur is building his own maze, and kills anyone who {steps over it|solves it in a minute|offers advice}."
    secret: "Visitors who are convincingly lost for {an hour|a night|a whole day} get 500 gp in old tribute, and {tea|an escort|asked back}."
    rumour: "Nobody escapes the maze at {here}."
    truth: false
    subjects: [minotaur, maze]
    gp: 500
    foes: [{creature: minotaur, but: [speaks]}]
    hoard: "under the first wall that he built"
    tone: comic

  - name: "The Baited Cords"
    when: not wet
    landmark: "Grey **cords** run out from a pit in all directions, each ending in {a purse|a child's shoe|a roast fowl}."
    hidden: "Five giant spiders hold the other ends, and reel in whoever {touches|treads near|cuts} one <struggle: be dragged below>."
    secret: "Cords tied {together|to a boulder|to a mule} set them fighting. Their victims carried 650 gp."
    subjects: [spider, thread]
    gp: 650
    foes: [{creature: giant-spiders, number: 5}]
    hoard: "in the wrapped bundles"
    below:
      built: cistern
      fall: beast
      way: shaft
      way_in: "The cords all run down one pit, and will bear a climber."
      secret: {name: "Larder", shows: [webs, bones], seen: "Eleven **bundles** hang from the vault, and one is turning", retold: "The spiders' victims hang here, with 650 gp among them.", text: "Each takes a minute to open. The turning one is a live pedlar, who has seen the spiders fight for ten minutes whenever two cords pull against each other."}
      occupant: {name: "Hub", shows: [webs, pillars], seen: "Forty **cords** meet at a pillar, as taut as harp strings", text: "Five giant spiders sit here, with a foot on each cord. They notice nothing that keeps off the cords; crossing so takes care <dodge: wake them>."}
      clues: ["a purse full of gravel, with a length of grey cord glued to it", "a note: *they are blind, and hear only through the strings*", "two cords, knotted together, with a torn-off spider's foot in the knot"]

  - name: "The Portable Bridge"
    when: not wet
    landmark: "A humped **bridge** stands on dry, level ground, with {a rut behind it|carrying handles|a 'Welcome' mat}."
    hidden: "A troll sets it down before travellers, and attacks those who {go round|laugh|cross without paying 20 gp}."
    secret: "He lost his river to {a drought|a ferryman|his sister}, and would give 450 gp for directions to another."
    subjects: [troll, bridge]
    gp: 450
    foes: [{creature: cave-trolls, name: "Bridge troll", but: [speaks]}]
    hoard: "inside the keystone"
    tone: comic

  - name: "The Stone Sparrows"
    when: not wet
    to: living
    landmark: "A walled **house** has stone {sparrows|cats|pedlars} heaped beneath one window."
    hidden: "A medusa lives here with four blind servants, and abducts {painters|doctors|surgeons}, whose statues fill the yard."
    secret: "She wants {to know what she looks like|to be cured|to be blinded}, and has offered 800 gp to someone at {there}."
    echo: "A {painter|doctor|surgeon} here has been sent a large advance and a blindfold, from {here}."
    subjects: [medusa, mirror]
    gp: 800
    foes: [{creature: medusa}, {creature: thugs, number: 4, name: "Blind servants"}]
    hoard: "in her dressing room"

  - name: "The Hounds' Hearth"
    when: not wet
    landmark: "A **chimney** stands alone in a burnt ring, with three {collars|iron bowls|chains} on the hearth."
    hidden: "Three hell hounds wait in the cellar for a master who was {hanged|carried off|converted}."
    secret: "They obey anyone who wears his {coat|gloves|ring}, until the first kind word. They lie on 750 gp."
    subjects: [hound, fire]
    gp: 750
    foes: [{creature: hell-hound, number: 3}]
    hoard: "none"
    below:
      built: workshop
      fall: fire
      way_in: "The hearthstone is tipped up over a flight of scorched steps."
      secret: {name: "Master's Bedroom", shows: [bed, circle], seen: "A **bed** stands unburnt inside a chalk ring", retold: "Here lie the master's {coat|gloves|ring}. The hounds obey whoever wears them, until the first kind word.", text: "The hounds cannot cross the chalk. A kind word frees them, and they attack the speaker first."}
      occupant: {name: "Kennel", shows: [nest, chains], seen: "A **bed of cinders** glows in three hollows", text: "Three hell hounds lie on 750 gp, which is too hot to hold for an hour after they rise. They rush to any door that opens, and are savage when it is not their master."}
      clues: ["a kennel card: *they know me by my things, and not my face*", "a scorched note: *never praise them*", "a stick of chalk, labelled *keeps them off the bed*"]

  - name: "The Wyvern's Gibbet"
    when: not wet
    to: living
    landmark: "An iron **post** has a ring at the top, and {manacles|a gong|a judge's chair} at the bottom."
    hidden: "A wyvern comes at noon to eat the condemned, or else {the escort|the nearest herd|whoever is in sight}."
    secret: "To keep it fed, {there} has made {begging|debt|being a stranger} a capital crime. Victims have dropped 700 gp."
    echo: "The magistrate here looks anxiously at {the beggars|everyone's purse|newcomers}, and then towards {here}."
    subjects: [wyvern, gallows]
    gp: 700
    foes: [{creature: wyvern}]
    hoard: "at the foot of the post"
    tone: dark

  - name: "The Mummy's Removal"
    when: not wet
    landmark: "Grave goods stand in the open by a cracked **tomb**, {roped into loads|under a canopy|on sledges}."
    hidden: "A mummy and six skeletons are being driven out by {water|ants|something digging from below}, and kill travellers to serve as bearers."
    secret: "Ending the trouble earns the pick of 1,000 gp in {gilt chairs|jars|model boats}, and the bearers' burial."
    subjects: [mummy, tomb]
    gp: 1000
    foes: [{creature: mummy}, {creature: skeleton, number: 6, name: "Bearers"}]
    hoard: "none"
    below:
      built: tomb
      fall: collapse
      way: door
      way_in: "The tomb's door is propped open with a gilt footstool."
      secret: {name: "Burial Chamber", shows: [sarcophagus, rubble], seen: "A **crack** runs down the painted wall, behind the coffin", retold: "Through this crack {seeps the water|come the ants|comes something that digs}. Stopping it earns one piece from the 1,000 gp of goods that are packed here.", text: "It takes two hours, and clay or wax. There are four pieces, of equal worth. The mummy counts them afterwards."}
      occupant: {name: "Packing Room", shows: [crates, statues], seen: "Open **crates** stand among drifts of straw", text: "The mummy directs six skeletons here. It hands each visitor a load, and has any who put theirs down killed. It will hear an offer to do repairs."}
      clues: ["a curse on the builder, for a crack behind the coffin", "a packing list that ends *bearers, twelve (six still to get)*", "a lump of sealing wax, with a note: *for the crack, which the dead cannot touch*"]

  - name: "The Harpies' Pantry"
    when: not wet
    landmark: "A long **table** stands in the open, laid with {silver|a wedding breakfast|fresh bread}, and fouled at one end."
    hidden: "Five harpies keep a blind {king|cook|judge} chained there, and snatch each mouthful."
    secret: "They are bound to it until he finishes one {meal|cup|crust}, and long to go. The plate fetches 500 gp."
    subjects: [harpy, feast]
    gp: 500
    foes: [{creature: harpy, number: 5}]
    hoard: "in the soup tureen"

  - name: "The Changed Garrison"
    when: not wet
    to: living
    landmark: "A neat **watch house** offers beds, and its three keepers have the same {scar|cough|boots}."
    hidden: "They ask guests closely about {their mothers|where they are expected|how they sign their names}."
    secret: "They are shape-stealers. A fourth has gone to {there} as {a bridegroom|an heir|the new priest}, whose body is in the well with 600 gp."
    echo: "The {bridegroom|heir|new priest} who came by way of {here} keeps forgetting which hand to use."
    subjects: [shapeshifter, tower]
    gp: 600
    foes: [{creature: shape-stealer, number: 3, layer: secret}]
    hoard: "down the dry well"
    tone: dark

  - name: "The Chimera's Three Doors"
    when: not wet
    landmark: "A **cave** has three name plates, and three heaps outside: bones, {thistles|hay|laundry} and cinders."
    hidden: "The chimera's heads vote on eating each visitor; the goat, who decides, likes {flattery|salt|being asked first}."
    secret: "Each head privately offers their 1,200 gp to have the other two {muzzled|drugged|taught manners}."
    subjects: [chimera, quarrel]
    gp: 1200
    foes: [{creature: chimera, but: [speaks]}]
    hoard: "none"
    tone: comic
    below:
      built: cave
      fall: beast
      way: open
      way_in: "The way in is under the three name plates."
      secret: {name: "Common Fund", shows: [chest, bones], seen: "A **chest** has three locks, much chewed", retold: "It holds 1,200 gp, which each head privately offers to have the other two {muzzled|drugged|taught manners}.", text: "Each head wears one key. Telling all three of the offers starts a fight that lasts ten minutes and leaves the chimera asleep for an hour."}
      occupant: {name: "Debating Chamber", shows: [nest, stalagmites], seen: "Three **troughs** stand as far apart as one neck allows", text: "The chimera votes here on eating visitors. The lion is for and the dragon against, on principle. The goat spares those who offer {flattery|salt|it the first word}."}
      clues: ["a tally of votes in three columns, in which the goat is always on the winning side", "a note in claw marks: *see me about the other two*", "a different note in claw marks: *do not tell the others that I wrote*"]

  - name: "The Ghouls' Almshouse"
    when: not wet
    landmark: "A low **almshouse** offers free beds to {the old|the consumptive|the friendless}. The food is excellent."
    hidden: "Six ghouls run it, in {gloves|veils|thick powder}, and have always waited for a natural death."
    secret: "The inmates thrive, so tonight the starving staff {draw lots|loosen a stair|start on the visitors}. Legacies total 550 gp."
    rumour: "They are kind at {here}."
    truth: partly
    subjects: [ghoul, charity]
    gp: 550
    foes: [{creature: ghouls, number: 6}]
    hoard: "in the legacy box"
    tone: dark

  - name: "The Young Dragon's First Hoard"
    when: not wet
    landmark: "A scorched **hole** has a sign outside: *{Despair|Great Worm|No Knights}*, with one letter backwards."
    hidden: "The young dragon's hoard is mostly {pans|horse brasses|yellow pebbles}, over 900 gp. It kills anyone who notices."
    secret: "Its mother is coming, and it would {carry passengers|burn one building|spare a village} for the loan of {a crown|a princess|a really large heap}."
    subjects: [dragon, hoard]
    gp: 900
    foes: [{creature: young-dragon}]
    hoard: "none"
    tone: comic
    below:
      built: storehouse
      fall: fire
      way: open
      way_in: "The scorched hole slopes down into old vaults."
      secret: {name: "Hoard", shows: [nest, barrels], seen: "A glittering **heap** has been spread over barrels, to look deeper", retold: "The heap is mostly {pans|horse brasses|yellow pebbles}, with 900 gp on top. The dragon needs {a crown|a princess|a really large heap} on loan before its mother visits, next week.", text: "It repays a loan with one favour. Any theft sets the heap clattering, and brings it in two rounds."}
      occupant: {name: "Rehearsal Room", shows: [pillars, rubble], seen: "A polished **shield** hangs among scorch marks, as a mirror", text: "The young dragon practises speeches here. It lets visitors go if they cower well, and attacks any who prompt it."}
      clues: ["a draft letter: *Dear Mother, the hoard is coming on enormously*", "a pot of gold paint, nearly empty", "a list of things to say to intruders, with *pause for screaming*"]

  - name: "The Milking Pit"
    when: not wet
    landmark: "A round **pit** has a gallery, and a rack of {padded poles|glass jars|straw dummies}."
    hidden: "Three giant scorpions were milked here, until the keeper {slipped|took to drink|left the ramp down}. They come out at dusk."
    secret: "The beasts still present their tails, with 600 gp of venom, at {a whistle|two claps|the sight of his apron}."
    subjects: [scorpion, venom]
    gp: 600
    foes: [{creature: giant-scorpion, number: 3}]
    hoard: "in the still room"
    climates: [mild, hot]

  - name: "The Barrow King's Levy"
    when: not wet
    to: living
    landmark: "Outside an open **barrow** stands a rack of {new spears|boots in all sizes|blank shields}."
    hidden: "A barrow king with four skeletons needs a hundred, and recruits {sleepers|the wounded|whoever takes one}."
    secret: "He means to attack {there}, over {a murdered son|a stolen bride|an unpaid ransom} nine centuries old. Redress earns 1,400 gp."
    echo: "A bronze arrow from {here} is stuck in the gate, with a demand for {a first-born|a bride|eleven rings}."
    subjects: [barrow, muster]
    gp: 1400
    foes: [{creature: barrow-king}, {creature: skeleton, number: 4}]
    hoard: "none"
    below:
      built: tomb
      fall: war
      way: open
      way_in: "The barrow's mouth has been widened, to take a column of four."
      secret: {name: "War Room", shows: [table, chest], seen: "A **model** of a settlement is laid out in finger bones", retold: "The model is of {there}, which the king will attack over {a murdered son|a stolen bride|an unpaid ransom}. His chest holds 1,400 gp.", text: "He gives it to whoever brings {a blood price|her bones|eleven rings} from there, and lies down for good. Opening the chest sounds a horn, which brings him."}
      occupant: {name: "Drill Hall", shows: [pillars, throne], seen: "A hundred **places** are chalked on the floor", text: "The barrow king drills four skeletons here. He kills recruits before he arms them, but hears anyone who claims to be an envoy."}
      clues: ["a muster roll of a hundred lines, with four filled", "a bronze tablet: *envoys shall not be harmed*", "a declaration of war, which ends *unless amends be made*"]

  - name: "The Werebear's Door"
    when: not wet
    landmark: "A stone **cell** has its bolts outside, and a door much {splintered|patched|bent}."
    hidden: "A werebear pays 10 gp to be locked in at dusk, since the last helper {fled|was killed|was late}."
    secret: "The hinges will go tonight. His 500 gp is meant for {a cure|his victims' families|an executioner}, and he is calmed only by {a hymn|his daughter's voice|the smell of her shawl}."
    subjects: [bear, lock]
    gp: 500
    foes: [{creature: werebear}]
    hoard: "under the cell's floor"

  - name: "The Rust Eaters' Field"
    when: not wet
    landmark: "**Straps and scabbards** lie in red dust round {a burrow|a wicker pen|a wooden hut}."
    hidden: "An ogre looses four rust eaters on travellers, then comes out with {a club|a stone axe|a net}."
    secret: "They follow whoever {drags a chain|scatters nails|rattles their bowl}. He keeps the gold, 450 gp, and is terrified of {slings|fire|dogs}."
    subjects: [rust, armour]
    gp: 450
    foes: [{creature: rust-eater, number: 4}, {creature: hill-ogre, name: "Ogre with a wooden club"}]
    hoard: "in a leather bucket"

  - name: "The Idle Banshee"
    when: not wet
    to: living
    landmark: "Dead {birds|hares|moths} lie in a ring round a roofless **tower**."
    hidden: "A banshee has outlived the family that she wailed for, and tries {each traveller's name|her scream on every comer|to make any sleeper her kin}."
    secret: "One heir lives at {there}, as {a foundling|a bastard|a nun}. Told so, she goes to {wail for|haunt|watch over} them, leaving 900 gp."
    echo: "A {foundling|groom|nun} here hums a lament that is otherwise heard only at {here}."
    subjects: [banshee, grief]
    gp: 900
    foes: [{creature: banshee}]
    hoard: "under her stool"

  - name: "The Mimics' Furnished Rooms"
    when: not wet
    landmark: "Steps lead down to a **door** marked *{To Let|House Sale|Treasury}*, in wet letters."
    hidden: "The best room is bare, except for two {wardrobes|beds|chests} that are slightly warm."
    secret: "Both are mimics, and each thinks the other {real|its young|very handsome}. Former callers left 650 gp."
    subjects: [mimic, furniture]
    gp: 650
    foes: [{creature: mimic, number: 2, layer: secret}]
    hoard: "none"
    tone: comic
    below:
      built: palace
      fall: desertion
      way_in: "The steps end at the lettered door, which is only a door."
      secret: {name: "Best Bedroom", shows: [bed, chest], seen: "Two matching **pieces of furniture** stand close together on a spotless floor", retold: "Both are mimics, and each thinks the other {real|its young|very handsome}. Former callers' 650 gp has been swept under the rug.", text: "Neither will move while it believes that the other is watching. Carrying one out of the room frees both to attack."}
      clues: ["an inventory that lists no furniture in the best bedroom", "a caller's note: *safe so long as they are in the same room*", "a drawer knob with a tooth in it"]

  - name: "The Giant's Bird Table"
    when: not wet
    landmark: "A **platform** on a tall pole is spread with {loaves|hams|coins}. A ladder leans invitingly."
    hidden: "A hill giant watches from a hide, and cages any {knight|priest|redhead} that he lacks."
    secret: "He has nine, who must {sing|perch|moult} daily, and whose ransoms total 1,100 gp. He would swap them all for {an elf|a bishop|a matched pair of twins}."
    rumour: "There is free food at {here}."
    truth: partly
    subjects: [giant, cage]
    gp: 1100
    foes: [{creature: hill-giant}]
    hoard: "in the bottom of the cage"
    tone: comic
  - name: "The Shadows' Cloakroom"
    when: not wet
    landmark: "A **stair** goes down between walls on which are the shadows of {dancers|mourners|children}, with nobody to cast them."
    hidden: "Six shadows cut loose the shadows of visitors, who then {cannot sleep|feel no warmth|go unnoticed} <resist: suffer it>."
    secret: "Putting out one {lamp|candle|brazier} below, worth 600 gp, frees them all."
    subjects: [shadow, lamp]
    gp: 600
    foes: [{creature: shadow, number: 6}]
    hoard: "none"
    below:
      built: temple
      fall: curse
      way_in: "The stair goes down between the shadowed walls."
      secret: {name: "Room of the Light", shows: [brazier, pillars], seen: "One **white flame** burns in gold, and throws shadows towards itself", retold: "Putting out this {lamp|candle|brazier}, which is worth 600 gp, sends every stolen shadow home and ends the six.", text: "Water and wind do nothing. It goes out if it is shut in with a mirror, or pinched by someone who has no shadow."}
      occupant: {name: "Cloakroom", shows: [niches, bench], seen: "Flat black **shapes** hang from rows of pegs", text: "Six shadows wait among the stolen ones. They can attack only those who carry a light or stand in one."}
      clues: ["a pair of black scissors that weigh nothing, and are worthless", "a note: *went through in the dark, and was not touched*", "a priest's rule: *let no mirror be shown to the flame*"]

  - name: "The Cockatrice Run"
    when: not wet
    landmark: "A **hen run** is surrounded by stone {foxes|weasels|egg thieves}, and the gate is open."
    hidden: "The farmer, stone to the {knee|elbow|waist}, says that his three cockatrices are good layers."
    secret: "The eggs are {agate|marble|jasper}, worth 500 gp. The birds fall asleep if {hooded|shown a chalk line|held upside down}."
    subjects: [cockatrice, farm]
    gp: 500
    foes: [{creature: cockatrice, number: 3}]
    hoard: "in the nesting boxes"
    tone: comic

  - name: "The Redcaps' Dye Works"
    when: not wet
    landmark: "Red **caps** drip on a line beside a ruined {tower|kiln|toll house}."
    hidden: "Six redcaps die if those dry out, and keep {a pedlar|two pilgrims|a bailiff} alive for topping up."
    secret: "{Fire|Salt|An hour's sun} would dry the line, while they sleep bareheaded at {noon|dawn|moonset}. Their vat hides 550 gp."
    subjects: [redcap, dye]
    gp: 550
    foes: [{creature: redcap, number: 6}]
    hoard: "under the vat"
    tone: dark

  - name: "The Lamia's Waiting Room"
    when: not wet
    to: living
    landmark: "Three thin **suitors** sit outside a carved doorway, holding {dead flowers|poems|their last valuables}."
    hidden: "A lamia admits one a month, and they fight anyone who {goes ahead|criticises her|mentions the smell}."
    secret: "Showing them {a predecessor's skull|her larder book|her shed skin} breaks the charm. One is awaited at {there}. The gifts total 1,200 gp."
    echo: "A {wife|mother|creditor} here offers 100 gp for a man who went courting at {here}."
    subjects: [lamia, suitor]
    gp: 1200
    foes: [{creature: lamia}, {creature: veteran, number: 3, name: "Suitors", layer: landmark}]
    hoard: "none"
    below:
      built: palace
      fall: madness
      way: door
      way_in: "The carved doorway is behind the suitors' bench."
      secret: {name: "Larder", shows: [shelves, bones], seen: "Unopened **presents** are shelved above labelled bones", retold: "The gifts are worth 1,200 gp. Here too is {a predecessor's skull|her larder book|her shed skin}, the sight of which frees any suitor from the charm.", text: "Freed suitors fight on the party's side. One has a home at {there}."}
      occupant: {name: "Bower", shows: [bed, pool], seen: "A **curtain** hides all of a couch but its head", text: "The lamia receives here, showing only her face. She lets a caller leave to fetch a better present. If she screams, the three suitors come in three rounds."}
      clues: ["a love poem, with a bloody thumbprint", "a card: *callers without gifts will be sent back for one*", "a maid's note: *never let the gentlemen see the larder*"]

  - name: "The Sixth Suit"
    when: not wet
    landmark: "Five suits of **armour** guard a bare {doorstep|flagpole|patch of ground}, in a deeply trodden ring."
    hidden: "They are one short, and force any traveller of the right {height|bearing|age} into a sixth suit <struggle: be buckled in>."
    secret: "They stand down for {the word 'dismiss'|a lowered flag|pay}, from anyone in the officer's sash, which lies inside the ring on 700 gp."
    subjects: [armour, drill]
    gp: 700
    foes: [{creature: empty-armour, number: 5, layer: landmark}]
    hoard: "in the paymaster's chest"

  - name: "The Saddle Heap"
    when: not wet
    landmark: "**Saddles** are heaped below a lone rock, with {the girths still buckled|boots in the stirrups|one royal crest}."
    hidden: "A griffon takes every horse that passes, but spares {greys|mares in foal|any that are led}."
    secret: "It is feeding {a wounded mate|three chicks|the rider who raised it}, and would trade its 800 gp for {a surgeon|ten oxen|help in getting her down}."
    rumour: "Go on foot past {here}."
    truth: true
    subjects: [griffon, horse]
    gp: 800
    foes: [{creature: griffon}]
    hoard: "among the saddles"

  - name: "The Toll of Hands"
    when: not wet
    landmark: "A **stone arch** spans the only easy way, and is hung with {gloves|rings|bridles}."
    hidden: "Two trolls take one thing from each traveller: whatever the traveller's hand goes to first."
    secret: "They cannot cross {running water|a line of ash|their mother's name}, which is known to a captive in their pit. She sits on 600 gp."
    subjects: [troll]
    gp: 600
    foes: [{creature: cave-trolls, number: 2}]
    hoard: "in the captive's pit"

  - name: "The Lit Window"
    when: not wet
    landmark: "A **farmhouse** shows a lamp all night, though its fields have gone to {thorn|seed|waste}."
    hidden: "Four wights keep it as they did in life, and set a place for {a son|a carrier|a doctor} who never came. Guests are taken for him, and blamed."
    secret: "His bones lie {in the lane|in the well|under the gate}, a bowshot short. Carried in, he ends it, and the family's 700 gp is under the hearth."
    subjects: [farm]
    gp: 700
    foes: [{creature: wight, number: 4}]
    hoard: "under the hearth"
