"""The question of a level's size."""

import re
from collections.abc import Callable
from functools import partial

from game.model.blueprint import LARGEST_SIDE
from game.model.geometry import EAST, NORTH, SOUTH, WEST
from game.model.terrain import open_ground
from game.model.words import counted
from game.ui.kit.app import App
from game.ui.kit.dialog import Choice, Dialog
from tools.editor import edits
from tools.editor.edits import Box
from tools.editor.overlays import FieldBox, OverEditor
from tools.editor.workbench import Workbench

STEP = 8
_SIDES = {"north": NORTH, "south": SOUTH, "west": WEST, "east": EAST}


class ResizeScreen(OverEditor, Dialog):
    def __init__(self, app: App, bench: Workbench, refit: Callable[[], object]) -> None:
        super().__init__(app, "Resize")
        self._bench, self._refit, self._news = bench, refit, ""

    def choices(self) -> list[Choice]:
        blueprint = self._bench.blueprint
        whole = Box((0, 0), blueprint.size)
        self.text = [f"The level is {whole.width} by {whole.height} tiles. {self._news}"]
        return [
            Choice("Done", key="Esc"),
            *(
                Choice(
                    f"Add {STEP} to the {side}",
                    partial(self._crop, whole.union(whole.move(x * STEP, y * STEP))),
                    side[0].upper(),
                    closes=False,
                )
                for side, (x, y) in _SIDES.items()
            ),
            Choice("Trim the empty rock", lambda: self._crop(edits.used_box(blueprint)), "T", closes=False),
            Choice("Type a size", self._type, "Z", closes=False),
        ]

    def _type(self) -> None:
        def numbers(typed: str) -> list[int]:
            return [int(digits) for digits in re.findall(r"\d+", typed)]

        def objection(typed: str) -> str | None:
            return (
                None
                if len(sides := numbers(typed)) == 2 and all(0 < side <= LARGEST_SIDE for side in sides)
                else f"Two numbers, each up to {LARGEST_SIDE}."
            )

        self.app.push(
            FieldBox(
                self.app,
                "Width by height",
                12,
                objection,
                lambda typed: self._crop(Box((0, 0), numbers(typed))),
                "{} x {}".format(*self._bench.blueprint.size),
                note="The north-west corner stays put.",
            )
        )

    def _crop(self, box: Box) -> None:
        bench, old = self._bench, self._bench.blueprint
        if not bench.edit("resize", partial(edits.cropped, old, box)):
            self._news = f"It can be {LARGEST_SIDE} at most."
            return
        floor, things = (
            open_ground(old.terrain).sum() - open_ground(bench.blueprint.terrain).sum(),
            len(old.spots) - len(bench.blueprint.spots),
        )
        self._news = (
            f"That cut off {counted(floor, 'floor tile')} and {counted(things, 'thing')}; Undo brings them back."
            * bool(floor or things)
        )
        bench.select(None)
        self._refit()
