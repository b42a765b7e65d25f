"""What the page says over 1,000 hands under all kinds of rules: the guide, the deadwood, the warnings and the summary.

The page's own functions run under deno. Melds are judged here by brute force, with nothing from `upcard.rules.melds`.
"""

import re
import subprocess
from collections import Counter
from functools import cache
from itertools import combinations
from pathlib import Path

from deno import find_deno_bin
from msgspec import json
from msgspec.structs import replace

from tests.rules.tables import ROOM, choose, random_rules
from tests.support import seeds
from upcard.rooms.view import bare_view
from upcard.rules.cards import BY_NAME, NAMES, names_in
from upcard.rules.deal import HandId, RandomDeals
from upcard.rules.game import legal_moves, new_game, play
from upcard.rules.hand import deal_hand
from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.moves import Move

CLIENT = Path(__file__).parents[2] / "client_web"
HANDS = 1000
RANKS, SUITS = "A23456789TJQK", "cdhs"
MELDS = {
    *(frozenset(rank + suit for suit in suits) for rank in RANKS for n in (3, 4) for suits in combinations(SUITS, n)),
    *(frozenset(rank + suit for rank in RANKS[a:b]) for suit in SUITS for a in range(11) for b in range(a + 3, 14)),
}
SHORT_MELDS = sorted((meld for meld in MELDS if len(meld) == 3), key=sorted)
MELDS_WITH = {card: [meld for meld in MELDS if card in meld] for card in NAMES}
DEALS = RandomDeals(bytes)


def count(cards):
    return sum(min(RANKS.index(card[0]) + 1, 10) for card in cards)


@cache
def least(cards):
    """Any one card is either loose or in one of its melds."""
    if not cards:
        return 0
    card = min(cards)
    melded = (least(cards - meld) for meld in MELDS_WITH[card] if meld <= cards)
    return min([count([card]) + least(cards - {card}), *melded])


class Moment:
    """Seat 0's true position, with what the player has chosen and what the guide has starred."""

    def __init__(self, game, advice):
        self.game, self.rules, self.hand = game, game.rules, game.hand
        self.cards = frozenset(names_in(game.hand.hands[0]))
        self.selected, self.ending, self.move = advice["selected"], advice["ending"], advice.get("move")
        self.mine = bool(game.in_play) and game.hand.turn == 0
        self.drawing = self.mine and len(self.cards) == 10
        self.draws_left = len(game.hand.stock) - 2
        self.line = game.sheet.lines[-1] if game.hand.settlement else None

    def stars(self, kind, card=None):
        return self.move == ({"kind": kind, "card": card} if card else {"kind": kind})

    def offered(self, card):
        return self.drawing and card == NAMES[self.hand.pile[-1]]

    def melds(self, card):
        """In every best layout, and so in the one that the table will frame."""
        return least(self.cards | {card}) < least(self.cards) + count([card])

    def stays_loose(self, card):
        return self.offered(card) and least(self.cards | {card}) == least(self.cards) + count([card])

    def knocks_with(self, card):
        return min(least(self.cards - {other} | {card}) for other in self.cards) <= self.hand.knock_limit

    def leaves(self, card):
        return least(self.cards - {card})

    def best(self):
        return min(self.leaves(card) for card in self.cards if BY_NAME[card] != self.hand.taken)

    def knock_on_offer(self):
        return self.best() and self.leaves(self.selected)

    def wins_if_they_have_more(self):
        settled = play(self.game, 0, Move("knock", BY_NAME[self.move["card"]]), DEALS).hand.settlement
        return (settled.winner == 0) == (settled.spreads[1].deadwood > self.best())

    def goes_on(self):
        return self.line and self.line.winner is not None and not self.game.result


