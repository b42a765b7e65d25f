"""Sockets, limits, static files, health and metrics."""

import os

# Other apps on a domain can set more cookies than websockets' 8 kB. It reads this as it is imported.
os.environ.setdefault("WEBSOCKETS_MAX_LINE_LENGTH", "16384")
