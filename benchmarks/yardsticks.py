"""The plain ways to publish the same entries. Usage: python -m benchmarks.yardsticks REGION.json BOOK.pdf"""

import json
import re
import sys
from html import escape
from pathlib import Path
from typing import Any

LINK = re.compile(r"\[\[(\d+)\|([^\]]*)\]\]")
LAYERS = ("landmark", "hidden", "secret")
CSS = """
@page { size: A4; margin: 18mm; @bottom-center { content: counter(page) } }
body { columns: 2; column-gap: 7mm; font: 9.5pt/1.3 serif; text-align: justify }
a::after { content: " (p. " target-counter(attr(href), page) ")" }
"""


def entries(export: Path) -> dict[str, tuple[str, list[str]]]:
    """Each land hex's heading, and a paragraph of Markdown for each layer and for each part of its dungeon."""
    hexes = [place for place in json.loads(export.read_bytes())["hexes"] if place["entry"]]
    return {
        place["id"]: (
            f"{place['id']} {place['name']}",
            [*(" ".join(p["text"] for p in place["entry"] if p["layer"] == layer) for layer in LAYERS), *below(place)],
        )
        for place in hexes
    }


def below(place: dict[str, Any]) -> list[str]:
    if not (dungeon := place["dungeon"]):
        return []
    rooms = (f"**{room['number']}. {room['name']}** {room['text']}" for room in place["areas"])
    return [*(passage["text"] for passage in dungeon["about"]), *rooms, *(row["text"] for row in dungeon["wanderers"])]


def plain_book(export: Path, pdf: Path) -> None:
    """One WeasyPrint document: two justified columns, `target-counter` on each link, no figures."""
    import weasyprint

    def paragraph(text: str) -> str:
        linked = LINK.sub(r'<a href="#h\1">\2</a>', escape(text))
        return "<p>" + re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", linked) + "</p>"

    body = (
        f'<h2 id="h{cell}">{escape(title)}</h2>{"".join(map(paragraph, text))}'
        for cell, (title, text) in entries(export).items()
    )
    weasyprint.HTML(string=f"<style>{CSS}</style>{''.join(body)}").write_pdf(pdf)


def mkdocs_project(export: Path, folder: Path) -> Path:
    """A page for each entry, under MkDocs Material's defaults. Returns its settings file."""
    (folder / "docs").mkdir(parents=True)
    (folder / "docs/index.md").write_text("# Region\n")
    for cell, (title, text) in entries(export).items():
        page = "\n\n".join([f"# {title}", *(LINK.sub(r"[\2](\1.md)", paragraph) for paragraph in text)])
        (folder / f"docs/{cell}.md").write_text(page, encoding="utf-8")
    (folder / "mkdocs.yml").write_text("site_name: Region\ntheme: {name: material}\n")
    return folder / "mkdocs.yml"


if __name__ == "__main__":
    plain_book(Path(sys.argv[1]), Path(sys.argv[2]))
