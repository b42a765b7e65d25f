"""`python -m bench.internals`: prints the figures of the table in docs/development.md."""

import argparse

import uvloop

from bench.internals import kernels, sockets, store
from bench.run import table

LIBRARIES = {"websockets": sockets.compare, "redis": store.compare, "numba": kernels.compare}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.internals", description=__doc__)
    parser.add_argument("libraries", nargs="*", help=f"any of {', '.join(LIBRARIES)}; by default, all")
    names = parser.parse_args().libraries or list(LIBRARIES)
    if unknown := set(names) - LIBRARIES.keys():
        parser.error(f"there is no library {unknown.pop()!r}; choose from {', '.join(LIBRARIES)}")
    for name in names:
        rows = uvloop.run(LIBRARIES[name]())
        print(table([name, "As Upcard does it", "The public way", "Ratio"], *rows), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
