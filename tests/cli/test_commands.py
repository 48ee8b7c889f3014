"""The commands, as a user runs them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import gazetteer

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path):
    def command(*words, **environment):
        line = [sys.executable, "-m", "gazetteer", *map(str, words)]
        return subprocess.run(
            line, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True, check=False
        )

    return command


def test_one_seed_gives_the_same_bytes_whatever_the_hash_seed(run, tmp_path):
    for number in ("1", "2"):
        fresh = {"PYTHONHASHSEED": number, "GAZETTEER_CACHE_DIR": str(tmp_path / f"cache-{number}")}
        for command, name in (
            ("book", "book.pdf"),
            ("site", "site"),
            ("export json", "region.txt"),
            ("export obsidian", "vault"),
        ):
            assert (
                run(*command.split(), "--seed", "same", "--size", "3x2", "-o", f"{number}/{name}", **fresh).returncode
                == 0
            )
    one, two = (
        {p.relative_to(f): p.read_bytes() for p in f.rglob("*") if p.is_file()}
        for f in (tmp_path / "1", tmp_path / "2")
    )
    assert one.keys() == two.keys()
    assert [name for name in one if one[name] != two[name]] == []


def test_a_fresh_seed_is_printed_and_the_output_is_named_last(run, tmp_path):
    lines = run("export", "json", "--size", "2x2").stdout.splitlines()
    seed = lines[0].removeprefix("Seed: ")
    assert Path(lines[-1]) == Path(f"out/seed-{seed}/gm/export-gm.json")
    assert json.loads((tmp_path / lines[-1]).read_bytes())["seed"] == seed


def test_any_seed_gets_a_folder_of_its_own_under_out(run, tmp_path):
    paths = [
        Path(run("export", "json", "--size", "1x1", "--seed", seed).stdout.strip())
        for seed in ("../../x", "X", "x", "жук")
    ]
    assert all(path.parts[0] == "out" and len(path.parts) == 4 and (tmp_path / path).exists() for path in paths)
    assert len({str(path).lower() for path in paths}) == 4


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("book --size 0x5", "no hexes"),
        ("site --landscape lunar", "Unknown landscape 'lunar'"),
        ("export jsno --size 1x1", "Did you mean 'json'"),
        ("export json --size 1x1 -o file/below.json", "Cannot write"),
        ("map --size 1x1 -o map.gif", ".svg, .png or .pdf"),
        ("book --size 1x1 --fold", "--players"),
        ("book --size 1x1 --theme neon", "Unknown theme"),
        ("book nowhere", "gazetteer new"),
        ("book nowhere --seed 3", "campaign.yaml"),
        ("check nowhere", "no campaign.yaml"),
        ("code BXD-A", "letter 2"),
        ("battlefield --terrain moon", "Unknown terrain"),
        ("battlefield --size 1x1 --hex 0909", "no hex '0909'"),
    ],
)
def test_a_mistake_exits_2_with_one_message(run, tmp_path, line, cause):
    (tmp_path / "file").write_text("kept")
    result = run(*line.split())
    assert result.returncode == 2
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_only_print_needs_weasyprint_and_help_needs_nothing_heavy(run):
    for line, unwanted in (
        ("site --size 2x2", "weasyprint"),
        ("map --size 2x2", "weasyprint"),
        ("map --size 2x2 -o map.png", "weasyprint"),
        ("export json --size 2x2", "jinja2"),
        ("--help", "pydantic"),
        ("code BED-BC", "jinja2"),
    ):
        result = run(*line.split(), PYTHONPROFILEIMPORTTIME="1")
        assert result.returncode == 0
        assert " gazetteer.cli\n" in result.stderr
        assert f" {unwanted}\n" not in result.stderr


def test_a_battlefield_on_its_own_and_of_a_hex(run, tmp_path):
    assert run("battlefield", "--seed", "1", "--table", "48x48", "-o", "own.svg").returncode == 0
    assert (
        run("battlefield", "--seed", "1", "--size", "2x2", "--water", "0", "--hex", "0102", "-o", "hex.pdf").returncode
        == 0
    )
    assert "48" in (tmp_path / "own.svg").read_text(encoding="utf-8")
    assert (tmp_path / "hex.pdf").read_bytes().startswith(b"%PDF")


@pytest.fixture
def make(tmp_path):
    """Runs make with a stand-in for the virtual environment, whose `gazetteer` is the real one."""
    (tmp_path / "venv/bin").mkdir(parents=True)
    (tmp_path / "venv/bin/gazetteer").symlink_to(Path(sys.executable).with_name("gazetteer"))
    (tmp_path / "venv/.installed").touch()
    return lambda *words: subprocess.run(["make", f"VENV={tmp_path}/venv", *words], cwd=ROOT, check=True)


def test_make_extends_a_campaign(make, campaign):
    folder = campaign(world="seed: 7\nsize: 2x2\n")
    make("extend", f"FOLDER={folder}", "SIDE=east", "COUNT=3", "LEVEL=4")
    assert gazetteer.open_campaign(folder).region.grid.columns == 5
    make("extend", f"FOLDER={folder}", "SIDE=east", "UNDO=yes")
    assert gazetteer.open_campaign(folder).region.grid.columns == 2


def test_make_hands_over_a_seed_as_text(make, tmp_path):
    seed = f"a 'b' \"c\" $(shell touch {tmp_path}/made) `touch {tmp_path}/made`; $HOME #1"
    make("site", f"SEED={seed}", "SIZE=1x1", "TITLE=Made $(here)", f"OUTPUT={tmp_path}/site")
    assert (tmp_path / "site/index.html").read_bytes() == gazetteer.roll(
        seed=seed, size="1x1", title="Made $(here)"
    ).site_files()["index.html"]
    assert not (tmp_path / "made").exists()
