"""A theme's `plan.yaml`."""

from dataclasses import dataclass

from gazetteer.draw.theme import Colour, Theme


@dataclass(frozen=True)
class PlanStyle:
    """`lands` colours the ground by terrain or else by family, and `land` the rest."""

    land: Colour
    lands: dict[str, Colour]
    marks: Colour
    fields: tuple[Colour, Colour]
    furrow: Colour
    contour: Colour
    tree: Colour
    tree_line: Colour
    town: Colour
    street: Colour
    route: Colour
    kerb: Colour
    roof: Colour
    other_roofs: tuple[Colour, ...]
    canvas: Colour
    timber: Colour
    earth: Colour
    shallows: Colour
    landmark: Colour
    stone: Colour
    green: Colour
    border: Colour
    marker: Colour
    marker_line: Colour
    number: Colour
    chamber: Colour


def style_of(theme: Theme) -> PlanStyle:
    return theme.read("plan.yaml", PlanStyle)
