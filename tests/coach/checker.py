"""Tests what the coach says against the cards and the melds on screen.

It imports nothing of Upcard's. It reads the English and the replay's positions, and finds melds by plain search.
"""

import re
from functools import lru_cache
from itertools import combinations

RANKS, SUITS = "A23456789TJQK", "cdhs"
DECK = frozenset(rank + suit for rank in RANKS for suit in SUITS)
CARD = "the (?:10|[2-9AJQK])[♣♦♥♠]"
KNOCK, GIN, UNDERCUT, THEIR_KNOCK, THEIR_GIN, THEIR_UNDERCUT, DEAD = range(7)
NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def value(card):
    return min(RANKS.index(card[0]) + 1, 10)


def is_meld(cards):
    ranks = sorted(RANKS.index(card[0]) for card in cards)
    run = len({card[1] for card in cards}) == 1 and ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return len(cards) >= 3 and (run or ranks[0] == ranks[-1])


MELDS = [frozenset(rank + suit for suit in suits) for rank in RANKS for n in (3, 4) for suits in combinations(SUITS, n)]
MELDS += [frozenset(r + suit for r in RANKS[a:b]) for suit in SUITS for a in range(11) for b in range(a + 3, 14)]
HOLDING = {card: [meld for meld in MELDS if card in meld] for card in DECK}


def melds_with(card, cards):
    return [meld for meld in HOLDING[card] if meld <= cards | {card}]


@lru_cache(maxsize=1 << 18)
def count(cards, discards=0):
    """The least deadwood, after so many discards."""
    if not cards:
        return 999 if discards else 0
    card = min(cards)
    ways = [value(card) + count(cards - {card}, discards)]
    ways += [count(cards - meld, discards) for meld in HOLDING[card] if meld <= cards]
    return min([*ways, count(cards - {card}, discards - 1)] if discards else ways)


def in_a_best_layout(meld, cards, kept=None):
    """With eleven cards, the discard may be one that extends the meld, but is never `kept`."""
    if len(cards) == 10:
        return meld <= cards and is_meld(meld) and count(cards - meld) == count(cards)
    left = {spare: count(cards - {spare}) for spare in cards - {kept}}
    spares = [spare for spare in left if left[spare] == min(left.values())]
    return meld <= cards and is_meld(meld) and any(in_a_best_layout(meld - {s}, cards - {s}) for s in spares)


class Scene:
    """One decision as its player sees it. `worse` is the option that the first is said to beat."""

    def __init__(self, replay, step, options, worse):
        position = replay["positions"][step]
        self.replay, self.seat, self.phase = replay, position["turn"], position["phase"]
        self.own, self.theirs = (frozenset(position["hands"][s]["cards"]) for s in (self.seat, 1 - self.seat))
        self.frames = [frozenset(meld) for meld in position["hands"][self.seat]["melds"]]
        self.top, self.taken = (position["pile"] or [None])[-1], position["taken"]
        earlier = replay["positions"][: step + 1]
        face_up = {card for each in earlier for card in each["pile"]}
        self.unseen, self.picked = DECK - self.own - face_up, self.theirs & face_up
        plays = [each["last"] for each in earlier[1:] if each["last"]["seat"] != self.seat]
        draws = [each["last"]["kind"] for each in earlier[1:] if each["last"]["kind"].startswith("draw")]
        self.stalemate = draws[-20:] == ["draw_discard"] * 20
        self.last_turn = position["stock_count"] == 2 or self.stalemate
        self.thrown = {play["card"] for play in plays if play["kind"] == "discard"}
        self.best, self.worse = options[0], worse
        self.kinds = self.best["move"]["kind"], worse["move"]["kind"]
        # Which card to part with is a question between moves of one kind.
        self.rival = next(option for option in options if option["move"]["kind"] == self.kinds[1])
        self.spare, self.needed = self.rival["move"].get("card"), worse["move"].get("card")

    def kept(self, option):
        return self.own - {option["move"].get("card")}

    def left(self, option):
        return count(self.kept(option))

    def left_by_taking(self):
        return min(count(self.own - {card} | {self.top}) for card in self.own)

    def is_loose(self, card):
        return card in self.own and not any(card in frame for frame in self.frames)

    def draws_to(self, limit, option):
        return {draw for draw in self.unseen if count(self.kept(option) | {draw}, 1) <= limit}

    def outs(self, card, ten):
        def melds(draw):
            return (meld for meld in melds_with(card, ten | {draw}) if draw in meld)

        return {draw for draw in self.unseen if any(in_a_best_layout(meld, ten | {draw}) for meld in melds(draw))}

    def needs(self, seat):
        """The points that would win the game, or 0 where no one number would."""
        rules = self.replay["rules"]
        return 0 if rules["hollywood"] or rules["single_hand"] else rules["target"] - self.replay["scores"][seat]

    def could_use(self, card):
        return bool(melds_with(card, self.picked if self.picked == self.theirs else self.picked | self.unseen))


