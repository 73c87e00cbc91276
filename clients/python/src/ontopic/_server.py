"""One `ontopic serve` process."""

from __future__ import annotations

import contextlib
import io
import logging
import os
import subprocess
import threading
import weakref
from collections import deque

from ._errors import OntopicError
from ._node import command

WARNING = "ontopic: "
#: How much is kept of what a crash prints.
LAST_LINES = 30


def _listen(errors: int, last_lines: deque[str]) -> None:
    """Logs each warning as it comes: one about requests comes before they are sent, and so long before the answer."""
    with io.FileIO(errors) as stream:
        for line in (raw.decode(errors="replace").rstrip() for raw in stream):
            if line.startswith(WARNING):
                logging.getLogger("ontopic").warning("%s", line.removeprefix(WARNING))
            else:
                last_lines.append(line)


def _stop(process: subprocess.Popen[bytes], owner: int) -> None:
    # A forked copy of Python leaves its parent's server alone.
    if os.getpid() != owner:
        return
    process.kill()
    process.wait()
    for stream in (process.stdin, process.stdout):
        with contextlib.suppress(OSError):
            if stream:
                stream.close()


class Server:
    """It is stopped when it is dropped, or when Python exits. If Python is killed, it ends by itself."""

    def __init__(self, folder: str) -> None:
        arguments = [*command(), "serve"]
        self._owner = os.getpid()
        #: The corpus that the process holds, and need not be sent again.
        self.documents: object = None
        self._last_lines: deque[str] = deque(maxlen=LAST_LINES)
        errors, their_end = os.pipe()
        self._listener = threading.Thread(target=_listen, args=(errors, self._last_lines), daemon=True)
        self._listener.start()
        try:
            # In a group of its own, so that a Ctrl-C meant for other work does not reach it.
            self._process = subprocess.Popen(
                arguments,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=their_end,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        finally:
            os.close(their_end)
        self.stop = weakref.finalize(self, _stop, self._process, self._owner)

    @property
    def usable(self) -> bool:
        return self._owner == os.getpid() and self._process.poll() is None

    def exchange(self, request: bytes) -> bytes:
        """Sends a line and returns the answer's. If that is interrupted, the work stops with the process."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        try:
            with contextlib.suppress(OSError):
                requests.write(request)
                requests.flush()
            reply = replies.readline()
            if not reply.endswith(b"\n"):
                raise self._failure()
            return reply
        except BaseException:
            self.stop()
            raise

    def _failure(self) -> OntopicError:
        status = self._process.wait()
        self._listener.join()
        said = "\n".join(self._last_lines)
        return OntopicError("INTERNAL_ERROR", f"the ontopic process ended with status {status}. {said}".strip())
