# What wizards, adventurers, barbarians, trolls, bandits, thieves and dragon-folk are doing when met:
# civilised rows 7 to 13 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: civilised 7 D, text: "The master is dying, and the spells that bind six things in the baggage will end with him."}
  - {of: civilised 7 D, text: "Servants are pegging a vast diagram across the {ground}; the party has just walked through the important part.", tone: comic}
  - {of: civilised 7 D, text: "The wizard offers 25 gp to anyone who will drink something and describe it, quickly.", tone: comic}
  - {of: civilised 7 D, text: "One of the local {beasts} has swallowed a ring of power, and the household is out with nets.", tone: comic}
  - {of: civilised 7 D, text: "They are pegging out a circle to call down a star, and need four more people who can stand still whatever they see."}
  - {of: civilised 7 D, text: "Two identical masters stand in a scorched circle, and the retainers will obey whichever the party picks."}
  - {of: civilised 7 D, text: "The master has turned {a rival|a creditor|an apprentice} into one of the mules, and no longer knows which.", tone: comic}
  - {of: civilised 7 D, text: "They are measuring the shadow of {a hill|a gallows|each passer-by}, and the last figure has made the master go quiet."}

  - {of: civilised 7 C, when: "not large", text: "A splendid inn stands among the {plants}; its beds are bare ground, but the bill is real.", tone: comic}
  - {of: civilised 7 C, text: "One is cornered by a tiger of her own making, which has stopped taking instructions.", foes: [{creature: tiger, name: "Illusion", layer: secret}]}
  - {of: civilised 7 C, when: "not large", text: "One has hidden a village from raiders for three days, and is about to faint; the raiders are camped in its street.", foes: [{creature: bandits, number: 15, name: "Raiders", layer: secret}]}
  - {of: civilised 7 C, text: "A phantom army marches over the {ground}, leaving no prints; its maker needs real voices for the shouting."}
  - {of: civilised 7 C, text: "One offers any traveller a new face for a day, and neglects to say whose."}
  - {of: civilised 7 C, text: "One is keeping a dead {son|wife|hound} walking beside an old man, and is desperate for sleep."}

  - {of: civilised 7 H, text: "Skeletons are sifting the {ground} for a missing jaw, without which a murdered witness cannot testify.", foes: [{creature: skeleton, number: 6, layer: secret}]}
  - {of: civilised 7 H, text: "A pale scholar is measuring passers-by, and offers 50 gp now for vacant possession later.", tone: comic}
  - {of: civilised 7 H, text: "A necromancer is raising the dead of a massacre to ask who led it, and the leader's men are closing in.", foes: [{creature: soldiers, number: 8, layer: secret}], tone: dark}
  - {of: civilised 7 H, text: "One offers to give a dead companion back for a single day, and asks a year of someone's life."}
  - {of: civilised 7 H, text: "Skeletal {beasts} perform tricks for a shy figure in black, who has not had an audience in years.", tone: comic}
  - {of: civilised 7 H, text: "Someone in black is marching fallen soldiers home to their families, and has mixed up the labels.", tone: comic, foes: [{creature: zombies, number: 12, layer: secret}]}
  - {of: civilised 7 H, text: "He is questioning a skull about {a buried pay chest|a poisoning|a lost spell}, and it will speak only to one of the party."}
  - {of: civilised 7 H, text: "She is walking {a drowned crew|a plague village|a lost patrol} home to their own graves, and wants someone to go ahead and explain."}

  - {of: civilised 7 S, text: "She offers a charm that will stop one mortal blow, and asks only for a lock of hair from someone who trusts you."}
  - {of: civilised 7 S, text: "She is stirring a pot that lacks only a {liar's hair|coward's tear|stranger's tooth}, and looks the party over."}
  - {of: civilised 7 S, text: "She is following a plague from farm to farm, a day behind it, and needs a fast horse to get ahead.", tone: dark}
  - {of: civilised 7 S, text: "Tied to a stake by people who have gone for firewood, she calmly offers three favours."}
  - {of: civilised 7 S, text: "She is carrying off a baby that was fairly promised to her, and already regrets it.", tone: comic}
  - {of: civilised 7 S, text: "She has pinned someone's shadow to the {ground}, and wants it watched while she fetches the owner."}

  - {of: civilised 8 D, text: "They are dragging a chest across the {ground}, and will trade it, unopened, for a healer."}
  - {of: civilised 8 D, text: "One has been bitten by something, and is changing; the others ask a stranger to do what they cannot.", tone: dark}
  - {of: civilised 8 D, text: "They offer a bloodstained map for {food|boots|brandy}, and have scratched out one room on it."}
  - {of: civilised 8 D, text: "They left their {torchbearer|priest|employer} alive down a hole an hour ago, and cannot face going back.", tone: dark}
  - {of: civilised 8 D, text: "They limp up and ask whether anything is still following them; something is.", foes: [{creature: ghouls, number: 2, name: "Pursuers", layer: secret}]}
  - {of: civilised 8 D, when: "not large", text: "The only survivor is carrying five packs, and will give four of them for company as far as a roof."}

  - {of: civilised 8 C, when: "not large", text: "They have roped off an acre as their claim, and accuse the party of jumping it.", tone: comic}
  - {of: civilised 8 C, text: "Their prophecy calls for a {sword|ring|cloak} like one of the party's, and they will make one offer."}
  - {of: civilised 8 C, text: "A stranger in a tavern has paid them to stop some villains, whom the party closely resembles.", tone: comic}
  - {of: civilised 8 C, text: "They have killed and robbed another party, whose last member is hiding within earshot, and want no witnesses.", tone: dark}
  - {of: civilised 8 C, when: "not large", text: "They are shadowing the party through the {plants}, meaning to rob whoever survives the next ruin."}
  - {of: civilised 8 C, text: "They run past, toss over a stolen {idol|egg|crown}, and shout to their pursuers, 'They've got it!'", tone: comic}
  - {of: civilised 8 C, text: "They claim the next ruin by {charter|first sight|a dead friend's blood}, and want the party's maps as a pledge to keep off."}
  - {of: civilised 8 C, text: "They have been paid for the head of someone very like one of the party, and are tired of looking."}

  - {of: civilised 8 H, text: "They have a deer on a spit and plenty to spare, and would love to compare maps."}
  - {of: civilised 8 H, text: "They have found a door under the {ground} that needs twice their number to lift; equal shares."}
  - {of: civilised 8 H, text: "Retiring today, they are giving away their gear, including one {sword|lamp|ring} that keeps coming back.", tone: comic}
  - {of: civilised 8 H, text: "On their first expedition, they proudly show a plan that will kill them all."}
  - {of: civilised 8 H, text: "Stuck for days on a riddle, they offer a {potion|map|spare wand} for the answer."}
  - {of: civilised 8 H, text: "Holding a wake among the {plants}, they need a new {burglar|healer|mapper} and have the old one's equipment."}

  - {of: civilised 8 S, text: "In gilded armour, they wait while servants lay carpet over the {ground}; they are hiring someone to go first.", tone: comic}
  - {of: civilised 8 S, text: "Their splendid gear comes from a tomb whose guardians are a day behind them, and they offer to sell some cheaply.", foes: [{creature: skeleton-knight, number: 3, name: "Tomb guardians", layer: secret}]}
  - {of: civilised 8 S, text: "Their leader's talking {sword|shield|helmet} loudly asks the party to steal it.", tone: comic}
  - {of: civilised 8 S, text: "Their steward offers 200 gp for a slain {ogre|wyvern|vampire}, with sole right to have done it.", tone: comic}
  - {of: civilised 8 S, text: "Their flying carpet has come down among the {plants}, overloaded, and something valuable must stay behind.", tone: comic}
  - {of: civilised 8 S, text: "Their splendid gear is all hired, and the owner's collector asks the party to help repossess it.", tone: comic}
  - {of: civilised 8 S, text: "They have just come into 2,000 gp, and are {afraid to sleep|one fewer than yesterday|paying 5 gp a day for anyone who looks poor to carry it}."}
  - {of: civilised 8 S, text: "Their leader's new {helm|ring|cloak} has begun giving the orders, and the rest would like it stolen."}
  - {of: civilised 8 S, text: "They are retiring, and will sell {a wand with one charge|a map of a third level|a trained war dog} for the price of burying a friend."}

  - {of: civilised 9 D, text: "Back to back and ringed with dead, they are losing, and roar that nobody is to help.", tone: comic}
  - {of: civilised 9 D, text: "They are holding a ring round their children against three times their number, and the ring is shrinking.", foes: [{creature: barbarians, number: 20, name: "Attackers", layer: secret}], tone: dark}
  - {of: civilised 9 D, text: "Their champion has beaten every enemy and is still raging; the rest are lying very still among the dead."}
  - {of: civilised 9 D, text: "Two clans are killing each other over a {bull|ram|mare}, which is wandering towards the party."}
  - {of: civilised 9 D, text: "A wounded bearer pushes the clan's standard into a traveller's hands, and both sides turn to look."}
  - {of: civilised 9 D, text: "They are fighting something invisible, and yell for {flour|paint|ashes} or anything else to throw.", foes: [{creature: shadow, number: 3, name: "Unseen things", layer: secret}]}

  - {of: civilised 9 C, text: "Acting out their god's journey, they hail the party as the Three Liars, who must be outwitted.", tone: comic}
  - {of: civilised 9 C, text: "They need a stranger to play the {dragon|winter|wicked uncle} in their myth; the blows are mostly symbolic.", tone: comic}
  - {of: civilised 9 C, text: "They have cut a doorway in the {ground} and gone half through; someone must hold the rope until dawn."}
  - {of: civilised 9 C, text: "Their rite requires the first gift offered to become a holy weapon, and they look expectant."}
  - {of: civilised 9 C, text: "They are walking their god's road into the land of the dead, and will bring back one name for whoever guards their bodies."}
  - {of: civilised 9 C, text: "Their leader has played the {storm|sun|death} god too well, and they need help reminding her who she is."}
  - {of: civilised 9 C, text: "To follow their god's steps they must be {refused three times|robbed by strangers|carried over water}, and ask the party to oblige."}
  - {of: civilised 9 C, text: "They are re-enacting a myth in which {the guide|the first stranger met|the youngest} dies, and the knife is real."}

  - {of: civilised 9 H, text: "They are driving stolen {cattle|horses|sheep} through the {plants}, and offer one to whoever misdirects the owners."}
  - {of: civilised 9 H, text: "They are coming back from a burnt farm with its children on their saddles, and will sell or fight.", tone: dark}
  - {of: civilised 9 H, text: "Torches lit, they ask the way to a farm whose owner insulted their great-grandmother.", tone: comic}
  - {of: civilised 9 H, text: "They lie in wait for a wedding party, to avenge one of their own, and will hold all passers-by until it is over."}
  - {of: civilised 9 H, text: "Their plan of attack is drawn in the {ground}, and the party is standing on the diversion.", tone: comic}
  - {of: civilised 9 H, text: "They demand a tenth of everything, but will settle for beating someone at {wrestling|riddles|drinking}."}

  - {of: civilised 9 S, text: "They lie under a layer of {ground}, breathing through straws, as horsemen ride up to ask questions.", foes: [{creature: grazelanders, number: 8, name: "Horsemen", layer: secret}]}
  - {of: civilised 9 S, text: "They have smothered their fire and their dogs, and a baby is beginning to cry as the enemy's scouts ride by.", tone: dark}
  - {of: civilised 9 S, text: "Crouched among the {plants}, they are sitting on their chief, who wants to shout his name at the enemy.", tone: comic}
  - {of: civilised 9 S, text: "They grab the party's food and bite it, claiming a guest's right to protection from their pursuers."}
  - {of: civilised 9 S, text: "Their wounded {seer|poet|chief} cannot be moved or kept quiet, and the hounds are getting nearer."}
  - {of: civilised 9 S, text: "They will give a silver arm-ring for a promise never to say that they were seen hiding.", tone: comic}

  - {of: civilised 10 D, text: "Under a black awning, they sell {beetle honey|fungus beer|spider silk}, and taste every coin offered."}
  - {of: civilised 10 D, text: "They are buying {ground} by the barrel as a delicacy, and ask who owns this lot.", tone: comic}
  - {of: civilised 10 D, text: "Their giant pack beetle is on its back, and the porters are eating the spilt stock.", tone: comic, foes: [{creature: giant-beetle, layer: secret}]}
  - {of: civilised 10 D, text: "They need a daylight agent for one sale, and offer a small relative as security.", tone: comic}

  - {of: civilised 10 C, text: "They stop all travellers to confiscate {iron|lamp oil|mirrors}, and eat the receipt.", tone: comic}
  - {of: civilised 10 C, when: "not large", text: "Sun-blind and hours late, they are holding hands among the {plants}, too proud to ask for guiding.", tone: comic}
  - {of: civilised 10 C, text: "Sniffing along a trail of slime on the {ground}, they demand that everyone strip and be checked for taint."}
  - {of: civilised 10 C, text: "They are hunting a tainted thing that has killed six of them, and will pay in raw gems for daylight eyes."}
  - {of: civilised 10 C, text: "They are moving the boundary stones {a mile outward|back where they were|into a circle}, and fine whoever is then on the wrong side."}
  - {of: civilised 10 C, text: "They have lost one of their young to {a trapper|a showman|a temple}, and sniff each traveller's hands."}

  - {of: civilised 10 H, text: "Having eaten the {letter|treaty|ransom note}, they want help composing something that their queen might have said.", tone: comic}
  - {of: civilised 10 H, text: "Their drum has split halfway through a message, which now means war; they need {hide|a shield|a cooking pot} at once."}
  - {of: civilised 10 H, text: "They carry a {proposal|summons|threat} for 'the human', and consider that any one will do.", tone: comic}
  - {of: civilised 10 H, text: "Pinned under a blanket by {daylight|a full moon|a comet's glare}, they offer a lead ingot to have their dispatch carried on."}
  - {of: civilised 10 H, text: "They have eaten the {seal|second page|envoy} of their message, and want help in guessing what it said.", tone: comic}

  - {of: civilised 10 S, text: "They are carrying off a farm's people in sacks, and must be underground by dawn.", tone: dark}
  - {of: civilised 10 S, text: "Lying up under a tarpaulin until nightfall, they are discussing their target in very carrying whispers.", tone: comic}
  - {of: civilised 10 S, text: "They drive their stunted cousins ahead to find traps; one clings to a traveller's leg, asking asylum.", tone: dark}
  - {of: civilised 10 S, text: "Their sacks hold {geese|cheeses|beehives} and one shouting alderman, and all are priced by weight.", tone: comic}

  - {of: civilised 11 D, when: "river or coast", text: "Their boat is aground among the {plants}, and they offer a share to anyone who pushes."}
  - {of: civilised 11 D, when: "river or coast", text: "One pretends to drown near the bank, while the rest wait under the water with reeds."}
  - {of: civilised 11 D, when: "river or coast", text: "They are towing a barge of captives, and have roped the children along the side to discourage arrows.", tone: dark}
  - {of: civilised 11 D, when: "not river, not coast", text: "They are dragging a longboat over the {ground} to raid from an unexpected side, and want more haulers."}
  - {of: civilised 11 D, when: "not river, not coast", text: "Their boat was burned, and they are marching on the nearest village to take its carts, with torches ready."}

  - {of: civilised 11 C, text: "Chained at the ankle, they hop through the {plants}, offering a buried purse for a file.", tone: comic}
  - {of: civilised 11 C, text: "Running up out of breath, they demand an exchange of clothes, and theirs are much better.", tone: comic}
  - {of: civilised 11 C, text: "They have left their wounded chief for the hounds, and he has sworn to tell the hunters everything."}
  - {of: civilised 11 C, text: "They beg to be arrested by the party before the thing tracking them across the {ground} arrives.", foes: [{creature: dire-wolf, name: "Tracker", layer: secret}]}

  - {of: civilised 11 H, text: "Pipe smoke is rising from among the {plants}, and a voice is telling it to stop.", tone: comic}
  - {of: civilised 11 H, text: "They are hiding in a plague house, where no searcher will go, and one has begun to cough.", tone: dark}
  - {of: civilised 11 H, text: "A voice from a covered pit offers 5 gp for bread and news of the hue and cry."}
  - {of: civilised 11 H, text: "They are holding a herder's family hostage, and have sent the herder out to say that all is well.", tone: dark}

  - {of: civilised 11 S, text: "Their plunder includes a gagged {bride|priest|heir}, worth 200 gp to the family and more to its enemies."}
  - {of: civilised 11 S, text: "Unable to divide the loot, they ask for an honest stranger, and will kill a dishonest one."}
  - {of: civilised 11 S, text: "One has died each night since they took the {idol|chalice|mask}; they offer it as a present."}
  - {of: civilised 11 S, text: "Their sacks have burst among the {plants}, and {beasts} are making off with the pearls."}

  - {of: civilised 12 D, when: "living, not small", text: "Drawing water costs a copper while they lounge here, and being pulled out again costs 1 gp.", tone: comic}
  - {of: civilised 12 D, when: "living, not small", text: "They have cornered a {pieman|fiddler|scribe} behind a wall of {material}, and advise the party to keep walking."}
  - {of: civilised 12 D, when: "living, not small", text: "They admire the party's baggage, remark how easily it might burn, and quote a weekly rate."}
  - {of: civilised 12 D, when: "living, small", text: "They have come from town to hide, have taken over the best house, and let nobody leave."}
  - {of: civilised 12 D, when: "not large", text: "Sent from town to collect a debt, they have broken the wrong man's arm, and are asking the way to the right one.", tone: dark}
  - {of: civilised 12 D, when: "not living", text: "Driven out of their town, they have beaten a pedlar nearly to death, and are arguing over who must finish it.", tone: dark}
  - {of: civilised 12 D, when: "not large", text: "They have been hired to frighten a widow off her land, and have come back with one of their number turned to wood."}
  - {of: civilised 12 D, when: "not living", text: "They are waiting with cudgels for a witness who must pass this way, and offer 20 gp for help in recognising her."}

  - {of: civilised 12 C, text: "One bumps into a traveller and runs on; the constables will find the {necklace|seal|relic} in that pocket."}
  - {of: civilised 12 C, text: "They greet the party loudly as old travelling companions, just as a {sheriff|bailiff|thief-taker} rides up."}
  - {of: civilised 12 C, text: "One is carrying a stolen ledger that would hang a judge, and has a crossbow bolt in her back."}
  - {of: civilised 12 C, text: "A stolen {purse|harp|goose} is screaming its owner's name, and they will pay anyone who can silence it.", tone: comic}

  - {of: civilised 12 H, text: "They claim to be studying {beasts}, but their notebook is full of gates and garrisons."}
  - {of: civilised 12 H, text: "One murmurs a password, takes any reply as correct, and hands over a {key|vial|list of names}.", tone: comic}
  - {of: civilised 12 H, text: "One has been unmasked and stabbed, and begs the party to carry a warning: the attack is tomorrow."}
  - {of: civilised 12 H, text: "Forgotten by their masters for years, they will pay for any secret worth sending home."}

  - {of: civilised 12 S, text: "They have marked out a mansion's floor plan on the {ground}, and need someone to play the dog.", tone: comic}
  - {of: civilised 12 S, text: "They have stolen a sleeping child along with the silver, and dare not take her back, for the father hangs thieves by inches.", tone: dark}
  - {of: civilised 12 S, text: "They must put a stolen {urn|portrait|doll} back before its curse ripens, and are hiring a lookout."}
  - {of: civilised 12 S, text: "They are carrying a locked door through the {plants}, and swear that the room is still behind it.", tone: comic}

  - {of: civilised 13 D, text: "They bear a gift of live {beasts} for a ruler three centuries dead, and require directions."}
  - {of: civilised 13 D, text: "They have decided that one traveller is a sovereign, and open negotiations for {the moon|last winter|the colour green}.", tone: comic}
  - {of: civilised 13 D, text: "Their interpreter has died, and will take a week to hatch; they need a stand-in by tonight.", tone: comic}
  - {of: civilised 13 D, text: "They offer an egg, a knife or a heap of {ground}; the choice means peace or war."}

  - {of: civilised 13 C, text: "They are killing everyone who has touched a certain stolen egg, in order, and ask to smell the party's hands.", tone: dark}
  - {of: civilised 13 C, text: "Their leader kneels and offers a sword, needing to be killed by a stranger before {noon|dusk|moonrise}."}
  - {of: civilised 13 C, text: "They are hunting the man who wears their captain's last skin, and inspect everyone's boots."}
  - {of: civilised 13 C, text: "Whatever crosses their line in the {ground} facing forwards is killed; walking backwards is permitted."}

  - {of: civilised 13 H, text: "They will fight for anyone until dusk, for {a sneeze|a lullaby|a left shoe} and one unnamed favour.", tone: comic}
  - {of: civilised 13 H, text: "They are still guarding an employer who died weeks ago; the fee goes to whoever dismisses them."}
  - {of: civilised 13 H, text: "They have been paid to kill one traveller, and courteously offer a day's start or the chance to outbid."}
  - {of: civilised 13 H, text: "Killed in their last engagement, they have come back for their wages and need a witness."}

  - {of: civilised 13 S, text: "They are walking backwards through the {plants} to undo a journey, and ask the party to unsay its greeting.", tone: comic}
  - {of: civilised 13 S, text: "One hands a traveller {an opal|an obsidian knife|a warm egg}, in repayment for something not yet done."}
  - {of: civilised 13 S, text: "They follow a road that nobody else can see; whoever keeps in step covers a day's march hourly."}
  - {of: civilised 13 S, text: "Frozen in mid-stride, they have mice nesting in their packs, and one eye follows the party.", tone: comic}
  - {of: civilised 10 D, text: "They sell the gear of people who went underground and stayed there, and for 10 gp will say where each piece was found."}
  - {of: civilised 10 D, text: "They offer raw gems for {salt|iron|live goats}, at twice the usual rate; their tunnels are under siege, and they will not say by what."}
  - {of: civilised 10 D, text: "Dawn has caught them in the open with a broken awning, and they offer a tenth of their load for shade."}
  - {of: civilised 10 D, text: "One of their bales is breathing; they bought it fairly, and will sell for 60 gp."}
  - {of: civilised 10 H, text: "They carry a warning for the nearest town, which has shot their last two messengers; they want someone to go in first."}
  - {of: civilised 10 H, text: "One lies speared, still beating out half a message on a drum, and offers a lead token to whoever will finish it."}
  - {of: civilised 10 S, text: "They are smothering a farm's lamps one by one with thrown mud, and will go in when the last is out."}
  - {of: civilised 10 S, text: "They want back a lead idol that was dug out of their roof, and will burn a barn each night until someone fetches it."}
  - {of: civilised 10 S, text: "They are going home beaten, carrying their wounded, and will give up their plunder to be let by before sunrise."}
  - {of: civilised 11 C, text: "They have an hour's start and one lame horse, and will tell where their plunder lies in return for a sound one."}
  - {of: civilised 11 C, text: "They thrust a stolen child's locket on the party, and beg it to tell the hunters that she was left alive, and where."}
  - {of: civilised 11 H, text: "They have lain in a dry cistern for six days, and their lookout has gone to claim the reward."}
  - {of: civilised 11 H, text: "They are passing as {charcoal burners|pilgrims|ditchers}, with swords under the sacks, and ask what soldiers are about."}
  - {of: civilised 12 D, text: "They are collecting for a burial club, and have brought the spade.", tone: comic}
  - {of: civilised 12 S, text: "One is wedged in the air shaft of a tomb, and the rest offer half of what is below for a rope and a thin helper."}
  - {of: civilised 12 S, text: "They opened a strongbox and found a list of people to be killed; the third name is one of theirs, and they want guards."}
  - {of: civilised 13 D, text: "They bring back the bones of a human envoy, each wrapped in gold leaf, and need someone to explain that it was old age."}
  - {of: civilised 13 D, text: "They give notice that a truce of three hundred years ends at the new moon, and ask who now has the right to renew it."}
  - {of: civilised 13 S, text: "They are walking to the place where each of them last died, and will pay in obsidian to be guarded while they look."}
  - {of: civilised 13 S, text: "They stand round a shed skin that has begun to move by itself, and ask a stranger to burn it, since they may not."}
  - {of: civilised 11 S, text: "They have stolen a cartload of {left boots|church pews|live bees}, in the dark, and will pay to have it stolen from them.", tone: comic}
  - {of: civilised 8 D, text: "They were routed by {a door|one goose|their own echo}, and offer 10 gp to have it remembered as a dragon.", tone: comic}
