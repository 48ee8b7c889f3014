"""The GM's notes: Markdown files as Obsidian writes them go in, and one audience's `Note`s and images come out.

1. `folders` finds the files, and `source` reads each one, with its `front_matter`.
2. For players, the `secrets` filter cuts lines out before any parser sees them. For the GM, `comments` are marked.
3. `parser` reads the lines into a `tree` with markdown-it. An `outline` knows the tree's headings and block ids.
4. `resolver` settles links, embeds, `images` and footnotes for one audience.
5. `html_writer` and `markdown_writer` write the result. `notebook` runs the steps.
"""

from gazetteer.notes.notebook import Notebook, read_notes
from gazetteer.notes.options import NoteOptions

__all__ = ["NoteOptions", "Notebook", "read_notes"]
