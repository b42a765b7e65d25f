import json
import os
import pty
import subprocess
import sys

import pytest

PROGRAM = """
import logging, sys, structlog
from upcard.runtime import logs
logs.configure(sys.argv[1], sys.argv[2])
log = structlog.get_logger()
log.debug("detail")
log.info("seated", name="\\x1b[2J\\nAnn")
logging.getLogger("websockets.server").debug("a frame")
logging.getLogger("asyncio").warning("slow %s", "callback")
def deal():
    secret = "hidden"[::-1]
    raise ValueError("no deck")
try:
    deal()
except ValueError:
    log.exception("failed")
    logging.getLogger("asyncio").exception("failed too")
"""


def logged(level, format):
    return subprocess.run([sys.executable, "-c", PROGRAM, level, format], capture_output=True, text=True).stderr


def test_json_when_not_on_a_terminal():
    events = [json.loads(line) for line in logged("info", "auto").splitlines()]
    assert [(event["level"], event["event"]) for event in events] == [
        ("info", "seated"),
        ("warning", "slow callback"),
        ("error", "failed"),
        ("error", "failed too"),
    ]


def test_readable_on_a_terminal():
    screen, terminal = pty.openpty()
    subprocess.run([sys.executable, "-c", PROGRAM, "info", "auto"], stderr=terminal, check=True)
    shown = os.read(screen, 65536).decode()
    os.close(screen)
    os.close(terminal)
    assert "seated" in shown
    assert '"event"' not in shown


@pytest.mark.parametrize("format", ["console", "json"])
def test_no_locals_frames_or_escape_codes(format):
    text = logged("debug", format)
    assert "detail" in text
    assert text.count("ValueError: no deck") == 2
    assert "neddih" not in text
    assert "a frame" not in text
    assert "\x1b" not in text
