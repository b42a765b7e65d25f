"""One game between two players, and the tally of many."""

import hashlib
import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count

from upcard.arena.players import BUILT_IN, Player
from upcard.arena.program import ArenaError
from upcard.rules.cards import NAMES
from upcard.rules.deal import RandomDeals
from upcard.rules.game import first_game, play
from upcard.rules.house import Rules
from upcard.rules.illegal import IllegalMove
from upcard.rules.moves import Move
from upcard.rules.replay import GameRecord, HandRecord, record_hand
from upcard.rules.settlement import by_seat


@dataclass
class Tally:
    """Counts by player, A then B, whichever seats they had."""

    games: int = 0
    hands: int = 0
    counts: tuple[Counter[str], Counter[str]] = field(default_factory=lambda: (Counter(), Counter()))
    seconds: list[float] = field(default_factory=lambda: [0.0, 0.0])
    slowest: list[float] = field(default_factory=lambda: [0.0, 0.0])

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.hands += other.hands
        for side in (0, 1):
            self.counts[side].update(other.counts[side])
            self.seconds[side] += other.seconds[side]
            self.slowest[side] = max(self.slowest[side], other.slowest[side])

    def both(self, name: str) -> list[int]:
        return [counts[name] for counts in self.counts]


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    z = 1.959964
    middle, spread = wins + z * z / 2, z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0, middle - spread) / (games + z * z), min(1, (middle + spread) / (games + z * z))


def play_game(
    players: Sequence[Player], rules: Rules, seed: int, number: int, keep: Callable[[GameRecord], None] | None = None
) -> Tally:
    """Games 2n and 2n + 1 of a seed have the same decks, with the players' seats swapped."""
    pair, swap = divmod(number, 2)
    draws = count()
    deals = RandomDeals(lambda size: hashlib.sha256(f"arena {seed} {pair} {next(draws)}".encode()).digest()[:size])
    tally, game = Tally(games=1), first_game(f"arena{pair}", rules, deals)
    hands: list[HandRecord] = []
    while True:
        for seat in (0, 1):
            players[seat ^ swap].see(game, seat)
        if game.result:
            break
        if not (hand := game.in_play):
            game = play(play(game, 0, Move("ready"), deals), 1, Move("ready"), deals)
            continue
        side = hand.turn ^ swap
        move, seconds = players[side].move(game, hand.turn, seed)
        tally.counts[side]["decisions"] += 1
        tally.seconds[side] += seconds
        tally.slowest[side] = max(tally.slowest[side], seconds)
        try:
            game = play(game, hand.turn, move, deals)
        except IllegalMove as error:
            played = move.kind if move.card is None else f"{move.kind} {NAMES[move.card]}"
            where = f"game {number + 1}, hand {game.hand_number}"
            raise ArenaError(f"{players[side].name} played an illegal move ({played}) in {where}. {error}") from None
        if not game.in_play:
            hands.append(record_hand(game))

    if keep:
        names = by_seat(swap, players[0].name, players[1].name)
        first, second = (name if name in BUILT_IN else None for name in names)
        keep(GameRecord(game.room, game.number, rules, names, (first, second), tuple(hands), game.sheet, game.result))
    tally.hands = len(game.sheet.lines)
    for line in game.sheet.lines:
        if line.winner is not None:
            tally.counts[line.winner ^ swap].update({"points": line.points, line.outcome.removeprefix("big_"): 1})
    if game.result.winner is not None:
        tally.counts[game.result.winner ^ swap]["wins"] += 1
    return tally
