"""Asks before the player leaves a game that cannot be saved."""

from collections.abc import Callable
from functools import partial

from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog


class NotSavedQuestion(Dialog):
    """This question has a class of its own so that a second such question can replace the first."""


def leave_safely(app: App, save: Callable[[], str | None], go: Callable[[], object]) -> None:
    """Saves and goes. `save` returns the reason if it fails, and then the player chooses."""
    trouble = save()
    if not trouble:
        go()
        return
    if isinstance(app.screens[-1], NotSavedQuestion):
        app.pop()
    choices = [
        Choice("Stay in the game", key=Action.CANCEL),
        Choice("Try again to save and leave", partial(leave_safely, app, save, go), "A"),
        Choice("Leave, and lose what is not saved", go),
    ]
    app.push(NotSavedQuestion(app, "The game is not saved", [trouble], choices))
