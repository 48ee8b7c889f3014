# What is happening when the die equals the card: event rows 3 to 14 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: event 3, text: "A purse lies on a suspiciously neat square of {ground}; the real pit is where one would step round."}
  - {of: event 3, text: "A child cries among the {plants}, pausing now and then to take instructions from the archers."}
  - {of: event 3, text: "A net drops on the party, and disappointed voices ask whether a {prelate|bride|tax wagon} is far behind."}
  - {of: event 3, text: "The {beasts} have gone quiet, and a row of helmets shows ahead, all facing the other way."}
  - {of: event 3, text: "Something clicks under the leader's foot; a stranger strolls up and quotes a price for making it safe."}
  - {of: event 3, text: "A wounded man begs for help while blinking hard towards the {plants} on the left."}

  - {of: event 4, text: "Two wagons have locked wheels, and after three days there are stalls, a barber and a pickpocket."}
  - {of: event 4, text: "A dead {giant|wyvern|mammoth} is being sold by the cut, and the unopened stomach goes to auction next."}
  - {of: event 4, text: "Pedlars have spread blankets on the {ground}, under a truce that ends when the candle does."}
  - {of: event 4, when: "living", text: "A bankrupt {alchemist|knight|explorer} is selling everything outside the nearest house, before the bailiffs finish their lunch."}
  - {of: event 4, when: "living", text: "A rumour that {beasts} cure baldness has brought dealers from miles around, and prices double hourly."}
  - {of: event 4, when: "not living", text: "Goods lie unattended among the {plants}, each beside the price in pebbles; unseen sellers are watching."}
  - {of: event 4, when: "not living", text: "Deserters are selling an army's baggage from the cart tail, with a lookout counting down the minutes."}

  - {of: event 5, text: "It is raining live {frogs|sprats|snails}, and somebody's {hat|cradle|weathercock} comes down among them."}
  - {of: event 5, text: "Hailstones the size of loaves are falling, each with something small and dark moving inside."}
  - {of: event 5, text: "Lightning strikes the same patch of {ground} every minute, and a sword is standing in it."}
  - {of: event 5, text: "A fog rolls through the {plants} in which everything said here yesterday can be heard again."}
  - {of: event 5, text: "A whirlwind is ambling along with a {shepherd|friar|laundress} in it, who calls out for a rope."}
  - {of: event 5, text: "A warm wind brings a year's growth each hour to {plants}, beards and anything in the rations."}

  - {of: event 6, text: "A bank of earth and stones has slid across the way, and someone is knocking underneath."}
  - {of: event 6, text: "Migrating {beasts} cover the route for miles; going round costs a day, and they are sacred."}
  - {of: event 6, text: "Two nobles' litters have met where only one can pass, and neither has yielded since yesterday."}
  - {of: event 6, text: "A giant lies asleep across the only path, and the waiting carters are collecting for a volunteer."}
  - {of: event 6, text: "Wardens at a barrier of {material} turn everyone back, and will sooner take bribes than give reasons."}
  - {of: event 6, text: "The {plants} have grown across the way overnight, in the shape of a word: {WAIT|HELP|MINE}."}

  - {of: event 7, when: "living", text: "A barn is ablaze, and its owner is strangely anxious that nobody should go into the loft."}
  - {of: event 7, when: "living", text: "Fire is creeping towards the winter stores; pulling down a stubborn old man's {shed|dovecote|shrine} would stop it."}
  - {of: event 7, when: "living", text: "The {woodpile|hayrick|henhouse} is burning, and the bucket line has stopped to accuse the strangers."}
  - {of: event 7, when: "not living, not wet, not slimy, not barren", text: "Fire is running through the {plants}, driving {beasts} ahead of it; the only gap is closing."}
  - {of: event 7, when: "not living", text: "A wagon of {lamp oil|brandy|pitch} is smouldering, with the mules still harnessed and the driver gone."}
  - {of: event 7, when: "not living", text: "Flames spurt from cracks in the {ground}, in a ring that is tightening round someone's tent."}

  - {of: event 8, when: "river or coast", text: "The water is rising a foot an hour, and the only boat's owner is taking bids."}
  - {of: event 8, when: "river or coast", text: "A roof floats by with a family on it, and a {strongbox|coffin|prize pig} floats the other way."}
  - {of: event 8, when: "river or coast", text: "Floodwater has covered the {plants}, and the one dry mound already holds {beasts} and a bear."}
  - {of: event 8, when: "not river, not coast", text: "A cloudburst far away sends a wall of water over the {ground}, towards a sleeping camp."}
  - {of: event 8, when: "not river, not coast", text: "A well-digger has struck far too much water, and is still at the bottom of the shaft."}
  - {of: event 8, when: "not river, not coast", text: "A flash flood has torn open an old {tomb|mine|cellar}; a second wave is already rumbling."}

  - {of: event 9, text: "Two small armies face each other across the {ground}, and each takes the party for its reinforcements."}
  - {of: event 9, text: "The fighting has just ended, and looters are working towards a wounded {captain|drummer|wizard} who offers a reward."}
  - {of: event 9, text: "A battle is raging among the {plants}, and the pay chest stands forgotten on a bolting mule."}
  - {of: event 9, text: "Spectators with hampers are betting on a skirmish, and one offers 50 gp to have the odds adjusted."}
  - {of: event 9, text: "A dying courier holds out the order to {retreat|charge|change sides}; delivering it will decide the day."}
  - {of: event 9, text: "Both hosts have agreed to settle it by champions, and both champions have run away."}

  - {of: event 10, text: "A dead family is laying supper among the {plants}, with exactly enough extra places for the party."}
  - {of: event 10, text: "Pale soldiers ask who won, and will go by the answer, in peace or otherwise."}
  - {of: event 10, text: "A ghost points urgently at one spot in the {ground}; a second, behind it, shakes its head."}
  - {of: event 10, text: "The shades of all the {beasts} ever eaten here are following whoever carries the cooking pot."}
  - {of: event 10, text: "A murder repeats itself in silence every hour, and the killer wears a {badge|ring|livery} still in use."}
  - {of: event 10, text: "A dead {pedlar|midwife|courier} asks to borrow a body for one hour, to finish an errand."}

  - {of: event 11, when: "living", text: "The fair's wrestling champion has beaten all comers, and the prize {ram|sow|bull} is whispering for rescue."}
  - {of: event 11, when: "living", text: "The judge of the pie contest has fled, and armed bakers agree that a stranger should decide."}
  - {of: event 11, when: "living", text: "The first stranger to arrive is crowned monarch of the fair; nobody mentions the closing ceremony."}
  - {of: event 11, when: "not living", text: "Scattered households have met among the {plants} for their yearly matchmaking, and are short of young people."}
  - {of: event 11, when: "not living", text: "Herders have pitched booths on the {ground} to race {beasts}, and someone is doping the favourite."}
  - {of: event 11, when: "not living", text: "At a hiring fair far from any magistrate, holding a {straw|ribbon|ladle} means consent; one is offered."}

  - {of: event 12, text: "The {ground} has swollen into a warm blister, and shapes inside are nearly ready to hatch."}
  - {of: event 12, text: "All the {beasts} here have {human hands|two heads|too many eyes}, and are carrying food to one hole."}
  - {of: event 12, text: "The {plants} bleed and mutter in a circle, which is a yard wider every hour."}
  - {of: event 12, text: "A pit turns whatever is dropped in into something else; a man is lowering his sick dog."}
  - {of: event 12, text: "Horned things are building a mound of stolen {ploughs|doors|cradles}, and have left one sentry by day."}
  - {of: event 12, text: "A knight guards a clutch of weeping eggs, begging someone to burn them before she changes her mind."}

  - {of: event 13, when: "living", text: "Raiders have ringed the place with a fence of {material}; anyone may go in, but nobody out."}
  - {of: event 13, when: "living", text: "The besiegers are hungrier than the besieged, and both will pay for the party's rations."}
  - {of: event 13, when: "living", text: "An armed band will lift its siege in exchange for one {cook|infant|goat}, whom the locals refuse to discuss."}
  - {of: event 13, when: "not living", text: "Soldiers surround one overturned wagon, whose defender has held out six days and signals for {water|arrows|a priest}."}
  - {of: event 13, when: "not living", text: "An army has dug lines through the {ground} round a hole, and wants someone to take terms down."}
  - {of: event 13, when: "not living", text: "Outlaws in a stockade of {material} are lowering a child to the party, while the sheriff looks away."}

  - {of: event 14, when: "living", text: "A voice behind a door chalked with the plague mark offers 20 gp for fetching water."}
  - {of: event 14, when: "living", text: "The sick {dance|laugh|sleepwalk} until they drop, and the healthy are looking for a stranger to blame."}
  - {of: event 14, when: "living", text: "A quack is selling {ground} in pills to the fevered; unaccountably, it works, and he wants protection."}
  - {of: event 14, when: "not living", text: "The sick have been left among the {plants} with three days' food; one is plainly well."}
  - {of: event 14, when: "not living", text: "Dead {beasts} lie everywhere, and a physician needs a live one caught before the fever reaches people."}
  - {of: event 14, when: "not living", text: "A driverless wagon of fine cloth rolls towards the nearest market, its owners dead of spots inside."}
