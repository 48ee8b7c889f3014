# A healer: who they are and what they do, and the terms on which they do it.
parts:
  - of: leech
    words:
      is: "an army surgeon"
      does: "{is done in forty seconds|can name the weapon from the wound|has a saw worn thin}"
    who: "army surgeon"
    prices: {wounds: 5, limb: 70}
    subjects: [surgeon]
  - of: leech
    words:
      is: "a shepherd"
      does: "treats people {with tar and a firm knee|as ewes, and loses fewer than most|in a dip}"
    who: "shepherd"
    prices: {wounds: 3, disease: 20}
    subjects: [shepherd]
    tone: comic
  - of: leech
    words:
      is: "a snake-catcher"
      does: "{has been bitten by everything, and sells the blood|cures one venom with another|needs to see what bit you}"
    who: "snake-catcher"
    prices: {wounds: 6, poison: 12}
    subjects: [snake-catcher]
  - of: leech
    words:
      is: "an embalmer"
      does: "{knows where everything goes|stitches invisibly|can stop any rot from spreading}"
    who: "embalmer"
    prices: {wounds: 5, disease: 25}
    subjects: [embalmer]
  - of: leech
    words:
      is: "a beekeeper"
      does: "packs wounds with {honey|wax and cobweb|live stings}"
    who: "beekeeper"
    prices: {wounds: 4, poison: 20}
    subjects: [beekeeper]
  - of: leech
    words:
      is: "a tailor"
      does: "closes wounds {in a choice of colours|with a double seam|and lets out old scars}"
    who: "tailor"
    prices: {wounds: 5}
    subjects: [tailor]
    tone: comic
  - of: leech
    words:
      is: "a hangman"
      does: "knows exactly {what a neck will bear|how joints go back|how long you have}"
    who: "hangman"
    prices: {wounds: 5, limb: 80}
    subjects: [hangman]
  - of: leech
    words:
      is: "a bath-keeper"
      does: "sweats out {fevers|poisons|most things} under a heap of hot stones"
    who: "bath-keeper"
    prices: {wounds: 5, poison: 18, disease: 22}
    subjects: [bath-keeper]
  - of: leech
    words:
      is: "a seventh child"
      does: "cures by {spitting|breathing on the place|a touch}, and is weaker after each"
    who: "seventh child"
    prices: {wounds: 6, disease: 24, curse: 130}
    subjects: [child]
  - of: leech
    words:
      is: "a defrocked priest"
      does: "still gets answers, {from somebody|if the door is shut|a day late}"
    who: "defrocked priest"
    prices: {wounds: 8, disease: 25, curse: 110}
    subjects: [priest]
  - of: leech
    words:
      is: "a retired poisoner"
      does: "knows the antidotes {by heart|to all but one|and most of the customers}"
    who: "retired poisoner"
    prices: {poison: 10, wounds: 7}
    subjects: [poisoner]
  - of: leech
    words:
      is: "a blacksmith"
      does: "{sears wounds shut|draws teeth and arrowheads with the same tongs|makes a good iron hand}"
    who: "blacksmith"
    prices: {wounds: 4, limb: 60}
    subjects: [blacksmith]
  - of: leech
    words:
      is: "a maggot-breeder"
      does: "sends in {a dozen trained workers|the small ones first|a jarful, and counts them out again}"
    who: "maggot-breeder"
    prices: {wounds: 4, disease: 20}
    subjects: [maggot-breeder]
    tone: comic
  - of: leech
    words:
      is: "a plague doctor"
      does: "{has never been seen unmasked|smokes patients over green boughs|has outlived three towns}"
    who: "plague doctor"
    prices: {disease: 18, wounds: 6}
    subjects: [doctor]
  - of: leech
    words:
      is: "a sin-eater"
      does: "takes an illness {off a slice of bread|home overnight|on, and is a week in bed with it}"
    who: "sin-eater"
    prices: {wounds: 7, disease: 25, curse: 100}
    subjects: [sin-eater]
  - of: leech
    words:
      is: "a herb-wife's heir"
      does: "works from a book {with one page missing|that only the goat has finished|of pressed leaves and no words}"
    who: "herb-wife's heir"
    prices: {wounds: 4, poison: 18}
    subjects: [heir]
    tone: comic
  - of: leech
    words:
      is: "a wrestler"
      does: "puts bones back {by surprise|in the order that they came out|with a throw}"
    who: "wrestler"
    prices: {wounds: 4}
    subjects: [wrestler]
    tone: comic
  - of: leech
    words:
      is: "a potter"
      does: "sets limbs in {clay, baked lightly|jars|slip, and signs them}"
    who: "potter"
    prices: {wounds: 5}
    subjects: [potter]
    tone: comic
  - of: leech
    words:
      is: "a dream-doctor"
      does: "operates {while both of you sleep|on a wax copy|on your shadow}"
    who: "dream-doctor"
    prices: {wounds: 8, curse: 120}
    subjects: [dream-doctor]
  - of: leech
    words:
      is: "a foreign physician"
      does: "takes {nine pulses|a history back to your grandmother|one look at your tongue} and is never wrong"
    who: "foreign physician"
    prices: {wounds: 8, poison: 20, disease: 25}
    subjects: [physician]
  - of: leech
    words:
      is: "a ship's carpenter"
      does: "{caulks wounds|carves a fine leg|splices sinew like rope}"
    who: "ship's carpenter"
    prices: {wounds: 4, limb: 50}
    subjects: [carpenter]
  - of: leech
    words:
      is: "a mushroom-grower"
      does: "dresses wounds with {a blue mould|puffball dust|something that must be picked off on the third day}"
    who: "mushroom-grower"
    prices: {wounds: 4, disease: 18}
    subjects: [mushroom-grower]
  - of: leech
    words:
      is: "a bell-ringer"
      does: "drives out sickness by {putting you under the bell|finding its note|sheer noise}"
    who: "bell-ringer"
    prices: {wounds: 7, disease: 22, curse: 140}
    subjects: [bell-ringer]
    tone: comic
  - of: leech
    words:
      is: "a failed student"
      does: "knows everything {as far as the letter M|above the waist|except the doses}"
    who: "failed student"
    prices: {wounds: 3, poison: 15}
    subjects: [student]
    tone: comic
  - of: leech
    words:
      is: "a dog-keeper"
      does: "has {a hound that licks wounds clean|a bitch that smells out tumours|a pack that lies on the feverish}"
    who: "dog-keeper"
    prices: {wounds: 4, disease: 20}
    subjects: [dog-keeper]
  - of: leech
    words:
      is: "a tattooist"
      does: "pricks in {a charm over the place|a dotted line for the pain to leave by|a small guard dog against fever}"
    who: "tattooist"
    prices: {wounds: 6, curse: 120}
    subjects: [tattooist]
  - of: leech
    words:
      is: "a gravedigger"
      does: "buries patients {to the neck overnight|in effigy|briefly, to fool the illness}"
    who: "gravedigger"
    prices: {wounds: 7, disease: 20, curse: 110}
    subjects: [gravedigger]
  - of: leech
    words:
      is: "a wet nurse"
      does: "{sings wounds shut|treats everyone as a baby|can get medicine into anybody}"
    who: "wet nurse"
    prices: {wounds: 5, disease: 22}
    subjects: [nurse]
    tone: comic
  - of: leech
    words:
      is: "an anchorite"
      does: "treats whatever is put through {the slot|a hole in the wall|the bars}, one limb at a time"
    who: "anchorite"
    prices: {wounds: 5, poison: 20}
    subjects: [anchorite]
  - of: leech
    words:
      is: "a butcher"
      does: "{knows every joint|wastes nothing|has the only clean knives for miles}"
    who: "butcher"
    prices: {wounds: 4}
    subjects: [butcher]
  - of: leech
    words:
      is: "a glassblower"
      does: "draws out {venom|bad blood|a curse, like smoke,} into hot cups"
    who: "glassblower"
    prices: {poison: 15, wounds: 6, curse: 140}
    subjects: [glassblower]
  - of: leech
    words:
      is: "a troll's foster-child"
      does: "uses a salve that {regrows fingers, greenish|must be kept from fire|must be cut back when it has done}"
    who: "troll's foster-child"
    prices: {wounds: 7, limb: 90}
    subjects: [foster-child]
  - of: leech
    words:
      is: "a quack"
      does: "sells coloured water that {works, to general dismay|works only if you are rude about it|has begun to work}"
    who: "quack"
    prices: {wounds: 5, disease: 20}
    tone: comic
    subjects: [quack]
  - of: leech
    words:
      is: "a lawyer"
      does: "{serves illnesses with notice to quit|finds the flaw in a curse|argues wounds down to bruises}"
    who: "lawyer"
    prices: {wounds: 8, curse: 100}
    tone: comic
    subjects: [lawyer]
  - of: leech
    words:
      is: "a hypochondriac"
      does: "has had {whatever you have, but worse|everything, and kept the medicine|your symptoms by the time you leave}"
    who: "hypochondriac"
    prices: {wounds: 4, poison: 18, disease: 20}
    tone: comic
    subjects: [hypochondriac]
  - of: leech
    words:
      is: "a bore"
      does: "needs no poppy, but {describes a walking tour|explains the drains|starts on the family tree} before cutting"
    who: "bore"
    prices: {wounds: 5, limb: 70}
    tone: comic
    subjects: [bore]
  - of: leech
    words:
      is: "a grandmother"
      does: "cures most things with {soup|a vest|a look}"
    who: "grandmother"
    prices: {wounds: 3, disease: 20}
    tone: comic
    subjects: [grandmother]
  - of: leech
    words:
      is: "a puppeteer"
      does: "operates only through {a glove puppet, who has the diploma|strings|a crocodile}"
    who: "puppeteer"
    prices: {wounds: 5, poison: 20}
    tone: comic
    subjects: [puppeteer]
  - of: terms
    words:
      clause: "but keeps whatever is taken out"
  - of: terms
    words:
      clause: "and halves the fee for a true account of how it happened"
  - of: terms
    words:
      clause: "but will not treat the same mistake twice"
  - of: terms
    words:
      clause: "and will come underground for triple pay"
  - of: terms
    words:
      clause: "but must report all sword cuts to the ruler"
  - of: terms
    words:
      clause: "and has a spare bed that no bailiff may enter"
  - of: terms
    words:
      clause: "but works only between midnight and dawn"
  - of: terms
    words:
      clause: "and treats the worst hurt first, even your prisoner"
  - of: terms
    words:
      clause: "but is nearly out of supplies, and the carrier is late"
  - of: terms
    words:
      clause: "and will take a monster's liver instead of coin"
  - of: terms
    words:
      clause: "but makes you swear off killing for a week"
  - of: terms
    words:
      clause: "and charges nothing if you die within the month"
  - of: terms
    words:
      clause: "but lets an apprentice try first"
    tone: comic
  - of: terms
    words:
      clause: "and will certify a death that has not happened, for 30 gp"
  - of: terms
    words:
      clause: "but is in the lock-up, and sees patients through the grating"
  - of: terms
    words:
      clause: "and asks each patient to look in on another, some way off"
  - of: terms
    words:
      clause: "but talks about patients to anyone who buys a drink"
  - of: terms
    words:
      clause: "and has seen a wound like yours once before"
  - of: terms
    words:
      clause: "but needs two people to hold you down and one to watch the street"
  - of: terms
    words:
      clause: "and is hiding a patient whom half the district is hunting"
  - of: terms
    words:
      clause: "but charges by the patient's weight"
    tone: comic
  - of: terms
    words:
      clause: "and wants first refusal of your body"
  - of: terms
    words:
      clause: "but has been forbidden to practise, so you must come as a cousin"
  - of: terms
    words:
      clause: "and will teach the knack to anyone who stays a month"
  - of: terms
    words:
      clause: "but has a hand that has begun to shake"
  - of: terms
    words:
      clause: "and sends the bill to whoever did it"
    tone: comic
  - of: terms
    words:
      clause: "but will not begin until you have made a will"
  - of: terms
    words:
      clause: "and pays 5 gp for any ailment that is new"
  - of: terms
    words:
      clause: "but is sober only until noon"
  - of: terms
    words:
      clause: "and insists on three days in bed, with the door locked"
  - of: terms
    words:
      clause: "but faints afterwards, and must be caught"
    tone: comic
  - of: terms
    words:
      clause: "and gives a boiled sweet to those who were brave"
    tone: comic
  - of: terms
    words:
      clause: "but sells tickets"
    tone: comic
  - of: terms
    words:
      clause: "and offers every tenth wound free"
    tone: comic
  - of: terms
    words:
      clause: "but keeps saying oops"
    tone: comic
  - of: terms
    words:
      clause: "and names any new complaint after you"
    tone: comic
  - of: terms
    words:
      clause: "but gets a second opinion from a hen"
    tone: comic
