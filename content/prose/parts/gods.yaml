# A settlement's own god: what it `is`, whether it can be touched or is only known here, and what it `does` for them.
parts:
  - of: godhead
    when: physical-god
    words:
      title: "the ever-turning"
      is: "a millstone that turns by itself"
    subjects: [millstone]
  - of: godhead
    when: physical-god
    words:
      title: "the one-legged"
      is: "a heron that has not moved for ninety years"
    subjects: [heron]
  - of: godhead
    when: physical-god
    words:
      title: "the hollow head"
      is: "a helmet with a voice in it"
    subjects: [helmet]
  - of: godhead
    when: physical-god
    words:
      title: "the deep-rooted"
      is: "a root in the shape of a crouching woman"
    subjects: [root]
  - of: godhead
    when: physical-god
    words:
      title: "the white pillar"
      is: "a pillar of salt that the rain will not touch"
    subjects: [salt]
  - of: godhead
    when: physical-god
    words:
      title: "the old jaw"
      is: "the skull of something that had three eyes"
    subjects: [skull]
  - of: godhead
    when: physical-god
    words:
      title: "the seated"
      is: "a chair that is always warm"
    subjects: [chair]
  - of: godhead
    when: physical-god
    words:
      title: "the long one"
      is: "an eel as thick as a thigh"
    subjects: [eel]
  - of: godhead
    when: physical-god
    words:
      title: "the paper king"
      is: "a wasps' nest with a face"
    subjects: [wasp]
  - of: godhead
    when: physical-god
    words:
      title: "the low cloud"
      is: "a small cloud on a chain"
    subjects: [cloud]
  - of: godhead
    when: physical-god
    words:
      title: "the grey beard"
      is: "a goat that was here before the houses"
    subjects: [goat]
  - of: godhead
    when: physical-god
    words:
      title: "the unburnt"
      is: "a thorn bush that flowers in fire"
    subjects: [thorn]
  - of: godhead
    when: physical-god
    words:
      title: "the dry keel"
      is: "a boat that fell from the sky"
    subjects: [boat]
  - of: godhead
    when: physical-god
    words:
      title: "the left hand"
      is: "a gauntlet that crawls about its altar"
    subjects: [glove]
  - of: godhead
    when: physical-god
    words:
      title: "the borrowed face"
      is: "a bronze mask that sweats"
    subjects: [mask]
  - of: godhead
    when: physical-god
    words:
      title: "the jewelled"
      is: "a toad that was found alive in a rock"
    subjects: [toad]
  - of: godhead
    when: physical-god
    words:
      title: "the slow pulse"
      is: "a drum that beats once a day, untouched"
    subjects: [drum]
  - of: godhead
    when: physical-god
    words:
      title: "the unspent"
      is: "a coin as wide as a cartwheel"
    subjects: [coin]
  - of: godhead
    when: physical-god
    words:
      title: "the green flame"
      is: "a lamp that burns under water"
    subjects: [lamp]
  - of: godhead
    when: physical-god
    words:
      title: "the first rung"
      is: "a ladder that stands upright on nothing"
    subjects: [ladder]
  - of: godhead
    when: physical-god
    words:
      title: "the unstrung"
      is: "a puppet with its strings cut, still standing"
    subjects: [puppet]
  - of: godhead
    when: physical-god
    words:
      title: "the long breath"
      is: "a horn that is always faintly sounding"
    subjects: [horn]
  - of: godhead
    when: physical-god
    words:
      title: "the patient"
      is: "a white spider the size of a calf"
    subjects: [spider]
  - of: godhead
    when: physical-god
    words:
      title: "the furrow-maker"
      is: "a plough that has taken root"
    subjects: [plough]
  - of: godhead
    when: physical-god
    words:
      title: "the far sea"
      is: "a sea shell big enough to sit in"
    subjects: [shell]
  - of: godhead
    when: physical-god
    words:
      title: "the milk tooth"
      is: "a giant's tooth that is still growing"
    subjects: [tooth]
  - of: godhead
    when: physical-god
    words:
      title: "the opener"
      is: "a key too heavy for four men"
    subjects: [key]
  - of: godhead
    when: physical-god
    words:
      title: "the black widower"
      is: "a dead crow that still moults"
    subjects: [crow]
  - of: godhead
    when: physical-god
    words:
      title: "the awaited"
      is: "an empty cradle that rocks"
    subjects: [cradle]
  - of: godhead
    when: physical-god
    words:
      title: "the soft one"
      is: "a mound of moss that breathes"
    subjects: [moss]
  - of: godhead
    when: physical-god
    words:
      title: "the well-fed"
      is: "a pig that once looked at a comet"
    subjects: [pig]
    tone: comic
  - of: godhead
    when: physical-god
    words:
      title: "the brimmed"
      is: "a hat that nobody has dared to lift"
    subjects: [hat]
    tone: comic
  - of: godhead
    when: physical-god
    words:
      title: "the mature"
      is: "a cheese that has become wise"
    subjects: [cheese]
    tone: comic
  - of: godhead
    when: physical-god
    words:
      title: "the unruffled"
      is: "a duck with a very old soul"
    subjects: [duck]
    tone: comic
  - of: godhead
    when: physical-god
    words:
      title: "the capacious"
      is: "a wardrobe that sighs"
    subjects: [wardrobe]
    tone: comic
  - of: godhead
    when: physical-god
    words:
      title: "the approaching"
      is: "a snail that is nearly at the altar"
    subjects: [snail]
    tone: comic
  - of: godhead
    when: physical-god
    words:
      title: "the odd one"
      is: "a sock of no known pair"
    subjects: [sock]
    tone: comic
  - of: godhead
    when: physical-god
    words:
      title: "the likeness"
      is: "a turnip in the image of a bishop"
    subjects: [turnip]
    tone: comic
  - of: godhead
    when: local-god
    words:
      title: "the first dog"
      is: "the ghost of the founder's dog"
    subjects: [dog]
  - of: godhead
    when: local-god
    words:
      title: "the answerer"
      is: "an echo that has outlived its cliff"
    subjects: [echo]
  - of: godhead
    when: local-god
    words:
      title: "the grey guest"
      is: "who lives in the smoke of these hearths only"
    subjects: [smoke]
  - of: godhead
    when: local-god
    words:
      title: "the floury"
      is: "a miller who fed them through a famine, and starved"
    subjects: [miller]
  - of: godhead
    when: local-god
    words:
      title: "the edge-walker"
      is: "whose power stops at the last fence"
    subjects: [boundary]
  - of: godhead
    when: local-god
    words:
      title: "the door-creeper"
      is: "who is felt as a draught on the ankles"
    subjects: [draught]
  - of: godhead
    when: local-god
    words:
      title: "the other twin"
      is: "the stillborn twin of a greater god"
    subjects: [twin]
  - of: godhead
    when: local-god
    words:
      title: "the benighted"
      is: "a pedlar who was turned from every door, and died"
    subjects: [pedlar]
  - of: godhead
    when: local-god
    words:
      title: "the drip"
      is: "who is heard in the gutters"
    subjects: [rain]
  - of: godhead
    when: local-god
    words:
      title: "the lodger god"
      is: "a foreign god who was left here by an army"
    subjects: [exile]
  - of: godhead
    when: local-god
    words:
      title: "the form-keeper"
      is: "who is seen as a hare, on one field only"
    subjects: [hare]
  - of: godhead
    when: local-god
    words:
      title: "the warm brick"
      is: "who came with the bricks of the first oven"
    subjects: [oven]
  - of: godhead
    when: local-god
    words:
      title: "the in-between"
      is: "who exists for a few minutes at dusk"
    subjects: [dusk]
  - of: godhead
    when: local-god
    words:
      title: "the bucket's friend"
      is: "who is known only as a face in the water"
    subjects: [well]
  - of: godhead
    when: local-god
    words:
      title: "the goose-girl"
      is: "a goose-girl who was struck by lightning"
    subjects: [girl]
  - of: godhead
    when: local-god
    words:
      title: "the digger"
      is: "who was found while they were digging a ditch"
    subjects: [ditch]
  - of: godhead
    when: local-god
    words:
      title: "the unsaid"
      is: "whose name is changed yearly, to keep other places from calling"
    subjects: [name]
  - of: godhead
    when: local-god
    words:
      title: "the repaid"
      is: "a robber whom they wronged"
    subjects: [robber]
  - of: godhead
    when: local-god
    words:
      title: "the hinge"
      is: "who lives in the creak of one gate"
    subjects: [gate]
  - of: godhead
    when: local-god
    words:
      title: "the handshake"
      is: "who was sworn by so often as to become real"
    subjects: [oath]
  - of: godhead
    when: local-god
    words:
      title: "the common dream"
      is: "whom everyone here has dreamt of once"
    subjects: [dream]
  - of: godhead
    when: local-god
    words:
      title: "the thirteenth shadow"
      is: "who is the extra shadow at any gathering"
    subjects: [shadow]
  - of: godhead
    when: local-god
    words:
      title: "the carried coal"
      is: "who came here in the first settlers' fire pot"
    subjects: [ember]
  - of: godhead
    when: local-god
    words:
      title: "the small voice"
      is: "who speaks through the mice"
    subjects: [mouse]
  - of: godhead
    when: local-god
    words:
      title: "the misprint"
      is: "who began as a spelling mistake"
    subjects: [error]
    tone: comic
  - of: godhead
    when: local-god
    words:
      title: "the acting god"
      is: "who is only standing in"
    subjects: [deputy]
    tone: comic
  - of: godhead
    when: local-god
    words:
      title: "the emeritus"
      is: "who used to be a sun god, and came here for the quiet"
    subjects: [retirement]
    tone: comic
  - of: godhead
    when: local-god
    words:
      title: "the uncle"
      is: "who is somebody's uncle, on the mother's side"
    subjects: [uncle]
    tone: comic
  - of: godhead
    when: local-god
    words:
      title: "the sudden"
      is: "who is present in all hiccups"
    subjects: [hiccup]
    tone: comic
  - of: godhead
    when: local-god
    words:
      title: "the learner"
      is: "who is new to this"
    subjects: [apprentice]
    tone: comic
  - of: boon
    words:
      does: "names a thief, if given {something that the thief has touched|the accuser's own best coat|a night to think}"
  - of: boon
    words:
      does: "finds lost {children|cattle|graves}, and keeps one in seven"
  - of: boon
    words:
      does: "will hold a {wound|fever|grief} for you for a month, and then hands it back"
  - of: boon
    words:
      does: "turns {wolves|hail|soldiers} aside, on to the neighbours"
  - of: boon
    words:
      does: "answers one question for anyone who has {fasted three days|never asked one before|brought a better question than the last}"
  - of: boon
    words:
      does: "makes any oath sworn {barefoot|over bread|at midnight} impossible to break"
  - of: boon
    words:
      does: "gives a night's true dream of {home|tomorrow's road|an enemy} for a lock of hair"
  - of: boon
    words:
      does: "keeps the dead quiet for as long as {somebody sings at dusk|no iron is buried|the graves are not counted}"
  - of: boon
    words:
      does: "cures {lameness|barrenness|the shakes} by passing it to a volunteer"
  - of: boon
    words:
      does: "warns of {fire|raiders|a liar} by making everyone's teeth ache"
  - of: boon
    words:
      does: "will hide a fugitive from all eyes for {a day|as long as they fast|the price of their name}"
  - of: boon
    words:
      does: "lends {a strong man's arm|a hawk's sight|a dead man's courage} for a day, and takes a week of sleep for it"
  - of: boon
    words:
      does: "blunts every blade that is {drawn in anger|not declared|stolen} within a mile"
  - of: boon
    words:
      does: "sends a {moth|wren|small dog} to lead the lost home, once each"
  - of: boon
    words:
      does: "blesses one {arrow|rope|lantern} a year, which cannot fail, and this year's is unclaimed"
  - of: boon
    words:
      does: "takes {a memory|a year|a friendship} from each petitioner, and grants one thing of the same weight"
  - of: boon
    words:
      does: "has answered nobody since {a stranger laughed|the old priest died|the new road came}"
  - of: boon
    words:
      does: "must be told of every {birth|bargain|departure}, or it goes wrong"
  - of: boon
    words:
      does: "is owed {a wedding|a war|a roof}, and has begun to press"
  - of: boon
    words:
      does: "can bring back anyone dead less than an hour, if someone {takes their place for a year|knows their first word|will never speak to them again}"
  - of: boon
    words:
      does: "tells how far off a named person is, but not {which way|whether alive|how fast they are coming}"
  - of: boon
    words:
      does: "ripens anything overnight, including {children|quarrels|sores} left too near"
  - of: boon
    words:
      does: "dislikes {wizards|horses|the rich}, who stumble here all day"
  - of: boon
    words:
      does: "gives back whatever is offered, a year later and {doubled|alive|in an enemy's hands}"
  - of: boon
    words:
      does: "lets one person a year {understand birds|walk on water|be believed}, chosen by lot"
  - of: boon
    words:
      does: "draws {venom|arrowheads|curses} out of anyone who lies still for a night"
  - of: boon
    words:
      does: "keeps one secret for each worshipper, who then {forgets it|cannot be made to tell|dreams the others'}"
  - of: boon
    words:
      does: "is dying, and wants to be taken to see {the sea|a city|an old rival}"
  - of: boon
    words:
      does: "marks with {a white lock|a blue thumb|a limp} whoever is to leave and never return"
  - of: boon
    words:
      does: "makes {milk|lamp oil|bread} last twice as long in any house that lodges a stranger"
  - of: boon
    words:
      does: "will carry a message to the dead for {a tooth|a tear|10 gp}, but brings no reply"
  - of: boon
    words:
      does: "shows anyone {their worst deed|their heir|the face of their killer}, and few ask twice"
  - of: boon
    words:
      does: "guards whatever is left at the shrine, {even from the owner|for a tenth|for exactly a year}"
  - of: boon
    words:
      does: "has chosen {a child|an outlaw|a passing traveller} as the next priest, and will not hear of another"
  - of: boon
    words:
      does: "stops all {bleeding|fire|ageing} within ten paces, for as long as someone prays"
  - of: boon
    words:
      does: "trades luck: a good day here is paid for by a bad one {for a twin|next spring|for whoever you love best}"
  - of: boon
    words:
      does: "wants {a finger|a first-born|an eye} from each household, and has never let them be raided"
    tone: dark
  - of: boon
    words:
      does: "keeps them all alive, long after {they beg to die|they have begun to rot|their minds have gone}"
    tone: dark
  - of: boon
    words:
      does: "points out one sinner each year, and they {do the rest|have never checked|eat well that night}"
    tone: dark
  - of: boon
    words:
      does: "grants wishes, but only {for soup|ones made by accident|the previous person's}"
    tone: comic
  - of: boon
    words:
      does: "can move mountains, and has so far moved {a bucket|one, an inch|an amendment}"
    tone: comic
  - of: boon
    words:
      does: "smites the ungodly with {mild dandruff|a stone in the shoe|a tune that they cannot place}"
    tone: comic
  - of: boon
    words:
      does: "foretells the {past|obvious|weather elsewhere} with terrible accuracy"
    tone: comic
  - of: boon
    words:
      does: "is sulking, because of {a remark|a nicer shrine down the road|last year's hymn}"
    tone: comic
  - of: boon
    words:
      does: "turns water into {slightly warmer water|gravy|other water}, on request"
    tone: comic
  - of: boon
    words:
      does: "answers every prayer, {in order, and has reached the last century|with a form|with 'We shall see'}"
    tone: comic
  - of: boon
    words:
      does: "protects travellers from {geese|draughts|being talked to}, absolutely"
    tone: comic
  - of: boon
    words:
      does: "demands a yearly sacrifice of {a bun|somebody's dignity|an afternoon}"
    tone: comic
  - of: boon
    words:
      does: "finds lost things, and {keeps them|says where you should have looked|is unbearable about it}"
    tone: comic
  - of: boon
    words:
      does: "raises the dead, but only {wasps|by a few inches|as a topic}"
    tone: comic
