import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from gazetteer.dice import Dice
from gazetteer.draw.plan import draw_plan, plan_key, plan_sheet
from gazetteer.draw.plan.style import style_of
from gazetteer.draw.theme import load_theme
from gazetteer.edition.reference import plain_reference
from gazetteer.generate.plan import roll_plan
from gazetteer.model.code import Code
from gazetteer.model.land import Surroundings
from gazetteer.model.places import Area, Settlement
from gazetteer.model.plan import District, Feature, Plan, Roller, Route, Tie
from gazetteer.model.text import literal, plain
from gazetteer.packs.loading import load_content
from gazetteer.publish.sheet import as_image

CONTENT = load_content()
REFERENCE, THEME = plain_reference(CONTENT), load_theme()
EXITS = {1: (2, 3), 2: (1, 4), 3: (1, 4), 4: (2, 3, 5), 5: (4, 6), 6: (5, 7, 8), 7: (6,), 8: (6,)}
AREAS = [Area(number, "chamber", "Vault", "", exits) for number, exits in EXITS.items()]


def town(seed=1, age=None, around=None, people=3000):
    settlement = Settlement("town", Code("D", "G", "D", "C", bool(age)), people, age)
    return roll_plan(Dice(seed), CONTENT, around or Surroundings("plains"), settlement, ["god:1"], lambda: "Orm")


def draw(plan, theme=THEME, label="0407", areas=()):
    return draw_plan(plan, REFERENCE, theme, label, lambda thing: "Ulm", areas)


def words_in(drawing):
    return [node.text for node in ElementTree.fromstring(drawing.svg()).iterfind(".//{*}text")]


def share(drawing, colour, box=(0, 0, 800, 600)):
    image = Image.open(io.BytesIO(as_image(drawing, THEME, 800, 600))).convert("RGB").crop(box)
    counts = {rgb: count for count, rgb in image.getcolors(800 * 600)}
    return counts.get(ImageColor.getrgb(colour), 0) / (image.width * image.height)


def test_the_water_is_drawn_on_the_side_of_the_shore():
    drawing = draw(town(around=Surroundings("plains", shores=(180,))))
    assert share(drawing, THEME.palette.water, (300, 520, 500, 590)) > 0.6
    assert share(drawing, THEME.palette.water, (0, 0, 800, 150)) < 0.02


def test_roofs_go_as_a_ruin_ages():
    def roofed(drawing):
        """A roof is of one of several colours, and only its sunny half shows that colour unshaded."""
        style = style_of(THEME)
        return 2 * sum(share(drawing, roof) for roof in (style.roof, *style.other_roofs))

    living, abandoned, recent, old = (
        roofed(draw(replace(town(), ruin_age=age))) for age in (None, "abandoned", "recent", "old")
    )
    assert living > 0.05 and living > abandoned > recent > old


def test_an_arrow_gives_its_distance_and_the_bar_its_scale():
    plan = Plan(3, 100, features=(Feature("lake", (0, 0), "pond"), Feature("scrapyard", (7, 1))))
    assert {"200′", "200 feet", "N"} <= set(words_in(draw(plan)))
    assert "Scrapyard, 200′ off the plan to the east" in plan_key(plan, REFERENCE).features


def test_the_streets_follow_the_hex_number_and_nothing_secret():
    plan = town()
    assert plan.relationships
    assert draw(plan) == draw(replace(plan, relationships=()))
    assert len(draw(plan).body) != len(draw(plan, label="0408").body)


def test_areas_are_lettered_apart_and_leave_no_trace_when_withheld():
    for seed in range(8):
        plan = town(seed, "forgotten", Surroundings("karst", True, (0,), 180, (120, 180)))
        shown, withheld = draw(plan, areas=AREAS), draw(plan)
        letters = re.findall(r'<text x="([-\d.]+)" y="([-\d.]+)"[^>]*>([A-H])<', shown.body)
        assert sorted(letter for _, _, letter in letters) == list("ABCDEFGH")
        spots = [complex(float(x), float(y)) for x, y, _ in letters]
        assert min(abs(a - b) for a in spots for b in spots if a != b) > 35
        assert not set(words_in(withheld)) & set("ABCDEFGH")
        assert set(re.findall("<[^>]+>", withheld.body)) < set(re.findall("<[^>]+>", shown.body))


@pytest.mark.parametrize("theme", ["parchment", "ink", "survey"])
def test_every_sort_of_ground_draws_as_well_formed_svg(theme):
    grounds = [
        Surroundings("marsh", True, (0, 60, 300), 180, (180,), (120,), "ferry"),
        Surroundings("woods", True, (), 60, (0, 60, 120, 180, 240, 300)),
        Surroundings("dunes", True, (45,), None, (), (45, 270), "ford"),
        Surroundings("hills", True),
    ]
    for seed, around in enumerate(grounds):
        dungeon = roll_plan(Dice(seed), CONTENT, around, None, [], lambda: "Orm")
        for plan in (town(seed, around=around), town(seed, "old", around, 20), dungeon):
            drawing = draw(plan, load_theme(theme), areas=AREAS)
            assert "N" in words_in(drawing) and "nan" not in drawing.body


def test_the_key_tells_everything_in_order():
    plan = Plan(
        2,
        rollers=(Roller("Ann", 5, ("the scout",)), Roller("Bo", 5)),
        features=(Feature("green", (0, 0)), Feature("temple of [[god:1]]", (1, 1), by=("Ann",), name="Cold Knees")),
        routes=(Route("Long Drag", (1, 2), ((0, 0), (1, 1))),),
        districts=(District("Ragside", (1, 1)),),
        relationships=("They feud",),
        ties=(Tie("Cy", "the monk", 2, "sleeps there."),),
    )
    assert [" ".join(plain(text, lambda god: "Ulm").split()) for text in plan_key(plan, REFERENCE)] == [
        "1 Green. 2 Cold Knees, temple of Ulm.",
        "Districts. Ragside.",
        "Routes. Long Drag (1 to 2).",
        "Relationships. They feud.",
        "Party. The monk (Cy) sleeps there.",
    ]


def test_a_crowded_sheet_stays_on_its_page_and_keeps_words_as_text():
    odd = '</text><script>&"Ёж" *{{x}}*'
    features = tuple(Feature(literal(f"{odd} {n}"), (n % 10 - 4.5, n // 10 - 2.5), by=("Ann",)) for n in range(60))
    plan = Plan(6, title=literal(odd), population=60000, features=features, rollers=(Roller("Ann", 9),))
    sheet = plan_sheet(plan, REFERENCE, THEME, "seed", str)
    assert sheet.title == odd and f"{odd} 59" in words_in(sheet) and "<script" not in sheet.svg()
    assert max(map(float, re.findall(r'<text x="[^"]*" y="([^"]*)"', sheet.body))) < sheet.height
