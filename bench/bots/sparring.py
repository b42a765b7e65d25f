"""Training samples from `classic` hands against a player that does not learn."""

from bench.bots.duel import TARGET, Player, set_classic
from upcard.bots.kernels.jit import kernel
from upcard.bots.kernels.samples import NO_SEAT, Samples
from upcard.bots.kernels.selfplay import choose_conditions, has_room, play_hand
from upcard.bots.kernels.structs import Mind, Table, World
from upcard.bots.kernels.table import uniform
from upcard.bots.training.recipe import Fill


@kernel
def _any_score(mind: Mind) -> int:
    """Low scores come up most often in a game."""
    return int(uniform(mind) ** 2 * TARGET)


@kernel
def _fill(
    samples: Samples,
    mind: Mind,
    table: Table,
    trial: Table,
    world: World,
    rival: Mind,
    rival_expects: float,
    expects: float,
    self_play: float,
) -> None:
    samples.plays = samples.knocks = samples.beliefs = 0
    while has_room(samples):
        if uniform(mind) < self_play:
            choose_conditions(mind, table)
            play_hand(samples, mind, mind, NO_SEAT, table, trial, world)
        else:
            set_classic(table, _any_score(mind), _any_score(mind))
            table.reputation[0], table.reputation[1] = rival_expects, expects
            play_hand(samples, mind, rival, 1, table, trial, world)
        samples.hands += 1


def against(rival: Player, expects: float, self_play: float = 0.0) -> Fill:
    """`expects` is the learner's, as in `Player`. The share `self_play` of the hands is ordinary training."""
    return lambda samples, mind, table, trial, world: _fill(
        samples, mind, table, trial, world, rival.mind, rival.expects, expects, self_play
    )
