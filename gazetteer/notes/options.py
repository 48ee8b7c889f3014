"""The campaign's settings that concern its notes."""

from dataclasses import dataclass, field

from gazetteer.packs.reader import Document


@dataclass(frozen=True)
class NoteOptions:
    """Folders are paths under `notes/`. `settings` is the file that the options came from, for messages."""

    callouts: tuple[str, ...] = ()
    skip_folders: tuple[str, ...] = ()
    player_folders: tuple[str, ...] = ()
    settings: Document = field(default_factory=lambda: Document(""))
