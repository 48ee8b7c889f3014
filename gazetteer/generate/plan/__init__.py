"""Location plans by the dice drop of "Local made good". A hex and its settlement go in, and a Plan comes out.

`links` and `drop` are the procedure, and `leftovers` its last step. `locals` rolls it for a region's own places,
on the river, shore and roads that `surroundings` lays. `group` leads real players through it.
"""

from gazetteer.generate.plan.locals import roll_plan
from gazetteer.generate.plan.ties import roll_ties

__all__ = ["roll_plan", "roll_ties"]
