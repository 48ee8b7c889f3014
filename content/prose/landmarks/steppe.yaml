landmarks:
  - name: "The Stone Guests"
    when: steppe
    to: wild
    landmark: "A line of **stone men**, each holding a cup, leads to a grave mound. There is one for every enemy its occupant killed."
    hidden: "Fill a cup with mare's milk and that statue tells how it died."
    secret: "The last was never killed, and knows the way in. He wants his name taken to {there} as payment."
    echo: "An immensely old rider camps here, unable to die while his statue stands at {here}."
    rumour: "The statues at {here} will talk to anyone who fills their cups."
    truth: true
    subjects: [statue, mound]
    arrival: "One very old horse is tethered by a tent near {spot}."
    below:
      built: tomb
      fall: war
      way: door
      way_in: "A slab on the sunrise side of the mound turns if the last statue is twisted."
      cause: "His enemies' sons trampled the door out of sight."
      secret: {name: "Drinking Hall", shows: [throne, statues], seen: "A dried king sits on a **throne**, facing a row of skull cups with one gap in it", retold: "The king's last enemy was never killed, and wants his name taken to {there}. The gap is for his skull.", text: "The king cannot rise. He asks for a head, and any skull will fool him: he then crumbles, and leaves his own cup, worth 150 gp. Whoever takes it sooner is withered <resist 2d6>."}
      clues: ["a list of enemies beheaded, with the last marked *galloped off*", "a silver mount for a skull cup, never used, worth 10 gp", "a servant's note: *he is nearly blind, and any skull would do*"]

  - name: "The Tattooed King"
    when: steppe
    landmark: "A shaft in a grave mound goes down to **clear ice**. A tattooed man lies in it, and the beasts on his skin are moving."
    hidden: "A tattoo will cross to anyone who thaws his hand and holds it. Each gives one gift: a stag's speed, an eagle's sight."
    secret: "There are seven. He wakes when the last has gone, and can call them all home, with whatever they are on."
    subjects: [tattoo, ice]
    climates: [cold, mild]
    foes: [{creature: barrow-king, name: "Tattooed king", layer: secret}]
    hoard: "under the ice, beneath his head"
    below:
      built: tomb
      fall: frost
      way: shaft
      way_in: "A robbers' shaft goes down from the top of the mound."
      cause: "Rain ran in through the shaft, and froze for good."
      secret: {name: "Larch Chamber", shows: [sarcophagus, pool], seen: "A **log coffin** lies under clear ice, with one blue hand near the surface", retold: "The tattooed king has seven beasts on his skin. He wakes when the last has gone, and can call them all home, with whatever they are on.", text: "Holding his thawed hand <endure 1d6> draws one across. Each gives, once a day for a minute, a stag's speed, an eagle's sight, a wolf's nose, a bear's strength, a fish's breath, a goat's footing or a hare's ears."}
      clues: ["a felt patch that shows seven beasts: stag, eagle, wolf, bear, fish, goat and hare", "a robber's note: *hold his hand and one crosses over; stop at six*", "a felt patch of a man who wakes as a seventh beast leaves him, and whistles them all back"]

  - name: "The Felt Road"
    when: steppe
    to: living
    landmark: "Riders gallop up and down, dragging **rolls of wet wool** behind them. One of the rolls is bleeding."
    hidden: "It holds a prince, whom no blade may touch. The felting has two days to run."
    secret: "Swapping him for a sheep would go unnoticed. His mother at {there} offers thirty horses."
    echo: "A veiled noblewoman buys a sheep of a very particular weight, and seeks riders bound for {here}."
    subjects: [felt, prince]
    tone: dark
    after: "Lengths of **stained felt** are pegged out beside a track worn by galloping."
    foes: [{creature: grazelanders, number: 8, name: "Riders", layer: landmark, peaceful: true}]

  - name: "The Eagle's Pension"
    when: steppe
    who: "eagle-hunter"
    landmark: "An old **golden eagle** sits on a saddle atop a pole, with a dead sheep laid below. White ribbons trail from her legs."
    hidden: "She has been freed with honour and will not hunt alone. She follows anyone who shows her a {fox|wolf}."
    secret: "Her falconer, {person}, watches from a distance, and will fight whoever takes her, then teach them."
    subjects: [eagle]
    creature: master-hunter
    wants: "to see the eagle hunt again"
    foes: [{creature: eagle, layer: landmark, peaceful: true}]

  - name: "The Marmot Ban"
    when: steppe
    to: living
    landmark: "A **hair rope** on stakes surrounds a marmot colony and one smokeless tent. Riders shoot at anything that crosses outward."
    hidden: "The family inside is well, and has twelve days to wait. They need water thrown in."
    secret: "The sick one was a fur buyer, who left for {there}, {way}, with sixty pelts before the rope went up. Whoever wears one risks the plague <endure: lose 1d4 hit points a day until cured>."
    echo: "A feverish pedlar is selling marmot hats from {here}, very cheaply."
    rumour: "There is no sickness at {here}; the rope is there to hide a gold strike."
    truth: false
    subjects: [plague, marmot]
    climates: [cold, mild]
    foes: [{creature: grazelanders, number: 6, name: "Riders", but: [shoots], layer: landmark, peaceful: true}]

  - name: "The Bride Race"
    when: steppe
    to: wild
    who: "horse-breeder"
    landmark: "A **woman on a bay mare** waits beside a lance stuck in the grass. Behind her graze three hundred horses."
    hidden: "{person} marries whoever catches her, and keeps the horse of whoever fails."
    secret: "The next rider has buried three wives. One pony, near {there}, could beat him to her."
    echo: "A lame herdsman seeks someone to ride his pony for him at {here}."
    rumour: "You can win a bride and three hundred horses at {here}."
    truth: true
    subjects: [horse, race]
    creature: grazelanders
    wants: "to lose to the right rider"
    arrival: "A pony is being galloped round a ring of stones near {spot}."

  - name: "The Iron Winter"
    when: steppe
    landmark: "A whole **herd stands frozen** in a hollow, glazed with ice that has outlasted three summers. The herdsman is still mounted."
    hidden: "The cold comes from a {blue stone|small drum} in his hand. Meat cut here is perfectly good."
    secret: "Wrapped in felt, it can be carried. Uncovered, it brings a blizzard that its holder cannot let go of <2d6: each hour>."
    subjects: [ice, herd]
    climates: [cold, mild]

  - name: "The Arrow Post"
    when: steppe
    to: wild
    landmark: "A **relay station** of one tent keeps six saddled ponies ready, day and night, for an empire that has fallen."
    hidden: "Anyone showing a bronze tablet gets fresh mounts, mutton and no questions."
    secret: "The last courier lies near {there}, {way}, tablet and all. His undelivered order disbands the post."
    echo: "A courier's bones lie in the {plants}, with a bronze tablet and a letter for {here}."
    subjects: [courier, empire]
    quiet: true
    arrival: "A bronze tablet glints among bones near {spot}."

  - name: "The Two-Voiced Singer"
    when: steppe
    landmark: "A herder sits on a rise, singing **two notes at once**. The grass leans towards him from every side."
    hidden: "The upper note calls the wind. He teaches it for a {horse|month's herding}."
    secret: "The lower voice belongs to a lodger in his throat, which moves to the first pupil who succeeds <resist: take in the lodger>."
    rumour: "A singer at {here} will teach you to call the wind, and it costs only a horse."
    truth: partly
    subjects: [song, wind]
    foes: [{creature: little-spirit, name: "Lodger", layer: secret, peaceful: true}]

  - name: "The Trampled Tomb"
    climates: [mild, hot]
    when: steppe
    to: wild
    landmark: "For a mile, the steppe has been **beaten flat** by driven horses. A she-camel stands in the middle, crying."
    hidden: "Her calf was buried with a warlord, so that she alone could find the place again."
    secret: "She stands over it. The gravediggers' killers are camped near {there}, and return for her in two days."
    echo: "Twelve silent lancers are hunting a strayed she-camel, and kill anyone who admits to visiting {here}."
    subjects: [camel, tomb]
    arrival: "Twelve lances stand in a row near {spot}, by a camp with no fire."
    echo_foes: [{creature: grazelanders, number: 12, name: "Silent lancers", but: [mounted]}]
    below:
      built: tomb
      fall: desertion
      way: shaft
      way_in: "Six feet under the camel is a roof of logs."
      cause: "All who dug it were killed, and the ground was trampled to hide it."
      secret: {name: "Warlord's Tent", shows: [bed, bones], seen: "A **felt tent** is pitched underground, with a camel calf's bones at its door", retold: "A warlord was buried here in secret. Those who killed his gravediggers are camped near {there}, and return in two days.", text: "He lies on a saddle worth 200 gp, and does not stir. The killers hunt anyone seen with it, unless they are shown the order for their own deaths."}
      clues: ["a gravedigger's spade, with the cord that tied his hands", "a camel calf's halter, chewed through", "a sealed order that the escort, having killed the diggers, be killed in turn"]

  - name: "The Deer Stones"
    when: steppe
    to: wild
    landmark: "Tall **slabs** are carved with flying deer, all heading upward. One slab has a deer-shaped blank."
    hidden: "They carry the dead to the sky. Those left behind crowd here by night, and ride travellers' horses to death."
    secret: "The missing deer is at {there}, {lame|snared|hobbled by a shaman}. Whoever returns it may ride up once, and come back."
    echo: "A flat grey deer from {here} grazes here, and vanishes whenever it turns edge-on."
    arrival: "Hoofprints near {spot} are all in one line, and as thin as knife cuts."
    subjects: [deer, ghost]

  - name: "The Churning Post"
    when: steppe
    landmark: "A whole **ox hide** hangs on a frame, full of fermenting milk. Every passer-by must give it a hundred strokes."
    hidden: "It has not been empty for three centuries. A bowl gives {a night's warmth|the speech of horses|an ancestor's opinion}."
    secret: "The culture has become a person. It would like to travel, and asks for a flask."
    rumour: "The drink at {here} has a lot of character."
    truth: true
    subjects: [milk, ferment]
    tone: comic

  - name: "The Long Funnel"
    when: steppe
    to: living
    landmark: "Two **low walls** begin miles apart and draw together so slowly that travellers seldom notice."
    hidden: "They end at a pit <dodge 2d6>. Eight hyena-folk follow behind, showing themselves just enough."
    secret: "They sell the catch unsorted to a buyer at {there}, who wants {miners|one particular face|anyone who can read}. The walls can be stepped over."
    echo: "A dealer in hides from {here} keeps manacles among the stock."
    subjects: [wall, hunt]
    foes: [{creature: hyena-folk, number: 8}]
    hoard: "in a hide beside the pit"

  - name: "The Crying Mare"
    when: steppe
    to: wild
    landmark: "A grey **mare** comes daily to one spot in the featureless grass, and stands there crying."
    hidden: "Her foal was buried here, to mark a secret grave. She is the ninth so used."
    secret: "The khan below has 500 gp, and a dead guard. His heirs, camped at {there}, are coming for her new foal."
    echo: "Riders are sharpening a ritual knife for their yearly visit to {here}."
    arrival: "White tents stand in a ring near {spot}."
    subjects: [mare, grave]
    climates: [cold]
    tone: dark
    gp: 500
    foes: [{creature: wight, name: "Dead guard", but: [greater], layer: secret}]
    hoard: "none"

  - name: "The Dung Castle"
    when: steppe
    landmark: "A **castle** of dried dung, with battlements, is the only fuel for forty miles."
    hidden: "Its baron sells it by the brick, and so has less castle each winter. No flame is allowed within bowshot."
    secret: "He is down to the wall that hides {his mad brother|his 200 gp|a beetle the size of a cart}, and will pay well for any substitute."
    rumour: "The lord of {here} has money to burn."
    truth: partly
    subjects: [dung, castle]
    tone: comic
    gp: 200

  - name: "The Wild Tulips"
    when: steppe
    to: living
    landmark: "Red **tulips** cover the plain, whatever the month. A single black one has a tent pitched over it."
    hidden: "Four guards watch it, and each other. The bulb is worth 400 gp."
    secret: "It has been sold eleven times at {there} without moving. The real one was {eaten by the cook|taken by a vole|never black}, and this is inked."
    echo: "Everyone here owns a share in a flower at {here}, and feels rich."
    subjects: [tulip, fraud]
    tone: comic
    climates: [mild]
    foes: [{creature: guard, number: 4, peaceful: true}]

  - name: "The Horsehair Standard"
    when: steppe
    to: living
    landmark: "A **spear** hung with black horsehair stands alone. It streams towards one point, whatever the wind."
    hidden: "A dead conqueror's soul lives in it. Its bearer is obeyed by any rider <resist>, and cannot sleep under a roof."
    secret: "It points at {there}, the one place that he failed to take. He would settle for {its keys|a drink from its well|being carried through it}."
    echo: "A yearly feast mocks the warlord whose spear stands at {here}."
    subjects: [standard, conqueror]

  - name: "The Ankle-Bone Ground"
    when: steppe
    landmark: "Thousands of dyed **knucklebones** lie on a felt under an awning. A small girl sits behind them."
    hidden: "She plays all comers, and has won nine horses, a clan and somebody's voice."
    secret: "She is minding the stall for {Luck, her aunt|a devil with toothache|her own older self}, and would stake the lot against a kitten."
    rumour: "Play anyone at {here} but the child."
    truth: true
    subjects: [game, child]
    tone: comic

  - name: "The Wormwood Smoke"
    when: steppe
    to: living
    landmark: "Two **fires** burn on the open plain, a horse's width apart. All who approach the clans must pass between."
    hidden: "The smoke turns {green for poison|black for a curse|red for a murderer}. Six herdsmen deal with the result."
    secret: "Their shaman sells a powder that fools it. The last buyer, from {there}, is now the chief's cook."
    echo: "An apothecary's assistant left suddenly for {here}, taking one jar."
    subjects: [smoke, test]
    foes: [{creature: grazelanders, number: 6, name: "Fire wardens", peaceful: true}]

  - name: "The Long Bank"
    when: steppe
    to: living
    landmark: "An **earth wall** runs from horizon to horizon. One soldier guards its gate, beside a gap a mile wide."
    hidden: "He stamps passes for 1 gp. Those who use the gap are followed by a smell of ink."
    secret: "Anyone unstamped is legally a horde. At {there} they will be {paid 100 gp to go away|besieged|offered a princess}."
    echo: "A lookout watches for hordes from {here}, of any size."
    subjects: [wall, horde]
    tone: comic

  - name: "The Rolling Witches"
    when: steppe
    landmark: "Balls of **dry thorn**, taller than a rider, are piled against a lone rock. Each has bones inside."
    hidden: "Five are alive, and hunt downwind <dodge 1d6: be carried off>. They cannot go against it."
    secret: "One holds a living {courier|bride|child}, three days in, who has learned to steer. The wind turns at dusk."
    rumour: "Keep upwind of {here}."
    truth: true
    subjects: [thorn, wind]
    foes: [{creature: thorn-walker, number: 5, name: "Rolling thorns", but: [fast]}]
    hoard: "shaken out at the foot of the rock"

  - name: "The Hemp Tent"
    when: steppe
    to: living
    landmark: "A tiny **felt tent** stands by a grave, leaking smoke. Howling comes from it."
    hidden: "Mourners who breathe the fumes meet the dead man for an hour. Strangers may join them, for a gift."
    secret: "He has just said that {he was pushed|his will is in the saddle|he is not dead}, and nobody was sober enough to heed it. It concerns his brother at {there}."
    echo: "One brother has stayed away from the funeral at {here}, pleading a weak chest."
    subjects: [funeral, smoke]

  - name: "The Wheel Ruts"
    when: steppe
    to: wild
    landmark: "Two **ruts**, thirty feet apart, cross the plain. A palace door lies between them, dropped."
    hidden: "A queen's house on wheels passed this way, behind sixty oxen. Its finder is promised 100 gp."
    secret: "It has stuck at {there}. By law her realm is wherever it stands, and she has begun {taxing|conscripting|renaming} the neighbours."
    echo: "A queen with no front door sits in a draught, and asks if anyone came by {here}."
    arrival: "A palace on wheels leans, axle-deep, beside {spot}."
    subjects: [wagon, queen]
    tone: comic
    gp: 100

  - name: "The Shoulder-Blade Heap"
    when: steppe
    to: living
    who: "bone reader"
    landmark: "Scorched **shoulder blades** are stacked round a tent, each cracked like a map."
    hidden: "For a sheep, {person} burns one that shows the safest way to anywhere. She has been getting the same cracks for everybody."
    secret: "All safe ways now lead away from {there}. The trouble is {a fire|a horde|a plague}, nine days off."
    echo: "No herder who has consulted the bones at {here} will come to market."
    subjects: [bone, omen]
    wants: "someone to go and see"

  - name: "The Wild Asses' Well"
    when: steppe
    landmark: "**Wild asses** have dug a row of holes in a dry stream bed. Every other creature waits its turn."
    hidden: "Wolves and lambs drink in order of arrival. Anyone who pushes in is kicked by all <dodge 2d6>."
    secret: "A manticore waits its turn, and asks travellers which way they are going. The truce ends at the skyline."
    rumour: "No blood is ever shed at {here}."
    truth: true
    subjects: [well, truce]
    foes: [{creature: manticore, layer: secret, peaceful: true}]
  - name: "The Stuffed Horsemen"
    when: steppe
    landmark: "Fifty stuffed **horsemen** stand on stakes round a mound, facing outward. Straw leaks from their sleeves."
    hidden: "Eight can still ride. They pursue anyone who passes on foot, and salute anyone mounted."
    secret: "They were strangled to guard a king who {never arrived|has been robbed from below|walks out nightly, to drink}. Shown that, they would take new service."
    subjects: [horseman, mound]
    tone: dark
    foes: [{creature: zombies, number: 8, name: "Stuffed horsemen", but: [mounted]}]
    hoard: "on their bridles"
    below:
      built: tomb
      fall: desertion
      way: shaft
      way_in: "A robbers' shaft opens under the belly of a fallen horse."
      cause: "The clan moved on when the last rider was staked."
      secret: {name: "Wagon Chamber", shows: [cart, bones], seen: "A gilded **wagon** stands in harness, with nobody on its cushions", retold: "The horsemen were strangled to guard a king who {never arrived|has been robbed from below|walks out nightly, to drink}.", text: "His whip lies on the seat. The eight who can ride accept it as proof that he is gone, and serve its bearer until the next full moon. The wagon's gilding is worth 100 gp."}
      clues: ["a bowstring, tied in a strangler's loop", "a long needle, threaded with gut and stuck with chaff", "a horseman's oath, on felt: *we follow whoever holds the whip*"]

  - name: "The Wrestling Ring"
    when: steppe
    to: living
    who: "chief's daughter"
    landmark: "A ring of trodden earth lies beside an enormous **horse herd**. A broad young woman is oiling her arms."
    hidden: "{person} will marry whoever throws her, and takes a horse from each who fails."
    secret: "She loves a feeble {poet|clerk|cheesemaker} at {there}, and offers ten horses for a convincing way to lose."
    echo: "A very thin suitor is lifting a small stone daily, in training for {here}."
    subjects: [wrestling, suitor]
    tone: comic
    creature: champion
    wants: "to lose one bout, believably"

  - name: "The Black Storm's Bed"
    when: steppe
    to: living
    landmark: "A drift of rich **black soil** lies across the yellow plain, with somebody's seedlings still in rows."
    hidden: "It blew here in one night, with {a gate|a scarecrow|a grandfather's grave}. Herders have claimed it."
    secret: "Its owners are coming from {there} with two hundred sacks. A dust devil would carry it back, for a dance."
    echo: "Farmers stand on bare rock, asking if anyone has seen a field go towards {here}."
    subjects: [soil, wind]
    tone: comic
    foes: [{creature: dust-devil, layer: secret, peaceful: true}]

  - name: "The Fiddle Skull"
    when: steppe
    to: living
    landmark: "A **horse-headed fiddle** hangs on a pole, playing in the wind. Mares come miles to stand near it."
    hidden: "Its tune makes any mother accept any orphan. Herders lend it for a song."
    secret: "It was made from a winged horse, killed by a jealous {wife|groom|king} at {there}. Played in that house, it screams the name."
    echo: "One household allows no music, and has offered 70 gp for the fiddle at {here}."
    subjects: [fiddle, horse]
    gp: 70

  - name: "The Bitter Lake"
    when: steppe
    landmark: "A shallow **pink lake** is ringed with people buried to the neck in black mud, chatting."
    hidden: "A day in it cures {rheumatism|old wounds|any rash}. An attendant digs bathers out for 2 gp."
    secret: "The price is 2 gp to those who ask first. Some of the others have been here since spring, and know a great deal."
    rumour: "People who go to {here} for the cure never want to leave."
    truth: partly
    subjects: [mud, cure]
    tone: comic

  - name: "The Arrow Count"
    when: steppe
    to: living
    landmark: "A great **basket of arrows** stands on a rise. Each warrior left one on riding to war."
    hidden: "Nine hundred remain. Each rots when its owner dies, and sixty are still sound."
    secret: "Those men are {slaves|enchanted|married again} at {there}. An arrow, loosed, flies towards its owner, and their wives will pay 5 gp a head."
    echo: "Some bow-legged labourers go quiet when {here} is mentioned."
    subjects: [arrow, warrior]

  - name: "The Gold-Digging Ants"
    when: steppe
    landmark: "Glittering **spoil heaps** dot a dry rise. The skeletons of slow horses lie in a line leading away."
    hidden: "A sack of the dust is worth 150 gp. Six ants as big as foxes come up within a minute."
    secret: "They think it rubbish, and chase thieves only to get back {the eggs mixed in|their dead|their queen, who is in it}."
    rumour: "Take a fast horse to {here}, and do not stop to tie the sack."
    truth: partly
    subjects: [ant, gold]
    climates: [mild, hot]
    gp: 150
    foes: [{creature: giant-ant, number: 6, but: [fast]}]
    hoard: "none"

  - name: "The Left Threshold"
    when: steppe
    to: living
    landmark: "A ring of yellow grass shows where a tent stood. Its carved **threshold** has been left behind."
    hidden: "Whoever steps over it is a guest, and is given milk by unseen hands. Treading on it earns a blow <dodge 1d6>."
    secret: "The hearth spirit was forgotten when the family settled at {there}. They have had {no luck|no children|no warm food} since."
    echo: "Former nomads in a cold house feel sure that they left something at {here}."
    subjects: [threshold, spirit]

  - name: "The Wolf's Foster Camp"
    when: steppe
    to: living
    landmark: "Empty **cradles** lie round a den in a gully. Each has a clan's mark and a joint of meat."
    hidden: "Great conquerors are always suckled by wolves, so ambitious parents leave sons here. The she-wolf is exhausted."
    secret: "She has five, and will show a 120 gp hoard to whoever takes them back to {there}. One {bites|already gives orders|is a cub, swapped}."
    echo: "Several proud mothers are expecting great things from {here}."
    subjects: [wolf, baby]
    tone: comic
    gp: 120
    foes: [{creature: dire-wolf, name: "She-wolf", peaceful: true}]

  - name: "The Sky's Tent Pole"
    when: steppe
    landmark: "A notched **white trunk** stands where no tree grows. At night the stars turn round its tip."
    hidden: "Each of nine notches is a heaven. Each shows a climber a day's ride further, and is colder <endure 1d6>."
    secret: "A shaman is stuck at the seventh, having {dropped her drum|seen her own death|met something coming down}. She owes her rescuer one soul, fetched from anywhere."
    subjects: [pole, shaman]
