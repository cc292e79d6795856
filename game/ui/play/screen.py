"""Holds the screen on which the dungeon is played, and ties its parts together."""

from collections.abc import Callable

from pygame import FRect

from game.model.geometry import Point
from game.session.saves.autosave import Autosave
from game.session.saves.reports import recording_from
from game.session.session import Recording, Session
from game.ui.animation.animator import EventAnimator
from game.ui.control.controller import PlayerController
from game.ui.hud.layout import PlayLayout
from game.ui.hud.strips import draw_pill
from game.ui.kit import keymaps, palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.controls import Hotspot
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.way_out import WayOut
from game.ui.play.board import Board
from game.ui.play.encounters import EncounterStrips
from game.ui.play.ending import EndingScreen
from game.ui.play.footer import Footer
from game.ui.play.hints import Hints
from game.ui.play.input import PlayInput
from game.ui.play.leaving import leave_safely
from game.ui.play.menu import MenuScreen
from game.ui.play.prompts import Prompts
from game.ui.play.sidebar import Sidebar
from game.ui.play.stray_taps import StrayTaps
from game.ui.town.screen import TownScreen

FIGHT_GRACE_SECONDS = 0.6
"""A step or click meant for walking must not spend a hero's first round."""
NEVER_TWICE = Action.EXPLORE, Action.AUTO_FIGHT, Action.STAIRS, Action.TOWN, Action.CONFIRM, Action.HEAL
"""A double tap of one of these would stop what it began, brush a warning aside, or do what cannot be undone."""
MESSAGE_GAP = 4


