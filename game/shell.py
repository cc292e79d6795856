"""Holds what the commands of `pouches` and `pouches-tools` share."""

import sys
from io import TextIOWrapper
from typing import Annotated, NoReturn

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def fail(message: str) -> NoReturn:
    """Prints a message as an error, and exits with 1."""
    typer.echo(message, err=True)
    raise typer.Exit(1)


def tolerate_any_output_encoding() -> None:
    """Makes a character that the output's encoding lacks print as "?", as on Windows when output goes to a file."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")
