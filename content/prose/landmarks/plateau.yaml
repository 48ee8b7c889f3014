landmarks:
  - name: "The Edge Crane"
    when: plateau
    to: living
    who: "crane-keeper"
    landmark: "A **treadwheel crane** leans over the rim of the tableland. Its basket is down, and someone below keeps ringing for service."
    hidden: "The operator, {person}, has looked over and refuses to haul up what is in it."
    secret: "It is a hill giant with a valid ticket and an appointment at {there}. It tips well."
    echo: "A table is laid for a very large guest, who is overdue by way of {here}."
    subjects: [crane, ticket]
    tone: comic
    wants: "someone else to deal with the passenger"
    foes: [{creature: hill-giant, layer: secret, peaceful: true}]

  - name: "The Cloud Wharf"
    when: plateau
    to: wild
    landmark: "A **stone jetty** sticks out from the plateau's edge, with bollards. Clouds bump against it in the mornings."
    hidden: "Those that moor will bear a person until noon, and drift wherever the wind is going."
    secret: "A cloud loaded with stolen {fleeces|wine} has run aground near {there}, and its crew are stranded."
    echo: "A small cloud lies aground here, its crew bailing rain and asking the way to {here}."
    rumour: "You can ride a cloud from {here} all day and never fall through."
    truth: partly
    subjects: [cloud, jetty]
    tone: comic
    arrival: "A small cloud lies on the {ground} near {spot}, leaking."

  - name: "The Knot House"
    when: plateau
    to: wild
    landmark: "A roofless hut is hung with thousands of **knotted cords**, which hum in the thin wind. Woolly pack beasts chew the lowest."
    hidden: "They record every storehouse on the plateau. A herd child can read them, for sweets."
    secret: "One store, near {there}, was never opened. Its dried food would still feed an army, and fetch 300 gp."
    echo: "A sealed stone bin, roomy as a barn, is tied shut with knotted cord from {here}."
    subjects: [cord, storehouse]
    gp: 300
    arrival: "A windowless stone bin stands near {spot}."

  - name: "The Lukewarm Kitchen"
    when: plateau
    who: "cook"
    landmark: "A **cookshop** stands on the highest swell of the plateau, where water boils too cool to cook a bean."
    hidden: "The cook, {person}, has invented a pot with a bolted lid, and needs someone to watch it."
    secret: "It explodes after twenty minutes, with force enough to breach a gate <dodge 4d6 half>. There are five more, at 30 gp each."
    rumour: "A cook at {here} has lost three roofs and an assistant to one recipe."
    truth: true
    subjects: [pot, cook]
    tone: comic
    wants: "someone to watch the pot"

  - name: "The Thin Air Runners"
    when: plateau
    to: living
    landmark: "Children with **stones in their mouths** race round a cairn, while an old woman feels their pulses."
    hidden: "She trains messengers who can run for two days. One may be hired for 10 gp."
    secret: "Her best set out for {there} with a declaration of war, now regretted. He has stopped to see his mother."
    echo: "A messenger from {here} is eating at his mother's table, with a red-sealed letter. He leaves at dawn."
    subjects: [runner, war]

  - name: "The Left-Behind Country"
    when: plateau
    landmark: "A **crack**, ten yards wide, cuts one corner off the plateau. The grass beyond is blue, and the grazing animals are unfamiliar."
    hidden: "A live specimen would fetch 150 gp. A plank bridge has been pushed down from the far side."
    secret: "The inhabitants think the rest of the world is diseased. They are right: a sneeze would kill them all."
    rumour: "Beasts live beyond {here} that died out everywhere else."
    truth: true
    subjects: [crack, disease]
    gp: 150
