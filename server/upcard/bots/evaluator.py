"""Carries a seat's `Knowledge` to the kernels, and their values back as moves."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from upcard.bots import race
from upcard.bots.compiled import features, policy, search, structs, tables
from upcard.rules.cards import Card, cards_in
from upcard.rules.hand import LAST_STOCK, STALEMATE_TURNS
from upcard.rules.knowledge import Knowledge
from upcard.rules.melds import deadwood
from upcard.rules.moves import Move

_PLAIN_WORTHS = np.arange(-structs.MOST_POINTS, structs.MOST_POINTS + 1.0)
# Makes imagined hands about as well melded as real ones are.
_COHESION = 0.06


class Evaluator:
    """The latest turn that a seat began, as the kernels see it: the table and ten cards before the draw.

    A mind thinks about one position at a time, so making another spoils this one.
    """

    def __init__(self, known: Knowledge, mind: structs.Mind, reputation: float, for_game: bool = False) -> None:
        """`reputation` is the chance that the opponent knocks at once. `for_game` plays to the score."""
        self.known, self.mind, self.seat = known, mind, known.seat
        self.table = table = structs.blank(structs.TABLE)
        table["limit"] = known.knock_limit
        table["gin"], table["undercut"] = known.rules.gin_bonus, known.rules.undercut_bonus
        table["reputation"][1 - self.seat], table["reputation"][self.seat] = reputation, 0.25
        table["big_gin"] = (known.rules.big_gin_bonus or 0) > known.rules.gin_bonus
        table["fiftieth"], table["worths"] = known.rules.fiftieth_card, _PLAIN_WORTHS
        if for_game:
            table["worths"] = _worths(known)
        tables.replay(table, known.upcard, known.log)
        self.hand = known.hand if known.drawn is None else known.hand & ~(1 << known.drawn)
        features.look(mind, table, self.seat, self.hand)

    def move_values(self, thorough: bool) -> dict[Move, float]:
        """Before any doubling. Unless `thorough`, plainly bad moves are left out and the stock's value is a guess."""
        known = self.known
        if known.drawn is not None:
            return self.after_drawing(known.drawn, thorough)
        if known.on_fiftieth:
            knocks = self.after_drawing(known.pile[-1], True) if "draw_discard" in known.legal else {}
            return {Move("pass"): 0.0} | ({Move("draw_discard"): max(knocks.values())} if knocks else {})
        policy.weigh_draws(self.mind, self.table, self.seat, self.hand, True)
        stock, pile = float(self.mind["stock_value"]), float(self.mind["pile_value"])
        if thorough and known.pile_turns + 1 == STALEMATE_TURNS:
            pile = max(self.after_drawing(known.pile[-1], False).values())
        if thorough and "draw_stock" in known.legal:
            stock = policy.average_stock_draw(self.mind, self.table, self.seat, self.hand)
        return {Move(kind): pile if kind == "draw_discard" else stock for kind in known.legal}

    def try_moves(self, moves: Sequence[Move], worlds: int, turns: int, seed: int) -> Any:
        """An array of results by move and imagined world, each played on for an even number of turns.

        Before the draw, a move that ends the turn stands for taking from the pile and then making it. This is the last
        use of a position, but for more of the same. Big gin counts here as gin.
        """
        return self._try(moves, worlds, turns, seed)["results"][: len(moves), :worlds]

    def finish(self, moves: Sequence[Move], worlds: int, turns: int, seed: int) -> list[Any]:
        """Like `try_moves`, but gives three arrays: who won each hand, in what way, and by what margin."""
        trials = self._try(moves, worlds, turns, seed)
        return [trials[name][: len(moves), :worlds] for name in ("winners", "kinds", "margins")]

    def _try(self, moves: Sequence[Move], worlds: int, turns: int, seed: int) -> Any:
        if not (0 < len(moves) <= search.MOST_OPTIONS and 0 < worlds <= search.MOST_WORLDS):
            raise ValueError(f"Give up to {search.MOST_OPTIONS} moves and {search.MOST_WORLDS} worlds.")
        trials, options = structs.blank(search.SEARCH), [self._option(move) for move in moves]
        trials["options"], trials["worlds"], trials["turns"], trials["cohesion"] = len(moves), worlds, turns, _COHESION
        for index, option in enumerate(options):
            trials["drawn"][index], trials["card"][index], trials["knocks"][index] = option
        self.mind["random"] = seed
        scratch = structs.blank(structs.TABLE), structs.blank(structs.WORLD)
        search.try_options(trials, self.mind, self.table, *scratch, self.seat, self.hand)
        return trials

    def _option(self, move: Move) -> tuple[int, int, bool]:
        drawn = self.known.drawn
        if drawn is None:
            if move.kind in ("pass", "draw_stock"):
                return structs.NO_CARD, structs.NO_CARD, False
            drawn = self.known.pile[-1]
        return drawn, structs.NO_CARD if move.card is None else move.card, move.kind != "discard"

    def after_drawing(self, drawn: Card, every: bool) -> dict[Move, float]:
        """The value of each way to end the turn with this card."""
        known, rules, cards = self.known, self.known.rules, self.hand | 1 << drawn
        last_discard = known.stock_count == LAST_STOCK
        policy.weigh_discards(self.mind, self.table, self.seat, self.hand, drawn, every or last_discard)
        discards, knocks = self.mind["discard_values"].tolist(), self.mind["knock_values"].tolist()
        values: dict[Move, float] = {}
        for card in cards_in(cards):
            if knocks[card] > structs.NO_VALUE:
                values[Move("knock", card)] = knocks[card]
            if discards[card] > structs.NO_VALUE and not known.on_fiftieth:
                values[Move("discard", card)] = discards[card]
                if known.pile_turns + (known.drawn is None) == STALEMATE_TURNS:
                    values[Move("discard", card)] = 0.0
                elif last_discard and rules.fiftieth_card:
                    wanted, points = self.fiftieth_risk(card, cards & ~(1 << card))
                    values[Move("discard", card)] = wanted * tables.worth(self.table, self.seat, -points)
        if rules.big_gin_bonus is not None and deadwood(cards) == 0:
            values[Move("big_gin")] = max(knocks) + rules.big_gin_bonus - rules.gin_bonus
        return values

    def fiftieth_risk(self, discard: Card, kept: int) -> tuple[float, int]:
        """The chance that the last discard loses the hand, and by how many points.

        The networks never trained with this rule. So late, a card that melds for the opponent is usually gin.
        """
        return float(self.mind["belief"][structs.WANTED, discard]), self.known.rules.gin_bonus + deadwood(kept)


def _worths(known: Knowledge) -> Any:
    """What each result is worth to seat 0 at this score, as the kernels index it."""
    won, lost = race.stakes(known).worths[:, 1:]
    worths, bonus = np.concatenate((lost[::-1], [0], won)), known.rules.gin_bonus
    if not known.rules.knock_limit and bonus:
        # No hand scores less than the bonus, but the networks read the stakes from small results.
        small = slice(structs.MOST_POINTS - bonus, structs.MOST_POINTS + bonus + 1)
        worths[small] = np.interp(_PLAIN_WORTHS[small], (-bonus, 0, bonus), (lost[bonus - 1], 0, won[bonus - 1]))
    return -worths[::-1] if known.seat else worths


def kills_hand(known: Knowledge, move: Move) -> bool:
    """Whether the move is sure to leave the hand dead. Before the draw, a discard is one after taking from the pile."""
    if move.kind != "discard":
        return move.kind == "pass" and known.on_fiftieth
    turns = known.pile_turns + (known.step != "discard")
    return turns == STALEMATE_TURNS or (known.stock_count == LAST_STOCK and not known.rules.fiftieth_card)
