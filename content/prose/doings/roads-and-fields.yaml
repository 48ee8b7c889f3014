# More of what the commonest encounters are doing. The rows and subtypes are those of encounters.yaml.
doings:
  - {of: civilised 1 D, text: "They are fetching {a midwife|a bull|a well-digger} from two days away, and the money was lost at dice."}
  - {of: civilised 1 D, text: "They drive a cart of {hay|dung|fleeces} very gently, since an outlawed brother is under it."}
  - {of: civilised 1 D, text: "Bound for {an oath-taking|a land suit|a hanging}, they lack one witness, and will pay 5 gp."}
  - {of: civilised 1 D, text: "They are returning {a borrowed plough|a neighbour's child|a holy image} ten years late, and want an escort.", tone: comic}
  - {of: civilised 1 D, text: "They are walking {forty geese|one vast pig|a nervous groom} to market, in little boots, and ask for silence.", tone: comic}
  - {of: civilised 1 D, text: "Their {scarecrow|grandmother|ram} is driving the cart, and they ask the party not to remark on it.", tone: comic}

  - {of: civilised 1 C, text: "They smoked out {a badger|wild bees|a fox}, and something deeper in the hole has begun coughing."}
  - {of: civilised 1 C, text: "They are gleaning {arrowheads|teeth|buttons} from a fight that nobody heard, and sell them by the cup."}
  - {of: civilised 1 C, text: "One has eaten {a blue root|a spotted egg|a strange berry}, and now points steadily at the nearest ruin."}
  - {of: civilised 1 C, text: "They mark each find with {red wool|chalk|a notched stick}; someone has moved the marks towards a pit."}
  - {of: civilised 1 C, text: "Their truffle {pig|dog|uncle} has stopped dead at the party's baggage, and they claim finders' rights.", tone: comic}
  - {of: civilised 1 C, text: "They are stalking {a puffball|a wild cheese|a slow marrow} from downwind, and wave the party flat.", tone: comic}

  - {of: civilised 1 H, text: "They have shot {a white hind|a crowned swan|a royal hawk}, and cannot move it or leave it."}
  - {of: civilised 1 H, text: "They thrust {a warm hare|a crossbow|a bag of snares} on the party and run; a horn sounds close by."}
  - {of: civilised 1 H, text: "Their {ferret|hawk|lurcher} has brought back a lord's signet (40 gp), with the finger.", tone: dark}
  - {of: civilised 1 H, text: "One is fast in a {mantrap|pitfall|spring noose}; the others have until dusk, when the keeper comes."}
  - {of: civilised 1 H, text: "Disguised as {bushes|a cow|nuns}, they maintain the pretence under questioning, with a deer's legs showing.", tone: comic}
  - {of: civilised 1 H, text: "They are putting back {a stag|some pheasants|a salmon}, which proved too tame to kill, and need a lookout.", tone: comic}

  - {of: civilised 1 S, text: "They have left {a baby|the seed corn|a bedridden father} behind, each thinking that another had charge."}
  - {of: civilised 1 S, text: "They are outrunning {a press gang|a rent collector|a cattle plague}, and beg the party to lay a false trail."}
  - {of: civilised 1 S, text: "Their fields began {breathing|bleeding|sliding downhill} on the last new moon; they will sell the deed for 5 gp."}
  - {of: civilised 1 S, text: "They killed their {bailiff|priest|landlord's son} last night, all together, and each insists on being the one.", tone: dark}
  - {of: civilised 1 S, text: "They flee {a wedding|a prophecy|a visiting aunt} with all their furniture, and keep stopping to dust it.", tone: comic}
  - {of: civilised 1 S, text: "They are escaping from their own {goat|gander|bull}, which is following at a walk.", tone: comic}

  - {of: civilised 2 D, text: "They carry {eel traps|crayfish pots|a drag net} to new water, and one holds a hand-sized drowned man, alive."}
  - {of: civilised 2 D, text: "They are digging for {lugworm|grubs|grave maggots} as bait, and want something larger for what they hooked yesterday."}
  - {of: civilised 2 D, text: "They are gutting the catch, and every fish holds {a tooth|a glass bead|the same copper coin}."}
  - {of: civilised 2 D, text: "They must get {a live sturgeon|a tub of elvers|a turtle} to a sickbed by dawn, for 20 gp."}
  - {of: civilised 2 D, text: "They are practising casts on dry land, and have hooked {a judge's wig|a goat|each other}.", tone: comic}
  - {of: civilised 2 D, text: "Each describes the {pike|eel|crab} that got away; it is crawling up behind them, and is bigger.", tone: comic}

  - {of: civilised 2 C, text: "Their net is woven of {women's hair|bell rope|gallows hemp}, for a catch that they will not name."}
  - {of: civilised 2 C, text: "They are picking {fish-hooks|rings|small bones} out of a net that was never put in the water."}
  - {of: civilised 2 C, text: "One net has {a charm|a map|a curse} knotted into it by a dead grandmother; they need a reader."}
  - {of: civilised 2 C, text: "They hire out a mended net for {wolves|ghosts|runaways}, at 2 gp a night, and ask no questions."}
  - {of: civilised 2 C, text: "Their {apprentice|cat|priest} has been mended into the net, and they are loath to cut good work.", tone: comic}
  - {of: civilised 2 C, text: "They have tied every mesh {too large|shut|in bows}, on a learned man's advice, and ask where he went.", tone: comic}

  - {of: civilised 2 H, text: "They are boiling {their nets|a leather boat|their bait}, and will guide anyone anywhere for bread."}
  - {of: civilised 2 H, text: "They have sold {their shadows|their names|next year's catch} to a stranger for one meal, and want it undone."}
  - {of: civilised 2 H, text: "They have one fish left, {a sacred carp|a talking eel|a poisonous puffer}, and one knife.", tone: comic}
  - {of: civilised 2 H, text: "They follow {a heron|an otter|a fish-hawk} for what it drops, and it has led them far from home."}
  - {of: civilised 2 H, text: "They are fishing in {a puddle|a bucket|a wheel rut} from habit, and ask the party to tread softly.", tone: comic}
  - {of: civilised 2 H, text: "They pass round a {drawing|carving|memory} of a trout, and offer the party a turn.", tone: comic}

  - {of: civilised 2 S, text: "They are pulling down {a shrine|a tomb|a boundary wall} for dam stone, and its owner has begun knocking."}
  - {of: civilised 2 S, text: "They seek {blue clay|a dowser|a mason} for a leaking weir, and have three days before the fish run."}
  - {of: civilised 2 S, text: "Their dam's {foreman|surveyor|paymaster} has run off with 60 gp; his tracks are an hour old."}
  - {of: civilised 2 S, text: "They bear a stretcher with {a carved head|a sealed urn|a rusted knight}, dredged from their dam, to be rid of it."}
  - {of: civilised 2 S, text: "They carry a {model|painting|song} of the dam that they mean to build, and sell shares at 1 gp.", tone: comic}
  - {of: civilised 2 S, text: "They are on strike against {the beavers|the river|their own design}, and resent being passed.", tone: comic}

  - {of: civilised 3 D, text: "They are burning one wagon of {blankets|wigs|old clothes}, and will not let anyone near its driver."}
  - {of: civilised 3 D, text: "They count {one wagon|one mule|one guard} more each morning, and offer 30 gp to learn which."}
  - {of: civilised 3 D, text: "They carry {ice|cut flowers|a leech-doctor's stock}, and will pay 25 gp for any way that saves a day."}
  - {of: civilised 3 D, text: "Their lead {mule|ox|carter} refuses to go on, and has been right twice before."}
  - {of: civilised 3 D, text: "They sell only {left gloves|lids|second volumes}; a rival with the remainder is a day behind.", tone: comic}
  - {of: civilised 3 D, text: "They have sold {the wheels|the mules|the guards' swords} at such a profit that they cannot move.", tone: comic}

  - {of: civilised 3 C, text: "They are steering by {a charmed needle|a homing dove|a dead partner's skull}, which has its own destination."}
  - {of: civilised 3 C, text: "They sent out {three scouts|their sons|the guards} one at a time, and are drawing lots again."}
  - {of: civilised 3 C, text: "They have passed the same {gibbet|milestone|dead ox} four times; it is nearer the path each time."}
  - {of: civilised 3 C, text: "They dare not ask the way, since their load is {untaxed salt|forged relics|arms for rebels}."}
  - {of: civilised 3 C, text: "Having given up, they have opened a {hat shop|bank|fish stall} where they stand, and report slow trade.", tone: comic}
  - {of: civilised 3 C, text: "They are not lost, says {the eldest|the map's author|the parrot}; the rest hold up a sign offering 10 gp.", tone: comic}

  - {of: civilised 3 H, text: "Robbers have just left with {a bride|a ledger|the only water}, on foot and slowly; 50 gp is offered."}
  - {of: civilised 3 H, text: "The thief lies pinned under {the strongbox|a bale|a fallen mule}, and is the owner's daughter."}
  - {of: civilised 3 H, text: "They are handing their goods to {an empty cloak|a small girl|a crow}, in tears, and will not say why."}
  - {of: civilised 3 H, text: "The robbers left them {a receipt|a hostage|a wounded comrade}, which names the next place to be struck."}
  - {of: civilised 3 H, text: "Their lone robber has {fainted|forgotten the words|asked for advice}, and they are helping him through it.", tone: comic}
  - {of: civilised 3 H, text: "They are chasing a robber who took {too little|the samples|the wrong bag}, and are deeply insulted.", tone: comic}

  - {of: civilised 3 S, text: "Their coin is {baked into loaves|sewn into saddles|cast as horseshoes}, and a beggar has just been given some."}
  - {of: civilised 3 S, text: "Their gold {whispers|sweats blood|grows heavier} by night, and they would swap 100 gp of it for 50."}
  - {of: civilised 3 S, text: "They bear {an army's pay|a dowry|a temple's tithe}, 200 gp short, and ask where such a sum might be found."}
  - {of: civilised 3 S, text: "They are paying off {a blackmailer|a dragon's agent|a kidnapper} here at noon, and want hard faces behind them."}
  - {of: civilised 3 S, text: "They have swallowed the {takings|pearls|seal} for safety, clink as they walk, and ask about prunes.", tone: comic}
  - {of: civilised 3 S, text: "They travel as {lepers|paupers|hermits}, in specially tailored silk rags.", tone: comic}

  - {of: civilised 4 D, text: "They preach that {the dead can vote|debts are sins|the lord is a changeling}, and a listener is taking names."}
  - {of: civilised 4 D, text: "They are preaching to {a skull on a pole|a hanged man|a hole}, which has begun to ask questions."}
  - {of: civilised 4 D, text: "They offer to take on one {curse|oath|illness} of the party's, and will be back in a year for a favour."}
  - {of: civilised 4 D, text: "Their god has told them to {follow|bless|warn} the next armed strangers, and gave no reason."}
  - {of: civilised 4 D, text: "They foretell the end of the world for {last week|supper time|whenever suits}, and are taking it hard.", tone: comic}
  - {of: civilised 4 D, text: "Having converted {a flock of sheep|a milestone|each other}, they ask the party to stand as godparents.", tone: comic}

  - {of: civilised 4 C, text: "They must bury {a suicide|a vampire's victim|a heretic bishop} by sunset, and may not touch a spade.", tone: dark}
  - {of: civilised 4 C, text: "A {novice|relic|sacred goat} has gone down a hole, and their rule forbids them to go below ground."}
  - {of: civilised 4 C, text: "They have let {a murderer|a witch|a deserter} claim sanctuary in their handcart, and need a fourth to guard it."}
  - {of: civilised 4 C, text: "One has {seen|struck|been kissed by} their god, and is burning up; a healer would earn 30 gp."}
  - {of: civilised 4 C, text: "Sworn to silence, they are miming {an avalanche|a fire|a bridge that is down}, with growing desperation.", tone: comic}
  - {of: civilised 4 C, text: "Their {hermit|oracle|living saint} has got out again, and answers to a rattled tin.", tone: comic}

  - {of: civilised 4 H, text: "They ask only for {a lock of hair|a true secret|a weapon}, and bless the giver's next save."}
  - {of: civilised 4 H, text: "They beg for {a ransom|a roof|a leper house}, and truly are just 12 gp short."}
  - {of: civilised 4 H, text: "Their bowl is {a saint's skull|a royal helm|solid gold}, worth 200 gp, and they do not know."}
  - {of: civilised 4 H, text: "They must eat whatever is given, and someone has given {hemlock|a live toad|a sealed letter}."}
  - {of: civilised 4 H, text: "They may accept only {cheese|round things|insults}, and are heavily laden.", tone: comic}
  - {of: civilised 4 H, text: "They size the party up, confer, and hand over {two coppers|a crust|a pair of socks}.", tone: comic}

  - {of: civilised 4 S, text: "They go {on their knees|blindfold|in chains}, and ask whether the way ahead is as they were told."}
  - {of: civilised 4 S, text: "They carry a {murderer's|king's|child's} heart to a shrine, and it beats faster near danger."}
  - {of: civilised 4 S, text: "They are walking for {a rich invalid|a dead man|a prisoner}, by proxy, and mean to stop here and lie."}
  - {of: civilised 4 S, text: "They left home forty strong; each {shrine|ford|new moon} takes one, and tonight is the next."}
  - {of: civilised 4 S, text: "They go two steps forward and {one|two|three} back, as the rule demands, and ask how far it is.", tone: comic}
  - {of: civilised 4 S, text: "Their holy {mountain|well|tree} has moved again, and they ask if it passed this way.", tone: comic}

  - {of: civilised 5 D, text: "Unpaid since spring, they are auctioning {their captain|a catapult|their employer's plans}; bidding stands at 20 gp."}
  - {of: civilised 5 D, text: "They are hired to {burn a mill|hold a ford|fetch a bride}, dislike it, and would sublet for 40 gp."}
  - {of: civilised 5 D, text: "They carry a dead comrade's {share|sword|confession} to his widow, and nobody wants to knock."}
  - {of: civilised 5 D, text: "Their contract ends at {noon|sunset|the next stream}, and their employer, who is with them, has not noticed.", tone: comic}
  - {of: civilised 5 D, text: "Hired by both sides of {a feud|a lawsuit|a wedding}, they are fighting themselves, carefully.", tone: comic}
  - {of: civilised 5 D, text: "They are posing for a {portrait|ballad|tapestry}, and need somebody to be the slain.", tone: comic}

  - {of: civilised 5 C, text: "They are poisoning {a well|a hayrick|a salt lick} ahead of the enemy, and their youngest wants to be stopped.", tone: dark}
  - {of: civilised 5 C, text: "Their orders are {in cipher|soaked in blood|a year old}, and they will act on whatever the party says is there."}
  - {of: civilised 5 C, text: "They are hanging {a spy|a looter|a deserter} in ten minutes, unless someone will speak for him."}
  - {of: civilised 5 C, text: "They need {horses|boots|a guide}, and pay with a note that their lord will honour, one time in two."}
  - {of: civilised 5 C, text: "They have captured {a privy|a windmill's sail|a duck}, and are waiting for the enemy to sue for peace.", tone: comic}
  - {of: civilised 5 C, text: "They have mislaid {the war|their general|the enemy}, and ask the party to describe anyone who looked cross.", tone: comic}

  - {of: civilised 5 H, text: "They guard a {bridge plank|chalk line|rope}, to keep out a fever that two of them already have."}
  - {of: civilised 5 H, text: "They are hunting {a deserter|an arsonist|a child-stealer}, and have a description that fits one of the party."}
  - {of: civilised 5 H, text: "They have surrounded {a thicket|a hut|a hollow log} since dawn, not daring to go in; it holds one frightened child."}
  - {of: civilised 5 H, text: "They are marching home from a {muster|rout|massacre}, and agreeing on what to say.", tone: dark}
  - {of: civilised 5 H, text: "They share one {helmet|sword|horse} by rota, and must change over before challenging the party.", tone: comic}
  - {of: civilised 5 H, text: "They demand the password, and hint that it is {a vegetable|their captain's name|'password'}.", tone: comic}

  - {of: civilised 6 C, text: "They trade {feather beds|pond pearls|waterproof cloaks} for news of a cousin who was sold in a cage."}
  - {of: civilised 6 C, text: "They will carry any letter by water for 2 gp, and {read|copy|improve} it on the way.", tone: comic}
  - {of: civilised 6 C, text: "They sell {eggs|charms|reed boats}, and will pay 10 gp to be walked past a fox-haunted mile."}
  - {of: civilised 6 C, text: "One crate of their {snails|cress|eels} hides a crossbow, for a customer who looks like one of the party."}
  - {of: civilised 6 C, text: "They are selling {swimming lessons|bottled rain|stale bread} at a premium, and take every question as a slight.", tone: comic}

  - {of: civilised 6 D, text: "They are measuring the range from a {bush|ditch|wall} to the path, for somebody due tomorrow."}
  - {of: civilised 6 D, text: "They have killed the wrong {miller|twin|priest}, and will pay 50 gp for help in making it look natural."}
  - {of: civilised 6 D, text: "They ask, showing a good likeness, after {the party's last host|a local ruler|one of the party's hirelings}."}
  - {of: civilised 6 D, text: "One lies dying of his own {dart|poison|garrotte}, and offers the contract, worth 100 gp, for a cure."}
  - {of: civilised 6 D, text: "They creep up in {black masks|felt slippers|a hollow log}, betrayed by a steady quacking.", tone: comic}

  - {of: civilised 7 D, text: "An apprentice is being sent into {a cave|a chalk circle|a bottle} on a rope, and is the third today."}
  - {of: civilised 7 D, text: "The master seeks a {comet's shadow|hanged man's sneeze|twin's blood}, and pays 50 gp for a good lead.", tone: comic}
  - {of: civilised 7 D, text: "The master has been {a toad|asleep|dead} for a week, and the servants are keeping up appearances.", tone: comic}
  - {of: civilised 7 D, text: "They are surveying for a {tower|moat|gate to elsewhere}, and those who live here have not been told."}
  - {of: civilised 7 D, text: "The master's {hat|staff|beard} is in charge today, and wishes to interview the party.", tone: comic}

  - {of: civilised 8 S, text: "Their fine gear bears the {arms|bloodstains|name tags} of a company that the party has heard is missing."}
  - {of: civilised 8 S, text: "They offer 30 gp a head for {porters|scouts|trap-finders}; their packs hold several spare pairs of boots."}
  - {of: civilised 8 S, text: "They have {a key|half a map|a password} to the nearest dungeon, and have lost their nerve."}
  - {of: civilised 8 S, text: "One wears a {crown|torc|gauntlet} that will not come off, and the rest have begun to obey it."}
  - {of: civilised 8 S, text: "They have every tool for {dragon-slaying|tomb-breaking|the sea bed}, still in its wrapping, and ask how one starts.", tone: comic}

  - {of: wild 8 D, text: "It is brooding {a boulder|a helmet|a terrified shepherd} among its eggs, and turns them all hourly."}
  - {of: wild 8 D, text: "It wears a rotted {howdah|harness|war banner}, and kneels if anyone whistles."}
  - {of: wild 8 D, text: "It has a {spear|ship's anchor|young tree} stuck in its flank, and follows anyone who smells of salve."}
  - {of: wild 8 D, text: "It sleeps across the only way, and {birds|children|thieves} are picking things from its teeth."}
  - {of: wild 8 D, text: "It is courting {a haystack|a watchtower|the party's mule}, with a dance that flattens everything near.", tone: comic}

  - {of: wild 9 D, text: "They are tracking a stolen {stallion|bride|tent-god}, and want every pack opened."}
  - {of: wild 9 D, text: "They will race anyone to {a far rock|the next water|sunset}, staking a horse against a sword."}
  - {of: wild 9 D, text: "They are burying a {chief|seer|foal}, and whoever sees the place must join the clan or die."}
  - {of: wild 9 D, text: "A mare is foaling badly; whoever saves her earns {the foal|guest-right|a guide for a month}."}
  - {of: wild 9 D, text: "They pity the party for {walking|owning roofs|having so few aunts}, and are taking up a collection.", tone: comic}

  - {of: wild 10 S, text: "It offers {a silk rope|a night's safety|one true rumour} for a story that it has not heard."}
  - {of: wild 10 S, text: "It has written {a warning|a price list|a love letter} in its web, and wants the spelling checked.", tone: comic}
  - {of: wild 10 S, text: "It keeps {a tax collector|a minstrel|a knight} wrapped up for conversation, and would trade for better.", tone: comic}
  - {of: wild 10 S, text: "It reads far footsteps through its threads, and will say {who follows|what lies ahead|who is lying}, for meat."}
  - {of: wild 10 S, text: "It has given up {flies|travellers|husbands} for a month, and begs the party not to look so plump.", tone: comic}

  - {of: wild 11 D, text: "They will swap two captives for one {smith|singer|cook}, and are looking at the party's hands."}
  - {of: wild 11 D, text: "Their chain of captives is {one short|feverish|loose, and waiting for a signal}, and they have not noticed."}
  - {of: wild 11 D, text: "They are sheltering from the sun under {hides|a cart|their captives}, and dare not move until dusk."}
  - {of: wild 11 D, text: "They sell {a prince|a midwife|a map-maker} for 40 gp, not knowing what they have."}
  - {of: wild 11 D, text: "Their only captive, {a lawyer|a governess|a bore}, is offered free, with a sack of apples.", tone: comic}

  - {of: wild 11 C, text: "They are working up to a rage with {drums|hot coals|toadstools}; it will take ten more minutes."}
  - {of: wild 11 C, text: "One has outlived his {war band|sons|god's favour}, and the rest seek someone fit to kill him."}
  - {of: wild 11 C, text: "They drag their own dead, to be {raised|eaten|avenged} at moonrise, and are one corpse short."}
  - {of: wild 11 C, text: "They are stamping out every {fire|lamp|bright thing} that they meet, and have smelt the party's tinderbox."}
  - {of: wild 11 C, text: "The rage has worn off in the middle of {a thorn bush|a pond|someone's washing}, and they are mortified.", tone: comic}

  - {of: wild 11 S, text: "They are rolling {a boulder|a millstone|a dead ox} home, and will not go round anything."}
  - {of: wild 11 S, text: "One is regrowing {an arm|a head|its lower half}, and the lost part is crawling after it."}
  - {of: wild 11 S, text: "They are licking {salt|old blood|paint} from a rock, and are blind until they have finished."}
  - {of: wild 11 S, text: "They copy whatever they see done, and last saw {a hanging|a sheep-shearing|a barber}.", tone: comic}
  - {of: wild 11 S, text: "They are keeping {a hedgehog|a boot|a pedlar} as a pet, and are worried that it is off its food.", tone: comic}

  - {of: wild 12 D, text: "They are pacing out a chart from {a dead tree|a skull|a cairn}, and each suspects the others' counting."}
  - {of: wild 12 D, text: "They are hauling {a figurehead|a ship's bell|their captain, pickled} overland, to keep an oath.", tone: comic}
  - {of: wild 12 D, text: "They need {a pilot|a carpenter|a surgeon}, and have brought a sack of about the right size.", tone: comic}
  - {of: wild 12 D, text: "They are marooning {a mutineer|their cook|a hostage} here, with one flask; he knows where the plunder lies."}
  - {of: wild 12 D, text: "They hail the party from {a hay cart|a tree|a bath on wheels}, and order it to heave to.", tone: comic}

  - {of: wild 12 C, text: "They have robbed {a tax cart|an abbot|a miser}, and need unknown faces to hand out the 60 gp."}
  - {of: wild 12 C, text: "Their leader is {dead|a coward|in prison}, and they want someone of the same height for one appearance."}
  - {of: wild 12 C, text: "They ask what each traveller earns, and {take a tenth|make up the difference|hang liars}."}
  - {of: wild 12 C, text: "The poor whom they feed have {sold them|grown greedy|been taken hostage}, and they want advice.", tone: comic}
  - {of: wild 12 C, text: "They have robbed the same {merchant|earl|widow} until poor, and must now give it all back.", tone: comic}

  - {of: wild 12 H, text: "They want only {boots|letters|medicine}, and will fight for that as they never would for gold."}
  - {of: wild 12 H, text: "A rope is stretched for {a courier|a judge|a bride}, due shortly; the party may wait quietly or join the bag."}
  - {of: wild 12 H, text: "They sell a {token|feather|password} for 5 gp that the next gang honours, and it truly does."}
  - {of: wild 12 H, text: "One mask slips on {an innkeeper|a magistrate|a priest} whom the party will meet in the next town."}
  - {of: wild 12 H, text: "They demand money or {a compliment|a dance|a recipe}, and are hurt when people choose to pay.", tone: comic}

  - {of: wild 14 H, text: "The {bride|groom|priest} is a hostage, and asks the party, through a fixed smile, for a horse."}
  - {of: wild 14 H, text: "Both families have hidden {axes|archers|poison} at the feast, and each asks the party to watch the other."}
  - {of: wild 14 H, text: "Custom needs a stranger to {fight the groom|steal the bride|name the first child}, for a ring worth 20 gp."}
  - {of: wild 14 H, text: "The dowry, {forty cattle|a sword|a valley's deeds}, vanished an hour ago, and nobody may leave."}
  - {of: wild 14 H, text: "The {toasts|genealogies|first dance} began four days ago, and the guests beg the party to cause an incident.", tone: comic}
