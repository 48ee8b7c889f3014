magic_items:
  - name: The Heron Boots
    level: 1
    gp: 500
    look: "Grey thigh-boots with three toes."
    rule: "The wearer wades any water or bog without sinking above the knee, however deep it is."
    catch: "They must stand on one leg whenever they stop, or go straight down."
  - name: The Mourner's Hood
    level: 1
    gp: 500
    look: "A hood of black crape, stiff with old salt."
    rule: "The walking dead take the wearer for one of their own, until the wearer speaks or strikes."
    catch: "So do crows, flies and gravediggers."
  - name: The Understudy's Mask
    level: 3
    gp: 1800
    look: "A blank mask of glued linen, smelling of greasepaint."
    rule: "It gives the face and voice of anyone whom the wearer has watched for an hour, until it is taken off."
    catch: "If that person dies meanwhile, it does not come off."
  - name: The Goose-Girl's Cloak
    level: 4
    gp: 3000
    look: "A cloak of grey feathers with a wooden toggle."
    rule: "Once a day the wearer becomes a wild goose, gear and all, until they next touch the ground."
    catch: "In spring and autumn the skeins call to them <resist: fly with the flock for a day>."
  - name: The Ring of the Spare Hour
    level: 4
    gp: 3500
    look: "A plain ring of two metals that do not quite meet."
    rule: "At midnight the wearer has an hour in which all else stands still. They may go about and look, but can move nothing that they do not carry."
    catch: "Others have such rings, and are about at the same hour."
  - name: The Cat's Slippers
    level: 1
    gp: 600
    look: "Felt slippers with a little grey hair in the seams."
    rule: "The wearer makes no sound in walking, and lands unhurt from any fall."
    catch: "The second gift is good for nine falls, and nobody knows how many are left. The GM rolls 1d8."
  - name: The Eavesdropper's Earring
    level: 1
    gp: 500
    look: "A pair of tiny silver ears."
    rule: "Whoever wears one hears all that is said near the other, within a mile."
    catch: "It works in both directions."
  - name: The Hermit's Belt
    level: 1
    gp: 400
    look: "A rope belt with forty knots."
    rule: "Each knot drawn tight does for a day's food and water."
    catch: "When the belt comes off, all the missed meals must be eaten at one sitting before anything else is done."
  - name: The Gloves of the Wall-Lizard
    level: 2
    gp: 1000
    look: "Thin green gloves with ridged fingertips."
    rule: "The wearer climbs any wall, or crosses a ceiling, at a walking pace."
    catch: "When the wearer is badly frightened, one glove drops off and wriggles, to distract the enemy."
  - name: The Servant's Apron
    level: 2
    gp: 900
    look: "A clean apron, of no colour that anyone can recall."
    rule: "While the wearer carries a tray, pail or broom, nobody who gives orders for a living notices them."
    history: "A scullion wore it through four reigns, and ended two of them."
  - name: The Salamander's Stockings
    level: 3
    gp: 1500
    look: "Red stockings, knitted from something like wool that clinks."
    rule: "Ordinary fire does the wearer no harm, and any other fire does half."
    catch: "They can be washed only in flames. Wet, they scream."
  - name: The Spectacles of the Dead Clerk
    level: 1
    gp: 500
    look: "Iron spectacles, with a dent where a pen was tapped."
    rule: "The wearer can read any writing, in any tongue or cipher."
    catch: "They must read it aloud, and in his voice."
  - name: The Ring of the Younger Son
    level: 1
    gp: 400
    look: "A thin brass ring, made to look like gold."
    rule: "Any beast that the wearer spares or feeds will turn up once, later, when it could be of use."
    catch: "The wearer can inherit nothing, and always gets the smallest share unless someone else counts."
  - name: The Diver's Torc
    level: 2
    gp: 1200
    look: "A neck-ring of green bronze, with slits like a fish's."
    rule: "The wearer breathes water, and is not troubled by its cold or weight."
    catch: "It takes as long to learn air again as was spent below, with the head in a bucket meanwhile."
  - name: The Shadow-Tailor's Coat
    level: 4
    gp: 3000
    look: "A well-cut coat that is darker than the room."
    rule: "The wearer may step into one shadow and out of another in sight, three times a day."
    catch: "Their own shadow walks the distance, and until it arrives they cannot be healed."
  - name: The Owl Cap
    level: 1
    gp: 600
    look: "A child's cap of speckled feathers."
    rule: "The wearer sees sixty feet in the dark, and can turn their head right round."
    catch: "By daylight they see only ten feet, and for an hour after it is taken off."
  - name: The Hostage Rings
    level: 3
    gp: 1600
    look: "Two iron rings joined by one link, which parts when they are put on."
    rule: "Either wearer may take a wound, poison or sickness in place of the other, at any distance."
    catch: "If one dies, the other has until sunset to find a new finger for the ring."
  - name: The Beggar's Crown
    level: 5
    gp: 4000
    look: "A circlet of plaited rushes that never dries."
    rule: "Beggars, rats and stray dogs know the wearer for their sovereign, and will bring news, hide them or make a crowd."
    catch: "They also bring petitions. A week without justice done, and there is a pretender."
  - name: The Ox-Yoke Collar
    level: 3
    gp: 2000
    look: "A wooden collar, rubbed black, with a brass bell."
    rule: "The wearer can lift or drag as much as a pair of oxen, and deals 2 more damage hand to hand."
    catch: "They must obey anyone who says 'Whoa' or 'Walk on'."
  - name: The Veil of the Plain Sister
    level: 2
    gp: 1000
    look: "A square of grey gauze with a darn in it."
    rule: "Through it, all things look as they are: no illusion, disguise or borrowed shape holds."
    history: "She wore it to her sister's wedding, looked once at the groom, and went for the axe."
  - name: The Snow-Hare Mittens
    level: 1
    gp: 400
    climates: [cold]
    look: "White mittens that turn brown in summer."
    rule: "The wearer takes no harm from cold weather, and leaves a hare's tracks."
    catch: "Every fox, lynx and eagle for miles believes the tracks."
  - name: The Hat of the Long Noon
    level: 1
    gp: 400
    climates: [hot]
    look: "A straw hat as wide as a cartwheel."
    rule: "Its shade is as cool as a cellar, and spreads to cover six who walk close together."
    catch: "Snakes and scorpions come in under it too, though they keep the peace until dusk."
  - name: The Brooch of the Last Word
    level: 2
    gp: 800
    tone: comic
    look: "A silver brooch like a pair of closed lips."
    rule: "Once a day, someone to whom the wearer has just spoken is struck dumb <resist: lose all speech and spoken spells for ten minutes>."
    catch: "They get to finish what they were saying, in the wearer's ear, at three the next morning."
  - name: The Pilgrim's Sandals
    level: 2
    gp: 900
    look: "Sandals worn as thin as leaves."
    rule: "Name a place where the wearer has never been. They cannot get lost on the way there."
    catch: "The sandals go by way of every shrine within six miles of the road."
  - name: The Wolf-Strap
    level: 4
    gp: 2500
    look: "A belt of grey hide, with seven tongues to its buckle."
    rule: "Buckled, it makes the wearer a wolf, with their own wits and wounds, until someone calls them by name."
    catch: "It must be someone who loves them."
  - name: The Ring of Small Print
    level: 3
    gp: 1500
    look: "A signet engraved with writing too fine to read."
    rule: "A promise that is sealed with it hurts whoever breaks it, wherever they are <4d6>."
    catch: "It enforces the words and not the meaning, on both parties."
  - name: The Thistledown Scarf
    level: 2
    gp: 1000
    look: "A white scarf that never quite settles."
    rule: "Unwound, it makes the wearer as light as a seed. They drift down from any height, and can jump thirty feet."
    catch: "They go where the wind does, and a blow sends them across the room."
  - name: The Glass Eye of the Admiral
    level: 3
    gp: 1800
    look: "A blue glass eye with a tiny horizon in it."
    rule: "Whoever has it in their head may take it out and go on seeing through it, at any distance."
    catch: "It needs an empty socket."
  - name: The Mantle of the Mountain
    level: 6
    gp: 6000
    look: "A cloak of grey felt with lichen on the shoulders."
    rule: "While the wearer stands still on bare rock, they take only 1 damage from any blow and cannot be moved."
    catch: "Each round of this takes a year to wear off one finger or toe, which is stone meanwhile."
  - name: The Ring of Nobody
    level: 6
    gp: 8000
    look: "A ring that can be felt but not seen."
    rule: "The wearer is invisible until they strike a blow or take it off."
    catch: "Each time, one person who knows them forgets them for good. The GM chooses, starting with the least."
  - name: The Nightcap of the Two Sleepers
    level: 2
    gp: 800
    look: "A long striped nightcap with an opening at each end."
    rule: "The wearer may walk into the dream of anyone whose pillow they have touched, and talk with them there."
    catch: "What happens to them in the dream leaves bruises."
