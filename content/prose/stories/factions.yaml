factions:
  - name: "The Honest Weight Society"
    when: living, not small
    to: living
    who: "inspector of scales"
    face: "Grey-gloved volunteers who test traders' scales for nothing and nail the false ones to doors."
    want: "They want every measure in the region checked against their own pound, which is an ounce heavy."
    means: "They have thirty inspectors, a mob that loves them and a warehouse filling with the difference."
    move: "In ten days they will condemn every scale at {there} and seize the stores as a fine."
    seat: "**{person}** keeps the master pound of {faction} under glass, beside a notice of forfeit already written for {there}."
    echo: "Two polite inspectors from {faction} at {here} are borrowing everybody's weights overnight."
  - name: "The Late Levy"
    when: ruin, not forgotten
    to: living
    who: "dead sergeant"
    face: "Eighty skeleton pikemen who drill by night, pay for what they break and ask the way to the war."
    want: "They want to fight the battle they missed, so that they can be dismissed."
    means: "They never tire, and they obey any order written on the old crown's paper."
    move: "At the next new moon they will storm {there}, which their map marks as the enemy camp."
    seat: "**{person}** drills {faction} here, and plans the assault on {there} from a map held upside down."
    echo: "A skeleton scout of {faction}, from {here}, counts the chimneys each night, disguised in a shawl."
