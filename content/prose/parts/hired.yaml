# People for hire: a torchbearer, fighter or hireling, and a `foible` that any of them may have.
parts:
  - of: lightbearer
    words:
      is: "a chimney sweep"
      does: "{fits up any shaft|can tell where a draught comes from|climbs without a sound}"
    who: "chimney sweep"
    subjects: [sweep]
  - of: lightbearer
    words:
      is: "a miner's orphan"
      does: "{hears a roof about to fall|smells bad air first|counts paces without thinking}"
    who: "miner's orphan"
    subjects: [orphan]
  - of: lightbearer
    words:
      is: "an altar server"
      does: "{can carry a flame through a gale|knows the responses to most rites|walks backwards without a stumble}"
    who: "altar server"
    subjects: [server]
  - of: lightbearer
    words:
      is: "a night fisher"
      does: "{sees well by very little|can judge water's depth by its sound|keeps tinder dry through anything}"
    who: "night fisher"
    subjects: [fisher]
  - of: lightbearer
    words:
      is: "a charcoal burner"
      does: "{can keep an ember alive for three days|makes torches that give no smoke|wakes every hour by habit}"
    who: "charcoal burner"
    subjects: [burner]
  - of: lightbearer
    words:
      is: "a fire-eater"
      does: "{can hide a live coal in one cheek|breathes a yard of flame once a day|does not feel burns}"
    who: "fire-eater"
    subjects: [fire-eater]
  - of: lightbearer
    words:
      is: "a goose-herd"
      does: "{can hiss a dog to a standstill|notices at once when one of a party is missing|keeps stragglers moving}"
    who: "goose-herd"
    subjects: [goose-herd]
  - of: lightbearer
    words:
      is: "a beacon-keeper"
      does: "{knows all the lamp signals|can light wet wood|never looks at the flame, and so keeps night sight}"
    who: "beacon-keeper"
    subjects: [beacon-keeper]
  - of: lightbearer
    words:
      is: "a grave-robber's lookout"
      does: "{can douse a light in a blink|signals in owl calls|knows a fresh tomb from an old one}"
    who: "grave-robber's lookout"
    subjects: [lookout]
  - of: lightbearer
    words:
      is: "a scullion"
      does: "{can carry anything hot|finds the kitchen in any ruin|has been shouted at by experts}"
    who: "scullion"
    subjects: [scullion]
    tone: comic
  - of: lightbearer
    words:
      is: "a sleepwalker"
      does: "{is never lost in the dark|can hold a lamp all night without waking|has been down there before, apparently}"
    who: "sleepwalker"
    subjects: [sleepwalker]
    tone: comic
  - of: lightbearer
    words:
      is: "a well-cleaner"
      does: "{is happy on the end of a rope|can hold a breath for three minutes|carries the candle on a hat}"
    who: "well-cleaner"
    subjects: [well-cleaner]
  - of: lightbearer
    words:
      is: "a theatre hand"
      does: "{can throw a light exactly where it is wanted|makes four people cast the shadows of twenty|spots a trapdoor at once}"
    who: "theatre hand"
    subjects: [hand]
  - of: lightbearer
    words:
      is: "a moth collector"
      does: "{knows what each kind of light attracts|moves without stirring the air|brings five lanterns}"
    who: "moth collector"
    subjects: [collector]
  - of: lightbearer
    words:
      is: "a blind beggar's guide"
      does: "{calls out every step and lintel|describes a room in ten words|walks a blinded party out by voice}"
    who: "blind beggar's guide"
    subjects: [guide]
  - of: lightbearer
    words:
      is: "a lime-burner"
      does: "{carries a bag of quicklime for emergencies|can make a light too bright to face|knows mortar's age by taste}"
    who: "lime-burner"
    subjects: [lime-burner]
  - of: lightbearer
    words:
      is: "an acquitted fire-raiser"
      does: "{can say how fast anything would burn|always knows the way out|is never without three kinds of tinder}"
    who: "acquitted fire-raiser"
    subjects: [fire-raiser]
  - of: lightbearer
    words:
      is: "a shepherd's child"
      does: "{can sling a lit rag forty yards|whistles loudly enough to hear through rock|has faced a wolf with a stick}"
    who: "shepherd's child"
    subjects: [child]
  - of: lightbearer
    words:
      is: "a cellarer"
      does: "{can tell a hollow wall by knocking|knows what is in a cask unopened|is at ease with rats}"
    who: "cellarer"
    subjects: [cellarer]
  - of: lightbearer
    words:
      is: "a runaway page"
      does: "{reads coats of arms|can get anyone out of armour in a minute|stands perfectly still for hours}"
    who: "runaway page"
    subjects: [page]
  - of: lightbearer
    words:
      is: "a night-soil carrier"
      does: "{knows where every drain comes out|is sickened by nothing|is never stopped by guards}"
    who: "night-soil carrier"
    subjects: [carrier]
  - of: lightbearer
    words:
      is: "a glow-worm farmer"
      does: "{carries a cold light that is safe in gas|leaves a trail of live markers|can light a room by humming}"
    who: "glow-worm farmer"
    subjects: [farmer]
    tone: comic
  - of: lightbearer
    words:
      is: "a mourner"
      does: "{keeps a slow, steady pace whatever happens|knows how to address the dead|brings black candles at cost}"
    who: "mourner"
    subjects: [mourner]
  - of: lightbearer
    words:
      is: "a ferry child"
      does: "{swims with a torch held dry|can throw a rope to anyone|gets the fare out of ghosts}"
    who: "ferry child"
    subjects: [child]
    tone: comic
  - of: lightbearer
    words:
      is: "a retired watchman"
      does: "{calls the hours correctly underground|tries every door in passing|has a rattle that wakes the dead}"
    who: "retired watchman"
    subjects: [watchman]
    tone: comic
  - of: lightbearer
    words:
      is: "a bat-catcher"
      does: "{watches the ceiling|can judge a cave's size from one click|carries a net on the torch pole}"
    who: "bat-catcher"
    subjects: [bat-catcher]
  - of: lightbearer
    words:
      is: "a smuggler's niece"
      does: "{has a lantern that shines one way only|can hide a party in a minute|knows a signal that some robbers honour}"
    who: "smuggler's niece"
    subjects: [niece]
  - of: lightbearer
    words:
      is: "a baker's lad"
      does: "{is wide awake at three in the morning|carries the torch on a ten-foot peel|marks the way with flour}"
    who: "baker's lad"
    subjects: [lad]
    tone: comic
  - of: lightbearer
    words:
      is: "a former prisoner"
      does: "{spent nine years in the dark and can work in it|can talk through walls by tapping|makes one candle last a week}"
    who: "former prisoner"
    subjects: [prisoner]
  - of: lightbearer
    words:
      is: "a glass-grinder"
      does: "{can light a fire from the sun|throws a beam round corners|spots a tripwire by its glint}"
    who: "glass-grinder"
    subjects: [glass-grinder]
  - of: lightbearer
    words:
      is: "a coward"
      does: "{is a reliable sign of danger|has never been caught by anything|has a lantern on a very long pole}"
    who: "coward"
    tone: comic
    subjects: [coward]
  - of: lightbearer
    words:
      is: "a tour guide"
      does: "{makes up a history for each room|holds the torch up and says to keep together|expects a tip at the exit}"
    who: "tour guide"
    tone: comic
    subjects: [guide]
  - of: lightbearer
    words:
      is: "a lightning victim"
      does: "{glows faintly without a torch|lights tinder by pointing|crackles near metal}"
    who: "lightning victim"
    tone: comic
    subjects: [victim]
  - of: lightbearer
    words:
      is: "a duke's heir"
      does: "{is doing this to build character|brings a servant to hold the torch|has a silver candelabrum}"
    who: "duke's heir"
    tone: comic
    subjects: [heir]
  - of: lightbearer
    words:
      is: "a lamp genie's ex-landlord"
      does: "{rubs every lamp, just in case|is owed two wishes|knows a lot about oil}"
    who: "lamp genie's ex-landlord"
    tone: comic
    subjects: [ex-landlord]
  - of: fighter
    words:
      is: "a pikeman"
      does: "{can hold a corridor alone|has stopped a charging bull|finds pits with the butt end}"
    who: "pikeman"
    creature: guard
    prices: {day: 2}
    subjects: [pikeman]
  - of: fighter
    words:
      is: "a slinger"
      does: "{can put out a lamp at sixty paces|never runs short of shot|can hit round a shield}"
    who: "slinger"
    creature: archer
    prices: {day: 2}
    subjects: [slinger]
  - of: fighter
    words:
      is: "a crossbowman"
      does: "{carries three, all loaded|shoots as well lying down|can put a line across a chasm}"
    who: "crossbowman"
    creature: archer
    prices: {day: 3}
    subjects: [crossbowman]
  - of: fighter
    words:
      is: "a tavern bouncer"
      does: "{sees a fight coming a minute early|takes people alive|can block any doorway}"
    who: "tavern bouncer"
    creature: thugs
    prices: {day: 2}
    subjects: [bouncer]
  - of: fighter
    words:
      is: "a boar hunter"
      does: "{stands still when charged|brings a scarred dog|knows where the heart is in most things}"
    who: "boar hunter"
    creature: hunter
    prices: {day: 3}
    subjects: [hunter]
  - of: fighter
    words:
      is: "a fencing teacher"
      does: "{disarms for preference|can size up a swordsman at a glance|will fight your duels}"
    who: "fencing teacher"
    creature: duellist
    prices: {day: 5}
    subjects: [teacher]
  - of: fighter
    words:
      is: "a caravan guard"
      does: "{sleeps with one eye open|knows where ambushes are laid|can fight from a moving cart}"
    who: "caravan guard"
    creature: guard
    prices: {day: 2}
    subjects: [guard]
  - of: fighter
    words:
      is: "a pit fighter"
      does: "{uses a net|can sham dead convincingly|has fought most beasts once}"
    who: "pit fighter"
    creature: berserker
    prices: {day: 3}
    subjects: [fighter]
  - of: fighter
    words:
      is: "a woodcutter"
      does: "{gets through a door in three strokes|can drop a tree across a road|has a grudge against anything made of wood}"
    who: "woodcutter"
    creature: labourer
    prices: {day: 2}
    subjects: [woodcutter]
    tone: comic
  - of: fighter
    words:
      is: "a siege veteran"
      does: "{can barricade a room in a minute|will eat anything|hears mining}"
    who: "siege veteran"
    creature: veteran
    prices: {day: 3}
    subjects: [veteran]
  - of: fighter
    words:
      is: "a temple guard"
      does: "{has a blessed mace|does not flinch from the dead|can stand a double watch}"
    who: "temple guard"
    creature: guard
    prices: {day: 3}
    subjects: [guard]
  - of: fighter
    words:
      is: "a marine"
      does: "{fights well on ladders and ropes|swims in armour|throws a grapnel}"
    who: "marine"
    creature: veteran
    prices: {day: 3}
    subjects: [marine]
  - of: fighter
    words:
      is: "a bailiff's man"
      does: "{can get a foot in any door|ties knots that hold|knows what everything would fetch}"
    who: "bailiff's man"
    creature: thugs
    prices: {day: 2}
    subjects: [man]
  - of: fighter
    words:
      is: "a standard-bearer"
      does: "{steadies the other hirelings|draws every arrow|has never let anything fall}"
    who: "standard-bearer"
    creature: veteran
    prices: {day: 3}
    subjects: [standard-bearer]
  - of: fighter
    words:
      is: "a poacher"
      does: "{shoots well by moonlight|can silence a dog|leaves no tracks}"
    who: "poacher"
    creature: hunter
    prices: {day: 2}
    subjects: [poacher]
  - of: fighter
    words:
      is: "a quarryman"
      does: "{swings a hammer that breaks statues|can bring down a roof on purpose|throws rocks like a catapult}"
    who: "quarryman"
    creature: labourer
    prices: {day: 2}
    subjects: [quarryman]
  - of: fighter
    words:
      is: "a bodyguard"
      does: "{steps in front without thinking|tastes your food|has lost only two employers}"
    who: "bodyguard"
    creature: veteran
    prices: {day: 4}
    subjects: [bodyguard]
  - of: fighter
    words:
      is: "a horse archer"
      does: "{shoots best while retreating|brings two ponies|can scout twenty miles by noon}"
    who: "horse archer"
    creature: archer
    prices: {day: 4}
    subjects: [archer]
  - of: fighter
    words:
      is: "a former bandit"
      does: "{knows the passwords|can tell a bluff from an ambush|is owed favours in low places}"
    who: "former bandit"
    creature: bandits
    prices: {day: 2}
    subjects: [bandit]
  - of: fighter
    words:
      is: "a reaper"
      does: "{clears a ring with a scythe|can keep it up from dawn to dusk|takes the legs from under horses}"
    who: "reaper"
    creature: labourer
    prices: {day: 2}
    subjects: [reaper]
  - of: fighter
    words:
      is: "a tunnel fighter"
      does: "{works with a short spade|fights as well in the dark|can turn round in a drain}"
    who: "tunnel fighter"
    creature: miner
    prices: {day: 3}
    subjects: [fighter]
  - of: fighter
    words:
      is: "a knight's widow"
      does: "{has the armour and the horse|killed the man who killed him|is still received at castles}"
    who: "knight's widow"
    creature: knight
    prices: {day: 5}
    subjects: [widow]
  - of: fighter
    words:
      is: "a lapsed monk"
      does: "{needs no weapon|can catch an arrow one time in two|passes for harmless}"
    who: "lapsed monk"
    creature: monk
    prices: {day: 3}
    subjects: [monk]
  - of: fighter
    words:
      is: "a drill sergeant"
      does: "{can make a wall of six farmers|has a voice that halts enemies|checks everyone's straps}"
    who: "drill sergeant"
    creature: sergeant
    prices: {day: 4}
    subjects: [sergeant]
  - of: fighter
    words:
      is: "a harpooner"
      does: "{keeps hold of what is hit|aims for the eye of anything large|never misses a thing in water}"
    who: "harpooner"
    creature: hunter
    prices: {day: 3}
    subjects: [harpooner]
  - of: fighter
    words:
      is: "a witch-finder's guard"
      does: "{carries cold iron and silver|goes for the one who is chanting|has wax ready for both ears}"
    who: "witch-finder's guard"
    creature: veteran
    prices: {day: 3}
    subjects: [guard]
  - of: fighter
    words:
      is: "a cattle raider"
      does: "{can start or turn a stampede|throws a rope|runs all day}"
    who: "cattle raider"
    creature: barbarians
    prices: {day: 2}
    subjects: [raider]
  - of: fighter
    words:
      is: "an executioner"
      does: "{needs only one stroke at anything that keeps still|frightens prisoners into talk|has a very good sword}"
    who: "executioner"
    creature: veteran
    prices: {day: 4}
    subjects: [executioner]
  - of: fighter
    words:
      is: "a militia champion"
      does: "{has won the quarterstaff six years running|can drill a dozen farmers|has never seen real blood}"
    who: "militia champion"
    creature: guard
    prices: {day: 1}
    subjects: [champion]
  - of: fighter
    words:
      is: "a sole survivor"
      does: "{knows just what went wrong last time|always has a way back planned|wears the best of six people's gear}"
    who: "sole survivor"
    creature: veteran
    prices: {day: 3}
    subjects: [survivor]
  - of: fighter
    words:
      is: "a stage swordsman"
      does: "{looks terrifying|dies beautifully, and gets up behind them|can swing from anything}"
    who: "stage swordsman"
    creature: guard
    prices: {day: 2}
    tone: comic
    subjects: [swordsman]
  - of: fighter
    words:
      is: "a pacifist"
      does: "{blocks and sighs until the enemy gives up|only ever hits people by accident|is enormous}"
    who: "pacifist"
    creature: veteran
    prices: {day: 3}
    tone: comic
    subjects: [pacifist]
  - of: fighter
    words:
      is: "a chosen one"
      does: "{is between prophecies|cannot be killed before a certain Tuesday|has the birthmark, and shows it}"
    who: "chosen one"
    creature: veteran
    prices: {day: 3}
    tone: comic
    subjects: [one]
  - of: fighter
    words:
      is: "a washerwoman"
      does: "{can wring a neck or a blanket|wields a wet sheet with a stone in it|gets the blood out afterwards}"
    who: "washerwoman"
    creature: labourer
    prices: {day: 2}
    tone: comic
    subjects: [washerwoman]
  - of: fighter
    words:
      is: "a retired barbarian"
      does: "{can still rage, after a nap|has sacked most places that you mention|fights sitting down}"
    who: "retired barbarian"
    creature: berserker
    prices: {day: 3}
    tone: comic
    subjects: [barbarian]
  - of: hireling
    words:
      is: "a mapmaker"
      does: "{paces distances in any weather|notices where a room is missing|keeps a second copy in a boot}"
    who: "mapmaker"
    creature: commoner
    prices: {day: 3}
    subjects: [mapmaker]
  - of: hireling
    words:
      is: "a muleteer"
      does: "{can get a mule down stairs|brings two beasts|packs a third more than anyone else}"
    who: "muleteer"
    creature: labourer
    prices: {day: 2}
    subjects: [muleteer]
  - of: hireling
    words:
      is: "an interpreter"
      does: "{speaks the goblin tongues|reads three dead scripts|can tell when the other side is lying}"
    who: "interpreter"
    creature: commoner
    prices: {day: 3}
    subjects: [interpreter]
  - of: hireling
    words:
      is: "a rope-maker"
      does: "{rigs a hoist in ten minutes|ties a knot that can be shaken loose from below|can say what any line will bear}"
    who: "rope-maker"
    creature: labourer
    prices: {day: 2}
    subjects: [rope-maker]
  - of: hireling
    words:
      is: "a tracker"
      does: "{reads a trail a week old|can tell a laden man from a fat one|hides the party's own tracks}"
    who: "tracker"
    creature: hunter
    prices: {day: 3}
    subjects: [tracker]
  - of: hireling
    words:
      is: "a pawnbroker's clerk"
      does: "{values loot at a glance|spots a fake|knows who would buy it}"
    who: "pawnbroker's clerk"
    creature: commoner
    prices: {day: 3}
    subjects: [clerk]
  - of: hireling
    words:
      is: "a steeplejack"
      does: "{climbs any masonry|carries forty spikes|is calm at any height}"
    who: "steeplejack"
    creature: tomb-robber
    prices: {day: 3}
    subjects: [steeplejack]
  - of: hireling
    words:
      is: "a pearl diver"
      does: "{stays under for four minutes|finds things by touch|knows what lives in still water}"
    who: "pearl diver"
    creature: commoner
    prices: {day: 3}
    subjects: [diver]
  - of: hireling
    words:
      is: "a herald"
      does: "{can get a hearing at any gate|knows who hates whom|is by custom never shot first}"
    who: "herald"
    creature: commoner
    prices: {day: 4}
    subjects: [herald]
  - of: hireling
    words:
      is: "a forager"
      does: "{feeds four from any hedge|knows the safe mushrooms|finds water by the birds}"
    who: "forager"
    creature: hunter
    prices: {day: 2}
    subjects: [forager]
  - of: hireling
    words:
      is: "a sapper"
      does: "{digs ten feet a day|props a bad roof|opens a wall quietly}"
    who: "sapper"
    creature: miner
    prices: {day: 3}
    subjects: [sapper]
  - of: hireling
    words:
      is: "a trap-maker"
      does: "{knows where a colleague would put one|can reset them facing the other way|still has seven fingers}"
    who: "trap-maker"
    creature: tomb-robber
    prices: {day: 4}
    subjects: [trap-maker]
  - of: hireling
    words:
      is: "a boatwright"
      does: "{builds a raft in two hours|carries a folding coracle|reads a river like print}"
    who: "boatwright"
    creature: labourer
    prices: {day: 2}
    subjects: [boatwright]
  - of: hireling
    words:
      is: "a falconer"
      does: "{has a hawk that circles over strangers|brings in a hare a day|can send a note home}"
    who: "falconer"
    creature: hunter
    prices: {day: 3}
    subjects: [falconer]
  - of: hireling
    words:
      is: "a forger"
      does: "{does passes while you wait|can age a map|copies any seal from memory}"
    who: "forger"
    creature: thieves
    prices: {day: 4}
    subjects: [forger]
  - of: hireling
    words:
      is: "a skinner"
      does: "{gets a saleable hide off anything|knows which glands the alchemists want|can make a disguise of the remains}"
    who: "skinner"
    creature: hunter
    prices: {day: 2}
    subjects: [skinner]
  - of: hireling
    words:
      is: "a notary"
      does: "{makes a bargain with a monster binding|registers claims to treasure|finds the catch in a wish}"
    who: "notary"
    creature: commoner
    prices: {day: 4}
    subjects: [notary]
    tone: comic
  - of: hireling
    words:
      is: "an armourer's mate"
      does: "{mends mail by the camp fire|silvers a blade overnight|can muffle plate}"
    who: "armourer's mate"
    creature: labourer
    prices: {day: 3}
    subjects: [mate]
  - of: hireling
    words:
      is: "a dowser"
      does: "{finds water two times in three|twitches near gold|is sick over graves}"
    who: "dowser"
    creature: commoner
    prices: {day: 2}
    subjects: [dowser]
  - of: hireling
    words:
      is: "a ballad-singer"
      does: "{earns the party's supper anywhere|knows a verse about every ruin|can make or mend a reputation}"
    who: "ballad-singer"
    creature: commoner
    prices: {day: 2}
    subjects: [ballad-singer]
  - of: hireling
    words:
      is: "a stretcher-bearer"
      does: "{gets the fallen out under fire|stops bleeding|can carry a grown man six miles}"
    who: "stretcher-bearer"
    creature: labourer
    prices: {day: 2}
    subjects: [stretcher-bearer]
  - of: hireling
    words:
      is: "a weather-watcher"
      does: "{is right about tomorrow|steers by the stars|feels a storm in time to camp}"
    who: "weather-watcher"
    creature: commoner
    prices: {day: 2}
    subjects: [weather-watcher]
  - of: hireling
    words:
      is: "a rat-catcher"
      does: "{sends a ferret in first|knows what made any hole|carries poison enough for an ogre}"
    who: "rat-catcher"
    creature: commoner
    prices: {day: 2}
    subjects: [rat-catcher]
  - of: hireling
    words:
      is: "a mimic"
      does: "{does any voice after one hearing|can sound like a patrol|calls beasts}"
    who: "mimic"
    creature: commoner
    prices: {day: 3}
    subjects: [mimic]
  - of: hireling
    words:
      is: "a stonemason"
      does: "{dates any wall|sees where a door has been filled|can move a statue with three poles}"
    who: "stonemason"
    creature: labourer
    prices: {day: 3}
    subjects: [stonemason]
  - of: hireling
    words:
      is: "a sexton"
      does: "{opens tombs without breaking them|knows which dead stay down|reads worn epitaphs by thumb}"
    who: "sexton"
    creature: labourer
    prices: {day: 2}
    subjects: [sexton]
  - of: hireling
    words:
      is: "a pedlar"
      does: "{is welcome at every farm|has one of most things|hears news a day early}"
    who: "pedlar"
    creature: commoner
    prices: {day: 2}
    subjects: [pedlar]
  - of: hireling
    words:
      is: "a contortionist"
      does: "{goes through any bars|can be delivered in a box|gets out of any rope}"
    who: "contortionist"
    creature: thieves
    prices: {day: 3}
    subjects: [contortionist]
  - of: hireling
    words:
      is: "a dog-handler"
      does: "{brings a bloodhound|can quiet any kennel|has a mastiff that guards the camp}"
    who: "dog-handler"
    creature: hunter
    prices: {day: 3}
    subjects: [dog-handler]
  - of: hireling
    words:
      is: "a quartermaster"
      does: "{makes five days' food last seven|always has one more torch|haggles a tenth off everything}"
    who: "quartermaster"
    creature: commoner
    prices: {day: 3}
    subjects: [quartermaster]
  - of: hireling
    words:
      is: "a wizard's former servant"
      does: "{knows what not to touch|can tell potions by the smell|recognises most circles}"
    who: "wizard's former servant"
    creature: commoner
    prices: {day: 3}
    subjects: [servant]
  - of: hireling
    words:
      is: "a professional hostage"
      does: "{can be left as a pledge with anyone|escapes by the third day|comes back with recipes}"
    who: "professional hostage"
    creature: commoner
    prices: {day: 3}
    tone: comic
    subjects: [hostage]
  - of: hireling
    words:
      is: "a scapegoat"
      does: "{takes the blame for anything|has been run out of thirty towns|apologises superbly}"
    who: "scapegoat"
    creature: commoner
    prices: {day: 2}
    tone: comic
    subjects: [scapegoat]
  - of: hireling
    words:
      is: "a butler"
      does: "{lays a table in any dungeon|announces the party to monsters|irons the map}"
    who: "butler"
    creature: commoner
    prices: {day: 4}
    tone: comic
    subjects: [butler]
  - of: hireling
    words:
      is: "a riddle-setter"
      does: "{knows the answer is usually time|has been barred by two sphinxes|can keep a troll up until dawn}"
    who: "riddle-setter"
    creature: commoner
    prices: {day: 3}
    tone: comic
    subjects: [riddle-setter]
  - of: hireling
    words:
      is: "a door-opener"
      does: "{will open any door that you point at|has been very lucky so far|charges extra for chests}"
    who: "door-opener"
    creature: commoner
    prices: {day: 3}
    tone: comic
    subjects: [door-opener]
  - of: hireling
    words:
      is: "a biographer"
      does: "{takes down last words|asks you to do that again, slower|has already sold the ending}"
    who: "biographer"
    creature: commoner
    prices: {day: 1}
    tone: comic
    subjects: [biographer]
  - of: foible
    words:
      clause: "but will not cross running water after dark"
  - of: foible
    words:
      clause: "but must be home every seventh night"
  - of: foible
    words:
      clause: "and wants the pay sent to an address that does not exist"
  - of: foible
    words:
      clause: "but is followed everywhere by a creditor"
  - of: foible
    words:
      clause: "and will go anywhere that a certain red-haired man was seen"
  - of: foible
    words:
      clause: "but cannot keep a secret past the second drink"
  - of: foible
    words:
      clause: "and asks for one item from each hoard, never the best"
  - of: foible
    words:
      clause: "but will not leave a body unburied"
  - of: foible
    words:
      clause: "but screams while asleep"
  - of: foible
    words:
      clause: "and will work a month free for help with a landlord"
  - of: foible
    words:
      clause: "but is wanted in the next town"
  - of: foible
    words:
      clause: "and brings a small brother who cannot be left"
  - of: foible
    words:
      clause: "but has sworn never to tell a lie"
  - of: foible
    words:
      clause: "and is saving to buy someone out of bondage"
    tone: dark
  - of: foible
    words:
      clause: "but freezes at the sight of spiders"
  - of: foible
    words:
      clause: "but takes orders only from the eldest present"
  - of: foible
    words:
      clause: "and carries a sealed letter, to be opened on dying"
  - of: foible
    words:
      clause: "but is reporting to a rival party"
  - of: foible
    words:
      clause: "and will not be parted from a lame dog"
  - of: foible
    words:
      clause: "but gambles away the wage, and then the boots"
  - of: foible
    words:
      clause: "but is deaf on the left side"
  - of: foible
    words:
      clause: "and knows a way into one ruin, having been born there"
  - of: foible
    words:
      clause: "but frees any caged thing"
  - of: foible
    words:
      clause: "and turns back only when a certain tooth aches"
  - of: foible
    words:
      clause: "but has a cough that comes at bad moments"
  - of: foible
    words:
      clause: "but prays aloud at dawn, wherever that may be"
  - of: foible
    words:
      clause: "and wants to be paid in land"
  - of: foible
    words:
      clause: "but will not go anywhere with fewer than five"
  - of: foible
    words:
      clause: "and has an old map, of which you may see one corner a week"
  - of: foible
    words:
      clause: "but pockets small shiny things, and is sorry"
  - of: foible
    words:
      clause: "but cannot swim, and will not admit it"
  - of: foible
    words:
      clause: "and is the image of someone important"
  - of: foible
    words:
      clause: "but will not harm anything that can talk"
  - of: foible
    words:
      clause: "and expects to be ransomed if taken"
  - of: foible
    words:
      clause: "but is slowly going blind, and hiding it"
    tone: dark
  - of: foible
    words:
      clause: "but has been promised to a hag at midwinter"
  - of: foible
    words:
      clause: "and asks only to be called by a dead friend's name"
  - of: foible
    words:
      clause: "but walks out at the first unkind word"
  - of: foible
    words:
      clause: "and sends a full account to a magistrate"
  - of: foible
    words:
      clause: "but eats for three"
    tone: comic
  - of: foible
    words:
      clause: "but is barred from every temple"
  - of: foible
    words:
      clause: "and will stay to the death with anyone who once says thank you"
  - of: foible
    words:
      clause: "but insists on a vote before each door"
    tone: comic
  - of: foible
    words:
      clause: "and is looking for a good place to die"
    tone: dark
  - of: foible
    words:
      clause: "but was bitten by something last month"
  - of: foible
    words:
      clause: "but wants each day's wage at dawn"
  - of: foible
    words:
      clause: "and keeps a list of employers' mistakes"
  - of: foible
    words:
      clause: "but is hated by horses"
  - of: foible
    words:
      clause: "and has a twin who sometimes comes instead"
    tone: comic
  - of: foible
    words:
      clause: "but will not touch anything taken from a grave"
  - of: foible
    words:
      clause: "and wants to be taught to read"
  - of: foible
    words:
      clause: "but drinks any potion left unattended"
    tone: comic
  - of: foible
    words:
      clause: "but has a spouse who comes to fetch people home"
    tone: comic
  - of: foible
    words:
      clause: "and never asks what the job is"
  - of: foible
    words:
      clause: "but will not sleep under a roof"
  - of: foible
    words:
      clause: "and is certain of having met you before"
  - of: foible
    words:
      clause: "but bolts at the sound of bells"
  - of: foible
    words:
      clause: "and gives half of everything to the first beggar"
  - of: foible
    words:
      clause: "but has deserted from both sides of one war"
  - of: foible
    words:
      clause: "and means to marry into the party"
    tone: comic
  - of: foible
    words:
      clause: "but will not be seen by daylight in this district"
  - of: foible
    words:
      clause: "and comes with a cart, and a mother in it"
    tone: comic
  - of: foible
    words:
      clause: "but owes a day's service to any dwarf who asks"
  - of: foible
    words:
      clause: "and leaves a chalk mark at every turning, for someone"
  - of: foible
    words:
      clause: "but picks fights with anyone in livery"
  - of: foible
    words:
      clause: "and was the only one to come back from the last job"
  - of: foible
    words:
      clause: "but obeys omens, and sees plenty"
  - of: foible
    words:
      clause: "and hopes to find a cure for a child at home"
  - of: foible
    words:
      clause: "but is years younger than claimed"
  - of: foible
    words:
      clause: "and has a key that must fit something"
  - of: foible
    words:
      clause: "but sells the story in every tavern"
  - of: foible
    words:
      clause: "and refuses pay for any day on which nothing happened"
  - of: foible
    words:
      clause: "but goes by a name that makes old soldiers spit"
  - of: foible
    words:
      clause: "and will carry a wounded employer before any treasure"
  - of: foible
    words:
      clause: "but has a curse that sours milk and wakes babies"
  - of: foible
    words:
      clause: "and wants one night a month off, and a strong chain"
  - of: foible
    words:
      clause: "but takes an ear from everything killed"
    tone: dark
  - of: foible
    words:
      clause: "and is happiest when something is dying"
    tone: dark
  - of: foible
    words:
      clause: "but has sold two employers to slavers"
    tone: dark
  - of: foible
    words:
      clause: "but narrates it all in the third person"
    tone: comic
  - of: foible
    words:
      clause: "and is accompanied by a disapproving goose"
    tone: comic
  - of: foible
    words:
      clause: "but stops for tea at four, even in combat"
    tone: comic
  - of: foible
    words:
      clause: "and has a rehearsed last speech, often begun"
    tone: comic
  - of: foible
    words:
      clause: "but is allergic to treasure"
    tone: comic
  - of: foible
    words:
      clause: "and believes that this is a walking holiday"
    tone: comic
  - of: foible
    words:
      clause: "but belongs to a guild with strict rules about stairs"
    tone: comic
  - of: foible
    words:
      clause: "and needs a note for Mother each time"
    tone: comic
  - of: foible
    words:
      clause: "but cannot whisper"
    tone: comic
  - of: foible
    words:
      clause: "and names every monster before it is fought"
    tone: comic
  - of: foible
    words:
      clause: "but is learning the bagpipes"
    tone: comic
  - of: foible
    words:
      clause: "and has references from six employers, all posthumous"
    tone: comic
  - of: foible
    words:
      clause: "but confuses left with right, confidently"
    tone: comic
  - of: foible
    words:
      clause: "and is knitting the party matching hats"
    tone: comic
  - of: foible
    words:
      clause: "but says that it is quiet, too quiet, about hourly"
    tone: comic
  - of: foible
    words:
      clause: "and is haunted by a helpful uncle"
    tone: comic
  - of: foible
    words:
      clause: "but falls in love with every statue"
    tone: comic
  - of: foible
    when: living
    words:
      clause: "but owes 12 gp at the inn, which must be cleared first"
  - of: foible
    when: living
    words:
      clause: "and wants to be anywhere but here until the present trouble is over"
  - of: foible
    when: living
    words:
      clause: "and will work for half pay on anything that helps this place"
  - of: foible
    when: living
    words:
      clause: "but is the innkeeper's only child, and must be brought back whole"
  - of: foible
    when: living
    words:
      clause: "and has been given a year to live by the healer"
  - of: foible
    when: living
    words:
      clause: "but must be back for {the harvest|a sister's wedding|the next market day}"
  - of: foible
    when: living
    words:
      clause: "and knows who here is lying, but will say so only ten miles off"
  - of: foible
    when: living
    words:
      clause: "but must be back at the healer's every week for a draught"
  - of: foible
    when: living
    words:
      clause: "and was turned out of the inn last night, so can start at once"
  - of: foible
    when: living
    words:
      clause: "but tells the whole taproom everything afterwards"
  - of: foible
    when: living
    words:
      clause: "and is thought a coward here, and means to come home otherwise"
  - of: foible
    when: living
    words:
      clause: "but has never been more than a day's walk from this street"
  - of: foible
    when: living
    words:
      clause: "and has a cousin in every house here, which opens doors"
  - of: foible
    when: living
    words:
      clause: "but is blamed for most things here, and neighbours will warn you"
  - of: foible
    when: living
    words:
      clause: "and is saving to buy the inn"
  - of: foible
    when: living
    words:
      clause: "but is the only support of six, who will be left on your hands"
  - of: foible
    when: living
    words:
      clause: "and sleeps in the inn's stable, and hears what guests say there"
  - of: foible
    when: living
    words:
      clause: "but lost a brother to the last party that hired here, and remembers their names"
  - of: foible
    when: living
    words:
      clause: "and will not come home this way, having sworn it at a graveside"
  - of: foible
    when: living
    words:
      clause: "but is bound to a master here, and must be smuggled out"
  - of: foible
    when: living
    words:
      clause: "and asks that the pay go to the healer, against an old bill"
  - of: foible
    when: living
    words:
      clause: "but has been banished from here as of next week"
  - of: foible
    when: living
    words:
      clause: "and grew up on the paths round here, so the first day is never lost"
  - of: foible
    when: living
    words:
      clause: "but has promised the innkeeper to bring back something for the wall"
  - of: foible
    when: living
    words:
      clause: "and is given a send-off by the whole place, every time"
    tone: comic
  - of: foible
    when: living
    words:
      clause: "but is legally part of the inn's fittings"
    tone: comic
  - of: foible
    when: living
    words:
      clause: "and the neighbours will pay half, if it is for long enough"
    tone: comic
  - of: foible
    when: living
    words:
      clause: "but comes with a packed lunch from every aunt in the place"
    tone: comic
  - of: foible
    when: living
    words:
      clause: "and is the healer's most interesting case"
    tone: comic
  - of: foible
    when: living
    words:
      clause: "but is already on the local memorial, and likes to be shown it"
    tone: comic
