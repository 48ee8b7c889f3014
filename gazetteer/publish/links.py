"""Where each named thing has its page, and where the links of a piece of HTML lead."""

import re
from collections.abc import Callable
from html import escape, unescape

from markupsafe import Markup

from gazetteer.model.edition import Named
from gazetteer.model.kinds import KINDS

_TAG = re.compile(r'<(?:a|img)(?: [\w-]+="[^"]*")+')
_NOTE_ADDRESS = re.compile(r' (href="ref|src="image):([^"]*)"')
_PAGE_LINK = re.compile(r'<a [^>]*?href="\.\./([^"#]+)')


def page_of(named: Named) -> str:
    """The path of a thing's page within the site."""
    return f"{KINDS[named.kind].plural}/{named.slug}.html"


def with_addresses(html: str, page: Callable[[str], str], image: Callable[[str], str]) -> Markup:
    """A note's HTML, given the address of a named thing by its id, and of a picture by its name."""

    def address(match: re.Match[str]) -> str:
        target = unescape(match[2])
        if match[1].startswith("src"):
            return f' src="{escape(image(target))}"'
        thing, hash_sign, anchor = target.partition("#")
        return f' href="{escape(page(thing) + hash_sign + anchor)}"'

    return Markup(_TAG.sub(lambda tag: _NOTE_ADDRESS.sub(address, tag[0]), html))


def pages_linked(html: str) -> list[str]:
    """The paths of the site's pages that this HTML links to, once each."""
    return list(dict.fromkeys(_PAGE_LINK.findall(html)))
