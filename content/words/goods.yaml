# The labels of treasure, prices and people.
words:
  goods:
    gp: "{gp} gp"
    free: free
    coins: "{gp} gp in coin"
    hoard: Hoard
    catch: Catch
    history: History
    found: "Worth {gp}. Found at {hex}."
    market: Market
    stock: "{shops}; other goods {chance}%; all under {limit}."
    sells: "Local: {ware} ({gp})."
    buys: "Buys up to {purse} a week, and pays well for {ware} ({gp})."
    people: People
    person: "{manner}; wants {want}."
    manner: Manner
    want: Wants
    charges: Charges
    goods: Goods
    price: gp
    level: Level
  # What an innkeeper, a healer or a hireling charges.
  services:
    bed: "bed and supper {price}"
    room: "room {price}"
    stable: "stable {price}"
    wounds: "wounds {price}"
    poison: "poison {price}"
    disease: "disease {price}"
    curse: "curse {price}"
    limb: "limb {price}"
    day: "{price} a day"
    day_free: for food alone
  # What a healer or a healing draught does, by game. A game that is not here takes `none`.
  healing:
    bx: 1d6+1 hit points
    5e: 2d4+2 hit points
    cairn: 1d6 lost STR
    none: about as much as one sword blow takes
