# Prices are in gp for a night: `bed` with supper, a private `room`, and a horse in the `stable`.
inns:
  - name: "The Second Attempt"
    tone: comic
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** stands beside the ashes of the first. {person} confiscates all candles at the door."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to learn who set the first fire"
    subjects: [fire, candle]
  - name: "The Long Bed"
    tone: comic
    who: "innkeeper"
    creature: commoner
    text: "At **{inn}**, {person} has just the one, which sleeps fourteen. Places at either end go to the longest resident."
    prices: {bed: 1, stable: 1}
    subjects: [bed]
  - name: "The Shut Door"
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** has walls a yard thick and a strongbox for every guest. {person} opens to nobody after dark."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "never to hear that knock again"
    subjects: [door]
  - name: "The Absent Friend"
    who: "innkeeper"
    creature: commoner
    text: "{person} keeps **{inn}**. Guests bound for danger leave a full mug on the shelf; unclaimed ones are never cleared."
    prices: {bed: 1, room: 2, stable: 1}
    wants: "news of whoever left the oldest mug"
    subjects: [mug]
  - name: "The Goose in Charge"
    tone: comic
    who: "innkeeper"
    creature: commoner
    text: "At **{inn}**, {person} takes the money, but the goose decides who stays. It has never admitted a thief."
    prices: {bed: 1, room: 2, stable: 1}
    subjects: [goose]
  - name: "The Truce"
    who: "innkeeper"
    creature: commoner
    text: "At **{inn}**, {person} takes all quarrels in with the cloaks, so that outlaws and their hunters share a table."
    prices: {bed: 2, room: 4, stable: 1}
    wants: "to get through one more year without blood on the floor"
    subjects: [truce]
  - name: "The Eleventh Foot"
    who: "retired adventurer"
    creature: veteran
    text: "**{inn}** is kept by {person}, who retired after a trap. An accurate map of anywhere underground pays for a night."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to know what was behind that last door"
    subjects: [map]
  - name: "The Warm Side"
    who: "innkeeper"
    creature: commoner
    text: "Beds at **{inn}** back on to an oven. {person} bakes for the guard, and knows a day early when it will march."
    prices: {bed: 1, room: 2}
    subjects: [oven]
  - name: "The Tall Tale"
    who: "innkeeper"
    creature: commoner
    text: "{person} of **{inn}** waives the bill for the evening's best story, and doubles it for one he has heard."
    prices: {bed: 2, room: 4, stable: 1}
    wants: "to have one story of his own"
    subjects: [story]
  - name: "The Last Word"
    who: "innkeeper"
    creature: commoner
    text: "{person} of **{inn}** asks each guest for a will, naming the inn. The walls are hung with excellent equipment."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "guests who attempt more than they can manage"
    subjects: [will]
    tone: comic
  - name: "The Quiet Lodger"
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** has one haunted room, at half price. {person} says that the ghost only folds clothes, and reads letters."
    prices: {bed: 2, room: 4, stable: 1}
    wants: "to find the letter that the ghost is looking for"
    subjects: [ghost]
  - name: "The Stable Door"
    tone: comic
    who: "innkeeper"
    creature: commoner
    text: "At **{inn}**, {person} gives horses clean linen and hot mash. Riders may sleep underneath."
    prices: {bed: 0, stable: 2}
    wants: "to buy back a grey mare sold in a bad year"
    subjects: [horse]
  - name: "The Lucky Dip"
    tone: comic
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** serves one stew, with a silver ring in it somewhere. {person} also pulls teeth."
    prices: {bed: 1, room: 2, stable: 1}
    subjects: [stew, tooth]
  - name: "The Seven Candles"
    who: "innkeeper"
    creature: commoner
    text: "At **{inn}**, {person} lights a candle for each party that sets out, and knows when to let it go out."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to be wrong about a candle, just once"
    subjects: [candle]
  - name: "The Two Sisters"
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** is run by {person} alone. The other went into a ruin, and news of her buys a year's lodging."
    prices: {bed: 1, room: 2, stable: 1}
    wants: "her sister home, alive or not"
    subjects: [sister]
  - name: "The Early Bird"
    who: "innkeeper"
    creature: commoner
    text: "{person} runs **{inn}**, and pins up who went where and when due. After three days she sends a dog."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to lose no more dogs"
    subjects: [dog]
  - name: "The Upturned Keel"
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** is roofed with a whole ship. {person} lets hammocks by the old crew's names, and expects you to answer to yours."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to fill every hammock for one night, and see what happens"
    subjects: [ship]
  - name: "The Tithe Barn"
    who: "innkeeper"
    creature: commoner
    text: "Guests of **{inn}** sleep in the old grain bins. {person} gives every tenth night free, and has found a bin that is on no plan of the place."
    prices: {bed: 1, stable: 1}
    subjects: [tithe]
  - name: "The Hanged Man's Rest"
    who: "innkeeper"
    creature: commoner
    text: "{person} of **{inn}** was cut down alive, and may not lawfully be troubled again. Nor may anyone who is touching his bar."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to meet the witness who swore against him"
    manner: "speaks in a whisper, with his head on one side"
    subjects: [hanging]
  - name: "The Ladder"
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** is six rooms, one above another. {person} draws up the only stair at ten, and will not say what climbed it once."
    prices: {bed: 1, room: 4}
    subjects: [ladder]
  - name: "The Spare Place"
    who: "innkeeper"
    creature: commoner
    text: "At **{inn}**, {person} lays one more supper than there are guests. It is always eaten, and whoever sits next to it sleeps well."
    prices: {bed: 1, room: 2, stable: 1}
    wants: "to ask the unseen guest one question"
    subjects: [ghost, supper]
  - name: "The Three Keys"
    who: "innkeeper"
    creature: commoner
    text: "Each room at **{inn}** has three locks. You hold one key, {person} another, and a stranger across the landing the third."
    prices: {bed: 2, room: 5, stable: 1}
    subjects: [key]
  - name: "The Drover's Penny"
    who: "innkeeper"
    creature: commoner
    text: "Beasts lie free at **{inn}**, since they heat the loft. {person} can tell from a hoof where anyone has been."
    prices: {bed: 1, room: 2, stable: 0}
    wants: "to trace a herd that came through with no drover"
    subjects: [cattle]
  - name: "The Old Assize"
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** was a courthouse, and the cheap beds are in the cells. {person} settles guests' disputes from the bench, and is generally obeyed."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to try one real case"
    subjects: [court]
  - name: "The Lamp in the Window"
    who: "innkeeper"
    creature: commoner
    text: "{person} has kept a light burning upstairs at **{inn}** for nineteen years. It shows for miles, and has brought in everyone but her son."
    prices: {bed: 1, room: 2, stable: 1}
    wants: "her son to see the light and come home"
    subjects: [lamp]
  - name: "The Salt Cellar"
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** is dug into the ground and lined with salt. Nothing rots there, and {person} will keep a dead friend for the price of a bed."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "someone to come back for the man in number four"
    subjects: [salt, corpse]
  - name: "The Pilgrim's Foot"
    who: "innkeeper"
    creature: commoner
    text: "{person} washes the feet of everyone who comes to **{inn}**, and looks hard at the soles. She does not say what mark she is expecting."
    prices: {bed: 1, room: 2, stable: 1}
    wants: "to find the traveller with a star on one heel"
    subjects: [foot]
  - name: "The Rookery"
    who: "innkeeper"
    creature: commoner
    text: "The roof of **{inn}** is black with birds. {person} sends them out with guests' letters; about two in three arrive."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to learn who is getting the third letter"
    subjects: [bird, letter]
  - name: "The Half Measure"
    who: "innkeeper"
    creature: commoner
    text: "A boundary runs through **{inn}**, marked in brass nails. {person} moves the tables to whichever side has the kinder law that week."
    prices: {bed: 1, room: 2, stable: 1}
    wants: "to keep both sets of bailiffs from comparing notes"
    subjects: [boundary]
    tone: comic
  - name: "The Bear and Bishop"
    tone: comic
    who: "innkeeper"
    creature: commoner
    text: "A very old bear has the fireside at **{inn}**. {person} calls it Your Grace, and asks guests not to swear in front of it."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "someone who can turn the bishop back"
    subjects: [bear]
    foes: [{creature: bear, name: The bishop, but: [slow], layer: landmark, peaceful: true}]
  - name: "The Clean Slate"
    who: "innkeeper"
    creature: commoner
    text: "Nobody gives a name at **{inn}**. {person} issues one with the key, and will swear to anyone that it has always been yours."
    prices: {bed: 2, room: 4, stable: 1}
    wants: "never to be called by her first name again"
    subjects: [name]
  - name: "The Plague Stone"
    who: "innkeeper"
    creature: commoner
    text: "At **{inn}** you pay into a bowl of vinegar, and supper comes on a long shovel. {person} has touched nobody for twelve years, and has never been ill."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to be sure that it is safe to stop"
    subjects: [plague]
  - name: "The Widow's Mite"
    tone: comic
    who: "innkeeper"
    creature: commoner
    text: "{person} keeps **{inn}** with four other widows of the same man. They get on well, and each knows a different road."
    prices: {bed: 1, room: 2}
    wants: "to find the sixth widow, who has the money"
    subjects: [widow]
  - name: "The Sleeping Giant"
    who: "innkeeper"
    creature: commoner
    text: "The back wall of **{inn}** is warm, and moves slowly in and out. {person} allows no singing."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to sell up before it wakes"
    subjects: [giant]
  - name: "The Broken Sword"
    who: "old soldier"
    creature: veteran
    text: "Soldiers of any side eat free at **{inn}** if they leave a weapon for good. {person} has fenced the whole garden with them."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to finish the fence"
    subjects: [sword]
  - name: "The Ferry Bell"
    when: river or coast
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** stands on piles over the landing. {person} rings for the boat each midnight, though it sank in her mother's time, and guests should not answer a hail."
    prices: {bed: 1, room: 2, stable: 1}
    wants: "to be let off ringing the bell"
    subjects: [ferry, bell]
  - name: "The Wrack and Lantern"
    when: coast
    who: "innkeeper"
    creature: commoner
    text: "Everything at **{inn}** came ashore, including {person}. Guests sometimes recognise the furniture."
    prices: {bed: 1, room: 3}
    wants: "to remember what ship it was"
    subjects: [wreck]
  - name: "The Dry Boot"
    when: wet or slimy
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** stands on stilts, with a fire that is never let out. {person} greases guests' boots overnight, and can tell from the mud which paths are drowning."
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [leech, boot]
  - name: "The Nest"
    when: wooded
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** is built round a living tree, and its rooms drift further apart each year. {person} hauls up supper in a basket."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to reach the top room, where a guest is still paying"
    subjects: [tree]
  - name: "The Last Cup"
    when: barren or open
    who: "innkeeper"
    creature: commoner
    text: "Water costs more than wine at **{inn}**. {person} lets nobody leave without a full skin, and goes out after those who do."
    prices: {bed: 2, room: 4, stable: 2}
    wants: "to bury no more fools"
    subjects: [water]
  - name: "The Rope's End"
    when: high or heath
    who: "innkeeper"
    creature: commoner
    text: "A knotted line runs a mile each way from the door of **{inn}**, for those caught by fog or night. {person} sleeps with the end tied to one wrist."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to know what tugs it on clear nights"
    subjects: [rope, fog]
  - name: "The Gilded Flea"
    when: large
    who: "ruined noble"
    creature: noble
    text: "**{inn}** was a palace, and {person} was born in its best bedroom. He carries the bags up himself, and points out the ancestors."
    prices: {bed: 3, room: 8, stable: 2}
    wants: "to buy back one painting a year"
    subjects: [palace]
  - name: "The Exchange"
    when: large
    who: "innkeeper"
    creature: commoner
    text: "Merchants chalk their needs on the long wall of **{inn}**. {person} rubs out any who fail to pay, and nobody in the town will deal with them again."
    prices: {bed: 2, room: 6, stable: 2}
    subjects: [debt]
  - name: "The Players' Arms"
    when: large
    who: "innkeeper"
    creature: commoner
    text: "The yard of **{inn}** is a theatre, and the rooms are its boxes. {person} buys true adventures, and has them on stage within the week."
    prices: {bed: 2, room: 5, stable: 1}
    wants: "a play that will run a second week"
    subjects: [theatre]
  - name: "The Steam Kettle"
    when: large
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** is a bath-house with beds. All business is done naked, and {person} remembers every scar and brand."
    prices: {bed: 2, room: 6, stable: 1}
    wants: "to see one particular tattoo again"
    subjects: [bath]
  - name: "The Almonry"
    when: monastery or theocracy
    who: "guest-master"
    creature: monk
    text: "The brethren lodge all comers at **{inn}**. {person} wakes them for every office of the night, and gives up no guest to any law."
    prices: {bed: 0, room: 2, stable: 1}
    subjects: [monk]
  - name: "The Countersign"
    when: fortress or large
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** is built into the gate, with arrow slits for windows. {person} gives each guest a crossbow and a place at one of them."
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [gate]
  - name: "The Wheel and Wander"
    who: "innkeeper"
    creature: commoner
    text: "**{inn}** is eleven wagons drawn into a ring. {person} has waited nine years for a sign to move on, and keeps the axles greased."
    prices: {bed: 1, room: 2, stable: 1}
    wants: "a sign that it is time to go"
    subjects: [wagon]
  - name: "The Honest Reckoning"
    who: "innkeeper"
    creature: commoner
    text: "There are no bills at **{inn}** for those who confess their worst deed to {person}. Most prefer to pay."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to hear of something worse than his own"
    subjects: [confession]
  - name: "The Changeling"
    who: "innkeeper"
    creature: commoner
    text: "{person} of **{inn}** is seventy and looks nine. The ale is good, iron must be left in the porch, and guests dream of a green hill."
    prices: {bed: 1, room: 2, stable: 1}
    wants: "to be sent for, at last"
    manner: "has a child's voice and an old man's sigh"
    subjects: [changeling]
  - name: "The Beekeeper's Arms"
    who: "innkeeper"
    creature: commoner
    text: "The walls of **{inn}** are full of bees, and hum. {person} tells them each guest's business, and they fall silent at a lie."
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [bee]
    climates: [mild, hot]
  - name: "The Far Traveller"
    who: "innkeeper"
    creature: commoner
    text: "{person} has never been a mile from **{inn}**, but takes a pinch of dust from every guest's boots. He can name any country by taste."
    prices: {bed: 1, room: 3, stable: 1}
    wants: "to place one jar of dust that tastes of nowhere"
    subjects: [dust]
