"""The coach's English."""

from collections.abc import Sequence

from upcard.protocol.review import Fact, PlayedMove, Reason
from upcard.rules.cards import Cards, names_in

_SUITS = str.maketrans({"c": "♣", "d": "♦", "h": "♥", "s": "♠", "T": "10"})
_NUMBERS = dict(enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1))
_LONGEST_LIST = 4  # more draws than this are counted, and not named

# Each fact as a review says it, and as a hint does. The page's English is generated from these.
SENTENCES: dict[Fact, tuple[str, str]] = {
    "gin": ("You had gin, by putting {card} face down.", "You have gin: put {card} face down."),
    "big_gin": ("All eleven cards melded, which is big gin.", "All eleven cards meld, which is big gin."),
    "wait_for_gin": (
        "It was too soon to knock: you had {live} for gin, and would have got there first {odds}.",
        "Don’t knock yet: you have {live} for gin, and would get there first {odds}.",
    ),
    "gin_later": (
        "It was too soon to knock: playing on, you would have gone gin {odds}.",
        "Don’t knock yet: playing on, you would go gin {odds}.",
    ),
    "wait_to_undercut": (
        "Had you waited, they would have knocked and been undercut {odds}.",
        "If you wait, they will knock and be undercut {odds}.",
    ),
    "little_hurry": (
        "There was no hurry: they would have beaten you to it {odds}.",
        "There is no hurry: they would beat you to it {odds}.",
    ),
    "undercut_risk": (
        "A knock with {deadwood} deadwood would be undercut here {odds}.",
        "A knock with {deadwood} deadwood would be undercut here {odds}.",
    ),
    "undercut_loses": (
        "An undercut would lose you the game, and a knock with {deadwood} deadwood meets one {odds}.",
        "An undercut would lose you the game, and a knock with {deadwood} deadwood meets one {odds}.",
    ),
    "knock_for_game": (
        "You needed {points} for the game, and a knock with {deadwood} deadwood wins the hand {odds}.",
        "You need {points} for the game, and a knock with {deadwood} deadwood wins the hand {odds}.",
    ),
    "knock_wins": (
        "A knock with {deadwood} deadwood would win the hand about {chance} of the time; playing on, {other}.",
        "A knock with {deadwood} deadwood wins the hand about {chance} of the time; playing on, {other}.",
    ),
    "last_chance": (
        "It was your last chance to knock: you would get no other turn.",
        "It is your last chance to knock: you will get no other turn.",
    ),
    "dead_hand": ("Any discard ended the hand with no score.", "Any discard ends the hand with no score."),
    "no_gin_draw": (
        "There was little to wait for: no discard left you one draw from gin.",
        "There is little to wait for: no discard leaves you one draw from gin.",
    ),
    "gin_unlikely": (
        "There was little to wait for: you would have gone gin {odds}.",
        "There is little to wait for: you would go gin {odds}.",
    ),
    "gin_draws": (
        "With the better move, drawing {any} would have given you gin.",
        "Drawing {any} would then give you gin.",
    ),
    "knock_draws": (
        "With the better move, drawing {any} would have let you knock.",
        "Drawing {any} would then let you knock.",
    ),
    "pile_melds": ("{card} on the pile made a meld with {all}.", "{card} on the pile makes a meld with {all}."),
    "pile_lowers": (
        "Taking {card} could have cut your deadwood from {before} to {deadwood}.",
        "Taking {card} can cut your deadwood from {before} to {deadwood}.",
    ),
    "pile_no_meld": ("{card} on the pile made no meld in your hand.", "{card} on the pile makes no meld in your hand."),
    "pile_live": (
        "{card} on the pile was worth taking: {any} would then have melded it.",
        "{card} on the pile is worth taking: {any} would then meld it.",
    ),
    "pile_no_gain": (
        "Taking {card} could not bring your deadwood below {deadwood}.",
        "Taking {card} cannot bring your deadwood below {deadwood}.",
    ),
    "stock_better": (
        "Taking {card} left at least {deadwood} deadwood; drawing {any} would have left less.",
        "Taking {card} leaves at least {deadwood} deadwood; drawing {any} would leave less.",
    ),
    "regroups": (
        "With the better move, {card} would have been in a meld with {all}.",
        "{card} is then in a meld with {all}.",
    ),
    "in_meld": ("{card} was in a meld with {all}.", "{card} is in a meld with {all}."),
    "dangerous": ("{card} was dangerous: they had picked up {all}.", "{card} is dangerous: they have picked up {all}."),
    "safe": ("{card} was safe to throw: they could not meld it.", "{card} is safe to throw: they cannot meld it."),
    "unwanted": (
        "They had thrown away {all}, so they were less likely to want {card}.",
        "They have thrown away {all}, so they are less likely to want {card}.",
    ),
    "lays_off": (
        "{card} fitted {all}, which they had picked up, so you might have laid it off.",
        "{card} fits {all}, which they have picked up, so you may be able to lay it off.",
    ),
    "live": ("{card} was worth keeping: {any} would have melded it.", "{card} is worth keeping: {any} would meld it."),
    "lone": (
        "{card} counted {deadwood}, and no single draw could meld it.",
        "{card} counts {deadwood}, and no single draw can meld it.",
    ),
    "leaves": (
        "Parting with {card} would have left {deadwood} deadwood instead of {before}.",
        "Parting with {card} leaves {deadwood} deadwood; the next best move leaves {before}.",
    ),
    "riskier": (
        "{card} was likelier than {all} to make them a meld: about {chance} against {other}.",
        "{card} is likelier than {all} to make them a meld: about {chance} against {other}.",
    ),
    "wins_more": (
        "With the better move you would win the hand about {chance} of the time, instead of {other}.",
        "You then win the hand about {chance} of the time; with the next best move, {other}.",
    ),
    "gins_more": (
        "With the better move you would go gin about {chance} of the time, instead of {other}.",
        "You then go gin about {chance} of the time; with the next best move, {other}.",
    ),
    "loses_less": (
        "With the better move you would lose the hand about {chance} of the time, instead of {other}.",
        "You then lose the hand about {chance} of the time; with the next best move, {other}.",
    ),
    "their_gin_less": (
        "With the better move they would go gin about {chance} of the time, instead of {other}.",
        "They then go gin about {chance} of the time; with the next best move, {other}.",
    ),
}
_MOVES = {
    "pass": "pass",
    "draw_stock": "draw from the stock",
    "draw_discard": "take from the pile",
    "discard": "discard {}",
    "knock": "knock with {}",
    "big_gin": "declare big gin",
}


