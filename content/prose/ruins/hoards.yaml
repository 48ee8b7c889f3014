hoards:
  - {name: "Pay Office", text: "Clay jars hold 900 gp in square coins. The paymaster's **ivory rod** makes anyone it taps state exactly what they are paid, and by whom."}
  - {name: "Bride's Room", text: "A dowry of silver plate, worth 1,100 gp, lies under a **grey veil**. Whoever wears the veil is taken for somebody expected."}
