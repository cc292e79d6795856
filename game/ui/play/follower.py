"""Decides where the play screen's camera looks, and how closely."""

from pygame import Vector2

from game.model.geometry import Point
from game.ui.control.controller import PlayerController
from game.ui.world.camera import Camera


class CameraFollower:
    """Keeps the acting hero in view, and with them the fight or the cursor."""

    def __init__(self, camera: Camera, controller: PlayerController) -> None:
        self._camera = camera
        self._controller = controller
        self._goal = Vector2()
        self._arrived_at = -1.0
        self._stands_back = False

    @property
    def has_settled(self) -> bool:
        """Says whether the camera has got to where it is going."""
        return self._camera.is_at(self._goal)

    def zoom_for(self, wanted: int) -> int:
        """Returns the zoom to draw at, which is less than is wanted during a fight that will not fit."""
        if not self._stands_back or wanted <= 2:
            return wanted
        return wanted * 3 // 4

    def update(self, seconds: float, cursor: Point | None) -> None:
        """Moves the camera on by one frame."""
        stage = self._controller.animator.stage
        if stage.view.heroes:
            hero = self._controller.hero_in(stage.view)
            if actor := stage.actors.get(hero.who.id):
                self._follow(actor.at, cursor)
        self._camera.glide(self._goal, seconds)

    def _follow(self, hero_at: Vector2, cursor: Point | None) -> None:
        controller = self._controller
        camera = self._camera
        stage = controller.animator.stage
        awake = [actor.at for actor in stage.actors.values() if not (actor.asleep or actor.on_watch)] or [hero_at]
        is_fighting = bool(stage.view.fight or controller.view.fight)
        self._stand_back(awake, is_fighting=is_fighting)
        if controller.animator.arrived_at != self._arrived_at:
            self._jump_to_new_floor(hero_at)
        elif cursor:
            self._goal = camera.framing(self._goal, [Vector2(cursor)], Vector2(cursor))
        elif is_fighting:
            badges = [at - Vector2(0, 1) for at in awake]
            self._goal = camera.framing(self._goal, awake + badges, hero_at)
        elif controller.notice and controller.idle:
            # The notice may name a monster that it would otherwise hide.
            everyone = [actor.at for actor in stage.actors.values()]
            self._goal = camera.framing(hero_at, everyone, hero_at)
        else:
            self._goal = Vector2(hero_at)

    def _jump_to_new_floor(self, hero_at: Vector2) -> None:
        self._arrived_at = self._controller.animator.arrived_at
        self._goal = Vector2(hero_at)
        self._camera.centre = Vector2(hero_at)

    def _stand_back(self, places: list[Vector2], *, is_fighting: bool) -> None:
        """Zooms out by a step, for the rest of a fight, once the fight will not fit."""
        if not is_fighting:
            self._stands_back = False
        elif not self._stands_back and self._camera.zoom > 1 and not self._all_fit(places):
            self._stands_back = True
            self._goal = sum(places, Vector2()) / len(places)

    def _all_fit(self, places: list[Vector2]) -> bool:
        room = self._camera.tiles_in_clear
        xs = [at.x for at in places]
        ys = [at.y for at in places]
        width = max(xs) - min(xs) + 1
        height = max(ys) - min(ys) + 1
        return width <= room.x and height <= room.y