def named(words):
    return frozenset(
        rank.replace("10", "T") + SUITS["♣♦♥♠".index(suit)] for rank, suit in re.findall(r"(10|\w)([♣♦♥♠])", words)
    )


def are(draws, truth):
    """`draws` are cards, or how many."""
    return bool(truth) and draws in (truth, len(truth))


def among(draws, truth):
    return 0 < draws <= len(truth) if isinstance(draws, int) else draws <= truth


def number(word):
    return NUMBERS.index(word) if word in NUMBERS else int(word)


def per_cent(odds):
    said = {"hardly ever": 0, "about half the time": 50, "almost every time": 100}
    return said[odds] if odds in said else 100 * number(odds.split()[1]) / number(odds.split()[-1])


def fits(odds, figure):
    return abs(odds - figure) <= (2.5 if odds in (0, 100) else 5)


def won(option):
    return sum(option["endings"][:3])


def lost(option):
    return sum(option["endings"][3:6])


# Each blank: its pattern, and how it is read.
BLANKS = {
    "CARD": (CARD, lambda words: min(named(words))),
    "ALL": (f"{CARD}(?:(?:,| and) {CARD})*", named),
    "ANY": (
        rf"{CARD}(?:(?:,| or) {CARD})*|any of \d+ live cards",
        lambda words: named(words) or int(words.split()[2]),
    ),
    "NUM": (r"\d+", int),
    "LIVE": (r"one live card|(?!one)\w+ live cards", lambda words: number(words.split()[0])),
    "POINTS": (r"1 point|(?!1 )\d+ points", lambda words: int(words.split()[0])),
    "ODDS": (r"hardly ever|almost every time|about half the time|about \w+ times? in \w+", per_cent),
}
CLAIMS = {}


def claim(*sentences):
    """The test of a sentence, in the past tense and the present. It is given the blanks in order."""

    def register(test):
        for sentence in sentences:
            blanks = re.findall("|".join(BLANKS), sentence)
            pattern = re.sub("|".join(BLANKS), lambda blank: f"({BLANKS[blank[0]][0]})", sentence.replace(".", r"\."))
            CLAIMS[re.compile(pattern[0].lower() + pattern[1:])] = test, [BLANKS[blank][1] for blank in blanks]
        return test

    return register


@claim("You had gin, by putting CARD face down.", "You have gin: put CARD face down.")
def gin(s, card):
    return s.best["move"] == {"kind": "knock", "card": card} and card != s.taken and count(s.own - {card}) == 0


@claim("All eleven cards melded, which is big gin.", "All eleven cards meld, which is big gin.")
def big_gin(s):
    return len(s.own) == 11 and count(s.own) == 0 and s.replay["rules"]["big_gin_bonus"] is not None


@claim("With the better move, drawing ANY would have given you gin.", "Drawing ANY would then give you gin.")
def gin_draws(s, draws):
    return are(draws, s.draws_to(0, s.best))


@claim("With the better move, drawing ANY would have let you knock.", "Drawing ANY would then let you knock.")
def knock_draws(s, draws):
    return are(draws, s.draws_to(s.replay["knock_limit"], s.best))


@claim("CARD on the pile made a meld with ALL.", "CARD on the pile makes a meld with ALL.")
def pile_melds(s, card, cards):
    return card == s.top and s.kinds[0] == "draw_discard" and in_a_best_layout(cards | {card}, s.own | {card}, card)


@claim(
    "Taking CARD could have cut your deadwood from NUM to NUM.", "Taking CARD can cut your deadwood from NUM to NUM."
)
def pile_lowers(s, card, before, left):
    return card == s.top and s.kinds[0] == "draw_discard" and count(s.own) == before > left == s.left_by_taking()


