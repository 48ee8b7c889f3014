landmarks:
  - name: "The Bleeding Alders"
    when: carr
    to: living, not steading, not lair
    landmark: "Felled **alders** lie in black water, their stumps bright red. The woodcutters sit apart, looking at their hands."
    hidden: "Alder always reddens when cut, but these have a pulse. Each stump matches someone's age in rings."
    secret: "Each tree is twinned with a person at {there}. Thirty more are marked for felling tomorrow."
    echo: "Healthy people have been dropping as if axed. Each had an alder planted at {here} at birth."
    rumour: "Every tree they fell at {here}, somebody somewhere falls down."
    truth: true
    subjects: [alder, twin]

  - name: "The Clog Camp"
    when: carr
    landmark: "Towers of **unfinished clogs** season among the trees. A carver works on a raft, up to her waist in shavings."
    hidden: "Her clogs never sink, and hold a fallen wearer head down. Walking on water takes a day's practice, and a pair costs 20 gp."
    secret: "One pair, a yard long, was ordered by something that left {gold|amber|a live calf} on account. It collects tonight."
    rumour: "A pair of clogs from {here} and you can never drown."
    truth: partly
    subjects: [clog, customer]
    foes: [{creature: cave-trolls, name: "Customer", but: [speaks], layer: secret, peaceful: true}]

  - name: "The Beaver's Contract"
    when: carr
    landmark: "A **beaver lodge** three storeys high has a proper staircase and glazed windows. A man in rags is plastering it with his hands."
    hidden: "He is an architect, taken in a flood. The beavers treat him well, but check his work."
    secret: "He has built in a flaw. One pulled stick drains the wood, and bares a lost {pay barge|shrine|tomb} with 250 gp in it."
    subjects: [beaver, architect]
    tone: comic
    gp: 250

  - name: "The High Road"
    when: carr
    landmark: "**Ropeways** run from tree to tree above the flooded wood. Washing hangs from them, and children run along them."
    hidden: "The tree folk believe the water is fatal. They regard anyone wet as a ghost, and leave offerings."
    secret: "A girl who fell in is starving below her own family, who will not see her. She wants someone to stage a resurrection."
    rumour: "The tree-dwellers at {here} shoot anybody they see wading."
    truth: false
    subjects: [ghost, ropeway]

  - name: "The Willow's Wade"
    when: carr
    to: living, not small
    landmark: "A **pollard willow** stands in midstream with its roots hitched up like skirts. Behind it runs a long muddy wake."
    hidden: "It moves by night, following whoever last cut a rod from it. There is a fresh stump."
    secret: "It only wants to see how the cutting is getting on. The cutting is a schoolmaster's cane at {there}."
    echo: "A schoolmaster's cane, cut at {here}, has come into leaf and refuses to hit anyone. He wants it burnt."
    subjects: [willow, cane]
    tone: comic
    foes: [{creature: walking-tree, name: "Wading willow", layer: landmark, peaceful: true}]

  - name: "The Heronry"
    when: carr
    landmark: "Two hundred **nests** load the dead treetops, and everything beneath is whitewashed. Visitors are advised to wear a hat."
    hidden: "The herons build with anything long and thin, including arrows, spoons and at least one wand."
    secret: "The wand goes off when sat on. That is why one nest holds three {stone|golden|enormous} chicks."
    rumour: "A wizard lives in the treetops at {here}, and enchants the birds."
    truth: partly
    subjects: [heron, wand]
    tone: comic

  - name: "The Uprooted Door"
    when: carr
    to: ruin, not forgotten
    landmark: "A toppled alder has lifted a **wall of roots** twenty feet high. A door frame is tangled in it, with the door."
    hidden: "The door still opens on the cellar it used to, dry and full of wine, 200 gp of it."
    secret: "The tree is slowly falling back. When it does, the only way out is a bricked arch at {there}."
    echo: "Behind a bricked arch someone is scratching, and asking whether this is still {here}."
    subjects: [door, wine]
    gp: 200
    below:
      built: storehouse
      fall: collapse
      way: door
      way_in: "The door in the wall of roots opens on dry steps."
      secret: {name: "Bricked Arch", shows: [rubble, barrels], seen: "An **arch** has been bricked up, and somebody has been at the mortar with a corkscrew", retold: "The door in the roots will sink under the mud in three days, and this arch is then the only way out.", text: "It is one brick thick, and ten minutes' work opens it on a cellar at {there}, miles away."}
      treasure: {name: "Wine Bins", shows: [shelves], seen: "Dusty **bottles** fill a wall of brick bins", text: "Forty bottles are sound, and together are worth 200 gp. A fall or a fight breaks 1d6 of those carried."}
      clues: ["an empty bottle, labelled *the sound ones are in the brick bins*", "a note: *door lower again today, am trying the bricked arch*", "a cellar book that gives this cellar's address as {there}"]

  - name: "The Charcoal Rafts"
    when: carr
    to: wild
    landmark: "**Smoking mounds** float among the trees, each on its own raft, with a sleepless collier poling between them."
    hidden: "He has not slept for six nights. Whoever watches the burn for him gets a sack of smith's best."
    secret: "One mound holds a body from {there}, and he was paid not to look. It has begun knocking."
    echo: "A nervous innkeeper waits by an open grave, for one particular sack of charcoal from {here}."
    subjects: [charcoal, corpse]
    foes: [{creature: revenant, name: "Thing in the mound", but: [fiery], layer: secret, peaceful: true}]

  - name: "The Tussock Folk"
    when: carr
    landmark: "**Shaggy sedge tussocks**, as tall as men, stand close on both sides of the only firm way. Some have spears leaning against them."
    hidden: "They are warriors, who have stood so long in ambush that they have rooted. They can still thrust."
    secret: "They strike at anyone in red, the colour of a king three centuries dead. Blood counts."
    subjects: [ambush, sedge]
    foes: [{creature: soldiers, number: 12, name: "Tussock warriors", but: [plant, rooted], layer: landmark}]
    hoard: "none"

  - name: "The Ink Pool"
    when: carr
    to: wild
    who: "lovesick scribe"
    landmark: "Oak galls and a rusting **heap of armour** have turned this woodland pond to ink. Scribes come with buckets."
    hidden: "Whatever is written with it comes out as a challenge to combat, however it was meant."
    secret: "A love letter in this ink has reached a lady near {there}. The sender, {person}, needs a champion by noon."
    echo: "A lady is felling targets with an axe, having had a letter from {here}. She is rather flattered."
    subjects: [ink, duel]
    tone: comic
    wants: "a champion, by noon"
    echo_foes: [{creature: knight, name: "Lady with an axe", peaceful: true}]

  - name: "The Drowned Hunt"
    when: carr
    landmark: "Under a foot of clear brown water, **hounds and riders** stream between the tree roots, in full cry and perfect silence."
    hidden: "Their quarry, a white hare, sits on a stump above the surface, getting her breath."
    secret: "Carried to dry land, she grants a year's luck. The hunt then follows her rescuer through every puddle."
    rumour: "Catch the white hare at {here} and your troubles are over."
    truth: partly
    subjects: [hunt, hare]
    foes: [{creature: fey-knight, name: "Master of the drowned hunt", but: [mounted], layer: landmark, peaceful: true}, {creature: war-dog, number: 6, name: "Drowned hounds", but: [ghostly], layer: landmark, peaceful: true}]

  - name: "The Osier Gaol"
    when: carr
    to: living
    who: "prisoner"
    landmark: "Living willows have been woven into **six cages**, hanging over the water. Five have grown shut and are empty."
    hidden: "The sixth holds {person}, sentenced to stay until the tree lets go. It loosens whenever she tells the truth."
    secret: "One truth remains: that she did it, for someone at {there}. She would rather be sawn out."
    echo: "A prosperous dyer sends a weekly hamper to a prisoner at {here}, with a note saying 'Be strong'."
    subjects: [cage, truth]
    wants: "to be sawn out, with one truth still untold"

  - name: "The Bark Strippers"
    when: carr
    landmark: "Every willow here is **peeled white** to head height. A bear sits among them, holding its jaw and moaning."
    hidden: "It chews the bark for toothache. The herb-gatherers will pay 30 gp to be rid of it."
    secret: "The trouble is a {ruby ring|silver arrowhead|small key} worth 50 gp, wedged in its gum. It will hold still for one attempt."
    rumour: "The bear at {here} has gone mad, and roars all night for human flesh."
    truth: false
    subjects: [bear, tooth]
    gp: 80
    foes: [{creature: bear, name: "Aching bear", layer: landmark, peaceful: true}]
    tone: comic
  - name: "The Fox-fire Chapel"
    when: carr
    to: living
    landmark: "Rotten trunks stand in two rows like pillars, **glowing green** from within. Moths fill the aisle, facing one way."
    hidden: "A piece of the wood gives light for a month, and brightens near anything about to die."
    secret: "The moths' god pupates in the end trunk. A collector at {there} offers 300 gp for it, unhatched."
    echo: "A collector with a yard-long pin asks the way to {here}. Moths have eaten nearly all his clothes."
    subjects: [moth, god]
    gp: 300
    foes: [{creature: giant-moth, name: "Moths' god", but: [greater, lulling], layer: secret, peaceful: true}]

  - name: "The Alder Shields"
    when: carr
    to: living
    landmark: "A shieldwright splits **red alder boards** on a raft. Each finished shield is sunk for a year with a lock of hair."
    hidden: "It cries out a moment before that person is struck. One is screaming now, under the water."
    secret: "It was ordered for a child at {there}, by a mother who has since died. It screams most evenings."
    echo: "A quiet, bruised child lives with a well-liked stepfather. Her mother once ordered her a gift from {here}."
    subjects: [shield, child]
    tone: dark

  - name: "The Alder King"
    when: carr
    to: living, not small
    landmark: "**Children's shoes** hang from the branches over a dark pool. A crowned face shows in the bark of the largest alder."
    hidden: "He lets travellers pass in return for a promise of 'the youngest'. Those who refuse find every root against them <1d6: each mile>."
    secret: "The children are alive, asleep among his roots. A father from {there} has come to regret his bargain, and knows which bough holds the crown."
    echo: "A carter whose loads never stick in the mire has one child too few. He is sharpening an axe, and wants company to {here}."
    subjects: [child, bargain]
    tone: dark
    foes: [{creature: walking-tree, name: "Alder king", but: [rooted, speaks], layer: landmark, peaceful: true}]

  - name: "The Pile Drivers"
    when: carr
    to: wild
    landmark: "A gang is hauling a **stone ram** up a tripod and dropping it on an alder trunk, which vanishes. They fetch another."
    hidden: "This is the three hundredth pile in the same hole. They are paid by the pile."
    secret: "The piles are coming up near {there}, {way}, where the foreman's brother loads them for resale."
    echo: "Every hour a wet alder trunk slides up out of the {ground}. A carter takes it to {here}."
    subjects: [pile, swindle]
    tone: comic

  - name: "The Currant Thicket"
    when: carr
    landmark: "**Blackcurrants** as big as plums hang over the water, guarded by a ragged old man with a sling."
    hidden: "His cordial restores a lost voice. He trades it only for news of one particular war."
    secret: "He is the king who lost it. Told that it is safe to go home, he will, and the war will begin again."
    subjects: [king, cordial]
    climates: [cold, mild]
  - name: "The Sunken Avenue"
    when: carr
    to: wild
    landmark: "Two rows of **lime trees** march into the flood, with statues between them, each deeper than the last."
    hidden: "Every statue holds its nose. The final one, underwater, points to a ring in the paving."
    secret: "The ring is a plug. Pulling it uncovers a mansion with 300 gp of furnishings, and sends the water to {there}."
    echo: "A dry culvert mouth, carved 'Overflow from {here}', has been made into a snug home by six tinkers."
    subjects: [statue, plug]
    tone: comic
    gp: 300
    below:
      built: palace
      fall: flood
      way: door
      way_in: "The front door is at the end of the avenue, under water until the plug is pulled."
      secret: {name: "Plug Room", shows: [well, chains], seen: "A **bronze chain** runs down through the floor, beside a lever marked *at home* and *not at home*", retold: "The chain works the plug that drained the house, and its water has gone to {there}.", text: "The family sank the house whenever callers were seen. Set to *not at home*, the lever floods every room in an hour; set back, it drains them."}
      treasure: {name: "Drawing Room", shows: [table], seen: "Chairs and a **table** stand sewn into waxed sheets", text: "The furnishings are perfectly dry, worth 300 gp, and a cartload."}
      clues: ["a footman's orders: *on sight of a carriage, lever to NOT AT HOME*", "a wax sheet, labelled *drawing room furniture, for when we are sunk*", "a nose clip, engraved *in case of callers*"]

  - name: "The Woodpecker's Tally"
    when: carr
    landmark: "One dead trunk is drilled with **rows of holes**, in patterns. A green woodpecker adds more whenever someone passes."
    hidden: "It records numbers, weapons and direction. The system can be learned in an hour, and goes back years."
    secret: "An ogre reads it every evening, and follows the weakest party. A few extra holes would frighten him off, or tempt him."
    subjects: [woodpecker, ogre]
    foes: [{creature: hill-ogre, layer: secret}]
    hoard: "in a hollow alder, behind the dead trunk"

  - name: "The Mistletoe Boat"
    when: carr
    to: wild
    landmark: "A **white boat** is moored beneath a poplar heavy with mistletoe. A golden sickle hangs from the lowest branch, unguarded."
    hidden: "A sprig that touches neither hand nor water opens any lock once. The sickle is for borrowers."
    secret: "The last thief to keep the sickle got as far as {there}. It came back by itself <resist hard: sprout mistletoe, and root in a week>."
    echo: "A man-shaped mass of mistletoe kneels here, whispering for someone to take his apology to {here}."
    rumour: "The golden sickle at {here} belongs to nobody, and is there for the taking."
    truth: false
    subjects: [mistletoe, sickle]
    climates: [cold, mild]
  - name: "The Sow's Ferry"
    when: carr
    who: "swineherd"
    landmark: "A herd of **swimming pigs** crosses the flooded wood daily, from one oak island to the next, with luggage on their backs."
    hidden: "The swineherd, {person}, charges a copper a bag. Passengers hold a tail."
    secret: "The pigs dive at one spot, and come up smelling of {cinnamon|brandy|incense}. A smuggler's barge lies there, mostly sealed, with 150 gp of cargo."
    subjects: [pig, barge]
    tone: comic
    quiet: true
    gp: 150

  - name: "The Leaning Wood"
    when: carr
    to: wild
    landmark: "Every tree for half a mile **leans inwards**, towards a small pool. The water slopes too <struggle 2d6: be drawn under>."
    hidden: "Dropped things roll to the middle. A pebble from the bottom weighs as much as an anvil."
    secret: "A fallen star lies there, fist-sized and worth 300 gp. A smith near {there} has the tackle to raise it, but no boat survives."
    echo: "A smith is testing a huge crane on boulders, and wants divers for a job at {here}."
    subjects: [star, weight]
    gp: 300

  - name: "The Otter's Wife"
    when: carr
    to: wild
    landmark: "A cottage stands in the water with its **door below the surface**. A woman at the upper window is gutting fish."
    hidden: "Her husband is an otter six days in seven. She pays 25 gp to have trappers discouraged."
    secret: "He was trapped last week, alive, and is caged near {there}. His seventh day is tomorrow."
    echo: "A trapper shows off a caged otter from {here}, which wears a wedding ring. He skins it tomorrow."
    subjects: [otter, husband]
    gp: 25

  - name: "The Tanned Man"
    when: carr
    landmark: "A **leather-brown man** with a noose round his neck sits on a root, wringing out his cap. The water has only just released him."
    hidden: "He was sacrificed two thousand years ago for a good harvest, and asks how it went."
    secret: "Told that it failed, he goes down to call the god to account, and the party may follow him in."
    rumour: "A sacrifice has climbed out of the water at {here}, and is asking questions."
    truth: true
    subjects: [sacrifice, harvest]
    foes: [{creature: bog-body, name: "Tanned man", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Fern Seed"
    when: carr
    landmark: "**Royal ferns** arch over the water, with pewter plates set out beneath them. The plates move about by themselves."
    hidden: "Invisible gatherers are collecting the spores. A pinch in the shoe hides one until the shoe comes off."
    secret: "Their feet have swollen in the wet. They offer the whole crop to anyone who can cut off unseen boots."
    subjects: [fern, boot]
    tone: comic

  - name: "The Dugout"
    when: carr
    who: "boatwright"
    landmark: "A **half-hollowed canoe**, sixty feet long, is still rooted at one end and in leaf. Adzes lie about it."
    hidden: "The tree heals nightly. Three generations have worked on it, and the fourth, {person}, wants to be a dancer."
    secret: "The tree would gladly be a boat, if asked, and would steer and mend itself. Nobody has asked."
    subjects: [canoe, tree]
    tone: comic
    wants: "to be a dancer"

  - name: "The Hornet Lantern"
    when: carr
    to: wild
    landmark: "An **iron lantern** hangs from an alder at the meeting of three channels. It hums, and gives no light."
    hidden: "Hornets have nested inside. With the shutter closed it can be carried, and thrown."
    secret: "It was a signal. Outlaws near {there} have waited two years for it to be lit before attacking."
    echo: "Half-starved outlaws take turns watching for a light at {here}, and ask travellers if they have noticed one."
    subjects: [hornet, signal]
    foes: [{creature: stinging-swarm, name: "Hornets", peaceful: true}]
    echo_foes: [{creature: bandits, number: 9, name: "Mossy outlaws", peaceful: true}]

  - name: "The Flood Marks"
    when: carr
    landmark: "One great ash is notched with **dated flood levels**, and hung at each with what that flood left: a cradle, a plough, a cow's skull."
    hidden: "The highest notch is dated next {spring|autumn|winter}. From it hangs something that one of the party is carrying."
    secret: "Swap the object for someone else's and the drowning goes with it."
    rumour: "The tree at {here} tells you the day you will die."
    truth: partly
    subjects: [flood, omen]

  - name: "The Witch's Mooring"
    when: carr
    to: wild
    landmark: "A **hut on heron's legs** stands in the shallows, with one foot drawn up. Its door hangs open, and the hearth is cold."
    hidden: "It wades ten miles a day for whoever lights the fire, and takes one secret a month for it."
    secret: "Its late owner is buried near {there}. It goes there every new moon, whoever is inside, and she gets in."
    echo: "Huge bird tracks from {here} ring a witch's grave. The turf has been lifted from beneath, many times."
    subjects: [hut, witch]
    echo_foes: [{creature: witch, name: "Late owner", but: [undead], layer: secret}]
