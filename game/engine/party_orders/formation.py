"""Gives each hero a post, and walks the party to those posts as a fight begins."""

from math import hypot
from typing import NamedTuple

from game.dungeon.paths import Distances
from game.engine.combat import attacks, budgets, cover
from game.engine.core.creatures import granted, party, party_tiles, who
from game.engine.core.world import World
from game.engine.map.terrain import walkable
from game.engine.map.vision import SIGHT_RADIUS, view_from
from game.engine.party_orders.hazards import known_hazards, risky_tiles
from game.model.components import Budget, Guard, Mind, Monster
from game.model.events import Moved
from game.model.formation import FILES, PRESETS, RANKS, Formation
from game.model.geometry import CARDINALS, Mask, Point, around, corner, inside, points
from game.model.level import NO_ROOM
from game.model.terrain import is_step
from game.model.traits import Trait

MOST_STEPS = 6
"""Nobody walks farther than this to their post, nor farther than their own move."""
MOST_ADVANCE = 2
"""The front rank goes up to this far into a guarded room, to let the others in behind it."""
STAND_OFF = 2
"""It stops this many tiles short of the foremost guard."""

# A tile is judged by its distance from the post, in tiles, plus these.
_RISKY_IN_A_GUARDED_ROOM = 15.0
_AMONG_THE_GUARDS = 12.0
_OUTSIDE_THE_ROOM = 10.0
_NO_LINE = 4.0
_OUT_OF_RANK = 3.5
_RISKY = 3.0
_OUT_OF_RANGE = 1.6
_SPOILT_SHOT = 1.5
_CROWDED = 0.8


def posts_of(world: World, formation: Formation | None = None) -> dict[int, Point]:
    """Returns each living hero's post. A newcomer takes a dead hero's, or else one of the preset's."""
    formation = formation or world.campaign.formation
    heroes = party(world)
    preset = PRESETS[formation.preset]
    posts = {hero: post for hero, post in formation.posts.items() if hero in heroes}
    vacated = [post for hero, post in formation.posts.items() if hero not in heroes]
    anywhere = [Point(x, y) for y in RANKS for x in FILES]
    for hero in heroes:
        if hero in posts:
            continue
        shoots = bool(attacks.wielded(world, hero).missile)
        inherited = sorted(vacated, key=lambda post: post.y, reverse=shoots)
        suited = preset.shooter_posts if shoots else preset.melee_posts
        posts[hero] = next(post for post in (*inherited, *suited, *anywhere) if post not in posts.values())
    return posts


def form_up(world: World) -> None:
    """Walks the heroes to their posts. This costs them nothing, and is no Retreat."""
    foes = [world.where(foe) for foe in world.exploration.in_sight if world.get(foe, Mind).engaged]
    for hero, route in plan_routes(world, foes).items():
        if route:
            start = world.where(hero)
            world.place(hero, route[-1])
            world.emit(Moved(who(world, hero), (start, *route)))


class _Front(NamedTuple):
    """Holds the tile from which a formation is laid out, and the way that it faces."""

    at: Point
    facing: Point

    def ahead(self, tile: Point) -> float:
        """Returns how many tiles farther forward a tile is."""
        offset = tile.minus(self.at)
        return (offset.x * self.facing.x + offset.y * self.facing.y) / hypot(*self.facing)


class _Field(NamedTuple):
    """Holds what all the heroes' choices of tile depend on."""

    foes: list[Point]
    ground: Mask
    risky: set[Point]
    room: int
    """This is the guarded room that the leader has entered, or NO_ROOM."""
    door: _Front | None
    """The leader has just come into that room here."""
    posts: dict[int, Point]


def plan_routes(world: World, foes: list[Point]) -> dict[int, list[Point]]:
    """Returns the walk of each hero who would step up to face foes on these tiles. It changes nothing."""
    if not foes or world.campaign.formation.stays_in_file:
        return {}
    leader = party(world)[0]
    room = _guarded_room(world)
    is_filing_in = room != NO_ROOM and any(world.floor.room_map[at] != room for at in party_tiles(world))
    door = _door_front(world, room) if is_filing_in else None
    risky = risky_tiles(world, around(world.floor.known.shape, party_tiles(world), MOST_STEPS + 1))
    field = _Field(foes, _safe_ground(world), risky, room, door, posts_of(world))
    leader_advances = is_filing_in and _is_free_to_step(world, leader)
    movers = [hero for hero in party(world) if _is_free_to_step(world, hero) and (hero != leader or leader_advances)]
    placed = {hero: world.where(hero) for hero in party(world) if hero not in movers}
    spots = _ideal_spots(world, field, leader_advances=leader_advances)
    routes = {}
    # The front rank chooses first, so that shooters can find lines past it.
    for hero in sorted(movers, key=lambda hero: field.posts[hero].y):
        start = world.where(hero)
        most = min(MOST_STEPS, budgets.full_move(world, hero))
        steps = Distances(world.floor.terrain, field.ground, [start], most)
        free = [at for at in steps.between(0, most) if at not in placed.values()]
        if not free:
            return {}
        # At a door a tie goes by the map, so that it does not matter which half of the door the leader took.
        free.sort(key=None if door else steps.__getitem__)
        placed[hero] = min(free, key=lambda at: _badness(world, field, placed, hero, at, spots[hero]))
        routes[hero] = steps.route_to(placed[hero], start)
    return routes


