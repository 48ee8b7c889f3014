"""Markup that is shared with the site in, markup that suits WeasyPrint out."""

import re

_HEX_LINK = re.compile(r'<a class="hex" (href="[^"]*")>([^<]*)\xa0<span class="number">([^<]*)</span></a>')
_ROOM = re.compile(r'(<div class="room")( id="[^"]*")(>\s*<h\d)')
_NUMBERED = re.compile(r'( id="[^"]*")([^<>]*><b class="(?:hex|mark)")')
_FOE_LINK = re.compile(r'<b>([^<]*)<a class="creature" (href="[^"]*")>([^<]*)</a></b>')
_UNBROKEN = re.compile(r" (?:(?<=\d )(?=[gsch]p\b)|(?<=\b[A-Z]{2} )(?=\d)|(?<=THAC0 )|(?=<a class=\"room-link))")
_SHORT_LABEL = re.compile(r'(?<=<b class="label">)[^<]{1,12}(?=</b>)')
_SPACE_BEFORE = re.compile(r'\n? ?([ \xa0])(<(?:a|strong|em)\b[^>]*>|<i>|<b class="(?:label|price)">)')


def tuned_for_weasyprint(html: str) -> str:
    """The same words, in HTML that WeasyPrint lays out faster and breaks better.

    - In a link to a hex, only the number is the link, which saves a box.
    - A foe's bold number and name are one link, which saves another.
    - A room's id moves to its heading, and a heading's to its number: nothing in an element with an id shares a style.
    - `a <em>b` becomes `a<em> b`, since WeasyPrint may break text that ends in a space after its first word.
    - `10 gp`, `HD 3`, a link to a room and a short label such as `Way out` get a no-break space.
    """
    html = _SHORT_LABEL.sub(lambda label: label[0].replace(" ", "\xa0"), html)
    html = _ROOM.sub(r"\1\3\2", _UNBROKEN.sub("\xa0", html))
    html = _FOE_LINK.sub(r'<a class="creature bold" \2>\1\3</a>', _NUMBERED.sub(r"\2\1", html))
    return _SPACE_BEFORE.sub(r"\2\1", _HEX_LINK.sub('\\2<a class="number" \\1>\xa0\\3</a>', html))
