"""A process that sets jobs. It reads a house style and then jobs from its input, answers each job with a packed proof
or an error, and ends when its input does. Its argument is a scratch folder, which it removes."""

import gc
import logging
import os
import pickle
import shutil
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from logging.handlers import BufferingHandler

from gazetteer.errors import GazetteerError
from gazetteer.publish.press.jobs import Job
from gazetteer.publish.press.typesetter import Typesetter


def _answer(job: Job, typesetter: Callable[[], Typesetter], heard: BufferingHandler) -> bytes | Exception:
    try:
        ready = typesetter()
        with_style = len(heard.buffer)
        proof = job.run(ready)
        warnings = [record.getMessage() for record in heard.buffer]
        del heard.buffer[with_style:]
        return replace(proof, warnings=warnings).pack()
    except GazetteerError as error:
        return error
    except Exception:
        return RuntimeError(f"A part of the book could not be set.\n{traceback.format_exc()}")


def _serve() -> None:
    """Layout makes millions of objects and frees few, so garbage is collected only between jobs."""
    answers, heard = os.fdopen(os.dup(1), "wb"), BufferingHandler(sys.maxsize)
    os.dup2(2, 1)
    style = pickle.load(sys.stdin.buffer)
    logging.getLogger("weasyprint").addHandler(heard)
    typesetter = cache(lambda: Typesetter(style))
    with suppress(Exception):  # The first job meets the same error, and answers with it.
        typesetter()
    gc.freeze()
    while True:
        pickle.dump(_answer(pickle.load(sys.stdin.buffer), typesetter, heard), answers)
        answers.flush()
        gc.collect()


def main() -> None:
    tempfile.tempdir = sys.argv[1]
    try:
        with suppress(EOFError):
            _serve()
    finally:
        shutil.rmtree(sys.argv[1], ignore_errors=True)
