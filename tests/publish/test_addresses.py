"""What becomes of a published address when the site is built again in the same folder."""

import re

import pytest

import gazetteer
from gazetteer.publish.links import page_of

SMALL = "seed: 7\nsize: 5x5\n"


@pytest.fixture
def publish(campaign, tmp_path):
    def publish(more="", world=SMALL, players=False):
        world = gazetteer.open_campaign(campaign(more, world), replace_world=True)
        world.site(tmp_path / "wiki", players=players)
        return world.edition(players)

    return publish


def leading_on(tmp_path):
    """Where each old address leads."""
    pages = {
        page.relative_to(tmp_path / "wiki").as_posix(): page.read_text() for page in tmp_path.glob("wiki/*/*.html")
    }
    return {path: found[1] for path, html in pages.items() if (found := re.search(r'url=\.\./([^"]*)', html))}


def test_every_old_address_leads_to_the_newest(publish, campaign, tmp_path):
    (campaign("", SMALL) / "notes").mkdir()
    note = tmp_path / "campaign/notes/Debts.md"
    note.write_text("Owed to the miller.\n\nOwed to the smith.")
    edition = publish()
    olds = [edition.names[things[0].id] for things in (edition.provinces, edition.people, edition.gods)]
    former = {page_of(old): page_of(old).split("/")[0] for old in olds} | {"notes/debts.html": "notes"}
    for name in ("Alpha", "Beta"):
        note = note.rename(note.with_stem(f"{name} notes"))
        note.write_text(f"{note.read_text()}\n\nOwed to {name}.")
        publish("names:\n" + "".join(f"  {old.name}: {name} {page_of(old).split('/')[0]}\n" for old in olds))
        assert leading_on(tmp_path) == {old: f"{kind}/{name.lower()}-{kind}.html" for old, kind in former.items()}
        former |= {f"{kind}/{name.lower()}-{kind}.html": kind for kind in former.values()}
    (tmp_path / "wiki/notes/debts.html").unlink()
    publish()
    assert not leading_on(tmp_path).keys() & {"notes/debts.html", *map(page_of, olds)}
    assert leading_on(tmp_path)["gods/alpha-gods.html"] == page_of(olds[2])
    publish(world=SMALL.replace("7", "8"))
    assert not [path for path in leading_on(tmp_path) if path.startswith(("gods/", "people/"))]


def test_nothing_leads_on_from_a_name_that_players_have_lost_or_never_had(publish, tmp_path):
    whole = publish()
    person = next(p for p in whole.people if p.layer == "landmark" and whole.hexes[p.hex].settlement)
    knowing = f"players: {{know: nothing, explored: [{person.hex}]}}\n"
    publish(f"{knowing}names: {{{person.name}: Quokka}}", players=True)
    assert leading_on(tmp_path) == {}
    lost = (tmp_path / "wiki/404.html").read_text()
    publish(f"{knowing}names: {{{person.name}: Wombat}}", players=True)
    assert leading_on(tmp_path) == {"people/quokka.html": "people/wombat.html"}
    publish(f"players: {{know: nothing}}\nnames: {{{person.name}: Numbat}}", players=True)
    files = (path for path in (tmp_path / "wiki").rglob("*") if path.is_file())
    assert not [path for path in files if re.search(b"(?i)quokka|wombat|numbat", bytes(path) + path.read_bytes())]
    assert "Quokka" not in lost
