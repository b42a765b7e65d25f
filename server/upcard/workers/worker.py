"""A worker process: reads pickled calls from its parent, one at a time, and writes back each outcome."""

import os
import pickle
import pkgutil
import sys
import threading
import traceback
from collections.abc import Callable
from importlib import import_module
from queue import SimpleQueue

from msgspec import json

HEADER_BYTES = 4


def frame(value: object) -> bytes:
    body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return len(body).to_bytes(HEADER_BYTES) + body


def json_of(function: Callable[..., object], *arguments: object) -> bytes:
    return json.encode(function(*arguments))


def _listen(calls: SimpleQueue[bytes]) -> None:
    while header := sys.stdin.buffer.read(HEADER_BYTES):
        calls.put(sys.stdin.buffer.read(int.from_bytes(header)))
    # The pipe closes however the parent ends, SIGKILL included. Whatever is being worked out has no one to go to.
    os._exit(0)


def _answer(call: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(call)
        return frame((True, pkgutil.resolve_name(function)(*arguments)))
    except Exception as error:
        # The error's own message could name a hidden card, and this goes to the log.
        place = traceback.extract_tb(error.__traceback__)[-1]
        return frame((False, f"{type(error).__name__} at {os.path.basename(place.filename)}:{place.lineno}"))


def main(niceness: int, urgent: bool, imports: list[str]) -> None:
    # In a group of its own, Ctrl-C reaches only the server. A session of its own would undo `nice`.
    # It is done here because uvloop cannot start a process in a new group.
    os.setpgid(0, 0)
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not land among the replies.
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    os.nice(0 if urgent else niceness)
    for name in imports:
        import_module(name)
    os.nice(niceness if urgent else 0)
    reply = frame((True, None))
    while True:
        replies.write(reply)
        replies.flush()
        reply = _answer(calls.get())


if __name__ == "__main__":
    try:
        main(int(sys.argv[1]), sys.argv[2] == "urgent", sys.argv[3:])
    except Exception:
        traceback.print_exc()
        os._exit(1)  # A normal exit would stall on the thread that is reading.
