outskirts:
  - text: "Five hamlets lie within an hour's walk. A sixth stands empty, and its fields are left alone."
    subjects: [desertion]
  - text: "The outlying hamlets do all the laundry, and know everything that can be learned from it."
    subjects: [laundry]
    tone: comic
  - text: "A ring of hamlets grows the food of {here}, and has begun hiding some of it."
    subjects: [food]
  - text: "Tanners and other smelly trades are kept to three hamlets downwind, where beds are cheapest."
    subjects: [tanner]
  - text: "The outer hamlets were burned in the last war, while {here} kept its gates shut. They have not forgotten."
    subjects: [war]
  - text: "People banished from {here} have built two hamlets just outside its bounds, and know every way back in."
    subjects: [exile]
  - text: "Hamlets among the {plants} send in milk by dog cart, with no drivers."
    subjects: [dog, milk]
    tone: comic
  - text: "Rich families keep walled villas among the hamlets, empty for most of the year and lightly guarded."
    subjects: [villa]
  - text: "Each surrounding village guards one stretch of the approach. Robberies all happen on the same stretch."
    subjects: [robbery]
  - text: "The dead go out to a hamlet of gravediggers, the most cheerful of six nearby."
    subjects: [gravedigger]
  - text: "Four outlying hamlets nurse the foundlings of {here}, and are paid to forget who brought them."
    subjects: [foundling]
  - text: "Villagers from round about walk in before dawn, in armed bands, and will not stay past dusk."
    subjects: [dusk]
  - text: "One of the neighbouring hamlets exists to quarantine travellers, and has become known for its cooking."
    subjects: [quarantine]
    tone: comic
  - text: "The hamlets round about stand on an older city. Ploughs turn up coins, and now and then a stair."
    subjects: [ruin]
  - text: "Old soldiers are settled in the outer hamlets, and plough in formation."
    subjects: [veteran]
  - text: "Several hamlets quarry stone for {here}. One has stopped work, and walled up its deepest cutting."
    subjects: [quarry]
  - text: "Hamlets of debtors work the fields of {here} under overseers. A runaway is worth 5 gp."
    subjects: [debt]
  - text: "A string of hamlets sifts the rubbish of {here}; ask there for anything lost."
    subjects: [rubbish]
  - text: "The nearest hamlet is given over to lepers, who hear everything and are never searched."
    subjects: [leper]
  - text: "The surrounding villages each send one champion to a spring fight for the best grazing, and hire strangers."
    subjects: [champion]
  - text: "Drovers' hamlets encircle the place, and their pens make a maze after dark."
    subjects: [drover]
  - text: "The outer hamlets speak an older tongue, and can read inscriptions that baffle scholars."
    subjects: [language]
  - text: "Six hamlets share one watchtower, and cannot pay anyone to man it."
    subjects: [watchtower]
  - text: "Couples elope to the nearest of the hamlets, where the smith marries them unasked."
    subjects: [wedding]
  - text: "Hamlets on every side keep beacons, and light them for raiders, weddings and good gossip."
    subjects: [beacon]
    tone: comic
  - text: "The outlying villages fatten cattle for the tables of {here}, and live on nettles themselves."
    subjects: [cattle]
  - text: "Fences and smugglers keep one of the hamlets, where anything banned in {here} can be left or bought."
    subjects: [smuggler]
  - text: "Every nearby hamlet has a bolt-hole leading towards {here}; some are said to arrive."
    subjects: [tunnel]
  - text: "Bakers are confined to the outer hamlets since the fire, and runners bring the loaves in hot."
    subjects: [bread]
  - text: "Herders' hamlets lie all round. They have moved a mile closer in since last year, and will not say why."
    subjects: [herder]
  - text: "Each outlying village has a barrow, and leaves a light on it. One village has lately stopped."
    subjects: [barrow]
  - text: "Ice is stored in pits at the outer hamlets, which will keep a body fresh, cheaply."
    subjects: [ice]
    climates: [cold, mild]
  - text: "Two of the neighbouring hamlets are at feud, and each takes travellers for the other's hirelings."
    subjects: [feud]
  - text: "Farm hamlets crowd close under the protection of {here}. Beyond the last, the gibbets begin."
    subjects: [gibbet]
    when: not lawless, not anarchy
  - text: "Duellists use the hamlets outside, which hire out seconds, benches and a door for afterwards."
    subjects: [duel]
  - when: river
    text: "Hamlets line {river} on either hand, and send their produce in on unattended rafts."
    subjects: [raft]
  - when: river
    text: "The upstream hamlets hold the sluices on {river}, and could flood {here} in a night."
    subjects: [sluice]
  - when: coast
    text: "Fishing hamlets dot the shore, each showing a different coloured lamp to steer by."
    subjects: [lamp]
  - when: coast
    text: "One of the shore hamlets lives by wrecking, and {here} buys the goods."
    subjects: [wrecker]
  - when: high
    text: "Hamlets perch on the heights around, and pass news by whistling faster than any rider."
    subjects: [whistle]
