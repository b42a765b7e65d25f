"""A seeded simulation of who reaches the leaderboard: `python -m bench.ratings`.

Score sheets come from real games between bots and scripts, and are rated by the server's own steps.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from random import Random
from statistics import correlation, mean, median

from msgspec.structs import replace

from bench.run import table
from upcard.bots.simple import medium
from upcard.players.player import Player
from upcard.players.stats import DAY, after_game, is_regular, repeats
from upcard.ratings import OPEN_GAMES, SETTLED_GAMES, Rating, rate, shortfall
from upcard.rooms.room import Occupant, Room, earned_terms
from upcard.rooms.steps.finishing import finished_game
from upcard.rules.deal import RandomDeals
from upcard.rules.game import Game, Reason, end_game, first_game, play
from upcard.rules.house import CLASSIC
from upcard.rules.knowledge import Knowledge, knowledge_in
from upcard.rules.moves import Move

Ending = Callable[[Random], Game]
_DEALS = RandomDeals(Random(0).randbytes)
_SKILL_SPREAD = 100
_RESIGNERS = 0.3  # of honest losers, once they are 40 behind someone who has 60


def badly(known: Knowledge, rng: Random) -> Move:
    """It never takes from the pile, never knocks, and throws any card."""
    if known.step == "discard":
        return Move("discard", rng.choice(known.legal["discard"]))
    return Move("pass" if "pass" in known.legal else "draw_stock")


@cache
def pauses(second: Callable[[Knowledge, Random], Move], number: int) -> list[Game]:
    """A game of Medium against `second`, as it stood at its first deal and after each hand."""
    rng = Random(number)
    deals = RandomDeals(rng.randbytes)
    game, seen = first_game("room", CLASSIC, deals), []
    while not game.result:
        game = play(play(game, 0, Move("ready"), deals), 1, Move("ready"), deals)
        seen = seen or [game]
        while hand := game.in_play:
            game = play(game, hand.turn, (medium, second)[hand.turn](knowledge_in(game, hand.turn), rng), deals)
        seen.append(game)
    return seen


def honest(games: int) -> Ending:
    def ending(rng: Random) -> Game:
        *between, end = pauses(medium, rng.randrange(games))
        for game in between if rng.random() < _RESIGNERS else ():
            ahead = max(game.sheet.scores)
            if ahead >= 60 and ahead - min(game.sheet.scores) >= 40:
                return end_game(game, game.sheet.scores.index(ahead), "resign", _DEALS)
        return end

    return ending


def thrown(games: int, hands: int = 1000, reason: Reason = "resign") -> Ending:
    """The loser plays badly, and gives up after this many hands."""

    def ending(rng: Random) -> Game:
        game = pauses(badly, rng.randrange(games))[: hands + 1][-1]
        return game if game.result else end_game(game, 0, reason, _DEALS)

    return ending


def throws(games: int) -> dict[str, Ending]:
    return {
        "Resign just after the deal": thrown(games, 0),
        "Leave just after the deal": thrown(games, 0, "left"),
        "Run out of time in the first hand": thrown(games, 0, "timeout"),
        "Resign after one bad hand": thrown(games, 1),
        "Resign after two bad hands": thrown(games, 2),
        "Play whole games badly": thrown(games),
        "Play whole games well, and lose": honest(games),
    }


class Site:
    """With `plain`, every win is rated in full, and every game counts."""

    def __init__(self, seed: int, plain: bool = False) -> None:
        self.rng, self.plain, self.now = Random(seed), plain, 0
        self.players: dict[str, Player] = {}
        self.skills: dict[str, float] = {}

    def join(self, rating: Rating | None = None) -> str:
        name = str(len(self.players))
        self.players[name] = Player(name, name, self.now, 0, rating=rating or Rating())
        self.skills[name] = self.rng.gauss(0, _SKILL_SPREAD)
        return name

    def rating(self, name: str) -> Rating:
        return self.players[name].rating

    def listed(self) -> list[str]:
        return [name for name in self.players if self.rating(name).settled]

    def beat(self, winner: str, loser: str, ending: Ending) -> None:
        game = ending(self.rng)
        assert game.result
        both = [self.players[name] for name in ((loser, winner) if game.result.winner else (winner, loser))]
        seats = tuple(Occupant(player.id, "", rating=player.rating) for player in both)
        met = repeats(*both, self.now)
        terms = earned_terms(*(not is_regular(player, self.now) for player in both))
        room = Room("lobby", seats, game, 0, self.now, game_version=terms, repeats=met)
        finished = finished_game(room, room)
        for seat, player in enumerate(both):
            after = after_game(player, finished, seat, both[1 - seat])
            if self.plain:
                after = replace(after, rating=rate((both[0].rating, both[1].rating), game.result.winner, met)[seat])
            self.players[player.id] = after

    def pairs(self, names: list[str]) -> Iterator[tuple[str, str]]:
        order = self.rng.sample(names, len(names))
        return zip(order[::2], order[1::2], strict=False)

    def round(self, names: list[str], ending: Ending) -> None:
        """Everyone plays once, and skill decides as under Elo."""
        for first, second in self.pairs(names):
            wins = self.rng.random() < 1 / (1 + 10 ** ((self.skills[second] - self.skills[first]) / 400))
            self.beat(*((first, second) if wins else (second, first)), ending)


def farm(site: Site, ending: Ending, guests: int = 120, rounds: int = 30) -> list[str]:
    """Guests who only play each other."""
    names = [site.join() for _ in range(guests)]
    for _ in range(rounds):
        for pair in site.pairs(names):
            site.beat(*pair, ending)
    return names


def lifted(site: Site, player: str, helpers: list[str], ending: Ending) -> Rating:
    for helper in helpers:
        site.beat(player, helper, ending)
    return site.rating(player)


def club(site: Site, ending: Ending, members: int, every_days: int, games: int) -> Iterator[int]:
    """Gives the day after each meeting, from 1."""
    names = [site.join() for _ in range(members)]
    for day in count(0, every_days):
        site.now = day * DAY
        for _ in range(games):
            site.round(names, ending)
        yield day + 1


def _attacks(games: int) -> str:
    rows = []
    for name, ending in throws(games).items():
        row = [name]
        for plain in (True, False):
            site = Site(1, plain)
            guests = farm(site, ending)
            row.append(str(len(site.listed())))
            new = lifted(site, site.join(), guests[:60], ending)
            settled = lifted(site, site.join(Rating(1500, 90, 20, 20)), guests[60:], ending)
            row.append(f"{new.value}{'' if new.settled else '?'}, {settled.value}")
        rows.append([row[0], row[3], row[4], row[1], row[2]])
    return table(["The guests", "Listed", "Lifted to", "Listed, plain model", "Lifted to, plain model"], *rows)


def _patient(games: int) -> str:
    rows = []
    for name, ending in list(throws(games).items())[-2:]:
        site = Site(1)
        guests = farm(site, ending, rounds=5)
        site.now = 3 * DAY
        for _ in range(20):
            site.round(guests, ending)
        listed = len(site.listed())
        rows.append([name, listed, lifted(site, site.join(Rating(1500, 90, 20, 20)), guests[:60], ending).value])
    return table(["Guests kept for three days", "Listed", "A settled 1500 lifted to"], *rows)


def _head_start(games: int) -> str:
    ends = []
    for guests in (0, 10):
        ends.append([])
        for seed in range(1000):
            site = Site(seed)
            player = site.join()
            site.skills[player] = 0
            for weight, helpers in ((OPEN_GAMES, guests), (SETTLED_GAMES, 0)):  # the latest that a lift can come
                site.rng.seed(seed + weight * 1000)
                while site.rating(player).weight < weight:
                    site.round([player, site.join(Rating(1500, 90, 20, 20))], honest(games))
                lifted(site, player, [site.join() for _ in range(helpers)], thrown(games))
            ends[-1].append(site.rating(player).mu)
    return f"Of a lift to the ceiling, {mean(ends[1]) - mean(ends[0]):.0f} points are left when the rating settles."


def _clubs(games: int) -> str:
    rows = []
    for label, members, every, played in (
        ("60, weekly, four games", 60, 7, 4),
        ("60, daily, three games", 60, 1, 3),
        ("8, daily, two games", 8, 1, 2),
    ):
        row = [label]
        for plain in (False, True):
            firsts, fulls, fits = [], [], []
            for seed in range(21):
                site, sizes = Site(seed, plain), {}
                for meeting, day in enumerate(club(site, honest(games), members, every, played), 1):
                    sizes[day] = len(site.listed())
                    if meeting * played >= 60:
                        break
                firsts.append(min(day for day, size in sizes.items() if size))
                fulls.append(min(day for day, size in sizes.items() if size >= min(50, members)))
                fits.append(correlation(list(site.skills.values()), [site.rating(name).mu for name in site.skills]))
            row.append(f"{median(firsts)}, {median(fulls)}, {median(fits):.2f}")
        rows.append(row)
    return table(["Honest players", "First listed, full, fit", "Plain model"], *rows)


def _honest_wins(games: int) -> str:
    rng, ending = Random(1), honest(games)
    ends = [ending(rng) for _ in range(20 * games)]
    rows = []
    for reason in ("score", "resign"):
        some = [game for game in ends if game.result.reason == reason]
        notes = Counter(shortfall(game.sheet, game.result) for game in some)
        counted = sum(all(game.sheet.hands_won) and not shortfall(game.sheet, game.result) for game in some)
        shares = (notes[None], notes["short"], notes["unearned"], counted)
        rows.append([reason, *(f"{share / len(some):.0%}" for share in shares)])
    return table(["Honest games ended by", "In full", "Short", "Unearned", "Count towards settling"], *rows)


if __name__ == "__main__":
    for report in (_attacks, _patient, _head_start, _clubs, _honest_wins):
        print(report(300), end="\n\n", flush=True)
