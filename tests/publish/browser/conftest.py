"""One small site and one Chromium. Each test runs from file:// on a desktop, and over HTTP on a phone."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from browsing import DESKTOP, PHONE
from playwright.sync_api import expect, sync_playwright

import gazetteer

CAMPAIGN = """
seed: 7
size: 8x8
hexes:
  0303: {terrain: marsh, name: Łódź Émbers, code: DED-BC, population: 1350}
  0407: {terrain: marsh, name: Hag’s Stilts, code: (D)GE-D, ruin_age: old, text: It fell 101 years ago.}
  0708: {terrain: marsh, name: Selewold, code: (C)GE-D, ruin_age: ancient, text: A quillcore nests here.}
  0108: {terrain: marsh, name: Zanticore, settlement: none}
"""
NOTE = "# Owed\nAt [[0303]].\n\n> [!secret]\n> A wombat with a core.\n\n|a|b|\n|-|-|\n|1|2|\n"


class Host(SimpleHTTPRequestHandler):
    """Like a static host, it answers a wrong address with the 404.html of the site."""

    def send_error(self, code, *_):
        page = Path(self.directory, self.path.split("/")[1], "404.html")
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(page.read_bytes() if page.is_file() else b"")

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign")
    (folder / "campaign.yaml").write_text(CAMPAIGN, encoding="utf-8")
    (folder / "notes").mkdir()
    (folder / "notes/Debts.md").write_text(NOTE)
    return gazetteer.open_campaign(folder)


@pytest.fixture(scope="session")
def root(world, tmp_path_factory):
    """It holds the GM's site in `parchment`, and the players' in `players`."""
    root = tmp_path_factory.mktemp("host")
    world.site(root / "parchment")
    world.site(root / "players", players=True)
    return root


@pytest.fixture(scope="session")
def host(root):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=os.environ.get("CHROMIUM") or next(filter(None, found), None),
        )


@pytest.fixture(params=["desktop", "phone"])
def page(request, browser, root, host):
    """It starts on the front page. Any console error or failed request fails the test."""
    base, device = (root.as_uri(), DESKTOP) if request.param == "desktop" else (host, PHONE)
    page, faults = browser.new_page(base_url=f"{base}/parchment/", **device), []
    page.set_default_timeout(20_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("requestfailed", lambda sent: "ABORTED" not in sent.failure and faults.append(sent.url))
    page.on("request", lambda sent: sent.url.startswith(base) or faults.append(sent.url))
    page.goto("index.html")
    yield page
    page.close()
    assert not faults
