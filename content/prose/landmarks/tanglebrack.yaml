landmarks:
  - name: "The Burr Ball"
    when: tanglebrack
    to: wild
    landmark: "A **ball of burrs** twelve feet high blocks the path, studded with hats, hens and part of a cart. It asks the time."
    hidden: "There is a pedlar at the centre. It began with one on his sock."
    secret: "He still has his stock, and trades through a tube. He wants rolling home to {there}."
    echo: "A pedlar's wife waits with their wagon, and offers 30 gp for his return from {here} in any condition."
    rumour: "There's a shop at {here} that rolls about when the wind blows."
    truth: true
    subjects: [burr, pedlar]
    tone: comic
    gp: 30
    arrival: "A pedlar's wagon has stood near {spot} for some time."

  - name: "The Smothered Tower"
    when: tanglebrack
    landmark: "The thicket rises in a **green spire**, sixty feet high. A window shows near the top, with a lamp in it."
    hidden: "Cutting to the door takes two days, and the growth closes behind. The wizard inside has been dead for years."
    secret: "The lamp is what makes things grow, and is worth 1,200 gp. Whoever carries it must keep moving, and never sleep near a seed."
    subjects: [tower, lamp]
    gp: 1200
    foes: [{creature: strangling-vine, number: 3, name: "Closing briars"}]
    hoard: "none"
    below:
      built: observatory
      fall: overgrowth
      way: door
      way_in: "The tower's door is two days' cutting in, and its stair goes down as well as up."
      cause: "Its wizard lit a lamp to bring on his seedlings, and fell asleep."
      secret: {name: "Potting Room", shows: [table, tree], seen: "A **tree** grows from a chair, and wears spectacles", retold: "The tree is the dead wizard. His lamp, worth 1,200 gp, hangs in its branches, and makes things grow.", text: "Whoever rests within ten feet of it is overgrown <struggle 1d6: be held until cut free>. A hood of lead on the chair puts it to sleep, and the briars with it."}
      occupant: {name: "Briar Stair", shows: [tree], seen: "**Briars** as thick as arms pour down a broken stair", text: "Three briars grope towards anything warm, and close the way behind it. They shrink from fire, and wither once the wizard's lamp is hooded."}
      clues: ["a cress seed, split, with a root as thick as an arm", "a wooden spoon in full leaf", "a plumber's bill for one small lead hood, *to stop the lamp*"]

  - name: "The Smeuse"
    when: tanglebrack
    to: wild, not wet
    landmark: "A **hare-sized gap** in the thicket has a tiny paved step and a boot scraper. Full-sized footprints lead up to it."
    hidden: "Anyone who crawls in backwards fits. The run comes out miles away, ten minutes later."
    secret: "It ends near {there}, {way}. Travellers stay hare-sized until they sneeze, and a stoat knows it."
    echo: "A very fat stoat watches a small paved hole, the far end of a run from {here}."
    subjects: [hare, shrinking]
    tone: comic
    arrival: "A tiny paved step lies under a bank near {spot}."
    echo_foes: [{creature: giant-weasel, name: "Stoat, to the hare-sized"}]

  - name: "The Goat Engine"
    when: tanglebrack
    to: living
    landmark: "Sixty goats, **yoked abreast**, are eating a road through the thicket. Their driver sleeps in a hammock slung behind."
    hidden: "They clear a mile a day in any direction, for 10 gp. Nothing stops them but the leader's bell."
    secret: "A rival has stolen the bell. On their present line they will reach the orchards of {there} within days."
    echo: "A distant munching comes from the direction of {here}. The gardeners are hiring anyone who understands goats."
    subjects: [goat, bell]
    tone: comic
    after: "A **road eaten through the thicket** runs dead straight, and is already sprouting."
    foes: [{creature: goat, number: 20, name: "Yoked goats", layer: landmark, peaceful: true}]

  - name: "The Bindweed Hour"
    when: tanglebrack
    landmark: "White-flowered **bindweed** climbs visibly up a row of man-shaped pillars. One pillar is still holding a sword."
    hidden: "It wraps anything that stays still for a count of sixty, always winding to the left <struggle: be held>."
    secret: "Spinning a victim rightwards frees him. The oldest pillar holds a {paladin|murderer}, alive and sap-fed."
    rumour: "Whatever you do at {here}, don't sit down."
    truth: true
    subjects: [bindweed, captive]
    foes: [{creature: strangling-vine, number: 2, name: "Bindweed vines", layer: landmark}]
    hoard: "none"

  - name: "The Teasel Works"
    when: tanglebrack
    to: living, not small
    who: "cloth-dresser"
    landmark: "Racks of **teasel heads** dry beside a shed, where cloth is combed until it stands up like fur."
    hidden: "A cloak napped here clings to any wall, and will bear its wearer's weight. It costs 40 gp, and is useless once wet."
    secret: "{person} sold six to strangers, who asked how high the walls were at {there}."
    echo: "Tufts of wool from {here} are stuck up the side of the tallest house. Its owner wants watchmen."
    subjects: [teasel, cloak]
    wants: "to undo a sale without being blamed"
    echo_foes: [{creature: thieves, number: 6, name: "Climbers"}]

  - name: "The Wren King"
    when: tanglebrack
    to: wild
    landmark: "Hundreds of wrens fall silent as visitors approach a **nest roofed with a gold ring**. One wren clears its throat."
    hidden: "The king knows all that happens below knee height, and trades it for news of eagles."
    secret: "He wants a feather from the eagle near {there}, plucked live, to settle an old argument."
    echo: "An eagle broods over a lost contest, and stoops on anyone who smells of the wrens at {here}."
    subjects: [wren, eagle]
    tone: comic
    arrival: "An eagle sits hunched above {spot}."
    echo_foes: [{creature: eagle}]

  - name: "The Nettle Shirts"
    when: tanglebrack
    landmark: "A silent woman with blistered hands is **knitting nettles**. Six swans stand about her, getting in the way."
    hidden: "She writes that the shirts will make her brothers men again. She needs help with the picking."
    secret: "The brothers prefer being swans. They unravel her work nightly, and want someone else to tell her."
    rumour: "A witch at {here} has turned six men into swans."
    truth: partly
    subjects: [swan, nettle]
    tone: comic
    foes: [{creature: goose, number: 6, name: "Swans", layer: landmark, peaceful: true}]

  - name: "The Blackberry Truce"
    when: tanglebrack
    landmark: "Bears, children and **armed outlaws** pick side by side along a bank of enormous blackberries. Nobody looks at anybody."
    hidden: "No blow may be struck while fruit remains. There is about an hour's worth left."
    secret: "One child is {heir to a fortune|a witness against the outlaws}, knows what is coming, and is picking very slowly."
    rumour: "No creature will harm you at {here} while the berries last."
    truth: true
    subjects: [blackberry, truce]
    climates: [cold, mild]
    after: "The **blackberry bank** is stripped bare, and a small basket lies on its side."
    foes: [{creature: bandits, number: 6, name: "Outlaws", layer: landmark}, {creature: bear, number: 2, layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Lost Survey"
    when: tanglebrack
    to: wild
    landmark: "A **measuring chain** runs into the thicket at waist height, taut and twitching. A boy holds the near end."
    hidden: "His master went in with the other end on a ten-minute job. Six miles have paid out."
    secret: "The chain was only ever twenty yards long. Its far end has reached {there}, and hauling on it shortens the journey."
    echo: "A tattered surveyor drags a chain that stretches back towards {here}. He will not let go until relieved."
    subjects: [chain, surveyor]
    tone: comic
    arrival: "A measuring chain runs past {spot} at waist height."

  - name: "The Burr Children"
    when: tanglebrack
    to: living
    landmark: "**Small figures made of burrs** run along the animal tracks, giggling. They cling to travellers' legs, and ask to be carried."
    hidden: "Each has a lost child's bones inside. They weigh nothing at first, and more with every mile away from the thicket."
    secret: "One carried all the way to {there} falls apart at its mother's door, and the thicket never snags that bearer again. It will weigh as much as a calf."
    echo: "A woman leaves her door open every night, for a son who was lost at {here} nine years ago."
    subjects: [burr, child]
    tone: dark
    foes: [{creature: living-doll, number: 5, name: "Burr children", layer: landmark, peaceful: true}]

  - name: "The Under-Town"
    when: tanglebrack
    landmark: "Crawlways meet beneath the brambles at **a market three feet high**. Everyone trades lying down, and knee pads are currency."
    hidden: "Runaways from all over {province} live here. Standing upright is considered an act of war."
    secret: "A bailiff has been living among them for a year. He has made his list, and cannot bear to send it."
    rumour: "The voices under the brambles at {here} are goblins, and there's a bounty on them."
    truth: false
    subjects: [market, runaway]
    tone: comic
    foes: [{creature: thieves, number: 12, name: "Runaways", peaceful: true}]

  - name: "The Cleavers"
    when: tanglebrack
    landmark: "Sticky green **goosegrass** hangs in curtains. Two travellers emerge from it back to back, joined, and arguing."
    hidden: "The bond lasts until both say the same thing at once, unplanned. A jar of the juice keeps for a month, and sells for 10 gp."
    secret: "She is a thief-taker and he a thief. Each offers 25 gp to be walked in a different direction."
    subjects: [goosegrass, thief]
    tone: comic
    gp: 25
    after: "**Goosegrass** hangs in curtains, with the backs of two coats stuck in it."

  - name: "The Swallowed Siege"
    when: tanglebrack
    to: ruin, not forgotten
    landmark: "The arm of a **trebuchet** sticks up from the brambles, cocked. Only bindweed holds it back."
    hidden: "A whole siege train lies beneath, overgrown in one wet summer. The sling holds a sealed lead jar."
    secret: "It is aimed at {there}, and enchanted to reach. The jar holds {plague|wildfire}, and goats are eating the bindweed."
    echo: "A glowing target is painted on one wall, with a range from {here}. Squatters have built directly beneath it."
    subjects: [trebuchet, jar]

  - name: "The Dodder"
    when: tanglebrack
    to: living
    landmark: "**Orange threads** smother an acre of thicket like spilt yarn. They have no roots, and their tips lift towards visitors."
    hidden: "A thread joining two sleepers passes strength from the healthier to the sicker <1d6: each night>."
    secret: "One strand runs all the way to {there}, where an old man is looking wonderfully well."
    echo: "The eldest resident grows sprightlier as the young ones flag. An orange thread leads from his window towards {here}."
    rumour: "The orange weed at {here} can cure anything, at no cost to anybody."
    truth: partly
    subjects: [thread, strength]

  - name: "The Hedge Layers' Match"
    when: tanglebrack
    landmark: "Two champions with billhooks race to weave **rival hedges** across the only path. Spectators are passed over the top for a penny."
    hidden: "They have worked for three days, and have enclosed the judge, the crowd and now the party."
    secret: "Neither will stop until beaten. The judge dares not choose, and begs a stranger to do it."
    subjects: [hedge, contest]
    tone: comic
    after: "Two **laid hedges** wind round each other across the path, with a stile cut through both."

  - name: "The Stoats' Dance"
    when: tanglebrack
    landmark: "A **stoat** capers in a clearing before a ring of rapt hares. Two tinkers have sat down among them."
    hidden: "Watchers cannot look away <resist: sit and watch>. Every few minutes the back row gets shorter."
    secret: "A ghoul takes them from behind, and leaves the stoat the scraps. It would change masters for eggs."
    rumour: "There is a dancing stoat at {here}, the best free show in the country."
    truth: partly
    subjects: [stoat, dance]
    foes: [{creature: ghouls, layer: secret}]
    hoard: "in a hole behind the back row"

  - name: "The Burdock Post"
    when: tanglebrack
    to: wild
    who: "postmaster"
    landmark: "Letters wrapped round **giant burrs** hang beside a deer run. {person} sticks them on passing animals according to address."
    hidden: "About half arrive. A wall of returned letters may be read for a penny each."
    secret: "An offer of surrender went out on the wrong deer, which is now grazing near {there}."
    echo: "A shy hind grazes among the {plants}, with an important-looking letter from {here} stuck to her rump."
    subjects: [burr, letter]
    tone: comic
    wants: "one deer found, before anyone hears of it"
    arrival: "A hind with something white on her rump grazes near {spot}."

  - name: "The Bramble's Stride"
    when: tanglebrack
    to: living, not steading, not lair
    landmark: "One **bramble cane** as thick as a mast arches overhead and roots again far off. Steps have been cut in it."
    hidden: "It takes one stride a year, always in the same direction. Its back makes a fine dry road."
    secret: "Its next step will land on {there}. A heap of dung placed elsewhere would tempt it aside."
    echo: "The tip of a colossal bramble from {here} hangs over the roofs, a little lower every day."
    rumour: "The big bramble at {here} is walking somewhere."
    truth: true
    subjects: [bramble, stride]

  - name: "The Ram in the Thicket"
    when: tanglebrack
    landmark: "A **ram** is caught by its horns beside a flat, stained stone. Its throat has been cut many times, and has healed."
    hidden: "It appears whenever someone is about to be sacrificed nearby, and may be offered instead."
    secret: "A procession brings a bound girl within the hour. Its priest wants her dead, and will free the ram."
    subjects: [ram, sacrifice]
    after: "The **stained stone** has been washed. Wisps of fleece hang in the thicket beside it."
    foes: [{creature: priest, layer: secret}, {creature: cultists, number: 6, layer: secret}]
    hoard: "none"

  - name: "The Boar Tunnels"
    when: tanglebrack
    landmark: "**Tunnels four feet high** run through the brush, their walls polished by bristles. They are the only way through."
    hidden: "Wild pigs come along them at a gallop, in single file. The ground trembles for a count of ten first, and there is no room to turn <dodge 2d6>."
    secret: "All the tunnels meet at a fallen shrine, where an old sow lies on 600 gp of offerings. She was its priestess, and can be reasoned with."
    subjects: [boar, shrine]
    gp: 600
    foes: [{creature: boar, number: 4, name: "Wild pigs"}, {creature: giant-boar, name: "Old sow", but: [speaks], layer: secret, peaceful: true}]
    hoard: "none"

  - name: "The Comb and Shears"
    when: tanglebrack
    who: "barber"
    landmark: "A **barber's pole** marks the thicket's edge. Matted travellers sit in a row, being cut out of their own hair."
    hidden: "{person} can tell from the burrs exactly where anyone has been, and sells that too, for 5 gp."
    secret: "Yesterday's customer carried a seed that grows only on {a certain royal tomb|the far side of death}."
    rumour: "The barber at {here} can read your whole journey in your hair."
    truth: true
    subjects: [barber, burr]
    wants: "a buyer for yesterday's news"

  - name: "The Knot"
    when: tanglebrack
    landmark: "Every stem for a mile feeds into **one knot** the size of a house. Notched swords lie all round it."
    hidden: "It can be untied in two days by four people who never contradict one another."
    secret: "It ties shut a bag. The {north wind|previous summer} is inside, and grants one service to whoever frees it, after a minute's fury."
    rumour: "Whoever cuts {here} will be king."
    truth: false
    subjects: [knot, bag]
    foes: [{creature: great-elemental, name: "What is in the bag", but: [flies], layer: secret, peaceful: true}]

  - name: "The Bracken Sea"
    when: tanglebrack
    to: wild, not wet
    landmark: "Bracken twelve feet high closes over the path. Travellers carry **flags on long poles**, hired from a booth."
    hidden: "From the booth's ladder one can watch the flags wander. Now and then one dips, and carries on faster."
    secret: "Something has learnt that people walk towards a friendly flag. It stores the spare poles near {there}."
    echo: "Two dozen flags on long poles, each marked 'Return to {here}', are stacked outside a reeking den."
    subjects: [flag, bracken]
    arrival: "Flags on long poles lean outside a hole near {spot}."
    foes: [{creature: hill-ogre, name: "Flag carrier", layer: secret}]
    hoard: "in a leather bag, tied to its pole"

  - name: "The Thicket Hens' Mound"
    when: tanglebrack
    to: ruin, not forgotten
    landmark: "Wild hens have scraped together **a heap of lost property** twenty feet high, and laid their eggs in it."
    hidden: "Everything the thicket ever plucked from a pocket is here, 150 gp in all. The cock counts it each evening."
    secret: "He allows swaps, by weight. Near the top is the key to the strongroom at {there}."
    echo: "An iron strongroom has defeated every crowbar. A note scratched on it says 'Key dropped near {here}, sorry'."
    rumour: "The great heap at {here} is a chieftain's tomb, and wholly unguarded."
    truth: false
    subjects: [hen, heap]
    tone: comic
    gp: 150
    foes: [{creature: bird-flock, name: "Wild hens", layer: landmark, peaceful: true}]

  - name: "The Old Man's Beard"
    when: tanglebrack
    landmark: "Grey, fluffy creeper smothers everything. Followed inward, it grows thicker and warmer, and **rises and falls**."
    hidden: "It is a real beard. Its owner has slept under a bush for three centuries, in a crown."
    secret: "A yard of it makes a rope that never breaks, worth 50 gp. The {third|fifth} cut wakes him, and he will want his kingdom."
    subjects: [beard, king]
    foes: [{creature: warlord, name: "Sleeping king", but: [unarmoured], peaceful: true}]

  - name: "The Wait-a-Bit"
    when: tanglebrack
    to: wild
    who: "courier"
    landmark: "Small **hooked twigs** catch at each sleeve, quite gently. Travellers who pull free are caught again."
    hidden: "The bush delays only those who are walking into disaster, and lets go once it has passed."
    secret: "It has held {person} for six days. Whatever awaits her near {there} is still waiting."
    echo: "Three hired killers are running out of food. Their victim should have come from {here} a week ago."
    rumour: "A spiteful bush at {here} makes honest people late."
    truth: partly
    subjects: [bush, ambush]
    wants: "to get on with her errand"
    arrival: "Three people lie in wait near {spot}, among a week's gnawed bones."
    echo_foes: [{creature: thugs, number: 3, name: "Hired killers"}]

  - name: "The Closing Lanes"
    when: tanglebrack
    landmark: "**Neat green lanes** open through the brush, all curving gently inward. They are shut again behind anyone who looks back."
    hidden: "They lead to a clearing, where a hedge-layer with hooks for hands weaves travellers into a fence, alive."
    secret: "He cannot pass a gap without mending it. Anyone who cuts his work as they go can keep him busy, and free six people."
    subjects: [hedge, captive]
    tone: dark
    foes: [{creature: redcap, name: "Hedge-layer", but: [greater, grabs]}]
    hoard: "in the pockets of the fence"

  - name: "The Pleached House"
    when: tanglebrack
    to: living, not small
    landmark: "A **mansion woven from living brush** has sprouted over all its doors. A maid shakes a duster from an upper gap."
    hidden: "The family have not been out for years, and believe that they are besieged. They pay 10 gp for news."
    secret: "The steward invents the war and sells their silver at {there}, by way of a tunnel."
    echo: "A steward from {here} sells one crested spoon a week, and buys stage blood and bandages."
    subjects: [mansion, steward]
    tone: comic

  - name: "The Scratch Map"
    when: tanglebrack
    to: wild, not wet
    landmark: "A dead man lies at the thicket's edge, **covered in scratches**. They are oddly regular, and continue round his back."
    hidden: "The brambles draw on everyone who pushes through. His show a well, a tower and half a cross."
    secret: "Someone must go through bare-backed to get the rest <2d4>. It marks 200 gp, buried near {there}."
    echo: "Dozens of holes pit the {ground}. The digger, heavily scratched at {here}, cannot see his own back."
    subjects: [scratch, map]
    gp: 200
    arrival: "Dozens of holes have been dug round {spot}."

  - name: "The Charcoal Mole"
    when: tanglebrack
    who: "path-burner"
    landmark: "A **smouldering tunnel** bores into the thicket, just high enough for a stooping walker. A salamander's tail is vanishing up it."
    hidden: "{person} steers the beast with a lump of coal on a stick, and cuts paths to order, at 5 gp a mile."
    secret: "It is about to lay, and will dig in under the driest brush in {province}."
    rumour: "They have a tame dragon at {here}, as long as a street."
    truth: false
    subjects: [salamander, path]
    wants: "somewhere damp for the beast to lay"
    foes: [{creature: salamander, layer: landmark, peaceful: true}]

  - name: "The Nightingale Pitch"
    when: tanglebrack
    landmark: "Silk cushions lie in a clearing before an impenetrable bush. **A voice** sings from within, and rich listeners weep."
    hidden: "Nobody has seen the singer. An impresario offers 200 gp to whoever brings her out."
    secret: "She is a troll, and shy. She would go, if someone could promise her a screen."
    rumour: "The loveliest girl in the world sings at {here} every evening."
    truth: partly
    subjects: [singer, troll]
    tone: comic
    gp: 200
    foes: [{creature: cave-trolls, name: "Shy singer", but: [speaks], layer: secret, peaceful: true}]

  - name: "The Tick Gate"
    when: tanglebrack
    to: wild, wooded
    landmark: "Grass tips along the path are beaded with **ticks as big as grapes**, forelegs spread. A woman picks them into a jar."
    hidden: "A tick that has fed on a wizard holds one spell, released by stamping on it. She asks 50 gp."
    secret: "Her best supplier is tied to a tree near {there}, {way}, and did not volunteer."
    echo: "A pale wizard is staked out among the {plants}, covered in ticks from {here}. His keeper returns at dusk."
    subjects: [tick, wizard]
    tone: dark
    arrival: "Someone is groaning near {spot}."
    foes: [{creature: witch, name: "Tick-picker", layer: landmark, peaceful: true}]
    echo_foes: [{creature: wizard, but: [wounded], peaceful: true}]

  - name: "The Snare Line"
    when: tanglebrack
    landmark: "**Wire nooses** hang in every gap, graded from mouse to horse. Each bears a numbered tag."
    hidden: "The trapper died, but the catch is still collected and the wires reset, rather higher than before <dodge 1d6: be held by the neck>."
    secret: "The hares have learnt how, and have hanged three people. They spare anyone who wears no fur."
    rumour: "Old snares at {here} have all rusted through, and the hares are easy pickings."
    truth: false
    subjects: [snare, hare]
    foes: [{creature: small-beast, number: 12, name: "Hares", layer: secret}]
    hoard: "in the trapper's hut, under a heap of tags"

  - name: "The Lifted Coach"
    when: tanglebrack
    landmark: "A **gilded coach** hangs in the brambles, twenty feet up, lifted by years of growth. Its blinds are down, and one of them twitches."
    hidden: "The wedding gifts are still aboard, worth 800 gp. The canes tighten on anyone who climbs."
    secret: "The bride swore that she would not get out until he came. The bramble grows from her, and takes any man in a good coat for him."
    subjects: [bride, coach]
    gp: 800
    foes: [{creature: strangling-vine, number: 4, name: "Bridal canes"}]
    hoard: "none"

  - name: "The Hop Garden"
    when: tanglebrack
    to: wild
    landmark: "Wild **hops** have pulled down their poles and the oast house too. Everything that walks in yawns."
    hidden: "A pillow of them gives dreamless sleep, even to the cursed or haunted, and sells for 10 gp."
    secret: "The nightmares are left behind, and have crowded together near {there}. One of them has organised the rest."
    echo: "Unemployed nightmares, shed by sleepers at {here}, loiter after dark and offer to frighten anybody for board and lodging."
    subjects: [hop, nightmare]
    tone: comic
    climates: [cold, mild]
    echo_foes: [{creature: night-terror, number: 3, name: "Nightmares", peaceful: true}]

  - name: "The Billhook Grave"
    when: tanglebrack
    landmark: "A **billhook** hacks at the brush by itself, keeping one small grave clear. Its blade is worn to a sliver."
    hidden: "It will work for anyone who arranges lasting care of the grave, and proves it."
    secret: "It cuts a mile of path an hour. It also goes for anyone {wearing green|who sleeps near it}."
    rumour: "A mad woodman haunts {here}, and you can hear him chopping up travellers."
    truth: false
    subjects: [billhook, grave]
    foes: [{creature: living-object, name: "Billhook", but: [flies], layer: landmark, peaceful: true}]

  - name: "The Burr Witness"
    when: tanglebrack
    to: living
    landmark: "A dead woman lies in the thicket, with **a fistful of blue burrs** torn from someone's coat."
    hidden: "They grow only here, and can never be wholly combed out. She has been dead three days."
    secret: "Her killer is at {there}, {way}, leading the search for her."
    echo: "A man organising the search for a missing woman has sent nobody to {here}. He has just burnt a good coat."
    subjects: [murder, burr]
    after: "Blue burrs grow thickly round a **flattened place**, the length of a woman."

  - name: "The Dog Rose Kennel"
    when: tanglebrack
    to: wild
    landmark: "Lost **hounds of every breed** peer from runs in the brush. The biggest comes forward and smells each traveller's hands."
    hidden: "They find people lost in the thicket, and lead them out for a day's meat."
    secret: "Anyone who has ever beaten a dog is led to {there} instead, and left."
    echo: "A ragged squire has been walking in circles for days. A pack from {here} keeps turning him back."
    subjects: [hound, guide]
    arrival: "A ring has been trodden round {spot} by one pair of boots."
    foes: [{creature: dog, number: 12, name: "Lost hounds", layer: landmark, peaceful: true}]

  - name: "The Hanging Beds"
    when: tanglebrack
    landmark: "Woven nests **as big as barrels** hang in the brambles, each with a round door. One has a bolt on the outside."
    hidden: "Outlaws rent them as beds, where no hound can follow. The bolted one holds a tax clerk."
    secret: "His ransom was refused. He has been doing the gang's accounts, and knows which of them is cheating."
    rumour: "A man on the run can sleep safe at {here} for a silver piece."
    truth: true
    subjects: [outlaw, clerk]
    foes: [{creature: bandits, number: 8, name: "Outlaws"}]
    hoard: "in the clerk's nest, with the accounts"
