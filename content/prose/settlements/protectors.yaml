protectors:
  - when: not fortress
    text: "For the protection of {there}, they send it a third of their cheese. This year the herd has sickened, and there is none."
    echo: "{here} has not paid for its defence this year. Someone is wanted to collect, or to say that the guard will not come."
    subjects: [cheese]
  - when: not fortress
    text: "A beacon stands ready to summon riders from {there}. Twice this month it has been found soaked."
    echo: "A lookout watches all night for the beacon at {here}, which riders from here are sworn to answer."
    subjects: [beacon]
    features: [{words: "beacon", symbol: fire}]
  - text: "{there} defends them in return for first pick of every litter of hounds."
    echo: "The best hounds here come from {here}, as the price of protection. A trained tracker can be hired for 2 gp a day."
    subjects: [dog]
  - text: "They buy the protection of {there} with a month's wall-mending each spring."
    echo: "People from {here} mend the defences each spring to earn protection, and know every weak spot."
    subjects: [wall]
  - when: not fortress
    text: "Spears come from {there} at need, but take half a day. They would pay anyone who can teach them to hold out so long."
    echo: "The guard is sworn to defend {here}, cannot get there in time, and wants a shorter path found."
    subjects: [delay]
  - text: "In exchange for defence, they winter the warhorses of {there}. Thieves have been counting them."
    echo: "The guard's horses are wintered at {here}, which it protects. It pays 1 gp a night for extra watchers."
    subjects: [horse]
  - text: "One youth serves in the guard at {there}, and comes home with friends if needed."
    echo: "One homesick guard is the price that {here} pays for its defence, and wants a letter carried."
    subjects: [youth]
  - text: "Riders from {there} protect them, and hunt across their crops by right."
    echo: "The riders who defend {here} may hunt over its crops, and have just ridden down a child there. They want the family quietened."
    subjects: [hunt, child]
    tone: dark
  - when: not monastery
    text: "They send {there} a bride for one of its soldiers every fifth year, and are defended as kin. This year's has said no."
    echo: "{here} owes a bride as the price of its defence. The soldier who drew her would like to be let off."
    subjects: [bride]
  - text: "Protection from {there} costs one rose a year, delivered in midwinter."
    echo: "{here} owes a midwinter rose for its defence, and loses all protection if it fails."
    subjects: [rose]
    climates: [cold, mild]
  - text: "A caged pigeon will fetch help from {there}; the fee is its weight in silver."
    echo: "An empty perch awaits the alarm pigeon from {here}; when it lands, the guard must march."
    subjects: [pigeon]
  - text: "A captain at {there} is paid to defend them, and has never come. Raiders have begun to suspect it."
    echo: "The captain sworn to defend {here} has never seen it, and would pay for a report."
    subjects: [bed]
  - to: large
    text: "{there} guards them so long as they house a madwoman of good family. She is perfectly sane, and asks for help."
    echo: "{here} is defended in return for keeping an heiress out of sight. Her cousins spend her rents."
    subjects: [heiress]
    tone: dark
  - to: large
    text: "For defence they send {there} a sheaf of arrows monthly. Raiders have lately been shooting the same ones."
    echo: "{here} pays for protection in arrows, which someone in the armoury is selling to raiders."
    subjects: [arrow]
  - text: "{there} shields them, and takes everything found more than a spade deep."
    echo: "Whatever is dug up at {here} comes here to pay for its defence, and fills a locked shed."
    subjects: [digging]
  - when: not monastery
    to: large
    text: "{there} defends them, and takes one child in ten for its garrison. The lot is drawn next month."
    echo: "Children taken from {here}, as the price of its defence, drill in the yard. One is planning to run."
    subjects: [child]
    tone: dark
  - text: "{there} protects them, and sends them its plague cases to nurse. Three arrived last week."
    echo: "The sick are carted to {here}, which takes them as the price of its defence. Drivers get 5 gp a trip."
    subjects: [plague]
    tone: dark
  - text: "A shield lent by {there} hangs at the entrance to warn off raiders. Last night somebody put an axe through it."
    echo: "One shield from the armoury hangs at {here}, and whoever attacks that place is at war with this."
    subjects: [shield]
  - text: "{there} sends soldiers when called, who must be fed until they choose to leave."
    echo: "Guards sent to defend {here} have stayed three months, at its expense. Their captain wants them fetched back."
    subjects: [billet]
  - to: large
    text: "They serve as food tasters at {there}, by rota, as the price of defence. Two have died."
    echo: "{here} pays for its defence in food tasters, and the present one is looking ill."
    subjects: [poison]
    tone: dark
  - when: not fortress
    text: "{there} is sworn to defend them, and last time came two days late. There are twelve new graves."
    echo: "The guard reached {here} two days late at the last raid, and its sergeant knows who delayed the order."
    subjects: [grave]
    features: [{words: "twelve new graves", symbol: graves}]
    tone: dark
  - text: "They pay {there} for defence with news of the wilds, and will give a night's board for anything worth passing on."
    echo: "Scouts from {here} report weekly, in return for its defence. This week nobody has come."
    subjects: [news]
  - text: "They send {there} twelve loads of {material} a year, and may shelter behind the result."
    echo: "A yard is kept empty for the people of {here} to shelter in during raids. Smugglers use it meanwhile."
    subjects: [shelter]
  - text: "Patrols from {there} keep raiders off, and take whatever they fancy. Ale and good horses are hidden when they come."
    echo: "The patrol that protects {here} comes home richer each time, and one trooper is ready to say why."
    subjects: [patrol]
  - to: large
    text: "{there} protects them, and leaves its prisoners here to be fed and watched."
    echo: "Prisoners are boarded at {here}, in return for defence."
    subjects: [prisoner]
  - when: not fortress
    text: "A horn will bring riders from {there}, if the wind is right. Raiders have learned to come when it is not."
    echo: "Riders here are sworn to answer the horn of {here}. One thinks that he heard it last night, and was not believed."
    subjects: [horn]
  - when: not fortress
    text: "They owe {there} a quarter of everything slaughtered, and are sent one spearman. He wants to drill any visitor who will stay."
    echo: "One spearman is all that is spared to defend {here}. He has sent three times to ask for more."
    subjects: [spearman]
  - when: not monastery
    text: "The captain of {there} was nursed here, and defends them without pay. She is getting old."
    echo: "An old captain defends {here} for love, and seeks someone to swear to it after her."
    subjects: [captain]
  - text: "{there} protects them, and takes all their honey for it."
    echo: "Honey from {here} pays for its defence, and the carrier wants an escort past the robbers."
    subjects: [honey]
    climates: [mild, hot]
  - text: "For the shelter of {there}, they must keep a fresh horse saddled day and night."
    echo: "{here} keeps a fresh horse for couriers, in return for protection. The last courier never reached it."
    subjects: [horse]
  - to: large
    text: "They scour the armour of {there} each winter, in return for defence. Raiders have learned which month."
    echo: "The guard's armour spends each winter at {here}, being scoured as the price of protection."
    subjects: [armour]
    tone: comic
  - text: "{there} defends them, and has posted its worst soldiers here. One has killed a man, and nobody dares report it."
    echo: "Troublemakers are sent to guard {here}. Their sergeant wants to know why the complaints have stopped."
    subjects: [soldier]
    foes: [{creature: soldiers, number: 5, name: "Worst soldiers", peaceful: true}]
    tone: dark
  - text: "{there} takes a tenth of the crop for defence, measured in a basket that grows every year."
    echo: "The basket that measures the defence dues of {here} has been enlarged again. The weaver would testify, if protected."
    subjects: [basket]
  - text: "They pay {there} for each raider its soldiers kill, and suspect that some of the heads were travellers'."
    echo: "Soldiers defending {here} are paid by the head, and look hard at lone travellers."
    subjects: [head]
    tone: dark
  - text: "{there} defends them for the sake of their spring, which its soldiers would need in any war. Someone has been asking about poison."
    echo: "The guard defends {here} for its spring, and offers 40 gp for a spy who has been seen there."
    subjects: [spring]
    features: [{words: "their spring", symbol: well}]
  - text: "{there} guards them on condition that they keep a certain grave weeded and ask nothing."
    echo: "Soldiers defend {here} for the sake of one grave there, and are flogged for asking whose."
    subjects: [grave]
    features: [{words: "certain grave", symbol: graves}]
  - text: "{there} has doubled the price of its protection. They have until harvest to find 120 gp or other defenders."
    echo: "The guard will be withdrawn from {here} at harvest unless it pays double, and raiders have heard."
    subjects: [price]
  - text: "Help comes from {there}, on condition that they report every armed guest within the day."
    echo: "{here} reports its armed guests in return for protection, so the guard may know your names."
    subjects: [informer]
  - text: "They foster the hawks of {there}, and will be defended while none dies."
    echo: "The guard defends {here} for fostering its hawks, and the falconer wants word of a sick one."
    subjects: [hawk]
  - text: "In return for defence, they must walk ahead of the soldiers of {there} wherever traps are feared."
    echo: "{here} earns its defence by sending people to walk ahead of the soldiers. Paid substitutes are accepted."
    subjects: [trap]
    tone: dark
  - when: not fortress
    text: "{there} has sworn to avenge them, for six sheep a year. Actual defence costs twelve."
    echo: "{here} has paid to be avenged, though not defended. Its people have sent to say that raiders are near, and to beg for credit."
    subjects: [revenge]
    tone: comic
  - text: "A veteran from {there} is quartered here as their defence, and is going blind."
    echo: "The oldest soldier has been posted to protect {here}, and his pay needs carrying out to him."
    subjects: [veteran]
    foes: [{creature: veteran, peaceful: true}]
  - text: "They mend the track to {there}, so that its soldiers can reach them quickly. A stretch has been dug up by night."
    echo: "Someone has cut the track by which the guard would relieve {here}. There is 30 gp for finding out who."
    subjects: [track]
  - to: large
    text: "{there} defends them in place of repaying 400 gp. They keep the bond well hidden."
    echo: "The treasury defends {here} in place of repaying a loan, and would pay to have the bond stolen."
    subjects: [bond]
  - when: not fortress
    text: "{there} protects them, but its patrol is ten days overdue. They will feed any armed party that stays."
    echo: "The patrol sent to guard {here} has not come back, and there are no more to send after it."
    subjects: [patrol]
  - to: large
    text: "They once hid the fleeing garrison of {there}, and lost ten people for it. Its soldiers come at a run."
    echo: "Every soldier here owes a life to {here}, and will fight anyone who speaks ill of it."
    subjects: [garrison]
    tone: dark
  - text: "They swore to {there} after it burned their neighbours for refusing. Its banner is kept clean, and spat on in private."
    echo: "{here} accepted protection at spear point, and the captain pays for word of plots there."
    subjects: [banner]
    tone: dark
  - text: "Each household sends {there} a candle yearly; its guards will defend them for as many hours as those burn."
    echo: "The guard owes {here} as many hours' fighting as its tribute candles burn. They are very thick."
    subjects: [candle]
    tone: comic
  - to: large
    text: "When {there} needs a culprit they must supply one, and in return are kept safe from raiders."
    echo: "An innocent from {here} sits in the cells, supplied as the price of that place's defence."
    subjects: [scapegoat]
    tone: dark
  - text: "{there} defends them, and may call out every adult for its wars. The summons has come, in the middle of harvest."
    echo: "{here} owes twelve spears for its protection, and has sent none. Hired substitutes would be accepted."
    subjects: [levy]
  - subjects: [boot]
    text: "They keep the guard of {there} in {boots|bowstrings|saddles}. The last batch was bad, and they know it."
    echo: "The guard's {boots|bowstrings|saddles}, the price of defending {here}, fail on a roll of 1."
  - subjects: [oath]
    text: "{there} must defend them while a certain {tree stands|lamp burns|old woman lives}, which will not be long."
    echo: "The duty to defend {here} is about to lapse, and someone is paying to hurry it."
  - subjects: [recruit]
    text: "{there} sends its {rawest recruits|drunkards|oldest soldiers} to guard them, and they would like these trained or lost."
    echo: "A posting to {here} is the usual punishment. One sent there unjustly has friends who want a word carried."
  - subjects: [mirror]
    text: "They flash a mirror to {there} each noon to say that all is well. For three days there has been no answer."
    echo: "The signaller who watches {here} is {missing|bribed|going blind}, and a friend is covering for it."
  - subjects: [tunnel]
    text: "In danger they flee to {there} by a hidden path, where something has now {nested|dug pits|put up a gate}."
    echo: "A postern is kept unlocked for fugitives from {here}, and smugglers know it."
  - subjects: [nurse]
    text: "They nurse the wounded of {there} in return for its spears. One patient {will not leave|talks in his sleep|is not healing as people do}."
    echo: "The guard's wounded go to {here}, and an officer wants one of them fetched back quietly."
  - subjects: [false alarm]
    text: "They have called out {there} twice for nothing, and the third time will be the last."
    echo: "The guard has sworn not to stir for {here} again without an outsider's word."
  - subjects: [token]
    text: "Half a {coin|arrow|ring}, shown at {there}, will bring forty spears. It has been stolen."
    echo: "A stranger has shown the token of {here}, and the guard is about to march where he says."
  - subjects: [fodder]
    text: "The riders of {there} defend them, and eat more than raiders ever took. They are quietly asking raiders for a price."
    echo: "The captain suspects that {here} is looking for other protectors, and wants ears there."
  - subjects: [scout]
    text: "They scout for {there} in return for its shield, and have seen something that it refuses to believe."
    echo: "Reports from {here} have turned absurd. There is 20 gp for a sober look."
  - subjects: [convict]
    text: "They work the convicts of {there}, whose warders are their only garrison."
    echo: "Convicts go to {here}, and the warders with them. A mother wants a file delivered."
  - subjects: [champion]
    text: "One champion from {there} is pledged to them, and is now {seventy|with child|afraid}."
    echo: "The sworn champion of {here} is looking for someone of the same height to wear the armour."
  - tone: dark
    subjects: [raid]
    text: "{there} protects them from raiders, who come whenever a payment is late."
    echo: "Raiders' masks hang in the guardroom, beside the accounts of {here}."
  - tone: comic
    subjects: [form]
    text: "{there} will send help within a day of getting the proper form, which is kept at {there}."
    echo: "A clerk is proud that {here} has never once applied for help."
  - tone: comic
    subjects: [aunt]
    text: "They are protected by somebody's aunt at {there}. It has always been enough, but she has a cold."
    echo: "A small woman in bed wants someone to go to {here} and be disappointed in a warlord for her."
  - tone: comic
    subjects: [parade]
    text: "The guard of {there} defends them only in dry weather, on account of the plumes."
    echo: "The guard would like it known at {here} that it is waiting for a consignment of umbrellas."
  - tone: comic
    subjects: [rescue]
    text: "{there} rescues them about once a week, asked or not. They would pay for a month's peace."
    echo: "The guard is kept saddled, and takes any smoke from {here} for a sack, including breakfast."
  - tone: comic
    subjects: [pie]
    text: "They pay {there} one {pie|sock|compliment} a year for its protection, and are eleven years behind."
    echo: "The arrears of {here} are to be collected in full, by force if need be."
  - tone: comic
    subjects: [mistake]
    text: "{there} defends them in the belief that they are somewhere else. Visitors are asked to play along."
    echo: "The guard is proud to defend the royal tombs at {here}, and plans a visit."
  - tone: comic
    subjects: [dummy]
    text: "{there} has sent them twelve wooden sentries, and a man to move them about."
    echo: "The garrison at {here} draws pay for thirteen, and an auditor needs an escort."
  - tone: comic
    subjects: [choir]
    text: "{there} defends them on condition that their {choir|poet|morris side} stays at home. A tour is being planned."
    echo: "The guard watches the way from {here} closely, with wax at the ready."
  - tone: comic
    subjects: [password]
    text: "Help comes from {there} on a password, which they have forgotten. It was some kind of {fish|cheese|hat}."
    echo: "Messengers from {here} keep arriving, shouting one word, and being sent away."
  - subjects: [armoury]
    text: "{there} lends them {pikes|crossbows|helmets}, and counts them yearly. Half have been sold."
    echo: "An officer needs an escort to count the arms at {here}."
  - subjects: [hostage]
    text: "{there} guards them while its heir is schooled here. The heir has run off."
    echo: "Letters from the heir at {here} have become oddly dutiful."
  - subjects: [ransom]
    text: "{there} never fights for them, but pays their ransoms. Kidnappers have noticed."
    echo: "The treasurer thinks that people at {here} are kidnapping each other."
