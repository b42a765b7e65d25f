"""CI runs few of the commands in bench/ and tools/, so a renamed module would break the rest unseen."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_module_can_be_imported():
    files = [file.relative_to(ROOT) for folder in ("bench", "tools") for file in (ROOT / folder).rglob("*.py")]
    imports = [f"import {'.'.join(file.with_suffix('').parts)}" for file in files if file.stem != "__init__"]
    assert "import tools.upgrade.__main__" in imports
    done = subprocess.run([sys.executable, "-c", "\n".join(imports)], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
