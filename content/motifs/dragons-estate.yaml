# docs/pack-motifs.md explains the fields of a motif.
motifs:
  dragons-estate:
    name: The Dragon's Estate
    picture: ribs
    tone: comic
    subjects: [dragon, wealth]
    lines:
      - "Where everything has a label on it, including you"
      - "A charming old country, to be divided among the family"
      - "Her Ladyship is resting, and cannot see anyone"
    hints:
      - "You will be told that a dragon lives there, and is in excellent health. You will be told this several times a day, without having asked."
      - "If someone ties a ticket to your buttonhole, do not laugh and leave it on. A cousin of mine did, and is now on a mantelpiece."
      - "Look shabby. It is not robbers that you need fear in that country, but being admired."
    about: "A dragon known as Her Ladyship collected this whole country, hills, herds and people, and kept it beautifully. When she died, the inhabitants hushed it up, and ever since they have made the smoke and done the roaring. Now word is out. There is a will, it leaves everything to somebody, and the relations are arriving with crates."
    stakes: "Within the year forty dragons meet to divide the country, and whatever two of them want will be cut in half."
    creatures: [ticket-imp, coin-moth, little-nephew, removal-wyrm, kobold, drake]

    eras:
      - {when: forgotten, name: "The Acquisition", text: "A young dragon found that she could not get a waterfall into her cave. After some thought, she declared everything outside it to be the inside."}
      - {when: forgotten, name: "The Great Arranging", text: "Her Ladyship moved the hills until they looked right, and collected a few of each sort of people. Nobody was eaten who was part of a set."}
      - {when: ancient, name: "The Indisposition", text: "Her Ladyship was found to be dead. The elders thought about her family, thatched her over, and gave out that she had a cold."}
      - {when: ancient, name: "The First Roaring", text: "A neighbouring king heard that the dragon was dead, and marched in. He was met by nine hundred people, a bellows and a quantity of green canvas, and died of fright."}
      - {when: recent, name: "The Coming of the Wreath", text: "A wreath of whole oak trees was dropped from a great height. The card said *So sudden. Do not touch anything.*"}
      - {when: recent, name: "The Reading", text: "A very old wyrm in spectacles landed on a hill, and read aloud for nineteen days. People who went to listen heard themselves mentioned."}

    seats:
      - name: The Sickroom
        landmark: "A row of **ribs**, each as tall as a spire, has been thatched to look like a sleeping back. Straw is knocked from it by a snore, on the hour."
        cause: "{here} was built inside the dead dragon, to keep her looking well, and gave out when the subscriptions did."
        occupant: "Nine kobolds, her old household, work the eyelids. They attack anyone who uses the past tense."
        treasure: "Her gizzard stones are uncut emeralds, worth 1,200 gp, and serve as counterweights."
        secret: "With twelve at the ropes, she can still raise her head, and say one of four things. No dragon or servant of one dares to disobey."
        tale: "They say that Her Ladyship is a little better today."
        subjects: [puppet, rib]
        foes: [{creature: kobold, number: 9, name: "Household kobolds"}]
        gp: 1200
        features: [{words: "ribs", symbol: bones, feet: 400}]
        below:
          built: workshop
          fall: desertion
          way_in: "A door under the left armpit is marked *Nurses Only*."
          way: door
          secret: {name: "Skull", shows: [machine, chains], seen: "Twelve **ropes** hang round an organ with four stops", text: "The stops are marked *Who Is That*, *Put It Down*, *You Have Got Fat* and *Go Home*. The last one sticks.", retold: "With twelve at the ropes, the dead dragon raises her head and says one of four things. No dragon or servant of one dares to disobey."}
          occupant: {name: "Servants' Hall", shows: [table, bell], seen: "A **breakfast tray**, with an ox on it, is being got ready to go up", text: "The kobolds eat the ox afterwards, and say that she has left hardly anything. Visitors who bring grapes are let through.", retold: "Nine kobolds, the dead dragon's servants, pretend that she lives, and attack anyone who speaks of her in the past tense."}
          treasure: {name: "Gizzard", shows: [chains, pit], seen: "Green **boulders** hang in nets over a shaft", text: "With one gone, the dead dragon's tail falls on the next to leave by the way in <dodge 2d6>.", retold: "The boulders are the dragon's gizzard stones: uncut emeralds, worth 1,200 gp, which now serve as counterweights."}
          clues: ["a rope end tied to a dragon's eyelid, with a pulley on it. It shows that she is dead, and worked like a puppet", "a young dragon's note: *Sorry, Auntie. I went home as soon as you said*", "an organ stop, labelled *only if they bring the children*"]
      - name: The Good Cabinet
        landmark: "A **glass door**, two hundred feet high, is set in a bank of {ground}. Shelves can be seen through it, and on one of them a castle."
        cause: "{here} was where the dragon kept what was too good to use, including its inhabitants."
        occupant: "A removal wyrm has got in, and is wrapping things. It has been told to take everything, and you are something."
        treasure: "A tea service for one, in gold, is worth 1,500 gp. The cup would bath a horse."
        secret: "Nothing on the shelves ages. The top one has a complete royal family, missing for centuries, with a good claim to most of the neighbouring lands."
        tale: "They say that if you are very pretty and keep very still, you need never work again."
        subjects: [cabinet, collection]
        foes: [{creature: removal-wyrm}]
        gp: 1500
        features: [{words: "glass door", symbol: gate}]
        below:
          built: storehouse
          fall: desertion
          way_in: "The keyhole is at ground level, and one can walk in upright."
          way: open
          secret: {name: "Top Shelf", shows: [throne, statues], seen: "A **king, queen and six children** sit on doilies, in order of size", text: "All are harmless, and think that it is still the same afternoon. The king knights whoever takes them out, and owes them 1,000 gp.", retold: "Nothing on these shelves ages. This royal family is alive, and has a good claim to most of the neighbouring lands."}
          occupant: {name: "Packing Floor", shows: [crates], seen: "**Straw** lies in dunes, and muffled complaints come from a crate", text: "The wyrm will not touch anything that is marked *Staying*, and can read only that word."}
          treasure: {name: "Tea Things", shows: [table], seen: "A golden **cup** stands on a saucer as wide as a pond", text: "The cup is at the very edge of a shelf, and takes four to lift. Dropped, it rings, and brings the wyrm."}
          clues: ["a doily, on which an apple has stayed fresh. It shows that nothing on the shelves ages", "a label: *Royal Family, complete, one chipped*", "a paper dart, with *Top shelf. Is anyone coming? The King* inside"]
      - name: The Spare Lair
        landmark: "A **cave mouth** has a doormat the size of a cornfield. Scorch marks round it show where somebody has been knocking."
        cause: "The dragon had {here} dug for visiting relations, and made it so uncomfortable that the builders died of it."
        occupant: "Two little nephews have been left here to play, and have eaten their nurse."
        treasure: "The guest hoard is gilt lead, but 900 gp of real jewels have slipped down the back over the years."
        secret: "Everything in the place was designed to make a dragon leave. The plans are here, and would work on any hill or town."
        tale: "They say there is a cave where no dragon has ever stayed a second night."
        subjects: [cave, guest]
        foes: [{creature: little-nephew, number: 2}]
        gp: 900
        features: [{words: "cave mouth", symbol: cave}]
        below:
          built: cave
          fall: frost
          way_in: "The passage is wide, and exactly one foot lower than a dragon."
          way: open
          secret: {name: "Draught Works", shows: [machine, table], seen: "**Bellows** blow over a block of ice, into a pipe that is marked *small of the back*", text: "The plans give a drip, a draught and a noise like one coin being stolen. Built for 500 gp, they keep all dragons out of one hex."}
          occupant: {name: "Playroom", shows: [bones, rubble], seen: "**Suits of armour** have had their arms pulled off and their heads exchanged", text: "The nephews want to play Knights, which is a fight. They will settle for hide and seek, and stay hidden for an hour."}
          treasure: {name: "Guest Bed", shows: [nest], seen: "A thin **heap of coins** has an anvil hidden in the middle", text: "The jewels are in the crack behind it, at the full stretch of an arm, with a mousetrap <dodge 1d6>."}
          clues: ["a visitors' book, in which every dragon has been called away after one night. It shows that something here drives dragons off", "a tap, filed so that it drips out of time. It shows that the place was built to drive dragons away", "a coin on a spring, tagged *makes the sound of being stolen; no dragon can sleep*"]

    ruins:
      - when: ancient or forgotten
        landmark: "A **walled town** stands on a round wooden base, with felt underneath. It does not match the country round it."
        cause: "The dragon brought {here} home from abroad as a souvenir, and forgot that it would need a river."
        occupant: "Five ticket imps are arguing over whether it is one lot or nine hundred."
        treasure: "The mint holds 600 gp, in the coin of a country that is still looking for it."
        secret: "It was made to be shaken. Ringing the town bell brings a jolt <dodge 1d6>, and then an hour of thick, warm snow."
        tale: "They say there is a town that has *A Present from the South* on its gate."
        subjects: [souvenir, snow]
        foes: [{creature: ticket-imp, number: 5}]
        gp: 600
        hoard: "none"
        features: [{words: "walled town", symbol: wall}]
        layout: [{words: "walled town", shows: whole}]
        below:
          built: cistern
          fall: hunger
          way_in: "There is a bung in the base, as big as a barn door."
          way: door
          secret: {name: "Movement", shows: [machine, bell], seen: "A **spring** as big as a mill is wound tight, under hoppers of white flakes", text: "The spring has three shakes left in it.", retold: "The town is a snow globe. Ringing this bell brings a jolt <dodge 1d6>, and then an hour of thick, warm snow outside."}
          occupant: {name: "Sorting Cellar", shows: [table, crates], seen: "**Cobbles** have been laid out in rows, and each has a ticket", text: "Whoever takes a side in the argument has three imps as friends, and two as enemies.", retold: "Five ticket imps are arguing over whether the town is one lot or nine hundred."}
          treasure: {name: "Mint", shows: [chest, anvil], seen: "Foreign **coins** lie in a drift against one wall", text: "Every coin is glued down. Chiselling them up takes an hour."}
          clues: ["a snowflake of white wax, as big as a hand. It shows that the town is inside a toy", "a notice offering a reward for a town, last seen on its hill. It shows that the town was carried off whole", "a by-law against ringing the bell at mealtimes, *because of the jolt*"]
      - when: ancient or forgotten
        landmark: "A **horn** of riveted copper, a furlong in length, lies across the {ground}. Behind it are the rags of a bellows."
        cause: "{here} did the dead dragon's roaring for generations, until it went deaf and missed a fire alarm."
        occupant: "A lovesick drake has been answering the wind in it since spring, and sees off all rivals."
        treasure: "He has laid 550 gp of presents in front of it, and a dead cow."
        secret: "With the bellows patched, it can be heard for three hexes. The score is here: one roar means *go away*, and a very similar one means *come at once*."
        tale: "They say there was once a town where everybody shouted."
        subjects: [horn, courtship]
        foes: [{creature: drake, name: "Lovesick drake"}]
        gp: 550
        hoard: "none"
        features: [{words: "horn", symbol: bones, feet: 660}]
        below:
          built: workshop
          fall: fire
          way_in: "One walks in at the wide end, and stoops by degrees."
          way: open
          secret: {name: "Mouthpiece", shows: [machine, bench], seen: "A **music stand** faces a reed as tall as a door", text: "A blot hides the note by which the roars differ: toss a coin, until one has been tried. Anyone in the pipe is blown out <endure 2d6: be deaf for a day>.", retold: "A day's patching lets the horn be heard for three hexes. In the score, one roar tells dragons *go away*, and another *come at once*."}
          occupant: {name: "Bower", shows: [nest], seen: "Somebody has arranged **rhododendrons**, roots and all", text: "The drake does anything that a deep voice from the horn tells him to.", retold: "A lovesick drake takes the wind in the horn for a lady dragon, and sees off all rivals."}
          treasure: {name: "Bell of the Horn", shows: [chest, bones], seen: "**Candlesticks** and bracelets are laid out in the shape of a heart", text: "If the presents vanish, the drake believes that he is accepted, and sleeps for a day.", retold: "They are a drake's presents to the horn, worth 550 gp."}
          clues: ["a little model of the horn, which roars like a dragon when blown. It shows what the great one is for", "a sheet of music for one roar, marked *with contempt: sends them home*", "a bellows-mender's warning: *One wrong note and they all come instead*"]
      - when: ancient or forgotten
        landmark: "A **tower** has forty balconies, each with a mirror and a hairbrush. A queue of rusty armour leads up to the door."
        cause: "The dragon kept her princesses at {here}, and after her death they divided the petty cash and went into business."
        occupant: "Four suits of empty armour still wait their turn to rescue somebody, and will not be refused."
        treasure: "Thirty-nine coronets were left on the hall table. They are worth 15 gp each."
        secret: "The fortieth princess stayed, as a ghost, since she liked the quiet. She knows the weak spot of every dragon in the family, from listening at tea."
        tale: "They say there was once a tower with a waiting list."
        subjects: [princess, rescue]
        foes: [{creature: empty-armour, number: 4, name: "Rescuers"}, {creature: ghost, name: "Fortieth princess", layer: secret, peaceful: true}]
        gp: 585
        hoard: "none"
        features: [{words: "tower", symbol: tower}]
        below:
          built: prison
          fall: revolt
          way_in: "Behind the embroidery frames is a tunnel, dug with thimbles."
          way: open
          secret: {name: "Reading Nook", shows: [shelves, bed], seen: "A **page** turns by itself, beside a cold cup", text: "For each book that she has not read, she tells one weak spot: +2 to hit that dragon.", retold: "The ghost of the fortieth princess reads here. She knows the weak spot of every dragon in the family."}
          occupant: {name: "Waiting Room", shows: [bench], seen: "**Lances** stand in an umbrella rack", text: "The suits seize whoever has the longest hair <struggle: be carried outside, and proposed to>."}
          treasure: {name: "Hall Table", shows: [table], seen: "**Coronets** are piled on a note that begins *Dear All*", text: "The empty armour obeys whoever wears one, once it has carried them outside."}
          clues: ["a library slip for the fortieth princess, *who will tell you anything for a new book*", "a cold bookmark, which floats to any book that the party carries. It shows that a ghost here will trade for reading", "a princess's bookmark, with *Cousin Scald: weak in left armpit* on it"]
      - when: ancient or forgotten
        landmark: "A **mill** drives a row of felt wheels, each as high as a house. Everything within a bowshot is painfully shiny."
        cause: "{here} polished the dragon's coins, and kept on after her death until it had worn them all away."
        occupant: "Three coin moths have bred in the felt, and are starving."
        treasure: "The dust of nine million gold pieces is in the rags. Burning them yields 700 gp."
        secret: "The last wheel will polish anything. It takes off rust, curses, tattoos and an inch of height, and no dragon can then bear to harm the result."
        tale: "They say there was once a town that you could not look at in the afternoon."
        subjects: [polish, mill]
        foes: [{creature: coin-moth, number: 3}]
        gp: 700
        hoard: "none"
        features: [{words: "mill", symbol: mill}]
        below:
          built: workshop
          fall: madness
          way_in: "A chute goes down beside the wheels. It is very smooth indeed."
          way: shaft
          secret: {name: "Finishing Wheel", shows: [machine], seen: "A **wheel** of swansdown turns without a sound, before a seat with handles", text: "A sitting stings <1d6>. The shine lasts a month, and makes hiding impossible.", retold: "This wheel will polish anything. It takes off rust, curses, tattoos and an inch of height, and no dragon can bear to harm the result."}
          occupant: {name: "Felt Loft", shows: [webs, shelves], seen: "A heap of **gold pieces** lies on a shelf, and one of them cleans its feelers", text: "The moths follow a rolled coin anywhere."}
          treasure: {name: "Rag Store", shows: [barrels], seen: "Black **dusters** are heaped to the roof, and one can hardly be lifted", text: "The floor is like ice <dodge 1d6: fall>."}
          clues: ["a testimonial: *One sitting at the last wheel, and my curse came clean off*", "a very bright gauntlet, tagged *after polishing: the dragon would not touch it*", "a cursed ring, polished on one side, where the curse has come off. It shows what the wheel can do"]
      - when: ancient or forgotten
        landmark: "A **sofa** of dressed stone, a quarter of a mile long, faces the best view. The remains of streets show at the back of the seat."
        cause: "{here} was put down for a moment by the dragon, and slipped behind the cushions."
        occupant: "Seven mole folk, descended from the townspeople, live on what else comes down."
        treasure: "They have 650 gp in loose change, a siege tower and half a biscuit, which they are quarrying."
        secret: "The town is not in the will, and so belongs to nobody. Whatever is brought down here is legally lost, and no heir can smell it."
        tale: "They say there was once a town that was here a minute ago."
        subjects: [sofa, loss]
        foes: [{creature: mole-folk, number: 7, name: "Mislaid townsfolk", peaceful: true}]
        gp: 650
        hoard: "none"
        features: [{words: "sofa", symbol: court, feet: 1320}]
        below:
          built: catacomb
          fall: collapse
          way_in: "One sits well back, and wriggles."
          way: shaft
          secret: {name: "Lining", shows: [crates, webs], seen: "Grey **fluff** fills a space that would hold a village and its cattle", text: "Those who hide here for over a week are forgotten by their friends.", retold: "The town is not in the dragon's will. Whatever is brought here is legally lost, and no heir can find it."}
          occupant: {name: "Town Hall", shows: [table, pillars], seen: "A **council** sits among springs as tall as trees", text: "The mole folk ask whether anybody has been looking for them. Told yes, they give the party a guide and half their change.", retold: "Seven mole folk, descended from the lost townspeople, live on what falls down the back of the sofa."}
          treasure: {name: "Change Drift", shows: [rubble], seen: "**Coins** of every reign are wedged in a crack, with a giant hairpin", text: "Moving the pin frees a spring <dodge 2d6>.", retold: "The mole folk's savings come to 650 gp."}
          clues: ["a lawyer's opinion: *What is down the sofa is not in the will*", "a dragon's lost earring, on which no eye will stay for long. It shows that whatever is brought here cannot be found", "an heir's ticket, on which the writing went blank when it was brought down here. It shows that no heir can claim what is here"]
      - when: old
        landmark: "Exactly **half** of everything is here. The cuts go through each house, a well and a statue, and are very clean."
        cause: "Two of the dragon's nieces called at {here} on the off chance, and had both always been promised it."
        occupant: "A little nephew has been sent to sit on this half, so that nobody else does."
        treasure: "Half a strongbox holds 300 gp, and some half coins."
        secret: "The other half is on a mountain, nine hundred miles off, and the doorways on the cut still lead to it. Its forty people would pay 200 gp to be led home past the nephew."
        tale: "They say that {here} is not half the place that it was, but they are wrong."
        subjects: [half, quarrel]
        foes: [{creature: little-nephew}]
        gp: 300
        hoard: "under him"
        features: [{words: "statue", symbol: statue}]

    factions:
      - name: The Loyal Pretence
        when: living, not lone
        to: living, not lone
        who: "hereditary left wing"
        creature: illusionists
        wants: "eleven hundred yards of green canvas"
        face: "Sooty, hoarse volunteers who smell of glue, and say that Her Ladyship was out flying only on Tuesday."
        want: "They want the family to believe that it was all a mistake, and will silence anyone who says otherwise."
        means: "They have sixty trained legs, a canvas dragon that can manage a short glide, and centuries of practice."
        subjects: [puppet, smoke]
        seat: "**{person}** rehearses {faction} in a barn. It has been decided that she must be seen to burn something, and {there} drew the short straw."
        echo: "A stagehand of {faction}, from {here}, is handing out screams to be learned by Friday."
        foes: [{creature: militia, number: 30, name: "Stagehands", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They stage a raid on {place}, and the fire effects get into the granary.", sign: "Chalk crosses show people where to fall down.", stop: "Take over the effects, or find them something else that would look well burning.", news: "Her Ladyship has attacked {place}, and was heard to apologise from several places at once."}
          - {effect: ousted, text: "They have {ruler} of {place} publicly eaten, for wearing a black armband.", sign: "A trapdoor is being fitted, and a spare room aired.", stop: "Get a retraction, or be waiting at the tail end with a horse.", news: "{ruler} of {place} has been swallowed whole, and is said to be comfortable."}
          - {effect: road, text: "They lay a mile of tail across the road at {place}, and ask travellers not to wake her.", sign: "Every green blanket in the district has been borrowed.", stop: "Show {person} that an heir has already had a look underneath.", news: "The road at {place} is shut until Her Ladyship turns over."}
      - name: Gloat and Daughters
        when: living, not small
        to: living, not lone
        who: "auctioneer"
        creature: merchants
        wants: "to sell one thing twice to the same dragon"
        face: "Sleek people in fireproof waistcoats, who turn your chair over while you are sitting in it."
        want: "They want the heirs to fall out and sell up, since they get a tenth of whatever goes under the hammer."
        means: "They have twenty porters, a flock of ticket imps, and a hammer whose fall really does change who owns a thing."
        subjects: [auction, hammer]
        seat: "**{person}** is writing the catalogue of {faction}, in which {there} is *a charming piece, with some worm*."
        echo: "A young lady of {faction}, from {here}, is looking under the inhabitants for a maker's mark."
        foes: [{creature: thugs, number: 20, name: "Porters", peaceful: true}, {creature: ticket-imp, number: 8, peaceful: true}]
        steps:
          - {where: there, effect: taken, text: "They knock {place} down to an absent bidder, and stay on to manage it.", sign: "A rope is put round the place, and people are asked not to touch anything.", stop: "Outbid the room, or steal the hammer between *going* and *gone*.", news: "{place} has been sold, as seen, and must be kept dusted."}
          - {effect: prices, text: "They distress {place} with chains and smoke, since it will fetch more as an antique.", sign: "A man is drilling wormholes in the gate.", stop: "Persuade {person} that the fashion is now for mint condition.", news: "{place} has aged centuries in a week, and so has its cheese."}
          - {effect: ousted, text: "They sell {ruler} of {place} separately, to make up a pair.", sign: "The ruler is measured, and asked to face left.", stop: "Prove that the ruler is a later copy.", news: "{ruler} of {place} has gone abroad, in straw, to be a bookend."}
      - name: The Damaged Goods
        when: not living
        to: living, not lone
        who: "chief vandal"
        creature: bandit-chief
        wants: "to be allowed to like something again"
        face: "Former gardeners and artists with blacked-out teeth, who weep as they kick in your fence."
        want: "They want the country made so ugly that no dragon will have it, and it has worked in two places."
        means: "They have forty crowbars, a vat of mustard-coloured paint, and a trained eye for what matters most."
        subjects: [vandal, paint]
        seat: "**{person}** leads {faction}, and keeps one rose in a locked box. A watercolour of {there} has been marked *far too nice*."
        echo: "A scout of {faction}, from {here}, has been gazing at the prettiest corner of the place, and saying *what a pity*."
        foes: [{creature: bandits, number: 40, name: "Vandals", peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They paint {place} the colour of mustard, and knock the nose off everything.", sign: "Somebody has been trying shades on the back of the temple.", stop: "Hide the place under something removable, such as dung.", news: "{place} is now so hideous that a dragon has been sick on it, and gone home."}
          - {effect: prices, text: "They grub up the orchards and gardens of {place}, which were spoiling the squalor.", sign: "The best trees have been given a last drink.", stop: "Bring word from the heir concerned that it hates trees.", news: "There is nothing green at {place}, and nothing to eat."}
          - {effect: ruined, text: "They overdo it at {place}, and make a picturesque ruin, which three heirs want at once.", sign: "Props and ropes are fixed to all the main walls.", stop: "Show {person} a dragon's sketchbook, which is all ivy and broken arches.", news: "{place} has been knocked down, and was greatly admired before it was carried off."}
      - name: The Poor Relations
        when: not living
        to: living, not lone
        who: "second cousin"
        creature: drake
        wants: "to be asked to sit with the family"
        face: "Newts, lizard folk and one hopeful crocodile, all in black, who were very close to her on their mother's side."
        want: "They want some little thing to remember her by, such as a town, before the proper dragons come."
        means: "They have thirty mourners, a family tree with a good deal of glue on it, and no shame at all."
        subjects: [lizard, guest]
        seat: "**{person}** heads {faction}, and wears false horns. It is sure that Auntie always meant it to have {there}."
        echo: "A lizard in a veil, one of {faction} from {here}, has come for one night, with eleven trunks."
        foes: [{creature: lizard-folk, number: 30, name: "Cousins", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They come to stay at {place}, and eat the winter's stores at the funeral tea.", sign: "A black-edged card says not to go to any trouble.", stop: "Ask them to help with the washing up, and keep asking.", news: "There are lizards in every bed at {place}, and no ham for twenty miles."}
          - {effect: road, text: "They take the bridge and milestones of {place}, as keepsakes.", sign: "Each of them has been seen patting something, and sighing.", stop: "Offer a thing that she really touched, with a good story to it.", news: "The road at {place} has gone, for sentimental reasons."}
          - {effect: taken, text: "They all lie down on {place} together, which in dragon law is possession.", sign: "They are practising in a field, in the shape of one large dragon.", stop: "Tell a real heir, or tickle the one who is being the head.", news: "{place} is under a heap of reptiles, and must call it Madam."}

    mystery:
      - question: "What did Her Ladyship die of?"
        answers:
          - answer: "She was murdered. Her favourite {nephew|niece|godson} sent her a knight for her birthday, with the armour packed full of {yew berries|ground glass|quicklime}, and is now down for the largest share."
            proof: "The poisoned knight is here, with the gift tag still on. A poisoner cannot inherit, and the rest of the family would spend fifty happy years on the pursuit. The poisoner would pay 5,000 gp for the tag, and then try to eat the seller."
            room: {name: "Last Course", shows: [table, bones], seen: "A **suit of armour** lies on a dish, with a bow round it and one bite gone"}
            clues:
              - {when: not living, text: "Acres of striped paper are rotting near {spot}. The outline of a man is pressed in it, and the address is *Auntie, {there}. Eat at once.*", secret: "The paper wrapped the dragon's last meal, a poisoned present."}
              - {text: "Some old armour lies by {spot}, stuffed with {yew berries|ground glass|quicklime}. The bones of a very large lizard are next to it, and a slate that says *Works. Use more.*", secret: "The stuffed armour was a trial of the poison that killed the dragon."}
              - {when: "living, not lone", text: "Nobody here will eat anything that comes in a shell, or from a {nephew|niece|godson}. It has been a rule ever since their forebears waited at table at {there}.", secret: "The rule comes from servants who saw the dragon poisoned with a knight in armour."}
              - {when: not living, text: "A suit of mourning for a young dragon rots by {spot}. Under it, and so dropped later, lie the streamers from the birthday feast at {there}.", secret: "The mourning was ordered by the heir who was about to poison the dragon."}
              - {when: not living, text: "A dragon has been turning over every old helmet near {spot}, reading something on each, and flinging it away.", secret: "The dragon is Her Ladyship's poisoner, hunting for a gift tag that would prove it. The tag is at {there}.", foes: [{creature: young-dragon, name: "Poisoner", peaceful: true}]}
          - answer: "She gave something away. A lost child asked her for a {penny|button|biscuit}, and she said *keep it* before she had thought. It is the one thing that no dragon survives."
            proof: "The {penny|button|biscuit} was brought back, with a thank-you letter, and both are here. The family would abandon any claim to keep this quiet. The trick will work on any of them who can be surprised into it."
            room: {name: "Room Nobody Mentions", shows: [dais], seen: "One very small **object** lies on a cushion, behind a screen, with a pair of tongs"}
            clues:
              - {when: not living, text: "A child's drawing is scratched by {spot}. A big lady with wings is holding out a {penny|button|biscuit}; in the next picture she has crosses for eyes.", secret: "The drawing shows that the dragon died of making a gift."}
              - {text: "A dragon's heart, turned to stone, was carted to {spot} from {there} and hidden under turf. It is the size of a walnut, and has burst out on one side to the size of a barn.", secret: "The heart swelled all at once: the dragon died of generosity, and it was hushed up."}
              - {when: "living, not lone", text: "A family here is known as the Murderers, and is rather proud of it. All that their ancestor did, they say, was to go to {there} at the age of five, and say please.", secret: "The family's ancestor asked the dragon for something, and giving it killed her."}
              - {when: not living, text: "A notice for visiting dragons is burnt into the ground by {spot}: *Do not feed the children. Do not let them look up at you. Remember {there}.*", secret: "The notice shows that the heirs know what killed Her Ladyship: giving to a child."}
              - {when: not living, text: "A drake lies by {spot}, grey and gasping. It has accidentally let a sparrow have a crumb.", secret: "The sick drake shows that giving is poison to dragons. A whole gift killed Her Ladyship.", foes: [{creature: drake, but: [wounded], peaceful: true}]}
          - answer: "She died of counting. A housemaid moved one {spoon|thimble|egg cup} every night, out of spite, so that the total never came out twice the same, and she would not sleep until it did."
            proof: "The {spoon|thimble|egg cup} is here, in the maid's apron, with a diary of forty years' hiding places. No heir may take a share until the count is right, and so whoever keeps it moving can put off the division for ever."
            room: {name: "Maid's Cupboard", shows: [bed, shelves], seen: "An **apron** hangs over a narrow bed, and the skeleton in the bed looks extremely satisfied"}
            clues:
              - {when: not living, text: "Claw-cut sums cover every flat place by {spot}. The totals differ by one, up and down, and the writing gets wilder as it nears {there}.", secret: "The sums show that the dragon died trying to make her hoard add up."}
              - {text: "A tiny niche near {spot} is lined with duster, and has the shape of one {spoon|thimble|egg cup}. It is marked *Tuesdays*.", secret: "The niche is where a maid hid one piece of the hoard, to spoil the dragon's count."}
              - {when: "living, not lone", text: "Servants here, when they are scolded, smile and move one small thing. They call it *doing a {there}*, and say that it takes about forty years.", secret: "The servants' trick once killed the dragon, who could not sleep until her count came right."}
              - {when: not living, text: "A stone bowl by {spot} would float a barge, and is stained with black coffee. Two tree trunks beside it were used to prop open a pair of eyelids.", secret: "The coffee bowl shows that the dragon died of sitting up to count her hoard."}
              - {when: not living, text: "A statue near {spot} is of a housemaid, smirking towards {there}, with one hand behind her back.", secret: "The maid is hiding the {spoon|thimble|egg cup} that kept the dragon counting until she died."}
      - question: "Who told the family that she is dead?"
        answers:
          - when: "living, not lone"
            who: "letter-writer"
            creature: apprentice
            wants: "to think of something really wounding"
            answer: "{person}, of {there}, inherited the job of forging her yearly letter to the relations, and ended it *with love*. They set out at once."
            arrival: "A pen as long as a lance leans on a house near {spot}. The yard is full of crumpled sheets, like a wash day."
            proof: "{person} has her **seal**, and is too kind for the work. One letter of real, informed malice to each heir would make half of them doubt the death and go home. Somebody must find out what would hurt."
            clues:
              - {when: not living, text: "An heir has dropped a letter by {spot}, the size of a sail. It hopes that everyone is well. That has been underlined by a claw, with *DEAD* in the margin.", secret: "The letter was forged in the dead dragon's name by {person}, so kindly that the heirs guessed."}
              - {text: "A huge envelope has blown past {spot}, from the direction of {there}. It bears a dragon's seal, and somebody has put in a pressed violet.", secret: "The violet is from {person}, who forges the dead dragon's letters, and is not rude enough."}
              - {when: "living, not lone", text: "The parchment maker sends forty hides a year to {there}. The old customer was a horror, he says, but the new one is a dear, and always asks after his leg.", secret: "The new customer is {person}, who forges the dead dragon's letters, too kindly."}
              - {when: not living, text: "Scribes' graves lie in a row by {spot}, each with a pen shaped like a claw. The last pen has been handed on, and a trail of pink ink leads to {there}.", secret: "The graves are of those who forged the dead dragon's letters. {person} inherited the job, and bungled it."}
              - {when: not living, text: "A young dragon sits by {spot}, staring at a knitted scarf. It came with a note from its aunt, and it has not felt safe since.", secret: "The scarf was sent in the dead dragon's name by {person}, whose kindness gave the death away.", foes: [{creature: young-dragon, peaceful: true}]}
          - when: "living, not lone"
            who: "celebrated hero"
            creature: knight
            wants: "to have kept quiet"
            answer: "{person} crept up on the remains, stuck a lance in the thatch, and has been dining out at {there} as her slayer. The ballad has travelled."
            arrival: "A new statue by {spot} has one foot on a dragon. Somebody has lately tried to give it a false beard."
            proof: "{person} lives under a bed, with the **trophy**, which is canvas. The heirs are bound to avenge her before they inherit, so they cannot divide a thing while the hero is alive and running."
            clues:
              - {when: not living, text: "A broken lance lies by {spot}, with straw on the point. Its pennon has the mark of a draper at {there}.", secret: "The lance is from {person}, who charged the thatched skeleton and boasted of the kill."}
              - {text: "A ballad sheet is pinned near {spot}, *as sung in nine kingdoms*. In verse forty the dragon's blood is *dry, and full of mice*. It was printed at {there}.", secret: "{person} paid for the ballad, which told the heirs that the dragon is dead."}
              - {when: "living, not lone", text: "People spit at the name of a certain hero of {there}. Centuries of work, they say, and then along comes a fool who wants free drinks.", secret: "The hero is {person}, whose boast of slaying the dragon told the heirs that she is dead."}
              - {when: not living, text: "A very fine suit of armour has been pushed into a hole by {spot}. The dragon on its shield is new, and has been hastily changed to a duck.", secret: "The armour was dumped by {person}, who claimed to have slain Her Ladyship, and is hiding from her heirs."}
              - {when: not living, text: "A scorched minstrel sits near {spot}. He was asked to sing one song eleven times, on a mountain, and then to spell a name.", secret: "The minstrel sang to the heirs of how {person}, of {there}, slew Her Ladyship."}
          - when: "not living"
            who: "butler"
            creature: kobold
            wants: "a cottage, and never to hear a bell again"
            answer: "Her butler, {person}, who cannot die or retire until dismissed by the head of the family. After centuries of carrying trays to a skeleton, the butler sent out the cards from {there}."
            arrival: "A very small door by {spot} has a very bright knocker. A packed bag stands on the step."
            proof: "{person} has the **guest list**, knows what each heir cannot stand, and has yet to send the last card, to the worst of them. Anyone who can contrive a dismissal, with a good reference, will be told everything."
            clues:
              - {when: not living, text: "A black-edged card lies near {spot}, as large as a door. It is perfectly correct, has been ironed, and asks for replies to *The Pantry, {there}*.", secret: "The card announces the dragon's death. Her butler, {person}, sent it."}
              - {text: "Tiny, even footprints pass {spot} in a groove a foot deep. They come from {there}, and lately they have begun to skip.", secret: "The footprints are those of the dragon's butler, {person}, who has sent for the heirs and hopes to retire."}
              - {when: "living, not lone", text: "An ancient kobold in white gloves bought forty black envelopes here, and a brochure about the seaside. It had them sent to {there}.", secret: "The kobold is the dragon's butler, {person}, who announced her death in order to retire."}
              - {when: not living, text: "Hundreds of letters of resignation are filed in a crevice by {spot}. Each is marked, in the same neat hand, *Her Ladyship did not reply*.", secret: "The letters are from the dragon's butler, {person}, who sent for the heirs so that one could accept them."}
              - {when: not living, text: "A landing ground has been raked near {spot}, with a bowl of warm oil and a towel. Whoever did it knew the size of each guest.", secret: "The landing ground was laid by the dragon's butler, {person}, who invited the heirs."}
      - question: "How can the heirs be got rid of?"
        answers:
          - answer: "Older than any will is the rule that a hoard belongs to whoever is lying on it. Someone who sleeps a whole night in her bed owns the country, and will slowly become the right shape for it."
            proof: "The sleep must be real, from dusk to dawn, and every heir will feel it begin. The sleeper wakes with a legal title and one scale. In ten years there will be wings, and views on where the hills should go."
            room: {name: "Her Bed", shows: [nest, dais], seen: "A **hollow**, sixty feet long, is worn in the rock, with one coin at the bottom and a small pillow"}
            clues:
              - {when: not living, text: "Two drakes dispute a kettle by {spot}, until one falls asleep on it. The other at once bows, and goes away.", secret: "The drakes show dragon law: whoever sleeps on a hoard owns it. Her Ladyship's bed is at {there}.", foes: [{creature: drake, number: 2, peaceful: true}]}
              - {text: "An order from the heirs is burnt near {spot}: *No one is to lie down at {there}. No one is to yawn. This means all of us.*", secret: "The order shows that whoever sleeps in the dragon's bed inherits the country."}
              - {when: "living, not lone", text: "A tramp once took a nap at {there}, and was woken after an hour. He lives here now, has a short tail, and is the undisputed owner of the pond.", secret: "The tramp dozed in the dragon's bed. A whole night would have won him the country, and wings."}
              - {when: not living, text: "A very old portrait by {spot} shows a goose girl, dozing in a cave at {there}. The title is *Her Ladyship When Young*.", secret: "The portrait shows that whoever sleeps in that cave owns the country, and becomes its dragon."}
              - {when: not living, text: "Ticket imps are burning a heap of pillows near {spot}, and searching travellers for cocoa.", secret: "The imps work for the heirs, who fear that someone will inherit by sleeping in the dragon's bed at {there}.", foes: [{creature: ticket-imp, number: 5, peaceful: true}]}
          - when: "living, not lone"
            who: "grocer"
            creature: merchants
            wants: "to see the slate wiped, one way or another"
            answer: "Whoever inherits takes on her debts. She once borrowed a cup of {sugar|flour|lamp oil} from a shop at {there}, at a penny in the shilling, and {person} still has the slate."
            arrival: "A little shop by {spot} has a sign that says *No Credit*. A row of chalk noughts comes out of its door, and goes round the building."
            proof: "The **slate** comes to more gold than there is. Read out before the family, it will empty the sky in a minute. {person} will then own the country, and has ideas about early closing."
            clues:
              - {when: not living, text: "A teacup sits in a niche by {spot}, with a claw-written note: *Must take this back to {there}.* It has been there for centuries.", secret: "The cup is a loan that the dragon never repaid. Her heirs would flee from the interest."}
              - {text: "A chalk line of noughts passes {spot}, coming from {there}. A child at the end of it is adding another.", secret: "The noughts are the interest on the dragon's debt to {person}. Whoever inherits must pay it."}
              - {when: "living, not lone", text: "A grocer's family at {there} has sent the same bill every quarter since before the temple was built. It is the local word for optimism.", secret: "The bill is the dragon's. {person} holds it, and her heirs would flee sooner than pay."}
              - {when: not living, text: "A drake near {spot} is digging to get away from a small piece of paper. It had inherited a bucket, and there was twopence owing on it.", secret: "The drake shows that heirs will flee from a debt. Her Ladyship left a vast one, at {there}.", foes: [{creature: drake, peaceful: true}]}
              - {when: not living, text: "A path by {spot} makes a ten-mile bend for no reason. The claw marks on it are on tiptoe, all on the side away from a certain shop.", secret: "The dragon made the bend to avoid a creditor at {there}. Her heirs would flee from the debt."}
          - when: "not living"
            who: "connoisseur"
            creature: young-dragon
            wants: "to be shown something new"
            answer: "No dragon wants what another has sneered at. If {person}, the family's authority on taste, who is staying at {there}, calls the country a reproduction, they will all leave. So will everything in it that has any pride."
            arrival: "A silk pavilion, as big as a hill, stands by {spot}. A small heap of rejected masterpieces smoulders outside."
            proof: "{person} has an **eyeglass** like a cartwheel, and cannot be bribed, but longs to spot what others have missed. Three planted flaws would do it. The verdict sticks: the region's goods fetch half price ever after."
            clues:
              - {when: not living, text: "A perfectly good waterfall has been dumped by {spot}. It was carried proudly to {there}, and the tracks coming back have their tail between their legs.", secret: "An heir threw the waterfall away at one sneer from {person}. All would drop the country as quickly."}
              - {text: "Drakes are queueing past {spot} towards {there}, each with a bit of landscape, and each looking sick with nerves.", secret: "The drakes' legacies are to be judged by {person}. No heir keeps what that critic scorns.", foes: [{creature: drake, number: 4, peaceful: true}]}
              - {when: "living, not lone", text: "A dragon had the temple half wrapped, when a thin one from {there} flew over and said *oh, you like those?* It put it back, and pretended to have been stretching.", secret: "The thin dragon is {person}. No heir keeps what that critic scorns."}
              - {when: not living, text: "A page of *Hoards and Gardens* lies by {spot}. It tells how a whole kingdom was found to be a copy, and has not seen a dragon since.", secret: "The page is by {person}, now at {there}, who could drive off the heirs by calling this country a fake."}
              - {when: not living, text: "A corner of the {ground} has been lifted near {spot}, and looked under in hope of a maker's mark. A lorgnette like a cartwheel has been flung down in disappointment.", secret: "The lorgnette is that of {person}, a critic at {there}, who would love to call the country a fake. The heirs would leave."}

    touches:
      - {when: wild, layer: landmark, text: "A **luggage label**, as big as a door, is tied to the largest thing in sight.", secret: "The label reads *For Cousin Scald*, one of the heirs. A removal wyrm comes in a week for whatever it is tied to then.", foes: [{creature: removal-wyrm, layer: secret, peaceful: true}]}
      - {when: wild, layer: landmark, text: "There is a square **hole** near {spot}, with clean sides, where a view used to be.", secret: "An heir dug the hole, to take its legacy early, and dropped a monogrammed scale. Any other dragon gives 200 gp for that."}
      - {when: wild, text: "A **smoke pot** is hidden in a crevice, with a rota and a box of sandwiches.", secret: "The smoke pot fakes the dead dragon's breath. Whoever lights it is taken for a volunteer, and fed in any village."}
      - {when: wild, text: "A vast **footprint** by {spot} has a maker's name in the heel.", secret: "The footprint is a fake, to show that the dragon lives. The wooden foot lies nearby, and no wild beast will cross its trail."}
      - {when: wild, text: "Three **ticket imps** are numbering the {beasts}, and have had to start again.", secret: "The imps are listing the dragon's goods for her heirs. For a sweet they ticket someone as *sold*, whom no heir will then harm.", foes: [{creature: ticket-imp, number: 3, peaceful: true}]}
      - {when: wild, text: "A spill of **gold pieces** lies in the sun, slowly opening and closing.", secret: "The gold pieces are coin moths. In a purse they eat 10 gp a night, and make a fine present for an enemy.", foes: [{creature: coin-moth, layer: secret}]}
      - {when: wild, layer: landmark, text: "An acre of the {ground} is under a **dust sheet**.", secret: "The dragon put the dust sheet over a fine evening, which is still going on. Wounds heal twice as fast under it."}
      - {when: wild, text: "A boulder near {spot} stands on a crocheted **mat**.", secret: "The boulder on the mat was Her Ladyship's favourite. Any dragon shown a chip of it spends a round in mourning."}
      - {when: wild, text: "Something the size of a pony is pulling the legs off a **cart**, and humming.", secret: "The cart's tormentor is one of Her Ladyship's little nephews, and lost. Minded until dusk and unhurt, it is fetched by a nurse, who gives 100 gp.", gp: 100, foes: [{creature: little-nephew, peaceful: true}]}
      - {when: wild, text: "A crack in the {ground} has been mended with a great deal of **glue**.", secret: "A dragon heir did the gluing, and is hiding the damage. It comes at dusk, and will fly the party one day's journey to keep them quiet.", foes: [{creature: young-dragon, layer: secret, peaceful: true}]}
      - {when: "wild, high", layer: landmark, text: "The highest rock has a **handle**, worn smooth.", secret: "The rock with the handle is the lid of the dragon's button box. Forty people could shift it, and find 150 gp in buttons.", gp: 150}
      - {when: "wild, wooded", text: "The trees by {spot} are in **alphabetical order**.", secret: "The dragon sorted the trees by name, so nobody who can spell gets lost in this hex."}
      - {when: "wild, wet", text: "A brass plate in the mire says **Water Feature**, and gives the times.", secret: "The brass plate marks the dragon's fountain. At noon it throws whoever is reading high in the air <dodge 2d6>."}
      - {when: "wild, open or barren", layer: landmark, text: "A **dotted line** has been burnt across the land, with a little picture of scissors.", secret: "Two dragon heirs will cut the land along the dotted line in a month. A torch and a night's work can move it."}
      - {when: "not living, river", text: "A **cork** the size of a haystack lies ready beside {river}, with a great many bottles.", secret: "The cork is for bottling the river, which the dragon left to a niece. The next settlement downstream gives 100 gp to have it burnt."}
      - {when: "not living, coast", text: "The edge of {water} has been **hemmed**.", secret: "The dragon hemmed the shore to stop it fraying. A day's unpicking lets out another mile of beach."}
      - {when: "not living, road", text: "A **removal wyrm** is stuck at a bend, with a windmill on its back, saying *to me*.", secret: "Whoever talks the wyrm round the corner may ride inside to any settlement. The miller is still in the mill.", foes: [{creature: removal-wyrm, peaceful: true}]}
      - {when: ruin, text: "A huge ticket, tied to the rubble, says **Some Wear**.", secret: "The ticket is for a dragon heir who expects a thriving town. It comes in a week, and blames whoever is in the ruin.", foes: [{creature: young-dragon, layer: secret, peaceful: true}]}
      - {when: ruin, text: "One wall has been put back together, upside down, with a great deal of **string**.", secret: "One of the young heirs broke the wall, tied it up, and hid the bits left over behind it. Among them is a strongbox with 120 gp.", gp: 120}
      - {when: ruin, text: "A **velvet rope** runs round the best of the rubble.", secret: "No dragon, or servant of one, will step over the velvet rope. There is sixty feet of it."}
      - {when: "living, not lone", layer: landmark, text: "Everybody wears a numbered **ticket**, and the low numbers do not speak to the high.", secret: "The tickets say which dragon inherits each wearer. One married couple, bound for different continents, offers 20 gp for a swap."}
      - {when: "living, not lone", text: "At dusk someone goes out, **roars** into a barrel, and comes back to supper.", secret: "The roaring is to make strangers think that the dragon lives. A guest who takes a turn is never charged for a bed."}
      - {when: "living, not lone", who: "hereditary maiden", text: "{person}, the official **maiden**, is fifty-eight, and is chained to a rock on alternate Mondays.", secret: "The maiden is for show, but last week a real dragon landed and asked for something younger. She offers 30 gp for a stand-in.", foes: [{creature: young-dragon, layer: secret, peaceful: true}]}
      - {when: "living, not lone", text: "Seven families have the same nose, and are called **the Set**.", secret: "The dragon bred the Set to match, and her heirs will spare it while it is complete. It offers 50 gp for the youngest, who has eloped."}
      - {when: "living, not lone", text: "A **get-well card**, ten feet high, is going round to be signed.", secret: "The card is for the dead dragon, to keep up appearances. Those who will not sign are ducked as spies of her heirs."}
      - {when: "living, not small", text: "A tall **visitor** with smoking nostrils is going round the shops, asking what things weigh.", secret: "The visitor is a dragon heir in disguise, pricing its legacy. It must keep up the part, however it is treated.", foes: [{creature: young-dragon, name: "Disguised heir", layer: secret, peaceful: true}]}
      - {when: "living, not lone", text: "Every object has its **outline** painted behind it, and so does the oldest inhabitant.", secret: "The dragon had the outlines painted, as she liked things put back. Whatever is in its own outline at midnight is mended by morning."}
      - {when: "living, not lone", text: "A load of **straw** and a very large crate have been delivered, and nobody will sign for them.", secret: "One of the dragon's heirs means to pack the settlement in the crate next month. Until somebody signs for it, the packers cannot start."}

creatures:
  ticket-imp:
    name: Ticket imp
    level: 1
    kind: fiend
    size: tiny
    mind: average
    armour: light
    moves: [flies]
    attacks: pin 1d4
    morale: 6
    powers:
      - {name: Lot number, rule: "on a hit, <resist: stand still and look valuable, until the ticket is pulled off>"}
    number: 2d4
    text: "A thing like a bat in a brown overall, with a ball of string. The heirs hire them by the gross."
    habits: ["trying to label a stream", "biting a baby's rattle, to see if it is silver", "ticketing another imp"]
    sign: "Snippets of string, and a beetle with a number on it."
    way_out: "Say that you are already sold."
  coin-moth:
    name: Coin moths
    one: cloud of coin moths
    many: Clouds of coin moths
    level: 2
    kind: vermin
    mind: animal
    armour: light
    moves: [flies]
    attacks: milled edges 1d6
    morale: 7
    powers:
      - {name: Eat gold, rule: "on a hit, <dodge: lose 2d6 gold pieces>", minor: true}
      - {name: Heads down, rule: "at rest they pass for money, and surprise on 4 in 6"}
    number: 1d2
    text: "They get into any hoard that is not aired. The kings on their wings all look slightly ill."
    habits: ["lying in a heap, temptingly", "battering at a brass lamp"]
    sign: "A crown, full of little holes."
    way_out: "Throw a gold piece as far as you can."
  little-nephew:
    name: Little nephew
    level: 3
    kind: dragon
    mind: average
    armour: medium
    moves: [flies]
    attacks: milk teeth 1d8
    morale: 6
    powers:
      - {name: Tantrum, rule: "once a day, when refused, it burns all within ten feet <dodge 2d6 half>"}
      - {name: Telling, rule: "if it gets away hurt, its mother comes in 1d6 days", minor: true}
    number: 1d2
    text: "A dragon of barely ninety, in a black sailor collar. It has been told that it may choose one thing."
    habits: ["asking a cow whether they are nearly there", "licking a church, so that nobody else will want it"]
    sign: "Sticky claw marks, and something expensive in pieces."
    way_out: "Ask, in a certain voice, whether it has washed."
  removal-wyrm:
    name: Removal wyrm
    level: 6
    kind: dragon
    size: huge
    mind: dim
    armour: medium
    speed: slow
    attacks: grab 2d6
    morale: 9
    powers:
      - {name: Pack, rule: "on a hit, <struggle: be swallowed into a dry stomach full of straw, unharmed, for delivery>"}
    number: "1"
    text: "A wingless, square-sided dragon of the working sort, with a pencil behind its horn."
    habits: ["sucking its teeth at a staircase", "dropping a chapel, and looking round", "having its break"]
    sign: "Wisps of straw, and a corner knocked off a hill."
    way_out: "Offer it tea. It takes nine sugars, and two hours."
