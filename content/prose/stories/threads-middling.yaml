threads:
  - name: "The Four-Key Job"
    who: "locksmith"
    summary: "{person} built the vault at {4} and was paid with a blinding. She has planned its robbery for ten years, and wants only one thing from it: her eyes, which are kept there and still see."
    hook: "A blind locksmith at {1} offers the whole contents of a vault, about 2,000 gp, less one small jar."
    ending: "She goes with cheaper accomplices, and watches herself be caught."
    steps:
      - {when: "living, not steading, not lair", text: "{person}, a **blind locksmith**, describes the inside of a distant vault as it is this minute. Her spare key was buried at {2}.", arrival: "A shop near {spot} is hung with locks, and has no lamp."}
      - {when: wild, text: "A **key** buried by someone from {1} has been dug up by crows and lies in their nest. Its tag says 'Useless without the breeder's song', and names {3}.", foes: [{creature: bird-flock, name: "Crows"}], arrival: "Something bright winks from a crows' nest near {spot}."}
      - {when: "living, not lone", text: "{person2}, a **goose breeder**, supplies watch-geese to {4}. Shown the key from {2}, he sells the lullaby that quiets them, for a tenth share.", arrival: "Geese scream at every passer-by from a pen near {spot}."}
      - {when: stronghold, text: "A **vault** holds 2,000 gp and a jar of eyes, behind twelve geese from {3}, whose noise brings six guards. The lock has been changed, but the new key hangs where the eyes can see.", foes: [{creature: goose, number: 12, name: "Watch-geese"}, {creature: guard, number: 6}], gp: 2000, arrival: "A honking breaks out inside {spot} at every footstep."}
    subjects: [vault, eye]
    creature: thieves
    wants: "her eyes back"
    manner: "is blind and flinches at things elsewhere"
    who2: "goose breeder"
    wants2: "a tenth share and no goose hurt"
    tone: dark
  - name: "The White Hart's Round"
    who: "huntress"
    summary: "Whoever kills the white hart becomes the next one. {person} blames it for the loss of her father, who vanished on the day he shot its predecessor."
    hook: "A huntress at {1} wants beaters and trackers for one last attempt on a white stag, at 100 gp the party."
    ending: "She kills her father, and runs off on four legs."
    steps:
      - {when: living, text: "{person} oils her bow under a **white hide** that her father sent home the day he vanished. Another such hart has been seen at {2}.", gp: 100, arrival: "A target near {spot} is painted with a white stag, and shot to pieces."}
      - {when: wild, text: "Rotted **hunting clothes**, burst from within, bear a name known at {1}. Slots of a big deer circle them and lead to {3}.", arrival: "White hairs are caught on the {plants} around {spot}."}
      - {when: holy, text: "A **tablet** lists twelve hunters, each slayer of the last. It says that the hart seen at {2} is freed if hand-fed by kin. It beds at {4}.", arrival: "Twelve pairs of white antlers hang at {spot}."}
      - {when: wild, text: "A **white hart**, chased from {3}, stands over a child's name scraped in the {ground}. Three poachers are creeping up on it.", foes: [{creature: hunter, number: 3, name: "Poachers"}, {creature: stag, name: "White hart", but: [greater], peaceful: true}], arrival: "Something white moves beyond {spot}, and three sets of boots follow it."}
    subjects: [deer, hunt]
    climates: [cold, mild]
    creature: hunter
    wants: "the white hart dead"
  - name: "The Uncle's Stages"
    who: "executor"
    summary: "A rich man left everything to whichever heir carries his coffin to {4}. He is alive inside it, listening, and one of the heirs has noticed the air holes."
    hook: "An executor at {1} needs neutral pallbearers for a long walk, at 30 gp each."
    ending: "The nephew plugs the holes and inherits 3,000 gp."
    steps:
      - {when: "living, not steading, not lair", text: "{person} reads a will to **three heirs**, of whom {person2} weeps loudest, beside a coffin, then slips a pasty under the lid. The first halt is to be {2}.", gp: 120, arrival: "A coffin on trestles at {spot} has crumbs round its lid."}
      - {when: wild, text: "At a **coffin rest** on the way from {1}, someone has dropped a receipt for sealing wax, to be collected at {3}.", arrival: "A flat stone near {spot} is worn by the setting down of coffins."}
      - {when: "living, not small", text: "A chandler has **two pounds of wax** ready for a mourner coming from {2}, who also asked how deep the vault is at {4}.", arrival: "A chandler's near {spot} has sold out of sealing wax."}
      - {when: underground, text: "A **family vault** awaits a coffin from {3}. Inside are a table laid for two, a new will with the name blank, and no handle on the door.", foes: [{creature: duellist, name: "Nephew"}], room: {name: "Family Vault", shows: [table, niches], seen: "A **table** with a clean cloth stands among the niches of the family dead", text: "The nephew waits behind the table, and fights any witness. The doors here open only from outside, unless they are wedged."}}
    subjects: [coffin, heir]
    tone: comic
    wants: "the client delivered breathing"
    who2: "nephew"
    creature2: duellist
    wants2: "the will proved as it stands"
  - name: "The Laughing Sickness"
    who: "deaf nurse"
    summary: "A joke, dug up on a tablet at {3}, makes hearers laugh until they die, and they cannot help retelling it. A jester is carrying it to a feast at {4}."
    hook: "Six people at {1} have been laughing for four days. Their nurse offers 90 gp for a cure, and hands out wax."
    ending: "The jester has the greatest success of his career, before three hundred people."
    steps:
      - {when: "living, not steading, not lair", text: "{person} tends **gagged patients** who shake with laughter and try to tell visitors something <resist 1d6: laugh, and suffer the same daily>. They had it from a digger camped at {2}.", gp: 90, arrival: "Hoarse laughter comes from a shuttered house near {spot}, and never stops."}
      - {when: wild, text: "A **grinning corpse** lies by a spade, with provisions from {1} and a rubbing taken at {3}. A cap with bells has been left on his face.", arrival: "Small bells tinkle in the wind near {spot}."}
      - {when: underground, text: "A **tablet**, copied by a digger from {2}, has the fatal joke on its front, and on its back a dull explanation, which cures. A jester's card gives his next engagement: {4}.", room: {name: "Tablet Room", shows: [bones], seen: "A **clay tablet** stands on a ledge, above bones that are all holding their sides", text: "Whoever reads the front laughs <resist: lose 1 hit point an hour until the back is read to them>. Copying the back takes ten minutes."}}
      - {when: "living, not small", text: "{person2}, a foreign **jester** come from {3}, has learned a joke by sound without understanding it. He performs in three days and will not be talked out of it.", arrival: "Bills at {spot} promise the funniest night of your life."}
    subjects: [joke, sickness]
    tone: comic
    creature: healer
    wants: "never to learn what is so funny"
    manner: "is deaf and watches lips"
    who2: "foreign jester"
    wants2: "one really big laugh"
  - name: "The Three Gifts"
    who: "bridegroom"
    summary: "{person} must bring three gifts to win a bride at {4}. She set the tasks to get the makings of an escape from her father, and has no plan to marry anyone."
    hook: "A rich, hopeless suitor at {1} will pay 120 gp to have three courtship tasks done for him."
    ending: "Her father loses patience and gives her to a man who has buried three wives."
    steps:
      - {when: "living, not lone", text: "{person} has a **sweetheart's list**: sixty feet of spider silk, a sleeping herb, a fast horse. He thinks it romantic. The silk is at {2}.", gp: 120, arrival: "A lute is being played badly at {spot}."}
      - {when: wild, text: "A **giant spider** sells rope for gossip. She asks anyone from {1} whether it is for the girl in the tower, and recommends the herbs at {3}.", foes: [{creature: sentient-spider, name: "Rope-seller", peaceful: true}], arrival: "Coils of silk hang near {spot}, sorted by thickness."}
      - {when: wild, text: "**Drowsewort** grows thick <endure: sleep until dragged out> around sleeping {beasts} and a saddled racehorse. Pickers need a lifeline, like that from {2}. The saddle is stamped with the arms of {4}.", arrival: "A sound of snoring drifts over {spot}."}
      - {when: stronghold, text: "{person2}, the **commander's daughter**, watches the track from {3} with her boots on. She offers her jewels, 250 gp, to anyone who will lose her suitor on the way.", gp: 250, arrival: "One high window of {spot} has had its bars filed thin."}
    subjects: [suitor, escape]
    tone: comic
    creature: noble
    wants: "to be married without exertion"
    who2: "commander's daughter"
    wants2: "to be forty miles away"
  - name: "The Iron Cuckoo"
    who: "smith"
    summary: "A war engine is rebuilding itself from scrap. Its parts, long since made into tools, are crawling to {4}. It lacks only its conscience, a small brass weight that has not moved."
    hook: "Ploughshares and pans are vanishing from {1}. The smith, who is blamed, offers 60 gp to be cleared."
    ending: "The engine stands up without its conscience and resumes its war."
    steps:
      - {when: "living, not steading, not lair", text: "{person} has chained down an **anvil**, which strains towards {2}. All the missing ironware was forged from the same load of old scrap.", gp: 60, arrival: "Every nail near {spot} has worked half out, on the same side."}
      - {when: wild, text: "A **procession of pots** and hinges from {1} inches through the {plants}. One ladle keeps turning back towards {3}, as if for a straggler.", foes: [{creature: living-object, number: 6, name: "Crawling pots", peaceful: true}], arrival: "A slow clanking passes {spot}, at ankle height."}
      - {when: "living, not lone", text: "A **brass weight** on a kitchen scale weeps oil and will not permit short measure. Ironware from {2} rattles at the door, calling it to {4}.", arrival: "Spoons are heaped against one door near {spot}, like a drift."}
      - {when: ruin, text: "An **iron giant** is assembling itself out of kitchenware. A weight-shaped socket in its chest, meant for something at {3}, is being filled with a meat cleaver.", foes: [{creature: iron-golem, name: "Half-built engine", but: [wounded]}], arrival: "Hammering rings from {spot}, and there is no smoke or voice."}
    subjects: [iron, machine]
    wants: "to be cleared of stealing pans"
    tone: comic
  - name: "The Flitting"
    who: "refugee elder"
    summary: "Two hundred refugees are crossing the region to land that they bought from a swindler. The plot at {4} exists and is good, but a giant thinks that it is her garden."
    hook: "A column of refugees halted at {1} offers its last 75 gp for guides and guards."
    ending: "Turned away everywhere, the survivors become the region's worst bandits."
    steps:
      - {when: wild, text: "{person} leads **two hundred refugees** with handcarts, four days' food and a handsome deed. Their way lies through {2}.", gp: 75, arrival: "Handcarts are drawn up in a ring near {spot}."}
      - {when: "living, not steading, not lair", text: "The locals have built a **barricade** against refugees from {1}. They would sell food and passage if someone recovered their bull, strayed to {3}.", foes: [{creature: militia, number: 12, peaceful: true}], arrival: "Carts and harrows are piled across the way at {spot}."}
      - {when: wild, text: "{person2}, a **land agent**, has been trapped on a rock for two days by a bull from {2}. His bag holds 500 gp and five identical deeds to {4}.", foes: [{creature: bull}], gp: 500, arrival: "Bellowing and faint cries for help come from beyond {spot}."}
      - {when: wild, who: "giantess", creature: hill-giant, text: "{someone}, a **giantess** grown too old to stoop, tends fine land that was sold by a man now at {3}. She could use small hands, if approached before she is trespassed on.", foes: [{creature: hill-giant, name: "Giantess", but: [slow], peaceful: true}], arrival: "Furrows as deep as ditches run near {spot}."}
    subjects: [refugee, giant]
    wants: "somewhere to put the handcarts down"
    who2: "land agent"
    creature2: thieves
    wants2: "to get down and get away"
  - name: "The Wrong Ghost"
    who: "medium"
    summary: "Two travellers died on one night and were sent home in each other's coffins. Each haunts the wrong family. One knows where money is hidden, and his hosts will not give him up."
    hook: "A household at {1} is haunted by a total stranger, and offers 55 gp to have him placed."
    ending: "Both ghosts sour into wraiths, and two houses stand empty."
    steps:
      - {when: "living, not lone", text: "An **embarrassed ghost** haunts a family that he has never met. He tells {person} that the last thing he recalls is a blizzard at {2}.", foes: [{creature: ghost, name: "Embarrassed ghost", peaceful: true}], gp: 55, arrival: "A voice in a house near {spot} keeps saying 'So sorry'."}
      - {when: wild, text: "A **shelter** has two names scratched by its hearth, one from {1}. A carrier's label, lying in the ashes, gives an address at {3}.", arrival: "A line of snow poles leads past {spot} to a low roof."}
      - {when: "living, not steading, not lair", text: "{person2}, a **carrier** who fetched two bodies from {2}, cannot read, and hides it. He took the fat one to {4}, and lends his cart if nobody is told.", arrival: "The parcels on a cart at {spot} are all labelled with little pictures."}
      - {when: "living, not lone", text: "A family keeps a **miser's ghost**, delivered from {3}, in a ring of salt until he says where his 400 gp is. They do not want their own father back.", foes: [{creature: ghost, name: "Miser's ghost", peaceful: true}], gp: 400, arrival: "Empty salt sacks are piled outside one house near {spot}."}
    subjects: [ghost, coffin]
    tone: comic
    climates: [cold, mild]
    wants: "each ghost in its own house"
    who2: "carrier"
    wants2: "nobody to know that he cannot read"
  - name: "The Beacon Chain"
    who: "beacon inspector"
    summary: "Raiders are quietly disabling the warning beacons, each in a different way, before falling on {4}. They come at the new moon, sixty strong."
    hook: "An inspector laid up at {1} offers 70 gp to have her round of the beacons finished."
    ending: "No beacon burns, and the raiders take {4} asleep."
    steps:
      - {when: "living, not lone", text: "{person}, the **beacon inspector**, broke an ankle on a sawn stair. The nightly test flash from {2} has been in a different rhythm since.", gp: 70, arrival: "A ladder near {spot} has one rung sawn through."}
      - {when: wild, text: "The **beacon keeper** is newly married to {person2}, a charming stranger who waters the woodpile at night. He signals to {1} and {3}, and hears nothing against her.", foes: [{creature: spies, name: "Charming stranger"}], arrival: "A beacon stands near {spot}, dripping in dry weather."}
      - {when: wild, text: "Three **false keepers** man a beacon in sight of {2}; the real one is tied up inside the pyre. They have a street plan of {4}.", foes: [{creature: bandits, number: 3, name: "False keepers"}], arrival: "The beacon near {spot} is being soaked with oil, and something in it moans."}
      - {when: "living, not small", text: "The **militia** has pawned its spears, trusting the beacon at {3} to give a day's notice. Redeeming them would cost 150 gp.", arrival: "A pawnshop near {spot} has forty spears in its window."}
    subjects: [beacon, raider]
    wants: "every beacon fit to burn"
    who2: "beacon keeper's bride"
    creature2: spies
    wants2: "the wood wet until the new moon"
  - name: "The Painter's Sitters"
    who: "portrait painter"
    summary: "{person}'s portraits take the sitter's best quality and keep it. The painter does not know; the patron at {4}, who supplies the paints and collects the pictures, is becoming wonderful."
    hook: "The bravest woman at {1} is suddenly afraid to go out. Her family offers 80 gp for the reason."
    ending: "The collector, now irresistible, is acclaimed ruler of a region of cowards and brutes."
    steps:
      - {when: "living, not steading, not lair", who: "bear-killer", creature: hunter, text: "{someone}, a **famous bear-killer**, has not left her house since she sat for a portrait. The painter went on to {2}.", gp: 80, arrival: "A door near {spot} is barred at noon, under a row of bear skulls."}
      - {when: "living, not steading, not lair", text: "The **kindest man** here has taken to kicking dogs. He was painted by an artist from {1}, who is now sketching at {3}.", arrival: "The dogs at {spot} are limping, and keep their distance."}
      - {when: wild, text: "{person}, a **painter** come from {2}, is beginning a self-portrait, and offers to do the party <resist: lose their best quality to the picture>. Finished canvases are sent to a patron at {4}.", arrival: "An easel stands near {spot}, with a mirror tied to it."}
      - {when: "living, not small", text: "{person2}, a brave, kind, witty **collector**, owns fourteen portraits worth 50 gp each, forwarded from {3}. Burning one returns its virtue. He is now good enough to be persuaded, barely.", foes: [{creature: noble, name: "Collector", but: [leader, charming], peaceful: true}], gp: 700, arrival: "An adoring crowd waits outside one house near {spot}."}
    subjects: [portrait, virtue]
    wants: "to catch what is best in people"
    who2: "collector"
    creature2: noble
    wants2: "one more virtue, for everyone's sake"
  - name: "The Nameless Levy"
    who: "muster clerk"
    summary: "A sorcerer at {4} buys soldiers' names, and whoever loses one is forgotten by all and obeys him. {person} sold him the muster roll, and has a son on it whom she cannot remember."
    hook: "A clerk at {1} has a stranger's bed and boots in her house, and offers 110 gp to learn whose they are."
    ending: "He marches on {1} with its own sons, and their parents shoot them down unknowing."
    steps:
      - {when: "living, not small", text: "{person} keeps a **muster roll with twenty blank lines**, and a purse that she is ashamed of. She was paid it at {2}.", gp: 110, arrival: "Many houses near {spot} have put a spare bed out for sale."}
      - {when: wild, text: "A **young man with no name** has strayed from his company, and has the face of a clerk at {1}. He recalls a woman with a needle at {3}.", foes: [{creature: soldiers, name: "Nameless man", peaceful: true}], arrival: "One set of marching footprints goes round and round {spot}."}
      - {when: wild, who: "seamstress", text: "{someone}, a **blind seamstress**, stitches names on to a banner, and lost one near {2}. Each unpicked thread frees a man. The banner goes nightly to {4}.", arrival: "Ends of red thread are caught on the {plants} by {spot}."}
      - {when: "ruin, not forgotten", text: "{person2}, a **sorcerer**, drills twenty blank-faced soldiers under a banner sewn at {3}. They must kill for him, and stop if called by name.", foes: [{creature: sorcerer}, {creature: militia, number: 20, name: "Nameless soldiers", but: [fearless]}], arrival: "Boots stamp in time at {spot}, and no roll is called."}
    subjects: [name, soldier]
    tone: dark
    wants: "to know whose boots those are"
    who2: "sorcerer"
    creature2: sorcerer
    wants2: "an army that nobody will miss"
  - name: "The Tithe of Hair"
    who: "barber"
    summary: "{person} has been buying hair for a witch at {4}, who is plaiting it into one rope. When she pulls, everyone who contributed must come."
    hook: "People at {1} feel a tugging at the scalp, always the same way. They offer 65 gp to have it traced."
    ending: "Three hundred people are dragged from their beds to dig out the witch's buried tower."
    steps:
      - {when: "living, not steading, not lair, not large", text: "Everyone here is **cropped**, and leans slightly. They sold their hair for a silver piece to a barber, who went on to {2}.", gp: 65, arrival: "Everyone at {spot} is wearing a hat, and all the hats tilt one way."}
      - {when: "living, not steading, not lair", text: "{person}, a **travelling barber** from {1}, pays for clippings and is careful to burn his own. He leaves the sacks at {3}.", arrival: "A striped pole at {spot} has a sign that says *We pay you*."}
      - {when: wild, text: "**Magpies** collect sacks of hair left from {2} and fly it to {4}, lock by lock. They would carry goat or tiger hair just as readily.", foes: [{creature: bird-flock, name: "Magpies", peaceful: true}], arrival: "Magpies stream away from {spot}, each with a moustache."}
      - {when: ruin, text: "{person2}, a **witch**, plaits a cable of hair brought from {3} on to a capstan. She needs diggers for a month, and has never thought of hiring any.", foes: [{creature: witch, peaceful: true}], arrival: "The tip of a spire sticks out of the ground at {spot}, beside a capstan."}
    subjects: [hair, witch]
    tone: comic
    wants: "to ask no questions and stay bald"
    who2: "witch"
    creature2: witch
    wants2: "her tower dug out"
  - name: "The Counterfeit War"
    who: "arrow merchant"
    summary: "{person} has too many arrows in stock, and is staging outrages between {1} and a peaceful goblin clan at {4}, using two sets of costumes."
    hook: "Goblins have burned a barn at {1}. The owners offer 5 gp an ear, or 100 gp for an end to it."
    ending: "Both sides buy arrows, and use them all."
    steps:
      - {when: "living, not steading, not lair", text: "A **burnt barn** is stuck with goblin arrows, remarkably well made. Witnesses say that the goblins were tall, and left for {2}.", gp: 100, arrival: "Charred rafters are still smoking near {spot}."}
      - {when: wild, text: "A hamper holds **green paint**, false ears, and farmers' smocks like those of {1}. The laundry mark is from {3}.", arrival: "A puddle near {spot} has been washed in, and is bright green."}
      - {when: "living, not small", text: "{person}, an **arrow merchant**, has five porters with green behind their ears. They are back from {2}, and loading a delivery for {4}.", foes: [{creature: thugs, number: 5, name: "Porters"}], arrival: "A warehouse near {spot} is so full of arrows that the doors bulge."}
      - {when: wild, text: "Fifty **goblins** are burying a child killed by men in smocks. A kind merchant from {3} has offered them credit. {person2} calls a vote on war in three days.", foes: [{creature: goblin, number: 50, peaceful: true}], arrival: "A slow drum sounds near {spot}, and small figures are digging."}
    subjects: [goblin, arrow]
    tone: dark
    creature: merchants
    wants: "an empty warehouse"
    who2: "goblin headwoman"
    creature2: goblin-chief
    wants2: "someone to answer for the child"
  - name: "The Two Funerals"
    who: "apothecary"
    summary: "Two lovers each faked death to join the other, on the same night, without conferring. She has been buried at {2}; he has been sold to an anatomist at {4}. Both wake in five days."
    hook: "An apothecary at {1} has made a dreadful mistake twice, and offers 90 gp to anyone with a spade and a horse."
    ending: "One wakes underground, and the other partway through a lecture."
    steps:
      - {when: "living, not small", text: "{person} sold **seeming-death** to two young people, each sworn to secrecy. Both funerals have been held. The girl was taken to {2}.", gp: 90, arrival: "Two houses near {spot} are in mourning, and the apothecary is buying spades."}
      - {when: holy, text: "A **new tomb** from {1} is guarded by four grieving brothers. A humbler grave beside it is already empty, and barrow tracks go to {3}.", foes: [{creature: guard, number: 4, name: "Grieving brothers"}], arrival: "Fresh wreaths are heaped at {spot}, and a barrow track leads away."}
      - {when: wild, text: "Two **body-snatchers** are drinking the price of a remarkably fresh youth from {2}. For 10 gp they recall that the buyer was from {4}.", foes: [{creature: tomb-robber, number: 2, name: "Body-snatchers", peaceful: true}], arrival: "A muddy wheelbarrow stands near {spot}, full of bottles."}
      - {when: "living, not small", text: "{person2}, an **anatomist**, has sold sixty tickets to the opening of a body bought at {3}. She will not cancel without a substitute.", arrival: "A bill at {spot} announces *The Heart of a Young Man*, with a date."}
    subjects: [lover, funeral]
    tone: comic
    creature: alchemist
    wants: "both customers dug up in time"
    who2: "anatomist"
    creature2: healer
    wants2: "a full house and a fresh subject"
  - name: "The Well of Tomorrow"
    who: "water-diviner"
    summary: "{person} found a pool at {4} that shows the next day, and has been quietly preventing deaths. Each one prevented falls on somebody else, and someone has worked that out."
    hook: "Five people at {1} have died of accidents that narrowly missed others. Their families offer 130 gp for the reason."
    ending: "She foresees a fire and prevents it, and sixty people burn in their beds elsewhere."
    steps:
      - {when: "living, not steading, not lair", text: "{person} is loved for her **timely warnings**, and has stopped going to funerals. Each dusk she walks out towards {2}.", gp: 130, arrival: "Thank-you gifts are piled at one door near {spot}, opposite a house in mourning."}
      - {when: wild, text: "{person2}, a **bereaved father** from {1}, lies in wait with a crossbow. His son drowned in a dry field, on the day that a child was saved at {3}.", foes: [{creature: archer, name: "Bereaved father", peaceful: true}], arrival: "Someone has lain for days in the {plants} by {spot}, facing the path."}
      - {when: "living, not lone", who: "child", text: "{someone}, a **child who should have drowned**, drips water when she sleeps. Her parents have heard about {2}, and have hired men to guard {4}.", arrival: "A child's bedding is wrung out near {spot} every morning."}
      - {when: wild, text: "A **black pool**, guarded by four men from {3}, shows tomorrow's deaths. Filling it in ends the exchange; at present it shows one of the party.", foes: [{creature: mercenaries, number: 4, name: "Hired men"}], arrival: "A path worn by one person passes {spot}, and has a new rope across it."}
    subjects: [pool, fate]
    tone: dark
    wants: "to save everyone and not count the cost"
    who2: "bereaved father"
    creature2: archer
    wants2: "the warnings stopped for good"
  - name: "The Changeling Audit"
    who: "fairy midwife"
    summary: "The fair folk want to reverse an exchange made thirty years ago. Their child is now a contented parent at {2}; the human one, at {4}, has grown up terrifying and wants her life back."
    hook: "A tall stranger at {1} offers 150 gp, in coin guaranteed to stay coin, for tracing a baby mislaid thirty years ago."
    ending: "The exchange is made by force, and three children get a mother who has never seen one."
    steps:
      - {when: wild, text: "{person}, a **fairy midwife**, sits in a ring of toadstools with a thirty-year-old receipt. It names a cradle at {2}.", gp: 150, arrival: "Toadstools have come up overnight by {spot}, in a ruled circle."}
      - {when: "living, not lone", who: "mother of three", text: "{someone}, a **mother of three**, cooks with wooden pans and has never liked horseshoes. She dreams of {1}, and her dying father mutters about a bargain buried at {3}.", arrival: "One house near {spot} has leather hinges and not a single nail."}
      - {when: wild, text: "A buried **cradle** from {2} holds a contract: the exchange stands if both children refuse to return. The other was raised at {4}.", arrival: "A patch of flowers near {spot} grows in the shape of a cradle."}
      - {when: ruin, text: "{person2}, a **woman in thistledown armour** named in a paper at {3}, practises saying 'Good morning'. She wants a home, and any would do that wanted her.", foes: [{creature: fey-knight, name: "Woman in thistledown", peaceful: true}], arrival: "Someone at {spot} has laid a table with acorns and daggers."}
    subjects: [changeling, fairy]
    creature: elves
    wants: "the books to balance"
    who2: "woman in thistledown armour"
    creature2: fey-knight
    wants2: "a home that wants her"
    manner2: "says everyday phrases like challenges"
    tone: comic
  - name: "The Siege Train"
    who: "carter"
    summary: "The only catapult that can save {4} from a siege by trolls is in pieces across the region, each part put to peaceful use by people who need it."
    hook: "A messenger at {1} offers 250 gp to whoever gets a certain old catapult assembled and delivered within twelve days."
    ending: "The trolls finish their ramp and eat the garrison."
    steps:
      - {when: "living, not lone", text: "The **frame of a catapult** serves as {person}'s hay wain, and the hay is ready. The throwing arm was sold to {2}.", gp: 250, arrival: "A hay wain at {spot} has a winch and a number on its side."}
      - {when: "living, not steading, not lair", text: "A **catapult arm** from {1} is the maypole here, and the dance is next week. The engineer who understands it has turned hermit at {3}.", arrival: "The maypole at {spot} has a large cup on top."}
      - {when: wild, text: "{person2}, an **old engineer**, has sworn never to kill again. She would rebuild the engine from {2} to throw something harmless at {4}, such as mirrors or goats.", arrival: "Very well-built bird tables stand all round {spot}."}
      - {when: stronghold, text: "Twenty **trolls** are building a ramp by night, and sleep by day under one great awning, for sunlight turns them to stone. Two keep watch. The defenders watch the track from {3} for a catapult.", foes: [{creature: trolls, number: 2, name: "Trolls on watch"}, {creature: trolls, number: 18, name: "Sleeping trolls", peaceful: true}], arrival: "An earth ramp is halfway up the wall of {spot}."}
    subjects: [catapult, troll]
    wants: "the hay in before any war"
    who2: "old engineer"
    wants2: "never to kill again"
    tone: comic
  - name: "The Thief's Candle"
    who: "night watchman"
    summary: "A thief has a candle that stops time for everyone else while it burns. She has used it so much that she is now seventy, and is planning one last theft, of youth."
    hook: "Valuables at {1} vanish from under their owners' eyes. The watch offers 100 gp for the thief."
    ending: "She drains the spring at {4}, becomes an infant, and leaves the candle burning beside her."
    steps:
      - {when: "living, not small", text: "{person} finds **wax drips** at every impossible theft. A girl of twenty went missing when they began; she used to play at {2}.", gp: 100, arrival: "Spots of candle wax cross {spot}, and go up a wall."}
      - {when: wild, text: "A **den** holds 450 gp of goods from {1} and fifty years of worn-out shoes, all bought this spring. The latest are slippers from {3}.", gp: 450, arrival: "A child's swing hangs near {spot}, with a walking stick hooked on it."}
      - {when: "living, not lone", who: "old woman", text: "{someone}, an **old woman** who talks like a girl, has just left, after asking the way to {4}. She dropped a letter to her mother, mentioning {2}.", arrival: "A slipper-maker at {spot} is puzzling over one customer's eleven orders."}
      - {when: holy, text: "A **spring** takes off a year per sip, and pilgrims get one. {person2}, a crone from {3}, waits among them with a bucket, a candle stub (ten minutes, worth 500 gp) and a tinderbox.", foes: [{creature: master-thief, name: "Crone with a candle", but: [lesser]}], gp: 500, arrival: "A long line of old people winds round {spot}."}
    subjects: [candle, thief]
    creature: guard
    wants: "to see the thief just once"
    who2: "old woman"
    creature2: master-thief
    wants2: "to be twenty again"
    manner2: "talks like a girl"
  - name: "The Peace Ox"
    who: "herald"
    summary: "A white ox must walk from {1} to {4} each year to renew a truce. This year's ox has died, and {person} is trying to get a whitewashed one there before it rains."
    hook: "A herald at {1} offers 80 gp for an escort for one ox, and asks whether anyone owns a large awning."
    ending: "The ox arrives piebald, and a hundred years of peace are over."
    steps:
      - {when: "living, not steading, not lair", text: "{person} guards a **sacred white ox** and lets nobody pat it. The real one died after a treat from a stranger, who rode off to {2}.", gp: 80, arrival: "White hoofprints cross {spot}."}
      - {when: "wild, river", text: "The **footbridge** on the way from {1} has been cut down, leaving only a ford. The axe bears the mark of a smith at {3}.", arrival: "Two fresh stumps stand on the bank near {spot}, and planks bob downstream."}
      - {when: "living, not small", text: "{person2}, a **weaponsmith** just back from {2}, has a year's unsold spears and a bucket of water ready. He follows the truce ox to {4}.", foes: [{creature: veteran, name: "Weaponsmith"}, {creature: thugs, number: 2, name: "Journeymen"}], arrival: "Spears are marked down at {spot}, for the third time."}
      - {when: "living, not steading, not lair", who: "elder", text: "{someone}, an **elder**, awaits the truce ox from {3}, very nervous. The black ram that she must give in return is dripping ink.", arrival: "A black puddle is being hastily sanded over at {spot}."}
    subjects: [ox, truce]
    tone: comic
    wants: "four dry days"
    who2: "weaponsmith"
    creature2: veteran
    wants2: "a short war with plenty of spears"
  - name: "The Library of Sheep"
    who: "exiled scholar"
    summary: "{person} saved a banned book by tattooing it on a flock, which has since been sold in lots. A censor is following the same trail with a butcher."
    hook: "A scholar at {1} offers 15 gp a head for twelve particular sheep, alive and in any order."
    ending: "The only cure for the grey cough is served with mint."
    steps:
      - {when: living, text: "{person} has one shorn **sheep with a title page** on it. The rest of the book, a medical work, was driven to {2}.", gp: 180, arrival: "A sheep at {spot} is wearing a coat, buttoned to the neck."}
      - {when: "living, not lone", text: "A shepherd bought **four chapters** from {1}, has read them and set up as a doctor. The others strayed to {3}.", arrival: "Patients wait by a sheep pen at {spot}, while someone turns a ewe over."}
      - {when: wild, who: "cyclops", creature: cyclops, text: "{someone}, a short-sighted **cyclops**, dotes on seven sheep from {2}, but would let them be copied. A man in black has asked him about the last, sold to {4}.", foes: [{creature: cyclops, peaceful: true}], arrival: "Boulders near {spot} have been patted smooth, in mistake for sheep."}
      - {when: "living, not small", text: "A **prize ram** bears the doses, without which the chapters at {3} are poison. {person2}, a censor, is bidding for it at tomorrow's sale, with 60 gp and a butcher.", foes: [{creature: priest, name: "Censor", peaceful: true}, {creature: thugs, name: "Butcher", peaceful: true}], arrival: "Pens are going up at {spot}, and a man in black is parting fleeces."}
    subjects: [sheep, book]
    tone: comic
    wants: "the whole book in one field"
    who2: "censor"
    creature2: priest
    wants2: "every page eaten"
  - name: "The Hollow Knight"
    who: "squire"
    summary: "A knight died a year ago, and {person} has been working the armour from inside to finish his vows. One remains, at {4}, and it is what killed him."
    hook: "A famous knight at {1}, who never lifts his visor, offers 100 gp for companions on a last quest."
    ending: "The squire dies in the same place, and nobody ever knows who did the year's great deeds."
    steps:
      - {when: "living, not lone", text: "A **renowned knight** eats alone and has blocks tied to his stirrups. His squire, {person}, is never in the room. He asks for flowers to be left at {2}.", gp: 100, arrival: "A warhorse at {spot} has a mounting ladder strapped to its saddle."}
      - {when: wild, text: "An unmarked **cairn** covers a tall man killed by a sword exactly like his own. Small boot prints come from {1}. His last note says to ask at {3}.", arrival: "Wilted posies lie in a row near {spot}, one for each month."}
      - {when: holy, text: "{person2}, an **anchorite**, warned the man now buried at {2}: the guardian of {4} copies its opponent's arms and skill. She advises going unarmed.", arrival: "A hand beckons from a slot in the wall of {spot}."}
      - {when: underground, text: "A **mirror-bright figure** guards a cup worth 700 gp. As they know at {3}, it matches any challenger exactly, and can be shoved over by the unarmed.", foes: [{creature: empty-armour, name: "Mirror guardian", but: [greater], power: "uses its opponent's attack, damage and armour in place of its own"}], gp: 700, room: {name: "Hall of the Cup", shows: [altar], seen: "An **altar** stands on a floor like a mirror, with every scuff on it doubled", text: "The figure strikes only those who hold a weapon, and never leaves the room."}}
    subjects: [knight, squire]
    creature: veteran
    wants: "the last vow kept in the dead knight's name"
    who2: "anchorite"
    creature2: hermit
    wants2: "to be listened to this time"
  - name: "The Creeping Fire"
    who: "charcoal burner"
    summary: "A fire has been creeping underground from {2} since {person} left a stack untended. It is following a seam towards {4}, and can be cut off only at {3}."
    hook: "Snakes and moles are pouring through {1}, all one way. The people offer 60 gp to know what from."
    ending: "In three weeks the ground opens under {4}, red hot."
    steps:
      - {when: "living, not lone", text: "Burrowing things are fleeing through the yards with **scorched tails**. {person} has packed to leave, and will not talk about {2}.", gp: 60, arrival: "Moles and snakes are crossing {spot} in broad day."}
      - {when: wild, text: "A **charcoal hearth**, worked by someone from {1}, has fallen into a glowing hole, whose edge crumbles <dodge 2d6>. A strip of dead {plants} points to {3}.", arrival: "Smoke leaks from the ground around {spot}."}
      - {when: wild, text: "A black seam from {2} narrows here to a yard, on its way to {4}. Ten diggers could cut it, but a **salamander** is pulling the fire along to her eggs.", foes: [{creature: salamander}], arrival: "The ground by {spot} is too hot to stand still on."}
      - {when: "living, not steading, not lair, not large", text: "The **floors are warm**, the hens lay double and nobody wants it stopped. They have the only spades within reach of {3}.", arrival: "The ground steams all round {spot}, and people go barefoot."}
    subjects: [fire, salamander]
    wants: "to be gone before anyone asks"
  - name: "The Godparent"
    who: "new mother"
    summary: "{person} invited every local power to a naming feast but one, because the messenger lost his nerve. The slighted hag at {4} is preparing a gift. She would much rather have been asked."
    hook: "A mother at {1} has had twelve replies to thirteen invitations, and offers 50 gp to find out about the last."
    ending: "The hag attends anyway, and the child will turn into a heron at sixteen."
    steps:
      - {when: "living, not lone", text: "{person} is laying **thirteen places** for a naming feast in six days. The boy who took the invitations was last seen at {2}.", gp: 50, arrival: "Thirteen odd chairs are being carried into a house near {spot}."}
      - {when: wild, who: "errand boy", text: "{someone}, an **errand boy** from {1}, is hiding in the {plants}. He was too scared to deliver the last card, and swapped it for a pie at {3}.", arrival: "Pie crumbs and a page's cap lie by {spot}."}
      - {when: "living, not steading, not lair", text: "{person2}, a **pie-seller**, got a gilt invitation from a boy at {2}, and has bought a hat for it. It is addressed to the Lady of {4}.", arrival: "An enormous hat is selling pies at {spot}."}
      - {when: wild, who: "hag", creature: hag, text: "{someone}, a **hag**, has ironed her good dress and is stirring a curse. She will accept only the original card, now at {3}, and a convincing reason for the gravy on it.", foes: [{creature: hag, peaceful: true}], arrival: "Green smoke rises near {spot}, and a black dress is airing in it."}
    subjects: [hag, invitation]
    tone: comic
    wants: "nobody offended"
    who2: "pie-seller"
    wants2: "one grand day out"
  - name: "The Prisoner's Portion"
    who: "ransom broker"
    summary: "{person} has collected a merchant's ransom three times. The merchant arranged his own kidnapping, but his hired captors have now sold him to real ones at {4}."
    hook: "A wife at {1} wants a fourth ransom of 200 gp delivered, and will pay 60 gp to have it be the last."
    ending: "She assumes it is another trick, and they cut his throat."
    steps:
      - {when: "living, not steading, not lair", text: "A merchant's wife has three **ransom notes** in a steady hand, and a fourth with an ear in it. {person} has always left the money at {2}.", gp: 60, arrival: "A good house near {spot} is selling its furniture, for the fourth time."}
      - {when: wild, text: "A **hollow stone** for ransoms from {1} has a wine merchant's bill in it, for deliveries to {3}.", arrival: "Wine corks are trodden into the ground by {spot}."}
      - {when: "ruin, not forgotten", text: "A **cell** has a feather bed and bolts on the inside. Two frightened kidnappers, unpaid since the last drop at {2}, have sold their employer to {4}.", foes: [{creature: thugs, number: 2, name: "Frightened kidnappers", peaceful: true}], arrival: "Empty bottles and fowl bones are heaped behind {spot}."}
      - {when: wild, text: "Eight **bandits** keep {person2}, a one-eared merchant from {3}, in a pit. He offers 600 gp for rescue, and 100 more for not telling his wife.", foes: [{creature: bandits, number: 8}], gp: 700, arrival: "A lookout whistles as anyone nears {spot}."}
    subjects: [ransom, merchant]
    wants: "a fourth commission and no questions"
    who2: "kidnapped merchant"
    creature2: merchants
    wants2: "to go home with the other ear"
