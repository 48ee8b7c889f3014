people:
  - who: "lame farrier"
    text: "**{person}**, a farrier, shod a horse whose rider had no face, and was paid with a horseshoe that finds the way home. It is yours if you go in his place next time."
    subjects: [horseshoe]
    wants: "never to meet that rider again"
  - who: "beekeeper"
    text: "A swarm has left with the best queen of **{person}**, the beekeeper, who will pay six jars of wound-healing honey for her return."
    subjects: [bee]
    wants: "the queen back"
    climates: [mild, hot]
  - who: "retired scout"
    text: "**{person}**, a retired scout, will draw the country for two days around if someone carries her to see it once more."
    subjects: [scout]
    creature: hunter
    wants: "to see the country once more"
  - who: "goatherd"
    text: "**{person}**, a goatherd, lost a kid down a hole and heard a voice below say 'Thank you'. She offers a milking nanny to whoever goes down."
    subjects: [goat, hole]
    wants: "to know who thanked her"
  - who: "old soldier"
    text: "An old soldier, **{person}**, wants his stolen medal put back on the corpse he took it from, and gives his crossbow for it."
    subjects: [medal]
    creature: veteran
    wants: "the medal back on its owner"
  - who: "midwife"
    text: "**{person}** the midwife was paid in gold by something with hooves. It has sent for her again; an escort gets half."
    subjects: [midwife]
    creature: healer
    wants: "to come home from the second visit"
  - who: "mole-catcher"
    text: "For 15 gp, **{person}** the mole-catcher wants company while she checks a trap that has been dragged underground, post and all."
    subjects: [mole]
    wants: "her trap back"
    foes: [{creature: giant-mole, peaceful: true}]
  - who: "runaway bride"
    text: "**{person}**, a runaway bride, needs the dowry returned without giving away where she is. The carrier may keep the ring."
    subjects: [bride, dowry]
    wants: "not to be found"
  - who: "well-digger"
    text: "Having struck a tiled roof thirty feet down, the well-digger **{person}** will sell first entry for a new rope."
    subjects: [well]
    creature: labourer
    wants: "a new rope"
  - who: "cook"
    text: "**{person}** cooked for a band of outlaws until they killed a child. She will lead you to their camp at the hour when they eat."
    subjects: [outlaw]
    wants: "the outlaws dead"
    foes: [{creature: bandits, number: 8, name: "Outlaws", peaceful: true}]
  - who: "shepherd"
    text: "The shepherd **{person}** has found a valley that is there only at dusk, with apples of silver. She needs someone to hold the rope, for half."
    subjects: [apple, valley]
    wants: "a silver apple"
  - when: not lone
    who: "orphan"
    text: "**{person}**, aged ten, has saved 3 gp to hire someone to pass for her father, when the man comes who claims her as a servant."
    subjects: [orphan]
    wants: "a father, for one afternoon"
  - who: "weaver"
    text: "A weaver, **{person}**, needs a sackful of giant spider silk, and will make the gatherer a shirt that turns knives."
    subjects: [spider, silk]
    wants: "spider silk"
    foes: [{creature: giant-spiders, number: 2, peaceful: true}]
  - when: not steading, not lair
    who: "gravedigger"
    text: "**{person}** the gravedigger has a prepaid grave and a customer who died somewhere in the {plants}. Delivery pays 20 gp."
    subjects: [grave]
    wants: "to fill the grave that was paid for"
  - who: "pedlar"
    text: "Stranded by a broken hip, the pedlar **{person}** offers half his profits to anyone who will finish his round. The last customer lives in a cave."
    subjects: [pedlar]
    creature: merchants
    wants: "his round finished"
  - who: "thatcher"
    text: "From a rooftop, **{person}** the thatcher saw something flash far out on the {ground}. She will give the bearing for a third."
    subjects: [roof]
    wants: "to know what flashed"
  - who: "deserter"
    text: "**{person}**, a deserter, will teach an army's passwords to whoever reports him convincingly dead."
    subjects: [deserter]
    creature: soldiers
    wants: "to be thought dead"
  - who: "herbalist"
    text: "The herbalist **{person}** pays two healing draughts for moss from the skull of a hanged man, and can tell if it is any other."
    subjects: [moss, skull]
    creature: healer
    wants: "the right moss"
  - who: "trapper"
    text: "Something springs **{person}**'s snares and resets them better. The trapper offers a season's pelts to learn what it is, and what it is after."
    subjects: [snare]
    creature: hunter
    wants: "to meet a better trapper"
  - when: not lone, not monastery
    who: "wet nurse"
    text: "**{person}**, a wet nurse, was left a baby with {a tail|gills|hooves}. She offers the silver cradle, worth 60 gp, to whoever finds its people."
    subjects: [baby]
    wants: "to find the baby's people"
    gp: 60
  - who: "blind fiddler"
    text: "Blind **{person}** heard half a tune coming from underground. Lead him to the rest and have his dance-compelling fiddle afterwards."
    subjects: [fiddle]
    wants: "the rest of the tune"
  - who: "brewer"
    text: "The brewer **{person}** leaves a barrel out each month for a giant, who keeps worse things away. Two stand untouched; she offers 40 gp for news of him."
    subjects: [giant, ale]
    wants: "news of the giant"
  - who: "former squire"
    text: "**{person}**, a squire, has held a knight's horse here for six years. Find out what happened and the horse is yours."
    subjects: [horse, squire]
    creature: guard
    wants: "leave to stop waiting"
    tone: comic
  - when: not lone, not monastery
    who: "dairymaid"
    text: "The dairymaid **{person}** wants sword lessons before her sister's husband gets home. She has 6 gp, and four days."
    subjects: [sword, sister]
    wants: "to be ready in time"
  - who: "tinker"
    text: "**{person}**, a tinker, mended a lamp and let something out. He offers the lamp to anyone who can coax it back."
    subjects: [lamp]
    wants: "the thing back in its lamp"
  - who: "grandmother"
    text: "Old **{person}** wants her ashes scattered somewhere dangerous, and to come along beforehand to choose. She has 70 gp."
    subjects: [ash]
    tone: comic
    wants: "one last outing"
    gp: 70
  - who: "stargazer"
    text: "By the sums of **{person}**, a stargazer, a star will land among the {plants} in six days. Bring a cart and go halves."
    subjects: [star]
    wants: "to be there when it lands"
  - who: "woodcarver"
    text: "**{person}** the carver needs a close look at a live manticore, and pays 5 gp for each minute it keeps still."
    subjects: [carving]
    tone: comic
    wants: "a model that keeps still"
    foes: [{creature: manticore, peaceful: true}]
  - who: "sleepwalker"
    text: "Each morning **{person}** wakes with sore feet and a strange coin. Follow her one night and keep the week's takings."
    subjects: [sleepwalker, coin]
    wants: "to know where she goes"
  - who: "swineherd"
    text: "A boar has eaten the savings of **{person}**, swineherd, and gone wild. A quarter of the 80 gp goes to its captor."
    subjects: [boar]
    tone: comic
    wants: "the savings back"
    foes: [{creature: boar, peaceful: true}]
  - who: "retired burglar"
    text: "**{person}**, a retired burglar, shut a tomb door on his partner twenty years ago. He offers his picks and the way in to whoever brings out the bones."
    subjects: [tomb, burglar]
    creature: thieves
    wants: "his partner's bones"
  - who: "egg-collector"
    text: "One gap remains in the cabinet of **{person}**, egg-collector. The nest is on a crag, occupied, and worth 90 gp."
    subjects: [egg]
    wants: "the last egg"
    gp: 90
    foes: [{creature: giant-eagle, peaceful: true}]
  - who: "twin"
    text: "**{person}** feels whatever her lost twin feels, lately shackles and cold water. She offers her inheritance, and herself as compass."
    subjects: [twin]
    wants: "her twin freed"
  - who: "ox-driver"
    text: "The ox-driver **{person}** once ploughed up silver, and was branded for trespass. He will show the place to whoever gets his ox back from the bailiff."
    subjects: [ox]
    wants: "his ox back"
  - when: not steading, not lair
    who: "letter-writer"
    text: "**{person}** has been writing both sides of a courtship for two shy clients, and pays 10 gp to have them meet safely."
    subjects: [letter, courtship]
    tone: comic
    wants: "the two to meet"
  - when: not steading, not lair
    who: "bonesetter"
    text: "A complete {ogre|centaur|harpy} skeleton would make **{person}** the bonesetter very happy. She offers free treatment for life, starting with the injuries incurred."
    subjects: [skeleton]
    tone: comic
    creature: healer
    wants: "a complete skeleton"
  - who: "hermit"
    text: "The hermit **{person}** was driven from his cave by something that spoke in his own voice. He offers a healing relic for the book that he left there."
    subjects: [hermit, voice]
    creature: hermit
    wants: "his book back"
    foes: [{creature: shape-stealer, name: "Thing with his voice", peaceful: true}]
  - who: "laundress"
    text: "The laundress **{person}** found a map in a shirt and boiled half of it. She remembers the rest, for a share."
    subjects: [map, laundry]
    tone: comic
    wants: "a share"
  - who: "fowler"
    text: "**{person}**, a fowler, shot a goose carrying a plea for rescue. He cannot go himself, but lends his dog."
    subjects: [goose, message]
    creature: hunter
    wants: "the plea answered"
  - who: "smith"
    text: "Bring the smith **{person}** iron that lightning has struck, and she will forge two blades and give you the second."
    subjects: [lightning, iron]
    creature: labourer
    wants: "lightning-struck iron"
  - when: not steading, not lair
    who: "false prophet"
    text: "**{person}** foretold, for a fee, that strangers would kill the beast that haunts the district. People have stopped barring their doors, and he offers 40 gp to make it true."
    subjects: [prophecy]
    wants: "his prophecy to come true"
    gp: 40
    foes: [{creature: owlbear, name: "Beast of the district", peaceful: true}]
  - who: "ex-bandit"
    text: "Reformed, **{person}** wants to repay six people she robbed, and needs someone to go in first. She knows her old gang's hideout."
    subjects: [bandit]
    creature: bandits
    wants: "to repay all six"
  - who: "cheesemaker"
    text: "**{person}** ripens cheese in a cave, whose back wall has been taken down from the other side. She offers 25 gp to whoever looks through."
    subjects: [cheese, cave]
    wants: "to know what is behind the wall"
  - who: "shipwrecked sailor"
    text: "A sailor, **{person}**, has sworn never to see open water again and needs guiding home accordingly. He pays with a black pearl worth 80 gp."
    subjects: [sailor]
    tone: comic
    wants: "to get home dry"
    gp: 80
  - who: "seed-keeper"
    text: "The seed-keeper **{person}** pays 10 gp for each living plant from a ruined garden, and double for a poisonous one."
    subjects: [seed]
    wants: "plants that nobody else has"
  - who: "bereaved father"
    text: "**{person}** wants to meet the beast that killed his son, only to look at it. He offers the boy's armour."
    subjects: [grief]
    wants: "to look at the beast"
  - who: "foundling"
    text: "Left here as a baby with half a {key|seal}, **{person}** promises a third of whatever the other half leads to."
    subjects: [foundling]
    wants: "the other half"
  - who: "rope-maker"
    text: "**{person}** made the rope that broke under her own son, in a shaft. She gives two hundred feet of better to whoever goes down for him."
    subjects: [rope, shaft]
    wants: "her son brought up"
  - who: "reluctant heir"
    text: "**{person}** has inherited a tower, with contents, and will swap the deed for a good mule and no questions."
    subjects: [tower]
    tone: comic
    wants: "to be rid of the tower"
  - who: "storyteller"
    text: "The storyteller **{person}** has learned that her oldest tale is a set of directions. She is too lame to follow them, and asks a fifth."
    subjects: [tale]
    wants: "to learn how the tale ends"
  - who: "potter"
    text: "**{person}**, a potter, trades fireproof flasks for blue clay from a bank where something large comes to wallow."
    subjects: [clay]
    wants: "blue clay"
    foes: [{creature: giant-boar, name: "Wallower", peaceful: true}]
  - who: "cursed carter"
    text: "No wheel will turn for **{person}** since he splashed a witch. Carry his apology and keep the cart."
    subjects: [wheel, witch]
    tone: comic
    wants: "the witch's pardon"
  - who: "dowser"
    text: "The rod of **{person}** the dowser has started pointing upward. She offers 15 gp to anyone with a head for heights."
    subjects: [dowsing]
    tone: comic
    wants: "to know what is up there"
  - who: "tattooed wanderer"
    text: "**{person}** has directions tattooed on his back in an unknown script. He offers half the outcome for a discreet translation."
    subjects: [tattoo]
    wants: "to know what his back says"
  - who: "goose-girl"
    text: "A goose-girl, **{person}**, understands birds, and they are all talking of an army. Nobody believes her; she can say where it will camp tonight."
    subjects: [bird, army]
    wants: "to be believed"
  - who: "charcoal-burner"
    text: "**{person}** has not slept properly in years. Watch his charcoal stack for one night, whatever comes, and take his silver axe, worth 30 gp."
    subjects: [charcoal]
    wants: "one night's sleep"
    gp: 30
  - who: "ageing champion"
    text: "Once a champion, **{person}** wants to lose to somebody worthy before her knees go. The winner gets her shield."
    subjects: [champion]
    creature: knight
    wants: "to lose to somebody worthy"
  - who: "hunter"
    text: "The hunter **{person}** left an heirloom spear in a troll. He offers 35 gp for it, and the wound has healed round the shaft."
    subjects: [spear]
    creature: hunter
    wants: "the spear back"
    foes: [{creature: trolls, but: [wounded], peaceful: true}]
  - who: "snake-catcher"
    text: "**{person}** needs a volunteer to prove her snakebite cure <endure 2d6>. Survivors get five doses."
    subjects: [snake]
    tone: comic
    wants: "a volunteer"
  - who: "escaped servant"
    text: "Having fled a giant's kitchen, **{person}** wants her friend fetched too. She can draw the larder, drains and strongroom."
    subjects: [giant, servant]
    wants: "her friend out of the kitchen"
    foes: [{creature: hill-giant, peaceful: true}]
  - when: not steading, not lair
    who: "painter"
    text: "**{person}**, a painter, is out of a blue found only on old tomb walls, and pays 8 gp an ounce for scrapings."
    subjects: [paint, tomb]
    wants: "the tomb blue"
  - who: "pilgrim"
    text: "The pilgrim **{person}** vowed to travel on his knees and they have given out. Carrying him counts, and earns his relic."
    subjects: [pilgrim]
    tone: comic
    wants: "to keep his vow"
  - who: "horse-breaker"
    text: "A grey stallion has thrown **{person}** three times and killed her brother. Catch it and have its first foal."
    subjects: [horse]
    wants: "to ride the grey"
    foes: [{creature: warhorse, name: "Grey stallion", peaceful: true}]
  - who: "knife-grinder"
    text: "**{person}** sharpened a stranger's knife, then learned whom it was for. Overtake him, and her savings of 22 gp are yours."
    subjects: [knife]
    wants: "the stranger stopped"
    gp: 22
    foes: [{creature: thugs, name: "Stranger with a sharp knife", peaceful: true}]
  - who: "old nurse"
    text: "**{person}** once nursed a boy who is now a robber chief. Take him her ring, and word that she is dying; bearing it, you pass unharmed."
    subjects: [nurse, robber]
    wants: "to see her boy once more"
  - who: "mushroom-picker"
    text: "The mushroom-picker **{person}** stepped out of a fairy ring sixty years late. She will show it to anyone who traces her daughter."
    subjects: [fairy, daughter]
    wants: "to find her daughter"
  - when: not steading, not lair
    who: "tanner"
    text: "**{person}** the tanner has been brought a hide with a tattoo that she knows. She offers a coat of boiled leather for the truth about the seller."
    subjects: [hide, tattoo]
    tone: dark
    wants: "the truth about the seller"
  - who: "inventor"
    text: "**{person}** has built a barrel for breathing under water, and offers it free to whoever comes back up."
    subjects: [barrel]
    tone: comic
    wants: "a diver who comes back up"
  - who: "cobbler"
    text: "A pair of boots keeps walking back to **{person}**, the cobbler, empty. Follow them to the customer and keep them."
    subjects: [boot]
    tone: comic
    wants: "to know what became of the customer"
  - who: "hunted poet"
    text: "**{person}** made a song about a lord's crime, and has lost two fingers for it. She pays 30 gp to be got to a fair where she can sing it."
    subjects: [song]
    wants: "to sing it once, to a crowd"
  - who: "dog-breeder"
    text: "The best hound of **{person}**, dog-breeder, has run off with wolves. Bring her home and take your pick of the litter."
    subjects: [dog, wolf]
    creature: hunter
    wants: "her hound back"
    foes: [{creature: wolves, number: 5, peaceful: true}]
  - who: "map-maker"
    text: "**{person}** invented a lake to fill a gap in a map, and now travellers report it. She pays 40 gp for a survey."
    subjects: [map, lake]
    wants: "the lake surveyed"
  - who: "fortune-teller"
    text: "Every palm **{person}** reads lately ends on the same day. She will pay 30 gp to see hands from a week's walk away."
    subjects: [palm, omen]
    wants: "to find a longer lifeline"
  - who: "ditcher"
    text: "**{person}**, a ditcher, dug up a crown and has had commanding dreams since. It is free to anyone who takes it far enough."
    subjects: [crown]
    creature: labourer
    wants: "to be rid of the crown"
  - when: not steading, not lair
    who: "basket-maker"
    text: "An order for a man-sized basket with a lock worries **{person}**. Deliver it, see what it is for, and keep the fee."
    subjects: [basket]
    wants: "a clear conscience"
  - who: "exiled judge"
    text: "**{person}**, once a judge, hanged the wrong man and has worked out the right one. Her library goes to whoever fetches him."
    subjects: [judge]
    wants: "the right man"
    tone: dark
  - who: "falconer"
    text: "The falcon of **{person}** keeps returning with rings, some with the finger in them. Track it for her and keep the jewellery, worth 90 gp."
    subjects: [falcon, ring]
    tone: dark
    creature: hunter
    wants: "to know where the falcon feeds"
    gp: 90
  - who: "quarrelsome neighbour"
    text: "**{person}** wants a boulder moved six feet, by night, for reasons of spite. It pays 10 gp and covers a stair."
    subjects: [boulder, spite]
    tone: comic
    wants: "to annoy a neighbour"
  - who: "tooth-drawer"
    text: "**{person}** drew a fang from a sleeping traveller, and it is growing back in his own jaw. He offers 40 gp to have the man found."
    subjects: [tooth]
    wants: "the traveller found"
  - when: not steading, not lair
    who: "would-be monster-slayer"
    text: "Young **{person}** leaves tomorrow to fight a basilisk with a hayfork. Talk him out of it, or win, for his mother's cow."
    subjects: [hayfork]
    tone: comic
    wants: "to be a hero"
    foes: [{creature: basilisk, peaceful: true}]
  - who: "spinner"
    text: "**{person}** promised her firstborn to a small man for help with spinning, and is now expecting. A good negotiator gets the gold thread, worth 100 gp."
    subjects: [spinning, bargain]
    wants: "to keep her child"
    gp: 100
    foes: [{creature: redcap, name: "Small man", peaceful: true}]
  - who: "mason"
    text: "The mason **{person}** built a secret room for a client who tried to kill him. He sells the plan for a promise to use it."
    subjects: [mason]
    creature: labourer
    wants: "his client robbed"
  - who: "candle-maker"
    text: "**{person}** wants wax from the giant bees, and repays it in candles that burn under water."
    subjects: [bee, candle]
    wants: "giant bees' wax"
    foes: [{creature: giant-bee, number: 6, peaceful: true}]
    climates: [mild, hot]
  - who: "forager"
    text: "Chased from her best patch of {plants} by a walking statue, **{person}** offers a month's rations for its removal."
    subjects: [statue]
    wants: "her patch back"
    foes: [{creature: living-statue, peaceful: true}]
  - who: "lapsed monk"
    text: "**{person}** fled his monastery with the only key to its wine cellar. Return it, and keep what they offer for his whereabouts."
    subjects: [monk, key]
    tone: comic
    creature: acolytes
    wants: "to be forgiven, from a distance"
  - who: "worried mother"
    text: "Letters from **{person}**'s son have begun arriving in another hand. She offers 25 gp for a look at him."
    subjects: [letter, son]
    wants: "a sight of her son"
  - who: "drover"
    text: "The drover **{person}** needs four riders to take sixty cattle past something that usually takes ten. Each beast saved pays 3 gp."
    subjects: [cattle]
    wants: "all sixty to arrive"
    foes: [{creature: wyvern, name: "What takes the cattle", peaceful: true}]
  - who: "weather-watcher"
    text: "**{person}** has recorded the rain for fifty years, bar one day. She pays 20 gp to learn why nobody remembers it."
    subjects: [rain]
    wants: "the missing day"
  - who: "former statue"
    text: "**{person}** was turned to stone and has just been cured. She wants her three companions found, wherever they were sold as statues. Their loot is the fee."
    subjects: [statue]
    creature: adventurers
    wants: "her three companions"
  - who: "net-maker"
    text: "**{person}** has knotted a net from graveyard nettles, to hold ghosts. Bring one back in it and the net is yours."
    subjects: [ghost, net]
    wants: "to see the net work"
    foes: [{creature: ghost, peaceful: true}]
  - who: "leech-gatherer"
    text: "**{person}** has seen a skeleton with a 300 gp crown lying in a pool, under a hundred leeches as long as her arm. She will show the place for a third."
    subjects: [leech, crown]
    wants: "a third of the crown"
    gp: 300
    foes: [{creature: giant-leech, number: 4, name: "Great leeches", peaceful: true}]
  - when: not steading, not lair
    who: "gambler"
    text: "**{person}** bet everything that strangers could cross {province} and return in a fortnight, and offers you a third to try."
    subjects: [wager]
    wants: "to win the bet"
  - who: "retired sapper"
    text: "The old sapper **{person}** longs to bring down one more tower. He works free for any party that will end at the one where his sons were hanged."
    subjects: [tower, sapper]
    creature: miner
    wants: "one more tower"
  - when: small
    who: "farmwife"
    text: "**{person}** has had nobody new to talk to since spring. For an evening's news she tells what dens in the next valley, and when it sleeps."
    subjects: [news]
    wants: "news"
  - when: small, not lone, not monastery
    who: "youngest son"
    text: "A farmer's youngest, **{person}**, wants to be taken to any town at all. He brings a week's food and can see in the dark."
    subjects: [son]
    wants: "to see a town"
  - when: small, not lone
    who: "hired hand"
    text: "Owed seven years' wages, the hand **{person}** offers a fifth to anyone who will stand behind him while he asks."
    subjects: [wage]
    creature: labourer
    wants: "seven years' wages"
  - when: small
    who: "grandfather"
    text: "**{person}** buried his savings beside a bush, and there are many bushes. Finding them earns a tenth of 200 gp."
    subjects: [savings]
    tone: comic
    wants: "the right bush"
  - when: small
    who: "lookout"
    text: "The lookout **{person}** is going blind and dares not say. Bring spectacles and she will tell all she saw in thirty years."
    subjects: [blindness]
    wants: "to keep her post"
  - when: small, not lone, not monastery
    who: "unmarried daughter"
    text: "**{person}** has been courted for months by a man who comes only at dusk and leaves no tracks. She offers her pony to whoever follows him home."
    subjects: [suitor]
    wants: "to know who is courting her"
  - when: small
    who: "winter guest"
    text: "**{person}** came for one night, two years ago. He would leave if escorted past a certain tree, and his hosts would pay."
    subjects: [guest, tree]
    wants: "to get past the tree"
  - when: small
    who: "water-carrier"
    text: "Something at the spring has begun asking **{person}** riddles. She has until the new moon, and offers her amber beads, worth 25 gp, for help."
    subjects: [riddle, spring]
    wants: "the answer"
    gp: 25
  - when: small
    who: "fence-mender"
    text: "Each night the same length of fence is pulled down, from the inside. **{person}** will give a piglet to whoever sits up with him."
    subjects: [fence]
    wants: "the fence left alone"
    features: [{words: "fence", symbol: palisade}]
  - when: small
    who: "hen-wife"
    text: "**{person}** hatched an odd egg, and the chick has turned a rat to stone. Take it away and have the hen too."
    subjects: [chick]
    wants: "the chick gone"
    foes: [{creature: cockatrice, name: "Odd chick", but: [lesser, tiny], peaceful: true}]
  - when: small
    who: "homesick settler"
    text: "**{person}** wants a sack of earth from the ruined farm where she was born, and says where 120 gp of plate was hidden."
    subjects: [earth]
    wants: "earth from home"
    gp: 120
  - when: small, not lone, not monastery
    who: "lonely child"
    text: "A lonely child, **{person}**, has a friend in the {plants} who is hurt. She pays in pebbles, one of them a ruby worth 100 gp."
    subjects: [child, marble]
    wants: "her friend made well"
    gp: 100
  - when: small
    who: "ploughman"
    text: "**{person}** pulls the plough himself since raiders took the mule. Recover it, and he will show you their back way in."
    subjects: [mule, raider]
    creature: farmers
    wants: "the mule back"
    foes: [{creature: bandits, number: 6, name: "Raiders", peaceful: true}]
  - when: small
    who: "stores-keeper"
    text: "Stores will run out three weeks before harvest. **{person}**, who keeps them, offers an old enchanted helmet for ten sacks of meal."
    subjects: [hunger]
    wants: "ten sacks of meal"
  - when: not small
    who: "baker"
    text: "**{person}**, a baker, finds a tunnel behind her oven, and warm footprints. She offers 20 gp and bread for life."
    subjects: [oven, tunnel]
    wants: "to know who uses her oven"
  - when: not small
    who: "schoolteacher"
    text: "The teacher **{person}** finds that all her pupils have drawn the same tall man. She offers 15 gp to whoever walks them home and sees who waits."
    subjects: [pupil]
    tone: dark
    wants: "her pupils safe home"
  - when: not small
    who: "rat-catcher"
    text: "The rats are leaving, in one direction, carrying their young. **{person}**, the rat-catcher, offers a trained terrier to whoever learns what they know."
    subjects: [rat]
    wants: "to know what the rats know"
  - when: not small
    who: "butcher"
    text: "**{person}** the butcher found a signet ring in a pig, and pays 10 gp to learn where the herd has been rooting."
    subjects: [pig, ring]
    wants: "to find the rest"
  - when: not small
    who: "tailor"
    text: "A tailor, **{person}**, will dress the whole party free if they wear the clothes somewhere famous and survive."
    subjects: [clothes]
    tone: comic
    wants: "to be famous"
  - when: not small
    who: "moneylender"
    text: "**{person}** lent 300 gp to a man who has since been entombed with it. The moneylender offers a third for collection."
    subjects: [debt, tomb]
    creature: merchants
    wants: "300 gp back"
  - when: not small
    who: "miller"
    text: "Someone grinds bones in **{person}**'s mill at night and leaves the correct fee. The miller offers 25 gp for a name."
    subjects: [mill, bone]
    wants: "the night customer's name"
    features: [{words: "mill", symbol: mill}]
  - when: not small
    who: "barber"
    text: "While shaving a stranger, the barber **{person}** saw a map on his scalp. Find him before it grows over, and go shares."
    subjects: [map, barber]
    tone: comic
    wants: "another look at that scalp"
  - when: not small
    who: "carrier"
    text: "**{person}** must deliver a crate that asks to be let out. The carrier pays 3 gp a day for guards who will not listen."
    subjects: [crate]
    wants: "to be rid of the crate"
  - when: not small
    who: "matchmaker"
    text: "The matchmaker **{person}** has sent three brides to one distant widower, and he has written for a fourth. She offers 50 gp to have him visited."
    subjects: [bride, widower]
    tone: dark
    wants: "to know about the three brides"
  - when: not small
    who: "apothecary"
    text: "**{person}**, an apothecary, sold a traveller poison in place of a sleeping draught. Overtake him before nightfall for 30 gp."
    subjects: [bottle]
    creature: alchemist
    wants: "the bottle back by nightfall"
  - when: not small
    who: "locksmith"
    text: "A chest has defeated the locksmith **{person}** for twelve years. Bring the key from its owner's grave and take the contents."
    subjects: [lock]
    wants: "to see the chest open"
  - when: not small
    who: "pie-seller"
    text: "**{person}** wants a rival's pie supplier followed into the {plants}. She pays 10 gp, or 20 if it is as bad as she hopes."
    subjects: [pie]
    tone: comic
    wants: "to hear the worst"
  - when: not small
    who: "undertaker"
    text: "The undertaker **{person}** buried a client with the shop keys. Discreet night work earns 15 gp and a coffin."
    subjects: [key, coffin]
    tone: comic
    wants: "the shop keys"
  - when: not small
    who: "wrestler"
    text: "**{person}**, a wrestler, has been told to lose his next bout or find his daughter drowned. He will serve for a year whoever gets her safe."
    subjects: [wrestler, daughter]
    creature: berserker
    wants: "his daughter safe"
    foes: [{creature: thugs, number: 4, name: "Kidnappers", peaceful: true}]
  - when: not small, not camp
    who: "glazier"
    text: "A face has appeared in every pane **{person}** makes. The glazier offers 40 gp to whoever searches her sand pit."
    subjects: [glass, face]
    wants: "clear glass"
  - when: not small
    who: "horse-dealer"
    text: "**{person}** has bought a warhorse that screams at one respected neighbour. The dealer will give it to whoever finds out what became of its rider."
    subjects: [horse, murder]
    wants: "to know why the horse screams"
  - when: not small
    who: "puppeteer"
    text: "The puppeteer **{person}** wants his villain back. It left on foot, with a real knife, and is worth 30 gp unburnt."
    subjects: [puppet]
    wants: "his villain back"
    foes: [{creature: living-doll, name: "Puppet villain"}]
  - when: not small
    who: "dyer"
    text: "For a barrel of the beetles that swarm on the {plants} at midnight, **{person}** will dye cloaks to match any country."
    subjects: [dye, beetle]
    wants: "a barrel of beetles"
    climates: [mild, hot]
  - when: not small
    who: "scribe"
    text: "**{person}**, a scribe, copied a book that is missing its last chapter and cannot sleep. The rest is worth 75 gp."
    subjects: [book]
    wants: "the last chapter"
  - when: not small, not lawless, not anarchy, not camp
    who: "night watchman"
    text: "The watchman **{person}** passes one more house at night than by day. He offers his pension to whoever knocks."
    subjects: [house]
    creature: guard
    wants: "to know who lives there"
  - when: not small
    who: "carpenter"
    text: "**{person}** needs one beam thirty feet long, from a grove that objects. The carpenter will build you a wagon."
    subjects: [beam, grove]
    wants: "one long beam"
    foes: [{creature: dryad, peaceful: true}]
  - when: not small
    who: "rich invalid"
    text: "Too ill to travel, **{person}** pays 5 gp for each pebble from a remarkable place, with its story, and detects invention."
    subjects: [pebble]
    creature: noble
    wants: "to travel at second hand"
  - when: not small
    who: "beggar"
    text: "A beggar, **{person}**, wants one dinner in fine clothes at the best table. In return: who visits whom, after dark."
    subjects: [beggar]
    wants: "one fine dinner"
  - when: not small, not camp
    who: "bath-keeper"
    text: "**{person}**'s hot spring has gone cold. The bath-keeper offers 45 gp to whoever will crawl up the conduit, where her boy went."
    subjects: [bath, spring]
    wants: "hot water"
    features: [{words: "hot spring", symbol: pond}]
  - when: not small
    who: "wheelwright"
    text: "The wheelwright **{person}** wants her apprentice back from the bandits who keep him chained to their forge. She offers a cart."
    subjects: [apprentice, bandit]
    wants: "her apprentice back"
    foes: [{creature: bandits, number: 7, peaceful: true}]
  - when: not small
    who: "ballad-seller"
    text: "The ballad-seller **{person}** buys true accounts of ruins at 10 gp each, and sells those of earlier parties, with what killed them."
    subjects: [ballad]
    wants: "true accounts"
  - when: not small
    who: "saddler"
    text: "Commissioned to saddle a griffin, **{person}** needs someone to take the measurements. It pays 35 gp."
    subjects: [saddle]
    tone: comic
    wants: "the measurements"
    foes: [{creature: griffon, peaceful: true}]
  - when: not small
    who: "pawnbroker"
    text: "A pledged sword screams all night in **{person}**'s shop. The pawnbroker will pay 20 gp to have it reunited with its owner."
    subjects: [sword]
    creature: merchants
    wants: "a quiet night"
  - when: not small
    who: "choirmaster"
    text: "**{person}**, a choirmaster, has found a hymn that makes the undead kneel. Its last verse is cut in a crypt; he will teach it to whoever copies that."
    subjects: [hymn]
    creature: acolytes
    wants: "the last verse"
  - when: not small, not camp
    who: "chimney-sweep"
    text: "**{person}**, a sweep, overheard a murder planned but cannot tell which flue it came up. Help him and share any reward."
    subjects: [chimney, murder]
    wants: "to find the right flue"
  - when: not small
    who: "vintner"
    text: "The vintner **{person}** has bought a cask with a drowned man in it, wearing a chain of office. She pays 50 gp to have it traced quietly."
    subjects: [cask, corpse]
    creature: merchants
    wants: "a name for the man in the cask"
  - when: not small
    who: "retired captain"
    text: "Captain **{person}** wants her regiment's flag back from the goblins who took it from her dead ensign. She offers her warhorse."
    subjects: [flag]
    creature: captain
    wants: "the flag back"
    foes: [{creature: goblin, number: 10, peaceful: true}]
  - when: not small
    who: "cooper"
    text: "**{person}** the cooper must leave unseen, and has built a barrel to go in. He offers 18 gp to carriers who will keep it the right way up."
    subjects: [barrel]
    tone: comic
    wants: "to leave unseen"
  - when: not small
    who: "seamstress"
    text: "A shroud was ordered from **{person}** in her own measurements. The seamstress offers 20 gp for company when it is collected."
    subjects: [shroud]
    wants: "to outlive the order"
  - when: not small
    who: "toy-maker"
    text: "**{person}** wants a clockwork bird from an old tomb, just to take apart. He will give you the first copy."
    subjects: [clockwork, bird]
    wants: "to see how the bird works"
  - when: not small
    who: "stable-lad"
    text: "A horse came home with somebody else's rider, dead. The stable-lad **{person}** will split the 60 gp in the saddlebags for help backtracking."
    subjects: [horse]
    wants: "half the saddlebags"
    gp: 60
  - when: not small
    who: "fletcher"
    text: "For six feathers from a harpy, the fletcher **{person}** will make three arrows that scream, and let you have two."
    subjects: [harpy, arrow]
    wants: "six harpy feathers"
    foes: [{creature: harpy, number: 2, peaceful: true}]
  - when: not small
    who: "dancing teacher"
    text: "**{person}** is engaged to teach dancing at a barrow, at midnight, and needs four partners with warm hands. Each gets 10 gp."
    subjects: [dance, barrow]
    wants: "four warm partners"
    foes: [{creature: wight, number: 4, name: "Dancing pupils", peaceful: true}]
  - when: not small
    who: "prize gardener"
    text: "**{person}** has raised a seed from a tomb, and the flower whispers in a dead language. The gardener offers a cutting for a translation."
    subjects: [flower]
    wants: "to know what the flower says"
  - when: not small
    who: "herald"
    text: "The herald **{person}** must declare a feud at a lonely tower and would like to come back. Escorts get 8 gp each."
    subjects: [herald]
    wants: "to come back"
  - when: not small
    who: "shrine-sweeper"
    text: "**{person}** borrowed from the offering box and backed a slow dog. Replace 30 gp quietly and learn what lies under the altar."
    subjects: [offering]
    tone: comic
    wants: "30 gp before it is missed"
  - when: not small
    who: "jilted groom"
    text: "**{person}**'s bride vanished on the way to the wedding, with her whole escort. He offers the dowry, 120 gp, for the truth."
    subjects: [bride]
    wants: "the truth"
  - when: not small
    who: "bookbinder"
    text: "The bookbinder **{person}** has a volume that keeps growing hair. Identify the hide and she will give you the text."
    subjects: [book, hair]
    wants: "to know whose hide it is"
  - when: not small
    who: "fence"
    text: "**{person}**, a dealer in used goods, needs an idol returned before its owners finish killing everyone who has handled it. He is next, and offers 80 gp."
    subjects: [idol]
    creature: thieves
    wants: "the idol gone"
    foes: [{creature: cultists, number: 5, name: "Idol worshippers", peaceful: true}]
  - when: not small
    who: "retired cook"
    text: "**{person}** cooked for a warlord and knows what he cannot safely eat. The price is her son, out of his army."
    subjects: [warlord, son]
    wants: "her son home"
  - when: not small
    who: "midwife"
    text: "The midwife **{person}** was taken blindfold to a chained woman in a fine room. She counted the steps, and offers 30 gp for a rescue."
    subjects: [midwife, prisoner]
    creature: healer
    wants: "the chained woman freed"
  - when: not small
    who: "nightsoil carter"
    text: "**{person}** carts the nightsoil and has found three fingers this month, all alike. He offers their rings, worth 45 gp, for an inquiry."
    subjects: [finger]
    tone: dark
    wants: "an inquiry"
    gp: 45
  - when: not small
    who: "soap-boiler"
    text: "Troll fat makes a soap that renews itself. **{person}** offers 70 gp a tub, and has thought little about the risks."
    subjects: [troll, soap]
    tone: comic
    wants: "troll fat"
    foes: [{creature: trolls, peaceful: true}]
  - when: not small
    who: "clockmaker"
    text: "The clockmaker **{person}** needs a running clock carried to the bottom of a certain cave and back. His daughter spent an hour there, and came out old. He pays 25 gp."
    subjects: [clock, cave]
    wants: "to know what happened to his daughter"
  - when: not small
    who: "old rival"
    text: "**{person}** and an old enemy are both too frail to duel. She offers 20 gp for a stand-in; so does he."
    subjects: [duel]
    tone: comic
    wants: "to win, by proxy"
  - when: not small
    who: "stonecutter"
    text: "An epitaph ordered from **{person}** gives next week's date. The stonecutter will pay 10 gp to have its subject warned."
    subjects: [epitaph]
    wants: "to have cut the wrong date"
  - when: not small, not anarchy
    who: "bear-leader"
    text: "**{person}**'s dancing bear has dug up a dead man's hand, with a ring that every guard here salutes. He will sell it for safe conduct out."
    subjects: [bear, ring]
    wants: "safe conduct out"
    foes: [{creature: bear, name: "Dancing bear", peaceful: true}]
  - when: not small
    who: "perfumer"
    text: "The perfumer **{person}** wants a rag rubbed on a sleeping manticore. She pays 60 gp and a scent that dogs flee."
    subjects: [perfume]
    tone: comic
    wants: "the scent of a manticore"
    foes: [{creature: manticore, peaceful: true}]
  - when: not small
    who: "quack"
    text: "One of **{person}**'s fake cures worked. He offers 40 gp to retrace his steps and find what fell in the pot."
    subjects: [cure]
    tone: comic
    wants: "to do it again"
  - when: not small
    who: "alewife"
    text: "The best customer of **{person}**, alewife, went into a ruin to find the 28 gp that he owed her. She will give as much to have him out."
    subjects: [debt, ale]
    wants: "her customer back"
  - when: not small
    who: "recruiter"
    text: "Sergeant **{person}** has learned that her thirty recruits are being marched to a slaver. She needs it to look like an ambush, and offers their bounty, 60 gp."
    subjects: [recruit, slaver]
    creature: sergeant
    wants: "her recruits scattered and safe"
    foes: [{creature: slaver, number: 6, peaceful: true}]
    tone: dark
  - when: not small, not lawless, not anarchy
    who: "gaoler's daughter"
    text: "**{person}** loves a prisoner who has been moved elsewhere. She offers a ring of keys that fit every cell in the province."
    subjects: [key, prisoner]
    wants: "to find her prisoner"
  - when: not small
    who: "armourer"
    text: "The armourer **{person}** buys back his failed breastplates at 20 gp each, before anyone sees the maker's mark. He knows where they fell."
    subjects: [armour]
    wants: "his failures back"
    tone: comic
  - when: not small
    who: "acrobat"
    text: "The acrobat **{person}** needs her partner's body brought down from the tower that they were robbing. She will teach you to fall."
    subjects: [acrobat]
    creature: thieves
    wants: "her partner buried"
  - when: not small
    who: "spice merchant"
    text: "**{person}** suspects her caravan master of robbing himself. Join as guards, for double pay, and see."
    subjects: [caravan]
    creature: merchants
    wants: "an honest account"
  - when: not small
    who: "antiquary"
    text: "The antiquary **{person}** has staked his name on a ruin having no cellar. He pays 50 gp to have it checked, and filled in."
    subjects: [cellar]
    tone: comic
    wants: "there to be no cellar"
  - when: not small
    who: "mute porter"
    text: "**{person}**, a mute porter, keeps drawing the same gate. Take her there and she will show how it opens."
    subjects: [gate]
    creature: labourer
    wants: "to reach the gate"
  - when: not small
    who: "furrier"
    text: "A fur in **{person}**'s stock belongs to a woman who cannot go home without it. Find her first and earn 30 gp."
    subjects: [fur]
    wants: "to give the fur back"
  - when: not small
    who: "pigeon-keeper"
    text: "A bird lost twenty years ago has reached **{person}** with a fresh message: 'Still holding out.' He offers 25 gp for a relief party."
    subjects: [pigeon, siege]
    wants: "a relief party"
  - when: not small
    who: "sign-painter"
    text: "**{person}** has painted warning signs for six dangerous places, and pays 8 gp for each one put up."
    subjects: [sign]
    wants: "six signs put up"
  - when: not small
    who: "lamplighter"
    text: "One lamp is blown out nightly, just behind **{person}**. The lamplighter offers a keg of oil to whoever follows at twenty paces, and sees what does it."
    subjects: [lamp]
    wants: "to know who is behind him"
  - when: not small
    who: "young priest"
    text: "**{person}**, newly ordained, has a first exorcism tomorrow and wants experienced people nearby, dressed as acolytes. Blessings are free thereafter."
    subjects: [exorcism]
    tone: comic
    creature: acolytes
    wants: "to get through tomorrow"
    foes: [{creature: poltergeist}]
  - when: not small
    who: "ostler"
    text: "The ostler **{person}** has a guest's mount in the end stall that eats only meat. Find the guest and keep the arrears."
    subjects: [mount]
    wants: "the end stall back"
    foes: [{creature: warhorse, name: "Meat-eating mount", peaceful: true}]
  - when: not small
    who: "salvager"
    text: "**{person}** knows where a wagon with 300 gp of pay fell into a sinkhole. She has the winch, and needs backs and blades, for halves."
    subjects: [wagon, sinkhole]
    creature: labourer
    wants: "the pay wagon raised"
    gp: 300
  - when: not small
    who: "glass-grinder"
    text: "**{person}** has ground a lens that shows old bloodstains. She will lend it to anyone who will look at one neighbour's floor."
    subjects: [lens, blood]
    wants: "a look at that floor"
  - when: not small
    who: "public fool"
    text: "**{person}** plays the fool so that people will talk in front of him, and has heard a massacre planned. He needs a witness who will be believed."
    subjects: [fool, massacre]
    creature: spies
    wants: "to be taken seriously, once"
    tone: dark
  - when: not small
    who: "net-fighter"
    text: "A retired pit fighter, **{person}**, wants to buy the lion he used to work with. Negotiate, and he teaches the net."
    subjects: [lion]
    climates: [mild, hot]
    creature: veteran
    wants: "his lion back"
  - when: not small
    who: "ink-maker"
    text: "The ink-maker **{person}** pays 15 gp a pint for the black blood of cave things, and throws in an ink that shows only by moonlight."
    subjects: [ink]
    wants: "black blood"
  - when: not small
    who: "wig-maker"
    text: "The wig-maker **{person}** bought hair that is still growing and tugs towards the door. Follow it for 20 gp."
    subjects: [hair]
    wants: "to know whose hair it is"
  - when: not small, not anarchy
    who: "tax assessor"
    text: "**{person}** has found a farm that pays its tax in coins from a lost royal treasury. The assessor offers a tenth to whoever finds their source."
    subjects: [tax, coin]
    wants: "the source of the coins"
  - when: not small, not camp
    who: "lodging-keeper"
    text: "A lodger's room has been locked a year, with the rent still coming under the door. **{person}** offers it to whoever opens up."
    subjects: [lodger]
    wants: "the door opened"
  - when: not small
    who: "goldsmith"
    text: "The goldsmith **{person}** made a copy of a famous ring and can no longer tell which is the cursed one. She pays 60 gp to have both tried on somewhere safe."
    subjects: [ring]
    wants: "to know which is which"
  - when: not small
    who: "kite-maker"
    text: "**{person}** has a kite that lifts a small adult. Be first and keep it; the view includes a roof nobody knew of."
    subjects: [kite]
    tone: comic
    wants: "a passenger"
  - when: large, not lawless, not anarchy
    who: "advocate"
    text: "The advocate **{person}** has one witness, who is hiding in the wilds and is a goblin. Produce him, washed, for 80 gp."
    subjects: [goblin, witness]
    tone: comic
    wants: "a presentable witness"
  - when: large
    who: "theatre manager"
    text: "**{person}** is staging an old play, and each actor who speaks the king's part vanishes. The manager offers 150 gp to whoever takes it and follows."
    subjects: [play]
    wants: "an actor who comes back"
  - when: large
    who: "sewer warden"
    text: "The sewer warden **{person}** has lost a survey team and gained a wall. She pays 60 gp to learn who built it."
    subjects: [sewer, wall]
    wants: "the survey team back"
  - when: large
    who: "librarian"
    text: "**{person}**, a librarian, has found that one book was buried with its last reader, and holds the cure for a plague. Its recovery pays 200 gp."
    subjects: [book, plague]
    wants: "the book back"
  - when: large
    who: "ambassador"
    text: "Ambassador **{person}** has heard nothing from home in six years. Find out whether it still exists, for a title in it."
    subjects: [ambassador]
    creature: noble
    wants: "news of home"
    tone: comic
  - when: large
    who: "guild treasurer"
    text: "**{person}** wants the guild's vault burgled as a test, for 100 gp, before the audit. It is already empty."
    subjects: [vault, audit]
    creature: merchants
    wants: "a burglary before the audit"
  - when: large
    who: "anatomist"
    text: "The anatomist **{person}** pays 25 gp now for your body later, and keeps suggesting expeditions."
    subjects: [anatomy]
    tone: comic
    creature: healer
    wants: "an interesting body"
  - when: large
    who: "society hostess"
    text: "**{person}** gives dinners for adventurers, and one guest in every party dies soon after. She suspects her husband, and offers 100 gp for proof."
    subjects: [dinner, husband]
    creature: noble
    wants: "proof"
    foes: [{creature: assassin, name: "Her husband", peaceful: true}]
  - when: large
    who: "forger"
    text: "Going straight, **{person}** wants his best forgery stolen back from the archives. He will make you one last document."
    subjects: [forgery]
    creature: thieves
    wants: "to go straight"
  - when: large
    climates: [mild, hot]
    who: "menagerie keeper"
    text: "**{person}** keeps the menagerie, and has realised that the new ape is a man under a curse. She will leave the cage open for anyone who can hide him."
    subjects: [ape, curse]
    wants: "the ape hidden"
    foes: [{creature: ape, but: [speaks], peaceful: true}]
  - when: large
    who: "architect"
    text: "The architect **{person}** finds that the great dome is held up by a spell, soon to expire. Its builder's notes are worth 150 gp."
    subjects: [dome]
    wants: "the builder's notes"
    features: [{words: "great dome", symbol: hall}]
  - when: large
    who: "street-gang queen"
    text: "Twelve-year-old **{person}** commands sixty urchins and has lost four to a man with a sweet cart. Her spies are yours for help."
    subjects: [urchin]
    tone: dark
    creature: thieves
    wants: "her four back"
    foes: [{creature: slaver, name: "Man with a sweet cart", peaceful: true}]
  - when: large
    who: "insurer"
    text: "**{person}** insured a caravan that has vanished too neatly, and offers a tenth of 2,000 gp for proof of fraud."
    subjects: [caravan, fraud]
    creature: merchants
    wants: "not to pay out"
  - when: large
    who: "fencing master"
    text: "A former pupil is killing people with **{person}**'s private thrust. The fencing master teaches its counter to whoever will use it."
    subjects: [fencing]
    creature: duellist
    wants: "the pupil stopped"
    foes: [{creature: duellist, name: "Former pupil", peaceful: true}]
  - when: large, not anarchy
    who: "mint assayer"
    text: "Coins purer than the real ones are turning up. **{person}**, the assayer, offers 90 gp to meet the maker."
    subjects: [coin]
    wants: "to meet the maker"
  - when: large
    who: "student"
    text: "The student **{person}** read a name aloud for a dare, and its owner is one street nearer each night. She offers a stolen spellbook for help."
    subjects: [name, demon]
    creature: apprentice
    wants: "to unsay the name"
    foes: [{creature: lesser-demon, name: "Owner of the name"}]
  - when: large
    who: "sedan bearer"
    text: "A passenger died in **{person}**'s sedan chair, leaving a ticking parcel and an address. The bearer will give you both, gladly."
    subjects: [parcel]
    tone: comic
    wants: "to be rid of the parcel"
  - when: large
    who: "banker"
    text: "**{person}** must move 5,000 gp unnoticed, and pays 50 gp to guard the decoy. She has told the robbers where to find it."
    subjects: [decoy]
    creature: merchants
    wants: "the gold moved"
  - when: large, not anarchy
    who: "census-taker"
    text: "One street has swallowed three census-takers. The fourth, **{person}**, offers 1 gp a head for everything counted there."
    subjects: [census, street]
    wants: "a complete count"
    tone: comic
  - when: large
    who: "opera singer"
    text: "The singer **{person}** pawned her top note to a goblin. Redeem it by the gala and have her diamonds, worth 200 gp."
    subjects: [song, goblin]
    tone: comic
    wants: "her top note"
    gp: 200
  - when: large
    who: "portraitist"
    text: "**{person}** painted a noble too accurately and needs it back before the unveiling. The portraitist offers 70 gp and a floor plan."
    subjects: [portrait]
    tone: comic
    wants: "the portrait back"
  - when: large
    who: "food taster"
    text: "Immune to everything by now, the taster **{person}** misses the tingle. He swaps antidotes for poisons he has not met."
    subjects: [poison]
    tone: comic
    wants: "a new poison"
  - when: large
    who: "relic dealer"
    text: "**{person}**, a dealer in false relics, has come by a true one, and cannot lie while he owns it. He pays 80 gp to have it carried to its shrine."
    subjects: [relic]
    tone: comic
    creature: merchants
    wants: "to lie again"
  - when: large
    who: "fire-watcher"
    text: "From her tower **{person}** sees lamp signals answered from the wilds. She has half the code, and shares the reward for the rest."
    subjects: [signal]
    wants: "the rest of the code"
    features: [{words: "her tower", symbol: tower}]
  - when: river
    who: "ferryman"
    text: "Every night **{person}** ferries a passenger over {river} who never gets off. The ferryman offers free crossings to anyone who asks why."
    subjects: [ferry]
    wants: "to know his passenger"
  - when: river
    who: "eel-wife"
    text: "**{person}** pays 20 gp to have her traps in {river} lifted by someone in mail. Her husband lost an arm at it."
    subjects: [eel]
    wants: "her traps lifted"
    foes: [{creature: giant-eel, peaceful: true}]
  - when: river
    who: "angler"
    text: "The angler **{person}** has hooked a chain in {river}, and drawn up ninety feet of it, all silver and worth 90 gp. Something has begun to pull back."
    subjects: [chain]
    wants: "the rest of the chain"
    gp: 90
    foes: [{creature: giant-pike, name: "What pulls back", peaceful: true}]
  - when: river
    who: "bargee"
    text: "**{person}** needs a barge taken down {river} without its cargo waking. Poles are muffled, and the pay is 30 gp."
    subjects: [barge]
    wants: "a quiet passage"
  - when: river
    who: "bottle-finder"
    text: "Bottles come down {river} to **{person}**, each with a page of a prisoner's diary. The last gives the day of his execution; she offers her boat."
    subjects: [bottle, prisoner]
    wants: "the prisoner saved"
  - when: river
    who: "bridge-builder"
    text: "Something under {river} pulls out **{person}**'s piles each night. The builder will pay 50 gp for its terms."
    subjects: [bridge]
    wants: "one pile left standing"
    foes: [{creature: kelpie, name: "Thing under the river", peaceful: true}]
  - when: river
    who: "gold-panner"
    text: "**{person}** panned a gold toe worth 30 gp out of {river}, and wants partners to go upstream for the rest."
    subjects: [gold]
    wants: "the rest of the statue"
  - when: river
    who: "washerman"
    text: "**{person}** has seen a woman washing bloody shirts in {river} at dawn, and knew the shirts. Warn their owners, and have his 12 gp."
    subjects: [shirt, omen]
    wants: "the owners warned"
  - when: coast
    who: "diver"
    text: "The diver **{person}** found a door on the bed of {water}, and needs someone on the rope who will not let go. Halves."
    subjects: [door, diver]
    wants: "to open the door"
  - when: coast
    who: "boat-builder"
    text: "**{person}** will give a boat to any crew that sails it through a storm on {water} and reports where it leaked."
    subjects: [boat]
    tone: comic
    wants: "to know where it leaks"
  - when: coast
    who: "fisher"
    text: "A fisher, **{person}**, threw back a talking fish without asking for anything. Net it again and have one of the wishes."
    subjects: [fish, wish]
    tone: comic
    wants: "a second chance"
  - when: coast
    who: "light-keeper"
    text: "Someone shows a second light along the shore. **{person}**, who keeps the true one, offers salvage rights for putting it out."
    subjects: [wrecker]
    wants: "one light on this shore"
    foes: [{creature: smuggler, number: 5, name: "Wreckers", peaceful: true}]
  - when: coast
    who: "beachcomber"
    text: "**{person}** has collected nearly all of a bronze man from the shore. Bring the head and you may give the first order."
    subjects: [bronze]
    wants: "the head"
  - when: coast
    who: "fisherman's wife"
    text: "**{person}**'s husband lives under {water} with someone else. She wants the boat back, and pays 25 gp."
    subjects: [husband, boat]
    tone: comic
    wants: "the boat back"
  - when: coast
    who: "pilot"
    text: "The pilot **{person}** has seen an island on {water} twice, in different places. She supplies the boat if you go ashore first."
    subjects: [island]
    wants: "to land on it"
  - when: wet
    who: "peat-cutter"
    text: "**{person}** cut a leathery man out of the {ground}, who asks to be taken home. His gold collar, worth 120 gp, is the fare."
    subjects: [bog, collar]
    wants: "the leathery man taken home"
    gp: 120
    foes: [{creature: bog-body, peaceful: true}]
  - when: wet
    who: "stilt-walker"
    text: "The stilt-walker **{person}** left one stilt in something's mouth. Recover it, with 80 gp hidden inside, for a quarter."
    subjects: [stilt]
    tone: comic
    wants: "the stilt back"
    gp: 20
    foes: [{creature: giant-pike, name: "What has the stilt", peaceful: true}]
  - when: wet
    who: "frog-catcher"
    text: "The frogs have begun calling **{person}**'s name. He offers his punt to anyone who goes out and answers to it."
    subjects: [frog]
    tone: comic
    wants: "someone else to answer"
  - when: wet
    who: "causeway mender"
    text: "**{person}** needs a hundred stakes driven where the last crew vanished, and pays 30 gp, afterwards."
    subjects: [causeway]
    creature: labourer
    wants: "a hundred stakes driven"
  - when: slimy
    who: "slime-ladler"
    text: "A slime has taken the shape of **{person}**'s dead wife, and remembers being pushed. He offers 40 gp to have it burned; it offers the truth."
    subjects: [slime, wife]
    tone: dark
    wants: "the slime burned"
    foes: [{creature: slime, name: "His wife's shape", but: [speaks], peaceful: true}]
  - when: slimy
    who: "jar-maker"
    text: "**{person}** wants a sample of the slime that ate her last jar. Work out how to carry it and earn 35 gp."
    subjects: [slime, jar]
    wants: "a sample"
    foes: [{creature: acid-ooze, peaceful: true}]
  - when: wooded
    who: "woodcutter"
    text: "The woodcutter **{person}** found his own name grown inside a trunk, with a date. He offers his axe for an explanation."
    subjects: [tree, name]
    creature: labourer
    wants: "an explanation"
  - when: wooded
    who: "honey-hunter"
    text: "**{person}** needs someone to distract a bear for a quarter of an hour. The share is one third of the honey."
    subjects: [bear, honey]
    tone: comic
    wants: "a quarter of an hour"
    foes: [{creature: bear, peaceful: true}]
  - when: wooded
    who: "tree-climber"
    text: "High in the canopy, **{person}** has spotted a boat. She will rig ropes for anyone willing to board it, for first pick."
    subjects: [boat, tree]
    wants: "first pick"
  - when: wooded
    who: "forester"
    text: "A tree has moved thirty yards nearer since spring. **{person}**, the forester, pays 20 gp to learn what it wants."
    subjects: [tree]
    creature: hunter
    wants: "to know what the tree wants"
    foes: [{creature: walking-tree, peaceful: true}]
  - when: high
    who: "cragsman"
    text: "**{person}** left a partner on a ledge ten years ago, and still sees a fire there. Carry up his apology for 40 gp."
    subjects: [ledge]
    wants: "to be forgiven"
  - when: high
    who: "prospector"
    text: "The prospector **{person}** has a rich seam and a knocking behind it. Whoever knocks back gets a quarter share."
    subjects: [mine]
    creature: miner
    wants: "to work the seam in peace"
  - when: high
    who: "yodeller"
    text: "**{person}**'s echo has started coming back with additions. The herder offers a mountain pony to whoever visits the far cliff."
    subjects: [echo]
    tone: comic
    wants: "a plain echo"
  - when: high
    who: "ice-carrier"
    text: "A block cut by **{person}** in a deep cave has a hand in it, holding a key. She will guide you back for 10 gp."
    subjects: [ice, key]
    wants: "to see what the key opens"
  - when: open
    who: "outrider"
    text: "**{person}** has found a trail of flattened grass a furlong wide. The outrider lends horses to anyone who will see what made it."
    subjects: [trail]
    creature: hunter
    wants: "to know what made the trail"
  - when: open
    who: "grass warden"
    text: "Someone is burning huge letters into the grass. **{person}** offers 25 gp to stop them before the word is finished."
    subjects: [fire, letter]
    wants: "the word left unfinished"
  - when: open
    who: "herd-follower"
    text: "The wild herds are a month late. **{person}** promises hides and a guide's service to whoever finds the obstruction."
    subjects: [herd]
    creature: hunter
    wants: "the herds to come"
  - when: barren
    who: "water-seller"
    text: "**{person}** buried twelve water jars along a dry route and someone is drinking them. Catch the thief and use the rest."
    subjects: [water]
    wants: "the thief caught"
  - when: barren
    who: "bone-picker"
    text: "Wind has uncovered a whole caravan in the {ground}. **{person}** will lead you there, for the harness, before it is covered again."
    subjects: [caravan]
    wants: "the harness"
  - when: barren
    who: "mirage-watcher"
    text: "The same woman waves from every mirage. **{person}** has worked out where she must be standing, and offers two camels for a rescue."
    subjects: [mirage]
    climates: [mild, hot]
    wants: "to reach the waving woman"
  - when: heath
    who: "turf-cutter"
    text: "**{person}** hears a smithy working under the {plants}, and left a coin there. Collect whatever was made and split it."
    subjects: [smithy]
    wants: "what the coin bought"
  - when: heath
    who: "pony-catcher"
    text: "The pony-catcher **{person}** wants the small rider who tires out her herd each night caught in this bag. She pays one pony."
    subjects: [pony]
    wants: "a rested herd"
    foes: [{creature: little-spirit, name: "Small rider", peaceful: true}]
  - when: magic-banned
    who: "bewitched farmer"
    text: "**{person}** is slowly growing bark and can get no lawful help. Smuggle him to a wizard and have the orchard."
    subjects: [bark, curse]
    creature: farmers
    wants: "a wizard, quickly"
  - when: magic-banned
    who: "anxious parent"
    text: "**{person}**'s daughter floats in her sleep. He offers 45 gp to get her to a teacher before the neighbours notice."
    subjects: [daughter, magic]
    wants: "a teacher for his daughter"
  - when: not magic-banned
    who: "hedge wizard"
    text: "The hedge wizard **{person}** offers a scroll to whoever talks her familiar into coming home. It has grievances."
    subjects: [familiar]
    tone: comic
    creature: hedge-wizard
    wants: "her familiar home"
  - when: not magic-banned
    who: "charm-seller"
    text: "**{person}** needs a charm against arrows tested under real conditions, and will pay 20 gp to you or your heirs."
    subjects: [charm]
    tone: comic
    wants: "a satisfied customer"
  - when: not magic-banned
    who: "wizard's servant"
    text: "Sent out for milk, **{person}** came back to find his master's tower gone. He has the key, and shares it with searchers."
    subjects: [tower]
    wants: "to deliver the milk"
    tone: comic
  - when: not anarchy, not small
    who: "dismissed steward"
    text: "Dismissed by {ruler}, the steward **{person}** wants one page fetched from his old desk, and offers the plan of the cellars."
    subjects: [steward]
    wants: "one page from his desk"
  - when: not anarchy, not small
    who: "petitioner"
    text: "**{person}** has waited three years to see {ruler}. Get her five minutes and she will give you the mine it concerns."
    subjects: [petition]
    wants: "five minutes"
  - when: not steading, not lair
    who: "ash-collector"
    text: "**{person}**, who collects ashes, has found the same unburnt letter in three hearths. Deliver it and keep whatever it earns."
    subjects: [letter, ash]
    wants: "the letter delivered"
  - who: "sheep-shearer"
    text: "The shearer **{person}** has found a message tied deep in a stray ewe's fleece: six people are held in a mine. She will lend the ewe, which knows the way."
    subjects: [sheep, mine]
    wants: "the six freed"
    foes: [{creature: slaver, number: 4, name: "Mine guards", peaceful: true}]
  - who: "retired messenger"
    text: "One message has weighed on **{person}** for thirty years. Take it to a ruined address, and have his shoes, in which nobody tires."
    subjects: [message]
    wants: "the message delivered"
  - who: "spoon-carver"
    text: "**{person}** wants a branch from a tree that has hanged someone, and will carve you a spoon that blackens in poison."
    subjects: [spoon, gallows]
    wants: "gallows wood"
  - when: not steading, not lair
    who: "ditch-digger"
    text: "**{person}** has dug up a chalice that turns water to blood near a murderer. It did so at her own table, and she wants help before supper."
    subjects: [chalice, murder]
    wants: "to know which of her family it is"
  - who: "bird-scarer"
    text: "Crows bring **{person}**, a bird-scarer, one 5 gp ring a day from some unburied army. He will follow them if he has company, and go halves."
    subjects: [crow, ring]
    wants: "to find the army"
  - who: "bereaved mother"
    text: "**{person}** knows which raider took her daughter, and where he lairs. She offers her farm, and means to come along."
    subjects: [raider, daughter]
    wants: "her daughter back"
    foes: [{creature: bandit-chief, name: "Raider", peaceful: true}, {creature: bandits, number: 5, peaceful: true}]
  - who: "sole survivor"
    text: "**{person}** alone came back from an expedition of twenty. He will lead you to its 300 gp if you help bury the rest."
    subjects: [expedition]
    creature: adventurers
    wants: "nineteen graves"
    gp: 300
  - who: "bitten hunter"
    text: "The hunter **{person}** was bitten by a werewolf, and has twelve days. She offers her bow for a cure or a clean death."
    subjects: [werewolf]
    creature: hunter
    wants: "a cure, or a clean death"
  - who: "escaped slave"
    text: "**{person}** escaped from a slavers' pit, leaving a brother. She knows the guards' hours, and where the takings are kept."
    subjects: [slave]
    wants: "her brother freed"
    foes: [{creature: slaver, number: 6, peaceful: true}]
    tone: dark
  - who: "old standard-bearer"
    text: "**{person}** hid his army's pay chest, 400 gp, during the rout. He will show the place to anyone sworn to give half to the orphans."
    subjects: [pay, orphan]
    creature: veteran
    wants: "the orphans provided for"
    gp: 200
  - who: "dying knight"
    text: "A dying knight, **{person}**, has held a door shut in the wilds for thirty years. Her sword goes to whoever takes the next watch."
    subjects: [door, knight]
    creature: knight
    wants: "to be relieved"
  - who: "shepherd"
    text: "The shepherd **{person}** once saw the sky open and a city behind it. The same stars return this month, and he wants witnesses."
    subjects: [sky, city]
    wants: "witnesses"
  - who: "oath-breaker"
    text: "**{person}** swore falsely and a neighbour was outlawed. Find the man, carry him this confession, and take 40 gp."
    subjects: [oath]
    wants: "his confession delivered"
  - who: "hunted witness"
    text: "**{person}** saw a noble drown a child. She needs taking alive to any court that will hear her, and has 35 gp."
    subjects: [witness, drowning]
    tone: dark
    wants: "a court that will listen"
    foes: [{creature: thugs, number: 4, name: "Noble's men", peaceful: true}]
  - who: "grieving father"
    text: "**{person}** hears his drowned son calling from the {plants} each night. He asks to be tied down, or accompanied."
    subjects: [drowning, son]
    tone: dark
    wants: "to answer, or not to hear"
  - who: "tracker"
    text: "The tracker **{person}** has found the prints of three hundred marchers who light no fires. She pays 25 gp to have a warning carried."
    subjects: [army]
    creature: hunter
    wants: "the warning carried"
  - who: "former cultist"
    text: "**{person}** fled a cult the night before her own sacrifice. Her sister will be used in her place; she can draw the temple."
    subjects: [cult, sister]
    creature: cultists
    wants: "her sister saved"
    foes: [{creature: cultists, number: 9, peaceful: true}, {creature: cult-leader, peaceful: true}]
    tone: dark
  - who: "dragon-burnt archer"
    text: "**{person}**, burnt from scalp to hip, saw where a dragon's scale is missing. He tells only those who will take him along."
    subjects: [dragon]
    creature: archer
    wants: "one shot at the dragon"
  - who: "plague nurse"
    text: "The nurse **{person}** must get medicine to a camp that archers have sealed off. She offers 50 gp, and no promise of safety."
    subjects: [plague]
    creature: healer
    wants: "the medicine delivered"
    foes: [{creature: archer, number: 8, peaceful: true}]
    tone: dark
  - who: "exiled heir"
    text: "**{person}** works as a labourer, and has a ring that proves her heir to a stolen castle. She promises a tower to each helper."
    subjects: [heir, ring]
    wants: "her castle"
  - who: "old mapmaker"
    text: "**{person}** mapped a buried road for eight days and turned back at a lit gate. He gives the map to anyone who will knock."
    subjects: [road, gate]
    wants: "someone to knock"
  - who: "failing seer"
    text: "Each true vision costs **{person}** a year of life, and she has few left. She will spend one for whoever brings her son home."
    subjects: [vision, son]
    wants: "her son home"
  - who: "mercenary's wife"
    text: "**{person}** has had her husband's ear in a parcel, with a demand for 200 gp. She has 60, and offers it for swords."
    subjects: [ransom]
    tone: dark
    wants: "the rest of her husband"
    foes: [{creature: bandits, number: 7, name: "Kidnappers", peaceful: true}]
  - who: "giant's fosterling"
    text: "**{person}** was reared by a giant, who is now old and being hunted. He offers 300 gp of amber for turning the hunters back."
    subjects: [giant, amber]
    creature: labourer
    wants: "the old giant left in peace"
    gp: 300
    foes: [{creature: hunter, number: 6, peaceful: true}]
  - who: "cursed reaper"
    text: "Whatever **{person}** plants dies, since he robbed a barrow. He needs guards while he puts the torc back on its owner's neck."
    subjects: [barrow, torc]
    creature: farmers
    wants: "to grow something"
    foes: [{creature: wight, name: "Owner of the torc", peaceful: true}]
  - who: "sworn avenger"
    text: "**{person}** has killed four of the five who burned her home. The last has young children; she wants someone to learn what he has become."
    subjects: [revenge]
    creature: duellist
    wants: "a reason to spare him"
  - who: "last speaker"
    text: "**{person}** is the last who knows her people's tongue. Take her to their tombs, and she will speak the doors open."
    subjects: [language, tomb]
    wants: "to be understood once more"
  - who: "horse-breaker"
    text: "**{person}** has seen a winged horse come down to drink, three dawns running. She wants only to touch it; the rest is yours."
    subjects: [horse]
    wants: "to touch the winged horse"
  - who: "maimed scout"
    text: "Raiders cut out the tongue of **{person}** and let him go. He has scratched their route on a slate, with a date."
    subjects: [raider, tongue]
    tone: dark
    creature: hunter
    wants: "to be understood in time"
    foes: [{creature: bandits, number: 12, name: "Raiders", peaceful: true}]
  - who: "changeling's mother"
    text: "**{person}** has raised a changeling kindly for seven years. She wants to go under the hill and come back with both children."
    subjects: [changeling]
    wants: "both children"
  - who: "spy"
    text: "**{person}** is a spy whose masters have stopped answering. She pays 45 gp to have one last report carried, and is being watched."
    subjects: [spy]
    creature: spies
    wants: "one last report delivered"
  - who: "haunted soldier"
    text: "**{person}** barred a gate with his friends outside. They gather nightly at his door; he offers his armour for company when he opens it."
    subjects: [gate, ghost]
    creature: soldiers
    wants: "to open the door to them"
    foes: [{creature: ghost, number: 3, name: "Dead comrades", peaceful: true}]
  - who: "smith's orphan"
    text: "**{person}**, twelve, has finished the sword that her dead father began. It is free to whoever will use it on his killer."
    subjects: [sword, orphan]
    wants: "her father avenged"
  - who: "old climber"
    text: "**{person}** left a rope fixed to a tower that has no door. She is too old to finish, and asks a tenth."
    subjects: [rope, tower]
    wants: "to know what is at the top"
  - who: "fugitive priest"
    text: "The priest **{person}** carries the last coal of a sacked temple's fire. Guard him to any safe altar, and be blessed against burning."
    subjects: [fire, temple]
    creature: priest
    wants: "a safe altar"
  - when: small, not lone, not monastery
    who: "eldest daughter"
    text: "**{person}** has been promised to a bandit chief as the price of peace. She wants a knife, a lesson and horses waiting."
    subjects: [bride, bandit]
    wants: "a knife and a lesson"
    foes: [{creature: bandit-chief, peaceful: true}]
  - when: small, not lone, not monastery
    who: "grandfather"
    text: "**{person}** means to walk out into the cold so that the food will last. His granddaughter offers her pony for a month's meal."
    subjects: [hunger]
    climates: [cold, mild]
    wants: "the others to eat"
  - when: small
    who: "beacon tender"
    text: "**{person}** saw a neighbouring farm's lights go out one by one last night. He offers a mule for company in going to look."
    subjects: [light]
    wants: "to know what happened next door"
  - when: small
    who: "well-keeper"
    text: "**{person}** has drawn up a bucket of water with a living, lidless eye in it. She offers 20 gp to whoever climbs down."
    subjects: [well, eye]
    wants: "the well searched"
  - when: small
    who: "returned captive"
    text: "**{person}** is home after ten years among goblins, and knows that they are fleeing something. She can arrange a parley."
    subjects: [goblin]
    wants: "a parley"
  - when: small
    who: "hidden general"
    text: "**{person}** lost a kingdom's last battle and keeps pigs. Bring proof that the heir lives, and she will raise three hundred veterans."
    subjects: [general, heir]
    creature: warlord
    wants: "proof that the heir lives"
  - when: not small, not anarchy, not lawless, not no-theft
    who: "executioner"
    text: "The executioner **{person}** must behead his own brother in five days. He will leave a door unlocked for anyone with horses."
    subjects: [executioner, brother]
    creature: veteran
    wants: "his brother far away"
  - when: not small, not camp
    who: "granary clerk"
    text: "**{person}**, a clerk, has found that the reserve grain is sand below the first foot. She offers 30 gp for protection until she can speak."
    subjects: [grain]
    wants: "to live until she can speak"
  - when: not small
    who: "physician"
    text: "The physician **{person}** has seen three cases of a plague that kills half. Find the pedlar who lodged with all three, for 100 gp."
    subjects: [plague]
    creature: healer
    wants: "the pedlar found"
    tone: dark
  - when: not small
    who: "sergeant"
    text: "Sergeant **{person}** left six wounded in a cave and promised to return. Forbidden to go, she offers a year's pay, 60 gp."
    subjects: [soldier, cave]
    creature: sergeant
    wants: "to keep her promise"
  - when: not small
    who: "orphanage keeper"
    text: "**{person}** has placed twelve orphans with one kind gentleman, and none has written. She offers 40 gp for a visit."
    subjects: [orphan]
    tone: dark
    wants: "news of the twelve"
  - when: not small
    who: "weavers' leader"
    text: "**{person}** leads the weavers, who march tomorrow against hired spears. She wants steady fighters in front, who will not strike first."
    subjects: [strike]
    wants: "a march with no funerals"
    foes: [{creature: mercenaries, number: 10, name: "Hired spears", peaceful: true}]
  - when: not small
    who: "retired assassin"
    text: "**{person}** has been told to kill once more or lose her grandson. She offers her poisons to whoever gets the boy out first."
    subjects: [assassin, grandson]
    creature: assassin
    wants: "her grandson safe"
    foes: [{creature: thugs, number: 5, name: "Kidnappers", peaceful: true}]
  - when: not small
    who: "tomb warden"
    text: "The tomb warden **{person}** has found the founder's coffin broken from within. He pays 70 gp to have the tracks followed quietly."
    subjects: [coffin, founder]
    creature: guard
    wants: "the founder back, quietly"
    foes: [{creature: wight, name: "The founder", peaceful: true}]
  - when: not small
    who: "caravan mistress"
    text: "**{person}** has lost two caravans at the same spot, without a body found. She rides with the third, and pays guards 50 gp."
    subjects: [caravan]
    creature: merchants
    wants: "the third to get through"
  - when: not small
    who: "temple singer"
    text: "When **{person}** sings, the newly dead can answer one question. A murderer has heard of it, and she needs guards."
    subjects: [song, murder]
    creature: acolytes
    wants: "to go on singing"
    foes: [{creature: assassin, name: "Murderer"}]
  - when: not small
    who: "refugee elder"
    text: "**{person}** speaks for sixty refugees who must leave by the new moon. She offers their one treasure, a holy lamp, for safe land."
    subjects: [refugee]
    wants: "safe land"
  - when: not small, tyranny or imposed or theocracy
    who: "informer"
    text: "**{person}** has informed on his neighbours for years, and wants out. He trades the names of those next to be taken for an escort."
    subjects: [informer]
    creature: spies
    wants: "a way out"
  - when: not small, not camp
    who: "siege engineer"
    text: "**{person}** has found a fresh tunnel under the defences, with the props already tarred. She wants four fighters to wait in it."
    subjects: [tunnel, siege]
    creature: miner
    wants: "to catch the diggers"
    foes: [{creature: miner, number: 6, name: "Enemy sappers", peaceful: true}]
  - when: not small
    who: "blinded captain"
    text: "Captain **{person}** was blinded for refusing to burn a village. Lead him to his old company, and half will follow you."
    subjects: [captain, blindness]
    creature: captain
    wants: "to reach his company"
    tone: dark
  - when: large, not anarchy
    who: "treasurer"
    text: "The treasurer **{person}** knows that the soldiers cannot be paid next month. She offers a tenth of any hoard brought in by then."
    subjects: [pay]
    wants: "a hoard by next month"
  - when: large
    who: "envoy"
    text: "The envoy **{person}** carries a treaty that would end a war. Her own escort has orders to kill her; she offers 200 gp."
    subjects: [treaty]
    creature: noble
    wants: "the treaty delivered"
    foes: [{creature: soldiers, number: 8, name: "False escorts", peaceful: true}]
  - when: large, not anarchy, not lawless
    who: "prison chaplain"
    text: "**{person}**, a prison chaplain, has heard a voice from a cell bricked up for twenty years. It gives a royal name."
    subjects: [prisoner]
    creature: acolytes
    wants: "the cell opened"
  - when: large
    who: "astronomer"
    text: "The astronomer **{person}** has worked out where an eclipse will open a door in a cliff, for six minutes. She pays 150 gp for an escort, and wants one book."
    subjects: [eclipse]
    creature: apprentice
    wants: "one book"
  - when: river
    who: "corpse-finder"
    text: "**{person}** pulls the drowned from {river}, and lately all have bound wrists. She offers her boat to anyone who will go upstream."
    subjects: [drowning]
    tone: dark
    wants: "the bodies to stop"
  - when: coast
    who: "fisher"
    text: "**{person}** has seen long ships lying hidden along the shore of {water}. Nobody believes her; she will row you there tonight."
    subjects: [ship, raider]
    creature: fishermen
    wants: "to be believed"
    foes: [{creature: pirates, number: 30, peaceful: true}]
  - when: high
    who: "pass guide"
    text: "**{person}** knows a cave where an army sleeps in ice around its queen. He will guide those who swear to take only one thing."
    subjects: [ice, army]
    climates: [cold, mild]
    creature: hunter
    wants: "the queen left sleeping"
  - when: wooded
    who: "forester"
    text: "The forester **{person}** has found a grove hung with travellers' packs, some still dripping. She offers 40 gp for help burning it."
    subjects: [grove]
    tone: dark
    creature: hunter
    wants: "the grove burned"
    foes: [{creature: man-eating-plant, number: 2, peaceful: true}]
  - when: wet
    who: "peat-cutter"
    text: "**{person}** saw her mother given to the bog as an offering. The same elders have chosen again, and she needs help by dark."
    subjects: [bog, sacrifice]
    tone: dark
    wants: "no more offerings"
    foes: [{creature: cultists, number: 5, name: "Elders", peaceful: true}]
  - when: open or barren
    who: "outrider"
    text: "**{person}** has seen a walking tower cross the horizon, trailing a ladder. He has fast horses, and wants someone to make the jump."
    subjects: [tower]
    creature: hunter
    wants: "to see someone make the jump"
