"""Replays, reviews, records and hints."""

from functools import partial

from upcard.coach.replay import replay_of
from upcard.net.node import Node
from upcard.net.session import Session
from upcard.notation.notation import write
from upcard.protocol import replies, requests
from upcard.protocol.refusals import Refusal, Why
from upcard.rooms.steps.seating import seated
from upcard.rules.knowledge import knowledge_in
from upcard.rules.moves import Seat
from upcard.rules.replay import GameRecord


async def _with_hand(node: Node, session: Session, request: requests.HandRequest) -> tuple[GameRecord, Seat]:
    node.limits.lookups.spend(session.player)
    found, seat = await node.history.own_game_record(session.player, request.room, request.game)
    if not 1 <= request.hand_number <= len(found.hands):
        raise Refusal(Why.HAND_UNFINISHED, hand=request.hand_number)
    return found, seat


async def _finished(node: Node, session: Session, request: requests.GameRequest) -> GameRecord:
    node.limits.lookups.spend(session.player)
    found, _ = await node.history.own_game_record(session.player, request.room, request.game)
    if found.result is None:
        raise Refusal(Why.GAME_UNFINISHED)
    return found


async def replay(node: Node, session: Session, request: requests.GetReplay) -> replies.ReplayReply:
    found, seat = await _with_hand(node, session, request)
    node.limits.replayed.spend(session.player, found.hands[request.hand_number - 1].length)
    return {"replay": replay_of(found, request.hand_number), "seat": seat}


async def review(node: Node, session: Session, request: requests.GetReview) -> replies.ReviewReply:
    found, _ = await _with_hand(node, session, request)
    charge = partial(node.limits.reviews.spend, session.player)
    return {"review": await node.reviews.hand(found, request.hand_number, charge)}


async def review_game(node: Node, session: Session, request: requests.GetGameReview) -> replies.GameReviewReply:
    found = await _finished(node, session, request)

    def progress(done: int) -> None:
        session.push(
            {"type": "progress", "room": found.room, "game": found.number, "done": done, "total": len(found.hands)}
        )

    return {"review": await node.reviews.game(found, partial(node.limits.reviews.spend, session.player), progress)}


async def record(node: Node, session: Session, request: requests.GetRecord) -> replies.RecordReply:
    found = await _finished(node, session, request)
    node.limits.replayed.spend(session.player, sum(hand.length for hand in found.hands))
    return {"record": write(found)}


async def hint(node: Node, session: Session, request: requests.GetHint) -> replies.HintReply:
    room, seat = seated(await node.rooms.load(request.room), session.player)
    if not room.policy["hints"]:
        raise Refusal(Why.NO_HINTS)
    if not room.game.in_play or room.game.in_play.turn != seat:
        raise Refusal(Why.HINT_OUT_OF_TURN)
    node.limits.hints.spend(session.player)
    return {"hint": await node.engine.hint(knowledge_in(room.game, seat)), "version": room.version}
