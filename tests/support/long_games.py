"""Legal games of any length, put into a server's archive as if they had been played there."""

import asyncio

from tests.support.seeded_serve import SeededDeals
from upcard.archive.game import FinishedGame
from upcard.protocol.requests import LINE_PLAYS
from upcard.rules.game import end_game, first_game, play
from upcard.rules.hand import STALEMATE_TURNS
from upcard.rules.house import CLASSIC
from upcard.rules.moves import Move

MOST_LAPS = STALEMATE_TURNS - 1
DEALS = SeededDeals()


def stall(hand, laps):
    """A move that never knocks, and takes from the pile `laps` times before each card of the stock."""
    if hand.step == "discard":
        held = hand.hands[hand.turn] & ~(0 if hand.taken is None else 1 << hand.taken)
        return Move("discard", held.bit_length() - 1)
    if hand.pile_turns < laps:
        return Move("draw_discard")
    return Move("pass" if hand.step == "upcard" else "draw_stock")


def dead_hands(room, hands, laps=0):
    """The game after each of so many hands. Each has 60 plays, or with `MOST_LAPS` 1,160, the most there can be."""
    game, states = first_game(room, CLASSIC, DEALS), []
    for _ in range(hands):
        for seat in (0, 1):
            game = play(game, seat, Move("ready"), DEALS)
        while hand := game.in_play:
            game = play(game, hand.turn, stall(hand, laps), DEALS)
        states.append(game)
    return [*states[:-1], game if game.result else end_game(game, 0, "resign", DEALS)]


def longest_line():
    """The fields of a request with as many plays as it may have. Three cards go round through the pile."""
    plays, top, spare = [{"seat": seat, "kind": "pass"} for seat in (0, 1)], "Qs", ["As", "2s"]
    fresh = iter(["Kd", "Kh", "Kc", "Ks", "Qd", "Qh", "Qc"])
    for turn in range(LINE_PLAYS // 2 - 1):
        seat, (kind, card) = turn % 2, ("draw_discard", top) if turn % 18 else ("draw_stock", next(fresh))
        plays += [{"seat": seat, "kind": kind, "card": card}, {"seat": seat, "kind": "discard", "card": spare[seat]}]
        top, spare[seat] = spare[seat], card
    dealt = ["3h", "4h", "5h", "6h", "7h", "9c", "9d", "9s", "Ac", "As"]
    return {"dealer": 1, "dealt": dealt, "upcard": "Qs", "plays": plays}


async def write_all(services, writes):
    for start in range(0, len(writes), 500):
        await asyncio.gather(*(services.store.redis.call(each[1], *each) for each in writes[start : start + 500]))


async def archive(services, player, number, states, room=None):
    """Make it that game of the player's history. Under another `room`, it has its sheet and no hands."""
    last = states[-1]
    game = FinishedGame(
        room=room or last.room,
        number=1,
        kind="friend",
        players=(player, "gone"),
        bots=(None, None),
        rules=last.rules,
        sheet=last.sheet,
        result=last.result,
        finished_at=1_800_000_000,
        due=None,
        keepers=(True, False),
    )
    hands = [] if room else [write for state in states for write in services.archive.adding_hand(state)]
    entry = services.players.history.add(player, game.name, number)
    await write_all(services, [*hands, *services.archive.adding_game(game), entry])
