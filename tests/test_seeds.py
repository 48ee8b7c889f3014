"""The sheet of seeds."""

import subprocess
import sys

import pypdfium2
import pytest

import gazetteer

OPTIONS = {"size": "8x8", "landscape": "temperate", "climate": "hot", "coast": "south"}


def test_the_sheet_shows_the_worlds_that_its_seeds_roll(tmp_path):
    path, candidates = gazetteer.seeds(tmp_path / "seeds.pdf", count=3, seed=9, **OPTIONS)
    assert [each.seed for each in candidates] == ["9", "10", "11"]
    with pypdfium2.PdfDocument(path) as document:
        assert len(document) == 1
        printed = document[0].get_textpage().get_text_bounded()
    assert "--climate hot" in printed
    for each in candidates:
        region = gazetteer.roll(seed=each.seed, **OPTIONS).region
        living = [h for h in region.hexes.values() if h.settlement and h.settlement.living]
        largest = sorted(living, key=lambda h: -h.settlement.population)[:3]
        assert (each.title, [place.name for place in each.places]) == (region.name, [h.name for h in largest])
        assert [h.terrain for h in each.edition.hexes.values()] == [h.terrain for h in region.hexes.values()]
        assert all(name in printed for name in (region.name, *(h.name for h in largest), *each.motifs))


def test_the_command_lists_a_dozen_and_ends_with_the_sheet(tmp_path):
    command = [sys.executable, "-m", "gazetteer", "seeds", "--seed", "<fen>", "--size", "3x3", "-o", "sheet.svg"]
    lines = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout.splitlines()
    assert [line.split()[0] for line in lines if line[0] == "<"] == ["<fen>", *(f"<fen>-{n}" for n in range(2, 13))]
    assert "&lt;fen&gt;-12" in (tmp_path / lines[-1]).read_text("utf-8")


@pytest.mark.parametrize("options", [{"count": 0}, {"count": 49}, {"size": "150x150"}, {"climate": "wet"}])
def test_what_will_not_fit_is_refused(tmp_path, options):
    with pytest.raises(gazetteer.GazetteerError):
        gazetteer.seeds(tmp_path / "seeds.pdf", **options)
    assert not list(tmp_path.iterdir())
