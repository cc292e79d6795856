"""Makes a blueprint of a campaign floor."""

from game.dungeon.generate import generate
from game.dungeon.preparing import blueprint_of, theme_for_tier
from game.model.blueprint import Blueprint, Heading
from game.model.catalogue import Catalogue


def generated(catalogue: Catalogue, seed: int, tier: int, depth: int = 1) -> Blueprint:
    """Returns a floor of the campaign's dungeon of that tier."""
    theme = theme_for_tier(catalogue, tier)
    heading = Heading(f"{theme.name}, seed {seed}", theme=theme.key, tier=tier)
    return blueprint_of(generate(seed, theme, depth, catalogue), heading)
