"""The front page's map, and its route finder."""

import re

import pytest
from browsing import middle_of, touch
from playwright.sync_api import expect

import gazetteer
from gazetteer.model.routes import spread
from gazetteer.publish.site.travel import steps_of

on_a_phone = pytest.mark.parametrize("page", ["phone"], indirect=True)


def test_the_map_zooms_pans_previews_and_opens(page):
    page.goto("index.html#hex=0303")
    expect(page.locator("#preview")).to_contain_text("Łódź Émbers")
    hex_ = page.locator("#at-0303")
    small = hex_.bounding_box()
    page.locator("#zoom-in").click()
    box = hex_.bounding_box()
    assert box["width"] == pytest.approx(small["width"] * 1.5, abs=1)
    page.mouse.move(box["x"] + 80, box["y"] + 80)
    page.mouse.down()
    page.mouse.move(box["x"] + 40, box["y"] + 80, steps=4)
    page.mouse.up()
    assert hex_.bounding_box()["x"] == pytest.approx(box["x"] - 40, abs=1)
    page.locator("#viewport").press("ArrowDown")
    expect(page.locator("#preview")).to_contain_text("0304")
    page.get_by_label("Provinces", exact=True).uncheck()
    expect(page.locator(".layer.provinces")).to_be_hidden()
    page.locator("#zoom-whole").click()
    page.locator("#at-0505").hover()
    expect(page.locator("#preview")).to_contain_text("0505")
    hex_.click()
    page.locator(".locator a[href$='0304.html']").click()
    page.wait_for_url("**/hexes/0304.html")


def test_the_preview_names_the_power_and_the_province(page, world):
    edition = world.edition()
    place = next(place for place in edition.hexes.values() if place.power and place.province)
    page.goto(f"index.html#hex={place.id}")
    for thing in (place.power, place.province):
        expect(page.locator("#preview")).to_contain_text(edition.names[thing].name)


@on_a_phone
def test_a_pinch_zooms_and_the_menu_opens(page):
    before = page.locator("#at-0404").bounding_box()["width"]
    touch(page, *([(180 - apart, 300), (180 + apart, 300)] for apart in (30, 45, 60)))
    assert page.locator("#at-0404").bounding_box()["width"] == pytest.approx(2 * before, rel=0.02)
    page.locator(".menu-button").click()
    page.locator("#menu").get_by_text("Rumours").click()
    page.wait_for_url("**/rumours/index.html")


@on_a_phone
def test_a_tap_that_drifts_opens_its_hex(page):
    page.goto("index.html#hex=0404")
    x, y = middle_of(page.locator("#at-0404"))
    touch(page, [(x, y)], [(x + 6, y)], [(x + 3, y + 4)], [(x + 8, y + 4)])
    page.wait_for_url("**/hexes/0404.html")


def test_the_keyboard_shows_its_focus_and_a_resting_mouse_leaves_it_alone(page):
    page.goto("index.html#hex=0403")
    for _ in range(3):
        page.locator("#zoom-in").click()
    page.mouse.move(*middle_of(page.locator("#at-0403")))
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#viewport")).to_be_focused()
    assert page.evaluate("getComputedStyle(document.querySelector('.stage'), '::after').borderTopWidth") == "3px"
    for _ in range(4):
        page.keyboard.press("ArrowDown")
        page.wait_for_timeout(150)  # The browser takes a moment to see what now lies under the mouse.
    page.keyboard.press("Enter")
    page.wait_for_url("**/hexes/0407.html")


