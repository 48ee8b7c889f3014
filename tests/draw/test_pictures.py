import io
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import get_args
from xml.etree import ElementTree

import pypdfium2
import pytest

import gazetteer
from gazetteer.dice import Dice
from gazetteer.draw.arms import draw_arms
from gazetteer.draw.arms.style import arms_style
from gazetteer.draw.geometry import Box
from gazetteer.draw.theme import load_theme
from gazetteer.draw.view import Scene, cover_scene, draw_cover, draw_view, scene_of
from gazetteer.draw.view.canvas import Canvas
from gazetteer.draw.view.motifs import draw_motif
from gazetteer.draw.view.scene import Barrier, Landmark, Town
from gazetteer.draw.view.style import view_style
from gazetteer.edition.arms import arms_of
from gazetteer.model.arms import METALS, Arms, blazon
from gazetteer.model.motifs import Picture
from gazetteer.model.places import God
from gazetteer.model.plan import Feature
from gazetteer.model.society import Faction, Power
from gazetteer.packs.prose import GODS
from gazetteer.publish.svg_pdf import svg_to_pdf

PARCHMENT, INK = load_theme(), load_theme("ink")
PLAINS = ("plains", "open")
TOWN = Town(2000, "market", None, "bridge", ())
SCENE = Scene("0101", PLAINS, PLAINS, PLAINS, road=True, town=TOWN)


@cache
def edition(players=False):
    return gazetteer.roll(seed=7, size="8x8").edition(players)


def with_hex(edition, cell, **changes):
    return replace(edition, hexes=edition.hexes | {cell: replace(edition.hexes[cell], **changes)})


def view(scene, theme=PARCHMENT):
    return draw_view(scene, theme, 26, 13, "")


def pixels(drawing):
    page = pypdfium2.PdfDocument(io.BytesIO(svg_to_pdf([drawing], PARCHMENT.fonts)))[0]
    return page.render(scale=4 / 3, fill_color=(255, 0, 255, 255)).to_pil().convert("RGB")


def test_a_towns_scene_has_the_facts_of_its_plan():
    towns = [place for place in edition().hexes.values() if place.plan and scene_of(edition(), place.id)]
    assert len(towns) > 3
    for place in towns:
        scene, seen = scene_of(edition(), place.id), [f for f in place.plan.features if f.layer == "landmark"]
        assert (scene.near[0], scene.river, scene.coast) == (
            place.terrain,
            bool(place.plan.rivers),
            bool(place.plan.coast),
        )
        assert (getattr(scene.town.barrier, "symbol", "") == "wall") == any(f.symbol == "wall" and f.loop for f in seen)
        assert [mark.symbol for mark in scene.town.landmarks] == [
            f.symbol for f in seen if not f.points or f.symbol == "aqueduct"
        ]
        assert scene.weather in {weather.name for weather in edition().reference.weather}


def test_no_scene_rests_on_the_seed_or_on_a_secret():
    gm, home = edition(), edition().home
    plan = gm.hexes[home].plan
    secret = replace(plan, features=(*plan.features, Feature("a tower", (1, 1), "tower", layer="secret")))
    other = replace(with_hex(gm, home, plan=secret), seed="another", motifs=())
    assert (scene_of(other, home), cover_scene(other)) == (scene_of(gm, home), cover_scene(gm))
    assert scene_of(edition(True), home).town == scene_of(gm, home).town
    assert view(scene_of(other, home)) == view(scene_of(gm, home))


def test_players_have_no_view_of_a_place_that_they_do_not_know():
    unknown = [
        cell for cell, place in edition(True).hexes.items() if not place.settlement and scene_of(edition(), cell)
    ]
    assert unknown
    assert not any(scene_of(edition(True), cell) for cell in unknown)


def test_water_is_drawn_only_where_there_is_some():
    water = view_style(PARCHMENT).water
    assert [water in view(replace(SCENE, **facts)).body for facts in ({}, {"river": True}, {"coast": True})] == [
        False,
        True,
        True,
    ]


