entrances:
  - {name: "Stone Throat", text: "A stair descends through a **carved mouth**. The jaw drops shut for an hour on anyone who enters without first putting food on the tongue."}
  - {name: "Looters' Shaft", text: "A **windlass** stands over a thirty-foot shaft. Its rope is new, and has been sawn half through at a point ten feet down."}
