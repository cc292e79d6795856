"""Says which dungeon comes when."""

from msgspec.structs import replace

from game.engine.core.world import World
from game.model.catalogue import Catalogue, MonsterKind, Theme

DEEPEST_THEMES = 3
"""Past the last dungeon, this many come round again, harder each time."""


def theme_at(catalogue: Catalogue, dungeon: int) -> Theme:
    """Returns the theme of a campaign's dungeon, counting from 0."""
    themes = list(catalogue.themes.values())
    if dungeon < len(themes):
        return themes[dungeon]
    deepest = themes[-DEEPEST_THEMES:]
    past_the_last = dungeon - len(themes)
    repeated = deepest[past_the_last % DEEPEST_THEMES]
    return replace(repeated, tier=dungeon + 1, name=f"{repeated.name}, Deeper")


def theme_of(world: World) -> Theme:
    """Returns the theme of the current dungeon or, in town, that of the dungeon to be faced next."""
    adventure = world.campaign.adventure
    if adventure:
        return adventure.theme
    return theme_at(world.catalogue, world.campaign.dungeon)


def hardening(world: World, monster: MonsterKind) -> int:
    """Returns how often a monster is hardened. Most are, once for each tier by which their dungeon has sunk."""
    if monster.grows:
        return theme_of(world).tier // 2
    if world.campaign.adventure:
        return 0
    theme = theme_of(world)
    return theme.tier - world.catalogue.themes[theme.key].tier
