landmarks:
  - name: "The Answering Light"
    when: heath
    landmark: "A **lantern on a ninety-foot pillar** guides travellers over the waste. Its keeper is hauling up oil, and looks hunted."
    hidden: "Every night a second light answers from the heath, a little closer, copying his signals."
    secret: "It is a {will-o'-the-wisp|huge glow-worm}, and in love. It will follow any lantern that flashes the same way."
    rumour: "There are two lights at {here}, and one of them wants you dead."
    truth: partly
    subjects: [lantern, love]
    tone: comic
    foes: [{creature: wisp, name: "Answering light", layer: secret, peaceful: true}]

  - name: "The Three Hags"
    when: heath
    to: living, not small
    landmark: "Three old women sit round a cauldron among the {plants}. They **hail one traveller by a title** that belongs to someone else."
    hidden: "What they foretell comes true, if the hearer does one murder for it. They name the victim only when asked."
    secret: "Their last hearer has gone to {there} with a dagger. The victim's blood is what they want, and they will trade a true foretelling for it."
    echo: "A mild steward has come back from {here} with a strange look, and keeps asking where the ruler sleeps."
    subjects: [hag, prophecy]
    foes: [{creature: hag, number: 3, layer: landmark, peaceful: true}]

  - name: "The Mad King's Hovel"
    when: heath
    to: wild
    landmark: "An old man **crowned with weeds** shouts at the sky from a hut of {material}. A jester holds his coat."
    hidden: "The weather does what he says. He does not know it, and calls for storms; two harvests are gone."
    secret: "One kind word from his daughter, near {there}, would end it. She wants an apology first."
    echo: "A goatherd with a royal accent curses the bad weather from {here}, and says that he started it."
    subjects: [king, storm]
    arrival: "A goatherd near {spot} wears what was once a very good dress."

  - name: "The Headless Toll"
    when: heath, not red-heath
    to: living
    landmark: "A **rider with no head** waits by a milestone, where there is no road. He holds out a sack to each traveller."
    hidden: "He wants a head, and tries on whatever he is given. A sheep's gets one past, for a mile."
    secret: "His own is on a spike at {there}, {way}. For that he will give his horse, which outruns anything by night."
    echo: "A highwayman's skull is spiked over a doorway. It turns to face {here}, and grinds its teeth."
    subjects: [head, rider]
    foes: [{creature: skeleton-knight, name: "Headless rider", but: [mounted], layer: landmark, peaceful: true}]

  - name: "The Warrener's Lodge"
    when: heath
    who: "warrener"
    landmark: "A **fortified tower** overlooks long, low mounds. All its arrow slits point at the ground."
    hidden: "The rabbits have undermined three corners. {person} has received their terms, and cannot read them."
    secret: "They want the ferrets handed over. They offer a tunnel to anywhere within a mile."
    rumour: "The keeper at {here} has gone mad, and imagines that the rabbits are plotting."
    truth: false
    subjects: [rabbit, siege]
    tone: comic
    climates: [cold, mild]
    wants: "someone who can read the rabbits' terms"

  - name: "The Reddleman's Van"
    when: heath, not red-heath
    to: living, not steading, not lair
    landmark: "A **red wagon** stands in a hollow. Its owner is red too, from hat to boots, and so is his dog."
    hidden: "His dye marks sheep. On people it shows only where they have touched something stolen."
    secret: "He shook hands with the whole of {there} last week, and has been hiding since."
    echo: "Nearly everyone is wearing gloves, and asking which way the dye-seller went after {here}."
    subjects: [dye, theft]
    tone: comic

  - name: "The Barrow Feast"
    when: heath
    to: wild
    landmark: "A burial mound stands **open and lit**, with a smell of roast meat. A dead king at the table waves travellers to the empty places."
    hidden: "Each guest is given a gold arm-ring, worth 200 gp. Nothing worse happens to those who only pretend to eat."
    secret: "A ring binds its wearer to defend the barrow. Twelve robbers are coming tonight from their camp near {there}, and he needs swords."
    echo: "Twelve tomb robbers are sharpening spades for {here}. They offer a share to anyone who has been inside."
    subjects: [barrow, feast]
    gp: 800
    arrival: "A camp near {spot} has more spades than tents."
    foes: [{creature: barrow-king, layer: landmark, peaceful: true}]
    echo_foes: [{creature: tomb-robber, number: 12, peaceful: true}]
    below:
      built: tomb
      fall: curse
      way: door
      way_in: "The door of the mound stands open, with torches on both sides."
      secret: {name: "Ring Room", shows: [chest, bones], seen: "A **chest of arm-rings** stands among skeletons, who all wear one and all face the door", retold: "The king's arm-rings bind their wearers to defend the barrow, and twelve robbers come tonight from near {there}.", text: "The skeletons are guests of other nights, and stay dead. The chest holds four rings of 200 gp each; a worn ring comes off at dawn, if the barrow has been held."}
      occupant: {name: "Feast Hall", shows: [table, throne], seen: "A **long table** is laid with hot meat, before a high seat", text: "The dead king gives each guest an arm-ring, and asks them to stay the night. He fights only thieves. Whoever really eats sees no reason to leave <resist: stay until dragged out>."}
      clues: ["a guest list, with a weapon noted against each name", "a robber's spade, snapped, with this year's mud on it", "an arm bone with file marks, and a note: *the ring will not let me leave before dawn*"]

  - name: "The Furze Man"
    when: heath
    landmark: "A **stack of dry brushwood**, twenty feet high, stands on two legs. It was further off a moment ago."
    hidden: "It gathers up anything that would burn, including people in wool. Three are alive inside it."
    secret: "It is building itself for the midsummer fire, and walks to the nearest flame. A lantern on a pole would lead it anywhere."
    subjects: [brushwood, fire]
    foes: [{creature: walking-tree, name: "Furze man", but: [lesser, grabs], layer: landmark}]
    hoard: "none"

  - name: "The Whispering Post"
    when: heath
    to: ruin, not forgotten
    landmark: "A lone post is hung with **scalps and helmets**, old and new. They whisper when the wind blows."
    hidden: "Each repeats its owner's last thought. Most are of mothers; one is of where the money is."
    secret: "It is under the {hearth|trough} at {there}, 800 gp. The collector comes each dusk, and follows anyone who has been listening."
    echo: "The old {hearth|trough} has been moved and put back. A scalped skeleton lies near it, pointing towards {here}."
    subjects: [scalp, whisper]
    tone: dark
    gp: 800
    arrival: "A skeleton with a bare, scored crown lies near {spot}, with one arm stretched out."
    foes: [{creature: redcap, name: "The collector", but: [greater], layer: secret}]
    hoard: "none"

  - name: "The Prize Ring"
    when: heath
    landmark: "Four stakes and a rope mark **a square of trampled turf**, where three jurisdictions meet. A crowd waits, with wagons."
    hidden: "Fights here are lawful provided they keep moving. One boxer has not come, and the purse is 80 gp."
    secret: "The champion is blind, and finds opponents by their breathing. Her manager has told no one."
    rumour: "Nobody has ever lasted three rounds at {here}."
    truth: true
    subjects: [boxing, blindness]
    gp: 80
    after: "A **square of bare earth** lies between four stakes, where three jurisdictions meet. Nobody can be arrested in it."
    foes: [{creature: monk, name: "Blind champion", but: [greater], layer: secret, peaceful: true}]

  - name: "The Changeling Knoll"
    when: heath, not red-heath
    to: living
    landmark: "A **cradle** stands on a green knoll, in the open, with a shovel and a heap of hot coals beside it. The baby is screaming."
    hidden: "Its parents are hiding nearby. They have been told that the fairies will bring back their own child if this one is burnt."
    secret: "It is their own child. The wise woman at {there} who advised them is the changeling, and has done this five times."
    echo: "A wise woman, whom nobody remembers as a girl, looks closely at every new baby. She has sent several to {here}."
    rumour: "If your baby isn't right, leave it at {here} and you'll get your own back."
    truth: false
    subjects: [changeling, baby]
    tone: dark
    after: "An **empty cradle** stands on a green knoll, beside a patch of cinders."
    echo_foes: [{creature: hag, name: "Wise woman", peaceful: true}]

  - name: "The Practice Trenches"
    when: heath
    to: living, large
    landmark: "**Ramparts of turf** form an exact copy of a town's defences, at half height. Wooden sentries stand on them."
    hidden: "Somebody has been rehearsing an assault. The footprints go in by the drain every time."
    secret: "The model is of {there}. The attackers return tonight for the last time, and kill witnesses."
    echo: "A visitor from {here} has been seen measuring the main drain with his shoulders."
    subjects: [rampart, rehearsal]
    foes: [{creature: mercenaries, number: 20, name: "Attackers", layer: secret, peaceful: true}]

  - name: "The Pixy Round"
    when: heath
    landmark: "A priest walks round and round **one small bush**, in a trench worn to his knees. He says he is nearly home."
    hidden: "Anyone who steps in the trench joins him <resist: walk round with him>. Turning a coat inside out breaks the spell."
    secret: "He knows that. His coat is lined with {stolen altar gold|love letters}, and he would rather walk."
    rumour: "Wear your coat inside out if you go by {here}."
    truth: true
    subjects: [priest, circle]
    tone: comic

  - name: "The Broom Squire"
    when: heath
    to: living, not small
    landmark: "A hut stands in a **ring of swept sand**, twenty paces wide. Its owner is studying one line of footprints."
    hidden: "They lead in, and none lead out. He has searched the hut three times, and dares not sleep there."
    secret: "An invisible fugitive from {there} is living in his loft, badly hurt. She saw a murder."
    echo: "A magistrate scatters flour on his floors, and offers 100 gp for a servant last tracked to {here}."
    subjects: [footprint, fugitive]
    gp: 100

  - name: "The Tinkers' Ring"
    when: heath
    landmark: "Fifty painted carts stand in a ring, **chained wheel to wheel**, with fires all round. The tinkers wave travellers inside before dark."
    hidden: "A black horse circles them each night, calling for a girl by name. They offer 300 gp and a cart to be rid of it."
    secret: "She promised herself to it, to get her brother out of a bog. It would take whoever can stay on its back until dawn instead, and be tamed."
    subjects: [horse, promise]
    gp: 300
    foes: [{creature: kelpie, name: "Black horse", peaceful: true}]

  - name: "The Gibbet Weathercock"
    when: heath, not red-heath
    to: wild
    landmark: "An **iron cage** swings from a post, and the bones inside point with one arm. They ignore the wind."
    hidden: "He points at his accomplice, who was never caught. The reward of 150 gp still stands."
    secret: "The arm leads to {there}. Taken along, it also taps impatiently and cheats at dice."
    echo: "A charitable hermit feeds all comers, but sidles out of line whenever anyone points towards {here}."
    subjects: [gibbet, accomplice]
    tone: comic
    gp: 150
    arrival: "A hermit ladles out soup near {spot}, and never stands still for long."
    echo_foes: [{creature: bandit-chief, name: "Charitable hermit", peaceful: true}]

  - name: "The Dodman's Sticks"
    when: heath
    to: living
    landmark: "An old man with **two staves** sights across the heath, and asks travellers to move a little to the left."
    hidden: "He keeps the old straight track in tune. Walking exactly on it halves a journey."
    secret: "Someone has built on the line at {there}, and walkers now arrive in the pantry, at speed."
    echo: "Strangers from {here} keep bursting out of one pantry. The cook has started charging them."
    subjects: [track, surveyor]
    tone: comic

  - name: "The Mist Fold"
    when: heath
    who: "fog-herd"
    landmark: "A pen of {material} holds **a patch of fog**, which presses against the gate. A dog lies watching it."
    hidden: "{person} rounds it up each dawn and hires it out to smugglers and lovers, at 8 gp."
    secret: "It came back from the last job with somebody still lost inside. He can be heard on quiet nights."
    rumour: "You can hire a fog at {here}, by the night."
    truth: true
    subjects: [fog, herd]
    tone: comic

  - name: "The Cleared Village"
    when: heath, not red-heath
    to: living, not small
    landmark: "A new fence crosses the heath, round **twelve burnt hearths**. Sheep graze among them, and an old woman sits in one."
    hidden: "Her neighbours were turned out in a famine, and nine died. She is knitting their hair into a halter."
    secret: "It will hang the landlord at {there} from any distance. She lacks one hair of his, and offers the village's buried 250 gp."
    echo: "A landlord who cleared {here} has shaved his whole body, and burns the sweepings. He is hiring guards."
    subjects: [eviction, hair]
    tone: dark
    gp: 250

  - name: "The Burnt Wagon"
    when: heath
    landmark: "A **painted wagon** has been burnt to the axles, with its owner inside, as is the custom. Her dog lies by the ashes."
    hidden: "Her gold lies melted in the embers, 120 gp. Her kin are watching from the skyline."
    secret: "They will adopt anyone who feeds the dog and leaves the gold, and hunt anyone who does otherwise."
    rumour: "There is gold in the ashes at {here}, and those who leave it do better than those who take it."
    truth: true
    subjects: [wagon, dog]
    gp: 120
    after: "Four **iron tyres** lie in a patch of ash. Passing wagoners leave a bone there."
    foes: [{creature: hunter, number: 10, name: "Her kin", peaceful: true}]

  - name: "The Ash Sitter"
    when: heath
    to: living, not steading, not lair
    landmark: "A **ring of burnt heath** surrounds an unburnt chair. A thin girl sits in it, trying to keep calm."
    hidden: "She catches fire when upset <dodge 2d6>. She has killed her brother, and the family leaves food at the edge."
    secret: "A smith at {there} would gladly apprentice her. She must be got there without one fright, and a mob is forming."
    echo: "A smith who cannot afford charcoal has heard of a girl at {here}, and will pay 40 gp for an introduction."
    subjects: [fire, temper]

  - name: "The Flint Mine Dimples"
    when: heath
    landmark: "The heath is pocked with **hundreds of round hollows**. From one, an antler pick is thrown up every few minutes."
    hidden: "The miners below have not heard about metal. They offer 300 gp in amber for a steel knife."
    secret: "Their flint blades cut ghosts, which is why they went down there, and what they are still holding back."
    rumour: "The pits at {here} were worked out long ago, and make a quiet camp."
    truth: false
    subjects: [flint, ghost]
    gp: 300
    foes:
      - {creature: miner, number: 12, name: "Flint miners", peaceful: true}
      - {creature: ghost, number: 3, layer: secret, peaceful: true}
    below:
      built: mine
      fall: curse
      way: shaft
      way_in: "A notched pole goes down the hollow from which the picks are thrown."
      secret: {name: "Flint Line", shows: [rubble, hearth], seen: "A **hedge of flint blades** closes the gallery, and frost grows on its far side", retold: "Flint cuts ghosts, and the hedge holds back three.", text: "They attack the living if it is broken. A blade pulled from it wounds any ghost, and breaks after one fight. They blunt a dozen a night, and the seam will last one more year."}
      occupant: {name: "Knapping Floor", shows: [rubble], seen: "Heaps of black **flint** surround a lamp of fat", text: "Twelve miners, who have not heard of metal, talk by signs. They give 300 gp in amber for the first steel knife, and a flint blade for any other metal thing."}
      clues: ["an antler pick, with a handprint in the clay still wet", "a pebble, painted with a flint knife that cuts a ghost in two", "a lump of amber, worth 5 gp, scratched with a picture of a knife"]

  - name: "The Lark Mirror"
    when: heath, not red-heath
    landmark: "A **spinning post set with mirrors** flashes on a rise. Dead birds lie heaped round it, and a griffin stands among them, staring."
    hidden: "Anything that flies must come and look. The fowler is under his cart, and has been pulling the cord since {dawn|yesterday}."
    secret: "If he stops, the griffin will notice him. Two more specks are circling down, and the larger is a dragon."
    subjects: [mirror, griffin]
    after: "A **post set with broken mirrors** stands on a rise, among feathers and the wreck of a cart."
    foes:
      - {creature: griffon, layer: landmark, peaceful: true}
      - {creature: young-dragon, layer: secret, peaceful: true}

  - name: "The Corpse Lights' Road"
    when: heath
    to: ruin, not forgotten
    landmark: "A **straight green track** crosses the heath, and no animal will step on it. Flat stones are set along it, a coffin's length each."
    hidden: "The dead walk it at midnight, carrying their grave goods. Anyone who falls in behind with a covered face is taken for one of them."
    secret: "They go to {there}, {way}, and down a stair that is shut at other times. It closes at cockcrow, on 1,500 gp."
    echo: "A slab here is worn by feet, but cannot be lifted. A green track runs from it, dead straight, to {here}."
    subjects: [dead, procession]
    arrival: "A green track runs dead straight to {spot}, and ends at a slab."
    foes: [{creature: skeleton, number: 30, name: "Walking dead", peaceful: true}]

  - name: "The Turf Cutter's Door"
    climates: [cold, mild]
    when: heath
    landmark: "Spades have bared a **bronze door**, lying flat under the {ground}. Frost forms on it at noon."
    hidden: "Whoever knocks is answered from beneath, by a voice asking whether the ice has gone."
    secret: "Six thousand people wait below, with bronze spears and nowhere else to live. They would pay 1,000 gp for a scout's honest report."
    subjects: [door, ice]
    gp: 1000
    foes: [{creature: soldiers, number: 20, name: "Bronze door-wards", layer: secret, peaceful: true}]
    below:
      built: storehouse
      fall: frost
      way: door
      way_in: "The bronze door lies flat in the cutting, and is unbarred from below."
      secret: {name: "Waiting Hall", shows: [bed, hearth], seen: "**Sleeping shelves** go up into the dark, each with a packed bundle at its foot", retold: "Six thousand people wait behind twenty door-wards for the ice to go, and will pay 1,000 gp for a scout's honest report.", text: "The elders' map allots every valley, and people live in all of them. Told that the ice has gone, they march out in a month; told that it has not, they wait another century."}
      clues: ["a pair of snowshoes, mended for the two-hundredth time", "a child's drawing of grass, coloured white", "a scout's token, stamped *ice still there; ask again in a hundred years*"]

  - name: "The Crying Stone"
    when: heath, not red-heath
    to: wild, not wet, not slimy
    landmark: "A **holed stone** on a rise screams when the wind is in it. The heath around is littered with dead birds."
    hidden: "It screams a name, and that person dies within the week, unless the hole is stopped with their own hair."
    secret: "Today it names a herdgirl who is camped near {there}, {way}. Each life saved moves it on to someone who heard it."
    echo: "A herdgirl is singing to her goats, in perfect health. Far off, from {here}, something is screaming her name."
    subjects: [stone, name]
    arrival: "Goats graze round {spot}, and someone is singing to them."

  - name: "The Stone Row Count"
    when: heath
    landmark: "A **row of small stones** marches over the heath. A baker is setting a loaf on each, and weeping."
    hidden: "Nobody has ever counted them twice alike. Whoever does gets a wish."
    secret: "One stone is a gnome who changes ends. He can be bribed, and wants half the wish."
    rumour: "Count the stones at {here} correctly and you drop dead."
    truth: partly
    subjects: [stone, counting]
    tone: comic
    foes: [{creature: little-spirit, name: "Gnome", layer: secret, peaceful: true}]

  - name: "The Shepherd's Wheels"
    when: heath
    to: wild
    landmark: "A **hut on iron wheels** stands at the end of two long ruts. No horse has been near it."
    hidden: "It rolls by night to wherever someone is about to give birth. It is stocked accordingly."
    secret: "Its midwife died in the spring. It is leaving for {there} tonight, with whoever is asleep inside."
    echo: "A traveller is near her time, far from help. She says that the hut from {here} always comes."
    subjects: [hut, birth]
    arrival: "A handcart has stopped near {spot}, and a woman is walking up and down beside it, holding her back."

  - name: "The Duelling Ground"
    when: heath, not red-heath
    landmark: "Two **skeletons with rapiers** stand twelve paces apart, on turf worn to the stone. At dawn they fight, and neither can win."
    hidden: "Each begs travellers to act as second. Their swords are worth 400 gp apiece, and go to whoever ends it."
    secret: "A second must take his principal's wounds. The quarrel was over a letter, which is still in one's coat, unopened, and clears them both."
    subjects: [duel, letter]
    gp: 800
    foes: [{creature: skeleton-knight, number: 2, name: "Dead duellists", but: [unarmoured], layer: landmark, peaceful: true}]

  - name: "The Lame Wether"
    when: heath, not red-heath
    landmark: "A lone sheep stands bleating on a knoll, with **a broken leg**. The turf all round it is very smooth."
    hidden: "The turf is laid on hurdles, over old flint shafts <dodge 2d6: fall in>. The sheep is tethered, and has been lamed on purpose."
    secret: "Three ghouls live in the galleries, and catch only the kind-hearted. They have 500 gp, and remember every name."
    rumour: "A shepherd at {here} pays well for help with a hurt sheep."
    truth: false
    subjects: [sheep, ghoul]
    gp: 500
    foes: [{creature: ghouls, number: 3, layer: secret}]
    hoard: "none"
    below:
      built: mine
      fall: hunger
      way: shaft
      way_in: "Any of the hurdles lifts, to show a shaft with footholds."
      secret: {name: "Room of Apologies", shows: [shelves, bones], seen: "**Boots and purses** are set out in tidy rows, each with a sprig of flowers", retold: "Three ghouls live here, who catch the kind-hearted with a lame sheep, and are ashamed.", text: "They talk before they fight, and hand over their 500 gp to anyone who swears to take it to the families. They remember every name, and hunt down an oath-breaker."}
      clues: ["a sheep's splint, used many times", "a roll of bandage, dropped by someone who came to help", "the words *sorry, we were so hungry*, scratched on a slate with a long nail"]

  - name: "The Black Dog's Beat"
    when: heath
    to: wild
    landmark: "**Pawprints the size of plates** are scorched into the {ground}, along a path. A bowl stands at either end."
    hidden: "The dog walks beside lone travellers at night. Those it escorts always die, but never on the heath."
    secret: "It has been chained near {there} by a man who thinks that will make him immortal. Robberies have trebled."
    echo: "A huge black dog from {here} is chained to a rock. A sick man sits just out of reach, gloating."
    rumour: "Anyone who sees the dog at {here} is dead within the week."
    truth: partly
    subjects: [dog, omen]
    arrival: "A chain rattles near {spot}, and the ground about one rock is scorched in a ring."
    echo_foes: [{creature: hell-hound, name: "Black dog", peaceful: true}]

  - name: "The Lost Drum"
    when: heath
    landmark: "A **drum beats** somewhere under the {ground}, moving slowly. A row of old pegs marks its route."
    hidden: "Sixty years ago, soldiers sent a drummer boy down a tunnel so as to map it from above."
    secret: "He is still twelve, and waits for the order to halt. Dug out, he leads the way to a barrow holding 300 gp."
    rumour: "A demon drums under {here}, and marks the place where gold is buried."
    truth: partly
    subjects: [drum, tunnel]
    gp: 300
    below:
      built: catacomb
      fall: collapse
      way: shaft
      way_in: "The first of the pegs stands beside a blocked hole, two feet down."
      secret: {name: "Drummer's Round", shows: [bones, sarcophagus], seen: "A **path is worn** in the floor, in a ring round a barrow's back wall", retold: "A drummer boy marches round the ring, still twelve after sixty years, waiting for the order to halt.", text: "He obeys only a sergeant's bellow, and then points out a loose stone, with 300 gp of grave goods behind it. He follows whoever halted him, and ages as others do."}
      clues: ["a drumstick, worn to the length of a thumb", "an army order: *the boy will march and drum until told to halt*", "a boy's ration, wrapped for one afternoon"]

  - name: "The Lost Legion's Laundry"
    when: heath
    to: wild
    landmark: "**Tunics of an antique cut** are spread on the bushes to dry. There is nobody for miles."
    hidden: "They appear each wash day, freshly bloodied. Anything left among them is gone at dusk, into the past."
    secret: "A note in a pocket begs for a map. The army is to be ambushed near {there}, tomorrow, eight centuries ago."
    echo: "Old bones and shields litter the {ground}. They flicker whenever anyone meddles with the washing at {here}."
    subjects: [laundry, army]
    arrival: "Rusted shield rims stick out of the {ground} all round {spot}."

  - name: "The Ember Stone"
    when: heath
    landmark: "A mile of burnt heath surrounds **one red stone**, as big as a loaf. Rain hisses on it."
    hidden: "It is the heart of a wildfire, and will start another when the heath regrows. A smith would give 700 gp for it."
    secret: "It can be carried in a pot of sand. It flares whenever its bearer is angry <dodge 2d6>, and talks to them at night about their grievances."
    subjects: [ember, anger]
    gp: 700

  - name: "The Horse Skull Floor"
    when: heath
    to: wild
    who: "old dancer"
    landmark: "A **dancing floor** of smooth clay lies in the open. A single step on it rings like a cavalry charge."
    hidden: "Thirty horse skulls are buried beneath. A good dancer can sound like an army, for miles."
    secret: "Raiders near {there} have been kept off that way for years. The dancer, {person}, has gout."
    echo: "Raiders have long feared the cavalry at {here}. Their scout reports that it has started to limp."
    rumour: "A thousand horsemen are stabled at {here}."
    truth: false
    subjects: [dance, skull]
    tone: comic
    wants: "a pupil with good feet"
    arrival: "Raiders are camped near {spot}, and one lies with his ear to the ground."
    echo_foes: [{creature: barbarians, number: 20, name: "Raiders", peaceful: true}]

  - name: "The Rag Thorn"
    when: heath, not red-heath
    to: living, not steading, not lair
    landmark: "A lone thorn is hung with **bloody bandages**, hundreds of them. The ground beneath is bare and trodden."
    hidden: "A wound bound with a rag from the tree heals overnight, and opens on whoever tied that rag there."
    secret: "The poor of {there} tie them for a fee, and lately their children have. A mercenary captain is coming with eighty wounded."
    echo: "Children here have scars from battles that they never saw. They earn a silver piece for each rag tied at {here}."
    subjects: [wound, child]
    tone: dark

  - name: "The Elf-Shot Mile"
    when: heath, not red-heath
    landmark: "**Tiny flint arrowheads** lie all over the path. Dead cattle lie beside it, without a mark on them."
    hidden: "Unseen archers shoot at anything that crosses between two green mounds. A hit brings numbness, and death in three days <endure>."
    secret: "The mounds are at war, and travellers are merely in the way. Either has the cure, and would give it for an iron nail put in the other's door."
    subjects: [fairy, arrow]
    foes: [{creature: pixies, number: 12, name: "Unseen archers", but: [invisible, shoots]}]
    hoard: "inside the two green mounds"

  - name: "The Lying-Out Ground"
    when: heath, not red-heath
    to: ruin, not forgotten
    landmark: "People lie on their backs among the {plants}, with **coins on their eyes**. One of them sneezes."
    hidden: "They are practising. A night here makes the undead take a person for one of their own, for a week."
    secret: "A graduate went to rob {there}, and has been too polite to leave. His week ends tomorrow."
    echo: "Seven corpses sit at a table. One, trained at {here}, is sweating and mouthing 'Help'."
    rumour: "They can teach you to pass for dead at {here}."
    truth: true
    subjects: [corpse, disguise]
    tone: comic
    arrival: "A table is laid at {spot}, and seven figures sit round it without moving."
    echo_foes: [{creature: wight, number: 6, name: "Corpses at table", but: [lesser]}]

  - name: "The Windlestraw Horse"
    when: heath
    to: wild
    landmark: "A **bundle of dry stalks** is tethered to a stake, wearing a good saddle. It stamps."
    hidden: "Mounted with a shout, it gallops over anything until cockcrow, and then is straw, wherever it is."
    secret: "Its last rider was dropped near {there}, with the bridle that steers it."
    echo: "A bruised courier sits on the {ground}, holding a silver bridle. Her mount blew back to {here}."
    subjects: [straw, horse]
    arrival: "Someone in riding boots sits near {spot}, picking straw out of her hair."

  - name: "The Cup-Marked Stone"
    when: heath
    who: "crofter"
    landmark: "A flat rock is pitted with **cups and rings**. Milk stands in some of the hollows, and blood in one."
    hidden: "It is a map of the barrows for miles. Filling a cup feeds that barrow's tenant and keeps it in."
    secret: "{person} can no longer afford the milk, and has been choosing which to skip."
    rumour: "One poor crofter at {here} is all that keeps the dead in bed."
    truth: true
    subjects: [barrow, milk]
    wants: "the price of a cow"

  - name: "The Adder Catcher's Hat"
    when: heath
    to: wild
    landmark: "A man in a top-heavy hat sells **snake fat** from a tray. The hat moves about on its own."
    hidden: "His ointment cures any bite. He guarantees customers by releasing stock a mile up the path."
    secret: "He has lost his best snake, a {white|crowned} one, near {there}. The others obey it, and are leaving."
    echo: "Adders are gathering in rows before a {white|crowned} snake, escaped from {here}. It appears to be making a speech."
    subjects: [snake, hat]
    tone: comic
    arrival: "Snake tracks run towards {spot} from every side."
    echo_foes: [{creature: viper, number: 12, name: "Adders", peaceful: true}]

  - name: "The Penny Spyglass"
    when: heath
    landmark: "A **brass spyglass** on a tripod points across the heath. A penny in the box uncovers the lens."
    hidden: "It shows the spot it points at as it will be in an hour."
    secret: "At present it shows the party running back this way, one fewer, and carrying {a chest|a stranger}."
    rumour: "Look through the glass at {here} and you'll see what's coming."
    truth: true
    subjects: [spyglass, future]

  - name: "The Outcast's Acre"
    when: heath
    to: living, not steading, not lair
    who: "sin-eater"
    landmark: "A **ring of white stones** encloses a hut and a beautiful garden. Baskets of gifts stand just outside it."
    hidden: "{person} eats the sins of the dead for a penny, and may never be touched or spoken to."
    secret: "She is full, and has begun committing them. The next is a murder, eaten at {there}; she asks to be tied up."
    echo: "A saintly elder was buried last week. The sin-eater from {here} took one bite and stared at the family."
    subjects: [sin, outcast]
    wants: "to be tied up before nightfall"

  - name: "The Moth Blanket"
    when: heath
    landmark: "An acre of scrub is **grey with webs**, and a loom stands in the midst of it. Caterpillars are working the shuttle."
    hidden: "They weave a blanket for anyone who sleeps here. Whoever is wrapped in it for a month comes out winged."
    secret: "The wings last one summer, and the mouth does not come back. Three bundles are nearly ready, and one is shouting."
    subjects: [moth, cocoon]
    tone: dark

  - name: "The Ghost Forest"
    when: heath
    landmark: "A **single huge stump** stands on the bare heath. Birds perch in the empty air around it, at the height of vanished boughs."
    hidden: "At midnight the whole forest returns, with its wolves. Timber felled then is invisible by day, and worth 200 gp a beam."
    secret: "Anyone standing where a trunk is when it comes back is shut inside it <dodge>. Several can be heard, by day, calling from nowhere."
    subjects: [forest, ghost]
    gp: 200
    foes: [{creature: wolves, number: 6}]
    hoard: "none"
