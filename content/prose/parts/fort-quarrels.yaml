# What is afoot at a stronghold. A `quarrel` stands alone, and a `quarrel-sequel` follows the fort's `flaw`. `{person}` is the holder.
parts:
  - of: quarrel-sequel
    words:
      secret: "One of {holder.folk} has sold that secret to someone at {there}, for {a farm|a pardon|a sister's freedom}."
    to: living or stronghold
    echo: "Someone here has bought the secret of {fort.it} at {here}, and is hiring six people who can keep quiet."
    subjects: [traitor]
  - of: quarrel
    words:
      secret: "The lawful owner is {a pot-boy|a nun|a prisoner} at {there}, {way}, and has the deed sewn into a hem."
    to: living
    echo: "A {pot-boy|nun|prisoner} offers half of {here} to whoever can win the whole."
    subjects: [claim]
  - of: quarrel
    words:
      secret: "{holder.folk} get their {bread|beer|arrows} from {there}, which has stopped sending until {a debt is paid|a seducer is handed over|a hostage comes home}."
    to: living
    echo: "Carts for {here} stand loaded and idle. The council expects a raid, and wants a go-between first."
    subjects: [supply]
  - of: quarrel
    words:
      secret: "A patrol is nine days overdue from {there}, {way}. It has {found gold and deserted|been buried by a fall|caught something, and dares not come home}."
    to: wild
    echo: "Four soldiers from {here} are here, and will give 40 gp to be {reported dead|dug out|brought a physician}."
    arrival: "A helmet hangs on a spear near {spot}."
    subjects: [patrol]
  - of: quarrel
    words:
      secret: "{holder.folk} mean to attack {there} at the new moon, over {a stolen flag|a grazing right|a forged letter}."
    to: stronghold or living
    echo: "Strangers from {here} have been seen pacing out the walls, and nobody in charge will believe it."
    subjects: [war]
  - of: quarrel-sequel
    words:
      secret: "A prisoner here has worked that out, and will trade it for a message taken to {a wife|a guild|an accomplice} at {there}."
    to: living
    echo: "{A wife|A guild|An accomplice} has raised 120 gp to get someone out of {here}, by ransom or otherwise."
    subjects: [prisoner]
  - of: quarrel
    words:
      secret: "{person} is secretly married to {a miller|an enemy's heir|a condemned outlaw} at {there}, and would give up the place to keep that safe."
    to: living
    echo: "Someone here wears a ring on a string, and walks out each week to look towards {here}."
    subjects: [marriage]
  - of: quarrel
    words:
      secret: "Nobody understands {fort.it} but a mason at {there}, whom {holder.folk} {never paid|blinded|think dead}."
    to: living
    echo: "An old mason keeps a model of {fort.it} at {here}, and will show what is wrong with it for a drink."
    subjects: [mason]
  - of: quarrel
    words:
      secret: "{holder.folk} are paid by {there} to keep off {raiders|a monster|a curse} that they {invented|killed years ago|could not possibly stop}."
    to: living
    echo: "A third of the harvest goes to {here} for protection, and a young clerk has begun asking from what."
    subjects: [protection]
  - of: quarrel
    words:
      secret: "Sappers from {there} are within {ten yards|a week|earshot} of {fort.it}."
    to: wild
    echo: "A shepherd's hut hides the mouth of a tunnel that is aimed at {here}. The six diggers have not been paid."
    arrival: "Fresh spoil has been spread thinly over the {ground} near {spot}."
    echo_foes: [{creature: miner, number: 6, peaceful: true}]
    subjects: [tunnel]
  - of: quarrel
    words:
      secret: "The pay chest, with 300 gp, was lost at {there}, and {person} has been paying {holder.folk} in {gilded lead|promises|plate from the chapel}."
    to: wild
    echo: "A pay chest from {here} lies under a dead mule, with 300 gp in it. An ogre has dragged both into its larder."
    echo_foes: [{creature: ogres, number: 1}]
    arrival: "Wheel ruts swerve off near {spot}, and end in splinters."
    subjects: [pay]
  - of: quarrel
    words:
      secret: "Half of {holder.folk} will mutiny when a signal comes from {there}: {a red kite|a cask marked twice|a certain song}."
    to: living
    echo: "A cashiered officer from {here} wants {a kite flown|a cask delivered|a song sung} there, and pays 20 gp without saying why."
    subjects: [mutiny]
  - of: quarrel
    words:
      secret: "The real {person} is {lying ill|locked up|begging} at {there}. This one is a double, and kills those who notice."
    to: living
    echo: "Someone who claims to be the commander of {here} is treated as a harmless case."
    subjects: [double]
  - of: quarrel
    words:
      secret: "{person} does whatever is asked by someone at {there}, who holds {a child|a confession|a wax doll}."
    to: living or stronghold
    echo: "A locked room here holds what keeps the commander of {here} obedient."
    subjects: [hostage]
    tone: dark
  - of: quarrel
    words:
      secret: "{holder.folk} leave {a cow|a prisoner|a barrel of ale} at {there} each month for a troll, and have missed two."
    to: wild
    echo: "A troll sits by an empty post, working out the way to {here}."
    echo_foes: [{creature: cave-trolls, number: 1}]
    arrival: "A stout post with a tether stands near {spot}, among old bones."
    subjects: [beast]
  - of: quarrel
    words:
      secret: "{person} has agreed to sell the place to {there} and slip away, without telling {holder.folk}."
    to: living or stronghold
    echo: "Someone is wanted to carry 400 gp to {here} by night, and come back with a key."
    subjects: [sale]
  - of: quarrel
    words:
      secret: "{holder.folk} did something at {there} that they never speak of, and a survivor has just {enlisted|been hired as cook|come of age}."
    to: ruin or wild
    echo: "A long grave here holds thirty people, and a buckle with the badge of {here}."
    arrival: "The {plants} grow rank in one long strip near {spot}."
    tone: dark
    subjects: [massacre]
  - of: quarrel
    words:
      secret: "A relief force has been camped at {there} for a month, {waiting for the garrison to weaken|lost|haggling over its fee}."
    to: wild
    echo: "Twenty soldiers who were sent to {here} have built ovens and planted onions."
    echo_foes: [{creature: soldiers, number: 20, peaceful: true}]
    arrival: "Rows of tents stand near {spot}, with paths worn between them."
    subjects: [relief]
    tone: comic
  - of: quarrel
    words:
      secret: "{holder.folk} use {fort.it} to hide {untaxed salt|stolen horses|fugitives} for a partner at {there}, who is about to talk."
    to: living
    echo: "A frightened trader wants an escort to the nearest judge, by a road that does not pass {here}."
    subjects: [smuggling]
  - of: quarrel
    words:
      secret: "A seer at {there} has said that the place will fall to {a woman with one shoe|a beggar on a white mule|four strangers}, so {holder.folk} arrest all such."
    to: living
    echo: "A seer was paid for the prophecy about {here}, by someone who is now hiring people to fit it."
    subjects: [prophecy]
  - of: quarrel
    words:
      secret: "Three of {holder.folk} are hidden away with {a spotted fever|a wolf's bite|a stony rash}. The cure grows at {there}, {way}."
    to: wild
    echo: "A grey herb that is badly needed at {here} grows on one ledge, twenty feet up. It would fetch 50 gp."
    arrival: "A broken ladder lies among the {plants} near {spot}."
    subjects: [plague]
  - of: quarrel
    words:
      secret: "An inspector is coming from {there}, and {holder.folk} draw pay for twice their number. They will hire anyone who can {stand in a row|answer to two names|delay a coach}."
    to: living
    echo: "A paymaster bound for {here} wants guards who have never been there."
    subjects: [inspector]
    tone: comic
  - of: quarrel-sequel
    words:
      secret: "The builder's plans show all this, and are {lining a pie dish|in a pawnshop|tattooed on his widow} at {there}, {way}."
    to: living
    echo: "The plans of {here} can be had for 15 gp, from someone who has no idea what they are."
    subjects: [plan]
    tone: comic
  - of: quarrel
    words:
      secret: "{person} and the enemy at {there} have secretly agreed to {miss|take turns winning|keep the war going for the pay}. A keen newcomer would spoil it."
    to: stronghold
    echo: "The war with {here} has cost no lives in six years, and the commanders exchange cheeses."
    subjects: [truce]
    tone: comic
  - of: quarrel
    words:
      secret: "One of {holder.folk} is a shape-stealer, working up through the ranks, and is now {corporal|second in command|the commander's bodyguard}."
    foes: [{creature: shape-stealer, layer: secret}]
    hoard: "none"
    subjects: [doppelganger]
  - of: quarrel
    words:
      secret: "The last commander was {walled up|pushed|starved} by {holder.folk}, and walks at night, looking for someone to tell."
    foes: [{creature: ghost, layer: secret, peaceful: true}]
    subjects: [ghost]
    tone: dark
  - of: quarrel-sequel
    words:
      secret: "Three wererats among the servants know it, and are {auctioning the news|waiting for a siege|biting one sentry a month}."
    foes: [{creature: wererat, number: 3, layer: secret}]
    hoard: "behind the flour bins"
    subjects: [rat]
  - of: quarrel
    words:
      secret: "{holder.folk} have lost their {flag|mascot|portcullis} to the youth of {there}, and will pay 30 gp to have it back before anyone notices."
    to: living
    echo: "The {flag|mascot|portcullis} of {here} is on show in a taproom, at a penny a look."
    tone: comic
    subjects: [flag]
  - of: quarrel
    words:
      secret: "{person} has told a mother at {there} about being {a duke|married|a baker}, and she is coming to see."
    to: living
    echo: "A proud old woman wants an escort to {here}, to visit her child the {duke|newlywed|baker}."
    tone: comic
    subjects: [mother]
  - of: quarrel
    words:
      secret: "The place was built on the wrong spot, and should be at {there}, {way}. {holder.folk} have been quietly moving the boundary stones."
    to: wild
    echo: "Foundations were dug here for {here}, and a caretaker is still waiting for the stone."
    arrival: "A neat square of trenches and pegs lies near {spot}."
    tone: comic
    subjects: [map]
  - of: quarrel
    words:
      secret: "The place has been under siege for a year by one {old man|small girl|very formal knight} from {there}, and {holder.folk} are starting to crack."
    to: living
    echo: "A packed lunch is sent out daily to the siege of {here}, and a carrier is wanted."
    tone: comic
    subjects: [siege]
  - of: quarrel
    words:
      secret: "The well failed {a month ago|at midsummer|last year}. {holder.folk} haul water in by night, and {person} would give 80 gp to a dowser who can keep quiet."
    subjects: [well]
  - of: quarrel
    words:
      secret: "The stores are sand, under a hand's depth of grain. Only {person} and the quartermaster know, and each means to hang the other for it."
    subjects: [grain]
  - of: quarrel
    words:
      secret: "A hostage, on whose life the peace depends, {died|ran off|was lost in a game of hide and seek} last week. A kitchen child of the right size is learning the part."
    subjects: [hostage]
  - of: quarrel
    words:
      secret: "A cell under {fort.it} is fed daily, by an order older than anyone here. Its prisoner is the founder, who has not aged and still knows every postern."
    subjects: [prisoner]
  - of: quarrel
    words:
      secret: "{person} is going blind, and is steered by a page's whispers. The page has begun to give orders."
    subjects: [blindness]
  - of: quarrel
    words:
      secret: "One of {holder.folk} leaves a gate unbarred each new moon, for a dead comrade. Last time two came in."
    subjects: [gate]
  - of: quarrel
    words:
      secret: "{holder.folk} drew lots to kill {person} on the next feast day. The one who drew the short straw will pay 60 gp to be kidnapped first."
    subjects: [lots]
  - of: quarrel
    words:
      secret: "A tunnel leads out from under {fort.it}. {person} keeps a horse and 200 gp at its end, and has told nobody else that it exists."
    subjects: [tunnel]
  - of: quarrel
    words:
      secret: "The arms in the racks are painted wood. The real ones paid {a ransom|a physician|a gambling debt} for {person}, and {holder.folk} agreed to it."
    subjects: [armoury]
  - of: quarrel
    words:
      secret: "A child is walled into the footings, and while it sleeps the place cannot fall. {holder.folk} take turns to sing to it, and are losing their voices."
    tone: dark
    subjects: [lullaby]
  - of: quarrel
    words:
      secret: "An order to abandon the place came {three|nine|twenty} years ago. {person} sleeps on it, since {holder.folk} have nowhere else to go."
    subjects: [order]
  - of: quarrel
    words:
      secret: "Travellers who stay a second night are drugged <endure: sleep>, and wake enlisted. A third of {holder.folk} came that way, and would rise for anyone who refused aloud."
    subjects: [pressgang]
  - of: quarrel
    words:
      secret: "Each morning's count of {holder.folk} is one too many. The extra one takes the worst watches, and will leave, with the luck of the place, if thanked."
    subjects: [count]
  - of: quarrel
    words:
      secret: "{person} has been taking a little poison daily, as a precaution, and will die without it. The jar is nearly empty, and the cook has hidden the other."
    subjects: [poison]
  - of: quarrel-sequel
    words:
      secret: "{person} knows it, and has the one who pointed it out locked up as a lunatic."
    subjects: [lunatic]
  - of: quarrel-sequel
    words:
      secret: "{holder.folk} have not been told. The steward who hides it from them will pay 70 gp to have it put right by night."
    subjects: [steward]
  - of: quarrel-sequel
    words:
      secret: "A pedlar noticed it yesterday, and is being kept at dinner until {person} decides what to do."
    subjects: [pedlar]
  - of: quarrel-sequel
    words:
      secret: "A crow has learned to say so, and {holder.folk} offer 25 gp for it, dead, with no questions answered."
    subjects: [crow]
  - of: quarrel-sequel
    words:
      secret: "It is all in a child's skipping rhyme, which {holder.folk} have forbidden, and so made popular."
    subjects: [rhyme]
