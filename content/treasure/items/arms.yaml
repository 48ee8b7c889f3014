magic_items:
  - name: The Reeve's Answer
    level: 1
    gp: 600
    look: "A plain sword with a notch for every parish on the coast."
    rule: "It deals 1 more damage, or 3 more to anyone who has already struck its bearer in this fight."
    catch: "It will not leave the scabbard until the other side has drawn."
  - name: Moth
    level: 1
    gp: 500
    look: "A grey dagger, furred with dust that never wipes off."
    rule: "Thrown, it cannot miss anyone who is holding a light, at any distance in sight."
    catch: "If nobody else holds one, it makes for the party's."
  - name: The Boar-Spear of the Nine Aunts
    level: 2
    gp: 900
    look: "A crossbarred spear, with nine faded ribbons below the head."
    rule: "Whatever it wounds cannot come one step nearer while the wielder keeps both hands on the shaft."
    history: "Nine sisters held a bear on it in turns for three days, until their niece was safely born."
  - name: The Gleaner
    level: 2
    gp: 1000
    look: "A sickle with a handle of plaited straw."
    rule: "When it fells a foe, the wielder strikes again at once at another in reach. It cuts living plants like smoke."
    catch: "The last foe of any fight must be let go, or it is blunt until harvest."
  - name: The Bailiff's Knock
    level: 1
    gp: 600
    look: "A blackthorn club, shod with a brass fist."
    rule: "Its third blow opens any door that is not held by magic. It never kills: those whom it fells wake in an hour."
    catch: "The wielder must first call out who they are and what they have come for."
  - name: Winter's Tooth
    level: 4
    gp: 3000
    climates: [cold]
    look: "A sword of blue ice, with a fleece round the grip."
    rule: "Those whom it wounds are chilled to the bone <endure 1d6: and move at half speed for a round>. It puts out any fire that it is thrust into."
    catch: "It melts an inch for each night spent beside a fire or under a roof. There are thirty inches."
  - name: The Coward's Bow
    level: 1
    gp: 500
    tone: comic
    look: "A short yew bow, worn pale where a chin has rested on it."
    rule: "It shoots straight backwards over the shoulder, with no penalty, while the archer runs at full speed."
    history: "Its owner ran from eleven battles, and is credited with winning four."
  - name: The Three Last Arrows
    level: 3
    gp: 1500
    look: "Three arrows fletched with pages from a burial register."
    rule: "Write a true name on one and loose it at the sky. It finds its mark within a day's march, if they are out of doors <3d6>."
    catch: "Each arrives with the archer's name written on the other side."
  - name: The Peacemaker's Maul
    level: 3
    gp: 1500
    look: "A smith's hammer whose head is made of sword hilts."
    rule: "Instead of wounding, a blow breaks one weapon, shield or piece of armour that is not magical <dodge: see it shatter>."
    catch: "Any other weapon that its owner carries rusts through in a week."
  - name: Lamprey
    level: 4
    gp: 2500
    look: "A short sword with a round, toothed hole near the point."
    rule: "Once in each fight, the wielder heals as much as it has just dealt to a living foe."
    catch: "Unfed for three days, it is found in the morning fastened to its owner <1d6>."
  - name: The Shepherd King's Sling
    level: 2
    gp: 900
    look: "A sling of undyed wool, mended many times."
    rule: "It deals double damage to anything more than twice the slinger's height."
    history: "Giants know it on sight, and tell the story differently."
  - name: The Unfinished Sword
    level: 3
    gp: 2000
    look: "A blade still black from the forge, with a rag for a grip."
    rule: "Heated and quenched in a creature's blood, it deals double damage to that kind until it is quenched again."
    catch: "It can bear five more quenchings. The smith's ghost attends each one, and is not satisfied."
  - name: The Lych-Gate Bar
    level: 2
    gp: 1200
    look: "An oak staff, square in section, with an iron staple at each end."
    rule: "The walking dead whom it strikes must lie down <resist: lie still until next sunset>. It harms ghosts as if they had flesh."
    history: "The churchyard that it came from has stood open ever since."
  - name: The Duellist's Regret
    level: 3
    gp: 1800
    look: "A slim sword with a black ribbon through the guard."
    rule: "Name one foe aloud. Until one of you falls or yields, nobody else can wound either of you."
    catch: "The winner dreams the loser's childhood, a year each night."
  - name: The Eel-Catcher's Fork
    level: 1
    gp: 600
    look: "A three-tined spear, green with weed."
    rule: "Its bearer fights in water as on land, and can hold their breath for ten minutes."
    catch: "Eels follow the bearer, overland if need be, and gather outside wherever they sleep."
  - name: The Woodward's Axe
    level: 2
    gp: 1000
    look: "A felling axe with a living twig sprouting from the haft."
    rule: "It fells any tree in three strokes, just where the wielder points, and deals double damage to things of wood."
    catch: "For each tree felled one must be planted by the next dawn, or the wielder's feet take root until noon."
  - name: Noon
    level: 6
    gp: 6000
    look: "A bronze sword that casts no shadow."
    rule: "Drawn, it gives true daylight for thirty feet, with all that this means to things of the night. It deals 2 more damage."
    catch: "The light is borrowed. For each round that it is drawn, the sun rises a minute late on the wielder's birthplace."
  - name: The Headsman's Apology
    level: 6
    gp: 7000
    look: "A square-ended sword, engraved 'Forgive me' in six tongues."
    rule: "When it rolls its highest damage, it strikes at the neck <dodge: lose the head>."
    catch: "The heads go on talking for a day, and must be answered civilly or the blade sticks in its sheath for a month."
  - name: The Thunder-Stone
    level: 4
    gp: 3000
    look: "A flint axe-head lashed to a new handle, the last one being scorched."
    rule: "Once a day under open sky, it calls lightning on whatever it was just thrown at <dodge 4d6 half>."
    catch: "In a storm the lightning comes without being called."
  - name: The Midwife's Knife
    level: 2
    gp: 800
    look: "A small hooked knife on a red cord."
    rule: "It cuts any bond at a touch: rope, chain, web, or the hold of a charm on someone's mind."
    catch: "Whoever is freed wails helplessly for a round, and afterwards looks on the cutter as a parent."
  - name: The Standard of the Lost Ninth
    level: 5
    gp: 4500
    look: "A pike with a rag of purple silk and a dented eagle."
    rule: "Planted in the ground, it lets no ally within sixty feet feel fear or be moved against their will. Their blows deal 1 more damage."
    catch: "Nor can any of them retreat, until the bearer falls or the foe has gone."
  - name: The Wasp Crossbow
    level: 3
    gp: 1500
    look: "A light crossbow with a paper nest built round the stock."
    rule: "It needs no bolts and loads itself. Whoever it hits is badly stung <endure: drop whatever they hold>."
    catch: "It must have a spoonful of jam or raw meat daily, and sleeps through cold weather."
  - name: The Door of the Poorhouse
    level: 1
    gp: 600
    look: "A shield cut from a door, with the letter slot still in it."
    rule: "Once a day it stops one blow or missile entirely, whatever its size."
    catch: "Its bearer cannot refuse food or shelter to anyone who asks."
  - name: The Pond Shield
    level: 4
    gp: 3000
    look: "A round shield faced with an inch of still water, which does not spill."
    rule: "Arrows sink into it and are gone. Once a day it throws a gaze or a spell back at its sender."
    catch: "Everything that has sunk is still down there, and something has begun to throw the arrows back."
  - name: The Mail of the Seven Brothers
    level: 3
    gp: 2500
    look: "A mail shirt with six rents in it, each neatly closed with copper wire."
    rule: "It serves as mail. A blow that would kill the wearer leaves them standing, barely alive, and makes a seventh rent."
    history: "It works once for each owner. Every brother thought that it would work twice."
  - name: The Tortoise Helm
    level: 2
    gp: 900
    tone: comic
    look: "A helmet of yellow shell, too deep for any head."
    rule: "The wearer can draw their whole body up into it, and stay there unharmed by anything short of a forge for an hour."
    catch: "They see and hear nothing meanwhile, and can be picked up."
  - name: The Penitent's Plate
    level: 5
    gp: 5000
    look: "Black plate armour with the spikes on the inside, worn blunt."
    rule: "It serves as plate. The wearer may take on themselves any wound dealt to a friend in sight, and halve it."
    catch: "It unbuckles only when the wearer confesses something new to someone whom it concerns."
  - name: The Nettle Shirt
    level: 2
    gp: 1200
    look: "A grey-green shirt with one sleeve unfinished."
    rule: "It serves as leather armour. The wearer cannot be changed in shape or turned to stone, and it restores anyone so changed who is put into it."
    catch: "Except for the left arm."
  - name: The Gauntlet of the Drowned Bridge
    level: 3
    gp: 2000
    look: "An iron glove with river mud in the joints."
    rule: "Nothing can loosen its grip, and the arm behind it can hold the weight of a loaded cart."
    catch: "It opens only when the wearer says truthfully, 'It is safe now.'"
  - name: The Deserter's Buckler
    level: 1
    gp: 400
    look: "A small shield whose badge has been scraped off."
    rule: "It takes on the badge of whoever is looking at it, and common soldiers assume that the bearer is one of theirs."
    catch: "Officers assume it too, and give orders."
  - name: The Blunt Lance
    level: 4
    gp: 2500
    look: "A tourney lance, striped like a barber's pole."
    rule: "Whatever it hits at a charge, of any size, is thrown twenty feet and lands on its back <struggle hard: lose the next round>."
    history: "It unhorsed a dragon once. The dragon has been asking for a second pass for sixty years."
