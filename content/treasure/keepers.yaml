# Who stands between a new party and a hoard that belongs to no row. Each suits level 1 or 2, any land and any hiding
# place, and offers something besides a fight.
keepers:
  - text: "Four **bandits** have dug nine holes in search of their late chief's savings. They have half of his directions, and each thinks that another has the rest."
    foes: [{creature: bandits, number: 4}]
  - text: "Two **skeletons** pace a worn circle, with a paymaster's badge between them. They let pass anyone who salutes and asks for wages, one coin at a time."
    foes: [{creature: skeleton, number: 2, but: [armoured]}]
  - text: "Five **goblins** are camped by a treasure that they dare not touch. They are waiting for someone else to try first, and will offer directions."
    foes: [{creature: goblin, number: 5}]
  - text: "A **ghoul** in a miser's nightcap comes out at dusk to count something, aloud. If it loses count it has to start again."
    foes: [{creature: ghouls, number: 1}]
  - text: "Three **tomb robbers** are resting near their takings, with a lame mule. They would pay a tenth for a sound one, or take it."
    foes: [{creature: tomb-robber, number: 3}]
  - text: "Two **war dogs** in spiked collars still guard what their master told them to. They are starving, and his whistle lies among his bones."
    foes: [{creature: war-dog, number: 2}]
  - text: "Seven **giant rats** have lined a run with chewed purses. It leads to the rest, and they will leave it for anything that smells of cheese or blood."
    foes: [{creature: giant-rat, number: 7}]
  - text: "A **shadow** with nobody to cast it lies on the ground, pointing. It attacks whoever looks where it points, but is a mere blot at noon."
    foes: [{creature: shadow, number: 1}]
  - text: "Three **deserters** sit out of sight of the pay that they stole. None will sleep while another is awake, and this is the fourth day."
    foes: [{creature: soldiers, number: 3, name: Deserters}]
  - text: "A **scarecrow** stands where nothing was ever sown, and turns to face visitors. It never goes more than thirty paces from what it guards."
    foes: [{creature: scarecrow, number: 1}]
  - text: "Three **cultists** bring one coin each day to a hidden offering, now nearly large enough. They welcome donors, and show them the place."
    foes: [{creature: cultists, number: 3}]
  - text: "Two **giant ants** are carrying coins out of their diggings and leaving them in a line, as rubbish. They attack whatever does not smell of ant."
    foes: [{creature: giant-ant, number: 2}]
  - text: "Eight **kobolds** have strung trip-cords and pot lids round a find that they cannot agree how to share. They would accept an umpire."
    foes: [{creature: kobold, number: 8}]
  - text: "Two **dead porters** stand where they were told to wait, beside the marks of a heavy load. They will carry it for anyone who wears their master's hat, which hangs nearby."
    foes: [{creature: zombies, number: 2, name: Dead porters}]
  - text: "A **redcap** has left a trail of pennies, one every ten paces, and waits at the end with the rest. It cannot abide a prayer."
    foes: [{creature: redcap, number: 1}]
  - text: "Three **smugglers** have come for a cache and forgotten the password to their own trap. They are looking for someone to go first."
    foes: [{creature: smuggler, number: 3}]
  - text: "A suit of **empty armour** kneels with its sword drawn, over a knight's ransom that was never collected. It yields to a receipt in the captor's name, which is on its shield."
    foes: [{creature: empty-armour, number: 1}]
  - text: "Four **crow-folk** have been stealing bright things for years. They value glass above gold, and trade by weight if approached with open hands."
    foes: [{creature: crow-folk, number: 4}]
  - text: "A **boar** has rooted up a silver spoon, and wears a bracelet on one tusk. Its wallow is close to the rest; it feeds elsewhere at dawn."
    foes: [{creature: boar, number: 1}]
  - text: "Three **orcs** were sent to fetch a tribute and have hidden it, meaning to say that they were robbed. They need some robbers' heads to show."
    foes: [{creature: orc, number: 3}]
  - text: "Five **crawling hands**, cut from thieves, creep about gathering coins into one place. They drop everything to play at any game of dice."
    foes: [{creature: crawling-hand, number: 5}]
  - text: "Three **cave spiders** have webbed over a dead tax gatherer's tracks. His receipts, stuck in the silk, show the way, and burn as fast as it does."
    foes: [{creature: cave-spider, number: 3}]
  - text: "An **imp** is bound to guard a treasure until somebody guesses its worth to within a hundred. Each wrong guess allows it one attack."
    foes: [{creature: imp, number: 1}]
  - text: "Three **hobgoblins** have pegged out a claim and drill beside it. Their orders are to hold it until relieved, and do not say by whom."
    foes: [{creature: hobgoblin, number: 3}]
