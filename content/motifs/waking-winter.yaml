# docs/pack-motifs.md explains the fields of a motif.
motifs:
  waking-winter:
    name: The Waking Winter
    picture: glacier
    climates: [cold, mild]
    subjects: [weather, sleeper]
    lines:
      - "Where people speak low, and the frost comes earlier every year"
      - "A quiet country, and quiet on purpose"
      - "Tread softly, and bring a second blanket"
    hints:
      - "Muffle your harness, and do not whistle, shout or slam a door. Nobody will tell you whom you might disturb, but they will all look at the ground."
      - "Every mother here sings the same lullaby, and sings it out of doors. If you should see your breath on a warm day, stand still until you cannot."
      - "You will be offered a live coal on leaving any house, and should take it. Never brush the frost from a sleeping animal."
    about: "One winter, long ago, would not end. It had a body and a will, and lay on this land for generations, until a people called the Hushers sang it to sleep and heaped the country over it. Their works are falling down. Now it turns in its bed, and what it dreams walks about."
    stakes: "On the next longest night it opens its eyes, and there is no spring after that for ten generations."
    creatures: [rime-hare, husher, dream-wolf, calving, frozen-dead, pale-folk]

    eras:
      - {when: forgotten, name: "The Year That Stuck", text: "Winter came as usual, and liked it here. Whole generations were born under the snow, and their word for green meant *a lie told to children*."}
      - {when: forgotten, name: "The White Tenure", text: "The ice walked down from the north with a face on it, and lay across the land like a dog across a door. The scratches of its turning are on every rock."}
      - {when: ancient, name: "The End of the Hushers", text: "The last of those who had sung the cold to sleep gave up their watch, since nothing had stirred for an age. Their felt shoes are still dug up, in pairs, side by side."}
      - {when: ancient, name: "The Loud Kings", text: "New rulers came, with trumpets, and laughed at the laws of silence. The last Hushers walked into the ground, and pulled it shut without a sound."}
      - {when: recent, name: "The Midsummer Frost", text: "For one breath of one noon, everything froze. Swallows fell like gravel, and many people heard a long sigh, and the creak of a bed."}
      - {when: recent, name: "The Turning Over", text: "The ground rose a yard in one night and settled facing another way. Wells have had ice in them ever since, in the shape of a fingerprint."}

    seats:
      - name: The Bedchamber
        landmark: "A wall of **blue ice** shows where a bank of {ground} has slipped. It is fringed with lashes, each as long as a pike."
        cause: "The Hushers built {here} to watch one eyelid, and froze at their posts when it fluttered."
        occupant: "Two dream wolves drip from the corner of the eye each dusk. A dead Husher tries to shoo them back."
        treasure: "The lids are sewn with silver wire, worth 1,200 gp. Each 100 gp that is taken opens the eye by an inch."
        secret: "Whatever is shown to the eye through the gap enters its dream, and is abroad by morning, in ice, ten times the size."
        tale: "They say there is a hill that has been seen to wink."
        subjects: [eye, dream]
        foes: [{creature: dream-wolf, number: 2}, {creature: husher, peaceful: true}]
        gp: 1200
        features: [{words: "blue ice", symbol: mound}]
        below:
          built: observatory
          fall: frost
          way_in: "A stair, carpeted with felt, goes down beside the tear duct."
          secret: {name: "Under the Lid", shows: [circle], seen: "One wall is a **black circle** thirty feet across, which flicks from side to side", text: "A lamp in this room makes it shrink, and look <resist: stand frozen for ten minutes>.", retold: "The circle is the sleeper's eye. Whatever is shown to it enters its dream, and is abroad by morning, in ice, ten times the size."}
          occupant: {name: "Tear Cistern", shows: [pool], seen: "Icicles hang over a **pool**, and the lowest have ears and teeth", text: "Another drops and stands up at each dusk. Salt in the pool stops them for a week.", retold: "Two dream wolves have dripped from the sleeper's eye. A dead Husher tries to shoo them back."}
          treasure: {name: "Sewing Loft", shows: [machine], seen: "A **windlass** holds a taut silver thread, and a needle the size of an oar", text: "The first 200 gp is spare. Each 100 gp after that lets out another dream wolf.", retold: "The eyelids are sewn with this silver wire, worth 1,200 gp."}
          clues: ["a Husher's rule: *Show the Eye nothing. Whatever it sees, it dreams*", "a toy wolf, confiscated, with a label: *shown to the Eye by a child; hence the wolves*", "a toy wolf, beside an ice paw ten times its size, with the same chipped claw. It shows that the Eye dreams what it is shown"]
      - name: The Rocking House
        landmark: "A **timber beam** as long as a street juts from the {ground}, and nods once a minute. The horizon nods with it, very slightly."
        cause: "The Hushers of {here} rocked the whole country like a cradle, in shifts, until there were too few to make a shift."
        occupant: "One dead Husher still treads the wheel, worn away to the knees. It attacks anyone who speaks above a whisper."
        treasure: "The beam turns on four bearings of rock crystal, worth 250 gp each."
        secret: "An hour on the wheel buys the region a mild day. Running on it brings a blizzard, wherever the beam is pointing."
        tale: "They say that nobody hereabouts is ever seasick, having been rocked since birth."
        subjects: [cradle, wheel]
        foes: [{creature: husher}]
        gp: 1000
        features: [{words: "timber beam", symbol: frame}]
        below:
          built: workshop
          fall: desertion
          way_in: "The slot in which the beam moves is wide enough to enter, on the upstroke."
          way: open
          secret: {name: "Governor Room", shows: [machine], seen: "A **pendulum** swings over a map in the floor, and leaves a line of frost on it", text: "Four people can crank the beam round to point at any place on the map.", retold: "An hour on the treadwheel buys the region a mild day. Running on it brings a day's blizzard, wherever the beam is pointing."}
          occupant: {name: "Treadwheel", shows: [machine, bench], seen: "A **wheel** with room for two hundred turns slowly, and all its treads but one are dusty", text: "The Husher lets anyone take a turn, and then falls asleep against the wall."}
          treasure: {name: "Bearing Pit", shows: [pit], seen: "Four clear **globes** roll to and fro in a trough of goose grease", text: "One must be snatched on the upstroke <dodge 3d6>. If more than two go, the beam stops, and snow falls for a week.", retold: "The globes are the beam's bearings, of rock crystal, worth 250 gp each."}
          clues: ["a list of shifts, headed *one hour's treading, one mild day*", "a warning in pictures: a figure running on a wheel, and a town under snow. It shows that running on the wheel brings a blizzard", "a map with a pivoting arm, and frost along the line where it last lay. It shows that the weather can be aimed"]
      - name: The Warming Pan
        landmark: "A **copper lid**, pierced with stars, covers an acre of {ground}. No frost settles on it, and a thread of smoke comes from one hole."
        cause: "The Hushers of {here} kept the cold drowsy with a great slow fire, and in the end fed it their roofs, their beds and themselves."
        occupant: "A calving has shouldered in through the north wall, and is putting out the embers, one a day, with its thumb."
        treasure: "Nine embers are left. Each will keep a house warm for a lifetime, and is worth 200 gp."
        secret: "The fire takes anything that is dear to the giver. A keepsake lights one new ember, and keeps frost from the region for a month."
        tale: "They say there is a fire that was lit to keep something comfortable."
        subjects: [ember, copper]
        foes: [{creature: calving}]
        gp: 1800
        features: [{words: "copper lid", symbol: dome, feet: 240}]
        below:
          built: temple
          fall: hunger
          way_in: "One of the stars in the lid has a ladder under it."
          way: shaft
          secret: {name: "Stoking Door", shows: [forge], seen: "A little **furnace door** has a kneeling cushion before it", text: "Whatever is given is forgotten by the giver, and by everyone else."}
          occupant: {name: "North Breach", shows: [rubble], seen: "A tongue of **ice** has burst the wall, and black thumbprints dot the floor", text: "The calving goes for the warmest thing in sight, and can be led with a torch.", retold: "A calving, a giant of glacier ice, has broken in, and is putting out the embers one a day."}
          treasure: {name: "Ash Bed", shows: [brazier], seen: "Grey **ash** lies knee deep, with a few red points far out in it", text: "A crust hides the hot places <dodge 2d6>. The rakers' stilts, which hang here, make it safe."}
          clues: ["a fuel book that goes from *oak* to *chairs* to *letters from home (these burn best)*", "an ember in the shape of a baby's shoe, round which no frost will lie. It shows what the fire burns", "a stoker's note: *Gave it something today. They tell me that I had a locket*"]

    ruins:
      - when: ancient or forgotten
        landmark: "Every wall and step is covered in **grey felt**, a foot thick. A bell hangs in a tower, in a quilted bag."
        cause: "The Hushers of {here} went generations without a loud noise, and then somebody dropped a tray."
        occupant: "Three dead Hushers patrol on tiptoe, with pillows."
        treasure: "Their store has six pairs of slippers, worth 80 gp a pair, in which nobody can be heard."
        secret: "The crash is still here, caught in a blanket and locked up. Let out, it will deafen an army, and bring a week of snow."
        tale: "They say there was once a town where they hanged a man for sneezing, very gently."
        subjects: [silence, felt]
        foes: [{creature: husher, number: 3}]
        gp: 480
        hoard: "none"
        features: [{words: "tower", symbol: tower}]
        below:
          built: prison
          fall: frost
          way_in: "A padded hatch opens at the foot of the tower."
          secret: {name: "Condemned Cell", shows: [chains], seen: "A **bundle of blankets** hangs in chains, and twitches", text: "The bundle weighs nothing, and can be carried. One cut lets it out <endure 2d6: be deaf for a day>.", retold: "The bundle holds the crash of a dropped tray. Let out, it deafens all within a bowshot, and brings a week of snow."}
          occupant: {name: "Guardroom", shows: [bed], seen: "**Pillows** stand in a rack, like spears", text: "The Hushers pass by anyone who is lying down with closed eyes."}
          treasure: {name: "Cobbler's Store", shows: [shelves], seen: "**Shelves** of slippers line a floor that is strewn with dry nutshells", text: "Anyone else who steps on the shells brings the Hushers.", retold: "Six pairs of the slippers make no sound on any floor, and are worth 80 gp a pair."}
          clues: ["a bent teaspoon, labelled *Evidence. The noise is in the condemned cell*", "a scrap of blanket, which gives a deafening clink when it is shaken. It shows that a noise is wrapped up here", "a gaoler's warning: *No knives near the bundle. It would deafen an army*"]
      - when: ancient or forgotten
        landmark: "A ring of **stone throats**, each taller than a door, points down into the {ground}. The wind in them almost makes a tune."
        cause: "The Hushers built {here} to sing without singers, and died of the cold when jackdaws nested in the high notes."
        occupant: "A colony of rime hares has packed five of the throats with fur."
        treasure: "Each throat has a reed of beaten gold. The seven are worth 700 gp."
        secret: "With all seven cleared, the ring sings, and everything within a mile sleeps until the wind drops <resist hard: sleep>."
        tale: "They say there is a place where the wind knows the first half of a song."
        subjects: [song, wind]
        foes: [{creature: rime-hare, number: 6}]
        gp: 700
        hoard: "none"
        features: [{words: "stone throats", symbol: stones}]
        below:
          built: temple
          fall: frost
          way_in: "The deepest of the throats can be walked down, stooping."
          way: open
          secret: {name: "Wind Chest", shows: [machine], seen: "Seven **flues** meet over a stone bellows, and a bowl of wax stands by the door", text: "Wax in the ears is proof against the song.", retold: "If the fur is cleared from the seven stone throats above, they sing, and everything within a mile sleeps until the wind drops <resist hard: sleep>."}
          occupant: {name: "Choked Flue", shows: [nest], seen: "White **fur** fills the place to the roof, and glitters", text: "Fire clears it in a moment, and sends the hares out through whoever is in the way.", retold: "Six rime hares have packed the flue with fur."}
          treasure: {name: "Tuning Gallery", shows: [pillars], seen: "Bright **tongues of metal** quiver in a row of hollow pillars", text: "Without its reed a throat only moans, and the ring can never sing again.", retold: "The seven reeds are beaten gold, worth 700 gp."}
          clues: ["a tuner's wax earplugs, tagged *or you will sleep with the rest*", "a score of seven notes, with a snoring face at the end. It shows that the stones' song brings sleep", "a plug of white fur, with a sleeping hare at the end where it leaks a note. It shows that the throats were stopped on purpose"]
      - when: ancient or forgotten
        landmark: "A **market** stands under a dome of clear ice, with every figure in mid-stride. A thrown apple has not yet been caught."
        cause: "The sleeper yawned once, and {here}, which the Hushers had built too near its mouth, was in the way."
        occupant: "Robbers have tunnelled to the goldsmith's stall. Four of the crowd have thawed enough to follow them."
        treasure: "The stall holds 900 gp, and the goldsmith's hand is closed on the best of it."
        secret: "Those who are thawed slowly, over three days, wake alive, and teach a lullaby that stills any creature of the cold for a round. The robbers used torches."
        tale: "They say there is a town where it has been ten past noon for centuries."
        subjects: [market, ice]
        foes: [{creature: frozen-dead, number: 4, name: "Thawed marketgoers"}]
        gp: 900
        hoard: "none"
        features: [{words: "market", symbol: dome, feet: 240}]
        below:
          built: storehouse
          fall: frost
          way_in: "The robbers' tunnel goes in under the edge of the dome, black with soot."
          way: open
          secret: {name: "Sleepers' Ward", shows: [bed, hearth], seen: "Three **beds** stand at different distances from a hearth, numbered from the farthest", text: "A day in each bed thaws a person safely.", retold: "Any of the frozen crowd who is thawed slowly wakes alive, and teaches a lullaby that stills any creature of the cold for a round."}
          occupant: {name: "Robbers' Camp", shows: [brazier], seen: "Four **hollows** in the shape of people face a burnt-out brazier", text: "They want only to be warm, and embrace whoever is.", retold: "Four of the frozen crowd were thawed with torches by robbers, and died of it."}
          treasure: {name: "Goldsmith's Stall", shows: [table], seen: "A **counter** gleams against the far wall, under an inch of ice", text: "Taking more than half breaks off his hand.", retold: "The stall holds 900 gp, and the frozen goldsmith's hand is closed on the best of it."}
          clues: ["a physician's rhyme, *three days for the frozen, and never a flame*", "a nurse's chart: *Bed one, bed two, bed three. Patient awake, and asking for lunch*", "a frozen mouse, which wakes if it is warmed for an hour in a pocket. It shows that a slow thaw is safe"]
      - when: ancient or forgotten
        landmark: "A row of **stone bobbins**, each as large as a barn, stands over a seam in the {ground}. The stitches are tree trunks."
        cause: "The Hushers of {here} sewed the turf down over the cold, and were on the wrong side when the last stitch was drawn."
        occupant: "Two dream wolves have squeezed out where a stitch has rotted, and are gnawing the next."
        treasure: "The needle is a mammoth's tusk, shod with 600 gp of gold. It goes through earth as through cloth."
        secret: "With the needle and a rope, any cave, grave or pit can be sewn shut for good. This seam needs three stitches."
        tale: "They say that the fields hereabouts are a patchwork, and that somebody is under it."
        subjects: [needle, quilt]
        foes: [{creature: dream-wolf, number: 2}]
        gp: 600
        hoard: "none"
        features: [{words: "stone bobbins", symbol: tower, count: 4}]
        below:
          built: workshop
          fall: collapse
          way_in: "The seam gapes at the rotten stitch, and cold air pours out."
          way: open
          secret: {name: "Pattern Room", shows: [table], seen: "A **sampler** of turf lies on a table, with a rabbit hole neatly darned", text: "An hour's study teaches the stitch.", retold: "With the great needle and a rope, any cave, grave or pit can be sewn shut for good."}
          occupant: {name: "Under the Seam", shows: [tree], seen: "A **tree trunk** passes from roof to floor, chewed to a waist", text: "A heavy blow parts it, and the roof sags <dodge 2d6>.", retold: "Two dream wolves are gnawing through the trunk, which is one of the stitches that hold the turf down."}
          treasure: {name: "Needle Case", shows: [chest], seen: "A **box** twelve feet long has been sewn to the floor", text: "Dropped point first, the needle sinks out of sight.", retold: "The box holds the great needle, a tusk shod with 600 gp of gold. It goes through earth as through cloth."}
          clues: ["a seamstress's boast: *Give me the needle and a rope, and I will close any cave*", "a pebble with a thread sewn through it, and no hole. It shows that the needle sews stone", "a crack in the wall, closed with neat stitches of rope. It shows what the needle is for"]
      - when: ancient or forgotten
        landmark: "A **stone sheepfold** has a single hurdle in the middle. The ground on either side of it is worn into a trench."
        tone: comic
        cause: "The Hushers of {here} drove sheep over a hurdle for the cold to count, until the wolves that it dreamt ate the flock."
        occupant: "A calving lies with its chin on the wall, waiting for the next sheep. It has been waiting for centuries, and is fretful."
        treasure: "The bellwether's collar, worth 500 gp, makes any flock or herd follow its wearer."
        secret: "Anything woolly will do. After a hundred jumps the calving sleeps for a year, and so does the frost for six miles round."
        tale: "They say there were once shepherds who had one job, and eleven million sheep."
        subjects: [sheep, counting]
        foes: [{creature: calving, peaceful: true}]
        gp: 500
        hoard: "none"
        features: [{words: "stone sheepfold", symbol: yard}]
        below:
          built: storehouse
          fall: beast
          way_in: "A ramp, by which the sheep went round again, goes down behind the hurdle."
          secret: {name: "Tally Hall", shows: [pillars], seen: "Every **pillar** is notched from top to bottom, and old fleeces with armholes hang on pegs", text: "The last shepherds did the jumping themselves, and it worked.", retold: "After a hundred jumps over the hurdle above, by anything woolly, the calving sleeps for a year, and so does the frost for six miles round."}
          occupant: {name: "Root of the Ice", shows: [stalagmites], seen: "Two **legs of ice** come down through the roof, and fidget", text: "A fire here brings it down through the roof, very angry.", retold: "The legs belong to a calving, a giant of ice, which is waiting overhead to count the next sheep."}
          treasure: {name: "Wether's Tomb", shows: [sarcophagus], seen: "A small **tomb** has horns carved on it", text: "The collar also draws wolves, from a mile off."}
          clues: ["a fleece with sleeves, and grass stains on its knees. It shows that a person in wool will do", "a tally that ends *ninety-eight, ninety-nine*, in a shaky hand. It shows that a hundred jumps are needed", "a shepherd's rule: *A hundred over the hurdle, and it sleeps for a year*"]
      - when: old
        landmark: "A **foundry** stands open, with a great bell still in its pit. Every tree and post within sight has burst from the inside."
        cause: "{here} cast the loudest bell in the world, against all advice, and rang it once."
        occupant: "The bell-founder, frozen to the rope, is trying to ring it again. A dead Husher has hold of the other end."
        treasure: "The subscribers' silver, 400 gp, was never put in the metal. It is under the founder's hearth."
        secret: "A stroke kills every crop for six miles, and freezes all who are not under cover <endure 3d6 half>. The Husher is losing, by an inch a year."
        tale: "They say that {here} could be heard in the next kingdom, and then could not be heard at all."
        subjects: [bell, foundry]
        foes: [{creature: frozen-dead, name: "Bell-founder"}, {creature: husher, peaceful: true}]
        gp: 400
        hoard: "none"
        features: [{words: "foundry", symbol: hall}]

    factions:
      - name: The Soft-Shod
        when: living, not lone
        to: living, not small
        who: "warden of quiet"
        creature: monk
        wants: "one whole night without a dog barking"
        face: "Whispering people in felt boots, who oil hinges for nothing and buy up cockerels."
        want: "They want the Hushers' silence kept again, and they are right that it helps."
        means: "They have thirty members whom nobody hears coming, and a drug that takes away the voice."
        seat: "**{person}** leads {faction} by signs, and has a map of noises. The largest blot is {there}."
        echo: "The clappers have gone from every bell. Felt footprints lead towards {faction}, at {here}."
        subjects: [silence]
        foes: [{creature: thieves, number: 30, name: "Whisperers", peaceful: true}]
        steps:
          - {where: there, effect: rumour, text: "They dose the well of {place}, and nobody there can speak above a breath.", sign: "The dogs that drink at the trough have stopped barking.", stop: "Guard the well, or have the fair moved a few miles off.", news: "Everyone at {place} has been struck dumb, and the weather there is lovely."}
          - {effect: road, text: "They dig up the road at {place}, to stop the rumble of carts.", sign: "Somebody lays straw in the ruts each night.", stop: "Get the carters to bind their wheels in felt.", news: "The road at {place} has been ploughed and sown with moss."}
          - {effect: killed, text: "They smother {ruler} of {place}, who has ordered a peal of bells.", sign: "The ruler is sent a pillow, with no message.", stop: "Have the bells cancelled, or sit up in the bedroom.", news: "{ruler} of {place} has died in bed, and the guards heard nothing at all."}
      - name: The Morning Callers
        when: not living
        to: living, not lone
        who: "drum-major"
        creature: berserker
        wants: "to be the first thing that it sees"
        face: "Bare-chested pilgrims with drums and blue lips, who say that they have never felt better."
        want: "They want the sleeper woken, since its servants will feel no cold, hunger or grief again."
        means: "They have twenty drummers, a horn that takes six to carry, and hearts that beat once a minute."
        seat: "**{person}** drills {faction} here, and has not felt anything since a child's funeral at {there}."
        echo: "A barefoot recruiter for {faction}, from {here}, calls on the newly bereaved, and is listened to."
        subjects: [drum, grief]
        foes: [{creature: zealot, number: 20, name: "Callers", peaceful: true}]
        steps:
          - {where: there, effect: road, text: "They sound the horn at {place}, and snow fills its roads to the hedge tops.", sign: "Six people pass by night with something long on their shoulders.", stop: "Stop the horn with wax, or bring {person} to the grave of the child.", news: "{place} is snowed in, out of a clear sky."}
          - {effect: taken, text: "They put out every hearth in {place}, and its people find that they do not mind.", sign: "Mourners go about without coats, smiling.", stop: "Keep one fire in until dawn, and get the people round it.", news: "No smoke rises from {place}. Its people are very calm, and will not shake hands."}
          - {effect: ruined, moon: new, text: "They drum at {place} for three nights, and a finger of the ice comes up through it.", sign: "Pits are dug in the streets, and drumskins stretched over them.", stop: "Slit the drums, or drown the beat with the lullaby.", news: "A pillar of ice stands where {place} was, with the houses inside it."}
      - name: The Woodpile
        when: living, not small
        to: living, not lone
        who: "fuel factor"
        creature: merchants
        wants: "one really bad winter, and no more"
        face: "Friendly dealers who will buy any firewood, peat or wool, and never seem to sell."
        want: "They want to own all the warmth in the region by the time that it is needed."
        means: "They have eleven locked barns, fifteen guards and a man who is careless with lanterns."
        seat: "**{person}** runs {faction} from an overheated room. A contract for {there} is drawn up, payable in children's labour."
        echo: "A buyer for {faction}, from {here}, was refused the common woodstack, and asked which way the wind usually blows."
        subjects: [fuel]
        foes: [{creature: guard, number: 15, peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They burn the winter fuel of {place}, and call next morning with a price list.", sign: "A man with singed eyebrows takes a room that overlooks the stack.", stop: "Catch him with the lantern, or move the stack.", news: "The woodstack at {place} has burnt, and a log costs as much as a hen."}
          - {effect: rumour, truth: "false", text: "They pay an almanac-maker at {place} to foretell a mild year, so that people will sell.", sign: "An astrologer has a new fur coat.", stop: "Make the astrologer say who paid, in the market.", news: "The stars promise the mildest winter ever, they say at {place}, and fuel will be worthless."}
          - {effect: taken, text: "They take the charter of {place} in payment for forty loads of peat.", sign: "People are burning their fences.", stop: "Break open one of the barns at {here}, and cart it over.", news: "{place} belongs to its coal merchant now, and a fire needs a licence."}
      - name: The Southing
        when: living, not lone
        to: living, not lone
        who: "wagon-master"
        creature: master-hunter
        wants: "to leave nobody behind, willing or not"
        face: "Farmers who have put their houses on wheels, and follow the swallows with a notebook."
        want: "They want everyone out of the region before the roads close for good."
        means: "They have forty wagons, good records of the frost, and no patience left."
        seat: "**{person}** has put off the departure of {faction} three times, for the sake of a stubborn brother at {there}."
        echo: "Riders of {faction}, from {here}, have left a wagon wheel at every door, with a date on it."
        subjects: [wagon]
        foes: [{creature: farmers, number: 80, peaceful: true}]
        steps:
          - {where: there, effect: prices, text: "They take the seed corn of {place}, and leave a map of the way south.", sign: "A wagon with greased axles waits behind the granary.", stop: "Reconcile {person} with the brother, or show them a frost that has come late.", news: "The seed corn of {place} has been stolen, by people who apologised."}
          - {effect: ousted, text: "They carry off {ruler} of {place} in a wagon, so that the people will follow.", sign: "A wheelwright asks how tall the ruler is.", stop: "Overtake the wagon, or put somebody else in the bed.", news: "{ruler} of {place} has gone south, in a nightshirt, shouting."}
          - {effect: road, text: "They leave at last, and break the way behind them at {place}, so that nobody can turn back.", sign: "Their last wagon is loaded with picks.", stop: "Ride with the rearguard, and give them a reason to come home.", news: "The wagons have gone, and the road at {place} is a trench."}

    mystery:
      - question: "Why would that winter not end?"
        answers:
          - answer: "It was waiting to be relieved. A {king|queen|sorcerer} had caught that year's spring, to stay young by it, and a season may not leave its post until the next one comes."
            proof: "The spring is here, a child in a cage of **green withies**, with a very old prisoner's bones clinging to the bars. It is too weak to walk. Wherever it is carried, snow melts and wounds close in a night."
            room: {name: "Forcing House", shows: [cage, tree], seen: "A **cage** stands in a thicket of pale blossom, which has never seen the sun"}
            clues:
              - {when: not living, text: "A rock carving near {spot} shows four figures passing a staff round a ring. The fur-clad one holds it out to a gap.", secret: "The carving shows that winter stayed because no spring came to relieve it."}
              - {when: not living, text: "A huge old snare lies by {spot}, baited with a stone lamb. Primroses grow in a line from it towards {there}, as if something had been dragged.", secret: "The snare caught that year's spring, and so winter could not be relieved."}
              - {text: "Ancient coins turn up near {spot}, all of one {king|queen|sorcerer} of {there}. Their dates span several lifetimes, and the face is always nineteen.", secret: "The coins show the ruler who caged the spring, to stay young. Winter could not leave until it came."}
              - {when: "living, not lone", text: "In the mummers' play here, Old Frost asks *Is she come yet?* nine times, and is told to try at {there}. It is thought very funny.", secret: "The play recalls that winter wanted to go, and no spring came to relieve it."}
              - {when: not living, text: "A cold draught from a crack by {spot} mutters in its sleep: *late, she is late, I cannot leave it unattended*.", secret: "The mutter is winter, which stayed because spring never came. She is caged at {there}."}
          - answer: "It was asked to stay. A horde of {locusts|the unburied|fever flies} was coming with the thaw, and the people begged the cold to hold them. They are still in the ice, and only the ice holds them."
            proof: "The people's plea is cut here, facing a wall in which **the horde** hangs frozen, rank behind rank. Any cure that melts the sleeper lets them out. They could be burnt where they are, with fifty barrels of oil."
            room: {name: "Long Window", shows: [altar], seen: "An **altar** faces a wall of ice that is dark with small, regular specks"}
            clues:
              - {when: not living, text: "An altar near {spot}, older than any Husher's work, shows people kneeling to a snowflake, and pointing in terror at the sun.", secret: "The altar shows that people begged winter to stay, for fear of what the thaw would bring."}
              - {when: not living, text: "A lump of old ice has rolled out by {spot}, from the direction of {there}. One of {the biggest locusts|the hungriest corpses|the fattest flies} ever seen is in it, and moves as it drips.", secret: "The ice holds one of a horde. People begged winter to stay, and keep it frozen."}
              - {text: "A slab near {spot} reads *Stay, kind guest, until they are all dead. We will bear it. Sworn at {there}.*", secret: "The slab shows that people begged winter to stay, and keep a horde frozen."}
              - {when: "living, not lone", text: "People here thank the first frost aloud, and on the first warm day they shutter the house and sit with clubs. Nobody knows what for.", secret: "The custom recalls a horde that came with the thaw. Winter was begged to stay and hold it."}
              - {when: not living, text: "A bank by {spot} shows its layers: black soil, a band of gnawed bones, and then clean ice-gravel. The bones all lie with their heads towards {there}.", secret: "The bones were gnawed by a horde, which winter was begged to stay and hold."}
          - answer: "It had a {daughter|son|pair of twins} by a mortal, born of snow, who would have melted with the thaw. It stayed for the child's sake, and does not know how the Hushers ended that."
            tone: dark
            proof: "Here is the nursery, with a **stove** that the Hushers carried in. They kept the water, in a silver jug. Frozen again in the old mould, the child would live, and could speak to its parent for the party, or against them."
            room: {name: "Nursery", shows: [bed, hearth], seen: "A **cot of ice** stands beside an iron stove, which does not belong here"}
            clues:
              - {when: not living, text: "Toys of unmelting ice lie near {spot}: a top, a horse, a rattle. They were made by very large fingers, with great care.", secret: "The toys show that winter had a child of snow, and stayed so that it should not melt."}
              - {when: not living, text: "Two lines of footprints are sunk in the rock by {spot}, going towards {there}. One is ten feet long, and takes tiny steps to let the other keep up.", secret: "The footprints show that winter had a child of snow, and stayed so that it should not melt."}
              - {text: "A Husher's gravestone near {spot} says *I carried the stove to {there}. It smiled at me. Do not pray for me.*", secret: "The stove melted winter's child, for whose sake it had stayed."}
              - {when: "living, not lone", text: "Children here are forbidden to give a snowman a face, in case *its mother hears*. One is kept in the ice-house all summer, as an apology.", secret: "The custom recalls winter's child of snow, for whose sake it stayed."}
              - {when: not living, text: "A cliff of a boulder by {spot} has height marks on it, with a frost-flower beside each. They stop at four feet. An arrow points to {there}.", secret: "The marks are the heights of winter's child of snow, for whose sake it stayed."}
      - question: "What is disturbing the winter's sleep?"
        answers:
          - when: "living, not lone"
            who: "ice merchant"
            creature: merchants
            wants: "to fill one last royal order"
            answer: "{person}, of {there}, sells ice that never melts, and is quarrying it from the sleeper's {heel|ear|knuckle}. The saws have reached the quick."
            arrival: "Carts packed with straw stand by {spot}, and their drivers wear mittens in all weathers."
            proof: "Behind the ice-house of {person} is a **quarry** whose face flinches. Thirty families live by it. The wound would close if it were packed with snow and left for a year."
            foes: [{creature: labourer, number: 12, name: "Ice-cutters", peaceful: true}]
            clues:
              - {when: not living, text: "A sawn block of ice has fallen off a cart near {spot}, and is not melting. It is branded *{there}*, and has a vein in it.", secret: "The block is the sleeping winter's flesh. {person} is quarrying it, and so waking it."}
              - {text: "The ground by {spot} twitches from dawn to dusk, with an hour off at noon, and never on a holiday.", secret: "The twitch is the sleeping winter, feeling the saws of {person}, an ice merchant at {there}."}
              - {when: not living, text: "A runaway labourer hides near {spot}, with a hand of clear ice. He says that the new seam at {there} was pink, and that it squealed.", secret: "The labourer worked for {person}, whose ice quarry has cut the sleeping winter to the quick."}
              - {when: "living, not lone", text: "The best larder here has one block of ice from {there}, three years old. It has begun to grow a {callus|hair|nail}.", secret: "The block is the sleeping winter's flesh. {person} is quarrying it, and so waking it."}
              - {when: not living, text: "A wolf of ice limps round {spot}, with a neat square piece missing from it. It howls towards {there}.", secret: "The wolf is the winter's dream of its own wound, where {person} quarries it for ice.", foes: [{creature: dream-wolf, peaceful: true}]}
          - when: "not living"
            who: "last singer"
            creature: hermit
            wants: "to hear the third verse once more"
            answer: "One living Husher, {person}, still sings the lullaby down a shaft at {there}, but is ninety years old and has begun to forget the words."
            arrival: "A worn stool stands by a hole near {spot}, among a great many empty honey pots."
            proof: "{person} sings each dusk, and hums where the **third verse** was. Any dead Husher could mouth it, if it were held still. An apprentice must promise every evening of a lifetime."
            clues:
              - {when: not living, text: "At dusk a thin song comes out of the ground near {spot}, from the direction of {there}. It falters at the same place each time, and then the frost falls.", secret: "The song is the winter's lullaby. {person}, its last singer, has forgotten a verse."}
              - {text: "A notice by {spot} has been renewed for many years, in an ever shakier hand: *Apprentice wanted. Must carry a tune. Apply at {there}.*", secret: "The notice is from {person}, who sings the winter's lullaby, and is forgetting it."}
              - {when: not living, text: "A cord lies by {spot}, knotted to remember the verses of a song. The third knot has been undone and retied many times, each time differently.", secret: "The cord belongs to {person}, at {there}, who sings the winter's lullaby, and has forgotten a verse."}
              - {when: "living, not lone", text: "A pot of honey has gone from here to {there} every month for ever, *for the throat*. Lately the old customer has paid twice, or not at all.", secret: "The honey is for {person}, who sings the winter's lullaby, and is forgetting it."}
              - {when: not living, text: "Three dead figures in felt stand by {spot}, facing {there}, and mouth the same words over and over, like prompters.", secret: "The figures are dead Hushers, mouthing the verse of the winter's lullaby that {person} has forgotten.", foes: [{creature: husher, number: 3, peaceful: true}]}
          - when: "living, not lone"
            who: "sleepless child"
            wants: "to be believed about the big cold friend"
            answer: "{person}, a lonely child at {there}, meets the sleeper in dreams, and every night begs it to get up and play."
            arrival: "One window near {spot} is thick with frost, in which somebody has been playing noughts and crosses from both sides."
            proof: "{person} sleeps under a **drift** that falls from the ceiling, and is happy for the first time. Anyone who holds the child's hand shares the dream. A real friend would end it; some neighbours have thought of a quicker way."
            clues:
              - {when: not living, text: "A hopscotch grid is drawn in frost near {spot}, with squares forty feet wide. The last is marked with a child's spelling of {there}.", secret: "The hopscotch is the winter's. {person}, a child, is coaxing it awake to play."}
              - {text: "The frost on everything near {spot} makes the same picture each morning: a small figure and a huge one, holding hands.", secret: "The picture is the winter's dream of {person}, a child at {there}, who is coaxing it awake."}
              - {when: not living, text: "A wolf of ice trots past {spot} with a ribbon round its neck, and a label: *His name is Biscuit. If lost, send to {there}.*", secret: "The label is by {person}, a child who plays with the winter in dreams, and is waking it.", foes: [{creature: dream-wolf, peaceful: true}]}
              - {when: "living, not lone", text: "A healer was called from here to {there}, to a child who is as cold as a key all night, and wakes laughing.", secret: "The child is {person}, who plays with the winter in dreams, and is waking it."}
              - {when: not living, text: "An ear to the ground at {spot} hears a vast, slow voice: *five more minutes*. A small one answers, *you always say that*.", secret: "The voices are the winter and {person}, a child at {there}, who is coaxing it awake."}
      - question: "What would settle the winter for good?"
        answers:
          - answer: "It sleeps only while somebody lies beside it. The Hushers' volunteer has worn away, and a new one, who goes freely, will buy another age."
            proof: "A **hollow** in the ice holds a nightcap and a little dust. Whoever lies here lives on in dreams, and can visit anyone's. Nothing says that it must be a mortal, or only one, taking turns."
            room: {name: "Other Side of the Bed", shows: [bed], seen: "A **bed** of ordinary size is tucked under an overhang in the shape of an arm"}
            clues:
              - {when: not living, text: "A carving by {spot} shows a girl in a nightcap, waving to a crowd, at a door that is labelled {there}. She has no guards.", secret: "The girl went to lie beside the winter, and keep it asleep. A new volunteer is needed."}
              - {text: "On still nights a hand of mist comes out of the ground by {spot}, pats about as if for someone, and sinks again.", secret: "The hand is the winter, feeling for a bedfellow. With a new one, at {there}, it would sleep."}
              - {when: not living, text: "An urn near {spot} holds a thousand white lots and one black, under the words *Not by force. We tried that. Bring them to {there}.*", secret: "The lots show that the winter sleeps only beside a volunteer."}
              - {when: "living, not lone", text: "Everyone here used to dream of the same kind girl in a nightcap. She grew fainter, said *somebody must come to {there}*, and stopped.", secret: "The girl lay beside the winter to keep it asleep, and has worn away. A new volunteer is needed."}
              - {when: not living, text: "A lost lamb lies in a cup of ice by {spot}, fast asleep and unharmed. For a mile around it, there is no frost at all.", secret: "The lamb shows that the winter sleeps soundly when it has company."}
          - when: "not living"
            answer: "It would go home if it could. The Hushers walled up the north wind at {there}, and with that let out it will rise and ride away, after one terrible month."
            arrival: "A wall near {spot} closes nothing but a cleft. It hums, and every leaf and feather for a mile is stuck to it."
            proof: "Behind the **wall** is the north wind, still saddled. Ten people could breach it in a day <dodge 3d6>. The month of storm will kill anyone who has not been warned and provisioned."
            clues:
              - {when: not living, text: "A horseshoe of ice, nine feet across, lies near {spot}. Old hoofprints go from it to {there}, and none come back.", secret: "The horseshoe is from the north wind. Let out of its stable, it would carry the winter home."}
              - {text: "A weathervane by {spot} has its north arm rusted solid, and the other three worn bright. The wind has not blown from there in living memory.", secret: "The vane shows that the north wind is walled up. Let out, at {there}, it would carry the winter home."}
              - {when: not living, text: "Wild geese circle {spot} in their thousands, unable to go north. They set off, and are drawn round again to {there}.", secret: "The geese lack the north wind, which is walled up. Let out, it would carry the winter home."}
              - {when: "living, not lone", text: "An old due sends a mason from here to {there} each year, *to point the stable*. He says that something inside whinnies, and takes his hat off.", secret: "The stable holds the north wind. Let out, it would carry the winter home."}
              - {when: not living, text: "A Husher's tablet by {spot} reads *It asked for its horse. We feared the month of its going, and chose the cheaper way.*", secret: "The tablet means that the winter would ride home, in a month of storm, if the north wind were let out at {there}."}
          - when: "living, not lone"
            who: "baker"
            wants: "to keep the oven in, as the family always has"
            answer: "It can be killed by a fire that was lit before it came. One such is left, in the oven of {person} at {there}. The land would never have snow again, nor the rivers their spring flood."
            arrival: "Cats from miles around lie on one roof near {spot}."
            proof: "The **oven** of {person} has not gone out since before the long winter, and its flame is green. A coal must be carried, alive, to the sleeper's seat, while every cold thing in the region comes to put it out."
            clues:
              - {when: not living, text: "A stale crust lies near {spot}, in a ring of summer flowers. It has the mark of the bakehouse at {there}.", secret: "The crust was baked by {person}, whose oven holds the one fire that can kill the winter."}
              - {when: not living, text: "A rock painting by {spot} shows a white giant shrinking from an old woman with a green flame on a shovel. No other fire in the picture troubles it.", secret: "The painting shows that an ancient green fire can kill the winter. It still burns at {there}."}
              - {text: "Tracks of ice pass {spot} every night, making for {there}. They come back shorter, and dripping.", secret: "The tracks are the winter's creatures, trying to put out the one fire that can kill it: the oven of {person}."}
              - {when: "living, not lone", text: "Brides here fetch their first fire from {there}, *from before the snow*. It turns from green to yellow on the way, unless it is fed on bread.", secret: "The green fire is the one that can kill the winter. {person} keeps it, and bread keeps a coal alive."}
              - {when: not living, text: "A Husher's tablet by {spot} reads *We have the old fire safe, but who would want a world with no snow? Give it to a baker.*", secret: "The old fire can kill the winter. {person}, a baker, has it at {there}."}

    touches:
      - {when: wild, layer: landmark, text: "A patch of **snow** lies near {spot} in all weathers, in the shape of a hand.", secret: "The snow lies over the sleeping winter's hand. Meat keeps on it for ever, but the fingers close on any fire <dodge 2d6>."}
      - {when: wild, layer: landmark, text: "A stone figure by {spot} holds a **finger to its lips**.", secret: "The stone figure warns that the winter sleeps just below. A shout brings an hour of hail <1d6: to anyone in the open>."}
      - {when: wild, text: "A crack in the {ground} breathes **cold mist** out for a minute, and in for a minute.", secret: "The mist is the sleeping winter's breath. A skin of water that is held in it stays frozen for a week."}
      - {when: wild, text: "Three **rime hares** sit in a ring of frost, which moves when they do.", secret: "The hares are the winter's shivers. They run to wherever it will freeze next, and so give a day's warning of a storm.", foes: [{creature: rime-hare, number: 3, peaceful: true}]}
      - {when: wild, text: "A **dead Husher** in felt is going over the ground, picking up every dry twig.", secret: "The Husher is clearing twigs that might snap and wake the winter. It guides the quiet across the hex, and smothers the loud.", foes: [{creature: husher, peaceful: true}]}
      - {when: wild, text: "A **bird** hangs in the air near {spot}, in a column of cold, with its wings spread.", secret: "The column is the sleeping winter's breath. Anything put in it stops, wounds and poison too, until it is pulled out with a rope."}
      - {when: wild, text: "A **cottage of ice** has grown overnight, with the door too high and no inside.", secret: "The ice cottage is the winter's dream of a house in the nearest settlement. That one freezes solid in a week, unless this is smashed."}
      - {when: wild, text: "A **bronze peg**, as thick as a tree, has been pushed a yard out of the {ground} from below.", secret: "The peg holds the turf down over the sleeping winter. A day's work drives it home, and gives a month of fair weather."}
      - {when: wild, text: "Small **lumps of ice** lie under the {plants}, and mutter as they melt.", secret: "The lumps are words that froze in the long winter. One thaws to *the silver is under the flat stone*, and 80 gp is.", gp: 80}
      - {when: wild, text: "The {beasts} here have grown **white coats**, out of season, and are laying in stores.", secret: "The white-coated beasts feel the winter waking. An hour's search finds their caches, with a week's food for one."}
      - {when: "wild, high", text: "A **boulder of blue ice** sits at the head of a fresh furrow, which runs uphill.", secret: "The boulder is a calving, a piece of the old glacier, looking for its bed. It attacks only those who light a fire.", foes: [{creature: calving, layer: secret, peaceful: true}]}
      - {when: "wild, wooded", layer: landmark, text: "One tree in ten has **dropped its leaves**, and been wrapped in felt by somebody.", secret: "The felted trees are rooted in the sleeping winter. Their wood burns cold, and a stick of it puts out any other fire."}
      - {when: "wild, wet", text: "The water freezes in a **path**, a yard wide, at the same hour each night.", secret: "The ice path lies over a vein of the sleeping winter. In that hour the hex can be crossed dry, in half the time."}
      - {when: "wild, open or barren", text: "**Wolf tracks** begin in the middle of bare ground, and each has a skin of ice.", secret: "The tracks are of a wolf that the winter dreams, which forms here at dusk. Salt on the first print prevents it.", foes: [{creature: dream-wolf, layer: secret}]}
      - {when: "not living, river", text: "Small **floes** come down {river}, each shaped like a closed eye.", secret: "The floes are the sleeping winter's. One laid on the brow gives a night's sleep in an hour."}
      - {when: "not living, coast", text: "A **wave** stands frozen at the edge of {water}, with a boat on its crest.", secret: "The wave froze when the winter stirred. Two fishers in the boat will live if they are thawed slowly, and give it in thanks."}
      - {when: "not living, road", layer: landmark, text: "The road is laid with **old fleeces** for a mile, and a sign asks riders to dismount.", secret: "The fleeces muffle the road where it crosses the sleeping winter's ear. Trotting brings an hour of hail <1d6: to anyone in the open>."}
      - {when: ruin, text: "One cellar is older than the rest, and lined with **felt**. No sound leaves it.", secret: "The felted cellar is where the Hushers went to shout. It is a safe place to camp."}
      - {when: ruin, text: "Every hearth has a **spike of ice** growing up from it, in the shape of a flame.", secret: "The ice flames are the sleeping winter's dream of fire. A piece gives blue light for a week."}
      - {when: ruin, text: "A **frozen sentry** in ancient furs has been heaved up through a floor.", secret: "The sentry froze in the long winter. It asks whether spring has come, lies down for good at *yes*, and attacks anyone who says no.", foes: [{creature: frozen-dead, name: "Frozen sentry", peaceful: true}]}
      - {when: "living, not lone", layer: landmark, text: "Every door has a **leather hinge**, and the hens have their beaks tied until noon.", secret: "The quiet is for fear of waking the winter. Any house in which someone shouts is full of snow by morning."}
      - {when: "living, not lone", layer: landmark, text: "The **woodpile** is larger than the dwellings, and is still being added to.", secret: "The woodpile is for the waking winter, which the oldest inhabitant feels in her knee. Fuel is bought here at triple price."}
      - {when: "living, not lone", text: "At dusk somebody goes out and sings a **lullaby** to the ground, looking foolish.", secret: "The lullaby keeps the winter asleep, and can be learnt in an hour. Sung to any creature of the cold, it buys one round."}
      - {when: "living, not lone", who: "midwife", text: "{person}, the **midwife**, has noticed that this year's babies have breath that smokes indoors.", secret: "The babies were touched by the waking winter, and cold will never harm them. A fuel dealer has bid for all five, and the midwife wants him seen off."}
      - {when: "living, not lone", text: "Several old people have **gone to bed** and cannot be woken. They are cool, and putting on weight.", secret: "The old people feel the winter coming, and are hibernating. They talk in their sleep, and give tomorrow's weather."}
      - {when: "living, not small", text: "A furrier sells **white pelts** that are cold to wear, and cannot keep up with the demand.", secret: "The pelts are of the winter's own hares, cost 30 gp, and turn fire once. A wolf of ice tracks down each buyer.", foes: [{creature: dream-wolf, layer: secret}]}
      - {when: living, text: "A row of **notches** on a doorpost marks each year's first frost. They are getting closer to midsummer.", secret: "The notches show the winter waking: the next frost is nine days off. People pay 1 gp a day for help with an early harvest."}
      - {when: "living, not lone", text: "The gravedigger strikes **blue ice** at five feet, where it used to be nine.", secret: "The blue ice is the sleeping winter, rising. The gravedigger sells chips of it at 2 gp, and they never melt."}

creatures:
  rime-hare:
    name: Rime hare
    level: 0.5
    kind: spirit
    size: small
    mind: animal
    speed: swift
    attacks: freezing kick 1d4
    morale: 6
    powers:
      - {name: First frost, rule: "the ground behind it is ice; a pursuer, <dodge: fall>", minor: true}
    number: 2d4
    text: "A shiver that has got loose from a sleeping winter. Whatever it runs across is white in the morning."
    habits: ["running rings round a bean row", "boxing with a candle flame"]
    sign: "A thin white line across the grass."
    way_out: "Breathe on it."
  husher:
    name: Dead Husher
    level: 2
    kind: undead
    mind: dim
    armour: light
    attacks: pillow 1d6
    morale: 11
    powers:
      - {name: Hush, rule: "on a hit, <resist: lose the voice for an hour>"}
      - {name: Felt, rule: "makes no sound, and hunts only by ear", minor: true}
    number: 1d4
    text: "A dry little figure, sewn into grey felt, who has kept the peace for centuries and will keep yours."
    habits: ["greasing a creaking branch", "carrying a cricket out of earshot"]
    sign: "The birds stop, one at a time."
    way_out: "Lie down, and pretend to sleep."
  dream-wolf:
    name: Dream wolf
    many: Dream wolves
    level: 3
    kind: spirit
    mind: animal
    speed: fast
    attacks: icicle teeth 1d8
    morale: 9
    powers:
      - {name: Half remembered, rule: "once in a fight it is suddenly somewhere else, within sixty feet", minor: true}
      - {name: Ice, rule: "double damage from fire", minor: true}
    number: 1d4
    text: "A wolf as a winter recalls one, made of ice, with about the right number of legs."
    habits: ["running hard, and getting nowhere", "turning slowly into a sledge"]
    sign: "A howl, and then the same howl backwards."
    way_out: "Sing it any lullaby to the end, and it forgets what it was."
  calving:
    name: Calving
    level: 6
    kind: giant
    size: large
    mind: dim
    armour: medium
    speed: slow
    attacks: grinding fist 2d8
    morale: 10
    powers:
      - {name: Splinters, rule: "when it is slain, all within ten feet, <dodge 2d6>", minor: true}
    number: "1"
    text: "A piece of an old glacier that has broken off and gone walking, with boulders and mammoth bones inside it."
    habits: ["pushing a heap of gravel nowhere", "sitting on a campfire"]
    sign: "A groan like a ship's, and a trench with polished sides."
    way_out: "Walk briskly downwind of a larger fire."
