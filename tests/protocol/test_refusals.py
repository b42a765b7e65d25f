import ast
from pathlib import Path
from string import Formatter
from typing import get_args

import upcard
from tests.support.positions import JUNK, deal, friends, set_hands
from upcard.protocol.refusals import REASONS, Code

BLANKS = {
    f"{type(why).__name__}.{why.name}": {name for _, name, _, _ in Formatter().parse(sentence) if name}
    for why, (_, sentence) in REASONS.items()
}


def test_every_reason_is_distinct_and_has_a_code():
    assert len({why.name for why in REASONS}) == len(REASONS)
    assert {code for code, _ in REASONS.values()} == set(get_args(Code))


def test_every_reason_is_used_and_given_exactly_its_parts():
    used = set()
    for path in Path(upcard.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute):
                used.add(ast.unparse(node))
            if isinstance(node, ast.Call) and ast.unparse(node.func) in (
                "Refusal",
                "IllegalMove",
                "ImpossibleLine",
                "Busy",
            ):
                for name in BLANKS.keys() & map(ast.unparse, ast.walk(node.args[0])):
                    assert {keyword.arg for keyword in node.keywords} == BLANKS[name], f"{name} in {path.name}"
    assert BLANKS.keys() <= used


async def test_a_refusal_carries_its_reason_and_parts_beside_the_message(server, connect):
    first, _ = await deal(*await friends(connect, server))
    await set_hands(server, first, f"{JUNK} Kd", "3h 4h 5h 6h 7h 9c 9d 9s Kc Kh")
    reply = await first.move("knock", card="Kd")
    assert (reply["code"], reply["reason"]) == ("illegal_move", "over_knock_limit")
    assert reply["parts"] == {"deadwood": 67, "limit": 10}
    assert reply["message"] == "That leaves 67 deadwood, and a knock needs 10 or less."
