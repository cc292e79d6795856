"""Lets a button show an arrow key, and still answer to its direction from any key or device.

A direction itself will not do as the shortcut, since the button would show the letter that gives it in play.
"""

from game.ui.kit.actions import Action, Press

LEFT_ARROW = "Left"
RIGHT_ARROW = "Right"
_ARROWS = {Action.WEST: LEFT_ARROW, Action.EAST: RIGHT_ARROW}


def as_arrow(press: Press) -> Press:
    """Returns a press for west or east as if it had come from the arrow key, and any other as it is."""
    if press.action in _ARROWS:
        return press._replace(key=_ARROWS[press.action])
    return press
