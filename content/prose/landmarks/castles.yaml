strongholds:
  - name: "The Wet Mortar"
    to: living
    landmark: "One wall of a new keep has **fallen seven times**. The masons have stopped work, and are not meeting anyone's eye."
    hidden: "A soothsayer has advised building in {a fatherless child|the first stranger to arrive|the lord's dearest}. A niche has been left."
    secret: "The master mason is selling the lime at {there}, and using chalk. He is the soothsayer's brother."
    echo: "Good lime is very cheap, and comes by night from {here}."
    subjects: [mason, hostage]
    features: [{words: "new keep", symbol: keep}]
    foes: [{creature: soldiers, number: 14, peaceful: true}]

  - name: "The Last Pig"
    landmark: "A **fat pig** is paraded along the walls of a castle every hour, in a different hat. A camp of besiegers watches."
    hidden: "It is all the food that the garrison has. The besiegers have one sack of flour, which they carry about in the same way."
    secret: "Both captains would give 100 gp for an excuse to stop. The cooks have been meeting at night, and have a recipe."
    subjects: [siege, pig]
    tone: comic
    features: [{words: "castle", symbol: keep}, {words: "camp of besiegers", symbol: tents}]
    gp: 200
    foes: [{creature: soldiers, number: 40, name: "Starving soldiers", but: [wounded], layer: landmark, peaceful: true}]

  - name: "The Password Tower"
    to: living
    landmark: "A garrison is **camped outside its own gate**. One sentry looks down from the tower."
    hidden: "The officer who set the password has died, and the sentry will not bend. It was {his mistress's name|his last meal|what he really thought of the king}."
    secret: "His widow at {there} could guess it. The sentry has opened the pay chest, and has no intention of recognising it."
    echo: "An officer's widow has his diary from {here}, and has not been able to get past the first page."
    subjects: [password, sentry]
    features: [{words: "gate", symbol: gate}, {words: "tower", symbol: tower}]
    gp: 500
    foes: [{creature: soldiers, number: 20, layer: landmark, peaceful: true}]
    tone: comic
  - name: "The Great Engine"
    to: living
    landmark: "A **trebuchet taller than the keep** fills the bailey. It cannot be turned, or got out."
    hidden: "It bears on one spot, nine miles off, and its owner draws a pension for not firing. Its shot is a cask of plague dead."
    secret: "The spot is in {there}. The counterweight is the treasury, 1,500 gp, and the steward has been lightening it, so that a shot would now land on the gatehouse."
    echo: "One house stands empty, with a ring painted round it. A tenth of the harvest goes to {here}."
    subjects: [catapult, engineer]
    features: [{words: "trebuchet", symbol: frame}, {words: "keep", symbol: keep}]
    gp: 1500
    foes: [{creature: soldiers, number: 18, peaceful: true}]

  - name: "The Ransomed Guest"
    landmark: "A shabby castle has **one splendid tower**, with glass in the windows. The lord is carrying hot water up it."
    hidden: "He captured a duke, and must keep him according to his rank until ransomed. That was nine years ago. He offers 200 gp to anyone who will stage a rescue."
    secret: "The duke has foiled three rescues himself, and sleeps with a crossbow."
    subjects: [prisoner, ransom]
    tone: comic
    features: [{words: "splendid tower", symbol: tower}]
    gp: 200
    foes: [{creature: knight, name: "Duke", peaceful: true}]

  - name: "The Custom of the Castle"
    landmark: "**Shields hang on a thorn tree** before a barbican. A knight with unhealed wounds is being lifted on to his horse."
    hidden: "Every comer must fight him, and whoever wins must take his place. He has held it for nine years, and leaves his guard open."
    secret: "The castle itself enforces it, and drops {a slate|a portcullis|a coping stone} on any who refuse <dodge 2d6>. It would be satisfied by a draw."
    rumour: "Whatever you do at {here}, don't win."
    truth: true
    subjects: [joust, custom]
    features: [{words: "thorn tree", symbol: tree}, {words: "barbican", symbol: gate}]
    foes: [{creature: knight, but: [mounted], layer: landmark}]
    hoard: "in the armoury, taken from the losers"

  - name: "The Tenth Day"
    to: living
    landmark: "Four soldiers guard a **well in a courtyard**, facing inward, watching one another."
    hidden: "A letter has warned that one of the garrison is bought. Nobody has slept for a week, and the captain will pay 150 gp for a name."
    secret: "Nobody is. The letter came from a company of twenty at {there}, who send one to every castle, and walk in on the tenth day."
    echo: "Twenty well-rested mercenaries are counting the days, and asking after everyone's health at {here}."
    subjects: [well, traitor]
    features: [{words: "well", symbol: well}, {words: "courtyard", symbol: court}]
    gp: 150
    echo_foes: [{creature: mercenaries, number: 20}]
    foes: [{creature: soldiers, number: 4, layer: landmark, peaceful: true}]
  - name: "The Painted Fortress"
    to: living
    landmark: "A **mighty fortress** of nine towers ripples slightly in the wind."
    hidden: "It is canvas, round a cottage. The money was spent on {a wedding|a horse|the first design}, and the painter has held the frontier alone for twelve years."
    secret: "An inspector is coming from {there}. The painter needs a dozen people to be three hundred, and pays in forged passes."
    echo: "An inspector of fortifications, very short-sighted, is asking the way to {here}."
    subjects: [canvas, painter]
    tone: comic
    features: [{words: "mighty fortress", symbol: wall}, {words: "cottage", symbol: house}]

  - name: "The Dead Lord's Rounds"
    to: living
    landmark: "An **armoured lord rides round the walls** each morning, tied to the saddle. The crows go with him."
    hidden: "The garrison's oath and pay last as long as he keeps the field. He has been dead for six years, and is held together with {pitch|wire|rawhide}."
    secret: "He has begun to give orders, and they are for war. His heir, at {there}, offers 300 gp to have him unhorsed."
    echo: "An heir has waited six years to inherit {here}, and is hiring lances."
    subjects: [corpse, will]
    features: [{words: "walls", symbol: wall}]
    gp: 300
    foes: [{creature: skeleton-knight, but: [mounted], layer: landmark, peaceful: true}, {creature: soldiers, number: 16, peaceful: true}]

  - name: "The Moat Warden"
    landmark: "A **black moat** surrounds a small tower. The drawbridge is up, and has ivy on it."
    hidden: "The thing that was bought for the moat has grown, and lets nobody in or out. The family live on {pigeons|what is thrown over|its eggs}, and offer 400 gp."
    secret: "It is now a complete ring, and has hold of its own tail. It is in pain, and would leave if someone dug it a way."
    subjects: [moat, monster]
    features: [{words: "black moat", symbol: canal}, {words: "small tower", symbol: tower}]
    gp: 400
    foes: [{creature: giant-serpent, but: [swims]}]
    hoard: "on the bed of the moat"
    way_out: "It cannot leave the water."

  - name: "The Herald's Terms"
    landmark: "A castle has surrendered, and a **herald's table** stands at the gate. The women may leave with whatever they can carry."
    hidden: "They have three days, and are practising with sacks of earth. The men are to hang, and the castellan's wife cannot lift him."
    secret: "She will pay 200 gp for {a potion of strength|a bearer who can pass as her sister|a way to make him lighter}. The herald has guessed, and can be bought."
    subjects: [siege, terms]
    features: [{words: "castle", symbol: keep}, {words: "gate", symbol: gate}]
    gp: 200
    foes: [{creature: soldiers, number: 60, name: "Besiegers", peaceful: true}]
    after: "A **row of worn sacks** is nailed over the castle gate, as a trophy."

  - name: "The Murder Holes"
    landmark: "A **gatehouse** stands with no castle behind it, and lets rooms. The passage has a door at each end, and a drain."
    hidden: "The beds are all in the passage. The ceiling is pierced, and a cauldron can be heard coming to the boil <dodge 4d6>."
    secret: "The family of five have a rule: they spare any party that {says grace|has a child in it|asks after their dead daughter}. There have been two."
    subjects: [gatehouse, inn]
    tone: dark
    features: [{words: "gatehouse", symbol: gate}]
    foes: [{creature: thugs, number: 5, name: "The family", layer: secret}]
    hoard: "in the winch room, sorted by size"

  - name: "The Privy Shaft"
    landmark: "An impregnable keep has **one small chute**, sixty feet up. A long stain leads to it, and so does a row of footholds."
    hidden: "The place has been taken this way five times. Each new lord means to fit a grating, and the last four are camped below, waiting their turn."
    secret: "The present lord has installed an ooze in the shaft. Nobody has tried the front door, which does not lock."
    subjects: [latrine, siege]
    tone: comic
    features: [{words: "keep", symbol: keep}]
    foes: [{creature: veteran, number: 8, name: "Garrison", peaceful: true}, {creature: acid-ooze, layer: secret}]

  - name: "The Bought Banners"
    landmark: "A border tower has **two flagstaffs**, and a boy on the roof watching both roads."
    hidden: "It is held for two kings, and draws pay from each. The garrison has reversible coats, and has reported eleven victories over itself."
    secret: "Both paymasters are due on the same day. The captain needs {a battle staged|one of them delayed|a second tower} by then, and can spare 250 gp."
    rumour: "There is terrible fighting at {here}, year in and year out."
    truth: partly
    subjects: [banner, turncoat]
    features: [{words: "border tower", symbol: tower}]
    gp: 250
    foes: [{creature: soldiers, number: 15, peaceful: true}]
    tone: comic
  - name: "The Bricked Window"
    landmark: "A keep has **one more window outside than in**. A cloth has been hung from every other, to prove it."
    hidden: "Food for one goes up each night, and the steward comes down with {bites|white hair|orders}."
    secret: "The first-born is kept there, a century old and nine feet tall. He is the lawful lord, has loosened the bars, and gives 300 gp for one witness to his claim."
    subjects: [window, prisoner]
    features: [{words: "keep", symbol: keep}]
    foes: [{creature: hill-ogre, name: "First-born", but: [speaks], layer: secret, peaceful: true}]

  - name: "The Bear Ditch"
    landmark: "**Three bears** pace the dry ditch of a castle. The bridge has no rails."
    hidden: "The house will stand as long as there are bears. They are elderly and all male, and the lady offers 200 gp for a cub."
    secret: "They are her {brothers|stepsons|husband's killers}, and she has a fourth skin ready for whoever comes back without one <resist: become a bear>."
    subjects: [bear, keeper]
    features: [{words: "dry ditch", symbol: ditch}, {words: "castle", symbol: keep}, {words: "bridge", symbol: bridge}]
    gp: 200
    foes: [{creature: bear, number: 3, layer: landmark, peaceful: true}, {creature: witch, name: "Lady of the castle", layer: secret}]
    hoard: "in her linen press"

  - name: "The Slighting"
    landmark: "Workmen are **pulling down one end of a castle**, by royal order. Others are building up the other, by royal order."
    hidden: "They pass the stones along. The castle has moved {half a mile|across a stream|into the next parish} in twenty years, with the garrison in it."
    secret: "It is about to leave the spot where its first lord buried 700 gp under the keep, in the one place that nobody could dig."
    subjects: [demolition, garrison]
    tone: comic
    features: [{words: "castle", symbol: keep}]
    gp: 700
    foes: [{creature: labourer, number: 30, layer: landmark, peaceful: true}]

  - name: "The Trembling Bowls"
    landmark: "**Bowls of water** stand along the foot of a rampart, and a soldier watches each. They are all trembling."
    hidden: "Someone has been mining towards the keep for six years, very slowly. The captain offers 200 gp for volunteers to meet them."
    secret: "It is {a prisoner who was thought dead|a dead sapper from the last siege|the heir whom the captain walled up}, and the tunnel now undercuts the whole gate. One burnt prop would drop it."
    subjects: [mine, tunnel]
    features: [{words: "rampart", symbol: wall}, {words: "keep", symbol: keep}]
    gp: 200
    foes: [{creature: soldiers, number: 24, layer: landmark, peaceful: true}]

  - name: "The Rent of One Rose"
    to: living
    landmark: "A strong castle is built round a **glasshouse**, and the sentries face it."
    hidden: "The place is held for one {black rose|blue lily|live wren}, paid yearly. This year's has been stolen, with a week to go."
    secret: "The overlord's agent has it at {there}. If the rent fails, four hundred tenants pass to a man who wants the land for deer."
    echo: "A land agent keeps a padded box from {here} in his room, and will not have it dusted."
    subjects: [rent, rose]
    features: [{words: "strong castle", symbol: keep}, {words: "glasshouse", symbol: garden}]
    foes: [{creature: guard, number: 12, layer: landmark, peaceful: true}]

  - name: "The Armour Garrison"
    landmark: "**Twenty suits of armour** walk the walls of a keep, gleaming. One old squire limps after them."
    hidden: "The knights died inside them, one by one, and the armour went on. They obey whoever oils them, and he is looking for an apprentice."
    secret: "One still has someone alive in it, who {hid there from the law|came to steal it|is the squire's daughter}, and has been on sentry duty for a month."
    subjects: [armour, squire]
    features: [{words: "keep", symbol: keep}]
    foes: [{creature: empty-armour, number: 20, layer: landmark, peaceful: true}]

  - name: "The Peasants' Castle"
    landmark: "**Cabbages grow on the battlements** of a castle, and there is a cow in the chapel."
    hidden: "The peasants took it, and are lord by turns, a week each. Visitors who stay until {market day|the new moon|their name comes up} must serve too."
    secret: "The week's lord answers for all of it when the king's men come. The rota has been arranged with some care, and they are six days off."
    subjects: [revolt, lord]
    tone: comic
    features: [{words: "castle", symbol: keep}, {words: "chapel", symbol: shrine}]
    foes: [{creature: militia, number: 30, peaceful: true}]

  - name: "The Skull Course"
    landmark: "A tower has a **course of skulls** between every two of stone. The top row is unfinished."
    hidden: "They shout when anyone approaches, and so the lord keeps no sentries. He needs nine more, and prefers the sharp-eyed."
    secret: "They hate him, and would keep quiet for one night in return for a promise of burial. They will shout the promiser's name for ever if it is broken."
    subjects: [skull, wall]
    tone: dark
    features: [{words: "tower", symbol: tower}]
    foes: [{creature: bandit-chief, name: "Lord of the tower"}, {creature: bandits, number: 10}]
    hoard: "under the bottom stair"

  - name: "The Relief Column"
    landmark: "The gates of a fort are barred, and **a sheet begging for help** hangs from the wall. There is no enemy in sight."
    hidden: "The besiegers left two years ago. The captain thinks it a ruse, and shoots at anyone who says otherwise <dodge 1d6>."
    secret: "Nine of sixty are alive, and have eaten the rest. He opens only to a banner and trumpets, and the quartermaster, who chose the order, will kill to keep the gate shut."
    subjects: [siege, message]
    features: [{words: "fort", symbol: keep}, {words: "gates", symbol: gate}]
    foes: [{creature: archer, number: 14, but: [wounded], peaceful: true}]
    tone: dark
  - name: "The Champion's Stable"
    to: living
    landmark: "A fortified manor has a **stable finer than its hall**. The knight sleeps in the hayloft."
    hidden: "He has won forty tourneys, and cannot explain how. He will pay 150 gp for {a horse doctor|a quiet word with a druid|a substitute}, before the next."
    secret: "The horse does it all, and wants to retire. It will teach any rider one unanswerable stroke, in return for a field at {there}."
    echo: "A paddock has been bought by letter from {here}. The signature is a hoofprint."
    subjects: [horse, knight]
    features: [{words: "stable", symbol: yard}, {words: "fortified manor", symbol: keep}]
    gp: 150
    foes: [{creature: warhorse, but: [greater, speaks], layer: secret, peaceful: true}]
    tone: comic
  - name: "The Key Bearer's Walk"
    to: living
    landmark: "A castle's **great key** is carried round the walls each dusk, by six men. The gate has no lock."
    hidden: "The lock is in {the cellar floor|the well|the back of the throne}, and the walk is to show something that they still have the key."
    secret: "It is a wooden copy. The real one was pawned at {there}, and the gilt is wearing off."
    echo: "A pawnbroker has a huge key from {here}, which he hears turning at night. He wants 200 gp for it."
    subjects: [key, ceremony]
    features: [{words: "castle", symbol: keep}, {words: "gate", symbol: gate}]

  - name: "The Dower Tower"
    landmark: "A castle is **besieging one of its own towers**. Knitting hangs from the top window."
    hidden: "The dowager will not move to the cottage. She has {the well|the treasury|the only privy}, and four maids with crossbows."
    secret: "Her daughter-in-law supplies her by night. It keeps the lord at home, and out of a war that he would lose."
    rumour: "There is civil war at {here}."
    truth: partly
    subjects: [dowager, siege]
    tone: comic
    features: [{words: "castle", symbol: keep}, {words: "towers", symbol: tower}]
    foes: [{creature: archer, number: 4, name: "Maids", peaceful: true}]

  - name: "The Dead Pays"
    landmark: "A fort of twelve men has **two hundred bunks**, each with a name."
    hidden: "The captain invented the rest, and draws their pay. He took the names from {gravestones|a plague roll|a massacre}."
    secret: "They have started answering at roll call, and want their arrears, 1,200 gp. They would follow anyone who got it for them."
    subjects: [muster, ghost]
    features: [{words: "fort", symbol: keep}]
    gp: 1200
    foes: [{creature: soldiers, number: 12, layer: landmark, peaceful: true}, {creature: shadow, number: 6, name: "Invented men", layer: secret, peaceful: true}]

  - name: "The Ivy Keep"
    landmark: "A keep is so **thick with ivy** that no stone shows. The garrison sleeps in the yard."
    hidden: "There has been no stone for years. The ivy mends any breach overnight, and throws down ladders."
    secret: "It needs {a body a year|blood at the roots|a lord of the old blood in the top room}, and has gone without. It has started on the barracks."
    subjects: [ivy, wall]
    features: [{words: "keep", symbol: keep}, {words: "barracks", symbol: hall}]
    foes: [{creature: strangling-vine, number: 4, layer: secret}]
    hoard: "in the old strongroom, now a knot"

  - name: "The Safe Conduct"
    landmark: "A tower by the way offers **escorts against robbers**, at 5 gp a head. The escorts look tired."
    hidden: "They are also the robbers, on alternate days, and must run ahead to change."
    secret: "Real robbers have arrived, and the escorts keep waving to them. Three have been killed, and the rest would pay 120 gp for protection."
    rumour: "Take an escort at {here}, or you will be robbed for certain."
    truth: partly
    subjects: [robber, escort]
    features: [{words: "tower", symbol: tower}]
    gp: 120
    foes: [{creature: highwaymen, number: 9, name: "Real robbers", layer: secret}]
    hoard: "in the escorts' own hideout"
    tone: comic
  - name: "The Prophesied Wood"
    to: living
    landmark: "There is **not a twig** within a mile of one castle. Soldiers are weeding."
    hidden: "The lord cannot fall until a forest comes to his gate. Visitors must give up {staves|spear shafts|wooden legs}."
    secret: "His new cook is named Forest, and knows nothing about it. The rebels at {there} do, and need her to step out and come back in."
    echo: "Some plotters have given up growing saplings for {here}, and are very cheerful."
    subjects: [prophecy, tree]
    tone: comic
    features: [{words: "castle", symbol: keep}]
    foes: [{creature: soldiers, number: 25, layer: landmark, peaceful: true}]

  - name: "The Pledged Castle"
    to: living
    landmark: "Every stone of a keep bears a **chalked number**. A clerk lives in the gatehouse."
    hidden: "The lord lost it at dice, to someone who wants it delivered. Carts take a little each week, and the family now live in {the stair|the chapel|half the hall}."
    secret: "The winner, at {there}, is searching the stones for one with a map on it. It is the hearthstone, and leads to 600 gp."
    echo: "A field is full of numbered stones from {here}, each turned over and thrown aside."
    subjects: [pawn, bailiff]
    features: [{words: "keep", symbol: keep}, {words: "gatehouse", symbol: gate}]
    gp: 600

  - name: "The Hollow Horse"
    landmark: "A **great wooden horse** stands before a shut gate. Smoke comes from one ear."
    hidden: "The garrison has read the same book. It has been four years, and they sell the horse {vegetables|firewood|beer}."
    secret: "The thirty inside have a plan to be taken in at last: they have built a foal."
    rumour: "Don't look {here} in the mouth. Somebody lives there."
    truth: true
    subjects: [horse, siege]
    tone: comic
    features: [{words: "wooden horse", symbol: statue}, {words: "gate", symbol: gate}]
    foes: [{creature: soldiers, number: 30, name: "Men in the horse", peaceful: true}]

  - name: "The Lord's Doubles"
    landmark: "**Five identical lords** dine in the hall of a castle, each with a taster."
    hidden: "Four were hired to draw off assassins. One of the five was killed last year, and replaced, and nobody is sure which."
    secret: "Each knows that he is a double. The steward killed the real one, and poisons any who begins to guess; one has, and offers 150 gp to be smuggled home."
    rumour: "The lord of {here} has been murdered twice, and is none the worse."
    truth: partly
    subjects: [double, assassin]
    features: [{words: "castle", symbol: keep}]
    gp: 150
    foes: [{creature: guard, number: 16, peaceful: true}]

  - name: "The Plague Shot"
    to: living
    landmark: "A silent castle is ringed by **abandoned catapults**. One chimney smokes."
    hidden: "The besiegers threw in their dead, and then fled. One {laundress|page|chaplain} lived, and has put two hundred people to bed."
    secret: "The survivor carries it still, and is lonely, and packing to visit {there}. The plate, worth 700 gp, needs boiling <endure 2d6>."
    echo: "A family has had a joyful letter from {here}, and is airing the spare bed."
    subjects: [plague, catapult]
    tone: dark
    features: [{words: "castle", symbol: keep}, {words: "catapults", symbol: frame}]
    gp: 700

  - name: "The Left-Handed Stair"
    to: living
    landmark: "Every **stair in a tower winds the wrong way**. The garrison wear their swords on the right."
    hidden: "The family is left-handed, and has never been beaten at home. The heir is not, and goes about with one arm strapped."
    secret: "He was changed in the cradle. The true heir is {a smith|a pickpocket|a nun} at {there}, and the steward has sent a man to see to it."
    echo: "A left-handed foundling has the face of the lords of {here}, and has twice been shot at."
    subjects: [stair, swordsman]
    features: [{words: "tower", symbol: tower}]
    foes: [{creature: duellist, number: 3, name: "Uncles", peaceful: true}]

  - name: "The Late Discharge"
    landmark: "A fort is manned by **soldiers of eighty**, with ear trumpets. Chairs are set along the rampart."
    hidden: "Their discharge is in the post. They know {every trick of siegecraft|where the last war's gold went|the king's real father}, and tell it at great length."
    secret: "The enemy fort opposite is in the same case. They have been taking turns to man both, so that each side gets a lie-in."
    subjects: [veteran, wall]
    tone: comic
    features: [{words: "fort", symbol: keep}, {words: "rampart", symbol: wall}]
    foes: [{creature: veteran, number: 14, but: [slow], layer: landmark, peaceful: true}]

  - name: "The Unlowered Bridge"
    landmark: "A castle's **drawbridge is stuck half way**, with a huge nest in the chains. Supplies go in by plank."
    hidden: "The bird is on the family's arms, and may not be disturbed. It has two eggs, worth 300 gp each, and takes a sentry a week."
    secret: "It would move to any higher perch that had {a mirror|a flag|a carcass} on it. The herald has been hiding this, as the sentries were his rivals."
    subjects: [drawbridge, nest]
    features: [{words: "castle", symbol: keep}, {words: "drawbridge", symbol: bridge}]
    gp: 600
    foes: [{creature: griffon}]
    hoard: "in the nest"
    way_out: "It never goes out of sight of its eggs."

  - name: "The Truce Candle"
    landmark: "A **candle as thick as a barrel** burns in the gateway of a keep. Two sets of guards shield it from draughts."
    hidden: "The truce lasts as long as it does, and there are nine inches left. Both armies are gathering."
    secret: "Soldiers of both sides have been adding wax for years. A new marshal has found out, and put on a guard of officers; the men need someone light-fingered."
    rumour: "When the candle goes out at {here}, get your cattle in."
    truth: true
    subjects: [candle, truce]
    features: [{words: "keep", symbol: keep}, {words: "gateway", symbol: gate}]
    foes: [{creature: sergeant, number: 6, name: "Officers", peaceful: true}]

  - name: "The Sally Port"
    to: wild
    landmark: "A grim fortress has **no gate at all**. Washing is hung out on the battlements."
    hidden: "The way in is a long tunnel. The garrison has let rooms along it."
    secret: "A tenant has {walled off his stretch|opened a side door to goblins|raised the rent on the garrison}, and they have been shut in for a month. They offer 200 gp to have it cleared from the far end, near {there}."
    echo: "It is the only way into {here}, and has a lodger's name on it."
    subjects: [tunnel, laundry]
    arrival: "A stout door is set in the ground near {spot}."
    features: [{words: "fortress", symbol: keep}]
    gp: 200
    tone: comic
  - name: "The Squires' Vigil"
    landmark: "**Forty sets of spurs** hang unclaimed in a castle chapel."
    hidden: "Whoever watches a night here is knighted at dawn, by a hand from the wall. At midnight a {child|woman|dog} screams outside, and the rule is not to stir."
    secret: "Those who stay get the flat of the sword, and the edge <dodge 2d6>. It is those who run to help who pass."
    rumour: "Anyone can be made a knight at {here}, who can sit still for a night."
    truth: partly
    subjects: [vigil, knight]
    features: [{words: "castle", symbol: keep}, {words: "chapel", symbol: shrine}]

  - name: "The Hostage Wall"
    to: living or stronghold
    landmark: "Wicker **cages** hang along the wall of a keep, on the side that faces the catapults. Each has someone in it."
    hidden: "They are the besiegers' kin, and no stone has been thrown for a year. The castellan feeds them better than her own men."
    secret: "One has died, and is being moved about with a cord. Her brother commands at {there}, and the castellan offers 200 gp for a living girl who looks like her."
    echo: "A captain studies the cages at {here} through a glass each day, and has noticed that his sister no longer coughs."
    subjects: [hostage]
    features: [{words: "keep", symbol: keep}]
    tone: dark

  - name: "The Cold Watch"
    landmark: "Every sentry on a **square tower** faces inward, and the gate is barred from outside."
    hidden: "They hold one prisoner, who has not eaten in sixty years. Pay is triple, and nobody serves more than a month."
    secret: "She talks one guard a year into something small. It has been a loose bar, a dropped nail and a left lamp, and she needs only a stranger to carry out a letter."
    subjects: [prisoner]
    features: [{words: "square tower", symbol: tower}]
    rumour: "Whatever they keep at {here}, don't let it do you a favour."
    truth: true

  - name: "The Sappers' Prop"
    landmark: "One corner of a **great keep** stands on a forest of timber props, in a pit. Both garrison and besiegers sit well back."
    hidden: "The mine is ready to fire, and the lord has moved his prisoners into that corner. Either side pays 150 gp to have them got out."
    secret: "The props are rotting, and will go in three days without help <dodge 5d6>. The lord knows, and means the besiegers to be blamed."
    subjects: [siege]
    features: [{words: "great keep", symbol: keep}]

  - name: "The Debtor's Gate"
    to: living
    landmark: "A **border keep** has a second lock on every door, and a moneylender's clerk with the keys."
    hidden: "The garrison must sign for each arrow. A raid is expected, and the clerk will release the armoury for 300 gp."
    secret: "His master, at {there}, has lent to the raiders too, on the security of this keep. The bond is in the clerk's boot."
    echo: "A moneylender has already found a tenant for {here}, from next month."
    subjects: [debt]
    features: [{words: "border keep", symbol: keep}]

  - name: "The Thirsty Keep"
    landmark: "A **stone fort** has a fine well in its yard, with a lid chained on. The garrison hauls water from a mile off."
    hidden: "The last besiegers surrendered on a promise of their lives, and were put down it. Whoever drinks can speak only their names."
    secret: "The captain who promised is still in command. Forty names, said over him, would bring them up, and a drummer boy has learnt thirty-eight."
    subjects: [well, massacre]
    features: [{words: "well", symbol: well}]

  - name: "The Widow's Muster"
    to: living or stronghold
    landmark: "The sentries of a **small castle** are all in armour too large for them, and keep their visors down."
    hidden: "They are the wives and daughters of a garrison that marched out and was killed. They pay 5 gp a day for deep voices."
    secret: "The neighbour at {there} who betrayed the men knows it, and dares not say how. He is sending a herald to ask for one of them by name."
    echo: "A lord has the rings of the whole garrison of {here} in a box, and cannot think who is on its walls."
    subjects: [widow]
    features: [{words: "small castle", symbol: keep}]

  - name: "The Beacon Debt"
    landmark: "A **watchtower** has its beacon laid and tarred, and a gallows beside it."
    hidden: "The last keeper hanged for a false alarm. This one has seen fires moving for three nights, and offers 40 gp to anyone who will go and make sure."
    secret: "They are refugees, two days ahead of the army that burnt them out. If he waits to see soldiers, it will be too late for six villages."
    subjects: [beacon]
    features: [{words: "watchtower", symbol: tower}]
