# What leftover links say of two features, {a} and {b}. A row's trade is that of {a}; {group} are those tied to {b}.
# Only the GM reads these.
plan_relationships:
  - when: living
    say:
      - "The boundary stone between {a} and {b} moves a little every night, in both directions."
      - "A beggar at {a} owns {b}, and likes to see how its people treat the poor."
      - "Children dare each other to run from {a} to {b} at midnight. One came back older."
      - "{group} have pawned {b} to pay for a feast at {a}, and hope for a miracle."
      - "A goose that guards {a} can be bribed only with cakes from a stall by {b}."
      - "Someone at {a} writes the love letters that arrive at {b}, for three rival suitors."
      - "By old right, anyone who touches {a} and then {b} in one breath is free of debt."
      - "A retired assassin potters about {a}, and has recognised a newcomer at {b}."
      - "Smoke from {a} spoils the washing at {b}. Both sides are asking what mercenaries cost."
      - "A stranger has sketched {a} and {b} all week, with special care for the locks."
      - "A stone taken from {a} to mend {b} weeps, and the damp is spreading."
      - "{group} swear that a two-headed calf born near {a} foretold the fall of {b}."
      - "The lucky horseshoe from {a} now hangs at {b}, and the luck has gone with it."
      - "An old soldier at {a} buried a pay chest where {b} has since spread."
      - "A parrot at {a} repeats what it heard in its last home at {b}, including a sum and a date."
      - "Each new moon a purse is left at {a} for someone at {b}, who has never dared ask why."
      - "A midwife swapped the babies of {a} and {b} twenty years ago, and is dying."
      - "Nobody from {a} will pass {b} after dark; errands that way pay 2 gp."
      - "{group} are rehearsing a play at {b} that tells exactly how a death at {a} came about."
      - "A pedlar sells shares in a silver seam that runs, he says, from {a} to {b}. It does."
      - "A crawlway runs from {a} to {b}; children charge 1 gp to show it."
      - "The same key opens strongboxes at {a} and {b}. One keeper has noticed."
      - "{a} was won at dice from the keeper of {b}, who has just found the loaded die."
      - "Twins mind {a} and {b}, and swap places whenever one is in trouble."
      - "A lamp at {a} signals to {b} whenever armed strangers arrive."
      - "Whatever is whispered at {a} can be heard at {b} an hour later."
      - "A dog trots daily from {a} to {b} with letters sewn into its collar."
      - "The heirs to {a} and {b} want an escort for their elopement."
      - "{group} are hoarding lamp oil at {b}, and keep pacing out the distance to {a}."
      - "The deeds to {a} are buried at {b}, and name the wrong family."
      - "Half of a treasure map hangs at {a}. The rest patches a window by {b}."
      - "{group} will pay 30 gp to have {a} shut for one day, no questions asked."
      - "Anyone served at {a} is shunned at {b}, over an insult that nobody can quote."
      - "A fugitive sleeps at {a} and works at {b}, under two different beards."
      - "The ground between {a} and {b} has sunk a hand's breadth since spring."
      - "A yearly race from {a} to {b} settles all lawsuits; litigants may hire runners."
      - "The keeper of {a} saw a killing at {b}, and has lived well ever since."
      - "Things lost at {a} turn up at {b}, wet and neatly wrapped."
      - "{group} meet at {a} after dark, having found a spy among them at {b}."
      - "One will leaves {a} to whoever sleeps three nights at {b}. Two have tried."
      - "A sleepwalker carries one stone a night from {a} to {b}, and is building a door."
      - "The cats have all left {a} for {b}, as they did before the last fire."
      - "Stolen goods go in at {a} and come out at {b}, repainted."
      - "A married couple keep {a} and {b}, and speak only through paid messengers."
  - when: living
    trade: farm
    say:
      - "Vermin at {a} are being bred at {b}, by the person paid to catch them."
      - "{a} feeds {b} for nothing, under a promise that lapses this month."
      - "A prize goat missing from {a} is at {b}, dyed black."
      - "Blight has shown at {a}. {group} know, and are buying all the food they can."
      - "The measure used at {a} is a tenth short; the true one is hidden at {b}."
      - "Labourers at {a} turned up a gold torc, and have hidden it at {b} until they agree shares."
      - "A swarm from {a} has settled at {b}, and custom says that ownership goes with it."
  - when: living
    trade: craft
    say:
      - "The master of {a} knows that the repairs at {b} will fail at the first frost."
      - "An apprentice ran from {a} with the trade secret, and is hiding at {b}."
      - "Night work at {a} is turning out spearheads for {group}, stored at {b}."
      - "Waste from {a} seeps under {b}, where something has begun to thrive on it."
      - "The best work sold at {a} is done by a prisoner kept at {b}."
      - "{a} is owed three years' pay by {b}, and wants the work fetched back."
      - "A tool at {a} works by itself, but must be rested at {b} every seventh night."
  - when: living
    trade: trade
    say:
      - "False coin passed at {a} is struck at {b}, and holds more silver than the real."
      - "A sealed crate at {a}, addressed to {b}, has been refused twice and has begun to knock."
      - "Prices at {a} are fixed each dawn by {group}, over breakfast at {b}."
      - "A dealer at {a} has sold {b} to three different foreigners, all due this week."
      - "Porters between {a} and {b} are on strike, and pelt anyone carrying a load."
      - "A clerk at {a} sells lists of rich travellers to a buyer at {b}."
  - when: living
    trade: water
    say:
      - "A body found at {a} had the keys of {b} in its stomach."
      - "Something in the water at {a} asks, politely, to be carried to {b}."
      - "Casks sunk on a line at {a} are collected for {b} on moonless nights."
      - "{group} claim a fee from all who use {a}, on a charter forged at {b}."
      - "When the water drops at {a}, it bares a passage that leads toward {b}."
      - "A ring dropped at {a} would prove who owns {b}. Both claimants are hiring divers."
  - when: living
    trade: arms
    say:
      - "The night guard at {a} is a straw dummy; its wages are drunk near {b}."
      - "Half the arrows listed at {a} were sold to {group}, and an inspection is due."
      - "A tunnel begun at {b} is six paces short of {a}."
      - "The password for {a} is chalked up at {b}, for a sentry who cannot remember it."
      - "The captain at {a} has sealed orders to seize {b}, and wants advice."
      - "A deserter from {a} hides at {b}, with news that the officers have suppressed."
  - when: living
    trade: rule
    say:
      - "Decisions announced at {a} are made the night before at {b}."
      - "The seal used at {a} is a copy. The original was pawned at {b}."
      - "Someone with a better claim to rule than anyone at {a} sweeps up at {b}."
      - "An order to clear {b} waits at {a} for one signature; {group} want it lost."
      - "A person condemned at {a} last year is alive at {b}, by a costly arrangement."
      - "Every petition left at {a} is sold as kindling at {b}, where it is read with interest."
  - when: living
    trade: faith
    say:
      - "Offerings left at {a} quietly feed six orphans at {b}."
      - "The relic at {a} is a mutton bone; the true one props a door at {b}."
      - "Prayers said at {a} have lately been answered at {b}, to the wrong people."
      - "A procession from {a} may take whatever stands in its way. This year it goes by {b}."
      - "An image at {a} turns each night to face {b}."
      - "{group} hold a forbidden rite at {b}, in vestments borrowed from {a}."
      - "A killer has sanctuary at {a}. The victim's mother watches from {b}, in shifts with her sons."
      - "The keeper of {a} has lost all faith, and takes advice from a child at {b}."
      - "The first altar of {a} lies under {b}, and the priests mean to dig."
  - when: living
    trade: lore
    say:
      - "Someone at {a} has traced a fever to {b}, and been warned to stop."
      - "A book missing from {a} is being copied at {b}, and the copyist has stopped sleeping."
      - "Calculations made at {a} say that {b} will be struck by lightning in six days."
      - "{a} pays 5 gp a jar for a mould that grows only at {b}."
      - "An experiment escaped from {a}, and has found steady work at {b}."
  - when: living
    trade: revel
    say:
      - "A song heard at {a} gives, verse by verse, the way to rob {b}."
      - "Strangers who pass out at {a} wake at {b}, signed up for a year."
      - "{group} are barred from {a}, and are opening a rival at {b}."
      - "A regular at {a} has wagered 100 gp that nobody can steal the doorstep of {b}."
      - "A guest left a locked trunk at {a}, walked to {b}, and has not been seen since."
  - when: living
    trade: low
    say:
      - "Chalk marks at {a} say when {b} will be unguarded."
      - "{b} pays protection to a gang at {a} that is really one old woman."
      - "A child living rough at {a} has the birthmark of the family at {b}."
      - "All that is thrown out at {b} is sorted at {a}, and its secrets are for sale."
  - when: living
    trade: wild
    say:
      - "Large tracks lead from {a} to {b}, and bare human ones lead back."
      - "A cub hidden at {a} is calling its mother, who has got as far as {b}."
      - "Poachers from {a} leave a share at {b}, and are always warned in time."
  - when: living
    trade: dead
    say:
      - "A coffin at {a} holds the missing takings from {b}."
      - "One of the dead at {a} still walks to work at {b}, and is good at it."
      - "Fresh flowers come to {a} from {b}, for someone who is still alive."
      - "Rings buried at {a} keep appearing on fingers at {b}."
  - {when: "living, magic-banned", say: ["A hedge wizard hides at {a}, and sees clients at {b} disguised as a tinker.", "Seized charms are stored at {a}, and their leaking has made {b} lucky."]}
  - {when: "living, no-weapons", say: ["Knives are hired by the hour at {a}, and dropped off at {b}."]}
  - {when: "living, imposed", say: ["Rebels drill at {a} while their cousins keep the overlord's officers busy at {b}.", "Tribute counted at {a} is stolen back at {b}, and paid again next year."]}
  - {when: "living, factions", say: ["One party holds {a} and another {b}; the same agent is paid by both."]}
  - {when: "living, democracy", say: ["Votes are bought at {a} for 1 gp, and sold on at {b} for three."]}
  - {when: "living, tyranny", say: ["The informer at {a} and the informer at {b} report only on each other."]}
  - {when: "living, animism", say: ["The spirit of {a} is courting the spirit of {b}, and neglects its duties."]}
  - {when: "living, being", say: ["The ruler will not go near {a}. The reason is kept in a box at {b}."]}

  - when: ruin
    say:
      - "A rope, new this year, is strung from {a} to {b} at ankle height."
      - "Bees nesting at {a} feed at {b}. Their honey lets the eater read the old inscriptions."
      - "A mural at {a} shows {b} as it was, with a door where there is now none."
      - "A mule stands at {a}, fully laden. Its owner's boots are at {b}."
      - "Lifting the grating at {a} drops another at {b}."
      - "Mist fills {a} at dawn, and drains away through a crack at {b}."
      - "A hermit at {a} trades food for anything with writing on it from {b}."
      - "Goats climb from {a} to {b} by a ledge that avoids every danger between."
      - "{group} walled someone up at {b}, and left the trowel and an apology at {a}."
      - "A child's toy taken from {a} is back at {b} by morning, with one thing of the taker's."
      - "Bandits cache their loot at {a}, and leave a false trail to a pit at {b}."
      - "From the highest point of {a}, the rubble round {b} can be seen to spell a word."
      - "Digging at {a} wakes a sleeper at {b}, who arrives in an hour to complain."
      - "A chain runs underground from {a} to {b}. It is taut, and now and then it twitches."
      - "Ants carry grains of gold from {b} to a nest at {a}, a thimbleful a month."
      - "An heir camps at {a} with a deed to {b}, and needs witnesses to take possession."
      - "Rain collects safely at {a}. The pool at {b} looks cleaner, and blinds for a day."
      - "A skeleton at {a} points toward {b}. Someone has wired the arm."
      - "Wild dogs hold {a} and wild pigs {b}; each will chase a fugitive only as far as the other."
      - "Wind through {a} sounds a note at which a stone at {b} hums and loosens."
      - "A surveyor's pegs run from {a} to {b}, where the surveyor is stuck in a hole."
      - "The lower half of a statue stands at {a}. The upper half, at {b}, asks after it."
      - "Charcoal burners leave bread at {a}, so that what lives at {b} has no need to travel."
      - "Footprints go from {a} to {b} in single file, and each is deeper than the last."
      - "A jackdaw at {a} steals small bright things and hoards them at {b}."
      - "{group} left a list at {a} of five things hidden at {b}. Three are crossed out."
      - "Torches burn green at {a}, from a gas that is far thicker at {b}."
      - "An unfinished board game is cut into the stone at {a}. Each move is answered at {b}."
      - "Fresh mortar at {a} matches a bucket, still wet, at {b}."
      - "A cellar under {a} is dry and defensible, but has a second door at {b}."
      - "Lightning strikes {a} in every storm, and for an hour afterwards a lock at {b} stands open."
      - "A runaway hides at {a}, and makes the ghostly noises heard at {b}."
      - "Roots from {a} have lifted the lid of a stone chest at {b} by two fingers' width."
      - "The shortest way from {a} to {b} takes an hour going, and a minute coming back."
      - "Owl pellets at {a} hold tiny silver beads, from a burial at {b}."
      - "A barricade at {a} was built with the doors from {b}, and one still has its key."
      - "Bats stream from {a} at dusk and come home by {b}, so the two must join below."
      - "A curse carved at {a} falls on whoever robs {b}. It names an exception for the left-handed."
      - "A drain, wide enough for someone without armour, joins {a} to {b}."
      - "A fire lit at {a} sends its smoke out at {b}."
      - "Scratched arrows lead from {a} to {b}, and stop at a loose slab."
      - "Half a bronze token lies at {a}. The other half, at {b}, completes a name."
      - "{group} made their stand at {b}, after sending the children to {a}."
      - "A heavy tread at {a} brings down what is left of {b}."
      - "A looter lies at {a}, with a sketch of {b} marked 'not this one'."
      - "Whatever dens at {a} hunts at {b} around dusk, leaving its lair empty."
      - "At sunset a shadow from {a} points to a buried jar at {b}: 2d6 × 10 gp."
      - "A figure walks from {a} to {b} on wet nights, stepping round things long gone."
      - "Something heavy was dragged from {a} to {b}, and something heavier dragged back."
      - "The ground between {a} and {b} is a crust over cellars, and will not bear a horse."
      - "A shout at {a} comes back from {b} in another voice."
      - "{group} buried their savings at {b}, and cut the directions into {a}."
      - "Two treasure hunters camp at {a} and {b}. Each takes the other for a ghost."
      - "Iron left overnight at {a} is found at {b}, sorted by size."
      - "Nothing grows on the straight line from {a} to {b}, and snow melts there."
      - "A tally of days begun at {a} is continued at {b}, in a worse hand."
      - "Crows roost at {a} and rise whenever anything stirs at {b}."
      - "A warning at {a} says to shelter at {b}. One at {b} says the reverse."
      - "Someone has swept the path from {a} to {b}, this morning."
      - "A lodestone hung at {a} swings toward {b}."
      - "Stones from {a} were piled in haste on something at {b}."
      - "Anyone who sleeps at {a} dreams of an errand left undone at {b}."
      - "A snare line runs from {a} to {b}. Its nooses are set at the height of a neck."
      - "The {beasts} that swarm at {a} will not go within a stone's throw of {b}."
  - {when: ruin, trade: faith, say: ["The idol from {a} lies face down at {b}; carrying it home earns one true omen.", "An offering at {a} quiets whatever moves at {b} until dawn.", "Lamps set out at {a} still burn if lit from a fire made at {b}."]}
  - {when: ruin, trade: arms, say: ["The defences at {a} were turned to face inward, toward {b}.", "A horn hangs at {a}. When it is blown, something at {b} stands to attention.", "The pay chest from {a} got as far as {b}."]}
  - {when: ruin, trade: water, say: ["Clearing the silt at {a} floods {b} within the hour.", "Coins wash out at {a} after rain, from somewhere beneath {b}."]}
  - {when: ruin, trade: rule, say: ["The last decree at {a} pardons whoever is shut under {b}.", "The ruler's bolt-hole from {a} comes out at {b}, barred from the outside."]}
  - {when: ruin, trade: craft, say: ["A mould found at {a} would cast the key to a vault at {b}.", "The maker's mark at {a} shows which stone to press at {b}."]}
  - {when: ruin, trade: dead, say: ["The dead of {a} are all at {b}, sitting in rows.", "An epitaph at {a} accuses {group}, and says to look under {b}."]}
  - {when: ruin, trade: farm, say: ["Seed sealed up at {a} still sprouts, but only in the soil of {b}."]}

  - when: group
    say:
      - "A hidden way joins {a} to {b}."
      - "{a} cannot last a week without what comes from {b}."
      - "Whoever holds {a} can watch everything at {b}."
      - "Something taken from {a} is hidden at {b}."
      - "{a} and {b} are claimed by the same absent owner."
      - "An alarm at {a} brings help from {b}, slowly."
      - "Trouble at {a} always begins a day earlier at {b}."
      - "Those who use {a} blame {b} for an old disaster."
      - "{group} once left someone behind, between {a} and {b}."
      - "Signals pass by night from {a} to {b}."
      - "{a} stands where {b} was meant to be."
      - "A truce holds at {a} for as long as nobody touches {b}."
