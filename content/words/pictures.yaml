# The words of pictures: views, and heraldry.
words:
  views:
    of: A view of {name}

  # A wall or a house is drawn as earth or timber if what it is made of has one of these words. Otherwise it is stone.
  fabrics:
    earth: clay cob crust earth earthen gravel gum mud peat slime sod turf
    timber: >-
      acacia bamboo bark birch bramble briar brushwood cane cloth driftwood felt felted hardwood hide log oak palm petal
      plank pole reed shingle stalk straw thatch thornwood timber vine wattle whalebone willow wood wooden

  # The parts of a blazon. A division and an ordinary are known by these keys.
  blazon:
    two: two
    three: three
    per_pale: per pale{line} {first} and {second}
    per_fess: per fess{line} {first} and {second}
    per_bend: per bend{line} {first} and {second}
    per_chevron: per chevron {first} and {second}
    per_saltire: per saltire {first} and {second}
    quarterly: quarterly {first} and {second}
    gyronny: gyronny {first} and {second}
    alone: "{field}, {charges} {tincture}"
    chief: "{field}, {charges} {tincture}, a chief{line} {other}"
    base: "{field}, {charges} {tincture}, a base{line} {other}"
    bordure: "{field}, {charges} {tincture} within a bordure{line} {other}"
    fess: "{field}, a fess{line} {other} between {charges} {tincture}"
    chevron: "{field}, a chevron {other} between {charges} {tincture}"
    bend: "{field}, a bend{line} {other} between {charges} {tincture}"
    pale: "{field}, on a pale{line} {other} {charges} {tincture}"

  # One of each, and then several. A theme's arms.yaml draws them.
  charges:
    anchor: an anchor, anchors
    arrow: an arrow, arrows
    axe: an axe, axes
    bee: a bee, bees
    bell: a bell, bells
    book: an open book, open books
    bull: a bull's head caboshed, bulls' heads caboshed
    candle: a lighted candle, lighted candles
    cauldron: a cauldron, cauldrons
    chain: a triple link, triple links
    coin: a pierced coin, pierced coins
    crescent: a crescent, crescents
    crown: a crown, crowns
    cup: a cup, cups
    die: a die, dice
    drop: a goutte, gouttes
    eagle: a double-headed eagle displayed, double-headed eagles displayed
    escallop: an escallop, escallops
    eye: an eye, eyes
    fish: a fish naiant, fishes naiant
    flame: a flame, flames
    garb: a garb, garbs
    hammer: a hammer, hammers
    hand: an open hand, open hands
    heart: a heart, hearts
    horn: a hunting horn, hunting horns
    horseshoe: a horseshoe, horseshoes
    hourglass: an hourglass, hourglasses
    key: a key, keys
    knot: a knot, knots
    lily: a fleur-de-lis, fleurs-de-lis
    mask: a mask, masks
    mitre: a mitre, mitres
    mountain: a mountain, mountains
    quill: a quill, quills
    raven: a raven, ravens
    rose: a rose, roses
    scales: a balance, balances
    serpent: a serpent, serpents
    ship: a ship under sail, ships under sail
    skull: a death's head, death's heads
    spade: a spade, spades
    stag: a stag's head caboshed, stags' heads caboshed
    star: an estoile, estoiles
    sun: a sun, suns
    sword: a sword, swords
    tower: a tower, towers
    tree: a tree eradicated, trees eradicated
    wheel: a wheel, wheels
    wolf: a wolf's head erased, wolves' heads erased

    # These have no cues. Each goes to a god whose entry gives it, in these words, as its sign.
    blank_die: a die with blank faces, dice with blank faces
    chalk_mark: a chalk mark, chalk marks
    closed_eye: a closed eye on a bedpost, closed eyes on bedposts
    corded_wrist: a cord round the wrist, corded wrists
    finger: a sooty finger, sooty fingers
    footprint: a wet footprint, wet footprints
    forked_stick: a forked stick, forked sticks
    half_coin: a half-blackened coin, half-blackened coins
    heel: a worn heel, worn heels
    leash: a knotted leash, knotted leashes
    lip: an inky lip, inky lips
    mould: a ring of mould, rings of mould
    paw: a hoofprint inside a paw, hoofprints inside paws
    pebbles: two equal pebbles, pairs of pebbles
    plaited_straw: a plaited straw, plaited straws
    pot_hook: a pot-hook, pot-hooks
    rein: a slack rein, slack reins
    shoe: a shoe, shoes
    split_tree: a split tree, split trees
    stain: a ring stain, ring stains
    thumb: a downward thumb, downward thumbs
    twig: a bare twig, bare twigs
    upturned_cup: an upturned cup, upturned cups

  # A charge suits a bearer whose name, title or description has one of these words.
  charge_cues:
    anchor: anchor harbour coast sailor ballast salvage stayed homeward haven port lodestone
    arrow: arrow archer bow ranged pointer ranger fletcher straight
    axe: axe tyranny fell felled woodcutter timber headsman avenger reaver
    bee: bee honey hive moth many vermin swarm commonwealth wax sweet
    bell: bell ringer shouter caller crier note stammerer toll morning thunder
    book: book college scholar memory remembrancer conclave school word library invented thought
    bull: bull ox oxen cattle drover beast herder wrestler plains prairie fleeced shepherd
    candle: candle lamp lampblack lantern vigil light wake watch
    cauldron: cauldron pot kitchen cook famine hungry household broth bottomless lean
    chain: chain chained league slave bond debtor prisoner ring union
    coin: coin penny debt creditor lender buyer borrower bank factor merchant purveyor gold partner tax
    crescent: moon night sleep sleeper dream dreaming shadow veiled tired
    crown: crown king queen realm throne court heir royal prince exiled
    cup: cup drinker guest wine feast wedding bridegroom overflowing brewer inn
    die: die dice gambler luck unlucky chance wager
    drop: water rain weeper dripping drowned well fog pool flood blood tide fever
    eagle: eagle dominion empire imperial sky wind whirlwind breath legion
    escallop: pilgrim shell salt pearl shore traveller walker footed
    eye: eye witness sentinel watcher spy glass listener jealous unsleeping seer
    fish: fish pike eel river ford marsh swamp net lake
    flame: flame fire ember heat burn burnt ash sooty furnace hearth
    garb: harvest barley straw gleaner grain seed corn bread ploughman reaper plains
    hammer: hammer smith anvil iron builder mason mender forge guild unfinished
    hand: hand palm thumb finger free midwife healer nurse leveller brethren wrist
    heart: heart love mother infant child mercy sister pain wounded friend
    horn: horn hunt hunter chase post whistler herald retreat messenger
    horseshoe: horse rider heel shoe rein hoofprint steppe cavalry
    hourglass: year hour late last unhurried patient time everlasting clock
    key: key latch door ajar lock keeper governorate gate thief tenant gap
    knot: knot knotted rope cord leash weaver stitch needle parties thread
    lily: lily realm lady noble courteous
    mask: mask player face understudies mummer actor namesake devil
    mitre: see bishop priest church
    mountain: mountains peak high giant ice unmelting winter stone pebble cold
    quill: clerk inky count letter quill notary chalk scribe advocate
    raven: raven crow rook bird omen unhatched laying egg
    rose: rose flower garden heath bloom bride
    scales: weight just fair level divider judge law honest measure pan
    serpent: serpent snake worm dragon poison pepper jungle
    ship: ship ferry ferryman ferrymen boat island stranded sea fleet
    skull: death dead grave bone head plague skull mourner
    spade: spade digger miner below ground floor under ditch mould
    stag: stag hind hart deer antler forest woods
    star: star comet astrologer above ahead finder conclave
    sun: sun dawn noon day desert summer
    sword: sword soldier knight war marshal brigade guard army undrawn tyranny
    tower: tower wall castle roof boundary unfallen hills governorate
    tree: tree twig stick green oak woods wood orchard root holly
    wheel: wheel road caravan mill carter turning trail wagon
    wolf: wolf hound dog fox pack tundra outlaw
