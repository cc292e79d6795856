"""The lights that the party can see by. Only drawing needs them, so they are worked out when asked for."""

from collections.abc import Callable

from game.engine.core.creatures import party, party_tiles, party_traits
from game.engine.core.world import World
from game.engine.map import vision
from game.model.components import Light
from game.model.entry import Colour
from game.model.geometry import Patch, Point
from game.model.procedure import TORCH_RADIUS
from game.model.traits import Trait
from game.session.view.snapshots import LightView, Shine

TORCH_COLOUR, GLOW_COLOUR, DARK_SIGHT_COLOUR, X_RAY_COLOUR = (
    (255, 186, 88),
    (220, 210, 150),
    (110, 115, 130),
    (40, 110, 100),
)


def lights_of(world: World) -> Callable[[], Shine]:
    """Sight that needs no light is drawn as a grey one."""
    eyes, torch_at, visible, clear = (
        party_tiles(world),
        world.exploration.torch_at,
        world.floor.visible,
        world.floor.clear.copy(),
    )
    lamps = [
        (world.where(lamp), world.get(lamp, Light), vision.glow(world, lamp))
        for moon in (False, *[True] * (Trait.MOON_SIGHT in party_traits(world)))
        for lamp in (vision.lights_near(world, eyes, moon=moon) if eyes else ())
    ]
    auras = [
        (at, colour, reach)
        for hero, at in zip(party(world), eyes, strict=True)
        for reach, colour in (
            (vision.aura(world, hero, vision.GLOWS), GLOW_COLOUR),
            (None if torch_at else vision.aura(world, hero, vision.EYES), DARK_SIGHT_COLOUR),
            (vision.x_ray(world, hero), X_RAY_COLOUR),
        )
        if reach
    ]
    torch = vision.torchlight(world)

    def seen(at: Point, radius: int, colour: Colour, reach: Patch) -> LightView:
        part = vision.lit_and_seen(reach.mask, visible[reach.window], clear[reach.window])
        return LightView(at, radius, colour, Patch(reach.window, part))

    def shine() -> Shine:
        lights = [seen(at, light.radius, light.colour, reach) for at, light, reach in lamps]
        lights += [seen(at, max(reach.mask.shape) // 2, colour, reach) for at, colour, reach in auras]
        held = seen(torch_at, TORCH_RADIUS, TORCH_COLOUR, torch) if torch_at and torch else None
        return Shine(tuple(light for light in lights if light.reach.mask.any()), held)

    return shine
