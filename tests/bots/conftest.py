import pytest

from tests.rules.tables import random_game


@pytest.fixture(scope="session")
def games_in_play():
    """Positions from careless and careful play under random house rules."""
    games = (game for seed in range(40) for game in random_game(seed, care=(0.5, 0.9)[seed % 2]))
    return [game for game in games if game.in_play]
