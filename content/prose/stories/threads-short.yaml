threads:
  - name: "The Bishop's Bees"
    who: "beekeeper"
    summary: "A dead bishop's mind survives in the swarm that nested in his tomb. It has left {person}'s hives at {1} and is flying to {3} to preach, and to sting sinners."
    hook: "A beekeeper at {1} offers 80 gp for the return of a swarm, and warns that it may try to argue."
    ending: "The swarm takes over the household shrines of {3} and bans drink, dice and smoke."
    steps:
      - {when: living, text: "{person} shows an **empty hive**, its comb built in the shape of a pulpit. The swarm left towards {2}, humming a hymn.", gp: 80, arrival: "The hives near {spot} are silent, and one has a little steeple."}
      - {when: wild, who: "bandit", creature: bandits, text: "{someone}, a **swollen bandit**, kneels among the {plants}, converted by bees from {1}. He says they obey anyone in a mitre, and have gone to {3}.", foes: [{creature: bandits, name: "Converted bandit", but: [wounded], peaceful: true}], arrival: "A cudgel and a pair of dice lie abandoned by {spot}."}
      - {when: "living, not steading, not lair", text: "A **swarm** from {2} hangs over a doorway in the shape of a bishop, hearing confessions. It would go home if beaten in a debate.", foes: [{creature: stinging-swarm, name: "The bishop", but: [greater, speaks], peaceful: true}], arrival: "A line of people with swollen faces waits near {spot}, hats in hand."}
    subjects: [bee, bishop]
    tone: comic
    climates: [mild, hot]
    wants: "the swarm back, with or without its opinions"
  - name: "The Salt Bride"
    who: "salt carrier"
    summary: "{person}'s daughter was pledged to a thing in the brine under {3}, in return for twenty years of salt. He sent a hired servant in her veil, and it has noticed."
    hook: "A salt carrier at {1} offers 120 gp to fetch home a servant girl, and will not say where he sent her."
    ending: "It comes for the true bride, and every well on its way turns to brine."
    steps:
      - {when: "living, not steading, not lair", text: "{person} keeps his **daughter behind a locked door**, and her tears have begun to crust white. He last saw their maid at {2}.", gp: 120, arrival: "A white crust is spreading from under one door near {spot}."}
      - {when: wild, text: "A **wedding veil** from {1} lies stiff with salt. A white trail runs from it to {3}, and a second is creeping back towards the bride's home.", arrival: "A white line crosses the ground by {spot}, and the {plants} along it are dead."}
      - {when: underground, text: "{person2}, a **maid, salt to the waist**, was carried from {2} to a brine pool here. Its lord would free her for whoever signed the bargain, and names him.", foes: [{creature: undine, name: "Lord of the brine", but: [speaks], power: "on a hit, <struggle: have one limb turn to salt for a day>"}], room: {name: "Brine Pool", shows: [pool], seen: "A **pool** of brine is ringed with white crystals, grown in the shape of wedding flowers", text: "Her legs return a day after she leaves the brine. Its lord cannot leave the pool."}}
    subjects: [salt, bride]
    tone: dark
    wants: "to keep his daughter and pay nothing"
    who2: "maid"
    wants2: "to feel her legs again"
  - name: "The Honest Robbery"
    who: "tax collector"
    summary: "{person} staged the robbery of his own tax cart and sank the chest at {2}. A simple carter is to hang for it at {3}, and the collector is finding that he minds."
    hook: "A tax collector, robbed near {1}, offers 40 gp to anyone who will look into it, and cannot meet their eyes."
    ending: "The carter hangs, and the tax is levied a second time."
    steps:
      - {when: "living, not lone", text: "{person}, a **robbed tax collector**, has a bandage with no wound under it. His boots are caked with mud from {2}, where he says he has never been.", gp: 40, arrival: "An empty tax cart stands at {spot}, without a scratch on it."}
      - {when: wild, text: "Cart tracks from {1} end at a **buried chest** of 600 gp, locked with its own key. One set of footprints goes on to {3}.", gp: 600, arrival: "Cart tracks leave the way at {spot}, and come back shallower."}
      - {when: "living, not small, not lawless, not anarchy", text: "{person2}, a **carter**, will hang in five days for a robbery at {2}. He was told to go and pick mushrooms, and has promised not to say by whom.", arrival: "A gallows is going up near {spot}."}
    subjects: [tax, robbery]
    wants: "to be found out in time"
    who2: "condemned carter"
    wants2: "to keep a promise"
    tone: dark
  - name: "The Wyvern's Limp"
    who: "shepherd"
    summary: "A wyvern has turned to sheep because a lance head is lodged in its wing. The knight who left it there is at {3}, living on the reward for having killed it."
    hook: "Something is carrying off a sheep a day from {1}. The owners have scraped together 90 gp to have it stopped."
    ending: "The wyvern runs out of sheep and starts on shepherds."
    steps:
      - {when: living, text: "{person} has lost twelve sheep to a **wyvern that walks**. Its tracks, with one wing dragging, lead to {2}.", gp: 90, arrival: "A sheepfold near {spot} has been walked through, wall and all."}
      - {when: wild, text: "A **wyvern** lies among fleeces from {1}, a lance head festering in its wing. Healed, it would leave. The pennon belongs to a knight at {3}.", foes: [{creature: wyvern, name: "Lame wyvern", but: [wounded]}], arrival: "Tufts of wool and a long scrape lead past {spot}."}
      - {when: "living, not steading, not lair", text: "{person2}, a **celebrated knight**, dines free here for slaying the wyvern of {2}. He will pay 200 gp for silence, or for a second chance with help.", gp: 200, arrival: "A painted board at {spot} shows a knight spearing a wyvern."}
    subjects: [wyvern, knight]
    wants: "to keep the rest of the flock"
    who2: "celebrated knight"
    creature2: knight
    wants2: "to have really done it"
  - name: "The Borrowed Grandmother"
    who: "professional grandmother"
    summary: "{person} lets families adopt her as a long-lost rich relation, is pampered for a season, then fakes her death and moves on. The household at {3} means to make it real."
    hook: "A family at {1} has found its grandmother's grave empty, and offers 50 gp for the body, which had the will on it."
    ending: "The old fraud is smothered for a fortune that does not exist."
    steps:
      - {when: "living, not lone", text: "A **grandmother's coffin** has been opened from within, by a well-oiled catch. Crumbs of funeral cake lead towards {2}.", gp: 50, arrival: "A new grave near {spot} lies open, with the earth thrown outward."}
      - {when: wild, text: "A dry cache holds **six shawls**, each labelled with a family's pet names. The one for {1} is crossed out; the peg for {3} is empty.", arrival: "Cake crumbs and the marks of a brisk walking stick pass {spot}."}
      - {when: "living, not lone", text: "{person}, a **rich grandmother** lately arrived by way of {2}, is locked in an attic. Her new heirs have bought a very thick pillow.", foes: [{creature: commoner, number: 3, name: "Heirs"}], arrival: "A knotted shawl dangles from an attic window near {spot}, far too short."}
    subjects: [grandmother, fraud]
    tone: comic
    wants: "to leave by the usual coffin"
    manner: "calls everyone by the wrong pet name"
  - name: "The Stone That Goes Home"
    who: "mason"
    summary: "A standing stone, taken for a lintel at {1}, is walking back to {3} at a few yards a night. It is the stopper of a barrow, and has been gone too long."
    hook: "A mason at {1} offers 70 gp to whoever brings back a lintel, which left by itself."
    ending: "The stone arrives a week late, and six barrow wights are already out."
    steps:
      - {when: "living, not lone", text: "A new barn has fallen in for want of its **lintel**. {person} admits to finding it ready-cut. A deep groove leads off to {2}.", gp: 70, arrival: "A groove a yard deep starts from a heap of timber near {spot}."}
      - {when: wild, text: "A **two-ton stone** from {1} is stuck in soft ground, trembling. Its carving shows it sitting on six crowned men. It strains towards {3}.", arrival: "A fresh furrow passes {spot}, straight as a rule."}
      - {when: wild, text: "An **empty socket** gapes in a mound, and grey fingers widen it nightly; two wights can already squeeze through. The stone that fits is at {2}; four oxen could fetch it in time.", foes: [{creature: wight, number: 2, name: "Barrow wights"}], arrival: "Frost lies in a fan near {spot}, spreading from a hole in a mound."}
    subjects: [stone, barrow]
    wants: "to undo what he did"
  - name: "The Large Handwriting"
    who: "lovesick clerk"
    summary: "{person} has courted a stranger by letter for three years. The replies are written by an ogress at {3}, who found the first one blowing about and has meant every word since."
    hook: "A shy clerk at {1} will pay 45 gp to have a proposal of marriage delivered by hand, and the answer brought back."
    ending: "The clerk goes in person, screams, and breaks two hearts."
    steps:
      - {when: "living, not steading, not lair", text: "{person} treasures a hundred **love letters** in very large handwriting. They are exchanged under a flat rock at {2}.", gp: 45, arrival: "A clerk at {spot} is reading a letter the size of a tablecloth."}
      - {when: wild, text: "A **flat rock** serves as a letterbox for someone at {1}. It takes three to lift. Bare footprints, two feet long, go to {3}.", arrival: "Two paths meet near {spot}, one narrow and one very wide."}
      - {when: "ruin, not forgotten", text: "{person2}, an **ogress** with inky fingers, composes letters to leave at {2}. She begs for help in breaking the truth gently, or in finding a stand-in.", foes: [{creature: hill-ogre, name: "Ogress", but: [speaks], peaceful: true}], arrival: "Crumpled drafts as big as pillows blow about {spot}."}
    subjects: [letter, ogre]
    tone: comic
    wants: "an answer to the proposal"
    who2: "ogress"
    creature2: hill-ogre
    wants2: "to be loved as she is on paper"
  - name: "The Blue Flux"
    who: "midwife"
    summary: "The sickness at {1} comes from cheap blue crockery, glazed with ore from a cursed grave at {3}. The pedlar does not know, and is the sickest of all."
    hook: "People at {1} are turning blue and cold. Their midwife offers 100 gp to whoever finds the cause before the first one dies."
    ending: "A dozen die, and sit up again, blue and glossy, to walk to the grave."
    steps:
      - {when: "living, not steading, not lair", text: "Only the better-off have caught the **blue sickness**, {person} notes. All bought new plates from a pedlar, who left for {2}.", gp: 100, arrival: "The smartest houses near {spot} have blue plates in the window, and the curtains drawn."}
      - {when: wild, text: "{person2}, a **pedlar** from {1}, lies by his barrow, his skin turning to glaze. He has sixty plates left <endure: turn blue in a week, if eaten from>, and dug the colour at {3}.", arrival: "Chips of blue crockery mark a wavering barrow track past {spot}."}
      - {when: wild, text: "A **blue skeleton** lies in a clay pit, its legs ground away by the pedlar now at {2}. Return the plates, or give it other legs, and the curse lifts.", foes: [{creature: skeleton-knight, name: "Blue skeleton", but: [slow], peaceful: true}], arrival: "The puddles around {spot} are bright blue."}
    subjects: [sickness, plate]
    creature: healer
    wants: "the cause found before anyone dies"
    who2: "pedlar"
    wants2: "to know what is wrong with him"
    manner2: "clinks when he moves"
  - name: "The Pig of Contention"
    who: "pig-keeper"
    summary: "Families at {1} and {3} are arming over a stolen truffle pig. Nobody stole her: she has been living with both on alternate weeks for years, and is now farrowing at {2}."
    hook: "A household at {1} offers 60 gp for the return of a prize sow, and 60 more for burning the thief's barn."
    ending: "Two barns burn and a son is killed. The pig comes back with eight piglets."
    steps:
      - {when: "living, not lone", text: "{person} is sharpening a billhook over a **stolen sow** called Duchess, who always did wander off to {2} every other week.", gp: 60, arrival: "An empty sty near {spot} is hung with black ribbon."}
      - {when: wild, text: "A **sow** nurses a litter under the {plants}, wearing two collars. Well-worn trotter paths run to {1} and to {3}.", foes: [{creature: boar, name: "Nursing sow", peaceful: true}], arrival: "The ground about {spot} has been rootled by an expert."}
      - {when: "living, not steading, not lair", text: "Six men are filling fire pots to avenge a **stolen sow** called Pudding, last seen heading for {2}. They march in three days.", foes: [{creature: militia, number: 6, name: "Avengers", peaceful: true}], arrival: "A smell of hot pitch hangs over {spot}."}
    subjects: [pig, feud]
    tone: comic
    wants: "Duchess home and the thief sorry"
  - name: "The Cold Passenger"
    who: "carrier"
    summary: "A woman who froze at {2}, after being refused a lift, now boards every cart that passes. She wants only to reach {3}, but drivers always bolt before she gets there."
    hook: "No carter will leave {1} after noon. The carriers offer 75 gp to have their route cleared of a ghost."
    ending: "She stops asking, and begins taking the reins. Three drivers freeze."
    steps:
      - {when: "living, not steading, not lair", text: "{person}'s cart has a **patch of frost** on the seat that never melts. He got it at {2}, and will not say what he did there last winter.", gp: 75, arrival: "Loaded carts stand idle at {spot}, and one is white with frost."}
      - {when: wild, text: "{person2}, a **woman white with rime**, asks travellers from {1} for a ride to {3}. Sitting by her costs a finger or toe to frostbite <endure 1d6>, unless she is given a coat.", foes: [{creature: ghost, name: "Cold passenger", but: [freezing], peaceful: true}], arrival: "Wheel tracks swerve wildly at {spot}, all to the same side."}
      - {when: "living, not lone", who: "child", text: "{someone}, a **child**, sets a lamp out nightly for a mother who was coming by way of {2}. Whoever brings her home may have the father's enchanted bow, worth 300 gp, whose string never slackens.", gp: 300, arrival: "A lamp stands on a gatepost near {spot}, with a stool to reach it."}
    subjects: [ghost, cart]
    climates: [cold, mild]
    wants: "to forget having driven past"
    who2: "frozen traveller"
    creature2: ghost
    wants2: "to get home to her child"
    manner2: "speaks through chattering teeth"
  - name: "The Dragon Subscription"
    who: "dragon-warden"
    summary: "{person} collects protection money for a dragon made of canvas and bellows. Its nightly roaring at {2} has attracted a real one, which has landed at {3} and is in love."
    hook: "The people of {1} can no longer afford their dragon, and offer 150 gp to have it killed."
    ending: "The real dragon discovers the deception and burns everything within a day's flight."
    steps:
      - {when: "living, not steading, not lair", text: "{person} collects the monthly **dragon tribute**, and has lamp oil on both cuffs. Flames are seen over {2} punctually at ten.", gp: 150, arrival: "A collecting box at {spot} is painted with flames, and marked *Or Else*."}
      - {when: wild, text: "A **canvas dragon** is worked by three frightened accomplices from {1}. Someone keeps leaving it roast oxen, dropped from the direction of {3}.", foes: [{creature: thieves, number: 3, name: "Accomplices", peaceful: true}], arrival: "Empty oil jars and scraps of green canvas litter {spot}."}
      - {when: wild, who: "young dragon", creature: young-dragon, text: "{someone}, a **young dragon**, is polishing his scales with sand. He asks advice on approaching the reserved beauty at {2}, and takes bad news poorly.", foes: [{creature: young-dragon, name: "Lovesick dragon", but: [speaks], peaceful: true}], arrival: "A whole flowering tree lies near {spot}, pulled up and tied in a bunch."}
    subjects: [dragon, fraud]
    tone: comic
    wants: "one more month's takings"
  - name: "The Last Cask"
    who: "vintner"
    summary: "One cask survives of a wine that makes enemies friends for a night. {person} wants it for a peace conference; an arms dealer's agents are a day ahead, with an axe."
    hook: "A vintner at {1} offers 200 gp for one particular cask, delivered unbroached within the week."
    ending: "The cask is stove in, the talks fail, and spears double in price."
    steps:
      - {when: "living, not steading, not lair", text: "{person}'s **cellar book** has had a page torn out. The dents on the next page show that a famous cask was sent to {2}.", gp: 200, arrival: "A cellar door near {spot} has been opened with an axe."}
      - {when: "ruin, not forgotten", text: "Four **bravos** from {1} are smashing old barrels. They have missed the drag marks, which show that one was rolled away to {3}.", foes: [{creature: thugs, number: 4, name: "Bravos"}], arrival: "The sound of splintering staves comes from {spot}."}
      - {when: wild, text: "Three wolves lie down among {beasts} round a **leaking cask** from {2}. Half is left, worth 300 gp, and a cup ends any quarrel <resist: be friends until dawn>. Once it is moved, the wolves will remember their hunger.", foes: [{creature: wolves, number: 3}], gp: 300, arrival: "Tracks of hunter and prey pass {spot} side by side."}
    subjects: [wine, peace]
    wants: "the cask at the peace table"
  - name: "The Shining Girl"
    who: "stargazer"
    summary: "A star fell at {2} and has walked off in the shape of a child. A showman has her at {3}. She grows hotter daily, and must be thrown back from somewhere high."
    hook: "A stargazer at {1} is one star short, and will pay 120 gp to whoever finds where it came down."
    ending: "In twelve days she ignites, and takes the showman and his neighbours with her."
    steps:
      - {when: living, text: "{person} has a **star chart** with a hole burned in it, a bearing on {2}, and a catapult that might reach the sky.", gp: 120, arrival: "A catapult near {spot} points straight up."}
      - {when: wild, text: "Small **footprints of glass** lead out of a crater that was seen to form from {1}. They meet wagon tracks, which turn towards {3}.", arrival: "Something glitters in a dotted line beyond {spot}."}
      - {when: "living, not steading, not lair", text: "{person2}, a showman with two bruisers, charges a penny to see the **Shining Girl**, found at {2}. Her cage is too hot to touch <1d6>. He would sell for 300 gp.", foes: [{creature: thugs, number: 2, name: "Bruisers", peaceful: true}], arrival: "A tent near {spot} glows like a lantern, and its ropes are smoking."}
    subjects: [star, child]
    wants: "the sky complete again"
    who2: "showman"
    wants2: "one more week of full houses"
  - name: "The Hangman's Holiday"
    who: "hangman"
    summary: "{person} has been faking executions for years and hiding the innocent at {3}. One of them was guilty after all, and has started again."
    hook: "A murderer hanged last year has been seen near {1}. The victim's family will pay 100 gp for an explanation."
    ending: "The killer works through the hidden colony, whose members dare not call for help."
    steps:
      - {when: "living, not small, not lawless, not anarchy", text: "{person}, the **hangman**, owns a harness with a hook at the neck, and buys flour for twenty. He takes it weekly to {2}.", gp: 100, arrival: "The gallows near {spot} has a curiously well-padded drop."}
      - {when: wild, text: "A **strangled woman** lies by sacks of flour from {1}. She has an old rope burn under the new one. Her basket came from {3}.", arrival: "Spilt flour whitens the ground by {spot}, with signs of a struggle in it."}
      - {when: "ruin, not forgotten", text: "Eighteen **officially dead people** live here in hiding. One killed their friend at {2}: {person2}, the only one who can tie a left-handed knot.", foes: [{creature: thugs, name: "Strangler", but: [leader, grabs]}], arrival: "Washing hangs out of sight at {spot}, with a great many scarves."}
    subjects: [hangman, murder]
    tone: dark
    wants: "to have been right about all of them"
    who2: "reprieved strangler"
    creature2: thugs
    wants2: "victims who cannot call the watch"
  - name: "The Toad Road"
    who: "toad-warden"
    summary: "Every seventh year the giant toads walk from {1} to spawn at {3}. Since last time, people at {2} have built across the way. The toads do not go round."
    hook: "A toad-warden camped at {1} offers 80 gp for help with some herding, and advises old clothes."
    ending: "Three hundred toads go through the buildings, swallowing the dogs and smaller children."
    steps:
      - {when: wild, text: "**Toads** the size of cows are heaving out of the {ground}. {person} says they will follow a bass voice, and otherwise make straight for {2}.", foes: [{creature: giant-toad, number: 6, name: "Leading toads", peaceful: true}], gp: 80, arrival: "The ground around {spot} is blistering, and the blisters blink."}
      - {when: "living, not steading, not lair", text: "A fine **new house** stands in a smooth old hollow that runs from {1} to {3}. Its owner laughs at warnings and keeps a crossbow.", arrival: "Old posts near {spot} are carved with toads, and have been used for fencing."}
      - {when: wild, text: "A **spawning pool** awaits toads coming through {2}. After a good year its mud holds 2d6 toadstones, each worth 50 gp and proof against one poison.", gp: 350, arrival: "A broad, smooth slide runs past {spot} and down to water."}
    subjects: [toad, migration]
    tone: comic
    climates: [mild, hot]
    wants: "every toad safely at the pool"
  - name: "The Spare Prince"
    who: "royal tutor"
    summary: "{person} mislaid a prince on an educational tour and has been passing off a pot-boy. The real one is happily burning charcoal at {2}. An assassin is about to kill the wrong boy."
    hook: "A tutor lodging at {1} offers 150 gp for the discreet recovery of some lost property, aged thirteen."
    ending: "The pot-boy is murdered, a war is declared, and the prince never hears of it."
    steps:
      - {when: "living, not steading, not lair", text: "A **prince** on tour keeps clearing the plates. His tutor, {person}, sweats, and asks about a picnic spot at {2}.", gp: 150, arrival: "A boy in velvet is scrubbing the step at {spot}."}
      - {when: wild, who: "charcoal burner’s boy", text: "{someone}, a filthy, well-spoken **boy** from {1}, works for a charcoal burner and refuses to leave. He sold his ring to a woman bound for {3}.", arrival: "Charcoal smoke hangs over {spot}, and someone is singing in a court accent."}
      - {when: "living, not steading, not lair", text: "{person2}, a **governess** with a royal ring bought at {2}, is boiling down nightshade <endure 3d6: if drunk>. She has only just realised who sold it, and is deciding which boy to visit.", foes: [{creature: assassin, name: "Governess"}], arrival: "Dead flies lie thick under one kitchen window near {spot}."}
    subjects: [prince, assassin]
    wants: "the right boy back before anyone counts"
    who2: "governess"
    creature2: assassin
    wants2: "to finish the job on the right boy"
    tone: comic
  - name: "The Last Sortie"
    who: "garrison chaplain"
    summary: "The defenders of {2} have been promised their lives if they open the gate. {person} has learned that the besiegers are digging a pit for them at {3}."
    hook: "A chaplain at {1} offers the altar silver, 150 gp, to get one message through a siege within four days."
    ending: "The garrison marches out with its families, and nobody sees them again."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **chaplain**, has heard a soldier's confession and means to break its seal. She must reach {2} before it surrenders.", gp: 150, arrival: "A chaplain at {spot} is stuffing altar silver into a sack."}
      - {when: stronghold, text: "**Besiegers** ring the place, and feast its envoys. Those inside would believe the chaplain at {1}, or anyone who had seen what is at {3}.", foes: [{creature: soldiers, number: 4, name: "Pickets"}, {creature: soldiers, number: 200, name: "Besiegers", peaceful: true}], arrival: "Tents ring {spot}, and a white flag is being sewn on the wall."}
      - {when: wild, text: "Twenty **soldiers are digging a long pit**, for the people of {2}. Their sergeant, {person2}, has a sister inside, and would change sides if he had company.", foes: [{creature: soldiers, number: 20, name: "Diggers", peaceful: true}, {creature: sergeant, peaceful: true}], arrival: "A long bank of fresh earth and a cart of lime stand near {spot}."}
    subjects: [siege, pit]
    tone: dark
    creature: acolytes
    wants: "the gate kept shut"
    who2: "sergeant"
    creature2: sergeant
    wants2: "his sister out alive"
  - name: "The Wet Nurse"
    who: "young father"
    summary: "A mother from {1} was taken to nurse a troll's sickly baby at {3}. She could leave, but the baby would die. Her own needs her too."
    hook: "A man at {1}, with a hungry infant and a missing wife, offers his plough team, worth 60 gp, for her return."
    ending: "The husband raises a mob, and neither baby has a mother within the month."
    steps:
      - {when: "living, not lone", text: "{person}'s wife vanished from her bed, and a **nanny goat** was left at the door, with a gold nugget worth 40 gp. Huge tracks lead to {2}.", gp: 100, arrival: "A baby and a goat are both crying in a house near {spot}."}
      - {when: wild, text: "Strips of **nightgown** from {1} are tied to the {plants}, marking a trail to {3}. One is wrapped round a note: 'Do not bring spears.'", arrival: "A strip of white linen flutters beside {spot}."}
      - {when: underground, text: "{person2}, carried here by way of {2}, nurses a **troll baby** while its parents wring their hands. She wants both households under one roof until weaning.", foes: [{creature: cave-trolls, number: 2, name: "Anxious parents", peaceful: true}], room: {name: "Trolls' Nursery", shows: [hearth, bed], seen: "A **bed** of fleeces lies by a hearth, with a horse trough on rockers", text: "The baby is weaned in a month, and dies in three days without her. Its parents fight only to keep her."}}
    subjects: [troll, baby]
    wants: "his wife home"
    who2: "stolen wet nurse"
    wants2: "both babies fed"
  - name: "The Saint's Third Hand"
    who: "relic inspector"
    summary: "Three hands of the same saint are on show, and all work miracles. The saint, who regrows them, is alive and kept in a cellar at {3} by a dealer."
    hook: "A relic inspector at {1} offers 110 gp for help in proving that a holy hand is a fake."
    ending: "The dealer takes an order for a head."
    steps:
      - {when: "living, not steading, not lair", text: "{person} has confiscated two **left hands** of the same saint, both genuine, one still warm. A third has been announced at {2}.", gp: 110, arrival: "Something is tapping inside a sealed box at {spot}."}
      - {when: holy, text: "A new **relic hand**, the twin of those at {1}, cures warts. Given a pen, it writes 'HELP' and draws the way to {3}.", arrival: "A new banner at {spot} shows a hand, and the paint is wet."}
      - {when: "living, not steading, not lair", text: "{person2}, a **dealer in relics** and supplier to {2}, has four guards and a locked cellar. The saint inside forgives him daily, but is growing weak.", foes: [{creature: guard, number: 4, name: "Dealer's guards"}], arrival: "Flowers grow out of season from one cellar grating near {spot}."}
    subjects: [saint, relic]
    tone: dark
    wants: "an explanation that can go in a report"
    who2: "dealer in relics"
    creature2: merchants
    wants2: "to keep up with the orders"
  - name: "The Witness in the Scabbard"
    who: "pawnbroker"
    summary: "A talking sword witnessed its owner's murder by his squire, who now wears his name at {3}. It has been pawned, gagged with wax, and wants to testify."
    hook: "A pawnbroker at {1} will give a fine sword, worth 150 gp, and 30 gp to anyone who will take it where it keeps asking to go."
    ending: "The squire marries the dead knight's betrothed and has the sword melted."
    steps:
      - {when: "living, not small", text: "A **sword** in {person}'s keeping mumbles through a plug of wax. Cleared, it names a murderer, and begs to be taken to {2}.", gp: 180, arrival: "A muffled shouting comes from a pawnshop near {spot}."}
      - {when: wild, text: "A **shallow grave** holds a knight with a squire's dagger in his back, an empty scabbard matching a sword at {1}, and a wedding invitation from {3}.", arrival: "Two sets of hoofprints reach {spot}, and one horse leaves riderless."}
      - {when: "living, not steading, not lair", text: "{person2}, a **knight** who came by way of {2}, marries in six days. His armour is too big. The bride suspects, and is afraid to say so.", foes: [{creature: veteran, name: "False knight", but: [armoured]}], arrival: "Wedding garlands are going up at {spot}."}
    subjects: [sword, murder]
    wants: "a quiet shop"
    who2: "knight"
    creature2: veteran
    wants2: "to be married before anyone looks closely"
  - name: "The Moving Well"
    who: "dowser"
    summary: "The spirit of the well at {1} has eloped with a spring at {3}, taking the water. She was tired of being thrown pins and never thanked."
    hook: "The well at {1} went dry overnight. The people offer 70 gp and have water for eight days."
    ending: "The settlement is abandoned, and the lovers' overflow makes a new bog."
    steps:
      - {when: "living, not steading, not lair, not large", text: "A **dry well** has 'Do not look for me' written in the mud. {person}'s hazel rod drags its owner towards {2}.", gp: 70, arrival: "Empty buckets stand in a line at {spot}."}
      - {when: wild, text: "A line of **fresh cress** runs from {1} towards {3}. A stranded frog, the well's chaperone, lists her grievances for anyone who will carry him.", arrival: "A stripe of bright green crosses the ground by {spot}."}
      - {when: wild, text: "Two **water spirits** share one brimming pool. The one who came by {2} would go back for a proper roof, a yearly feast and a channel for visits.", foes: [{creature: nymph, number: 2, name: "Water spirits", peaceful: true}], arrival: "Water is spreading round {spot}, and giggling."}
    subjects: [well, elopement]
    tone: comic
    wants: "to find water and be thanked for it"
  - name: "The Wolf's Wages"
    who: "wolf-catcher"
    summary: "{person} earns a bounty on wolves, and breeds them at {2} to keep up the supply. The latest litter was sired by something that talks, and has let itself out."
    hook: "Wolves are worse every year at {1}, despite an excellent wolf-catcher. The farmers offer 80 gp for a second opinion."
    ending: "The pack opens its first door, and then all the others."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, the **wolf-catcher**, turns in pelts with collar marks, and has not come back from a routine trip to {2}.", gp: 80, arrival: "The wolf pelts nailed up at {spot} are all remarkably well fed."}
      - {when: wild, text: "Hidden **kennels** stand open, unlatched from inside. Bounty receipts from {1} lie about. Paw prints, and one pair of stumbling boots, lead to {3}.", arrival: "A smell of kennels hangs about {spot}, but nothing barks."}
      - {when: wild, text: "Seven **young wolves** from {2} keep {person} in a pen and have asked what the bounty on people is. They are open to a better trade.", foes: [{creature: wolves, number: 7, name: "Young wolves", but: [lesser, speaks]}], arrival: "Paw prints surround {spot}, and someone has been practising knots with their teeth."}
    subjects: [wolf, bounty]
    creature: hunter
    wants: "to be let out of the pen"
    tone: comic
  - name: "The Night Harvest"
    who: "reeve"
    summary: "The people of {1} are sleepwalking to {3} each night to farm for a sorcerer, who sold them their pillows. Their own crops are failing."
    hook: "Everyone at {1} wakes exhausted, with blisters. They offer 65 gp to strangers who will sit up and watch."
    ending: "Their own harvest rots, and the sorcerer buys the land with the proceeds of his."
    steps:
      - {when: "living, not steading, not lair, not large", text: "{person} and the neighbours wake with **muddy feet** on lovely new pillows. At midnight they rise, snoring, and bound away towards {2}.", gp: 65, arrival: "The fields around {spot} are all weeds, and everyone is yawning."}
      - {when: wild, text: "A **plank** crosses a deep cleft on a path worn from {1} to {3}. Sleepwalkers run over it nightly; anyone woken here would fall <dodge 3d6>.", arrival: "A path beaten by bare feet passes {spot}, with a nightcap lying on it."}
      - {when: wild, text: "{person2}, a **sorcerer**, lounges among ten immaculate acres of poppies, tended by sleepers who come through {2}. He owns a pillow too, worth 200 gp, and its tassel gives the orders.", foes: [{creature: hedge-wizard, name: "Sorcerer", but: [lulling]}, {creature: farmers, number: 6, name: "Sleepwalkers", but: [fearless]}], gp: 200, arrival: "A blaze of red flowers shows beyond {spot}, in ruled lines."}
    subjects: [sleep, harvest]
    climates: [mild, hot]
    wants: "one night's real rest"
    who2: "sorcerer"
    creature2: hedge-wizard
    wants2: "a fortune without getting up"
    tone: comic
  - name: "The Unlit Lamp"
    who: "lamp-tender"
    summary: "For sixty years {person} has lit a lamp that leads the newly dead to a door at {3}. She has gone blind, and the dead have been losing their way."
    hook: "An old woman at {1} offers a lantern that shows ghosts, worth 250 gp, to whoever will carry it on one night's walk."
    ending: "The lost dead go home instead, and each takes someone back with it."
    steps:
      - {when: living, text: "{person} sits by a **cold lantern**, with frost on the inside of her shutters. Each month she used to carry it by way of {2}.", gp: 250, arrival: "One house near {spot} has frost on its shutters in any weather."}
      - {when: wild, text: "Thirty **newly dead** stand among the {plants}, waiting for a light from {1}. They will follow it to {3}. One was murdered, and wants to stop on the way.", foes: [{creature: ghost, number: 30, name: "Newly dead", but: [lesser], peaceful: true}], arrival: "The air by {spot} is cold in patches, each the size of a person."}
      - {when: underground, text: "A **door of the dead** opens to a light brought from {2}. Its keeper counts those who go in, and lets the bearer call one name back out.", foes: [{creature: guardian-spirit, name: "Doorkeeper", peaceful: true}], room: {name: "Last Landing", shows: [bench], seen: "A porter's **bench** stands by a lamp hook, and the dust shows no footprints at all", text: "The door is not on the map, and shows only in that light. Whoever is called out lives again, once; the living who go in do not return."}}
    subjects: [lamp, ghost]
    wants: "someone to take over the walk"
    manner: "is blind and faces a little to one side"
  - name: "The Firstborn Clause"
    who: "miller's daughter"
    summary: "{person} promised her firstborn to a goblin for a dowry, and has carefully had no children. The goblin, who borrowed against the baby, is being hunted by worse creditors."
    hook: "A woman at {1} offers 70 gp to be rid of whoever keeps sending handsome men to her door."
    ending: "The debt passes to the hag, who is not particular about whose child she takes."
    steps:
      - {when: "living, not lone", text: "{person} is besieged by **dazed suitors**, each with the same poem. All remember a small, anxious person at {2}.", gp: 70, arrival: "Handsome men stand about {spot}, each holding the same flower."}
      - {when: wild, who: "goblin", creature: goblin, text: "{someone}, a **goblin**, coaches suitors for {1}, where he is owed a firstborn. He has already sold it on to a hag at {3}, and is frantic.", foes: [{creature: goblin, peaceful: true}], arrival: "A small, hoarse voice near {spot} is saying 'Again, with feeling'."}
      - {when: wild, who: "hag", creature: hag, text: "{someone}, a **hag**, has a cradle ready and a contract from {2}. It says only 'her firstborn', and a sharp reader might offer a calf that the woman owns.", foes: [{creature: hag, peaceful: true}], arrival: "Baby clothes, knitted from nettles, are drying near {spot}."}
    subjects: [goblin, debt]
    tone: comic
    wants: "to be left childless and in peace"
  - name: "The General's Leg"
    who: "one-legged general"
    summary: "{person}'s leg, lost in battle at {2}, was raised by a necromancer along with the other dead. It has risen to command them, and is marching on {3}."
    hook: "A retired general at {1} has blisters on a leg that was cut off years ago, and offers 100 gp to know why."
    ending: "The leg takes its objective, thirty years late, with no quarter."
    steps:
      - {when: living, text: "{person} feels a **missing leg** marching every night, and can tell the ground it treads. It was left on the field at {2}.", gp: 100, arrival: "An old soldier at {spot} is soaking a wooden leg in a basin."}
      - {when: wild, text: "Old **war graves** gape, and a necromancer lies kicked to death. One boot print, matching a boot at {1}, leads sixty pairs towards {3}.", arrival: "Heaps of fresh earth surround {spot}, all thrown up from below."}
      - {when: "living, not steading, not lair", text: "Sixty dead soldiers from {2} are digging in nearby, under a **leg in a spurred boot**. It will obey only its superior officer, in person. Six are on picket.", foes: [{creature: skeleton, number: 6, name: "Pickets"}, {creature: skeleton, number: 54, name: "Dead soldiers", peaceful: true}, {creature: crawling-hand, name: "The leg", but: [leader], peaceful: true}], arrival: "A trench is creeping towards {spot}, dug to an old-fashioned pattern."}
    subjects: [leg, soldier]
    tone: comic
    creature: captain
    wants: "the leg to stand down"
  - name: "The Ford of Spears"
    who: "standard-bearer"
    summary: "{person} alone survived a rout at {2}, by promising the river a better life than his own. It has chosen his son, who must cross it on the way home from {3}."
    hook: "An old soldier at {1} offers his armour, worth 60 gp, and 80 gp to stop a young man from crossing a river."
    ending: "The son drowns in a foot of water, and the father walks in after him."
    steps:
      - {when: "living, not lone", text: "{person} wakes each night with **river water in his mouth**. He made a promise at {2}, and its term is up in six days.", gp: 140, arrival: "A soaked mattress is drying near {spot}, with river weed on it."}
      - {when: "wild, river", text: "Eight **drowned soldiers** stand in the shallows, waiting on a debt from {1}. Their captain would take a duel instead of the boy at {3}.", foes: [{creature: drowned-dead, name: "Drowned captain", but: [leader]}, {creature: drowned-dead, number: 7, name: "Drowned soldiers", peaceful: true}], arrival: "Spear points stand out of the river near {spot}, and leave no ripple."}
      - {when: "living, not steading, not lair", text: "{person2}, a **young smith**, is packing to go home by way of {2}. He hates his father, and will do the opposite of anything that the old man asks.", arrival: "A forge near {spot} is cold, with a packed bag on the anvil."}
    subjects: [river, debt]
    creature: veteran
    wants: "his son kept from the water"
    who2: "young smith"
    wants2: "to owe his father nothing"
  - name: "The Mourning Elephant"
    who: "elephant keeper"
    summary: "An old war elephant has broken out to carry her dead mate's bones to a fitting grave. His tusks are the gateposts at {3}, and she is coming for them."
    hook: "A keeper at {1} offers 85 gp to bring back an elephant alive, before the ivory hunters hear."
    ending: "She flattens the gate and the house behind it, and is shot full of arrows."
    steps:
      - {when: "living, not steading, not lair", text: "{person} stands by an **elephant-shaped hole** in a barn. She left on the anniversary of a battle, in the direction of {2}.", gp: 85, arrival: "Daylight shows right through a barn near {spot}."}
      - {when: wild, text: "An **elephant's skeleton** has been newly arranged and covered in flowers, all but the tusks. Round footprints arrive from {1} and leave for {3}.", arrival: "Flowering branches have been torn down all round {spot}, twelve feet up."}
      - {when: "living, not lone", text: "Two **tusks** from {2}, worth 400 gp, frame the gate of {person2}, a proud veteran. He has seen a grey shape on the skyline and has hired four archers.", foes: [{creature: archer, number: 4, peaceful: true}, {creature: elephant, name: "Mourning elephant", peaceful: true}], gp: 400, arrival: "Archers are pacing out ranges near {spot}."}
    subjects: [elephant, grave]
    climates: [hot]
    wants: "the old elephant home unhurt"
    who2: "proud veteran"
    creature2: veteran
    wants2: "to keep the proof of one great day"
  - name: "The Echo's Evidence"
    who: "magistrate's clerk"
    summary: "An echo at {2} takes exactly a year to answer. In six days it will repeat a murder, names and all. The killer, at {3}, has hired drummers."
    hook: "A clerk at {1} needs three reliable witnesses for an outdoor hearing, and pays 25 gp each, with danger money."
    ending: "The words are drowned out for ever, and the victim's innocent brother stays in chains."
    steps:
      - {when: "living, not small, not lawless, not anarchy", text: "{person} has a **calendar** with one dawn circled: a year since a drover was killed at {2}. Someone has already tried to break the clerk's legs.", gp: 75, arrival: "A notice at {spot} calls for witnesses with good hearing."}
      - {when: wild, text: "A **hollow** repeats whatever was said in it a year ago. A stool is reserved for a court from {1}; drums are stacked nearby, labelled for return to {3}.", arrival: "Voices near {spot} are discussing last year's weather, and nobody is there."}
      - {when: "living, not small", text: "{person2}, a genial **cattle dealer** with three drovers, is paying twenty drummers to hold a dawn festival at {2}. He has already had one witness lamed.", foes: [{creature: thugs, number: 4, name: "Cattle drovers"}], arrival: "Twenty people are learning the drum at {spot}."}
    subjects: [echo, murder]
    wants: "three witnesses alive on the day"
    who2: "cattle dealer"
    creature2: thugs
    wants2: "one very loud morning"
  - name: "The Cheapest Ring"
    who: "goose girl"
    summary: "A ring brings ruin on its owner unless sold for less than was paid. It is down to one copper. {person} has it, and can be rid of it only for a coin of some smaller, forgotten kind."
    hook: "A goose girl at {1} is struck by some calamity daily. Her neighbours offer 50 gp to have it stopped, or her moved."
    ending: "On the thirtieth day a millstone falls out of a clear sky."
    steps:
      - {when: "living, not steading, not lair", text: "{person} bought a **gold ring** for a copper, and has since been hit by lightning twice, and so have bystanders <dodge 1d6: once a day>. It must be sold for less. The seller fled to {2}.", gp: 50, arrival: "One roof near {spot} has several holes in it, all of different shapes."}
      - {when: wild, who: "tinker", text: "{someone}, a **guilty tinker**, hides here from {1}. He has heard that there was once a coin worth half a copper, minted at {3}.", arrival: "A tinker's pack lies near {spot}, scorched and dented by old accidents."}
      - {when: underground, text: "A jar holds tiny **half-coppers**, as foretold at {2}. Their guardian, a wight who longs to be destroyed, would even buy the ring.", foes: [{creature: wight, name: "Weary guardian", but: [speaks], peaceful: true}], room: {name: "Old Mint", shows: [anvil], seen: "A coiner's **anvil** stands among drifts of copper clippings as fine as fish scales", text: "The jar holds sixty, worthless for anything else. The wight gives one to whoever asks."}}
    subjects: [ring, curse]
    tone: comic
    wants: "one day on which nothing happens"
    manner: "keeps glancing upward"
  - name: "The Fox's Assize"
    who: "poultry farmer"
    summary: "The animals have tried {person} in his absence for cruelty and sentenced him to be eaten. He is allowed an appeal, if anyone will speak for him at {3}."
    hook: "A farmer at {1}, watched day and night by crows, offers 60 gp to know what he has done."
    ending: "At the full moon every creature for six miles comes for him, down to the ants."
    steps:
      - {when: living, text: "{person} has been served with a **dock leaf**, bitten in a pattern. His old dog, whom he turned out, could read it, and was last seen at {2}.", gp: 60, arrival: "Crows line one roof near {spot}, and are relieved every hour."}
      - {when: wild, text: "A **starved dog** from {1} can speak on legal matters. He is the only character witness for the court at {3}, and would like to be asked nicely.", arrival: "A chewed rope collar lies by {spot}, and thin paw prints lead off."}
      - {when: wild, text: "A **fox** sits in judgement before a jury of hares and crows, waiting on a witness from {2}. Advocates are asked what their boots are made of.", foes: [{creature: small-beast, name: "Fox judge", but: [speaks], peaceful: true}, {creature: boar, number: 2, name: "Ushers", peaceful: true}, {creature: bird-flock, name: "Jury", peaceful: true}], arrival: "Tracks of every kind of animal converge on {spot}, in orderly lines."}
    subjects: [fox, trial]
    tone: comic
    wants: "someone to put in a good word"
  - name: "The Swan's Coat"
    who: "fowler's child"
    summary: "{person}'s mother is a swan, kept in human shape for twelve years by a husband who hid her feathers. She is dying of it, and he has sold the coat."
    hook: "A child at {1} offers a bag of silver-white down, worth 90 gp, to find her mother's coat."
    ending: "The mother dies when the swans fly over, and her flock comes down on the place with beaks like spears."
    steps:
      - {when: "living, not lone", text: "{person} nurses a **mother who watches the sky** and will not eat. The child's father used to go alone to {2}, and has lately had money.", gp: 90, arrival: "Swans circle one roof near {spot}, calling."}
      - {when: wild, text: "An **iron box**, buried by a man from {1}, holds one white feather and a furrier's token from {3}. Six swans stand guard over it.", foes: [{creature: goose, number: 6, name: "Swans"}], arrival: "White feathers lie in a ring near {spot}, round a patch of dug earth."}
      - {when: "living, not small", text: "{person2}, a **lady who cannot walk**, owns a coat of feathers from {2}, worth 600 gp, and has flown in it every night. She would give it up only to its owner, face to face.", arrival: "A high window near {spot} stands open, with muddy webbed prints on the sill."}
    subjects: [swan, coat]
    climates: [cold, mild]
    wants: "her mother well, even if she flies away"
    who2: "lady who cannot walk"
    creature2: noble
    wants2: "one more night in the air"
  - name: "The Sleeper in Glass"
    who: "dwarf miner"
    summary: "A sleeping woman has been stolen from her keepers by a lord who means to wake and marry her. She is a tyrant, and they put her to sleep with great difficulty."
    hook: "Some miners at {1} offer 130 gp for the return of a glass box, and stress that nobody must kiss the contents."
    ending: "She wakes, poisons her bridegroom at the feast and takes over his soldiers."
    steps:
      - {when: wild, text: "{person} and five other **dwarfs** nurse their bruises by an empty plinth with chains on it. The thieves' wagon went to {2}.", foes: [{creature: dwarves, number: 6, but: [wounded], peaceful: true}], gp: 130, arrival: "Broken pick handles and a cut chain lie about {spot}."}
      - {when: "living, not steading, not lair", text: "A wheelwright mended a wagon from {1} that carried a **sleeping beauty** to {3}. All the flowers died where it stood, and she was smiling.", arrival: "A wagon-shaped patch of dead flowers lies beside {spot}."}
      - {when: stronghold, text: "A **glass coffin**, brought through {2}, lies in the hall under four guards. {person2}, the lovestruck heir, will kiss its occupant in four days, when his new suit is ready.", foes: [{creature: guard, number: 4}, {creature: sorcerer, name: "Sleeping tyrant", but: [charming], peaceful: true}], arrival: "The ivy on {spot} has withered on one side, and tailors hurry in and out."}
    subjects: [coffin, sleeper]
    creature: dwarves
    wants: "the lid back on and chained"
    who2: "lovestruck heir"
    creature2: noble
    wants2: "to be the hero of a fairy tale"
    tone: comic
  - name: "The Stolen Miles"
    who: "mail rider"
    summary: "A hermit at {2} has been stealing distance from the track and hoarding it round his hut for privacy. The short way delights traders, but the stolen miles are about to snap back."
    hook: "A rider at {1} keeps arriving before she is expected, and offers 45 gp to learn why before her pay is cut."
    ending: "The miles return all at once, with a caravan stretched along them."
    steps:
      - {when: "living, not steading, not lair", text: "{person} has measured the track with a **knotted cord**, and it is shorter every week. The ground is puckered like cloth towards {2}.", gp: 45, arrival: "Two milestones near {spot} stand almost touching."}
      - {when: wild, text: "A **hut** fifty yards off takes six hours to reach. Its hermit, {person2}, winds miles from {1} on a creaking reel, and buys his rope at {3}.", arrival: "The land is gathered into pleats around {spot}."}
      - {when: "living, not steading, not lair", who: "ropemaker", text: "{someone}, a **ropemaker**, knows that the line she sold to {2} will part in a week. Unwound slowly it is safe, and a yard of it holds a mile and is worth 50 gp.", gp: 200, arrival: "A ropemaker at {spot} is testing a sample, from behind a wall."}
    subjects: [road, hermit]
    tone: comic
    wants: "to be paid by the mile again"
    who2: "hermit"
    creature2: hedge-wizard
    wants2: "to be a long way from everyone"
  - name: "The Winter Lodger"
    who: "householder"
    summary: "A bear has taken a missing trapper's clothes, name and seat by the fire at {1}, and the family prefers him. The trapper, in the bear's skin, wants to come home."
    hook: "A neighbour at {1} will pay 35 gp to learn why the man next door has become so large and so pleasant."
    ending: "Hunters kill the trapper for his pelt, and the family buys it as a rug."
    steps:
      - {when: "living, not steading, not lair", text: "{person}'s **husband** came back from {2} hairier, silent and good with the children. She does not wish to discuss it.", foes: [{creature: bear, name: "The husband", peaceful: true}], gp: 35, arrival: "One doorway near {spot} has lately been widened."}
      - {when: wild, text: "A **hot spring** has two pegs beside it, one snagged with fur and one with wool from {1}. Bathers become what they put on. Clumsy paw prints go to {3}.", arrival: "Steam rises near {spot}, where boot prints and paw prints change places."}
      - {when: wild, text: "{person2}, now a thin **bear** from {2}, is trying to light a pipe. He scratches promises to reform in the {ground}. Three hunters and their hounds can be heard.", foes: [{creature: hunter, number: 3, peaceful: true}, {creature: dog, number: 2, name: "Hounds"}], arrival: "Someone with claws has tried to lay a camp fire near {spot}."}
    subjects: [bear, husband]
    tone: comic
    climates: [cold, mild]
    wants: "things to stay just as they are"
    who2: "trapper"
    creature2: bear
    wants2: "his own skin and another chance"
    manner2: "can only grunt and scratch words"
  - name: "The Powder of Sympathy"
    who: "duellist"
    summary: "{person}'s wound will not close because the blade that made it is being kept in a fire at {3}, by the mother of the man who lost the duel."
    hook: "A duellist lies burning with fever at {1}, and offers 140 gp for the sword that caused it."
    ending: "The duellist dies in ten days, and her sister calls out the old woman."
    steps:
      - {when: "living, not lone", text: "{person} has a month-old **scratch** that smokes, and cools only at night. The other party's sword was left on the ground at {2}.", gp: 140, arrival: "Buckets of cold water are being carried to one room near {spot}."}
      - {when: wild, text: "A **duelling ground** has one grave. The dead man's letter of apology, never sent to {1}, is under a stone. Fresh flowers come from {3}.", arrival: "Two marks are cut in the ground by {spot}, ten paces apart."}
      - {when: living, text: "{person2}, an **old woman**, keeps a rapier from {2} in her stove, and is burning her furniture to do it. She believes that her son was in the right.", arrival: "One chimney near {spot} smokes hard all day, and a chair is being chopped up."}
    subjects: [duel, wound]
    creature: duellist
    wants: "the wound to close"
    who2: "bereaved mother"
    wants2: "her son to have been in the right"
