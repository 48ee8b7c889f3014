sources:
  - title: Generating a Strange Landscape
    address: aeonsnaugauries.blogspot.com/2016/07/generating-strange-landscape.html
    gives: Water, the twenty strange terrains, rivers, frontier settlements, and ruins with their ages.
  - title: Hexmap Settlement Generator
    address: arch-brick.blogspot.com/2023/08/hexmap-settlement-generator.html
    gives: Settlement codes and city-states. The temperate landscape follows the same author's terrain generator.
  - title: Random Dragon Pass Wilderness Generator
    address: 2ndage.blogspot.com/2015/11/random-dragon-pass-wilderness-generator.html
    gives: The card map, steadings, encounters and events, after a generator by Éric Nieudan.
  - title: Albion terrain generator
    address: redelf.narod.ru/w6/albion/a_terrain_e.html
    gives: Battlefield scenery, from a table for Warhammer.
  - title: Local Made Good
    address: theporkster.blogspot.com/2013/03/local-made-good-collaborative-campaign.html
    gives: Location plans made by dropping dice.
