# docs/pack-motifs.md explains the fields of a motif.
motifs:
  stolen-noon:
    name: The Stolen Noon
    picture: eclipse
    climates: [mild, hot]
    subjects: [sun, weather]
    lines:
      - "Where midday is dim, and midnight leaks"
      - "A country in which your shadow may give notice"
      - "Mind the cracks: there is daylight under them"
    hints:
      - "The sun goes brown for an hour in the middle of the day, and always has. Sit down, put a stone on your shadow, and wait as the others do."
      - "If you see sunshine coming out of the ground at night, cover one eye. You will want it afterwards."
      - "Count the shadows of your company each morning. One too few is a misfortune, but one too many is a decision."
    about: "Sun-priests skimmed the best hour from every day, and stored it in gilded cisterns under this land. Midday has been dim ever since, and in that slack hour shadows learnt to slip their owners. The priests are bleached husks, the shadows have a country of their own, and the cisterns, with centuries of daylight in them, are cracking."
    stakes: "Within the year the cisterns burst together, and all the saved hours shine at once on everything that has eyes."
    creatures: [stray-shadow, dazzle, bleached-priest, meridian-lion, shadow, cultists]

    eras:
      - {when: forgotten, name: "The First Skimming", text: "A priestess drew a gold dish across the top of the day, and carried the light indoors. Within her lifetime there were mirrors on every hill, and the gutters to serve them."}
      - {when: forgotten, name: "The Tithe of Hours", text: "The sun's priests asked for one hour in twelve, and were given it by a king who took it for a figure of speech. They chose the best."}
      - {when: ancient, name: "The Walking Off", text: "In the dim of one midday, every shadow in the temple cities stood up and left. Their owners found that they could no longer sleep, and were dust in a year."}
      - {when: ancient, name: "The Bleaching", text: "The priests took to bathing in what they had stored. They grew paler and holier until they could hardly be seen, and people stopped bringing them food."}
      - {when: recent, name: "The Midnight Harvest", text: "A hillside split, and shone for three nights. The barley ripened, seeded and died, and the man who went to look still sees nothing else."}
      - {when: recent, name: "The Year of Two Shadows", text: "Light began to seep up through the ground, and people saw shadows on their ceilings. Not all of these could be accounted for."}

    seats:
      - name: The Well of Midsummers
        landmark: "A **gold lid**, a hundred paces across, lies flush with the {ground}. A white line burns round its edge, and birds fly round it and not over."
        cause: "{here} held the finest hour of every year, and was abandoned when the lid grew too hot to kneel on."
        occupant: "A meridian lion paces the rim, keeping exactly opposite the sun. It kills whatever casts a shadow on the lid."
        treasure: "Twelve sealed flasks of great years are worth 150 gp each. One, opened, is a summer's day for a mile around."
        secret: "Each hour keeps all that it shone on. A diver on a rope can stand in any past midsummer, and see who was where, for as long as a breath lasts."
        tale: "They say that all the good summers that old people remember are kept in one place."
        subjects: [lid, summer]
        foes: [{creature: meridian-lion}]
        gp: 1800
        features: [{words: "gold lid", symbol: dome, feet: 250}]
        below:
          built: cistern
          fall: desertion
          way_in: "A stair goes down beside the hinge, behind three felt curtains."
          secret: {name: "Diving Stage", shows: [well, chains], seen: "A **knotted rope** hangs into a shaft of solid brightness, beside a helmet of smoked glass", text: "There is a knot for each year. Without the helmet, a diver comes up blind for a week <endure: stay blind for good>.", retold: "The shaft holds every past midsummer. A diver can stand in any of them, and see who was where, for as long as a breath lasts."}
          occupant: {name: "Lion's Dial", shows: [circle], seen: "A **groove** has been worn round the floor, past twelve numerals", text: "The lion cannot leave the groove. Whoever keeps to the numeral opposite is never reached.", retold: "A meridian lion paces the groove, and kills whatever casts a shadow on it."}
          treasure: {name: "Cellar of Great Years", shows: [shelves], seen: "**Flasks** lie in a rack, each leaking a thread of birdsong", text: "A dropped flask fills the room <dodge 2d6>."}
          clues: ["a diver's note: *Went down to the midsummer of the murder, and saw who did it*", "a cracked visor of smoked glass, tagged *never dive without one*", "a sprig of midsummer flowers, fresh, on a rotten knotted line. It shows that the shaft leads to past summers"]
      - name: The Great Gnomon
        landmark: "A **blade of white stone** leans four hundred feet over the {ground}. It casts no shadow."
        cause: "{here} told the priests when to skim, until its shadow walked off and took the time with it."
        occupant: "A stray shadow, once the timekeeper's, lies where the great one should, stretched very thin. It attacks anyone who says that it is wrong."
        treasure: "The hour marks are inlaid with 1,000 gp in gold, and the twelfth with a black diamond worth 300 gp."
        secret: "It is whatever hour the dial shows, for a mile around. Anyone who can throw a long enough shadow can make it dawn, dusk or dinner time."
        tale: "They say there is a sundial that the sun goes by."
        subjects: [dial, hour]
        foes: [{creature: stray-shadow, name: "Timekeeper's shadow"}]
        gp: 1300
        features: [{words: "blade of white stone", symbol: tower}]
        below:
          built: observatory
          fall: revolt
          way_in: "A door opens in the angle under the blade, where it ought to be dark."
          way: door
          secret: {name: "Model Room", shows: [needle, circle], seen: "A **small dial** stands under a lamp on a jointed arm, and the room is at dusk", text: "Moving the lamp changes the hour on this floor. Carried outside, the lamp does the same for the great dial, for an hour a day.", retold: "For a mile around, it is whatever hour the great dial shows."}
          occupant: {name: "Timekeeper's Cell", shows: [bed, bones], seen: "A **skeleton** lies on a cot, and the wall beside it is worn by something sitting there", text: "Told that it has kept good time, the shadow weeps, and is harmless.", retold: "The timekeeper's stray shadow sits here, and attacks anyone who says that the dial is wrong."}
          treasure: {name: "Under the Twelve", shows: [pillars], seen: "Gold **numerals** come through the roof in a ring, like the roots of teeth", text: "Whoever draws one stands blank through that hour each day, until it is sold.", retold: "The eleven gold numerals are worth 1,000 gp in all, and the twelfth, a black diamond, 300 gp."}
          clues: ["a log: *held the dial at dawn for three days, and so it stayed dawn*", "a little sundial, round which it grows dusk when its shadow is pushed with a finger. It shows that the hour follows the dial", "a complaint that there were nine sunrises on Tuesday, *since someone played with the lamp*"]
      - name: The House of Partings
        landmark: "A **white wall** a quarter of a mile long stands on the {ground}. It is crowded with the shadows of people, and nobody is there."
        cause: "Novices had their shadows cut off at {here}, and pinned up to wait, until there were more on the wall than in the choir."
        occupant: "Two bleached priests go along with a mallet, tightening the pins. They offer the operation to all comers."
        treasure: "The shears are of black glass, worth 900 gp, and cut any shadow, ghost or curse from its owner's heels."
        secret: "A shadow that is unpinned will serve for a year in place of one's own, and brings its first owner's skill: a language, a trade or one spell. It also brings the habits."
        tale: "They say there is a wall where you can be fitted with a better shadow, second hand."
        subjects: [wall, shears]
        foes: [{creature: bleached-priest, number: 2}]
        gp: 900
        features: [{words: "white wall", symbol: wall, across: true}]
        layout: [{words: "nobody is there", shows: razed}]
        below:
          built: temple
          fall: madness
          way_in: "One doorway on the wall is real, and the rest are shadows of it."
          way: door
          secret: {name: "Wardrobe", shows: [shelves], seen: "Flat **drawers** go up to the roof, and grey fingers feel along the cracks", text: "Three are left: a locksmith's, a physician's and an interpreter's. Sewing one to the heel hurts <1d4>.", retold: "Each drawer held a novice's shadow, which serves for a year in place of one's own, and brings its first owner's trade."}
          occupant: {name: "Cutting Room", shows: [table, brazier], seen: "One fierce **lamp** throws everyone's outline on a marble slab", text: "Whoever is cut feels light and good, and cannot sleep until a shadow is sewn on.", retold: "Two bleached priests offer to cut off anyone's shadow, and attack those who stay after refusing."}
          treasure: {name: "Sheath", shows: [altar], seen: "The **shadow of a pair of shears** lies on a bare altar", text: "The shears can be picked up only by a hand's shadow."}
          clues: ["a silver pin, with a tag: *one shadow, spare; brings its trade with it*", "a scrap of shadow, pinned to a card, whose fingers keep picking at the pin. It shows that a spare shadow keeps its trade", "a needle threaded with hair, in a packet marked *for sewing to the heel*"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **field of bronze mirrors** stands on stalks above the {plants}. They turn to look at visitors."
        cause: "The sun-priests gathered their light at {here}, until a mirror boy sneezed and drew it across the town."
        occupant: "Three dazzles leap from mirror to mirror, and want something new to bounce off."
        treasure: "Six mirrors are still true, and worth 100 gp each. Each is as awkward as a door."
        secret: "One crank aims them all. In sunshine it sets fire to anything in sight <dodge 4d6>, and the aim takes a minute."
        tale: "They say there was once a town that was crossed out."
        subjects: [mirror]
        foes: [{creature: dazzle, number: 3}]
        gp: 600
        hoard: "none"
        features: [{words: "field of bronze mirrors", symbol: garden}]
        below:
          built: workshop
          fall: fire
          way_in: "A glazed trench, where the beam passed, cuts down into the cellars."
          way: open
          secret: {name: "Crank Room", shows: [machine], seen: "Hundreds of **rods** come down to one handle, beside an eyepiece and a handkerchief", text: "The eyepiece shows the country above, with a bright dot on it.", retold: "This crank aims all the mirrors above. In sunshine it sets fire to anything in the hex <dodge 4d6>, and the aim takes a minute."}
          occupant: {name: "Polishing Shop", shows: [bench], seen: "**Spots of light** chase one another round a room with no window", text: "The dazzles go for the brightest armour, and can be shut in a box with a mirror.", retold: "The spots are three dazzles, and want something new to bounce off."}
          treasure: {name: "Spares", shows: [crates], seen: "Round **parcels** of felt stand on edge, warm to the touch", text: "Each still holds its last flash, for whoever unwraps it <dodge 1d6>.", retold: "The parcels are six true mirrors, worth 100 gp each, and as awkward as doors."}
          clues: ["half a jug, with the cut edge melted, labelled *where the beam passed*", "a rule: *Whoever holds the crank is not to sneeze*", "a helmet with a neat hole melted through both sides. It shows what the mirrors do when aimed"]
      - when: ancient or forgotten
        landmark: "The **shadow of a town** lies on the bare {ground}, with smoke rising from its chimneys. There is one real doorstep."
        cause: "The sun-priests pulled down {here} for harbouring runaway shadows, and its own stayed where it was."
        occupant: "Six stray shadows keep the gate, and ask each visitor's shadow whether it is well treated."
        treasure: "The fugitives paid their way with what they could slide under a door: 450 gp in gold leaf."
        secret: "Whoever lies down on the doorstep at sunset goes in flat, and can lodge there, where nothing solid can follow. The way out is open only at dawn."
        tale: "They say there is a town that you can only visit lying down."
        subjects: [refuge, doorstep]
        foes: [{creature: stray-shadow, number: 6, peaceful: true}]
        gp: 450
        hoard: "none"
        features: [{words: "shadow of a town", symbol: square, feet: 600}]
        layout: [{words: "shadow of a town", shows: razed}]
        below:
          built: catacomb
          fall: war
          way_in: "The doorstep tilts, over a stair that the priests never found."
          secret: {name: "Flat Inn", shows: [hearth, bench], seen: "A candle throws a crowded **taproom** on the wall of an empty cellar", text: "The price is one candle a head.", retold: "The inn's shadow landlord mimes his terms. Whoever lies on the doorstep above at sunset lodges here, flat, until dawn, and nothing solid can follow."}
          occupant: {name: "Examining Room", shows: [brazier], seen: "A **sheet** is stretched before a lamp, with a stool on one side", text: "A shadow complains on 1 in 6, and leaves for a day unless its owner apologises.", retold: "Six stray shadows ask each visitor's shadow whether it is well treated."}
          treasure: {name: "Thin Bank", shows: [niches], seen: "**Gold** gleams in the joints of the masonry", text: "The leaf comes out with a wet knife, in a day. A draught scatters it.", retold: "The gold is leaf, which runaway shadows paid for their keep, and is worth 450 gp."}
          clues: ["a fugitive's note: *Lodged flat for the night, and the hounds walked over me*", "a flat man-shaped stain on a doorstep stone, with hounds' prints passing over it. It shows that a lodger here is safe", "a rhyme: *lie on the sill when the sun's on the hill*"]
      - when: ancient or forgotten
        landmark: "A **gilded aqueduct** strides over the {ground} and stops at a broken arch. Something bright drips from the end."
        cause: "The sun-priests' main burst over {here}, which had forty days without a night, and went mad."
        occupant: "Two bleached priests catch the drips in a bucket, and carry it back up. They will not have it wasted."
        treasure: "Under the drip has grown a spike of hard light, worth 700 gp. It shines like a torch, for ever."
        secret: "A drop on the tongue does for a night's sleep. After the third, the drinker may never want it again <endure: be sleepless until shut in the dark for a day>."
        tale: "They say there was once a town where it was never time for bed."
        subjects: [aqueduct, sleep]
        foes: [{creature: bleached-priest, number: 2, peaceful: true}]
        gp: 700
        hoard: "none"
        features: [{words: "gilded aqueduct", symbol: aqueduct}]
        below:
          built: cave
          fall: madness
          way_in: "The townspeople dug a pit to get away from the light, and kept going."
          way: shaft
          secret: {name: "Last Bedroom", shows: [bed], seen: "**Mattresses** are nailed over the walls, and a bright bead hangs from the roof", text: "The bead gives one drop an hour, and a drop keeps in a dark bottle.", retold: "The bead is daylight, and a drop on the tongue does for a night's sleep. The third is dangerous <endure: be sleepless until shut in the dark for a day>."}
          occupant: {name: "Bucket Stair", shows: [barrels], seen: "Lidded **pails** stand on every step, with light round their rims", text: "The priests let by anyone who carries a pail, and attack anyone who spills it.", retold: "Two bleached priests are carrying spilt daylight back up, a bucket at a time."}
          treasure: {name: "Dripstone", shows: [stalagmites], seen: "A **white spike** comes through the roof, too bright to have an edge", text: "Sawing it off takes an hour, and needs a blindfold <endure: be blind for a day>.", retold: "The spike is hard light, worth 700 gp, and shines like a torch for ever."}
          clues: ["a dark bottle with one bright drop, whose smell ends all weariness for a minute. It shows what the bead gives", "a diary that counts the drops tasted, and is a scrawl after the third. It shows that the third drop is dangerous", "nine blindfolds, sewn together, tagged *I should have stopped at two*"]
      - when: ancient or forgotten
        landmark: "A **court of law** stands open to the sky, with a white floor. The dock has two places, one upright and one flat."
        cause: "The sun-priests made shadows testify against their owners at {here}, and hanged so many that nobody was left to sweep."
        occupant: "A bleached priest is still sitting, and has had no case for centuries. It will hear any."
        treasure: "The fines are under the bench: 550 gp, in coins with a hole for the sun to go through."
        secret: "A shadow that falls on this floor acts out the worst thing that its owner has done by daylight. It knows nothing of what was done in the dark."
        tale: "They say there was once a country where all crime was committed at night, by law."
        subjects: [court, witness]
        foes: [{creature: bleached-priest, name: "Bleached judge", peaceful: true}]
        gp: 550
        hoard: "none"
        features: [{words: "court of law", symbol: court, fallen: true}]
        below:
          built: prison
          fall: desertion
          way_in: "Steps go down from the dock, with a slot beside them for the witness."
          secret: {name: "Rehearsal Room", shows: [dais], seen: "One spare **white tile** is set under a light well", text: "Two people can carry the tile.", retold: "A shadow that falls on this tile acts out the worst thing that its owner has done by daylight."}
          occupant: {name: "Chambers", shows: [throne], seen: "A **wig and gown** sit at a desk, with a faint glare between them", text: "The judge settles any quarrel in ten minutes. The loser's shadow trips its owner until the ruling is obeyed."}
          treasure: {name: "Fines Box", shows: [chest], seen: "A **glass chest** stands where a sunbeam falls on it", text: "If a shadow crosses the beam, a slab drops <dodge 2d6>.", retold: "The chest holds the court's fines, 550 gp."}
          clues: ["an acquittal: *The shadow knew nothing, the deed being done at night*", "a chip of white tile, on which the finder's shadow hangs its head. It shows that the tile draws out guilt", "a shadow's testimony, which is all drawings of its owner stealing a goat. It shows that shadows tell on their owners"]
      - when: ancient or forgotten
        landmark: "**Vines** as thick as masts burst from a row of cellar doors. Their leaves all face downward."
        cause: "The sun-priests farmed underground at {here}, at nine harvests a year, until the crop outran the reapers."
        occupant: "Two strangling vines guard the steps, white as lard, and feel for anything that blocks their light."
        treasure: "A jar of the old seed corn is worth 500 gp. It ripens in six weeks."
        secret: "A day passes in an hour under the cellar lamps, so that wounds knit and eggs hatch."
        tale: "They say there was once a farm where you had to step back after sowing."
        subjects: [vine, harvest]
        foes: [{creature: strangling-vine, number: 2}]
        gp: 500
        hoard: "among the roots, with the reapers' sickles"
        features: [{words: "cellar doors", symbol: cave}]
        below:
          built: storehouse
          fall: overgrowth
          way_in: "There is room to squeeze between the third vine and its doorpost."
          secret: {name: "Forcing Bed", shows: [bed, fungus], seen: "A **globe** in the roof flickers from dawn to dusk, and the weeds can be heard growing", text: "The light makes people drowsy <resist: sleep until dragged out>."}
          occupant: {name: "Arbour", shows: [tree], seen: "White **stems** are wound round a lamp, and round several people", text: "The vines ignore anything that crawls, and so casts no shade.", retold: "Two strangling vines, white as lard, feel for anything that blocks their light."}
          treasure: {name: "Seed Safe", shows: [barrels], seen: "A black **jar** is sealed with pitch, and marked *open in the dark*", text: "In any light the seed sprouts, bursts the jar and is worthless <dodge 1d6>."}
          clues: ["a gardener's rule: *An hour under the globe is a day. Do not doze*", "an egg, marked *hatches overnight under the globe*", "a bean, which has grown a yard towards one doorway since it was last looked at. It shows that time runs fast under the lamps"]
      - when: old
        landmark: "Every wall is **bleached white** on the side that faces the well, and has the outlines of people on it, shading their eyes."
        cause: "{here} deepened its well in a dry year, and struck one of the sun-priests' cisterns."
        occupant: "Five stray shadows have come off the walls, and go on with the work of the village as best they can."
        treasure: "The well-digger's pick has turned to gold for half its length, and is worth 300 gp."
        secret: "The shadows cannot lift the slab that would cap the well, and it flashes again at every full moon <dodge 3d6>. They would spy anywhere for whoever does it."
        tale: "They say that {here} dug for water, and got morning."
        subjects: [well, flash]
        foes: [{creature: stray-shadow, number: 5, peaceful: true}]
        gp: 300
        hoard: "none"
        features: [{words: "the well", symbol: well}]

    factions:
      - name: The Unattached
        when: not living
        to: living, not lone
        who: "speaker for the shadows"
        creature: shadow
        wants: "to be looked in the face"
        face: "Figures in long coats and gloves, who weigh nothing, and stoop to talk to the ground behind you."
        want: "They want every shadow freed before the great light comes and kills them all, whatever becomes of the owners."
        means: "They have fifty members, a way under any door, and a sympathiser at everybody's heels."
        seat: "**{person}** addresses {faction} from a rock face, by firelight. A pair of scissors has been sent to {there}."
        echo: "A muffled agent of {faction}, from {here}, has been seen at dusk, and since then the shadows have been slow to follow."
        subjects: [shadow, freedom]
        foes: [{creature: stray-shadow, number: 50, peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They call out the shadows of {place}, whose owners can then neither sleep nor work.", sign: "People's shadows are seen in a huddle, behind a barn.", stop: "Get the owners to offer terms: a day off, and no more treading.", news: "Nobody at {place} has a shadow, or has slept, and nothing is getting done."}
          - {effect: ousted, text: "They change the places of {ruler} of {place} and the ruler's shadow, which then abdicates.", sign: "The ruler moves a moment after the shadow does.", stop: "Keep the ruler ringed with lamps for three nights.", news: "{ruler} of {place} has resigned, in dumb show, and looked very flat."}
          - {effect: taken, moon: new, text: "They roof the streets of {place} with sailcloth, and declare it a free city.", sign: "Somebody is buying all the black cloth.", stop: "Offer {person} a deep cave, with a good title.", news: "It is always dusk at {place} now, and lanterns are taken at the gate."}
      - name: The Open-Eyed
        when: living, not lone
        to: living, not lone
        who: "precentor"
        creature: priest
        wants: "to see it once more, and nothing after"
        face: "Sunburnt pilgrims with bandaged eyes, who have each looked into a crack, and cannot stop smiling."
        want: "They want the cisterns opened, so that everyone may see what they saw."
        means: "They have forty believers, wedges and mauls, and can feel buried light on their faces."
        seat: "**{person}** leads the hymns of {faction}, and has felt a great warmth from under {there}."
        echo: "Blind pilgrims of {faction}, from {here}, stand in a ring in the street, with their faces turned to the ground."
        subjects: [pilgrim, blindness]
        foes: [{creature: zealot, number: 40, name: "Pilgrims", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They split the pavement of {place} on market day, and half the town is blind for a month.", sign: "Iron wedges appear between the cobbles.", stop: "Draw the ring elsewhere, with a buried brazier.", news: "Half of {place} is being led about by the other half, and no work is done."}
          - {effect: road, text: "They open a seam along the road at {place}, and no beast will face it.", sign: "Hymns and hammering are heard from a culvert.", stop: "Pack the seam with clay and soot while it is narrow.", news: "The road at {place} is too bright to use, even with a sack on your head."}
          - {effect: ruined, text: "They break the crown of a cistern under {place}, and it is left white and empty.", sign: "At night, people can see the bones of their own feet.", stop: "Have {person} meet a child who was blinded, or seize the great maul at {here}.", news: "There was a second sunrise, from the direction of {place}, and nobody has come from there since."}
      - name: The Bottlers
        when: living, not small
        to: living, not lone
        who: "cellar master"
        creature: alchemist
        wants: "a flask of the very first day"
        face: "Dealers in smoked spectacles, who sell an hour of sunshine in a stone bottle for 5 gp."
        want: "They want every seep for themselves, and people in the dark enough to need them."
        means: "They have eighteen tappers, customers in every mine and sickroom, and augers that leave a crack."
        seat: "**{person}** tastes for {faction}, with one eye, and has marked {there} as a market in need of encouragement."
        echo: "A traveller for {faction}, from {here}, is giving away samples, and buying up the candles."
        subjects: [bottle, trade]
        foes: [{creature: smuggler, number: 18, name: "Tappers", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They set up an old mirror over {place}, skim its whole day, and sell it back.", sign: "Scaffolding goes up on the nearest height.", stop: "Break the mirror, or turn it on their warehouse.", news: "The sun has not properly risen at {place} for a week, and daylight is sold by the pint."}
          - {effect: rumour, truth: "false", text: "They put it about in {place} that their bottles cure old age.", sign: "A girl is coached to say that she is ninety.", stop: "Produce her mother.", news: "The bottled sunshine at {place} takes off ten years a glass."}
          - {effect: killed, text: "They send {ruler} of {place}, who has taxed them, a whole summer in a wine bottle.", sign: "A hamper arrives, and is warm.", stop: "Get to the cork first.", news: "{ruler} of {place} opened a present at dinner, and there is only an outline on the chair."}
      - name: The Lampblack Brigade
        when: living, not lone
        to: living, not lone
        who: "master caulker"
        creature: sergeant
        wants: "a hundred barrels of pitch, and a night's sleep"
        face: "Tarry gangs with slit goggles, who run towards any glow with buckets."
        want: "They want every crack stopped. Each that they stop puts more strain on the rest."
        means: "They have fifty hands, the right to take anything black, and the only map of the cisterns."
        seat: "**{person}** plots the cracks for {faction}, and has worked out that one must be let go. It is the one under {there}."
        echo: "A gang of {faction}, from {here}, has packed up with the job half done, and advises people to visit relatives."
        subjects: [pitch, crack]
        foes: [{creature: labourer, number: 50, name: "Caulkers", peaceful: true}]
        steps:
          - {effect: prices, text: "They seize the pitch, wool and ink of {place}, and burn its orchards for soot.", sign: "A tarry man is counting the trees.", stop: "Lead them to a tar pit or a seam of coal.", news: "Everything at {place} that would make soot has been burnt, and the rest is dear."}
          - {effect: road, text: "They heap a hill of clay on a crack in the road at {place}.", sign: "The milestones can be read at midnight.", stop: "Go down, and shut the old valve that feeds it.", news: "There is a black hill across the road at {place}, and a guard on it."}
          - {where: there, effect: ruined, text: "They let the cistern under {place} blow, to ease the others.", sign: "Goggles are handed out, to the children only.", stop: "Find {person} an empty cistern to draw it off into.", news: "{place} went up in one white flash, and the caulkers were all well clear."}

    mystery:
      - question: "Why did the priests hoard the light?"
        answers:
          - answer: "They had calculated that the sun will go out for {seven|eleven|thirty} years, and laid up enough to farm by. The sum was right, and the date is a lifetime off."
            proof: "The calculation covers the walls, and any scholar can check it in a day. It shows that one cistern in ten would be enough, and which ones are sound."
            room: {name: "Reckoning Vault", shows: [circle, machine], seen: "A brass **model of the heavens** has one ball more than it should, and that one is black"}
            clues:
              - {when: not living, text: "A stone table by {spot} gives rations of light: so much for a wheatfield, so much for a child. It runs for {seven|eleven|thirty} years, *as reckoned at {there}*.", secret: "The rations show that the priests stored light for years when the sun will fail."}
              - {text: "A calendar wheel from {there} lies near {spot}, with a gold dot for each year. Not far past the present, a run of them is tarred over.", secret: "The tarred dots are years when the sun will fail. The priests stored light against them."}
              - {when: not living, text: "Old stone lamp posts stand in rows across the {ground} near {spot}, one to each furrow. They have never been used.", secret: "The lamp posts were for farming by stored light, in years when the sun will fail."}
              - {when: "living, not lone", text: "Children here learn a game that is played blindfold, of finding the way to {there} with a jug. It is called *When It Comes*.", secret: "The game is a drill for fetching stored light, in years when the sun will fail."}
              - {when: not living, text: "A priest's bones lie under a heap of thrown stones by {spot}. He is curled round a jar of daylight, tied to a bag of seed corn and a child's empty bowl.", secret: "The jar shows that the priests stored light for their descendants, when the sun will fail."}
          - answer: "The sun sees clearly only from straight above. The priests had killed its {child|messenger|mortal bride}, and have dimmed that hour ever since so that it shall not find the grave."
            proof: "The body is here, still warm, with the high priest's knife in it. Carried into the open at midday, it earns its bearers the sun's favour: none of them will ever be burnt or dazzled again."
            room: {name: "Lead-Lined Grave", shows: [sarcophagus], seen: "Seven **awnings** are pitched one above another, indoors, over a box of lead"}
            clues:
              - {when: not living, text: "Stone posts for a canopy line an old path by {spot}. It ran all the way to {there}, was one bier wide, and was used once.", secret: "The canopy hid a body from the sun. The priests dimmed midday to keep it hidden."}
              - {text: "Just before the day dims, one sunbeam goes over the ground by {spot}, to and fro, looking under things. It is working towards {there}.", secret: "The sunbeam is seeking the sun's murdered {child|messenger|mortal bride}. The priests dimmed midday to hide the grave."}
              - {when: not living, text: "A frieze near {spot} shows the sun's {child|messenger|mortal bride} welcomed to a feast. In the next panel the priests are washing, and one is pointing up.", secret: "The frieze shows that the priests killed the sun's {child|messenger|mortal bride}, and feared its eye."}
              - {when: "living, not lone", text: "At midday everyone here looks at the sky and says *not seen, not here, try further on*. They think that it is a grace.", secret: "The grace is a lie that the priests taught, to hide a murder from the sun."}
              - {when: not living, text: "A spade lies hidden near {spot}, with the temple mark of {there}. There is blood on it, which is gold, and gives enough light to read by.", secret: "The spade buried the sun's {child|messenger|mortal bride}. The priests dimmed midday to hide the grave."}
          - answer: "Their shadows put them up to it. A shadow is weakest at midday, and can never break loose while that hour is whole. The voice of the god was the high priest's own, from {the floor|behind the altar|under the bed}."
            proof: "The shadow that played the god is here, old and vain, and longs to tell how it was done. It can command any bleached priest, and will, for an audience."
            room: {name: "Oracle Closet", shows: [brazier, throne], seen: "A huge **rayed figure** is thrown on the wall, and the lamp shows nothing that could cast it"}
            foes: [{creature: shadow, name: "False god", but: [speaks, greater], peaceful: true}]
            clues:
              - {when: not living, text: "A scripture is cut by {spot}: *At {there} the Sun spoke to me, from {the floor|behind the altar|under the bed}, as always when my back was to the lamp.*", secret: "The scripture shows that the order to dim midday came from the high priest's own shadow."}
              - {text: "A statue of a high priest stands near {spot}. The sculptor has carved its shadow too, with a hand cupped to the ear of the man.", secret: "The statue shows that the high priest dimmed midday on the advice of his own shadow."}
              - {when: not living, text: "Stray shadows gather on a rock by {spot} to act a play. One puts on a paper crown of rays, the rest kneel, and all shake with laughter. They bow towards {there}.", secret: "The play tells how a shadow posed as the sun, and tricked the priests into dimming midday.", foes: [{creature: stray-shadow, number: 6, peaceful: true}]}
              - {when: "living, not lone", text: "A traveller from abroad says that at home his shadow shrinks to nothing at midday, and is meek for hours after. Here it has begun to make suggestions.", secret: "The traveller shows why shadows tricked the priests into dimming midday: it set them free."}
              - {when: not living, text: "The high priest's listening seat was carted to {spot} from {there}. It faces away from its lamp, and the floor is worn into a mouth where his shadow's head fell.", secret: "The seat shows that the priests' orders came from a shadow, which tricked them into dimming midday."}
      - question: "What is cracking the cisterns?"
        answers:
          - when: "not living"
            who: "last skimmer"
            creature: hermit
            wants: "to be told that the work was well done"
            answer: "They are overfull. {person}, whose family has never missed a day, still works the master mirror at {there}, and nobody has ever come to say *when*."
            arrival: "A gold dish on a mast turns slowly above {spot}. The path to its foot is worn waist deep."
            proof: "{person} has a **gauge** whose needle has gone round twice, and takes that for praise. Only a priest's order will be obeyed. Stopping gains a year, and gives the land its first true midday."
            clues:
              - {when: not living, text: "A gilded gutter passes {spot}, coming from {there}. It is freshly polished, and runs brim full at midday.", secret: "The gutter shows that {person} is still filling the cisterns, and so bursting them."}
              - {text: "When the day dims, the brightness can be seen from {spot} to slide off the sky, like a cloth off a table. It goes down at {there}.", secret: "The sight shows that {person} is still skimming the day, and overfilling the cisterns."}
              - {when: not living, text: "A stone post by {spot} is marked *Half*, *Full* and *Send word to {there}*. Light stands a yard above the top. A runner's skeleton lies beside it.", secret: "The runner died with the order to stop, and so {person} is still overfilling the cisterns."}
              - {when: "living, not lone", text: "A sunburnt recluse comes once a year for metal polish, pays in temple coin, and asks if there is any message.", secret: "The recluse is {person}, of {there}, who is overfilling the cisterns for want of an order to stop."}
              - {when: not living, text: "A dozen graves lie in a row near {spot}, all of one family. Each says *Never missed*, and the last is quite recent.", secret: "The graves are of the skimmers' family. {person}, the last, is still overfilling the cisterns at {there}."}
          - when: "living, not lone"
            who: "poultry keeper"
            tone: comic
            wants: "to win a prize with the bird"
            answer: "The stored days are trying to dawn. {person}, at {there}, has bred back the {golden|black|five-toed} cock of the temples, and each time it crows they all heave at their lids."
            arrival: "A hen coop near {spot} stands at the centre of a star of cracks."
            proof: "{person} dotes on the **temple cock**, and has eleven of its eggs under a hen. Hooded, it does no harm. Its crow will call up daylight anywhere, even underground or at midnight."
            clues:
              - {when: not living, text: "A crack near {spot} widens with a jerk, three times, just before sunrise. A very distant bird can be heard, from towards {there}.", secret: "The bird is a cock, owned by {person}, whose crow makes the stored days crack their cisterns."}
              - {text: "A {golden|black|five-toed} cock is carved on a cistern cap by {spot}, with its beak tied shut. Under it is *Wring them all before filling.*", secret: "The carving warns that this breed's crow cracks the cisterns. {person} has one, at {there}."}
              - {when: not living, text: "A long tail feather is caught in the {plants} by {spot}, with a show ticket from {there}. Any seep of light bends to follow it.", secret: "The feather is from a cock, owned by {person}, whose crow makes the stored days crack their cisterns."}
              - {when: "living, not lone", text: "A fancier from {there} brought a covered basket to the fair. Something in it cleared its throat, and the cellars lit up.", secret: "The basket held a cock, owned by {person}, whose crow makes the stored days crack their cisterns."}
              - {when: not living, text: "A broken jar lies in a priest's tomb near {spot}, with straw, eggshell and a new thumb mitten. The label says *Sacred. Keeps for ever. Do not incubate.*", secret: "The egg was hatched by {person}, at {there}. The cock's crow is cracking the cisterns."}
          - when: "living, not lone"
            who: "magistrate"
            creature: noble
            wants: "never to lie on the ground again"
            answer: "{person}, the magistrate of {there}, is a shadow that changed places with its owner. It is having the cisterns mined, so that the flash will burn away every shadow, and its prisoner with them."
            arrival: "A fine house near {spot} has lamps on all sides of every room. Convicts with picks are marched from its yard."
            proof: "The **shadow** of {person} is the real magistrate, and spells out *help* on its fingers. They change back if both are shut in total darkness. Four guards prevent that."
            foes: [{creature: guard, number: 4, peaceful: true}]
            clues:
              - {when: not living, text: "A crack near {spot} begins at a row of drill holes. A convict's leg iron lies there, stamped *Bench of {there}*.", secret: "The holes were drilled by convicts, whom {person} sends to crack the cisterns."}
              - {text: "A chain gang has left its picks by {spot}, where there is no road, only a gilded vault. Their overseer's tracks come from {there}, and have no depth.", secret: "The tracks are of {person}, a shadow in its owner's place, who sends convicts to crack the cisterns."}
              - {when: not living, text: "A sedan chair has been left by {spot}, with the arms of {there}. Its cushion has no dent. On the floor is scratched, very flatly, *I am the one underneath.*", secret: "The scratch is by the real {person}, whose shadow has taken over, and is cracking the cisterns."}
              - {when: "living, not lone", text: "A visiting magistrate, who has lately turned left-handed, gave everyone hard labour. Witnesses say that the shadow on the wall was wringing its hands.", secret: "The magistrate is {person}, of {there}: a shadow in its owner's place, whose convicts crack the cisterns."}
              - {when: not living, text: "Stray shadows have drawn a traitor on a rock by {spot}: one of themselves, in a chain of office, standing on a person and holding a pick.", secret: "The drawing is of {person}, of {there}: a shadow in its owner's place, who is cracking the cisterns."}
      - question: "How can so much light be let out safely?"
        answers:
          - answer: "It can be sent to the moon, which has room. The priests built a shaft for the purpose. There would never be a dark night again, for thieves, owls or lovers."
            proof: "The shaft bears on the full moon for six minutes. Three wheels must be turned together, while 2d6 stray shadows try to prevent it."
            room: {name: "Moon Shaft", shows: [machine, well], seen: "A **silver pipe** as wide as a room slants up to a coin of sky"}
            clues:
              - {when: not living, text: "A length of gilded pipe has fallen by {spot}, from {there}. It was made to stand on end, and still swivels to follow the moon.", secret: "The pipe shows that the stored light can be sent to the moon."}
              - {text: "Seen through a ring of stone by {spot}, the moon has one small, square, very bright patch. The ring is inscribed *Trial, from {there}*.", secret: "The bright patch shows that the stored light can be sent to the moon, and will stay."}
              - {when: not living, text: "A seep of light near {spot} rises and falls with the moon, and at the full stands up on end like a snake.", secret: "The seep shows that the moon draws the stored light. A pipe at {there} could send it all."}
              - {when: "living, not lone", text: "An old company of burglars here still pays a yearly sum *to keep the pipe at {there} stopped*. None of them knows why.", secret: "The burglars' pipe would send the stored light to the moon, and so end dark nights."}
              - {when: not living, text: "Stray shadows have scratched out the moon from every carving near {spot}, and three wheels that were shown beneath it.", secret: "The shadows fear a pipe at {there}, whose three wheels would send the stored light to the moon."}
          - when: "not living"
            answer: "The shadow of a mountain, which walked off with the rest, is deep enough to drink it all. It lies at {there}, and its price is the shadow of everyone who asks."
            arrival: "Beyond {spot} it is night, over about a square mile, with a sharp edge and a peak."
            proof: "The **great shadow** speaks once an hour, and will go from cistern to cistern if it is led. Those who pay it never sleep well again, and it will be a pale thing afterwards, and need a home."
            clues:
              - {when: not living, text: "A cistern near {spot} is empty, cool and whole. A track of frost-bitten {plants}, half a mile wide, leads from it towards {there}.", secret: "The cistern was drunk dry by a mountain's shadow, which could empty them all."}
              - {text: "A pedlar's sketch lies by {spot}, of a far mountain that is sunlit on all sides. On the back is *Found the rest of it at {there}.*", secret: "The mountain's shadow is at {there}, and is deep enough to drink all the stored light."}
              - {when: not living, text: "A stray shadow by {spot} laps at a seep of light until it is grey and the seep is dry. It spreads its arms, to mean *bigger*, and points to {there}.", secret: "The mime means that a far bigger shadow could drink all the stored light.", foes: [{creature: stray-shadow, peaceful: true}]}
              - {when: "living, not lone", text: "A woman here had a crack in her cellar, went to {there}, and came back with no shadow. Night fell at her house for an hour, and the crack is dark.", secret: "The woman paid a mountain's shadow with her own, and it drank her leak. It could drink them all."}
              - {when: not living, text: "The priests built a wall of lamps by {spot}, a mile long, between their tanks and {there}. Something as wide as a hill has come through it, and left one tank licked dry.", secret: "The wall was against a mountain's shadow, at {there}, which could drink all the stored light."}
          - when: "living, not lone"
            who: "sundial maker"
            creature: hedge-wizard
            wants: "volunteers who understand the sum"
            answer: "Hours are spent by being lived. {person}, at {there}, has the cup from which they can be drunk: forty years in all, to be shared among as many as will come."
            arrival: "A yard near {spot} is full of sundials. A very old dog is playing there with its litter mates, who are puppies."
            proof: "{person} has the priests' **horn cup**, and is twenty-six, and looks sixty. It serves for one night more, and a hundred mouths at most. Each lives their share in a moment, alone, in sunshine."
            clues:
              - {when: not living, text: "An empty cistern by {spot} has a stool in it, and a tally of nine years. A note says *It works. Gone home to {there}. Hope they know me.*", secret: "The note is by {person}, who emptied the cistern by drinking its hours, and aged nine years."}
              - {text: "A carving near {spot} shows youths in a queue, passing a horn cup, and walking away on sticks. The sun above them is whole.", secret: "The carving shows that the stored light can be drunk, at the cost of age."}
              - {when: not living, text: "A sum is chalked by {spot}: *40 years. One person, no. Five, 8 each. A hundred, one summer. Ask at {there}.*", secret: "The sum is by {person}, who seeks people to drink the stored hours, and share the ageing."}
              - {when: "living, not lone", text: "A mother here turned a grey stranger from her door, who claimed to be her child. The stranger was deeply tanned, and has gone to {there}.", secret: "The stranger is her child, {person}, who aged by drinking stored hours. Enough people could drink them all."}
              - {when: not living, text: "Mayflies hatch, dance and drop in one instant over a seep near {spot}. Each time, the seep is a little dimmer.", secret: "The mayflies show that stored light is used up by living through it. {person}, at {there}, has the means."}

    touches:
      - {when: wild, layer: landmark, text: "A **crack** runs past {spot}, and a sheet of sunshine stands up out of it.", secret: "The sunshine is leaking from a buried cistern, and no undead will cross it. Looking in is unwise <endure: be blind for a day>."}
      - {when: wild, layer: landmark, text: "The **shadow of a tree** lies on the {ground}, in full leaf. There is no tree.", secret: "The tree's shadow is a runaway. It follows a party as shade for a week, if they promise to cut no wood."}
      - {when: wild, text: "A **stray shadow** is trying on the {beasts}, one after another.", secret: "The stray shadow wants an owner. For a week's trial at someone's heels, it will spy beyond any one door.", foes: [{creature: stray-shadow, peaceful: true}]}
      - {when: wild, text: "A round **gold cap**, like a shield, is set in the ground and is too hot to touch.", secret: "The cap stops a cistern of daylight, and is worth 150 gp. Prising it off lets out a jet <dodge 3d6>.", gp: 150}
      - {when: wild, layer: landmark, text: "In one patch the {plants} grow **upside down**, with their leaves pressed to the soil.", secret: "The plants are facing a cistern of daylight, a yard below. Anything heavier than a pony falls in <endure 2d6>."}
      - {when: wild, text: "A **spot of light** slides about near {spot}, with nothing to cast it.", secret: "The spot is a dazzle, a splash of old daylight. It can be caught in a polished pot, and let out at an enemy.", foes: [{creature: dazzle, layer: secret}]}
      - {when: wild, text: "A white **robe** walks by at midday, with a gold ladle and almost nobody in it.", secret: "The robe is a sun-priest, inspecting the cisterns. Those who follow it avoid every hazard of this hex.", foes: [{creature: bleached-priest, peaceful: true}]}
      - {when: wild, text: "A line of **pawprints**, fused to glass, runs due north and south.", secret: "The prints are of a lion made of daylight, which passes at midday exactly and attacks whatever stands on its line.", foes: [{creature: meridian-lion, layer: secret, peaceful: true}]}
      - {when: wild, text: "Under a ledge by {spot} it is a **summer afternoon**, with bees, whatever the hour outside.", secret: "The afternoon has leaked from the sun-priests' store. An hour in it dries gear, and cures a chill or a fright."}
      - {when: wild, text: "A **silver pin** is driven into a rock, and something dark flaps from it.", secret: "The pin is worth 30 gp, and fixes anyone to the spot by the shadow. Drawing it frees a murderer's shadow, which attacks.", gp: 30, foes: [{creature: shadow, layer: secret}]}
      - {when: "wild, high", layer: landmark, text: "A **bronze dish** on the highest point still turns to follow the sun.", secret: "The dish once gathered light for the sun-priests. Tilted by hand, it flashes a signal that is seen three hexes away."}
      - {when: "wild, wooded", text: "The **shade** under these trees is far too deep for them, and shuffles to make room.", secret: "The deep shade is hundreds of runaway shadows. They tell in mime who has passed, if all lights are put out."}
      - {when: "wild, wet", text: "The pools **glow** from below at night, and the frogs are hoarse.", secret: "The glow is daylight, leaked from a buried cistern. A jar of the mud serves as a lantern for three nights."}
      - {when: "wild, open or barren", text: "A **mirage** hangs here even in the cold, of white towers and people in hats.", secret: "The mirage is an ancient hour, leaked from the sun-priests' store. Whoever watches sees a man bury 100 gp, which is still there.", gp: 100}
      - {when: "not living, river", text: "Threads of **sunlight** come down {river} after dark, like spilt oil.", secret: "The threads are daylight from a cracked cistern. Fish follow them, and an hour's wading feeds six."}
      - {when: "not living, coast", text: "A second **sunset** takes place at the bottom of {water}, some hours after the first.", secret: "The second sunset is a drowned cistern of daylight. For ten minutes it shows the whole bed, and a strongbox with 60 gp, three fathoms down.", gp: 60}
      - {when: "not living, road", text: "A **shelter** by the road has a bench, and a row of flat stones on cords.", secret: "The stones are for weighting one's shadow at midday. Whoever passes then without one may be left by it <resist: have no shadow until dusk>."}
      - {when: ruin, text: "The fallen walls still cast the **shadows** that they had when they were whole.", secret: "The old shadows have outlasted their walls. At sunrise they show a lost doorway, and under it is a niche with 40 gp.", gp: 40}
      - {when: ruin, text: "The footings rest on an older **dome**, gilded on the inside, which hums at midday.", secret: "The dome is an empty cistern for daylight. A day's scraping yields 90 gp of gilding, and a sunburn <1d4>.", gp: 90}
      - {when: ruin, text: "A **stray shadow** goes through a day's housework on one wall.", secret: "The shadow outlived its owner. At evening it counts her savings, and so shows where they lie: 50 gp.", gp: 50, foes: [{creature: stray-shadow, peaceful: true}]}
      - {when: "living, not lone", layer: landmark, text: "Everyone wears a **lead weight** on each heel, and walks with a clank.", secret: "The weights keep people's shadows from straying. A guest is refused a bed until he buys a pair, at 1 gp."}
      - {when: "living, not lone", text: "One **trapdoor** has its cracks stuffed with rags, and a cat always lying on it.", secret: "Stored daylight leaks under the trapdoor, where a family grows melons in secret. They give 10 gp for silence."}
      - {when: "living, not lone", who: "weaver", text: "{person}, a **weaver**, has no shadow, and has not slept since spring.", secret: "The weaver's shadow left after a quarrel, and lodges with a neighbour. Whoever carries it an apology earns a fine cloak, worth 15 gp."}
      - {when: "living, not lone", text: "No **bargain** that is struck in the dim of midday is binding, and the place is very busy then.", secret: "Bargains at midday are void because the sun cannot witness them. Strangers are not told, and are offered wonderful terms then."}
      - {when: "living, not small", text: "A **shadow play** is given nightly, and the showman owns no puppets.", secret: "The players are runaway shadows. For 5 gp they act out what any one person in town did yesterday."}
      - {when: living, text: "The **hens** lay at midnight, and face the floor to do it.", secret: "The hens feel a cistern of daylight beneath. It bursts a day after they leave, and whoever warns the place earns 30 gp.", tone: comic}
      - {when: "living, not lone", text: "A baby here has **two shadows**, and one is of an old man.", secret: "The baby's second shadow was a sun-priest's. Asked kindly, it points the way to the nearest of their ruins."}
      - {when: "living, not lone", layer: landmark, text: "The **floors** are all tarred, and a pair of slit goggles hangs by every bed.", secret: "The tar keeps out daylight, which flashes up from a buried cistern on one night in six. Guests are lent goggles <endure: be blind for a day without them>."}

creatures:
  stray-shadow:
    name: Stray shadow
    level: 1
    kind: spirit
    mind: average
    speed: fast
    moves: [climbs]
    attacks: throttle the shadow 1d4
    morale: 6
    powers:
      - {name: Flat, rule: "passes under any door, and is hurt only by flame or by the shadow of a weapon"}
    number: 1d6
    text: "It left its owner centuries ago, and has let its shape go a little."
    habits: ["practising a walk of its own", "making a rabbit with its hands", "lying behind a post, for old times' sake"]
    sign: "Your own shadow keeps looking round."
    way_out: "Step aside, and let it speak to your shadow in private."
  dazzle:
    name: Dazzle
    level: 2
    kind: spirit
    size: small
    mind: animal
    speed: swift
    moves: [flies]
    attacks: scorch 1d6
    morale: 7
    powers:
      - {name: In the eyes, rule: "on a hit, <dodge: be blind for a round>"}
    number: 1d4
    text: "A splash of very old sunshine, gone sharp in the keeping. It plays like a kitten."
    habits: ["bouncing between two puddles", "burning a small hole in a leaf"]
    sign: "A green blot that stays in the eye."
    way_out: "Throw something shiny, and cover everything else."
  bleached-priest:
    name: Bleached priest
    level: 3
    kind: undead
    mind: clever
    attacks: gold ladle 1d6
    morale: 10
    powers:
      - {name: Unveil, rule: "once a day, opens its robe; all who face it, <dodge 2d6: be blind for ten minutes>"}
      - {name: Faded, rule: "in full sun, only its clothes can be seen", minor: true}
    number: 1d2
    text: "It has bathed in light until there is no more to it than to a watermark."
    habits: ["ladling a sunbeam into a jug", "frowning at somebody's shade"]
    sign: "A path along which all the colours have faded."
    way_out: "Stand in deep shade. It can no longer see into any."
  meridian-lion:
    name: Meridian lion
    level: 6
    kind: monster
    size: large
    mind: animal
    armour: light
    speed: fast
    attacks: claws 1d6 + bite 1d10
    morale: 10
    powers:
      - {name: Mane, rule: "whoever attacks it with open eyes must first <endure: miss>"}
    number: "1"
    text: "The hottest minute of a great summer, which the priests bred to guard the rest. It hunts by shadow."
    habits: ["lying due north and south", "worrying the shadow of a bird"]
    sign: "Pawprints of glass, and a smell of hot stone."
    way_out: "Lie flat, so that you cast nothing."
