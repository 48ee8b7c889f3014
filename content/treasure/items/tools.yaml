magic_items:
  - name: The Debtor's Lantern
    level: 1
    gp: 300
    look: "A horn lantern with a coin slot and no door."
    rule: "Each gold piece dropped in gives an hour of light that no wind or water puts out."
    catch: "It gives credit, up to ten hours. Whoever carries it in debt is blind by daylight until they pay."
  - name: The Mole's Spade
    level: 1
    gp: 500
    look: "A short spade with a velvet grip and five blunt claws."
    rule: "It digs a crawlway through earth at ten feet in ten minutes, without a sound and with no spoil."
    catch: "The tunnel closes an hour later, from the far end."
  - name: Widow's Thread
    level: 1
    gp: 250
    look: "A bobbin of black thread that is always slightly damp."
    rule: "Tie a length round someone's wrist. At any distance the bobbin tugs towards them, and it falls slack when they die. One length at a time."
    history: "A fishing village shared it for ninety years. One thread still runs from it, taut, towards the sea."
  - name: The Second Key
    level: 1
    gp: 600
    look: "A key of grey wax, warm as a hand."
    rule: "It opens any lock whose proper key the holder has seen, even for a moment."
    catch: "The proper key then never works again, and its owner will wonder why."
  - name: The Sexton's Rule
    level: 1
    gp: 200
    look: "A folding yardstick, stained with clay to the six-foot mark."
    rule: "Laid along a corpse or a bone, it shows the days since death and one word for the cause."
    catch: "Laid along the living, it also shows a number."
  - name: The Patient Rope
    level: 1
    gp: 500
    look: "Fifty feet of grey rope, plaited from the hair of nuns."
    rule: "Thrown at anything within its length, it ties itself fast. It lets go when thanked."
    catch: "It lets go when anyone within earshot is thanked for anything."
  - name: Yesterday's Window
    level: 2
    gp: 900
    look: "A pane of bubbled glass, a foot square, in a lead frame."
    rule: "Whatever is seen through it is as it was exactly one day ago. It carries no sound."
    history: "A magistrate had it in her study, and hanged eleven people by it before she saw her husband."
  - name: The Tinker's Third Hand
    level: 1
    gp: 400
    look: "A jointed tin hand with a leather cuff."
    rule: "Close it on something and let go: it stays where it is, even in the air, and bears the weight of one person."
    catch: "It tires after ten minutes, and drums its fingers for the last one."
  - name: The Ferryman's Bailer
    level: 1
    gp: 400
    look: "A wooden scoop, split and mended with wire."
    rule: "Each scoop takes up a barrel of water. Ten minutes' work drains a flooded room."
    catch: "All of it comes back out at the next new moon, wherever the bailer is."
  - name: Salt of the Threshold
    level: 1
    gp: 300
    look: "A grey block, licked hollow on one side, with enough left for six doorways."
    rule: "Nothing that means harm can cross a line of it until it has knocked, and given its true name."
    history: "An innkeeper on a bad road used it for years. She said that the knocking was the worst part."
  - name: The Surveyor's Snail
    level: 1
    gp: 350
    look: "A live snail with a shell of ruled brass."
    rule: "Left on a blank sheet for an hour, it traces every wall within sixty feet, hidden rooms included. Once a day."
    catch: "It leaves out doors, having no use for them."
  - name: The Thief's Candle-End
    level: 1
    gp: 400
    look: "An inch of tallow with a fingernail in it. It has an hour left."
    rule: "While it burns, sleepers within thirty feet cannot be woken by anything short of a wound."
    catch: "Only milk will put it out."
  - name: The Quarryman's Wedge
    level: 2
    gp: 800
    look: "An iron wedge, its head burred like a mushroom."
    rule: "Three blows split any one stone or stone wall up to ten feet thick, leaving a gap that a person can edge through."
    catch: "The third blow is heard for six miles, and the wedge must be dug out from the bottom of the crack."
  - name: The Honest Scales
    level: 1
    gp: 300
    look: "Pocket scales with pans of fingernail-thin bone."
    rule: "Put a token from each side of a bargain in the pans. The side that is being cheated rises."
    catch: "They squeal when their owner cheats anyone, however slightly, wherever they are packed."
  - name: The Drover's Whistle
    level: 1
    gp: 400
    look: "A whistle cut from a ram's shank."
    rule: "Every tame beast within a mile walks calmly to the blower, breaking its tether if it can."
    catch: "They follow for a day. The law calls this rustling."
  - name: The Ember Box
    level: 1
    gp: 250
    look: "A soapstone box, too warm to hold for long."
    rule: "It swallows one fire, up to the size of a burning cottage, and keeps it until it is opened again."
    history: "It is full. The fire inside was taken from a library, and smells of vellum."
  - name: The Plumb of the Deep Mine
    level: 1
    gp: 300
    look: "A lead weight shaped like a canary, on a yard of cord."
    rule: "Underground it hangs a little towards the nearest way to open air, and sings when the air is bad."
    catch: "It takes no account of how wide the way is."
  - name: The Glazier's Diamond
    level: 3
    gp: 1200
    look: "A chip of diamond in a boxwood handle."
    rule: "A square scored on any wall or door, up to three feet thick, turns clear as glass for ten minutes. Three times a day."
    catch: "It is clear from both sides."
  - name: The Lodger's Doorknob
    level: 4
    gp: 3000
    look: "A china doorknob with a painted violet."
    rule: "Pressed to a wall and turned, it opens on a rented room with four beds and a grate. The door stays until the knob is pulled off from outside."
    catch: "The rent is 10 gp a night, left on the mantel. Nobody has met the landlady, but those in arrears hear her on the stairs."
  - name: The Ladder of Straws
    level: 2
    gp: 700
    look: "A doll's ladder of plaited straw, a span long."
    rule: "Stood on the ground and breathed on, it grows to reach the top of whatever it leans on, up to two hundred feet."
    catch: "It bears anyone who does not look down."
  - name: The Bellows of the North
    level: 3
    gp: 1200
    climates: [cold]
    look: "Sealskin bellows with frost on the nozzle."
    rule: "A minute's pumping freezes water for thirty feet around, hard enough to bear a cart for an hour."
    catch: "The warmth has to go somewhere. The one who pumps runs a fever, and gains nothing from that night's rest."
  - name: The Well in a Bucket
    level: 2
    gp: 900
    climates: [hot]
    look: "A leather bucket with a wet rope, cut off short."
    rule: "Lowered into any hole, it comes up full of cold sweet water."
    history: "The water comes from one village's well, which is sinking. Lately there have been notes in the bucket."
  - name: The Poacher's Sack
    level: 2
    gp: 1000
    look: "A patched sack with a few feathers stuck to it."
    rule: "It holds any one living thing that can be got into its mouth, asleep, at the weight of a hare."
    catch: "There is always one thing in it. To put something in is to let the last one out."
  - name: The Mason's Level
    level: 4
    gp: 2500
    look: "An oak level whose bubble is a bead of blood."
    rule: "Set against a wall or ceiling, it makes that the floor for everyone within twenty feet, until it is moved."
    history: "Its maker built a cathedral without scaffolding. An apprentice tidied it away while he was at work on the spire."
  - name: The Gleaner's Sieve
    level: 1
    gp: 350
    look: "A horsehair sieve with a rim of bent rib."
    rule: "Name a thing smaller than a fist. If it lies in the heap, mud or water within ten feet, one shake brings it up."
    catch: "It also brings up something that someone threw away on purpose."
  - name: The Chalk of Return
    level: 3
    gp: 1500
    look: "A stub of blue chalk, enough for six doors."
    rule: "Draw a door, and later another within a mile. They open on each other until either is smudged."
    catch: "Between them are three steps of darkness, with a draught from one side."
  - name: The Nurse's Night-Light
    level: 1
    gp: 300
    look: "A clay lamp shaped like a sitting hen."
    rule: "Lit in a camp, it clucks when anything larger than a cat comes within sixty feet. Those who sleep by it have no nightmares."
    history: "It was made for a prince who was afraid of his uncle, and it did cluck."
  - name: The Pedlar's Pack-Frame
    level: 2
    gp: 900
    look: "An ash frame, polished by many backs."
    rule: "Whatever is strapped to it, up to a mule's load, weighs no more than a loaf."
    catch: "The wearer cannot sleep twice in the same place, and must sell something to every stranger who asks."
  - name: The Clapper
    level: 2
    gp: 800
    look: "The iron tongue of a great bell, wrapped in felt."
    rule: "Unwrapped, it swallows all sound within twenty feet, spoken spells included, for up to ten minutes."
    catch: "When it is wrapped again, it gives all the sound back at once."
  - name: The Cuckoo Clock-Key
    level: 6
    gp: 6000
    look: "A small brass winding key, with no clock."
    rule: "Turned backwards in the air, it undoes the last round for everyone. Only the holder remembers. Once a week."
    catch: "The holder ages a year, and the key must be wound forwards before it works again: a round in which they stand senseless, when the GM chooses."
