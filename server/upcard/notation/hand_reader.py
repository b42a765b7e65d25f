"""Reading one hand of a record: its deal, its moves and its settlement."""

from upcard.notation import notation
from upcard.notation.cursor import Cursor
from upcard.notation.notation import SEATS, VERBS
from upcard.rules.cards import NAMES, mask_of
from upcard.rules.deal import Deal, HandId
from upcard.rules.hand import Hand, play_hand
from upcard.rules.house import Rules
from upcard.rules.illegal import IllegalMove
from upcard.rules.melds import Melds
from upcard.rules.moves import Move, Seat
from upcard.rules.replay import GameRecord, HandRecord
from upcard.rules.settlement import Settlement

_KINDS = {verb.split()[0]: kind for kind, verb in VERBS.items()}
_HASH = "[0-9a-f]{64}"


def read_hand(cursor: Cursor, game: GameRecord, dealer: Seat | None) -> tuple[HandRecord, Settlement]:
    """The next hand of `game`. `dealer` is whose deal it must be, and None for the first hand."""
    number = len(game.hands) + 1
    cursor.expect(f"Hand {number}, dealer")
    deal = _read_deal(cursor, game, dealer)
    hand = deal.hand(HandId(game.room, game.number, number), game.rules)
    for line in notation.dealt_lines(hand):
        cursor.expect(line, "the secret, entropy, room and game give the deal")
    seat = hand.turn
    while cursor.ahead.key in ("a", "b", *_KINDS):
        if cursor.ahead.key not in _KINDS:
            seat = _read_seat(cursor)
        hand = _read_move(cursor, hand, seat, game.rules)
    if not hand.settlement and cursor.ahead.key != "abandoned":
        cursor.take()
        cursor.unexpected(f"a move by {SEATS[hand.turn]}, since the hand is not over")
    settled = notation.settlement_of(hand)
    cursor.expect(notation.outcome_line(settled), "the rules settle this hand as")
    melds = None if settled.knocker is None else settled.spreads[settled.knocker].melds
    return HandRecord(deal, hand.log, melds), settled


def _read_seat(cursor: Cursor) -> Seat:
    return SEATS.index(cursor.match("[ab]", "A or B").upper())


def _read_deal(cursor: Cursor, game: GameRecord, due: Seat | None) -> Deal:
    dealer = _read_seat(cursor)
    if due is not None and dealer != due:
        cursor.refuse(f"it is {SEATS[due]}'s turn to deal")
    cursor.expect("Commitment")
    commitment, committed_on = cursor.match(_HASH, "a commitment of 64 hex digits").lower(), cursor.line
    cursor.expect("Secret")
    secret = bytes.fromhex(cursor.match(_HASH, "a secret of 64 hex digits"))
    if Deal(secret, dealer).commitment != commitment:
        cursor.refuse(f"this secret does not match the commitment on line {committed_on}")
    return Deal(secret, dealer, (_read_entropy(cursor, game, 0), _read_entropy(cursor, game, 1)))


def _read_entropy(cursor: Cursor, game: GameRecord, seat: Seat) -> str:
    cursor.expect(f"Entropy {SEATS[seat]}")
    if cursor.accept("none"):
        return ""
    entropy = cursor.match("[0-9a-f]{1,64}", 'up to 64 hex digits, or "none"')
    if game.bots[seat]:
        cursor.refuse("a bot gave entropy, which would let the server choose the deal")
    return entropy


def _read_move(cursor: Cursor, hand: Hand, seat: Seat, rules: Rules) -> Hand:
    verb = cursor.take()
    if verb.key not in _KINDS:
        cursor.unexpected(f"one of {', '.join(VERBS.values())}")
    kind = _KINDS[verb.key]
    cursor.expect(VERBS[kind].partition(" ")[2])
    card = None if kind in ("pass", "big_gin") else cursor.card()
    melds = _read_melds(cursor) if kind == "knock" else None
    try:
        after = play_hand(hand, seat, Move(kind, card, melds), rules)
    except IllegalMove as error:
        move = VERBS[kind] if card is None else f"{VERBS[kind]} {NAMES[card]}"
        cursor.refuse(f'"{SEATS[seat]} {move}" is against the rules: {error}', verb.line)
    if after.drawn is not None and card != after.drawn:
        source = "stock" if kind == "draw_stock" else "pile"
        cursor.unexpected(f"{NAMES[after.drawn]}, the top card of the {source}")
    return after


def _read_melds(cursor: Cursor) -> Melds:
    cursor.expect("melds")
    melds = []
    while cursor.accept("("):
        cards = []
        while not cursor.accept(")"):
            cards.append(cursor.card())
        melds.append(mask_of(cards))
    return tuple(melds)
