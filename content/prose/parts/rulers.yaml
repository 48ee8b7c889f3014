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
      text: "**{person}** was left in charge by the conquerors {as the least liked local|with six soldiers and a stamp|as the only one who could count}"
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
      text: "The prior, **{person}**, treats all the people as {novices|penitents|a choir}"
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
      text: "The sovereign, **{person}**, hears {every case in person|petitions only while walking|nothing that is not sung}"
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
      clause: "and is arming the place against a danger that nobody else can see"
  - of: concern
    words:
      clause: "but is dying, and has told only the dog"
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
      clause: "and has abolished Mondays, to no effect"
    tone: comic
