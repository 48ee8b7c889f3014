# Lasting places of the plains and the steppe. Each row holds three cases.
landmarks:
  - name: "The Unreaped Square"
    when: plains
    landmark: "One **square of wheat** has stood uncut for years, fenced with {sickles|hay rakes|empty cradles}."
    hidden: "Each year's harvest spirit flees into it, and by now it {hums|has paths|leans against the wind}."
    secret: "A sheaf from it, worth 80 gp, {doubles a field's yield|feeds ten for a month|cures barrenness}. The reaper is {cut at the ankles|threshed by unseen flails|bound like a sheaf} <struggle 2d6>."
    rumour: "Never reap at {here}."
    truth: true
    subjects: [wheat, harvest]
    gp: 80
    climates: [mild, hot]
  - name: "The Sunk Steeple"
    when: plains
    landmark: "A **weathercock** stands at knee height in a ploughed field, pointing {against the wind|at the nearest priest|down}."
    hidden: "The spire is underneath, and three slates lift to show {a rope|a ladder|lamplight}."
    secret: "The nave holds 150 gp of plate, and {bad air|black water|grave mould} <endure 2d6>. The farmer knows, and keeps quiet to avoid {tithes|pilgrims|a search, since his wife is down there}."
    subjects: [steeple, plough]
    gp: 150

  - name: "The Straw Town"
    when: plains
    to: living
    landmark: "A whole **town of straw** stands on the flat, complete with {washing|a gallows|a market}."
    hidden: "It was built to draw off {raiders|a plague|a curse}, and does. Straw people are found {stabbed|spotted|turned to face the wall} each morning."
    secret: "It protects {there} only while the copy is exact, and a new {barn|baby|well} is missing."
    echo: "Anyone who {builds|gives birth|digs} here must report it at {here}, and somebody has not."
    subjects: [straw, decoy]

  - name: "The Prize Ox"
    when: plains
    landmark: "A **barn** has been built round an enormous ox, and is covered with {rosettes|buttresses|spectators' benches}."
    hidden: "To get it to the fair, the owner offers 40 gp for {rollers|a route with no bridges|a way to turn it round}."
    secret: "It could walk perfectly well, but has {overheard what follows the prize|fallen for the dairymaid|a hen sitting on its foot}."
    subjects: [ox, fair]
    tone: comic
    foes: [{creature: bull, name: "Prize ox", but: [giant, slow], layer: landmark, peaceful: true}]

  - name: "The Written Drains"
    when: plains
    landmark: "Straight **ditches** cut the plain into squares, with one plank between them all, kept by {a child|a deaf man|a goose girl}."
    hidden: "Seen from a height they spell {a name|half a prayer|an insult to the sky}. One stroke is undug."
    secret: "Finishing it takes a day, and brings {the drowned engineer, with thanks and a map|rain on request, once|a thunderbolt, leaving a lump of gold}."
    subjects: [ditch, surveyor]

  - name: "The Swerving Furrows"
    when: plains
    landmark: "Every **furrow** for a mile swerves round one patch, which holds {nothing|a milking stool|a single boot}."
    hidden: "Something unseen stands there, and feels like {a tower|a tree|a leg}. {person} keeps hitting it."
    secret: "Flour or paint reveals {a door, and a dry lodging|fruit that hides the eater for an hour|a bootlace, and a long climb to a sleeping sentry's pocket}."
    subjects: [invisibility, plough]
    who: "ploughman"
    wants: "to plough one straight furrow"
    tone: comic
  - name: "The Paid Rooks"
    when: plains
    to: living
    landmark: "Farmers queue under a black **rookery**, with {seed corn|meat|their last silver}."
    hidden: "The birds spare the fields of those who pay, and mob {defaulters|anyone with a bow|strangers} in two flocks."
    secret: "They take orders from {a boy once hired to scare them|a seed merchant|a widow in black} at {there}, who wears {a rattle|a whistle|a feather} that commands them."
    echo: "One person here has {new boots|a new house|new rings}, and droppings from {here} on both shoulders."
    subjects: [rook, seed]
    foes: [{creature: bird-flock, number: 2, name: "Rooks", layer: landmark}]
    hoard: "in the highest nests"

  - name: "The Sunk Fence"
    when: plains
    landmark: "A **sunken wall** crosses the pasture unseen <dodge 1d6>, and at the bottom are {pilgrims|a whole hunt|several surveyors}."
    hidden: "They have been there some time, and have {elected a leader|planted beans|named the streets}."
    secret: "Their {bishop|huntsman|chief} knows of steps a hundred yards along, and pays {in butter|20 gp|with a map} to keep his kingdom ignorant."
    subjects: [ditch, garden]
    tone: comic

  - name: "The Flax Sea"
    when: plains
    landmark: "A **field of flax** is so blue that {ducks land on it|a boat is moored there|gulls follow the weeders}."
    hidden: "While it flowers it is truly water to anyone who {cannot swim|has been a sailor|runs into it} <struggle 1d6>."
    secret: "Three fathoms down lie {a bride's chest|a smuggler's kegs|a drowned tax cart}, worth 140 gp. Divers must be up before {the petals drop at noon|a cloud passes|the wind falls}."
    subjects: [flax, mirage]
    gp: 140

  - name: "The Long Barn"
    when: plains
    landmark: "Inside an ordinary **barn**, the far end is lost in {dust|swallows|weather}."
    hidden: "Each bay holds an earlier harvest, back to {grains now extinct|the first apples|wine from a drowned country}, worth 120 gp."
    secret: "Walkers grow a year {younger|thinner|more forgetful} per mile, until they leave. A missing {clerk|heir|bailiff} is far down, {in swaddling|eating chaff|speaking a dead tongue}."
    rumour: "The barn at {here} is endless."
    truth: partly
    subjects: [barn, distance]
    gp: 120

  - name: "The Talking Sails"
    when: plains
    to: living
    landmark: "A **windmill** with no millstones sets its sails at odd angles, hung with {shirts|lanterns|dead crows}."
    hidden: "It signals to {smugglers|an army over the border|runaway serfs} which roads are watched. The code is {knitted in a scarf|scratched under the stair|a skipping rhyme}."
    secret: "The miller is {dead|bought|locked in the loft}, and the present signal leads a party from {there} into an ambush tomorrow."
    echo: "Some people here are {greasing wheels|saying farewells|packing at night}, and watching the sails at {here}."
    subjects: [mill, signal]

  - name: "The Muzzled Stone"
    when: plains
    landmark: "A muzzled **boulder** stands amid burnt stubble, {purring|smoking|sweating tar}."
    hidden: "Unmuzzled, it lets out a fire that {eats only weeds|follows a pointed stick|hunts mice}, and comes back when called <dodge 2d6>."
    secret: "Its name, which is {Bessy|Old Red|Tansy}, was known to one farmer, now {dead|struck dumb|offended}. It is written {inside his hat|under the stone|on a dog's bowl}."
    subjects: [fire, stone]
    tone: comic
  - name: "The Antiquary Pigs"
    when: plains
    landmark: "In a **field** pegged out in squares, pigs have uncovered {a bathhouse|a throne|half a chariot}."
    hidden: "{person} has trained them to find {bronze|marble|gold leaf}, and hires one out at 5 gp a day."
    secret: "The best sow has swallowed {a royal seal|a cameo|a key} worth 90 gp. A {collector|rival|butcher} is unwilling to wait."
    subjects: [pig, ruin]
    tone: comic
    gp: 90
    who: "swineherd"
    wants: "a learned society's notice"

  - name: "The Hedge of Shields"
    when: plains
    landmark: "A **hedge** grows through a row of rusted shields, still {locked|bristling with arrows|leaning forward}."
    hidden: "Seven skeletons hold the line inside it, and let through only {cattle|children|those retreating}."
    secret: "They attack whoever cuts a twig, but would hand over their 100 gp standard to {a relief|a herald with the result|a bugler sounding the retreat}."
    subjects: [shield, battle]
    gp: 100
    foes: [{creature: skeleton, number: 7, layer: secret}]
    hoard: "under the standard"

  - name: "The Clay Pit Family"
    when: plains
    to: living
    landmark: "Small **clay figures** dry beside a brick pit, each with real {hair|teeth|fingernails}."
    hidden: "The bereaved pay 20 gp for one, since when fired they {breathe|cry at night|grow} for a year."
    secret: "The materials come from living children at {there}, who {sicken|fall silent|stop growing} until the figure is {soaked|broken|named aloud}."
    echo: "Several children here are {grey|dumb|small} and cold, since a barber came from {here}."
    subjects: [clay, child]
    tone: dark

  - name: "The Common Oven"
    when: plains
    landmark: "A domed **oven** stands alone where four parishes meet, with {four doors|four chimneys|four locks}. It has never cooled."
    hidden: "Enemies who eat one loaf from it cannot {strike|lie to|curse} each other for a week."
    secret: "One parish has been bringing {its own loaf, in a sleeve|chalk for flour|a hired eater}, and plans {a raid|a betrayal|a cursing} for after the next baking."
    rumour: "Peace is baked at {here}."
    truth: true
    subjects: [oven, bread]

  - name: "The Molehill Range"
    when: plains
    to: living
    landmark: "**Heaps of earth** as high as cottages run across the plain, topped with {roof beams|a gate|coffin lids}."
    hidden: "A giant mole surfaces under {drumming|galloping|digging} <dodge 2d6>. Its tunnel runs for miles."
    secret: "The line points at {there}. It could be turned by {buried lime|a flooded ditch|a line of drummers}, and the next farm offers 50 gp to have it left alone."
    echo: "The {mill|shrine|gaol} here trembles nightly, and heaps are approaching from {here}."
    subjects: [mole, hill]
    foes: [{creature: giant-mole}]
    hoard: "on the newest heap"

  - name: "The Scarecrow Regiment"
    when: plains
    landmark: "Two hundred **scarecrows** stand in ranks, in {good uniforms|paper helmets|order of height}."
    hidden: "A colonel draws their pay, and gives 10 gp to anyone who will {answer the roll|cough during inspections|desert convincingly}."
    secret: "They have been ordered to {the front|parade for the queen|put down a riot}, and he offers 100 gp for {a plausible defeat|an epidemic|a mutiny}."
    rumour: "Crack troops camp at {here}."
    truth: false
    subjects: [scarecrow, pay]
    tone: comic

  - name: "The Dew Sheets"
    when: plains
    to: living
    landmark: "Long **sheets** are dragged over a meadow each dawn, and wrung into {glass jars|a silver tub|a coffin}."
    hidden: "The dew removes {freckles and scars|brands and tattoos|ten years, until noon}. Flasks cost 20 gp."
    secret: "A customer from {there} used too much, and has lost {her face|his name|all resemblance to the heir}. The cure is {soot|a mother's spit|grave dust}."
    echo: "Someone here goes {veiled|unrecognised|about protesting}, and curses {here}."
    subjects: [dew, linen]
    gp: 20
    tone: comic
  - name: "The Jilted Bridge"
    when: plains
    landmark: "A fine **bridge** crosses dry wheat, above {moored boats|patient anglers|a waiting ferryman}."
    hidden: "The river left after {an insult|a drowning|a toll was put on it}, and runs thirty feet down."
    secret: "An apology, with {wine|the culprit's bones|the toll box} thrown after, brings it back within the hour <struggle 2d6>. The {farmers|harvesters|cottagers} in its bed object."
    subjects: [bridge, river]
    tone: comic
  - name: "The Hay Labyrinth"
    when: plains
    landmark: "Old **ricks** have slumped together into a roofed warren, smelling of {clover|smoke|cattle}."
    hidden: "Two wild bulls have eaten out the passages, where a naked flame means {an inferno|exploding dust|ten rounds to leave} <dodge 3d6>."
    secret: "At the centre lies {a miser's mattress|a runaway's trousseau|a golden needle} worth 110 gp. The bulls can be led off with {salt|a lowing noise|fresh grass}."
    subjects: [hay, bull]
    foes: [{creature: bull, number: 2}]
    hoard: "none"
    gp: 110

  - name: "The Horizon Post"
    when: plains
    landmark: "A **post** on the plain is marked *Horizon*, and has {a bench|a turnstile|a small queue}."
    hidden: "It is correct. Anyone who steps behind it is out of sight, along with {their cart|their smell|their noise}."
    secret: "Eleven {debtors|husbands|deserters} are standing there now. They pay 5 gp each for {news|pies|silence}, and dread the day that somebody builds {a tower|a ladder|a mound}."
    rumour: "People vanish at {here}."
    truth: true
    subjects: [post, horizon]
    tone: comic

  - name: "The Wheeled Shrine"
    when: steppe
    landmark: "A **shrine on wheels** stands in the grass, under a sail of {prayer rags|horsehide|stitched banners}."
    hidden: "It goes where the wind takes it, and its track is {safe from raiders|always green|a lawful border}."
    secret: "A clan has {chocked the wheels|buried an anchor|cut the sheets} to keep it. Its neighbours offer 120 gp to see it moving before {the muster|lambing|the next gale capsizes it}."
    subjects: [wagon, shrine]
    gp: 120

  - name: "The Mound Lodgers"
    when: steppe
    landmark: "A robbers' **tunnel** enters a burial mound, and has been fitted with {a felt door|a stovepipe|a dog kennel}."
    hidden: "A herding family winters inside. They keep {silent after dark|one place laid|their backs to the bier}, and ask guests to."
    secret: "The wight defends his lodgers, and would give his 160 gp {belt|comb|quiver} to see {the daughter married|the son armed|their stolen herd back}."
    subjects: [mound, household]
    gp: 160
    foes: [{creature: wight, layer: secret}]
    hoard: "under the bier"
    climates: [cold, mild]
  - name: "The Foals' Lake"
    when: steppe
    landmark: "A round **lake** is as white as milk, and ringed with {hoofprints|leather buckets|sleeping foals}."
    hidden: "A horse that drinks can {run a day and night|find water anywhere|speak one sentence}. A person only {sickens|raves|sleeps} <endure 1d6>."
    secret: "The horse is afterwards owed to the lake, and walks back within {a month|a year|nine days}, with any rider, unless {shod backwards|renamed|bought from it with silver}."
    rumour: "Water your horse at {here}."
    truth: partly
    subjects: [lake, milk]

  - name: "The Felt Fortress"
    when: steppe
    landmark: "A **fortress** of felt sags in the wind, its towers {patched|guyed with ropes|embroidered with sentries}."
    hidden: "It stops arrows perfectly, and packs onto {forty ponies|nine wagons|the garrison}. Rain {shrinks it|trebles its weight|makes the banners run}."
    secret: "The commander offers 60 gp to be rid of a besieging force of {moths|goats|one kitten, which has found a thread}."
    rumour: "A castle moves about near {here}."
    truth: partly
    subjects: [felt, fort]
    tone: comic

  - name: "The Tether Line"
    when: steppe
    landmark: "A **picket rope** runs for a mile, with halters standing out at head height, {tossing|grazing|steaming}."
    hidden: "The horses are dead, but can be ridden after dusk by anyone who brings {oats|a saddle|a dead man's boots}."
    secret: "At cockcrow they make for the grave <dodge 2d6>, where 150 gp in {bits|stirrups|harness plates} lies shallow."
    rumour: "Mounts are free at {here}."
    truth: true
    subjects: [rope, horse]
    gp: 150

  - name: "The Bleating Tower"
    when: steppe
    to: living
    landmark: "A **tower of sheep skulls** is the only height for miles, and is topped with {a flag|a stork's nest|gilt horns}."
    hidden: "The wind in them bleats when {riders|wolves|storms} are within a day, loudest on that side."
    secret: "One side has been plugged with {wax|clay|fat} by someone from {there}, who was paid in {horses|a bride|a promise of being spared}."
    echo: "Nobody here keeps watch, trusting to {here}. One household has {packed|new horses|chalked its door}."
    subjects: [skull, lookout]

  - name: "The Well of Ropes"
    when: steppe
    landmark: "A **well** is so deep that an ox draws its rope along a path {a mile long|worn waist-deep|with an inn at the end}."
    hidden: "One clan has withdrawn its length, over {a slight|a wedding|a knot}, and the bucket falls short."
    secret: "Peace would earn 70 gp. The well-keeper started the quarrel, to {sell his cistern's water|hide a corpse|conceal that it is dry}."
    subjects: [well, rope]
    gp: 70

  - name: "The Narrow Migration"
    when: steppe
    landmark: "Every migrating {antelope|wild ass|deer} files between two **stones** a yard apart."
    hidden: "Whatever passes through cannot be {tracked|bitten by flies|struck by lightning} until it next sleeps under a roof."
    secret: "A hunter has set {a net|a pit|a scythe blade} in the gap <dodge 2d6>. Thousands wait behind, eating {three clans' grazing|next season's grass|the last green for miles}."
    subjects: [antelope, migration]

  - name: "The Khan's Chessboard"
    when: steppe
    landmark: "Sixty-four **squares** are burnt into the grass, with stone pieces {on horseback|under felt covers|sunk to the knees}."
    hidden: "Two dead rulers make one move a year, for {the grazing|a woman long dead|the better tomb}. They have staked 200 gp."
    secret: "Two stone horsemen ride down meddlers, but a winning move, {shouted|written in milk|whispered to a pawn}, earns the stake."
    subjects: [chess, horse]
    gp: 200
    foes: [{creature: living-statue, number: 2, name: "Stone horsemen", layer: secret}]
    hoard: "none"

  - name: "The Famous Tree"
    when: steppe
    landmark: "The only **tree** for a week's ride is four feet high, and has {a guard|a fence and a title|its own poet}."
    hidden: "Sightseers who claim to have seen a bigger are punished with {a fine of 5 gp|pity|a ducking in milk}."
    secret: "It died years ago. The keeper {ties on leaves|paints it|waters it for show}, and offers 40 gp for a secret replacement."
    rumour: "A mighty forest stands at {here}."
    truth: false
    subjects: [tree, fraud]
    tone: comic

  - name: "The Bow Graves"
    when: steppe
    to: living
    landmark: "Strung **bows** stand upright on a row of graves, and hum when {enemies|kin|liars} pass."
    hidden: "Whoever can draw one may keep it: it is worth 100 gp, and {shoots twice as far|never misses a horse|works under water}."
    secret: "Its first arrow always flies to {there}, at the dead owner's {killer|brother|creditor}, and is marked with the new owner's name."
    echo: "Arrows from {here} stud one door, whose owner {sleeps in mail|never goes out|has a list of names}."
    subjects: [bow, grave]
    gp: 100

  - name: "The Winter Dung Wall"
    when: steppe
    landmark: "A ring **wall of dried dung**, a winter's fuel, stands unguarded, stamped with {handprints|hoofprints|a clan's brand}."
    hidden: "Whoever burns more than one cake {reeks of it|draws all smoke|can light no fire} <resist: suffer it>, until it is repaid."
    secret: "The lowest course hides {sword blades|silver bars|a stolen idol}, worth 130 gp, and will be reached in {a week|a month|three nights}."
    subjects: [dung, fuel]
    gp: 130
    climates: [cold, mild]
  - name: "The Kite Herd"
    when: steppe
    landmark: "**Kites** stand over the steppe, each tied to {a ram|a mare|a herd boy}, so that it can be found."
    hidden: "{person} rides the largest as lookout, and takes passengers for {2 gp|a story|a needle} <dodge 2d6>."
    secret: "From the top she has seen {an army lying in a fold|a city's outline in the grass|her lost brother's kite}, a day to the east. Nobody believes her."
    subjects: [kite, herd]
    who: "herd girl"
    wants: "to be believed"

  - name: "The Mammoth Hut"
    when: steppe
    landmark: "A **hut of mammoth bones** has weathered out of a bank, with {the hearth laid|a drum inside|its door tied from within}."
    hidden: "Sleepers wake to {a world of ice|a herd going by|fur-clad hosts}, until dawn. Things may be traded there."
    secret: "A {steel knife|needle|tinderbox} buys ivory worth 180 gp. Anyone outside at sunrise is found in the bank, as {bones|a carving|a stain}."
    rumour: "Strange neighbours trade at {here}."
    truth: partly
    subjects: [mammoth, tent]
    gp: 180
    climates: [cold, mild]
  - name: "The Ninth-Year Epic"
    when: steppe
    landmark: "Round a **stone**, where a bard is nine years into an epic, the audience has {built huts|had children|started a market}."
    hidden: "Custom forbids leaving before the end, and anyone who {sits|accepts tea|nods} is audience."
    secret: "{person} has forgotten the ending, and is padding with {genealogy|a list of horses|a long dream}. Whoever supplies one gets {30 gp|a horse|a part in it}."
    subjects: [epic, bard]
    tone: comic
    who: "bard"
    wants: "to be interrupted"

  - name: "The Fire Refuge"
    when: steppe
    landmark: "A ploughed **ring** in tall dry grass encloses {hares and foxes together|old campfires|two hostile clans' tents}."
    hidden: "In this refuge from grass fires <dodge 3d6>, no blood may be shed while {smoke shows|ash is warm|anything burns}."
    secret: "A {murderer|horse thief|runaway groom} has lived inside for a year, lighting a fresh fire whenever {the avengers|the owners|her brothers} get up."
    subjects: [fire, ditch]

  - name: "The Stirrup Mound"
    when: steppe
    to: living
    landmark: "A **groove** circles a mound, littered with {hair|mail rings|teeth}."
    hidden: "Each night a dead horse hauls its dead rider round by one stirrup, slashing at {all he passes|torches|anyone who laughs}."
    secret: "He was tied there alive by {his sons|his bride|his own guard}. Cut free, he walks to {there} to {kill|disown|forgive} their heirs."
    echo: "The chief family here keeps {one stirrup|a cut strap|a single spur} from {here}, and never rides."
    subjects: [stirrup, oath]
    tone: dark
    foes: [{creature: skeleton-knight, name: "Dragged rider"}]
    hoard: "in the saddlebags"

  - name: "The Falconers' Perches"
    when: steppe
    landmark: "Forty tall **perches** stand in a line, each with {a hood|a silver ring|a glove} nailed to it."
    hidden: "Freed falcons return here, and will hunt one day for anyone who {whistles their old call|offers a hare's heart|bares a wrist}."
    secret: "The white one, worth 90 gp, belonged to {a poisoned prince|a spy|a lost bride}, and leads any follower to {the poisoner's tent|a buried dispatch|where she lives now}."
    subjects: [falcon, perch]
    gp: 90

  - name: "The Licked Caravan"
    when: steppe
    climates: [mild, hot]
    landmark: "A **line of camels** kneels in the grass, turned to salt, with {packs|riders|halters} complete. Cattle have licked them thin."
    hidden: "The drivers refused water to {a saint|a witch|a child}. A cupful, freely poured, revives one for {a day|an hour|one journey}."
    secret: "The leader's pack holds {tea|silk|pearls} worth 170 gp, which stay salt until he {is forgiven|begs a drink himself|gives them away}."
    subjects: [camel, salt]
    gp: 170

  - name: "The Endless Dinner"
    when: steppe
    landmark: "A ring of **tents** stands round a stout stranger, who is {weeping|being fed|loosening his belt}."
    hidden: "Guests may not leave while food remains, nor hosts let it run out, and he only came {for directions|in spring|to collect a tax}."
    secret: "The hosts are ruined, and both sides privately offer 25 gp for {a staged raid|a dog to upset the pot|news of a death}."
    rumour: "Accept nothing at {here}."
    truth: partly
    subjects: [camp, hospitality]
    tone: comic

  - name: "The Salted Parish"
    when: plains
    landmark: "One **square mile of white, dead ground** lies among the fields, with a church in the middle."
    hidden: "It was salted for rebellion. An old man carries the earth away in a basket, and has cleared {a garden|one grave|the width of a door}."
    secret: "Under the altar is the list of who else swore to rise. Half are now magistrates, and any would give 100 gp for it, or have its finder hanged."
    subjects: [salt, rebellion]

  - name: "The Gleaners' Line"
    when: plains
    to: living
    landmark: "A line of **stooping figures** crosses the stubble at dusk, far from any farm. They leave no tracks."
    hidden: "They starved in the year that gleaning was forbidden. A field that they cross bears nothing, unless {a sheaf|a loaf|a sack} is left for them."
    secret: "They are a week from {there}, where the steward who forbade it still lives. They would stop for his own barn, thrown open."
    echo: "An old steward keeps a full barn under three locks, and has heard what is crossing the fields from {here}."
    subjects: [famine]

  - name: "The Horse Ring"
    when: steppe
    landmark: "Twelve **dead horses** stand on stakes round a mound, with their riders sewn to the saddles."
    hidden: "They ride down whoever {digs|lights a fire|stays mounted} within the ring. The mound holds 400 gp."
    secret: "One rider was staked alive, and hates the king. Cut loose, he turns on the rest, and shows the door."
    subjects: [mound, horse]
    gp: 400
    foes: [{creature: skeleton, number: 12, name: "Staked riders"}]

  - name: "The Left Tent"
    when: steppe
    landmark: "One **good tent** stands on a camp ground from which all the rest have gone. There is food for three days by the door."
    hidden: "An old {woman|smith|shaman} has been left to die, by custom, and is in no hurry. She knows every well for a week's ride."
    secret: "She was left early, because she saw who {poisoned the chief|sold the wells|swapped the heir}. She pays with her 80 gp of hair silver to be carried after them."
    subjects: [tent]