def sentence(reason: Reason, live: bool) -> str:
    cards, points = reason.get("cards", []), reason.get("points")
    text = SENTENCES[reason["fact"]][live].format(
        card=_the(reason.get("card", "")),
        all=_listed(cards, "and"),
        any=_listed(cards, "or") if len(cards) <= _LONGEST_LIST else f"any of {len(cards)} live cards",
        deadwood=reason.get("deadwood"),
        before=reason.get("before"),
        points="1 point" if points == 1 else f"{points} points",
        live=f"{_number(len(cards))} live card{'s' * (len(cards) != 1)}",
        chance=f"{reason.get('chance')}%",
        other=f"{reason.get('other')}%",
        odds=_odds(*reason.get("odds", (0, 1))),
    )
    return text[0].upper() + text[1:]


def _number(figure: int) -> str:
    return _NUMBERS.get(figure, str(figure))


def _odds(times: int, tries: int) -> str:
    if tries == 1:
        return "almost every time" if times else "hardly ever"
    if tries == 2:
        return "about half the time"
    return f"about {_number(times)} time{'s' * (times != 1)} in {_number(tries)}"


def move_words(move: PlayedMove) -> str:
    return _MOVES[move["kind"]].format(_the(move.get("card", "")))


def held_words(hand: Cards) -> str:
    return " ".join(names_in(hand)).translate(_SUITS)


def _the(name: str) -> str:
    return f"the {name.translate(_SUITS)}"


def _listed(names: Sequence[str], joiner: str) -> str:
    words = [_the(name) for name in names]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)
