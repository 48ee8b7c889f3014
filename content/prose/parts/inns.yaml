# An inn's house and its keeper. Each gives one `sign` to its name.
parts:
  - of: tavern
    words:
      sign: "Key"
      has: "was the gaol, so {every room locks from outside|nobody has ever been burgled there|one bed has a tunnel under it}"
    prices: {bed: 1, room: 2, stable: 1}
    subjects: [gaol]
  - of: tavern
    words:
      sign: "Loaf"
      has: "is built over a bakehouse, so {the beds are always warm|nobody sleeps past four|wet gear dries by morning}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [oven]
  - of: tavern
    words:
      sign: "Compass"
      has: "has a map on its ceiling that {guests correct with a pole|shows one village too many|marks where each lost guest was going}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [map]
  - of: tavern
    words:
      sign: "Bough"
      has: "has a live tree through its taproom, with {the cheap beds in the branches|messages pinned all over it|a way on to the roofs}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [tree]
  - of: tavern
    words:
      sign: "Stone"
      has: "stands across a boundary, so that {no warrant runs in the back parlour|one end closes an hour later|duels are fought in the pantry}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [boundary]
    tone: comic
  - of: tavern
    words:
      sign: "Kettle"
      has: "has a copper bath that {holds six|is let by the quarter hour|is where all local business is done}"
    prices: {bed: 2, room: 4, stable: 1}
    subjects: [bath]
  - of: tavern
    words:
      sign: "Trunk"
      has: "keeps the luggage of guests who never came back, and {auctions a piece each month|lends from it|has one bag that is warm}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [chest]
  - of: tavern
    words:
      sign: "Mitre"
      has: "was a chapel, and {still counts as sanctuary|serves ale from the font|has a saint under the bar}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [chapel]
  - of: tavern
    words:
      sign: "Dice"
      has: "runs a dice table at which {beds are staked|a deed changed hands last night|one chair always wins}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [dice]
  - of: tavern
    words:
      sign: "Ladle"
      has: "serves one dish, which is {eel|whatever guests bring in|older than the roof}"
    prices: {bed: 1, room: 2, stable: 1}
    subjects: [stew]
  - of: tavern
    words:
      sign: "Wheel"
      has: "is where the carriers stop, so {news is a day fresher there|a lift can be had anywhere|the yard is never quiet}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [coach]
  - of: tavern
    words:
      sign: "Rope"
      has: "has hammocks instead of beds, {five deep|because of what is on the floor|hauled up to the rafters at curfew}"
    prices: {bed: 1, room: 2}
    subjects: [hammock]
  - of: tavern
    words:
      sign: "Barrel"
      has: "has cellars that {nobody has found the end of|join the neighbours'|are let to a guest who dislikes daylight}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [cellar]
  - of: tavern
    words:
      sign: "Candle"
      has: "has one room free of charge, because of {the sobbing|the stain that comes back|the other person in the mirror}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [ghost]
  - of: tavern
    words:
      sign: "Antlers"
      has: "is hung with monsters' heads, each labelled with {where it was met|what finally worked|whom it ate}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [trophy]
  - of: tavern
    words:
      sign: "Fiddle"
      has: "gives supper for a new song, and {has heard them all|a bed for a true one|throws turnips at an old one}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [song]
    tone: comic
  - of: tavern
    words:
      sign: "Dove"
      has: "keeps pigeons that will fly a note to {the nearest town|any of three sister houses|someone who pays for gossip}"
    prices: {bed: 1, room: 4, stable: 1}
    subjects: [pigeon]
  - of: tavern
    words:
      sign: "Horseshoe"
      has: "lodges horses better than people, and {will swap a tired one|knows every brand in the province|lets you share the stall}"
    prices: {bed: 1, room: 2, stable: 2}
    subjects: [stable]
  - of: tavern
    words:
      sign: "Ear"
      has: "has walls so thin that {plots are made in writing|the middle room costs double|guests join in each other's prayers}"
    prices: {bed: 1, room: 2, stable: 1}
    subjects: [wall]
    tone: comic
  - of: tavern
    words:
      sign: "Ladder"
      has: "is one room wide and six high, with {a view of every road|the price falling as you climb|a rope at each window}"
    prices: {bed: 1, room: 3}
    subjects: [tower]
  - of: tavern
    words:
      sign: "Wig"
      has: "is the courtroom by day, so {guests get put on juries|the bar is also the bar|breakfast comes with a hanging}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [law]
    tone: comic
  - of: tavern
    words:
      sign: "Drum"
      has: "is full of old soldiers, who {know every ruin within a week's march|stand to at any noise|will bar the door for a guest}"
    prices: {bed: 1, room: 2, stable: 1}
    subjects: [soldier]
  - of: tavern
    words:
      sign: "Mouse"
      has: "forbids talk after dark, so that {deals are done on slates|sleep there is worth two nights'|the knocking can be heard}"
    prices: {bed: 1, room: 4, stable: 1}
    subjects: [silence]
  - of: tavern
    words:
      sign: "Poker"
      has: "has a fire that has not been out since {the founding|a curse was laid on the day it should be|it was stolen from a temple}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [hearth]
  - of: tavern
    words:
      sign: "Scales"
      has: "takes gear in pledge, and has {a rack of dead men's swords|a wooden leg with a map in it|most of a suit of armour} for sale"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [pawn]
  - of: tavern
    words:
      sign: "Mask"
      has: "has curtained booths and three back doors, for {lovers|people who are officially abroad|a trade that nobody names}"
    prices: {bed: 2, room: 5, stable: 1}
    subjects: [curtain]
  - of: tavern
    words:
      sign: "Hive"
      has: "puts guests in huts round a garden, where {the herbs are free|something is buried|geese keep the watch}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [garden]
  - of: tavern
    words:
      sign: "Nail"
      has: "has a post where work is nailed up, and {takes a tenth|one notice has been there nine years|the best jobs are put highest}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [notice]
  - of: tavern
    words:
      sign: "Ark"
      has: "is built to float, {just in case|and has done so twice|by order of a prophet}"
    prices: {bed: 1, room: 3}
    subjects: [flood]
    tone: comic
  - of: tavern
    words:
      sign: "Spade"
      has: "shares a yard with the undertaker, so {the hammering goes on all night|wakes are nightly|strangers are measured by eye}"
    prices: {bed: 1, room: 2, stable: 1}
    subjects: [dead]
  - of: tavern
    words:
      sign: "Slate"
      has: "is the school by day, and the children {run errands for a penny|search the bags|know everything about everyone}"
    prices: {bed: 1, room: 2, stable: 1}
    subjects: [school]
    tone: comic
  - of: tavern
    words:
      sign: "Bucket"
      has: "has a well in the taproom, down which {drunks are lowered|regulars shout for advice|the takings go at night}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [well]
    tone: comic
  - of: tavern
    words:
      sign: "Lantern"
      has: "burns a lamp for each guest who is out, and {sends a search party on the third day|has one that has burnt eleven years|charges for the oil}"
    prices: {bed: 2, room: 4, stable: 1}
    subjects: [lamp]
  - of: tavern
    words:
      sign: "Swan"
      has: "has the only feather beds in the district, {taken from a plague house|one of them stuffed with letters|chained to the floor}"
    prices: {bed: 2, room: 6, stable: 1}
    subjects: [feather]
  - of: tavern
    words:
      sign: "Bear"
      has: "holds wrestling in the yard, with {the bill as the stake|a grandmother as champion|recruiters watching}"
    prices: {bed: 1, room: 3, stable: 1}
    subjects: [wrestling]
    tone: comic
  - of: tavern
    words:
      sign: "Crown"
      has: "was once slept in by a king, and {has not changed the sheets|is still sending him the bill|may still contain him}"
    prices: {bed: 1, room: 4, stable: 1}
    tone: comic
    subjects: [royal]
  - of: tavern
    words:
      sign: "Marble"
      has: "slopes so much that {all guests wake in one corner|ale is sold by the wedge|the uphill rooms cost more}"
    prices: {bed: 1, room: 2, stable: 1}
    tone: comic
    subjects: [slope]
  - of: tavern
    words:
      sign: "Mirror"
      has: "is an exact copy of the house opposite, down to {the cat|the guests|last night's fight}"
    prices: {bed: 1, room: 3, stable: 1}
    tone: comic
    subjects: [rival]
  - of: tavern
    words:
      sign: "Goat"
      has: "was left in a will to a goat, which {has the best room|must approve each guest|has eaten the will}"
    prices: {bed: 1, room: 3, stable: 1}
    tone: comic
    subjects: [goat]
  - of: tavern
    words:
      sign: "Stool"
      has: "holds its brawl at nine sharp, with {furniture provided|an interval|a beginners' corner}"
    prices: {bed: 1, room: 3, stable: 1}
    tone: comic
    subjects: [brawl]
  - of: tavern
    words:
      sign: "Hood"
      has: "keeps a hooded stranger in the corner, {on wages|stuffed|who only wants to be left alone}"
    prices: {bed: 1, room: 3, stable: 1}
    tone: comic
    subjects: [adventurer]
  - of: tavern
    words:
      sign: "Thimble"
      has: "was built for gnomes, so that {a bed is four beds|guests are served through the roof|the bill is very small}"
    prices: {bed: 1, room: 2}
    tone: comic
    subjects: [shrink]
  - of: host
    words:
      sign: "Owl"
      does: "never forgets a face, and will describe one for {1 gp|a drink|another in return}"
    subjects: [face]
  - of: host
    words:
      sign: "Magpie"
      does: "was a burglar, and {tests the guests' locks|can say who did any local job|keeps the tools oiled}"
    subjects: [thief]
  - of: host
    words:
      sign: "Tally"
      does: "gives credit to anyone {with a scar|going underground|who leaves a tooth}"
    subjects: [debt]
  - of: host
    words:
      sign: "Sparrow"
      does: "asks every guest about {a son who went for a soldier|a wife who went for water|a twin}"
    subjects: [son]
  - of: host
    words:
      sign: "Weasel"
      does: "reports on guests to {the ruler|a bandit|a foreign power}, and tells them so"
    subjects: [spy]
    tone: comic
  - of: host
    words:
      sign: "Moon"
      does: "reads guests' dreams at breakfast, and {is right about deaths|turns out those who dream of water|sells them to someone}"
    subjects: [dream]
  - of: host
    words:
      sign: "Hatchet"
      does: "takes all weapons at the door, and {returns them sharpened|can tell what each has killed|will not give back one that has murdered}"
    subjects: [weapon]
  - of: host
    words:
      sign: "Ring"
      does: "is trying to marry off {three daughters|an uncle|every guest}"
    subjects: [matchmaker]
    tone: comic
  - of: host
    words:
      sign: "Parrot"
      does: "can say good night in forty tongues, and {read six|swear in the dead ones|pays for a new one}"
    subjects: [language]
    tone: comic
  - of: host
    words:
      sign: "Cockerel"
      does: "has not slept for years, and {sees all who pass at night|wants company at chess|will wake you to the minute}"
    subjects: [sleep]
  - of: host
    words:
      sign: "Toad"
      does: "tastes each dish in front of you, since {a wedding party died|the last keeper did not|the cook was a poisoner}"
    subjects: [poison]
  - of: host
    words:
      sign: "Penny"
      does: "collects old coins, and {pays double for a new king|can say which ruin one came from|has one with your face on}"
    subjects: [coin]
  - of: host
    words:
      sign: "Lamb"
      does: "was a priest, and {hears confessions with the bill|can still do a wedding|will not say of what}"
    subjects: [priest]
  - of: host
    words:
      sign: "Pick"
      does: "went down one dungeon, once, and {draws it on the table nightly|left a friend there|bought the place with the proceeds}"
    subjects: [delver]
  - of: host
    words:
      sign: "Hound"
      does: "goes by the dog's opinion of {each guest|all money|the weather and the war}"
    subjects: [dog]
  - of: host
    words:
      sign: "Quill"
      does: "writes guests' letters home, and {improves their deeds|sends the last one if need be|keeps copies}"
    subjects: [letter]
  - of: host
    words:
      sign: "Fox"
      does: "hides runaways {in the thatch|among the staff|for a fee, from both sides}"
    subjects: [runaway]
  - of: host
    words:
      sign: "Kitten"
      does: "is eleven, and {says that Mother is just upstairs|drives a hard bargain|stands on a box to throw people out}"
    subjects: [child]
    tone: dark
  - of: host
    words:
      sign: "Crow"
      does: "foretells {rain|raids|a guest's death} by an old wound"
    subjects: [weather]
  - of: host
    words:
      sign: "Raven"
      does: "witnesses wills for departing guests, and {has inherited twice|delivers the effects in person|keeps the form ready}"
    subjects: [will]
  - of: host
    words:
      sign: "Ox"
      does: "is seven feet tall, and {afraid of the cook|carries guests up to bed|is thought small by the family}"
    subjects: [giant]
    tone: comic
  - of: host
    words:
      sign: "Jackdaw"
      does: "knocks a coin off the bill for {each true rumour|news of the roads|a lie not heard before}"
    subjects: [story]
  - of: host
    words:
      sign: "Badger"
      does: "will not serve anyone {from the next village|who fought on the other side|who will not touch iron}"
    subjects: [feud]
  - of: host
    words:
      sign: "Nettle"
      does: "doses every guest with something for {worms|courage|a plague that has not come yet}"
    subjects: [herb]
    tone: comic
  - of: host
    words:
      sign: "Anchor"
      does: "has a price on the head under another name, and {keeps the poster|has a bag packed|watches every guest who can read}"
    subjects: [pirate]
  - of: host
    words:
      sign: "Mole"
      does: "is blind, and knows {false coin by its ring|where you have been by the smell|who went out in the night}"
    subjects: [blindness]
  - of: host
    words:
      sign: "Unicorn"
      does: "once owned the whole district, and {lost it by a forgery|is still bowed to by the old|knows where the plate is buried}"
    subjects: [noble]
  - of: host
    words:
      sign: "Hare"
      does: "leaves one place laid for {the fair folk|a drowned husband|Death}, and the plate comes back clean"
    subjects: [fairy]
  - of: host
    words:
      sign: "Ferret"
      does: "takes bets on {which guests will return|anything that crawls|the next ruler}"
    subjects: [bet]
    tone: comic
  - of: host
    words:
      sign: "Needle"
      does: "mends guests' clothes overnight, and {sews in a charm|reads the bloodstains|knows every hidden pocket}"
    subjects: [mend]
  - of: host
    words:
      sign: "Mare"
      does: "buys and sells {mules|maps|dead men's boots} on the side"
    subjects: [horse]
  - of: host
    words:
      sign: "Bell"
      does: "bars the door at dusk against {something with a polite voice|a brother|the guests of one night, years ago}"
    subjects: [curfew]
  - of: host
    words:
      sign: "Donkey"
      does: "advises all guests {to stay elsewhere|against the pie|that it will not last}"
    tone: comic
    subjects: [gloom]
  - of: host
    words:
      sign: "Nightingale"
      does: "presents the bill {in verse|as a riddle|with a short dance}"
    tone: comic
    subjects: [poem]
  - of: host
    words:
      sign: "Cuckoo"
      does: "is also the cook, the ostler and the maid, {in different hats|and blames them|and is courting one of them}"
    tone: comic
    subjects: [disguise]
  - of: host
    words:
      sign: "Frog"
      does: "claims to be an enchanted {prince|frog|wardrobe}, and is bearing up"
    tone: comic
    subjects: [frog]
  - of: host
    words:
      sign: "Leech"
      does: "charges extra for {the stairs|dreams|looking out of the window}"
    tone: comic
    subjects: [extra]
  - of: host
    words:
      sign: "Peacock"
      does: "has a plaque ready for each guest, in case they {become famous|die interestingly|pay}"
    tone: comic
    subjects: [hero]
  - of: host
    words:
      sign: "Hen"
      does: "has posted ninety house rules, each {named after a guest|about ferrets|with a small drawing}"
    tone: comic
    subjects: [rule]
  - of: tavern
    words:
      sign: "Oar"
      has: "is an upturned ship, {a long way from water|with the crew still lodging|and creaks before a storm}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Sheaf"
      has: "takes payment in work, such as {an hour at the pump|a night's watch|plucking}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Boot"
      has: "has a shelf of boots left by {guests who fled|the dead, and lends them|a cobbler who owed rent}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Tower"
      has: "is the stump of a watchtower, with {a beacon still laid|one bed to a floor|arrow slits for windows}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Cat"
      has: "has a cat for every bed, {since rats took a child|against what comes out of the wall|and none will enter the end room}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Cup"
      has: "keeps a cup for each regular, and {breaks it when they die|lets a stranger use a dead one's|one that nobody will name}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Gate"
      has: "has a side door that is never locked, for {those who come late|those who are barred|those who mean to leave early}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Hammer"
      has: "shares a wall with the forge, so {arms are mended overnight|the beds are warm and loud|every guest's gear is known}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Shield"
      has: "hangs up the shield of any guest who {dies owing|wins a fight there|asks to be found}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Spring"
      has: "is built over a hot spring, which {eases wounds|cooks the eggs|speaks at night}"
    prices: {bed: 1, room: 4, stable: 1}
  - of: tavern
    words:
      sign: "Quiver"
      has: "is where hunters drink, and {tracks are drawn on the tables|game pays the bill|a guide can be had by dawn}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Pillow"
      has: "puts all guests in one great bed, {in order of arrival|with a plank between enemies|where much is overheard}"
    prices: {bed: 1, stable: 1}
    tone: comic
  - of: tavern
    words:
      sign: "Chain"
      has: "has a strongroom that {has never been robbed|is let by the shelf|holds one guest, at his own request}"
    prices: {bed: 1, room: 4, stable: 1}
  - of: tavern
    words:
      sign: "Star"
      has: "has no roof to its best room, since {a wizard left|a vow|something came for a guest}"
    prices: {bed: 1, room: 4, stable: 1}
  - of: tavern
    words:
      sign: "Cradle"
      has: "takes in foundlings, who {wait at table|are offered to likely guests|know every way in and out}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Salt"
      has: "rings every bed with salt, {at no charge|and sweeps up the footprints|since one night nine years ago}"
    prices: {bed: 1, room: 2, stable: 1}
  - of: tavern
    words:
      sign: "Pudding"
      has: "has a pudding that nobody has finished, and {a wall of those who tried|it is the same one|a surgeon on call}"
    prices: {bed: 1, room: 2, stable: 1}
    tone: comic
  - of: tavern
    words:
      sign: "Halfway"
      has: "is being moved to a better site, {a foot a day|with the guests in it|one room at a time}"
    prices: {bed: 1, room: 2, stable: 1}
    tone: comic
  - of: host
    words:
      sign: "Heron"
      does: "stands at the door all day, and {can say who has passed|knows a horse a year later|waves on those who will not pay}"
  - of: host
    words:
      sign: "Wolf"
      does: "was a mercenary, and {keeps a pike over the bar|knows most captains' prices|will not have the war mentioned}"
  - of: host
    words:
      sign: "Wren"
      does: "speaks very low, so that {quarrels stop to listen|guests lean in and are searched|nobody is sure of the price}"
    tone: comic
  - of: host
    words:
      sign: "Otter"
      does: "can get {any poison in a week|a message into any gaol|a body out of any room}, for a tenth"
  - of: host
    words:
      sign: "Stag"
      does: "claims a toast from each guest, and {remembers the names in it|judges them by it|has been drunk for years}"
  - of: host
    words:
      sign: "Moth"
      does: "sits up for late travellers, and {goes out with a lantern at midnight|has buried those who never came|knows who is overdue}"
  - of: host
    words:
      sign: "Swallow"
      does: "has kept inns in six lands, and {left each in a hurry|cooks for the homesick|knows the road to all of them}"
  - of: host
    words:
      sign: "Bull"
      does: "settles guests' quarrels, by {holding the stakes|lending them knives|throwing out both}"
  - of: host
    words:
      sign: "Lark"
      does: "knows a song about every ruin nearby, and {the last verses are warnings|sells them by the line|made half of them up}"
  - of: host
    words:
      sign: "Adder"
      does: "buys secrets with free nights, and {never repeats one|repeats them for more|has one about your employer}"
  - of: host
    words:
      sign: "Thrush"
      does: "is writing a guide to the district, and {pays 2 gp for a correction|has never left the house|leaves out one valley}"
  - of: host
    words:
      sign: "Beetle"
      does: "measures each guest on arrival, {from an old habit|for a lost heir's coat|and will not say why}"
  - of: host
    words:
      sign: "Ram"
      does: "lost a child to the wilds, and {feeds searchers free|keeps the room ready|looks hard at anyone of that age}"
  - of: host
    words:
      sign: "Eel"
      does: "owes money to half the guests, who {stay on to watch it|are being paid in soup|have formed a club}"
    tone: comic
  - of: host
    words:
      sign: "Hawk"
      does: "can tell a guest's trade at a glance, and {is discreet|prices the room to suit|has guessed yours}"
  - of: host
    words:
      sign: "Dormouse"
      does: "trusts guests to reckon their own bills, and {is never cheated twice|has a curse ready|is nearly ruined}"
  - of: host
    words:
      sign: "Pigeon"
      does: "believes every guest to be {royalty in disguise|an inspector|the same man}, and winks"
    tone: comic
  - of: host
    words:
      sign: "Walrus"
      does: "has been about to close for the night since {spring|the coronation|you came in}"
    tone: comic
