threads:
  - name: "The Bishop's Bees"
    who: "beekeeper"
    summary: "A dead bishop's mind survives in the swarm that nested in his tomb. It has left {person}'s hives at {1} and is flying to {3} to preach, and to sting sinners."
    hook: "A beekeeper at {1} offers 80 gp for the return of a swarm, and warns that it may try to argue."
    ending: "The swarm takes over the household shrines of {3} and bans drink, dice and smoke."
    steps:
      - {when: living, text: "{person} shows an **empty hive**, its comb built in the shape of a pulpit. The swarm left towards {2}, humming a hymn."}
      - {when: wild, text: "A **swollen bandit** kneels among the {plants}, converted by bees from {1}. He says they obey anyone in a mitre, and have gone to {3}."}
      - {when: living, text: "A **swarm** from {2} hangs over a doorway in the shape of a bishop, hearing confessions. It would go home if beaten in a debate."}
  - name: "The Walking Dowry"
    who: "bride"
    summary: "{person} of {1} drove off her own dowry of thirty white goats to escape a match. She has sold them at {3} to the very man she was to marry, and likes him."
    hook: "A father at {1} has lost a daughter and thirty goats, and offers 60 gp for either before the wedding."
    ending: "The families come to blows over the theft, and the couple are forbidden to meet."
    steps:
      - {when: living, text: "A **goat pen** stands empty, its gate opened from the house side. The missing bride, {person}, had been asking the way to {2}."}
      - {when: wild, text: "A **wedding dress** from {1} has been cut up to bandage goats. A lame one, left behind, limps after the herd towards {3}."}
      - {when: living, text: "{person}, a runaway bride come by way of {2}, is courting a **goat dealer**. Both use false names; each is hiding from marriage to the other."}
