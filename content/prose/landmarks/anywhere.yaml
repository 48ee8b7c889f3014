landmarks:
  - name: "The Spare Door"
    to: living
    landmark: "A **front door** stands in its frame among the {plants}, with no house. Milk has been left on the step."
    hidden: "Someone answers a knock, in a dressing gown, and is astonished by the view."
    secret: "The house is at {there}. The owner lets people through for 5 gp, if they wipe their feet."
    echo: "One house is entered by the window. Its front door was stolen, and now opens at {here}."
    rumour: "There's a door at {here} that saves a day's walk."
    truth: true

  - name: "The Dropped Glove"
    to: any
    landmark: "A **steel gauntlet** the size of a cottage lies palm up on the {ground}. There are {beasts} nesting in the thumb."
    hidden: "It was thrown down as a challenge. Moving any part of it counts as accepting."
    secret: "A tinker took a rivet to {there}. The challenger is on her way, and will allow a champion."
    echo: "A travelling tinker uses a huge rivet from {here} as an anvil. He has had a very large letter."

  - name: "The Unfinished Spell"
    landmark: "A wizard stands with **one arm raised**, lips parted, furred with dust. Sparks hang motionless round her fingers."
    hidden: "She has forgotten the last word. Her eyes follow anyone who looks likely to guess."
    secret: "It is scratched on her own boot heel. The spell is {a fireball, aimed at where the reader stands|a cure, meant for the skeleton nearby}."
    rumour: "The statue at {here} grants wishes if you shake its hand."
    truth: false

  - name: "The Bailiff's Inventory"
    to: living, not steading, not lair
    who: "bailiff's clerk"
    landmark: "Every stone and bush bears **a numbered ticket**. A clerk is trying to tie one on some {beasts}."
    hidden: "The whole place has been seized for debt, and anything staying overnight becomes part of the lot."
    secret: "The auction is tomorrow at {there}. {person} will lend a ticket marked 'Damaged', for 5 gp."
    echo: "An auctioneer is selling {here} and all its contents. The catalogue includes 'travellers, various'."

  - name: "The Second Moon"
    to: wild
    landmark: "A **pale globe** ten feet across lies in a dent in the {ground}. It is half dark."
    hidden: "It keeps its own phases, and pulls at water, blood and werewolves. Six people can roll it."
    secret: "An afflicted family wants it taken to {there} and buried while new. It is waxing."
    echo: "A family of apologetic werewolves has dug a deep round pit. They are expecting a delivery from {here}."

  - name: "The Tailor's Ambush"
    landmark: "Thirty **armed figures** crouch behind a screen of {material}. They are dummies, beautifully dressed."
    hidden: "One bandit works them all with strings, and spends everything he steals on their clothes."
    secret: "Lately there are thirty-one, and he is afraid to find out which."
    rumour: "A gang of thirty lies in wait at {here}."
    truth: partly

  - name: "Back Soon"
    to: living
    landmark: "A neat grave has a slate reading **'Back soon'**. The spade and a folded shroud lie beside it."
    hidden: "A diary under the pillow lists errands. All are crossed off but the last."
    secret: "She went to {there} to {return a dish|have the last word}, and is too shy to knock. She must be back by new moon."
    echo: "A dead woman from {here} has stood behind the woodshed for three nights, rehearsing something."

  - name: "The Hiccuping Well"
    when: not wet, not slimy
    who: "well-keeper"
    landmark: "A well of mossy stone **throws up an object** every few minutes, and catches it again. Just now it is a boot."
    hidden: "It is returning everything ever dropped in, latest first. A net would catch them."
    secret: "It has nearly reached a {murdered pedlar|cursed idol}. {person} is standing by with a lid."
    rumour: "The well at {here} is giving everything back."
    truth: true

  - name: "The Chained Chest"
    landmark: "An **iron chest** sits in the open, chained to nothing. A sign says 'Take me'. The {plants} around it are trampled."
    hidden: "It holds 500 gp, and doubles in weight every hundred paces. It goes home when dropped."
    secret: "Coins spent on the spot weigh nothing. A pedlar calls daily, with shocking prices."
    rumour: "There's five hundred in gold at {here}, free to whoever carries it off."
    truth: partly

  - name: "The Armourer's Proof"
    landmark: "A breastplate hangs on a post, ringed by **broken bolts and lances**. A purse dangles beside it for whoever can pierce it."
    hidden: "Nothing has marked it in ten years. Its maker watches from a hut, and will not sell."
    secret: "Every blow has landed on someone else: whoever last wore it. She knows, and he deserved the first hundred."
    rumour: "The breastplate at {here} is a fraud, with an anvil hidden behind it."
    truth: false

  - name: "The Census of Beasts"
    to: wild
    landmark: "An official sits at a desk, interviewing **a line of {beasts}**. He has a ring that lets him understand them."
    hidden: "They have reported three murders and a gold seam. His form has no box for those."
    secret: "He will lend the ring to anyone who does the return for {there}, where the residents ate his colleague."
    echo: "A large predator has a census form from {here} stuck in its teeth, and would like to be counted properly."

  - name: "The Feather Canopy"
    to: wild
    landmark: "A stone chair has a **canopy of living birds**, which hold their places all day. The seat is empty."
    hidden: "They shade anyone who sits, and bring berries. They are thin, and many have dropped dead."
    secret: "They were bound by a wizard who lies dead at {there}, {way}. Breaking his whistle frees them, and earns a favour."
    echo: "A skeleton in fine robes wears a bone whistle. Birds from {here} scream at it and dare not land."

  - name: "The Wrong Monument"
    to: any
    landmark: "A **bronze hero** on a tall plinth points across the waste. The name has been chiselled off and recut five times."
    hidden: "Whoever is named on it gets the credit for everything. A mason charges 30 gp."
    secret: "They get the blame too. The present holder is hiding at {there} from the hero's six wives."
    echo: "A weedy clerk hides from admirers and avengers alike. He begs someone to take his name off {here}."
    rumour: "For thirty gold you can be famous, at {here}."
    truth: true

  - name: "The Dragon's Receipt"
    to: wild
    landmark: "A **scorched circle** holds a neat stack of horseshoes and a slate: 'One horse, with thanks. Apply for payment.'"
    hidden: "The dragon is scrupulous, and pays triple. Nobody has yet dared apply."
    secret: "Claims are heard at {there}. Farmers will sell theirs at a tenth of face value."
    echo: "A dragon waits by a heap of counted coins, hurt that nobody from {here} has come."

  - name: "The Upside-Down Rain"
    who: "water-seller"
    landmark: "**Drops rise** from one patch of {ground} and fall into the sky. A woman holds a bucket over it, inverted."
    hidden: "A skinful lightens a pack by half. Drinking it is unwise out of doors."
    secret: "{person} lost her husband that way. He is on the underside of a cloud, and she needs a very long rope."
    rumour: "It rains upwards at {here}."
    truth: true

  - name: "The Knight's Vigil"
    to: any
    landmark: "A **grey-bearded squire** kneels before a sword stuck in the ground. His knees have worn two hollows."
    hidden: "He was told to watch until his master came to dub him. Any knight could do it."
    secret: "The master is at {there}, and forgot. Thirty years' unbroken prayer has made the sword extremely holy."
    echo: "A cheerful old knight, out hawking, has always felt that he left something behind at {here}."

  - name: "The Mimics' Graveyard"
    landmark: "Dozens of **broken chests, barrels and doors** lie in a hollow. Some have ribs showing."
    hidden: "Mimics come here to die. Their gizzards hold the small valuables of a lifetime."
    secret: "One old wardrobe is not dead yet. It wants to be filled with clothes, once, and trusted."
    rumour: "Somebody has dumped a lot of perfectly good furniture at {here}."
    truth: false

  - name: "The Surgeon's Slate"
    landmark: "Splints, saws and clean linen hang under a **roof of {material}**. A slate gives instructions for six operations, with pictures."
    hidden: "Followed exactly, they work. Each user has added a note, and some notes stop abruptly."
    secret: "A seventh is on the back, for moving a mind into another body. Somebody has ticked it."
    rumour: "Anyone can set a bone or draw an arrow at {here}, by following the slate."
    truth: true

  - name: "The Painter's Correction"
    who: "painter"
    landmark: "An **easel** faces the view. The canvas shows it exactly, with the addition of a gallows."
    hidden: "Whatever {person} paints here turns up within the week. She has only enough paint for one more thing."
    secret: "The gallows was a commission. She has been paid to add a figure, and is looking closely at the party."

  - name: "The Pilgrim's Shoes"
    when: not wet, not slimy
    to: wild
    landmark: "A pair of **iron shoes** plods across the {ground} with nobody in them. They have worn a groove."
    hidden: "Their owner died with the vow unpaid. Anyone who steps in walks tirelessly, and cannot step out."
    secret: "They open at {there}, where the pilgrim's blessing is still to be collected. A boulder has had them going in circles."
    echo: "A tiny shrine of {material} holds a lit lamp and a towel, ready for a pilgrim overdue from {here}."

  - name: "The Egg and Ladder"
    landmark: "A **speckled egg** as tall as a barn has scaffolding round it. Two factions are camped on opposite sides."
    hidden: "One side warms it with fires, and the other cools it with wet blankets. Both are hiring."
    secret: "It hatched from underneath years ago. Smugglers use the shell, and fund both factions."
    rumour: "The egg at {here} will hatch this year for certain."
    truth: false

  - name: "The Honest Mirror"
    to: living
    landmark: "A **tall mirror** leans on a heap of {material}. Reflections in it arrive a moment late, and out of breath."
    hidden: "They can be questioned, and know what their owners have forgotten. They ask for a day off in return."
    secret: "One never came back. It is living at {there}, left-handed, and its owner is blamed for everything."
    echo: "A left-handed newcomer from {here} is running up bills. His buttons and his handwriting both go backwards."

  - name: "The Army's Oven"
    when: not wet, not slimy
    to: living, not small
    landmark: "A **brick oven** forty feet long stands alone, still warm. A baker is taking out two thousand loaves."
    hidden: "His army marched off without cancelling the order. The local {beasts} are enormous."
    secret: "The flour arrives by magic, from the granary at {there}, where a storeman is about to hang for it."
    echo: "Ten sacks vanish nightly from a locked granary. The condemned storeman swears he smells baking from {here}."
    rumour: "One bite of the bread at {here} and you've enlisted for twenty years."
    truth: false

  - name: "The Surrendered Arms"
    landmark: "A **hill of rusty weapons** is guarded by two old enemies, who share a pipe."
    hidden: "Anyone may take one, by leaving a better and swearing off some quarrel."
    secret: "At the bottom lies the sword that started the war. It has been talking to the others."

  - name: "The Lightning Farmer"
    to: any
    who: "lightning-farmer"
    landmark: "**Iron rods** stand in rows, with a glass jar at the foot of each. The farmer has no eyebrows."
    hidden: "A full jar costs 25 gp and is thrown like an egg. They go off if sneezed near."
    secret: "{person} lost a crate off a mule at {there}, and would like it found before the children do."
    echo: "A crate of flickering jars from {here} lies among the {plants}. One jar has begun to crack."

  - name: "The Giant's Lost Button"
    to: wild
    landmark: "A **bone disc** ten feet wide, with four holes, serves as the roof of a hut. The thread is still attached."
    hidden: "The thread runs off across country, and has lately begun to twitch."
    secret: "It leads to {there}, where the giant is winding it in. He gives lifts to those who save him stooping."
    echo: "A giant with his coat hanging open is slowly reeling in a rope that leads towards {here}."

  - name: "The Quiet Dinner"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    landmark: "Twelve people in **evening dress** dine at a long table among the {plants}. A butler offers the thirteenth chair."
    hidden: "The first to rise will die, so nobody has. They have been on the cheese for two years."
    secret: "The curse breaks if fourteen sit down together. The butler, who is Death's cousin, has hidden the other chairs."
    rumour: "Sit down to dinner at {here} and you never get up."
    truth: partly

  - name: "The Ghost's Rehearsal"
    to: living
    landmark: "A **translucent young man** walks through a wall of old brick, groans, and asks how that was."
    hidden: "He is newly dead, and frightens nobody. He will scout through any wall in exchange for coaching."
    secret: "He is due to haunt his murderer at {there}, and has only one chance at a first impression."
    echo: "A wealthy man sleeps beautifully, and jokes about his nephew's accident at {here}."

  - name: "The Map's Edge"
    to: living
    landmark: "A **thick black line** runs across the {ground}. Beyond it lie some letters, each as long as a boat."
    hidden: "A wizard's map was made too accurate. Whatever is drawn on it appears here, including a wine stain."
    secret: "The map is at {there}, in the hands of a child with coloured chalks."
    echo: "A small child is happily adding monsters to an old map of {here}."
    rumour: "A purple horse with five legs has been seen at {here}."
    truth: true

  - name: "The Scold's Echo"
    landmark: "A **stone hut** with no door shouts personal remarks at passers-by. They are all accurate."
    hidden: "An oracle was walled up here for tactlessness. Each insult contains one useful fact."
    secret: "She gives three more to anyone who can make her laugh, and does not want letting out."
    rumour: "Go and be insulted at {here}, for it may save your life."
    truth: true

  - name: "The Bride Price"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: wild
    landmark: "**Ninety-nine white oxen** stand in a pen of {material}. A young man is whitewashing a brown one."
    hidden: "He needs a hundred by tomorrow, and it looks like rain."
    secret: "The hundredth is at {there}, where the bride hid it. She wants to be asked, rather than bought."
    echo: "A white ox from {here} is tethered out of sight, with a note on its horn: 'Try talking to me'."

  - name: "The Sunken Statue's Hand"
    landmark: "A **stone hand** sticks out of the {ground}, as high as a house. Its fingers are counting down."
    hidden: "One folds every year. Two remain, and there is a ring on the one going next."
    secret: "The ring is gold, and weighs as much as a calf. Wedging the finger open would delay whatever is coming."
    rumour: "When the hand at {here} makes a fist, the world ends."
    truth: partly

  - name: "The Long Battle"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: any
    landmark: "A **patched tent** flies two enemy flags, sewn together. Soldiers in mixed uniforms are hoeing."
    hidden: "Each side reports monthly that the battle continues, and both send supplies."
    secret: "An inspector has reached {there}. They need a convincing battle by the day after tomorrow, and corpses are paid 2 gp."
    echo: "A military inspector, bound for {here}, wonders why years of fighting there have produced no wounded."

  - name: "The Shadow Laundry"
    who: "laundress"
    landmark: "**Shadows** are pegged on a line, dripping. Their owners sit about in the sun, looking oddly bright."
    hidden: "A wash removes whatever is following a person by scent, spell or guilt. It costs 12 gp."
    secret: "{person} has mixed up two tickets. A harmless pedlar has left with the shadow of {an assassin|a werewolf}."
    rumour: "They can wash a curse out of your shadow at {here}."
    truth: true

  - name: "The Tame Avalanche"
    when: not wet, not slimy
    to: wild, high
    landmark: "A **heap of boulders** follows an old woman about, rumbling. She tells it to stay."
    hidden: "She found it as a pebble. It fetches, and can flatten a house on command."
    secret: "She is dying, and wants it to have a good home. It pines for {there}, where she found it."
    echo: "A raw scar in the ground groans at night. Its missing rockfall has been seen at {here}."

  - name: "The Prisoner's Exercise"
    when: not wet, not slimy
    landmark: "A man in chains walks in a circle on the {ground}, watched by **a skeleton with keys**."
    hidden: "His sentence ended years ago, but he will not leave without being properly signed out."
    secret: "Any official's signature will do. He was the finest {forger|safe-breaker} of his day, and has reformed to a tiresome degree."

  - name: "The Comet Watchers"
    to: wild
    landmark: "People in **white nightshirts** sit on their luggage, looking up. They have given everything else away."
    hidden: "They are to be fetched on a date that has been revised six times. Supplies are low."
    secret: "The vessel came on the first date, to {there}, through an error in the sums. It is still waiting."
    echo: "A silver ladder hangs from a cloud. A voice at the top asks whether this is {here}."
    rumour: "The folk at {here} have all been carried up into the sky."
    truth: false

  - name: "The Coin-Fed Knight"
    landmark: "A **brass swordsman** stands in a booth of {material}, with a slot in his chest."
    hidden: "One gold piece buys a minute's fighting, on behalf of whoever paid last. He can be wheeled."
    secret: "He has never been emptied, and holds {400|700} gp. The key is inside his mouth, and he bites for free."
    rumour: "There's a champion at {here} who fights for a gold piece a minute."
    truth: true

  - name: "The Midwife's Stone"
    to: living, not steading, not lair
    landmark: "A **holed stone** stands on a mound, polished by use. A large man is stuck in it."
    hidden: "Crawling through makes a person legally newborn, free of all debts and crimes. He is exactly halfway."
    secret: "His creditors from {there} have hold of his feet. Both ends are offering money."
    echo: "A creditors' meeting is buying rope, and hiring strong people for a day's pulling at {here}."

  - name: "The Wandering Cellar"
    when: not wet, not slimy
    to: wild
    landmark: "**Stone steps** lead down into the {ground}, where there were none yesterday. It smells of apples."
    hidden: "The cellar moves each dawn, with whoever is in it. Previous passengers have chalked up a timetable."
    secret: "It calls next at {there}, and then under a royal treasury, for four minutes."
    echo: "Several people with sacks wait beside a bare patch of {ground}. They say the cellar from {here} is late."

  - name: "The Dog's Vigil"
    when: not wet, not slimy
    landmark: "A **grey-muzzled dog** lies beside a narrow hole. Passers-by have built it a kennel of {material}."
    hidden: "It drops half its food down the hole, and has for three years."
    secret: "Its master is alive down there, has found a {silver lode|buried temple}, and is heartily sick of biscuit."
    rumour: "The dog at {here} still mourns its dead master."
    truth: partly

  - name: "The Herald's Mistake"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: ruin, not forgotten
    landmark: "A **grandstand** faces an empty field, with bunting. One knight sits his horse at the end of the lists."
    hidden: "He has won by default, if nobody appears by sunset. The prize is a castle, and he looks terrified."
    secret: "The castle is {there}, with its debts and its ghost. All the other entrants had been to see it."
    echo: "A notice declares this property first prize in the tournament at {here}. Something has clawed it."

  - name: "The Sleepwalkers' Path"
    when: not wet, not slimy
    to: living
    landmark: "A **narrow track**, worn by bare feet, ends at a half-built tower of odd stones. Nobody is about by day."
    hidden: "Sleepers come at night and build. The work is far beyond any waking mason."
    secret: "They come from {there}. One of them is dreaming the plans, and has reached the part with the altar."
    echo: "Everyone wakes exhausted, with blistered hands and mud from {here} on their feet. They blame the mattresses."
    rumour: "Devils are building a tower at {here}, one course every night."
    truth: false

  - name: "The Returned Spear"
    to: living
    landmark: "A spear stands in the {ground}, with a **wedding ring** tied below its head. Rain has not rusted either."
    hidden: "Thrown, it flies towards the ring's owner, a mile at a time, and waits to be thrown again."
    secret: "It was cast at a faithless husband, now at {there}. The last throw will kill him."
    echo: "A man moves house every year, always further from {here}, and pays for news of a spear."

  - name: "Two Breakfasts"
    when: not wet, not slimy
    landmark: "A **brass speaking tube** rises from the {ground}. A voice from it orders two breakfasts."
    hidden: "Food lowered down the nearby shaft is paid for in coins of no known kingdom, still hot."
    secret: "Today it asks for {a priest|a locksmith}, and then, in a different voice, says that everything is fine."
    rumour: "Something under {here} pays gold for boiled eggs."
    truth: true

  - name: "The Wager Walk"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: wild
    landmark: "A gentleman is **walking backwards** through the {plants}, followed by an umpire with a mirror."
    hidden: "He has done nine hundred miles for a bet, and may not be told what is ahead."
    secret: "His opponent has dug a pit at {there}. Filling it in is not against the rules, and he would share 1,000 gp."
    echo: "A well-dressed man is disguising a pit with {plants}, and looking eagerly towards {here}."

  - name: "The Cage of Air"
    who: "showman"
    landmark: "A **huge iron cage** stands open and apparently empty. Its floor is being chewed."
    hidden: "A showman exhibited an invisible beast here, as a swindle. Then the meat began to vanish."
    secret: "Belief made it, and it has whatever powers people mention in its hearing. {person} begs visitors not to speculate."
    rumour: "The beast at {here} is a fraud, and the cage is empty."
    truth: partly

  - name: "The Stone Soup"
    to: any
    landmark: "A **cauldron** bubbles over a fire, with one stone in it. A ladle hangs by a list of contributors."
    hidden: "Anyone who adds something may eat, and gains a little of its nature for a day."
    secret: "Someone has just added {a troll's finger|a love potion}, and hurried off towards {there}."
    echo: "A cook who added something to the pot at {here} is watching travellers closely, and taking notes."

  - name: "The Nameless Battle"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: ruin, not forgotten
    landmark: "**Two ghostly armies** stand about on the {ground}, arguing. Nobody can remember who won."
    hidden: "They cannot rest until told, and will accept any written source."
    secret: "The only account is on a wall at {there}, and says that both ran away. A forgery would be kinder."
    echo: "A mural shows two armies fleeing from one goose. The caption names {here}."

  - name: "The Ladder to Nothing"
    to: any
    landmark: "A **ladder** stands upright with no support. A pair of boots has been left at the bottom."
    hidden: "At the top is an invisible loft, dry and safe, with room for six."
    secret: "Its tenant went to {there} for supplies and is due back. He collects boots, with a cleaver."
    echo: "A barefoot man is having a cleaver sharpened. He says he has a little place above {here}."
    rumour: "There's a safe, dry bed at the top of the ladder at {here}."
    truth: partly

  - name: "The Royal Progress"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    landmark: "A **canopied bed** is being carried across country by eight exhausted men. Courtiers trail behind it."
    hidden: "The queen inside has never been seen to wake. They go wherever she seems to point."
    secret: "She is awake, and avoiding a war council. For a {novel|hot pie} she will point anywhere and sign anything."

  - name: "The Thief's Apprenticeship"
    to: living, not small
    landmark: "A **dummy hung with rattles** stands among the {plants}, with a fat purse in its coat."
    hidden: "Whoever lifts the purse silently finds 20 gp and an address."
    secret: "The address is at {there}. Those who fail are followed, and used for practice by the junior class."
    echo: "A respectable dame school has very quiet pupils. The mistress asks whether visitors have anything from {here}."

  - name: "The Smith's Meteor"
    when: not wet, not slimy
    landmark: "A **black iron boulder** sits in a crater, with a forge built against it. Spoons and helmets are stuck all over it."
    hidden: "It seizes iron at ten paces. The smith works in bronze, and charges to prise things off."
    secret: "A knight has been stuck to the far side since spring. Undressing would reveal {a runaway princess|a skeleton}, so the knight offers 60 gp for another way."
    rumour: "The smith at {here} makes swords from a fallen star, and sells them cheap."
    truth: false

  - name: "The Undertaker's Sample"
    who: "tomb-seller"
    landmark: "A **splendid tomb** stands open, with a price on it. A salesman invites travellers to lie down."
    hidden: "Anyone inside appears dead to all magic, so that curses and contracts lapse. An hour costs 50 gp."
    secret: "Their wills take effect too. {person} sends word to the heirs at once, on commission."

  - name: "The Green Bottle"
    to: ruin, not forgotten
    landmark: "A **green bottle** lies in the {plants}, with tiny lights inside. Smoke comes from the neck at mealtimes."
    hidden: "The people within hold up a banner, asking to be moved out of the sun."
    secret: "They are the population of {there}. Uncorked on the spot they will be restored; anywhere else, they burst."
    echo: "No bones lie anywhere, and every meal was left half eaten. A wizard's tracks lead towards {here}."

  - name: "The Home Stone"
    who: "foundling"
    landmark: "A **stone** gives the distance to 'Home'. The figure is different for each reader."
    hidden: "It is accurate, and an arrow shows the way. Foundlings and exiles come from far off to look."
    secret: "For {person} it has always said 'Six feet', pointing down. She has finally brought a spade."
    rumour: "The stone at {here} can tell anybody where they really come from."
    truth: true

  - name: "The Troll's Day Off"
    to: living
    landmark: "A **troll** stands turned to stone in mid-stride, holding a sack. The sack is not stone, and wriggles."
    hidden: "The fist cannot be opened. The troll revives at dusk, and the cloth turns any blade."
    secret: "Inside is a {cheesemonger|judge} from {there}, who suggests swapping himself for something of the same weight."
    echo: "A {cheesemonger|judge} was taken from his bed last night. Big footprints lead towards {here}."

  - name: "The Slow Whirl"
    landmark: "**Kites, washing and one small roof** circle slowly in the air above a hollow. A boy fishes upward with a rod."
    hidden: "Anything blown away in {province} ends here. He lands a given item for 2 gp."
    secret: "A spellbook page up there reads out one word each circuit, and is three words from an earthquake."

  - name: "The Champion's Retirement"
    when: not wet, not slimy
    to: wild
    landmark: "A very large woman is building a wall of boulders. **Seven swords** have been used as ties in it."
    hidden: "She killed their owners, who came to make their names. She would like to finish the wall."
    secret: "An eighth is coming from {there}, and is her son. She will pay to have him beaten safely by someone else."
    echo: "A foundling youth is practising sword strokes, and boasts that he will kill the champion at {here}."
    rumour: "The old champion at {here} has lost her nerve, and anyone could beat her."
    truth: false

  - name: "The Inch of Sea"
    landmark: "A **square of ocean**, ten feet each way, heaves in the {ground}. Gulls stand round the edge."
    hidden: "It is a mile deep, and has tides. Now and then part of a ship sails through."
    secret: "It is missing from a real sea, where there is a square hole. Sailors grabbed in passing pay well for the rescue."
    rumour: "You can catch herring at {here}."
    truth: true

  - name: "The Declaring House"
    to: wild
    landmark: "An office of {material} stands in the wilds, labelled **'Adventurers: Declare Here'**. It has a window box."
    hidden: "The clerk takes a twentieth of any treasure, and gives a receipt that is honoured nowhere."
    secret: "His files show where every party went, and which never came back. The richest was last bound for {there}."
    echo: "Five skeletons lie under a fallen slab with their loot, and a blank declaration form from {here}."

  - name: "The Beacon Keeper's Doubt"
    to: wild
    landmark: "An unlit **beacon** stands on a mound. Its keeper paces round it with a torch, biting his nails."
    hidden: "He saw an army last night, or possibly {beasts}. A false alarm is a hanging matter."
    secret: "It was an army, a small one, and it is now at {there}. He will light up for any proof."
    echo: "Sixty foreign soldiers lie hidden, watching the beacon at {here} and hardly believing their luck."

  - name: "The Living Chessman"
    to: wild
    landmark: "A **stone horse's head** as tall as a man stands on the {ground}. It was somewhere else a moment ago."
    hidden: "It jumps two miles forward and one aside each noon, with anyone holding on."
    secret: "It is about to be taken. The enemy castle is at {there}, and comes in a straight line."
    echo: "A small stone tower stands at the end of a dead straight furrow. It is lined up on {here}."

  - name: "The Nursemaid Golem"
    to: wild
    landmark: "A **clay giant** rocks an empty cradle, and has worn a pit doing so."
    hidden: "It will guard and carry anyone who fits in the cradle, and insists on naps."
    secret: "Its baby is now ninety, and lives at {there}. It would be a great help to him."
    echo: "A frail old man lives alone in a hut of {material}, and talks of his clay nurse at {here}."

  - name: "The Penny Gallows"
    who: "hangman"
    landmark: "A **gallows** has a slot for coins and a lever. A sign offers 'A Glimpse of the Beyond'."
    hidden: "The rope lets go after a count of fifty. Customers may put one question to the dead."
    secret: "The dead have been asking to keep someone. {person} has been oiling the catch less often."
    rumour: "You can visit the dead at {here} and be back for supper, quite safely."
    truth: partly

  - name: "The Cartographers' Feud"
    to: living
    landmark: "Two **signboards** give this place different names. Each has been shot full of arrows."
    hidden: "Two mapmakers are dug in among the {plants}. Each offers 20 gp for a signed statement."
    secret: "The place has a true name and answers to it, by opening. A shepherd's child at {there} knows it."
    echo: "A child's skipping rhyme has an odd word for {here}. The floor trembles whenever she reaches it."

  - name: "The Angel's Bath"
    landmark: "A **stone basin** is full of warm, bright water, with a ring of gold round the inside."
    hidden: "Something holy bathes here at dawn. The scrapings are worth 30 gp, and the water blisters the wicked."
    secret: "It leaves its flaming sword on the bank for ten minutes. A thief lurking nearby needs someone with tongs."

  - name: "The Fool's Errand Depot"
    to: any
    landmark: "A shed of {material} is stocked with **striped paint, long weights and left-handed hammers**. The storeman looks up hopefully."
    hidden: "Apprentices sent on joke errands get the real thing here. The skyhooks bear four hundred pounds."
    secret: "He serves only those who ask in good faith. One such is wandering about at {there}."
    echo: "A tearful apprentice, sent for a skyhook, is asking everybody the way to {here}."
    rumour: "You really can buy a skyhook at {here}."
    truth: true

  - name: "The Burnt Library's Ash"
    who: "scholar"
    landmark: "**Grey flakes** fall steadily on one acre. People walk about with their tongues out."
    hidden: "Each flake gives one sentence from a library burnt long ago. Most are about drainage."
    secret: "{person} has tasted all but the last line of a recipe for {gold|immortality}, and will fight for any promising flake."

  - name: "The Hostage Exchange"
    landmark: "Two parties face each other across a line of pebbles, each holding **a child in fine clothes**. Neither will go first."
    hidden: "They have been here a week. Any neutral person may name a fee to walk the children over."
    secret: "The children swapped clothes on the first night, and nobody on either side has noticed. They are rather hurt."

  - name: "The Rainbow's Foot"
    to: wild
    landmark: "A **stain of seven colours** spreads over the {ground}. The {beasts} here are striped to match."
    hidden: "A rainbow stands here after every shower, and is solid for a quarter of an hour."
    secret: "It comes down at {there}. A brisk runner can just make it; the gold is from those who did not."
    echo: "Coins and flattened boots lie scattered short of a many-coloured stain. Their owners set off from {here}."
    rumour: "There's a crock of gold buried at {here}."
    truth: partly

  - name: "The Judge's Circuit"
    when: not wet, not slimy
    landmark: "A **judge in full robes** sits on a camp stool, trying a rock for obstruction."
    hidden: "She is lost, but her commission is real, and her rulings are obeyed even by rocks."
    secret: "She will hear any case against weather, walls or disease, if the plaintiff can get the defendant to attend."
    rumour: "A judge at {here} ordered a flood to go back, and it went."
    truth: true

  - name: "The Spilt Cargo"
    when: not wet, not slimy
    to: wild
    landmark: "A wrecked cart lies in a drift of **{feathers|marbles|mousetraps}**. The carter sits on the shaft with his head in his hands."
    hidden: "He was paid 100 gp to carry them, and told that he must on no account be late."
    secret: "A monster at {there} is kept busy counting a fresh load every month. It is nearly through the last."
    echo: "A dreadful thing squats over a heap of {feathers|marbles|mousetraps}, counting. It asks when more are coming from {here}."

  - name: "The Glass Coffin Queue"
    to: living
    landmark: "A **glass coffin** rests on trestles, with a handsome youth asleep inside. An aunt sells kisses at a silver piece a try."
    hidden: "She has made 600 gp so far, and is careful whom she admits."
    secret: "His true love is a ploughman at {there}, who has been turned away four times."
    echo: "A ploughman wants to borrow a dress and a veil, for a visit to {here}."

  - name: "The Night Mender"
    when: not wet, not slimy
    landmark: "An **anvil** stands alone on the {ground}. Horseshoes and coins have been left on it."
    hidden: "Anything broken and left overnight with silver is mended, provided that nobody watches."
    secret: "It mends anything, including {treaties|necks}, but always adds an improvement. Watchers are mended too."
    rumour: "Leave anything broken at {here} with a coin, and don't look."
    truth: true

  - name: "The Borrowed Hill"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: living, not steading, not lair
    landmark: "A **mound** sits on log rollers, with ropes attached. Two hundred people are asleep around it."
    hidden: "They are stealing it, ancestors and all, from neighbours who never visited."
    secret: "The ancestors are delighted. The neighbours, at {there}, have just noticed and are arming."
    echo: "There is a large, flat, bare patch where the burial mound was. Roller tracks lead towards {here}."

  - name: "The Doll Hospital"
    to: wild
    landmark: "**Dolls** sit in rows among the {plants}, all facing one way. Some are bandaged."
    hidden: "They were lost on journeys, and are walking home, a yard a night. They remember everything said in nurseries."
    secret: "A one-eyed rag doll saw who took her owner, and where: to {there}."
    echo: "A kidnapped child is kept in a hut of {material}. She says her doll has gone to {here} for help."

  - name: "The Alchemist's Crater"
    when: not wet, not slimy
    who: "alchemist's assistant"
    landmark: "A **glassy pit** has a pair of smoking shoes at the bottom. An assistant is writing up the results."
    hidden: "It worked. Gold is spattered thinly over half a mile, about 5 gp to an hour's picking."
    secret: "{person} has the recipe, and needs only someone to stand a bit nearer while he reads it out."
    rumour: "An alchemist at {here} has made gold and retired on it."
    truth: partly

  - name: "The Folding Inn"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: wild
    landmark: "A **fine inn** is being unfolded from a cart, chimney and all. It smells of dinner already."
    hidden: "It stays one night in each place. Guests who oversleep are folded up with it, unharmed but flat."
    secret: "It opens next at {there}. A flat guest can be slid under any door, and fills out in an hour."
    echo: "A rectangle of flattened {plants} has a mounting block beside it. A card promises that an inn will arrive from {here} tomorrow."

  - name: "The Oath Ring"
    when: not wet, not slimy
    landmark: "An **iron ring** is bolted to a rock, worn thin by hands. Several hands are still holding it."
    hidden: "It does not let go of anyone who swears falsely. A cleaver is provided."
    secret: "A merchant has been here since yesterday, having sworn that he loves his wife. She is sitting nearby with the cleaver."
    rumour: "No one has ever told a lie at {here} and walked away whole."
    truth: true

  - name: "The Lost Patrol's Relief"
    landmark: "A **sentry box** of {material} stands in the wilds. The sentry hands over his spear, says 'Yours', and runs."
    hidden: "The spear's holder cannot leave until someone else takes it. Years of back pay fill a jar."
    secret: "It does guard something. A crack under the floor widens whenever the holder sleeps."
    rumour: "The soldier at {here} gives a magic spear to anyone who asks, no strings attached."
    truth: false

  - name: "The Feral Orchestra"
    to: wild
    landmark: "**Fiddles and horns** scuttle among the {plants}, trailing their straps. A drum is grazing."
    hidden: "They escaped from a wrecked wagon and have bred. A young one, tamed, plays by itself."
    secret: "Their old conductor is at {there}. They would come to his baton, and are worth 400 gp."
    echo: "A ruined bandmaster stands on a rock, beating time. On still nights he can hear his instruments at {here}."

  - name: "The Well-Wisher's Cache"
    to: wild
    landmark: "A **cairn** holds a box of dry socks, biscuit and rope. A book asks visitors to take something and leave something."
    hidden: "The last five entries are in different hands, and all end 'Being followed by a man in yellow'."
    secret: "He restocks the box, and only wants to be thanked. Those who ran from him fell down a hole at {there}."
    echo: "Five travellers sit at the bottom of a pit, whispering. A man in yellow from {here} keeps lowering socks."

  - name: "The Basilisk's Garden"
    to: living
    landmark: "**Statues of {beasts}** crowd a hollow, with one of a man looking pleased. A blindfolded woman is dusting them."
    hidden: "She sells them as ornaments. Her basilisk is old, and now manages only about a week."
    secret: "A statue sold to {there} six days ago was a {tiger|berserker}. She needs it fetched back."
    echo: "The pride of one garden is a lifelike {tiger|berserker} from {here}. Its eyes have become moist."

  - name: "The Standing Boots"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: any
    landmark: "**Five hundred pairs of boots** stand in ranks on the {ground}. They come to attention when addressed."
    hidden: "They march on command, with a tremendous noise, and can kick."
    secret: "They obey whoever wears the sergeant's pair, which a tramp has walked off in, as far as {there}."
    echo: "A tramp in splendid footwear, stolen at {here}, complains that he keeps wanting to shout at people."
    rumour: "An invisible regiment is drawn up at {here}."
    truth: partly

  - name: "The Sundial's Arrears"
    who: "dial-keeper"
    landmark: "A **sundial** stands in a ring of {plants}, some in bud and some withered. Its shadow is held by a clamp."
    hidden: "Loosening the screw lets out saved time: an extra hour, for those touching the stone."
    secret: "{person} has hoarded twelve years, skimmed from visitors' afternoons. It is already later than the party thinks."

  - name: "The Griffin's Nest Egg"
    when: not wet, not slimy
    to: living
    landmark: "A **nest of cart wheels and lances** sits on a pillar of rock. A saddle hangs over the edge."
    hidden: "The griffin is brooding a helmet, and has been for two years. She is getting thin."
    secret: "Her egg is at {there}, being used as a doorstop. She would carry its finder anywhere, once."
    echo: "A big warm stone, picked up near {here}, props open a door. It has started tapping."

  - name: "The Apology"
    landmark: "A **granite obelisk** reads 'SORRY' in letters a yard high. Nothing grows for a hundred paces round it."
    hidden: "Small print at the base offers compensation to survivors or their heirs, on application to a slot."
    secret: "The slot pays 50 gp for any plausible claim. After the hundredth, the wizard will feel free to do it again."
    rumour: "There's a stone at {here} that pays you for looking sad."
    truth: true

  - name: "The Goose Girl's Army"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: ruin, not forgotten
    who: "goose-girl"
    landmark: "A child drills **two hundred geese** in column of fours. They wheel beautifully."
    hidden: "She hires them out as sentries, at 1 gp a dozen. Nothing invisible gets past them."
    secret: "{person} is raising funds to retake {there}, of which she is the rightful lady. Her plan is sound."
    echo: "Bandits have moved in, and laugh about an ultimatum in a child's hand from {here}. A goose is watching them."

  - name: "The Slow Arrow"
    to: wild
    landmark: "An **arrow** hangs at chest height, moving an inch an hour. A fence has been put up along its path."
    hidden: "Nothing stops it. It has gone through a rock, an anvil and a man who was asleep."
    secret: "It was shot at a baby, now living at {there}, and turns when she moves. She would pay to know why."
    echo: "A grey-haired woman lives in a cart, and moves it yearly. A cousin at {here} sends her measurements."
    rumour: "There's an arrow at {here} that was loosed before I was born."
    truth: true

  - name: "The Cursed Goods Stall"
    who: "curse-dealer"
    landmark: "A stall of {material} displays **rings, swords and a monkey's paw**, each with an honest label."
    hidden: "{person} pays customers to take them. The sword that screams is 10 gp, and good for waking up."
    secret: "Each curse suits somebody. The ring that cannot be removed is wanted by a king who keeps losing his."

  - name: "The Dead Letter"
    when: not wet, not slimy
    to: living, not steading, not lair
    landmark: "A **post-rider's skeleton** sits against a rock, holding out a satchel. The arm follows passers-by."
    hidden: "Three letters remain, with 10 gp for the carrier. He walks behind anyone who takes the money and dawdles."
    secret: "The last is for {there}, and accepts a proposal of marriage made fifty years ago."
    echo: "A bitter old bachelor owns half the place and forbids weddings. He once expected a letter by way of {here}."

  - name: "The Ice Key"
    to: ruin
    landmark: "A **key of ice** lies on a pillow of grey stone, and does not melt while it stays there."
    hidden: "It lasts six hours in the hand, or a day packed in straw. Another forms in a year."
    secret: "It opens a vault at {there}, {way}, holding 500 gp and the last people to try, whose key melted inside."
    echo: "A vault door has a frosted keyhole and a puddle beneath. Above it is carved the way to {here}."

  - name: "The Ash Twins"
    landmark: "Two **identical corpses** lie on the {ground}, each with a knife in the other. Both carry the same letter."
    hidden: "It promises 200 gp to the bearer. One body is slowly losing its features."
    secret: "That one is a shapeshifter, and only wounded. It takes the likeness of whoever touches it next."
    rumour: "Twin brothers killed each other at {here}, over a letter worth a fortune."
    truth: partly

  - name: "The Brass Eye"
    to: living, not small
    landmark: "A **brass tube with a glass eye** rises from the {ground} and turns to follow the party."
    hidden: "Dwarves in a digging engine are lost beneath. They hold up cards, asking for directions."
    secret: "They mean to come up inside the vault at {there}, and will go wherever they are told."
    echo: "The treasurer has set bowls of water on the vault floor. They tremble on the side towards {here}."

  - name: "The Immortal's Ditch"
    when: not wet, not slimy
    landmark: "A man lies under **a fallen pillar**, with only his head and one arm showing. He is reading."
    hidden: "He cannot die, and has been here four centuries. He trades history for new books."
    secret: "He put the pillar there himself, on a good day. On bad days he begs charmingly to be let out."
    rumour: "The man under the stone at {here} is a harmless old scholar."
    truth: partly

  - name: "The Trapwright's Yard"
    to: ruin, not forgotten
    landmark: "**Bright pennants** mark a patch of {ground} where everything is slightly too tidy. A man with a slate waves."
    hidden: "He builds traps for tombs, and pays testers 10 gp a run. The blades are padded, mostly."
    secret: "He fitted out the vault at {there}, and this is an exact copy."
    echo: "A vault door bears a trap-maker's plate: 'Another quality installation. Visit our showground at {here}.'"

  - name: "The Last Word"
    landmark: "Two **tombs** face each other. Each is covered in inscriptions, replying to the other."
    hidden: "A new retort appears nightly. They were {rival scholars|sisters}, and let secrets slip when angry."
    secret: "One has run out of stone. She will say where the money is, in exchange for a fresh slab."
    rumour: "The dead at {here} are still quarrelling, in writing."
    truth: true

  - name: "The Changeling Return"
    when: not barren, not mountains, not slimy
    landmark: "A **hatch** is set in a green mound, with a bench outside. A couple wait there with an ugly, clever child."
    hidden: "Exchanges are made on production of the original shawl. The couple keep letting others go first."
    secret: "They want both children. The fairies would agree, for a substitute who can {sing|do accounts}, for a year."

  - name: "The Beast's Spectacles"
    to: wild
    landmark: "A **pair of lenses** six feet across lies on the {ground}. A line of scorch marks leads from each."
    hidden: "At noon they melt lead. A tinker has set up shop under the left one."
    secret: "The sphinx who lost them is at {there}, eating people for right answers she cannot read."
    echo: "A squinting sphinx holds her riddle book at arm's length. She last had it clear at {here}."

  - name: "The Caged Voice"
    to: any
    landmark: "A **covered birdcage** hangs from a pole, swearing in a rich baritone."
    hidden: "It holds a voice and nothing else. Swallowed, it commands instant obedience from soldiers and dogs."
    secret: "It belongs to a general, now whispering at {there}, who lost it at cards and has a mutiny coming."
    echo: "A general gives orders by slate to smirking troops. She offers 120 gp for a birdcage from {here}."

  - name: "The Finishing Post"
    when: not wet, not slimy, not wooded, not mountains, not ripshard
    to: wild
    landmark: "A **tape** is stretched between two poles, beside a table with a gold cup. The judges are very old."
    hidden: "No runner has yet arrived. The cup goes to the first person in a numbered vest."
    secret: "The whole field lies at {there}, where someone turned a signpost. The vests are in fair condition."
    echo: "Twenty skeletons in numbered vests lie in a pit, below a signpost that should point to {here}."

  - name: "The Castle Cutting"
    to: ruin, not forgotten
    landmark: "A **stone turret** two feet high pokes out of the {ground}. A gardener is watering it with mortar."
    hidden: "It grows a room a year, and can still be moved in a barrow. He wants 300 gp."
    secret: "It was a cutting from {there}, and will come true to type, including what is in the cellar."
    echo: "One turret has been neatly pruned off, and a barrow track leads towards {here}. The cellar growls."

  - name: "The Night Watchman's Round"
    landmark: "A **lantern** goes round and round a bare patch of {ground} after dark, trying doors that are not there."
    hidden: "He guards a vanished town. Walking behind him, one can see it, and go into the shops."
    secret: "Goods bought with old coin are real at dawn. Customers still indoors at dawn are not."
    rumour: "You can shop at {here} in a town that burnt down centuries ago."
    truth: true

  - name: "The Scapegrace's Will"
    when: not wet, not slimy, not mountains
    to: wild
    landmark: "A lawyer sits beside **a coffin on a handcart**, far from anywhere. He has a sandglass and a sealed paper."
    hidden: "The estate goes to whoever attends the funeral. The deceased chose the spot to spite his family."
    secret: "Mourners get 200 gp and his enemies. The family, delayed at {there}, are riding hard."
    echo: "Five people in mourning are sabotaging each other's horses, and demand the quickest way to {here}."
