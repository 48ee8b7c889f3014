outskirts:
  - text: "Five hamlets lie within an hour's walk. A sixth stands empty, and its fields are left alone."
    subjects: [desertion]
  - text: "The outlying hamlets do all the laundry, and know everything that can be learned from it."
    subjects: [laundry]
    tone: comic
  - text: "A ring of hamlets grows the food of {here}, and has begun hiding some of it."
    subjects: [food]
  - text: "Tanners and other smelly trades are kept to three hamlets downwind, where beds are cheapest."
    subjects: [tanner]
  - text: "The outer hamlets were burned in the last war, while {here} sent no help. They have not forgotten."
    subjects: [war]
    tone: dark
  - text: "People banished from {here} have built two hamlets just outside its bounds, and know every way back in."
    subjects: [exile]
  - text: "Hamlets among the {plants} send in milk by dog cart, with no drivers."
    subjects: [dog, milk]
    tone: comic
  - text: "Rich families keep walled villas among the hamlets, empty for most of the year and lightly guarded."
    subjects: [villa]
  - text: "Each surrounding village guards one stretch of the approach. Robberies all happen on the same stretch."
    subjects: [robbery]
  - text: "The dead go out to a hamlet of gravediggers, who sell what is buried with them."
    subjects: [gravedigger]
  - text: "Four outlying hamlets nurse the foundlings of {here}, and are paid to forget who brought them."
    subjects: [foundling]
  - text: "Villagers from round about walk in before dawn, in armed bands, and will not stay past dusk."
    subjects: [dusk]
  - text: "One of the neighbouring hamlets exists to quarantine travellers, and has become known for its cooking."
    subjects: [quarantine]
    tone: comic
  - text: "The hamlets round about stand on an older city. Ploughs turn up coins, and now and then a stair."
    subjects: [ruin]
  - text: "Old soldiers are settled in the outer hamlets, and keep their pikes in the thatch."
    subjects: [veteran]
  - text: "Several hamlets quarry stone for {here}. One has stopped work, and walled up its deepest cutting."
    subjects: [quarry]
  - text: "Hamlets of debtors work the fields of {here} under overseers. A runaway is worth 5 gp."
    subjects: [debt]
    tone: dark
  - text: "A string of hamlets sifts the rubbish of {here}; ask there for anything lost."
    subjects: [rubbish]
  - text: "The nearest hamlet is given over to lepers, who hear everything and are never searched."
    subjects: [leper]
    tone: dark
  - text: "The surrounding villages each send one champion to a spring fight for the best grazing, and hire strangers."
    subjects: [champion]
  - text: "Drovers' hamlets encircle the place, and their pens make a maze after dark."
    subjects: [drover]
  - text: "The outer hamlets speak an older tongue, and can read inscriptions that baffle scholars."
    subjects: [language]
  - text: "Six hamlets share one watchtower, and cannot pay anyone to man it."
    subjects: [watchtower]
  - text: "Couples elope to the nearest of the hamlets, where the smith marries them and fights whoever follows."
    subjects: [wedding]
  - text: "Hamlets on every side keep beacons, and light them for raiders, weddings and good gossip."
    subjects: [beacon]
    tone: comic
  - text: "The outlying villages fatten cattle for the tables of {here}, and live on nettles themselves."
    subjects: [cattle]
    tone: dark
  - text: "Fences and smugglers keep one of the hamlets, where anything banned in {here} can be left or bought."
    subjects: [smuggler]
  - text: "Every nearby hamlet has a bolt-hole leading towards {here}; smugglers keep two of them open."
    subjects: [tunnel]
  - text: "Bakers are confined to the outer hamlets since the fire, and runners bring the loaves in hot."
    subjects: [bread]
  - text: "Herders' hamlets lie all round. They have moved a mile closer in since last year, and will not say why."
    subjects: [herder]
  - text: "Each outlying village has a barrow, and leaves a light on it. One village has lately stopped."
    subjects: [barrow]
  - text: "Ice is stored in pits at the outer hamlets, which will keep a body fresh, cheaply."
    subjects: [ice]
    climates: [cold, mild]
  - text: "Two of the neighbouring hamlets are at feud, and each takes travellers for the other's hirelings."
    subjects: [feud]
  - text: "Farm hamlets crowd close under the protection of {here}. Beyond the last, the gibbets begin."
    subjects: [gibbet]
    when: not lawless, not anarchy
    tone: dark
  - text: "Duellists use the hamlets outside, where a second can be hired for 5 gp, and a grave for 2."
    subjects: [duel]
  - when: river
    text: "Hamlets line {river} on either hand, and send their produce in on unattended rafts."
    subjects: [raft]
  - when: river
    text: "The upstream hamlets hold the sluices on {river}, and could flood {here} in a night."
    subjects: [sluice]
  - when: coast
    text: "Fishing hamlets dot the shore, each showing a different coloured lamp to steer by."
    subjects: [lamp]
  - when: coast
    text: "One of the shore hamlets lives by wrecking, and {here} buys the goods."
    subjects: [wrecker]
  - when: high
    text: "Hamlets perch on the heights around, and pass news by whistling faster than any rider."
    subjects: [whistle]
  - text: "Those who work in {here} but may not sleep there have built a hamlet of {sheds|old carts|tents}, and leave at the evening horn."
    subjects: [curfew]
  - text: "The hamlets that supply {here} with {charcoal|lamp oil|rope} have combined, and doubled the price."
    subjects: [charcoal]
  - text: "Each outlying hamlet sends {a child|its best cow|its eldest} to {here} every spring, as a pledge."
    subjects: [hostage]
  - text: "The hamlets pass word of strangers by {smoke|whistles|hanging out washing}, so that {here} has an hour's notice."
    subjects: [signal]
  - text: "The hamlet nearest the gallows lives by selling {seats|lengths of rope|last letters}."
    subjects: [gallows]
    tone: dark
  - text: "One hamlet in the ring has {a yellow flag up|been fenced in|stopped coming to market}, and the rest are told that it is nothing."
    subjects: [fever]
  - text: "Every cottage for miles {spins|knits|plaits straw} for one merchant of {here}, and owes him money."
    subjects: [weaver]
  - text: "The hamlets must grind at the mills of {here}, and hide their hand querns {in cradles|down wells|in graves}."
    subjects: [mill]
  - text: "An outer hamlet keeps {fresh horses|pack mules|racing dogs} for hire, and asks for no names."
    subjects: [horse]
  - text: "A hamlet of {lapsed monks|old actors|maimed masons} stands a mile out, and takes in anyone of the trade."
    subjects: [monk]
  - text: "The gardens round {here} are watched at night by {boys with slings|geese|something hired}."
    subjects: [orchard]
  - text: "The hamlets marry only among themselves, and hold {a hiring fair|a wrestling|a mock raid} each autumn to arrange it."
    subjects: [bride]
  - text: "Three hamlets grew from the camps of a siege, and still {post sentries|keep the passwords|own the engines}."
    subjects: [siege]
  - text: "The water of {here} comes from one hamlet's spring, for which it is {excused all tax|held under guard|hated}."
    subjects: [spring]
  - text: "The outer farms pay {a hunter|a witch|the wolves} for a quiet year, and {here} refuses to share the cost."
    subjects: [wolf]
  - text: "Just beyond the boundary stones is a hamlet of {taverns|warehouses|duelling greens}, where no tax runs."
    subjects: [tax]
  - text: "Strangers from {a flood|a war|a failed crusade} have been camped outside for six years, and have begun to build in stone."
    subjects: [refugee]
  - text: "A hamlet of {potters|lime burners|glass blowers} lights the sky all night, and guides late travellers in."
    subjects: [kiln]
  - text: "The hamlets on the way in each show a {footprint|tooth|bed} of the same saint, and call the others frauds."
    subjects: [pilgrim]
    tone: comic
  - text: "Two hamlets dispute {a meadow|a spring|a dead man's field}, and the lawyers of {here} live on it."
    subjects: [boundary]
  - text: "The well-off send their {babies|mad relations|old servants} out to the hamlets, and seldom visit."
    subjects: [nurse]
  - text: "The hamlets bid yearly for the {dung|ashes|rags} of {here}, and the carts are never searched."
    subjects: [dung]
  - text: "One outlying farm is kept by {a foreign power|a thieves' guild|the ruler, under another name}, and grows very little."
    subjects: [spy]
  - text: "The hamlets are built among barrows, and use them as {cellars|lock-ups|bridal chambers}."
    subjects: [barrow]
  - text: "The farms loose their {mastiffs|boars|bulls} at dusk, so nobody comes to {here} across country."
    subjects: [dog]
  - text: "Boys of the hamlets are taken at twelve for {the guard|the choir|the mines}, and many are brought up as girls."
    subjects: [levy]
    tone: dark
  - text: "The country people hold their own market {at a crossroads|by moonlight|in a dry pond}, where things cost a third less."
    subjects: [market]
  - text: "One hamlet is burnt and rebuilt every {seven years|reign|time that someone dies there}, at the expense of {here}."
    subjects: [fire]
  - text: "Each hamlet must mend a mile of the way in. One has {paved it in mosaic|dug it up|moved it past its own alehouse}."
    subjects: [road]
    tone: comic
  - text: "People slip out to a hamlet of {bonesetters|fortune-tellers|poisoners} for what the guilds of {here} will not do."
    subjects: [witch]
  - text: "The land round about is kept for the ruler's {deer|hawks|hares}, and the hamlets may not fence their crops."
    subjects: [hunt]
  - text: "The outermost hamlet leaves out {a sheep|a barrel|a cartload of bread} each month, and will not say for whom."
    subjects: [giant]
  - text: "The hamlets will not take the coin of {here}, and reckon in {eggs|nails|days of work}."
    subjects: [coin]
  - text: "Several farms have cellars that run {under the market|to the temple|into one another}, and let them by the night."
    subjects: [tunnel]
  - text: "Four hamlets have been cleared for {sheep|a park|a field of fire}, and their people live in the hedges."
    subjects: [eviction]
    tone: dark
  - text: "Every rising against {here} has begun in the same hamlet, which is now forbidden {a smith|a bell|to meet in threes}."
    subjects: [rebel]
