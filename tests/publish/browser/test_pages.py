"""Every kind of page: on a screen, on paper and without scripts."""

import re

import pytest
from browsing import PHONE, assert_fits, assert_sound, click_within
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def other_themes(world, root):
    for theme in ("ink", "survey"):
        world.site(root / theme, theme=theme)


def test_each_kind_of_page_is_accessible_and_fits(page, root, other_themes):
    """Every page is measured on both screens. Half are checked for accessibility on each, since that is slow."""
    folders = sorted(path.parent for path in (root / "parchment").glob("*/index.html"))
    things = [min(set(f.glob("*.html")) - {f / "index.html"}, default=f / "index.html") for f in folders]
    paths = [path.relative_to(root / "parchment").as_posix() for path in things]
    paths += ["index.html", "hexes/0303.html", "governments/tyranny.html", "rumours/index.html"]
    themes = ("parchment", "ink", "survey")
    for number, path in enumerate(paths, page.viewport_size == PHONE["viewport"]):
        page.goto(f"../{themes[number % 3]}/{path}")
        (assert_sound if number % 2 else assert_fits)(page)
    page.goto("../players/index.html")
    assert_sound(page)


def test_without_scripts_the_map_and_menu_still_lead_on(browser, root):
    page = browser.new_page(java_script_enabled=False, viewport=PHONE["viewport"])
    page.goto((root / "parchment/index.html").as_uri())
    expect(page.locator(".search-button")).to_be_hidden()
    page.locator("#at-0707").click()
    expect(page).to_have_url(re.compile("hexes/0707.html"))
    page.locator(".menu-button").click()
    page.locator("#menu").get_by_text("Gods").click()
    expect(page.locator("h1")).to_have_text("Gods")


def test_a_click_on_a_room_of_a_dungeon_opens_its_text(page, world):
    place = next(place for place in world.region.hexes.values() if place.dungeon)
    page.goto(f"hexes/{place.id}.html")
    for number in (3, 2, 1):
        click_within(page.locator(f'.floor svg a[href="#room-{place.id}-{number}"]').first)
        expect(page.locator(".opened .room-name")).to_contain_text(place.dungeon.room(number).name)
    assert_sound(page)
    page.reload()
    expect(page.locator(".opened .room-name")).to_contain_text(place.dungeon.room(1).name)


SMALLEST_LETTERS = """texts => Math.min(...texts.map((text) => {
  const { a, b } = text.getScreenCTM();
  return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
}))"""


def test_any_figure_opens_large_enough_to_read(page):
    large = page.locator("#enlarged")
    for path, figure in (("index", ".legend"), ("hexes/0303", "#battlefield"), ("hexes/0303", "#plan")):
        page.goto(f"{path}.html")
        page.locator(f"{figure} svg").first.click()
        assert large.locator("text").evaluate_all(SMALLEST_LETTERS) >= 12
        large.get_by_text("Fit to the screen").click()
        assert large.locator("svg").first.bounding_box()["width"] <= page.viewport_size["width"]
        large.get_by_text("Close").click()
        expect(large).to_have_count(0)
    page.locator("#plan").get_by_text("Enlarge").press("Enter")
    assert_sound(page)
    page.keyboard.press("Escape")
    expect(large).to_have_count(0)


def test_a_printed_hex_keeps_its_neighbours(page):
    page.goto("hexes/0303.html")
    page.emulate_media(media="print")
    expect(page.locator(".neighbours li:visible")).to_have_count(6)
    expect(page.locator(".locator")).to_be_visible()
    expect(page.locator("#menu:visible, .backlinks:visible, button:not(.dice):visible")).to_have_count(0)
