# What a settlement does for its gods or spirits, and what comes of it.
parts:
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They give **{god}** the first {loaf|egg|word} of every day"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They keep {a bed|a horse|a pair of boots} ready for **{god}**"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They tell **{god}** {the day's gossip|all their dreams|one joke} each dusk"
    tone: comic
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They {wash|dress|parade} an image of **{god}** each week"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They burn {their old debts|a lock of each guest's hair|a model of the place} before **{god}**"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They go {barefoot|backwards|veiled} for one day in nine to honour **{god}**"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They leave {one field|one room|one child in each family} idle for **{god}**"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They {shout|whisper|drum} their prayers to **{god}** down a hole"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They bury {a coin|a tooth|a key} for **{god}** under each threshold"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They {race|wrestle|hold their breath} to decide who shall speak to **{god}**"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They send {kites|smoke rings|tame larks} up to **{god}** with requests"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They sit up with **{god}** by turns, {reading aloud|playing draughts|in the dark}"
    tone: comic
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They give **{god}** whatever they {find on the road|have two of|were proudest of that year}"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They {fast|feast|keep silence} for **{god}** whenever a stranger dies here"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They tie a knot for **{god}** in a great rope at each {birth|quarrel|safe return}"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They {sweep|sand|strew} a path each dawn for **{god}** to walk on"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They confess to **{god}** {in pairs|each other's sins|before the deed}"
    tone: comic
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They keep {white cattle|tortoises|a lame stag} for **{god}**, free to go anywhere"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They add {a stone|a step|a storey} to the shrine of **{god}** for each prayer granted"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They pour **{god}** the {first|last|best} cup from every cask"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They wear the name of **{god}** {under the tongue|in one shoe|shaved into the hair}"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They {carry|dance|roll} their sick three times round the altar of **{god}**"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They lend **{god}** their {tools|voices|eyes} for an hour each night"
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They let blood for **{god}** from {the youngest|a guest|whoever is happiest}"
    tone: dark
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They send **{god}** {a yearly bill|a list of improvements|a strongly worded hymn}"
    tone: comic
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They pretend not to {notice|need|believe in} **{god}**, as a way of keeping the interest up"
    tone: comic
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They put the image of **{god}** {in the corner|out in the rain|on half rations} when things go badly"
    tone: comic
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They knit for **{god}**, guessing at the {size|number of arms|colour}"
    tone: comic
  - of: devotion
    when: common-god or pantheon
    words:
      text: "They worship **{god}** {very quickly|by proxy|only in good weather}"
    tone: comic
  - of: devotion
    when: animism
    words:
      text: "They beg pardon of each {tree|stone|beast} before they use it"
  - of: devotion
    when: animism
    words:
      text: "They feed {the hearth|the doorstep|the well} a spoonful of every meal"
  - of: devotion
    when: animism
    words:
      text: "They give worn-out {tools|boots|pots} a funeral"
  - of: devotion
    when: animism
    words:
      text: "They introduce each guest to {the roof beam|the water|the oldest tree} by name"
  - of: devotion
    when: animism
    words:
      text: "They rest every {knife|path|fire} for one day in seven"
  - of: devotion
    when: animism
    words:
      text: "They marry {the mill to the stream|each plough to its field|a youth to the wind} every spring"
  - of: devotion
    when: animism
    words:
      text: "They ask leave of the {plants} before {building|travelling|digging}"
  - of: devotion
    when: animism
    words:
      text: "They count the {beasts} as {cousins|magistrates|their own dead}"
  - of: devotion
    when: animism
    words:
      text: "They hang {bells|bread|little ladders} wherever a spirit has been felt"
  - of: devotion
    when: animism
    words:
      text: "They never {point at|count|turn their backs on} the hills or the weather"
  - of: devotion
    when: animism
    words:
      text: "They keep {last winter|the east wind|a fever} in a jar, and treat it kindly"
  - of: devotion
    when: animism
    words:
      text: "They paint eyes on {their boats and carts|every gatepost|anything that has caused an accident}"
  - of: devotion
    when: animism
    words:
      text: "They put {axes|ladders|ponds} on trial when someone is hurt"
    tone: comic
  - of: devotion
    when: animism
    words:
      text: "They thank {each stair|the soup|their trousers} individually"
    tone: comic
  - of: devotion
    when: animism
    words:
      text: "They are not on speaking terms with {the moon|the pump|one of the hills}"
    tone: comic
  - of: devotion
    when: animism
    words:
      text: "They have to coax the spirit of the {oven|gate|privy} with compliments"
    tone: comic
  - of: favour
    words:
      clause: "and no roof here has ever caught fire"
  - of: favour
    words:
      clause: "and a guest who joins in will not get lost next day"
  - of: favour
    words:
      clause: "and in return are warned of each death a day ahead"
  - of: favour
    words:
      clause: "but the signs have been bad since a stranger laughed"
  - of: favour
    words:
      clause: "and milk keeps here for a month"
  - of: favour
    words:
      clause: "and will not trade with anyone who has not done it once"
  - of: favour
    words:
      clause: "but one household has stopped, and is prospering"
  - of: favour
    words:
      clause: "and wounds heal here twice as fast"
  - of: favour
    words:
      clause: "and no wolf has crossed the bounds in living memory"
  - of: favour
    words:
      clause: "but blood has been shed over the right way to do it"
  - of: favour
    words:
      clause: "and lost things turn up on the doorstep"
  - of: favour
    words:
      clause: "and an oath sworn just afterwards cannot be broken without a nosebleed"
  - of: favour
    words:
      clause: "but it was missed once, and they will not say what came"
  - of: favour
    words:
      clause: "and their dead lie very quiet"
  - of: favour
    words:
      clause: "and each of them gets one true dream a year"
  - of: favour
    words:
      clause: "but need an outsider for one part of it, and pay 5 gp"
  - of: favour
    words:
      clause: "and the rain here falls only at night"
  - of: favour
    words:
      clause: "and a curse loses its grip for as long as it lasts"
  - of: favour
    words:
      clause: "but lately something else has been answering"
  - of: favour
    words:
      clause: "and no child of the place has ever drowned"
  - of: favour
    words:
      clause: "and vermin leave by the cartload each spring"
  - of: favour
    words:
      clause: "but only the oldest remembers why, and she is failing"
  - of: favour
    words:
      clause: "and a traveller who helps is given bread for three days"
  - of: favour
    words:
      clause: "and anyone who mocks it is stung by something within the hour"
  - of: favour
    words:
      clause: "but a missionary has come to put a stop to it"
  - of: favour
    words:
      clause: "and they always know when a visitor is lying about a name"
  - of: favour
    words:
      clause: "and iron does not rust here"
  - of: favour
    words:
      clause: "but a new priest has begun to charge for it"
  - of: favour
    words:
      clause: "and a fugitive who takes part cannot be given up"
  - of: favour
    words:
      clause: "and their hens lay through the worst of the year"
  - of: favour
    words:
      clause: "but the favour has lately been going to the next village"
  - of: favour
    words:
      clause: "and once, in a siege, it worked"
  - of: favour
    words:
      clause: "and put down the total lack of results to not doing it enough"
    tone: comic
  - of: favour
    words:
      clause: "and are rewarded with slightly better turnips"
    tone: comic
  - of: favour
    words:
      clause: "and have had one reply, which was a request to stop"
    tone: comic
  - of: favour
    words:
      clause: "and it never rains on washing day"
    tone: comic
  - of: favour
    words:
      clause: "and toast here lands butter side up"
    tone: comic
  - of: favour
    words:
      clause: "but suspect that it is all going to the wrong address"
    tone: comic
