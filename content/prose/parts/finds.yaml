# What has been left at a quiet place. `name` begins the place's name, and `thing` follows its `nook`.
parts:
  - of: find
    words:
      name: "Lost Key"
      thing: "is an iron key, tied to a label that says {'Not before spring'|'Feed him first'|'Knock, then run'}"
      secret: "It opens a cellar at {there}, {way}, where a family has kept its {eldest son|grandfather|benefactor} since he was bitten. The key's carrier lost heart."
    to: living
    echo: "Something is fed through a cellar grating here. The only key went off towards {here}, and the hinges are going."
    subjects: [key]
  - of: find
    words:
      name: "Half Coin"
      thing: "is half a gold coin, in a twist of {hair|baby linen|black ribbon}"
      secret: "The other half is at {there}, with a banker who has sworn to pay 150 gp to whoever matches it. So has a man who knows what the money was for."
    to: large, living
    echo: "A banker wears half a coin, and a man across the street has watched the door for years. The other half was lost near {here}."
    subjects: [coin]
  - of: find
    words:
      name: "Dead Letter"
      thing: "is a courier's pouch, with one letter in it and {a bolt through it|a bloody thumbprint|teeth marks}"
      secret: "It warns someone at {there} that the new {cook|tutor|bridegroom} has buried three households. It is a month old."
    to: living
    echo: "A rich household is delighted with its new {cook|tutor|son-in-law}, who once waited for a courier at {here}. They have all been a little unwell."
    subjects: [letter]
  - of: find
    words:
      name: "Surgeon's"
      thing: "is a roll of surgeon's knives, worth 30 gp, with one missing"
      secret: "It was left inside a patient at {there}, who is alive and in pain. The surgeon's name is on the roll, and he would operate again, free, for its return."
    to: living
    echo: "A {miller|captain|midwife} has clinked since an operation, and the surgeon left in a hurry by way of {here}."
    gp: 30
    subjects: [tool]
  - of: find
    words:
      name: "Tally"
      thing: "is a bundle of split tally sticks, each with a household's mark"
      secret: "They prove that {there} has paid its {rent|tithe|ransom} in full. The collector hid them, and is about to ask again."
    to: living
    echo: "Bailiffs come in a week for a debt that everyone remembers paying. The collector rested at {here} on his way home."
    subjects: [tally]
  - of: find
    words:
      name: "Wax Doll"
      thing: "is a wax doll, with real hair and a thorn through its {knee|eye|throat}"
      secret: "It is of someone at {there}, who will be well the moment that the thorn is drawn. Its maker comes weekly to give it a turn, and nurses the victim in between."
    to: living
    echo: "A devoted niece nurses an invalid who is {lame|going blind|losing her voice}, and takes one walk a week, to {here}."
    subjects: [doll]
  - of: find
    words:
      name: "Clapper"
      thing: "is the clapper of a bell, wrapped in {a shirt|sacking|an altar cloth}"
      secret: "It is from the alarm at {there}, where nobody has had cause to find out. The raid is set for the new moon."
    to: living or stronghold
    echo: "The alarm bell has a wooden clapper, painted black. The ringer has new boots, with mud from {here} on them."
    subjects: [bell]
  - of: find
    words:
      name: "Glove"
      thing: "is a mailed glove, with a place and a date scratched on the cuff"
      secret: "It is a challenge, and binds whoever picks it up. The other party waits at {there}, {way}, and has staked {a warhorse|a farm|100 gp}."
    to: wild
    echo: "A knight has pitched a tent here, and waits for whoever took up the glove at {here}. She fights to first blood."
    arrival: "A shield hangs on a post near {spot}."
    echo_foes: [{creature: knight, number: 1, peaceful: true}]
    subjects: [glove]
  - of: find
    words:
      name: "Green Bottle"
      thing: "is a green bottle, labelled {'One spoon nightly, without fail'|'For the boy'|'Before the moon is full'}"
      secret: "Its carrier drank the fee and hid the errand. The patient, at {there}, has two doses left, and is dangerous without it."
    to: living
    echo: "A mother is buying chain, and asks every traveller whether they passed a carrier near {here}."
    subjects: [medicine]
  - of: find
    words:
      name: "False Face"
      thing: "are a wig, a pot of stain and {a priest's gown|a widow's veil|a beggar's crutch}"
      secret: "Someone of rank from {there} changes here weekly, to visit {a second family|a forbidden shrine|the enemy}. Silence is worth 10 gp a month, or one attempt at murder."
    to: living or stronghold
    echo: "A councillor rides out towards {here} each week, and comes home with stain behind the ears."
    subjects: [mask]
  - of: find
    words:
      name: "Coiner's"
      thing: "is a pair of coin dies, and a bag of 40 bright gold pieces"
      secret: "They are gilded lead, and anyone who spends one at {there} is seized. The dies would clear the man who is to hang there for it."
    to: living
    echo: "A smith hangs on market day for coining, though no dies were found. His landlord often walks to {here}."
    subjects: [coin]
  - of: find
    words:
      name: "Little Shoe"
      thing: "is a child's shoe, and an arrow of pebbles that is a day old"
      secret: "She has left one at every halt. Those who took her are resting at {there}, {way}, and her father is two days behind with 60 gp."
    to: wild
    echo: "Three thugs are camped here with a barefoot girl, who has been leaving signs since before {here}."
    arrival: "An arrow of pebbles points past {spot}."
    echo_foes: [{creature: thugs, number: 3}]
    subjects: [child]
  - of: find
    words:
      name: "Candle End"
      thing: "is a black candle, burnt to within an inch of a pin"
      secret: "Someone at {there} will die when the flame reaches the pin, and it relights itself each midnight for a minute. Only its maker can put it out, or running water."
    to: living
    echo: "A {moneylender|midwife|judge} wakes burning at each midnight, and offers 80 gp for the cause. A dismissed servant was seen near {here}."
    subjects: [candle]
  - of: find
    words:
      name: "Rope's End"
      thing: "are sixty feet of knotted rope, a lantern and a sketch of a shaft"
      secret: "The shaft is at {there}, {way}. The sketch marks a ledge with a cross, and the fourth knot has been cut nearly through."
    to: wild or ruin
    echo: "A ledge, forty feet down, holds 120 gp and the partner of whoever left a rope at {here}."
    arrival: "A narrow shaft opens near {spot}, with a groove worn in its lip."
    subjects: [rope]
  - of: find
    words:
      name: "Seal"
      thing: "is a seal ring, worth 25 gp, pushed into a lump of {cheese|clay|tallow}"
      secret: "Any order that bears it is obeyed at {there}, whose commander has not dared to report the loss. That will last about a month."
    to: stronghold or large
    echo: "No order has been sealed since the commander slept at {here}, and the clerks are beginning to talk."
    gp: 25
    subjects: [seal]
  - of: find
    words:
      name: "Twelve Spoons"
      thing: "are twelve silver spoons, worth 36 gp, in a stocking"
      secret: "A maid at {there} was {branded|turned out|gaoled} for them. The stocking has the mark of the son of the house."
    to: living
    echo: "A maid was {branded|turned out|gaoled} for theft, and her brother is saving for a crossbow. The son of the house dices at {here}."
    gp: 36
    subjects: [spoon]
  - of: find
    words:
      name: "Soldier's"
      thing: "is a uniform, neatly folded, with a discharge that lacks only a name"
      secret: "Whoever wears it is let into {there} without question. They are also on the roster for {a flogging|a forlorn hope|a wedding}."
    to: stronghold or large
    echo: "A recruit whom nobody had yet got to know went missing near {here}, and is wanted for {a flogging|a forlorn hope|a wedding}."
    subjects: [deserter]
  - of: find
    words:
      name: "Warm Egg"
      thing: "is a mottled egg, as big as a head, packed in warm wool"
      secret: "It was stolen from a griffon at {there}, and the thief is fetching a buyer with 150 gp. The mother carries whoever brings it home to any one place."
    to: wild
    echo: "A griffon stands over an empty nest, and will hear nobody who does not smell of the egg at {here}."
    arrival: "Huge feathers, torn out at the root, blow about near {spot}."
    echo_foes: [{creature: griffon, number: 1, peaceful: true}]
    subjects: [egg]
  - of: find
    words:
      name: "Reckoning"
      thing: "is a list of seven names, of which {three|four|five} are struck out"
      secret: "They were a jury. The next lives at {there}, and the list's owner is a day ahead, going from memory."
    to: living
    echo: "A {baker|saddler|widow} has been to several funerals lately, all of people who once sat on one jury. A stranger has come from {here}."
    subjects: [list]
  - of: find
    words:
      name: "Saint's Finger"
      thing: "is a finger bone in a crystal tube, which always rolls to the same end"
      secret: "It points to the rest of the saint, at {there}. The bones that pilgrims are shown elsewhere are a sheep's, and their keepers would pay 70 gp to hush it."
    to: wild or ruin
    echo: "A skeleton that lacks one finger lies here, and heals 1d6 for whoever brings it from {here}."
    arrival: "Flowers grow out of season in one spot near {spot}."
    subjects: [relic]
  - of: find
    words:
      name: "Plague"
      thing: "is a bundle of fine clothes, worth 45 gp, that smells of vinegar"
      secret: "They came off the dead of a fever house <endure: be feverish for 1d6 days>. A dealer has already taken two such bundles to {there}, for the fair."
    to: living
    echo: "A dealer from {here} has lovely second-hand clothes, and wears gloves to show them."
    gp: 45
    subjects: [sickness]
  - of: find
    words:
      name: "Iron Collar"
      thing: "are a filed-through collar and a worn-out file"
      secret: "Its wearer is now a respected {smith|midwife|clerk} at {there}. The owner's name is on it, with a reward of 50 gp, and his agent is asking at every halt."
    to: living
    echo: "The {smith|midwife|clerk} always wears a scarf, and would do anything for whoever sank what is hidden at {here}."
    subjects: [slave]
  - of: find
    words:
      name: "Last Will"
      thing: "is a will, witnessed by two carriers, that leaves a house to whoever finds it"
      secret: "It is good in law. The house is at {there}, and has in it the nephew who followed the old man here."
    to: living
    echo: "A nephew has a fine house for want of a will, and keeps going back to search near {here}."
    subjects: [will]
  - of: find
    words:
      name: "Whistle"
      thing: "is a bone whistle that makes no sound, on a cord worn thin"
      secret: "It calls a dead shepherd's six dogs from {there}, where they have gone wild. They come in an hour, and obey whoever has meat and his coat."
    to: wild
    echo: "Six gaunt dogs guard a dead man in a good coat, and prick their ears towards {here}."
    arrival: "A flock grazes near {spot}, well kept, with no shepherd."
    echo_foes: [{creature: dog, number: 6}]
    subjects: [whistle]
  - of: find
    words:
      name: "Mason's Mark"
      thing: "is a slate with the plan of a wall on it, and one stone ringed"
      secret: "That stone, at {there}, turns on a pin. The masons left it in case they were not paid, and they were not."
    to: stronghold or holy
    echo: "One stone in the outer wall has no mortar, and turns. It is shown on a slate at {here}."
    subjects: [plan]
  - of: find
    words:
      name: "Ransom"
      thing: "is a bag of 100 gp, with a note: 'This is all we have'"
      secret: "It was left at the wrong place. The kidnappers are at {there}, {way}, and will wait two more days."
    to: wild
    echo: "Four kidnappers have a miller's son and no ransom. They wrote the directions badly, and it went to {here}."
    arrival: "A lookout keeps bobbing up near {spot}."
    echo_foes: [{creature: thugs, number: 4}]
    gp: 100
    subjects: [ransom]
  - of: find
    words:
      name: "Cold Supper"
      thing: "is a covered dish, still faintly warm, and a clean spoon"
      secret: "A woman from {there} leaves it daily for a son who was outlawed. He has been dead a year, and what eats it has begun to answer her."
    to: living
    echo: "A mother carries a dish to {here} every day, and says that her boy is nearly ready to come home."
    subjects: [meal]
  - of: find
    words:
      name: "Pawn Ticket"
      thing: "is a dead man's purse, empty but for a pawn ticket"
      secret: "It redeems {a lute|a saddle|a stuffed owl} at {there} for 4 gp, until the month's end. There is 90 gp of stolen pearls inside."
    to: living
    echo: "A pawnbroker has twice been burgled for {a lute|a saddle|a stuffed owl}, and now sleeps with it. The ticket was last seen near {here}."
    subjects: [pledge]
  - of: find
    words:
      name: "Milk Teeth"
      thing: "is a jar of milk teeth, each wrapped in a paper with a name"
      secret: "They are from the children of {there}. Whoever holds the jar can call them out of their beds, and a hag has paid for it and comes in three nights."
    to: living
    echo: "A kindly barber gives a penny for every milk tooth, and has lately been to {here}."
    tone: dark
    subjects: [tooth]
  - of: find
    words:
      name: "Red Apron"
      thing: "are a cleaver, an apron and nine purses, all washed"
      secret: "Their owner keeps a lodging house at {there}, and walks guests out this far to see them on their way. The purses hold 75 gp."
    to: living
    echo: "A cheap lodging house has a host who insists on showing guests the short cut by {here}."
    gp: 75
    tone: dark
    subjects: [murder]
  - of: find
    words:
      name: "Spare Crown"
      thing: "is a crown, with a note: 'Back in five minutes'"
      secret: "Its owner has been a happy {pieman|ferryman|dog barber} at {there} for six years. Whoever is seen holding it gets the job, and the war."
    to: living
    echo: "A {pieman|ferryman|dog barber} says 'we' a good deal, and pays 20 gp to hear that nothing has been found at {here}."
    tone: comic
    subjects: [crown]
  - of: find
    words:
      name: "Sandwich"
      thing: "is a packed lunch, marked 'Mine. I have counted the pickles'"
      secret: "It is a wizard's, from {there}. Whoever eats it speaks only the words 'It was me' until they apologise in person."
    to: living or stronghold
    echo: "A wizard is interviewing everyone about a lunch that was left at {here}."
    tone: comic
    subjects: [meal]
  - of: find
    words:
      name: "Bad Penny"
      thing: "is a bent penny, under a large stone, in a locked box"
      secret: "It returns to its finder's purse whatever is done with it, and so can be spent for ever. Every shop in {there} knows it by sight."
    to: living
    echo: "Each till has a drawing of a bent penny beside it. They clubbed together to have it taken to {here}."
    tone: comic
    subjects: [coin]
  - of: find
    words:
      name: "Overdue"
      thing: "is a library book, on {newts|drains|deportment}, sixty years overdue"
      secret: "The fine is 900 gp, and falls on whoever holds it. A librarian from {there} has never given up, and is about a mile off."
    to: large, living
    echo: "The library has one gap on its shelves, and a tracker in the field, who last reported from {here}."
    tone: comic
    subjects: [book]
  - of: find
    words:
      name: "Small Genie"
      thing: "is a very small lamp, which coughs"
      secret: "Its genie grants wishes up to the value of 1 gp. He has a brother at {there} who does palaces, and would rather not talk about it."
    to: living or ruin
    echo: "A large lamp here is used as a doorstop. Its tenant will not come out until his brother at {here} says sorry."
    tone: comic
    subjects: [wish]
  - of: find
    words:
      name: "Other Sock"
      thing: "are some four hundred socks, no two alike"
      secret: "They are carried here from {there} by a small god of loss, who is saving up to be a larger one. Each would fetch a penny and tears of joy."
    to: living
    echo: "Nobody here has a pair of socks, and there is 25 gp for the cause. A thread of wool leads towards {here}."
    tone: comic
    subjects: [sock]
  - of: find
    words:
      name: "Rude Map"
      thing: "is a map of {province}, with frank remarks about everyone on it"
      secret: "They are all true, and in the hand of the saintliest person in {there}, who would give 40 gp and a blessing to have it back."
    to: living or holy
    echo: "A person of famous sweetness has mislaid something at {here}, and has been heard to say a short word."
    tone: comic
    subjects: [map]
  - of: find
    words:
      name: "False Beard"
      thing: "is a magnificent beard, with hooks"
      secret: "The chief elder of {there} has been in bed 'with a cold' since losing it. Whoever wears it there is obeyed."
    to: living
    echo: "No business has been done since the chief elder came back from {here} with a scarf over his chin."
    tone: comic
    subjects: [beard]
  - of: find
    words:
      name: "Dragon's Receipt"
      thing: "is a scorched receipt for one princess, 'returnable within thirty days'"
      secret: "The dragon at {there} is frantic for it, and there are two days left. She has been reorganising the hoard."
    to: wild
    echo: "A young dragon sits outside its own cave, and offers 100 gp for a paper that it dropped near {here}."
    arrival: "Curtains have been hung in a cave mouth near {spot}."
    echo_foes: [{creature: young-dragon, number: 1, peaceful: true}]
    tone: comic
    subjects: [dragon]
  - of: find
    words:
      name: "Speech"
      thing: "is a wedding speech, with pauses marked for laughter"
      secret: "The best man, at {there}, must do without it tomorrow. That is as well, since its third story would start a feud; he offers 15 gp."
    to: living
    echo: "A best man is offering 15 gp for some papers that he left at {here}, and the bride 30 to have them lost."
    tone: comic
    subjects: [speech]
