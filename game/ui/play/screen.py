"""The delve itself."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.model.commands import ToggleTorch
from game.model.geometry import Point
from game.model.traits import Trait
from game.model.words import capital
from game.session.saves.autosave import Autosave
from game.session.saves.reports import recording_from
from game.session.session import Recording, Session
from game.ui.animation.animator import EventAnimator
from game.ui.control.controller import PlayerController
from game.ui.hud.layout import PlayLayout
from game.ui.hud.strips import Order, draw_pill
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.app import App
from game.ui.kit.bindings import order_for
from game.ui.kit.keys import Key
from game.ui.kit.painter import XY, Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import MOST_ZOOM_STEPS
from game.ui.kit.way_out import WayOut
from game.ui.kit.widgets import Hotspot
from game.ui.options.help import HelpScreen
from game.ui.play import orders
from game.ui.play.board import Board
from game.ui.play.ending import EndingScreen
from game.ui.play.footer import Footer
from game.ui.play.hints import Hints
from game.ui.play.leaving import leave_safely
from game.ui.play.menu import MenuScreen
from game.ui.play.prompts import Prompts
from game.ui.play.sidebar import Sidebar
from game.ui.play.stray_taps import StrayTaps
from game.ui.town.screen import TownScreen

FIGHT_GRACE_SECONDS = 0.6
"""A step or click meant for walking must not spend a hero's first round."""
NEVER_TWICE = "X", "Tab", ">", "<", "Enter", "Q"
"""A double tap of one of these would stop what it began, brush a warning aside, or do what cannot be undone."""


