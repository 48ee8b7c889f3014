landmarks:
  - name: "The Last Water"
    when: barren
    to: wild
    landmark: "A **stall** built of {material} bears the sign 'Last Water'. Within sight stands another, with the sign 'Really Last Water'."
    hidden: "The owners are sisters, and not speaking. Each pays 5 gp to have the other's sign defaced."
    secret: "Both draw secretly on the same free spring at {there}, {way}, on alternate nights."
    echo: "A sweet spring is hidden under a false grave; two separate paths lead to {here}."
    rumour: "There is not a drop to be had free within a day of {here}."
    truth: false

  - name: "The Pillar Saint's Deputy"
    when: barren
    to: living
    who: "pillar-sitter"
    landmark: "A **column** rises from the {ground}, with a ragged figure on top and a basket on a string below."
    hidden: "The figure, {person}, agreed to mind it for ten minutes, six years ago."
    secret: "Whoever stands there needs no food, and cannot leave unrelieved. The saint is running a tavern at {there}."
    echo: "A jolly tavern-keeper with very flat feet works small miracles, and dislikes talk of {here}."
    rumour: "The holy one on the pillar at {here} has not eaten for thirty years."
    truth: partly

  - name: "The Jar Depot"
    when: barren
    to: living, not small
    landmark: "Three hundred **water jars** stand buried to the neck in the {ground}, sealed with an army's stamp."
    hidden: "They were laid down last month. A jar would not be missed; a hundred would."
    secret: "They supply a surprise march on {there}, {way}. Breaking them would stop it, or kill six hundred soldiers."
    echo: "The walls are unmanned on the side facing {here}, since no army could cross that waste."

  - name: "The Dew Thief"
    when: barren
    landmark: "**Polished stones** are set in rings, each above a tiny cup. An old man goes round at dawn with a feather."
    hidden: "He collects a pint a day, and lately the cups are dry before he gets there."
    secret: "A thumb-sized {river god|dragon} is drinking it. Given a full barrel, it returns to its proper size and is grateful."

  - name: "The Dry Bath"
    when: barren
    to: ruin, not forgotten
    landmark: "A **marble bathtub** stands alone on the {ground}, with gilt taps. A bleached towel hangs over the side."
    hidden: "The taps give sand and scorpions respectively. The plughole whispers of running water."
    secret: "Its twin at {there} drains into it. Pull that plug, and this one fills with whatever was there."
    echo: "A flooded bathhouse holds a marble tub, its plug stamped '{here}'. Small objects vanish down it."

  - name: "The Exiles' Line"
    when: barren
    to: wild
    who: "exile"
    landmark: "A **row of sandals** marks the place where the banished are turned loose. Each pair has a name tag."
    hidden: "Anyone who comes back for their sandals after a year is pardoned. One pair falls due tomorrow."
    secret: "Its owner, {person}, lies a day's walk short, at {there}. The accusers are waiting here with a dog."
    echo: "A barefoot exile with a {broken ankle|snakebite} offers half an estate to be carried to {here}."

  - name: "The Sun Anvil"
    when: barren
    to: wild
    landmark: "A **black slab** lies on the {ground}, too hot to touch. Travellers' cooks have left it shiny with grease."
    hidden: "It stays hot all night, and a chip will warm a tent for a week."
    secret: "It is a scale. The owner is moulting at {there}, {way}, and there are dozens more, worth 30 gp each."
    echo: "Hot black slabs like the one at {here} litter the mouth of a burrow. Something inside is scratching."
    rumour: "You can fry an egg at {here} at midnight."
    truth: true

  - name: "The Dried Caravan"
    when: barren
    landmark: "Twenty **camels and their drivers** sit in a circle, dry as paper and light enough to lift with one hand."
    hidden: "A label on the leader reads 'Add water'. Each would need about a barrel."
    secret: "They revive, and pay 50 gp a head. The one with {bound wrists|filed nails} is why they dried themselves."
    rumour: "A whole caravan sits dead at {here}, and its goods belong to nobody."
    truth: partly

  - name: "The Bone Signpost"
    when: barren
    to: any
    landmark: "A **signpost made of ribs** has five arms, all marked 'Water'. Skeletons lie along four of the directions."
    hidden: "The fifth direction has no skeletons because {a ghoul|a giant scorpion} there eats them."
    secret: "The water is directly under the post, six feet down. The joker who built it lives at {there}."
    echo: "A cheerful old sign-painter asks travellers from {here} whether anybody has got the joke yet."

  - name: "The Night Market"
    when: barren
    landmark: "**Awnings** stand folded and deserted all day. Lamp soot and thousands of footprints show that they are used."
    hidden: "After dark, ghouls, jackals and desert folk trade here under truce. Water is the only currency."
    secret: "A full skin buys {a grave jewel|a true map}. Anyone still present at dawn counts as unsold stock."
    rumour: "At {here}, after dark, a skin of water buys more than gold."
    truth: true

  - name: "The Scorpion Dairy"
    when: barren
    to: living, not small
    who: "scorpion-milker"
    landmark: "**Clay pots** stand in hundreds, each with a stone on its lid. {person} goes round with tweezers and a thimble."
    hidden: "A thimble of venom costs 40 gp. The milker is immune, and so is anyone given that blood."
    secret: "A customer from {there} has bought both venom and blood, and is giving a dinner."
    echo: "Invitations are out for a reconciliation dinner, whose host has just returned from {here}."

  - name: "The Painted Oasis"
    when: barren
    to: living, not small
    landmark: "**Palm trees** made of poles and green rag stand around a pool of blue glass. It is convincing at fifty paces."
    hidden: "An apologetic notice explains that it was built to satisfy an inspector. He is due again."
    secret: "The governor spent the well money on a villa at {there}. Actors playing happy villagers get 10 gp each."
    echo: "An official with a splendid new house is recruiting cheerful people for one day at {here}."
    rumour: "The new oasis at {here} has water enough for any caravan."
    truth: false

  - name: "The Shadow Well"
    when: barren
    landmark: "A **windlass** stands over a shaft full of darkness so thick that it slops. Buckets with lids are stacked alongside."
    hidden: "A bucketful poured out gives cool shade for an hour, wherever it lands."
    secret: "The level is dropping, and has uncovered a stair. The {mummy|basilisk} that the dark was meant to cover is stirring."
    rumour: "They draw shade from a well at {here}, and sell it by the bucket."
    truth: true

  - name: "The Tempter's Pitch"
    when: barren
    to: wild
    landmark: "A **devil** sits on a rock beside a dusty tray of cakes and crowns. No hermit has come by in decades."
    hidden: "He needs one successful temptation to go home, and anything would count."
    secret: "Accepting a cake costs only a minor virtue, such as {punctuality|modesty}. A real hermit at {there} misses him dreadfully."
    echo: "A hermit, bored with holiness, asks whether the devil at {here} ever mentions her."

  - name: "The Resurrection Field"
    when: barren
    landmark: "**Dry brown balls** of dead plant lie all over the {ground}. One, where a mule has staled, is green and flowering."
    hidden: "They revive with a drop of water. Packed round a fresh corpse, they keep it revivable."
    secret: "One large ball holds a {princess|general}, stored here until the politics improved. They have not."
    rumour: "A weed grows at {here} that brings back the dead."
    truth: partly

  - name: "The Ostrich Shells"
    when: barren
    to: living
    landmark: "A ring of pebbles marks a cache of **eggshells full of water**, each scratched with an owner's sign."
    hidden: "There are thirty. Custom allows a stranger one, to be replaced. Half have been drained and resealed."
    secret: "A family is crossing from {there}, counting on all thirty. They set out this morning."
    echo: "Neighbours have just seen off a family of eight, who are relying on their water cache at {here}."

  - name: "The Dry Anchorage"
    when: barren
    to: wild
    landmark: "A **stone anchor** lies on the {ground}, with a chain rising slantwise into empty air. The chain creaks."
    hidden: "Climbers find an invisible hull thirty feet up, afloat on a sea that has dried."
    secret: "It sails with three hands and never sinks below the old sea level. Its rudder fell off at {there}."
    echo: "Travellers keep tripping on something invisible and rudder-shaped; a scraped line points to {here}."

  - name: "The Tear Merchant"
    when: barren
    to: living, not small
    who: "professional weeper"
    landmark: "A **booth** offers one cup of water for each sad story. Rows of tiny bottles stand behind the proprietor."
    hidden: "The listener, {person}, weeps prodigiously, and bottles it. Stories already heard earn nothing."
    secret: "Whoever drinks learns the story. A blackmailer at {there} takes a crate a month."
    echo: "Someone here knows everybody's private griefs, and gets crates of little bottles from {here}."
    rumour: "You can pay for water at {here} with your troubles."
    truth: true

  - name: "The Standing Storm"
    when: barren
    landmark: "A **wall of dust**, a mile long, stands perfectly still. Uprooted {plants} and a tent hang motionless inside it."
    hidden: "One can dig into it like soft cheese. A man near the middle is holding up a stopper."
    secret: "Take his jar and cork it, and the storm goes inside for later. Jog him, and it resumes."
    rumour: "A sandstorm has stood at {here} for a century, and can never move again."
    truth: partly

  - name: "The Ostracon Heap"
    when: barren
    to: any
    landmark: "A **hill of broken pots** rises from the waste, every shard with a name scratched on it. Fresh ones lie on top."
    hidden: "A name left here is shunned by all dogs, innkeepers and luck until the shard is found."
    secret: "One bears a party member's name, in the hand of someone at {there}. Searching takes 1d6 days."
    echo: "A potter sells shards ready for cursing, and runs a weekly cart to {here}."

  - name: "The Lizard Dance"
    when: barren
    landmark: "Hundreds of **lizards** stand on the hot {ground}, lifting their feet in turn. They leave certain patches strictly alone."
    hidden: "The empty patches are cool, and outline the rooms of a buried house."
    secret: "The coldest is an ice cellar, kept by a bound frost imp who would love a change of employer."

  - name: "The Mapmaker's Blank"
    when: barren
    to: living
    landmark: "A **desk** stands on the {ground}, with a parchment pinned to it. The sheet is blank but for a dot marked 'desk'."
    hidden: "Small features drawn on it appear by morning. The ink is nearly gone."
    secret: "Each is taken from somewhere else. The last user drew a well, and {there} has lost one."
    echo: "A well vanished overnight, leaving smooth ground and an ink blot; a surveyor blames {here}."
    rumour: "Draw a spring on the map at {here} and it appears, harming nobody."
    truth: partly

  - name: "The Ash Camp"
    when: barren
    landmark: "A **campfire** burns with no fuel, beside three bedrolls worn to threads. A kettle on it is just about to boil."
    hidden: "It has been nearly boiling for years. Those who sit down to wait lose track of time."
    secret: "It boils if nobody watches. The tea {adds ten years to a life|cures any one sickness}, and there are three cups."
    rumour: "Keep your eye on the kettle at {here} and it will make you young."
    truth: false

  - name: "The Vulture's Loan"
    when: barren
    to: any
    who: "former client"
    landmark: "A **vulture** sits beside a full waterskin and a stack of contracts, with a quill tucked under its wing."
    hidden: "The water is free to anyone who signs over their body, for collection after natural death."
    secret: "It has begun arranging accidents. Its next client, {person}, is at {there} and would pay 70 gp for the paper."
    echo: "A nervous traveller, who signed something at {here}, is dodging tortoises dropped from a height."

  - name: "The Yellow Glass"
    when: barren
    landmark: "A **scatter of yellow glass** glitters on the {ground}. Someone has been knapping it, and left in a hurry."
    hidden: "A blade of it cuts mirages and illusions like cloth. One lies finished."
    secret: "The knapper tried it on the horizon. The slit is still there, and things are looking through."
    rumour: "A knife from {here} cuts through any illusion, and can do no other harm."
    truth: partly

  - name: "The Thirsty Sword"
    when: barren
    landmark: "A **sword** stands upright at the centre of a ring of dead {plants}. The air near it cracks the lips."
    hidden: "It drinks any liquid within a yard. Its wounds do not bleed, and its bearer needs triple water."
    secret: "It holds an entire lake. Breaking it lets that out at once; a dry village would pay 500 gp."
    rumour: "The land round {here} was green until somebody left a sword in it."
    truth: true

  - name: "The Surveyed City"
    when: barren
    to: living, not small
    landmark: "**Street signs** stand in a grid across empty {ground}. A family with a loaded cart is looking for number twelve."
    hidden: "They hold a deed to a house with a fountain. Six more families are on the way."
    secret: "The seller is at {there}, {way}, with 800 gp. By pure accident, plot twelve is over water."
    echo: "A plausible gentleman sells town houses at {here}, from a beautiful model."
    rumour: "Houses are going cheap in the fine new city at {here}."
    truth: false

  - name: "The Cold Spot"
    when: barren
    landmark: "**Snow** falls on one patch of the waste, ten paces wide, and melts at the edges. A queue of {beasts} waits to drink."
    hidden: "In the middle is a grave, whose occupant was promised burial in her native snows."
    secret: "Carry her bones and the snow comes too. She objects violently to any direction but homeward."
    rumour: "It snows every day at {here}, even at midsummer."
    truth: true

  - name: "The Glass Footprints"
    when: barren
    to: wild
    landmark: "**Footprints of fused glass** cross the {ground}, a child's size. They are still warm at one end."
    hidden: "Each can be lifted out and sold for 5 gp. They wander, as though lost."
    secret: "A young star has fallen and is crying at {there}. It needs taking somewhere high, by someone fireproof."
    echo: "A white-hot child sits sobbing at the end of a scorched trail from {here}."

  - name: "The Mule's Verdict"
    when: barren
    to: wild
    landmark: "A **dead prospector** lies with one arm round a live mule. A note leaves his mine to whoever the mule likes."
    hidden: "Five claimants are camped here with carrots. The mule has bitten all of them."
    secret: "It likes {singing|being insulted}, and then walks straight to a silver lode at {there}."
    echo: "A shaft hidden under dead {plants} shows silver; mule tracks lead off to {here}."
    rumour: "A mule at {here} knows the way to a silver mine."
    truth: true

  - name: "The Speaking Pipes"
    when: barren
    landmark: "**Clay pipes** stick out of the ground in dozens, moaning. Each has a name and a small funnel."
    hidden: "They lead down to the dead, who answer one question for a cup of {wine|beer}."
    secret: "One pipe asks for air instead. It is new, and the digging would take an hour."
    rumour: "Everyone buried at {here} is dead, but they will all talk for a drink."
    truth: partly

  - name: "The Seamless Pavilion"
    when: barren
    landmark: "A **silk pavilion** stands in the waste, spotless, without ropes or seams. Its door flap opens invitingly."
    hidden: "It is cool inside, and slightly sticky. Earlier guests' buckles lie in a neat pellet behind it."
    secret: "It is a spider's mouthpiece, and shuts at midnight. Cut free by day, the silk is worth 280 gp."
    rumour: "A rich lady keeps open house at {here}, and no guest ever wants to leave."
    truth: partly

  - name: "The Water Clock Court"
    when: barren
    to: any
    who: "circuit judge"
    landmark: "A **judge** sits under an awning, with a dripping jar. Litigants must supply the water for their own speeches."
    hidden: "The rich talk for hours. A poor {widower|goatherd} with one cupful is about to lose a well."
    secret: "The judge, {person}, sells the drippings at {there}, and rules for whoever spoke longest."
    echo: "A water-seller's jars all bear the seal of the court at {here}."

  - name: "The Unfinished Colossus"
    when: barren
    to: ruin, not forgotten
    landmark: "A **stone giant** lies on rollers, abandoned halfway across the {ground}. The ropes are still laid out ahead of it."
    hidden: "It asks passers-by, politely, to pull. It has moved four feet this century."
    secret: "Set on its plinth at {there}, it would defend the place for ever. It could walk, if anyone suggested that."
    echo: "A vast empty plinth bears the words 'Our protector, arriving shortly from {here}'."

  - name: "The Honey Ants"
    when: barren
    to: any
    landmark: "A **pit** has been dug into an ants' nest. Living ants hang from its roof, swollen like grapes with syrup."
    hidden: "One is a day's food. The diggers' tools lie about, but the diggers do not."
    secret: "They hang in a deeper chamber, enormously round and quite content. One is wanted at {there} for an inheritance."
    echo: "A lawyer offers 60 gp for the return, in any condition, of an heir who went to {here}."

  - name: "All's Well"
    when: barren
    to: wild
    landmark: "A **signal mirror** on a tripod flashes by itself whenever the sun is out. Its operator's bones lie underneath."
    hidden: "The code book in his pocket shows that it is sending 'All well'."
    secret: "A garrison at {there} has orders to stay put until that changes. They are the original garrison's grandchildren."
    echo: "Twenty ragged hereditary soldiers watch for flashes from {here}, longing for an emergency."

  - name: "The Opal Beds"
    when: barren
    landmark: "A **shaft** is ringed by heaps of white spoil. The miners live down it, and come up only to throw out rubbish."
    hidden: "They dig opals, and have hollowed a whole inn below, with a pit for every guest."
    secret: "Guests may keep what they find in their bedroom walls. One more night's digging will bring down the dining room."
    rumour: "At {here} you can dig for opals without getting out of bed."
    truth: true

  - name: "The Noon Well"
    when: barren
    landmark: "A shaft in the waste is **lit to the bottom** for one minute each noon. Writing shows on its wall."
    hidden: "It lists hidden springs, with bearings. A reader on a rope can copy one line a day."
    secret: "The last line is for a spring that raises the dead. Every rope left overnight is found cut."
    rumour: "All the secret springs of the waste are written down a well at {here}."
    truth: true

  - name: "The Empty Bottle"
    when: barren
    to: ruin, not forgotten
    landmark: "A **brass bottle** lies unstoppered on the {ground}. A large blue person sits beside it, chin in hands."
    hidden: "He has been freed, has no powers left and no trade, and asks for work."
    secret: "He remembers where every wish was delivered. A palace's worth of {carpets|gold plate} went to {there}."
    echo: "Under the rubble lies a wished-for treasure, with a delivery note from {here}."
    rumour: "There is a spirit at {here} with one wish left to give."
    truth: false

  - name: "The Dry Bathers"
    when: barren
    landmark: "**Laundry** hangs on lines between spears. A dozen sunburnt deserters are swimming on dry ground, with every sign of enjoyment."
    hidden: "They believe that this is a lake, and after weeks here none has died of thirst."
    secret: "Anyone who sincerely joins in is refreshed. Convincing them of the truth kills them; an officer is coming to try."

  - name: "The Locked Spring"
    when: barren
    to: any
    who: "caretaker"
    landmark: "An **iron lid** with three padlocks covers a spring. Water can be heard beneath, and dead {beasts} lie around it."
    hidden: "Three clans hold a key each and must all attend. They have not met for years."
    secret: "The hinge pins simply pull out. The caretaker, {person}, does it nightly, and sells the water at {there}."
    echo: "A water-seller with rusty fingers swears that the spring at {here} cannot be opened."

  - name: "The Star Road"
    when: barren
    landmark: "**White pebbles** are laid out on the {ground} in the pattern of the night sky. One black pebble is among them."
    hidden: "Caravan guides train here. The black pebble is moved each night, though none admits to it."
    secret: "It is approaching the pebble that means home. Moving it aside really works, but it weighs more every day."

  - name: "The Beached Whale"
    when: barren
    to: wild
    who: "apprentice"
    landmark: "A **live whale** lies in the middle of the waste, under wet blankets. A wizard's apprentice runs about with a bucket."
    hidden: "It was a mispronunciation. {person} offers a spellbook for twenty barrels of water or any better idea."
    secret: "It changed places with the master, whose reversing wand dropped at {there}. The master is treading water somewhere."
    echo: "A wand, smelling of fish, sticks out of the {ground}; a scorch mark points to {here}."
    rumour: "There is a whale at {here}, and it is still alive."
    truth: true

  - name: "The Bitter Mouth"
    when: barren, river
    to: any
    landmark: "{river} runs through the waste between bare banks, past a **row of skulls** on sticks. Nothing drinks from it here."
    hidden: "The skulls are plaster. The water is excellent, and melons are hidden behind the bank."
    secret: "A hermit keeps up the pretence to save it from herds. She pays in melons for lurid reports at {there}."
    echo: "A cattle baron will pay 30 gp to learn whether the water at {here} is really poisoned."

  - name: "The Dry Shore"
    when: barren, coast
    landmark: "The waste meets {water} without a blade of green. A **row of stills** steams on the shore, tended by one-armed copper figures."
    hidden: "They have made pure water for centuries, and pour it carefully back in."
    secret: "Handing one a cup makes it your servant. It can distil anything, and tries to, including sleepers."
    rumour: "The copper men at {here} make perfect servants for whoever claims them."
    truth: partly
