"""Does a larger network, with the cards themselves as inputs, beat Expert? `python -m bench.bots.larger --help`.

It starts as Expert with idle units added, so all of its training comes on top of Expert's.
"""

from argparse import ArgumentParser

from bench.bots.options import read_options


def main() -> None:
    options = read_options(ArgumentParser(description=__doc__), rounds=650, boldness=0.4, games=24_000, seed=3000)
    from bench.bots import widening
    from upcard.bots import weights

    shipped = weights.load("expert")
    widening.widen_kernels()
    from bench.bots.candidates import train
    from bench.bots.duel import Player, duel

    expert = widening.widen_mind(shipped, options.seed)
    larger = train("larger", expert, options.seed + 1, options)
    duel(Player("larger", larger), Player("expert", expert), options.games, options.seed + 2)


if __name__ == "__main__":
    main()
