# Who governs a settlement, by its kind of government, and what is on the ruler's mind.
parts:
  - of: office
    when: imposed
    words:
      text: "The governor, **{person}**, {was sent here as a punishment|has never unpacked|needs an interpreter}"
    who: "governor"
  - of: office
    when: imposed
    words:
      text: "**{person}** rules for distant masters, by {letters that take a month|a list of hostages|a book of regulations meant for somewhere else}"
    who: "commissioner"
  - of: office
    when: imposed
    words:
      text: "**{person}** was left in charge by the conquerors {as the least liked local|with six soldiers and a gallows|as the only one who could count}"
    who: "tribute-reeve"
  - of: office
    when: imposed
    words:
      text: "**{person}** manages the place for {a gambler, who won it|an owner overseas|an owner's creditors}"
    who: "steward"
  - of: office
    when: theocracy
    words:
      text: "The priest **{person}** governs {from the pulpit|by opening scripture at random|through the confessional}"
    who: "high priest"
  - of: office
    when: theocracy
    words:
      text: "The oracle **{person}** makes law {in a trance|on waking|with one hand in the holy water}"
    who: "oracle"
  - of: office
    when: theocracy
    words:
      text: "**{person}** rules by holding the keys to the temple's {granary|seal|burial ground}"
    who: "sacristan"
  - of: office
    when: theocracy
    words:
      text: "The prior, **{person}**, treats all the people as {novices|penitents|souls already damned}"
    who: "prior"
  - of: office
    when: tyranny
    words:
      text: "**{person}** took power {with a borrowed sword|by buying every debt|on the night of the fire}"
    who: "tyrant"
  - of: office
    when: tyranny
    words:
      text: "**{person}** rules by {a whim a day|informers, paid weekly|owning the only well}"
    who: "tyrant"
  - of: office
    when: tyranny
    words:
      text: "**{person}** was given all powers for {one emergency|forty days|the length of a siege}, eleven years ago"
    who: "protector"
  - of: office
    when: tyranny
    words:
      text: "**{person}**, once {the rat-catcher|a foundling here|everyone's favourite}, now says who may sit, eat or marry"
    who: "tyrant"
  - of: office
    when: oligarchy
    words:
      text: "**{person}** speaks for the governing {five families|seven masters|three creditors}"
    who: "first alderman"
  - of: office
    when: oligarchy
    words:
      text: "The {oldest|richest|tallest} nine make the law over dinner; **{person}** carves"
    who: "eldest councillor"
    tone: comic
  - of: office
    when: oligarchy
    words:
      text: "The common chest has {three|five|six} locks, and those with keys rule; **{person}** has two"
    who: "keyholder"
  - of: office
    when: oligarchy
    words:
      text: "The guilds rule by turns; **{person}** has {this month|this year|one week left}"
    who: "guild warden"
  - of: office
    when: absolute
    words:
      text: "**{person}** reigns alone, {from a throne carried everywhere|from behind a screen|as the last of forty}"
    who: "monarch"
  - of: office
    when: absolute
    words:
      text: "**{person}** owns everything here, down to {the beds|each loaf|the children's names}"
    who: "monarch"
  - of: office
    when: absolute
    words:
      text: "**{person}** was crowned {in the cradle|by a falling wreath|after outliving six cousins}"
    who: "monarch"
  - of: office
    when: absolute
    words:
      text: "The sovereign, **{person}**, hears {every case in person|petitions only while walking|nobody who is not kneeling}"
    who: "monarch"
  - of: office
    when: feudal
    words:
      text: "**{person}** reigns over {three|five|a dozen} vassals, each of them richer"
    who: "liege"
  - of: office
    when: feudal
    words:
      text: "**{person}** holds the place by oaths that must be renewed {each spring|at every birth|with a gift}"
    who: "liege"
  - of: office
    when: feudal
    words:
      text: "The vassals of **{person}** owe {forty days' service, never the same forty|one arrow each|advice, which they give}"
    who: "liege"
    tone: comic
  - of: office
    when: feudal
    words:
      text: "**{person}** keeps the vassals loyal by marrying them to {nieces|cousins|adopted orphans}"
    who: "liege"
  - of: office
    when: factions
    words:
      text: "{The Reds and the Greens|Uphill and Downhill|Old families and newcomers} contend for the place; **{person}** leads whichever is ahead"
    who: "party leader"
  - of: office
    when: factions
    words:
      text: "Two parties each have a {mayor|watch|gallows}; **{person}** carries messages between them"
    who: "go-between"
  - of: office
    when: factions
    words:
      text: "**{person}** heads the largest of {three|five|nine} parties, by {two votes|one large cousin|a disputed corpse}"
    who: "faction chief"
    tone: comic
  - of: office
    when: factions
    words:
      text: "**{person}**, being {deaf|a foreigner|related to both}, is the one ruler whom the rival houses will accept"
    who: "arbiter"
    tone: comic
  - of: office
    when: democracy
    words:
      text: "Everyone votes, by {pebbles|shouting|standing on one side of a rope}; **{person}** is speaker this year"
    who: "speaker"
  - of: office
    when: democracy
    words:
      text: "**{person}** was elected mayor {by one vote|while away|on a promise that is now due}"
    who: "mayor"
  - of: office
    when: democracy
    words:
      text: "All decide everything at a meeting held {at dawn|standing up|in the cold, for speed}; **{person}** holds the stick"
    who: "moderator"
  - of: office
    when: democracy
    words:
      text: "The reeve is chosen {by lot|from those who least want it|monthly}; **{person}** has it now"
    who: "reeve"
  - of: office
    when: magocracy
    words:
      text: "The mage **{person}** governs {through a dozen mirrors|in the intervals of research|by adjusting the weather}"
    who: "ruling mage"
  - of: office
    when: magocracy
    words:
      text: "Rank goes by {spells known|a yearly duel|who can lift a certain stone without hands}; **{person}** is first"
    who: "first adept"
  - of: office
    when: magocracy
    words:
      text: "An old enchantment runs the place; **{person}** {interprets it|winds it up|pretends to control it}"
    who: "spell-warden"
    tone: comic
  - of: office
    when: magocracy
    words:
      text: "**{person}** rules by keeping {a doll of each inhabitant|everyone's milk teeth|the true names in a jar}"
    who: "ruling witch"
  - of: concern
    words:
      clause: "and will see any traveller who brings news of a missing son"
  - of: concern
    words:
      clause: "but leaves the real work to a cook"
    tone: comic
  - of: concern
    words:
      clause: "and pays 30 gp for an honest account of what people say"
  - of: concern
    words:
      clause: "but has not slept since a prophecy"
  - of: concern
    words:
      clause: "and wants a road built, whatever is in the way"
  - of: concern
    words:
      clause: "but is being slowly robbed by a secretary"
  - of: concern
    words:
      clause: "and hires outsiders for anything that might need denying"
  - of: concern
    words:
      clause: "but cannot read, and has hidden it so far"
  - of: concern
    words:
      clause: "and means to be buried in something larger than the granary"
  - of: concern
    words:
      clause: "but would give up the office for a place in your party"
  - of: concern
    words:
      clause: "and asks each visitor to settle one case, as a fresh mind"
  - of: concern
    words:
      clause: "but owes the position to someone who has now come to collect"
  - of: concern
    words:
      clause: "and is laying in arms against a danger that nobody else can see"
  - of: concern
    words:
      clause: "but is dying, and has named no heir"
  - of: concern
    words:
      clause: "and grants one favour to whoever wins at chess"
  - of: concern
    words:
      clause: "but goes about at night in a poor disguise"
    tone: comic
  - of: concern
    words:
      clause: "and collects maps, paying 10 gp for any with a blank filled in"
  - of: concern
    words:
      clause: "but has lost the seal, and dares issue nothing"
  - of: concern
    words:
      clause: "and is looking for a spouse with no relations"
    tone: comic
  - of: concern
    words:
      clause: "but consults a dead predecessor about everything"
  - of: concern
    words:
      clause: "and has promised the same land to two people"
  - of: concern
    words:
      clause: "but is in love with the chief troublemaker"
  - of: concern
    words:
      clause: "and tests strangers by leaving a purse in their way"
  - of: concern
    words:
      clause: "but has sent the treasury abroad, and keeps a horse saddled"
  - of: concern
    words:
      clause: "and will pardon anything in return for a monster's head"
  - of: concern
    words:
      clause: "but keeps an elder sibling, with a better claim, in an attic"
    tone: dark
  - of: concern
    words:
      clause: "and takes a tenth of all treasure carried through, or a good story"
  - of: concern
    words:
      clause: "but believes whoever spoke last"
  - of: concern
    words:
      clause: "and has a taster, a double and no friends"
  - of: concern
    words:
      clause: "but has pledged next year's harvest on a wager"
  - of: concern
    words:
      clause: "and keeps the last rival alive, in instalments"
    tone: dark
  - of: concern
    words:
      clause: "and has declared war on the moles"
    tone: comic
  - of: concern
    words:
      clause: "but is mainly interested in newts"
    tone: comic
  - of: concern
    words:
      clause: "and awards medals to anyone who stands still"
    tone: comic
  - of: concern
    words:
      clause: "but is frightened of the housekeeper"
    tone: comic
  - of: concern
    words:
      clause: "and is writing an opera about the burdens of office"
    tone: comic
  - of: concern
    words:
      clause: "but keeps resigning, and nobody will accept"
    tone: comic
  - of: concern
    words:
      clause: "and has abolished mornings, to no effect"
    tone: comic
  - of: office
    when: theocracy
    words:
      text: "The abbot, **{person}**, rules from a cell, by {notes passed under the door|knocks on the wall|what is left on the plate}"
    who: "ruling priest"
  - of: office
    when: theocracy
    words:
      text: "**{person}** is obeyed as the god's {spouse|creditor|foster child}"
    who: "ruling priest"
  - of: office
    when: theocracy
    words:
      text: "Office goes to whoever {the sacred snake spares|can hold the hot relic|dreams the right dream}, and is now held by **{person}**"
    who: "ruling priest"
  - of: office
    when: theocracy
    words:
      text: "The canons govern, and **{person}** {keeps their diary|has outlived their quarrels|alone can read their rule}"
    who: "ruling priest"
  - of: office
    when: theocracy
    words:
      text: "**{person}**, the high priest, sets every {price|wedding|hanging} by the calendar of feasts"
    who: "ruling priest"
  - of: office
    when: theocracy
    words:
      text: "The hermit **{person}** was dragged from {a cave|a pillar|a ditch} to govern"
    who: "ruling priest"
  - of: office
    when: theocracy
    words:
      text: "**{person}** rules by the power to refuse {burial|marriage|a name to the newborn}"
    who: "ruling priest"
  - of: office
    when: theocracy
    words:
      text: "The deacon **{person}** governs for a saint who is {asleep|expected|walled up}"
    who: "ruling priest"
  - of: office
    when: imposed
    words:
      text: "**{person}** collects for the overlords, and is {paid by the head|a hostage's parent|the fourth to try this year}"
    who: "governor"
  - of: office
    when: imposed
    words:
      text: "The commandant, **{person}**, governs from {a fortified mill|the back of a cart|the old ruler's bed}"
    who: "governor"
  - of: office
    when: imposed
    words:
      text: "**{person}** bought the governorship, and has {two years to earn it back|borrowed the price from a killer|doubled every fine}"
    who: "governor"
  - of: office
    when: imposed
    words:
      text: "The old ruler's {clerk|child|gaoler}, **{person}**, was kept on by the new masters"
    who: "governor"
  - of: office
    when: tyranny
    words:
      text: "**{person}** holds the place with {six cousins|a pack of mastiffs|a list of who did what in the war}"
    who: "tyrant"
  - of: office
    when: tyranny
    words:
      text: "**{person}** came to {collect a debt|put down a riot|bury the last ruler}, and has ruled ever since"
    who: "tyrant"
  - of: office
    when: tyranny
    words:
      text: "**{person}** lets nobody {leave|meet in fours|own a horse} without a token"
    who: "tyrant"
  - of: office
    when: oligarchy
    words:
      text: "Those who own {a plough team|a stone house|a grave inside the wall} govern, and **{person}** counts their votes"
    who: "head of the council"
  - of: office
    when: oligarchy
    words:
      text: "Three {widows|brothers-in-law|old partners} settle everything in private, and **{person}** announces it"
    who: "head of the council"
  - of: office
    when: oligarchy
    words:
      text: "Seats on the council are {auctioned|inherited with a certain knife|held for life}, and **{person}** has the best"
    who: "head of the council"
  - of: office
    when: absolute
    words:
      text: "The word of **{person}** is law, even when {drunk|asleep|misheard}"
    who: "sovereign"
  - of: office
    when: absolute
    words:
      text: "**{person}** rules by right of {a birthmark|a sword that nobody else can lift|descent from the first ox}"
    who: "sovereign"
  - of: office
    when: absolute
    words:
      text: "Nobody may {sit|eat|speak first} in the presence of **{person}**, who rules alone"
    who: "sovereign"
  - of: office
    when: absolute
    words:
      text: "**{person}** inherited the place at {six|sixty|a day's notice}, with no check on the power"
    who: "sovereign"
  - of: office
    when: feudal
    words:
      text: "**{person}** holds the place for {a rose a year|one armed rider|a night's lodging on demand}, and lets it out field by field"
    who: "liege"
  - of: office
    when: feudal
    words:
      text: "Every household is sworn to another, in a chain that ends at **{person}**, who {has lost track|can recite it|is sworn to the first}"
    who: "liege"
  - of: office
    when: feudal
    words:
      text: "**{person}** leads vassals who {hold the only mill|killed the last lord together|each expect to inherit}"
    who: "liege"
  - of: office
    when: factions
    words:
      text: "{Masters and hands|Two temples|The young and the old} each hold half the place, and **{person}** has the house in between"
    who: "party leader"
  - of: office
    when: factions
    words:
      text: "**{person}** rules for as long as {two families hate each other more|nobody calls a count|an old truce is not read closely}"
    who: "party leader"
  - of: office
    when: factions
    words:
      text: "Each party governs {on alternate days|one side of the street|until it loses a man}, and **{person}** leads the one now in"
    who: "party leader"
  - of: office
    when: democracy
    words:
      text: "Each {hearth|adult|spear} has a vote, and most went to **{person}**"
    who: "mayor"
  - of: office
    when: democracy
    words:
      text: "**{person}** is mayor, and can be turned out by {any ten voices|a bell that anyone may ring|one bad harvest}"
    who: "mayor"
  - of: office
    when: democracy
    words:
      text: "The whole place sits as a council {in a barn|round a pond|after every funeral}, with **{person}** to keep order"
    who: "mayor"
  - of: office
    when: magocracy
    words:
      text: "**{person}** is the only one who can {renew the wards|quiet the thing in the cellar|read the founder's spell}, and so rules"
    who: "ruling mage"
  - of: office
    when: magocracy
    words:
      text: "The witch **{person}** governs through {the cats|everyone's dreams|a scarecrow at each corner}"
    who: "ruling mage"
  - of: office
    when: magocracy
    words:
      text: "Apprentices hold every office under **{person}**, who {sets them to spy on each other|takes a year of life from each|has let none of them qualify}"
    who: "ruling mage"
  - of: concern
    words:
      clause: "and hears every stranger's business in person, at {dawn|the forge|supper}"
  - of: concern
    words:
      clause: "but has not been seen out of doors since {a funeral|an eclipse|a letter came}"
  - of: concern
    words:
      clause: "and pays 20 gp for {any outlaw's whereabouts|a true count of the neighbours' spears|news of a sister}"
  - of: concern
    words:
      clause: "but is feuding with {the smith|the priest|a brother}, and losing"
  - of: concern
    words:
      clause: "and will lend {a horse|two guards|a safe-conduct} to anyone who leaves a hostage"
  - of: concern
    words:
      clause: "but means to retire, and is watching visitors for a successor"
  - of: concern
    words:
      clause: "and keeps {a wolf|a hangman|a poisoner} at the public expense"
  - of: concern
    words:
      clause: "but owes {a hag|a bandit|the next place} a favour, which may be called in any day"
  - of: concern
    words:
      clause: "and has sworn not to {shave|smile|sleep in a bed} until an old wrong is righted"
  - of: concern
    words:
      clause: "but is going {deaf|blind|soft}, and the household covers for it"
  - of: concern
    words:
      clause: "and buys any {old weapon|caged beast|banned book} that comes through"
  - of: concern
    words:
      clause: "but was {a bandit|a foundling|somebody else} once, and dreads old friends"
  - of: concern
    words:
      clause: "and walks the bounds each dusk, with anyone who wants a word"
  - of: concern
    words:
      clause: "but is ruled in turn by {a parent|a horoscope|a child of nine}"
  - of: concern
    words:
      clause: "and wants a monster killed in time for {an anniversary|an overlord's visit|the harvest}"
  - of: concern
    words:
      clause: "but has quarrelled with the heir, who is raising a following"
  - of: concern
    words:
      clause: "and gives a feast for anyone who comes back from underground"
  - of: concern
    words:
      clause: "but will decide nothing while {the wind is in the east|a certain seat is empty|anyone is watching}"
  - of: concern
    words:
      clause: "and has a standing offer of 50 gp for {a cure for a wasting child|a lost standard|proof of a rival's birth}"
  - of: concern
    words:
      clause: "but is secretly paying {a blackmailer|raiders|for everyone's bread}, and is nearly ruined"
  - of: concern
    words:
      clause: "but is writing a history of the reign, and arranges events to suit"
    tone: comic
  - of: concern
    words:
      clause: "and opens things, with scissors, whether or not they were shut"
    tone: comic
  - of: concern
    words:
      clause: "but has been on the point of a decision since spring"
    tone: comic
  - of: concern
    words:
      clause: "and insists on being surprised by a party each year"
    tone: comic
