eras:
  - {when: forgotten, name: "The Low Sky", text: "The sky hung so low that people propped it up with pillars. Their stumps still stand in lines, and birds still duck when passing over."}
  - {when: ancient, name: "The Measuring", text: "An empress had the whole country surveyed to the inch. Her brass pegs still turn up, and any court will accept one as proof of a boundary."}
  - {when: old, name: "The Year of Two Harvests", text: "The crops ripened twice, and nobody had sown the second. Sealed jars of that grain survive; whoever eats it needs no sleep for a week."}
  - {when: recent, name: "The Unpaid War", text: "Two armies met, compared their arrears and disbanded on the spot. Their veterans still hold pay tokens, and will follow anyone who honours them."}
  - {when: abandoned, name: "The Green Comet", text: "A comet hung overhead for six weeks. Every foal born under it is green-eyed, fearless and worth triple, and horse thieves have noticed."}
