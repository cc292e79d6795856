"""Every effect, by the name that items.toml uses for it."""

from game.content.effects.remedies import Bandage, HealingDraught
from game.content.effects.tonics import Tonic
from game.engine.world import Effect

EFFECTS: dict[str, Effect] = {"healing draught": HealingDraught(), "bandage": Bandage(), "tonic": Tonic()}