def test_the_route_is_the_quickest_and_says_how_each_step_goes(page, world):
    edition = world.edition()
    steps = steps_of(edition)

    def quickest(equipped):
        def cost(a, b):
            ways = (way for way in steps[a].get(b, ()) if equipped or not way.needs_boat)
            return min((way.ridden if equipped else way.walked for way in ways), default=None)

        return {cell: hours for cell, hours, _ in spread(edition.grid, ["0303"], cost)}

    end = max(quickest(False), key=quickest(False).get)
    page.goto("hexes/0303.html")
    page.get_by_text("Route from here").click()
    page.locator("#zoom-whole").click()
    page.locator(f"#at-{end}").click()
    told = page.locator("#route output")
    expect(told).to_contain_text(f"Hours: {quickest(False)[end]:g} ")
    expect(told).to_be_in_viewport(ratio=1)
    page.get_by_label("On horseback").check()
    page.get_by_label("With a boat").check()
    expect(told).to_contain_text(f"Hours: {quickest(True)[end]:g} ")
    expect(page.locator("#route li").last).to_contain_text(end)
    water = edition.waters[0].hexes[0]
    for start, end, how in ((*edition.roads[0].hexes[:2], "by road"), (edition.grid.neighbours[water][0], water, "by")):
        page.get_by_label("From", exact=True).fill(start)
        page.get_by_label("To", exact=True).fill(end)
        expect(page.locator("#route .by").last).to_contain_text(how)
    expect(page.locator("#route .by").last).to_have_text(re.compile("by (boat|ferry)"))


def test_the_boxes_take_names_and_any_form_of_number(page):
    page.get_by_label("With a boat").check()
    page.get_by_label("From", exact=True).fill("lodz")
    end, told = page.get_by_label("To", exact=True), page.locator("#route output")
    for typed in ("407", "4.7", "#0407", "hex 04,07", "hags stilts", "Hag’s Stilts 0407"):
        end.fill("04")
        expect(told).to_have_text("")
        end.fill(typed)
        expect(page.locator("#route li").last).to_contain_text("Hag’s Stilts 0407")
    for typed, fault in (("9999", "There is no hex 9999"), ("zzz", "No place called"), ("the", "More than one")):
        end.fill(typed)
        expect(told).to_contain_text(fault)


def test_picking_keeps_what_was_typed_works_by_keyboard_and_can_be_cancelled(page):
    start, end = page.get_by_label("From", exact=True), page.get_by_label("To", exact=True)
    page.goto("index.html#hex=0406")
    page.get_by_text("Pick on the map").press("Enter")
    page.keyboard.press("Enter")
    expect(start).to_have_value("0406")
    page.keyboard.press("Escape")
    expect(start).to_have_value("")
    start.fill("lodz")
    page.get_by_text("Pick on the map").press("Enter")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.get_by_text("Pick on the map").click()
    page.get_by_role("button", name="Cancel").click()
    assert (start.input_value(), end.input_value()) == ("lodz", "0407")
    expect(page.locator("#route li").last).to_contain_text("0407")


def test_players_are_told_that_a_blank_hex_is_unexplored(page, world):
    theirs = world.edition(players=True)
    reached = {cell for steps in steps_of(theirs).values() for cell in steps}
    blank = next(cell for cell in theirs.hexes if cell not in reached)
    page.goto("../players/index.html")
    page.get_by_label("From", exact=True).fill("0303")
    page.get_by_label("To", exact=True).fill(blank)
    expect(page.locator("#route output")).to_contain_text(f"Hex {blank} is unexplored")


@pytest.mark.parametrize("page", ["desktop"], indirect=True)
def test_a_large_map_loads_the_tiles_in_sight_and_has_an_overview(page, root):
    gazetteer.roll(seed=7, size="1x90").site(root / "long")
    loaded = []
    page.on("request", lambda sent: loaded.extend(re.findall(r"tile-(\d)-ground", sent.url)))
    page.goto("../long/index.html#hex=0145")
    expect(page.locator(".tile .ground").nth(2)).not_to_have_js_property("naturalWidth", 0)
    assert "3" in loaded and "5" not in loaded
    expect(page.locator(".overview")).to_be_hidden()
    page.locator("#zoom-whole").click()
    expect(page.locator(".overview .ground")).to_be_visible()
    expect(page.locator(".tile:visible")).to_have_count(0)
    page.locator("#at-0188").click()
    page.wait_for_url("**/hexes/0188.html")
