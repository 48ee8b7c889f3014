# docs/pack-motifs.md explains the fields of a motif.
motifs:
  long-hunt:
    name: The Long Hunt
    picture: antlers
    tone: dark
    climates: [cold, mild]
    subjects: [fey, beast]
    lines:
      - "A well-kept country, and nobody asks who keeps it"
      - "Where no one has starved in living memory, or left"
      - "Walk. Whatever you hear behind you, walk"
    hints:
      - "You may find bread and salt set out in a lonely place. It is wholesome, and the local people would die before they touched it."
      - "Nobody runs here, not even the children. If you must hurry, do it indoors."
      - "Many families are born with a notch in the left ear. It is not polite to notice, and less so to feel your own."
    about: "This land is a game park, and people are the game. Its antlered lords fenced it, stocked it and hunted it, and then rested it for an age. Every mild winter and lucky harvest since has been the work of their keepers. Now the rides are being cleared, the hounds are kept hungry, and the close season is nearly over."
    stakes: "Within the year the horn is blown, and the lords ride every night until one in three is taken."
    creatures: [wicker-beater, lymer, underkeeper, antlered-lord, redcap, fey-knight]

    eras:
      - {when: forgotten, name: "The Emparking", text: "Tall riders went once round the land, and a thorn hedge came up in their hoofprints. It has a way in every few miles, each with a drop on the inner side."}
      - {when: forgotten, name: "The Stocking", text: "Forty families woke here on the grass, from forty countries, with sore ears. They found tools laid out, and seed, and a day's start."}
      - {when: ancient, name: "The Last Meet", text: "The antlered lords rode home one dawn, and hung up their horns. It was sixty years before anyone built a house with only one door."}
      - {when: ancient, name: "The Coming Out of the Holes", text: "People noticed that nobody had been taken for a year. They left their burrows, stood upright in the open, and agreed not to tell the children."}
      - {when: recent, name: "The Fat Years", text: "Seven harvests in a row were perfect, and every wolf was found hanged. The very old were not pleased, and could not say why."}
      - {when: recent, name: "The Cubbing", text: "Nine young people were chased from a dance by something that they took for puppies. All were let go but the slowest."}

    seats:
      - name: The Lodge of Heads
        landmark: "A **hall of living trunks** stands on the {ground}, roofed with antlers. Its shutters have just been taken down to air."
        cause: "The antlered lords dined at {here} after each day's sport, and left it under dust sheets."
        occupant: "An antlered lord has come early, to see to the beds. He is charming to guests, until they turn their backs."
        treasure: "The stirrup cup is a skull set in gold, worth 1,500 gp. Who drinks from it can follow any one person's scent for a night."
        secret: "The mounted heads are alive. Each remembers how it nearly got away, and will tell it to whoever promises to burn it."
        tale: "They say there is a house where you can see what your ancestors looked like, from the neck up."
        subjects: [trophy, lodge]
        foes: [{creature: antlered-lord}]
        gp: 1500
        features: [{words: "hall of living trunks", symbol: hall}]
        below:
          built: palace
          fall: desertion
          way_in: "A stair goes down between two roots, with a boot scraper at the top."
          secret: {name: "Gallery", shows: [niches], seen: "Hundreds of **heads** look down from oak shields, and their eyes follow the torch with longing", text: "Each head teaches a trick that throws off the hounds, once. A broken promise sets them all screaming for the lord."}
          occupant: {name: "Smoking Room", shows: [hearth, throne], seen: "A **chair** of pale leather faces the fire, with antlers showing over its back", text: "The lord harms nobody who is seated or facing him. Anyone who leaves is given a count of five hundred, and then hunted."}
          treasure: {name: "Butler's Pantry", shows: [shelves], seen: "A **gold cup** grins among the glasses", text: "The cup screams for the lord when it leaves the room, unless it is full."}
          clues: ["a brass plate: *Miller's wife, eleven hours, a gallant run. Still talks*", "a gag, cut to fit a head on a plaque. It shows that the trophies can talk", "a maid's note: *The heads will tell you how to lose the hounds, if you promise them a fire*"]
      - name: The Kennels
        landmark: "Rings of **iron railings**, twenty feet high, stand one within another on the {ground}. Something in the middle is calling people's names."
        cause: "The antlered lords made their hounds at {here}, out of those who had begged to be spared."
        occupant: "One old lymer, grey and toothless on one side, has been left on the gate. It knows every family by smell."
        treasure: "The collars of champions hang in a row, worth 900 gp. A collar makes its wearer tireless, and obedient to a whistle."
        secret: "A hound that is called by its given name stands up, and is a person again for as long as a candle burns. The names are inside the collars."
        tale: "They say there is a place where the dogs ask after your mother."
        subjects: [kennel, name]
        foes: [{creature: lymer, name: "Old lymer"}]
        gp: 900
        features: [{words: "iron railings", symbol: palisade}]
        layout: [{words: "one within another", shows: three-walls}]
        below:
          built: prison
          fall: curse
          way_in: "A ramp goes down in the innermost ring, under a lintel three feet high."
          way: open
          secret: {name: "Breaking Yard", shows: [cage], seen: "Seven **cages** stand in a row, each lower than the last", text: "A punch by the last cage is for stamping names.", retold: "The hounds were people. One that is called by the name inside its collar is a person again for as long as a candle burns."}
          occupant: {name: "Gate Bench", shows: [bed, bones], seen: "A **nest of straw** has a rag doll in it, very much licked", text: "The lymer's collar says *Alys*. It lets by its own kin, which anyone born in this land is on 1 in 6.", retold: "One old lymer, grey and half toothless, keeps watch. It knows every family by smell."}
          treasure: {name: "Collar Room", shows: [chains], seen: "Jewelled **collars** hang open on pegs, at the height of a neck", text: "The collars spring at whoever stoops <dodge: be collared until another unbuckles it>."}
          clues: ["a strip of hound's collar, with *Tam* on the side that does not show. It shows that the hounds were people", "a kennel rule: *Never read out the inside of a collar. They stand up*", "a hound's bowl, with a spoon hidden under it. It shows that a hound remembers being human"]
      - name: The High Seat
        landmark: "A **stand** of silver timber rises a hundred feet above the {ground}. Eight straight rides run from its foot to the horizon."
        cause: "The antlered lords shot from {here} when they were too idle to ride, and whole peoples were driven past it."
        occupant: "An underkeeper and four wicker beaters are renewing the cushions. They take visitors for strayed stock, and shoo them."
        treasure: "A bow of white horn, worth 1,200 gp, hits whatever is running, and nothing that stands still."
        secret: "A call hangs by the seat. Whoever blows it is heard by one chosen person, anywhere in the land, as the voice of their child, and they will come."
        tale: "They say that all the straight paths meet somewhere, and that it is best to keep to crooked ones."
        subjects: [stand, lure]
        foes: [{creature: underkeeper}, {creature: wicker-beater, number: 4}]
        gp: 1200
        features: [{words: "stand", symbol: tower}]
        below:
          built: catacomb
          fall: desertion
          way_in: "A chute at the foot of the stand was made for clearing the ground."
          way: shaft
          secret: {name: "Call Maker's Shop", shows: [table], seen: "Little **pipes** lie on a bench, each cut from a very small bone", text: "The pipes only whimper. The finished call is in its case, and works three times.", retold: "Whoever blows the lords' call is heard by one chosen person, anywhere in the land, as the voice of their child <resist: come at once>."}
          occupant: {name: "Keeper's Bothy", shows: [hearth, bench], seen: "A **moleskin coat** steams by a stove, and bundles of wicker lean in the corner", text: "The underkeeper will set a bone or share its dinner. It hates to see stock in poor condition."}
          treasure: {name: "Bow Room", shows: [chest], seen: "A **white bow** rests on pegs, strung, and turns slightly to follow movement", text: "The bow shoots by itself at anyone who hurries <dodge 2d6>."}
          clues: ["a call maker's bill: *one pipe, to sound like the quarry's own child*", "a keeper's note: *Name the one you want, blow, and wait. They always come*", "a spoiled bone pipe, which sobs in the voice of a child that the blower knows. It shows how the quarry was called in"]

    ruins:
      - when: ancient or forgotten
        landmark: "A long **wall** draws in towards another, out of sight, so gently that it is some time before one notices."
        cause: "The antlered lords built {here} for their drives, and filled the pit at its point in eleven seasons."
        occupant: "Five wicker beaters rise behind anyone who enters, and begin to tap."
        treasure: "The pit is forty feet of bones, and of what people snatch up when they run: 500 gp, in two days' sifting."
        secret: "The driven scratched a handhold each as they passed. There is now a way over the left wall, and a tunnel beyond it that no hound has found."
        tale: "They say there is a road that gets narrower, and that nobody has come back to say how narrow."
        subjects: [wall, pit]
        foes: [{creature: wicker-beater, number: 5}]
        gp: 500
        hoard: "none"
        features: [{words: "wall", symbol: wall, across: true}]
        below:
          built: catacomb
          fall: beast
          way_in: "The walls meet at a drop, and the bones come to within ten feet of the top."
          way: shaft
          secret: {name: "Spoon Tunnel", shows: [rubble], seen: "A **crawlway** has been dug with spoons, which lie worn out along it", text: "The tunnel comes up two miles off. Nothing that passes through it leaves a scent for a day.", retold: "Those who were driven here each dug a spoonful, and no hound has found the result."}
          occupant: {name: "Withy Store", shows: [crates], seen: "**Wicker arms** soak in a trough, and drum on its side", text: "Unless the trough is burnt or drained, broken beaters are whole again by morning.", retold: "Five wicker beaters rise behind anyone who enters, and begin to tap."}
          treasure: {name: "Bottom of the Pit", shows: [bones], seen: "**Bones** make the walls and roof, with kettles and fiddles among them", text: "Pulling anything out may bring down the rest <dodge 2d6>.", retold: "Two days' sifting yields 500 gp, in what people snatch up when they run."}
          clues: ["a fugitive's note: *Through the crawlway the hounds lose you for a day*", "a spoon, worn to the handle by digging. It shows that the hunted dug a way out", "a scratched line: *we are digging a way out; one spoonful each, pass it on*"]
      - when: ancient or forgotten
        landmark: "A **pretty village** stands with its doors open and its tables laid. None of the houses has a back."
        cause: "The lords' keepers built {here} as a decoy, and it took every band of runaways for generations."
        occupant: "Three stuffed villagers wave from the doorways, and close in on wires."
        treasure: "The bait is real: 600 gp, on the inn table, on a plate that is slightly raised."
        secret: "Lifting the plate springs a net over the whole street <dodge: be hung thirty feet up>. It is the one net that will hold a lord, and can be reset."
        tale: "They say there is a village where everyone is glad to see you."
        subjects: [decoy, net]
        foes: [{creature: scarecrow, number: 3, name: "Stuffed villagers"}]
        gp: 600
        hoard: "none"
        features: [{words: "pretty village", symbol: house}]
        layout: [{words: "pretty village", shows: whole}]
        below:
          built: workshop
          fall: desertion
          way_in: "The wires all run down the village well, which is dry."
          way: shaft
          secret: {name: "Spring Room", shows: [machine], seen: "A whole **yew tree** is bent double, and held by one peg", text: "Drawing the peg springs the net in the street. A spare here, woven of hair, takes two to throw.", retold: "The yew works the decoy village's net, the one kind that will hold an antlered lord <dodge: be held until cut out>."}
          occupant: {name: "Stuffing Room", shows: [table, barrels], seen: "A **woman** lies on a table, smiling, with straw coming out of her sleeve", text: "Cutting the wires overhead drops them all.", retold: "Three stuffed villagers wave, and close in on wires."}
          treasure: {name: "Bait Cupboard", shows: [shelves], seen: "**Shelves** are labelled *gold*, *bread*, *cradle* and *letter from home*", text: "The bait is safe to take from here. Taken from the inn table above, it springs a net <dodge: be hung thirty feet up>.", retold: "The gold is real, and comes to 600 gp."}
          clues: ["a keeper's warning: *Mind the hair net. It takes gentry too*", "a netting needle, wound with human hair. It shows what the strong net is made of", "a scrap of net, with a tine of a lord's antler caught in it. It shows that the net can hold a lord"]
      - when: ancient or forgotten
        landmark: "The {ground} is riddled with **burrows**, each just wide enough for shoulders. There are tiny hearths inside."
        cause: "Two thousand people hid from the antlered lords under {here}, until the keepers put something down the holes."
        occupant: "Two giant weasels still work the tunnels, white and blind, with bells on."
        treasure: "The warren's whole wealth is cold iron: forty spearheads, hoarded for a rising, and worth 400 gp."
        secret: "Nine children were walled into the deepest room, asleep by a charm, to be woken when it was safe. They know the old ways of hiding, and will ask if it is."
        tale: "They say that people used to live like rabbits, and were right."
        subjects: [burrow, ferret]
        foes: [{creature: giant-weasel, number: 2}]
        gp: 400
        hoard: "none"
        features: [{words: "burrows", symbol: cave, count: 6}]
        layout: [{words: "burrows", shows: razed}]
        below:
          built: cave
          fall: beast
          way_in: "One burrow has been dug out wide, from above, with a spade."
          way: open
          secret: {name: "Stop", shows: [bed], seen: "A **clay wall** is covered in handprints, and there is slow breathing behind it", text: "The children wake at the words *all clear*. With them as guides, a party cannot be tracked.", retold: "Nine children were walled in here, asleep by a charm, until it should be safe."}
          occupant: {name: "Meeting Hole", shows: [nest, bones], seen: "A **nest** of hair and swaddling fills the only room where one can stand", text: "The weasels' bells give a round's warning. They go meekly into any sack that is held out."}
          treasure: {name: "Armoury", shows: [crates], seen: "**Spearheads** lie in grease, with no shafts, since there was no room to turn one", text: "The spearheads wound the fey as if armour were not there."}
          clues: ["a mother's scratched message: *Nine are asleep behind the clay. Say all clear*", "an empty phial, labelled *sleep, for the little ones, until it is safe*", "nine small bowls, set out ready by a clay wall that is warm. It shows that children are asleep behind it"]
      - when: ancient or forgotten
        landmark: "A **round stone house** has louvres for walls, and frost on them in all weathers. Rows of hooks show inside."
        cause: "The antlered lords hung their kill at {here}, and left the last day's bag to ripen."
        occupant: "Four of the bag have got down off their hooks, and think that the chase is still on."
        treasure: "Each has a silver label through the heel. There are ninety, worth 450 gp."
        secret: "Nothing dies or rots while it hangs here. Someone who is mortally hurt can be left on a hook, awake, for as long as it takes to fetch help."
        tale: "They say there is a pantry where the meat talks."
        subjects: [larder, hook]
        foes: [{creature: zombies, number: 4, name: "Risen victims", but: [fast, speaks]}]
        gp: 450
        hoard: "none"
        features: [{words: "round stone house", symbol: tower}]
        below:
          built: storehouse
          fall: curse
          way_in: "The drain in the middle of the floor has steps in it."
          secret: {name: "Best Hook", shows: [chains], seen: "A **man** hangs by one heel with an arrow through him, and asks what year it is", text: "The man dies a minute after he is taken down, and begs for it. His hook can be carried off, and works anywhere cold."}
          occupant: {name: "Plucking Room", shows: [table], seen: "**Clothes** are heaped to the roof, and somebody is hiding in them", text: "The dead attack anyone mounted, horned or in green. A whisper of *this way* makes them follow.", retold: "Four of the lords' last kill have got down off their hooks, and think that the chase is still on."}
          treasure: {name: "Label Press", shows: [shelves], seen: "Silver **tags** hang on a wire, in braces", text: "The hounds take anyone who wears a tag for dead, and pass by.", retold: "Ninety silver tags are worth 450 gp in all."}
          clues: ["a tag: *hang till wanted; will not die on the hook*", "a cook's note: *They stay alive while they hang. Do not chat*", "a hook, on which a fly has been struggling for centuries. It shows that nothing dies on the hooks"]
      - when: ancient or forgotten
        landmark: "A **castle** has been turned inside out, with its battlements facing the courtyard. Every gate stands open."
        cause: "The people of {here} stood at bay against the antlered lords, who were delighted, and made the siege last eighty years."
        occupant: "The last castellan's ghost walks the wall, and challenges all comers to prove that they are not in green."
        treasure: "The lords sent in prizes for a good defence: 750 gp in silver cups, all stamped flat."
        secret: "She learnt their one rule. They cannot strike quarry that has turned to face them until it has struck first, or looked away."
        tale: "They say there was once a siege where the besiegers sent in food."
        subjects: [siege, rule]
        foes: [{creature: ghost, name: "Castellan's ghost", peaceful: true}]
        gp: 750
        hoard: "none"
        features: [{words: "castle", symbol: keep, feet: 220}]
        below:
          built: keep
          fall: war
          way_in: "The door of the undercroft has a wreath on it, from the enemy."
          way: door
          secret: {name: "Drill Hall", shows: [statues], seen: "**Stools** face an antlered dummy, and on each is a pair of little props for the eyelids", text: "Holding a lord's gaze takes a save every ten minutes <resist: look away>.", retold: "The garrison learnt the lords' one rule: they cannot strike quarry that faces them, until it strikes first or looks away."}
          occupant: {name: "Castellan's Post", shows: [throne], seen: "A **skeleton** stands wedged upright, facing the door", text: "Whoever outstares the ghost is told the lords' rule <resist: blink>.", retold: "The last castellan's ghost challenges all comers, and attacks only those who wear green."}
          treasure: {name: "Privy", shows: [pit], seen: "**Silver** gleams at the bottom of the shaft, where it was thrown", text: "Each cup is engraved *For Pluck*."}
          clues: ["a helmet with eyes painted on the back, marked *did not fool them*", "a drill card: *Face him. Do not blink. He cannot strike*", "a pair of wire eyelid props, much used. It shows that a lord cannot strike while he is watched"]
      - when: old
        landmark: "Every door has a neat **red cross** on it. The bodies are laid in the street in rows, by size."
        cause: "{here} had a cough one winter, and the lords' keepers put it down, to save the rest of the stock."
        occupant: "An underkeeper calls monthly to spread lime. It looks in the mouth of anyone that it meets."
        treasure: "Nothing was looted. The houses hold 350 gp, if anyone cares to go through them."
        secret: "One girl was missed, and lives in the oven. She still has the cough <endure: cough for a month>, and no hound will go near anyone who has it."
        tale: "They say that nobody at {here} suffered, and that it was all done in a morning."
        subjects: [cull, cough]
        foes: [{creature: underkeeper, peaceful: true}]
        gp: 350
        hoard: "none"
        features: [{words: "the street", symbol: street}]

    factions:
      - name: The Whippers-In
        when: not living
        to: living, not lone
        who: "head keeper"
        creature: underkeeper
        wants: "a word of praise on the opening day"
        face: "Quiet countrymen in moleskin, who mend gates unasked and look people over from the legs up."
        want: "They want the stock fit, wild and well spread out before their masters come."
        means: "They have twenty beaters, six couple of hounds, and the trust of everyone that they ever helped through a winter."
        seat: "**{person}** keeps the gear of {faction} oiled, and thinks that the people of {there} have grown too tame."
        echo: "A man of {faction}, from {here}, has been leaning on a gate for three days, counting the young."
        subjects: [keeper]
        foes: [{creature: wicker-beater, number: 20, peaceful: true}, {creature: lymer, number: 12, peaceful: true}]
        steps:
          - {effect: road, text: "They hang a line of red rags across the road at {place}, which nobody born here can bring themselves to pass.", sign: "Red washing goes missing.", stop: "Have a foreigner cut the line, while the village watches.", news: "The road at {place} is shut. It is only a string, but you should see it."}
          - {effect: killed, text: "They cull {ruler} of {place}, who is past breeding and keeps the young ones in.", sign: "The ruler is left an especially good dinner.", stop: "Have the ruler win a race or a fight in public, by any means.", news: "{ruler} of {place} was knocked on the head in the garden, very cleanly."}
          - {where: there, effect: ruined, moon: full, text: "They unroof {place}, and drive its people into the open to harden.", sign: "Sticks are heard tapping at dusk, on three sides.", stop: "Get the people to walk at the beaters, in a body, and not away.", news: "{place} is empty, and its people are living in the bracken and will not be approached."}
      - name: The Lame
        when: living, not lone
        to: living, not lone
        who: "bonesetter"
        creature: healer
        wants: "to be forgiven by a daughter"
        face: "Kindly people on sticks, who visit new mothers with a present and a small mallet."
        want: "They want nobody left who could give good sport. The lords have never been known to chase a cripple."
        means: "They have thirty members, plenty of poppy, and the gratitude of many parents."
        seat: "**{person}** has done four hundred ankles for {faction}, and remembers each. The bag is packed for {there}."
        echo: "A limping visitor of {faction}, from {here}, has been watching the children play, and noting the quick ones."
        subjects: [laming, child]
        foes: [{creature: zealot, number: 30, name: "Lamers", but: [slow], peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They drug the ale at {place}, and by morning nobody under thirty can follow a plough.", sign: "The joiner has an order for ninety crutches.", stop: "Spill the ale, or show {person} that the lame are fed to the hounds.", news: "All the young people of {place} were lamed in one night, and the crops are standing."}
          - {effect: rumour, truth: "false", text: "They tell {place} that the riders have sworn to spare any house with a crutch over its door.", sign: "A stranger tells of a miraculous escape.", stop: "Bring a witness from a house that tried it.", news: "A broken ankle is a sure protection, they say at {place}, and it hardly hurts."}
          - {effect: taken, text: "They win the council of {place}, and put a block and mallet at the gate.", sign: "Three councillors are newly limping, and look serene.", stop: "Offer the town another hope, before the vote.", news: "You may enter {place} on two good legs, but not leave on them."}
      - name: The Purveyors
        when: living, not small
        to: living, not lone
        who: "dealer"
        creature: slaver
        wants: "a green ribbon for each of the family"
        face: "Hiring agents who offer wonderful wages to anyone with good wind, and time them over a field."
        want: "They want to supply the lords with choice quarry, and be paid in ribbons that mark the wearer as not to be touched."
        means: "They have eighteen drovers, closed wagons, and eleven ribbons, for which the rich will do anything."
        seat: "**{person}** grades the catch of {faction}, and has put up the prize for a foot race at {there}."
        echo: "Bills of {faction}, from {here}, announce a race, with 100 gp and a situation for the first ten."
        subjects: [race, slave]
        foes: [{creature: thugs, number: 18, name: "Drovers", peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They hold their race at {place}, and the finish is inside a wagon.", sign: "The course is laid so that it ends out of sight.", stop: "Enter, win, and be armed.", news: "The ten best runners of {place} have gone into service, and have not written."}
          - {effect: ousted, text: "They sell {ruler} of {place} a ribbon, for twenty orphans, and then let it be known.", sign: "The orphans are being taken for runs.", stop: "Steal the contract from {here} before it is fulfilled.", news: "{ruler} of {place} has been stoned out of town, wearing a green ribbon."}
          - {effect: road, text: "They net the road at {place}, to make up an order.", sign: "New posts stand on either verge, with pulleys.", stop: "Go through first in a wagon full of friends.", news: "Nobody who has taken the road by {place} this week has arrived."}
      - name: The Tuskers
        when: not living
        to: living, not lone
        who: "old poacher"
        creature: master-hunter
        wants: "to see one of them bleed"
        face: "Scarred outlaws with both ears cropped, who carry iron spears and sleep in trees."
        want: "They want people to be too dangerous to hunt, and will make them so by any means."
        means: "They have twenty-five spears, a captive hound to practise on, and nothing left to lose."
        seat: "**{person}** was run once, and lived, and trains {faction} accordingly. The trap that they are planning needs {there} for bait."
        echo: "Crop-eared strangers of {faction}, from {here}, are digging pits round the houses, and will not say which side they are for."
        subjects: [poacher, trap]
        foes: [{creature: hunter, number: 25, name: "Tuskers", peaceful: true}, {creature: lymer, name: "Captive hound", but: [wounded], peaceful: true}]
        steps:
          - {effect: prices, text: "They take every scrap of iron from {place} for spearheads, down to the ploughs.", sign: "Hinges vanish in the night.", stop: "Find them a cache of old iron.", news: "There is not a nail or a pot in {place}, and they are digging with sticks."}
          - {effect: taken, text: "They seize {place}, and chase its people nightly with dogs, for their own good.", sign: "Everyone is told to sleep in their boots.", stop: "Beat their best at their own game, from dusk to dawn.", news: "Outlaws hold {place}, and its people have grown thin, quick and horrible."}
          - {where: there, effect: ruined, moon: full, text: "They lay a scent to {place}, let the riders in among its people, and fire it over them all.", sign: "Pitch is stacked behind the houses, and the doors are fitted with outside bars.", stop: "Offer {person} yourselves as the bait, somewhere else.", news: "{place} has burnt with everyone in it. One antler was found in the ashes."}

    mystery:
      - question: "Why did the lords stop riding?"
        answers:
          - answer: "They had killed everyone. The keepers dared not say so, and made new people out of {deer|hares|foxes}. It has taken centuries to breed out the signs."
            proof: "The skins are here, one for each founding family. A descendant who puts one on has its shape and speed until dawn. The lords would be disgusted to learn what they are hunting, and would hang their keepers first."
            room: {name: "Rearing Pen", shows: [cage, shelves], seen: "Forty small **skins** hang on pegs, each over a surname and a pair of first shoes"}
            clues:
              - {when: not living, text: "A bank near {spot} shows graves in layers. Above a band with none at all, the skeletons begin again, and have the hind legs of {deer|hares|foxes}.", secret: "The graves show that the lords killed everyone, and that new people were made from {deer|hares|foxes}."}
              - {text: "A keeper's cart has rotted by {spot}, on the road to {there}. It was loaded with cages of {deer|hares|foxes}, and with a heap of dead people's clothes to put them in.", secret: "The cart shows that the lords killed everyone, and that the keepers secretly restocked."}
              - {when: not living, text: "A frame of straps stands by {spot}, for holding a four-legged thing upright. A spoon and a comb are chained to it, marked *{there}*.", secret: "The frame taught animals to be people, after the lords had killed all the real ones."}
              - {when: "living, not lone", text: "Nobody here will eat {deer|hares|foxes}. Now and then a baby is born furred, and the midwife leaves it on the path to {there}, *to be finished*.", secret: "The furred babies show that the keepers made these people out of {deer|hares|foxes}."}
              - {when: not living, text: "The wild {deer|hares|foxes} near {spot} come up to anyone born in this land, and try to lead them home.", secret: "The {deer|hares|foxes} know their cousins: the keepers made the land's people from them."}
          - answer: "A {goose girl|charcoal burner|lame boy} killed their king, with an iron nail. None of them had ever died before. They called it a close season, but they were afraid."
            proof: "The king lies here, with the nail in his neck, since the lords do not know what is done with the dead. Any lord who is shown the nail turns pale <resist hard: flee for a night>."
            room: {name: "King's Rest", shows: [dais, bones], seen: "A huge **antlered skeleton** has been propped in a chair, with centuries of breakfasts before it"}
            clues:
              - {when: not living, text: "Hoofprints are sunk in the rock near {spot}. They arrive in good order, and leave in all directions. Something heavy was dragged towards {there}.", secret: "The hoofprints show that the last hunt ended in panic, when the lords' king was killed."}
              - {text: "A gold-tipped antler, with twenty points, lies where it fell by {spot}. The keepers' path goes a long way round it, on its way to {there}.", secret: "The antler is from the lords' king, whose killing frightened them off."}
              - {when: not living, text: "A keeper's notice by {spot} reads *Stock to be searched for nails. His Majesty is resting at {there}, and is not to be asked about.*", secret: "The notice means that the lords' king was killed with a nail, and that they dare not say so."}
              - {when: "living, not lone", text: "In a game here, a child who plays the {goose girl|charcoal burner|lame boy} pokes the tallest with a nail. He falls down, and all the rest scream and hide.", secret: "The game recalls how the lords' king was killed with an iron nail, and the rest fled."}
              - {when: not living, text: "A new suit of armour for a very tall rider hangs by {spot}. It is absurdly thick, and thickest over one small place in the neck.", secret: "The armour shows that the lords still fear the iron nail that killed their king."}
          - answer: "A {midwife|shepherd|bride} wagered that they should hunt nobody else until they had caught her. She has been running ever since, and is slowing."
            proof: "The runner goes by once a minute, with a hound a yard behind. Anyone who takes the kerchief from her hand takes over the wager, and each day that they last is a day's grace for all."
            room: {name: "Ring", shows: [circle, pillars], seen: "A **track** has been worn shoulder deep round a pillar, and footsteps are coming"}
            foes: [{creature: lymer, name: "Lead hound", but: [greater], peaceful: true}]
            clues:
              - {when: not living, text: "One line of bare footprints is worn into the rock by {spot}, with paws behind. It doubles, wades and doubles again, and goes to ground at {there}.", secret: "The footprints are of one woman, whom the lords swore to catch before any other."}
              - {text: "An ear to the ground near {spot} hears running feet, far down, towards {there}. Every so often they stumble.", secret: "The running is one woman, whom the lords swore to catch before any other. She is tiring."}
              - {when: not living, text: "A stone by {spot} shows a {midwife|shepherd|bride} shaking hands with an antlered rider. Under it is *None other, until me.*", secret: "The stone records a wager: the lords may hunt nobody else until they catch her, at {there}."}
              - {when: "living, not lone", text: "Each year a pair of shoes is made here and dropped down a hole at {there}, *for her that is keeping them busy*.", secret: "The shoes are for a woman whom the lords swore to catch before any other. She is still running."}
              - {when: not living, text: "Keepers have stuck a peg by {spot} for each year's gap between one bare footprint and the paws behind it. The gap was a mile, and is now a yard.", secret: "The pegs follow a woman whom the lords swore to catch before any other. She runs at {there}."}
      - question: "Who among the people is working for the lords?"
        answers:
          - when: "living, not lone"
            who: "matchmaker"
            creature: spies
            wants: "to see one perfect child"
            answer: "{person}, the matchmaker of {there}, has been breeding the district for {speed|cunning|courage}, as the family always has. Every happy marriage was ordered by a keeper."
            arrival: "A cottage near {spot} is hung with wedding garlands, and has a very tall back door."
            proof: "{person} has a **stud chart** on the back of a quilt. Twelve children are ringed in red, for the opening day. Without it, the keepers would need three years to find them again."
            clues:
              - {when: not living, text: "A hollow post by {spot} holds locks of hair, tied in pairs with a keeper's green cord. Each pair is from a couple who were wed at {there} a month later.", secret: "The hair is left for {person}, a matchmaker, who arranges marriages to the keepers' orders."}
              - {text: "Two lovers' bones lie by {spot}, in a keeper's snare. A label on them says *Unsuitable. Reported from {there}.*", secret: "The lovers defied {person}, a matchmaker, who works for the keepers."}
              - {when: not living, text: "A rosette is nailed up near {spot}, *for the Best Litter*. It is wrapped in a christening cap, with a lock of hair.", secret: "The rosette was won by {person}, a matchmaker at {there}, who works for the keepers."}
              - {when: "living, not lone", text: "The children here are all remarkable for {speed|cunning|courage}. Every couple was introduced by the same dear soul from {there}, who felt their calves.", secret: "The dear soul is {person}, who arranges marriages to the keepers' orders."}
              - {when: not living, text: "Two seats face each other by {spot}, one very tall. By the small one are cake crumbs, and a tape for measuring babies.", secret: "The seats are where {person}, a matchmaker of {there}, reports to a keeper."}
          - when: "not living"
            who: "guide"
            creature: master-hunter
            wants: "to be the last one taken"
            answer: "{person}, who is famous for smuggling families out of the land, takes them to {there}. It is a holding pen. The guide wears a bell, and is let out each time."
            arrival: "A snug camp near {spot} is ringed by a tall hedge. People wave, and say that they are going on any day now."
            proof: "{person} has a **bell** under the shirt, riveted on. Sixty people are in the pen, and will not believe it. The hedge opens only for the bell, and two lymers lie outside."
            foes: [{creature: lymer, number: 2}]
            clues:
              - {when: not living, text: "Many footprints pass {spot} towards {there}, with handcarts. One pair of boots comes back each time, with paws trotting at heel.", secret: "The boots are those of {person}, a guide who leads fugitives into the keepers' pen."}
              - {text: "A bundle of letters lies by {spot}, from different families, all *safe over the border*. They are in one hand, and some are dated next month.", secret: "The letters are forged by {person}, a guide who leads fugitives into the keepers' pen at {there}."}
              - {when: not living, text: "A keeper's barrow stands by {spot}, loaded with sixty loaves and some small blankets. Its rut runs beside the fugitives' secret path, all the way to {there}.", secret: "The bread is for fugitives, whom their guide, {person}, has led into the keepers' pen."}
              - {when: "living, not lone", text: "A family here is selling up, to leave with a guide by way of {there}. Their little boy says that the guide clinks, and cries when asleep.", secret: "The guide is {person}, who wears the keepers' bell, and leads fugitives into a pen."}
              - {when: not living, text: "A secret waymark for fugitives is cut by {spot}, pointing to {there}. The path has been nicely gravelled, and its gates open one way.", secret: "The escape route is the keepers' own. {person} guides fugitives along it, into a pen."}
          - when: "living, not lone"
            who: "squire"
            creature: knight
            wants: "to be asked to ride with them"
            answer: "{person}, of {there}, has been promised a place in the field, and is qualifying on {tenants|pedlars|poor relations}. It was this sport that reminded the lords of theirs."
            arrival: "A handsome stable stands near {spot}. The doorway of the house beside it has lately been made higher."
            proof: "{person} has **velvet knobs** under a tall hat, and eleven ears in a drawer. The twelfth earns an invitation, which gives the place and hour of the first meet. The lords mean it as a joke."
            clues:
              - {when: not living, text: "A body lies near {spot}, ridden down, with one ear gone. The horse was shod in ordinary iron, with the mark of {there}.", secret: "The rider was {person}, a squire who hunts people in hope of joining the lords."}
              - {text: "A tree by {spot} has been frayed at the height of a human head. Shreds of bloody velvet hang there, with a hatband from {there}.", secret: "The velvet is from {person}, a squire who hunts people, and is growing antlers."}
              - {when: not living, text: "A draft letter lies by {spot}: *My lords, I have now had nine, all {tenants|pedlars|poor relations}, and venture to hope.*", secret: "The letter is from {person}, of {there}, who hunts people in hope of joining the lords."}
              - {when: "living, not lone", text: "The tailor is making a green coat, to a very old pattern, for a customer at {there}. The last one came back with stains to the elbow.", secret: "The coat is for {person}, a squire who hunts people in hope of joining the lords."}
              - {when: not living, text: "A survivor hides by {spot}, and says that the rider blew the horn badly, and called her by name.", secret: "The survivor was hunted by {person}, of {there}, and says so if she is promised safety."}
      - question: "How can the hunting be ended for ever?"
        answers:
          - answer: "It is fear that the hounds follow, and the lords savour. The keepers have a drench that cures it. Put in the wells, it would spoil the sport for good, and nobody here would ever be careful again."
            proof: "There is enough for every well in the land. One mouthful ends all fear, for life, and the drinker's children inherit it. The hounds look straight through such a person."
            room: {name: "Physic Store", shows: [barrels], seen: "Black **casks** are marked *Not for Stock*, and a mouse strolls out from under one to look at the party"}
            clues:
              - {when: not living, text: "A hare sits by {spot}, beside a leaking keg from {there}. Hound tracks pass on both sides of it. It lets itself be picked up.", secret: "The keg held a drench that ends fear. The hounds cannot smell whoever drinks it."}
              - {text: "A keeper's memorandum is pinned by {spot}: *The black drench is for the horses ONLY. One parish got at it and was ruined for sport. Keep it locked at {there}.*", secret: "The memorandum is about a drench that ends fear, and so makes people useless to hunt."}
              - {when: not living, text: "Old bones lie at the foot of a drop near {spot}, of all ages. None has a hound's mark. They seem to have been taking a short cut.", secret: "The dead had drunk the keepers' cure for fear: safe from the lords, and careless of cliffs."}
              - {when: "living, not lone", text: "A man here once drank from a cask at {there}. He has since walked through the whole pack, yawning, and has lost three fingers to a mill.", secret: "The man drank the keepers' cure for fear, and so the hounds cannot smell him."}
              - {when: not living, text: "A lymer casts about near {spot}, passing over a sleeping tramp. When he wakes and sees it, its head comes round.", secret: "The lymer shows that the hounds smell only fear. A cure for that is kept at {there}.", foes: [{creature: lymer, peaceful: true}]}
          - when: "not living"
            answer: "The lords will not hunt unfenced ground. The whole boundary hedge grows from one root, at {there}. But it has also kept out every plague, army and dragon for an age."
            arrival: "A thorn tree as thick as a tower stands near {spot}. Things are stuck on its spines, on the far side only."
            proof: "The **mother thorn** takes a day to fell with iron, and two underkeepers defend it. The lords then go elsewhere. Within the year, the world finds a fat land with no walls."
            foes: [{creature: underkeeper, number: 2}]
            clues:
              - {when: not living, text: "A thorn root as thick as a horse breaks the ground by {spot}. It runs from the border towards {there}, and thickens as it goes.", secret: "The root feeds the whole boundary hedge, without which the lords will not hunt."}
              - {text: "One stretch of old hedge has died by {spot}, where its root from {there} was cut. The hoofprints of ages stop short of that whole valley.", secret: "The hoofprints show that the lords must leave if the root of their boundary hedge is felled."}
              - {when: not living, text: "A keeper's gibbet near {spot} holds vermin from outside: a herald, a plague rat and a dragon's chick.", secret: "The gibbet shows what the boundary hedge keeps out. Felling it, at {there}, would also end the hunt."}
              - {when: "living, not lone", text: "A foreigner says that her country was ridden too, until they cut down a certain tree. She has seen its twin at {there}. Her country has since been conquered twice.", secret: "The foreigner's tree is the root of the boundary hedge. Felling it ends the hunt, and lets in the world."}
              - {when: not living, text: "Confiscated axes lie in a heap by {spot}, each with its owner's hand. All were taken on the paths that lead to {there}.", secret: "The axes show that the keepers fear for the root of their hedge. Felling it would end the hunt."}
          - when: "living, not lone"
            who: "swineherd"
            wants: "to be rid of a bad dream about riding"
            answer: "Whoever blows the master's horn is the hunter, and all who hear it are the game. The lords won it so themselves. A copy was made, and {person} has it, at {there}."
            arrival: "Pigs near {spot} stand in a huddle, all facing one hut, and flinch at any loud noise."
            proof: "{person} calls swine with a **white horn**. Blown at the meet, before the lords blow theirs, it sets them running. The blower and all who follow will chase them for ever, and grow antlers."
            clues:
              - {when: not living, text: "A very old carving by {spot} shows antlered people fleeing from something with wings. In the next scene one has snatched a horn, and it is the other way about.", secret: "The carving shows that whoever blows the master's horn is the hunter. The lords were quarry once."}
              - {text: "A cast antler lies near {spot}, with a bit of ear. The ear has an old, healed notch in it.", secret: "The notched ear shows that the lords were quarry once. A horn at {there} could make them so again."}
              - {when: not living, text: "A horn sounds faintly at {spot}, from {there}, at feeding time. Every wolf and hawk in sight bolts like a rabbit.", secret: "The horn is blown by {person}, and would make prey even of the lords."}
              - {when: "living, not lone", text: "A keeper was drinking here when somebody called the pigs, over at {there}. It went under the table, and wet itself.", secret: "The pig call was a horn, owned by {person}, that would make prey even of the lords."}
              - {when: not living, text: "A horn-maker's bench lies smashed by {spot}, with two moulds. A keeper has written *Second one not found. Try {there}.*", secret: "The second mould made a copy of the lords' horn, which would turn them into the quarry."}

    touches:
      - {when: wild, layer: landmark, text: "A **ride** has been cleared through the {plants}, ten yards wide and dead straight.", secret: "The ride was cleared for the lords' horses, and halves the time to cross the hex. The hounds learn the scent of all who use it."}
      - {when: wild, layer: landmark, text: "A roofed **manger** stands near {spot}, full of fresh loaves.", secret: "The manger is the keepers' winter feed for people. Whoever eats can be smelt by the hounds a mile off, for a month."}
      - {when: wild, text: "A **snare** of silver wire is set across the path, at the height of a neck.", secret: "The snare is for people <dodge: be held until cut free>. Its wire is worth 40 gp, and an underkeeper comes at dawn.", gp: 40, foes: [{creature: underkeeper, layer: secret, peaceful: true}]}
      - {when: wild, text: "A white hound, a **lymer**, sits in the open, and says *good evening* in a woman's voice.", secret: "The lymer may not bite until the season opens. It asks the party's names, to call them by then, and believes false ones.", foes: [{creature: lymer, peaceful: true}]}
      - {when: wild, text: "Three **wicker beaters** are stacked under a tarpaulin, with their sticks.", secret: "The beaters are for driving people to the hunt. They wake at a whistle, and obey the whistler for an hour.", foes: [{creature: wicker-beater, number: 3, peaceful: true}]}
      - {when: wild, layer: landmark, text: "A dozen wolves and a **bandit** hang in a row on a rail, by the heels.", secret: "The keepers hung the wolves and the bandit for preying on the lords' game. They will come for anyone who kills a person in this hex.", foes: [{creature: underkeeper, layer: secret, peaceful: true}]}
      - {when: wild, text: "A **hide** of woven branches overlooks the path, with a seat for someone nine feet tall.", secret: "The hide is a lord's, for watching people. Nobody inside it can be seen or smelt."}
      - {when: wild, text: "A cast **antler** lies near {spot}, with a gold ring on one tine.", secret: "The antler is a lord's, and its ring is worth 150 gp. He comes for it in three nights, and gives an hour's start.", gp: 150, foes: [{creature: antlered-lord, layer: secret}]}
      - {when: wild, text: "An **underkeeper** is splinting the leg of a traveller, who is rigid with terror.", secret: "The underkeeper tends people as game. It heals anyone 1d6, free, and then notches their ear as the lords' stock.", foes: [{creature: underkeeper, peaceful: true}]}
      - {when: wild, text: "Every **hole** and hollow near {spot} has been stopped with fresh thorns.", secret: "The keepers stopped the holes so that people cannot hide from the hunt. An hour's search finds one that they missed."}
      - {when: "wild, high", text: "From the heights, the country is seen to be laid out in a **pattern**, with no cover wider than a bowshot.", secret: "The pattern is the lords' hunting ground. An hour's study shows one blind corner, where a party can rest unfound."}
      - {when: "wild, wooded", layer: landmark, text: "The branches along one path have been **lopped** to a height of fourteen feet.", secret: "The lopping clears the antlers of a mounted lord. A rope across the path would unhorse him <dodge 2d6>."}
      - {when: "wild, wet", text: "Hollow **reeds** stand in a row in one pool. There is a skeleton under each.", secret: "The skeletons hid from the hunt, breathing through reeds. Water does hide a scent, but the lords waited on the bank."}
      - {when: "wild, open or barren", text: "Two white **posts** stand a mile apart, and the ground between is beaten hard.", secret: "The posts mark the lords' racecourse. Whoever reaches the far one ahead of the hounds may never be hunted again."}
      - {when: "not living, river", text: "The banks of {river} have been cut into a **ramp** on each side, and sanded.", secret: "The ramps are for the lords' horses, which can cross the river nowhere else for ten miles. A day's digging spoils them."}
      - {when: "not living, coast", text: "A row of **boats** lies hidden beside {water}, each with one neat hole in it.", secret: "The keepers hole the boats at each new moon, so that nobody escapes. An hour's work patches one."}
      - {when: "not living, road", text: "A **gate** across the road has its latch nine feet up, and swings shut by itself.", secret: "The gate counts people for the keepers. Going through it twice keeps them away for a day, searching for the extra ones."}
      - {when: ruin, text: "Every room that still stands has **two doors**, and a hole behind the hearth.", secret: "The extra doors were for escaping the hunt. Anyone who is chased in this ruin gets out of sight in a round."}
      - {when: ruin, text: "One fallen roof has been propped, and lined with clean **straw**.", secret: "The keepers lay the straw as cover for people. It is a safe, dry bed until the season opens."}
      - {when: ruin, text: "A litter of **pups** whimpers in a cellar. They have hands.", secret: "The pups' dam, a lymer, has hidden them from the keepers. For whoever finds them a home, she leads the pack astray once.", foes: [{creature: lymer, layer: secret, peaceful: true}]}
      - {when: "living, not lone", layer: landmark, text: "The children are **hobbled** with soft cord, so that they will not learn to run.", secret: "The children are hobbled because the lords hunt the swift. One has been seen running, and her parents give 30 gp to get her out of the land."}
      - {when: "living, not lone", text: "Everyone born here has a **notch** in the left ear, except one.", secret: "The notch marks the lords' game. The one without is a keeper's child, and the place is safe while it stays. It begs to join the party."}
      - {when: "living, not lone", text: "The strongest young man has a daub of **red** on his back, which will not wash off.", secret: "The red daub reserves the man for the first hunt. It passes to anyone who willingly wears his shirt, for which he offers 40 gp."}
      - {when: "living, not lone", who: "carrier", text: "{person}, a **carrier**, has set out to leave the country nine times, and always arrives back here.", secret: "The carrier was turned back each time by a keeper's polite directions. Doing the opposite would lead out of the land."}
      - {when: "living, not lone", text: "In the last hard winter, a **sack of meal** was left at each door, by nobody.", secret: "The meal was the keepers' winter feed, and the hounds now know all who ate it. One household burnt its sack, and is a safe place to hide."}
      - {when: "living, not small", text: "Every spare bed has been booked for a **hunting party**, date to follow.", secret: "The booking is for the lords' grooms. The hosts will get three days' notice of the hunt, and would sell the news for 100 gp."}
      - {when: "living, not lone", layer: landmark, text: "The local **dogs** all left on one night, in the same direction.", secret: "The dogs were called up to the lords' pack. One creeps home each week, and can be followed back to it."}
      - {when: "living, not lone", text: "A jar of **black beans** is kept under guard, with one white. Nobody will say what it is for.", secret: "When the hunt comes, whoever draws the white bean must lead the hounds away. Guests draw too."}

creatures:
  wicker-beater:
    name: Wicker beater
    level: 1
    kind: construct
    mind: dim
    speed: slow
    attacks: stick 1d4
    morale: 12
    powers:
      - {name: Tapping, rule: "whoever hears three or more, <resist: move away from them for a round>"}
    number: 2d4
    text: "A basket in the shape of a man, with a live bird shut in its head. It walks in line with others."
    habits: ["tapping every bush, twice", "dressing its line by the right"]
    sign: "Small animals, all going the same way."
    way_out: "Lie still and let the line pass over. It never looks back."
  lymer:
    name: Lymer
    level: 2
    kind: fey
    mind: dim
    speed: fast
    attacks: bite 1d6
    morale: 8
    powers:
      - {name: Gives tongue, rule: "calls its quarry's name in a loved voice; one in hiding, <resist: answer>"}
    number: 1d4
    text: "A white hound with red ears, and elbows that bend the wrong way for a dog. Its forebears surrendered."
    habits: ["saying a name over, to get it right", "trying to pick something up with its paw", "sleeping on a stolen shirt"]
    sign: "Pawprints, with a thumb."
    way_out: "Ask who it used to be. It has to stop and think."
  underkeeper:
    name: Underkeeper
    level: 3
    kind: fey
    mind: clever
    armour: light
    attacks: weighted stick 1d8
    morale: 9
    powers:
      - {name: Gentling, rule: "one whom it speaks to softly, <resist: stand still to be handled>"}
    number: "1"
    text: "It looks like a weathered countryman until it stands up straight. It is truly fond of people."
    habits: ["mending a stile", "running a hand down a sleeper's shin", "leaving a cheese where it will be found"]
    sign: "A gate that was open is shut."
    way_out: "Seem to be pregnant, or under ten. It will not disturb either."
  antlered-lord:
    name: Antlered lord
    level: 6
    kind: fey
    size: large
    mind: clever
    armour: medium
    speed: fast
    attacks: boar spear 1d10 + antlers 1d6
    morale: 9
    powers:
      - {name: View halloo, rule: "once a night, all who hear it, <resist: run for three rounds>"}
      - {name: Cold iron, rule: "unforged or ancient iron does it double damage", minor: true}
    number: "1"
    text: "Nine feet of green broadcloth and good breeding. It admires people very much, and knows all their habits."
    habits: ["examining a footprint through a glass", "showing a child how to hold the knife"]
    sign: "Twigs broken fourteen feet up."
    way_out: "Ask for law. It must give you a count of five hundred."
