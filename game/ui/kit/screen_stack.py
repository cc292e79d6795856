"""Keeps the screens that are open, and draws those that are on show."""

from contextlib import suppress

from game.ui.kit.base_screen import BaseScreen
from game.ui.kit.fade import Fade
from game.ui.kit.painter import XY, Painter
from game.ui.kit.settings import SettingsFile
from game.ui.kit.tooltips import draw_tip
from game.ui.kit.warning_strip import draw_warnings, room_above
from game.ui.kit.window import Window


class ScreenStack:
    """This half of the app holds screens and draws them. `App` adds time and input."""

    def __init__(self) -> None:
        self.settings = SettingsFile()
        self.window = Window()
        self.screens: list[BaseScreen] = []
        """The last is on top, and it alone gets input."""
        self._fade = Fade()
        self._pointer_pixel: XY | None = None
        self._pressed_at: XY | None = None
        """Says where the pointer was at the last press, until it leaves the button that it was on."""
        self._hotspots_are_stale = True
        """Something has happened since the last drawing, which is what declares the hotspots."""

    def push(self, screen: BaseScreen) -> None:
        """Opens a screen over the others."""
        if self.screens:
            self.screens[-1].controls.pointer = None
        self.screens.append(screen)
        self._hotspots_are_stale = True
        self._hand_input_to_top()

    def pop(self) -> None:
        """Closes the top screen."""
        self.screens[-1].on_close()
        self.screens.pop()
        if self.screens:
            self._hand_input_to_top()

    def quit(self) -> None:
        """Closes every screen, which ends the run unless another is pushed."""
        while self.screens:
            self.pop()
        self.settings.save_if_waiting()

    def replace_all(self, screen: BaseScreen) -> None:
        self.quit()
        self.push(screen)

    def abandon(self) -> None:
        """Drops every screen without saving, since the game may be halfway through a command."""
        screens = self.screens
        self.screens = []
        for screen in screens:
            with suppress(Exception):
                screen.abandon()

    def _hand_input_to_top(self) -> None:
        top = self.screens[-1]
        top.controls.pointer = self._pointer()
        self.window.set_text_input(top.takes_text)

    def _pointer(self) -> XY | None:
        """Returns where the pointer is, in the top screen's units."""
        if self._pointer_pixel is None:
            return None
        x, y = self._pointer_pixel
        scale = self.paint.scale
        return x / scale, y / scale

    def _on_show(self) -> list[BaseScreen]:
        """Returns the topmost whole screen, and then the overlays on it."""
        lowest = max(index for index, screen in enumerate(self.screens) if not screen.overlay)
        return self.screens[lowest:]

    @property
    def warnings(self) -> list[str]:
        """Returns each of the screens' warnings once."""
        return list(dict.fromkeys(screen.warning for screen in self.screens if screen.warning))

    @property
    def paint(self) -> Painter:
        """Returns a painter for the top screen."""
        return self.painter_for(self.screens[-1] if self.screens else None)

    def painter_for(self, screen: BaseScreen | None) -> Painter:
        """Returns a painter at the player's scale, as far as the screen allows that."""
        limits = screen or BaseScreen
        wanted_share = self.settings.values.scale / 100
        share = max(limits.smallest_share, min(wanted_share, limits.largest_share))
        return Painter(room_above(self.window.surface, self.warnings), share)

    def draw(self) -> None:
        """Draws the screens that are on show, and then any tooltip and warnings."""
        paint = self.paint
        paint.surface.set_clip(None)
        self._hotspots_are_stale = False
        shown = self._on_show()
        for screen in shown:
            if screen is not shown[0]:
                self._fade.dim_under(paint, screen)
            screen.controls.spots.clear()
            screen.draw(self.painter_for(screen))
        self._draw_tooltip(paint)
        draw_warnings(self.window.surface, self.warnings)
        self.window.set_text_input(self.screens[-1].takes_text)

    def _draw_tooltip(self, paint: Painter) -> None:
        """Draws the tip of the hovered button, unless it has been pressed, when that would hide what comes of it."""
        spot = self.screens[-1].controls.hovered
        if not (spot and spot.tip):
            return
        if self._pressed_at and spot.rect.collidepoint(self._pressed_at):
            return
        self._pressed_at = None
        draw_tip(paint, spot.tip, spot.rect, paint.bounds)
