worship:
  - when: animism
    text: "The hearth fire is a grandmother here. Greet her first and bring her a stick."
  - when: common-god
    text: "Prayers to **{god}** are shouted, on the theory that heaven is a long way off."
  - when: pantheon
    text: "They lay places at supper for all of **{god}**; travellers may eat the portions afterwards."
  - when: animism
    text: "Every threshold has a spirit, asleep. Step over it, and never stand talking in a doorway."
  - when: animism
    text: "Tools have souls and a day off. Visitors' swords must be laid on a cushion too."
  - when: animism, not lone
    text: "They apologise by name to all {beasts} they eat. Guests are told their dinner's name."
  - when: animism
    text: "The spirit of the {plants} is vain. Admire them aloud or be tripped all day."
  - when: animism
    text: "Each wind has its own perch on the roof. Whistling calls the wrong one."
  - when: animism
    text: "The drinking water is a shy spirit; cough before you lift the lid."
  - when: animism
    text: "Broken pots are given funerals, and whoever broke one is chief mourner."
  - when: animism
    text: "Boots are thought to know the way. Visitors' pairs are set together overnight to exchange news."
  - when: animism
    text: "Stones dislike travel. Shake out your shoes, and promise to carry any pebble home."
  - when: animism
    text: "Shadows are separate persons here. Treading on one requires a small gift to it."
  - when: animism
    text: "The spirit of the dung heap is the richest they know. Guests are expected to contribute."
  - when: animism
    text: "Knots hold small spirits, so no rope may be cut. Allow time for untying."
  - when: animism
    text: "Iron is homesick for the ground. Push your blade into the {ground} overnight to comfort it."
  - when: animism
    text: "Echoes are the unborn, practising. Say only things fit for children."
  - when: animism
    text: "The rain is a guest, and doors are opened to it. Hoods are rude."
  - when: animism, not steading, not lair
    text: "Each illness has a little house of {material} outside the fence. Leave a crumb at those you have had."
  - when: animism
    text: "Smoke carries tales to the sky, so nothing private is said near a fire."
  - when: animism
    text: "They hold that coins long to move on. Keeping one overnight is cruelty."
  - when: animism
    text: "The bees must be told all news. Travellers report to the hive before anyone else."
  - when: animism
    text: "A spirit lives in the leaven, older than any family. Guests take it to bed for warmth."
  - when: animism
    text: "Paths are alive and need exercise. Visitors are asked to walk a neglected one."
  - when: animism
    text: "Sleep is an animal that goes from bed to bed. Waking anyone scares it off for all."
  - when: animism
    text: "The {material} in the walls remembers being outdoors. Tell it what the weather is doing."
  - when: animism, not lone
    text: "A sneeze is a spirit leaving. Somebody will catch it in a jar and charge you."
  - when: animism
    text: "Your horse is greeted as head of the party, and asked how you have behaved."
  - when: animism
    text: "The oldest cooking pot is consulted on everything. Rap it once and accept the note."
  - when: animism
    text: "Every scar houses the spirit of what made it. Introduce yours on arrival."
  - when: animism
    text: "Lamps must die naturally. Whoever blows one out sits in the dark next evening."
  - when: animism, not lone
    text: "The noon hour is a spirit that hates being watched. Everyone lies face down until it passes."
  - when: animism
    text: "The {beasts} are the landlords here, in spirit. Leave rent under the bed."
  - when: animism
    text: "Holes are holy, being where something was. Ask leave before digging or darning."
  - when: animism, not lone
    text: "Thunder is a lost calf. When it calls, everyone goes out and lows, guests included."
  - when: animism
    text: "Ladders have spirits that count. Miss a rung and you must go back for it."
  - when: animism
    text: "Clothes take on their wearer's soul. Hang your coat facing the wall, or it will gossip."
  - when: animism, not steading, not lair
    text: "The first frost is married each year to a volunteer, who gets extra blankets. Strangers are eligible."
  - when: animism
    text: "Arrows are thought to suffer when they miss. Archers must find and console every one."
  - when: animism, river
    text: "They treat {river} as a touchy aunt. Tell her where you are going before you cross."
  - when: animism, coast
    text: "The spirit of {water} lends and never gives. Throw back one fish, or something of yours."
  - when: animism, high
    text: "Each summit is an elder, and sitting with your back to the tallest is insolence."
  - when: animism, wooded
    text: "Trees are asked before felling, and given a year to reply. Burn only fallen wood."
  - when: common-god
    text: "Here **{god}** is thought to be overworked. They pray only to say that nothing is needed."
  - when: common-god
    text: "The image of **{god}** is turned to the wall after bad luck, and is facing it now."
  - when: common-god, not steading, not lair
    text: "They honour **{god}** by racing {beasts}; the winner's owner is priest for the week."
  - when: common-god, not steading, not lair
    text: "An idol of **{god}** lodges with each household in turn, and guests share its bed."
  - when: common-god
    text: "Offerings to **{god}** are thrown straight up. Whatever comes down was not wanted."
  - when: common-god
    text: "They bake **{god}** in {gingerbread|pastry|black bread}, and a stranger is given the head."
  - when: common-god
    text: "Locals insist **{god}** was born here, and show the cradle for a copper."
  - when: common-god, not steading, not lair
    text: "Hymns to **{god}** are hummed, the words having caused a riot."
  - when: common-god
    text: "They send **{god}** a yearly bill for unanswered prayers, and deduct it from the offerings."
  - when: common-god, not lone
    text: "Worshippers leave the shrine of **{god}** backwards, and go on so until noon."
  - when: common-god
    text: "Prayers to **{god}** are tied to a {goat|donkey|pig}. Those it eats are granted."
  - when: common-god
    text: "They believe **{god}** will visit disguised as a traveller, and watch hopefully how you eat."
  - when: common-god
    text: "The statue of **{god}** is buried each autumn, and they do not always remember where."
  - when: common-god
    text: "**{god}** is shown here with a {beard|tail}, which scandalises worshippers from anywhere else."
  - when: common-god
    text: "One sleeve is left unsewn for **{god}**; a well-finished coat marks an unbeliever."
  - when: common-god
    text: "They tell **{god}** a new {joke|riddle|scandal} every dawn, and buy them from travellers."
  - when: common-god, not steading, not lair
    text: "The shrine of **{god}**, in {material}, holds one person, kneeling. The queue is the real service."
  - when: common-god, not lone
    text: "Everyone fasts for **{god}** between breakfast and lunch, and makes a great deal of it."
  - when: common-god
    text: "A pile of {material} for **{god}** gains a piece for every lie. Visitors are handed several."
  - when: common-god, not lone
    text: "They wrestle before **{god}**, taking turns to play the god, who must not always win."
  - when: common-god, not steading, not lair
    text: "Only children may address **{god}**. They pass on requests for sweets, approximately."
  - when: common-god
    text: "**{god}** is served by keeping a top spinning. Anyone passing must give it a lash."
  - when: common-god
    text: "The faithful daub their brows with {ground} for **{god}**, and will do yours unasked."
  - when: common-god
    text: "They never say **{god}** aloud, leaving a pause instead. Hesitant speakers seem very devout."
  - when: common-god, not lone
    text: "Each year they put **{god}** on trial, and need an outsider for the defence."
  - when: common-god, not lone
    text: "The best of everything is burned for **{god}**, so all take care to be second best."
  - when: common-god
    text: "A chair is carried about for **{god}**, in case. Sitting in it is a claim."
  - when: common-god
    text: "They keep the feast of **{god}** a day early, to get in before other places."
  - when: common-god
    text: "Vows to **{god}** are tattooed on the forearm, and struck through when kept."
  - when: common-god
    text: "Every thirteenth stitch, step and spoonful belongs to **{god}**, and is skipped."
  - when: common-god, not steading, not lair
    text: "Worshippers of **{god}** swap houses on holy days. Your host may change overnight."
  - when: common-god
    text: "They bathe the idol of **{god}** weekly, and sell the water for {sore eyes|baldness|nightmares}."
  - when: common-god
    text: "A lost {glove|slipper|hat} of **{god}** is kept here, and tried on every visitor."
  - when: common-god, not lone
    text: "Services for **{god}** are held at a run, and the devout have excellent calves."
  - when: common-god
    text: "They confess to **{god}** down a long pipe. Nobody asks where it comes out."
  - when: common-god, not steading, not lair
    text: "People sleep in the shrine of **{god}** by rota, so that the god has company."
  - when: common-god
    text: "Thanks are given to **{god}** by smashing a plate. Good news is dreaded by the thrifty."
  - when: common-god, river or coast
    text: "They set **{god}** adrift in a toy boat each spring, and reward whoever brings it back."
  - when: common-god, not small
    text: "Two choirs praise **{god}** from opposite roofs, each trying to drown the other."
  - when: pantheon
    text: "They worship one of **{god}** at a time, keeping the other idols in a sack."
  - when: pantheon
    text: "Idols of **{god}** are ranked on a staircase by recent results."
  - when: pantheon, not steading, not lair
    text: "Each resident is assigned one of **{god}** at birth, and keeps up that god's quarrels."
  - when: pantheon
    text: "They add an extra god to **{god}**, a blank one, in case of omissions."
  - when: pantheon
    text: "The gods of **{god}** are puppets here, and scripture is performed with a good deal of hitting."
  - when: pantheon
    text: "A wheel is spun to choose which of **{god}** to blame today."
  - when: pantheon
    text: "They honour only the least of **{god}**, reasoning that this one has time for them."
  - when: pantheon
    text: "Visitors draw a straw to learn which of **{god}** they must thank for supper."
  - when: pantheon
    text: "The idols of **{god}** are kept well apart, with screens between those who have been married."
  - when: pantheon
    text: "They play a board game with figures of **{god}**, and take the result as prophecy."
  - when: pantheon
    text: "One lamp serves all of **{god}**, moved hourly to prevent jealousy."
  - when: pantheon, not steading, not lair
    text: "Livestock are named after **{god}**, so remarks about the gods may concern a goat."
  - when: pantheon, not lone
    text: "Every prayer lists the whole of **{god}**. Miss one and everybody starts again."
  - when: pantheon
    text: "Masks of **{god}** hang by the door; whoever wears one may speak frankly without offence."
  - when: pantheon
    text: "They auction their devotion among **{god}** yearly, reading the bids in the weather."
  - when: pantheon
    text: "Each finger is sacred to one of **{god}**. Be careful which you point with."
  - when: pantheon
    text: "Travellers are asked to carry one idol of **{god}** a few miles, for the outing."
  - when: pantheon
    text: "They hold that all of **{god}** are still children, and leave toys on the altar."
  - when: pantheon
    text: "A scarecrow stands for each of **{god}**. The one the birds avoid is in favour."
  - when: pantheon
    text: "The gods of **{god}** get a month's holiday each winter, when oaths do not bind."
  - when: pantheon
    text: "Niches for **{god}** are cut in one huge cheese, replaced annually."
  - when: pantheon
    text: "They spread flattering rumours to each of **{god}** about the others, to keep heaven peaceful."
  - when: pantheon
    text: "Effigies of **{god}**, made of {plants}, are burned at harvest so the gods can start fresh."
  - when: pantheon
    text: "The dead are buried with a letter of introduction to each of **{god}**."
  - when: pantheon
    text: "One of **{god}** is in disgrace here. Ask which before you swear by anybody."
  - when: pantheon
    text: "They make a different {ale|cordial|soup} for each of **{god}**. Full observance takes an evening."
  - when: pantheon
    text: "Chimes for **{god}** hang among the {plants}, and whichever sounds first gets the day's offering."
  - when: pantheon
    text: "They claim to be poor cousins of **{god}**, and pray in a tone of family grievance."
  - when: pantheon
    text: "Each god of **{god}** must be greeted in a different posture; morning prayers keep everyone supple."
  - when: pantheon
    text: "The idols of **{god}** are blindfolded during bargaining, by mutual consent."
  - when: pantheon, not steading, not lair
    text: "They dance the wars of **{god}** every new moon. Guests play the monsters."
  - when: pantheon
    text: "Offerings go in one pot, and the gods of **{god}** are left to fight it out."
  - when: pantheon
    text: "A patchwork shows all of **{god}**, and the sick are put to bed under it."
  - when: pantheon
    text: "They say {beasts} are spies for **{god}**, and behave well whenever one is about."
  - when: pantheon, not steading, not lair
    text: "Newborns are offered to each of **{god}** in turn, until one makes them stop crying."
  - when: pantheon
    text: "Stepping stones are named for **{god}**, and you pray by where you hop."
  - when: pantheon
    text: "An empty plinth awaits the next member of **{god}**. Distinguished visitors are measured."
  - when: pantheon, not small
    text: "Each lane keeps one of **{god}**, and kidnaps the others' idols before feast days."
  - when: pantheon, not small
    text: "A single priest serves all of **{god}**, changing hats at a trot."
