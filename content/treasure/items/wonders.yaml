magic_items:
  - name: The Tin Sergeant
    level: 2
    gp: 900
    tone: comic
    look: "A toy soldier with the paint worn off his face."
    rule: "Set on watch, he cannot be surprised, and shouts as loud as a man. Sent ahead, he marches sixty feet, returns and reports numbers."
    catch: "He calls everything either 'infantry' or 'cavalry'."
  - name: The Skull of the Second Opinion
    level: 2
    gp: 1000
    look: "A brown skull with a scholar's cap glued on."
    rule: "Once a day, told a plan, it names truly the worst thing that the planners have overlooked."
    history: "It advised a king, who grew tired of this."
  - name: The Bell for the Lost
    level: 1
    gp: 500
    look: "A handbell with a lamb on the handle."
    rule: "Everyone whom the ringer names hears it, at any distance, and knows which way it lies. Nobody else hears a thing."
    catch: "Now and then someone else who is lost, and has the same name, arrives as well."
  - name: The Portable Grave
    level: 3
    gp: 1500
    look: "A black cloth, six feet by three, with a clay hem."
    rule: "Spread on the ground, it is a pit six feet deep. Folded, it keeps whatever is in the pit, with no air and no decay."
    history: "It was dug for someone in particular, who has been avoiding it for two hundred years and would pay well to know where it is."
  - name: The Map of Regrets
    level: 2
    gp: 900
    look: "A blank vellum, soft from folding."
    rule: "Opened in any building or cave, it marks with a blot each spot within a hundred feet where someone has died, and shows which way they were facing."
    catch: "When its owner is about to be in mortal danger, it starts on a new blot."
  - name: The Fiddle of the Long Wedding
    level: 4
    gp: 2500
    look: "A red fiddle with a groove worn by the bow."
    rule: "All who hear it within thirty feet must dance, friends too <resist: do nothing else while it plays>."
    catch: "The fiddler cannot stop unaided. Someone must cut a string."
  - name: The Hob's Bowl
    level: 1
    gp: 400
    look: "A wooden bowl with a very small spoon."
    rule: "Left out full of cream, it gets one night's work of ten people done by morning: mending, digging, threshing or hauling."
    catch: "If anyone watches or gives thanks, the work is all undone, and so are the party's seams."
  - name: The Cage for a Voice
    level: 3
    gp: 1400
    look: "A wicker cage, big enough for a cricket."
    rule: "Opened before someone who is speaking, it takes their voice <resist: be dumb until it is let out>. The holder may speak with it."
    history: "There is a voice in it now, a fine bass, that asks to be taken home and can give directions."
  - name: The Millstone Bead
    level: 2
    gp: 900
    tone: comic
    look: "A stone bead with a square hole."
    rule: "At a word it is a millstone of half a ton, and at another a bead again. Dropped on someone, it crushes <dodge 3d6>."
    catch: "The word is 'flour', whoever says it."
  - name: The Mirror of the Room Behind
    level: 3
    gp: 1600
    look: "A shaving mirror with a black back."
    rule: "Hung on a shut door, it shows what is on the other side, lit as if by one candle."
    catch: "Anything there that has no reflection sees the viewer instead."
  - name: The Book of Guests
    level: 2
    gp: 800
    look: "An inn's register, swollen with damp."
    rule: "Left overnight in any place, it lists by morning all who have slept there in the past month, with their remarks."
    catch: "Its owner's name and remarks appear in the register of every inn in the land."
  - name: The Brass Locust
    level: 5
    gp: 4000
    look: "A locust as long as a hand, with a keyhole in its back."
    rule: "Wound and let go, it is ten thousand within the hour. They strip a square mile of every leaf and blind any army in it, and at dusk are one again."
    history: "It has been used four times, and each time is a famine with a name."
  - name: The Saint's Footprint
    level: 3
    gp: 1500
    look: "A slab of dried mud with one bare print in it."
    rule: "While someone stands on one foot in the print, no fiend or dead thing can come within ten feet."
    catch: "The saint had very small feet. After each round of fighting the stander wobbles <dodge: step off>."
  - name: The Puppet of the Absent King
    level: 4
    gp: 3000
    look: "A marionette with a bald wooden head."
    rule: "Given a lock of someone's hair, it works their limbs for a minute while they are in sight <resist hard: move as the puppet does>. Once a day."
    catch: "That night it works the puppeteer for a minute."
  - name: The Conch of the Ebb
    level: 5
    gp: 4500
    look: "A white shell with a dry, gritty lip."
    rule: "Blown, it draws back any water for an hour, leaving a road twenty feet wide and up to a mile long. Once a week."
    catch: "The water returns a foot higher than it was, and stays so."
  - name: The Jackdaw of Jet
    level: 1
    gp: 500
    look: "A black stone bird with one white eye."
    rule: "Told to fetch, it comes alive and brings any one thing in sight that weighs less than a purse. Three times a day."
    catch: "It keeps every seventh thing, somewhere."
  - name: The Hearthstone of the Burnt House
    level: 2
    gp: 1000
    look: "A cracked tile with a cricket painted on it."
    rule: "A fire lit on it raises the ghost of a cottage round the camp, proof against weather and beasts until dawn."
    catch: "The family is there too, going about their last evening. They cannot be warned, though everyone tries."
  - name: The Toll-Bar
    level: 3
    gp: 1500
    look: "A striped rod, a foot long, with a tiny bell."
    rule: "Laid across a way, it stops all comers until they pay a coin each to the holder <resist hard: be unable to pass without paying>."
    catch: "A tenth is owed to the crown that made it. A collector has been walking since that kingdom fell."
  - name: The Lamp of the Drowned Street
    level: 2
    gp: 900
    look: "A street lamp's head, with barnacles and a green flame."
    rule: "It burns under water, and all within ten feet of it can breathe there."
    catch: "It leans always towards its own street, and the people of that street can see it coming."
  - name: The Blank Banner
    level: 4
    gp: 2500
    look: "A white flag of heavy silk, with needle holes all over."
    rule: "Unfurled, it shows each foe the arms of whatever they most fear <resist: halt, and check morale>. Once a day."
    catch: "The bearer must not look up."
  - name: The Dowager's Teapot
    level: 2
    gp: 800
    tone: comic
    look: "A silver pot with a disapproving spout."
    rule: "Whoever accepts a cup cannot lie or leave until they have finished it."
    catch: "The host must drink too, and pours first."
  - name: The Hourglass of the Siege
    level: 5
    gp: 4000
    look: "An iron hourglass filled with brick dust."
    rule: "While it runs, no door, gate or wall within a hundred feet can be opened or broken by any means. It runs for an hour, once a day."
    catch: "It cannot be stopped early, and those inside grow a week hungrier."
  - name: The Bridle of the River Horse
    level: 4
    gp: 3000
    look: "A bridle of wet weed with a silver bit."
    rule: "Shaken over any water, it calls a black horse that carries four, never tires, and gallops on water as on land."
    catch: "If the riders are still on its back at sunset, it goes home with them."
  - name: The Compass of the Heart's Second Choice
    level: 1
    gp: 400
    look: "A boxwood compass with a bent needle."
    rule: "It points to the thing that the holder wants next to most."
    history: "Its maker followed it, married there, and was by all accounts very happy."
  - name: The Stone That Was a Witness
    level: 1
    gp: 400
    look: "A river pebble with a crease like an ear."
    rule: "Left anywhere, it hears all that is said. Put in the mouth, it repeats the last day's talk, leaving out silences."
    catch: "It cannot be spat out until it has finished."
  - name: The Crown of Candles
    level: 5
    gp: 4500
    look: "An iron hoop with seven stubs of tallow."
    rule: "Each stub, lit, swallows one spell cast at the wearer or anyone within ten feet, and burns out."
    catch: "New stubs can be made, from the fat of a magician."
  - name: The Ship in the Bottle
    level: 6
    gp: 7000
    look: "A two-masted ship in green glass. Someone is moving on deck."
    rule: "Uncorked by deep water, it is a real ship with a crew of twelve, until the cork is put back."
    catch: "The crew know about the bottle. They are polite, and have been working on the cork."
  - name: The Deed to Nowhere
    level: 6
    gp: 6000
    look: "A parchment with three seals, and a blank for the place."
    rule: "Write in any one building or square mile. Everyone but its true owner remembers that it has always been yours."
    catch: "So do its creditors, its enemies and its ghosts."
  - name: The Rattle of the Giant's Child
    level: 3
    gp: 1400
    look: "A barrel-sized rattle with tooth marks, a load for one."
    rule: "Shaken, it makes the ground heave for sixty feet around <dodge: fall down>, and brings down anything rickety. Once a day."
    catch: "The child is grown now, and would still know the sound anywhere."
  - name: The Loom-Weight of the Fates
    level: 6
    gp: 8000
    look: "A clay ring with a wisp of grey thread through it."
    rule: "Once a week, after any die is rolled, the holder may say what it shows."
    catch: "The GM keeps the number that was really rolled, and may put it in place of any later roll."
  - name: The Scarecrow's Heart
    level: 1
    gp: 500
    look: "A turnip, carved with some care, that beats."
    rule: "Put into any suit of stuffed clothes, it makes a servant who walks, carries and stands where told, and will not fight."
    catch: "It grows fond of whoever dressed it, and stands by their bed all night."
  - name: The Horn of the Late Relief
    level: 5
    gp: 4000
    look: "A cavalry trumpet with an arrow hole, patched."
    rule: "Blown, it brings twenty ghostly riders, who charge once through the blower's foes <dodge 4d6 half>. Once a week."
    catch: "They arrive 1d6 rounds late, as they did the first time."
  - name: The Pillow of the Oracle
    level: 3
    gp: 1500
    look: "A hard little pillow that smells of laurel smoke."
    rule: "Whoever sleeps on it may ask one question, and dreams a true answer of three words."
    catch: "They say the question and the answer aloud all night, and gain nothing from the rest."
  - name: The Keeper's Tally
    level: 1
    gp: 300
    look: "A split hazel stick, with fresh notches."
    rule: "Held in a doorway, it grows a notch for each living thing in the room beyond, deeper for the larger."
    history: "A gaoler used it each night for thirty years, and always got one more than he had prisoners."
