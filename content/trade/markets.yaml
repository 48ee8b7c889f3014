# `chance` (in 100) and `limit` (in gp) are from step 4 of "Generating a Strange Landscape". The rest is ours.
# `purse` is the gp that a market can pay out in a week. It has the `shops` listed, and `more` chosen by the dice.
# `hirelings` is how many are for hire besides a torchbearer and a fighter.
markets:
  hamlet: {chance: 20, limit: 25, purse: 1d4x25+50, shops: [chandler], more: 0, hirelings: 0}
  village: {chance: 40, limit: 50, purse: 1d8x50+200, shops: [chandler], more: 1, hirelings: 0}
  town: {chance: 80, limit: 100, purse: 1d6x500+1500, shops: [chandler, smith], more: 2, hirelings: 1}
  city: {chance: 90, limit: 200, purse: 1d10x1000+10000, shops: [chandler, smith, armourer], more: 3, hirelings: 1}
  major city: {chance: 90, limit: 200, purse: 1d6x5000+20000, shops: [chandler, smith, armourer], more: 4, hirelings: 2}
