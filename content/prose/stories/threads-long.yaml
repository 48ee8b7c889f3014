threads:
  - name: "The Quartered King"
    who: "antiquary"
    summary: "A tyrant was cut up and buried in separate places. {person} is collecting the pieces for a museum, at the suggestion of the head. Each piece restored makes the others stronger."
    hook: "An antiquary at {1} pays 100 gp apiece for some old bones, and has a most reliable source for where to dig."
    ending: "Other diggers finish the job, and the king sits down on his throne and sends for the army."
    steps:
      - {when: "living, not steading, not lair", text: "{person} consults a **hatbox** before answering questions. It says that a pair of royal legs lies at {2}.", gp: 300, arrival: "A muffled voice is giving orders from some luggage at {spot}."}
      - {when: wild, text: "A **lead chest** drums from inside, harder when carried towards {1}, and kicks if opened <dodge 1d6>. Its lid warns against ever taking it near {3}.", arrival: "A steady thumping comes up through the ground near {spot}."}
      - {when: holy, text: "Two **mummified arms** are chained here; the legs are at {2}. The custodian lends nothing, but says that only the heart, at {4}, was ever sorry.", foes: [{creature: crawling-hand, number: 2, name: "King's arms", but: [leader, grabs], peaceful: true}], arrival: "A rattle of chains comes from {spot} whenever anyone gives an order."}
      - {when: wild, text: "A **heart** beats in a jar under the {ground}, as they know at {3}. With it, a dead king would feel all he has done. It tugs towards {5}.", arrival: "Every puddle near {spot} trembles, about once a second."}
      - {when: underground, text: "A **torso** sits on a throne among twelve kneeling skeletons, awaiting its limbs. There is a hole in its chest, the size of a jar at {4}.", foes: [{creature: skeleton, number: 12, name: "Kneeling courtiers"}, {creature: barrow-king, name: "The torso", but: [wounded, rooted]}], room: {name: "Hall of the Trunk", shows: [throne, bones], seen: "A **throne** with no arms or legs stands above a floor strewn with bones", text: "The skeletons rise only if the torso is touched. It cannot leave the throne."}}
    subjects: [king, bone]
    wants: "a complete specimen"
    tone: comic
  - name: "The Trading Game"
    who: "orphan"
    summary: "{person} needs a phoenix feather to cure a brother. Everyone along the way will part with what the next one wants, and the chain can be cut short at any link by theft, with consequences."
    hook: "A child at {1} offers a jar of pickled walnuts to anyone who will turn it into a phoenix feather. Her aunt adds 70 gp."
    ending: "The brother dies in a fortnight, and the child sets out alone."
    steps:
      - {when: "living, not lone", text: "{person} nurses a brother who is turning to ash, and owns one jar of **pickled walnuts**. Someone at {2} is said to crave them.", gp: 70, arrival: "Fine grey ash drifts from a bedroom window near {spot}."}
      - {when: wild, who: "giantess", creature: hill-giant, text: "{someone}, a pregnant **giantess**, would give her spare thimble for pickles from {1}. It holds ten gallons, and a brewer at {3} has often admired it.", foes: [{creature: hill-giant, name: "Giantess", peaceful: true}], arrival: "Empty pickle barrels lie about {spot}, bitten open."}
      - {when: "living, not steading, not lair", text: "{person2}, a **brewer**, covets a giant's thimble from {2}, and offers a cat that can see ghosts. They badly need one at {4}.", arrival: "A cat at {spot} is watching something cross the empty yard."}
      - {when: stronghold, text: "The garrison keeps walking through a **touchy ghost**, and would swap a fireproof glove for the cat at {3}. It was made for robbing the nest at {5}.", foes: [{creature: ghost, name: "Touchy ghost", peaceful: true}], arrival: "The sentries at {spot} keep shivering and saying sorry."}
      - {when: wild, text: "A moulting **phoenix** sits in a nest too hot for any hand without the glove from {4} <3d6>. It will give a feather, worth 500 gp, freely for a pickled walnut.", foes: [{creature: phoenix, peaceful: true}], arrival: "Sparks drift down over {spot}, and smell of cinnamon."}
    subjects: [trade, phoenix]
    tone: comic
    wants: "her brother to stop crumbling"
    who2: "brewer"
    wants2: "a measure that nobody can call short"
  - name: "The Hanging Jury"
    who: "retired juror"
    summary: "Jurors who hanged an innocent woman are dying in the order they voted. The killer is {person}, the foreman, who was bribed, cannot bear it, and intends to be last."
    hook: "A former juror at {1} offers 120 gp to have the other jurors warned, and supplies their addresses."
    ending: "All the jurors die, and the man who bribed them lives to ninety."
    steps:
      - {when: "living, not steading, not lair", text: "{person} was **foreman of a jury**, two of whose members have just been found hanged. He hides the rope burns on his palms. The third lives at {2}.", gp: 120, arrival: "A garden near {spot} has a great deal of new rope, and nothing tied up."}
      - {when: wild, text: "A **juror** hangs in his hut, with 30 gp laid out beneath him. He had poured two cups, for a friend from {1}. His letters are from {3}.", gp: 30, arrival: "A hut door bangs in the wind near {spot}, and a goat wants milking."}
      - {when: "living, not steading, not lair", who: "juror", text: "{someone}, a **barricaded juror**, has heard about {2}, and will open only to her old foreman. She admits that all were paid, at a meeting at {4}.", arrival: "One house near {spot} has its furniture piled against the windows."}
      - {when: "ruin, not forgotten", who: "juror", text: "{someone}, a **mad juror**, hides here, and has kept the purse that bribed him and his friend at {3}. It bears the crest of a house at {5}.", arrival: "The word 'Guilty' is chalked all over {spot}."}
      - {when: "living, not small", text: "{person2}, a **benefactor** with four guards, is unveiling a fountain. He killed his wife and bought a jury; only the purse at {4} and one living witness could prove it.", foes: [{creature: guard, number: 4, name: "Benefactor's guards"}], arrival: "A crowd is gathering at {spot}, round something under a sheet."}
    subjects: [jury, hanging]
    tone: dark
    wants: "to finish the list, and then himself"
    who2: "benefactor"
    creature2: noble
    wants2: "to be remembered for the fountain"
  - name: "The Runaway River"
    who: "wizard's agent"
    summary: "A young river, bottled by a wizard for sale abroad, has been stolen in ignorance as a cask of brandy. Each owner has loosened the bung a little more."
    hook: "A wizard's agent at {1} offers 180 gp for a stolen keg, and begs that nobody sample it."
    ending: "The keg is broached at a feast, and there is a lake where {5} was."
    steps:
      - {when: "living, not steading, not lair", text: "{person} has lost a **small keg** that roars when shaken. It holds a river. A damp trail leads to {2}.", gp: 180, arrival: "A wet ring on the ground at {spot} has a minnow in it."}
      - {when: wild, text: "A **thief** from {1} lies drowned on dry ground, gimlet in hand, with a trout in his shirt. His partner's wet footprints go to {3}.", arrival: "Water weed hangs from the {plants} near {spot}, ten feet up."}
      - {when: "living, not steading, not lair", text: "A **cellar** is flooded and has an otter in it. The owner bought a keg from {2}, and quickly sold it to a carrier bound for {4}.", arrival: "People are bailing out a house near {spot}."}
      - {when: wild, text: "An **empty riverbed** is lined with six stranded nymphs, who offer pearls worth 300 gp for their home. They saw it go by from {3} to {5}, on a cart.", foes: [{creature: nymph, number: 6, peaceful: true}], gp: 300, arrival: "A plank bridge near {spot} crosses nothing but stones."}
      - {when: "living, not steading, not lair", text: "A sweating **keg**, carted past {4}, has the place of honour for a birthday in four days. The host, {person2}, has a new mallet and a suspicious nature. One blow lets out the river <dodge 4d6 half>.", arrival: "Trestles are being set out at {spot}, to a sound like a distant weir."}
    subjects: [river, cask]
    tone: comic
    wants: "the keg back before the wizard hears"
    who2: "birthday host"
    wants2: "a party that people will talk about"
  - name: "The Pilgrim's Proxy"
    who: "dying usurer"
    summary: "{person} hires others to walk a penance for him. Each station moves one of his sins on to the walker. At {5} they can be washed off, or posted back."
    hook: "A dying moneylender at {1} offers 250 gp to anyone who will walk a short pilgrimage in his shirt."
    ending: "A desperate boy takes the job, and comes home with the soul of an old usurer."
    steps:
      - {when: "living, not steading, not lair", text: "{person} lies dying beside a **hair shirt** and a contract that he will not let anyone read. The pilgrimage begins at {2}.", gp: 250, arrival: "Straw is laid outside a rich house near {spot}, and nobody has called."}
      - {when: wild, text: "At a **kneeling stone**, whoever wears the shirt from {1} remembers evicting a family, and enjoys it <resist: give nothing away for a week>. An arrow points on to {3}.", arrival: "A pilgrims' path passes {spot}, with two hollows worn beside it."}
      - {when: "living, not lone", text: "A **ruined family** must by custom feed pilgrims from {2}. They know the shirt. Their forgiveness, worth having at {4}, costs 80 gp or a new roof.", arrival: "A family near {spot} is living under half a roof."}
      - {when: wild, text: "{person2}, a **former proxy** who got no forgiveness at {3}, squats here counting pebbles as if they were gold. He robs pilgrims, and could be dragged on to {5}.", foes: [{creature: bandits, name: "Former proxy", but: [leader]}], arrival: "Pebbles are stacked near {spot} in counted piles, each with a ticket."}
      - {when: holy, who: "laundress", text: "{someone}, a **laundress**, scrubs the shirts of pilgrims from {4}. She asks whether the dirt should go down the drain or back to its owner.", arrival: "Lines of shirts flap at {spot}, above a drain that runs black."}
    subjects: [pilgrim, sin]
    wants: "to die clean at a fair price"
    who2: "former proxy"
    creature2: bandits
    wants2: "interest, without knowing why"
  - name: "The Pink Hats"
    who: "almanac maker"
    summary: "Locusts will hatch at {3} in a fortnight. The birds that once ate them have all been netted for hats, and are alive in a plucking shed at {5}."
    hook: "An almanac maker at {1} has predicted famine and would pay 90 gp to be wrong."
    ending: "The swarm eats every crop in the region, and then the hats."
    steps:
      - {when: "living, not steading, not lair", text: "{person}'s **tables** show locusts every seventeen years, always stopped by rose starlings. None has been seen this spring at their roost at {2}.", gp: 90, arrival: "A notice at {spot} gives the date of the famine."}
      - {when: wild, text: "A silent **roost**, known at {1}, is hung with torn nets. One fledgling remains, and cheeps hungrily towards {3}.", arrival: "Pink feathers and ends of twine blow about {spot}."}
      - {when: wild, text: "The {ground} **ticks with eggs** for a mile. A bird-catcher, resting on his way from {2}, says that he sells to a milliner at {4}.", arrival: "The ground near {spot} is pricked with countless tiny holes."}
      - {when: "living, not small", text: "{person2}, a **milliner**, has grown rich on pink feathers from a catcher at {3}. She would stop if the fashion changed. Her stock is kept at {5}.", arrival: "Everyone of consequence at {spot} is wearing pink feathers."}
      - {when: "ruin, not forgotten", text: "Four thousand **starlings** are caged here under six guards, for a shop at {4}. They will follow a fledgling's cry. Plucking starts in ten days.", foes: [{creature: guard, number: 6}], arrival: "A twittering like heavy rain comes from {spot}."}
    subjects: [locust, hat]
    climates: [mild, hot]
    wants: "to be wrong for once"
    who2: "milliner"
    wants2: "to be first with the next fashion"
    tone: comic
  - name: "The Map on the Crew"
    who: "old pirate"
    summary: "A pirate captain tattooed a part of her map on each of three shipmates. {person} wants the set. The captain is alive at {5}, has spent the treasure, and just wanted them to visit."
    hook: "An old pirate at {1} offers equal shares in 5,000 gp for help in getting two former friends to take their shirts off."
    ending: "A rival collects the map with a skinning knife, and finds one old woman."
    steps:
      - {when: "living, not lone", text: "{person} has **a third of a map** on his back and has never seen it. The ship's cook, who has the next part, retired to {2}.", arrival: "An old sailor at {spot} is struggling with two mirrors."}
      - {when: "living, not lone", who: "cook", text: "{someone}, a **cook**, has grown so stout that her map is out of scale. She owes the man at {1} a stabbing. The bosun went to {3}.", foes: [{creature: pirates, name: "Cook", peaceful: true}], arrival: "A smell of ship's stew hangs over {spot}."}
      - {when: wild, text: "A **bosun's grave** has been opened and the back taken. The robber, who also asked questions at {2}, dropped a tanner's ticket from {4}.", arrival: "An oar stands upright near {spot}, beside a heap of fresh earth."}
      - {when: "living, not steading, not lair", who: "tanner", text: "{someone}, a **tanner**, is uneasy about a hide brought from {3}, whose owner returns tomorrow with five friends. It has a cross on it, at {5}.", foes: [{creature: pirates, number: 6, name: "Rival pirates"}], arrival: "One frame in the tanyard near {spot} is kept under a cloth."}
      - {when: wild, text: "A **snug cottage** stands on the spot marked on a hide at {4}. The old captain, {person2}, has laid four places. She has 300 gp left, and a superb cutlass worth 150 gp.", gp: 450, arrival: "A black flag is drying near {spot}, among the tea towels."}
    subjects: [pirate, map]
    creature: pirates
    wants: "one last share-out"
    who2: "old captain"
    creature2: captain
    wants2: "her old crew round one table"
    tone: comic
  - name: "The Herald of Nobody"
    who: "herald"
    summary: "{person} is announcing the progress of an empress who does not exist, and living on the hospitality. So many now believe in her that something has begun to follow the route."
    hook: "The people of {1} have beggared themselves for an empress who is late, and offer 50 gp to find out where she is."
    ending: "She arrives at {5}, fully real, with an army of the same stuff."
    steps:
      - {when: "living, not steading, not lair", text: "A **feast** has gone cold waiting for an empress. Her herald ate well, borrowed a horse and rode ahead to {2}.", gp: 50, arrival: "Wilted garlands and a banner of welcome hang across {spot}."}
      - {when: wild, text: "A **campsite** holds drafts of royal titles and a napkin from {1}. Over the herald's tracks to {3} lie the faint ruts of a great coach.", arrival: "Coach ruts pass {spot} without bending the {plants}."}
      - {when: "living, not steading, not lair", text: "People here **saw the empress** pass from {2} towards {4}, though they could see the hedge through her. She had everything the herald described, even the executioner.", arrival: "People at {spot} are still getting up from their knees."}
      - {when: wild, text: "A **pavilion**, almost solid, is pitched on the way from {3}. The empress asks visitors what is said of her, and becomes it. She is bound for {5}.", foes: [{creature: fey-noble, name: "The empress", but: [ghostly], peaceful: true}, {creature: veteran, name: "Executioner", but: [ghostly], peaceful: true}], arrival: "Banners fly near {spot}, and the clouds show through them."}
      - {when: "living, not small", text: "{person}, a **false herald**, has seen the banners at {4} and is terrified. Whatever he can get a crowd to believe about her will be true.", arrival: "A tabard has been stuffed into a rain barrel at {spot}."}
    subjects: [empress, fraud]
    tone: comic
    wants: "never to meet her"
  - name: "The Orphan Hoard"
    who: "perfume buyer"
    summary: "A dragon has died in secret, and {person}, its steward, is keeping up appearances because only fear of it holds off the warlord at {4}. The corpse is beginning to be noticed."
    hook: "A buyer at {1} offers 100 gp for the delivery of twenty barrels of perfume, with no questions."
    ending: "The warlord takes the hoard, hires a thousand spears with it and takes everything else."
    steps:
      - {when: "living, not small", text: "{person} has bought all the **perfume** to be had, and some very large bellows, with scorched coins. They are to be left at {2}.", gp: 100, arrival: "A loaded wagon makes all of {spot} smell of violets."}
      - {when: wild, text: "**Vultures** queue by a depot of barrels from {1}. A scout is counting them, and sketching the path to {3}.", foes: [{creature: spies, name: "Scout"}], arrival: "Vultures wheel over {spot}, in a reek of roses."}
      - {when: underground, text: "A **dead dragon** is propped up on 4,000 gp and one egg, with smoke supplied from {2}. It might be made to fly once, over {4}. Six kobolds work the smoke, and the air is foul <endure: retch for ten minutes>.", foes: [{creature: kobold, number: 6, name: "Smoke crew"}], gp: 4000, room: {name: "Dragon's Bed", shows: [brazier, chains], seen: "**Chains** and pulleys hang from the roof, over a brazier that smells of violets", text: "The kobolds fight anyone who touches the gold, and bargain with anyone who threatens to tell."}}
      - {when: stronghold, who: "warlord", creature: warlord, text: "{someone}, a **warlord**, will march when he is sure about the dragon at {3}. He trusts only his soothsayer, who gathers herbs alone at {5}.", foes: [{creature: warlord, peaceful: true}], arrival: "Wagons stand loaded at {spot}, and every sentry watches the sky."}
      - {when: wild, text: "{person2}, a **soothsayer** from {4}, knows perfectly well that the dragon is dead. She will say otherwise for its one egg, and will not say why she wants it.", arrival: "Herbs have been cut near {spot}, with a very sharp knife."}
    subjects: [dragon, fraud]
    wants: "the master feared for one more year"
    who2: "soothsayer"
    creature2: witch
    wants2: "the dragon's egg"
    tone: comic
  - name: "The Bad Seed Corn"
    who: "seed merchant"
    summary: "Grain robbed from a tomb at {4} was sold as seed. The crop belongs to the dead, who will come to reap it, and whoever has eaten any. They would take a rent instead."
    hook: "The wheat at {1} has come up black and whispers. The farmer offers 60 gp to learn whether it is safe."
    ending: "At harvest the reapers come, and take eighty people along with the sheaves."
    steps:
      - {when: "living, not lone", text: "A plot of **black wheat** bows towards the sunset in still air. The seed was a bargain from a merchant at {2}.", gp: 60, arrival: "One plot near {spot} is as black as a burn, and rustles without wind."}
      - {when: "living, not steading, not lair", text: "{person} sold **cheap seed** to {1}, has eaten some, and no longer mists a mirror. The suppliers camp at {3}.", arrival: "A stall at {spot} sells seed at half price, from very old jars."}
      - {when: wild, text: "Three **tomb robbers** lie neatly cut off at the ankle and bound in a sheaf. They have a receipt from {2} and a plan of {4}.", arrival: "A swathe has been mown past {spot}, through {plants} and tent poles alike."}
      - {when: underground, text: "Twelve **dead reapers** whet their scythes in a granary robbed from {3}. They will treat only with the holder of the old landlord's sickle, buried at {5}.", foes: [{creature: skeleton, number: 12, name: "Dead reapers", but: [greater], power: "on a hit, <dodge: be felled at the ankle>", peaceful: true}], room: {name: "Granary of the Dead", shows: [barrels], seen: "**Barrels** of black grain line the walls, three of them broken open", text: "They attack only those who touch the grain, which is worthless."}}
      - {when: wild, text: "A **gold sickle**, worth 500 gp, lies in a mound. Its holder may set terms for the reapers of {4}, but must join them for one harvest.", gp: 500, arrival: "A mound near {spot} grows one perfect ring of black wheat."}
    subjects: [harvest, tomb]
    tone: dark
    climates: [mild, hot]
    creature: merchants
    wants: "not to be reaped"
    manner: "forgets to breathe between sentences"
  - name: "The Apprentice's Errands"
    who: "wizard"
    summary: "{person}'s apprentice ran off with a wand that cannot be turned off, and has been trying to do good with it. Everything it points at doubles in size."
    hook: "A wizard at {1} offers 150 gp for the return of a wand, and 5 gp for the apprentice."
    ending: "The apprentice drops the wand, pointing down, and the hill begins to grow."
    steps:
      - {when: "living, not lone", text: "{person} is trapped indoors by a **cat the size of a pony**, and shouts that only a lead sheath stops the wand. The apprentice ran towards {2}.", foes: [{creature: mountain-lions, name: "Enormous cat", peaceful: true}], gp: 155, arrival: "A furry flank fills a doorway near {spot}."}
      - {when: wild, text: "A swathe of **enormous** {plants} runs from {1} to {3}, wobbling like the path of someone running. The {beasts} in it are now dangerous.", foes: [{creature: small-beast, number: 2, name: "Doubled beasts", but: [giant]}], arrival: "A stripe of {plants} near {spot} stands twice as high as the rest."}
      - {when: "living, not steading, not lair", text: "A youth from {2} enlarged the **turnips** here, and also the slugs, and one baby. He left in tears for {4}.", foes: [{creature: giant-slug, number: 2, name: "Doubled slugs", but: [tiny], peaceful: true}], arrival: "A turnip blocks the way at {spot}, and there is a very deep crying."}
      - {when: "ruin, not forgotten", text: "There is **roofing lead** here, enough for a sheath. The youth from {3} tried for it, pointed at a spider, and fled to {5}.", foes: [{creature: giant-spiders, name: "Doubled spider"}], arrival: "A web as thick as rigging covers one end of {spot}."}
      - {when: wild, text: "{person2}, an **apprentice** from {4}, has held a wand straight up for two days, under a swelling cloud. His arm is going, and he turns to face anyone who speaks <dodge: double in size for a day, bursting all armour>.", arrival: "One huge cloud stands over {spot} in a clear sky."}
    subjects: [wand, apprentice]
    tone: comic
    creature: wizard
    wants: "the wand sheathed and the cat reduced"
    who2: "wizard's apprentice"
    creature2: apprentice
    wants2: "to put his arm down"
  - name: "The Hero in Honey"
    who: "old shield-bearer"
    summary: "A hero asked to be buried beside her true love and did not say who that was. Three claimants will fight for the body. {person}, who carried her shield for fifty years, has not presumed."
    hook: "An old servant at {1} offers 100 gp for help in getting a hero's body to the right grave."
    ending: "The claimants divide the body, and each third of it walks."
    steps:
      - {when: living, text: "{person} guards a **hero in a barrel of honey**. Her will says 'beside the one I loved'. A lord at {2} has sent for her.", gp: 100, arrival: "Bees crowd round a barrel at {spot}, and an old servant fans them off."}
      - {when: stronghold, who: "old lord", creature: noble, text: "{someone}, an **old lord**, has built a double tomb for the hero at {1}, and has six riders ready. Her letters to him chiefly concern a rival at {3}.", foes: [{creature: soldiers, number: 6, name: "Lord's riders", but: [mounted]}], arrival: "Masons are finishing a tomb for two at {spot}."}
      - {when: "living, not small", text: "{person2}, a **poet**, has made his name with laments for the hero, and despises the lord at {2}. Drunk, he admits that she went every year to {4}.", arrival: "Black-bordered verses are pasted all over {spot}."}
      - {when: wild, who: "troll matriarch", creature: cave-trolls, text: "{someone}, a **troll matriarch**, wrestled the hero yearly and wants her bones. Unlike the poet at {3}, she knows where the diary is: {5}.", foes: [{creature: cave-trolls, name: "Troll matriarch", but: [speaks], peaceful: true}], arrival: "A ring has been trampled near {spot}, and someone huge has left flowers in it."}
      - {when: wild, text: "An old **campsite** hides a diary, as told at {4}. Every page is about whoever carried the shield. Two plots are marked out with pebbles.", arrival: "Two sitting stones stand by an old fire ring near {spot}."}
    subjects: [hero, funeral]
    creature: veteran
    wants: "her laid where she wished"
    who2: "poet"
    wants2: "the laments to have been true"
  - name: The Plague Bell
    who: bell-founder
    summary: "{person} cast a bell from metal robbed out of a plague pit, and whoever hears it rung sickens. It is on its way to be hung at {5}. The dead want their grave goods back."
    hook: "A founder at {1} offers 180 gp to overtake a bell before anyone rings it."
    ending: "The bell is rung for a feast at {5}, and one hearer in three is dead within the month."
    wants: the bell melted down, and nobody to know why
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **bell-founder**, has buried both apprentices who heard the trial stroke, and is deaf herself. She bought the metal cheaply from a man at {2}.", gp: 180, arrival: "A casting pit near {spot} has been filled with quicklime."}
      - {when: wild, who: "scrap dealer", text: "{someone}, a **scrap dealer** who supplied {1}, lies in a hut with black swellings. For water he tells where he dug: {3}.", arrival: "A cart of green bronze bracelets stands abandoned near {spot}."}
      - {when: wild, text: "Eight **skeletons** with bare wrists sit round a pit opened from {2}. Given back their bronze, they take the sickness with it. All face towards {4}.", foes: [{creature: skeleton, number: 8, name: "Robbed dead", peaceful: true}], arrival: "A long mound near {spot} has been cut open, and smells of lime."}
      - {when: wild, text: "An **ox team** lies dead where a jolt sounded the bell, and the watchers at {3} raised their heads. The carters have dragged it on to {5} by hand.", arrival: "Dead birds lie in a wide ring around {spot}."}
      - {when: "living, not small", text: "A **new bell**, brought by way of {4}, is hoisted in three days <endure 2d6: if it is heard>. {person2}, who gave it in memory of a son, has set four guards on it.", foes: [{creature: guard, number: 4}], arrival: "Scaffolding and garlands are going up at {spot}."}
    who2: bereaved benefactor
    wants2: to hear the boy's bell rung once
  - name: The Five Fires
    who: last warden
    summary: "Watch fires have kept something asleep under {5} for six centuries. Their keepers' pay stopped, and they have left one by one. {person} has been stealing it, and has only now learned what it was for."
    hook: "A warden at {1} offers 200 gp to have three old beacons lit again before the new moon."
    ending: "The sleeper wakes in the dark, and walks towards the nearest lights."
    wants: the fires lit before anyone reads the accounts
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **warden** in a fine new house, has dreamed for a week of an eye opening. The nearest beacon is at {2}.", gp: 200, arrival: "Every lamp in one house near {spot} is burning at noon."}
      - {when: wild, text: "A **cold beacon** has its keeper's bones beside it, and six unanswered letters to {1}. It takes a day to gather fuel. The next stands at {3}.", arrival: "An iron fire basket near {spot} has a nest in it."}
      - {when: wild, text: "Five **former keepers**, turned robbers, live under a beacon in sight of {2}. They will light it for 100 gp, or the thief's name. Their captain went to {4}.", foes: [{creature: bandits, number: 5, name: "Former keepers"}], arrival: "A rope is stretched across the way at {spot}, under a rusty cresset."}
      - {when: wild, text: "{person2}, a **starving captain** from {3}, keeps one fire alive with the last of her own roof. She knows that a brand must be carried down to {5}.", arrival: "A thin smoke rises near {spot}, from a house with no rafters."}
      - {when: underground, text: "A **sleeper of black stone**, as long as a street, has raised itself on one elbow. A brand from {4}, laid in its palm, sends it back to sleep. Four shadows try to put the flame out.", foes: [{creature: shadow, number: 4}], room: {name: "Sleeper's Hall", shows: [brazier], seen: "A cold **brazier** stands before a wall that slowly rises and falls", text: "The wall is its chest. The shadows attack only the bearer of a light."}}
    who2: beacon captain
    wants2: to be relieved
  - name: The Drowned Oath
    who: ferryman's widow
    summary: "Three people swore to share a boatload of refugees' silver, and sank the boat. The drowned are walking overland to each in turn. The third is {person}, who wants them stopped before they reach her, and says only that they killed her husband."
    hook: "A widow at {1} offers 150 gp to destroy the things that drowned her husband in his bed."
    ending: "The drowned reach {1}, and take everyone who has been paid in their silver."
    tone: dark
    wants: to keep the silver and her breath
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **widow**, pays in foreign silver and sleeps upstairs. Her husband was found with his lungs full, and wet footprints led off to {2}.", gp: 150, arrival: "A mattress near {spot} has been dripping for nine days."}
      - {when: wild, text: "A **child's shoe** and a line of water weed mark where many walkers from {1} rested. They went on to {3}, in single file, as people board a boat.", arrival: "A wet trail passes {spot}, and does not dry."}
      - {when: "living, not lone", who: "boatwright", text: "{someone}, a **boatwright**, sits on his roof, having heard about {2}. He admits to drawing the plug. One passenger lived, and hides at {4}.", arrival: "A man on a roof near {spot} has pulled the ladder up after him."}
      - {when: wild, text: "{person2}, a **mute girl**, draws three faces: a ferryman, the man at {3}, and a woman. Her mother is among those waiting at {5}, and would listen to her.", arrival: "The same three faces are scratched all over {spot}."}
      - {when: wild, text: "Twelve **drowned dead** stand in the {plants} by day. They lie down if their silver, 600 gp, is given to the child at {4}, and the three are named aloud.", foes: [{creature: drowned-dead, number: 12, peaceful: true}], gp: 600, arrival: "The ground around {spot} is sodden, and smells of bilge."}
    who2: sole survivor
    wants2: her mother to stop walking
