landmarks:
  - name: "The Pannage Court"
    when: woods
    to: living
    landmark: "Three hundred **pigs** root under the oaks, each with a ring in its nose. One has a signet ring instead."
    hidden: "The swineherd counts one more every autumn than he brought. The extra ones are good listeners."
    secret: "The acorns of one tree transform trespassers <resist: become a pig>. That pig is the heir to {there}; roast apple restores him."
    echo: "A family offers 100 gp for a son who went nutting near {here}. They have ordered pork for the funeral."
    rumour: "Never eat an acorn at {here}, however hungry you are."
    truth: true
    subjects: [pig, heir]
    climates: [cold, mild]
    gp: 100

  - name: "The Navy Oaks"
    when: woods
    landmark: "Every oak is chained into **a different curve**, and branded with the part of a ship it will become."
    hidden: "The kingdom that ordered them fell a century ago. The trees are ready, and creak in time together."
    secret: "Felled and pegged, they need no shipwright or crew. They will make for their old enemy, overland if necessary."
    subjects: [oak, ship]
    climates: [cold, mild]

  - name: "The Bodger's Lathe"
    when: woods
    to: wild
    landmark: "A **pole lathe** is sprung from a living ash. Chair legs lie in heaps, and some of them are twitching."
    hidden: "Legs turned from this tree can walk. A stool will follow its owner, carrying thirty pounds, and costs 25 gp."
    secret: "A set of twelve dining chairs has bolted to {there}, with a dowager still asleep in one."
    echo: "A herd of dining chairs from {here} browses among the {plants}. An old lady on one demands rescue."
    subjects: [chair, lathe]
    tone: comic
    arrival: "Small square hoofprints, in fours, circle {spot}."
    echo_foes: [{creature: living-object, number: 12, name: "Dining chairs", peaceful: true}]

  - name: "The Outlaws' Dinner"
    when: woods
    who: "outlaw chief"
    landmark: "A **table laid for twenty** stands under a beech. Men in green politely insist that travellers sit down."
    hidden: "After the venison, guests are asked what money they carry. The truthful keep it, and liars lose all."
    secret: "{person} has met only honest men for a year, and is ruined. She will pay to be sent a liar."
    rumour: "The robbers at {here} feed you well and never take a penny."
    truth: partly
    subjects: [outlaw, dinner]
    tone: comic
    creature: bandit-chief
    wants: "a rich liar"
    foes: [{creature: bandits, number: 12, name: "Men in green", layer: landmark, peaceful: true}]

  - name: "The Bluebell Hour"
    when: woods
    to: wild
    landmark: "**Bluebells** flood a glade from edge to edge. One narrow path crosses, with a child's shoe lying on it."
    hidden: "Each flower trodden on costs the walker an hour, all taken at once on leaving."
    secret: "A child who ran through them is near {there}, aged seventy, and still wants her mother."
    echo: "A very old woman plays at houses among the {plants}. She is six, and got lost near {here}."
    subjects: [bluebell, age]
    tone: dark
    climates: [cold, mild]
    arrival: "Stones are laid out as a doll's house near {spot}."

  - name: "The Badgers' Villa"
    when: woods
    landmark: "A vast **sett** has thrown up spoil heaps full of mosaic tiles. A badger is airing a purple cloak."
    hidden: "They have dug into a buried villa, and put out whatever is uncomfortable to lie on."
    secret: "They swap for fresh bedding, a bale an item. The {gold dinner service|marble god} is next, is worth 300 gp, and needs widening for."
    rumour: "A rich man lives underground at {here}, and is throwing out his furniture."
    truth: false
    subjects: [badger, villa]
    tone: comic
    gp: 300
    foes: [{creature: giant-badger, number: 2, layer: landmark, peaceful: true}]
    below:
      built: palace
      fall: collapse
      way: open
      way_in: "The widest hole of the sett can be crawled, and ends at a painted wall."
      cause: "The hill slid over it during dinner."
      secret: {name: "Dining Room", shows: [table, nest], seen: "Three **couches** are heaped with clean bracken, round a floor that shows a hunt", text: "The badgers sleep here. They have kept the owner's bones, which are comfortable."}
      clues: ["a mosaic dog, with *beware* dug out from under it", "a hot-air flue, polished by fur", "a marble finger, pushed out with the old bedding"]

  - name: "The Truffle Sow"
    when: woods
    to: living
    landmark: "A woman in black follows **a muzzled sow** between the oaks. Both stop dead when watched."
    hidden: "The sow finds anything buried in the last year. They get about one corpse to every ten truffles."
    secret: "She sells the murderers her silence. One, at {there}, has invited her to dinner, and she wants company."
    echo: "A nervous host is laying a table for a truffle-hunter from {here}. He has also dug a new flowerbed."
    subjects: [sow, blackmail]

  - name: "The King's Hiding Oak"
    when: woods
    landmark: "A huge oak has **a ladder, a plaque and a queue**. A king once hid in it from his enemies."
    hidden: "Nobody in its branches can be found by anyone who wishes them harm."
    secret: "He is still up there. No visitor has ever seen him, which has given him a low opinion of his subjects."
    rumour: "The old king got clean away from {here} and died abroad."
    truth: false
    subjects: [oak, king]
    tone: comic
    climates: [cold, mild]

  - name: "The Coppice Heads"
    when: woods
    landmark: "**Hazel stools** sprout in rows, each cut many times. A woodman is bandaging one with his own shirt."
    hidden: "A severed limb, bound to a fresh stump overnight, grows back on its owner in seven years, in hazel."
    secret: "An executed bandit's friends have brought his head. There are now five shoots, each with an opinion."
    subjects: [hazel, head]
    tone: dark

  - name: "The Lawing Block"
    when: woods
    to: wild
    who: "verderer"
    landmark: "A **stump with a mallet and chisel** stands at the wood's edge. Foresters lame every large dog that passes."
    hidden: "Any dog that fits through an iron hoop is spared. The hoop has been getting smaller."
    secret: "{person} sells exemptions, and hides confiscated hounds near {there} to sell abroad."
    echo: "Twenty fine hounds, seized at {here}, are chained to stakes. They would follow whoever freed them."
    subjects: [dog, forester]
    tone: dark
    creature: master-hunter
    wants: "bigger dogs, and a smaller hoop"
    arrival: "Many dogs are barking near {spot}."
    foes: [{creature: hunter, number: 4, name: "Foresters", layer: landmark, peaceful: true}]
    echo_foes: [{creature: war-dog, number: 20, name: "Seized hounds", peaceful: true}]

  - name: "The White Hart's Collar"
    when: woods
    to: wild
    landmark: "A **white stag** with a gold collar stands in a ride, waiting to be noticed. It trots off, and looks back."
    hidden: "The collar reads 'Follow me'. The inside, seen from close by, reads 'Fool'."
    secret: "It leads hunters to whatever most needs killing. At present that is an ogre near {there}."
    echo: "An ogre lairs among the bones of huntsmen, all led from {here} by a white stag."
    rumour: "Catch the white stag at {here} and you'll get your heart's desire."
    truth: partly
    subjects: [stag, hunt]
    arrival: "Hunting horns and bones lie scattered round {spot}."
    foes: [{creature: stag, name: "White hart", but: [fast], layer: landmark, peaceful: true}]
    echo_foes: [{creature: hill-ogre}]

  - name: "The Rookery Writ"
    when: woods
    landmark: "Rooks sit in a ring on the ground, round **one rook and a scarecrow**. The noise is tremendous."
    hidden: "They are trying the pair for fraternising. Both will be pulled to pieces unless someone speaks."
    secret: "The scarecrow can walk, needs no sleep, and would make a devoted watchman. The rook comes too."
    subjects: [rook, scarecrow]
    tone: comic
    after: "A **ring of droppings** surrounds some straw and black feathers."
    foes: [{creature: bird-flock, number: 2, name: "Rooks", layer: landmark, peaceful: true}, {creature: scarecrow, layer: landmark, peaceful: true}]

  - name: "The Holly Ring"
    when: woods
    to: living
    landmark: "**Hollies** stand so close that they form a green tower. Their leaves are prickly only on the inner side."
    hidden: "They were planted to keep something in. Midwinter revellers have been cutting branches, and one side is thin."
    secret: "A branch taken to {there} carried a little of the prisoner with it. It is in the rafters now."
    echo: "A holly bough from {here} hangs in a kitchen, still green. Something behind it whispers advice to the children."
    subjects: [holly, prisoner]
    climates: [cold, mild]
    foes: [{creature: lesser-demon, name: "The prisoner", but: [charming], peaceful: true}]

  - name: "The Saw Pit"
    when: woods
    landmark: "A man stands on a log, working **a long saw**. Whoever has the lower end is hidden in the pit."
    hidden: "He has never seen his partner, who works for a bowl of blood a week and never tires."
    secret: "The bowl has been getting bigger. He needs someone to hold the top handle, just for a moment."
    rumour: "The sawyer at {here} has a devil for an apprentice, and has the better of it."
    truth: partly
    subjects: [saw, blood]
    tone: dark
    foes: [{creature: lesser-demon, name: "Under-sawyer", but: [grabs], layer: secret}]
    hoard: "under the sawdust"

  - name: "The Wild Service"
    when: woods
    to: living, not small
    landmark: "A small tree is hung with **chequered tally boards**. Under it, poachers and gamekeepers share a barrel."
    hidden: "They meet monthly to agree who will be caught. This month nobody can be spared."
    secret: "They offer 25 gp to a stranger who will be arrested, and promise that the cell at {there} is loose."
    echo: "The lock-up has just been rebuilt in stone. The gaoler has not told his friends at {here}."
    subjects: [poacher, gamekeeper]
    tone: comic
    gp: 25
    foes: [{creature: hunter, number: 8, name: "Poachers and keepers", layer: landmark, peaceful: true}]

  - name: "The Nutting Devil"
    when: woods
    landmark: "A **well-dressed gentleman** holds down hazel boughs for the pickers. He has left hoofprints all round the tree."
    hidden: "It is his day off. He makes no bargains, and is touchy about being asked."
    secret: "Treated as ordinary company, he lets slip whose soul falls due next, and the flaw in the contract."
    rumour: "Whoever goes nutting at {here} comes home without a soul."
    truth: false
    subjects: [devil, nut]
    tone: comic
    after: "**Hoofprints** are scorched in a ring round the hazel, whose nuts are all ready roasted."
    foes: [{creature: devil, name: "Gentleman", layer: landmark, peaceful: true}]

  - name: "The Lime Bast Ropery"
    when: woods
    to: living, not steading, not lair
    who: "shoemaker"
    landmark: "Strips of **lime bark** soak in a pond. {person} plaits them into shoes, and hangs them up in odd numbers."
    hidden: "Her shoes, 8 gp a pair, leave the tracks of whichever animal last rubbed against the tree."
    secret: "A burglar at {there} has a pair, and an innocent {bear|boar} is to be baited for it."
    echo: "A caged {bear|boar} is accused of picking three locks. Shreds of bark from {here} lie in its supposed tracks."
    subjects: [shoe, track]
    wants: "to clear the beast without naming a customer"

  - name: "The Ant Hill Inquest"
    when: woods
    landmark: "A **wood ants' nest** stands as high as a man, and has a man's shape. It is wearing his hat."
    hidden: "They ate a lost scholar and have kept his opinions. They spell out answers in twigs."
    secret: "They want his book finished, and will trade any local secret for a scribe's afternoon."
    subjects: [ant, scholar]
    tone: comic
    foes: [{creature: crawling-swarm, name: "Learned ants", layer: landmark, peaceful: true}]

  - name: "The Yew Bowyer"
    when: woods
    to: wild
    landmark: "A **hollow yew** has long strips missing from its trunk. A bowyer sleeps inside, among the gravestones it has swallowed."
    hidden: "Each bow costs 50 gp, holds the temper of someone buried beneath, and shoots best at people they disliked."
    secret: "His masterpiece was a mother-in-law. It was thrown away near {there}, and never misses anyone."
    echo: "A splendid yew bow from {here} lies in the open. It nags whoever picks it up, and shoots superbly."
    rumour: "The bows from {here} have dead people in them."
    truth: true
    subjects: [bow, yew]
    tone: comic
    arrival: "A peevish voice comes from the {plants} near {spot}."

  - name: "The Crumb Trail"
    when: woods
    landmark: "A line of **white pebbles** leads off among the trees. It is crossed by a dozen older lines."
    hidden: "Parents abandon children here in lean years. All the trails have been relaid to end at one stockade."
    secret: "The children run it well, and are now grown and armed. They want directions to certain addresses."
    rumour: "A witch at {here} has eaten thirty children."
    truth: false
    subjects: [child, stockade]
    tone: dark
    foes: [{creature: bandits, number: 12, name: "Grown foundlings", layer: secret, peaceful: true}]
