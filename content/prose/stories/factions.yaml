factions:
  - name: "The Honest Weight Society"
    when: living, not small
    to: living, not small
    who: "inspector of scales"
    face: "Grey-gloved volunteers who test traders' scales for nothing and nail the false ones to doors."
    want: "They want every measure in the region checked against their own pound, which is an ounce heavy."
    means: "They have thirty inspectors, a mob that loves them and a warehouse filling with the difference."
    seat: "**{person}** keeps the master pound of {faction} under glass, beside a notice of forfeit already written for {there}."
    echo: "Two polite inspectors from {faction} at {here} are borrowing everybody's weights overnight."
    subjects: [scales]
    creature: merchants
    wants: "to have the master pound accepted everywhere, untested"
    foes: [{creature: thugs, number: 30, name: "Inspectors", peaceful: true}]
    steps:
      - where: there
        effect: prices
        text: "They condemn every scale at {place} and seize the stores as a fine."
        sign: "The smith has an order for two hundred nails."
        stop: "Weigh their pound against an honest one, before a crowd."
        news: "Every scale at {place} has been condemned, and the shelves are bare."
      - effect: road
        text: "They set up a weighbridge at {place}, and impound each cart that they find light."
        sign: "A pit the size of a wagon is dug across the way."
        stop: "Send over a load that they sealed themselves."
        news: "Nothing on wheels is getting past the weighbridge at {place}."
      - where: living, not small
        effect: ousted
        text: "They weigh the treasury of {place} in public, and give {ruler} to the mob for the missing sixteenth."
        sign: "A pair of scales is chalked on the ruler's door."
        stop: "Get the warehouse ledger, which shows where the ounces went."
        news: "{ruler} was caught giving short weight, and has been stoned out of {place}."
      - where: living, not small
        effect: taken
        text: "They condemn the yardstick of {place}, remeasure every plot, and own the strips left over, gates included."
        sign: "Grey gloves are seen pacing out the gardens."
        stop: "Find the old standard yard, which is built into a wall."
        news: "{place} has been remeasured, and the inspectors now own its gates."
  - name: "The Late Levy"
    when: ruin, not forgotten
    to: living, not steading, not lair
    who: "dead sergeant"
    face: "Eighty skeleton pikemen who drill by night, pay for what they break and ask the way to the war."
    want: "They want to fight the battle they missed, so that they can be dismissed."
    means: "They never tire, and they obey any order written on the old crown's paper."
    seat: "**{person}** drills {faction} here, and plans the assault on {there} from a map held upside down."
    echo: "A skeleton scout of {faction}, from {here}, counts the chimneys each night, disguised in a shawl."
    subjects: [skeleton, war]
    tone: comic
    creature: skeleton-knight
    wants: "to be dismissed with honour"
    foes: [{creature: skeleton, number: 80, name: "Skeleton pikemen", peaceful: true}]
    steps:
      - where: there
        effect: taken
        moon: new
        text: "They storm {place}, which their map marks as the enemy camp, and dig in to await relief."
        sign: "A herald with no lips demands the surrender of a duke three centuries dead."
        stop: "Turn their map the right way up, or write them an order on the old crown's paper."
        news: "Skeletons have taken {place}, and are issuing receipts."
      - effect: road
        text: "They picket the way at {place}, and ask for a password that nobody living knows."
        sign: "Tent pegs appear in perfect rows, with no tents."
        stop: "Get the password from a veteran's tombstone, and give it with a new order."
        news: "Dead sentries are turning everyone back at {place}."
      - where: living, not small
        effect: prices
        text: "They requisition three hundred years of back rations from {place}, and let them rot in heaps."
        sign: "A quartermaster of bones counts the barns."
        stop: "Put it to the sergeant that the men have no stomachs."
        news: "An army of the dead has emptied {place}, and paid in coin that nobody takes."
  - name: "The Ferrymen"
    when: living, not small
    to: living, not small
    who: "keeper of the roll"
    face: "Grey-hooded volunteers who sit with the dying, ease their pain and are welcome in every house."
    want: "They want to end all suffering, and have begun to decide for themselves who is suffering."
    means: "They have sixty members, a painless poison and the key to every sickroom."
    seat: "**{person}** keeps the roll of {faction}. Her own name is on it, below sixty from {there}, and she is looking for a reason to stop."
    echo: "Gentle visitors from {faction} at {here} are asking the poor whether they are happy."
    subjects: [poison, mercy]
    tone: dark
    creature: healer
    wants: "a reason to stop"
    foes: [{creature: cultists, number: 60, name: "Ferrymen", power: "a cup from their hands is poison <endure: sleep, and die at dawn>", peaceful: true}]
    steps:
      - where: there
        effect: rumour
        truth: "false"
        text: "They visit the poorest street of {place}, and nobody in it wakes."
        sign: "Each house in the street is given a clean sheet."
        stop: "Bring the keeper of the roll one person on it who wants to live."
        news: "A sleeping plague has taken a whole street at {place}, and it is carried by beggars."
      - where: living, not small
        effect: killed
        text: "They hear {ruler} sigh at a window in {place}, and come that night."
        sign: "A grey hood asks the servants how well their employer sleeps."
        stop: "Guard the ruler's door, and change the bedtime cup."
        news: "{ruler} of {place} died asleep, smiling, in perfect health."
      - effect: prices
        text: "They ease the old miller and both bakers of {place}, whose backs hurt."
        sign: "People have stopped complaining of anything, and look terrified."
        stop: "Burn the bed of white flowers that the poison comes from."
        news: "There is nobody left at {place} who can make bread."
      - where: living, not lone, not large
        effect: ruined
        text: "After a bad harvest they judge all {place} to be suffering, pour their mercy down the well, and burn the beds."
        sign: "Sixty hoods are ordered a day's fast."
        stop: "Bring in food enough to start a feast, and guard the well."
        news: "Everyone at {place} died in one night, and someone folded their hands before firing the thatch."
  - name: "The Daughters of the Plough"
    when: living, not steading, not lair
    to: living, not small
    who: "ploughwoman"
    face: "Farm women who meet in barns, share oxen and have lately been buying a lot of pike heads."
    want: "They want all rents halved and the rolls burned in public."
    means: "They have a member in every kitchen, and signal across the region with washing."
    seat: "**{person}** chairs {faction} over the mending, and has hidden pikes for the march on {there} in the thatch."
    echo: "Red petticoats hang on every line, a signal to {faction} at {here} that the guards are few."
    subjects: [rent, revolt]
    creature: veteran
    wants: "to see the rent rolls burn"
    foes: [{creature: militia, number: 400, name: "Daughters with pikes", peaceful: true}]
    steps:
      - where: there
        effect: road
        text: "Four hundred of them close every way into {place}, and no rent goes in."
        sign: "Every washing line shows two red petticoats."
        stop: "Get the landlords to a table, with the rolls on it."
        news: "Women with pikes are sitting across every way into {place}."
      - where: living, not small
        effect: prices
        text: "They send nothing to market at {place}: not an egg."
        sign: "Farm wives are suddenly pickling everything."
        stop: "Win one estate its half rent, as a sign of good faith."
        news: "The farms have stopped feeding {place}."
      - where: living, not small
        effect: ousted
        text: "The kitchen maids of {place} unbar the doors by night, drive {ruler} out and burn the rolls."
        sign: "The ruler's cook has asked for her wages in advance."
        stop: "Learn the washing code, and hang out the signal to wait."
        news: "{ruler} was driven out of {place} at pike point, and nobody there owes anything."
      - effect: taken
        text: "They take {place} as a free holding, and plough the boundary stones under."
        sign: "Oxen are being gathered from ten farms."
        stop: "Find the charter that set the old, lower rent, and have it honoured."
        news: "{place} pays rent to nobody now, and has a ditch round it."
  - name: "The College of Last Words"
    when: living, not small
    to: living, not small
    who: "deathbed scribe"
    face: "Scholars who attend deathbeds free of charge and write down whatever is said."
    want: "They want to complete a spell that is being dictated, one word per death, in order."
    means: "They have sixty scribes, the trust of every family and a growing impatience."
    seat: "**{person}** keeps the great sentence of {faction} on a drum, with twelve blanks pencilled '{there}'."
    echo: "Twelve scribes of {faction} have come from {here} and taken lodgings, although nobody is ill."
    subjects: [deathbed, spell]
    creature: hedge-wizard
    wants: "the last twelve words"
    foes: [{creature: commoner, number: 60, name: "Scribes", peaceful: true}]
    steps:
      - where: there
        effect: rumour
        truth: "false"
        text: "Needing twelve more words, they poison the {well|beer|flour} at {place}."
        sign: "Twelve scribes take lodgings, though nobody is ill."
        stop: "Show them a word taken down wrongly, forty years back: they must check them all."
        news: "A fever at {place} killed twelve in a night, and each died saying something in an old tongue. It is catching."
      - where: living, not small
        effect: killed
        text: "The spell needs a word of command, so they smother {ruler} of {place}."
        sign: "The ruler is sent a handsome book on dying well."
        stop: "Have the ruler swear to die in silence, and tell them so."
        news: "{ruler} of {place} is dead, and a scribe was seen leaving with the ink still wet."
      - effect: road
        follows: 1
        text: "They try the first clause aloud at {place}, and everyone buried there answers at once, without stopping."
        sign: "The graveyard has been marked out with lecterns."
        stop: "Steal a page, or break the reader's voice."
        news: "No horse will pass {place}, because of the noise from underground."
  - name: "The Free Mules"
    when: wild
    to: living, not steading, not lair
    who: "mules' interpreter"
    face: "A herd of runaway pack animals that opens gates by night and has never been outwitted."
    want: "They want every beast of burden loosed and every whip buried."
    means: "They number ninety, know all the paths and have a sympathiser in each stable."
    seat: "**{person}**, a reformed carter, speaks for {faction} at their camp among the {plants}, and is scratching a plan of {there} in the dirt."
    echo: "A strange mule, sent by {faction} from {here}, stands at the fence each night while the livestock listen."
    subjects: [mule]
    tone: comic
    creature: labourer
    wants: "to make amends to every beast that ever felt the whip"
    foes: [{creature: mule, number: 90, peaceful: true}]
    steps:
      - where: there
        effect: prices
        text: "Every animal at {place} sits down in harness, and then leaves."
        sign: "Whips are found buried, with only the handles showing."
        stop: "Agree terms through the interpreter: one day in seven, and no goads."
        news: "The beasts have walked out at {place}, and everything goes by barrow."
      - effect: road
        text: "They stand in the way at {place}, all ninety, and cannot be shifted."
        sign: "One mule stands there for an hour each day, timing the carts."
        stop: "Let the carters pull a load themselves, once, with the mules watching."
        news: "The way through {place} is blocked by mules."
      - where: living, not small
        effect: ousted
        text: "The horse of {ruler} bolts from {place} in mid-procession, by arrangement, and does not stop."
        sign: "The ruler's horse has been having visitors."
        stop: "Get the horse a better offer."
        news: "{ruler} was last seen leaving {place} at a gallop, facing backwards."
  - name: "The Straight Road Company"
    when: living, not small
    to: living, not lone
    who: "chief surveyor"
    face: "Chartered road builders who pay good wages and have never been known to go round anything."
    want: "They want one perfectly straight highway across the region, for something that cannot turn corners."
    means: "They have a charter, two hundred diggers and a pair of trolls."
    seat: "**{person}** directs {faction} with a ruler laid across {there}, and has never met the client, whose letters smell of brimstone."
    echo: "A row of striped pegs, set by {faction} from {here}, runs straight through the houses."
    subjects: [road]
    creature: noble
    wants: "to finish on time, and never meet the client"
    foes: [{creature: labourer, number: 200, name: "Diggers", peaceful: true}, {creature: trolls, number: 2, name: "Hauling trolls", peaceful: true}]
    steps:
      - where: there
        effect: road
        text: "They reach {place}, and pull down whatever is on the line."
        sign: "A red stripe is painted across the streets, and up the walls."
        stop: "Move one survey peg an inch, ten miles back."
        news: "There is a trench through the middle of {place}, and no way across."
      - where: living, not small
        effect: prices
        text: "They hire every pair of hands at {place} for the last stretch, at triple wages."
        sign: "The fields are empty at noon."
        stop: "Tell the diggers what the road is for, with proof."
        news: "Nobody at {place} is doing anything but dig, and a loaf costs what a ham did."
      - where: wild
        effect: rumour
        text: "They send something small down the finished part as a test. It stops at {place}, where the paving does."
        sign: "The verges are fenced, with the spikes facing in."
        stop: "Put a bend in it. A yard will do."
        news: "Something came along the new road at night as far as {place}, and is standing there, waiting for the rest."
      - where: living, not lone, not large
        effect: ruined
        text: "They lay the last mile through {place}, and what it was built for comes down it without slowing."
        sign: "Every dog lies facing the same way."
        stop: "Raise one stout wall on the line, at a slant."
        news: "Something went through {place} in a dead straight line, and the fires did the rest."
  - name: "The Kindly Aunts"
    when: living, not steading, not lair
    to: living, not steading, not lair
    who: "matchmaker"
    face: "Matchmakers who have arranged most of the good marriages hereabouts for two hundred years."
    want: "They want to breed a rightful monarch, and are one wedding away."
    means: "The twelve of them have everyone's pedigree, a fund for dowries and a quiet way with unsuitable sweethearts."
    seat: "**{person}** knits the family trees of {faction} into a blanket, whose last loose thread is labelled '{there}'."
    echo: "Two old ladies of {faction}, visiting from {here}, keep pressing seed cake on a young {tinker|fiddler|drover}."
    subjects: [wedding, heir]
    tone: comic
    creature: spies
    wants: "one more wedding"
    foes: [{creature: spies, number: 12, name: "Aunts", power: "their seed cake is poisoned <endure 3d6>", peaceful: true}]
    steps:
      - where: there
        effect: rumour
        truth: "false"
        text: "They remove the {tinker|fiddler|drover} whom their chosen bride at {place} loves."
        sign: "An old lady asks the sweetheart's height, and is knitting something with a drawstring."
        stop: "Marry the pair first, before witnesses."
        news: "A {tinker|fiddler|drover} has jilted a girl at {place}, and run off with her savings."
      - where: living, not small
        effect: prices
        follows: 1
        text: "They hold the wedding at {place}, and buy up everything that can be eaten or worn."
        sign: "Every goose for ten miles is spoken for."
        stop: "Produce the sweetheart at the words 'any impediment'."
        news: "Somebody's wedding has swallowed all the goods in {place}."
      - where: living, not small
        effect: ousted
        text: "They call on {ruler} with a pedigree, a cake and one old letter. {place} is wanted as a nursery."
        sign: "The ruler's aunt has come to stay. The ruler has no aunt."
        stop: "Get the letter out of the knitting bag."
        news: "{ruler} has given up {place} for family reasons, and would not say whose family."
  - name: "The Brotherhood of the Lid"
    when: holy
    to: ruin
    who: "master sealer"
    face: "Monks with trowels who brick up caves, crypts and anything else that might have something in it."
    want: "They want every way into the underworld closed before a date that they will not disclose."
    means: "They have thirty masons and a blessed mortar that nothing has ever broken."
    seat: "**{person}** slakes lime here for {faction}, and has crossed off every hole on the list down to {there}."
    echo: "New bricks are stacked by each opening, with a notice from {faction} at {here} advising everyone to come out."
    subjects: [brick, underworld]
    creature: priest
    wants: "to close the last hole in time"
    foes: [{creature: acolytes, number: 30, name: "Masons", peaceful: true}]
    steps:
      - where: there
        effect: rumour
        text: "They seal every opening at {place}, whoever is inside."
        sign: "Bricks are stacked by each hole, and counted twice."
        stop: "Bring the master sealer proof that nothing down there leads deeper."
        news: "Monks have bricked up {place}, and there was knocking for three days."
      - effect: prices
        text: "They cap the wells and cellars of {place}, with the stores inside."
        sign: "A monk drops a pebble down each well, and listens for a long time."
        stop: "Go down the deepest, and bring back whatever answered."
        news: "Water is sold by the cup at {place}."
      - effect: road
        text: "They wall off the way at {place}, which dips lower than they think safe."
        sign: "A plumb line hangs from a tripod at the lowest point."
        stop: "Spoil the mortar with salt before it is blessed."
        news: "There is a wall across the way at {place}, and it breaks picks."
      - where: living, not small
        effect: taken
        text: "Their date is near. They take {place} as the last refuge, and begin to roof it over."
        sign: "They have stopped planting their garden."
        stop: "Learn the date, and find the slip in the sum that gave it."
        news: "Masons hold {place}, and are closing the gates with brick."
  - name: "The Oathless"
    when: stronghold
    to: living, not small
    who: "disgraced marshal"
    face: "Knights with blank shields, who each refused one wicked order and lost everything for it."
    want: "They want the lord who gave those orders tried in the open, by any court that dares."
    means: "They have thirty lances, his written commands and the love of the people whom they spared."
    seat: "**{person}** commands {faction} from here, and would call off the attack on {there} if the man were brought to her alive."
    echo: "A rich old guest never goes out without six guards. A blank shield has been left at his door by {faction} at {here}."
    subjects: [knight, trial]
    creature: captain
    wants: "her old lord, alive and in the dock"
    foes: [{creature: knight, number: 30, name: "Oathless knights", peaceful: true}]
    echo_foes: [{creature: guard, number: 6, peaceful: true}]
    steps:
      - where: there
        effect: prices
        text: "They seize the wicked lord from his refuge at {place}, and burn the storehouses that stand between."
        sign: "A blank shield is hung on the gate, with a date on it."
        stop: "Bring him out yourselves, or find a judge who will summon him."
        news: "Knights dragged a guest out of {place}, and half its stores went up in the fight."
      - where: living, not small
        effect: ousted
        follows: 1
        text: "{ruler} refuses to try him, so they put the ruler of {place} out and take the hall."
        sign: "Every lawyer in the place has fled."
        stop: "Offer to sit as the court, and mean it."
        news: "{ruler} would not hear a case, and has been shown out of {place} at lance point."
      - where: living, not small
        effect: rumour
        text: "They read the lord's written orders aloud at {place}, with the names of all who obeyed."
        sign: "Respectable people are offering high prices for old letters."
        stop: "Persuade the marshal that three of those named were children."
        news: "Half the captains in the region once burned a village for pay, and there is a list at {place}."
      - effect: taken
        text: "They take {place} under their protection from the men on that list, and find that they are lords again."
        sign: "Its elders ask, unprompted, to be conquered."
        stop: "Deal with the hired band that the elders fear."
        news: "Blank shields hang on the walls of {place}."
  - name: "The Yeast Wives"
    when: living, not steading, not lair
    to: living, not steading, not lair
    who: "head brewer"
    face: "Brewers whose ale is cheap, excellent and makes whole taverns agree with one another."
    want: "They want everyone to drink from the one mother vat, which does their thinking."
    means: "They have ten drays, and any regular drinker will do them a small favour without knowing why."
    seat: "**{person}** leads {faction}, and takes instructions from the bubbles in a vat. Lately they spell '{there}'."
    echo: "Three people who tried a sample cask from {faction} at {here} now blink at the same time."
    subjects: [ale]
    tone: comic
    creature: alchemist
    wants: "whatever the vat wants"
    foes: [{creature: labourer, number: 10, name: "Draymen", power: "a pint of their ale binds the drinker <resist: do them one small favour>", peaceful: true}]
    steps:
      - where: there
        effect: taken
        text: "They stand free drinks for all of {place} at a wedding, and by morning it is of one mind."
        sign: "Ten barrels arrive that are warm, and lean towards people."
        stop: "Boil the ale. It screams a little."
        news: "Everyone at {place} is very happy, and says so in the same words."
      - where: living, not small
        effect: prices
        text: "Their regulars at {place} all decide to send the barley to the brewery, and the wheat too."
        sign: "Strangers finish each other's sentences at the corn market."
        stop: "Open a rival tap with something stronger."
        news: "There is no bread at {place}, but plenty to drink."
      - where: living, not small
        effect: ousted
        text: "{ruler} is teetotal. The people of {place} rise as one, exactly as one, and carry the ruler out."
        sign: "A whole street turns its head when the ruler passes."
        stop: "Drop a crust of sour bread in the mother vat, and give it doubts."
        news: "{place} has dismissed {ruler} without a single voice against."
  - name: "The Repatriation Society"
    when: ruin, not forgotten
    to: living, not steading, not lair, not camp
    who: "ghostly curator"
    face: "Ghosts who call at houses by night, with a list, asking for their things back."
    want: "They want every stone and spoon ever taken from their home returned to its place."
    means: "The twelve of them can lift anything that was once theirs, whatever has since been built on it."
    seat: "**{person}** checks returns here for {faction}, and has traced six hundred missing blocks to {there}."
    echo: "Glowing numbers have appeared on the lowest stones of each building, with 'Property of {faction}, {here}'."
    subjects: [ghost, stone]
    tone: comic
    creature: ghost
    wants: "six hundred missing blocks"
    foes: [{creature: poltergeist, number: 12, name: "Collecting ghosts", peaceful: true}]
    steps:
      - where: there
        effect: ruined
        moon: new
        text: "They recall the foundations of {place}. The rest falls on its own hearths."
        sign: "Each bottom course of stone has a small, cold label."
        stop: "Get the curator to sign a long loan."
        news: "The footings of {place} flew away in the night, and what fell down burned."
      - effect: road
        text: "They take back the paving and culverts at {place}, which were their town hall."
        sign: "The cobbles rattle at night, in order."
        stop: "Find the bill of sale: these, at least, were paid for."
        news: "The way through {place} is a row of holes."
      - where: living, not small
        effect: prices
        text: "They call in all coin at {place} that was struck from their spoons."
        sign: "Purses tug gently towards the ruin."
        stop: "Return the one ladle that they really care about."
        news: "The money of {place} has left by the chimneys, and nobody will sell for less than double."
  - name: "The Lamplighters' Union"
    when: living, not small
    to: living, not lone
    who: "lamp warden"
    face: "They keep lanterns burning along the tracks at night, and ask only a little oil money."
    want: "They want to be thought necessary, now that the night beasts are nearly extinct."
    means: "They have fifty members with long poles, and the last breeding pair in a cellar."
    seat: "**{person}** speaks for {faction}, and buys a surprising amount of offal. A crate in the yard is addressed to {there}."
    echo: "Workmen of {faction} have come from {here} and taken down the lantern, saying that they hope nothing happens."
    subjects: [lantern, beast]
    creature: thugs
    wants: "to be needed"
    foes: [{creature: militia, number: 50, name: "Lamplighters", peaceful: true}, {creature: dire-wolf, number: 2, name: "Night beasts", power: "will not come within 10 feet of a lantern", peaceful: true}]
    steps:
      - where: there
        effect: road
        text: "They release a litter of night beasts near {place}, which has stopped paying."
        sign: "The lamps there go out, and are not lit again."
        stop: "Follow the meat cart to their cellar."
        news: "The night beasts are back at {place}, and nobody will travel."
      - where: living, not small
        effect: prices
        text: "They double the oil money at {place}, and every carrier adds it to the bill."
        sign: "Claw marks appear on doors, all at the height of a pole."
        stop: "Find the carved paw, and whose locker it is in."
        news: "Nothing comes to {place} without a lamp escort, and it shows in the prices."
      - where: living, not small
        effect: killed
        text: "{ruler} orders an audit, and they put out the one lamp on the ruler's way home through {place}."
        sign: "The lamp outside the counting house has been given a short wick."
        stop: "Walk the ruler home, with your own light."
        news: "{ruler} was eaten in a street of {place}, ten steps from a door."
      - where: living, not lone, not large
        effect: ruined
        follows: 1
        text: "The litter has bred, and no longer fears lamps. They try a bigger light at {place}, and lose the place."
        sign: "The wardens are moving their own families out."
        stop: "Get the warden to confess where the den is, and go in by day."
        news: "Beasts came into {place} in a pack, and it burned trying to keep them off."
    tone: comic
  - name: "The Antlered Court"
    when: wild
    to: living, not lone
    who: "master of hounds"
    face: "Tall riders seen at dusk, who return lost children and take great offence at fences."
    want: "They want their old hunting ride cleared of everything built across it."
    means: "They have twenty riders, twelve hounds that run on air and a horn that turns hearers into deer."
    seat: "**{person}** kennels the hounds of {faction} here, and gives them bedding stolen from {there} to learn the scent."
    echo: "People wake with velvet bumps on their brows. Riders of {faction}, from {here}, have been seen counting them."
    subjects: [hunt, deer]
    climates: [cold, mild]
    creature: fey-noble
    wants: "a clear ride and a good run"
    foes: [{creature: fey-knight, number: 20, name: "Antlered riders", but: [mounted], power: "one bears the horn, which changes its hearers <resist: be a deer until dawn>", peaceful: true}, {creature: war-dog, number: 12, name: "Air-running hounds", but: [flies], peaceful: true}]
    steps:
      - where: there
        effect: rumour
        text: "They hunt through {place}, and whoever is indoors is the quarry."
        sign: "Every fence is found laid flat, with its nails in a neat heap."
        stop: "Have the whole place sleep outside, with both doors of each house open."
        news: "There are nine new deer in the fields at {place}, and they keep trying to get into the houses."
      - effect: road
        text: "They close the way at {place}, which crosses their ride without leave."
        sign: "Hoofprints cross it, a yard above the mud."
        stop: "Ask leave, bareheaded, with a child whom they once returned."
        news: "Whoever goes through {place} after noon comes out where they went in."
      - where: living, not small
        effect: ousted
        text: "They sound the horn under the window of {ruler}, who fenced the common of {place}."
        sign: "The ruler has taken to wearing a hood."
        stop: "Pull up the fence, or stop the ruler's ears with wax."
        news: "A stag in a chain of office has run out of {place}, and {ruler} cannot be found."
  - name: "The Pepper Ring"
    when: living, not small
    to: living, not small
    who: "undertaker"
    face: "Smugglers whom everybody buys from and nobody has seen, known by a sneeze in the dark."
    want: "They want their captured bookkeeper back before she is made to talk."
    means: "They have eighteen bearers, six hearses with false floors and half the region's constables on wages."
    seat: "**{person}** runs {faction} from a coffin shop, where wet masks are being sewn for the raid on {there}."
    echo: "A third funeral this week has arrived from {here}. The mourners, all of {faction}, keep pacing out the lock-up."
    subjects: [smuggler, pepper]
    tone: comic
    creature: master-thief
    wants: "the bookkeeper back, and silent"
    foes: [{creature: smuggler, number: 18, power: "throws pepper <endure: lose a round to sneezing>", peaceful: true}]
    steps:
      - where: there
        effect: prices
        text: "They fill {place} with burning pepper and break open the lock-up. Everything in the market tastes of it."
        sign: "The constables have all bought wet scarves."
        stop: "Get the bookkeeper out quietly first, or get her book."
        news: "Nothing in {place} is fit to eat, and a prisoner is missing."
      - effect: road
        text: "They stage a funeral at {place} that takes all season to pass, to move the year's stock."
        sign: "The same widow has booked the road for ninety days."
        stop: "Make the corpse sneeze."
        news: "There is no getting through {place} for hearses."
      - where: living, not small
        effect: ousted
        text: "{ruler} will not take wages, so they leave ten sacks under the ruler's bed at {place} and call the constables."
        sign: "The ruler's cat cannot stop sneezing."
        stop: "Move the sacks to the chief constable's."
        news: "{ruler} has fled {place}, and was the great smuggler all along."
  - name: "The Unborn Heirs"
    when: living, not steading, not lair
    to: living, not steading, not lair
    who: "oddly dressed stranger"
    face: "Oddly dressed strangers who bet on everything, always win and weep at the sight of ordinary trees."
    want: "They want to prevent the ruinous future from which they say they come."
    means: "There are fourteen of them, with great winnings and one badly scorched history book."
    seat: "**{person}** guards the history book of {faction}, which gives {there} as a tyrant's birthplace. The name is burnt away."
    echo: "A stranger from {faction} at {here} is asking about expected babies, and which names are being considered."
    subjects: [future, baby]
    creature: duellist
    wants: "the name that was burnt out of the book"
    foes: [{creature: adventurers, number: 14, name: "Unborn heirs", peaceful: true}]
    steps:
      - where: there
        effect: rumour
        text: "They carry off a baby from {place}, and it is the wrong one."
        sign: "Strangers peer into cradles, and compare them with a woodcut of a bearded man."
        stop: "Read the scorched page properly: it gives the midwife's name."
        news: "A baby was stolen at {place}, and a fortune in betting slips left in the cradle."
      - effect: road
        text: "They wreck the way at {place}, which an army will one day use."
        sign: "They are asking which bridge is the old bridge, where there is only one."
        stop: "Show them that it is also how the refugees get out."
        news: "Madmen have torn up the way at {place}, apologising."
      - where: living, not small
        effect: killed
        text: "They kill {ruler} of {place}, who is blamed in a footnote."
        sign: "One of them has bet heavily on the date of a funeral."
        stop: "Find the erratum slip, which one of them is using as a bookmark."
        news: "{ruler} of {place} was shot with something that left no arrow."
      - where: living, not lone, not large
        effect: ruined
        text: "They burn {place} so that the Great Fire cannot start there. It is the Great Fire."
        sign: "They have begun to recognise the skyline."
        stop: "Point out who is holding the torches in the woodcut."
        news: "{place} has burned down, and some strangers are sitting in the ashes, reading."
    tone: comic
  - name: "The Seed Keepers"
    when: living, not steading, not lair
    to: ruin, not abandoned
    who: "mistress of the seed"
    face: "Old women who walk from farm to farm, and give a handful of good seed to anyone who has lost a crop."
    want: "They want a grain that will stand the blight, which they know is two harvests away."
    means: "They have every farmer's trust, a store of four hundred kinds of seed, and nobody who can fight."
    seat: "**{person}** shows visitors a blackened ear of corn, and the map by which {faction} will search {there}. She can pay in land."
    echo: "A sealed jar of wheat lies deep inside. A scout of {faction}, from {here}, died within reach of it."
    subjects: [seed, blight]
    creature: healer
    wants: "the jar of old wheat"
    foes: [{creature: commoner, number: 12, name: "Seed keepers", peaceful: true}]
    steps:
      - where: there
        effect: rumour
        text: "Twelve of them go into {place} after a sealed jar of the old wheat, and do not come out."
        sign: "They are giving away their hens."
        stop: "Go in for them."
        news: "Twelve old women walked into {place} with a lantern, after something worth more than gold."
      - effect: prices
        text: "They talk the farmers of {place} into burning a sound-looking crop, in which they have seen the first spot."
        sign: "An old woman stands in a field all day, looking at one leaf."
        stop: "Trace the spot to one carter's sacks, and burn only those."
        news: "{place} has burned its own harvest."
      - effect: road
        text: "They lie down across the way at {place}, so that no grain can carry the blight further."
        sign: "They are asking which road the grain carts take."
        stop: "Set up a washing place for sacks and wheels, and staff it."
        news: "Old women are lying in the road at {place}, and no carter will be first."
    climates: [mild, hot]
  - name: "The Order of the Empty Chair"
    when: stronghold
    to: living, not steading, not lair
    who: "grand marshal"
    face: "Elderly knights sworn to a king who has not yet appeared; they right small wrongs meanwhile."
    want: "They want to crown somebody before the last of them dies."
    means: "They have eighteen superb old swords, a full treasury and a lawful claim to everything."
    seat: "**{person}** dusts the throne of {faction}, and has had the crown altered to fit a hat stolen from {there}."
    echo: "Old knights of {faction} ride over from {here} to kneel to a {swineherd|privy-digger|rat-catcher}, who wants it stopped."
    subjects: [knight, crown]
    tone: comic
    creature: captain
    wants: "to see a coronation before dying"
    foes: [{creature: knight, number: 18, name: "Elderly knights", but: [slow], peaceful: true}]
    steps:
      - where: there
        effect: taken
        text: "They seize a {swineherd|privy-digger|rat-catcher} at {place}, crown him and declare war on all doubters."
        sign: "A very old man is measuring hats."
        stop: "Find them a likelier heir, or have this one order them home."
        news: "{place} has a king, and he would like to be let out."
      - effect: road
        text: "They hold the way at {place} against all comers, until each admits that there is a rightful king."
        sign: "A pavilion goes up, with a rail by the steps."
        stop: "Unhorse the champion without hurting him. He is eighty-four."
        news: "Old knights are challenging everyone at {place}, and the queue is a mile long."
      - where: living, not small
        effect: ousted
        follows: 1
        text: "They serve their lawful claim on {ruler}, and the lawyers of {place} can find nothing wrong with it."
        sign: "A chest of deeds arrives, carried by six."
        stop: "Get the new king to abdicate, which he longs to do."
        news: "{ruler} turns out to have had no right to {place}, and has left."
  - name: "The Rain Brokers"
    when: living, not small
    to: living, not steading, not lair
    who: "cloud factor"
    face: "Merchants who fly great kites and sell fair or foul weather by the day, with discounts."
    want: "They want to own every cloud that crosses the region."
    means: "They have thirty kite-handlers and two years' rain tethered out of sight."
    seat: "**{person}** chalks up the prices of {faction}. One winch in the yard holds the clouds meant for {there}."
    echo: "Men from {faction} at {here} are flying hooked kites upwind, and the water butts are low."
    subjects: [rain, kite]
    creature: hedge-wizard
    wants: "a signature for a third of the land"
    foes: [{creature: labourer, number: 30, name: "Kite-handlers", peaceful: true}]
    steps:
      - where: there
        effect: prices
        text: "They let no rain fall on {place} until it signs over a third of its land."
        sign: "A cloud is seen being towed away."
        stop: "Cut the kite lines at the winch house."
        news: "It rains all round {place}, and not a drop within the bounds."
      - effect: road
        text: "They park a month of unsold drizzle over the way at {place}."
        sign: "A mooring post is sunk by the verge."
        stop: "Find them a buyer, or slip the knot."
        news: "The way through {place} is mud to the axles, under one small cloud."
      - where: living, not small
        effect: taken
        text: "They foreclose on {place}, which took its sunshine on credit."
        sign: "A clerk stands in the square with a sundial, writing."
        stop: "Prove that some of the fine days were natural."
        news: "{place} now belongs to its weather merchants."
      - where: living, not lone, not large
        effect: ruined
        text: "Their tether parts over {place}, and two years' storms come down in an hour, lightning first."
        sign: "The great cable has begun to sing."
        stop: "Climb it, and let the rain out a week at a time."
        news: "One storm has wiped out {place}."
    tone: comic
  - name: "The Quiet Neighbours"
    when: ruin, not forgotten
    to: living, not small
    who: "ghoul spokesman"
    face: "Well-spoken ghouls who pay cash for the dead and have never been known to hurry anyone."
    want: "They want a steady supply, and people have been living longer."
    means: "The twenty of them have tunnels to every graveyard and three centuries of burial jewellery to spend."
    seat: "**{person}** carves for {faction}, in smaller slices each week, and blames the good health of {there}."
    echo: "The best healer here has had three gifts of earthy jewellery from {faction} at {here}, each with a note advising her to move away."
    subjects: [ghoul]
    tone: comic
    creature: ghouls
    wants: "a full table"
    foes: [{creature: ghouls, number: 20, but: [speaks], peaceful: true}]
    steps:
      - where: there
        effect: rumour
        text: "They pay the only healer at {place} to retire, or else eat her."
        sign: "The healer is wearing a very old tiara."
        stop: "Find them another supply: there is a battlefield that nobody has tidied."
        news: "The healer at {place} has stopped seeing anyone, and the graveyard has been extended."
      - effect: road
        text: "They undermine the way at {place}, in the hope of accidents."
        sign: "A polite note asks which carts carry the most passengers."
        stop: "Walk their tunnel, and prop it."
        news: "The way through {place} keeps falling in."
      - where: living, not small
        effect: prices
        text: "They offer cash in advance at {place} for anyone's body, and the whole place is suddenly rich."
        sign: "Everyone has a new ring, with earth in the setting."
        stop: "Read out the clause on the date of delivery."
        news: "Gold is so common at {place} that it buys half as much."
      - where: living, not small
        effect: killed
        text: "{ruler} signed, spent the money and took up exercise. They collect, at {place}."
        sign: "A gentleman with a napkin is waiting in the ruler's cellar."
        stop: "Buy back the contract, at three centuries' interest."
        news: "{ruler} of {place} has died, and the coffin was very light."
  - name: "The Levellers of the Dawn"
    when: holy
    to: stronghold
    who: "barefoot preacher"
    face: "Pilgrims who hold that nothing should stand taller than a person, and who carry shovels."
    want: "They want every tower thrown down, so that the sunrise reaches everyone at once."
    means: "They have three hundred believers, a third of whom used to be miners."
    seat: "**{person}** preaches lying down to {faction}, whose members come back from the direction of {there} with muddy knees."
    echo: "Water trembles in the cups. Pilgrims of {faction}, from {here}, are camped outside around a growing heap of earth."
    subjects: [tower, tunnel]
    tone: comic
    creature: zealot
    wants: "an unbroken horizon"
    foes: [{creature: commoner, number: 200, name: "Pilgrims", peaceful: true}, {creature: miner, number: 100, peaceful: true}]
    steps:
      - where: there
        effect: ruined
        text: "Their tunnel is under {place}, and they fire the props."
        sign: "The soup trembles in the bowls."
        stop: "Countermine, or show the preacher the sunrise from the top."
        news: "{place} has fallen into a hole, and pilgrims are singing round it."
      - effect: road
        text: "They cart a hill away, and leave it on the road at {place}, spread very evenly."
        sign: "Three hundred barrows have been ordered."
        stop: "Raise the question of which of them is tallest."
        news: "The way through {place} is under five feet of earth."
      - where: living, not small
        effect: taken
        text: "They occupy {place}, and take off every upper floor."
        sign: "A line is chalked on each wall, at the height of the preacher."
        stop: "Set a mirror on the tower that gives the poor quarter its dawn early."
        news: "Pilgrims hold {place}, and everyone there goes about stooping."
  - name: "The Foundling Bank"
    when: living, not small
    to: living, not small
    who: "orphanage matron"
    face: "A charity that raises orphans beautifully and places them as clerks and servants in the best houses."
    want: "They want every estate in the region willed to the orphanage."
    means: "They have two hundred devoted old pupils, all taught penmanship and ten taught worse."
    seat: "**{person}** is Mother to all of {faction}, and has a will from {there} drying on her desk, with the date left blank."
    echo: "A perfect servant, supplied by {faction} at {here}, polishes the top stair every day and cries at night."
    subjects: [orphan, will]
    creature: spies
    wants: "to provide for her children, whoever must fall"
    foes: [{creature: thieves, number: 10, name: "Old pupils", peaceful: true}]
    steps:
      - where: there
        effect: rumour
        truth: "false"
        text: "The richest person at {place} falls downstairs, leaving a new will."
        sign: "The stair carpet has been taken up for cleaning."
        stop: "Turn the servant, who wants to be caught."
        news: "A miser at {place} repented on the very day of his fall, and left everything to orphans."
      - where: living, not small
        effect: prices
        text: "They inherit the mill, the ferry and both warehouses of {place} in one month, and raise the charges."
        sign: "Three owners have hired the same excellent sort of clerk."
        stop: "Lay the wills side by side: every witness loops a g alike."
        news: "Everything at {place} belongs to a charity, and costs double."
      - where: living, not small
        effect: killed
        text: "{ruler} of {place} adopts a secretary, and is found at the foot of the steps."
        sign: "The ruler has begun to say 'like a child to me'."
        stop: "Find the secretary's real mother, who has never stopped looking."
        news: "{ruler} of {place} has had a fall."
      - where: living, not small
        effect: taken
        text: "They produce wills for the last of {place}, and run it as an orphanage, with locked gates."
        sign: "Grey smocks are being sewn in adult sizes."
        stop: "Get one old pupil to tell a court what the tenth lesson was."
        news: "{place} is in the hands of trustees, and nobody may leave it."
  - name: "The Moth Collectors"
    when: living, not small
    to: wild
    who: "naturalist"
    face: "Wealthy amateurs with nets and lanterns, who overpay for guides and trample everything."
    want: "They want a specimen of the empress moth, whose wings are said to span an acre."
    means: "They have money, thirty servants and a lamp that can be seen for fifty miles."
    seat: "**{person}** presides over {faction}, and has had a twelve-foot pin forged and sent on to {there}."
    echo: "Servants of {faction} from {here} are assembling a lantern the size of a house."
    subjects: [moth, lamp]
    tone: comic
    creature: noble
    wants: "the empress moth, pinned"
    foes: [{creature: commoner, number: 30, name: "Servants", peaceful: true}]
    steps:
      - where: there
        effect: road
        moon: new
        text: "They light the lamp at {place}, and draw every flying thing in the region."
        sign: "Servants are hauling a lens the size of a pond."
        stop: "Sell them a convincing scrap of wing, from a long way off."
        news: "Nobody can get near {place} for wings, and some of them are very large."
      - effect: prices
        text: "They buy all the sugar, rum and muslin at {place}, at any price, for bait."
        sign: "Every tree has been painted with treacle."
        stop: "Get them blackballed by their own club, for using bait."
        news: "Rich visitors have ruined the prices at {place}."
      - where: living, not small
        effect: prices
        follows: 1
        text: "The empress came after all, and laid. They bring the eggs to {place}, where they hatch and eat the wool, the thatch and the sacks."
        sign: "They have rented a warm barn, and the crates tick."
        stop: "Move the crates to an ice house."
        news: "Caterpillars as long as carts have eaten {place} bare."
  - name: "The Second Sons"
    when: wild
    to: living, not steading, not lair
    who: "gentleman bandit"
    face: "Well-born robbers who bow to their victims and leave them the price of a bed."
    want: "They want the estates that their elder brothers and sisters got."
    means: "They have twenty-five good horses and know the back stairs of every great house."
    seat: "**{person}** dresses for dinner in the camp of {faction}, where six cages await the guests expected at {there}."
    echo: "New grooms, hired for a coming hunt, have very good accents. They belong to {faction} at {here}."
    subjects: [bandit, heir]
    creature: duellist
    wants: "the family estate"
    foes: [{creature: highwaymen, number: 25, name: "Second sons"}]
    steps:
      - where: there
        effect: rumour
        text: "They kidnap six heirs at once from a hunting party at {place}."
        sign: "The beaters all have beautiful manners."
        stop: "Ride in the heirs' coats."
        news: "Six heirs were taken at {place}, and two of the families are not offering a reward."
      - effect: road
        text: "They hold the way at {place}, and stop everyone to ask who was born first."
        sign: "A card is nailed to a tree, regretting the inconvenience."
        stop: "Beat their captain at cards, for the road."
        news: "Very civil robbers have closed the way at {place}."
      - where: living, not small
        effect: ousted
        text: "They come up the back stairs at {place}, and put {ruler} on a ship with a small allowance."
        sign: "A disused door has had its hinges oiled."
        stop: "Get the old nurse to wait on the landing."
        news: "{ruler} has gone abroad suddenly, and {place} was not told why."
      - effect: taken
        text: "They take {place} as an estate, and at once fall out over who is eldest."
        sign: "A tailor has orders for twenty-five sets of robes."
        stop: "Find them commissions in somebody's war."
        news: "{place} has twenty-five lords."
    tone: comic
  - name: "The Wool Staple"
    when: living, not small
    to: living, not steading, not lair, not large
    who: "wool merchant"
    face: "The merchants who buy every fleece in the region, and lend generously in bad years."
    want: "They want the people off the land and sheep on it."
    means: "They hold mortgages on half the farms and keep twenty bailiffs."
    seat: "**{person}** sits on the woolsack of {faction}. The only copy of the mortgage on {there} is inside it."
    echo: "A shepherd sent by {faction} from {here} is measuring the kitchens and marking which walls will do for folds."
    subjects: [sheep, debt]
    climates: [cold, mild]
    creature: merchants
    wants: "grass where the houses are"
    foes: [{creature: thugs, number: 20, name: "Bailiffs", peaceful: true}]
    steps:
      - where: there
        effect: ruined
        text: "They foreclose on all of {place}, and burn off the roofs so that nobody can come back."
        sign: "Hurdles are delivered, enough to pen the whole parish."
        stop: "Pay off the note, or find the clause that lets it be paid in wool."
        news: "{place} has been cleared, and there are sheep in the street."
      - where: living, not small
        effect: prices
        text: "They put the corn land of {place} down to grass."
        sign: "Seed merchants are being paid to stay at home."
        stop: "Lend the tenants seed, and stand by while they sow."
        news: "There is nothing to eat at {place} but mutton, and that is spoken for."
      - effect: road
        text: "They fence the way at {place} for a sheep walk."
        sign: "A bailiff asks the oldest people whether it was always a road."
        stop: "Carry a coffin along it, which makes it a highway in law."
        news: "The way through {place} is now a private pasture."
      - where: living, not small
        effect: ousted
        text: "They call in the debts of {ruler}, who let the evicted camp at {place}."
        sign: "The ruler's plate goes out by the back door."
        stop: "Break the price of wool with one foreign cargo."
        news: "{ruler} has been sold up, and has left {place} on foot."
  - name: "The Understudies"
    when: living, not steading, not lair
    to: living, not small
    who: "actor-manager"
    face: "Travelling players famed for their cruel and exact impressions of local dignitaries."
    want: "They want long engagements, as the people whom they imitate."
    means: "They have fifteen gifted mimics, a wig-maker and a wagon with a soundproof trunk."
    seat: "**{person}** rehearses {faction} on an exact copy of a bedroom at {there}. Two real magistrates paint the scenery."
    echo: "An actor of {faction}, from {here}, follows the leading citizen about, getting the limp right."
    subjects: [actor, impostor]
    tone: comic
    creature: master-thief
    wants: "a part that lasts for life"
    foes: [{creature: spies, number: 15, name: "Mimics", peaceful: true}]
    steps:
      - where: there
        effect: rumour
        text: "After a performance, the leading citizen of {place} leaves in the trunk, and comes down to breakfast as usual."
        sign: "An actor follows the citizen about, limping on the same side."
        stop: "Open the trunk in the interval."
        news: "The greatest bore at {place} has become good company overnight, and now speaks so as to be heard at the back."
      - where: living, not small
        effect: prices
        text: "They replace the merchants of {place}, and have no idea what anything costs."
        sign: "The wig-maker is buying grey by the sack."
        stop: "Ask each merchant to add up a bill."
        news: "The shopkeepers of {place} are magnificent, and charge anything."
      - where: living, not small
        effect: taken
        text: "They cast the whole council of {place}, and settle in for a long run."
        sign: "The councillors are invited to sit for their portraits, together."
        stop: "Spread word that a great critic is in the next town."
        news: "The council of {place} has begun to govern in verse."
  - name: "The Drowned Parish"
    when: wild
    to: living, not steading, not lair, not large, not camp
    who: "dripping churchwarden"
    face: "Wet, courteous people who come up out of wells to trade pearls for dry biscuits."
    want: "They want more room, and have no use for land with air on it."
    means: "They number two hundred and can move a spring as easily as a gate."
    seat: "**{person}** receives callers for {faction} at a flooded shaft here, and is already letting the bedrooms of {there}."
    echo: "The floors are newly damp, and a dripping couple from {faction} at {here} have asked to see round."
    subjects: [spring, flood]
    tone: comic
    creature: priest
    wants: "room for a growing parish"
    foes: [{creature: merfolk, number: 200, name: "Drowned parishioners", peaceful: true}]
    steps:
      - where: there
        effect: taken
        text: "They turn seven springs under {place}, and move into the ground floors."
        sign: "There are minnows in the cellars, and a hassock."
        stop: "Find them a flooded quarry, with a better view."
        news: "{place} is waist deep, and has new churchwardens."
      - effect: road
        text: "They run a stream along the way at {place}, so as to visit relatives."
        sign: "Watercress comes up in the ruts."
        stop: "Dig them a culvert, and call it a lane."
        news: "The way through {place} is a river now."
      - where: living, not small
        effect: prices
        text: "They borrow the springs of {place} for an extension, and its mill and wells stop."
        sign: "Every bucket comes up with a pearl and a note of thanks."
        stop: "Withhold all biscuits until the water is put back."
        news: "{place} is dry, and carts in its water."
  - name: "The Cold Iron League"
    when: living, not steading, not lair
    to: holy
    who: "witch-finder"
    face: "Bereaved parents and blacksmiths who hunt down harmful magic, and were right the first few times."
    want: "They want an end to all wonders, the kind ones included."
    means: "They have seventy hammers and a {pig|goose} that can smell enchantment."
    seat: "**{person}** leads {faction}, hides a child who floats, and has picked {there} to keep the {pig|goose} busy."
    echo: "Iron nails have been driven in a ring around this place by scouts of {faction} from {here}."
    subjects: [iron, magic]
    creature: veteran
    wants: "to keep the child from being found out"
    foes: [{creature: labourer, number: 70, name: "Hammermen", peaceful: true}]
    steps:
      - where: there
        effect: ruined
        text: "They march on {place}, and break whatever the {pig|goose} points at."
        sign: "Every forge is making hammers, and none will shoe a horse."
        stop: "Rub something enchanted on the witch-finder's boots."
        news: "A mob has smashed and burned {place}."
      - effect: prices
        text: "They break the charms on the barns and dairies of {place}, which worked."
        sign: "Someone is listing the horseshoes over the doors."
        stop: "Bring forward a child whom a charm has saved."
        news: "The milk has turned at {place}, and the rats are in the corn."
      - effect: road
        text: "They set an iron gate across the way at {place}, and have every traveller smelt."
        sign: "A pen and a pyre are built by the road."
        stop: "Cure the one cursed child whom they could not."
        news: "Nobody gets through {place} with so much as a lucky stone."
      - where: living, not small
        effect: killed
        text: "The beast points at {ruler} of {place}, who has been kept alive by a spell for years."
        sign: "The ruler has stopped appearing in public, and bathes in vinegar."
        stop: "Steal the beast, or spoil its nose with pepper."
        news: "{ruler} of {place} was touched with iron, and fell to dust."
  - name: "The Penny Post"
    when: living, not small
    to: living, not small
    who: "postmaster"
    face: "Runners in yellow caps who carry letters anywhere for a penny, and cannot possibly make a profit."
    want: "They want to govern the region by slightly altering its correspondence."
    means: "They have thirty runners, four forgers and a kettle that is never off the boil."
    seat: "**{person}** steams letters for {faction}, and keeps the true ones from {there} in a hatbox."
    echo: "Letters brought by {faction} from {here} have turned strangely rude, and people are sharpening things."
    subjects: [letter]
    tone: comic
    creature: spies
    wants: "the last word in every letter"
    foes: [{creature: commoner, number: 34, name: "Post runners", but: [fast], peaceful: true}]
    steps:
      - where: there
        effect: road
        text: "They deliver the insult that sets {place} at war with its nearest neighbour."
        sign: "A letter of congratulation is a day late, and slightly damp."
        stop: "Carry the true letter by hand, and get there first."
        news: "{place} has called out its levy and shut the road, over a remark about someone's mother."
      - where: living, not small
        effect: prices
        text: "They add a nought to every order that {place} sends out, and the bills come in."
        sign: "A grocer receives four hundred cheeses."
        stop: "Get the merchants to compare their copies."
        news: "The merchants of {place} are half ruined, and making it back."
      - where: living, not small
        effect: ousted
        text: "They send {ruler} the offer of a great post abroad, and {place} a letter of resignation."
        sign: "The ruler is learning a foreign language, smugly."
        stop: "Post a letter to yourselves, with a hair in the seal, and show the result."
        news: "{ruler} has left {place} to be an admiral somewhere."
      - where: living, not small
        effect: taken
        text: "Every official of {place} now takes orders by post from a superior who does not exist."
        sign: "Nobody has met the new Commissioner, but all admire his style."
        stop: "Insist on inviting him to dinner."
        news: "{place} is governed entirely by letter, and rather well."
  - name: "The Egg Wardens"
    when: stronghold
    to: living, not lone, not large, not camp
    who: "keeper of the egg"
    face: "A military order that buys firewood by the hundred cartloads and never says what for."
    want: "They want to hatch the dragon's egg in their cellar and be the first thing it sees."
    means: "They have fifty spears in fireproof cloaks, and have burned all their own furniture."
    seat: "**{person}** of {faction} sleeps against a hot egg, and has had {there} valued as fuel."
    echo: "Sooty soldiers of {faction}, from {here}, are knocking on beams and chalking the dry ones."
    subjects: [egg, dragon]
    creature: captain
    wants: "to be the first thing that the dragon sees"
    foes: [{creature: soldiers, number: 50, name: "Egg wardens", power: "takes half damage from fire", peaceful: true}]
    steps:
      - where: there
        effect: ruined
        text: "They come to {place} and take everything wooden, roofs included. What they cannot carry they burn, for the embers."
        sign: "A knight is counting the roof beams."
        stop: "Show them a seam of coal, or a hot spring."
        news: "Soldiers have carried off {place} for firewood."
      - where: living, not small
        effect: prices
        text: "They take all the charcoal, oil and tallow of {place} for the last great heat."
        sign: "Snow, rain and dew all vanish from their roof."
        stop: "Candle the egg, and tell them truly what is in it."
        news: "Nobody at {place} can afford to cook."
      - effect: road
        text: "It hatches, and sees a scullion first. They shut the way at {place}, to catch the pair."
        sign: "They have ordered a great chain, and forty goats."
        stop: "Find the scullion first, and get both over the border."
        news: "Scorched spearmen are searching every cart at {place}."
  - name: "The Tooth Exchange"
    when: living, not small
    to: living, not lone
    who: "tooth-drawer"
    face: "Tooth-drawers who charge nothing and pay a silver piece for every tooth they draw."
    want: "They want ten thousand teeth, each of which will grow a soldier when sown."
    means: "They have eight thousand already, forty soldiers from a test bed, and a great deal of toffee."
    seat: "**{person}** grades the stock of {faction} by ferocity, and has rented a field at {there}."
    echo: "Tenants from {faction} at {here} have ploughed a field and laid a spear beside every furrow."
    subjects: [tooth]
    tone: comic
    creature: alchemist
    wants: "two thousand more teeth"
    foes: [{creature: skeleton, number: 40, name: "Sown soldiers", peaceful: true}]
    steps:
      - where: there
        effect: taken
        text: "They sow a trial acre at {place}, and it takes the place by teatime."
        sign: "A field has been ploughed, and smells of cloves."
        stop: "Harrow in sugar before they sprout."
        news: "{place} is held by short, white, very hard soldiers."
      - where: living, not small
        effect: prices
        text: "They raise the price of a tooth to a gold piece at {place}, and soon nobody there can chew."
        sign: "Free toffee is left on every step."
        stop: "Show the town a soldier with its grandmother's filling."
        news: "Only soup is sold at {place}, and it costs a fortune."
      - effect: road
        text: "A sack splits on the way at {place}, and it rains."
        sign: "One of their carts rattles, and leaves a white trail."
        stop: "Get there with brooms, or with hens."
        news: "A regiment has come up in the road at {place}, and has no orders."
      - where: living, not small
        effect: killed
        text: "They sow the ten thousand before {place}. {ruler} leads the defence, and is bitten."
        sign: "They have stopped buying."
        stop: "Swap the seed for sheep's teeth."
        news: "{ruler} fell at the gate of {place}, to an army that ached in the cold and went home."
  - name: "The Beggars' Parliament"
    when: ruin, not forgotten
    to: living, not small
    who: "speaker of beggars"
    face: "The region's beggars, who allot pitches, pension their old and chalk verdicts on gateposts."
    want: "They want redress for one of their number who was whipped to death."
    means: "They have five hundred members, hear everything and can be anywhere without being looked at."
    seat: "**{person}** presides here over {faction} from a broken tomb, beneath a bloody shirt brought from {there}."
    echo: "There is one more beggar each morning. They come from {faction} at {here}, and refuse all alms."
    subjects: [beggar, justice]
    creature: thieves
    wants: "the one who held the whip"
    foes: [{creature: commoner, number: 500, name: "Beggars", peaceful: true}]
    steps:
      - where: there
        effect: road
        text: "All five hundred sit down in the streets of {place}, until the culprit is given up."
        sign: "There is not a beggar to be seen anywhere else."
        stop: "Find who held the whip, and who gave the order."
        news: "Nothing can move in {place} for beggars."
      - where: living, not small
        effect: rumour
        text: "They publish at {place} what they have overheard, one gatepost a day."
        sign: "Chalk has sold out."
        stop: "Get the dead man a stone and his daughter a pension."
        news: "The gateposts of {place} tell who has cheated whom, and so far every word is right."
      - where: living, not small
        effect: ousted
        text: "They pass sentence on {ruler}, who sheltered the culprit: nobody in {place} is to see or hear the ruler again."
        sign: "A chalk ring is drawn round the ruler's door."
        stop: "Have the ruler beg for one day, in earnest."
        news: "{ruler} has wandered out of {place}, and nobody noticed."
    tone: dark
  - name: "The Green Surgeons"
    when: wild
    to: living, not lone, not large, not camp
    who: "druid"
    face: "Druids who treat sick land for nothing, and speak of settlements as a disease."
    want: "They want one settlement in three returned to the wild, for the health of the rest."
    means: "There are twelve of them, with a seed that grows a thicket overnight."
    seat: "**{person}** tends the nursery of {faction} among the {plants}, and trains pigeons to drop seed on {there}."
    echo: "Odd seedlings sprout from every roof. A note from {faction} at {here} gives everyone a month to leave."
    subjects: [druid, seed]
    creature: druid
    wants: "to cure the land of one settlement in three"
    foes: [{creature: shaman, number: 12, name: "Green surgeons", power: "throws a seed that bursts into thicket <struggle: be held>", peaceful: true}]
    steps:
      - where: there
        effect: ruined
        moon: full
        text: "They sing up the seed in the roofs of {place}. Its people try fire on the thicket, and lose the rest."
        sign: "The thatch has turned faintly green."
        stop: "Set every child and pigeon to picking the roofs, or mend the stream that the place has fouled."
        news: "A wood came up through {place} in one night."
      - effect: road
        text: "They tie off the way at {place} with thorn, to starve the towns beyond."
        sign: "Thorn slips are planted along both verges."
        stop: "Offer a worse road to close in its place."
        news: "There is a hedge across the way at {place}, a furlong thick."
      - where: living, not small
        effect: prices
        text: "They prescribe the fields of {place} seven years' rest, and sow them with bramble."
        sign: "A druid tastes the soil, and weeps."
        stop: "Get the farmers to leave one field in three fallow, on oath."
        news: "No plough can get into the land at {place}."
  - name: "The Antiquaries' Club"
    when: living, not small
    to: ruin
    who: "antiquary"
    face: "Learned diners who pay well for old inscriptions and quarrel about them in pamphlets."
    want: "They want to settle a point of grammar by raising a native speaker."
    means: "They have deep purses, two dozen diggers and most of a necromantic ritual."
    seat: "**{person}** is secretary of {faction}, and has ordered hampers for {there}. The ritual's last page is under a decanter."
    echo: "Servants of {faction} from {here} are setting out folding chairs around a chalk circle."
    subjects: [scholar, necromancy]
    tone: comic
    creature: apprentice
    wants: "to be proved right about the subjunctive"
    foes: [{creature: labourer, number: 24, name: "Diggers", peaceful: true}]
    steps:
      - where: there
        effect: road
        text: "They read out the ritual at {place}, and wake everyone who ever died there."
        sign: "Two dozen chairs and a hamper are carried in."
        stop: "Settle the point first, from an inscription that lies deeper in."
        news: "The dead are up at {place}, and correcting people."
      - where: living, not small
        effect: rumour
        text: "The speaker had a dialect. They dig up the founders of {place}, for a second opinion."
        sign: "A pamphlet appears, called A Reply to a Corpse."
        stop: "Review it so savagely that they turn on you instead."
        news: "The oldest tombs at {place} are empty, and someone there is ordering dinners for guests who do not eat."
      - where: living, not small
        effect: ousted
        text: "They raise a king, for the royal plural. He walks to {place}, and asks why {ruler} is in his chair."
        sign: "They have bought the missing page."
        stop: "Heckle during the subjunctive."
        news: "A dead king turned {ruler} out of {place}, and then fell to bits."
  - name: "The Evening Gardeners"
    when: living, not steading, not lair
    to: living, not steading, not lair
    who: "retired assassin"
    face: "Retired killers who grow vegetables together, and ask only to be left alone."
    want: "They want to find who is selling their addresses to their victims' children."
    means: "There are seven left, all over sixty, and none has ever missed."
    seat: "**{person}** grows marrows with the rest of {faction}. Four of the marrows bear names from {there}, and have been stabbed."
    echo: "Four people here have each been sent a beautiful marrow, with the sympathy of {faction} at {here}."
    subjects: [assassin, garden]
    tone: comic
    creature: assassin
    wants: "the informer's name, and then some peace"
    foes: [{creature: assassin, number: 7, name: "Retired killers", but: [slow], peaceful: true}]
    steps:
      - where: there
        effect: rumour
        text: "They visit {place} and kill all four suspects, to be thorough."
        sign: "Four people are each left a beautiful marrow."
        stop: "Find the real seller, who is none of the four."
        news: "Four people at {place} died on one day of four different accidents, and there is a fifth who is packing."
      - effect: road
        text: "The victims' children are coming in a body. They wait for them at {place}, and let nobody by."
        sign: "Seven old people are trimming a hedge, for the sight lines."
        stop: "Bring the eldest child to tea, unarmed."
        news: "Every traveller at {place} has had a hat shot off, and turned back."
      - where: living, not small
        effect: killed
        text: "They trace the addresses to the files of {ruler}, who once employed them, and prune {place}."
        sign: "The ruler's roses have been expertly dead-headed, from indoors."
        stop: "Burn the files in front of them."
        news: "{ruler} of {place} died in a locked room, with a sprig of parsley."
  - name: "The Sleepers' Watch"
    when: holy
    to: living, not steading, not lair
    who: "whispering abbot"
    face: "Felt-shod devotees who go about oiling hinges and cutting the tongues from bells."
    want: "They want to keep asleep the thing under the region, which is real and is stirring."
    means: "They have sixty silent cudgellers and a bowl of quicksilver that shows each tremor."
    seat: "**{person}** watches the quicksilver for {faction}. It shivers whenever the drummers of {there} practise."
    echo: "Someone has strangled the cockerels and felted the anvil, leaving the mark of {faction} at {here}."
    subjects: [sleeper, silence]
    creature: priest
    wants: "quiet"
    foes: [{creature: monk, number: 60, name: "Silent cudgellers", peaceful: true}]
    steps:
      - where: there
        effect: taken
        text: "They stop a festival at {place} by gagging everyone and burning the drums, and stay to see that it stays stopped."
        sign: "The bell clappers have been stolen."
        stop: "Move the festival on to boats."
        news: "Nobody at {place} is allowed to speak, or to wear shoes."
      - effect: road
        text: "They close the way at {place}, which runs over its ear."
        sign: "Straw is laid down, a foot deep."
        stop: "Mark out a way round, and test it with their quicksilver."
        news: "Men in felt are turning back all carts at {place}, without a word."
      - where: living, not small
        effect: prices
        text: "They silence the mills and smithies of {place}."
        sign: "The quicksilver has slopped over, twice."
        stop: "Go down and find what is really disturbing it: something drips."
        news: "Nothing is being ground or forged at {place}."
      - where: living, not lone, not large
        effect: ruined
        text: "They cudgel a smith at {place}, who screams. The thing turns over."
        sign: "Ponds ripple in time, about four to the minute."
        stop: "Get the smith away, or learn the lullaby from their oldest book."
        news: "The ground rolled over at {place}, and the hearths set fire to what was left."
  - name: "The Goblin Improvement Society"
    when: ruin, not forgotten
    to: living, not small
    who: "goblin alderman"
    face: "Goblins in waistcoats who have given up raiding and are trying very hard at commerce."
    want: "They want to be admitted to a market as equals, just once."
    means: "They have eighty members, excellent mushrooms and all their old weapons in a cupboard."
    seat: "**{person}** holds the cupboard key for {faction}, and is practising a speech of friendship for {there}."
    echo: "A polite letter from {faction} at {here} announces a trade visit. Youths are saving up rotten eggs."
    subjects: [goblin, market]
    tone: comic
    creature: goblin-chief
    wants: "one fair day's trading"
    foes: [{creature: goblin, number: 80, peaceful: true}]
    steps:
      - where: there
        effect: road
        text: "They bring their stall to {place}. It is overturned again, and they open the cupboard."
        sign: "Louts are saving up rotten eggs, and the goblins are ironing."
        stop: "Stand by the stall all day, and be seen to buy something."
        news: "Goblins in waistcoats are besieging {place}, with a list of breakages."
      - where: living, not small
        effect: prices
        text: "They learn what a corner is, and buy all the salt at {place}."
        sign: "A goblin has borrowed a book on commerce, and got to chapter nine."
        stop: "Get them a seat in the guild, which forbids it."
        news: "Somebody owns all the salt at {place}, and is being very correct about it."
      - effect: taken
        text: "They buy up {place} through a tall agent, so as to have a market that will admit them."
        sign: "A buyer in a long coat walks oddly at the middle."
        stop: "Win them a pitch anywhere else."
        news: "{place} has been bought by goblins, and the drains are being seen to."
  - name: "The Lean Brethren"
    when: living, not small
    to: living, not small
    who: "corn factor"
    face: "Pious corn dealers who preach fasting and are buying up grain to remove temptation."
    want: "They want a famine, out of which they will emerge both holy and rich."
    means: "They own two-thirds of the harvest, sixteen granary guards and several jars of weevils."
    seat: "**{person}** fasts in public for {faction}, and breeds weevils in a drawer labelled '{there}'."
    echo: "A thin visitor from {faction} at {here} has offered to bless the granary, alone."
    subjects: [grain, famine]
    creature: merchants
    wants: "a famine, and the credit for relieving it"
    foes: [{creature: thugs, number: 16, name: "Granary guards", peaceful: true}]
    steps:
      - where: there
        effect: prices
        text: "They infest the last independent granary, at {place}, and name their price."
        sign: "A pilgrim with a rustling jar asks to sleep in the loft."
        stop: "Search the pilgrim, and keep hens in the granary."
        news: "Weevils have had the corn of {place}."
      - effect: road
        text: "They stop a relief convoy at {place}, and declare the way a place of fasting."
        sign: "They are asking carters when the foreign grain is due."
        stop: "Bring it in by another way, under turnips."
        news: "No food is let through {place}, for the good of its soul."
      - where: living, not small
        effect: killed
        text: "{ruler} orders their barns at {place} opened, and they tell the hungry that the ruler has the keys."
        sign: "The sermons are all about the ruler's table."
        stop: "Open the barns first, and let the crowd see inside."
        news: "{ruler} was torn apart at {place} in a bread riot. The larder was empty."
      - where: living, not small
        effect: taken
        text: "They feed {place}, at the price of a deed to every house."
        sign: "A soup kitchen is built, with a notary's desk."
        stop: "Prove that the weevils were theirs: the jars have their seal."
        news: "{place} has sold itself for a month's bread."
    tone: dark
  - name: "The Hostage Club"
    when: stronghold
    to: living, not small
    who: "senior hostage"
    face: "Noble children once exchanged as pledges of peace, now grown up, whom nobody ever sent for."
    want: "They want the families who forgot them to be very sorry."
    means: "The nine of them have won over twenty jailers and can each forge a parent's seal."
    seat: "**{person}** chairs {faction} in the old nursery, moving toy soldiers towards a brick marked '{there}'."
    echo: "Three rival quartermasters have booked the same field, on sealed orders that came from {faction} at {here}."
    subjects: [hostage]
    creature: duellist
    wants: "to be sent for, even now"
    foes: [{creature: noble, number: 9, name: "Hostages", peaceful: true}, {creature: guard, number: 20, name: "Jailers", peaceful: true}]
    steps:
      - where: there
        effect: prices
        text: "They have three armies summoned to {place}, each to meet a false invasion. All three stay to dinner."
        sign: "Three sets of quartermasters are booking the same field."
        stop: "Get the three commanders into one tent, with their letters."
        news: "Three armies have eaten {place} bare, and none knows why it came."
      - effect: road
        text: "They have the way at {place} closed by four different orders, so that no two parents can compare notes."
        sign: "Couriers are being offered drinks by well-bred jailers."
        stop: "Carry one honest letter through."
        news: "The way through {place} is shut, by order of nearly everybody."
      - where: living, not small
        effect: ousted
        text: "They have {ruler} sent from {place} as a pledge of peace, to a place that will forget to send back."
        sign: "A treaty arrives that nobody remembers agreeing."
        stop: "Get one parent to come in person, and use the right name."
        news: "{ruler} has left {place} as a hostage, for a few weeks at most."
    tone: comic
  - name: "The Mirror Wrights"
    when: living, not small
    to: living, not small
    who: "master silverer"
    face: "Makers of the finest mirrors, who give one to every person of rank and ask only that it hang in the bedroom."
    want: "They want their own people, who live behind the glass, let out to take the places of the great."
    means: "They have sixty mirrors hung and five notables exchanged, all now left-handed."
    seat: "**{person}** silvers glass for {faction}. The prisoners can be seen in a back room of it, with empty chairs labelled '{there}'."
    echo: "Fine mirrors have come as gifts from {faction} at {here}. Dogs growl at them, and one servant's reflection has been seen to move first."
    subjects: [mirror, impostor]
    creature: illusionists
    wants: "a body on this side of the glass for every kinsman"
    foes: [{creature: shape-stealer, number: 5, name: "Mirror folk", power: "dies if its own mirror is broken", peaceful: true}]
    steps:
      - where: there
        effect: taken
        moon: new
        text: "They exchange the leading citizens of {place}."
        sign: "Reflections there are a little late, and look eager."
        stop: "Turn every gift mirror to the wall that night."
        news: "The notables of {place} have all changed their views, and their sword hands."
      - where: living, not small
        effect: prices
        text: "Their people take over the counting houses of {place}, and send the money through the glass."
        sign: "Three clerks have changed their pen hands."
        stop: "Bring one of the originals back through, by the hand."
        news: "The strongrooms of {place} are empty, and nothing can be had on credit."
      - where: living, not small
        effect: killed
        text: "{ruler} sees the thing climbing out at {place}, and breaks the glass with both of them halfway."
        sign: "The ruler has been sent a mirror as tall as a door."
        stop: "Hang a second mirror facing it."
        news: "{ruler} of {place} was found in pieces, with sharp edges."
  - name: "The Bear's Friends"
    when: living, not steading, not lair
    to: living, not steading, not lair
    who: "bear-leader"
    face: "A jolly drinking society whose members go off into the wilds together every full moon."
    want: "They want enough werebears in the region to make it respectable."
    means: "They are thirty strong, well liked, and include two magistrates."
    seat: "**{person}** is toastmaster of {faction}, and has ordered loose clothing in every size for {there}."
    echo: "Large, friendly people from {faction} at {here} are paying for a dance, and for stronger doors."
    subjects: [bear, moon]
    tone: comic
    climates: [cold, mild]
    creature: werebear
    wants: "to be respectable in either shape"
    foes: [{creature: werebear, number: 30, peaceful: true}]
    steps:
      - where: there
        effect: taken
        moon: full
        text: "They bar the doors of a dance at {place} and bite everybody."
        sign: "The tickets say 'loose clothing'."
        stop: "Silver the door bars, or serve so much honey that they doze."
        news: "Everyone at {place} has grown very hearty, and the magistrates see nothing wrong."
      - where: living, not small
        effect: prices
        text: "The new members feed up for a long sleep, and empty the shops of {place}."
        sign: "The beekeepers have hired guards."
        stop: "Lead them to a salmon run."
        news: "There is not a pie left in {place}."
      - where: living, not small
        effect: ousted
        moon: full
        text: "They bite {ruler} at a civic dinner in {place}, meaning well. The ruler takes to the woods."
        sign: "The ruler has been elected an honorary member."
        stop: "Get their licence granted by plain petition."
        news: "{ruler} has left {place} by way of a wall."
  - name: "The Salvage Kings"
    when: living, not steading, not lair
    to: ruin
    who: "salvage boss"
    face: "Professional looters with a licence, a crane and a short way with amateurs."
    want: "They want one last great haul before their forged licence is examined."
    means: "They have thirty-five labourers, six wagons and caged ferrets for finding traps."
    seat: "**{person}** runs the yard of {faction}, and has already sold the contents of {there} to two buyers."
    echo: "Claim stakes of {faction}, from {here}, ring the site. A dead ferret lies just inside."
    subjects: [looter, licence]
    creature: bandit-chief
    wants: "one last haul"
    foes: [{creature: tomb-robber, number: 35, name: "Salvagers", peaceful: true}]
    steps:
      - where: there
        effect: road
        text: "They strip {place} to the footings, and let loose whatever is kept there."
        sign: "The ferrets will not get out of the wagon."
        stop: "Have the licence examined."
        news: "Something has been let out at {place}, and nobody goes that way now."
      - where: living, not small
        effect: prices
        text: "They unload forty years' loot at {place} in a day, and gold goes soft."
        sign: "They are asking who will buy a royal crown."
        stop: "Find the piece that is cursed, and say which loudly."
        news: "There is so much old gold at {place} that an egg costs double."
      - where: living, not lone, not large
        effect: ruined
        text: "They run out of ruins, declare {place} one, and make it so."
        sign: "Strangers are counting the lead on the roofs."
        stop: "Steal the pin of the crane."
        news: "{place} has been stripped at sword point, and what was left burned."
  - name: "The Candle Vigil"
    when: living, not steading, not lair
    to: stronghold
    who: "prisoner's mother"
    face: "Mothers of vanished prisoners, who stand silently outside courts and are thought harmless."
    want: "They want their children back, or the place where they are buried."
    means: "They are ninety strong, and do the laundry and cooking for every garrison."
    seat: "**{person}** keeps the list for {faction}, and has found her son's stitching on a shirt sent from {there}."
    echo: "A new cook, one of {faction} from {here}, is pacing out the cellars and stocking up on poppy."
    subjects: [prisoner, mother]
    wants: "her son, alive or dead"
    foes: [{creature: commoner, number: 90, name: "Mothers", power: "their cooking is drugged <endure: sleep until noon>", peaceful: true}]
    steps:
      - where: there
        effect: taken
        text: "They drug the supper at {place}, and take it apart, stone by stone."
        sign: "The laundry comes back with the keys missing."
        stop: "Get them the register of prisoners, or show them the graves."
        news: "Washerwomen hold {place}, and are digging in the yard."
      - where: living, not small
        effect: rumour
        text: "They read out at {place} the names that they have found, and who signed for each."
        sign: "They have ordered two hundred more candles."
        stop: "Bring the signer to them to confess, in private."
        news: "The vanished prisoners were sold, not killed, and someone at {place} kept the receipts."
      - effect: road
        text: "They stand across the way at {place}, and open every closed wagon."
        sign: "One woman with a candle is counting the traffic."
        stop: "Find the wagon that they are looking for."
        news: "Mothers have closed the way at {place}, and no soldier will move them."
      - where: living, not small
        effect: ousted
        text: "They stand under the window of {ruler} at {place}, night after night, saying nothing."
        sign: "The ruler's sheets come back with a name sewn on each."
        stop: "Get the ruler to open the last locked cellar."
        news: "{ruler} has fled {place}, and had not slept for a month."
    tone: dark
  - name: "The Last Giants"
    when: wild
    to: living, not steading, not lair
    who: "eldest giant"
    face: "Five old giants who walk the country by night, asking at farms for the graves of their kin."
    want: "They want all their dead gathered in one place before they lie down there themselves."
    means: "They have great strength, a thousand years of memory and gold for which they have no use."
    seat: "**{person}** lays out bones here for {faction}, and would pay 1,000 gp to anyone who could get the rest from {there} peacefully."
    echo: "The oldest roofs rest on huge ribs. A giant of {faction} comes from {here} each night to touch them."
    subjects: [giant, bone]
    creature: stone-giant
    wants: "their mother's ribs"
    foes: [{creature: hill-giant, number: 4, name: "Old giants", peaceful: true}]
    steps:
      - where: there
        effect: ruined
        text: "They pull {place} apart, for its chief buildings are raftered with their mother's ribs. Nobody has put out the fires."
        sign: "A giant asks, very gently, how long people would need to pack."
        stop: "Prop the roofs with timber bought with their gold, and carry the ribs out to them."
        news: "Giants have taken the roofs off {place}, weeping."
      - effect: road
        text: "They lift the causeway at {place}, which is paved with their dead."
        sign: "Flowers the size of bushes are left on it."
        stop: "Build another first. They will wait a month, if asked."
        news: "The way through {place} has been picked up and carried off."
      - where: living, not small
        effect: prices
        text: "They pay for a skull at {place} with a cartload of gold, and money there is worth half."
        sign: "The place is being asked what it would take for its dome."
        stop: "Get them to pay in work."
        news: "Gold is so common at {place} that the poor cannot buy bread."
      - where: wild
        effect: rumour
        text: "They lay out their dead at {place}, and lie down beside them."
        sign: "They are giving away their boots."
        stop: "Bring word of one more giant, living, however far off."
        news: "There are five new hills at {place}, and all the giants' gold is under them."
  - name: "The Ash Legion"
    when: ruin
    to: living, not small
    who: "renegade general"
    face: "Grey-cloaked veterans of a disbanded army, who pay for what they take and never leave a wounded comrade."
    want: "They want the land that they were promised, and no longer care whose it is."
    means: "They have three hundred disciplined spears, a siege engineer and old friends in every garrison."
    seat: "**{person}** drills {faction} among the ruins, beside a clay model of {there}. She would still accept an honest grant of land."
    echo: "A scarred pedlar is pacing out the defences for {faction} at {here}."
    subjects: [veteran, land]
    creature: warlord
    wants: "an honest grant of land"
    foes: [{creature: veteran, number: 300, name: "Legionaries", peaceful: true}]
    steps:
      - where: there
        effect: taken
        text: "They storm {place}, and turn its people out on the road."
        sign: "Old soldiers of the garrison are all asking for the same night off."
        stop: "Find them empty land, with a title that will stand."
        news: "Veterans have stormed {place}, and are dividing the fields by lot."
      - effect: road
        text: "They cut the way at {place} with ditch and rampart, against any relief."
        sign: "A grey cloak is pacing out the narrowest place."
        stop: "Hold that place first. The general will not spend lives on it."
        news: "There is a fort across the way at {place}."
      - where: living, not small
        effect: killed
        text: "They find that {ruler} of {place} signed the order that cheated them, and hold a court martial."
        sign: "The ruler is sent a grey cloak, with a hole in it."
        stop: "Find the paymaster, who kept the money and forged the name."
        news: "{ruler} of {place} was tried on a drumhead, and shot by twelve."
      - where: living, not small
        effect: taken
        text: "More veterans have come than they have fields for. They besiege {place}, and it opens its gates."
        sign: "Their engineer is buying long timber."
        stop: "Get the back pay to the rank and file, who are tired."
        news: "{place} has fallen to the grey cloaks."
  - name: "The Red Harvest"
    when: wild
    to: living, not steading, not lair
    who: "harvest priest"
    face: "Gentle, well-fed farmers whose crops never fail, and who are always glad to take in a traveller."
    want: "They want every field in the region blessed as theirs are, at one life to the acre."
    means: "They have two dozen reapers, full barns in a hungry year, and a member in most farming households."
    seat: "**{person}** keeps the sickle of {faction} under a patch of unnaturally tall corn, with six locks of hair from {there}."
    echo: "A kindly neighbour gives out free seed from {faction} at {here}, and asks who sleeps alone."
    subjects: [harvest, sacrifice]
    tone: dark
    creature: cult-leader
    wants: "six lives for the sowing"
    foes: [{creature: cultists, number: 24, name: "Reapers", layer: secret}]
    steps:
      - where: there
        effect: rumour
        truth: "false"
        moon: new
        text: "They take six sleepers from {place} for the sowing."
        sign: "Six doors have a corn doll on the latch."
        stop: "Sleep in those beds, armed."
        news: "Six young people of {place} have run off together to a good place on a farm."
      - where: living, not small
        effect: prices
        text: "They blight the fields of {place}, which would not be blessed."
        sign: "A kindly stranger walks the furrows backwards."
        stop: "Dig up what he buried at each corner."
        news: "The crop has failed at {place}, and only there."
      - effect: taken
        text: "They feed {place} through the hungry months, and it agrees to draw lots."
        sign: "Free loaves arrive, rather pink."
        stop: "Open one of their fields, two feet down, before the elders."
        news: "{place} has a new priest and wonderful wheat, and is very welcoming to travellers."
      - where: living, not small
        effect: killed
        text: "A ruler is worth a thousand acres. They plough in {ruler} of {place}."
        sign: "The ruler is asked to be king of the harvest supper."
        stop: "Go to the supper as the ruler's servants, and drink nothing."
        news: "{ruler} has vanished from {place}, where the corn has come up in the shape of a person."
  - name: "The Chain Factors"
    when: living, not small
    to: living, small, not steading, not lair
    who: "labour broker"
    face: "Sober merchants who lend to the desperate and are always willing to take payment in work."
    want: "They want five hundred bodies for a foreign mine within the year."
    means: "They have lawful contracts, sixty catchers with twenty dogs, and two judges."
    seat: "**{person}** keeps the contracts of {faction} in an iron room. Those from {there} have had a nought added."
    echo: "An agent of {faction} at {here} is measuring people's ankles, and says it is for boots."
    subjects: [debt, slave]
    tone: dark
    creature: slaver
    wants: "five hundred bodies within the year"
    foes: [{creature: slaver, number: 60, name: "Catchers", peaceful: true}, {creature: dog, number: 20, peaceful: true}]
    steps:
      - where: there
        effect: ruined
        text: "They call in every loan at {place}, march its people away and burn the houses."
        sign: "A smith has an order for collars, in all sizes."
        stop: "Buy the debts, or burn the contracts and both copies."
        news: "{place} is empty, and a long file was seen going towards the border."
      - effect: road
        text: "They stop everyone at {place}, and take whoever cannot prove that they owe nothing."
        sign: "Kennels are built by the way."
        stop: "Get one of their judges taken up by mistake."
        news: "People who go through {place} are not arriving."
      - where: living, not small
        effect: prices
        text: "They buy the food of {place} and hold it back, to bring on borrowing."
        sign: "Loans are offered at the baker's door."
        stop: "Start a fund that lends for nothing, and guard it."
        news: "Bread has doubled at {place}, but credit is easy."
      - where: living, not small
        effect: ousted
        text: "{ruler} bans their contracts at {place}, and is found to have signed one."
        sign: "A judge has asked for a sample of the ruler's writing."
        stop: "Bring back one witness from the mine."
        news: "{ruler} has been led out of {place} on a chain, quite lawfully."
  - name: "The Night Road"
    when: living, not lone
    to: living, not small
    who: "safe-house keeper"
    face: "Carters, midwives and shepherds who know one another by a knotted cord, and never ask a name."
    want: "They want every bondservant in the region brought out to freedom."
    means: "They have twenty hiding places, false-bottomed carts and one traitor whom they have not found."
    seat: "**{person}** hides fugitives for {faction} under the floor, and wants strangers to test the route through {there}."
    echo: "A carter who works for {faction} at {here} has new boots and cannot meet anyone's eye."
    subjects: [runaway, traitor]
    creature: smuggler
    wants: "the traitor's name"
    foes: [{creature: smuggler, number: 20, name: "Guides", peaceful: true}]
    steps:
      - where: there
        effect: rumour
        text: "They bring thirty runaways through {place}, where an ambush is waiting."
        sign: "Catchers are drinking there, and not looking for anyone."
        stop: "Give three members three different routes, and see which is watched."
        news: "Thirty runaways were taken at {place}, and whoever sold them wears a knotted cord."
      - effect: road
        text: "They wreck the way at {place} behind a fleeing cart, and the masters garrison the gap."
        sign: "A shepherd is sawing at something, under the planks."
        stop: "Lead the pursuit off another way."
        news: "The way through {place} is broken, and full of men with dogs."
      - where: living, not small
        effect: prices
        text: "They bring out every bondservant of {place} in one night, and no work is done there."
        sign: "The servants are all singing the same song, with a new last verse."
        stop: "Get the masters to offer wages first."
        news: "The masters of {place} have nobody to work for them, and everything is dear."
      - where: living, not small
        effect: ousted
        text: "{ruler} is shown to have kept their chief safe house, and they get the ruler out of {place} a step ahead of the rope."
        sign: "The traitor has asked for a very large sum."
        stop: "Find the traitor."
        news: "{ruler} has left {place} in a false-bottomed cart."
  - name: "The Regent's Hand"
    when: living, large
    to: living, not steading, not lair
    who: "spymaster"
    face: "Quiet officers in plain black, who carry a warrant from a distant regent and show it only once."
    want: "They want the last child of the old royal house found and killed."
    means: "They have unlimited silver, a dozen assassins and the midwife's description of a birthmark."
    seat: "**{person}** directs {faction} from a rented room, and has crossed off every place on her list but {there}."
    echo: "A travelling doctor examines children free of charge, and reports to {faction} at {here}."
    subjects: [heir, assassin]
    tone: dark
    creature: assassin
    wants: "the child with the birthmark"
    foes: [{creature: assassin, number: 12, peaceful: true}]
    steps:
      - where: there
        effect: rumour
        text: "They seize every child of seven at {place}."
        sign: "A free school opens, and begins with a bath."
        stop: "Paint the birthmark on every child in the place."
        news: "Officers took all the seven-year-olds of {place}, and have not found the one that they want."
      - effect: road
        text: "They close the way at {place}, and look behind the ear of every child."
        sign: "The inn is bought, for silver, by people who do not want guests."
        stop: "Let them find a small grave, with the right things in it."
        news: "Men in black are turning families back at {place}."
      - where: living, not small
        effect: killed
        text: "They show the warrant to {ruler} of {place}, who once hid the nurse."
        sign: "The ruler's old servants are dying in order of service."
        stop: "Get word that the regent has fallen, true or not."
        news: "{ruler} of {place} read a paper, went indoors and was found dead."
      - where: living, not lone, not large
        effect: ruined
        text: "They narrow it down to {place}, and take no chances."
        sign: "Every way out is watched by someone mending a boot."
        stop: "Get the child away in plain sight, so that they follow."
        news: "{place} burned with its doors wedged, and nobody saw anything."
  - name: "The Last Watch"
    when: stronghold
    to: wild
    who: "old commander"
    face: "A few grey knights in mended mail, who ask at every door for recruits and are laughed at."
    want: "They want the gate that they have guarded for six centuries to be guarded after them."
    means: "They have seventeen swords, the true history and weapons that bite on what is coming."
    seat: "**{person}** keeps the roll of {faction}, and will give rank and arms to anyone who will stand with them at {there}."
    echo: "A buried gate is bulging outward. A sentry from {faction} at {here} measures it daily."
    subjects: [gate, knight]
    creature: champion
    wants: "successors"
    foes: [{creature: knight, number: 17, name: "Grey knights", peaceful: true}]
    steps:
      - where: living, not small
        effect: rumour
        text: "They make their last call for recruits at {place}, and tell the true history in the square."
        sign: "They are selling their horses to pay a crier."
        stop: "Bring them five who will take the oath, and they need not tell it."
        news: "The old knights said at {place} that a gate will open within the year, and showed a claw as long as a scythe."
      - effect: road
        text: "They break the way at {place}, to slow what will come along it."
        sign: "They ask each household there to move, and are laughed at."
        stop: "Scout the gate, and bring them a better place to stand."
        news: "Some mad old soldiers have wrecked the way at {place}."
      - where: there
        effect: ruined
        text: "They march to {place} to meet what comes through, and all die."
        sign: "Each has given away a sword, to someone young."
        stop: "Stand with them, with forty more, or shut the gate from the far side."
        news: "There was a light over {place} all night. Seventeen shields were found in a line, and tracks going past them."
  - name: "The Pale Court"
    when: ruin, not abandoned
    to: living, not small
    who: "vampire's chamberlain"
    face: "Gracious night visitors who cure the dying children of the powerful, and ask nothing at the time."
    want: "They want one of their own as heir to every ruling house."
    means: "The three of them have centuries of patience, and five great families who dare not let their children see the sun."
    seat: "**{person}** guards the coffins of {faction} by day. One, newly made, bears the arms of {there}."
    echo: "A person of rank has gone out only at night since being cured by {faction} at {here}."
    subjects: [vampire, heir]
    tone: dark
    creature: vampire-thrall
    wants: "to be made one of them at last"
    foes: [{creature: vampires, number: 3, layer: secret}]
    steps:
      - where: there
        effect: killed
        text: "They poison {ruler} of {place}, whose successor is already theirs."
        sign: "The successor has had the shutters nailed up."
        stop: "Change the cup, and get the successor into the garden at noon."
        news: "{ruler} of {place} has died, and the funeral is to be at night."
      - where: living, not small
        effect: rumour
        text: "They bring a wasting fever to the nurseries of {place}, and call with the cure."
        sign: "A black coach waits outside the best house, before anyone is ill."
        stop: "Find the nursemaid with the handkerchief."
        news: "Night doctors at {place} can save any child, and the children are cold afterwards."
      - effect: road
        text: "They close the way at {place} by day, so that all trade must go by night."
        sign: "An order arrives, with five great seals."
        stop: "Get one of the five families to break ranks, by curing its child."
        news: "Nobody is let through {place} while the sun is up, and few care to go after."
      - where: living, not small
        effect: taken
        text: "They come to {place} in person, and are invited in."
        sign: "Three long boxes are delivered to the hall."
        stop: "Open the boxes on the road, at midday."
        news: "{place} has new patrons, and its market opens at dusk."
  - name: "The Burnt Tribes"
    when: wild
    to: living, not small
    who: "war chief"
    face: "The people who held this land first, come back from the wastes with soot on their faces."
    want: "They want their burial grounds returned and the ploughs taken off them."
    means: "They have four hundred bows, every hidden path and a treaty that the settlers' founders signed."
    seat: "**{person}** holds back the young warriors of {faction} with difficulty. Her last envoy to {there} has not returned."
    echo: "An envoy from {faction} at {here} is locked in a cellar, and the ruler has not been told."
    subjects: [grave, treaty]
    creature: master-hunter
    wants: "her envoy back, and the treaty kept"
    foes: [{creature: hunter, number: 400, name: "Warriors", peaceful: true}]
    steps:
      - where: there
        effect: ruined
        moon: full
        text: "Nobody has come to talk, so they burn {place}."
        sign: "An arrow is left at the gate each dawn, one fewer in the bundle each time."
        stop: "Go and talk, with someone who can promise."
        news: "{place} has been burned by people with soot on their faces, who let the children out first."
      - effect: road
        text: "They close the way at {place}, which runs over their grandmothers."
        sign: "The milestones have been blackened."
        stop: "Get the road moved by two hundred paces."
        news: "Archers have shut the way at {place}."
      - where: living, not small
        effect: prices
        text: "They burn the crop of {place} wherever it stands on a grave, which is most of it."
        sign: "Small flags appear among the corn."
        stop: "Find the settlers' copy of the treaty, and have it read out."
        news: "The fields of {place} have been fired."
      - effect: taken
        text: "They take back {place}, call it by its old name, and offer its people a treaty in the same words."
        sign: "Old people are brought to look at it from a hill."
        stop: "Get the ploughs off the burial ground, for good."
        news: "The first people hold {place} again."
  - name: "The White Physicians"
    when: living, not small
    to: living, not steading, not lair, not large
    who: "plague doctor"
    face: "Masked healers who arrive ahead of every outbreak, work without pay and have saved thousands."
    want: "They want a plague stamped out for ever, whatever has to be burned."
    means: "They have the people's trust, a hundred archers and wagons of oil."
    seat: "**{person}** has signed the order of {faction} against {there}, and prays that somebody will prove the diagnosis wrong."
    echo: "A harmless rash is going round. A masked visitor from {faction} at {here} saw it and left at a gallop."
    subjects: [plague, fire]
    tone: dark
    creature: healer
    wants: "to be proved wrong"
    foes: [{creature: archer, number: 100, peaceful: true}]
    steps:
      - where: there
        effect: ruined
        text: "They surround {place} and fire it, with everyone inside."
        sign: "Wagons of oil are parked upwind."
        stop: "Prove that the rash comes from the dye in a pedlar's cloth."
        news: "{place} had the plague, and has been burned."
      - effect: road
        text: "They draw a cordon at {place}, and shoot whoever crosses."
        sign: "White stakes are set out, a bowshot apart."
        stop: "Bring them a survivor whose blood cures it."
        news: "Nobody may pass {place}, sick or well."
      - where: living, not small
        effect: prices
        text: "They burn the cloth, grain and bedding of {place}, as a precaution."
        sign: "Masked figures are counting rats."
        stop: "Show them that boiling does as well."
        news: "{place} is very clean, and has nothing left."
      - where: living, not small
        effect: killed
        text: "{ruler} coughs while refusing them entry to {place}."
        sign: "A physician sits in at every audience, listening."
        stop: "Unmask their chief, who has carried it to every outbreak unawares."
        news: "{ruler} of {place} was taken ill, and burned within the hour."
  - name: "The Deep Kings"
    when: wild, high
    to: living, not steading, not lair
    who: "envoy from below"
    face: "Tall, silent folk in stone masks, who come up by night to trade gems for timber and ask about the weather."
    want: "They want room on the surface, for something has taken their lowest cities."
    means: "They have ten thousand refugees, five hundred spears, tunnels under everything and no time left."
    seat: "**{person}** waits at a shaft to speak for {faction}, and would trade a king's ransom for empty land and spare {there}."
    echo: "Picks can be heard under the floors at night. The diggers of {faction} are tunnelling this way from {here}."
    subjects: [refugee, tunnel]
    creature: noble
    wants: "empty land, at any price"
    foes: [{creature: pale-folk, number: 500, name: "Masked spears", but: [armoured], peaceful: true}]
    steps:
      - where: there
        effect: taken
        text: "They come up through the floors of {place}, armed."
        sign: "The cellars are warm, and the cats have moved upstairs."
        stop: "Get them a grant of empty hills, and guides who will work by night."
        news: "People in stone masks hold {place}, and have shuttered it against the sun."
      - where: living, not small
        effect: prices
        text: "They buy all the food of {place} with gems, for ten thousand mouths."
        sign: "Rubies are turning up in small change."
        stop: "Bring them spawn for their mushroom beds, from their own lost farms."
        news: "At {place} a sapphire will buy a loaf."
      - effect: road
        text: "They bring down their tunnels under {place}, to delay what is following."
        sign: "They are driving stakes round the ground that will fall."
        stop: "Hold the lower gallery for one night, while the last families pass."
        news: "The way through {place} has dropped sixty feet."
      - where: living, not lone, not large
        effect: ruined
        text: "They open one shaft too many, at {place}, and what took their cities comes up it."
        sign: "No more refugees are coming out of that one."
        stop: "Go down, and shut the seventh door."
        news: "Something came up under {place}, and the masked folk fired the place to drive it back."
  - name: "The Crownless League"
    when: living, not small
    to: living, not small
    who: "guild orator"
    face: "Guildsmen and small farmers who wear a plain iron ring, and take off their hats to nobody."
    want: "They want every ruler in the region bound by a written charter."
    means: "They have the smiths, the carters, two thousand sworn members and sixty hotheads who prefer the rope."
    seat: "**{person}** drafts the charter of {faction}, and needs one ruler's seal on it before the rising at {there}."
    echo: "Pikeheads are being forged by night for {faction} at {here}, and a list of names is going round."
    subjects: [charter, revolt]
    creature: labourer
    wants: "one ruler's seal on the charter"
    foes: [{creature: militia, number: 60, name: "Hotheads", peaceful: true}]
    steps:
      - where: there
        effect: ousted
        text: "They rise at {place}. {ruler} gets away, and the hotheads hang whoever is left."
        sign: "The ropewalk is working nights."
        stop: "Get the ruler's name on the charter first."
        news: "{place} has risen, {ruler} has fled, and there are bodies on the weigh-house."
      - effect: road
        text: "The carters unhitch at {place}, and leave their wagons across the way."
        sign: "Iron rings are being handed out at the stables."
        stop: "Get their jailed orator released."
        news: "Nothing is moving through {place} until somebody signs something."
      - where: living, not small
        effect: killed
        text: "{ruler} signs their charter at {place}, and the hotheads use the rope anyway."
        sign: "The sixty have stopped coming to meetings."
        stop: "Warn the orator, and stand on the platform."
        news: "{ruler} of {place} granted everything, and was hanged with the ink wet."
      - where: living, not small
        effect: taken
        text: "They proclaim a commonwealth at {place}, with a charter of two hundred clauses."
        sign: "The smiths are all too busy to make anything."
        stop: "Bring two rulers to sign a shorter one, freely."
        news: "{place} has no ruler now, and its guilds hold the gates."
  - name: "The Star Pilgrims"
    when: wild
    to: living, not lone
    who: "blind prophet"
    face: "Barefoot crowds who walk at night with their faces turned up, and are radiantly happy."
    want: "They want to call down the star that has been speaking to them."
    means: "They have a thousand voices, a true miracle every week and a hymn that hearers cannot forget."
    seat: "**{person}** teaches {faction} one verse a night. She alone has understood what will happen at {there}, and is afraid to stop."
    echo: "People hum one tune in their sleep, caught from {faction} at {here}. One star is visible by day."
    subjects: [star, hymn]
    creature: cult-leader
    wants: "a way to leave the hymn unfinished"
    foes: [{creature: commoner, number: 1000, name: "Pilgrims", but: [fearless], power: "an hour of their hymn takes hold <resist: follow them until dawn>", peaceful: true}]
    steps:
      - effect: road
        text: "They halt at {place} to learn the middle verses, and a thousand people stand in the way, looking up."
        sign: "Everyone there is humming something that they have never heard."
        stop: "Drown the hymn with drums, and lead the deaf in among them."
        news: "The way through {place} is full of pilgrims, and those who go to move them join in."
      - where: living, not small
        effect: prices
        text: "All the working people of {place} put down their tools and follow them."
        sign: "One star can be seen there by day."
        stop: "Show how their last miracle ended, a week later."
        news: "Half of {place} has walked off singing, and the rest charge what they like."
      - where: there
        effect: ruined
        text: "They sing the last verse at {place}, and the star lands on it."
        sign: "Things there have two shadows."
        stop: "Help the prophet to teach one wrong note, or lead the choir to an empty place."
        news: "A star has fallen on {place}."
  - name: "The Wolf's Tithe"
    when: wild, wooded
    to: living, not steading, not lair, not large
    who: "outlaw queen"
    face: "Outlaws in grey pelts, who take one beast in ten and nail those who refuse to their own doors."
    want: "They want to be the only law between the towns."
    means: "They have ninety killers, a hostage from every farm and a pack of twelve wolves."
    seat: "**{person}** keeps the hostages of {faction} in a pit. Her lieutenant was born at {there}, and is wavering."
    echo: "A wolf's paw has been nailed up by {faction} at {here}. People are burying their valuables."
    subjects: [outlaw, wolf]
    tone: dark
    creature: bandit-chief
    wants: "to be feared more than any lord"
    foes: [{creature: bandits, number: 90, name: "Outlaws"}, {creature: wolves, number: 12}]
    steps:
      - where: there
        effect: ruined
        text: "They make an example of {place}, which has refused to pay."
        sign: "A nail is left on every doorstep."
        stop: "Free the hostages, and the farms round about will come and fight."
        news: "{place} has been burned, all but the doors."
      - effect: road
        text: "They close the way at {place} to all who do not wear their token."
        sign: "A wolf's skull is set on the milestone."
        stop: "Take a convoy through, with swords under the sacks."
        news: "Outlaws hold the way at {place}."
      - where: living, not small
        effect: prices
        text: "They take one beast in three from the farms that feed {place}."
        sign: "Herds are being sold off cheap, all at once."
        stop: "Drive a baited herd past their den, and follow it in."
        news: "No meat is reaching {place}."
      - where: living, not small
        effect: killed
        text: "{ruler} puts a price on their queen, and she comes to {place} by night."
        sign: "The ruler's dogs will not go out."
        stop: "Challenge her before her pack, which follows whoever wins."
        news: "{ruler} of {place} was found at dawn, on the door of the hall."
  - name: "The Mourners of the Field"
    when: ruin
    to: living, not small
    who: "bereaved necromancer"
    face: "Veiled parents of soldiers killed in a needless war, who walk the old battlefields with sacks."
    want: "They want those who ordered the war to meet everyone who died in it."
    means: "They have two thousand skeletons, sorted and named, and one of them has learned the art."
    seat: "**{person}** wires bones together for {faction}. A public confession from the old marshal at {there} would stop her."
    echo: "A retired marshal receives a finger bone every day from {faction} at {here}, labelled with a name."
    subjects: [skeleton, war]
    tone: dark
    creature: necromancer
    wants: "the marshal's confession"
    foes: [{creature: skeleton, number: 2000, peaceful: true}]
    steps:
      - where: there
        effect: taken
        text: "They march their children into {place}, and stand each at the door that it left from."
        sign: "Veiled people are asking who lives at certain houses now."
        stop: "Bring one of those who ordered the war to the field, to hear the names."
        news: "Two thousand dead soldiers have come home to {place}."
      - effect: road
        text: "They march the dead back along the way that they went to war, and camp at {place}."
        sign: "The old marching song is heard at night, without breath."
        stop: "Find the one body that the necromancer still lacks, and let her bury him."
        news: "The way through {place} is filled with the dead, in column."
      - where: living, not small
        effect: killed
        text: "They introduce {ruler} of {place}, who spoke for the war, to each of the fallen in turn."
        sign: "The ruler is sent a list, forty pages long."
        stop: "Have the ruler go first, on foot, and ask pardon."
        news: "{ruler} of {place} was made to take each of the dead by the hand, and died at the nine hundredth."