def _door_front(world: World, room: int) -> _Front | None:
    """Faces straight into a room from the door that the leader is just inside, if there is one."""
    floor = world.floor
    leader_at = world.where(party(world)[0])

    def is_just_inside(at: Point, inward: Point) -> bool:
        behind = at.minus(inward)
        is_a_way_in = is_step(floor.terrain, at, behind) and floor.room_map[behind] != room
        return bool(is_a_way_in and floor.room_map[at] == room)

    for inward in CARDINALS:
        if is_just_inside(leader_at, inward):
            across = Point(inward.y, inward.x)
            beside = [at for at in (leader_at.plus(across), leader_at.minus(across)) if inside(floor.known.shape, at)]
            sill = sorted([leader_at, *(at for at in beside if is_just_inside(at, inward))])
            return _Front(sill[len(sill) // 2], inward)
    return None


def _is_free_to_step(world: World, hero: int) -> bool:
    if world.get(hero, Budget).struck_first or attacks.is_pressed(world, hero, world.where(hero)):
        return False
    return not {Trait.HELD, Trait.STUNNED}.intersection(granted(world, hero))


def _guarded_room(world: World) -> int:
    room = int(world.floor.room_map[world.where(party(world)[0])])
    return room if any(guard.room == room for _, guard in world.each(Guard)) else NO_ROOM


def _safe_ground(world: World) -> Mask:
    """Returns the known tiles that open no door, enter no other room, and are neither a hazard nor beside a foe."""
    floor = world.floor
    heroes = party_tiles(world)
    ground = walkable(world) & floor.explored & ~floor.shut
    rooms = {NO_ROOM, *(floor.room_map[at] for at in heroes)}
    window = around(ground.shape, heroes, MOST_STEPS)
    for at in points(ground[window], corner(window)):
        if floor.room_map[at] not in rooms or world.on_tile(at, Monster):
            ground[at] = False
    for at in known_hazards(world):
        ground[at] = False
    for foe in world.exploration.in_sight:
        ground[around(ground.shape, [world.where(foe)], 1)] = False
    return ground


def _ideal_spots(world: World, field: _Field, *, leader_advances: bool) -> dict[int, tuple[float, float]]:
    """Lays the posts on the map, turned to face the foes. On a slant they fall between tiles."""
    leader = party(world)[0]
    front = _Front(world.where(leader), _facing(world.where(leader), field.foes))
    if field.door and leader_advances:
        front = field.door
    at, facing = front
    ahead_x = facing.x / hypot(*facing)
    ahead_y = facing.y / hypot(*facing)
    # This is the post that lies on the front's tile.
    anchor = field.posts[leader]
    if leader_advances:
        ranks = [post.y for post in field.posts.values()]
        clear_ground = int(min(map(front.ahead, field.foes))) - STAND_OFF
        advance = max(0, min(MOST_ADVANCE, clear_ground))
        anchor = Point(0, min(max(ranks), min(ranks) + advance))
    spots = {}
    for hero, post in field.posts.items():
        right, back = post.minus(anchor)
        spots[hero] = at.x - right * ahead_y - back * ahead_x, at.y + right * ahead_x - back * ahead_y
    return spots


def _facing(at: Point, foes: list[Point]) -> Point:
    """Returns the direction of the foes' middle, or of the nearest if they are all round."""
    middle = Point(round(sum(foe.x for foe in foes) / len(foes)), round(sum(foe.y for foe in foes) / len(foes)))
    if middle == at:
        middle = min(foes, key=at.distance_squared)
    return at.heading(middle)


def _badness(
    world: World, field: _Field, placed: dict[int, Point], hero: int, at: Point, spot: tuple[float, float]
) -> float:
    badness = hypot(at.x - spot[0], at.y - spot[1])
    if field.room not in (NO_ROOM, world.floor.room_map[at]):
        badness += _OUTSIDE_THE_ROOM
    if at in field.risky:
        # Elsewhere there may be no better ground near, and a hero should not leave the others to find some.
        badness += _RISKY_IN_A_GUARDED_ROOM if field.door else _RISKY
    if field.door and field.door.ahead(at) >= max(1, min(map(field.door.ahead, field.foes))):
        badness += _AMONG_THE_GUARDS
    for other, other_at in placed.items():
        is_meant_apart = field.posts[hero].distance(field.posts[other]) > 1
        if is_meant_apart and at.distance(other_at) <= 1:
            badness += _CROWDED
    if field.door:
        in_front = [other_at for other, other_at in placed.items() if field.posts[other].y < field.posts[hero].y]
        badness += _OUT_OF_RANK * _ranks_too_far_forward(field.door, at, in_front)
    arms = attacks.wielded(world, hero)
    if not arms.missile:
        return badness
    # Sight runs both ways, and asking from the foes' side needs far fewer fields of view.
    in_line = [foe for foe in field.foes if at in view_from(world, foe, SIGHT_RADIUS)]
    targets = [foe for foe in in_line if at.distance(foe) <= arms.reach]
    in_the_way = {*placed.values(), *field.foes}
    if not in_line:
        badness += _NO_LINE
    elif not targets:
        badness += _OUT_OF_RANGE
    elif all(cover.is_covered(world.floor.solid, in_the_way, at, foe) for foe in targets):
        badness += _SPOILT_SHOT
    return badness


def _ranks_too_far_forward(front: _Front, at: Point, in_front: list[Point]) -> float:
    """Returns how far a tile is from lying behind all the heroes whose posts are in front."""
    if not in_front:
        return 0.0
    rearmost = min(map(front.ahead, in_front))
    return max(0.0, front.ahead(at) - rearmost + 1)
