strongholds:
  - name: "Fort Meanwhile"
    who: "acting captain"
    landmark: "Thirty soldiers hold a **temporary fort** of {material}, put up sixty years ago. The stone for the real one lies stacked outside."
    hidden: "Acting Captain {person} lodges anyone who will carry a letter asking for orders."
    secret: "The building fund, 1,200 gp, is inside the stack. The garrison has forgotten which block is hollow."
  - name: "The Halved Keep"
    to: living
    landmark: "A **red stripe** runs down the middle of a square keep. Twin heirs hold a side each, with twelve archers apiece."
    hidden: "One has the well and the other the kitchen. Both hire go-betweens at 5 gp a day."
    secret: "Their old nurse at {there} knows which was born first, and that neither is the late lord's."
    echo: "A retired nurse from {here} receives two pensions, and wants a bodyguard before either twin finds out."
    rumour: "The heirs of {here} have sawn everything in half, the hounds included."
    truth: partly
