"""Puts finished outputs on disk. Every output is written here and nowhere else.

`choose_target` settles where one goes, and refuses a wrong place before any work is done. `write_output` writes it
without losing a file of the GM's. `outdated.py` deals with players' outputs that hold something which has since
been hidden again.
"""

from gazetteer.files import writing_to
from gazetteer.publish.output_options import Files
from gazetteer.writing.file import write_single_file
from gazetteer.writing.folder import write_folder
from gazetteer.writing.target import Target, choose_target, out_folder

__all__ = ["Target", "choose_target", "out_folder", "write_output"]


def write_output(target: Target, output: bytes | Files, *, keep_changed: bool = False) -> list[str]:
    """Returns what the GM should be told.

    Files that they have changed stay in place in a vault, and with `keep_changed` in any folder.
    """
    with writing_to(target.path):
        if isinstance(output, bytes):
            return write_single_file(target, output)
        return write_folder(target, output, keep_changed=keep_changed or target.name == "vault")
