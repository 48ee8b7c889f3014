# A settlement's strictest law, with the `penalty` for breaking it or, where nothing is forbidden, the `reprisal`.
parts:
  - of: law
    when: no-undead
    words:
      text: "Corpses are {buried face down|burnt by sunset|hobbled with iron} so that none can be raised, and whoever tries it {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Any magic is lawful that leaves the dead alone, but a dealer in {bones|grave earth|shrouds} {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Guests must {breathe on a mirror|eat salt|show a drop of blood} at the gate, and one who smuggles in the walking dead {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Every death must be {cried in the street|shown to three neighbours|entered on a slate} within the hour, and anyone who hides a body {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Arms and spells are free, but to {speak a dead person's name|whistle|dig} in the graveyard counts as necromancy, and the offender {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Each household {guards the graves|sits on the newest coffin|rakes the sand round the tombs} in turn, and a watcher who sleeps {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "A thief or brawler {penalty.is}, and a necromancer is {walled up with the work|given to the relatives|burnt twice}"
    tone: dark
  - of: law
    when: no-undead
    words:
      text: "Wizards are welcome once their {books|bags|fingernails} have been searched for signs of necromancy, and one who refuses {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Travellers who bring a dead friend must leave the body {outside the ditch|in a locked cage|with the smith}, and whoever does not {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Since the night when {the old reeve|a whole wedding party|the children} came back, anyone who raises so much as a dead mouse {penalty.is}"
    tone: dark
  - of: law
    when: no-undead
    words:
      text: "The dead are held to be {asleep|on duty elsewhere|still ratepayers}, and whoever disturbs one, or harms the living, {penalty.is}"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "Skulls may not be {owned|worn|painted on shields}, for fear of where it leads, and anyone found with one {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "A killer must {dig the grave|lie a night beside the body|pay for the stake} to be sure that it stays down, and then {penalty.is}"
    tone: dark
  - of: law
    when: no-undead
    words:
      text: "Healing is lawful up to the last breath, which is judged by {a feather|a midwife|a count of a hundred}, and a healer who goes on {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Swords and spells may be carried openly, but whoever uses either on {a neighbour|a guest|a corpse} {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Bones from the table are {ground|counted|burnt}, lest anyone practise on them, and a guest who pockets one {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Those who look {pale|thin|stiff in the joints} must carry a paper to say that they are alive, and anyone without it {penalty.is}"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "It is an offence to {rise from the dead|be raised|groan in a public place}, and the corpse {penalty.is}"
    tone: comic
  - of: law
    when: no-magic
    words:
      text: "Spellbooks are {sealed with lead|held at the gate|tied shut with red cord}, and whoever casts so much as a light {penalty.is}"
  - of: law
    when: no-magic
    words:
      text: "A {caged finch|tame hare|blind child} is kept that screams at magic, and whomever it accuses {penalty.is}"
    tone: dark
  - of: law
    when: no-magic
    words:
      text: "Steel is honest and may be worn, but anyone with {a charm|a potion|a familiar} {penalty.is}"
  - of: law
    when: no-magic
    words:
      text: "Magic has been banned since {the well spoke|the year of two harvests|everyone had the same dream}, and a caster {penalty.is}"
  - of: law
    when: no-magic
    words:
      text: "Spells may be cast only {beyond a white post|from a boat|on one flat stone outside}, and whoever is a step short {penalty.is}"
  - of: law
    when: no-magic
    words:
      text: "Anyone who {wins too often|heals too fast|mutters} is tried for sorcery, and if convicted {penalty.is}"
  - of: law
    when: no-magic
    words:
      text: "Informers get {10 gp|the accused's boots|a year off tax} for each spell reported, and the caster {penalty.is}"
  - of: law
    when: no-magic
    words:
      text: "Enchanted things must be {declared and belled|left in a pit|dipped in tar}, and the owner of one that is not {penalty.is}"
  - of: law
    when: no-magic
    words:
      text: "The ban on magic extends to {card tricks|yeast|long words}, and an offender {penalty.is}"
    tone: comic
  - of: law
    when: no-weapons
    words:
      text: "Weapons and wands are {hung on a tree|locked in the mill|lowered down a well} at the boundary, and whoever keeps one back {penalty.is}"
  - of: law
    when: no-weapons
    words:
      text: "The only blade is {chained in the square|kept by the midwife|lent by the hour}, and anyone with another, or a spell, {penalty.is}"
  - of: law
    when: no-weapons
    words:
      text: "Arms and magic are both forbidden, so quarrels are settled by {wrestling|staring|singing}, and a cheat {penalty.is}"
    tone: comic
  - of: law
    when: no-weapons
    words:
      text: "Visitors' swords are {set in clay|wired shut|swapped for tokens} and casters' hands mittened, and whoever gets free {penalty.is}"
  - of: law
    when: no-weapons
    words:
      text: "Nothing sharper than {a spoon|a spindle|a wooden peg} may be carried and no spell spoken, and an offender {penalty.is}"
  - of: law
    when: no-weapons
    words:
      text: "Even {walking sticks|hat pins|stale loaves} count as arms, and wishing as magic, and the culprit {penalty.is}"
    tone: comic
  - of: law
    when: no-slaying
    words:
      text: "Any spell or weapon may be carried, but whoever {draws first|spills blood|strikes below a roof} {penalty.is}"
  - of: law
    when: no-slaying
    words:
      text: "Enemies must {give three days' notice|go beyond the boundary|use bladders on sticks}, and one who does real harm within the bounds {penalty.is}"
    tone: comic
  - of: law
    when: no-slaying
    words:
      text: "Wounds are {measured with barleycorns|priced from a chart|shown to a jury of mothers}, and whoever gave one, or stole, {penalty.is}"
  - of: law
    when: no-slaying
    words:
      text: "The dead may be raised and set to {work|turn the mill|testify}, but whoever makes a new corpse {penalty.is}"
  - of: law
    when: no-slaying
    words:
      text: "Everyone must run towards a cry of {murder|thief|blood}, and a bystander who does not {penalty.is}"
  - of: law
    when: no-slaying
    words:
      text: "A fight is blamed on whoever {is left standing|spoke last|is the larger}, who {penalty.is}"
  - of: law
    when: no-slaying
    words:
      text: "Violence is forbidden and sarcasm is {a fine art|licensed|taught in school}, and whoever hits back {penalty.is}"
    tone: comic
  - of: law
    when: no-theft
    words:
      text: "Killing is a private matter, but anyone who takes {an egg|a dead man's boots|a windfall} {penalty.is}"
  - of: law
    when: no-theft
    words:
      text: "All goods carry {a notch|a dab of paint|a knot} to show the owner, and a thief {penalty.is}, though a murderer is only avoided"
  - of: law
    when: no-theft
    words:
      text: "Doors have no locks and duels no rules, but a {thief|receiver|borrower who forgets} {penalty.is}"
  - of: law
    when: no-theft
    words:
      text: "Packs are {weighed|listed|sniffed by a dog} coming and going, since theft is the one crime, and whoever has gained {penalty.is}"
  - of: law
    when: no-theft
    words:
      text: "You may stab a neighbour if you {leave the purse|pay for the shirt|return the knife}, but a thief {penalty.is}"
    tone: comic
  - of: law
    when: no-theft
    words:
      text: "Theft is the only crime, and includes {stealing a glance|taking offence|taking a seat}, for which one {penalty.is}"
    tone: comic
  - of: law
    when: lawless
    words:
      text: "Nothing is forbidden, but whoever {fouls the water|harms the smith|wakes the street} finds that {reprisal.is}"
  - of: law
    when: lawless
    words:
      text: "There is no law, and safety is hired {by the hour|from one family|at the gate, with a token to show}; those who go without find that {reprisal.is}"
  - of: law
    when: lawless
    words:
      text: "No deed is a crime, though each is {chalked on a wall|sung that night|remembered by an old woman}, and after the third {reprisal.is}"
  - of: law
    when: lawless
    words:
      text: "Anyone may do anything, but a stranger who {boasts of it|does it twice|does it to a child} finds that {reprisal.is}"
  - of: penalty
    words:
      is: "is walked to the boundary barefoot, and the boots are kept"
  - of: penalty
    words:
      is: "is fined 50 gp, half of it to the informer"
  - of: penalty
    words:
      is: "must work a month for whoever complained"
  - of: penalty
    words:
      is: "is dyed blue to the elbows"
  - of: penalty
    words:
      is: "is shut in a cage over the gate for three days"
  - of: penalty
    words:
      is: "forfeits the best thing that they carry"
  - of: penalty
    words:
      is: "is given an hour's start on the dogs"
    tone: dark
  - of: penalty
    words:
      is: "must leave a companion as a pledge for a year"
  - of: penalty
    words:
      is: "is not spoken to, sold to or seen for a month"
  - of: penalty
    words:
      is: "must fetch something from the nearest ruin, by way of a fine"
  - of: penalty
    words:
      is: "is chained to the accuser until they agree"
  - of: penalty
    words:
      is: "wears an iron collar with a bell on it"
  - of: penalty
    words:
      is: "is lowered down a dry well overnight"
  - of: penalty
    words:
      is: "must draw from a bag of nine white stones and one black"
  - of: penalty
    words:
      is: "is put to the treadwheel for ten days"
  - of: penalty
    words:
      is: "has a likeness sent to every town on the road"
  - of: penalty
    words:
      is: "must stand the night watch alone, out in the open"
  - of: penalty
    words:
      is: "is tried at once by the first seven people to arrive"
  - of: penalty
    words:
      is: "pays with a horse, or by doing a horse's work"
  - of: penalty
    words:
      is: "must run between two lines of neighbours with sticks <dodge 1d6>"
  - of: penalty
    words:
      is: "is branded on the palm, and turned out at dusk"
    tone: dark
  - of: penalty
    words:
      is: "is sold to the next caravan"
    tone: dark
  - of: penalty
    words:
      is: "must carry a millstone token until someone else offends"
  - of: penalty
    words:
      is: "is held until a ransom of 100 gp is sent for"
  - of: penalty
    words:
      is: "loses the right to shut any door"
  - of: penalty
    words:
      is: "must confess it at every house, and eat what is offered"
  - of: penalty
    words:
      is: "is sent as envoy to the most dangerous neighbour"
  - of: penalty
    words:
      is: "is pardoned once, and hanged the next time"
    tone: dark
  - of: penalty
    words:
      is: "may choose between 30 gp and an ear"
    tone: dark
  - of: penalty
    words:
      is: "is sewn into the hide of a pig and left for the crows"
    tone: dark
  - of: penalty
    words:
      is: "is buried with the next person to die"
    tone: dark
  - of: penalty
    words:
      is: "is made to chair a committee"
    tone: comic
  - of: penalty
    words:
      is: "is followed for a week by a man with a drum"
    tone: comic
  - of: penalty
    words:
      is: "must wear the Hat"
    tone: comic
  - of: penalty
    words:
      is: "is told that nobody is angry, only disappointed"
    tone: comic
  - of: penalty
    words:
      is: "is pelted with whatever is in season"
    tone: comic
  - of: penalty
    words:
      is: "has a pudding named after them"
    tone: comic
  - of: penalty
    words:
      is: "must apologise to a particular goat"
    tone: comic
  - of: penalty
    words:
      is: "is sentenced to hear the full history of the bylaw"
    tone: comic
  - of: reprisal
    words:
      is: "nobody has any food to sell"
  - of: reprisal
    words:
      is: "their horse has been sold for them"
  - of: reprisal
    words:
      is: "a price has been collected, door to door"
  - of: reprisal
    words:
      is: "the roof comes off in the night"
  - of: reprisal
    words:
      is: "everyone is suddenly standing behind them"
  - of: reprisal
    words:
      is: "their guide has a cousin with a grievance"
  - of: reprisal
    words:
      is: "the beer tastes of almonds"
    tone: dark
  - of: reprisal
    words:
      is: "they have been elected to something"
    tone: comic
  - of: reprisal
    words:
      is: "somebody's mother wants a word"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "The dead must stay where they are put, and anyone who {calls them by name|reads out a will|says 'rise and shine'} in a graveyard {penalty.is}"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "For fear of necromancy, whoever {reheats a stew|revives an old quarrel|wakes a sleeper} {penalty.is}"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "Only the undead are banned, but anyone who {shuffles|yawns with arms out|is slow before breakfast} is reported, and {penalty.is}"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "Skeletons are unlawful unless {fully covered by a person|declared on entry|kept on the inside}, and an offender {penalty.is}"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "The dying must promise {in writing|before two aunts|with no fingers crossed} not to come back, or the next of kin {penalty.is}"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "Ghosts are forbidden, so officially there are none, and whoever {screams|remarks on the cold|walks round one} {penalty.is}"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "Any spell is lawful but raising the dead, and a host who {says that a guest looks like death|drinks to absent friends|serves spirits} {penalty.is}"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "Visitors are {tickled|offered a bun|told a joke} to prove that they are alive, and one who does not respond {penalty.is}"
    tone: comic
  - of: law
    when: no-magic
    words:
      text: "Magic is banned, and whoever {guesses right twice|finds a coin behind an ear|gets a stain out} {penalty.is}"
    tone: comic
  - of: law
    when: no-magic
    words:
      text: "Wizards are known here by their {hats|sleeves|air of knowing better}, and anyone so equipped {penalty.is}"
    tone: comic
  - of: law
    when: no-magic
    words:
      text: "Spells are forbidden, and since 'please' is a magic word, whoever says it {penalty.is}"
    tone: comic
  - of: law
    when: no-magic
    words:
      text: "Magic is held not to exist, and anyone who {does some|is turned into anything|floats} {penalty.is}"
    tone: comic
  - of: law
    when: no-weapons
    words:
      text: "Blades must wear {a cork|a knitted cover|a bow}, and spellbooks a muzzle, or the owner {penalty.is}"
    tone: comic
  - of: law
    when: no-weapons
    words:
      text: "Arms and spells are banned, so quarrels are settled with {pillows|wet fish|verse}, and whoever adds a brick {penalty.is}"
    tone: comic
  - of: law
    when: no-weapons
    words:
      text: "Nothing sharp or magical is allowed, including {cheese|remarks|high notes}, and an offender {penalty.is}"
    tone: comic
  - of: law
    when: no-slaying
    words:
      text: "Killing is forbidden, even of {time|a joke|wasps}, and the slayer {penalty.is}"
    tone: comic
  - of: law
    when: no-slaying
    words:
      text: "You may do anything to a person that {wears off|grows back|can be laughed about later}, but a killer {penalty.is}"
    tone: comic
  - of: law
    when: no-slaying
    words:
      text: "Murder is thought {showy|bad for trade|unfair on the cleaners}, and whoever commits it {penalty.is}"
    tone: comic
  - of: law
    when: no-theft
    words:
      text: "Only theft is punished, so everything is 'borrowed', and whoever {forgets to say so|asks for it back|returns it dirty} {penalty.is}"
    tone: comic
  - of: law
    when: no-theft
    words:
      text: "You may stab a man, but whoever {keeps his place in the queue|takes his chair|finishes his dinner} is a thief, and {penalty.is}"
    tone: comic
  - of: law
    when: lawless
    words:
      text: "The laws were {eaten by a goat|lent to a neighbour|left on a cart}, but those who take advantage find that {reprisal.is}"
    tone: comic
  - of: law
    when: lawless
    words:
      text: "Everything is allowed, and visitors who {do nothing wicked|ask permission|go to bed early} find that {reprisal.is}"
    tone: comic
  - of: penalty
    words:
      is: "must carry a goose until sunset"
    tone: comic
  - of: penalty
    words:
      is: "is put in the stocks, and must bring the vegetables"
    tone: comic
  - of: penalty
    words:
      is: "is banished to the other side of the street"
    tone: comic
  - of: penalty
    words:
      is: "must judge the baby show"
    tone: comic
  - of: penalty
    words:
      is: "is hanged in effigy, and billed for the straw"
    tone: comic
  - of: penalty
    words:
      is: "must sit for an unflattering statue"
    tone: comic
  - of: penalty
    words:
      is: "has a letter sent home"
    tone: comic
  - of: penalty
    words:
      is: "is fined one shoe"
    tone: comic
  - of: penalty
    words:
      is: "must take the back half of the festival horse"
    tone: comic
  - of: penalty
    words:
      is: "is made godparent to the worst child"
    tone: comic
  - of: penalty
    words:
      is: "gets a week of the local cooking"
    tone: comic
  - of: penalty
    words:
      is: "must walk behind a placard that says 'Ask me what I did'"
    tone: comic
  - of: penalty
    words:
      is: "is sighed at by the whole population, in turn"
    tone: comic
  - of: penalty
    words:
      is: "must teach the magistrate's son the trumpet"
    tone: comic
  - of: penalty
    words:
      is: "is declared imaginary for three days"
    tone: comic
  - of: penalty
    words:
      is: "is ducked, in a basin, by instalments"
    tone: comic
  - of: reprisal
    words:
      is: "their boots are full of custard"
    tone: comic
  - of: reprisal
    words:
      is: "they are engaged to be married"
    tone: comic
  - of: reprisal
    words:
      is: "a puppet of them is drawing crowds"
    tone: comic
  - of: reprisal
    words:
      is: "their bed has been carried to a roof, with them in it"
    tone: comic
  - of: reprisal
    words:
      is: "everyone has agreed to call them Dumpling"
    tone: comic
  - of: law
    when: no-undead
    words:
      text: "The dead are {wept over|shouted at|rung for} for three days to be sure of them, and anyone who cuts it short {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "A grave must be {six feet deep|dug by two families|left open to the noon sun}, so that nothing leaves it, and a skimper {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Anyone who has been raised from the dead must {declare it|wear a grey sleeve|sleep outside the bounds}, or else {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Goods from tombs must {lie a week in salt|be shown to the sexton|be carried in the open}, in case their owners follow, and a smuggler {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "No one may {dig after dark|own two spades|carry a sack past the graves}, since a necromancer once did, and an offender {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Any weapon or spell is allowed, but whoever {questions|hires|shelters} a ghost {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Those who kill outside the bounds must {burn|stake|bring in} the body, and one whose victim walks {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "The names of the dead are {sealed in a jar|given to dogs|never written}, so that none can call them up, and whoever pries {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Strangers must {sleep in a chalk ring|leave a lamp burning|be counted at dawn} on their first night, in case they are dead, and one who refuses {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Everyone is bound to turn out against the walking dead with {a spade|a torch|a bag of salt}, guests included, and a shirker {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "A widow may {marry|sell up|open the shutters} only when the grave has lain quiet a year, and anyone who disturbs it {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Spells are free, but a caster must {name each one aloud|swear that it is not necromancy|stand where the sexton can see} first, or else {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Black candles, {grave wax|coffin nails|dead men's hair} and the like are seized on sight, and their owner {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "The dying are {tied to the bed|moved to a stone hut|shod with lead}, lest they get up again, and whoever hinders it {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "A death away from home must be {reported|paid for|proved with a token}, so that the door can be barred, and a companion who keeps quiet {penalty.is}"
  - of: law
    when: no-undead
    words:
      text: "Mourning is limited to {nine days|daylight|one tear bottle}, as more might fetch someone back, and whoever overdoes it {penalty.is}"
