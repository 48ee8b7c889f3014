# What the creatures are doing that stand in for others in a cold or hot climate. `of` is the creature's id.
doings:
  - {of: great-owls, text: "One has dropped a live reindeer calf among the {plants}; its owners are coming, and will find the party standing over it."}
  - {of: great-owls, text: "They are all listening to one spot in the {ground}, where somebody buried is still breathing."}
  - {of: great-owls, text: "Their pellets lie under a perch, and the freshest holds a {courier's|priest's|tax gatherer's} satchel, with its letters dry."}
  - {of: great-owls, text: "A fledgling as big as a calf is walking after the party, crying for food; its parents are overhead."}
  - {of: great-owls, text: "One wears rotted jesses and a silver bell, and comes down hard on any arm that is raised."}
  - {of: great-owls, text: "They have kept a trapper under an upturned sledge for two days, and he has stopped calling out."}
  - {of: great-owls, text: "The {beasts} have failed this year, and the owls are too weak to fly; they hop towards the pack animals."}
  - {of: great-owls, tone: comic, text: "One has fallen in love with a traveller's fur hat, and keeps bringing it dead hares."}
  - {of: great-owls, when: living, text: "They sit along the outer roofs at dusk, and children go to the well roped together."}

  - {of: mammoth, text: "It is turning over the bones of its herd, one by one; the tusks have been sawn off, and it smells iron on the party.", tone: dark}
  - {of: mammoth, text: "It has sunk to the shoulders in thawed ground, and a day's digging would free it, or an hour's work take the ivory."}
  - {of: mammoth, text: "A spear has festered in its neck for a year, with an owner's mark that somebody would pay to see."}
  - {of: mammoth, text: "It is ploughing up the {ground} with its tusks, and has laid bare a corner of dressed stone."}
  - {of: mammoth, text: "It still wears a howdah, whose rider froze there some winters ago with a strongbox on his knees."}
  - {of: mammoth, text: "It is walking the road that its mother showed it, which runs straight through the party's camp."}
  - {of: mammoth, text: "Hunters are driving it with torches towards a pit, and shout that the party is standing on the lid."}
  - {of: mammoth, tone: comic, text: "It has found a pedlar's sledge of fermented berries, and now wishes to lean on someone."}
  - {of: mammoth, when: living, text: "It has learned to lift the roofs off the outlying hay barns, and is working inwards."}

  - {of: reindeer-riders, text: "Their lead doe has refused the usual route for the first time in memory, and they will pay strangers to go and see why."}
  - {of: reindeer-riders, text: "They are leaving an old woman among the {plants} with one day's fuel, at her own wish; she has a message for the party to carry.", tone: dark}
  - {of: reindeer-riders, text: "Two herds have mingled in a storm, and both clans want an outsider to judge the ear notches before knives come out."}
  - {of: reindeer-riders, text: "They are killing every deer that coughs, and beg the party to leave its own animals here to be burnt.", tone: dark}
  - {of: reindeer-riders, text: "Their drummer has lain in a trance for six days, and they need someone to go where he said that he was going."}
  - {of: reindeer-riders, text: "They have found a {surveyor|missionary|deserter} half frozen, and will hand him over for the price of what he has eaten."}
  - {of: reindeer-riders, text: "They are tracking a white calf, stolen for a lord's table, and offer remounts to anyone who can talk to lords."}
  - {of: reindeer-riders, tone: comic, text: "A suitor must rope his bride from a moving sledge; he has missed for three years, and she will pay for a discreet accident."}
  - {of: reindeer-riders, when: living, text: "A new fence crosses their route outside the walls, and four thousand deer will reach it by morning."}

  - {of: musk-folk, text: "They have stood in a ring for three days against something that only they can see, and ask the party to fetch water."}
  - {of: musk-folk, text: "They have bought a debt that a traveller's grandfather ran up, and have brought a harness in about the right size."}
  - {of: musk-folk, text: "One of their haulers has served her term, but cannot prove it; the tally is knotted in the coat of a bull who has died among the {plants}."}
  - {of: musk-folk, text: "They are carrying a calf that was shorn by thieves, and will trade a winter's wool for the thieves' names."}
  - {of: musk-folk, text: "They are moving south a month early, and will say what they saw in the north only in return for salt."}
  - {of: musk-folk, text: "A beaten old bull follows a mile behind the rest; he knows every cache on their route, and wants company."}
  - {of: musk-folk, text: "They offer to lend any sum, at once, against a lock of hair."}
  - {of: musk-folk, tone: comic, text: "They are still considering an offer that a pedlar made last spring, and take the party for him."}
  - {of: musk-folk, when: living, text: "They have bought up every debt in the place, and wait outside the gate with forty harnesses."}

  - {of: raven-folk, text: "One speaks in the voice of a murdered {carter|midwife|reeve}, and will say the killer's name for a silver spoon."}
  - {of: raven-folk, text: "They are sitting round a wounded soldier among the {plants}, and have not touched him; he begs to be moved."}
  - {of: raven-folk, text: "They have begun to follow one traveller, as they follow the dying, and will say why for a silver coin."}
  - {of: raven-folk, text: "A youngster has eaten a wizard's tongue, and cannot stop reciting something; the {ground} is starting to stir."}
  - {of: raven-folk, text: "A widow travels with them, to be near her husband's voice, and her children will pay to have her back."}
  - {of: raven-folk, text: "They are hurrying to a battle that has not been fought yet, and will sell its day and place."}
  - {of: raven-folk, text: "Their eldest holds the last voice that knows a dead language, and is dying with no heir who will eat."}
  - {of: raven-folk, tone: comic, text: "Two have shared one bishop between them, and each denounces the other as a heretic."}
  - {of: raven-folk, when: living, text: "They are camped by the burial ground, offering each household a last conversation, and the priest wants them gone."}

  - {of: starvelings, text: "One asks, from the dark, for news of its daughter, and then begs not to be told where she lives.", tone: dark}
  - {of: starvelings, text: "They are sitting round the hut where it happened, each waiting for another to fall asleep.", tone: dark}
  - {of: starvelings, text: "They have eaten a caravan, harness and all, and left its silver scattered over the {ground}."}
  - {of: starvelings, text: "One has chained itself to a rock and thrown away the key; a link is nearly worn through, and it asks for a smith."}
  - {of: starvelings, text: "They are herding two lost {pilgrims|trappers|deserters} away from all food, to see which will join them.", tone: dark}
  - {of: starvelings, text: "The smallest is only a week changed, and a priest might still save it, if it ate nothing on the way."}
  - {of: starvelings, text: "They have stripped the {plants} for a mile round, and the party's cooking is the first that they have smelt this month."}
  - {of: starvelings, tone: dark, text: "One carries its own child in a sling, alive and well wrapped, and says that it is saving it."}
  - {of: starvelings, when: living, text: "Someone inside leaves a sheep at the boundary each week for a brother, and has run out of sheep."}

  - {of: werebear, text: "She has woken two months early, ravenous, because somebody is digging under her den; she asks the party to find out who."}
  - {of: werebear, text: "He is caught by the wrist in a silvered trap, and the trapper is due at dusk."}
  - {of: werebear, text: "She is searching the {plants} for her skin, which a hunter took while she bathed; the nights are getting colder."}
  - {of: werebear, text: "He feels the winter sleep coming on, and will pay to be guarded for the last six miles to his cave."}
  - {of: werebear, text: "She is following a wedding sledge at a distance; the bride is her daughter, and has not been told."}
  - {of: werebear, text: "He has killed a man who was robbing graves, and is carrying the body to the nearest court to explain."}
  - {of: werebear, text: "She takes a tenth of all meat that is carried over her ground, and in return nothing else there will touch the bearers."}
  - {of: werebear, tone: comic, text: "He has changed back with his head in a honey crock, and would like this handled quietly."}
  - {of: werebear, when: living, text: "The people are holding their bear feast, with a skull in the place of honour, and she has come to the gate to ask for her husband."}

  - {of: hyena, text: "They have ringed a lioness on her kill, and both sides are waiting to see which the party will distract."}
  - {of: hyena, text: "They have dug up a hasty grave in the {ground}, and a cub is running about with a money belt."}
  - {of: hyena, text: "They are walking behind a {pilgrim|courier|deserter} who has had no water since yesterday, a little closer each mile.", tone: dark}
  - {of: hyena, text: "One calls a traveller's name from among the {plants} after dark, in a voice that it heard at the last camp."}
  - {of: hyena, text: "They lie in the only waterhole for miles, and will be there until the evening."}
  - {of: hyena, text: "Their queen wears a gold earring, and leads them away from anyone who greets her as a lady."}
  - {of: hyena, text: "They are trotting towards a column of dust, as they did before the last two battles."}
  - {of: hyena, tone: comic, text: "They have adopted a failed jester, who has never had such an audience and refuses to be rescued."}
  - {of: hyena, when: living, text: "They are let in by a low gate each night to clean the streets, and the man who feeds them by hand has fallen ill."}
