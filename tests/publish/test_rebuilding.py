"""A site that a worker helped to draw, or that keeps an earlier build's drawings, equals a plain one."""

from functools import partial

import pytest

import gazetteer
from gazetteer.files import shipped
from gazetteer.publish import hex_drawings
from gazetteer.publish.site import LiveSite


def test_a_worker_changes_no_byte_and_nor_does_its_loss():
    world = gazetteer.roll(seed=7, size="4x4")
    alone = world.site_files()
    with gazetteer.start_crew(books=False) as world.crew:
        assert world.site_files() == alone
    assert world.site_files() == alone


def test_a_save_shows_the_open_page_first_and_redraws_only_what_changed(tmp_path, monkeypatch):
    folder, live, drawn = tmp_path / "campaign", LiveSite(), []
    home = gazetteer.new_campaign(folder, seed=7, size="4x4").region.home
    page, draw_plan = f"hexes/{home}.html", hex_drawings.draw_plan
    monkeypatch.setattr(hex_drawings, "draw_plan", lambda *given: drawn.append(given[3]) or draw_plan(*given))

    def after_saving(name, text):
        """The pages that were shown early, and the hexes whose plans were drawn."""
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("a") as file:
            file.write(text)
        world, early = gazetteer.open_campaign(folder), {}
        drawn.clear()
        files = live.build(world.edition(), world.output_options(), world.notes_as_saved, [page], early.update)
        redrawn = list(drawn)
        assert files == world.site_files()
        return early, redrawn

    _, every_plan = after_saving("campaign.yaml", "")
    assert home in every_plan
    early, redrawn = after_saving(f"notes/{home}.md", "Geese on the roof.")
    assert (list(early), redrawn) == ([page], [])
    assert b"Geese on the roof." in early[page]
    style = (shipped("themes") / "parchment/plan.yaml").read_text(encoding="utf-8")
    assert after_saving("themes/parchment/plan.yaml", style)[1] == every_plan
    assert after_saving("themes/parchment/plan.yaml", "# An edit.\n")[1] == every_plan


@pytest.mark.parametrize("players", [False, True])
def test_a_reworded_note_is_shown_as_a_whole_build_will_have_it(tmp_path, players):
    folder, live = tmp_path / "campaign", LiveSite()
    home = gazetteer.new_campaign(folder, seed=7, size="4x4").region.home

    def save(name, text):
        (folder / f"notes/{name}.md").write_text(f"---\nplayers: true\n---\n{text}\n")

    def articles(files):
        return {path: page.partition(b"<article>")[2].partition(b"</article>")[0] for path, page in files.items()}

    save(home, "Geese.\n\n![[Log]]")
    save("Log", "Rain.")
    save("Other", "Snow.")
    world = gazetteer.open_campaign(folder)
    live.build(world.edition(players), world.output_options(), partial(world.notes_as_saved, players), [], print)
    assert live.pages_with_saved_notes() == {}

    save("Log", f"Sleet at [[{home}]].\n\n> [!secret]\n> Zyxwort")
    pages = live.pages_with_saved_notes()
    assert pages.keys() == {f"hexes/{home}.html", f"notes/{home}.html", "notes/log.html"}
    assert all(b"Sleet" in page and (b"Zyxwort" in page) != players for page in pages.values())
    assert articles(pages).items() <= articles(gazetteer.open_campaign(folder).site_files(players=players)).items()

    save("Log", "Hail, as in [[New]].")
    save("New", "A new page changes where links lead, so it waits for the build.")
    assert live.pages_with_saved_notes() == {}
