# What farmers, fishermen and merchants are doing when met: civilised rows 1 to 3 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: civilised 1 D, text: "Their cart has sunk to the axle in {ground}, and the {cheeses|eggs|plums} will not last another day."}
  - {of: civilised 1 D, text: "They carry a dead neighbour on a door, three days' walk to holy ground, and something has followed since the first night."}
  - {of: civilised 1 D, text: "A prize {sow|ram|goose} has bolted into the {plants}; it was to be a daughter's entire dowry.", tone: comic}
  - {of: civilised 1 D, text: "Bound for market with no idea of prices, they ask the party to value a {jewelled|singing} turnip.", tone: comic}
  - {of: civilised 1 D, text: "They are taking their eldest to be sold for the rent, and would accept 30 gp from anyone kinder."}
  - {of: civilised 1 D, text: "Their {ox|mule|plough horse} has died in harness, and they are looking thoughtfully at the party's strongest member.", tone: comic}
  - {of: civilised 1 D, text: "Each carries a humming hive, and they beg everyone to pass slowly and smell of nothing."}
  - {of: civilised 1 D, text: "They have a bound man on their cart, who was their father until last week, and are seeking an exorcist."}
  - {of: civilised 1 D, when: "not large", text: "They have bought land here unseen, and ask which part of the {ground} is the orchard.", tone: comic}

  - {of: civilised 1 C, text: "They are driving {beasts} towards a net, and offer a share to anyone who will hold one end."}
  - {of: civilised 1 C, text: "Baskets full of unfamiliar fungus, they are drawing straws for who tastes it; strangers may draw too."}
  - {of: civilised 1 C, text: "Digging for roots in the {ground}, they have struck a {bronze door|stone face|lead coffin} and lack a crowbar."}
  - {of: civilised 1 C, text: "Their youngest went into the {plants} with a basket an hour ago; the basket has come back full."}
  - {of: civilised 1 C, text: "Two families claim the same patch of {plants}, and both appeal to the party, sickles in hand."}
  - {of: civilised 1 C, text: "They have found a ring of white mushrooms that close any wound; one picker has stepped inside it and vanished."}
  - {of: civilised 1 C, text: "They are eating bark and {plants}, since soldiers took the harvest, and know where it is stored."}
  - {of: civilised 1 C, text: "They are hunting for a rare herb to break a fever that is killing their village, and will share the cure for an hour's help."}
  - {of: civilised 1 C, text: "Robbing birds' nests, they keep finding {gold beads|scraps of a map|finger rings}, and hastily cover the basket."}

  - {of: civilised 1 H, text: "They have killed a {stag|boar|swan} in a silver collar, and it is turning back into a young man."}
  - {of: civilised 1 H, text: "One hangs by the ankle from his own snare; the rest hear the keeper's dogs coming.", foes: [{creature: war-dog, number: 2, name: "Keeper's dogs", layer: secret}]}
  - {of: civilised 1 H, text: "Their coats squirm with live {rabbits|eels|pigeons}, which they offer very cheaply if the buyer is quick.", tone: comic}
  - {of: civilised 1 H, text: "Mistaking the party for gamekeepers, they kneel in the {ground} and begin informing on each other.", tone: comic}
  - {of: civilised 1 H, text: "The thing in their net is pleading in good grammar, and offers {a wish|a ransom|a secret} for its release.", tone: comic}
  - {of: civilised 1 H, text: "An arrow meant for the pot has hit the keeper, who is alive and has not seen their faces."}
  - {of: civilised 1 H, text: "One lies in a man-trap with his leg crushed; it needs two more pairs of hands, and the keeper hangs helpers too."}
  - {of: civilised 1 H, text: "Hidden under a cowhide, they are creeping through the {plants}; a great lizard is stalking the cow.", foes: [{creature: giant-lizard, name: "Stalker", layer: secret}], climates: [mild, hot]}
  - {of: civilised 1 H, text: "They whisper that the way ahead is full of their own {pits|snares|spring-bows}, and guiding costs 2 gp."}

  - {of: civilised 1 S, text: "They run past with their bedding; something came up through the barn floor, and their grandmother is still in the house.", foes: [{creature: burrower, layer: secret}]}
  - {of: civilised 1 S, text: "Lying low in a scrape, hunted by their lord's bailiff, they need one more day to be legally free.", foes: [{creature: sergeant, name: "Bailiff", layer: secret}]}
  - {of: civilised 1 S, text: "They have left a sick child behind to go faster, and the mother begs anyone with a horse to go back.", tone: dark}
  - {of: civilised 1 S, text: "Too tired to go on, they are burying the seed corn in the {ground} and want a witness."}
  - {of: civilised 1 S, text: "They offer the deeds of their farm for any mule, and will not discuss the {cellar|well|lodger}."}
  - {of: civilised 1 S, text: "Whatever burnt their barn is following the {egg|idol|cub} that one of them is still carrying.", foes: [{creature: drake, layer: secret}]}
  - {of: civilised 1 S, text: "A woman has gone into labour among the {plants}, with the pursuers' dust already in sight."}
  - {of: civilised 1 S, text: "They sweep their tracks from the {ground} as they go, and beg the party to have seen nobody."}
  - {of: civilised 1 S, text: "The old man has sat down and will flee no farther without the {fiddle|dog|urn} they left behind."}

  - {of: civilised 2 D, when: "river or coast", text: "Their net is hauling them over the {ground} into the water, and they shout for more hands."}
  - {of: civilised 2 D, when: "river or coast", text: "They have netted a drowned knight who is still breathing, and are arguing over his armour."}
  - {of: civilised 2 D, when: "river or coast", text: "Their cormorants have stopped diving at one spot; they offer 5 gp to anyone who will look."}
  - {of: civilised 2 D, when: "river or coast", text: "They have landed a {sturgeon|pike|catfish} wearing a saddle, and its owner is surfacing behind them.", tone: comic, foes: [{creature: fish-folk, layer: secret}]}
  - {of: civilised 2 D, when: "river or coast", text: "They will ferry anyone free who sits in the stern and holds the {bait|harpoon|bleeding goat}."}
  - {of: civilised 2 D, when: "not river, not coast", text: "They are carrying live {eels|carp|crayfish} to market in a leaking tub, and will pay well for water."}
  - {of: civilised 2 D, when: "not river, not coast", text: "They are carrying a boat overland, away from water where something has taken six of them, and will pay 40 gp for its head."}
  - {of: civilised 2 D, when: "not river, not coast", text: "They have lowered lines down a crack in the {ground}, and something far below is biting."}
  - {of: civilised 2 D, when: "not river, not coast", text: "Portaging a boat across the {ground}, they offer free passage for life to anyone who takes an end."}
  - {of: civilised 2 D, when: "not river, not coast", text: "They are digging for a buried river that they can hear, and the diggers have just dropped through into it."}
  - {of: civilised 2 D, when: "not river, not coast", text: "They have caught a blind white fish in a well, with a gold hook in its lip, and want someone to go down."}

  - {of: civilised 2 C, when: "river or coast", text: "The hole that they are mending on the bank was cut from inside, with scissors.", tone: comic}
  - {of: civilised 2 C, when: "river or coast", text: "Nets hang drying over the {plants} at the water's edge, and one has caught a furious {courier|priest|bailiff}.", tone: comic}
  - {of: civilised 2 C, when: "river or coast", text: "They are knotting wire into the mesh for tonight's attempt on a child-eating pike, and need spears.", foes: [{creature: giant-pike, name: "Child-eater", layer: secret}]}
  - {of: civilised 2 C, when: "river or coast", text: "They mend beside the water by day, something unpicks it by night, and they want a watchman."}
  - {of: civilised 2 C, when: "river or coast", text: "Out of twine, with the shoal passing now, they bid for bowstrings, bootlaces and long hair."}
  - {of: civilised 2 C, when: "not river, not coast, not wet", text: "Far from water, they are making new nets from their own unravelled shirts, and will buy any rope."}
  - {of: civilised 2 C, when: "not river, not coast", text: "Halted on their way to market, they pick live bats out of a net that blew away.", tone: comic}
  - {of: civilised 2 C, when: "not river, not coast", text: "They have spread a vast net over the {ground} to mend, and the party is standing in it.", tone: comic}
  - {of: civilised 2 C, when: "not river, not coast", text: "They are knotting a net of their dead children's hair, the only thing that will hold what took them.", tone: dark}
  - {of: civilised 2 C, when: "not river, not coast", text: "They are unpicking a net from the body of a winged woman, who flew into it by night and is still breathing."}
  - {of: civilised 2 C, when: "not river, not coast", text: "They are sewing bells to a net to ring their camp; something has taken one of them at each halt."}

  - {of: civilised 2 H, when: "river or coast", text: "Nothing has bitten since they cheated the water of its yearly {calf|cask|fiddler}; they ask for a loan."}
  - {of: civilised 2 H, when: "river or coast", text: "They are starving beside water thick with fish, which a priest has declared to be their ancestors."}
  - {of: civilised 2 H, when: "river or coast", text: "Too weak to row, they offer their boat for a week's rations, and will regret it bitterly."}
  - {of: civilised 2 H, when: "river or coast", text: "They have eaten nothing for six days, and have just drawn lots; the loser runs to the party.", tone: dark}
  - {of: civilised 2 H, when: "river or coast", text: "A fat {otter|heron|seal} empties their traps daily, protected by the lord's collar; a stranger might have an accident.", tone: comic}
  - {of: civilised 2 H, when: "not river, not coast", text: "Trudging inland from dead water, they offer their {nets|boat|youngest's labour} for a single hot meal."}
  - {of: civilised 2 H, when: "not river, not coast", text: "Driven from their boats by raiders, they are too weak to go on, and offer the secret of a pearl bed for food."}
  - {of: civilised 2 H, when: "not river, not coast", text: "Their pond drained away overnight, and they are following its damp trail across the {ground}, starving."}
  - {of: civilised 2 H, when: "not river, not coast", text: "They trudge towards distant water with a cartload of smoked fish, all owed as {rent|tithe|ransom}; one is weakening."}
  - {of: civilised 2 H, when: "not river, not coast", text: "They have eaten something that they found dead, and two of them have begun to grow scales."}
  - {of: civilised 2 H, when: "not river, not coast", text: "They offer to sell the place where a treasure barge went down, for food enough to get home."}

  - {of: civilised 2 S, when: "river or coast", text: "Their dam of {material} lacks one last armful, and the man plugging the gap is turning blue.", tone: comic}
  - {of: civilised 2 S, when: "river or coast", text: "They are damming an inlet to strand a {sunken barge|giant eel|drowned shrine}, and offer shares for digging."}
  - {of: civilised 2 S, when: "river or coast", text: "Neighbours with mattocks have come to break their weir of {material}, and both sides are hiring.", foes: [{creature: labourer, number: 6, name: "Neighbours", layer: secret}]}
  - {of: civilised 2 S, when: "river or coast", text: "The water falling behind their dam has uncovered a stair, with wet footprints coming up it."}
  - {of: civilised 2 S, when: "river or coast", text: "They want something living to wall into the dam for luck, and ask the price of a mule."}
  - {of: civilised 2 S, when: "not river, not coast", text: "They are damming a dry gully with {material}, because a prophet sold them the date of a river.", tone: comic}
  - {of: civilised 2 S, when: "not river, not coast", text: "Hauling stakes to a distant weir, they have been stopped by a toll-keeper who charges per stake.", tone: comic}
  - {of: civilised 2 S, when: "not river, not coast", text: "They are dragging stakes to a distant dam that will burst within the week, and beg for help in warning those below it."}
  - {of: civilised 2 S, when: "not river, not coast", text: "Bound for a far-off dam with a crate of hired beavers, they have lost one among the {plants}.", tone: comic}
  - {of: civilised 2 S, when: "not river, not coast", text: "They are marching to break a lord's dam, which has dried up their fishing, and need someone who can deal with its guards."}
  - {of: civilised 2 S, when: "not river, not coast", text: "They have been pressed to build a distant dam, and whisper that one of each gang is buried in it for luck."}

  - {of: civilised 3 D, text: "Their guards have sat down among the {plants} for double pay, so there are sudden vacancies."}
  - {of: civilised 3 D, text: "A mule has gone lame, and its load of {pepper|mirrors|silk} is going at a tenth of the price."}
  - {of: civilised 3 D, text: "A clerk offers 20 gp to have one small, {warm|ticking|dripping} box carried separately until past the next toll."}
  - {of: civilised 3 D, text: "The caravan has halted among the {plants} because one bale coughed, and nobody will open it."}
  - {of: civilised 3 D, text: "A split sack has laid a trail of {saffron|indigo|sugar} across the {ground} for miles; they have not noticed."}
  - {of: civilised 3 D, text: "Their master died yesterday, and is tied upright in the saddle until the contract can be signed."}
  - {of: civilised 3 D, text: "They are carrying a sealed litter for a buyer of rare things; a hand has pushed a ring out through the curtain."}
  - {of: civilised 3 D, text: "Half their wagons came out of last night's fog, and they offer 100 gp to whoever goes back for the rest."}
  - {of: civilised 3 D, when: "not large", text: "They have circled the wagons against something in the {plants}, and charge for a place inside."}

  - {of: civilised 3 C, when: "not living", text: "They are following wheel ruts through the {ground} with great confidence, for the third time round.", tone: comic}
  - {of: civilised 3 C, text: "Their guide took his pay and turned into a {crow|hare|fox}; they have him in a cage.", tone: comic}
  - {of: civilised 3 C, when: "not living", text: "Their costly map shows a city on this patch of {ground}, and they ask for the gate.", tone: comic}
  - {of: civilised 3 C, when: "not large", text: "They are burning {cinnamon|sandalwood|lace} as a signal, and it has attracted something besides the party."}
  - {of: civilised 3 C, when: "not living", text: "They have been without water for two days, and one partner is hiding a full skin."}
  - {of: civilised 3 C, when: "not living", text: "Their guide led them here and slipped away at dusk, and signal whistles have begun on three sides.", foes: [{creature: bandits, number: 8, layer: secret}]}
  - {of: civilised 3 C, text: "They must deliver a wedding {gown|cake|ring} by tomorrow, and offer half its price for a short cut.", tone: comic}
  - {of: civilised 3 C, when: "living", text: "They were bound for somewhere else entirely, with medicine that is needed there in two days, and will pay 40 gp for a guide."}
  - {of: civilised 3 C, when: "living", text: "They left the high road {sixty|eighty|two hundred} years ago, by their coins, and are asking after people long dead."}

  - {of: civilised 3 H, text: "The robbers have begun killing one merchant a minute until told where the gems are, and only a child knows.", tone: dark, foes: [{creature: bandits, number: 8, layer: secret}]}
  - {of: civilised 3 H, text: "Two gangs have stopped them at once, and the victims are quietly inviting bids for a rescue.", foes: [{creature: bandits, number: 12, layer: secret}]}
  - {of: civilised 3 H, text: "Their own guards are unloading the wagons, and offer the party some {silk|pepper|wine} to keep walking."}
  - {of: civilised 3 H, text: "The robbery is staged to cheat a {partner|creditor|guild}, and they badly want respectable witnesses."}
  - {of: civilised 3 H, text: "Trained {rats|jackdaws|ferrets} are carrying off their coins one at a time, towards a whistle among the {plants}.", tone: comic}
  - {of: civilised 3 H, text: "The robbers are opening crate after crate; the merchants, edging away, signal the party to get down.", foes: [{creature: bandits, number: 6, layer: secret}]}
  - {of: civilised 3 H, text: "The robbers are starving peasants, and the hidden guards are about to cut them all down.", foes: [{creature: commoner, number: 9, name: "Starving robbers", layer: secret}]}
  - {of: civilised 3 H, when: "not large", text: "Tied up among the {plants}, they say that the robbers have gone for a cart and will return shortly.", foes: [{creature: bandits, number: 5, layer: secret}]}
  - {of: civilised 3 H, text: "A masked rider holds their {bookkeeper|heir|cook} at knifepoint, and they are haggling the ransom down too hard.", tone: comic, foes: [{creature: highwaymen, layer: secret}]}

  - {of: civilised 3 S, text: "Their load of 'turnips' has broken an axle, and six men cannot lift one sack.", tone: comic}
  - {of: civilised 3 S, text: "Coins dribble from a saddlebag, and a crowd follows at a tactful distance through the {plants}.", tone: comic}
  - {of: civilised 3 S, when: "not large", text: "They have 2,000 gp and no {water|food|boots}, and are about to learn what the market will bear."}
  - {of: civilised 3 S, text: "Carrying a prince's ransom, they hint that his {brother|wife|steward} would pay for it to arrive late."}
  - {of: civilised 3 S, text: "They are burying a strongbox, and have just seen that they are watched; their guards are loading crossbows."}
  - {of: civilised 3 S, text: "They are oddly keen to change gold for silver at a loss; it came from a {dragon|tomb|plague house}."}
  - {of: civilised 3 S, text: "They want decoys to carry an identical chest by the obvious route, for 50 gp in advance."}
  - {of: civilised 3 S, text: "Their gold is the ransom for a whole village, due tomorrow, and their escort has been whispering."}
  - {of: civilised 3 S, text: "Nobody has slept for three nights, each watching the others; they beg a stranger to hold the key."}
