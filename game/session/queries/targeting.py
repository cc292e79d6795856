"""Says what using or throwing an item would do, before it is done."""

from fractions import Fraction
from typing import NamedTuple

from game.dungeon.sight import field_of_view
from game.engine.actions.fighting import throw_refusal
from game.engine.actions.using import reading, use_refusal
from game.engine.combat import checks
from game.engine.combat.aiming import covered
from game.engine.combat.attacks import thrown_arms
from game.engine.items import inventory
from game.engine.map import surfaces
from game.model.aim import SELF, Aim
from game.model.commands import Command, Throw, Use
from game.model.events import CreatureSnapshot
from game.model.geometry import Point, corner, points
from game.model.terrain import open_ground
from game.session.queries.advice import is_remedy, verb_for
from game.session.queries.forecast import Chances, attack_chances, effect_chances
from game.session.session import Session
from game.session.view.snapshots import HeroView, ItemView, View


class Usable(NamedTuple):
    """Describes one way for one hero to use an item."""

    item: ItemView
    hero: HeroView
    aim: Aim
    thrown: bool
    chance: Fraction | None
    """The hero has this chance of reading it, if it is a scroll."""
    refusal: str | None

    @property
    def verb(self) -> str:
        if self.thrown:
            return "throw"
        return verb_for(self.item.kind) or "use"


class Preview(NamedTuple):
    """Says what an item would do if it were aimed at one tile, or why it cannot be."""

    tiles: list[Point]
    command: Command | None
    refusal: str | None
    caught: list[tuple[CreatureSnapshot, Chances | None]]
    """It would touch these, as far as the party can see. Each comes with the odds of any damage."""
    self_harm: bool = False


def _using(session: Session, hero: HeroView, item: ItemView) -> Usable:
    world = session.world
    me = hero.who.id
    power = item.kind.power
    aim = power.aim if power and power.aim else SELF
    chance = checks.odds(world, me, reading(world, me)) if item.kind.carrier == "scroll" else None
    return Usable(item, hero, aim, thrown=False, chance=chance, refusal=use_refusal(world, Use(me, item.id)))


def _likely_users(view: View, owner: HeroView, item: ItemView, acting: HeroView) -> list[HeroView]:
    """Lists who might use an item, in order of preference."""
    if view.fight:
        return [acting, owner]
    if is_remedy(item.kind):
        return sorted(view.heroes, key=lambda hero: hero.who.health / hero.who.max_health)
    if item.kind.carrier == "scroll":
        return [owner, *view.heroes]
    return [owner]


def way_to_use(session: Session, owner: HeroView, item: ItemView, acting: HeroView) -> Usable | None:
    """Picks who would use an item, if it has a use.

    Outside a fight that is the best reader, or for a remedy the worst hurt. In one, a hero may borrow from a neighbour.
    """
    if not verb_for(item.kind):
        return None
    view = session.view

    def promise(way: Usable) -> tuple[bool, Fraction]:
        chance = None if view.fight else way.chance
        return not way.refusal, chance or Fraction(0)

    ways = [_using(session, hero, item) for hero in _likely_users(view, owner, item, acting)]
    return max(ways, key=promise)


def way_to_throw(session: Session, owner: HeroView, item: ItemView) -> Usable | None:
    """Returns the way for its owner to throw an item, if it can be thrown."""
    if not item.kind.throw_range:
        return None
    refusal = throw_refusal(session.world, owner.who.id, item.id) if session.view.monsters else "No enemy is in sight."
    return Usable(item, owner, Aim("creature", item.kind.throw_range), thrown=True, chance=None, refusal=refusal)


def _ways_to_offer(session: Session, owner: HeroView, item: ItemView, acting: HeroView) -> list[Usable]:
    """Only what is meant for throwing is offered for it, and a harmful potion is not offered to drink."""
    view = session.view
    power = item.kind.power
    is_harmful_potion = item.kind.carrier == "potion" and power and power.harmful
    ways = []
    if not is_harmful_potion:
        ways.append(way_to_use(session, owner, item, acting))
    if view.monsters and (is_harmful_potion or not power):
        ways.append(way_to_throw(session, owner, item))
    return [way for way in ways if way and (way.hero is acting or not view.fight)]


