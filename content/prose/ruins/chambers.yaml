chambers:
  - {name: "Model Room", text: "A table holds a **clay model** of these ruins. Beetles stand wherever something is alive, the party included. Crushing one gives its original a broken rib."}
  - {name: "Cold Kitchen", text: "A **blue fire** burns in the range and freezes whatever is put on it. A coal carried in a pot lasts three days."}
  - {name: "Rehearsal Room", text: "Five **masks** hang on pegs. A wearer speaks and reads the builders' language, but only in the manner of a comic servant."}
  - {name: "Bath", text: "A sunken tub brims with **warm grey oil**. Bathers slip out of any grip or knot until they wash, and cannot climb at all."}
