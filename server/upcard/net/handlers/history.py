"""A player's past: statistics, games and the export."""

import asyncio
from contextlib import suppress

from upcard.archive.game import game_name
from upcard.net.node import Node
from upcard.net.session import Session
from upcard.notation.notation import write
from upcard.players.profile import account_view, profile_of, rivalry_of, rivals_page
from upcard.protocol import replies, requests
from upcard.protocol.players import Export, ExportedRoom
from upcard.protocol.refusals import Refusal, Why
from upcard.rooms.chat import chat_of
from upcard.store.errors import TooNew

PAGE_GAMES = 20


async def _begin(node: Node, session: Session) -> None:
    """A game that this connection has just seen end must be in what it reads next."""
    node.limits.lookups.spend(session.player)
    for code in session.rooms.copy():
        if (room := node.rooms.cached(code)) and room.game.result:
            with suppress(TooNew):  # of the opponent, perhaps; another node will report it
                await node.results.report(game_name(code, room.game.number))


async def profile(node: Node, session: Session, request: requests.GetProfile) -> replies.ProfileReply:
    await _begin(node, session)
    player, now = await node.players.get(session.player), node.store.heartbeat.roughly()
    return {"profile": await profile_of(player, session.device, node.players, node.history, now)}


async def rivalry(node: Node, session: Session, request: requests.GetRivalry) -> replies.RivalryReply:
    await _begin(node, session)
    return {"rivalry": await rivalry_of(node.players, session.player, request.player)}


async def rivals(node: Node, session: Session, request: requests.GetRivals) -> replies.RivalsReply:
    await _begin(node, session)
    page, cursor = await rivals_page(node.players, session.player, request.cursor or 0)
    return {"rivals": page, "next": cursor}


async def history(node: Node, session: Session, request: requests.GetHistory) -> replies.HistoryReply:
    await _begin(node, session)
    games, cursor = await node.history.page(session.player, request.cursor, PAGE_GAMES)
    return {"games": await node.history.summaries(session.player, games), "next": cursor}


async def game(node: Node, session: Session, request: requests.GetGame) -> replies.GameReply:
    node.limits.lookups.spend(session.player)
    if not (found := await node.history.finished(session.player, request.room, request.game)):
        raise Refusal(Why.NO_GAME)
    return {"game": (await node.history.summaries(session.player, [found]))[0]}


async def export(node: Node, session: Session, request: requests.GetExport) -> replies.ExportReply:
    await _begin(node, session)
    games, cursor = await node.history.page(session.player, request.cursor, PAGE_GAMES)
    summaries = await node.history.summaries(session.player, games)
    records = await asyncio.gather(*map(node.history.game_record, games))
    node.limits.replayed.spend(session.player, sum(hand.length for record in records for hand in record.hands))
    page: Export = {"format": "upcard-export", "version": 1, "games": []}
    for summary, record in zip(summaries, records, strict=True):
        page["games"].append({**summary, "record": write(record)})
        await asyncio.sleep(0)  # writing a record replays it, so let moves in between
    if request.cursor is None:
        player, now = await node.players.get(session.player), node.store.heartbeat.roughly()
        rooms: list[ExportedRoom] = [
            {**node.seats.summary(room, player.id, now), "chat": await chat_of(node.rooms, room)}
            for room in await node.seats.of(player, now)
        ]
        page["profile"] = await profile_of(player, session.device, node.players, node.history, now, player.games)
        page["account"] = account_view(player, await node.accounts.get(player.id), session.device, now)
        page["notices"] = await node.notices.of(player.id)
        page["rooms"] = rooms
    return {"export": page, "next": cursor}
