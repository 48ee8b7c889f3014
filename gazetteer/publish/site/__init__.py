"""An edition in; the files of a wiki out. It works from `file://` and from any folder of a static host.

`pages` says what pages there are, `articles` writes their words, and `build` frames each with what links to it.
`maps`, `travel`, `search` and `assets` make the files that all pages share. `live` builds it again for the preview.
"""

from gazetteer.publish.site.build import get_ready, make_site
from gazetteer.publish.site.live import LiveSite

__all__ = ["LiveSite", "get_ready", "make_site"]
