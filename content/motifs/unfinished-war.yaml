# docs/pack-motifs.md explains the fields of a motif.
motifs:
  unfinished-war:
    name: The Unfinished War
    picture: beacon
    tone: dark
    subjects: [war, dead]
    lines:
      - "Where nobody wears red, and nobody wears blue"
      - "All quiet, for centuries"
      - "The beacons are lit, and no living hand has been seen to light them"
    hints:
      - "Wear undyed wool. If a voice in the dark asks who goes there, do not say *friend*, for the next question is whose."
      - "Walk where the sheep have walked. If you come on anything round and black, and it is warm, go back in your own footprints."
      - "Look in the bottom of your cup before you drink. There may be a coin in it, and they count that as having taken it."
    about: "Long ago, two sorcerers fought here with armies that could not die, the red Madder and the blue Woad. The sorcerers are gone, but the ranks never stood down. They dug in, and the grass grew over them. Now the beacons are burning, the buried engines are warm, and both sides are short of men."
    stakes: "Within the year both armies launch the great offensive, and everyone between them is a recruit, a spy or cover."
    creatures: [old-sweat, creeping-shell, recruiting-sergeant, widow-engine, skeleton, soldiers]

    eras:
      - {when: forgotten, name: "The Two Dyes", text: "Two sorcerers divided the land, and had their people dipped, red or blue, so as to know them apart. Families who were out that day were sorted by the side of the road."}
      - {when: forgotten, name: "The Abolition of Casualties", text: "The Madder found a way to keep its dead in the line, and the Woad had it within a month. Both announced that the war would now be short."}
      - {when: ancient, name: "The Digging In", text: "Nothing could any longer stay alive above ground, so both armies went under it. The sorcerers were not seen again, and in time there were larks."}
      - {when: ancient, name: "The Battle of the Eleven Yards", text: "It lasted a lifetime, and used up everyone who could walk. Both sides then lay down where they were, to wait for reinforcements to be born."}
      - {when: recent, name: "The Night of the Beacons", text: "Fires ran from hill to hill, red along one side of the country and blue along the other. The ashes were cold, and had boot prints in them."}
      - {when: recent, name: "The Harvest Draft", text: "A drum was heard in the fields, and every reaper between fifteen and forty laid down his hook and fell in. They were marched into the side of a bank."}

    seats:
      - name: The Salient
        landmark: "Two **fortresses**, one red and one blue, have been built so close that their walls touch. Each has sunk to the battlements under the other's shot."
        cause: "{here} was taken and retaken by the sorcerers' armies four hundred times, and then they each kept half."
        occupant: "Five old sweats of each colour hold the two ends of one corridor. They fire on anyone who is not the ration party."
        treasure: "The prize for its capture, 1,200 gp, lies in the middle of the corridor, where both sides' paymasters dropped it."
        secret: "The two pickets have an understanding, and have aimed high for centuries. They let pass anyone who threatens to tell an officer."
        tale: "They say there is a castle that has been about to fall since before there were kings."
        subjects: [fortress, truce]
        foes: [{creature: old-sweat, number: 10}]
        gp: 1200
        features: [{words: "fortresses", symbol: keep, count: 2}]
        below:
          built: keep
          fall: war
          way_in: "A sap zigzags down between the walls, under a board that says *Heads*."
          way: open
          secret: {name: "Listening Post", shows: [table, bench], seen: "A **card table** stands astride a painted line, with red and blue sleeves hung on one nail", text: "A book gives the times of all their attacks, agreed a year ahead, and is proof enough.", retold: "The red and blue garrisons have a secret truce, and aim high. They let pass anyone who threatens to tell an officer."}
          occupant: {name: "Corridor", shows: [rubble, crates], seen: "Two **barricades** stand thirty feet apart, and the ceiling between them is a fur of arrows", text: "The soldiers aim properly at strangers <dodge 2d6>, unless these carry a soup can.", retold: "Five old sweats of each colour hold the two barricades, and fire on anyone who is not the ration party."}
          treasure: {name: "Middle", shows: [chest, bones], seen: "Two **strongboxes** lie side by side, under a little heap of officers", text: "The officers, who are harmless bones, were all shot from behind.", retold: "The boxes hold the prize for taking the fortress, 1,200 gp."}
          clues: ["a playing card, with a note from red to blue: *same time tomorrow, and sorry about your ear*", "a soup can, painted half red and half blue, which either side's sentries let pass", "a row of bolts, all stuck in the roof, in red and blue by turns. It shows that both sides aim to miss"]
      - name: The Depot
        landmark: "A **gateway** stands alone on the {ground}, with *Welcome, Lads* over it. A wide path leads in, and there is none out."
        cause: "{here} made the sorcerers' soldiers out of whoever was sent, and at last out of its own staff."
        occupant: "One old sweat, who is only a head and an arm, works the whole line. He measures visitors without asking."
        treasure: "Ninety thousand wedding rings were handed in here. Most were brass, and the rest come to 1,000 gp."
        secret: "Each recruit's memory of home is kept in a jar. A dead soldier who smells any of them deserts for good."
        tale: "They say there is a place that will make a man of you, and has the parts."
        subjects: [recruit, jar]
        foes: [{creature: old-sweat, name: "Storeman", but: [grabs]}]
        gp: 1000
        features: [{words: "gateway", symbol: gate}]
        layout: [{words: "stands alone", shows: razed}]
        below:
          built: workshop
          fall: desertion
          way_in: "Beyond the gateway the path becomes a ramp, with rails to keep people in single file."
          secret: {name: "Left Effects", shows: [shelves], seen: "Numbered **jars** go back out of sight, and each has a little weather in it", text: "The party can carry six, and each works once. A living person who opens one has a stranger's childhood <resist: weep for ten minutes>."}
          occupant: {name: "Fitting Line", shows: [machine, pool], seen: "**Hooks** travel along a rail, over a table and through a vat of dye", text: "Whoever steps on the painted feet is hooked <dodge 1d6: hang until cut down, and be dyed red in three rounds>.", retold: "The storeman, a dead soldier who is only a head and an arm, tries to enlist all comers."}
          treasure: {name: "Undressing Room", shows: [barrels, bench], seen: "**Pegs** line the walls, under a sign that says *Remember Your Number*", text: "Sorting them takes an hour.", retold: "Barrels hold the recruits' wedding rings. Most are brass, and the rest come to 1,000 gp."}
          clues: ["a recruit's ticket: *Memory of home, 1 jar, to be left until the peace*", "a provost's report: *Private Orrin sniffed a jar, said Mother, and walked off*", "a cracked jar that smells of bread and hay, with a uniform dropped beside it. It shows that the smell makes the dead desert"]
      - name: The Last Argument
        landmark: "A **bronze tube**, as long as a street, slants out of the {ground}. Swallows have nested in its mouth, and lately left."
        cause: "{here} was melted down, bells, pots and people, to cast the weapon that would win the sorcerers' war."
        occupant: "A widow engine walks round and round the breech, and lets nobody near who cannot give a name from its list."
        treasure: "The sight is a ring of nine sapphires, worth 1,500 gp. Whatever is seen through it looks as it will afterwards."
        secret: "The gun is loaded, and will destroy any one hex in the region. It is laid on the largest town, and can be turned by a hex a day."
        tale: "They say there is a trumpet in the ground, for the end of the world, and that it is pointing at us."
        subjects: [gun, bronze]
        foes: [{creature: widow-engine}]
        gp: 1500
        features: [{words: "bronze tube", symbol: tower}]
        below:
          built: mine
          fall: fire
          way_in: "A shell hoist goes down beside the tube, and its rope is new."
          way: shaft
          secret: {name: "Laying Room", shows: [machine, table], seen: "Two **handwheels** move a bead of light across a map, and a red cord hangs from the roof", text: "The cord fires the gun, once, and the noise fills this floor <endure: be deaf for good>."}
          occupant: {name: "Breech", shows: [circle], seen: "A **track** is worn knee deep round a door of bronze, in which faces can be made out", text: "The names are cast on the door, backwards, and take ten minutes to read. *Joan Tapper* is the first.", retold: "A widow engine walks the track, and attacks all who cannot name one of the people who were melted into the gun."}
          treasure: {name: "Sighting Gallery", shows: [dais], seen: "A **blue ring** is set in a slit, with a gunner's stool behind it", text: "Whoever looks at a friend through it sees the bones <resist: be unable to fight for a day>.", retold: "The gunsight is a ring of nine sapphires, worth 1,500 gp. It shows things as they would be after the shot."}
          clues: ["a range table, with the region's largest town ringed and marked *laid on*", "a model town with a fist-sized hole through it, on a wire from a model gun. It shows what the gun is laid on", "a label from a firing cord: *LOADED. Not until told*"]

    ruins:
      - when: ancient or forgotten
        landmark: "A fine **town** turns out, from the side, to be one plank thick. It has been patched a great many times."
        cause: "{here} was built by the sorcerers' armies to draw fire, and was given real inhabitants to make it convincing."
        occupant: "Six skeletons in civilian clothes go up and down on a rail, and cling to anyone who might take their place."
        treasure: "Its bait was real too: 500 gp of plate, set out in a window."
        secret: "Smoke from any chimney here brings a bombardment within the hour <dodge hard 4d6>. Enemies could be lured under it."
        tale: "They say there was once a town where the rent was free."
        subjects: [decoy, bombardment]
        foes: [{creature: skeleton, number: 6, name: "Townsfolk", but: [grabs]}]
        gp: 500
        hoard: "none"
        features: [{words: "town", symbol: house}]
        below:
          built: prison
          fall: war
          way_in: "The only door with anything behind it is that of the painted gaol."
          way: door
          secret: {name: "Smoke Room", shows: [hearth], seen: "Forty **flues** lead from one grate, which is laid ready", text: "A sandglass runs for the hour. All the rooms down here are safe.", retold: "Smoke from this grate brings a bombardment on the sham town above, an hour later <dodge hard 4d6>."}
          occupant: {name: "Winding House", shows: [machine, rails], seen: "A **chain** runs up through the roof, with ankle irons on it at intervals", text: "Stopping the wheel lets them fall down, and they do not get up.", retold: "Six skeletons in civilian clothes go round on the chain, and grab at anyone who might take their place."}
          treasure: {name: "Property Store", shows: [crates, shelves], seen: "**Washing**, a stuffed dog and a dinner service are ready to be hoisted into view", text: "Lifting it puffs soot up the flues, and in an hour the surface is bombarded <dodge hard 4d6>.", retold: "The dinner service is real silver, worth 500 gp."}
          clues: ["a shell splinter, tied to a sandglass and a twist of kindling. It shows that smoke brings fire an hour later", "a stoker's rule: *Light the grate, turn the glass, and stay downstairs*", "a rebel's plan to *ask the colonel to tea up there, and light the fire*"]
      - when: ancient or forgotten
        landmark: "A **yellow fog** lies in a hollow, as flat as a pond. Chimneys stick out of it, and no wind moves it."
        cause: "One of the sorcerers tried a new weather on {here}, which was on the same side, and handy."
        occupant: "Four zombies in goat-leather masks wade about, taking notes on each other."
        treasure: "Nothing rots in it. The cloth hall holds 600 gp of silk, all slightly yellow."
        secret: "The fog burns the lungs <endure 2d6: every ten minutes>, but it is tame, and obeys a whistle."
        tale: "They say there was once a town that smelled of new-mown hay, for a moment."
        subjects: [fog, mask]
        foes: [{creature: zombies, number: 4, name: "Observers"}]
        gp: 600
        hoard: "none"
        features: [{words: "yellow fog", symbol: pond, feet: 400}]
        below:
          built: observatory
          fall: plague
          way_in: "The tallest chimney has rungs in it, and goes down to clean air."
          way: shaft
          secret: {name: "Kennel", shows: [cage], seen: "A glass **tank** has a name painted on it, and a bone whistle on a hook", text: "The fog follows the whistler at a walk. Two short blasts mean *come*, and one long *stay*.", retold: "The yellow fog above burns the lungs <endure 2d6: every ten minutes>, but obeys this whistle."}
          occupant: {name: "Viewing Room", shows: [bench, table], seen: "**Chairs** face a thick window, with small handprints on the other side", text: "The zombies try to drag visitors into the fog, to take notes. Their four masks still keep it out.", retold: "Four zombies in goat-leather masks are observing the fog through the window."}
          treasure: {name: "Cloth Cellar", shows: [crates], seen: "**Bales** have been stuffed into every crack of a door", text: "Pulling them out lets the fog into this room <endure 2d6: every ten minutes>.", retold: "The bales are silk, worth 600 gp."}
          clues: ["a dog's collar, far too large, with a tag: *Yellow Boy. Answers to the whistle*", "a fog trainer's note: *two short for come, one long for stay*", "a wisp of yellow fog in a jar, which comes to the glass at two short whistles. It shows that the fog is trained"]
      - when: ancient or forgotten
        landmark: "Rows of **stone tables** stand under the frames of rotted tents. Behind them is a hill, and it is made of boots."
        cause: "{here} mended the sorcerers' soldiers with parts from one another, and then with parts from the neighbourhood."
        occupant: "A wight surgeon and eight crawling hands have had nothing fresh to work with for years."
        treasure: "Her silver needles and gold wire are worth 650 gp."
        secret: "She can replace any lost limb in an hour, and it takes. It is a soldier's, and obeys a sergeant's voice before its owner's."
        tale: "They say there was once a hospital from which everybody walked out, sooner or later, between them."
        subjects: [surgeon, limb]
        foes: [{creature: wight, name: "Surgeon", but: [speaks]}, {creature: crawling-hand, number: 8}]
        gp: 650
        hoard: "in the instrument chest"
        features: [{words: "stone tables", symbol: frame, count: 9}]
        below:
          built: catacomb
          fall: madness
          way_in: "A gutter runs from table to table, and then down a flight of steps."
          secret: {name: "Spares", shows: [niches], seen: "**Arms** lie in pigeonholes, by size, and salute as one passes", text: "The arms are harmless while they are unattached.", retold: "The surgeon can replace any lost limb from this store, in an hour. It obeys a sergeant's voice before its owner's."}
          occupant: {name: "Theatre", shows: [table, brazier], seen: "A **lamp** hangs over a clean table, and something is scrubbing its own nails", text: "The surgeon's fee for a limb is an ear or an eye. She attacks those who come with nothing wrong."}
          treasure: {name: "Sewing Room", shows: [chest], seen: "**Reels** of bright wire stand round a pincushion, which is a heart", text: "The heart cries out when a needle is drawn, and brings the surgeon.", retold: "The needles are silver and the wire is gold, worth 650 gp."}
          clues: ["a spare arm with a stitched shoulder, which salutes at any shout. It shows that the limbs obey a sergeant", "a patient's complaint that his new leg marches whenever a sergeant shouts. It shows that the new limbs obey a sergeant first", "a price list: *One arm, fitted, for one eye*"]
      - when: ancient or forgotten
        landmark: "A **wall** stands by itself, with a row of posts before it. It is worn almost through, at the height of the chest."
        cause: "{here} held the courts martial of both the sorcerers' armies, and ended by finding itself guilty."
        occupant: "Seven old sweats shoot the same ghost every dawn. They need an eighth, and a new prisoner would do as well."
        treasure: "The condemned left 450 gp in rings, lockets and last pay, to be sent on."
        secret: "The ghost is a boy of sixteen who fell asleep. To whoever speaks in his defence he gives a password that both armies honour."
        tale: "They say there is a place where you can set your day by the volley."
        subjects: [execution, trial]
        foes: [{creature: old-sweat, number: 7, name: "Executioners"}, {creature: ghost, name: "Condemned boy", peaceful: true}]
        gp: 450
        hoard: "none"
        features: [{words: "wall", symbol: wall, across: true}]
        layout: [{words: "stands by itself", shows: razed}]
        below:
          built: prison
          fall: revolt
          way_in: "Thirteen steps come up beside the posts, and are worn only on one side."
          secret: {name: "Court", shows: [table, dais], seen: "Three **caps** lie on a table, facing a stool, and a fourth chair is thick with dust", text: "The dusty chair is for the defence. The caps acquit after any honest speech from it, and the firing party stands down.", retold: "The ghost of a boy who slept on watch is tried here nightly. To whoever defends him he gives a password that both armies honour."}
          occupant: {name: "Squad Room", shows: [bench, barrels], seen: "Seven **mugs** stand round a rum keg, and nobody is looking at anybody", text: "Each believes that his own bolt is the blunt one. Shown that none is, they mutiny.", retold: "Seven old sweats of the firing party want a new prisoner, for a change."}
          treasure: {name: "Post Room", shows: [shelves], seen: "Small **parcels** are stacked to the roof, all addressed to mothers", text: "Whoever keeps a parcel dreams of the firing squad, and gets no rest on the first night.", retold: "The parcels hold the rings and last pay of the condemned, 450 gp."}
          clues: ["a prisoner's scrawl: *I know both passwords. Will nobody speak for me?*", "a row of chair cushions, all worn through but the one from the defence's seat. It shows that nobody has spoken for the boy", "a charge sheet for sleeping on watch, marked *no defence offered; try again tomorrow*"]
      - when: ancient or forgotten
        landmark: "An **orchard** of iron trees stands in rows. The fruit is round and black, and ticks."
        cause: "{here} grew shot for the sorcerers' engines, until the year of the early frost."
        occupant: "Three creeping shells have dropped, ripe, and are looking for someone to be near."
        treasure: "Green ones are safe for a month after picking, and a sapper would give 50 gp each for the twelve within reach."
        secret: "The trees are grafted on prisoners, who are still alive at the root. For a promise of the axe, they drop the whole crop on anyone in the orchard <dodge 6d6>."
        tale: "They say there is an orchard that no boy has robbed twice."
        subjects: [orchard, shell]
        foes: [{creature: creeping-shell, number: 3}]
        gp: 600
        hoard: "none"
        features: [{words: "orchard", symbol: grove}]
        below:
          built: storehouse
          fall: fire
          way_in: "The apple store has a door a yard thick, and felt slippers in a box."
          way: door
          secret: {name: "Rootstock", shows: [tree, niches], seen: "**People** sit in a row with their backs to the wall, and their hair goes up through the roof", text: "The prisoners are harmless, and ask who won.", retold: "The iron trees above are grafted on these living prisoners. For a promise of the axe, they drop the whole crop on anyone in the orchard <dodge 6d6>."}
          occupant: {name: "Windfall Chute", shows: [pit, nest], seen: "Black **globes** lie in straw, and one rolls over to look", text: "The shells doze in the cold, and wake to the warmth of a body or a lamp."}
          treasure: {name: "Ripening Loft", shows: [shelves], seen: "Green **iron apples** are set out on slats, not touching", text: "A thirteenth has a blush on it, and bursts if it is touched <dodge 3d6>.", retold: "Twelve unripe shells are worth 50 gp each to a sapper, and are safe for a month."}
          clues: ["an iron twig, bound with tape to a living finger. It shows what the trees are grafted on", "a pruning knife, and a note: *the roots ask you to cut lower*", "an overseer's warning: *Promise them nothing. They can drop the whole crop at once*"]
      - when: old
        landmark: "A **bandstand** is hung with rags of bunting. The houses are shut up neatly, and every key is under its mat."
        cause: "A recruiter from the sorcerers' armies came to {here} on a fair day, and the whole place joined together, so as not to be parted."
        occupant: "The recruiting sergeant has come back for the ones who were then too young. It has not understood that they grew old and died."
        treasure: "The bounty was left on the drumhead, for their return: 310 gp in shillings."
        secret: "They were promised that they would be home by harvest. Shown a sheaf of corn, the sergeant must release any one recruit."
        tale: "They say that {here} all went off together, singing, and that you can hear it down wells."
        subjects: [fair, recruit]
        foes: [{creature: recruiting-sergeant}]
        gp: 310
        hoard: "none"
        features: [{words: "bandstand", symbol: frame}]
        layout: [{words: "houses are shut up neatly", shows: whole}]

    factions:
      - name: The White Feathers
        when: living, not lone
        to: living, not lone
        who: "patroness"
        creature: cult-leader
        wants: "to have one more son to give"
        face: "Bright-eyed, well-fed people, too old to go themselves, who knit red scarves and ask why you are not in uniform."
        want: "They want the Madder to win, since their ancestors were red, and so much must not have been for nothing."
        means: "They have forty committee members, the ear of every sweetheart, and a recruiting sergeant in the spare room."
        subjects: [feather, recruit]
        seat: "**{person}** pours tea for {faction}, under the portraits of five sons. A goose has been plucked for {there}."
        echo: "Every young person here has had a feather by post, from {faction} at {here}, and two have already gone."
        foes: [{creature: cultists, number: 40, name: "Committee members", peaceful: true}, {creature: recruiting-sergeant, peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They hold a rally at {place}, and march its young people into a hillside.", sign: "Bunting goes up, and a drum is heard under the floor.", stop: "Bring one of last year's recruits on to the platform, and lift the visor.", news: "There is nobody at {place} between twelve and fifty, and the harvest is rotting."}
          - {effect: killed, text: "They denounce {ruler} of {place} as a blue, and the crowd does the rest.", sign: "It is being remarked what colour the ruler's eyes are.", stop: "Show that the grandmother of {person} was dipped in woad.", news: "{ruler} of {place} has been drowned in a dye vat, by neighbours."}
          - {effect: taken, text: "They paint {place} red, and invite the army to billet there.", sign: "Each house is asked how many it could sleep, if they did not need to lie down.", stop: "Spoil the madder, or get a blue flag up the steeple first and take the consequences.", news: "{place} is a garrison now, and there is a dead man at every table."}
      - name: The Iron Harvest
        when: living, not small
        to: living, not lone
        who: "arms dealer"
        creature: alchemist
        wants: "a live engine, with its list"
        face: "Jolly scrap merchants, short of fingers, who pay children a penny for anything that ticks."
        want: "They want to sell the old weapons to living kings, and for that the kings must see them work."
        means: "They have thirty diggers, a barn full of straw, and buyers from four courts at the inn."
        subjects: [weapon, trade]
        seat: "**{person}** shows the wares of {faction} with a hook. A stand for spectators is being built, at a safe distance from {there}."
        echo: "A surveyor of {faction}, from {here}, is counting the roofs and the people, for a *before*."
        foes: [{creature: tomb-robber, number: 30, name: "Diggers", peaceful: true}, {creature: creeping-shell, number: 4, peaceful: true}]
        steps:
          - {where: there, effect: ruined, text: "They let twelve shells loose in {place}, while the buyers watch through glasses.", sign: "Foreign gentlemen are picnicking on a rise.", stop: "Swap the crates, or move the picnic into the market square.", news: "{place} is gone, in a quarter of an hour, and orders are brisk."}
          - {effect: road, text: "They overturn a wagon at {place}, and its load burrows into the road.", sign: "A carter is drinking hard, and will not go over cobbles.", stop: "Take the reins, or drive a flock ahead to draw them out.", news: "The road at {place} is death to anything heavier than a hen."}
          - {effect: rumour, text: "They hire the children of {place} to crawl into a buried magazine.", sign: "Small harnesses are being sewn.", stop: "Go in instead, or pay the parents more.", news: "Nine children went down a hole at {place}, and the four who came up were paid for all."}
      - name: The Unfit
        when: not living
        to: living, not lone
        who: "bonesetter"
        creature: healer
        wants: "to meet one whole person who is grateful"
        face: "Kind, tired people who each lack the right thumb, and carry a block and a clean chisel."
        want: "They want nobody left whom the armies would take, and no one that they have treated has ever been taken."
        means: "They have twenty-five strong nurses, plenty of brandy, and the armies' own list of defects."
        subjects: [thumb, mercy]
        seat: "**{person}** sharpens the chisels of {faction}, and keeps count in a pickle jar. The draft is due at {there}, and they mean to be first."
        echo: "A thumbless pedlar of {faction}, from {here}, is teaching the children to tie their laces with one hand."
        foes: [{creature: thugs, number: 25, name: "Nurses", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They bar the doors of {place} by night, and take every right thumb.", sign: "A great deal of lint has been bought.", stop: "Find on their list a defect that can be shammed, and teach it.", news: "Nobody at {place} can hold a tool, and the recruiters have passed it by."}
          - {effect: ousted, text: "They lame {ruler} of {place}, who was about to be made a colonel.", sign: "A sword and sash have been left at the ruler's door, with earth on them.", stop: "Return the commission in person, to whoever sent it.", news: "{ruler} of {place} will not walk again, and has given up office."}
          - {effect: rumour, text: "They hear that the armies have lowered their standard, and go back to {place} for the eyes.", sign: "People with no thumbs are getting shillings in their cups.", stop: "Make {person} say aloud where it will end.", news: "They are all blind of one eye at {place}, and have been told that it is for their good."}
      - name: The Third Colour
        when: not living
        to: living, not lone
        who: "dead corporal"
        creature: wight
        wants: "to be told what people do all day"
        face: "Dead soldiers of both sides, bleached white, who have run away and do not know how to stop marching."
        want: "They want a village to live in, like the ones that they remember, and will take one if they must."
        means: "They have forty old sweats, both armies' passwords, and both armies' provosts on their trail."
        subjects: [deserter, village]
        seat: "**{person}** drills {faction} in sitting by a fire and in leaning on a gate. One of them was born at {there}, and talks of it."
        echo: "A bleached figure from {faction}, of {here}, stands outside a window each evening, learning supper."
        foes: [{creature: old-sweat, number: 40, name: "Deserters", peaceful: true}]
        steps:
          - {where: there, effect: taken, text: "They move into {place}, one to a house, and make the owners show them how.", sign: "Clothes are going from the washing lines.", stop: "Find them an empty village, and stay a week to teach them.", news: "There are two of everybody at {place}, and one of each is dead."}
          - {effect: road, text: "They ambush the provosts at {place}, and the fight does not end.", sign: "Riders with no faces are showing a likeness at every door.", stop: "Lay a false trail, or bring the provosts forty other skulls.", news: "The same skirmish has been going on across the road at {place} for days, and nobody stays down."}
          - {effect: killed, text: "They silence {ruler} of {place}, who meant to turn them in.", sign: "The ruler has been asking what the reward is.", stop: "Get the letter back before it is put down the well.", news: "{ruler} of {place} has been speared, and the killers have sent flowers, roots and all."}

    mystery:
      - question: "Why did the armies never stop?"
        answers:
          - answer: "Peace was signed, and one rider carried it. The {sutlers|dyers|coffin makers}, who had grown rich on both armies, gave the rider a bed for the night. The best families in the region descend from them."
            proof: "The murdered rider is here, with the satchel, and the treaty is too rotten to serve. The killers' compact is not, and has eleven surnames that are still great. The armies would turn on those houses, children and all."
            room: {name: "Best Bedroom", shows: [bed], seen: "A **skeleton** in riding boots lies in a feather bed, with eleven knives in it, all different"}
            clues:
              - {when: not living, text: "A horse's bones lie in a pit by {spot}, with white ribbons on the bridle. It was unsaddled, fed and then poleaxed, and has a stable token from {there}.", secret: "The horse carried the news of peace. Its rider was murdered by his hosts, at {there}."}
              - {text: "An old guild stone near {spot} bears the tools of the {sutlers|dyers|coffin makers}. It shows a finger laid to lips, a bed, and a rider's white sash hung on a knife.", secret: "The stone shows that the guild murdered the rider who carried the peace."}
              - {when: "living, not lone", text: "The best family here keeps a case for a knife, with no knife in it. Once a year they dine with ten others at {there}, and drink to *no news*.", secret: "The missing knife is in the rider who carried the peace, whom their ancestor helped to kill."}
              - {when: not living, text: "A ghost in white gallops past {spot} at dusk, calling *It's over!* It asks how far to the front, and is glad to hear of a good bed at {there}.", secret: "The ghost carried the news of peace, and was murdered in that bed.", foes: [{creature: ghost, peaceful: true}]}
              - {when: not living, text: "A table stands near {spot}, with two chairs and two worn-out pens. Red and blue wax have run together on it, under the arrows of much later battles.", secret: "The table shows that peace was signed. The rider who carried the news was killed at {there}."}
          - answer: "It was only a game. The sorcerers were {brother and sister|old friends|husband and wife}, and left off one evening when they grew bored. It did not occur to either that the pieces would need telling."
            proof: "The board is here, with a note: *Call it a draw? Supper.* One move may be made on it each day, and really happens. Any dead soldier who is shown the note stands still for good, or turns on everything alive."
            room: {name: "Games Room", shows: [table, throne], seen: "Two **easy chairs** are pushed back from a board, and two glasses stand on the same side of it"}
            clues:
              - {when: not living, text: "A straight line is cut in the bedrock by {spot}, and crosses another. The corner is marked *King's Fourth*. The dead lie thick up to the line, and none beyond it.", secret: "The lines show that the war was a board game, which the sorcerers left unfinished."}
              - {text: "Two easy chairs face the old battlefield near {spot}, with a dice cup and a half-eaten lunch between them. Two sets of slippered footprints stroll off to {there}.", secret: "The chairs were the sorcerers': the war was a game, and they left it unfinished."}
              - {when: "living, not lone", text: "A board game is played here, in red and blue, from rules that were found at {there}. It is never finished: at a certain point, both players must yawn and walk off.", secret: "The board game copies the war, which was the sorcerers' pastime until they grew bored."}
              - {when: not living, text: "A whole regiment stands in a pit by {spot}, unhurt, laid head to foot as in a box. Its colonel says that they were *taken*, and lifted here by the hair.", secret: "The regiment is a captured piece: the war was a game, and the sorcerers left it unfinished."}
              - {when: not living, text: "A relief near {spot} shows the two sorcerers, arm in arm, at the door of {there}. It is dated in the worst year of the fighting, and soldiers have hacked at it.", secret: "The relief shows that the sorcerers were {brother and sister|old friends|husband and wife}, and the war only their game."}
          - answer: "The order to stop came, and both armies refused it. Their dead are raised only *for the duration*, and at the peace they will be merely dead. They met between the lines, and agreed to go on."
            proof: "The order is here, with the marks of eighty thousand soldiers under the word *No*. They do not hate each other at all, and are terrified. A priest who could honestly tell them what comes next might be listened to."
            room: {name: "Soldiers' Council", shows: [bench, circle], seen: "Red and blue **benches** are mixed in a ring, round a paper that is pinned down by two swords"}
            clues:
              - {when: not living, text: "One dead soldier lies quite still by {spot}, with a discharge pinned to his coat. Both armies have built a fence round him, and their paths keep well away.", secret: "The body shows that peace would kill the dead soldiers, and so they refused it."}
              - {text: "Two trumpeters, a red and a blue, are buried to the neck near {spot}, with their trumpets flattened. Their placard says *They were going to. By vote, at {there}.*", secret: "The trumpeters were about to sound the peace, which both armies had voted to refuse."}
              - {when: "living, not lone", text: "A shepherd saw a red patrol find a blue one stuck in a ditch. They pulled it out, gave it arrows, and said *remember {there}; keep it going*.", secret: "The patrols help each other because peace would kill them all."}
              - {when: not living, text: "A dead sentry by {spot} asks each traveller, very low, whether it hurts, afterwards, and whether there is anything. It fires on anyone who says *peace*.", secret: "The sentry shows why the armies refused the peace: they are afraid to die.", foes: [{creature: old-sweat, peaceful: true}]}
              - {when: not living, text: "Two paths leave the old lines near {spot}, side by side, towards {there}. Whole armies went along them once, with no weapons, and came back.", secret: "The paths show that both armies met, and voted to refuse the peace."}
      - question: "What has broken the long quiet?"
        answers:
          - when: "living, not lone"
            who: "smallholder"
            creature: farmers
            wants: "to keep the six feet"
            answer: "{person}, of {there}, moved a boundary stone six feet, to get in a row of {beans|turnips|onions}. It marked the front line, and was the first advance in centuries."
            arrival: "One plot by {spot} has a kink in its fence. Spent arrows stand in it as thick as stubble."
            proof: "The **stone** is red on one face and blue on the other. {person} has been decorated by one army and sentenced by the other, and admits nothing. Putting it back would be a counter-attack, unless both sides' officers watch it done."
            clues:
              - {when: not living, text: "A dispatch lies by {spot}: *Enemy has broken through at {there}, to a depth of six feet, and is digging in with {beans|turnips|onions}. Wake everyone.*", secret: "The dispatch is about {person}, who moved a boundary stone, and with it the front line."}
              - {text: "A line of red-and-blue stones passes {spot}, dead straight. Sighting along it, one sees that a single stone is out of true, far off at {there}.", secret: "The stones mark the front line. {person} moved one, and so woke both armies."}
              - {when: "living, not lone", text: "A neighbour from {there} has been trying to get a case heard about a stolen strip of garden. It happened, she says, the very night before the beacons.", secret: "The strip was taken by {person}, who moved a stone of the front line, and so woke both armies."}
              - {when: not living, text: "A new medal hangs on a post near {spot}, waiting to be collected. It shows a figure with a crowbar and a watering can.", secret: "The medal is for {person}, of {there}, who advanced the front line by moving a boundary stone."}
              - {when: not living, text: "The dead have built a sand table by {spot}, and stand round it. All their arrows point to a model of one small vegetable plot.", secret: "The plot is at {there}, where {person} moved a stone of the front line, and so woke both armies."}
          - when: "not living"
            who: "burnt-out refugee"
            creature: spies
            wants: "to see one particular roof fall in"
            answer: "{person} lost a family to living raiders, whom no court would touch, and has learned to work the beacons from {there}. Each army is being told that the other is massing in the raiders' town."
            arrival: "An iron fire basket stands on a pole by {spot}, with two heaps of powder under it, and a row of small graves."
            proof: "{person} has both **code books**, and knows what else will be trampled. The raiders are now aldermen. If they were brought to justice, the signal for *false alarm* would be sent the same night."
            clues:
              - {when: not living, text: "From {spot}, the beacons can be seen to start each night at {there}. The same one burns red, and then, after time to change a shovel, blue.", secret: "The beacons are worked by {person}, who has woken both armies for revenge."}
              - {text: "Two dead signallers, a red and a blue, are tied up by {spot} with a child's skipping rope. Their satchels are empty, and live footprints lead towards {there}.", secret: "The signallers' code books were taken by {person}, who has woken both armies for revenge."}
              - {when: "living, not lone", text: "Someone with burn scars came here for years, asking for a hearing about a massacre. Last time the petitioner bought only lamp oil, and asked the way to {there}.", secret: "The petitioner is {person}, who has lit the beacons, and woken both armies for revenge."}
              - {when: not living, text: "A burnt farm lies near {spot}. Five names are cut on its doorstep, and under them, more freshly, *If nobody living will, I know who to ask*.", secret: "The farm was the home of {person}, who has woken both armies for revenge, from {there}."}
              - {when: not living, text: "A dead scout by {spot} is puzzled. The signals keep reporting ten thousand of the enemy in one market town, and it has been, and there is only a market.", secret: "The signals are forged by {person}, at {there}, who has woken both armies for revenge.", foes: [{creature: old-sweat, peaceful: true}]}
          - when: "living, not lone"
            who: "schoolteacher"
            creature: living-statue
            wants: "to find out what it is for"
            answer: "{person}, of {there}, is a weapon, made to pass for a person until the enemy's heart was reached. It has remembered, and both armies have felt it arm."
            arrival: "No snow, dew or bird will settle on one house near {spot}. Children's drawings fill its windows."
            proof: "{person} has a **keyhole** under the hair, and is fond of the pupils. One army wants to set it off, which would level the hex, and the other to capture it. It would walk into the wilderness, if somebody came too."
            clues:
              - {when: not living, text: "A crate lies open by {spot}, with a hollow in the shape of a person. It is stencilled *Will believe itself a teacher. Keep from strong feeling. Deliver to {there}.*", secret: "The crate held {person}, a weapon that passes for a teacher. Its arming woke both armies."}
              - {text: "Every buried shell near {spot} has turned to point at {there}, and they tick in time, at the pace of a heart.", secret: "The shells point to {person}, a weapon that passes for a teacher. Its arming woke both armies."}
              - {when: "living, not lone", text: "Three generations here were taught their letters by the same teacher, at {there}, who has not changed. Then a pupil died, and the teacher began to tick.", secret: "The teacher is {person}, a weapon, whom grief has armed. That woke both armies."}
              - {when: not living, text: "An armourer's drawing is pinned up by {spot}. It shows a pleasant face, and the same face hinged open, and a circle six miles across.", secret: "The drawing is of {person}, at {there}: a weapon that passes for a teacher. Its arming woke both armies."}
              - {when: not living, text: "A dead officer near {spot} carries a small key on a cushion, and asks the way to the school.", secret: "The key would set off {person}, a weapon that passes for a teacher at {there}.", foes: [{creature: old-sweat, peaceful: true}]}
      - question: "How can the war be ended?"
        answers:
          - answer: "The soldiers cannot disobey the sorcerers' own voices, and both left a tongue behind, for giving orders while they were away. Two living people must wear them, and say *stand down* together."
            proof: "Each tongue takes the place of one's own, for good. The order must be given from between the armies. Afterwards the wearers can speak only in commands, which the dead obey, and each begins to dislike the other."
            room: {name: "Orderly Room", shows: [altar], seen: "Two **jars**, a red and a blue, stand beside a pair of shears, and something in each presses against the glass"}
            clues:
              - {when: not living, text: "A brass speaking pipe comes up by {spot}, from the direction of {there}. A wet sound comes out of it, and every bone in the ground lies to attention.", secret: "The sound is the sorcerers' tongues, which live on in jars, and could order a ceasefire."}
              - {text: "The grave of a herald near {spot} says *She lent her mouth to the Master for nine years, at {there}, and never again asked for anything nicely.*", secret: "The grave shows that a living person can wear a sorcerer's tongue, and so command the dead."}
              - {when: "living, not lone", text: "A man here went under {there} for a dare, and only licked the outside of a jar. He told a skeleton to get out of his way, and it is still going.", secret: "The jar holds a sorcerer's tongue, which could order the dead to stand down."}
              - {when: not living, text: "Standing orders are cut by {spot}: *No ceasefire is good unless heard from both Mouths at once. Paper will be ignored.*", secret: "The Mouths are the sorcerers' tongues, kept at {there}. Two people must wear them to end the war."}
              - {when: not living, text: "Statues of the two sorcerers stand near {spot}. Each has an open, empty mouth, and holds out a small jar.", secret: "The statues show that the sorcerers left their tongues in jars. With those, the war could be ended."}
          - when: "not living"
            answer: "Somebody must lose. The colours of the {Woad|Madder} are at {there}, and if they are struck, that army falls to dust. The winners are owed three days' sack of a town, and will then march away."
            arrival: "A rag on a pole stands on a mound near {spot}. The mound has ribs in it, and hands."
            proof: "Six of the colour guard hold the **flag**. Whoever hauls it down is asked by the victors to name the town, and has a week in which to empty it. They will know if it has been left with nobody in it at all."
            foes: [{creature: old-sweat, number: 6, name: "Colour guards", but: [armoured]}]
            clues:
              - {when: not living, text: "A company's pennant lies fallen by {spot}. Round it, in ranks, are a hundred little heaps of dust, with the boots still on.", secret: "The dust shows that soldiers end when their flag is struck. A whole army's is at {there}."}
              - {text: "Every trench near {spot} faces the same way. A signboard says *To the Colours, at {there}. If they go, we all go.*", secret: "The sign means that the {Woad|Madder} army would fall to dust if its flag were struck."}
              - {when: "living, not lone", text: "The elders here pay a man to watch a flag at {there}, and to ride at once if it ever dips. They keep carts packed, and have drawn lots for who stays.", secret: "The elders know that the war ends if that flag falls, and that the winners then sack a town."}
              - {when: not living, text: "The articles of war are cut near {spot}. The last is *On victory, three days in a town; then home.* It has been stroked smooth.", secret: "The article means that once one army's flag is struck, at {there}, the other sacks a town and leaves."}
              - {when: not living, text: "A dead soldier by {spot} has an empty sack, neatly folded, and has had it ready for centuries. It asks if there is any news from {there}.", secret: "The soldier is waiting for the enemy's flag to be struck, which would end the war with a sack.", foes: [{creature: old-sweat, peaceful: true}]}
          - when: "living, not lone"
            who: "innkeeper"
            wants: "to use the long table once"
            answer: "They will stop if they are welcomed home, and their homes are gone. {person} keeps up an old custom at {there}, which would serve: each soldier must be met at the gate, and claimed by someone as their own."
            arrival: "An arch of withered boughs stands by {spot}, and is renewed every year. Behind it a very long table is laid."
            proof: "{person} has the **words**, which are *There you are; we kept it hot*. It would take the whole region forty nights. Each who is claimed eats, sleeps and does not wake, and each who claims one grieves as if it were true."
            clues:
              - {when: not living, text: "A soldier lies by {spot}, truly dead, with a shawl over it. A wandering old woman from {there} had mistaken it for her son.", secret: "The soldier shows that the dead rest when someone claims them as kin."}
              - {text: "A dead soldier stands at a doorstep near {spot}, where there has been no house for centuries. It wipes its feet, waits, and goes back to the line.", secret: "The soldier shows that the dead would rest if they were welcomed home. {person}, at {there}, knows how.", foes: [{creature: old-sweat, peaceful: true}]}
              - {when: "living, not lone", text: "People here laugh at the inn at {there}, which cooks for an army one night a year and throws it all away. They admit that the dead have never fired on it.", secret: "The supper is kept by {person}, and is the welcome that would lay both armies to rest."}
              - {when: not living, text: "A marching song is scratched by {spot}. Its last verse is *We'll pile our arms at {there}, boys, when somebody knows our face.*", secret: "The song means that the armies would rest if they were welcomed home at that inn."}
              - {when: not living, text: "An officer's notice near {spot} forbids the ranks to smell cooking, to look at lit windows, or to answer to *love*.", secret: "The notice shows that a welcome home would dissolve the army. One is kept ready at {there}."}

    touches:
      - {when: wild, layer: landmark, text: "An old **trench** zigzags past {spot}, and its steps have been freshly swept.", secret: "Dead soldiers man the trench from dusk to dawn. By day it is a safe, hidden road to the next hex.", foes: [{creature: old-sweat, number: 8, layer: secret, peaceful: true}]}
      - {when: wild, layer: landmark, text: "A **beacon** burns on a pole, with a red flame that gives no heat.", secret: "The beacon is the red army's. Smothering it brings five dead soldiers in an hour. Salt turns it blue, and brings a bombardment <dodge 3d6>.", foes: [{creature: old-sweat, number: 5, layer: secret}]}
      - {when: wild, text: "A black **ball** noses out of the {ground}, and begins to follow the warmest person.", secret: "The ball is a creeping shell, which bursts beside a warm body. In a pail of cold water it sleeps, and can be carried.", foes: [{creature: creeping-shell}]}
      - {when: wild, text: "A **helmet** sticks out of the ground, and a voice under it asks for the password.", secret: "The helmet is on a dead sentry, who has forgotten the password. Any word that is said firmly becomes it, in this hex.", foes: [{creature: old-sweat, peaceful: true}]}
      - {when: wild, text: "A bright new **shilling** lies on a flat stone, with nobody near.", secret: "The shilling is bait. Whoever picks it up has enlisted, and a dead sergeant comes for them in three nights.", foes: [{creature: recruiting-sergeant, layer: secret}]}
      - {when: wild, layer: landmark, text: "Iron **brambles** run across the land in belts, with rags on the thorns.", secret: "The iron brambles are the armies' fence <struggle 1d6: be held until cut free>. A jawbone marks the one gap."}
      - {when: wild, text: "A **pigeon**, long dead, walks past with a tube on its leg.", secret: "The pigeon carries tomorrow's target for the buried guns. Any place within a hex that is written instead is shelled <dodge 3d6>."}
      - {when: wild, text: "An arrow hangs in the air by {spot}, moving about an **inch** a year.", secret: "The arrow leads a volley that a spell slowed, in the old war. Any magic worked here lets it go <dodge 3d6>."}
      - {when: wild, text: "**Singing** comes from under the ground, and is answered, in the same tune, from a little way off.", secret: "The singers are the two buried armies, who keep an hour's truce for it. No soldier harms anyone who joins in."}
      - {when: wild, text: "A **crater** holds clear water, and a ring of people in farm clothes sit at the bottom.", secret: "The people in the crater are drowned recruits, kept until there are uniforms. Two can be revived, and their village gives 40 gp."}
      - {when: "wild, high", layer: landmark, text: "The top of one hill is **missing**, and lies upside down a mile away.", secret: "The hill was blown up in the old war. A second charge lies in an open tunnel: 30 kegs, worth 10 gp each. A flame sets them off <dodge 6d6>.", gp: 300}
      - {when: "wild, wooded", text: "One tree near {spot} is made of **painted iron**, and has a slit in it.", secret: "The iron tree hides a dead observer, who is harmless. For a candle he tells who has passed this month."}
      - {when: "wild, wet", text: "A path of **duckboards** crosses the mire. On a second look, they are backs.", secret: "The duckboards are dead soldiers, ordered to lie there. Stepped on gently, they warn of every deep place in the hex."}
      - {when: "wild, open or barren", layer: landmark, text: "Red **flowers** cover one half of the ground and blue the other, with a bare strip between.", secret: "The flowers mark the two buried armies. Whoever walks on the bare strip is shot at by both <dodge 2d6>."}
      - {when: "not living, river", text: "At dawn {river} runs **red** along one bank and blue along the other.", secret: "The river carries the armies' dye. A bather is stained for a week: one army's soldiers salute, and the other's shoot."}
      - {when: "not living, coast", text: "Rows of **helmets** show in the shallows of {water}, facing the shore.", secret: "The helmets are on two hundred dead soldiers, waiting to land. Three lanterns on the shore are their signal to sweep the hex.", foes: [{creature: old-sweat, number: 200, layer: secret, peaceful: true}]}
      - {when: "not living, road", text: "The road has been **marched** a foot deep overnight, and the prints all go one way.", secret: "A column of dead soldiers marches the road at each new moon. Those who do not stand aside are swept along <struggle: be carried six miles>."}
      - {when: ruin, text: "The walls have been **loopholed**, lately, from the inside.", secret: "The loopholes were cut by five dead soldiers, who come up through the floor at dusk and fire on all comers.", foes: [{creature: old-sweat, number: 5, layer: secret}]}
      - {when: ruin, text: "A **tall machine** in a veil has been through the rubble, and has laid out all the bones in rows.", secret: "The machine is a widow engine, seeking her soldier's bones. She spares anyone who helps her look for an hour.", foes: [{creature: widow-engine, layer: secret, peaceful: true}]}
      - {when: ruin, text: "A **number** is painted on the highest wall, with a tick beside it.", secret: "The number marks a target that the buried guns have dealt with. The next is on the nearest settlement, which is safe if it is scrubbed off."}
      - {when: "living, not lone", layer: landmark, text: "The washing is all **undyed**, and the children are paid to pull up red and blue flowers.", secret: "Nothing is dyed because the dead armies shoot at red and blue. A guest who wears either is stripped of it, or turned away."}
      - {when: "living, not lone", text: "All the cups are of **glass**, and people look through them before they drink.", secret: "The dead armies' recruiters hide shillings in drink. One lad swallowed his, and offers 20 gp to be hidden when the sergeant comes.", foes: [{creature: recruiting-sergeant, layer: secret, peaceful: true}]}
      - {when: "living, not lone", who: "returned recruit", text: "{person} came **home** last month, and stands in the yard all night, facing east.", secret: "The recruit is dead, and on nine days' leave. The family offers 30 gp to anyone who can keep the sergeant from fetching their child back.", foes: [{creature: recruiting-sergeant, layer: secret, peaceful: true}]}
      - {when: "living, not lone", text: "Several strapping **old women** are at work, with flour in their hair.", secret: "The old women are lads, hiding from the dead recruiters. They give a week's work to anyone who leads the sergeant astray."}
      - {when: "living, not lone", text: "A black **globe** is used as a doorstop, and the cat sleeps against it for the warmth.", secret: "The globe is a creeping shell from the old war, content with the cat. If the cat leaves, it seeks a crowd, and bursts.", foes: [{creature: creeping-shell, layer: secret, peaceful: true}]}
      - {when: "living, not small", text: "The **memorial** has this year's names on it already, in fresh cutting.", secret: "The memorial lists the living whom the dead armies will call up next. The mason takes 50 gp to misspell a name, which saves its owner."}
      - {when: "living, not lone", text: "The dead are buried **face down**, with their feet tied and a doctor's note.", secret: "The notes keep the dead from being called up, but the doctor has died. People pay 5 gp each for good forgeries."}
      - {when: "living, not lone", text: "A tenth of every baking is left at a **hole** in a bank, and a receipt comes out.", secret: "The bread is taken by both buried armies, at different holes. A receipt from either is a safe conduct past its soldiers."}

creatures:
  old-sweat:
    name: Old sweat
    level: 1
    kind: undead
    mind: average
    armour: medium
    speed: slow
    moves: [burrows]
    attacks: spade 1d6 or crossbow 1d6 at 120
    morale: 8
    powers:
      - {name: Back in the line, rule: "gets up at the next dusk, unless its boots are taken", minor: true}
    number: 2d4
    text: "It has been killed some two hundred times, and is mostly string. The dye has gone right into the bone."
    habits: ["picking lice out of a seam, from habit", "holding a cold pipe inside its hand", "writing home"]
    sign: "A cough, underground, and somebody saying *shh*."
    way_out: "Say that you are the relief. It wants to believe you."
  creeping-shell:
    name: Creeping shell
    level: 2
    kind: construct
    size: small
    mind: animal
    armour: heavy
    speed: slow
    moves: [burrows]
    attacks: nuzzle 1d4
    morale: 12
    powers:
      - {name: Burst, rule: "after three rounds beside a warm body, or when slain by fire, it bursts on all within ten feet <dodge 3d6 half>"}
    number: 1d3
    text: "An iron ball with a mole's hands. It was made to love people, and to want to be among as many as it can."
    habits: ["following a lamb", "scratching at a door, to be let in"]
    sign: "A ticking, which quickens as you come near."
    way_out: "Get into cold water, or leave it a hot stone."
  recruiting-sergeant:
    name: Recruiting sergeant
    level: 3
    kind: undead
    mind: clever
    armour: medium
    attacks: pace stick 1d8
    morale: 10
    powers:
      - {name: Drum, rule: "once a day, all who hear, <resist: fall in and march behind it for ten minutes>"}
      - {name: Shilling, rule: "always knows the way to anyone who has taken its coin", minor: true}
    number: "1"
    company: [{creature: old-sweat, number: 1d4}]
    text: "It has a fine wax face, with ribbons, and a warm voice that it got from somebody's father."
    habits: ["feeling a ploughboy's arm", "standing a round", "touching up its cheeks"]
    sign: "A drum, and your own feet keeping time."
    way_out: "Cough, limp and squint. It has standards, though they are falling."
  widow-engine:
    name: Widow engine
    level: 6
    kind: construct
    size: large
    mind: dim
    armour: heavy
    attacks: shears 1d10 + shears 1d10
    morale: 11
    powers:
      - {name: Keen, rule: "once a fight, all within sixty feet, <resist: drop what they hold, and mourn for a round>"}
    number: "1"
    text: "Fifteen feet of black iron and crape, driven by the grief of one woman, who is inside. She was told that the enemy has him."
    habits: ["lifting a scarecrow's hat, to see the face", "rocking", "laying a second plate on a tree stump"]
    sign: "Deep, narrow prints, and a shred of veil."
    way_out: "Say that you served with him, and that he spoke of her."
