"""Finds the lights that the party can see by. Only drawing needs them, so they are finished when asked for."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.core.creatures import party, party_tiles, party_traits
from game.engine.core.world import World
from game.engine.map import vision
from game.model.components import Light
from game.model.entry import Colour
from game.model.geometry import Patch, Point
from game.model.procedure import TORCH_RADIUS
from game.model.traits import Trait
from game.session.view.snapshots import LightView, Shine

TORCH_COLOUR = (255, 186, 88)
GLOW_COLOUR = (220, 210, 150)
DARK_SIGHT_COLOUR = (110, 115, 130)
"""Sight that needs no light is drawn as a grey one."""
X_RAY_COLOUR = (40, 110, 100)


class _LightSource(NamedTuple):
    """Holds a light with all the ground that it reaches, whether the party sees that or not."""

    at: Point
    radius: int
    colour: Colour
    reach: Patch


def lights_of(world: World) -> Callable[[], Shine]:
    """Returns a function that gives the lights as they are at this moment, however much later it is called."""
    sources = [*_lamps(world), *_auras(world)]
    torch = _torch(world)
    visible = world.floor.visible
    airy = world.floor.airy.copy()

    def as_seen(source: _LightSource) -> LightView:
        window = source.reach.window
        seen = vision.lit_and_seen(source.reach.mask, visible[window], airy[window])
        return LightView(source.at, source.radius, source.colour, Patch(window, seen))

    def shine() -> Shine:
        lights = [as_seen(source) for source in sources]
        in_sight = tuple(light for light in lights if light.reach.mask.any())
        return Shine(in_sight, as_seen(torch) if torch else None)

    return shine


def _lamps(world: World) -> list[_LightSource]:
    """Lists the things near the party that give light."""
    eyes = party_tiles(world)
    if not eyes:
        return []
    lamps = list(vision.lights_near(world, eyes, moon=False))
    if Trait.MOON_SIGHT in party_traits(world):
        lamps += vision.lights_near(world, eyes, moon=True)
    sources = []
    for lamp in lamps:
        light = world.get(lamp, Light)
        sources.append(_LightSource(world.where(lamp), light.radius, light.colour, vision.glow(world, lamp)))
    return sources


def _auras(world: World) -> list[_LightSource]:
    """Lists the heroes' own glows, and their ways of seeing without light."""
    sources = []
    for hero in party(world):
        auras = [(vision.aura(world, hero, vision.GLOWS), GLOW_COLOUR)]
        if not world.exploration.torch_at:
            auras.append((vision.aura(world, hero, vision.EYES), DARK_SIGHT_COLOUR))
        auras.append((vision.x_ray(world, hero), X_RAY_COLOUR))
        for reach, colour in auras:
            if reach:
                radius = max(reach.mask.shape) // 2
                sources.append(_LightSource(world.where(hero), radius, colour, reach))
    return sources


def _torch(world: World) -> _LightSource | None:
    at = world.exploration.torch_at
    reach = vision.torchlight(world)
    if not at or not reach:
        return None
    return _LightSource(at, TORCH_RADIUS, TORCH_COLOUR, reach)
