holy_places:
  - name: "The Wound Wall"
    to: living
    landmark: "A wall of pale clay is covered in **open wounds**, hundreds of them, all bleeding slowly. Priests of {god} go along it with lint."
    hidden: "Press an injury to the clay and the wall takes it. The price is a night spent dressing the others."
    secret: "Each wound goes back if its place on the wall dries out, and the well is failing. The worst belongs to a mother at {there}."
    echo: "A woman who was gored and then healed at {here} has begun to bleed through her dress. She is hiring water-carriers."
    rumour: "Get a dying man to {here} and he'll walk home."
    truth: true
    subjects: [wound, wall]
    features: [{words: "wall of pale clay", symbol: wall}]
  - name: "Saint's Leftovers"
    to: living, not steading, not lair
    landmark: "A roof on four posts shelters a **half-eaten dinner**, still steaming. The saint who left it said she would be back directly."
    hidden: "A mouthful cures any poison. About seven remain, and an attendant counts the peas."
    secret: "The saint is at {there}, {way}, two centuries into a conversation. She will want her dinner."
    echo: "A woman with a napkin at her neck, just stepped out from {here}, begs rescue from a talkative neighbour."
    rumour: "One bite of the dinner at {here} will raise the dead."
    truth: false
    subjects: [saint, dinner]
    tone: comic
    features: [{words: "roof on four posts", symbol: shrine}]
  - name: "The Grave Armoury"
    to: wild
    landmark: "Seven **named weapons** hang in an open shrine of {material}, each above a skull. An eighth pair of hooks is empty."
    hidden: "Anyone may borrow one to right a stated wrong. It does double damage until the next full moon."
    secret: "Those who are late supply the next skull. The eighth borrower lies hurt near {there}, {way}, with three nights left."
    echo: "A swordswoman with a crushed leg begs to have her borrowed axe carried back to {here}. It is turning towards her neck."
    rumour: "The finest swords in the land hang at {here}, free to anyone."
    truth: partly
    subjects: [weapon, skull]
    features: [{words: "open shrine", symbol: shrine}]
    arrival: "A swordswoman lies propped up near {spot}, as far from her own axe as she can crawl."
  - name: "The Stylite's Roots"
    to: living
    landmark: "A hermit has stood on a **stone pillar** so long that her feet have grown into it. Red veins run down the shaft."
    hidden: "She feels every death for twelve miles around, and tells pilgrims truly whether their missing are alive."
    secret: "Last month she felt a death run backwards, at {there}. For the truth of it she offers a cup of her blood, which cures palsy."
    echo: "A drowned boy got up again last month. His family keeps him indoors, and will not have the hermit of {here} mentioned."
    subjects: [hermit, pillar]
    features: [{words: "stone pillar", symbol: statue}]
  - name: "The Backward Oracle"
    landmark: "In a bare shrine a priestess sits with her back to visitors, watching them in a mirror. For 10 gp she tells you **what would have happened**."
    hidden: "She is never wrong, and will describe what lay behind any door that you did not open."
    secret: "Swear off a plan and she must tell how it would have ended. Whoever then breaks that oath meets the self who kept it, armed."
    subjects: [oracle, mirror]
    features: [{words: "bare shrine", symbol: shrine}]
    foes: [{creature: veteran, name: "The self who kept the oath", power: "has the oath-breaker's own numbers and gear, if those are better", layer: secret, peaceful: true}]
  - name: "The Tithe of Shadows"
    to: living
    landmark: "A black slab stands before an altar of {god}. **Living shadows** crowd its face, and the priests who tend it have none."
    hidden: "Leave your shadow for a month, and nothing undead can see you. The priests keep the shadows fed with lamplight."
    secret: "One shadow has slipped off the slab and gone to {there}, {way}. It smothers sleepers, looking for one that fits."
    echo: "Three sleepers have died with a dark handprint across the mouth. A priest from {here} has sent lamps, and no explanation."
    rumour: "The priests at {here} are all vampires. Look for their shadows."
    truth: false
    subjects: [shadow]
    features: [{words: "black slab", symbol: stones}, {words: "altar", symbol: shrine}]
    echo_foes: [{creature: shadow, name: "Strayed shadow"}]
  - name: "The Last Bed"
    to: living
    landmark: "A long, quiet house of {material} has **one wall open to the sunset**. People are carried here to die, and it does not hurt."
    hidden: "Death comes in person at dusk, and sits a while. Whoever has nursed a patient all day may put one question to her."
    secret: "She will take a willing substitute. A father is walking from {there} to offer himself, for a daughter who would forbid it."
    echo: "Four small children are keeping house alone. Their father has put on his best coat and gone to {here}."
    rumour: "You can meet Death at {here}, and come away again."
    truth: true
    subjects: [death, bed]
    features: [{words: "long, quiet house", symbol: hall}]
  - name: "The Unfinished God"
    landmark: "A **clay figure** twelve feet high squats under an awning. Every pilgrim adds one handful, and it has no face yet."
    hidden: "It will take its character from its makers. So far it has seven arms, and five hold knives."
    secret: "About twenty handfuls remain. Whoever shapes the mouth chooses its first commandment."
    subjects: [idol, clay]
    features: [{words: "clay figure", symbol: statue}]
  - name: "The Unlit Nave"
    landmark: "A windowless temple of {god} has **no lamp**, and never has had. Pilgrims go in along a rope, with their flints left at the door."
    hidden: "In the dark, something large and gentle feels each face. Those it likes can see by night for a month."
    secret: "The walls are sheeted with 2,000 gp of gold. Whoever strikes a light sees the gold, and then what lives here."
    rumour: "The temple at {here} is lined with gold, and nobody guards it."
    truth: partly
    subjects: [darkness, gold]
    gp: 2000
    features: [{words: "windowless temple", symbol: temple}]
    foes: [{creature: tentacled-horror, name: "Dweller in the nave", but: [terrifying], power: "it attacks only while a light burns", peaceful: true}]
  - name: "The Knife Grove"
    when: wooded, not floral-jungle
    to: living
    landmark: "Hundreds of **blades** are sunk in the trunks of a ring of trees, each left by someone who has sworn off killing."
    hidden: "The bark has not yet closed over a superb {sabre|axe}, worth 200 gp."
    secret: "Drawing a blade gives its owner back the urge. That one belongs to a schoolteacher at {there}, {way}."
    echo: "A gentle teacher with a swordsman's wrists offers 20 gp to have a blade at {here} hammered deeper."
    subjects: [blade, oath]
    gp: 200
    features: [{words: "ring of trees", symbol: grove}]
  - name: "The Weighing House"
    landmark: "A **plank on a fulcrum** stands before an altar of {god}. Pilgrims sit on one end, and a priest piles stones on the other."
    hidden: "It weighs guilt. Carry your stones round the shrine and you sleep without dreams for a year."
    secret: "The priest weighs nothing at all, having no conscience, and sells what he learns."
    subjects: [guilt, scales]
    features: [{words: "plank on a fulcrum", symbol: frame}, {words: "altar", symbol: shrine}]
  - name: "The Navel Stone"
    when: not wet, not slimy
    landmark: "A **cord of living flesh**, thick as a mast, rises from a paved pit and goes up into the clouds. Priests oil it from ladders."
    hidden: "It joins the world to whatever bore it. Anyone who sleeps against it wakes healed, and cannot speak for a day."
    secret: "A sect believes that the world must be cut free in order to grow up. Six of the oilers belong, and have brought a saw."
    subjects: [cord, birth]
    features: [{words: "paved pit", symbol: pit}]
    foes: [{creature: cultists, number: 6, name: "Oilers with a saw", layer: secret, peaceful: true}]
  - name: "The Usurped Altar"
    to: living
    landmark: "A handsome temple of {god} is full of flowers and singing. The idol wears a **new veil**, and the priests never turn their backs on it."
    hidden: "Prayers here are granted within the day, always at a neighbour's expense. The veil moves with slow breathing."
    secret: "A demon has eaten the idol hollow. The old high priest, who fled to {there}, can expel it if someone holds it still."
    echo: "A ragged priest from {here} sleeps in a ring of ash, and asks strong travellers whether they would wrestle a statue."
    rumour: "Every prayer made at {here} is answered."
    truth: partly
    subjects: [demon, idol]
    features: [{words: "handsome temple", symbol: temple}, {words: "idol", symbol: statue}]
    foes: [{creature: lesser-demon, name: "Demon in the idol", but: [stone], layer: secret, peaceful: true}]
  - name: "The Martyr's Arrows"
    to: wild
    landmark: "A dead saint stands bound to a stake, uncorrupted, with **five arrows** in her. Many more holes show where others have been drawn."
    hidden: "An arrow drawn from her kills any one creature that has murdered. She screams as it comes out."
    secret: "The arrows are all that keep her from dying, and she wants them used. Her guardians are hunting the last taker, who hides near {there}."
    echo: "A girl with one bloody arrow from {here} is lying low. It is meant for an ogre, and three zealots are on her trail."
    rumour: "There are arrows at {here} that would bring down a dragon."
    truth: true
    subjects: [saint, arrow]
    tone: dark
    features: [{words: "stake", symbol: frame}]
    arrival: "A small fire has been hastily put out near {spot}, and three people in white are casting about for tracks."
    echo_foes: [{creature: zealot, number: 3}]
  - name: "The Ordeal Floor"
    when: not wet, not slimy
    landmark: "A pit of **live coals**, thirty paces long, leads to an altar of {god}. A gold sickle lies there, worth 900 gp."
    hidden: "The fire spares anyone who is carrying another person for that person's sake <4d6: to anyone else, each crossing>. Charred bones lie in pairs along the way."
    secret: "The altar cures whoever is laid on it. Taking the sickle means walking back with something carried for one's own sake."
    rumour: "The coals at {here} won't burn anyone who is pure of heart."
    truth: false
    subjects: [fire, ordeal]
    gp: 900
    features: [{words: "live coals", symbol: fire}, {words: "altar", symbol: shrine}]
  - name: "The Rain Bowl"
    landmark: "One **shaft of rain** falls from any sky into a stone bowl. Nuns of {god} take turns to stand in it."
    hidden: "A minute under it washes off one curse, which runs away down the gutter."
    secret: "The gutter feeds a pit where two centuries of curses have pooled around a toad. It is nearly full."
    rumour: "The rain at {here} lifts curses, and no harm to anyone."
    truth: partly
    subjects: [curse, rain]
    features: [{words: "stone bowl", symbol: well}, {words: "pit", symbol: pit}]
    foes: [{creature: giant-toad, name: "Cursed toad", but: [giant], power: "whoever wounds it, <resist: catch a stranger's curse>", layer: secret, peaceful: true}]
  - name: "The Beasts' Matins"
    to: living
    landmark: "Rows of {beasts} sit before a **knee-high altar** at dawn, in perfect silence. People may attend at the back."
    hidden: "Leave your leather outside and stay to the end, and no wild animal attacks you that day."
    secret: "They are praying for the death of a trapper at {there}, {way}, and it is beginning to work."
    echo: "A trapper is wasting away for no reason, and dreams of {here}. He offers 60 gp to have the altar broken."
    subjects: [beast, prayer]
    features: [{words: "knee-high altar", symbol: shrine}]
  - name: "The Flayed Oracle"
    landmark: "A **drum of tattooed skin** hangs in a hut of {material}. Its keeper beats it once for each question, and it answers in a man's voice."
    hidden: "It knows where anything is hidden, but each beat splits the skin further. Three answers are left in it."
    secret: "The keeper is tattooed likewise, and will be the next drum. She steers pilgrims away from asking, and would like to be stolen."
    rumour: "The drum at {here} will find anything that you've lost, as often as you like."
    truth: partly
    subjects: [drum, skin]
    tone: dark
    features: [{words: "hut", symbol: house}]
  - name: "The Wake Eternal"
    to: living, not steading, not lair
    landmark: "Mourners eat ham around a **coffin thirty feet long**. A god has died, they say, and you are very good to have come."
    hidden: "Anyone who offers a fond memory of the deceased finds that it has become true."
    secret: "There is a will. The heir to its powers over {hinges|yeast} is a child at {there}, {way}."
    echo: "Solemn people in black keep arriving from {here} to stare at one small child and take notes."
    subjects: [funeral, god]
    tone: comic
    features: [{words: "coffin thirty feet long", symbol: graves}]
  - name: "The Night Wrestler"
    landmark: "Lame monks of {god} rake a **ring of sand**. Every one of them drags the same leg."
    hidden: "At midnight a faceless stranger steps into the ring. Whoever holds on until dawn is lamed for life, and may demand one blessing."
    secret: "No curse or spell can find the winner again. Anyone who lets go is thrown out of sight, and is not found either."
    rumour: "Every monk at {here} has fought an angel, and limps for it."
    truth: true
    subjects: [wrestling, angel]
    features: [{words: "ring of sand", symbol: yard}]
    foes: [{creature: guardian-spirit, name: "Faceless wrestler", power: "it deals no wounds; three times before dawn its opponent, <struggle: let go>", peaceful: true}]
  - name: "The House of Small Shoes"
    to: wild
    landmark: "A round shrine is hung with **children's shoes**, one from each pair. Parents sit beneath, watching them."
    hidden: "A shoe turns to point at its missing owner, and falls when the child dies. Five have lately swung the same way."
    secret: "They point to a pedlar's wagon near {there}, {way}. He is not human, and the children are inside his puppets."
    echo: "A puppet-master is mending a wheel. Five of his puppets each wear one real shoe, and their eyes strain towards {here}."
    subjects: [child, puppet]
    tone: dark
    features: [{words: "round shrine", symbol: shrine}]
    arrival: "A painted wagon stands jacked up near {spot}, with puppets hung along its side."
    echo_foes: [{creature: shape-stealer, name: "Puppet-master"}]
  - name: "The Tongue Tree"
    landmark: "Strips of red cloth cover a **dead tree**, each tied by someone under a vow of silence. In a wind they all talk."
    hidden: "They say what their owners would have said. Much is curses; some is about buried money."
    secret: "Tie one on and keep silent for a day, and it will speak for you anywhere that you leave it."
    rumour: "The rags at {here} are real tongues, cut from liars."
    truth: false
    subjects: [silence, rag]
    features: [{words: "dead tree", symbol: tree}]
  - name: "Saint Anybody's"
    to: living
    landmark: "An **empty niche** stands above a heap of candles. The congregation of {god} puts the first stranger of each month into it."
    hidden: "The saint is fed, washed and prayed to for three days, and can really cure one person."
    secret: "The saint catches whatever was cured. Last month's is lying at {there}, {way}, with {leprosy|a stranger's broken back}."
    echo: "A bedridden pedlar in a saint's robe begs travellers to refuse any honour offered at {here}."
    rumour: "Strangers are treated like gods at {here}, and it costs them nothing."
    truth: partly
    subjects: [saint, sickness]
    features: [{words: "empty niche", symbol: shrine}]
  - name: "The Ferry of the Dead"
    when: river
    landmark: "A **black punt** is moored on {river} beside a shrine. At dusk it settles low in the water and crosses, apparently empty."
    hidden: "For a coin the living may ride too, and talk to anyone who died nearby that week."
    secret: "The ferrywoman is short of her count tonight. Passengers who step out on the far side first are kept."
    subjects: [ferry, dead]
    features: [{words: "black punt", symbol: ship}, {words: "shrine", symbol: shrine}]
    foes: [{creature: spectre, name: "Ferrywoman", layer: secret, peaceful: true}]
  - name: "The Buried Choir"
    when: not wet, not slimy
    to: living
    landmark: "**Singing** comes up through a grating in the floor of a roofless temple. Pilgrims lower bread and throat syrup on strings."
    hidden: "Twelve singers are walled in below, keeping something asleep in shifts. Only seven voices can be heard now."
    secret: "It wakes if the hymn stops. The priests have bought five children at {there}, {way}, and collect them this week."
    echo: "Five children with good voices have been given new clothes, and are excited about their places at {here}."
    rumour: "Angels sing under the floor at {here}, and it's lucky to have a child chosen."
    truth: false
    subjects: [choir, child]
    tone: dark
    features: [{words: "roofless temple", symbol: temple}, {words: "grating", symbol: pit}]
    foes: [{creature: priest, number: 2, layer: secret, peaceful: true}]
    below:
      built: temple
      fall: curse
      way: shaft
      way_in: "The grating in the temple floor lifts, with four people on the bars."
      secret: {name: "Sleeper's Cell", shows: [pit, chains], seen: "A **round pit** breathes slowly, in time with the hymn", retold: "What lies in the pit wakes if the hymn stops, so the priests have bought five children at {there} to sing it.", text: "After a minute's silence the sleeper turns over, and the roof falls in every room <dodge 4d6>. It cannot be reached or hurt. Any five willing singers would do instead of the children."}
      occupant: {name: "Choir", shows: [bench, bed], seen: "Twelve **stalls** face a bricked-up arch, and five hold only folded robes", text: "Seven hoarse singers work in shifts, and none will leave until another has learnt the part, which takes a day. Two priests watch them, and fight only to protect the hymn."}
      clues: ["a bill for five children, to be collected from {there}", "a rota for twelve voices, rewritten for seven", "a slate that says *it turned over when I coughed*"]
  - name: "The Scapegoat Pens"
    when: not wet, not slimy
    landmark: "Priests sell **goats** from a row of pens at 5 gp each, to be told your misdeeds and driven off into the {plants}."
    hidden: "It works: witnesses forget your face. The priests bar their doors well before dark."
    secret: "The goats have formed a herd, sixty strong, with the combined skills and morals of every sinner."
    rumour: "A goat from {here} picked a man's pocket and burned down his barn."
    truth: true
    subjects: [goat, sin]
    tone: comic
    features: [{words: "row of pens", symbol: yard}]
    foes: [{creature: goat, number: 60, name: "Sinful goats", power: "they pick locks and pockets, and lay ambushes", layer: secret, peaceful: true}]
  - name: "The High Table"
    when: high
    to: living
    landmark: "On a bare summit, **vultures in brass collars** wait around a slab. The dead are carried up here to be taken to {god}."
    hidden: "Each bird speaks for a day in the voice of the last person it ate."
    secret: "One keeps naming a poisoner at {there}, {way}. The keepers have tied its beak, having been paid."
    echo: "A new heir is offering 30 gp for a certain collared vulture from {here}, dead."
    subjects: [vulture, poison]
    features: [{words: "slab", symbol: stones}]
  - name: "The Marriage Stone"
    to: living
    landmark: "A **holed stone** stands among trampled {plants}. Any two who clasp hands through it are married for a year and a day."
    hidden: "Such a pair always know where each other is, and may share wounds between them."
    secret: "A woman at {there} reached through alone for a joke, and something took her hand. Its year is nearly up."
    echo: "A woman with one ice-cold hand wants a divorce from whatever she married at {here}."
    rumour: "Never put your arm through {here} without looking first."
    truth: true
    subjects: [marriage, hand]
    features: [{words: "holed stone", symbol: stones}]
  - name: "The Begging God"
    landmark: "A **wooden idol** sits by the path with a bowl, in rags. The temple behind it has been pulled down and sold."
    hidden: "Give it food, and you find the same again at your hungriest moment."
    secret: "This is {god} in person, keeping a tally of who stops. Whoever gives it their cloak is spared one death."
    subjects: [beggar, god]
    features: [{words: "wooden idol", symbol: statue}]
  - name: "The Sin Kiln"
    landmark: "Friars of {god} tend a kiln, among stacks of **small black bricks**. Each penitent breathes into wet clay and watches it fired."
    hidden: "The deed is then forgotten by its doer. Whoever breaks a brick lives through it, and learns all that the doer knew."
    secret: "One brick, kept in the abbot's bed, holds a royal murder and the hiding place of a crown. He does not know that it is his."
    rumour: "They can burn the guilt out of you at {here}, and nobody will ever know."
    truth: partly
    subjects: [guilt, brick]
    features: [{words: "kiln", symbol: fire}, {words: "stacks", symbol: yard}]
  - name: "The Skin Library"
    landmark: "Sacred snakes are brought from miles around to slough in a **low stone maze**. A priestess presses the skins and reads them."
    hidden: "Crawl the maze naked and you leave behind your scars, brands and tattoos in one piece."
    secret: "She keeps the human skins too. Worn, each is a perfect disguise; she rents them at 50 gp."
    subjects: [snake, skin]
    features: [{words: "low stone maze", symbol: stones}]
  - name: "The Foundling Wheel"
    to: living
    landmark: "A **revolving hatch** is set in a lone wall of old brick, with nothing behind it. Whatever is placed inside and turned does not come round."
    hidden: "Things left here go to whoever needs them most. Sometimes it turns by itself, delivering."
    secret: "A baby put in twenty years ago arrived at {there}. The mother tends this shrine, and has never dared to ask."
    echo: "A young carpenter, found as a baby in a locked cupboard, keeps a blanket stitched '{here}'."
    subjects: [foundling, hatch]
    features: [{words: "lone wall of old brick", symbol: wall}]
  - name: "The Cold Baptistry"
    when: coast
    landmark: "Steps lead from a chapel down under {water}. The **congregation walks in** at dawn, and comes out an hour later, singing."
    hidden: "A convert can breathe water for a day, after being held under until they stop struggling."
    secret: "One convert in ten comes up as somebody else, who has been waiting down there for a turn."
    rumour: "They drown people at {here}, and the people thank them."
    truth: true
    subjects: [drowning, baptism]
    features: [{words: "chapel", symbol: temple}, {words: "Steps", symbol: quay}]
  - name: "The Lot Urn"
    to: living
    landmark: "A **bronze urn** stands on the altar of {god}, its mouth just wide enough for an arm. Gifts from the lucky cover the walls."
    hidden: "It holds five white stones and one black. White turns aside the next blow that would kill; each person may draw once."
    secret: "Whoever draws black is sacrificed at midwinter. This year's has fled to {there}, and thirty armed pilgrims, who all drew white, are going after him."
    echo: "A youth hides in a loft, clutching a black stone from {here}. He offers his inheritance, 300 gp, for a way over the border."
    rumour: "Put your hand in {here} and no sword can kill you."
    truth: partly
    subjects: [lottery, sacrifice]
    tone: dark
    gp: 300
    features: [{words: "bronze urn", symbol: shrine}]
    echo_foes: [{creature: zealot, number: 30, name: "Armed pilgrims", power: "the first blow that would kill each one misses", peaceful: true}]
  - name: "The Anchorhold"
    to: living
    landmark: "A slot in a doorless cell of rough stone shows **one bright eye**. The anchoress within gives shrewd advice, and begs visitors to keep back."
    hidden: "She took a demon into herself and had the door bricked up. After dark it uses her voice, and asks for a chisel."
    secret: "She is dying, and it will go free. Her pupil at {there}, {way}, has agreed to take it next, but is only fourteen."
    echo: "A grave girl is giving away her things, and needs an escort to {here}. Her mother offers 100 gp for any other way."
    rumour: "The holy woman at {here} was walled up against her will. Listen to her at night."
    truth: false
    subjects: [demon, hermit]
    features: [{words: "doorless cell", symbol: house}]
    foes: [{creature: lesser-demon, name: "The anchoress's demon", peaceful: true}]
  - name: "The Armistice Oak"
    when: wooded or open
    to: stronghold
    landmark: "Two **war gods**, carved in wood, are tied face to face against a great tree. Veterans come to check the knots."
    hidden: "No army can find its way within six miles while the ropes hold. They are fraying."
    secret: "An officer from {there} who wants a war has been rubbing them with fat, to bring the rats."
    echo: "A young officer, desperate for promotion, rides to {here} each week with a pot of tallow."
    subjects: [rope, war]
    features: [{words: "great tree", symbol: tree}, {words: "war gods", symbol: statue}]
  - name: "The Gods' Graveyard"
    to: living
    landmark: "Hundreds of **cast-off idols** stand in the {ground}, brought here when their last worshippers died. One priest of {god} goes round, saying their names."
    hidden: "A sincere offering wakes one for a day. It will do a single small miracle, and plead not to be left."
    secret: "A gold one, worth 1,200 gp, lies face down in chains, and the priest leaves its name out. Its last believer is setting out from {there}."
    echo: "A gentle old man wants an escort to {here}, to say one prayer. He is taking a knife, and a lamb, and a grandchild."
    rumour: "There's a solid gold idol at {here}, lying in the dirt."
    truth: true
    subjects: [idol, god]
    gp: 1200
    features: [{words: "cast-off idols", symbol: stones}, {words: "gold one", symbol: statue}]
  - name: "The Bone Choir"
    to: ruin, not forgotten
    landmark: "Skulls of past monks are racked by pitch in a porch of {god}. The wind plays a **hymn** on them, with one note missing."
    hidden: "Played whole, the hymn lays any ghost in earshot. The precentor listens closely to each visitor's voice."
    secret: "The missing skull was stolen and dropped at {there}. He will give 150 gp for it, or take a living one."
    echo: "A drilled skull, stamped '{here}', sounds one pure note whenever the wind gets in."
    subjects: [skull, hymn]
    gp: 150
    features: [{words: "porch", symbol: temple}]
    arrival: "One pure note sounds from somewhere near {spot}, and stops when the wind does."
  - name: "The Carefree Stair"
    landmark: "Pilgrims climb **a stair of a hundred steps** on their knees, to a platform with nothing on it. They come down radiant."
    hidden: "Each step takes away one care. Those who climb twice forget to eat, and several have left children at the bottom."
    secret: "A fat, invisible thing lives on the platform and feeds on them. Killed, it gives back every care at once; befriended, it could eat an enemy's caution."
    subjects: [stair, care]
    features: [{words: "a stair of a hundred steps", symbol: mound}]
    foes: [{creature: guardian-spirit, name: "Eater of cares", but: [invisible, lulling], layer: secret, peaceful: true}]
  - name: "The Scattered Saint"
    to: living, not small
    landmark: "A glass coffin in a chapel of {god} holds **most of a saint**, wired together. Her left hand is missing, and the wrist taps."
    hidden: "She walked out against the last plague and turned it back. She will rise again once she is whole."
    secret: "The hand is the chief treasure of {there}, {way}, and cures one person a year. The nuns want it stolen."
    echo: "A saint's hand from {here} is kept behind three locks. A dying mason has waited all year for his turn with it."
    subjects: [saint, relic]
    features: [{words: "chapel", symbol: temple}]
  - name: "The Lightning Seat"
    when: not wet, not slimy
    landmark: "An **iron chair** stands on a scorched, glassy knoll. Those who wish to question {god} sit in it during storms."
    hidden: "Five in six survive <endure 4d6 half>, bald, with a true answer printed on the skin in fern patterns."
    secret: "The attendant knows that a wet chain hung from the leg makes it safe. He tells nobody, since the dead leave him their purses."
    rumour: "Nobody who sat in the chair at {here} has lived."
    truth: false
    subjects: [lightning, chair]
    features: [{words: "glassy knoll", symbol: mound}, {words: "iron chair", symbol: frame}]
  - name: "The Midwives' Well"
    to: living
    landmark: "Tiny shoes are nailed all round a **warm well**. Voices of children can be heard far down, discussing whom to go to."
    hidden: "The unborn will answer questions about the next twenty years, but know only their own families."
    secret: "One refuses to be born to a couple at {there} until the father gives up {drink|banditry}."
    echo: "A woman is fourteen months pregnant, and begs someone to go to {here} and negotiate."
    subjects: [birth, well]
    tone: comic
    features: [{words: "warm well", symbol: well}]
  - name: "The Fasting Table"
    to: living, not steading, not lair
    landmark: "A stone table is heaped with **fresh food** for {god}. Skeletal pilgrims kneel round it, and none of them eats."
    hidden: "After seven days' fast, a pilgrim sees who else is at the table, and may overhear what is planned for the year."
    secret: "One overheard yesterday that {there} is to be massacred, and is too weak to travel. The priests mean her to die with it untold."
    echo: "A woman went to fast at {here}, to learn what the year holds. Her neighbours have had no word, and strangers are buying up the arrows."
    subjects: [fasting, prophecy]
    features: [{words: "stone table", symbol: stones}]
    tone: dark
  - name: "The Executioners' Retreat"
    to: living
    landmark: "Seven **retired headsmen** keep a garden of {plants} around a chapel. They cut nothing, and let it all go to seed."
    hidden: "They set bones better than any surgeon, free, and know where every notable is buried."
    secret: "One took the wrong head, and wants his savings of 180 gp carried to the orphan at {there}, {way}."
    echo: "An orphan practises daily with an axe, and asks travellers the way to {here}."
    rumour: "The brothers at {here} will still take a head, for a fee."
    truth: false
    subjects: [executioner, garden]
    gp: 180
    features: [{words: "chapel", symbol: temple}, {words: "garden", symbol: garden}]
    foes: [{creature: veteran, number: 7, name: "Retired headsmen", layer: landmark, peaceful: true}]
  - name: "The Mud Mother"
    when: wet or slimy
    landmark: "Worshippers lie buried to the neck around a **slumped idol**, chatting. A warden goes round with a spade and a sandglass."
    hidden: "An hour in the mud draws out any poison or arrowhead. Two hours draws out the bones."
    secret: "The sandglass has been running slow since it was dropped. The warden keeps his mistakes in buckets, alive."
    rumour: "The mud at {here} makes you wonderfully supple."
    truth: partly
    subjects: [mud, bone]
    tone: comic
    features: [{words: "slumped idol", symbol: statue}]
  - name: "The Sinking Ark"
    to: holy
    landmark: "A **gilded chest on poles** rests on the {ground}, with five bearers kneeling round it. Three more lie dead, with burnt hands."
    hidden: "Whoever bears a pole is proof against arrows, but burns on telling a lie <3d6>. The chest needs eight, and cannot be dragged."
    secret: "It must reach {there}, {way}, before the new moon, or what is inside will come out to walk. Robbers are following it."
    echo: "A pit lined with lead stands ready, and the priests keep watching the way from {here}. Their guest is nine days late."
    rumour: "Eight priests are carrying a chest of gold past {here}, with no guards."
    truth: partly
    subjects: [ark, lie]
    features: [{words: "gilded chest on poles", symbol: shrine}]
    arrival: "A new pit lined with lead stands open beside {spot}, and priests keep watch from its spoil heap."
    foes: [{creature: bandits, number: 8, name: "Following robbers", layer: secret}]
    hoard: "none"
  - name: "The Tallow Census"
    landmark: "A cave-like chapel of sooty stone holds **thousands of lit candles**, each with a name. A blind sexton moves among them, trimming."
    hidden: "Each is a life in the region. Visitors can find their own, and see how much is left."
    secret: "Wax can be moved from one to another. The sexton's own is a lump of many colours."
    rumour: "You can kill anyone alive by pinching a wick at {here}."
    truth: partly
    subjects: [candle, life]
    features: [{words: "cave-like chapel", symbol: temple}]
  - name: "The Burnt Congregation"
    to: living
    landmark: "A chapel of {god} stands **black and roofless**, with its door still chained. A hymn comes from inside at dusk."
    hidden: "Sixty heretics were burnt here, and their ash has kept its shape in the pews. A pinch of it makes any fire harmless."
    secret: "They were right, and the proof is in their preacher's hand. The man who chained the door is now revered at {there}."
    echo: "A venerable priest pays 80 gp a year to have the chain at {here} inspected. He cannot bear the smell of cooking."
    rumour: "The chapel at {here} was struck by lightning, as a judgement."
    truth: false
    subjects: [fire, heretic]
    tone: dark
    features: [{words: "chapel", symbol: temple}]
  - name: "The Dry Font"
    when: barren or open or heath
    landmark: "Pilgrims carry water for miles to pour into a **crack in the ground**. They believe that the world is thirsty."
    hidden: "Give your last drop, and for a week you can smell water a mile off."
    secret: "A chained titan lies below with her mouth open. She is nearly strong enough to get up, and grants one wish to whoever brings the last barrel."
    subjects: [thirst, titan]
    features: [{words: "crack in the ground", symbol: pit}]
    foes: [{creature: titan, name: "Chained titan", but: [rooted], layer: secret, peaceful: true}]
    below:
      built: prison
      fall: curse
      way: shaft
      way_in: "The crack widens ten feet down, and a rope will reach the first ledge."
      secret: {name: "Titan's Pillow", shows: [chains, stream], seen: "A thread of **water** falls between two rows of white boulders, from which chains run into the walls", retold: "The boulders are the teeth of a chained titan, who is nearly strong enough to get up.", text: "She has breath for three words a day, and says *more water, please*. A hundred gallons frees her: she carries her helpers anywhere, once, and walks into the sea. Stopping the crack keeps her here."}
      clues: ["a smith's report: *a hundred gallons, and these chains would not hold her*", "a warder's order: *no water below, or she will break her chains*", "a pilgrim's note: *she said thank you; it took all day*"]
  - name: "The Exorcist's Yard"
    to: living
    who: "novice"
    landmark: "Iron cages ring a shrine of {god}, each holding **a possessed animal**. A goat is reciting somebody's sins."
    hidden: "The old exorcist moved demons from people into beasts. He died last week, and his novice, {person}, is running out of fodder."
    secret: "A demon goes free when its beast dies. The worst is in a hen, which a thief has carried off to {there}."
    echo: "A black hen, stolen at {here}, is being fattened for a feast. The children say that it talks to them."
    subjects: [demon, cage]
    features: [{words: "Iron cages", symbol: frame}, {words: "shrine", symbol: shrine}]
    creature: acolytes
    wants: "fodder, and someone who knows the rite"
    foes: [{creature: imp, number: 6, name: "Caged demons", layer: secret, peaceful: true}]
    echo_foes: [{creature: lesser-demon, name: "Demon in the hen", peaceful: true}]
  - name: "The Ant Cathedral"
    when: not wet, not mountains
    landmark: "Ants have built a **temple twelve feet high** out of grit and spittle, correct to the smallest pinnacle. A human verger keeps off the birds."
    hidden: "Ask a question with an offering of sugar, and the ants spell out a one-word answer."
    secret: "They worship the verger. She has mentioned an enemy, and a column set out last week."
    subjects: [ant, worship]
    tone: comic
    climates: [mild, hot]
    features: [{words: "temple twelve feet high", symbol: shrine}]
    foes: [{creature: crawling-swarm, number: 2, name: "Devout ants", layer: landmark, peaceful: true}]
  - name: "The Last Lamp"
    to: ruin
    landmark: "At a shrine of {god}, a priest hands out **numbered lanterns** to anyone going underground. A matching row burns on a shelf, and many are dark."
    hidden: "A borrower's lamp on the shelf burns red when they need help. One is red now."
    secret: "It belongs to a {mapmaker|treasure hunter} trapped at {there}, {way}, who has water for three more days."
    echo: "Red light leaks from under a fallen slab, and someone taps. A dropped ticket says 'Return lantern to {here}'."
    rumour: "The lanterns of {here} know when their borrowers die."
    truth: true
    subjects: [lantern, rescue]
    features: [{words: "shrine", symbol: shrine}]
    arrival: "A red glow shows between the stones near {spot}."
  - name: "The Fools' Synod"
    to: living
    landmark: "Priests in **asses' ears** conduct the rites of {god} backwards round a chapel, with sausages. Solemn visitors are pelted until they improve."
    hidden: "Make them laugh at your worst failure, and you are proof against fear for a week."
    secret: "They keep a demon of despair in the crypt by mockery. Their best clown has left for {there}, and it is growing."
    echo: "A gloomy ditcher, once the funniest priest at {here}, will return only if someone makes her laugh."
    subjects: [fool, despair]
    tone: comic
    features: [{words: "chapel", symbol: temple}]
    foes: [{creature: night-terror, name: "Demon of despair", power: "it loses its turn whenever someone laughs at it", layer: secret, peaceful: true}]
    below:
      built: catacomb
      fall: madness
      way: stairs
      way_in: "The crypt stair is behind the altar, under a sign that says *Mind your feelings*."
      secret: {name: "Heckling Gallery", shows: [bench, circle], seen: "Rows of **benches** face a chalk circle, which has been redrawn wider several times", retold: "The priests keep a demon of despair in the circle by mockery. Their best clown has left for {there}, and it is growing.", text: "It tells each visitor what they will never manage <resist: be at -1 on all rolls for a day>. A retort that makes anyone laugh shrinks it for a month. It fights only those who cross the chalk."}
      clues: ["a bladder on a stick, gone grey and very heavy", "a book of jokes, headed *for the demon*, each marked with the date when it stopped working", "a pair of ass's ears, with a note: *I am sorry. It has a point*"]
  - name: "The Footprint"
    to: wild
    landmark: "A railing surrounds a **bare footprint** six yards long, in which the {plants} flower all year. Pilgrims take a pinch of the soil."
    hidden: "A pinch makes any seed bear fruit overnight. The guardians search bags for more."
    secret: "The next print is near {there}, {way}. It is unguarded, and the god trod on something there."
    echo: "A flowering hollow, matching the one revered at {here}, holds a flattened demon in 300 gp of gold armour."
    rumour: "The god trod only once, at {here}, and there is no second print."
    truth: false
    subjects: [footprint, soil]
    gp: 300
    features: [{words: "bare footprint", symbol: garden}]
    arrival: "A hollow six yards long lies near {spot}, in full flower, with a gleam at the bottom."
  - name: "The Hospice of Monsters"
    to: living
    landmark: "Sisters of {god} nurse a **toothless manticore**, a gouty troll and other aged horrors in a row of very large beds."
    hidden: "The patients love visitors, and will explain exactly how their kinds are best killed."
    secret: "One is shamming, and slips out at night to hunt at {there}, {way}. It wears the biggest bedsocks."
    echo: "Something has been taking calves, and leaving huge woolly footprints that point towards {here}."
    rumour: "The nuns of {here} are breeding an army of monsters."
    truth: false
    subjects: [monster, hospice]
    tone: comic
    features: [{words: "row of very large beds", symbol: hall}]
    foes:
      - {creature: manticore, name: "Toothless manticore", but: [wounded], layer: landmark, peaceful: true}
      - {creature: cave-trolls, name: "Gouty troll", but: [slow], layer: landmark, peaceful: true}
      - {creature: owlbear, name: "Shamming patient", layer: secret, peaceful: true}
  - name: "The Dawn Rope"
    when: not wet
    landmark: "A priestess on a tower hauls on **a rope that goes up into nothing**. She says that she is raising the sun, and her hands are bleeding."
    hidden: "She has done it for thirty years, and lately something has been pulling the other way. She begs for strong backs."
    secret: "The rope governs dawn for six miles around. Vampires have sent one of their own up it, and a climber could meet him halfway."
    subjects: [sun, rope]
    features: [{words: "tower", symbol: tower}]
    foes: [{creature: vampires, name: "Vampire on the rope", but: [climbs], layer: secret}]
    hoard: "none"
