magic_items:
  - name: Grandmother's Broth
    level: 1
    gp: 150
    look: "A stone jar with a skin of yellow fat, still warm. Three helpings."
    rule: "A helping heals 1d6+1, and ends any chill or fright."
    history: "She has been dead for forty years, and the jars keep turning up where one of her descendants is going to need them."
  - name: Troll Butter
    level: 2
    gp: 400
    look: "A crock of green grease that closes over the mark of a finger. Two uses."
    rule: "It heals 2d6, or joins a severed part back on."
    catch: "Whatever is trimmed from that place afterwards, even a nail paring, goes on growing."
  - name: The Last Breath of a Sprinter
    level: 1
    gp: 200
    look: "A bladder tied with a victor's ribbon."
    rule: "Whoever breathes it moves at three times their speed for ten minutes, and can run across water."
    catch: "They must then gasp out his message, 'We have won', and faint for a round."
  - name: Mouse Wine
    level: 1
    gp: 250
    look: "A thimble-sized bottle, with four sips in it."
    rule: "A sip makes the drinker and their gear three inches tall for an hour."
    catch: "They grow back on time, wherever they are <3d6: if there is no room>."
  - name: The Bezoar of a Bishop
    level: 1
    gp: 300
    look: "A brown stone like a walnut, in a gold cage."
    rule: "Held in the mouth, it ends any poison, even a minute after death. It works three times, and shrinks with each."
    history: "It was cut from a man whom eleven people had tried to poison. He died of the stone."
  - name: Bottled Echo
    level: 1
    gp: 150
    look: "A blue flask that hums against the teeth."
    rule: "It keeps the next minute of sound after it is emptied, and gives it back as loud as you like when uncorked. It can be used again."
    history: "It now holds a woman's voice, saying where she has hidden the children."
  - name: The Hedge in a Nutshell
    level: 1
    gp: 250
    look: "Three hazelnuts, bound with thorn."
    rule: "Thrown down, one becomes a thorn hedge forty feet long and ten high. Forcing it takes ten minutes <1d6>."
    catch: "It is there for good, and grows a yard a year."
  - name: Dead Man's Snuff
    level: 1
    gp: 300
    look: "A horn box of grey powder. Four pinches."
    rule: "A pinch in a skull's nose makes it sneeze, and answer one question truthfully."
    catch: "It then asks one, and bites whoever lies <1d4>."
  - name: The Ram's Draught
    level: 1
    gp: 200
    tone: comic
    look: "A curled horn, sealed with pitch."
    rule: "For ten minutes the drinker can break any door or bowl over any foe with a running butt of the head <struggle 1d8: and fall>."
    catch: "They cannot count, read or recall names until they have slept."
  - name: Oil of Absence
    level: 3
    gp: 900
    look: "A phial that looks empty, and is heavier at one end."
    rule: "Whatever is painted with it, up to the size of a door, is not there for ten minutes."
    catch: "It comes back regardless of what is in the way."
  - name: The Winter Apple
    level: 3
    gp: 1000
    look: "A small grey apple with one bite gone."
    rule: "A bite brings a sleep like death, in which no wound, poison or age advances. A kiss ends it. Five bites are left."
    history: "Whoever took the first bite has not been found."
  - name: Swallow's Tea
    level: 3
    gp: 800
    look: "A twist of paper with a forked feather among the leaves. Two cups."
    rule: "The drinker flies as fast as a horse gallops, for an hour."
    catch: "They cannot hover or go slowly, and the gift ends as soon as they land."
  - name: The Dragon's Hiccup
    level: 3
    gp: 800
    look: "A clay bottle, wired shut, that jumps now and then."
    rule: "The drinker breathes fire once, thirty feet, at a moment of their choice within the hour <dodge 4d6 half>."
    catch: "It comes again, unasked, 1d6 hours later."
  - name: Milk of Forgetting
    level: 2
    gp: 500
    look: "A feeding bottle of something pale blue. Two doses."
    rule: "The drinker loses the past hour, or one named matter, for good."
    catch: "The memory is left in the bottle as a curd, and whoever eats that has it."
  - name: The Sown Teeth
    level: 4
    gp: 1500
    look: "A seed packet holding six long teeth."
    rule: "Each one, planted, is a veteran soldier in a round, who obeys the sower until sunset and is then a heap of earth."
    catch: "If anyone throws a stone among them, they fight each other."
  - name: The Knotted Wind
    level: 2
    gp: 600
    look: "A tarred cord with three knots."
    rule: "The first knot frees a fair breeze for a day. The second frees a gale that grounds arrows and fliers for an hour. The third takes off roofs for a mile."
    history: "The witch who sold it said never to untie the third, as she does to all her customers. She wants that wind back."
  - name: Courage, in a Flask
    level: 1
    gp: 150
    look: "A dented tin flask, with six swallows left."
    rule: "A swallow ends fear, magical or not, and keeps a hireling steady for one whole fight."
    history: "It was drawn off from a hero, with his consent. He lives in a cupboard now, and would like a little back."
  - name: The Mole-Queen's Truffle
    level: 3
    gp: 700
    look: "A black lump that smells of cellars."
    rule: "The eater swims through earth and stone for ten minutes, blind, holding their breath, at a walk."
    catch: "The moles know what has been eaten, and undermine any house that the eater owns."
  - name: The Tears of the Statue
    level: 3
    gp: 900
    look: "A lachrymatory of gritty water. Three drops."
    rule: "A drop turns stone to flesh, up to the bulk of a horse."
    catch: "It works as well on stone that was never alive, and such things wake hungry and knowing nothing."
  - name: A Pinch of Years
    level: 4
    gp: 1500
    look: "An egg-timer with one bulb broken, plugged with wax. Three pinches."
    rule: "Whatever it is thrown on ages a century: iron rusts through, an acorn is an oak. The living may shake it off <endure 4d6>."
    catch: "It should not be thrown into the wind."
  - name: The Twin Loaf
    level: 2
    gp: 500
    look: "A gingerbread figure with no face."
    rule: "Bitten, it swells into the biter's double, which obeys simple orders for an hour and crumbles at the first wound."
    catch: "If it lasts the hour, it runs away and sets up on its own."
  - name: The Plague Doctor's Orange
    level: 1
    gp: 300
    look: "A dry orange, black with cloves. Twelve cloves are left."
    rule: "A clove in the cheek is proof against sickness, spores and foul air for a day."
    catch: "Each must be stuck back in afterwards. The orange now holds nine plagues, and must never be cut."
  - name: Ink of the Cuttle-King
    level: 1
    gp: 200
    look: "A shell of ink that darkens the hand that holds it."
    rule: "Smashed, it fills forty feet of air or water with blackness for ten minutes. The one who threw it can see."
    catch: "Everyone inside is dyed blue-black for a month, and easy to describe."
  - name: The Phoenix's Addled Egg
    level: 6
    gp: 6000
    look: "A red egg, hot on one side, that sloshes."
    rule: "Burnt on a pyre with a body less than a week dead, it brings them back whole at dawn."
    catch: "They come back seven years old, with all that they knew, and grow a year each week until they catch up."
  - name: The Honey of the Battlefield
    level: 2
    gp: 400
    look: "A comb of dark red honey in a helmet. Three mouthfuls."
    rule: "A mouthful heals 1d6, and gives the skill of a dead soldier: 1 more damage with any weapon for an hour."
    catch: "For that hour the eater also has his loyalties."
  - name: Lodestone Porridge
    level: 1
    gp: 200
    tone: comic
    look: "A bag of grey oats that clings to the pot. Two bowls."
    rule: "For an hour the eater feels all metal within sixty feet, through walls, and can tell gold from iron."
    catch: "Arrows feel the eater too, and any shot at the party goes to them."
  - name: The Rain-Seed
    level: 2
    gp: 600
    climates: [hot]
    look: "A grey bead, beaded with wet, in a gourd."
    rule: "Thrown upwards, it brings a day of heavy rain for six miles around. Dry gullies flood within the hour."
    catch: "It is taken from somewhere else's year, and their priests can follow it."
  - name: The Candle of the Small Hours
    level: 2
    gp: 500
    look: "A thin black candle, marked in three parts."
    rule: "While a part burns, which takes ten minutes, all within its light get a whole night's rest."
    catch: "They get a whole night's dreams too, each other's."
  - name: The Leech of Sins
    level: 4
    gp: 2000
    look: "A white leech in a jar of holy water."
    rule: "Left on for a night, it draws out one curse."
    catch: "It keeps the curse, and gives it to the next person that it bites. It is good at getting out of jars."
  - name: The Fox's Wedding Cake
    level: 2
    gp: 500
    look: "A slice of cake in a dock leaf. Four bites."
    rule: "For an hour the eater speaks with all beasts, and is received by them as a guest."
    catch: "Whoever eats meat within a day after hears it."
