livings:
  - when: not large
    text: "They keep geese. Quills and grease are cheap, and nobody has ever arrived unannounced."
    subjects: [goose]
    climates: [cold, mild]
  - when: not large
    text: "They snare small game and pot it in fat; a week's rations cost 1 gp."
    subjects: [snare]
  - when: not large, not lone
    text: "Everyone plaits rope, even while talking. It is half price, and they can splice a length to reach the bottom of anything."
    subjects: [rope]
  - when: dolebog
    text: "They skim the bog's yeast and bake it. Bread is free; anything {crunchy|green|pickled} fetches triple."
    subjects: [yeast, bread]
  - when: dolebog
    text: "Bog yeast makes a beer that goes on brewing in the drinker. Sound corks are wanted."
    subjects: [yeast, beer]
    tone: comic
  - when: dolebog, not steading, not lair
    text: "Each family tends its own strain of yeast, tasting of {beef|cheese}; a live crock costs 20 gp."
    subjects: [yeast]
  - when: mudflats, not large
    text: "They sledge over the mud for cockles, and hire out mud-shoes at 1 gp a week."
    subjects: [cockle]
  - when: mudflats
    text: "Bricks are cut straight from the flats. Fuel to fire them sells at double."
    subjects: [brick]
  - when: mudflats, not large
    text: "Diggers sell bloodworms by the yard, and pay for clean water by the cup."
    subjects: [worm]
  - when: carr, not large
    text: "Alder clogs are the trade. They never rot, and dry wool sells at triple."
    subjects: [clog]
  - when: carr
    text: "They burn charcoal on rafts among the trees; smiths' fuel is cheap and iron dear."
    subjects: [charcoal]
  - when: carr
    text: "Willow bark is stripped and boiled here. A {fever|headache|lockjaw} cure costs 1 gp."
    subjects: [willow]
    climates: [cold, mild]
  - when: muck-meadow
    text: "They graze broad-footed cattle when the ground allows. Butter is cheap; hauling tackle is always wanted."
    subjects: [cattle]
  - when: muck-meadow, not large
    text: "Hay is snatched between floods, and any stranger with a scythe earns triple wages."
    subjects: [hay]
  - when: muck-meadow, not large
    text: "They wallow buffalo and hire them to bogged travellers, at prices that rise as you sink."
    subjects: [buffalo]
    climates: [mild, hot]
  - when: marsh, not city, not major-city
    text: "Reed-cutters sell thatch, mats and arrow shafts for almost nothing. A whetstone costs 5 gp."
    subjects: [reed]
  - when: marsh, not lone, not large
    text: "Fowlers wade out wearing hollow decoys. Duck is cheap, and a trained dog worth a boat."
    subjects: [duck]
  - when: marsh, not city, not major-city
    text: "They smoke eels and reckon all prices in them, at twenty to the gold piece."
    subjects: [eel]
  - when: wispmarsh
    text: "They bottle ghost lights: 3 gp for a week's cold glow. Empty bottles are wanted."
    subjects: [wisp]
  - when: wispmarsh
    text: "Marsh gas is sold in bladders, for cooking or mischief. Tinderboxes are handled with tongs."
    subjects: [gas]
  - when: wispmarsh, not large
    text: "Guides lead travellers past the false lights, blindfolded, for 2 gp a head."
    subjects: [guide]
  - when: slimepots
    text: "They ladle glue from the pots. It holds anything, at 2 gp a pot; the solvent costs 20."
    subjects: [glue]
  - when: slimepots, not lone
    text: "Hides are dipped in the slime to strip them. Leather is cheap; nobody has eyebrows."
    subjects: [leather]
    tone: comic
  - when: slimepots
    text: "They render slime into axle grease, and pay double for glass, which it cannot eat."
    subjects: [grease]
  - when: slime-jungle
    text: "Tappers coat cloaks in tree slime: wholly waterproof, 4 gp, never quite dry."
    subjects: [cloak]
  - when: slime-jungle
    text: "They milk giant slugs for a wound dressing. A pot costs 3 gp, and salt is forbidden near the pens."
    subjects: [slug]
  - when: slime-jungle
    text: "Sweet jelly is cut from the branches in blocks. Dry kindling is sold by the stick."
    subjects: [jelly]
  - when: thorn-forest
    text: "Quilters make thornproof suits for 12 gp, and buy any wool or rag you carry."
    subjects: [thorn]
  - when: thorn-forest
    text: "Thorns are graded and sold as needles, nails and daggers. Few pickers have both eyes."
    subjects: [thorn]
  - when: thorn-forest, not large
    text: "They rob the larders of giant shrikes, so meat is cheap if you ask no questions."
    subjects: [shrike]
  - when: floral-jungle
    text: "They press scent from cartwheel-sized blossoms; a 5 gp phial sells for 20 gp far away."
    subjects: [perfume]
  - when: floral-jungle
    text: "Pollen masks are sewn here at 3 gp each, and fine silk for them is badly wanted."
    subjects: [pollen]
  - when: floral-jungle, not lone
    text: "Nectar is drawn by the bucket, and has rotted every tooth. They pay triple for {pickles|cloves|salt fish}."
    subjects: [nectar]
  - when: tanglebrack, not large
    text: "They keep tunnels clipped through the thicket and charge by the mile. Shears fetch double."
    subjects: [tunnel]
  - when: tanglebrack, not lone
    text: "Bramble wine is cheap and the pickers are children, who alone fit the runs."
    subjects: [bramble]
  - when: tanglebrack, not large
    text: "They comb lost wool from the burrs, and sell a burr cloth that sticks to anything."
    subjects: [burr]
  - when: red-heath
    text: "They tap meat-eating shrubs for a juice that cleans bones and armour. Carrion is bought for cash."
    subjects: [carrion]
  - when: red-heath
    text: "Potted snapping plants are raised as mousers, 2 gp each. Larger ones guard doors."
    subjects: [plant]
    tone: comic
  - when: red-heath, not large
    text: "They gather buckles and coins from under the hungry bushes; second-hand gear is half price."
    subjects: [salvage]
  - when: bolster-heath, not large
    text: "One cushion plant a year is cut for mattresses. Soil is bought by the sack."
    subjects: [mattress]
  - when: bolster-heath
    text: "They harvest resin from the cushions, wearing padded slippers. Hobnails are bad manners, and slippers dear."
    subjects: [resin]
    tone: comic
  - when: bolster-heath, not large
    text: "Water is wrung from the cushion plants and sold as a tonic. Fodder costs triple."
    subjects: [water]
  - when: alkaline-flats, not lone
    text: "They boil soap from the flats. The lye eats their boots, and they buy any that are spare."
    subjects: [soap]
  - when: alkaline-flats
    text: "Sheep graze the scattered chalk heaths; mutton is cheap, and sweet water dearer than milk."
    subjects: [sheep]
  - when: alkaline-flats
    text: "Acid is leached from the topsoil: 8 gp a flask, enough for one lock."
    subjects: [acid]
  - when: ripshard
    text: "Knappers sell stone razors and arrowheads for coppers. Bandages and sole leather cost triple."
    subjects: [flint]
  - when: ripshard
    text: "They make iron-soled overshoes for people and mules, and buy them back on your return."
    subjects: [shoe]
  - when: ripshard, not large
    text: "Pickers search the shards for natural mirrors, and will trade one for thick gloves."
    subjects: [mirror]
  - when: gravel-barrens
    text: "After each flash flood they rake the gravel for {garnets|opals}. Vegetables are nearly as dear."
    subjects: [gem]
  - when: gravel-barrens
    climates: [mild, hot]
    text: "They breed camels and sell storm warnings, at 1 gp for three days' notice."
    subjects: [camel]
  - when: gravel-barrens, not large
    text: "Melons are grown singly in pits of stones. Each has a name and costs 1 gp."
    subjects: [melon]
    tone: comic
    climates: [mild, hot]
  - when: karst
    text: "Cheeses ripen in the caves below. Rope is wanted, for the lower shelves."
    subjects: [cheese]
  - when: karst
    text: "They shovel bat dung out of sinkholes, and sell cave maps of varying honesty."
    subjects: [bat, cave]
  - when: karst, not large
    text: "Objects left in the dripping caves turn to stone and are sold as sculpture. Hats are wanted."
    subjects: [stone]
    tone: comic
  - when: heatherland, not city, not major-city
    text: "Heather honey and heather ale are cheap; the recipe has been refused to kings."
    subjects: [heather]
    climates: [cold, mild]
  - when: heatherland, not city, not major-city
    text: "They knit while herding, and warm clothing is half price. Timber is dear."
    subjects: [wool]
    climates: [cold, mild]
  - when: heatherland, not large
    text: "Broom-making and grouse-snaring keep them. A beater can be hired to flush anything out of cover."
    subjects: [grouse]
    climates: [cold, mild]
  - when: savanna
    text: "They herd long-horned cattle between the shade trees, and pay 15 gp for a {lion's|hyena's|manticore's} tail."
    subjects: [cattle]
    climates: [mild, hot]
  - when: savanna
    text: "Gum is gathered from the scattered trees on tall ladders. Ink and sweets are cheap."
    subjects: [gum]
    climates: [mild, hot]
  - when: savanna
    text: "They race and pluck ostriches. One egg feeds six; a broken-in bird costs 60 gp."
    subjects: [ostrich]
    tone: comic
    climates: [mild, hot]
  - when: prairie, not steading, not lair
    text: "The deep sod grows more wheat than they can cart. A mule sells for double."
    subjects: [wheat]
    climates: [mild]
  - when: prairie, not large
    climates: [cold, mild]
    text: "They follow the wild herds with sledges. Robes and dried meat are cheap, arrowheads dear."
    subjects: [herd]
  - when: prairie, not large
    text: "Root-diggers supply distant apothecaries; common remedies are half price and taste of earth."
    subjects: [root]
  - when: wet
    text: "Peat is the living, and whatever turns up in it is sold from a shelf."
    subjects: [peat]
    climates: [cold, mild]
  - when: wet
    text: "They rake bog iron from under the {plants}. Pots are cheap, and building stone precious."
    subjects: [iron]
  - when: wet, not large
    text: "They gather leeches with their own legs, and are all very pale. Red meat sells at double."
    subjects: [leech]
  - when: wet
    text: "They grow rice in the shallows, and lose a worker most years to something in the ditches. Its hide would fetch 30 gp."
    subjects: [rice]
    climates: [mild, hot]
    gp: 30
    foes: [{creature: crocodile, name: "Thing in the ditches", layer: landmark}]
  - when: wooded, not city, not major-city
    text: "Pigs fatten among the {plants}. Bacon is cheap, and a truffle sow costs more than a horse."
    subjects: [pig]
  - when: wooded
    text: "Bowyers season staves in every rafter; bows are cheap, but strings must be brought in."
    subjects: [bow]
  - when: wooded, not large
    text: "They boil pitch and sell torches by the armful. Flour costs double."
    subjects: [pitch]
  - when: wooded, not large
    text: "Mushrooms are farmed on stacked logs. The ones for eating are on the left."
    subjects: [mushroom]
    tone: comic
  - when: open
    text: "Horses are bred here and sold a third cheaper than elsewhere. Turned loose, any of them will find its way back."
    subjects: [horse]
  - when: open, not city, not major-city
    text: "They beat wool into felt for tents and boots. A straight pole costs 2 gp."
    subjects: [felt]
  - when: open, not steading, not lair, not city, not major-city
    text: "Flax covers the fields. Linen is cheap, and the soaking pits can be smelt for miles."
    subjects: [flax]
    climates: [cold, mild]
  - when: high
    text: "They work a thin seam of {silver|tin|copper}. Picks are cheap; candles and pit props are wanted."
    subjects: [mine]
    features: [{words: "thin seam", symbol: pit}]
  - when: high, not large
    text: "Goats are the living, and something has been taking the kids. Anything brought up by cart costs double."
    subjects: [goat]
  - when: high, not large
    text: "Climbers take {hawk|eagle|owl} chicks from the crags; a trained bird costs 30 gp."
    subjects: [hawk]
  - when: high, not city, not major-city
    text: "They quarry whetstones, and will put an edge on anything in exchange for {fruit|wine|lamp oil}."
    subjects: [whetstone]
  - when: barren, not large
    text: "They own the only cistern for miles. The first drink is free, the second 1 gp."
    subjects: [cistern]
    features: [{words: "cistern", symbol: well}]
  - when: barren, not large
    text: "{Scorpions|Vipers|Spiders} are milked here, so antidote is cheap and milkers are bought as children."
    subjects: [venom]
    climates: [mild, hot]
    tone: dark
  - when: barren
    text: "They melt the {ground} into murky glass. Bottles are cheap; fuel is worth its weight in bread."
    subjects: [glass]
  - when: heath, not city, not major-city
    text: "Lichen is scraped for {purple|scarlet|gold} dye. A cloak is dipped overnight for 2 gp."
    subjects: [dye]
  - when: heath, not large
    text: "They round up wild ponies on the heath: 15 gp unbroken, 30 gp broken."
    subjects: [pony]
  - when: river, not large
    text: "They ferry travellers over {river} for coppers, and remember everyone who has crossed."
    subjects: [ferry]
  - when: river, not large
    text: "Mussels from {river} yield the odd pearl; an unopened bucket costs 1 gp."
    subjects: [pearl]
  - when: river, not large
    text: "They peg fleeces in {river} to catch gold dust. Sheepskins sell at triple."
    subjects: [gold]
  - when: river, not lone
    text: "Hauling boats up {river} cripples them by forty. Passage is cheap, liniment dear."
    subjects: [boat]
  - when: river, not large
    text: "Tame {otters|cormorants} fish {river} for them. A young one costs 25 gp and will fetch from the bottom."
    subjects: [fish]
  - when: river, not large
    text: "Coracles are made beside {river}: 6 gp, and light enough for one person to carry all day."
    subjects: [coracle]
  - when: river, not large
    text: "They trap crayfish in {river}, and will buy any meat too far gone to eat."
    subjects: [crayfish]
  - when: river, not small
    text: "Hammers driven by {river} pound rags into paper. Blank books are cheap, old shirts wanted."
    subjects: [paper]
    features: [{words: "Hammers", symbol: mill}]
  - when: river, not small
    text: "Timber rafts are broken up here from {river}. Planks are cheap and raftsmen thirsty."
    subjects: [timber]
  - when: coast
    text: "They dry fish from {water} until it is as hard as wood. It keeps ten years."
    subjects: [fish]
  - when: coast
    text: "Boats are built on the shore, and last year's can be hired for 1 gp a day."
    subjects: [boat]
  - when: coast
    text: "Divers bring up old jars from {water}, some still sealed. Goose grease is wanted."
    subjects: [diver]
  - when: coast, not large
    text: "They gather down from shore birds' nests; a quilt fit for mountains costs 8 gp."
    subjects: [down]
    climates: [cold, mild]
  - when: coast, not large
    text: "Whatever {water} washes up is their harvest. Oars and boots are cheap, and a calm year is a hungry one."
    subjects: [wreck]
  - when: coast
    text: "They brew a fish sauce prized far away and made, by agreement, downwind."
    subjects: [sauce]
    tone: comic
  - when: coast
    text: "They dive for mother-of-pearl, and pay 10 gp to anyone who will watch the water for them with a spear."
    subjects: [pearl]
    climates: [mild, hot]
  - when: coast
    text: "Net-makers work the shore, and will knot one to hold anything you can describe."
    subjects: [net]
  - when: road, not large
    text: "They mend wheels and shoe horses for the road, and can say who has passed in the last month."
    subjects: [wheel]
  - when: road, not city, not major-city
    text: "Tired mounts are bought from the road, rested and resold. A swap costs 5 gp."
    subjects: [horse]
  - when: small
    text: "They live on {turnips|parsnips|beets} and little else. A haunch of meat buys a week's lodging, and all that they know."
    subjects: [root]
    climates: [cold, mild]
  - when: small
    text: "They live on the stud fees of one great {bull|ram}, and sleep in turns beside him, armed."
    subjects: [stud]
  - when: small
    text: "They carve spoons all winter and have no use for coin; bring {needles|nails|tea} or news."
    subjects: [spoon]
    climates: [cold, mild]
  - when: small
    text: "A still behind the {plants} makes a spirit that also serves as lamp oil."
    subjects: [still]
  - when: small
    text: "They board other people's {hounds|mules}, and sell off those not called for."
    subjects: [boarding]
  - when: small
    text: "They were paid to watch for an invasion, and still do, though the pay has stopped. They will trade a bed for news."
    subjects: [watch]
  - when: small
    text: "They scavenge a battlefield a day's walk off. Dented armour is half price, and they will not go there after dark."
    subjects: [battlefield]
  - when: small
    text: "They train {ferrets|rats|stoats} to carry a line through any hole; 5 gp each."
    subjects: [ferret]
  - when: small, not lone
    text: "They dig graves and sit with the dying for miles around, and are told things that nobody else hears."
    subjects: [grave]
  - when: small
    text: "They gather wild eggs and honey, know every path for a day's walk, and would give a goat for a {saucepan|mirror|saw}."
    subjects: [honey]
  - when: small
    text: "The soil is failing, and they live on what they snare. Seed corn would buy anything that they have."
    subjects: [hunger]
  - when: small
    text: "They build in {material} for hire, and will put up a hut anywhere within a day's walk for 15 gp."
    subjects: [builder]
  - when: small
    text: "They guide hunters after dangerous game, at 3 gp a day. Few of them have all their fingers."
    subjects: [hunt]
  - when: small
    text: "{Ravens|Starlings|Jackdaws} are taught to speak here; one with a sentence of your choosing costs 12 gp."
    subjects: [bird]
  - when: not small, not camp
    text: "Every household draws wire. Mail is a fifth cheaper, and charcoal always short."
    subjects: [wire]
  - when: not small
    text: "The potters make jars big enough to hide in, and buy straw for packing."
    subjects: [jar]
  - when: not small, not city, not major-city
    text: "They embalm the dead for long journeys home. For 15 gp a body will keep for a year."
    subjects: [embalming]
  - when: not small, not city, not major-city
    text: "Cobblers sit in every doorway; boots made overnight cost 3 gp, and odd hides are bought."
    subjects: [boot]
  - when: not small, not city, not major-city
    text: "They breed {mastiffs|bloodhounds|wolfhounds}, at 20 gp a dog. Butchers' scraps cost more than bread."
    subjects: [dog]
  - when: not small
    text: "The young go abroad as {crossbowmen|pikemen|sappers} and send wages home. Labour is dear, old armour cheap."
    subjects: [mercenary]
  - when: not small, not city, not major-city
    text: "Candles are dipped here, marked in hours for use underground. Any sort of fat is bought."
    subjects: [candle]
  - when: not small, not city, not major-city
    text: "They grow saffron, worth its weight in silver, and hire guards for the one week of the harvest."
    subjects: [saffron]
    climates: [mild, hot]
  - when: not small
    text: "Locksmithing runs in every family. Padlocks are cheap, and unfamiliar locks are bought for study."
    subjects: [lock]
  - when: not small, not city, not major-city
    text: "They raise silkworms in their beds, and speak softly. Silk rope is half price."
    subjects: [silk]
    climates: [mild, hot]
  - when: not small, not camp
    text: "They forge blades from the iron of one fallen star. Each costs 200 gp and bites on ghosts, and the star is nearly used up."
    subjects: [star, sword]
  - when: not small, not city, not major-city
    text: "A monthly mule fair keeps everyone. Between fairs, stabling is free and the mules are the rejects."
    subjects: [mule]
  - when: not small, not city, not major-city
    text: "They make harps and fiddles, and pay 40 gp for sound timber from any wreck or ruin."
    subjects: [harp]
  - when: not small, not city, not major-city
    text: "Coopers supply half of {province}. Barrels are cheap, and iron hoops are bought unquestioned."
    subjects: [barrel]
  - when: not small, not city, not major-city
    text: "They foster the unwanted heirs of the rich, and pay 2 gp a day for guards who cannot be bought."
    subjects: [fostering]
  - when: not small
    text: "They salt and barrel meat for armies. Rations are half price, and a very large order has just come in."
    subjects: [meat]
  - when: large
    text: "Lens-grinders fill a whole quarter. A spyglass costs 150 gp, and clear crystal is wanted."
    subjects: [lens]
  - when: large
    text: "Moneychangers set the rates for {province}, and take old tomb coinage at a tenth off."
    subjects: [coin]
  - when: large
    text: "Copyists work by the streetful. Maps cost 5 gp, and corrections are bought for 10."
    subjects: [map]
  - when: large
    text: "Foundries roar all night, and the workers die young. Bronze from any ruin is bought by weight."
    subjects: [bronze]
    features: [{words: "Foundries", symbol: yard}]
  - when: large
    text: "A school of surgeons draws the maimed from far away. They can save most limbs, and pay for monsters to dissect."
    subjects: [surgeon]
    features: [{words: "school of surgeons", symbol: hall}]
  - when: large
    text: "Armourers compete street against street; plate is cheap, and much of it has been worn before."
    subjects: [armour]
  - when: large
    text: "Caravans break bulk here. {Pepper|Silk|Incense} is cheap, beds are dear and guards are always wanted."
    subjects: [caravan]
  - when: large
    text: "Theatres are the great industry, and pay 20 gp for a true adventure with a death in it."
    subjects: [theatre]
    features: [{words: "Theatres", symbol: hall}]
  - when: large
    text: "Auction rooms sell the contents of tombs. Curios fetch full value, a month later."
    subjects: [auction]
    features: [{words: "Auction rooms", symbol: hall}]
  - when: large
    text: "Beast-dealers supply distant menageries, and pay by the pound for anything dangerous that is brought in alive."
    subjects: [menagerie]
  - when: not magic-banned, not small
    text: "They grind and bag wizards' ingredients, and pay well for monsters' {eyes|livers|claws}, packed separately."
    subjects: [ingredient]
  - when: not large
    text: "They boil bones for glue and buttons, and pay by weight without asking whose."
    subjects: [bone]
  - when: not large
    text: "They smoke meat for travellers, and will cure and carry back anything large that you kill, for a quarter of it."
    subjects: [meat]
  - when: not large
    text: "They cut poles and make ladders, and will not sell one long enough to reach the bottom of a certain shaft."
    subjects: [ladder]
  - when: not large
    text: "They weave shrouds for half the country, and know before anyone else where there is plague or war."
    subjects: [shroud]
  - when: not large
    text: "They gather herbs that grow only on old battlefields. A dressing that stops any bleeding costs 5 gp."
    subjects: [herb]
  - when: not large
    text: "Hard biscuit is baked for travellers, guaranteed five years. They buy any sound tin or cask."
    subjects: [biscuit]
  - when: not large
    text: "They raise pack goats, 8 gp each, which go anywhere and bleat when something is following."
    subjects: [goat]
  - when: large
    text: "Mercenary companies winter and recruit here. Fighters can be hired by the dozen, and plunder sells cheaply in spring."
    subjects: [mercenary]
  - when: large
    text: "The looms employ everyone over six years old. Cloth is cheap, and there is a price on whoever has been breaking the frames."
    subjects: [loom]
    tone: dark
  - when: large
    text: "The grain of {province} is stored and priced here. Dealers pay 10 gp for early news of a blight or a war."
    subjects: [grain]
  - when: large
    text: "Ransoms are arranged here, for a tenth. The brokers know who holds whom, and hire escorts for the gold."
    subjects: [ransom]
  - when: large
    text: "Gem-cutters work behind barred windows. They give full value for stones, and recognise most famous ones."
    subjects: [gem]
  - when: large
    text: "Pilgrims come to a spring that eases old wounds. Beds are dear, and the beggars have been everywhere."
    subjects: [spring, pilgrim]
    features: [{words: "a spring", symbol: well}]
  - when: large
    text: "Glassblowers make phials that will hold anything, even a spirit. They are forbidden to leave, on pain of death."
    subjects: [glass]
  - when: small
    tone: comic
    subjects: [direction]
    text: "They live by giving wrong directions, and {renting beds at dusk|selling the right ones|pulling carts out of the bog}."
  - when: small
    tone: comic
    subjects: [hen]
    text: "They depend on one {hen|goat|pear tree}, which has the best room."
  - when: small
    tone: comic
    subjects: [hero]
    text: "They hold {horses|coats|wills} for adventurers, and do well out of the uncollected."
  - when: small
    tone: comic
    subjects: [quaint]
    text: "They are paid by a distant lord to {look picturesque|lean on gates|say 'arr'}, in case he should pass."
  - when: small
    tone: comic
    subjects: [worm]
    text: "They charm {worms|moles|warts} for a living, and are charmless otherwise."
  - when: small
    tone: comic
    subjects: [prize]
    text: "They won a lifetime's supply of {mustard|string|lard}, and barter it."
  - when: small
    tone: comic
    subjects: [weather]
    text: "They sell forecasts from a bad {knee|hip|tooth}, at 1 gp. Its owner is kept out of the warm."
  - when: small
    tone: comic
    subjects: [hole]
    text: "They are paid to {dig a hole|build a cairn|raise a fence} by one office, and to undo it by another."
  - when: not large, not lone
    tone: comic
    subjects: [washing]
    text: "They take in one another's {washing|mending|lodgers}, and cannot see why they are poor."
  - when: not large, not lone
    tone: comic
    subjects: [battle]
    text: "They hire out as {an angry mob|mourners|grateful peasants}, at 5 gp a day, with their own props."
  - when: not large
    tone: comic
    subjects: [cart]
    text: "They keep a {pothole|low branch|blind corner}, and a repair shop."
  - when: not large
    tone: comic
    subjects: [toad]
    text: "They board {toads|black cats|ravens} for witches on holiday, and dare not mix them up."
  - when: not large
    tone: comic
    subjects: [egg]
    text: "They sell {dragon|griffon|roc} eggs at 10 gp, which take a lifetime to hatch and look like stones."
  - when: not small
    tone: comic
    subjects: [queue]
    text: "They {stand in queues|lose arguments|take the blame} for hire, at 1 gp a day."
  - when: not small
    tone: comic
    subjects: [name]
    text: "They name {swords|horses|inns} for a fee. All the good names have gone."
  - when: not small
    tone: comic
    subjects: [chest]
    text: "They make treasure chests, and {mimics' dentures|the keys that get lost|the needles for the locks} on the side."
  - when: not small
    tone: comic
    subjects: [prophecy]
    text: "They mend prophecies that have {shrunk|come true too soon|named the wrong nephew}, from 20 gp."
  - when: not small
    tone: comic
    subjects: [school]
    text: "They run a school for {henchmen|mysterious strangers|village idiots}, and the streets are full of homework."
  - when: large
    tone: comic
    subjects: [permit]
    text: "The chief trade is in permits, including the permit to {ask for one|stand there|stop applying}."
  - when: large
    tone: comic
    subjects: [fashion]
    text: "They decide what is worn elsewhere, for bets. This year it is {a live crab|one stilt|a bell at the knee}."
  - when: large
    tone: comic
    subjects: [insurance]
    text: "They insure heroes against {everything but injury|dragons, on weekdays|happy endings}, at 10 gp a trip."
  - when: large
    tone: comic
    subjects: [statue]
    text: "They cast mounted statues with {screw-on heads|reversible flags|a choice of chins}, for unsettled countries."
  - when: coast
    tone: comic
    subjects: [fish]
    text: "They have fished for one {eel|sturgeon|old monster} for forty years, and live on those who come to watch."
  - when: coast
    tone: comic
    subjects: [bottle]
    text: "They answer messages in bottles, and enclose a bill."
  - when: not large, not lone
    climates: [cold]
    text: "They cut ice and cart it south in straw, and sell whatever they find frozen in it."
    subjects: [ice]
  - when: not large
    climates: [cold]
    text: "They herd reindeer, and hire out a sledge and driver at 2 gp a day. A wolf's pelt buys a week's lodging."
    subjects: [reindeer, sledge]
  - when: not large
    climates: [cold]
    text: "They trap {ermine|sable|white fox}, on lines forty miles long. Furs are half price, and one line has not been walked since its owner vanished."
    subjects: [fur, trap]
  - when: not large
    climates: [hot]
    text: "They tap palms for wine, sixty feet up, and see everyone who passes. A climbing rope costs 1 gp."
    subjects: [palm, wine]
  - when: not large
    climates: [hot]
    text: "They steep indigo, and are blue to the elbow. Whoever runs from a debt here is known anywhere."
    subjects: [dye]
  - when: not large
    climates: [hot]
    text: "They dry {pepper|cloves|ginger} on the roofs and sleep beside it, armed. A 10 gp sack fetches 30 gp in any city."
    subjects: [spice]
