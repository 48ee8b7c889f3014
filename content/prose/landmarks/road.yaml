landmarks:
  - name: "The Pothole"
    when: road
    to: wild
    landmark: "A **hole** takes up the whole road. A man with a team of oxen waits beside it, eating an apple."
    hidden: "He charges 3 gp to pull carts out, and waters it every night. It was his father's."
    secret: "It has lately swallowed a whole wagon, which came up at {there}. He would like someone to go down and look."
    echo: "A loaded wagon sticks out of the {ground}, shafts first. Its dazed driver was just passing {here}."
    rumour: "The hole in the road at {here} has put three sons through school."
    truth: true

  - name: "The Rolled-Up Road"
    when: road
    landmark: "The paving ends at **a roll of road** twelve feet high. Bailiffs are levering it along."
    hidden: "It is being repossessed. Unrolled anywhere, it gives a mile of good going."
    secret: "They would lose it for 150 gp. The travellers who were on it are still inside, and walking."

  - name: "The Waiting Girl"
    when: road
    to: living
    landmark: "A **pale girl** waits by a milestone, asking for a lift. Her feet do not quite touch the road."
    hidden: "She always vanishes after a mile, because her bones are under the stone. No one has thought to bring them."
    secret: "Taken home to {there}, she will point out the carter who ran her down."
    echo: "A mother keeps a lamp in the window. A prosperous carter goes miles round to avoid {here}."
    rumour: "Give the girl at {here} a lift, and she's gone within the mile."
    truth: true

  - name: "The Right of Way"
    when: road
    landmark: "Two **gilded coaches** stand nose to nose where the road narrows. Ivy has grown through the wheels."
    hidden: "Neither lady will back up. A small market has arisen to serve the queue."
    secret: "The stallholders keep the quarrel alive with forged insults. Either lady would give 100 gp for a dignified way out."
    rumour: "There's been a hold-up at {here} since the year before last."
    truth: true

  - name: "The Usual Terms"
    when: road
    to: any
    landmark: "A **dark gentleman** sits on a stile where a track crosses the road. He has a tuning fork and an appointment book."
    hidden: "He sells mastery of any art, on the usual terms. Trade is slow, and he offers a week's free trial."
    secret: "A client at {there} is overdue and has hidden in a choir. He will cancel one other contract for her."
    echo: "A pilgrim choir has one marvellous singer, who never pauses, even to eat. She made a purchase at {here}."

  - name: "The Stone Breaker's Find"
    when: road
    who: "road-mender"
    landmark: "{person} sits by a heap of **road metal**, with a hammer. One broken piece has an ear on it."
    hidden: "The whole last mile was mended with a smashed statue. It mutters under cartwheels."
    secret: "It was a petrified {princess|wizard}. Her family offers 500 gp for all the bits, and has a cure."

  - name: "The Turning Signpost"
    when: road
    to: wild
    landmark: "A **fingerpost** swings round as travellers approach. Its arms read 'Safety', 'Profit' and 'What You Deserve'."
    hidden: "It is always right. The third arm is the most worn, and the least followed."
    secret: "'Profit' has pointed to {there} for a month, and four armed parties have gone that way."
    echo: "Four bands of treasure-seekers, sent from {here}, have found nothing. A woman selling them soup is getting rich."
    rumour: "The signpost at {here} has never misled anyone."
    truth: true

  - name: "The Tramps' Gatepost"
    when: road
    to: living, not steading, not lair
    landmark: "A lone gatepost is covered in **chalk signs**: circles, ladders, a cat. A vagrant is bringing it up to date."
    hidden: "For a meal he explains them. They review every household on the road."
    secret: "One sign, for {there}, means 'Kind welcome, nobody comes out'. His friend went to check."
    echo: "One hospitable house has a remarkable stock of second-hand boots. A tramp from {here} is its guest tonight."

  - name: "The Unmanned Toll"
    when: road
    landmark: "A **toll box** has no keeper, only a plate reading 'We trust you'. The road beyond is superb."
    hidden: "Those who do not pay find the next mile taking all day, uphill, in sleet."
    secret: "The road spends the money itself, hiring menders by letter. It is saving up for a bridge, and has 800 gp."
    rumour: "Nobody checks the toll box at {here}, so save your penny."
    truth: false

  - name: "The Last Coach"
    when: road
    to: wild
    landmark: "**Fresh wheel ruts** start in the middle of the road and stop a hundred yards on. A timetable is nailed to a post."
    hidden: "A black coach calls at midnight for the dead. The living may ride outside, for 2 gp."
    secret: "It stops at {there} minutes later. Passengers must ring, as the stop after that is final."
    echo: "A few ghosts queue by a post, grumbling that the coach from {here} is always full."

  - name: "The Robbers' Rota"
    when: road
    landmark: "A **board by the road** lists which gang is robbing it on which day. Today's name has been rubbed out."
    hidden: "Victims get a token, good against further robbery for a month. Tokens can be bought for 5 gp."
    secret: "Today's gang was wiped out by {something that does not take tokens|one old nun}. The others will pay for an inquiry."
    rumour: "Once you've been robbed at {here}, you're safe the whole way."
    truth: partly

  - name: "The Wide Load"
    when: road
    to: ruin, not forgotten
    landmark: "A **temple column** on twenty axles fills the road. The carters have built a staircase over it."
    hidden: "It has been travelling for thirty years. The foreman was born on it."
    secret: "The temple, at {there}, fell down for want of it. Nobody has had the heart to tell them."
    echo: "A fallen shrine has one empty column base, labelled 'On order'. A priest's ghost keeps looking towards {here}."

  - name: "The Bend for Nobody"
    when: road
    landmark: "The road makes **a wide loop** round a patch of ordinary {plants}. No footprint cuts the corner."
    hidden: "The builders' marker says only 'We asked, and it said no'."
    secret: "Something invisible and very large lies there, and is glad of conversation. It has heard every traveller for centuries."
    rumour: "Cut the corner at {here} and you'll be struck dead."
    truth: false

  - name: "The Horse Exchange"
    when: road
    to: wild, river
    who: "ostler"
    landmark: "A stable of {material} offers **fresh horses for tired**, at no charge. The animals look at travellers imploringly."
    hidden: "One has scratched 'Do not drink the ale' in the floor of its stall."
    secret: "{person} makes the stock out of customers. One victim escaped to {there}, and found that swimming undoes it."
    echo: "A naked merchant sits on the bank, holding a bridle from {here}. He wants trousers and revenge."

  - name: "The Triumphal Arch"
    when: road
    landmark: "A **marble arch** spans the road, carved with a victory. The faces of the defeated have been left blank."
    hidden: "Whoever walks through hears cheering, and fears nothing for a day. Locals go round."
    secret: "The blanks take the faces of those who use it, and the victor's ghost hunts them on the anniversary."

  - name: "The Inspector of Miles"
    when: road
    to: wild
    landmark: "An official pushes **a measuring wheel** along the road, then goes back and does it again."
    hidden: "A mile is missing. Travellers have been arriving early, and some have not arrived."
    secret: "It was stolen, with an inn on it, and is lying at {there}."
    echo: "A mile of good road from {here} lies in the wilds, joined to nothing. Its innkeeper is desperate for custom."
    rumour: "The road by {here} is a mile shorter than it used to be."
    truth: true

  - name: "The Pedlars' Rest"
    when: road
    landmark: "A **shoulder-high shelf** of stone lets carriers rest their packs. One pack has been there for years, untouched."
    hidden: "It holds whatever the next customer needs, one item a day. Its straps are open, invitingly."
    secret: "Whoever shoulders it must walk the roads until someone steals it. The last owner is watching from the ditch."

  - name: "The Ditch Ambassador"
    when: road
    to: living, not small
    landmark: "A **foreign envoy** lives in an overturned carriage, with a flag on the axle. He has declared it an embassy."
    hidden: "No local law applies inside. He grants asylum for 10 gp, and it is getting crowded."
    secret: "One guest is wanted at {there}, whose constables have brought a wheelwright. On its wheels it is only a carriage."
    echo: "The constables are hiring strong backs to right a carriage at {here}, and will not say why."

  - name: "The Dropped Trail"
    when: road
    to: wild
    landmark: "**Gold coins** lie along the road at intervals of ten paces. They turn off into the {plants}."
    hidden: "A paymaster's mule has a hole in its bag. Someone ahead is picking up every other coin."
    secret: "The trail ends at {there}, with the mule, the dead paymaster, and a patrol about to draw conclusions."
    echo: "A mule stands over a dead paymaster. Hidden soldiers wait to arrest whoever comes from {here} with coins."
    rumour: "The road at {here} is strewn with gold, and finders are keepers."
    truth: partly

  - name: "The Corpse Road Claim"
    when: road
    who: "carrier"
    landmark: "Six mourners are carrying **a coffin** off the road and straight across country, very deliberately."
    hidden: "Wherever a corpse is carried becomes a public way for ever. This is their fourteenth trip."
    secret: "The corpse, {person}, is a carrier with a head cold. They need a real one before the landlord's doctor arrives."

  - name: "The Painted Tunnel"
    when: road
    to: any
    landmark: "A wall of plastered brick blocks the road, with **a tunnel painted on it**. Wheel ruts run straight in."
    hidden: "It works for anyone going at full speed. There are dents from those who had doubts."
    secret: "Rain is washing off the far end, with a wedding party inside. The painter is at {there}."
    echo: "A sign-painter sits drinking his fee from {here}, and admits that he skimped on the varnish."
    rumour: "Take the wall at {here} at a gallop, and don't flinch."
    truth: true
