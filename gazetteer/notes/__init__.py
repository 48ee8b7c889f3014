"""The GM's notes: Markdown files as Obsidian writes them go in, and one audience's `Note`s and images come out.

A file is read (`source`), loses or marks its `comments` and `secrets`, and is cut into `blocks`. The `writer` sets
those as HTML and Markdown, with the `links` and `images` that `inline` finds. `notebook` runs the steps.
"""

from gazetteer.notes.notebook import Notebook, read_notes

__all__ = ["Notebook", "read_notes"]
