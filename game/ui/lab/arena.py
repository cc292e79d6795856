"""Sets up an encounter: who stands where, with what."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.lab.arena import MOST_HEROES, MOST_LEVEL, MOST_PIECES, ArenaEncounter, ArenaPiece, first_encounter, hero_piece
from game.lab.arena_fight import staged
from game.lab.families import one_of_each_family
from game.lab.grounds import GROUNDS, arena_floor
from game.lab.roster import ready_made_champions
from game.lab.staging import SEED
from game.model.events import CreatureSnapshot
from game.model.geometry import Point
from game.model.words import joined
from game.session.session import random_seed
from game.ui.kit import keymaps, palette
from game.ui.kit.actions import Action, Press
from game.ui.kit.app import App
from game.ui.kit.painter import Painter
from game.ui.kit.screen import Screen
from game.ui.kit.settings import Settings
from game.ui.kit.way_out import WayOut
from game.ui.lab.arena_choosers import pick_hero, pick_item, pick_monster
from game.ui.lab.duel import DuelScreen
from game.ui.lab.fight import FightScreen
from game.ui.lab.piece import PiecePanel
from game.ui.lab.rates import FIGHTS, WinRates
from game.ui.lessons.theatre import Theatre
from game.ui.world.actors import Actor
from game.ui.world.marks import Marks

PANEL_WIDTH = 330
LONGEST_HOP = 20
"""An arrow moves a piece over anything in its way, by up to so many tiles."""


class ArenaScreen(Screen):
    """Lets the player place pieces, and then fight the encounter, watch it, or have its wins counted."""

    has_focus = False
    idle_rate = 10
    keymap = keymaps.ARENA

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._edition = app.library.default
        self._dragging = False
        self._notice = ""
        self.rates: WinRates | None = None
        self.encounter = first_encounter(app.library)
        self.selected = 0
        self._set(self.encounter)

    @property
    def _piece(self) -> ArenaPiece | None:
        pieces = self.encounter.pieces
        return pieces[self.selected] if self.selected < len(pieces) else None

    @property
    def _compared(self) -> list[str]:
        return one_of_each_family(self.app.library, self._edition.name)

    def on_close(self) -> None:
        self._stop_counting()

    def _stop_counting(self) -> None:
        if self.rates:
            self.rates.batch.stop()
        self.rates = None

    def _set(self, encounter: ArenaEncounter) -> None:
        """Stages another encounter. With no hero there is no session, so an unseen stand-in lights the floor."""
        self._stop_counting()
        self.encounter = encounter
        self._notice = ""
        self.selected = max(0, min(self.selected, len(encounter.pieces) - 1))
        needs_stand_in = not encounter.of("hero")
        lit = encounter
        if needs_stand_in:
            lit = encounter.adding(hero_piece(ready_made_champions(self.app.library)[0]))
        self._session = staged(lit, self._edition, SEED)
        self._theatre = Theatre(self._session, arena_floor(encounter.ground).size, Settings())
        actors = self._theatre.animator.stage.actors
        if needs_stand_in:
            actors.clear()
        # The monsters are only drawn, or they would start to fight. No entity has an id below 0.
        for number, piece in enumerate(encounter.of("monster"), 1):
            sprite = self._edition.catalogue.monsters[piece.kind].sprite
            monster = CreatureSnapshot(-number, piece.kind, sprite, piece.at, False, 1, 1)
            actors[-number] = Actor(monster, Vector2(piece.at), mirrored=True)

    def _change(self, piece: ArenaPiece | None) -> None:
        """Replaces or removes the selected piece."""
        pieces = list(self.encounter.pieces)
        pieces[self.selected : self.selected + 1] = [piece] if piece else []
        self._set(replace(self.encounter, pieces=tuple(pieces)))

    def _add(self, piece: ArenaPiece) -> None:
        if len(self.encounter.pieces) >= MOST_PIECES:
            self._notice = f"The arena holds {MOST_PIECES} pieces at most."
        else:
            self.selected = len(self.encounter.pieces)
            self._set(self.encounter.adding(piece))

    def _clear(self) -> None:
        self._set(replace(self.encounter, pieces=()))

    def _move_to(self, at: Point) -> None:
        if self._piece and at in self.encounter.free_tiles():
            self._change(replace(self._piece, at=at))

    def _hop(self, piece: ArenaPiece, direction: Point) -> None:
        free = self.encounter.free_tiles()
        at = piece.at
        for _ in range(LONGEST_HOP):
            at = at.plus(direction)
            if at in free:
                self._move_to(at)
                return

    def _next_rules(self) -> None:
        library = self.app.library
        self._edition = library.edition(_after(self._edition.name, library.rule_sets))
        self._set(self.encounter)

    def _next_ground(self) -> None:
        self._set(self.encounter.on(_after(self.encounter.ground, GROUNDS)))

    def _next_level(self) -> None:
        self._set(replace(self.encounter, level=self.encounter.level % MOST_LEVEL + 1))

    def _toggle_care(self) -> None:
        self._set(replace(self.encounter, careful=not self.encounter.careful))

    def _count_wins(self) -> WinRates:
        self._stop_counting()
        self.rates = WinRates(self.app.library, self.encounter, self._compared)
        return self.rates

    def _side_by_side(self) -> None:
        rates = self.rates or self._count_wins()
        self.app.push(DuelScreen(self.app, self.encounter, self._compared, rates))

    def _fight(self) -> None:
        way_out = WayOut.back_to(self, "Back to the arena")
        self.app.push(FightScreen(self.app, self.encounter, self._edition.name, way_out, seed=random_seed()))

    def update(self, seconds: float) -> None:
        self._theatre.update(seconds)

    def on_action(self, press: Press) -> None:
        if press.direction and self._piece:
            self._hop(self._piece, press.direction)
        elif press.action is Action.NEXT:
            self.selected = (self.selected + 1) % max(1, len(self.encounter.pieces))
        else:
            super().on_action(press)

    def _pointed_tile(self) -> Point | None:
        if not self.controls.pointer:
            return None
        camera = self._theatre.camera
        pixel = self.app.paint.to_pixel(self.controls.pointer)
        return camera.tile_under(pixel) if camera.area.collidepoint(pixel) else None

    def on_click(self, action: Action) -> None:
        places = [piece.at for piece in self.encounter.pieces]
        at = self._pointed_tile()
        if not at:
            super().on_click(action)
        elif at not in places:
            self._move_to(at)
        else:
            self.selected = places.index(at)
            self._dragging = action is Action.CLICK
            if action is Action.RIGHT_CLICK:
                self._change(None)

    def on_release(self) -> None:
        if self._dragging and (at := self._pointed_tile()):
            self._move_to(at)
        self._dragging = False

    def draw(self, paint: Painter) -> None:
        bounds = paint.bounds
        paint.fill(bounds, palette.BACKDROP)
        paint.text("Arena", (14, 28), palette.GOLD, 28, "title")
        scene = FRect(12, 56, bounds.width - PANEL_WIDTH - 34, bounds.height - 268)
        self._draw_settings(paint, scene)
        self.controls.button(paint, FRect(bounds.right - 142, 10, 130, 36), "Close", self.app.pop, Action.CANCEL)
        self._draw_scene(paint, scene)
        self._draw_adders(paint, scene)
        panel = PiecePanel(self, self._session, self._change, self._add)
        panel.draw(paint, FRect(scene.right + 10, scene.top, PANEL_WIDTH, scene.height + 48), self._piece)
        outcomes = FRect(12, scene.bottom + 58, bounds.width - 24, 142)
        paint.box(outcomes)
        self._draw_ways_to_fight(paint, outcomes)
        self._draw_rates(paint, outcomes)

    def _draw_settings(self, paint: Painter, scene: FRect) -> None:
        rule_sets = self.app.library.rule_sets
        with_levels = [name for name in self._compared if rule_sets[name].creation.levelling]
        whose = joined([rule_sets[name].key for name in with_levels])
        settings = (
            (self._edition.rules.title, self._next_rules, "R"),
            (f"Ground: {self.encounter.ground}", self._next_ground, "G"),
            (f"{whose} heroes’ level: {self.encounter.level}", self._next_level, "V"),
        )
        for index, (label, press, key) in enumerate(settings):
            left = scene.right + 6 - (len(settings) - index) * 226
            self.controls.button(paint, FRect(left, 10, 220, 36), label, press, key)

    def _draw_scene(self, paint: Painter, scene: FRect) -> None:
        self._theatre.draw(paint, scene)
        if not self._piece:
            return
        marks = Marks(paint, self._theatre.camera)
        pointed = self._pointed_tile()
        if pointed and pointed in self.encounter.free_tiles():
            marks.brackets(pointed, palette.DIM)
        marks.brackets(self._piece.at, palette.GOLD)

    def _draw_adders(self, paint: Painter, scene: FRect) -> None:
        has_room = len(self.encounter.of("hero")) < MOST_HEROES
        adders = (
            ("Add a hero", partial(pick_hero, self.app, self._edition, self._add) if has_room else None, "A"),
            ("Add a monster", partial(pick_monster, self.app, self._edition, self._add), "M"),
            ("Add an item", partial(pick_item, self.app, self._edition, self._add), "I"),
            ("Clear all", self._clear, "X"),
        )
        for index, (label, press, key) in enumerate(adders):
            self.controls.button(paint, FRect(scene.left + index * 146, scene.bottom + 10, 140, 38), label, press, key)
        warning = self._notice or self.encounter.lacks
        note = warning or "Drag a piece, or use Tab and the arrows."
        ink = palette.GOLD if warning else palette.DIM
        paint.text(note, (scene.left + 590, scene.bottom + 29), ink, 14, within=scene.width - 592)

    def _draw_ways_to_fight(self, paint: Painter, rect: FRect) -> None:
        ways = (
            ("Fight it by hand", self._fight, "F"),
            ("Watch both, side by side", self._side_by_side, "S"),
            (f"Play it {FIGHTS} times", self._count_wins, "W"),
        )
        for index, (label, press, key) in enumerate(ways):
            place = FRect(rect.left + 10, rect.top + 10 + index * 42, 270, 38)
            self.controls.button(paint, place, label, None if self.encounter.lacks else press, key, size=16)

    def _draw_rates(self, paint: Painter, rect: FRect) -> None:
        left = rect.left + 304
        manner = FRect(left, rect.bottom - 48, 176, 38)
        label = "Heroes: careful" if self.encounter.careful else "Heroes: plain"
        self.controls.button(paint, manner, label, self._toggle_care, "H")
        room = rect.right - manner.right - 24
        paint.text(self.encounter.manner, (manner.right + 12, manner.centery), palette.DIM, 14, within=room)
        if not self.rates:
            invitation = "Who would win? Have it played many times under both rule sets."
            paint.text(invitation, (left, rect.top + 48), palette.DIM, 17)
            return
        width = (rect.width - 300) / len(self._compared)
        for index, name in enumerate(self._compared):
            self.rates.draw(paint, FRect(left + index * width, rect.top + 14, width - 30, 70), name)


def _after(name: str, names: Iterable[str]) -> str:
    """Returns the next name, and after the last the first."""
    listed = list(names)
    return listed[(listed.index(name) + 1) % len(listed)]