class PlayScreen(Screen):
    """Plays one session, and saves it as it goes. It decides which input counts; `PlayInput` decides what it means."""

    has_focus = False
    gives_orders = True
    keymap = keymaps.PLAY
    largest_share = 1.15
    idle_rate = 20

    def __init__(self, app: App, session: Session, autosave: Autosave | None, way_out: WayOut) -> None:
        super().__init__(app)
        self.autosave = autosave
        self._way_out = way_out
        session.recording = recording_from(session)
        self.animator = EventAnimator(session, app.settings.values)
        self.controller = PlayerController(session, self.animator)
        self.board = Board(self.controller, app.settings.values)
        campaign = autosave.slot.folder.name if autosave else ""
        self.prompts = Prompts(app, self.controller, self.board, campaign)
        self._sidebar = Sidebar(self.controller, self.controls, self.board, self.prompts)
        self._footer = Footer(self.controller, self.controls, self.prompts.open_roll)
        self._input = PlayInput(app, self.controller, self.board, self.prompts, self._footer, way_out, self._open_menu)
        self._encounters = EncounterStrips(self.controller, self.prompts.meeting)
        self._hints = Hints(app.settings)
        self._stray_taps = StrayTaps()
        self._pointed: Point | None = None
        self._held_since: int | None = None
        """The controller had counted this many interruptions when a key last gave an order."""
        self._layout = PlayLayout.within(app.paint.bounds)
        self.controller.tell(app.settings.trouble or "")
        self.board.update(0)

    @property
    def busy(self) -> bool:
        return not self.controller.idle or self.board.moving or self.animator.tray.is_rolling(self.animator.stage.now)

    @property
    def warning(self) -> str:
        if self.autosave and self.autosave.trouble:
            return self.autosave.trouble
        return ""

    @property
    def changes_made(self) -> int:
        return self.controller.session.commands_taken

    @property
    def ambience(self) -> tuple[str, ...]:
        view = self.animator.stage.view
        if view.town:
            return ("ambience_town",)
        loops = [f"ambience_{view.theme}"]
        if view.torch_turns:
            loops.append("torch_burning")
        return tuple(loops)

    def update(self, seconds: float) -> None:
        controller = self.controller
        controller.update(seconds)
        self.board.update(seconds)
        if not controller.idle:
            self._footer.scrolled = 0
            return
        if controller.recitals and self.board.fading_in:
            return  # What a level recites waits until the floor can be seen.
        has_prompted = self._prompt()
        if not has_prompted and not controller.view.ending:
            self._advise()

    def update_background(self, seconds: float) -> bool:
        stage = self.animator.stage
        if self.board.is_changing:
            stage.advance(seconds)
        return self.board.is_changing

    def _advise(self) -> None:
        """Chooses the advice to show, whenever the game waits for the player."""
        if not self.controller.view.objectives:  # An aim's line has the hint's place.
            self._hints.update(self.controller)

    # Other screens

    def _prompt(self) -> bool:
        """Opens whatever screen the game now calls for, and says whether any lies over this one."""
        town = self.controller.view.town
        if ending := self._ending():
            self._save()
            self.app.push(ending)
        elif town:
            self.board.stop_aiming()
            self.app.push(TownScreen(self.app, self.controller, self.prompts, self._open_menu))
            if town.triumph:
                self.app.push(self._ending_screen())
        else:
            self.prompts.ask_what_is_due()
        has_prompted = self.app.screens[-1] is not self
        if has_prompted:
            self.app.gestures.note_prompt()
        return has_prompted

    def _ending(self) -> Screen | None:
        """Returns the screen that closes the game, once it is over."""
        return self._ending_screen() if self.controller.view.ending else None

    def _ending_screen(self) -> Screen:
        return EndingScreen(self.app, self.controller.session, self._way_out, self.controller.order, self._leave)

    def _open_menu(self) -> None:
        trouble = self._save()
        self.app.push(MenuScreen(self.app, self.controller.view, trouble, self._way_out, self._leave, self.prompts))

    # Saving and leaving

    def after_frame(self) -> None:
        if self.autosave:
            self.autosave.tick()

    def _save(self) -> str | None:
        """Saves at once, and returns the reason if it could not."""
        if not self.autosave:
            return None
        self.autosave.flush()
        return self.autosave.trouble

    def _leave(self, go: Callable[[], object]) -> None:
        leave_safely(self.app, self._save, go)

    def may_close(self) -> bool:
        trouble = self._save()
        if trouble:
            self._leave(self.app.quit)
        return not trouble

    def on_close(self) -> None:
        self._hints.remember()
        if trouble := self._save():
            self.app.parting_words = trouble
        self._let_go_of_the_save()

    def abandon(self) -> None:
        self._let_go_of_the_save()

    def _let_go_of_the_save(self) -> None:
        if self.autosave:
            self.autosave.close()

    def evidence(self) -> Recording | None:
        return self.controller.session.recording

    # Input

    @property
    def _fight_just_began(self) -> bool:
        return self.animator.stage.now - self.controller.fight_began_at < FIGHT_GRACE_SECONDS

    def _get_ready(self) -> bool:
        """Finishes any animation, and says whether an order may follow. Input that stops something has done its job."""
        has_stopped_something = self.controller.catch_up()
        return not has_stopped_something and not self._prompt()

    def _may_repeat(self, press: Press) -> bool:
        """A held key moves the cursor, or walks until something happens, and does nothing else."""
        if not press.direction:
            return False
        return self.board.cursor is not None or self._held_since == self.controller.interruptions

    def on_action(self, press: Press) -> None:
        self._input.take_over(self._pointed_tile(), press)
        if press.repeat and not self._may_repeat(press):
            return
        now = self.app.gestures.now
        if press.action in NEVER_TWICE and not self.board.aiming and self._stray_taps.is_double(press.action, now):
            return
        is_step = press.direction is not None
        if (is_step and self._fight_just_began) or not self._get_ready():
            self._held_since = None
            return
        go = self.controller.whose_go
        if self._stray_taps.spills_over(press.action, go, now):
            return
        self._stray_taps.note(press.action, go, now, is_step=is_step)
        self._held_since = self.controller.interruptions
        self._input.obey(press)

    def on_pointer(self, at: XY | None) -> None:
        if at != self.controls.pointer:
            self._input.at_the_keys = False
        super().on_pointer(at)

    def _pointed_tile(self) -> Point | None:
        pointer = self.controls.pointer
        if not pointer or self._input.at_the_keys or self.controls.hovered:
            return None
        return self.board.camera.tile_under(self.app.painter_for(self).to_pixel(pointer))

    def _pointed_button(self) -> Action | None:
        spot = self.controls.hovered
        if spot and isinstance(spot.shortcut, Action):
            return spot.shortcut
        return None

    def on_click(self, action: Action) -> None:
        was_at_the_keys = self._input.at_the_keys
        self._input.at_the_keys = False
        tile = self._pointed_tile()
        button = self._pointed_button()
        if was_at_the_keys and action is Action.CLICK and tile and self.board.is_aimed_away_from(tile):
            return  # The keys' aim was on show, so this click only brings the preview to the pointer.
        if self._fight_just_began or not self._get_ready():
            return
        if not self._input.click(action, tile, button):
            super().on_click(action)

    def on_wheel(self, notches: int) -> None:
        if self.controls.is_over(self._layout.log):
            self._footer.scroll_log(notches)
        else:
            self._input.zoom(notches)

    # Drawing

    def draw(self, paint: Painter) -> None:
        layout = PlayLayout.within(paint.bounds)
        self._layout = layout
        self.board.draw(paint, layout, self._pointed)
        self._sidebar.draw(paint, layout.sidebar)
        tray_top = self._footer.draw(paint, layout, self._input.bar())
        self._pointed = self._pointed_tile()
        if self.app.screens[-1] is self:
            messages = self._draw_messages(paint, layout.world)
            self.board.note_covers(paint, layout, messages, self._footer.moves_place)
            top = messages[-1].bottom if messages else layout.world.top
            room = FRect(layout.world.left, top, layout.world.width, tray_top - top)
            self.board.draw_tip(paint, room, self._pointed, keyboard=self._input.at_the_keys)

    def _draw_messages(self, paint: Painter, area: FRect) -> list[FRect]:
        """Draws the banner, and under it the aims, the notice or the hint. Returns their places, from the top down."""
        has_strips = bool(self._encounters.strips)
        notice = self.controller.notice
        places = []
        # A third line would hide the room, so over an aim the notice borrows the banner's place.
        if notice and has_strips:
            places.append(draw_pill(paint, notice, area, palette.GOLD, top=area.top + MESSAGE_GAP))
        elif banner := self.board.banner:
            edge = palette.BLOOD if self.animator.stage.view.fight else palette.EDGE
            places.append(draw_pill(paint, banner, area, edge, top=area.top + MESSAGE_GAP))
        y = places[-1].bottom if places else area.top
        if has_strips:
            places += self._encounters.draw(paint, self.controls, area, y)
        elif notice:
            places.append(draw_pill(paint, notice, area, palette.GOLD, top=y + MESSAGE_GAP))
        elif self._hints.text and not self.board.aiming:
            pill = draw_pill(paint, self._hints.text, area, palette.SKY, top=y + MESSAGE_GAP)
            self.controls.add(Hotspot(pill, self._hints.dismiss))
            places.append(pill)
        return places
