import re
from pathlib import Path

from upcard import store
from upcard.store.redis.inspection import _NEEDED

# Channels are tried at the start, and the rest are for one kind of Redis, or may be refused.
ELSEWHERE = {"SPUBLISH", "SSUBSCRIBE", "SUNSUBSCRIBE", "SUBSCRIBE", "COMMAND", "CONFIG"}
ELSEWHERE |= {"ASKING", "CLUSTER", "WAIT", "SHUTDOWN", "MULTI", "EXEC"}


async def test_the_check_of_rights_covers_every_command_that_the_store_sends(redis):
    files = [path for path in Path(store.__file__).parent.rglob("*") if path.suffix in (".py", ".lua")]
    words = {word for path in files for word in re.findall(r"""["']([A-Z]+)["']""", path.read_text())}
    used = words & {name.upper() for name in await redis.command()}
    assert "HGET" in used
    assert used - ELSEWHERE <= {command.split()[0] for command in _NEEDED.split(",")}
