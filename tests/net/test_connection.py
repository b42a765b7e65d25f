"""The frames that no ordinary client sends, on a real socket, against a server that echoes."""

import asyncio
import time
from random import Random

import pytest
from websockets.frames import BINARY, CLOSE, CONT, PING, PONG, TEXT, Frame

from tests.support.waiting import eventually
from upcard.net import connection as module
from upcard.net.connection import Connection

UPGRADE = (
    b"GET / HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def frame(opcode, data=b"", fin=True, mask=True):
    return Frame(opcode, data, fin).serialize(mask=mask)


@pytest.fixture
async def dial():
    tasks, writers, heard, connections = [], [], [], []

    async def echo(connection):
        if (request := await connection.request()) and connection.respond(connection.accept(request)):
            while (message := await connection.receive()) is not None:
                heard.append(message)
                connection.send(message.encode() if isinstance(message, str) else b"binary")
        await connection.gone()

    def opened(connection):
        connections.append(connection)
        tasks.append(asyncio.create_task(echo(connection)))

    server = await asyncio.get_running_loop().create_server(lambda: Connection(opened, True), "127.0.0.1", 0)

    async def dial(*pieces):
        reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
        writers.append(writer)
        for piece in pieces:
            writer.write(piece)
            await asyncio.sleep(0)
            await asyncio.sleep(0)
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 101")
        return reader, writer

    dial.heard, dial.tasks, dial.connections = heard, tasks, connections
    async with asyncio.timeout(60):
        yield dial
    server.close()
    for writer in writers:
        writer.close()
    await asyncio.gather(*tasks)


@pytest.mark.parametrize("seed", range(10))
async def test_frames_are_read_alike_however_they_are_cut(dial, seed):
    long, accented = b"x" * 16384, "é".encode()
    sent = [
        UPGRADE,
        *(frame(TEXT, text) for text in (b"", b"a" * 125, b"b" * 126, long)),
        *(frame(TEXT, accented[:1], fin=False), frame(PING, b"p"), frame(CONT, accented[1:])),
        *(frame(BINARY, b"\xff"), frame(PONG), frame(TEXT, b"last"), frame(CLOSE, (1000).to_bytes(2))),
    ]
    data, chance = b"".join(sent), Random(seed)
    edges = [len(b"".join(sent[:n])) for n in range(1, len(sent))]
    cuts = sorted(edge + step for edge in edges for step in range(-4, 8) if chance.random() < seed / 9)
    reader, _ = await dial(*(data[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)))
    expected = [(TEXT, b""), (TEXT, b"a" * 125), (TEXT, b"b" * 126), (TEXT, long), (PONG, b"p"), (TEXT, accented)]
    expected += [(TEXT, b"binary"), (TEXT, b"last"), (CLOSE, (1000).to_bytes(2))]
    assert await reader.read() == b"".join(frame(*each, mask=False) for each in expected)


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (frame(TEXT, b"unmasked", mask=False), 1002),
        (frame(TEXT, b"x" * 200, mask=False)[:2], 1002),
        (b"\xc1" + frame(TEXT, b"a reserved bit")[1:], 1002),
        (frame(CONT, b"of nothing"), 1002),
        (frame(TEXT, b"one", fin=False) + frame(TEXT, b"another"), 1002),
        (frame(TEXT, b"\xff"), 1007),
        (frame(TEXT, b"\xff", fin=False) + frame(CONT, b"."), 1007),
        (frame(TEXT, b"x" * 16385)[:4], 1009),
        (b"\x81\xff" + (2**62).to_bytes(8), 1009),
        (frame(TEXT, b"x" * 16000, fin=False) + frame(CONT, b"x" * 385), 1009),
    ],
    ids=range(10),
)
async def test_a_bad_frame_closes_the_connection_with_its_code(dial, sent, code):
    reader, _ = await dial(UPGRADE, sent)
    reply = await reader.read()
    assert (reply[0], int.from_bytes(reply[2:4]), dial.heard) == (0x88, code, [])


async def test_what_was_sent_before_leaving_is_still_served(dial):
    _, writer = await dial(UPGRADE)
    writer.write(b"".join(frame(TEXT, b"%d" % number) for number in range(50)))
    writer.write_eof()
    await dial.tasks[0]
    assert dial.heard == list(map(str, range(50)))


async def test_silence_is_pinged_and_then_cut_off(dial, monkeypatch):
    monkeypatch.setattr(module, "QUIET_SECONDS", 0.2)
    reader, _ = await dial(UPGRADE)
    assert await reader.read() == frame(PING, mask=False)


async def test_an_answered_ping_keeps_the_connection(dial, monkeypatch):
    reader, writer = await dial(UPGRADE)
    for hours in (1, 2):
        monkeypatch.setattr(module, "monotonic", lambda hours=hours: time.monotonic() + 3600 * hours)
        dial.connections[0]._keep_alive()
        assert await reader.readexactly(2) == frame(PING, mask=False)
        writer.write(frame(PONG))
        await eventually(lambda: not dial.connections[0]._pinged)
