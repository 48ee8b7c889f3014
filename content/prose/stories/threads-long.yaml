threads:
  - name: "The Quartered King"
    who: "antiquary"
    summary: "A tyrant was cut up and buried in separate places. {person} is collecting the pieces for a museum, at the suggestion of the head. Each piece restored makes the others stronger."
    hook: "An antiquary at {1} pays 100 gp apiece for some old bones, and has a most reliable source for where to dig."
    ending: "Other diggers finish the job, and the king sits down on his throne and sends for the army."
    steps:
      - {when: "living, not steading, not lair", text: "{person} consults a **hatbox** before answering questions. It says that a pair of royal legs lies at {2}."}
      - {when: wild, text: "A **lead chest** drums from inside, harder when carried towards {1}. Its lid warns against ever taking it near {3}."}
      - {when: holy, text: "Two **mummified arms** are chained here; the legs are at {2}. The custodian lends nothing, but says that only the heart, at {4}, was ever sorry."}
      - {when: wild, text: "A **heart** beats in a jar under the {ground}, as they know at {3}. With it, a dead king would feel all he has done. It tugs towards {5}."}
      - {when: ruin, text: "A **torso** sits on a throne among thirty kneeling skeletons, awaiting its limbs. There is a hole in its chest, the size of a jar at {4}."}
  - name: "The Trading Game"
    who: "orphan"
    summary: "{person} needs a phoenix feather to cure a brother. Everyone along the way will part with what the next one wants, and the chain can be cut short at any link by theft, with consequences."
    hook: "A child at {1} offers a jar of pickled walnuts to anyone who will turn it into a phoenix feather. Her aunt adds 70 gp."
    ending: "The brother dies in a fortnight, and the child sets out alone."
    steps:
      - {when: "living, not lone", text: "{person} nurses a brother who is turning to ash, and owns one jar of **pickled walnuts**. Someone at {2} is said to crave them."}
      - {when: wild, text: "A pregnant **giantess** would give her spare thimble for pickles from {1}. It holds ten gallons, and a brewer at {3} has often admired it."}
      - {when: "living, not steading, not lair", text: "A **brewer** covets a giant's thimble from {2}, and offers a cat that can see ghosts. They badly need one at {4}."}
      - {when: stronghold, text: "The garrison keeps walking through a **touchy ghost**, and would swap a fireproof glove for the cat at {3}. It was made for robbing the nest at {5}."}
      - {when: wild, text: "A moulting **phoenix** sits in a nest too hot for any hand without the glove from {4}. It will give a feather freely for a pickled walnut."}
  - name: "The Hanging Jury"
    who: "retired juror"
    summary: "Jurors who hanged an innocent woman are dying in the order they voted. The killer is {person}, the foreman, who was bribed, cannot bear it, and intends to be last."
    hook: "A former juror at {1} offers 120 gp to have the other jurors warned, and supplies their addresses."
    ending: "All the jurors die, and the man who bribed them lives to ninety."
    steps:
      - {when: "living, not steading, not lair", text: "{person} was **foreman of a jury**, two of whose members have just been found hanged. He has rope burns, from gardening. The third lives at {2}."}
      - {when: wild, text: "A **juror** hangs in his hut, with 30 gp laid out beneath him. He had poured two cups, for a friend from {1}. His letters are from {3}."}
      - {when: "living, not steading, not lair", text: "A **barricaded juror** has heard about {2}, and will open only to her old foreman. She admits that all were paid, at a meeting at {4}."}
      - {when: "ruin, not forgotten", text: "A **mad juror** hides here, and has kept the purse that bribed him and his friend at {3}. It bears the crest of a house at {5}."}
      - {when: "living, not small", text: "A **benefactor** is unveiling a fountain. He killed his wife and bought a jury; only the purse at {4} and one living witness could prove it."}
  - name: "The Runaway River"
    who: "wizard's agent"
    summary: "A young river, bottled by a wizard for sale abroad, has been stolen in ignorance as a cask of brandy. Each owner has loosened the bung a little more."
    hook: "A wizard's agent at {1} offers 180 gp for a stolen keg, and begs that nobody sample it."
    ending: "The keg is broached at a feast, and there is a lake where {5} was."
    steps:
      - {when: "living, not steading, not lair", text: "{person} has lost a **small keg** that roars when shaken. It holds a river. A damp trail leads to {2}."}
      - {when: wild, text: "A **thief** from {1} lies drowned on dry ground, gimlet in hand, with a trout in his shirt. His partner's wet footprints go to {3}."}
      - {when: "living, not steading, not lair", text: "A **cellar** is flooded and has an otter in it. The owner bought a keg from {2}, and quickly sold it to a carrier bound for {4}."}
      - {when: wild, text: "An **empty riverbed** is lined with stranded nymphs, who offer pearls worth 300 gp for their home. They saw it go by from {3} to {5}, on a cart."}
      - {when: "living, not steading, not lair", text: "A sweating **keg**, carted past {4}, has the place of honour for a birthday in four days. The host has a new mallet and a suspicious nature."}
  - name: "The Pilgrim's Proxy"
    who: "dying usurer"
    summary: "{person} hires others to walk a penance for him. Each station moves one of his sins on to the walker. At {5} they can be washed off, or posted back."
    hook: "A dying moneylender at {1} offers 250 gp to anyone who will walk a short pilgrimage in his shirt."
    ending: "A desperate boy takes the job, and comes home with the soul of an old usurer."
    steps:
      - {when: "living, not steading, not lair", text: "{person} lies dying beside a **hair shirt** and a contract with very small print. The pilgrimage begins at {2}."}
      - {when: wild, text: "At a **kneeling stone**, whoever wears the shirt from {1} remembers evicting a family, and enjoys it. An arrow points on to {3}."}
      - {when: "living, not lone", text: "A **ruined family** must by custom feed pilgrims from {2}. They know the shirt. Their forgiveness, worth having at {4}, costs 80 gp or a new roof."}
      - {when: wild, text: "A **former proxy**, who got no forgiveness at {3}, squats here lending pebbles at interest. He robs pilgrims, and could be dragged on to {5}."}
      - {when: holy, text: "A **laundress** scrubs the shirts of pilgrims from {4}. She asks whether the dirt should go down the drain or back to its owner, with interest."}
  - name: "The Pink Hats"
    who: "almanac maker"
    summary: "Locusts will hatch at {3} in a fortnight. The birds that once ate them have all been netted for hats, and are alive in a plucking shed at {5}."
    hook: "An almanac maker at {1} has predicted famine and would pay 90 gp to be wrong."
    ending: "The swarm eats every crop in the region, and then the hats."
    steps:
      - {when: "living, not steading, not lair", text: "{person}'s **tables** show locusts every seventeen years, always stopped by rose starlings. None has been seen this spring at their roost at {2}."}
      - {when: wild, text: "A silent **roost**, known at {1}, is hung with torn nets. One fledgling remains, and cheeps hungrily towards {3}."}
      - {when: wild, text: "The {ground} **ticks with eggs** for a mile. A bird-catcher, resting on his way from {2}, says that he sells to a milliner at {4}."}
      - {when: "living, not small", text: "A **milliner** has grown rich on pink feathers from a catcher at {3}. She would stop if the fashion changed. Her stock is kept at {5}."}
      - {when: "ruin, not forgotten", text: "Four thousand **starlings** are caged here under six guards, for a shop at {4}. They will follow a fledgling's cry. Plucking starts in ten days."}
  - name: "The Map on the Crew"
    who: "old pirate"
    summary: "A pirate captain tattooed a part of her map on each of three shipmates. {person} wants the set. The captain is alive at {5}, has spent the treasure, and just wanted them to visit."
    hook: "An old pirate at {1} offers equal shares in 5,000 gp for help in getting two former friends to take their shirts off."
    ending: "A rival collects the map with a skinning knife, and finds one old woman."
    steps:
      - {when: "living, not lone", text: "{person} has **a third of a map** on his back and has never seen it. The ship's cook, who has the next part, retired to {2}."}
      - {when: "living, not lone", text: "A **cook** has grown so stout that her map is out of scale. She owes the man at {1} a stabbing. The bosun went to {3}."}
      - {when: wild, text: "A **bosun's grave** has been opened and the back taken. The robber, who also asked questions at {2}, dropped a tanner's ticket from {4}."}
      - {when: "living, not steading, not lair", text: "A **tanner** is uneasy about a hide brought from {3}, whose owner returns tomorrow with five friends. It has a cross on it, at {5}."}
      - {when: wild, text: "A **snug cottage** stands on the spot marked on a hide at {4}. An old captain has laid four places. She has 300 gp left, and a superb cutlass."}
  - name: "The Herald of Nobody"
    who: "herald"
    summary: "{person} is announcing the progress of an empress who does not exist, and living on the hospitality. So many now believe in her that something has begun to follow the route."
    hook: "The people of {1} have beggared themselves for an empress who is late, and offer 50 gp to find out where she is."
    ending: "She arrives at {5}, fully real, with an army of the same stuff."
    steps:
      - {when: "living, not steading, not lair", text: "A **feast** has gone cold waiting for an empress. Her herald ate well, borrowed a horse and rode ahead to {2}."}
      - {when: wild, text: "A **campsite** holds drafts of royal titles and a napkin from {1}. Over the herald's tracks to {3} lie the faint ruts of a great coach."}
      - {when: "living, not steading, not lair", text: "People here **saw the empress** pass from {2} towards {4}, though they could see the hedge through her. She had everything the herald described, even the executioner."}
      - {when: wild, text: "A **pavilion**, almost solid, is pitched on the way from {3}. The empress asks visitors what is said of her, and becomes it. She is bound for {5}."}
      - {when: "living, not small", text: "{person}, a **false herald**, has seen the banners at {4} and is terrified. Whatever he can get a crowd to believe about her will be true."}
  - name: "The Orphan Hoard"
    who: "perfume buyer"
    summary: "A dragon has died in secret, and {person}, its steward, is keeping up appearances because only fear of it holds off the warlord at {4}. The corpse is beginning to be noticed."
    hook: "A buyer at {1} offers 100 gp for the delivery of twenty barrels of perfume, with no questions."
    ending: "The warlord takes the hoard, hires a thousand spears with it and takes everything else."
    steps:
      - {when: "living, not small", text: "{person} has bought all the **perfume** to be had, and some very large bellows, with scorched coins. They are to be left at {2}."}
      - {when: wild, text: "**Vultures** queue by a depot of barrels from {1}. A scout is counting them, and sketching the path to {3}."}
      - {when: wild, text: "A **dead dragon** is propped in a cave on 4,000 gp, with smoke supplied from {2}. It might be made to fly once, over {4}."}
      - {when: stronghold, text: "A **warlord** will march when he is sure about the dragon at {3}. He trusts only his soothsayer, who gathers herbs alone at {5}."}
      - {when: wild, text: "A **soothsayer** from {4} knows perfectly well that the dragon is dead. She will say otherwise for its one egg, and will not say why she wants it."}
  - name: "The Bad Seed Corn"
    who: "seed merchant"
    summary: "Grain robbed from a tomb at {4} was sold as seed. The crop belongs to the dead, who will come to reap it, and whoever has eaten any. They would take a rent instead."
    hook: "The wheat at {1} has come up black and whispers. The farmer offers 60 gp to learn whether it is safe."
    ending: "At harvest the reapers come, and take eighty people along with the sheaves."
    steps:
      - {when: "living, not lone", text: "A plot of **black wheat** bows towards the sunset in still air. The seed was a bargain from a merchant at {2}."}
      - {when: "living, not steading, not lair", text: "{person} sold **cheap seed** to {1}, has eaten some, and no longer mists a mirror. The suppliers camp at {3}."}
      - {when: wild, text: "Three **tomb robbers** lie neatly cut off at the ankle and bound in a sheaf. They have a receipt from {2} and a plan of {4}."}
      - {when: ruin, text: "Twelve **dead reapers** whet their scythes in a granary robbed from {3}. They will treat only with the holder of the old landlord's sickle, buried at {5}."}
      - {when: wild, text: "A **gold sickle**, worth 500 gp, lies in a mound. Its holder may set terms for the reapers of {4}, but must join them for one harvest."}
  - name: "The Apprentice's Errands"
    who: "wizard"
    summary: "{person}'s apprentice ran off with a wand that cannot be turned off, and has been trying to do good with it. Everything it points at doubles in size."
    hook: "A wizard at {1} offers 150 gp for the return of a wand, and 5 gp for the apprentice."
    ending: "The apprentice drops the wand, pointing down, and the hill begins to grow."
    steps:
      - {when: "living, not lone", text: "{person} is trapped indoors by a **cat the size of a pony**, and shouts that only a lead sheath stops the wand. The apprentice ran towards {2}."}
      - {when: wild, text: "A swathe of **enormous** {plants} runs from {1} to {3}, wobbling like the path of someone running. The {beasts} in it are now dangerous."}
      - {when: "living, not steading, not lair", text: "A youth from {2} enlarged the **turnips** here, and also the slugs, and one baby. He left in tears for {4}."}
      - {when: "ruin, not forgotten", text: "There is **roofing lead** here, enough for a sheath. The youth from {3} tried for it, pointed at a spider, and fled to {5}."}
      - {when: wild, text: "An **apprentice** from {4} has held a wand straight up for two days, under a swelling cloud. His arm is going, and he turns to face anyone who speaks."}
  - name: "The Hero in Honey"
    who: "old shield-bearer"
    summary: "A hero asked to be buried beside her true love and did not say who that was. Three claimants will fight for the body. {person}, who carried her shield for fifty years, has not presumed."
    hook: "An old servant at {1} offers 100 gp for help in getting a hero's body to the right grave."
    ending: "The claimants divide the body, and each third of it walks."
    steps:
      - {when: living, text: "{person} guards a **hero in a barrel of honey**. Her will says 'beside the one I loved'. A lord at {2} has sent for her."}
      - {when: stronghold, text: "An **old lord** has built a double tomb for the hero at {1}, and has riders ready. Her letters to him chiefly concern a rival at {3}."}
      - {when: "living, not small", text: "A **poet** has published two hundred sonnets claiming the hero, and despises the lord at {2}. Drunk, he admits that she went every year to {4}."}
      - {when: wild, text: "A **troll matriarch** wrestled the hero yearly and wants her bones. Unlike the poet at {3}, she knows where the diary is: {5}."}
      - {when: wild, text: "An old **campsite** hides a diary, as told at {4}. Every page is about whoever carried the shield. Two plots are marked out with pebbles."}
