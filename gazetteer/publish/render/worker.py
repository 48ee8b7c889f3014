"""A worker process. It reads jobs from stdin until that closes, and answers each with a rendered part or an error.

A job with no style is a pickled function to call. The arguments are a scratch folder, which it removes, and what to
get ready for: `books` or `drawings`.
"""

import gc
import logging
import os
import pickle
import shutil
import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from importlib import import_module
from logging.handlers import BufferingHandler

from gazetteer.errors import GazetteerError
from gazetteer.publish.render.jobs import Job
from gazetteer.publish.render.typesetter import BookStyle, Typesetter, load_weasyprint

_WARM_UP = Job('<p>A <b>word</b> <i>in</i> <b class="label">each</b> <span class="ground">font</span>', {}, 1)
"""Laid out when a style is preloaded, so that the fonts are ready for the first real job."""


@cache
def _typesetter(style: BookStyle) -> tuple[Typesetter, list[str]]:
    """Also returns WeasyPrint's warnings about the style."""
    with _captured_warnings() as captured:
        return Typesetter(style), captured


@contextmanager
def _captured_warnings() -> Iterator[list[str]]:
    """The list is filled when the block ends."""
    log, handler, captured = logging.getLogger("weasyprint"), BufferingHandler(sys.maxsize), list[str]()
    log.addHandler(handler)
    try:
        yield captured
    finally:
        log.removeHandler(handler)
        captured += (record.getMessage() for record in handler.buffer)


def _call(pickled_function: bytes) -> bytes | Exception:
    try:
        return pickle.dumps(pickle.loads(pickled_function)())
    except Exception:
        return RuntimeError(traceback.format_exc())


def _answer(style: BookStyle, job: Job) -> bytes | Exception:
    try:
        typesetter, style_warnings = _typesetter(style)
        with _captured_warnings() as captured:
            rendered = job.run(typesetter)
        return replace(rendered, warnings=style_warnings + captured).pack()
    except GazetteerError as error:
        return error
    except Exception:
        return RuntimeError(f"A part of the book could not be laid out.\n{traceback.format_exc()}")


def _serve() -> None:
    """Layout makes millions of objects and frees few, so garbage is collected only between jobs."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    with suppress(GazetteerError):  # The first job meets the same error, and answers with it.
        load_weasyprint() if sys.argv[2] == "books" else import_module("gazetteer.publish.site").get_ready()
    gc.freeze()
    with suppress(EOFError):
        while True:
            style, job = pickle.load(sys.stdin.buffer)
            answer = _answer(style, job or _WARM_UP) if style else _call(job)
            if job:
                pickle.dump(answer, answers)
                answers.flush()
            gc.collect()
            if not job:
                gc.freeze()  # The style is kept, so later collections need not look through it.


def main() -> None:
    tempfile.tempdir = sys.argv[1]
    try:
        _serve()
    finally:
        shutil.rmtree(sys.argv[1], ignore_errors=True)
