"""Checks for the libraries that only the benchmarks need, which playing does not install."""

from importlib.util import find_spec

from game.shell import fail


def require(library: str) -> None:
    if not find_spec(library):
        fail(
            f'This command needs {library}, which comes with the "bench" extra. With the pip that installed the game, '
            'run this in its source folder:\npip install -e ".[bench]"'
        )
