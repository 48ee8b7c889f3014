"""Writing an output of one file."""

from gazetteer.errors import GazetteerError
from gazetteer.files import locked, write_file
from gazetteer.writing.aside import move_aside, moved_message
from gazetteer.writing.manifest import (
    FILES_MANIFEST,
    Manifest,
    digest,
    digest_on_disk,
    is_ours,
    not_replaced,
    read_manifest,
)
from gazetteer.writing.separation import with_gm_label
from gazetteer.writing.target import Target


def write_single_file(target: Target, data: bytes) -> list[str]:
    path, data = target.path, data if target.players else with_gm_label(data)
    if not target.protected:
        write_file(path, data)
        return []
    path.parent.mkdir(parents=True, exist_ok=True)
    with locked(path.parent):
        found, messages = digest_on_disk(path), []
        if found not in (None, digest(data)) and not is_ours(path):
            if target.aside is None:
                raise GazetteerError(not_replaced(path))
            messages.append(moved_message(path, move_aside(path, target.aside)))
            found = None
        # The manifest goes first and lists the old digest too, so the file is ours whether or not its write succeeds.
        recorded = read_manifest(path.parent, FILES_MANIFEST).files
        recorded[path.name] = sorted({digest(data), found or digest(data)})
        write_file(path.parent / FILES_MANIFEST, Manifest("files", recorded).dump())
        write_file(path, data)
    return messages
