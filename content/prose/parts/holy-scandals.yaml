# What is afoot at a holy place. A `scandal` stands alone, and a `scandal-sequel` follows the relic's `catch`.
parts:
  - of: scandal
    words:
      secret: "One of {keepers.folk} {sold|pawned|lent} {relic.portable} at {there}, {way}, and the copy has started working too."
    to: living
    echo: "A {collector|pawnbroker|sick woman} has {relic.portable} from {here} under the bed, and cannot think why nobody has come for it."
    subjects: [theft]
  - of: scandal
    words:
      secret: "The elders of {there} have proof that {relic.portable} was {stolen from them|only lent|left to them by will}, and are coming with a cart."
    to: living
    echo: "A cart is being decked with flowers to bring {relic.portable} home from {here}. There are cudgels under the flowers."
    subjects: [claim]
  - of: scandal
    words:
      secret: "A novice is a thief from {there}, who was sent for {relic.portable} and {has begun to believe|will try tonight|cannot find a buyer who dares}."
    to: living
    echo: "A fence has paid 100 gp down for {relic.portable} from {here}, and wants someone to go and hurry things along."
    subjects: [burglary]
  - of: scandal
    words:
      secret: "{keepers.folk} refused {relic.boon} to someone at {there}, {way}, who is now {buying lamp oil by the barrel|a magistrate|dying, and has sons}."
    to: living
    echo: "Someone who was turned away from {here} pays well for a plan of its doors."
    subjects: [refusal]
  - of: scandal
    words:
      secret: "Half of {keepers.folk} think that {relic.it} should be {destroyed|free to all|hidden}, and have withdrawn to {there} to gather strength."
    to: wild
    echo: "Seceders from {here} are camped in a hollow. They want a go-between, and are building a ram."
    arrival: "A rough altar and a row of bivouacs stand near {spot}."
    subjects: [schism]
  - of: scandal
    words:
      secret: "Someone of rank from {there} comes masked to {relic.it} every week, and {can no longer do without|has pledged the town's seal for it|is being blackmailed by the porter}."
    to: living
    echo: "A councillor's spouse will pay 40 gp to learn where the household's money goes. The horse knows the way to {here}."
    subjects: [addiction]
  - of: scandal
    words:
      secret: "The garrison of {there} means to take {relic.it} into safe keeping, {before a war|for a sick heir|to charge admission}. {keepers.folk} have nine days."
    to: stronghold
    echo: "Scaling ladders are being made, to the height of the walls at {here}."
    subjects: [lord]
  - of: scandal
    words:
      secret: "The founder, who alone understood {relic.it}, is {still alive|buried|a ghost} at {there}, {way}."
    to: wild or ruin
    echo: "The founder of {here} ended up in a cell here, and scratched on its wall how {relic.it} may be made safe."
    arrival: "A one-person cell of {material} stands near {spot}, its door stopped from inside."
    subjects: [founder]
  - of: scandal-sequel
    words:
      secret: "One of {keepers.folk} found this out and fled to {there}. The rest will pay 50 gp for {a promise of silence|a safe return|an accident}."
    to: living
    gp: 50
    echo: "A runaway from {here} sleeps in a different loft each night, and wants to tell someone about {relic.it}."
    subjects: [runaway]
  - of: scandal
    words:
      secret: "A rival shrine at {there} offers {relic.boon} at half the trouble, by {plain fraud|a bargain with something worse|tapping this one}."
    to: living
    echo: "A new booth promises {relic.boon}, and its barker says that {here} is finished."
    subjects: [rival]
  - of: scandal
    words:
      secret: "A party that came for {relic.boon} never got home. It is at {there}, {way}, {held for ransom|lost and starving|afraid to be seen as it now is}."
    to: wild
    echo: "Five pilgrims from {here} are in a bad way, and their families would give 80 gp to have them back."
    arrival: "Pilgrims' badges lie scattered on the {ground} near {spot}."
    subjects: [pilgrim]
  - of: scandal-sequel
    words:
      secret: "An examiner from {there} is here in disguise, and will {close the place|burn somebody|want a share} on finding that out."
    to: large, living
    echo: "The temple has had no report from the examiner whom it sent to {here}, and is hiring someone less delicate."
    subjects: [inquisitor]
  - of: scandal
    words:
      secret: "{relic.it} is one of a pair. The other, at {there}, {undoes whatever this one does|is where the harm comes out|has nobody to keep it}."
    to: ruin or wild
    echo: "The fellow of {relic.it} at {here} lies under rubbish here, and hums when that one is used."
    arrival: "Nothing will grow on one round patch of {ground} near {spot}."
    subjects: [twin]
  - of: scandal
    words:
      secret: "Only one bloodline can renew {relic.it}, and the last of it is {a drunk|a baby|about to be hanged} at {there}, {way}."
    to: living
    echo: "Visitors from {here} take a strange interest in {the town drunk|a carter's baby|a condemned thief}, and have tried one kidnapping."
    subjects: [heir]
  - of: scandal-sequel
    words:
      secret: "{keepers.folk} pay {a hag|a robber|a tax farmer} at {there} to keep that quiet, and the price has just doubled."
    to: any
    echo: "Someone here lives well on what they know about {relic.it} at {here}, and keeps the proof in a boot."
    arrival: "A neat new hut stands near {spot}, with temple candlesticks in the window."
    subjects: [tithe]
  - of: scandal
    words:
      secret: "The rite needs {a resin|a white clay|an oil} found only at {there}, and the last two gatherers have not returned. {keepers.folk} offer 60 gp a jar."
    to: wild
    gp: 60
    echo: "Two gatherers from {here} lie beside their jars, where a great spider has roofed the place with web."
    echo_foes: [{creature: giant-spiders, number: 1}]
    arrival: "Two empty jars and a sandal lie near {spot}."
    subjects: [oil]
  - of: scandal
    words:
      secret: "Every seventh year {relic.portable} must be carried to {there} and back, or {it stops for good|the wells there fail|the dead there wake}. It is due, and there is no escort."
    to: living
    echo: "Streets are being swept for the procession from {here}. Some strangers have rented a window on the route, and brought a hook."
    subjects: [procession]
  - of: scandal
    words:
      secret: "One of {keepers.folk} has a {lover|child|creditor} at {there}, and has been smuggling out {relic.boon} by night."
    to: living
    echo: "One poor household has had more than its share of miracles, and a neighbour has followed its night visitor to {here}."
    subjects: [love]
  - of: scandal
    words:
      secret: "The true keepers are locked in a cellar at {there}. These are {robbers|actors|their servants}, who keep up the rites for the sake of the offerings."
    to: ruin or stronghold
    echo: "Prisoners in a cellar say that they are the rightful keepers of {here}. They offer 100 gp and have been forgotten at mealtimes."
    subjects: [impostor]
  - of: scandal
    words:
      secret: "A wizard at {there} will pay 300 gp for one night alone with {relic.it}, and means to {take it apart|ask it something|drain it}."
    to: living or stronghold
    echo: "A wizard who is barred from {here} wants to be carried in, inside a box of candles."
    subjects: [buyer]
  - of: scandal-sequel
    words:
      secret: "Someone at {there} has already suffered by it, and is walking here to {warn the pilgrims|break it|ask for more}."
    to: living
    echo: "A house is shut up, and a note on the door says that its owner has gone to {here} and does not expect to return."
    subjects: [victim]
  - of: scandal
    words:
      secret: "By a new survey {relic.it} stands on land belonging to {there}, whose council wants {rent|it moved|first turn, for ever}."
    to: living
    echo: "The council needs someone to serve a writ at {here}. The last server took vows."
    subjects: [boundary]
    tone: comic
  - of: scandal
    words:
      secret: "{keepers.folk} have all dreamt that {relic.it} wishes to go to {there}, {way}, and each is hiding it from the rest."
    to: any
    echo: "A patch of ground here is always swept, by nobody, and is just the size for {relic.it} at {here}."
    arrival: "A square of ground near {spot} is perfectly clean."
    subjects: [dream]
  - of: scandal-sequel
    words:
      secret: "A cult at {there} knows that, and is sending pilgrims in relays to {hurry it on|wear it out|learn the trick}."
    to: living
    echo: "A burial club pays its members' way to {here} again and again, and meets in a cellar."
    echo_foes: [{creature: cultists, number: 6, peaceful: true}]
    subjects: [cult]
  - of: scandal-sequel
    words:
      secret: "A child at {there} can do all that {relic.it} does, with no catch. {keepers.folk} are debating whether to {adopt|discredit|enshrine} her."
    to: living
    echo: "A small girl gives {relic.boon} to anyone who asks, and her mother is afraid of {here}."
    subjects: [child]
  - of: scandal
    words:
      secret: "A century's offerings, worth 250 gp, were sent for safety to {there}, where they have been {spent|built into a wall|lent to a rebel}. {keepers.folk} now need them."
    to: living or stronghold
    echo: "The treasurer turns pale at any mention of {here}, and would like its next messenger delayed."
    subjects: [offering]
  - of: scandal
    words:
      secret: "Two ghouls in pilgrims' hoods have joined the sick who wait for {relic.it}, and take {one a week|only the hopeless|turns at being the patient}."
    foes: [{creature: ghouls, number: 2, layer: secret}]
    hoard: "none"
    tone: dark
    subjects: [ghoul]
  - of: scandal
    words:
      secret: "An imp lives under {relic.it} and takes the credit. It has told {keepers.folk} that the god wants {a tower|a war|less washing}."
    foes: [{creature: imp, layer: secret}]
    hoard: "none"
    subjects: [demon]
    tone: comic
  - of: scandal
    words:
      secret: "Whoever lays rough hands on {relic.it} wakes the statue by the door, which {cannot tell thieves from rescuers|follows to the ends of the earth|was the last thief}."
    foes: [{creature: living-statue, layer: secret, peaceful: true}]
    subjects: [guardian]
  - of: scandal
    words:
      secret: "A killer waits among {keepers.folk} for one person from {there}, who is sure to come for {relic.boon} in the end."
    to: living
    echo: "Someone with many enemies needs to visit {here}, and is hiring a double."
    foes: [{creature: spies, number: 1, name: "Waiting killer", layer: secret, peaceful: true}]
    subjects: [assassin]
  - of: scandal
    words:
      secret: "{keepers.folk} have sold {relic.it} to {three|five|eleven} different buyers at {there}, all for collection on the same day."
    to: living
    echo: "Several leading citizens have each built a secret niche, and each wants a discreet carrier to go to {here}."
    tone: comic
    subjects: [sale]
  - of: scandal
    words:
      secret: "The god is coming to inspect, and has got as far as {there}. {keepers.folk} want {a week's delay|the roof money back|someone to pose as a congregation}."
    to: living
    echo: "A mild old person with a notebook is asking the way to {here}, and casts a shadow on the sky."
    tone: comic
    subjects: [inspection]
  - of: scandal
    words:
      secret: "{keepers.folk} have staked {relic.it} on {a tug of war|a bowls match|a marrow} against {there}, and are going to lose."
    to: living
    echo: "Everyone is in training to beat {here}, and a shelf has been cleared for the prize."
    tone: comic
    subjects: [fete]
  - of: scandal
    words:
      secret: "By a copyist's slip, all thanks for {relic.boon} go to a {cobbler|goat|retired clerk} at {there}, who is becoming divine."
    to: living
    echo: "A {cobbler|goat|retired clerk} has begun to glow, and hears voices from {here} all night."
    tone: comic
    subjects: [mistake]
  - of: scandal
    words:
      secret: "A guidebook printed at {there} calls {relic.it} {disappointing|a good place for lunch|smaller than expected}, and {keepers.folk} want the author brought here."
    to: living
    echo: "A travel writer, who has never been anywhere, is hiding from a deputation from {here}."
    tone: comic
    subjects: [guidebook]
  - of: scandal
    words:
      secret: "None of {keepers.folk} believes any longer. Each keeps it up for the sake of the others, and confides as much to strangers."
    subjects: [doubt]
  - of: scandal
    words:
      secret: "{relic.it} answers only while one particular sweeper is near. {keepers.folk} have not noticed, and mean to dismiss her tomorrow."
    subjects: [sweeper]
  - of: scandal
    words:
      secret: "One of {keepers.folk} writes down what pilgrims whisper to {relic.it}. The book would ruin three rulers, and is for sale at 150 gp."
    subjects: [confession]
  - of: scandal
    words:
      secret: "An older altar lies under {relic.it}, and does the work. Its god has had no thanks for three centuries, and has started taking {fingers|names|firstborn lambs}."
    subjects: [altar]
  - of: scandal
    words:
      secret: "The head of {keepers.folk} died {a week|a year|ten years} ago, and is said to be at prayer. The rest forge the orders, which have never been wiser."
    subjects: [forgery]
  - of: scandal
    words:
      secret: "A hunted murderer has sanctuary while touching {relic.it}, and has not let go for forty days. The victim's sister waits outside, and brings him food."
    subjects: [sanctuary]
  - of: scandal
    words:
      secret: "{relic.it} will work nine more times. {keepers.folk} have kept the count, and are choosing who deserves them."
    subjects: [count]
  - of: scandal
    words:
      secret: "One of {keepers.folk} is the god, on a visit, and is bad at the work. It will grant one prayer to whoever is kind about that."
    subjects: [disguise]
  - of: scandal
    words:
      secret: "The offerings fall down a crack behind {relic.it}. Something below sorts them, has 180 gp, and has begun sending up requests."
    subjects: [offering]
  - of: scandal
    words:
      secret: "The youngest of {keepers.folk} was left here as a pledge, and is to be walled in at sixteen. That is on the next feast day, and she has hidden a rope."
    tone: dark
    subjects: [pledge]
  - of: scandal-sequel
    words:
      secret: "{keepers.folk} know, and take it on themselves by turns. The next in line has packed a bag."
    subjects: [turns]
  - of: scandal-sequel
    words:
      secret: "The warning was once carved over the door. {keepers.folk} plastered over it when the offerings fell, and the plaster is coming off."
    subjects: [plaster]
  - of: scandal-sequel
    words:
      secret: "One of {keepers.folk} has found a way round that, which needs a stranger who has not been told."
    subjects: [stranger]
  - of: scandal-sequel
    words:
      secret: "A pilgrim has guessed, and has been ill in the guest room ever since, on broth that {keepers.folk} bring."
    tone: dark
    subjects: [broth]
  - of: scandal-sequel
    words:
      secret: "The oldest of {keepers.folk} means to end it with a hammer, and needs someone to hold the door."
    subjects: [hammer]