@claim("CARD on the pile made no meld in your hand.", "CARD on the pile makes no meld in your hand.")
def pile_no_meld(s, card):
    return card == s.top and s.kinds[1] == "draw_discard" and not melds_with(card, s.own)


@claim(
    "CARD on the pile was worth taking: ANY would then have melded it.",
    "CARD on the pile is worth taking: ANY would then meld it.",
)
def pile_live(s, card, draws):
    tens = (s.own - {spare} | {card} for spare in s.own)
    return card == s.top and s.kinds[0] == "draw_discard" and any(among(draws, s.outs(card, ten)) for ten in tens)


@claim("Taking CARD could not bring your deadwood below NUM.", "Taking CARD cannot bring your deadwood below NUM.")
def pile_no_gain(s, card, before):
    return card == s.top and s.kinds[1] == "draw_discard" and count(s.own) == before <= s.left_by_taking()


@claim(
    "Taking CARD left at least NUM deadwood; drawing ANY would have left less.",
    "Taking CARD leaves at least NUM deadwood; drawing ANY would leave less.",
)
def stock_better(s, card, left, draws):
    stock = s.kinds[0] == "draw_stock"
    return card == s.top and stock and left == s.left_by_taking() and are(draws, s.draws_to(left - 1, s.best))


@claim("CARD was in a meld with ALL.", "CARD is in a meld with ALL.")
def in_meld(s, card, cards):
    return card == s.needed and cards | {card} in s.frames


@claim("With the better move, CARD would have been in a meld with ALL.", "CARD is then in a meld with ALL.")
def regroups(s, card, cards):
    return card == s.needed and s.is_loose(card) and in_a_best_layout(cards | {card}, s.kept(s.best))


@claim("CARD was dangerous: they had picked up ALL.", "CARD is dangerous: they have picked up ALL.")
def dangerous(s, card, cards):
    melds = melds_with(card, s.picked | s.unseen)
    return card == s.needed and cards <= s.picked and all(any(one in meld for meld in melds) for one in cards)


@claim("CARD was safe to throw: they could not meld it.", "CARD is safe to throw: they cannot meld it.")
def safe(s, card):
    return card == s.spare and not s.could_use(card) and not melds_with(card, s.theirs) and s.could_use(s.needed)


@claim(
    "They had thrown away ALL, so they were less likely to want CARD.",
    "They have thrown away ALL, so they are less likely to want CARD.",
)
def unwanted(s, cards, card):
    near = all(any(one in meld for meld in HOLDING[card] if len(meld) == 3) for one in cards)
    return card == s.spare and near and cards <= s.thrown - s.theirs


@claim(
    "CARD fitted ALL, which they had picked up, so you might have laid it off.",
    "CARD fits ALL, which they have picked up, so you may be able to lay it off.",
)
def lays_off(s, card, cards):
    fits = cards <= s.picked and is_meld(cards) and is_meld(cards | {card})
    return card == s.needed and s.is_loose(card) and fits and s.replay["knock_limit"] > 0


@claim("CARD was worth keeping: ANY would have melded it.", "CARD is worth keeping: ANY would meld it.")
def live(s, card, draws):
    return card == s.needed and s.is_loose(card) and among(draws, s.outs(card, s.kept(s.rival)))


@claim("CARD counted NUM, and no single draw could meld it.", "CARD counts NUM, and no single draw can meld it.")
def lone(s, card, points):
    never = not any(melds_with(card, s.own | {draw}) for draw in s.unseen)
    return card == s.spare and s.is_loose(card) and points == value(card) and never


@claim(
    "Parting with CARD would have left NUM deadwood instead of NUM.",
    "Parting with CARD leaves NUM deadwood; the next best move leaves NUM.",
)
def leaves(s, card, left, before):
    return card == s.spare and s.left(s.rival) == left < before == s.left(s.worse)


# How a hand will end cannot be read from the cards. Those figures are held to the working that is shown with them.
WAITING, KNOCKING = ("discard", "knock"), ("knock", "discard")


@claim(
    "It was too soon to knock: you had LIVE for gin, and would have got there first ODDS.",
    "Don’t knock yet: you have LIVE for gin, and would get there first ODDS.",
)
def wait_for_gin(s, draws, odds):
    return s.kinds == WAITING and are(draws, s.draws_to(0, s.best)) and fits(odds, s.best["endings"][GIN])


