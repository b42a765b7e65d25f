"""Logs on standard error: readable on a terminal, one JSON object a line elsewhere."""

import json
import logging
import sys

import structlog
from structlog.typing import Processor


def configure(level: str = "info", format: str = "auto") -> None:
    """Set up structlog and the standard library's logging. `format` is `auto`, `console` or `json`."""
    threshold = logging.getLevelNamesMapping()[level.upper()]
    terminal = sys.stderr.isatty()
    readable = format == "console" or (format == "auto" and terminal)
    processors = _console(colors=terminal) if readable else _json()
    structlog.configure(
        processors=processors,
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )

    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, *processors],
            foreign_pre_chain=[structlog.stdlib.add_logger_name],
        )
    )
    # Libraries stay quiet below warnings: at debug level websockets prints whole frames, with tokens and cards.
    logging.basicConfig(handlers=[handler], level=max(threshold, logging.WARNING), force=True)
    logging.captureWarnings(True)


def _console(colors: bool) -> list[Processor]:
    return [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="%H:%M:%S", utc=False),
        structlog.dev.ConsoleRenderer(
            colors=colors,
            # A player's text cannot send escape codes to the operator's terminal.
            repr_native_str=True,
            # The default formatter prints local variables, and a deck is one.
            exception_formatter=structlog.dev.plain_traceback,
        ),
    ]


def _json() -> list[Processor]:
    return [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso", key="time"),
        structlog.processors.format_exc_info,
        structlog.processors.JSONRenderer(json.dumps, separators=(",", ":")),
    ]
