# What leftover links say of two features, {a} and {b}. A row's trade is that of {a}; {group} are those tied to {b}.
# Only the GM reads these.
plan_relationships:
  - when: living
    say:
      - "A beggar at {a} is the richest person here, and will reward the next kindness done at {b}."
      - "Children dare each other to run from {a} to {b} at midnight. One came back older."
      - "A retired assassin potters about {a}, and has recognised a newcomer at {b}."
      - "A stranger has sketched {a} and {b} all week, and counts the guards under her breath."
      - "A stone taken from {a} to mend {b} weeps, and the damp is spreading."
      - "{group} swear that a two-headed calf born near {a} foretold a killing at {b}."
      - "An old soldier at {a} once buried a pay chest at {b}, and is now too weak to dig."
      - "Each new moon a purse is left at {a} for someone at {b}, who has never dared ask why."
      - "A midwife swapped two babies, born near {a} and {b}, twenty years ago, and is dying."
      - "Nobody from {a} will pass {b} after dark; errands that way pay 2 gp."
      - "{group} are rehearsing a play at {b} that tells exactly how a death at {a} came about."
      - "A crawlway runs from {a} to {b}; children charge 1 gp to show it."
      - "The same key opens strongboxes hidden at {a} and {b}. One owner has noticed."
      - "A house by {a} was won at dice. The loser sleeps rough at {b}, and has just found the loaded die."
      - "A lamp at {a} signals to {b} whenever armed strangers arrive."
      - "Whatever is whispered at {a} can be heard at {b} an hour later."
      - "A dog trots daily from {a} to {b} with letters sewn into its collar."
      - "Lovers from feuding houses by {a} and {b} want an escort for their elopement."
      - "{group} are hoarding lamp oil at {b}, and keep pacing out the distance to {a}."
      - "The deeds to the land round {a} are buried at {b}, and name the wrong family."
      - "Half of a treasure map hangs at {a}. The rest patches a window by {b}."
      - "{group} will pay 30 gp to have everyone kept away from {a} for one day, no questions asked."
      - "Anyone seen at {a} is shunned at {b}, over an insult that nobody can quote."
      - "The ground between {a} and {b} has sunk a hand's breadth since spring."
      - "An idler at {a} saw a killing at {b}, and has lived well ever since."
      - "Things lost at {a} turn up at {b}, wet and neatly wrapped."
      - "{group} meet at {a} after dark, having found a spy among them at {b}."
      - "A will posted at {a} leaves 200 gp to whoever sleeps three nights at {b}. Two have tried."
      - "A sleepwalker carries one stone a night from {a} to {b}, and is building a door."
      - "The cats have all left {a} for {b}, as they did before the last fire."
      - "A traveller who coughed all night at {a} spent this morning shaking hands at {b}."
      - "Hired killers wait at {a} for someone in a green hood. Its owner is selling it cheaply at {b}."
      - "A dying courier at {a} offers 40 gp to anyone who will carry her satchel as far as {b}."
      - "Someone is setting fires in order of a nursery rhyme. {a} was the third verse, and {b} is the fourth."
      - "{group} have drawn lots at {b} for who must kill a blackmailer at {a}. The loser wants a substitute."
      - "A man seen daily at {a} is seen at the same hour at {b}. One of them has bought a knife."
      - "Whoever counts the people at {a} after dark gets one too many. The extra one leaves towards {b}."
      - "Weapons for a rising lie under {a}. The signal will be a red cloth at {b}, and any red cloth will do."
      - "A mob is gathering at {a} to hang a stranger, whose only witness lies drunk at {b}."
      - "Wax dolls of everyone who frequents {b} are hidden at {a}. The newest resemble the party."
      - "The brother of a hanged woman watches {a}, crossing off her accusers. The last one works near {b}."
      - "Raiders have a scout at {a}, who has fallen in love at {b} and could be turned."
      - "A mad dog was killed at {a} yesterday. Three people at {b} are hiding their bites."
      - "Poison bought for the rats at {a} went to {b}, where a wedding feast is being laid."
      - "A shadow with no owner lies at {a}, and creeps a yard nearer to {b} each noon."
      - "{group} keep a hostage near {b}. The ransom left at {a} was taken by somebody else."
      - "An oath sworn at {a} chokes whoever breaks it, unless it is first unsaid at {b}."
      - "A frost that never thaws has appeared at {a}. It is in the shape of footprints, and they point to {b}."
      - "An old woman at {a} knows who burned her family, and will tell it only at {b}, before a crowd."
      - "Every baby born within sight of {a} this year screams until it is carried to {b}."
      - "A bounty hunter at {a} carries a poor likeness, and has settled on an innocent at {b}."
      - "A starving family camps at {a}. The father means to rob {b} tonight, and will do it badly."
      - "Two friends must duel at {a} at dawn. The letter that would reconcile them lies undelivered at {b}."
      - "A soldier given up for dead sits at {a}, gathering the courage to face his remarried wife at {b}."
      - "An egg as big as a barrel is kept warm at {a}. Something has begun perching at {b} by night."
      - "{group} pay a stranger at {a} to keep away from {b}. This year they cannot raise the money."
      - "A masked singer collects coins at {a}. All who gave last week now lie in a fever near {b}."
      - "Wasps from {a} are building a life-size paper figure at {b}. The face is nearly recognisable."
      - "A girl at {a} foretells deaths correctly, and has begun begging people to leave {b}."
      - "A thief has lain hidden at {a} for two days with a broken leg, and will swap the loot at {b} for a splint."
      - "Lanterns carried from {a} to {b} go out halfway, and a hand tries the bearer's pockets."
      - "Blood was scrubbed from {a} last night. The scrubber, at {b}, was paid with a coin of great age."
      - "A refugee at {a} has recognised the officer who sacked her village, now well liked at {b}."
      - "{group} take turns to sit up at {b}, because of what came out of {a} the one night that nobody did."
      - "A tame bear is chained at {a}. It scratches pleas for help, and the name of someone at {b}."
      - "Puddles at {a} reflect {b}, in flames, with the adventurers standing by."
      - "An outlaw comes to {a} each dark moon to watch her daughter play at {b}. The price on her is 200 gp."
      - "A boy at {a} sells a salve that closes any wound. The wound then opens on somebody at {b}."
      - "An envoy lies dead behind {a}. {group} need someone of the same build to be seen alive at {b}."
      - "Knocking comes from the ground at {a}, in the code of a digger lost under {b} six years ago."
      - "A foreign spy leaves reports under a stone at {a}. A reader at {b} has been altering the troop numbers."
      - "A sealed jar at {a} holds last year's plague. A dealer at {b} has made an offer for the jar."
      - "A blind fiddler at {a} heard a murder planned, and would know the voice again. It is often heard at {b}."
      - "Strangers are given a garland at {a}. Nobody at {b} will meet the eye of anyone who wears one."
      - "A pit has been dug at {a} and covered with care. A forged note summons someone there from {b}."
      - "An apprentice at {a} let something out of a bottle, and has until dusk to coax it back from {b}."
      - "A knight keeps vigil at {a}, sworn to kill the next person who lies to her at {b}."
      - "Whoever falls asleep at {a} wakes in the body of a sleeper at {b}, until noon."
      - "Twelve mercenaries sit unpaid at {a}, and have started valuing {b}."
      - "A heron has stood at {a} for a month without eating. It reports to someone at {b}."
      - "{group} cast out one of their own, who now sits at {a} selling what she knows about {b}."
      - "Chalk circles appear round {a} and {b} each morning. They are widening, and will touch in five days."
      - "A witness is being kept at {a} until the trial. Her meals come from {b}, where there is a new cook."
      - "A cradle found at {a} holds a log, which everyone from {b} sees as a baby and will fight to protect."
      - "A name chalked at {a} earns its owner a beating at {b}. The chalk is left out for anyone."
      - "Iron rusts overnight at {a}, ever since a pedlar was turned away from {b}. He is a day's walk off."
      - "An aged thief at {a} wants help putting something back at {b} before she dies."
      - "A stair under {a} is bricked up every year, and every year the bricks are found stacked at {b}."
      - "A widow at {a} has her husband's sword, and will give it to whoever clears his name at {b}."
      - "A spring of clear water rises at {a} whenever someone at {b} is about to die. It is running now."
      - "A girl at {a} can mend anything broken by singing to it. A dealer at {b} has made her father an offer."
      - "A ghost at {a} asks everyone the way to {b}. Whoever walks there with it is shown where it was killed."
      - "A magpie takes one spoon a day from {a} to {b}. A servant is to be flogged for it tomorrow."
      - "A mule that knows the smugglers' paths is for sale at {a}. Given its head, it goes first to {b}."
      - "Two sisters, at {a} and {b}, each hold half of a healing charm. Neither will lend hers, and a child is ill."
      - "A copper coin spent at {a} is always back in its owner's purse by {b}. The owner is being followed."
      - "A map sold at {a} marks a door at {b} that nobody there has ever noticed. It is there."
      - "An old tracker at {a} will guide anyone anywhere, once her pawned bow is redeemed from a dealer at {b}."
      - "A lost dog at {a} answers to a word that also gets a stranger past the lookouts at {b}."
  - when: living
    tone: comic
    say:
      - "The boundary stone between {a} and {b} moves a little every night, in both directions."
      - "{group} collected money for repairs at {b}, spent it on a feast at {a}, and now hope for a miracle."
      - "A goose that guards {a} can be bribed only with cakes from a stall by {b}."
      - "Someone at {a} writes the love letters that arrive at {b}, for three rival suitors."
      - "By old right, anyone who touches {a} and then {b} in one breath is free of debt."
      - "A neighbour's bonfires at {a} spoil the washing hung by {b}. Both sides are asking what mercenaries cost."
      - "The lucky horseshoe from {a} now hangs at {b}, and the luck has gone with it."
      - "A starling at {a} repeats what it overheard at {b}, including a sum and a date."
      - "A pedlar sells shares in a silver seam that runs, he says, from {a} to {b}. It does."
      - "Twins run errands at {a} and {b}, and swap places whenever one is in trouble."
      - "A fugitive sleeps at {a} and sells pies at {b}, under two different beards."
      - "A yearly race from {a} to {b} settles all lawsuits; litigants may hire runners."
      - "Stolen goods left at {a} are on sale by {b} within the week, repainted."
      - "A husband lives by {a} and his wife by {b}. They speak only through paid messengers."
      - "Two criers, at {a} and {b}, contradict each other hourly. Either will cry anything for 1 gp."
      - "A matchmaker at {a} has promised a tall stranger to a family at {b}, and is measuring passers-by."
      - "A hermit moved from {a} to {b} for the quiet, and pays 3 gp a day to have his admirers misdirected."
      - "{group} have sworn to defend {b} against something at {a}. They are all over seventy, and want successors."
      - "Noon is called at {a} an hour before it is called at {b}. Many alibis depend on this."
      - "A hero's boot is shown at {a}, and its fellow at {b}. Both are left boots, and a judge is wanted."
      - "A ram holds the path from {a} to {b} against all comers. The purse for throwing it stands at 35 gp."
      - "A guide at {a} leads visitors to {b} by a two-hour route, past all his relations' stalls."
      - "An inventor means to fly from {a} to {b}, and seeks a light, brave assistant to go first."
      - "{group} have mislaid a visiting bride somewhere between {a} and {b}, and are stalling the groom with speeches."
      - "A hat left at {a} is a proposal of marriage to whoever carries it to {b}. Strangers are not told."
      - "The children who rule {a} are at war with those of {b}. Either side pays in excellent gossip."
      - "A retired general at {a} has planned the storming of {b} for a pastime. The plan is flawless, and missing."
      - "A man at {a} has been paid for years to warn {b} of dragons, and badly needs one sighting."
      - "A painter at {a} puts real faces in her pictures of the damned. {group} will pay to be taken out before the unveiling at {b}."
      - "Any stranger who carries a full pail from {a} to {b} without spilling may claim a night's board."
      - "A fortune teller at {a} hires people at {b} to make her predictions come true: 4 gp a prophecy."
  - when: living
    tone: dark
    say:
      - "A child went missing between {a} and {b}. Her dog has taken to growling at one of the searchers."
      - "A bondservant at {a} has 90 gp hidden at {b}, needs 100 to go free, and is to be sold tomorrow."
      - "Slavers offer well-paid work at {a}. Their covered cart waits behind {b}."
      - "A voice under {a} calls children by name. Those who answer start digging at {b}."
      - "A mother leaves raw meat at {a} each night, to keep what her son has become away from {b}."
      - "Those who doze at {a} wake with a small, neat stitch behind one ear, and a wish to visit {b}."
      - "A severed hand was nailed up at {a} as a warning. Its owner, at {b}, pays 25 gp to get the ring back."
      - "Grey moths smother a sleeper near {a} each month. They spend the day in a coat hung up at {b}."
      - "A man in the stocks at {a} will not last another night. The one who did his crime brings him water from {b}."
      - "A press gang is expected at {a}, so the young men are hidden at {b}. One mother has been offered her own son's freedom to tell."
  - when: living
    trade: farm
    say:
      - "Food from {a} is given out free at {b}, under a promise that lapses this month."
      - "Blight has shown at {a}. {group} know, and are buying all the food they can."
      - "The measure used at {a} is a tenth short; the true one is hidden at {b}."
      - "Labourers at {a} turned up a gold torc, and have hidden it at {b} until they agree shares."
      - "A swarm from {a} has settled at {b}, and custom says that ownership goes with it."
      - "Grain from {a} is spotted with black. Those who ate it at {b} have been dancing for two days."
      - "Something takes one beast a night from near {a}, and leaves a fair price at {b}."
      - "The year's food, counted at {a}, is half sand. The only one who knows is packing at {b}."
      - "A scarecrow from {a} stands a little nearer to {b} each morning, and has picked up a sickle."
  - when: living
    trade: farm
    tone: comic
    say:
      - "Vermin at {a} are being bred at {b}, by the person paid to catch them."
      - "A prize goat missing from {a} is at {b}, dyed black."
  - when: living
    trade: craft
    say:
      - "The master of {a} knows that the repairs at {b} will fail in the first storm."
      - "An apprentice ran from {a} with the trade secret, and is hiding at {b}."
      - "Night work at {a} is turning out spearheads for {group}, stored at {b}."
      - "Waste from {a} seeps under {b}, where something has begun to thrive on it."
      - "The best work from {a} is done by a prisoner, kept in a cellar near {b}."
      - "The workers at {a} were never paid for a job at {b}, and want it taken down and fetched back."
      - "A tool at {a} works by itself, but must be rested at {b} every seventh night."
      - "Tools from {a} were found beside a forced lock at {b}. Their owner hangs in three days."
  - when: living
    trade: craft
    tone: dark
    say:
      - "A worker maimed at {a} begs at {b}, and knows which prop holds everything up."
      - "A cage is being made at {a} for a customer at {b}. The measurements are those of a person."
  - when: living
    trade: trade
    say:
      - "Prices at {a} are fixed each dawn by {group}, over breakfast at {b}."
      - "A clerk at {a} sells lists of rich travellers to a buyer at {b}."
      - "A bale at {a} hides a runaway heir, who must reach {b} before the will is read."
      - "A buyer at {a} pays 2 gp for a lock of anyone's hair. The sellers gather blankly at {b} each midnight."
      - "Goods from a murdered caravan are on offer at {a}. Its one survivor has just reached {b}."
  - when: living
    trade: trade
    tone: comic
    say:
      - "False coin passed at {a} is struck at {b}, and holds more silver than the real."
      - "A sealed crate at {a}, addressed to {b}, has been refused twice and has begun to knock."
      - "A dealer at {a} has sold {b} to three different foreigners, all due this week."
      - "Porters between {a} and {b} are on strike, and pelt anyone carrying a load."
  - when: living
    trade: water
    say:
      - "Casks sunk on a line at {a} are collected for {b} on moonless nights."
      - "{group} claim a fee from all who use {a}, on a charter forged at {b}."
      - "When the water drops at {a}, it bares a passage that leads towards {b}."
      - "A ring dropped at {a} would prove who owns the land by {b}. Both claimants are hiring searchers."
      - "Wet footprints lead from {a} to {b} each dawn, where a drowned man's supper is still put out."
      - "A dead sheep is weighted down at {a} on purpose. A seller of cures has set up at {b}."
      - "Eels leave {a} on wet nights and cross to {b}, where somebody is calling them."
  - when: living
    trade: water
    tone: comic
    say:
      - "Something in the water at {a} asks, politely, to be carried to {b}."
      - "Whoever drinks at {a} this week can hear the thoughts of the rats at {b}, who have a plan."
  - when: living
    trade: water
    tone: dark
    say:
      - "A body found at {a} had the keys of {b} in its stomach."
  - when: living
    trade: arms
    say:
      - "Half the arrows listed at {a} were sold to {group}, and an inspection is due."
      - "A tunnel begun at {b} is six paces short of {a}."
      - "The captain at {a} has sealed orders to seize {b}, and wants advice."
      - "A deserter from {a} hides at {b}, with news that the officers have suppressed."
      - "A sentry at {a} has taken 50 gp to look towards {b} for the whole of tomorrow night."
      - "An alarm at {a} draws every guard from {b} for a quarter of an hour. It has been tested twice."
      - "A veteran at {a} knows the enemy's signals, and saw one made last night from {b}."
  - when: living
    trade: arms
    tone: comic
    say:
      - "The night guard at {a} is a straw dummy; its wages are drunk near {b}."
      - "The password for {a} is chalked up at {b}, for a sentry who cannot remember it."
  - when: living
    trade: arms
    tone: dark
    say:
      - "Recruits at {a} must bring back a tooth from someone at {b}. One of them wants a way out."
  - when: living
    trade: rule
    say:
      - "Decisions announced at {a} are made the night before at {b}."
      - "The seal used at {a} is a copy. The original was lost at dice behind {b}."
      - "Proof is hidden at {a} that a sweeper at {b} has the best claim to rule here."
      - "An order to clear {b} waits at {a} for one signature; {group} want it lost."
      - "A person condemned at {a} last year is alive at {b}, by a costly arrangement."
      - "A list of twelve to be arrested is due to be read at {a}. A copy is on sale at {b}, with room for changes."
      - "A food taster from {a} is buying antidotes at {b}, and only enough for one."
      - "A pardon was dropped between {a} and {b}. The hanging is at sunset."
      - "A prisoner under {a} has been forgotten for nine years. The only record of her is propping up a table at {b}."
  - when: living
    trade: rule
    tone: comic
    say:
      - "Every petition left at {a} is sold as kindling at {b}, where it is read with interest."
  - when: living
    trade: faith
    say:
      - "Offerings left at {a} quietly feed six orphans at {b}."
      - "A procession from {a} may take whatever stands in its way. This year it goes by {b}."
      - "An image at {a} turns each night to face {b}."
      - "{group} hold a forbidden rite at {b}, with holy things borrowed from {a}."
      - "A killer has sanctuary at {a}. The victim's mother watches from {b}, in shifts with her sons."
      - "Worshippers at {a} have dreamed that an older altar lies under {b}, and mean to dig."
      - "A pilgrim healed at {a} finds that her sickness has passed to a child at {b}, and wants it back."
      - "A preacher at {a} has named the day on which {b} will be destroyed, and the faithful mean to make sure."
  - when: living
    trade: faith
    tone: comic
    say:
      - "The relic at {a} is a mutton bone; a dog has buried the true one at {b}."
      - "Prayers said at {a} have lately been answered at {b}, to the wrong people."
      - "A devotee who tends {a} has lost all faith, and takes advice from a child at {b}."
      - "Confessions made at {a} are overheard by a child, who sells them at {b} for sweets."
      - "A flame at {a} must never go out. It did, and was relit from a pipe at {b}, whose owner wants paying."
      - "Something other than the god has been accepting the offerings at {a}. It sleeps them off under {b}."
  - when: living
    trade: faith
    tone: dark
    say:
      - "A lot drawn at {a} chooses who is left bound at {b} on the last night of the year. The draw is rigged."
  - when: living
    trade: lore
    say:
      - "Someone at {a} has traced a fever to {b}, and been warned to stop."
      - "A book found at {a} is being copied at {b}, and the copyist has stopped sleeping."
      - "Calculations made at {a} say that {b} will be struck by lightning in six days."
      - "A scholar at {a} pays 5 gp a jar for a mould that grows only at {b}."
      - "A scholar at {a} has read the marks on a stone at {b}, and is selling everything to leave."
  - when: living
    trade: lore
    tone: comic
    say:
      - "An experiment escaped from {a}, and has found steady work at {b}."
  - when: living
    trade: lore
    tone: dark
    say:
      - "A student at {a} pays 15 gp for fresh bodies. The supplier, at {b}, has run short."
      - "Notes found at {a} record the habits of everyone at {b}, and the dose that each would need."
  - when: living
    trade: revel
    say:
      - "A song heard at {a} gives, verse by verse, the way to rob {b}."
      - "Strangers who pass out at {a} wake at {b}, signed up for a year."
      - "A regular at {a} has wagered 100 gp that nobody can spend a night at {b} unseen."
      - "A guest left a locked trunk at {a}, walked to {b}, and has not been seen since."
      - "A guest at {a} pays for everything and never eats. Those who walk him to {b} come back pale."
  - when: living
    trade: revel
    tone: comic
    say:
      - "{group} are barred from {a}, and are opening a rival beside {b}."
  - when: living
    trade: revel
    tone: dark
    say:
      - "A gambler at {a} has staked and lost her own child. The winner leaves from {b} at dawn."
  - when: living
    trade: low
    say:
      - "Chalk marks at {a} say when {b} will be unguarded."
      - "A child living rough at {a} has the birthmark of a rich family that lives by {b}."
      - "All that is thrown out at {b} is sorted at {a}, and its secrets are for sale."
      - "Pickpockets from {a} lifted a letter at {b}, and are too frightened to keep it."
  - when: living
    trade: low
    tone: comic
    say:
      - "The neighbours of {b} pay protection to a gang at {a} that is really one old woman."
  - when: living
    trade: low
    tone: dark
    say:
      - "Beggars are vanishing from {a}. Their coats turn up at {b}, washed and folded."
  - when: living
    trade: wild
    say:
      - "Large tracks lead from {a} to {b}, and bare human ones lead back."
      - "A cub hidden at {a} is calling its mother, who has got as far as {b}."
      - "Poachers from {a} leave a share at {b}, and are always warned in time."
      - "A trap at {a} has caught something that talks. Its kin are gathering behind {b}."
      - "A wounded boar lies up at {a}, on the way that the children take to {b}."
  - when: living
    trade: dead
    say:
      - "A coffin at {a} holds the proceeds of a robbery at {b}."
      - "Fresh flowers come to {a} from {b}, for someone who is still alive."
      - "Rings buried at {a} keep appearing on fingers at {b}."
      - "Earth from {a}, scattered at {b}, lets the last person who died there answer one question."
  - when: living
    trade: dead
    tone: comic
    say:
      - "One of the dead at {a} still walks to work at {b}, and is good at it."
  - when: living
    trade: dead
    tone: dark
    say:
      - "One who was laid to rest at {a} was still breathing. The heir is celebrating at {b}."
  - {when: "living, magic-banned", say: ["A hedge wizard hides at {a}, and sees clients at {b} disguised as a tinker.", "Seized charms are stored at {a}, and their leaking has made {b} lucky."]}
  - {when: "living, no-weapons", say: ["Knives are hired by the hour at {a}, and dropped off at {b}."]}
  - {when: "living, imposed", say: ["Rebels drill at {a} while their cousins keep the overlord's officers busy at {b}.", "Tribute counted at {a} is stolen back at {b}, and paid again next year."]}
  - {when: "living, factions", say: ["One party holds {a} and another {b}; the same agent is paid by both."]}
  - {when: "living, democracy", tone: comic, say: ["Votes are bought at {a} for 1 gp, and sold on at {b} for three."]}
  - {when: "living, tyranny", tone: comic, say: ["The informer at {a} and the informer at {b} report only on each other."]}
  - {when: "living, animism", tone: comic, say: ["The spirit of {a} is courting the spirit of {b}, and neglects its duties."]}
  - {when: "living, being", say: ["The ruler will not go near {a}. The reason is kept in a box at {b}."]}

  - when: ruin
    say:
      - "A rope, new this year, is strung from {a} to {b} at ankle height."
      - "Bees nesting at {a} feed at {b}. Their honey lets the eater read the old inscriptions."
      - "A carving at {a} shows {b} as it was, with a door where there is now none."
      - "A mule stands at {a}, fully laden. Its owner's boots are at {b}."
      - "Lifting the grating at {a} drops another at {b}."
      - "Mist fills {a} at dawn, and drains away through a crack at {b}."
      - "A hermit at {a} trades food for anything with writing on it from {b}."
      - "Goats climb from {a} to {b} by a ledge that avoids every danger between."
      - "{group} walled someone up at {b}, and left the trowel and an apology at {a}."
      - "A child's toy taken from {a} is back at {b} by morning, with one thing of the taker's."
      - "Bandits cache their loot at {a}, and leave a false trail to a pit at {b}."
      - "Seen from {a}, the rubble round {b} spells a word. Saying it there opens a hatch."
      - "A chain runs underground from {a} to {b}. It is taut, and now and then it twitches."
      - "Ants carry grains of gold from {b} to a nest at {a}, a thimbleful a month."
      - "An heir camps at {a} with a deed to {b}, and needs witnesses to take possession."
      - "Rain collects safely at {a}. A puddle at {b} looks cleaner, and blinds for a day."
      - "A skeleton at {a} points towards {b}. Someone has wired the arm."
      - "Wild dogs hold {a} and wild pigs {b}; each will chase a fugitive only as far as the other."
      - "Wind over {a} sounds a note at which a stone at {b} hums and loosens."
      - "A surveyor's pegs run from {a} to {b}, where the surveyor is stuck in a hole."
      - "Charcoal burners leave bread at {a}, so that what lives at {b} has no need to travel."
      - "Footprints go from {a} to {b} in single file, and each is deeper than the last."
      - "A jackdaw at {a} steals small bright things and hoards them at {b}."
      - "{group} left a list at {a} of five things hidden at {b}. Three are crossed out."
      - "Torches burn green at {a}, from a gas that is far thicker at {b}."
      - "An unfinished board game is cut into the stone at {a}. Each move is answered at {b}."
      - "Fresh mortar at {a} matches a bucket, still wet, at {b}."
      - "A cellar under {a} is dry and defensible, but has a second door at {b}."
      - "Lightning strikes {a} in every storm, and for an hour afterwards a lock at {b} stands open."
      - "A runaway hides at {a}, and makes the ghostly noises heard at {b}."
      - "Roots running from {a} have lifted the lid of a stone chest at {b} by two fingers' width."
      - "The shortest way from {a} to {b} takes an hour going, and a minute coming back."
      - "Owl pellets at {a} hold tiny silver beads, from a burial at {b}."
      - "A barricade at {a} includes an old door, whose key also fits a hatch at {b}."
      - "Bats stream from {a} at dusk and come home by {b}, so the two must join below."
      - "A drain, wide enough for someone without armour, joins {a} to {b}."
      - "A fire lit at {a} sends its smoke out at {b}."
      - "Scratched arrows lead from {a} to {b}, and stop at a loose slab."
      - "Half a bronze token lies at {a}. The other half, at {b}, completes a name."
      - "{group} made their stand at {b}, after sending the children to {a}."
      - "A heavy tread at {a} opens a sinkhole under {b}."
      - "Whatever dens at {a} hunts at {b} around dusk, leaving its lair empty."
      - "At sunset a shadow from {a} points to a buried jar at {b}: 2d6 × 10 gp."
      - "A figure walks from {a} to {b} on wet nights, stepping round things long gone."
      - "Something heavy was dragged from {a} to {b}, and something heavier dragged back."
      - "The ground between {a} and {b} is a crust over cellars, and will not bear a horse."
      - "A shout at {a} comes back from {b} in another voice."
      - "{group} buried their savings at {b}, and cut the directions on a stone at {a}."
      - "Iron left overnight at {a} is found at {b}, sorted by size."
      - "Nothing grows on the straight line from {a} to {b}, and rain dries on it as it falls."
      - "A tally of days begun at {a} is continued at {b}, in a worse hand."
      - "Crows roost at {a} and rise whenever anything stirs at {b}."
      - "Someone has swept the path from {a} to {b}, this morning."
      - "A lodestone hung at {a} swings towards {b}."
      - "Stones from {a} were piled in haste on something at {b}."
      - "Anyone who sleeps at {a} dreams of an errand left undone at {b}."
      - "A snare line runs from {a} to {b}. Its nooses are set at the height of a neck."
      - "The {beasts} that swarm at {a} will not go within a stone's throw of {b}."
      - "A wounded looter at {a} offers half her map for an escort past {b}, where her partners wait."
      - "Webs at {a} are only trip lines. Their owner feels them from {b}."
      - "Bad air pools at {a}, and kills in ten breaths. Unblocking a vent at {b} clears it in a day."
      - "Six bedrolls lie at {a}, slit open from beneath. A burrow comes up at {b}."
      - "Whoever takes anything from {a} is followed by footsteps until they leave something at {b}."
      - "A lantern shows at {a} after dark. The straight way to it from {b} crosses an open shaft."
      - "Anyone who leaves {a} alone arrives at {b} with a companion, whom the others seem to remember."
      - "Adders winter in hundreds under {a}. A fire at {b} warms them awake."
      - "An iron collar lies burst at {a}. The fresh droppings at {b} have buckles in them."
      - "A pale figure at {a} copies the movements of anyone at {b}, and then starts to make them first."
      - "Wounds do not close at {a}. Moss from {b} staunches them, and there is enough for three."
      - "A crossbow is rigged at {a} to shoot whoever comes from {b}. Its bolt is silver."
      - "Handprints climb out of the ground at {a}. By {b} they have become footprints."
      - "A skull at {a} screams when the living come near. What answers from {b} takes five minutes to arrive."
      - "Outcasts shelter at {a}, and know the safe way into {b}. They want boots and news."
      - "A ring of iron nails surrounds {a}. A scavenger from {b} has been pulling them up to sell."
      - "Those who camp at {a} wake to find their own graves dug at {b}, to measure."
      - "A gold cup stands in plain view at {a}. An archer at {b} has lived off it for years."
      - "A great cat has her kittens at {a}, and drags her kills there from {b}. A kitten is worth 80 gp."
      - "Each night the people who died at {a} run for {b}. If someone holds a light for them they get there, and rest."
      - "A sword is driven into the ground at {a}. Drawing it frees whatever is breathing under {b}."
      - "Black water seeps from {a} towards {b}. Anything that drinks it turns on its companions for an hour."
      - "A mirror at {a} shows the viewer standing at {b}, and what is standing behind them there."
      - "Hornets nest in a suit of fine armour at {a}. Damp weeds at {b} make a smoke that stuns them."
      - "Stone figures crouch at {a}, all shielding their eyes from {b}. One holds a real key."
      - "A lullaby drifts from {a} at dusk. Those who hum along walk to {b} in their sleep."
      - "Escaped slaves grow beans at {a}. The hunters sent after them have got as far as {b}."
      - "An expedition's diary lies at {a}. Its last page, pinned up at {b}, describes the party."
      - "Coins from {a} blacken the hand that spends them, unless first left a night at {b}."
      - "A necromancer's servant sorts bones at {a}, and pays 20 gp for the missing skull, which is at {b}."
      - "Shadows at {a} all point to {b}, whatever the hour. At {b}, nobody has one."
      - "A starved horse is tethered at {a}. Its rider is alive under a fall of stone at {b}, for one more day."
      - "Wolves drive their prey from {a} towards {b}, where the rest of the pack lies waiting."
      - "A bronze sentinel walks from {a} to {b} and back each hour, and strikes only at those who run."
      - "Anyone who speaks their own name at {a} hears it called from {b} that night, and must resist going."
      - "A clutch of leathery eggs is hatching at {a}. The mother basks at {b} until noon."
      - "Chalk at {a} reads 'Gone to look, back by dark'. At {b} the same hand has written 'Do not follow'."
      - "A table is laid at {a} with hot food. Whoever eats cannot pass {b} until they have served a meal in turn."
      - "A flooded passage joins {a} to {b}: two minutes' swim, with one pocket of air, which is occupied."
      - "A thin wire runs from a jewel at {a} to the prop under ten tons of stone at {b}, where a traveller is asleep."
      - "Fungus at {a} glows when anything large moves at {b}. A picked piece does so for three days."
      - "A murderer does penance at {a}. The victim's daughter has just made camp at {b}, and asks for directions."
      - "The echo at {a} repeats the last words spoken by each person who died at {b}. One is a password."
      - "Rats carry scraps of fresh writing from {a}. Their runs lead to a prisoner under {b}."
      - "A cold spot at {a} puts out any flame. Something that fears fire lures its prey there from {b}."
      - "A mask hangs at {a}. Its wearer sees {b} whole and crowded, and the crowd sees the wearer."
      - "Tar wells up under the leaves between {a} and {b}. A pack mule is sinking, with 150 gp on its back."
      - "Feverish diggers lie at {a}, and beg that what they took be carried back to {b}."
      - "A door frame stands alone at {a}. Things thrown through it land at {b}, a hundred years older."
      - "Vultures wait at {a}. They move to {b} an hour before anybody dies there."
      - "A rusted cage at {a} holds a courteous man, who says that the key is at {b}. He has not eaten in years."
      - "Bundles of sticks hang at {a}, one for each intruder. Burning yours hides you from the thing at {b}."
      - "A feral child lives at {a}, wearing a signet ring, and runs to something large at {b} when frightened."
      - "Every small stone at {a} is rolling slowly towards {b}, where a shape is assembling."
      - "A banner lies at {a}. If it is raised, the dead at {b} fall in behind it and expect a battle by dusk."
      - "Thorns at {a} close behind whoever enters, and open again only when water is poured out at {b}."
      - "A trail of dropped silver leads from {a} to {b}. It is laid again every morning."
      - "A scholar at {a} pays 10 gp for rubbings from {b}, and does not mention her last three assistants."
      - "A goblin at {a} has lost her whole band to the thing at {b}, and will guide anyone who means to kill it."
      - "A white tree grows from a helmet at {a}. A staff cut from it leans towards the wearer's killer, who still walks at {b}."
      - "A cairn at {a} has a fresh stone added daily. The mourner lives under {b}, and has not been human for years."
      - "An old battle is fought again at {a} in every thunderstorm. The losers always carry a chest towards {b}."
      - "A smugglers' mark at {a} means that brandy is buried at {b}. They collect tonight."
      - "A lens found at {a} shows writing on the bare stone at {b}: a cure for one common poison."
      - "Blue flowers at {a} sell for 5 gp a bunch, and grow only over buried silver. A few have come up at {b}."
      - "A rope ladder is hidden at {a}, cut to the exact depth of a shaft at {b}."
      - "Five notes are carved at {a}. Whistled at {b}, they open a stair for as long as the breath lasts."
      - "A shepherd at {a} has lost a ewe down a crack at {b}. It bleats from a long way in, and echoes."
      - "An old woman has come to {a} to die, and will give her charm to whoever carries her on to {b}."
      - "A stone bowl at {a} fills with dew that cures fever, so long as nobody has slept at {b} that night."
      - "Clay from {a}, pressed into a hollow at {b}, comes out as the shape of a key."
      - "A fox goes to ground at {a} and comes up at {b}, with gold leaf on its coat."
      - "Rival diggers at {a} are two days from breaking into a vault that has an open hatch at {b}."
      - "A copper rod at {a} gathers the lightning, and a buried engine at {b} turns once with each strike."
      - "A boundary spirit at {a} grants safe sleep to anyone who sets its fallen marker upright at {b}."
      - "{group} hid a healing draught at {b}. A picture scratched at {a} shows the spot, and the trap."
      - "{group} barred themselves in at {b}. The bar that held them there, on the outside, came from {a}."
      - "{group} owed a yearly gift to something at {a}. It still comes to {b} to collect, from whoever is there."
      - "A confession hidden at {a} clears {group} of a killing at {b}. Their kin would pay 60 gp for it."
  - when: ruin
    tone: comic
    say:
      - "Digging at {a} wakes a sleeper at {b}, who arrives in an hour to complain."
      - "The lower half of a statue stands at {a}. The upper half, at {b}, asks after it."
      - "A curse carved at {a} falls on whoever robs {b}. It names an exception for the left-handed."
      - "A looter lies at {a}, with a sketch of {b} marked 'not this one'."
      - "Two treasure hunters camp at {a} and {b}. Each takes the other for a ghost."
      - "A warning at {a} says to shelter at {b}. One at {b} says the reverse."
      - "A ghoul at {a} has good manners, and will trade the secrets of {b} for the party's next casualty."
      - "A ghost at {a} and a ghost at {b} have not spoken since a party. Each would give up a treasure for an apology."
      - "A forger ages new idols at {a}, and buries them at {b} for her customers to find. One that she dug up is real."
      - "A troll at {a} is rebuilding {b} from a picture held upside down, and hires labour."
      - "Wild hens lay at {a}. The cock, at {b}, crows an hour early, and the local dead go by him."
      - "A carved face at {a} asks a riddle. A bitter predecessor has scratched the answer at {b}, slightly wrong."
      - "A tortoise plods between {a} and {b} with a plan of the cellars painted on its shell."
      - "Two antiquaries at {a} dispute the purpose of {b}. Either pays 15 gp for evidence, however obtained."
      - "A broom sweeps {a} by itself, and tips everything that it finds, rings included, down a hole at {b}."
      - "Pears at {a} ferment on the branch. By afternoon the bear that guards {b} can be stepped over."
      - "A raven at {a} gives orders in a dead captain's voice, and the skeletons at {b} obey. It likes cheese."
      - "A would-be hero has sat at {a} for a week, getting ready to face {b}. He has superb equipment to lend."
      - "A signpost at {a} gives honest warning of {b}, but turns in the wind."
      - "An imp is bound to guard {a} until relieved, and swears that its relief is asleep at {b}."
      - "A goat at {a} has eaten the only map of {b}, and now goes about the place with confidence."
  - when: ruin
    tone: dark
    say:
      - "A child's voice calls for help from {a}. The thing that makes it waits at {b}, on the way there."
      - "Deserters at {a} have a captive, whom they send ahead to test the ground at {b}."
      - "Yellow mould coats a purse at {a}. Those who touched it sit at {b}, coated likewise and still breathing."
      - "Blood spilt at {a} runs along the ground to {b}, where something laps it and grows stronger."
      - "A row of stakes at {a} bears seven heads. An eighth is being sharpened at {b}."
      - "A friendly cook at {a} offers stew to all comers. Her guests' packs are stacked at {b}."
      - "Cultists meet at {a} each dark moon, and keep their offering alive in a pit at {b}."
  - when: ruin
    trade: faith
    say:
      - "The idol from {a} lies face down at {b}; carrying it home earns one true omen."
      - "An offering at {a} quiets whatever moves at {b} until dawn."
      - "Lamps set out at {a} still burn if lit from a fire made at {b}."
      - "A prayer cut at {a} breaks off halfway. Finishing it aloud brings down fire on {b}."
      - "Robbers of {a} got as far as {b}. The silver is still there, and so are they, kneeling."
  - when: ruin
    trade: faith
    tone: comic
    say:
      - "A small, starved god lingers at {a}, and will guide anyone through {b} for one sincere hymn."
  - when: ruin
    trade: arms
    say:
      - "The defences at {a} were turned to face inward, towards {b}."
      - "A horn hangs at {a}. When it is blown, something at {b} stands to attention."
      - "The pay chest from {a} got as far as {b}."
      - "A dead sentry at {a} asks whether {b} still holds. Told yes, it hands over its bow; told no, it attacks."
      - "An engine at {a} is still wound and loaded, and is aimed at {b}."
  - when: ruin
    trade: water
    say:
      - "Clearing the silt at {a} floods {b} within the hour."
      - "Coins wash out at {a} after rain, from somewhere beneath {b}."
      - "A face in a puddle at {a} will say what lies under {b}, in return for a mouthful of blood."
      - "A sealed flask has worked loose at {a}. The note inside is from someone trapped under {b}, and is dated this week."
  - when: ruin
    trade: rule
    say:
      - "The last decree at {a} pardons whoever is shut under {b}."
      - "The ruler's bolt-hole from {a} comes out at {b}, barred from the outside."
      - "Whoever speaks a sentence of banishment at {a} is obeyed by one creature at {b}, once."
      - "A chain of office lies at {a}. The dead at {b} bring their grievances to its wearer."
  - when: ruin
    trade: craft
    say:
      - "A mould found at {a} would cast the key to a vault at {b}."
      - "The maker's mark at {a} shows which stone to press at {b}."
      - "A clay worker lies half made at {a}. Its head is at {b}, and offers a year's labour."
      - "Fumes from {a} have turned the lead at {b} to something that passes for gold, for a week."
  - when: ruin
    trade: dead
    say:
      - "The dead of {a} are all at {b}, sitting in rows."
      - "An epitaph at {a} accuses {group}, and says to look under {b}."
      - "One grave at {a} is empty. Its tenant stands at {b}, and needs to be shown the way back."
  - when: ruin
    trade: farm
    say:
      - "Seed sealed up at {a} still sprouts, but only in the soil of {b}."
      - "The beasts once kept near {a} have gone wild at {b}, and still come, hungrily, to a rattled pail."
  - when: ruin
    trade: trade
    say:
      - "A token found at {a} is still honoured by the thing that guards a strongbox at {b}."
      - "Wares left overnight at {a} are gone by dawn, and payment in old coin is stacked at {b}."
  - when: ruin
    trade: lore
    say:
      - "A diagram at {a} shows where to stand at {b} to be unseen. It has room for three."
      - "A jar at {a} is labelled as one of a pair that must never meet. The other is rolling over from {b}."
  - when: ruin
    trade: revel
    say:
      - "Music starts at {a} at midnight. Those who join the dance finish it at {b}, three days later."
  - when: ruin
    trade: low
    say:
      - "Thieves' signs at {a} mark {b} as safe. The thing that lives there has learned to draw them."
  - when: "ruin, abandoned or recent"
    say:
      - "A pot is buried at {a} with a note: 'If we are not back, feed what is at {b}.' Nobody has."
      - "A survivor comes back to {a} on each anniversary, and wants company to go and look at {b}."
      - "Names are chalked at {a}, with where each family fled. The last says only {b}."
      - "A dog still guards {a}, and will lead anyone who feeds it to its owner at {b}."
      - "Someone who never left still does the rounds from {a} to {b}, greeting the neighbours, and resents being told."
      - "A creditor's agent is listing the goods at {a}, and pays 8 gp a load for whatever is fetched from {b}."

  - when: group
    say:
      - "A hidden way joins {a} to {b}."
      - "{a} cannot last a week without what comes from {b}."
      - "Whoever holds {a} can watch everything at {b}."
      - "Something taken from {a} is hidden at {b}."
      - "{a} and {b} are claimed by the same absent owner."
      - "An alarm at {a} brings help from {b}, slowly."
      - "Trouble at {a} always begins a day earlier at {b}."
      - "Those who use {a} blame {b} for an old disaster."
      - "{group} once left someone behind, between {a} and {b}."
      - "Signals pass by night from {a} to {b}."
      - "{a} stands where {b} was meant to be."
      - "A truce holds at {a} for as long as nobody touches {b}."
