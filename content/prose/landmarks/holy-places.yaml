holy_places:
  - name: "The Complaints Niche"
    landmark: "A wall of {material} has one **ear-shaped hole**. Pilgrims queue to shout their grievances against {god} into it."
    hidden: "One complaint a year is upheld and put right. Short ones do best."
    secret: "The sweeper chooses which to pass on, and can be swayed with {dry socks|a good cheese}."
  - name: "Saint's Leftovers"
    to: living
    landmark: "A roof on four posts shelters a **half-eaten dinner**, still steaming. The saint who left it said she would be back directly."
    hidden: "A mouthful cures any poison. About seven remain, and an attendant counts the peas."
    secret: "The saint is at {there}, {way}, two centuries into a conversation. She will want her dinner."
    echo: "A woman with a napkin at her neck, just stepped out from {here}, begs rescue from a talkative neighbour."
    rumour: "One bite of the dinner at {here} will raise the dead."
    truth: false
