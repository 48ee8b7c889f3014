"""A site that is built again and again, as its campaign is edited.

A changed page is shown before the whole site is ready. It then has its new article in its old frame, since the links
to a page are not known until all are written.
"""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from gazetteer.errors import GazetteerError
from gazetteer.model.edition import Edition
from gazetteer.model.notes import Note
from gazetteer.publish.drawing_queue import DrawingQueue
from gazetteer.publish.links import page_of
from gazetteer.publish.output_options import Files, OutputOptions
from gazetteer.publish.site.articles import Articles
from gazetteer.publish.site.build import site_of
from gazetteer.publish.site.pages import SitePage

ReadNotes = Callable[[], dict[str, Note] | None]
"""Gives an edition's notes as they are now saved, or None if more than their words have changed."""


class _Built:
    def __init__(self, articles: Articles, read_notes: ReadNotes) -> None:
        self.articles, self.read_notes, self.files = articles, read_notes, site_of(articles, lambda *_: None)
        self.pages, self._written = {page.path: page for page in articles.pages}, dict(articles.written)

    def with_new_articles(self, articles: Articles, pages: Iterable[SitePage]) -> Files:
        return {
            page.path: self.files[page.path].replace(old.encode(), articles.write(page).encode(), 1)
            for page in pages
            if (old := self._written.get(page.path))
        }


class LiveSite:
    """Each build keeps the drawings of the last that have not changed."""

    def __init__(self) -> None:
        self._last: _Built | None = None

    def build(
        self,
        edition: Edition,
        options: OutputOptions,
        read_notes: ReadNotes,
        open_pages: Collection[str],
        show: Callable[[Files], None],
    ) -> Files:
        """Before the rest is built, `show` gets the `open_pages`."""
        last = self._last
        with DrawingQueue(options.theme, earlier=last.articles.queue if last else None) as queue:
            if last:
                with suppress(GazetteerError):  # The whole build reports any mistake.
                    first = Articles(edition, options, queue)
                    show(last.with_new_articles(first, (page for page in first.pages if page.path in open_pages)))
            self._last = _Built(Articles(edition, options, queue), read_notes)
        return self._last.files

    def pages_with_saved_notes(self) -> Files:
        """The page of each note that has been reworded, and that of the thing that it is about.

        The work does not grow with the map. Another thread may call this during a build.
        """
        last = self._last
        with suppress(GazetteerError):
            if last and (notes := last.read_notes()):
                articles, names = last.articles, last.articles.edition.names
                changed = [note for note in notes.values() if note != articles.notes[note.id]]
                articles.notes = notes
                things = {thing for note in changed for thing in (note.id, note.about) if thing}
                return last.with_new_articles(articles, (last.pages[page_of(names[thing])] for thing in things))
        return {}
