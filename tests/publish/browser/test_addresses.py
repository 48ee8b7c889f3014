"""Old addresses, wrong addresses, and the preview as its campaign changes."""

import re
import signal
import subprocess
import sys

import pytest
from browsing import assert_sound
from playwright.sync_api import expect

import gazetteer
from gazetteer.publish.links import page_of

SMALL = "seed: 7\nsize: 3x3\n"


def test_a_bookmark_leads_on_after_a_rename(browser, root, host, campaign):
    world = gazetteer.open_campaign(campaign("", SMALL))
    world.site(root / "renamed")
    old = world.edition().names[world.region.provinces[0].id]
    gazetteer.open_campaign(campaign(f"names: {{{old.name}: Newmarch}}", SMALL)).site(root / "renamed")
    for base, scripts in ((root.as_uri(), True), (host, True), (host, False)):
        with browser.new_page(java_script_enabled=scripts) as page:
            page.goto(f"{base}/renamed/{page_of(old)}#tables", wait_until="commit")
            page.wait_for_url(f"{base}/renamed/provinces/newmarch.html{'#tables' * scripts}")


@pytest.mark.parametrize("wrong", ["nothing", "hexes/9999.html", "a/b/c/d/?e=f/g"])
def test_a_wrong_address_leads_into_the_wiki_from_any_depth(browser, host, wrong):
    with browser.new_page() as page:
        assert page.goto(f"{host}/players/{wrong}").status == 404
        expect(page.locator(".bar")).to_have_css("position", "sticky")
        assert_sound(page)
        page.get_by_role("link", name="Map", exact=True).click()
        page.wait_for_url(f"{host}/players/index.html")


def test_the_preview_follows_everything(browser, campaign):
    folder = campaign("", SMALL.replace("7", "8"))
    gazetteer.open_campaign(folder)
    campaign("", SMALL)
    script = (
        "import signal, gazetteer.cli; signal.signal(signal.SIGINT, signal.default_int_handler); gazetteer.cli.main()"
    )
    command = [sys.executable, "-c", script, "serve", folder, "--port", "0", "--replace-world"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process, browser.new_page() as page:
        try:
            base = re.search(r"http\S+", process.stdout.readline())[0]
            edition = gazetteer.open_campaign(folder).edition()
            old, heading = edition.names[edition.provinces[0].id], page.locator("h1")

            cell = next(place.id for place in edition.hexes.values() if place.name)
            page.goto(f"{base}hexes/{cell}.html")
            gazetteer.api.reroll(folder, cell, "name")
            rerolled = gazetteer.open_campaign(folder).region.hexes[cell].name
            assert rerolled != edition.names[cell].name
            expect(heading).to_have_text(rerolled)

            page.goto(base + page_of(old))
            campaign("", SMALL.replace("7", "9"))
            expect(page.locator("#mistake pre")).to_contain_text(
                "campaign.yaml:1: The change of seed", use_inner_text=True
            )
            campaign(f"names: {{{old.name}: Newmarch}}", SMALL)
            expect(heading).to_have_text("Newmarch")
            expect(page.locator("#mistake")).to_have_count(0)

            page.goto(f"{base}notes/later.html")
            expect(heading).to_have_text("No page is here")
            (folder / "notes").mkdir()
            (folder / "notes/Later.md").write_text("Soon.")
            expect(heading).to_have_text("Later")
        finally:
            process.send_signal(signal.SIGINT)
