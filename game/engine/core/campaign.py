"""Which dungeon comes when."""

from msgspec.structs import replace

from game.engine.core.world import World
from game.model.catalogue import Catalogue, Theme

DEEPEST_THEMES = 3
"""Past the last dungeon, this many come round again, harder each time."""


def theme_at(catalogue: Catalogue, dungeon: int) -> Theme:
    themes = list(catalogue.themes.values())
    if dungeon < len(themes):
        return themes[dungeon]
    again = themes[-DEEPEST_THEMES:][(dungeon - len(themes)) % DEEPEST_THEMES]
    return replace(again, tier=dungeon + 1, name=f"{again.name}, Deeper")


def theme_of(world: World) -> Theme:
    """In town, that of the dungeon to be faced next."""
    adventure = world.campaign.adventure
    return adventure.theme if adventure else theme_at(world.catalogue, world.campaign.dungeon)


def hardening(world: World) -> int:
    theme = theme_of(world)
    return 0 if world.campaign.adventure else theme.tier - world.catalogue.themes[theme.key].tier