def test_each_fact_changes_the_view():
    towns = [{"form": form} for form in ("hilltop", "cliff", "stilts", "camp", "street", "grid", "canals", "causeway")]
    towns += [{"barrier": Barrier("wall", fabric)} for fabric in ("stone", "timber", "earth")]
    towns += [{"barrier": Barrier(symbol)} for symbol in ("palisade", "hedge")]
    towns += [{"barrier": Barrier("wall"), "layout": (fact,)} for fact in ("two-walls", "star-wall", "outgrown")]
    towns += [{"fabric": "timber"}, {"fabric": "earth"}, {"ruined": True}, {"population": 1}]
    towns += [{"landmarks": (Landmark(symbol, 3, 1, 0),)} for symbol in ("keep", "temple", "windmill", "pyramid")]
    towns += [{"landmarks": (Landmark("tower", 3, 1, 0, count),)} for count in (1, 7)]
    facts = [
        {},
        {"climate": "hot"},
        {"climate": "cold"},
        {"weather": "Storm"},
        {"weather": "Snow"},
        {"weather": "Murk"},
    ]
    facts += [{"far": (terrain,)} for terrain in ("mountains", "karst", "dunes")]
    facts += [{"town": replace(TOWN, **town)} for town in towns]
    assert len({view(replace(SCENE, **each)).body for each in facts}) == len(facts)


def test_the_ink_theme_uses_only_black_and_white():
    drawn = view(replace(SCENE, river=True, coast=True), INK).body
    drawn += "".join(draw_arms(arms, INK, "").body for arms in arms_of(edition()).values())
    assert set(re.findall(r'"(#\w{6})"', drawn)) == {"#000000", "#ffffff"}


def test_every_motif_has_its_own_picture():
    drawn = set()
    for picture in get_args(Picture):
        draw_motif(canvas := Canvas(Dice("motif"), view_style(PARCHMENT), 1), picture, 50 + 50j, 40)
        markup = canvas.markup(1)
        assert len(ElementTree.fromstring(markup).findall(".//path")) > 3
        drawn.add(markup)
    assert len(drawn) == len(get_args(Picture))


