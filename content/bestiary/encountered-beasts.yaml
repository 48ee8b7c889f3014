# The beasts that encounters.yaml can deal. The cast is that of the "Random Dragon Pass Wilderness Generator"
# (2ndage.blogspot.com/2015/11/random-dragon-pass-wilderness-generator.html); the profiles and words are our own.
# `generic` is a plain name to use in place of a Gloranthan one. docs/pack-creatures.md explains the other fields.
creatures:
  herbivores:
    name: Grazing beasts
    one: Grazer
    level: 2
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: fast
    attacks: horns 1d6
    morale: 5
    powers:
      - {name: Stampede, rule: "all in the herd's path, <dodge 2d6>", minor: true}
    number: 4d6
    text: "Wild cattle, antelope or deer, as the country allows, led by an old female who has seen hunters before. One carcass feeds a party for a week. They know the way to water and sense danger before people do. Noise or fire stampedes them, straight over whatever lies downwind."
    habits: ["standing in a ring around their young", "filing towards water by an old trail", "staring all together at something unseen", "clashing horns while the rest graze", "following a tame cow with a broken halter"]
    sign: "Cropped grass, fresh dung and a cloud of flies."
    way_out: "Pass downwind, slowly and without fire."
  wolves:
    name: Wolves
    one: Wolf
    level: 2
    kind: beast
    mind: animal
    armour: light
    speed: fast
    attacks: bite 1d6
    morale: 7
    powers:
      - {name: Drag down, rule: "if two hit one foe, <struggle: fall>", minor: true}
    number: 2d6
    lives: [wooded, heath]
    text: "A lean grey family that can trot all day. They follow a party for miles to learn who limps, then some make a show in front while the rest take the pack animals. They will not risk injury for a doubtful meal. Fire, a close ring and a bold front send them elsewhere."
    habits: ["keeping pace, just out of bowshot", "teaching cubs to hunt with an old boot", "howling, and getting an odd answer", "sleeping off a very large meal", "following ravens towards something dying"]
    sign: "Howls that pass a message round you."
    way_out: "Close ranks round a fire, or leave them a carcass."
  pterodactyls:
    name: Pterodactyls
    one: Pterodactyl
    level: 3
    kind: beast
    size: large
    mind: animal
    armour: light
    speed: slow
    moves: [flies]
    attacks: beak 1d10
    morale: 6
    powers:
      - {name: Snatch, rule: "a dive takes one loose or shining thing, <dodge: lose it>", minor: true}
    number: 1d6
    climates: [mild, hot]
    text: "Leathery fliers as wide as a barn, with beaks like shears and a reek of old fish. They dive out of the sun to snatch anything up to a goat's weight, especially if it glitters. On the ground they hobble, and need a slope or a headwind to get up again."
    habits: ["circling higher and higher on warm air", "dropping a tortoise on things", "hobbling about, waiting for a wind", "tugging at the two ends of a tent", "sunning their wings across the only path"]
    sign: "Wide shadows, and a rain of fish bones."
    way_out: "Cover all that glitters, or throw it."
  mountain-lions:
    name: Mountain lions
    one: Mountain lion
    level: 3
    kind: beast
    mind: animal
    armour: light
    speed: fast
    moves: [climbs]
    attacks: 2 claws 1d3 + bite 1d6
    morale: 7
    powers:
      - {name: Pounce, rule: "surprises on 4 in 6, and takes whoever walks last", minor: true}
    number: 1d2
    text: "Tawny, silent cats as long as a door, whose scream sounds like a person's. They wander far from the heights, and spring from behind on whoever walks last. They drag a kill away and return to it nightly. They seldom attack a face, even one painted on the back of a hood."
    habits: ["scraping dirt over a half-eaten deer", "walking exactly in the party's tracks", "screaming for a mate, like someone being murdered", "moving cubs one at a time", "lying across the path, tail twitching"]
    sign: "Half a deer under a heap of leaves."
    way_out: "Face it, stand tall and back away."
  dinosaur:
    name: Dinosaur
    level: 11
    kind: beast
    size: huge
    mind: animal
    armour: heavy
    attacks: jaws 4d6
    morale: 10
    powers:
      - {name: Trample, rule: "all in a 60-foot line, <dodge 2d6>"}
      - {name: Dim, rule: "loses anything that keeps still for a round", minor: true}
    climates: [mild, hot]
    text: "A reptile the size of a cottage, with horns, plates or a mouthful of daggers, said to be a dragon that failed. Grazers trample by accident and hunters on purpose. It charges whatever moves, turns badly and forgets what it cannot see. Cold mornings leave it almost too stiff to walk."
    habits: ["scratching itself on something that is collapsing", "swallowing stones to help its digestion", "basking while birds clean its mouth", "trailing a broken harness and one stirrup", "flapping its forelegs and gazing at the sky"]
    sign: "Puddles shiver, and each footprint holds a bath."
    way_out: "Keep perfectly still, or send something else running."
  hive-spiders:
    name: Hive spiders
    one: Hive spider
    level: 0.5
    kind: vermin
    size: tiny
    mind: animal
    armour: none
    speed: slow
    moves: [climbs]
    attacks: bite 1d2
    morale: 9
    powers:
      - {name: Numbing, rule: "at each third bite, <endure: lie limp for an hour>", minor: true}
      - {name: Smoke, rule: "sends them to sleep", minor: true}
    number: 6d6
    text: "Hand-sized spiders that share one purpose and one web, which may cover an acre. A touch on any thread brings them all. Each bite only numbs, but ten will fell a horse. Their silk sells for its weight in silver. Smoke makes them drowsy, and without the queen they eat each other."
    habits: ["drifting overhead on long threads, moving house", "passing a wrapped lamb along a line", "bridging a gap with their own bodies", "carrying their queen on a silk cushion", "repairing a hole the shape of a rider"]
    sign: "An acre of grey silk, and no birdsong."
    way_out: "Touch no thread, or go behind a smoky torch."
  parasite-spiders:
    name: Rider spiders
    one: Ridden host
    level: 1
    kind: vermin
    mind: dim
    armour: none
    attacks: fists 1d4
    morale: 10
    powers:
      - {name: Embrace, rule: "on a hit, <struggle: be ridden by a new spider>"}
      - {name: Loose grip, rule: "cold water or spirits frees a host", minor: true}
    number: 1d6+1
    lives: [wooded, underground]
    text: "A flat, pale spider grips the back of each host's neck and works the body by silk threaded under the skin. Hosts walk stiffly, speak in stock phrases and plead with their eyes. They try to embrace the healthy. Cold water or strong spirits makes a spider let go, and the host recovers."
    habits: ["walking their hosts in step, collars turned up", "practising waving and saying good day", "feeding their hosts on flies", "changing from a worn-out host to a mule", "following travellers and asking when they sleep"]
    sign: "People with high collars, all saying the same greeting."
    way_out: "Wade into cold water; they will not follow."
  giant-spiders:
    name: Giant spiders
    one: Giant spider
    level: 3
    kind: vermin
    size: large
    mind: animal
    armour: light
    moves: [climbs]
    attacks: bite 1d8
    morale: 7
    powers:
      - {name: Venom, rule: "on a hit, <endure: lie paralysed for a day>"}
    number: 1d3
    lives: [wooded, underground]
    text: "Pony-sized hunters that spin nets where there is something to hang them on, and dig trapdoors where there is not. The bite paralyses for a day, and prey is stored alive for a week, so rescue is possible. They see badly and trust vibration: a thrown stone draws them out."
    habits: ["dragging home a bundle with boots on", "climbing, soft and helpless, out of an old skin", "paying out tripwires in all directions", "dancing for a much larger mate", "carrying a hundred young on their backs"]
    sign: "Bundles the size of sheep, one of them twitching."
    way_out: "Throw a stone one way, and tiptoe the other."
  magical-sheep:
    name: Magical sheep
    one: Magical sheep
    level: 1
    kind: beast
    mind: animal
    armour: light
    moves: [flies]
    attacks: butt 1d4
    morale: 6
    powers:
      - {name: Thunder ram, rule: "one of them, once a fight, a 60-foot line, <dodge 3d6 half>", minor: true}
    number: 3d6
    text: "Strays from a storm god's flock, with fleeces of cloud and hooves that do not always touch the ground. They rain when sad and spark when frightened, and the ram butts like a thunderbolt. A fleece is worth 100 gp. They follow any crook or pipe, and their owner counts them nightly."
    habits: ["grazing a yard above the ground", "drizzling on a spot where a lamb died", "jumping a rock, and sending watchers to sleep", "huddling together and beginning to rumble", "following a damp and bewildered piper"]
    sign: "A very small, very low raincloud."
    way_out: "Play a pipe, or carry a crook."
