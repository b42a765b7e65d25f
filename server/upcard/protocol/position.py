"""A position as messages hold it, from a seat's `Knowledge` and nothing else."""

from functools import cache

from upcard.protocol.render import arrangement, knock_view
from upcard.protocol.views import HandPart, MoveKind, PlayView, PositionView, TablePart
from upcard.rules.cards import NAMES, names_in, names_of, value_of
from upcard.rules.hand import LAST_STOCK, STALEMATE_TURNS
from upcard.rules.knowledge import Knowledge
from upcard.rules.melds import can_meld, deadwood, deadwood_by_discard, meld_with
from upcard.rules.moves import Legal, play_at


def position_view(known: Knowledge) -> PositionView:
    return {**table_part(known), **hand_part(known)}


def table_part(known: Knowledge) -> TablePart:
    """This is made once and sent to both seats, so it may hold nothing that only one knows."""
    pile = known.pile
    return {
        "phase": known.step,
        "turn": known.turn,
        "knock_limit": known.knock_limit,
        "multiplier": known.multiplier,
        "taken": None if known.taken is None else NAMES[known.taken],
        "top_discard": NAMES[pile[-1]] if pile else None,
        "pile": names_of(pile) if known.rules.open_pile else None,
        "pile_count": len(pile),
        "stock_count": known.stock_count,
        "draws_left": max(0, known.stock_count - LAST_STOCK),
        "pile_turns_left": STALEMATE_TURNS - known.pile_turns,
        "on_fiftieth": known.on_fiftieth,
        "previous": _play_view(known.log[-4:-2]),
    }


def hand_part(known: Knowledge) -> HandPart:
    cards, melds, count = arrangement(known.hand, known.taken if known.turn == known.seat else None)
    drawn = None if known.drawn is None else NAMES[known.drawn]
    last, legal = _play_view(known.log[-2:]), known.legal
    knocks = legal.get("knock")
    return {
        "seat": known.seat,
        "hand": cards,
        "melds": melds,
        "deadwood": count,
        "drawn": drawn,
        "top_meld": _top_meld(known) if "draw_discard" in legal else [],
        "opponent_count": known.opponent_count,
        "legal": legal_view(legal) if legal else {},
        "leaves": [*deadwood_by_discard(known.hand, known.taken).values()] if "discard" in legal else [],
        "knocks": [knock_view(known.hand, card, known.knock_limit) for card in knocks] if knocks else [],
        "last": {**last, "card": drawn} if last and drawn else last,  # a seat sees its own draw from the stock
    }


def plays_view(log: bytes) -> list[PlayView]:
    return [play for offset in range(0, len(log), 2) if (play := _play_view(log[offset : offset + 2]))]


def legal_view(legal: Legal) -> dict[MoveKind, list[str]]:
    return {kind: names_of(cards) if cards else [] for kind, cards in legal.items()}


def _top_meld(known: Knowledge) -> list[str]:
    """A card that could meld only by breaking up another meld of the same worth is as good loose."""
    top, hand = known.pile[-1], known.hand
    gains = can_meld(top, hand) and deadwood(hand | 1 << top) < deadwood(hand) + value_of(1 << top)
    return names_in(meld_with(top, hand | 1 << top)) if gains else []


@cache
def _play_view(entry: bytes) -> PlayView | None:
    """There are only a few hundred entries that a log can hold."""
    if not entry:
        return None
    play = play_at(entry, 0)
    return {"seat": play.seat, "kind": play.kind, "card": None if play.card is None else NAMES[play.card]}
