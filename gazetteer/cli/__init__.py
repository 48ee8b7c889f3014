"""Commands, progress and error messages. The work is done by `gazetteer.api`."""

import gc
import io
import os
import signal
import sys

from gazetteer.cli.commands import app
from gazetteer.errors import GazetteerError


def main() -> None:
    """A mistake of the user's exits 2 with a message and no traceback."""
    # A region is many small objects and few cycles, so frequent collections only cost time.
    gc.set_threshold(1_000_000, 10, 10)
    # Threads that feed the workers or serve the preview would otherwise wait 5 ms for each turn.
    sys.setswitchinterval(0.0003)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's threads would only take time to start.
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(ending) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(ending, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="gazetteer")
    except GazetteerError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # Python would otherwise search the whole region for cycles as it exits.