# Each kind of sentence, with C for a card and N for a number, and when it is true.
CLAIMS = {
    "Make melds: three or four of a rank, or three or more in a row in one suit.": lambda at: at.game.in_play,
    "Watch their turn: a card taken from the pile hints at what they are collecting.": (
        lambda at: at.game.in_play and not at.mine
    ),
    "The {C} makes a meld with your cards, so take it.": (
        lambda at, card: at.offered(card) and at.melds(card) and at.stars("draw_discard")
    ),
    "The {C} does not improve your melds, so pass.": lambda at, card: at.stays_loose(card) and at.stars("pass"),
    "A turn starts with a draw. The {C} does not improve your melds, so press the stock.": (
        lambda at, card: at.stays_loose(card) and at.stars("draw_stock")
    ),
    "You both passed, so you start by drawing. Press the stock.": (
        lambda at: at.drawing and len(at.hand.log) == 4 and at.stars("draw_stock")
    ),
    "There are no draws left, but the {C} lets you knock, so take it.": (
        lambda at, card: not at.draws_left and at.offered(card) and at.knocks_with(card) and at.stars("draw_discard")
    ),
    "There are no draws left, and the {C} does not let you knock, so pass.": (
        lambda at, card: not at.draws_left and at.offered(card) and not at.knocks_with(card) and at.stars("pass")
    ),
    "Cards outside melds are deadwood, and count against you.": lambda at: at.mine,
    "Press the {C} twice to discard it.": (
        lambda at, card: at.stars("discard", card) and at.selected != card and at.best() > at.hand.knock_limit
    ),
    "Press the {C} again to discard it.": (
        lambda at, card: at.stars("discard", card) and at.selected == card and at.best() > at.hand.knock_limit
    ),
    "Discard the {C} to leave {N} deadwood.": (
        lambda at, card, left: at.stars("discard", card) and at.leaves(card) == left
    ),
    "At {N} or less you can knock to end the hand.": lambda at, limit: 0 < limit == at.hand.knock_limit < at.best(),
    "With none you have gin, which ends the hand.": lambda at: at.hand.knock_limit == 0 < at.best(),
    "You can end the hand! Press “Knock”. You win it if they are left with more deadwood.": (
        lambda at: not at.ending and 0 < at.best() <= at.hand.knock_limit and at.wins_if_they_have_more()
    ),
    "You can meld ten cards, which wins the hand! Press “Gin”.": (
        lambda at: not at.ending and not at.selected and at.leaves(at.move["card"]) == 0
    ),
    "All eleven cards meld, which wins the hand! Press “Big gin”.": (
        lambda at: not at.ending and least(at.cards) == 0 and at.stars("big_gin")
    ),
    "All eleven cards meld, which wins the hand! Press “Lay down”.": (
        lambda at: at.ending == "big_gin" and least(at.cards) == 0
    ),
    "One card goes face down. Press the {C} twice.": (
        lambda at, card: at.ending == "knock" and not at.selected and at.leaves(card) == at.best()
    ),
    "Press “Knock now” to end the hand with {N} deadwood.": (
        lambda at, left: at.selected and 0 < left == at.knock_on_offer() <= at.hand.knock_limit
    ),
    "Press “Go gin” to end the hand with no deadwood.": lambda at: at.selected and at.best() == 0,
    "Nobody won that hand, so the guide goes on in the next.": (
        lambda at: at.line.outcome == "dead" and not at.game.result
    ),
    "That is a whole hand. The first to {N} wins the game.": (
        lambda at, target: at.goes_on() and target == at.rules.target and not at.rules.hollywood
    ),
    "That is a whole hand. Win two of the three games to {N}.": (
        lambda at, target: at.goes_on() and target == at.rules.target and at.rules.hollywood
    ),
    "That is a whole hand, and it has decided the game.": lambda at: at.game.result.reason == "score",
}
PATTERNS = {
    claim: re.compile(re.escape(claim).replace(r"\{C\}", "\x01(..)\x01").replace(r"\{N\}", r"(\d+)") + " ?")
    for claim in CLAIMS
}


@cache
def claims_in(words):
    if not words:
        return []
    for claim, pattern in PATTERNS.items():
        if found := pattern.match(words):
            parts = [int(part) if part.isdigit() else part for part in found.groups()]
            return [(claim, parts), *claims_in(words[found.end() :])]
    raise AssertionError(f"Nothing judges {words!r}")


def next_move(game, rng, patience):
    """Patient players pass up knocks, and so come to gin, big gin and the end of the stock."""
    seat = game.hand.turn if game.in_play else int(game.coming.entropy[0] is not None)
    if game.hand and rng.random() < 0.002:
        return rng.randrange(2), Move("resign")
    move = choose(game, seat, rng, 0.9)
    if move.kind == "knock" and "discard" in legal_moves(game, seat) and rng.random() < patience:
        move = Move("discard", move.card)
    return seat, move


def lucky(game, rng):
    """Another deal, in which seat 0 holds three melds."""
    wanted = set()
    while len(wanted) < 9:
        meld = rng.choice(SHORT_MELDS)
        wanted |= set() if meld & wanted else meld
    others = sorted(set(NAMES) - wanted)
    deck = bytes(BY_NAME[card] for card in (*sorted(wanted), *rng.sample(others, len(others))))
    return replace(game, hand=deal_hand(deck, 1, game.rules))


def hurried(game, rng):
    """Now and then most of the stock is taken away, so that the end of it comes often and soon."""
    hand = game.in_play
    if hand and (hand.turn, hand.step) == (1, "draw") and len(hand.stock) < 24 and rng.random() < 0.4:
        return replace(game, hand=replace(hand, stock=hand.stock[:3]))
    return game


