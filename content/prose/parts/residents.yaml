# Someone who stays at a quiet place. `whose` begins its name, and `sight` is what anyone sees of them.
parts:
  - of: resident
    words:
      whose: "Bellman's"
      sight: "{person} rings a handbell here at dusk, and calls {a woman's name|nine names|the name of a regiment}."
      secret: "He was the guide, and ran. What he left is at {there}, {way}, and he will give his 40 gp to anyone who goes and looks."
    who: "bellman"
    creature: commoner
    to: wild
    echo: "A camp lies here as it was left, with {one bedroll|nine bedrolls|forty bedrolls}. Scratched on a pot is 'We forgive you', for the guide at {here}."
    arrival: "Rotted tent pegs stand in a ring near {spot}."
    subjects: [bell]
  - of: resident
    words:
      whose: "Exile's"
      sight: "{person} lives in a lean-to beside it, exactly as near to her home as the sentence allows."
      secret: "The {judge|witness|brother} who had her banished from {there} is dying, and has sent to say that he lied. The messenger was paid to lose the letter."
    who: "exile"
    creature: commoner
    to: living
    echo: "A dying {judge|witness|householder} asks daily whether she has come from {here}. His nurse has a new gown, and a letter in its pocket."
    subjects: [exile]
  - of: resident
    words:
      whose: "Cobbler's"
      sight: "{person} mends travellers' boots here for nothing, and looks long at each sole."
      secret: "He has a cast of the print that was left by his {daughter's bed|burnt shop|brother's body}. The boot is at {there}, and he pays 50 gp for its owner's name."
    who: "cobbler"
    creature: commoner
    to: living
    echo: "A well-liked {carter|deacon|watchman} has a star of nails in one heel, and goes miles round to avoid {here}."
    subjects: [boot]
  - of: resident
    words:
      whose: "Sentry's"
      sight: "A grey-haired sentry, {person}, challenges all comers, and then offers them {soup|a blanket|the fire}."
      secret: "She was posted here from {there} and forgotten. Her back pay comes to 300 gp, and a tenth is for whoever gets it from the clerk who has been drawing it."
    who: "sentry"
    creature: guard
    to: stronghold or large
    echo: "A pay clerk lives above his means, on the wages of a sentry at {here}."
    subjects: [sentry]
  - of: resident
    words:
      whose: "Mapmaker's"
      sight: "{person} sits by it with a drawing board, and trades {a day's directions|a hot meal|a sketch of the next hex} for an account of your road."
      secret: "She is paid to leave {there} off every copy, and has begun to wonder why. For 5 gp she sells the true sheet."
    who: "mapmaker"
    creature: commoner
    to: ruin or wild
    echo: "Surveyors' marks here have all been chiselled off, by someone who pays the mapmaker at {here} and has 90 gp buried under the last."
    arrival: "A mark has been chiselled off a stone near {spot}."
    subjects: [map]
  - of: resident
    words:
      whose: "Nurse's"
      sight: "{person} is camped here with a child of {three|five|seven}, who has a better coat than hers and is not allowed to give a name."
      secret: "The child is heir to a great house at {there}, whose uncle has held the funeral. She needs four swords for the day when they walk in."
    who: "nurse"
    creature: commoner
    to: living or stronghold
    echo: "A child's tomb here is too light, says a bearer. The uncle offers 60 gp for word of a nurse, last seen near {here}."
    subjects: [child]
  - of: resident
    words:
      whose: "Penitent's"
      sight: "{person} carries travellers' packs for a mile on either side, barefoot, and will take nothing."
      secret: "He must carry a thousand, for {a fire|a false oath|a drowning} at {there}, and has eleven to go. The one whom he wronged means to be the last, with a knife."
    who: "penitent"
    creature: commoner
    to: living
    echo: "Someone keeps a tally of the packs that are carried at {here}, and has lately bought a pack and a knife."
    subjects: [penance]
  - of: resident
    words:
      whose: "Leech's"
      sight: "{person} keeps a sick tent here, and treats {blisters|fevers|bites} for a day's firewood."
      secret: "Her one long-stay patient is the last from {there} who saw how it ended. He talks only in his sleep, and she has written it down: it names a door, and what not to say at it."
    who: "herb doctor"
    creature: healer
    to: ruin
    echo: "One door here was barred from outside, by a man who now lies at {here}. A word is cut above it, which must not be read aloud <resist 1d6>."
    subjects: [cure]
  - of: resident
    words:
      whose: "Toll-taker's"
      sight: "{person} sits by it with a box, and gives each traveller {a penny|two pence|a silver piece}."
      secret: "He overcharged at {there} for thirty years, and is paying it back. There is 120 gp left under his stool, and his sons have found out where he is."
    who: "former toll-taker"
    creature: commoner
    to: living
    echo: "Two brothers want help in having their father declared mad, before he gives everything away at {here}."
    subjects: [toll]
  - of: resident
    words:
      whose: "Bride's"
      sight: "{person} keeps a fire going here, in what was once a wedding dress."
      secret: "The groom did set out. He is at {there}, {way}, {in a pit, with the ring|turned to stone in mid-stride|asleep in a ring of toadstools}, and she has 60 gp of dowry for whoever ends the doubt."
    who: "jilted bride"
    creature: commoner
    to: wild
    echo: "A man in wedding clothes is {dead in a pit|turned to stone|asleep in a fairy ring} here, with a note of the way to {here}."
    arrival: "A withered buttonhole lies on the {ground} near {spot}."
    subjects: [wedding]
  - of: resident
    words:
      whose: "Fletcher's"
      sight: "{person} makes arrows here, and sells all but the {black|white|red} ones."
      secret: "The arrows that she keeps are for a beast at {there} that took her arm. They cannot miss it, and she will give all three to an archer who lets her watch."
    who: "fletcher"
    creature: commoner
    to: wild
    echo: "A scarred bear dens here, with a bracelet from {here} grown into its paw."
    arrival: "The {plants} near {spot} are clawed higher than a rider's head."
    echo_foes: [{creature: bear, number: 1}]
    subjects: [arrow]
  - of: resident
    words:
      whose: "Mute's"
      sight: "{person} tends the place, does not speak, and draws {a house|a face|a key} in the dirt for every comer."
      secret: "The drawing can be recognised at {there}, {way}, where his {sister is kept|master's killer lives|tongue is kept in a box}. He follows anyone who nods."
    who: "mute"
    creature: commoner
    to: living
    echo: "One householder has heard what is being drawn at {here}, and offers 30 gp to have the artist moved on."
    subjects: [silence]
  - of: resident
    words:
      whose: "Gaoler's"
      sight: "{person} and his prisoner have been camped here for {a month|two years|nine years}, chained together, and share the cooking."
      secret: "She is to hang on arrival at {there}, so he is not hurrying. A witness there could clear her, if someone else would go."
    who: "gaoler"
    creature: commoner
    to: living
    echo: "A gallows has long stood ready for a prisoner who has got as far as {here}. The sexton knows that she did not do it, and has not been asked."
    subjects: [prisoner]
  - of: resident
    words:
      whose: "Pigeoner's"
      sight: "{person} keeps a basket of pigeons here, and will send a line to the nearest town for 2 gp."
      secret: "Her birds from {there} have begun coming back with {the message unread|a stranger's ring on|their feet bloody}. She offers a year's free post to whoever finds out why."
    who: "pigeon keeper"
    creature: commoner
    to: living or stronghold or holy
    echo: "The keeper of the loft is locked in it, by a deputy who does not want {here} to hear of a death."
    subjects: [bird]
  - of: resident
    words:
      whose: "Digger's"
      sight: "{person} has dug {forty|ninety|two hundred} neat holes round about, and fills each in before dark."
      secret: "His map is true, but he has it upside down. It shows {there}, {way}, and he would go halves with anyone who could tell him kindly."
    who: "treasure seeker"
    creature: commoner
    to: wild
    echo: "A crock of 140 gp lies a yard under the flat stone, as is shown on a map at {here}."
    arrival: "A flat stone near {spot} has a cross cut in its edge."
    subjects: [hole]
  - of: resident
    words:
      whose: "Novice's"
      sight: "A shaven-headed girl, {person}, fetches water for travellers and hides from any in a habit."
      secret: "She left {there} with {the only key to the crypt|a page that proves the founder a fraud|the gift that they had been selling}, and will give it up for passage out of {province}."
    who: "runaway novice"
    creature: commoner
    to: holy or large
    echo: "The clergy offer 50 gp for a novice who was seen near {here}, and are vague about what she took."
    subjects: [vow]
  - of: resident
    words:
      whose: "Horse-leech's"
      sight: "{person} keeps three lame horses here, and will swap a mended one for yours."
      secret: "The {grey|roan|black} horse came in with a bloody saddle, and pulls towards {there}. Given its head, it goes to where its rider lies."
    who: "horse doctor"
    creature: commoner
    to: wild
    echo: "A rider lies under a bank, with 70 gp and a warrant for the arrest of his own escort. His horse got as far as {here}."
    arrival: "A stirrup hangs among the {plants} near {spot}."
    subjects: [horse]
  - of: resident
    words:
      whose: "Lampman's"
      sight: "{person} hoists a lantern on a pole here each night, and is nearly out of oil."
      secret: "The lantern is not for travellers. So long as it can be seen from {there}, what is buried there believes that it is watched; he has oil for {three|five|nine} nights."
    who: "lamp tender"
    creature: commoner
    to: ruin or wild
    echo: "A wight lies under a slab here, with one eye on the light at {here}, and rises on the first night that it fails."
    arrival: "A slab near {spot} has been pushed a hand's breadth aside."
    echo_foes: [{creature: wight, number: 1, peaceful: true}]
    subjects: [lamp]
  - of: resident
    words:
      whose: "Scribe's"
      sight: "{person} writes last letters here for those going into danger, and posts them if they are not back by the day named."
      secret: "One letter falls due tomorrow, from a party that went to {there}. It confesses to something that will hang a living man, and she would give 25 gp to have its writer found."
    who: "letter writer"
    creature: commoner
    to: wild or ruin
    echo: "The last of a party from {here} is trapped by a fallen stone, and keeps asking what day it is."
    arrival: "Four packs lie in a row near {spot}."
    subjects: [letter]
  - of: resident
    words:
      whose: "Champion's"
      sight: "{person}, who has a swordsman's wrists, {splits kindling|plaits snares|shells beans} here and says that she has never fought."
      secret: "A youth from {there} is coming to make his name on her. She will teach one unanswerable stroke (+2 to hit, once a fight) to whoever sends him home alive."
    who: "old champion"
    creature: duellist
    to: living
    echo: "A widow's only son has sold the cow for a sword, and is asking the way to {here}."
    subjects: [sword]
  - of: resident
    words:
      whose: "Tinsmith's"
      sight: "{person} has a bench here, and gives each guest a tin {whistle|badge|spoon} to carry openly."
      secret: "The tin tells the robbers at {there} that its bearer has been looked over and is poor. Those whom he thinks rich get a brass one."
    who: "tinsmith"
    creature: commoner
    to: wild
    echo: "Five robbers lie up here, and let pass anyone who shows tin from {here}."
    arrival: "Someone has been lying in the {plants} near {spot}, with a view of the path."
    echo_foes: [{creature: bandits, number: 5}]
    subjects: [tin]
  - of: resident
    words:
      whose: "Widower's"
      sight: "{person} has been resting here for {a week|a month|a year}, with a coffin on a handcart."
      secret: "He promised to bury her at {there}, and cannot bear to arrive. She has begun to knock, gently, and would give her 35 gp ring to anyone who took the handles."
    who: "widower"
    creature: commoner
    to: living or holy
    echo: "A grave has been kept open for a woman who has got no further than {here}, and the sexton wants it filled."
    subjects: [coffin]
  - of: resident
    words:
      whose: "Spy's"
      sight: "{person} says that he is here to count {beasts}, and has a very good spyglass."
      secret: "His notebook has the hours, numbers and weak gate of {there}. It is collected in three days, and either side would give 60 gp for it."
    who: "bird watcher"
    creature: commoner
    to: stronghold or large
    echo: "The watch has seen a flash from the direction of {here}, each day at the changing of the guard."
    subjects: [spy]
  - of: resident
    words:
      whose: "Dowser's"
      sight: "{person} is camped here, with her hazel rod tied down to a stake. It strains like a dog."
      secret: "The rod has pointed at {there} since {the new moon|an earth tremor|a stranger handled it}, and it only ever points at gold or graves. She lends it for a third share."
    who: "dowser"
    creature: commoner
    to: wild or ruin
    echo: "A slip of earth has opened a grave here, with 110 gp on the breastbone. A rod at {here} has noticed."
    arrival: "A bank has lately slipped near {spot}."
    subjects: [water]
  - of: resident
    words:
      whose: "Two Sisters'"
      sight: "Two old sisters have huts on either side of it. {person} sells {bread|eggs|dry socks}, and her sister sells the same."
      secret: "Each sister has half of their father's directions to {there}, and has not spoken to the other for thirty years. A guest of both could put them together."
    who: "elder sister"
    creature: commoner
    to: wild or ruin
    echo: "A pedlar's savings, 130 gp, are behind a stone that nobody would find without both halves of a rhyme from {here}."
    arrival: "Two initials are cut on a stone near {spot}."
    subjects: [sibling]
  - of: resident
    words:
      whose: "Stranger's"
      sight: "{person} was found here {last spring|a month ago|in the great storm} with a broken head, and asks each traveller whether they know him."
      secret: "He is the most hated man in {there}, which is far happier without him. He is gentle now, and one familiar face would bring it all back."
    who: "stranger"
    creature: commoner
    to: living
    echo: "The {bailiff|landlord|moneylender} vanished near {here}, and three neighbours will pay 30 gp to be sure that he stays so."
    subjects: [memory]
  - of: resident
    words:
      whose: "Thief-taker's"
      sight: "{person} has nailed up a row of wanted faces here, and compares them with yours."
      secret: "The one that she has taken down is her own son's. He is at {there}, and she pays the full 50 gp reward to whoever warns him."
    who: "thief-taker"
    creature: commoner
    to: living or wild
    echo: "A young coiner is lying low here, and thinks that his mother at {here} would turn him in."
    arrival: "Someone has been sleeping rough near {spot}."
    subjects: [outlaw]
  - of: resident
    words:
      whose: "Dog-wife's"
      sight: "{person} lives here with the dogs of travellers who did not come back, and lends one to anyone who will feed it."
      secret: "{Three|Five|Seven} of the dogs came in on one night, from {there}. Any of them will lead the way back, and stops dead a bowshot short of the danger."
    who: "dog keeper"
    creature: commoner
    to: wild or ruin
    echo: "A crust of earth covers a deep hole <dodge 2d6>, where the masters of some dogs at {here} lie with 80 gp."
    arrival: "Several chewed-through leashes are tied to a stake near {spot}."
    subjects: [dog]
  - of: resident
    words:
      whose: "Leper's"
      sight: "{person} lives downwind, and calls out directions to those who leave food on a stone."
      secret: "She is not sick. Her husband at {there} paid a doctor to say so, and one sight of her bare arms would get her back the house."
    who: "leper"
    creature: commoner
    to: living
    echo: "A man with a young housekeeper sends bread to his poor wife at {here}, and has begun buying ratsbane."
    tone: dark
    subjects: [leper]
  - of: resident
    words:
      whose: "Hangman's"
      sight: "{person} lays {six|nine|eleven} extra places at his fire, and serves them first."
      secret: "His guests are those whom he knew to be innocent, and they come. Each can name the true culprit; the latest is a magistrate at {there}."
    who: "retired hangman"
    creature: commoner
    to: living
    echo: "A magistrate has heard who sups at {here}, and is hiring an exorcist and two men with cudgels."
    tone: dark
    subjects: [hangman]
  - of: resident
    words:
      whose: "Hermit's"
      sight: "A hermit, {person}, has renounced all company, and runs out to tell you so."
      secret: "He has had no visitor to shun since a rival set up at {there}. He pays 10 gp a head for pilgrims."
    who: "hermit"
    creature: hermit
    to: wild or holy
    echo: "A hermit with a longer beard has taken all the trade from {here}. The beard hooks over the ears."
    arrival: "A queue has worn a path to a hole near {spot}."
    tone: comic
    subjects: [hermit]
  - of: resident
    words:
      whose: "Explorer's"
      sight: "{person} has just discovered the place, and asks the people who are picnicking to move out of the sketch."
      secret: "Her backers at {there} believe her two thousand miles off. She pays 20 gp for {a native costume|an unknown fruit|a convincing tusk} to send home."
    who: "explorer"
    creature: commoner
    to: living
    echo: "A learned society is enthralled by letters from the ends of the earth, which come with mud from {here} on them."
    tone: comic
    subjects: [flag]
  - of: resident
    words:
      whose: "Highwayman's"
      sight: "A masked man, {person}, demands your money, and on being refused puts the kettle on."
      secret: "He has never robbed anyone, and his father at {there} is coming to see how the business is doing. He will lend you 50 gp to be robbed of."
    who: "highwayman"
    creature: commoner
    to: living
    echo: "A retired terror of the roads boasts of his boy at {here}, and is planning a surprise visit."
    tone: comic
    subjects: [robber]
  - of: resident
    words:
      whose: "Knight's"
      sight: "{person} has vowed to let none pass, and sits facing carefully the other way."
      secret: "The lady who set the vow married years ago, at {there}. A line from her would release him, and he would give his horse for it."
    who: "knight"
    creature: knight
    to: living
    echo: "A stout mother of six has a feeling that she left something at {here}."
    tone: comic
    subjects: [vow]
  - of: resident
    words:
      whose: "Oracle's"
      sight: "{person} foretells {your arrival|the weather, as it happens|what you had for breakfast}, for a penny."
      secret: "She has had one real vision, about {there}, and is too embarrassed to pass it on. It concerns a goose, a ladder and the ruler, on Thursday."
    who: "oracle"
    creature: commoner
    to: living
    echo: "A goose has been watching a ladder. Only the oracle at {here} knows how this ends."
    tone: comic
    subjects: [oracle]
  - of: resident
    words:
      whose: "Inspector's"
      sight: "{person} has closed the place as unsafe, and lives in it to make sure."
      secret: "His office at {there} was abolished nine years ago. His stamp is still honoured everywhere, and he lends it to anyone who fills in the form."
    who: "inspector"
    creature: commoner
    to: living
    echo: "Half the town is shut for want of a stamp that was last seen at {here}."
    tone: comic
    subjects: [inspector]
  - of: resident
    words:
      whose: "Frog's"
      sight: "{person} holds a parasol over a frog, and asks whether any of you is a princess."
      secret: "The prince changed back years ago, and is living quietly at {there}. He sends 5 gp a month to keep his old servant from finding out."
    who: "frog's attendant"
    creature: commoner
    to: living
    echo: "A man who cannot pass a fly without watching it wants an allowance carried to {here}."
    tone: comic
    subjects: [frog]
  - of: resident
    words:
      whose: "Poet's"
      sight: "{person} has been here for {six|eleven|twenty} years, waiting for the last line of a poem about it."
      secret: "Whatever a guest next says will do. It will be famous at {there} within the month, and the guest will be asked to explain it."
    who: "poet"
    creature: commoner
    to: living
    echo: "Two schools of critics are arming, in readiness for a poem that is expected from {here}."
    tone: comic
    subjects: [poet]
  - of: resident
    words:
      whose: "Ogre's"
      sight: "A tiny old woman, {person}, sells {buns|pies|toffee} here, and nobody ever haggles."
      secret: "She brought up the ogre at {there}, who would be mortified to have it known. Mention her, and he stands up straight and lets you by."
    who: "ogre's aunt"
    creature: commoner
    to: wild
    echo: "An ogre in a hand-knitted vest demands a toll, and dreads any message from {here}."
    arrival: "An enormous vest is drying near {spot}."
    echo_foes: [{creature: ogres, number: 1, peaceful: true}]
    tone: comic
    subjects: [ogre]
  - of: resident
    words:
      whose: "Racer's"
      sight: "{person} is asleep here in running shoes, with a number on his chest."
      secret: "He is far ahead in a race from {there}, and the tortoise passed on Tuesday. The town has bet its roof fund on him, and he is very hard to wake."
    who: "runner"
    creature: commoner
    to: living
    echo: "A crowd waits at a tape for a runner who was last seen at {here}. A tortoise is in sight."
    tone: comic
    subjects: [race]
