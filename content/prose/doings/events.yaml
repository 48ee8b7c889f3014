# What is happening when the die equals the card: event rows 3 to 14 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: event 3, text: "A purse lies on a suspiciously neat square of {ground}; the real pit is where one would step round <dodge 1d6>.", foes: [{creature: bandits, number: 6, layer: secret}]}
  - {of: event 3, text: "A child cries among the {plants}, pausing now and then to take instructions from the archers.", tone: comic, foes: [{creature: archer, number: 5, layer: secret}]}
  - {of: event 3, text: "Arrows kill the lead animal first; the archers want one traveller alive, and call out a name.", foes: [{creature: archer, number: 6, layer: secret}]}
  - {of: event 3, text: "The {beasts} have gone quiet, and a row of helmets shows ahead, all facing the other way.", tone: comic, foes: [{creature: bandits, number: 7, layer: secret}]}
  - {of: event 3, text: "Something clicks under the leader's foot <dodge hard 2d6>; a stranger strolls up and quotes a price for making it safe.", tone: comic, foes: [{creature: thieves, name: "Helpful stranger", layer: secret}]}
  - {of: event 3, text: "A wounded man begs for help while blinking hard towards the {plants} on the left.", foes: [{creature: bandits, number: 6, layer: secret}]}

  - {of: event 4, text: "Survivors of a sacked town are selling what they carried out; one offers a temple's holy sword for a week's bread.", tone: dark}
  - {of: event 4, text: "A dead {giant|wyvern|dragon} is being sold by the cut, and the unopened stomach goes to auction next.", tone: comic}
  - {of: event 4, text: "Pedlars have spread blankets on the {ground}, under a truce that ends when the candle does."}
  - {of: event 4, when: "living", text: "A bankrupt {alchemist|knight|explorer} is selling everything outside the nearest house, before the bailiffs finish their lunch.", tone: comic}
  - {of: event 4, when: "living, not steading, not lair", text: "A stranger is buying memories at 10 gp each, and the sellers wander off, no longer knowing their children.", tone: dark}
  - {of: event 4, when: "not living", text: "Goods lie unattended among the {plants}, each beside the price in pebbles; unseen sellers are watching."}
  - {of: event 4, when: "not living", text: "Deserters are selling an army's baggage from the cart tail, with a lookout counting down the minutes.", foes: [{creature: soldiers, number: 6, name: "Deserters", layer: secret}]}

  - {of: event 5, text: "Red ash is falling, and each flake that touches skin brings a moment of a battle being lost far away."}
  - {of: event 5, text: "Hailstones the size of loaves are falling <dodge 1d6>, each with something small and dark moving inside."}
  - {of: event 5, text: "Lightning strikes the same patch of {ground} every minute <dodge 4d6 half>, and a sword is standing in it."}
  - {of: event 5, text: "A fog rolls through the {plants} in which everything said here yesterday can be heard again."}
  - {of: event 5, text: "The sun has gone out at noon, and riders with lanterns are crossing the sky, low enough to hail."}
  - {of: event 5, text: "A warm wind brings a year's growth each hour to {plants}, and to anyone who breathes it."}

  - {of: event 6, text: "A bank of earth and stones has slid across the way, and someone is knocking underneath."}
  - {of: event 6, text: "Migrating {beasts} cover the route for miles; going round costs a day, and they are sacred."}
  - {of: event 6, text: "A chasm has opened across the way, and there is a lit window far down in its wall."}
  - {of: event 6, text: "A giant lies asleep across the only path, and the waiting carters are collecting for a volunteer.", tone: comic, foes: [{creature: hill-giant, layer: secret}]}
  - {of: event 6, text: "Wardens at a barrier of {material} turn everyone back, and will sooner take bribes than give reasons.", foes: [{creature: guard, number: 4, name: "Wardens", layer: secret}]}
  - {of: event 6, text: "A line of skulls on stakes has been set across the way; those who went past it lie just beyond, unmarked <endure: faint from bad air>."}

  - {of: event 7, when: "living", text: "A barn is ablaze, and its owner is strangely anxious that nobody should go into the loft."}
  - {of: event 7, when: "living", text: "Fire is creeping towards the year's stores; pulling down a stubborn old man's {shed|dovecote|shrine} would stop it."}
  - {of: event 7, when: "living", text: "The {woodpile|hayrick|henhouse} is burning, and the bucket line has stopped to accuse the strangers."}
  - {of: event 7, when: "not living, not wet, not slimy, not barren", text: "Fire is running through the {plants}, driving {beasts} ahead of it; the only gap is closing <dodge 2d6 half>."}
  - {of: event 7, when: "not living", text: "A wagon of {lamp oil|brandy|pitch} is smouldering, with the mules still harnessed and the driver gone."}
  - {of: event 7, when: "not living", text: "Flames spurt from cracks in the {ground}, in a ring that is tightening round someone's tent <dodge 1d6>."}

  - {of: event 8, when: "river or coast", text: "The water is rising a foot an hour, and the only boat's owner is taking bids."}
  - {of: event 8, when: "river or coast", text: "A roof floats by with a family on it, and a {strongbox|coffin|prize pig} floats the other way.", tone: comic}
  - {of: event 8, when: "river or coast", text: "Floodwater has covered the {plants}, and the one dry mound already holds {beasts} and a bear.", foes: [{creature: bear, layer: secret}]}
  - {of: event 8, when: "not river, not coast", text: "A cloudburst far away sends a wall of water over the {ground}, towards a sleeping camp <struggle 2d6: be swept away>."}
  - {of: event 8, when: "not river, not coast", text: "A well-digger has struck far too much water, and is still at the bottom of the shaft."}
  - {of: event 8, when: "not river, not coast", text: "A flash flood has torn open an old {tomb|mine|cellar}; a second wave is already rumbling."}

  - {of: event 9, text: "Two small armies face each other across the {ground}, and each takes the party for its reinforcements.", foes: [{creature: soldiers, number: 60, layer: secret}]}
  - {of: event 9, text: "The fighting has just ended, and looters are working towards a wounded {captain|drummer|wizard} who offers a reward.", foes: [{creature: thugs, number: 5, name: "Looters", layer: secret}], tone: dark}
  - {of: event 9, text: "A battle is raging among the {plants}, and the pay chest stands forgotten on a bolting mule.", foes: [{creature: soldiers, number: 40, layer: secret}]}
  - {of: event 9, text: "The losers are being killed one by one; a boy among them has a ransom of 200 gp, and nobody believes him.", tone: dark, foes: [{creature: soldiers, number: 12, layer: secret}]}
  - {of: event 9, text: "A dying courier holds out the order to {retreat|charge|change sides}; delivering it will decide the day."}
  - {of: event 9, text: "Both hosts have agreed to settle it by champions, and both champions have run away.", tone: comic, foes: [{creature: champion, layer: secret}]}

  - {of: event 10, text: "A dead family is laying supper among the {plants}, with exactly enough extra places for the party.", foes: [{creature: ghost, number: 4, layer: secret}]}
  - {of: event 10, text: "Pale soldiers ask who won, and will go by the answer, in peace or otherwise.", foes: [{creature: wraiths, number: 6, name: "Pale soldiers", layer: secret}]}
  - {of: event 10, text: "A ghost points urgently at one spot in the {ground}; a second, behind it, shakes its head.", foes: [{creature: ghost, number: 2, layer: secret}]}
  - {of: event 10, text: "A column of dead refugees asks the way to safety, and will follow whatever directions it is given, for ever.", foes: [{creature: ghost, number: 12, layer: secret}], tone: dark}
  - {of: event 10, text: "A murder repeats itself in silence every hour, and the killer wears a {badge|ring|livery} still in use.", foes: [{creature: ghost, number: 2, layer: secret}]}
  - {of: event 10, text: "A dead {pedlar|midwife|courier} asks to borrow a body for one hour, to finish an errand.", foes: [{creature: ghost, layer: secret}]}

  - {of: event 11, when: "living, not steading, not lair", text: "The fair's wrestling champion has beaten all comers, and the prize {ram|sow|bull} is whispering for rescue.", tone: comic, foes: [{creature: berserker, name: "Wrestler", layer: secret}]}
  - {of: event 11, when: "living, not steading, not lair", text: "A masked dancer at the fair is leading the children away in a line, and the parents are clapping in time.", tone: dark, foes: [{creature: satyrs, name: "Masked dancer", layer: secret}]}
  - {of: event 11, when: "living, not steading, not lair", text: "The first stranger to arrive is crowned monarch of the fair; a pyre is being built for its last night."}
  - {of: event 11, when: "living, small", text: "Neighbours have walked in from miles around for a yearly feast, and one family that never misses it has not come."}
  - {of: event 11, when: "living, small", text: "A pedlars' fair has camped outside, and its fortune-teller has refused, white-faced, to read anyone who lives here."}
  - {of: event 11, when: "not living", text: "Scattered households have met among the {plants} for their yearly matchmaking, and are short of young people."}
  - {of: event 11, when: "not living", text: "Herders have met to race horses; the prize is a captive, who offers a rich reward to any stranger who will enter.", tone: dark}
  - {of: event 11, when: "not living", text: "At a hiring fair far from any magistrate, whoever accepts a {straw|ribbon|ladle} is bound for a year; someone is holding one out to the party."}

  - {of: event 12, text: "The {ground} has swollen into a warm blister, and shapes inside are nearly ready to hatch.", foes: [{creature: broo, number: 4, name: "Hatchlings", layer: secret}]}
  - {of: event 12, text: "All the {beasts} here have {human hands|two heads|too many eyes}, and are carrying food to one hole.", foes: [{creature: crawling-swarm, number: 2, name: "Changed beasts", layer: secret}], tone: dark}
  - {of: event 12, text: "The {plants} bleed and mutter in a circle, which is a yard wider every hour.", foes: [{creature: strangling-vine, number: 2, layer: secret}]}
  - {of: event 12, text: "A pit turns whatever is dropped in into something else; a man is lowering his sick dog.", tone: dark}
  - {of: event 12, text: "Horned things are building a mound of stolen {ploughs|doors|cradles}, and have left one sentry by day.", foes: [{creature: broo, number: 6, layer: secret}]}
  - {of: event 12, text: "A knight guards a clutch of weeping eggs, begging someone to burn them before she changes her mind.", foes: [{creature: knight, layer: secret}]}

  - {of: event 13, when: "living, not large", text: "Raiders have ringed the place with stakes; anyone may go in, but nobody out.", foes: [{creature: bandits, number: 30, name: "Raiders", layer: secret}]}
  - {of: event 13, when: "living, not steading, not lair", text: "The besiegers are hungrier than the besieged, and both will pay for the party's rations.", foes: [{creature: soldiers, number: 60, name: "Besiegers", layer: secret}]}
  - {of: event 13, when: "living, not large", text: "An armed band will lift its siege in exchange for one {healer|infant|old soldier}, and the locals are about to vote.", foes: [{creature: mercenaries, number: 20, layer: secret}], tone: dark}
  - {of: event 13, when: "living, large", text: "An army has closed every road, and offers free passage to strangers who will carry a sealed box inside.", foes: [{creature: soldiers, number: 300, name: "Besiegers", layer: secret}]}
  - {of: event 13, when: "living, large", text: "The besiegers' mine is a day from the wall, and the defenders offer 200 gp to whoever will go down and meet it.", foes: [{creature: miner, number: 12, name: "Sappers", layer: secret}]}
  - {of: event 13, when: "not living", text: "Soldiers surround one overturned wagon, whose defender has held out six days and signals for {water|arrows|a priest}.", foes: [{creature: soldiers, number: 15, layer: secret}]}
  - {of: event 13, when: "not living", text: "An army has dug lines through the {ground} round a hole, and wants someone to take terms down.", foes: [{creature: soldiers, number: 80, layer: secret}]}
  - {of: event 13, when: "not living", text: "Outlaws in a stockade of {material} are lowering a child to the party, while the sheriff looks away.", foes: [{creature: bandits, number: 12, name: "Outlaws", layer: secret}]}

  - {of: event 14, when: "living", text: "A voice behind a door chalked with the plague mark offers 20 gp for fetching water.", tone: dark}
  - {of: event 14, when: "living, not steading, not lair", text: "The sick {dance|laugh|sleepwalk} until they drop <endure: catch it>, and the healthy are looking for a stranger to blame."}
  - {of: event 14, when: "living", text: "A healer has a cure for the fever, enough for twenty, and an armed rich man has come to buy it all.", foes: [{creature: guard, number: 4, layer: secret}]}
  - {of: event 14, when: "not living", text: "The sick have been left among the {plants} with three days' food; one is plainly well.", tone: dark}
  - {of: event 14, when: "not living", text: "Dead {beasts} lie everywhere, and a physician needs a live one caught before the fever reaches people."}
  - {of: event 14, when: "not living", text: "A driverless wagon of fine cloth rolls towards the nearest market, its owners dead of spots inside <endure: catch the plague>.", tone: dark}
  - {of: event 3, text: "A rope snaps taut behind the last rider, and another ahead; a voice offers to let the people go if the animals stay.", foes: [{creature: bandits, number: 7, layer: secret}]}
  - {of: event 14, text: "Everyone for a mile has caught {hiccups|the giggles|a rhyming cough} <endure: catch it for a day>, and the only healer cannot get to the end of the cure.", tone: comic}
  - {of: event 14, text: "A carrier has a cask of medicine for a fever two days off, a dead mule, and 25 gp for whoever gets it there."}
  - {of: event 10, text: "Two ghosts dispute which of them haunts this spot, and each asks the party to be frightened in turn and give marks.", tone: comic, foes: [{creature: ghost, number: 2, layer: secret}]}
  - {of: event 5, text: "It is raining upward, and taking the {hats|soup|small change} with it.", tone: comic}
