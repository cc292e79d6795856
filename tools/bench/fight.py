"""Whole frames of a fight, through the real play screen: the map, every panel, the dice, and the rules behind them."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.lab.arena import MOST_LEVEL, first_encounter
from game.ui.app import App
from game.ui.keys import Key
from game.ui.lab.fight import FightScreen
from game.ui.play.way_out import WayOut


def fight_of(frames: int, seeds: Iterator[int]) -> Callable[[], None]:
    """Four sturdy heroes against five monsters, on auto-fight at the full dice speed."""
    encounter, app = replace(first_encounter(), level=MOST_LEVEL), App()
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
            if screen.pilot.idle:
                screen.on_key(Key("Tab"))
            app.frame(1 / 60)
        assert screen.pilot.view.fight

    return play
