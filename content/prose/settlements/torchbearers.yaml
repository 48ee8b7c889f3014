# Every village, town and city has one of these for hire. `day` is the wage in gp, and 0 is for food alone.
torchbearers:
  - who: "torchbearer"
    creature: commoner
    text: "**{person}** holds a torch steady through anything. He is looking for a brother who went underground, and will not turn back from a clue."
    prices: {day: 1}
    wants: "to find his brother"
    subjects: [brother]
  - who: "lamplighter"
    creature: commoner
    text: "**{person}** was a lamplighter, and can tell to the minute how long a flame has left."
    prices: {day: 1}
    subjects: [lamp]
  - who: "link-boy"
    creature: commoner
    text: "**{person}**, fifteen, has lit drunkards home since he was six, and can hear a footpad breathe."
    prices: {day: 1}
    wants: "a sword of his own"
    subjects: [thief]
  - who: "chandler's daughter"
    creature: commoner
    text: "**{person}** dips her own torches. They last half as long again, and smell strongly of mutton."
    prices: {day: 1}
    wants: "to set up a shop across from her father's"
    subjects: [tallow]
  - who: "widow"
    creature: commoner
    text: "The widow **{person}** carries a lantern as she did for her husband, a sapper, and knows the sound that a roof makes before it falls."
    prices: {day: 1}
    wants: "to see the place where the roof came down"
    subjects: [widow]
  - who: "chimney sweep"
    creature: commoner
    text: "**{person}**, a sweep, fits through anything that his head does, and goes first with the candle."
    prices: {day: 1}
    subjects: [chimney]
  - who: "failed novice"
    creature: commoner
    text: "**{person}** let a temple's eternal flame go out, and has never lost a light since."
    prices: {day: 1}
    wants: "to carry holy fire back to that temple"
    subjects: [flame, temple]
  - who: "gravedigger's mate"
    creature: commoner
    text: "**{person}** held the lantern for a gravedigger. No corpse alarms her, and she can tell if a grave has been opened from within."
    prices: {day: 1}
    subjects: [grave]
  - who: "sleepless youth"
    creature: commoner
    text: "**{person}** is so afraid of the dark that he carries three lights, and will fight like a cat for the last."
    prices: {day: 1}
    wants: "to get through one night without a candle"
    subjects: [darkness]
  - who: "goose-girl"
    creature: commoner
    text: "**{person}**, a goose-girl, counts the party at every door. Twice she has made it one too many, and been right."
    prices: {day: 1}
    subjects: [goose]
  - who: "debtor"
    creature: commoner
    text: "**{person}** will carry a light anywhere that bailiffs do not go. Half her wage is to be left under a certain stone."
    prices: {day: 1}
    wants: "to clear a debt of 140 gp"
    subjects: [debt]
  - who: "pit boy"
    creature: commoner
    text: "**{person}** worked a mine door from the age of five, and reads draughts by the lean of the flame."
    prices: {day: 1}
    wants: "never to be left alone below again"
    subjects: [mine]
  - who: "night fisher"
    creature: commoner
    text: "**{person}** spears eels by torchlight, and can stand motionless in cold water for an hour."
    prices: {day: 1}
    subjects: [eel]
  - who: "beacon-keeper"
    creature: commoner
    text: "**{person}** tended a war beacon for twenty years, and never had cause to light it. He can start a fire in any weather."
    prices: {day: 1}
    wants: "to give one warning that matters"
    subjects: [beacon]
  - who: "fire-eater"
    creature: commoner
    text: "**{person}**, a fire-eater, hides a lit torch in her mouth when the party needs a moment's dark."
    prices: {day: 2}
    wants: "to rejoin a troupe that left in the night"
    subjects: [fire]
  - tone: comic
    who: "old footman"
    creature: commoner
    text: "Old **{person}** was a footman. He walks ahead with a candelabrum, and must be stopped from announcing you."
    prices: {day: 1}
    wants: "a household worth serving"
    subjects: [servant]
  - who: "foundling"
    creature: commoner
    text: "**{person}** was found in a cave as a baby, and is calmer below ground than above it."
    prices: {day: 1}
    wants: "to find the cave, and who left her there"
    subjects: [cave]
  - who: "deaf quarryman"
    creature: labourer
    text: "**{person}** is deaf from the quarry. No wail or song can touch him, and he feels footsteps through the floor."
    prices: {day: 1}
    manner: "watches lips, and answers with his hands"
    subjects: [quarry]
  - who: "glow-worm keeper"
    creature: commoner
    text: "**{person}** carries a jar of glow-worms on a pole. The light is dim and green, but safe in bad air."
    prices: {day: 1}
    subjects: [glow-worm]
    climates: [mild, hot]
  - who: "branded thief"
    creature: commoner
    text: "**{person}** lost a hand for theft, and has had an iron torch-bracket fitted. He cannot drop it."
    prices: {day: 1}
    wants: "to be trusted with the purse, once"
    subjects: [hand]
    tone: dark
  - who: "bell-ringer"
    creature: commoner
    text: "**{person}**, a bell-ringer, keeps perfect count of the hours underground, and says them softly."
    prices: {day: 1}
    subjects: [bell]
  - who: "tall girl"
    creature: commoner
    text: "**{person}** is six and a half feet tall, and lights a room over everyone's heads. She is always the first thing shot at."
    prices: {day: 1}
    wants: "to go somewhere that was built for her size"
    subjects: [height]
  - who: "would-be hero"
    creature: commoner
    text: "**{person}** asks only food and sword lessons. He holds the torch well until there is someone to rescue."
    prices: {day: 0}
    wants: "to save a life in front of witnesses"
    subjects: [sword]
  - who: "charcoal-burner's son"
    creature: commoner
    text: "**{person}** can keep an ember alive in a fungus for three days, and make a fire that shows no smoke."
    prices: {day: 1}
    subjects: [ember]
  - who: "rat-catcher"
    creature: commoner
    text: "**{person}** brings a lantern and a terrier. When the terrier will not go on, neither will she."
    prices: {day: 1}
    wants: "to find what killed her last terrier"
    subjects: [dog]
  - tone: comic
    who: "mourner"
    creature: commoner
    text: "**{person}** carries torches at funerals, and cannot be hurried. He likes to have each employer's wishes in writing."
    prices: {day: 1}
    subjects: [funeral]
  - who: "runaway apprentice"
    creature: commoner
    text: "**{person}** held the candle for a wizard, and knows which sorts of thing should not be touched."
    prices: {day: 1}
    wants: "to stay out of her master's mirror"
    subjects: [wizard]
  - who: "lighthouse child"
    creature: commoner
    text: "**{person}** grew up in a lighthouse, and can flash a message across a valley with a lantern and a hat."
    prices: {day: 1}
    wants: "to forget the night when the lamp was out"
    subjects: [lighthouse]
  - who: "penitent"
    creature: commoner
    text: "**{person}** has vowed to light others through a hundred dark places. He cuts a notch for each, and has eleven to go."
    prices: {day: 0}
    wants: "to finish, and be forgiven for a fire"
    subjects: [vow]
  - who: "mushroom-picker"
    creature: commoner
    text: "**{person}** knows which things that grow in the dark can be eaten, burnt or safely walked past."
    prices: {day: 1}
    subjects: [fungus]
  - who: "night watchman"
    creature: commoner
    text: "**{person}** was dismissed from the watch for waking people over nothing. It was not nothing, and she has not stopped looking."
    prices: {day: 1}
    wants: "to prove what she saw on the roofs"
    subjects: [watchman]
  - who: "scullion"
    creature: commoner
    text: "**{person}**, a scullion, has hands so scarred that he can pick up live coals. Anything is better than the kitchen."
    prices: {day: 1}
    wants: "never to scour another pot"
    subjects: [kitchen]
  - who: "poacher's lad"
    creature: commoner
    text: "**{person}** works a shuttered lantern, and can dazzle a beast for the moment that a shot takes."
    prices: {day: 1}
    wants: "to buy his father out of gaol"
    subjects: [lantern]
  - who: "grandmother"
    creature: commoner
    text: "**{person}** is sixty-eight and has buried everyone. She walks in front, since it would be less of a waste."
    prices: {day: 1}
    wants: "to be of use until the end"
    subjects: [age]
  - who: "painter"
    creature: commoner
    text: "**{person}** carries a light for the chance to see old walls, and can draw any room afterwards from memory."
    prices: {day: 1}
    wants: "a blue that the ancients knew how to make"
    subjects: [drawing]
  - who: "stammerer"
    creature: commoner
    text: "**{person}** can hardly get a word out, so has a whistle for each kind of danger. It is quicker."
    prices: {day: 1}
    wants: "to be heard to the end of a sentence"
    manner: "stammers, and hates to be helped"
    subjects: [whistle]
  - who: "lightning-struck man"
    creature: commoner
    text: "**{person}** was struck by lightning. His hair rises when there is magic near, or rain."
    prices: {day: 1}
    subjects: [lightning]
  - who: "former captive"
    creature: commoner
    text: "**{person}** spent two years carrying lamps for goblins, and knows their chalk signs."
    prices: {day: 1}
    wants: "to go back for a friend who is still there"
    subjects: [goblin]
  - who: "shadow-player"
    creature: commoner
    text: "**{person}** can throw the shadow of a wolf, or of ten spearmen, round a corner with her hands."
    prices: {day: 1}
    subjects: [shadow]
  - tone: comic
    who: "tanner's boy"
    creature: commoner
    text: "**{person}** smells so strongly of the tan-pits that beasts bite someone else first."
    prices: {day: 1}
    wants: "to be stood next to"
    subjects: [tanner]
  - who: "drummer"
    creature: commoner
    text: "**{person}** was a regiment's drummer at twelve. She stays exactly where she is put, whatever comes."
    prices: {day: 1}
    wants: "someone to tell her that she may fall out"
    subjects: [drum]
  - who: "ploughman"
    creature: labourer
    text: "**{person}** lost his farm, and carries a torch and a sack without complaint. He tastes the soil of every place."
    prices: {day: 1}
    wants: "ten acres, anywhere"
    subjects: [farm]
  - who: "marsh guide"
    creature: commoner
    text: "**{person}** once followed a corpse-light for three nights and came home. Her lantern burns blue near the unquiet dead."
    prices: {day: 1}
    wants: "to learn where it was leading her"
    subjects: [ghost]
  - who: "lamp-oil seller"
    creature: commoner
    text: "**{person}** carries six flasks of oil about his person, at the usual price, and can throw one thirty feet."
    prices: {day: 1}
    subjects: [oil]
  - who: "moon-caller"
    creature: commoner
    text: "**{person}** always knows where the moon is, even through rock, and so which way is north."
    prices: {day: 1}
    subjects: [moon]
  - who: "bridegroom"
    creature: commoner
    text: "**{person}** must show 50 gp by harvest to marry, and will take any risk for a bonus."
    prices: {day: 1}
    wants: "fifty gold pieces before a rival has them"
    subjects: [marriage]
  - who: "gaoler's daughter"
    creature: commoner
    text: "**{person}** carried the light on her father's rounds, and knows by the sound whether a door is locked, barred or held."
    prices: {day: 1}
    wants: "to free one prisoner whom she used to feed"
    subjects: [lock]
  - who: "changeling"
    creature: commoner
    text: "**{person}** casts no shadow, and has been driven from home for it. Things that hunt by night overlook him."
    prices: {day: 1}
    wants: "to get his shadow back from whoever is wearing it"
    subjects: [shadow]