@claim(
    "It was too soon to knock: playing on, you would have gone gin ODDS.",
    "Don’t knock yet: playing on, you would go gin ODDS.",
)
def gin_later(s, odds):
    return s.kinds == WAITING and odds > 0 and fits(odds, s.best["endings"][GIN])


@claim(
    "Had you waited, they would have knocked and been undercut ODDS.",
    "If you wait, they will knock and be undercut ODDS.",
)
def wait_to_undercut(s, odds):
    return s.kinds == WAITING and s.replay["knock_limit"] > 0 and fits(odds, s.best["endings"][UNDERCUT])


@claim(
    "There was no hurry: they would have beaten you to it ODDS.",
    "There is no hurry: they would beat you to it ODDS.",
)
def little_hurry(s, odds):
    return s.kinds == WAITING and odds < 50 and fits(odds, lost(s.best))


@claim("A knock with NUM deadwood would be undercut here ODDS.")
def undercut_risk(s, left, odds):
    return s.kinds == WAITING and 0 < left == s.left(s.worse) and fits(odds, s.worse["endings"][THEIR_UNDERCUT])


@claim("An undercut would lose you the game, and a knock with NUM deadwood meets one ODDS.")
def undercut_loses(s, left, odds):
    least = s.replay["rules"]["undercut_bonus"] * s.replay["multiplier"]
    return undercut_risk(s, left, odds) and 0 < s.needs(1 - s.seat) <= least


@claim(
    "You needed POINTS for the game, and a knock with NUM deadwood wins the hand ODDS.",
    "You need POINTS for the game, and a knock with NUM deadwood wins the hand ODDS.",
)
def knock_for_game(s, points, left, odds):
    return s.kinds == KNOCKING and points == s.needs(s.seat) and left == s.left(s.best) and fits(odds, won(s.best))


@claim(
    "A knock with NUM deadwood would win the hand about NUM% of the time; playing on, NUM%.",
    "A knock with NUM deadwood wins the hand about NUM% of the time; playing on, NUM%.",
)
def knock_wins(s, left, chance, other):
    return s.kinds == KNOCKING and left == s.left(s.best) and won(s.best) == chance > other == won(s.rival)


@claim(
    "It was your last chance to knock: you would get no other turn.",
    "It is your last chance to knock: you will get no other turn.",
)
def last_chance(s):
    return s.kinds == KNOCKING and s.last_turn


@claim("Any discard ended the hand with no score.", "Any discard ends the hand with no score.")
def dead_hand(s):
    return s.kinds == ("discard", "discard") and (
        s.stalemate or (s.last_turn and not s.replay["rules"]["fiftieth_card"])
    )


@claim(
    "There was little to wait for: no discard left you one draw from gin.",
    "There is little to wait for: no discard leaves you one draw from gin.",
)
def no_gin_draw(s):
    tens = [s.own - {card} for card in s.own - {s.taken}]
    return s.kinds == KNOCKING and all(count(ten | {draw}, 1) for ten in tens for draw in s.unseen)


@claim(
    "There was little to wait for: you would have gone gin ODDS.",
    "There is little to wait for: you would go gin ODDS.",
)
def gin_unlikely(s, odds):
    return s.kinds == KNOCKING and odds < 50 and fits(odds, s.rival["endings"][GIN])


@claim(
    "CARD was likelier than CARD to make them a meld: about NUM% against NUM%.",
    "CARD is likelier than CARD to make them a meld: about NUM% against NUM%.",
)
def riskier(s, card, spare, chance, other):
    cards = (card, spare) == (s.needed, s.spare) and s.could_use(card)
    return cards and s.worse["danger"] == chance > other == s.rival["danger"]


def gap(name, what, better, figure):
    """A claim that compares one figure of the two moves."""
    who, does = what.split(" ", 1)

    def test(s, chance, other):
        return (chance, other) == (figure(s.best), figure(s.worse)) and better * (chance - other) > 0

    test.__name__ = name
    claim(
        f"With the better move {who} would {does} about NUM% of the time, instead of NUM%.",
        f"{who} then {does} about NUM% of the time; with the next best move, NUM%.",
    )(test)


gap("wins_more", "you win the hand", 1, won)
gap("gins_more", "you go gin", 1, lambda option: option["endings"][GIN])
gap("loses_less", "you lose the hand", -1, lost)
gap("their_gin_less", "they go gin", -1, lambda option: option["endings"][THEIR_GIN])


