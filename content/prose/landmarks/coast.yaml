landmarks:
  - name: "The Wreckers' Cow"
    when: coast
    who: "cowherd"
    landmark: "A **cow with a lantern on her horn** is walked along the shore of {water} every dark night."
    hidden: "From a boat she looks like a ship at anchor. {person} says she fears the dark."
    secret: "He is innocent. The neighbours who suggested the lantern have 600 gp of wreck goods under his hay."
    rumour: "The cowherd at {here} has wrecked a dozen ships for their cargo."
    truth: partly
    subjects: [cow, wreck]
    tone: comic
    gp: 600
    wants: "to be left in peace with his cow"

  - name: "The Skins"
    when: coast
    to: living
    landmark: "Seven **grey pelts** lie folded on the shore of {water}. Eight people are dancing near by, and one is crying."
    hidden: "Her pelt was taken, and she cannot go home. Her family offers the contents of a wreck."
    secret: "It is a hearthrug at {there}. The thief's child has been trying it on, and will not give it up."
    echo: "A child plays in the water butt for hours, wrapped in a grey pelt that came from {here}."
    subjects: [seal, pelt]
    climates: [cold, mild]
    foes: [{creature: seal-folk, number: 8, layer: landmark, peaceful: true}]

  - name: "The Steps Down"
    when: coast
    to: ruin, not forgotten
    landmark: "A **marble staircase** descends from the {ground} into {water}. The lowest visible steps are freshly swept."
    hidden: "A wet footman comes up at dusk, looks at his list, and asks whether the party is expected."
    secret: "Invited guests can breathe below. An unused invitation lies at {there}, and the dinner has waited for it for centuries."
    echo: "A mother-of-pearl card, always wet, requests the bearer's company at {here}, 'at the foot of the stairs'."
    rumour: "There is a house under the water at {here}, and they keep servants."
    truth: true
    subjects: [stair, dinner]
    tone: comic
    arrival: "Something pearly lies in a puddle at {spot} that never dries."
    below:
      built: palace
      fall: flood
      way: stairs
      way_in: "The marble staircase goes on down under the water, and a footman takes the coats."
      secret: {name: "Dining Room", shows: [table, bench], seen: "A **long table** is laid for forty, and one chair is empty", retold: "The dinner has waited centuries for one guest, whose invitation lies at {there}. Only the invited can breathe when the sea is let in for the soup.", text: "The drowned diners are harmless. Whoever sits and says grace frees them, and is given the host's ring, worth 100 gp; the room then floods for a minute <endure 1d6>."}
      clues: ["a place card for the fortieth guest, much handled", "a butler's note: *nobody leaves until the last guest has said grace*", "a cook's note: *it will not keep another century*"]

  - name: "The Bottle Shore"
    when: coast
    landmark: "Thousands of **corked bottles** clink along this reach of {water}, each with a note inside."
    hidden: "They are all from one castaway, and form a diary. The latest mentions treasure, and toothache."
    secret: "His island is the headland half a mile off. He has never explored behind the rocks, and will be mortified."
    rumour: "A whole fleet is marooned off {here}, to judge by all the messages."
    truth: false
    subjects: [bottle, castaway]
    tone: comic

  - name: "The Unlaunched"
    climates: [mild, hot]
    when: coast
    to: living
    landmark: "A **great ship** stands complete on the stocks beside {water}, with {plants} growing round her keel."
    hidden: "She will not move until rightly named. Broken bottles and six hundred failed names lie under her bow."
    secret: "Her builder muttered it daily, and his parrot lives at {there}. Whoever launches her owns her."
    echo: "An elderly parrot, once a shipwright's at {here}, says one tender word when given {rum|cake|walnuts}."
    rumour: "There is a ship at {here} for anyone who can guess her name."
    truth: true
    subjects: [ship, name]

  - name: "The Cormorant Guild"
    when: coast
    landmark: "**Cormorants with brass neck-rings** stand along a jetty on {water}, with their backs to the fishermen."
    hidden: "They were promised every eighth fish, and can count. They will dive for anyone who deals honestly."
    secret: "Freed of their rings, they will bring up 400 gp in sunken {coin|amber|silverware}, a beakful at a time."
    subjects: [cormorant, wage]
    tone: comic
    gp: 400

  - name: "The Drowned Man's Stitch"
    when: coast
    to: living
    landmark: "An old man sits beside {water}, examining **a knitted smock taken from a drowned body**. Every family knits its own pattern."
    hidden: "This pattern died out fifty years ago. The body is a day old, and young."
    secret: "He sailed from {there} before his sweetheart's hair turned white. His boat, with the rest alive, cannot be far off."
    echo: "A very old woman still knits one pattern, for a boat that was lost off {here}."
    subjects: [drowning, knitting]
    after: "A **new grave** above the tideline has a scrap of patterned knitting nailed to its marker."
    climates: [cold, mild]
  - name: "The Diving Crane"
    when: coast
    to: wild
    who: "diver"
    landmark: "A **huge upturned cauldron** hangs from a crane over {water}. The rope is paid out, and the winch is groaning."
    hidden: "{person} went down at dawn, and has just signalled for more rope. There is no more."
    secret: "She has found a sloping street, and is dragging the crane after her. Her backer near {there} has the spare coil."
    echo: "An investor sits on a cartload of rope, refusing to take it to {here} until he sees profit."
    subjects: [diver, rope]
    wants: "more rope"
    after: "A **broken crane** leans out over the water, with its rope stretched tight and humming."
    arrival: "A cart piled with new rope stands near {spot}, and a man sits on top of it."

  - name: "The Beached Island"
    when: coast
    to: living, not small
    landmark: "An **islet with a hut and three goats** has run aground on the shore of {water}. It has an eye."
    hidden: "It is a turtle, and will die in a week unless refloated. The hut's owner is in denial."
    secret: "It takes fifty people hauling, and {there} has them. Afterwards it will come to a whistle, and carry passengers."
    echo: "A butcher is recruiting fifty people to go to {here}, and has ordered a great many soup barrels."
    rumour: "An island has come ashore at {here}, and it is groaning."
    truth: true
    subjects: [turtle, island]
    tone: comic
    after: "A **trench as wide as a street** runs down the shore into the water. Three goats graze beside it."
    foes: [{creature: giant-tortoise, name: "Island turtle", but: [colossal, swims], peaceful: true}]

  - name: "The Wind Seller"
    when: coast
    to: wild
    who: "wind-seller"
    landmark: "**Knotted cords** flutter from a driftwood rack beside {water}. Each tugs in a different direction."
    hidden: "{person} sells three knots for 15 gp: a breeze, a blow and one never to be untied."
    secret: "She catches them near {there}, where it has been dead calm for years, and the stillness is turning bad."
    echo: "No air moves here, and smoke hangs where it was made. Wind-snares marked '{here}' are set among the {plants}."
    subjects: [wind, knot]
    creature: hedge-wizard
    arrival: "Old smoke hangs in the air round {spot}, in the shapes in which it was made."

  - name: "The Lookout Wives"
    when: coast
    to: wild
    who: "boatman's wife"
    landmark: "A row of **standing stones** faces {water}, each shading its eyes. The end one is still partly a woman."
    hidden: "{person}, awaiting a boat, is stone to the waist. Any definite news would stop it."
    secret: "Her husband is near {there}, remarried. Told so, she will walk there, and nothing will stop her."
    echo: "A former boatman keeps goats here with a new family, and goes nowhere in sight of {here}."
    subjects: [wife, stone]
    wants: "news of her husband's boat"
    arrival: "A goatherd's hut near {spot} has an oar for a roof beam."

  - name: "The Amber Rakers"
    when: coast
    landmark: "After every blow, people wade into {water} with **long nets**, watched by an overseer and a gallows."
    hidden: "All amber belongs to the crown. One lump, openly ignored, is as big as a head, worth 300 gp, and buzzes."
    secret: "A shrunken {queen|sorcerer|god} is inside it, offering anything. The last three who listened are on the gallows."
    rumour: "The big lump of amber at {here} grants wishes, and nobody is watching it."
    truth: false
    subjects: [amber, gallows]
    gp: 300
    foes: [{creature: sergeant, name: "Overseer", layer: landmark, peaceful: true}]
    climates: [cold, mild]
  - name: "The Tide of Hands"
    when: coast
    to: living, not steading, not lair
    landmark: "At dusk, **hundreds of pale hands** rise along the edge of {water}, and feel about on the shore."
    hidden: "They take whatever they touch <struggle: be dragged under>, and leave wreck gold of the same weight. People put out stones, and get stones back; it must be alive."
    secret: "A dealer from {there} began with hens, and has got as far as calves. He has been asking about orphans."
    echo: "A dealer has grown rich on wet gold from {here}, and has just offered to take in two foundlings."
    subjects: [hand, gold]
    tone: dark
    foes: [{creature: crawling-hand, number: 20, name: "Pale hands", but: [grabs], layer: landmark, peaceful: true}]

  - name: "The Bare Piles"
    when: coast
    landmark: "Hundreds of **bare piles** stand in the shallows of {water}. At dusk, lamplight and cooking smells come from the air above them."
    hidden: "Someone on a pile's top can feel floorboards. A knock is answered."
    secret: "The people hid their houses from raiders, and cannot undo it. They pay in visible pearls for anything they can see."
    rumour: "Raiders burned every soul at {here}, and their ghosts still cook supper."
    truth: false
    subjects: [house, invisibility]

  - name: "The Careened Monster"
    when: coast
    to: wild, not wet
    who: "gang boss"
    landmark: "A **water serpent** lies along the shore of {water}, while a gang with scrapers cleans its belly."
    hidden: "It pays by not sinking their boats. {person} needs hands, and scrapers keep any harpoons they find."
    secret: "One harpoon is stamped with a name from {there}. The serpent would very much like someone to read it out."
    echo: "A retired harpooner lives in a pit, with spikes round it, and asks for news from {here}."
    subjects: [serpent, harpoon]
    tone: comic
    wants: "more hands for the scraping"
    arrival: "Sharpened stakes ring a pit near {spot}, and smoke rises from it."
    foes: [{creature: sea-serpent, layer: landmark, peaceful: true}]

  - name: "The Far Shore"
    when: coast
    who: "boat-hirer"
    landmark: "On still mornings, a **city with green domes** shows across {water}, where the maps have nothing. A boat lies ready."
    hidden: "It can be reached by rowing backwards without once looking round. Its markets pay gold for {salt|wool|nails}."
    secret: "It fades at noon, with any visitors. {person} left a brother there, and has one morning a year to fetch him."
    rumour: "There is a city across from {here} where everyone is rich and nobody may leave."
    truth: partly
    subjects: [city, boat]
    wants: "rowers, to fetch a lost brother"

  - name: "The Driftwood Man"
    when: coast
    to: living
    landmark: "A **figure of driftwood** sits on the shore of {water}, trying different branches as a left arm."
    hidden: "He is made from one wrecked ship, and remembers everything said aboard. He lacks only the tiller."
    secret: "It is a gatepost at {there}. Complete, he can show who bored the holes, and where the cargo lies."
    echo: "A rich former purser has a ship's tiller for a gatepost. It swings to point at {here}."
    subjects: [driftwood, wreck]
    foes: [{creature: scarecrow, name: "Driftwood man", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Drowned Fleet"
    when: coast
    landmark: "**Masts** stand out of {water} in line of battle, a bowshot from shore. Signal flags on them change from day to day."
    hidden: "The crews are still at their posts, and ask who won. The flagship's pay chest holds 1,300 gp."
    secret: "They will give it for news of victory, and sail against the shore on news of defeat. They lost, and can tell a clumsy lie."
    subjects: [fleet, dead]
    gp: 1300
    foes: [{creature: drowned-dead, number: 60, name: "Drowned crews", peaceful: true}]

  - name: "The Whistling Cave"
    when: coast
    to: living
    landmark: "A **blowhole** beside {water} throws up spray and a deep note. Holes have been bored round it, and fitted with plugs."
    hidden: "It can be played. A chart shows tunes for calling fish, fog and boats."
    secret: "A fourth tune has been chiselled off. A deaf old piper at {there} knows it, and what came."
    echo: "A deaf piper fingers one tune over and over without blowing, and weeps if shown the way to {here}."
    subjects: [blowhole, tune]

  - name: "The King's Chair"
    when: coast
    to: wild
    landmark: "A **throne** stands in the shallows of {water}, facing out. The waves stop a foot short of it, all round."
    hidden: "The water obeys one small order from whoever sits there, and keeps count."
    secret: "After three orders it gives one back. The last sitter is near {there}, digging it a canal with a spoon."
    echo: "A ragged king is digging a channel towards {here}, and offers a dukedom for a proper spade."
    rumour: "The water at {here} does as it is told."
    truth: true
    subjects: [throne, wave]
    tone: comic
    arrival: "A trench one spoon wide runs past {spot}, with a ragged man kneeling at the end of it."

  - name: "The Banished Raft"
    when: coast
    to: living
    landmark: "A **crowded raft** lies a stone's throw out on {water}. A constable on the shore pushes it off with a pole."
    hidden: "Its people are banished from all dry land. They have become superb pilots, and crave {apples|firewood|onions}."
    secret: "The sentence says 'dry'. A lawyer, or a bucket chain, could walk them home to {there} to face their accuser."
    echo: "A landlord holds twelve houses whose owners are afloat on {here}, and grows anxious whenever it rains."
    subjects: [raft, banishment]
    tone: comic

  - name: "The Tide Stake"
    when: coast
    to: living
    landmark: "A **stake with an iron collar** stands in the shallows of {water}. A woman is locked in it, and the water is rising."
    hidden: "She is a pilot, who lost a ship with forty aboard. Their kin watch from the shore, and will stone a rescuer."
    secret: "The leading mark had been moved, by the owner, at {there}. She can show the old post hole, if she is alive at low water."
    echo: "A shipowner has been paid in full for a wreck off {here}, and has a spade that he cannot account for."
    after: "A **stake with an iron collar** stands in the shallows. On the bank above are two post holes, six yards apart."
    subjects: [pilot]

  - name: "The Quarantine Hulk"
    when: coast
    landmark: "A **ship with a yellow flag** lies a bowshot out on {water}. Archers on the shore shoot at anything that leaves her."
    hidden: "She has been there for a year. Food is floated out, and gold comes back in a jar of vinegar."
    secret: "The crew died in the first month. One passenger has been eating for thirty, and has nearly finished a raft; he is quite well, and kills whatever he breathes on <endure 2d6>."
    subjects: [plague, ship]

  - name: "The Net Menders"
    when: coast
    landmark: "A **net of anchor chain** is spread along the shore of {water}, with a hole in it as big as a gate. Thirty people are mending it."
    hidden: "It closes the bay on one night a year, when something comes for the children. That is in four days, and they pay 5 gp a day for smiths."
    secret: "It comes for its own child, which their grandfathers caught, and keep in a cistern for the luck that it brings to the fishing."
    subjects: [net]
    rumour: "Keep your children from the water at {here}."
    truth: true

  - name: "The Walking Drowned"
    when: coast
    landmark: "A **path of wet footprints** comes out of {water} each night, and ends at a row of cottages with new bolts."
    hidden: "Five drowned fishermen come home, knock once, and go back. Their widows offer 60 gp to have it stopped."
    secret: "They have come to say that the boat was holed, and by whom. He has married one of the widows, and it was he who bought the bolts."
    subjects: [drowning]
    foes: [{creature: drowned-dead, number: 5, peaceful: true}]
