"""Says what is wrong in a data file, and where."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches


class ContentError(ValueError):
    """A data file has a mistake. The message starts with the file, the entry and the field."""


def require_known(place: str, names: Iterable[str], known: Collection[str], noun: str = "entry") -> None:
    """Raises ContentError for the first name that is not known. An empty name stands for none, and passes."""
    for name in names:
        if not name or name in known:
            continue
        message = f"{place}: no {noun} is named {name!r}"
        matches = get_close_matches(name.strip().casefold(), known, n=1)
        if matches:
            message += f" (did you mean {matches[0]!r}?)"
        raise ContentError(message)
