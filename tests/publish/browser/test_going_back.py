"""Back and reload bring a page back as it was left."""

import pytest
from playwright.sync_api import expect


def on_the_map(page):
    box = {key: round(value) for key, value in page.locator("#at-0407").bounding_box().items()}
    route = page.locator("#route").inner_text(), page.get_by_label("From", exact=True).input_value()
    return box, page.evaluate("scrollY"), route, page.get_by_label("Powers").is_checked()


def test_the_map_keeps_its_zoom_route_and_layers(page):
    page.goto("index.html#hex=0101")
    page.get_by_label("Powers").check()
    page.get_by_label("From", exact=True).fill("lodz")
    page.get_by_label("To", exact=True).fill("0407")
    page.locator("#zoom-in").click()
    page.evaluate("scrollTo(0, 0)")
    page.locator("#at-0407").hover()
    before = on_the_map(page)
    page.locator("#at-0407").click()
    page.wait_for_url("**/0407.html")
    page.go_back()
    assert on_the_map(page) == before
    page.reload()
    assert on_the_map(page) == before


def test_a_list_keeps_its_sort_filter_and_place(page):
    seen = "() => [scrollY, document.querySelector('.filter input').value, document.querySelector('main').innerText]"
    page.goto("hexes/index.html")
    page.get_by_role("button", name="Hex").dblclick()
    page.get_by_label("Column to filter").select_option("Name")
    page.get_by_role("searchbox").fill("the")
    link = page.locator("td.name a:visible").nth(28)
    link.hover()
    before = page.evaluate(seen)
    assert before[0] > 0
    link.click()
    page.wait_for_url("**/0*.html")
    page.go_back()
    assert page.evaluate(seen) == [pytest.approx(before[0], abs=1), *before[1:]]


def test_search_comes_back_closed_and_a_code_comes_back_open(page):
    page.goto("hexes/0303.html")
    page.locator(".explained summary").click()
    page.locator(".search-button").click()
    page.keyboard.type("407\n")
    expect(page.locator("h1")).to_have_text("Hag’s Stilts")
    page.go_back()
    assert page.evaluate("['#search', '.explained'].map((each) => document.querySelector(each).open)") == [False, True]
