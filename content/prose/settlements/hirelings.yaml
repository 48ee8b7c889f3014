# People for hire who have some other skill. `day` is the wage in gp.
hirelings:
  - who: "porter"
    creature: labourer
    text: "**{person}** carries a mule's load, but must be told what is in every bundle."
    prices: {day: 1}
    wants: "never again to carry what he once carried"
    subjects: [porter]
  - who: "guide"
    creature: hunter
    text: "**{person}** knows every path for three days around, and is wanted for theft at the end of two."
    prices: {day: 2}
    subjects: [path]
  - who: "lockpick"
    creature: tomb-robber
    text: "**{person}** opens locks, and locks each again behind the party, so that nothing can follow."
    prices: {day: 4}
    subjects: [lock]
  - tone: comic
    who: "cook"
    creature: commoner
    text: "**{person}** makes any monster edible, and urges the party towards untried ones."
    prices: {day: 1}
    wants: "to finish a cookery book"
    subjects: [cook]
  - who: "muleteer"
    creature: commoner
    text: "**{person}** comes with a mule. Both will go underground, and the mule knows bad air."
    prices: {day: 2}
    subjects: [mule]
  - who: "interpreter"
    creature: commoner
    text: "**{person}** speaks goblin and giant, having been a slave of both. Some of them will know her."
    prices: {day: 3}
    wants: "to face her old owner as an equal"
    subjects: [slave, goblin]
  - who: "mapper"
    creature: commoner
    text: "The mapper **{person}** is exact, and always makes a fair copy."
    prices: {day: 2}
    wants: "to sell the copies to your rivals"
    subjects: [map]
  - who: "tracker"
    creature: hunter
    text: "**{person}** can follow a trail over bare rock, but will not track a runaway."
    prices: {day: 3}
    wants: "to see a rare beast and tell nobody"
    subjects: [tracking]
  - who: "climber"
    creature: commoner
    text: "A former egg thief, **{person}** climbs anything and will fix a rope at the top for 1 gp more."
    prices: {day: 2}
    subjects: [climbing]
  - tone: comic
    who: "night sentry"
    creature: commoner
    text: "**{person}** keeps watch all night, and must be carried by day."
    prices: {day: 1}
    subjects: [sleep]
  - who: "ex-miner"
    creature: miner
    text: "**{person}**, a miner, smells bad air and weak roofs. He whistles without knowing it."
    prices: {day: 2}
    manner: "whistles one tune through his teeth"
    subjects: [mine]
  - who: "scholar"
    creature: commoner
    text: "**{person}** reads dead scripts. Now and then he goes pale, and says that a line is illegible."
    prices: {day: 3}
    wants: "to keep one name from ever being read aloud"
    subjects: [script]
  - who: "boatman"
    creature: commoner
    text: "**{person}** carries a coracle everywhere and has taken it down rivers under the ground."
    prices: {day: 2}
    subjects: [boat]
  - who: "field surgeon"
    creature: healer
    text: "**{person}** patches wounds on the spot, and keeps whatever he takes out."
    prices: {day: 4}
    wants: "an arrowhead of every people"
    subjects: [surgeon]
  - who: "forager"
    creature: commoner
    text: "**{person}** feeds four people off bare {ground}. Once a month she is wrong about a root."
    prices: {day: 2}
    subjects: [root]
  - who: "strongman"
    creature: labourer
    text: "**{person}** lifts gates and bends bars, and was chained to a mill for six years. He will not be shut in."
    prices: {day: 3}
    subjects: [strength]
  - who: "haggler"
    creature: commoner
    text: "**{person}** gets a fifth off any price, and reopens her own terms at bad moments."
    prices: {day: 2}
    wants: "to have the better of every bargain"
    subjects: [bargain]
  - who: "runner"
    creature: commoner
    text: "The runner **{person}** covers fifty miles a day, and has never opened a letter."
    prices: {day: 2}
    wants: "the 100 gp that she has been offered to start"
    subjects: [runner]
  - who: "grave-robber"
    creature: tomb-robber
    text: "**{person}** knows where tombs keep their traps. Some of the occupants know him."
    prices: {day: 3}
    wants: "to put one thing back"
    subjects: [tomb, trap]
  - who: "minstrel"
    creature: commoner
    text: "**{person}** spreads your fame, and tells the truth about everything that she sees you do."
    prices: {day: 1}
    wants: "one deed that needs no improving"
    subjects: [song]
  - tone: dark
    who: "valet"
    creature: commoner
    text: "**{person}** was a hangman's servant, and will do what nobody else will. He does not sleep."
    prices: {day: 2}
    wants: "to be given an order that he can refuse"
    subjects: [hanging]
  - tone: comic
    who: "trap-setter"
    creature: hunter
    text: "**{person}** rings a camp with snares, and is vague next morning about where."
    prices: {day: 2}
    subjects: [snare]
  - who: "ex-bandit"
    creature: smuggler
    text: "The ex-bandit **{person}** spots every ambush. There is 50 gp on his head."
    prices: {day: 3}
    wants: "a pardon"
    subjects: [bandit]
  - who: "appraiser"
    creature: commoner
    text: "**{person}** values loot at a glance, and knows whose it was. She sells that news too."
    prices: {day: 3}
    subjects: [loot]
  - who: "twin porter"
    creature: labourer
    text: "**{person}** and her twin carry a litter, and have never left a wounded employer behind."
    prices: {day: 3}
    subjects: [twin]
  - who: "swimmer"
    creature: commoner
    text: "**{person}** holds his breath four minutes. Not all that he finds below comes up in his hands."
    prices: {day: 2}
    subjects: [diving]
  - who: "mimic"
    creature: commoner
    text: "**{person}** can imitate any voice or beast. One of her voices is not an imitation, and gives warnings."
    prices: {day: 2}
    wants: "to know whose voice it is"
    subjects: [voice]
  - who: "ghost-seer"
    creature: commoner
    text: "**{person}** sees ghosts, and cannot tell them from the living."
    prices: {day: 3}
    wants: "to be sure about her own husband"
    subjects: [ghost]
  - who: "dowser"
    creature: commoner
    text: "**{person}** finds water, hollows and graves with a hazel fork, but cannot say which until you dig."
    prices: {day: 2}
    subjects: [dowsing]
  - who: "mason"
    creature: labourer
    text: "**{person}**, a mason, can tell which wall was built last, and what will fall if it is taken out."
    prices: {day: 3}
    wants: "to find her master's mark in some great ruin"
    subjects: [mason]
  - who: "herald"
    creature: commoner
    text: "**{person}** knows every coat of arms and form of address, and can get anyone as far as the antechamber."
    prices: {day: 3}
    wants: "to trace a shield that is in none of the rolls"
    subjects: [heraldry]
  - who: "weather-teller"
    creature: commoner
    text: "**{person}** has tomorrow's weather in an old wound, and is right five days in six."
    prices: {day: 1}
    subjects: [weather]
  - who: "falconer"
    creature: hunter
    text: "**{person}** flies a hawk that circles over anything larger than a deer within a mile."
    prices: {day: 3}
    subjects: [hawk]
  - who: "hedge lawyer"
    creature: commoner
    text: "**{person}** knows what is forbidden in every place for a week's walk, and what it costs to have done it."
    prices: {day: 3}
    subjects: [law]
  - who: "poison-taster"
    creature: commoner
    text: "**{person}** has tasted for three lords, and can name most poisons before they reach his stomach."
    prices: {day: 2}
    wants: "to enjoy a meal"
    subjects: [poison]
  - who: "rope-maker"
    creature: commoner
    text: "**{person}** rigs a hoist or a bridge in half an hour, and always crosses it first."
    prices: {day: 2}
    subjects: [bridge]
  - when: not magic-banned
    who: "wizard's drudge"
    creature: apprentice
    text: "**{person}** swept for a wizard, and picked up one spell and a nervous cough."
    prices: {day: 4}
    wants: "a second spell"
    subjects: [wizard]
  - who: "carter"
    creature: commoner
    text: "**{person}** brings an ox-cart, asks nothing about the load, and will wait at any cave mouth for exactly three days."
    prices: {day: 3}
    subjects: [cart]
  - who: "lay preacher"
    creature: zealot
    text: "**{person}** knows the burial rites of nine faiths, and tries them in turn on anything that walks."
    prices: {day: 2}
    wants: "to learn which of the nine is true"
    subjects: [burial]
  - who: "beggar"
    creature: commoner
    text: "**{person}** can sit outside any door for a day without being seen, and tell you who came and went."
    prices: {day: 1}
    subjects: [beggar]
  - tone: comic
    who: "pig-keeper"
    creature: commoner
    text: "**{person}** has a sow that smells out silver. It must be given a truffle's worth of praise, and be lifted over steps."
    prices: {day: 2}
    subjects: [pig]
  - who: "forger"
    creature: commoner
    text: "**{person}** writes any pass or pedigree overnight. Each has one small deliberate mistake, out of pride."
    prices: {day: 4}
    wants: "to be admired by someone who can tell"
    subjects: [forgery]
  - who: "sapper"
    creature: miner
    text: "**{person}** can bring down a wall in a day with a pick, six props and a keg of lard."
    prices: {day: 4}
    subjects: [siege]
  - who: "horse-coper"
    creature: commoner
    text: "**{person}** can quiet any mount, and get one more day out of a foundered one."
    prices: {day: 2}
    subjects: [horse]
  - who: "go-between"
    creature: commoner
    text: "**{person}** carries ransoms, and is known and let pass by most things that take prisoners."
    prices: {day: 3}
    wants: "to retire before someone shoots the messenger"
    subjects: [ransom]
  - who: "tooth-drawer"
    creature: commoner
    text: "**{person}** knows which parts of a monster an apothecary will buy, and has the pliers."
    prices: {day: 2}
    wants: "a dragon's tooth for the shop sign"
    subjects: [monster]
  - who: "storyteller"
    creature: commoner
    text: "**{person}** knows a tale about every ruin in the province. One thing in each is true."
    prices: {day: 1}
    wants: "to learn how her grandmother's last story ended"
    subjects: [story]
  - who: "ferreter"
    creature: commoner
    text: "**{person}** sends a ferret on a line through any gap, and can tell from its temper what it met."
    prices: {day: 2}
    subjects: [ferret]
