"""A process that sets jobs. It reads them from its input, answers each with a packed proof or an error, and ends when
its input does. Its argument is a scratch folder, which it removes."""

import gc
import logging
import os
import pickle
import shutil
import sys
import tempfile
import traceback
from contextlib import suppress
from dataclasses import replace
from functools import cache
from logging.handlers import BufferingHandler

from gazetteer.draw.theme import Fonts
from gazetteer.errors import GazetteerError
from gazetteer.publish.book.jobs import Job
from gazetteer.publish.pdf import Typesetter, load_weasyprint

_typesetter = cache(Typesetter)


def _answer(fonts: Fonts, job: Job) -> bytes | Exception:
    log, heard = logging.getLogger("weasyprint"), BufferingHandler(sys.maxsize)
    log.addHandler(heard)
    try:
        proof = job.run(_typesetter(fonts))
        return replace(proof, warnings=[record.getMessage() for record in heard.buffer]).pack()
    except GazetteerError as error:
        return error
    except Exception:
        return RuntimeError(f"A part of the book could not be set.\n{traceback.format_exc()}")
    finally:
        log.removeHandler(heard)


def _serve() -> None:
    """Layout makes millions of objects and frees few, so garbage is collected only between jobs."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    with suppress(GazetteerError):  # The first job meets the same error, and answers with it.
        load_weasyprint()
    gc.freeze()
    with suppress(EOFError):
        while True:
            pickle.dump(_answer(*pickle.load(sys.stdin.buffer)), answers)
            answers.flush()
            gc.collect()


def main() -> None:
    tempfile.tempdir = sys.argv[1]
    try:
        _serve()
    finally:
        shutil.rmtree(sys.argv[1], ignore_errors=True)
