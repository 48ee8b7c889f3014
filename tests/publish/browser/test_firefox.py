"""The main jobs in Firefox, through Mozilla's own driver. Over HTTP, its Back brings a page from memory."""

import shutil

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

FIREFOX = shutil.which("firefox") or shutil.which("firefox-esr")
pytestmark = pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("firefox"))
    driver = Marionette(
        app="fxdesktop", bin=FIREFOX, port=0, headless=True, workspace=folder, gecko_log=f"{folder}/log"
    )
    driver.start_session()
    driver.set_window_rect(width=1300, height=900)
    driver.timeout.implicit = 20
    yield driver
    driver.cleanup()


@pytest.mark.parametrize("over_http", [False, True])
def test_search_route_list_figure_and_back(firefox, root, host, over_http):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def wait_for(title):
        Wait(firefox, timeout=20).until(lambda _: firefox.title.startswith(title))

    base = f"{host if over_http else root.as_uri()}/parchment"
    firefox.navigate(f"{base}/index.html")
    find("[name=start]").send_keys("lodz")
    find("[name=end]").send_keys("4.7")
    find("[name=boat]").click()
    find("#zoom-in").click()
    route, zoomed = find("#route").text, find("#at-0407").rect
    assert "Hours: " in route
    find("#route li:last-child a").click()
    wait_for("Hag’s Stilts")
    firefox.go_back()
    assert (find("#route").text, find("#at-0407").rect) == (route, pytest.approx(zoomed, abs=1))

    firefox.navigate(f"{base}/ruins/index.html")
    find(".filter input").send_keys("ancient")
    find("th button").click()
    listed = find("table").text
    assert "Selewold" in listed
    assert "Stilts" not in listed
    find(".search-button").click()
    find("#search input").send_keys("303" + Keys.ENTER)
    wait_for("Łódź Émbers")
    find("#battlefield .enlarge").click()
    assert find("#enlarged svg").rect["width"] > find("#battlefield svg").rect["width"]
    firefox.go_back()
    assert (find("table").text, find("#search").get_property("open")) == (listed, False)


def test_the_play_panel_keeps_its_log_through_a_link_and_back(firefox, host):
    def wait_for_second_day():
        Wait(firefox, timeout=20).until(lambda _: "day 2" in firefox.find_element(By.ID, "panel-log").text.lower())

    firefox.navigate(f"{host}/parchment/hexes/0303.html")
    firefox.find_element(By.ID, "panel-toggle").click()
    firefox.find_element(By.ID, "rose-stay")
    firefox.find_element(By.ID, "panel-camp").click()
    wait_for_second_day()
    firefox.navigate(f"{host}/parchment/hexes/0407.html")
    wait_for_second_day()
    firefox.go_back()
    wait_for_second_day()
    firefox.find_element(By.ID, "panel-toggle").click()
