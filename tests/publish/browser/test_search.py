"""The search box, and the lists and tables."""

import pytest
from browsing import assert_sound
from playwright.sync_api import expect


def assert_first(page, cases):
    page.keyboard.press("/")
    for typed, address in cases:
        page.locator("#search input").fill("")
        expect(page.locator("#results a")).to_have_count(0)
        page.locator("#search input").fill(typed)
        assert page.locator("#results a").first.get_attribute("href").endswith(address), typed


def test_every_form_of_a_number_finds_its_hex(page):
    forms = ("0407", "407", "04.07", "4,7", "4.7", "4-7", "#0407", "hex 0407", "Hex #407", "stilts 0407", "０４０７")
    assert_first(page, [*((typed, "/0407.html") for typed in forms), ("101", "/0101.html"), ("04", "/0401.html")])
    page.goto("hexes/0101.html")
    page.locator(".search-button").click()
    page.keyboard.type("407\n")
    page.wait_for_url("**/parchment/hexes/0407.html")


def test_names_codes_and_whole_words_come_before_parts_of_words(page):
    assert_first(
        page,
        [
            ("lodz emb", "/0303.html"),
            ("ded-bc", "/0303.html"),
            ("hags stilts", "/0407.html"),
            ("Hag's", "/0407.html"),
            ("DGE-D", "/0407.html"),
            ("(d)ge-d", "/0407.html"),
            ("WOMBAT", "/debts.html"),
            ("anticor", "/0108.html"),
        ],
    )
    assert_sound(page)
    page.locator("#search input").fill("1350")
    expect(page.locator("#results")).to_contain_text("1,350")
    page.locator("#search input").fill("core")
    expect(page.locator("#results")).to_contain_text("Zanticore")
    titles = page.locator("#results b").all_inner_texts()
    assert titles.index("Debts") < titles.index("Zanticore") < titles.index("Selewold")
    page.locator("#search input").fill("(zzz[")
    expect(page.locator("#search [role=status]")).to_have_text("Nothing matches.")


def test_what_a_plan_names_is_found(page, world):
    plans = {cell: place.plan for cell, place in world.edition().hexes.items() if place.plan}
    named = {
        cell: thing.name for cell, plan in plans.items() for thing in (*plan.districts, *plan.features) if thing.name
    }
    assert len(named) > 1
    page.keyboard.press("/")
    for cell, name in named.items():
        page.locator("#search input").fill(name)
        expect(page.locator("#results b").first).to_have_text(name)
        expect(page.locator(f"#results a[href*='{cell}.html']").first).to_be_attached()


def test_tables_roll_sort_and_filter(page, world):
    for path, least, most in (("play", 1, 6), ("scenery", 2, 12)):
        page.goto(f"{path}/index.html")
        for chance, number in ((0, least), (0.999, most)):
            page.evaluate(f"() => {{ Math.random = () => {chance} }}")
            page.locator(".roller button").first.click()
            expect(page.locator("tr.rolled .roll")).to_have_text(str(number))
            expect(page.locator(".roller output").first).to_contain_text(page.locator("tr.rolled td").last.inner_text())
    page.goto("settlements/index.html")
    assert_sound(page)
    page.get_by_role("button", name="People").dblclick()
    living = (h.settlement for h in world.edition().hexes.values() if h.settlement and h.settlement.living)
    people = [f"{count:,}" for count in sorted((place.population for place in living), reverse=True)]
    assert page.locator("td.count").all_inner_texts() == people
    page.get_by_role("searchbox").fill("lodz")
    expect(page.locator("td.name:visible")).to_have_text(["Łódź Émbers"])


def test_a_list_filters_by_word_number_and_column(page):
    names, box = page.locator("td.name:visible"), page.get_by_role("searchbox")
    page.goto("ruins/index.html")
    box.fill("old")
    assert "Hag’s Stilts" in names.all_inner_texts()
    assert "Selewold" not in names.all_inner_texts()
    box.fill("7.8")
    expect(names).to_have_text(["Selewold"])
    page.get_by_label("Column to filter").select_option("Age")
    box.fill("stilts")
    expect(names).to_have_count(0)
    page.get_by_label("Column to filter").select_option("Name")
    expect(names).to_have_text(["Hag’s Stilts"])
    page.goto("settlements/index.html")
    for typed in ("1350", "1,350"):
        box.fill(typed)
        expect(names).to_have_text(["Łódź Émbers"])


@pytest.mark.parametrize("page", ["phone"], indirect=True)
def test_a_wide_list_keeps_its_names_in_sight(page):
    page.goto("ruins/index.html")
    assert page.locator(".table").evaluate("table => { table.scrollLeft = 9999; return table.scrollLeft }") > 100
    expect(page.locator("td.name").first).to_be_in_viewport(ratio=0.99)
