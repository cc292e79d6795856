"""Starts the `pouches-tools` command."""

from game.shell import tolerate_any_output_encoding


def main() -> None:
    """Runs the command that the arguments name."""
    tolerate_any_output_encoding()
    from tools.cli import app

    app()
