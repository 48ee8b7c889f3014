# Someone whom a search of a settlement turns up, and what has befallen them.
parts:
  - of: neighbour
    words:
      is: "the miller"
    who: "miller"
    subjects: [miller]
  - of: neighbour
    words:
      is: "the gravedigger"
    who: "gravedigger"
    subjects: [gravedigger]
  - of: neighbour
    words:
      is: "the schoolteacher"
    who: "schoolteacher"
    subjects: [schoolteacher]
  - of: neighbour
    words:
      is: "the smith"
    who: "smith"
    subjects: [smith]
  - of: neighbour
    words:
      is: "the baker"
    who: "baker"
    subjects: [baker]
  - of: neighbour
    words:
      is: "the carter"
    who: "carter"
    subjects: [carter]
  - of: neighbour
    words:
      is: "the tanner"
    who: "tanner"
    subjects: [tanner]
  - of: neighbour
    words:
      is: "the weaver"
    who: "weaver"
    subjects: [weaver]
  - of: neighbour
    words:
      is: "the rat-catcher"
    who: "rat-catcher"
    subjects: [rat-catcher]
  - of: neighbour
    words:
      is: "the barber"
    who: "barber"
    subjects: [barber]
  - of: neighbour
    words:
      is: "the cooper"
    who: "cooper"
    subjects: [cooper]
  - of: neighbour
    words:
      is: "the thatcher"
    who: "thatcher"
    subjects: [thatcher]
  - of: neighbour
    words:
      is: "the beekeeper"
    who: "beekeeper"
    subjects: [beekeeper]
  - of: neighbour
    words:
      is: "the moneylender"
    who: "moneylender"
    subjects: [moneylender]
  - of: neighbour
    words:
      is: "the butcher"
    who: "butcher"
    subjects: [butcher]
  - of: neighbour
    words:
      is: "the pedlar"
    who: "pedlar"
    subjects: [pedlar]
  - of: neighbour
    words:
      is: "the notary"
    who: "notary"
    subjects: [notary]
  - of: neighbour
    words:
      is: "the goatherd"
    who: "goatherd"
    subjects: [goatherd]
  - of: neighbour
    words:
      is: "the brewer"
    who: "brewer"
    subjects: [brewer]
  - of: neighbour
    words:
      is: "the chandler"
    who: "chandler"
    subjects: [chandler]
  - of: neighbour
    words:
      is: "the cobbler"
    who: "cobbler"
    subjects: [cobbler]
  - of: neighbour
    words:
      is: "the locksmith"
    who: "locksmith"
    subjects: [locksmith]
  - of: neighbour
    words:
      is: "the well-digger"
    who: "well-digger"
    subjects: [well-digger]
  - of: neighbour
    words:
      is: "the bell-ringer"
    who: "bell-ringer"
    subjects: [bell-ringer]
  - of: neighbour
    words:
      is: "the toll-keeper"
    who: "toll-keeper"
    subjects: [toll-keeper]
  - of: neighbour
    words:
      is: "the dyer"
    who: "dyer"
    subjects: [dyer]
  - of: neighbour
    words:
      is: "the fiddler"
    who: "fiddler"
    subjects: [fiddler]
  - of: neighbour
    words:
      is: "the pig-gelder"
    who: "pig-gelder"
    subjects: [pig-gelder]
  - of: neighbour
    words:
      is: "the horse-coper"
    who: "horse-coper"
    subjects: [horse-coper]
  - of: neighbour
    words:
      is: "the potter"
    who: "potter"
    subjects: [potter]
  - of: neighbour
    words:
      is: "the egg-seller"
    who: "egg-seller"
    subjects: [egg-seller]
  - of: neighbour
    words:
      is: "the saddler"
    who: "saddler"
    subjects: [saddler]
  - of: neighbour
    words:
      is: "the knife-grinder"
    who: "knife-grinder"
    subjects: [knife-grinder]
  - of: neighbour
    words:
      is: "the sign-painter"
    who: "sign-painter"
    subjects: [sign-painter]
  - of: neighbour
    words:
      is: "the wheelwright"
    who: "wheelwright"
    subjects: [wheelwright]
  - of: neighbour
    words:
      is: "the letter-writer"
    who: "letter-writer"
    subjects: [letter-writer]
  - of: neighbour
    words:
      is: "the mole-catcher"
    who: "mole-catcher"
    subjects: [mole-catcher]
  - of: neighbour
    words:
      is: "the tooth-drawer"
    who: "tooth-drawer"
    subjects: [tooth-drawer]
  - of: neighbour
    words:
      is: "the carpenter"
    who: "carpenter"
    subjects: [carpenter]
  - of: neighbour
    words:
      is: "the cheesemaker"
    who: "cheesemaker"
    subjects: [cheesemaker]
  - of: neighbour
    words:
      is: "the lamplighter"
    who: "lamplighter"
    subjects: [lamplighter]
  - of: neighbour
    words:
      is: "the rope-maker"
    who: "rope-maker"
    subjects: [rope-maker]
  - of: neighbour
    words:
      is: "the bird-scarer"
    who: "bird-scarer"
    subjects: [bird-scarer]
  - of: predicament
    words:
      text: "has been paid in {coins of a king not yet crowned|a ring with the finger in it|gold that hums} by a customer who is due back"
  - of: predicament
    words:
      text: "found {a stair|a sealed jar|a second, older workshop} under the floor, and wants someone else to go first"
  - of: predicament
    words:
      text: "is hiding {a wounded goblin|a runaway bride|a wounded tax collector} and running out of excuses for the extra food"
  - of: predicament
    words:
      text: "saw who {fired the barn|opened the gate|moved the body}, and will tell anyone who can promise a safe road out"
  - of: predicament
    words:
      text: "has inherited {a third of a castle|a bear and the bill for its keep|a feud} in a place too far to go alone"
    tone: comic
  - of: predicament
    words:
      text: "is the last who can read {the old boundary marks|the tomb script|the old law code}, and wants a pupil"
  - of: predicament
    words:
      text: "came back from {a barrow|a shipwreck|the fair folk} a year ago, and is not sure of being the one who went"
  - of: predicament
    words:
      text: "will give 25 gp to have {a letter|a small coffin|a caged cricket} delivered with no questions"
  - of: predicament
    words:
      text: "keeps {a knight's armour|a spellbook|a crown} left as a pledge, and the term ran out yesterday"
  - of: predicament
    words:
      text: "dreams each night of the same {door|drowned street|stranger}, and has drawn it well enough to be recognised"
  - of: predicament
    words:
      text: "has been {poisoning|secretly feeding|copying the keys of} a neighbour for years, and now needs that neighbour's help"
    tone: dark
  - of: predicament
    words:
      text: "was once {a famous bandit|a bishop|the ruler's double}, and has just been recognised by a pedlar"
  - of: predicament
    words:
      text: "buys {monsters' teeth|grave dust|used bandages} at a good price, for a customer who is never seen"
  - of: predicament
    words:
      text: "has a child who {speaks an unknown tongue|is followed by crows|knows where everyone will die}, and wants advice from someone who is leaving"
  - of: predicament
    words:
      text: "owes 80 gp to {a hag|a temple|a twin}, and will guide, lie or carry for anyone who pays it"
  - of: predicament
    words:
      text: "knows a way into the nearest ruin, having {courted there|dumped something there|been born there}"
  - of: predicament
    words:
      text: "has received {a black feather|a measured length of rope|an invitation} from a society that was thought extinct"
  - of: predicament
    words:
      text: "is building {wings|a boat for a flood|a trap for a god} in a shed, and lacks one part"
  - of: predicament
    words:
      text: "can tell {a lie|a curse|a changeling} by the smell, and wishes that it were not so common here"
  - of: predicament
    words:
      text: "has a spouse who left to {buy a cow|fight a dragon|see the sea} nine years ago, and has just had a note"
    tone: comic
  - of: predicament
    words:
      text: "swapped {two babies|two corpses|two wills} long ago, and wants it put right without anyone's knowing"
  - of: predicament
    words:
      text: "has been offered a fortune for {a worthless field|an old stool|the family's name}, and would like to know why"
  - of: predicament
    words:
      text: "talks to something in the {chimney|cistern|hedge}, which has so far been right about everything"
  - of: predicament
    words:
      text: "has taken the blame for {a theft|a death|a fire} to shield someone who has turned out not to deserve it"
  - of: predicament
    words:
      text: "sells {a salve against ghouls' touch|a whistle that only the dead hear|chalk that marks water} at 15 gp, and it works"
  - of: predicament
    words:
      text: "is turning slowly to {wood|salt|glass} from the feet up, and wants to see one wonder first"
  - of: predicament
    words:
      text: "keeps a list of everyone who has gone {underground|north|to see the ruler} and not come back, with what they carried"
  - of: predicament
    words:
      text: "won {a deed to a mine|a man's shadow|a year of someone's life} at dice, and the loser's friends are coming"
  - of: predicament
    words:
      text: "signals to {bandits|a lover in a tower|someone long dead} with the washing, and is about to send the wrong thing"
    tone: comic
  - of: predicament
    words:
      text: "has dug up {a bronze hand|a bell|a sleeping soldier} and cannot get it to stay buried"
  - of: predicament
    words:
      text: "is the secret author of the {libels|prophecies|love letters} that have the place in uproar"
  - of: predicament
    words:
      text: "needs four strangers to {carry a coffin|pose as family|witness a duel} tomorrow, at 3 gp each"
  - of: predicament
    words:
      text: "has stopped {ageing|casting a shadow|needing to eat}, and knows that it will have to be paid for"
  - of: predicament
    words:
      text: "was left {a key|half a map|a password} by a dying guest, and has been too sensible to use it"
  - of: predicament
    words:
      text: "is saving to hire someone to kill {a bear|a brother-in-law|a tree}, and has 14 gp so far"
    tone: comic
  - of: predicament
    words:
      text: "has a cellar in which {travellers|stray children|former apprentices} are kept, and calls them the family"
    tone: dark
  - of: predicament
    words:
      text: "sells the {hair|teeth|names} of the newly dead, and has begun taking orders in advance"
    tone: dark
  - of: predicament
    words:
      text: "has been cursed to {rhyme|agree with everyone|tell the ends of stories}, and business is suffering"
    tone: comic
  - of: predicament
    words:
      text: "is being courted by {a troll|a ghost|a very persistent swan}, and does not like to be rude"
    tone: comic
  - of: predicament
    words:
      text: "has slain a dragon, {a very small one|by accident|with a cart}, and lives in fear of being asked again"
    tone: comic
  - of: predicament
    words:
      text: "is the chosen one of {a prophecy|two prophecies|a nation of mice}, but cannot leave the shop"
    tone: comic
  - of: predicament
    words:
      text: "has trained {a pig|a hen|eleven frogs} to do the job, and dreads being found out"
    tone: comic
  - of: predicament
    words:
      text: "has been pretending to be {deaf|foreign|twins} since a misunderstanding twenty years ago"
    tone: comic
  - of: predicament
    words:
      text: "wants to be {kidnapped|haunted|exiled} for a week or so, for the rest"
    tone: comic
  - of: predicament
    words:
      text: "was granted three wishes, and {has been drafting the first for nine years|is down to one after an argument about soup|has mislaid them}"
    tone: comic
