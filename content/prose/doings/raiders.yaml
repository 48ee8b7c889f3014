# What nomads, spiders, wild trolls and outlaws are doing when met: wild rows 9 to 12 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: wild 9 D, text: "They are burying a chief with forty horses and one living groom, who catches the party's eye.", tone: dark}
  - {of: wild 9 D, text: "A golden mare is foaling badly among the {plants}; whoever saves her becomes kin, and whoever fails dies."}
  - {of: wild 9 D, text: "They challenge all comers to race across the {ground}, with the loser's mount as the stake."}
  - {of: wild 9 D, text: "They have lost their foals to raiders, and offer a golden mare to whoever will lead them to the thieves."}
  - {of: wild 9 D, text: "They are tracking a runaway {groom|gardener|cook}, who is at this moment under the party's baggage."}
  - {of: wild 9 D, text: "They shoot at tossed caps at full gallop, each arrow landing a little nearer the party, to see who flinches."}
  - {of: wild 9 D, when: "living", text: "They have turned their horses into the outer fields, which they say their ancestors only lent."}

  - {of: wild 9 C, text: "Their herd is strung out over the {ground}, a storm is coming, and they are three riders short."}
  - {of: wild 9 C, text: "They are dragging a rustler behind a horse; he is about fourteen, and they would sell his life for 30 gp.", tone: dark}
  - {of: wild 9 C, text: "Anyone who stays on their worst {bull|stallion|heifer} for a count of twenty may join the tribe.", tone: comic}
  - {of: wild 9 C, text: "They are combing the {plants} for a sacred calf, and the party's stew smells of veal.", tone: comic}
  - {of: wild 9 C, text: "They need unknown faces to sell some cattle back to the people who lost them.", tone: comic}
  - {of: wild 9 C, text: "Their cattle are dropping from thirst, and they will pay a cow a head for guides to water."}
  - {of: wild 9 C, when: "living", text: "They hold a thousand cattle beyond the fields, and will go round or through, depending on the price."}
  - {of: wild 9 C, text: "They have found {a brand|a bell|an ear notch} of theirs on the party's beast, and would like to hear the story."}

  - {of: wild 9 H, text: "Bison riders bar the way, offering to purify the party by killing its {horses|mules|dogs}."}
  - {of: wild 9 H, text: "Their shaman has traced a stolen spirit across the {ground} to one traveller's {kettle|boot|waterskin}."}
  - {of: wild 9 H, text: "They are hunting a thing that wears their dead shaman's skin, and demand that each traveller bleed a little."}
  - {of: wild 9 H, text: "Having set fire to a ring of tainted {plants}, they want outsiders to enter the hole in the middle."}
  - {of: wild 9 H, text: "Two clans, on llamas and on rhinoceroses, have reached one waterhole together; both claim the party as allies.", climates: [mild, hot]}
  - {of: wild 9 H, text: "They are leaving an old woman on the {ground} to die, by custom; she would rather join the party.", tone: dark}
  - {of: wild 9 H, when: "living", text: "Camped beyond the fields, they offer a whole bison for every metal {hinge|spoon|nail}, and doors are vanishing."}

  - {of: wild 9 S, text: "Their herd of blank-eyed humans is grazing among the {plants}; one looks up and winks.", tone: dark}
  - {of: wild 9 S, text: "They offer 5 gp for an hour's use of somebody's thumbs, and 500 gp to keep them.", tone: comic}
  - {of: wild 9 S, text: "Smoothing a patch of {ground}, they propose a game of dice to settle afresh who shall be the animal.", tone: comic}
  - {of: wild 9 S, text: "Their herd has trampled off over the {ground}, and they are counting the party as strays.", tone: comic}
  - {of: wild 9 S, text: "One of their stock has said a word, so by law needs a human guardian before nightfall.", tone: comic}
  - {of: wild 9 S, text: "They are driving a fresh batch of captives to the place where minds are taken away, and it is a day's walk off.", tone: dark}
  - {of: wild 9 S, when: "living", text: "Penned beyond the last fence is a herd-man whom a local woman swears is her husband.", tone: dark}

  - {of: wild 10 D, text: "Grey silk covers the {plants} for an acre, with one narrow, inviting lane left through it."}
  - {of: wild 10 D, text: "They are hauling a cocooned {mule|pedlar|knight} home like ants, and it is still kicking."}
  - {of: wild 10 D, text: "They have wrapped a whole caravan alive; the nearest bundles could be cut down before the colony wakes.", tone: dark}
  - {of: wild 10 D, text: "Two colonies are at war, leaving 200 gp of silk unguarded for perhaps ten minutes."}
  - {of: wild 10 D, text: "Threads are drifting down over the {plants}, each with a passenger, wherever there is no smoke."}
  - {of: wild 10 D, text: "They have woven a life-sized {cottage|wagon|shrine} as a lure, and somebody has just gone in."}
  - {of: wild 10 D, when: "living", text: "They have webbed an outlying barn; the farmer wants it burnt, and his wife wants the silk."}

  - {of: wild 10 C, text: "Stiff-legged {pilgrims|drovers|soldiers} in high collars say 'Fine weather' in unison, and open their arms.", tone: comic}
  - {of: wild 10 C, text: "One host walks smiling through the {plants}, while his finger writes HELP on his thigh.", tone: dark}
  - {of: wild 10 C, text: "They are lifting a spider off a worn-out host, and have noticed the party's fine broad necks.", tone: dark}
  - {of: wild 10 C, text: "A host begs not to be freed, since the spider has cured her {palsy|grief|drinking}."}
  - {of: wild 10 C, text: "Their hosts lie face down on the {ground} while the riders hunt {beasts}; there are minutes to act."}
  - {of: wild 10 C, text: "They have a whole family as hosts, and have sent the smallest ahead to ask for help.", tone: dark}
  - {of: wild 10 C, when: "living", text: "The reapers in the farthest field have not stopped for two days, and beckon whoever brings their food.", tone: dark}

  - {of: wild 10 H, text: "A round lid of {ground} stands an inch ajar beside the path, near a dropped {lute|purse|helmet}."}
  - {of: wild 10 H, text: "A bundle among the {plants} offers 100 gp to be cut loose, quietly, before its owner wakes."}
  - {of: wild 10 H, text: "One has dropped silently behind the last traveller in line, and a second waits where the rest will run."}
  - {of: wild 10 H, text: "One swings a sticky line at passing {beasts}, and has just caught the party's baggage."}
  - {of: wild 10 H, text: "One has lost her egg sac, and is carrying a stolen {cheese|baby|crystal ball} with great tenderness.", tone: comic}
  - {of: wild 10 H, text: "A wasp as big as a calf is dragging one over the {ground}; the victor will still be hungry.", foes: [{creature: giant-wasp, layer: secret}]}
  - {of: wild 10 H, when: "living", text: "One has strung its web across the way to the outer pasture, where the children are herding geese."}

  - {of: wild 10 S, text: "She has woven a toll notice among the {plants}: one secret each, or one mule.", tone: comic}
  - {of: wild 10 S, text: "She is halfway through a {romance|history|cookery book}, ate its owner too soon, and must know the ending.", tone: comic}
  - {of: wild 10 S, text: "She has a dozen sleepers hung in her larder, and will trade one for each true secret that is new to her."}
  - {of: wild 10 S, text: "Through her far-flung threads she has overheard a plot against the party, and she is open to offers."}
  - {of: wild 10 S, text: "She is weaving tomorrow in a tapestry, and offers to unpick one figure's {fall|wound|arrest} for a fee."}
  - {of: wild 10 S, text: "She is dying, and offers a cloak of her own silk, proof against arrows, for carrying her eggs somewhere safe."}
  - {of: wild 10 S, when: "living", text: "From an outlying barn she has arranged every local marriage for years; now she wants a wedding invitation.", tone: comic}

  - {of: wild 11 D, text: "They sleep under hides on the {ground}, while their captives point urgently at the key."}
  - {of: wild 11 D, text: "One captive short, they offer 60 gp for any one of the party's hirelings."}
  - {of: wild 11 D, text: "They are driving thirty captives towards a hole in the ground, and will be below by dawn.", tone: dark}
  - {of: wild 11 D, text: "Their captives have escaped into the {plants}, and some are already hiding behind the party."}
  - {of: wild 11 D, text: "They are sorting their captives into workers and food, and a mother is trying to change lines with her son.", tone: dark}
  - {of: wild 11 D, text: "Their chain of captives has fallen sick, and they want a healer; otherwise they will eat them.", tone: dark}
  - {of: wild 11 D, when: "living", text: "They wait beyond the fields at dusk, by appointment, for somebody who sells them neighbours.", tone: dark}
  - {of: wild 11 D, text: "Their captives have caught {a cough|a religion|the key}, and they will sell the whole string cheaply before dawn.", tone: comic}
  - {of: wild 11 D, text: "They want {a cook|a midwife|someone who can count} for their queen, and will let the other captives go in exchange."}

  - {of: wild 11 C, text: "One by one they walk through a bonfire, and will parley only with those who follow."}
  - {of: wild 11 C, text: "They have a tentacled thing cornered in a hole, and demand that the party serve as bait or allies.", foes: [{creature: tentacled-horror, layer: secret}]}
  - {of: wild 11 C, text: "Their dead servants are wearing out, and they want fresh bodies, by purchase or otherwise."}
  - {of: wild 11 C, text: "Spent after a frenzy, they lie helpless among their victims, one of whom is stirring."}
  - {of: wild 11 C, text: "They are burning a sun priest's eyes out by inches, and will stop for anyone who beats their champion.", tone: dark}
  - {of: wild 11 C, text: "They have sworn to kill the next thing that they meet, and a line of pilgrims is just ahead of the party."}
  - {of: wild 11 C, when: "living", text: "Drumming beyond the fields, they say that one local is tainted, and will burn everyone unless told which.", tone: dark}

  - {of: wild 11 H, text: "Their boars are ploughing up the {ground}, ignoring all orders, and have uncovered a {tomb|chest|trapdoor}."}
  - {of: wild 11 H, text: "Their leader points at the horizon and gives the party a count of five hundred; bets are laid."}
  - {of: wild 11 H, text: "They are riding down a farm's people for sport, one at a time, and the next to be loosed is a child.", tone: dark}
  - {of: wild 11 H, text: "They drag a {miller|herald|monk} through the {plants} to their altar, and would swap for anyone with more blood.", tone: dark}
  - {of: wild 11 H, text: "They have been hired to kill the party, and wonder aloud whether it can beat 80 gp.", tone: comic}
  - {of: wild 11 H, text: "A striped piglet from their sacred litter has run squealing through the {plants} into the party's baggage."}
  - {of: wild 11 H, when: "living", text: "They are fattening their boars on the outer fields, and take a hand from whoever complains.", tone: dark}

  - {of: wild 11 S, text: "One cowers from the daylight under a dead horse, and will adore anyone who lends it a hat.", tone: comic}
  - {of: wild 11 S, text: "One has healed round a fine {sword|spear|axe}, and is mad with the pain of it."}
  - {of: wild 11 S, text: "One has a live {pedlar|shepherd|surveyor} in its fist, and has been pulling at him to see what comes off.", tone: dark}
  - {of: wild 11 S, text: "One is digging into a cairn where three travellers have shut themselves, and has nearly got an arm in."}
  - {of: wild 11 S, text: "A severed arm is crawling after {beasts}, and its owner is coming along behind."}
  - {of: wild 11 S, text: "One drags a snapped chain and a digging harness; a mine owner offers 100 gp, and it is crying."}
  - {of: wild 11 S, when: "living", text: "One has moved into an outlying root cellar, and is eating its way towards the seed corn."}
  - {of: wild 11 S, text: "One sits in the mouth of a cave, patiently fishing for {wolves|travellers|its own lost hand} with a goat on a rope."}

  - {of: wild 12 D, when: "river or coast", text: "They are careening their ship at the water's edge, helpless until it floats, and will pay 30 gp for a day's silence."}
  - {of: wild 12 D, when: "river or coast", text: "They are rigging false lights on the shore, and a {grain barge|pilgrim boat|wine ship} is already turning."}
  - {of: wild 12 D, when: "river or coast", text: "They are chaining prisoners to stakes at the water's edge, for something that they pay to leave their ship alone.", tone: dark}
  - {of: wild 12 D, when: "river or coast", text: "Their boat has run in for a pilot, and they mean to have one, willing or otherwise."}
  - {of: wild 12 D, when: "not river, not coast", text: "They have dug thirty holes in the {ground}, and need someone who can read the map.", tone: comic}
  - {of: wild 12 D, when: "not river, not coast", text: "Wrecked and far from water, they are carrying their captain's body and his chest, and both are getting heavier."}
  - {of: wild 12 D, when: "not river, not coast", text: "They are marching inland to burn the home of the judge who hanged their shipmates, and need a guide.", tone: dark}
  - {of: wild 12 D, when: "living", text: "They are burying a chest in an outlying field, and the farmer is ploughing steadily towards them.", tone: comic}
  - {of: wild 12 D, text: "They are carrying a {figurehead|ship's bell|cabin boy} that points to their lost ship, and it points at the party."}
  - {of: wild 12 D, text: "They have been paid off with a deed to {a farm|a mill|a vineyard}, and are looking for it with cutlasses drawn.", tone: comic}
  - {of: wild 12 D, text: "They are putting a shipmate out to die with one loaf, and he calls out that he knows where {the captain's share|the pardon|the ship} is.", tone: dark}

  - {of: wild 12 C, text: "They invite the party to dine on stolen venison, and afterwards rob only those who lied about their purses."}
  - {of: wild 12 C, text: "Their famous leader has died, and one traveller is just the right height for the hat.", tone: comic}
  - {of: wild 12 C, text: "They press a bag of stolen {silver|plate|jewels} on the party, who look poor; the sheriff is close behind.", tone: comic}
  - {of: wild 12 C, text: "Their leader has an arrow in her lung, and they will give the location of a year's plunder for a healer."}
  - {of: wild 12 C, text: "They are planning a gallows rescue with pebbles on the {ground}, and lack a convincing {priest|hangman|widow}.", tone: comic}
  - {of: wild 12 C, text: "They have hanged a steward who proves to have been their own spy, and want an outsider to find who lied to them.", tone: dark}
  - {of: wild 12 C, when: "living", text: "They lie in an outlying hayloft, and one local, tired of feeding them, asks about the reward."}
  - {of: wild 12 C, text: "They have robbed a tax cart and cannot remember {whose money was whose|where they hid it|which of them is the informer}.", tone: comic}
  - {of: wild 12 C, text: "They need a stranger to {enter an archery match|carry a ransom|be arrested}, since all their own faces are known."}
  - {of: wild 12 C, text: "The villages that they feed have been fined for it, and have sent an elder to beg them to stop.", tone: comic}

  - {of: wild 12 H, text: "They shoot the horses first and leave no witnesses; one of their last victims is crawling towards the party.", tone: dark}
  - {of: wild 12 H, text: "The crossbows poking from their hide are sticks, all but one.", tone: comic}
  - {of: wild 12 H, text: "One lies pinned under a fallen horse, mask slipping, and is plainly a {magistrate|prelate|great heiress}."}
  - {of: wild 12 H, text: "They have stopped a coach and found the plague in it, and will shoot anyone who tries to leave, the party included.", tone: dark}
  - {of: wild 12 H, text: "Having robbed a courier, they have read his dispatch and beg someone honest to deliver it fast."}
  - {of: wild 12 H, text: "They have dug a trench across the {ground} for a pay wagon, and offer shares for silence."}
  - {of: wild 12 H, when: "living", text: "They are changing into masks behind the last barn, and one is the party's host for tonight."}
  - {of: wild 12 H, text: "They have stopped a hearse, and are arguing over whether {the coffin is too heavy|the widow is a man|it knocked}.", tone: comic}
  - {of: wild 12 H, text: "They take only {boots|letters|one coin in ten}, and give a token that the next gang may honour."}

  - {of: wild 12 S, text: "Unpaid since spring, they are collecting their arrears from travellers, and give receipts against their employer.", tone: comic}
  - {of: wild 12 S, text: "They have seized a farm and are selling its people one by one; the farmer's wife has got a knife.", tone: dark}
  - {of: wild 12 S, text: "They hold a {count|prelate|banker} whom nobody will ransom, and ask what the party would give.", tone: comic}
  - {of: wild 12 S, text: "They are hanging their paymaster among the {plants}; he shouts that he can take anyone to the chest."}
  - {of: wild 12 S, text: "Their captain offers an escort past the bandits among the {plants}, who are the other half of the company."}
  - {of: wild 12 S, text: "Their wounded lie in rows on the {ground}, and they will take medicine by purchase or by force.", tone: dark}
  - {of: wild 12 S, when: "living", text: "Hired to protect the place, they are camped outside it, burning one haystack a day until rehired."}
  - {of: wild 12 S, text: "Their contract ended at noon, and they are deciding whether to {sack their employer|change sides|go home}; the vote is tied."}
  - {of: wild 12 S, text: "They are carrying their paymaster in a cage until he remembers where {the chest|the war|his master} is.", tone: comic}
  - {of: wild 9 S, text: "Their herd has stopped at a burnt farm and will not be driven on; the oldest of it is trying to lift the latch."}
  - {of: wild 9 S, text: "Having no thumbs, they offer 20 gp to anyone who will cut an arrow out of their chief, and death if she dies."}
  - {of: wild 9 S, text: "They will trade four of their herd for one grown captive who can still tie a knot."}
