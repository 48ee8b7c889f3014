"""The GM's play panel, as it is used at the table."""

import re

from browsing import assert_sound
from playwright.sync_api import expect

LOW, HIGH = 0, 0.999


def load_dice(page, share):
    """Every die shows its lowest face, or its highest."""
    page.evaluate("share => { Math.random = () => share }", share)


def open_panel(page):
    expect(page.locator("#panel-date")).not_to_be_empty()
    if page.locator("#panel-toggle").get_attribute("aria-expanded") == "false":
        page.locator("#panel-toggle").click()
    expect(page.locator("#rose-stay")).to_be_visible()


def newest(page):
    return page.locator("#panel-log li").first


def test_a_day_is_played_and_lasts_through_links_back_and_reload(page, world):
    edition = world.edition()
    wild = next(h for h in edition.hexes.values() if h.land and h.encounter_fight and edition.wanderers.get(h.province))
    page.goto(f"hexes/{wild.id}.html")
    expect(page.locator("#panel-place")).to_contain_text(edition.home)
    page.get_by_role("button", name="The party is here").click()
    expect(page.locator("#panel-place")).to_contain_text(wild.id)
    open_panel(page)

    load_dice(page, LOW)
    page.get_by_role("button", name="Run a watch").click()
    for told in (edition.day(1).weather, "The hex’s own", "Both sides are surprised", "10 yards", "Attack (rolled 2)"):
        expect(newest(page)).to_contain_text(told)
    expect(newest(page).locator(".foe").first).to_contain_text(re.compile(r"^\d+ × .*AC \d"))
    assert_sound(page)
    page.keyboard.press("c")
    expect(page.locator("#panel-date")).to_have_text(edition.date(2))
    expect(newest(page)).to_contain_text("From the table, row 1")
    expect(newest(page)).to_contain_text(edition.day(2).weather)
    load_dice(page, HIGH)
    page.keyboard.press("s")
    expect(newest(page)).to_contain_text("No encounter (2 in 6, rolled 6)")
    page.keyboard.press("u")
    expect(page.locator("#panel-log")).not_to_contain_text("No encounter")

    log = page.locator("#panel-log ol").text_content()
    for move in (newest(page).locator("a.creature").first.click, page.go_back, page.reload):
        with page.expect_navigation():
            move()
        open_panel(page)
        expect(page.locator("#panel-log ol")).to_have_text(log)
    page.goto("index.html")
    expect(page.locator(f"#at-{wild.id}")).to_have_class(re.compile("party"))
    open_panel(page)
    newest(page).locator("a.creature").first.click()
    expect(page.locator(".kicker")).to_have_text("Creature")


def test_the_compass_moves_the_party_by_keyboard_and_ticks_the_hex(page, world):
    edition = world.edition()
    road = next(road.hexes for road in edition.roads if edition.home in road.hexes[:-1])
    goal = road[road.index(edition.home) + 1]
    expect(page.locator("#panel-date")).not_to_be_empty()
    page.keyboard.press("p")
    expect(page.locator("#rose-stay")).to_be_visible()
    page.keyboard.press(str(list(edition.grid.sides[edition.home].values()).index(goal) + 1))
    expect(page.locator("#panel-place")).to_contain_text(goal)
    expect(newest(page)).not_to_contain_text("Lost")
    page.keyboard.press("y")
    expect(page.locator("#panel textarea")).to_have_value(re.compile(rf"seen: \[{goal}\]"))
    assert_sound(page)

    page.get_by_text("Party and date").click()
    page.locator("#panel").get_by_label("Hex", exact=True).fill("9999")
    page.get_by_role("button", name="Set", exact=True).click()
    page.wait_for_function("document.querySelector('#panel [name=hex]').validationMessage.includes('no hex 9999')")
    page.locator("#panel").get_by_label("Hex", exact=True).fill("3.3")
    page.locator("#panel").get_by_label("Day", exact=True).fill("900")
    page.get_by_role("button", name="Set", exact=True).click()
    expect(page.locator("#panel-toggle")).to_contain_text("Day 900 Łódź Émbers 0303")
    page.keyboard.press("Escape")
    expect(page.locator("#panel-toggle")).to_be_focused()


def test_dice_are_rolled_and_hit_points_ticked_off_but_neither_is_printed(page, world):
    edition = world.edition()
    page.goto(f"creatures/{edition.names['creature:veteran'].slug}.html")
    load_dice(page, HIGH)
    dice = page.locator(".stats .dice").first
    count, sides = map(int, dice.text_content().split("d"))
    dice.click()
    expect(page.locator("#panel-latest")).to_contain_text(f"{count}d{sides}: {count * sides}")

    page.locator("main .track").first.click()
    hp, first = edition.reference.stats["veteran"].figures["hp"], page.locator("#panel-foes li input").first
    expect(first).to_have_value(str(hp))
    foes = page.locator("#panel-foes li").count()
    expect(page.locator("#panel-foes li button").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(first).to_have_value(str(hp - 1))
    first.fill("-2")
    first.press("Enter")
    expect(first).to_have_value(str(hp - 3))
    page.locator(".bar-of-boxes").first.click(position={"x": 2, "y": 5})
    expect(page.locator("#panel-foes")).to_contain_text(f"{foes - 1} of {foes} standing")
    assert_sound(page)
    page.reload()
    open_panel(page)
    expect(first).to_have_value("0")

    page.emulate_media(media="print")
    for unprinted in ("#panel", "main .track"):
        expect(page.locator(unprinted).first).to_be_hidden()
    expect(dice).to_be_visible()


def test_play_goes_on_where_the_browser_stores_nothing(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.goto("hexes/0303.html")
    expect(page.locator("#panel-latest")).to_contain_text("does not let the page store")
    open_panel(page)
    page.get_by_role("button", name="Camp", exact=True).click()
    expect(page.locator("#panel-date")).to_contain_text("day 2")
