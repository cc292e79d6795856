"""Draws the map on the play screen, with the cursor and what is previewed."""

import pygame
from pygame import FRect

from game.model.geometry import Point
from game.session.view.snapshots import MonsterView, View
from game.ui.animation.animator import MOURNING
from game.ui.control.click_plans import ClickPlan, ClickPlanner
from game.ui.control.controller import PlayerController
from game.ui.hud.layout import PlayLayout
from game.ui.hud.strips import AIM_LINE_HEIGHT
from game.ui.kit import palette
from game.ui.kit.actions import Action
from game.ui.kit.bindings import key_for, with_keys
from game.ui.kit.painter import Painter, divided
from game.ui.kit.settings import Settings
from game.ui.kit.tooltips import TipLine, draw_tip
from game.ui.play.aiming import Aiming
from game.ui.play.banner import situation
from game.ui.play.follower import CameraFollower
from game.ui.play.move_aiming import MoveAiming
from game.ui.world.camera import Camera
from game.ui.world.formation_ghosts import FormationGhosts
from game.ui.world.intents import IntentMarks
from game.ui.world.marks import Marks
from game.ui.world.renderer import WorldRenderer

FADE_IN_SECONDS = 0.6
RANGE_INK = (110, 150, 215)
MOURNING_RED = 90


def usual_zoom(paint: Painter) -> int:
    """Returns the zoom that suits the window, before the player has changed it."""
    return max(2, int(3 * paint.scale + 0.4))


def _round_of(view: View) -> int | None:
    return view.fight.round if view.fight else None


MOST_SHARE_FOR_MESSAGES = 0.3
"""The camera keeps a fight below messages that take up to this share of the map. More would leave too little room."""


