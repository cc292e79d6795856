"""Every effect, by the key that items, traps, monsters and shrines use for it."""

from game.content.effects import activated, non_loot, on_hit, passive, potions

EFFECTS = {effect.key: effect for family in (passive, on_hit, activated, potions, non_loot) for effect in family.ALL}
