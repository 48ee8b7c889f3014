landmarks:
  - name: "The Answering Light"
    when: heath
    landmark: "A **lantern on a ninety-foot pillar** guides travellers over the waste. Its keeper is hauling up oil, and looks hunted."
    hidden: "Every night a second light answers from the heath, a little closer, copying his signals."
    secret: "It is a {will-o'-the-wisp|huge glow-worm}, and in love. It will follow any lantern that flashes the same way."
    rumour: "There are two lights at {here}, and one of them wants you dead."
    truth: partly

  - name: "The Blasted Sisters"
    when: heath
    to: living, not small
    landmark: "Three old women sit round **a cauldron** among the {plants}. They hail the first traveller as a future king."
    hidden: "They tell everyone that. It is a numbers game, and they take a tenth from any who succeed."
    secret: "Their last customer has gone to {there} with a dagger. They would like him stopped, as he cannot pay."
    echo: "A mild clerk has come back from {here} with a strange look, and keeps asking where the ruler sleeps."
    rumour: "The women at {here} can tell who is going to be king."
    truth: partly

  - name: "The Mad King's Hovel"
    when: heath
    to: wild
    landmark: "An old man **crowned with weeds** shouts at the sky from a hut of {material}. A jester holds his coat."
    hidden: "The weather does what he says. He has not noticed, and mostly demands storms."
    secret: "One kind word from his daughter, at {there}, would end it. She wants an apology first."
    echo: "A goatherd with a royal accent curses the bad weather from {here}, and says that he started it."

  - name: "The Highwayman's Pitch"
    when: heath
    to: any
    landmark: "A masked rider waits beside **a milestone on no road**. His horse has gone to sleep."
    hidden: "He bought the pitch for 200 gp, on the promise of a new highway. The party are his first customers."
    secret: "He would rather be hired. The swindler is at {there}, selling the same pitch again."
    echo: "A plausible man with a rolled map is selling a highwayman's concession at {here}."

  - name: "The Warrener's Lodge"
    when: heath
    who: "warrener"
    landmark: "A **fortified tower** overlooks long, low mounds. All its arrow slits point at the ground."
    hidden: "The rabbits have undermined three corners. {person} has received their terms, and cannot read them."
    secret: "They want the ferrets handed over. They offer a tunnel to anywhere within a mile."
    rumour: "The keeper at {here} has gone mad, and imagines that the rabbits are plotting."
    truth: false

  - name: "The Reddleman's Van"
    when: heath
    to: living, not steading, not lair
    landmark: "A **red wagon** stands in a hollow. Its owner is red too, from hat to boots, and so is his dog."
    hidden: "His dye marks sheep. On people it shows only where they have touched something stolen."
    secret: "He shook hands with the whole of {there} last week, and has been hiding since."
    echo: "Nearly everyone is wearing gloves, and asking which way the dye-seller went after {here}."

  - name: "The Barrow To Let"
    when: heath
    landmark: "A **burial mound** has a new door and a window box. Its ancient occupant sits outside in full armour, evicted."
    hidden: "Squatters invited themselves in, and he cannot cross a threshold unasked, even his own."
    secret: "He offers his {gold collar|bronze sword} to have them out unharmed. They are his descendants."
    rumour: "The dead king at {here} has killed everyone who went near his mound."
    truth: false

  - name: "The Furze Cutter's Load"
    when: heath
    who: "fuel-gatherer"
    landmark: "A **stack of brushwood** twenty feet high moves slowly over the heath. Two small legs show beneath."
    hidden: "{person} may take as much as she can carry in one load. She has not put it down for six years."
    secret: "It now contains {a family of lodgers|a fugitive duke}. She would love someone to hold it while she scratches."

  - name: "The Hat Post"
    when: heath
    to: ruin, not forgotten
    landmark: "A lone post is hung with **hats**, blown here from all over {province}. A man is trying them on."
    hidden: "Each still holds its owner's last thought, which the wearer thinks once."
    secret: "A grey hood thinks 'They will never look under the {hearth|trough} at {there}'. Its owner is coming for it."
    echo: "A bareheaded man has hidden something under the old {hearth|trough}, and is asking the way to {here}."

  - name: "The Prize Ring"
    when: heath
    landmark: "Four stakes and a rope mark **a square of trampled turf**, where three jurisdictions meet. A crowd waits, with wagons."
    hidden: "Fights here are lawful provided they keep moving. One boxer has not come, and the purse is 80 gp."
    secret: "The champion is blind, and finds opponents by their breathing. Her manager has told no one."
    rumour: "Nobody has ever lasted three rounds at {here}."
    truth: true

  - name: "The Fern Owl Dairy"
    when: heath
    to: wild
    landmark: "Goats stand in a ring at dusk with **wide-mouthed birds** hanging from their udders. The goatherd has given up."
    hidden: "The birds carry the milk away without swallowing it, always in the same direction."
    secret: "They are feeding a baby, left at {there} a fortnight ago."
    echo: "A plump baby lies among the {plants}, fed by birds from {here}. Its shawl bears a coronet."

  - name: "The Practice Trenches"
    when: heath
    to: living, large
    landmark: "**Ramparts of turf** form an exact copy of a town's defences, at half height. Wooden sentries stand on them."
    hidden: "Somebody has been rehearsing an assault. The footprints go in by the drain every time."
    secret: "The model is of {there}. The attackers return tonight for a dress rehearsal, and are short of defenders."
    echo: "A visitor from {here} has been seen measuring the main drain with his shoulders."

  - name: "The Pixy Round"
    when: heath
    landmark: "A priest walks round and round **one small bush**, in a trench worn to his knees. He says he is nearly home."
    hidden: "Anyone who steps in the trench joins him. Turning a coat inside out breaks the spell."
    secret: "He knows that. His coat is lined with {stolen altar gold|love letters}, and he would rather walk."
    rumour: "Wear your coat inside out if you go by {here}."
    truth: true

  - name: "The Broom Squire"
    when: heath
    to: living
    landmark: "A hut stands in a **ring of swept sand**, twenty paces wide. Its owner is studying one line of footprints."
    hidden: "They lead in, and none lead out. He has searched the hut three times, and dares not sleep there."
    secret: "An invisible fugitive from {there} is living in his loft, badly hurt. She saw a murder."
    echo: "A magistrate scatters flour on his floors, and offers 100 gp for a servant last tracked to {here}."

  - name: "The Tinkers' Parliament"
    when: heath
    who: "kettle-bearer"
    landmark: "Fifty **painted carts** stand in a ring on the {ground}. In the middle, a kettle is being crowned."
    hidden: "The kettle boils when it hears a lie, and settles all their disputes. Outsiders may use it for 10 gp."
    secret: "The real one was pawned. {person} works this one with a hidden flame and good judgement, and is exhausted."
    rumour: "The tinkers at {here} have a kettle that knows a lie."
    truth: partly

  - name: "The Gibbet Weathercock"
    when: heath
    to: wild
    landmark: "An **iron cage** swings from a post, and the bones inside point with one arm. They ignore the wind."
    hidden: "He points at his accomplice, who was never caught. The reward of 150 gp still stands."
    secret: "The arm leads to {there}. Taken along, it also taps impatiently and cheats at dice."
    echo: "A charitable hermit feeds all comers, but sidles out of line whenever anyone points towards {here}."

  - name: "The Dodman's Sticks"
    when: heath
    to: living
    landmark: "An old man with **two staves** sights across the heath, and asks travellers to move a little to the left."
    hidden: "He keeps the old straight track in tune. Walking exactly on it halves a journey."
    secret: "Someone has built on the line at {there}, and walkers now arrive in the pantry, at speed."
    echo: "Strangers from {here} keep bursting out of one pantry. The cook has started charging them."

  - name: "The Mist Fold"
    when: heath
    who: "fog-herd"
    landmark: "A pen of {material} holds **a patch of fog**, which presses against the gate. A dog lies watching it."
    hidden: "{person} rounds it up each dawn and hires it out to smugglers and lovers, at 8 gp."
    secret: "It came back from the last job with somebody still lost inside. He can be heard on quiet nights."
    rumour: "You can hire a fog at {here}, by the night."
    truth: true

  - name: "The Commoners' Fence"
    when: heath
    to: living
    landmark: "A **new fence** crosses the heath. One gang is putting it up, and a furlong behind another is taking it down."
    hidden: "They share the same posts, which are carried forward at night. Both sides are paid by the day."
    secret: "The landlord is coming from {there} to see his finished enclosure. Both gangs need it to look plausible for an hour."
    echo: "A landowner who has paid for thirty miles of fence at {here} is hiring an escort to go and admire it."

  - name: "The Burnt Wagon"
    when: heath
    landmark: "A **painted wagon** has been burnt to the axles, with its owner inside, as is the custom. Her dog lies by the ashes."
    hidden: "Her gold lies melted in the embers, 120 gp. Her kin are watching from the skyline."
    secret: "They will adopt anyone who feeds the dog and leaves the gold, and hunt anyone who does otherwise."
    rumour: "There is gold in the ashes at {here}, and those who leave it do better than those who take it."
    truth: true

  - name: "The Ash Sitter"
    when: heath
    to: living, not steading, not lair
    landmark: "A **ring of burnt heath** surrounds an unburnt chair. A thin girl sits in it, trying to keep calm."
    hidden: "She catches fire when upset. Her family leave meals on a long shovel."
    secret: "A smith at {there} would gladly apprentice her. Getting her there means a journey with no annoyances at all."
    echo: "A smith who cannot afford charcoal has heard of a girl at {here}, and will pay 40 gp for an introduction."

  - name: "The Flint Mine Dimples"
    when: heath
    landmark: "The heath is pocked with **hundreds of round hollows**. From one, an antler pick is thrown up every few minutes."
    hidden: "The miners below have not heard about metal. They offer a fortune in amber for a spoon."
    secret: "Their flint blades cut ghosts, which is why they went down there, and what they are still holding back."
    rumour: "The pits at {here} were worked out long ago, and make a quiet camp."
    truth: false

  - name: "The Lark Mirror"
    when: heath
    landmark: "A **spinning post set with mirrors** flashes on a rise. Birds drop to it from all sides, and so has a griffin."
    hidden: "Anything that flies must come and look. The fowler is under his cart, holding the string."
    secret: "If he stops pulling, the griffin will notice him. He has been at it since {dawn|yesterday}, and will give up the device."

  - name: "The Plague Market"
    when: heath
    to: ruin, not forgotten
    landmark: "A **hollowed stone full of vinegar** stands between two worn paths. Goods are left on one side, and coins on the other."
    hidden: "The sick village has been trading like this for a century. Nobody has ever seen its people."
    secret: "The coins come from {there}, where all died in the first year. They still need {candles|thread}, and overpay."
    echo: "Fresh groceries from {here} stand on every table. A shopping list lies by the gate, with money."

  - name: "The Turf Cutter's Door"
    when: heath
    landmark: "Spades have bared **a bronze door**, lying flat under the {ground}. It has a knocker, on which someone has tied a sock."
    hidden: "Whoever knocks is answered from beneath, by a voice asking whether the ice has gone."
    secret: "Six thousand people are waiting to come up. They own all this, and have the paperwork."
    rumour: "The door at {here} is only the lid of an old cistern."
    truth: false

  - name: "The Bellowers"
    when: heath
    to: wild
    landmark: "A man on a rock bellows **the news** across the heath. Far off, somebody bellows it on."
    hidden: "The chain carries a message twenty miles in ten minutes, for 1 gp. It arrives roughly right."
    secret: "The crier at {there} has been replaced by a bandit, who adds 'and bring the money alone'."
    echo: "A bandit on a rock relays shouted messages from {here}. The real crier lies gagged behind it."

  - name: "The Stone Row Count"
    when: heath
    landmark: "A **row of small stones** marches over the heath. A baker is setting a loaf on each, and weeping."
    hidden: "Nobody has ever counted them twice alike. Whoever does gets a wish."
    secret: "One stone is a gnome who changes ends. He can be bribed, and wants half the wish."
    rumour: "Count the stones at {here} correctly and you drop dead."
    truth: partly

  - name: "The Shepherd's Wheels"
    when: heath
    to: any
    landmark: "A **hut on iron wheels** stands at the end of two long ruts. No horse has been near it."
    hidden: "It rolls by night to wherever someone is about to give birth. It is stocked accordingly."
    secret: "Its midwife died in the spring. It is leaving for {there} tonight, with whoever is asleep inside."
    echo: "A traveller is near her time, far from help. She says that the hut from {here} always comes."

  - name: "The Folded Cloaks"
    when: heath
    to: wild
    landmark: "Two **cloaks** lie folded twelve paces apart, with a surgeon sitting between them. He has been there since yesterday."
    hidden: "Both duellists ran away. The law says that he cannot leave or be paid until blood is drawn."
    secret: "Both are hiding at {there}, and have become friends. Each still has 50 gp staked on himself."
    echo: "Two gentlemen share one blanket and a fear of {beasts}. They ask whether the surgeon has left {here}."

  - name: "The Woolly Reeve"
    when: heath
    who: "reeve's clerk"
    landmark: "A lone sheep with **a gold chain of office** stands on a knoll. Petitioners wait below with turnips."
    hidden: "It was elected reeve to spite a rival, and has governed better than anyone in memory."
    secret: "{person} interprets its decisions, and has been offered 100 gp to say that it resigns. Mutton has been mentioned."
    rumour: "The best magistrate in the country is a sheep at {here}."
    truth: true

  - name: "The Black Dog's Beat"
    when: heath
    to: wild
    landmark: "**Pawprints the size of plates** are scorched into the {ground}, along a path. A bowl stands at either end."
    hidden: "The dog walks beside lone travellers at night. Those it escorts always die, but never on the heath."
    secret: "It has been chained at {there} by a man who thinks that will make him immortal. Robberies have trebled."
    echo: "A huge black dog from {here} is chained to a rock. A sick man sits just out of reach, gloating."
    rumour: "Anyone who sees the dog at {here} is dead within the week."
    truth: partly

  - name: "The Lost Drum"
    when: heath
    landmark: "A **drum beats** somewhere under the {ground}, moving slowly. A row of old pegs marks its route."
    hidden: "Sixty years ago, soldiers sent a drummer boy down a tunnel so as to map it from above."
    secret: "He is still twelve, and waits for the order to halt. Dug out, he leads the way to a barrow holding 300 gp."
    rumour: "A demon drums under {here}, and marks the place where gold is buried."
    truth: partly

  - name: "The Lost Legion's Laundry"
    when: heath
    to: wild
    landmark: "**Tunics of an antique cut** are spread on the bushes to dry. There is nobody for miles."
    hidden: "They appear each wash day, freshly bloodied. Anything left among them is gone at dusk, into the past."
    secret: "A note in a pocket begs for a map. The army is to be ambushed at {there}, tomorrow, eight centuries ago."
    echo: "Old bones and shields litter the {ground}. They flicker whenever anyone meddles with the washing at {here}."

  - name: "The Honey Duty"
    when: heath
    landmark: "A **customs barrier** stands alone on the heath, six inches high. An officer lies beside it, counting bees."
    hidden: "The bees feed in one lordship and live in another. The arrears now stand at 9,000 gp."
    secret: "He has authority to seize the debtors, and will deputise anyone. The commission covers all who 'carry goods by air'."

  - name: "The Horse Skull Floor"
    when: heath
    to: wild
    who: "old dancer"
    landmark: "A **dancing floor** of smooth clay lies in the open. A single step on it rings like a cavalry charge."
    hidden: "Thirty horse skulls are buried beneath. A good dancer can sound like an army, for miles."
    secret: "Raiders at {there} have been kept off that way for years. The dancer, {person}, has gout."
    echo: "Raiders have long feared the cavalry at {here}. Their scout reports that it has started to limp."
    rumour: "A thousand horsemen are stabled at {here}."
    truth: false

  - name: "The Ransom Bush"
    when: heath
    landmark: "Sacks marked **'Ransom'** lie under a lone thorn, some very old. A new one has just been left."
    hidden: "The kidnapper died years ago. His hostages keep writing the notes, as they like it here."
    secret: "They live behind the next rise, and will pay 100 gp a head not to be rescued."
    rumour: "The kidnapper of {here} has six heirs in chains."
    truth: partly

  - name: "The Fire Beaters"
    when: heath
    landmark: "Racks of **long-handled paddles** stand every hundred yards. A captain inspects travellers for flints, and confiscates them."
    hidden: "The heath is tinder. She issues cold suppers, and a receipt."
    secret: "She keeps three thousand flints in one shed, on a shelf that is giving way over a heap of steels."

  - name: "The Lying-Out Ground"
    when: heath
    to: ruin, not forgotten
    landmark: "People lie on their backs among the {plants}, with **coins on their eyes**. One of them sneezes."
    hidden: "They are practising. A night here makes the undead take a person for one of their own, for a week."
    secret: "A graduate went to rob {there}, and has been too polite to leave. His week ends tomorrow."
    echo: "Seven corpses sit at a table. One, trained at {here}, is sweating and mouthing 'Help'."
    rumour: "They can teach you to pass for dead at {here}."
    truth: true

  - name: "The Windlestraw Horse"
    when: heath
    to: wild
    landmark: "A **bundle of dry stalks** is tethered to a stake, wearing a good saddle. It stamps."
    hidden: "Mounted with a shout, it gallops over anything until cockcrow, and then is straw, wherever it is."
    secret: "Its last rider was dropped at {there}, with the bridle that steers it."
    echo: "A bruised courier sits on the {ground}, holding a silver bridle. Her mount blew back to {here}."

  - name: "The Cup-Marked Stone"
    when: heath
    who: "crofter"
    landmark: "A flat rock is pitted with **cups and rings**. Milk stands in some of the hollows, and blood in one."
    hidden: "It is a map of the barrows for miles. Filling a cup feeds that barrow's tenant and keeps it in."
    secret: "{person} can no longer afford the milk, and has been choosing which to skip."
    rumour: "One poor crofter at {here} is all that keeps the dead in bed."
    truth: true

  - name: "The Adder Catcher's Hat"
    when: heath
    to: wild
    landmark: "A man in a top-heavy hat sells **snake fat** from a tray. The hat moves about on its own."
    hidden: "His ointment cures any bite. He guarantees customers by releasing stock a mile up the path."
    secret: "He has lost his best snake, a {white|crowned} one, at {there}. The others obey it, and are leaving."
    echo: "Adders are gathering in rows before a {white|crowned} snake, escaped from {here}. It appears to be making a speech."

  - name: "The Penny Spyglass"
    when: heath
    landmark: "A **brass spyglass** on a tripod points across the heath. A penny in the box uncovers the lens."
    hidden: "It shows the spot it points at as it will be in an hour."
    secret: "At present it shows the party running back this way, one fewer, and carrying {a chest|a stranger}."
    rumour: "Look through the glass at {here} and you'll see what's coming."
    truth: true

  - name: "The Outcast's Acre"
    when: heath
    to: living, not steading, not lair
    who: "sin-eater"
    landmark: "A **ring of white stones** encloses a hut and a beautiful garden. Baskets of gifts stand just outside it."
    hidden: "{person} eats the sins of the dead for a penny, and may never be touched or spoken to."
    secret: "She is full, and has begun committing them. The next is a murder, eaten at {there}; she asks to be tied up."
    echo: "A saintly elder was buried last week. The sin-eater from {here} took one bite and stared at the family."

  - name: "The Moth Blanket"
    when: heath
    landmark: "An acre of scrub is **grey with webs**, and a loom stands in the midst of it. Caterpillars are working the shuttle."
    hidden: "They weave a blanket for anyone who sleeps here. Whoever is wrapped in it for a month comes out winged."
    secret: "The wings last one summer, and the mouth does not come back. Three bundles are nearly ready, and one is shouting."

  - name: "The Last Tree's Stump"
    when: heath
    to: any
    landmark: "A **single stump** stands on the bare heath, inside an iron railing. A guide describes the forest that was here."
    hidden: "At midnight the forest's ghost returns. Its timber can be felled, and carried through walls."
    secret: "A ladder made of it is at {there}. It is invisible by day, and the maker has lost it."
    echo: "Birds perch in mid-air, on the rungs of a ghost-wood ladder from {here}. It weighs nothing."
    rumour: "There's a forest at {here}, but only at night."
    truth: true
