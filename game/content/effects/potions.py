"""Declares what potions do to whoever drinks them, or is splashed by them. Each is a named item in items.toml."""

from functools import partial

from game.content.effects.colours import FIRE, LIFE, MIND
from game.content.effects.verbs import Cure, Grant, Heal, Hurt, Ignite, Inflict
from game.engine.core.effect import Effect
from game.model.aim import SELF

_potion = partial(Effect, fits=("potion",), aim=SELF)

ALL = (
    _potion("healing", "Healing", verbs=(Heal(2),), colour=LIFE),
    _potion("renewal", "Renewal", verbs=(Heal(4), Cure()), colour=LIFE),
    _potion("quickness", "Quickness", verbs=(Grant("hasted"),)),
    _potion("might", "Might", verbs=(Grant("mighty"),)),
    _potion("stoneskin", "Stoneskin", verbs=(Grant("stoneskin"),)),
    _potion("lightness", "Lightness", verbs=(Grant("levitating"),)),
    _potion("water_step", "the Heron", verbs=(Grant("water_walking"),)),
    _potion("owl", "the Owl", verbs=(Grant("night_sight"),)),
    _potion("poison", "Poison", verbs=(Inflict("poisoned"),), colour=LIFE),
    _potion("fire", "Fire", verbs=(Hurt(1, piercing=True), Inflict("burning"), Ignite()), colour=FIRE),
    _potion("slumber", "Slumber", verbs=(Inflict("slumbering"),), colour=MIND),
)
