"""The manual's commands and examples run as they are printed, and its tables are complete."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import gazetteer
from gazetteer.campaign.settings import HexSettings, Settings

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:(all of\s)?`([\w/.-]+)`:\n\n)?```(sh|yaml|python)\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize(
    "page",
    [
        "guide",
        "editing",
        "rerolling",
        "your-own",
        "reprinting",
        "steering",
        "motifs",
        "extending",
        "packs",
        "pack-prose",
        "pack-creatures",
        "pack-games",
        "pack-motifs",
        "pack-tables",
        "themes",
        "api",
        "group-plans",
        "battlefields",
        "site",
        "dungeons",
        "dungeon-maps",
    ],
)
def test_a_page_can_be_followed_from_top_to_bottom(page, tmp_path):
    blocks = BLOCK.findall((ROOT / f"docs/{page}.md").read_text(encoding="utf-8"))
    assert blocks
    for whole, file, language, text in blocks:
        if language == "yaml":
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            with (tmp_path / file).open("w" if whole else "a", encoding="utf-8") as handle:
                handle.write(text)
            continue
        lines = (
            [["-c", text]]
            if language == "python"
            else [["-m", *shlex.split(line, comments=True)] for line in text.splitlines()]
        )
        for line in lines:
            result = subprocess.run([sys.executable, *line], cwd=tmp_path, capture_output=True, text=True, check=False)
            assert result.returncode == 0, (line, result.stderr)
            assert result.stdout
    if (tmp_path / "packs").exists() or (tmp_path / "campaign.yaml").exists():
        with (tmp_path / "campaign.yaml").open("a") as handle:
            handle.write("seed: 1\nsize: 8x8\n")
        assert [problem for problem in gazetteer.check(tmp_path) if not problem.message.startswith("The edit of")] == []


def test_every_setting_and_name_of_the_api_is_in_the_manual():
    settings, api = ((ROOT / f"docs/{page}.md").read_text(encoding="utf-8") for page in ("settings", "api"))
    assert [key for key in (*Settings.model_fields, *HexSettings.model_fields) if f"`{key}`" not in settings] == []
    names = (*gazetteer.__all__, *(name for name in vars(gazetteer.World) if name[0] != "_"))
    assert [name for name in names if f"`{name}" not in api] == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_motif_is_in_the_manual():
    page = (ROOT / "docs/motifs.md").read_text(encoding="utf-8")
    assert [file.stem for file in (ROOT / "content/motifs").glob("*.yaml") if f"`{file.stem}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for address in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        file, _, heading = address.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), address
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", found.lower()).replace(" ", "-") for found in headings]
