# What acolytes, men-at-arms and duck-folk are doing when met: civilised rows 4 to 6 of encounters.yaml.
# The rows and subtypes are those of the Random Dragon Pass Wilderness Generator; the scenes are original.
doings:
  - {of: civilised 4 D, text: "They are preaching to a crowd that a certain old woman has caused the blight, and she has been fetched.", tone: dark}
  - {of: civilised 4 D, text: "One preaches against {iron|shoes|money} while the others hold out a sack for the party's.", tone: comic}
  - {of: civilised 4 D, text: "A schism has opened over whether {beasts} have souls, and an outsider must decide who the heretics are.", tone: comic}
  - {of: civilised 4 D, text: "The promised {miracle|eclipse|rain} is overdue and the listeners are picking up stones; the preacher's eyes beg for help."}
  - {of: civilised 4 D, text: "One of them really can heal by touch, and is dying of it; the others keep bringing her more.", tone: dark}
  - {of: civilised 4 D, text: "Their sermon lists the sins of one of the party, accurately, and the listeners have begun to look round."}
  - {of: civilised 4 D, text: "They mean to convert the ogre nearby, and ask someone to hold their things.", tone: comic, foes: [{creature: hill-ogre, layer: secret}]}
  - {of: civilised 4 D, text: "They have come to preach at a place where their last three missions were killed, and ask only that someone bury them.", tone: dark}
  - {of: civilised 4 D, text: "Their preacher has lost her voice, and offers a blessing to whoever will read out her {treasonable|insulting} text.", tone: comic}
  - {of: civilised 4 D, text: "They preach that {iron|marriage|sleep} is a sin, and a weeping convert is about to give it up.", tone: comic}
  - {of: civilised 4 D, text: "They have been stoned out of three villages for foretelling {a flood|a fire|a murder}, and it is due tonight.", tone: dark}

  - {of: civilised 4 C, text: "They are carrying their abbot in chains, at his own order, and the thing in him has nearly worn through the gag."}
  - {of: civilised 4 C, text: "They have dropped a saint's {finger|tooth|eye} somewhere in the last mile, and must find it before dusk, when it starts to call the dead."}
  - {of: civilised 4 C, text: "An exorcism has half worked: the thing is now in their {donkey|kettle|youngest novice}, and wants to negotiate.", tone: comic}
  - {of: civilised 4 C, text: "Their sacred flame is down to one ember, and may only be fed with something a stranger treasures."}
  - {of: civilised 4 C, text: "They need an unbeliever to do a small job that their vows forbid, involving a {lock|knife|lie}."}
  - {of: civilised 4 C, text: "Their house was sacked last night, and they have saved one relic; the raiders are an hour behind.", foes: [{creature: bandits, number: 12, name: "Raiders", layer: secret}]}
  - {of: civilised 4 C, text: "A dying {knight|huntress|pirate} lies on their litter, demanding a worthy opponent and a death in battle."}
  - {of: civilised 4 C, text: "They are one voice short for the rite that keeps something asleep beneath the {ground}."}
  - {of: civilised 4 C, text: "Sent to find their high priest reborn, they have narrowed it to one traveller or some {beasts}.", tone: comic}
  - {of: civilised 4 C, text: "Their master has shut himself in {a tomb|a well|a hollow tree} for a miracle, and has stopped answering."}

  - {of: civilised 4 H, text: "They beg for a hospice of lepers, and pay each giver with one true thing that the dying have told them."}
  - {of: civilised 4 H, text: "They beg one load of {material} from every traveller, for a shrine that is now knee-high.", tone: comic}
  - {of: civilised 4 H, text: "Whatever goes into their bowl vanishes with a gulp; they say it is best kept fed."}
  - {of: civilised 4 H, text: "Another 12 gp would redeem their idol from a {pawnbroker|gambler|landlord}, and they can show the ticket.", tone: comic}
  - {of: civilised 4 H, text: "They are begging the ransom for twelve children held by slavers, and are 80 gp short with two days left.", tone: dark}
  - {of: civilised 4 H, text: "They are begging for sins to do penance for, having none, and will take a curse as well.", tone: comic}
  - {of: civilised 4 H, text: "One wears silk under his rags; his {mother|bride|regiment} offers 100 gp for his return."}
  - {of: civilised 4 H, text: "They beg scraps for the sacred {beasts}, which mob anyone who refuses for the rest of the day.", tone: comic}
  - {of: civilised 4 H, text: "They write down each giver's name, to be read aloud nightly to a god who then takes an interest.", tone: comic}
  - {of: civilised 4 H, text: "They may accept only {what is stolen|what was won at dice|what the giver will miss}, and are very thin.", tone: comic}

  - {of: civilised 4 S, text: "They are carrying a dying girl to a healing shrine, and the short way lies through a haunted place.", tone: dark}
  - {of: civilised 4 S, text: "Their vow forbids turning aside, and a sleeping bear lies exactly in line.", foes: [{creature: bear, name: "Sleeper", layer: secret}]}
  - {of: civilised 4 S, text: "They follow a {white calf|blind goose|rolling loaf} wherever it goes, and it has started following the party.", tone: comic}
  - {of: civilised 4 S, text: "One lies dead among the {plants}; they need a stand-in to wear his hat to the shrine.", tone: comic}
  - {of: civilised 4 S, text: "They sweep the way before them to spare the {beasts}, and are horrified by the party's boots.", tone: comic}
  - {of: civilised 4 S, text: "Each carries a stone for the shrine; the smallest is staggering, and has just noticed gold in hers."}
  - {of: civilised 4 S, text: "They have reached their holy place and found it a burnt shell; the youngest wants to know who did it."}
  - {of: civilised 4 S, text: "Retracing a saint's journey exactly, they have reached the place where she was robbed, and seek volunteers.", tone: comic}
  - {of: civilised 4 S, text: "They are bottling {ground} from a holy footprint, which looks fresh and has claws."}

  - {of: civilised 5 D, text: "Their contract ends at noon, and they are asking what their {prisoner|employer|cargo} might fetch afterwards."}
  - {of: civilised 5 D, text: "Unpaid, they are on their way to sack their employer's village, and one of them has family there.", tone: dark}
  - {of: civilised 5 D, text: "They compare the party with a bad drawing, and seem willing to be talked out of the likeness.", tone: comic}
  - {of: civilised 5 D, text: "They have been hired to clear a farm of its tenants, and would take 50 gp to arrive a day late."}
  - {of: civilised 5 D, text: "They have guarded this patch of {ground} for a year, on good pay, and would love to know why.", tone: comic}
  - {of: civilised 5 D, text: "Their captain lies dying, and will leave the company to whoever {outdrinks|outwrestles|outwits} the sergeant."}
  - {of: civilised 5 D, text: "They are shooting at a tossed glove for wagers, and will stake a week's service against a good horse."}
  - {of: civilised 5 D, text: "Their surgeon has run off, and they ask, holding a saw, whether anyone has steady hands."}
  - {of: civilised 5 D, text: "They offer a first day's service free, and are vague about what became of their last three employers."}

  - {of: civilised 5 C, text: "They are falling back with their wounded, and need someone to hold a narrow place for one hour."}
  - {of: civilised 5 C, text: "A quartermaster is seizing every {mule|boot|blanket} in sight, and paying with notes on the enemy's treasury."}
  - {of: civilised 5 C, text: "Their war ended years ago; still manning their dugout, they hang bearers of that news as spies."}
  - {of: civilised 5 C, text: "Lying in ambush under dirt-smeared cloaks, they hiss at the party to walk on and not look round."}
  - {of: civilised 5 C, text: "They need a neutral to carry {terms|a challenge|a ransom} to the enemy; the last herald came back in instalments.", tone: dark}
  - {of: civilised 5 C, text: "They are marching sixty prisoners whom they cannot feed, and the officer is looking for a quiet spot.", tone: dark}
  - {of: civilised 5 C, text: "Routed survivors among the {plants} are cutting up their banner, and offer armour for civilian clothes."}
  - {of: civilised 5 C, text: "A boy is to hang for sleeping on watch, unless anyone will take his turn at tonight's post, where three sentries have died.", tone: dark}
  - {of: civilised 5 C, text: "Their commander, aged twelve, has ordered a hopeless charge; the sergeant quietly asks about kidnapping.", tone: comic}

  - {of: civilised 5 H, text: "They have surrounded some {plants} in which something sneezed, and invite the party to go first.", tone: comic}
  - {of: civilised 5 H, text: "They are bringing home five of their number under blankets, and beg the party to finish what they went to do.", tone: dark}
  - {of: civilised 5 H, text: "They offer a {ham|keg|goose} for an hour's real drill before their lord inspects them.", tone: comic}
  - {of: civilised 5 H, text: "Sent after an outlaw whom they all like, they are searching the {plants} as loudly as possible.", tone: comic}
  - {of: civilised 5 H, text: "They have caught a {pedlar|juggler|mapmaker} whom they take for a werewolf, and are building a fire; the real one is among them.", foes: [{creature: wolfbrothers, name: "Werewolf", layer: secret}]}
  - {of: civilised 5 H, text: "They ask to buy any monster's head, having spent three days in an alehouse instead of hunting.", tone: comic}
  - {of: civilised 5 H, text: "Their one crossbow has gone off, and they are gathered round the {tax collector|lord's hawk|priest's mule}.", tone: comic}
  - {of: civilised 5 H, text: "They are tracking something that took a child at dawn, and are too frightened to go any faster."}
  - {of: civilised 5 H, text: "Their captain has paced out a duel on the {ground} with his brother-in-law; both whisper for someone to intervene.", tone: comic}
  - {of: civilised 5 H, text: "They are guarding a {ford|stile|milestone} against an enemy of whom they have only a description, and it fits the party."}
  - {of: civilised 5 H, text: "They have cornered {a fire-raiser|a deserter|a madwoman} in a hut, and offer 15 gp to whoever will go in first."}
  - {of: civilised 5 H, text: "They were called out a month ago and forgotten, and will pay 10 gp for {an order to go home|news of their harvest|a look at the enemy}.", tone: comic}

  - {of: civilised 5 S, text: "The sergeant is standing everyone free ale, with a coin of enlistment at the bottom of each mug.", tone: comic}
  - {of: civilised 5 S, text: "They are taking every second man from the farms at spear point, and the women are gathering with scythes.", tone: dark}
  - {of: civilised 5 S, text: "They offer 20 gp to anyone who can throw their champion on the {ground}; losers serve a year."}
  - {of: civilised 5 S, text: "A mother follows them through the {plants}, offering her savings to anyone who will replace her son.", tone: dark}
  - {of: civilised 5 S, text: "They offer 50 gp a head for a single night's assault, and pay it to the next of kin in advance.", tone: dark}
  - {of: civilised 5 S, text: "Their recruits are roped together, and one keeps showing the party a {signet ring|guild token|priest's tonsure}."}
  - {of: civilised 5 S, text: "They want only the {left-handed|childless|short}, at triple pay, and have not been told why."}
  - {of: civilised 5 S, text: "The drummer greets one traveller as a deserter, and the muster roll does bear that name."}
  - {of: civilised 5 S, text: "Last night's recruits have scattered into the {plants} with their bounty; there is 5 gp on each."}

  - {of: civilised 6 D, text: "They have sworn to kill the lord who burned their nesting ground, and offer its one saved treasure for a way into his house."}
  - {of: civilised 6 D, text: "Working down a list of everyone who laughed at a certain {funeral|wedding|coronation}, they ask the party's names.", tone: comic}
  - {of: civilised 6 D, text: "One has pricked herself with her own dart, and the antidote is on a ledge five feet up.", tone: comic}
  - {of: civilised 6 D, text: "They sit motionless among wooden decoys, waiting for a {baron|judge|prelate} who is fond of wildfowling.", tone: comic}
  - {of: civilised 6 D, text: "Their mark is a vampire, and they will pay 40 gp for the loan of an attractive neck.", tone: comic}
  - {of: civilised 6 D, text: "They politely ask the party to move six feet to the left, without looking up.", tone: comic}
  - {of: civilised 6 D, text: "Having killed the wrong {miller|notary|twin}, they have a paid-up murder to give away in apology.", tone: comic}
  - {of: civilised 6 D, text: "One lies dying of a sword cut, and asks the party to finish her errand: the mark is a slaver, and the fee 100 gp.", tone: dark}
  - {of: civilised 6 D, text: "They are burying something long in the {ground}, and name a fair price for having seen nothing."}

  - {of: civilised 6 C, text: "Their quilts are stuffed with their own down, and the baldest is ready to take any offer.", tone: comic}
  - {of: civilised 6 C, text: "Their stall of {material} offers things dredged from pond bottoms: keys, swords and one dripping crown."}
  - {of: civilised 6 C, text: "They will buy any {snails|stale bread|duckweed} at absurd prices, and pay in freshwater pearls.", tone: comic}
  - {of: civilised 6 C, text: "They need a tall person to front a deal with a customer who will not take them seriously.", tone: comic}
  - {of: civilised 6 C, text: "Their waterproofing grease really works, and draws {beasts} from a mile around.", tone: comic}
  - {of: civilised 6 C, text: "They have dredged up a sealed casket that whispers, and two of them have since drowned; it is going cheap."}
  - {of: civilised 6 C, text: "Their barrow of {cigars|brandy|pepper} has never paid duty, and they propose a quick, temporary change of ownership.", tone: comic}
  - {of: civilised 6 C, text: "They trade with the drowned, and for 20 gp will carry a question down and bring back the answer."}
  - {of: civilised 6 C, text: "Footsore among the {plants}, they offer a tenth of their stock to be carried until evening.", tone: comic}

  - {of: civilised 6 H, text: "One claims to be an enchanted {prince|heiress|admiral}, who needs only 30 gp for the counter-spell.", tone: comic}
  - {of: civilised 6 H, text: "They are selling a relative who lays golden eggs; she will have escaped by morning.", tone: comic}
  - {of: civilised 6 H, text: "One flings herself under the party's feet in a burst of feathers, and a lawyer waddles up.", tone: comic}
  - {of: civilised 6 H, text: "They sell shares in a canal, whose route they are pegging out across the {ground}, uphill.", tone: comic}
  - {of: civilised 6 H, text: "Their game of three cups and a {snail|pearl|pea} is crooked; the last loser is returning with friends.", tone: comic}
  - {of: civilised 6 H, text: "In official sashes, they are collecting a fine for disturbing the {beasts}.", tone: comic}
  - {of: civilised 6 H, text: "They have sold a false cure to a village with real plague, and one of them wants help in putting it right.", tone: dark}
  - {of: civilised 6 H, text: "They have sold the same {island|mine|title} twice, both buyers are approaching, and they need a pretend magistrate.", tone: comic}
  - {of: civilised 6 H, text: "They let the party catch them digging a map out of the {ground}, and reluctantly discuss selling."}
  - {of: civilised 6 H, text: "They sell {safe-conducts|wolf charms|maps} at 5 gp, and have been alarmed to learn that the last batch worked.", tone: comic}
  - {of: civilised 6 H, text: "One lies dying, with {a treasure map|a rich aunt's ring|a royal secret} to bequeath to whoever pays the doctor, who is her brother.", tone: comic}
  - {of: civilised 6 H, text: "They have salted a stream with {gold dust|garnets|pearls}, and the buyer has just found a real seam."}
  - {of: civilised 6 H, text: "They offer to sell the name of the one who is following the party, for 15 gp, and have hired someone to follow it.", tone: comic}

  - {of: civilised 6 S, text: "An egg is hatching early among the {plants}, and the first thing it sees will be the party.", tone: comic}
  - {of: civilised 6 S, text: "The parents are counting their young among the {plants}, and getting one fewer each time.", tone: comic}
  - {of: civilised 6 S, text: "Their adopted son, a six-foot {human|troll|ogre}, has begun asking questions; they beg the party to play along.", tone: comic}
  - {of: civilised 6 S, text: "Evicted from their pond, they carry a jar of it and ask where they might pour it out."}
  - {of: civilised 6 S, text: "Grandfather has put on his old armour to fight a {fox|ghoul|bailiff}, and nobody can stop him.", tone: comic}
  - {of: civilised 6 S, text: "They are carrying their dead home from a massacre, and ask whether the party has passed any men with feathered cloaks.", tone: dark}
  - {of: civilised 6 S, text: "The mother is holding off a ghoul with a kitchen knife, while the father tries to move six eggs.", foes: [{creature: ghouls, layer: secret}], tone: dark}
  - {of: civilised 6 S, text: "Their egg was swapped in the night for a huge one, and the tracks of whatever laid it lead off across the {ground}."}
  - {of: civilised 6 S, text: "The children have formed a line behind the party's last member, and will not be called off.", tone: comic}
  - {of: civilised 6 H, text: "They sell places on a boat that does not exist, and the refugees who paid are waiting at dawn with their bundles."}
  - {of: civilised 6 H, text: "They offer to guide the party round a danger for 10 gp; the way round ends at a pit, where their partners wait."}
  - {of: civilised 6 H, text: "They carry forged letters from soldiers long dead, and sell them to the mothers at 5 gp each.", tone: dark}
  - {of: civilised 6 H, text: "A cheated buyer has roped them to a stake and gone for his axe; they offer the real map for a rescue."}
  - {of: civilised 6 S, text: "They are sheltering their eggs under their own bodies, and will trade an heirloom sword for fuel and a night's guard."}
  - {of: civilised 6 S, text: "Their eldest was taken by a fowler this morning, and market day is tomorrow; they have 12 gp."}
