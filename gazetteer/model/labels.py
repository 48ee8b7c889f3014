"""Words that label something as the GM's. "Secrets" and "GM only" do; "Secret doors" and "The Secret Garden" do not."""

import re
import unicodedata

_GM = r"(?:gm|dm|game ?master|dungeon ?master|referee)s?"
_OTHER_GM = r"(?:keeper|judge|warden|narrator|storyteller)s?"
"""These are also people in a story, so they count only with "only"."""
_MATTER = r"(?:notes?|info|information|secrets?|section|stuff|knowledge|content|text|background|spoilers?|eyes)"
_LABEL = re.compile(
    rf"(?:(?:only |notes? |secrets? )?(?:for|to) )?(?:the )?(?:(?:secret|private|hidden) )?"
    rf"(?:{_GM} ?(?:{_MATTER} ?)?(?:only ?)?{_MATTER}?|{_OTHER_GM} (?:eyes )?only)"
    rf"|(?:top |the |his |her |their |its )?secrets?|(?:secret|hidden|private) (?:notes?|info|information|section)"
    r"|hidden|private|spoilers?(?: ahead| alert| warning)?"
    r"|(?:not for|(?:hidden|hide|secret|keep) from|(?:do not|dont) (?:show|tell|read)(?: to)?) (?:the )?players"
    r"|no players|players (?:keep out|stop reading(?: here)?|(?:do not|dont) (?:read|know))"
)
_CLAUSE_BREAK = re.compile(r"[:()\[\]{}|/,;!&–—\"“”]| - |\. | and ")
_TAG = re.compile(r"(?<!\S)#([\w/-]+)")
_LINK = re.compile(r"\[\[[^\[\]]*\]\]|\[[^\[\]]*\]\([^()]*\)")
_LONGEST = 60


def is_label(text: str) -> bool:
    """Whether this is a label and nothing more, whatever its case, emphasis or punctuation: `**GM's eyes only!**`."""
    if len(text) > _LONGEST:
        return False
    bare = re.sub("['’.]", "", unicodedata.normalize("NFKC", without_links(text)).casefold())
    return bool(_LABEL.fullmatch(" ".join(re.findall(r"[^\W\d_]+", bare))))


def has_label(title: str) -> bool:
    """Whether any clause of a title is a label: `The cellar (GM only)`, `Secret: the well`, `Odo #gm`."""
    return has_gm_tag(title) or any(map(is_label, _CLAUSE_BREAK.split(without_links(title))))


def has_gm_tag(text: str) -> bool:
    return any(is_label(part) for tag in _TAG.findall(text) for part in tag.split("/"))


def without_links(text: str) -> str:
    """A link to a note called Secrets labels nothing."""
    return _LINK.sub("link", text)
