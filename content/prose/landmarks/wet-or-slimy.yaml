landmarks:
  - name: "The Plank Road"
    when: wet or slimy
    to: wild, wet or slimy
    landmark: "A **plank walk** runs out across the {ground}, well made and very old. Every tenth board is a coffin lid."
    hidden: "The dead beneath hold it up. They let go under anyone who is carrying grave goods <dodge: fall in among six of them>."
    secret: "It ends near {there}, {way}, at a tomb with 1,000 gp in it. There is no other firm way back."
    echo: "A plank walk from {here} ends at an unguarded tomb. Hats float in the mire, a little way along the return journey."
    subjects: [coffin, causeway]
    gp: 1000
    foes: [{creature: drowned-dead, number: 6, name: "Dead under the planks", but: [grabs]}]
    hoard: "none"

  - name: "The Swallowed Tower"
    when: wet or slimy
    to: living
    landmark: "The **top of a tower** stands a yard above the {ground}, with a trapdoor in it. Ooze seeps between the stones."
    hidden: "Five storeys go down, each wetter than the last. A wizard's books, worth 1,200 gp, are in the lowest."
    secret: "Her ward keeps out the mire, and opening the bottom door breaks it <struggle hard 3d6>. Her apprentice, at {there}, knows how to close it again."
    echo: "A wizard's apprentice got out of {here} by the roof. He wants a third of the books, and will not go down first."
    rumour: "A whole wizard's tower went down at {here}, library and all."
    truth: true
    subjects: [tower, book]
    gp: 1200
    below:
      built: archive
      fall: flood
      way: shaft
      way_in: "The trapdoor in the top of the tower opens on a wet ladder."
      secret: {name: "Warded Door", shows: [circle], seen: "A **chalk line** runs round the frame of a door, and the mire stands behind the wall cracks without coming in", retold: "The dead wizard's ward keeps out the mire, and opening this door breaks it <struggle hard 3d6>.", text: "There is only mud behind it. Every room then fills in ten minutes, unless the line is chalked again from left to right, as her apprentice at {there} knows."}
      treasure: {name: "Library", shows: [shelves], seen: "**Shelves** of books stand bone dry, all leaning the same way", text: "The books are worth 1,200 gp, and make six loads; the bottom shelf alone is one load, and half the value."}
      clues: ["a stick of blue chalk, labelled *always left to right*", "a list of an apprentice's duties, beginning *never open the chalked door*", "a wizard's note: *the best books are on the bottom shelf*"]

  - name: "The Rot Clock"
    when: wet or slimy
    to: living
    who: "student of decay"
    landmark: "A row of **dead pigs** lies on the {ground}, each a day further gone than the last. A scholar walks along it with a notebook."
    hidden: "{person} can date any corpse to the hour, and say whether it was moved."
    secret: "Her evidence would clear a man who hangs at {there} this week. The killer has been reordering her pigs."
    echo: "A condemned man's sister needs an expert fetched from {here}, and has 40 gp."
    subjects: [pig, corpse]
    wants: "to know who has been at her pigs"

  - name: "The Dry Man"
    when: wet or slimy
    landmark: "A man sits on the {ground} in a **circle of dust**. Rain bends round him, and his lips are cracked."
    hidden: "He is cursed so that no liquid can come near. He lives on {raw roots|berries|raw fish}, and hires himself out."
    secret: "He could walk a party along the bed of any lake. The curse passes to whoever makes him cry."
    rumour: "There is a man at {here} who has not been wet for twenty years."
    truth: true
    subjects: [curse, thirst]

  - name: "The Mould Painter"
    when: wet or slimy
    to: wild
    who: "portrait painter"
    landmark: "Damp **plaster panels** lean on easels among the {plants}. Portraits are growing on them, in green and black fur."
    hidden: "{person} paints with broth. Each picture goes on changing, to show how its sitter is now."
    secret: "The portrait of an heir, given up for dead, is thriving. Its background shows {there}."
    echo: "A bearded hermit hides a signet ring, and regrets having once sat for a portrait at {here}."
    subjects: [portrait, mould]

  - name: "The Leech Baron"
    when: wet or slimy
    to: living, not small
    landmark: "A **leech as long as a bench** lies on a litter, borne by four pale footmen. It wears a coronet."
    hidden: "It has drunk so much noble blood that the courts have recognised its claim."
    secret: "One sip of a certain {duchess|prince|countess} at {there} would put it third in line. It pays 300 gp for introductions."
    echo: "A noble in poor health is advised to be bled, by a physician who gets letters from {here}."
    rumour: "The lord of {here} is a bloodsucker, and I mean that exactly."
    truth: true
    subjects: [leech, noble]
    tone: comic
    gp: 300
    foes: [{creature: giant-leech, name: "Leech baron", but: [speaks, leader], layer: landmark, peaceful: true}, {creature: guard, number: 4, name: "Pale footmen", layer: landmark, peaceful: true}]

  - name: "The Footwash"
    when: wet or slimy
    to: wild
    who: "foot doctor"
    landmark: "A stone trough stands where the bad ground begins. An old woman is inspecting a **queue of bare feet**."
    hidden: "Her grease, at 2 gp, keeps off rot for a month. She reads journeys from soles, too."
    secret: "{person} has seen the same splinter in six dying travellers, all from {there}. It is growing inwards."
    echo: "A patch of fine, glassy spines hides among the {plants}. A scrawled board says 'If pricked, go to {here}'."
    subjects: [foot, splinter]
    quiet: true
    wants: "to have the patch of spines burnt"

  - name: "The Leech Mother"
    when: wet or slimy
    landmark: "A **ridge of wet black hide**, thirty paces long, lies across the way. It is ringed, and tightens when trodden on."
    hidden: "It is a leech, gorged and asleep. It has fed on a dragon, and a pint drawn from it makes the drinker fireproof for a day."
    secret: "Six pints can be taken safely, and sell for 150 gp each. At the seventh it begins to feel hungry."
    subjects: [leech, dragon]
    gp: 900
    foes: [{creature: giant-leech, name: "Leech mother", but: [colossal], layer: landmark, peaceful: true}]

  - name: "The Puffball Field"
    when: wet or slimy
    who: "shepherd"
    landmark: "**White globes** as big as sheep swell from the {ground}. A narrow path winds through them, marked with string."
    hidden: "A kick releases spores that {blind|choke|stupefy} for an hour <endure: be helpless for that hour>. Young ones can be carried, gently."
    secret: "Some of them are sheep. The shepherd, {person}, hides stolen flocks here, and only his dog can tell."
    subjects: [puffball, sheep]
    tone: comic
    creature: thieves
    wants: "to sell the stolen flocks before they are counted"

  - name: "The Midge Shroud"
    when: wet or slimy
    to: living
    landmark: "A **human figure made of midges** stands by the path, whining. A drained body lies at its feet, in the same attitude."
    hidden: "The swarm keeps the shape and the errand of its last meal. It holds out a real letter."
    secret: "The letter warns of murder at {there}, {way}. If nobody takes it, the swarm will deliver it in person."
    echo: "A frightened heir is waiting for a letter by way of {here}, which will say which of her guardians to trust."
    subjects: [midge, letter]
    after: "A **drained body** lies by the path in a courier's coat, one arm held out. Midges still gather over it at dusk."
    foes: [{creature: stinging-swarm, name: "Midge shroud", layer: landmark}]
    hoard: "none"

  - name: "The Corduroy of Kings"
    when: wet or slimy
    to: living, not small
    landmark: "The causeway here is made of **toppled statues**, laid side by side and face up."
    hidden: "Each deposed ruler is carted here. The newest is of someone still in office."
    secret: "It was sent too soon. The carter's tally names the plotters, at {there}, and the day."
    echo: "A plinth stands empty, and nobody will say why. Several officials turn pale at any mention of {here}."
    rumour: "You can walk on the faces of thirty kings at {here}."
    truth: true
    subjects: [statue, plot]

  - name: "The Rusting Guard"
    when: wet or slimy
    landmark: "**Twenty suits of armour** wade in a slow circle through the {ground}, with nobody in them. Some have rusted off at the knee, and crawl."
    hidden: "They guard a litter that sank here. They attack anyone who digs, but stop to accept oil."
    secret: "One that is fully oiled follows its benefactor instead. The litter holds a child's bones and a coronet worth 900 gp."
    subjects: [armour, oil]
    gp: 900
    foes: [{creature: empty-armour, number: 20, name: "Rusting guards", but: [lesser, slow], layer: landmark, peaceful: true}]

  - name: "The Salamander's Bed"
    when: wet or slimy
    to: wild
    landmark: "One patch of ground is **baked hard and steaming**. In the middle, something orange coughs under a heap of wet ash."
    hidden: "It is a fire salamander, lost and nearly out. It can be carried in a helmet."
    secret: "Returned to its forge near {there}, it will light fires for its rescuer for life. It sneezes."
    echo: "A lonely forge stands cold. Its smith saw a thief run towards {here} with something in a pot."
    subjects: [salamander, forge]
    tone: comic
    after: "A patch of ground is **baked as hard as brick**, and makes the only dry bed for miles."

  - name: "The Blue Clay Door"
    when: wet or slimy
    to: wild
    landmark: "A wall of **blue clay** has been patted into place across a hollow, by very small hands. It is leaking."
    hidden: "Newt folk live behind it, keeping their nursery clean. They pay in freshwater pearls, 80 gp of them, for help."
    secret: "The foul water comes from a dyer's hidden vats near {there}, {way}."
    echo: "An unlicensed dyer works a row of reeking vats, which drain away towards {here}."
    subjects: [newt, dye]
    gp: 80
    foes: [{creature: newtlings, number: 12, name: "Newt folk", peaceful: true}]

  - name: "The Gut Balloon"
    when: wet or slimy
    landmark: "A **bag of stitched gut**, big as a mill, swells over a bubbling vent. A basket is tied beneath."
    hidden: "It will lift three people for a day. Its builder needs crew, and searches them for flints."
    secret: "She means to drop over a prison wall and collect her two sons. She has not told the crew that they will be left there as ballast."
    subjects: [balloon, prison]

  - name: "The Giving Mire"
    when: wet or slimy
    landmark: "A ring of worn kneeling places surrounds a patch of **smooth black ooze**. Things rise in it, and sink again."
    hidden: "It brings up whatever a watcher has most regretted losing, whole and real, about six feet from the edge."
    secret: "The things can be had, with a rope and a friend. Lost people rise too, two at a time, and are not real, and are very strong."
    rumour: "Whatever you've lost, you'll find it again at {here}."
    truth: partly
    subjects: [loss, mire]
    foes: [{creature: bog-body, number: 2, name: "False loved ones", but: [grabs], layer: secret}]
    hoard: "none"

  - name: "The Soft Burial"
    when: wet or slimy
    to: living, not small
    landmark: "Mourners stand round a **coffin lying on the {ground}**, waiting for it to sink. They have brought lunch."
    hidden: "The blameless go down in an hour. This one has been here {four days|a week|a fortnight}."
    secret: "It is resting on another coffin, which should not be there. That one holds a missing person from {there}."
    echo: "An undertaker, whose rival vanished last year, keeps urging families not to use {here}."
    subjects: [coffin, funeral]
    tone: comic
    after: "A **coffin** lies on the {ground}, not sinking. The mourners have gone home and left a bench."

  - name: "The Witches' Fair"
    when: wet, not mudflats
    landmark: "Punts gather at dusk round a **dead tree hung with green lamps**. The traders are veiled, and not all of them are the right shape."
    hidden: "Any potion can be had here. Prices are in teeth, years, or the colour of one's eyes."
    secret: "A bound child is tonight's last lot. Outsiders may bid, and the truce ends when the lamps go out."
    rumour: "You can buy anything at {here}, but not with money."
    truth: true
    subjects: [witch, market]
    tone: dark
    after: "A **dead tree** is hung with burnt-out green lamps, and ringed with mooring pegs. The fair returns at each dark of the moon."
    foes: [{creature: witch, number: 3, name: "Veiled traders", layer: landmark, peaceful: true}, {creature: redcap, number: 6, name: "Stall guards", layer: landmark, peaceful: true}]

  - name: "The Flatworm Cure"
    when: wet or slimy
    who: "worm-seller"
    landmark: "A signboard shows a man cut in half, smiling twice. Beneath it is a **tank of grey worms** with crossed eyes."
    hidden: "Feed a worm a page, eat the worm, and one knows the page. {person} charges 5 gp."
    secret: "It works with brains too. The dear worms, at 100 gp, were fed on a {general|master thief|wizard}, opinions included."
    rumour: "You can swallow a whole education at {here}, if you can keep it down."
    truth: true
    subjects: [worm, learning]
    tone: comic

  - name: "The Sponge"
    when: wet or slimy
    to: wild
    landmark: "A **yellow sponge as big as a cottage** squats in a basin of dry, cracked ground, with wetness all around."
    hidden: "A fist-sized piece soaks up a barrel, and weighs no more. Squeezing gives it back."
    secret: "It holds a whole lake. A farmer who lives near {there}, sawing off a piece, is about to let it out."
    echo: "A farmer's wife is bailing out a lonely cottage. Her husband has gone to {here} with a saw."
    subjects: [sponge, lake]
    tone: comic
