# What chaotic things, shapeshifters and abominations are doing when met: wild rows 16 to 18 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: wild 16 D, text: "With prayers, they lower a dead {goat|dog|pedlar} towards the best spring for miles, inch by inch."}
  - {of: wild 16 D, text: "They have left clean-looking blankets by the path as a gift, and a family of refugees is just picking them up.", tone: dark}
  - {of: wild 16 D, text: "A butting contest for the leadership has left their captives unwatched among the {plants}."}
  - {of: wild 16 D, text: "They herd swollen, groaning {sheep|cattle|donkeys} through the {plants}; the things inside are due tonight.", tone: dark}
  - {of: wild 16 D, text: "One has been born healthy, and runs to the party for protection from the rest."}
  - {of: wild 16 D, text: "Their shaman is bottling a new fever, and offers immunity to anyone who will carry it to market.", tone: dark}
  - {of: wild 16 D, text: "They are driving a dozen sick captives towards the nearest well, and will let them go there.", tone: dark}
  - {of: wild 16 D, text: "A captured {healer|midwife|saint} is curing them against their will, and running out of strength.", tone: dark}
  - {of: wild 16 D, text: "They wallow in fouled {ground} round a suit of splendid armour, which would need a long boiling."}
  - {of: wild 16 D, when: "living", text: "They are mingling with the goats in the outer pasture, on all fours, waiting to be driven in."}

  - {of: wild 16 C, text: "The snail is pursuing a lame {pilgrim|tinker|soldier}, who has kept just ahead for three days and must sleep.", tone: comic}
  - {of: wild 16 C, text: "It has eaten through a shrine, and its slime now heals wounds; pilgrims are crowding within reach of both heads."}
  - {of: wild 16 C, text: "A shining trail crosses the {ground}, with {beasts} and one shouting tax collector stuck in it.", tone: comic}
  - {of: wild 16 C, text: "It has sealed itself into the mouth of a cave, with five people sheltering behind it and a day's air."}
  - {of: wild 16 C, text: "It is rasping its way through an overturned wagon, towards the {family|wine|strongbox} beneath."}
  - {of: wild 16 C, text: "A hermit lives on top of its shell, and calls down that he would like to leave now.", tone: comic}
  - {of: wild 16 C, text: "It is laying eggs among the {plants}; alchemists pay 20 gp each, and they hatch when warm."}
  - {of: wild 16 C, text: "Someone has ringed it with {salt|lime|hot ash}, and rain is on the way."}
  - {of: wild 16 C, text: "Its shell has grown over a {crown|sword|shrine}, which glints on top as it mows through the {plants}."}
  - {of: wild 16 C, when: "living", text: "It will reach the outermost house by tomorrow noon, and a woman in labour there cannot be moved."}

  - {of: wild 16 H, text: "A handsome family waves the party over to share a roast, which has a tattoo.", tone: dark}
  - {of: wild 16 H, text: "They run a wayside {bathhouse|barber's stall|pie stall}, and have a remarkable stock of second-hand boots.", tone: comic}
  - {of: wild 16 H, text: "Well-spoken travellers ask to join the party for safety; the {beasts} fall silent wherever they step."}
  - {of: wild 16 H, text: "A gracious couple are taking six orphans to a better home; the eldest has counted the cooking pots, and signals for help.", tone: dark}
  - {of: wild 16 H, text: "One smiling stranger lifts a cart out of the {ground} one-handed, then realises that it was seen."}
  - {of: wild 16 H, text: "They are nursing a lost {pilgrim|scholar|soldier} back to health, and weigh him every morning.", tone: dark}
  - {of: wild 16 H, text: "Posing as wardens, they warn of man-eaters among the {plants}, and advise splitting up to search."}
  - {of: wild 16 H, text: "They offer 50 gp for help in finding their runaway servant, who has seen their larder and is hiding close by.", tone: dark}
  - {of: wild 16 H, text: "They are burying well-scraped bones in the {ground}, and explain tearfully that it was a long illness.", tone: dark}
  - {of: wild 16 H, when: "living", text: "They keep the neatest outlying farm, and hire a new hand every month; this month's is a local widow's only son.", tone: dark}

  - {of: wild 16 S, text: "Seeking someone {clever|musical|well travelled} for their queen to eat, they put questions to each traveller.", tone: comic}
  - {of: wild 16 S, text: "One has the face of a missing {pedlar|bride|priest}, and half remembers where the money is hidden."}
  - {of: wild 16 S, text: "They lie buried, with only their stings showing, like a row of odd plants."}
  - {of: wild 16 S, text: "They are stinging a row of captives, one an hour, to feed a queen who will be born knowing all that they knew.", tone: dark}
  - {of: wild 16 S, text: "They dance claw in claw among the {plants}, blind to everything, around their stacked loot."}
  - {of: wild 16 S, text: "They carry a stung {knight|merchant|shepherd}, and would trade him for anything heavier."}
  - {of: wild 16 S, text: "A dying elder offers venom for being carried to the queen, to be eaten and hatched again."}
  - {of: wild 16 S, text: "A young queen is fleeing her mother across the {ground}, and offers venom for a false trail."}
  - {of: wild 16 S, text: "They have ringed a wagon and are waiting for dark; those inside have one torch left."}
  - {of: wild 16 S, when: "living", text: "They cling under the eaves of an outlying barn, where a dance is to be held tonight."}

  - {of: wild 17 D, text: "A red-haired woman asks to hide in the party's baggage, as hounds give tongue among the {plants}.", foes: [{creature: war-dog, number: 4, name: "Hounds", layer: secret}]}
  - {of: wild 17 D, text: "One offers a heavy purse for a {horse|cloak|ham}; the coins will be leaves by morning."}
  - {of: wild 17 D, text: "A vixen snared among the {plants} remarks that she repays kindness and cruelty alike."}
  - {of: wild 17 D, text: "One has lost the skull that she needs for changing, and is stuck halfway, an hour before her wedding.", tone: comic}
  - {of: wild 17 D, text: "A lady serves a banquet in a fine pavilion; it is really raw {beasts}, and there is no pavilion."}
  - {of: wild 17 D, text: "One wants a message taken to the husband she left, and a report on the children's ears.", tone: comic}
  - {of: wild 17 D, text: "Small pawprints cross the {ground} and become bare feet, ending at a girl who offers to guide."}
  - {of: wild 17 D, text: "One has taken the place of a dead woman, and begs the party not to tell the children."}
  - {of: wild 17 D, text: "One is leading a lost child deeper into the {plants}, to replace a cub that hunters killed.", tone: dark}
  - {of: wild 17 D, when: "living", text: "One sits on the outermost henhouse, offering to catch the real thief if the traps are lifted.", tone: comic}

  - {of: wild 17 C, text: "Bristling and breathing hard, they ask the party to say something calming, quickly.", tone: comic}
  - {of: wild 17 C, text: "They have rooted up an acre of {ground}, and will trade the {urn|helmet|idol} they found for meat."}
  - {of: wild 17 C, text: "One has been sold to a drover while in pig shape, and the rest lack the price.", tone: comic}
  - {of: wild 17 C, text: "They are changing against their will, in sight of a camp of pilgrims, and roar to be led away."}
  - {of: wild 17 C, text: "One has a hunter's spear through him and has not noticed; the others beg that nobody mention it.", tone: comic}
  - {of: wild 17 C, text: "They have gored their own chief in a frenzy, and will kill anyone who saw it, or follow anyone who saves him.", tone: dark}
  - {of: wild 17 C, text: "They sniff the air and ask, very quietly, whether that is {bacon|ham|pigskin} in the pack.", tone: comic}
  - {of: wild 17 C, text: "Their leader has charged a {boulder|cart|gatepost} and is stuck by the tusks, with the hunt approaching.", tone: comic, foes: [{creature: hunter, number: 6, layer: secret}]}
  - {of: wild 17 C, text: "They wallow in the {ground} across the only path, and take going round as an insult."}
  - {of: wild 17 C, when: "living", text: "They have torn open the outlying sties, and will come for the butcher tonight; one of the pigs was their brother.", tone: dark}
  - {of: wild 17 C, text: "They wake naked in a wrecked {orchard|camp|shrine}, and beg the party to tell them whether anyone was hurt."}

  - {of: wild 17 H, text: "Hammering stakes into the {ground}, they ask to be chained up at dusk and let loose at dawn."}
  - {of: wild 17 H, text: "They have bitten a shepherd boy, and are waiting to claim him; his father offers the flock for a cure before moonrise."}
  - {of: wild 17 H, text: "Waking bloody among the {plants}, they offer 20 gp to learn whom they must compensate."}
  - {of: wild 17 H, text: "They are burying a wolf in the {ground} with full honours, and studying the party's furs."}
  - {of: wild 17 H, text: "One has a silver arrowhead in her side, which none of her kin can touch."}
  - {of: wild 17 H, text: "Their child has failed to change, and they seek people to foster it before the next wild night."}
  - {of: wild 17 H, text: "They are hunting {beasts} alongside four-legged cousins, and warn the party to be ten miles off by moonrise."}
  - {of: wild 17 H, text: "They offer to track anyone alive, in return for the name of a certain {trapper|silversmith|baron}."}
  - {of: wild 17 H, text: "They have scraped a border across the {ground}; whoever crosses is a guest, or game, as they choose."}
  - {of: wild 17 H, when: "living", text: "They stand beyond the fields shouting their weekly warning, and one new household refuses to bar its door."}

  - {of: wild 17 S, text: "A soft-spoken hunter points out the claw marks that bound his range, and lets through only those who ask his leave."}
  - {of: wild 17 S, text: "One crouches in a pit, in human shape, with the hunters' spears coming; it promises a life for a life.", foes: [{creature: hunter, number: 6, layer: secret}]}
  - {of: wild 17 S, text: "One has been hired as guide by the very {prince|furrier|champion} who is hunting it, and invites the party along."}
  - {of: wild 17 S, text: "An old one, its teeth failing, asks for a last good fight and offers its skin."}
  - {of: wild 17 S, text: "One sits among the {plants}, pouring tea for a poacher who has until the pot is empty.", tone: comic}
  - {of: wild 17 S, text: "One has followed the party for three days, and now walks in to say which of them it will take, and when."}
  - {of: wild 17 S, text: "A striped child is stalking {beasts}, then the party; its parent would like someone to fall over convincingly.", tone: comic}
  - {of: wild 17 S, text: "One is binding a spear wound, just as hunters arrive asking after a tiger hurt in that same leg.", foes: [{creature: hunter, number: 4, layer: secret}]}
  - {of: wild 17 S, text: "One offers safe conduct for a year in exchange for removing a {shrine|sawpit|toll booth} from its range."}
  - {of: wild 17 S, when: "living", text: "One lies beyond the last fence, keeping off all other dangers, and this year's {ox|calf|pig} is overdue."}

  - {of: wild 18 D, text: "It squats on a heap of stones, guarding the beginnings of a temple, and wants a mason."}
  - {of: wild 18 D, text: "It is carrying the stones of its ruined temple, one by one, to the place where its priest lies buried, and kills any who touch them."}
  - {of: wild 18 D, text: "A carter is hauling it to a {temple|palace|nursery} as a statue; it winks at the party.", tone: comic}
  - {of: wild 18 D, text: "It has carried a {priest|roofer|sexton} off from its old roof for company, and he is very hungry."}
  - {of: wild 18 D, text: "It is pretending to be a signpost, and points all travellers towards its larder among the {plants}.", tone: comic}
  - {of: wild 18 D, text: "It is crumbling, and offers to tell all that it overheard on a palace roof if someone will carry it home."}
  - {of: wild 18 D, text: "It has sat so still that wrens nest in its mouth, beside a traveller's gold bracelet."}
  - {of: wild 18 D, text: "It drops stones on travellers from a great height, and has a heap of their bright things, worth 150 gp."}
  - {of: wild 18 D, text: "It has stood over a sleeping child for a hundred years, and will let through only someone of her blood."}
  - {of: wild 18 D, when: "living", text: "It has settled on an outlying cottage, which is now safe from evil spirits and about to collapse."}

  - {of: wild 18 C, text: "Dead {beasts} lie in a fan shape, whose point is a small hole beside the path."}
  - {of: wild 18 C, text: "It sleeps on a dead {knight|wizard|merchant}'s polished breastplate, with a purse under its chin."}
  - {of: wild 18 C, text: "A blind woman keeps it as a lapdog, and is asking the way to the nearest market.", tone: comic}
  - {of: wild 18 C, text: "A crate marked DO NOT LOOK lies broken on the {ground}, and something rustles behind the party.", tone: comic}
  - {of: wild 18 C, text: "Its hood has caught on the {plants}, and each tug pulls the lace a little looser."}
  - {of: wild 18 C, text: "A whole caravan sits dead in the saddle, all looking at one wagon, whose load is worth 300 gp.", tone: dark}
  - {of: wild 18 C, text: "It is shedding, and blind for an hour; an {assassin|alchemist|emperor} would pay 500 gp for it alive."}
  - {of: wild 18 C, text: "A hunter lies face down on the {ground}, whispering that it is sitting on his back.", tone: comic}
  - {of: wild 18 C, text: "A stripe of blackened {plants} is lengthening towards a camp where someone is playing a flute."}
  - {of: wild 18 C, when: "living", text: "It has fallen into an outlying well; three people have gone to look, and a fourth is on her way with a bucket."}

  - {of: wild 18 H, text: "It is wrestling a bear and two hunters at once, and has arms to spare.", foes: [{creature: bear, layer: secret}]}
  - {of: wild 18 H, text: "A proud knight has chopped it into twelve pieces, and every one is crawling into the {plants}.", foes: [{creature: knight, layer: secret}]}
  - {of: wild 18 H, text: "It stands among the {plants}, exactly their colour, given away by a floating {lantern|hat|saucepan}.", tone: comic}
  - {of: wild 18 H, text: "It is dragging a live {pilgrim|soldier|herder} towards a hole, unhurried, with its other arms spread to meet rescuers."}
  - {of: wild 18 H, text: "A cloud of ink drifts over the {ground}, choking the {beasts}, with wet footsteps inside it."}
  - {of: wild 18 H, text: "A cook is selling slices of it from a cage, an endless supply; his first customers are feeling odd.", tone: comic}
  - {of: wild 18 H, text: "It is oozing out through the keyhole of an iron chest, while the carriers sleep."}
  - {of: wild 18 H, text: "It has nearly climbed out of a pit in the {ground}, and the old warden's pole has snapped."}
  - {of: wild 18 H, text: "One of its severed arms has been carried off by a child, and it is following her home."}
  - {of: wild 18 H, when: "living", text: "It has got into an outlying wash-house, and the locals are fetching axes, which will make more."}

  - {of: wild 18 S, text: "Perfect stone {beasts} litter the way, worth 5 gp each, and something is clucking nearby."}
  - {of: wild 18 S, text: "A man with a stone leg is hopping after it through the {plants}, needing its blood before sunset."}
  - {of: wild 18 S, text: "It is nesting among six stone children, who could be restored with its blood while it lives.", tone: dark}
  - {of: wild 18 S, text: "A celebrated sculptor is carrying it in a basket, and asks whether anyone would care to model.", tone: comic}
  - {of: wild 18 S, text: "It is pecking the nose off a petrified {bride|herald|child}, who could still be restored."}
  - {of: wild 18 S, text: "A toad sits on an egg among the {plants}, and the last one hatched is standing guard."}
  - {of: wild 18 S, text: "Gamblers in thick gloves are matching it against a {mastiff|weasel|gamecock}, and the pen is flimsy.", tone: comic}
  - {of: wild 18 S, text: "A woman of stone holds a living baby out of its reach, and it is learning to jump.", tone: dark}
  - {of: wild 18 S, text: "A goose-girl stands on an upturned basket, crowing hoarsely to keep it off, and losing her voice."}
  - {of: wild 18 S, when: "living", text: "It has joined the hens at an outlying farm, and the farmer's boy is going in for the eggs."}
