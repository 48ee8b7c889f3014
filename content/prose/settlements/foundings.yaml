foundings:
  - when: not small
    text: "A carter's axle broke, and she founded {here} sooner than unload."
    subjects: [axle]
    tone: comic
  - when: not small
    text: "Deserters from both sides of one battle founded {here}, agreeing never to ask who had won."
    subjects: [deserter]
  - when: not small
    text: "A queen's physician founded {here} at what he judged a safe distance from the queen."
    subjects: [physician]
    tone: comic
  - when: not small
    text: "Pilgrims built {here} while waiting for their guide to come back."
    subjects: [pilgrim]
    tone: comic
  - when: not small
    text: "{here} was founded by a midwife and the thirty foundlings nobody had collected."
    subjects: [foundling]
  - when: not small
    text: "A general paid off her army in land, and the slowest marchers got {here}."
    subjects: [army]
  - when: not small
    text: "Escaped galley slaves founded {here}, and buried their oar under the first hearth."
    subjects: [slave]
  - when: not small
    text: "Two lovers from feuding houses built {here}, and their families followed to continue the feud."
    subjects: [feud]
    tone: comic
  - when: not small
    text: "A tax exile founded {here} ten paces beyond the reach of the assessors."
    subjects: [tax]
    tone: comic
  - when: not small
    text: "Masons dismissed from an unfinished palace raised {here} with what they had carried off."
    subjects: [mason]
  - when: not small
    text: "A prophet founded {here} as the only spot that would survive the world's end."
    subjects: [prophet]
  - when: not small
    text: "Lepers were sent to die at {here}, recovered, and kept quiet about it."
    subjects: [leper]
  - when: not small
    text: "A swindler sold plots in an imaginary town, and the buyers, arriving, built {here}."
    subjects: [swindle]
    tone: comic
  - when: not small
    text: "Herders followed a white doe until it lay down, and founded {here} around it."
    subjects: [cow]
  - when: not small
    text: "A giant's cooks founded {here} on the day after his last meal."
    subjects: [giant]
    tone: comic
  - when: not small
    text: "Miners founded {here} on a rumour of silver, and were too poor to go home."
    subjects: [mine]
  - when: not small
    text: "A stranded circus founded {here} when its elephant refused to go on."
    subjects: [circus]
    tone: comic
    climates: [mild, hot]
  - when: not small
    text: "Seven widows bought the site of {here} with the blood money for their husbands."
    subjects: [widow]
  - when: not small
    text: "A hunter won the land for {here} from a troll, in an eating match."
    subjects: [troll]
    tone: comic
  - when: not small
    text: "Survivors of a drowned city laid out {here} with the same street names."
    subjects: [drowning]
  - when: not small
    text: "A youngest prince founded {here} to have somewhere to be eldest."
    subjects: [prince]
    tone: comic
  - when: not small
    text: "Guards posted over a sealed pit sent for their families, and so began {here}."
    subjects: [pit]
  - when: not small
    text: "A brewer tasted every spring in {province} and founded {here} at the last."
    subjects: [brewer]
    tone: comic
  - when: not small
    text: "Heretics founded {here} after their teacher was burned, and laid her ashes under the gate."
    subjects: [heretic]
  - when: not small
    text: "An archer shot to choose the site of {here}, and a gust settled it."
    subjects: [archer]
    tone: comic
  - when: not small
    text: "Envoys met to discuss a peace, and their servants' huts became {here}."
    subjects: [envoy]
  - when: not small
    text: "A dragon's creditors camped to await its return, and the camp became {here}."
    subjects: [dragon]
    tone: comic
  - when: not small
    text: "Serfs founded {here} by hiding there for the year and a day that freed them."
    subjects: [serf]
  - when: not small
    text: "A map showed {here} by mistake, and a tidy-minded king had it built."
    subjects: [map]
    tone: comic
  - when: not small
    text: "Robbers founded {here} after noticing that innkeeping paid better."
    subjects: [robber]
    tone: comic
  - when: not small
    text: "A mother built the first house at {here} where her lost son was last seen."
    subjects: [mother]
  - when: not small
    text: "Beekeepers chased a swarm for three weeks and founded {here} where it settled."
    subjects: [bee]
    climates: [mild, hot]
  - when: not small
    text: "A philosopher founded {here} as a perfect society, and was expelled within the year."
    subjects: [philosopher]
    tone: comic
  - when: not small
    text: "Bearers of a dead king's coffin set it down for a rest, and founded {here}."
    subjects: [coffin]
  - when: not small
    text: "People who had slept a century under a hill came out and built {here}."
    subjects: [sleeper]
  - when: not small
    text: "A smith set up beside a fallen star, and {here} grew while it lasted."
    subjects: [star]
  - when: not small
    text: "Drovers snowed in for a winter founded {here}, owing to the number of weddings."
    subjects: [wedding]
    tone: comic
    climates: [cold, mild]
  - when: not small
    text: "A judge sentenced two hundred rioters to build {here} and live in it."
    subjects: [riot]
  - when: not small
    text: "Nuns fleeing an audit founded {here} with the altar plate."
    subjects: [nun]
    tone: comic
  - when: not small
    text: "A wizard's servants founded {here} on the spot where the tower had been."
    subjects: [wizard]
  - when: not small
    text: "An heiress founded {here} to spoil her brother's view."
    subjects: [heiress]
    tone: comic
  - when: not small
    text: "Scavengers settled round the carcass of a vast beast, and stayed on as {here}."
    subjects: [carcass]
  - when: not small
    text: "A banished healer founded {here} where she found {woundwort|feverfew} growing, and the sick followed her."
    subjects: [cook]
  - when: not small
    text: "Children who had followed a piper were abandoned, and grew up to build {here}."
    subjects: [piper]
  - when: not small
    text: "A merchant vowed a town if his fever broke, and economised by founding {here}."
    subjects: [vow]
    tone: comic
  - when: not small
    text: "Nomads founded {here} round a chieftain too ill to be moved, who lived for thirty years."
    subjects: [nomad]
  - when: not small
    text: "Surveyors marked the exact middle of a lost kingdom, and {here} gathered round the peg."
    subjects: [surveyor]
  - when: not small
    text: "Prisoners and their escort, equally lost, founded {here} and melted the chains for ploughs."
    subjects: [prisoner]
  - when: not small, river
    text: "A ferryman founded {here} by refusing to take anyone back across {river}."
    subjects: [ferry]
    tone: comic
  - when: not small, coast
    text: "Castaways on {water} built {here} from the ship that was sent to rescue them."
    subjects: [wreck]
    tone: comic
  - when: not small
    text: "The survivors of a massacre founded {here}, and built the wall before the first house."
    subjects: [massacre]
    tone: dark
  - when: not small
    text: "A queen raised {here} on the field where her three sons fell."
    subjects: [queen]
  - when: not small
    text: "Chained prisoners built {here}, and took it from their guards on the day it was finished."
    subjects: [prisoner]
  - when: not small
    text: "A knight killed a wyrm where {here} stands, and those it had orphaned settled round her."
    subjects: [wyrm]
  - when: not small
    text: "Starving wanderers saw a god walk past, and founded {here} where corn rose in the footprints."
    subjects: [god]
  - when: not small
    text: "Conquerors planted {here} to hold down {province}, and pulled down six villages for the stone."
    subjects: [conquest]
  - when: not small
    text: "Twelve clans ended a century of feud by founding {here} and exchanging their children."
    subjects: [feud]
  - when: not small
    text: "{here} began as the winter camp of an army that dared not go home defeated."
    subjects: [army]
  - when: not small
    text: "People fleeing a plague founded {here}, and shot all who followed them."
    subjects: [plague]
    tone: dark
  - when: not small
    text: "A banished princess founded {here}, and swore its people to take back her throne."
    subjects: [princess]
  - when: not small
    text: "Miners broke into a buried treasury, and built {here} with what three of them carried out."
    subjects: [mine]
  - when: not small
    text: "{here} grew round the one house left standing when the giants came through."
    subjects: [giant]
