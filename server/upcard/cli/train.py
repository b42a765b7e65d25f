"""`upcard train`: makes the weights of Hard and Expert from nothing."""

import os
from pathlib import Path
from typing import Annotated

import typer

from upcard.cli.failure import fail
from upcard.protocol.levels import COMPILED_LEVELS


def train(
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the weights.")] = Path("weights.npz"),
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same weights on one machine.")] = 1,
    rounds: Annotated[int, typer.Option(min=1, max=1_000_000, help="Each is about 540 hands.")] = 600,
    endings_only: Annotated[
        bool, typer.Option("--endings-only", help="Keep Hard and Expert, and train only the forecasts of endings.")
    ] = False,
) -> None:
    """Train Hard and Expert by self-play. The defaults make the weights that Upcard comes with."""
    from upcard.cli.progress import prepare_engine, progress_bar

    # Find this out now, not after the training.
    if out.is_dir() or not out.parent.is_dir() or not os.access(out if out.exists() else out.parent, os.W_OK):
        fail(f"cannot write {out}; give --out a file in a folder that exists and is writable")
    prepare_engine()
    from upcard.bots import weights
    from upcard.bots.kernels.structs import Mind
    from upcard.bots.training import endings, recipe

    plan = {} if endings_only else recipe.rounds_by_level(rounds)
    minds: dict[str, Mind] = {level: weights.load(level) for level in COMPILED_LEVELS if endings_only}
    hands = 0
    with progress_bar("Rounds", sum(plan.values()) + endings.rounds_for(rounds)) as advance:
        for level, level_rounds in plan.items():
            for mind, played in recipe.train(level_rounds, seed):
                minds[level] = mind
                advance(f"{level}: {played:,} hands")
            hands += played
        for arrays, played in endings.train(minds["expert"], endings.rounds_for(rounds), seed):
            forecasts = arrays
            advance(f"endings: {played:,} hands")
        hands += played
    try:
        weights.save(minds, forecasts, out)
    except OSError as error:
        fail(f"cannot write {out}: {error.strerror}")
    typer.echo(f"Played {hands:,} hands and wrote {out}. To play with them, copy it to {weights.SHIPPED}")
