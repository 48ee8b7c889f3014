# How a settlement lives: what its people `do`, and how the trade in their `goods` stands today.
# `workers` and `works` are its hands and its chief building. Goods that can be packed have `loads`, and live ones a `herd`.
# The hands of a craft are also its `makers`.
parts:
  - of: trade
    when: high, not large
    words:
      do: "dig {lead|tin|copper} from a seam that runs under the houses"
      goods: "{lead|tin|copper}"
      workers: "miners"
      works: "mine"
      loads: "sacks"
    features: [{words: "mine", symbol: pit}]
    subjects: [lead]
  - of: trade
    when: high, not large
    words:
      do: "split {slates|whetstones|millstones} out of the hillside"
      goods: "{slates|whetstones|millstones}"
      workers: "quarrymen"
      works: "quarry"
      loads: "cartloads"
    features: [{words: "quarry", symbol: pit}]
    subjects: [slate]
  - of: trade
    when: high, not large
    words:
      do: "ripen {ewes'|goats'|mares'} cheese in a cave"
      goods: "cheese"
      workers: "cheesemakers"
      makers: "cheesemakers"
      works: "cheese cave"
      loads: "crates"
    features: [{words: "cheese cave", symbol: cave}]
    subjects: [cheese]
  - of: trade
    when: high, not large
    words:
      do: "run {black|four-horned|half-wild} sheep on the tops"
      goods: "wool"
      workers: "shepherds"
      works: "shearing shed"
      loads: "bales"
    features: [{words: "shearing shed", symbol: yard}]
    subjects: [wool]
  - of: trade
    when: high, not large
    words:
      do: "take young {falcons|eagles|ravens} from the crags"
      goods: "birds"
      workers: "cragsmen"
      works: "mews"
      herd: "birds"
    features: [{words: "mews", symbol: hall}]
    subjects: [hawk]
  - of: trade
    when: high, not large
    words:
      do: "hunt {rock crystal|garnets|thunderstones} in the screes"
      goods: "{crystal|garnets|thunderstones}"
      workers: "crystal hunters"
      works: "sorting shed"
      loads: "boxes"
    features: [{words: "sorting shed", symbol: hall}]
    subjects: [crystal]
  - of: trade
    when: high, not large
    words:
      do: "breed mules that {never slip|know every pass|will not go near a troll}"
      goods: "mules"
      workers: "muleteers"
      works: "stud yard"
      herd: "mules"
    features: [{words: "stud yard", symbol: yard}]
    subjects: [mule]
  - of: trade
    when: open, not large
    words:
      do: "grow {barley|beans|oats} in strips a mile long"
      goods: "grain"
      workers: "reapers"
      works: "great barn"
      loads: "sacks"
    features: [{words: "great barn", symbol: hall}]
    subjects: [grain]
  - of: trade
    when: open, not large
    words:
      do: "grow {flax|hemp|woad} and stink of it"
      goods: "{flax|hemp|woad}"
      workers: "growers"
      works: "steeping shed"
      loads: "cartloads"
    features: [{words: "steeping shed", symbol: hall}]
    subjects: [flax]
  - of: trade
    when: open, not large
    words:
      do: "break {oxen|ponies|dogs} to harness"
      goods: "{oxen|ponies|dogs}"
      workers: "breakers"
      works: "paddock"
      herd: "beasts"
    features: [{words: "paddock", symbol: yard}]
    subjects: [ox]
  - of: trade
    when: open, not large
    words:
      do: "keep {geese|bustards|ducks} by the thousand, for quills and down"
      goods: "feathers"
      workers: "pluckers"
      works: "plucking shed"
      loads: "sacks"
    features: [{words: "plucking shed", symbol: hall}]
    subjects: [goose]
  - of: trade
    when: wooded, not large
    words:
      do: "burn {charcoal|potash|pitch} in the clearings"
      goods: "{charcoal|potash|pitch}"
      workers: "burners"
      works: "fuel store"
      loads: "cartloads"
    features: [{words: "fuel store", symbol: hall}]
    subjects: [charcoal]
  - of: trade
    when: wooded, not large
    words:
      do: "season staves for {bows|pikes|ladders}"
      goods: "staves"
      workers: "stave-cutters"
      makers: "stave-cutters"
      works: "drying loft"
      loads: "bundles"
    features: [{words: "drying loft", symbol: hall}]
    subjects: [bow]
  - of: trade
    when: wooded, not large
    words:
      do: "hunt {truffles|ground nuts|dye roots} with pigs"
      goods: "{truffles|nuts|roots}"
      workers: "pig-handlers"
      works: "weighing shed"
      loads: "cartloads"
    features: [{words: "weighing shed", symbol: hall}]
    subjects: [truffle]
    climates: [cold, mild]
  - of: trade
    when: wet or slimy, not large
    words:
      do: "trap {eels|crayfish|leeches} among the {plants}"
      goods: "{eels|crayfish|leeches}"
      workers: "trappers"
      works: "trap shed"
      loads: "cartloads"
    features: [{words: "trap shed", symbol: hall}]
    subjects: [eel]
  - of: trade
    when: wet or slimy, not large
    words:
      do: "weave {baskets|coracles|coffins} from {plants}"
      goods: "wickerwork"
      workers: "weavers"
      makers: "weavers"
      works: "soaking shed"
      loads: "cartloads"
    features: [{words: "soaking shed", symbol: hall}]
    subjects: [basket]
  - of: trade
    when: wet or slimy, not large
    words:
      do: "rake {bog iron|black oak|old offerings} out of the {ground}"
      goods: "{bog iron|black oak|old offerings}"
      workers: "rakers"
      works: "washing shed"
      loads: "crates"
    features: [{words: "washing shed", symbol: hall}]
    subjects: [iron]
  - of: trade
    when: barren or heath, not large
    words:
      do: "scrape {salt|saltpetre|ochre} from the {ground}"
      goods: "{salt|saltpetre|ochre}"
      workers: "scrapers"
      works: "drying floor"
      loads: "cartloads"
    features: [{words: "drying floor", symbol: yard}]
    subjects: [salt]
  - of: trade
    when: barren or heath, not large
    words:
      do: "milk {vipers|spiders|toads} for the apothecaries"
      goods: "venom"
      workers: "milkers"
      works: "venom house"
      loads: "boxes"
    features: [{words: "venom house", symbol: hall}]
    subjects: [venom]
  - of: trade
    when: coast
    words:
      do: "salt {salmon|sturgeon|eels} from {water}"
      goods: "{salmon|sturgeon|eels}"
      workers: "salters"
      works: "salting house"
      loads: "cartloads"
    features: [{words: "salting house", symbol: hall}]
    subjects: [fish]
  - of: trade
    when: coast
    words:
      do: "build {skiffs|barges|whaleboats} on the open beach"
      goods: "boats"
      workers: "boatwrights"
      makers: "boatwrights"
      works: "boatyard"
    features: [{words: "boatyard", symbol: yard}]
    subjects: [boat]
  - of: trade
    when: coast
    words:
      do: "boil {whelks|weed|cuttlefish} for a costly dye"
      goods: "dye"
      workers: "dyers"
      makers: "dyers"
      works: "boiling house"
      loads: "kegs"
    features: [{words: "boiling house", symbol: hall}]
    subjects: [dye]
  - of: trade
    when: river
    words:
      do: "pulp rags into {paper|playing cards|pasteboard} beside {river}"
      goods: "{paper|cards|pasteboard}"
      workers: "papermakers"
      makers: "papermakers"
      works: "pulp mill"
      loads: "cartloads"
    features: [{words: "pulp mill", symbol: mill}]
    subjects: [paper]
  - of: trade
    when: river
    words:
      do: "peg fleeces in {river} to catch {gold|tin|garnets}"
      goods: "{gold dust|tin|garnets}"
      workers: "gold-washers"
      works: "washing shed"
      loads: "bags"
    features: [{words: "washing shed", symbol: hall}]
    subjects: [gold]
  - of: trade
    when: road
    words:
      do: "make {wheels|axles|harness} for the road's traffic"
      goods: "{wheels|axles|harness}"
      workers: "wrights"
      makers: "wrights"
      works: "wheel yard"
      loads: "cartloads"
    features: [{words: "wheel yard", symbol: yard}]
    subjects: [wheel]
  - of: trade
    when: large
    words:
      do: "make {helmets|mail|crossbows} for both sides of a distant war"
      goods: "arms"
      workers: "armourers"
      makers: "armourers"
      works: "great forge"
      loads: "crates"
    features: [{words: "great forge", symbol: hall}]
    subjects: [armour]
  - of: trade
    when: large
    words:
      do: "blow {lenses|phials|false eyes}"
      goods: "glass"
      workers: "glassblowers"
      makers: "glassblowers"
      works: "glasshouse"
      loads: "crates"
    features: [{words: "glasshouse", symbol: hall}]
    subjects: [glass]
  - of: trade
    when: large
    words:
      do: "print {almanacs|bestiaries|banned sermons}"
      goods: "books"
      workers: "printers"
      makers: "printers"
      works: "press room"
      loads: "crates"
    features: [{words: "press room", symbol: hall}]
    subjects: [book]
  - of: trade
    when: large
    words:
      do: "cast {bells|cauldrons|statues} in pits beyond the last houses"
      goods: "{bells|cauldrons|statues}"
      workers: "founders"
      makers: "founders"
      works: "foundry"
      loads: "cartloads"
    features: [{words: "foundry", symbol: hall}]
    subjects: [bell]
  - of: trade
    when: large
    words:
      do: "weave {scarlet|sailcloth|mourning crape} in every attic"
      goods: "cloth"
      workers: "weavers"
      makers: "weavers"
      works: "cloth hall"
      loads: "bales"
    features: [{words: "cloth hall", symbol: hall}]
    subjects: [cloth]
  - of: trade
    when: large
    words:
      do: "make {locks|clocks|traps}, one part to a street"
      goods: "{locks|clocks|traps}"
      workers: "fitters"
      makers: "fitters"
      works: "fitting hall"
      loads: "crates"
    features: [{words: "fitting hall", symbol: hall}]
    subjects: [lock]
  - of: trade
    when: large
    words:
      do: "distil {scent|brandy|a sleeping draught}"
      goods: "{scent|brandy|draught}"
      workers: "distillers"
      makers: "distillers"
      works: "still house"
      loads: "crates"
    features: [{words: "still house", symbol: hall}]
    subjects: [perfume]
  - of: trade
    when: large
    words:
      do: "strike coin for {three small kingdoms|anyone with silver|a ruler who is dead}"
      goods: "coin"
      workers: "coiners"
      makers: "coiners"
      works: "mint"
      loads: "chests"
    features: [{words: "mint", symbol: hall}]
    subjects: [coin]
  - of: trade
    when: large
    words:
      do: "tan {ox hides|monster skins|parchment} downwind of the rich"
      goods: "hides"
      workers: "tanners"
      makers: "tanners"
      works: "tan yard"
      loads: "bales"
    features: [{words: "tan yard", symbol: yard}]
    subjects: [leather]
  - of: trade
    when: large
    words:
      do: "grind and blend {spices|pigments|medicines} from far away"
      goods: "{spices|pigments|medicines}"
      workers: "grinders"
      makers: "grinders"
      works: "grinding house"
      loads: "crates"
    features: [{words: "grinding house", symbol: hall}]
    subjects: [spice]
  - of: trade
    when: large
    words:
      do: "make {fiddles|trumpets|organs} for temples and armies"
      goods: "instruments"
      workers: "tuners"
      makers: "tuners"
      works: "tuning hall"
      loads: "crates"
    features: [{words: "tuning hall", symbol: hall}]
    subjects: [instrument]
  - of: trade
    when: large
    words:
      do: "knot {carpets|tapestries|banners} that take ten years each"
      goods: "{carpets|tapestries|banners}"
      workers: "knotters"
      makers: "knotters"
      works: "loom hall"
      loads: "cartloads"
    features: [{words: "loom hall", symbol: hall}]
    subjects: [carpet]
  - of: trade
    when: not large
    words:
      do: "twist {rope|bowstrings|nets} along the only straight lane"
      goods: "{rope|bowstrings|nets}"
      workers: "twisters"
      makers: "twisters"
      works: "ropewalk"
      loads: "cartloads"
    features: [{words: "ropewalk", symbol: yard}]
    subjects: [rope]
  - of: trade
    when: not large
    words:
      do: "fire {jugs|lamps|roof tiles} in one shared kiln"
      goods: "{jugs|lamps|tiles}"
      workers: "potters"
      makers: "potters"
      works: "kiln yard"
      loads: "crates"
    features: [{words: "kiln yard", symbol: yard}]
    subjects: [pot]
  - of: trade
    when: not large
    words:
      do: "forge {nails|arrowheads|fish hooks} at every hearth"
      goods: "{nails|arrowheads|hooks}"
      workers: "smiths"
      makers: "smiths"
      works: "iron store"
      loads: "cartloads"
    features: [{words: "iron store", symbol: hall}]
    subjects: [nail]
  - of: trade
    when: not large
    words:
      do: "brew {a black ale|a sour mead|a raw spirit} that travels well"
      goods: "{ale|mead|drink}"
      workers: "brewers"
      makers: "brewers"
      works: "brewhouse"
      loads: "cartloads"
    features: [{words: "brewhouse", symbol: hall}]
    subjects: [ale]
  - of: trade
    when: not large
    words:
      do: "stitch {boots|gloves|saddles} from dawn until the light fails"
      goods: "{boots|gloves|saddles}"
      workers: "stitchers"
      makers: "stitchers"
      works: "cutting room"
      loads: "crates"
    features: [{words: "cutting room", symbol: hall}]
    subjects: [boot]
  - of: trade
    when: not large
    words:
      do: "dip {candles|torches|rushlights} for the whole district"
      goods: "{candles|torches|rushlights}"
      workers: "dippers"
      makers: "dippers"
      works: "tallow house"
      loads: "crates"
    features: [{words: "tallow house", symbol: hall}]
    subjects: [candle]
  - of: trade
    when: not large
    words:
      do: "carve {spoons|combs|dice} from horn"
      goods: "hornware"
      workers: "carvers"
      makers: "carvers"
      works: "horn store"
      loads: "boxes"
    features: [{words: "horn store", symbol: hall}]
    subjects: [horn]
  - of: trade
    when: not large
    words:
      do: "smoke {hams|sausages|geese} in one enormous chimney"
      goods: "{hams|sausages|geese}"
      workers: "smokers"
      makers: "smokers"
      works: "smokehouse"
      loads: "barrels"
    features: [{words: "smokehouse", symbol: hall}]
    subjects: [pig]
  - of: trade
    when: not large
    words:
      do: "grow {poppies|wolfsbane|woundwort} in walled plots"
      goods: "herbs"
      workers: "gardeners"
      works: "drying loft"
      loads: "bales"
    features: [{words: "drying loft", symbol: hall}]
    subjects: [herb]
  - of: trade
    when: not large
    words:
      do: "rear {mastiffs|bloodhounds|turnspit dogs}"
      goods: "pups"
      workers: "kennel hands"
      works: "kennel yard"
      herd: "pups"
    features: [{words: "kennel yard", symbol: yard}]
    subjects: [dog]
  - of: trade
    when: not large
    words:
      do: "make {lace|felt|buttons}, even while walking"
      goods: "{lace|felt|buttons}"
      workers: "outworkers"
      makers: "outworkers"
      works: "packing room"
      loads: "cartloads"
    features: [{words: "packing room", symbol: hall}]
    subjects: [lace]
  - of: trade
    when: not large
    words:
      do: "raise {seed corn|fruit grafts|hedging} for other places"
      goods: "{seed|grafts|hedging}"
      workers: "nurserymen"
      works: "nursery"
      loads: "cartloads"
    features: [{words: "nursery", symbol: garden}]
    subjects: [seed]
  - of: trade
    when: not large
    words:
      do: "trap {beasts} and cure the skins"
      goods: "skins"
      workers: "trappers"
      works: "curing shed"
      loads: "bales"
    features: [{words: "curing shed", symbol: yard}]
    subjects: [fur]
  - of: trade
    when: not large
    words:
      do: "cooper {casks|buckets|baths} that have never leaked"
      goods: "{casks|buckets|baths}"
      workers: "coopers"
      makers: "coopers"
      works: "stave yard"
      loads: "cartloads"
    features: [{words: "stave yard", symbol: yard}]
    subjects: [barrel]
  - of: trade
    when: not large
    words:
      do: "grow their hair for {wigs|catapult ropes|bowstrings}, and are cropped in turn"
      goods: "hair"
      workers: "growers"
      works: "cropping shed"
      loads: "bales"
    tone: comic
    features: [{words: "cropping shed", symbol: hall}]
    subjects: [wig]
  - of: trade
    when: not large
    words:
      do: "make {scarecrows|decoy ducks|dummy sentries} of alarming quality"
      goods: "figures"
      workers: "stuffers"
      makers: "stuffers"
      works: "straw loft"
      loads: "cartloads"
    tone: comic
    features: [{words: "straw loft", symbol: hall}]
    subjects: [scarecrow]
  - of: trade
    when: not large
    words:
      do: "manufacture {saints' fingers|treasure maps|dragons' teeth}"
      goods: "antiquities"
      workers: "fakers"
      makers: "fakers"
      works: "ageing cellar"
      loads: "crates"
    tone: comic
    features: [{words: "ageing cellar", symbol: hall}]
    subjects: [relic]
  - of: trade
    when: not large
    words:
      do: "knit {left socks|horse hats|sword cosies}, by ancient charter"
      goods: "knitting"
      workers: "knitters"
      makers: "knitters"
      works: "wool store"
      loads: "bales"
    tone: comic
    features: [{words: "wool store", symbol: hall}]
    subjects: [sock]
  - of: trade
    when: not large
    words:
      do: "fatten {snails|dormice|frogs} for a court that has gone off them"
      goods: "livestock"
      workers: "fatteners"
      works: "fattening shed"
      herd: "livestock"
    tone: comic
    features: [{words: "fattening shed", symbol: hall}]
    subjects: [snail]
  - of: trade
    when: not large
    words:
      do: "pickle {everything|eggs|things that others would bury}"
      goods: "pickles"
      workers: "picklers"
      makers: "picklers"
      works: "vinegar house"
      loads: "crates"
    tone: comic
    features: [{words: "vinegar house", symbol: hall}]
    subjects: [pickle]
  - of: trade
    when: not large
    words:
      do: "make {whistles|rattles|toy drums}, and are all a little deaf"
      goods: "toys"
      workers: "toymakers"
      makers: "toymakers"
      works: "testing shed"
      loads: "crates"
    tone: comic
    features: [{words: "testing shed", symbol: hall}]
    subjects: [whistle]
  - of: fortune
    words:
      clause: "and will pay 20 gp to have this year's {trade.goods} escorted to market"
  - of: fortune
    words:
      clause: "but the buyer is two months late, and you can have the {trade.goods} at half price"
  - of: fortune
    words:
      clause: "and a stranger has just ordered ten times the usual amount"
  - of: fortune
    words:
      clause: "but owe the next three years' {trade.goods} to a moneylender"
  - of: fortune
    words:
      clause: "and will maim anyone who tries to learn how"
    tone: dark
  - of: fortune
    words:
      clause: "but the one who knew the knack has died, and left only a riddle"
  - of: fortune
    words:
      clause: "and take no coin, only salt, iron or news"
  - of: fortune
    words:
      clause: "but someone is selling bad {trade.goods} under their mark"
  - of: fortune
    words:
      clause: "and are short of hands, so that any visitor can earn 1 gp a day"
  - of: fortune
    words:
      clause: "but the last two loads were stolen at the same bend"
  - of: fortune
    words:
      clause: "and set the best of the {trade.goods} aside for a customer who comes at night"
  - of: fortune
    words:
      clause: "but have all downed tools until a foreman is dismissed"
  - of: fortune
    words:
      clause: "and smuggle letters out among the {trade.goods}"
  - of: fortune
    words:
      clause: "but a new tax has made them hide half of it"
  - of: fortune
    words:
      clause: "and want a sample carried to anyone with a title"
  - of: fortune
    words:
      clause: "but the work gives them all the same cough"
    tone: dark
  - of: fortune
    words:
      clause: "and judge a stranger by how warmly they praise the {trade.goods}"
    tone: comic
  - of: fortune
    words:
      clause: "but one family takes nine parts of the profit"
  - of: fortune
    words:
      clause: "and will outfit an expedition that opens a new market"
  - of: fortune
    words:
      clause: "but burn a tenth each year, for fear of what happened when they did not"
  - of: fortune
    words:
      clause: "and are holding the {trade.goods} back until the price doubles"
  - of: fortune
    words:
      clause: "but the young are leaving, and will ask to come with you"
  - of: fortune
    words:
      clause: "and pay 10 gp for word of how their rivals do it"
  - of: fortune
    words:
      clause: "but something has been getting into the store"
  - of: fortune
    words:
      clause: "and have grown rich too quickly to have bought locks"
  - of: fortune
    words:
      clause: "but an army took the last lot, and left a receipt"
  - of: fortune
    words:
      clause: "and hold a contest each year, for which they need a judge with no cousins"
    tone: comic
  - of: fortune
    words:
      clause: "but may sell to one merchant only, who knows it"
  - of: fortune
    words:
      clause: "and share the takings equally, even with a guest who helped for a day"
  - of: fortune
    words:
      clause: "but their tools are in pawn in another town"
  - of: fortune
    words:
      clause: "and have an apprentice so good that they fear a kidnapping"
  - of: fortune
    words:
      clause: "but a preacher has half persuaded them that it is a sin"
  - of: fortune
    words:
      clause: "and give credit to anyone who will be tattooed with the sum"
  - of: fortune
    words:
      clause: "but a whole shipment has come back with no explanation"
  - of: fortune
    words:
      clause: "and use up the children at it by twelve"
    tone: dark
  - of: fortune
    words:
      clause: "but the work is done by debtors, chained to it"
    tone: dark
  - of: fortune
    words:
      clause: "and can talk of nothing else"
    tone: comic
  - of: fortune
    words:
      clause: "but have never asked what anyone does with the {trade.goods}"
    tone: comic
  - of: fortune
    words:
      clause: "and have a song about it, in ninety verses, which visitors must hear"
    tone: comic
  - of: fortune
    words:
      clause: "but each believes that the others make a profit"
    tone: comic
  - of: fortune
    words:
      clause: "and press free samples on you until you are overloaded"
    tone: comic
  - of: fortune
    words:
      clause: "but only as a cover for a smuggling ring that has never found anything to smuggle"
    tone: comic
  - of: fortune
    words:
      clause: "and have a museum of it, which is compulsory"
    tone: comic
  - of: fortune
    words:
      clause: "but would all rather be on the stage"
    tone: comic
  - of: trade
    words:
      do: "breed {fainting goats|racing snails|guard tortoises} for a small but loyal market"
      goods: "young stock"
      workers: "breeders"
      works: "show ring"
      herd: "young stock"
    features: [{words: "show ring", symbol: yard}]
    subjects: [breeding]
    tone: comic
  - of: trade
    words:
      do: "carve {wooden legs|wooden teeth|wooden noses}, and look you over hopefully"
      goods: "spare parts"
      workers: "carvers"
      makers: "carvers"
      works: "fitting room"
      loads: "crates"
    features: [{words: "fitting room", symbol: hall}]
    subjects: [carving]
    tone: comic
  - of: trade
    words:
      do: "bottle {the local air|last year's rain|a smell} for invalids abroad"
      goods: "bottles"
      workers: "bottlers"
      makers: "bottlers"
      works: "corking shed"
      loads: "crates"
    features: [{words: "corking shed", symbol: hall}]
    subjects: [bottle]
    tone: comic
  - of: trade
    words:
      do: "bake a biscuit used for {roofing|armour|ballast}"
      goods: "biscuit"
      workers: "bakers"
      makers: "bakers"
      works: "bakehouse"
      loads: "cartloads"
    features: [{words: "bakehouse", symbol: hall}]
    subjects: [biscuit]
    tone: comic
  - of: trade
    words:
      do: "write {threatening letters|love letters|excuses} for the whole province"
      goods: "letters"
      workers: "scribes"
      makers: "scribes"
      works: "writing room"
      loads: "sacks"
    features: [{words: "writing room", symbol: hall}]
    subjects: [letter]
    tone: comic
  - of: trade
    words:
      do: "straighten {used nails|horseshoes|corkscrews} for a place that bends them"
      goods: "ironwork"
      workers: "straighteners"
      makers: "straighteners"
      works: "anvil shed"
      loads: "kegs"
    features: [{words: "anvil shed", symbol: hall}]
    subjects: [nail]
    tone: comic
  - of: trade
    words:
      do: "put the holes in {cheeses|buttons|flutes} made elsewhere"
      goods: "piecework"
      workers: "borers"
      makers: "borers"
      works: "boring shed"
      loads: "crates"
    features: [{words: "boring shed", symbol: yard}]
    subjects: [hole]
    tone: comic
  - of: trade
    words:
      do: "train {parrots|starlings|ravens} to give evidence"
      goods: "birds"
      workers: "trainers"
      works: "aviary"
      herd: "birds"
    features: [{words: "aviary", symbol: hall}]
    subjects: [bird]
    tone: comic
  - of: trade
    words:
      do: "stuff {owls|pike|late pets}, with more zeal than anatomy"
      goods: "specimens"
      workers: "stuffers"
      makers: "stuffers"
      works: "sawdust store"
      loads: "crates"
    features: [{words: "sawdust store", symbol: hall}]
    subjects: [taxidermy]
    tone: comic
  - of: trade
    words:
      do: "make {cobwebs|creaks|old bones} for castles that lack them"
      goods: "furnishings"
      workers: "workers"
      makers: "workers"
      works: "showroom"
      loads: "crates"
    features: [{words: "showroom", symbol: hall}]
    subjects: [castle]
    tone: comic
  - of: trade
    words:
      do: "grow a {radish|mustard|garlic} so strong that it is sold with a waiver"
      goods: "crop"
      workers: "growers"
      works: "airing shed"
      loads: "sacks"
    features: [{words: "airing shed", symbol: yard}]
    subjects: [crop]
    tone: comic
  - of: trade
    words:
      do: "paint {spots on ponies|stripes on cats|sparrows yellow} for the luxury trade"
      goods: "rarities"
      workers: "painters"
      works: "paint shed"
      herd: "rarities"
    features: [{words: "paint shed", symbol: hall}]
    subjects: [paint]
    tone: comic
  - of: trade
    words:
      do: "sew {wizards' hats|jesters' caps|hangmen's hoods}, and wear the rejects"
      goods: "hats"
      workers: "hatters"
      makers: "hatters"
      works: "hat loft"
      loads: "boxes"
    features: [{words: "hat loft", symbol: hall}]
    subjects: [hat]
    tone: comic
  - of: trade
    words:
      do: "make a {tonic|polish|gravy} that is also sold as a glue"
      goods: "mixture"
      workers: "stirrers"
      makers: "stirrers"
      works: "vat house"
      loads: "kegs"
    features: [{words: "vat house", symbol: hall}]
    subjects: [glue]
    tone: comic
  - of: trade
    words:
      do: "plait {beard extensions|false tails|eyebrows} for the vain"
      goods: "hairpieces"
      workers: "plaiters"
      makers: "plaiters"
      works: "combing room"
      loads: "boxes"
    features: [{words: "combing room", symbol: hall}]
    subjects: [hair]
    tone: comic
  - of: trade
    words:
      do: "build {mousetraps|egg slicers|boot scrapers} the size of siege engines"
      goods: "machines"
      workers: "engineers"
      makers: "engineers"
      works: "proving yard"
      loads: "cartloads"
    features: [{words: "proving yard", symbol: yard}]
    subjects: [machine]
    tone: comic
  - of: trade
    words:
      do: "compose {proverbs|old sayings|ancient curses}, at six a day"
      goods: "wisdom"
      workers: "sages"
      makers: "sages"
      works: "thinking shed"
      loads: "crates"
    features: [{words: "thinking shed", symbol: hall}]
    subjects: [proverb]
    tone: comic
  - of: trade
    when: not large
    words:
      do: "herd {ducks|cats|hedgehogs}, with mixed results"
      goods: "flock"
      workers: "herders"
      works: "fold"
      herd: "flock"
    features: [{words: "fold", symbol: yard}]
    subjects: [herd]
    tone: comic
  - of: trade
    when: not large
    words:
      do: "gather what falls off {carts|passing heroes|migrating witches}"
      goods: "findings"
      workers: "gatherers"
      works: "sorting shed"
      loads: "sacks"
    features: [{words: "sorting shed", symbol: hall}]
    subjects: [salvage]
    tone: comic
  - of: trade
    when: not large
    words:
      do: "grow {square marrows|rude parsnips|one pumpkin} for showing"
      goods: "produce"
      workers: "growers"
      works: "forcing shed"
      loads: "cartloads"
    features: [{words: "forcing shed", symbol: hall}]
    subjects: [vegetable]
    tone: comic
  - of: trade
    when: high
    words:
      do: "roll {cheeses|barrels|round loaves} to market, and seldom hit it"
      goods: "{cheeses|barrels|loaves}"
      workers: "rollers"
      works: "top shed"
      loads: "cartloads"
    features: [{words: "top shed", symbol: hall}]
    subjects: [rolling]
    tone: comic
  - of: trade
    when: high
    words:
      do: "sell {yodels|echoes|very thin air} to lowlanders, in boxes"
      goods: "{yodels|echoes|air}"
      workers: "packers"
      makers: "packers"
      works: "packing shed"
      loads: "cartloads"
    features: [{words: "packing shed", symbol: hall}]
    subjects: [echo]
    tone: comic
  - of: trade
    when: coast
    words:
      do: "put ships into {bottles|jugs|other ships}"
      goods: "curios"
      workers: "riggers"
      makers: "riggers"
      works: "tweezer shop"
      loads: "crates"
    features: [{words: "tweezer shop", symbol: hall}]
    subjects: [ship]
    tone: comic
  - of: trade
    when: coast
    words:
      do: "sew {monkeys to fish|wings to skate|wigs on seals}, for collectors"
      goods: "mermaids"
      workers: "stitchers"
      makers: "stitchers"
      works: "stitching shed"
      loads: "crates"
    features: [{words: "stitching shed", symbol: hall}]
    subjects: [mermaid]
    tone: comic
  - of: trade
    when: river
    words:
      do: "fish out what the next place upstream drops in {river}, and sell it back"
      goods: "lost property"
      workers: "fishers"
      works: "drying shed"
      loads: "sacks"
    features: [{words: "drying shed", symbol: hall}]
    subjects: [salvage]
    tone: comic
  - of: trade
    when: wooded
    words:
      do: "whittle {large sticks into small ones|pegs for no known hole|clogs for geese}"
      goods: "woodwork"
      workers: "whittlers"
      makers: "whittlers"
      works: "shavings shed"
      loads: "sacks"
    features: [{words: "shavings shed", symbol: hall}]
    subjects: [whittling]
    tone: comic
  - of: trade
    when: large
    words:
      do: "publish {heroes' memoirs|books of etiquette for ogres|apologies for the last edition}"
      goods: "books"
      workers: "printers"
      makers: "printers"
      works: "press room"
      loads: "crates"
    features: [{words: "press room", symbol: hall}]
    subjects: [book]
    tone: comic
  - of: trade
    when: large
    words:
      do: "forge {spiked armour|skull goblets|ominous thrones} for the villain trade"
      goods: "regalia"
      workers: "smiths"
      makers: "smiths"
      works: "black forge"
      loads: "crates"
    features: [{words: "black forge", symbol: hall}]
    subjects: [villain]
    tone: comic
  - of: fortune
    words:
      clause: "and blame every flaw in the {trade.goods} on a man who left years ago"
    tone: comic
  - of: fortune
    words:
      clause: "but the only one who knows how is sulking"
    tone: comic
  - of: fortune
    words:
      clause: "and crown a Queen of the Trade each year, by force if necessary"
    tone: comic
  - of: fortune
    words:
      clause: "and have been second best at it for two centuries"
    tone: comic
  - of: fortune
    words:
      clause: "but their one customer has died, and they are hoping that nobody notices"
    tone: comic
  - of: fortune
    words:
      clause: "and hush you if you mention any other line of work"
    tone: comic
  - of: fortune
    words:
      clause: "and give your change in {trade.goods}"
    tone: comic
  - of: fortune
    words:
      clause: "but are too fond of this year's {trade.goods} to sell"
    tone: comic
  - of: fortune
    words:
      clause: "and hold that it is the secret of their good looks"
    tone: comic
  - of: fortune
    words:
      clause: "on the advice of a prophet who may have been joking"
    tone: comic
  - of: fortune
    words:
      clause: "and name their children after the tools"
    tone: comic
  - of: fortune
    words:
      clause: "but stop for a meal seven times a day"
    tone: comic
  - of: fortune
    words:
      clause: "and haggle so badly that it is kinder to do both sides"
    tone: comic
  - of: fortune
    words:
      clause: "and guard the method fiercely from a world that has not asked"
    tone: comic
  - of: fortune
    words:
      clause: "but a goat has eaten the order book"
    tone: comic
  - of: fortune
    words:
      clause: "and have a royal warrant, from a king of whom nobody has heard"
    tone: comic
  - of: fortune
    words:
      clause: "and offer a free pig with every purchase, always the same pig"
    tone: comic
  - of: fortune
    words:
      clause: "but have lately hired an adviser, and now only hold meetings"
    tone: comic
  - of: fortune
    words:
      clause: "and will pay 5 gp to be seen selling to someone famous"
    tone: comic
  - of: fortune
    words:
      clause: "and take you for the buyer, whatever you say"
    tone: comic
  - of: fortune
    words:
      clause: "owing to a misprint in their charter"
    tone: comic
  - of: fortune
    words:
      clause: "and have a rude gesture for people who do it the other way"
    tone: comic
