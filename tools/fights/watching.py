"""Lets the measures look on while an auto-action is played."""

from typing import Protocol

from game.engine.core.creatures import monster_kind
from game.engine.core.world import World
from game.model.commands import Command
from game.model.components import Guard, Monster
from game.model.events import Event
from game.session.automation.travel import AutoAction


class Watcher(Protocol):
    def before(self, command: Command) -> None:
        """This hears of a command that is about to be given. It may yet be refused."""

    def after(self, events: list[Event]) -> None:
        """This hears what came of a command that was taken."""


def watched(action: AutoAction, watcher: Watcher) -> AutoAction:
    """Plays an action unchanged, and tells the watcher of each of its commands."""
    try:
        command = next(action)
        while True:
            watcher.before(command)
            events = yield command
            watcher.after(events)
            command = action.send(events)
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]


def prepared_foes(world: World) -> set[int]:
    """Returns the guards and masters of the floor. A fight is a prepared one if any of them takes part."""
    monsters = [monster for monster, _ in world.each(Monster)]
    return {monster for monster in monsters if world.has(monster, Guard) or monster_kind(world, monster).master}
