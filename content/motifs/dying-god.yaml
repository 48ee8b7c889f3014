# docs/pack-motifs.md explains the fields of a motif.
motifs:
  dying-god:
    name: The Dying God
    picture: colossus
    tone: dark
    subjects: [god, body]
    lines:
      - "Where every prayer is answered, and seldom to the one who prayed"
      - "A country where the ground is warm, and flinches"
      - "Dig gently"
    hints:
      - "Do not wish for anything aloud in that country, least of all in anger. If you come by a piece of good luck, find out whose it was."
      - "Carry weights for your tent, and leave the pegs at home. The people there beg pardon before they put a spade in the ground."
      - "You will be offered a gold syrup that cures anything. It does, but ask to see somebody who took it ten years ago."
    about: "A god lay down across this land in another age, and has not finished dying. Soil has gathered on it, and towns on the soil. Miners cut its bone and tap its blood. It still tries to answer prayers, but lately the answers come to the wrong people, and its pulse has begun to stumble."
    stakes: "Within the year its last agony begins, and it grants at once every prayer that was ever made to it, the curses included."
    creatures: [altar-louse, overhealed, white-warden, moulting-angel, miner, ghouls]

    eras:
      - {when: forgotten, name: "The Years of the Footstep", text: "A god walked here in plain sight, and did whatever it was asked. Nobody learned medicine, or how to store grain."}
      - {when: forgotten, name: "The Following", text: "A whole people lived in the shade of a walking god, and moved their tents as it moved. They knew it by its ankles, and had never seen the face."}
      - {when: ancient, name: "The Lying Down", text: "The god sank to its knees, and then on to its side. It took nine days about it, so that everyone could get out from under."}
      - {when: ancient, name: "The First Cut", text: "The faithful had watched by their fallen god for forty years, when a harvest failed. Somebody fetched a knife, and it was a good winter."}
      - {when: recent, name: "The Missed Beat", text: "A sound stopped that nobody had ever noticed, and began again after a count of sixty. Everyone who was born in that minute is left-handed and silent."}
      - {when: recent, name: "The Year of Wrong Mercies", text: "Rain fell on the flooded, and sight was given to the buried. A man of eighty was granted the child for which his neighbour had begged."}

    seats:
      - name: The Hearing
        landmark: "An **ear**, two hundred paces long, lies open to the sky, with {plants} growing in its folds. The path into it has been worn by knees."
        cause: "{here} was built round the god's ear, and its people were deafened by all that other folk were asking."
        occupant: "One overhealed nun, with spare lobes down both arms, scrapes out the wax. She goes for anyone who says *please*."
        treasure: "Her nine cakes of wax are worth 100 gp each. Burnt, one speaks a stranger's most private prayer."
        secret: "Whatever is whispered at the drum is granted within a day, once for each speaker. It is taken from the nearest person who has it."
        tale: "They say there is one place where you are sure to be heard, and that nobody goes twice."
        subjects: [ear, prayer]
        foes: [{creature: overhealed, name: "Wax nun"}]
        gp: 900
        features: [{words: "ear", symbol: pit, feet: 500}]
        below:
          built: temple
          fall: madness
          way_in: "Steps go down into the hole of the ear, between hairs as thick as rope."
          secret: {name: "Drum", shows: [dais], seen: "A **wall of skin**, forty feet across, shivers at every footfall", text: "A shout makes the whole floor heave <dodge 2d6>.", retold: "Whatever is whispered at the god's eardrum is granted within a day, once for each speaker. It is taken from the nearest person who has it."}
          occupant: {name: "Scraping Gallery", shows: [barrels, bench], seen: "Brown **wax** hangs from the roof in swags, and mutters", text: "The nun has heard only requests for sixty years. She serves the first who thanks her."}
          treasure: {name: "Chandlery", shows: [shelves], seen: "**Cakes of wax** stand on a rack, each labelled with a village and a sin", text: "Body heat sets a cake talking in a pack, one time in six that its bearer hides.", retold: "Nine cakes are worth 100 gp each. Burnt, one speaks the most private prayer of a person in the village on its label."}
          clues: ["a pilgrim's token, scratched *I asked for legs, and my brother had carried me here*", "a length of cord, marked *keep your friends this far back when you wish*", "a crutch, tied to a smaller one that is quite new. It shows that each cure here lames someone close by"]
      - name: The Ichor Works
        landmark: "A **beam engine** nods over a slit in the {ground}, which is held open with iron hooks. The lips of the slit are trying to meet."
        cause: "{here} sank a shaft into the god's side, and grew rich until the night that it healed, with the whole shift inside."
        occupant: "Two white wardens ooze along the galleries, digesting pit props. They take anything with iron on it for a disease."
        treasure: "Six flasks of heart's ichor, worth 250 gp each, stand by the tap. One will raise the newly dead, who never afterwards stop growing."
        secret: "The lost shift is alive in the scar, ninety men fed by the god's veins. They can be cut out, and each cut is felt as an earthquake in some town."
        tale: "They say there is a mine that has to be opened again every morning."
        subjects: [mine, blood]
        foes: [{creature: white-warden, number: 2}]
        gp: 1500
        features: [{words: "beam engine", symbol: frame}]
        below:
          built: mine
          fall: collapse
          way_in: "A bucket goes down between the hooks, and rubs on both sides."
          way: shaft
          secret: {name: "Scar", shows: [niches, rails], seen: "The rails run into a **wall of pink gristle**, in which there are faces", text: "Freeing a miner takes ten minutes, and his family gives 20 gp.", retold: "Ninety miners are alive in the scar, fed by the god's veins. Each that is cut out is felt as an earthquake in the nearest town."}
          occupant: {name: "Inflamed Level", shows: [cart, pool], seen: "The walls are hot and red, and **white curd** is heaped over an ore cart", text: "The wardens ignore anyone who is smeared with the blood in the pool."}
          treasure: {name: "Tap Room", shows: [machine, shelves], seen: "A **silver tap** is driven into a pipe as wide as a street, which throbs", text: "Opened, the tap throws a jet across the room <dodge 3d6>."}
          clues: ["a miner's cap, grown round with a vein that still pulses. It shows that the god's flesh keeps the buried men alive", "a miner's note, pushed out through a crack: *Is it dinner time? We are in the scar*", "a surgeon's saw, tagged *for cutting the men out; stopped, by order, after the earthquake*"]
      - name: The Closed Hand
        landmark: "Four **fingers**, each as tall as a keep, curl out of the {ground} and down into it again. A gilded spire sticks out between two of them."
        cause: "{here} was a temple that the god carried on its palm, until a spasm of pain closed the hand."
        occupant: "A moulting angel has its back under the middle finger, and holds it off the sanctuary. It has one arm free, and a spear."
        treasure: "The god's ring has a chip out of its stone. The chip is worth 1,400 gp, and is on the altar."
        secret: "The hand slackens for as long as somebody holds its thumb and speaks kindly. The angel has never been able to reach."
        tale: "They say there was once a church that went about with its god, and was never once jolted."
        subjects: [hand, angel]
        foes: [{creature: moulting-angel}]
        gp: 1400
        features: [{words: "fingers", symbol: tower, count: 4}]
        below:
          built: palace
          fall: collapse
          way_in: "A crease in the palm makes a passage. Fortune-tellers have marked where it ends."
          way: open
          secret: {name: "Root of the Thumb", shows: [bench], seen: "One wall is warm and whorled, and a **nurse's stool** stands against it", text: "While the god is comforted, every roof lifts a yard, stuck doors swing free, and the angel can leave its post.", retold: "The wall is the god's thumb. The hand slackens for as long as somebody holds it and speaks kindly."}
          occupant: {name: "Crushed Nave", shows: [pillars, rubble], seen: "Snapped **pillars** lie under a ceiling of fingernail, among drifts of feathers", text: "If the angel is slain or moved, the ceiling comes down in three rounds <dodge hard 6d6>.", retold: "A moulting angel holds up the god's middle finger with its back, and spears all who make for the sanctuary."}
          treasure: {name: "Low Sanctuary", shows: [altar], seen: "The roof slopes to within a foot of the **altar**, on which something shines blue", text: "An arm can reach the chip between spasms <dodge 2d6: be pinned for ten minutes>.", retold: "A chip from the god's ring is worth 1,400 gp."}
          clues: ["a child's drawing of a tiny figure, patting a huge thumb. It shows that the hand can be comforted", "a stool and a worn hand's-breadth of warm, ridged wall. It shows that someone used to sit and hold the thumb", "a sacristan's note: *the hand eased when Sister sang to the thumb*"]

    ruins:
      - when: ancient or forgotten
        landmark: "A round **pool**, a bowshot across, has a ring of grey round a black centre. The centre narrows when a torch is lit."
        cause: "{here} was built to shade the god's eye from the sun, and was swept away when it wept."
        occupant: "Five altar lice graze along the lashes, and drop on anyone who stoops to drink."
        treasure: "Dried tears lie in the corner, like lumps of glass. A mule's load is worth 500 gp."
        secret: "Whoever rows out to the centre is seen entirely <resist: confess everything, aloud>. No curse or disguise outlasts it."
        tale: "They say there is a pond that watches the birds go over."
        subjects: [eye, pool]
        foes: [{creature: altar-louse, number: 5}]
        gp: 500
        hoard: "none"
        features: [{words: "pool", symbol: pond, feet: 600}]
        below:
          built: cistern
          fall: flood
          way_in: "A duct opens at the inner corner of the pool, with a handrail."
          way: open
          secret: {name: "Back of the Eye", shows: [circle], seen: "The **sky** lies upside down on the floor, with a boat in it", text: "No curse or disguise outlasts the look.", retold: "Whoever steps into the picture is seen entirely by the god <resist: confess their worst deed, aloud>."}
          occupant: {name: "Lash Roots", shows: [pillars, nest], seen: "Black **shafts** rise through the roof, with eggs the size of loaves glued to them", text: "A tug on a shaft makes the eye blink, and scatters the lice.", retold: "Five altar lice graze on the god's lashes, and drop on anyone who passes under."}
          treasure: {name: "Salt Sac", shows: [stalagmites], seen: "Clear **drops** as big as heads have set hard on the walls", text: "Sad talk here fills the room to the roof in ten minutes.", retold: "The drops are the god's tears. A mule's load is worth 500 gp."}
          clues: ["a boatman's sign: *Be seen by the Eye, and lose any curse. I wear wax in my ears*", "a pilgrim's badge, scratched *the Eye saw me, and I told everything*", "a mask, melted to the shape of the face beneath. It shows that no disguise outlasts the Eye"]
      - when: ancient or forgotten
        landmark: "A **hospital** has one ward, a furlong in length. Its scaffolds, hoists and vats all face a bare wall of grey skin."
        cause: "The best physicians alive met at {here} to cure the god, and caught what it had."
        occupant: "Three overhealed doctors, centuries into their last hour, want healthy bodies to try things on."
        treasure: "A lancet of star iron, the size of an oar, is worth 650 gp."
        secret: "Whoever lies a night against the wall catches the god's pace. Any poison or mortal wound will then take forty years to kill, and hurt throughout."
        tale: "They say there is a sick-house where nobody has died yet."
        subjects: [hospital, physician]
        foes: [{creature: overhealed, number: 3, name: "Doctors", but: [speaks]}]
        gp: 650
        hoard: "in the dispensary, among the fees"
        features: [{words: "hospital", symbol: hall, feet: 660}]
        below:
          built: workshop
          fall: plague
          way_in: "A ramp for stretchers goes down at the end of the ward."
          secret: {name: "Contact Ward", shows: [bed], seen: "Twelve **cots** are pushed against a wall that sweats", text: "A soldier in the end cot has a spear through him, and cannot be saved. He has been drawing one breath since spring."}
          occupant: {name: "Lecture Pit", shows: [table, bench], seen: "Steep **benches** look down on a table with new straps", text: "The doctors stop for ten minutes to dispute any diagnosis that is offered with confidence."}
          treasure: {name: "Instrument Loft", shows: [chains], seen: "**Forceps** as tall as a door hang from a crane, beside a long, bright blade", text: "The blade parts whatever brushes it <dodge 2d6>."}
          clues: ["a fever chart, ruled in decades, headed *after one night against the wall*", "a mayfly, crushed against a flake of the wall, and still dying. It shows that the wall slows any death", "a note: *adder bit me; slept by the wall; nine years on, it has reached my knee*"]
      - when: ancient or forgotten
        landmark: "A **quarry** of yellow ivory is cut in steps into the {ground}. A half-carved saint stands in the face, with a brown stain at her heart."
        cause: "{here} sawed the god's shin into holy images, until the saws reached the marrow."
        occupant: "Four ghouls, who were once the carvers, lie at the marrow hole. They have grown very beautiful."
        treasure: "Seven finished images, worth 80 gp each, are packed in straw."
        secret: "Every image is still part of the bone, and aches when it is struck. A pattern of taps here is heard in two hundred shrines."
        tale: "They say that all the old idols in the country throb before rain."
        subjects: [quarry, idol]
        foes: [{creature: ghouls, number: 4, name: "Marrow eaters", but: [speaks]}]
        gp: 560
        hoard: "in the packing shed"
        features: [{words: "quarry", symbol: pit, feet: 300}]
        below:
          built: mine
          fall: hunger
          way_in: "The marrow hole is behind the saint, and has been licked smooth."
          way: open
          secret: {name: "Sounding Face", shows: [statues], seen: "Rough **figures** stand in rows, still joined to the wall at the spine", text: "With an ear to the wall, one hears what is being said at any shrine that one names.", retold: "Every idol carved from this bone is still part of it. Taps on these figures are heard in two hundred shrines."}
          occupant: {name: "Marrow Seam", shows: [bones], seen: "The place has been **eaten** and not dug, and smells of roast meat", text: "The ghouls offer a spoonful first. Whoever eats it craves more <resist: refuse all other food for a week>.", retold: "Four ghouls, once the carvers, have grown very beautiful on the god's marrow."}
          treasure: {name: "Finishing Shop", shows: [crates, table], seen: "Small **saints** lie in straw, each with a bandage on it", text: "An image that is unwrapped whimpers, and draws the ghouls."}
          clues: ["a carver's note: *Tap the wall here, and every idol that we ever sold knocks*", "two chips of bone, either of which ticks when the other is tapped. It shows that all the idols are one", "an ear trumpet, labelled *hold to the bone, and name the shrine*"]
      - when: ancient or forgotten
        landmark: "A **colonnade** leads to a cleft that is fenced with cracked white slabs. A warm wind comes out of it all day, and goes in all night."
        cause: "Scribes settled at {here} to take down the god's last words, and were breathed in by a gasp."
        occupant: "The ghost of the last scribe waits with a wet pen. There have been eleven words so far."
        treasure: "The scribes stopped one of the teeth with 700 gp in gold, so that it should speak more clearly."
        secret: "The words are *Do not, whatever else you do, let any of them ever*. The next is due within the month, and each of three churches offers 500 gp to choose it."
        tale: "They say there is a cave that has been halfway through a sentence since before the roads."
        subjects: [mouth, scribe]
        foes: [{creature: ghost, name: "Last scribe", peaceful: true}]
        gp: 700
        hoard: "none"
        features: [{words: "colonnade", symbol: temple}]
        below:
          built: archive
          fall: collapse
          way_in: "There is a gap in the white slabs, where one has been drawn."
          way: open
          secret: {name: "Hall of the Sentence", shows: [pillars], seen: "Eleven **pillars** bear a word each, and a twelfth is blank", text: "Whatever is carved on the twelfth becomes law to the god's worshippers.", retold: "The god's last words, so far, are *Do not, whatever else you do, let any of them ever*. Each of three churches offers 500 gp to choose the next."}
          occupant: {name: "Listening Desk", shows: [table, chains], seen: "A **desk** is chained to the wet floor, facing into the wind", text: "For news of the outside world, the scribe tells the way to any room here.", retold: "The ghost of the last scribe waits with a wet pen for the god's twelfth word."}
          treasure: {name: "Hollow Tooth", shows: [pit], seen: "A plug of **gold** is hammered into the floor of an ivory cell", text: "Levering it out bares the nerve, and the jaws close <dodge 3d6>.", retold: "The cell is the god's tooth, which the scribes stopped with 700 gp in gold."}
          clues: ["a chisel, tied to three purses, each with a different church's seal and all empty. It shows that the next word is for sale", "a bishop's letter: *Whatever is cut on the twelfth pillar, the faithful will obey*", "an empty purse, labelled *for the scribe, if the next word is doubt*"]
      - when: ancient or forgotten
        landmark: "A **tomb** a mile long has been pegged out on the {ground}. One corner is finished, and is the largest building for many days' ride."
        cause: "{here} began on the god's tomb too soon, and the god, who overheard, stopped sending it children."
        occupant: "Two stone mourners patrol the works, and break the legs of anyone who is not weeping."
        treasure: "Two coins for its eyes were never cast, but 600 gp of the silver is still in the mould."
        secret: "The finished corner is hallowed for a god. Nothing that is buried there can rise, return or be spoken with, however great it was."
        tale: "They say that it is bad luck to measure the sick, and that a whole town once proved it."
        subjects: [tomb, mourner]
        foes: [{creature: living-statue, number: 2, name: "Stone mourners"}]
        gp: 600
        hoard: "none"
        features: [{words: "tomb", symbol: yard, feet: 5280}]
        below:
          built: tomb
          fall: curse
          way_in: "A masons' door is let into the foot of the first letter of the epitaph."
          way: door
          secret: {name: "Hallowed Corner", shows: [sarcophagus], seen: "Small, hasty **graves** crowd the floor of a vault that was meant for one toe", text: "The graves hold twelve wights, which are harmless bones unless they are carried out.", retold: "This vault is hallowed for a god. Nothing that is buried here can rise, return or be spoken with."}
          occupant: {name: "Rehearsal Room", shows: [statues, dais], seen: "Veiled **figures** stand round an empty bier, with grooves down their cheeks", text: "The mourners cannot tell real tears from those of an onion."}
          treasure: {name: "Coin Mould", shows: [forge, pit], seen: "A round **pit**, as wide as a threshing floor, has a skin of silver at the bottom", text: "The skin is a crust over old ashes <dodge 2d6: fall through>.", retold: "The silver, worth 600 gp, was to be a coin for the god's eye."}
          clues: ["a wight's finger, which writhes everywhere but on one flake of white stone. It shows that the vault holds the dead down", "a witch-finder's map, with one corner ringed and marked *they stay down here*", "a coffin plate, addressed *to the finished corner, before he wakes again*"]
      - when: old
        landmark: "The streets are filled to the eaves with **loaves**, hard as cobbles. The ones on top are fresh."
        cause: "{here} was sent the god's answer to a famine that was long over, all in one night."
        occupant: "Rats swarm through the crust, in tunnels as high as a child."
        treasure: "The reeve's strongbox, with 300 gp, is two days' digging down."
        secret: "Forty loaves still fall at each dawn <dodge 1d6>. They follow an old begging bowl, which is on the temple roof and can be carried away."
        tale: "They say that nobody at {here} died hungry."
        subjects: [bread, rat]
        foes: [{creature: rat-swarm, number: 2}]
        gp: 300
        hoard: "none"
        features: [{words: "loaves", symbol: mound}]

    factions:
      - name: The Bedside
        when: living, not lone
        to: living, not lone
        who: "mother infirmarian"
        creature: priest
        wants: "to be told, once, that it is helping"
        face: "Pale, gentle people with bandaged wrists, who kneel to lay wet cloths on the ground."
        want: "They want the god kept alive for one more day, every day, at any cost."
        means: "They have thirty nurses, a mile of silver tubing, and the trust of everyone whom they have ever sat up with."
        seat: "**{person}** keeps the vigil of {faction}, with one hand down a hole. Basins are being packed for {there}."
        echo: "Nurses of {faction}, from {here}, are pricking every thumb, and tasting the drop."
        subjects: [nurse, blood]
        foes: [{creature: acolytes, number: 30, name: "Nurses", peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They bleed every soul in {place} into the ground, and leave them too weak to work.", sign: "Free liver and dark beer are given out in the street.", stop: "Offer stronger blood, such as a troll's.", news: "All {place} is abed, white as tallow, and nothing is being made or sold."}
          - {effect: road, text: "They dig up the road at {place}, since the carts are giving the god a sore.", sign: "Nurses lie down in the ruts, and feel the ground.", stop: "Find and lance the real sore, which is a mile off and full of lice.", news: "The road at {place} is under a poultice, and those who cross it are stoned."}
          - {effect: killed, moon: new, text: "They take the heart of {ruler} of {place}, to graft beside the god's.", sign: "A nurse listens to the ruler's chest for a long time, and smiles.", stop: "Guard the bedroom, or show {person} the nine grafts that have already rotted.", news: "{ruler} of {place} was found opened, washed and very neatly sewn."}
      - name: The Red Seam
        when: living, not small
        to: living, not lone
        who: "mine owner"
        creature: noble
        wants: "to reach the heart while it still beats"
        face: "Miners in butchers' aprons, who never fall ill and have too many teeth."
        want: "They want all that can be cut out of the god before it dies and spoils."
        means: "They have eighty picks, a hold on every rich invalid in the province, and a good map of the arteries."
        seat: "**{person}** owns {faction}, is a hundred and forty, and has a new finger cut off every week. A pin in an anatomy marks {there}."
        echo: "A dowser of {faction}, from {here}, walks the streets barefoot, counting under his breath."
        subjects: [mine, greed]
        foes: [{creature: miner, number: 80, but: [regenerates], peaceful: true}]
        steps:
          - {where: there, effect: taken, text: "They open a vein under {place}, and put its people to the buckets.", sign: "Barrels arrive by the hundred, empty.", stop: "Shift the dowser's pegs, so that they strike a nerve outside the bounds.", news: "{place} is a pithead now. Nobody there is ever sick, or ever let off work."}
          - {effect: ousted, text: "They cut off the ichor of {ruler} of {place}, who signs the place over for one more spoonful.", sign: "The ruler has aged ten years in a week.", stop: "Steal a year's supply from {here}, or sit with the ruler through the worst.", news: "{ruler} of {place} has resigned, and was seen licking a spoon outside a mine."}
          - {effect: ruined, text: "They blast towards the heart from under {place}, and the god turns over.", sign: "Plates creep along shelves, and the dogs have left.", stop: "Wet the powder, or bring the night shift out on strike.", news: "The ground at {place} rolled like a sleeper, and the place is underneath."}
      - name: The Unasking
        when: not living
        to: living, not lone
        who: "former priest"
        creature: veteran
        wants: "to forget the prayer that killed a daughter"
        face: "Grim travellers with a stitch through the lip, each of whom once got what they prayed for."
        want: "They want all prayer stopped, since every one is a loose arrow, and they are right."
        means: "They have twenty-five hard walkers, sledgehammers, and a needle and thread."
        seat: "**{person}** gives the orders of {faction} on a slate. It lists the deaths that have been traced to the devout of {there}."
        echo: "A silent stranger of {faction}, from {here}, stands at the back of every service, noting who means it."
        subjects: [silence, altar]
        foes: [{creature: zealot, number: 25, name: "Stitchers", peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They break the altars of {place}, and sew shut its nine most devout mouths.", sign: "Somebody has bought all the gut and needles.", stop: "Get the nine to swear off prayer, and stand surety for them.", news: "Nine people at {place} are fed through straws, and there has not been a marvel there since."}
          - {effect: road, text: "They hold the road at {place}, and turn back pilgrims with the flat of a hammer.", sign: "Wayside shrines are found face down.", stop: "Beat their champion, without calling on anyone.", news: "Nobody passes {place} who will not spit on a holy sign."}
          - {effect: killed, text: "They smother {ruler} of {place}, who prays while asleep.", sign: "A hole has been bored in the ruler's bedroom wall.", stop: "Keep the ruler awake, or prove to {person} that the prayers are to another god.", news: "{ruler} of {place} has died in bed, and a slate was left that says *sorry*."}
      - name: The Early Guests
        when: not living
        to: living, not lone
        who: "carver"
        creature: ghouls
        wants: "the tongue, which was promised"
        face: "Thin, courteous foreigners in black, who have come a long way for a funeral and carry their own knives."
        want: "They want to eat a god, which may not be begun until it is dead, and they are getting hungry."
        means: "They have eighteen ghouls of good family, a great deal of grave gold, and more kin on the road."
        seat: "**{person}** has laid a table for {faction}, and holds a mirror to the ground each morning. Rooms have been taken at {there}."
        echo: "A veiled widow of {faction}, from {here}, asks tenderly after everyone who has a cough."
        subjects: [ghoul, funeral]
        foes: [{creature: ghouls, number: 18, name: "Guests", but: [speaks], peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They empty the graves of {place} in one night, and leave a gold piece in each.", sign: "Strangers stroll among the headstones, reading the dates.", stop: "Tell them of an old battlefield, and guide them to it.", news: "The dead of {place} are gone, and have been paid for."}
          - {effect: rumour, truth: "false", text: "They toll a passing bell at {place}, so that their kin will think that it is time.", sign: "A bell is bought, with coins that smell of earth.", stop: "Steal the clapper, or let their eldest feel the pulse.", news: "The thing under {place} is dead at last, and it is safe to dig."}
          - {effect: taken, text: "They are joined at {place} by two hundred cousins, and keep its people as a larder.", sign: "Shuttered coaches pass by night, nose to tail.", stop: "Have {person} disgraced, by proof of nibbling before the death.", news: "{place} is full of mourners, and its people are being fed very well."}

    mystery:
      - question: "What brought the god down?"
        answers:
          - answer: "Its own priests hamstrung it. It had heard a cry from {over the sea|beyond the mountains|under the ice}, and had turned to go and help somebody else."
            proof: "The saw is still in the tendon, with the names of all who pulled. Drawing it out takes six people and an hour, and earns one miracle that arrives where it should: any one cure, or one raising of the dead. The cry can still be heard here."
            room: {name: "Heel", shows: [chains, machine], seen: "A white **cable**, thicker than a tower, is cut nearly through by a gilded saw with forty handles"}
            clues:
              - {when: not living, text: "The last of a line of huge footprints lies by {spot}. It is turned away from the rest, and skids, and there are anchors and rope in it.", secret: "The footprint shows that the god was leaving, and its own people tripped it."}
              - {text: "A gilded saw tooth, as large as a shield, lies near {spot}. It is engraved *Abide With Us*, and *blessed at {there}*.", secret: "The saw tooth shows that the god was cut down by its own church."}
              - {when: not living, text: "A bishop's effigy has rope burns carved on its palms. It is on a tomb that faces {there}, and has its back turned to a carved crowd of starving foreigners.", secret: "The tomb shows that the god's priests crippled it, to keep it from helping strangers."}
              - {when: "living, not lone", text: "At weddings here, the bride's mother draws a blunt knife behind the groom's ankle, and says *as at {there}, so that you never hear another call*.", secret: "The custom copies how the god's priests hamstrung it, to keep it from leaving."}
              - {when: not living, text: "Foreign bones lie by {spot}, of people from {over the sea|beyond the mountains|under the ice}. They had laid out a welcome, with a chair forty feet high, and starved beside it.", secret: "The bones show that the god was going to help another people when it was brought down."}
          - answer: "It took on itself the death of one {goatherd|kitchen maid|drummer boy}, because it was asked nicely. The death was made for a child, and is far too small to finish the work."
            proof: "The child is here, nine years old ever since, and has been told nothing. If the child takes the death back, the god's pain ends, though it is too far gone to rise. Somebody would have to explain."
            room: {name: "Kept Child's Room", shows: [bed, chest], seen: "A small **bed** stands among toys of every age, all worn out, and the door has no handle inside"}
            clues:
              - {when: not living, text: "A child's grave by {spot} was dug and never filled. The stone says *Our {goatherd|kitchen maid|drummer boy}, bitten by an adder*, and under that, *Excused*.", secret: "The grave is empty because the god took the child's death on itself."}
              - {text: "Near {spot}, a bare patch of grey skin shows through the soil. It has two tiny punctures, from which black streaks run for miles towards {there}.", secret: "The punctures are a child's adder bite, which the god took on itself, and is dying of."}
              - {when: not living, text: "A painted rock shows a mother holding up a limp child, and a great finger lifting something small and black off it. Priests then lead the child to {there}.", secret: "The painting shows that the god took a child's death, and that the church hid the child."}
              - {when: "living, not lone", text: "Each year the cobbler leaves a pair of child's shoes at {there}, as his forebears did. The old pair is always put out, worn through, and is always the same size.", secret: "The shoes are for the child whose death the god took, and who cannot age."}
              - {when: not living, text: "A paper kite is caught by {spot}. It says, in a round hand and a dead language, *I feel quite better now, may I go home?*", secret: "The kite was flown from {there}, by the child whose death the god took."}
          - answer: "Nothing struck it. It lay down to give birth, and {the child lies crosswise|the cord is round the child's neck|there are two, and neither will go second}. Its priests thought this unseemly, and gave out that it was ill."
            proof: "The unborn can be seen through the wall, and is alive. A midwife with ropes and twenty helpers could deliver it in three days. That will not save the mother, and the new god will take after whoever holds it first."
            room: {name: "Caul", shows: [pool], seen: "One wall is a **clouded membrane**, behind which a hand the size of a wagon opens and shuts"}
            clues:
              - {when: not living, text: "With an ear to the ground by {spot}, one hears two beats. The first is slow and failing, and the second, towards {there}, is small and quick.", secret: "The second beat is an unborn child: the god lay down to give birth."}
              - {text: "A spring near {spot} runs warm and white, and has a skin on it by evening. Orphaned {beasts} are raised on it.", secret: "The white spring is the god's milk: it lay down to give birth."}
              - {when: not living, text: "A stone cradle, as long as a barn, has been buried by {spot} with some haste. It is marked *For {there}*, and then *Not to be spoken of*.", secret: "The cradle shows that the god lay down to give birth, and that its priests hid the fact."}
              - {when: "living, not lone", text: "The midwife times the earth tremors on a knotted string. She says that they are getting closer together, and that someone should go to {there} with towels.", secret: "The tremors are the god's labour pains."}
              - {when: not living, text: "An old statue of the god stands near {spot}. Its belly has been chiselled flat by a later hand, and the chips are hidden behind it.", secret: "The statue shows that the god was with child, and that the church concealed it."}
      - question: "Why do the god's miracles go astray?"
        answers:
          - when: "living, not lone"
            who: "pardoner"
            creature: thieves
            wants: "to be too rich to need luck"
            answer: "{person}, a pardoner at {there}, has dug down to a nerve, and plucks it whenever a blessing goes by. What is shaken loose is sold, and the rest flies wide."
            arrival: "Fine carriages wait outside a small, shuttered house near {spot}. Its woodwork is in blossom."
            proof: "{person} has a silver **nerve** stretched across the cellar, and sixty jars of other people's mercies, each labelled. Three bravos guard them. Any jar that is opened flies to its owner, however late."
            foes: [{creature: thugs, number: 3, name: "Bravos"}]
            clues:
              - {when: not living, text: "A row of trial pits by {spot} follows a silver cord towards {there}. It twangs, and a moment later a dead bush bears figs.", secret: "The cord is the god's nerve. {person} plucks it, and so its miracles miss."}
              - {text: "An empty jar lies near {spot}, and smells of lilies. Its label reads *Recovery, of a child. 400 gp. Bottled at {there}.*", secret: "The jar held one of the god's miracles, which {person} steals and sells."}
              - {when: "living, not lone", text: "A widow here prayed for her son's sight, and felt the answer start. That same hour a rich man's hawk, on a visit to {there}, grew a third eye.", secret: "The widow's miracle was knocked astray by {person}, who plucks the god's nerve."}
              - {when: not living, text: "A digger lies dead by {spot}, stabbed from behind. He has a pardoner's badge in his fist, and a note of wages for *one cellar, very deep*.", secret: "The digger found the god's nerve for {person}, who steals miracles with it at {there}."}
              - {when: not living, text: "A trap of harp wire and glass funnels has been tried out near {spot}, and left. A thimbleful of somebody's good harvest is still in it.", secret: "The trap was a first attempt by {person}, of {there}, to steal the god's miracles."}
          - when: "not living"
            who: "lame shepherd"
            wants: "to keep the lodger from finding out"
            answer: "One angel still carries all its answers, and has gone blind. {person} shelters it at {there}, and has not the heart to tell it what it has been doing."
            arrival: "A hut near {spot} has had its door made twelve feet high. Grey feathers are banked against the wall."
            proof: "The **angel** sleeps here between rounds, and {person} assures it that everyone was delighted. It would accept a guide. Told the truth, it will try to take every gift back."
            foes: [{creature: moulting-angel, name: "Blind angel", peaceful: true}]
            clues:
              - {when: not living, text: "Something with a forty-foot span has flown straight into the ground by {spot}. It left grey feathers, and groped away on foot towards {there}.", secret: "The feathers are from the angel that carries the god's miracles. It has gone blind."}
              - {text: "Scorched handprints go along every upright thing near {spot}, ten feet up, as of someone feeling for a door.", secret: "The handprints are from the blind angel that carries the god's miracles. It lodges at {there}."}
              - {when: "living, not lone", text: "A tall stranger felt the smith's face one night, called him by a woman's name, and told him to rejoice. He is five months gone.", secret: "The stranger was the angel that carries the god's miracles. It is blind, and mistakes people."}
              - {when: not living, text: "A bandage, nine yards long, is snagged by {spot}. It has a row of eight stains, and is made of a shepherd's blanket with the mark of {there}.", secret: "The bandage is from the eyes of the god's blind messenger, whom {person} shelters."}
              - {when: not living, text: "A scarecrow near {spot} has been cured of leprosy. A voice was heard to ask it the way back to {there}.", secret: "The scarecrow was cured in error, by the blind angel that carries the god's miracles."}
          - when: "living, not lone"
            who: "apothecary"
            creature: alchemist
            wants: "one night without hearing it"
            answer: "{person}, of {there}, can hear its pain, and has been pouring {poppy|henbane|brandy} into it by the barrel. It suffers less, and is delirious."
            arrival: "Empty barrels are stacked higher than the roof of a house by {spot}. Birds that perch on them fall off."
            proof: "{person} tends a **funnel** in the yard, and has sold everything to fill it. If the dose stops, the miracles come right within a week, and everyone for ten miles hears the screaming."
            clues:
              - {when: not living, text: "A seep of gold blood near {spot} reeks of {poppy|henbane|brandy}. The flies round it are asleep in the air.", secret: "The reek shows that the god is drugged, and delirious. {person} doses it, at {there}."}
              - {text: "A cart has shed a barrel by {spot}. It is marked *{Poppy|Henbane|Brandy}, 31 of 90, for one patient at {there}*.", secret: "The barrel was for {person}, who drugs the god until its miracles miss."}
              - {when: "living, not lone", text: "No {poppy|henbane|brandy} is to be had. An apothecary from {there}, with rags stuffed in both ears, bought it all and kept asking *can't you hear it?*", secret: "The apothecary is {person}, who drugs the god's pain, and has made it delirious."}
              - {when: not living, text: "The ground by {spot} giggles, and slurs a blessing. Then it rains upwards for a while.", secret: "The giggle is the god, delirious on what {person} pours into it at {there}."}
              - {when: not living, text: "Wagon ruts run from {spot} to {there}, where a funnel as wide as a pond has been sunk. Whatever grazes on the spillage sleeps for a week.", secret: "The spillage is the dose with which {person} drugs the god, and has made it delirious."}
      - question: "How can the god be given a quiet end?"
        answers:
          - answer: "It is holding on until someone hears its confession. It once {let a city burn, to be begged|answered a curse, knowing it unjust|made death, by mistake, and hid it}, and has never dared to tell."
            proof: "The telling takes a night, and only one may listen. If the listener forgives it and means it, the god dies at dawn, gently. No god will ever again meet that person's eye, or work a cure on them."
            room: {name: "Grille", shows: [bench], seen: "A little **lattice** is set in a wall of living throat, with a stool before it, and something behind it keeps swallowing"}
            clues:
              - {when: not living, text: "A vent near {spot} sighs the first words of the rite of penance, waits as if for a response, and begins again.", secret: "The sighing is the god, which cannot die until a confessor hears it, at {there}."}
              - {text: "A priest's stole lies by {spot}, torn in two, with a note: *I was sent to {there} to listen. I ran at the second sentence.*", secret: "The note shows that the god has something dreadful to confess before it can die."}
              - {when: "living, not lone", text: "Nobody here can die with a secret. They linger, for years if need be, and go as soon as they have told. It is worse the nearer one lives to {there}.", secret: "Like those who linger here, the god cannot die until it has told its secret."}
              - {when: not living, text: "A wall near {spot} lists the god's deeds, in order. One panel has been scraped out by a fingernail a yard wide.", secret: "The scraped panel is the sin that the god must confess, at {there}, before it can die."}
              - {when: not living, text: "A lattice as tall as a barn, and one small stool, were dropped by {spot} on the way to {there}. The lattice is wet with breath.", secret: "The lattice is a spare for the confessional, where the god must be heard before it can die."}
          - when: "not living"
            answer: "It can be killed at one stroke, at the nape, which lies at {there}. Whoever strikes will hear its prayers from then on, with no power to answer them."
            arrival: "A round patch near {spot} has been shaved of {plants}. A scaffold stands over it, with a long shape hanging under sailcloth."
            proof: "A **spike** made from its own tooth hangs ready, by one rope. It must be cut by a hand, and not by a trick. Four altar lice nest in the sailcloth."
            foes: [{creature: altar-louse, number: 4}]
            clues:
              - {when: not living, text: "A row of round hummocks runs past {spot} towards {there}. They are numbered downwards, and this one says *Six more, then between the bones*.", secret: "The hummocks are the god's spine, marked out for a mercy stroke."}
              - {text: "Ivory shavings lie in drifts by {spot}, where something sixty feet long was ground to a point. It was dragged off towards {there}.", secret: "The shavings are from a spike, which hangs ready to kill the god at one stroke."}
              - {when: "living, not lone", text: "One family here is paid a pension to go to {there} and cut a rope. In each generation the eldest sets out, and comes back, and will not discuss it.", secret: "The rope drops a spike that would kill the god. Whoever cuts it inherits the prayers."}
              - {when: not living, text: "A hermit's skull lies by a dead well near {spot}, beside a knife stained gold. Its ears are packed with clay, and it still buzzes with small voices asking for water.", secret: "The hermit killed a well's god: whoever kills a god hears its prayers ever after."}
              - {when: not living, text: "Gooseflesh rises on the ground by {spot}, in letters: *{there}. One blow. Please.*", secret: "The gooseflesh is the god, asking to be killed."}
          - when: "living, not lone"
            who: "bedridden grandparent"
            wants: "to finish the evening prayer, as always"
            answer: "It will not go while one person still prays for it, and asks nothing. That is {person}, at {there}. If the prayer is ended with a farewell, it dies in its sleep, and every cure that it ever worked is undone."
            arrival: "By {spot}, the ground has risen in a bank round one poor cottage, like an arm, and keeps off the wind."
            proof: "{person} says *sleep well, and see you tomorrow* to the **floor** each night, and can be talked round but not forced. Eleven people in the district live by its cures, and will come to beg."
            clues:
              - {when: not living, text: "The pulse in the ground near {spot} fades all day, and almost stops. At bedtime it picks up, beginning on the side towards {there}.", secret: "The pulse picks up at one nightly prayer, by {person}, which keeps the god alive."}
              - {text: "A ring of votive lamps stands by {spot}, each with a family's name, and all are cold but one. That one has no oil, burns, and says *of {there}*.", secret: "The lit lamp stands for {person}, whose nightly prayer keeps the god alive."}
              - {when: "living, not lone", text: "A man who was cured of the wasting sends broth and blankets to an old body at {there}, who is no kin. He says that he dare not think what would happen otherwise.", secret: "The old body is {person}, whose prayer keeps the god alive. Its cures will end with it."}
              - {when: not living, text: "Ten thousand begging hands of clay are heaped near {spot}, and the ground has shrugged them off. One small hand, held out as if to a friend, is cradled in a fold of it, and points to {there}.", secret: "The small hand is that of {person}, of {there}, who asks the god for nothing, and for whom it lives on."}
              - {when: not living, text: "Anyone who lies down by {spot} hears a vast whisper, *see you tomorrow*, and feels the ground gather itself to keep its word.", secret: "The whisper is the god, which stays alive for the nightly prayer of {person}, at {there}."}

    touches:
      - {when: wild, layer: landmark, text: "The ground is as warm as a cheek, and a slow **pulse** in it shakes the {plants}.", secret: "The pulse is the god's. Sleepers here need no fire and heal at twice the rate, but wake in tears."}
      - {when: wild, layer: landmark, text: "A stand of grey **hairs**, each as tall as a mast, rises near {spot}.", secret: "The hairs are the god's. One takes a day to fell, and makes an unbreakable rope, worth 80 gp.", gp: 80}
      - {when: wild, text: "A small pit by {spot} has been **stitched** shut with anchor cable.", secret: "The stitched pit is a wound in the god, with a prospector sewn inside. Cut out, he gives a draught of its blood that heals 1d6."}
      - {when: wild, text: "Three **altar lice** have their heads in the ground, and glow as they fill.", secret: "The lice are drinking the god's blood. Each holds a draught that heals 1d6, if it is killed without bursting.", foes: [{creature: altar-louse, number: 3, peaceful: true}]}
      - {when: wild, text: "Rain falls on one **patch** the size of a kitchen garden, and has done so for years.", secret: "The rain is the god's late answer to a farmer called Osk. It follows anyone who takes that name, until they deny it."}
      - {when: wild, text: "A **hare** lies by {spot}, half eaten, and gets up again whenever it dies.", secret: "The hare got a resurrection that the god meant for a queen. Whoever eats it rises once from the dead, within the month."}
      - {when: wild, layer: landmark, text: "A purple **bruise** spreads over an acre of {ground}, yellow at the edges.", secret: "The bruise is in the god's skin, over a mine. It bears only one person at a time <dodge 2d6: fall in>."}
      - {when: wild, text: "Somebody with too many **elbows** hides near {spot}, and asks for the loan of a knife.", secret: "The woman with the elbows drank the god's blood for a cough, and needs pruning monthly. She guides anyone who does it.", foes: [{creature: overhealed, but: [speaks], peaceful: true}]}
      - {when: wild, text: "A grey **feather**, as long as an oar, has burnt its shape into the {plants}.", secret: "The feather is an angel's. A message written with it arrives that night, at the house next to the right one."}
      - {when: wild, text: "An abandoned spade stands in a cut, which is filling with white **curd**.", secret: "The spade cut the god, and the curd is a white warden, sent to clean the wound. It follows the smell of iron for a day.", foes: [{creature: white-warden, layer: secret}]}
      - {when: "wild, high", layer: landmark, text: "The highest ridge is shaped like a **knuckle**, with a sheltered crease below it.", secret: "The knuckle is the god's. It clenches at each new moon, and crushes any camp in the crease <dodge 4d6>."}
      - {when: "wild, wooded", text: "The trees by {spot} have **fingernails** where the buds should be.", secret: "The trees with nails are rooted in the god's flesh. A staff cut from one heals its own breaks, and bleeds."}
      - {when: "wild, wet", text: "One pool is salt and blood-warm, and its banks break into a **sweat** before dawn.", secret: "The sweat is the god's fever. Whoever drinks it learns the answer to one question <endure: rave for a day>."}
      - {when: "wild, open or barren", text: "Hundreds of **crutches** have been thrown down in an empty place, far from any path.", secret: "The crutches mark where a stray cure from the god lands, at each full moon. Whoever stands there loses any lameness or disease."}
      - {when: "not living, river", text: "A thread of **gold** runs down the middle of {river}, and the fish in it have no end of fins.", secret: "The gold in the river is the god's blood. A day with a ladle yields 40 gp, and an extra fingernail.", gp: 40}
      - {when: "not living, coast", text: "A strip of {water} stands **parted**, a yard wide, and leads to nothing.", secret: "The god parted the water for refugees, centuries too late. The dry strip runs a mile, and can be walked."}
      - {when: "not living, road", text: "The road goes round a bare mound, where a sign says **Tender**.", secret: "The mound is a sore on the god, and kicks when it is trodden on <dodge 2d6>. Carters lure robbers over it."}
      - {when: ruin, text: "One room has been **restored**, down to the supper on the table.", secret: "The restored room is the god's late answer to its dead owner. It is safe to sleep in, and the supper is fresh each night."}
      - {when: ruin, text: "Pink **skin** has begun to grow over the lowest courses of the walls.", secret: "The skin is the god's, healing over the ruin. Whoever sleeps against a wall must be cut free <1d4>."}
      - {when: ruin, text: "A **moulting angel** sits on a broken wall, holding out a covered dish.", secret: "The angel's dish cures any illness, and is for one Marrin, who died here. It gives it to anyone who claims that name.", foes: [{creature: moulting-angel, peaceful: true}]}
      - {when: "living, not lone", layer: landmark, text: "The newer dwellings have no foundations, and rest on thick pads of **fleece**.", secret: "The fleece is to spare the god, whose skin lies a yard down. Anyone who digs or drives a peg here is fined 10 gp."}
      - {when: "living, not lone", text: "Grace before meals is said backwards and in a **whisper**, so as not to be overheard.", secret: "Grace is whispered because the god answered the last loud one with a ton of herring, indoors. It would again."}
      - {when: "living, not lone", who: "gravedigger", text: "{person}, the **gravedigger**, has been given a lovely singing voice, and is ashamed to use it.", secret: "The gravedigger's voice is a miracle that missed a mute girl in the next settlement. A kiss would pass it on."}
      - {when: "living, not lone", text: "A red **meat** is sold here very cheaply, in square blocks, with no bone or fat.", secret: "The cheap meat is quarried from the god. Whoever eats it feels every spade within a mile, for a week."}
      - {when: "living, not lone", text: "A man who was **hanged** last year still sweeps the street, with his head on his shoulder.", secret: "The hanged man rose by a miracle that the god meant for his victim. He gives his savings, 15 gp, to anyone who can end him."}
      - {when: "living, not small", text: "A barber keeps a **back room** for the rich, and a bucket for what he takes off them.", secret: "The barber's clients drink the god's blood, and sprout spare fingers. He sells the list for 100 gp."}
      - {when: living, layer: landmark, text: "A **plumb bob** hangs in a frame out of doors, and someone chalks up each twitch.", secret: "The plumb bob shows the god's failing pulse. For 1 gp its keeper foretells any tremor, a day ahead."}
      - {when: "living, not lone", text: "Children who say *I wish* are slapped, and have their mouths washed with **ash**.", secret: "Wishing is forbidden because the god may hear. One wish in twenty made aloud here is granted, to the wrong person."}

creatures:
  altar-louse:
    name: Altar louse
    many: Altar lice
    level: 1
    kind: vermin
    size: small
    mind: animal
    armour: medium
    moves: [climbs, burrows]
    attacks: beak 1d4
    morale: 7
    powers:
      - {name: Latch, rule: "on a hit, it holds on and drinks <1d4: each round>"}
      - {name: Full of grace, rule: "when it bursts, everyone within five feet heals 1d4, foes too", minor: true}
    number: 2d4
    text: "It is the size of a piglet, and has fed on a god for so long that it has a faint halo."
    habits: ["kneeling in a row, to feed", "trying a statue, and then a priest"]
    sign: "Neat round holes, each with a bead of gold."
    way_out: "It prefers the holiest blood. Throw it a relic."
  overhealed:
    name: Overhealed
    many: Overhealed
    level: 2
    kind: person
    mind: dim
    speed: slow
    attacks: many hands 1d8
    morale: 9
    powers:
      - {name: Mends wrongly, rule: "regains 1 hit point a round unless burnt, and each wound closes as a finger, an ear or a mouth"}
    number: 1d4
    text: "Somebody who drank ichor for a small complaint, and has never stopped getting better."
    habits: ["filing down its teeth", "letting out a coat", "looking for its first face in a puddle"]
    sign: "A bare footprint with eleven toes."
    way_out: "Offer it fire or a sharp knife, and help."
  white-warden:
    name: White warden
    level: 3
    kind: ooze
    size: large
    mind: none
    speed: slow
    moves: [climbs, swims]
    attacks: smother 1d8
    morale: 12
    powers:
      - {name: Engulf, rule: "on a hit, <struggle: be drawn inside, and take 1d4 each round>"}
      - {name: Remembers, rule: "a weapon that has hurt one does half damage to any other", minor: true}
    number: 1d2
    text: "A curd as big as a cow, which the god's blood sends against whatever does not belong. It cannot tell a miner from a maggot."
    habits: ["closing over a pickaxe", "packing itself into a ditch"]
    sign: "Hot, swollen ground, and a sour smell."
    way_out: "Drop all iron, and keep still."
  moulting-angel:
    name: Moulting angel
    level: 6
    kind: spirit
    size: large
    mind: average
    armour: medium
    moves: [flies]
    attacks: guttering spear 2d6
    morale: 10
    powers:
      - {name: Fear not, rule: "once a day it shows its face; all who see, <resist: kneel for two rounds>"}
      - {name: Failing, rule: "can fly for only three rounds together", minor: true}
    number: "1"
    text: "Twelve feet of grey quills and sores. It has had no clear order in centuries, and is doing its best."
    habits: ["sticking a feather back on with wax", "rehearsing good tidings, and losing the thread"]
    sign: "Down, smouldering, and a smell of stale incense."
    way_out: "Ask how its master is. It has to sit down."
