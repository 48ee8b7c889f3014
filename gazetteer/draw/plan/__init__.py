"""A Plan and a theme in; a drawing, its key, or a whole sheet out.

The plan holds only what was rolled. `forms` says what kind of place it is, `shapes` gives that an outline, and
`fitting` fits the wall and roads to it. `barriers`, `streets`, `roofs`, `country`, `relief` and `waterside` make up
the rest from the hex's number, on the ground that `site` keeps track of, and `picture` lays them in order under the
`lettering`.
"""

from gazetteer.draw.plan.key import plan_key
from gazetteer.draw.plan.picture import draw_plan
from gazetteer.draw.plan.sheet import plan_sheet

__all__ = ["draw_plan", "plan_key", "plan_sheet"]
