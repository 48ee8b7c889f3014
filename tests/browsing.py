"""For tests that drive the wiki in a browser. The fixtures are in `publish/browser/conftest.py`."""

from axe_playwright_python.sync_playwright import Axe

DESKTOP = {"viewport": {"width": 1300, "height": 850}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "color_scheme": "dark"}

_SPOT = """shape => {
  const { left, top, width, height } = shape.getBoundingClientRect();
  const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9];
  const spots = shares.flatMap((x) => shares.map((y) => [left + x * width, top + y * height]));
  return spots.find((spot) => shape.contains(document.elementFromPoint(...spot)));
}"""


def assert_sound(page):
    """The page is accessible, and no wider than the screen."""
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert not results.violations_count, f"{page.url}\n{results.generate_report()}"
    assert_fits(page)


def assert_fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


def click_within(shape):
    """Playwright clicks the middle of a box, and the middle of a bent passage's box is rock."""
    shape.evaluate("shape => shape.scrollIntoView({ block: 'center' })")
    shape.page.mouse.click(*shape.evaluate(_SPOT))


def touch(page, *moments):
    """Each moment is a list of where the fingers are. They lift after the last."""
    screen = page.context.new_cdp_session(page)
    for n, fingers in enumerate((*moments, [])):
        kind = "touchEnd" if not fingers else "touchMove" if n else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in fingers]})


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
