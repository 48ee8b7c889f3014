landmarks:
  - name: "The Wading Thing"
    when: wet
    landmark: "**Four grey poles**, thirty feet high, stand close together in the {ground}. Whatever they hold up is hidden in mist."
    hidden: "They are legs. It spears anything that splashes, and passes over those who slide along on their bellies."
    secret: "Its nest is on its back, lined with 600 gp of bright things. It sleeps at noon, and the legs can be climbed."
    subjects: [wader, nest]
    gp: 600
    foes: [{creature: giant-heron, name: "Wading thing", but: [giant], layer: landmark}]
    hoard: "none"

  - name: "The Peat Library"
    when: wet
    to: wild, not wet
    who: "peat-cutter"
    landmark: "Cutters have opened a **black trench**, and its wall is striped like a book's edge. An old woman runs her finger down it."
    hidden: "{person} can find any year. A turf from it, burnt, shows that year's doings in the smoke."
    secret: "A rich man has carted off the whole of one year, {twelve|twenty|thirty} back, to drown it near {there}. She kept one turf."
    echo: "Cartloads of peat from {here} lie soaking in a pit, watched by a rich and anxious old man."
    subjects: [peat, memory]
    wants: "to have the stolen year back"

  - name: "The Lantern Fishers"
    when: wet, not mudflats
    landmark: "At night, punts with **fire baskets** drift over the shallows. The spearmen strike, and lift out pieces of armour."
    hidden: "An army drowned here, and rises to the light. A gilt helmet fetches 30 gp."
    secret: "Every piece taken leaves one soldier free to walk. Eight have gathered under the fishers' own landing."
    rumour: "The armour fished up at {here} is cheap and sound, and nobody will miss it."
    truth: false
    subjects: [armour, drowning]
    gp: 90
    foes: [{creature: drowned-dead, number: 8, name: "Freed soldiers", layer: secret}]
    hoard: "none"

  - name: "The Sword Shallows"
    when: wet
    to: living, not steading, not lair
    landmark: "**Hundreds of swords**, all bent double, lie in a foot of clear water. None has rusted."
    hidden: "Each was given up to end a feud. Straightening one starts that feud again, wherever the heirs are."
    secret: "The finest, worth 400 gp, was fished out last week. It is on an anvil at {there}."
    echo: "Two friendly families have begun to bristle at each other, since the smith bought scrap from {here}."
    subjects: [sword, feud]
    gp: 400

  - name: "The Crannog"
    when: wet, not mudflats
    who: "island householder"
    landmark: "A round house stands on a **man-made island**, and its owner strolls out to it across the water, in a zigzag."
    hidden: "The causeway lies just under the surface. Its turns follow the tune that she is humming."
    secret: "{person} hums it wrong when watched <struggle 2d6: sink in the mire>. Her {jet|amber|silver}, 350 gp of it, came from those who listened."
    rumour: "A woman at {here} can walk on water, and will teach you how."
    truth: partly
    subjects: [causeway, tune]
    gp: 350
    creature: thieves
    wants: "to be followed by somebody rich"

  - name: "Grandmother Greenteeth"
    when: wet
    to: living
    landmark: "Long **green hair** fans out on a pool. Goose bones lie in a row along the bank."
    hidden: "She is paid a goose a month to frighten children away from the water, and has never lost one."
    secret: "A child has drowned near {there}, and she is blamed. She saw who did it, and cannot leave her pool."
    echo: "A mob is sharpening rakes to drag the pool at {here}. The dead child's guardian is loudest."
    rumour: "The hag at {here} has drowned twenty children, and took another last week."
    truth: false
    subjects: [hag, child]
    foes: [{creature: hag, name: "Grandmother Greenteeth", but: [swims], layer: landmark, peaceful: true}]
    echo_foes: [{creature: mob, name: "Mob with rakes", peaceful: true}]

  - name: "The Sluice of Three Keys"
    when: wet, not mudflats
    who: "sluice-keeper"
    landmark: "A timber **sluice gate** with three padlocks holds back a brown lagoon. The water is an inch from the top."
    hidden: "It can flood any one of three districts. Each holds a key, and none will come."
    secret: "The keeper, {person}, can pick all three locks, and wants a stranger to choose and take the blame."
    subjects: [sluice, flood]
    wants: "a stranger to choose which district drowns"

  - name: "The Bog Oak Fleet"
    when: wet
    landmark: "The **black prows** of seven ships stick up from the {ground} in line, far from any deep water."
    hidden: "Their timber turns an axe, and sells for 10 gp a plank. Each prow has a carved, sleeping head."
    secret: "The heads wake if cut, and call their crews, two to a ship. The flagship's will parley: it wants to see open water again."
    rumour: "There is a war fleet under {here}, with the crews still at the benches."
    truth: true
    subjects: [ship, oak]
    gp: 200
    foes: [{creature: bog-body, number: 14, name: "Black crews", layer: secret, peaceful: true}]

  - name: "The Bog-down Wicks"
    when: wet
    landmark: "Spinners sit on stools in the wet, twisting **white bog down** into wicks. A lit one leans hard to one side."
    hidden: "The flame points to the nearest drowned body. Grieving families pay 5 gp for one."
    secret: "Lately every flame follows the eldest spinner about. She asks strangers to say that it is the draught."
    rumour: "A wick from {here} will lead you to anyone who has drowned."
    truth: true
    subjects: [wick, drowning]

  - name: "The Eel King's Cage"
    when: wet
    to: living, not steading, not lair
    landmark: "A garlanded **wicker cage** hangs half under water, from a beam over a black pool. Somebody inside is shouting."
    hidden: "The eel-catchers give a calf each month, and their traps are never empty. This month they had no calf."
    secret: "The captive is a tinker from {there}. The eel comes at dusk, thick as a barrel, from a bed of offerings worth 600 gp."
    echo: "A tinker's dog has come home alone, soaking wet, and keeps trying to drag people towards {here}."
    subjects: [eel, sacrifice]
    gp: 600
    after: "A garlanded **wicker cage** hangs from a beam over a black pool. It is filled again each month."
    foes: [{creature: giant-eel, name: "Eel king", but: [greater, swallows], layer: secret}]
    hoard: "none"

  - name: "The Drowned Hearth"
    when: wet
    landmark: "A **chimney stands alone in a pool**, smoking. Through the water a family of five can be seen at supper, with their hair drifting."
    hidden: "They beckon. A guest can breathe at their table, and anything eaten there cures a fever."
    secret: "They do not know that they have drowned. If a guest lets it slip the water comes in <struggle 1d6: begin to drown>, and they hold on to the guest."
    rumour: "There's smoke still coming from the drowned house at {here}."
    truth: true
    subjects: [drowning, supper]
    foes: [{creature: drowned-dead, number: 5, name: "Drowned cottagers", but: [grabs], layer: landmark, peaceful: true}]

  - name: "The Man-traps"
    when: wet
    to: wild
    who: "trap-lifter"
    landmark: "A woman hung with **rusty man-traps** is prodding the {ground} with a pole. Something snaps the end off."
    hidden: "A dead gamekeeper set two hundred traps here <dodge 1d8: be held by the leg>. {person} sells them at 6 gp as she finds them."
    secret: "They ring what he was really keeping. His map is in his coat, on his body, near {there}."
    echo: "A dead gamekeeper lies in his own trap. His coat holds a plan of {here}, with a white horned beast drawn in the middle."
    subjects: [trap, unicorn]
    creature: hunter
    foes: [{creature: unicorn, layer: secret, peaceful: true}]

  - name: "The Quaking Pulpit"
    when: wet
    who: "wool merchant"
    landmark: "A **stone slab** rests on the mire so delicately that a heartbeat makes ripples round it."
    hidden: "The ripples go ragged when whoever stands there lies. Merchants come here to close bargains."
    secret: "A swindler, {person}, is training on it nightly, and can now say almost anything. She needs one rich dupe."
    rumour: "Nobody can tell a lie on the stone at {here}."
    truth: partly
    subjects: [lie, bargain]
    quiet: true
    wants: "one rich dupe"

  - name: "The Long Pony"
    when: wet
    to: living
    landmark: "A beautiful **black pony** stands dripping among the {plants}, saddled. Its back looks long enough for the whole party."
    hidden: "Its hoofs point backwards, and hands stick to its coat. Weed hangs from its teeth."
    secret: "The bridle that enslaves it hangs in a barn at {there}. It will bargain to have that burnt."
    echo: "A farmer who grew rich with one black pony keeps a wet bridle locked up, and avoids {here}."
    rumour: "There is a stray pony at {here}, quiet to ride and free to a good home."
    truth: false
    subjects: [pony, bridle]
    foes: [{creature: kelpie, name: "Long pony", layer: landmark}]
    hoard: "none"

  - name: "The Iron Pan"
    when: wet
    landmark: "The water here runs **rust red**, with a rainbow skin. Orange-legged people are raking up lumps and feeding a clay furnace."
    hidden: "The ore grows back every twenty years. Blades made of it heal their own nicks overnight, and cost 40 gp."
    secret: "It grows from a buried iron giant, who is getting thin. He has started taking back the nearest tools."
    subjects: [iron, giant]

  - name: "The Island of Dogs"
    when: wet
    to: wild
    landmark: "Thirty **dogs** of every breed sit on a dry hummock, all looking the same way."
    hidden: "Each lost an owner to the mire. They drag out anyone who is sinking, wanted or not."
    secret: "One owner is alive near {there}, having used the dog's grief to prove his death. It would know him at once."
    echo: "A well-fed hermit, who kills any dog that comes near, much resembles a debtor who drowned at {here}."
    rumour: "If you are sinking near {here}, whistle."
    truth: true
    subjects: [dog, grief]
    foes: [{creature: dog, number: 30, name: "Waiting dogs", layer: landmark, peaceful: true}]

  - name: "The Skaters"
    when: wet, not mudflats
    who: "idle boatman"
    landmark: "**Pond skaters as big as calves** dimple a wide lagoon. Children ride them, standing up."
    hidden: "They will tow an adult on a tray, for {a dead rat|a pound of liver|a fish head}. Soap is a hanging matter."
    secret: "A boatman, {person}, has lost his trade to them, and has a barrel of soft soap sunk at the inlet."
    subjects: [insect, soap]
    tone: comic
    wants: "to have his ferrying trade back"

  - name: "The Caddis House"
    when: wet, not mudflats
    to: living, not steading, not lair
    landmark: "A **tube as long as a barn** lies in the shallows, built of shields, planks, pots and one stained-glass window."
    hidden: "The grub inside will swap any piece for something prettier. It has strong views."
    secret: "The {reliquary|foundation stone|strongbox} of {there} is cemented in near the tail. In a week it seals the door to pupate."
    echo: "People want back a treasure that a flood carried to {here}, and have collected some bright rubbish to trade."
    subjects: [grub, barter]
    tone: comic
    foes: [{creature: giant-grub, name: "Caddis grub", but: [giant, armoured], peaceful: true}]

  - name: "The Mayfly Court"
    when: wet
    landmark: "**Tiny winged people** rise from the water at dawn, crown a queen by noon, and are old by supper."
    hidden: "Anyone who stays two days is a figure of legend. Given a week, their scholars can solve any riddle or cipher."
    secret: "They also keep grudges. A visitor who swats one will meet poisoned needles in a fortnight, and siege engines in a month."
    subjects: [mayfly, time]
    tone: comic
    foes: [{creature: pixies, number: 20, name: "Mayfly folk", but: [venomous], layer: landmark, peaceful: true}]

  - name: "The Witch Pool"
    when: wet
    to: living
    landmark: "A ducking stool overhangs a pool in which **nine drowned women** stand upright, just under the surface. Their eyes are open."
    hidden: "They were innocent, and have had time to learn. They teach a curse to anyone who will sit in the stool."
    secret: "The price is a lock of their accuser's hair, from {there}, {way}. With it they can reach him through any cup of water."
    echo: "A witch-finder drinks only wine and never washes. He pays to have {here} watched."
    subjects: [witch, drowning]
    tone: dark
    foes: [{creature: drowned-dead, number: 9, name: "Drowned women", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Thirsty Post"
    when: wet
    to: wild
    landmark: "An **iron column** stands twelve feet out of the {ground}. A line at the very top is marked 'Ground level'."
    hidden: "The land is shrinking a foot a year. Roofs and coffin lids are beginning to show."
    secret: "Something near {there} is drinking the water from beneath. Next year will uncover a door that was buried on purpose."
    echo: "A swollen toad as big as a hill sucks at a spring that runs from {here}. Salt on its tongue would make it let go."
    subjects: [drought, toad]
    below:
      built: tomb
      fall: curse
      way: shaft
      way_in: "A slab has begun to show at the foot of the iron column, and can be dug clear in a day."
      secret: {name: "Buried Door", shows: [chains, rubble], seen: "A **door** is packed round with puddled clay, which has dried and is falling away", retold: "This door was buried on purpose, and wet ground was its seal. Something near {there} is drinking the water away.", text: "Ten barrels of water keep it shut for another year. Behind it is a drought: opened, it dries every flask here <endure 2d6>, and every well for ten miles until it is shut."}
      clues: ["a builder's mark, *to be kept under twelve feet of bog*", "a sexton's bill for ten barrels of water, *for the door, yearly*", "a priest's warning: *we have shut the Dry Year in; keep the door wet*"]
    echo_foes: [{creature: giant-toad, name: "Thirsty toad", but: [colossal], peaceful: true}]

  - name: "The Patch of Silence"
    when: wet, not mudflats, not dolebog
    to: living
    landmark: "Frogs roar on every side, except in **one moving circle of quiet**, about thirty paces across. It is keeping pace with the party."
    hidden: "At its centre is a long ripple, and nothing else. It closes in whenever someone falls behind."
    secret: "It is a crocodile as clear as water, and thrown mud shows its shape. A one-legged hunter at {there} offers 800 gp for the hide."
    echo: "A hunter left a leg at {here}, to something that she never saw. She keeps a cage of frogs by her bed."
    rumour: "If the frogs stop at {here}, run."
    truth: true
    subjects: [crocodile, frog]
    climates: [mild, hot]
    gp: 800
    foes: [{creature: crocodile, name: "Clear crocodile", but: [greater, invisible], layer: secret}]
    hoard: "none"

  - name: "The Funeral Rafts"
    when: wet, not mudflats
    to: wild, wet
    landmark: "**Burial rafts** lie moored in a row, three of them, each with a chief's bones and a jar of gold. One mooring rope has been cut."
    hidden: "Each jar holds 200 gp. The dead lie quiet only while they are tied to their kin."
    secret: "Robbers towed the missing raft to a pool near {there}. Its chief has killed them, and wants towing home."
    echo: "Three drowned robbers float round a raft from {here}. A crowned skeleton stands on it, holding out the end of a rope."
    subjects: [raft, chief]
    gp: 600
    foes: [{creature: wight, number: 3, name: "Raft chiefs", layer: landmark, peaceful: true}]
    echo_foes: [{creature: wight, name: "Drifting chief", peaceful: true}]

  - name: "The Moss Gatherers"
    when: wet
    to: living, not small
    landmark: "Women are baling **red bog moss** by the cartload, for dressing wounds. They have never had so large an order."
    hidden: "A pad of it stops any wound from festering. The buyer wants enough for two thousand."
    secret: "It is going to {there}, where nobody has declared a war. Delivery is due in ten days."
    echo: "A barn is filling with bandages from {here}. The clerk in charge says that they are for a hospital."
    subjects: [moss, war]

  - name: "The Eel Mother"
    when: wet
    landmark: "A **well-head** stands in open water. Something as thick as a barrel is coiled inside it, with one mild eye showing."
    hidden: "She is two hundred years old, and wants to go away to spawn, but has outgrown the shaft."
    secret: "Breaking the well frees her, and uncovers 450 gp in offerings, and a written wish for {a murder|an elopement|a usurpation}."
    rumour: "The serpent in the well at {here} has eaten everyone who leaned over it."
    truth: false
    subjects: [eel, well]
    gp: 450
    foes: [{creature: giant-eel, name: "Eel mother", but: [greater, rooted], layer: landmark, peaceful: true}]

  - name: "The Baited Pool"
    when: wet
    landmark: "A **jewelled sword** hangs from a tripod in a shallow pool. Several hats float nearby."
    hidden: "The pool is an inch of water over deep ooze <struggle: sink to the chest>. Planks laid on it are drawn under, shore end first."
    secret: "The sword is real, and worth 700 gp. The thing below would trade it for a better lure."
    subjects: [sword, bait]
    gp: 700
    foes: [{creature: tentacled-horror, name: "Thing under the pool", but: [speaks], layer: secret}]
    hoard: "none"

  - name: "The Watchman's Bank"
    when: wet
    who: "dyke-reeve"
    landmark: "A **long earth bank** keeps the water off some poor fields. At one spot, a bowl of milk is set out daily."
    hidden: "A live watchman was buried in the bank, to hold it. He knocks when there is a leak."
    secret: "His hundred-year term ends this month. He wants his wages, and {person} has been told to find a replacement."
    rumour: "They buried a man in {here}, and he is still on duty."
    truth: true
    subjects: [dyke, burial]
    wants: "somebody to take the watchman's place"

  - name: "The Ebbing Door"
    when: wet
    to: wild, not wet
    landmark: "A pool **fills and drains** every hour, exactly, with a gulp. Steps go down its side to a bronze door."
    hidden: "The door is bare for six minutes. Its lock takes about ten to pick, and the water returns all at once <struggle 2d6>."
    secret: "Diverting its spring near {there} keeps it empty. Inside is a dry tomb with 700 gp in {jade|coral|ivory}."
    echo: "A spring gushes hourly into a stone conduit marked '{here}'. A boulder of just that width lies handy."
    subjects: [tomb, tide]
    gp: 700
    below:
      built: tomb
      fall: desertion
      way: door
      way_in: "The bronze door is at the foot of the steps in the pool, and is bare for six minutes in the hour."
      secret: {name: "Water Clock", shows: [machine, stream], seen: "A **stone siphon** as tall as a house gulps behind the wall", retold: "This siphon fills and drains the pool every hour, from a spring near {there}.", text: "Wedging its float holds the water out for a day. Breaking it floods every room in ten minutes <struggle 2d6>."}
      treasure: {name: "Dry Tomb", shows: [sarcophagus], seen: "A **sarcophagus** stands in dust that has never been wet", text: "The sarcophagus holds bones, and 700 gp in {jade|coral|ivory}. If the outer door was left open, the water arrives here on the hour <struggle 2d6>."}
      clues: ["a snapped lock-pick, in a hand of bones", "a keeper's note: *wedge the float, and you have all day*", "a robber's note: *shut the outer door behind you*"]

  - name: "The Fowler's Hide"
    when: wet, not mudflats
    who: "fowler"
    landmark: "A punt with a **crossbow twelve feet long** lies hidden in the {plants}. Its owner hisses at travellers to get down."
    hidden: "{person} is waiting for a wyvern that drinks here at dusk. She has one bolt, and needs someone to make it spread its wings."
    secret: "It took her son, and she will give away its 800 gp hoard. It has a mate, which she has not mentioned."
    subjects: [wyvern, revenge]
    gp: 800
    creature: master-hunter
    wants: "the wyvern that took her son dead"
    foes: [{creature: wyvern}, {creature: wyvern, name: "Its mate", layer: secret}]
    hoard: "none"

  - name: "The Sinking Temple"
    when: wet
    landmark: "A **small marble temple** is going down into the {ground}, tilted like a ship. Its doorway is already half under."
    hidden: "It sinks a foot an hour, in fits. The silver idol inside is worth 1,100 gp, and needs four to lift it, under a roof that is dropping its slabs <dodge 3d6>."
    secret: "The idol is what is pulling it down, and will do the same to any boat. It is trying to reach its worshippers."
    rumour: "There's a silver god at {here}, and it'll be under the mud by tomorrow."
    truth: true
    subjects: [idol, temple]
    gp: 1100
    after: "A **marble gable** sticks out of the {ground}. A day's digging would reach the door."

  - name: "The Raft of the Revived"
    when: wet, not mudflats
    landmark: "Blue-lipped people kneel on a raft, round a **trough of black water**. One is being pressed back to life."
    hidden: "Each was once drowned and revived. They teach the method free, and all saw the same door."
    secret: "They need one more look to read the inscription on it, and offer 200 gp for a reader <endure 2d6>."
    subjects: [drowning, door]

  - name: "The Drainers' Camp"
    when: wet
    to: wild, wet
    landmark: "Two hundred spades stand upright along a **half-dug drain**. The diggers' tents are full of water to the ridge, and hold it like jugs."
    hidden: "The diggers float inside, alive and staring. Slitting a tent frees six, and the water goes for the one with the knife."
    secret: "The marsh will stop if its heart is left alone. The engineer has run on to dig it out, near {there}, {way}."
    echo: "An engineer from {here} is digging alone towards something that beats. She says that it is worth 2,000 gp, and is right."
    subjects: [drain, water]
    gp: 2000
    foes: [{creature: undine, name: "Water in the tents"}]
    hoard: "none"

  - name: "The Gibbet Ferry"
    when: wet, not mudflats
    to: living
    landmark: "An **iron cage** hangs from a swinging arm beside a deep channel. The skeleton inside has shifted over to make room."
    hidden: "Passengers climb in, and he swings them across. He likes to be told the news."
    secret: "He was hanged for a murder at {there}. His supposed victim crossed last week, and he would like that looked into."
    echo: "A hearty traveller boasts of having once been murdered, and of meeting the culprit at {here}."
    rumour: "The hanged man at {here} will see you over the water, if you are civil."
    truth: true
    subjects: [gibbet, ferry]
    tone: comic
    quiet: true
    foes: [{creature: skeleton, name: "Hanged ferryman", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Lotus Slate"
    when: wet, not mudflats
    landmark: "Pink **lotuses** cover a warm pool. People lie in it, smiling, while a keeper wades about, chalking up their debts."
    hidden: "One seed removes all grief for a day. The first is free, and the second 5 gp."
    secret: "The grief collects among the roots, and has nearly finished growing legs. It knows where everyone lives."
    rumour: "The seeds they sell at {here} destroy grief for good, and harm nobody."
    truth: false
    subjects: [lotus, grief]
    climates: [mild, hot]
    foes: [{creature: shadow, name: "Collected grief", but: [greater], layer: secret}]
    hoard: "none"

  - name: "The Dead Ground"
    when: wet
    landmark: "A **surveyor's tripod** stands in the wet, with a furious surveyor beside it. Her chain has come out different again."
    hidden: "This mile is three miles long going {north|east|south}, and a hundred yards coming back."
    secret: "The missing distance is folded up at the middle, with a farm inside it that has never paid tax."
    rumour: "It is much quicker coming back from {here} than going."
    truth: true
    subjects: [surveyor, distance]
    tone: comic

  - name: "The Hydra's Stumps"
    when: wet
    to: living
    landmark: "**Six huge, blind heads** lie in the mire, each on a yard of neck. They are still breathing, and have put down roots."
    hidden: "A hero cut them off and did not burn them. Each is growing a body, and will be free in three months."
    secret: "They can be burnt one at a time, but the first scream brings their mother. The hero lives at {there}, and knows where she is soft."
    echo: "A famous hydra-slayer drinks alone. He knows what he left undone at {here}, and would go back if someone went with him."
    rumour: "The hydra of {here} was killed years ago."
    truth: partly
    subjects: [hydra, hero]
    foes: [{creature: python, number: 6, name: "Rooted heads", but: [lesser, rooted], layer: landmark, peaceful: true}, {creature: hydra, name: "Their mother", layer: secret}]
    hoard: "none"

  - name: "The Raft of Hives"
    when: wet, not mudflats
    to: wild
    who: "beekeeper"
    landmark: "A **barge stacked with beehives** lies moored among the {plants}. It sits lower in the water each day."
    hidden: "When it sinks to a painted line, the honey is ready. {person} wants hands for the trip home."
    secret: "The bees have been feeding near {there}, on something dead and holy. The honey makes people prophesy, and fetches 25 gp a jar."
    echo: "Bees from {here} stream in and out of a huge, sweet-smelling carcass with the stumps of wings."
    subjects: [bee, prophecy]
    climates: [mild, hot]
    wants: "hands for the trip home"
    gp: 100

  - name: "The Teal Spring"
    when: wet
    to: wild, not barren, not slimy
    landmark: "Every duck that lands on one small pool **comes up a different colour**. Fowlers watch from a respectful distance."
    hidden: "They are different ducks. Whatever dives here changes places with something diving elsewhere."
    secret: "The other pool is near {there}, {way}. A person can go through only when something of equal weight dives there."
    echo: "Ducks dive in a pool and others surface, tagged at {here}. A smuggler waits beside a pig of his own weight."
    subjects: [duck, portal]
    tone: comic

  - name: "The Washer"
    when: wet
    to: living, not steading, not lair
    landmark: "A grey woman kneels at a pool, scrubbing **bloody shirts**. Her basket is full, and her knuckles are worn to the bone."
    hidden: "Each shirt's owner dies when it is clean. She will let a stranger help."
    secret: "A helper could lose a shirt, or wash one badly. Thirty in the basket have the laundry mark of {there}."
    echo: "Thirty shirts vanished from the washing lines in one night. Wet footprints lead towards {here}."
    rumour: "If you see your own shirt at {here}, offer to do it yourself."
    truth: true
    subjects: [washer, omen]
    foes: [{creature: banshee, name: "Grey washer", layer: landmark, peaceful: true}]

  - name: "The Sunk Causeway"
    when: wet
    to: living
    landmark: "**Paving stones** lead down into the water, and can be seen going on beneath it, between rows of lit lamps."
    hidden: "Whoever carries one of the lamps can breathe on the road. It runs a mile, to a drowned customs house with 900 gp."
    secret: "A lamp burns for an hour once lifted, and the walk takes twenty minutes each way <3d6: if the lamp fails>. A diver from {there} is shut in the strongroom, with air."
    echo: "A diver went down at {here} four days ago. Her brother has the spare key, and cannot swim."
    subjects: [lamp, diver]
    gp: 900
    below:
      built: storehouse
      fall: flood
      way: door
      way_in: "The lamplit road ends at the customs house door. Its cellars have kept their air."
      secret: {name: "Strongroom", shows: [cage], seen: "Somebody is tapping on an **iron door**, slowly", retold: "A diver from {there} is shut in here, with air for one more day.", text: "The door opens easily from outside. Her lamp is out, and two can share one if they walk in step; a lamp lasts an hour, and the road takes twenty minutes <3d6: if the lamp fails>. She gives a pearl worth 50 gp."}
      treasure: {name: "Bonded Store", shows: [crates, chest], seen: "**Crates** stand under lead seals, stamped *duty unpaid*", text: "The crates hold spices worth 900 gp, in six loads. Whoever carries a load takes twice as long on the road back."}
      clues: ["a burnt-out lamp, with a fresh thumbprint in its soot", "a diver's slate: *trying the strongroom; if I am late, knock*", "a tariff board that lists lamp oil above gold"]

  - name: "The Smoke House"
    when: wet
    to: wild, not barren, not mudflats
    landmark: "A tarred shed on piles leaks **blue smoke** from every seam. The old couple who run it are as brown and dry as their eels."
    hidden: "They are a hundred and sixty, and put it down to the smoke. A week inside prolongs life ten years."
    secret: "The wood they burn grows only near {there}. They are down to one log, and will pay anything."
    echo: "One blue-barked tree grows here, much lopped. A very old axe marked '{here}' leans on it."
    rumour: "Nobody ever dies at {here}, and they will sell you the secret."
    truth: partly
    subjects: [smoke, age]

  - name: "The Elver Run"
    when: wet
    landmark: "Lanterns line a ditch, where people with sieves guard their pitches with cudgels. The water is thick with **threads of living glass**."
    hidden: "The run lasts three nights, and a full bucket is worth 30 gp. One pitch is vacant."
    secret: "It is vacant because the elvers' father comes up that side. He can be heard a minute beforehand."
    rumour: "The best fishing pitch at {here} is standing empty through sheer oversight."
    truth: false
    subjects: [eel, fishing]
    gp: 90
    after: "A **ditch** is lined with numbered pegs and lantern hooks. The elvers run again at each spring tide, and one peg is never taken."
    foes: [{creature: giant-eel, name: "Father of elvers", but: [greater], layer: secret}]
    hoard: "none"

  - name: "The Stepping Skulls"
    when: wet
    landmark: "A line of **giants' skulls** makes a dry way across a mile of deep mire. Each has a word cut in its brow."
    hidden: "Read aloud in order, the words are a lament, and the skulls hold still for it. They roll under the silent <dodge 1d6: fall in the mire>."
    secret: "Read from the far end, they are a summons. Twelve headless giants will rise, and obey until they have found their heads."
    subjects: [skull, giant]
    foes: [{creature: hill-giant, number: 12, name: "Headless giants", but: [undead], layer: secret, peaceful: true}]

  - name: "The Reflection Market"
    when: wet
    to: living, not steading, not lair
    landmark: "Empty **trestles** stand in a still pool. In the reflection, they are heaped with goods and thronged with customers."
    hidden: "Hold out a coin and one's reflection can shop. Its purchases appear only in mirrors."
    secret: "A mirror sword kills reflections, and their owners sicken. Somebody from {there} bought one last week."
    echo: "Three people have lost their reflections and are fading. A barber, lately back from {here}, is doing well."
    rumour: "There is a market at {here} that you can only see by looking down."
    truth: true
    subjects: [mirror, market]

  - name: "The Fever Boat"
    when: wet
    to: living, not small
    landmark: "A yellow flag flies over a houseboat. **A physician** sits on deck, among rows of jars, with spots to her elbows."
    hidden: "She has infected herself six times, and thinks that the seventh remedy works. She needs a witness to stay three days."
    secret: "It does work, and {there}, {way}, will need it within the month. Her assistant means to steal it and sell by the drop."
    echo: "Two children have come out in spots. The only physician went off to {here} in spring, and is called a coward."
    rumour: "The physician ran away to {here} to save her own skin."
    truth: false
    subjects: [fever, physician]

  - name: "The Bladderwort"
    when: wet, not mudflats
    who: "plant-hunter"
    landmark: "Pretty **yellow flowers** stand above a pool. Beneath them hang clear bladders as big as barrels, one containing a deer."
    hidden: "Brush a trigger hair and one is inside in a blink <dodge: be shut in a bladder>. There is air for a few minutes."
    secret: "Cut free and squeezed flat, a bladder will suck in anything once. {person} sells them to kidnappers for 45 gp."
    subjects: [plant, kidnapper]
    creature: smuggler
    wants: "more customers who ask no questions"

  - name: "The Bog Chariot"
    when: wet
    landmark: "**Two horses' heads**, tanned like leather, rear from the {ground}. The reins run down, taut, to something beneath."
    hidden: "A queen stands below in her chariot, with 900 gp of gold on her arms. Digging her out takes a day."
    secret: "She was pinned there with hurdles, by her own army. The horses scream when the last one is lifted, and she has not forgotten the way home."
    subjects: [queen, chariot]
    gp: 900
    foes: [{creature: barrow-king, name: "Bog queen", but: [mounted]}]
    hoard: "none"

  - name: "The Sunk Bellows"
    when: wet
    landmark: "A pair of **leather pipes** rises from the mire, beside a bellows worked by a tired boy."
    hidden: "His mother is twenty feet down in a barrel, robbing a drowned shrine. She has stopped tugging the cord."
    secret: "She is alive, with 240 gp, keeping very still. Something is lying on the barrel."
    rumour: "A woman walks on the bottom at {here}, and has no need to breathe."
    truth: partly
    subjects: [diver, shrine]
    gp: 240
    after: "Two **leather pipes** stick out of the mire beside a rotting bellows. They lead down to a drowned shrine."
    foes: [{creature: giant-eel, name: "Thing on the barrel", layer: secret}]
    hoard: "none"

  - name: "The Pearl Fisher's Hut"
    when: wet
    who: "mussel gatherer"
    landmark: "Heaps of opened mussels surround a hut of {material}. A girl sits outside, **playing marbles with pearls**."
    hidden: "Her father, {person}, begs visitors to take none and tell nobody. His brother was tortured to death for one."
    secret: "There is 1,000 gp in her toy bag. He poisons the supper of anyone who looks too long <endure hard 4d6>, and three visitors lie under the shells."
    subjects: [pearl, poison]
    tone: dark
    gp: 1000
    wants: "that nobody should ever hear of the pearls"

  - name: "The Swan Road"
    when: wet
    to: wild
    landmark: "**Twelve great swans** in silver harness rest beside a boat of white bark. A dead woman sits in it, holding the reins."
    hidden: "They will fly the boat for anyone who buries her. It carries three, and the harness alone is worth 500 gp."
    secret: "They go first to her lover's lair near {there}, {way}. He shot her, and has more arrows."
    echo: "A hunter in a cloak of swan feathers sits with an arrow on the string, watching the sky towards {here}."
    subjects: [swan, boat]
    gp: 500
    echo_foes: [{creature: master-hunter, name: "Swan hunter"}]

  - name: "Sweetwater Cup"
    when: wet
    landmark: "In all this brown water, one **ring of clear, cold bubbles** wells up. A cup is chained to a stake beside it."
    hidden: "A skin of it purifies a whole cistern. It tastes faintly of {apples|iron|smoke}."
    secret: "It rises from a unicorn, mired below and alive. Freeing it ends the spring, on which three villages depend."
    rumour: "There is one sweet spring in all that filth, and it is at {here}."
    truth: true
    subjects: [spring, unicorn]
    quiet: true

  - name: "The False Lights"
    when: wet
    to: living
    landmark: "A line of **lanterns on stakes** marks a path across the mire. Halfway along, the stakes are new."
    hidden: "The new stakes lead into ooze twelve feet deep <struggle 2d6: sink>. A windlass and grapnels are hidden close by."
    secret: "The wreckers are five of a family from {there}, with 500 gp under their hearth. Their youngest moves the stakes back when she can."
    echo: "One family has new boots in many sizes. Its youngest child whispers to strangers not to trust {here}."
    subjects: [lantern, wrecker]
    gp: 500
    foes: [{creature: bandits, number: 5, name: "Wreckers", layer: secret}]
    hoard: "none"

  - name: "The Ox Skull Road"
    when: wet
    who: "path warden"
    landmark: "**Ox skulls on stakes** mark a winding way across the {ground}. Each lows softly as it is passed."
    hidden: "They low in alarm if one strays. Three in the middle have been gagged with rags."
    secret: "{person} gagged them, to hide the turning to his hut, where he keeps a kidnapped {bride|heir|notary}."
    rumour: "Trust the skulls at {here}, for they always cry out before you go wrong."
    truth: partly
    subjects: [skull, kidnapper]
    creature: bandits
    wants: "to keep travellers away from his hut"

  - name: "The Whirligig"
    when: wet
    to: ruin, not forgotten
    landmark: "A round pool **turns steadily**, with a rowing boat going round in it. The oarsman nods each time he passes."
    hidden: "He says he has been here ten minutes. His clothes are two centuries out of date."
    secret: "He carries a pardon for a prisoner at {there}. It still voids the forfeiture of a great estate."
    echo: "A cell wall is scratched 'Pardon coming by way of {here}'. Its ghost asks each visitor for the time."
    subjects: [time, pardon]

  - name: "The Eelskin Suit"
    when: wet
    to: living
    landmark: "Hundreds of **eel skins** dry on lines, and a man is sewing them into a close-fitting suit."
    hidden: "It lets the wearer slip any grip or bond. He has measured it for someone small."
    secret: "His daughter is chained in the gaol at {there}. He needs somebody to get it in to her."
    echo: "A slight young prisoner, held for another's theft, keeps asking whether a parcel has come from {here}."
    subjects: [eel, gaol]

  - name: "The Bone Skates"
    climates: [cold, mild]
    when: wet
    landmark: "A **track of ice**, one yard wide, winds over the water and melts behind a gliding figure. She is dead, and frozen upright."
    hidden: "Her bone skates freeze whatever they run on, and are worth 800 gp. She passes the same stake every hour."
    secret: "They take the cold from the wearer, who has about a quarter of an hour <2d6: each minute after>. They do not work standing still, and the laces are frozen."
    subjects: [skate, ice]
    gp: 800
    foes: [{creature: frozen-dead, name: "Dead skater", but: [fast], layer: landmark, peaceful: true}]

  - name: "The Worm Charmers"
    when: wet
    to: wild
    landmark: "People are thrumming **stakes driven into the {ground}**, and gathering the worms that come up. They keep to a light, quick beat."
    hidden: "A slower beat brings bigger worms. The slowest is forbidden, and they will demonstrate it in mime."
    secret: "A sulky loser has gone off towards {there} with a stake and a very large drum."
    echo: "A youth, laughed out of {here}, has driven a stake into the {ground} and is thumping it slowly."
    rumour: "They can call worms at {here} as big as you dare to ask for."
    truth: true
    subjects: [worm, drum]
    tone: comic
    echo_foes: [{creature: great-worm, name: "Called worm", layer: secret}]

  - name: "The Sump Oracle"
    when: wet
    to: living, not steading, not lair
    who: "drain-raker"
    landmark: "All the ditches run to one **gurgling hole**. A woman sits over it with a rake, looking at what arrives."
    hidden: "From peelings and suds, {person} knows the business of every household upstream. Questions cost 3 gp."
    secret: "For a month, the water from {there} has brought no cooking scraps at all, though the chimneys smoke."
    echo: "Everyone here lays the table and nobody eats. They ask, idly, whether the raker at {here} lives alone."
    subjects: [drain, gossip]
    wants: "to know why nobody upstream is eating"

  - name: "The Great Trap"
    when: wet, not mudflats
    landmark: "A **fish trap as big as a barn** lies in a channel, with one side burst outward. Its builders are mending it in silence."
    hidden: "What they caught has taken four of them since. They offer 300 gp to anyone who will sit in it as bait."
    secret: "It is a catfish with a man's face, and it only wants its young, which they are keeping in a tub."
    subjects: [catfish, trap]
    gp: 300
    foes: [{creature: giant-pike, name: "Man-faced catfish", but: [greater, speaks], layer: secret}]
    hoard: "none"

  - name: "The Chained Coffer"
    when: wet, not mudflats
    landmark: "A **strongbox on a raft** drifts about a pool, with a skeleton chained to it. No weed or bird touches the water."
    hidden: "It holds 900 gp, and its weight is all that keeps the raft upright. The pool is clear, and seems to have no bed."
    secret: "The pool is one creature, and the raft is its lure. It cannot feel anything that moves more slowly than a drifting leaf."
    rumour: "A full strongbox is floating about at {here}. You could swim out to it."
    truth: partly
    subjects: [strongbox, ooze]
    gp: 900
    foes: [{creature: clear-jelly, name: "Living pool", but: [giant, rooted], layer: secret}]
    hoard: "none"

  - name: "The Reed Cradles"
    when: wet, not mudflats, not dolebog
    to: living
    landmark: "Dozens of **empty reed cradles** are caught in a backwater. Small webbed hands rock them from below."
    hidden: "Unwanted babies are set adrift here, and raised under the water. They trade pearls for combs, songs and their own names."
    secret: "The eldest twelve are grown, and mean to visit {there}, {way}, at the next flood. Some want only to look."
    echo: "Wet footprints are found each morning under certain windows. The women of those houses will not hear {here} mentioned."
    subjects: [cradle, foundling]
    tone: dark
    foes: [{creature: merfolk, number: 12, name: "Grown foundlings", layer: secret, peaceful: true}]

  - name: "The Stump Coffins"
    when: wet, not mudflats
    to: wild
    landmark: "Old stumps stand in rows in the wet, each **hollowed and lidded**, with a stone on top. One stone has rolled off."
    hidden: "Six hold a folded, leathery corpse in gold ear-rings, worth 60 gp a pair. They wake when air reaches them."
    secret: "The one that is out has only one arm, and cannot shift the other stones. It has gone to a grave near {there} to get another."
    echo: "A leathery, one-armed corpse from {here} is digging up a grave. It stops to look at travellers' arms."
    subjects: [coffin, corpse]
    gp: 360
    foes: [{creature: bog-body, number: 6, name: "Folded corpses", peaceful: true}]
    echo_foes: [{creature: bog-body, name: "One-armed corpse"}]

  - name: "The Lamprey Ford"
    when: wet
    landmark: "A broad ford is marked with posts. On the far side lie **a horse and rider**, as flat and pale as washing."
    hidden: "The bed is carpeted with lampreys as long as an arm. They ignore anything cold, and a carcass draws them off for a minute."
    secret: "The rider's bags hold 700 gp and a sealed pardon. The lampreys can cross a few yards of wet grass."
    subjects: [lamprey, ford]
    gp: 700
    foes: [{creature: biting-shoal, number: 3, name: "Shoals of lampreys", but: [draining]}]
    hoard: "none"

  - name: "The Mirror Meres"
    when: wet
    landmark: "**Seven round pools** lie in a curve, each reflecting a different hour of the day. In the last it is midnight."
    hidden: "Whoever dives into one surfaces from it at that hour, earlier or later. It works once for each person."
    secret: "Those who go back meet themselves, and by sunset there must be only one. Several pairs of skeletons lie in the shallows."
    subjects: [time, pool]

  - name: "The Floating Tomb"
    when: wet
    to: ruin, not forgotten
    landmark: "A **tomb of black marble** floats on the mire, turning with the wind. No earth will cling to it."
    hidden: "The ground refused its tenant. She speaks through the lid, and offers 1,000 gp to be laid in soil that will have her."
    secret: "Only {there} would, where she was born. If the tomb grounds anywhere else, the dead for a mile around climb out to get away."
    echo: "One grave here was dug long ago and never filled. It does not silt up, and its stone says 'For the one at {here}.'"
    rumour: "The lady in {here} was too holy for the earth to hold."
    truth: false
    subjects: [tomb, earth]
    gp: 1000
    foes: [{creature: wight, name: "Refused lady", but: [speaks], peaceful: true}]

  - name: "The Net Loft"
    when: wet
    to: wild
    landmark: "Acres of **fine black net** hang on poles across the flyway. The netters are cutting out something with a wingspan of twelve feet."
    hidden: "It is a messenger of the gods, with a broken wing. A collector has offered them 500 gp for it."
    secret: "Its message is for a {goatherd|laundress|child} near {there}, and expires at dawn. Whoever frees it is owed one errand."
    echo: "A ragged dreamer waits on a heap of {material} for a great message coming from {here}."
    subjects: [net, messenger]
    after: "Acres of **black net** hang on poles across the flyway, with one great hole in them. A gold feather is caught at its edge."
    foes: [{creature: angel, name: "Netted messenger", but: [wounded], peaceful: true}, {creature: fishermen, number: 6, name: "Netters", layer: landmark, peaceful: true}]

  - name: "The Black Mirror"
    when: wet
    to: wild
    who: "retired smith"
    landmark: "One pool is so dark and still that **stars show in it** at noon. A diving board has been fixed at the edge."
    hidden: "It is a hole into the night sky. Things dropped in fall as meteors, that evening."
    secret: "They all land near {there}. {person} has been dropping larger and larger anvils, to get the range of a neighbour."
    echo: "Scorched anvils lie in craters among the {plants}, each stamped '{here}'. The fall has made them star-metal, worth 50 gp each."
    subjects: [star, anvil]
    tone: comic
    wants: "to hit his neighbour with an anvil"

  - name: "The Sunken Choir"
    when: wet
    landmark: "Hermits sit in rows on **the bottom of a clear pool**, with stones in their laps. One comes up each hour to breathe."
    hidden: "They teach the art in three days. Each is listening to a voice in the mud, which says one word a year."
    secret: "It is dictating how to raise the sea. Their abbess has understood, and is being held down by the rest."
    subjects: [hermit, sea]
    foes: [{creature: monk, number: 9, name: "Sunken hermits", but: [swims], layer: landmark, peaceful: true}]

  - name: "The Mud Dauber"
    when: wet
    to: wild
    landmark: "**Clay jars as tall as a man** are stuck in a row along a bank, sealed. One is still open, and wet."
    hidden: "Each holds a paralysed traveller and an egg. The travellers can blink, and will recover in a day."
    secret: "The wasp is away near {there}, choosing. She counts her jars on return, but only by weight."
    echo: "A wasp as long as a horse, muddy from {here}, is trying the weight of everything that passes."
    subjects: [wasp, jar]
    climates: [mild, hot]
    tone: dark
    echo_foes: [{creature: giant-wasp, name: "Mud dauber", but: [greater, paralysing]}]

  - name: "The Blind Ferry"
    when: wet, not mudflats
    to: living
    landmark: "A ferryman with **sewn eyelids** waits at a broad, misty channel. He hands each passenger a blindfold."
    hidden: "Halfway over, something climbs aboard and goes along the bench, smelling faces. It leaves a 10 gp pearl in each lap."
    secret: "It takes anyone who has looked at it, however long afterwards. A child who peeped is at {there}, and it has been getting nearer."
    echo: "A child who crossed at {here} keeps drawing the same face. Wet pearls are found on her windowsill each morning."
    rumour: "Keep your eyes shut on {here}, whatever you hear."
    truth: true
    subjects: [ferry, eye]
    tone: dark
    foes: [{creature: night-terror, name: "Smeller of faces", but: [swims], peaceful: true}]

  - name: "The Bog Idol"
    when: wet
    to: living
    landmark: "A **black wooden idol**, twice a man's height, stands to its waist in the {ground}. Its arms are held out, and worn smooth."
    hidden: "Anything laid in its arms sinks by morning. It returns a like thing from two thousand years ago: bronze for iron, gold for silver."
    secret: "It does the same with people. A priestess of that age is lodging at {there}, in place of a wife, and both would like to be changed back."
    echo: "A farmer's wife lay down at {here}, and a tattooed stranger came home instead. She has been teaching the neighbours to sacrifice."
    subjects: [idol, exchange]

  - name: "The Flax Pits"
    when: wet, not mudflats
    to: living
    who: "flax-retter"
    landmark: "An appalling stink rises from **ponds of rotting flax**. The retters have no sense of smell, and few visitors."
    hidden: "Anything left in for ten days comes apart into its fibres, including mail, contracts and curses."
    secret: "{person} has put in her marriage lines. Her husband at {there} has begun to come apart."
    echo: "A bully, unravelling from the feet up, offers 100 gp to learn what his wife took to {here}."
    subjects: [flax, marriage]
    gp: 100
    wants: "to be rid of her husband"

  - name: "The Fen Fire"
    when: wet, not mudflats
    landmark: "A **ring of blue flame**, a hundred paces across, burns on the water night and day. A green island lies inside it."
    hidden: "It burns whoever crosses <dodge 3d6 half>, but the gas fails for a few breaths whenever the ground shakes. A heavy log, dropped on the bank, will do it."
    secret: "Nothing has hunted there for ages. It holds the last golden cranes, whose eggs fetch 300 gp, and nobody outside to drop the log again."
    subjects: [fire, crane]
    gp: 300

  - name: "The Crocodile Idol"
    when: wet
    landmark: "An old crocodile, thirty feet long, lies on a stone platform. It wears **gold bracelets and ear-rings**, put on when it was small."
    hidden: "The gold is worth 1,200 gp. Its last priest still feeds it, and can walk up to it by singing."
    secret: "The bracelets have grown into the flesh, and it is mad with pain. Whoever files them off may keep them, and ride it."
    rumour: "There's a crocodile at {here} that wears more gold than a queen."
    truth: true
    subjects: [crocodile, gold]
    climates: [mild, hot]
    gp: 1200
    foes: [{creature: giant-crocodile, name: "Jewelled crocodile", layer: landmark}]
    hoard: "none"

  - name: "The Breathing Chimneys"
    when: wet
    to: wild, not wet
    landmark: "A row of **stone chimneys** pokes from the water in a straight line. Each puffs warm air, and a smell of stables."
    hidden: "A dry tunnel runs beneath, and something is driving chained people along it. A rope would reach them."
    secret: "It comes up near {there}, {way}. One chimney knocked down would flood it in an hour, slavers and all."
    echo: "A hatch is hidden among the {plants}. Pale drovers come out by night to buy captives, and take them under {here}."
    subjects: [tunnel, slaver]
    tone: dark
    below:
      built: mine
      fall: desertion
      way: shaft
      way_in: "Any of the chimneys will take a climber on a rope, forty feet down."
      secret: {name: "Under the Chimney", shows: [pillars, stream], seen: "Water runs down a **cracked pier**, which carries the whole weight of a chimney", retold: "The slavers' tunnel comes up near {there}, and this pier is its weak point.", text: "Ten minutes with a pick brings it down, and the tunnel fills in an hour. The captives cannot swim in chains."}
      occupant: {name: "Halting Place", shows: [chains, hearth], seen: "**Ring bolts** line the wall, beside straw that is still warm", text: "Eight pale drovers rest here with twenty captives, whom they sell at 50 gp each. They try to add any smaller party to the chain. Their leader has the key, and bright light blinds them for a round."}
      clues: ["a captive's rag, marked in blood: *twenty of us, tell them at {there}*", "a pair of slit goggles, made of bone", "a drover's report: *the cracked pier would not stand ten minutes with a pick*"]
    foes: [{creature: slaver, number: 8, name: "Pale drovers"}]
    hoard: "in a toll room halfway along the tunnel"

  - name: "The Blood Rain Pool"
    when: wet
    to: living
    who: "prophet"
    landmark: "A pond has turned **bright crimson**. A prophet has set up beside it, and the frightened are bringing him their goods."
    hidden: "The colour is tiny shrimps. Dried, they make a dye worth 20 gp a pound."
    secret: "{person} seeds a new pond each month, and prophesies doom until paid to stop. The well at {there} is next."
    echo: "A prophet's forerunner warns that the waters will turn to blood, as at {here}. His sleeves are pink."
    subjects: [prophet, dye]
    gp: 100
    creature: thieves
    wants: "to be paid to stop prophesying"

  - name: "The Mired Golem"
    when: wet
    to: living
    landmark: "A **clay giant** stands sunk to the chest, holding a sedan chair above its head. The curtains are drawn, and rotten."
    hidden: "It was told to keep its mistress dry. Her bones are inside, with 700 gp in jewels, and it crushes anyone who is wet."
    secret: "It obeys her blood. A granddaughter scrubs floors at {there}, {way}, and knows nothing about it."
    echo: "A scullery maid has one fine ear-ring, from a grandmother who set out across {here} and never arrived."
    subjects: [golem, heir]
    gp: 700
    foes: [{creature: clay-golem, name: "Mired golem", but: [rooted], layer: landmark, peaceful: true}]

  - name: "The Drift Coffer"
    when: wet
    landmark: "**Little boats of bark**, each with a candle stub and a coin, have drifted into one backwater in their thousands."
    hidden: "They are fares for the dead, launched far away. The coins come to 300 gp."
    secret: "The dead are stuck here too, behind a fallen hurdle. Clearing it earns their thanks; taking the fares earns their company."
    subjects: [boat, fare]
    gp: 300
    foes: [{creature: ghost, number: 4, name: "Stranded dead", layer: secret, peaceful: true}]

  - name: "The Figurehead"
    when: wet
    to: living
    landmark: "A **ship's figurehead** stands up to her waist in the {ground}, far from any sea. She turns her head, and asks for the captain."
    hidden: "The whole ship is beneath her, sealed and dry, with 800 gp of spices. She knows which hatch is nearest the surface."
    secret: "The crew are also whole, and have been in the dark for eighty years. The captain's daughter, at {there}, is the one person whom they would obey."
    echo: "A very old woman still wears her father's boatswain's whistle. His ship was last seen, inland, at {here}."
    subjects: [ship, crew]
    gp: 800
    foes: [{creature: pirates, number: 20, name: "Buried sailors", but: [fearless], layer: secret}]
    hoard: "in the captain's cabin"

  - name: "Mother's Shallows"
    when: wet, not mudflats
    to: wild
    landmark: "A vast **sow-like thing** lies in the shallows, suckling otters, fox cubs, a calf and a bearded man."
    hidden: "One drink of her milk is a week's food, and no wild beast will harm the drinker."
    secret: "She counts her litter at dusk, and fetches back strays. One has got as far as {there}."
    echo: "A trapper who has forgotten most of his words begs for a hiding place, before something comes for him from {here}."
    subjects: [mother, milk]
    foes: [{creature: giant-boar, name: "Mother", but: [giant], layer: landmark, peaceful: true}]

  - name: "The Offering Pole"
    when: wet
    landmark: "A carved pole leans out over a pool, hung with **gold neck-rings**. The lowest is just beyond reach of the bank."
    hidden: "There are eight, worth 120 gp each. The pole bends a little further with every yard climbed <dodge: touch the water>."
    secret: "Whoever touches the water is accepted as an offering. A ring freely thrown in buys one true answer from what lives there."
    rumour: "The gold rings at {here} are a prize for the best climber."
    truth: false
    subjects: [ring, offering]
    gp: 960
    foes: [{creature: undine, name: "Taker of offerings", layer: secret}]
    hoard: "none"

  - name: "The Drifting Grove"
    when: wet, not mudflats, not muck-meadow, not dolebog
    to: living, not steading, not lair
    landmark: "An **island of black trees** drifts across the open water, against the wind. White shapes hang in the branches."
    hidden: "They are three cocoons, each the size of a calf. The silk of one is worth 200 gp, if it is boiled before it hatches."
    secret: "The moths eat eyes. The island will pass nearest to {there}, {way}, on the night that they emerge."
    echo: "A blind old man is sewing hoods for everyone. He says that the island has been seen again at {here}, and is laughed at."
    subjects: [moth, silk]
    tone: dark
    gp: 600
    foes: [{creature: giant-moth, number: 3, name: "Eye-eating moths", layer: secret, power: "on a hit, <dodge: be blind in one eye>"}]
    hoard: "none"

  - name: "The Cold Hand"
    when: wet
    to: living
    landmark: "Dozens of **gloves on sticks** stand in the {ground}, each where somebody went under."
    hidden: "Shake one and it grips, then points to where its owner's purse lies, or to the owner's murderer."
    secret: "Seven of them point at {there}, and move slightly as somebody there walks about."
    echo: "A popular guide, who takes parties through {here}, has a horror of shaking hands."
    rumour: "The gloves at {here} will tell you who killed them."
    truth: true
    subjects: [glove, murder]

  - name: "The Standing Spout"
    when: wet, not mudflats
    to: ruin, not forgotten
    landmark: "A **waterspout** stands motionless on a lagoon, sixty feet high, with fish going up inside it."
    hidden: "A swimmer is carried to the top, and can see for twenty miles. The only way down is to fall <dodge 3d6 half>."
    secret: "It is a spirit, told to wait by a wizard now entombed at {there}. His ring commands it."
    echo: "A dead wizard's ring drips constantly. The drops all run towards {here}."
    subjects: [waterspout, ring]
    foes: [{creature: undine, name: "Waiting spirit", but: [greater], layer: secret, peaceful: true}]

  - name: "The Ague Bark"
    when: wet, not mudflats
    to: living, not steading, not lair
    landmark: "One grey tree stands inside a **ring of armed invalids**. It has been peeled almost bare."
    hidden: "Its bark is the only cure for marsh fever. One more strip will kill the tree."
    secret: "A cutting has taken root in a yard at {there}, whose owner has kept quiet, waiting for the price to rise."
    echo: "A small grey tree from {here} grows behind a locked gate, while the neighbours shake with fever."
    subjects: [bark, fever]
    foes: [{creature: militia, number: 10, name: "Armed invalids", but: [wounded], layer: landmark, peaceful: true}]

  - name: "The Drag"
    when: wet
    landmark: "Six people in a line are **dragging a pool** with hooks, watched by a woman in black. Four bodies lie on the bank."
    hidden: "All four are her husband, exact to the scar. She pays 20 gp a day, and says to keep going."
    secret: "The pool copies whatever drowns in it, once a night. The copies have begun to come up breathing; a drowned mule would bring up its load too."
    subjects: [drowning, double]

  - name: "The Otter Hounds"
    when: wet
    to: wild, not wet
    landmark: "Rough-coated hounds lie round a pool, **all staring at the water**. Their master's hat floats in the middle."
    hidden: "He went down two days ago, and bubbles still rise. The hounds will follow whoever goes in."
    secret: "He is a guest of the otter king, and on trial. The holt's back door is near {there}, {way}."
    echo: "Four otters with sharpened shells guard a burrow. A man's voice inside is pleading about hounds at {here}."
    subjects: [otter, trial]
    tone: comic
    foes: [{creature: dog, number: 6, name: "Otter hounds", layer: landmark, peaceful: true}]
    echo_foes: [{creature: giant-weasel, number: 4, name: "Otter guards", but: [lesser, swims], peaceful: true}]

  - name: "The Moon Rakers"
    when: wet
    to: living, not steading, not lair
    landmark: "Every clear night, **people with rakes** stand round a pond, trying to pull out the moon. They grin foolishly at strangers."
    hidden: "Excisemen assume they are smugglers playing the fool, and have searched twice. There are no kegs."
    secret: "They get a little each month. A pound of moon, at {there}, lights a cellar and raises small tides."
    echo: "Soup slops in every bowl twice a day, since a neighbour brought home something shining from {here}."
    subjects: [moon, smuggler]
    tone: comic

  - name: "The Drowned Stair"
    when: wet
    landmark: "A **spiral stair** goes down into a pool, and the water goes down with it, standing back like a wall. Fish look in from the sides."
    hidden: "Two hundred steps lead to a nixie's counting room, with 1,100 gp in lost rings. She is out by day."
    secret: "The water stands back only while nobody speaks <struggle hard 3d6>. Her pet, a drowned jackdaw, wakes if the rings are touched."
    subjects: [stair, ring]
    gp: 1100
    below:
      built: palace
      fall: flood
      way_in: "The spiral stair goes down through the standing water to a dry landing."
      secret: {name: "Jackdaw's Perch", shows: [cage], seen: "A **drowned jackdaw** sleeps in an open cage, with weed in its feathers", retold: "The water stands back only while nobody speaks <struggle hard 3d6>, and this is the nixie's jackdaw.", text: "It wakes if a ring chinks, and talks. A cloth over the cage keeps it asleep. After any word the water stays in for a minute."}
      occupant: {name: "Nixie's Chamber", shows: [pool, bed], seen: "A **bed of wet cress** stands beside a slate and a pencil", text: "The nixie is home from dusk to dawn, and bargains in writing. She gives one ring for any piece of gossip, and speaks aloud to drown a thief."}
      treasure: {name: "Counting Room", shows: [table, shelves], seen: "**Rings** are threaded on rushes, each labelled with the place where it slipped off", text: "The rings are worth 1,100 gp. They chink, and wake the jackdaw, unless they are lifted one rush at a time, which takes half an hour."}
      clues: ["a slate that says *not one word, or the water falls*", "a black cloth, cut to fit a birdcage", "a thief's note: *one rush at a time, and they do not chink*"]
    foes: [{creature: nymph, name: "Nixie", but: [greater, swims]}]
    hoard: "none"

  - name: "The Pike Shrine"
    when: wet
    landmark: "A **pike's jaw**, tall as a doorway, has been set up on a hummock. Fishers have tied thanks to every tooth."
    hidden: "Whoever walks through it can swim like a fish until sunset, and is savagely hungry <resist: eat the first meat offered>."
    secret: "Anyone who eats meat before the gift fades keeps it, and by the third day cannot leave the water. The big pike hereabouts all wear rings."
    subjects: [pike, curse]
