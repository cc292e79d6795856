"""Gathers every effect, by the key that items, traps, monsters and shrines use for it."""

from game.content.effects import activated, non_loot, on_hit, passive, potions

_DECLARED = (*passive.ALL, *on_hit.ALL, *activated.ALL, *potions.ALL, *non_loot.ALL)
EFFECTS = {effect.key: effect for effect in _DECLARED}
