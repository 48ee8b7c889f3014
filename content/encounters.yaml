# The encounter table of the "Random Dragon Pass Wilderness Generator"
# (2ndage.blogspot.com/2015/11/random-dragon-pass-wilderness-generator.html), which follows Éric Nieudan's generator.
#
# A die picks the row. Below the card's value it is civilised, equal to it an event, and above it wild.
# A second card picks the subtype: every list runs diamonds, clubs, hearts, spades.
# `creatures` are ids in bestiary/. `generic_name` and `generic_subtypes` stand in for Gloranthan words.
encounters:
  civilised:
    1: {name: Farmers, subtypes: [travelling, foraging, poaching, fleeing], creatures: [farmers, farmers, farmers, farmers]}
    2: {name: Fishermen, subtypes: [working, mending nets, famished, building a dam], creatures: [fishermen, fishermen, fishermen, fishermen]}
    3: {name: Merchants, subtypes: [caravan, lost, being robbed, loaded with gold], creatures: [merchants, merchants, merchants, merchants]}
    4: {name: Acolytes, subtypes: [preaching, looking for help, begging, on a pilgrimage], creatures: [acolytes, acolytes, acolytes, acolytes]}
    5: {name: Men-at-arms, subtypes: [mercenaries, soldiers at war, militia, recruiting], creatures: [mercenaries, soldiers, militia, soldiers]}
    6:
      name: Ducks
      generic_name: Duck-folk
      subtypes: [assassins, traders, confidence artists, family]
      creatures: [ducks, ducks, ducks, ducks]
    7: {name: Wizards, subtypes: [master & retainers, illusionists, necromancer, witch], creatures: [wizard, illusionists, necromancer, witch]}
    8: {name: Adventurers, subtypes: [bruised & beaten, hostile, friendly, richly equipped], creatures: [adventurers, adventurers, adventurers, adventurers]}
    9:
      name: Barbarians
      subtypes: [in battle, on a heroquest, raiding, hiding from foe]
      generic_subtypes: [in battle, on a sacred quest, raiding, hiding from foe]
      creatures: [barbarians, barbarians, barbarians, barbarians]
    10: {name: Trolls, subtypes: [merchants, patrol, messengers, raiding], creatures: [trolls, trolls, trolls, trolls]}
    11: {name: Bandits, subtypes: [river raiders, on the run, hiding, carrying plunder], creatures: [river-raiders, bandits, bandits, bandits]}
    12: {name: Thieves, subtypes: [street thugs, running from the law, spies, burglars], creatures: [thugs, thieves, spies, thieves]}
    13:
      name: Dragonewts
      generic_name: Dragon-folk
      subtypes: [ambassadors, warband, mercs, travelling]
      creatures: [dragonewts, dragonewts, dragonewts, dragonewts]
  event:
    3: {name: Ambush or trap}
    4: {name: Impromptu market}
    5: {name: Freak weather}
    6: {name: Blocked roads}
    7: {name: Fire}
    8: {name: Flood}
    9: {name: Battle}
    10: {name: Ghosts}
    11: {name: Country fair}
    12: {name: Chaos nest, generic_name: Nest of corruption}
    13: {name: Siege}
    14: {name: Plague}
  wild:
    4:
      name: Aldryami
      generic_name: Forest folk
      subtypes: [elves, dryad, pixies, runners]
      generic_subtypes: [elves, dryad, pixies, twiglings]
      creatures: [elves, dryad, pixies, runners]
    5: {name: Dwarves, subtypes: [industrious, wise, hungry, curious], creatures: [dwarves, dwarves, dwarves, dwarves]}
    6:
      name: Newtlings
      generic_name: Newt-folk
      subtypes: [scared, hostile, friendly, on a pilgrimage]
      creatures: [newtlings, newtlings, newtlings, newtlings]
    7: {name: Animals, subtypes: [herbivores, wolves, pterodactyls, mountain lions], creatures: [herbivores, wolves, pterodactyls, mountain-lions]}
    8:
      name: Monster
      subtypes: [dinosaur, manticore, "jack o'bear", minotaur]
      generic_subtypes: [dinosaur, manticore, gourd-headed bear, minotaur]
      creatures: [dinosaur, manticore, jack-o-bear, minotaur]
    9:
      name: Nomads
      subtypes: [Grazelanders, Pol Joni, Praxians, Morokanths]
      generic_subtypes: [horse clans, cattle riders, beast riders, tapir-folk]
      creatures: [grazelanders, pol-joni, praxians, morokanths]
    10: {name: Spiders, subtypes: [hive, parasites with hosts, giant, sentient], creatures: [hive-spiders, parasite-spiders, giant-spiders, sentient-spider]}
    11:
      name: Trolls
      subtypes: [slavers, Zorak Zorani, Tusk raiders, cave trolls]
      generic_subtypes: [slavers, berserkers, boar riders, cave trolls]
      creatures: [troll-slavers, zorak-zorani, tusk-raiders, cave-trolls]
    12: {name: Bandits, subtypes: [pirates, folk heroes, highwaymen, mercenaries], creatures: [pirates, folk-heroes, highwaymen, mercenaries]}
    13:
      name: Humanoids
      subtypes: [baboons, centaurs, satyrs, wind children]
      generic_subtypes: [baboons, centaurs, satyrs, winged folk]
      creatures: [baboons, centaurs, satyrs, wind-children]
    14: {name: Thanes, subtypes: [visiting, prisoners, at a wedding, travelling], creatures: [thanes, thanes, thanes, thanes]}
    15: {name: Undead, subtypes: [wraiths, vampires, zombies, ghouls], creatures: [wraiths, vampires, zombies, ghouls]}
    16:
      name: Chaotic
      subtypes: [broo, dragon snail, ogres, scorpion men]
      generic_subtypes: [goat-men, giant snail, ogres, scorpion-folk]
      creatures: [broo, dragon-snail, ogres, scorpion-men]
    17:
      name: Lycanthropes
      subtypes: [Elurae, tusk brothers, wolfbrothers, tiger sons]
      generic_subtypes: [fox-women, wereboars, werewolves, weretigers]
      creatures: [elurae, tusk-brothers, wolfbrothers, tiger-sons]
    18:
      name: Abomination
      subtypes: [gargoyle, basilisk, walktapus, cockatrice]
      generic_subtypes: [gargoyle, basilisk, octopus-headed giant, cockatrice]
      creatures: [gargoyle, basilisk, walktapus, cockatrice]
    19: {name: Elemental, subtypes: [gnome, salamander, undine, sylph], creatures: [gnome, salamander, undine, sylph]}
    20:
      name: Special
      subtypes: [cultists, demon, magical sheep, sky bulls]
      generic_subtypes: [cultists, demon, magical sheep, winged bulls]
      creatures: [cultists, demon, magical-sheep, sky-bulls]
