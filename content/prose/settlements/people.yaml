people:
  - who: "lame farrier"
    text: "**{person}**, a lame farrier, wants the {mare|mule} that kicked him found and brought home unhurt, and offers a year's free shoeing."
  - who: "beekeeper"
    text: "A swarm has left with the best queen of **{person}**, the beekeeper, who will pay six jars of wound-healing honey for her return."
  - who: "retired scout"
    text: "**{person}**, a retired scout, will draw the country for two days around if someone carries her to see it once more."
