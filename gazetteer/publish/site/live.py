"""A site that is built again and again, as its campaign is edited."""

from collections.abc import Callable, Collection
from contextlib import suppress

from gazetteer.errors import GazetteerError
from gazetteer.model.edition import Edition
from gazetteer.publish.drawing_queue import DrawingQueue
from gazetteer.publish.output_options import Files, OutputOptions
from gazetteer.publish.site.articles import Articles
from gazetteer.publish.site.build import site_of


class LiveSite:
    """Each build keeps the drawings of the last that have not changed."""

    def __init__(self) -> None:
        self._queue: DrawingQueue | None = None
        self._articles: dict[str, str] = {}
        self._files: Files = {}

    def build(
        self, edition: Edition, options: OutputOptions, open_pages: Collection[str], show: Callable[[Files], None]
    ) -> Files:
        """Before the rest is built, `show` gets each of the `open_pages` whose article has changed.

        It has the new article in the old frame, since the links to a page are not known until all are written.
        """
        with DrawingQueue(options.theme, earlier=self._queue) as queue:
            with suppress(GazetteerError):  # The whole build reports any mistake.
                show(self._with_new_articles(Articles(edition, options, queue), open_pages))
            articles = Articles(edition, options, queue)
            files = site_of(articles, lambda *_: None)
        self._queue, self._articles, self._files = queue, articles.written, files
        return files

    def _with_new_articles(self, articles: Articles, paths: Collection[str]) -> Files:
        changed = {}
        for page in articles.pages:
            if page.path in paths and (old := self._articles.get(page.path)) and old != (new := articles.write(page)):
                changed[page.path] = self._files[page.path].replace(old.encode(), new.encode(), 1)
        return changed
