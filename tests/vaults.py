"""Small vaults of notes, read for both audiences."""

import io
import tempfile
from pathlib import Path

from PIL import Image

import gazetteer
from gazetteer.edition.report import WordsReport
from gazetteer.model.links import Links
from gazetteer.notes import NoteOptions, read_notes

PUBLIC = "---\nplayers: true\n---\n"
THINGS = [("0407", "Greywater"), ("0102", "Mäusetal"), ("0505", "Black Barrow")]
GRID = gazetteer.roll(seed="1", size="8x8").edition().grid


def picture(colour="red", size=(8, 4), kind="PNG", **options):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def lay_out(folder, files):
    for name, content in files.items():
        path = folder / "notes" / name
        (folder / "notes").mkdir(exist_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


class Campaign:
    """Players have explored Greywater, have only seen the ground at Mäusetal, and do not know Black Barrow."""

    def __init__(self, files, folder=None, **options):
        with tempfile.TemporaryDirectory() as scratch:
            lay_out(folder := folder or Path(scratch), files)
            self.book = read_notes(folder, GRID, NoteOptions(**options))
            self.report = WordsReport()
            self.gm, self.gm_images = self.render(False, dict.fromkeys(GRID.cells, "Moor") | dict(THINGS))
            self.players, self.images = self.render(True, {"0407": "Greywater", "0102": "Moor"})
        problems = [*self.book.problems, *self.report.problems()]
        self.errors = [problem for problem in problems if not problem.warning]
        self.warnings = [problem for problem in problems if problem.warning]
        self.published = repr(
            (self.players, self.images, [title for title in self.book.titles(True) if not title.empty])
        )

    def render(self, players, hexes):
        links = Links(
            GRID, players, hexes, [title for title in self.book.titles(players) if title.hex in (None, *hexes)]
        )
        notes, pictures, problems = self.book.render(links)
        self.report.add(links)
        self.report.found += problems
        return {note.name: note for note in notes.values()}, pictures


def public(text, **more):
    return Campaign({"a.md": PUBLIC + text, **more})


def html(text):
    return Campaign({"a.md": text}).gm["a"].html.replace("\n", "")
