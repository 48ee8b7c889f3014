landmarks:
  - name: "The Decoy Pipe"
    when: marsh
    to: wild
    landmark: "A curving **tunnel of netted hoops** narrows away into the reeds. A small red dog trots in, looking back invitingly."
    hidden: "The hoops are eight feet high. Whoever meets the dog's eye longs to go after it <resist: follow it in>."
    secret: "A press gang empties the far end weekly, and holds the catch near {there}. The dog obeys whoever feeds it."
    echo: "Seven pressed men sit chained in a stockade, having followed a dog at {here}."
    rumour: "Nobody who follows the red dog at {here} is ever seen alive again."
    truth: partly
    subjects: [decoy, dog]
    echo_foes: [{creature: thugs, number: 5, name: "Press men"}]

  - name: "The Telling Reeds"
    when: marsh
    to: wild
    landmark: "A bed of **purple reeds** whispers in a dozen human voices. The ground between them is pocked with small, refilled holes."
    hidden: "People bury confessions here. A pipe cut from the right reed repeats one to anyone."
    secret: "A piper has taken the reed of a {judge|priest|general} to {there}, and is rehearsing for a public performance."
    echo: "A piper practises among the {plants}, far from listeners, on a reed from {here}. He wants bodyguards."
    rumour: "Whisper a secret into the ground at {here} and it will come up in spring."
    truth: true
    subjects: [reed, confession]

  - name: "The Bittern's Post"
    when: marsh
    landmark: "A **sentry in a striped cloak** stands among the reeds with her nose pointed skyward, swaying when they sway."
    hidden: "She believes herself invisible. Those who play along overhear the password of a smugglers' channel."
    secret: "The cloak works perfectly on anyone who has not been told of it. Her sergeant put up a notice."
    rumour: "The channel at {here} is quite unwatched, for I never saw a soul there."
    truth: false
    subjects: [sentry, cloak]
    tone: comic
    foes: [{creature: smuggler, name: "Sentry", layer: landmark, peaceful: true}]

  - name: "The Thatchers' War"
    when: marsh
    landmark: "Two crews are cutting one reed bed from opposite ends. A **strip ten yards wide** remains, and both have sharpened their hooks."
    hidden: "Whoever cuts the last sheaf owns next year's crop. Neither crew will say why it has stopped."
    secret: "Something in the strip has taken {three|five|two} cutters. It is a nesting marsh cat, as big as a pony, running out of cover."
    rumour: "The reed-cutters at {here} have been murdering each other, one a night."
    truth: false
    subjects: [reed, tiger]
    foes: [{creature: tiger, name: "Marsh cat", layer: secret}, {creature: labourer, number: 12, name: "Reed cutters", layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Basket Hall"
    when: marsh
    to: living
    landmark: "A **vaulted hall of bundled reeds** floats in a lagoon, golden and empty, with a pot warm on the hearth."
    hidden: "Guests may stay three nights, but must weave in one new bundle. Old bundles have hair in them."
    secret: "The hall needs a lock from each guest, and its weaver at {there} sees through their eyes thereafter."
    echo: "A blind weaver describes distant places for 10 gp, and recommends the free lodging at {here}."
    subjects: [hall, hair]
    quiet: true

  - name: "The Starling Shape"
    when: marsh
    to: wild
    landmark: "At dusk a million **starlings** rise from the reeds and form a face, which mouths the same words every evening."
    hidden: "A lip-reader gets 'under the third {post|stone|hive}', then a place name, then 'sorry'."
    secret: "A dying thief taught them, for his daughter. His 600 gp lies near {there}, and she has never looked up."
    echo: "A young woman digs at random for her father's hoard, complaining that starlings from {here} keep pestering her."
    rumour: "The birds at {here} are trying to tell somebody something."
    truth: true
    subjects: [starling, hoard]
    gp: 600

  - name: "The Leech Wives"
    when: marsh
    who: "leech-gatherer"
    landmark: "Pale women stand in the shallows with their skirts tied up, quite still, while **leeches** gather on their legs."
    hidden: "They sell three kinds at 2 gp: for fever, for poison and for unrequited love."
    secret: "A fed love leech passes its meal to the next person bitten. {person} has a jarful, and takes commissions."
    rumour: "There is a leech at {here} that will draw off a broken heart."
    truth: true
    subjects: [leech, love]
    wants: "a commission for her jar of love leeches"

  - name: "Pike's Parlour"
    when: marsh
    to: living
    landmark: "A round pool lies perfectly empty of ducks. A **rusty crown** cruises about it, just above the surface."
    hidden: "The crown is wedged on a pike as long as a punt. Old law says its wearer rules."
    secret: "Loyalists at {there} obey the pike's supposed decrees, which are supplied by the man who feeds it."
    echo: "A dining club toasts 'the King under the water' at {here}, and is quietly buying spears."
    rumour: "The rightful king is living in hiding at {here}, on a diet of ducks."
    truth: partly
    subjects: [pike, crown]
    tone: comic
    foes: [{creature: giant-pike, name: "Crowned pike", layer: landmark, peaceful: true}]

  - name: "The Walking Island"
    when: marsh
    who: "island-dweller"
    landmark: "An **island of matted sedge** drifts across the mere with a cottage, a goat and a sail made of washing."
    hidden: "Its owner, {person}, moves whenever an assessor appears, and carries passengers who can keep quiet."
    secret: "The roots beneath have trawled up a century of lost things, including an assessor and his strongbox of 220 gp."
    subjects: [island, tax]
    tone: comic
    gp: 220
    wants: "to be elsewhere when the assessor comes"

  - name: "The Cuckoo's Cradle"
    when: marsh
    to: living
    landmark: "A nest the size of a cartwheel sways in the reeds. Dozens of exhausted warblers are feeding a **fat bearded man** in it."
    hidden: "He opens his mouth and passers-by feel they must fill it <resist: hand over all food>. Wax in the ears helps."
    secret: "He is nearly fledged. His mother has laid another at {there}, in a proper cradle."
    echo: "A haggard couple beg food for a baby with stubble. Reeds from {here} were found in its cradle."
    subjects: [cuckoo, changeling]
    climates: [mild, hot]
    tone: comic

  - name: "The Cut Maze"
    when: marsh
    landmark: "Boat lanes wind through reeds twice a man's height. At each fork hangs a **painted wooden duck**, pointing."
    hidden: "Ducks with {red|white|green} bills tell the truth. The others lead round to a stall selling maps."
    secret: "One lane has no duck. It reaches the boatyard of ten pirates, with {a finished galley|a chained shipwright|a stolen royal barge} in it."
    rumour: "Follow the wooden ducks at {here} and you cannot possibly go wrong."
    truth: false
    subjects: [maze, pirate]
    foes: [{creature: pirates, number: 10, layer: secret}]
    hoard: "in the boatyard's tar shed"

  - name: "The Down Harvest"
    when: marsh
    to: wild
    landmark: "**Bulrush fluff** lies over everything like deep snow. Barefoot gatherers take away visitors' flints before saying good morning."
    hidden: "A coat stuffed with it will float a man in armour. They ask 25 gp."
    secret: "One spark would burn a mile <dodge 3d6 half>. A feather merchant camped near {there} has just presented their children with a burning-glass."
    echo: "A feather merchant stands on his unsold bales, watching through a spyglass for smoke over {here}."
    subjects: [down, fire]

  - name: "The Swan Wife"
    when: marsh
    to: living
    landmark: "A **naked woman** crouches in the reeds, among swans that hiss at anyone who comes near. Her arms are scratched from trying to fly."
    hidden: "Her feather cloak was taken seven years ago. She has escaped the man, and offers a gift of speech with birds."
    secret: "He keeps it at {there}, {way}, as a blanket for their child. She wants both, and the child cannot fly."
    echo: "A fowler's small son sleeps under a cloak of swan feathers. His father is gathering dogs to search {here}."
    subjects: [swan, cloak]
    foes: [{creature: goose, number: 6, name: "Swans", layer: landmark, peaceful: true}]

  - name: "The Spare Crane"
    when: marsh
    landmark: "**Cranes** bow and leap on a trampled floor of sedge, in pairs. One stands aside, eyeing the travellers' legs."
    hidden: "Whoever partners her until dusk without falling is given a feather that points to firm ground."
    secret: "Cranes marry for life, and that was the ceremony. She will follow, jealous, vigilant and five feet tall."
    rumour: "Dance with the cranes at {here} and you will never be lost or lonely."
    truth: partly
    subjects: [crane, dance]
    tone: comic

  - name: "The Ague House"
    when: marsh
    to: wild
    landmark: "A neat cottage on piles has a **yellow old lady** shivering on its porch. The midges all keep a respectful distance."
    hidden: "She is the Ague. Nobody who has drunk from her cup is ever visited again."
    secret: "She means to winter near {there}, and asks her guests for a lift. They may name another place."
    echo: "An apothecary guards a hidden store of fever bark, and a bundle of letters from {here}."
    rumour: "Be civil to the old woman at {here} and you will never shiver again."
    truth: true
    subjects: [ague, cup]
    climates: [mild, hot]
    foes: [{creature: hag, name: "The Ague", but: [diseased], layer: landmark, peaceful: true}]

  - name: "The Paper Works"
    when: marsh
    who: "papermaker"
    landmark: "Sheets of **reed paper** dry on acres of racks. Every one has faint writing on it before it leaves the vat."
    hidden: "A library sank here, and the reeds draw it up. The maker, {person}, bleaches it out, being illiterate."
    secret: "This month's cutting has reached the locked shelves. Spells are going to market as {account books|window panes|shroud labels}, and going off."
    rumour: "The paper made at {here} writes by itself, and foretells the future."
    truth: partly
    subjects: [paper, library]
    wants: "paper that comes out clean"

  - name: "The Breathing Straws"
    when: marsh
    to: wild
    landmark: "Thirty **hollow reeds** stick out of a pool in two straight ranks. One of them has a cold."
    hidden: "It is an ambush, six days old. A thumb over any straw brings up a wrinkled bandit."
    secret: "The treasure wagon they await broke an axle near {there}, {way}. They will pay a share for the news."
    echo: "Four nervous guards sit on a wagon with a broken axle, asking whether the way by {here} is safe."
    subjects: [ambush, straw]
    tone: comic
    after: "Thirty **hollow reeds** float on a pool, beside two ranks of deep footprints. It is still the best place for an ambush in miles."
    foes: [{creature: bandits, number: 30, name: "Wrinkled bandits", peaceful: true}]
    echo_foes: [{creature: guard, number: 4, peaceful: true}]

  - name: "The Rice Ghost"
    when: marsh
    to: wild
    landmark: "A **canoe with nobody in it** noses through the wild rice, while two sticks knock the grain aboard."
    hidden: "It leaves full sacks on a landing stage. Nobody has collected them for years, and they are stacked high."
    secret: "He is feeding his family, who moved to {there} and are starving. One delivery would let him rest."
    echo: "A hungry family, camped under a sail, still lays a place for a father lost at {here}."
    subjects: [ghost, rice]

  - name: "The Otter Slide"
    when: marsh
    landmark: "A polished **chute of clay** runs down a bank into deep water. Otters queue for it, each holding something shiny."
    hidden: "The big otter at the top takes admission. He has a helmet full of {rings|keys|spoons}."
    secret: "The slide ends in a dry cave with the rest, worth 350 gp. Leaving means winning a game of tag."
    subjects: [otter, slide]
    tone: comic
    gp: 350

  - name: "The Harrier's Glove"
    when: marsh
    to: wild
    landmark: "A **falconer's glove** is nailed to a pole above the sedge. Marsh harriers land on it in turn, and wait."
    hidden: "Put a hand inside and one sees through whichever hawk flew last, until it kills."
    secret: "One hawk circles {there} all day, over the falconer, who is alive and waving."
    echo: "A falconer lies trapped by the leg, living on mice dropped by a hawk from {here}."
    subjects: [hawk, glove]

  - name: "The Dragonfly Stud"
    when: marsh
    who: "dragonfly breeder"
    landmark: "Tethered **dragonflies as long as oars** hum above a pond. A very small woman is weighing herself beside a saddle."
    hidden: "One will carry a child or a parcel ten miles, for 15 gp. They live six weeks."
    secret: "Three larvae live six years, eat calves, and have dug out of the pond. {person} has told nobody."
    rumour: "You can hire a dragonfly at {here} and ride it over the mountains."
    truth: partly
    subjects: [dragonfly, larva]
    climates: [mild, hot]
    wants: "the larvae found before anyone counts the calves"
    foes: [{creature: giant-beetle, number: 3, name: "Dragonfly larvae", but: [swims, grabs], layer: secret}]
    hoard: "none"

  - name: "The Lily Stair"
    when: marsh
    landmark: "Giant **lily pads** cross a black mere to an islet with one fruit tree. Each pad has a number cut in it."
    hidden: "The numbers are the pounds each will bear. The last says ninety."
    secret: "The fruits take off ten years apiece. The islet is crowded with greedy toddlers, who cannot jump back."
    rumour: "There is a fruit at {here} that makes the old young."
    truth: true
    subjects: [lily, youth]
    tone: comic

  - name: "The Spawn Tithe"
    when: marsh
    to: wild, wet
    landmark: "A ditch brims with **frogspawn as big as cabbages**. In each globe something with fingers turns to watch."
    hidden: "The ditch is drying. A frog-headed nurse offers a 5 gp pearl for each globe carried to deep water."
    secret: "They imprint on whoever carries them. Last year's porter is besieged near {there} by eighty adoring children."
    echo: "A pedlar sits on a pole above eighty frog-children from {here}, all calling him Mother. He wants rescuing."
    subjects: [spawn, nurse]
    tone: comic
    gp: 100

  - name: "The Cutters' Bane"
    when: marsh
    landmark: "A bed of **red reeds** stands uncut, with rusty hooks lying round its edge. The stems are hollow, and sharp as needles."
    hidden: "They bend towards warmth, and drink <1d6: each round among them>. An arrow made from one goes on bleeding its target until it is drawn."
    secret: "A sheaf is worth 300 gp. They can be cut safely by someone as cold as the water, which takes an hour's lying in it."
    subjects: [reed, blood]
    gp: 300

  - name: "The Reed Cutter's Stair"
    when: marsh
    landmark: "A **spiral stair of stone** rises from the reeds and stops. From its top, straight lines show in the marsh."
    hidden: "They outline a drowned palace, with one room where the reeds grow gold-tipped."
    secret: "That is the treasury, under six feet of mud. A coffer dam and a week would yield 500 gp."
    rumour: "Climb {here} in low sun, and you can see where a palace sank."
    truth: true
    subjects: [palace, treasury]
    gp: 500
    below:
      built: palace
      fall: flood
      way_in: "The spiral stair goes down as well as up, under a plug of reed roots."
      secret: {name: "Treasury", shows: [chest, rubble], seen: "**Roots** hang through the vault, gilded at the tips, and drink from burst coffers", retold: "This is the treasury, and the coffers hold 500 gp.", text: "The roots hold up six feet of mud, and are wound through the coins. Pulling them brings it down <dodge 3d6>; an hour's careful snipping, or a coffer dam above, is safe."}
      clues: ["a reed with a thread of gold in its pith", "a tile with a plan of the palace, and the treasury gilded", "a looter's note: *cut the roots, never pull*"]

  - name: "The Heron's Surgery"
    when: marsh
    landmark: "A **grey heron** stands on a table in the shallows. People lie down before it, and it stares at them for hours."
    hidden: "It strikes once, and removes the arrowhead, stone or tumour. The fee is a bucket of eels."
    secret: "It swallows whatever it takes, and lately took a {demon|curse|familiar} from a sorcerer. It has begun removing other things."
    rumour: "The heron at {here} is the best surgeon living, and has never lost a patient."
    truth: partly
    subjects: [heron, surgeon]
    foes: [{creature: giant-heron, name: "Grey surgeon", layer: landmark, peaceful: true}]

  - name: "The Rushlight Dole"
    when: marsh
    who: "chandler"
    landmark: "Peeled rushes soak in a **trough of tallow** under a lean-to. A board says 'Take one, and bring back the end'."
    hidden: "Each burns exactly as long as its bearer's journey will take, however long that is."
    secret: "A light that gutters early means death on the way. The chandler, {person}, watches each one lit, and tells the truth for 5 gp."
    subjects: [rushlight, omen]
    quiet: true
    wants: "to see one short light proved wrong"

  - name: "The Eel Road"
    when: marsh
    to: wild
    landmark: "A glistening **band of eels** a yard wide pours overland through the wet grass, all night, every night."
    hidden: "Dipping a bucket is easy. Every tenth eel has a tiny brass tube wired to its fin."
    secret: "The tubes carry a spy's reports to {there}. The latest describes the party, and recommends {hiring|robbing|drowning} them."
    echo: "A gentleman angler opens little brass tubes from {here}, and throws his eels back."
    subjects: [eel, spy]
    echo_foes: [{creature: spies, name: "Gentleman angler", peaceful: true}]

  - name: "The Mace Bearer"
    when: marsh
    landmark: "One **bulrush of black iron** stands among the living ones, and does not bend in the wind."
    hidden: "It is a {mace|war hammer|sceptre}, held upright by a gauntlet under the water. The grip tightens when tested."
    secret: "The drowned champion lends it for a year to anyone who beats her at arm-wrestling. Losers are pulled under <struggle 2d6>."
    rumour: "A hand at {here} holds up a weapon for whoever is strong enough."
    truth: true
    subjects: [champion, wrestling]
    foes: [{creature: drowned-dead, name: "Drowned champion", but: [greater, grabs], layer: secret, peaceful: true}]

  - name: "The Punt Graves"
    when: marsh
    to: wild
    landmark: "Dozens of **upturned punts** rest on trestles above the reeds, each with a fowler's bones lashed beneath."
    hidden: "Anyone may borrow one, provided the owner comes too. The bones tap when shallows or enemies lie ahead."
    secret: "One punt was abandoned near {there}, far from home. Until it returns, the others give false warnings."
    echo: "A punt from {here} lies stranded among the {plants}, with a skeleton lashed inside, tapping furiously."
    subjects: [punt, bone]
    quiet: true

  - name: "The Midge Tower"
    when: marsh
    landmark: "A **column of midges** stands over a pool, as solid as a tower, with a door-shaped gap at its foot."
    hidden: "The inside is quiet and dry. No spell or hound can find anyone sleeping there."
    secret: "The rent is a pint of blood a night <1d4>. The present lodger, {an heiress|an informer|a deserter}, has about two nights left."
    subjects: [midge, refuge]
    foes: [{creature: stinging-swarm, number: 3, name: "Columns of midges", layer: landmark, peaceful: true}]

  - name: "The Cress Beds"
    when: marsh
    to: wild
    landmark: "Clear springs bubble through terraces of **watercress**, weeded by a troll in an apron. He looks tired and rather noble."
    hidden: "He has eaten no one for three hundred days, and asks visitors to stand downwind."
    secret: "A full year breaks his curse. His sister near {there} keeps sending plump travellers over with messages."
    echo: "A friendly she-troll pays the plumpest traveller 10 gp to take a jar of mustard to {here}."
    rumour: "The troll at {here} ate a whole family last week, and there is a bounty."
    truth: false
    subjects: [troll, cress]
    tone: comic
    foes: [{creature: cave-trolls, name: "Fasting troll", but: [speaks], layer: landmark, peaceful: true}]
    echo_foes: [{creature: cave-trolls, name: "Friendly she-troll", but: [speaks], peaceful: true}]

  - name: "The Goose Tree"
    when: marsh
    landmark: "A rotten mast leans from the reeds, hung with **barnacles sprouting feathers**. Now and then one drops off and swims."
    hidden: "These geese count as fish on fast days, so cooks pay 5 gp each."
    secret: "The ship is still attached below. Her drowned crew have been budding too, lower down, and are almost ripe."
    subjects: [goose, ship]
    gp: 50
    foes: [{creature: drowned-dead, number: 8, name: "Budding sailors", layer: secret}]
    hoard: "none"

  - name: "The Hide"
    when: marsh
    to: wild
    landmark: "A fowler's **reed hut** has slits on every side. Through each, the marsh shows a different season."
    hidden: "An arrow shot through a slit arrives in that season. Old shafts litter the mud outside."
    secret: "A fowler near {there} shot through one, and knows whom he hit. The victim walks past here next {spring|month|year}."
    echo: "A fowler lives as a penitent among the {plants}, and begs travellers to keep his brother from {here}."
    subjects: [season, arrow]

  - name: "The Sweet Flag"
    when: marsh
    to: ruin, abandoned or recent
    landmark: "Scented rushes are being loaded onto a **gilded barge** by servants whose noses are stopped with wax."
    hidden: "Strewn on a floor, the rushes make everyone in the room agreeable <resist: agree to what is asked>. An armful costs 30 gp."
    secret: "A year's supply went to {there}, where the people agreed to leave their homes. The floors there still work."
    echo: "One room is strewn with sweet rushes from {here}. Anyone inside agrees to whatever the squatter there suggests."
    subjects: [rush, consent]

  - name: "The Ice Cellar"
    when: marsh
    landmark: "One reach of the marsh is **frozen in all seasons**, with frosted reeds and a skater's tracks looping over it."
    hidden: "Fishmongers saw blocks from the edge. In the middle, a white-haired child sleeps under the ice."
    secret: "She is a small winter, left behind. Woken gently, she will freeze one thing on request before going home."
    rumour: "You can skate at {here} in the hottest week of the year."
    truth: true
    subjects: [winter, child]
    climates: [mild, hot]
    foes: [{creature: frost-spirit, name: "Small winter", but: [lesser], peaceful: true}]

  - name: "The Spider Sails"
    when: marsh
    to: wild
    who: "seamstress"
    landmark: "**Gossamer** sheets the sedge for half a mile. On warm mornings whole panels lift off, carrying thousands of spiders."
    hidden: "Six panels sewn together will raise a person. {person} has the needle, and lacks a volunteer."
    secret: "The wind always sets fliers down near {there}, {way}, where the spiders' mother waits for her post."
    echo: "A spider like a haywain catches drifting silk from {here}, and will spare anyone who brings family news."
    subjects: [spider, flight]
    tone: comic
    wants: "a volunteer"
    echo_foes: [{creature: sentient-spider, name: "Spiders' mother", peaceful: true}]

  - name: "The Water Vole's Bank"
    when: marsh
    to: living, wet
    landmark: "A dyke is riddled with vole holes, and below each lies a **spill of gold coin**. Nobody has picked one up."
    hidden: "The coins come from deep inside, and all show a queen with her eyes shut."
    secret: "Digging out her hoard, 800 gp, would breach the dyke and put {there} under a yard of water."
    echo: "A dyke-reeve searches departing travellers for spades, and hires guards for {here}."
    rumour: "There is so much gold at {here} that the vermin build with it."
    truth: true
    subjects: [vole, dyke]
    gp: 800

  - name: "The Boom"
    when: marsh
    to: wild, wet or open
    landmark: "A **bronze horn** as long as a boat lies half sunk in the reeds. Each evening, something far away booms twice."
    hidden: "Cleared of mud, it can be blown. The distant voice answers at once, and sounds delighted."
    secret: "A bittern as tall as a tower has waited near {there} for a mate. It arrives within the hour."
    echo: "Two scaly trunks prove to be the legs of a colossal bittern, gazing wistfully towards {here}."
    subjects: [horn, bittern]
    climates: [mild, hot]
    tone: comic
    echo_foes: [{creature: giant-heron, name: "Colossal bittern", but: [colossal], peaceful: true}]

  - name: "Four Stacks"
    when: marsh
    landmark: "A hermit's hut stands on **four stacks of books**, which are sinking. She is pushing a fresh volume under one corner."
    hidden: "She trades answers for books, judging them by thickness. She has read everything now underfoot."
    secret: "The only copy of a {royal pedigree|plague cure|demon's contract} is third from the bottom, on the side with the stove."
    subjects: [book, hermit]
    tone: comic

  - name: "The Warbler's Travels"
    when: marsh
    to: wild
    landmark: "One small brown bird sings **scraps of foreign speech** from a reed top. A scribe in a punt takes it all down."
    hidden: "It winters overseas, beside a prison. One voice in its song gives a name and begs for ransom."
    secret: "The ransom was raised, and got no further than {there}, where the courier lies dead."
    echo: "A courier's bones lie across 350 gp, labelled as ransom for a man whose voice is heard at {here}."
    subjects: [bird, ransom]
    gp: 350

  - name: "Shaving Sedge"
    when: marsh
    to: wild
    landmark: "A belt of **saw-edged sedge** glitters across the way, tufted with wool, fur and strips of good broadcloth."
    hidden: "A blade of it, dried flat, cuts steel for a day. Gatherers go in behind wooden shields <1d6: each ten yards without one>."
    secret: "A courier crawled in to escape pursuers, who wait near {there}. He is alive, fifty yards in, and dares not move."
    echo: "Three riders with shredded cloaks offer 70 gp for a satchel, last seen entering {here}."
    subjects: [sedge, courier]
    gp: 70
    echo_foes: [{creature: highwaymen, number: 3, name: "Riders", peaceful: true}]

  - name: "The Bittern's Drum"
    when: marsh
    landmark: "A slow **booming** comes from the reeds, and the water jumps at each note. Dead fish float all around."
    hidden: "It is a bittern twelve feet tall, invisible when it stands still. A boom at ten paces can stop the heart."
    secret: "It draws breath for a count of five first, and cannot boom with its neck bent. Its three eggs are worth 250 gp each."
    subjects: [bittern, egg]
    gp: 750
    foes: [{creature: giant-heron, name: "Great bittern", but: [greater], power: "unseen while still; after a round of drawing breath it booms, and all within 30 feet, <endure 4d6>"}]
    hoard: "none"

  - name: "The Toll Reeds"
    when: marsh
    landmark: "The reeds on both sides of the channel are **knotted into a gate**, and reknot themselves when cut."
    hidden: "They part for any tune they have not heard. Afterwards they play it endlessly in the wind."
    secret: "They grow through a drowned minstrel. Her silver flute, worth 200 gp, surfaces if someone finishes her last, broken-off song."
    rumour: "{here} strangle anyone who makes a sound."
    truth: false
    subjects: [reed, song]
    gp: 200

  - name: "The Moorhen's Shoes"
    when: marsh
    to: living
    who: "wicker-worker"
    landmark: "On a landing stage, {person} is strapping **yard-long wicker toes** to a customer, who then runs off across the duckweed."
    hidden: "A pair costs {6|10|15} gp, and carries anyone over floating weed for as long as they keep running."
    secret: "The far landing was burnt last night by a ferryman from {there}. Everyone since has run until they dropped <struggle 2d6: sink>."
    echo: "A ferryman with singed eyebrows says trade has picked up, and that {here} are dangerous."
    subjects: [shoe, ferryman]
    wants: "to know why nobody comes back"
