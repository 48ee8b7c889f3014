inns:
  - who: "innkeeper"
    text: "**The Second Attempt** stands beside the ashes of the first. {person} charges 1 gp a night, supper included, and confiscates all candles at the door."
  - who: "innkeeper"
    text: "At **the Long Bed**, {person} has just the one, which sleeps fourteen. A place costs 1 gp a week, or double at either end."
