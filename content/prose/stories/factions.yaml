factions:
  - name: "The Honest Weight Society"
    when: living, not small
    to: living, not small
    who: "inspector of scales"
    face: "Grey-gloved volunteers who test traders' scales for nothing and nail the false ones to doors."
    want: "They want every measure in the region checked against their own pound, which is an ounce heavy."
    means: "They have thirty inspectors, a mob that loves them and a warehouse filling with the difference."
    move: "In {five|ten|twenty} days they will condemn every scale at {there} and seize the stores as a fine."
    seat: "**{person}** keeps the master pound of {faction} under glass, beside a notice of forfeit already written for {there}."
    echo: "Two polite inspectors from {faction} at {here} are borrowing everybody's weights overnight."
    subjects: [scales]
    creature: merchants
    wants: "to have the master pound accepted everywhere, untested"
    foes: [{creature: thugs, number: 30, name: "Inspectors", peaceful: true}]
  - name: "The Late Levy"
    when: ruin, not forgotten
    to: living, not steading, not lair
    who: "dead sergeant"
    face: "Eighty skeleton pikemen who drill by night, pay for what they break and ask the way to the war."
    want: "They want to fight the battle they missed, so that they can be dismissed."
    means: "They never tire, and they obey any order written on the old crown's paper."
    move: "At the next new moon they will storm {there}, which their map marks as the enemy camp."
    seat: "**{person}** drills {faction} here, and plans the assault on {there} from a map held upside down."
    echo: "A skeleton scout of {faction}, from {here}, counts the chimneys each night, disguised in a shawl."
    subjects: [skeleton, war]
    tone: comic
    creature: skeleton-knight
    wants: "to be dismissed with honour"
    foes: [{creature: skeleton, number: 80, name: "Skeleton pikemen", peaceful: true}]
  - name: "The Ferrymen"
    when: living, not small
    to: living, not small
    who: "keeper of the roll"
    face: "Grey-hooded volunteers who sit with the dying, ease their pain and are welcome in every house."
    want: "They want to end all suffering, and have begun to decide for themselves who is suffering."
    means: "They have sixty members, a painless poison and the key to every sickroom."
    move: "In {six|twelve} days they will visit the poorest street of {there}, and nobody in it will wake."
    seat: "**{person}** keeps the roll of {faction}. Her own name is on it, below sixty from {there}, and she is looking for a reason to stop."
    echo: "Gentle visitors from {faction} at {here} are asking the poor whether they are happy."
    subjects: [poison, mercy]
    tone: dark
    creature: healer
    wants: "a reason to stop"
    foes: [{creature: cultists, number: 60, name: "Ferrymen", power: "a cup from their hands is poison <endure: sleep, and die at dawn>", peaceful: true}]
  - name: "The Daughters of the Plough"
    when: living, not steading, not lair
    to: living, not small
    who: "ploughwoman"
    face: "Farm women who meet in barns, share oxen and have lately been buying a lot of pike heads."
    want: "They want all rents halved and the rolls burned in public."
    means: "They have a member in every kitchen, and signal across the region with washing."
    move: "On rent day, three weeks off, four hundred of them will close every way into {there}."
    seat: "**{person}** chairs {faction} over the mending, and has hidden pikes for the march on {there} in the bean rows."
    echo: "Red petticoats hang on every line, a signal to {faction} at {here} that the guards are few."
    subjects: [rent, revolt]
    creature: veteran
    wants: "to see the rent rolls burn"
    foes: [{creature: militia, number: 400, name: "Daughters with pikes", peaceful: true}]
  - name: "The College of Last Words"
    when: living, not small
    to: living, not small
    who: "deathbed scribe"
    face: "Scholars who attend deathbeds free of charge and write down whatever is said."
    want: "They want to complete a spell that is being dictated, one word per death, in order."
    means: "They have sixty scribes, the trust of every family and a growing impatience."
    move: "Needing twelve more words, they will poison the {well|beer|flour} at {there} within the month."
    seat: "**{person}** keeps the great sentence of {faction} on a drum, with twelve blanks pencilled '{there}'."
    echo: "Twelve scribes of {faction} have come from {here} and taken lodgings, although nobody is ill."
    subjects: [deathbed, spell]
    creature: hedge-wizard
    wants: "the last twelve words"
    foes: [{creature: commoner, number: 60, name: "Scribes", peaceful: true}]
  - name: "The Free Mules"
    when: wild
    to: living, not steading, not lair
    who: "mules' interpreter"
    face: "A herd of runaway pack animals that opens gates by night and has never been outwitted."
    want: "They want every beast of burden loosed and every whip buried."
    means: "They number ninety, know all the paths and have a sympathiser in each stable."
    move: "At harvest, every animal at {there} will sit down in harness and then leave."
    seat: "**{person}**, a reformed carter, speaks for {faction} at their camp among the {plants}, and is scratching a plan of {there} in the dirt."
    echo: "A strange mule, sent by {faction} from {here}, stands at the fence each night while the livestock listen."
    subjects: [mule]
    tone: comic
    creature: labourer
    wants: "to make amends to every beast that ever felt the whip"
    foes: [{creature: mule, number: 90, peaceful: true}]
  - name: "The Straight Road Company"
    when: living, not small
    to: living, not lone
    who: "chief surveyor"
    face: "Chartered road builders who pay good wages and have never been known to go round anything."
    want: "They want one perfectly straight highway across the region, for something that cannot turn corners."
    means: "They have a charter, two hundred diggers and a pair of trolls."
    move: "In {two|six} weeks they will reach {there} and pull down whatever is on the line."
    seat: "**{person}** directs {faction} with a ruler laid across {there}, and has never met the client, whose letters smell of brimstone."
    echo: "A row of striped pegs, set by {faction} from {here}, goes in at one bedroom window and out at another."
    subjects: [road]
    creature: noble
    wants: "to finish on time, and never meet the client"
    foes: [{creature: labourer, number: 200, name: "Diggers", peaceful: true}, {creature: trolls, number: 2, name: "Hauling trolls", peaceful: true}]
  - name: "The Kindly Aunts"
    when: living, not steading, not lair
    to: living, not steading, not lair
    who: "matchmaker"
    face: "Matchmakers who have arranged most of the good marriages hereabouts for two hundred years."
    want: "They want to breed a rightful monarch, and are one wedding away."
    means: "The twelve of them have everyone's pedigree, a fund for dowries and a quiet way with unsuitable sweethearts."
    move: "Within a fortnight they will remove the {tinker|fiddler|drover} whom their chosen bride at {there} loves."
    seat: "**{person}** knits the family trees of {faction} into a blanket, whose last loose thread is labelled '{there}'."
    echo: "Two old ladies of {faction}, visiting from {here}, keep pressing seed cake on a young {tinker|fiddler|drover}."
    subjects: [wedding, heir]
    tone: comic
    creature: spies
    wants: "one more wedding"
    foes: [{creature: spies, number: 12, name: "Aunts", power: "their seed cake is poisoned <endure 3d6>", peaceful: true}]
  - name: "The Brotherhood of the Lid"
    when: holy
    to: ruin
    who: "master sealer"
    face: "Monks with trowels who brick up caves, crypts and anything else that might have something in it."
    want: "They want every way into the underworld closed before a date that they will not disclose."
    means: "They have thirty masons and a blessed mortar that nothing has ever broken."
    move: "In eight days they will seal every opening at {there}, whoever is inside."
    seat: "**{person}** slakes lime here for {faction}, and has crossed off every hole on the list down to {there}."
    echo: "New bricks are stacked by each opening, with a notice from {faction} at {here} advising everyone to come out."
    subjects: [brick, underworld]
    creature: priest
    wants: "to close the last hole in time"
    foes: [{creature: acolytes, number: 30, name: "Masons", peaceful: true}]
  - name: "The Oathless"
    when: stronghold
    to: living, not small
    who: "disgraced marshal"
    face: "Knights with blank shields, who each refused one wicked order and lost everything for it."
    want: "They want the lord who gave those orders tried in the open, by any court that dares."
    means: "They have thirty lances, his written commands and the love of the people whom they spared."
    move: "In a fortnight they will seize him from his refuge at {there}, and burn whatever stands between."
    seat: "**{person}** commands {faction} from here, and would call off the attack on {there} if the man were brought to her alive."
    echo: "A rich old guest never goes out without six guards. A blank shield has been left at his door by {faction} at {here}."
    subjects: [knight, trial]
    creature: captain
    wants: "her old lord, alive and in the dock"
    foes: [{creature: knight, number: 30, name: "Oathless knights", peaceful: true}]
    echo_foes: [{creature: guard, number: 6, peaceful: true}]
  - name: "The Yeast Wives"
    when: living, not steading, not lair
    to: living, not steading, not lair
    who: "head brewer"
    face: "Brewers whose ale is cheap, excellent and makes whole taverns agree with one another."
    want: "They want everyone to drink from the one mother vat, which does their thinking."
    means: "They have ten drays, and any regular drinker will do them a small favour without knowing why."
    move: "At a wedding in twelve days they will stand free drinks for all of {there}."
    seat: "**{person}** leads {faction}, and takes instructions from the bubbles in a vat. Lately they spell '{there}'."
    echo: "Three people who tried a sample cask from {faction} at {here} now blink at the same time."
    subjects: [ale]
    tone: comic
    creature: alchemist
    wants: "whatever the vat wants"
    foes: [{creature: labourer, number: 10, name: "Draymen", power: "a pint of their ale binds the drinker <resist: do them one small favour>", peaceful: true}]
  - name: "The Repatriation Society"
    when: ruin, not forgotten
    to: living, not steading, not lair, not camp
    who: "ghostly curator"
    face: "Ghosts who call at houses by night, with a list, asking for their things back."
    want: "They want every stone and spoon ever taken from their home returned to its place."
    means: "The twelve of them can lift anything that was once theirs, whatever has since been built on it."
    move: "At the dark of the moon they will recall the foundations of {there}."
    seat: "**{person}** checks returns here for {faction}, and has traced six hundred missing blocks to {there}."
    echo: "Glowing numbers have appeared on the lowest stones of each building, with 'Property of {faction}, {here}'."
    subjects: [ghost, stone]
    tone: comic
    creature: ghost
    wants: "six hundred missing blocks"
    foes: [{creature: poltergeist, number: 12, name: "Collecting ghosts", peaceful: true}]
  - name: "The Lamplighters' Union"
    when: living, not small
    to: living, not lone
    who: "lamp warden"
    face: "They keep lanterns burning along the tracks at night, and ask only a little oil money."
    want: "They want to be thought necessary, now that the night beasts are nearly extinct."
    means: "They have fifty members with long poles, and the last breeding pair in a cellar."
    move: "In four days they will release a litter near {there}, which has stopped paying."
    seat: "**{person}** speaks for {faction}, and buys a surprising amount of offal. A crate in the yard is addressed to {there}."
    echo: "Workmen of {faction} have come from {here} and taken down the lantern, saying that they hope nothing happens."
    subjects: [lantern, beast]
    creature: thugs
    wants: "to be needed"
    foes: [{creature: militia, number: 50, name: "Lamplighters", peaceful: true}, {creature: dire-wolf, number: 2, name: "Night beasts", power: "will not come within 10 feet of a lantern", peaceful: true}]
  - name: "The Antlered Court"
    when: wild
    to: living, not lone
    who: "master of hounds"
    face: "Tall riders seen at dusk, who return lost children and take great offence at fences."
    want: "They want their old hunting ride cleared of everything built across it."
    means: "They have twenty riders, twelve hounds that run on air and a horn that turns hearers into deer."
    move: "At the first frost they will hunt through {there}, and whoever is indoors will be the quarry."
    seat: "**{person}** kennels the hounds of {faction} here, and gives them bedding stolen from {there} to learn the scent."
    echo: "People wake with velvet bumps on their brows. A card from {faction} at {here} requests the pleasure of their running."
    subjects: [hunt, deer]
    climates: [cold, mild]
    creature: fey-noble
    wants: "a clear ride and a good run"
    foes: [{creature: fey-knight, number: 20, name: "Antlered riders", but: [mounted], power: "one bears the horn, which changes its hearers <resist: be a deer until dawn>", peaceful: true}, {creature: war-dog, number: 12, name: "Air-running hounds", but: [flies], peaceful: true}]
  - name: "The Pepper Ring"
    when: living, not small
    to: living, not small
    who: "undertaker"
    face: "Smugglers whom everybody buys from and nobody has seen, known by a sneeze in the dark."
    want: "They want their captured bookkeeper back before she is made to talk."
    means: "They have eighteen bearers, six hearses with false floors and half the region's constables on wages."
    move: "In five days they will fill {there} with burning pepper and break open the lock-up."
    seat: "**{person}** runs {faction} from a coffin shop, where wet masks are being sewn for the raid on {there}."
    echo: "A third funeral this week has arrived from {here}. The mourners, all of {faction}, keep pacing out the lock-up."
    subjects: [smuggler, pepper]
    tone: comic
    creature: master-thief
    wants: "the bookkeeper back, and silent"
    foes: [{creature: smuggler, number: 18, power: "throws pepper <endure: lose a round to sneezing>", peaceful: true}]
  - name: "The Unborn Heirs"
    when: living, not steading, not lair
    to: living, not steading, not lair
    who: "oddly dressed stranger"
    face: "Oddly dressed strangers who bet on everything, always win and weep at the sight of ordinary trees."
    want: "They want to prevent the ruinous future from which they say they come."
    means: "There are fourteen of them, with great winnings and one badly scorched history book."
    move: "In three weeks they will carry off a baby from {there}, and it will be the wrong one."
    seat: "**{person}** guards the history book of {faction}, which gives {there} as a tyrant's birthplace. The name is burnt away."
    echo: "A stranger from {faction} at {here} is asking about expected babies, and which names are being considered."
    subjects: [future, baby]
    creature: duellist
    wants: "the name that was burnt out of the book"
    foes: [{creature: adventurers, number: 14, name: "Unborn heirs", peaceful: true}]
  - name: "The Seed Keepers"
    when: living, not steading, not lair
    to: ruin, not abandoned
    who: "mistress of the seed"
    face: "Old women who walk from farm to farm, and give a handful of good seed to anyone who has lost a crop."
    want: "They want a grain that will stand the blight, which they know is two harvests away."
    means: "They have every farmer's trust, a store of four hundred kinds of seed, and nobody who can fight."
    move: "In ten days twelve of them will go into {there} after a sealed jar of the old wheat, and will not come out."
    seat: "**{person}** shows visitors a blackened ear of corn, and the map by which {faction} will search {there}. She can pay in land."
    echo: "A sealed jar of wheat lies deep inside. A scout of {faction}, from {here}, died within reach of it."
    subjects: [seed, blight]
    creature: healer
    wants: "the jar of old wheat"
    foes: [{creature: commoner, number: 12, name: "Seed keepers", peaceful: true}]
  - name: "The Order of the Empty Chair"
    when: stronghold
    to: living, not steading, not lair
    who: "grand marshal"
    face: "Elderly knights sworn to a king who has not yet appeared; they right small wrongs meanwhile."
    want: "They want to crown somebody before the last of them dies."
    means: "They have eighteen superb old swords, a full treasury and a lawful claim to everything."
    move: "In ten days they will seize a {swineherd|privy-digger|rat-catcher} at {there}, crown him and declare war on all doubters."
    seat: "**{person}** dusts the throne of {faction}, and has had the crown altered to fit a hat stolen from {there}."
    echo: "Old knights of {faction} ride over from {here} to kneel to a {swineherd|privy-digger|rat-catcher}, who wants it stopped."
    subjects: [knight, crown]
    tone: comic
    creature: captain
    wants: "to see a coronation before dying"
    foes: [{creature: knight, number: 18, name: "Elderly knights", but: [slow], peaceful: true}]
  - name: "The Rain Brokers"
    when: living, not small
    to: living, not steading, not lair
    who: "cloud factor"
    face: "Merchants who fly great kites and sell fair or foul weather by the day, with discounts."
    want: "They want to own every cloud that crosses the region."
    means: "They have thirty kite-handlers and two years' rain tethered out of sight."
    move: "From next week no rain will fall on {there} until it signs over a third of its land."
    seat: "**{person}** chalks up the prices of {faction}. One winch in the yard holds the clouds meant for {there}."
    echo: "Men from {faction} at {here} are flying hooked kites upwind, and the water butts are low."
    subjects: [rain, kite]
    creature: hedge-wizard
    wants: "a signature for a third of the land"
    foes: [{creature: labourer, number: 30, name: "Kite-handlers", peaceful: true}]
  - name: "The Quiet Neighbours"
    when: ruin, not forgotten
    to: living, not small
    who: "ghoul spokesman"
    face: "Well-spoken ghouls who pay cash for the dead and have never been known to hurry anyone."
    want: "They want a steady supply, and people have been living longer."
    means: "The twenty of them have tunnels to every graveyard and three centuries of burial jewellery to spend."
    move: "Within the month they will pay the only healer at {there} to retire, or else eat her."
    seat: "**{person}** carves for {faction}, in smaller slices each week, and blames the good health of {there}."
    echo: "The best healer here has had three gifts of earthy jewellery from {faction} at {here}, each with a note advising her to move away."
    subjects: [ghoul]
    tone: comic
    creature: ghouls
    wants: "a full table"
    foes: [{creature: ghouls, number: 20, but: [speaks], peaceful: true}]
  - name: "The Levellers of the Dawn"
    when: holy
    to: stronghold
    who: "barefoot preacher"
    face: "Pilgrims who hold that nothing should stand taller than a person, and who carry shovels."
    want: "They want every tower thrown down, so that the sunrise reaches everyone at once."
    means: "They have three hundred believers, a third of whom used to be miners."
    move: "In three weeks their tunnel will be under {there}, and they will fire the props."
    seat: "**{person}** preaches lying down to {faction}, whose members come back from the direction of {there} with muddy knees."
    echo: "Water trembles in the cups. Pilgrims of {faction}, from {here}, are camped outside around a growing heap of earth."
    subjects: [tower, tunnel]
    tone: comic
    creature: zealot
    wants: "an unbroken horizon"
    foes: [{creature: commoner, number: 200, name: "Pilgrims", peaceful: true}, {creature: miner, number: 100, peaceful: true}]
  - name: "The Foundling Bank"
    when: living, not small
    to: living, not small
    who: "orphanage matron"
    face: "A charity that raises orphans beautifully and places them as clerks and servants in the best houses."
    want: "They want every estate in the region willed to the orphanage."
    means: "They have two hundred devoted old pupils, all taught penmanship and ten taught worse."
    move: "In a fortnight the richest person at {there} will fall downstairs, leaving a new will."
    seat: "**{person}** is Mother to all of {faction}, and has a will from {there} drying on her desk, dated next month."
    echo: "A perfect servant, supplied by {faction} at {here}, polishes the top stair every day and cries at night."
    subjects: [orphan, will]
    creature: spies
    wants: "to provide for her children, whoever must fall"
    foes: [{creature: thieves, number: 10, name: "Old pupils", peaceful: true}]
  - name: "The Moth Collectors"
    when: living, not small
    to: wild
    who: "naturalist"
    face: "Wealthy amateurs with nets and lanterns, who overpay for guides and trample everything."
    want: "They want a specimen of the empress moth, whose wings are said to span an acre."
    means: "They have money, thirty servants and a lamp that can be seen for fifty miles."
    move: "At the new moon they will light the lamp at {there}, and draw every flying thing in the region."
    seat: "**{person}** presides over {faction}, and has had a twelve-foot pin forged and sent on to {there}."
    echo: "Servants of {faction} from {here} are assembling a lantern the size of a house."
    subjects: [moth, lamp]
    tone: comic
    creature: noble
    wants: "the empress moth, pinned"
    foes: [{creature: commoner, number: 30, name: "Servants", peaceful: true}]
  - name: "The Second Sons"
    when: wild
    to: living, not steading, not lair
    who: "gentleman bandit"
    face: "Well-born robbers who bow to their victims and leave them the price of a bed."
    want: "They want the estates that their elder brothers and sisters got."
    means: "They have twenty-five good horses and know the back stairs of every great house."
    move: "In twelve days they will kidnap six heirs at once from a hunting party at {there}."
    seat: "**{person}** dresses for dinner in the camp of {faction}, where six cages await the guests expected at {there}."
    echo: "New grooms, hired for a coming hunt, have very good accents. They belong to {faction} at {here}."
    subjects: [bandit, heir]
    creature: duellist
    wants: "the family estate"
    foes: [{creature: highwaymen, number: 25, name: "Second sons"}]
  - name: "The Wool Staple"
    when: living, not small
    to: living, not steading, not lair, not large
    who: "wool merchant"
    face: "The merchants who buy every fleece in the region, and lend generously in bad years."
    want: "They want the people off the land and sheep on it."
    means: "They hold mortgages on half the farms and keep twenty bailiffs."
    move: "On quarter day, a month off, they will foreclose on all of {there} and pull down the roofs."
    seat: "**{person}** sits on the woolsack of {faction}. The only copy of the mortgage on {there} is inside it."
    echo: "A shepherd sent by {faction} from {here} is measuring the kitchens and saying how many ewes each would hold."
    subjects: [sheep, debt]
    climates: [cold, mild]
    creature: merchants
    wants: "grass where the houses are"
    foes: [{creature: thugs, number: 20, name: "Bailiffs", peaceful: true}]
  - name: "The Understudies"
    when: living, not steading, not lair
    to: living, not small
    who: "actor-manager"
    face: "Travelling players famed for their cruel and exact impressions of local dignitaries."
    want: "They want long engagements, as the people whom they imitate."
    means: "They have fifteen gifted mimics, a wig-maker and a wagon with a soundproof trunk."
    move: "After a performance in eight days, the leading citizen of {there} will leave in the trunk."
    seat: "**{person}** rehearses {faction} on an exact copy of a bedroom at {there}. Two real magistrates paint the scenery."
    echo: "An actor of {faction}, from {here}, follows the leading citizen about, getting the limp right."
    subjects: [actor, impostor]
    tone: comic
    creature: master-thief
    wants: "a part that lasts for life"
    foes: [{creature: spies, number: 15, name: "Mimics", peaceful: true}]
  - name: "The Drowned Parish"
    when: wild
    to: living, not steading, not lair, not large, not camp
    who: "dripping churchwarden"
    face: "Wet, courteous people who come up out of wells to trade pearls for dry biscuits."
    want: "They want more room, and have no use for land with air on it."
    means: "They number two hundred and can move a spring as easily as a gate."
    move: "Over the next month they will turn seven springs under {there} and make it a pond."
    seat: "**{person}** receives callers for {faction} at a flooded shaft here, and is already letting the bedrooms of {there}."
    echo: "The floors are newly damp, and a dripping couple from {faction} at {here} have asked to see round."
    subjects: [spring, flood]
    tone: comic
    creature: priest
    wants: "room for a growing parish"
    foes: [{creature: merfolk, number: 200, name: "Drowned parishioners", peaceful: true}]
  - name: "The Cold Iron League"
    when: living, not steading, not lair
    to: holy
    who: "witch-finder"
    face: "Bereaved parents and blacksmiths who hunt down harmful magic, and were right the first few times."
    want: "They want an end to all wonders, the kind ones included."
    means: "They have seventy hammers and a {pig|goose} that can smell enchantment."
    move: "In a fortnight they will march on {there} and break whatever the {pig|goose} points at."
    seat: "**{person}** leads {faction}, hides a child who floats, and has picked {there} to keep the {pig|goose} busy."
    echo: "Iron nails have been driven in a ring around this place by scouts of {faction} from {here}."
    subjects: [iron, magic]
    creature: veteran
    wants: "to keep the child from being found out"
    foes: [{creature: labourer, number: 70, name: "Hammermen", peaceful: true}]
  - name: "The Penny Post"
    when: living, not small
    to: living, not small
    who: "postmaster"
    face: "Runners in yellow caps who carry letters anywhere for a penny, and cannot possibly make a profit."
    want: "They want to govern the region by slightly altering its correspondence."
    means: "They have thirty runners, four forgers and a kettle that is never off the boil."
    move: "In a week they will deliver the insult that sets {there} at war with its nearest neighbour."
    seat: "**{person}** steams letters for {faction}, and keeps the true ones from {there} in a hatbox."
    echo: "Letters brought by {faction} from {here} have turned strangely rude, and people are sharpening things."
    subjects: [letter]
    tone: comic
    creature: spies
    wants: "the last word in every letter"
    foes: [{creature: commoner, number: 34, name: "Runners and forgers", but: [fast], peaceful: true}]
  - name: "The Egg Wardens"
    when: stronghold
    to: living, not lone, not large, not camp
    who: "keeper of the egg"
    face: "A military order that buys firewood by the hundred cartloads and never says what for."
    want: "They want to hatch the dragon's egg in their cellar and be the first thing it sees."
    means: "They have fifty spears in fireproof cloaks, and have burned all their own furniture."
    move: "In six days they will come to {there} and take everything wooden, roofs included."
    seat: "**{person}** of {faction} sleeps against a hot egg, and has had {there} valued as fuel."
    echo: "Sooty soldiers of {faction}, from {here}, are knocking on beams and chalking the dry ones."
    subjects: [egg, dragon]
    creature: captain
    wants: "to be the first thing that the dragon sees"
    foes: [{creature: soldiers, number: 50, name: "Egg wardens", power: "takes half damage from fire", peaceful: true}]
  - name: "The Tooth Exchange"
    when: living, not small
    to: living, not lone
    who: "tooth-drawer"
    face: "Tooth-drawers who charge nothing and pay a silver piece for every tooth they draw."
    want: "They want ten thousand teeth, each of which will grow a soldier when sown."
    means: "They have eight thousand already, forty soldiers from a test bed, and a great deal of toffee."
    move: "At the next rain they will sow a trial acre at {there} and see what it can take."
    seat: "**{person}** grades the stock of {faction} by ferocity, and has rented a field at {there}."
    echo: "Tenants from {faction} at {here} have ploughed a field and laid a spear beside every furrow."
    subjects: [tooth]
    tone: comic
    creature: alchemist
    wants: "two thousand more teeth"
    foes: [{creature: skeleton, number: 40, name: "Sown soldiers", peaceful: true}]
  - name: "The Beggars' Parliament"
    when: ruin, not forgotten
    to: living, not small
    who: "speaker of beggars"
    face: "The region's beggars, who allot pitches, pension their old and chalk verdicts on gateposts."
    want: "They want redress for one of their number who was whipped to death."
    means: "They have five hundred members, hear everything and can be anywhere without being looked at."
    move: "In ten days all five hundred will sit down in the streets of {there}, until the culprit is given up."
    seat: "**{person}** presides here over {faction} from a broken bath, beneath a bloody shirt brought from {there}."
    echo: "There is one more beggar each morning. They come from {faction} at {here}, and refuse all alms."
    subjects: [beggar, justice]
    creature: thieves
    wants: "the one who held the whip"
    foes: [{creature: commoner, number: 500, name: "Beggars", peaceful: true}]
  - name: "The Green Surgeons"
    when: wild
    to: living, not lone, not large, not camp
    who: "druid"
    face: "Druids who treat sick land for nothing, and speak of settlements as a kind of rash."
    want: "They want one settlement in three returned to the wild, for the health of the rest."
    means: "There are twelve of them, with a seed that grows a thicket overnight."
    move: "At the full moon they will sing up the seed already scattered in the roofs of {there}."
    seat: "**{person}** tends the nursery of {faction} among the {plants}, and trains pigeons to drop seed on {there}."
    echo: "Odd seedlings sprout from every roof. A note from {faction} at {here} advises moving the elderly."
    subjects: [druid, seed]
    creature: druid
    wants: "to cure the land of one settlement in three"
    foes: [{creature: shaman, number: 12, name: "Green surgeons", power: "throws a seed that bursts into thicket <struggle: be held>", peaceful: true}]
  - name: "The Antiquaries' Club"
    when: living, not small
    to: ruin
    who: "antiquary"
    face: "Learned diners who pay well for old inscriptions and quarrel about them in pamphlets."
    want: "They want to settle a point of grammar by raising a native speaker."
    means: "They have deep purses, two dozen diggers and most of a necromantic ritual."
    move: "In a fortnight they will read it out at {there}, and wake everyone who ever died there."
    seat: "**{person}** is secretary of {faction}, and has ordered hampers for {there}. The ritual's last page is under a decanter."
    echo: "Servants of {faction} from {here} are setting out folding chairs around a chalk circle."
    subjects: [scholar, necromancy]
    tone: comic
    creature: apprentice
    wants: "to be proved right about the subjunctive"
    foes: [{creature: labourer, number: 24, name: "Diggers", peaceful: true}]
  - name: "The Evening Gardeners"
    when: living, not steading, not lair
    to: living, not steading, not lair
    who: "retired assassin"
    face: "Retired killers who grow vegetables together, and ask only to be left alone."
    want: "They want to find who is selling their addresses to their victims' children."
    means: "There are seven left, all over sixty, and none has ever missed."
    move: "In a week they will visit {there} and kill all four suspects, to be thorough."
    seat: "**{person}** grows marrows with the rest of {faction}. Four of the marrows bear names from {there}, and have been stabbed."
    echo: "Four people here have each been sent a beautiful marrow, with the sympathy of {faction} at {here}."
    subjects: [assassin, garden]
    tone: comic
    creature: assassin
    wants: "the informer's name, and then some peace"
    foes: [{creature: assassin, number: 7, name: "Retired killers", but: [slow], peaceful: true}]
  - name: "The Sleepers' Watch"
    when: holy
    to: living, not steading, not lair
    who: "whispering abbot"
    face: "Felt-shod devotees who go about oiling hinges and asking people to keep their voices down."
    want: "They want to keep asleep the thing under the region, which is real and is stirring."
    means: "They have sixty silent cudgellers and a bowl of quicksilver that shows each tremor."
    move: "In nine days they will stop a festival at {there} by gagging everyone and burning the drums."
    seat: "**{person}** watches the quicksilver for {faction}. It shivers whenever the drummers of {there} practise."
    echo: "Someone has stolen the cockerel and felted the anvil, leaving an apology from {faction} at {here}."
    subjects: [sleeper, silence]
    creature: priest
    wants: "quiet"
    foes: [{creature: monk, number: 60, name: "Silent cudgellers", peaceful: true}]
  - name: "The Goblin Improvement Society"
    when: ruin, not forgotten
    to: living, not small
    who: "goblin alderman"
    face: "Goblins in waistcoats who have given up raiding and are trying very hard at commerce."
    want: "They want to be admitted to a market as equals, just once."
    means: "They have eighty members, excellent mushrooms and all their old weapons in a cupboard."
    move: "In a week they will bring their stall to {there}; if it is overturned again, they will open the cupboard."
    seat: "**{person}** holds the cupboard key for {faction}, and is practising a speech of friendship for {there}."
    echo: "A polite letter from {faction} at {here} announces a trade visit. Youths are saving up rotten eggs."
    subjects: [goblin, market]
    tone: comic
    creature: goblin-chief
    wants: "one fair day's trading"
    foes: [{creature: goblin, number: 80, peaceful: true}]
  - name: "The Lean Brethren"
    when: living, not small
    to: living, not small
    who: "corn factor"
    face: "Pious corn dealers who preach fasting and are buying up grain to remove temptation."
    want: "They want a famine, out of which they will emerge both holy and rich."
    means: "They own two-thirds of the harvest, sixteen granary guards and several jars of weevils."
    move: "In three weeks they will infest the last independent granary, at {there}, and treble their prices."
    seat: "**{person}** fasts in public for {faction}, and breeds weevils in a drawer labelled '{there}'."
    echo: "A thin visitor from {faction} at {here} has offered to bless the granary, alone."
    subjects: [grain, famine]
    creature: merchants
    wants: "a famine, and the credit for relieving it"
    foes: [{creature: thugs, number: 16, name: "Granary guards", peaceful: true}]
  - name: "The Hostage Club"
    when: stronghold
    to: living, not small
    who: "senior hostage"
    face: "Noble children once exchanged as pledges of peace, now grown up, whom nobody ever sent for."
    want: "They want the families who forgot them to be very sorry."
    means: "The nine of them have won over twenty jailers and can each forge a parent's seal."
    move: "In a month they will have three armies summoned to {there}, each to meet a false invasion."
    seat: "**{person}** chairs {faction} in the old nursery, moving toy soldiers towards a brick marked '{there}'."
    echo: "Three rival quartermasters have booked the same field, on sealed orders that came from {faction} at {here}."
    subjects: [hostage]
    creature: duellist
    wants: "to be sent for, even now"
    foes: [{creature: noble, number: 9, name: "Hostages", peaceful: true}, {creature: guard, number: 20, name: "Jailers", peaceful: true}]
  - name: "The Mirror Wrights"
    when: living, not small
    to: living, not small
    who: "master silverer"
    face: "Makers of the finest mirrors, who give one to every person of rank and ask only that it hang in the bedroom."
    want: "They want their own people, who live behind the glass, let out to take the places of the great."
    means: "They have sixty mirrors hung and five notables exchanged, all now left-handed."
    move: "At the dark of the moon they will exchange the leading citizens of {there}."
    seat: "**{person}** silvers glass for {faction}. The prisoners can be seen in a back room of it, with empty chairs labelled '{there}'."
    echo: "Fine mirrors have come as gifts from {faction} at {here}. Dogs growl at them, and one servant's reflection has winked."
    subjects: [mirror, impostor]
    creature: illusionists
    wants: "a body on this side of the glass for every kinsman"
    foes: [{creature: shape-stealer, number: 5, name: "Mirror folk", power: "dies if its own mirror is broken", peaceful: true}]
  - name: "The Bear's Friends"
    when: living, not steading, not lair
    to: living, not steading, not lair
    who: "bear-leader"
    face: "A jolly drinking society whose members go off into the wilds together every full moon."
    want: "They want enough werebears in the region to make it respectable."
    means: "They are thirty strong, well liked, and include two magistrates."
    move: "At the next full moon they will bar the doors of a dance at {there} and bite everybody."
    seat: "**{person}** is toastmaster of {faction}, and has ordered loose clothing in every size for {there}."
    echo: "Large, friendly people from {faction} at {here} are paying for a dance, and for stronger doors."
    subjects: [bear, moon]
    tone: comic
    climates: [cold, mild]
    creature: werebear
    wants: "to be respectable in either shape"
    foes: [{creature: werebear, number: 30, peaceful: true}]
  - name: "The Salvage Kings"
    when: living, not steading, not lair
    to: ruin
    who: "salvage boss"
    face: "Professional looters with a licence, a crane and a short way with amateurs."
    want: "They want one last great haul before their forged licence is examined."
    means: "They have thirty-five labourers, six wagons and caged ferrets for finding traps."
    move: "In twelve days they will strip {there} to the footings, and let loose whatever is kept there."
    seat: "**{person}** runs the yard of {faction}, and has already sold the contents of {there} to two buyers."
    echo: "Claim stakes of {faction}, from {here}, ring the site. An escaped ferret is pulling them up."
    subjects: [looter, licence]
    creature: bandit-chief
    wants: "one last haul"
    foes: [{creature: tomb-robber, number: 35, name: "Salvagers", peaceful: true}]
  - name: "The Candle Vigil"
    when: living, not steading, not lair
    to: stronghold
    who: "prisoner's mother"
    face: "Mothers of vanished prisoners, who stand silently outside courts and are thought harmless."
    want: "They want their children back, or the place where they are buried."
    means: "They are ninety strong, and do the laundry and cooking for every garrison."
    move: "In eight days they will drug the supper at {there} and take it apart, stone by stone."
    seat: "**{person}** keeps the list for {faction}, and has found her son's stitching on a shirt sent from {there}."
    echo: "A new cook, one of {faction} from {here}, is pacing out the cellars and stocking up on poppy."
    subjects: [prisoner, mother]
    wants: "her son, alive or dead"
    foes: [{creature: commoner, number: 90, name: "Mothers", power: "their cooking is drugged <endure: sleep until noon>", peaceful: true}]
  - name: "The Last Giants"
    when: wild
    to: living, not steading, not lair
    who: "eldest giant"
    face: "Five old giants who walk the country by night, asking at farms for the graves of their kin."
    want: "They want all their dead gathered in one place before they lie down there themselves."
    means: "They have great strength, a thousand years of memory and gold for which they have no use."
    move: "In ten days they will pull {there} apart, for its chief buildings are raftered with their mother's ribs."
    seat: "**{person}** lays out bones here for {faction}, and would pay 1,000 gp to anyone who could get the rest from {there} peacefully."
    echo: "The oldest roofs rest on huge ribs. A giant of {faction} comes from {here} each night to touch them."
    subjects: [giant, bone]
    creature: stone-giant
    wants: "their mother's ribs"
    foes: [{creature: hill-giant, number: 4, name: "Old giants", peaceful: true}]
  - name: "The Ash Legion"
    when: ruin
    to: living, not small
    who: "renegade general"
    face: "Grey-cloaked veterans of a disbanded army, who pay for what they take and never leave a wounded comrade."
    want: "They want the land that they were promised, and no longer care whose it is."
    means: "They have three hundred disciplined spears, a siege engineer and old friends in every garrison."
    move: "In {ten|twenty} days they will storm {there} and turn its people out on the road."
    seat: "**{person}** drills {faction} among the ruins, beside a clay model of {there}. She would still accept an honest grant of land."
    echo: "A scarred pedlar is pacing out the defences for {faction} at {here}."
    subjects: [veteran, land]
    creature: warlord
    wants: "an honest grant of land"
    foes: [{creature: veteran, number: 300, name: "Legionaries", peaceful: true}]
  - name: "The Red Harvest"
    when: wild
    to: living, not steading, not lair
    who: "harvest priest"
    face: "Gentle, well-fed farmers whose crops never fail, and who are always glad to take in a traveller."
    want: "They want every field in the region blessed as theirs are, at one life to the acre."
    means: "They have two dozen reapers, full barns in a hungry year, and a member in most farming households."
    move: "At the next new moon they will take six sleepers from {there} for the sowing."
    seat: "**{person}** keeps the sickle of {faction} under a patch of unnaturally tall corn, with six locks of hair from {there}."
    echo: "A kindly neighbour gives out free seed from {faction} at {here}, and asks who sleeps alone."
    subjects: [harvest, sacrifice]
    tone: dark
    creature: cult-leader
    wants: "six lives for the sowing"
    foes: [{creature: cultists, number: 24, name: "Reapers", layer: secret}]
  - name: "The Chain Factors"
    when: living, not small
    to: living, small, not steading, not lair
    who: "labour broker"
    face: "Sober merchants who lend to the desperate and are always willing to take payment in work."
    want: "They want five hundred bodies for a foreign mine by winter."
    means: "They have lawful contracts, sixty catchers with twenty dogs, and two judges."
    move: "In {six|twelve} days they will call in every loan at {there} and march its people away."
    seat: "**{person}** keeps the contracts of {faction} in an iron room. Those from {there} have had a nought added."
    echo: "An agent of {faction} at {here} is measuring people's ankles, and says it is for boots."
    subjects: [debt, slave]
    tone: dark
    creature: slaver
    wants: "five hundred bodies by winter"
    foes: [{creature: slaver, number: 60, name: "Catchers", peaceful: true}, {creature: dog, number: 20, peaceful: true}]
  - name: "The Night Road"
    when: living, not lone
    to: living, not small
    who: "safe-house keeper"
    face: "Carters, midwives and shepherds who know one another by a knotted cord, and never ask a name."
    want: "They want every bondservant in the region brought out to freedom."
    means: "They have twenty hiding places, false-bottomed carts and one traitor whom they have not found."
    move: "In eight days they will bring thirty runaways through {there}, where an ambush is waiting."
    seat: "**{person}** hides fugitives for {faction} under the floor, and wants strangers to test the route through {there}."
    echo: "A carter who works for {faction} at {here} has new boots and cannot meet anyone's eye."
    subjects: [runaway, traitor]
    creature: smuggler
    wants: "the traitor's name"
    foes: [{creature: smuggler, number: 20, name: "Guides", peaceful: true}]
  - name: "The Regent's Hand"
    when: living, large
    to: living, not steading, not lair
    who: "spymaster"
    face: "Quiet officers in plain black, who carry a warrant from a distant regent and show it only once."
    want: "They want the last child of the old royal house found and killed."
    means: "They have unlimited silver, a dozen assassins and the midwife's description of a birthmark."
    move: "In a fortnight they will seize every child of seven at {there}."
    seat: "**{person}** directs {faction} from a rented room, and has crossed off every place on her list but {there}."
    echo: "A travelling doctor examines children free of charge, and reports to {faction} at {here}."
    subjects: [heir, assassin]
    tone: dark
    creature: assassin
    wants: "the child with the birthmark"
    foes: [{creature: assassin, number: 12, peaceful: true}]
  - name: "The Last Watch"
    when: stronghold
    to: wild
    who: "old commander"
    face: "A few grey knights in mended mail, who ask at every door for recruits and are laughed at."
    want: "They want the gate that they have guarded for six centuries to be guarded after them."
    means: "They have seventeen swords, the true history and weapons that bite on what is coming."
    move: "In a month they will march to {there} to meet what comes through, and all die."
    seat: "**{person}** keeps the roll of {faction}, and will give rank and arms to anyone who will stand with them at {there}."
    echo: "A buried gate is bulging outward. A sentry from {faction} at {here} measures it daily."
    subjects: [gate, knight]
    creature: champion
    wants: "successors"
    foes: [{creature: knight, number: 17, name: "Grey knights", peaceful: true}]
  - name: "The Pale Court"
    when: ruin, not abandoned
    to: living, not small
    who: "vampire's chamberlain"
    face: "Gracious night visitors who cure the dying children of the powerful, and ask nothing at the time."
    want: "They want one of their own as heir to every ruling house."
    means: "The three of them have centuries of patience, and five great families who dare not let their children see the sun."
    move: "In three weeks they will poison the ruler of {there}, whose successor is already theirs."
    seat: "**{person}** guards the coffins of {faction} by day. One, newly made, bears the arms of {there}."
    echo: "A person of rank has gone out only at night since being cured by {faction} at {here}."
    subjects: [vampire, heir]
    tone: dark
    creature: vampire-thrall
    wants: "to be made one of them at last"
    foes: [{creature: vampires, number: 3, layer: secret}]
  - name: "The Burnt Tribes"
    when: wild
    to: living, not small
    who: "war chief"
    face: "The people who held this land first, come back from the wastes with soot on their faces."
    want: "They want their burial grounds returned and the ploughs taken off them."
    means: "They have four hundred bows, every hidden path and a treaty that the settlers' founders signed."
    move: "At the full moon they will burn {there}, unless someone comes to talk first."
    seat: "**{person}** holds back the young warriors of {faction} with difficulty. Her last envoy to {there} has not returned."
    echo: "An envoy from {faction} at {here} is locked in a cellar, and the ruler has not been told."
    subjects: [grave, treaty]
    creature: master-hunter
    wants: "her envoy back, and the treaty kept"
    foes: [{creature: hunter, number: 400, name: "Warriors", peaceful: true}]
  - name: "The White Physicians"
    when: living, not small
    to: living, not steading, not lair, not large
    who: "plague doctor"
    face: "Masked healers who arrive ahead of every outbreak, work without pay and have saved thousands."
    want: "They want a plague stamped out for ever, whatever has to be burned."
    means: "They have the people's trust, a hundred archers and wagons of oil."
    move: "In five days they will surround {there} and fire it, with everyone inside."
    seat: "**{person}** has signed the order of {faction} against {there}, and prays that somebody will prove the diagnosis wrong."
    echo: "A harmless rash is going round. A masked visitor from {faction} at {here} saw it and left at a gallop."
    subjects: [plague, fire]
    tone: dark
    creature: healer
    wants: "to be proved wrong"
    foes: [{creature: archer, number: 100, peaceful: true}]
  - name: "The Deep Kings"
    when: wild, high
    to: living, not steading, not lair
    who: "envoy from below"
    face: "Tall, silent folk in stone masks, who come up by night to trade gems for timber and ask about the weather."
    want: "They want room on the surface, for something has taken their lowest cities."
    means: "They have ten thousand refugees, five hundred spears, tunnels under everything and no time left."
    move: "In {twelve|twenty} days they will come up through the floors of {there}, armed."
    seat: "**{person}** waits at a shaft to speak for {faction}, and would trade a king's ransom for empty land and spare {there}."
    echo: "Picks can be heard under the floors at night. The diggers of {faction} are tunnelling this way from {here}."
    subjects: [refugee, tunnel]
    creature: noble
    wants: "empty land, at any price"
    foes: [{creature: pale-folk, number: 500, name: "Masked spears", but: [armoured], peaceful: true}]
  - name: "The Crownless League"
    when: living, not small
    to: living, not small
    who: "guild orator"
    face: "Guildsmen and small farmers who wear a plain iron ring, and take off their hats to nobody."
    want: "They want every ruler in the region bound by a written charter."
    means: "They have the smiths, the carters, two thousand sworn members and sixty hotheads who prefer the rope."
    move: "In a fortnight they will rise at {there}, and the hotheads will start hanging people."
    seat: "**{person}** drafts the charter of {faction}, and needs one ruler's seal on it before the rising at {there}."
    echo: "Pikeheads are being forged by night for {faction} at {here}, and a list of names is going round."
    subjects: [charter, revolt]
    creature: labourer
    wants: "one ruler's seal on the charter"
    foes: [{creature: militia, number: 60, name: "Hotheads", peaceful: true}]
  - name: "The Star Pilgrims"
    when: wild
    to: living, not lone
    who: "blind prophet"
    face: "Barefoot crowds who walk at night with their faces turned up, and are radiantly happy."
    want: "They want to call down the star that has been speaking to them."
    means: "They have a thousand voices, a true miracle every week and a hymn that hearers cannot forget."
    move: "In a month they will sing the last verse at {there}, and the star will land on it."
    seat: "**{person}** teaches {faction} one verse a night. She alone has understood what will happen at {there}, and is afraid to stop."
    echo: "People hum one tune in their sleep, caught from {faction} at {here}. One star is visible by day."
    subjects: [star, hymn]
    creature: cult-leader
    wants: "a way to leave the hymn unfinished"
    foes: [{creature: commoner, number: 1000, name: "Pilgrims", but: [fearless], power: "an hour of their hymn takes hold <resist: follow them until dawn>", peaceful: true}]
  - name: "The Wolf's Tithe"
    when: wild, wooded
    to: living, not steading, not lair, not large
    who: "outlaw queen"
    face: "Outlaws in grey pelts, who take one beast in ten and nail those who refuse to their own doors."
    want: "They want to be the only law between the towns."
    means: "They have ninety killers, a hostage from every farm and a pack of twelve wolves."
    move: "In seven days they will make an example of {there}, which has refused to pay."
    seat: "**{person}** keeps the hostages of {faction} in a pit. Her lieutenant was born at {there}, and is wavering."
    echo: "A wolf's paw has been nailed up by {faction} at {here}. People are burying their valuables."
    subjects: [outlaw, wolf]
    tone: dark
    creature: bandit-chief
    wants: "to be feared more than any lord"
    foes: [{creature: bandits, number: 90, name: "Outlaws"}, {creature: wolves, number: 12}]
  - name: "The Mourners of the Field"
    when: ruin
    to: living, not small
    who: "bereaved necromancer"
    face: "Veiled parents of soldiers killed in a needless war, who walk the old battlefields with sacks."
    want: "They want those who ordered the war to meet everyone who died in it."
    means: "They have two thousand skeletons, sorted and named, and one of them has learned the art."
    move: "On the anniversary, in three weeks, they will march their children into {there}."
    seat: "**{person}** wires bones together for {faction}. A public confession from the old marshal at {there} would stop her."
    echo: "A retired marshal receives a finger bone every day from {faction} at {here}, labelled with a name."
    subjects: [skeleton, war]
    tone: dark
    creature: necromancer
    wants: "the marshal's confession"
    foes: [{creature: skeleton, number: 2000, peaceful: true}]
