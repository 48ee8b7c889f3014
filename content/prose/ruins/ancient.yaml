ruins:
  - when: ancient
    landmark: "Streets of roofless houses spiral in towards a **bronze balance** three storeys high, one pan resting on the ground."
    cause: "{here} taxed its people by their weight, and they starved themselves to spite the treasury."
    occupant: "A bronze assessor weighs all comers and asks a copper a pound. It longs to be relieved."
    treasure: "Seven standard weights, 90 gp each. The smallest makes whatever it rests on feather-light."
    secret: "Load the raised pan with two tons and the other lifts, uncovering the treasury stair and 2,400 gp."
    tale: "They say there was once a town where folk grew so thin that the wind carried them off on rent day."
