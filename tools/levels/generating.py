"""A campaign floor as a blueprint."""

from game.content.shipped import level_catalogue
from game.dungeon.generate import generate
from game.dungeon.preparing import blueprint_of, theme_for_tier
from game.model.blueprint import Blueprint, Heading


def generated(seed: int, tier: int, depth: int = 1) -> Blueprint:
    catalogue = level_catalogue()
    theme = theme_for_tier(catalogue, tier)
    heading = Heading(f"{theme.name}, seed {seed}", theme=theme.key, tier=tier)
    return blueprint_of(generate(seed, theme, depth, catalogue), heading)