class PlayScreen(Screen):
    has_focus = False
    gives_orders = True
    largest_share, idle_rate = 1.15, 20

    def __init__(self, app: App, session: Session, autosave: Autosave | None, way_out: WayOut) -> None:
        super().__init__(app)
        self.autosave, self._way_out = autosave, way_out
        session.recording = recording_from(session)
        self.animator = EventAnimator(session, app.settings.values)
        self.controller = PlayerController(session, self.animator)
        self.board = Board(self.controller, app.settings.values)
        self.prompts = Prompts(
            app, self.controller, self.board, self._act_at, autosave.slot.folder.name if autosave else ""
        )
        self._sidebar = Sidebar(
            self.controller,
            self.controls,
            self.board.intent_at,
            self._act_at,
            self.prompts.open_map,
            self.prompts.open_sheet,
        )
        self._hints, self._footer = Hints(app.settings), Footer(self.controller, self.controls, self.prompts.open_roll)
        self._at_the_keys = True
        self._pointed: Point | None = None
        self._held_since = -1
        self._stray_taps = StrayTaps()
        self._orders: tuple[object, list[Order]] = (None, [])
        self._layout = PlayLayout.within(app.paint.bounds)
        self.controller.tell(app.settings.trouble or "")
        self.board.update(0)

    @property
    def busy(self) -> bool:
        return not self.controller.idle or self.board.moving or self.animator.tray.is_rolling(self.animator.stage.now)

    @property
    def warning(self) -> str:
        return (self.autosave and self.autosave.trouble) or ""

    @property
    def changes_made(self) -> int:
        return self.controller.session.commands_taken

    def update(self, seconds: float) -> None:
        controller = self.controller
        controller.update(seconds)
        self.board.update(seconds)
        if not controller.idle:
            self._footer.scrolled = 0
        elif not (controller.recitals and self.board.fading_in) and not self._prompt() and not controller.view.ending:
            self._advise()

    def update_background(self, seconds: float) -> bool:
        if (stage := self.animator.stage).astir:
            stage.advance(seconds)
        return stage.astir

    def _advise(self) -> None:
        self._hints.update(self.controller)

    @property
    def ambience(self) -> tuple[str, ...]:
        view = self.animator.stage.view
        return (
            ("ambience_town",) if view.town else (f"ambience_{view.theme}", *["torch_burning"] * bool(view.torch_turns))
        )

    def after_frame(self) -> None:
        if self.autosave:
            self.autosave.tick()

    def _save(self) -> str | None:
        """Says why it could not."""
        if self.autosave:
            self.autosave.flush()
        return self.autosave.trouble if self.autosave else None

    def _ending(self) -> Screen | None:
        return self._ending_screen() if self.controller.view.ending else None

    def _ending_screen(self) -> Screen:
        return EndingScreen(self.app, self.controller.session, self._way_out, self.controller.order, self._leave)

    def _prompt(self) -> bool:
        controller = self.controller
        if ending := self._ending():
            self._save()
            self.app.push(ending)
        elif controller.view.town:
            self.prompts.stop_aiming()
            self.app.push(TownScreen(self.app, controller, self.prompts, self._open_menu))
            if controller.view.town.triumph:
                self.app.push(self._ending_screen())
        else:
            self.prompts.ask_what_is_due()
        has_prompted = self.app.screens[-1] is not self
        if has_prompted:
            self.app.gestures.note_prompt()
        return has_prompted

    def _leave(self, go: Callable[[], object]) -> None:
        leave_safely(self.app, self._save, go)

    def may_close(self) -> bool:
        if not self._save():
            return True
        self._leave(self.app.quit)
        return False

    def on_close(self) -> None:
        self._hints.remember()
        self.app.parting_words = self._save() or self.app.parting_words
        self._let_go_of_the_save()

    def abandon(self) -> None:
        self._let_go_of_the_save()

    def _let_go_of_the_save(self) -> None:
        if self.autosave:
            self.autosave.close()

    def evidence(self) -> Recording | None:
        return self.controller.session.recording

    def _open_menu(self) -> None:
        prompts = self.prompts
        menu = MenuScreen(
            self.app,
            self.controller.view,
            self._save(),
            self._way_out,
            self._leave,
            prompts.open_journal,
            prompts.open_log,
        )
        self.app.push(menu)

    def _look(self) -> None:
        self.board.cursor = None if self.board.cursor else self.controller.hero.who.at

    def _aim_at_next(self) -> None:
        if self.board.aiming:
            self.board.cursor, self._at_the_keys = self.board.aiming.spot_after(self.board.cursor), True

    def _zoom(self, steps: int) -> None:
        settings = self.app.settings
        settings.values.zoom_steps = max(-MOST_ZOOM_STEPS, min(MOST_ZOOM_STEPS, settings.values.zoom_steps + steps))
        self.app.save_settings_soon()

    def _current_orders(self) -> list[Order]:
        controller = self.controller
        if (aiming := self.board.aiming) and (cursor := self.board.cursor):
            return [
                Order("Enter", capital(aiming.way.verb), partial(self.prompts.let_fly, aiming.way, cursor)),
                Order("F", "Next target", self._aim_at_next, available=len(aiming.spots) > 1),
                Order("Esc", "Cancel", self.prompts.stop_aiming),
            ]
        if not controller.view.ending and self._orders[0] != (
            moment := (controller.session.commands_taken, controller.hero.who.id, controller.target)
        ):
            own = (orders.fighting if controller.view.fight else orders.exploring)(controller, self._look)
            shared = [
                orders.heal(controller),
                orders.use(self.prompts.open_usables),
                orders.skills(controller, self.prompts.open_skills),
                Order("I", "Packs", self.prompts.open_pack),
                Order("?", "Help", lambda: self.app.push(HelpScreen(self.app))),
                Order("Esc", "Menu", self._open_menu),
            ]
            self._orders = moment, own + shared
        return self._orders[1]

    # Input

    @property
    def _fight_just_began(self) -> bool:
        return self.animator.stage.now - self.controller.fight_began_at < FIGHT_GRACE_SECONDS

    def _ready(self) -> bool:
        """Finishes any animation. False when the input has done its job by stopping something."""
        return not self.controller.catch_up() and not self._prompt()

    def on_key(self, key: Key) -> None:
        controller, board, key = self.controller, self.board, key._replace(name=order_for(key.name))
        self._at_the_keys = True
        if key.repeat and not (key.direction and (board.cursor or self._held_since == controller.interruptions)):
            return
        now = self.app.gestures.now
        if key.name in NEVER_TWICE and not board.aiming and self._stray_taps.is_double(key.name, now):
            return
        if (key.direction and self._fight_just_began) or not self._ready():
            self._held_since = -1
            return
        go = controller.whose_go
        if self._stray_taps.spills_over(key.name, go, now):
            return
        self._stray_taps.note(key.name, go, now, is_step=bool(key.direction))
        self._held_since = controller.interruptions
        self._obey(key)

    def _obey(self, key: Key) -> None:
        controller = self.controller
        board = self.board
        if board.aiming and not key.direction:
            presses = {order.key: order.press for order in self._current_orders()}
            presses.get({"Space": "Enter", "Tab": "F", "Z": "Enter"}.get(key.name, key.name), lambda: None)()
        elif board.cursor and self._steer_cursor(key, board.cursor):
            return
        elif (key.direction or key.name == "X") and self._must_get_free():
            self.prompts.open_pressing()
        elif key.direction:
            controller.step(key.direction, held=key.repeat)
        elif press := self._bindings().get(key.name):
            press()

    def _must_get_free(self) -> bool:
        return Trait.HELD in self.controller.view.means and not self.controller.view.fight

    def _steer_cursor(self, key: Key, cursor: Point) -> bool:
        self.board.cursor = cursor.plus(key.direction) if key.direction else None
        if key.name in ("Enter", "Space"):
            self._act_at(cursor)
        return bool(key.direction) or key.name in ("Enter", "Space", "Esc", "R")

    def _bindings(self) -> dict[str, Callable[[], object]]:
        controller = self.controller
        elsewhere = "Not during a fight." if controller.view.fight else "There is no fight."
        return {
            **dict.fromkeys(("X", "S", "W", "Tab"), partial(controller.tell, elsewhere)),
            **{str(number): partial(controller.choose_hero, number) for number in range(1, 5)},
            "A": controller.attack,
            "D": controller.defend,
            "F": controller.next_target,
            "C": controller.swing_door,
            "G": self.prompts.open_pack,
            "M": self.prompts.open_map,
            "O": self.prompts.open_journal,
            "<": controller.go_home,
            "[": partial(self._footer.scroll_log, 3),
            "]": partial(self._footer.scroll_log, -3),
            "P": self.prompts.open_sheet,
            "Backspace": self.prompts.open_roll,
            **(dict.fromkeys(("F5", "F6"), self._way_out.go) if self._way_out.is_a_trial else {}),
            "T": partial(controller.order, ToggleTorch()),
            ">": controller.go_to_stairs,
            "Enter": lambda: self._act_at(controller.hero.who.at),
            "+": partial(self._zoom, 1),
            "-": partial(self._zoom, -1),
            **{order.key: order.press for order in self._current_orders()},
        }

    def on_pointer(self, at: XY | None) -> None:
        super().on_pointer(at)
        self._at_the_keys = False

    def _pointed_tile(self) -> Point | None:
        pointer = self.controls.pointer
        if not pointer or self._at_the_keys or self.controls.hovered:
            return None
        return self.board.camera.tile_under(self.app.painter_for(self).to_pixel(pointer))

    def on_click(self, action: Action) -> None:
        at, hovered = self._pointed_tile(), self.controls.hovered
        clicked = hovered and self._footer.order_of(hovered)
        if self._fight_just_began or not self._ready():
            return
        if (aiming := self.board.aiming) and clicked not in ("Enter", "F", "Esc"):
            if action is Action.RIGHT_CLICK:
                self.prompts.stop_aiming()
            elif at:
                self.prompts.let_fly(aiming.way, at)
        elif clicked and action is Action.CLICK:
            # The bar may have changed as the animation ended, so go by the key and not the old button.
            self._bindings().get(clicked, lambda: None)()
        elif not at:
            super().on_click(action)
        elif action is Action.RIGHT_CLICK:
            self.controller.swing_door(at)
        else:
            self.board.cursor = None
            self._act_at(at)

    def _act_at(self, at: Point) -> None:
        controller = self.controller
        other = controller.view.hero_at(at)
        if controller.view.fight and other and other is not controller.hero:
            controller.choose_hero(other.number)
        elif self._must_get_free():
            self.prompts.open_pressing()
        elif intent := self.board.intent_at(at):
            arrives = intent.opens and intent.affordable == len(intent.route)
            opened = self.prompts.open_pack if intent.opens == "pack" else partial(self.prompts.open_jobs_at, at)
            controller.act_on(intent, opened if arrives else None)

    def on_wheel(self, notches: int) -> None:
        if self.controls.is_over(self._layout.log):
            self._footer.scroll_log(notches)
        else:
            self._zoom(notches)

    # Drawing

    def draw(self, paint: Painter) -> None:
        self._layout = layout = PlayLayout.within(paint.bounds)
        self.board.draw(paint, layout, self._pointed)
        self._sidebar.draw(paint, layout.sidebar)
        # The buttons change only once what led to the change has been shown.
        tray_top = self._footer.draw(paint, layout, self._current_orders() if self.controller.idle else self._orders[1])
        self._pointed = self._pointed_tile()
        if self.app.screens[-1] is self:
            top = self._draw_messages(paint, layout.world)
            room = FRect(layout.world.left, top, layout.world.width, tray_top - top)
            self.board.draw_tip(paint, room, self._pointed, keyboard=self._at_the_keys)

    def _draw_messages(self, paint: Painter, area: FRect) -> float:
        """One under another from the top. Returns the bottom of the last."""
        messages = (
            (self.board.banner, palette.BLOOD if self.animator.stage.view.fight else palette.EDGE, None),
            (self.controller.notice, palette.GOLD, None),
            ("" if self.controller.notice or self.board.aiming else self._hints.text, palette.SKY, self._hints.dismiss),
        )
        y = area.top
        for text, edge, press in messages:
            if text:
                pill = draw_pill(paint, text, area, edge, top=y + 4)
                y = pill.bottom
                if press:
                    self.controls.add(Hotspot(pill, press))
        return y
