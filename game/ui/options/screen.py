"""The player's options. Each takes effect, and is saved, as it is changed."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import LOUDEST, MOST_ZOOM_STEPS, SCALES, TIME_TAKEN
from game.ui.kit.sound import speaker
from game.ui.kit.widgets import draw_lines, draw_window
from game.ui.options.rebinding import KeysScreen

_SWITCH = {False: "off", True: "on"}
_VOLUMES = {level: f"{level * 100 // LOUDEST}%" if level else "silent" for level in range(LOUDEST + 1)}


class Setting(NamedTuple):
    label: str
    field: str
    values: Mapping[Any, str]
    about: str


COLUMNS = {
    "Display": (
        Setting("Full screen", "full_screen", _SWITCH, "Fills the whole screen. F11 switches it at any time."),
        Setting(
            "Interface scale",
            "scale",
            {scale: f"{scale}%" for scale in SCALES},
            "Smaller panels show more of the map. At 100% they fill the window; past that, only the play screen grows.",
        ),
        Setting(
            "Map zoom",
            "zoom_steps",
            {steps: f"{steps:+d}" if steps else "normal" for steps in range(-MOST_ZOOM_STEPS, MOST_ZOOM_STEPS + 1)},
            "The wheel zooms too.",
        ),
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
        Setting("Volume", "volume", _VOLUMES, "Of everything."),
        Setting("Effects", "effects_volume", _VOLUMES, "Dice, steps, blows and spells."),
        Setting("Ambience", "ambience_volume", _VOLUMES, "Each dungeon’s air, the town and the torch."),
    ),
}


class OptionsScreen(Screen):
    overlay = True
    is_a_form = True
    smallest_share = 1.0  # Or the dial for the scale would move from under the pointer.

    def _turn(self, setting: Setting, by: int) -> None:
        """A switch goes round; a scale stops at its ends."""
        settings, values = self.app.settings, list(setting.values)
        now = getattr(settings.values, setting.field)
        index = (values.index(now) if now in values else sum(value < now for value in values)) + by
        setattr(
            settings.values,
            setting.field,
            values[index % len(values) if len(values) <= 3 else max(0, min(len(values) - 1, index))],
        )
        settings.save()
        self.app.fit_window()
        speaker.play("dice" if "volume" in setting.field else None)

    def _show_hints_again(self) -> None:
        self.app.settings.values.hints_seen.clear()
        self.app.settings.save()

    def draw(self, paint: Painter) -> None:
        box, values, about = draw_window(paint, 1180, 500, "Options"), self.app.settings.values, ""
        for column, (title, settings) in enumerate(COLUMNS.items()):
            left = box.left + 36 + column * 380
            paint.box(FRect(left - 12, box.top + 68, 372, 264))
            paint.text(title, (left, box.top + 92), palette.GOLD, 18, "bold")
            for row, setting in enumerate(settings):
                line, now = FRect(left, box.top + 120 + row * 52, 356, 40), getattr(values, setting.field)
                paint.text(setting.label, line.midleft, size=17, within=160)
                self.controls.stepper(
                    paint,
                    FRect(line.left + 170, line.top, 178, 40),
                    setting.values.get(now, f"{now}%"),
                    partial(self._turn, setting),
                )
                if self.controls.is_over(line) or (
                    not about and self.controls.focus == len(self.controls.pressable) - 1
                ):
                    about = setting.about
        x = box.left + 416
        for tone, word in ("good", "Good"), ("bad", "Harm"), ("warning", "Warning"), ("loot", "Loot"):
            x = paint.text(word, (x, box.top + 296), palette.TONES[tone], 17, "bold").right + 22
        trouble = self.app.settings.trouble
        draw_lines(
            paint,
            trouble or about,
            FRect(box.left + 32, box.top + 350, box.width - 64, 56),
            palette.BAD if trouble else palette.SKY,
            17,
        )
        foot = FRect(box.left + 32, box.bottom - 64, 240, 40)
        self.controls.button(paint, foot, "Change keys", lambda: self.app.push(KeysScreen(self.app)), "C", size=16)
        self.controls.button(
            paint,
            foot.move(252, 0),
            "Show hints again",
            self._show_hints_again if values.hints_seen else None,
            "A",
            size=16,
        )
        self.controls.button(paint, foot.move_to(right=box.right - 32), "Close", self.app.pop, "Esc", size=16)
