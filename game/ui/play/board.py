"""The map on the play screen, with the camera, the cursor and what is previewed."""

import pygame
from pygame import FRect, Vector2

from game.model.geometry import FEET_PER_TILE, Point
from game.ui.animation.animator import MOURNING
from game.ui.control.click_plans import ClickPlan
from game.ui.control.controller import PlayerController
from game.ui.hud.layout import PlayLayout
from game.ui.kit import palette
from game.ui.kit.bindings import key_for
from game.ui.kit.painter import Painter
from game.ui.kit.settings import Settings
from game.ui.kit.widgets import draw_tip
from game.ui.play.aiming import Aiming
from game.ui.world.camera import Camera
from game.ui.world.marks import Marks
from game.ui.world.renderer import WorldRenderer

FADE_IN_SECONDS = 0.6
RANGE_INK = (110, 150, 215)


def usual_zoom(paint: Painter) -> int:
    return max(2, int(3 * paint.scale + 0.4))


class Board:
    def __init__(self, controller: PlayerController, settings: Settings) -> None:
        self._controller, self._settings = controller, settings
        self.camera, self._renderer = Camera(), WorldRenderer()
        self.cursor: Point | None = None
        """Moved by the keys, in place of the pointer."""
        self.aiming: Aiming | None = None
        self._goal = Vector2()
        self._arrived_at = -1.0
        self._stood_back = False
        self._read: tuple[object, Point | None, ClickPlan | None] = (None, None, None)
        self._range: tuple[object, set[Point], set[Point]] = (None, set(), set())

    @property
    def fading_in(self) -> bool:
        return self._controller.animator.stage.now - self._controller.animator.arrived_at < FADE_IN_SECONDS

    @property
    def moving(self) -> bool:
        stage = self._controller.animator.stage
        return (
            self.fading_in
            or stage.now < self._controller.animator.mourning_until
            or stage.astir
            or not self.camera.is_at(self._goal)
        )

    def update(self, seconds: float) -> None:
        stage = self._controller.animator.stage
        view = stage.view
        if view.heroes and (actor := stage.actors.get(self._controller.hero_in(view).who.id)):
            cast = [other.at for other in stage.actors.values() if not other.asleep]
            self._stand_back(cast or [actor.at], fighting=bool(view.fight or self._controller.view.fight))
            if self.cursor:
                self._goal = self.camera.framing(self._goal, [Vector2(self.cursor)], Vector2(self.cursor))
            elif view.fight or self._controller.view.fight:
                self._goal = self.camera.framing(self._goal, cast, actor.at)
            elif (
                self._controller.notice and self._controller.idle
            ):  # It may name a monster that it would otherwise hide.
                self._goal = self.camera.framing(actor.at, [other.at for other in stage.actors.values()], actor.at)
            else:
                self._goal = Vector2(actor.at)
            if self._controller.animator.arrived_at != self._arrived_at:
                self._arrived_at, self._goal, self.camera.centre = (
                    self._controller.animator.arrived_at,
                    Vector2(actor.at),
                    Vector2(actor.at),
                )
        self.camera.glide(self._goal, seconds)

    def _stand_back(self, cast: list[Vector2], *, fighting: bool) -> None:
        """Zooms out by a step, for the rest of a fight, once the fight will not fit."""
        room = self.camera.tiles_in_clear
        spans = [max(at[axis] for at in cast) - min(at[axis] for at in cast) + 1 for axis in (0, 1)]
        too_wide = self.camera.zoom > 1 and (spans[0] > room.x or spans[1] > room.y)
        if fighting and too_wide and not self._stood_back:
            self._goal = sum(cast, Vector2()) / len(cast)
        self._stood_back = fighting and (self._stood_back or too_wide)

    def intent_at(self, at: Point) -> ClickPlan | None:
        reader = self._controller.reader
        if self._read[:2] != (reader, at):
            self._read = reader, at, reader.intent(at)
        return self._read[2]

    def draw(self, paint: Painter, layout: PlayLayout, pointed: Point | None) -> None:
        camera, animator = self.camera, self._controller.animator
        camera.area = paint.to_pixels(layout.world).clip(paint.surface.get_rect())
        camera.clear_area = paint.to_pixels(layout.clear)
        zoom = max(1, usual_zoom(paint) + self._settings.zoom_steps)
        camera.zoom = max(min(2, zoom), zoom * 3 // 4) if self._stood_back else zoom
        self._renderer.draw(paint.surface, camera, animator.stage)
        marks = Marks(paint, camera)
        paint.surface.set_clip(camera.area)
        if self._controller.idle and not self._controller.view.ending:
            if self.aiming and self.cursor:
                self.aiming.draw(marks, pointed or self.cursor)
            else:
                self._preview(marks, self.cursor or pointed)
            marks.finds(animator.stage)
        marks.hatch(
            animator.stage.view.marked - {tuple(actor.at) for actor in animator.stage.actors.values()}, palette.BLOOD
        )
        marks.wash(animator.stage.view.marked, palette.BLOOD, 0.5)
        marks.creatures(animator.stage)
        marks.floaters(animator.stage)
        paint.surface.set_clip(None)
        if (grief := (animator.mourning_until - animator.stage.now) / MOURNING) > 0 and not self._settings.steady_light:
            paint.surface.fill((round(90 * grief), 0, 0), camera.area, pygame.BLEND_RGB_ADD)
        if (age := animator.stage.now - animator.arrived_at) < FADE_IN_SECONDS:
            paint.surface.fill([round(255 * age / FADE_IN_SECONDS)] * 3, camera.area, pygame.BLEND_RGB_MULT)

    def _preview(self, marks: Marks, at: Point | None) -> None:
        controller = self._controller
        intent = self.intent_at(at) if at else None
        if controller.view.fight:
            if self._range[0] is not controller.reader:
                within, steps = controller.reader.routes.distances.between, controller.hero.steps
                self._range = controller.reader, set(within(0, steps)), set(within(0, steps + 2) if steps else ())
            marks.limits(*self._range[1:], RANGE_INK)
            marks.brackets(controller.hero.who.at, palette.GOLD)
            if controller.target and not (at and controller.view.monster_at(at)):
                marks.brackets(controller.target.who.at, palette.BLOOD)
        if intent:
            marks.route(intent.route, intent.affordable)
        if foe := (at and controller.view.monster_at(at)) or (controller.view.fight and controller.target):
            # A blow from a distance shows the way that it would go.
            start = intent.route[-1] if intent and intent.route and foe.who.at == at else controller.hero.who.at
            if 1 < start.distance(foe.who.at) <= controller.hero.wielded.reach and (
                foe.who.id in controller.hero.targets or start != controller.hero.who.at
            ):
                marks.line_of_flight(start, foe.who.at, palette.BAD)
        if at and (intent or self.cursor):
            marks.brackets(at, palette.BLOOD if controller.view.monster_at(at) else palette.TEXT)

    def draw_tip(self, paint: Painter, room: FRect, pointed: Point | None, *, keyboard: bool) -> None:
        """For the tile under the cursor or pointer or, for a player at the keys, the target."""
        controller = self._controller
        if not controller.idle or controller.view.ending:
            return
        at, press = (self.cursor, "Enter") if self.cursor else (pointed, "Click")
        if not at and keyboard and controller.view.fight and controller.target:
            at, press = controller.target.who.at, key_for("A")
        if self.aiming and at:
            at, press = (pointed, "Click") if pointed else (at, press)
            lines = self.aiming.tip(at, press)
        elif not (at and (intent := self.intent_at(at)) and (lines := intent.tip(press))):
            return
        marks = Marks(paint, self.camera)
        avoid = [marks.layout_rect(actor.at) for actor in controller.animator.stage.actors.values()]
        edge = palette.BLOOD if controller.view.monster_at(at) else palette.EDGE
        # Unasked for, the target's card keeps to a corner.
        beside = None if press == key_for("A") or self.aiming else marks.layout_rect(at)
        draw_tip(paint, lines, beside, room, edge, [*avoid, marks.layout_rect(at)])

    @property
    def banner(self) -> str:
        controller = self._controller
        view = controller.animator.stage.view
        if self.aiming:
            return self.aiming.banner
        if self.cursor:
            return "Arrows move the cursor · Enter acts · Esc goes back"
        if not (view.fight and view.heroes):
            return "Something that you wear trembles: monsters are near" * view.trembling
        hero = controller.hero_in(view)
        if controller.idle and hero.who.at in view.marked:
            return f"Round {view.fight.round} · {hero.who.name} stands on marked ground: move off it!"
        feet = f"move {hero.steps * FEET_PER_TILE} ft"
        options = (" or " if hero.one_thing_only else " and ").join(
            [feet] * (hero.steps > 0) + ["act"] * hero.has_action
        )
        turn = f" · {hero.who.name} may {options or 'strike'}" * controller.idle
        if controller.idle and all(monster.mood == "asleep" for monster in view.monsters):
            passing = f"{key_for('Space')} ends {hero.who.name}’s go"
            return f"Round {view.fight.round} · No waking foe in sight. Two quiet rounds end the fight · {passing}"
        return f"Round {view.fight.round} · {view.fight.summary}{turn}"
