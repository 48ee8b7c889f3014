ruins:
  - when: old
    landmark: "Nothing stands above knee height except the **doorframes**, upright among the {plants}, each with its door still hung and latched."
    cause: "The people of {here} shut a guest out in a storm, and lost their walls."
    occupant: "A drenched traveller knocks at each door after dark, wanting to be asked in just once."
    treasure: "Picked clean, but for a {brass|bone} knocker that nobody indoors can bear to ignore."
    secret: "The traveller is the storm. Whoever seats and feeds it may choose the weather for one day each year."
    tale: "Children are told that anyone who steps round a door at {here}, instead of through it, will never be dry again."
