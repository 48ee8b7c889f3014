# What chaotic things, shapeshifters and abominations are doing when met: wild rows 16 to 18 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: wild 16 D, text: "With prayers, they lower a dead {goat|dog|pedlar} towards the best spring for miles, inch by inch."}
  - {of: wild 16 D, text: "They have laid out clean-looking blankets on the {ground} as a gift, and hide nearby, giggling."}
  - {of: wild 16 D, text: "A butting contest for the leadership has left their captives unwatched among the {plants}."}
  - {of: wild 16 D, text: "They herd swollen, groaning {sheep|cattle|donkeys} through the {plants}; the things inside are due tonight."}
  - {of: wild 16 D, text: "One has been born healthy, and runs to the party for protection from the rest."}
  - {of: wild 16 D, text: "Their shaman is bottling a new fever, and offers immunity to anyone who will carry it to market."}
  - {of: wild 16 D, text: "Caged {beasts} are being sneezed on and let go, one by one, in the direction of people."}
  - {of: wild 16 D, text: "A captured {healer|midwife|saint} is curing them against their will, and running out of strength."}
  - {of: wild 16 D, text: "They wallow in fouled {ground} round a suit of splendid armour, which would need a long boiling."}
  - {of: wild 16 D, when: "living", text: "They are mingling with the goats in the outer pasture, on all fours, waiting to be driven in."}

  - {of: wild 16 C, text: "The snail is pursuing a lame {pilgrim|tinker|soldier}, who has kept just ahead for three days and must sleep."}
  - {of: wild 16 C, text: "Its two heads have chosen different travellers, and it is straining in both directions."}
  - {of: wild 16 C, text: "A shining trail crosses the {ground}, with {beasts} and one shouting tax collector stuck in it."}
  - {of: wild 16 C, text: "It has sealed itself in among the {plants}, and picnickers have lit their fire against the shell."}
  - {of: wild 16 C, text: "It is rasping its way through an overturned wagon, towards the {family|wine|strongbox} beneath."}
  - {of: wild 16 C, text: "A hermit lives on top of its shell, and calls down that he would like to leave now."}
  - {of: wild 16 C, text: "It is laying eggs among the {plants}; alchemists pay 20 gp each, and they hatch when warm."}
  - {of: wild 16 C, text: "Someone has ringed it with {salt|lime|hot ash}, and rain is on the way."}
  - {of: wild 16 C, text: "Its shell has grown over a {crown|sword|shrine}, which glints on top as it mows through the {plants}."}
  - {of: wild 16 C, when: "living", text: "It will reach the outermost house by tomorrow noon, and the locals are still choosing a committee."}

  - {of: wild 16 H, text: "A handsome family waves the party over to share a roast, which has a tattoo."}
  - {of: wild 16 H, text: "They run a wayside {bathhouse|barber's stall|pie stall}, and have a remarkable stock of second-hand boots."}
  - {of: wild 16 H, text: "Well-spoken travellers ask to join the party for safety; the {beasts} fall silent wherever they step."}
  - {of: wild 16 H, text: "Their child asks, in front of everyone, whether it may have the {fat|tall|freckled} one."}
  - {of: wild 16 H, text: "One smiling stranger lifts a cart out of the {ground} one-handed, then realises that it was seen."}
  - {of: wild 16 H, text: "They are nursing a lost {pilgrim|scholar|soldier} back to health, and weigh him every morning."}
  - {of: wild 16 H, text: "Posing as wardens, they warn of man-eaters among the {plants}, and advise splitting up to search."}
  - {of: wild 16 H, text: "Their daughter has fallen in love with the provisions, and begs the party to help them elope."}
  - {of: wild 16 H, text: "They are burying well-scraped bones in the {ground}, and explain tearfully that it was a long illness."}
  - {of: wild 16 H, when: "living", text: "They keep the neatest outlying farm, and are hiring a new hand, as they do every month."}

  - {of: wild 16 S, text: "Seeking someone {clever|musical|well travelled} for their queen to eat, they put questions to each traveller."}
  - {of: wild 16 S, text: "One has the face of a missing {pedlar|bride|priest}, and half remembers where the money is hidden."}
  - {of: wild 16 S, text: "They lie buried, with only their stings showing, like a row of odd plants."}
  - {of: wild 16 S, text: "Their queen lies dead on the {ground}, and they are looking for any large, commanding woman."}
  - {of: wild 16 S, text: "They dance claw in claw among the {plants}, blind to everything, around their stacked loot."}
  - {of: wild 16 S, text: "They carry a stung {knight|merchant|shepherd}, and would trade him for anything heavier."}
  - {of: wild 16 S, text: "A dying elder offers venom for being carried to the queen, to be eaten and hatched again."}
  - {of: wild 16 S, text: "A young queen is fleeing her mother across the {ground}, and offers venom for a false trail."}
  - {of: wild 16 S, text: "They are tormenting {beasts} while awaiting orders, and will obey anyone who claims to bring some."}
  - {of: wild 16 S, when: "living", text: "They cling under the eaves of an outlying barn, where a dance is to be held tonight."}

  - {of: wild 17 D, text: "A red-haired woman asks to hide in the party's baggage, as hounds give tongue among the {plants}."}
  - {of: wild 17 D, text: "One offers a heavy purse for a {horse|cloak|ham}; the coins will be leaves by morning."}
  - {of: wild 17 D, text: "A vixen snared among the {plants} remarks that she always repays a kindness, and also the other thing."}
  - {of: wild 17 D, text: "One has lost the skull that she needs for changing, and is stuck halfway, an hour before her wedding."}
  - {of: wild 17 D, text: "A lady serves a banquet in a fine pavilion; it is really raw {beasts}, and there is no pavilion."}
  - {of: wild 17 D, text: "One wants a message taken to the husband she left, and a report on the children's ears."}
  - {of: wild 17 D, text: "Small pawprints cross the {ground} and become bare feet, ending at a girl who offers to guide."}
  - {of: wild 17 D, text: "One is wearing a traveller's own face, and asks for tips on the walk."}
  - {of: wild 17 D, text: "One is leading a {furrier|huntsman|magistrate} in circles through the {plants}, and invites suggestions."}
  - {of: wild 17 D, when: "living", text: "One sits on the outermost henhouse, offering to catch the real thief if the traps are lifted."}

  - {of: wild 17 C, text: "Bristling and breathing hard, they ask the party to say something calming, quickly."}
  - {of: wild 17 C, text: "They have rooted up an acre of {ground}, and will trade the {urn|helmet|idol} they found for lunch."}
  - {of: wild 17 C, text: "One has been sold to a drover while in pig shape, and the rest lack the price."}
  - {of: wild 17 C, text: "They challenge the party to an eating match, with 30 gp at stake."}
  - {of: wild 17 C, text: "One has a hunter's spear through him and has not noticed; the others beg that nobody mention it."}
  - {of: wild 17 C, text: "Naked among the {plants}, they demand the party's trousers, having burst their own."}
  - {of: wild 17 C, text: "They sniff the air and ask, very quietly, whether that is {bacon|ham|pigskin} in the pack."}
  - {of: wild 17 C, text: "Their leader has charged a {boulder|cart|gatepost} and is stuck by the tusks, with the hunt approaching."}
  - {of: wild 17 C, text: "They wallow in the {ground} across the only path, and take going round as an insult."}
  - {of: wild 17 C, when: "living", text: "They are breaking open the outlying sties, and the pigs, who are comfortable, refuse to leave."}

  - {of: wild 17 H, text: "Hammering stakes into the {ground}, they ask to be chained up at dusk and let loose at dawn."}
  - {of: wild 17 H, text: "Something has chewed their knotted calendar, and they urgently need to know what night this is."}
  - {of: wild 17 H, text: "Waking bloody among the {plants}, they offer 20 gp to learn whom they must compensate."}
  - {of: wild 17 H, text: "They are burying a wolf in the {ground} with full honours, and studying the party's furs."}
  - {of: wild 17 H, text: "One has a silver arrowhead in her side, which none of her kin can touch."}
  - {of: wild 17 H, text: "Their child has failed to change, and they seek people to foster it before the next wild night."}
  - {of: wild 17 H, text: "They are hunting {beasts} alongside four-legged cousins, and warn the party to be ten miles off by moonrise."}
  - {of: wild 17 H, text: "They offer to track anyone alive, in return for the name of a certain {trapper|silversmith|baron}."}
  - {of: wild 17 H, text: "They have scraped a border across the {ground}; whoever crosses is a guest, or game, according to manners."}
  - {of: wild 17 H, when: "living", text: "They stand beyond the fields shouting their weekly warning, and one new household refuses to bar its door."}

  - {of: wild 17 S, text: "A soft-spoken hunter points out the claw marks in the {ground}, and waits to be asked for passage."}
  - {of: wild 17 S, text: "One is stuck in a pit, in human shape, and asks for a hand without mentioning the tethered goat."}
  - {of: wild 17 S, text: "One has been hired as guide by the very {prince|furrier|champion} who is hunting it, and invites the party along."}
  - {of: wild 17 S, text: "An old one, its teeth failing, asks for a last good fight and offers its skin."}
  - {of: wild 17 S, text: "One sits among the {plants}, pouring tea for a poacher who has until the pot is empty."}
  - {of: wild 17 S, text: "Huge pawprints circle last night's camp in the {ground}, and a stranger arrives to complain about the noise."}
  - {of: wild 17 S, text: "A striped child is stalking {beasts}, then the party; its parent would like someone to fall over convincingly."}
  - {of: wild 17 S, text: "One is binding a spear wound, just as hunters arrive asking after a tiger hurt in that same leg."}
  - {of: wild 17 S, text: "One offers safe conduct for a year in exchange for removing a {shrine|sawpit|toll booth} from its range."}
  - {of: wild 17 S, when: "living", text: "One lies beyond the last fence, keeping off all other dangers, and this year's {ox|calf|pig} is overdue."}

  - {of: wild 18 D, text: "It squats on a heap of {material}, guarding the beginnings of a temple, and wants a mason."}
  - {of: wild 18 D, text: "It has landed too hard, and is stuck head down in a hole of its own making, kicking."}
  - {of: wild 18 D, text: "A carter is hauling it to a {temple|palace|nursery} as a statue; it winks at the party."}
  - {of: wild 18 D, text: "It has carried a {priest|roofer|sexton} off from its old roof for company, and he is very hungry."}
  - {of: wild 18 D, text: "It is pretending to be a signpost, and points all travellers towards its larder among the {plants}."}
  - {of: wild 18 D, text: "It holds out its broken-off {nose|wing|hand} and a pot of honey, hoping that someone understands glue."}
  - {of: wild 18 D, text: "It has sat so still that wrens nest in its mouth, beside a traveller's gold bracelet."}
  - {of: wild 18 D, text: "It has decided that the party's {tent|wagon|tallest member} is a building, and is coming in to perch."}
  - {of: wild 18 D, text: "It is copying the faces that people make on seeing it, and follows whoever makes the best."}
  - {of: wild 18 D, when: "living", text: "It has settled on an outlying cottage, which is now safe from evil spirits and about to collapse."}

  - {of: wild 18 C, text: "Dead {beasts} lie in a fan shape, whose point is a small hole beside the path."}
  - {of: wild 18 C, text: "It sleeps on a dead {knight|wizard|merchant}'s polished breastplate, with a purse under its chin."}
  - {of: wild 18 C, text: "A blind woman keeps it as a lapdog, and is asking the way to the nearest market."}
  - {of: wild 18 C, text: "A crate marked DO NOT LOOK lies broken on the {ground}, and something rustles behind the party."}
  - {of: wild 18 C, text: "Its hood has caught on the {plants}, and each tug pulls the lace a little looser."}
  - {of: wild 18 C, text: "A weasel-seller and a mirror-seller have set up shop nearby, and each calls the other a fraud."}
  - {of: wild 18 C, text: "It is shedding, and blind for an hour; an {assassin|alchemist|emperor} would pay 500 gp for it alive."}
  - {of: wild 18 C, text: "A hunter lies face down on the {ground}, whispering that it is sitting on his back."}
  - {of: wild 18 C, text: "A stripe of blackened {plants} is lengthening towards a camp where someone is playing a flute."}
  - {of: wild 18 C, when: "living", text: "It has fallen into an outlying well, and people keep going to look."}

  - {of: wild 18 H, text: "It is wrestling a {bear|bull|troll} and two hunters at once, and has arms to spare."}
  - {of: wild 18 H, text: "A proud knight has chopped it into twelve pieces, and every one is crawling into the {plants}."}
  - {of: wild 18 H, text: "It stands among the {plants}, exactly their colour, given away by a floating {lantern|hat|saucepan}."}
  - {of: wild 18 H, text: "It is patiently unscrewing a helmet, whose wearer asks for prompt assistance."}
  - {of: wild 18 H, text: "A cloud of ink drifts over the {ground}, choking the {beasts}, with wet footsteps inside it."}
  - {of: wild 18 H, text: "A cook is selling slices of it from a cage, an endless supply; his first customers are feeling odd."}
  - {of: wild 18 H, text: "It is oozing out through the keyhole of an iron chest, while the carriers sleep."}
  - {of: wild 18 H, text: "It has nearly climbed out of a pit in the {ground}, and the old warden's pole has snapped."}
  - {of: wild 18 H, text: "It is arranging stolen {armour|crockery|jewellery} into a garden, and will accept a contribution instead of a victim."}
  - {of: wild 18 H, when: "living", text: "It has got into an outlying wash-house, and the locals are bravely fetching axes, which will make more."}

  - {of: wild 18 S, text: "Perfect stone {beasts} litter the way, worth 5 gp each, and something is clucking nearby."}
  - {of: wild 18 S, text: "A man with a stone leg is hopping after it through the {plants}, needing its blood before sunset."}
  - {of: wild 18 S, text: "It is dust-bathing in the {ground}, and has just noticed somebody's red {cloak|hair|banner}."}
  - {of: wild 18 S, text: "A celebrated sculptor is carrying it in a basket, and asks whether anyone would care to model."}
  - {of: wild 18 S, text: "It is pecking the nose off a petrified {bride|herald|child}, who could still be restored."}
  - {of: wild 18 S, text: "A toad sits on an egg among the {plants}, and the last one hatched is standing guard."}
  - {of: wild 18 S, text: "Gamblers in thick gloves are matching it against a {mastiff|weasel|gamecock}, and the pen is flimsy."}
  - {of: wild 18 S, text: "It has taken a traveller's plumed hat for a mate, and is bringing gifts of gravel."}
  - {of: wild 18 S, text: "A goose-girl stands on an upturned basket, crowing hoarsely to keep it off, and losing her voice."}
  - {of: wild 18 S, when: "living", text: "It has joined the hens at an outlying farm, and the farmer's boy is going in for the eggs."}
