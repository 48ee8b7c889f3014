landmarks:
  - name: "The Duckboard Company"
    when: wet or slimy
    to: wild
    landmark: "A **plank walk** sets off across the {ground}, beautifully made, and stops in the middle of nowhere. Hammering comes from the end."
    hidden: "The crew ran out of planks, and are taking them from the back. They carry passengers."
    secret: "They have been travelling like this for years, and are off course. Their shareholders wait at {there}."
    echo: "Shareholders doze beside a faded ribbon, awaiting a plank road from {here}. They would pay for news."

  - name: "The Sinking Scale"
    when: wet or slimy
    to: wild
    who: "weigher"
    landmark: "Beside a soft patch stands a **steelyard**, with a chair on it and a board of weights and prices."
    hidden: "{person} weighs travellers, says what they must leave behind to get across, and stores it."
    secret: "The scale reads {ten|twenty|thirty} pounds heavy. Unclaimed goods go after a month to a shop at {there}."
    echo: "Under a tarpaulin, a trader sells armour and anvils, all bearing storage tickets from {here}."

  - name: "The Rot Clock"
    when: wet or slimy
    to: living
    who: "student of decay"
    landmark: "A row of **dead pigs** lies on the {ground}, each a day further gone than the last. A scholar walks along it with a notebook."
    hidden: "{person} can date any corpse to the hour, and say whether it was moved."
    secret: "Her evidence would clear a man who hangs at {there} this week. Someone has been shuffling her pigs."
    echo: "A condemned man's sister needs an expert fetched from {here}, and warns about the smell."

  - name: "The Dry Man"
    when: wet or slimy
    landmark: "A man sits on the {ground} in a **circle of dust**. Rain bends round him, and his lips are cracked."
    hidden: "He is cursed so that no liquid can come near. He lives on {cucumbers|grapes|melons}, and hires himself out."
    secret: "He could walk a party along the bed of any lake. The curse passes to whoever makes him cry."
    rumour: "There is a man at {here} who has not been wet for twenty years."
    truth: true

  - name: "The Mould Painter"
    when: wet or slimy
    to: wild
    who: "portrait painter"
    landmark: "Damp **plaster panels** lean on easels among the {plants}. Portraits are growing on them, in green and black fur."
    hidden: "{person} paints with broth. Each picture goes on changing, to show how its sitter is now."
    secret: "The portrait of an heir, given up for dead, is thriving. Its background shows {there}."
    echo: "A contented, bearded hermit hides a signet ring, and regrets having once sat for a portrait at {here}."

  - name: "The Leech Baron"
    when: wet or slimy
    to: living, not small
    landmark: "A **leech as long as a bench** lies on a litter, borne by four pale footmen. It wears a coronet."
    hidden: "It has drunk so much noble blood that the courts have recognised its claim."
    secret: "One sip of a certain {duchess|prince|countess} at {there} would put it third in line. It pays 300 gp for introductions."
    echo: "A noble in poor health is advised to be bled, by a physician who gets letters from {here}."
    rumour: "The lord of {here} is a bloodsucker, and I mean that exactly."
    truth: true

  - name: "The Footwash"
    when: wet or slimy
    to: wild
    who: "foot doctor"
    landmark: "A stone trough stands where the bad ground begins. An old woman is inspecting a **queue of bare feet**."
    hidden: "Her grease, at 2 gp, keeps off rot for a month. She reads journeys from soles, too."
    secret: "{person} has seen the same splinter in six dying travellers, all from {there}. It is growing inwards."
    echo: "A patch of fine, glassy spines hides among the {plants}. A scrawled board says 'If pricked, go to {here}'."

  - name: "The Sunken Giant's Hat"
    when: wet or slimy
    landmark: "A **felt hat** thirty feet across lies on the {ground}. Travellers camp on the brim, which is dry."
    hidden: "It rises and falls slightly. Under the crown is a great deal of hair."
    secret: "The giant is alive, and standing on his horse. He will serve a year for the rescue of both."
    rumour: "A giant drowned at {here}, and only his hat is left."
    truth: partly

  - name: "The Puffball Field"
    when: wet or slimy
    who: "shepherd"
    landmark: "**White globes** as big as sheep swell from the {ground}. A narrow path winds through them, marked with string."
    hidden: "A kick releases spores that {blind|choke|stupefy} for an hour. Young ones can be carried, gently."
    secret: "Some of them are sheep. The shepherd, {person}, hides stolen flocks here, and only his dog can tell."

  - name: "The Midge Smoke"
    when: wet or slimy
    to: any
    landmark: "A **bonfire of green dung** smoulders on a platform. Travellers stand in the smoke by turns, revolving and weeping."
    hidden: "An hour's smoking keeps off all biting things for a week. Innkeepers will also refuse them."
    secret: "Bloodhounds lose the scent too. A smoked fugitive left for {there}, and the stoker sells that news to both sides."
    echo: "Someone who smells like a kipper is trying to be inconspicuous, and denies ever visiting {here}."

  - name: "The Corduroy of Kings"
    when: wet or slimy
    to: living, not small
    landmark: "The causeway here is made of **toppled statues**, laid side by side and face up. Noses make it hard going."
    hidden: "Each deposed ruler is carted here. The newest is of someone still in office."
    secret: "It was delivered early by mistake. The carter's docket names the plotters, at {there}, and the day."
    echo: "A plinth stands empty, 'for cleaning'. Several officials turn pale at any mention of {here}."
    rumour: "You can walk on the faces of thirty kings at {here}."
    truth: true

  - name: "The Rust Hospital"
    when: wet or slimy
    who: "armourer"
    landmark: "**Suits of armour** hang from frames in the damp air, with nobody in them, groaning. A smith goes round with an oil can."
    hidden: "They are enchanted guards, invalided out. {person} lends them to good, dry homes."
    secret: "Each still obeys one old order, which it will not disclose. The soundest one's is to {let nobody leave|kill all dogs|arrest singers}."
    rumour: "The smith at {here} gives away enchanted guards that obey their new owner in everything."
    truth: false

  - name: "The Salamander's Bed"
    when: wet or slimy
    to: wild
    landmark: "One patch of {ground} is **baked hard and steaming**. In the middle, something orange coughs under a heap of wet ash."
    hidden: "It is a fire salamander, lost and nearly out. It can be carried in a helmet."
    secret: "Returned to its forge at {there}, it will light fires for its rescuer for life. It sneezes."
    echo: "A lonely forge stands cold. Its smith saw a thief run towards {here} with something in a pot."

  - name: "The Blue Clay Door"
    when: wet or slimy
    to: wild
    landmark: "A wall of **blue clay** has been patted into place across a hollow, by very small hands. It is leaking."
    hidden: "Newt folk live behind it, keeping their nursery clean. They pay in freshwater pearls for help."
    secret: "The foul water comes from a dyer's hidden vats at {there}, {way}."
    echo: "An unlicensed dyer works a row of reeking vats, which drain away towards {here}."

  - name: "The Gut Balloon"
    when: wet or slimy
    landmark: "A **bag of stitched gut**, big as a barn, swells over a bubbling vent. A basket is tied beneath."
    hidden: "It will lift three people for a day. Its builder needs crew, and searches them for flints."
    secret: "She means to drop over a prison wall and collect her husband. There will be no room for the crew coming back."
    rumour: "A woman at {here} offers pleasure trips through the air, there and back."
    truth: partly

  - name: "The Lost Property"
    when: wet or slimy
    who: "keeper of finds"
    landmark: "A hut on legs is crammed with **things that have surfaced**: hats, oars, a harp, a door. Each has a ticket."
    hidden: "{person} hands over anything that the claimant can describe. Guessing costs a silver piece a go."
    secret: "A crown has been here for years. Its owner comes daily, but is ashamed to say what is engraved inside."
    rumour: "Whatever you lose in the mire turns up at {here} in the end."
    truth: true

  - name: "The Soft Burial"
    when: wet or slimy
    to: living
    landmark: "Mourners stand round a **coffin lying on the {ground}**, waiting for it to sink. They have brought lunch."
    hidden: "The blameless go down in an hour. This one has been here {four days|a week|a fortnight}."
    secret: "It is resting on another coffin, which should not be there. That one holds a missing person from {there}."
    echo: "An undertaker, whose rival vanished last year, keeps urging families not to use {here}."

  - name: "The Newt Exchange"
    when: wet or slimy
    to: living, not small
    landmark: "Witches in waders haggle over **tubs of newts**, under an awning. Most of the newts are wearing tiny eyepatches."
    hidden: "The eyes grow back. Small charms can be had here for odd ingredients, such as a traveller's {sneeze|toenail|tear}."
    secret: "One newt is a judge from {there}, and has been spelling it out with gravel. He is priced at 3 gp."
    echo: "The court has not sat since its judge went to close down the market at {here}."

  - name: "The Flatworm Cure"
    when: wet or slimy
    who: "worm-seller"
    landmark: "A signboard shows a man cut in half, smiling twice. Beneath it is a **tank of grey worms** with crossed eyes."
    hidden: "Feed a worm a page, eat the worm, and one knows the page. {person} charges 5 gp."
    secret: "It works with brains too. The dear worms, at 100 gp, were fed on a {general|master thief|wizard}, opinions included."
    rumour: "You can swallow a whole education at {here}, if you can keep it down."
    truth: true

  - name: "The Sponge"
    when: wet or slimy
    to: wild
    landmark: "A **yellow sponge as big as a barn** squats in a basin of dry, cracked ground, with wetness all around."
    hidden: "A fist-sized piece soaks up a barrel, and weighs no more. Squeezing gives it back."
    secret: "It holds a whole lake. A farmer from {there}, sawing off a piece, is about to let it out."
    echo: "A farmer's wife is bailing out a lonely cottage. Her husband has gone to {here} with a saw."
