# What elementals, cultists, demons and heavenly livestock are doing when met: wild rows 19 and 20 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: wild 19 D, text: "A mound of {ground} is following the party, wanting back the metal that was taken from it."}
  - {of: wild 19 D, text: "It has swallowed a {miner|gravedigger|well-digger} to the neck, and will let go when the hole is filled."}
  - {of: wild 19 D, text: "It keeps pushing up a coffin that it dislikes, and the mourners keep burying it again.", tone: comic}
  - {of: wild 19 D, text: "It is stranded on a wagon bed, crumbling, and will reveal buried {silver|bones|steps} for being lifted down."}
  - {of: wild 19 D, text: "Bound to dig a ditch by a wizard now dead, it has gone sixty miles and is nearing somewhere."}
  - {of: wild 19 D, text: "It has closed a mine on thirty diggers, and will open it when the thing that they took is brought back.", tone: dark}
  - {of: wild 19 D, text: "It has a {sword|ploughshare|survey stake} stuck in its back, and the earth shakes whenever it reaches."}
  - {of: wild 19 D, text: "It makes rough copies of the travellers from {ground}, and wants to trade them for the originals."}
  - {of: wild 19 D, text: "It offers a diamond as big as an egg to whoever will stop the quarrying that is slowly killing it."}
  - {of: wild 19 D, when: "living", text: "It is carrying the outermost field away, a furrow a night, to a neighbour who sings to it."}

  - {of: wild 19 C, text: "It has been loosed on a village by an enemy, and is crossing the country in a straight line, weeping sparks.", tone: dark}
  - {of: wild 19 C, text: "Shrunk to an ember on the {ground}, it begs for one page of any book."}
  - {of: wild 19 C, text: "It has curled up under a wagon of {oil|hay|brandy}, and the carter dares not move the team."}
  - {of: wild 19 C, text: "A smith is hunting it with tongs; it hides in the party's lantern and pleads overwork.", tone: comic}
  - {of: wild 19 C, text: "It is eating its way through the {plants}, doubling hourly, and asks where there is a town."}
  - {of: wild 19 C, text: "It has wrapped itself round a freezing traveller to save him, and does not understand that he is burning.", tone: dark}
  - {of: wild 19 C, text: "It guards a cold hearth among the {plants}, and asks when the family is coming back."}
  - {of: wild 19 C, text: "Clouds are gathering, and it offers to fire any forge or fortress in return for a roof."}
  - {of: wild 19 C, text: "It is dancing the {ground} into glass, worth 40 gp to whoever dares gather it hot."}
  - {of: wild 19 C, when: "living", text: "The locals fed it one winter for warmth; now barn-sized, it waits beyond the fields for supper.", climates: [cold, mild]}

  - {of: wild 19 H, when: "river or coast", text: "It holds a {ferryman|tanner|dyer} under the water, letting him up now and then to reconsider his habits.", tone: comic}
  - {of: wild 19 H, when: "river or coast", text: "It is laying out everything ever dropped in the water, and asks which things are the party's."}
  - {of: wild 19 H, when: "river or coast", text: "It keeps bringing a drowned man to the bank, and asks how to make him go again.", tone: dark}
  - {of: wild 19 H, when: "river or coast", text: "It has a drowned {bride|child|knight} in its arms, still alive while it holds on, and will not give up its prize for nothing."}
  - {of: wild 19 H, when: "river or coast", text: "It has stood the water on end to look for something, baring a wreck for a few minutes."}
  - {of: wild 19 H, when: "not river, not coast", text: "It is dwindling across the {ground} towards distant water, and begs for a ride in a flask."}
  - {of: wild 19 H, when: "not river, not coast", text: "Driven from a dry well, it is drawing the water out of a sleeping {herder|pedlar|pilgrim}."}
  - {of: wild 19 H, when: "not river, not coast", text: "It was poisoned by a dyer, and is crawling towards a village well to die there.", tone: dark}
  - {of: wild 19 H, when: "not river, not coast", text: "It is carrying one live {salmon|carp|eel} overland to spawn, and needs topping up.", tone: comic}
  - {of: wild 19 H, when: "living", text: "It has left the local well and lies beyond the fields, until somebody confesses what went in."}

  - {of: wild 19 S, text: "It snatches the party's {map|hats|tent} and hovers just out of reach, wanting to be chased.", tone: comic}
  - {of: wild 19 S, text: "It carries {a scream|a smell of smoke|a baby's cry} from miles away, and will lead anyone back to where it found it."}
  - {of: wild 19 S, text: "A stoppered jug rocks on the {ground}, promising fair winds to whoever draws the cork."}
  - {of: wild 19 S, text: "It has carried a {shepherd|friar|child} up a hundred feet, and will let go when it loses interest."}
  - {of: wild 19 S, text: "It is drawing the breath out of a sleeping camp, to carry to a dying wizard who has bound it.", tone: dark}
  - {of: wild 19 S, text: "It has forgotten whom its message is for, and tells everyone that the {king|gold|poison} is under the stairs.", tone: comic}
  - {of: wild 19 S, text: "It moans through the {plants} in search of a new tune, and will run one errand for it."}
  - {of: wild 19 S, text: "Wearing a dead woman's {cloak|gown|veil}, it is trying to walk like a person, and asks for coaching.", tone: comic}
  - {of: wild 19 S, text: "It is blowing the {ground} off something enormous and carved, which somebody buried with care."}
  - {of: wild 19 S, when: "living", text: "It waits beyond the fields with all the local washing, which it will exchange for a kite.", tone: comic}

  - {of: wild 20 D, text: "Their sacrifice has escaped into the {plants}, and they ask if anyone here was born on a {moonless night|feast day}."}
  - {of: wild 20 D, text: "They are walling a singing girl into a cairn; she has been told that it is only for one night.", tone: dark}
  - {of: wild 20 D, text: "The world ends at dusk, so they are giving away everything; tomorrow they will want it back.", tone: comic}
  - {of: wild 20 D, text: "Spades are handed to all comers, for one eyelid of their god already shows through the {ground}."}
  - {of: wild 20 D, text: "One slips away from the chanting to beg a lift home, and a change of clothes.", tone: comic}
  - {of: wild 20 D, text: "They have already drunk the poison, all but the children, who are being handed their cups.", tone: dark}
  - {of: wild 20 D, text: "They are feeding {beasts} into a hole, and the hole has started asking for something larger."}
  - {of: wild 20 D, text: "They have opened a door in the air, and the stars beyond are wrong; their leader's rope has just gone slack."}
  - {of: wild 20 D, text: "Their summoning has worked, to their horror, and they need one more person to hold the circle."}
  - {of: wild 20 D, when: "living", text: "They meet beyond the fields in hoods, but every pair of boots will be recognisable tomorrow.", tone: comic}

  - {of: wild 20 C, text: "It sits in a fading circle on the {ground}, chatting pleasantly and watching the rain clouds.", tone: comic}
  - {of: wild 20 C, text: "It is hunting the wizard who broke its horn, and will pay 300 gp for a direction; he is hiding within earshot."}
  - {of: wild 20 C, text: "It is looking for a {miller|prelate|midwife} whose contract falls due today, and will take another in payment if it must."}
  - {of: wild 20 C, text: "Homesick among the {plants}, it needs a mortal to read out a page without stumbling."}
  - {of: wild 20 C, text: "It wears the body of a missing child, and offers to give it back in exchange for any grown one.", tone: dark}
  - {of: wild 20 C, text: "It offers to undo one death that the party regrets, and will choose who dies instead.", tone: dark}
  - {of: wild 20 C, text: "It is dicing with a pilgrim, who has lost everything but his companions and is reaching for the cup."}
  - {of: wild 20 C, text: "It guards a chest sunk in the {ground} against 'any man', and keeps stressing the wording.", tone: comic}
  - {of: wild 20 C, text: "It offers to carry the baggage, free, and asks only to be called a friend three times."}
  - {of: wild 20 C, when: "living", text: "It stands at the boundary stone with a parcel for a local, and needs someone to invite it in."}
  - {of: wild 20 C, text: "It must {tell the truth|grant a small wish|carry a passenger} for each of the next three travellers, and is hoping that they will not guess.", tone: comic}

  - {of: wild 20 H, text: "They are grazing a yard above the {plants}, and rising; the shepherd clings to the last one.", tone: comic}
  - {of: wild 20 H, text: "A lamb has attached itself to the party, and rains on it continually.", tone: comic}
  - {of: wild 20 H, text: "The ram is pawing the {ground} and crackling, with its eye on whoever wears most metal."}
  - {of: wild 20 H, text: "They graze only where someone lies unburied, and have gathered in a ring a mile across."}
  - {of: wild 20 H, text: "Overdue for shearing, they bleat for help; each fleece holds one {thunderstorm|blizzard|thick fog}.", tone: comic}
  - {of: wild 20 H, text: "One has a golden fleece and a queue of heroes behind it, each waiting for the others to sleep.", tone: comic}
  - {of: wild 20 H, text: "Their wool turns blades, and raiders are skinning them alive for it, while the sky darkens.", tone: dark, foes: [{creature: bandits, number: 6, name: "Raiders", layer: secret}]}
  - {of: wild 20 H, text: "Each speaks one word of a {prophecy|spell|treasure's whereabouts}, and they will not stand in the right order.", tone: comic}
  - {of: wild 20 H, text: "Wherever they crop the {ground}, {clover|barley|mint} springs up; two farmers are pulling the leader opposite ways.", tone: comic}
  - {of: wild 20 H, when: "living", text: "They have settled over the outer hayfield, drizzling, and the locals dare not offend their owner.", tone: comic}
  - {of: wild 20 H, text: "Their wool shows tomorrow's weather, and it has all turned {black|white|red}."}
  - {of: wild 20 H, text: "They walk in a ring round {a sleeping child|a spring|a buried door}, and whoever steps inside falls asleep <resist: sleep until dragged out>."}
  - {of: wild 20 H, text: "One has been shorn by a thief, and the rest are following the fleece in a straight line, through whatever is in the way."}

  - {of: wild 20 S, text: "One is mired in the {ground}, unable to get a run, and might remember a kindness."}
  - {of: wild 20 S, text: "One stands over its dying rider, who holds out a message meant for a god."}
  - {of: wild 20 S, text: "A winged calf bawls among the {plants}, and the thunder overhead is getting closer."}
  - {of: wild 20 S, text: "One is trampling something tentacled, and losing; its bellows sound very like a request.", foes: [{creature: tentacled-horror, layer: secret}]}
  - {of: wild 20 S, text: "One has a god's empty saddle on its back, and kneels before the least likely traveller."}
  - {of: wild 20 S, text: "One is moulting over the {ground}; each feather is worth 10 gp, and it charges anyone who stoops."}
  - {of: wild 20 S, text: "One has been maddened by a barbed spear, and is stooping on everything that carries iron."}
  - {of: wild 20 S, text: "Priests have netted one for sacrifice, and the sky is turning green.", foes: [{creature: acolytes, number: 6, layer: secret}], tone: dark}
  - {of: wild 20 S, text: "One sniffs each traveller for corruption, and stops, snorting, at a recently acquired {ring|coin|companion}."}
  - {of: wild 20 S, when: "living", text: "One is courting in the outer pasture; the farmer wants it gone before he has calves on the roof.", tone: comic}
  - {of: wild 20 S, text: "One has come down with {an arrow in its wing|a broken yoke|a dead rider}, and the herd circles overhead, rumbling."}
