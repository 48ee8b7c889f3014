# Landmarks of lairs, tactical problems, guarded treasure, hard choices and grief, for every kind of terrain.
landmarks:
  - name: "Hyena Rocks"
    when: savanna
    to: living, not steading, not lair
    landmark: "A heap of granite boulders commands the grass for miles. **Hyena-headed sentries** lie on top, beside a cage of poles."
    hidden: "Eighteen raiders den here, and sleep through noon. A dry gully runs to within thirty paces."
    secret: "Their seven captives, from {there}, are to be sold tomorrow. One is informing on the rest for water."
    echo: "Seven people were dragged off towards {here}. Their kin have raised 180 gp and two spears."
    subjects: [hyena, captive]
    climates: [mild, hot]
    gp: 180
    foes: [{creature: hyena-folk, number: 18, layer: landmark}]
    hoard: "in a cleft under the topmost boulder"
    tone: dark
  - name: "The Wounded Bull"
    when: savanna
    to: living
    landmark: "A bull elephant with a **broken spear in his shoulder** stands among smashed trees. He charges anything that smells of people."
    hidden: "He has killed six. He sleeps leaning on one baobab, from which the shaft could be reached."
    secret: "The chief's son at {there} threw the spear, and blamed a servant. His mark is on the blade."
    echo: "A servant will be staked out for the mad elephant of {here}, unless someone brings 200 gp or its tusks, which are worth as much."
    subjects: [elephant, spear]
    climates: [mild, hot]
    gp: 200
    foes: [{creature: elephant, name: "Wounded bull", but: [wounded], layer: landmark}]
    hoard: "none"
  - name: "The Last Waterhole"
    when: savanna
    landmark: "Thirty spearmen have fenced the **only water for miles**. Outside the thorn, a rival clan's children and cattle lie in the dust."
    hidden: "There is enough for one clan until the rains. The besiegers attack at dawn."
    secret: "Ten feet of digging under a dead fig would strike more. It needs twenty workers, and a night's truce."
    rumour: "Two clans will fight over the water at {here}, and either would hire swords."
    truth: true
    subjects: [water, clan]
    climates: [mild, hot]
    foes:
      - {creature: soldiers, number: 30, name: "Spearmen", layer: landmark, peaceful: true}
      - {creature: hunter, number: 25, name: "Besiegers", peaceful: true}
  - name: "The Manticore's Tree"
    when: savanna
    to: wild
    landmark: "A dead tree stands alone, with **iron-hard quills** stuck in the ground for a hundred paces round it."
    hidden: "The beast throws twenty-four, then must close. A dead knight's gilded armour, worth 350 gp, hangs in the fork."
    secret: "It flies to its crippled mate near {there} each dusk with meat, leaving the tree for an hour."
    echo: "A manticore with a broken wing lies in a scrape, fed nightly from {here}. She still has all her quills."
    subjects: [manticore, quill]
    gp: 350
    arrival: "Gnawed bones and a few long quills lie round a scrape near {spot}."
    foes: [{creature: manticore}]
    echo_foes: [{creature: manticore, name: "Crippled mate", but: [wounded], power: "she cannot fly"}]
    hoard: "none"
  - name: "The Ivory Train"
    when: savanna
    to: living
    landmark: "Thirty porters, **roped at the neck**, rest under loads of tusks. Eight guards with crossbows hold the high ground."
    hidden: "The ivory is worth 900 gp. At night the guards keep a fire lit upwind of the porters, in dry grass."
    secret: "The master holds the porters' children at {there}, {way}. They will not run until those are safe."
    echo: "A locked compound holds twelve children, as surety for porters on the trail through {here}."
    subjects: [ivory, slave]
    tone: dark
    gp: 900
    foes: [{creature: slaver, number: 8, name: "Guards", layer: landmark, peaceful: true}]
  - name: "The Sinking Pay Cart"
    when: muck-meadow
    landmark: "An army's **iron-bound cart** lies sunk to the axles, two hundred paces out in the quagmire. Dead men mark the way."
    hidden: "It holds 800 gp and will be gone in two days. Four deserters with bows cover it from a thicket."
    secret: "A dark night or a dawn mist would allow a crossing on hurdles. The deserters have only seven arrows left."
    rumour: "A pay cart is going down at {here}, and bowmen shoot whoever tries for it."
    truth: true
    subjects: [cart, deserter]
    gp: 800
    after: "An **iron-bound corner** sticks out of the quagmire, at the end of a line of dead men's boots."
    foes: [{creature: archer, number: 4, name: "Deserters"}]
    hoard: "none"
  - name: "The Breaking Dyke"
    when: muck-meadow
    to: living
    landmark: "Brown water spurts through a long bank. One woman is **packing the breach** with her own furniture."
    hidden: "It will hold until midnight. Cutting the bank elsewhere would drown her farm and spare everyone else."
    secret: "Otherwise the flood reaches {there}, {way}, in the dark. Her bedridden father cannot be moved."
    echo: "The ditches are rising and nobody has noticed. The dyke-keeper at {here} has missed her weekly report."
    subjects: [dyke, flood]
    after: "A **mended gap** in the bank shows table legs and the end of a bed. Silt lies over the fields on one side."
  - name: "The Gorgon's Wallow"
    when: muck-meadow
    to: living, not small
    landmark: "A **scaled, heavy-headed bull** lies in a mud hole, ringed with dead birds. It can barely lift its eyes from the ground."
    hidden: "Its gaze kills, and takes a slow count of five to raise. On soft ground it cannot turn quickly."
    secret: "Its gall is the only cure for a poisoned child at {there}. It must arrive within a day."
    echo: "A physician offers 250 gp for fresh gall from the beast at {here}. Her small patient has three days."
    subjects: [bull, gaze]
    gp: 250
    foes: [{creature: bull, name: "Heavy-headed bull", but: [armoured, slow], power: "it spends a round lifting its head; then one foe in front, <endure: die>", layer: landmark}]
    hoard: "none"
  - name: "The Ransom Field"
    when: muck-meadow
    to: living
    landmark: "After a battle in the mire, scavengers with mallets are working along a line of **bogged knights**. Five are still alive."
    hidden: "There are twenty scavengers, on mud-boards. Each living knight is worth 150 gp to his family."
    secret: "These knights burnt the scavengers' homes at {there} last week, with people inside."
    echo: "A row of houses lies freshly burnt. The survivors have taken mallets and gone to {here}."
    subjects: [knight, ransom]
    tone: dark
    gp: 750
    after: "A row of **helmet crests** sticks out of the mire. Mud-boards lie stacked nearby, and will bear a walker."
    foes:
      - {creature: thugs, number: 20, name: "Scavengers", layer: landmark, peaceful: true}
      - {creature: knight, number: 5, name: "Bogged knights", but: [rooted, wounded], layer: landmark, peaceful: true}
  - name: "The Drover's Boy"
    when: muck-meadow
    landmark: "A man is **probing the mire** with a pole, in a grid marked by rags. He has covered thirty acres."
    hidden: "His son went down here in spring. He will give his whole herd for something to bury."
    secret: "A hag has the body, and works it as a servant, under the one tree. She would trade it for the father."
    rumour: "The drover at {here} drowned his own boy, and the lad has been seen walking since."
    truth: partly
    subjects: [hag, grief]
    tone: dark
    foes: [{creature: hag, layer: secret}]
    hoard: "in a sunken churn among the tree's roots"
  - name: "The Hydra's Channel"
    when: marsh
    to: living, not small
    landmark: "The one deep channel is choked with **wrecked barges**. Five wakes move among them, always close together."
    hidden: "Each head watches one direction; smoke makes them quarrel. The nearest wreck holds 400 gp of copper."
    secret: "A chandler at {there} has twelve jars of fire that burns on water, and lost a brother here."
    echo: "A chandler is stockpiling naphtha, and will give it free to anyone bound for {here}."
    subjects: [hydra, barge]
    gp: 400
    foes: [{creature: hydra, power: "it has five heads, and in smoke they quarrel and lose every other round"}]
    hoard: "in the holds of the older wrecks"
  - name: "The Reed Pirates"
    when: marsh
    to: living
    landmark: "Poles mark a channel that narrows between high reeds. A **sunken chain** shows at one bend."
    hidden: "Sixteen pirates wait in four punts. Their island lies behind, with 500 gp and only a cook on guard."
    secret: "A pilot at {there}, {way}, signals rich travellers to them with her washing. They hold her husband."
    echo: "A pilot hangs out red washing whenever well-off strangers leave towards {here}, and cries afterwards."
    subjects: [pirate, ambush]
    gp: 500
    foes: [{creature: pirates, number: 16}]
    hoard: "none"
  - name: "The Lizard Folk's Eggs"
    when: marsh
    to: living
    landmark: "Scaled warriors stand round a **plundered nest mound**, painting themselves for war. Canoes are arriving from all sides."
    hidden: "They will wait three days for the eggs to be returned. Two hundred spears have come so far."
    secret: "The eggs are being kept warm at {there}, by a collector with six guards and friends in office."
    echo: "A collector shows guests thirty leathery eggs from {here}, and wonders why the fishermen are leaving."
    subjects: [egg, lizard]
    climates: [mild, hot]
    foes: [{creature: lizard-folk, number: 200, layer: landmark, peaceful: true}]
    echo_foes: [{creature: guard, number: 6, peaceful: true}]
  - name: "The Fowler's Island"
    when: marsh
    landmark: "A hut on a hummock is ringed by **sharpened stakes**, many broken. A woman is resetting them with bandaged hands."
    hidden: "Drowned men attack each night, a few more each time. She has two children and no boat."
    secret: "They want the gold torc, worth 300 gp, that her husband dredged up. It is buried with him, under the hearth."
    rumour: "The family at {here} all died months ago, and the light there is a lure."
    truth: false
    subjects: [drowned, torc]
    gp: 300
    foes: [{creature: drowned-dead, number: 5}]
    hoard: "none"
  - name: "The Black Dragon's Bank"
    when: marsh
    to: wild, wet or river
    landmark: "The reeds are **bleached and dead** around a mound of sunken timber. The water stings the skin."
    hidden: "A young dragon lairs inside, on 1,200 gp. Both entrances are under water; the roof is only sticks."
    secret: "Breaking an old weir near {there}, {way}, would drain the moat in a night and leave it floundering."
    echo: "A rotten weir is guarded by six kobolds, who know that it keeps the water deep at {here}."
    subjects: [dragon, weir]
    gp: 1200
    arrival: "A rotten weir holds back the water near {spot}, and small spears show along its top."
    foes: [{creature: young-dragon, name: "Young black dragon", but: [acid, swims]}]
    echo_foes: [{creature: kobold, number: 6}]
    hoard: "none"
  - name: "The Briar Redoubt"
    when: thorn-forest
    to: living
    landmark: "One **crawlway** leads into a wall of thorn, with arrow slits cut along both sides. Smoke rises beyond."
    hidden: "Twelve outlaws hold it, with 450 gp. Fire would take them all, and their three hostages."
    secret: "Their water comes by a second tunnel, known to a girl at {there} who is carrying the leader's child."
    echo: "A pregnant girl with scratched arms would guide anyone into {here} who swears to spare one man."
    subjects: [outlaw, hostage]
    gp: 450
    foes: [{creature: bandits, number: 12, name: "Outlaws"}]
    hoard: "none"
  - name: "The Old Sow's Ground"
    when: thorn-forest
    landmark: "Broken boar spears litter a clearing where **five tunnels** meet. The mud is printed by trotters as wide as shields."
    hidden: "She circles, and charges from behind. Only one tunnel is too narrow for her to turn in."
    secret: "A prince's sword, worth 500 gp, is lodged in her shoulder. She has a litter, and fights only near it."
    rumour: "The great sow of {here} carries a prince's sword in her hide, and killed him too."
    truth: true
    subjects: [boar, sword]
    gp: 500
    foes: [{creature: giant-boar, name: "Old sow"}]
    hoard: "none"
  - name: "The Hanging Messenger"
    when: thorn-forest
    to: living, not small
    landmark: "A **griffin and rider** lie impaled in the treetops, forty feet up. The griffin is alive, and lashes at anything near."
    hidden: "The rider is breathing too. Each struggle of the beast drives a thorn further into her."
    secret: "Her dispatch warns {there}, {way}, of an attack in two days. She forbids anyone to kill her mount."
    echo: "The watch has been stood down for a feast, since no warning has come by way of {here}."
    subjects: [griffin, message]
    after: "A **saddle** and a few great feathers hang in the treetops, forty feet up."
    foes: [{creature: griffon, name: "Impaled griffin", but: [wounded, rooted], layer: landmark, peaceful: true}]
  - name: "The Tripwire Lanes"
    when: thorn-forest
    landmark: "The paths here are **strung with tripwires** of grey silk, each tied to a bent thorn bough <dodge 1d6>."
    hidden: "The trapper feels every wire, and comes in minutes with three spiders. A thrown branch brings it to the wrong place."
    secret: "Its larder holds 300 gp of silk rope and a living dwarf, who knows all the wires."
    rumour: "Goblins have trapped every path at {here}, and keep a dwarf prisoner."
    truth: partly
    subjects: [spider, tripwire]
    gp: 300
    foes:
      - {creature: sentient-spider, name: "Trapper"}
      - {creature: giant-spiders, number: 3}
    hoard: "none"
  - name: "The Mother's Path"
    when: thorn-forest
    to: living
    landmark: "A narrow way has been **cut with a kitchen knife**, for two miles. At its end a woman lies dead, still holding the knife."
    hidden: "Thirty yards further on, a child is calling weakly from an ogre's pen."
    secret: "The ogre returns at dusk. The child's only other kin is the father at {there}, who sold it."
    echo: "A man with new money says that his wife and child have gone visiting. She was seen running towards {here}."
    subjects: [ogre, child]
    tone: dark
    after: "A **narrow cut path** runs for two miles through the thorns, to an ogre's empty pen."
    foes: [{creature: hill-ogre}]
    hoard: "under the trough in the pen"
  - name: "The Soda Slaves"
    when: alkaline-flats
    to: living
    landmark: "Sixty prisoners dig in a white pit, under **one watchtower**. There is no fence, only the flats."
    hidden: "Ten guards hold the tower, the water and every pair of boots. Barefoot, nobody gets a mile."
    secret: "The supply wagon leaves {there} every sixth day, and is let in unsearched. A few prisoners are real murderers."
    echo: "A carter who hauls water to the prison pit at {here} has recognised her own brother there."
    subjects: [prisoner, mine]
    foes: [{creature: guard, number: 10, peaceful: true}]
    tone: dark
  - name: "The Burrower's Ground"
    when: dunes or gravel-barrens
    landmark: "A caravan is stranded on **three rocky outcrops**. Between them a ridge of loose ground moves to and fro."
    hidden: "The thing hunts by footfall, and is faster than a horse. The survivors have water for one day."
    secret: "A driven mule buys four minutes; the run takes six. The merchant offers 300 gp, to be taken first."
    rumour: "Something under {here} has a caravan trapped on the rocks."
    truth: true
    subjects: [burrower, caravan]
    gp: 300
    after: "**Abandoned bales** lie on three rocky outcrops. The loose ground between them is ridged like a ploughed field."
    foes: [{creature: burrower, name: "Thing under the ground", but: [fast]}]
    hoard: "none"
  - name: "The Acid Vault"
    when: alkaline-flats
    to: ruin
    landmark: "A **lead-sheathed door** lies at the bottom of a clear, fuming pool <2d6: each round in it>. Half a skeleton reaches towards it."
    hidden: "Ten cartloads of chalk would quench the pool for an hour. The fumes will be seen for miles."
    secret: "It holds 900 gp. The key is at {there}, {way}, where other treasure-seekers are already digging."
    echo: "Five armed diggers have just found a lead key, tagged with a plan of the pool at {here}."
    subjects: [acid, vault]
    gp: 900
    arrival: "Fresh spoil is heaped beside {spot}, and five people have stopped digging to look at something."
    echo_foes: [{creature: tomb-robber, number: 5, name: "Diggers", peaceful: true}]
    below:
      built: storehouse
      fall: flood
      way: door
      way_in: "The lead-sheathed door is at the bottom of the pool, and opens on a dry stair."
      secret: {name: "Lead Room", shows: [chest, barrels], seen: "A **chest** stands among carboys, under a ceiling of lead that sags and drips", retold: "The chest holds 900 gp. Its key is at {there}, where other treasure-seekers are digging.", text: "Forcing it takes an hour, and hammering splits the ceiling <dodge 4d6>; it can be carried by four. The pool overhead drips on whoever lingers <dodge 1d6>, unless it has been chalked."}
      clues: ["a workman's note: *no hammering in the lead room, the pool is overhead*", "a standing order for ten carts of chalk, every quarter day", "a locksmith's bill for one key, delivered to {there}"]
  - name: "The Marked Wells"
    when: alkaline-flats
    to: living, not steading, not lair
    landmark: "A dying scout lies beside a well, with an **empty poison flask**. Dust rises on the horizon."
    hidden: "She has fouled it <endure 3d6> to stop three hundred raiders. Their families and flocks are travelling with them."
    secret: "Warned, they will find other water and reach {there}. Unwarned, they all drink tonight."
    echo: "People are burying their valuables. A scout went to {here}, promising that the raiders would never arrive."
    subjects: [poison, well]
    tone: dark
    after: "A **skull is painted** on the well's rim, beside a scout's grave. The water will be sound in a year."
    foes: [{creature: barbarians, number: 300, name: "Raiders", peaceful: true}]
  - name: "The White Company"
    when: alkaline-flats
    landmark: "Twenty riders in **chalk-whitened cloaks** lie beside their horses, almost invisible. Only their shadows give them away."
    hidden: "They attack out of the low sun, morning or evening. At noon they are half blind themselves."
    secret: "Their plunder, 550 gp, is sunk in a lye pool on a tarred rope. Their captain alone knows which pool."
    rumour: "Ghost riders come out of the sun at {here}, and no caravan gets by them."
    truth: partly
    subjects: [raider, sun]
    gp: 550
    foes: [{creature: highwaymen, number: 20, name: "White riders", layer: landmark}]
    hoard: "none"
  - name: "The Flooding Cave"
    when: karst
    to: living
    landmark: "Small shoes stand in a row at a cave mouth. **Thunder** is building, and the stream has begun to run brown."
    hidden: "Five children are an hour inside, beyond a crawl that floods in two <2d6: each round under water>. One has broken a leg."
    secret: "An old lead miner at {there} knows a dry shaft to them, in a working that he killed to keep secret."
    echo: "Five children have not come home from {here}. An old miner has gone white, and says nothing."
    subjects: [cave, child]
    after: "A **tidemark of twigs** runs above the cave mouth. Someone has chalked *Not after thunder* beside it."
    below:
      built: cave
      fall: flood
      way: open
      way_in: "The stream runs in at the cave mouth, past the row of shoes."
      secret: {name: "Old Working", shows: [rails, bones], seen: "A **dry shaft** comes down beside a seam of lead, with a ladder still in it", retold: "An old miner at {there} killed his partner to keep this dry shaft secret.", text: "The partner lies at its foot, with a pick hole in his skull. Five children are on a ledge just beyond, one with a broken leg, and the ladder takes them all safely up."}
      clues: ["a candle end, and a child's chalked message: *gone to the ledge by the ladder*", "a claim to a lead seam in two names, one of them scraped off", "a miner's sketch of a dry shaft, with a ladder, beside the children's ledge"]
  - name: "The Wyvern's Window"
    when: karst
    landmark: "A hole pierces a limestone tower, two hundred feet up. A **barbed tail** hangs out of it."
    hidden: "The wyvern must drop to take flight, and cannot use its wings inside. A chimney climbs to the rear."
    secret: "The nest holds two eggs worth 300 gp each. The mate returns at sunset, by the same chimney."
    rumour: "There are wyvern eggs at {here}, and a back way up for a thin climber."
    truth: true
    subjects: [wyvern, egg]
    gp: 600
    foes: [{creature: wyvern, number: 2, layer: landmark}]
    hoard: "none"
  - name: "The Goblin Bridge"
    when: karst
    to: wild, not barren, not slimy
    landmark: "A rock bridge, a yard wide, crosses a chasm to a **walled cave**. Boulders are stacked above the far end <dodge 2d6>."
    hidden: "Thirty goblins hold it, with 400 gp of stolen plate. They throw their rubbish down a shaft behind."
    secret: "The rubbish comes out near {there}, by a stream passage that can be waded up in three hours."
    echo: "A spring brings out gnawed bones, goblin arrows and a silver spoon from the direction of {here}."
    subjects: [goblin, bridge]
    gp: 400
    arrival: "A spring near {spot} runs out over a fan of kitchen rubbish."
    foes: [{creature: goblin, number: 30}]
    hoard: "none"
    below:
      built: cave
      fall: war
      way: door
      way_in: "The way in is through the wall, at the far end of the rock bridge."
      secret: {name: "Rubbish Shaft", shows: [pit, stream], seen: "A greasy **shaft** drops to the sound of running water", retold: "The goblins throw their rubbish down this shaft, and it comes out near {there}.", text: "It is never guarded, and forty years of bones make it an easy climb. The stream below can be waded in three hours."}
      occupant: {name: "Boulder Loft", shows: [rubble, hearth], seen: "**Boulders** are racked behind a row of holes that look down on the bridge", text: "Thirty goblins live here, and every sentry faces outward. They let strangers go for 10 gp a head, and flee if they are attacked from behind and lose ten."}
      treasure: {name: "Mess", shows: [table, shelves], seen: "A plank table is laid with **silver plate**, none of it washed", text: "The plate is worth 400 gp, and is stacked so as to fall with a crash unless two people lift it. The crash brings every goblin in three rounds."}
      clues: ["a goblin's order: *all eyes on the bridge, nobody watch the back*", "a tariff, in bad spelling: *10 gp a head*", "a slop pail, marked *for the back way*"]
  - name: "The Roof Fall"
    when: karst
    to: living
    landmark: "A woman sits by a **collapsed cave mouth**, tapping on the rock with a stone. Fainter tapping answers."
    hidden: "Her husband is behind it, with air for a day. Digging straight in will probably bring down the rest <dodge 3d6>."
    secret: "He says that something is in there with him, and to leave it shut. Props and miners are at {there}, {way}."
    echo: "Six miners with timber would go to {here}, if anyone would stand guard while they dig."
    subjects: [cave, rescue]
    after: "A **hollow is worn** in the fallen rock of a cave mouth, where someone tapped. The stone lies beside it."
    foes: [{creature: ceiling-lurker, name: "Thing behind the fall", layer: secret}]
    hoard: "none"
  - name: "The Troll's Cistern"
    when: karst
    landmark: "Steps wind down a sinkhole to a green pool. **Cracked bones** lie on every landing, and the walls stream with wet."
    hidden: "Nothing will burn down here, as the troll well knows. Sunlight reaches the bottom for ten minutes at noon."
    secret: "It hides under water then, with its 380 gp. A polished shield could throw the light into its den."
    rumour: "Take torches to {here}, and the troll will give you no trouble."
    truth: false
    subjects: [troll, sunlight]
    gp: 380
    foes: [{creature: cave-trolls, name: "Troll", but: [swims], power: "sunlight does it 2d6 a round, which does not heal"}]
    hoard: "none"
  - name: "The Island Reliquary"
    when: slimepots
    landmark: "A **silver casket** stands on a pillar in a lake of black slime. Pitted stumps of three bridges lead towards it."
    hidden: "The slime eats wood and metal, and spares stone and wool. It lunges as high as a man's waist <dodge 2d6>."
    secret: "The casket, worth 600 gp, rests on a plug. Lifting it without a counterweight sinks the pillar."
    rumour: "A saint's silver sits in plain view at {here}, and three expeditions have died for it."
    truth: true
    subjects: [casket, slime]
    gp: 600
  - name: "The Rolling Death"
    when: slimepots
    to: living, not steading, not lair
    landmark: "A **mound of grey slime**, as big as a chapel, has left its pit. The track behind it is bare to the rock."
    hidden: "It makes two miles a day, towards the strongest smell of meat. Fire splits it in two."
    secret: "It is heading for {there}, {way}. A herd driven across its path would lead it off, and ruin the owners."
    echo: "Herders have heard what is coming from {here}, and have armed themselves against anyone who wants their beasts."
    subjects: [slime, herd]
    foes: [{creature: great-ooze, name: "Rolling death", but: [slow], power: "fire splits it in two, each with half of its hit points", layer: landmark}]
    hoard: "none"
  - name: "The Harvesters' Rope"
    when: slimepots
    to: living, not steading, not lair
    landmark: "A crane has toppled, leaving **two workers in a basket** just above a seething pit. One strand of rope is left."
    hidden: "It will bear one being hauled up, probably not both. Each is shouting to take the other."
    secret: "The rope was cut halfway by their master at {there}, who owed them a year's pay. The cut end would hang him."
    echo: "A slime merchant is already hiring two new hands for {here}, though no news of an accident has come."
    subjects: [rope, fraud]
    after: "A **toppled crane** leans over the pit. Its rope ends in a cut, half clean and half frayed."
  - name: "The Cultists' Causeway"
    when: slimepots
    to: living
    landmark: "Robed figures lead a **garlanded youth** along a causeway, towards a pit that is bulging to meet them."
    hidden: "There are fourteen, with knives. The causeway is one person wide, and he is walking willingly."
    secret: "His family at {there} was paid 200 gp, and needs it. Unfed, the pit really will overflow."
    echo: "A poor family has paid all that it owes, and cannot stop looking towards {here}."
    subjects: [sacrifice, cult]
    tone: dark
    after: "**Dead garlands** lie along a causeway, which ends at a brimming pit."
    foes: [{creature: cultists, number: 14, layer: landmark, peaceful: true}]
  - name: "The Armoury Pit"
    when: slimepots
    landmark: "Dozens of **fine swords** hang suspended in a pit of clear jelly, among the buckles of those who reached for them."
    hidden: "It paralyses at a touch and climbs any pole. In the chill of dawn it is stiff and slow."
    secret: "One blade, eight feet down, cuts iron, and is worth 400 gp. Its owner's ghost will demand that it be used on a living tyrant."
    rumour: "Enchanted swords lie in the jelly at {here}, and a long pole will fetch them out."
    truth: partly
    subjects: [sword, jelly]
    gp: 400
    foes:
      - {creature: clear-jelly, but: [climbs], layer: landmark, peaceful: true}
      - {creature: ghost, name: "The blade's owner", layer: secret, peaceful: true}
  - name: "The Rearguard"
    when: plains
    to: living
    landmark: "Seven wounded soldiers are digging a ditch across the open grass. **Refugees' carts** are dwindling behind them."
    hidden: "Sixty horsemen will arrive in two hours. The carts need four."
    secret: "The horsemen want one man, hidden in the carts, who opened their town's gate to a massacre. He is bound for {there}."
    echo: "Barns are being cleared for refugees coming by {here}. One has sent gold ahead for a private room."
    subjects: [refugee, rearguard]
    after: "A **half-dug ditch** crosses the grass, with seven helmets on stakes behind it."
    foes:
      - {creature: soldiers, number: 7, name: "Wounded soldiers", but: [wounded], layer: landmark, peaceful: true}
      - {creature: soldiers, number: 60, name: "Horsemen", but: [mounted], peaceful: true}
    tone: dark
  - name: "The Undermined Pasture"
    when: plains
    landmark: "A rich pasture is pocked with **round, crumbling pits**. A plough team's harness leads down one of them."
    hidden: "Three giant burrowing insects lie a yard deep. The ground sounds hollow above their runs <dodge 1d6: fall in>."
    secret: "Their tunnels meet in an old tomb with 420 gp. Water or smoke drives them up, where they are clumsy."
    rumour: "Whole oxen go down into the ground at {here}, and there are grave goods in the spoil."
    truth: true
    subjects: [insect, tomb]
    gp: 420
    foes: [{creature: giant-beetle, number: 3, name: "Burrowing insects", but: [burrows]}]
    hoard: "none"
    below:
      built: tomb
      fall: beast
      way: shaft
      way_in: "The plough team's harness makes a ladder down the widest pit."
      secret: {name: "Burial Chamber", shows: [sarcophagus, nest], seen: "Three round tunnels break in on a **stone coffin**, which is packed with eggs", retold: "The three burrowing insects nest in this tomb, and have worked its 420 gp into the walls.", text: "Chipping it out takes an hour. Touching the eggs brings the insects in two rounds; smoke or water here drives them up to the surface for a day."}
      occupant: {name: "Great Run", shows: [bones], seen: "A round tunnel is littered with the **bones** of a plough team", text: "Three burrowing insects lie under the loose floor, and burst up at any heavy tread. Smoke drives them off."}
      clues: ["a farmer's note: *they come up for a heavy tread*", "a gold bead worth 5 gp, set in a ball of dried spittle", "a scorched scrap of cast skin, with a note: *they hate smoke*"]
  - name: "The Warlord's Tent"
    when: plains
    to: living, not steading, not lair
    landmark: "Five hundred campfires surround a **red pavilion**. Pickets ride the edge, and pedlars pass in and out freely."
    hidden: "The host is held together by one woman. Her three captains hate each other."
    secret: "She marches on {there}, {way}, in five days, to recover a daughter taken as a hostage. The girl has died."
    echo: "The elders hide a hostage's grave, and seek a lookalike to send to the army at {here}."
    subjects: [army, hostage]
    foes:
      - {creature: warlord, peaceful: true}
      - {creature: captain, number: 3, peaceful: true}
      - {creature: soldiers, number: 2000, name: "Warlord's soldiers", layer: landmark, peaceful: true}
  - name: "The Fifth Grave"
    when: plains
    to: living
    landmark: "An old man is digging **the fifth grave** in a row. Four sons' shields lie on the others."
    hidden: "The youngest is still alive, and has gone to challenge the same knight. The grave is for him."
    secret: "The knight waits at {there}, and fights at noon tomorrow. He always feints low; the father saw it four times."
    echo: "A boy in armour too big for him has come from {here} to fight a smiling, unbeaten knight."
    subjects: [duel, grave]
    after: "**Five graves** lie in a row. Four have shields on them."
    echo_foes: [{creature: knight, name: "Smiling knight", but: [greater], peaceful: true}]
  - name: "The Centaurs' Line"
    when: plains
    landmark: "A row of **lances topped with helmets** crosses the grass. Beyond it, distant riders turn and stand."
    hidden: "Centaurs kill anyone mounted or carrying a bridle. They shoot from two hundred paces, and never close."
    secret: "They will talk to those who come on foot. They offer 300 gp for the return of a stolen foal."
    rumour: "Ride fast through {here} and you are safe, for the centaurs have no bows."
    truth: false
    subjects: [centaur, foal]
    gp: 300
    foes: [{creature: centaurs, number: 8, but: [shoots]}]
    hoard: "none"
  - name: "The Giant's Pass"
    when: mountains
    to: living
    landmark: "The trail crosses a bare slope littered with **smashed mules**. On a ledge above sits a giant, beside a pile of stones."
    hidden: "He throws one every ten breaths, and there are three scraps of cover. Morning cloud blinds him."
    secret: "Hunters from {there} killed his child. He would stop for the bones, which hang in their hall."
    echo: "A huge child's skeleton hangs from the rafters as a trophy. No trade has come through {here} since."
    subjects: [giant, bone]
    foes: [{creature: hill-giant, but: [shoots], layer: landmark}]
    hoard: "behind the pile of stones, in the mules' panniers"
  - name: "The Snowed-In"
    when: mountains
    to: living
    landmark: "A **red cloak on a pole** sticks from a drift. Beneath it, twenty travellers huddle in a buried wagon train."
    hidden: "Eight can walk. A storm is six hours off, and wolves are already digging."
    secret: "Sledges could come from {there}, {way}, but the people there know that the train carries spotted fever <endure: catch it>."
    echo: "Sledges stand ready, and nobody will take them to the travellers trapped at {here}."
    subjects: [snow, fever]
    climates: [cold, mild]
    after: "The **hoops of a wagon train** stick out of the drift, beside a pole with a red rag on it."
    foes: [{creature: wolves, number: 7}]
    hoard: "none"
  - name: "The Dwarf Door"
    when: mountains
    to: ruin
    landmark: "A **steel door** is set in a cliff, at the end of a ledge swept by two great crossbows. Both still track movement <dodge 3d6>."
    hidden: "They take a count of twenty to rewind, and ignore anything under four feet tall."
    secret: "Inside are 1,000 gp and a garrison dead of thirst. The password is on a tomb at {there}."
    echo: "A dwarf's tomb is carved 'Tell them at {here} that the relief is coming', followed by one word."
    subjects: [dwarf, crossbow]
    gp: 1000
    arrival: "One tomb near {spot} is half the length of the others, and far better cut."
    below:
      built: keep
      fall: hunger
      way: door
      way_in: "The steel door at the end of the ledge opens to the word *Relief*, or to a day with a crowbar."
      secret: {name: "Last Muster", shows: [bones, well, chest], seen: "Dwarfs in full armour sit in ranks round a **dry well**", retold: "The garrison died of thirst, and their pay chest holds 1,000 gp.", text: "The captain holds the key, and lets go if anyone says that relief has come, or gives him water. Otherwise his axe falls on the hand that takes it <dodge 2d6>."}
      clues: ["a water ration, measured in thimbles", "a copy of a message asking for relief, marked *ninth sending*", "a captain's order: *I give up the key when I am relieved, and not before*"]
  - name: "The Roc's Larder"
    when: mountains
    landmark: "A ledge is heaped with **carcasses of oxen**, a boat and a whole wagon. Someone is waving a shirt from it."
    hidden: "The climb takes four hours, and the bird returns every three. It ignores whatever lies still."
    secret: "The castaway is a jeweller with 500 gp in her belt. The chicks, big as horses, hatch tonight."
    rumour: "A great bird carried a jeweller off to {here}, wagon and all, and she lives."
    truth: true
    subjects: [roc, castaway]
    gp: 500
    foes: [{creature: roc}]
    hoard: "among the wreckage on the ledge"
  - name: "The Ice Tomb"
    when: mountains
    to: living, not steading, not lair
    landmark: "A queen sits **deep in clear ice**, with a sapphire on her brow. Above her hangs a mile of loaded snow."
    hidden: "The stone is worth 900 gp. Picks would bring the slope down <dodge hard 6d6 half>; slow melting takes three nights."
    secret: "The avalanche would fall on summer huts belonging to {there}. Rival thieves arrive tomorrow, with picks."
    echo: "Four strangers are buying picks for {here}. Herders whose families summer below it are begging them not to."
    subjects: [avalanche, queen]
    climates: [cold, mild]
    gp: 900
    echo_foes: [{creature: tomb-robber, number: 4, name: "Rival thieves", peaceful: true}]
  - name: "The Orc Fort"
    when: hills
    to: living
    landmark: "An old hill fort has a **new palisade**, and skulls over the gate. Cattle low inside the inner bank."
    hidden: "Thirty-five orcs hold it, with only one well, outside the wall. They draw water at dusk, six at a time."
    secret: "The chief's brother is held at {there}. She would trade the cattle for him; he is to hang tomorrow."
    echo: "An orc in a cage is to hang at dawn. He says that his sister at {here} will burn every roof."
    subjects: [orc, hostage]
    foes:
      - {creature: orc, number: 35}
      - {creature: orc-chief, layer: secret}
    hoard: "under the chief's bed, inside the inner bank"
  - name: "The Barrow Blade"
    when: hills
    landmark: "A stone passage, three feet high, leads into a mound. **Frost-blackened grass** fans out from its mouth."
    hidden: "The wight fights whoever enters, one at a time, in the dark. Its sword, worth 400 gp, wounds ghosts."
    secret: "It cannot pass its own threshold. Lifting the capstone, a day's work for six, lets in the sun."
    rumour: "The sword in the barrow at {here} can cut the dead, and its owner still holds it."
    truth: true
    subjects: [wight, sword]
    gp: 400
    foes: [{creature: wight}]
    hoard: "none"
    below:
      built: tomb
      fall: curse
      way: open
      way_in: "The stone passage must be crawled, one at a time."
      secret: {name: "Capstone Chamber", shows: [sarcophagus], seen: "One **great slab** roofs the chamber, and a hair of daylight shows along its edge", retold: "The wight cannot pass its own threshold, and dies in sunlight.", text: "Lifting the capstone from outside is a day's work for six. From here, ten minutes with a crowbar widens the chink to a sunbeam, in which anyone is safe until dusk."}
      occupant: {name: "Wight's Chamber", shows: [dais], seen: "A **stone bed** is furred with frost", text: "The wight attacks whoever enters, and puts out lights first. Its sword is worth 400 gp, and wounds ghosts. It will not cross a sunbeam."}
      clues: ["a broken lever, and a plan of the mound with one stone ringed", "a robber's note: *it will not cross a sunbeam*", "a clot of mud, used by cold fingers to stop a chink against the sun"]
  - name: "The Hostage Mill"
    when: hills
    to: living, not steading, not lair
    landmark: "A windmill on a ridge has **bowmen in its cap**. A ring of farmers lies in the scrub, just out of range."
    hidden: "Five robbers hold the miller's family. The air inside is thick with flour, and any flame would kill everyone <dodge 6d6 half>."
    secret: "The sails pass an unwatched hatch. The robbers' mother, at {there}, could talk two of them out."
    echo: "A laundress has heard that her sons are besieged at {here}, and needs taking there before dark."
    subjects: [mill, hostage]
    after: "The **windmill** has arrows in its sails, and a new bar on the door."
    foes: [{creature: bandits, number: 5, name: "Robbers", but: [shoots], layer: landmark}]
    hoard: "none"
  - name: "The Sheep Killer"
    when: hills
    to: living
    landmark: "Shepherds with pikes surround a cave. A **young man's voice** inside begs them to wall it up before moonrise."
    hidden: "He has killed two people, without knowing. Moonrise is in three hours, and the cave has another exit."
    secret: "A herbalist at {there}, {way}, has a cure that works one time in two, and otherwise kills."
    echo: "A herbalist has brewed wolfsbane for her nephew at {here}, and cannot bring herself to take it to him."
    subjects: [werewolf, cure]
    after: "A **half-built wall** crosses the mouth of a cave, with claw marks on its inner side."
    foes:
      - {creature: wolfbrothers, name: "The young man, after moonrise"}
      - {creature: militia, number: 8, name: "Shepherds", layer: landmark, peaceful: true}
    hoard: "none"
  - name: "The Beacon Hill"
    when: hills
    landmark: "A beacon stands unlit, with its **keepers dead** around it. Eight raiders sit sharing out their boots."
    hidden: "Their main force passes below tonight. The wood has been soaked, but the keepers' hut is thatched."
    secret: "The hut, fired, would serve as well. It must burn for a quarter of an hour, with someone holding the door."
    rumour: "The keepers of the beacon at {here} have been bribed, and raiders will come unannounced."
    truth: partly
    subjects: [beacon, raider]
    after: "A **sodden beacon** stands over a row of new graves, and nobody has been sent to keep it."
    foes: [{creature: barbarians, number: 8, name: "Raiders", layer: landmark}]
    hoard: "none"
  - name: "The Clawed Ride"
    when: woods
    to: living
    landmark: "Trees are **clawed to twice a man's height** along a ride. Pellets as big as kegs lie beneath, full of mail rings."
    hidden: "It hunts by ear at night and sleeps in a hollow tree. One pellet holds a signet ring."
    secret: "The ring proves the death of an heir from {there}. His mother pays 200 gp; his uncle would pay more."
    echo: "A lady keeps a lamp lit for a son who rode to {here}. Until he is proved dead, her tenants are safe."
    subjects: [owlbear, heir]
    gp: 200
    foes: [{creature: owlbear}]
    hoard: "in the old pellets at the foot of its tree"
  - name: "The Archers' Hollow"
    when: woods
    to: living
    landmark: "A felled tree blocks the way, in a hollow with **steep, ferny sides**. No birds are singing."
    hidden: "Ten archers wait above, five a side. Their horses are tied two hundred paces off, with one boy."
    secret: "They are waiting for a rent collector from {there}, {way}, and their takings feed thirty evicted families."
    echo: "A rent collector offers 60 gp for an escort through {here}, and means to use it as bait."
    subjects: [ambush, rent]
    foes: [{creature: archer, number: 10}]
    hoard: "none"
  - name: "The Elf's Grave"
    when: woods
    landmark: "An elf in rusted mail stands over a **human grave**, with an arrow on the string. The trees have grown up round her."
    hidden: "She has guarded her husband for three centuries. Robbers keep coming for his harp, worth 700 gp."
    secret: "She would give it to anyone who could play his last song. She hums it without knowing."
    rumour: "A priceless harp is buried at {here}, and the archer who guards it never sleeps."
    truth: true
    subjects: [elf, harp]
    gp: 700
    foes: [{creature: elves, name: "Elf widow", but: [greater, shoots], layer: landmark, peaceful: true}]
  - name: "The Burning Wood"
    when: woods
    to: wild
    landmark: "Smoke rolls through the trees, and deer run past. A **charcoal burner's child** stumbles out, pointing back."
    hidden: "Four people are trapped in a saw pit, half a mile in <1d6: each ten minutes in the smoke>. The wind will turn in twenty minutes."
    secret: "The fire was set to drive out a witness. The men who lit it wait near {there}, to catch whoever escapes."
    echo: "Six men reeking of lamp oil watch the smoke over {here}, and question everyone who comes from it."
    subjects: [fire, witness]
    after: "A mile of **black trunks** surrounds a saw pit. Lamp-oil jars lie along the windward edge."
    arrival: "Six men sit on empty oil jars near {spot}, where they can see every path."
    echo_foes: [{creature: thugs, number: 6, name: "Fire-raisers"}]
  - name: "The Mossy Knight"
    when: woods
    landmark: "A knight in **moss-grown armour** bars a plank bridge over a gully. Thirty shields hang in the trees."
    hidden: "His wounds close while his feet touch earth or wood. He fights fairly, and spares those who yield."
    secret: "Lifted clear, he is a dying old man, and grateful. Whoever takes his enchanted sword inherits the bridge."
    rumour: "{here} kills all whom he beats, so never yield to him."
    truth: false
    subjects: [knight, bridge]
    foes: [{creature: knight, name: "Mossy knight", but: [regenerates], power: "his wounds close only while his feet touch earth or wood", layer: landmark, peaceful: true}]
  - name: "The Hag's Stilts"
    when: wet
    to: living, not steading, not lair
    landmark: "A hut stands on piles, hung with **wicker cages**. The only approach is one line of sunken stones."
    hidden: "The hag moves the stones nightly. A caged boy watches her do it, and signals."
    secret: "She holds the breath of six people from {there} in bladders. If she dies before those are untied, they smother."
    echo: "Six people can only gasp and whisper. They pay tribute to {here}, and beg travellers not to anger her."
    subjects: [hag, breath]
    tone: dark
    foes: [{creature: hag}]
    hoard: "in the highest of the wicker cages"
  - name: "The Drowned Treasury"
    when: wet
    landmark: "The top of a **stone vault** shows above brown water. Large crocodiles bask on it."
    hidden: "The door is twelve feet down, and open. There is air inside, and 650 gp in silver bars."
    secret: "The crocodiles are torpid for an hour after dawn. The biggest sleeps inside the vault."
    rumour: "There is silver under the water at {here}, for a diver who rises early."
    truth: true
    subjects: [crocodile, silver]
    climates: [mild, hot]
    gp: 650
    foes:
      - {creature: crocodile, number: 5, layer: landmark}
      - {creature: giant-crocodile, layer: secret}
    hoard: "none"
    below:
      built: storehouse
      fall: flood
      way: door
      way_in: "The door is twelve feet under water, and a stair rises to air behind it."
      secret: {name: "Bullion Room", shows: [pool, shelves], seen: "**Silver bars** are stacked on a ledge, behind what seems to be a fallen pillar", retold: "The pillar is the biggest crocodile, asleep in front of 650 gp in silver bars.", text: "There are thirteen bars of ten pounds each. It wakes if one is dropped or it is trodden on <dodge: wake it>, except in the hour after dawn."}
      clues: ["a diver's sketch of a fallen pillar, with an eye drawn on it", "a diver's weighted belt, bitten through", "a diver's slate: *go at dawn, when they are all too cold to move*"]
  - name: "The Hunted Family"
    when: wet
    to: living
    landmark: "A family stands **neck-deep among the {plants}**, holding a baby above the water. Hounds are baying, not far off."
    hidden: "Six riders follow, with a lawful warrant. The baby is about to cry."
    secret: "They fled bondage at {there}, {way}, and killed an overseer in going. He was a decent man, with children."
    echo: "An overseer's orphans have put up their whole inheritance, 90 gp, for runaways last seen near {here}."
    subjects: [runaway, hound]
    after: "A **baby's shawl** is caught on a snag. The bank nearby is trampled by hooves and hounds."
    foes:
      - {creature: soldiers, number: 6, name: "Riders", but: [mounted], peaceful: true}
      - {creature: dog, number: 4, name: "Hounds", layer: landmark, peaceful: true}
  - name: "The Frog King's Dam"
    when: wet, not mudflats
    to: wild, wet or river
    landmark: "Spear-carrying **frog folk** crowd a long dam of mud and stolen doors. Nets hang ready in the channel below."
    hidden: "There are fifty, who dry out and weaken after an hour on land. Their king wears 300 gp in pearls."
    secret: "They dammed it because something is eating their young near {there}. They would leave if it were killed."
    echo: "A giant water beetle lurks in a spawning pool, among small spears dropped by frog folk from {here}."
    subjects: [frog, dam]
    climates: [mild, hot]
    gp: 300
    arrival: "Little spears float on a pool near {spot}, among torn spawn."
    foes: [{creature: frog-folk, number: 50, layer: landmark, peaceful: true}]
    echo_foes: [{creature: giant-beetle, name: "Giant water beetle", but: [swims]}]
  - name: "The Plague Barge"
    when: wet, not mudflats
    landmark: "A barge lies aground, with a **black flag**. Children look over the rail, and no adults."
    hidden: "They have had no food for four days. Two have the spots; ten do not, yet."
    secret: "The sickness shows within a week or never. Anyone who boards must stay that long, or carry it <endure: sicken, and lose 1d4 each day for a week>."
    rumour: "Everyone on {here} has the plague, and it would be a mercy to burn it."
    truth: partly
    subjects: [plague, child]
    tone: dark
  - name: "The Brood Mother"
    when: slimy
    to: living
    landmark: "A **swollen, translucent slug**, long as a barn, lies over a hoard of undigested metal. Its young cover the ground."
    hidden: "It spits acid thirty paces, only forwards. The young squeal when trodden on."
    secret: "Five sacks of lime would kill it and free 520 gp. A burner at {there} has them, and wants half."
    echo: "A lime burner with an acid-scarred face is looking for partners to go back to {here}."
    subjects: [slug, acid]
    gp: 520
    foes: [{creature: giant-slug, name: "Brood mother", layer: landmark}]
    hoard: "none"
  - name: "The Sealed Scouts"
    when: slimy
    to: wild
    landmark: "Three soldiers are **glued upright** to the {plants}, with only their faces clear. One has already been half eaten."
    hidden: "The feeder comes at dusk. Freeing each takes an hour with oil; there are ninety minutes of light."
    secret: "Their officer ran, with the oil, and hides near {there}, {way}. One of the two left is his sister."
    echo: "An officer sits shaking beside two jars of oil, and cannot make himself go back to {here}."
    subjects: [glue, coward]
    tone: dark
    after: "Three **man-shaped husks of glue** stand upright, split down the front."
    arrival: "A soldier's cloak shows behind {spot}, where someone is trying not to be seen."
    foes: [{creature: carrion-worm, name: Feeder}, {creature: soldiers, number: 2, name: Glued soldiers, peaceful: true}]
    hoard: "none"
  - name: "The Slick Stair"
    when: slimy
    landmark: "A **stepped pyramid**, sheeted in running slime, has a gold mask at the top and a moat of acid below <2d6: each round in it>."
    hidden: "The flow stops for a hundred breaths at sunrise. The climb takes eighty."
    secret: "The mask is worth 450 gp, and is the spout. Once it is off, the slime comes in a torrent <struggle: be swept into the moat>."
    rumour: "The gold mask at {here} can be fetched down at leisure on any dry day."
    truth: false
    subjects: [pyramid, mask]
    gp: 450
  - name: "The Ape's Fortress"
    when: wooded
    to: living
    landmark: "Platforms of broken boughs fill the canopy, stacked with **throwing stones**. A child's red shirt flutters from one."
    hidden: "Twenty great apes live here. The child is well, and being nursed by one whose infant was shot."
    secret: "The hunter who shot it is the child's father, at {there}. He is gathering men to burn the trees."
    echo: "A hunter offers 100 gp for his stolen daughter, and will fire the forest at {here} in three days."
    subjects: [ape, child]
    climates: [mild, hot]
    gp: 100
    foes: [{creature: ape, number: 20, peaceful: true}]
  - name: "The Blighted Heart"
    when: wooded
    to: living
    landmark: "Black rot spreads from one great tree. Its **dryad stands guard**, half rotten herself, with a bow."
    hidden: "The blight gains a hundred paces daily. Felling the tree would stop it, and kill her."
    secret: "A cutting, grafted on clean stock at {there}, {way}, might save her. She has been lied to before."
    echo: "An orchard keeper has one sapling of a rare kind, and sees black leaves blowing in from {here}."
    subjects: [dryad, blight]
    foes: [{creature: dryad, name: "Rotting dryad", but: [shoots, diseased], layer: landmark, peaceful: true}]
  - name: "The Hunters' Lodge"
    climates: [cold, mild]
    when: wooded, not floral-jungle
    landmark: "A log lodge has its shutters barred and **claw marks** on every wall. A voice inside asks whether it is still there."
    hidden: "A huge bear has besieged four trappers for six days. It lies downwind, and lets people in."
    secret: "They have its cub, worth 150 gp, in the cellar. Their leader will shoot anyone who touches the hatch."
    rumour: "A bear has four men shut up at {here}, and they brought it on themselves."
    truth: true
    subjects: [bear, cub]
    gp: 150
    foes:
      - {creature: cave-bear, name: "Mother bear"}
      - {creature: hunter, number: 4, name: "Trappers", peaceful: true}
    hoard: "none"
  - name: "The Serpent Idol"
    when: wooded
    to: wild
    landmark: "A **jade-eyed idol** stands in a sunken court, knee-deep in dead leaves. The leaves move."
    hidden: "Hundreds of vipers lie beneath. The eyes are worth 250 gp each, and a bough overhangs them."
    secret: "The idol's keepers, camped near {there}, track thieves for a year. They would give one eye for their stolen drum."
    echo: "Seven tattooed trackers from {here} are searching for a sacred drum, and examine every traveller's baggage."
    subjects: [viper, idol]
    climates: [mild, hot]
    gp: 500
    arrival: "Seven tattooed people have a rope across the path by {spot}, and a heap of other people's baggage."
    foes: [{creature: crawling-swarm, number: 3, name: "Masses of vipers", but: [venomous]}]
    echo_foes: [{creature: hunter, number: 7, name: "Trackers", peaceful: true}]
    hoard: "none"
  - name: "The Hounds' Moor"
    when: heath
    to: living
    landmark: "Three **black hounds with burning mouths** lie round a stone hut. A man's face shows at the smoke hole."
    hidden: "They cannot cross running water or enter a door. The nearest stream is four hundred paces off."
    secret: "He sold his soul to save his wife, at {there}, who does not know. It falls due tomorrow."
    echo: "A woman who recovered from a mortal illness seven years ago seeks her husband, last seen near {here}."
    subjects: [hound, soul]
    after: "A **scorched ring** is worn round a stone hut, whose door stands open."
    foes: [{creature: hell-hound, number: 3, layer: landmark, peaceful: true}]
  - name: "Five Ropes"
    when: heath
    to: living, not steading, not lair
    landmark: "A **gallows with five ropes** stands on the heath. Twelve troopers are marching five prisoners towards it."
    hidden: "One of the five burnt a barn with people in it. Nobody knows which, so all will hang at sunset."
    secret: "None did. The troopers' own sergeant was seen by a beggar, now at {there}, {way}."
    echo: "A beggar with burnt hands saw a soldier fire a barn, and is too frightened to go to {here}."
    subjects: [gallows, arson]
    after: "A **gallows with five ropes** stands on the heath, and travellers go a long way round it."
    foes:
      - {creature: soldiers, number: 12, name: "Troopers", layer: landmark, peaceful: true}
      - {creature: sergeant, layer: secret, peaceful: true}
  - name: "The Wyrm's Hollow"
    when: heath
    landmark: "A **legless dragon** lies coiled three times round a knoll. The heath is dead wherever it has breathed."
    hidden: "Its severed parts crawl back together. Gold cups, worth 800 gp, show between the coils."
    secret: "It goes to drink each dawn, by one narrow track. Blades planted there would open it from end to end."
    rumour: "The worm of {here} joins up when it is cut, and can never be killed."
    truth: partly
    subjects: [wyrm, cup]
    gp: 800
    foes: [{creature: wyrm, but: [regenerates], layer: landmark}]
    hoard: "none"
  - name: "The Shepherd's Cairn"
    when: heath
    to: living
    landmark: "A girl of ten is building a **cairn over her mother**, with stones that she can barely lift. Crows wait."
    hidden: "She will not leave until it is done. Three men who did it are coming back for the flock."
    secret: "Her only kin, at {there}, is an aunt, who is married to one of the three."
    echo: "A woman is scrubbing blood from her husband's sleeve, and asks whether anyone has seen her sister at {here}."
    subjects: [orphan, murder]
    tone: dark
    after: "A **low cairn** of small stones stands on the heath, with a shepherd's crook in it."
    foes: [{creature: thugs, number: 3, name: "Sheep thieves"}]
    hoard: "none"
  - name: "The Harpies' Tor"
    when: heath
    landmark: "Sweet singing drifts from a **crag streaked with filth**. A line of footprints leads straight towards it, through a bog."
    hidden: "Five harpies wait until their prey is stuck. Wax defeats the song, and also all shouted warnings."
    secret: "Their nests hold 330 gp. A deaf shepherd, who lost his brother, knows the firm way and wants to come."
    rumour: "Stop your ears before you come in sight of {here}, and agree your signals first."
    truth: true
    subjects: [harpy, song]
    gp: 330
    foes: [{creature: harpy, number: 5}]
    hoard: "none"
  - name: "The Wagon Fort"
    when: open
    to: living
    landmark: "Settlers crouch in a ring of wagons while **wolf riders** circle out of bowshot. The oxen have not drunk for two days."
    hidden: "There are thirty goblins, who withdraw at noon to sleep in a gully."
    secret: "The settlers ploughed up the goblins' graves. The grave gold has gone ahead to {there} with their leader."
    echo: "A settlers' leader is selling small, crooked gold ornaments, and is in no hurry to return to {here}."
    subjects: [goblin, settler]
    after: "A **ring of wheel ruts** and burnt boards lies beside a strip of ploughed-up graves."
    foes: [{creature: goblin, number: 30, name: "Wolf riders", but: [mounted], layer: landmark}]
    hoard: "in saddlebags, in the gully where they sleep"
  - name: "The Stampede Gap"
    when: open
    to: wild
    landmark: "A camp of pilgrims lies in a shallow trough. On the skyline, **a vast herd** is milling, under lightning."
    hidden: "It will break this way within the hour <dodge 4d6 half>. Half the pilgrims are too ill to walk."
    secret: "A fire line would turn it towards {there}, {way}, where hunters are camped with their families."
    echo: "Hunters' tents stand in the open, full of sleeping children. Thunder mutters over {here}."
    subjects: [stampede, pilgrim]
    after: "A **band of trampled earth**, half a mile wide, has pilgrims' badges pressed into it."
    arrival: "Hide tents and drying racks stand in the open near {spot}."
  - name: "The Dead Riders' Round"
    when: open
    landmark: "A lone mound is circled by **six mounted skeletons**, which ride down anyone within bowshot."
    hidden: "They keep to an exact round, leaving a gap of thirty breaths. They do not look down."
    secret: "A trench could be dug in under them in two nights. The chamber holds 750 gp in gold harness."
    rumour: "The dead riders at {here} fall to dust by daylight, and the gold is unguarded then."
    truth: false
    subjects: [skeleton, mound]
    gp: 750
    foes: [{creature: skeleton, number: 6, name: "Dead riders", but: [mounted], layer: landmark}]
    hoard: "none"
    below:
      built: tomb
      fall: war
      way: door
      way_in: "A slab in the side of the mound is well inside the riders' round."
      secret: {name: "Harness Chamber", shows: [sarcophagus, bones], seen: "**Gold harness** hangs on seven pegs, above a chief laid out on his chariot", retold: "The harness is worth 750 gp, and six sets can be taken safely.", text: "The seventh bridle is in the chief's hand. Whoever takes that one is obeyed by the six dead riders until the next new moon, when they ride their new lord down."}
      clues: ["a spade, worn out, beside a tally of two nights", "a plaque of six riders who kneel to a bridle, under a waning moon", "a robber's note: *take six, and leave the one in his hand*"]
  - name: "The Exchange Stone"
    when: open
    to: living
    landmark: "A frightened steward waits by a white stone with **a chest of 500 gp**. There is no cover for a mile."
    hidden: "Kidnappers come at noon with his master's son. Four of them already lie in pits nearby."
    secret: "The boy they bring is a double. The real one is in a cellar at {there}, under his own uncle's house."
    echo: "A respectable man buys food for one more than his household, and keeps asking for news from {here}."
    subjects: [ransom, double]
    gp: 500
    after: "A **white stone** stands in the open, with four man-sized pits round it and their turf lids thrown back."
    foes: [{creature: bandits, number: 7, name: "Kidnappers"}]
    hoard: "none"
  - name: "The Scorpion Cistern"
    when: barren
    landmark: "Steps descend to the **only water in two days' march**. Husks of mules and men lie on them."
    hidden: "A scorpion as long as a wagon clings above the doorway. It glows faintly in moonlight."
    secret: "It strikes the first thing through, and needs a minute to free its sting. Its victims carried 280 gp."
    rumour: "Push something ahead of you down the steps at {here}, and look up."
    truth: true
    subjects: [scorpion, cistern]
    climates: [mild, hot]
    gp: 280
    foes: [{creature: giant-scorpion, but: [climbs]}]
    hoard: "none"
  - name: "The Two Skins"
    when: barren
    to: living
    landmark: "Two travellers lie under a cloak with **one waterskin**, nearly flat. One is in irons, and the other has a broken leg."
    hidden: "The prisoner has carried his guard for three days, and could have left at any time."
    secret: "He hangs if they reach {there}, {way}. The guard will be hanged if he does not."
    echo: "A gallows waits for a prisoner overdue from {here}. The guard's family is held until he comes."
    subjects: [prisoner, thirst]
    after: "A **flat waterskin** and a splint lie beside a single line of very deep footprints."
  - name: "The Drifted Tomb"
    when: barren, not ripshard
    to: wild, not wet
    landmark: "Wind has uncovered a **painted doorway** in the {ground}. Drift is already filling it again."
    hidden: "It stays open for six hours. Each of three chambers is richer, and takes longer to dig into."
    secret: "The third holds 1,000 gp and takes seven hours. A robbers' tunnel from it comes out near {there}."
    echo: "A crawlway descends past a dead tomb-robber, whose map shows three chambers under {here}."
    subjects: [tomb, drift]
    gp: 1000
    arrival: "A badger-sized hole near {spot} has a pair of boots sticking out of it."
    after: "The **painted lintel** of a buried door shows above the drift. The wind clears it again about once a month."
    below:
      built: tomb
      fall: desertion
      way: door
      way_in: "The painted doorway is open until the drift fills it."
      secret: {name: "Third Chamber", shows: [sarcophagus, rubble], seen: "A **gilded couch** stands in drift to its knees, and a thin draught stirs the dust", retold: "This chamber holds 1,000 gp, under drift that takes seven hours to dig; the doorway fills in six.", text: "The draught comes from a robbers' tunnel behind the couch, which comes out near {there}, and is then the only way out."}
      clues: ["a six-hour candle, burnt to the end", "a robber's sketch of the third chamber, with *way out* behind the couch", "a digger's sum: *seven hours' work, and the door shuts in six*"]
  - name: "The Brass Sentinel"
    when: barren
    landmark: "A **brass giant** paces round a heap of dead soldiers and their baggage. It glows with the day's heat."
    hidden: "It kills whatever carries a weapon. The baggage holds 600 gp and a general's baton."
    secret: "Cold water cracks it when hot, but that takes all a party can carry. It obeys the baton."
    rumour: "The brass giant at {here} kills every living thing that comes near it."
    truth: partly
    subjects: [automaton, weapon]
    gp: 600
    foes: [{creature: bronze-guardian, name: "Brass giant", power: "it ignores the unarmed, and a barrel of cold water does it 4d6 by day", layer: landmark}]
    hoard: "none"
  - name: "The Ogres' Ledge"
    when: high
    to: living, not steading, not lair
    landmark: "Three ogres have built a **wall across a ledge**, with a cauldron behind it. The drop is three hundred feet."
    hidden: "A goat path passes above them, under a loose boulder <dodge 4d6>. Two captives are tied directly beneath it."
    secret: "The ogres spare carriers from {there}, who pay by sending strangers this way."
    echo: "Carriers warmly recommend the short cut by {here} to strangers, and never seem to lose a mule themselves."
    subjects: [ogre, ledge]
    foes: [{creature: hill-ogre, number: 3, layer: landmark}]
    hoard: "in a sack hung over the drop"
  - name: "The Cut Bridge"
    when: high
    to: living, not small
    landmark: "A rope bridge hangs by **one cable**, with a woman clinging halfway. Bowmen are climbing towards the far end."
    hidden: "They will be in range in ten minutes. She will not drop the heavy satchel."
    secret: "It holds proof that the ruler of {there}, {way}, murdered to get there. The bowmen offer 200 gp for it."
    echo: "A clerk has vanished with some papers. Bowmen were sent after her towards {here}, by night."
    subjects: [bridge, proof]
    gp: 200
    after: "A **rope bridge** hangs down one side of the gorge, and makes a fair ladder."
    foes: [{creature: archer, number: 6, name: "Bowmen", layer: landmark, peaceful: true}]
  - name: "The Chimera's Shelf"
    when: high
    landmark: "A cave mouth is **scorched on the left**, and clawed on the right. A goat's bleat comes from inside."
    hidden: "One head is always awake. The fire needs a minute between breaths, and cannot turn to the right."
    secret: "The goat's head hates the others, and stays silent for salt. The bed holds 540 gp, partly melted."
    rumour: "Keep to the lion's side at {here}, and take salt for the goat."
    truth: true
    subjects: [chimera, salt]
    gp: 540
    foes: [{creature: chimera}]
    hoard: "none"
  - name: "The Oath Keeper"
    to: living
    landmark: "A dying knight sits against her dead horse, holding a **swaddled infant**. Four dead men in one livery lie around her."
    hidden: "More are an hour behind. She asks for an oath before she will say whose child it is."
    secret: "It must reach {there}, {way}. If it lives there will be a war of succession; she knows that."
    echo: "An old nurse keeps a cradle and a fast horse ready, and watches the way from {here}."
    subjects: [infant, oath]
    after: "A **knight's sword** stands over one grave. Four more have been left unmarked."
    foes: [{creature: soldiers, number: 8, name: "Liveried riders", but: [mounted]}]
    hoard: "none"
  - name: "The Rival Company"
    to: ruin
    landmark: "Five bedrolls surround a fire. **One adventurer** sits there, cleaning four other people's swords."
    hidden: "She left them alive behind a fallen door, two days ago. She offers all their savings, 240 gp."
    secret: "They are under {there}, with water for one more day. She dropped the door herself, to stop what was following."
    echo: "Weak knocking comes from behind a fallen slab, and something else's breathing. A blood trail leads towards {here}."
    subjects: [adventurer, guilt]
    gp: 240
    arrival: "A dried trail of blood leads away from a fallen slab near {spot}."
    foes: [{creature: adventurers, name: "Survivor", layer: landmark, peaceful: true}]
    echo_foes: [{creature: owlbear, name: "What was following"}]
  - name: "The Baited Child"
    when: not wet, not slimy
    to: living, not steading, not lair
    landmark: "A boy sits crying in the open, **chained to a stake**. The ground around him has been carefully smoothed."
    hidden: "Four hunters lie in pits, waiting for a wyvern. They have lost two boys already."
    secret: "It has killed thirty at {there}, where the boy was chosen by lot. It comes in an hour."
    echo: "People scan the sky, and avoid one woman's eye. Her son drew the lot, and was taken to {here}."
    subjects: [wyvern, child]
    tone: dark
    after: "A **stake and a short chain** stand among four pits, in ground raked by claws."
    foes:
      - {creature: wyvern}
      - {creature: hunter, number: 4, peaceful: true}
    hoard: "none"
  - name: "The Glinting Heap"
    landmark: "A skeleton in rich armour lies on a **heap of coin**, in plain view. Fresher bodies lie around, each with one arrow."
    hidden: "The arrows all came from one direction, at a steep angle. The heap holds about 450 gp."
    secret: "A brass archer, three hundred paces off, shoots whatever glints. Mud on everything defeats it."
    rumour: "Black your buckles before you go after the gold at {here}."
    truth: true
    subjects: [archer, coin]
    gp: 450
    foes: [{creature: clockwork-soldier, name: "Brass archer", but: [shoots, rooted], power: "it shoots only at what glints, and can reach three hundred paces", layer: secret}]
    hoard: "none"
  - name: "The Last Draught"
    to: living, not steading, not lair
    landmark: "Two old enemies lie wounded among their dead followers, **ten paces apart**. A single healing draught lies between them."
    hidden: "Neither can reach it, and neither will last the night. Each offers 200 gp."
    secret: "One is a tyrant whose death means civil war. The other burnt a school at {there} to get at him."
    echo: "Parents keep a list of eighteen children, and pay for news of a rebel last seen near {here}."
    subjects: [tyrant, potion]
    gp: 400
    after: "**Two cairns** stand ten paces apart, with an empty phial between them."
  - name: "The Prison Wagon"
    when: not wet, not slimy
    to: wild
    landmark: "An **iron wagon** lies overturned, with its guards dead around it. A calm voice inside warns that the killers are coming back."
    hidden: "Eight of them have gone for hammers. She is a sorceress, and says that they mean to use her."
    secret: "That is true, and so are her crimes. Her lawful escort is camped near {there}, {way}, unaware."
    echo: "Twenty lancers wait for a prisoner who should have been brought past {here} yesterday."
    subjects: [sorceress, wagon]
    after: "An **iron wagon** lies on its side with its door off. It makes a dry shelter for four."
    arrival: "Lances are stacked beside a neat row of tents near {spot}."
    foes:
      - {creature: bandits, number: 8, name: "Killers"}
      - {creature: sorcerer, name: "Sorceress", peaceful: true}
    echo_foes: [{creature: soldiers, number: 20, name: "Lancers", but: [mounted], peaceful: true}]
    hoard: "none"
  - name: "The Basilisk's Door"
    when: not wet, not slimy
    landmark: "A low tunnel is surrounded by **stone animals**, all facing it. One stone woman holds a mirror, pointing the wrong way."
    hidden: "It has two exits, and uses the second when it hears armour. Its blood restores its victims."
    secret: "There is enough blood for three, and five people stand here. The den holds 360 gp in gems."
    rumour: "A mirror is all that you need to kill the basilisk at {here}."
    truth: partly
    subjects: [basilisk, mirror]
    gp: 360
    foes: [{creature: basilisk}]
    hoard: "none"
  - name: "The Empty Saddle"
    to: living
    landmark: "A warhorse stands over a **dead girl in borrowed armour**, and lets nobody near. It has not eaten for days."
    hidden: "She carries her brother's summons to war, and a letter home that says she is well."
    secret: "Her blind father at {there}, {way}, would give his farm for news. The horse follows whoever takes the letter."
    echo: "A blind man asks every traveller to read him his daughter's last letter, sent from near {here}."
    subjects: [horse, letter]
    foes: [{creature: warhorse, layer: landmark, peaceful: true}]
    tone: dark
  - name: "The Slavers' Halt"
    to: living, not steading, not lair
    landmark: "Fifteen captives sit **chained to one log**, while seven guards cook. A sentry watches from a stack of baggage."
    hidden: "The key is on the captain's neck. The captives could swing the log, given a signal."
    secret: "She keeps a list of who sold each one. Most were sold by the same respected person at {there}."
    echo: "A kindly worthy finds distant work for poor people's children, and sees them off towards {here}."
    subjects: [slave, betrayal]
    tone: dark
    after: "A **log with fifteen staples** in it lies by a cold cooking fire."
    foes:
      - {creature: slaver, number: 7, layer: landmark}
      - {creature: sergeant, name: "Slaver captain"}
    hoard: "in the stack of baggage"
  - name: "The Held Door"
    when: not wet, not slimy
    landmark: "A dwarf lies braced across a **stone hatch** in the ground. It jolts, and she digs in her heels."
    hidden: "Her company is dead below. She has held it for two days, and can manage one more hour."
    secret: "Six ghouls will come up, one at a time. The company's 400 gp and her brother's body lie just inside."
    rumour: "A dwarf is holding something down at {here}, and cannot last much longer."
    truth: true
    subjects: [ghoul, hatch]
    gp: 400
    after: "A **stone hatch** lies in the ground, with two deep heel marks beside it."
    foes: [{creature: ghouls, number: 6, layer: secret}]
    hoard: "none"
    below:
      built: catacomb
      fall: hunger
      way: shaft
      way_in: "The stone hatch opens on a ladder, wide enough for one."
      secret: {name: "Ladder Foot", shows: [bones, crates], seen: "Five dwarfs lie round their **packs**, all facing away from the ladder", retold: "Six ghouls are feeding on the dwarf's company, whose packs hold 400 gp.", text: "They attack at once, and can be held at the ladder one at a time. The nearest body is her brother, who held the ladder while she climbed. She gives half the money for him."}
      clues: ["a company's articles, with six thumbprints", "a dwarf's count: *six of them, and only one can climb at a time*", "a dwarf's note: *get her up first, whatever she says*"]
