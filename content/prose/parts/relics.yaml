# What a holy place is for. `thing` is what anyone sees, `gift` what it does, and `catch` its secret. `it` is its short
# name, and `boon` is what pilgrims want of it. Only a relic that can be carried off has the word `portable`.
parts:
  - of: relic
    words:
      noun: "Ladle"
      it: "the ladle"
      boon: "a full belly"
      thing: "a **wooden ladle** that drips broth"
      gift: "Any pot stirred with it feeds {all comers until sunset|a household for a week|one person for a year}."
      catch: "The food vanishes from {the nearest rich table|next year's harvest|an army's wagons, and it is coming to see why}."
      portable: "the ladle"
    subjects: [ladle, famine]
  - of: relic
    words:
      noun: "Door"
      it: "the door"
      boon: "a way home"
      thing: "a **door frame** with nothing on either side, its sill worn hollow"
      gift: "Whoever steps through comes out at {the house where they were born|the last place where they were happy|the bedside of whoever most wants them}."
      catch: "It works both ways for an hour, and {a murderer|a wolf|a small child} has lately come through."
    subjects: [door]
  - of: relic
    words:
      noun: "Shroud"
      it: "the shroud"
      boon: "a word with the dead"
      thing: "a **linen shroud** that rises and falls as if breathing"
      gift: "A corpse wrapped in it will {answer three questions|walk home by itself|finish the last thing that it was saying}."
      catch: "Each corpse leaves a little behind, and the linen has begun to {ask questions of its own|sit up|call the keepers by name}."
      portable: "the shroud"
    subjects: [shroud]
  - of: relic
    words:
      noun: "Comb"
      it: "the comb"
      boon: "an end to grieving"
      thing: "an **ivory comb**, and baskets of grey hair"
      gift: "An hour's combing draws out {one grief|one terror|one hopeless love}, which comes away as a grey lock."
      catch: "Whoever wears a lock feels what is in it, and {a poisoner|an actor|a wigmaker} has been buying them."
      portable: "the comb"
    subjects: [comb, grief]
  - of: relic
    words:
      noun: "Anvil"
      it: "the anvil"
      boon: "a promise that will hold"
      thing: "a **glass anvil** without a scratch on it"
      gift: "A promise spoken over it can be hammered into a ring, which {tightens|glows red|rings aloud} when the promise is broken."
      catch: "The anvil itself was a promise, made by {a river|a dragon|the first king}, and there is now a scratch underneath."
    subjects: [anvil, oath]
  - of: relic
    words:
      noun: "Cradle"
      it: "the cradle"
      boon: "a sound night's sleep"
      thing: "a **stone cradle**, big enough for a grown man, that rocks by itself"
      gift: "A night in it {heals as much as a week|takes off a year of age|lifts any madness}."
      catch: "One sleeper in twenty wakes {unable to speak or walk, and must learn again|with no memory of the past year|calling the nearest stranger Mother}."
    subjects: [cradle]
  - of: relic
    words:
      noun: "Eye"
      it: "the eye"
      boon: "news of the missing"
      thing: "a **living eye** as wide as a shield, set in the floor and kept wet with sponges"
      gift: "Name someone, and its pupil shows {where they are|what they are looking at|who is nearest to them} for ten breaths."
      catch: "The one who is sought {sees the seeker too|dreams the way here|goes blind for as long}."
    subjects: [eye]
  - of: relic
    words:
      noun: "Spindle"
      it: "the spindle"
      boon: "a few more years"
      thing: "a **bronze spindle** that turns in the air, winding a red thread"
      gift: "Two people who hold the thread can pass {years of life|a sickness|a skill} from one to the other."
      catch: "A tenth stays on the spindle, and whoever unwinds it will have {three centuries|every plague at once|forty trades}."
      portable: "the spindle"
    subjects: [spindle, life]
  - of: relic
    words:
      noun: "Thorn"
      it: "the thorn"
      boon: "the truth out of someone"
      thing: "a **black thorn** a yard long, with a bead of blood at the tip"
      gift: "Whoever is pricked with it {cannot lie until the wound closes|must answer the next question|bleeds afresh at each lie for a month}."
      catch: "It tests belief and nothing more, and has {hanged an honest fool|cleared a mad murderer|confirmed a false prophet}."
      portable: "the thorn"
    subjects: [thorn, lie]
  - of: relic
    words:
      noun: "Boat"
      it: "the boat"
      boon: "safety from drowning"
      thing: "a **fishing boat**, dripping wet and hung with fresh weed"
      gift: "Whoever bales it for an hour {cannot drown for a year|can breathe water for a day|will always be washed ashore}."
      catch: "It is at sea somewhere at the same time, with {four men aboard|a saint asleep in the stern|a cargo of children}, and sinks if the baling stops."
    subjects: [boat, drowning]
  - of: relic
    words:
      noun: "Egg"
      it: "the egg"
      boon: "a child"
      thing: "a **warm egg** the size of a barrel, under a heap of quilts"
      gift: "Whoever sits with it for a night {will have a child within the year|is safe from cold for a month|understands birds until the new moon}."
      catch: "It is {nine days from hatching|listening, and has learnt to talk|being searched for by its mother}."
    subjects: [egg]
  - of: relic
    words:
      noun: "Balance"
      it: "the balance"
      boon: "a fair hearing"
      thing: "an **iron balance** with a seat in each pan"
      gift: "When two who are at odds sit in it, {the one in the wrong sinks|the one who has suffered more sinks|it comes level only when they have both told all}."
      catch: "Whoever sinks stays that much heavier, and {cannot swim|will break a horse's back|leaves tracks in stone} until forgiven."
    subjects: [scale, guilt]
  - of: relic
    words:
      noun: "Mask"
      it: "the mask"
      boon: "a fresh start"
      thing: "a **clay mask** with no features, still damp"
      gift: "Worn for a night, it leaves {a new face|a face that nobody can remember|the face that you had at twenty}."
      catch: "It gives each old face to a later comer, and the next one out is {a hanged man's|a missing queen's|wanted for arson}."
      portable: "the mask"
    subjects: [mask]
  - of: relic
    words:
      noun: "Ember"
      it: "the coal"
      boon: "a fire that will not fail"
      thing: "a **live coal** in the palm of a stone hand"
      gift: "A lamp lit from it {burns under water|shows the undead as they were in life|cannot be blown out}, for nine days."
      catch: "Someone looks out of every flame lit from it, and {tells the keepers what she sees|hates to see cruelty|is searching for her murderer}."
      portable: "the coal"
    subjects: [fire]
  - of: relic
    words:
      noun: "Sandals"
      it: "the sandals"
      boon: "a quick journey"
      thing: "a **pair of sandals** that tread up and down in a cage"
      gift: "A borrower {walks two days' road in one|cannot be tracked|is led to whoever needs help most}, and they walk home alone."
      catch: "They are still on their owner's errand, and bear each wearer a little towards {a battlefield|a leper's hut|the sea}."
      portable: "the sandals"
    subjects: [sandal, road]
  - of: relic
    words:
      noun: "Jawbone"
      it: "the jawbone"
      boon: "a word with a beast"
      thing: "an **ass's jawbone** bound in silver, which grinds its teeth"
      gift: "Any beast that licks it can talk until {sunset|it next eats|it tells a lie}."
      catch: "The beasts have been using the time to {agree on something|name a murderer, whom nobody will arrest|pass a message towards the mountains}."
      portable: "the jawbone"
    subjects: [jaw, beast]
  - of: relic
    words:
      noun: "Star"
      it: "the star"
      boon: "a true bearing"
      thing: "a **fallen star** at the bottom of a shaft, too bright to look at"
      gift: "A needle lowered to it points ever after to {the bearer's home|the nearest open sky|the last person who held it}."
      catch: "It is climbing the shaft by an inch a year, and {has four inches left|will take the roof with it|sailors have already begun to miss it}."
    subjects: [well, star]
  - of: relic
    words:
      noun: "Iron Tree"
      it: "the tree"
      boon: "a blade that will bite"
      thing: "an **iron tree** that has grown from a spear, and is in bud"
      gift: "A blade hung on it overnight can {wound ghosts|cut any chain|be drawn by its owner alone} for a month."
      catch: "It is rooted in {a demon's chest|a tyrant who is not quite dead|a crack in the sky of somewhere else}, and each blade loosens it."
    subjects: [tree, iron]
  - of: relic
    words:
      noun: "Weeper"
      it: "the statue"
      boon: "a cure for blindness"
      thing: "a **salt statue** of a woman, weeping herself slowly away"
      gift: "One tear {restores sight|shows the invisible for a day|turns the petrified back to flesh}."
      catch: "She weeps only when {told of a real sorrow|her son's name is spoken|she is hurt, and the keepers have a chisel}."
    subjects: [tear, statue]
  - of: relic
    words:
      noun: "Drum"
      it: "the drum"
      boon: "one more day for the dying"
      thing: "a **hide drum** that beats by itself, as slowly as a sleeper's heart"
      gift: "Nobody can die within sound of it, though they {do not heal|cannot sleep|feel everything}."
      catch: "There are forty people in the cellar who {dare not leave|beg for it to be stopped|have been there since the old war}."
    tone: dark
    subjects: [drum, heart]
  - of: relic
    words:
      noun: "Key"
      it: "the key"
      boon: "a prisoner's release"
      thing: "a **key of green wood**, which puts out a leaf each spring"
      gift: "A wax cast of it opens {any lock that holds an innocent|one lock, once|any fetter, but no door}."
      catch: "Each time, somewhere else, {a door locks for good|a guilty man walks out too|one of the nine locks on something opens}."
      portable: "the key"
    subjects: [key, prison]
  - of: relic
    words:
      noun: "Glass"
      it: "the glass"
      boon: "a sight of what is coming"
      thing: "a **sheet of black glass**, turned to the wall"
      gift: "It shows the looker {as they will be in a year|the room in which they will die|whoever will next save their life}."
      catch: "What it shows can be passed to another by {a kiss|changing clothes|selling one's name}, as the keepers well know."
    subjects: [mirror, age]
  - of: relic
    words:
      noun: "Milkstone"
      it: "the rock"
      boon: "milk for an orphan"
      thing: "a **round white rock** from which milk runs"
      gift: "A cup {feeds a grown man for three days|tames any young animal|makes two drinkers kin, in law and in feeling}."
      catch: "Something below ground is going short, and {has begun to cry at night|is digging upward|is nearly weaned}."
    subjects: [milk, mother]
  - of: relic
    words:
      noun: "Chain"
      it: "the chain"
      boon: "a devil cast out"
      thing: "a **rusty chain** with one link too hot to touch"
      gift: "An hour bound in it draws out {any possessing spirit|any charm or compulsion|a werebeast's curse} into a new link."
      catch: "The links {talk among themselves|can be cut off and used|are rusting through, oldest first}."
      portable: "the chain"
    subjects: [chain, madness]
  - of: relic
    words:
      noun: "Loaf"
      it: "the loaf"
      boon: "peace with an enemy"
      thing: "a **loaf with two bites out of it**, as fresh as this morning"
      gift: "Enemies who each eat a crumb {cannot strike one another for a year|feel one another's wounds|forget what it was about}."
      catch: "The first two bites ended a war between {two gods|the living and the dead|the land and the sea}, and it holds while any loaf is left."
      portable: "the loaf"
    subjects: [loaf]
  - of: relic
    words:
      noun: "Jar"
      it: "the jar"
      boon: "a change in the weather"
      thing: "a **corked jar** that howls, held down with ropes"
      gift: "A bladder filled from it gives {a fair wind for a day|one clap of thunder|an hour's thick fog}."
      catch: "It holds a storm that was meant for {a wicked city|an invading fleet|this very spot}, and the cork is perishing."
      portable: "the jar"
    subjects: [wind, jar]
  - of: relic
    words:
      noun: "Register"
      it: "the book"
      boon: "proof of who you are"
      thing: "a **chained book** in which new lines write themselves"
      gift: "It lists every birth in {province}, with {the true father|the day of death|the name that the child would have chosen}."
      catch: "Whoever is scraped out of it {cannot be found by magic|is forgotten by their kin|stops ageing}, and there are six scrapes."
      portable: "the book"
    subjects: [book, name]
  - of: relic
    words:
      noun: "Hand"
      it: "the hand"
      boon: "a master's skill"
      thing: "a **dried hand** on a cushion, which drums its fingers"
      gift: "Shake it, and for a week you can {pick any lock|set any bone|copy any writing}."
      catch: "The hand has the use of yours in return, for one hour, and is {writing a confession|digging somewhere|strangling its way through a jury}."
      portable: "the hand"
    subjects: [hand, craft]
  - of: relic
    words:
      noun: "Bath"
      it: "the bath"
      boon: "a clean skin"
      thing: "a **sunken bath** in which small gold fish wait in rows"
      gift: "They nibble away {any brand or tattoo|any disease of the skin|the mark of any curse}."
      catch: "Each fish then wears what it ate, and {a thief-taker comes to read them|one has got into the river|they are served to guests on feast days}."
    subjects: [pool, scar]
  - of: relic
    words:
      noun: "Stool"
      it: "the stool"
      boon: "a hearing from the great"
      thing: "a **milking stool** before which a crown has been left"
      gift: "Whoever has sat on it is {heard out by any ruler|obeyed once by any soldier|taken for royal by all animals}."
      catch: "The seventh to sit each year is by old law {the true monarch|the harvest sacrifice|liable for the crown's debts}, and six have sat."
      portable: "the stool"
    subjects: [seat, king]
  - of: relic
    words:
      noun: "Ladder"
      it: "the ladder"
      boon: "an answer from heaven"
      thing: "a **ladder** that goes up through the roof and leans on nothing"
      gift: "A question left on the top rung is answered by morning, {truly but in one word|in a child's handwriting|with a better question}."
      catch: "The answers come from {a pilgrim who climbed off the top and is stuck|something that has never said it is a god|the last asker but one, asleep}."
    subjects: [ladder, sky]
  - of: relic
    words:
      noun: "Horn"
      it: "the horn"
      boon: "help in a tight place"
      thing: "a **war horn** with earth in its mouth"
      gift: "Whoever has blown it may once call up {six dead spearmen for one fight|a dead guide for one day|a dead horse for one night}."
      catch: "The blower joins the muster at death, and {can be called by anyone|the ranks are short just now|is sometimes called early}."
      portable: "the horn"
    subjects: [horn, dead]
  - of: relic
    words:
      noun: "Needle"
      it: "the needle"
      boon: "a limb put back"
      thing: "a **bone needle** threaded with a single sunbeam"
      gift: "It will sew {a severed limb back on|a lost shadow or soul back in|any wound shut without a scar}."
      catch: "The stitches {come undone in total darkness|shine through clothes|all run back to one thread, which someone could pull}."
      portable: "the needle"
    subjects: [needle, soul]
  - of: relic
    words:
      noun: "Snowdrift"
      it: "the drift"
      boon: "a fever broken"
      thing: "a **drift of snow** that has lain indoors for two hundred years, with one bare footprint in it"
      gift: "A handful {breaks any fever|puts out any fire|keeps a corpse fresh for a month}."
      catch: "It is getting low, and {a hand|the top of a head|the lid of something} has begun to show."
    subjects: [snow]
  - of: relic
    words:
      noun: "Halter"
      it: "the rope"
      boon: "luck with the law"
      thing: "a **hangman's rope** that broke three times on the same neck"
      gift: "Whoever wears a strand of it {cannot be hanged|is believed by the next judge|slips any knot}."
      catch: "The man was guilty, and {founded this house|is still alive, since nothing else works either|takes a sin from each wearer to enjoy}."
      portable: "the rope"
    subjects: [rope, hanging]
  - of: relic
    words:
      noun: "Plough"
      it: "the plough"
      boon: "a good harvest"
      thing: "a **golden plough** whose share is always wet with earth"
      gift: "A furrow cut with it {bears a crop in a week|cannot be crossed by the dead|turns up whatever was buried there}."
      catch: "It must be drawn by {two people who hate each other|a lord|someone who will be dead by spring}, or the field turns to salt."
    subjects: [plough]
  - of: relic
    words:
      noun: "Conch"
      it: "the shell"
      boon: "a word with someone far off"
      thing: "a **great pink shell**, with a kneeler at its lip"
      gift: "What is whispered into it is heard that night by {anyone you name|everyone of your blood|whoever last wronged you}."
      catch: "It keeps all that it is told, and repeats it to anyone who {fills it with wine|turns it over|bleeds into it}."
      portable: "the shell"
    subjects: [shell, voice]
  - of: relic
    words:
      noun: "Candle"
      it: "the candle"
      boon: "time to put things right"
      thing: "a **candle as thick as a tree**, burning downward into the floor"
      gift: "A taper of its wax, while it burns, {holds off any poison|keeps a curse from working|keeps the holder awake and unwearied}."
      catch: "The wick is the hair of {a buried giantess|a saint standing in the wax|something hanging head down}, and the flame is near the scalp."
    subjects: [candle]
  - of: relic
    words:
      noun: "Half Cloak"
      it: "the cloak"
      boon: "shelter on the road"
      thing: "**half a cloak**, cut with a sword, and warm as if just taken off"
      gift: "A thread of it {keeps off all weather for a week|gets its wearer a bed at any door|makes robbers take pity}."
      catch: "The beggar who has the other half feels each thread go, and is {a god|freezing to death|on his way here}."
      portable: "the cloak"
    subjects: [cloak, beggar]
  - of: relic
    words:
      noun: "Burden"
      it: "the boulder"
      boon: "a lighter conscience"
      thing: "a **boulder with shoulder straps**, polished by backs"
      gift: "Whoever carries it once round the walls {can bear a double load for a month|sleeps without dreams|cannot be knocked down for a week}."
      catch: "It gains an ounce with each bearer, and {nobody has lifted it since spring|the floor over the crypt is giving way|it has begun to mutter their sins}."
    subjects: [stone, burden]
  - of: relic
    words:
      noun: "Arrow"
      it: "the arrow"
      boon: "safety from plague"
      thing: "a **black arrow**, stopped in mid-air a hand from a painted child"
      gift: "Whoever touches its point is proof against {plague|arrows|ill-wishing} for a month."
      catch: "It moves a hair's breadth with each touch, and the painting is of {a living child|the whole province, in a figure|the god}."
    tone: dark
    subjects: [arrow, plague]
  - of: relic
    words:
      noun: "Tongue"
      it: "the crystal box"
      boon: "the gift of languages"
      thing: "a **pink tongue** in a crystal box, which moves when anyone speaks"
      gift: "A kiss on its box gives {any one language for a month|a voice that carries a mile|the perfect thing to say, once}."
      catch: "It puts in a sentence of its own each day, always {the same warning|an insult to the local god|part of a long spell}."
      portable: "the tongue"
    subjects: [tongue, language]
  - of: relic
    words:
      noun: "Net"
      it: "the net"
      boon: "an end to bad dreams"
      thing: "a **fishing net** hung from the rafters, in which things thrash unseen"
      gift: "Whoever sleeps under it {loses a recurring nightmare|can enter a companion's dream|dreams where a lost thing lies}."
      catch: "It has not been emptied in sixty years, and {a rafter has cracked|the big ones are eating the rest|one has learnt to untie knots}."
      portable: "the net"
    subjects: [net, dream]
  - of: relic
    words:
      noun: "Wheel"
      it: "the wheel"
      boon: "a change of luck"
      thing: "a **cartwheel on a post**, half gilded and half charred"
      gift: "One spin lets you {reroll any one die this week|win your next wager|be missed by the next blow that would kill you}."
      catch: "The bad luck goes to {the previous spinner|someone whom you love|one unlucky village}, and the keepers have the list."
    subjects: [wheel, luck]
  - of: relic
    words:
      noun: "Empty Grave"
      it: "the grave"
      boon: "a way to be thought dead"
      thing: "an **open grave** with a pillow in it"
      gift: "Whoever lies there overnight is {taken for dead by all who hunt them|ignored by the undead for a week|free of every oath that ends at death}."
      catch: "Death keeps count, and each year collects {one of them at random|a stranger of the same name|the difference from the keepers}."
    subjects: [grave]
  - of: relic
    words:
      noun: "Pipe"
      it: "the pipe"
      boon: "riddance of vermin"
      thing: "a **reed pipe** under a glass, with mice sitting round it in a ring"
      gift: "Its tune, once learnt, leads {rats|snakes|locusts} wherever the player walks, for one day."
      catch: "There is a second tune, for {children|the dead|soldiers}, and a novice has worked it out."
      portable: "the pipe"
    subjects: [reed, song]
  - of: relic
    words:
      noun: "Fleece"
      it: "the fleece"
      boon: "safety from wild beasts"
      thing: "a **fleece** with a live wolf asleep on it"
      gift: "A tuft of the wool {stops any beast from attacking first|hides its wearer's scent|lets one sleep unharmed in any den}."
      catch: "The wolf is {the founder|the ninth, and the others ate somebody|what the lamb became}, and must not be woken."
      portable: "the fleece"
    subjects: [lamb, wolf]
  - of: relic
    words:
      noun: "Cup"
      it: "the cup"
      boon: "a cure for poison"
      thing: "a **horn cup** with a live adder coiled in it"
      gift: "Water drunk from it {cures any poison|makes the next poison turn black in the cup|makes the drinker's spit a cure for a day}."
      catch: "The adder keeps all that venom, and one bite would now kill {a dragon|a river|a god}."
      portable: "the cup"
    subjects: [cup, poison]
  - of: relic
    words:
      noun: "Echo"
      it: "the echo"
      boon: "a prayer that will be heard"
      thing: "a **prayer that is still echoing**, four centuries after it was said"
      gift: "Whoever joins in without a slip may {turn the undead once, as a priest|add one small request|be heard by the god for a sentence}."
      catch: "A word has worn away each century, and it now asks for {rain without end|the opposite|everyone to be taken}."
    subjects: [echo, prayer]
  - of: relic
    words:
      noun: "Plumb Line"
      it: "the line"
      boon: "a wall that will stand"
      thing: "a **plumb line** that hangs a little crooked, whoever holds it"
      gift: "A cord measured against it leans towards {hidden doors|the weakest stone in a wall|the worst person present}, for a week."
      catch: "It hangs true, and it is {the land that is tipping|the keepers who are crooked|being pulled by something vast, which moves}."
      portable: "the line"
    subjects: [pillar, height]
  - of: relic
    words:
      noun: "Rose"
      it: "the rose"
      boon: "a true love"
      thing: "a **rose bush growing from a skull**, with one bloom"
      gift: "A petal, given and accepted, {shows whether love is returned|lets two people always find each other|shares all wounds equally between two}."
      catch: "The skull's beloved is {still alive, and wants it back|in the next grave, growing nettles|the one who split it}."
      portable: "the rose"
    subjects: [rose, winter]
  - of: relic
    words:
      noun: "Scabbard"
      it: "the scabbard"
      boon: "an end to a feud"
      thing: "an **empty scabbard**, from which comes the noise of a distant battle"
      gift: "Any weapon put into it is gone for good, and with it {its owner's anger|every wound that it gave this year|the blame for what it did}."
      catch: "They all fall out somewhere, and {an army has been equipped|a village lives under a rain of knives|one has just been pushed back}."
      portable: "the scabbard"
    subjects: [sword, peace]
  - of: relic
    words:
      noun: "Alms Dish"
      it: "the dish"
      boon: "money in a hurry"
      thing: "a **pewter dish** with one gold coin in it"
      gift: "Anyone in real need may take the coin, and there is another, up to {twenty|the exact sum needed|as many as they have ever given away}."
      catch: "Each comes from the purse of {someone who once refused them|their own old age|a dragon, who counts}."
      portable: "the dish"
    subjects: [coin, alms]
  - of: relic
    words:
      noun: "Urn"
      it: "the urn"
      boon: "a lost thing made whole"
      thing: "an **urn of warm ash** that stirs like a sleeper"
      gift: "Anything burnt and mixed with it comes back whole by dawn, if it is {smaller than a loaf|written on|truly missed}."
      catch: "Someone has been bringing {a body, a piece at a time|a forbidden library|the same letter every week, and burning it again}."
      portable: "the urn"
    subjects: [ash, phoenix]
  - of: relic
    words:
      noun: "Dial"
      it: "the dial"
      boon: "an hour over again"
      thing: "a **sundial** whose shadow moves by night as well"
      gift: "Hold the shadow back with a thumb, and {a wound of the last hour is undone|you gain an hour on any pursuer|your last words are unsaid}."
      catch: "The hours are saved up, and will all be spent at once in {one long night|the keepers' old age|somebody's prison cell}."
    subjects: [shadow, noon]
  - of: relic
    words:
      noun: "Head"
      it: "the head"
      boon: "good advice"
      thing: "a **saint's head** in a niche, which follows the talk with its eyes"
      gift: "Once a day it will say {which of two plans is worse|what you will need and lack|who is lying to you}."
      catch: "It wants {its body, which hangs in chains elsewhere|to be dropped in the sea|one particular pilgrim dead}, and slants its advice that way."
      portable: "the head"
    subjects: [skull, counsel]
  - of: relic
    words:
      noun: "Veil"
      it: "the veil"
      boon: "a way to pass unseen"
      thing: "a **grey veil** draped over nothing, in the shape of a kneeling girl"
      gift: "Whoever has been under it with her is {overlooked by guards for a day|invisible while holding their breath|hidden from all scrying for a month}."
      catch: "She is a real girl, who {stayed under too long|is hiding from the keepers|would like to be asked her name}."
    subjects: [veil, sight]
  - of: relic
    words:
      noun: "Yoke"
      it: "the yoke"
      boon: "the strength for one task"
      thing: "an **ox yoke** worn to the shape of two human necks"
      gift: "Two who wear it for an hour can {each use the other's strength|speak mind to mind|take each other's wounds} for a week."
      catch: "One pair in ten {never comes apart|swaps bodies on the last day|finds a third mind in there}."
      portable: "the yoke"
    subjects: [yoke]
  - of: relic
    words:
      noun: "Cheese"
      it: "the cheese"
      boon: "protection from evil"
      thing: "a **cheese of great age**, on which the mould has formed a face"
      gift: "A sliver worn round the neck keeps off {the undead|wolves|all fairies}, and everyone else."
      catch: "The face is {changing to that of a local baker|mouthing something|on the other side too, and that one is furious}."
      portable: "the cheese"
    tone: comic
    subjects: [cheese]
  - of: relic
    words:
      noun: "Sneeze"
      it: "the sneeze"
      boon: "a blessing that takes"
      thing: "a **saint's last sneeze**, in a stoppered bottle"
      gift: "One sniff and your next sneeze {opens every door in the room|cures whoever it lands on|knocks down an ogre}."
      catch: "Nobody said bless you at the time, and if anyone does she will {come back|finally die|do the other two}."
      portable: "the sneeze"
    tone: comic
    subjects: [sneeze]
  - of: relic
    words:
      noun: "Stocking"
      it: "the stocking"
      boon: "something lost"
      thing: "a **single holy stocking**, darned by angels"
      gift: "Reach in to the shoulder, and you find {the last thing that you lost|something that a stranger needs|the other one of anything}."
      catch: "Someone at the far end {has started shaking hands|wants it all back|is wearing it}."
      portable: "the stocking"
    tone: comic
    subjects: [sock]
  - of: relic
    words:
      noun: "Goose"
      it: "the goose"
      boon: "a ruling on doctrine"
      thing: "an **infallible goose** on a cushion"
      gift: "It settles any question of yes or no by {which ankle it bites|leaving or staying|an egg, the next day}."
      catch: "The real goose died in spring, and this one {is right more often|is a bishop under a curse|can be bribed with cress}."
      portable: "the goose"
    tone: comic
    subjects: [goose]
  - of: relic
    words:
      noun: "Two Skulls"
      it: "the smaller skull"
      boon: "a second childhood"
      thing: "a **pair of skulls of the same saint**, one of them as a boy"
      gift: "Touching the small one makes you {ten years old for a day|able to fit through any gap a child could|forgiven for one broken window}."
      catch: "Both are genuine, and a third has turned up, of the saint {next year|as a horse|when he is older}."
      portable: "the smaller skull"
    tone: comic
    subjects: [skull, childhood]
  - of: relic
    words:
      noun: "Beard"
      it: "the beard"
      boon: "an air of wisdom"
      thing: "a **prophet's beard**, still growing, wound on a windlass"
      gift: "A yard of it makes {a rope that cannot break|any wearer believed|a fuse that burns for exactly an hour}."
      catch: "The prophet is on the other end, {nine miles down|in heaven, and being pulled slowly out|and has begun to wind back}."
    tone: comic
    subjects: [beard]
  - of: relic
    words:
      noun: "Pillow"
      it: "the pillow"
      boon: "a day off"
      thing: "a **dented pillow**, on which the god rested after making the world"
      gift: "Five minutes on it are {a full night's sleep|enough to regain one spell|an excuse that any employer must accept}."
      catch: "The god only got up for a drink of water, and {is on the way back|had not finished|left the sea running}."
      portable: "the pillow"
    tone: comic
    subjects: [nap]
  - of: relic
    words:
      noun: "Apology"
      it: "the tablet"
      boon: "satisfaction from heaven"
      thing: "a **stone tablet** on which the god says sorry, without saying what for"
      gift: "Anyone with a just complaint may claim {one reroll|a fine day|a fish} in settlement."
      catch: "It is dated {next spring|the day of your birth|before the world, and refers to it}."
      portable: "the tablet"
    tone: comic
    subjects: [apology]
  - of: relic
    words:
      noun: "Pudding"
      it: "the pudding"
      boon: "a small fortune"
      thing: "a **pudding that has been steaming since the Flood**, in a cloth like a sail"
      gift: "Each slice holds a charm, which foretells {a wedding|a voyage|a legacy} and then brings it about by force."
      catch: "One slice has the sixpence that {makes you high priest|ends the world|the god has been looking for}."
    tone: comic
    subjects: [pudding]
  - of: relic
    words:
      noun: "Mitre"
      it: "the hat"
      boon: "a promotion"
      thing: "a **bishop's hat** that floats at the height of the late bishop"
      gift: "Whoever fits under it exactly can {marry people|bless water|excommunicate a swarm} for a week."
      catch: "The bishop is still in it, {invisible and too embarrassed to say|and has been stood in four hundred times|and taking names}."
      portable: "the hat"
    tone: comic
    subjects: [hat]
  - of: relic
    words:
      noun: "Broom"
      it: "the broom"
      boon: "a clean slate"
      thing: "a **saint's broom**, which has had nine new heads and four new handles"
      gift: "It sweeps away {any tracks|a ghost|a bad reputation}, as far as the next parish."
      catch: "The old heads and handles have been put together, and {work just as well|have founded a rival shrine|want a word}."
      portable: "the broom"
    tone: comic
    subjects: [broom]
  - of: relic
    words:
      noun: "Queue"
      it: "the queue"
      boon: "patience"
      thing: "the **head of a queue**, with nothing in front of it"
      gift: "An hour's standing in it is returned later, when {you are late|a fuse is burning|you are falling}."
      catch: "The first in line has been told what it is for, and {is letting people go ahead|has brought a very large bag|is only minding the place}."
    tone: comic
    subjects: [queue]
  - of: relic
    words:
      noun: "Carp"
      it: "the carp"
      boon: "absolution"
      thing: "an **ordained carp** in a marble tank"
      gift: "It hears confessions, and its pardon is good {in any court|against one curse|for sins not yet committed}."
      catch: "It forgets everything in a minute, but {the heron does not|the boy who cleans the tank is rich|has begun to look at people}."
      portable: "the carp"
    tone: comic
    subjects: [fish]
