"""An action that cannot be taken is refused, before it has changed anything."""

from collections.abc import Callable


class Refused(Exception):  # noqa: N818
    """An action raises this before it has changed anything. The message is for the player."""


def refusal_of(require: Callable[[], object]) -> str | None:
    """Returns the message with which `require` refuses, or None if it does not."""
    try:
        require()
    except Refused as refusal:
        return str(refusal)
    return None
