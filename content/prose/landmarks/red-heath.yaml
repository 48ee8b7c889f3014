landmarks:
  - name: "The Feeding Round"
    when: red-heath
    to: living, not steading, not lair
    who: "heath-warden"
    landmark: "{person} pushes a **barrow of offal** along the path, tossing a lump to each shrub by name. They wag."
    hidden: "Fed shrubs are harmless for an hour. Travellers may follow the barrow for 1 gp."
    secret: "The butcher at {there} has stopped her credit. Today's load will run out halfway across."
    echo: "A butcher is holding back the offal meant for {here} until someone settles a bill of 35 gp."
    rumour: "You can cross {here} quite safely if you walk behind the barrow."
    truth: partly
    subjects: [shrub, offal]
    tone: comic
    wants: "35 gp for the butcher"
    foes: [{creature: man-eating-plant, number: 3, name: "Hungry shrubs", but: [lesser], layer: landmark}]
    hoard: "none"

  - name: "The Two Touches"
    when: red-heath
    landmark: "A meadow of **open green jaws** lies flat to the sky, each the size of a door. A girl skips across it."
    hidden: "A jaw closes only if two of its hairs are touched within a count of twenty <dodge 2d6: be held>."
    secret: "She drops her basket in the middle and offers to lead rescuers. Her family lives on what the jaws spit out."
    subjects: [flytrap, child]
    foes: [{creature: man-eating-plant, number: 2, name: "Green jaws", layer: landmark}]
    hoard: "under the family's hearth, a mile off"

  - name: "The Purse Plant"
    when: red-heath
    landmark: "**Gold coins** glint at the bottom of a waist-high pitcher. A one-armed man sits nearby, watching who stops."
    hidden: "The plant saves coins from its meals to use as bait. Chalk stops the acid for a minute <2d6: to an arm put in without it>."
    secret: "There are 100 gp in it. The man is its partner, and has the other arm inside his shirt."
    rumour: "There's a plant at {here} with more money than I have."
    truth: true
    subjects: [pitcher, coin]
    gp: 100
    foes: [{creature: thieves, name: "One-armed man", layer: landmark, peaceful: true}]

  - name: "The Friar's Snapjaw"
    when: red-heath
    to: wild
    landmark: "One **snapjaw shrub** stands pale and thin in a ring of turnip peelings. A friar is reading to it."
    hidden: "He has converted it. It can speak a little, and will say what its neighbours have eaten."
    secret: "Last week they ate a courier, and spat his satchel to a crow that nests near {there}. The convert had a leg."
    echo: "A crow's nest is lined with a half-digested dispatch from {here}. The legible part names a traitor."
    subjects: [friar, shrub]
    tone: comic
    arrival: "A strap dangles from a crow's nest near {spot}."
    foes: [{creature: man-eating-plant, name: "Convert", but: [lesser, speaks], layer: landmark, peaceful: true}]

  - name: "The Bone Cleaners"
    when: red-heath
    to: living
    landmark: "Hunters lower carcasses into a row of **great pitchers**, and draw up white skeletons. The fee is a penny a pound."
    hidden: "A night's soak leaves metal, bone and gems untouched. A private pitcher stands behind a screen."
    secret: "Its sludge holds five wedding rings, 10 gp each, all supplied by the same gentleman of {there}."
    echo: "A charming man, five times bereaved, is planning a honeymoon walk to {here}."
    rumour: "If you need a body to vanish, ask for the screen at {here}."
    truth: true
    subjects: [pitcher, murder]
    tone: dark
    gp: 50

  - name: "The Crying Bush"
    when: red-heath
    landmark: "A **baby's wail** comes from the middle of a red thicket. Signs on every side say 'It is not a baby'."
    hidden: "The bush learns its calls from what it hears. Today there are two voices, slightly out of step."
    secret: "One is a baby. It was left at dawn, and the bush is keeping it alive to study."
    rumour: "Pay no heed to the crying at {here}, for it is only ever the bush."
    truth: partly
    subjects: [baby, shrub]
    tone: dark
    after: "The **red thicket** still wails, in one voice, among its warning signs."
    foes: [{creature: man-eating-plant, name: "Crying bush", layer: landmark}]
    hoard: "none"

  - name: "The Hare Path"
    when: red-heath
    landmark: "**Long-legged hares** cross the thickest of the snapping shrubs by one winding line, and are never touched."
    hidden: "They roll first in a grey herb, which grows in the middle. A person would need an armful, and a hare's agility to reach it <dodge hard 2d6>."
    secret: "A ring of it surrounds a dead herbalist's hut. Her notes, worth 600 gp, tell how the heath was bred, and for what war."
    subjects: [hare, herb]
    gp: 600
    foes: [{creature: man-eating-plant, number: 2, name: "Snapping shrubs", layer: landmark}]
    hoard: "none"

  - name: "The Lodger Frogs"
    when: red-heath
    who: "frog-catcher"
    landmark: "Fat **scarlet frogs** sit unharmed in the mouths of pitcher plants, taking first pick of whatever falls in."
    hidden: "Their slime turns any acid. One frog, scraped, yields enough for a hand."
    secret: "{person} needs enough for her whole body. She means to fetch something out of a {dragon|purple worm}."
    rumour: "One touch of {here} will take your hand off."
    truth: false
    subjects: [frog, acid]
    climates: [mild, hot]
    creature: adventurers
    wants: "enough slime to be swallowed in"

  - name: "The Iron Stomach"
    when: red-heath
    to: wild
    landmark: "A shrub with **rust-coloured jaws** ignores the hares and leans towards passing buckles. Naked bones lie nowhere near it."
    hidden: "It eats only metal, and will nibble off a fetter without breaking the skin."
    secret: "Six convicts used it yesterday and made for {there}. It is still chewing a collar marked 'Never remove'."
    echo: "Five escaped convicts, unshackled at {here}, are edging away from the sixth. The moon will be up soon."
    rumour: "No chain or lock can last five minutes at {here}."
    truth: true
    subjects: [fetter, convict]
    arrival: "Six people in sacking sit near {spot}, five of them close together."
    foes: [{creature: rust-eater, name: "Iron-eating shrub", but: [plant, rooted], layer: landmark, peaceful: true}]
    echo_foes: [{creature: wolfbrothers, name: "Sixth convict"}, {creature: thugs, number: 5, name: "Convicts", peaceful: true}]

  - name: "The Dewy Acre"
    when: red-heath
    landmark: "**Sundews** as tall as maypoles glitter across a hollow. In the middle a knight has been slowly embraced."
    hidden: "Struggling tightens them. He has kept still for two days, and talks through his teeth."
    secret: "A ham thrown nearby makes them let go. His squire has a ham, and is thinking about the horse and armour."
    subjects: [sundew, knight]
    tone: comic
    after: "A **knight's spur** hangs among the glittering sundews."
    foes: [{creature: strangling-vine, number: 3, name: "Giant sundews", layer: landmark}]
    hoard: "none"

  - name: "The Fasting Ground"
    when: red-heath
    landmark: "Every trap for a mile is **tied shut with ribbon**. Pilgrims stroll among them, carrying scissors."
    hidden: "The plants are starved for a month, then loosed together in honour of a god. The month ends tonight."
    secret: "The pilgrims draw lots for who cuts the last ribbon. Guests are handed a lot, and not told what it is for."
    rumour: "The plants at {here} have been tamed by prayer, and eat nothing now."
    truth: false
    subjects: [pilgrim, lot]
    after: "Cut **ribbons** hang from every trap, and the plants look well fed."
    foes: [{creature: man-eating-plant, number: 4, name: "Starved traps"}, {creature: zealot, number: 12, name: "Pilgrims", layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Potting Shed"
    when: red-heath
    to: living
    who: "nurseryman"
    landmark: "Seedlings snap in rows of **little pots**, labelled 'Mice', 'Burglars' and 'Relations'. {person} has very few fingers."
    hidden: "A potted guard costs 15 gp, and must be cut back weekly or it gets ideas."
    secret: "A customer at {there} has not been seen since spring. The nursery will pay 40 gp to have the plant repossessed."
    echo: "Red leaves press against every window of one house. A crate from {here} lies by the step."
    subjects: [seedling]
    tone: comic
    wants: "a plant repossessed"
    echo_foes: [{creature: man-eating-plant, name: "Overgrown guard"}]

  - name: "The Tumblejaw Drift"
    when: red-heath
    to: living
    landmark: "Dry **balls of toothed twigs** are heaped against a long fence, gnashing faintly. The posts lean badly."
    hidden: "They roll with the wind and strip whatever they hit. Wet ones fall asleep."
    secret: "The fence will go in the next gale, and the wind sets towards {there}, {way}."
    echo: "A lone ball of toothed twigs from {here} has rolled in and is eating whatever it touches. Others will follow."
    rumour: "If the fence at {here} ever goes, get indoors."
    truth: true
    subjects: [tumbleweed, fence]
    foes: [{creature: thorn-walker, number: 12, name: "Tumblejaws", power: "falls asleep if wetted", layer: landmark}]
    hoard: "none"

  - name: "The Surgeon's Bed"
    when: red-heath
    landmark: "Patients lie in a row with their **bad limbs in the shrubbery**. A doctor walks along with a sandglass."
    hidden: "The plants numb as they eat, and take rotten flesh first. Timing is everything <1d6: for each minute too long>."
    secret: "The doctor has a weakness for conversation. One patient, a {general|bishop}, was due out ten minutes ago."
    rumour: "The doctor at {here} feeds his patients to the bushes and keeps their boots."
    truth: false
    subjects: [surgeon]
    tone: comic
    after: "A **sandglass** hangs by a row of couches, with the doctor's hours."

  - name: "The False Camp"
    when: red-heath
    to: wild, not wet
    landmark: "A **tent, a fire and a pot of stew** wait in a hollow. There is no smoke, and the flames do not move."
    hidden: "It is all petals, and folds over whoever sits down. The plant copied a real camp, down to the map on the table."
    secret: "The map is accurate, and marks a cache near {there}. It withers an hour after being picked."
    echo: "A cairn hides an expedition's spare stores and 150 gp of pay. Its log ends, 'Tomorrow, {here}'."
    rumour: "Some kind soul keeps a hot meal waiting for travellers at {here}."
    truth: false
    subjects: [camp, map]
    arrival: "A squared cairn stands near {spot}."
    foes: [{creature: man-eating-plant, name: "False camp"}]
    hoard: "none"

  - name: "The Sheep's Revenge"
    when: red-heath
    to: wild
    landmark: "A flock of **red-muzzled sheep** grazes on the flesh-eating shrubs, which cringe. The shepherd stays up a pole."
    hidden: "The diet has given them a taste for meat. He has been up there since lambing."
    secret: "They still obey his dog, who has fled to {there}. With the dog, they would make a fine army."
    echo: "A trembling sheepdog, tagged as belonging at {here}, hides among the {plants}. It flinches at the sight of wool."
    subjects: [sheep, shepherd]
    tone: comic
    foes: [{creature: goat, number: 15, name: "Red-muzzled sheep", but: [fearless], layer: landmark}]
    hoard: "none"

  - name: "The Bleeding Hedge"
    when: red-heath
    to: living
    landmark: "A hedge of snapjaws has been **planted in a ring**, and fed until it is twelve feet high. A child's kite flies from inside."
    hidden: "A girl has been kept there from birth, with food thrown over. The plants take her for one of themselves, and obey her."
    secret: "Her guardian at {there} means to march her, and the heath behind her, against his neighbours. She would rather see a town."
    echo: "A landowner sends a carcass and a parcel of toys to {here} each week, and has been studying maps."
    subjects: [hedge, child]
    tone: dark
    foes: [{creature: man-eating-plant, number: 4, name: "Snapjaws", layer: landmark}]
    hoard: "none"

  - name: "The Old Maw"
    when: red-heath
    landmark: "One flytrap has grown **as big as a hayrick**, and gapes at the sky. A crown and several swords lie on its tongue."
    hidden: "They are worth 1,300 gp. It is old, and takes a slow count of eight to close; the crown is a count of five away."
    secret: "It lets the first thief go, to bring others. On a second visit it closes in two <dodge hard: be swallowed>."
    subjects: [flytrap, crown]
    gp: 1300
    foes: [{creature: man-eating-plant, name: "Old maw", but: [giant, swallows], layer: landmark}]
    hoard: "none"

  - name: "The Fly Market"
    when: red-heath
    who: "berry farmer"
    landmark: "Carts of **rotting fish** stand in a line, roaring with flies. Farmers bid for the swarms, and drive them off with fans."
    hidden: "They fatten shrubs for their berries, which taste of beef and keep for a year."
    secret: "{person} grows the best berries and never buys flies. She does take in lodgers."
    rumour: "The berries from {here} are as good as steak, and nothing dies for them."
    truth: partly
    subjects: [fly, berry]
    tone: dark
    wants: "lodgers with no family"
    creature: thugs

  - name: "The False Windows"
    when: red-heath
    landmark: "A **hooded plant the size of a chapel** is lit by hundreds of clear panes. Figures inside keep throwing themselves at them."
    hidden: "The panes are as tough as horn. The real way out is the one dark hole, underfoot, which looks like a throat."
    secret: "Three pilgrims are left, with their feet half digested <1d4: each hour inside>. They will not believe in the hole unless someone comes up through it."
    subjects: [trap, pilgrim]
    tone: dark
    foes: [{creature: man-eating-plant, name: "Hooded plant", but: [giant], layer: landmark, peaceful: true}]

  - name: "The Paved Way"
    when: red-heath
    to: wild
    landmark: "**Breastplates** have been laid end to end across the heath as stepping stones. The plants spat them out."
    hidden: "They come from one regiment. The path ends abruptly, thirty plates short of safe ground, among snapping shrubs <dodge 2d6>."
    secret: "The rest of the regiment ran as far as {there}, and still have theirs. The path-builder would like them invited back."
    echo: "Thirty deserters in good breastplates live on {beasts}. They scream if offered salad, or asked about {here}."
    subjects: [breastplate, deserter]
    tone: comic
    arrival: "Thirty men are camped near {spot}, on ground that they have weeded bare."
    echo_foes: [{creature: soldiers, number: 30, name: "Deserters", peaceful: true}]

  - name: "The Love Apple"
    when: red-heath
    landmark: "A bush bears **one perfect red fruit**, at the far end of a tunnel of thorny ribs. The ribs are breathing."
    hidden: "The fruit is safe to take if something of equal warmth is put in its place; otherwise the ribs close <dodge 3d6>."
    secret: "Whoever eats it smells like kin to every plant on the heath, and thereafter wants meat raw."
    rumour: "One bite of the fruit at {here} and the heath will never bite you."
    truth: true
    subjects: [fruit]
    foes: [{creature: man-eating-plant, name: "Ribbed bush", layer: landmark, peaceful: true}]

  - name: "The Trial Walk"
    when: red-heath
    to: living
    who: "accused midwife"
    landmark: "A strip of snapjaws runs between **two judgement seats**. The accused walks down it, and the innocent are not bitten."
    hidden: "The plants are roused by the smell of fear, or of blood. The usher sells both soap and blood."
    secret: "{person} walks tomorrow, and is innocent. Her bloodied shoes were a present from the accuser at {there}."
    echo: "A prosperous accuser is celebrating tomorrow's verdict at {here} early. His cuffs are bloody."
    subjects: [trial, shrub]
    wants: "to live through tomorrow's walk"
    foes: [{creature: man-eating-plant, number: 2, name: "Snapjaws", but: [lesser], layer: landmark, peaceful: true}]

  - name: "The Sick Pitcher"
    when: red-heath
    landmark: "A vast pitcher lies on its side, **swollen and groaning**. Coloured sparks come out when it hiccups."
    hidden: "It swallowed a wizard, and casts one of his spells at random every few minutes <dodge 2d6>."
    secret: "He is alive in a bubble, and running out of spells to be sick with. An emetic earns his {wand|lifelong resentment}."
    rumour: "A plant at {here} turned my brother's mule blue."
    truth: true
    subjects: [pitcher, wizard]
    tone: comic
    after: "A split **pitcher** lies in a patch of ground that is stained several colours."
    foes: [{creature: wizard, name: "Swallowed wizard", but: [wounded], layer: secret, peaceful: true}]

  - name: "The Root Tithe"
    when: red-heath
    to: living
    landmark: "Red **roots** run from every shrub towards one low mound, pulsing after each meal. The mound has a door."
    hidden: "A tenth of all the blood shed on the heath arrives here. The door is locked from inside."
    secret: "A vampire planted it all. He need never hunt now, and his roots have just reached {there}."
    echo: "Thin red roots from the direction of {here} rise through the {ground} at night, and feel for sleepers."
    subjects: [root, vampire]
    foes: [{creature: vampires, name: "Bloated vampire", layer: secret, peaceful: true}]
    below:
      built: tomb
      fall: overgrowth
      way: door
      way_in: "The door in the mound is barred within, but roots have warped its frame."
      cause: "Its owner outlived his mourners, and planted over them."
      secret: {name: "Taproot", shows: [sarcophagus, tree], seen: "All the **roots** come down together into an open coffin, and drip", retold: "A vampire lies here, fed by the roots. He need never hunt now, and they have just reached {there}.", text: "He is too bloated to rise in less than three rounds, and would rather talk. He lets the newest root be cut, if he is promised an ox a year."}
      clues: ["a planting plan of the heath, in blood, with one new root drawn to {there}", "a vampire's letter: *I hunt no more, and would settle for an ox a year*", "a tasting glass, labelled with the name of {there}"]

  - name: "The Scarred Goat"
    when: red-heath
    landmark: "A trader asks 3 gp for **elderly goats** at the heath's edge, to be driven ahead on a long rope. One is much scarred."
    hidden: "That goat has crossed ninety times, and has been resold after each. It knows the way."
    secret: "It survives by leading its buyers into the traps <dodge 2d6>. Going wherever it does not want to is perfectly safe."
    rumour: "Buy the scarred goat at {here}, for it always gets across."
    truth: partly
    subjects: [goat]
    tone: comic

  - name: "The Hanging Larder"
    when: red-heath
    to: living
    landmark: "Shrubs have hung **parcels wrapped in leaf** from their upper twigs, for leaner times. Some wear boots."
    hidden: "The contents are alive and asleep. A parcel can be swapped for a heavier one without waking the bush."
    secret: "The third from the left is the missing {miller|heiress} of {there}, and weighs as much as a calf."
    echo: "A reward of 75 gp is posted for a {miller|heiress}, last seen picking flowers near {here}."
    subjects: [captive, shrub]
    foes: [{creature: man-eating-plant, number: 2, name: "Larder shrubs", layer: landmark}]
    hoard: "none"

  - name: "The Tooth Drawer's Garden"
    when: red-heath
    who: "tooth-drawer"
    landmark: "Shrubs here have **real teeth**, set in neat rows. {person} goes among them with pliers and a mirror."
    hidden: "They reuse the teeth of their meals. A set can be transplanted for 40 gp, and will bite through rope."
    secret: "One bush has a gold tooth engraved with half a password. The other half is in a living jaw."
    subjects: [tooth, password]
    wants: "the other half of the password"
    foes: [{creature: man-eating-plant, name: "Toothed shrub", but: [lesser], layer: landmark, peaceful: true}]

  - name: "The Sweet Breath"
    when: red-heath
    to: wild
    landmark: "A **scent of baking bread** blows from a bank of crimson bells. A rope is strung along the path, for holding on to."
    hidden: "Each traveller smells what they want most <resist: walk into the bells>. Someone has been sawing at the rope."
    secret: "A bottled bloom lures anyone anywhere. A kidnapper has planted one near {there}, over a pit."
    echo: "A single crimson flower from {here} smells of each visitor's dearest wish. The {ground} before it sags slightly."
    subjects: [scent, lure]
    arrival: "One crimson flower stands by itself near {spot}."
    foes: [{creature: man-eating-plant, number: 2, name: "Crimson bells", layer: landmark}]
    hoard: "none"
    echo_foes: [{creature: bandits, name: "Kidnapper"}]

  - name: "The Scarecrow Drill"
    when: red-heath
    landmark: "Straw dummies stuffed with **pepper and lye** are being wheeled into the shrubs. The shrubs spit and shudder."
    hidden: "A widow is teaching the heath that people taste bad. It is working, for people in hats."
    secret: "The heath now believes hats are poisonous, and has learnt to knock them off."
    rumour: "Nothing at {here} will touch a man who wears a hat."
    truth: partly
    subjects: [dummy, hat]
    tone: comic
    foes: [{creature: man-eating-plant, number: 2, name: "Shrubs", but: [lesser], layer: landmark}]
    hoard: "none"

  - name: "The Red Orchard Wall"
    when: red-heath
    to: ruin, not forgotten
    landmark: "A **ring of man-eating hedge** surrounds a tidy cottage and cabbages. An old couple wave from the porch."
    hidden: "They planted it against bailiffs, and have not been out for twenty years. They would love some tea."
    secret: "They hold the only true deed to {there}, and will swap it for a safe way to their granddaughter's wedding."
    echo: "Two claimants are camped among the walls, each with a forged deed. Both know the real one is at {here}."
    subjects: [hedge, deed]
    tone: comic
    foes: [{creature: man-eating-plant, number: 3, name: "Man-eating shrubs", layer: landmark}]
    hoard: "none"

  - name: "The Double Mouthful"
    when: red-heath
    to: wild
    landmark: "A **manticore** and a giant snapjaw have each swallowed part of the other. Neither will let go first."
    hidden: "Both can be reasoned with. The manticore speaks indistinctly, and the bush squeezes once for yes."
    secret: "The manticore offers its hoard near {there}. The bush offers safe passage, and is the one telling the truth."
    echo: "Three manticore cubs, unfed since their mother went to {here}, sit on a hoard consisting of one kettle."
    subjects: [manticore, shrub]
    tone: comic
    arrival: "Something mews in a hole near {spot}."
    after: "A **snapjaw** stands with a mouthful of tail spikes, in a ring of torn ground."
    foes: [{creature: manticore, but: [wounded], layer: landmark, peaceful: true}, {creature: man-eating-plant, name: "Giant snapjaw", but: [wounded], layer: landmark, peaceful: true}]
    echo_foes: [{creature: manticore, number: 3, name: "Manticore cubs", but: [tiny]}]

  - name: "The Butterwort Dairy"
    when: red-heath
    to: living
    landmark: "Milk is poured over **greasy yellow leaves** as broad as tables, and scraped off as curds. The leaves curl hopefully at the dairymaids."
    hidden: "The curd goes on digesting. Smeared on a door, it eats through in a night. A pot costs 10 gp."
    secret: "A wheel of it went to {there} by mistake, among the ordinary cheeses."
    echo: "A cheese from {here} has eaten its shelf and dropped into the cellar. Nobody wants to go down."
    subjects: [cheese]
    tone: comic

  - name: "The Honest Pollinator"
    when: red-heath
    who: "dust-seller"
    landmark: "Flowers stand on **stalks thirty feet high**, well clear of the traps beneath. Bees come and go unharmed."
    hidden: "The plants never eat anything dusted with their own pollen. A shaken stalk drops enough for one."
    secret: "The dust lasts until it rains, or the wearer sweats <dodge 2d6>. {person}, who sells it at 5 gp, mentions only the rain."
    rumour: "Yellow dust from {here} will get you over the heath without a nip."
    truth: partly
    subjects: [pollen]
    wants: "customers who do not ask questions"

  - name: "The Sky Burial Bush"
    when: red-heath
    who: "chief mourner"
    landmark: "Mourners lay a body in a **shrub hung with name tags**. It closes with surprising gentleness."
    hidden: "Next day it flowers, and each bloom repeats one thing the dead person often said."
    secret: "One keeps saying 'Not so hard, {person}'. That mourner has brought shears."
    rumour: "The dead speak out of the flowers at {here}, for a day or so."
    truth: true
    subjects: [funeral, murder]
    wants: "five minutes alone with the bush"
    after: "The **shrub of name tags** is in flower, and murmurs. One stalk has been cut."

  - name: "The Ash Line"
    when: red-heath
    to: wild
    landmark: "Men with torches patrol a **strip of burnt ground**. On its far side the red shrubs stand in ranks."
    hidden: "The shrubs have been throwing seeds over by night, wrapped in dead mice so that owls will carry them."
    secret: "The owls roost near {there}, {way}. The captain will pay 2 gp a seedling, and cannot spare a man."
    echo: "Hundreds of ankle-high red seedlings from {here} nip at boots beneath an owls' roost. They double weekly."
    subjects: [owl, seed]
    arrival: "The {ground} under a roost near {spot} has a red stubble."
    foes: [{creature: soldiers, number: 8, name: "Torchmen", layer: landmark, peaceful: true}]

  - name: "The Trapdoor Lawn"
    when: red-heath
    landmark: "A **smooth green lawn** lies among the red scrub, the only restful sight for miles. No bird lands on it."
    hidden: "It is a lid. It tips under the weight of two people <dodge 1d6: fall in>, but bears one."
    secret: "In the stomach below, on a raft of shields, a {dwarf|nun} has lived eight years on what falls in, and has gathered 400 gp."
    rumour: "The green patch at {here} is the one safe place to camp."
    truth: false
    subjects: [lawn, stomach]
    gp: 400
    foes: [{creature: man-eating-plant, name: "The lawn", but: [giant]}]
    hoard: "none"

  - name: "The Tanner's Partner"
    when: red-heath
    to: living, not steading, not lair
    landmark: "**Empty skins**, whole and beautifully cured, hang from a shrub that has sucked out everything else. A glover is choosing among them."
    hidden: "Worn, a skin makes a flawless disguise. Deer cost 10 gp; other kinds are under the counter."
    secret: "He has sold the skin of a headman, who is nevertheless still giving orders at {there}."
    echo: "The headman came back from {here} a little shorter, and wrinkles oddly at the knees. He is much kinder."
    subjects: [skin, disguise]
    tone: dark
    foes: [{creature: man-eating-plant, name: "Sucking shrub", layer: landmark, peaceful: true}]

  - name: "The Drunken Heath"
    when: red-heath
    landmark: "Shrubs loll with their **jaws hanging open**, round the wreck of a brandy wagon. One is trying to bite a rock."
    hidden: "A pint puts any plant out for a day. Three casks remain, worth 30 gp each, deep in the thicket."
    secret: "They will wake within the hour, with headaches, and follow the smell of brandy for ever after."
    subjects: [brandy, shrub]
    tone: comic
    gp: 90
    after: "A **wrecked wagon** has been licked clean. The shrubs lean towards anyone with a flask."
    foes: [{creature: man-eating-plant, number: 3, name: "Drunken shrubs", but: [lesser], layer: landmark}]
    hoard: "none"

  - name: "The Gardener's Glove"
    when: red-heath
    to: ruin, not forgotten
    landmark: "An **iron gauntlet on a ten-foot pole** leans by a gate, its fingers scored by teeth."
    hidden: "The oldest shrub takes a visitor's grip, and passes word by root. A firm one earns safe conduct."
    secret: "It was a man once, and wants a cutting of itself planted at {there}, where it was born."
    echo: "A child's height is notched on a doorpost, above the words 'Taken by the heath at {here}'."
    subjects: [gauntlet, gardener]
    foes: [{creature: man-eating-plant, name: "Oldest shrub", but: [greater], peaceful: true}]

  - name: "The Crows' Commission"
    when: red-heath
    landmark: "**Crows** fly ahead of travellers, calling 'This way!' quite distinctly. They are glossy and very fat."
    hidden: "They lead people into the traps in return for the eyes <dodge 2d6>. They can be outbid."
    secret: "A fresh carcass buys the true path, and the location of a {jewelled sword|full purse}, worth 120 gp and too heavy for crows."
    rumour: "Follow the talking crows at {here}, and they'll see you right."
    truth: false
    subjects: [crow, guide]
    gp: 120
    foes: [{creature: bird-flock, name: "Crows", but: [speaks], layer: landmark, peaceful: true}]

  - name: "The Seed Pearl"
    when: red-heath
    landmark: "A closed trap as big as a bed has been **shut for sixty years**. A family camps beside it in shifts."
    hidden: "It swallowed something indigestible, and has been coating it in 300 gp of red amber ever since. It is starting to gape."
    secret: "The core is their grandfather, who wore a ring against all harm. He will dispute the inheritance."
    subjects: [amber, grandfather]
    tone: comic
    gp: 300
