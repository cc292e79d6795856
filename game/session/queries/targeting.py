"""What using or throwing an item would do, before it is done."""

from fractions import Fraction
from typing import NamedTuple

from game.engine.actions.fighting import throw_refusal
from game.engine.actions.using import reading, use_refusal
from game.engine.combat import checks
from game.engine.combat.aiming import covered
from game.engine.combat.attacks import thrown_arms
from game.engine.items import inventory
from game.engine.map.vision import field_of_view
from game.model.aim import SELF, Aim
from game.model.commands import Command, Throw, Use
from game.model.events import CreatureSnapshot
from game.model.geometry import Point, corner, points
from game.model.terrain import open_ground
from game.session.queries.advice import verb_for
from game.session.queries.forecast import Chances, attack_chances, effect_chances
from game.session.session import Session
from game.session.view.snapshots import HeroView, ItemView, View


class Usable(NamedTuple):
    """One way for one hero to use an item."""

    item: ItemView
    hero: HeroView
    aim: Aim
    thrown: bool
    chance: Fraction | None
    """Of reading it."""
    refusal: str | None

    @property
    def verb(self) -> str:
        return "throw" if self.thrown else verb_for(self.item.kind) or "use"


class Preview(NamedTuple):
    tiles: list[Point]
    command: Command | None
    refusal: str | None
    caught: list[tuple[CreatureSnapshot, Chances | None]]
    """Whom it would touch, as far as the party can see, with the odds of any damage."""
    self_harm: bool = False


def _using(session: Session, hero: HeroView, item: ItemView) -> Usable:
    world, kind, me = session.world, item.kind, hero.who.id
    chance = checks.odds(world, me, reading(world, me)) if kind.carrier == "scroll" else None
    return Usable(
        item, hero, (kind.power and kind.power.aim) or SELF, False, chance, use_refusal(world, Use(me, item.id))
    )


def way_to_use(session: Session, owner: HeroView, item: ItemView, acting: HeroView) -> Usable | None:
    """Outside a fight: the best reader, or for a remedy the worst hurt. In one, a hero may borrow from a neighbour."""
    if not verb_for(item.kind):
        return None
    view = session.view
    neediest = sorted(view.heroes, key=lambda hero: hero.who.health / hero.who.max_health)
    users = (
        [acting, owner]
        if view.fight
        else neediest
        if item.kind.power and item.kind.power.heals and item.kind.small
        else [owner, *view.heroes * (item.kind.carrier == "scroll")]
    )
    return max(
        (_using(session, hero, item) for hero in users),
        key=lambda way: (not way.refusal, not view.fight and (way.chance or 0)),
    )


def way_to_throw(session: Session, owner: HeroView, item: ItemView) -> Usable | None:
    if not item.kind.throw_range:
        return None
    refusal = throw_refusal(session.world, owner.who.id, item.id) if session.view.monsters else "No enemy is in sight."
    return Usable(item, owner, Aim("creature", item.kind.throw_range), True, None, refusal)


def usables(session: Session, acting: HeroView) -> list[Usable]:
    """Each kind once. Only what is meant for throwing is offered for it."""
    reachable, ways = inventory.at_disposal(session.world, acting.who.id), dict[tuple[str, bool], Usable]()
    for owner in sorted(session.view.heroes, key=lambda hero: hero is not acting):
        for item in (item for item in owner.items if item.id in reachable):
            power, fighting = item.kind.power, bool(session.view.fight)
            harmful_potion = item.kind.carrier == "potion" and power and power.harmful
            for_throwing = session.view.monsters and (harmful_potion or not power) and (owner is acting or not fighting)
            use = None if harmful_potion else way_to_use(session, owner, item, acting)
            for way in use, way_to_throw(session, owner, item) if for_throwing else None:
                if way and (way.hero is acting or not fighting):
                    key = item.kind.key, way.thrown
                    ways[key] = way if key not in ways or ways[key].refusal else ways[key]
    return sorted(ways.values(), key=lambda way: (bool(way.refusal), way.item.kind.small))


def preview(session: Session, way: Usable, at: Point) -> Preview:
    view, me, origin = session.view, way.hero.who.id, way.hero.who.at
    if way.thrown:
        return _throw(session, way, at)
    command = Use(me, way.item.id, at if way.aim.needs_target else None)
    if refusal := use_refusal(session.world, command):
        return Preview([], None, refusal, [])
    tiles = covered(way.aim, view.chart.clear, origin, command.at or origin)
    creatures = [monster.who for monster in view.monsters] + [hero.who for hero in view.heroes] * (
        not way.aim.spares_allies
    )
    power = way.item.kind.power
    caught = [who for who in creatures if who.at in tiles and power and power.harmful]
    odds = effect_chances(session, way.item.kind, me, [who.id for who in caught])
    drinks_harm = bool(power and power.harmful and way.aim == SELF)
    return Preview(
        tiles,
        command,
        None,
        [(who, odds.get(who.id)) for who in caught],
        drinks_harm or any(who.hero for who in caught),
    )


def _throw(session: Session, way: Usable, at: Point) -> Preview:
    view = session.view
    monster, arms = view.monster_at(at), thrown_arms(session.world, way.hero.who.id, way.item.id)
    if not monster:
        return Preview([], None, "Aim at a foe.", [])
    if refusal := throw_refusal(session.world, way.hero.who.id, way.item.id, monster.who.id):
        return Preview([], None, refusal, [])
    if not way.item.kind.carrier:
        odds: Chances | None = attack_chances(session, way.hero, arms, monster)
    else:
        odds = effect_chances(session, way.item.kind, way.hero.who.id, [monster.who.id]).get(monster.who.id)
    return Preview([at], Throw(way.hero.who.id, way.item.id, monster.who.id), None, [(monster.who, odds)])


def in_range(view: View, way: Usable) -> set[Point]:
    chart, origin, span = view.chart, way.hero.who.at, way.aim.range
    sightline = field_of_view(chart.clear, origin, 2 * span)
    seen = points(sightline.mask & open_ground(chart.terrain[sightline.window]), corner(sightline.window))
    return {at for at in seen if at.distance(origin) <= span}


def likely_spots(session: Session, way: Usable) -> list[Point]:
    """The best first: doors for what opens them, otherwise foes, avoiding the party."""
    view, origin = session.view, way.hero.who.at
    doors = [thing.at for thing in view.things if thing.role == "door" and not thing.open]
    spots = doors if way.aim.shape == "door" else [monster.who.at for monster in view.monsters]
    shots = {at: shot for at in spots if (shot := preview(session, way, at)).command}
    return sorted(shots, key=lambda at: (shots[at].self_harm, -len(shots[at].caught), at.distance_squared(origin)))
