import numpy as np
import pytest

from tests.support.server import upcard
from upcard.bots import weights
from upcard.bots.kernels.structs import WEIGHTS
from upcard.bots.training.network import Network, one_of_many, twin_error, yes_or_no


def test_one_seeded_command_makes_the_same_weights_again(tmp_path):
    for name in ("first", "second"):
        done = upcard("train", "--rounds", 1, "--seed", 3, "--out", tmp_path / name)
        assert done.returncode == 0, done.stderr
    first, second = (weights.load("expert", tmp_path / name) for name in ("first", "second"))
    assert all(np.array_equal(first[name], second[name]) for name, _, _ in WEIGHTS)
    assert not np.array_equal(first["w1"], weights.load("expert")["w1"])


def test_a_file_that_cannot_be_written_is_refused_before_training(tmp_path):
    done = upcard("train", "--out", tmp_path / "missing" / "weights.npz")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot write" in done.stderr


@pytest.mark.parametrize("loss", [twin_error, one_of_many, yes_or_no])
def test_each_loss_learns_a_rule_that_is_not_linear(loss):
    rng = np.random.default_rng(1)
    inputs = rng.uniform(0, 2, (4000, 2, 2)).astype(np.float32)
    truth = (inputs[..., 0] > 1) ^ (inputs[..., 1] > 1)
    first = truth[:, 0].astype(np.float32)
    examples, targets, outputs = {
        twin_error: (inputs, np.stack((first, truth[:, 1] - first), axis=1), 1),
        one_of_many: (inputs[:, 0], first.astype(int), 2),
        yes_or_no: (inputs[:, 0], first[:, None], 1),
    }[loss]
    network = Network((2, 16, outputs), loss, rng)
    for _ in range(15):
        network.learn(examples, targets, rate=0.02, batch=100)
    w1, b1, w2, b2 = network.parameters()
    hidden = inputs[:, 0] @ w1 + b1
    answers = hidden * np.clip(hidden / 4 + 0.5, 0, 1) @ w2 + b2
    guesses = answers.argmax(axis=1) if outputs == 2 else answers[:, 0] > (0.5 if loss is twin_error else 0)
    assert np.mean(guesses == truth[:, 0]) > 0.9
