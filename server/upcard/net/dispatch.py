"""A connection from its opening to its close: each frame is parsed, handled and answered exactly once."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, TypeAlias

import structlog
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from upcard.net.handlers import history, identity, lobby, rooms, study
from upcard.net.limits import FLOOD, MESSAGES, SLOW_REQUESTS
from upcard.net.node import Node
from upcard.net.session import Session
from upcard.protocol.errors import Refusal
from upcard.protocol.parse import BadFrame, id_of, parse_request
from upcard.protocol.requests import AnyRequest
from upcard.rules.moves import IllegalMove
from upcard.store.errors import Unavailable, Unreadable

Handler: TypeAlias = Callable[[Node, Session, Any], Awaitable[Mapping[str, object]]]

HANDLERS: dict[str, Handler] = {
    "hello": identity.hello,
    "ping": identity.ping,
    "rename": identity.rename,
    "link_code": identity.new_code,
    "recovery_code": identity.new_code,
    "sign_out_others": identity.sign_out_others,
    "delete_player": identity.delete_player,
    "push": identity.set_push,
    "create": rooms.create,
    "peek": rooms.peek,
    "join": rooms.join,
    "leave": rooms.leave,
    "free_seat": rooms.free_seat,
    "cancel": rooms.cancel,
    "move": rooms.move,
    "say": rooms.say,
    "rooms": rooms.list_rooms,
    "queue": lobby.queue,
    "unqueue": lobby.unqueue,
    "lobby": lobby.look,
    "leaderboard": lobby.leaderboard,
    "block": lobby.block,
    "unblock": lobby.block,
    "profile": history.profile,
    "rivalry": history.rivalry,
    "history": history.history,
    "game": history.game,
    "export": history.export,
    "replay": study.replay,
    "review": study.review,
    "review_game": study.review_game,
    "record": study.record,
    "hint": study.hint,
}
# These wait for a worker, so they run aside. All others are handled in the order sent.
_SLOW = frozenset(("review", "review_game", "hint"))
log = structlog.get_logger()


async def dispatch(node: Node, session: Session) -> None:
    silent = asyncio.get_running_loop().call_later(node.settings.hello_seconds, _close_if_nameless, session)
    try:
        with suppress(ConnectionClosed):
            while True:
                frame = await session.connection.recv()
                # Frames can still arrive from a connection that was told to go. Those of one that left are honoured.
                if not session.dismissed and (request := _admit(node, session, frame)):
                    if request.type in _SLOW:
                        session.slow.append(task := asyncio.create_task(_answer(node, session, request)))
                        task.add_done_callback(session.slow.remove)
                    else:
                        await _answer(node, session, request)
    finally:
        silent.cancel()
        for task in session.slow:
            task.cancel()
        if not node.draining:  # its players are on their way to another node, and keep their tickets
            node.online.depart(session)


def _close_if_nameless(session: Session) -> None:
    if not session.player and not session.busy:
        session.close(CloseCode.POLICY_VIOLATION, "no hello")
    elif not session.player:
        asyncio.get_running_loop().call_later(1, _close_if_nameless, session)


def _admit(node: Node, session: Session, frame: str | bytes) -> AnyRequest | None:
    try:
        if node.limits.on:
            session.full_at = MESSAGES.spend(session.full_at)
        request = parse_request(frame)
        if bool(session.player) == (request.type == "hello"):
            raise Refusal("bad_request", "hello is sent only once." if session.player else "Send hello first.")
        if node.draining:
            raise Refusal("unavailable", "This server is shutting down. Connect again.", 0.2)
        if request.type in _SLOW and node.limits.on and len(session.slow) >= SLOW_REQUESTS:
            raise Refusal("rate_limited", "Too many reviews and hints at once.", 1)
        return request
    except Refusal as refusal:
        _refuse(node, session, refusal.request_id if isinstance(refusal, BadFrame) else id_of(frame), refusal)
        if node.limits.on:
            _close_if_flooding(session)
        return None


def _close_if_flooding(session: Session) -> None:
    try:
        session.flood = FLOOD.spend(session.flood)
    except Refusal:
        session.close(CloseCode.POLICY_VIOLATION, "too many messages")


async def _answer(node: Node, session: Session, request: AnyRequest) -> None:
    waited_for = request.type not in _SLOW
    session.busy += waited_for
    try:
        session.ok(request.id, await HANDLERS[request.type](node, session, request))
    except Exception as error:
        _refuse(node, session, request.id, _refusal_for(node, session, request, error))
    finally:
        session.busy -= waited_for


def _refusal_for(node: Node, session: Session, request: AnyRequest, error: Exception) -> Refusal:
    match error:
        case Refusal(code="no_room"):
            try:
                node.limits.wrong_rooms.spend(session.address)
            except Refusal as limited:
                return limited
            return error
        case Refusal():
            return error
        case IllegalMove():
            return Refusal("illegal_move", str(error))
        case Unavailable():
            return Refusal("unavailable", "The server cannot reach its store just now. Nothing is lost.", 0.3)
        case Unreadable():
            log.error("unreadable record", key=error.key)
            return Refusal("unavailable", "The stored record cannot be read. The operator's log names it.", 60)
    log.error("request failed", request=request.type, exc_info=error)
    return Refusal("unavailable", "The server failed to handle that.", 5)


def _refuse(node: Node, session: Session, request_id: str | None, refusal: Refusal) -> None:
    node.metrics.refusals.labels(refusal.code).inc()
    session.refuse(request_id, refusal)
