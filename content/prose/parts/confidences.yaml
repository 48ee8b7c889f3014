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
      secret: "The marks that {callers.band} scratch here are a code, and the newest says that {there} is {being watched|not to be slept at|worth a second look}."
    to: any
    echo: "A {hooked|barred|ringed} mark is scratched low on a stone, in the code that is used at {here}."
    arrival: "Someone has scratched a small, fresh sign on a stone near {spot}."
    subjects: [message]
  - of: confidence
    words:
      secret: "Whoever leaves a gift here is counted a friend by {callers.band}, who will {vouch for them|hide them for a night|lend them a mule} at {there}, {way}."
    to: living
    echo: "A back door here is opened to anyone who can say what they left at {here}."
    subjects: [guide]
  - of: confidence
    words:
      secret: "The place is kept in order by {a magistrate|a moneylender|a hangman} from {there}, who once {nearly died here|robbed a traveller here|was born here}, and pays 10 gp to keep it quiet."
    to: living
    echo: "The {magistrate|moneylender|hangman} slips away each month with a broom, and has been seen on the way to {here}."
    subjects: [keeper]
  - of: confidence
    words:
      secret: "A child was left here eleven years ago, and {callers.band} have paid for its keep at {there} ever since. They have {just learnt whose it is|fallen two payments behind|never told it}."
    to: living
    echo: "A foundling from {here} has dozens of godparents, none of whom stays more than a night."
    subjects: [child]
  - of: confidence
    words:
      secret: "{callers.band} know a hidden way from here to {there}, which takes half the time. They will show it to anyone who {shares a meal|carries a load|brings news of a missing friend}."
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
      secret: "Two enemies from {there} meet here each month, unknown to their families, to {exchange hostages' letters|agree who is to be spared|visit a grave}."
    to: living
    echo: "The heads of two feuding houses are always away on the same day, and both come home by way of {here}."
    subjects: [truce]
  - of: confidence
    words:
      secret: "Someone at {there} has bought this ground, and means to {fence it|charge for it|quarry it}. {callers.band} are collecting for a lawyer, or something quicker."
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
      secret: "{callers.band} keep a store against bad times at {there}, {way}: {twenty rations and a tent|six spears and a bow|a lantern, oil and rope}, which any friend may borrow."
    to: wild
    echo: "Under the marker is a tarred box of {food and canvas|weapons|lamps and rope}, marked with the sign of {here}."
    arrival: "{Three stones|Two crossed sticks|A ring of pebbles} can be seen near {spot}."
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
      secret: "The oldest of the {callers.band} is the lost heir to {a mill|a good farm|half a street} at {there}, knows it, and prefers this."
    to: living
    echo: "{A mill|A good farm|Half a street} goes to a detested cousin next month, unless the heir is found. There was a sighting at {here}."
    subjects: [heir]
  - of: confidence
    words:
      secret: "{callers.band} are passing a fugitive from {there} along from halt to halt. She is {here now, within earshot|due tomorrow|three days late}."
    to: living
    echo: "There is 40 gp on offer for a bondwoman who {struck her master|took her own child|can read, and read something}. The trail gave out near {here}."
    subjects: [fugitive]
  - of: confidence
    words:
      secret: "One of the {callers.folk} has planted {a healing herb|a dye plant|a fruit bush} out of sight nearby, from a slip stolen at {there}. It has taken, and the crop is worth 40 gp."
    to: living
    gp: 40
    echo: "A gardener guards the only {heal-all|true blue|seedless berry} in {province}, and has heard that there is another at {here}."
    subjects: [seed]
  - of: confidence
    words:
      secret: "Three fires in a row here are a call for help. It is watched for at {there}, {way}, and {six riders|a healer|one old man with a bow} will come."
    to: living
    echo: "Someone climbs to a roof each night to look towards {here}, as the family has since {a massacre|a plague|a promise}."
    subjects: [fire]
  - of: confidence
    words:
      secret: "{callers.band} hold that a couple who share a cup here are married. Two people at {there} did so {by accident|in secret|as children}, and one is about to marry again."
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
      secret: "{callers.band} leave food here for {a lame wolf|an old bear|a one-winged eagle} that lairs at {there}. It keeps worse things off, and hunters are after it."
    to: wild
    echo: "{A lame wolf|An old bear|A one-winged eagle} lives here, and goes to {here} to be fed. It harms nobody who smells of that place."
    arrival: "A well-worn animal track leads away from {spot}, with a new snare set in it."
    subjects: [beast]
  - of: confidence
    words:
      secret: "From here, just before dawn, {a light|a thread of smoke|a flash of metal} can be seen towards {there}. {callers.folk} have marked the line with two pegs, and never gone to look."
    to: wild
    echo: "A friendly outlaw's {lamp|breakfast fire|shaving mirror} gives away a hiding place here, though only to someone at {here}."
    arrival: "The {plants} near {spot} have been cut and stuck back in the ground."
    subjects: [light]
  - of: confidence
    words:
      secret: "Once a year {callers.band} meet here to choose a chief, whose word is good for {credit|a bed|bail} at {there}. This year they are tied, and want an outsider to decide."
    to: living
    echo: "The chief of those who meet at {here} can have {credit|a bed|bail} here for the asking, and two people are asking."
    subjects: [election]
  - of: confidence
    words:
      secret: "A purse of 25 gp is kept here for any of the {callers.band} in need. Someone from {there} has been {taking from it|adding to it|changing it for bad coin}."
    to: living
    gp: 25
    echo: "A {sexton|miser|tapster} takes long walks to {here}, and comes back looking {guilty|happy|busy}."
    subjects: [coin]
  - of: confidence
    words:
      secret: "A small spirit of the place {wakes sleepers when danger comes|mends one thing each night|sweeps away guests' tracks}. Whoever thanks it must take it along, and the {callers.folk} will come to get it back."
    subjects: [spirit]
  - of: confidence
    words:
      secret: "Whoever sleeps here with a thing that {callers.folk} have left dreams {the road its owner took that day|its owner's worst hour|where its owner is now}, and truly."
    subjects: [dream]
  - of: confidence
    words:
      secret: "{callers.band} hunt down anyone who fouls the place. The last was {a knight|a tax farmer|a priest}, whose {spurs|seal|ring} they will sell for 30 gp."
    gp: 30
    subjects: [oath]
  - of: confidence
    words:
      secret: "One of the {callers.folk} at the fire died {last year|twenty years ago|on the way here today}, and has not been told. Whoever tells him is left his pack, with 30 gp, and the anger of the rest."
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
      secret: "The quiet one among the {callers.band} is a person of rank from {there}, in disguise. Everyone knows, and is tired of {being asked what the people think|losing at dice on purpose|doing the washing-up again afterwards}."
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
  - of: confidence
    words:
      secret: "{callers.band} come this way to avoid {a toll|a press gang|a curse} at {there}, and will show anyone how to do the same."
    to: living
    echo: "An official here cannot think where all the {callers.band} have gone, and would give 20 gp to hear of {here}."
    subjects: [toll]
  - of: confidence
    words:
      secret: "Each month one of the {callers.band} leaves {medicine|money|a clean shirt} here for an outcast at {there}, who has not collected the last two."
    to: wild
    echo: "An outcast here is {too ill|too proud|too closely watched} to go to {here} for what is left there."
    arrival: "A hovel of {material} stands near {spot}, with {no smoke|its door tied shut|a dog outside}."
    subjects: [medicine]
  - of: confidence
    words:
      secret: "A youth from {there} is hiding nearby, and hopes to leave with the next {callers.band}, to escape {a wedding|being made a monk|a flogging}."
    to: living
    echo: "A {bride's father|prior|master tanner} offers 15 gp for a youth who was always asking about {here}."
    subjects: [apprentice]
  - of: confidence
    words:
      secret: "The {callers.band} have a song that lists the halts from here to {there}, and its last verse tells {where the key is|which door is safe|what not to wake}."
    to: ruin
    echo: "A line of a song that is sung at {here} is scratched by the way in, with {an arrow|a correction|a skull}."
    subjects: [song]
  - of: confidence
    words:
      secret: "The {callers.band} owe their lives to someone at {there}, and will do {one errand|one perjury|one night's digging} for anyone who comes in that name."
    to: living
    echo: "A {ferryman's widow|retired gaoler|blind weaver} has never called in the favour that is owed at {here}, and might give it away."
    subjects: [debt]
  - of: confidence
    words:
      secret: "Someone from {there} has been passing as one of the {callers.band}, and gives the game away by {soft hands|the wrong knot|paying}."
    to: living or stronghold
    echo: "An officer is away learning {the back roads|who shelters outlaws|how the poor live}, and was last heard of at {here}."
    subjects: [counterfeit]
  - of: confidence
    words:
      secret: "One stone here was taken from {there}, and its underside has {half an inscription|a keyhole|a carved eye that is still wet}."
    to: ruin or holy
    echo: "There is a gap in the wall here, the shape of a stone that is now at {here}, and {the inscription breaks off|a lock is missing|a carved face has one eye}."
    subjects: [stone]
  - of: confidence
    words:
      secret: "One of the {callers.folk} has waited here on the same day for {three|nine|thirty} years, for someone from {there} who {mistook the place|never got the letter|comes each time and dares not step out}."
    to: living
    echo: "A {baker|sexton|schoolmistress} has never married, and goes quiet when {here} is mentioned."
    subjects: [sweetheart]
  - of: confidence
    words:
      secret: "The {callers.band} have seen {scouts|stacked ladders|a great many cook fires} on the way to {there}, and cannot get anyone there to listen."
    to: living
    echo: "A traveller from {here} is in the stocks for spreading alarm about {scouts|ladders|an army}."
    subjects: [raid]
  - of: confidence
    words:
      secret: "A robber once emptied his pockets here before being taken at {there}, and {a ring|a pearl|a gold tooth} worth 45 gp is still in the {ground}."
    to: living
    gp: 45
    echo: "An old convict will trade the exact spot at {here} for {a bottle|a blanket|a visit to his daughter}."
    subjects: [loot]
  - of: confidence
    words:
      secret: "One of the {callers.band} teaches {letters|sums|swordplay} here to children from {there}, where it is not allowed them."
    to: living
    echo: "The poorest children go berrying towards {here} every week, and come back with {inky fingers|awkward questions about the rent|bruises and good posture}."
    subjects: [school]
  - of: confidence
    words:
      secret: "{A warhorse|A racing mare|A white mule} that strayed from {there} comes here at dusk, and the {callers.folk} have not been able to catch it."
    to: living or stronghold
    echo: "There is 40 gp for the return of {a warhorse|a racing mare|a white mule}, which answers to a whistle and was seen near {here}."
    subjects: [horse]
  - of: confidence
    words:
      secret: "Three people from {there} meet here dressed as {callers.band}, to plan {a rising|an elopement|a rival market}."
    to: living
    echo: "Three neighbours who never speak in the street all have mud from {here} on their boots, and {pikes|a ladder|trestles} in their lofts."
    subjects: [plot]
  - of: confidence
    words:
      secret: "A woman from {there} gave birth here in secret, and the {callers.folk} who helped have kept {her ring|the caul|the other twin}."
    to: living
    echo: "A lady pays a small pension to someone at {here}, and her steward wants to know {why|how to stop it|how to get a share}."
    subjects: [birth]
  - of: confidence
    words:
      secret: "The {callers.band} keep {a true yard|a true pound|a true pint} hidden here, which would prove that the one at {there} is false."
    to: living
    echo: "The market's {yardstick|pound weight|pint pot} has shrunk over the years, and its keeper has heard that there is another at {here}."
    subjects: [measure]
  - of: confidence
    words:
      secret: "The {callers.band} carry {a pebble|a flower|a mouthful of water} from here to {there} each time they pass, and believe that something would wake if they stopped."
    to: wild or ruin or holy
    echo: "A slab here is covered in {pebbles|dead flowers|water stains} from {here}, and is warm underneath."
    arrival: "A narrow path has been trodden to {a heap of pebbles|a heap of dead flowers|a wet slab} near {spot}."
    subjects: [shrine]
  - of: confidence
    words:
      secret: "One of the {callers.band} knows how to get into {there} unseen, by {a drain|the laundry cart|a cousin}, and will tell for 10 gp or a kindness."
    to: stronghold or large
    echo: "Somebody from {here} keeps getting in, and the watch would pay to learn whether it is by {the drains|the laundry|family}."
    subjects: [boat]
  - of: confidence
    words:
      secret: "The {callers.band} were {whipped|cheated|set on by dogs} at {there}, and have agreed here that none of them will go again."
    to: living
    echo: "No {callers.band} have called for a year, and the council wants someone to take an apology to {here} without its sounding like one."
    subjects: [grudge]
  - of: confidence
    words:
      secret: "An old one among the {callers.band} knows a cure for {the shaking sickness|ghoul's bite|a withered arm}, which is badly wanted at {there}."
    to: living
    echo: "A family has spent everything on doctors for {a shaking child|a bitten son|a smith's arm}, and scorns the tale of a cure at {here}."
    subjects: [cure]
  - of: confidence
    words:
      secret: "The {callers.folk} each leave a coin here towards {a bridge|a hospital bed|a pardon} at {there}, and want someone honest to carry the 70 gp."
    to: living
    gp: 70
    echo: "{A mason|A matron|A clerk of the court} has been promised 70 gp from {here}, and so has a listening footpad."
    subjects: [dowry]
  - of: confidence
    words:
      secret: "A knight from {there} left {sword and spurs|a full suit of mail|a sealed commission} here, and has been one of the {callers.band} ever since."
    to: stronghold or large
    echo: "A place is kept at table for a knight who rode out towards {here} after {a massacre|a vision|a rigged trial}."
    subjects: [armour]
  - of: confidence
    words:
      secret: "{A pigeon|A raven|A hawk} that roosts here will carry a note to {there}, if it is fed what the {callers.folk} feed it."
    to: living or stronghold or holy
    echo: "{A pigeon|A raven|A hawk} comes to one window here from {here}, and whoever used to take its notes has died."
    subjects: [bird]
  - of: confidence
    words:
      secret: "Someone whom {there} believes {dead|abroad|in prison} lives within a mile, and is fed by the {callers.folk}."
    to: living
    echo: "An estate is about to be shared out, though a traveller swears to having seen its owner {setting snares|drawing water|asleep} near {here}."
    subjects: [lodger]
  - of: confidence
    words:
      secret: "The {callers.folk} have noticed that {the birds leave|the ground hums|the dogs whine} here a day before anything stirs at {there}."
    to: wild or ruin
    echo: "Whatever is astir here is felt a day early at {here}, where {the birds leave|the ground hums|the dogs whine}."
    arrival: "Nothing {sings|lies quite still|will follow you} within a bowshot of {spot}."
    subjects: [water]
  - of: confidence
    words:
      secret: "On one night a year the {callers.band} hold a market here in {stolen goods|things found on the dead|things that they were asked to destroy}, much of it from {there}."
    to: living
    echo: "Someone wants an heirloom bought back at {here}, quietly, before it is known to have been {stolen|buried|spared}."
    subjects: [market]
  - of: confidence
    words:
      secret: "This is the only ground where people from {there} cannot be {arrested|married|called up}, by a slip in a charter that the {callers.folk} know by heart."
    to: living
    echo: "Whenever {a warrant|a match|a levy} is announced, somebody sets off at a run for {here}."
    subjects: [boundary]
  - of: confidence
    words:
      secret: "{A good coat|A pair of boots|A blanket} hangs here for whoever needs it, and has in its lining a letter that would {clear|hang|enrich} someone at {there}."
    to: living
    echo: "Someone is buying up old {coats|boots|blankets} and slitting them, and has not yet thought of {here}."
    subjects: [coat]
  - of: confidence
    words:
      secret: "The shabbiest of the {callers.folk} at the fire is {a god|a dragon|Death}, and asks for the party's last {ration|blanket|coin}. The giver is spared one killing blow, and whoever refuses is remembered."
    subjects: [guest]
  - of: confidence
    words:
      secret: "The {callers.folk} keep a bed here for a friend who is coming with {a price on her head|a stolen child|a wound that will not close}. She comes tonight, an hour ahead of three riders, and they are away."
    subjects: [luck]
  - of: confidence
    words:
      secret: "Whoever stays a third night becomes the place's keeper, and cannot leave until another does. One of the {callers.folk} has been here {a year|six years|since boyhood}, and is very hospitable."
    subjects: [night]
  - of: confidence
    words:
      secret: "A name that is scratched here {bleeds when its owner is hurt|grows moss while its owner is in prison|turns to face its owner}. The {callers.folk} pay 20 gp for news of one that has just changed, and an enemy could add yours."
    subjects: [name]
  - of: confidence
    words:
      secret: "Anyone who learns the greeting of the {callers.band} here, which takes {an evening|a bottle|a forfeit}, will be told one true rumour by any of them."
    subjects: [password]
  - of: confidence
    words:
      secret: "The {callers.folk} leave one place empty at the fire. Whoever takes it may ask {their own dead|the last to die in this hex|an enemy, asleep} one question, and must answer one truly in return."
    subjects: [dead]
  - of: confidence
    words:
      secret: "The {callers.folk} rent the place from the fair folk for {a bowl of blood|a new tune|a true name} a year. It is due tonight, and whoever is here will be asked; payers are owed a favour, and defaulters lose a shadow."
    subjects: [fairy]
  - of: confidence
    words:
      secret: "Only {callers.band} may sit on the best stone here, so {a duke|a bishop|a famous hero} from {there} can think of nothing else, and has been turned down twice."
    to: living
    echo: "A great personage will pay 50 gp to be passed off as one of the {callers.band} at {here}, and has been practising {spitting|the handshake|being poor}."
    tone: comic
    subjects: [club]
  - of: confidence
    words:
      secret: "The {callers.folk} have been passing the same unwanted {fruit cake|vase|parrot} to one another here for years, and it is due to go to {there}."
    to: living
    echo: "A household has heard that the {fruit cake|vase|parrot} has reached {here}, and will pay to have it sent elsewhere."
    tone: comic
    subjects: [umbrella]
  - of: confidence
    words:
      secret: "A sage from {there} came here for solitude, and now {does the teas|runs the lost property|takes bookings} for the {callers.folk}."
    to: living or holy
    echo: "Disciples await their master's return from {here} with the meaning of life, and have had only {a price list|a box of odd gloves|a request for more chairs}."
    tone: comic
    subjects: [hermit]
  - of: confidence
    words:
      secret: "The {callers.folk} race {snails|cheeses|their elders} here for high stakes, and a professional from {there} has been nobbling them."
    to: living
    echo: "A flashy person has grown rich at {here}, and buys a great deal of {salt|butter|sleeping draught}."
    tone: comic
    subjects: [race]
  - of: confidence
    words:
      secret: "The {callers.band} sell maps of a treasure at {there}, so as to get {a ditch dug|a field cleared of stones|a well sunk} there for nothing."
    to: wild
    echo: "Three parties with identical maps from {here} have nearly finished {a ditch|clearing a field|a well}."
    arrival: "Several people are {digging in a line|carrying stones|down a hole} near {spot}, and hiding papers from each other."
    tone: comic
    subjects: [treasure]
  - of: confidence
    words:
      secret: "The place has a ghost, which is too shy to appear, and the {callers.folk} {scream now and then to encourage it|leave it a sheet|have asked you to look frightened}."
    tone: comic
    subjects: [ghost]
  - of: confidence
    words:
      secret: "The {callers.band} are at war with another trade from {there} over the best seat here, and it is fought with {towels|pointed remarks|ever earlier starts}."
    to: living
    echo: "A guild wants someone to go and {lay a towel|deliver a retort|sit down before dawn} at {here}, and pays 5 gp."
    tone: comic
    subjects: [rival]
  - of: confidence
    words:
      secret: "Advice left here by one of the {callers.folk} about {boots|onions|a bad knee} has been taken at {there} for prophecy, and is being acted on."
    to: living
    echo: "The council is ordering all its affairs by a note about {boots|onions|a knee} that was found at {here}, and wants the next one."
    tone: comic
    subjects: [oracle]
  - of: confidence
    words:
      secret: "Whoever sleeps here wakes knowing one thing that the last sleeper was hiding, and leaves one for the next. The last was one of the {callers.folk}, who {has poisoned a well|knows of 80 gp under a gatepost|is selling the rest to slavers}."
    subjects: [sleep]
  - of: confidence
    words:
      secret: "A fire that is lit here with {three kinds of wood|a borrowed flint|something that you will miss} cannot be seen from outside its own light. The {callers.folk} keep that to themselves."
    subjects: [fire]
  - of: confidence
    words:
      secret: "The first of the {callers.folk} to stop here is buried by the hearth, and trips anyone who means harm. A finger bone of hers does the same anywhere, and there are {two|three|four} left."
    subjects: [grave]
  - of: confidence
    words:
      secret: "A coin that is left here is gone by dawn, and turns up in the giver's {boot|purse|bread} on the day when it is most needed. The {callers.folk} never pass without paying."
    subjects: [coin]
  - of: confidence
    words:
      secret: "A promise made here {itches|tastes of iron|keeps its maker awake} until it is kept, so the {callers.folk} bring their debtors."
    subjects: [oath]
  - of: confidence
    words:
      secret: "Nobody can {raise a voice|draw a blade|tell a lie} here between dusk and dawn. The {callers.folk} save up their quarrels for it."
    subjects: [quarrel]
  - of: confidence
    words:
      secret: "Wounds that are dressed here leave {no scar|a scar in the shape of the next place of danger|a blue scar}, by which the {callers.folk} know a friend."
    subjects: [wound]
  - of: confidence
    words:
      secret: "From a spot that the {callers.folk} have marked, {a red star|a second moon|a lit window} shows in the night sky. Whoever signals to it with a lamp is answered, and finds a cold iron token, worth 40 gp, and an hour missing."
    subjects: [star]
  - of: confidence
    words:
      secret: "A {grey dog|lame mule|one-eyed cat}, a century dead, sees each party to the edge of the hex and balks at any danger. It would stay with whoever found and buried its master, one of the {callers.folk}, who lies where it always stops."
    subjects: [dog]
  - of: confidence
    words:
      secret: "The {callers.folk} hide {a day's food|a dry shirt and tinder|a score of arrows} here for whoever is in need. Those who take it and never replace it find every such store empty."
    subjects: [cache]
  - of: confidence
    words:
      secret: "Whatever is said here is heard again {a day|a month|a year} later, and the {callers.folk} use it for messages. Tonight's is two strangers, agreeing where to bury 90 gp and a third stranger."
    subjects: [echo]
  - of: confidence
    words:
      secret: "Tracks that lead here {fade within the hour|seem to lead away|turn into those of deer}, because of a thief's hand under the hearth. It would work for whoever carried it, and leave the {callers.folk} to their pursuers."
    subjects: [track]
  - of: confidence
    words:
      secret: "A child was born here to one of the {callers.folk}, and the place has kept her. She is {nine|twelve|thirty} now, can be seen only by firelight, and guides anyone who promises to find her mother."
    subjects: [child]
  - of: confidence
    words:
      secret: "Each of the {callers.folk} adds a pebble to a pattern on the ground here. From {a tree|a horse's back|a ladder} it is a true map of the country for a day around."
    subjects: [map]
  - of: confidence
    words:
      secret: "On the worst nights a light leads the lost here. It is {a drowned guide|a hanged lookout|a lost child}, who must save a hundred, has ninety-six, and has begun leading the {callers.folk} astray to make up the number."
    subjects: [lamp]
  - of: confidence
    words:
      secret: "Whatever is lost in the hex turns up here. The {callers.folk} dare not touch {a chain of office|a bloody signet|a bishop's ring}, worth 60 gp, since its holder will be asked where the owner is."
    subjects: [lost]
  - of: confidence
    words:
      secret: "An old beggar whom the {callers.folk} feed here is a banished {king|abbot|general}, and can name a secret door in any great house. There is 200 gp on his head, and he knows when he has been recognised."
    subjects: [stranger]
  - of: confidence
    words:
      secret: "Iron that is left out here overnight {takes an edge|points to the nearest gold|loses any curse}, once only. The {callers.folk} have done all theirs."
    subjects: [iron]
  - of: confidence
    words:
      secret: "Parties leave here one over, and nobody can say who is new. The extra {carries a load|takes a watch|fights well} for three days, and the {callers.folk} warn that whoever calls the roll goes in its place."
    subjects: [count]
  - of: confidence
    words:
      secret: "The {callers.folk} plant a seed here for each of their dead, and a leaf, chewed, gives one thing that they knew. The newest knew {who is informing on the rest|where 70 gp is buried|a way into the nearest stronghold}, and someone has been pulling it up."
    subjects: [tree]
  - of: confidence
    words:
      secret: "The {callers.folk} have rules for the place, and the only one that matters is {never to mention the smell|that the left side is spoken for|to wave at the rock}. Nobody will say what happens otherwise."
    subjects: [rule]
    tone: comic
  - of: confidence
    words:
      secret: "The place has a very small god, which the {callers.folk} keep going with {crusts|compliments|a hymn of one line}. It can manage one dry sock a night."
    subjects: [god]
    tone: comic
  - of: confidence
    words:
      secret: "The {callers.folk} tell everyone that the place is {infested|haunted|ruined by visitors}, and look stricken when you arrive. They pay 5 gp a head for a bad report of it in the next town."
    subjects: [review]
    tone: comic
  - of: confidence
    words:
      secret: "A {badger|crow|toad} takes the bookings. The {callers.folk} cannot remember how that began, but it has never yet given one pitch to two parties."
    subjects: [badger]
    tone: comic
  - of: confidence
    words:
      secret: "A plaque says that {nothing|a great deal|something unrepeatable} happened here. The {callers.folk} re-enact it yearly, and are one short."
    subjects: [plaque]
    tone: comic
  - of: confidence
    words:
      secret: "The {callers.folk} take their troubles to a rock here, which is a troll, and has had about enough. It will repeat any of it for a pair of earplugs."
    subjects: [rock]
    tone: comic
