from upcard.players.player import Player
from upcard.players.stats import DAY, cooldown, repeats
from upcard.ratings import Rating, rate

NOW = 10 * DAY


def player(name="a", **fields):
    return Player(name, name, 0, 0, **fields)


def test_repeated_leaving_earns_a_growing_wait_that_is_capped_and_forgotten():
    waits = [cooldown(player(strikes=(("g", NOW),) * count), NOW) for count in range(8)]
    assert waits == [0, 0, 60, 120, 240, 480, 900, 900]
    assert cooldown(player(strikes=(("g", NOW + 365 * DAY), ("h", NOW))), NOW) == 0
    assert cooldown(player(strikes=(("g", NOW - DAY), ("h", NOW))), NOW) == 0


def test_repeats_are_counted_for_a_week_by_whoever_remembers_more():
    first = player(met=(("b", NOW - 8 * DAY), ("b", NOW - DAY), ("c", NOW), ("b", NOW)))
    assert repeats(first, player("b"), NOW) == repeats(player("b"), first, NOW) == 2


def test_repeated_games_earn_less_and_less():
    gains = [rate((Rating(), Rating()), 0, met)[0].mu - 1500 for met in range(12)]
    assert gains == sorted(set(gains), reverse=True) and gains[0] > 40 and gains[-1] < 2


def test_an_upset_is_worth_more():
    strong, weak = Rating(1700, 80), Rating(1400, 80)
    expected, upset = rate((strong, weak), 0, 0), rate((strong, weak), 1, 0)
    assert upset[1].mu - weak.mu > 2 * (expected[0].mu - strong.mu) > 0


def test_a_rating_settles_after_ten_games_but_not_against_one_accomplice():
    varied = farmed = Rating()
    for number in range(10):
        assert not varied.settled
        varied = rate((varied, Rating()), number % 2, 0)[0]
    for number in range(50):
        farmed = rate((farmed, Rating()), 0, number)[0]
    assert varied.settled and not farmed.settled
