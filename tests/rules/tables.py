"""Positions written in card names, and seeded random play."""

import random

from msgspec.structs import replace

from upcard.rules.cards import BY_NAME, DECK, cards_in, mask_of
from upcard.rules.deal import HandId, RandomDeals
from upcard.rules.game import legal_moves, new_game, play
from upcard.rules.hand import deal_hand, play_hand
from upcard.rules.house import BOUNDS, CLASSIC, PRESETS, house_rules
from upcard.rules.melds import deadwood, deadwood_by_discard
from upcard.rules.moves import Move
from upcard.rules.replay import GameRecord, record_hand

ROOM = "k3v9x2m7q4hd8"
# Ten cards with no meld, worth 71, and with no part in the other hands that the tests use.
JUNK = "Ac 8c Jc 2d 8d Td Jh 2s Ts Ks"


def cards(names):
    return mask_of(BY_NAME[name] for name in names.split())


def dealt(first, second=JUNK, upcard="Kc", stock="", rules=CLASSIC):
    """A hand as seat 1 deals it. The stock starts with the named cards."""
    named = [BY_NAME[name] for name in f"{first} {second} {upcard} {stock}".split()]
    assert len(set(named)) == len(named), "a card is named twice"
    return deal_hand(bytes(named + cards_in(DECK ^ mask_of(named))), 1, rules)


def move(text):
    kind, _, card = text.partition(" ")
    return Move(kind, BY_NAME[card] if card else None)


def after(hand, *moves, rules=CLASSIC):
    """Play moves such as "discard 7h", each for the seat whose turn it is."""
    for text in moves:
        hand = play_hand(hand, hand.turn, move(text), rules)
    return hand


def holding(eleven, other=JUNK, upcard="Kc", rules=CLASSIC):
    """Seat 0 has just drawn the last of these cards from the stock."""
    *ten, drawn = eleven.split()
    return after(dealt(" ".join(ten), other, upcard, drawn, rules), "pass", "pass", "draw_stock", rules=rules)


def random_rules(rng):
    """A preset with about a third of its options changed. Targets are low, to keep games short."""
    choices = {option: [low, high, rng.randint(low, high)] for option, (low, high) in BOUNDS.items()}
    choices["knock_limit"].append("upcard")
    choices["shutout_bonus"].append("double")
    choices["big_gin_bonus"].append(None)
    choices["next_dealer"] = ["winner", "loser", "alternate"]
    choices |= {option: [True, False] for option in ("spades_double", "fiftieth_card", "open_pile", "hollywood")}
    overrides = {option: rng.choice(values) for option, values in choices.items() if rng.random() < 0.35}
    overrides["target"] = rng.randint(1, 60)
    if rng.random() < 0.15:
        for option in ("target", "line_bonus", "game_bonus", "shutout_bonus"):
            overrides.pop(option, None)
        overrides |= {"single_hand": True, "hollywood": False}
    return house_rules(rng.choice(list(PRESETS)), overrides)


def choose(game, seat, rng, care):
    """A sensible move with chance `care`, and otherwise any play at all."""
    legal = {kind: options for kind, options in legal_moves(game, seat).items() if kind != "resign"}
    if "ready" in legal:
        return Move("ready", entropy=rng.randbytes(rng.choice([0, 1, 32])).hex())
    if rng.random() >= care:
        kind = rng.choice(list(legal))
        return Move(kind, rng.choice(legal[kind]) if legal[kind] else None)
    own = game.hand.hands[seat]
    if game.hand.step == "discard":
        left = deadwood_by_discard(own, game.hand.taken)
        kind = next(kind for kind in ("big_gin", "knock", "discard") if kind in legal)
        return Move(kind, None if kind == "big_gin" else min(left, key=left.get))
    if "draw_discard" in legal and deadwood(own | 1 << game.hand.pile[-1]) <= deadwood(own):
        return Move("draw_discard")
    return Move("pass" if "pass" in legal else "draw_stock")


def random_game(seed, rules=None, care=0.8):
    """Every state of a game, from before the first deal to its result."""
    rng = random.Random(seed)
    deals = RandomDeals(rng.randbytes)
    game = new_game(ROOM, rules or random_rules(rng), deals.deal(HandId(ROOM, 1, 1), None), number=rng.randint(1, 3))
    yield game
    while not game.result:
        seat = rng.choice([seat for seat in (0, 1) if legal_moves(game, seat).keys() - {"resign"}])
        resigns = rng.random() < 0.002
        game = play(game, seat, Move("resign") if resigns else choose(game, seat, rng, care), deals)
        yield game


def record_of(states, names=("Ann", "Bob")):
    hands = []
    for game in states:
        if len(game.sheet.lines) > len(hands):
            hands.append(record_hand(game))
    return GameRecord(
        game.room, game.number, game.rules, names, (None, None), tuple(hands), game.sheet, game.result, 1_800_000_000
    )


def reshuffled(hand, seat, rng):
    """The same hand for `seat`, with every card that it has not seen moved at random."""
    shown = mask_of(card for card in hand.log[1::2] if card < 52)
    hidden = cards_in(hand.hands[1 - seat] & ~shown)
    unseen = hidden + list(hand.stock)
    moved = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    hands = tuple(mask_of(moved.get(card, card) for card in cards_in(held)) for held in hand.hands)
    return replace(hand, hands=hands, stock=bytes(map(moved.get, hand.stock)), drawn=moved.get(hand.drawn, hand.drawn))
