"""Plays whole frames of a fight through the real play screen: the map, every panel, the dice, and the rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.content.library import Library
from game.lab.arena import MOST_LEVEL, ArenaEncounter, first_encounter
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.way_out import WayOut
from game.ui.lab.fight import FightScreen
from tools.bench.timing import Work


def _long_encounter(library: Library) -> ArenaEncounter:
    """Returns four sturdy heroes against five trolls, so that the fight outlasts the measurement."""
    encounter = first_encounter(library)
    pieces = []
    for piece in encounter.pieces:
        if piece.sort == "monster":
            pieces.append(replace(piece, kind="cave_troll"))
        else:
            pieces.append(piece)
    return replace(encounter, level=MOST_LEVEL, pieces=tuple(pieces))


def fight_of(library: Library, frames: int, seeds: Iterator[int]) -> Work:
    """Opens a fight, and returns the work of playing so many frames of it on auto-fight, at the full dice speed."""
    app = App(library)
    screen = FightScreen(app, _long_encounter(library), "d18", WayOut("", app.quit), seed=next(seeds))
    app.push(screen)
    app.frame(1)

    def play() -> None:
        for _ in range(frames):
            if screen.controller.idle:
                screen.on_action(Press(Action.AUTO_FIGHT))
            app.frame(1 / 60)
        assert screen.controller.view.fight, "the fight ended before the last frame"

    return play
