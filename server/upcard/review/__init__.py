"""Replays of finished hands, and the coach. Only `coach` and what it imports need numba."""

# Reviews are cached under this name. Change it whenever the same hand would be judged differently.
ENGINE = "1"
