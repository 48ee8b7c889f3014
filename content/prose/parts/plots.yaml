# A trouble that grows out of a settlement's trade, and involves its own people. `lately` follows what they do for a
# living, and is what anyone can see of it.
parts:
  - of: plot
    when: inn
    words:
      lately: "but the last three {trade.loads} to leave were {soaked in lamp oil|full of broken glass|alive with grubs}"
      hidden: "The {trade.workers} have locked a pedlar in the {trade.works} for spoiling the {trade.goods}, and mean to {brand him|take his hand|hang him} on market day."
      secret: "{innkeeper} does it, for a rival at {there} who holds {the mortgage on the inn|an old warrant|a favourite niece}, and would confess to save the pedlar if that hold were broken."
    to: living
    echo: "A dealer here is laying in {trade.goods} against the ruin of {here}, and keeps {a mortgage|a warrant|a girl} under lock and key."
    rumour: "Don't buy {trade.goods} from {here}. Somebody's been at the stock."
    truth: true
    subjects: [pedlar]
    tone: dark
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have lately begun to work by night as well"
      hidden: "Nobody is on the night shift, yet each dawn the {trade.works} is {swept and warm|wet underfoot|smelling of earth} and a day's work is done. {ruler} has cut the wages of the living by half."
      secret: "{ruler} has hired six dead {trade.workers} out of the graveyard, at {a candle a night|a visit home each week|one living apprentice a year}, and the first payment is overdue."
    foes: [{creature: zombies, number: 6, name: "Dead hands", layer: secret, peaceful: true}]
    rumour: "They've found a way to get {trade.goods} at {here} without paying anyone."
    truth: true
    subjects: [wage]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "but a third of the {trade.workers} are off sick"
      hidden: "The sick {trade.workers} all have {grey tongues|the same bad dream|no feeling in their hands}. {healer} blames the {trade.works}, and has been told by {ruler} to say that it is the weather."
      secret: "The cause is {a plague grave|an idol, face up|a leaking jar from some wizard's war} under the floor of the {trade.works}. Digging it out would stop all work for a month, and {ruler} has borrowed against that month."
    rumour: "It's only the weather that is making them ill at {here}."
    truth: false
    subjects: [sickness]
  - of: plot
    when: inn
    words:
      lately: "but nothing has gone to market for a month"
      hidden: "Three carters have set out with {trade.goods} and come back {on foot|tied to their own wheels|in their shirts}, robbed by people who knew the day. There is 50 gp for an escort that gets through."
      secret: "Five bandits at {there} learn which day the {trade.workers} will send by {the washing on one line|a lamp in one window|a chalk mark on one gate}. It is the work of {innkeeper}, whose brother leads them and has stopped sharing."
    to: wild
    echo: "Five bandits are sitting on more {trade.goods} from {here} than they can sell, and quarrelling over it."
    echo_foes: [{creature: bandits, number: 5}]
    gp: 50
    rumour: "The carters of {here} are robbing their own carts."
    truth: false
    subjects: [carter]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and sell all of it to one buyer, who pays double and comes after dark"
      hidden: "The buyer has asked for the next lot of {trade.goods} to be delivered by {the youngest|the strongest|the best loved} of the {trade.workers}, alone. {ruler} would rather send strangers, and offers 40 gp."
      secret: "The buyer is a wight at {there}, furnishing its tomb with {trade.goods}, and now wants {a page|a doorkeeper|a companion}. It honours any bargain that is struck with earth in the mouth."
    to: wild
    echo: "A low tomb is stacked to the roof with new {trade.goods} from {here}. A wight is counting it all, and has laid out a second bed."
    echo_foes: [{creature: wight, peaceful: true}]
    gp: 40
    rumour: "They're being paid in very old gold at {here}."
    truth: true
    subjects: [buyer]
  - of: plot
    when: inn
    words:
      lately: "but the best of their {trade.workers} has vanished"
      hidden: "A girl who outdid all the other {trade.workers} is gone. They have found her {apron|shoes|cut-off hair} in the {trade.works}, and are close to lynching {the man she refused|her master|a tramp}."
      secret: "{healer} is hiding her from the other {trade.workers}, since she {is with child by the wrong man|has lost her skill and dares not say|has sold the craft's secret}. She will show herself only if an escort is waiting to take her away."
    rumour: "There's been murder done among the {trade.workers} at {here}."
    truth: false
    subjects: [apprentice]
    tone: dark
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but the {trade.workers} have barred themselves in, and no work is done"
      hidden: "The {trade.workers} will hold the {trade.works} until {ruler} {pays last year's wages|hands over a foreman|gives up a tax}. Each side offers strangers 20 gp, one to carry food in and one to open a door."
      secret: "The leader of the {trade.workers} is paid by a merchant at {there} to keep them out until {the buyers go elsewhere|the place can be bought cheap|there is bloodshed}. The receipts are in his hat."
    to: living
    echo: "A merchant here sends a purse to one of the {trade.workers} at {here} each week, and wants a carrier who is not known there."
    gp: 20
    rumour: "The {trade.workers} have risen at {here}, and hold the whole place."
    truth: partly
    subjects: [strike]
  - of: plot
    when: inn
    words:
      lately: "though the {trade.works} has burnt twice this year"
      hidden: "Whoever sits up to guard the {trade.works} {falls asleep|is called away|hears singing} just before it catches. The {trade.workers} will pay 30 gp to someone who can last a night."
      secret: "{innkeeper}'s small son carries a fire spirit about in {a jug|his cap|a dead wasps' nest}, and takes it to the {trade.works} to feed. {innkeeper} knows, and would pay as much again to have it led away quietly."
    foes: [{creature: little-spirit, name: "Fire spirit", but: [fiery], layer: secret, peaceful: true}]
    gp: 60
    rumour: "Somebody at {here} likes to watch things burn."
    truth: partly
    subjects: [fire]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and are somehow poorer after every good year"
      hidden: "An old woman among the {trade.workers} has kept her own count in {knots|pebbles|scars}, and makes it a fifth more than {ruler}'s. She wants it checked by someone who cannot be evicted."
      secret: "The missing fifth of the {trade.goods} goes to {there}, to buy off {a raid|a claim to the land|an old curse} that {ruler} has never dared to mention. If it stops, that comes."
    to: living
    echo: "Unmarked {trade.goods} from {here} can be had cheap at one back door, whose owner has never had to carry out the threat."
    subjects: [weight]
  - of: plot
    when: inn
    words:
      lately: "but something is living in the {trade.works}"
      hidden: "The thing in the {trade.works} has taken {a dog|a foot|a night watchman}, and the {trade.workers} now go in roped together. {healer} has measured the bite, and will lend a salve to whoever goes after it."
      secret: "It is a giant weasel with a litter, and it was keeping eight giant rats out of the {trade.works}. They come the night after it is killed. It can be led off with {eggs|a hare|one of the kits}."
    foes: [{creature: giant-weasel, layer: secret}, {creature: giant-rat, number: 8, layer: secret}]
    rumour: "The {trade.workers} of {here} are afraid to go to work."
    truth: true
    subjects: [rat]
  - of: plot
    when: inn
    words:
      lately: "and their {trade.loads} are heavier going out than they should be"
      hidden: "An exciseman who came to look into the {trade.goods} has left {his boots|his horse|half a supper} at the inn. His colleagues are due in three days, and {innkeeper} asks guests to say that he moved on."
      secret: "The {trade.workers} smuggle {runaway serfs|sword blades|a banned scripture} in those {trade.loads}. He is alive under the {trade.works}, and they are voting tonight on what to do with him."
    rumour: "You can get anything over the border by way of {here}."
    truth: partly
    subjects: [smuggler]
  - of: plot
    when: inn
    words:
      lately: "by a method that only one old master knows"
      hidden: "The master is dying, and will tell the secret of the {trade.goods} only to a child who {ran off|was thrown out|married an enemy} twelve years ago. {healer} can promise six more days."
      secret: "The child is at {there}, and left on learning what the {trade.goods} cost: {a finger from each heir|a promise to something underground|a lie that hanged a partner}."
    to: living
    echo: "A quiet labourer here has the hands of the {trade.makers} of {here}, and burns all letters from there unread."
    rumour: "When the old master at {here} goes, the craft goes too."
    truth: partly
    subjects: [guild]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but a stranger's seal is now on the door of the {trade.works}"
      hidden: "{ruler} pledged the {trade.works} for 300 gp, and it is forfeit at the new moon. Nobody can get an answer as to where the money went."
      secret: "What the {trade.works} raised went to {there}, as ransom for {a secret child|a lover|an elder brother, who is the lawful ruler}. The four kidnappers have kept both the gold and the prisoner."
    to: wild
    echo: "Four thugs hold a prisoner and 300 gp, and are writing to {here} to ask what else the {trade.workers} own."
    echo_foes: [{creature: thugs, number: 4}]
    gp: 300
    rumour: "{here} has been gambled away, roof and all."
    truth: false
    subjects: [loan]
  - of: plot
    when: inn
    words:
      lately: "and bury one of the {trade.workers} each quarter, as a matter of course"
      hidden: "Four hands have died this year, each alone in the {trade.works}, by {a fall|a slipped tool|bad air}. {healer} has noticed that all of them had just {been left money|joined the burial club|quarrelled with one foreman}, and wants a stranger to pose as the next."
      secret: "{person}, {neighbour.is}, kills the {trade.workers} and profits by each, and is the first to call on every widow. A {button|tooth|lock of hair} from each is kept in a salt box."
    rumour: "It's dangerous work at {here}. They lose four a year."
    truth: true
    subjects: [accident]
    tone: dark
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and always left the first of the {trade.goods} out for luck, until this year"
      hidden: "{ruler} stopped the yearly offering of {trade.goods}, as a waste. Since then {tools break in the hand|every count comes out short|no door will stay shut} in the {trade.works}, and the {trade.makers} are leaving."
      secret: "The spirit of the {trade.works} has gone to {there}, and will come home if {ruler} asks it {barefoot|on both knees|before witnesses}. It would not notice a good impersonation."
    to: wild
    echo: "A little spirit sulks here among toy-sized {trade.goods}, and asks whether it is missed at {here}."
    echo_foes: [{creature: little-spirit, peaceful: true}]
    rumour: "The luck has gone out of {here}."
    truth: true
    subjects: [spirit]
  - of: plot
    when: inn
    words:
      lately: "but a newcomer does the same work in half the time"
      hidden: "The {trade.makers} call the newcomer's speed witchcraft, and have {broken her windows|killed her cat|chalked a date on her door}. {innkeeper} has taken her in, and needs help to hold the stairs."
      secret: "She owes her speed with the {trade.goods} to {an imp in her thimble|a dead husband's hands|a better method, and nothing else}, and will share it with whoever gets her out alive."
    foes: [{creature: mob, name: "Angry neighbours", peaceful: true}]
    rumour: "There's a witch among the {trade.makers} at {here}."
    truth: partly
    subjects: [newcomer]
    tone: dark
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but the floor of the {trade.works} has fallen in"
      hidden: "Two {trade.workers} went down with the floor, and can be heard {calling|arguing with someone|singing, a long way off}. {ruler} wants the hole filled by tomorrow, and their families want rope and volunteers."
      secret: "Under the {trade.works} is a vault that {ruler} has been robbing by another door. It still holds 150 gp, and four skeletons who think that the two are the thieves."
    foes: [{creature: skeleton, number: 4, layer: secret}]
    gp: 150
    rumour: "The ground at {here} is hollow."
    truth: true
    subjects: [tunnel]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have an army's order to fill, on pain of burning"
      hidden: "The army's order is twenty {trade.loads} short, with a week to go. {ruler} will pay 60 gp to have the quartermaster {delayed|bribed|shown the same stock twice}."
      secret: "There is no army, and the man who ordered the {trade.goods} is {an actor|a deserter|a cashiered clerk}, camped at {there} with three friends and forty empty tents."
    to: wild
    echo: "Four men tend forty tents and forty fires, and are waiting for {trade.goods} from {here}."
    echo_foes: [{creature: bandits, number: 4, peaceful: true}]
    gp: 60
    rumour: "There's an army camped within a day of {here}."
    truth: false
    subjects: [army]
  - of: plot
    when: inn
    words:
      lately: "in two gangs, which have stopped speaking"
      hidden: "One of the {trade.workers} was found {drowned|stabbed|crushed} in the {trade.works}, and each gang has named a night for its revenge. {healer} laid him out, and has been drinking since."
      secret: "He died of {healer}'s wrong dose, and was carried to the {trade.works} and made to look murdered. {healer} will own to it if promised {a start of one day|that the apprentice keeps the practice|a quick end}."
    rumour: "There'll be knives out at {here} before the month ends."
    truth: true
    subjects: [feud]
  - of: plot
    when: inn
    words:
      lately: "and buyers have begun to find notes in the {trade.loads}"
      hidden: "The notes in the {trade.loads} all say {'Help me'|'Count the children'|'Not the foreman'}, in a hand that none of the {trade.workers} owns to. A buyer has come to ask, and has been given a room at the inn that locks from outside."
      secret: "A captive does the finest of the work, behind a false wall in the {trade.works}. {innkeeper} takes in the meals, and would like to be made to stop."
    rumour: "Someone at {here} is sending for help in the {trade.goods}."
    truth: true
    subjects: [message]
    tone: dark
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but the owner of the {trade.works} has died, leaving two wills"
      hidden: "One will leaves the {trade.works} to the {trade.workers}, and one to {ruler}. The only witness to either is {a drover|a nun|a tinker} who is on the road, and each side is hiring people to meet her first."
      secret: "She is at {there}, and knows that both wills are forged. The owner left the {trade.works} to {her|a foundling|a goblin who once spared him}."
    to: living
    echo: "A traveller here is changing her lodgings nightly, and wants guards as far as the {trade.works} at {here}."
    rumour: "A fortune is going begging at {here}, for want of a witness."
    truth: true
    subjects: [heir]
  - of: plot
    when: inn
    words:
      lately: "and lately each of the {trade.workers} has been seen in two places"
      hidden: "Doubles of the {trade.workers} come to the {trade.works} on rest days, and {do not blink|are left-handed|cast no shadow}. Yesterday one went home to supper, and was let in."
      secret: "Three shape-stealers are learning the trade in {trade.goods}, and mean to have the place by spring. {healer} can tell them by {the pulse|their cold ears|a pinprick}, and is next."
    foes: [{creature: shape-stealer, number: 3, layer: secret, peaceful: true}]
    rumour: "I met the same man twice at {here}, going the same way."
    truth: true
    subjects: [double]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but goblins have begun to sell the same, cheaper"
      hidden: "The {trade.makers} have raised 45 gp to have the goblins' workshop {burnt|flooded|robbed of its tools}, and {ruler} has agreed to be looking elsewhere."
      secret: "The goblins at {there} were taught by {ruler}'s own {daughter|father|first love}, who was thought dead and is happier than ever. They would join the guild of {trade.makers} if asked."
    to: wild
    echo: "Nine goblins turn out passable {trade.goods} here, under a human teacher with the accent of {here}."
    echo_foes: [{creature: goblin, number: 9, peaceful: true}]
    gp: 45
    rumour: "They're hiring goblin-killers at {here}."
    truth: true
    subjects: [goblin]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "but one shift has stopped coming, and is buying rounds"
      hidden: "Four {trade.workers} are paying for everything in {square silver|gold teeth|links of a gold chain}, and one has just been found dead in his new bed. {innkeeper} took some of it, and wants to know what is coming."
      secret: "They broke into a grave behind the {trade.works}. Its owner collects from one holder a night, in the order that the money changed hands, and stops when all 120 gp is back."
    foes: [{creature: wight, name: "Grave's owner", layer: secret}]
    gp: 120
    rumour: "They've struck treasure at {here}, and it's drinks all round."
    truth: partly
    subjects: [find]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "but no market will now take their {trade.goods}"
      hidden: "Word has gone round that the {trade.goods} {spread a fever|brought a house bad luck|hid a curse}. {ruler} offers 40 gp to strangers who will carry a sample to the next town and be seen to thrive."
      secret: "It is true of one batch of the {trade.goods}, which {healer} has traced and {ruler} has mixed with the rest. Whoever handles it sickens in a week <endure: lose 1d4 hit points a day until treated>."
    gp: 40
    rumour: "Burn anything that you've had from {here}."
    truth: partly
    subjects: [plague]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and send a tenth of it into the wilds each month, on a driverless cart"
      hidden: "The cart has come back with the {trade.goods} untouched and {a tooth|a broken horn|a bloody rag} on top. {ruler} needs someone to go and ask what was wrong with it."
      secret: "The ogre at {there} that took the {trade.goods} is dying. It has kept {wolves|raiders|its own sons} off the place for thirty years, and wants to show someone how."
    to: wild
    echo: "An old ogre lies sick among thirty years of {trade.goods} from {here}, and watches the skyline."
    echo_foes: [{creature: hill-ogre, but: [wounded], peaceful: true}]
    rumour: "{here} has never been raided, and nobody knows why."
    truth: true
    subjects: [tribute]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and start their children at it young"
      hidden: "The children in the {trade.works} have a new overseer whom no adult has seen, and will take no orders but hers. They have begun {storing food|making small pikes|measuring the doors}."
      secret: "She is the ghost of a girl who died in the {trade.works}, and is getting them ready to {walk out together|bar the doors and fire it|bring down the roof}. She would settle for a grave and a rule, sworn to by {ruler}."
    foes: [{creature: ghost, name: "Dead girl", layer: secret, peaceful: true}]
    rumour: "The children run things at {here}."
    truth: partly
    subjects: [child]
    tone: dark
  - of: plot
    when: inn
    words:
      lately: "and have just taken on a very eager foreigner"
      hidden: "The new hand asks less about the {trade.goods} than about {the depth of the well|who keeps the keys|how many can draw a bow}. {innkeeper} has been through his bag, and wants someone who can read what was in it."
      secret: "He left the {trade.works} last night to signal to ten raiders at {there}, and then did not. He has {fallen in love|been paid fairly for the first time|found that he is good at it}, and they will come to see why."
    to: wild
    echo: "Ten raiders are tired of waiting for a signal from their man among the {trade.workers} of {here}."
    echo_foes: [{creature: bandits, number: 10, name: "Raiders"}]
    subjects: [spy]
  - of: plot
    when: inn
    words:
      lately: "and draw lots each year for who must sleep in the {trade.works}"
      hidden: "Whoever sleeps in the {trade.works} comes out {white-haired|mute|ten years older}, and the year's work is the better for it. It has fallen on {innkeeper}'s daughter, and there is 70 gp for a substitute."
      secret: "A hag comes up through the floor of the {trade.works} to take her fee. The contract is void if she is {kept talking until dawn|called by name|paid by a volunteer}, and {healer} has read it."
    foes: [{creature: hag, layer: secret, peaceful: true}]
    gp: 70
    rumour: "There's good money at {here} for one night's sleep."
    truth: true
    subjects: [lottery]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "under guard, since the strongbox was emptied"
      hidden: "A year's pay for the {trade.workers}, 200 gp, went from a locked room in the {trade.works}. No stranger may leave until it is found, and {ruler} is searching them {one at a time, in the cellar|with dogs|to the skin}."
      secret: "{person}, {neighbour.is}, took it with a key copied in {cheese|soap|candle wax}, and has hidden it in one of the {trade.loads} that go out tomorrow."
    gp: 200
    rumour: "Go to {here} and you'll not be let out again."
    truth: partly
    subjects: [thief]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but a preacher has told them that it is a sin, and half have stopped"
      hidden: "The converts mean to pull down the {trade.works} on the next holy day, and the other {trade.workers} are sleeping in it with cudgels."
      secret: "The preacher was one of the {trade.workers} once, and left {a brother|a wife|a rival} dead under the floor. {ruler} means to rebuild, so he must get at the bones first."
    subjects: [preacher]
  - of: plot
    when: inn
    words:
      lately: "but the water that they need for it has turned {red|salt|warm}"
      hidden: "The {trade.workers} blame the household that lives furthest upstream, and have begun to stone its children. {healer} has tasted the water, and says that the cause lies much further off."
      secret: "At {there}, {way}, an alchemist is tipping his failures into the spring that feeds the {trade.works}. He would stop for {a cart of clay pipes|an assistant|one live basilisk}."
    to: wild
    echo: "An alchemist empties his pans into a spring here, and has never heard of the {trade.workers} of {here}."
    echo_foes: [{creature: alchemist, peaceful: true}]
    subjects: [water]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "by a charter that lapses if they miss one delivery to the crown"
      hidden: "This year's token lot of {trade.goods} is due in five days, and three bearers in turn have {broken a leg|been arrested|been found in a ditch}. {ruler} offers 50 gp to a fourth."
      secret: "{innkeeper} arranges the mishaps, having been promised {the new charter|a pardon|a house in town} if the {trade.workers} lose theirs, and will try the same on you."
    gp: 50
    rumour: "Nobody who carries for {here} ever arrives."
    truth: partly
    subjects: [charter]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and did better before their old foreman came home"
      hidden: "The foreman was buried last year, but he is at the {trade.works} every dawn, {finding fault|counting heads|holding one door shut}. {ruler} offers 35 gp to have him laid."
      secret: "He alone knows that {the main beam is rotten|one of the hands killed him|something is walled up behind that door}, and has no breath to say so to the {trade.workers}. He could write it, if anyone offered him chalk."
    foes: [{creature: zombies, number: 1, name: "Dead foreman", peaceful: true}]
    gp: 35
    rumour: "The dead go to work at {here}."
    truth: partly
    subjects: [return]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "and are about to marry the trade to a richer one"
      hidden: "A rich match would double the price of {trade.goods}, but {ruler}'s {daughter|son|ward} has been asleep since the betrothal, and the other family arrives in two days."
      secret: "{healer} supplies the draught, at the sleeper's own request, and has one dose left. There is a lover among the {trade.workers}, who has a plan that needs four strangers and {a coffin|a ladder|a fire}."
    subjects: [wedding]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "but will no longer stay at it after dusk"
      hidden: "Something has killed two {trade.workers} on their way home, both at the full moon. {ruler} has had every dog hanged, and it has not helped."
      secret: "It is {innkeeper}, who does not know, and wonders at {the torn sheets|the mud on the stairs|never wanting breakfast}. {healer} knows, and is one herb short of a cure; it grows on the roof of the {trade.works}, in a month."
    foes: [{creature: dire-wolf, name: "Werewolf", layer: secret}]
    rumour: "A mad dog killed two at {here}, but they got it."
    truth: false
    subjects: [wolf]
    tone: dark
  - of: plot
    when: not anarchy, not being
    words:
      lately: "with the help of convicts, hired by the dozen"
      hidden: "The convicts in the {trade.works} have become cheerful, and there seem to be fewer, though the count is always right."
      secret: "They leave one at a time hidden in the {trade.loads}, and {straw men|paid beggars|kidnapped tramps} answer the roll. The last to go will be a poisoner who has sworn to visit {ruler} on the way out."
    rumour: "No convict has ever got away from {here}."
    truth: false
    subjects: [prison]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but someone is selling bad {trade.loads} under their mark"
      hidden: "A knight who was {poisoned|shamed|nearly killed} by such {trade.goods} has given them ten days to produce the culprit, or he burns the {trade.works}."
      secret: "{ruler}'s heir sells the rejects of the {trade.makers} at {there}, with a stolen stamp, to pay for {dice|a second household|a cure}."
    to: living
    echo: "A well-dressed youth from {here} sells shoddy {trade.goods} off a cart, and has a ready story."
    subjects: [mark]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but the {trade.herd} will not settle, and all face one way"
      hidden: "Each night a few more of the {trade.herd} break out, and the {trade.workers} who followed them have not come back."
      secret: "A piper at {there} is calling the {trade.herd} away, for a fee that {ruler} {refused|paid in bad coin|denies having promised}. It was 30 gp, and he now wants an apology too."
    to: wild
    echo: "A piper sits among stolen {trade.herd} from {here}, and two of their keepers, who cannot stop dancing."
    echo_foes: [{creature: hedge-wizard, name: "Piper", peaceful: true}]
    subjects: [beast]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and one of this year's {trade.herd} is not like the others"
      hidden: "One of the {trade.herd} {watches people's lips|has been found indoors, at a book|weeps at weddings}, and the {trade.workers} have sold it to a butcher, who comes on market day."
      secret: "It is {ruler}'s elder {brother|sister|cousin}, who was changed and put among the {trade.herd} on the eve of inheriting. Salt on the tongue gives it speech for a minute."
    subjects: [curse]
  - of: plot
    when: inn
    words:
      lately: "but the {trade.herd} are dying, a few each night"
      hidden: "{healer} finds no mark on the dead {trade.herd} except {two punctures|a shaved patch|a thumbprint in soot}, and wants watchers who do not scare easily."
      secret: "One of the {trade.workers} feeds them to a vampire's thrall, hidden in the {trade.works}, who was her {husband|son|sister}. They have stopped being enough."
    foes: [{creature: vampire-thrall, layer: secret}]
    subjects: [murrain]
  - of: plot
    when: inn
    words:
      lately: "and have all begun to work to the same new pattern"
      hidden: "None of the {trade.makers} can say where the new pattern came from. They go on at it in their sleep, and what they have built in the {trade.works} is nearly {a door|a cage|a throne}."
      secret: "Something buried at {there} is dreaming it through the {trade.makers}, and will arrive when it is done. {healer} has been undoing a little each night, and cannot stay awake much longer."
    to: wild
    echo: "Whoever sleeps here dreams of working among the {trade.makers} of {here}, and wakes with sore hands. A slab underfoot is warm."
    rumour: "They're building something at {here}, and can't tell you what."
    truth: true
    subjects: [dream]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "with the help of forty refugees, who work for their bread"
      hidden: "The refugees have asked for wages, and {ruler} has offered to tell their old lord where they are. Both they and the old {trade.workers} are looking for someone to speak for them."
      secret: "Their lord is dead, and the one who killed him is {the quietest of them|their priest|a girl of fifteen}, who has his ring, worth 90 gp, hidden in the {trade.works}."
    gp: 90
    subjects: [refugee]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have a standing order from a wizard, for three {trade.loads} done slightly wrong"
      hidden: "This month the {trade.makers} got the wizard's order right, by mistake. Since then {the wizard's tower has been dark|ash has fallen daily|the wizard's cat has been here, staring}, and {ruler} wants someone to take the replacement."
      secret: "The flawed {trade.goods} kept a demon at {there} busy with finding fault. It has finished, and has the wizard {in a jar|by the ankle|doing the same}, but cannot resist another batch."
    to: wild
    echo: "A lesser demon sits in a wizard's chair among {trade.goods} from {here}, with nothing left to criticise."
    echo_foes: [{creature: lesser-demon, peaceful: true}]
    subjects: [wizard]
    tone: comic
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "and drink the proceeds, on credit"
      hidden: "Every one of the {trade.workers} is in debt to {innkeeper}, whose slate was {stolen|wiped|copied and doubled} last night. There is 25 gp for setting it right, and a beating promised to whoever does."
      secret: "{ruler} had it done. By an old law, whoever is owed a year's work by most of the {trade.workers} takes the rule, and {innkeeper} was nine days short."
    gp: 25
    subjects: [debt]
  - of: plot
    when: inn
    words:
      lately: "and settle their prices each year by single combat"
      hidden: "The champion of the {trade.workers} has {broken an arm|been poisoned|been seen with the buyers}, and the bout is in three days. A stand-in would get a tenth of the difference, about 60 gp."
      secret: "The buyers' champion is a veteran who wins because {healer} {drugs the other side's water|tells her of old wounds|sews a charm into her glove}, out of love. She does not know, and would forfeit to the {trade.workers} if she did."
    foes: [{creature: veteran, name: "Buyers' champion", peaceful: true}]
    gp: 60
    rumour: "A good sword can earn a season's pay in one morning at {here}."
    truth: true
    subjects: [duel]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "but must go the long way to market, since the short one closed"
      hidden: "The {trade.workers} say that the old track {eats mules|comes out in last year|has a dead man on it, who climbs up behind}. {ruler} will give 40 gp to whoever takes a load that way and comes back."
      secret: "{innkeeper} began the tale, since the long way takes the {trade.goods} past the inn. Two ghouls have heard it, and moved in at {there}, where nobody now comes."
    to: wild
    echo: "Two ghouls live beside a disused track from {here}, and have eaten the man who was paid to haunt it."
    echo_foes: [{creature: ghouls, number: 2}]
    gp: 40
    rumour: "Keep off the old track to {here}. It's haunted."
    truth: partly
    subjects: [road]
  - of: plot
    when: inn
    words:
      lately: "and have been giving it away to one rude customer"
      hidden: "The {trade.workers} load one man's cart with {trade.goods} and smile. {innkeeper} asks armed guests, in writing, to follow him and on no account to be seen."
      secret: "He has six of their children at {there}, in {a cave|a pit|a wagon}, with three thugs. If he is late back with the {trade.goods}, they have their orders."
    to: wild
    echo: "Three thugs mind six children from {here}, and watch the track for a cart of {trade.goods}."
    echo_foes: [{creature: thugs, number: 3}]
    rumour: "They're giving their {trade.goods} away at {here}."
    truth: partly
    subjects: [hostage]
    tone: dark
  - of: plot
    when: not anarchy, not being
    words:
      lately: "with a new engine that does the work of twenty"
      hidden: "Twenty {trade.makers} are out of work, and the engine in the {trade.works} has begun to {run by itself at night|ask for things|sweat}. They offer 15 gp to have it broken, and {ruler} 30 to have it guarded."
      secret: "Its maker is inside it, {dead, and still treading|chained, by agreement|grown into the works}, and has ideas for the rest of the {trade.makers}."
    foes: [{creature: clockwork-soldier, name: "The engine", but: [rooted], layer: secret, peaceful: true}]
    gp: 30
    rumour: "{here} has a machine that thinks."
    truth: true
    subjects: [engine]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "and credit their success to a saint's {thumb|tooth|sandal}, kept in the {trade.works}"
      hidden: "The saint's relic has been stolen, and the {trade.workers} will not lift a tool without it. {ruler} will pay 50 gp for it, or 20 for something that looks like it."
      secret: "{healer} took it from the {trade.works} to cure {a child|a lover|an enemy}, and it has worked, but only for as long as it stays under the pillow."
    gp: 50
    rumour: "The saint has walked out on {here}."
    truth: partly
    subjects: [relic]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have taken one order too large for them"
      hidden: "A giant has paid 200 gp down for a hundred times the usual lot of {trade.goods}, and collects at the full moon. The {trade.makers} have a tenth of it, and the money is gone."
      secret: "The giant, at {there}, wants the {trade.goods} only as {a wedding gift|grave goods for a wife|an excuse to call}, and would take something smaller if it were given with enough ceremony. {ruler} plans to try poison."
    to: wild
    echo: "A hill giant has cleared a great space for {trade.goods} from {here}, and counts the days on a tree."
    echo_foes: [{creature: hill-giant, peaceful: true}]
    rumour: "A giant is going to flatten {here} at the full moon."
    truth: partly
    subjects: [giant]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "and hide half the {trade.goods} whenever a stranger is sighted"
      hidden: "An assessor has been at the inn for a week, counting {trade.goods}. {innkeeper} will give free board to anyone who can keep him out of the {trade.works} for two more days."
      secret: "He found the hidden {trade.goods} on the first night, and is staying because {he is dying, and likes it here|he is hiding from his own auditors|he is looking for his mother}."
    subjects: [tax]
  - of: plot
    when: inn
    words:
      lately: "and have done much finer work since the hungry year"
      hidden: "Tramps who are given a bed in the {trade.works} are always said to have left early. One has left {his dog|his crutch|a child}, which will not go from the door."
      secret: "Something is owed one life a month for the quality of the {trade.goods}, and all the {trade.workers} take a turn at paying. {innkeeper} chooses who, and has been asking whether anyone expects you."
    foes: [{creature: cultists, number: 6, name: "Guilty hands", layer: secret}]
    rumour: "They never turn a tramp away at {here}."
    truth: true
    subjects: [bone]
    tone: dark
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "and none who has learnt the craft may ever leave"
      hidden: "One of the {trade.makers} tried, and {healer} has been ordered to {lame|blind|cut the tongue from} her on the next rest day."
      secret: "{healer} has only pretended with the last five {trade.makers}, who have kept up the act for years and are ready to rise. They lack weapons, and {ruler} has begun to drop things near them as a test."
    subjects: [maiming]
    tone: dark
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and cannot eat it, now that no food comes in exchange"
      hidden: "The {trade.workers} are boiling {harness|bark|their dogs}, while {ruler} holds the {trade.goods} back for a better price. The old have begun walking out at night, so as not to be fed."
      secret: "There is food for a year under the {trade.works}, where {ruler} is keeping it until the last freeholder has sold. The guard on it has a mother among the walkers."
    subjects: [famine]
    tone: dark
  - of: plot
    when: inn
    words:
      lately: "and buy orphans for the part that needs small hands"
      hidden: "Twenty orphans were bought for the {trade.works} last spring, and twenty more are ordered. {healer} signs for the deaths, and has kept a list that wants carrying to a judge."
      secret: "Half are alive, in {the roof|the drains|a flooded cellar} of the {trade.works}, and no longer quite tame. They have taken one overseer already."
    foes: [{creature: pale-folk, number: 10, name: "Lost orphans", layer: secret, peaceful: true}]
    subjects: [child]
    tone: dark
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "and have lost the province's prize for it eleven years running"
      hidden: "The judge of {trade.goods} arrives tomorrow. {ruler} offers 25 gp to have him {charmed|lost|replaced by someone with a similar beard}, and {innkeeper} has separately arranged all three."
      secret: "The judge cannot tell {trade.goods} from {a boot|a bishop|a hole in the ground}, and gives the prize to whoever is kind to his horse."
    gp: 25
    rumour: "They'd do murder for a rosette at {here}."
    truth: partly
    subjects: [contest]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have had a very large order, with scorched edges"
      hidden: "A dragon has decided to hoard {trade.goods} instead of gold, and is coming to see the {trade.works}. {ruler} wants someone expendable to show it round."
      secret: "It is young, and lives at {there}, and has mixed up {trade.goods} with {rubies|princesses|title deeds}. It pays in the gold that it no longer wants, until somebody tells it."
    to: wild
    echo: "A young dragon lies uncomfortably on a heap of {trade.goods} from {here}, and asks if prices are rising."
    echo_foes: [{creature: young-dragon, peaceful: true}]
    rumour: "A dragon has been asking the way to {here}."
    truth: true
    subjects: [dragon]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "with the help of elves, who come by night"
      hidden: "The elves have formed a union. They are picketing the {trade.works}, at ankle height, for {trousers|a bigger saucer|their names on the label}."
      secret: "The {trade.makers} have not done a stroke for three generations, and none of them knows how. {ruler} would pay 30 gp for a quiet lesson."
    foes: [{creature: pixies, number: 12, name: "Pickets", peaceful: true}]
    gp: 30
    rumour: "Nobody at {here} has done a day's work in sixty years."
    truth: true
    subjects: [elf]
    tone: comic
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "and claim to supply the king"
      hidden: "The king is coming to thank them for the {trade.goods}, which they have never sent him. {ruler} needs {forty years of receipts|a distraction|a second king} by Thursday."
      secret: "He is a fraud too, and has dined his way through six towns. {innkeeper} knew him as {a pot boy|a husband|the back of a pantomime cow}, and is waiting for the best moment at the {trade.works}."
    rumour: "The king himself is going to {here}, to look at the {trade.goods}."
    truth: partly
    subjects: [king]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have far, far too much of it"
      hidden: "The {trade.works} fills with {trade.goods} each night, by itself, and the heap has reached {the eaves|the boundary|the bedroom windows}. The {trade.workers} pay 5 gp a day for shovelling."
      secret: "{ruler} wished never to run short of {trade.goods}. There is one wish left, and it is being saved for {hair|a rainy day|something to say to a certain aunt}."
    rumour: "You can't see {here} for {trade.goods}."
    truth: partly
    subjects: [wish]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "under the eye of the founder, who has been dead for years"
      hidden: "The founder's ghost has {opinions on the new apprentices|begun giving a speech|called a stocktaking}, and no work has been done in the {trade.works} for nine days."
      secret: "He will rest once he has been given {a gold chain|a leaving party|a card signed by everyone}. {innkeeper}, who is doing well out of the idle {trade.workers}, keeps losing the collection."
    foes: [{creature: ghost, name: "The founder", peaceful: true}]
    subjects: [ghost]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "and have lately been selling it as medicine"
      hidden: "{healer} said in jest that the {trade.goods} would cure {baldness|cowardice|being short}, and four hundred sufferers are camped round the {trade.works}."
      secret: "It works, about one time in six, and then goes on working. The first customer is on the way back to the {trade.works}, and can be seen from some distance."
    rumour: "The {trade.goods} of {here} will cure anything."
    truth: partly
    subjects: [cure]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have been obliged to take on a troll"
      hidden: "The troll in the {trade.works} is keen, and has so far eaten {two ladders|the wages book|a supervisor, who is asking to be let out}. The {trade.workers} offer 20 gp to whoever will give it its notice."
      secret: "It is the only one who does any work in the {trade.works}, and its mother is {ruler}'s landlady."
    foes: [{creature: trolls, number: 1, name: "Apprentice troll", peaceful: true}]
    gp: 20
    subjects: [troll]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and are at war over it with a place that has not noticed"
      hidden: "The {trade.workers} have drilled for a year against a rival's {spelling|smaller sizes|use of the word 'original'}. They want a herald, since the last three declarations were {filed|returned with thanks|taken for orders}."
      secret: "The rival is one old woman at {there}, who dabbles in {trade.goods}. She is {ruler}'s mother, and will be very cross."
    to: living
    echo: "An old woman here dabbles in {trade.goods} for friends, and lights her fire with the letters from {here}."
    subjects: [war]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "and a tribe of {frog-folk|kobolds|very small people} has begun to worship the result"
      hidden: "Pilgrims block the door of the {trade.works} and faint at the sight of the {trade.workers}. They have just learnt that people are selling the {trade.goods}, and are discussing a holy war."
      secret: "{innkeeper} wrote their scripture, to fill the off season, and has left out the ending. There is 20 gp for one in which everybody goes home."
    gp: 20
    subjects: [idol]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but all work has stopped for the sake of a cat"
      hidden: "A cat and her kittens lie on the one thing that the {trade.works} cannot do without, and by old law may not be {moved|woken|spoken to sharply}. {ruler} notes that the law says nothing of foreigners."
      secret: "The cat is a witch, who has been trying to get the {trade.workers} to take a holiday for years. The kittens are {borrowed|her lawyers|the last people who tried}."
    foes: [{creature: witch, name: "The cat", layer: secret, peaceful: true}]
    subjects: [cat]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "and a famous hero has been paid to be seen with it"
      hidden: "The hero has been in {innkeeper}'s best bed for five months, and has said of the {trade.goods}, in public, {'What is it?'|'Never again'|'I prefer the other sort'}. The {trade.workers} want a quest invented."
      secret: "The hero is terrified of quests, and would pay 40 gp to have one done quietly by somebody else, starting from the {trade.works}."
    gp: 40
    subjects: [hero]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but somebody has had an idea for the next {trade.loads}"
      hidden: "The {trade.makers} have brought out an improved line, whose pieces {follow their owners about|whistle at night|go off, with a bang}, and two hundred have been sold. {ruler} pays 1 gp for each one recalled."
      secret: "The returns are kept in the {trade.works}, where they have chosen a leader."
    foes: [{creature: living-object, number: 6, name: "Returned goods", layer: secret, peaceful: true}]
    subjects: [inventor]
    tone: comic
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "on the four days of the year that are not feasts"
      hidden: "A new saint has been found for one of the four, and an order for {trade.goods} is due. {ruler} offers 30 gp for proof that he {never lived|was not very holy|would have wanted them to work}."
      secret: "He is {innkeeper}'s invention, like the last ninety. This one has turned up at the {trade.works}, with a halo, asking what he is the patron of."
    gp: 30
    subjects: [holiday]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have the strongest lock in the province on the {trade.works}"
      hidden: "The only key to the {trade.works} is inside it. The {trade.workers} have advertised for a burglar, and eleven have come, and {are holding a conference|have stolen everything else|are too polite to go first}."
      secret: "The back wall of the {trade.works} fell down years ago. {ruler} knows, but chose the lock, and would give 15 gp to have it opened by the door."
    gp: 15
    rumour: "There's honest work for a burglar at {here}."
    truth: true
    subjects: [burglar]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and one of the {trade.workers} is a duke, learning the dignity of labour"
      hidden: "The duke has {flooded|set fire to|reorganised} the {trade.works} twice. The rest have raised 35 gp to have him kidnapped, comfortably, until the busy season is over."
      secret: "His family pays {ruler} 100 gp a year to keep him among the {trade.workers}, and will not be sending a ransom."
    gp: 35
    subjects: [duke]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "and it is foretold that something from one of their {trade.loads} will save the world"
      hidden: "Nobody knows which piece the prophecy means, so the {trade.workers} dare not sell any. Questing knights are going through the stock in the {trade.works}, and not putting things back."
      secret: "It was sold years ago, and is {propping a door|in a dog's basket|under a short table leg} at {there}. {innkeeper} has the receipt, and a house full of knights."
    to: living
    echo: "A piece of old stock from the {trade.workers} of {here} lies about in a kitchen here, and glows when evil is near."
    subjects: [prophecy]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have sold their souls for the knack, jointly"
      hidden: "The devil has come to collect, and has been told that it needs {a quorum|the original signatories|to take it up with the night shift}. It has been waiting in the {trade.works} for six weeks, and has begun to help."
      secret: "It would tear up the bond for a permanent place among the {trade.workers}. Its superior is coming to find out what is keeping it, and {ruler} wants it hidden."
    foes: [{creature: imp, name: "Collector", peaceful: true}]
    rumour: "They owe their skill at {here} to the devil."
    truth: true
    subjects: [devil]
    tone: comic
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "to a work song, which has got stuck"
      hidden: "The {trade.workers} have been on the chorus for nine days, and cannot put down their tools until someone remembers the last verse. {healer} is feeding them with a spoon."
      secret: "The verse is about {ruler}'s {nose|wedding night|real father}, and was banned. Only {ruler} still has it by heart, and must be got to sing it in the {trade.works}."
    subjects: [song]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have put up a monument to it, forty feet high"
      hidden: "Nobody can agree what the monument is of. The {trade.workers} say {trade.goods}, but visitors {blush|salute|leave it offerings of fish}, and {ruler} offers 20 gp to have it fall down by accident."
      secret: "Six smugglers live in it, and go down to the {trade.works} at night for the warmth. They built it, and were the lowest bid."
    foes: [{creature: smuggler, number: 6, layer: secret, peaceful: true}]
    gp: 20
    subjects: [statue]
    tone: comic
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "but this week everybody is in the wrong body"
      hidden: "The {trade.workers} woke up as {one another|their spouses|their own apprentices}, and {ruler} as a hen. Work goes on, but there is a dispute over wages."
      secret: "{healer} mislabelled the yearly tonic for the {trade.workers}. The antidote is ready, and about half of them will pay 5 gp each to have it spilt."
    rumour: "The ruler of {here} has laid an egg."
    truth: true
    subjects: [swap]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "and have been bought out by a bear"
      hidden: "A bear came into the {trade.works} in the autumn and sat in the owner's chair, and its decisions have been {sound|bold|no worse}. Now it is getting sleepy, and the {trade.workers} need something signed."
      secret: "The old owner is up a tree behind the {trade.works}, is being fed by {innkeeper}, and has never felt so well."
    foes: [{creature: bear, name: "The proprietor", peaceful: true}]
    rumour: "The new owner at {here} is very hard to bargain with."
    truth: true
    subjects: [bear]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and are raided for it every year, by appointment"
      hidden: "The raiders are three weeks late, and their share of the {trade.goods} is in the way. {ruler} is worried, and wants someone to go round with {soup|a card|a sharp note}."
      secret: "They are at {there}, and have been seeing another village. They feel dreadful about the {trade.workers}."
    to: wild
    echo: "Eight raiders are drafting a difficult letter to the {trade.workers} of {here}, and would like a stranger to take it."
    echo_foes: [{creature: bandits, number: 8, name: "Raiders", peaceful: true}]
    subjects: [pirate]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "and race the best of the {trade.herd} each spring, for heavy stakes"
      hidden: "The favourite has been {kidnapped|got at with cake|converted to a quiet life}, and {innkeeper} has the whole inn riding on it."
      secret: "{healer} did it, and has entered an outsider, which is a small apprentice dressed as one of the {trade.herd}."
    subjects: [race]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have just learnt that they have been doing it backwards"
      hidden: "A visiting expert has shown the {trade.makers} the right way, and the results are {dreadful|on fire|exactly like everybody else's}. Nobody can now remember the wrong one."
      secret: "One old hand missed the lecture, being {deaf|drunk|in the stocks}. {ruler} banished her from the {trade.works} for obstinacy, and her price for coming back rises daily."
    subjects: [audit]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "but the last buyer to call was carried out feet first"
      hidden: "A buyer of {trade.goods} died at supper in the inn, {blue in the face|laughing|halfway through naming a price}. His guild will shun the place for ever unless someone is handed over, and {innkeeper} is the easy choice."
      secret: "He was poisoned by his own {clerk|wife|groom}, who is still here, has his order book, and is being very helpful to the {trade.workers}."
    rumour: "Don't eat at the inn at {here}."
    truth: false
    subjects: [poison]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but cannot get it out, since the bridge on the market road was cut"
      hidden: "Twice the {trade.workers} have rebuilt their bridge, and twice found it {sawn through|burnt|neatly stacked on the bank}. {ruler} offers 40 gp for a guard on the third."
      secret: "An old scout does it, who has seen {raiders|a fever|a column of the dead} coming up that road and was laughed out of the {trade.works} for saying so."
    foes: [{creature: hunter, name: "Old scout", layer: secret, peaceful: true}]
    gp: 40
    subjects: [bridge]
  - of: plot
    when: inn
    words:
      lately: "for two masters, who are twins and have never agreed"
      hidden: "One owner of the {trade.works} has not been seen for a month, and the other has begun {wearing both rings|answering to either name|agreeing with himself aloud}. The {trade.workers} want to know whose wages they are drawing."
      secret: "The missing twin is {bricked up in|hiding in|locked in a chest in} the {trade.works}, alive, and is fed by {healer}, who has been paid by both."
    subjects: [twin]
  - of: plot
    words:
      lately: "with tools that were their grandparents', and have just sold them"
      hidden: "A collector gave each of the {trade.makers} a new set of tools for the old. Since then {nothing comes out straight|every hand is blistered|nobody can recall the next step}."
      secret: "The skill of the {trade.makers} was in the tools, which are now at {there}, working by themselves for {a hedge wizard|a merchant prince|a lonely widow}. They would come home if whistled for."
    to: living
    echo: "A locked shed here turns out {trade.goods} all night, with nobody in it. The tools have the mark of {here}."
    rumour: "They've lost the knack at {here}."
    truth: true
    subjects: [tool]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "and are enlarging the {trade.works} across an old burial ground"
      hidden: "Each morning the new wall of the {trade.works} is down, and the stones are laid out as {graves|an arrow|a number that is one less each day}. {ruler} will pay 45 gp to have it stand for a week."
      secret: "Five skeletons do it, and would move if they were {asked by name|carried out by daylight|given a place among the workers}. {healer} has their names, from a slab that is now a doorstep of the {trade.works}."
    foes: [{creature: skeleton, number: 5, layer: secret, peaceful: true}]
    gp: 45
    subjects: [grave]
  - of: plot
    when: inn
    words:
      lately: "but have been getting through it half asleep"
      hidden: "None of the {trade.workers} has slept properly since {a stranger took the attic|the new well was dug|a lullaby was banned}, and yesterday one lost a hand. {healer} has run out of poppy."
      secret: "A night terror is farming the {trade.workers}, from inside {a bolster|a cradle|a clock} at the inn. It must stay wherever that is carried."
    foes: [{creature: night-terror, layer: secret}]
    rumour: "Nobody sleeps at {here}."
    truth: partly
    subjects: [sleep]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "and were paid for the whole year's work in coin that has turned out to be lead"
      hidden: "The {trade.workers} have passed the bad coin on, and {a horse dealer|a tax officer|a company of pikemen} is coming back about it. {ruler} offers a tenth of 300 gp to whoever catches the buyer."
      secret: "The buyer is at {there} with the {trade.goods}, {a broken axle|a sick child|a hired ogre} and no idea that the coin was bad. It was changed in the night, at the inn, by {innkeeper}."
    to: wild
    echo: "A merchant is stranded here with a year's stock of {trade.goods} from {here}, and takes any pursuer for a robber."
    gp: 300
    subjects: [coin]
  - of: plot
    words:
      lately: "and leave one piece in each batch unfinished, for the neighbours under the hill"
      hidden: "A new hand finished the piece, and that night {his bed held a log|his wife forgot him|his shadow was taken}. The other {trade.makers} have had {a sprig of thorn|a cup of dew|a very small glove} left on their pillows."
      secret: "A fey knight at {there} holds that the {trade.makers} have broken a treaty. She will take a champion's duel or the new hand's thumb as amends."
    to: wild
    echo: "A fey knight sits on a mound of unfinished {trade.goods} from {here}, sharpening something."
    echo_foes: [{creature: fey-knight, peaceful: true}]
    subjects: [fey]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "with old men and girls, since the rest were taken for soldiers"
      hidden: "The {trade.workers} who went to the war are said to be dead, and their places and {wives|houses|savings} have been shared out. A letter has come to the inn to say that they are two days off."
      secret: "{ruler} made up the news, to {get the land|stop the waiting|marry one of the widows}, and wants strangers to meet the nine returning {trade.workers} and turn them round."
    foes: [{creature: soldiers, number: 9, name: "Returning men", layer: secret, peaceful: true}]
    subjects: [soldier]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "but a grey fur has got into the {trade.works}"
      hidden: "The mould in the {trade.works} grows back overnight, in the shape of {hands|whoever scrubbed it|letters}. {healer} wants the place burnt, and {ruler} has put a guard on it against that."
      secret: "It is a colony of mushroom-folk, a month from walking. They would keep the {trade.works} free of all other rot in return for {the cellar|the sweepings|the dead}."
    foes: [{creature: mushroom-folk, number: 4, layer: secret, peaceful: true}]
    subjects: [mould]
  - of: plot
    when: inn
    words:
      lately: "under an oath never to teach it to an outsider"
      hidden: "One of the {trade.makers} has taught {a lover|a goblin|a stepchild}, and the rest are bound to drive both out with nothing. {healer} is looking for a loophole, or an escort."
      secret: "The oath of the {trade.makers} counts as kin anyone who has {saved a member's life|slept a year in the place|been wounded in its defence}. That could be arranged by tonight."
    subjects: [oath]
  - of: plot
    when: inn
    words:
      lately: "but a rival is hiring away their best hands"
      hidden: "Five {trade.workers} have gone off with a recruiter for double pay, and their letters home are {all alike|cheerful, and signed with the wrong names|written by a man who could not write}. Six more leave on market day."
      secret: "The {trade.workers} are chained at {there}, under four slavers. The recruiter lodges with {innkeeper}, who gets 5 gp a head and has taken care not to ask."
    to: wild
    echo: "Five {trade.workers} from {here} work in chains under an awning, and four slavers are putting up benches for more."
    echo_foes: [{creature: slaver, number: 4}]
    tone: dark
    rumour: "There's double pay to be had. Ask at the inn at {here}."
    truth: false
    subjects: [rival]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "but have had to shut the {trade.works}, because something has laid in it"
      hidden: "The egg in the {trade.works} is as big as a barrel, and has begun to {rock|hum|scorch the floor}. {ruler} has an offer of 200 gp for it, and {healer} says that it must go back."
      secret: "Its mother is a wyvern at {there}, who has been {searching barn by barn|caught in a snare|brooding a stone} since one of the {trade.workers} stole it."
    to: wild
    echo: "A wyvern has an empty nest here, and a scrap of apron from the {trade.workers} of {here}."
    echo_foes: [{creature: wyvern}]
    gp: 200
    rumour: "They're hatching a dragon at {here}."
    truth: partly
    subjects: [egg]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "and have lately let the worst worker in the place become foreman"
      hidden: "The new foreman of the {trade.works} {sleeps till noon|has taken the best house|has asked for a seat at every table}, and nobody says a word. {innkeeper} offers 30 gp for whatever he keeps in his boot."
      secret: "It is a list of the {trade.workers} who {drowned a bailiff|wrecked a rival's cart|left a stranger out in a storm} ten years ago. {innkeeper} is first on it, and {ruler} second."
    gp: 30
    subjects: [blackmail]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "in a building that stands a little lower each year"
      hidden: "Water is rising in the {trade.works}, and has {fish|coins|someone's hair} in it. The {trade.workers} bail in shifts, and will give 35 gp to anyone who can swim down and find the hole."
      secret: "Three fish-folk are widening it from below, to get back {a bell|an idol|a child} that was built into the footings of the {trade.works}. {ruler} knows which corner."
    foes: [{creature: fish-folk, number: 3, layer: secret, peaceful: true}]
    gp: 35
    subjects: [flood]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and wear masks at it, by old custom"
      hidden: "There is one more mask in the {trade.works} each day than there are {trade.workers} on the books. It is the worst of manners to ask who is who, so {ruler} wants an outsider to do it."
      secret: "The extra hand in the {trade.works} is {a runaway queen|a murderer, waiting for one voice|the founder, dead these ninety years}, and is the best worker that they have."
    subjects: [mask]
  - of: plot
    when: inn
    words:
      lately: "on ground that a neighbour has just claimed"
      hidden: "Surveyors from outside have run a line through the middle of the {trade.works}, and will be back with {bailiffs|a saw|forty spears}. The boundary stone that would disprove it is missing."
      secret: "It is the hearthstone of the inn. {innkeeper} took it in all innocence, has since read the underside, and knows that it gives the neighbour the whole {trade.works}."
    subjects: [boundary]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and owe the method to a stranger, who said that she would be back for her share"
      hidden: "A woman has come for a third of all that the {trade.works} has made in sixty years, and is {no older|wearing the same wet cloak|casting no shadow}. {ruler} has until the new moon, and is hiring both lawyers and swords."
      secret: "She is the stranger's granddaughter, with a little stagecraft and {a sick child|a debt|a just grievance}. The real one is also on her way to the {trade.works}."
    subjects: [wanderer]
  - of: plot
    words:
      lately: "and guard it with dogs, which have stopped barking"
      hidden: "Something goes from the {trade.works} each night, and the dogs are found {fed|quiet|newly groomed}. The {trade.workers} have begun searching each other's houses."
      secret: "The thief is the dogs' old master, whom the {trade.workers} {turned off when he went blind|think dead|banished for another's crime}. He lives at {there}, and takes exactly his pension."
    to: wild
    echo: "An old man lives in a shelter here, with a small stock of {trade.goods} from {here} and dog hair on his coat."
    subjects: [dog]
  - of: plot
    when: inn
    words:
      lately: "but a face has appeared on the wall of the {trade.works}, and pilgrims are in the way"
      hidden: "The face in the {trade.works} {weeps|mouths one word|has turned a little since yesterday}. {innkeeper} is growing rich on it, and the {trade.workers}, who are not, offer 25 gp for a night with a bucket of whitewash."
      secret: "It is a real man, a wizard who tried to walk through the wall of the {trade.works} and stuck. {A chisel|Goose grease|One word from his book} would free him, and he has heard every prayer."
    foes: [{creature: hedge-wizard, name: "Man in the wall", layer: secret, peaceful: true}]
    gp: 25
    rumour: "A saint has shown his face at {here}."
    truth: false
    subjects: [pilgrim]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but the only one who can judge the quality has been carried off"
      hidden: "Bandits want 150 gp for the oldest of the {trade.workers}, and have sent {her spectacles|her stick|a note in which she corrects their spelling}. {ruler} has 60, and will give it to rescuers instead."
      secret: "She went to {there} willingly, being owed forty years' fair pay by the {trade.works}, and is to get half. The six bandits are now afraid of her."
    to: wild
    echo: "Six bandits are being taught to tell good {trade.goods} from bad, by a captive from {here}."
    echo_foes: [{creature: bandits, number: 6, peaceful: true}]
    gp: 60
    subjects: [ransom]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "and have taken to doing it with the shutters closed"
      hidden: "The {trade.workers} flinch from daylight, and have {stopped eating bread|grown very polite|moved their beds into the cellars}. {healer}, who does not work there, has asked to leave with the next armed party."
      secret: "A lamp that was dug up and hung in the {trade.works} makes work a delight, and is turning all who sit under it into pale folk. It is worth 250 gp, and they will fight for it."
    foes: [{creature: pale-folk, number: 8, name: "Changed hands", layer: secret, peaceful: true}]
    gp: 250
    subjects: [lamp]
  - of: plot
    when: inn
    words:
      lately: "and are about to choose a new master of the craft"
      hidden: "Each candidate must show one perfect piece, and the favourite's has been {smashed|stolen|swapped for a better one}. The {trade.makers} want a judge from outside, and both sides have already sent presents."
      secret: "{healer} made both pieces, in secret, being barred from the {trade.works} by {birth|an old quarrel|a rule against the left-handed}, and would like that to come out."
    subjects: [election]
  - of: plot
    when: inn
    words:
      lately: "and the stink of it has lately drawn something down from the wilds"
      hidden: "An owlbear comes to the {trade.works} each dusk and {rolls in the sweepings|leans on the door|sits on the roof}, so that the late shift cannot leave. There is 50 gp for being rid of it."
      secret: "{innkeeper} reared it from a chick, on scraps from the {trade.works}, and will pay the same to have it led away unhurt. It still comes to {a whistle|a rattled bucket|a lullaby}."
    foes: [{creature: owlbear, peaceful: true}]
    gp: 50
    rumour: "A monster has the {trade.workers} of {here} under siege."
    truth: partly
    subjects: [smoke]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and wrap it in any old paper that they can get"
      hidden: "A customer has come back waving the wrapper from some {trade.goods}, which is a quarter of {a treasure map|a treaty|a confession}. Three more lots went out that day, and he offers 20 gp for each."
      secret: "The last quarter never left the {trade.works}. {ruler} has it, and has sent two thugs after the others with orders about witnesses."
    foes: [{creature: thugs, number: 2, layer: secret}]
    gp: 60
    subjects: [map]
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "but the {trade.works} has been nailed shut, with the day shift inside"
      hidden: "{ruler} shut in twelve {trade.workers} when one of them {coughed blood|came out in spots|fell down in a fit}. That was nine days ago, and their families have a crowbar and need a diversion."
      secret: "Nobody in the {trade.works} is ill. They had found {ruler}'s {second set of books|dead partner|letters to an enemy}, and {healer} was made to sign the order."
    subjects: [fever]
  - of: plot
    when: inn
    words:
      lately: "and are paid extra for one order that must be done in the dark"
      hidden: "The {trade.makers} who do the dark order have begun to lose their {shadows|reflections|footprints}. {healer} wants someone to follow the cart that fetches it."
      secret: "It goes to {there}, where what they have lost is being set to work as a second shift of {trade.makers}. Three shadows are finished, and resent their owners."
    to: wild
    echo: "Three shadows go through the motions of the {trade.makers} of {here}, and turn on anyone with a light."
    echo_foes: [{creature: shadow, number: 3}]
    subjects: [shadow]
  - of: plot
    words:
      lately: "and give a year's output as the dowry of every bride"
      hidden: "Three weddings fall due this month, and the store of {trade.goods} will do for one. The brides' families are {arming|spreading tales|bidding for the priest}, and each wants strangers to guard the store."
      secret: "The three brides have sold the lot between them, and are leaving together on the next cart from the {trade.works}. They need a driver."
    subjects: [bride]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but the ground under the {trade.works} has begun to knock"
      hidden: "The knocking under the {trade.works} keeps time with the work, and {stops when they sing|is getting ahead|corrects them}. {ruler} offers 30 gp to whoever will go down the drain and look."
      secret: "Seven kobolds have been copying the {trade.makers} by ear for years, and have it all slightly wrong. They would give {a silver vein|a back way to the nearest ruin|their king's daughter} for one look at real {trade.goods}."
    foes: [{creature: kobold, number: 7, layer: secret, peaceful: true}]
    gp: 30
    subjects: [stone]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "but a wild one has got in among the {trade.herd}"
      hidden: "It is {white|twice the size|marked with a crown}, and the rest of the {trade.herd} now obey it and nobody else. {ruler} offers 50 gp for it, dead or tame."
      secret: "It is their god, come to see how the {trade.herd} are kept. It has nearly made up its mind about the {trade.workers}, and one kindness would tip it."
    gp: 50
    subjects: [stray]
  - of: plot
    when: inn
    words:
      lately: "but the pick of the {trade.herd} was stolen on the eve of a sale"
      hidden: "The {trade.workers} have followed the tracks of their stolen best as far as {a blank wall|the inn yard|the middle of a field}, and offer 40 gp to anyone who can do better."
      secret: "It never left. {innkeeper} has dyed it and put it back among the {trade.herd}, and means to buy it cheap as a runt, if the rain holds off."
    gp: 40
    subjects: [theft]
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and have never had an accident that was not arranged"
      hidden: "The {trade.works} takes one life a year, so the {trade.workers} choose whose. This year's, {a simple lad|an old widow|a new hand from away}, has been given boots and the best of everything, and has asked a stranger why."
      secret: "Nothing would happen if they stopped. {ruler} has known for twenty years, and dares not tell the {trade.workers} what that makes them."
    subjects: [lottery]
    tone: dark
  - of: plot
    when: inn
    words:
      lately: "to pay off a debt that grows faster than they can work"
      hidden: "The {trade.workers} have begun paying the interest in children, who go off on the same cart as the {trade.goods}. {innkeeper}'s is next, and there is 55 gp in a sock."
      secret: "The lender died years ago. His steward at {there} keeps up the account of the {trade.workers} for his own ends, and has the cancelled bond in {a hatband|a prayer book|the dead man's mouth}."
    to: living
    echo: "A steward here hires out small servants from {here}, and lets nobody see his master."
    gp: 55
    subjects: [debt]
    tone: dark
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "and are fined a finger for each spoilt batch"
      hidden: "Few of the {trade.makers} have ten fingers. They have spoilt the next batch on purpose, all together, and {ruler} has sent for {a bigger block|soldiers|their children instead}."
      secret: "{healer} has kept every finger, and has made of them something that is waiting under the {trade.works} for a door to be left open."
    foes: [{creature: crawling-hand, number: 6, layer: secret}]
    subjects: [hand]
    tone: dark
  - of: plot
    when: not anarchy, not being
    words:
      lately: "and are under a curse, which has been very good for business"
      hidden: "A witch doomed the {trade.goods} to {glow|sing|come back when thrown}, and orders have tripled. She has now had a change of heart, and {ruler} offers 30 gp to whoever can offend her again."
      secret: "She lives at {there}, has taken up {forgiveness|deep breathing|pottery}, and is very hard to annoy. Only praise of the {trade.makers} still does it."
    to: wild
    echo: "A witch is being serene here, with an effort, and asks you not to mention the {trade.goods} of {here}."
    echo_foes: [{creature: witch, peaceful: true}]
    gp: 30
    rumour: "There's a curse on the {trade.goods} of {here}. I've ordered some."
    truth: true
    subjects: [curse]
    tone: comic
  - of: plot
    words:
      lately: "but a knight has mistaken the {trade.works} for a giant"
      hidden: "He charges the {trade.works} daily at ten, and the {trade.workers} are tired of {mending the door|picking him up|being rescued}. They offer 20 gp for a real giant, or something like one."
      secret: "He is right. It has been asleep under the {trade.works} for centuries, and the daily knock is beginning to get through."
    foes: [{creature: knight, peaceful: true}]
    gp: 20
    subjects: [knight]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "with the help of a clay man, who has asked for a word"
      hidden: "The clay man in the {trade.works} wants {a surname|a hobby|to be told what it is all for}, and has stopped in the doorway until he gets it. Nobody can get past."
      secret: "He would be content with {a hat|a pet|being asked to the inn} and has been too shy to say. {innkeeper} has guessed, but has the {trade.workers} in the taproom all day and is in no hurry."
    foes: [{creature: clay-golem, peaceful: true}]
    subjects: [golem]
    tone: comic
  - of: plot
    when: not anarchy, not being
    words:
      lately: "though they now make more from showing visitors round"
      hidden: "No real work has been done in the {trade.works} for years, and a real order has come. {ruler} needs someone to {fill it|lose it|buy some elsewhere and change the labels} by Friday."
      secret: "The {trade.makers} are all actors. The real ones took over a theatre at {there}, and are doing well."
    to: living
    echo: "The players here have very rough hands, and talk shop about {trade.goods} when they forget that they have left {here}."
    subjects: [tour]
    tone: comic
  - of: plot
    words:
      lately: "and have had a complaint from an ogre"
      hidden: "An ogre has come to return some {trade.goods}, which {did not fit|disagreed with him|he found disappointing}, and is sitting on the {trade.works} until he sees whoever is in charge. Everyone is pointing at you."
      secret: "He has no receipt, and knows it. He would accept {a credit note|an apology|a tour}, and then recommend the {trade.workers} to all his friends."
    foes: [{creature: hill-ogre, peaceful: true}]
    rumour: "An ogre is holding {here} to ransom."
    truth: partly
    subjects: [ogre]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "and are a week ahead with it, literally"
      hidden: "Since a wizard mended the clock in the {trade.works}, it has been next {Tuesday|market day|month} in there. The {trade.workers} come home with news, and {innkeeper} has stopped taking bets."
      secret: "The {trade.workers} have gone quiet about the day after, and have all been buying {buckets|ladders|black hats}."
    subjects: [time]
    tone: comic
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "by a secret recipe, which has been mislaid"
      hidden: "The recipe for the {trade.goods} was split among the three oldest {trade.makers}, of whom one is {deaf|abroad|a parrot}, one is lying and one has forgotten being told. {ruler} offers 25 gp to have it pieced together."
      secret: "The secret ingredient of the {trade.goods} is {spit|leaving it alone|buying it in from next door}, and {innkeeper} has always known."
    gp: 25
    subjects: [secret]
    tone: comic
  - of: plot
    words:
      lately: "and have hired a ghost, to keep off thieves"
      hidden: "The ghost in the {trade.works} has made friends with the thieves, and {holds the ladder|does their accounts|has been asked to a wedding}. It has a contract for four hundred years."
      secret: "It only wants company. It would turn them in at once if the {trade.workers} ever said good morning."
    foes: [{creature: ghost, name: "Night watchman", peaceful: true}]
    subjects: [ghost]
    tone: comic
  - of: plot
    when: inn
    words:
      lately: "which has suddenly come into fashion at court, for the wrong purpose"
      hidden: "Nobles are wearing the {trade.goods} {on their heads|as earrings|under the arm, with a leash}, and a countess has come to be fitted. The {trade.workers} need someone who can keep a straight face, at 5 gp a day."
      secret: "{healer} began it, for a bet, and has now bet that they can be got to {eat|marry|ride} the {trade.goods}."
    subjects: [fashion]
    tone: comic
  - of: plot
    when: inn, not anarchy, not being
    words:
      lately: "in competition with the mice, who have set up under the floor"
      hidden: "The mice under the {trade.works} turn out the same thing, very small and much better. They have {won the prize|undercut the price|sent up a lawyer}, and the cat is on their payroll."
      secret: "They would merge with the {trade.makers}, on terms. {ruler} cannot be seen to negotiate, and needs an envoy who will drink {healer}'s shrinking draught."
    subjects: [mouse]
    tone: comic
