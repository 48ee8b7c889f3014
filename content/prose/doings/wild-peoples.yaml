# What forest folk, dwarves, newt-folk, animals and monsters are doing when met: wild rows 4 to 8 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: wild 4 D, text: "They are planting a forest in the {ground}, and ask where the party would like to be buried."}
  - {of: wild 4 D, text: "One has taken root in her sleep, and the others need metal tools that they may not touch."}
  - {of: wild 4 D, text: "Bows drawn, they ask the party to account for every wooden thing that it carries."}
  - {of: wild 4 D, text: "They carry a blighted {seed|sapling|elder} that must be burnt, and none of them dares make fire."}
  - {of: wild 4 D, when: "living", text: "They are sowing the outer fields with trees that grow a foot a night, and will stop when a felled grove is paid for."}

  - {of: wild 4 C, text: "Her tree stands alone on the {ground}, marked with a shipwright's cross that she cannot rub off."}
  - {of: wild 4 C, text: "She offers a living staff to whoever will carry her {acorn|cutting|seedling} out of reach of the axes."}
  - {of: wild 4 C, text: "She has kept a {shepherd|knight|tinker} enchanted for thirty years, and would like to exchange him.", tone: comic}
  - {of: wild 4 C, text: "Her tree is being felled a mile away, and she staggers up with the axe wounds opening in her side.", tone: dark}
  - {of: wild 4 C, when: "living", text: "She stands outside the last house, demanding the return of its roof beam, her sister."}

  - {of: wild 4 H, text: "Mounted on {shrews|beetles|wrens}, they declare war on the party's {hats|buttons|bootlaces} and offer terms.", tone: comic}
  - {of: wild 4 H, text: "They have staked a snoring ogre to the {ground}, and sell turns at painting him.", tone: comic, foes: [{creature: hill-ogre, layer: secret}]}
  - {of: wild 4 H, text: "Their queen is corked in a collector's jar, and they offer a day's invisibility for her."}
  - {of: wild 4 H, text: "They have led a child astray for a game, lost her in earnest, and are frightened enough to ask for help."}
  - {of: wild 4 H, when: "living", text: "They are besieging the outermost beehives, and both the keeper and the bees would welcome allies.", tone: comic}

  - {of: wild 4 S, text: "They swarm through the {plants}, repeating a {murder plot|love tryst|cry for help} in the speakers' own voices."}
  - {of: wild 4 S, text: "Among the {plants} with a stolen tinderbox, they are about to find out how it works.", tone: comic}
  - {of: wild 4 S, text: "One has been bundled up in a pedlar's kindling, and the rest tug at the party's sleeves."}
  - {of: wild 4 S, text: "Wilting on the {ground}, they offer to scout for a day in return for a waterskin."}
  - {of: wild 4 S, when: "living", text: "They are standing in an outlying bean row, posing as poles and counting the locals' axes.", tone: comic}

  - {of: wild 5 D, text: "The {ground} has been rolled back like a carpet to reach a valve, and they need it held."}
  - {of: wild 5 D, text: "They are sealing a shaft with molten lead, on schedule, although human miners are still knocking below.", tone: dark}
  - {of: wild 5 D, text: "A tunnelling engine has surfaced by mistake, and they offer a steel tool for directions, no questions asked.", tone: comic}
  - {of: wild 5 D, text: "One worker short, they are winding a huge key in the {ground}, and dare not let go."}
  - {of: wild 5 D, when: "living", text: "They are chalking a line through the houses; everything on one side will drop into the earth in nine days."}

  - {of: wild 5 C, text: "The eldest tastes the {ground} and announces an earthquake for {noon|dusk|tomorrow}; safe spots are for sale."}
  - {of: wild 5 C, text: "They will answer any one question about stone or metal, in exchange for a fact new to them."}
  - {of: wild 5 C, text: "One glances at a traveller's {sword|helmet|buckle}, names its maker and predicts the day it will break."}
  - {of: wild 5 C, text: "They sit among the {plants} debating whether living things are a fault, and invite a defence.", tone: comic}
  - {of: wild 5 C, when: "living", text: "Listening at a rod beyond the fields, they advise against digging the new well any deeper."}

  - {of: wild 5 H, text: "They have crates of tinned food, have lost the opener, and are forbidden to use any other tool.", tone: comic}
  - {of: wild 5 H, text: "Their tunnel fell in a month ago, and they are carrying those who starved; they offer a ruby for each day's food.", tone: dark}
  - {of: wild 5 H, text: "Their rations are a century late; they offer {a ruby|a clockwork mouse|an unbreakable nail} for anything grey and soft.", tone: comic}
  - {of: wild 5 H, text: "They are dying for want of a mineral found in old bones, and ask the way to any graveyard."}
  - {of: wild 5 H, when: "living", text: "They are eating an outlying fence, and have left an ingot that two neighbours are fighting over.", tone: comic}

  - {of: wild 5 S, text: "They have opened a living {shepherd|pedlar|soldier} to see how he works, and will close him properly if someone explains why it matters.", tone: dark}
  - {of: wild 5 S, text: "They offer 10 gp to watch someone {sleep|sneeze|weep}, and have brought instruments.", tone: comic}
  - {of: wild 5 S, text: "Pegged to the {ground} in case they fall into the sky, they ask what holds it up.", tone: comic}
  - {of: wild 5 S, text: "Calipers ready, they ask to borrow a {lock|crossbow|magic ring} overnight, and promise to return all the pieces.", tone: comic}
  - {of: wild 5 S, when: "living", text: "They have been observing an outlying cow for a week, and wish to meet its maker.", tone: comic}

  - {of: wild 6 D, text: "Their tails lie twitching on the {ground}, and they beg the party to take those and spare the rest."}
  - {of: wild 6 D, text: "They are hiding in a hollow from a {hunter|tail-cutter|trapper}, who is asking the way just ahead.", foes: [{creature: hunter, layer: secret}]}
  - {of: wild 6 D, text: "Their pool has been poisoned, and they are carrying the last of their young in their mouths.", tone: dark}
  - {of: wild 6 D, text: "They bolt through the {plants}, dropping a jar of spawn; something is lapping along their trail."}
  - {of: wild 6 D, when: "living", text: "Dogs have trapped them in a trough at the edge of the fields, and boys are gathering stones.", foes: [{creature: dog, number: 3, layer: secret}], tone: dark}

  - {of: wild 6 C, text: "Tridents levelled, they defend one muddy puddle in the {ground}, which holds their entire next generation."}
  - {of: wild 6 C, text: "They have smelt dried tail in somebody's rations, and demand to search every pack."}
  - {of: wild 6 C, text: "They have staked out a trapper among the {plants}, and are looking for his tail with knives.", tone: dark}
  - {of: wild 6 C, text: "Painted with their own poison, they dare anyone to wrestle for the right to pass."}
  - {of: wild 6 C, when: "living", text: "They hold an outlying well, and will keep it until the locals refill a drained pond."}

  - {of: wild 6 H, text: "They offer a feast of raw snails and spawn, and watch anxiously to see it enjoyed.", tone: comic}
  - {of: wild 6 H, text: "One presents his own tail as a gift, and waits for something equivalent.", tone: comic}
  - {of: wild 6 H, text: "They have found sweet water under the {ground}, and will show it to anyone who {sings|juggles|tells a story}."}
  - {of: wild 6 H, text: "They have kept a half-drowned knight alive for a month, and are overjoyed to find someone who can talk to her."}
  - {of: wild 6 H, when: "living", text: "They leave {pearls|old coins|polished bones} at the outermost door each night, and cannot understand the screaming.", tone: comic}

  - {of: wild 6 S, text: "They are bound for the pond where they hatched, with a map that is {thirty|fifty} years stale."}
  - {of: wild 6 S, text: "They pass one wet blanket along the line as they cross the {ground}, and it is drying out."}
  - {of: wild 6 S, text: "Their god travels in a bucket, is a {toad|carp|leech}, and has just jumped out among the {plants}.", tone: comic}
  - {of: wild 6 S, text: "They must add water from a stranger's flask to their holy jar, and the stranger must then come too."}
  - {of: wild 6 S, when: "living", text: "Their holy spring is now an outlying farm's pig wallow; they need someone to ask the farmer.", tone: comic}

  - {of: wild 7 D, text: "The herd is stampeding through the {plants}, and there is one boulder, with room for three."}
  - {of: wild 7 D, text: "A calf is stuck in a hole, and its mother charges everyone who might help."}
  - {of: wild 7 D, text: "One has a {saddlebag|banner|jewelled sword} tangled in its horns, and grazes in the very middle."}
  - {of: wild 7 D, text: "They part to walk round one innocent patch of {ground}, every one of them."}
  - {of: wild 7 D, when: "living", text: "They are eating the outer fields bare, and the law forbids residents, though not visitors, to touch them."}

  - {of: wild 7 C, text: "They have ringed a {pedlar|friar|midwife} on a rock, whose torch has minutes left."}
  - {of: wild 7 C, text: "A naked child runs with them through the {plants}, wearing a noble's locket."}
  - {of: wild 7 C, text: "Their leader is caught in a trap, and the rest stand back to let the party approach."}
  - {of: wild 7 C, text: "The whole pack is digging at the {ground}, where someone is calling faintly for help."}
  - {of: wild 7 C, when: "living", text: "One lures the farm dogs off beyond the fields, while the rest creep towards the lambs."}

  - {of: wild 7 H, text: "One labours overhead with a {goat|child|saddlebag}, losing height, and might be startled into dropping it."}
  - {of: wild 7 H, text: "One is grounded among the {plants} with a torn wing, and wears the remains of a bridle."}
  - {of: wild 7 H, text: "A nest on a tall mound glitters with stolen things, and a shadow circles it."}
  - {of: wild 7 H, text: "One is diving on {beasts}, until the sun catches somebody's polished helmet."}
  - {of: wild 7 H, when: "living", text: "One has nested on an outlying barn; its eggs would fetch 50 gp, and the hay is needed."}

  - {of: wild 7 S, text: "A cub tumbles out of the {plants} and starts playing with a bootlace; its mother is behind the party."}
  - {of: wild 7 S, text: "One lies on a dead {courier|pedlar|surveyor}, with the satchel showing under its paw."}
  - {of: wild 7 S, text: "Big round prints in the {ground} overlie the party's own, and have done for miles."}
  - {of: wild 7 S, text: "An old one, too lame to catch {beasts}, follows the party and accepts scraps, for now."}
  - {of: wild 7 S, when: "living", text: "One has taken two children from the outer pasture, and is lying up within sight of the third's door.", tone: dark}

  - {of: wild 8 D, text: "It is mired in the {ground}, bellowing, and its cries are drawing both butchers and worse."}
  - {of: wild 8 D, text: "It is guarding a smashed nest, and follows the scent of the egg thieves, which crosses the party's path."}
  - {of: wild 8 D, text: "It grazes with a ruined howdah on its back, and a chest still strapped there."}
  - {of: wild 8 D, text: "It lies torpid across the way, with about ten minutes of warming left before it can hunt."}
  - {of: wild 8 D, when: "living", text: "It scratches itself on an outlying barn each evening, and the barn will stand one more visit.", tone: comic}

  - {of: wild 8 C, text: "It has stung a {merchant|pilgrim|knight}, and will discuss the antidote with anyone who can amuse it."}
  - {of: wild 8 C, text: "It has eaten a child and kept the voice, and is calling for its mother from among the {plants}.", tone: dark}
  - {of: wild 8 C, text: "Showing only its face over the lip of a hollow, it pretends to be an old man who has fallen."}
  - {of: wild 8 C, text: "It has pinned a wounded knight, and is shooting one spine into him for each wrong answer to its riddles.", tone: dark}
  - {of: wild 8 C, when: "living", text: "It lounges beyond the last fence, having given the locals until dusk to choose someone.", tone: dark}

  - {of: wild 8 H, text: "A ring of {beasts} stands entranced round a grinning gourd, which is eating them in order."}
  - {of: wild 8 H, text: "A {tinker|huntress|herald} stands smiling among the {plants}, tears running; something orange is rising behind the party."}
  - {of: wild 8 H, text: "It sleeps on the {ground} with candlelight flickering in its head, and tomorrow's meal standing by."}
  - {of: wild 8 H, text: "A blind beggar leads it on a string, believing it a dancing bear, and wonders why nobody pays.", tone: comic}
  - {of: wild 8 H, when: "living", text: "It stands at the edge of the fields, and children are going out to see its light."}

  - {of: wild 8 S, text: "It is following a thread through the {plants}, and one traveller has just snapped it."}
  - {of: wild 8 S, text: "It sits weeping beside a {friend|mule|cart} that it broke in a rage, and asks if this can be mended."}
  - {of: wild 8 S, text: "It has scraped a maze in the {ground}, ankle-deep, and kills anyone who steps over the walls."}
  - {of: wild 8 S, text: "It guards a stair in the ground, and wears the keys of eleven challengers; it asks the twelfth to make it quick."}
  - {of: wild 8 S, when: "living", text: "It has come to an outlying farm to find the mother who left it in the wilds, and her neighbours are fetching spears."}
  - {of: wild 4 H, text: "They have sewn a sleeping fowler's eyelids shut with cobweb, and will unpick them when every snare is lifted."}
  - {of: wild 4 H, text: "An iron nail has been driven into their mound, and they are dying of it; whoever draws it may ask the way to anything."}
  - {of: wild 4 C, text: "Rot has reached her heartwood, and she offers what lies among her roots to whoever will cut it out, however she screams."}
  - {of: wild 5 S, text: "They are taking a dead {miner|soldier|pilgrim} apart, and have found something in him that they did not expect, still moving."}
  - {of: wild 5 S, text: "They have found the air here slowly turning bad, and offer a steel blade to whoever will carry a caged bird down to the source."}
  - {of: wild 5 S, text: "They ask for a cup of blood from each traveller, at 5 gp, and grow very quiet over one sample."}
  - {of: wild 5 H, text: "They have been sealed out of their own halls as faulty, and will show a back way in for a week's food."}
  - {of: wild 6 H, text: "They bring out a drowned child whom they could not save, and ask to be shown where her people live.", tone: dark}
  - {of: wild 6 H, text: "They warn the party off the easy way, where something lies under the {ground}, and will guide it round for a knife."}
  - {of: wild 8 H, text: "Six travellers stand in a row before it, thin and smiling; whoever cuts between them and its light frees one."}
  - {of: wild 7 C, text: "They have treed a {bishop|dancing master|judge}, lost interest, and would leave if he would only stop lecturing them.", tone: comic}
  - {of: wild 7 D, text: "They have taken the party's {mule|tent|tallest member} for their leader, and will go wherever it does.", tone: comic}
  - {of: wild 7 S, text: "One has got into an empty {crate|cradle|hip bath} much too small for it, and will kill anyone who wants it back.", tone: comic}
  - {of: wild 7 H, text: "One has carried off a weathercock, and is trying to teach it to fly; the steeple's owner offers 20 gp.", tone: comic}
  - {of: wild 8 C, text: "It has composed an epic about its own tail, and lets go anyone who can stay awake to the end.", tone: comic}
  - {of: wild 8 S, text: "It has got out of its maze after forty years, finds open country badly signposted, and asks to be shown a corner.", tone: comic}
  - {of: wild 4 D, text: "They have been introducing themselves since spring, and will be offended if the party leaves before the surnames.", tone: comic}
  - {of: wild 6 C, text: "They have declared a {puddle|hoofprint|bucket} an empire, and demand that the party apply to cross it.", tone: comic}
