# Who in a settlement cares how its trouble ends, and what they offer. A stake follows any trouble, and calls it 'it'.
parts:
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} wants it ended before anyone of rank hears, and offers {reward.is}."
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} has forbidden all talk of it, but privately offers {reward.is} for the truth."
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} has promised to deal with it in person, and would give {reward.is} to be spared that."
  - of: stake
    when: not anarchy, not being
    words:
      text: "People are saying that the last ruler would have stopped it, so {ruler} offers {reward.is} for a quick result."
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} means to blame the next stranger; one who finds a better answer gets {reward.is}."
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} has already sent a nephew to look into it, and offers {reward.is} to whoever keeps him alive."
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} will give {reward.is} for an end to it, provided that the credit goes with it."
  - of: stake
    when: not anarchy, not being
    words:
      text: "Two households have left over it, and {ruler} offers {reward.is} to whoever can stop a third."
  - of: stake
    when: inn
    words:
      text: "{innkeeper} has had no guests since it began, and offers {reward.is} to anyone who will see to it."
  - of: stake
    when: inn
    words:
      text: "{innkeeper} is taking bets on the cause, and will give {reward.is} to know it a day early."
    tone: comic
  - of: stake
    when: inn
    words:
      text: "The regulars at the inn mean to settle it themselves, drunk, and {innkeeper} offers {reward.is} to whoever gets there first."
  - of: stake
    when: inn
    words:
      text: "The last guest who asked about it never came back for his bag, and {innkeeper} offers {reward.is} for news of him."
  - of: stake
    when: inn
    words:
      text: "{innkeeper} tells it to every armed guest over supper, and comes round at last to offering {reward.is}."
  - of: stake
    when: inn
    words:
      text: "{innkeeper} is being blamed for it, and offers {reward.is} to be cleared."
  - of: stake
    when: inn
    words:
      text: "{innkeeper} has a buyer for the inn, who must not hear of it, and offers {reward.is} to have it over within the week."
  - of: stake
    when: inn
    words:
      text: "{healer} has kept a diary of it, and will add {reward.is} for anyone who can read it and act."
  - of: stake
    when: inn
    words:
      text: "{healer} saw the like as a child, in a place that is now empty, and offers {reward.is} for help."
  - of: stake
    when: inn
    words:
      text: "{healer} has a theory that nobody will listen to, and offers {reward.is} to have it tested."
  - of: stake
    when: inn
    words:
      text: "{healer} is expected to do something about it, has no idea what, and offers {reward.is} to anyone who has."
  - of: stake
    when: inn
    words:
      text: "{healer} wants to go and see for once, and offers {reward.is} for an escort."
  - of: stake
    when: inn, not anarchy, not being
    words:
      text: "{ruler} says that it will pass and {healer} that it will not; the loser is to give {reward.is} to whoever proves it."
  - of: stake
    when: inn
    words:
      text: "{innkeeper} and {healer} blame each other for it, and each offers {reward.is} for evidence."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, is the only one who will speak of it to strangers, and offers {reward.is}."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, saw how it began, is afraid to say, and will give {reward.is} to be protected."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, foretold it and has been shunned since, and offers {reward.is} to have it stopped."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, sets out tomorrow to end it alone, and the family offers {reward.is} to anyone who goes too."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, wrongly feels to blame, and offers {reward.is} to have it put right."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, cannot marry until it is over, and offers {reward.is} for haste."
  - of: stake
    words:
      text: "A meeting has put **{person}**, {neighbour.is}, in charge of it, with {reward.is} to spend on outside help."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, has sold charms against it, and offers {reward.is} to have it ended before they are found out."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, paid one band of adventurers in advance to see to it, and has only {reward.is} left for a second."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, has a child who knows more about it than is safe, and offers {reward.is} to whoever ends it without asking her."
    subjects: [child, changeling, baby]
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, is dying, and will leave {reward.is} to whoever ends it first."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, is doing well out of it, and offers strangers {reward.is} to move on."
  - of: stake
    words:
      text: "The neighbours blame **{person}**, {neighbour.is}, who has three days to find the true cause and offers {reward.is} for it."
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, has sat up nine nights over it, and offers {reward.is} to anyone who will take the tenth."
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} will hang one pauper a week until it stops, and the paupers have got together {reward.is}."
    tone: dark
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, has lost a child to the panic over it, and offers {reward.is} for someone to hurt."
    tone: dark
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} has declared it a tradition, but offers {reward.is} to have the tradition discontinued."
    tone: comic
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} has appointed a committee on it, which offers {reward.is} for anything to put in the report."
    tone: comic
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} has been under the bed since it began, and passes out a note offering {reward.is}."
    tone: comic
  - of: stake
    when: not anarchy, not being
    words:
      text: "{ruler} has had the victory medal struck already, and offers {reward.is} for a victory by the date on it."
    tone: comic
  - of: stake
    when: inn
    words:
      text: "{innkeeper} is selling tickets, and offers {reward.is} to have it solved slowly."
    tone: comic
  - of: stake
    when: inn
    words:
      text: "{innkeeper} has named a pie after it, and offers {reward.is} for an ending that will go on the sign."
    tone: comic
  - of: stake
    when: inn
    words:
      text: "{healer} has prescribed rest and fresh air for it, and offers {reward.is} for a second opinion."
    tone: comic
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, has confessed to it, as to everything, and offers {reward.is} for the details."
    tone: comic
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, is writing a ballad about it, and offers {reward.is} for a solution that rhymes."
    tone: comic
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, has not noticed any of it, but offers {reward.is} to learn why everyone is so odd."
    tone: comic
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, has always wanted to be a thief-taker's friend, and offers {reward.is} to be allowed to say 'Good heavens'."
    tone: comic
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, said that this would happen, and offers {reward.is} to have that confirmed in writing."
    tone: comic
  - of: stake
    words:
      text: "**{person}**, {neighbour.is}, has built a machine to deal with it, and the neighbours offer {reward.is} to anyone who is quicker."
    tone: comic
  - of: reward
    when: not large
    words:
      is: "30 gp"
    gp: 30
  - of: reward
    words:
      is: "50 gp in small coin"
    gp: 50
  - of: reward
    when: not large
    words:
      is: "a mule worth 30 gp"
    gp: 30
  - of: reward
    words:
      is: "a dead soldier's mail worth 40 gp"
    gp: 40
  - of: reward
    words:
      is: "a month's bed and board"
  - of: reward
    words:
      is: "a silver cup worth 45 gp"
    gp: 45
  - of: reward
    when: not large
    words:
      is: "an empty cottage"
  - of: reward
    words:
      is: "a good crossbow and 10 gp"
    gp: 10
  - of: reward
    words:
      is: "a wedding ring worth 25 gp"
    gp: 25
  - of: reward
    words:
      is: "two healing draughts"
  - of: reward
    when: not large
    words:
      is: "a trained hound"
  - of: reward
    when: not large
    words:
      is: "a pony and its harness"
  - of: reward
    words:
      is: "a true map of the country for two days round"
  - of: reward
    when: not large
    words:
      is: "twenty days' rations and 15 gp"
    gp: 15
  - of: reward
    words:
      is: "a bolt of silk worth 60 gp"
    gp: 60
  - of: reward
    words:
      is: "a sword with a silvered edge"
  - of: reward
    when: not large
    words:
      is: "an acre of poor land"
  - of: reward
    words:
      is: "a string of garnets worth 70 gp"
    gp: 70
  - of: reward
    words:
      is: "a letter that is good for 40 gp in any town"
    gp: 40
  - of: reward
    when: not large
    words:
      is: "a cart and the ox that goes with it"
  - of: reward
    words:
      is: "a spyglass with a crack in it"
  - of: reward
    words:
      is: "the use of a safe loft for life"
  - of: reward
    words:
      is: "a cask of brandy worth 35 gp"
    gp: 35
  - of: reward
    words:
      is: "a hunting hawk"
  - of: reward
    when: not large
    words:
      is: "a tent and 12 gp"
    gp: 12
  - of: reward
    words:
      is: "an unused dowry of 80 gp"
    gp: 80
  - of: reward
    words:
      is: "a page from a wizard's book"
  - of: reward
    words:
      is: "a fur cloak worth 30 gp"
    gp: 30
  - of: reward
    words:
      is: "a lame warhorse that will mend"
  - of: reward
    words:
      is: "a flask of holy water and 20 gp"
    gp: 20
  - of: reward
    words:
      is: "a goat of known bad character"
    tone: comic
  - of: reward
    when: not large
    words:
      is: "a cartload of turnips and 10 gp"
    tone: comic
  - of: reward
    words:
      is: "a bench with a plaque on it"
    tone: comic
  - of: reward
    words:
      is: "a half share in a slow racehorse"
    tone: comic
  - of: reward
    words:
      is: "a year's supply of chutney"
    tone: comic
  - of: reward
    words:
      is: "a magic bean and a receipt"
    tone: comic
  - of: reward
    words:
      is: "a nephew's hand in marriage"
    tone: comic
  - of: reward
    words:
      is: "a stuffed pike with 30 gp in it"
    tone: comic
  - of: reward
    words:
      is: "one boot of striding"
    tone: comic
  - of: reward
    when: large
    words:
      is: "100 gp"
    gp: 100
  - of: reward
    when: large
    words:
      is: "a year's lease of a town house"
  - of: reward
    when: large
    words:
      is: "the freedom of the markets and 60 gp"
    gp: 60
  - of: reward
    when: large
    words:
      is: "a gold chain worth 120 gp"
    gp: 120
  - of: reward
    when: large
    words:
      is: "a warhorse"
  - of: reward
    when: large
    words:
      is: "a 90 gp share in a caravan"
    gp: 90
  - of: reward
    when: large
    words:
      is: "a pardon with the name left blank"
  - of: reward
    when: large
    words:
      is: "a suit of mail made to measure"
