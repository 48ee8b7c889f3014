landmarks:
  - name: "The Sunken Mile"
    when: road
    to: wild, not wet
    landmark: "The road drops into **a hole as wide as itself**. Wheel ruts run straight over the edge, and cold air comes up."
    hidden: "An older road runs beneath, paved with black glass. A wagon lies on it, with 500 gp of cloth and no driver."
    secret: "An hour's walk there comes up near {there}, {way}. Its own traffic passes at midnight, and does not stop <dodge 4d6>."
    echo: "A ramp of black glass comes up out of the {ground}. A carter from {here} sits at the top, with his hair gone white."
    subjects: [road, wagon]
    gp: 500
    arrival: "A ramp of black glass slopes down into the ground beside {spot}."
    below:
      built: storehouse
      fall: collapse
      way: shaft
      way_in: "The hole in the road is twenty feet deep, and the wagon's ropes still hang in it."
      secret: {name: "Black Road", shows: [cart, rails], seen: "A **road of black glass** runs through from dark to dark, with a wagon slewed across it", retold: "The wagon holds 500 gp of cloth, and no driver. An hour's walk along this road comes up near {there}.", text: "The road's own traffic passes at midnight, and does not stop <dodge 4d6>. The glass hums for a minute first, and there is one niche, with room for two."}
      clues: ["a carter's note: *one niche, room for two*", "a carter's hat, pressed as flat as paper", "a timetable with one entry: *midnight; stand clear when it hums*"]

  - name: "The Rebels' Crosses"
    when: road
    to: wild
    landmark: "**Crosses** line both sides of the road for a mile, each with a rebel's bones on it. One near the end holds a living woman."
    hidden: "A notice promises the same to anyone who helps her. Four soldiers are dicing a bowshot away."
    secret: "She knows that the rebels' 1,500 gp is buried near {there}. The soldiers have orders to let her be rescued, and follow."
    echo: "Three starving rebels guard a buried chest, and argue about going back to {here} for their captain."
    subjects: [crucifixion, rebel]
    tone: dark
    after: "**Crosses** line the road for a mile. One near the end is empty."
    arrival: "Three thin people sit near {spot}, on a patch of newly turned ground."
    foes: [{creature: soldiers, number: 4, peaceful: true}]
    echo_foes: [{creature: bandits, number: 3, name: "Starving rebels", peaceful: true}]

  - name: "The Waiting Girl"
    when: road
    to: living
    landmark: "A **pale girl** waits by a milestone, asking for a lift. Her feet do not quite touch the road."
    hidden: "She always vanishes after a mile, because her bones are under the stone. No one has thought to bring them."
    secret: "Taken home to {there}, she will point out the carter who ran her down."
    echo: "A mother keeps a lamp in the window. A prosperous carter goes miles round to avoid {here}."
    rumour: "Give {here} a lift, and she's gone within the mile."
    truth: true
    subjects: [ghost, carter]
    foes: [{creature: ghost, name: "Pale girl", layer: landmark, peaceful: true}]

  - name: "The Stopped Coach"
    when: road
    to: living, not steading, not lair
    landmark: "A **gilded coach** stands in the road, with its horses dead in the traces. The doors have been nailed shut from outside."
    hidden: "A lady within asks calmly to be let out, and passes a ring worth 200 gp through the blind. Flies pour out with it <endure: catch the plague>."
    secret: "She died of plague three days ago, and does not know. If she is let out she will walk on to {there}, for a christening."
    echo: "A christening is being put off until the godmother's coach comes by way of {here}. Her coachman arrived alone, and has gone to bed."
    subjects: [plague, coach]
    tone: dark
    gp: 200
    foes: [{creature: zombies, name: "The godmother", but: [speaks, diseased], peaceful: true}]

  - name: "The Devil's Stile"
    when: road
    to: living, not small
    landmark: "A **dark gentleman** sits on a stile where a track crosses the road. He is tuning a fiddle, and casts no shadow."
    hidden: "He sells mastery of any art, for the soul in seven years. He gives the first week free, and few can bear to lose it."
    secret: "A client at {there} is overdue and has hidden in a choir. He will cancel one other contract for her."
    echo: "A pilgrim choir has one marvellous singer, who never pauses, even to eat. She made a purchase at {here}."
    subjects: [devil, bargain]
    foes: [{creature: devil, name: "Dark gentleman", layer: landmark, peaceful: true}]

  - name: "The Stone Breaker's Find"
    when: road
    who: "road-mender"
    landmark: "{person} sits by a heap of **road metal**, with a hammer. One broken piece has an ear on it."
    hidden: "The whole last mile was mended with a smashed statue. It mutters under cartwheels."
    secret: "It was a petrified {princess|wizard}. Her family offers 500 gp for all the bits, and has a cure."
    subjects: [statue, road]
    tone: comic
    gp: 500

  - name: "The Turning Signpost"
    when: road
    to: wild
    landmark: "A **fingerpost** swings round as travellers approach. Its arms read 'Safety', 'Profit' and 'What You Deserve'."
    hidden: "It is always right. The third arm is the most worn, and the least followed."
    secret: "'Profit' has pointed to {there} for a month, and four armed parties have gone that way."
    echo: "Four bands of treasure-seekers, sent from {here}, have found nothing. A woman selling them soup is getting rich."
    rumour: "{here} has never misled anyone."
    truth: true
    subjects: [signpost, profit]
    tone: comic
    arrival: "Four camps surround {spot}, among a great many holes. A soup stall stands in the middle."

  - name: "The Tramps' Gatepost"
    when: road
    to: living, not steading, not lair
    landmark: "A lone gatepost is covered in **chalk signs**: circles, ladders, a cat. A vagrant is bringing it up to date."
    hidden: "For a meal he explains them. They mark every household on the road."
    secret: "One sign, for {there}, means 'Kind welcome, nobody comes out'. His friend went on ahead."
    echo: "One hospitable house has a remarkable stock of second-hand boots. A tramp from {here} is its guest tonight."
    subjects: [tramp, sign]

  - name: "The Unmanned Toll"
    when: road
    landmark: "A **toll box** has no keeper, only a plate reading 'We trust you'. The road beyond is superb."
    hidden: "Those who do not pay find the next mile taking all day, uphill, against the wind."
    secret: "The road spends the money itself, hiring menders by letter. It is saving up for a bridge, and has 800 gp."
    rumour: "Nobody checks the toll box at {here}, so save your penny."
    truth: false
    subjects: [toll, road]
    tone: comic
    gp: 800

  - name: "The Midnight Halt"
    when: road
    to: wild
    landmark: "**Fresh wheel ruts** start in the middle of the road and stop a hundred yards on. A timetable is nailed to a post."
    hidden: "A black coach calls at midnight for the dead. The living may ride outside, for 2 gp."
    secret: "It stops near {there} minutes later. Passengers must ring, as the stop after that is final."
    echo: "A few ghosts queue by a post, grumbling that the coach from {here} is always full."
    subjects: [coach, ghost]
    tone: comic
    arrival: "A post stands near {spot}, and the {ground} beside it is worn as if by a queue."

  - name: "The Robbers' Tree"
    when: road
    landmark: "A tree by the road is hung with **cut purses**, hundreds of them. A bowl beneath it is marked 'One coin in ten'."
    hidden: "Twenty robbers watch from cover. They never touch those who pay honestly, and have a girl who can smell gold."
    secret: "She is their prisoner, and can smell their own 1,100 gp too. She miscounts on purpose for anyone who looks able to free her."
    subjects: [robber, gold]
    gp: 1100
    foes: [{creature: bandits, number: 20}]
    hoard: "none"

  - name: "The Chain Gang"
    when: road
    to: living, not small
    landmark: "Sixty convicts in one long chain are **mending the road**. The last three in the line are dead, and are dragged along."
    hidden: "The overseer lost the key, and dares not say so. He has five guards, and the convicts have sixty hammers."
    secret: "They rise at dusk, and then make for {there}, where they were sentenced. A file and a promise would get most of them to run instead."
    echo: "A magistrate has heard that the convicts at {here} have stopped singing, and is hiring guards at 10 gp a night."
    subjects: [convict, chain]
    after: "A **long chain** lies beside a half-mended stretch of road, with three skeletons still in it."
    foes:
      - {creature: labourer, number: 57, name: "Convicts", layer: landmark, peaceful: true}
      - {creature: guard, number: 6, name: "Guards", peaceful: true}

  - name: "The Bend for Nobody"
    when: road
    landmark: "The road makes **a wide loop** round a patch of ordinary {plants}. No footprint cuts the corner."
    hidden: "The builders' marker says only 'We asked, and it said no'."
    secret: "Something huge and invisible lies there, and has overheard every traveller for centuries. It trades their secrets for company, and eats the dull."
    rumour: "Cut the corner at {here} and you'll be struck dead."
    truth: false
    subjects: [invisibility, secret]
    tone: comic
    foes: [{creature: great-worm, name: "The listener", but: [invisible, speaks], layer: secret, peaceful: true}]

  - name: "The Horse Exchange"
    when: road
    to: wild, river
    who: "ostler"
    landmark: "A stable of {material} offers **fresh horses for tired**, at no charge. The animals look at travellers imploringly."
    hidden: "One has scratched a crossed-out tankard in the floor of its stall <resist: be a horse by morning, having drunk it>."
    secret: "{person} makes the stock out of customers. One victim escaped to {there}, and found that swimming undoes it."
    echo: "A naked merchant sits on the bank, holding a bridle from {here}. His back is galled raw, and he offers 100 gp for the ostler."
    subjects: [horse, ale]
    creature: witch
    wants: "customers who will stay for a drink"
    arrival: "Hoofprints go into the water near {spot}, and bare footprints come out."

  - name: "The Triumphal Arch"
    when: road
    landmark: "A **marble arch** spans the road, carved with a victory. The faces of the defeated have been left blank."
    hidden: "Whoever walks through hears cheering, and fears nothing for a day. Locals go round."
    secret: "The blanks take the faces of those who use it, and the victor's ghost hunts them on the anniversary."
    subjects: [arch, face]
    foes: [{creature: spectre, name: "The victor", layer: secret, peaceful: true}]

  - name: "The Missing Mile"
    when: road
    to: wild
    landmark: "Two milestones stand **side by side**, with numbers a mile apart. A line as thin as a hair crosses the road between them."
    hidden: "A wizard folded the mile away, with an ambush and a treasure convoy on it. Edging sideways along the line gets in."
    secret: "Inside, the fight has only just begun, over 1,500 gp. The far end of the fold lets out near {there}, {way}."
    echo: "Now and then an arrow flies out of the empty air here, with a shout behind it. One bore the badge of a convoy lost at {here}."
    subjects: [mile, ambush]
    gp: 1500
    arrival: "Arrows stick in the ground near {spot}, all slanting from the same empty place."
    foes:
      - {creature: highwaymen, number: 14, name: "Ambushers", layer: secret, peaceful: true}
      - {creature: guard, number: 8, name: "Convoy guards", layer: secret, peaceful: true}

  - name: "The Pedlars' Rest"
    when: road
    landmark: "A **shoulder-high shelf** of stone lets carriers rest their packs. One pack has been there for years, untouched."
    hidden: "It holds whatever the next customer needs, one item a day. Its straps are open, invitingly."
    secret: "Whoever shoulders it must walk the roads until someone steals it. The last owner is watching from the ditch."
    subjects: [pack, pedlar]

  - name: "The Envoy's Carriage"
    when: road
    to: living, not small
    landmark: "An **overturned carriage** lies in the ditch, stuck with arrows. A foreign envoy is dying under it, and speaks no local tongue."
    hidden: "She presses a sealed case and a ruby worth 400 gp on whoever is kind. Her attackers wore bandits' rags over good mail."
    secret: "The case holds an offer of peace, due at {there} in two days. The captain of the gate there led the attack."
    echo: "War will be declared unless an envoy comes by way of {here}. The captain of the gate is searching all who arrive."
    subjects: [envoy, peace]
    gp: 400
    after: "A **wrecked carriage** of foreign make lies in the ditch. The arrows in it are a soldier's."
    echo_foes: [{creature: captain, name: "Captain of the gate", peaceful: true}]

  - name: "The Dropped Trail"
    when: road
    to: wild
    landmark: "Sixty **gold coins** lie along the road at intervals of ten paces. They turn off into the {plants}."
    hidden: "A paymaster's mule has a hole in its bag. Someone ahead is picking up every other coin."
    secret: "The trail ends near {there}, with the mule, the dead paymaster, and a patrol about to draw conclusions."
    echo: "A mule stands over a dead paymaster. Hidden soldiers wait to arrest whoever comes from {here} with coins."
    rumour: "The road at {here} is strewn with gold, and finders are keepers."
    truth: partly
    subjects: [coin, mule]
    tone: comic
    gp: 60
    after: "A **trodden path** turns off the road, with a scuffed hole every ten paces."
    arrival: "A mule stands near {spot} with its head down, and a slack bag on its back."
    echo_foes: [{creature: soldiers, number: 8, name: "Hidden soldiers", peaceful: true}]

  - name: "The Crossroads Stake"
    when: road
    landmark: "An **iron stake** is driven into the middle of the road, and the ruts divide round it. It hums when a wheel passes."
    hidden: "A voice beneath offers the truth about any traveller who has gone by, for one turn of the stake."
    secret: "It has been given nineteen turns, and needs twenty-one. What lies there was buried face down, and has been listening for its judges' heirs."
    rumour: "Turn {here} and you'll learn who has passed. It does no harm."
    truth: partly
    subjects: [stake, voice]
    foes: [{creature: revenant, name: "Thing under the stake", layer: secret, peaceful: true}]

  - name: "The Toll Gibbet"
    when: road
    landmark: "An **iron cage** hangs over the road, and the corpse in it holds out a cupped hand. The ground beneath is littered with coins."
    hidden: "Those who toss up a coin are told of one danger ahead. Those who pick coins up are described to whatever comes next."
    secret: "Something hungry passes every night, and pays it too. About 300 gp is lying in the road."
    subjects: [gibbet, coin]
    gp: 300
    foes: [{creature: owlbear, name: "Night passer", but: [speaks], layer: secret}]
    hoard: "none"
