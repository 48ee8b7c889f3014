# Who moves into a cleared hex or room after a season. A group's number is set to suit the place, so its text gives none.
newcomers:
  - text: "**Bandits** have moved in, and tell travellers that it was they who cleared the place. They charge a toll for the service."
    foes: [{creature: bandits, number: 4}]
  - text: "**Goblins** are picking over what the last fight left, and wear it. They will trade a lost belonging back for food."
    foes: [{creature: goblin, number: 5}]
  - text: "**Wolves** have denned here, with cubs. They follow anyone who comes near, and attack only those who keep coming."
    foes: [{creature: wolves, number: 3}]
  - text: "**Tomb robbers** are digging for whatever the party missed. They have a map, bought from someone who claims to be one of the party."
    foes: [{creature: tomb-robber, number: 3}]
  - text: "**Cultists** have made a shrine to those who were driven out, and are collecting the names of the people who did it."
    foes: [{creature: cultists, number: 4}]
  - text: "Nobody buried the fallen. Their **skeletons** have got up, and keep to the old routines as well as they remember them."
    foes: [{creature: skeleton, number: 4}]
  - text: "**Giant rats** have grown fat on the leavings, and have now finished them. They go for packs before people."
    foes: [{creature: giant-rat, number: 6}]
  - text: "**Orcs** are putting up a palisade, with the gate still to hang. They would sooner hire guards than fight this week."
    foes: [{creature: orc, number: 4}]
  - text: "Unpaid **mercenaries** have dug in here. They will leave for a month’s wages, or for the name of someone rich."
    foes: [{creature: mercenaries, number: 3}]
  - text: "**Ghouls** came for the dead, and have stayed in hope of more. They leave a lamp burning to draw travellers."
    foes: [{creature: ghouls, number: 2}]
  - text: "**Harpies** roost here, and call out in the voices of the last people who passed."
    foes: [{creature: harpy, number: 2}]
  - text: "A family of **ogres** has opened the place as a lodging house. The rooms are clean, and nobody has yet been seen to leave."
    foes: [{creature: ogres, number: 2}]
    tone: comic
  - text: "**Hill ogres** have dragged in a stolen wagon, and cannot open its strongbox. They would keep anyone who can."
    foes: [{creature: hill-ogre, number: 2}]
  - text: "The spilt blood has woken **wights** that lay deeper down. They want the ground washed, and will take no living person’s word that it has been."
    foes: [{creature: wight, number: 2}]
  - text: "**Hill giants** use the place as a larder. Some of what hangs in it can still talk."
    foes: [{creature: hill-giant, number: 2}]
  - text: "**Stone giants** are quarrying the site, and wall up whatever they find living in it."
    foes: [{creature: stone-giant, number: 2}]
  - text: "An **owlbear** has made a nest of the wreckage. It sleeps from noon to dusk, and collects anything that shines."
    foes: [{creature: owlbear, number: 1}]
  - text: "A **manticore** has taken the place, and asks each visitor who emptied it. Its mate died here."
    foes: [{creature: manticore, number: 1}]
  - text: "A **wyvern** has nested here, and carries in a sheep a day. Its one egg would fetch a ransom."
    foes: [{creature: wyvern, number: 1}]
  - text: "A **dragon** heard that the place was vacant. It has no hoard yet, is ashamed of that, and lets nobody leave who has seen."
    foes: [{creature: dragon, number: 1}]
    tone: comic
  - text: "**Devils** have filed a claim to the empty ground, and have the papers. They will argue the point before they fight over it."
    foes: [{creature: devil, number: 2}]
    tone: comic
newcomers_below:
  - text: "**Giant rats** have gnawed a way in. Their run is wide enough for a child, and comes out under the open sky."
    foes: [{creature: giant-rat, number: 6}]
  - text: "**Kobolds** have moved in with all their furniture, and strung the doorway with pans. They take the party for the landlords."
    foes: [{creature: kobold, number: 5}]
    tone: comic
  - text: "**Goblins** have stripped the dead of the last fight, and are setting snares with the gear."
    foes: [{creature: goblin, number: 5}]
  - text: "**Tomb robbers** have followed the party’s old chalk marks this far, and are out of oil."
    foes: [{creature: tomb-robber, number: 3}]
  - text: "The bones that were left here have sorted themselves into **skeletons**, and taken up their weapons. They stand where the last fight began."
    foes: [{creature: skeleton, number: 4}]
  - text: "**Cave spiders** have webbed the ceiling, and let down a line with a coin stuck to the end."
    foes: [{creature: cave-spider, number: 3}]
  - text: "**Giant centipedes** have hatched in the litter. They make for warmth, and will follow a thrown torch."
    foes: [{creature: giant-centipede, number: 5}]
  - text: "**Mushroom-folk** have sprouted from what was left on the floor, and remember a little of how it died."
    foes: [{creature: mushroom-folk, number: 2}]
  - text: "**Ghouls** have come up for the remains, and will follow the party, at a distance, for the sake of what it leaves."
    foes: [{creature: ghouls, number: 2}]
  - text: "The last dwellers have gone, but their **shadows** are back on the walls. They keep away from two lights held apart."
    foes: [{creature: shadow, number: 2}]
  - text: "**Giant beetles** are rolling the refuse into balls as high as a man, and have blocked one way out with them."
    foes: [{creature: giant-beetle, number: 2}]
  - text: "There are **gargoyles** along the wall that were not there before. The dust on them has been put on by hand."
    foes: [{creature: gargoyle, number: 2}]
  - text: "**Wights** have carried their own biers in from somewhere damper. They will let the living pass in the dark, but not with a flame."
    foes: [{creature: wight, number: 2}]
  - text: "**Wraiths** have gathered where the killing was, and whisper the last words that were said here. They draw back from anyone who answers."
    foes: [{creature: wraiths, number: 2}]
  - text: "**Cave trolls** have broken in from below, and are widening the hole for something larger. Meat will buy a minute."
    foes: [{creature: cave-trolls, number: 2}]
  - text: "**Spectres** sit in judgement on the last fight, and have been waiting for the accused. They will hear a defence."
    foes: [{creature: spectre, number: 2}]
  - text: "An **ooze** has seeped in and cleaned the floor to a shine. The clean part is the ooze."
    foes: [{creature: acid-ooze, number: 1}]
  - text: "A **mimic** has settled here as a chest that the party seems to have overlooked."
    foes: [{creature: mimic, number: 1}]
  - text: "A **carrion worm** has come for the leavings, and lies along the top of the wall. It prefers what is already dead."
    foes: [{creature: carrion-worm, number: 1}]
  - text: "A **basilisk** has crept into the quiet. Very lifelike stone rats lie about the doorway, all facing in."
    foes: [{creature: basilisk, number: 1}]
  - text: "A **many-eyed horror** has taken the room for its study, and will spare anyone who can tell it something that it has not seen."
    foes: [{creature: many-eyed-horror, number: 1}]
  - text: "**Mind-eaters** are reading the room’s last hour from the stains, and already know the party’s names."
    foes: [{creature: mind-eater, number: 2}]
  - text: "**Wights** have laid out the dead of the last fight in rows, and are waiting for them to rise. They will trade one body for a living guide."
    foes: [{creature: wight, number: 2}]