def is_unmatched(s, card):
    return s.is_loose(card) and all(meld & s.own == {card} for meld in HOLDING[card] if len(meld) == 3)


def has_more_draws(s):
    limits = 0, s.replay["knock_limit"]
    return any(len(s.draws_to(limit, s.rival)) > len(s.draws_to(limit, s.worse)) for limit in limits)


ENDS = ("knock", "big_gin")
# What must be so for each habit's name and advice to fit the move.
HABITS = {
    "drawing": lambda s: s.phase != "discard",
    "melds": lambda s: (
        not s.is_loose(s.needed)
        or any(in_a_best_layout(meld, s.kept(s.rival)) for meld in melds_with(s.needed, s.kept(s.rival)))
    ),
    "high_cards": lambda s: value(s.spare) >= 7 and is_unmatched(s, s.spare) and s.left(s.rival) < s.left(s.worse),
    "deadwood": lambda s: s.left(s.rival) < s.left(s.worse),
    "two_way": lambda s: (s.is_loose(s.needed) and s.outs(s.needed, s.kept(s.rival))) or has_more_draws(s),
    "watching": lambda s: s.kinds[1] == "discard" and s.could_use(s.needed),
    "early_knock": lambda s: s.kinds == ("discard", "knock"),
    "late_knock": lambda s: s.kinds[0] in ENDS and s.kinds[1] == "discard",
    "knock_card": lambda s: s.kinds[1] in ENDS and (s.kinds[0] in ENDS or s.left(s.rival) < s.left(s.worse)),
    "knocking": lambda s: False,  # only the first release gave it
    "lay_offs": lambda s: any(is_meld(meld - {s.needed}) for meld in melds_with(s.needed, s.picked)),
    "discards": lambda s: s.kinds == ("discard", "discard"),
}


NEED_ANOTHER_TURN = (gin_draws, knock_draws, live, lone, lays_off, wait_for_gin, gin_later, wait_to_undercut)


def check_sentence(scene, text):
    """The name of its claim, and whether that holds. A sentence that only gives the verdict again makes no claim."""
    for pattern, (test, readers) in CLAIMS.items():
        if found := pattern.fullmatch(text[0].lower() + text[1:]):
            holds = test(scene, *(read(words) for read, words in zip(readers, found.groups(), strict=True)))
            return test.__name__, bool(holds) and not (scene.last_turn and test in NEED_ANOTHER_TURN)
    return "no claim", False


def working_holds(s, option):
    """The parts of one move's working that the cards settle."""
    kind, card = option["move"]["kind"], option["move"].get("card")
    holds = sum(option["endings"]) == 100 and 0 <= option["win_chance"] <= s.best["win_chance"] <= 1
    if card:
        holds &= option["deadwood"] == s.left(option)
    if kind == "discard":
        certain = 100 if melds_with(card, s.picked) else None if s.could_use(card) else 0
        holds &= 0 < option["danger"] < 100 if certain is None else option["danger"] == certain
    if kind in ("discard", "draw_stock") and not s.last_turn:
        gins, limit = s.draws_to(0, option), s.replay["knock_limit"]
        knocks = s.draws_to(limit, option) - gins if s.left(option) > limit else set()
        holds &= (set(option.get("gin_cards", ())), set(option.get("knock_cards", ()))) == (gins, knocks)
    return holds


def check_decision(replay, decision, working):
    """(what was said, the name of its claim, whether it holds) for each sentence and for the habit."""
    [played] = [option for option in decision["options"] if option["move"] == decision["move"]]
    scene = Scene(replay, decision["step"], decision["options"], played)
    checks = [(reason["text"], *check_sentence(scene, reason["text"])) for reason in decision["reasons"]]
    if habit := decision["habit"]:
        checks = checks or [("", "no claim", False)]
        checks.append((habit, f"habit {habit}", bool(HABITS[habit](scene))))
    if habit and working:
        checks += [(str(option), "working", working_holds(scene, option)) for option in (scene.best, played)]
    return checks


def check_hint(replay, step, hint):
    """Where there is a choice between knocking and playing on, a hint speaks of that; otherwise of the runner-up."""
    best, *others = hint["options"]
    if not others:
        return []
    scene = Scene(replay, step, hint["options"], min(others, key=lambda o: o["move"]["kind"] == best["move"]["kind"]))
    return [(reason["text"], *check_sentence(scene, reason["text"])) for reason in hint["reasons"]]