def usables(session: Session, acting: HeroView) -> list[Usable]:
    """Lists the ways to use or throw what a hero can get at, each kind once. Those that are refused come last."""
    reachable = inventory.at_disposal(session.world, acting.who.id)
    acting_first = sorted(session.view.heroes, key=lambda hero: hero is not acting)
    ways: dict[tuple[str, bool], Usable] = {}
    for owner in acting_first:
        for item in owner.items:
            if item.id not in reachable:
                continue
            for way in _ways_to_offer(session, owner, item, acting):
                key = (item.kind.key, way.thrown)
                if key not in ways or ways[key].refusal:
                    ways[key] = way
    return sorted(ways.values(), key=lambda way: (bool(way.refusal), way.item.kind.small))


def preview(session: Session, way: Usable, at: Point) -> Preview:
    """Says what would happen if an item were aimed at a tile."""
    if way.thrown:
        return _preview_throw(session, way, at)
    return _preview_use(session, way, at)


def _refused(reason: str) -> Preview:
    return Preview(tiles=[], command=None, refusal=reason, caught=[])


def _preview_use(session: Session, way: Usable, at: Point) -> Preview:
    view = session.view
    user = way.hero.who
    command = Use(user.id, way.item.id, at if way.aim.needs_target else None)
    if refusal := use_refusal(session.world, command):
        return _refused(refusal)
    tiles = covered(way.aim, view.chart.airy, user.at, command.at or user.at)
    if way.aim.conducted:
        tiles += surfaces.conducting(view.chart.terrain, tiles)
    power = way.item.kind.power
    if not power or not power.harmful:
        return Preview(tiles, command, refusal=None, caught=[])
    creatures = [monster.who for monster in view.monsters]
    if not way.aim.spares_allies:
        creatures += [hero.who for hero in view.heroes]
    victims = [who for who in creatures if who.at in tiles]
    odds = effect_chances(session, way.item.kind, user.id, [who.id for who in victims])
    caught = [(who, odds.get(who.id)) for who in victims]
    self_harm = way.aim == SELF or any(who.hero for who in victims)
    return Preview(tiles, command, refusal=None, caught=caught, self_harm=self_harm)


def _preview_throw(session: Session, way: Usable, at: Point) -> Preview:
    thrower = way.hero.who.id
    monster = session.view.monster_at(at)
    if not monster:
        return _refused("Aim at a foe.")
    target = monster.who.id
    if refusal := throw_refusal(session.world, thrower, way.item.id, target):
        return _refused(refusal)
    if way.item.kind.carrier:
        odds = effect_chances(session, way.item.kind, thrower, [target]).get(target)
    else:
        arms = thrown_arms(session.world, thrower, way.item.id)
        odds = attack_chances(session, way.hero, arms, monster)
    return Preview([at], Throw(thrower, way.item.id, target), refusal=None, caught=[(monster.who, odds)])


def in_range(view: View, way: Usable) -> set[Point]:
    """Returns the known ground that an item could be aimed at."""
    origin = way.hero.who.at
    # Sight is round and a range is square, so sight has to go farther to take in the corners.
    sight = field_of_view(view.chart.clear, origin, 2 * way.aim.range)
    ground = open_ground(view.chart.terrain[sight.window])
    seen = points(sight.mask & ground, corner(sight.window))
    return {at for at in seen if at.distance(origin) <= way.aim.range}


def likely_spots(session: Session, way: Usable) -> list[Point]:
    """Lists where to aim, the best first: doors for what opens them, and otherwise foes, avoiding the party."""
    view = session.view
    if way.aim.shape == "door":
        spots = [thing.at for thing in view.things if thing.role == "door" and not thing.open]
    else:
        spots = [monster.who.at for monster in view.monsters]
    shots = {at: preview(session, way, at) for at in spots}

    def drawbacks(at: Point) -> tuple[bool, int, int]:
        return shots[at].self_harm, -len(shots[at].caught), at.distance_squared(way.hero.who.at)

    allowed = [at for at, shot in shots.items() if shot.command]
    return sorted(allowed, key=drawbacks)
