# Who holds a stronghold. `force` is the garrison, `folk` its short name, and `hold` the verb that puts it in a fort.
# `whose` and `badge` go into the place's name, `emblem` is on its flag, and `offer` is what the commander wants.
parts:
  - of: holder
    words:
      whose: "Bastard's"
      badge: "Black Bar"
      emblem: "black bar"
      force: "twenty spearmen"
      hold: "garrison"
      folk: "the spearmen"
      sight: "{person}, a lord's bastard, {wears his father's arms upside down|was given it to keep him away|drills them for a war that he has not declared}."
      offer: "He pays 100 gp for {proof of his mother's marriage|his half-brother's letters|an invitation to the funeral}."
    who: "lord's bastard"
    creature: knight
    foes: [{creature: soldiers, number: 20, layer: landmark, peaceful: true}]
    subjects: [bastard]
  - of: holder
    words:
      whose: "Dowager's"
      badge: "Distaff"
      emblem: "distaff"
      force: "twelve crossbowmen"
      hold: "line the walls of"
      folk: "the crossbowmen"
      sight: "The dowager {person} {commands from a litter|wears the armour that her husband died in|has outlived four besiegers}."
      offer: "She gives bed and board to anyone who will {escort a granddaughter|bring home a son's body|tell her what her sons are up to}."
    who: "dowager"
    creature: noble
    foes: [{creature: archer, number: 12, layer: landmark, peaceful: true}]
    subjects: [widow]
  - of: holder
    words:
      whose: "Creditors'"
      badge: "Empty Purse"
      emblem: "empty purse"
      force: "thirty mercenaries"
      hold: "have seized"
      folk: "the mercenaries"
      sight: "Their captain, {person}, {is keeping it until she is paid|has chalked the arrears on the gate|sells a little of the roof each month}."
      offer: "She offers a tenth to whoever {collects from her employer|finds a buyer|finds out who her employer now is}."
    who: "mercenary captain"
    creature: captain
    foes: [{creature: mercenaries, number: 30, layer: landmark, peaceful: true}]
    subjects: [mercenary, pay]
  - of: holder
    words:
      whose: "Infant's"
      badge: "Silver Rattle"
      emblem: "silver rattle"
      force: "fifteen guards"
      hold: "tiptoe about"
      folk: "the guards"
      sight: "The lord is four, and his nurse {person} {interprets his wishes|holds court at bath time|tastes everything first}."
      offer: "She pays 5 gp a day for {guards with no local kin|a playmate who can use a knife|someone to find out which uncle it was}."
    who: "regent nurse"
    creature: commoner
    foes: [{creature: guard, number: 15, layer: landmark, peaceful: true}]
    subjects: [child, heir]
    tone: comic
  - of: holder
    words:
      whose: "Deserters'"
      badge: "Torn Flag"
      emblem: "torn flag"
      force: "eighteen deserters"
      hold: "have shut themselves in"
      folk: "the deserters"
      sight: "They elect a commander monthly, and {person} {is the first to survive a term|sleeps in her mail|won by one vote}."
      offer: "She will shelter anyone who {takes a turn on the wall|has a price on their head|can write a petition for pardon}."
    who: "elected sergeant"
    creature: sergeant
    foes: [{creature: soldiers, number: 18, layer: landmark, peaceful: true}]
    subjects: [deserter]
  - of: holder
    words:
      whose: "Abbess's"
      badge: "Iron Wimple"
      emblem: "iron wimple"
      force: "sixteen armed nuns"
      hold: "sing their hours in"
      folk: "the armed nuns"
      sight: "Their abbess, {person}, {blesses each arrow by name|was a general first|hears confessions through a visor}."
      offer: "She lends four sisters to anyone going against {slavers|the undead|a certain bishop}."
    who: "abbess"
    creature: priest
    foes: [{creature: monk, number: 16, layer: landmark, peaceful: true}]
    subjects: [nun]
  - of: holder
    words:
      whose: "Robber's"
      badge: "Magpie"
      emblem: "magpie"
      force: "fourteen reformed robbers"
      hold: "have been installed in"
      folk: "the reformed robbers"
      sight: "{person} was given the post to stop him robbing, and {calls it customs duty|misses the exercise|hangs his old friends with real regret}."
      offer: "He will sell {a safe-conduct that robbers honour|the way to an old hideout|your own goods back} for 25 gp."
    who: "pardoned robber"
    creature: bandit-chief
    foes: [{creature: bandits, number: 14, layer: landmark, peaceful: true}]
    subjects: [robber]
    tone: comic
  - of: holder
    words:
      whose: "Dwarves'"
      badge: "Plumb Bob"
      emblem: "plumb bob"
      force: "ten dwarves"
      hold: "are at work on"
      folk: "the dwarves"
      sight: "Their foreman, {person}, {came to mend it and was never paid|holds the owners' heir until he is paid|has numbered every stone for removal}."
      offer: "He will {mend any armour overnight|value any gem|say what lies under any hill} for news of his kin."
    who: "master mason"
    creature: veteran
    foes: [{creature: dwarves, number: 10, layer: landmark, peaceful: true}]
    subjects: [dwarf]
  - of: holder
    words:
      whose: "Pretender's"
      badge: "Paper Crown"
      emblem: "paper crown"
      force: "nine threadbare gentlemen"
      hold: "hold court in"
      folk: "the threadbare gentlemen"
      sight: "They call {person} queen, of a country that {is now a lake|has a price on her head|she left at two days old}."
      offer: "She pays for service in {dukedoms|jewels, one in five of them real|letters that still open some doors}."
    who: "exiled queen"
    creature: noble
    foes: [{creature: veteran, number: 9, layer: landmark, peaceful: true}]
    subjects: [exile]
  - of: holder
    words:
      whose: "Collector's"
      badge: "Tally Stick"
      emblem: "tally stick"
      force: "twelve bailiffs"
      hold: "are barricaded in"
      folk: "the bailiffs"
      sight: "The tax collector {person} {has not dared go out for a year|assesses visitors through a slot|still collects for a fallen government}."
      offer: "He gives a fifth of the takings to anyone who will {serve a demand on a wizard|get the chest to town|find a village that has moved}."
    who: "tax collector"
    creature: noble
    foes: [{creature: guard, number: 12, layer: landmark, peaceful: true}]
    subjects: [tax]
    tone: comic
  - of: holder
    words:
      whose: "Huntress's"
      badge: "Boar Spear"
      emblem: "boar spear"
      force: "eight hunters"
      hold: "lair in"
      folk: "the hunters"
      sight: "{person} leads them, and {has lost an arm and an eye to the work|nails a new head to the gate each month|is growing scales from an old bite}."
      offer: "She pays 10 gp for {fresh tracks|a true account of any monster|a night spent as bait}."
    who: "monster hunter"
    creature: master-hunter
    foes: [{creature: hunter, number: 8, layer: landmark, peaceful: true}]
    subjects: [hunter, monster]
  - of: holder
    words:
      whose: "Conjuror's"
      badge: "Open Eye"
      emblem: "open eye"
      force: "six empty suits of armour"
      hold: "stand guard in"
      folk: "the empty suits of armour"
      sight: "The wizard {person} {speaks through whichever is nearest|has not been seen below the top floor in years|polishes them himself}."
      offer: "He will {name any magic item|lift a small curse|lend one suit for a week} in return for a book that he has not read."
    who: "wizard"
    creature: wizard
    foes: [{creature: empty-armour, number: 6, layer: landmark, peaceful: true}]
    subjects: [wizard]
  - of: holder
    words:
      whose: "Ploughmen's"
      badge: "Flail"
      emblem: "flail"
      force: "forty farmers"
      hold: "have overrun"
      folk: "the farmers"
      sight: "They took it from their lord at harvest, and {person} {wears his chain over her smock|is waiting for the army that must come|has him in his own cells}."
      offer: "She offers a year's keep to anyone who can {teach them to shoot|read the charter|carry terms to the crown}."
    who: "rebel reeve"
    creature: commoner
    foes: [{creature: militia, number: 40, layer: landmark, peaceful: true}]
    subjects: [peasant]
  - of: holder
    words:
      whose: "Tusks'"
      badge: "Red Tusk"
      emblem: "red tusk"
      force: "twenty orcs"
      hold: "are tenants of"
      folk: "the orcs"
      sight: "Their chief, {person}, {holds it by a perfectly good lease|has taken up heraldry|keeps the road safer than it has ever been}."
      offer: "He pays 50 gp for a human to {do the talking at market|witness that he kept a truce|teach his daughter to dance}."
    who: "orc castellan"
    creature: orc-chief
    foes: [{creature: orc, number: 20, layer: landmark, peaceful: true}]
    subjects: [orc]
    tone: comic
  - of: holder
    words:
      whose: "Lepers'"
      badge: "Clapper"
      emblem: "clapper"
      force: "seven leper knights"
      hold: "have withdrawn to"
      folk: "the leper knights"
      sight: "Their commander, {person}, {feels no wounds|speaks through a silver mask|has never had to shut the gate}."
      offer: "He will ride out in any cause that is {hopeless|just, and soon|likely to be sung about}."
    who: "leper commander"
    creature: knight
    foes: [{creature: veteran, number: 7, layer: landmark, peaceful: true}]
    subjects: [leper]
    tone: dark
  - of: holder
    words:
      whose: "Factor's"
      badge: "Gold Scales"
      emblem: "gold scales"
      force: "sixteen hired pikemen"
      hold: "are on hire at"
      folk: "the hired pikemen"
      sight: "{person} runs it for a trading house, and {has priced every stone|fines sentries for wasted arrows|would sell it tomorrow}."
      offer: "She will {cash any letter of credit|insure an expedition|buy a map of anywhere new}, at a tenth."
    who: "company factor"
    creature: merchants
    foes: [{creature: soldiers, number: 16, layer: landmark, peaceful: true}]
    subjects: [merchant]
  - of: holder
    words:
      whose: "Justice's"
      badge: "Noose"
      emblem: "noose"
      force: "twelve constables"
      hold: "police the district from"
      folk: "the constables"
      sight: "The judge {person} {hangs on one witness|has a backlog of eleven years in the cells|sits with a sword across her knees}."
      offer: "She pays 60 gp for {an absconded witness|any outlaw, breathing|someone willing to speak for the defence}."
    who: "judge"
    creature: noble
    foes: [{creature: guard, number: 12, layer: landmark, peaceful: true}]
    subjects: [judge]
  - of: holder
    words:
      whose: "Sisters'"
      badge: "Three Spindles"
      emblem: "three spindles"
      force: "ten household archers"
      hold: "garrison"
      folk: "the household archers"
      sight: "Three sisters rule on alternate days, and {person} {spends hers undoing the others'|has hidden the calendar|is the one to ask}."
      offer: "She offers 80 gp to have {a suitor frightened off|their father's will found|a thing finished before midnight}."
    who: "eldest sister"
    creature: knight
    foes: [{creature: archer, number: 10, layer: landmark, peaceful: true}]
    subjects: [sibling]
    tone: comic
  - of: holder
    words:
      whose: "Greybeards'"
      badge: "Crutch"
      emblem: "crutch"
      force: "eleven old soldiers"
      hold: "still hold"
      folk: "the old soldiers"
      sight: "Nobody has told {person} that the war is over, {and nobody had better|because the pay still comes|or rather, everybody has}."
      offer: "He will {teach one dirty trick|open the armoury|turn out the guard} for anyone who brings orders."
    who: "old sergeant"
    creature: sergeant
    foes: [{creature: veteran, number: 11, layer: landmark, peaceful: true}]
    subjects: [veteran]
    tone: comic
  - of: holder
    words:
      whose: "Admiral's"
      badge: "Anchor"
      emblem: "anchor"
      force: "twenty beached sailors"
      hold: "man"
      folk: "the beached sailors"
      sight: "The admiral {person} {was told that she would die at sea|keeps ship's discipline with a rope's end|takes a noon sight daily}."
      offer: "She pays 40 gp for {a cask of sea water|word of her old ship|a mutineer who is living nearby}."
    who: "admiral"
    creature: captain
    foes: [{creature: pirates, number: 20, layer: landmark, peaceful: true}]
    subjects: [sea]
  - of: holder
    words:
      whose: "Dead Man's"
      badge: "Hourglass"
      emblem: "hourglass"
      force: "fourteen nervous guards"
      hold: "pace about"
      folk: "the nervous guards"
      sight: "The lord died last year and still gives orders, which his steward {person} {takes down by candle|dares not soften|brings up from the vault each dawn}."
      offer: "The steward offers 100 gp to anyone who can {get a signature|persuade him to name an heir|find the body}."
    who: "steward"
    creature: commoner
    foes: [{creature: guard, number: 14, layer: landmark, peaceful: true}]
    subjects: [ghost]
  - of: holder
    words:
      whose: "Freedmen's"
      badge: "Broken Collar"
      emblem: "broken collar"
      force: "twenty-four runaway slaves"
      hold: "have fortified"
      folk: "the runaway slaves"
      sight: "{person} led them out, and {wears the chain as a belt|has never since slept indoors|keeps the overseer's chair empty}."
      offer: "She gives 30 gp and a bed for {each slave brought in|word of a slaver's route|a smith who can cut collars}."
    who: "former pit fighter"
    creature: berserker
    foes: [{creature: militia, number: 24, layer: landmark, peaceful: true}]
    subjects: [slave]
    tone: dark
  - of: holder
    words:
      whose: "Postmaster's"
      badge: "Sealed Letter"
      emblem: "sealed letter"
      force: "eight quiet couriers"
      hold: "come and go from"
      folk: "the quiet couriers"
      sight: "{person} says that it is a post house, and {knows your name already|burns his papers every night|never sits with his back to a door}."
      offer: "He trades secrets one for one, and is short of any about {priests|the nearest ruler|you}."
    who: "spymaster"
    creature: master-thief
    foes: [{creature: spies, number: 8, layer: landmark, peaceful: true}]
    subjects: [spy]
  - of: holder
    words:
      whose: "Surgeon's"
      badge: "Bone Saw"
      emblem: "bone saw"
      force: "ten convalescent soldiers"
      hold: "are laid up in"
      folk: "the convalescent soldiers"
      sight: "The surgeon {person} is the senior officer left, and {operates on the mess table|will pass nobody fit to leave|has rebuilt some of them twice}."
      offer: "She treats wounds free, in return for {a monster's carcass|a pint of blood|trying something new}."
    who: "army surgeon"
    creature: healer
    foes: [{creature: soldiers, number: 10, layer: landmark, peaceful: true}]
    subjects: [physician]
  - of: holder
    words:
      whose: "Khan's"
      badge: "Horsetail"
      emblem: "horsetail"
      force: "twenty horse archers"
      hold: "are camped round"
      folk: "the horse archers"
      sight: "Their chief, {person}, won it at dice and {camps in the yard|stables his mares in the chapel|distrusts the stairs}."
      offer: "He gives a good horse to anyone who can {explain the drains|outride his daughter|take it off his hands with honour}."
    who: "nomad chief"
    creature: captain
    foes: [{creature: grazelanders, number: 20, layer: landmark, peaceful: true}]
    subjects: [nomad]
    tone: comic
  - of: holder
    words:
      whose: "Sworn Men's"
      badge: "Knotted Cord"
      emblem: "knotted cord"
      force: "five knights"
      hold: "stand vigil at"
      folk: "the knights"
      sight: "{person} and the rest have sworn not to {sit down|cut their hair|go indoors} until a wrong is righted."
      offer: "They will give 150 gp to whoever {finds the culprit|finds a loophole|remembers what it was}."
    who: "sworn knight"
    creature: knight
    foes: [{creature: knight, number: 5, layer: landmark, peaceful: true}]
    subjects: [oath]
    tone: comic
  - of: holder
    words:
      whose: "Laureate's"
      badge: "Harp"
      emblem: "harp"
      force: "twelve guards"
      hold: "lounge about"
      folk: "the guards"
      sight: "{person} holds it by the rent of one poem a year, and {is three years behind|fights duels over metre|has run out of things that happened}."
      offer: "He pays 20 gp for {a deed worth a verse|a rhyme for the king's name|a rival's unpublished work}."
    who: "warrior poet"
    creature: duellist
    foes: [{creature: guard, number: 12, layer: landmark, peaceful: true}]
    subjects: [poet]
    tone: comic
  - of: holder
    words:
      whose: "Wolfward's"
      badge: "Grey Pelt"
      emblem: "grey pelt"
      force: "six wardens"
      hold: "range out from"
      folk: "the wardens"
      sight: "{person} is paid to keep down wolves, and {has thirty in the yard|was raised by them|has lost two children to them}."
      offer: "She can have anyone {tracked|escorted unseen|driven out of the district} for the price of a cow."
    who: "wolf warden"
    creature: master-hunter
    foes: [{creature: hunter, number: 6, layer: landmark, peaceful: true}]
    subjects: [wolf]
  - of: holder
    words:
      whose: "Last Man's"
      badge: "Lone Tree"
      emblem: "lone tree"
      force: "two boys"
      hold: "defend"
      folk: "the boys"
      sight: "{person} is all that is left of the garrison proper, and {blows every bugle call|lights forty fires a night|has promoted himself by stages}."
      offer: "He offers {the pick of the armoury|back pay for forty|the command} to anyone who will stay a week."
    who: "last soldier"
    creature: veteran
    foes: [{creature: militia, number: 2, layer: landmark, peaceful: true}]
    subjects: [alone]
    tone: comic
  - of: holder
    words:
      whose: "Goodwife's"
      badge: "Ladle"
      emblem: "ladle"
      force: "four grown sons"
      hold: "have the run of"
      folk: "the grown sons"
      sight: "{person} found it empty and moved in, and {grows beans up the portcullis|has seen off two lords with a broom|takes lodgers}."
      offer: "She gives supper and a bed for {a day's digging|news of a fifth son|a look at anything in writing that comes for her}."
    who: "farmer"
    creature: commoner
    foes: [{creature: guard, number: 4, layer: landmark, peaceful: true}]
    subjects: [family]
    tone: comic
  - of: holder
    words:
      whose: "Antiquary's"
      badge: "Owl"
      emblem: "owl"
      force: "three porters"
      hold: "camp in"
      folk: "the porters"
      sight: "The antiquary {person} bought it to study, and {is taking it apart in order|defends it by the methods of its period|has found that it is a fake}."
      offer: "She pays 25 gp for {any inscription, copied fairly|a volunteer to go down something|a siege, a small one}."
    who: "antiquary"
    creature: hedge-wizard
    foes: [{creature: labourer, number: 3, layer: landmark, peaceful: true}]
    subjects: [scholar]
    tone: comic
  - of: holder
    words:
      whose: "Reeve's"
      badge: "White Staff"
      emblem: "white staff"
      force: "five watchmen"
      hold: "look out from"
      folk: "the watchmen"
      sight: "The reeve {person} {knows every traveller by their boots|has buried everyone who was sent to relieve her|keeps a lamp for the overdue}."
      offer: "She pays 15 gp for {word of a missing carrier|a patrol of the next valley|a prisoner walked to town}."
    who: "road reeve"
    creature: sergeant
    foes: [{creature: guard, number: 5, layer: landmark, peaceful: true}]
    subjects: [toll]
  - of: holder
    words:
      whose: "Flayer's"
      badge: "Red Hand"
      emblem: "red hand"
      force: "twenty silent guards"
      hold: "stand along the walls of"
      folk: "the silent guards"
      sight: "Their lord, {person}, {has had their tongues out|is charming, and nobody meets his eye|wears gloves of a very fine leather}."
      offer: "He pays 100 gp a head for {runaway servants|poachers, of any age|guests who leave early}."
    who: "marcher lord"
    creature: captain
    foes: [{creature: soldiers, number: 20, layer: landmark, peaceful: true}]
    tone: dark
    subjects: [torture]
  - of: holder
    words:
      whose: "Countess's"
      badge: "White Leech"
      emblem: "white leech"
      force: "twelve pale footmen"
      hold: "wait in the shadows of"
      folk: "the pale footmen"
      sight: "The countess {person} {is ninety, and looks twenty|receives only after dark|takes a cupful from each tenant as rent}."
      offer: "She pays 50 gp for {a pint of yours|an introduction to a large family|a maid who will not be asked after}."
    who: "countess"
    creature: sorcerer
    foes: [{creature: guard, number: 12, layer: landmark, peaceful: true}]
    tone: dark
    subjects: [blood]
  - of: holder
    words:
      whose: "Champion's"
      badge: "Gilt Lance"
      emblem: "gilt lance"
      force: "six bruised squires"
      hold: "limp about"
      folk: "the bruised squires"
      sight: "{person} challenges all comers, including {pedlars|cattle|the weather}."
      offer: "Whoever unhorses him gets {his armour, again|dinner|the heartfelt thanks of the squires, and 40 gp}."
    who: "jousting knight"
    creature: knight
    foes: [{creature: guard, number: 6, layer: landmark, peaceful: true}]
    tone: comic
    subjects: [tournament]
  - of: holder
    words:
      whose: "Tall Baron's"
      badge: "Long Coat"
      emblem: "long coat"
      force: "fifteen goblins"
      hold: "swarm over"
      folk: "the goblins"
      sight: "The baron, {person}, is {plainly three more goblins in a robe|a goblin on stilts, and sensitive|a helmet that they take turns in}."
      offer: "He pays 20 gp to anyone who will {treat him as human in public|explain what barons do|reach something down}."
    who: "baron"
    creature: goblin-chief
    foes: [{creature: goblin, number: 15, layer: landmark, peaceful: true}]
    tone: comic
    subjects: [goblin]
  - of: holder
    words:
      whose: "Cook's"
      badge: "Crossed Spoons"
      emblem: "crossed spoons"
      force: "twelve scullions"
      hold: "have taken"
      folk: "the scullions"
      sight: "The cook, {person}, seized power {over a remark about the soup|between courses|and nobody has liked to complain, the food being so good}."
      offer: "She pays 30 gp for {any edible monster|a real lemon|the return of a pan that was lent to the enemy}."
    who: "cook"
    creature: berserker
    foes: [{creature: militia, number: 12, layer: landmark, peaceful: true}]
    tone: comic
    subjects: [cook]
  - of: holder
    words:
      whose: "Adjutant's"
      badge: "Red Tape"
      emblem: "red tape"
      force: "twenty spotless soldiers"
      hold: "parade before"
      folk: "the spotless soldiers"
      sight: "The adjutant {person} {has had the grass painted|requires attackers to sign in|will not issue arrows, as it spoils the count}."
      offer: "He can supply anything at all, given {the right chit|its name backwards, as listed|the broken remains of the old one}."
    who: "adjutant"
    creature: sergeant
    foes: [{creature: soldiers, number: 20, layer: landmark, peaceful: true}]
    tone: comic
    subjects: [rule]
  - of: holder
    words:
      whose: "Dread Lord's"
      badge: "Spiked Skull"
      emblem: "spiked skull"
      force: "nine henchmen"
      hold: "lurk in"
      folk: "the henchmen"
      sight: "{person} wishes to be feared, and {practises the laugh at dawn|has accidentally built a school|is known locally as a dear}."
      offer: "He pays 25 gp to anyone who will {flee screaming through a town|be gloated at|try to foil him}."
    who: "would-be tyrant"
    creature: hedge-wizard
    foes: [{creature: thugs, number: 9, layer: landmark, peaceful: true}]
    tone: comic
    subjects: [villain]
  - of: holder
    words:
      whose: "Drake's"
      badge: "Webbed Foot"
      emblem: "webbed foot"
      force: "fourteen armed ducks"
      hold: "patrol"
      folk: "the armed ducks"
      sight: "Their marshal, {person}, {has heard all the jokes|has killed over the word waddle|is moulting, and sees nobody}."
      offer: "He hires tall people at 3 gp a day, for {door handles|standing behind|carrying the flag where it can be seen}."
    who: "duck marshal"
    creature: veteran
    foes: [{creature: ducks, number: 14, layer: landmark, peaceful: true}]
    tone: comic
    subjects: [duck]
  - of: holder
    words:
      whose: "Princess's"
      badge: "Long Plait"
      emblem: "long plait"
      force: "ten failed rescuers"
      hold: "now staff"
      folk: "the failed rescuers"
      sight: "The princess {person} {has been rescued nine times and always walks back|charges for attempts|bought out the dragon}."
      offer: "She pays 50 gp for {a new dragon|a letter to her father, delivered at a run|someone to be her for a fortnight}."
    who: "princess"
    creature: duellist
    foes: [{creature: veteran, number: 10, layer: landmark, peaceful: true}]
    tone: comic
    subjects: [rescue]
