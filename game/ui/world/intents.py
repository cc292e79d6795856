"""Draws what the foes will do: their badges, their walks, and arrows to whom they strike."""

from collections.abc import Collection, Sequence
from itertools import groupby, product

import pygame
from pygame import Vector2

from game.model.geometry import Point
from game.model.intent import Deed
from game.model.wind_ups import STOPS_AT_FIRST
from game.session.view.outlook import ShownIntent
from game.ui.kit import palette
from game.ui.kit.painter import Painter
from game.ui.kit.palette import Ink
from game.ui.world import arrows, badges, underlay
from game.ui.world.badges import Badge
from game.ui.world.camera import Camera
from game.ui.world.foresight import Foresight, victims_of
from game.ui.world.props import Blit
from game.ui.world.stage import Stage

MOST_TRAILS = 4
"""When more foes than this will walk, those that only walk show no way until they are pointed at."""
FOE_GHOST_OPACITY = 105
OWN_GHOST_OPACITY = 175
BOWS = 1, -1, 2.2, -2.2
"""An arrow takes whichever of these multiples of its usual bow crosses the least."""
BADGE_REACH = range(-2, 3)
"""A badge may lie over tiles that are this far from its foe."""
TRAIL_INK = (255, 185, 175)
MAGIC_INK = (215, 180, 255)
FADED_INK = (112, 84, 96)
_AIMLESS = Deed.MOVE, Deed.RETREAT, Deed.WAIT, Deed.REEL, Deed.LOOM


