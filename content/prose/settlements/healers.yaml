# Prices are in gp for each cure: wounds, poison, disease, curse or limb. The page of prices says what each does.
healers:
  - who: "horse doctor"
    creature: healer
    text: "**{person}**, a horse doctor, sets bones and stitches wounds, and will ride out to those who cannot be moved."
    prices: {wounds: 5}
    subjects: [horse]
  - who: "leech-keeper"
    creature: healer
    text: "**{person}** draws out any poison with one great leech, which can be used only every third day."
    prices: {wounds: 6, poison: 15}
    wants: "a mate for the leech"
    subjects: [leech]
  - who: "midwife"
    creature: healer
    text: "**{person}**, a midwife, has seen most of the local secrets, and trades them for rare herbs."
    prices: {wounds: 4, disease: 20}
    subjects: [midwife]
  - tone: comic
    who: "barber-surgeon"
    creature: healer
    text: "The barber **{person}** includes a shave with all surgery. He is steady only between the second drink and the fifth."
    prices: {wounds: 10}
    wants: "to operate sober once more"
    subjects: [barber]
  - when: not magic-banned
    who: "wound-taker"
    creature: healer
    text: "**{person}** takes your hurt on to her own body, and sees nobody else until it has healed."
    prices: {wounds: 15, disease: 40}
    wants: "one whole month without pain"
    subjects: [wound]
  - who: "maggot-keeper"
    creature: healer
    text: "Maggots clean any festering hurt overnight. **{person}** counts them out and back."
    prices: {wounds: 3, disease: 15}
    wants: "to find the one that did not come back"
    subjects: [maggot]
  - who: "herbalist"
    creature: healer
    text: "**{person}** cures fevers and poisons, but the herbs must be fresh, and your friends do the picking."
    prices: {wounds: 4, poison: 8, disease: 8}
    subjects: [herb]
  - tone: dark
    who: "retired torturer"
    creature: healer
    text: "**{person}** was a torturer, and resets joints as a penance. One of his old subjects has come to live next door."
    prices: {wounds: 6}
    wants: "his neighbour to say something, anything"
    subjects: [torture]
  - who: "mud-bather"
    creature: healer
    text: "**{person}** buries patients to the neck in warm {ground}. It takes a night, and someone must stand guard."
    prices: {wounds: 2, poison: 20}
    subjects: [mud]
  - who: "seamstress"
    creature: healer
    text: "The seamstress **{person}** sews anything back on, if it arrives within a day. It need not be your own."
    prices: {wounds: 5, limb: 25}
    wants: "to forget one thing that she sewed"
    subjects: [sewing]
  - who: "lay brother"
    creature: monk
    text: "**{person}** nurses all comers, but will not treat the same person twice for wounds got in a quarrel."
    prices: {wounds: 0, disease: 0}
    subjects: [monk]
  - who: "army surgeon"
    creature: healer
    text: "**{person}**, once an army surgeon, takes two minutes. Watch him closely if you wish to keep the limb."
    prices: {wounds: 5}
    subjects: [surgeon]
  - who: "sleep-doctor"
    creature: healer
    text: "**{person}** brews a draught that cures in one long sleep. Nothing will wake you before the next noon."
    prices: {wounds: 8, poison: 20, disease: 20}
    wants: "to sleep a night through, being proof against it"
    subjects: [sleep]
  - when: not magic-banned
    tone: comic
    who: "curse-lifter"
    creature: healer
    text: "**{person}** moves curses and diseases into a hen. You must then keep the hen alive."
    prices: {wounds: 6, disease: 30, curse: 120}
    subjects: [hen]
  - who: "bee-doctor"
    creature: healer
    text: "**{person}** uses honey for cuts and stings for poison, and can do nothing while it rains."
    prices: {wounds: 3, poison: 25}
    subjects: [bee]
    climates: [mild, hot]
  - who: "student physician"
    creature: healer
    text: "**{person}** cures most fevers from half of a great medical work. She will treat you for life if you find the rest."
    prices: {wounds: 5, disease: 7}
    wants: "the second volume"
    subjects: [book]
  - who: "bonesetter"
    creature: healer
    text: "Blind **{person}** sets bones by ear, and tells you of every older break and how you came by it."
    prices: {wounds: 5}
    wants: "to meet whoever broke the same arm three times"
    manner: "turns one ear to whoever is speaking"
    subjects: [bone]
  - who: "snake-keeper"
    creature: healer
    text: "**{person}** has been bitten by everything, and cures poison with a spoonful of his own blood. He pays for new snakes."
    prices: {wounds: 6, poison: 10}
    wants: "a bite that he can still feel"
    subjects: [snake]
    climates: [mild, hot]
  - who: "anchoress"
    creature: hermit
    text: "**{person}** is walled into a cell, and treats whatever can be put through the hatch. She takes no fee for wounds but a description of the sky."
    prices: {wounds: 0, curse: 100}
    wants: "to see the sea, without breaking her vow"
    manner: "is only a voice and two cold hands"
    subjects: [anchoress]
  - who: "smith"
    creature: labourer
    text: "The smith **{person}** closes wounds with a hot iron, and none has ever festered. Bring two friends to hold you."
    prices: {wounds: 4, poison: 20}
    subjects: [smith]
  - who: "plague survivor"
    creature: healer
    text: "**{person}** was carried out with the dead three times, and now nurses what nobody else will go near. Patients are locked in with him."
    prices: {wounds: 4, disease: 12}
    wants: "to know why he was spared"
    subjects: [plague]
  - who: "dog-keeper"
    creature: healer
    text: "**{person}** keeps seven white dogs, which lick wounds clean. If all seven leave the room, she returns the fee."
    prices: {wounds: 3, disease: 25}
    wants: "to breed an eighth before the old bitch dies"
    subjects: [dog]
  - who: "layer-out"
    creature: healer
    text: "**{person}** lays out the dead, and so knows where everything goes. He can also tell a poisoning from a fever, and has kept quiet about two."
    prices: {wounds: 4, poison: 30}
    subjects: [corpse]
  - when: not magic-banned
    who: "weapon-salver"
    creature: healer
    text: "**{person}** anoints the weapon and not the wound. It works at any distance, but you must bring the blade, or the tooth."
    prices: {wounds: 6}
    wants: "to be taken seriously by one physician"
    subjects: [weapon]
  - who: "struck-off physician"
    creature: healer
    text: "**{person}** attended a king, who died. She is the best for fifty miles, and wants everything witnessed."
    prices: {wounds: 12, poison: 30, disease: 30}
    wants: "proof that the king was poisoned"
    subjects: [king, poison]
  - who: "spider-keeper"
    creature: healer
    text: "**{person}** binds wounds in fresh web, laid on by the spider. It goes with you until the cut has closed."
    prices: {wounds: 4, poison: 18}
    subjects: [spider]
  - who: "well-warden"
    creature: healer
    text: "**{person}** lowers the sick into a cold well, and ties a rag of theirs to the thorn above. Whoever unties a rag gets what it was left for."
    prices: {wounds: 3, disease: 20, curse: 150}
    wants: "to catch whoever has been taking rags"
    subjects: [well]
  - when: not magic-banned
    who: "singer"
    creature: healer
    text: "**{person}** sings a hurt out over one night, with all the patient's friends on the chorus. It fails if any of them does not mean it."
    prices: {wounds: 5, curse: 140}
    wants: "someone to learn the songs"
    subjects: [song]
  - who: "apothecary"
    creature: alchemist
    text: "**{person}** has four hundred drawers and no labels, and finds each drug by a rhyme. She has begun to forget the verses."
    prices: {wounds: 8, poison: 20, disease: 25}
    wants: "to recall the verse for the bottom row"
    subjects: [apothecary]
  - when: not magic-banned
    tone: dark
    who: "child healer"
    creature: commoner
    text: "**{person}**, aged eight, heals by laying on hands, and is a little greyer each time. An uncle takes the money."
    prices: {wounds: 2, disease: 30}
    wants: "to be allowed out to play"
    manner: "yawns, and asks if you have a dog"
    subjects: [child]
  - who: "sweat-house keeper"
    creature: healer
    text: "**{person}** bakes patients in a stone hut until they see their grandmothers. What the grandmothers say is often useful."
    prices: {wounds: 3, poison: 12, disease: 15}
    subjects: [sweat]
    tone: comic
  - who: "limb-maker"
    creature: healer
    text: "**{person}** carves limbs of living wood that work nearly as well as the old. They blossom once a year."
    prices: {wounds: 6, limb: 60}
    wants: "a graft from the tree that his master used"
    subjects: [limb]
  - tone: comic
    who: "ship's surgeon"
    creature: healer
    text: "**{person}** learnt surgery at sea, and cannot cut straight on a steady floor. Two boys rock the table."
    prices: {wounds: 6, disease: 20}
    wants: "one more voyage"
    subjects: [ship]
  - who: "moss-gatherer"
    creature: healer
    text: "**{person}** packs wounds with a red moss that takes root. It drops off when you are whole, and she likes to have it back."
    prices: {wounds: 3, poison: 20}
    wants: "to see what the moss grows into, given enough"
    subjects: [moss]
  - tone: dark
    who: "sin-eater"
    creature: healer
    text: "**{person}** eats bread off the patient's chest, and the trouble with it. Nobody here will speak to him or take his coin."
    prices: {wounds: 5, curse: 80}
    wants: "to be asked to sit at a table"
    subjects: [sin]
  - who: "duellists' doctor"
    creature: healer
    text: "**{person}** attends every duel, and asks no questions. She can tell from a cut who taught the one who gave it."
    prices: {wounds: 10, poison: 35}
    wants: "to find the left-handed swordsman who killed her brother"
    subjects: [duel]
  - who: "toad-doctor"
    creature: healer
    text: "**{person}** hangs a live toad round the patient's neck, where it swells as they mend. It must then be carried a mile off, gently."
    prices: {wounds: 3, poison: 10, disease: 18}
    subjects: [toad]
    climates: [mild, hot]
  - who: "charcoal-burner"
    creature: healer
    text: "**{person}** treats burns with cold clay and poison with a pint of soot. Patients help to watch the stack."
    prices: {wounds: 4, poison: 8}
    subjects: [charcoal]
  - who: "twin healer"
    creature: healer
    text: "**{person}** consults her dead twin, who can see inside people. They often disagree, and you may choose."
    prices: {wounds: 6, disease: 24}
    wants: "to be right more often than her sister"
    subjects: [twin]
  - who: "falconer"
    creature: hunter
    text: "**{person}** mends people as he would hawks: hooded, in a quiet shed, on scraps of raw meat. It answers very well."
    prices: {wounds: 5, poison: 25}
    subjects: [hawk]
    tone: comic
  - who: "stone-cutter"
    creature: healer
    text: "**{person}** cuts every sickness out as a small coloured stone, and keeps them in labelled jars. Some have been stolen."
    prices: {wounds: 8, disease: 30}
    wants: "the black stone back before someone swallows it"
    subjects: [stone]
  - who: "shepherd"
    creature: healer
    text: "**{person}** has lambed four thousand ewes, and treats people with tar and a knife. Those past hope are told so at once."
    prices: {wounds: 2, disease: 15}
    subjects: [sheep]
  - when: not magic-banned
    who: "name-changer"
    creature: healer
    text: "**{person}** holds a funeral for the patient and gives them a new name, so that the trouble loses track. Answer to the old one and it is back."
    prices: {wounds: 5, disease: 25, curse: 100}
    wants: "to remember which name was hers first"
    subjects: [name, funeral]
  - who: "hospitaller"
    creature: priest
    text: "**{person}** is the last of a nursing order, with sixty made beds. A night's work on the ward is taken in place of any fee."
    prices: {wounds: 5, poison: 25, disease: 25}
    wants: "one novice"
    subjects: [hospital]
  - who: "reformed poisoner"
    creature: healer
    text: "**{person}** knows every antidote, for reasons that were pardoned. She tastes each dose first, without being asked."
    prices: {wounds: 7, poison: 12}
    wants: "a neighbour to eat at her table"
    subjects: [poison]
  - climates: [mild, hot]
    who: "ant-keeper"
    creature: healer
    text: "**{person}** closes cuts with a row of biting ants, and twists off the bodies. Their nest remembers who they died for."
    prices: {wounds: 3}
    subjects: [ant]
  - climates: [cold, mild]
    who: "ice-house keeper"
    creature: healer
    text: "**{person}** lays the badly hurt on ice, where they get no worse for a month while a cure is fetched. Three are waiting now."
    prices: {wounds: 5, poison: 20}
    wants: "someone to return with any of the three cures"
    subjects: [ice]
  - who: "tattooist"
    creature: healer
    text: "**{person}** pricks a small blue door beside each hurt, for it to leave by. Now and then something comes in by one."
    prices: {wounds: 6, curse: 130}
    wants: "to find out where the doors lead"
    subjects: [tattoo]
  - who: "wise woman"
    creature: healer
    text: "**{person}** has the remedy on the table before you knock. Now and then it is for something that has not happened yet."
    prices: {wounds: 3, poison: 15, disease: 15}
    wants: "to be surprised"
    subjects: [prophecy]
  - who: "bleeder"
    creature: healer
    text: "**{person}** makes good lost blood from a willing friend, through a goose quill. For a week you share their dreams and dislikes."
    prices: {wounds: 4, poison: 20}
    subjects: [blood]
