"""A club behind one address signs in with codes."""

import asyncio


async def test_one_members_mistyped_codes_shut_nobody_out(serve, connect):
    server = serve(rate_limits=True)
    members = [await connect(server) for _ in range(60)]
    kinds = ["recovery_code", "link_code"] * 30
    codes = [(await member.ok(kind))["code"] for member, kind in zip(members, kinds, strict=True)]
    # Only their length makes it safe to try every code: 16 characters of 5 bits after the player's id.
    assert {len(code.replace("-", "")) - len(members[0].player["id"]) for code in codes} == {16}

    clumsy = await connect(server, hello=False)
    short, wrong = codes[0][:-1], codes[0][:-1] + ("1" if codes[0][-1] == "0" else "0")
    for typed, reason in (short, "code_length"), (wrong, "wrong_code"):
        assert [(await clumsy.ask("hello", protocol=1, code=typed))["reason"] for _ in range(20)] == [reason] * 20

    devices = await asyncio.gather(*(connect(server, code=code) for code in codes))
    assert [device.player for device in devices] == [member.player for member in members]
