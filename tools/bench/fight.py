"""Whole frames of a fight, through the real play screen: the map, every panel, the dice, and the rules behind them."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.content.library import Library
from game.lab.arena import MOST_LEVEL, first_encounter
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.way_out import WayOut
from game.ui.lab.fight import FightScreen


def fight_of(frames: int, seeds: Iterator[int]) -> Callable[[], None]:
    """Four sturdy heroes against five monsters, on auto-fight at the full dice speed."""
    app = App(Library())
    encounter = replace(first_encounter(app.library), level=MOST_LEVEL)
    encounter = replace(
        encounter,
        pieces=tuple(
            replace(piece, kind="cave_troll") if piece.sort == "monster" else piece for piece in encounter.pieces
        ),
    )
    app.push(screen := FightScreen(app, encounter, "d18", WayOut("", app.quit), seed=next(seeds)))
    app.frame(1)

    def play() -> None:
        for _ in range(frames):
            if screen.controller.idle:
                screen.on_action(Press(Action.AUTO_FIGHT))
            app.frame(1 / 60)
        assert screen.controller.view.fight

    return play
