landmarks:
  - name: "The Spare Door"
    to: living
    landmark: "A **front door** stands in its frame among the {plants}, with no house. A dead cat has been left on the step."
    hidden: "A knock is answered by a frightened woman with a poker. Behind her is a room in another place."
    secret: "Her house is at {there}. She lets people through if they will deal with the ghoul that has been trying the latch at night."
    echo: "One house is entered by the window. Its front door was stolen, and now opens at {here}."
    rumour: "There's a door at {here} that saves a day's walk."
    truth: true
    subjects: [door]
    foes: [{creature: ghouls, name: "Latch-lifter", layer: secret}]
    hoard: "none"

  - name: "The Dropped Glove"
    to: wild
    landmark: "A **steel gauntlet** the size of a cottage lies palm up on the {ground}. Birds are nesting in the thumb."
    hidden: "It was thrown down as a challenge. Moving any part of it counts as accepting."
    secret: "A tinker carried a rivet off to {there}. The giantess who threw it is on her way to him, and will allow a champion."
    echo: "A travelling tinker uses a huge rivet from {here} as an anvil. He has been sent a challenge, on a sheet as big as a sail."
    subjects: [giant, duel]
    echo_foes: [{creature: stone-giant, name: "Challenging giantess", but: [armoured], peaceful: true}]
    arrival: "A tinker's hammer rings beside {spot}, where a written sheet as big as a sail is pegged out."
    tone: comic
  - name: "The Unfinished Spell"
    landmark: "A wizard stands with **one arm raised**, lips parted, furred with dust. Sparks hang motionless round her fingers."
    hidden: "She has forgotten the last word. Her eyes follow anyone who looks likely to guess."
    secret: "It is scratched on her own boot heel. The spell is {a fireball, aimed at where the reader stands <dodge 4d6 half>|a cure, meant for the skeleton nearby}."
    rumour: "The statue at {here} grants wishes if you shake its hand."
    truth: false
    subjects: [wizard, spell]
    foes: [{creature: wizard, name: "Dusty wizard", layer: landmark, peaceful: true}]
    tone: comic
  - name: "The Hanging Armour"
    to: living
    landmark: "Twelve suits of armour hang from a gallows of ship's timbers, **dripping seawater**. Small crabs drop from the joints."
    hidden: "One is gilded, and worth 900 gp. Its wearer cannot drown, and always tastes brine."
    secret: "The sea wants them back, and any water deeper than the knee reaches for the wearer <struggle 1d6: be dragged under>. A thirteenth was taken to {there}."
    echo: "A man who brought armour home from {here} was found drowned in his bed. The well has tasted of brine ever since."
    subjects: [armour, sea]
    gp: 900

  - name: "The Second Moon"
    to: wild, not wet
    landmark: "A **pale globe** ten feet across lies in a dent in the {ground}. It is half dark."
    hidden: "It keeps its own phases, and pulls at water, blood and werewolves. Six people can roll it."
    secret: "An afflicted family will pay 150 gp to have it taken to {there} and buried while new. It is waxing."
    echo: "A family of werewolves, scarred by their own chains, has dug a deep round pit. They are expecting a delivery from {here}."
    subjects: [moon, werewolf]
    echo_foes: [{creature: wolfbrothers, number: 4, name: "Apologetic werewolves", peaceful: true}]
    arrival: "A round pit, ten feet across, has been freshly dug beside {spot}."

  - name: "The Puppet Ambush"
    when: not wet
    landmark: "Thirty armed figures crouch behind a screen of {material}. **Fine cords** run from their wrists to a covered pit."
    hidden: "They are corpses, well oiled, and fight as long as the cords are whole. One bandit works them all."
    secret: "He has 600 gp in the pit, and has not come out for years. His own wrists have cords, which lead further down."
    subjects: [puppet, bandit]
    tone: dark
    foes:
      - {creature: skeleton, number: 30, name: "Corpse puppets", but: [lesser], power: "drops when its cords are cut; cannot go thirty paces from the pit", layer: landmark}
      - {creature: bandits, name: "Puppeteer"}
    gp: 600
    hoard: "in the covered pit"
    sign: "A dead pedlar lies on the path, smelling of linseed oil, with cords newly tied to his wrists."
    way_out: "The cords reach thirty paces and no further, so a wide circuit is safe."
    below:
      built: workshop
      fall: curse
      cause: "The puppet-makers strung one another, to save labour, until nobody was left holding the ends."
      way: "shaft"
      way_in: "The bandit's cords run down a shaft in the floor of his pit."
      secret: {name: "Cord Loft", shows: [machine], seen: "Hundreds of **oiled cords** come down to a machine of drums and pegs, which turns without a pause", retold: "The machine's cords run up to the bandit's wrists, and work him as he works his puppets. His 600 gp has dropped through, and lies under it.", text: "Whoever reaches in is caught <dodge: be strung and worked until cut free>. A spike in a drum drops every puppet and frees the bandit, who weeps and surrenders."}
      occupant: {name: "Puppeteer's Pit", shows: [chains], seen: "A seat hangs among greasy **cords**, under a lid of planks", text: "The bandit who works the puppets sits here, and attacks with tears running down his face. His own cords lead further in; cutting them all takes three rounds, and he then surrenders."}
      clues: ["a note in a jerky hand: *it is not me doing it, jam the drums*", "a peg from a machine, labelled *bandit: do not speak*", "a peg labelled *bandit: draw sword*"]

  - name: "The Lent Grave"
    when: not wet
    to: living
    landmark: "A grave stands open, with the **shroud folded** beside it. A grey-faced boy is lying in it, and says that he is keeping it warm."
    hidden: "His dead mother borrowed his life for three days, to settle something. That was five days ago."
    secret: "She is at {there}, {way}, eating, dancing and putting off her return. He will last until tomorrow night."
    echo: "A woman who was buried at {here} is back, rosy and laughing, and changes the subject when asked about her son."
    subjects: [grave, mother]
    tone: dark
    after: "A grave with a woman's name lies here, its edges trodden and much dug. A boy's cap hangs on the marker."

  - name: "The Returning Well"
    when: not wet, not slimy
    landmark: "A well of mossy stone **throws up an object** every few minutes, and catches it again. Each is older than the last."
    hidden: "It is giving back all that was ever dropped in. A net would catch about 30 gp an hour, and rising."
    secret: "By nightfall it will reach the first thing: the demon that the well was dug to hold. A heavy enough lid would stop it, and the gold too."
    subjects: [well, demon]
    foes: [{creature: lesser-demon, name: "Demon of the well", layer: secret}]
    gp: 300
    hoard: "none"
    after: "A well of mossy stone stands in a litter of old buckets, pins and bones, with deep scratches on its rim."

  - name: "The Thief's Mile"
    landmark: "An open iron chest holds **1,000 gp in plain view**. A line of skeletons leads away from it, each a little further than the last."
    hidden: "Whoever carries the gold ages a year for every ten paces. Coins that are dropped roll home."
    secret: "The curse ends at a white stone, four hundred paces off. An elf could do it, or four people in relay, at ten years each."
    rumour: "There's a chest of gold standing open at {here}, and nobody has lived to spend it."
    truth: true
    subjects: [gold, curse]
    gp: 1000

  - name: "The Armourer's Proof"
    landmark: "A **breastplate** hangs on a post, ringed by broken bolts and lances. A purse of 200 gp is offered to whoever can pierce it."
    hidden: "Nothing has marked it in ten years. Its maker watches from a hut, and will not sell."
    secret: "Every blow lands instead on the man who last wore it, who killed her son. It would do the same for a new wearer, until someone else tried it on."
    subjects: [armour, revenge]
    gp: 200

  - name: "The Beasts' Retreat"
    to: wild
    landmark: "A broad track has been beaten by **animals all going one way**, hunters and hunted together. Stragglers lie along it, dead of running."
    hidden: "Each of the dead has a patch of fur or feather turned to flint. The patches are still growing, and spread to a bare hand <endure: lose its use for a week>."
    secret: "They fled a fallen shard near {there}, {way}. Buried in lead it is harmless, and a wizard would give 1,200 gp for it."
    echo: "Animals of flint stand round a humming splinter as long as an arm. Everything that could run has gone towards {here}."
    subjects: [flint, star]
    arrival: "A hare of grey flint crouches beside {spot}, and the air hums."
    after: "A broad beaten track runs one way through the {plants}, lined with small bones and lumps of flint."

  - name: "The Feather Canopy"
    to: wild
    landmark: "A stone chair has a **canopy of living birds**, which hold their places all day. The seat is empty."
    hidden: "They shade anyone who sits, and bring berries. They are thin, and many have dropped dead."
    secret: "They were bound by a wizard who lies dead near {there}, {way}. Breaking his whistle frees them, and earns a favour."
    echo: "A skeleton in fine robes wears a bone whistle. Birds from {here} scream at it and dare not land."
    subjects: [bird, throne]
    arrival: "Birds wheel and scream over one patch of {ground} near {spot}."

  - name: "The Pointing Bronze"
    to: wild, not wet
    landmark: "A bronze general on a plinth points into the distance with a **real, withered arm**, riveted on at the shoulder."
    hidden: "The arm is alive. Given chalk, it writes that it was cut off for signing a peace, and wants its ring."
    secret: "The ring lies near {there}, {way}, with the treaty and 700 gp of gifts. The assassins were buried on top, as guards."
    echo: "Three armed skeletons sit in a pit on a heap of rotted presents. They rise against anyone coming from {here}."
    subjects: [statue, treaty]
    echo_foes: [{creature: skeleton, number: 3, name: "Assassins", but: [armoured]}]
    arrival: "Rotted gift ribbons trail from a sunken pit near {spot}."

  - name: "The Dragon's Cast"
    to: wild, not wet
    landmark: "A **dragon's shed skin**, eighty feet long, lies snagged across the {ground}. It is still warm, and perfect to the eyelids."
    hidden: "Enough sound scale remains for three fireproof coats, worth 400 gp each. Cutting it takes a day."
    secret: "The owner lies soft and half blind near {there}, {way}. For four days a common spear could kill it, and it knows."
    echo: "A pale, wet dragon has wedged itself into a hole. It threatens in a cracked voice, and asks who has been at {here}."
    rumour: "There's a dead dragon at {here}, and nobody has claimed the hoard."
    truth: false
    subjects: [dragon, skin]
    gp: 1200
    echo_foes: [{creature: dragon, name: "Moulting dragon", but: [wounded, unarmoured], power: "half blind, and has no fire for four days"}]
    arrival: "A wet drag mark, as wide as a road, passes {spot} and ends at a hole."
    after: "Rags of a **dragon's shed skin** hang over eighty feet of the {ground}. The head still keeps off rain."

  - name: "The Upside-Down Rain"
    who: "water-seller"
    landmark: "**Drops rise** from one patch of {ground} and fall into the sky. A woman holds a bucket over it, inverted."
    hidden: "A skinful, at 10 gp, lightens a pack by half. Drinking it is unwise out of doors <endure: fall upwards for a minute>."
    secret: "{person} lost her husband that way. He is on the underside of a cloud, and she needs a very long rope."
    rumour: "It rains upwards at {here}."
    truth: true
    subjects: [rain, sky]
    tone: comic
    wants: "a very long rope, and a husband back"

  - name: "The Kneeling Company"
    to: living
    landmark: "Forty knights kneel in a ring with their **swords driven into the ground**. They are dead, and their arms still tremble with effort."
    hidden: "Something under the points is pushing up. Each blade is worth 150 gp, and three have already been stolen."
    secret: "The next theft frees a worm as long as a street. The three stolen swords are at {there}, and putting them back would pin it for a century."
    echo: "A dealer has three fine old swords from {here}. They quiver on their pegs, and point at the floor."
    rumour: "There are forty fine swords at {here}, and only dead men to guard them."
    truth: partly
    subjects: [knight, sword]
    foes: [{creature: great-worm, name: "Pinned worm", but: [greater], layer: secret}]
    gp: 150
    hoard: "none"
    sign: "The ground heaves gently, like a sleeper's chest, and the stones have all rolled outward."
    way_out: "It stays pinned while no more swords are drawn, and a blade thrust back within the minute holds it."

  - name: "The Mimics' Graveyard"
    landmark: "Dozens of **broken chests, barrels and doors** lie in a hollow. Some have ribs showing."
    hidden: "Mimics come here to die. Their gizzards hold the small valuables of a lifetime, 220 gp in all."
    secret: "One old wardrobe is not dead yet. It wants to be filled with clothes, once, and trusted."
    rumour: "Somebody has dumped a lot of perfectly good furniture at {here}."
    truth: false
    subjects: [mimic, furniture]
    tone: comic
    foes: [{creature: mimic, name: "Old wardrobe", but: [wounded, speaks], layer: secret, peaceful: true}]
    gp: 220
    hoard: "none"

  - name: "The Surgeon's Slate"
    landmark: "Splints, saws and clean linen hang under a **roof of {material}**. A slate gives instructions for six operations, with pictures."
    hidden: "Followed exactly, they heal 2d6 in an hour, though the shock is great <endure 1d6>. Each user has added a note, and some notes stop abruptly."
    secret: "A seventh is on the back, for moving a mind into another body. Whoever did it last has left a body behind the hut, still breathing."
    rumour: "Anyone can set a bone or draw an arrow at {here}, by following the slate."
    truth: true
    subjects: [surgeon]

  - name: "The Painter's Correction"
    who: "painter"
    landmark: "An **easel** faces the view. The canvas shows it exactly, with the addition of a gallows."
    hidden: "Whatever {person} paints here turns up within the week. She has only enough paint for one more thing."
    secret: "The gallows was a commission. She has been paid to add a figure, and is looking closely at the party."
    subjects: [painter, gallows]
    wants: "a face for the figure on the gallows"

  - name: "The Pilgrim's Shoes"
    when: not wet, not slimy
    to: wild
    landmark: "A pair of **iron shoes** plods across the {ground} with nobody in them. They have worn a groove."
    hidden: "Their owner died with the vow unpaid. Anyone who steps into them walks tirelessly, and cannot step out."
    secret: "They let go only at a shrine near {there}, where a blessing awaits. A fallen boulder keeps turning them from the way."
    echo: "A tiny shrine of {material} holds a lit lamp and a towel, ready for a walker long overdue from {here}."
    subjects: [shoe, pilgrim]
    arrival: "A small lamp burns day and night near {spot}."

  - name: "The Great Egg"
    to: wild
    landmark: "A **speckled egg as tall as a barn** stands in a ring of scorched earth. A slow knocking comes from inside."
    hidden: "The chick is too weak to break out, and will die in a few days. The shell turns any edge but diamond or dragon's tooth."
    secret: "It is a roc, and will love whoever frees it. Its mother lies shot near {there}, and her beak would break the shell."
    echo: "A dead bird covers half an acre, with a harpoon in its breast. It fell with its head towards {here}."
    rumour: "There's an egg at {here} bigger than my house, and it's alive."
    truth: true
    subjects: [egg, roc]
    foes: [{creature: roc, name: "Roc chick", but: [tiny], layer: secret, peaceful: true}]
    hoard: "none"
    arrival: "Feathers as long as oars are scattered all round {spot}."

  - name: "The Honest Mirror"
    to: living
    landmark: "A **tall mirror** leans on a heap of {material}. Reflections in it arrive a moment late, and out of breath."
    hidden: "They can be questioned, and know what their owners have forgotten. They ask for a day off in return."
    secret: "One never came back. It is living at {there}, left-handed, and its owner is blamed for everything."
    echo: "A left-handed newcomer from {here} is running up bills. His buttons and his handwriting both go backwards."
    subjects: [mirror, double]
    tone: comic

  - name: "The Ash Mothers"
    when: not wet, not slimy
    to: living
    landmark: "Veiled women sift a **mound of grey ash**, as long as a street, and sort what they find into jars."
    hidden: "An army was burnt here. When a jar holds the whole of one man, he can speak for a night."
    secret: "One has spoken, and says that their own commander fired the camp to hide a plague. He lives at {there}, and still carries it."
    echo: "A retired commander never falls ill, though his servants die yearly. He is hiring men to scatter the ash at {here}."
    subjects: [ash, plague]
    tone: dark

  - name: "The Sword Hill"
    to: living, not steading, not lair
    landmark: "Ten thousand **rusted weapons** are heaped into a hill. It shifts and grates, though there is no wind."
    hidden: "One bright sword lies at the bottom, and whispers to the rest. Eight at a time, they fly at anyone who comes armed."
    secret: "It began the war that they were surrendered to end. It never misses, would fetch 900 gp, and is calling in dreams to a boy at {there}."
    echo: "A quiet boy has begun winning fights, and sleepwalking towards {here}. The other children follow him about."
    subjects: [sword, war]
    foes: [{creature: living-object, number: 8, name: "Flying weapons", but: [flies]}]
    gp: 900
    hoard: "none"

  - name: "The Lightning Farmer"
    to: wild
    who: "lightning-farmer"
    landmark: "**Iron rods** stand in rows, with a glass jar at the foot of each. The farmer has no eyebrows."
    hidden: "A full jar costs 25 gp and is thrown like an egg <dodge 2d6 half>. They go off if sneezed near."
    secret: "{person} lost a crate off a mule near {there}, and would like it found before the children do."
    echo: "A crate of flickering jars from {here} lies among the {plants}. One jar has begun to crack."
    subjects: [lightning, jar]
    tone: comic
    wants: "the lost crate found before the children find it"
    arrival: "Blue light flickers among the {plants} near {spot}, and hair stands on end."

  - name: "The Giant's Cradle"
    to: wild
    landmark: "A **stone cradle** as long as a barge still rocks, very slightly. It is heaped with fresh {plants}, and empty."
    hidden: "A giantess comes each dusk to rock it, and kills anyone near. A gold rattle inside is worth 800 gp."
    secret: "Her stolen child is chained to a treadmill near {there}, {way}. She would pull down a castle for whoever told her."
    echo: "Six miners work a pump with a chained child, nine feet tall. It hums a lullaby from {here}."
    subjects: [giant, cradle]
    tone: dark
    foes: [{creature: stone-giant, name: "Grieving giantess"}]
    echo_foes:
      - {creature: miner, number: 6}
      - {creature: hill-ogre, name: "Giant child", but: [lesser], peaceful: true}
    gp: 800
    hoard: "none"
    arrival: "A pump thuds near {spot}, in time with a very deep humming."

  - name: "The Thirteenth Chair"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    landmark: "Twelve people in rotted finery dine at a **long table** among the {plants}. They are very thin, and beg travellers to take the empty chair."
    hidden: "The first to rise will die, so none has, for two years. The gold plate is worth 1,300 gp."
    secret: "With thirteen seated, the doom falls on the newcomer alone <resist hard 4d6 half>. If all rise at the same instant, it falls on the host, who knows."
    rumour: "Some gentry at {here} keep open table, and any traveller may sit down."
    truth: false
    subjects: [feast, curse]
    gp: 1300

  - name: "The Unlaid Ghost"
    to: living
    landmark: "A young man with a **broken neck** stands by a heap of {material}. Rain falls through him, and he cannot remember his name."
    hidden: "He will scout through any wall for those who carry his skull. He grows colder and less kind each night."
    secret: "His name is on a tomb at {there}, {way}, where someone else lies. Hearing it will lay him, after one visit to his uncle."
    echo: "A rich man keeps fresh flowers on his nephew's tomb, and has had every threshold lined with iron since a trip to {here}."
    subjects: [ghost, name]
    foes: [{creature: ghost, name: "Nameless youth", layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Map's Edge"
    to: living
    landmark: "A **thick black line** runs across the {ground}. Beyond it lie some letters, each as long as a boat."
    hidden: "A wizard's map was made too accurate. Whatever is drawn on it appears here, including a wine stain and a purple horse."
    secret: "The map is at {there}, in the hands of a child with coloured chalks."
    echo: "A small child is happily adding monsters to an old map of {here}."
    rumour: "A purple horse with five legs has been seen at {here}."
    truth: true
    subjects: [map, child]
    tone: comic
    foes: [{creature: horse, name: "Purple five-legged horse", but: [fast], peaceful: true}]
    hoard: "none"

  - name: "The Doorless Hut"
    to: living
    landmark: "A stone hut has no door, only a slot. **A voice within** greets each traveller by name, and says how they will be remembered."
    hidden: "An oracle was walled up here for never being wrong. She answers one question for each finger put through the slot <1d4: and the finger is gone>."
    secret: "She keeps the fingers, and with three more will have enough to dig with. Then she will go to {there}, where the mason lives."
    echo: "An old mason who built {here} counts the fingers of everyone who comes from that way."
    rumour: "The voice at {here} will tell you anything, for a small price."
    truth: partly
    subjects: [oracle, finger]
    tone: dark
    foes: [{creature: hag, name: "Walled oracle", peaceful: true}]
    hoard: "none"

  - name: "The White Hecatomb"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: wild
    landmark: "A hundred **white oxen with gilded horns** stand in a pen of {material}. Their drovers lie dead around it, unmarked."
    hidden: "The herd is worth 2,000 gp. It was promised to a god, and the drovers had just agreed to sell one; it strikes any seller <resist hard 4d6 half>."
    secret: "It is due at an altar near {there}, {way}. Whoever delivers all hundred is owed a miracle; twelve rustlers are close behind."
    echo: "A huge altar has been swept and garlanded. One starving priest watches for a herd from {here}, under a darkening sky."
    rumour: "A hundred prize oxen are standing at {here} with nobody to claim them."
    truth: partly
    subjects: [ox, sacrifice]
    foes: [{creature: bandits, number: 12, name: "Rustlers", layer: secret}]
    gp: 2000
    hoard: "none"
    arrival: "Garlands line a swept way past {spot}, under one black cloud."
    after: "A great pen of {material} stands with flakes of gilt on its rails. A row of drovers' graves lies alongside."

  - name: "The Sunken Statue's Hand"
    landmark: "A **stone hand** sticks out of the {ground}, as high as a house. Its fingers are counting down."
    hidden: "One folds every year. Two remain, and there is a ring on the one going next."
    secret: "The ring is gold, and weighs as much as a calf, so that it takes a crane and a cart to realise its 3,000 gp. Wedging the finger open would delay whatever is coming."
    rumour: "When {here} makes a fist, the world ends."
    truth: partly
    subjects: [hand, statue]
    gp: 3000

  - name: "The Truce Field"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    landmark: "Two armies stand **frozen in mid-charge**, ten paces apart, with arrows hanging between them. A herald kneels in the gap, holding up one hand."
    hidden: "She has held them for sixty years, and whispers that her arm is tiring. Their harness can be looted, at 50 gp a day for eight days."
    secret: "Anyone may take her place. If every weapon were carried off first, a week's work, she could let go."
    rumour: "There's a battle at {here} that stopped halfway, with the arrows still in the air."
    truth: true
    subjects: [battle, herald]
    gp: 400

  - name: "The Tooth Orchard"
    when: not wet
    landmark: "Rows of **ivory spikes**, as high as a man, push up through the {ground} in a curve half a mile long. A second row faces them."
    hidden: "Each is worth 150 gp, and takes a day to saw through. The ground flinches at the first stroke."
    secret: "The rows were a mile apart when the ivory cutters came, and are now sixty paces. Two more teeth cut will close the jaws <dodge hard 6d6>. The cutters' camp is in the middle."
    rumour: "Ivory grows out of the ground at {here}, like leeks."
    truth: partly
    subjects: [tooth, ivory]
    gp: 300

  - name: "The Tame Avalanche"
    when: not wet, not slimy
    to: wild, high
    landmark: "A **heap of boulders** follows an old woman about, rumbling. She tells it to stay."
    hidden: "She found it as a pebble. It fetches, and can flatten a house on command."
    secret: "She is dying, and wants it to have a good home. It pines for {there}, where she found it."
    echo: "A raw scar in the ground groans at night. Its missing rockfall has been seen at {here}."
    subjects: [boulder, pet]
    tone: comic
    foes: [{creature: gnome, name: "Tame avalanche", but: [greater], layer: landmark, peaceful: true}]
    hoard: "none"
    arrival: "A bare scar runs down the slope above {spot}, with no rubble at its foot."

  - name: "The Long Sentence"
    when: not wet, not slimy
    landmark: "A man in chains walks in a circle on the {ground}, in a **trench worn to his shoulders**. A skeleton with keys sits watching."
    hidden: "He was sentenced to walk until he was sorry, three hundred years ago. He knows where every treasure of that age was put."
    secret: "He tells one hiding place truly, as a sample. Unlocked, he goes back to killing children, and cannot be made to die."
    rumour: "The man in chains at {here} is innocent, and knows where there's treasure."
    truth: false
    subjects: [prisoner, chain]
    tone: dark
    foes: [{creature: assassin, name: "Chained man", but: [undying], layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Silver Ladder"
    landmark: "A **ladder of silver wire** hangs from a clear sky. Eighty pairs of shoes are set out neatly at its foot."
    hidden: "A sect went up in spring. Since then their bones have been coming down, a few each day, picked clean and polished."
    secret: "It is a fishing line, and is reeled in when six are on it. The lowest forty feet are worth 700 gp; cutting them counts as a bite <dodge: be snatched up thirty feet, and thirty more each round>."
    rumour: "The people who climbed {here} are all in paradise."
    truth: false
    subjects: [ladder, sky]
    tone: dark
    gp: 700

  - name: "The Brass Champion"
    landmark: "A **brass swordsman** stands among old bones, with a keyhole over its heart. It salutes each traveller, and waits."
    hidden: "It fights anyone who returns the salute, and learns every stroke used against it. The losers' swords are worth 120 gp. It has lost only once."
    secret: "The key is on a skeleton ten paces behind it. Wound by a new hand, it serves until it meets someone better."
    subjects: [duel, automaton]
    foes: [{creature: bronze-guardian, name: "Brass champion", power: "a stroke that has hit it once never hits it again", layer: landmark, peaceful: true}]
    gp: 120
    hoard: "none"

  - name: "The Second Birth"
    when: not wet
    to: wild
    landmark: "A **holed stone** stands on a mound, its opening slick and warm. Cast-off clothes lie on one side of it, and nothing on the other."
    hidden: "Whoever crawls through comes out naked, twenty years old and free of every curse. They remember nobody."
    secret: "An old king went through last week, and is herding goats near {there}. His enemies and his daughter are both a day behind."
    echo: "A cheerful young goatherd remembers nothing before waking at {here}. He gives orders without noticing, and people obey."
    rumour: "You can be young again at {here}, and it costs nothing."
    truth: partly
    subjects: [youth, king]
    arrival: "Goats graze round {spot}, drawn up in three straight ranks."

  - name: "The Wandering Cellar"
    when: not wet, not slimy
    to: wild, not wet
    landmark: "**Stone steps** lead down into the {ground}, where there were none yesterday. It smells of apples."
    hidden: "The cellar is one small room, and moves each dawn, with whoever is in it. Previous passengers have chalked up a timetable."
    secret: "It calls next near {there}, and then under a royal treasury, for four minutes."
    echo: "Several people with sacks wait beside a bare patch of {ground}. They say that their ride from {here} is late."
    subjects: [cellar]
    tone: comic
    arrival: "People with empty sacks sit in a row near {spot}, looking at the ground."
    after: "A square of sunken {ground} smells of apples. On some mornings there are **stone steps** in it."

  - name: "The Dog's Vigil"
    when: not wet, not slimy
    landmark: "A **grey-muzzled dog** lies beside a narrow hole. Passers-by have built it a kennel of {material}."
    hidden: "It drops half its food down the hole, and has for three years."
    secret: "Its master is alive down there, in a buried temple with 300 gp of lamps. The dog is failing, and what shares his food has been promised the next thing to come down."
    rumour: "The dog at {here} still mourns its dead master."
    truth: partly
    subjects: [dog, hole]
    foes: [{creature: dog, name: "Grey-muzzled dog", layer: landmark, peaceful: true}]
    hoard: "none"
    below:
      built: temple
      fall: collapse
      cause: "The ground slid over it in one wet night, with the lamps still lit."
      way: "shaft"
      way_in: "The dog's hole is a forty-foot shaft, just wide enough for a person without a pack."
      secret: {name: "Lamplit Sanctuary", shows: [altar, bed], seen: "A **bed of old vestments** lies before the altar, among gnawed bones and 300 gp of bronze lamps", retold: "The dog's master lives here, and has shared the dog's food for three years with something in the dark. The dog is failing.", text: "He has promised it the next thing to come down, and leads rescuers past a pit <dodge 2d6>. Shown a rope, he breaks down, and points out every trap on this floor."}
      clues: ["a crust, broken exactly in two", "a slate marked *day 1,012: less today, and it has noticed*", "a dog's lead, knotted to serve as a measuring line"]

  - name: "The Black Pavilion"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: ruin, not forgotten
    landmark: "A **black pavilion** stands by an empty tilt-yard. A knight sits his horse at the far end, and frost spreads from its hooves."
    hidden: "He stakes a key against the challenger's remaining years. He has won two hundred, and leans a little to the left."
    secret: "The key opens a vault at {there}, {way}, with 1,500 gp. Unhorsed, he must give back the years, to people long buried."
    echo: "A black iron door has no mark on it from all the picks that lie broken before it. It is engraved 'Ask at {here}'."
    rumour: "The black knight of {here} can't be unhorsed by any man living."
    truth: false
    subjects: [knight, joust]
    foes: [{creature: skeleton-knight, name: "Black knight", but: [mounted, freezing], power: "a hit unhorses, <struggle: fall and lose the joust>; blows on his left never miss", layer: landmark, peaceful: true}]
    hoard: "none"
    arrival: "Broken picks lie in a heap before a black iron door."

  - name: "The Sleepwalkers' Tower"
    when: not wet, not slimy
    to: living, not lone
    landmark: "A narrow track, worn by bare feet, ends at a **half-built tower** of odd stones. Nobody is about by day."
    hidden: "Twelve sleepers come at night and build, far better than any waking mason. They turn on anyone who shows a light."
    secret: "They come from {there}. One of them is dreaming the plans, and has reached the part with the altar."
    echo: "People wake exhausted, with blistered hands and mud from {here} on their feet. One child has begun to wake with a knife."
    subjects: [sleepwalker, tower]
    foes: [{creature: commoner, number: 12, name: "Sleeping masons", but: [fearless]}]
    hoard: "none"

  - name: "The Returned Spear"
    to: living
    landmark: "A spear stands in the {ground}, with a **wedding ring** tied below its head. Rain has not rusted either."
    hidden: "Thrown, it flies towards the ring's owner, a mile at a time, and waits to be thrown again."
    secret: "It was cast at a faithless husband, now at {there}. The last throw will kill him."
    echo: "A man moves house every year, always further from {here}, and pays for news of a spear."
    subjects: [spear, revenge]

  - name: "The Speaking Tube"
    when: not wet, not slimy
    landmark: "A **brass tube** rises from the {ground} beside a narrow shaft. A cultured voice from it asks for food."
    hidden: "Food lowered down the shaft is paid for with 20 gp in gold of no known kingdom, still hot. A person could be lowered too, through great heat <endure 1d6>."
    secret: "A scholar is down there, the guest of a fire lord, and is not allowed to say so. Her orders spell 'rope' by their first letters."
    subjects: [scholar, fire]
    foes: [{creature: genie, name: "Fire lord", but: [fiery], layer: secret, peaceful: true}]
    gp: 20
    below:
      built: palace
      fall: fire
      cause: "Its owners invited a lord of fire to dinner, and he has never left."
      way: "shaft"
      way_in: "The shaft beside the brass tube goes down sixty feet, and grows hotter all the way."
      secret: {name: "Guest Chamber", shows: [table, brazier], seen: "A **brass tube** ends above a table laid for two, beside a brazier that needs no fuel", retold: "A scholar is kept here as the guest of a fire lord, and is not allowed to say so. She orders meals whose first letters spell 'rope'.", text: "Her host is all courtesy unless insulted, and must let go a guest who is handed a written invitation elsewhere. She gives her rescuers her last 20 gp."}
      clues: ["an order for Rolls, Oysters, Pears and Eggs, with the capitals underlined", "a scorched etiquette book, open at *No host may detain a guest who is invited elsewhere in writing*", "a gold coin that is still too hot to hold"]

  - name: "The Burning Man"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: wild
    landmark: "A man **wrapped in steady flame** walks slowly through the {plants}, keeping away from anything dry. He asks travellers to stand back."
    hidden: "He stole fire from a god's altar to save his village, and cannot put it down. It will relight anything, even a life just ended."
    secret: "Only a spring near {there}, {way}, can quench him. He would like the fire to be used once more first."
    echo: "A spring of black, bitterly cold water puts out any flame within ten paces. Scorched footprints stop short of it, and turn back towards {here}."
    subjects: [fire]
    foes: [{creature: hermit, name: "Burning man", but: [fiery], layer: landmark, peaceful: true}]
    hoard: "none"
    arrival: "Scorched footprints come up to {spot}, mill about, and go back."

  - name: "The Cage of Air"
    who: "showman"
    landmark: "A **huge iron cage** stands open and apparently empty. Its floor is being chewed."
    hidden: "A showman exhibited an invisible beast here, as a swindle. Then the meat began to vanish."
    secret: "Belief made it, and it has whatever powers people mention in its hearing. {person} begs visitors not to speculate."
    rumour: "The beast at {here} is a fraud, and the cage is empty."
    truth: partly
    subjects: [cage, showman]
    tone: comic
    wants: "everyone to stop guessing what it can do"
    foes: [{creature: bear, name: "Supposed beast", but: [invisible], power: "gains any power that is suggested in its hearing"}]
    hoard: "none"

  - name: "The Red Cauldron"
    to: living, not steading, not lair
    landmark: "A **cauldron** big enough to bathe in simmers with no fire under it. The {ground} is trodden by bare feet, all leading away."
    hidden: "A corpse boiled in it overnight climbs out strong, obedient and mute. It can be moved on a cart, and a warlord would give 800 gp for it."
    secret: "A widow has made six for her farm at {there}, {way}. They obey only until they are fed meat."
    echo: "A widow's six silent labourers work day and night, and smell of broth. She fetched them from {here}, and a neighbour has left them a ham."
    rumour: "{here} brings back the dead."
    truth: partly
    subjects: [cauldron, corpse]
    tone: dark
    gp: 800
    echo_foes: [{creature: zombies, number: 6, name: "Silent labourers", peaceful: true}]

  - name: "The Unburied"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: ruin, not forgotten
    landmark: "Bones in rusted mail cover a mile of the {ground}. At dusk they **drag themselves into ranks**, and wait."
    hidden: "They lack only their standard. They let the living pass by day, and by night send a press gang of thirty."
    secret: "It hangs at {there}, {way}. Whoever brings it may lead them to one battle, and must then lie down with them or find a substitute."
    echo: "A captured standard hangs in the wreckage, unrotted. It streams towards {here} whatever the wind."
    subjects: [army, banner]
    foes: [{creature: skeleton, number: 30, name: "Unburied soldiers", layer: landmark}]
    hoard: "in the paymaster's wagon, sunk to its axles"
    sign: "A drum with no skin lies by the path, and the sticks twitch as the sun gets low."
    way_out: "Cross by daylight, or claim to be scouts who are sent to find the standard."
    arrival: "A bright banner shows above the wreckage, streaming against the wind."

  - name: "The Ladder to Nothing"
    to: living
    landmark: "A **ladder** stands upright with no support. A pair of boots has been left at the bottom."
    hidden: "At the top is an invisible loft, dry and safe, with room for six."
    secret: "Its tenant went to {there} for supplies and is due back. He kills whoever he finds asleep there, and keeps their boots."
    echo: "A man is selling boots of many sizes, and having a cleaver sharpened. He recommends the loft at {here}."
    rumour: "There's a safe, dry bed at the top of the ladder at {here}."
    truth: partly
    subjects: [ladder, boot]
    echo_foes: [{creature: berserker, name: "Boot collector"}]
    tone: dark
  - name: "The Walking Castle"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: wild
    landmark: "A **small castle on six stone legs** is limping in a wide circle. One leg drags, and the drawbridge hangs open, twelve feet up."
    hidden: "Its wizard is dead at the helm. Eight pieces of furniture defend her, and a cabinet holds 1,000 gp in scrolls."
    secret: "A lance head is stuck in the lame foot. Drawn out between steps <dodge 3d6>, the castle follows its helper like a calf. The knight who put it there lies crushed near {there}."
    echo: "A knight lies in a square footprint, with half a lance. His squire offers 200 gp for revenge on {here}."
    rumour: "There's a castle at {here} that goes round and round, and nobody's at home."
    truth: true
    subjects: [castle, wizard]
    foes: [{creature: living-object, number: 8, name: "Loyal furniture"}]
    gp: 1000
    hoard: "in the wizard's cabinet"
    arrival: "Square footprints, each as big as a cart, pass close by {spot}."
    tone: comic
  - name: "The Beckoning Thief"
    to: living, not small
    landmark: "A gibbeted thief has **one hand missing**. The other beckons, and the jaw works as though he would speak."
    hidden: "He says that his hand has been made into a candle, which opens locks and keeps households asleep. He feels it burn."
    secret: "It is at {there}, {way}, and has three fingers left. For its return he will tell where he hid 800 gp."
    echo: "Two households have slept through being robbed, and one baby has not woken. There was a smell of tallow, and of the gibbet at {here}."
    subjects: [thief, hand]
    tone: dark
    gp: 800

  - name: "The Lodestone"
    when: not wet, not slimy
    landmark: "A **black iron boulder** sits in a crater, bristling with swords and helmets. Several of the helmets are still attached to people."
    hidden: "It seizes iron at twenty paces, hard enough to break bones <struggle 2d6: be pinned to it>. One armoured man is alive, and has been there two days."
    secret: "A fist-sized piece, worth 400 gp, would make a blade that draws arrows aside. Only bronze tools can cut it, and it pulls harder when hurt."
    rumour: "A star fell at {here}, and it eats knights."
    truth: true
    subjects: [magnet, iron]
    gp: 400

  - name: "The Empty Tomb"
    to: living
    landmark: "A splendid little tomb stands open and unused. **A traveller's own name** is cut over the door, and the chisel marks are old."
    hidden: "Whoever lies in it for a night is counted dead: curses lapse, and hunters lose the trail. Each reader sees a different name."
    secret: "It expects them back: their next mortal wound brings them here, behind a closed door. A thief of {there} is in there now, knocking."
    echo: "A thief was stabbed last week, and vanished before he fell. His wife says that he once slept at {here}."
    subjects: [tomb, name]

  - name: "The Ring of Ash"
    to: ruin, not forgotten
    landmark: "A **wizard's staff** stands upright in a circle of fine ash, with two boot soles beside it. The air tastes of metal."
    hidden: "The staff throws lightning <dodge 4d6 half>, and says that it has nine bolts left. It is worth 1,500 gp."
    secret: "The last bolt strikes the wielder <6d6>, and the staff lies about the count. The true tally is on a wall at {there}, {way}."
    echo: "Scorched into one wall are a picture of the staff at {here} and a row of twelve strokes, ten of them crossed out."
    rumour: "A wizard's staff is standing at {here} for anyone to take, with nine bolts left in it."
    truth: partly
    subjects: [staff, lightning]
    gp: 1500
    arrival: "One wall is starred with old lightning burns."

  - name: "The Home Stone"
    who: "foundling"
    landmark: "A **stone** gives the distance to 'Home'. The figure is different for each reader."
    hidden: "It is accurate, and an arrow shows the way. Foundlings and exiles come from far off to look."
    secret: "For {person} it has always said 'Six feet', pointing down. She has brought a spade, and will turn up a fairy's door with her own cradle behind it."
    rumour: "{here} can tell anybody where they really come from."
    truth: true
    subjects: [home, foundling]
    wants: "to learn what lies six feet down"

  - name: "The Troll's Sack"
    to: living
    landmark: "A troll stands **turned to stone in mid-stride**, gripping a sack. The sack is not stone, and something in it is crying."
    hidden: "No blade will cut the cloth, and the fist would take six hours to chisel. The troll revives at dusk."
    secret: "Inside are two children from {there}, {way}. The sack holds any weight without growing heavier, and is worth 600 gp."
    echo: "Two children were taken through a roof last night. Huge footprints lead towards {here}, and nobody has dared to follow."
    subjects: [troll, sack]
    foes: [{creature: cave-trolls, name: "Troll with a sack", layer: landmark}]
    gp: 600
    hoard: "none"
    after: "Two huge footprints are sunk in the {ground}, in a scatter of stone chips. Both hold clean rainwater."

  - name: "The Slow Whirl"
    landmark: "Kites, washing and one small roof **circle in the air** above a hollow. A boy fishes upward with a rod."
    hidden: "Anything blown away in {province} ends here. The higher things are the older, and include a flying carpet worth 1,200 gp."
    secret: "A jumper from the rim is carried up, a yard a minute, and never down without a rope. Several skeletons go round near the top."
    subjects: [wind, carpet]
    gp: 1200
    tone: comic
  - name: "The Seven Swords"
    when: not wet, not slimy
    to: wild
    landmark: "A very large woman is building a wall of boulders. **Seven graves** lie behind it, each marked with a good sword, worth 30 gp."
    hidden: "She killed them all, when they came to make their names. She will teach a stroke that no shield stops, for a week's labour."
    secret: "An eighth is camped near {there}, and is the son whom she gave away. She has decided to lose."
    echo: "A foundling youth practises sword strokes all day, and boasts that he will kill the champion at {here}."
    subjects: [sword, mother]
    foes: [{creature: champion, name: "Wall-builder", layer: landmark, peaceful: true}]
    echo_foes: [{creature: duellist, name: "Foundling youth", peaceful: true}]
    gp: 210
    hoard: "none"
    arrival: "The {plants} round {spot} have been lopped off at the height of a neck."

  - name: "The Square of Sea"
    landmark: "A **square of ocean**, ten feet each way, heaves in the {ground}. Gulls stand round the edge."
    hidden: "It is a mile deep, and has tides. Now and then part of a ship sails through."
    secret: "It was cut from a real sea. A treasure ship is sinking through it tonight, and a roped swimmer could save six people or 600 gp, in six dives <endure 1d6>."
    rumour: "You can catch herring at {here}."
    truth: true
    subjects: [sea, ship]
    gp: 600

  - name: "The Last Camp"
    to: wild, not wet
    landmark: "Six bedrolls lie round a dead fire, under a roof of {material}. A **map is pinned to the post** with a dagger, and marked in blood."
    hidden: "It shows a vault, its three spike traps, and the words 'Five of us would have been enough if Hob had held the rope.'"
    secret: "The vault is near {there}, {way}, and holds 1,400 gp. The fourth trap is a falling slab <dodge 3d6>, and Hob is still alive in there."
    echo: "A rope goes down a square shaft, past two corpses on spikes. Somebody below asks whether you have come from {here}."
    subjects: [map, vault]
    arrival: "A rope is tied off beside {spot}, and runs taut into the ground."
    tone: dark

  - name: "The Dead Scouts"
    to: wild
    landmark: "Five scouts lie in a row among the {plants}, each with a **black-fletched arrow** in the back. Their horses are gone."
    hidden: "One has a tally in her boot: three hundred foot, forty horse, and a drawing of something on a cart."
    secret: "The army lies hidden near {there}, {way}. The thing on the cart is a basilisk, and its keeper can be bought for 100 gp."
    echo: "Three hundred soldiers lie up without fires, round a covered cart. Their twelve pickets kill anyone who comes from {here}, or goes there."
    subjects: [army, basilisk]
    echo_foes:
      - {creature: soldiers, number: 12, name: "Pickets"}
      - {creature: basilisk, name: "Carted basilisk"}
    arrival: "The {ground} round {spot} has been swept with branches, but one deep wheel rut was missed."
    after: "Five skeletons lie in a row among the {plants}. The **black-fletched arrows** in them all came from one side."

  - name: "The Living Chessman"
    to: wild
    landmark: "A **stone horse's head** as tall as a man stands on the {ground}. It was somewhere else a moment ago."
    hidden: "It is a chess knight, and jumps two miles forward and one aside each noon, with anyone holding on."
    secret: "It is about to be taken. The enemy castle is near {there}, and comes in a straight line at noon tomorrow <dodge 4d6>."
    echo: "A small stone tower stands at the end of a dead straight furrow. It is lined up on {here}."
    subjects: [chess]
    tone: comic
    arrival: "A dead straight furrow, ten feet wide, runs past {spot}."

  - name: "The Nursemaid Golem"
    to: wild
    landmark: "A **clay giant** rocks an empty cradle, and has worn a pit doing so."
    hidden: "It will guard and carry anyone who fits in the cradle, and insists on naps."
    secret: "Its baby is now ninety, and lives near {there}. It would be a great help to him."
    echo: "A frail old man lives alone in a hut of {material}, and talks of his clay nurse at {here}."
    subjects: [golem, cradle]
    tone: comic
    foes: [{creature: clay-golem, name: "Clay nurse", layer: landmark, peaceful: true}]
    hoard: "none"
    arrival: "A thread of smoke rises near {spot}, from a hut whose woodpile is nearly gone."

  - name: "The Wisdom Gallows"
    landmark: "An ash-wood gallows has a **well-greased noose**, and a spear leaning against it. Runes are scratched on the beam, above a tall man's reach."
    hidden: "Whoever hangs for a count of two hundred can read them, and learns one great spell. Many die of it <endure 3d6>."
    secret: "A friend may cut the rope early, and the spell then goes to the friend. Both find this out afterwards."
    rumour: "Wizards are made at {here}, in about three minutes."
    truth: partly
    subjects: [gallows, spell]
    tone: dark

  - name: "The Listening Ground"
    when: not wet, not slimy
    to: living, not steading, not lair
    landmark: "A ring of **carved ears**, each as tall as a door, stands round a slab with no handle. They turn a little towards any voice."
    hidden: "The slab opens to its own name. Each wrong guess is shouted back, loud enough to burst an eardrum <endure 1d6: be deaf for a day>."
    secret: "Below lies a singer in 1,100 gp of pearls. Her lullaby holds the name, and is still sung at {there}, {way}."
    echo: "Mothers here sing a lullaby about {here}, with one long nonsense word in it. The floor trembles at that word."
    subjects: [ear, lullaby]
    gp: 1100
    below:
      built: tomb
      fall: desertion
      cause: "Her mourners sealed it with a word, and their grandchildren took the word for nonsense."
      way_in: "A stair lies under the slab in the ring of ears, which opens to the name *Lullaloo*."
      secret: {name: "Singer's Rest", shows: [sarcophagus, bell], seen: "A **glass bell** hangs over a sarcophagus shaped like a shell, and hums with every footstep", retold: "A singer lies in the sarcophagus in 1,100 gp of pearls. Her lullaby is still sung at {there}.", text: "Any sound above a whisper comes back as a blow <endure 2d6 half>, unless the lullaby is being sung. The lid grates loudly unless it is greased."}
      clues: ["a pair of wax earplugs on a silver chain", "a felt overshoe, and a note: *whisper near the glass bell, or sing*", "a cradle board, painted with the whole lullaby: *Lullaloo, lie low, lie long*"]

  - name: "The Angel's Bath"
    landmark: "A **stone basin** is full of warm, bright water, with a ring of gold round the inside."
    hidden: "Something holy bathes here at dawn. The scrapings are worth 30 gp, and the water blisters the wicked <1d6>."
    secret: "It leaves its flaming sword, worth 3,000 gp and too hot to hold <2d6: each round>, on the bank for ten minutes. A thief lurking nearby needs someone with tongs."
    subjects: [angel, bath]
    tone: comic
    foes:
      - {creature: angel, name: "Bathing angel", peaceful: true}
      - {creature: thieves, name: "Lurking thief", layer: secret, peaceful: true}
    gp: 30
    hoard: "none"

  - name: "The Moth-Eaten Air"
    to: living, not small
    landmark: "The air is full of **ragged holes**, a hand wide, that show blackness and a few wrong stars. Four grey grubs hang from their edges."
    hidden: "Anything put through a hole is gone for good. A grub in a jar, worth 50 gp, will eat through any wall, ward or lock in an hour."
    secret: "They pupate in a month, and then spread. A lacemaker at {there} could darn the holes with silver wire, if someone kept the grubs off her."
    echo: "A lacemaker has mended a hole in the air of her kitchen. She says that it blew in from {here}, and that there will be more."
    subjects: [moth, hole]
    foes: [{creature: giant-grub, number: 4, name: "Air grubs", power: "its bite ignores armour", layer: landmark}]
    gp: 200
    hoard: "none"

  - name: "The Ash Fall"
    who: "scholar"
    landmark: "**Grey flakes** fall steadily on one acre, from a library that burned a thousand years ago. Blackened scholars crawl about with their tongues out."
    hidden: "Each flake gives one sentence, and wipes out one memory. A day's tasting yields a lost spell."
    secret: "{person} has all but a line of the cure for death, and no longer knows whom it was for. Her husband brings her meals."
    subjects: [library, memory]
    wants: "the last line of the cure for death"
    manner: "loses the thread, and asks who you are"

  - name: "The Hostage Line"
    landmark: "Two war parties face each other across a line of pebbles, each holding **a child in fine clothes**. Neither will go first."
    hidden: "Either side pays 100 gp to a neutral who will walk the children over. Sixty bows will be drawn throughout."
    secret: "One child is a double, and has been given a slow poison. If it drops on the way, the escort is blamed."
    subjects: [hostage, child]
    tone: dark
    foes: [{creature: archer, number: 60, name: "Warriors of both sides", layer: landmark, peaceful: true}]
    gp: 100
    hoard: "none"
    after: "A **line of pebbles** crosses the {ground}, with a trampled camp on either side. Both peoples still come here to parley."

  - name: "The Rainbow's Foot"
    to: wild
    landmark: "A **stain of seven colours** spreads over the {ground}. The {beasts} here are striped to match."
    hidden: "A rainbow stands here after every shower, and is solid for a quarter of an hour."
    secret: "It comes down near {there}. An unladen runner can just make it <endure: fall short for 4d6>; the 180 gp lying there is from those who did not."
    echo: "Coins and flattened boots lie scattered short of a many-coloured stain. Their owners set off from {here}."
    rumour: "There's a crock of gold buried at {here}."
    truth: partly
    subjects: [rainbow]
    tone: comic
    arrival: "The {plants} beside {spot} are stained in seven colours."

  - name: "The Hanging Judge"
    when: not wet, not slimy
    to: living
    landmark: "A **dead judge** in full robes sits on a camp stool, with two bailiffs of knotted rope. She calls each traveller by name."
    hidden: "She knows the worst thing that each has done, and hears a defence. Those acquitted cannot be bound by any cord again."
    secret: "The guilty are hanged, unless they bring her someone worse within a month. She suggests a poisoner at {there}."
    echo: "A desperate horse thief, on bail from {here}, is trying to prove that a kindly neighbour has poisoned four people."
    rumour: "Don't go by {here} with anything on your conscience."
    truth: true
    subjects: [judge, rope]
    foes:
      - {creature: wight, name: "Dead judge", but: [speaks], layer: landmark}
      - {creature: scarecrow, number: 2, name: "Rope bailiffs", but: [grabs], layer: landmark}
    hoard: "in the box of fines under her stool"
    tone: dark

  - name: "The Spilt Seed"
    when: not wet, not slimy
    to: wild
    landmark: "A wrecked cart lies in a drift of **poppy seed**. The carter sits by it with a broken leg, watching the sun."
    hidden: "He takes a load each month to something that must count every grain. He offers 100 gp to have a sack carried on."
    secret: "It squats near {there}, {way}, on 900 gp of grave goods, and finishes tonight. It emptied three villages before anyone thought of seed."
    echo: "A long grey corpse squats over a dwindling heap of seed, counting very fast. Without looking up, it asks for the cart from {here}."
    subjects: [seed, vampire]
    gp: 100
    echo_foes: [{creature: vampires, name: "Counting corpse", power: "must stop to count anything that is spilt before it"}]
    arrival: "Poppies grow thickly round {spot}, and a dry voice is muttering numbers."
    after: "A wrecked cart lies in an acre of **poppies**. A sack of the seed can be gathered in an hour."

  - name: "The Glass Coffin"
    to: living
    landmark: "A **glass coffin** rests on trestles, with a beautiful youth asleep inside. Dead {beasts} lie thick around it, and the glass is misted."
    hidden: "Whoever kisses him sleeps in his place <resist hard: sleep until kissed>, and he walks free for a year. He wears 700 gp in rubies."
    secret: "He has done it nine times, and the other sleepers lie under the trestles. A ploughman is setting out from {there} to be the tenth."
    echo: "A ploughman has dreamt nightly of a sleeper at {here}, and is selling all that he has. His sister wants him stopped."
    rumour: "Whoever wakes the prince at {here} will have half his kingdom."
    truth: false
    subjects: [sleeper, coffin]
    foes: [{creature: fey-knight, name: "Sleeping youth", but: [unarmoured, charming], layer: landmark, peaceful: true}]
    gp: 700
    hoard: "none"

  - name: "The Night Mender"
    when: not wet, not slimy
    landmark: "An **anvil** stands alone on the {ground}. Horseshoes and coins have been left on it."
    hidden: "Anything broken and left overnight with silver is mended, provided that nobody watches."
    secret: "It mends anything, including {treaties|necks}, and takes the stuff from something else that the owner loves. Watchers supply it themselves <resist: lose an eye>."
    rumour: "Leave anything broken at {here} with a coin, and don't look."
    truth: true
    subjects: [anvil, smith]

  - name: "The Dragged Tomb"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: living, not steading, not lair
    landmark: "A stone tomb sits on **log rollers**, with its ropes laid out ahead. Forty hauliers lie dead in their places, white-haired."
    hidden: "They were stealing a saint, who did not want to go, and who ages anyone that pulls or pries <resist hard: age thirty years>. The gold roof is worth 1,200 gp."
    secret: "She will let herself be hauled home, by anyone who asks her first. Until she is back at {there}, nobody there can die or heal."
    echo: "A bare socket shows where the saint's tomb stood, and roller tracks lead towards {here}. The mortally sick have been screaming for a week."
    subjects: [saint, tomb]
    gp: 1200

  - name: "The Lost Dolls"
    to: wild
    landmark: "**Dolls** sit in rows among the {plants}, all facing one way. Some are bandaged."
    hidden: "They were lost on journeys, and are walking home, a yard a night. They remember everything said in nurseries."
    secret: "A one-eyed rag doll saw who took her owner, and where: to {there}."
    echo: "A kidnapped child is kept by three men in a hut of {material}. She says that her rag baby has gone to {here} for help."
    subjects: [doll, kidnap]
    foes: [{creature: living-doll, number: 20, name: "Lost dolls", layer: landmark, peaceful: true}]
    echo_foes: [{creature: thugs, number: 3, name: "Kidnappers"}]
    hoard: "none"
    arrival: "A child's stocking hangs out to dry near {spot}, beside three men's shirts."

  - name: "The Golden Camp"
    when: not wet, not slimy
    who: "alchemist"
    landmark: "An alchemist's camp has **turned to gold**: tents, mule, and three assistants in the act of running. The ground is gold for thirty paces round."
    hidden: "It spreads an inch a day, and up any hand that touches it <struggle: lose the hand to gold>. Pieces broken off with wooden tools are safe after a week, and a mule-load is worth 1,500 gp."
    secret: "{person} is alive at the centre, gold to the ribs. She can stop it if someone reaches her without touching the ground."
    rumour: "Everything at {here} is solid gold. Don't touch it."
    truth: true
    subjects: [gold, alchemist]
    creature: alchemist
    wants: "to be handed the green flask from the tent"
    manner: "speaks in short, shallow breaths"
    gp: 1500

  - name: "The Folding Inn"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: wild
    landmark: "A **fine inn** is being unfolded from a cart, chimney and all. It smells of dinner already."
    hidden: "It stays one night in each place. Guests who oversleep are folded up with it, unharmed but flat."
    secret: "It opens next near {there}. A flat guest can be slid under any door, and fills out in an hour."
    echo: "A rectangle of flattened {plants} has a mounting block beside it. A card promises that an inn will arrive from {here} tomorrow."
    subjects: [inn]
    tone: comic
    arrival: "A mounting block stands near {spot}, with a card tacked to it."
    after: "A **rectangle of flattened {plants}** smells faintly of dinner. A card on a peg gives the night when the inn is next due."

  - name: "The Oath Ring"
    when: not wet, not slimy
    landmark: "An **iron ring** is bolted to a rock, worn thin by hands. Several hands are still holding it."
    hidden: "It does not let go of anyone who swears falsely. A cleaver is provided <1d8: and the hand>."
    secret: "A merchant has been here since yesterday, having sworn that he loves his wife. She is sitting nearby with the cleaver."
    rumour: "No one has ever told a lie at {here} and walked away whole."
    truth: true
    subjects: [oath, ring]
    tone: comic

  - name: "The Empty Mail"
    when: not wet, not slimy
    landmark: "A **shirt of silver mail** lies spread on the {ground}, with no body in it. Ants go round it, and no dust settles on it."
    hidden: "No edge can pierce it, and it is worth 1,500 gp. It fits anyone, and is pleasantly warm."
    secret: "It digests its wearer, a pound a day, without pain <1d4: each day, not healed while it is worn>. Worn one day in seven, it can be lived with; left longer, it crawls to the nearest sleeper."
    rumour: "There's a mail shirt lying at {here} that no blade can pierce, and no catch to it."
    truth: partly
    subjects: [armour]
    gp: 1500

  - name: "The Bone Harp"
    to: living
    landmark: "A **harp made from a breastbone** hangs on a post, strung with yellow hair. It plays by itself when anyone comes near."
    hidden: "It sings of being drowned by a sister. In any company, it names whoever has shed kindred blood; a court would pay 600 gp."
    secret: "The sister lives at {there}, {way}, with the dead girl's husband and children. She has sent two men with an axe."
    echo: "A well-loved mother will have no music in her house, and has paid two woodcutters to go to {here}."
    subjects: [harp, murder]
    tone: dark
    foes: [{creature: labourer, number: 2, name: "Woodcutters", layer: secret}]
    gp: 600
    hoard: "none"

  - name: "The Yellow Man's Cairn"
    to: wild, not wet
    landmark: "A cairn holds **a box of biscuit and rope**, and a visitors' book. The last five entries all end 'Being followed by a man in yellow.'"
    hidden: "Whoever takes anything sees him that evening, far off. He comes nearer each time that they eat."
    secret: "He wants a gift of equal worth, put into his hand. The five who ran are in his larder near {there}, {way}."
    echo: "Five travellers hang in a pit, wrapped in yellow cloth, and two are alive. They ask if you took anything from {here}."
    subjects: [gift, stranger]
    tone: dark
    foes: [{creature: night-terror, name: "Man in yellow", but: [undying], power: "arrives at the sixth meal; a hit wraps its victim in cloth, <struggle: be bound>"}]
    hoard: "none"
    arrival: "Shreds of yellow cloth lead from {spot} to the lip of a pit."

  - name: "The Mourners' Wax"
    to: living
    landmark: "Life-sized **wax figures** stand under a roof of {material}, each wearing a dead person's clothes. A blind woman goes among them with a warm knife."
    hidden: "For 100 gp and a bone, she makes one that lives for a night. It must be melted at dawn."
    secret: "A widower has carried his off to {there}, {way}, and keeps it in an ice house. By now it has grown hungry."
    echo: "A widower buys ice and raw liver every day, and has been happy ever since he went to {here}."
    subjects: [wax, mourning]
    echo_foes: [{creature: vampire-thrall, name: "Wax wife", power: "takes double damage from fire"}]

  - name: "The Marching Pits"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: wild, not wet
    landmark: "Five hundred **open graves** are dug in ranks, each with a spear planted at its head. The edges are sharp, and no spoil is to be seen."
    hidden: "Each spear bears the name of a living soldier, and one date, a month away. A spear taken out of the ground saves that man."
    secret: "The names are those of a regiment camped near {there}. For each spear pulled, the digger cuts a new name, beginning with the puller's friends."
    echo: "Five hundred soldiers are resting on their way to a war. Their scout came back from {here}, and has deserted."
    subjects: [grave, soldier]
    arrival: "Rows of tents stand round {spot}, and a sergeant is calling a roll."
    echo_foes: [{creature: soldiers, number: 500, peaceful: true}]

  - name: "The Sundial's Arrears"
    who: "dial-keeper"
    landmark: "A **sundial** stands in a ring of {plants}, some in bud and some withered. Its shadow is held by a clamp."
    hidden: "Loosening the clamp stops the world for an hour, for all but those touching the stone."
    secret: "{person} has hoarded twelve years, skimmed from visitors' afternoons. Each hour's talk costs the party a day <resist: lose it unawares>."
    subjects: [sundial, time]
    wants: "a few more afternoons from each visitor"

  - name: "The Griffin's Nest Egg"
    when: not wet, not slimy
    to: living
    landmark: "A **nest of cart wheels and lances** sits on a pillar of rock. A saddle hangs over the edge."
    hidden: "The griffin is brooding a helmet, and has been for two years. She is getting thin."
    secret: "Her egg was sold at {there}, as a curious stone. She would carry its finder anywhere, once."
    echo: "A dealer has a big warm stone from {here}, and means to saw it in half. It has started tapping."
    subjects: [griffin, egg]
    foes: [{creature: griffon, name: "Brooding griffin", peaceful: true}]
    hoard: "woven into the nest"

  - name: "The Blighted Ring"
    when: not wet, not barren
    landmark: "Nothing grows for a hundred paces round a **granite obelisk**. It is carved with the names of a whole town, and the word 'Sorry'."
    hidden: "The wizard who did it lives in a hole beneath, and will do any one service for a survivor's kin."
    secret: "He has worked out how to bring them all back, and needs a town of the same size to spend. He has not yet decided against it."
    subjects: [wizard, guilt]
    foes: [{creature: archmage, name: "Sorry wizard", peaceful: true}]
    hoard: "none"

  - name: "The Heir's Muster"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: ruin, not forgotten
    who: "heiress"
    landmark: "A girl of twelve drills **nine farmhands with scythes**. She wears a coronet, tied on with string."
    hidden: "{person} offers a third of her inheritance, about 900 gp, to anyone who can really fight. Her plan is sound."
    secret: "Twelve bandits hold her family's vault at {there}, {way}. One of her nine reports to them, to keep his wife alive."
    echo: "Twelve bandits are digging for a vault. They laugh about an ultimatum from {here}, but have trebled the watch."
    subjects: [heir, bandit]
    wants: "the family vault back"
    manner: "never raises her voice"
    foes: [{creature: farmers, number: 9, name: "Farmhands", layer: landmark, peaceful: true}]
    echo_foes: [{creature: bandits, number: 12}]
    gp: 900
    hoard: "none"
    arrival: "Fresh spoil heaps rise among the walls, with a sentry on each."

  - name: "The Slow Arrow"
    to: wild
    landmark: "An **arrow** hangs at chest height, moving an inch an hour. A fence has been put up along its path."
    hidden: "Nothing stops it. It has gone through a rock, an anvil and a man who was tied in its way."
    secret: "It was shot at a baby, now living near {there}, and turns when she moves. She would pay 100 gp to know why. Its shaft says, in tiny letters, 'For the true queen'."
    echo: "A grey-haired woman lives in a cart, and moves it yearly. She pays a watcher at {here}."
    rumour: "There's an arrow at {here} that was loosed before I was born."
    truth: true
    subjects: [arrow]
    arrival: "Wheel ruts near {spot} show where one cart has been moved a little way, many times."

  - name: "The Cursed Hoard"
    when: not wet
    to: living
    landmark: "Rings, cups and swords lie heaped in a pit, with **a warning tied to each**. People come a long way to throw things in."
    hidden: "There is 3,000 gp here, and every piece is cursed. The labels are honest, and some of the curses could be lived with: a ring that draws wolves, a cup that sours all drink, a sword that will not be sheathed dry."
    secret: "The curses have been breeding. A small, new, unlabelled crown was born here, and a child has taken it home to {there}."
    echo: "A child found a toy crown at {here}. Her parents now kneel to her, and cannot remember when they began."
    rumour: "There's a fortune lying in a pit at {here}, and you're welcome to it."
    truth: true
    subjects: [curse, crown]
    gp: 3000

  - name: "The Dead Letter"
    when: not wet, not slimy
    to: living, not steading, not lair
    landmark: "A **post-rider's skeleton** sits against a rock, holding out a satchel. The arm follows passers-by."
    hidden: "Three letters remain, with 10 gp for the carrier. He walks behind anyone who takes the money and dawdles."
    secret: "The last is for {there}, and accepts a proposal of marriage made fifty years ago."
    echo: "A bitter old man owns half the place and forbids weddings. He once expected a letter by way of {here}."
    subjects: [letter, skeleton]
    foes: [{creature: skeleton, name: "Post-rider", but: [undying], layer: landmark, peaceful: true}]
    gp: 10
    hoard: "none"

  - name: "The Ice Key"
    to: ruin
    landmark: "A **key of ice** lies on a pillow of grey stone, and does not melt while it stays there."
    hidden: "It lasts six hours in the hand, or a day packed in straw. Another forms in a year."
    secret: "It opens a vault at {there}, {way}, holding 500 gp and the last people to try, whose key melted inside."
    echo: "A vault door has a frosted keyhole and a puddle beneath. Above it is carved the way to {here}."
    subjects: [key, ice]
    arrival: "A trickle of meltwater runs out from under a low door."

  - name: "The Ash Twins"
    landmark: "Two **identical corpses** lie on the {ground}, each with a knife in the other. Both carry the same letter."
    hidden: "It promises 200 gp to the bearer. One body is slowly losing its features."
    secret: "That one is a shapeshifter, and only wounded. It takes the likeness of whoever touches it next."
    rumour: "Twin brothers killed each other at {here}, over a letter worth a fortune."
    truth: partly
    subjects: [double, letter]
    foes: [{creature: shape-stealer, name: "Shapeshifter", but: [wounded], layer: secret}]
    gp: 200
    hoard: "none"
    after: "A grave on the {ground} has been dug **wide enough for two**. Two knives, exactly alike, are stuck in it."

  - name: "The Sunk Engine"
    when: not wet
    to: living
    landmark: "The tail of a **bronze digging engine** sticks out of the {ground}, with its screw still turning slowly. Someone inside is hammering."
    hidden: "Three dwarfs are alive in it, with air until tomorrow. They warn rescuers not to open the front hatch."
    secret: "They hit something's egg, and it has hatched in the bow. Freed, they will dig one tunnel anywhere; they were bound for the vault at {there}."
    echo: "A cellar floor has been trembling for weeks, on the side towards {here}. Yesterday it stopped, and something began scratching."
    subjects: [dwarf, machine]
    foes:
      - {creature: dwarves, number: 3, name: "Trapped dwarfs", peaceful: true}
      - {creature: burrower, name: "Hatchling", but: [lesser], layer: secret}
    hoard: "none"
    after: "The tail of a **bronze digging engine** sticks out of the {ground}, going green. Its rear cabin is dry, and sleeps three."

  - name: "The Immortal's Ditch"
    when: not wet, not slimy
    landmark: "A man lies under **a fallen pillar**, with only his head and one arm showing. He is reading."
    hidden: "He cannot die, and has been here four centuries. He trades history for new books."
    secret: "He put the pillar there himself, on a good day. On bad days he begs charmingly to be let out."
    rumour: "The man under the stone at {here} is a harmless old scholar."
    truth: partly
    subjects: [immortal, book]
    foes: [{creature: berserker, name: "Pinned immortal", but: [greater, undying], power: "if freed, kills whoever he can on one day in three", layer: landmark, peaceful: true}]
    hoard: "none"

  - name: "The Trapwright's Grave"
    to: ruin, not forgotten
    landmark: "A small tomb stands among **the bones of its robbers**, each killed in a different way. Its door is invitingly ajar."
    hidden: "There are five traps, a blade, a pit, a dart, a weight and a jet of lime <dodge 1d6: each>, and no treasure but a book of plans, worth 150 gp. The handle of the door is the sixth <endure 2d6>."
    secret: "The book shows every trap that she built at {there}, {way}, round 1,600 gp. She put one deliberate error in it."
    echo: "A vault door bears a trap-maker's mark, and three dead men lie before it. One has scrawled 'Her plans are at {here}.'"
    subjects: [trap, tomb]
    gp: 150
    arrival: "Three skeletons lie before one door, each in a different number of pieces."

  - name: "The Sisters' Tombs"
    landmark: "**Two small tombs** face each other, ten paces apart. The ground between them is scorched, frozen and littered with dead birds."
    hidden: "Two sorceresses still duel here every midnight, and hit whatever is between them <dodge 3d6 half>. Each offers a spell to anyone who will break the other's seal."
    secret: "Their quarrel is all that keeps either in her grave. The winner would be out by morning, leaving 1,000 gp in the loser's tomb."
    subjects: [sister, duel]
    foes: [{creature: wraiths, number: 2, name: "Dead sorceresses", but: [spellcaster], peaceful: true}]
    gp: 1000
    hoard: "none"

  - name: "The Changeling Return"
    when: not barren, not mountains, not slimy
    landmark: "A **hatch** is set in a green mound, with a bench outside. A couple wait there with an ugly, clever child."
    hidden: "Exchanges are made on production of the original shawl. The couple keep letting others go first."
    secret: "They want both children. The fairies would agree, for a substitute who can {sing|do accounts}, for a year."
    subjects: [changeling, fairy]
    tone: comic
    after: "A **hatch** is set in a green mound, with a bench outside and a bell to ring for service."

  - name: "The Sphinx's Kill"
    to: wild
    landmark: "A half-eaten scholar lies on the {ground}, among **pawprints as wide as shields**. A riddle is scratched beside him, with six wrong answers."
    hidden: "His satchel holds the right answer, which he was too frightened to remember, and a list of two more riddles."
    secret: "The sphinx lies near {there}, {way}, on the offerings of three kings, worth 1,800 gp. She asks three riddles, and has changed the last."
    echo: "A sphinx with a bloody chin lies across a heap of gold vessels. She asks whether you are friends of the man at {here}."
    subjects: [sphinx, riddle]
    echo_foes: [{creature: sphinx}]
    arrival: "Pawprints as wide as shields lead past {spot}, towards a glint of gold."
    after: "A **riddle** is scratched on a flat stone, with six wrong answers. Gnawed bones and a satchel lie beside it."

  - name: "The Caged Voice"
    to: living
    landmark: "A covered birdcage hangs from a pole, and **a woman's voice** inside it is singing. The cage is empty."
    hidden: "Whoever breathes the voice in can sing any beast to sleep, and a showman would give 300 gp for it. It cries in their throat at night."
    secret: "It was taken for a debt from a girl at {there}, {way}. The collector, who has a hundred such cages, returns at dusk."
    echo: "A mute girl draws a birdcage for every traveller, and points towards {here}. She has saved 30 gp."
    subjects: [voice, debt]
    foes: [{creature: hedge-wizard, name: "Collector of voices", but: [lulling], layer: secret}]
    gp: 300
    hoard: "in the cages on his handcart"
    after: "A tall pole stands here, with a hook for a cage. The birds round it have all learnt **one woman's song**."

  - name: "The Wild Hunt's Gate"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    landmark: "Two tall posts stand alone, hung with **horns and dog collars**. The ground between them is torn by hooves, and on either side untouched."
    hidden: "The Hunt comes through on windy nights. Anyone standing by with a spear is offered a horse."
    secret: "Riders share the kill and 300 gp in old gold, and are home by dawn. The quarry is always someone whom they know."
    subjects: [hunt]
    foes:
      - {creature: fey-knight, number: 6, name: "Riders of the Hunt", but: [mounted], peaceful: true}
      - {creature: war-dog, number: 12, name: "Hounds", peaceful: true}
    gp: 300
    hoard: "none"

  - name: "The Castle Cutting"
    to: ruin, not forgotten
    landmark: "A **stone turret** two feet high pokes out of the {ground}. A gardener is watering it with mortar."
    hidden: "It grows a room a year, and can still be moved in a barrow. He wants 300 gp."
    secret: "It was a cutting from {there}, and will come true to type, including what is in the cellar."
    echo: "One turret has been neatly pruned off, and a barrow track leads towards {here}. The cellar growls."
    subjects: [castle, gardener]
    tone: comic
    echo_foes: [{creature: owlbear, name: "Thing in the cellar"}]
    arrival: "One turret ends in a clean slanting cut, dressed with tar."

  - name: "The Night Watchman's Round"
    landmark: "A **lantern** goes round and round a bare patch of {ground} after dark, trying doors that are not there."
    hidden: "A dead watchman carries it, round a vanished town. Whoever walks behind him can see the streets, and go into the shops."
    secret: "Goods bought with old coin are real at dawn. Customers still indoors at dawn are not."
    rumour: "You can shop at {here} in a town that burnt down centuries ago."
    truth: true
    subjects: [ghost, shop]
    foes: [{creature: ghost, name: "Dead watchman", peaceful: true}]
    hoard: "none"

  - name: "The Corpse Watch"
    when: not wet, not slimy, not mountains
    to: wild, not wet
    landmark: "A coffin rests on a handcart, far from anywhere, **bound with three iron hoops**. One hoop has burst, and the carter is packing."
    hidden: "The dead woman's will leaves 900 gp to whoever watches her for three nights. This will be the second."
    secret: "She flies at midnight, and cannot see into a chalk ring. On the third night she fetches a thing from near {there} that can."
    echo: "A squat thing sits in a pit, with eyelids that hang to the ground. It is waiting to be sent for from {here}."
    subjects: [coffin, witch]
    foes: [{creature: wight, name: "Dead woman", but: [flies], layer: secret}]
    echo_foes: [{creature: lesser-demon, name: "Long-lidded thing", but: [slow], power: "if its lids are lifted, whoever it looks at, <resist 3d6>"}]
    gp: 900
    hoard: "none"
    arrival: "Two furrows, as of something trailing, lead from {spot} to a pit."
    after: "A handcart stands beside a **scuffed chalk ring**, with three burst iron hoops lying round it."
