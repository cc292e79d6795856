"""Shows the player's options. Each takes effect, and is saved, as it is changed."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import LOUDEST, MOST_ZOOM_STEPS, SCALES, TIME_TAKEN
from game.ui.kit.sound import speaker
from game.ui.kit.widgets import draw_lines, draw_window
from game.ui.options.rebinding import KeysScreen

_SWITCH = {False: "off", True: "on"}
_VOLUMES = {0: "silent"} | {level: f"{level * 100 // LOUDEST}%" for level in range(1, LOUDEST + 1)}
_ZOOMS = {steps: f"{steps:+d}" for steps in range(-MOST_ZOOM_STEPS, MOST_ZOOM_STEPS + 1)} | {0: "normal"}
MOST_VALUES_OF_A_SWITCH = 3


class Setting(NamedTuple):
    """Describes the dial for one field of `Settings`."""

    label: str
    field: str
    values: Mapping[Any, str]
    """Holds the label of each value, in the dial's order."""
    about: str
    sample: str | None = None
    """This sound plays at each turn."""

    def turned(self, current: Any, by: int) -> Any:
        """Returns the value that a turn leads to. A switch goes round, and a scale stops at its ends."""
        values = list(self.values)
        if current in values:
            index = values.index(current)
        else:
            lower_values = [value for value in values if value < current]
            index = len(lower_values)
        if len(values) <= MOST_VALUES_OF_A_SWITCH:
            return values[(index + by) % len(values)]
        return values[max(0, min(len(values) - 1, index + by))]


COLUMNS = {
    "Display": (
        Setting("Full screen", "full_screen", _SWITCH, "Fills the whole screen. F11 switches it at any time."),
        Setting(
            "Interface scale",
            "scale",
            {scale: f"{scale}%" for scale in SCALES},
            "Smaller panels show more of the map. At 100% they fill the window; past that, only the play screen grows.",
        ),
        Setting("Map zoom", "zoom_steps", _ZOOMS, "The wheel zooms too."),
        Setting(
            "Dice speed",
            "dice_speed",
            {speed: speed for speed in TIME_TAKEN},
            "How long dice tumble and blows take. Any key finishes them.",
        ),
    ),
    "Comfort": (
        Setting(
            "Reduced motion", "reduced_motion", _SWITCH, "No tumbling dice, gliding camera, lunges, sparks or fades."
        ),
        Setting("Steady light", "steady_light", _SWITCH, "No flickering flames, and no flashes."),
        Setting("Colour-blind safe", "colour_blind", _SWITCH, "Blue and orange in place of green and red."),
    ),
    "Sound": (
        Setting("Volume", "volume", _VOLUMES, "Of everything.", "dice"),
        Setting("Effects", "effects_volume", _VOLUMES, "Dice, steps, blows and spells.", "dice"),
        Setting("Ambience", "ambience_volume", _VOLUMES, "Each dungeon’s air, the town and the torch.", "dice"),
    ),
}


class OptionsScreen(Screen):
    """Shows a dial for each setting, in columns."""

    overlay = True
    is_a_form = True
    smallest_share = 1.0  # Or the dial for the scale would move from under the pointer.

    def _turn(self, setting: Setting, by: int) -> None:
        settings = self.app.settings
        current = getattr(settings.values, setting.field)
        setattr(settings.values, setting.field, setting.turned(current, by))
        settings.save()
        self.app.fit_window()
        speaker.play(setting.sample)

    def _show_hints_again(self) -> None:
        self.app.settings.values.hints_seen.clear()
        self.app.settings.save()

    def draw(self, paint: Painter) -> None:
        box = draw_window(paint, 1180, 500, "Options")
        about = self._draw_columns(paint, box)
        _draw_colour_samples(paint, box.left + 416, box.top + 296)
        trouble = self.app.settings.trouble
        note = FRect(box.left + 32, box.top + 350, box.width - 64, 56)
        draw_lines(paint, trouble or about, note, palette.BAD if trouble else palette.SKY, 17)
        self._draw_foot(paint, box)

    def _draw_columns(self, paint: Painter, box: FRect) -> str:
        """Returns the explanation of the setting under the pointer, or else of the one with the focus."""
        hovered = ""
        focused = ""
        for column, (title, settings) in enumerate(COLUMNS.items()):
            left = box.left + 36 + column * 380
            paint.box(FRect(left - 12, box.top + 68, 372, 264))
            paint.text(title, (left, box.top + 92), palette.GOLD, 18, "bold")
            for row, setting in enumerate(settings):
                line = FRect(left, box.top + 120 + row * 52, 356, 40)
                self._draw_setting(paint, line, setting)
                if self.controls.is_over(line):
                    hovered = setting.about
                if self.controls.newest_has_focus:
                    focused = setting.about
        return hovered or focused

    def _draw_setting(self, paint: Painter, line: FRect, setting: Setting) -> None:
        paint.text(setting.label, line.midleft, size=17, within=160)
        current = getattr(self.app.settings.values, setting.field)
        shown = setting.values.get(current, f"{current}%")  # A scale that was written by hand may be between steps.
        self.controls.stepper(paint, FRect(line.left + 170, line.top, 178, 40), shown, partial(self._turn, setting))

    def _draw_foot(self, paint: Painter, box: FRect) -> None:
        button = self.controls.button
        foot = FRect(box.left + 32, box.bottom - 64, 240, 40)
        button(paint, foot, "Change keys", lambda: self.app.push(KeysScreen(self.app)), "C", size=16)
        show_hints = self._show_hints_again if self.app.settings.values.hints_seen else None
        button(paint, foot.move(252, 0), "Show hints again", show_hints, "A", size=16)
        button(paint, foot.move_to(right=box.right - 32), "Close", self.app.pop, Action.CANCEL, size=16)


def _draw_colour_samples(paint: Painter, x: float, y: float) -> None:
    for tone, word in ("good", "Good"), ("bad", "Harm"), ("warning", "Warning"), ("loot", "Loot"):
        x = paint.text(word, (x, y), palette.TONES[tone], 17, "bold").right + 22
