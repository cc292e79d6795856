"""Points an effect and lets it go, for heroes and monsters alike."""

import dataclasses

from game.engine.combat import attacks, checks, conditions
from game.engine.combat.aiming import covered
from game.engine.core.creatures import foes_of, party
from game.engine.core.effect import Cast, Effect
from game.engine.core.world import World
from game.engine.map import surfaces
from game.model.aim import Aim
from game.model.components import Health, Hero, Monster
from game.model.events import Unleashed
from game.model.geometry import Point
from game.model.ruleset import Purpose


def aimed(world: World, user: int, aim: Aim, at: Point | None, source: str, sprite: str) -> Cast:
    """Returns the cast that this aim would make, with the tiles and creatures that it catches. Nothing changes yet."""
    origin = world.where(user)
    if at is None or not aim.needs_target:
        at = origin
    if aim.shape == "self":
        return Cast(world, source, sprite, user, at, (user,))
    if aim.shape == "party":
        return Cast(world, source, sprite, user, at, tuple(party(world)))
    tiles = covered(aim, world.floor.airy, origin, at)
    if aim.conducted:
        tiles += surfaces.conducting(world.floor.known, tiles)
    caught = [creature for tile in tiles for creature in world.on_tile(tile, Health)]
    if aim.spares_allies:
        foes = foes_of(world, user)
        caught = [creature for creature in caught if creature in foes]
    return Cast(world, source, sprite, user, at, tuple(caught), tuple(tiles))


def unleash(effect: Effect, cast: Cast, *, magic: bool = True) -> None:
    """Shows an effect and applies it. A target may shrug off a harmful one, if it is magic."""
    world = cast.world
    origin = world.where(cast.user)
    world.emit(Unleashed(origin, cast.at, _tiles_shown(cast), effect.colour, effect.key, effect.missile))
    if effect.harmful:
        for foe in foes_of(world, cast.user):
            if foe in cast.targets:
                attacks.provoke(world, cast.user, foe)
        if magic:
            affected = [target for target in cast.targets if not _shrugs_off(world, target, cast.user)]
            cast = dataclasses.replace(cast, targets=tuple(affected))
    effect.apply(cast)


def _tiles_shown(cast: Cast) -> tuple[Point, ...]:
    if cast.tiles:
        return tuple(tile for tile in cast.tiles if cast.world.floor.visible[tile])
    return tuple(cast.world.where(target) for target in cast.targets)


def _shrugs_off(world: World, target: int, caster: int) -> bool:
    if conditions.absorbs_spell(world, target):
        return True
    may_resist = world.has(target, Hero) and world.has(caster, Monster)
    return may_resist and checks.passes(world, target, Purpose.MAGIC)
