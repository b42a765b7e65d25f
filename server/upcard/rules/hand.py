"""One hand, from the deal to the knock."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from upcard.rules.cards import NAMES, SPADES, VALUES, Card, Cards, mask_of, names_in, suit_of, value_of
from upcard.rules.house import Rules
from upcard.rules.illegal import Illegal, IllegalMove
from upcard.rules.melds import Melds, deadwood, deadwood_by_discard, is_meld
from upcard.rules.moves import Legal, Move, Seat, log_entry
from upcard.rules.settlement import Settlement, by_seat, settle, unscored

Step: TypeAlias = Literal["upcard", "draw", "discard"]

LAST_STOCK = 2  # these cards are never drawn
STALEMATE_TURNS = 20  # three cards can circle through the pile for ever
_BOTH_PASSED = (log_entry(0, "pass") + log_entry(1, "pass"), log_entry(1, "pass") + log_entry(0, "pass"))


class Hand(Struct, frozen=True, forbid_unknown_fields=True):
    hands: tuple[Cards, Cards]
    stock: bytes  # the next card first
    pile: bytes  # the top card last
    upcard: Card
    knock_limit: int
    multiplier: int
    turn: Seat
    step: Step = "upcard"
    drawn: Card | None = None  # this turn
    pile_turns: int = 0  # turns in a row with no stock draw
    log: bytes = b""
    settlement: Settlement | None = None

    def __repr__(self) -> str:
        return f"Hand(step={self.step}, turn={self.turn})"  # no hidden card can reach a log this way

    @property
    def taken(self) -> Card | None:
        """The card that came from the pile this turn, and so may not be thrown back."""
        return self.drawn if self.pile_turns else None

    @property
    def on_fiftieth(self) -> bool:
        """The stock has run out, and the last discard may be taken, but only to knock."""
        return len(self.stock) == LAST_STOCK and (self.step == "draw" or self.pile_turns > 0)


def upcard_terms(upcard: Card, rules: Rules) -> tuple[int, int]:
    """The knock limit and the score multiplier of a hand with this first upcard."""
    limit = rules.knock_limit
    if limit == "upcard":
        limit = VALUES[upcard] if VALUES[upcard] > 1 else 0
    return limit, 2 if rules.spades_double and suit_of(upcard) == SPADES else 1


def deal_hand(deck: bytes, dealer: Seat, rules: Rules) -> Hand:
    hands = by_seat(dealer, mask_of(deck[10:20]), mask_of(deck[:10]))
    return Hand(hands, deck[21:], deck[20:21], deck[20], *upcard_terms(deck[20], rules), turn=1 - dealer)


def legal_plays(hand: Hand, seat: Seat, rules: Rules) -> Legal:
    if hand.settlement or seat != hand.turn:
        return {}
    if hand.step == "upcard":
        return {"pass": [], "draw_discard": []}
    if hand.step == "draw":
        if hand.on_fiftieth:
            return {"pass": [], "draw_discard": []} if _top_lets_knock(hand) else {"pass": []}
        return {"draw_stock": []} if hand.log in _BOTH_PASSED else {"draw_stock": [], "draw_discard": []}
    left = deadwood_by_discard(hand.hands[seat], hand.taken)
    legal: Legal = {} if hand.on_fiftieth else {"discard": list(left)}
    if knocks := [card for card, count in left.items() if count <= hand.knock_limit]:
        legal["knock"] = knocks
    if rules.big_gin_bonus is not None and deadwood(hand.hands[seat]) == 0:
        legal["big_gin"] = []
    return legal


def play_hand(hand: Hand, seat: Seat, move: Move, rules: Rules) -> Hand:
    if hand.settlement:
        raise IllegalMove(Illegal.HAND_OVER)
    if seat != hand.turn:
        raise IllegalMove(Illegal.NOT_YOUR_TURN)
    match move.kind:
        case "pass":
            return _pass(hand)
        case "draw_stock" | "draw_discard" if hand.step == "discard":
            raise IllegalMove(Illegal.ALREADY_DRAWN)
        case "draw_stock":
            return _draw_stock(hand)
        case "draw_discard":
            return _draw_discard(hand)
        case "discard" | "knock" | "big_gin" if hand.step != "discard":
            raise IllegalMove(Illegal.DRAW_FIRST if hand.step == "draw" else Illegal.UPCARD_FIRST)
        case "discard":
            return _discard(hand, _thrown(hand, move), rules)
        case "knock":
            return _knock(hand, _thrown(hand, move), move.melds, rules)
        case "big_gin":
            return _big_gin(hand, rules)
    raise IllegalMove(Illegal.HAND_IN_PLAY)


def _pass(hand: Hand) -> Hand:
    log = hand.log + log_entry(hand.turn, "pass")
    if hand.step == "upcard":
        return replace(hand, turn=1 - hand.turn, step="draw" if hand.log else "upcard", log=log)
    if hand.step == "draw" and hand.on_fiftieth:
        return replace(hand, log=log, settlement=unscored("dead", hand.hands))
    raise IllegalMove(Illegal.NOTHING_TO_PASS)


def _draw_stock(hand: Hand) -> Hand:
    if hand.step == "upcard":
        raise IllegalMove(Illegal.UPCARD_FIRST)
    if hand.on_fiftieth:
        raise IllegalMove(Illegal.STOCK_EXHAUSTED)
    card, log = hand.stock[0], hand.log + log_entry(hand.turn, "draw_stock")
    return replace(
        hand, hands=_toggled(hand, card), stock=hand.stock[1:], step="discard", drawn=card, pile_turns=0, log=log
    )


def _draw_discard(hand: Hand) -> Hand:
    if hand.log in _BOTH_PASSED:
        raise IllegalMove(Illegal.BOTH_PASSED)
    if hand.on_fiftieth and not _top_lets_knock(hand):
        raise IllegalMove(Illegal.LAST_DISCARD)
    card = hand.pile[-1]
    return replace(
        hand,
        hands=_toggled(hand, card),
        pile=hand.pile[:-1],
        step="discard",
        drawn=card,
        pile_turns=hand.pile_turns + 1,
        log=hand.log + log_entry(hand.turn, "draw_discard", card),
    )


def _discard(hand: Hand, card: Card, rules: Rules) -> Hand:
    if hand.on_fiftieth:
        raise IllegalMove(Illegal.MUST_KNOCK)
    hands = _toggled(hand, card)
    dead = hand.pile_turns == STALEMATE_TURNS or (len(hand.stock) == LAST_STOCK and not rules.fiftieth_card)
    return replace(
        hand,
        hands=hands,
        pile=hand.pile + bytes((card,)),
        turn=1 - hand.turn,
        step="draw",
        drawn=None,
        log=hand.log + log_entry(hand.turn, "discard", card),
        settlement=unscored("dead", hands) if dead else None,
    )


def _knock(hand: Hand, card: Card, melds: Melds | None, rules: Rules) -> Hand:
    hands = _toggled(hand, card)
    own = hands[hand.turn]
    count = deadwood(own) if melds is None else _count_spread(own, melds)
    if count and not hand.knock_limit:
        raise IllegalMove(Illegal.NOT_GIN, deadwood=count)
    if count > hand.knock_limit:
        raise IllegalMove(Illegal.OVER_KNOCK_LIMIT, deadwood=count, limit=hand.knock_limit)
    settlement = settle(hands, hand.turn, rules, hand.multiplier, melds)
    return replace(
        hand, hands=hands, drawn=None, log=hand.log + log_entry(hand.turn, "knock", card), settlement=settlement
    )


def _big_gin(hand: Hand, rules: Rules) -> Hand:
    if rules.big_gin_bonus is None:
        raise IllegalMove(Illegal.NO_BIG_GIN)
    if deadwood(hand.hands[hand.turn]):
        raise IllegalMove(Illegal.NOT_BIG_GIN)
    settlement = settle(hand.hands, hand.turn, rules, hand.multiplier)
    return replace(hand, drawn=None, log=hand.log + log_entry(hand.turn, "big_gin"), settlement=settlement)


def _thrown(hand: Hand, move: Move) -> Card:
    if move.card is None or not hand.hands[hand.turn] >> move.card & 1:
        raise IllegalMove(Illegal.CARD_NOT_HELD)
    if move.card == hand.taken:
        raise IllegalMove(Illegal.JUST_TAKEN)
    return move.card


def _count_spread(own: Cards, melds: Melds) -> int:
    loose = own
    for meld in melds:
        if meld & ~own:
            raise IllegalMove(Illegal.MELD_NOT_HELD)
        if not meld:
            raise IllegalMove(Illegal.EMPTY_MELD)
        if not is_meld(meld):
            raise IllegalMove(Illegal.NOT_A_MELD, cards=" ".join(names_in(meld)))
        if twice := meld & ~loose:
            raise IllegalMove(Illegal.CARD_IN_TWO_MELDS, card=NAMES[twice.bit_length() - 1])
        loose ^= meld
    return value_of(loose)


def _top_lets_knock(hand: Hand) -> bool:
    top = hand.pile[-1]
    return min(deadwood_by_discard(hand.hands[hand.turn] | 1 << top, top).values()) <= hand.knock_limit


def _toggled(hand: Hand, card: Card) -> tuple[Cards, Cards]:
    first, second = hand.hands
    return (first, second ^ 1 << card) if hand.turn else (first ^ 1 << card, second)
