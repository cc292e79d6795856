"""Declares the effects that go with a weapon's blows."""

from functools import partial

from game.content.effects.shorthand import MELEE, WEAPONS, forms
from game.content.effects.verbs import Drain, Ignite, Inflict, Pull, Push
from game.content.effects.weapon_verbs import Arc, Cleave, Encore
from game.engine.core.effect import Effect
from game.model.triggers import Trigger

_SLAYING = forms({"extra_dice": 2}, {"extra_dice": 1})
_on_hit = partial(Effect, trigger=Trigger.HIT)
_on_kill = partial(Effect, trigger=Trigger.KILL)

ALL = (
    Effect("holy", "the Saint", "Holy", 2, WEAPONS, forms=_SLAYING, against="undead"),
    Effect("hunting", "the Hunt", "Hunter’s", 1, WEAPONS, forms=_SLAYING, against="beast"),
    Effect("executioner", "the Headsman", "Merciless", 2, WEAPONS, forms=_SLAYING, against="wounded"),
    Effect(
        "assassin",
        "the Assassin",
        "Sly",
        1,
        WEAPONS,
        forms=forms({"extra_dice": 3}, {"extra_dice": 2, "might": 2}),
        against="helpless",
    ),
    Effect(
        "righteous",
        "Justice",
        "Righteous",
        2,
        WEAPONS,
        forms=forms({"piercing": True}, {"piercing": True}),
        against="evil",
    ),
    _on_hit("levitation", "Levitation", "Lofting", 2, WEAPONS, (Inflict("floating"),)),
    _on_hit("flame", "Flame", "Flaming", 1, WEAPONS, (Inflict("burning"), Ignite())),
    _on_hit("frost", "Frost", "Freezing", 1, WEAPONS, (Inflict("chilled"),)),
    _on_hit("venom", "Venom", "Venomous", 1, WEAPONS, (Inflict("poisoned"),)),
    _on_hit("thunder", "Thunder", "Thundering", 3, MELEE, (Inflict("stunned"),)),
    _on_hit("terror", "Terror", "Ghastly", 2, WEAPONS, (Inflict("afraid"),)),
    _on_hit("marking", "Marking", "Branding", 1, WEAPONS, (Inflict("marked"),)),
    _on_hit("force", "Force", "Battering", 1, WEAPONS, (Push(2),)),
    _on_hit("hook", "the Angler", "Hooked", 1, ("missile",), (Pull(),)),
    _on_hit("cleaving", "Cleaving", "Sweeping", 2, MELEE, (Cleave(),)),
    _on_hit("storm", "the Storm", "Crackling", 2, WEAPONS, (Arc(1, within=3),)),
    _on_kill("vampiric", "the Leech", "Vampiric", 3, MELEE, (Drain(1),)),
    _on_kill("momentum", "Momentum", "Eager", 2, WEAPONS, (Encore(),)),
)
