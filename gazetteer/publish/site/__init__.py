"""An edition in; the files of a wiki out. It works from `file://` and from any folder of a static host.

`pages` says what pages there are, `build` writes each article and then frames it with what links to it, and `maps`,
`travel`, `search` and `assets` make the files that all pages share.
"""

from gazetteer.publish.site.build import make_site

__all__ = ["make_site"]
