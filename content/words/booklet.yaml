# The players' booklet: a traveller's guide, written from inside the world.
# Each `guide-` section holds ways of saying one thing, and a booklet uses them all before it repeats any.
words:
  booklet:
    over_title: A traveller’s guide to
    back_cover: All that any traveller knows of the country, with its prices, its gods and a map to fill in.
    under_title: What to see, what to eat and when to run
    edition: For the players
    contents: To the traveller
    land: The lie of the land
    land_blurb: As far as anyone agrees
    dangers: The ground and its dangers
    dangers_blurb: Read before stepping
    road: On the road
    road_blurb: Hours, miles and weather
    places: Places worth the walk
    home: Where you begin
    others: Other places
    others_blurb: Briefly, and without prejudice
    travels: Off the beaten track
    travels_blurb: From those who came back
    gods: Gods of the country
    gods_blurb: Be civil to all of them
    origins: Where you come from
    origins_blurb: Choose, or let a die choose
    talk: What everyone says
    talk_blurb: Set down as it was heard
    notes: Papers and letters
    blank: Your own notes
    blank_blurb: For the next edition
    waters: Waters
    tales: Old tales
    heard_in: Heard in
    origin: Your beginnings
    elsewhere: Elsewhere
    market: Market
    law: Law
    rule: Rule
    faith: Faith
    and: "{first} and {last}"
    or: "{first} or {last}"
    middle: heart of the country
  guide-preface:
    1: >-
      I have been cheated, bitten or rained on in most of the places named here, and I write so that you may choose
      for yourself which it is to be. Where I saw a thing, I say so. Where I was only told it, I had usually bought the
      teller a drink.
    2: >-
      This guide was begun for a nephew, who did not read it and has not been heard from. It is offered to the public
      in the hope of a more attentive reader. Keep it dry, keep it near, and do not lend it to anyone who is going the
      other way.
    3: >-
      Thirty years of carrying other people’s parcels have taught me which gates shut early and which gods take
      offence. My knees have now retired me. Here is what I know, at a price well below what it cost.
    4: >-
      The previous guide to this country was written by a gentleman who never left his inn, and it has killed more
      travellers than the wildlife. I have walked where he guessed. Any errors that remain are at least my own.
  guide-invitation:
    1: Much of the map is bare. That is no promise that the country is. Take a pencil, and put in what you find.
    2: I have drawn only what I would swear to. The white parts of the map are yours, and so is whatever lies in them.
    3: Between the roads the map is blank, because those who went to look have been slow to report. You may do better.
  guide-stranger:
    1: >-
      Nobody would sell you a true account of this country, so you must write one. These pages hold what you have
      learned with your own feet, and they will thicken as you go.
    2: >-
      No guide has been written to the land ahead, or none whose author came back to be paid. This is the beginning of
      one. Put nothing in it that you have not seen.
  guide-road:
    1: >-
      Reckon on {day} hours of going in a day, and {miles} miles to each space on the map. Allow {explore} hours to
      look a place over, and {search} to search the country round it. Ask the way twice, of different people.
    2: >-
      Each space on the map is {miles} miles across, and no honest pair of legs has more than {day} hours a day in
      them. A good look at a place takes {explore} hours, and a proper search {search}. Be behind a door by dark.
  guide-province-wet:
    1: "In the {way}, the land has not made up its mind to be land. You walk on {ground} when you are lucky, with {plants} on either hand and {beasts} for company."
    2: "Grease your boots before you try the {way}. It is {ground} from morning to night, and the {beasts} watch from the {plants} to see how you get on."
    3: "All the damp of the country drains to the {way} and stays. Those who live among the {plants} build in {material}, eat {beasts} and think the rest of us parched."
    4: "In the {way} a dry sock is a form of wealth. Follow the {beasts}, who know where the {ground} will bear, and remember that you are heavier."
  guide-province-wooded:
    1: "In the {way} you will seldom see farther than you can throw a boot. The {plants} close overhead, and you hear the {beasts} long before you meet them."
    2: "Things grow in the {way} faster than anyone can cut them. A path through the {plants} is good for one season, after which it belongs to the {beasts}."
    3: "Noon in the {way} is like dusk elsewhere. Mark your trail on the {plants}, and mark it high, where the {beasts} cannot get at it."
    4: "Take an edge of some kind to the {way}, and a stone to keep it. I went in among the {plants} with a good coat, and came out with its collar."
  guide-province-open:
    1: "The {way} is mostly sky. You can see tomorrow’s camp from today’s across the {plants}, and whatever is there can see you."
    2: "There is easy going in the {way}, over {ground}, with {beasts} starting up ahead. It is the lack of anything to hide behind that tires one."
    3: "A wind lives in the {way}, and combs the {plants} all one way. The people build low, in {material}, and shout even indoors."
    4: "Never trust a distance in the {way}. I once walked all day over {ground} towards what I took for an inn, and it was some {beasts}."
    5: "Horses love the {way}, and riders fall asleep in it. Steer by the sun, since one stand of {plants} is much like the next."
    6: "In the {way} they burn dung, build in {material} and see you coming for half a day. Supper will be ready, or the gate will be shut."
  guide-province-barren:
    1: "Fill every bottle before you enter the {way}. It offers {ground}, a few {plants}, and {beasts} that have been waiting some time for you."
    2: "Nothing in the {way} is trying to kill you; it merely declines to help. Even the {beasts} look as if they meant to be somewhere else."
    3: "The {way} has a beauty that is best recalled from a bath. You cross {ground} by the hour, and come to feel real affection for the {plants}."
  guide-province-high:
    1: "In the {way} every mile is charged twice, once up and once down. The {beasts} make it look easy, and the {plants} will not bear your weight."
    2: "The {way} stands on end. Trust no short cut across the {ground}, and look up when the {beasts} go quiet."
    3: "You get the finest views in the {way}, generally of the place that you should have turned off. Houses are of {material}, and hold on tight."
    4: "Ask how far it is in the {way} and they answer in meals. The tracks were laid out by {beasts}, who were in no hurry."
    5: "Weather is made in the {way}, and you will get it fresh. I have sheltered behind the same clump of {plants} from sun and hail in one hour."
    6: "Voices carry oddly in the {way}. You may chat with a neighbour across the valley, and need until supper, over {ground}, to shake his hand."
    7: "Nothing round stays put in the {way}. Hold on to your cheese, pitch your tent with your head uphill, and envy the {beasts} their legs."
  guide-province-heath:
    1: "The {way} is a country of {plants}, where each rise shows you another just like it. Only the {beasts} know the paths, and theirs lead nowhere you want."
    2: "It is springy walking in the {way}, and lonely. Whole days go by with nothing but {plants}, and you will catch yourself greeting the {beasts}."
    3: "Little is sown in the {way}, and little asked of strangers. Look for a roof of {material} among the {plants}, and cough before you knock."
  guide-province-slimy:
    1: "You will smell the {way} before you see it. Wear what you can bear to burn, step round the {ground}, and on no account stroke the {beasts}."
    2: "Everything in the {way} glistens, and by the second day so will you. The {plants} are said to be harmless, by people who live elsewhere."
    3: "I am told that one gets used to the {way}. I stayed a week among the {plants} and the {beasts}, and my bread has never tasted right since."
  guide-province:
    1: "Go to the {way} for {plants} and {beasts}, and expect {ground} underfoot."
    2: "The {way} is a country of {ground} and {plants}, where they build in {material}."
    3: "What I remember of the {way} is the {plants}, and a night spent listening to {beasts}."
    4: "People from the {way} miss the {plants} when they leave, and can tell {ground} by the smell."
    5: "There is a living to be had in the {way}, from {material} and {beasts}, though nobody calls it a good one."
  guide-nature:
    1: "It is {first} for the most part, relieved by {rest}."
    2: "When you tire of the {first}, you may have {rest} instead."
    3: "Carriers charge for it as {first}, with something extra for the {rest}."
    4: "Expect {first} on most days, and {rest} on the others."
    5: "Read what I say of {first} before you go, and glance at {rest}."
    6: "Between the stretches of {first} you will meet with {rest}."
    7: "Its people are proud of their {first} and apologise for the {rest}."
  guide-nature-one:
    1: "It is {first} from end to end."
    2: "You will find {first} there, and then more of the same."
    3: "If you do not care for {first}, go round."
    4: "A child could map it, having once learned to draw {first}."
  guide-beds:
    1: "For a bed, make for {places}."
    2: "You can get your boots mended at {places}."
    3: "A hot meal is to be had at {places}."
    4: "Letters will find you at {places}."
    5: "If it goes badly, run for {places}."
    6: "Lay in what you need at {places}."
    7: "News and candles are sold at {places}."
  guide-no-beds:
    1: "I know of no inn there. Bring your own roof."
    2: "I can recommend no lodging, and was offered none."
    3: "Carry your food in, and enough to get out again."
  guide-waters:
    1: "The waters are {names}. Agree the fare before the boat leaves the bank."
    2: "Boatmen will take you out on {names}, and for a little more will bring you back."
  guide-water:
    1: "The one sheet of water worth a name is {names}. Agree the fare before the boat leaves the bank."
  guide-rivers:
    1: "If you are lost, find {names} and walk downstream: somebody is usually washing something."
    2: "You cannot go far wrong beside {names}. Drink above the towns."
  guide-from-anarchy:
    1: Nobody ever gave you an order, and you still take one as a kind of joke.
    2: You settled your first lawsuit at nine, with a plank.
  guide-from-imposed:
    1: You learned two sets of manners, one for the governor’s people and one for home.
    2: Your family hid a third of everything from the collectors, including one of the children.
  guide-from-being:
    1: You were held up as a baby for the ruler to sniff, and few things have frightened you since.
    2: You grew up under something that was not human, and find mere kings a little sad.
  guide-from-theocracy:
    1: You know every prayer, and the fine for leaving out each one.
    2: You were meant for the priesthood, which is to say the government, until a certain afternoon.
  guide-from-tyranny:
    1: You can read a great person’s mood from the back of the neck.
    2: Someone you love made a joke about the ruler, and you have been away ever since.
  guide-from-oligarchy:
    1: You ran notes between the few who matter, and read most of them.
    2: Your family is the one just outside the ruling circle, and speaks of little else.
  guide-from-absolute:
    1: Your mother has been waiting for an audience since before you were born.
    2: The monarch once spoke to you, by mistake, and you are still pointed out for it.
  guide-from-feudal:
    1: You can recite who owes what to whom, up to the throne, and you owe forty days yourself.
    2: You held a lord’s horse through two rebellions, one on each side.
  guide-from-factions:
    1: You were born into a party, and there is a colour that you will not wear.
    2: You have changed sides once, for love, and both sides remember.
  guide-from-democracy:
    1: You call for a show of hands in emergencies.
    2: You stood for office and lost by one vote, and you know whose.
  guide-from-magocracy:
    1: You swept floors for a mage, and know which chalk marks never to step on.
    2: You were tested for the gift at seven. The examiner went white and would not say.
  guide-from-lawless:
    1: You sleep with your boots on and your purse in one of them.
    2: It still surprises you that people leave things outside.
  guide-from-no-theft:
    1: You would sooner break a man’s arm than borrow his spoon.
    2: You count your change aloud, and stand where you can see the door.
  guide-from-no-slaying:
    1: You were raised to use words, and have some dreadful ones.
    2: You have never seen a real fight, though you have described several.
    3: You think that someone will come if you shout.
  guide-from-no-undead:
    1: You sat up three nights with your grandfather’s body, to make sure.
    2: You cannot pass a grave without treading it down.
    3: You ask hired hands to breathe on a mirror.
  guide-from-no-magic:
    1: You have seen one spell in your life, and did not report it.
    2: You look away from a conjuror as others would from a bather.
    3: You distrust anything that works the first time.
  guide-from-no-weapons:
    1: You know eleven uses for a ladle, and the law knows only one.
    2: A sword on your hip still makes you feel undressed.
    3: You can tell from a walk where the knife is hidden.
  guide-keepsake:
    1: You carry the key of a house that has since been pulled down.
    2: You left owing six gold pieces to someone patient.
    3: A cousin there will hide you for one night, and no more.
    4: You have a letter to deliver, and the rain has had the address.
    5: You promised to be back for a wedding, possibly your own.
    6: You wear a dead man’s excellent boots.
    7: The gatekeeper’s dog loves you, and nobody knows why.
    8: You have half a coin, and were never told who has the rest.
    9: Your name is cut on the memorial there, in error.
    10: You buried something behind the midden, and think of it often.
    11: Your old teacher expects great things, and writes to ask.
    12: You took the wrong bag when you left, and have not dared to open the box in it.
  guide-from-country:
    1: "You trapped {beasts} for a living, and can still do the call."
    2: "You were found as a baby among the {plants}, with a note that nobody could read."
    3: "You can make a dry shelter of {material} in an hour, and cannot sleep on a mattress."
    4: "You guided strangers over the {ground}, and lost only the one."
    5: "You know three ways to cook {beasts}, and one way to be cured afterwards."
    6: "Your people moved with the seasons. One spring you overslept among the {plants}."
    7: "You hid there for a year, for reasons that seemed good, and still walk as if on {ground}."
    8: "You carted {material} to market until you saw what the buyer sold it for."
  guide-from-afar:
    1: You come from beyond the edge of the map. Nobody here can say your name, or check your story.
    2: You got off the wrong boat, or the right one too soon. Say where you were going, and who is still waiting there.
    3: You were left a share in something here by an aunt. The will does not say what, and the other heirs set out first.
    4: You are following someone, and are eleven days behind. It used to be twenty.
    5: You were paid to leave home, and the money comes for as long as you keep going.
    6: You have dreamed of this country since you were small. So far one detail in three is right.
    7: You came with a travelling show, which left in the night. You have the costume, and the bear thinks of you.
    8: You were sent to buy something that is only made here, and have lost the note that says what.
  guide-talk:
    1: I pass these on as I had them. Some are true, and I should not care to be the one who finds out which.
    2: All of this was sworn to me by someone whose friend was there. Believe as much as you can afford.
    3: A rumour is a road that nobody has mended. These will take you somewhere, if not where they say.