class Board:
    """Shows the dungeon, and what the player's next order would do in it."""

    def __init__(self, controller: PlayerController, settings: Settings) -> None:
        self._controller = controller
        self._animator = controller.animator
        self._settings = settings
        self.camera = Camera()
        self._follower = CameraFollower(self.camera, controller)
        self._renderer = WorldRenderer()
        self._formation_ghosts = FormationGhosts()
        self.cursor: Point | None = None
        """The keys move this. While the pointer is in use, the tile under it is previewed instead."""
        self.aiming: Aiming | MoveAiming | None = None
        self._plan: ClickPlan | None = None
        self._plan_key: tuple[ClickPlanner, Point] | None = None
        self._range: set[Point] = set()
        self._ground_near_range: set[Point] = set()
        self._range_planner: ClickPlanner | None = None
        self.foresight = self._animator.stage.foresight
        """The board and the cards show this, which takes in the order that is pointed at."""
        self._badge_places: list[pygame.Rect] = []

    @property
    def fading_in(self) -> bool:
        """Says whether the party has only just come to this floor."""
        return self._seconds_on_this_floor < FADE_IN_SECONDS

    @property
    def _seconds_on_this_floor(self) -> float:
        return self._animator.stage.now - self._animator.arrived_at

    @property
    def is_changing(self) -> bool:
        """Says whether a fade or a passing effect has yet to run its course, which it does under a prompt too."""
        stage = self._animator.stage
        is_mourning = stage.now < self._animator.mourning_until
        return self.fading_in or is_mourning or stage.astir

    @property
    def moving(self) -> bool:
        """Says whether the picture is changing, even though no event is being shown."""
        return self.is_changing or not self._follower.has_settled

    @property
    def banner(self) -> str:
        """Returns the words to show above the map."""
        if self.aiming:
            return self.aiming.banner
        if self.cursor:
            return with_keys("Arrows move the cursor · {CONFIRM} acts · {CANCEL} goes back")
        return situation(self._controller)

    @property
    def _awaits_an_order(self) -> bool:
        return self._controller.idle and not self._controller.view.ending

    def update(self, seconds: float) -> None:
        """Moves the camera on by one frame."""
        self._follower.update(seconds, self.cursor)

    def toggle_cursor(self) -> None:
        """Puts the cursor on the acting hero, or takes it away."""
        self.cursor = None if self.cursor else self._controller.hero.who.at

    def stop_aiming(self) -> None:
        """Puts away the item or the move that is being aimed, and the cursor."""
        self.foresight = self._animator.stage.foresight
        self.aiming = None
        self.cursor = None

    def is_aimed_away_from(self, at: Point) -> bool:
        """Says whether something is being aimed, and the cursor has it on another tile than this."""
        return bool(self.aiming and not self.aiming.needs_no_aim and self.cursor != at)

    def plan_at(self, at: Point) -> ClickPlan | None:
        """Returns the plan for a click on a tile. The last one is kept, since every frame asks for it."""
        planner = self._controller.planner
        if self._plan_key != (planner, at):
            self._plan = planner.plan_at(at)
            self._plan_key = planner, at
        return self._plan

    def draw(self, paint: Painter, layout: PlayLayout, pointed: Point | None) -> None:
        """Draws the map and its marks. `pointed` is the tile under the pointer."""
        camera = self.camera
        camera.area = paint.to_pixels(layout.world).clip(paint.surface.get_rect())
        camera.clear_area = paint.to_pixels(layout.clear)
        wanted_zoom = max(1, usual_zoom(paint) + self._settings.zoom_steps)
        camera.zoom = self._follower.zoom_for(wanted_zoom)
        stage = self._animator.stage
        at = pointed or self.cursor
        self._look_ahead(at)
        focus = None if self.aiming else self._creature_at(at)
        intents = IntentMarks(paint, camera, stage, self.foresight, focus)
        ghosts = self._formation_ghosts.floor_marks(self._controller.session) if self._awaits_an_order else []
        self._renderer.draw(paint.surface, camera, stage, intents.floor_marks() + ghosts)
        paint.surface.set_clip(camera.area)
        self._draw_marks(Marks(paint, camera), intents, at)
        paint.surface.set_clip(None)
        self._tint(paint.surface)

    def note_covers(self, paint: Painter, layout: PlayLayout, messages: list[FRect], moves: FRect) -> None:
        """Tells the camera where the messages and the gear moves were drawn, so that it keeps fighters clear of them.

        A fight is framed with room for the gear moves and a line under the banner, so that these seldom move it.
        """
        camera = self.camera
        camera.covers = [paint.to_pixels(rect) for rect in (*messages, moves) if rect]
        lowest = max([layout.clear.top, *(rect.bottom for rect in messages)])
        top = min(lowest - layout.clear.top, layout.clear.height * MOST_SHARE_FOR_MESSAGES)
        bottom = 0.0
        if self._controller.view.fight:
            top = max(top, AIM_LINE_HEIGHT)
            bottom = layout.clear.bottom - layout.moves.top
        camera.top_margin = paint.pixels(top)
        camera.bottom_margin = paint.pixels(bottom)

    def _look_ahead(self, at: Point | None) -> None:
        """Chooses the foresight to show. While an order plays out it is the stage's, so that nothing runs ahead."""
        standing = self._animator.stage.foresight
        if not self._awaits_an_order:
            # A walk is many commands. Its preview stays until it ends, or the arrows would jump at every step.
            is_walking = self.foresight.moved and self._controller.runner and not self._controller.interruptible
            is_the_same_round = _round_of(self.foresight.view) == _round_of(standing.view)
            if not (is_walking and is_the_same_round):
                self.foresight = standing
            return
        if isinstance(self.aiming, MoveAiming) and at:
            self.aiming.point_at(at)
        if self.aiming and at:
            self.foresight = self.aiming.foresight(at) or standing
            return
        # A foe is pointed at to read its intent, which must not change as it is looked at.
        is_a_move = at and standing.view.fight and not standing.view.monster_at(at)
        plan = self.plan_at(at) if at and is_a_move else None
        self.foresight = self._controller.planner.foresight(plan.stop) if plan and plan.stop else standing

    def _creature_at(self, at: Point | None) -> int | None:
        view = self._animator.stage.view
        seen = at and (view.monster_at(at) or view.hero_at(at))
        return seen.who.id if seen else None

    def _draw_marks(self, marks: Marks, intents: IntentMarks, at: Point | None) -> None:
        stage = self._animator.stage
        if self._awaits_an_order and not self.aiming:
            self._preview(marks, at)
        intents.draw_lines()
        if self._awaits_an_order:
            if self.aiming and at:  # A foe's way back would otherwise lie over the arrow of its slide.
                self.aiming.draw(marks, at)
            if not stage.view.fight:  # Badges for loot would be taken for those of foes.
                marks.finds(stage)
        marks.creatures(stage)
        self._badge_places = intents.draw_badges(self._tiles_to_show(at))
        marks.floaters(stage)

    def _tiles_to_show(self, at: Point | None) -> set[Point]:
        """Gathers the tiles that the player is looking at, which a badge must not hide."""
        if not (at and self._awaits_an_order):
            return set()
        if self.aiming:
            return {at, *self.aiming.tiles_to_show(at)}
        return {at}

    def _tint(self, surface: pygame.Surface) -> None:
        """Reddens the map after a hero's death, and darkens it while it fades in."""
        grief = (self._animator.mourning_until - self._animator.stage.now) / MOURNING
        if grief > 0 and not self._settings.steady_light:
            surface.fill((round(MOURNING_RED * grief), 0, 0), self.camera.area, pygame.BLEND_RGB_ADD)
        if self.fading_in:
            level = round(255 * self._seconds_on_this_floor / FADE_IN_SECONDS)
            surface.fill((level, level, level), self.camera.area, pygame.BLEND_RGB_MULT)

    def _preview(self, marks: Marks, at: Point | None) -> None:
        controller = self._controller
        plan = self.plan_at(at) if at else None
        pointed_foe = controller.view.monster_at(at) if at else None
        foe = pointed_foe
        if controller.view.fight:
            self._draw_range(marks)
            for objective in controller.view.objectives:
                if objective.state == "open" and objective.target_at:
                    marks.brackets(objective.target_at, palette.GOOD)
            marks.brackets(controller.hero.who.at, palette.GOLD)
            foe = pointed_foe or controller.target
            if foe and not pointed_foe:
                marks.brackets(foe.who.at, palette.BLOOD)
        if plan:
            marks.route(plan.route, plan.affordable)
        if foe:
            approach = plan.route if plan and pointed_foe else []
            self._draw_shot(marks, foe, approach)
        if at and (plan or self.cursor):
            marks.brackets(at, palette.BLOOD if pointed_foe else palette.TEXT)

    def _draw_range(self, marks: Marks) -> None:
        """Outlines where the acting hero can move this round."""
        planner = self._controller.planner
        if planner is not self._range_planner:
            distances = planner.routes.distances
            steps = planner.hero.steps
            self._range = set(distances.between(0, steps))
            self._ground_near_range = set(distances.between(0, steps + 2)) if steps else set()
            self._range_planner = planner
        marks.limits(self._range, self._ground_near_range, RANGE_INK)

    def _draw_shot(self, marks: Marks, foe: MonsterView, approach: list[Point]) -> None:
        """Shows the way that a blow from a distance would go."""
        hero = self._controller.hero
        start = approach[-1] if approach else hero.who.at
        is_at_range = 1 < start.distance(foe.who.at) <= hero.wielded.reach
        has_a_shot = foe.who.id in hero.targets or start != hero.who.at
        if is_at_range and has_a_shot:
            marks.line_of_flight(start, foe.who.at, palette.BAD)

    def draw_tip(self, paint: Painter, room: FRect, pointed: Point | None, *, keyboard: bool) -> None:
        """Describes the tile under the cursor or pointer or, for a player at the keys, the target."""
        controller = self._controller
        if not self._awaits_an_order:
            return
        if pointed:
            self._draw_tip_for(paint, room, pointed, "Click")
        elif self.cursor:
            self._draw_tip_for(paint, room, self.cursor, key_for(Action.CONFIRM))
        elif keyboard and controller.view.fight and controller.target:
            self._draw_tip_for(paint, room, controller.target.who.at, key_for(Action.ATTACK))

    def _draw_tip_for(self, paint: Painter, room: FRect, at: Point, press: str) -> None:
        lines = self._tip_lines(at, press)
        if not lines:
            return
        marks = Marks(paint, self.camera)
        tile = marks.layout_rect(at)
        creatures = [marks.layout_rect(actor.at) for actor in self._animator.stage.actors.values()]
        creatures += [divided(place, paint.scale) for place in self._badge_places]
        creatures += [marks.layout_rect(at) for at in self.foresight.tiles_of_note]
        edge = palette.BLOOD if self._controller.view.monster_at(at) else palette.EDGE
        # In a fight a tip beside its tile would hide the very arrows that it explains.
        beside = None if self.aiming or self._controller.view.fight else tile
        spared = {at, self._controller.hero.who.at, *self.foresight.moved.values()}
        draw_tip(paint, lines, beside, room, edge, creatures, spare=list(map(marks.layout_rect, spared)))

    def _tip_lines(self, at: Point, press: str) -> list[TipLine]:
        if self.aiming:
            return self.aiming.tip(at, press)
        plan = self.plan_at(at)
        return plan.tip(press) if plan else []
