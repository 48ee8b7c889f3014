foundings:
  - when: not small
    text: "A carter's axle broke, and she founded {here} sooner than unload."
  - when: not small
    text: "Deserters from both sides of one battle founded {here}, agreeing never to ask who had won."
