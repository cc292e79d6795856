"""Describes one thing that the first delve's guide asks of the player."""

from collections.abc import Callable
from typing import NamedTuple

from game.session.view.snapshots import View
from game.ui.hud.gauges import Gauge
from game.ui.kit.actions import Action


def _never(view: View) -> bool:
    return False


class Task(NamedTuple):
    """Holds one step of the guide, with what it points at."""

    title: str
    text: str
    is_done: Callable[[View], bool] = _never
    action: Action | None = None
    """The guide points at the button for this action."""
    gauge: Gauge | None = None
    """The guide points at this gauge."""
    thing: str = ""
    """The guide points at the nearest thing on the map that has this role."""
    room: str = ""
    """The task is done once the party has been in the room that has this part in the guide."""
    only_in: str = ""
    """The task is dropped if the party walks out of this room."""
