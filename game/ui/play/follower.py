"""Decides where the play screen's camera looks, and how closely."""

from pygame import Vector2

from game.model.geometry import Point
from game.ui.control.controller import PlayerController
from game.ui.world.camera import Camera

NEAR_GUARDS = 6
"""Within this many tiles of a guard, the camera takes in its room."""


class CameraFollower:
    """Keeps the acting hero in view, and with them the fight or the cursor.

    Once a fight is framed it moves only to show something that is hidden, so that clicks land where they are meant.
    """

    def __init__(self, camera: Camera, controller: PlayerController) -> None:
        self._camera = camera
        self._controller = controller
        self._goal = Vector2()
        self._arrived_at = -1.0
        self._stands_back = False
        self._framed_for: tuple[tuple[int, int], int] | None = None
        """The fight was centred for this size of map and this zoom. Any other calls for centring it again."""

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
        fighters = self._fighters() or [hero_at]
        is_fighting = bool(stage.view.fight or controller.view.fight)
        self._stand_back(fighters, is_fighting=is_fighting)
        if controller.animator.arrived_at != self._arrived_at:
            self._jump_to_new_floor(hero_at)
        elif cursor:
            self._show_cursor(Vector2(cursor))
        elif is_fighting:
            self._frame_fight(fighters, hero_at)
        elif guards := self._guards_near(hero_at):
            # The room ahead is what the player has to weigh up.
            self._goal = camera.centring(_middle_of([hero_at, *guards]), hero_at)
        elif controller.notice and controller.idle:
            # The notice may name a monster that it would otherwise hide.
            everyone = [actor.at for actor in stage.actors.values()]
            self._goal = camera.framing(hero_at, everyone, hero_at)
        else:
            self._goal = Vector2(hero_at)

    def _fighters(self) -> list[Vector2]:
        """Lists the places of those in the fight. Foes that rest, or are seen only through a wall, are not in it."""
        stage = self._controller.animator.stage
        bystanders = {foe.who.id for foe in stage.view.monsters if foe.is_at_rest or not foe.in_line}
        return [actor.at for actor in stage.actors.values() if actor.who.id not in bystanders]

    def _guards_near(self, hero_at: Vector2) -> list[Vector2]:
        """Lists the places of the guards in plain sight, once the hero is near one of them."""
        monsters = self._controller.animator.stage.view.monsters
        guards = [Vector2(foe.who.at) for foe in monsters if foe.mood == "guarding" and foe.in_line]
        is_near = any(hero_at.distance_to(at) <= NEAR_GUARDS for at in guards)
        return guards if is_near else []

    def _show_cursor(self, cursor: Vector2) -> None:
        if not self._camera.shows(cursor, self._goal):
            self._goal = self._camera.framing(self._goal, [cursor], cursor)

    def _frame_fight(self, fighters: list[Vector2], hero_at: Vector2) -> None:
        """Centres the fight as it begins, and afterwards only if that shows something that is hidden."""
        controller = self._controller
        camera = self._camera
        with_badges = fighters + [at - Vector2(0, 1) for at in fighters]
        framed = with_badges if self._all_fit(with_badges) else fighters
        centred = camera.centring(_middle_of(framed), hero_at)
        frame = camera.clear_area.size, camera.zoom
        if self._framed_for != frame:
            must_move = True
            self._framed_for = frame if controller.idle else None
        else:
            shows_more = self._count_shown(fighters, centred) > self._count_shown(fighters, self._goal)
            must_move = shows_more or not camera.shows(hero_at, self._goal)
        if must_move:
            self._goal = centred

    def _count_shown(self, places: list[Vector2], centre: Vector2) -> int:
        return sum(self._camera.shows(at, centre) for at in places)

    def _jump_to_new_floor(self, hero_at: Vector2) -> None:
        self._arrived_at = self._controller.animator.arrived_at
        self._goal = Vector2(hero_at)
        self._camera.centre = Vector2(hero_at)

    def _stand_back(self, places: list[Vector2], *, is_fighting: bool) -> None:
        """Zooms out by a step, for the rest of a fight, once a fighter is hidden because the fight will not fit."""
        if not is_fighting:
            self._stands_back = False
            self._framed_for = None
            return
        if self._stands_back or self._camera.zoom <= 1 or self._all_fit(places):
            return
        if self._count_shown(places, self._goal) < len(places):
            self._stands_back = True
            self._goal = _middle_of(places)

    def _all_fit(self, places: list[Vector2]) -> bool:
        room = self._camera.tiles_in_open
        xs = [at.x for at in places]
        ys = [at.y for at in places]
        width = max(xs) - min(xs) + 1
        height = max(ys) - min(ys) + 1
        return width <= room.x and height <= room.y


def _middle_of(places: list[Vector2]) -> Vector2:
    """Returns the middle of the smallest box that holds the places."""
    xs = [at.x for at in places]
    ys = [at.y for at in places]
    return Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2
