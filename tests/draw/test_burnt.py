"""A plan after a fire."""

from dataclasses import replace
from xml.etree import ElementTree

from gazetteer.dice import Dice
from gazetteer.draw.plan import draw_plan
from gazetteer.draw.plan.style import style_of
from gazetteer.draw.theme import load_theme
from gazetteer.edition.reference import plain_reference
from gazetteer.generate.plan import roll_plan
from gazetteer.model.code import Code
from gazetteer.model.land import Surroundings
from gazetteer.model.places import Settlement


def test_a_burnt_village_has_the_same_streets_and_a_shell_where_each_roof_stood(content):
    village, theme = Settlement("village", Code("C", "G", "D", "C"), 300), load_theme()
    plan = roll_plan(Dice(1), content, Surroundings("plains"), village, ["god:1"], lambda: "Orm")

    def paths(plan, paint, colour):
        drawing = draw_plan(plan, plain_reference(content), theme, "0407", lambda thing: "Ulm")
        return [
            p.get("d") for p in ElementTree.fromstring(drawing.svg()).iterfind(".//{*}path") if p.get(paint) == colour
        ]

    burnt, style = replace(plan, burnt=True), style_of(theme)
    assert paths(burnt, "stroke", style.street) == paths(plan, "stroke", style.street) != []
    fills = (style.roof, *style.other_roofs)
    roofs = {roof for fill in fills for data in paths(plan, "fill", fill) for roof in data.split("M")}
    assert [paths(burnt, "fill", fill) for fill in fills] == [[]] * len(fills)
    assert roofs in [set(data.split("M")) for data in paths(burnt, "fill", theme.palette.ink)]
