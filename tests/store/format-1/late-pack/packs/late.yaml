terrains:
  tanglebrack:
    battlefield: wooded
    beasts:
    - wrens
    - hedgehogs
    - stoats
    - thicket hens
    description: Leaf and stem grow so thickly that a dropped hat never reaches the
      ground. Much of the growth is armed with burrs, prickles and thorns. Travellers
      cut their way or crawl along the tunnels that animals have made, and come out
      wearing a good deal of the country.
    families:
    - heath
    forage: 3
    ground:
    - burr litter
    - knotted root
    - dead bracken
    - leaf mould
    hazard:
      name: Snagging burrs
      text: Each day the thicket plucks one loose item from someone on 3 in 6. Nobody
        can run or swing a long weapon until ten minutes are spent clearing a space.
    height: 3
    horses: false
    hours: 8
    lands:
    - The {name} Tangle
    - '{name} Brake'
    - The {name} Thickets
    - The Brakes of {name}
    - '{name} Roughs'
    lost: 4
    material:
    - woven bramble
    - brushwood
    - burr felt
    modifier: 0
    name: Tanglebrack
    plants:
    - brambles
    - burdocks
    - teasels
    - bindweeds
    roots:
    - Burdock
    - Bramble
    - Teasel
    - Wren
    - Hazel
    - Brack
    - Stoat
    - Nettle
    traits:
    - forest
