"""From the panel's ticks to chronicle.yaml, and back to a site that is built again."""

import json
import re

import pytest
from playwright.sync_api import expect

import gazetteer
from gazetteer.publish.links import page_of

AWKWARD = ['O’Hare, the "Elder": yes', "No", "Cell/4", "Number #9", "Łódź d'Émbers, Senior", "null", "0101"]
PACK = """
games:
  knuckles:
    name: Knuckles
    figures: {grit: {by: level, times: 0, plus: [7]}}
    line: "Grit {grit}"
    hit_points: grit
    perils: {saves: {dodge: a, endure: b, struggle: c, resist: d}}
    meeting: {distance: {open: 1d1 + 2 leagues}, reaction: 1d4, reactions: {4: They sing}}
"""


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "campaign"
    home = gazetteer.new_campaign(folder, seed="7", size="5x4").edition().home
    people = json.dumps({name: {"hex": home, "role": "carter"} for name in AWKWARD}, ensure_ascii=False)
    with (folder / "campaign.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\nsystem: knuckles\npeople: {people}\n")
    (folder / "packs").mkdir(exist_ok=True)
    (folder / "packs/knuckles.yaml").write_text(PACK, encoding="utf-8")
    return folder


def test_ticks_go_round_through_the_chronicle_in_a_packs_own_game(browser, folder, tmp_path):
    site, chronicle = tmp_path / "site", folder / "chronicle.yaml"
    page = browser.new_page(base_url=f"{site.as_uri()}/", permissions=["clipboard-read", "clipboard-write"])

    def build():
        world = gazetteer.open_campaign(folder)
        assert not [problem for problem in world.warnings if problem.file.endswith(chronicle.name)]
        world.site(site)
        return world.edition()

    def tick_every(thing, verbs="input"):
        page.goto(page_of(edition.names[thing]))
        expect(page.locator("#panel-date")).not_to_be_empty()
        return page.evaluate(
            """verbs => all(`.ticks ${verbs}:not(:checked, [value=gone])`, HTMLElement)
                .map((box) => (box.click(), `${box.value} ${box.dataset.thing}`))""",
            verbs,
        )

    def paste(today):
        page.get_by_role("button", name="Chronicle").click()
        page.get_by_role("button", name="Copy").click()
        expect(page.locator("#panel-copy")).to_have_text("Copied")
        text = re.sub(r"(?m)^today: \d+", f"today: {today}", chronicle.read_text(encoding="utf-8"))
        chronicle.write_text(text + page.evaluate("navigator.clipboard.readText()"), encoding="utf-8")

    def recorded():
        return sorted(f"{e.verb} {e.subject}" + f"/{e.room}" * bool(e.room) for e in edition.recorded)

    edition = build()
    ticked = tick_every(edition.home)
    assert {f"dead {person.id}" for person in edition.people if person.name in AWKWARD} <= set(ticked)
    page.keyboard.press("p")
    page.get_by_role("button", name="Meet").click()
    page.get_by_role("button", name="Meet").click()
    expect(page.locator("#panel-log")).to_contain_text("Distance 3 leagues.Reaction They sing")
    page.locator("#panel-log .track").first.click()
    expect(page.locator("#panel-foes input").first).to_have_value("7")
    paste(today=1)
    edition = build()
    assert recorded() == sorted(ticked)

    # The same day goes on, below the lines that the chronicle has for it.
    successors = tick_every(edition.home)
    assert not set(successors) & set(ticked)
    ticked += successors
    expect(page.get_by_label("Explored").first).to_be_disabled()
    ticked += tick_every(next(place.id for place in edition.hexes.values() if place.dungeon))
    for faction in edition.factions[:1]:
        ticked += tick_every(faction.id)
    assert any(tick.startswith("looted") and "/" in tick for tick in ticked)
    paste(today=3)
    tick_every(next(cell for cell in edition.hexes if f"seen {cell}" not in ticked), "[value=seen]")
    edition = build()
    assert recorded() == sorted(ticked)

    page.reload()
    expect(page.locator("#panel-date")).to_have_text(edition.date(3))
    expect(page.locator("[data-tab=chronicle] small")).to_have_text("1")
    expect(page.locator("#panel-log")).to_contain_text("They sing")
    page.close()