class IntentMarks:
    """Draws one foresight through a camera."""

    def __init__(self, paint: Painter, camera: Camera, stage: Stage, sight: Foresight, focus: int | None) -> None:
        """`focus` is the creature that is pointed at. Intents that have nothing to do with it fade."""
        self._paint = paint
        self._camera = camera
        self._stage = stage
        self._sight = sight
        self._standing = [shown for shown in sight.outlook.intents if shown.monster not in stage.spent]
        # The last hero's order may have changed them, so they go as soon as the foes are seen to act.
        self._intents = [] if stage.foes_are_acting else self._standing
        self._chosen = [shown for shown in self._intents if focus == shown.monster or focus in victims_of(shown)]
        self._side = camera.tile_rect((0, 0)).width
        self._figures = self._figure_places()
        self._placed = self._place_badges()
        self._obstacles = self._figures + [place for _, place, _ in self._placed]

    def _centre(self, at: Point) -> Vector2:
        return Vector2(self._camera.tile_rect(at).center)

    def _is_faded(self, shown: ShownIntent) -> bool:
        return bool(self._chosen) and shown not in self._chosen

    def _shows_its_walk(self, shown: ShownIntent) -> bool:
        if self._chosen:
            return shown in self._chosen
        walkers = sum(bool(other.intent.route) for other in self._intents)
        return walkers <= MOST_TRAILS or shown.intent.deed not in _AIMLESS

    def floor_marks(self) -> list[Blit]:
        """Returns the hatching and the ghosts, which the renderer lays under the creatures."""
        view = self._sight.view
        blits: list[Blit] = []
        for shown in sorted(self._standing, key=lambda shown: (shown in self._chosen, shown.lands_now)):
            if self._shows_its_ground(shown):
                blits += underlay.threatened_ground(self._sight, shown)
        for shown in self._intents:
            monster = view.monster(shown.monster)
            if monster and shown.end != shown.start and view.chart.explored[shown.end]:
                sprite = monster.who.sprite if self._shows_its_walk(shown) else None
                blits.append(underlay.ghost(sprite, shown.end, TRAIL_INK, FOE_GHOST_OPACITY))
        for creature, at in self._sight.moved.items():
            actor = self._stage.actors.get(creature)
            if actor and actor.at != Vector2(at) and not self._stage.foes_are_acting:
                blits.append(underlay.ghost(actor.who.sprite, at, palette.GOLD, OWN_GHOST_OPACITY))
        return blits

    def _shows_its_ground(self, shown: ShownIntent) -> bool:
        """Marked ground stays until it is struck. A shot that follows a hero has its arrow, which says enough."""
        kind = shown.wind_up
        if not kind or kind.marks_ground:
            return True
        return shown in (self._chosen if kind.shape == "shot" else self._intents)

    def draw_lines(self) -> None:
        """Draws the walks and the arrows."""
        for shown in filter(self._shows_its_walk, self._intents):
            self._draw_walk(shown)
        # Big attacks lie over plain ones, and the chosen over all.
        for shown in sorted(self._intents, key=lambda shown: (shown in self._chosen, bool(shown.wind_up))):
            if shown.intent.deed not in _AIMLESS:
                self._draw_threat(shown)

    def _draw_walk(self, shown: ShownIntent) -> None:
        explored = self._sight.view.chart.explored
        if shown.wind_up or not self._sight.view.monster(shown.monster):
            return
        way = [shown.start, *shown.intent.route, *shown.intent.afterwards]
        for is_known, stretch in groupby(way, lambda at: bool(explored[at])):
            if is_known:
                points = [self._centre(at) for at in stretch]
                arrows.draw_trail(self._paint.surface, points, TRAIL_INK, max(2, self._side // 24))

    def _draw_threat(self, shown: ShownIntent) -> None:
        ink = FADED_INK if self._is_faded(shown) else _arrow_ink(shown)
        for at in self._arrow_ends(shown):
            self._draw_arrow(shown, at, ink)
        followed = self._sight.struck_at(shown.follows) if shown.follows and shown.intent.tiles else None
        if followed:
            side = self._side
            shoulder = self._centre(followed) - Vector2(side, side) * 0.32
            arrows.draw_reticle(self._paint.surface, shoulder, side * 0.19, ink, max(2, side // 24))

    def _arrow_ends(self, shown: ShownIntent) -> list[Point]:
        """An area needs one arrow only, since its hatching shows whom else it catches. A ring needs none."""
        sight = self._sight
        tiles = shown.intent.tiles
        victims = victims_of(shown)
        if shown.wind_up and shown.wind_up.shape == "ring":
            return []
        if shown.wind_up and shown.follows in victims:
            victims = [shown.follows]
        ends = [at for victim in victims if (at := sight.struck_at(victim))]
        if shown.wind_up and shown.wind_up.marks_ground and shown.wind_up.shape in ("patch", "cross") and tiles:
            middle = sum(map(Vector2, tiles), Vector2()) / len(tiles)
            ends = [Point(round(middle.x), round(middle.y))]
        elif shown.wind_up:
            ends = ends[:1]
        return [at for at in ends if at != shown.end]

    def _draw_arrow(self, shown: ShownIntent, at: Point, ink: Ink) -> None:
        side = self._side
        is_straight = bool(shown.wind_up and shown.wind_up.shape in (*STOPS_AT_FIRST, "line"))
        origin = shown.start if is_straight else shown.end
        start = self._centre(origin)
        end = self._centre(at)
        way = (end - start).normalize()
        is_big = bool(shown.wind_up)
        if origin.distance(at) == 1:
            middle = start.lerp(end, 0.5)
            points = [middle - way * side * 0.22, middle + way * side * 0.24]
            width = side / 7 if is_big else side / 10
        else:
            bow = 0 if is_straight else min(side * 0.9, start.distance_to(end) / 7)
            points = min((self._curve(start, end, bow * share) for share in BOWS), key=self._things_crossed)
            width = side / 13 if is_big else side / 24
        head = side * 0.3 if is_big else side * 0.24
        arrows.draw_arrow(self._paint.surface, points, ink, max(2, width), head, dashed=not shown.lands_now)

    def _curve(self, start: Vector2, end: Vector2, bow: float) -> list[Vector2]:
        """Returns a curve between two tiles' middles, which stops short of the figures on them."""
        whole = arrows.bowed(start, end, bow)
        gap = self._side * 0.42
        tail = start + (whole[3] - start).normalize() * gap
        tip = end + (whole[-4] - end).normalize() * gap
        return arrows.bowed(tail, tip, bow * 0.8)

    def _things_crossed(self, curve: list[Vector2]) -> int:
        """Counts the points of a curve that lie on a figure or a badge, where it would seem to end."""
        return sum(pygame.Rect(point, (1, 1)).collidelist(self._obstacles) >= 0 for point in curve[2:])

    def draw_badges(self, looked_at: Collection[Point] = ()) -> list[pygame.Rect]:
        """Draws each foe's badge, with the gravest on top, and returns their places.

        A badge that lies over a tile that is looked at can be seen through.
        """
        to_show = [self._camera.tile_rect(at).scale_by(0.7) for at in looked_at]
        for badge, place, tile in reversed(self._placed):
            badges.draw_badge(self._paint, badge, place, tile, see_through=place.collidelist(to_show) >= 0)
        return [place for _, place, _ in self._placed]

    def _figure_places(self) -> list[pygame.Rect]:
        """Returns the pixels that each creature takes, and that each would take where it is supposed to be."""
        tiles = [*(actor.at for actor in self._stage.actors.values()), *map(Vector2, self._sight.moved.values())]
        return [self._camera.tile_rect(at).inflate(-self._side // 5, 0) for at in tiles]

    def _place_badges(self) -> list[tuple[Badge, pygame.Rect, pygame.Rect]]:
        """Lists each badge with its place and its foe's tile. The gravest choose their places first."""
        camera = self._camera
        # What matters more is listed more often: a ghost once, telling ground twice, then figures, badges and covers.
        avoid = [camera.tile_rect(shown.end).scale_by(0.8) for shown in self._intents if shown.intent.route]
        avoid += self._telling_places() * 2
        avoid += self._figures * 3
        avoid += camera.covers * 8
        placed = []
        for badge, tile in sorted(self._badges(), key=_gravity, reverse=True):
            size = badges.badge_image(badge, self._paint.scale).size
            place = badges.best_place(size, tile, camera.clear_area, avoid)
            avoid += [place] * 6
            placed.append((badge, place, tile))
        return placed

    def _telling_places(self) -> list[pygame.Rect]:
        """Returns the pixels of the pits, traps and the like that a badge might hide."""
        foes = [self._sight.place_of(shown.monster) or shown.end for shown in self._intents]
        near = {Point(at.x + x, at.y + y) for at in foes for x, y in product(BADGE_REACH, repeat=2)}
        if not near:
            return []
        return [self._camera.tile_rect(at) for at in near & self._sight.telling_tiles]

    def _badges(self) -> Sequence[tuple[Badge, pygame.Rect]]:
        """Pairs each badge with its foe's tile. An unseen foe that does no harm has none."""
        found = []
        for shown in self._intents:
            actor = self._stage.actors.get(shown.monster)
            monster = self._sight.view.monster(shown.monster)
            is_furniture = monster and monster.kind.nature.inert and not shown.wind_up
            if actor and not actor.fallen and not is_furniture:
                at = self._sight.moved.get(shown.monster) or actor.at
                found.append((badges.badge_of(shown), self._camera.tile_rect(at)))
            elif not monster and (shown.hits or shown.wind_up):
                found.append((badges.badge_of(shown), self._camera.tile_rect(shown.end)))
        return found


def _gravity(entry: tuple[Badge, pygame.Rect]) -> tuple[bool, bool]:
    badge, _ = entry
    return badge.is_big, bool(badge.dice)


def _arrow_ink(shown: ShownIntent) -> Ink:
    if shown.wind_up:
        return palette.GOLD if shown.wind_up.numbers else MAGIC_INK
    return palette.BAD if shown.intent.deed is Deed.STRIKE else MAGIC_INK
