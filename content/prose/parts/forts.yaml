# The building of a stronghold. `asset` is why anyone would visit, and `flaw` is its secret.
parts:
  - of: fort
    words:
      noun: "Chimney"
      it: "the tower"
      sight: "a tower built round **one enormous chimney**, which has never stopped smoking"
      asset: "The furnace will {reforge any broken blade|melt what no other fire can|heat a wall too hot to climb}."
      flaw: "The fire is a chained salamander, which {has nearly melted the chain|will bargain with any stoker|is dying}."
    features: [{words: "tower", symbol: tower}]
    subjects: [chimney, fire]
  - of: fort
    words:
      noun: "Hulk"
      it: "the ship"
      sight: "a **warship**, walled round where some flood left it"
      asset: "The ship's catapults still work, and can throw {a boulder|a message|a pot of fire} half a mile."
      flaw: "Her timbers creak before rain, and she will {sail with the next flood|answer to her old captain's whistle|not stand another year}."
    features: [{words: "warship", symbol: ship}]
    subjects: [ship]
  - of: fort
    words:
      noun: "Gate"
      it: "the gate"
      sight: "a **huge gatehouse** whose wall was never built"
      asset: "By treaty, whoever passes through the gate {cannot be pursued for a day|is a subject of the crown|owes no debt on the other side}."
      flaw: "At midnight on one night a year it opens on {another country|the same place, besieged|the wall's builders, still coming}."
    features: [{words: "huge gatehouse", symbol: gate}]
    subjects: [gate, wall]
  - of: fort
    words:
      noun: "Shaft"
      it: "the shaft"
      sight: "a fort that goes **down instead of up**, nine storeys round an open shaft"
      asset: "The lowest floor {is proof against any scrying|keeps food for ten years|hears every footfall within a mile}."
      flaw: "There is a tenth storey, which {the garrison did not dig|has its own garrison|was bricked up with people in it}."
    features: [{words: "fort", symbol: keep}]
    subjects: [well, depth]
  - of: fort
    words:
      noun: "Skull"
      it: "the skull"
      sight: "a keep built in **a giant's skull**, with archers' galleries in the eyes"
      asset: "Whoever sleeps in the ear {hears what is said about them|dreams the country as it was|learns one word of command over giants}."
      flaw: "The rest of the giant is {underneath, and attached|walking about, looking for it|a day's march off, and held by an enemy}."
    features: [{words: "keep", symbol: keep}]
    subjects: [skull, giant]
  - of: fort
    words:
      noun: "Hedge"
      it: "the hedge"
      sight: "a hall inside **seven rings of thorn hedge**, with the gaps moved nightly"
      asset: "The hedgers sell cuttings at 20 gp, which {close a doorway overnight|catch arrows|scream when cut}."
      flaw: "The hedge lets through anyone who {is bleeding|walks backwards|carries a nesting bird}."
    features: [{words: "hall", symbol: hall}]
    subjects: [thorn, hedge]
  - of: fort
    words:
      noun: "Slag"
      it: "the walls"
      sight: "a ring fort whose stones have been **melted to green glass**"
      asset: "Nothing can climb the glass, and in it you can see {the day it burned|anyone invisible|whoever is behind you}."
      flaw: "What melted it {comes every ninety years, and it has been eighty-nine|is in the cellar, in a small box|can be called back by a word cut over the gate}."
    features: [{words: "ring fort", symbol: wall}]
    subjects: [glass]
  - of: fort
    words:
      noun: "Mooring"
      it: "the chain"
      sight: "a squat tower from which **a chain goes up into the clouds**"
      asset: "A lookout hauled up the chain in a basket sees {two days' march each way|tomorrow's weather|every fire in the province}."
      flaw: "Whatever is on the other end {has started to pull|lets down a note each year|is coming down, a link a day}."
    features: [{words: "squat tower", symbol: tower}]
    subjects: [chain, sky]
  - of: fort
    words:
      noun: "Wagons"
      it: "the wagons"
      sight: "a ring of **iron-plated wagons** that stopped for one night, forty years ago"
      asset: "The wheelwrights can {armour a cart for 60 gp|mend anything with an axle|build a siege tower in a week}."
      flaw: "The axles are greased nightly, since {the pursuit was never called off|the whole fort can be gone by dawn|the order to move may still come}."
    features: [{words: "iron-plated wagons", symbol: wall}]
    subjects: [wheel, wagon]
  - of: fort
    words:
      noun: "Belfry"
      it: "the belfry"
      sight: "a fortified belfry with **a bell as big as a cottage**"
      asset: "One stroke of the bell {brings every farmer in earshot, armed|stuns whoever is on the ladders|breaks any charm within a mile}."
      flaw: "The next stroke will {bring the tower down|be the thousandth, which wakes something|show that the clapper has been sold}."
    features: [{words: "fortified belfry", symbol: tower}]
    subjects: [bell, alarm]
  - of: fort
    words:
      noun: "Flash"
      it: "the mirrors"
      sight: "a thin tower crowned with **bronze mirrors**"
      asset: "For 5 gp the mirrors will {flash a message thirty miles|light up any spot within a league|set fire to something}."
      flaw: "Someone has been answering their signals from {a tower that fell years ago|the moon|inside the walls}."
    features: [{words: "thin tower", symbol: tower}]
    subjects: [mirror, signal]
  - of: fort
    words:
      noun: "Tomb"
      it: "the tomb"
      sight: "a **king's tomb** with battlements added and arrow slits cut through the carvings"
      asset: "No oath sworn on the sarcophagus can be broken without {the hair turning white|the king's knowing|a tooth falling out}."
      flaw: "The king allows it in return for {a nightly report|one recruit a year|being thought to be in command}."
    features: [{words: "king's tomb", symbol: keep}]
    subjects: [tomb]
  - of: fort
    words:
      noun: "Salt Keep"
      it: "the salt"
      sight: "a keep cut from **grey rock salt**, with wild beasts licking the outworks"
      asset: "No {ghost|demon|slime} can come within the salt, and the hunted pay 5 gp a night."
      flaw: "A week's hard rain, or one diverted stream, would open {the north wall|the dungeon|the thing it was built round}."
    features: [{words: "keep", symbol: keep}]
    subjects: [salt]
  - of: fort
    words:
      noun: "Stair"
      it: "the stair"
      sight: "a tower that is **all staircase**, with the garrison living on the steps"
      asset: "The stair turns the wrong way, so that {only the left-handed can storm it|climbers come down rested|an hour at the top is a minute below}."
      flaw: "It has one more step each year, and the new ones {are warm|have footprints on them|go down}."
    features: [{words: "tower", symbol: tower}]
    subjects: [stair]
  - of: fort
    words:
      noun: "Span"
      it: "the bridge"
      sight: "a **fortified bridge** over a river that has gone elsewhere"
      asset: "The dry arches are let as {the safest stables for miles|a market where no questions are asked|cells, to anyone with a prisoner}."
      flaw: "The river was {bought off with a drowning a year, and the payments have lapsed|dammed by an enemy, who is waiting|stolen, and wants to come home}."
    features: [{words: "fortified bridge", symbol: bridge}]
    subjects: [bridge]
  - of: fort
    words:
      noun: "Roost"
      it: "the nest"
      sight: "a tower topped by **a nest of whole trees**, long empty"
      asset: "Feathers from the nest, at 30 gp each, {make arrows fly twice as far|break any one fall|frighten horses}."
      flaw: "There is an egg under the guardroom floor, and {the stove has been warming it|its mother is only away|it has been promised to two buyers}."
    features: [{words: "tower", symbol: tower}]
    subjects: [nest, bird]
  - of: fort
    words:
      noun: "Doors"
      it: "the doors"
      sight: "a keep with **forty doors** in its outer wall, all alike"
      asset: "One door is real and the rest are {pits|cells|painted}; a guest is told which for that day only."
      flaw: "The real one can be told by {the draught under it|the worn step|its being the only one unguarded}."
    features: [{words: "keep", symbol: keep}]
    subjects: [door]
  - of: fort
    words:
      noun: "Shields"
      it: "the shields"
      sight: "a stockade faced with **the shields of everyone who has attacked it**"
      asset: "Heralds come to read the shields, which can prove {how a missing knight ended|who fought on the wrong side|a claim to a title}."
      flaw: "Each shield's owner must defend the wall after death, until {it is taken down|kin ask for it|it is struck by a friend}."
    features: [{words: "stockade", symbol: palisade}]
    subjects: [shield]
  - of: fort
    words:
      noun: "Engine"
      it: "the clock"
      sight: "a bastion whose gates and catapults are **worked by one great clock**"
      asset: "The clock shoots at the same spots at the same hours, and a list of them costs {10 gp|a day's winding|a can of good oil}."
      flaw: "It is counting down to something, and has {nineteen days left|begun to aim inward|been losing a minute a day}."
    features: [{words: "bastion", symbol: keep}]
    subjects: [clock, machine]
  - of: fort
    words:
      noun: "Shroud"
      it: "the fog"
      sight: "a castle of which **only the flag shows**, above a fog that never lifts"
      asset: "The garrison can see through the fog, by {an eye salve worth 25 gp|a drug that is blinding them|wearing dead men's eyelids}."
      flaw: "The fog hides the fact that {there is only one wall|it is twice the size it was|half the sentries are scarecrows}."
    features: [{words: "castle", symbol: keep}]
    subjects: [mist]
  - of: fort
    words:
      noun: "Lean"
      it: "the tower"
      sight: "a tower that **leans like a drunk**, propped on ships' masts"
      asset: "Things dropped from the top land {on the only approach|in yesterday's footprints|well outside the ditch, so that a rope from it clears any siege}."
      flaw: "It leans towards {a buried lodestone|its builder's grave|whoever has the best claim to it}, and has lately shifted."
    features: [{words: "tower", symbol: tower}]
    subjects: [tilt]
  - of: fort
    words:
      noun: "Granary"
      it: "the granary"
      sight: "a **fortified granary** on stone legs, with cats on every ledge"
      asset: "The granary holds three years' corn for {province}, and will {sell rations at half price|lend seed|feed anyone who brings ten rats}."
      flaw: "Below the top yard, the bins are full of {sand|weapons|the bones of those who came to count it}."
    features: [{words: "fortified granary", symbol: keep}]
    subjects: [granary, famine]
  - of: fort
    words:
      noun: "Cage"
      it: "the cage"
      sight: "a keep inside **an iron cage**, whose bars are as thick as trees"
      asset: "Nothing that flies can get in, and {lightning is drawn off into jars|spells die at the bars|the bars hum when armies move}."
      flaw: "The cage came first, and what it was built for {is small now, and works in the kitchen|is due back|got out by the gap that is now the gate}."
    features: [{words: "keep", symbol: keep}]
    subjects: [prison]
  - of: fort
    words:
      noun: "Ring"
      it: "the arena"
      sight: "an old **arena** with its arches walled up and barracks on the seats"
      asset: "Disputes are still settled on the sand, where {no wound is mortal|the guilty party's arm grows heavy|an unseen crowd howls for the death}."
      flaw: "The beast pens were sealed with the beasts in, and {something has bred|they are still fed|a drain leads to them from outside}."
    features: [{words: "arena", symbol: court}]
    subjects: [amphitheatre]
  - of: fort
    words:
      noun: "Stump"
      it: "the stump"
      sight: "a fort hollowed from **the stump of a tree** a hundred paces round"
      asset: "The stump's rings record every year, and the chaplain can show {when the next drought is due|the date of any great spell|where an axe of no human size went in}."
      flaw: "It has put out a shoot, which {grows a yard a day|the garrison cuts back every night|its old worshippers have heard about}."
    features: [{words: "fort", symbol: keep}]
    subjects: [root, tree]
  - of: fort
    words:
      noun: "Twins"
      it: "the rope bridge"
      sight: "**two towers** a bowshot apart, joined at the top by a rope bridge"
      asset: "Each tower has half of everything, and envoys of warring sides can {lodge in safety|meet in the middle|be exchanged} here."
      flaw: "The far tower has {not answered for a week|changed sides|been full of corpses since spring, propped at the slits}."
    features: [{words: "two towers", symbol: tower}]
    subjects: [twin, rope]
  - of: fort
    words:
      noun: "Moat"
      it: "the moat"
      sight: "a low fort in **a black moat** that heaves although there is no wind"
      asset: "The moat's eels will {strip a carcass in a minute|fetch anything dropped|let pass whoever wears the garrison's grease}."
      flaw: "It is all one eel, and it {is fed on prisoners|has found the well|can be called off with a flute}."
    features: [{words: "low fort", symbol: keep}]
    subjects: [moat, eel]
  - of: fort
    words:
      noun: "Muniments"
      it: "the deeds"
      sight: "a windowless keep where **the deeds to all the land** are stored"
      asset: "For 10 gp a clerk will find {who really owns any place|the plan of any old building|a right of way through anywhere}."
      flaw: "A fire would free {six hundred tenants|one great house from its debts|something that is bound by a contract}, and has been paid for."
    features: [{words: "windowless keep", symbol: keep}]
    subjects: [library, map]
  - of: fort
    words:
      noun: "Colossus"
      it: "the colossus"
      sight: "the hollow **legs of a colossus**, with a guardroom in each knee"
      asset: "From the broken waist, a voice carries {six miles|to every sleeper in the hex|only to those who are guilty}."
      flaw: "The left foot has moved {a yard since spring|off a trapdoor|to point at the capital}."
    features: [{words: "legs of a colossus", symbol: statue}]
    subjects: [statue]
  - of: fort
    words:
      noun: "Icehouse"
      it: "the ice"
      sight: "a turf-domed fort over **a pit of ancient ice**"
      asset: "The ice will keep {a body until a priest can be found|a poisoned man from getting worse|a prisoner without feeding}, for 1 gp a day."
      flaw: "At the bottom is {a regiment, waiting for its war|the rightful owner|a plague, in its last victim}."
    features: [{words: "turf-domed fort", symbol: mound}]
    subjects: [ice, cellar]
  - of: fort
    words:
      noun: "Stud"
      it: "the stables"
      sight: "a fort that is **nine parts stable**, with the garrison in the lofts"
      asset: "The horses, at 200 gp, {never shy at monsters|find their way home from anywhere|can go two days without rest}."
      flaw: "They are all sired by something that comes {out of the water|down from the sky|up the lane, on two legs}, and it wants a foal back."
    features: [{words: "fort", symbol: keep}]
    subjects: [kennel, horse]
  - of: fort
    words:
      noun: "Folly"
      it: "the works"
      sight: "a vast castle that is **still in scaffolding** after ninety years"
      asset: "The masons can {tell who built any wall|find a secret door from a sketch|be hired by the dozen}."
      flaw: "It is kept unfinished because {its owner will die when it is done|the devil's fee falls due|the plan, seen from above, is a summoning}."
    features: [{words: "vast castle", symbol: keep}]
    subjects: [scaffold]
  - of: fort
    words:
      noun: "Breach"
      it: "the keep"
      sight: "a keep with **a hole clean through it**, as round as a coin and ten feet wide"
      asset: "Sighting through the hole shows {where the shot came from|the next three castles, also holed|a star that is not otherwise there}."
      flaw: "The shot is still going round the world, and {is due again this autumn|gets a little lower each time|can be turned by a shield that is kept in the cellar}."
    features: [{words: "keep", symbol: keep}]
    subjects: [breach]
    tone: comic
  - of: fort
    words:
      noun: "Stillroom"
      it: "the blockhouse"
      sight: "a blockhouse that **reeks of brimstone**, with its roof tied on loosely"
      asset: "The stills make a fire that {burns on water|sticks to stone|gives no light}, at 25 gp a pot."
      flaw: "The cellar holds two thousand pots, which {have begun to sweat|have been sold and filled with sand|someone has joined with a fuse}."
    features: [{words: "blockhouse", symbol: keep}]
    subjects: [smoke, herb]
  - of: fort
    words:
      noun: "Nursery"
      it: "the house"
      sight: "a strong house with **small faces at the barred windows**"
      asset: "The heirs of six families are raised here as pledges, and will trade {their parents' secrets|a signet|a future favour} for sweets."
      flaw: "The children have {sworn an alliance of their own|dug a tunnel|all been swapped about}."
    features: [{words: "strong house", symbol: keep}]
    subjects: [hostage, school]
  - of: fort
    words:
      noun: "Ear"
      it: "the listening wall"
      sight: "a fort behind **a curved wall** sixty feet high, shaped like an ear"
      asset: "A listener at the wall's focus hears {hooves a day away|talk on the nearest road|digging, anywhere in the hex}."
      flaw: "It speaks as well as it hears, and {the garrison's councils are audible in a certain ditch|someone far off is whispering orders|a shout there would deafen them all}."
    features: [{words: "fort", symbol: keep}]
    subjects: [echo, ear]
  - of: fort
    words:
      noun: "Muster"
      it: "the fort"
      sight: "a fort with **far more banners than men**"
      asset: "At roll call the dead of the garrison answer too, and will {say how they fell|stand one watch|name a coward}."
      flaw: "Someone living has begun to answer among the dead, {a day before it happens|and does not know|and it is the commander}."
    features: [{words: "fort", symbol: keep}]
    subjects: [banner, ghost]
  - of: fort
    words:
      noun: "Block"
      it: "the keep"
      sight: "a keep carved from **a single stone**, without one joint"
      asset: "No {sapper|spell of passage|draught} has ever got through the stone, and the strongroom is let at 10 gp a month."
      flaw: "The stone is healing, and {the windows are already slits|one room has closed with a man in it|the masons who keep it open are unpaid}."
    features: [{words: "keep", symbol: keep}]
    subjects: [quarry]
  - of: fort
    words:
      noun: "Ditches"
      it: "the ditches"
      sight: "a small hut in the middle of **a mile of ditches and ramparts**"
      asset: "The hut is a school of siegecraft, and a week here teaches {how to find any fort's weak side|how to dig in within an hour|how to spot a pit}."
      flaw: "One trench is not on the plans, and {gets nearer each night|has a real enemy in it|leads under the hut}."
    features: [{words: "small hut", symbol: house}]
    subjects: [maze, ditch]
  - of: fort
    words:
      noun: "Lamp"
      it: "the lamp"
      sight: "a tower whose **great lamp** sweeps the country all night"
      asset: "In the lamp's beam {shape-changers show their own form|the dead lie down|nobody can tell a lie}."
      flaw: "It burns {the fat of trolls, and one is kept for the purpose|a year of the keeper's life each month|an oil of which nine days are left}."
    features: [{words: "tower", symbol: tower}]
    subjects: [lamp]
  - of: fort
    words:
      noun: "Sails"
      it: "the sails"
      sight: "a **fortified windmill** with blades on its sails"
      asset: "The mill grinds for the whole district, and the miller's book shows {who is feeding extra mouths|which farms have gone silent|who has bought bone meal}."
      flaw: "It turns without wind, and {is winding something up|stops when a traitor enters|cannot now be stopped}."
    features: [{words: "fortified windmill", symbol: mill}]
    subjects: [wind, sail]
  - of: fort
    words:
      noun: "Ribs"
      it: "the ribs"
      sight: "a hall roofed with **a dragon's ribs**, inside a wall of its scales"
      asset: "No {fire|beast|lesser dragon} will come within a bowshot, and a loose scale costs 40 gp."
      flaw: "The heart is under the high table, and {beats once a year|is what they have been eating|has been sent for by its daughter}."
    features: [{words: "hall", symbol: hall}]
    subjects: [bone, dragon]
  - of: fort
    when: high
    words:
      noun: "Perch"
      it: "the winch"
      sight: "a castle on an overhang, **reached only by a winch**"
      asset: "The lookouts log all that moves below, and sell {a week's comings and goings|the site of a lair|warning of a raid} for 10 gp."
      flaw: "A crack behind the overhang is measured daily, and {has doubled|is being helped|is wide enough to climb}."
    features: [{words: "castle", symbol: keep}]
    subjects: [crag]
  - of: fort
    when: high
    words:
      noun: "Trigger"
      it: "the boulders"
      sight: "a fort beneath **a thousand boulders**, held on the slope by one beam"
      asset: "The garrison can close the valley in a minute, and will {do so for 500 gp|sell the hour at which it is safe|hold it over anyone}."
      flaw: "The beam is {wormy|aimed, by an error, at the fort|worked by a rope that runs outside the wall}."
    features: [{words: "fort", symbol: keep}]
    subjects: [avalanche]
  - of: fort
    when: high
    words:
      noun: "Adit"
      it: "the gatehouse"
      sight: "a gatehouse set **flat into a cliff**, with chimneys smoking far above"
      asset: "A tunnel behind the gate goes clean through the hill, and saves {half a day|a climb|being seen} for 2 gp a head."
      flaw: "They count those who go in and come out, and lately {fewer|more|different ones} come out."
    features: [{words: "gatehouse", symbol: gate}]
    subjects: [mine]
  - of: fort
    when: wet or slimy
    words:
      noun: "Stack"
      it: "the lower floors"
      sight: "a tower that **sinks a storey every ten years**, and is added to on top"
      asset: "Divers bring up {old wine|old charters|old armour} from the drowned floors."
      flaw: "The first garrison is still on the bottom floor, and {keeps its watches|takes one diver in ten|is building downward}."
    features: [{words: "tower", symbol: tower}]
    subjects: [sinking]
  - of: fort
    when: wet or slimy
    words:
      noun: "Crannog"
      it: "the causeway"
      sight: "a stockade on a made island, with **no causeway to be seen**"
      asset: "The way lies a foot under the {ground}, and its turns are taught as {a dance|a nursery rhyme|a prayer}."
      flaw: "{A heron walks it every morning|The washerwomen have staked it out|A dry summer is uncovering it}, for anyone who cares to watch."
    features: [{words: "stockade", symbol: palisade}]
    subjects: [causeway]
  - of: fort
    when: wooded
    words:
      noun: "Loft"
      it: "the walkways"
      sight: "a fort **slung between living trees**, sixty feet up"
      asset: "Ropeways run for miles, and guests may {cross the hex in an hour|hide a fugitive|pass over any ambush}."
      flaw: "The trees {are strangling the sentries, one a month|are dying from the nails|have grown apart, and the ropes are singing}."
    features: [{words: "fort", symbol: keep}]
    subjects: [canopy]
  - of: fort
    when: open or barren or heath
    words:
      noun: "Vanishing"
      it: "the fort"
      sight: "a fort sunk in a pit, so that **its battlements are level with the ground**"
      asset: "Riders pass within a bowshot unaware, and the pit will hide {a caravan|a herd|a small army} for 10 gp a night."
      flaw: "It has one drain, which {a child could block|a child could crawl up|something has moved into}."
    features: [{words: "fort", symbol: keep}]
    subjects: [mirage]
  - of: fort
    when: river
    words:
      noun: "Boom"
      it: "the chain"
      sight: "a pair of towers with **a chain across** {river}"
      asset: "Whatever the chain catches is laid out for claiming, and today there is {a sealed coffin|an empty royal barge|a cradle}."
      flaw: "The chain is there to stop something from {coming up|going down to the sea|noticing the towers}."
    features: [{words: "pair of towers", symbol: tower}]
    subjects: [chain, toll]
  - of: fort
    when: coast
    words:
      noun: "Light"
      it: "the tower"
      sight: "a sea tower built of **wrecked ships**, on the edge of {water}"
      asset: "The tower keeps a fast boat, which will {land a party anywhere by night|chase anything for half shares|go out in any weather}."
      flaw: "Its lamp has two positions, and the second is {how it was built|for smugglers|to call something in}."
    features: [{words: "sea tower", symbol: tower}]
    subjects: [wreck]
  - of: fort
    words:
      noun: "Front"
      it: "the castle"
      sight: "a mighty castle that proves, from the side, to be **four feet thick**"
      asset: "The garrison paints very well, and can supply {a false door|an army on a distant ridge|a dragon, from one angle} for 30 gp."
      flaw: "It has withstood three sieges, and {the besiegers were canvas too|the owner has not been told|is rated the strongest in the land}."
    tone: comic
    features: [{words: "mighty castle", symbol: keep}]
    subjects: [cardboard]
  - of: fort
    words:
      noun: "Shell"
      it: "the snail"
      sight: "a turret on the back of **a colossal snail**, which is invading a neighbour"
      asset: "The campaign gains nine yards a day, and the snail's trail is sold as {glue|a cure for burns|a road}."
      flaw: "The snail has {turned round|smelt a lettuce field|been in the enemy's pay for years}."
    tone: comic
    features: [{words: "turret", symbol: tower}]
    subjects: [snail]
  - of: fort
    words:
      noun: "Topsy"
      it: "the cellars"
      sight: "a keep built **upside down**, the plans having been held that way"
      asset: "The dungeon has wonderful views, and its prisoners {report all traffic|pay to stay|are the only lookouts}."
      flaw: "The battlements, forty feet down, are {under attack|keeping something out|manned by someone}."
    tone: comic
    features: [{words: "keep", symbol: keep}]
    subjects: [upside]
  - of: fort
    words:
      noun: "Biscuit"
      it: "the walls"
      sight: "a fort built from **condemned army biscuit**, which blunts picks"
      asset: "A brick, soaked for a week, is {ten rations|still a brick|a passable shield}."
      flaw: "The enemy has {sent for gravy|been breeding weevils|only to wait for a wet year}."
    tone: comic
    features: [{words: "fort", symbol: keep}]
    subjects: [bread]
  - of: fort
    words:
      noun: "Surprise"
      it: "the traps"
      sight: "a keep so **full of traps** that the garrison lives in tents outside"
      asset: "There is 20 gp for anything fetched from indoors, such as {the flag|the pay chest's key|the previous fetcher} <dodge 1d6>."
      flaw: "The designer is still inside, {adding more|stuck|and has left the back door on the latch}."
    tone: comic
    features: [{words: "keep", symbol: keep}]
    subjects: [trap]
  - of: fort
    words:
      noun: "Thimble"
      it: "the keep"
      sight: "a perfect castle built at **one-third size**, through a muddle over feet and yards"
      asset: "The garrison goes about on its knees, and {looks gigantic from a distance|is unbeatable in tunnels|has never been hit by an arrow aimed at the head}."
      flaw: "Some very small people have {offered to buy it|been living in the walls|produced the original order, and it was correct}."
    tone: comic
    features: [{words: "perfect castle", symbol: keep}]
    subjects: [small]
  - of: fort
    words:
      noun: "Haunt"
      it: "the ghosts"
      sight: "a castle with **a ghost at every window**, and a waiting list"
      asset: "The ghosts are lodgers, and pay in {sentry duty|directions to small treasures|gossip a century old}."
      flaw: "They have formed a tenants' league, and want {the chains oiled|the living out by ten|a murder, for the atmosphere}."
    tone: comic
    features: [{words: "castle", symbol: keep}]
    subjects: [ghost, rent]
  - of: fort
    words:
      noun: "Rook"
      it: "the tower"
      sight: "a round tower that **moves each night**, always in a straight line"
      asset: "Guests may ride in the tower, which has never yet {gone diagonally|been late|spilt the soup}."
      flaw: "A cathedral has been seen approaching {slantwise|with a horse|and the garrison fears that it is to be sacrificed}."
    tone: comic
    features: [{words: "round tower", symbol: tower}]
    subjects: [moving, chess]
  - of: fort
    words:
      noun: "Cosy"
      it: "the keep"
      sight: "a keep in **a knitted cover**, the gift of the owner's mother"
      asset: "The wool stops catapult stones dead, and offcuts make {padded armour|silent boots|a rope with some give}."
      flaw: "There is a loose end by the postern, and {a kitten has it|the enemy has noticed|she is coming to stay}."
    tone: comic
    features: [{words: "keep", symbol: keep}]
    subjects: [knit]
  - of: fort
    words:
      noun: "White Flag"
      it: "the gate"
      sight: "a castle with **its gate wide open** and a table laid for conquerors"
      asset: "The castle has surrendered sixty times, and each victor has {left within the month|been handed the repair bills|ended up in the garrison}."
      flaw: "Whoever accepts the keys is liable for {nine thousand in debts|a duel on Friday|the thing in the east wing}."
    tone: comic
    features: [{words: "castle", symbol: keep}]
    subjects: [surrender]
