"""Every effect, by the key that items, traps, monsters and shrines use for it."""

from game.content.effects import activated, on_hit, passive, potions, unowned

EFFECTS = {effect.key: effect for family in (passive, on_hit, activated, potions, unowned) for effect in family.ALL}
