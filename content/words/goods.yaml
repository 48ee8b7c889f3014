# The labels of treasure, prices and people.
words:
  goods:
    gp: "{gp} gp"
    coins: "{gp} gp in coin"
    hoard: Hoard
    catch: Catch
    history: History
