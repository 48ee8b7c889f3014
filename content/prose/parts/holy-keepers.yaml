# Who keeps a holy place. `sight` is what anyone sees of them, `rite` is their price, and `folk` their short name.
parts:
  - of: keepers
    words:
      whose: "Blind Sisters'"
      folk: "the sisters"
      sight: "Blind nuns of {god} {know each pilgrim by the step|keep the place without one lamp|read every visitor's face with floury hands}."
      rite: "They let nobody near {relic.it} who has not {gone a day blindfold|described the sunset to them|led one of them somewhere new}."
    subjects: [blindness]
  - of: keepers
    words:
      whose: "Penitents'"
      folk: "the penitents"
      sight: "Old soldiers, vowed to {god}, {garden in their armour|have beaten their swords into grave markers|each wear the name of someone they killed}."
      rite: "To come at {relic.it} you must {leave a weapon for good|take a blow without returning it|carry an apology to a widow}."
    foes: [{creature: veteran, number: 4, name: "Penitents", layer: landmark, peaceful: true}]
    subjects: [soldier]
  - of: keepers
    words:
      whose: "Children's"
      folk: "the children"
      sight: "The priests of {god} here are all children, who {retire at twelve|were left as offerings|bury their own dead very well}."
      rite: "They let you at {relic.it} once you have {told a story that none of them knows|done a day's heavy lifting|explained truly what grown people do}."
    subjects: [child]
  - of: keepers
    words:
      whose: "Widows'"
      folk: "the widows"
      sight: "Nine widows serve {god} here, {all from one battle|all from one shipwreck|each in her wedding dress}."
      rite: "They ask whoever uses {relic.it} to {sit an evening in a dead man's chair|bring news of a grave|carry a wreath to where he fell}."
    subjects: [widow]
  - of: keepers
    words:
      whose: "Mutes'"
      folk: "the monks"
      sight: "Silent monks of {god} {have their lips stitched with one thread|wear felt shoes and hand you a pair|are allowed one word a year, and save it for warnings}."
      rite: "They unlock {relic.it} for one who {keeps three days' silence|gives up one word for life|writes down a secret and eats it}."
    subjects: [silence]
  - of: keepers
    words:
      whose: "Lepers'"
      folk: "the lepers"
      sight: "Lepers keep it for {god}, {in masks of their former faces|with great good cheer|behind a line of white stones}."
      rite: "They give the use of {relic.it} to anyone who will {eat from their dish|carry a letter home|dance with them}."
    subjects: [leper]
    tone: dark
  - of: keepers
    words:
      whose: "Thieves'"
      folk: "the brethren"
      sight: "Branded thieves serve {god} here, and {have one hand apiece|lock nothing|wear bells on their wrists}."
      rite: "None may approach {relic.it} without {returning something stolen|getting past them unseen|naming what they most covet}."
    subjects: [thief]
  - of: keepers
    words:
      whose: "Twins'"
      folk: "the twins"
      sight: "Two old twins serve {god}, {one by day and one by night|and have not spoken since their ordination|and claim to be one person}."
      rite: "For {relic.it}, one asks 20 gp and the other {a day's fast|a lock of hair|that you do not pay the first}."
    subjects: [twin]
  - of: keepers
    words:
      whose: "Hermit's"
      folk: "the hermit's disciples"
      sight: "A hermit of {god}, {person}, {lives on the roof in all weathers|has not lain down in thirty years|is walled in, and directs things through a slot}."
      rite: "She admits to {relic.it} only those who {ask on behalf of another|have been refused twice|can sit still until a bird lands on them}."
    who: "hermit"
    creature: hermit
    subjects: [hermit]
  - of: keepers
    words:
      whose: "Rooks'"
      folk: "the lay servants"
      sight: "The clergy of {god} here are black birds, {ordained after a plague took the rest|who file in at the proper hours|with human servants to turn the pages}."
      rite: "They mob anyone who nears {relic.it} without {a gift of something bright|a bare head|a strip of raw meat} <1d4>."
    subjects: [bird]
  - of: keepers
    words:
      whose: "Dead Canons'"
      folk: "the canons"
      sight: "The canons of {god} all died long ago, and {still keep the hours|have worn their knees to stumps|have not been given leave to stop}."
      rite: "They uncover {relic.it} for anyone who will {sing the part that needs breath|tell them the year|wire a jaw back on}."
    foes: [{creature: skeleton, number: 6, name: "Dead canons", layer: landmark, peaceful: true}]
    subjects: [corpse]
  - of: keepers
    words:
      whose: "Old King's"
      folk: "the courtiers"
      sight: "An abdicated king, {person}, sweeps it for {god}, {followed by six courtiers with smaller brooms|and flinches at trumpets|with the crown for a dustpan}."
      rite: "He asks those who use {relic.it} to {give him an order|tell him honestly how the realm does|swear that they never saw him}."
    who: "abdicated king"
    creature: noble
    subjects: [king]
    tone: comic
  - of: keepers
    words:
      whose: "Walkers'"
      folk: "the walkers"
      sight: "Its priests may never sleep twice in one place, so they serve {god} {in relays|from a ring of three hundred beds|at a steady trudge}."
      rite: "Before using {relic.it} you must {walk a night with them|give up your boots|tell them of a road that they have not tried}."
    subjects: [nomad]
  - of: keepers
    words:
      whose: "Doubters'"
      folk: "the doubters"
      sight: "Scholars who came to disprove {god} {are in their fortieth year of tests|have taken vows, provisionally|now lead the singing}."
      rite: "Anyone may try {relic.it} who agrees to be {weighed before and after|questioned for a day|one of a pair, the other getting a sham}."
    subjects: [scholar]
    tone: comic
  - of: keepers
    words:
      whose: "Midwives'"
      folk: "the midwives"
      sight: "Retired midwives keep it for {god}, and {name each child that they lost, at dusk|have water always on the boil|tend a field of very small graves}."
      rite: "Nobody goes near {relic.it} until they have {escorted one to a lying-in|said their mother's name kindly|paid 10 gp and washed}."
    subjects: [midwife]
  - of: keepers
    words:
      whose: "Hangmen's"
      folk: "the hangmen"
      sight: "Hooded hangmen serve {god} here by turns, and {measure visitors from habit|have never seen each other's faces|are gentle with everyone}."
      rite: "They open the way to {relic.it} for anyone who will {shake hands|hear one name from their list|plead for a prisoner now under sentence}."
    subjects: [hangman]
  - of: keepers
    words:
      whose: "Bondsmen's"
      folk: "the bondsmen"
      sight: "Debtors are safe here while they serve {god}, and {their creditors camp at the gate|some were born inside|they have grown pale and devout}."
      rite: "For {relic.it} they ask you to {pay off 25 gp of somebody's debt|smuggle one of them home for a night|get a cart of food past the creditors}."
    subjects: [debt]
  - of: keepers
    words:
      whose: "Giant's"
      folk: "the giant's acolytes"
      sight: "A kneeling giant serves {god} here, {too large to have ever been inside|wearing the chain that he was brought in|and whispers so as not to crack the walls}."
      rite: "He admits to {relic.it} those who will {tell him what it looks like|get a thorn out of his back|stand on his palm and be looked at}."
    foes: [{creature: hill-giant, layer: landmark, peaceful: true}]
    subjects: [giant]
  - of: keepers
    words:
      whose: "Nameless Ones'"
      folk: "the nameless"
      sight: "The servants of {god} here wear wicker hoods, and {answer to one name|change places every hour|may include your own kin}."
      rite: "To use {relic.it} you must {wear a hood and serve a day|leave your name with them for a week|guess which one is the abbot}."
    subjects: [mask]
  - of: keepers
    words:
      whose: "Dancers'"
      folk: "the dancers"
      sight: "Devotees of {god} keep one dance going, {in a groove worn knee-deep|and eat as they turn|and have not dropped a step in ninety years}."
      rite: "The way to {relic.it} lies through the dance, and takes {an hour|a partner|nimble feet} <dodge: be thrown out, to try again tomorrow>."
    subjects: [dance]
  - of: keepers
    words:
      whose: "Fasters'"
      folk: "the fasters"
      sight: "Gaunt votaries of {god} {cook all day for others|weigh each other every dawn|are carried to prayers by the novices}."
      rite: "They unveil {relic.it} for whoever will {fast for three days|eat a feast slowly in front of them|give away all their rations}."
    subjects: [fast]
  - of: keepers
    words:
      whose: "Castaways'"
      folk: "the crew"
      sight: "A ship's crew keeps it for {god}, {as they vowed in a storm|in watches, with a bosun|and scrubs the floor white each dawn}."
      rite: "They pipe to {relic.it} anyone who {stands a tot all round|takes a day at the pump|has news of their home port}."
    subjects: [sailor]
  - of: keepers
    words:
      whose: "Heretics'"
      folk: "the heretics"
      sight: "Its keepers hold that {god} is {dead, and must not be told|a child, and needs bringing up|one of the pilgrims}, and have been burnt for it elsewhere."
      rite: "They share {relic.it} with anyone who {says so aloud|argues well against them|will carry a tract to town}."
    subjects: [heretic]
  - of: keepers
    words:
      whose: "Smiths'"
      folk: "the smiths"
      sight: "Lame smiths serve {god} here, and {pray in hammer strokes|add a link to the fence for each pilgrim|wear iron haloes of their own make}."
      rite: "Bring them {ten pounds of iron|a night's work at the bellows|a weapon that has killed}, and they stand aside from {relic.it}."
    subjects: [smith]
  - of: keepers
    words:
      whose: "Herdsmen's"
      folk: "the herdsmen"
      sight: "Herdsmen mind it for {god} between other jobs, and {pen pilgrims in batches|mark each visitor with a dab of red|leave the services to a dog}."
      rite: "For {relic.it} they want {a stray found|a night's watch against wolves|salt, and no talk}."
    subjects: [shepherd]
    tone: comic
  - of: keepers
    words:
      whose: "Mourners'"
      folk: "the mourners"
      sight: "Hired mourners retire here to serve {god}, and {are the merriest people for miles|can weep from either eye|rehearse on visitors}."
      rite: "Whoever uses {relic.it} must first {attend their own funeral|name someone whom nobody mourned|make one of them cry in earnest}."
    subjects: [mourner]
    tone: comic
  - of: keepers
    words:
      whose: "Moon Brothers'"
      folk: "the brothers"
      sight: "Shaggy friars of {god} {chain each other up once a month|eat no meat, with an effort|will not take silver}."
      rite: "They trust {relic.it} to anyone who will {hold the keys at full moon|go and count a neighbour's sheep|pay for some hens}."
    subjects: [wolf]
    tone: comic
  - of: keepers
    words:
      whose: "Strangers'"
      folk: "the strangers"
      sight: "Priests from overseas keep it, who call {god} by another name and {have not one word of the language|face the wrong way|think this the edge of the world}."
      rite: "For {relic.it} they ask {a day's teaching in the language|any food from home|that a letter be started on its way}."
    subjects: [foreign]
  - of: keepers
    words:
      whose: "Sleepers'"
      folk: "the sleepers"
      sight: "The votaries of {god} serve in their sleep, {with eyes shut and arms out|and are farmers when awake|and must on no account be woken}."
      rite: "They lead to {relic.it} only those who {are asleep too|come barefoot after midnight|can hum their lullaby}."
    subjects: [sleep]
  - of: keepers
    words:
      whose: "Dicers'"
      folk: "the dicers"
      sight: "Ruined gamblers serve {god} here, and {cast lots for who is abbot each day|have had their own thumbs broken|call it the only sure thing}."
      rite: "To get at {relic.it}, {roll 3d20 and pay that in gold|beat the porter at dice|vow to refuse your next wager}."
    subjects: [gambler]
  - of: keepers
    words:
      whose: "Grandmother's"
      folk: "the family"
      sight: "One family has kept it for {god} through nineteen generations, and {buries its dead under the aisle|is down to an old woman and a baby|is born with the founder's wound}."
      rite: "They show {relic.it} to kin only, but {adopt for 15 gp|have a son to marry off|count anyone who has dug one of their graves}."
    subjects: [mother]
  - of: keepers
    words:
      whose: "Scourgers'"
      folk: "the scourgers"
      sight: "Flagellants of {god} {have worn a red path round it|take on other people's penances by the stroke|salt their own beds}."
      rite: "They lead nobody to {relic.it} who has not {taken ten strokes|walked their path barefoot|given a finger joint} <endure 1d4>."
    tone: dark
    subjects: [flagellant]
  - of: keepers
    words:
      whose: "Written Ones'"
      folk: "the written"
      sight: "The scripture of {god} is tattooed on the keepers, who {stand in order for services|are bound into the library at death|are missing a chapter that ran away}."
      rite: "Whoever uses {relic.it} must {carry a verse for life|will them their skin|read a dying man aloud}."
    tone: dark
    subjects: [skin]
  - of: keepers
    words:
      whose: "Wardens'"
      folk: "the wardens"
      sight: "A committee keeps it for {god}, and {has been about to mend the roof for sixty years|is one short of a quorum|minutes every miracle}."
      rite: "Use of {relic.it} needs {a proposer and a seconder|a form that only the last applicant has|you to serve as treasurer}."
    tone: comic
    subjects: [committee]
  - of: keepers
    words:
      whose: "Brewers'"
      folk: "the brewers"
      sight: "Stout monks of {god} {brew, and are their own best customers|see visions most evenings|sing the night office lying down}."
      rite: "They will take you to {relic.it} if you can {finish the guest mug|say the founder's name after three|remember where they left the key}."
    tone: comic
    subjects: [brewer]
  - of: keepers
    words:
      whose: "Meek Brothers'"
      folk: "the brothers"
      sight: "The brothers of {god} compete in humility, and {have been stuck at one doorway since breakfast|keep a league table|each claim to be only second worst}."
      rite: "To reach {relic.it} you must {prove less worthy than they are|accept a foot-washing from all twelve|go first}."
    tone: comic
    subjects: [humility]
  - of: keepers
    words:
      whose: "Goblins'"
      folk: "the goblins"
      sight: "Goblins keep it for {god}, having {eaten the missionary and been convinced|got most of the idea|found the robes}."
      rite: "They will leave you alone with {relic.it} for {a hat|one go on your horse|an explanation of sin, with examples}."
    tone: comic
    foes: [{creature: goblin, number: 8, layer: landmark, peaceful: true}]
    subjects: [goblin]
  - of: keepers
    words:
      whose: "Hucksters'"
      folk: "the stallholders"
      sight: "The priests of {god} are hard to find among the stalls, which sell {it in gingerbread|the air from round it|splinters enough to build it twice}."
      rite: "A turn with {relic.it} is {5 gp, or 20 with the blessing|free with any three candles|10 gp, and the way out is through the shop}."
    tone: comic
    subjects: [souvenir]
  - of: keepers
    words:
      whose: "Cat's"
      folk: "the cat's attendants"
      sight: "The high priest of {god} is a cat, {elected by a split vote|which sat in the chair first|in its sixth incarnation}."
      rite: "Nobody may use {relic.it} until the cat {has got off it|has looked at them|has been let out, and in, and out}."
    tone: comic
    subjects: [cat]
  - of: keepers
    words:
      whose: "Latecomers'"
      folk: "the faithful"
      sight: "The faithful of {god} expect the world to end {on Thursday, as usual|shortly, and buy no green fruit|last year, and think that it did}."
      rite: "They wave through to {relic.it} anyone who {will take a pamphlet|admits that it hardly matters|can spare some long-term provisions}."
    tone: comic
    subjects: [apocalypse]
