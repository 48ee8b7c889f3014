rivalries:
  - when: magocracy, not small
    to: magic-banned, not magocracy
    cause: "mages against a ban on magic"
    text: "An apprentice from here sits caged at {there}; her master offers 200 gp for her."
    echo: "A caged apprentice from {here} awaits sentence, and guards are wanted against a rescue."
  - when: not small
    to: not small
    cause: "a disputed boundary"
    text: "Someone from {there} keeps moving the boundary stone; night watchers earn 2 gp each."
    echo: "Strong backs are wanted to put the boundary stone back where {here} found it."
