landmarks:
  - name: "The Empty Stilts"
    when: wet
    to: wild
    landmark: "Two **poles, thirty feet high**, stand upright in the {ground}, with a pair of shoes strapped on at the top."
    hidden: "Whoever climbs up and steps in is walked away at great speed. The stilts come back alone."
    secret: "Their owner fell off at {there}, and they are fetching him help, one uncomprehending person at a time."
    echo: "A man with a broken hip lies among the {plants}, cursing the walking poles at {here} and everyone they bring."

  - name: "The Peat Library"
    when: wet
    to: wild
    who: "peat-cutter"
    landmark: "Cutters have opened a **black trench**, and its wall is striped like a book's edge. An old woman runs her finger down it."
    hidden: "{person} can find any year. A turf from it, burnt, shows that year's doings in the smoke."
    secret: "Someone from {there} has bought and drowned the whole of one year, {twelve|twenty|thirty} back. She kept a brick."
    echo: "Cartloads of peat from {here} lie soaking in a pit, watched by a rich and anxious old man."

  - name: "The Lantern Fishers"
    when: wet
    landmark: "At night, punts with **fire baskets** drift over the shallows. The spearmen strike, and lift out pieces of armour."
    hidden: "An army drowned here, and rises to the light. A gilt helmet fetches 30 gp."
    secret: "Every piece taken leaves one soldier free to walk. They have been gathering under the fishers' own landing."
    rumour: "The armour fished up at {here} is cheap and sound, and nobody will miss it."
    truth: false

  - name: "The Sword Shallows"
    when: wet
    to: living
    landmark: "**Hundreds of swords**, all bent double, lie in a foot of clear water. None has rusted."
    hidden: "Each was given up to end a feud. Straightening one starts that feud again, wherever the heirs are."
    secret: "The finest, worth 400 gp, was fished out last week. It is on an anvil at {there}."
    echo: "Two friendly families have begun to bristle at each other, since the smith bought scrap from {here}."

  - name: "The Crannog"
    when: wet
    who: "island householder"
    landmark: "A round house stands on a **man-made island**, and its owner strolls out to it across the water, in a zigzag."
    hidden: "The causeway lies just under the surface. Its turns follow the tune that she is humming."
    secret: "{person} hums it wrong when watched. Her {jet|amber|silver}, 350 gp of it, came from those who listened."
    rumour: "A woman at {here} can walk on water, and will teach you how."
    truth: partly

  - name: "Grandmother Greenteeth"
    when: wet
    to: living
    landmark: "Long **green hair** fans out on a pool. A row of children's drawings has been pinned up facing it."
    hidden: "She is paid a goose a month to frighten children away from the water, and has never lost one."
    secret: "A child has drowned near {there}, and she is blamed. She saw who did it, and cannot leave her pool."
    echo: "A mob is sharpening rakes to drag the pool at {here}. The dead child's guardian is loudest."
    rumour: "The hag at {here} has drowned twenty children, and took another last week."
    truth: false

  - name: "The Sluice of Three Keys"
    when: wet
    who: "sluice-keeper"
    landmark: "An oak **sluice gate** with three padlocks holds back a brown lagoon. The water is an inch from the top."
    hidden: "It can flood any one of three districts. Each holds a key, and none will come."
    secret: "The keeper, {person}, can pick all three locks, and wants a stranger to choose and take the blame."

  - name: "The Bog Oak Fleet"
    when: wet
    landmark: "The **black prows** of seven ships stick up from the {ground} in line, far from any deep water."
    hidden: "Their timber turns an axe, and sells for 10 gp a plank. Each prow has a carved, sleeping head."
    secret: "The heads wake if cut, and call their crews. The flagship's will parley: it wants to see open water again."
    rumour: "There is a war fleet under {here}, with the crews still at the benches."
    truth: true

  - name: "The Bog-down Wicks"
    when: wet
    landmark: "Spinners sit on stools in the wet, twisting **white bog down** into wicks. A lit one leans hard to one side."
    hidden: "The flame points to the nearest drowned body. Grieving families pay 5 gp for one."
    secret: "Lately every flame follows the eldest spinner about. She asks strangers to say that it is the draught."
    rumour: "A wick from {here} will lead you to anyone who has drowned."
    truth: true

  - name: "The Eel Rent"
    when: wet
    to: living
    landmark: "A bailiff sits at a table in the wet, counting **live eels** into a barrel. The tenants keep jogging his elbow."
    hidden: "The rent is ten thousand, and the barrel has a hole. He has been here since {spring|harvest|midwinter}."
    secret: "He knows. It is the same twelve eels, and he has named them. His lord at {there} is sending an auditor."
    echo: "An auditor wants an escort to {here}, to learn why an eel rent is so late."

  - name: "The Drowned Bakehouse"
    when: wet
    landmark: "A **chimney** stands alone in a pool, smoking. Every morning, a dozen hot loaves bob up beside it."
    hidden: "They are good bread. Coins dropped down the chimney bring up buns."
    secret: "The baker, unaware that he has drowned, sends up notes asking why nobody calls. Telling him ends the bread."
    rumour: "You can get a hot breakfast out of the pond at {here}."
    truth: true

  - name: "The Man-traps"
    when: wet
    to: wild
    who: "trap-lifter"
    landmark: "A woman hung with **rusty man-traps** is prodding the {ground} with a pole. Something snaps the end off."
    hidden: "A dead gamekeeper set two hundred traps here. {person} sells them at 6 gp as she finds them."
    secret: "They ring what he was really keeping. His map is in his coat, on his body, at {there}."
    echo: "A dead gamekeeper lies in his own trap. His coat holds a plan of {here}, marked 'unicorn'."

  - name: "The Quaking Pulpit"
    when: wet
    who: "wool merchant"
    landmark: "A **stone slab** rests on the mire so delicately that a heartbeat makes ripples round it."
    hidden: "The ripples go ragged when whoever stands there lies. Merchants come here to close bargains."
    secret: "A swindler, {person}, is training on it nightly, and can now say almost anything. She needs one rich dupe."
    rumour: "Nobody can tell a lie on the stone at {here}."
    truth: partly

  - name: "The Long Pony"
    when: wet
    to: living
    landmark: "A beautiful **black pony** stands dripping among the {plants}, saddled. Its back looks long enough for the whole party."
    hidden: "Its hoofs point backwards, and hands stick to its coat. Weed hangs from its teeth."
    secret: "The bridle that enslaves it hangs in a barn at {there}. It will bargain to have that burnt."
    echo: "A farmer who grew rich with one black pony keeps a wet bridle locked up, and avoids {here}."
    rumour: "There is a stray pony at {here}, quiet to ride and free to a good home."
    truth: false

  - name: "The Iron Pan"
    when: wet
    landmark: "The water here runs **rust red**, with a rainbow skin. Orange-legged people are raking up lumps and feeding a clay furnace."
    hidden: "The ore grows back every twenty years. Blades made of it heal their own nicks overnight."
    secret: "It grows from a buried iron giant, who is getting thin. He has started taking back the nearest tools."

  - name: "The Island of Dogs"
    when: wet
    to: wild
    landmark: "Thirty **dogs** of every breed sit on a dry hummock, all looking the same way."
    hidden: "Each lost an owner to the mire. They drag out anyone who is sinking, wanted or not."
    secret: "One owner is alive at {there}, having used the dog's grief to prove his death. It would know him at once."
    echo: "A well-fed hermit, nervous of dogs, much resembles a bankrupt who drowned at {here}."
    rumour: "If you are sinking near {here}, whistle."
    truth: true

  - name: "The Skaters"
    when: wet
    who: "idle boatman"
    landmark: "**Pond skaters as big as calves** dimple a wide lagoon. Children ride them, standing up."
    hidden: "They will tow an adult on a tray, for {a dead rat|a pound of liver|a fish head}. Soap is a hanging matter."
    secret: "A boatman, {person}, has lost his trade to them, and has a barrel of soft soap sunk at the inlet."

  - name: "The Caddis House"
    when: wet
    to: living
    landmark: "A **tube as long as a barn** lies in the shallows, built of shields, planks, pots and one stained-glass window."
    hidden: "The grub inside will swap any piece for something prettier. It has strong views."
    secret: "The {reliquary|foundation stone|strongbox} of {there} is cemented in near the tail. In a week it seals the door to pupate."
    echo: "People want back a treasure that a flood carried to {here}, and have collected some bright rubbish to trade."

  - name: "The Mayfly Court"
    when: wet
    landmark: "Tiny **winged people** rise from the water at dawn, crown a queen by noon, and are old by supper."
    hidden: "Anyone who stays two days is a figure of legend. By the third day there is a temple."
    secret: "They can solve any problem given generations, about a week. They also hold grudges for dynasties."
    rumour: "Stay three days at {here} and they will make you a god."
    truth: true

  - name: "The Ducking Stool"
    when: wet
    to: any
    landmark: "A **long beam with a chair** overhangs a pool. A queue of old women waits its turn, with towels."
    hidden: "The water eases stiff joints, but works only as a punishment. They beg strangers to accuse them."
    secret: "A witchfinder from {there} has heard of all these confessions, and is coming with firewood."
    echo: "A witchfinder, buying faggots in bulk, asks the way to {here} and whether anyone wants work."

  - name: "The Thirsty Post"
    when: wet
    to: wild
    landmark: "An **iron column** stands twelve feet out of the {ground}. A line at the very top is marked 'Ground level'."
    hidden: "The land is shrinking a foot a year. Roofs and coffin lids are beginning to show."
    secret: "Something at {there} is drinking the water from beneath. Next year will uncover a door that was buried on purpose."
    echo: "A swollen toad as big as a hill sucks at a spring that runs from {here}. It is ticklish."

  - name: "The Frog Chorus"
    when: wet
    who: "choirmaster"
    landmark: "A man in a wet wig stands on a stump, conducting **ten thousand frogs**. They are nearly in tune."
    hidden: "They can be heard six miles off. {person} will have them sing any message for 10 gp."
    secret: "They fall silent around anything that hunts. A patch of silence has been circling closer each night."
    rumour: "When the frogs stop singing at {here}, get off the ground."
    truth: true

  - name: "The Floating Acre"
    when: wet
    to: wild, wet
    landmark: "**Gardens on rafts** lie moored in rows, heavy with beans and marrows. One mooring rope has been cut."
    hidden: "The missing garden had the prize marrow on it, and the gardener's father asleep in a chair."
    secret: "It has drifted to {there}. He cut the rope himself, and is having the time of his life."
    echo: "An old man drifts by on a vegetable garden from {here}, and bribes witnesses with beans."

  - name: "The Moss Gatherers"
    when: wet
    to: living
    landmark: "Women are baling **red bog moss** by the cartload, for dressing wounds. They have never had so large an order."
    hidden: "A pad of it stops any wound from festering. The buyer wants enough for two thousand."
    secret: "It is going to {there}, where nobody has declared a war. Delivery is due in ten days."
    echo: "A barn is filling with bandages from {here}. The clerk in charge says that they are for a hospital."

  - name: "The Eel Mother"
    when: wet
    landmark: "A **well-head** stands in open water. Something as thick as a barrel is coiled inside it, with one mild eye showing."
    hidden: "She is two hundred years old, and wants to go away to spawn, but has grown too fat."
    secret: "Breaking the well frees her, and uncovers 450 gp in offerings, and a written wish for {a murder|an elopement|a usurpation}."
    rumour: "The serpent in the well at {here} has eaten everyone who leaned over it."
    truth: false

  - name: "The Hanging Larder"
    when: wet
    to: wild
    landmark: "**Hams and cheeses** dangle from a tall tripod in the middle of a pool, far out of reach."
    hidden: "The pool is only a skin of water over deep ooze. Several hats float on it."
    secret: "The hams are painted wood. The thing under the ooze buys them from a carver at {there}, with rings."
    echo: "A hermit carves wooden hams, and pays to have them hung at {here} for an unseen customer."

  - name: "The Watchman's Bank"
    when: wet
    who: "dyke-reeve"
    landmark: "A **long earth bank** keeps the water off some poor fields. At one spot, a bowl of milk is set out daily."
    hidden: "A live watchman was buried in the bank, to hold it. He knocks when there is a leak."
    secret: "His hundred-year term ends this month. He wants his wages, and {person} has been told to find a replacement."
    rumour: "They buried a man in the bank at {here}, and he is still on duty."
    truth: true

  - name: "Six Minutes"
    when: wet
    to: wild
    landmark: "A pool **fills and drains** every hour, exactly, with a gulp. Steps go down its side to a bronze door."
    hidden: "The door is bare for six minutes. Its lock takes about ten to pick."
    secret: "Diverting its spring at {there} keeps it empty. Inside is a dry tomb with 700 gp in {jade|coral|ivory}."
    echo: "A spring gushes hourly into a stone conduit marked '{here}'. A boulder of just that width lies handy."

  - name: "The Fowler's Engine"
    when: wet
    who: "wildfowler"
    landmark: "A low grey punt carries a **crossbow twelve feet long**. Its owner lies flat behind it, and hisses at people to get down."
    hidden: "It looses two hundred darts at once, and drives the punt backwards a furlong."
    secret: "{person} has stalked one goose for six years. It is a {witch|demon|goddess}, and rather enjoys the attention."

  - name: "The Sinking Auction"
    when: wet
    who: "auctioneer"
    landmark: "An auctioneer on a barrel is taking bids for a **loaded wagon**, which is going down behind him as he speaks."
    hidden: "The price falls with the wagon. The buyer keeps whatever can be got off in time."
    secret: "It is on a submerged lift. {person} sinks it daily, and the crates beneath the top layer hold {sand|turnips|bricks}."
    rumour: "There are wonderful bargains at {here} for anyone with a rope."
    truth: partly

  - name: "The Revived"
    when: wet
    landmark: "Dripping people sit round a table on a raft, under a banner showing a **pair of lungs**. All are alive."
    hidden: "Each was once drowned and revived. They teach the method free, and all saw the same door."
    secret: "They need one more look to read the inscription on it, and are seeking a volunteer with good eyes."

  - name: "The Sitting Bird"
    when: wet
    to: wild
    landmark: "An armed guard stands round a **nest on the {ground}**, holding up a column of impatient drainage workers."
    hidden: "No work may start while the bird sits. It has been sitting for four years."
    secret: "The bird is stuffed. Eel-catchers from {there} move it a little each night, and it is losing its sawdust."
    echo: "Eel-catchers are trying to stuff a bittern, badly, and need it carried unseen to {here}."

  - name: "The Gibbet Ferry"
    when: wet
    to: any
    landmark: "An **iron cage** hangs from a swinging arm beside a deep channel. The skeleton inside has shifted over to make room."
    hidden: "Passengers climb in, and he swings them across. He likes to be told the news."
    secret: "He was hanged for a murder at {there}. His supposed victim crossed last week, and he would like that looked into."
    echo: "A hearty traveller boasts of having once been murdered, and of meeting the culprit at {here}."
    rumour: "The hanged man at {here} will see you over the water, if you are civil."
    truth: true

  - name: "The Lotus Slate"
    when: wet, not mudflats
    landmark: "Pink **lotuses** cover a warm pool. People lie in it, smiling, while a waiter wades about with a slate."
    hidden: "One seed removes all grief for a day. The first is free, and the second 5 gp."
    secret: "The grief collects among the roots, and has nearly finished growing legs. It knows where everyone lives."
    rumour: "The seeds they sell at {here} destroy grief for good, and harm nobody."
    truth: false

  - name: "The Dead Ground"
    when: wet
    landmark: "A **surveyor's tripod** stands in the wet, with a furious surveyor beside it. Her chain has come out different again."
    hidden: "This mile is three miles long going {north|east|south}, and a hundred yards coming back."
    secret: "The missing distance is folded up at the middle, with a farm inside it that has never paid tax."
    rumour: "It is much quicker coming back from {here} than going."
    truth: true

  - name: "The Mud Bath Embassy"
    when: wet
    who: "junior envoy"
    landmark: "Two **delegations** sit neck-deep in a warm wallow, where nobody can reach a weapon. Their clothes are guarded on the bank."
    hidden: "Caked in mud, they have lost track of who is on which side, and are close to peace."
    secret: "A hardliner, {person}, is paying 50 gp for buckets of clean water to be thrown over them."

  - name: "The Raft of Hives"
    when: wet
    to: wild
    who: "beekeeper"
    landmark: "A **barge stacked with beehives** lies moored among the {plants}. It sits lower in the water each day."
    hidden: "When it sinks to a painted line, the honey is ready. {person} wants hands for the trip home."
    secret: "The bees have been feeding at {there}, on something dead and holy. The honey makes people prophesy."
    echo: "Bees from {here} stream in and out of a huge, sweet-smelling carcass with the stumps of wings."

  - name: "The Teal Spring"
    when: wet
    to: wild
    landmark: "Every duck that lands on one small pool **comes up a different colour**. Fowlers watch from a respectful distance."
    hidden: "They are different ducks. Whatever dives here changes places with something diving elsewhere."
    secret: "The other pool is at {there}, {way}. A person can go through only when something of equal weight dives there."
    echo: "Ducks dive in a pool and others surface, tagged at {here}. A smuggler waits beside a pig of his own weight."

  - name: "The Washer"
    when: wet
    to: living
    landmark: "A grey woman kneels at a pool, scrubbing **bloody shirts**. Her basket is full, and she is behind with her work."
    hidden: "Each shirt's owner dies when it is clean. She would be glad of a hand."
    secret: "A helper could lose a shirt, or wash one badly. Thirty in the basket have the laundry mark of {there}."
    echo: "Thirty shirts vanished from the washing lines in one night. Wet footprints lead towards {here}."
    rumour: "If you see your own shirt at {here}, offer to do it yourself."
    truth: true

  - name: "Good Money After"
    when: wet
    who: "ruined gentleman"
    landmark: "Cranes, pumps and coffer dams surround a **small round hole**. A thin man in a once-fine coat is directing two labourers."
    hidden: "{person} dropped {a penny|a spoon|a button} here, and has spent a fortune getting it back."
    secret: "His spoil heap is full of antiquities that he has not glanced at. He would sell it to fund another week."
    rumour: "A gentleman has found a gold mine at {here}, or why would he spend so much?"
    truth: false

  - name: "The Smoke House"
    when: wet
    to: wild
    landmark: "A tarred shed on piles leaks **blue smoke** from every seam. The old couple who run it are the colour of kippers."
    hidden: "They are a hundred and sixty, and put it down to the smoke. A week inside prolongs life ten years."
    secret: "The wood they burn grows only at {there}. They are down to one log, and will pay anything."
    echo: "One blue-barked tree grows here, much lopped. A very old axe marked '{here}' leans on it."
    rumour: "Nobody ever dies at {here}, and they will sell you the secret."
    truth: partly

  - name: "The Elver Run"
    when: wet
    landmark: "Lanterns line a ditch, where people with sieves guard their pitches with cudgels. The water is thick with **threads of living glass**."
    hidden: "The run lasts three nights, and a full bucket is worth 30 gp. One pitch is vacant."
    secret: "It is vacant because the elvers' father comes up that side. He can be heard a minute beforehand."
    rumour: "The best fishing pitch at {here} is standing empty through sheer oversight."
    truth: false

  - name: "The Stepping Stones' Strike"
    when: wet
    to: wild
    landmark: "A line of **stepping stones** crosses the mire. As travellers approach, they all submerge."
    hidden: "They are turtles, and used to be paid in {lettuce|snails|bread}. The arrears come to three cartloads."
    secret: "The endowment is being pocketed by a warden at {there}. They would settle for having him walk across."
    echo: "A plump official, the Turtle Warden, keeps a fine hunting lodge here and has never visited {here}."

  - name: "The Reflection Market"
    when: wet
    to: living
    landmark: "Empty **trestles** stand in a still pool. In the reflection, they are heaped with goods and thronged with customers."
    hidden: "Hold out a coin and one's reflection can shop. Its purchases appear only in mirrors."
    secret: "A mirror sword kills reflections, and their owners sicken. Somebody from {there} bought one last week."
    echo: "Three people have lost their reflections and are fading. A barber, lately back from {here}, is doing well."
    rumour: "There is a market at {here} that you can only see by looking down."
    truth: true

  - name: "The Fever Flag"
    when: wet
    to: living
    landmark: "A **yellow flag** flies over a comfortable houseboat. Its passengers groan loudly whenever anyone comes near."
    hidden: "The spots are paint. There is a smell of roast goose, and a sound of dice."
    secret: "They are six debtors from {there}. The newest arrival's spots do not wash off, and nobody has noticed."
    echo: "A creditor offers 60 gp to anyone who will board the fever boat at {here} with a wet cloth."
    rumour: "There is plague on the boat at {here}, and all aboard are dying."
    truth: partly

  - name: "The Bladderwort"
    when: wet, not mudflats
    who: "plant-hunter"
    landmark: "Pretty **yellow flowers** stand above a pool. Beneath them hang clear bladders as big as barrels, one containing a deer."
    hidden: "Brush a trigger hair and one is inside in a blink. There is air for a few minutes."
    secret: "Cut free and squeezed flat, a bladder will suck in anything once. {person} sells them to kidnappers for 45 gp."

  - name: "The Bog Standard"
    when: wet
    to: living, not small
    landmark: "A **regimental flag** sticks out of the {ground}, gripped by a brown hand. It has been kept from touching the mud for sixty years."
    hidden: "The hand yields it only to a proper salute. Old soldiers would follow it anywhere."
    secret: "The disgraced survivors live at {there}. For the flag, they would reveal their tunnel into the armoury."
    echo: "Five old soldiers drink with their backs to the room, and have not said '{here}' for sixty years."

  - name: "The Sunk Bellows"
    when: wet
    landmark: "A pair of **leather pipes** rises from the mire, beside a bellows worked by a tired boy."
    hidden: "His mother is twenty feet down in a barrel, robbing a drowned shrine. She has stopped tugging the cord."
    secret: "She is alive, with 240 gp, keeping very still. Something is lying on the barrel."
    rumour: "A woman walks on the bottom at {here}, and has no need to breathe."
    truth: partly

  - name: "The Mussel Gatherer"
    when: wet
    who: "mussel-gatherer"
    landmark: "Heaps of **opened mussels** surround a hut of {material}. A girl is playing marbles outside, with pearls."
    hidden: "Her father, {person}, throws pearls away, having seen what they did to his brother. He needs {a pot|a blanket|a saw}."
    secret: "He will kill to keep the news from spreading. The shell heaps cover three previous visitors."
    rumour: "The mussel man at {here} is a gentle simpleton who will show anyone his pearls."
    truth: false

  - name: "Fifty Ducks"
    when: wet
    to: wild
    who: "inventor"
    landmark: "Fifty **wild ducks on strings** strain into the air above a wicker chair, which is tied to a stake."
    hidden: "The inventor, {person}, steers with a crust on a pole, and wants a passenger for ballast."
    secret: "They are about to migrate. Their first rest, at {there}, is the last chance to get off."
    echo: "A wrecked wicker chair lies among the {plants}, with a purse and a flight log from {here}."

  - name: "Sweetwater Cup"
    when: wet
    landmark: "In all this brown water, one **ring of clear, cold bubbles** wells up. A cup is chained to a stake beside it."
    hidden: "A skin of it purifies a whole cistern. It tastes faintly of {apples|iron|smoke}."
    secret: "It rises from a unicorn, mired below and alive. Freeing it ends the spring, on which three villages depend."
    rumour: "There is one sweet spring in all that filth, and it is at {here}."
    truth: true

  - name: "The Pattens"
    when: wet
    to: living
    landmark: "A rack of **iron-ringed overshoes** stands at the edge of the wet, free to borrow. Each pair leaves a different print."
    hidden: "The prints are of a cow, a child, a bear and a one-legged man. Smugglers endowed them."
    secret: "The bear pair is out. A hunt is gathering at {there}, to kill an innocent bear for what its wearer did."
    echo: "Hunters are mustering after a bear that picked a lock. Its tracks lead to {here}."

  - name: "The Ox Skull Road"
    when: wet
    who: "path warden"
    landmark: "**Ox skulls on stakes** mark a winding way across the {ground}. Each lows softly as it is passed."
    hidden: "They low in alarm if one strays. Three in the middle have been gagged with rags."
    secret: "{person} gagged them, to hide the turning to his hut, where he keeps a kidnapped {bride|heir|notary}."
    rumour: "Trust the skulls at {here}, for they always cry out before you go wrong."
    truth: partly

  - name: "The Whirligig"
    when: wet
    to: ruin, not forgotten
    landmark: "A round pool **turns steadily**, with a rowing boat going round in it. The oarsman nods each time he passes."
    hidden: "He says he has been here ten minutes. His clothes are two centuries out of date."
    secret: "He carries a pardon for a prisoner at {there}. It still voids the forfeiture of a great estate."
    echo: "A cell wall is scratched 'Pardon coming by way of {here}'. Its ghost asks each visitor for the time."

  - name: "The Eelskin Suit"
    when: wet
    to: living
    landmark: "Hundreds of **eel skins** dry on lines, and a man is sewing them into a close-fitting suit."
    hidden: "It lets the wearer slip any grip or bond. He has measured it for someone small."
    secret: "His daughter is chained in the gaol at {there}. He needs somebody to get it in to her."
    echo: "A slight young prisoner, held for another's theft, keeps asking whether a parcel has come from {here}."

  - name: "The Bone Skates"
    when: wet
    to: wild
    who: "retired skater"
    landmark: "**Bone skates** hang in hundreds from a shed, whatever the season. An old champion sits outside, greasing a pair."
    hidden: "One pair freezes the water just ahead of it, and thaws it just behind."
    secret: "{person} lends them to anyone who will beat her rival at {there}. They do not work standing still."
    echo: "An old skater practises on greased boards, and will race anyone from {here} for her silver cup."

  - name: "The Worm Charmers"
    when: wet
    to: wild
    landmark: "People are thrumming **stakes driven into the {ground}**, and gathering the worms that come up. They keep to a light, quick beat."
    hidden: "A slower beat brings bigger worms. The slowest is forbidden, and they will demonstrate it in mime."
    secret: "A sulky loser from {there} has taken a stake home, and a very large drum."
    echo: "A youth, laughed out of {here}, has driven a stake into the {ground} and is thumping it slowly."
    rumour: "They can call worms at {here} as big as you dare to ask for."
    truth: true

  - name: "The Sump Oracle"
    when: wet
    to: living
    who: "drain-raker"
    landmark: "All the ditches run to one **gurgling hole**. A woman sits over it with a rake, looking at what arrives."
    hidden: "From peelings and suds, {person} knows the business of every household upstream. Questions cost 3 gp."
    secret: "For a month, the water from {there} has brought no cooking scraps at all, though the chimneys smoke."
    echo: "Everyone here lays the table and nobody eats. They ask, idly, whether the raker at {here} lives alone."

  - name: "The Wicker Whale"
    when: wet
    landmark: "A **fish trap as big as a barn** lies in a channel. Its builders stand about inside, looking embarrassed."
    hidden: "They wove it from within. They will not cut it, after two years' work, and pay for meals."
    secret: "What they built it for is real, and is coming up the channel tonight. They are, in effect, the bait."

  - name: "The Mire Tax"
    when: wet
    to: living, not small
    landmark: "A **strongbox on a raft** drifts about a pool, with a collector's skeleton chained to it. Nobody has touched it."
    hidden: "It holds 500 gp. Whoever takes it is pursued by the collector, wanting a signature."
    secret: "Signing makes one liable for the whole district's arrears. Delivered to {there} unsigned, it earns a tenth, and his thanks."
    echo: "A treasury clerk has kept one column open for eighty years, awaiting the takings from {here}."
    rumour: "A chest of gold floats at {here}, and nobody will stop you taking it."
    truth: partly

  - name: "The Stork's Mistake"
    when: wet
    to: living
    landmark: "**Storks** stalk about a shallow pool, peering in. Now and then one lifts out a baby and flies off with it."
    hidden: "One stork has a broken wing and an overdue delivery. It looks meaningfully at the party."
    secret: "The baby is expected at {there}, {way}. It has small {horns|gills|hoofs}, and the label may have been switched."
    echo: "A couple sit by an empty cradle, watching the sky towards {here}. They are three weeks overdue."
    rumour: "Babies come from {here}, whatever your mother told you."
    truth: true

  - name: "The Let Stumps"
    when: wet
    who: "stump landlord"
    landmark: "**Old stumps** stand in rows in the wet, each hollow and lidded. Numbers are painted on the lids."
    hidden: "They are let as hiding places, at 1 gp a year. {person} never looks inside, and says so often."
    secret: "Number {six|thirteen|twenty} has been paid up for a century, and its tenant comes out at night."

  - name: "The Lamprey Feast"
    when: wet
    to: living, not small
    landmark: "A **king's pavilion** rots on a platform, with the table still laid. A cook is stirring something, and looks up hopefully."
    hidden: "His lamprey pie has killed three monarchs, who could not stop eating. He only wants an opinion."
    secret: "It takes a friend to drag a diner away. An heir at {there} has ordered one for her father's birthday."
    echo: "A dutiful daughter needs a pie fetched from {here}, by someone who does not like fish."

  - name: "The Sluice Game"
    when: wet
    who: "sluice player"
    landmark: "Hundreds of **little sluices** divide the wet into squares. Two old men at opposite ends are opening and shutting them, and glaring."
    hidden: "It is a board game. Crossing is safe only for those who move as pieces."
    secret: "The stake is the low road, which floods if {person} loses. He is four moves from it, and going deaf."

  - name: "The Glutton's Grave"
    when: wet
    to: ruin, not forgotten
    landmark: "A **marble tomb** floats on the mire, turning with the wind. It is carved all over with {pies|geese|puddings}."
    hidden: "The inscription says the earth would not stomach him. It makes a serviceable barge for eight."
    secret: "Any food aboard vanishes. Fed a really new dish, he knocks out directions to his silver, at {there}."
    echo: "Under a huge dining table is scratched 'For the silver, ask me at {here}. Bring lunch.'"

  - name: "The Net Loft"
    when: wet
    to: wild
    landmark: "Acres of **fine black net** hang on poles across the flyway. The netters are cutting out something with a wingspan of twelve feet."
    hidden: "It is a messenger of the gods, and very angry. They are wondering what it would fetch."
    secret: "Its message is for a {goatherd|laundress|child} at {there}, and expires at dawn. Whoever frees it is owed one errand."
    echo: "A ragged dreamer waits on a heap of {material} for a great message coming from {here}."

  - name: "The Black Mirror"
    when: wet
    to: wild
    who: "retired smith"
    landmark: "One pool is so dark and still that **stars show in it** at noon. A diving board has been fixed at the edge."
    hidden: "It is a hole into the night sky. Things dropped in fall as meteors, that evening."
    secret: "They all land at {there}. {person} has been dropping larger and larger anvils, to get the range of a neighbour."
    echo: "Scorched anvils lie in craters among the {plants}, each stamped '{here}'. The fall has made them star-metal."

  - name: "The Amphibious Order"
    when: wet
    landmark: "**Hermits in oiled robes** sit on the bottom of a clear pool, in rows. One comes up every quarter of an hour."
    hidden: "They teach breath-holding in three days, to anyone who will keep silent for as long."
    secret: "Their founder has not surfaced for six years. They call it sanctity, but her deputy has chained her ankle."
    rumour: "The chief hermit at {here} is so holy that she has given up breathing."
    truth: partly

  - name: "The Mud Dauber"
    when: wet
    to: wild
    landmark: "**Clay jars as tall as a man** are stuck in a row along a bank, sealed. One is still open, and wet."
    hidden: "Each holds a paralysed traveller and an egg. The travellers can blink, and will recover in a day."
    secret: "The wasp is away at {there}, choosing. She counts her jars on return, but only by weight."
    echo: "A wasp as long as a horse, muddy from {here}, is trying the weight of everything that passes."

  - name: "The Two Ferrymen"
    when: wet
    landmark: "A channel six feet wide is served by **two rival ferries**, each longer than the channel is broad."
    hidden: "They have undercut each other until both now pay passengers a copper. Jumping causes real distress."
    secret: "Smugglers pay both to keep travellers from looking down. A drowned barge of {silk|wine|swords} lies just below."
    rumour: "At {here} the ferryman pays you."
    truth: true

  - name: "The Salvage Saint"
    when: wet
    landmark: "A **wooden idol** stands up to its chin in the {ground}, with ropes round its neck and a worn track on either side."
    hidden: "Two parishes have been pulling in opposite directions for years. It brings good harvests."
    secret: "It whispers to strangers that it likes it here, and will bless anyone who frays the ropes."

  - name: "The Flax Pits"
    when: wet, not mudflats
    to: any
    who: "flax-retter"
    landmark: "An appalling stink rises from **ponds of rotting flax**. The retters have no sense of smell, and few visitors."
    hidden: "Anything left in for ten days comes apart into its fibres, including mail, contracts and curses."
    secret: "{person} has put in her marriage lines. Her husband at {there} has begun to come apart."
    echo: "A bully, unravelling from the feet up, offers 100 gp to learn what his wife took to {here}."

  - name: "The Ember Raft"
    when: wet
    who: "fire-keeper"
    landmark: "A **fire burns on a raft**, under a little roof. People arrive in punts with pots, and leave with embers."
    hidden: "Nothing else will light for miles, in this damp. It has not been out for two centuries."
    secret: "It went out last {week|month|winter}. {person} relit it with a borrowed imp, who now wants to be let go."
    rumour: "The fire at {here} has never once gone out since the world was dry."
    truth: false

  - name: "The Crocodile's Dentist"
    when: wet
    who: "tooth-scraper"
    landmark: "A huge **crocodile** lies with its jaws open, while a small man works inside with a lamp. Others are waiting."
    hidden: "{person} is paid in what he finds, and in not being eaten. His token gives safe passage."
    secret: "He has just found his predecessor's token. He would like to leave without appearing to hurry."

  - name: "The Dry Road"
    when: wet
    to: wild
    landmark: "A **row of chimneys** pokes from the water in a straight line, each puffing warm air and a murmur of voices."
    hidden: "A tunnel runs under the wet, dry and lamplit. Its users pull ladders away when hailed."
    secret: "It comes up at {there}, {way}. A bucket of water down one chimney opens negotiations."
    echo: "Dry-shod porters emerge from a hatch in the {ground}, and deny having passed beneath {here}."
    rumour: "There is a dry road under {here}, for those who know whom to ask."
    truth: true

  - name: "The Blood Rain Pool"
    when: wet
    to: living
    who: "prophet"
    landmark: "A pond has turned **bright crimson**. A prophet has set up beside it, and is doing excellent business."
    hidden: "The colour is tiny shrimps. Dried, they make a dye worth 20 gp a pound."
    secret: "{person} seeds a new pond each month, and prophesies doom until paid to stop. The well at {there} is next."
    echo: "A prophet's advance man warns that the waters will turn to blood, as at {here}. His sleeves are pink."

  - name: "The Mired Golem"
    when: wet
    to: living
    landmark: "A **clay giant** stands sunk to the chest, holding a sedan chair above its head. Birds have nested in the chair."
    hidden: "It was told to keep its mistress dry. She climbed down and left years ago, without countermanding it."
    secret: "She is an old woman at {there} now, and would sign it over for an apology from her sister."
    echo: "An old lady mentions that she left a servant waiting at {here} once, and supposes he has gone home."
    rumour: "A giant at {here} has been holding up a chair for fifty years."
    truth: true

  - name: "The Drift Coffer"
    when: wet
    landmark: "**Little boats of bark**, each with a candle stub and a coin, have drifted into one backwater in their thousands."
    hidden: "They are fares for the dead, launched far away. The coins come to 300 gp."
    secret: "The dead are stuck here too, behind a fallen hurdle. Clearing it earns their thanks; taking the fares earns their company."

  - name: "The Lady Pilot"
    when: wet
    landmark: "A **ship's figurehead** has been set up on a post in the wet, and is giving orders to the {beasts}."
    hidden: "She knows every channel and shoal, and is desperate for a vessel. A punt would do."
    secret: "She has wrecked {four|six|seven} ships, always on purpose, on the same rock, with which she is in love."

  - name: "Mother's Shallows"
    when: wet
    to: any
    landmark: "A vast **sow-like thing** lies in the shallows, suckling otters, fox cubs, a calf and a bearded man."
    hidden: "One drink of her milk is a week's food, and no wild beast will harm the drinker."
    secret: "She counts her litter at dusk, and fetches back strays. One has got as far as {there}."
    echo: "A trapper, whom wild animals adore, begs for a hiding place before Mother comes from {here}."

  - name: "The Greasy Pole"
    when: wet
    who: "showman"
    landmark: "A **greased pole** leans out over a foul pool, with a purse tied at the end. A board lists the fallen."
    hidden: "A try costs 1 gp, which goes in the purse. It has not been won in {six|twelve|twenty} years."
    secret: "The purse has a hole. All the money is in the pool, where {person} never lets losers linger."
    rumour: "There is a purse at {here} with a thousand gold pieces in it."
    truth: partly

  - name: "The Drifting Plots"
    when: wet
    to: living, wet
    who: "land agent"
    landmark: "A brass plate is screwed to a **hut on a sledge**. It says 'Boundaries found, lost or moved'."
    hidden: "Land shifts here, and {person} knows who owns each acre today. She sells drifting plots at 10 gp."
    secret: "One plot is about to run aground at {there}, squarely across the only way in, with full toll rights."
    echo: "A small island from {here} is drifting towards the landing place, and everyone wants to know who owns it."

  - name: "The Cold Hand"
    when: wet
    to: living
    landmark: "Dozens of **gloves on sticks** stand in the {ground}, each where somebody went under."
    hidden: "Shake one and it grips, then points to where its owner's purse lies, or to the owner's murderer."
    secret: "Seven of them point at {there}, and move slightly as somebody there walks about."
    echo: "A popular guide, who takes parties through {here}, has a horror of shaking hands."
    rumour: "The gloves at {here} will tell you who killed them."
    truth: true

  - name: "The Standing Spout"
    when: wet
    to: ruin, not forgotten
    landmark: "A **waterspout** stands motionless on a lagoon, sixty feet high, with fish going up inside it."
    hidden: "A swimmer is carried to the top, and can see for twenty miles. Getting down is not provided for."
    secret: "It is a spirit, told to wait by a wizard now entombed at {there}. His ring commands it."
    echo: "A dead wizard's ring drips constantly. A knotted handkerchief beside it is labelled 'Something at {here}?'"

  - name: "The Ague Bark"
    when: wet
    to: living
    landmark: "One grey willow stands inside a **ring of armed invalids**. It has been peeled almost bare."
    hidden: "Its bark is the only cure for marsh fever. One more strip will kill the tree."
    secret: "A cutting has taken root in a yard at {there}, whose owner has kept quiet, waiting for the price to rise."
    echo: "A small grey willow from {here} grows behind a locked gate, while the neighbours shake with fever."

  - name: "The Drag"
    when: wet
    landmark: "Six people in a line are **dragging a pool** with hooks, watched by a dry, impatient woman in black."
    hidden: "She pays 5 gp a day to find her husband. They have found four other people's."
    secret: "She needs a body to inherit, and any would do. She has been glancing at one of the party's height."
    rumour: "The lady at {here} is mad with grief, and wants only to bury her husband."
    truth: false

  - name: "The Otter Hounds"
    when: wet
    to: wild
    landmark: "Rough-coated hounds lie round a pool, **all staring at the water**. Their master's hat floats in the middle."
    hidden: "He went down two days ago, and bubbles still rise. The hounds will follow whoever goes in."
    secret: "He is a guest of the otter king, and on trial. The holt's back door is at {there}, {way}."
    echo: "Otters with sharpened shells guard a burrow. A man's voice inside is pleading about hounds at {here}."

  - name: "The Moon Rakers"
    when: wet
    to: living
    landmark: "Every clear night, **people with rakes** stand round a pond, trying to pull out the moon. They grin foolishly at strangers."
    hidden: "Excisemen assume they are smugglers playing the fool, and have searched twice. There are no kegs."
    secret: "They get a little each month. A pound of moon, at {there}, lights a cellar and raises small tides."
    echo: "Soup slops in every bowl twice a day, since a neighbour brought home something shining from {here}."

  - name: "The Ditch Knight"
    when: wet
    who: "knight of the plank"
    landmark: "A **knight in rusted armour** bars a plank over a ditch. The ditch can be stepped across anywhere."
    hidden: "{person} has vowed to hold it until defeated, and nobody has bothered in twelve years."
    secret: "He is extremely good. Whoever honestly tries gets a month's training; whoever wins gets him, and the plank."
    rumour: "The old fool in armour at {here} could be knocked down by a child."
    truth: false

  - name: "The Travelling Pine"
    when: wet
    to: wild, not wet
    landmark: "A **barge full of soil** lies in the wet, with one mountain pine growing in it. A monk is bailing."
    hidden: "He is taking the tree to see the lowlands, at its request. It has seen enough."
    secret: "Hauled to {there} and planted, it will drop a cone each year that sprouts a full-grown tree in one minute."
    echo: "A monk waits beside a large, neatly dug hole, for a tree that was last heard of at {here}."
