"""Points an effect and lets it go, for heroes and monsters alike."""

import dataclasses

from game.engine.combat import attacks, checks, conditions
from game.engine.combat.aiming import covered
from game.engine.core.creatures import foes_of, party
from game.engine.core.effect import Cast, Effect
from game.engine.core.world import World
from game.model.aim import Aim
from game.model.components import Health, Hero, Monster
from game.model.events import Unleashed
from game.model.geometry import Point
from game.model.ruleset import Purpose


def aimed(world: World, user: int, aim: Aim, at: Point | None, source: str, sprite: str) -> Cast:
    origin = world.where(user)
    at = at if at and aim.needs_target else origin
    tiles = tuple(covered(aim, world.floor.clear, origin, at))
    if aim.shape in ("self", "party"):
        return Cast(world, source, sprite, user, at, (user,) if aim.shape == "self" else tuple(party(world)))
    foes = foes_of(world, user)
    caught = (creature for tile in tiles for creature in world.on_tile(tile, Health))
    return Cast(world, source, sprite, user, at, tuple(c for c in caught if c in foes or not aim.spares_allies), tiles)


def unleash(effect: Effect, cast: Cast, *, magic: bool = True) -> None:
    world = cast.world
    tiles = tuple(
        (tile for tile in cast.tiles if world.floor.visible[tile]) if cast.tiles else map(world.where, cast.targets)
    )
    world.emit(Unleashed(world.where(cast.user), cast.at, tiles, effect.colour, effect.key, effect.missile))
    if effect.harmful:
        for target in (foe for foe in foes_of(world, cast.user) if foe in cast.targets):
            attacks.provoke(world, cast.user, target)
        if magic:
            cast = dataclasses.replace(
                cast, targets=tuple(t for t in cast.targets if not _shrugs_off(world, t, cast.user))
            )
    effect.apply(cast)


def _shrugs_off(world: World, target: int, caster: int) -> bool:
    if conditions.absorbs_spell(world, target):
        return True
    return world.has(target, Hero) and world.has(caster, Monster) and checks.passes(world, target, Purpose.MAGIC)
