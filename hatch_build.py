"""Bundles the web client into the package whenever it is built or installed."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # On PATH, because deno.find_deno_bin() looks in the wrong place under pip's build isolation.
        deno = shutil.which("deno")
        if deno is None:
            raise RuntimeError("Building the web client needs deno on PATH. Install it with: pip install deno")
        subprocess.run([deno, "task", "--quiet", "build"], cwd=Path(self.root, "client_web"), check=True)
        build_data["artifacts"].append("/server/upcard/web/")
