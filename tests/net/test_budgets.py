from types import SimpleNamespace

import pytest

from upcard.net import limits as module
from upcard.net.limits import Budget, Limits, Rate
from upcard.protocol.refusals import Refusal, Why
from upcard.settings import Settings

BUDGETS = [name for name, value in vars(Limits(Settings())).items() if isinstance(value, Budget)]


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(module, "monotonic", lambda: clock.now)
    return clock


def asker(player, address="192.0.2.1"):
    return SimpleNamespace(player=str(player), address=address)


def test_a_request_is_refused_by_its_cost(clock):
    rate = Rate(100, 1, Why.REPLAY_RATE)
    full_at = rate.spend(0, 60)
    with pytest.raises(Refusal) as refused:
        rate.spend(full_at, 50)
    assert refused.value.retry_after == 10
    clock.now += 10
    assert rate.spend(full_at, 50) == clock.now + 100


@pytest.mark.parametrize("name", BUDGETS)
@pytest.mark.parametrize(("guests", "worth"), [(200, 20), (5, 20), (400, 40)])
def test_an_address_has_many_players_worth_and_no_more(name, guests, worth):
    budget = getattr(Limits(Settings(rate_limits=True, guests_per_address=guests)), name)
    most = budget.player.rate.burst
    for player in range(worth):
        budget.spend(asker(player), most - 1)
    with pytest.raises(Refusal, match="from your address"):
        budget.spend(asker("one more"), max(most, worth + 1))
    budget.spend(asker("one more", "192.0.2.2"), most)


@pytest.mark.parametrize("name", BUDGETS)
def test_one_player_who_is_refused_costs_the_others_nothing(name):
    budget = getattr(Limits(Settings(rate_limits=True)), name)
    most = budget.player.rate.burst
    budget.spend(asker("greedy"), most)
    for _ in range(100):
        with pytest.raises(Refusal):
            budget.spend(asker("greedy"), most)
    budget.spend(asker("another"), most)


def test_what_may_not_be_refused_is_owed(clock):
    games = Limits(Settings(rate_limits=True)).stored_games
    games.owe(asker(1), 2 * games.player.rate.burst)
    with pytest.raises(Refusal) as refused:
        games.spend(asker(1))
    assert refused.value.retry_after == pytest.approx(86_400, abs=1)


def test_one_players_debt_is_not_the_addresss():
    games = Limits(Settings(rate_limits=True)).stored_games
    for _ in range(500):
        games.owe(asker("endless"), games.player.rate.burst // 10)
    games.spend(asker("neighbour"), games.player.rate.burst)
