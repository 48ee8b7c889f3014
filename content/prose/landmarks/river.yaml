landmarks:
  - name: "The Chain"
    when: river
    to: living
    landmark: "An **iron chain**, with links as long as a man, rises from {river} and is wrapped three times round a rock."
    hidden: "It tightens a little every year. The rock has cracked, and the smith who keeps it needs a ton of iron by spring."
    secret: "It tethers the river to its bed. Loosed, {river} will go back to its old course, through {there}."
    echo: "An old dry riverbed has been built in. Water has begun to seep along it, from the direction of {here}."
    rumour: "They had to chain the river at {here}, to stop it wandering."
    truth: true
    subjects: [chain, river]

  - name: "The Salmon's Question"
    when: river
    landmark: "At a fall on {river}, one **grey salmon** has been failing the leap for years. Anglers take their hats off to it."
    hidden: "It talks, and knows everything that has happened downstream. It refuses to be lifted."
    secret: "It would not notice if the pool were raised a foot with {material}. Success would make it very forthcoming."
    rumour: "Eat the old salmon at {here} and you will know everything."
    truth: partly
    subjects: [salmon, leap]
    tone: comic
    climates: [cold, mild]

  - name: "The Ship Mill"
    when: river
    to: living, not steading, not lair
    who: "miller"
    landmark: "A **mill on two hulls** is moored in the current of {river}, grinding busily. No grain is ever delivered."
    hidden: "{person} grinds whatever is brought: {grudges|bad dreams|old loves} come out as a fine grey flour."
    secret: "The flour is sold to a baker at {there}, and the customers have begun to suffer from other people's."
    echo: "Everyone who eats the cheap grey bread has feelings that belong to strangers. The sacks are marked '{here}'."
    subjects: [mill, flour]

  - name: "The Fleece Line"
    when: river
    who: "gold-washer"
    landmark: "**Sheepskins** are pegged out in the shallows of {river}, glittering faintly. A woman with a crossbow counts them."
    hidden: "Each gathers 2 gp of gold dust a week. Lately they have caught tiny gold links as well."
    secret: "The current has breached a royal grave, with 300 gp still in it. {person} needs diggers before everything washes down to her rivals."
    rumour: "The sheep at {here} have golden fleeces."
    truth: true
    subjects: [fleece, gold]
    gp: 300
    creature: hunter
    wants: "diggers, before her rivals hear"
    below:
      built: tomb
      fall: flood
      way: open
      way_in: "The river has cut a hole in the bank upstream, just at the waterline."
      secret: {name: "Breached Vault", shows: [sarcophagus, stream], seen: "The **river** runs in at one wall and out at the other, through a broken coffin", retold: "The river has breached this royal grave, and the king's gold mail, worth 300 gp, is unravelling link by link.", text: "Wading to it is hard <struggle 1d6: be swept out to the river bank>, and safe with a rope. It loses 10 gp a day, and {person} expects half."}
      clues: ["a gold link, caught in a tuft of wool", "a robber's note: *rope yourself before you wade to the king*", "a builder's boast that the river would never come so far"]

  - name: "The Carrying Giant"
    when: river
    to: wild
    landmark: "A stooped **giantess** stands in {river}, carrying travellers over on her shoulders. She asks each if they are a god."
    hidden: "She was promised release when she carries one. She charges nothing, and her knees are going."
    secret: "A convincing impostor would do. A real, very small god lives near {there}, and has been putting it off."
    echo: "A hare-sized god lives under the {plants}. It is expected at {here}, but is afraid of water."
    subjects: [giant, god]
    tone: comic
    arrival: "A shrine no bigger than a beehive stands near {spot}, with a tiny packed bag outside."
    foes: [{creature: hill-giant, name: "Giantess", layer: landmark, peaceful: true}]

  - name: "The Red Log Tavern"
    when: river
    who: "tavern keeper"
    landmark: "Ten thousand **logs** are wedged across {river}, and have been for so long that someone has opened a tavern on them."
    hidden: "The key log is behind the bar, painted red. The timber's owner offers 200 gp to have it pulled."
    secret: "The landlord, {person}, has insured heavily, and leaves a mallet lying about on busy nights."
    rumour: "{here} will be washed away the day its landlord dies."
    truth: partly
    subjects: [log, tavern]
    tone: comic
    gp: 200
    wants: "someone else to pull the red log"

  - name: "The Backward Hour"
    when: river
    to: wild
    landmark: "Boats wait at a bend of {river}, all pointing upstream. The boatmen are watching a **cork on a string**."
    hidden: "For one hour daily the river runs backwards. It returns whatever was thrown in the day before."
    secret: "A murderer who hides near {there} has to come every day, to throw the same sack in again."
    echo: "A haggard cooper lives in a barrel beside a bloodstain, and walks to {here} every single day."
    rumour: "Nothing stays thrown away at {here}."
    truth: true
    subjects: [river, murder]
    arrival: "A big barrel lies on its side near {spot}, with a well-worn path leading from it."
    echo_foes: [{creature: thugs, name: "Haggard cooper", peaceful: true}]

  - name: "The Drowned Toll"
    when: river
    to: living
    landmark: "A **wet hand** rises from the ford of {river}, palm up, whenever anyone steps in."
    hidden: "It takes a coin a head, and gives change. Those who pay find the water only ankle-deep."
    secret: "The river is saving up to buy out a dam-builder at {there}. It is 200 gp short, and considering robbery."
    echo: "An engineer planning a dam keeps finding heaps of wet coins on the step, with weed from {here}."
    subjects: [toll, hand]
    tone: comic
    foes: [{creature: undine, name: "The river", layer: landmark, peaceful: true}]

  - name: "The Bridge of Boats"
    when: river
    who: "boat owner"
    landmark: "Twelve **boats** carry a plank road over {river}. Each has a different owner, living aboard, and a separate toll."
    hidden: "Number seven has quarrelled with the rest, and withdrawn ten feet downstream. Travellers must jump or mediate."
    secret: "{person} moved because something is gnawing up through the boats, in order, and number six has stopped answering."
    subjects: [boat, toll]
    wants: "to be anywhere but next to number six"
    foes: [{creature: giant-pike, name: "Gnawer", but: [giant], layer: secret}]
    hoard: "none"

  - name: "The Washing Stones"
    when: river
    to: living
    landmark: "**Laundresses** beat linen on the rocks of {river}, in a complicated rhythm. Faint beating answers from far away."
    hidden: "They pass news along the whole river in an hour, and know every stain in the district."
    secret: "A shirt from {there} has a knife hole in the back, and its owner has been seen since, walking about."
    echo: "A pale, cold steward wears his cloak indoors, and urgently wants a shirt back from {here}."
    rumour: "The washerwomen at {here} know the news before it has finished happening."
    truth: true
    subjects: [laundry, news]

  - name: "The Two Waters"
    when: river
    landmark: "A black stream joins {river} here, and they run side by side **without mixing**. Fish turn back at the line."
    hidden: "A cup dipped exactly on the seam holds both. Two people who share it cannot touch for a year."
    secret: "The streams are a married pair, estranged since one drowned their child. Reconciling them would flood the banks, and bare a dowry of 300 gp in the bed."
    subjects: [stream, marriage]
    gp: 300

  - name: "The Basket Eddy"
    when: river
    to: living, not small
    who: "flotsam-picker"
    landmark: "Everything that floats down {river} circles once in this **slow eddy**. An old man with a boathook sits over it."
    hidden: "{person} has landed six babies in baskets, and raised them all. Each has a royal birthmark."
    secret: "A seventh came today. All were launched at {there}, by someone who keeps being given the same prophecy."
    echo: "A great household orders one small waterproof basket every year. The basket-maker has been asking about {here}."
    subjects: [baby, basket]
    tone: comic
    wants: "a wet nurse"

  - name: "The Bridge Tower"
    when: river
    landmark: "One **stone pier** stands in the middle of {river}, with a tower on it and no bridge. A light shows there at night."
    hidden: "A princess was shut up in it for having the evil eye. She is seventy, and fishes with her back turned to the bank."
    secret: "Her glance kills. She has 900 gp of dowry, and would give it for a blind companion or a mask that works."
    subjects: [princess, evil eye]
    gp: 900
    foes: [{creature: noble, name: "Old princess", power: "whoever meets her eye, <endure: die>", peaceful: true}]

  - name: "The Bore Riders"
    when: river
    to: living, not small
    landmark: "People with **planks** sit along the bank of {river}, looking downstream and waxing things."
    hidden: "A single wave comes up daily, and can be ridden for miles. A plank costs 1 gp."
    secret: "The wave is made by a catfish, going to look for her stolen {egg|whisker|mate}, which is displayed at {there}."
    echo: "A showman exhibits a trophy from a monstrous catfish at {here}. The floor round it is always wet."
    subjects: [wave, catfish]
    tone: comic

  - name: "The Tow Horse"
    when: river
    to: wild
    landmark: "A **dead horse**, mostly harness, plods along the bank of {river}, trailing a rope."
    hidden: "Tie on a boat and it tows all night without tiring. It stops at every vanished alehouse."
    secret: "Its bargeman lies near {there}. Put his cap on, and it will go anywhere, with or without water."
    echo: "A bargeman's skeleton sits among the {plants} in a good cap, with a nosebag marked '{here}'."
    rumour: "A dead horse at {here} will tow your boat for nothing."
    truth: true
    subjects: [horse, barge]
    arrival: "A good cap shows above the {plants} near {spot}, on a skull."

  - name: "The River's Bride"
    when: river
    who: "dressmaker"
    landmark: "A **straw woman in a wedding dress** is caught on a snag in {river}. The water keeps pushing her back to the bank."
    hidden: "It has accepted a straw bride every year until now. It has risen a foot since the wedding."
    secret: "It has fallen for {person}, who makes the dresses. He is sixty, and might consider it, on terms."
    subjects: [bride, river]
    tone: comic
    wants: "a dry house, whatever else is agreed"

  - name: "The Ice Boat"
    when: river
    to: living, not small
    landmark: "A **barge under wet straw** is aground in {river}, dripping. Its skipper is tearing his hair."
    hidden: "His cargo of ice is worth 300 gp, and melting. He offers a third for a shove."
    secret: "There is someone in the middle block, whom a buyer at {there} wants delivered still frozen. An elbow is out."
    echo: "A collector has prepared a very cold cellar with very thick bars, and asks for news from {here}."
    subjects: [ice, barge]
    climates: [mild, hot]
    gp: 100
    after: "An **empty barge** lies aground, full of wet straw. One block of ice, with a person-shaped hollow, never melts."
    foes: [{creature: frozen-dead, name: "Someone in the ice", layer: secret, peaceful: true}]

  - name: "The Mussel Ford"
    when: river
    landmark: "The bed of {river} is paved with **huge black mussels**, all open. A line of them closes as travellers watch."
    hidden: "They shut where something unseen is wading. It is coming towards this bank."
    secret: "It is a ghost who cannot climb out unless given a hand. She pays with pearls worth 150 gp, and then follows her helper home."
    rumour: "An invisible thing wades at {here}, and drowns whoever reaches out to it."
    truth: partly
    subjects: [mussel, ghost]
    gp: 150
    foes: [{creature: ghost, name: "Wading ghost", but: [invisible], layer: secret, peaceful: true}]

  - name: "The Plague Island"
    when: river
    to: living, not steading, not lair
    landmark: "An island in {river} is crowded with huts. **Archers on both banks** shoot anything that swims from it."
    hidden: "The sickness there burned out a year ago. Ninety people are living on fish, and offer all that they own for a physician's word."
    secret: "Their houses at {there} have been shared out, and the new owners pay the archers."
    echo: "Many people here have lately moved into better houses. They subscribe weekly to the guard at {here}."
    subjects: [plague, island]
    foes: [{creature: archer, number: 12, layer: landmark, peaceful: true}]
    tone: dark

  - name: "The Dipper's Door"
    when: river
    landmark: "A small brown bird walks into {river}, along the bottom, and through a **door in the riverbed**."
    hidden: "Anyone carrying a heavy stone can follow. There is air inside, and a long hall hung with wet coats."
    secret: "The river keeps its drowned here, as servants. One may be won back by working their shift for a night."
    subjects: [door, drowning]
    below:
      built: palace
      fall: flood
      way: door
      way_in: "The door is in the riverbed, and opens to anyone heavy enough to stand there."
      secret: {name: "Servants' Hall", shows: [bell, bench], seen: "A row of **bells** hangs over a bench, where dripping people wait", retold: "The river keeps its drowned here, as servants. One may be won back by working their shift for a night.", text: "They are harmless. A shift is twelve bells, with errands such as turning a mill or combing weed. Whoever works it <endure: miss a bell, and stay until won back> leads one out alive at dawn."}
      clues: ["a notice: *a servant may be redeemed by one night's work*", "a wet apron, with a name sewn over six others", "a rota, in which one night is signed by a living hand"]

  - name: "The Hundred Wheels"
    when: river
    to: wild
    who: "wheel-minder"
    landmark: "Tiny **waterwheels** line the bank of {river}, each turning a painted drum. Some have jammed with weed."
    hidden: "Each repeats a curse on somebody, for a yearly fee. {person} oils them and takes orders."
    secret: "The biggest names a blameless person near {there}. Reversed on its axle, it would bless just as hard."
    echo: "A woman in a thrice-burnt hut hears creaking in her dreams, and the name of {here}."
    subjects: [waterwheel, curse]
    arrival: "A hut near {spot} has been rebuilt three times, on three layers of ash."

  - name: "The River Horse"
    when: river
    landmark: "A **ferry rope** crosses {river}, with the boat waiting on this side. The ferryman's hat floats beside it, and does not drift."
    hidden: "Something under the boat holds it steady, and carries passengers as far as the middle."
    secret: "It is a water horse, and keeps one passenger in three. Whoever gets the ferryman's iron chain round its neck has a mount that runs on rivers."
    subjects: [kelpie, ferry]
    foes: [{creature: kelpie, name: "Water horse"}]
    hoard: "on the riverbed, under the middle of the rope"

  - name: "The Muffled Gong"
    when: river
    to: wild, river
    who: "flood warden"
    landmark: "A **gong** hangs over {river}, with a float rigged to strike it. The hammer has been wrapped in rags."
    hidden: "The keeper, {person}, muffled it for a sick child. The float has been rising since morning, under a clear sky."
    secret: "The flood is two hours off <struggle 3d6: be swept away>. People camping near {there} rely on that gong, and it has just cracked."
    echo: "Pilgrims are camped on the gravel beside {river}, saying that {here} would warn them."
    subjects: [gong, flood]
    wants: "quiet, until the child's fever breaks"
    after: "A **cracked gong** hangs over the water, with flood wrack in its frame."
    arrival: "Tents stand on the gravel below {spot}, a foot above the water."

  - name: "Troll Lock"
    when: river
    landmark: "A **weir of bones and driftwood** spans {river}, with one gap. A troll sits in it, as the gate."
    hidden: "He stands up for boats at 1 gp each, and the rush carries them a mile."
    secret: "He is sitting on a sore that needs lancing. It contains {a famous spearhead|a dragon's tooth|a crown jewel}, worth 300 gp."
    rumour: "The troll at {here} eats one passenger from every boat."
    truth: false
    subjects: [troll, weir]
    tone: comic
    gp: 300
    foes: [{creature: cave-trolls, name: "Lock troll", layer: landmark, peaceful: true}]

  - name: "The Little Bottles"
    when: river
    to: wild, not wet
    who: "water-taster"
    landmark: "A woman in travelling clothes kneels by {river}, comparing the water with a **rack of little bottles**."
    hidden: "{person} can taste anything done upstream. Today she gets {blood|silver|plague}, and horses."
    secret: "It comes from a side stream that runs underground from {there}. She offers half of whatever is found."
    echo: "Strangers with many horses are washing something into a sinkhole, not knowing that it drains to {here}."
    subjects: [water, taste]
    wants: "company on the way upstream"
    after: "A **rack of little bottles** stands on the bank, labelled by date, with a note: *gone upstream*."
    arrival: "Many horses are picketed round a sinkhole near {spot}."
    echo_foes: [{creature: highwaymen, number: 8, name: "Strangers", peaceful: true}]
