# The secret of a quiet place. It is small, and never makes the place unsafe.
parts:
  - of: confidence
    words:
      secret: "{callers.folk} pass letters here, and the one now waiting warns someone at {there} {to leave before the new moon|that the child is not safe|to dig it up and move it}."
    to: living
    echo: "A {cooper|weaver|carter} asks every traveller whether there was a letter at {here}, and will pay 10 gp to have it fetched."
    subjects: [letter]
  - of: confidence
    words:
      secret: "One of the {callers.folk} has buried 60 gp ten paces off, towards {freeing a brother|a wedding|a headstone} at {there}, {way}."
    to: living
    gp: 60
    echo: "A {mother|sweetheart|widow} here has been promised money that is being saved up at {here}, and fears that it will be found first."
    subjects: [savings]
  - of: confidence
    words:
      secret: "The marks that {callers.folk} scratch here are a code, and the newest says that {there} is {being watched|not to be slept at|worth a second look}."
    to: any
    echo: "A {hooked|barred|ringed} mark is scratched low on a stone, in the code that is used at {here}."
    arrival: "Someone has scratched a small, fresh sign on a stone near {spot}."
    subjects: [message]
  - of: confidence
    words:
      secret: "Whoever leaves a gift here is counted a friend by {callers.folk}, who will {vouch for them|hide them for a night|lend them a mule} at {there}, {way}."
    to: living
    echo: "A back door here is opened to anyone who can say what they left at {here}."
    subjects: [guide]
  - of: confidence
    words:
      secret: "The place is kept in order by {a magistrate|a moneylender|a hangman} from {there}, who once {nearly died here|robbed a traveller here|was born here}, and would hate to be thanked."
    to: living
    echo: "The {magistrate|moneylender|hangman} slips away each month with a broom, and has been seen on the way to {here}."
    subjects: [keeper]
  - of: confidence
    words:
      secret: "A child was left here eleven years ago, and {callers.folk} have paid for its keep at {there} ever since. They have {just learnt whose it is|fallen two payments behind|never told it}."
    to: living
    echo: "A foundling from {here} has dozens of godparents, none of whom stays more than a night."
    subjects: [child]
  - of: confidence
    words:
      secret: "{callers.folk} know a hidden way from here to {there}, which takes half the time. They will show it to anyone who {shares a meal|carries a load|brings news of a missing friend}."
    to: wild
    echo: "A path that cannot be seen from ten paces leads to {here} in half the usual time."
    arrival: "A few footprints begin near {spot}, and seem to come from nowhere."
    subjects: [path]
  - of: confidence
    words:
      secret: "One of the {callers.folk} set out from here for {there} and is a month overdue. The rest will pay 30 gp {for news|for the pack, unopened|to have the body brought back}."
    to: wild
    gp: 30
    echo: "A traveller from {here} lies under a bank, {alive, with a broken leg|dead, with the pack still strapped on|dead, and neatly laid out by someone}."
    arrival: "A staff with a rag tied to it has been stuck in the {ground} near {spot}."
    subjects: [pack]
  - of: confidence
    words:
      secret: "Two enemies from {there} meet here each month, unknown to their families, to {play draughts|agree the next insults|visit a grave}."
    to: living
    echo: "The heads of two feuding houses are always away on the same day, and both come home by way of {here}."
    subjects: [truce]
  - of: confidence
    words:
      secret: "Someone at {there} has bought this ground, and means to {fence it|charge for it|quarry it}. {callers.folk} are collecting for a lawyer, or something quicker."
    to: living
    echo: "A {grazier|notary|builder} is hiring hands to go and take possession of {here}, and has not said who uses it."
    subjects: [sale]
  - of: confidence
    words:
      secret: "A key lies buried a foot below the place where {callers.folk} leave things. It opens {a chest in a loft|a side door of the lock-up|a dead man's workshop} at {there}, {way}."
    to: living
    echo: "{A chest in a loft|A side door of the lock-up|A dead man's workshop} has not been opened since its key was lost near {here}."
    subjects: [key]
  - of: confidence
    words:
      secret: "One of the {callers.folk} saw {a killing|a boundary stone moved|a will burnt} at {there}, and will speak of it only here, after dark."
    to: living
    echo: "A case is about to go the wrong way for want of a witness, who was last seen making for {here}."
    subjects: [witness]
  - of: confidence
    words:
      secret: "{callers.folk} keep a store against bad times at {there}, {way}: {twenty rations and a tent|six spears and a bow|a lantern, oil and rope}. A friend may borrow from it."
    to: wild
    echo: "Under three stones is a tarred box of {food and canvas|weapons|lamps and rope}, marked with the sign of {here}."
    arrival: "Three stones have been set one on another near {spot}."
    subjects: [cache]
  - of: confidence
    words:
      secret: "One of the {callers.folk} is paid by someone at {there} to note who passes. For 5 gp the notes can be {read|altered|lost}."
    to: living
    echo: "A {clerk|chandler|priest} knows who is coming a day before they arrive, and gets it from {here}."
    subjects: [spy]
  - of: confidence
    words:
      secret: "A dog waits here for one of the {callers.folk}, who is {in the lock-up|lying sick|newly married} at {there}. It will follow anyone who says the name."
    to: living
    echo: "A stranger who is {locked up|bedridden|newly married} here frets about a dog that was told to stay at {here}."
    subjects: [dog]
  - of: confidence
    words:
      secret: "Scratched where only a sleeper would see it is a plan of {there}, with {a cross|a way in|the word NO} on it. {callers.folk} think it is a gaming board."
    to: ruin or holy or stronghold
    echo: "Somebody once paced out this whole place by night, and went off towards {here} to draw it."
    subjects: [map]
  - of: confidence
    words:
      secret: "The oldest of the {callers.folk} is the lost heir to {a mill|a good farm|half a street} at {there}, knows it, and prefers this."
    to: living
    echo: "{A mill|A good farm|Half a street} goes to a detested cousin next month, unless the heir is found. There was a sighting at {here}."
    subjects: [heir]
  - of: confidence
    words:
      secret: "{callers.folk} are passing a fugitive from {there} along from halt to halt. She is {here now, within earshot|due tomorrow|three days late}."
    to: living
    echo: "There is 40 gp on offer for a bondwoman who {struck her master|took her own child|can read, and read something}. The trail gave out near {here}."
    subjects: [fugitive]
  - of: confidence
    words:
      secret: "One of the {callers.folk} has planted {a healing herb|a dye plant|a vine} out of sight nearby, from a slip stolen at {there}. It has taken, and the crop is worth 40 gp."
    to: living
    gp: 40
    echo: "A gardener guards the only {heal-all|true blue|sweet vine} in {province}, and has heard that there is another at {here}."
    subjects: [seed]
  - of: confidence
    words:
      secret: "Three fires in a row here are a call for help. It is watched for at {there}, {way}, and {six riders|a healer|one old man with a bow} will come."
    to: living
    echo: "Someone climbs to a roof each night to look towards {here}, as the family has since {a massacre|a plague|a promise}."
    subjects: [fire]
  - of: confidence
    words:
      secret: "{callers.folk} hold that a couple who share a cup here are married. Two people at {there} did so {by accident|in secret|as children}, and one is about to marry again."
    to: living
    echo: "A wedding is planned, and a traveller keeps hinting at something that happened at {here}."
    subjects: [wedding]
  - of: confidence
    words:
      secret: "{callers.folk} bury their own here, unmarked, and one grave holds a stranger from {there} {whom they could not save|who wronged them|who asked to be thought alive}."
    to: living
    echo: "A place is still laid at table for someone who set out towards {here} three years ago."
    subjects: [bone]
  - of: confidence
    words:
      secret: "{callers.folk} have stopped going on to {there}, having seen {rats leaving it|graves dug there by night|its dogs' eyes}. They tell only those who ask."
    to: living
    echo: "No traveller has come from {here} for a month, and nobody will say why that might be."
    subjects: [sickness]
  - of: confidence
    words:
      secret: "{A surgeon's case|A set of lockpicks|A silver flute}, worth 35 gp, is hidden here until its owner is let out at {there}. {callers.folk} all know, and none would touch it."
    to: living
    gp: 35
    echo: "A prisoner offers to teach {a cure|a lock's weakness|a tune that calms beasts} to whoever will look in on something at {here}."
    subjects: [tool]
  - of: confidence
    words:
      secret: "{callers.folk} leave food here for {a lame wolf|an old bear|a one-winged eagle} that lairs at {there}. It keeps worse things off, and hunters are after it."
    to: wild
    echo: "{A lame wolf|An old bear|A one-winged eagle} lives here, and goes to {here} to be fed. It harms nobody who smells of that place."
    arrival: "A well-worn animal track leads away from {spot}, with a new snare set in it."
    subjects: [beast]
  - of: confidence
    words:
      secret: "From here, just before dawn, {a light|a thread of smoke|a flash of metal} can be seen towards {there}. {callers.folk} have marked the line with two pegs, and never gone to look."
    to: wild
    echo: "An outlaw's {lamp|breakfast fire|shaving mirror} gives away a hiding place here, though only to someone at {here}. She would pay 20 gp to be told."
    arrival: "The {plants} near {spot} have been cut and stuck back in the ground."
    subjects: [light]
  - of: confidence
    words:
      secret: "Once a year {callers.folk} meet here to choose a chief, whose word is good for {credit|a bed|bail} at {there}. This year they are tied, and want an outsider to decide."
    to: living
    echo: "The chief of those who meet at {here} can have {credit|a bed|bail} here for the asking, and two people are asking."
    subjects: [election]
  - of: confidence
    words:
      secret: "A purse of 25 gp is kept here for any of the {callers.folk} in need. Someone from {there} has been {taking from it|adding to it|changing it for bad coin}."
    to: living
    gp: 25
    echo: "A {sexton|miser|tapster} takes long walks to {here}, and comes back looking {guilty|happy|busy}."
    subjects: [coin]
  - of: confidence
    words:
      secret: "A small spirit of the place {wakes sleepers when danger comes|mends one thing each night|sweeps away guests' tracks}, so long as nobody thanks it. {callers.folk} grumble loudly on purpose."
    subjects: [spirit]
  - of: confidence
    words:
      secret: "Whoever sleeps here with a thing that {callers.folk} have left dreams {the road its owner took that day|its owner's worst hour|where its owner is now}, and truly."
    subjects: [dream]
  - of: confidence
    words:
      secret: "{callers.folk} hunt down anyone who fouls the place. The last was {a knight|a tax farmer|a priest}, whose {spurs|seal|ring} they will sell for 30 gp."
    gp: 30
    subjects: [oath]
  - of: confidence
    words:
      secret: "One of the {callers.folk} who shares the fire here died {last winter|twenty years ago|on the way here today}. The others know, and ask you not to mention it."
    subjects: [ghost]
  - of: confidence
    words:
      secret: "{callers.folk} keep a book here in which they mark the inns and households of {there} out of ten. Someone there would pay 20 gp to {see it|burn it|be given a seven}."
    to: living
    echo: "A householder has heard of being given a four in the book at {here}, and presses comforts on every stranger."
    tone: comic
    subjects: [review]
  - of: confidence
    words:
      secret: "{callers.folk} have been playing one game of {draughts|riddles|insults} with someone at {there} for nine years, a move at a visit. A stranger's move would be binding."
    to: living
    echo: "An old woman pays 2 gp for the latest move from {here}, and will not be told that she is losing."
    tone: comic
    subjects: [feud]
  - of: confidence
    words:
      secret: "{callers.folk} invented {a headless horseman|a giant toad|a curse} to keep this place to themselves. A hero from {there} is coming to deal with it."
    to: living
    echo: "A collection has been taken to rid {here} of its {horseman|toad|curse}, and the hero wants companions."
    tone: comic
    subjects: [monster]
  - of: confidence
    words:
      secret: "A {cheese|pudding|cask} is ripening in a hole here, for a contest at {there}. {callers.folk} have each tried just a little."
    to: living
    echo: "The favourite for this year's prize is maturing at {here}, and its maker has bet the house."
    tone: comic
    subjects: [cheese]
  - of: confidence
    words:
      secret: "The quiet one among the {callers.folk} is a person of rank from {there}, in disguise. Everyone knows, and is tired of {being asked what the people think|losing at dice on purpose|doing the washing-up again afterwards}."
    to: living
    echo: "A great personage is officially in bed with a cold, and can be found at {here} in a false nose."
    tone: comic
    subjects: [king]
  - of: confidence
    words:
      secret: "Scholars at {there} have proved that {a saint|a conqueror|a great poet} slept here, from a carving that {callers.folk} did last spring."
    to: living
    echo: "A learned society wants an escort to {here}, and something to lever up a carving with."
    tone: comic
    subjects: [plaque]
  - of: confidence
    words:
      secret: "A stew has been kept going here by {callers.folk} for thirty years. A cook at {there} would give 25 gp for the recipe, which is {whatever came|mostly one boot|better not known}."
    to: living
    gp: 25
    echo: "A cook once tasted the stew at {here}, and has not been happy since."
    tone: comic
    subjects: [pot]
