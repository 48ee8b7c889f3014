threads:
  - name: "The Bishop's Bees"
    who: "beekeeper"
    summary: "A dead bishop's mind survives in the swarm that nested in his tomb. It has left {person}'s hives at {1} and is flying to {3} to preach, and to sting sinners."
    hook: "A beekeeper at {1} offers 80 gp for the return of a swarm, and warns that it may try to argue."
    ending: "The swarm takes over the household shrines of {3} and bans drink, dice and smoke."
    steps:
      - {when: living, text: "{person} shows an **empty hive**, its comb built in the shape of a pulpit. The swarm left towards {2}, humming a hymn."}
      - {when: wild, text: "A **swollen bandit** kneels among the {plants}, converted by bees from {1}. He says they obey anyone in a mitre, and have gone to {3}."}
      - {when: "living, not steading, not lair", text: "A **swarm** from {2} hangs over a doorway in the shape of a bishop, hearing confessions. It would go home if beaten in a debate."}
  - name: "The Salt Bride"
    who: "salt carrier"
    summary: "{person}'s daughter was pledged to a thing in the brine under {3}, in return for twenty years of salt. He sent a hired servant in her veil, and it has noticed."
    hook: "A salt carrier at {1} offers 120 gp to fetch home a servant girl, and will not say where he sent her."
    ending: "It comes for the true bride, and every well on its way turns to brine."
    steps:
      - {when: "living, not steading, not lair", text: "{person} keeps his **daughter behind a locked door**, and her tears have begun to crust white. He last saw their maid at {2}."}
      - {when: wild, text: "A **wedding veil** from {1} lies stiff with salt. A white trail runs from it to {3}, and a second is creeping back towards the bride's home."}
      - {when: wild, text: "A **maid, salt to the waist**, was carried from {2} to a brine pool here. Its lord would free her for whoever signed the bargain, and names him."}
  - name: "The Honest Robbery"
    who: "tax collector"
    summary: "{person} staged the robbery of his own tax cart and sank the chest at {2}. A simple carter is to hang for it at {3}, and the collector is finding that he minds."
    hook: "A tax collector, robbed near {1}, offers 40 gp to anyone who will look into it, and seems to hope they will be good at it."
    ending: "The carter hangs, and the tax is levied a second time."
    steps:
      - {when: "living, not lone", text: "{person}, a **robbed tax collector**, has a bandage that changes arms. His boots are caked with mud from {2}, where he says he has never been."}
      - {when: wild, text: "Cart tracks from {1} end at a **buried chest** of 600 gp, locked with its own key. One set of footprints goes on to {3}."}
      - {when: "living, not small", text: "A **carter** will hang in five days for a robbery at {2}. He was told to go and pick mushrooms, and has promised not to say by whom."}
  - name: "The Wyvern's Limp"
    who: "shepherd"
    summary: "A wyvern has turned to sheep because a lance head is lodged in its wing. The knight who left it there is at {3}, living on the reward for having killed it."
    hook: "Something is carrying off a sheep a day from {1}. The owners have scraped together 90 gp to have it stopped."
    ending: "The wyvern runs out of sheep and starts on shepherds."
    steps:
      - {when: living, text: "{person} has lost twelve sheep to a **wyvern that walks**. Its tracks, with one wing dragging, lead to {2}."}
      - {when: wild, text: "A **wyvern** lies among fleeces from {1}, a lance head festering in its wing. Healed, it would leave. The pennon belongs to a knight at {3}."}
      - {when: "living, not steading, not lair", text: "A **celebrated knight** dines free here for slaying the wyvern of {2}. He will pay 200 gp for silence, or for a second chance with help."}
  - name: "The Borrowed Grandmother"
    who: "professional grandmother"
    summary: "{person} lets families adopt her as a long-lost rich relation, is pampered for a season, then fakes her death and moves on. The household at {3} means to make it real."
    hook: "A family at {1} has found its grandmother's grave empty, and offers 50 gp for the body, which had the will on it."
    ending: "The old fraud is smothered for a fortune that does not exist."
    steps:
      - {when: "living, not lone", text: "A **grandmother's coffin** has been opened from within, by a well-oiled catch. Crumbs of funeral cake lead towards {2}."}
      - {when: wild, text: "A dry cache holds **six shawls**, each labelled with a family's pet names. The one for {1} is crossed out; the peg for {3} is empty."}
      - {when: "living, not lone", text: "{person}, a **rich grandmother** lately arrived by way of {2}, is locked in an attic. Her new heirs have bought a very thick pillow."}
  - name: "The Stone That Goes Home"
    who: "mason"
    summary: "A standing stone, taken for a lintel at {1}, is walking back to {3} at a few yards a night. It is the stopper of a barrow, and is going as fast as it can."
    hook: "A mason at {1} offers 70 gp to whoever brings back a lintel, which left by itself."
    ending: "The stone arrives a week late, and six barrow wights are already out."
    steps:
      - {when: "living, not lone", text: "A new barn has fallen in for want of its **lintel**. {person} admits to finding it ready-cut. A deep groove leads off to {2}."}
      - {when: wild, text: "A **two-ton stone** from {1} is stuck in soft ground, trembling. Its carving shows it sitting on six crowned men. It strains towards {3}."}
      - {when: wild, text: "An **empty socket** gapes in a mound, and grey fingers widen it nightly. The stone that fits is at {2}; four oxen could fetch it in time."}
  - name: "The Large Handwriting"
    who: "lovesick clerk"
    summary: "{person} has courted a stranger by letter for three years. The replies are written by an ogress at {3}, who found the first one blowing about and has meant every word since."
    hook: "A shy clerk at {1} will pay 45 gp to have a proposal of marriage delivered by hand, and the answer brought back."
    ending: "The clerk goes in person, screams, and breaks two hearts."
    steps:
      - {when: "living, not steading, not lair", text: "{person} treasures a hundred **love letters** in very large handwriting. They are exchanged under a flat rock at {2}."}
      - {when: wild, text: "A **flat rock** serves as a letterbox for someone at {1}. It takes three to lift. Bare footprints, two feet long, go to {3}."}
      - {when: "ruin, not forgotten", text: "An **ogress** with inky fingers composes letters to leave at {2}. She begs for help in breaking the truth gently, or in finding a stand-in."}
  - name: "The Blue Flux"
    who: "midwife"
    summary: "The sickness at {1} comes from cheap blue crockery, glazed with ore from a cursed grave at {3}. The pedlar does not know, and is the sickest of all."
    hook: "People at {1} are turning blue and cold. Their midwife offers 100 gp to whoever finds the cause before the first one dies."
    ending: "A dozen die, and sit up again, blue and glossy, to walk to the grave."
    steps:
      - {when: "living, not steading, not lair", text: "Only the house-proud have caught the **blue sickness**, {person} notes. All bought new plates from a pedlar, who left for {2}."}
      - {when: wild, text: "A **pedlar** from {1} lies by his barrow, his skin turning to glaze. He has sixty plates left, and dug the colour at {3}."}
      - {when: wild, text: "A **blue skeleton** lies in a clay pit, its legs ground away by the pedlar now at {2}. Return the plates, or give it other legs, and the curse lifts."}
  - name: "The Pig of Contention"
    who: "pig-keeper"
    summary: "Families at {1} and {3} are arming over a stolen truffle pig. Nobody stole her: she has been living with both on alternate weeks for years, and is now farrowing at {2}."
    hook: "A household at {1} offers 60 gp for the return of a prize sow, and 60 more for burning the thief's barn."
    ending: "Two barns burn and a son is killed. The pig comes back with eight piglets."
    steps:
      - {when: "living, not lone", text: "{person} is sharpening a billhook over a **stolen sow** called Duchess, who always did wander off to {2} every other week."}
      - {when: wild, text: "A **sow** nurses a litter under the {plants}, wearing two collars. Well-worn trotter paths run to {1} and to {3}."}
      - {when: "living, not steading, not lair", text: "Men are filling fire pots to avenge a **stolen sow** called Pudding, last seen heading for {2}. They march in three days."}
  - name: "The Cold Passenger"
    who: "carrier"
    summary: "A woman who froze at {2}, after being refused a lift, now boards every cart that passes. She wants only to reach {3}, but drivers always bolt before she gets there."
    hook: "No carter will leave {1} after noon. The carriers offer 75 gp to have their route cleared of a ghost."
    ending: "She stops asking, and begins taking the reins. Three drivers freeze."
    steps:
      - {when: "living, not steading, not lair", text: "{person}'s cart has a **patch of frost** on the seat that never melts. He got it at {2}, and will not say what he did there last winter."}
      - {when: wild, text: "A **woman white with rime** asks travellers from {1} for a ride to {3}. Sitting by her costs a finger or toe to frostbite, unless she is given a coat."}
      - {when: "living, not lone", text: "A **child** sets a lamp out nightly for a mother who was coming by way of {2}. Whoever brings her home may have the father's enchanted bow."}
  - name: "The Dragon Subscription"
    who: "dragon-warden"
    summary: "{person} collects protection money for a dragon made of canvas and bellows. Its nightly roaring at {2} has attracted a real one, which has landed at {3} and is in love."
    hook: "The people of {1} can no longer afford their dragon, and offer 150 gp to have it killed."
    ending: "The real dragon discovers the deception and burns everything within a day's flight."
    steps:
      - {when: "living, not steading, not lair", text: "{person} collects the monthly **dragon tribute**, and has lamp oil on both cuffs. Flames are seen over {2} punctually at ten."}
      - {when: wild, text: "A **canvas dragon** is worked by three frightened accomplices from {1}. Someone keeps leaving it roast oxen, dropped from the direction of {3}."}
      - {when: wild, text: "A **young dragon** is polishing his scales with sand. He asks advice on approaching the reserved beauty at {2}, and takes bad news poorly."}
  - name: "The Last Cask"
    who: "vintner"
    summary: "One cask survives of a wine that makes enemies friends for a night. {person} wants it for a peace conference; an arms dealer's agents are a day ahead, with an axe."
    hook: "A vintner at {1} offers 200 gp for one particular cask, delivered unbroached within the week."
    ending: "The cask is stove in, the talks fail, and spears double in price."
    steps:
      - {when: "living, not steading, not lair", text: "{person}'s **cellar book** has had a page torn out. The dents on the next page show that a famous cask was sent to {2}."}
      - {when: "ruin, not forgotten", text: "Four **bravos** from {1} are smashing old barrels. They have missed the drag marks, which show that one was rolled away to {3}."}
      - {when: wild, text: "Wolves and {beasts} lie together round a **leaking cask** from {2}. Half is left. Once it is moved, they will remember themselves."}
  - name: "The Shining Girl"
    who: "stargazer"
    summary: "A star fell at {2} and has walked off in the shape of a child. A showman has her at {3}. She grows hotter daily, and must be thrown back from somewhere high."
    hook: "A stargazer at {1} is one star short, and will pay 120 gp to whoever finds where it came down."
    ending: "In twelve days she ignites, and takes the showman and his neighbours with her."
    steps:
      - {when: living, text: "{person} has a **star chart** with a hole burned in it, a bearing on {2}, and a catapult that might be strong enough."}
      - {when: wild, text: "Small **footprints of glass** lead out of a crater that was seen to form from {1}. They meet wagon tracks, which turn towards {3}."}
      - {when: "living, not steading, not lair", text: "A showman charges a penny to see the **Shining Girl**, found at {2}. Her cage is too hot to touch. He would sell for 300 gp."}
  - name: "The Hangman's Holiday"
    who: "hangman"
    summary: "{person} has been faking executions for years and hiding the innocent at {3}. One of them was guilty after all, and has started again."
    hook: "A murderer hanged last year has been seen near {1}. The victim's family will pay 100 gp for an explanation."
    ending: "The killer works through the hidden colony, whose members dare not call for help."
    steps:
      - {when: "living, not small", text: "{person}, the **hangman**, owns a harness with a hook at the neck, and buys flour for twenty. He takes it weekly to {2}."}
      - {when: wild, text: "A **strangled woman** lies by sacks of flour from {1}. She has an old rope burn under the new one. Her basket came from {3}."}
      - {when: "ruin, not forgotten", text: "Eighteen **officially dead people** live here in hiding. One killed their friend at {2}: the only one who can tie a left-handed knot."}
  - name: "The Toad Road"
    who: "toad-warden"
    summary: "Every seventh year the giant toads walk from {1} to spawn at {3}. Since last time, people at {2} have built across the way. The toads do not go round."
    hook: "A toad-warden camped at {1} offers 80 gp for help with some herding, and advises old clothes."
    ending: "Three hundred toads go through the buildings, swallowing the dogs and smaller children."
    steps:
      - {when: wild, text: "**Toads** the size of cows are heaving out of the {ground}. {person} says they will follow a bass voice, and otherwise make straight for {2}."}
      - {when: "living, not steading, not lair", text: "A fine **new house** stands in a smooth old hollow that runs from {1} to {3}. Its owner laughs at warnings and keeps a crossbow."}
      - {when: wild, text: "A **spawning pool** awaits toads coming through {2}. After a good year its mud holds 2d6 toadstones, each worth 50 gp and proof against one poison."}
  - name: "The Spare Prince"
    who: "royal tutor"
    summary: "{person} mislaid a prince on an educational tour and has been passing off a pot-boy. The real one is happily burning charcoal at {2}. An assassin is about to kill the wrong boy."
    hook: "A tutor lodging at {1} offers 150 gp for the discreet recovery of some lost property, aged thirteen."
    ending: "The pot-boy is murdered, a war is declared, and the prince never hears of it."
    steps:
      - {when: "living, not steading, not lair", text: "A **prince** on tour keeps clearing the plates. His tutor, {person}, sweats, and asks about a picnic spot at {2}."}
      - {when: wild, text: "A filthy, well-spoken **boy** from {1} works for a charcoal burner and refuses to leave. He sold his ring to a woman bound for {3}."}
      - {when: "living, not steading, not lair", text: "A **governess** with a royal ring, bought at {2}, is boiling down nightshade. She has only just realised who sold it, and is deciding which boy to visit."}
  - name: "The Last Sortie"
    who: "garrison chaplain"
    summary: "The defenders of {2} have been promised their lives if they open the gate. {person} has learned that the besiegers are digging a pit for them at {3}."
    hook: "A chaplain at {1} offers the altar silver, 150 gp, to get one message through a siege within four days."
    ending: "The garrison marches out with its families, and nobody sees them again."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **chaplain**, has heard a soldier's confession and means to break its seal. She must reach {2} before it surrenders."}
      - {when: stronghold, text: "**Besiegers** ring the place, and feast its envoys. Those inside would believe the chaplain at {1}, or anyone who had seen what is at {3}."}
      - {when: wild, text: "Twenty **soldiers are digging a long pit**, for the people of {2}. Their sergeant has a sister inside, and would change sides if he had company."}
  - name: "The Wet Nurse"
    who: "young father"
    summary: "A mother from {1} was taken to nurse a troll's sickly baby at {3}. She could leave, but the baby would die. Her own needs her too."
    hook: "A man at {1}, with a hungry infant and a missing wife, offers his plough team, worth 60 gp, for her return."
    ending: "The husband raises a mob, and neither baby has a mother by spring."
    steps:
      - {when: "living, not lone", text: "{person}'s wife vanished from her bed, and a **nanny goat** was left in it, with a gold nugget. Huge tracks lead to {2}."}
      - {when: wild, text: "Strips of **nightgown** from {1} are tied to the {plants}, marking a trail to {3}. One is wrapped round a note: 'Bring my other shawl.'"}
      - {when: wild, text: "A woman carried here by way of {2} nurses a **troll baby** while its parents wring their hands. She wants both households under one roof until weaning."}
  - name: "The Saint's Third Hand"
    who: "relic inspector"
    summary: "Three hands of the same saint are on show, and all work miracles. The saint, who regrows them, is alive and kept in a cellar at {3} by a dealer."
    hook: "A relic inspector at {1} offers 110 gp for help in proving that a holy hand is a fake."
    ending: "The dealer takes an order for a head."
    steps:
      - {when: "living, not steading, not lair", text: "{person} has confiscated two **left hands** of the same saint, both genuine, one still warm. A third has been announced at {2}."}
      - {when: holy, text: "A new **relic hand**, the twin of those at {1}, cures warts. Given a pen, it writes 'HELP' and draws the way to {3}."}
      - {when: "living, not steading, not lair", text: "A **dealer in relics**, supplier to {2}, has four guards and a locked cellar. The saint inside forgives him daily, but is getting tired of it."}
  - name: "The Witness in the Scabbard"
    who: "pawnbroker"
    summary: "A talking sword witnessed its owner's murder by his squire, who now wears his name at {3}. It has been pawned, gagged with wax, and wants to testify."
    hook: "A pawnbroker at {1} will give a fine sword and 30 gp to anyone who will take it where it keeps asking to go."
    ending: "The squire marries the dead knight's betrothed and has the sword melted."
    steps:
      - {when: "living, not small", text: "A **sword** in {person}'s keeping mumbles through a plug of wax. Cleared, it shouts 'Murder!' and demands to be taken to {2}."}
      - {when: wild, text: "A **shallow grave** holds a knight with a squire's dagger in his back, an empty scabbard matching a sword at {1}, and a wedding invitation from {3}."}
      - {when: "living, not steading, not lair", text: "A **knight** who came by way of {2} marries in six days. His armour is too big. The bride suspects, but likes him better than the letters."}
  - name: "The Moving Well"
    who: "dowser"
    summary: "The spirit of the well at {1} has eloped with a spring at {3}, taking the water. She was tired of being thrown pins and never thanked."
    hook: "The well at {1} went dry overnight. The people offer 70 gp and have water for eight days."
    ending: "The settlement is abandoned, and the lovers' overflow makes a new bog."
    steps:
      - {when: "living, not steading, not lair, not large", text: "A **dry well** has 'Do not look for me' written in the mud. {person}'s hazel rod drags its owner towards {2}."}
      - {when: wild, text: "A line of **fresh cress** runs from {1} towards {3}. A stranded frog, the well's chaperone, lists her grievances for anyone who will carry him."}
      - {when: wild, text: "Two **water spirits** share one brimming pool. The one who came by {2} would go back for a proper roof, a yearly feast and a channel for visits."}
  - name: "The Wolf's Wages"
    who: "wolf-catcher"
    summary: "{person} earns a bounty on wolves, and breeds them at {2} to keep up the supply. The latest litter was sired by something that talks, and has let itself out."
    hook: "Wolves are worse every year at {1}, despite an excellent wolf-catcher. The farmers offer 80 gp for a second opinion."
    ending: "The pack opens its first door, and then all the others."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, the **wolf-catcher**, turns in pelts with collar marks, and has not come back from a routine trip to {2}."}
      - {when: wild, text: "Hidden **kennels** stand open, unlatched from inside. Bounty receipts from {1} lie about. Paw prints, and one pair of stumbling boots, lead to {3}."}
      - {when: wild, text: "Seven **young wolves** from {2} keep {person} in a pen and have asked what the bounty on people is. They are open to a better trade."}
  - name: "The Night Harvest"
    who: "reeve"
    summary: "The people of {1} are sleepwalking to {3} each night to farm for a sorcerer, who sold them their pillows. Their own crops are failing."
    hook: "Everyone at {1} wakes exhausted, with blisters. They offer 65 gp to strangers who will sit up and watch."
    ending: "Their own harvest rots, and the sorcerer buys the land with the proceeds of his."
    steps:
      - {when: "living, not steading, not lair, not large", text: "{person} and the neighbours wake with **muddy feet** on lovely new pillows. At midnight they rise, snoring, and bound away towards {2}."}
      - {when: wild, text: "A **plank** crosses a deep cleft on a path worn from {1} to {3}. Sleepwalkers run over it nightly; anyone woken here would fall."}
      - {when: wild, text: "A **sorcerer** lounges among ten immaculate acres of poppies, tended by sleepers who come through {2}. He owns a pillow too, and its tassel gives the orders."}
  - name: "The Unlit Lamp"
    who: "lamp-tender"
    summary: "For sixty years {person} has lit a lamp that leads the newly dead to a door at {3}. She has gone blind, and the dead have been losing their way."
    hook: "An old woman at {1} offers a lantern that shows ghosts, to whoever will carry it on one night's walk."
    ending: "The lost dead go home instead, and each takes someone back with it."
    steps:
      - {when: living, text: "{person} sits by a **cold lantern**, with frost on the inside of her shutters. Each month she used to carry it by way of {2}."}
      - {when: wild, text: "Thirty **newly dead** stand among the {plants}, waiting for a light from {1}. They will follow it to {3}. One was murdered, and wants to stop on the way."}
      - {when: wild, text: "A **door in the ground** opens to a light brought from {2}. Its keeper counts those who go in, and lets the bearer call one name back out."}
  - name: "The Firstborn Clause"
    who: "miller's daughter"
    summary: "{person} promised her firstborn to a goblin for a dowry, and has carefully had no children. The goblin, who borrowed against the baby, is being hunted by worse creditors."
    hook: "A woman at {1} offers 70 gp to be rid of whoever keeps sending handsome men to her door."
    ending: "The debt passes to the hag, who is not particular about whose child she takes."
    steps:
      - {when: "living, not lone", text: "{person} is besieged by **dazed suitors**, each with the same poem. All remember a small, anxious person at {2}."}
      - {when: wild, text: "A **goblin** coaches suitors for {1}, where he is owed a firstborn. He has already sold it on to a hag at {3}, and is frantic."}
      - {when: wild, text: "A **hag** has a cradle ready and a contract from {2}. It says only 'her firstborn', and a sharp reader might offer a calf that the woman owns."}
  - name: "The General's Leg"
    who: "one-legged general"
    summary: "{person}'s leg, lost in battle at {2}, was raised by a necromancer along with the other dead. It has risen to command them, and is marching on {3}."
    hook: "A retired general at {1} has blisters on a leg that was cut off years ago, and offers 100 gp to know why."
    ending: "The leg takes its objective, thirty years late, with no quarter."
    steps:
      - {when: living, text: "{person} feels a **missing leg** marching every night, and can tell the ground it treads. It was left on the field at {2}."}
      - {when: wild, text: "Old **war graves** gape, and a necromancer lies kicked to death. One boot print, matching a boot at {1}, leads sixty pairs towards {3}."}
      - {when: "living, not steading, not lair", text: "Dead soldiers from {2} are digging in nearby, under a **leg in a spurred boot**. It will obey only its superior officer, in person."}
  - name: "The Ford of Spears"
    who: "standard-bearer"
    summary: "{person} alone survived a rout at {2}, by promising the river a better life than his own. It has chosen his son, who must cross it on the way home from {3}."
    hook: "An old soldier at {1} offers his armour and 80 gp to stop a young man from crossing a river."
    ending: "The son drowns in a foot of water, and the father walks in after him."
    steps:
      - {when: "living, not lone", text: "{person} wakes each night with **river water in his mouth**. He made a promise at {2}, and its term is up in six days."}
      - {when: "wild, river", text: "**Drowned soldiers** stand in the shallows, waiting on a debt from {1}. Their captain would take a duel instead of the boy at {3}."}
      - {when: "living, not steading, not lair", text: "A **young smith** is packing to go home by way of {2}. He hates his father, and will do the opposite of anything that the old man asks."}
  - name: "The Mourning Elephant"
    who: "elephant keeper"
    summary: "An old war elephant has broken out to carry her dead mate's bones to a fitting grave. His tusks are the gateposts at {3}, and she is coming for them."
    hook: "A keeper at {1} offers 85 gp to bring back an elephant alive, before the ivory hunters hear."
    ending: "She flattens the gate and the house behind it, and is shot full of arrows."
    steps:
      - {when: "living, not steading, not lair", text: "{person} stands by an **elephant-shaped hole** in a barn. She left on the anniversary of a battle, in the direction of {2}."}
      - {when: wild, text: "An **elephant's skeleton** has been newly arranged and covered in flowers, all but the tusks. Round footprints arrive from {1} and leave for {3}."}
      - {when: "living, not lone", text: "Two **tusks** from {2}, worth 400 gp, frame a proud veteran's gate. He has seen a grey shape on the skyline and is hiring archers."}
  - name: "The Echo's Evidence"
    who: "magistrate's clerk"
    summary: "An echo at {2} takes exactly a year to answer. In six days it will repeat a murder, names and all. The killer, at {3}, has hired drummers."
    hook: "A clerk at {1} needs three reliable witnesses for an outdoor hearing, and pays 25 gp each, with danger money."
    ending: "The words are drowned out for ever, and the victim's innocent brother stays in chains."
    steps:
      - {when: "living, not small", text: "{person} has a **calendar** with one dawn circled: a year since a drover was killed at {2}. Someone has already tried to break the clerk's legs."}
      - {when: wild, text: "A **hollow** repeats whatever was said in it a year ago. A stool is reserved for a court from {1}; drums are stacked nearby, labelled for return to {3}."}
      - {when: "living, not small", text: "A genial **cattle dealer** is paying twenty drummers to hold a dawn festival at {2}. He has lately taken to speaking in a false accent."}
  - name: "The Cheapest Ring"
    who: "goose girl"
    summary: "A ring brings ruin on its owner unless sold for less than was paid. It is down to one copper. {person} has it, and can be rid of it only for a coin of some smaller, forgotten kind."
    hook: "A goose girl at {1} is struck by some calamity daily. Her neighbours offer 50 gp to have it stopped, or her moved."
    ending: "On the thirtieth day a millstone falls out of a clear sky."
    steps:
      - {when: "living, not steading, not lair", text: "{person} bought a **gold ring** for a copper, and has since been hit by lightning twice. It must be sold for less. The seller fled to {2}."}
      - {when: wild, text: "A **guilty tinker** hides here from {1}. He has heard that there was once a coin worth half a copper, minted at {3}."}
      - {when: ruin, text: "A jar holds tiny **half-coppers**, as foretold at {2}. Their guardian, a wight who longs to be destroyed, would even buy the ring."}
  - name: "The Fox's Assize"
    who: "poultry farmer"
    summary: "The animals have tried {person} in his absence for cruelty and sentenced him to be eaten. He is allowed an appeal, if anyone will speak for him at {3}."
    hook: "A farmer at {1}, watched day and night by crows, offers 60 gp to know what he has done."
    ending: "At the full moon every creature for six miles comes for him, down to the ants."
    steps:
      - {when: living, text: "{person} has been served with a **dock leaf**, bitten in a pattern. His old dog, whom he turned out, could read it, and was last seen at {2}."}
      - {when: wild, text: "A **starved dog** from {1} can speak on legal matters. He is the only character witness for the court at {3}, and would like to be asked nicely."}
      - {when: wild, text: "A **fox** sits in judgement before a jury of hares and crows, waiting on a witness from {2}. Advocates are asked what their boots are made of."}
  - name: "The Swan's Coat"
    who: "fowler's child"
    summary: "{person}'s mother is a swan, kept in human shape for twelve years by a husband who hid her feathers. She is dying of it, and he has sold the coat."
    hook: "A child at {1} offers a bag of silver-white down, worth 90 gp, to find her mother's coat."
    ending: "The mother dies when the swans fly over, and her flock comes down on the place with beaks like spears."
    steps:
      - {when: "living, not lone", text: "{person} nurses a **mother who watches the sky** and will not eat. The child's father used to go alone to {2}, and has lately had money."}
      - {when: wild, text: "An **iron box**, buried by a man from {1}, holds one white feather and a furrier's token from {3}. Six swans stand guard over it."}
      - {when: "living, not small", text: "A **lady who cannot walk** owns a coat of feathers from {2}, and has flown in it every night. She would give it up only to its owner, face to face."}
  - name: "The Glass Coffin"
    who: "dwarf miner"
    summary: "A sleeping woman has been stolen from her keepers by a lord who means to wake and marry her. She is a tyrant, and they put her to sleep with great difficulty."
    hook: "Some miners at {1} offer 130 gp for the return of a glass box, and stress that nobody must kiss the contents."
    ending: "She wakes, poisons her bridegroom at the feast and takes over his soldiers."
    steps:
      - {when: wild, text: "{person} and five other **dwarfs** nurse their bruises by an empty plinth with chains on it. The thieves' wagon went to {2}."}
      - {when: "living, not steading, not lair", text: "A wheelwright mended a wagon from {1} that carried a **sleeping beauty** to {3}. All the flowers died where it stood, and she was smiling."}
      - {when: stronghold, text: "A **glass coffin**, brought through {2}, lies in the hall. The lovestruck heir will kiss its occupant in four days, when his new suit is ready."}
  - name: "The Stolen Miles"
    who: "mail rider"
    summary: "A hermit at {2} has been stealing distance from the track and hoarding it round his hut for privacy. The short way delights traders, but the stolen miles are about to snap back."
    hook: "A rider at {1} keeps arriving before she is expected, and offers 45 gp to learn why before her pay is cut."
    ending: "The miles return all at once, with a caravan stretched along them."
    steps:
      - {when: "living, not steading, not lair", text: "{person} has measured the track with a **knotted cord**, and it is shorter every week. The ground is puckered like cloth towards {2}."}
      - {when: wild, text: "A **hut** fifty yards off takes six hours to reach. Its hermit winds miles from {1} on a creaking reel, and buys his rope at {3}."}
      - {when: "living, not steading, not lair", text: "A **ropemaker** knows that the line she sold to {2} will part in a week. Unwound slowly it is safe, and a yard of it holds a mile."}
  - name: "The Winter Lodger"
    who: "householder"
    summary: "A bear has taken a missing trapper's clothes, name and seat by the fire at {1}, and the family prefers him. The trapper, in the bear's skin, wants to come home."
    hook: "A neighbour at {1} will pay 35 gp to learn why the man next door has become so large and so pleasant."
    ending: "Hunters kill the trapper for his pelt, and the family buys it as a rug."
    steps:
      - {when: "living, not steading, not lair", text: "{person}'s **husband** came back from {2} hairier, silent and good with the children. She does not wish to discuss it."}
      - {when: wild, text: "A **hot spring** has two pegs beside it, one snagged with fur and one with wool from {1}. Bathers become what they put on. Clumsy paw prints go to {3}."}
      - {when: wild, text: "A thin **bear** from {2} is trying to light a pipe. He scratches promises to reform in the {ground}. Hounds can be heard."}
  - name: "The Powder of Sympathy"
    who: "duellist"
    summary: "{person}'s wound will not close because the blade that made it is being kept in a fire at {3}, by the mother of the man who lost the duel."
    hook: "A duellist lies burning with fever at {1}, and offers 140 gp for the sword that caused it."
    ending: "The duellist dies in ten days, and her sister calls out the old woman."
    steps:
      - {when: "living, not lone", text: "{person} has a month-old **scratch** that smokes, and cools only at night. The other party's sword was left on the ground at {2}."}
      - {when: wild, text: "A **duelling ground** has one grave. The dead man's letter of apology, never sent to {1}, is under a stone. Fresh flowers come from {3}."}
      - {when: living, text: "An **old woman** keeps a rapier from {2} in her stove, and is burning her furniture to do it. She believes that her son was in the right."}
