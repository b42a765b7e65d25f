"""The manual is held against the code."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

from upcard.net.handlers import REPLIES
from upcard.protocol.pushes import Push
from upcard.protocol.refusals import Code
from upcard.protocol.views import View
from upcard.settings import Settings

ROOT = Path(__file__).parent.parent
PROTOCOL = (ROOT / "docs/protocol.md").read_text()


def test_the_client_in_the_protocol_page_plays_a_game(server):
    client = re.search(r"```python\n(.*?)```", PROTOCOL, re.DOTALL)[1]
    done = subprocess.run([sys.executable, "-c", client, server.ws_url], capture_output=True, text=True, timeout=60)
    assert done.stdout.startswith("Totals: ["), done.stderr


def test_the_protocol_page_names_every_request_push_code_and_field():
    pushes = [get_args(push.__annotations__["type"])[0] for push in get_args(Push)]
    names = [*REPLIES, *pushes, *get_args(Code), *View.__annotations__]
    assert [name for name in names if f"`{name}`" not in PROTOCOL] == []


def test_the_settings_page_gives_every_setting_with_its_default():
    rows = dict(re.findall(r"^\| `([A-Z_]+)` \| (.*?) \|", (ROOT / "docs/settings.md").read_text(), re.MULTILINE))
    assert set(rows) == {name.upper() for name in Settings.model_fields}
    for name, field in Settings.model_fields.items():
        if isinstance(field.default, int | float | str):
            shown = str(field.default).lower() if isinstance(field.default, bool) else field.default
            assert rows[name.upper()] == f"`{shown}`"


def test_every_link_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            found = page.parent / target if target else page
            assert found.exists(), f"{page.name} links to {target}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", found.read_text(), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], anchor