@pytest.mark.parametrize("motifs", [(), ("sunken-towers", "comet")])
def test_a_wrap_round_cover_fills_its_sheet_and_leaves_plain_sky_for_the_title(motifs):
    picture = pixels(draw_cover(replace(SCENE, motifs=motifs), PARCHMENT, 150, 100, "", front=Box(77, 3, 147, 97)))
    width, height = picture.size
    assert width / height == pytest.approx(1.5, abs=0.01)
    assert (255, 0, 255) not in {colour for _, colour in picture.crop((0, 0, width - 1, height - 1)).getcolors(1 << 20)}
    assert len(picture.crop((0, 0, width - 1, height // 4)).getcolors()) == 1


def crowd():
    """Far more bearers than a book has, of whom many call for the same charge."""
    gm = edition()
    gods = tuple(God(f"god:{n}", "Ay", "the eye", "A", "") for n in range(150))
    powers = tuple(Power(f"power:{n}", f"The Crown of {n}", gm.home, ()) for n in range(150))
    return replace(gm, gods=gods, powers=powers, factions=tuple(Faction(f"faction:{n}", "Ferrymen") for n in range(20)))


def test_no_shield_has_the_blazon_of_any_other_arms():
    borne = arms_of(crowd())
    blazons = Counter(blazon(arms, edition().reference.words) for arms in borne.values())
    assert [blazons[blazon(borne[power.id], edition().reference.words)] for power in crowd().powers] == [1] * 150


def test_signs_with_the_same_charge_seldom_agree():
    signs = [arms for arms in arms_of(crowd()).values() if arms.shape == "lozenge"]
    pairs = [a == b for a, b in combinations(signs, 2) if a.charge == b.charge]
    assert len(pairs) > 3000
    assert sum(pairs) / len(pairs) < 1 / 300


def test_arms_keep_the_rule_of_tincture():
    borne = arms_of(crowd()).values()
    for arms in borne:
        (metal_field,) = {tincture in METALS for tincture in arms.field}
        assert len(set(arms.field)) == len(arms.field)
        assert (arms.other in METALS) != metal_field
        assert (arms.tincture in METALS) != (arms.other in METALS if arms.ordinary == "pale" else metal_field)
    for arms in {(arms.shape, arms.division, arms.ordinary, arms.line): arms for arms in borne}.values():
        body = draw_arms(arms, PARCHMENT, "").body
        assert all(arms_style(PARCHMENT).tinctures[used] in body for used in (*arms.field, arms.other, arms.tincture))


def test_a_charge_suits_its_bearer():
    gm = with_hex(edition(), edition().home, name="Ravenbury")
    gods = God("god:1", "Ay", "the gambler", "A", ""), God("god:2", "Bee", "the gambler", "A", "Her sign is a cup.")
    gm = replace(
        gm,
        gods=gods,
        factions=(Faction("faction:1", "The Red Harvest"),),
        powers=(Power("power:1", "The Crown", gm.home, ()),),
    )
    assert [arms.charge for arms in arms_of(gm).values()] == ["die", "cup", "garb", "raven"]


def test_a_god_bears_the_sign_that_its_entry_gives(content):
    rows = [row for row in content[GODS.table] if re.search("sign is|known by", row.text)]
    gm = replace(edition(), gods=tuple(God(f"god:{n}", "Ay", r.title, "A", r.text) for n, r in enumerate(rows)))
    borne, names = arms_of(gm), gm.reference.words["charges"]
    assert len(rows) > 20
    for god in gm.gods:
        assert re.search(f"(sign is|known by) {names[borne[god.id].charge].partition(', ')[0]}", god.text), god.text


def test_a_sign_is_the_same_whoever_else_is_in_the_region():
    gm = crowd()
    together, nobody = arms_of(gm), replace(gm, gods=(), factions=(), powers=())
    for kind in ("gods", "factions"):
        for bearer in getattr(gm, kind):
            assert arms_of(replace(nobody, **{kind: (bearer,)})) == {bearer.id: together[bearer.id]}


def test_a_peril_has_no_part_in_a_sign():
    def sign(face):
        return arms_of(replace(edition(), factions=(Faction("faction:1", "They", face=face),)))["faction:1"]

    assert sign("They stare <resist: flee the harvest>.") == sign("They stare.") != sign("They flee the harvest.")


def test_players_see_the_signs_that_the_gm_does(campaign):
    gm = gazetteer.open_campaign(folder := campaign()).edition()
    met = ", ".join(f'"{bearer.name}"' for bearer in gm.factions[1:])
    (folder / "chronicle.yaml").write_text(f"today: 200\ndays:\n  1:\n    met: [{met}]\n")
    world = gazetteer.open_campaign(folder)
    theirs = world.edition(True).arms
    assert {arms.shape for arms in theirs.values()} == {"roundel", "lozenge"}
    assert theirs.items() < world.edition().arms.items()


def test_no_hatching_lies_on_a_charge():
    def drawn(tincture):
        return draw_arms(Arms("roundel", ("argent",), "", "alone", "", tincture, "bell", 1, tincture), INK, "").body

    assert drawn("gules") == drawn("or") == drawn("sable")


@pytest.mark.parametrize(
    ("arms", "said"),
    [
        (
            (("azure",), "", "fess", "wavy", "argent", "escallop", 3, "or"),
            "Azure, a fess wavy argent between three escallops or",
        ),
        ((("gules",), "", "chevron", "", "or", "crown", 3, "or"), "Gules, a chevron between three crowns or"),
        (
            (("or", "argent"), "per_pale", "alone", "indented", "vert", "axe", 1, "vert"),
            "Per pale indented or and argent, an axe vert",
        ),
    ],
)
def test_blazons(arms, said):
    assert blazon(Arms("shield", *arms), edition().reference.words) == said


def test_every_charge_is_named_and_drawn():
    words, charges = edition().reference.words, arms_style(PARCHMENT).charges
    assert set(words["charges"]) == set(charges) > set(words["charge_cues"])
    assert all(Box(-54, -54, 54, 54).holds(Box(*charge.outline().bounds)) for charge in charges.values())


def test_a_charge_that_cannot_be_drawn_is_refused(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/arms.yaml").write_text("charges:\n  owl: {body: M0 0 C1 2}\n")
    with pytest.raises(gazetteer.GazetteerError, match="'C1 2' cannot be drawn"):
        arms_style(load_theme("mine", [tmp_path]))


def test_the_wiki_heads_each_subjects_page_with_its_picture():
    files = gazetteer.roll(seed=5, size="4x4").site_files()
    for folder, kind in (("province", "view"), ("god", "arms"), ("faction", "arms")):
        pages = [data.decode() for data in files.values() if f'class="page-{folder}"'.encode() in data]
        assert pages
        for page in pages:
            assert files[re.search(rf'<img class="{kind}" src="\.\./([^"?]+)', page)[1]].startswith(b"<svg")