def guided_game(rng):
    """Each state, with seat 0's move from it, until the hand after the first that is won has been dealt."""
    late = house_rules("modern", {"fiftieth_card": True, "knock_limit": rng.choice([0, 2, 10])})
    rules = rng.choice([CLASSIC, rng.choice(list(PRESETS.values())), random_rules(rng), late])
    deals, patience = RandomDeals(rng.randbytes), rng.choice([0, 0, 0, 0.8, 1])
    game = new_game(ROOM, rules, deals.deal(HandId(ROOM, 1, 1), None))
    while not game.result and not (game.in_play and any(game.sheet.hands_won)):
        game = hurried(game, rng)
        seat, move = next_move(game, rng, patience)
        after = play(game, seat, move, deals)
        if game.hand and (seat == 0 or game.phase != "discard" or rng.random() < 0.1):
            yield game, move if game.in_play and seat == 0 and move.kind != "resign" else None, after
        game = lucky(after, rng) if after.in_play and not game.in_play and rng.random() < 0.4 else after
    yield game, None, None


def choices_in(view, rng):
    legal = view["legal"]
    choices = [(rng.choice(legal["discard"]), None)] if "discard" in legal else []
    if "knock" in legal:
        choices += [(None, "knock"), (rng.choice(legal["knock"]), "knock")]
    if "big_gin" in legal:
        choices.append((None, "big_gin"))
    return [{"selected": selected, "ending": ending} for selected, ending in choices]


def question(game, move, rng, older):
    view = bare_view(game, 0, ("A", "B"), (None, "easy"))
    if older:
        del view["top_meld"]
        view["leaves"] = []
    move = move and {"kind": move.kind, "card": None if move.card is None else NAMES[move.card]}
    return json.encode({"view": view, "move": move, "choices": choices_in(view, rng)})


def judge_guide(game, said, seen):
    for advice in said["guide"]:
        at = Moment(game, advice)
        for claim, parts in claims_in(advice.get("words")):
            assert CLAIMS[claim](at, *parts), (advice, sorted(at.cards), game.rules)
            seen[claim] += 1
        if at.move:
            legal = legal_moves(game, 0)[at.move["kind"]]
            assert "card" not in at.move or BY_NAME[at.move["card"]] in legal


def judge_table(game, said, older):
    """The figure on the name tag, the warnings and the summary."""
    cards, hand, figure = frozenset(said["hand"]), game.hand, said["deadwood"]
    melded = [card for meld in said["melds"] for card in meld]
    assert {*map(frozenset, said["melds"])} <= MELDS and len(melded) == len(cards.intersection(melded))
    if figure is not None:
        assert figure == count(cards.difference(melded))
        assert len(cards) == 11 or older or figure == least(cards)
    if said["warnings"] is None:
        return
    columns = game.sheet.columns
    won = [sum(column.winner == seat for column in columns) for seat in (0, 1)] * (len(columns) > 1)
    scores = next(column.scores for column in columns if column.winner is None)
    assert [int(figure) for pair in re.findall(r"(\d+) to (\d+)", said["summary"]) for figure in pair] == [
        *won,
        *scores,
    ]
    draws, turns = len(hand.stock) - 2, 20 - hand.pile_turns
    told = [int((re.findall(r"\d+", warning) or [0])[0]) for warning in said["warnings"]]
    assert told == [draws] * (draws <= 4) + [turns] * (turns <= 6)
    assert said["summary"].startswith("Their turn." if hand.turn else "Your turn.")
    assert re.findall(r"Deadwood (\d+)", said["summary"]) == ([] if figure is None else [str(figure)])
    assert f"Stock {len(hand.stock)}." in said["summary"]
    assert "Pile empty" not in said["summary"] or not hand.pile


def test_every_sentence_of_the_guide_and_every_figure_agrees_with_the_rules():
    rng, steps, hands = seeds.rng("guided hands"), [], 0
    while hands < HANDS:
        older = rng.random() < 0.1
        steps += [(*step, older) for step in guided_game(rng)]
        hands += len(steps[-1][0].sheet.lines)
    lines = b"\n".join(question(game, move, rng, older) for game, move, _, older in steps)
    command = [find_deno_bin(), "run", "--quiet", "src/table/position/say_views.ts"]
    done = subprocess.run(command, cwd=CLIENT, input=lines, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()

    seen = Counter()
    for (game, _, after, older), line in zip(steps, done.stdout.splitlines(), strict=True):
        said, predicted = json.decode(line)
        over = game.result.reason != "score" if game.result else game.in_play and any(game.sheet.hands_won)
        assert ("words" in said["guide"][0]) == (not over) and said["deadwood"] is not None
        seen["resigned" if game.result else "a later hand"] += bool(over)
        judge_guide(game, said, seen)
        judge_table(game, said, older)
        if predicted:
            judge_guide(after, predicted, seen)
            judge_table(after, predicted, older)
    least.cache_clear()
    assert [kind for kind in (*CLAIMS, "resigned", "a later hand") if not seen[kind]] == []
